# Magic items. An object's `use` tag chooses its power, whose `epithet` completes the name, so that the two go
# together; its `stuff` tag chooses a material. To add a power, give it an epithet and the uses that it suits. Powers
# have no statistics: put your game's in their text.

lists:
  table.magic-item.object:
    - { text: Sword, tags: { use: weapon, stuff: metal } }
    - { text: Dagger, tags: { use: weapon, stuff: metal } }
    - { text: Axe, tags: { use: weapon, stuff: metal } }
    - { text: Mace, tags: { use: weapon, stuff: metal } }
    - { text: Sabre, tags: { use: weapon, stuff: metal } }
    - { text: Sickle, tags: { use: weapon, stuff: metal } }
    - { text: Cudgel, tags: { use: weapon, stuff: wood } }
    - { text: Spear, tags: { use: weapon, stuff: wood } }
    - { text: Helm, tags: { use: armour, stuff: metal } }
    - { text: Breastplate, tags: { use: armour, stuff: metal } }
    - { text: Shield, tags: { use: armour, stuff: wood } }
    - { text: Gauntlet, tags: { use: armour, stuff: metal } }
    - { text: Cloak, tags: { use: garment, stuff: cloth } }
    - { text: Hood, tags: { use: garment, stuff: cloth } }
    - { text: Scarf, tags: { use: garment, stuff: cloth } }
    - { text: Hat, tags: { use: garment, stuff: cloth } }
    - { text: Belt, tags: { use: garment, stuff: leather } }
    - { text: Jerkin, tags: { use: garment, stuff: leather } }
    - { text: Boots, tags: { use: footwear, stuff: leather } }
    - { text: Sandals, tags: { use: footwear, stuff: leather } }
    - { text: Clogs, tags: { use: footwear, stuff: wood } }
    - { text: Ring, tags: { use: jewel, stuff: metal } }
    - { text: Brooch, tags: { use: jewel, stuff: metal } }
    - { text: Circlet, tags: { use: jewel, stuff: metal } }
    - { text: Amulet, tags: { use: jewel, stuff: wood } }
    - { text: Bracelet, tags: { use: jewel, stuff: metal } }
    - { text: Staff, tags: { use: staff, stuff: wood } }
    - { text: Wand, tags: { use: staff, stuff: wood } }
    - { text: Sceptre, tags: { use: staff, stuff: metal } }
    - { text: Crook, tags: { use: staff, stuff: wood } }
    - { text: Flute, tags: { use: instrument, stuff: wood } }
    - { text: Horn, tags: { use: instrument, stuff: metal } }
    - { text: Fiddle, tags: { use: instrument, stuff: wood } }
    - { text: Handbell, tags: { use: instrument, stuff: metal } }
    - { text: Lantern, tags: { use: light, stuff: metal } }
    - { text: Candlestick, tags: { use: light, stuff: metal } }
    - { text: Lamp, tags: { use: light, stuff: metal } }
    - { text: Goblet, tags: { use: vessel, stuff: metal } }
    - { text: Bowl, tags: { use: vessel, stuff: wood } }
    - { text: Flask, tags: { use: vessel, stuff: leather } }
    - { text: Satchel, tags: { use: bag, stuff: leather } }
    - { text: Pouch, tags: { use: bag, stuff: cloth } }

  # One use of a power spends one charge.
  table.magic-item.power:
    - { text: "A blow leaves no wound, but the victim forgets why the fight began.", epithet: of the Truce, tags: { use: weapon } }
    - { text: A blow to a shadow pins its owner in place for a minute., epithet: of High Noon, tags: { use: weapon } }
    - { text: "One touch ages a lock, a chain or a blade by three hundred damp years.", epithet: of Rust, tags: { use: weapon } }
    - { text: "A blow struck now lands when you choose, any time before dawn.", epithet: of Patience, tags: { use: weapon } }
    - { text: Whoever it strikes must answer the next question truthfully., epithet: of the Inquisitor, tags: { use: weapon } }
    - { text: Brambles burst from the next wound it deals and root the victim to the ground., epithet: of Briars, tags: { use: weapon } }
    - { text: "One blow undoes every buckle, lace and strap that the target wears.", epithet: of the Chambermaid, tags: { use: weapon } }
    - { text: "Let go, it fights on alone for as long as you hold your breath.", epithet: of the Pearl Diver, tags: { use: weapon } }
    - { text: For one fight it strikes ghosts as though they were flesh., epithet: of the Second Death, tags: { use: weapon } }
    - { text: "A blow that should have felled you is put off until tomorrow, at the same hour.", epithet: of the Debtor, tags: { use: armour } }
    - { text: Every arrow loosed at you for a minute turns into a swallow., epithet: of Spring, tags: { use: armour } }
    - { text: Nothing can move you from where you stand until you speak., epithet: of the Milestone, tags: { use: armour } }
    - { text: You take a wound in place of a friend whom you can see., epithet: of the Elder Sister, tags: { use: armour } }
    - { text: Enemies see forty soldiers at your back until the first blow is struck., epithet: of the Lost Legion, tags: { use: armour } }
    - { text: "It drinks a fire, up to the size of a barn, and stays warm for a week.", epithet: of the Salamander, tags: { use: armour } }
    - { text: The next weapon to strike you sticks fast until you say otherwise., epithet: of the Bird-Catcher, tags: { use: armour } }
    - { text: "For an hour, everyone takes you for one of the staff.", epithet: of the Footman, tags: { use: garment } }
    - { text: "You come apart into thirty crows, and re-form wherever most of them land.", epithet: of Crows, tags: { use: garment } }
    - { text: You become flat enough to slide under a door., epithet: of the Love Letter, tags: { use: garment } }
    - { text: "You fall like a dead leaf, and drift as far.", epithet: of Autumn, tags: { use: garment } }
    - { text: You pass for a three-day-old corpse until a time of your choosing., epithet: of False Mourning, tags: { use: garment } }
    - { text: You can step into a painting or tapestry and watch from there., epithet: of the Onlooker, tags: { use: garment } }
    - { text: "You swim like an otter and need no air, until your hair dries.", epithet: of the Otter, tags: { use: garment } }
    - { text: "You walk on water, as long as you never stop.", epithet: of the Water Strider, tags: { use: footwear } }
    - { text: Your tracks go off in another direction for a league., epithet: of the Hare, tags: { use: footwear } }
    - { text: Smoke and fog bear your weight like a staircase., epithet: of the Chimney Sweep, tags: { use: footwear } }
    - { text: "You are walked back to the last bed you slept in, even unconscious.", epithet: of the Drunkard, tags: { use: footwear } }
    - { text: "Stamp your heel, and the ceiling becomes your floor for ten minutes.", epithet: of the Fly, tags: { use: footwear } }
    - { text: "Step in a footprint, and you retrace its maker's whole day.", epithet: of the Bloodhound, tags: { use: footwear } }
    - { text: You change places with someone who is looking you in the eye., epithet: of the Twins, tags: { use: jewel } }
    - { text: Everyone present forgets the last sentence that you spoke., epithet: of the Diplomat, tags: { use: jewel } }
    - { text: "For a day, you hear whatever is said after your name, however far away.", epithet: of Burning Ears, tags: { use: jewel } }
    - { text: "You borrow the voice of someone you touch, who is mute in the meantime.", epithet: of the Magpie, tags: { use: jewel } }
    - { text: You look forty years older or younger until you next sleep., epithet: of the Dowager, tags: { use: jewel } }
    - { text: Whoever shakes your hand on a promise cannot sleep while it is broken., epithet: of the Oath, tags: { use: jewel } }
    - { text: You see through the eyes of the nearest cat., epithet: of the Rooftops, tags: { use: jewel } }
    - { text: "Trace a door on a wall, and it opens once.", epithet: of the Mason, tags: { use: staff } }
    - { text: A piece of furniture that you tap follows you and obeys like a dog., epithet: of Moving Day, tags: { use: staff } }
    - { text: "Planted in the ground, it raises a pear tree in fruit within a minute.", epithet: of the Orchard, tags: { use: staff } }
    - { text: No dead thing can cross a line drawn with it before sunrise., epithet: of the Sexton, tags: { use: staff } }
    - { text: A river that you strike stops flowing while you count to a hundred., epithet: of the Ford, tags: { use: staff } }
    - { text: Two things that you touch exchange weights for an hour., epithet: of the Crooked Grocer, tags: { use: staff } }
    - { text: "A statue that you tap tells you what it has seen, with opinions.", epithet: of the Gossip, tags: { use: staff } }
    - { text: "Everyone who hears it must dance, beginning with the most dignified.", epithet: of the Wedding Feast, tags: { use: instrument } }
    - { text: "One note sounds, then no noise at all can be made nearby for ten minutes.", epithet: of Snowfall, tags: { use: instrument } }
    - { text: "It calls up a storm, which arrives in an hour and expects a welcome.", epithet: of Thunder, tags: { use: instrument } }
    - { text: The walls repeat the last conversation held between them., epithet: of Echoes, tags: { use: instrument } }
    - { text: Anyone hiding within earshot has to call out in answer., epithet: of the Roll Call, tags: { use: instrument } }
    - { text: Every beast that hears it lies down and sleeps., epithet: of the Sheepfold, tags: { use: instrument } }
    - { text: Its light shows the room as it was a hundred years ago., epithet: of Yesteryear, tags: { use: light } }
    - { text: "For an hour, it gives a light that only your friends can see.", epithet: of the Smuggler, tags: { use: light } }
    - { text: "In its light, shadows show the true shape of whatever casts them.", epithet: of Unmasking, tags: { use: light } }
    - { text: Its flame leans towards the nearest way out., epithet: of the Prisoner, tags: { use: light } }
    - { text: A corpse lit by it talks until the flame first flickers., epithet: of the Wake, tags: { use: light } }
    - { text: It swallows all other light within thirty paces., epithet: of the Eclipse, tags: { use: light } }
    - { text: "Poison poured into it turns to wine, and whispers who prepared it.", epithet: of the Taster, tags: { use: vessel } }
    - { text: Two people who drink from it share their next dream., epithet: of the Betrothed, tags: { use: vessel } }
    - { text: "Tipped over, it pours out seawater for ten minutes, fish included.", epithet: of the Tide, tags: { use: vessel } }
    - { text: "Drink a land's water from it, and you speak its language for a day.", epithet: of the Guest, tags: { use: vessel } }
    - { text: "It draws a fever out of the sick, and keeps it for the next drinker.", epithet: of the Plague Doctor, tags: { use: vessel } }
    - { text: "Reach in, and you find the last thing that the person facing you lost.", epithet: of the Ragpicker, tags: { use: bag } }
    - { text: "It catches a wind, a smell or a scream, to be let out later.", epithet: of the Four Winds, tags: { use: bag } }
    - { text: "It yields a handful of gold, which turns into beetles at sunset.", epithet: of the Swindler, tags: { use: bag } }
    - { text: "Whatever you put in vanishes, and returns on the day you name.", epithet: of the Customs House, tags: { use: bag } }
    - { text: "One person can climb inside, and weighs no more than an apple.", epithet: of the Stowaway, tags: { use: bag } }
    - { text: It bursts into flame for the length of a fight., epithet: "of Embers", tags: { use: weapon } }
    - { text: "Thrown, it strikes and returns to the hand.", epithet: "of the Swallow", tags: { use: weapon } }
    - { text: One blow shatters a shield or a door., epithet: "of the Ram", tags: { use: weapon } }
    - { text: For a minute it wounds ghosts as if they were flesh., epithet: "of the Vigil", tags: { use: weapon } }
    - { text: A blow freezes the foe's feet to the ground., epithet: "of Midwinter", tags: { use: weapon } }
    - { text: It turns one blow aside completely., epithet: "of the Bastion", tags: { use: armour } }
    - { text: "For a minute, arrows fall short of you.", epithet: "of the Rampart", tags: { use: armour } }
    - { text: You take a wound in place of a friend in sight., epithet: "of the Guardian", tags: { use: armour } }
    - { text: Nothing can move you or knock you down for a minute., epithet: "of the Mountain", tags: { use: armour } }
    - { text: You cannot be seen while you keep still., epithet: "of the Chameleon", tags: { use: garment } }
    - { text: You glide safely down from any height., epithet: "of the Owl", tags: { use: garment } }
    - { text: Neither heat nor cold harms you for a day., epithet: "of the Nomad", tags: { use: garment } }
    - { text: You take the face of someone you have touched., epithet: "of the Player", tags: { use: garment } }
    - { text: You make no sound for an hour., epithet: "of the Cat", tags: { use: footwear } }
    - { text: You leap thirty feet., epithet: "of the Ibex", tags: { use: footwear } }
    - { text: You march a day and a night without tiring., epithet: "of the Courier", tags: { use: footwear } }
    - { text: You see in the dark for an hour., epithet: "of the Lynx", tags: { use: jewel } }
    - { text: You speak with animals for an hour., epithet: "of the Hermit", tags: { use: jewel } }
    - { text: A spell aimed at you rebounds on its caster., epithet: "of the Mirror", tags: { use: jewel } }
    - { text: You learn in which direction a named person is., epithet: "of the North Star", tags: { use: jewel } }
    - { text: It throws a bolt of lightning., epithet: "of the Storm", tags: { use: staff } }
    - { text: A wall of thorns springs up where you point., epithet: "of the Hedge", tags: { use: staff } }
    - { text: "Struck on the ground, it opens a spring.", epithet: "of the Dowser", tags: { use: staff } }
    - { text: It lifts anything that a horse could pull., epithet: "of the Builder", tags: { use: staff } }
    - { text: All who hear it fall asleep., epithet: "of the Cradle", tags: { use: instrument } }
    - { text: Friends who hear it lose all fear., epithet: "of the Charge", tags: { use: instrument } }
    - { text: The dead who hear it lie down., epithet: "of Last Rites", tags: { use: instrument } }
    - { text: Its light shows hidden doors., epithet: "of the Burglar", tags: { use: light } }
    - { text: It blazes like the sun for a minute., epithet: "of the Dawn", tags: { use: light } }
    - { text: No beast will enter its circle of light., epithet: "of the Shepherd", tags: { use: light } }
    - { text: Water drunk from it heals a wound., epithet: "of Mercy", tags: { use: vessel } }
    - { text: "Filled with water, it shows a distant place.", epithet: "of the Seer", tags: { use: vessel } }
    - { text: It fills with a hot meal for six., epithet: "of Plenty", tags: { use: vessel } }
    - { text: "It holds a cartload, and weighs nothing, for a day.", epithet: "of the Carter", tags: { use: bag } }
    - { text: It yields the one common tool that you need., epithet: "of the Journeyman", tags: { use: bag } }

  table.magic-item.material:
    - { text: Green bronze, tags: { stuff: metal } }
    - { text: Pitted meteoric iron, tags: { stuff: metal } }
    - { text: Blackened silver, tags: { stuff: metal } }
    - { text: Steel rippled like water, tags: { stuff: metal } }
    - { text: Red copper, tags: { stuff: metal } }
    - { text: Brass from a melted bell, tags: { stuff: metal } }
    - { text: Coffin nails forged together, tags: { stuff: metal } }
    - { text: Iron under flaking gilt, tags: { stuff: metal } }
    - { text: Bog oak, tags: { stuff: wood } }
    - { text: Lightning-struck ash, tags: { stuff: wood } }
    - { text: Bleached driftwood, tags: { stuff: wood } }
    - { text: Graveyard yew, tags: { stuff: wood } }
    - { text: Red-lacquered pearwood, tags: { stuff: wood } }
    - { text: Wood from a gallows, tags: { stuff: wood } }
    - { text: Moth-eaten velvet, tags: { stuff: cloth } }
    - { text: Grey spider silk, tags: { stuff: cloth } }
    - { text: Patched sailcloth, tags: { stuff: cloth } }
    - { text: Saffron-dyed felt, tags: { stuff: cloth } }
    - { text: Scraps of old banners, tags: { stuff: cloth } }
    - { text: Plaited eelskin, tags: { stuff: leather } }
    - { text: Cracked wyvern hide, tags: { stuff: leather } }
    - { text: White doeskin, tags: { stuff: leather } }
    - { text: Leather from a book's binding, tags: { stuff: leather } }
    - { text: Oxblood leather, tags: { stuff: leather } }

  # Follows the material, after a comma.
  table.magic-item.detail:
    - with seven owners' names on it, six crossed out
    - with a pawnbroker's ticket still attached
    - with a border of hares chasing a hound
    - set with a single milk tooth
    - always beaded with dew
    - bearing the marks of very large teeth
    - with a glass eye that is sometimes shut
    - smelling of rain on hot stone
    - crusted with tiny barnacles
    - with a coat of arms carefully scraped away
    - mended in three places with gold wire
    - marked with the map of an unknown coast
    - with a faded wedding ribbon tied on
    - scorched with the print of a small hand
    - patterned with stars that shift with the seasons
    - sprouting one green leaf
    - stamped as number 12 of a set of 13
    - with a lullaby running round it in tiny letters
    - furred with frost on one side
    - hung with three wax seals, one broken
    - casting a shadow slightly too large
    - studded with blue beetle shells
    - with a keyhole that leads nowhere
    - warm as a sleeping animal
    - with a tally of ninety-nine small strokes
    - edged with a prayer written backwards
    - with a wine stain shaped like a crown
    - trailing a cobweb that always grows back
    - with the tip of an arrow lodged in it
    - darker on the side that faces north
    - with seven settings for gems, all empty
    - faintly ticking
    - with a child's name on it in wobbly letters
    - smelling of a snuffed candle
    - with a painted ladybird that is never in the same place
    - hung with a tuft of red fox fur
    - with a maker's mark in the shape of a noose
    - bearing a temple's inventory number
    - with a thread of light along an old repair
    - dusted with pollen in every season

  table.magic-item.quirk:
    - Hums when someone nearby is about to sneeze.
    - Works only if asked politely.
    - Geese follow its owner everywhere.
    - Turns up each morning in the bed of its owner's worst-tempered companion.
    - Its owner's hair grows an inch with each use.
    - Grows heavier near anyone to whom its owner owes money.
    - Milk turns sour in the same room.
    - Its owner dreams of the same staircase, one step lower each night.
    - Sighs audibly at a bad plan.
    - Cannot be sold, only lost at dice.
    - Does not show in mirrors, and nor does its owner's left ear.
    - After each use, its owner speaks in rhyme for ten minutes.
    - Screams if dropped.
    - Small children know its name and greet it.
    - Will not work on holy days, including some long forgotten.
    - All its owner's food tastes faintly of aniseed.
    - Gathers moths by the dozen at dusk.
    - The dead mistake its owner for someone called Odo.
    - Sulks for a day if another magic item is used first.
    - Each use puts out the nearest hearth.
    - Its owner cannot cross a threshold without knocking.
    - Sheds a little red sand every night.
    - Its owner's shadow lags a second behind.
    - Snores.
    - Each use is entered in a ledger somewhere, and a bill will come.
    - Its owner blushes violently when lying.
    - Tugs gently towards the place where it was made.
    - Horses bow to it, even at a gallop.
    - Each use costs its owner the memory of one meal.
    - A distant bell tolls whenever it changes hands.
    - Trembles in the presence of royalty, known or not.
    - Calls out the hours, by the time of another country.
    - Its owner's footprints fill with clover.
    - Has a twin, whose owner feels every use.
    - Coins kept near it all turn face down.
    - Faint applause follows each use.
    - Goes cold when its owner is spoken of kindly.
    - Its owner is ravenous for raw turnips.
    - Weeps salt water within sight of the sea.
    - Murmurs the last words of its previous owner at bedtime.
    - Is always cold to the touch.
    - Glows faintly when used.
    - Grows heavy when its owner lies.
    - Whispers the name of its last owner.
    - Smells of the sea.
    - Makes dogs growl.
    - Never gets dirty.
    - Trembles near gold.
    - Leaves its owner very hungry after use.
    - Gives its owner dreams of a certain tower.
    - Does not work on holy ground.
    - Casts no shadow.
    - Bears the mark of a family that wants it back.
    - Rings softly at midnight.
    - Turns one lock of its owner's hair white.
    - Must be named before it will work.
    - Draws moths.
    - Floats.
    - Is known on sight to every priest.
    - Sweats before a storm.
    - Makes nearby flames burn green.
    - Will not work for anyone who has broken an oath.
    - Beats like a heart when danger is near.
    - Leaves frost where it is laid down.
    - Has a twin, and pulls gently towards it.
    - Cannot be sold, only given.
    - Makes its owner's eyes change colour.
    - Shows one more line of writing after each use.
    - Gives off a curl of smoke when used.
    - Makes horses uneasy.
    - Works only while its owner is bareheaded.
    - Wilts flowers.
    - Makes grass grow where it lies overnight.
    - Takes a drop of blood at each use.
    - Lets its maker see through it.
    - Makes its owner talk while asleep.
    - Looks worthless to anyone but its owner.
    - Stirs envy in all who handle it.
    - Is warm when its owner's family is safe.
    - Makes a thunderclap when used.
    - Points north when hung on a string.
    - Is illegal in the nearest city.
    - Dulls its owner's sense of taste.
    - Shows in its surface how its last owner died.
    - Mends itself overnight.
    - Will not work in the rain.
    - Makes its owner's voice carry.
    - Is followed by a single raven.
    - Cries out if stolen.
    - Makes its owner long for the mountains.
    - Tarnishes any silver near it.
    - Weighs nothing by moonlight.
    - Bears a tally of its uses, which is nearly full.
    - Makes the fey treat its owner as kin.
    - Leaves its owner's hand numb for an hour.
    - Speaks once a year, and tells the truth.
    - Grows a little with each owner.
    - Can be sensed by dragons from miles away.
    - Keeps its owner from getting drunk.
    - Plays a few notes of a forgotten anthem.

  table.magic-item.recharge:
    - one returns at each dawn
    - all return at the new moon
    - one returns after a night buried in salt
    - one returns when it is told a true secret
    - all return if it is left out in a thunderstorm
    - one returns when its owner pays off a debt
    - all return when it is stolen
    - one returns for each day that its owner fasts
    - all return when it attends a wedding
    - one returns when a cat sleeps on it
    - one returns at the cost of a drop of blood and a night's sleep
    - all return with the first snow
    - one returns at each border crossed
    - one returns when its owner spares an enemy
    - none return, and the last one turns it to ash
    - none return, and the last one frees whatever lives inside

generators:
  table.magic-item:
    title: Magic item
    description: A named item with a power that suits it, an appearance, a quirk and charges.
    vars:
      # A locked field also fills the variable of its name, which is otherwise empty.
      name: ""
      power: ""
      appearance: ""
      # Picking 999 entries gives the whole list, to look up the power and the stuff that a locked field implies.
      powers: { value: "name or power ? pick('table.magic-item.power', 999) : []" }
      found: >-
        {% for entry in powers %}
        {% if power ? entry == power : name ends with entry.epithet %}{{ loop.index }}{% endif %}{% endfor %}
      stuff: >-
        {% for entry in name ? pick('table.magic-item.object', 999) : appearance ? pick('table.magic-item.material', 999) : [] %}
        {% if name ? name starts with (entry ~ ' ') : appearance starts with (entry ~ ',') %}{{ entry.tags.stuff|first }}{% endif %}{% endfor %}
      wanted: { value: "name ? {} : (found ? {use: powers[found - 1].tags.use} : {})|merge(stuff ? {stuff: stuff} : {})" }
      object: { value: "pick('table.magic-item.object', where: wanted)" }
      effect: { value: "found ? powers[found - 1] : pick('table.magic-item.power', where: {use: object.tags.use})" }
      material: { value: "pick('table.magic-item.material', where: {stuff: stuff ?: object.tags.stuff})" }
      detail: { value: "pick('table.magic-item.detail')" }
      quirk: { value: "pick('table.magic-item.quirk')" }
      charges: { value: "roll('1d6+1')" }
      recharge: { value: "pick('table.magic-item.recharge')" }
    fields:
      name: "{{ object }} {{ effect.epithet }}"
      power: "{{ effect }}"
      appearance: "{{ material }}, {{ detail }}."
      quirk: "{{ quirk }}"
      charges: { value: "charges" }
      recharge: "{{ recharge }}"
    layout: |-
      {{ name }}
      {{ '─'|repeat(name|length) }}
      Power       {{ power|wrap(66)|join('\n' ~ (' '|repeat(12))) }}
      Appearance  {{ appearance|wrap(66)|join('\n' ~ (' '|repeat(12))) }}
      Quirk       {{ quirk|wrap(66)|join('\n' ~ (' '|repeat(12))) }}
      Charges     {{ (charges ~ '; ' ~ recharge ~ '.')|wrap(66)|join('\n' ~ (' '|repeat(12))) }}
