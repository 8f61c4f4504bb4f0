# Cards and prophecies. A card needs an `upright` and a `reversed` meaning that suit the past, the present and the
# future alike. A prophecy joins a time, a figure and a fate, so each must read well with any of the others.
generators:
  table.fortune:
    title: Three-card spread
    description: Three different cards for past, present and future, and a sign seen during the reading.
    vars:
      # A locked field also fills the variable of its name, which is otherwise empty.
      past: ""
      present: ""
      future: ""
      locked: { value: "[past|split(',')|first, present|split(',')|first, future|split(',')|first]" }
      past_card: { value: "pick('table.fortune.card', not: [locked, present_card ?? '', future_card ?? ''])" }
      present_card: { value: "pick('table.fortune.card', not: [locked, past_card, future_card ?? ''])" }
      future_card: { value: "pick('table.fortune.card', not: [locked, past_card, present_card])" }
      past_reversed: { value: "between(0, 1)" }
      present_reversed: { value: "between(0, 1)" }
      future_reversed: { value: "between(0, 1)" }
      sign: { value: "pick('table.fortune.sign')" }
    fields:
      past: >-
        {{ past_card }},
        {% if past_reversed %}reversed: {{ past_card.reversed }}{% else %}upright: {{ past_card.upright }}{% endif %}
      present: >-
        {{ present_card }},
        {% if present_reversed %}reversed: {{ present_card.reversed }}{% else %}upright: {{ present_card.upright }}{% endif %}
      future: >-
        {{ future_card }},
        {% if future_reversed %}reversed: {{ future_card.reversed }}{% else %}upright: {{ future_card.upright }}{% endif %}
      sign: "{{ sign }}"
    layout: |
      Past     {{ past }}.
      Present  {{ present }}.
      Future   {{ future }}.
      {{ sign }}

  table.fortune.day:
    title: Card of the day
    description: One card with its meaning, and a piece of advice for the day.
    vars:
      card: { value: "pick('table.fortune.card')" }
      reversed: { value: "between(0, 1)" }
      advice: { value: "pick('table.fortune.advice')" }
    templates:
      - >-
        {{ card }},
        {% if reversed %}reversed: {{ card.reversed }}{% else %}upright: {{ card.upright }}{% endif %}.
        {{ advice }}

  table.fortune.prophecy:
    title: Prophecy
    description: When it will happen, who will do it, and what they will do.
    vars:
      time: { value: "pick('table.fortune.time')" }
      figure: { value: "pick('table.fortune.figure')" }
      fate: { value: "pick('table.fortune.fate')" }
    templates: "{{ time }}, {{ figure }} shall {{ fate }}."

