# A rumour is a subject and a deed, so any deed must suit any subject. Put your own people in table.rumour.subject to
# tie the gossip to your campaign. Give `place` with its article: --set "place=the docks".
# A deed is `about` a crime, a secret or a wonder, which chooses the verdicts that fit. `tone` is plain, grim or wry.
generators:
  table.rumour:
    title: Rumour
    description: What is being said around a place, who says it, and how true it is.
    state:
      place: the village
      tone: { start: any, choices: [any, plain, grim, wry] }
    vars:
      tones: { value: "state.tone == 'any' ? ['plain', 'grim', 'wry'] : [state.tone]" }
      opening: { value: "pick('table.rumour.opening')" }
      subject: { value: "pick('table.rumour.subject')" }
      deed: { value: "pick('table.rumour.deed', where: {tone: tones})" }
      teller: { value: "pick('table.rumour.teller', where: {tone: tones})" }
      truth: { value: "pick('table.rumour.truth', where: {about: deed.tags.about ?? ['crime', 'secret', 'wonder'], tone: tones})", secret: true }
    fields:
      rumour: "{{ opening }} {{ state.place }} {{ opening.then }} {{ subject }} {{ deed }}."
      teller: "{{ teller }}"
      truth: { template: "{{ truth }}", secret: true }
    layout: |
      “{{ rumour|wrap(76)|join('\n ') }}”
      Source:   {{ teller }}.
      {% secret %}Verdict:  {{ truth|wrap(68)|join('\n' ~ (' '|repeat(10))) }}{% endsecret %}

