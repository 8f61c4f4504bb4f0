# A floor plan and its key. Room 1 says what the place is and who else has come; the last room, the farthest from the way
# in, holds the prize and its guardian. Players see a room's name and feature, and not its content.
generators:
  table.dungeon:
    title: Dungeon
    description: A floor plan of rooms, doors and corridors, with loops, an entrance and a key.
    vars:
      site: "{{ generate('table.name.site') }}"
      once: "{{ pick('table.region.ruin') }}"
      # As many as there can be rooms.
      kinds: { value: "pick('table.dungeon.room', 14)" }
      features: { value: "pick('table.dungeon.feature', 14)" }
      faction: { template: "{{ generate('table.faction.name') }}", secret: true }
      prize: { template: "{{ pick('table.region.prize') }}", secret: true }
      opening:
        secret: true
        template: >-
          {{ faction }} came in search of {{ prize }}, and got no farther than room 3.
      camp:
        secret: true
        template: >-
          The camp of {{ faction|replace({'The ': 'the '}) }}: {{ roll('2d4') }} of them, led by {{ generate('table.name') }}.
          They know the guardian's weakness, and would trade it for help.
      warning:
        secret: true
        template: >-
          A sign that the guardian is near: {{ pick('table.monster.sign') }}.
      ending:
        secret: true
        template: >-
          The guardian. {{ pick('table.monster.form') }}. It {{ pick('table.monster.means') }}, and wants
          {{ pick('table.monster.want') }}. Weakness: {{ pick('table.monster.weakness') }}. It keeps {{ prize }}.
    map:
      layout: rooms
      rooms: 1d6+8
      loops: 1d2+1
      cell:
        value: >-
          generate('table.dungeon.chamber', with: {
          kind: number == 1 ? 'Entrance' : kinds[number - 1],
          detail: (number == 1 ? "The way into #{site}, once #{once}. " : '') ~ features[number - 1],
          plot: number == 1 ? opening : (number == 3 ? camp : (number == count ? ending : (count in exits ? warning : '')))})

  table.dungeon.chamber:
    title: Room of a dungeon
    description: What it was, what stands out in it, and what waits there.
    vars:
      kind: "{{ pick('table.dungeon.room') }}"
      detail: "{{ pick('table.dungeon.feature') }}"
    fields:
      name: "{{ kind }}"
      feature: "{{ detail }}."
      content:
        secret: true
        template: >-
          {{ plot|default('') ?: generate('table.dungeon.content') }}
    layout: "{{ name }}. {{ feature }}{% secret %} {{ content }}{% endsecret %}"

  table.dungeon.content:
    title: Room's contents
    description: A creature, a trap, something to take, or a moment's quiet.
    templates:
      - weight: 3
        template: >-
          {{ pick('table.monster.form') }}. It {{ pick('table.monster.means') }}, and wants
          {{ pick('table.monster.want') }}. Weakness: {{ pick('table.monster.weakness') }}.
      - weight: 2
        template: >-
          {% set trap = generate('table.trap') %}
          Trap. {{ trap.sign }}. Trigger: {{ trap.trigger }}. Effect: {{ trap.effect }}. Way round: {{ trap.way_round }}.
      - weight: 3
        template: >-
          {% set goods = pick('table.loot.goods') %}
          A search turns up {{ goods }} ({{ roll(goods.value) }} silver) and
          {{ pick('table.loot.thing', where: {tone: 'plain'}) }}.
      - weight: 2
        template: "{{ pick('table.dungeon.quiet') }}."