lists:
  table.fortune.card:
    - text: The Ferry
      upright: a crossing that is worth its fare
      reversed: waiting on the bank for a boat that has gone
    - text: The Beekeeper
      upright: patient work and a sweet reward
      reversed: small angers gathering into a swarm
    - text: The Drowned Bell
      upright: an old truth making itself heard
      reversed: a warning that nobody heeds
    - text: The Fox Bride
      upright: a clever match between unlikely allies
      reversed: a promise made under a false face
    - text: The Empty Chair
      upright: a place kept for someone, and a return
      reversed: an absence that rules the whole house
    - text: The Lamplighter
      upright: help from someone humble
      reversed: a guide who leads astray
    - text: The Salt Road
      upright: a long effort that pays in the end
      reversed: a gain that costs more than it brings
    - text: The Two Wells
      upright: a free choice between two good things
      reversed: a choice already made by someone else
    - text: The Paper Crown
      upright: authority won by sheer nerve
      reversed: a pretence that will not survive the rain
    - text: The Winter Pear
      upright: a happiness that ripens late
      reversed: something plucked too soon
    - text: The Moth
      upright: a desire worth the risk
      reversed: a fascination that burns
    - text: The Locksmith
      upright: a way in, found by skill
      reversed: a secret in the wrong hands
    - text: The Sleeping Giant
      upright: great strength held in reserve
      reversed: a danger woken by carelessness
    - text: The Red Thread
      upright: a bond that holds at any distance
      reversed: a tie that has become a leash
    - text: The Gleaner
      upright: worth found in what others left
      reversed: living on scraps, out of pride
    - text: The Burning Mill
      upright: a ruin that sets someone free
      reversed: a loss that spreads to the neighbours
    - text: The Heron
      upright: stillness, then the one right stroke
      reversed: a chance watched until it swims away
    - text: The Uninvited Guest
      upright: luck arriving at an awkward hour
      reversed: kindness abused
    - text: The Ladder
      upright: a rise, one rung at a time
      reversed: a height with no way down
    - text: The Bonesetter
      upright: a sharp pain that heals
      reversed: an old hurt badly mended
    - text: The Wolf at the Gate
      upright: a threat that brings people together
      reversed: an enemy who is already inside
    - text: The Last Ember
      upright: hope enough to start again
      reversed: a grudge kept warm

  table.fortune.sign:
    - The candle flame leans towards the last card.
    - The reader turns pale and hands back the fee.
    - A cat sits down on the past and will not be moved.
    - The middle card is warm to the touch.
    - A bell rings outside, at no proper hour.
    - The reader laid these same three cards for a stranger yesterday.
    - A fourth card falls to the floor, and the reader covers it with her foot.
    - The first card smells of smoke.
    - A face in the border of the last card looks like yours.
    - Every dog in the street falls silent.
    - The reader calls you by a name you have not used since childhood.
    - A draught slides the future to the edge of the table.
    - Someone has pricked a date into the last card with a pin.
    - The tea in the cups has frozen.
    - The past and the future are stuck together, and must be peeled apart.
    - The reader laughs until she cries, and will not say why.
    - A spider lets itself down onto the middle card.
    - Someone who was listening behind the curtain runs off.
    - The edge of the first card draws a drop of blood.
    - The reader asks to be remembered when you are great.
    - Rain begins with the first card and stops with the third.
    - The coin you paid stands on its edge.
    - The reader speaks the last words in a man's voice.
    - For a moment there is one shadow too many on the wall.
    - The last card is new, and the rest of the pack very old.
    - A bird strikes the shutter three times.
    - The reader starts packing before you have left.
    - An old scar of yours begins to itch.
    - The table tilts, though nobody is touching it.
    - A child at the door names each card before it is turned.
    - Sand trickles out of the pack.
    - The reader burns the middle card afterwards.
    - The room smells suddenly of the sea.
    - The reader asks who the person behind you is. There is nobody.
    - The colours of the first card come off on your fingers.
    - The mirror shows the three cards in another order.
    - The reader makes you a gift of the last card.
    - When you step outside, it is hours later than it should be.
    - The reader checks the pack twice, and bolts the door.
    - The dead flowers in the vase have opened.
    - A draught turns over a fourth card.
    - A dog howls, far off.
    - The candle goes out, and lights again.
    - The picture on the last card has changed since it was laid.
    - Someone has written your name on the back of a card.
    - Frost spreads across the table from under the past.
    - The reader counts your party, and makes it one fewer.
    - The reader's caged bird says your mother's name.
    - The future will not lie flat.
    - Ants carry a crumb of gold across the cloth.
    - The smoke sinks to the floor.
    - Someone knocks, and nobody is there.
    - A ray of sun falls on the future.
    - The reader answers a question that you had only thought.
    - Wax runs in the shape of a key.
    - Your coin comes back with a hole through it.
    - The room grows suddenly cold.
    - The figures on the cards are all looking at the door.
    - A cup cracks.
    - The street outside falls silent.
    - The reader weeps, and does not know why.
    - A card falls to the floor, face down.
    - There is a smell of burning.
    - A baby laughs next door.
    - The shadows lean the wrong way.
    - A white feather drifts in.
    - The reader shuffles again, and gets the same cards.
    - Thunder rolls in a clear sky.
    - Your hands begin to shake.
    - A mouse crosses from past to future.
    - The fire flares up.
    - A fresh stain shows on the middle card.
    - The reader's hair has a white lock that was not there before.
    - A cock crows at the wrong time.
    - The mirror clouds over.
    - Your blade has slid an inch out of its sheath.
    - Salt spills towards the door.
    - A stranger looks in, and hurries away.
    - The pack is one card too many.
    - A green shoot has come up between the floorboards.
    - The table trembles.
    - A funeral passes outside.
    - A wedding passes outside.
    - The reader lays an extra cup, for someone still on the road.
    - The flame splits in two.
    - A drop of water falls on the past.
    - You taste iron.
    - A thread from your sleeve catches on the last card.
    - The door swings open.
    - A bee circles your head three times.
    - The reader gives you a charm, unasked.
    - The colours of one card have run.
    - Hoofbeats stop just outside.
    - A knot comes undone by itself.
    - Ash settles in a ring round the cards.
    - You have seen this moment in a dream.
    - The hourglass stops.
    - Someone outside whistles a tune from your home.
    - The reader washes her hands three times afterwards.
    - Wet footprints lead from the door to your chair.

  table.fortune.advice:
    - Take the second offer.
    - Do not be first across a bridge.
    - Count your companions at dusk.
    - Feed whatever follows you.
    - Sign nothing before noon.
    - Trust the one with muddy boots.
    - Keep one coin back.
    - Ask the youngest.
    - Leave by another door.
    - Let someone else taste the soup.
    - Give your real name only once.
    - Look up more often.
    - Pay the small debt first.
    - Lose the first game.
    - Follow the water downhill.
    - Beware of anyone in new gloves.
    - Carry salt.
    - Do not answer the third knock.
    - Listen to the end of the dull story.
    - Sleep facing the window.
    - Mend that frayed strap today.
    - Refuse the best seat.
    - Go back for what you forgot.
    - If the horse will not go, neither should you.
    - Say sorry before you are asked.
    - Light no fire on high ground.
    - Read the back of the page.
    - Lend your cloak.
    - Do not whistle underground.
    - Take the long way round.
    - Buy what nobody is bidding for.
    - Greet the magpies.
    - Keep good news to yourself until dark.
    - Bring more rope.
    - Dance if you are asked.
    - Leave the last apple on the tree.
    - Believe the second witness.
    - Stay away from anything painted green.
    - Knock, even at a ruin.
    - Tell one lie fewer than usual.
    - Leave before dawn.
    - Pay what you owe.
    - Trust the quiet one.
    - Keep your name to yourself.
    - Pay the ferry in advance.
    - Ask twice.
    - Do not eat at a stranger's table.
    - Look up.
    - Carry more water than you need.
    - Let another speak first.
    - Return what you borrowed.
    - Stay away from towers.
    - Give to the first beggar you meet.
    - Sleep with your boots on.
    - Read it before you burn it.
    - Follow the water.
    - Refuse the gift.
    - Show mercy once.
    - Do not look back.
    - Believe the child.
    - Count the doors on your way in.
    - Try the door before you break it.
    - Wait for the rain to stop.
    - Tell the truth, but not all of it.
    - Beware of anyone in red.
    - Go back for what you dropped.
    - Make no promise after dark.
    - Watch the hands, not the face.
    - Stay together.
    - Go alone.
    - Check your saddle.
    - Light no fire tonight.
    - Greet your enemy first.
    - Dig where the grass is greenest.
    - Leave the last one.
    - Ask the servants.
    - Do not draw first.
    - Mark your way.
    - Write home.
    - Choose the plain one.
    - Heed your horse.
    - Take the watch that nobody wants.
    - Bury the dead.
    - Let the youngest speak first.
    - Do not answer the third call.
    - Keep to the left.
    - Buy the rope.
    - Admit your mistake early.
    - Doubt good news.
    - Spare the messenger.
    - Change your lodgings.
    - Let the old woman finish.
    - Hide it in plain sight.
    - Cross at the ford.
    - Accept help.
    - Lock nothing today.
    - Be out by sunset.
    - Learn the guard's name.
    - Share the reward.
    - When in doubt, go down.

  table.fortune.time:
    - When the river runs back to its spring
    - When the bells ring with no hand on the rope
    - When snow lies on the ripe wheat
    - On the night of two moons
    - When the last wolf comes begging
    - When bees nest in the king's helmet
    - In the year without swallows
    - When the gallows puts out leaves
    - When salt costs more than gold
    - On the third day of the false peace
    - When the drowned village shows its steeple
    - When the statues turn to face north
    - Before the ink of the treaty is dry
    - When stars are seen at noon
    - When the wells taste of iron
    - When the rats leave the palace in single file
    - On the morning when no cock crows
    - When the mountain begins to smoke
    - When three queens wear mourning together
    - When the children all sing a song that nobody taught them
    - When the tide goes out and stays out
    - At the wedding of two enemies
    - When the oldest oak falls on a windless day
    - When bread will not rise
    - When a ship comes home with no one aboard
    - After the seventh red dawn
    - When grass grows in the market square
    - When the white stag walks into the city
    - When the mirrors lag behind
    - When the sacred flame is lit from a kitchen fire
    - In the winter that follows a winter
    - When the plough turns up a crown
    - When the ravens ask for a hearing
    - When the comet comes back for its due
    - When the forest reaches the walls
    - On the day that is in no calendar
    - When swords rust in a single night
    - When the echo answers first
    - When fish are caught in the streets
    - When the last who remembers the war is buried
    - When the lighthouse shines inland
    - When a lamb is born with a wolf's teeth
    - When the glacier gives back its army
    - At the thirteenth stroke of midnight
    - When the roses bloom black
    - When the prisons stand empty
    - When the mills turn against the wind
    - When the moon is caught in a net
    - When the gravediggers ask for help
    - On the day these words are read aloud for the third time
    - When the last oak of the forest falls
    - When two moons are seen in one lake
    - When the old king's beard touches the floor
    - When wolves walk in the market square
    - When the comet returns
    - When the drowned tower shows above the water
    - In the third year without a harvest
    - On the night of the longest frost
    - When the north gate is left open
    - When the swallows fail to come
    - When the mountain smokes
    - When brother besieges brother
    - When the sacred fire goes out
    - When the sea draws back a league
    - When a white stag enters the city
    - When the seventh seal is sold
    - On the day that the sun is eaten
    - When the dead tree flowers
    - When the mines give only water
    - When three queens meet at a ford
    - When the great bridge is finished
    - When bread costs more than gold
    - When the ravens leave the keep
    - When the statues sweat
    - After a hundred years of peace
    - When the broken sword is found
    - When no one remembers the old tongue
    - When the red star stands over the pass
    - When the throne has stood empty for a year
    - When the ice gives up its ships
    - When the wells run red
    - When a beggar is crowned in jest
    - When the dragon turns in its sleep
    - On the eve of the royal wedding
    - When grass grows on the king's road
    - When the hermit comes down
    - When the last elf takes ship
    - When the walls are rebuilt for the third time
    - When thunder is heard at midwinter
    - When the desert blooms
    - When the debt is paid in full
    - When the bees swarm in the temple
    - When the beacons burn from coast to coast
    - When the judge stands trial
    - When the lake freezes in summer
    - When the exiles turn for home
    - When the oldest grave is opened
    - When iron floats
    - Before the ninth new moon
    - When this prophecy is forgotten

  table.fortune.figure:
    [a tanner's seventh daughter, the twin who was given away, a king with no shoes, the one who was hanged twice,
     a blind mapmaker, the child born on a battlefield, a knight in borrowed armour, the widow of three kings,
     a thief who took nothing, the last speaker of a dead tongue, a shepherd with no flock, the hangman's godchild,
     a priest who has stopped believing, the girl raised by herons, a soldier who slept through the battle,
     the bearer of the broken sword, a stranger with your face, the queen's fool, a smith who fears fire,
     the one whom the sea refused, a dragon in a beggar's skin, the youngest of nine brothers,
     a bride dressed in mail, the prisoner whom everyone forgot, a liar telling the truth at last,
     the keeper of the lowest door, a giant no taller than a child, the heir who said no, a woman with two shadows,
     the guest who came for one night, a scullion with a burnt hand, the witch's eldest apprentice,
     a dead man who was never told, the rider of the lame mare, a judge in chains, the one who sold a name,
     a nun with a general's voice, the exile's grandson, a singer struck dumb, the enemy whom you spared,
     a god out of work, the sleeper under the hill, a pedlar of used keys, the midwife who swapped the cradles,
     a man made of straw, the captain of a sunken ship, a coward with a hero's name,
     the old woman who counts the stars, a hound that was once a prince, the least among you,
     a smith's orphan, the queen's jailer, a one-handed archer, the youngest of twelve, a priest without a god,
     a stranger from the sea, the heir to a burnt house, a pardoned traitor, the keeper of the ford,
     a girl raised by wolves, an unpaid soldier, the last of the old guard, a prince in rags, the miller's widow,
     a child with white hair, the one who refused the crown, a freed slave, a scholar in chains, the enemy's daughter,
     a drowned man, a nameless pilgrim, the king's fool, a witch's apprentice, a goose girl, the seventh to try,
     an exiled judge, a mute singer, the bearer of a black shield, a foundling of the temple, a disgraced general,
     the friend of a dragon, a woman in a dead man's armour, a keeper of bees, the one who stayed behind,
     a dwarf born under the sky, an elf grown old, a forgotten hostage, the finder of a ring, a lame messenger,
     the usurper's own son, a fisher of the far isles, a midwife, the third of three sisters, a breaker of oaths,
     a charcoal burner, the survivor of the wreck, a rider on a grey horse, a healer with bloody hands,
     the least of the servants, one who hears these words]

  table.fortune.fate:
    - open the door that has no other side
    - melt the crown down for spoons
    - lead the dead home
    - end a war with a single question
    - sell the kingdom for a cup of water
    - wake what the founders buried
    - sit on the throne for one hour, and it will be enough
    - call in the debt of the gods
    - burn the library to save one book
    - give the sea back what was taken from it
    - break the chain that holds up the sky
    - bring down the tower with a lullaby
    - make peace with the wrong side
    - carry the last fire across the ice
    - speak the name that was scraped from every stone
    - cheat Death and regret it
    - found a city where the arrow falls
    - put out the sun for a day
    - lead the beasts to war
    - share one loaf among three armies
    - find the true heir, and keep silent
    - turn the desert into an orchard
    - open the gates to the besiegers
    - marry the storm
    - draw the borders again with a plough
    - lift the curse by taking it on
    - bring the old gods to trial
    - steal the winter and hide it badly
    - teach the stones to bear witness
    - drown the capital to put out a fire
    - free the thing in the well
    - refuse the victory
    - sow teeth and reap a people
    - close the road between the worlds
    - make the emperor kneel in the mud
    - forgive what cannot be forgiven
    - bring back the plague in a wedding chest
    - win back the lost province at dice
    - slay the monster and take its place
    - unsay the oldest oath
    - hold the bridge alone until dawn
    - hatch the egg on which the temple stands
    - turn all the gold in the realm to leaves
    - light a war with a candle
    - dig the grave of magic
    - give the nameless their names
    - cut the empire in three
    - come to your door and ask for shelter
    - finish what you began
    - prove every other prophecy false
    - unite the two kingdoms
    - wake the sleepers under the hill
    - break the last chain
    - turn a river from its bed
    - open the gates to the enemy
    - slay the beast and take its place
    - bring back the rain
    - burn the great library
    - found a city on the ashes
    - end the royal line
    - speak the forbidden name
    - lead the people across the sea
    - win the war without a blow
    - bring down the tallest tower
    - heal the wounded land
    - judge the gods
    - find the road under the mountain
    - wear the crown for one day
    - let the sea into the valley
    - free every prisoner
    - carry the plague into the palace
    - turn back the host at the bridge
    - give the forest back its own
    - close the eye that watches
    - forge the sword again
    - betray a friend and save a realm
    - bring the dragons home
    - cast the treasure into the deep
    - sit in the empty chair
    - make peace with the giants
    - silence the oracle
    - divide the empire in three
    - ring the sunken bell
    - die and be obeyed
    - relight the first fire
    - unmask the false king
    - lift the curse at a price
    - drive magic from the world
    - marry the winter
    - feed the city from one field
    - tear up the ancient treaty
    - descend alive among the dead
    - raise the fallen banner
    - steal the key of the sky
    - bury the last of the wizards
    - turn the river from its bed
    - refuse a crown twice
    - hold the pass alone
    - name the next king
    - begin it all again
