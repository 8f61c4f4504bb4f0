# A starting character. To fit your game, edit the classes and backgrounds below: `weight` is how often an entry comes
# out (0 for never), `hit_die` is a number of faces, and `main_ability` is one of the six keys of `rolls`.
generators:
  table.character:
    title: Character
    description: A character ready to play, with class, background, abilities, hit points and equipment.
    state:
      assign_best: { start: "no", choices: ["no", "yes"] }
    vars:
      strength: { value: "roll('4d6dl1')" }
      dexterity: { value: "roll('4d6dl1')" }
      constitution: { value: "roll('4d6dl1')" }
      intelligence: { value: "roll('4d6dl1')" }
      wisdom: { value: "roll('4d6dl1')" }
      charisma: { value: "roll('4d6dl1')" }
      # A locked field also fills the variable of its name, which is otherwise empty. The pick that is never made tells
      # which list a locked class is from. Picking 999 entries gives a whole list, to tell the gender of a locked name.
      name: ""
      class: { value: "false ? pick('table.character.class') : ''" }
      calling: { value: "class ?: pick('table.character.class')" }
      background: { value: "pick('table.character.background')" }
      gender:
        value: >-
          class.f ?? false ? (class == class.f ? 'female' : 'male')
          : not name ? choose(['female', 'male'])
          : name|split(' ')|first in pick('table.name.lowland.female', 999)|merge(pick('table.name.northern.female', 999))
          |merge(pick('table.name.southern.female', 999)) ? 'female' : 'male'
      first_name: "{{ generate('table.name', with: {kin: 'human', gender: gender, family: ''}) }}"
      nickname: { value: "pick('table.character.nickname')" }
      keepsake: "{{ pick('table.character.keepsake') }}"
      main: "{{ calling.main_ability }}"
      # With assign_best, the ability that rolled highest trades scores with the main ability.
      rolls:
        value: "state.assign_best == 'yes' ? {strength, dexterity, constitution, intelligence, wisdom, charisma}"
      best: >-
        {%- set top = main -%}
        {%- for ability, score in rolls %}{% if score > rolls[top] %}{% set top = ability %}{% endif %}{% endfor -%}
        {{- top -}}
      traded: { value: "rolls ? {(best): rolls[main], (main): rolls[best]}" }
      scores:
        value: >-
          {strength: traded.strength ?? strength, dexterity: traded.dexterity ?? dexterity,
          constitution: traded.constitution ?? constitution, intelligence: traded.intelligence ?? intelligence,
          wisdom: traded.wisdom ?? wisdom, charisma: traded.charisma ?? charisma}
      abilities:
        value: >-
          {strength: {score: scores.strength, modifier: (scores.strength - 10) // 2},
          dexterity: {score: scores.dexterity, modifier: (scores.dexterity - 10) // 2},
          constitution: {score: scores.constitution, modifier: (scores.constitution - 10) // 2},
          intelligence: {score: scores.intelligence, modifier: (scores.intelligence - 10) // 2},
          wisdom: {score: scores.wisdom, modifier: (scores.wisdom - 10) // 2},
          charisma: {score: scores.charisma, modifier: (scores.charisma - 10) // 2} }
      # Read here, since the field `background`, which is a text, will hide the entry.
      hit_die: { value: "calling.hit_die + 0" }
      skills:
        value: "{(background.skill): background.bonus + 0, (background.other_skill): background.other_bonus + 0}"
      story: "{{ background.description }}"
    fields:
      name: "{{ first_name }} {{ nickname }}"
      class: "{{ calling }}"
      background: "{{ background }}"
      main_ability: "{{ main }}"
      hit_die: { value: hit_die }
      hit_points: { value: "max(1, hit_die + abilities.constitution.modifier)" }
      abilities: { value: abilities }
      skills: { value: skills }
      equipment: { value: "calling.equipment|merge([keepsake])" }
    layout: |
      ┌──────────────────────────────────────────────────┐
      {% for line in name|wrap(48) %}
      │ {{ line|pad_right(48) }} │
      {% endfor %}
      ├──────────────────────────────────────────────────┤
      {% for line in class|wrap(34) %}
      │ {{ loop.first ? 'Class         ' : '              ' }}{{ line|pad_right(34) }} │
      {% endfor %}
      {% for line in background|wrap(34) %}
      │ {{ loop.first ? 'Background    ' : '              ' }}{{ line|pad_right(34) }} │
      {% endfor %}
      │ Hit points    {{ hit_points|pad_right(12) }}Hit die       d{{ hit_die|pad_right(7) }} │
      ├──────────────────────────────────────────────────┤
      │ Strength      {{ abilities.strength.score|pad_left(2) }}  {{ abilities.strength.modifier|signed|pad_right(8) }}{{ (main_ability == 'strength' ? 'main ability' : '')|pad_right(22) }} │
      │ Dexterity     {{ abilities.dexterity.score|pad_left(2) }}  {{ abilities.dexterity.modifier|signed|pad_right(8) }}{{ (main_ability == 'dexterity' ? 'main ability' : '')|pad_right(22) }} │
      │ Constitution  {{ abilities.constitution.score|pad_left(2) }}  {{ abilities.constitution.modifier|signed|pad_right(8) }}{{ (main_ability == 'constitution' ? 'main ability' : '')|pad_right(22) }} │
      │ Intelligence  {{ abilities.intelligence.score|pad_left(2) }}  {{ abilities.intelligence.modifier|signed|pad_right(8) }}{{ (main_ability == 'intelligence' ? 'main ability' : '')|pad_right(22) }} │
      │ Wisdom        {{ abilities.wisdom.score|pad_left(2) }}  {{ abilities.wisdom.modifier|signed|pad_right(8) }}{{ (main_ability == 'wisdom' ? 'main ability' : '')|pad_right(22) }} │
      │ Charisma      {{ abilities.charisma.score|pad_left(2) }}  {{ abilities.charisma.modifier|signed|pad_right(8) }}{{ (main_ability == 'charisma' ? 'main ability' : '')|pad_right(22) }} │
      ├──────────────────────────────────────────────────┤
      │ Skills                                           │
      {% for skill, bonus in skills %}
      {% for line in (skill ~ ' ' ~ bonus|signed)|wrap(46) %}
      │   {{ line|pad_right(46) }} │
      {% endfor %}
      {% endfor %}
      │ Equipment                                        │
      {% for line in equipment|join(', ')|upper_first|wrap(46) %}
      │   {{ line|pad_right(46) }} │
      {% endfor %}
      ├──────────────────────────────────────────────────┤
      {% for line in story|wrap(48) %}
      │ {{ line|pad_right(48) }} │
      {% endfor %}
      └──────────────────────────────────────────────────┘

lists:
  table.character.class:
    - text: Fighter
      weight: 18
      main_ability: strength
      hit_die: 10
      equipment: [longsword, dented shield, mail shirt, whetstone]
    - text: Rogue
      weight: 15
      main_ability: dexterity
      hit_die: 8
      equipment: [two daggers, lockpicks, reversible cloak, bag of marbles]
    - text: Priest
      weight: 12
      main_ability: wisdom
      hit_die: 8
      equipment: [mace, holy symbol, quilted coat, flask of blessed oil]
    - text: Wizard
      weight: 11
      main_ability: intelligence
      hit_die: 6
      equipment: [ash staff, scorched spellbook, ink and quills, stick of chalk]
    - text: Ranger
      weight: 10
      main_ability: dexterity
      hit_die: 10
      equipment: [longbow, twenty arrows, skinning knife, snare wire]
    - text: Bard
      weight: 8
      main_ability: charisma
      hit_die: 8
      equipment: [slender sword, patched fiddle, fine hat, book of rude songs]
    - text: Barbarian
      weight: 7
      main_ability: constitution
      hit_die: 12
      equipment: [two-handed axe, bearskin, drinking horn, pot of war paint]
    - text: Druid
      weight: 6
      main_ability: wisdom
      hit_die: 8
      equipment: [sickle, yew staff, pouch of seeds, cloak of undyed wool]
    - text: Knight
      weight: 5
      main_ability: strength
      hit_die: 10
      equipment: [lance, arming sword, second-hand armour, elderly warhorse]
    - text: Alchemist
      weight: 4
      main_ability: intelligence
      hit_die: 6
      equipment: [sling, three smoke flasks, leather apron, pocket scales]
    - text: Monk
      weight: 2
      main_ability: dexterity
      hit_die: 8
      equipment: [iron-shod staff, begging bowl, prayer beads, rope sandals]
    - text: Sorcerer
      weight: 2
      main_ability: charisma
      hit_die: 6
      equipment: [bone knife, black candles, pact signed in blood, one-eyed crow]

  table.character.background:
    - { text: Farmhand, weight: 16, skill: Animals, bonus: 2, other_skill: Endurance, other_bonus: 1,
        description: "You buried the last ox yourself, then took the road that it used to stare at." }
    - { text: Mercenary, weight: 12, skill: Tactics, bonus: 2, other_skill: Intimidation, other_bonus: 1,
        description: "You fought on both sides of one war, and both still owe you wages." }
    - { text: Street child, weight: 11, skill: Stealth, bonus: 2, other_skill: Sleight of hand, other_bonus: 2,
        description: "You know a town by its roofs and drains, and still sleep with your boots on." }
    - { text: Guild artisan, weight: 10, skill: Crafts, bonus: 3, other_skill: Appraisal, other_bonus: 1,
        description: "Your masterpiece won the prize, under your master's name." }
    - { text: Deckhand, weight: 9, skill: Sailing, bonus: 2, other_skill: Climbing, other_bonus: 2,
        description: "Three ships have sunk under you. No captain will risk a fourth." }
    - { text: Innkeeper, weight: 8, skill: Insight, bonus: 2, other_skill: Cooking, other_bonus: 2,
        description: "You listened to adventurers boast for ten years, and thought: how hard can it be?" }
    - { text: Gamekeeper, weight: 7, skill: Tracking, bonus: 3, other_skill: Stealth, other_bonus: 1,
        description: "In a hard winter you let the poachers be, and then the lord counted his deer." }
    - { text: Runaway novice, weight: 6, skill: Religion, bonus: 2, other_skill: Healing, other_bonus: 1,
        description: "You went over the wall on the eve of your vows. You still wake for night prayers." }
    - { text: Travelling player, weight: 6, skill: Performance, bonus: 2, other_skill: Acrobatics, other_bonus: 2,
        description: "You have died on stage four hundred times, and have views on how it should be done." }
    - { text: Copyist, weight: 5, skill: History, bonus: 2, other_skill: Forgery, other_bonus: 2,
        description: "You copied one page that you were not meant to read, and cannot forget a word." }
    - { text: Undertaker, weight: 4, skill: Anatomy, bonus: 2, other_skill: Composure, other_bonus: 2,
        description: "One of your customers got up and left. You mean to collect the fee." }
    - { text: Hermit, weight: 3, skill: Survival, bonus: 3, other_skill: Herb lore, other_bonus: 1,
        description: "After seven years on a mountain you have the answer, but have lost the question." }
    - { text: Landless noble, weight: 2, skill: Etiquette, bonus: 3, other_skill: Riding, other_bonus: 1,
        description: "You inherited a name, a feud and the key of a castle that is now a lake." }
    - { text: Changeling, weight: 1, skill: Occult lore, bonus: 3, other_skill: Bargaining, other_bonus: 2,
        description: "You spent one afternoon under the hill, and came home to find your sister an old woman." }

  table.character.nickname:
    [Bendbar, Three-Fingers, the Magpie, Never-Sleeps, Cheat-the-Grave, Halfpenny, Lightfoot, the Weasel,
     Stoneskull, Honeytongue, Hold-Fast, Lackland, Crookshank, the Nettle, Owl-Eye, Wolfbait, Longstride, the Anvil,
     Last-to-Bed, Drinkwater, Burnbridge, the Eel, Oakheart, Butterfingers, Come-Lately, the Squall, Goldtooth,
     Hedgehopper, Nine-Lives, the Mole, Scattercoin, Frostbite, No-Luck, the Lark, Splitshield, Softly-Softly,
     Ashcloak, the Mule, Sing-for-Supper, Ill-Omen, Quickwit, the Candle, Muddyboots, Never-Wrong, Thistledown,
     the Wasp, Hollowleg, Moonface, Mountainsplitter, the Ember, Barleycorn, Fearnought, Latchlifter, the Heron,
     Sparrowbane, Redhand, Windward, the Riddle, Fairweather, Stoutheart,
     the Tall, the Red, the Silent, Latecomer, the Fox, the Crow, the Grey, the Hammer, of the Marsh, of the Pass,
     Greycloak, Longbow, Ironhand, Quickblade, Farwalker, Blackhood, Trueshot, the Stranger, the Hawk, the Bear,
     of the Ford, Brightaxe, Coldiron, Ferryborn, the Blade, Stormborn, the Shadow, of the Hills, Steadfoot, the Flame,
     Swiftwater, the Wolf, Thornhedge, Halfhelm, of Nowhere, Saltwind, the Lantern, Fairword, the Rock, Wakeful]

  table.character.keepsake:
    - a key that is always warm
    - half of a love letter
    - a die with two sixes
    - a wolf's milk tooth
    - a jar of earth from home
    - a wanted poster with a poor likeness
    - a bell with no clapper
    - a map of an island that sank
    - a tin soldier with no head
    - a ring too small for any finger
    - a recipe in cipher
    - an invitation to a ball held long ago
    - a glass eye of the wrong colour
    - a braid of white hair
    - a spoon stolen from a palace
    - a candle saved for the worst night
    - a pawn ticket for one sword
    - a snail in a snuffbox
    - an arrowhead cut from an old wound
    - a coin from a realm nobody knows
    - a sealed will
    - a child's drawing of a monster
    - a length of hangman's rope
    - a shell in which you hear a crowd
    - an unfinished scarf
    - a bottle to open on coming home
    - a pardon with the name left blank
    - a chess queen carved from coal
    - a compass that points to a person
    - a pressed flower that still grows
    - a list of five names with two struck out
    - a collar from a very good dog
    - a portrait with the face scraped off
    - a whistle that only geese obey
    - a rival's left glove
    - a cheese older than its owner
    - a brass knocker from a burnt house
    - a feather as heavy as lead
    - a medal for somebody else's courage
    - an acorn to plant somewhere safe
    - a mother's wedding ring
    - a father's worn belt knife
    - a letter of introduction
    - a pouch of earth from home
    - a regimental badge
    - a brother's last letter
    - a small portrait in a locket
    - a teacher's notebook
    - a broken arrowhead
    - a child's wooden sword
    - the key to a house that burnt
    - a pressed flower
    - a pilgrim's shell
    - a debt written on a playing card
    - a scrap of a banner
    - a reed flute
    - a coin from a fallen kingdom
    - a dog's collar
    - a list of three names
    - a prayer on a strip of cloth
    - an unopened letter
    - a bear's claw
    - a family recipe
    - a link from a prison chain
    - a signet with the arms filed off
    - a ribbon won at a fair
    - a stone with a hole in it
    - a baby's blanket
    - a page torn from a spell book
    - a tin cup with a name on it
    - a plait of horsehair
    - a rival's glove
    - a ferry token from a river that has dried up
    - a chess piece
    - a bottle saved for a great day
    - a carved bone saint
    - a sketch of an unknown tower
    - a half-finished carving
    - an apprentice's indenture
    - a black feather
    - a sister's hair ribbon
    - a bag of apple pips
    - a dented hunting horn
    - a reward notice for a friend
    - a shard of stained glass
    - a sprig of dried heather
    - a medal that was someone else's
    - a spoon from a noble's table
    - a lump of strange ore
    - a book of poems
    - a ferryman's token
    - a sealed jar of ashes
    - an old tax receipt with a map on the back
    - a mended rag doll
    - a silver bell with no clapper
    - a scarf knitted by a grandmother
    - a dragon's scale
    - a pair of spectacles with one lens
    - the deed to a ruined mill
    - one half of a broken coin
