# A hex map of 6 by 9 with nine places: three villages, three ruins and three lairs. Each village's rumour names a ruin,
# which a faction holds; what one of them had has gone to a lair. Each hex takes the terrain of the nearest place.
generators:
  table.region:
    title: Region
    description: A hex map with villages, ruins and lairs that know of each other, and its key.
    vars:
      # One place in each ninth of the map, as coordinates.
      spot_list: >-
        {% set first = between(0, 8) %}{% set step = choose([2, 4, 5, 7]) %}
        {% for i in 0..8 %}{% set zone = (first + i * step) % 9 %}
        0{{ (zone % 3) * 2 + between(1, 2) }}0{{ (zone // 3) * 3 + between(1, 3) }}{% endfor %}
      spots: { value: "spot_list|split(' ')" }
      # The terrain around each place, then that of a lake.
      lands:
        value: >-
          pick('table.region.land', 3, where: {village: 'yes'})|merge(pick('table.region.land', 3))
          |merge(pick('table.region.land', 3))|merge(['lake'])
      centres: { value: "spots|merge(['0' ~ between(1, 6) ~ '0' ~ between(1, 9)])" }
      # For each hex, the nearest centre. The tenth is the lake, which reaches less far.
      nearest_list: >-
        {% for y in 1..9 %}{% for x in 1..6 %}{% set best = 0 %}{% set least = 9999 %}
        {% for centre in centres %}{% set cx = centre|slice(1, 1) %}{% set cy = centre|slice(3, 1) %}
        {% set far = ((2 * (x - cx) - y % 2 + cy % 2) ** 2 + 3 * (y - cy) ** 2) * (loop.last ? 2 : 1) %}
        {% if far < least %}{% set best = loop.index0 %}{% set least = far %}{% endif %}
        {% endfor %}{{ best }}{% endfor %}{% endfor %}
      nearest: { value: "nearest_list|split(' ')" }
      # No two sites share a word.
      site_list: >-
        {% set landmarks = pick('table.name.landmark', 6) %}{% for owner in pick('table.name.owner', 6) -%}
        {{ generate('table.name.site', with: {landmark: landmarks[loop.index0], owner: owner}) }};{% endfor %}
      names: { value: "generate('table.name.town', 3)|merge(site_list|split(';')|slice(0, 6))" }
      # How the key refers to each place.
      at_list: "{% for name in names %}{{ name }} ({{ spots[loop.index0] }});{% endfor %}"
      at: { value: "at_list|split(';')" }
      trades: { value: "pick('table.settlement.trade', 3, where: {scale: 'small'})" }
      ruins: { value: "pick('table.region.ruin', 3)" }
      factions: { value: "generate('table.faction.name', 3)" }
      signs: { value: "pick('table.monster.sign', 3)" }
      prizes: { value: "pick('table.region.prize', 3)" }
      # What each place knows of the others.
      places:
        value: >-
          [{land: lands[0], name: names[0], trade: trades[0], prize: prizes[0], ruin: at[3]},
          {land: lands[1], name: names[1], trade: trades[1], prize: prizes[1], ruin: at[4]},
          {land: lands[2], name: names[2], trade: trades[2], prize: prizes[2], ruin: at[5]},
          {land: lands[3], name: names[3], once: ruins[0], faction: factions[0], prize: prizes[0],
          village: at[0], rival: at[4]},
          {land: lands[4], name: names[4], once: ruins[1], faction: factions[1], prize: prizes[1],
          village: at[1], rival: at[5]},
          {land: lands[5], name: names[5], once: ruins[2], faction: factions[2], prize: prizes[2],
          village: at[2], rival: at[3], lair: at[8]},
          {land: lands[6], name: names[6], sign: signs[0], village: at[0]},
          {land: lands[7], name: names[7], sign: signs[1], village: at[1]},
          {land: lands[8], name: names[8], sign: signs[2], village: at[2], prize: prizes[2], ruin: at[5]}]
    map:
      layout: hex
      width: 6
      height: 9
      # One empty hex in eight follows a neighbour, which roughens the borders.
      cell:
        value: >-
          ('0' ~ (col + 1) ~ '0' ~ (row + 1)) in spots
          ? (nearest[row * 6 + col] < 3 ? generate('table.region.village', with: places[nearest[row * 6 + col] + 0])
          : (nearest[row * 6 + col] < 6 ? generate('table.region.stronghold', with: places[nearest[row * 6 + col] + 0])
          : generate('table.region.lair', with: places[nearest[row * 6 + col] + 0])))
          : {terrain: neighbours and between(1, 8) == 1 ? choose(neighbours).terrain : lands[nearest[row * 6 + col] + 0] ~ ''}

  table.region.village:
    title: Village of a region
    description: Its trade, its trouble, and a rumour of a ruin.
    vars:
      land: "{{ pick('table.region.land', where: {village: 'yes'}) }}"
      name: "{{ generate('table.name.town') }}"
      trade: "{{ pick('table.settlement.trade', where: {scale: 'small'}) }}"
      prize: "{{ pick('table.region.prize') }}"
      ruin: "{{ generate('table.name.site') }}"
    fields:
      terrain: "{{ land }}"
      place: "{{ name }}"
      map_key: "A village that lives by {{ trade }}."
      trouble: "{{ pick('table.settlement.trouble', where: {scale: 'small'})|upper_first }}."
      rumour: "People say that whoever searches {{ ruin }} will find {{ prize }}."
    layout: "{{ place }}. {{ map_key }} {{ trouble }} {{ rumour }}"

  table.region.stronghold:
    title: Ruin of a region
    description: What it was, who holds it, and what they guard.
    vars:
      land: "{{ pick('table.region.land') }}"
      name: "{{ generate('table.name.site') }}"
      once: "{{ pick('table.region.ruin') }}"
      faction: "{{ generate('table.faction.name') }}"
      prize: "{{ pick('table.region.prize') }}"
      village: "{{ generate('table.name.town') }}"
      rival: "{{ generate('table.name.site') }}"
    fields:
      terrain: "{{ land }}"
      place: "{{ name }}"
      map_key: "The ruins of {{ once }}, held by {{ faction|replace({'The ': 'the '}) }}."
      secret:
        secret: true
        template: >-
          They want {{ pick('table.faction.want') }}, and are at odds with those who hold {{ rival }}.
          {% if lair is defined %}The rumour in {{ village }} is out of date: a beast has carried off {{ prize }}, and its
          tracks lead to {{ lair }}.
          {% else %}The rumour in {{ village }} is true: they guard {{ prize }}.{% endif %}
    layout: "{{ place }}. {{ map_key }}{% secret %} {{ secret }}{% endsecret %}"

  table.region.lair:
    title: Lair of a region
    description: What travellers notice there, and the monster behind it.
    vars:
      land: "{{ pick('table.region.land') }}"
      name: "{{ generate('table.name.site') }}"
      village: "{{ generate('table.name.town') }}"
      sign: "{{ pick('table.monster.sign') }}"
    fields:
      terrain: "{{ land }}"
      place: "{{ name }}"
      map_key: "People from {{ village }} no longer come here. What they noticed: {{ sign }}."
      secret:
        secret: true
        template: >-
          {{ pick('table.monster.form') }}. It {{ pick('table.monster.means') }}, and wants {{ pick('table.monster.want') }}.
          Weakness: {{ pick('table.monster.weakness') }}.
          {% if prize is defined %}It has {{ prize }}, taken from {{ ruin ?? 'a ruin' }}.{% endif %}
    layout: "{{ place }}. {{ map_key }}{% secret %} {{ secret }}{% endsecret %}"

lists:
  table.region.land:
    - { text: plains, weight: 4, tags: { village: "yes" } }
    - { text: forest, weight: 4, tags: { village: "yes" } }
    - { text: hills, weight: 3, tags: { village: "yes" } }
    - { text: peaks, weight: 2, tags: { village: "no" } }
    - { text: marsh, weight: 1, tags: { village: "yes" } }
    - { text: moor, weight: 1, tags: { village: "yes" } }

  table.region.ruin:
    - an abbey
    - a border fort
    - a watchtower
    - a royal tomb
    - a silver mine
    - a salt mine
    - a prison
    - a leper house
    - a hunting lodge
    - a summer palace
    - a toll castle
    - a sun temple
    - a moon shrine
    - a wizard's tower
    - an observatory
    - a college
    - a great library
    - a mint
    - an arsenal
    - a legion's camp
    - a bathhouse
    - an arena
    - a theatre
    - a coaching inn
    - a pilgrims' hospice
    - a convent
    - a hermitage
    - a bishop's palace
    - a courthouse
    - a customs house
    - a fortified farm
    - a manor
    - a robber baron's keep
    - a rebel stronghold
    - a smugglers' depot
    - a thieves' refuge
    - an assassins' school
    - a knights' commandery
    - a fencing school
    - a royal stud
    - a dwarven hall
    - an elven court
    - a giant's house
    - a goblin market
    - an orc citadel
    - a halfling warren
    - a dragon's temple
    - a serpent cult's lair
    - an oracle's seat
    - a druids' college
    - a necropolis
    - a chieftain's barrow
    - a plague hospital
    - a charnel house
    - a family mausoleum
    - a war memorial
    - a martyr's shrine
    - a heretics' church
    - an inquisitor's seat
    - an asylum
    - a glassworks
    - a bell foundry
    - an ironworks
    - a marble quarry
    - a brickworks
    - a paper mill
    - a distillery
    - a wine estate
    - a silk farm
    - a tithe barn
    - a royal granary
    - a reservoir
    - a pumping house
    - an aqueduct's gatehouse
    - a beacon tower
    - a gate in a lost wall
    - a siege camp
    - a wartime refuge
    - a garrison town
    - a miners' village
    - a trading post
    - a covered market
    - a guildhall
    - a bank
    - a slave market
    - a gaming house
    - an embassy
    - an exiled queen's home
    - a hostage prince's tower
    - a tyrant's bolt-hole
    - an alchemist's works
    - a golem workshop
    - a necromancer's school
    - a demon's prison
    - a menagerie
    - a physic garden
    - a labyrinth
    - an orphanage
    - a clockmaker's folly
    - an unfinished cathedral

  table.region.prize:
    - a lost legion's pay chest
    - the old king's crown
    - a saint's hand in a silver case
    - the duke's true will
    - a year's stolen taxes
    - a bride's dowry
    - the village's stolen bell
    - a cure for the cattle plague
    - a map of the old mines
    - the town's first charter
    - a sword that killed a dragon
    - a dragon's egg
    - the royal seal
    - a set of coin dies
    - a bandit queen's hoard
    - the miller's missing son
    - a kidnapped heiress
    - a knight in an enchanted sleep
    - the last witness to a murder
    - a physician held prisoner
    - a spring that heals wounds
    - a mirror that shows far places
    - a lamp that never goes out
    - a horn that calls the dead
    - a key to any lock
    - a list of the crown's spies
    - a traitor's letters
    - a moneylender's ledger
    - a banned prophecy
    - a wizard's notebooks
    - a regiment's lost banner
    - a hero's armour
    - arms for two hundred men
    - plans for a siege engine
    - twenty kegs of alchemist's fire
    - an idol of solid gold
    - a ruby as big as an egg
    - a rope of black pearls
    - an ivory throne
    - a jade chess set
    - a lump of star iron
    - forty bars of silver
    - a chest of saffron
    - a cellar of century-old wine
    - a master painter's last work
    - seed corn that grows in any soil
    - a cauldron that feeds a hundred
    - a stone that brings rain
    - a plough that needs no ox
    - a rod that finds water
    - a demon's true name
    - a contract signed with a devil
    - a witch's heart in a jar
    - the words that lift a family's curse
    - a skull that answers one question a year
    - the founder's bones
    - a queen's death mask
    - an abbot's crozier
    - a temple's altar plate
    - the only copy of a holy book
    - a door to a distant city
    - a tunnel under the border
    - a stair to the dwarves' road
    - a chart of an unknown island
    - a plan of the palace sewers
    - proof of a royal birth
    - the deeds to the whole valley
    - a treaty with the giants
    - a signed pardon with the name left blank
    - a judge's confession
    - a bronze servant that still works
    - a clock that foretells eclipses
    - a ship that folds into a box
    - a pair of working wings
    - a lens that shows old footprints
    - a unicorn's horn
    - a phoenix feather
    - a griffin's chick
    - a tree with silver fruit
    - a flower that wakes any sleeper
    - the recipe for dwarven steel
    - an antidote to every poison
    - a phial that gives back ten years
    - a lost purple dye
    - an anvil that mends any blade
    - a ransom that never arrived
    - a caravan's whole cargo
    - a guild's strongbox
    - the orphans' fund
    - a pirate's share
    - a harp that calms beasts
    - a cloak that hides its wearer
    - a ring that warms at a lie
    - an arrow that cannot miss
    - a shield that fire cannot harm
    - a poet's lost last song
    - a dictionary of a dead tongue
    - a missing expedition's journal
    - the chain that bound a giant
    - a river god's stolen pearl
