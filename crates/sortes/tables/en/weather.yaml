# One day's weather. The sky is state, so each day follows from the last: in `next`, each sky has its weights for the
# next day's being fair, cloudy, foggy, windy, wet or stormy. The season is yours to change.
generators:
  table.weather:
    title: Weather
    description: The day's weather and what it means on the road. Each day follows from the last.
    state:
      season: { start: spring, choices: [spring, summer, autumn, winter] }
      sky:
        start: "{{ choose(['fair', 'cloudy', 'foggy', 'windy', 'wet', 'stormy'], [6, 5, 1, 2, 4, 1]) }}"
        next: >-
          {% set weights = {
            fair: [10, 5, 2, 2, 0, 0], cloudy: [4, 5, 1, 3, 6, 1], foggy: [6, 6, 5, 0, 2, 0],
            windy: [3, 4, 0, 4, 4, 4], wet: [1, 7, 2, 2, 6, 2], stormy: [0, 4, 0, 6, 6, 2]
          }[state.sky] %}
          {% set fair = weights[0] * {spring: 2, summer: 4, autumn: 1, winter: 1}[state.season] %}
          {{ choose(['fair', 'cloudy', 'foggy', 'windy', 'wet', 'stormy'], [fair // 2]|merge(weights[1:])) }}
        choices: [fair, cloudy, foggy, windy, wet, stormy]
    vars:
      day: { value: "pick('table.weather.day', where: {season: state.season, sky: state.sky})" }
      effect: { value: "pick('table.weather.effect', where: {sky: state.sky})" }
    templates: "{{ day }} {{ effect }}"

lists:
  table.weather.day:
    - { text: "A white frost gives way to a mild, bright day.", tags: { season: spring, sky: fair } }
    - { text: "The sun is warm, and the shade still cold.", tags: { season: spring, sky: fair } }
    - { text: "The sky is a washed blue, and loud with larks.", tags: { season: spring, sky: fair } }
    - { text: It is the first day warm enough to go without a cloak., tags: { season: spring, sky: fair } }
    - { text: A light breeze carries blossom across the road., tags: { season: spring, sky: fair } }
    - { text: "Small white clouds drift over, and come to nothing.", tags: { season: spring, sky: fair } }
    - { text: "It is grey and mild, and smells of turned earth.", tags: { season: spring, sky: cloudy } }
    - { text: Sun and cloud change places all day., tags: { season: spring, sky: cloudy } }
    - { text: "A low, chilly overcast holds the buds shut.", tags: { season: spring, sky: cloudy } }
    - { text: High cloud thickens from the west., tags: { season: spring, sky: cloudy } }
    - { text: "Dark showers pass on either side, and miss you.", tags: { season: spring, sky: cloudy } }
    - { text: Mist lies in the hollows until noon., tags: { season: spring, sky: foggy } }
    - { text: The thawing ground smokes with fog., tags: { season: spring, sky: foggy } }
    - { text: A bright haze hides everything past a bowshot., tags: { season: spring, sky: foggy } }
    - { text: Cold fog rolls off the swollen streams., tags: { season: spring, sky: foggy } }
    - { text: A gusty west wind drives cloud shadows over the land., tags: { season: spring, sky: windy } }
    - { text: A dry east wind brings winter back for a day., tags: { season: spring, sky: windy } }
    - { text: A warm wind blows hard from the south., tags: { season: spring, sky: windy } }
    - { text: Squalls strip the blossom from the trees., tags: { season: spring, sky: windy } }
    - { text: "Sharp showers come and go, with rainbows.", tags: { season: spring, sky: wet } }
    - { text: A soft rain falls from dawn to dusk., tags: { season: spring, sky: wet } }
    - { text: Cold rain turns to sleet and back., tags: { season: spring, sky: wet } }
    - { text: "It drizzles, and every ditch is running.", tags: { season: spring, sky: wet } }
    - { text: "It pours all morning, and drips all afternoon.", tags: { season: spring, sky: wet } }
    - { text: Hail comes down hard enough to whiten the ground., tags: { season: spring, sky: stormy } }
    - { text: The year's first thunder brings a cloudburst., tags: { season: spring, sky: stormy } }
    - { text: A gale drives the rain sideways., tags: { season: spring, sky: stormy } }
    - { text: A late snowstorm buries the new grass., tags: { season: spring, sky: stormy } }
    - { text: "It is hot and cloudless, and the road shimmers.", tags: { season: summer, sky: fair } }
    - { text: A heavy dew burns off into a perfect day., tags: { season: summer, sky: fair } }
    - { text: "The sun beats down, and nothing moves at noon.", tags: { season: summer, sky: fair } }
    - { text: "It is warm, with a breeze that smells of hay.", tags: { season: summer, sky: fair } }
    - { text: "The day is dry and dusty, and the evening long.", tags: { season: summer, sky: fair } }
    - { text: "The sky is deep blue, with swifts very high.", tags: { season: summer, sky: fair } }
    - { text: "It is close and grey, and the flies are bad.", tags: { season: summer, sky: cloudy } }
    - { text: Tall clouds pile up through the afternoon., tags: { season: summer, sky: cloudy } }
    - { text: A thin overcast takes the edge off the heat., tags: { season: summer, sky: cloudy } }
    - { text: "It is cool for the season, under a flat sky.", tags: { season: summer, sky: cloudy } }
    - { text: "Thunder mutters far off, and no rain falls.", tags: { season: summer, sky: cloudy } }
    - { text: A thick dawn mist takes all morning to lift., tags: { season: summer, sky: foggy } }
    - { text: Heat haze swallows the horizon., tags: { season: summer, sky: foggy } }
    - { text: Smoke from distant fires turns the sun red., tags: { season: summer, sky: foggy } }
    - { text: "A warm, dripping fog clings to everything.", tags: { season: summer, sky: foggy } }
    - { text: A hot wind fills the air with dust., tags: { season: summer, sky: windy } }
    - { text: "A fresh, steady wind runs through the grass.", tags: { season: summer, sky: windy } }
    - { text: Sudden gusts raise whirls of chaff., tags: { season: summer, sky: windy } }
    - { text: A dry north wind blows under a hard blue sky., tags: { season: summer, sky: windy } }
    - { text: "Warm rain falls in big, slow drops.", tags: { season: summer, sky: wet } }
    - { text: Heavy showers leave the ground steaming., tags: { season: summer, sky: wet } }
    - { text: "A steady rain lays the dust, and then the corn.", tags: { season: summer, sky: wet } }
    - { text: A cool drizzle sets in before dawn., tags: { season: summer, sky: wet } }
    - { text: "It rains while the sun shines, off and on.", tags: { season: summer, sky: wet } }
    - { text: A stifling morning breaks in a violent thunderstorm., tags: { season: summer, sky: stormy } }
    - { text: Lightning walks along the high ground for hours., tags: { season: summer, sky: stormy } }
    - { text: "The sky turns green, and hail falls as big as walnuts.", tags: { season: summer, sky: stormy } }
    - { text: A cloudburst turns the paths into torrents., tags: { season: summer, sky: stormy } }
    - { text: The day is still and golden., tags: { season: autumn, sky: fair } }
    - { text: "The air is crisp, and every far hill is sharp.", tags: { season: autumn, sky: fair } }
    - { text: Summer comes back for a day., tags: { season: autumn, sky: fair } }
    - { text: The first frost melts under a low sun., tags: { season: autumn, sky: fair } }
    - { text: "It is clear and cool, with geese going over.", tags: { season: autumn, sky: fair } }
    - { text: "It is dull and still, and smells of wood smoke.", tags: { season: autumn, sky: cloudy } }
    - { text: Low cloud sits on the hills all day., tags: { season: autumn, sky: cloudy } }
    - { text: "It is raw and grey, and dark comes early.", tags: { season: autumn, sky: cloudy } }
    - { text: A pale sun shows now and then through the cloud., tags: { season: autumn, sky: cloudy } }
    - { text: Slate-coloured clouds gather in the north., tags: { season: autumn, sky: cloudy } }
    - { text: Thick fog lasts all day., tags: { season: autumn, sky: foggy } }
    - { text: "The valleys are full of mist, and the tops stand clear.", tags: { season: autumn, sky: foggy } }
    - { text: Fog drips from every twig and cobweb., tags: { season: autumn, sky: foggy } }
    - { text: "The mist lifts at noon, and is back by four.", tags: { season: autumn, sky: foggy } }
    - { text: A strong wind strips the trees., tags: { season: autumn, sky: windy } }
    - { text: Cold gusts send the leaves along the road., tags: { season: autumn, sky: windy } }
    - { text: "A damp wind rises all day, and howls by night.", tags: { season: autumn, sky: windy } }
    - { text: "The wind backs north, and smells of snow.", tags: { season: autumn, sky: windy } }
    - { text: Cold rain falls without a break., tags: { season: autumn, sky: wet } }
    - { text: A fine drizzle soaks through everything., tags: { season: autumn, sky: wet } }
    - { text: "Bands of rain sweep over, an hour apart.", tags: { season: autumn, sky: wet } }
    - { text: Heavy rain beats the fallen leaves to paste., tags: { season: autumn, sky: wet } }
    - { text: Rain turns to wet snow towards evening., tags: { season: autumn, sky: wet } }
    - { text: A full gale brings down trees., tags: { season: autumn, sky: stormy } }
    - { text: Wind and rain make one long roar., tags: { season: autumn, sky: stormy } }
    - { text: It rains so hard that the rivers leave their beds., tags: { season: autumn, sky: stormy } }
    - { text: Black squalls bring thunder and sleet., tags: { season: autumn, sky: stormy } }
    - { text: It is bitterly cold under a spotless sky., tags: { season: winter, sky: fair } }
    - { text: "Every twig is white with frost, and glitters.", tags: { season: winter, sky: fair } }
    - { text: A weak sun softens the ground for an hour at noon., tags: { season: winter, sky: fair } }
    - { text: The air is so still and cold that it hurts to breathe., tags: { season: winter, sky: fair } }
    - { text: It is bright and oddly mild., tags: { season: winter, sky: fair } }
    - { text: "The sky is low and yellow, and heavy with snow.", tags: { season: winter, sky: cloudy } }
    - { text: "It is grey and freezing, and never quite light.", tags: { season: winter, sky: cloudy } }
    - { text: A dull thaw sets everything dripping., tags: { season: winter, sky: cloudy } }
    - { text: A few flakes wander down from a leaden sky., tags: { season: winter, sky: cloudy } }
    - { text: A damp cold gets into the bones., tags: { season: winter, sky: cloudy } }
    - { text: Freezing fog furs cloaks and beards with ice., tags: { season: winter, sky: foggy } }
    - { text: Ground and sky are the same white., tags: { season: winter, sky: foggy } }
    - { text: A dark fog makes noon look like dusk., tags: { season: winter, sky: foggy } }
    - { text: A fog of ice crystals rings the sun with a halo., tags: { season: winter, sky: foggy } }
    - { text: A north wind cuts through every layer., tags: { season: winter, sky: windy } }
    - { text: The wind lifts old snow and drives it along the ground., tags: { season: winter, sky: windy } }
    - { text: "A black, dry wind freezes the ponds solid.", tags: { season: winter, sky: windy } }
    - { text: "A wild, mild wind brings a sudden thaw.", tags: { season: winter, sky: windy } }
    - { text: Snow falls softly all day., tags: { season: winter, sky: wet } }
    - { text: Sleet turns the road to slush., tags: { season: winter, sky: wet } }
    - { text: Rain freezes as it lands., tags: { season: winter, sky: wet } }
    - { text: "Thick, wet snow bends the branches.", tags: { season: winter, sky: wet } }
    - { text: An icy rain falls from before dawn., tags: { season: winter, sky: wet } }
    - { text: A blizzard wipes out the world., tags: { season: winter, sky: stormy } }
    - { text: Wind piles the snow higher than a horse., tags: { season: winter, sky: stormy } }
    - { text: An ice storm snaps trees like sticks., tags: { season: winter, sky: stormy } }
    - { text: A gale flings sleet like gravel., tags: { season: winter, sky: stormy } }

  table.weather.effect:
    - { text: You make good time., tags: { sky: fair } }
    - { text: "You can see a long way, and be seen.", tags: { sky: fair } }
    - { text: Smoke shows for miles., tags: { sky: fair } }
    - { text: Everyone with somewhere to go is on the road., tags: { sky: fair } }
    - { text: The stars will give a bearing tonight., tags: { sky: fair } }
    - { text: Game is out in the open., tags: { sky: fair } }
    - { text: The sun is in the eyes of whoever faces it., tags: { sky: fair } }
    - { text: Wet gear has a chance to dry., tags: { sky: fair } }
    - { text: You travel at the usual pace., tags: { sky: cloudy } }
    - { text: The hour is hard to judge., tags: { sky: cloudy } }
    - { text: The night will be very dark., tags: { sky: cloudy } }
    - { text: Tracks keep well., tags: { sky: cloudy } }
    - { text: No glint of metal gives anyone away., tags: { sky: cloudy } }
    - { text: The animals are restless., tags: { sky: cloudy } }
    - { text: Local people hurry their work., tags: { sky: cloudy } }
    - { text: Sounds carry a long way., tags: { sky: cloudy } }
    - { text: "Off the road, it is easy to get lost.", tags: { sky: foggy } }
    - { text: "Whatever you meet, you meet at close quarters.", tags: { sky: foggy } }
    - { text: Sounds seem to come from the wrong side., tags: { sky: foggy } }
    - { text: Landmarks are no use., tags: { sky: foggy } }
    - { text: A straggler is soon out of sight., tags: { sky: foggy } }
    - { text: Sentries can be slipped past., tags: { sky: foggy } }
    - { text: Arrows go wide., tags: { sky: windy } }
    - { text: "Torches blow out, and a camp fire may spread.", tags: { sky: windy } }
    - { text: A shout carries only downwind., tags: { sky: windy } }
    - { text: Beasts downwind scent you from afar., tags: { sky: windy } }
    - { text: Ledges and bridges are dangerous., tags: { sky: windy } }
    - { text: Tents need double pegs., tags: { sky: windy } }
    - { text: "The going is slow, and carts stick.", tags: { sky: wet } }
    - { text: "Old tracks are lost, and new ones are plain.", tags: { sky: wet } }
    - { text: A fire is hard to light., tags: { sky: wet } }
    - { text: Bowstrings and papers must be kept covered., tags: { sky: wet } }
    - { text: Rock and roofs are slippery., tags: { sky: wet } }
    - { text: Guards stay under cover., tags: { sky: wet } }
    - { text: "Without shelter, nobody will rest well.", tags: { sky: wet } }
    - { text: Inns fill early., tags: { sky: wet } }
    - { text: You cover half the distance at best., tags: { sky: stormy } }
    - { text: Mounts may bolt., tags: { sky: stormy } }
    - { text: No ferry will put out., tags: { sky: stormy } }
    - { text: The road ahead will be blocked., tags: { sky: stormy } }
    - { text: Friend and foe make for the same shelter., tags: { sky: stormy } }
    - { text: "Nobody would hear a fight, or a cry for help.", tags: { sky: stormy } }