lists:
  # The place goes between an opening and its `then`.
  table.rumour.opening:
    - { text: Word around, then: is that }
    - { text: Round about, then: they whisper that }
    - { text: The talk of, then: is that }
    - { text: On the road to, then: they are saying that }
    - { text: Everyone around, then: is sure that }
    - { text: In and around, then: the story goes that }
    - { text: The latest from, then: is that }
    - { text: Ask around, then: and you will hear that }

  table.rumour.subject:
    [the miller, the midwife, the new priest, the captain of the watch, the tax collector, the smith's widow,
     the gravedigger, the schoolmistress, the old ferryman, the judge's daughter, the bell-ringer, the apothecary,
     the lord's steward, the beekeeper, the hangman, the baker's wife, the rat-catcher, the abbess, the moneylender,
     the laundress with the red hair, the night watchman, the innkeeper's mother, the toll keeper,
     the richest farmer's heir, the one-armed veteran, the foreign doctor, the barber, the old countess,
     the charcoal burner, the brewer, the notary's clerk, the lacemaker, the horse dealer, the fortune-teller,
     the falconer, the mayor's cook, the chimney sweep, the candle seller, the dancing master, the jailer's sister,
     one of the aldermen, the pilgrim who never left, the winner of the archery prize, last spring's bride,
     the town crier,
     the blacksmith, the reeve, the tanner, the weaver's son, the shepherdess, the forester, the cooper,
     the old priest, the baron's cousin, the stable master, the wine merchant, the gatekeeper, the herbalist,
     the carpenter's wife, the butcher, the fishmonger, the potter, the sexton, the bailiff, the mayor's brother,
     the goldsmith, the wet nurse at the manor, the mason, the drover, the new tenant at the mill,
     the retired captain, the seamstress, the locksmith, the master of the hunt, the dyer, the pedlar, the almoner,
     the lord's youngest daughter, the carter, the thatcher, the scribe, the wheelwright, the dairymaid, the hermit,
     the glassblower, the salt merchant, the sergeant, the jeweller's apprentice, the orchard keeper,
     the schoolmaster's mother, the lay brother, the saddler, the gamekeeper, the richest widow, the minstrel,
     the physician, the well digger, the guild master, the lord's chaplain, the stranger at the inn]

  table.rumour.deed:
    - { text: pays for everything in coins that are still wet, tags: { tone: wry, about: wonder } }
    - { text: has not cast a shadow since midwinter, tags: { tone: grim, about: wonder } }
    - { text: "lays a place every night for a dead man, who comes and eats", tags: { tone: grim, about: wonder } }
    - { text: is digging a tunnel towards the temple crypt, tags: { tone: plain, about: crime } }
    - { text: keeps a dragon's egg warm in the bread oven, tags: { tone: wry, about: wonder } }
    - { text: "already has a gravestone in the next parish, date and all", tags: { tone: wry, about: wonder } }
    - { text: signals to the hills with a lantern on moonless nights, tags: { tone: plain, about: crime } }
    - { text: has a better claim to the throne than the one who sits on it, tags: { tone: plain, about: secret } }
    - { text: buys up mirrors and buries them, tags: { tone: wry, about: secret } }
    - { text: leaves a live goat at the standing stones each month, tags: { tone: plain, about: wonder } }
    - { text: "appears, not a day younger, in a painting two centuries old", tags: { tone: plain, about: wonder } }
    - { text: sells the caravans' timetables to bandits, tags: { tone: plain, about: crime } }
    - { text: is hiding a wounded enemy general in the loft, tags: { tone: plain, about: crime } }
    - { text: has ordered twelve coffins for the end of the month, tags: { tone: grim, about: secret } }
    - { text: won a castle at dice and dares not go and claim it, tags: { tone: wry, about: secret } }
    - { text: gets answers from the bottom of the old well, tags: { tone: wry, about: wonder } }
    - { text: swapped the saint's bones for a sheep's, tags: { tone: wry, about: crime } }
    - { text: comes home at dawn with feathers in both sleeves, tags: { tone: wry, about: wonder } }
    - { text: knows where the lost army's pay chest sank, tags: { tone: plain, about: secret } }
    - { text: "promised a godchild to something in the marsh, which has come to collect", tags: { tone: grim, about: wonder } }
    - { text: has been stockpiling salt and arrowheads since the harvest, tags: { tone: plain, about: secret } }
    - { text: once led the most feared pirate crew on the coast, tags: { tone: plain, about: crime } }
    - { text: moves the boundary stones a little every night, tags: { tone: plain, about: crime } }
    - { text: has a key to every door for miles around, tags: { tone: plain, about: crime } }
    - { text: has limped since the night the wolf took an arrow in the leg, tags: { tone: plain, about: wonder } }
    - { text: gets letters from a city that burned down long ago, tags: { tone: wry, about: wonder } }
    - { text: is teaching the crows to listen at windows, tags: { tone: wry, about: wonder } }
    - { text: "has found a staircase under the hearth, and no bottom to it", tags: { tone: plain, about: wonder } }
    - { text: sold the same silver mine to three different buyers, tags: { tone: wry, about: crime } }
    - { text: "is pouring something into the fountain, a spoonful a day", tags: { tone: grim, about: crime } }
    - { text: has half a treasure map tattooed on one shoulder, tags: { tone: plain, about: secret } }
    - { text: married one of the fair folk and wants a way out, tags: { tone: wry, about: wonder } }
    - { text: started the great fire to destroy a single page, tags: { tone: grim, about: crime } }
    - { text: "can cure the grey fever, but only by passing it on", tags: { tone: grim, about: wonder } }
    - { text: "keeps a list of names, and the first four have died in order", tags: { tone: grim, about: crime } }
    - { text: "is feeding a troll under the bridge, and it is getting big", tags: { tone: wry, about: wonder } }
    - { text: has hired an assassin and cannot call off the job, tags: { tone: wry, about: crime } }
    - { text: speaks the language of the giants when asleep, tags: { tone: wry, about: wonder } }
    - { text: picked up the star that fell last autumn, tags: { tone: plain, about: wonder } }
    - { text: "is building a boat in the barn, and will not say what is coming", tags: { tone: wry, about: secret } }
    - { text: has not eaten or drunk for a year, tags: { tone: wry, about: wonder } }
    - { text: writes the songs that have the duke so furious, tags: { tone: wry, about: secret } }
    - { text: was seen in two places on the night of the murder, tags: { tone: plain, about: wonder } }
    - { text: is raising a child found in a barrow, tags: { tone: wry, about: wonder } }
    - { text: "pays in gold for teeth, no questions asked", tags: { tone: grim, about: secret } }
    - { text: has promised to open the gates to the next army that comes, tags: { tone: plain, about: crime } }
    - { text: keeps the missing wizard in a jar, tags: { tone: wry, about: wonder } }
    - { text: went into the haunted tower with five friends and came out with a sack, tags: { tone: grim, about: crime } }
    - { text: "is behind the drought, and has the rain shut in a barrel", tags: { tone: wry, about: wonder } }
    - { text: wears iron gloves to bed, tags: { tone: wry, about: secret } }
    - { text: strikes false coin with more silver in it than the king's, tags: { tone: wry, about: crime } }
    - { text: was asking about you a month before you arrived, tags: { tone: plain, about: secret } }
    - { text: helps prisoners escape in empty wine casks, tags: { tone: plain, about: crime } }
    - { text: has sold the same soul to two devils, tags: { tone: wry, about: wonder } }
    - { text: "holds a masked court at midnight, whose sentences are carried out", tags: { tone: grim, about: crime } }
    - { text: grows a flower that blooms only over buried gold, tags: { tone: wry, about: wonder } }
    - { text: "has the real royal seal, and uses it to crack nuts", tags: { tone: wry, about: secret } }
    - { text: "walled up a room last week, and now something is knocking inside", tags: { tone: grim, about: wonder } }
    - { text: is in the pay of three kingdoms and lies to them all, tags: { tone: wry, about: crime } }
    - { text: knows the song that will wake the thing under the lake, tags: { tone: wry, about: wonder } }
    - { text: buys whatever the bandits bring in, weight: 2, tags: { tone: plain, about: crime } }
    - { text: has been skimming the taxes for years, weight: 2, tags: { tone: plain, about: crime } }
    - { text: sells weapons to the goblins, weight: 2, tags: { tone: plain, about: crime } }
    - { text: forged the old lord's will, weight: 2, tags: { tone: plain, about: crime } }
    - { text: is hiding a wanted outlaw, weight: 2, tags: { tone: plain, about: crime } }
    - { text: reports to a foreign prince, weight: 2, tags: { tone: plain, about: crime } }
    - { text: robs graves on the old battlefield, weight: 2, tags: { tone: plain, about: crime } }
    - { text: bribed the judge in last year's trial, weight: 2, tags: { tone: plain, about: crime } }
    - { text: runs untaxed salt through the cellars, weight: 2, tags: { tone: plain, about: crime } }
    - { text: paid to have a rival's barn burnt, weight: 2, tags: { tone: plain, about: crime } }
    - { text: stole the temple silver, weight: 2, tags: { tone: plain, about: crime } }
    - { text: is blackmailing someone at the castle, weight: 2, tags: { tone: plain, about: crime } }
    - { text: is plotting against the lord, weight: 2, tags: { tone: plain, about: crime } }
    - { text: "has found buried treasure, and not declared it", weight: 2, tags: { tone: plain, about: crime } }
    - { text: is about to be ruined, weight: 2, tags: { tone: plain, about: secret } }
    - { text: has come into a great deal of money, weight: 2, tags: { tone: plain, about: secret } }
    - { text: is hiring armed men, weight: 2, tags: { tone: plain, about: secret } }
    - { text: knows a way into the old mine, weight: 2, tags: { tone: plain, about: secret } }
    - { text: is the lord's natural child, weight: 2, tags: { tone: plain, about: secret } }
    - { text: is selling everything and leaving, weight: 2, tags: { tone: plain, about: secret } }
    - { text: meets a hooded rider every new moon, weight: 2, tags: { tone: plain, about: secret } }
    - { text: owns a sword that belonged to a king, weight: 2, tags: { tone: plain, about: secret } }
    - { text: is buying up land along the river, weight: 2, tags: { tone: plain, about: secret } }
    - { text: lives here under a false name, weight: 2, tags: { tone: plain, about: secret } }
    - { text: has found gold in the stream, weight: 2, tags: { tone: plain, about: secret } }
    - { text: knows where the missing heir is, weight: 2, tags: { tone: plain, about: secret } }
    - { text: will pay well for a guide into the hills, weight: 2, tags: { tone: plain, about: secret } }
    - { text: has had word that war is coming, weight: 2, tags: { tone: plain, about: secret } }
    - { text: has seen a dragon over the hills, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: can heal with a touch, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: has dreams that come true, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: keeps a book of spells, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: has spoken with the ghost in the tower, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: found a door in the forest that was not there before, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: has been cursed by a witch, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: trades with the fair folk, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: has a ring that finds water and gold, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: can call the wolves, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: has buried more than one lodger in the garden, tags: { tone: grim, about: crime } }
    - { text: sells orphans to the mines, tags: { tone: grim, about: crime } }
    - { text: poisoned the well in the next village, tags: { tone: grim, about: crime } }
    - { text: let an innocent man hang, tags: { tone: grim, about: crime } }
    - { text: keeps a relative chained in the attic, tags: { tone: grim, about: crime } }
    - { text: gave the soldiers the list of who to take, tags: { tone: grim, about: crime } }
    - { text: is hiding a case of plague in the house, tags: { tone: grim, about: secret } }
    - { text: "has dug graves for the whole family, who are still alive", tags: { tone: grim, about: secret } }
    - { text: knows what became of the missing children, tags: { tone: grim, about: secret } }
    - { text: has seen the order to burn this place, tags: { tone: grim, about: secret } }
    - { text: "came back from the grave, and not alone", tags: { tone: grim, about: wonder } }
    - { text: stays young on other people's blood, tags: { tone: grim, about: wonder } }

  table.rumour.teller:
    - { text: "A goose girl, in exchange for a ribbon", tags: { tone: plain } }
    - { text: "A carter, shouting over his own wheels", tags: { tone: plain } }
    - { text: Two sisters who correct each other throughout, tags: { tone: wry } }
    - { text: A drunk who is suddenly quite sober, tags: { tone: wry } }
    - { text: A guard at the end of a double shift, tags: { tone: plain } }
    - { text: A pedlar who has just the charm for it, tags: { tone: wry } }
    - { text: "A child, as a skipping rhyme", tags: { tone: wry } }
    - { text: A beggar whom nobody notices listening, tags: { tone: plain } }
    - { text: A maid dismissed this morning, tags: { tone: plain } }
    - { text: "A monk, breaking a vow of silence", tags: { tone: wry } }
    - { text: "A man in the stocks, for a drink of water", tags: { tone: grim } }
    - { text: "A fishwife, without lowering her voice", tags: { tone: wry } }
    - { text: A note left under a tankard, tags: { tone: plain } }
    - { text: "A puppeteer, through the puppet", tags: { tone: wry } }
    - { text: A shepherd who comes down twice a year, tags: { tone: plain } }
    - { text: A tailor with a mouth full of pins, tags: { tone: wry } }
    - { text: A courier who reads what she carries, tags: { tone: plain } }
    - { text: "A gambler, in place of the money he owes", tags: { tone: wry } }
    - { text: An old woman who boasts that she is never wrong, tags: { tone: wry } }
    - { text: A stable boy who wants to come along, tags: { tone: plain } }
    - { text: Fresh chalk on a privy door, tags: { tone: wry } }
    - { text: "A mourner, during the funeral", tags: { tone: grim } }
    - { text: A poacher who cannot say where he was standing, tags: { tone: plain } }
    - { text: A minstrel in search of a last verse, tags: { tone: wry } }
    - { text: A roofer who sees into every yard, tags: { tone: plain } }
    - { text: "A wet nurse, whispering over the baby", tags: { tone: plain } }
    - { text: A family loading all they own on a cart, tags: { tone: grim } }
    - { text: "A tooth-puller, while the patient cannot answer", tags: { tone: wry } }
    - { text: A parrot of unknown ownership, tags: { tone: wry } }
    - { text: A retired thief who keeps up with the trade, tags: { tone: plain } }
    - { text: "A young noble, badly disguised", tags: { tone: wry } }
    - { text: "A water carrier, a sentence at each trip", tags: { tone: wry } }
    - { text: A scribe who writes everybody's letters, tags: { tone: plain } }
    - { text: A voice from behind a cell grating, tags: { tone: grim } }
    - { text: "A bath attendant, scrubbing hard", tags: { tone: wry } }
    - { text: "A preacher, as an example of sin", tags: { tone: wry } }
    - { text: A mushroom picker who will not go back out, tags: { tone: grim } }
    - { text: "A recruiting sergeant, over the third jug", tags: { tone: plain } }
    - { text: A wedding guest whom neither family knows, tags: { tone: wry } }
    - { text: A stranger who denies it all a minute later, tags: { tone: wry } }
    - { text: "The innkeeper, while wiping a table", weight: 2, tags: { tone: plain } }
    - { text: A farmer on the way to market, weight: 2, tags: { tone: plain } }
    - { text: A woman at the well, weight: 2, tags: { tone: plain } }
    - { text: "A ferryman, in midstream", weight: 2, tags: { tone: plain } }
    - { text: A merchant who wants your opinion, weight: 2, tags: { tone: plain } }
    - { text: "A groom, while seeing to your horses", weight: 2, tags: { tone: plain } }
    - { text: "A neighbour, over the fence", weight: 2, tags: { tone: plain } }
    - { text: A pilgrim who heard it on the road, weight: 2, tags: { tone: plain } }
    - { text: An apprentice on an errand, weight: 2, tags: { tone: plain } }
    - { text: "A priest, choosing his words", weight: 2, tags: { tone: plain } }
    - { text: A hunter just back from the woods, weight: 2, tags: { tone: plain } }
    - { text: "Two soldiers, overheard", weight: 2, tags: { tone: plain } }
    - { text: A cook from the manor, weight: 2, tags: { tone: plain } }
    - { text: A clerk who has seen the papers, weight: 2, tags: { tone: plain } }
    - { text: A cousin of the person concerned, weight: 2, tags: { tone: plain } }
    - { text: An old man on a bench, weight: 2, tags: { tone: plain } }
    - { text: "A washerwoman, without stopping work", weight: 2, tags: { tone: plain } }
    - { text: "A toll keeper, with your change", weight: 2, tags: { tone: plain } }
    - { text: A traveller who shares your table, weight: 2, tags: { tone: plain } }
    - { text: "A miller's boy, for a coin", weight: 2, tags: { tone: plain } }
    - { text: A nurse who sat up with a patient, weight: 2, tags: { tone: plain } }
    - { text: A business rival, weight: 2, tags: { tone: plain } }
    - { text: "A smith, between hammer blows", weight: 2, tags: { tone: plain } }
    - { text: A letter delivered to you by mistake, weight: 2, tags: { tone: plain } }
    - { text: A bargeman from upriver, weight: 2, tags: { tone: plain } }
    - { text: A woman who asks you not to repeat it, weight: 2, tags: { tone: plain } }
    - { text: A former servant, weight: 2, tags: { tone: plain } }
    - { text: "A herbalist, weighing out your order", weight: 2, tags: { tone: plain } }
    - { text: A sentry who is glad of company, weight: 2, tags: { tone: plain } }
    - { text: "Several people, in much the same words", weight: 2, tags: { tone: plain } }
    - { text: "A baker, before dawn", weight: 2, tags: { tone: plain } }
    - { text: A drover at the next camp fire, weight: 2, tags: { tone: plain } }
    - { text: A worried friend of the family, weight: 2, tags: { tone: plain } }
    - { text: A tinker who goes into every kitchen, weight: 2, tags: { tone: plain } }
    - { text: "An alderman, in confidence", weight: 2, tags: { tone: plain } }
    - { text: A gardener who works under the windows, weight: 2, tags: { tone: plain } }
    - { text: "A dice player, between throws", weight: 2, tags: { tone: plain } }
    - { text: A nun collecting alms, weight: 2, tags: { tone: plain } }
    - { text: "A woodcutter, resting", weight: 2, tags: { tone: plain } }
    - { text: A girl who minds the gate, weight: 2, tags: { tone: plain } }
    - { text: "A cobbler, while you wait", weight: 2, tags: { tone: plain } }
    - { text: A messenger changing horses, weight: 2, tags: { tone: plain } }
    - { text: "A dying man, to ease his mind", tags: { tone: grim } }
    - { text: A prisoner on the way to the gallows, tags: { tone: grim } }
    - { text: A woman with a fresh black eye, tags: { tone: grim } }
    - { text: A child who has not spoken for a month, tags: { tone: grim } }
    - { text: A note in a dead man's boot, tags: { tone: grim } }
    - { text: "A leper, from the far side of the road", tags: { tone: grim } }
    - { text: A man who has been made to talk before, tags: { tone: grim } }
    - { text: "A gravedigger, from inside the grave", tags: { tone: grim } }
    - { text: Words scratched on a cell wall, tags: { tone: grim } }
    - { text: "A starving girl, for a crust", tags: { tone: grim } }
    - { text: A soldier who drinks to forget it, tags: { tone: grim } }
    - { text: A mother who wants someone killed, tags: { tone: grim } }
    - { text: The hangman's assistant, tags: { tone: grim } }
    - { text: An informer who has already sold it twice, tags: { tone: grim } }
    - { text: "A fever patient, raving", tags: { tone: grim } }
    - { text: Someone who is found dead next morning, tags: { tone: grim } }
    - { text: "A beggar with no tongue, in signs", tags: { tone: grim } }
    - { text: "A widow, at the graveside", tags: { tone: grim } }

  table.rumour.truth:
    - { text: "True, and it is only the beginning.", tags: { truth: whole, tone: plain, about: [crime, secret, wonder] } }
    - { text: "True, and the last person to look into it has vanished.", tags: { truth: whole, tone: grim, about: [crime, secret, wonder] } }
    - { text: "True, and the explanation is perfectly innocent.", tags: { truth: whole, tone: plain, about: [secret, wonder] } }
    - { text: "True, but the person concerned was given no choice.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "True, and the authorities are paid not to notice.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "True, though those who pass it on take it for a tall story.", tags: { truth: whole, tone: wry, about: wonder } }
    - { text: "True, and the proof will be destroyed tonight.", tags: { truth: whole, tone: plain, about: [crime, secret] } }
    - { text: "True, and two others share the secret.", tags: { truth: whole, tone: plain, about: [crime, secret, wonder] } }
    - { text: "True, and it is all that keeps something worse away.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "True, and a blackmailer got there first.", tags: { truth: whole, tone: plain, about: [crime, secret] } }
    - { text: "True, and the person concerned longs to tell someone.", tags: { truth: whole, tone: plain, about: [secret, wonder] } }
    - { text: "True, and one of the party's friends is mixed up in it.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "True, and a mob means to settle the matter on market day.", tags: { truth: whole, tone: grim, about: [crime, wonder] } }
    - { text: "True, and the whole family is covering it up.", tags: { truth: whole, tone: plain, about: [crime, wonder] } }
    - { text: "Half true: the facts are right, but they concern a neighbour.", tags: { truth: half, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Half true: it is a twenty-year-old story, told as news.", tags: { truth: half, tone: plain, about: [crime, wonder] } }
    - { text: "Half true: it is true of a twin whom nobody knows about.", tags: { truth: half, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Half true: it is staged, to cover a love affair.", tags: { truth: half, tone: wry, about: [secret, wonder] } }
    - { text: "Half true: it is the harmless part of something far worse.", tags: { truth: half, tone: grim, about: [secret, wonder] } }
    - { text: "Half true: that is an impostor, and the real one is locked in a cellar.", tags: { truth: half, tone: grim, about: [crime, secret, wonder] } }
    - { text: "Half true: it has not happened yet, but a seer has foreseen it.", tags: { truth: half, tone: plain, about: [crime, wonder] } }
    - { text: "Half true: the story belongs to another town, and changed on the road.", tags: { truth: half, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Half true: there is something in it, but it has grown with every telling.", tags: { truth: half, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Half true: whoever started it was telling their own story.", tags: { truth: half, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Half true: someone else has arranged it all, unknown to the person concerned.", tags: { truth: half, tone: plain, about: wonder } }
    - { text: "Half true: it is an act, put on to draw out a spy.", tags: { truth: half, tone: plain, about: [crime, secret] } }
    - { text: "Half true: the person concerned is taking the blame for a relative.", tags: { truth: half, tone: plain, about: crime } }
    - { text: "False: a rival made it up, and is forging the proof.", tags: { truth: none, tone: plain, about: crime } }
    - { text: "False: children began it as a game, and are now too scared to own up.", tags: { truth: none, tone: wry, about: wonder } }
    - { text: "False: it is bait, to lead the curious into an ambush.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "False: the person concerned started it, to seem interesting.", tags: { truth: none, tone: wry, about: [secret, wonder] } }
    - { text: "False: it comes from a ballad that someone took for news.", tags: { truth: none, tone: wry, about: wonder } }
    - { text: "False, but anyone who looks into it will stumble on a smuggling ring.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "False: a jilted lover spread it, and now regrets it.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "False: it is meant to bring down the price of a house.", tags: { truth: none, tone: plain, about: wonder } }
    - { text: "False: an innkeeper invented it to draw custom.", tags: { truth: none, tone: wry, about: wonder } }
    - { text: "False: it keeps all eyes off a robbery planned for the feast day.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "False, but a witch-hunter has believed it, and is on the way.", tags: { truth: none, tone: grim, about: wonder } }
    - { text: "False, yet everyone who repeats it had the same dream.", tags: { truth: none, tone: grim, about: wonder } }
    - { text: "False: each suspect was told a different tale, to find out who talks.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "True, and the watch is waiting only for a witness.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "True, and an accomplice is ready to talk.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "True, and it is all written in a hidden ledger.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "True, and the lord takes a share.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "True, and it was done to pay off a debt.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "True, and the culprit plans to flee this week.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Half true: the person concerned is only a go-between.", tags: { truth: half, tone: plain, about: crime } }
    - { text: "Half true: it was planned, but someone else got there first.", tags: { truth: half, tone: plain, about: crime } }
    - { text: "Half true: the person concerned is working for the magistrate.", tags: { truth: half, tone: plain, about: crime } }
    - { text: "False: the real culprit spread it.", tags: { truth: none, tone: plain, about: crime } }
    - { text: "False: a creditor wants an excuse to seize the house.", tags: { truth: none, tone: plain, about: crime } }
    - { text: "False: a witness mistook one cloak for another.", tags: { truth: none, tone: plain, about: crime } }
    - { text: "True, and the person concerned will pay for discretion.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "True, and help would be very welcome.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "True, and a rival has just found out.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "True, and everyone will know by the feast day.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "True, and the family has not been told.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "Half true: the person concerned is acting for someone greater.", tags: { truth: half, tone: plain, about: secret } }
    - { text: "Half true: the person concerned believes it, and has been deceived.", tags: { truth: half, tone: plain, about: secret } }
    - { text: "False: it comes from half of a conversation, overheard.", tags: { truth: none, tone: plain, about: secret } }
    - { text: "False: the person concerned lets it be said, to hide something else.", tags: { truth: none, tone: plain, about: secret } }
    - { text: "False: a servant made it up after being dismissed.", tags: { truth: none, tone: plain, about: secret } }
    - { text: "True, and it began after a night in the old ruins.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "True, and a wizard is on the way to see it.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "True, and it runs in the family.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "True, and the temple wants it kept quiet.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "True, and it all hangs on one small object in the house.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "Half true: something uncanny is at work, but next door.", tags: { truth: half, tone: plain, about: wonder } }
    - { text: "Half true: it is a trick, and a profitable one.", tags: { truth: half, tone: plain, about: wonder } }
    - { text: "False: smugglers tell it to keep people indoors at night.", tags: { truth: none, tone: plain, about: wonder } }
    - { text: "False: the only witness had a fever.", tags: { truth: none, tone: plain, about: wonder } }
    - { text: "True, and a servant will hang for it.", tags: { truth: whole, tone: grim, about: crime } }
    - { text: "True, and the witnesses are being killed in turn.", tags: { truth: whole, tone: grim, about: crime } }
    - { text: "True, and half the street had a part in it.", tags: { truth: whole, tone: grim, about: crime } }
    - { text: "False, but a confession has been got by torture.", tags: { truth: none, tone: grim, about: crime } }
    - { text: "True, and it will cost the person concerned their life.", tags: { truth: whole, tone: grim, about: secret } }
    - { text: "True, and those who know are being bought or buried.", tags: { truth: whole, tone: grim, about: secret } }
    - { text: "True, and it must be paid for with a life each year.", tags: { truth: whole, tone: grim, about: wonder } }
    - { text: "True, and it is not the only case.", tags: { truth: whole, tone: grim, about: wonder } }
    - { text: "False, but the stake is already being built.", tags: { truth: none, tone: grim, about: wonder } }
    - { text: "Half true: the truth is worse, and involves a child.", tags: { truth: half, tone: grim, about: [crime, secret, wonder] } }
    - { text: "False: someone wants the person concerned dead, and this will do it.", tags: { truth: none, tone: grim, about: [crime, secret, wonder] } }
    - { text: "False: someone has paid to lure you there.", tags: { truth: none, tone: grim, about: [crime, secret, wonder] } }
    - { text: "True, and the person concerned is hurt that it took so long to notice.", tags: { truth: whole, tone: wry, about: crime } }
    - { text: "True, and there is a permit for it.", tags: { truth: whole, tone: wry, about: crime } }
    - { text: "False: the person concerned is not up to it, and is flattered.", tags: { truth: none, tone: wry, about: crime } }
    - { text: "Half true: it was attempted, twice, without success.", tags: { truth: half, tone: wry, about: crime } }
    - { text: "True, and it is the worst-kept secret in the province.", tags: { truth: whole, tone: wry, about: secret } }
    - { text: "True, and the person concerned thinks that nobody has noticed.", tags: { truth: whole, tone: wry, about: secret } }
    - { text: "True, and the neighbours have lodged a complaint.", tags: { truth: whole, tone: wry, about: wonder } }
    - { text: "True, but only on Thursdays.", tags: { truth: whole, tone: wry, about: wonder } }
    - { text: "False: it all began with a goat.", tags: { truth: none, tone: wry, about: wonder } }
    - { text: "False: it is something that you said yourselves, three villages ago.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
    - { text: "False: a bored scribe is seeing how far it will travel.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
    - { text: "True, to the dismay of the person who made it up.", tags: { truth: whole, tone: wry, about: [crime, secret, wonder] } }
    - { text: "False: two true stories met at the inn, and this is their child.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Half true, though nobody agrees on which half.", tags: { truth: half, tone: wry, about: [crime, secret, wonder] } }
    - { text: "False: someone had to fill a silence.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
    - { text: "True, though whoever started it was only guessing.", tags: { truth: whole, tone: wry, about: [crime, secret, wonder] } }
    - { text: "False: it was a prophecy, and has been postponed.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
