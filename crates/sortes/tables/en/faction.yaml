# A group with a purpose. A name is a form and an emblem; the other lists are drawn apart, so write entries that suit any
# group.
generators:
  table.faction:
    title: Faction
    description: A group with a name, a leader, a want, a means and a weakness.
    vars:
      leader: "{{ generate('table.name') }}"
    fields:
      name: "{{ generate('table.faction.name') }}"
      members: "{{ pick('table.faction.members') }}"
      leader: "{{ leader }}"
      want: "{{ pick('table.faction.want') }}"
      means: "{{ pick('table.faction.means') }}"
      weakness: "{{ pick('table.faction.weakness') }}"
    layout: |
      {{ name }}
      {{ '─'|repeat(name|length) }}
      {{ (members ~ ', led by ' ~ leader ~ '.')|wrap(78)|join('\n') }}
      Want:      {{ want|wrap(67)|join('\n           ') }}
      Means:     {{ means|wrap(67)|join('\n           ') }}
      Weakness:  {{ weakness|wrap(67)|join('\n           ') }}

  table.faction.name:
    title: Faction name
    description: The name of a company, an order or a league.
    templates: "{{ pick('table.faction.form') }} {{ pick('table.faction.emblem') }}"

lists:
  table.faction.form:
    [The Company, The Order, The League, The Circle, The Fellowship, The Brotherhood, The Friends, The Children,
     The Wardens, The Heirs, The House, The Pact, The Watchers, The Band, The Society, The Servants]

  table.faction.emblem:
    [of the Red Hand, of the Broken Wheel, of the Lantern, of the Grey Cloak, of the Thorn, of the Ninth Hour,
     of the Salt Road, of the Black Oak, of the Open Eye, of the Iron Key, of the Last Bridge, of the White Hound,
     of the Ash, of the Silver Thread, of the Empty Throne, of the Dawn, of the Low Water, of the Three Coins,
     of the Closed Book, of the Wolf, of the Anvil, of the Green Branch, of the Long Night, of the Bell,
     of the Scales, of the Heron, of the Burnt Tower, of the North Wind, of the Knot, of the Deep Well, of the Sickle,
     of the Brass Mask, of the Old Law, of the Ember, of the Crossroads, of the Serpent, of the Seventh Stone,
     of the Shared Loaf, of the New Moon, of the Spur, of the Blue Ribbon, of the Raven, of the Sealed Door,
     of the Compass, of the Bitter Cup, of the Stag, of the Torn Banner, of the Hive, of the Evening Star,
     of the Chain]

  table.faction.members:
    - Veterans of a lost war
    - Merchants and their clerks
    - Younger children of noble houses
    - Smugglers and boatmen
    - Priests at odds with their temple
    - Farmers who have lost their land
    - Scholars and their students
    - Thieves and fences
    - Knights without a lord
    - Exiles from over the border
    - Miners and quarrymen
    - Servants in great houses
    - Hedge wizards and witches
    - Master craftsmen
    - Hunters and foresters
    - Widows of one battle
    - Escaped serfs and convicts
    - Officers of the watch
    - Beggars and street children
    - Pilgrims who never went home
    - Physicians and apothecaries
    - Travelling players
    - Mercenaries of many nations
    - Judges and notaries
    - Herders from the high pastures
    - Survivors of a plague
    - Carters and innkeepers
    - One large family and its in-laws
    - Tomb robbers and antiquaries
    - People who have all had the same dream

  table.faction.want:
    - to put their own claimant on the throne
    - to control the only road through the mountains
    - to free their founder from prison
    - to take back the land of their forebears
    - to have the sole right to trade in salt
    - to abolish a hated tax
    - to recover a stolen relic
    - to keep a buried thing buried
    - to wake what sleeps under the hills
    - to drive out all foreigners
    - to avenge a massacre
    - to win a pardon for every member
    - to start a war, and supply both sides
    - to stop a war before spring
    - to make their town a free city
    - to outlaw magic
    - to have the ban on magic lifted
    - to find the lost heir
    - to make sure that the lost heir stays lost
    - to reopen an abandoned mine
    - to destroy a rival order
    - to be paid what the crown owes them
    - to end serfdom
    - to restore the old religion
    - to own every mill on the river
    - to keep the forest from the axe
    - to clear the forest and settle it
    - to find a cure for a disease that they carry
    - to gain a seat on the council
    - to expose a great lord's crime
    - to bury the proof of their own crime
    - to gather every copy of one book
    - to build a bridge that others oppose
    - to lead their people to a new country
    - to bring their dead leader back
    - to make the roads safe
    - to rule the underworld of the capital
    - to break a curse on their bloodline
    - to prevent a royal marriage
    - to kill a dragon
    - to hatch a dragon
    - to burn the records of all debts
    - to choose the next high priest
    - to open the gates to a foreign power
    - to map the ruins before anyone else
    - to feed the poor through the winter
    - to corner the grain before the famine
    - to fulfil a prophecy
    - to thwart a prophecy
    - to be recognised as nobility
    - to hold a fortress of their own
    - to ransom their captive kin
    - to learn the secret of a rival's craft
    - to unite the clans
    - to keep the clans divided
    - to hunt down a traitor
    - to close a gate to another world
    - to live for ever
    - to clear their founder's name
    - to replace the judges with their own
    - to drain the marsh
    - to protect a child with a strange gift
    - to move the border by ten miles
    - to shut down the slave markets
    - to rob the royal treasury
    - to be left alone
    - to rebuild a ruined city
    - to find a new route to the south
    - to make peace with the goblins
    - to wipe out the goblins
    - to teach everyone to read
    - to keep a mad ruler's state a secret
    - to take over the tolls
    - to lay an army of ghosts to rest
    - to get out of a pact with a devil
    - to reforge a broken crown
    - to ruin one banking house
    - to win the right to bear arms
    - to have their holy place to themselves
    - to bring back an exiled queen
    - to set the price of labour
    - to control the springs in a dry land
    - to finish a machine begun a century ago
    - to have a spy in every great house
    - to survive a disaster that only they foresee
    - to return a treasure to its tomb
    - to split the province from the kingdom
    - to keep their language alive
    - to discredit a living saint
    - to capture a legendary beast
    - to overturn a will
    - to get their hostages back
    - to mint their own coin
    - to purge their own ranks
    - to steal the great fair from a rival town
    - to speak with a god that has gone silent
    - to find out who really gives their orders
    - to tear down every castle in the valley
    - to earn enough to disband
    - to keep things exactly as they are

  table.faction.means:
    - two hundred seasoned spears
    - more gold than anyone suspects
    - letters that would ruin a minister
    - the love of the common people
    - a tunnel under the walls
    - an informer in every inn
    - the ear of the ruler's spouse
    - a fleet of river barges
    - a poison that leaves no trace
    - an old charter, still valid
    - a seer who is usually right
    - a fortress that has never fallen
    - half the nobility's debts
    - the best forger alive
    - a tame monster
    - safe houses a day apart
    - a highborn hostage
    - full granaries
    - the fastest couriers in the land
    - a foreign king's secret backing
    - members who do not fear death
    - a judge in their pocket
    - a relic that heals
    - knowledge of every path in the wilds
    - a printing press
    - three patient assassins
    - the power to stop all work in the town
    - a wizard who owes them his life
    - the keys to the city gates
    - a preacher who can raise a crowd in an hour
    - a hidden silver mine
    - a spotless reputation
    - a name that frightens everyone
    - a double of someone important
    - the right of sanctuary
    - an alliance with the giants
    - an armoury left from the last war
    - trained ravens
    - marriages into every leading family
    - a way to question the dead
    - control of the sluices
    - a copy of the royal seal
    - the only physicians for miles
    - a cipher that nobody has broken
    - a champion who has never lost
    - the schooling of noble children
    - a drug that their clients cannot give up
    - a herd of warhorses
    - a door that opens a hundred miles away
    - songs that everyone is singing
    - a traitor among their enemies
    - the plans of every castle in the region
    - a fire that water does not put out
    - exemption from all tolls
    - a bargain with the fey
    - "numbers: they are everywhere"
    - "secrecy: nobody believes that they exist"
    - a brilliant lawyer
    - a siege engine, in pieces, in a barn
    - the confessions of the powerful
    - a pack of war dogs
    - the gratitude of a general
    - a library of forbidden books
    - the only ferry
    - a child of royal blood
    - masks that change the face
    - a network of pawnshops
    - a weather witch
    - the loyalty of the prison guards
    - a bandit gang that they can disown
    - a gaming house where the great lose money
    - a bound spirit
    - a hidden valley
    - the contract to feed the army
    - skilled sappers
    - a martyr
    - eyes and ears among the street children
    - a mirror that shows distant places
    - the deciding vote on the council
    - steel of a quality that nobody can match
    - a sealed jar of plague
    - friends on both sides of the border
    - a festival that draws thousands
    - uniforms of the royal guard
    - an oath that cannot be broken
    - the tax rolls
    - a fast ship
    - workers who are dead, and need no pay
    - a gifted negotiator
    - a chain of beacons
    - the only map of the underground ways
    - a reward so large that anyone might turn
    - archers who train from childhood
    - cooks in the palace kitchens
    - the favour of a dragon
    - a hospital where everyone talks
    - false coin, very well made
    - a truce that all sides respect
    - a plan laid fifty years ago
    - nothing left to lose

  table.faction.weakness:
    - their leader is dying
    - two lieutenants each want the other dead
    - the money runs out in a month
    - there is a spy in the inner circle
    - their founding story is a lie
    - a list of all members exists
    - they depend on one supplier
    - the young want action, and will not wait
    - they are far fewer than they seem
    - they cannot refuse a formal challenge
    - their leader's child is in enemy hands
    - every decision needs a vote of all
    - the locals hate them
    - their hired swords have not been paid
    - no cell knows the others, so anyone can pose as one
    - they do nothing without a good omen
    - the treasurer is stealing
    - they all meet in one place once a year
    - their patron is losing interest
    - they despise their enemies
    - a former member knows everything, and drinks
    - they never abandon one of their own
    - they kill their own at the least suspicion
    - each bears a mark that cannot be hidden
    - their leader is in love with an enemy
    - they owe a fortune to a patient creditor
    - their messages all pass through one courier
    - most joined only for the meals
    - they have promised the same prize to two allies
    - they have sworn never to shed blood
    - their stronghold has no well
    - they are old, and nobody is joining
    - they grew too fast to know their own people
    - the temple is about to condemn them
    - their leader is an impostor
    - they write everything down
    - a point of doctrine splits them
    - they cannot keep a secret
    - they must all go home for the harvest
    - their best agent wants to leave
    - they killed the wrong person, and the family knows
    - they obey whoever holds a certain ring
    - sickness is spreading among them
    - their leader hears only flatterers
    - they are fighting on two fronts
    - their password has not changed in years
    - all their wealth is in one ship
    - they have no plan for after they win
    - their families live unguarded
    - they can be bought, one by one
    - they never forgive, even when it would pay
    - a splinter group commits outrages in their name
    - their leader no longer believes
    - they trust a prophet who is making it up
    - their rights lapse if one payment is missed
    - none of them has ever been in a real fight
    - they must shelter anyone who asks
    - the officers live well, and the ranks have noticed
    - they are being blackmailed
    - only one of them can read the old texts
    - they keep to a strict and well-known routine
    - their ally plans to betray them
    - they are strangers here, and do not know the ground
    - the heir to the leadership is a fool
    - they crave respectability
    - something they summoned wants paying
    - they left a witness alive
    - their weapons are old and few
    - they are scattered, and take weeks to gather
    - their leader must see to every detail
    - they have lost their sacred emblem, and hide the fact
    - they ignore servants
    - they announce every blow beforehand
    - a royal investigator is closing in
    - they will not enter holy ground
    - their last defeat broke their nerve
    - their founder is alive, and against them
    - many were forced to join
    - they act on a map that is wrong
    - they need a rare herb every month
    - they have a deadline that they cannot move
    - they feast and drink after every success
    - their leader gambles
    - they share no common language
    - their neighbours know, and would talk if protected
    - one family holds every post
    - their cipher has been broken, and they do not know
    - they are honest, and expect it of others
    - their stores are kept in a wooden barn
    - they cannot resist a rare book or relic
    - an amnesty would take half of them away
    - their orders come by letter, from someone never seen
    - they are only safe while the old king lives
    - they quarrel over every share of the spoils
    - a ghost follows their leader, and talks
    - they hold a prisoner who is winning them over
    - they have cried wolf too often to be believed
    - their enemies have begun to compare notes
    - their hideout floods every spring
    - what they want would destroy them
