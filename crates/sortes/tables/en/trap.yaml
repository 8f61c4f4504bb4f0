# A trap that can be noticed and beaten. A trigger carries its own sign and way round, and any trigger may set off any
# effect.
generators:
  table.trap:
    title: Trap
    description: The sign that gives it away, its trigger, its effect and the way round it.
    vars:
      device: { value: "pick('table.trap.trigger')" }
    fields:
      sign: "{{ device.sign }}"
      trigger: "{{ device }}"
      effect: "{{ pick('table.trap.effect') }}"
      way_round: "{{ device.way }}"
    layout: |
      Sign:       {{ sign|wrap(66)|join('\n            ') }}
      Trigger:    {{ trigger|wrap(66)|join('\n            ') }}
      Effect:     {{ effect|wrap(66)|join('\n            ') }}
      Way round:  {{ way_round|wrap(66)|join('\n            ') }}

lists:
  table.trap.trigger:
    - { text: Stepping on a loose flagstone, sign: "One flagstone has no mortar round it", way: "Step over it, or wedge it with a spike" }
    - { text: Walking into a wire at shin height, sign: "A line of dust hangs in the air", way: "Step over it, or pull it from afar with a rope" }
    - { text: Turning the door handle, sign: "The handle is dusty, but the door's edge is worn", way: "Push the door by its edge" }
    - { text: Lifting an idol from its stand, sign: "The top of the stand sits a finger too low", way: "Swap in something of the same weight" }
    - { text: Opening the lid of a chest, sign: "The chest is bolted down, and has scratches on the back", way: "Go in through the back panel" }
    - { text: Treading on the seventh stair, sign: "Every step is worn but one", way: "Skip that step" }
    - { text: Carrying a flame past a carved face, sign: "The torch brackets here have been torn out", way: "Pass in the dark, or blindfold the face" }
    - { text: Speaking above a whisper, sign: "A statue holds a finger to its lips", way: "Keep silent, or stuff the statue's ears" }
    - { text: Turning the key that was left in the lock, sign: "The key is bright, and the lock has a second, smaller hole", way: "Pick the smaller lock" }
    - { text: Crossing a beam of daylight, sign: "A small mirror is set in the floor where the light falls", way: "Crawl under the beam" }
    - { text: Pulling the obvious lever, sign: "The lever is labelled, and nothing else here is", way: "Use the ring hidden behind it" }
    - { text: Putting the weight of two people on the floor, sign: "The boards creak and dip at the first step", way: "Cross one at a time" }
    - { text: Walking down the middle of the passage, sign: "Old footprints hug the walls", way: "Keep to the sides" }
    - { text: Picking up a dropped purse, sign: "The purse has no dust on it, and a thread under it", way: "Cut the thread first" }
    - { text: Stepping on any black tile, sign: "The black tiles are chipped, as if prodded", way: "Walk on the white ones" }
    - { text: Drawing back a curtain, sign: "A curtain ring is tied to a cord that runs into the wall", way: "Slit the cloth, or crawl under" }
    - { text: Reading an inscription aloud, sign: "The last word of an inscription has been scratched out", way: "Read it silently" }
    - { text: Sitting on the throne, sign: "The floor is stained in a ring round the throne", way: "Lock the seat with the stud under its arm" }
    - { text: Passing an arch while carrying iron, sign: "Nails and buckles cling to the arch", way: "Throw your iron through first" }
    - { text: Leaning on the handrail, sign: "The rail is jointed where it need not be", way: "Keep your hands off it" }
    - { text: Drawing water from a basin, sign: "A float bobs in a basin, on a fine chain", way: "Hold the float up, or pour in as much as you take" }
    - { text: Closing the door behind you, sign: "A worn wedge lies beside the door", way: "Prop it open" }
    - { text: Brushing through cobwebs, sign: "Some strands in the cobwebs are too straight", way: "Burn them from a distance" }
    - { text: Walking upright past an altar, sign: "The floor is polished by knees", way: "Go on your knees" }
    - { text: Moving a corpse, sign: "The body is far fresher than the blood under it", way: "Drag it off with a hook and line" }
    - { text: Climbing a hanging rope, sign: "The rope runs over a pulley", way: "Tie off the other end, or use your own" }
    - { text: Taking the largest gem from a carving, sign: "A carving has lost its small gems, but not the largest", way: "Jam the socket with a blade as you lift it" }
    - { text: Stepping on a rug, sign: "The rug is nailed down at one end only", way: "Roll it up, and jump the plate beneath" }
    - { text: Meeting your own eyes in a mirror, sign: "A cloth lies where it slid off the frame", way: "Cover the mirror, or pass backwards" }
    - { text: Staying more than a minute, sign: "Sand begins to hiss in the wall as you enter", way: "Be quick, or plug the spout by the door" }
    - { text: Lighting the brazier, sign: "A brazier is laid ready, and a cord runs through the kindling", way: "Leave it cold, or knot the cord to a spike" }
    - { text: Breaking a line of salt, sign: "A white line crosses the floor and climbs both walls", way: "Step over it, and mind your cloak" }
    - { text: Passing without paying, sign: "A stone beggar holds out a worn palm", way: "Put a coin in the hand" }
    - { text: Pulling a book from the shelf, sign: "One book has a spine of painted wood", way: "Leave that one, or hold down the catch behind it" }
    - { text: Wading through a flooded stretch, sign: "Straight ripples cross the still water", way: "Use the stepping stones just under the surface" }
    - { text: Forcing a stuck door, sign: "The frame is new, in an old wall", way: "Lift the door off its hinges" }
    - { text: "Being seen by a lookout, who pulls a cord", sign: "There is a smell of pipe smoke, and a hole at eye level", way: "Block the hole, or distract the watcher" }
    - { text: Reaching into a niche, sign: "Finger bones lie on the floor below a niche", way: "Use tongs or a stick" }
    - { text: Entering without the household's badge, sign: "The same badge is carved over the door and worn by the dead", way: "Borrow one from a corpse" }
    - { text: Going back the way you came, sign: "A ratchet clicks underfoot as you go in", way: "Jam the ratchet, or find another way out" }

  table.trap.effect:
    - A pit opens, twice the height of a man
    - A pit opens onto rusty spikes
    - A pit opens, and its lid locks shut again
    - The floor tips you into a flooded cistern
    - A chute drops you to the level below
    - Darts fly from both walls
    - A crossbow shoots at chest height
    - A blade sweeps across at the knee
    - An axe swings down from the ceiling
    - Spears thrust up through the floor
    - A block of stone falls
    - The ceiling begins to come down, slowly
    - The walls begin to close in
    - A log swings through on chains
    - A millstone rolls down towards you
    - The roof caves in, and blocks the way
    - A portcullis drops, and splits the party
    - Every door slams and locks
    - A cage falls from above
    - A weighted net drops
    - A noose hoists you by one ankle
    - Iron jaws close on a leg
    - A manacle snaps round a wrist
    - The exits seal, and water pours in
    - Sand pours in from the ceiling
    - A wave of water sweeps the passage
    - Burning oil sprays out
    - Flames roar up through a grating
    - Scalding steam fills the place
    - Quicklime falls in a blinding cloud
    - Acid sprays, and eats straps and ropes
    - Warm tar pours down
    - Oil spreads over the floor, and nobody can stand
    - A sweet gas brings sleep
    - A yellow gas burns the lungs
    - Spores make friends look like monsters
    - A needle gives a slow poison
    - A dart numbs the sword arm for an hour
    - Thick smoke hides everything
    - The air is drawn out of the room
    - A gong sounds through the whole place
    - A small bell rings, far away
    - Pots and pans crash down a shaft
    - A voice shouts your number and your weapons
    - A gust puts out every light
    - A flash leaves you blind for a minute
    - A thunderclap leaves you deaf for an hour
    - You are drenched in a red dye that lasts a month
    - You are sprayed with a musk that draws predators
    - A glowing dust clings to you
    - Snakes drop from a hatch
    - A wasps' nest breaks at your feet
    - Hungry rats pour from the walls
    - A kennel opens somewhere behind you
    - Scorpions rain down
    - The chain of something large is let out
    - A statue steps down and attacks
    - The dead climb out of their niches
    - An empty suit of armour seizes the nearest of you
    - Roots burst out and hold you
    - The treasure drops down a shaft
    - The papers kept here catch fire
    - The bridge ahead folds away
    - The stairs flatten into a slide
    - A wall turns, and takes one of you with it
    - The whole room sinks one level, without a sound
    - The passage behind you shifts to lead elsewhere
    - A spring flings you against the ceiling
    - A ram knocks you through a side door
    - Hooks tear away packs and belts
    - A lodestone pins all iron to the ceiling
    - Caltrops scatter over the way out
    - Broken glass showers down
    - Wires snap taut at neck height
    - The floor grows hot as a griddle
    - Glue wells up round your boots
    - A cesspit empties over you
    - Lightning leaps between everything of metal
    - A killing frost freezes hands to weapons
    - Up and down change places
    - You are sent back to the entrance, without your gear
    - One of you changes places with a prisoner in the cells
    - You lose your voice until dawn
    - You forget the last hour
    - Terror sends you running deeper in
    - You shrink to the size of a cat for an hour
    - Your feet begin to turn to stone
    - Your iron rusts in moments
    - Your food rots, and your water turns foul
    - Your shadow leaves to warn the master of the place
    - A mark on your brow tells all what you did
    - Your wounds will not close until you leave
    - A double of you steps out, and runs off
    - Everything you carry doubles in weight
    - A darkness falls that no flame lifts
    - A day passes outside in one breath
    - Your gold begins to scream
    - A loud ticking starts, and a blade falls a minute later
    - The mechanism jams, and goes off at the next jolt
    - Arrows strike ten paces behind, where the cautious wait