lists:
  table.dungeon.room:
    - Guardroom
    - Barracks
    - Armoury
    - Kitchen
    - Pantry
    - Wine cellar
    - Refectory
    - Dormitory
    - Chapel
    - Vestry
    - Crypt
    - Ossuary
    - Library
    - Scriptorium
    - Archive
    - Study
    - Map room
    - Council chamber
    - Throne room
    - Antechamber
    - Courtroom
    - Cells
    - Torture chamber
    - Gaoler's lodge
    - Forge
    - Foundry
    - Carpenter's shop
    - Mason's shop
    - Pottery
    - Tannery
    - Dye works
    - Weaving room
    - Laundry
    - Baths
    - Steam room
    - Latrines
    - Cistern
    - Well room
    - Pump room
    - Winch room
    - Granary
    - Bakehouse
    - Brewhouse
    - Smokehouse
    - Salting room
    - Ice house
    - Cheese cellar
    - Slaughterhouse
    - Kennels
    - Stable
    - Menagerie
    - Mushroom beds
    - Fish pond
    - Herb store
    - Infirmary
    - Mortuary
    - Embalming room
    - Laboratory
    - Still room
    - Summoning room
    - Oracle's cell
    - Shrine
    - Baptistery
    - Reliquary room
    - Hall of statues
    - Portrait gallery
    - Trophy room
    - Banquet hall
    - Music room
    - Theatre
    - Gaming room
    - Fighting pit
    - Drill hall
    - Archery range
    - Captain's quarters
    - Master's bedroom
    - Guest room
    - Servants' hall
    - Nursery
    - Schoolroom
    - Wardrobe
    - Counting room
    - Strongroom
    - Mint
    - Toll room
    - Warehouse
    - Lumber room
    - Coal store
    - Lamp room
    - Candle works
    - Rope store
    - Cooperage
    - Oil press
    - Treadmill
    - Ore store
    - Refuse pit
    - Natural cave
    - Unfinished hall
    - Hermit's cell
    - Founder's tomb

  table.dungeon.feature:
    - Knee-deep water hides the floor
    - One cracked pillar holds up the roof
    - A chasm two paces wide splits the floor
    - Roots hang from the roof, strong enough to climb
    - A draught blows out any open flame
    - Broken glass crunches at every step
    - A rotten balcony runs along one wall
    - Daylight falls from a shaft too narrow for armour
    - Sleeping bats cover the ceiling
    - Spilt lamp oil covers half the floor
    - The ashes of a campfire are still warm
    - A chalk map shows the next two rooms
    - The furniture is piled into a barricade
    - A pipe in the wall carries voices from the next room
    - A spring of clean water fills a stone basin
    - Glowing moss gives light enough to read by
    - Every word echoes down the corridors
    - An iron chandelier hangs by a frayed rope
    - Thick webs hide the far wall
    - A skeleton has a key between its teeth
    - The floor slopes steeply to a drain
    - Bad air makes torches burn low and heads ache
    - Ice coats the floor and the door handles
    - Steam bursts from a crack once a minute
    - Fresh footprints in the dust end at a wall
    - A mural shows the place as it was, with one more door
    - Someone has counted ninety days on the wall
    - A loose flagstone covers a hole that could hide one person
    - Chains hang from rails in the ceiling
    - A fallen statue blocks half the room
    - A bell hangs within reach, with its clapper tied
    - Rats watch from the ledges, and flee before any danger
    - Puffballs burst into choking dust if touched
    - Sand has drifted halfway up the walls
    - The wooden floor will bear one person at a time
    - Arrow slits look out on the corridor
    - A raised portcullis is held by a single wedge
    - A tall mirror shows who is coming from behind
    - Six barrels stand here, one of them full of pitch
    - A table is laid for four, and the bread is fresh
    - A dead explorer's diary stops in mid-sentence
    - A rope ladder leads to a dry, hidden ledge
    - A waterfall drowns every other sound
    - Mist lies waist-high
    - Soot covers everything, and marks whoever passes
    - Wild bees nest in a crack, heavy with honey
    - A trail of blood leads to the nearest exit
    - A cage hangs overhead, its bars bent outward
    - The doors can be barred from this side
    - Dry straw lies ankle-deep
    - Tattered hangings leave room to hide behind
    - A ring of salt surrounds an empty bedroll
    - A tunnel has been started, and the picks left behind
    - Stones fall from the roof at any loud noise
    - A handcart with a squeaking wheel stands ready
    - The ceiling has sunk so low that all must stoop
    - A plank is the only way over a deep pit
    - One wall is warm to the touch
    - A doorway has been bricked up in haste
    - Fresh flowers lie before a small idol
    - A tethered goat bleats at strangers
    - A password is scratched beside the door
    - Scaffolding reaches to the roof, and sways
    - A wheel on the wall opens a sluice and floods the floor
    - Leeches crowd a shallow pool with coins in it
    - A wide chimney can be climbed to the surface
    - Three graves have been dug, and two filled
    - A suit of armour stands rusted to the floor
    - Empty bottles are strung across the way as an alarm
    - A stream crosses the room and runs under a wall
    - Claw marks reach twice a man's height
    - A shed skin, six paces long, lies in a corner
    - A lantern burns here, newly filled
    - Shelves lean, ready to fall at a push
    - A grate in the floor looks down on running water
    - Deep mud sucks at boots
    - Crystals in the walls multiply any light
    - A stone coffin serves as a table
    - A notice offers a reward for a deserter
    - Washing hangs on a line, and would do as a disguise
    - A crossbow on a stand points at the door, unloaded
    - A caged crow repeats what was last said here
    - Sacks of flour have burst, and the dust would catch fire
    - A vein of silver shows where the wall has fallen
    - The faces have been chiselled off every carving
    - An open well has a new rope
    - Great gears turn slowly behind a grille
    - A peephole looks into the next room
    - Manacles on the wall have been filed through
    - A heap of bones is sorted by size
    - Stalagmites give cover all across the floor
    - The drip from the roof eats through leather
    - A line of ants leads to a hidden store of food
    - A game of dice was left with the stakes on the table
    - A tide line on the walls is above head height, and wet
    - A small boat lies here, far from any water
    - A stone bench rings hollow
    - Two dead soldiers lie where they killed each other
    - A thread tied to a nail leads back to the entrance
    - Smoke hangs under the roof and stings the eyes

  table.dungeon.quiet:
    - Nobody has been here for years, and it is safe to rest
    - A scout of the other party is hiding here, wounded and ready to talk
    - A prisoner in chains knows the way to the last room, and asks to be led out first
    - A lost child has lived here for a week, and knows which rooms are safe
    - A ghost goes about its old work, and answers one question if it is helped
    - A dead explorer's pack holds a rope, three torches and half a map
    - A trap has been sprung here, and its victim still holds a key
    - Two looters are quarrelling over a find, and have not heard anyone come
    - Whatever lives in the nearest room comes here to drink, once an hour
    - A carving tells why the place was abandoned
    - A warning is painted on the floor, and tells truly what is in the next room
    - A hermit lives here, and trades news of the place for salt or candles
    - A starving dog waits by its master's boots, and follows whoever feeds it
    - Smugglers keep their goods here, and come for them at night
    - An offering left here wins one night without pursuit
    - "Someone has just left: a pot is still simmering"
    - A locked iron box is bolted down, and its key is in the last room
    - A clutch of eggs lies in a nest, and the mother is not far
    - A voice behind the wall asks what year it is
    - A scholar is copying an inscription, and pays for an escort out
    - A deserter sleeps here, on a stolen pay bag
    - A list of names is cut in the wall, and the last is that of one of the party
    - An old cache holds food for six days, still good
    - The guardian's leavings are heaped here, and show what it eats
