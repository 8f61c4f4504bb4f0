# A hex map of 9 by 6 with nine places: three villages, three ruins and three lairs. Each village's rumour names a ruin,
# which a faction holds; what was there may have gone to a lair. Each hex takes the terrain of the nearest place.
generators:
  table.region:
    title: Region
    description: A hex map with villages, ruins and lairs that know of each other, and its key.
    vars:
      # One place in each ninth of the map, as coordinates.
      spot_list: >-
        {% set first = between(0, 8) %}{% set step = choose([2, 4, 5, 7]) %}
        {% for i in 0..8 %}{% set zone = (first + i * step) % 9 %}
        0{{ (zone % 3) * 3 + between(1, 3) }}0{{ (zone // 3) * 2 + between(1, 2) }}{% endfor %}
      spots: { value: "spot_list|split(' ')" }
      land_list: "{% for spot in spots %}{{ pick('table.region.land') }},{% endfor %}lake"
      lands: { value: "land_list|split(',')" }
      centres: { value: "spots|merge(['0' ~ between(1, 9) ~ '0' ~ between(1, 6)])" }
      # For each hex, the nearest centre. The tenth is a lake, which reaches less far.
      nearest_list: >-
        {% for y in 1..6 %}{% for x in 1..9 %}{% set best = 0 %}{% set least = 9999 %}
        {% for centre in centres %}{% set cx = centre|slice(1, 1) %}{% set cy = centre|slice(3, 1) %}
        {% set far = ((2 * (x - cx) - y % 2 + cy % 2) ** 2 + 3 * (y - cy) ** 2) * (loop.last ? 2 : 1) %}
        {% if far < least %}{% set best = loop.index0 %}{% set least = far %}{% endif %}
        {% endfor %}{{ best }}{% endfor %}{% endfor %}
      nearest: { value: "nearest_list|split(' ')" }
      towns: { value: "generate('table.name.town', 3)" }
      sites: { value: "generate('table.name.site', 6)" }
      factions: { value: "generate('table.faction.name', 2)" }
      wants: { value: "pick('table.faction.want', 2)" }
      trades: { value: "pick('table.settlement.trade', 3, where: {scale: 'small'})" }
      troubles: { value: "pick('table.settlement.trouble', 3, where: {scale: 'small'})" }
      ruins: { value: "pick('table.region.ruin', 3)" }
      prizes: { value: "pick('table.region.prize', 3)" }
      monsters: { value: "pick('table.monster.form', 3)" }
      signs: { value: "pick('table.monster.sign', 3)" }
      urges: { value: "pick('table.monster.want', 3)" }
      # The nine entries of the key, in the order of `spots`.
      entry_list: >-
        {% for i in 0..2 %}
        A village that lives by {{ trades[i] }}. Trouble: {{ troubles[i] }}.
        Rumour: seek {{ prizes[i] }} at {{ sites[i] }} ({{ spots[i + 3] }}).§
        {% endfor %}
        {% set moved = between(0, 2) %}
        {% for i in 0..2 %}
        The ruins of {{ ruins[i] }}, held by {{ factions[i % 2]|replace({'The ': 'the '}) }}, who want {{ wants[i % 2] }}.
        {% if i == moved %}What {{ towns[i] }} ({{ spots[i] }}) talks of was here, but has been carried off to
        {{ sites[i + 3] }} ({{ spots[i + 6] }}).
        {% else %}The rumour in {{ towns[i] }} ({{ spots[i] }}) is true: they guard {{ prizes[i] }}.{% endif %}§
        {% endfor %}
        {% for i in 0..2 %}
        A lair. {{ monsters[i] }}. Sign: {{ signs[i] }}. It wants {{ urges[i] }}.
        {% if i == moved %}It has {{ prizes[i] }}, taken from {{ sites[i] }} ({{ spots[i + 3] }}).{% endif %}§
        {% endfor %}
      entries: { value: "entry_list|split('§')" }
      names: { value: "towns|merge(sites)" }
    map:
      layout: hex
      width: 9
      height: 6
      # One empty hex in eight follows a neighbour, which roughens the borders.
      cell:
        value: >-
          ('0' ~ (col + 1) ~ '0' ~ (row + 1)) in spots
          ? {terrain: lands[nearest[row * 9 + col] + 0], place: names[nearest[row * 9 + col] + 0],
          map_key: entries[nearest[row * 9 + col] + 0]|trim}
          : {terrain: neighbours and between(1, 8) == 1 ? choose(neighbours).terrain : lands[nearest[row * 9 + col] + 0]}

lists:
  table.region.land:
    - { text: plains, weight: 4 }
    - { text: forest, weight: 4 }
    - { text: hills, weight: 3 }
    - { text: peaks, weight: 2 }
    - { text: marsh, weight: 1 }
    - { text: moor, weight: 1 }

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
