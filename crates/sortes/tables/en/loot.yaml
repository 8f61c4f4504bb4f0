# Treasure: coins, gems, a work of art and an unidentified item. Values are dice, in silver pieces; change them to
# suit your game's economy. The truth about an unidentified item is picked first: its `form` tag chooses what it
# looks like, and its `nature` tag chooses the clue.

lists:
  table.loot.cache:
    - { text: In a chest with a bite out of its lid, tags: { tone: wry } }
    - { text: Under a loose flagstone, tags: { tone: plain } }
    - { text: Inside a stuffed bear, tags: { tone: wry } }
    - { text: In a child's coffin that has never been used, tags: { tone: grim } }
    - { text: At the bottom of a barrel of herring, tags: { tone: wry } }
    - { text: In the folds of a regimental flag, tags: { tone: plain } }
    - { text: In a pair of mildewed saddlebags, tags: { tone: plain } }
    - { text: Behind a shelf of false books, tags: { tone: plain } }
    - { text: In a cauldron sealed with wax, tags: { tone: plain } }
    - { text: In the arms of a seated skeleton, tags: { tone: grim } }
    - { text: Behind a row of abandoned beehives, tags: { tone: plain } }
    - { text: Inside a hollow idol, tags: { tone: plain } }
    - { text: In a giant's sock, tags: { tone: wry } }
    - { text: In a strongbox labelled “Turnips”, tags: { tone: wry } }
    - { text: Under the false bottom of a cradle, tags: { tone: grim } }
    - { text: In a nest of shredded wills, tags: { tone: wry } }
    - { text: In a drum with one new skin, tags: { tone: wry } }
    - { text: Beneath a fallen bell, tags: { tone: plain } }
    - { text: In a sack still labelled as evidence, tags: { tone: wry } }
    - { text: In the stuffing of a mattress, tags: { tone: plain } }
    - { text: "In a bridal trunk, under the dress", tags: { tone: plain } }
    - { text: In a net hung from the ceiling, tags: { tone: wry } }
    - { text: In the shell of a giant tortoise, tags: { tone: wry } }
    - { text: "In a tall urn, under somebody's ashes", tags: { tone: grim } }
    - { text: Up the flue of a cold chimney, tags: { tone: plain } }
    - { text: Under the seventh step of a staircase, tags: { tone: plain } }
    - { text: Between the roots of a lightning-struck oak, tags: { tone: plain } }
    - { text: Inside an empty suit of armour, tags: { tone: plain } }
    - { text: In the bucket of a dry well, tags: { tone: plain } }
    - { text: Behind a portrait turned to the wall, tags: { tone: wry } }
    - { text: "In a puppeteer's trunk, among the puppets", tags: { tone: wry } }
    - { text: Under an upturned rowing boat, tags: { tone: plain } }
    - { text: In a bricked-up bread oven, tags: { tone: plain } }
    - { text: In a crate addressed to a dead king, tags: { tone: wry } }
    - { text: Inside the skull of a dragon, tags: { tone: wry } }
    - { text: Under the straw of a kennel, tags: { tone: wry } }
    - { text: In the case of a stopped clock, tags: { tone: wry } }
    - { text: In a wine cask that sounds wrong, tags: { tone: plain } }
    - { text: Behind the pipes of a ruined organ, tags: { tone: plain } }
    - { text: At the bottom of a basket of unwashed laundry, tags: { tone: wry } }
    - { text: In an iron-bound chest, weight: 2, tags: { tone: plain } }
    - { text: In a leather satchel, weight: 2, tags: { tone: plain } }
    - { text: Behind a loose brick, weight: 2, tags: { tone: plain } }
    - { text: "In a clay jar, buried to the neck", weight: 2, tags: { tone: plain } }
    - { text: Under the floorboards, weight: 2, tags: { tone: plain } }
    - { text: In a locked writing desk, weight: 2, tags: { tone: plain } }
    - { text: In a niche behind a tapestry, weight: 2, tags: { tone: plain } }
    - { text: In a sack hung from a beam, weight: 2, tags: { tone: plain } }
    - { text: In the false bottom of a trunk, weight: 2, tags: { tone: plain } }
    - { text: In a hollow tree, weight: 2, tags: { tone: plain } }
    - { text: Under a heap of firewood, weight: 2, tags: { tone: plain } }
    - { text: In a barrel of grain, weight: 2, tags: { tone: plain } }
    - { text: In an oilskin bundle, weight: 2, tags: { tone: plain } }
    - { text: Beneath the hearthstone, weight: 2, tags: { tone: plain } }
    - { text: In a merchant's strongbox, weight: 2, tags: { tone: plain } }
    - { text: On a ledge above the door, weight: 2, tags: { tone: plain } }
    - { text: In a soldier's pack, weight: 2, tags: { tone: plain } }
    - { text: Under an altar cloth, weight: 2, tags: { tone: plain } }
    - { text: In a crack in the rock, weight: 2, tags: { tone: plain } }
    - { text: At the back of a cupboard, weight: 2, tags: { tone: plain } }
    - { text: In a basket covered with rags, weight: 2, tags: { tone: plain } }
    - { text: Under a cairn, weight: 2, tags: { tone: plain } }
    - { text: In a lead casket, weight: 2, tags: { tone: plain } }
    - { text: In the thatch, weight: 2, tags: { tone: plain } }
    - { text: Inside a rolled carpet, weight: 2, tags: { tone: plain } }
    - { text: In a sea chest, weight: 2, tags: { tone: plain } }
    - { text: Under the seat of a wrecked cart, weight: 2, tags: { tone: plain } }
    - { text: In a hollowed beam, weight: 2, tags: { tone: plain } }
    - { text: Behind the plinth of a statue, weight: 2, tags: { tone: plain } }
    - { text: In a copper pot with a wired lid, weight: 2, tags: { tone: plain } }
    - { text: Under a bed, weight: 2, tags: { tone: plain } }
    - { text: "In a drain, behind a grating", weight: 2, tags: { tone: plain } }
    - { text: In a crate stamped with a guild's mark, weight: 2, tags: { tone: plain } }
    - { text: In a stone coffer, weight: 2, tags: { tone: plain } }
    - { text: "At the end of a rope, under water", weight: 2, tags: { tone: plain } }
    - { text: In an old tool chest, weight: 2, tags: { tone: plain } }
    - { text: Among the ashes of a cold stove, weight: 2, tags: { tone: plain } }
    - { text: In a wall safe left ajar, weight: 2, tags: { tone: plain } }
    - { text: Under a pile of hides, weight: 2, tags: { tone: plain } }
    - { text: In a pedlar's box, weight: 2, tags: { tone: plain } }
    - { text: Under a heap of gnawed bones, tags: { tone: grim } }
    - { text: Inside a corpse that has been sewn shut, tags: { tone: grim } }
    - { text: "In a gibbet cage, under its tenant", tags: { tone: grim } }
    - { text: In a sack stiff with blood, tags: { tone: grim } }
    - { text: At the bottom of a plague pit, tags: { tone: grim } }
    - { text: Among the shoes of many victims, tags: { tone: grim } }
    - { text: In a torturer's tool chest, tags: { tone: grim } }
    - { text: Beside a man who starved guarding it, tags: { tone: grim } }
    - { text: In a bag made of human skin, tags: { tone: grim } }
    - { text: Between two thieves who killed each other, tags: { tone: grim } }
    - { text: Under a sacrificial stone, tags: { tone: grim } }
    - { text: In the ashes of a pyre, tags: { tone: grim } }
    - { text: "Behind a wall, with the mason who built it", tags: { tone: grim } }
    - { text: In a coffin scratched on the inside, tags: { tone: grim } }
    - { text: In a chest with a hand still on the lock, tags: { tone: grim } }
    - { text: In the straw of a slave pen, tags: { tone: grim } }
    - { text: In a ransom bag that came too late, tags: { tone: grim } }
    - { text: Under the floor of a burnt nursery, tags: { tone: grim } }
    - { text: In the belly of a dead horse, tags: { tone: grim } }
    - { text: Among the offerings in a charnel house, tags: { tone: grim } }

  # `dice` gives how many there are.
  table.loot.coin:
    - { text: copper pennies gone green, dice: 4d10*10, tags: { tone: plain } }
    - { text: coppers threaded on a cord, dice: 6d10*10, tags: { tone: plain } }
    - { text: coppers stuck together with honey, dice: 5d10*10, tags: { tone: wry } }
    - { text: square bronze coins from overseas, dice: 3d10*10, tags: { tone: plain } }
    - { text: silver pieces worn almost smooth, dice: 6d20, tags: { tone: plain } }
    - { text: silver pieces in paymaster's rolls, dice: 8d20, tags: { tone: plain } }
    - { text: silver pieces blackened by fire, dice: 5d20, tags: { tone: grim } }
    - { text: silver pieces with the king's nose filed off, dice: 6d12, tags: { tone: wry } }
    - { text: silver pieces bearing next year's date, dice: 4d20, tags: { tone: wry } }
    - { text: "silver pieces, no two from the same mint", dice: 10d20, tags: { tone: plain } }
    - { text: silver pieces shaped like fish, dice: 4d12, tags: { tone: wry } }
    - { text: silver pieces cut square during a siege, dice: 6d10, tags: { tone: grim } }
    - { text: silver pieces struck by a usurper, dice: 5d12, tags: { tone: plain } }
    - { text: "gold crowns, every one of them bitten", dice: 3d6, tags: { tone: plain } }
    - { text: gold coins of a queen who reigned nine days, dice: 4d6, tags: { tone: plain } }
    - { text: gold coins as thin as leaves, dice: 2d10, tags: { tone: plain } }
    - { text: heavy six-sided dwarven gold coins, dice: 2d6, tags: { tone: plain } }
    - { text: gold coins crusted with coral, dice: 3d10, tags: { tone: plain } }
    - { text: gold coins with heads on both sides, dice: 3d8, tags: { tone: wry } }
    - { text: gold coins that smell of the grave, dice: 5d6, tags: { tone: grim } }

  # Ordinary things, small enough for a pocket.
  table.loot.thing:
    - { text: a tinderbox, tags: { tone: plain } }
    - { text: a clasp knife, tags: { tone: plain } }
    - { text: a stub of candle, tags: { tone: plain } }
    - { text: a pair of dice, tags: { tone: plain } }
    - { text: a whetstone, tags: { tone: plain } }
    - { text: an iron key, tags: { tone: plain } }
    - { text: a piece of chalk, tags: { tone: plain } }
    - { text: a ball of twine, tags: { tone: plain } }
    - { text: a needle and thread, tags: { tone: plain } }
    - { text: a heel of bread, tags: { tone: plain } }
    - { text: a flask of brandy, tags: { tone: plain } }
    - { text: a clay pipe, tags: { tone: plain } }
    - { text: a bone comb, tags: { tone: plain } }
    - { text: a tin whistle, tags: { tone: plain } }
    - { text: a pilgrim's badge, tags: { tone: plain } }
    - { text: a pawn ticket, tags: { tone: plain } }
    - { text: a letter from home, tags: { tone: plain } }
    - { text: a sketch of a nearby road, tags: { tone: plain } }
    - { text: a pack of cards, tags: { tone: plain } }
    - { text: a spare bowstring, tags: { tone: plain } }
    - { text: three fish hooks, tags: { tone: plain } }
    - { text: a twist of salt, tags: { tone: plain } }
    - { text: a roll of bandage, tags: { tone: plain } }
    - { text: a small steel mirror, tags: { tone: plain } }
    - { text: a horn spoon, tags: { tone: plain } }
    - { text: a string of prayer beads, tags: { tone: plain } }
    - { text: a lock of hair in a ribbon, tags: { tone: plain } }
    - { text: a toll receipt, tags: { tone: plain } }
    - { text: a stick of sealing wax, tags: { tone: plain } }
    - { text: a bent lockpick, tags: { tone: plain } }
    - { text: a wedge of cheese, tags: { tone: plain } }
    - { text: a handful of nails, tags: { tone: plain } }
    - { text: a copper ring, tags: { tone: plain } }
    - { text: a list of debts, tags: { tone: plain } }
    - { text: a pot of salve, tags: { tone: plain } }
    - { text: a sling and five stones, tags: { tone: plain } }
    - { text: a pair of gloves, tags: { tone: plain } }
    - { text: "an expired safe-conduct", tags: { tone: plain } }
    - { text: a carved wooden horse, tags: { tone: plain } }
    - { text: a bag of hazelnuts, tags: { tone: plain } }
    - { text: a razor, tags: { tone: plain } }
    - { text: a phial of lamp oil, tags: { tone: plain } }
    - { text: a guild token, tags: { tone: plain } }
    - { text: a tally stick, tags: { tone: plain } }
    - { text: a bar of soap, tags: { tone: plain } }
    - { text: a hare's foot, tags: { tone: plain } }
    - { text: an embroidered handkerchief, tags: { tone: plain } }
    - { text: a folding scale, tags: { tone: plain } }
    - { text: a note with a time and a place, tags: { tone: plain } }
    - { text: a strip of dried meat, tags: { tone: plain } }
    - { text: a brass thimble, tags: { tone: plain } }
    - { text: a pocket sundial, tags: { tone: plain } }
    - { text: a bunch of dried herbs, tags: { tone: plain } }
    - { text: a silver button, tags: { tone: plain } }
    - { text: a small file, tags: { tone: plain } }
    - { text: a string of ears, tags: { tone: grim } }
    - { text: four gold teeth, tags: { tone: grim } }
    - { text: a garrotte, tags: { tone: grim } }
    - { text: a child's milk tooth in a rag, tags: { tone: grim } }
    - { text: an unsent ransom note, tags: { tone: grim } }
    - { text: a wedding ring still on its finger, tags: { tone: grim } }
    - { text: a list of names with most crossed out, tags: { tone: grim } }
    - { text: a thumbscrew, tags: { tone: grim } }
    - { text: a farewell letter, tags: { tone: grim } }
    - { text: a twist of rat poison, tags: { tone: grim } }
    - { text: a bill of sale for a girl of ten, tags: { tone: grim } }
    - { text: a bloodstained gag, tags: { tone: grim } }
    - { text: a plague charm that did not work, tags: { tone: grim } }
    - { text: a piece of hangman's rope, tags: { tone: grim } }
    - { text: a leper's clapper, tags: { tone: grim } }
    - { text: a confession with a thumbprint, tags: { tone: grim } }
    - { text: a half-eaten candle, tags: { tone: grim } }
    - { text: a doll with pins in it, tags: { tone: grim } }
    - { text: the key to a slave collar, tags: { tone: grim } }
    - { text: a child's much-folded drawing, tags: { tone: grim } }
    - { text: a nearly empty phial of poppy, tags: { tone: grim } }
    - { text: a pardon that was never delivered, tags: { tone: grim } }
    - { text: a list that begins “Get rich”, tags: { tone: wry } }
    - { text: a false nose, tags: { tone: wry } }
    - { text: a well-thumbed book of excuses, tags: { tone: wry } }
    - { text: a live frog, tags: { tone: wry } }
    - { text: a lucky charm wrapped in a complaint to its maker, tags: { tone: wry } }
    - { text: three identical love letters, tags: { tone: wry } }
    - { text: a medal for punctuality, tags: { tone: wry } }
    - { text: a sandwich of great age, tags: { tone: wry } }
    - { text: a map of the way back, tags: { tone: wry } }
    - { text: a much-corrected set of last words, tags: { tone: wry } }
    - { text: somebody else's left sock, tags: { tone: wry } }
    - { text: a die with no one on it, tags: { tone: wry } }
    - { text: a note that says “Do not forget”, tags: { tone: wry } }
    - { text: an autographed wanted poster, tags: { tone: wry } }
    - { text: a spare moustache, tags: { tone: wry } }
    - { text: a letter from Mother about woollen vests, tags: { tone: wry } }
    - { text: a handkerchief with a second knot to explain the first, tags: { tone: wry } }
    - { text: a tavern bill that runs to two pages, tags: { tone: wry } }
    - { text: an acorn labelled “Pension”, tags: { tone: wry } }
    - { text: a small book on how to win fights, tags: { tone: wry } }
    - { text: a cork of sentimental value, tags: { tone: wry } }
    - { text: a receipt for this very purse, tags: { tone: wry } }
    - { text: a ticket for last year's lottery, tags: { tone: wry } }

  # Ordinary things that take some carrying. `value` is that of the lot.
  table.loot.goods:
    - { text: a bolt of fine wool, value: 2d6*5 }
    - { text: a bale of furs, value: 3d6*5 }
    - { text: a cask of old wine, value: 2d6*5 }
    - { text: a sack of pepper, value: 4d6*5 }
    - { text: a set of smith's tools, value: 2d4*5 }
    - { text: a mail shirt, value: 4d6*10 }
    - { text: a good saddle, value: 2d4*5 }
    - { text: a dozen wax candles, value: 2d4 }
    - { text: a stack of copper ingots, value: 2d6*5 }
    - { text: a pewter dinner service, value: 2d4*5 }
    - { text: a roll of silk, value: 4d6*10 }
    - { text: a crossbow, value: 2d6*5 }
    - { text: a barrel of salt, value: 2d6 }
    - { text: a coil of good rope, value: 1d4 }
    - { text: a case of surgeon's instruments, value: 3d6*5 }
    - { text: a bundle of spears, value: 2d6*5 }
    - { text: a jar of blue dye, value: 3d6*5 }
    - { text: a shelf's worth of books, value: 4d6*10 }
    - { text: a fur-lined cloak, value: 2d6*5 }
    - { text: a lute, value: 2d6*5 }
    - { text: an ivory tusk, value: 3d6*10 }
    - { text: a keg of lamp oil, value: 2d6 }
    - { text: a crate of glassware, value: 3d6*5 }
    - { text: a ream of parchment, value: 2d6*5 }
    - { text: a tent, value: 2d6 }
    - { text: a box of incense, value: 3d6*5 }
    - { text: a well-made sword, value: 3d6*5 }
    - { text: a pair of riding boots, value: 2d6 }
    - { text: a loaf of sugar, value: 2d4*5 }
    - { text: a knotted carpet, value: 3d6*10 }

  # `value` is that of one stone.
  table.loot.gem:
    - { text: banded agate, plural: banded agates, value: 2d4 }
    - { text: polished hematite, plural: polished hematites, value: 2d4 }
    - { text: smoky quartz, plural: smoky quartzes, value: 2d4 }
    - { text: tiger's eye, plural: tiger's eyes, value: 2d6 }
    - { text: malachite egg, plural: malachite eggs, value: 2d6 }
    - { text: obsidian teardrop, plural: obsidian teardrops, value: 2d6 }
    - { text: jet bead, plural: jet beads, value: 2d6 }
    - { text: veined turquoise, plural: veined turquoises, value: 2d6 }
    - { text: rock-crystal prism, plural: rock-crystal prisms, value: 2d6 }
    - { text: carnelian seal, plural: carnelian seals, value: 1d4*5 }
    - { text: blood-flecked jasper, plural: blood-flecked jaspers, value: 1d4*5 }
    - { text: river pearl, plural: river pearls, value: 1d4*5 }
    - { text: sprig of red coral, plural: sprigs of red coral, value: 1d4*5 }
    - { text: moonstone, plural: moonstones, value: 1d6*5 }
    - { text: onyx cameo, plural: onyx cameos, value: 1d6*5 }
    - { text: honey-coloured citrine, plural: honey-coloured citrines, value: 1d6*5 }
    - { text: lapis scarab, plural: lapis scarabs, value: 1d6*5 }
    - { text: toadstone, plural: toadstones, value: 1d6*5 }
    - { text: wasp caught in amber, plural: wasps caught in amber, value: 2d4*5 }
    - { text: pale amethyst, plural: pale amethysts, value: 2d4*5 }
    - { text: wine-dark garnet, plural: wine-dark garnets, value: 2d4*5 }
    - { text: white jade disc, plural: white jade discs, value: 2d4*5 }
    - { text: olive-green peridot, plural: olive-green peridots, value: 2d4*5 }
    - { text: two-coloured tourmaline, plural: two-coloured tourmalines, value: 2d6*5 }
    - { text: clear aquamarine, plural: clear aquamarines, value: 2d6*5 }
    - { text: rose-red spinel, plural: rose-red spinels, value: 2d6*5 }
    - { text: sunstone, plural: sunstones, value: 2d6*5 }
    - { text: rose-cut topaz, plural: rose-cut topazes, value: 2d6*5 }
    - { text: pear-shaped pearl, plural: pear-shaped pearls, value: 2d6*5 }
    - { text: fire opal, plural: fire opals, value: 2d6*10 }
    - { text: black pearl, plural: black pearls, value: 2d6*10 }
    - { text: cracked emerald, plural: cracked emeralds, value: 2d6*10 }
    - { text: uncut ruby, plural: uncut rubies, value: 2d6*10 }
    - { text: yellow sapphire, plural: yellow sapphires, value: 2d6*10 }
    - { text: rough diamond, plural: rough diamonds, value: 3d6*10 }
    - { text: black opal, plural: black opals, value: 3d6*10 }
    - { text: carbuncle still faintly warm, plural: carbuncles still faintly warm, value: 3d6*10 }
    - { text: star sapphire, plural: star sapphires, value: 4d6*10 }
    - { text: emerald prised from a crown, plural: emeralds prised from a crown, value: 4d6*10 }
    - { text: blue diamond, plural: blue diamonds, value: 6d6*10 }

  # Anything that can carry a picture.
  table.loot.art:
    - { text: an ivory comb, value: 2d6*10 }
    - { text: a small tapestry, value: 3d6*10 }
    - { text: an enamelled snuffbox, value: 2d6*10 }
    - { text: a silver salt cellar, value: 3d6*10 }
    - { text: a painted silk fan, value: 1d6*10 }
    - { text: a bronze plaque, value: 2d6*10 }
    - { text: a gilded triptych, value: 4d6*10 }
    - { text: an engraved drinking horn, value: 2d6*10 }
    - { text: a miniature on vellum, value: 3d6*10 }
    - { text: a carved walrus tusk, value: 2d6*10 }
    - { text: a stained-glass roundel, value: 3d6*10 }
    - { text: a gold locket, value: 5d6*10 }
    - { text: a lacquered box, value: 2d6*10 }
    - { text: a porcelain vase, value: 3d6*10 }
    - { text: a pewter tankard, value: 1d6*10 }
    - { text: a jade tablet, value: 4d6*10 }
    - { text: an embroidered altar cloth, value: 2d6*10 }
    - { text: an alabaster relief, value: 3d6*10 }
    - { text: a painted ostrich egg, value: 2d6*10 }
    - { text: a clockwork music box, value: 4d6*10 }
    - { text: an inlaid game board, value: 2d6*10 }
    - { text: a parade buckler, value: 3d6*10 }
    - { text: a gilt-framed woodcut, value: 1d6*10 }
    - { text: a silver-gilt ewer, value: 3d6*10 }
    - { text: a mother-of-pearl mirror case, value: 2d6*10 }
    - { text: an illuminated page, value: 4d6*10 }
    - { text: a minutely carved cherry stone, value: 1d6*10 }
    - { text: a cut-crystal goblet, value: 3d6*10 }
    - { text: a tooled leather quiver, value: 2d6*10 }
    - { text: a jewelled book cover, value: 5d6*10 }
    - { text: a glazed chamber pot, value: 1d6*10 }
    - { text: a beetle-wing mosaic, value: 3d6*10 }
    - { text: a painted tambourine, value: 2d6*10 }
    - { text: an unfinished oil painting, value: 4d6*10 }
    - { text: a chased belt buckle, value: 2d6*10 }
    - { text: an etched dragon scale, value: 3d6*10 }
    - { text: a brass sundial, value: 2d6*10 }
    - { text: an empty reliquary, value: 3d6*10 }
    - { text: a bone-inlaid saddle bow, value: 2d6*10 }
    - { text: a silk prayer rug, value: 4d6*10 }

  # What the work of art shows.
  table.loot.scene:
    - { text: a fox preaching to geese, tags: { tone: wry } }
    - { text: a king being shaved by Death, tags: { tone: grim } }
    - { text: a city carried on the back of a crab, tags: { tone: wry } }
    - { text: a knight fleeing from a snail, tags: { tone: wry } }
    - { text: a wedding at which nobody smiles, tags: { tone: grim } }
    - { text: the moon being lowered into a well, tags: { tone: wry } }
    - { text: "a famous battle, won by the wrong side", tags: { tone: wry } }
    - { text: "nine sisters, one scratched out", tags: { tone: grim } }
    - { text: a ship sailing through a wheatfield, tags: { tone: plain } }
    - { text: a dragon teaching a child to read, tags: { tone: wry } }
    - { text: "the four seasons, and a fifth", tags: { tone: plain } }
    - { text: a duchess and her favourite pig, tags: { tone: wry } }
    - { text: a maze with no centre, tags: { tone: plain } }
    - { text: someone very like one of you, tags: { tone: wry } }
    - { text: a banquet at the bottom of a lake, tags: { tone: wry } }
    - { text: giants planting mountains, tags: { tone: plain } }
    - { text: a saint arguing with a bee, tags: { tone: wry } }
    - { text: this very place in its days of glory, tags: { tone: plain } }
    - { text: a stag with candles on its antlers, tags: { tone: plain } }
    - { text: the trial of a wolf by sheep, tags: { tone: wry } }
    - { text: two lovers from houses still at war, tags: { tone: plain } }
    - { text: a comet above a burning library, tags: { tone: grim } }
    - { text: a mermaid trying on shoes, tags: { tone: wry } }
    - { text: the coronation of a cat, tags: { tone: wry } }
    - { text: hares roasting a huntsman, tags: { tone: wry } }
    - { text: a queen playing chess against her own shadow, tags: { tone: wry } }
    - { text: a harvest of swords, tags: { tone: grim } }
    - { text: a whale with a village in its mouth, tags: { tone: wry } }
    - { text: an old woman mending the sky, tags: { tone: wry } }
    - { text: a procession of pilgrims with the heads of birds, tags: { tone: wry } }
    - { text: a tower being built from the top down, tags: { tone: wry } }
    - { text: the north wind in a barber's chair, tags: { tone: wry } }
    - { text: a child leading a bear across a frozen sea, tags: { tone: plain } }
    - { text: "twelve judges asleep, and one awake", tags: { tone: wry } }
    - { text: "a door in a hillside, standing ajar", tags: { tone: plain } }
    - { text: a duel fought with ladles, tags: { tone: wry } }
    - { text: the sun and the moon dividing an inheritance, tags: { tone: wry } }
    - { text: a unicorn harnessed to a plough, tags: { tone: wry } }
    - { text: a thief putting something back, tags: { tone: wry } }
    - { text: "the funeral of a giant, with a hundred bearers", tags: { tone: plain } }
    - { text: a boar hunt, weight: 2, tags: { tone: plain } }
    - { text: a ship under full sail, weight: 2, tags: { tone: plain } }
    - { text: a coronation, weight: 2, tags: { tone: plain } }
    - { text: a walled city seen from the hills, weight: 2, tags: { tone: plain } }
    - { text: two knights jousting, weight: 2, tags: { tone: plain } }
    - { text: a grape harvest, weight: 2, tags: { tone: plain } }
    - { text: a mother and her child, weight: 2, tags: { tone: plain } }
    - { text: a dragon coiled round a tower, weight: 2, tags: { tone: plain } }
    - { text: the arms of an extinct family, weight: 2, tags: { tone: plain } }
    - { text: a saint healing the sick, weight: 2, tags: { tone: plain } }
    - { text: a falcon on a gloved hand, weight: 2, tags: { tone: plain } }
    - { text: a wedding procession, weight: 2, tags: { tone: plain } }
    - { text: the signs of the zodiac, weight: 2, tags: { tone: plain } }
    - { text: a river god, weight: 2, tags: { tone: plain } }
    - { text: a queen in profile, weight: 2, tags: { tone: plain } }
    - { text: a garden with a fountain, weight: 2, tags: { tone: plain } }
    - { text: a caravan crossing dunes, weight: 2, tags: { tone: plain } }
    - { text: a smith at the anvil, weight: 2, tags: { tone: plain } }
    - { text: a sea battle, weight: 2, tags: { tone: plain } }
    - { text: dancers in a ring, weight: 2, tags: { tone: plain } }
    - { text: a tree with a name on every leaf, weight: 2, tags: { tone: plain } }
    - { text: "a lion and a griffin, face to face", weight: 2, tags: { tone: plain } }
    - { text: the founding of a temple, weight: 2, tags: { tone: plain } }
    - { text: a map of a coast, weight: 2, tags: { tone: plain } }
    - { text: a shepherd playing a pipe, weight: 2, tags: { tone: plain } }
    - { text: a hero wrestling a giant, weight: 2, tags: { tone: plain } }
    - { text: cranes in flight, weight: 2, tags: { tone: plain } }
    - { text: a winter market, weight: 2, tags: { tone: plain } }
    - { text: an oath sworn on a sword, weight: 2, tags: { tone: plain } }
    - { text: wild horses, weight: 2, tags: { tone: plain } }
    - { text: a scholar at her desk, weight: 2, tags: { tone: plain } }
    - { text: a mountain with a gate in it, weight: 2, tags: { tone: plain } }
    - { text: the sun in a chariot, weight: 2, tags: { tone: plain } }
    - { text: a feast in a great hall, weight: 2, tags: { tone: plain } }
    - { text: dwarves and elves exchanging gifts, weight: 2, tags: { tone: plain } }
    - { text: a lady with a greyhound, weight: 2, tags: { tone: plain } }
    - { text: fishermen drawing a net, weight: 2, tags: { tone: plain } }
    - { text: a phoenix, weight: 2, tags: { tone: plain } }
    - { text: an army crossing a bridge, weight: 2, tags: { tone: plain } }
    - { text: interlaced vines and birds, weight: 2, tags: { tone: plain } }
    - { text: a city being put to the sword, tags: { tone: grim } }
    - { text: a martyr being flayed, tags: { tone: grim } }
    - { text: the dead dancing with the living, tags: { tone: grim } }
    - { text: a king eating his sons, tags: { tone: grim } }
    - { text: "a row of gallows, with names", tags: { tone: grim } }
    - { text: a plague cart, tags: { tone: grim } }
    - { text: "a dead child, dressed as if alive", tags: { tone: grim } }
    - { text: captives yoked to a plough, tags: { tone: grim } }
    - { text: a hunt whose quarry is a man, tags: { tone: grim } }
    - { text: a bride being walled up, tags: { tone: grim } }
    - { text: the torments of the damned, tags: { tone: grim } }
    - { text: crows on a battlefield, tags: { tone: grim } }
    - { text: "a shipwreck, watched from the shore", tags: { tone: grim } }
    - { text: a family with the eyes scratched out, tags: { tone: grim } }
    - { text: a sacrifice at a well, tags: { tone: grim } }
    - { text: "famine, as a woman with empty bowls", tags: { tone: grim } }
    - { text: a lord receiving a basket of hands, tags: { tone: grim } }
    - { text: "a witch at the stake, laughing", tags: { tone: grim } }
    - { text: wolves at a cottage door, tags: { tone: grim } }
    - { text: "the same face, young and then rotting", tags: { tone: grim } }

  table.loot.look:
    - { text: a vial of cloudy blue liquid, tags: { form: potion } }
    - { text: a stone bottle stoppered with a knucklebone, tags: { form: potion } }
    - { text: a flask of syrup in three layers, tags: { form: potion } }
    - { text: a scent bottle that has lost its label, tags: { form: potion } }
    - { text: a sealed glass bulb of black oil, tags: { form: potion } }
    - { text: a tiny gourd marked with a cross, tags: { form: potion } }
    - { text: a plain iron ring, tags: { form: ring } }
    - { text: a ring of plaited grey hair, tags: { form: ring } }
    - { text: a signet ring with a blank seal, tags: { form: ring } }
    - { text: a green glass ring, tags: { form: ring } }
    - { text: a ring shaped like a sleeping ferret, tags: { form: ring } }
    - { text: a ring made from a bent nail, tags: { form: ring } }
    - { text: a scroll tied with a bowstring, tags: { form: paper } }
    - { text: a page of music with no clef, tags: { form: paper } }
    - { text: a letter folded into a bird, tags: { form: paper } }
    - { text: a strip of birch bark covered in signs, tags: { form: paper } }
    - { text: a recipe in an unknown alphabet, tags: { form: paper } }
    - { text: a playing card of no known suit, tags: { form: paper } }
    - { text: a key as long as a forearm, tags: { form: key } }
    - { text: a key carved from bone, tags: { form: key } }
    - { text: a key with no teeth, tags: { form: key } }
    - { text: a little gilt key on a black ribbon, tags: { form: key } }
    - { text: a key with teeth at both ends, tags: { form: key } }
    - { text: a rusty key with a label reading “Never again”, tags: { form: key } }
    - { text: a white pebble shaped like an ear, tags: { form: stone } }
    - { text: a grey pebble in a velvet case, tags: { form: stone } }
    - { text: a marble with a swirl inside, tags: { form: stone } }
    - { text: a speckled stone egg, tags: { form: stone } }
    - { text: a lump of slag bound in copper wire, tags: { form: stone } }
    - { text: a perfectly smooth black cube, tags: { form: stone } }
    - { text: a lead soldier with no face, tags: { form: figurine } }
    - { text: a fat clay toad, tags: { form: figurine } }
    - { text: a wooden horse with three legs, tags: { form: figurine } }
    - { text: a porcelain shepherdess, tags: { form: figurine } }
    - { text: a chess queen in yellowed ivory, tags: { form: figurine } }
    - { text: a soapstone owl, tags: { form: figurine } }
    - { text: a hollow quill full of blue dust, tags: { form: powder } }
    - { text: a twist of paper full of grey powder, tags: { form: powder } }
    - { text: a snuffbox of glittering dust, tags: { form: powder } }
    - { text: a powder horn of red sand, tags: { form: powder } }
    - { text: a pepper pot with its holes waxed shut, tags: { form: powder } }
    - { text: a thimble-sized jar of white ash, tags: { form: powder } }

  table.loot.truth:
    - { text: a draught that lets the drinker breathe fire three times, tags: { form: potion, nature: fire, tone: plain } }
    - { text: a ring whose wearer can handle live coals and molten metal, tags: { form: ring, nature: fire, tone: plain } }
    - { text: a spell that sets alight every other document in the room, tags: { form: paper, nature: fire, tone: wry } }
    - { text: "a salamander's egg, due to hatch in nine days", tags: { form: stone, nature: fire, tone: plain } }
    - { text: a blasting powder strong enough to bring down a gate, tags: { form: powder, nature: fire, tone: plain } }
    - { text: "a draught that freezes the drinker, unharmed, for a week", tags: { form: potion, nature: cold, tone: plain } }
    - { text: a key that seals any door under a foot of ice, tags: { form: key, nature: cold, tone: plain } }
    - { text: "a whole winter, shut in until someone cracks the stone", tags: { form: stone, nature: cold, tone: plain } }
    - { text: a powder that freezes a river hard enough to cross, tags: { form: powder, nature: cold, tone: plain } }
    - { text: "a spirit of the frost, who will grant one favour if taken back north", tags: { form: figurine, nature: cold, tone: plain } }
    - { text: a draught that gives the drinker gills for a day, tags: { form: potion, nature: water, tone: plain } }
    - { text: "the betrothal ring of a river, which will never drown its wearer", tags: { form: ring, nature: water, tone: wry } }
    - { text: a safe-conduct honoured by everything that lives in the sea, tags: { form: paper, nature: water, tone: plain } }
    - { text: the key to the floodgates of a sunken city, tags: { form: key, nature: water, tone: plain } }
    - { text: "a spring, which will flow for ever where it is buried", tags: { form: stone, nature: water, tone: plain } }
    - { text: a draught that makes the drinker lighter than smoke for an hour, tags: { form: potion, nature: air, tone: plain } }
    - { text: a ring that stops any fall an inch above the ground, tags: { form: ring, nature: air, tone: plain } }
    - { text: a message that flies to anyone whose name is written on it, tags: { form: paper, nature: air, tone: plain } }
    - { text: "the prison of a gale, which will fill a sail on command", tags: { form: figurine, nature: air, tone: plain } }
    - { text: a powder that makes whatever it covers float until dusk, tags: { form: powder, nature: air, tone: plain } }
    - { text: "a ring that lets its wearer hear the dead, who then will not be quiet", tags: { form: ring, nature: death, tone: grim } }
    - { text: a key that opens any tomb and wakes its tenant, tags: { form: key, nature: death, tone: grim } }
    - { text: the hiding place of a necromancer's soul, tags: { form: figurine, nature: death, tone: grim } }
    - { text: "all that is left of a vampire, one drop of blood away from returning", tags: { form: powder, nature: death, tone: grim } }
    - { text: a summons that a ghost is bound to obey, tags: { form: paper, nature: death, tone: plain } }
    - { text: a cordial that closes any wound and leaves a green scar, tags: { form: potion, nature: life, tone: plain } }
    - { text: a ring that regrows a lost limb in a month, tags: { form: ring, nature: life, tone: plain } }
    - { text: the seed of a tree that grows a hundred feet in a night, tags: { form: stone, nature: life, tone: plain } }
    - { text: a powder that ripens a field in an hour, tags: { form: powder, nature: life, tone: plain } }
    - { text: a charm that falls ill in its owner's place, tags: { form: figurine, nature: life, tone: plain } }
    - { text: a philtre that wipes out the memory of the past day, tags: { form: potion, nature: mind, tone: plain } }
    - { text: a spell that makes its reader believe the next thing they are told, tags: { form: paper, nature: mind, tone: plain } }
    - { text: a key to the dreams of anyone who sleeps on it, tags: { form: key, nature: mind, tone: plain } }
    - { text: "the stolen memory of a royal spy, turned to stone", tags: { form: stone, nature: mind, tone: plain } }
    - { text: a powder that puts a whole room to sleep, tags: { form: powder, nature: mind, tone: plain } }
    - { text: a cursed ring that makes its wearer lose every wager, tags: { form: ring, nature: curse, tone: wry } }
    - { text: "a debt to a devil, owed by whoever last touched it", tags: { form: paper, nature: curse, tone: grim } }
    - { text: a cursed key that locks doors behind whoever carries it, tags: { form: key, nature: curse, tone: wry } }
    - { text: "a witch's spy, which sees and hears for her", tags: { form: figurine, nature: curse, tone: grim } }
    - { text: a cursed stone that doubles in weight each week and always comes back, tags: { form: stone, nature: curse, tone: wry } }
    - { text: "cold tea and lamp oil, sold as an elixir of youth", tags: { form: potion, nature: fake, tone: wry } }
    - { text: a worthless copy of a famous magic ring, tags: { form: ring, nature: fake, tone: plain } }
    - { text: "a fairground prize, passed off as an antique", tags: { form: figurine, nature: fake, tone: wry } }
    - { text: "a swindler's gibberish, with no power at all", tags: { form: paper, nature: fake, tone: plain } }
    - { text: a stage prop that opens nothing, tags: { form: key, nature: fake, tone: wry } }
    - { text: "a key that melts any lock, once", tags: { form: key, nature: fire, tone: plain } }
    - { text: a hearth spirit that keeps a camp warm all night, tags: { form: figurine, nature: fire, tone: plain } }
    - { text: a stone that glows like a torch on command, tags: { form: stone, nature: fire, tone: plain } }
    - { text: a draught that wards off the bitterest cold for a day, tags: { form: potion, nature: fire, tone: plain } }
    - { text: a ring whose touch puts out any fire, tags: { form: ring, nature: cold, tone: plain } }
    - { text: a spell that raises a wall of ice, tags: { form: paper, nature: cold, tone: plain } }
    - { text: a stone that keeps food fresh for a year, tags: { form: stone, nature: cold, tone: plain } }
    - { text: a charm that turns into a boat when set afloat, tags: { form: figurine, nature: water, tone: plain } }
    - { text: a powder that makes foul water sweet, tags: { form: powder, nature: water, tone: plain } }
    - { text: a ring that lets its wearer walk on water, tags: { form: ring, nature: water, tone: plain } }
    - { text: a spell that calls rain, tags: { form: paper, nature: water, tone: plain } }
    - { text: a key that opens a lock from thirty paces, tags: { form: key, nature: air, tone: plain } }
    - { text: a stone that gives breath to whoever holds it in the mouth, tags: { form: stone, nature: air, tone: plain } }
    - { text: a draught that turns the drinker to mist for a minute, tags: { form: potion, nature: air, tone: plain } }
    - { text: a ring that turns arrows aside, tags: { form: ring, nature: air, tone: plain } }
    - { text: a draught that mimics death for a day, tags: { form: potion, nature: death, tone: plain } }
    - { text: a dust that the dead cannot cross, tags: { form: powder, nature: death, tone: plain } }
    - { text: a stone that grows cold when the dead are near, tags: { form: stone, nature: death, tone: plain } }
    - { text: an antidote to every poison, tags: { form: potion, nature: life, tone: plain } }
    - { text: a prayer that cures one sickness, tags: { form: paper, nature: life, tone: plain } }
    - { text: a charm that turns into a horse for a day, tags: { form: figurine, nature: life, tone: plain } }
    - { text: a key that unlocks any fetters, tags: { form: key, nature: life, tone: plain } }
    - { text: a powder that stops any bleeding, tags: { form: powder, nature: life, tone: plain } }
    - { text: a ring that tightens when its wearer hears a lie, tags: { form: ring, nature: mind, tone: plain } }
    - { text: a draught that lets the drinker speak every language for an hour, tags: { form: potion, nature: mind, tone: plain } }
    - { text: a watcher that wakes its owner when danger comes, tags: { form: figurine, nature: mind, tone: plain } }
    - { text: a map that shows the way to what its reader most wants, tags: { form: paper, nature: mind, tone: plain } }
    - { text: a powder that makes people overlook whoever wears it, tags: { form: powder, nature: mind, tone: plain } }
    - { text: "an ordinary stone, dyed to deceive", tags: { form: stone, nature: fake, tone: plain } }
    - { text: "chalk and sugar, sold as a cure", tags: { form: powder, nature: fake, tone: plain } }
    - { text: a draught that burns the drinker from within, tags: { form: potion, nature: fire, tone: grim } }
    - { text: "a ring that takes away all pain, and then all pity", tags: { form: ring, nature: cold, tone: grim } }
    - { text: a stone that fills a sleeper's lungs with water, tags: { form: stone, nature: water, tone: grim } }
    - { text: a powder that chokes a whole street, tags: { form: powder, nature: air, tone: grim } }
    - { text: "a warrant that kills whoever is named on it, and the writer", tags: { form: paper, nature: death, tone: grim } }
    - { text: "a draught that raises a corpse for one night, in agony", tags: { form: potion, nature: death, tone: grim } }
    - { text: the prison of a murdered child's soul, tags: { form: figurine, nature: death, tone: grim } }
    - { text: a ring that heals its wearer with years taken from their kin, tags: { form: ring, nature: life, tone: grim } }
    - { text: an egg that must hatch in living flesh, tags: { form: stone, nature: life, tone: grim } }
    - { text: a key that unlocks a person's worst memory, tags: { form: key, nature: mind, tone: grim } }
    - { text: a philtre that leaves the drinker no will at all, tags: { form: potion, nature: mind, tone: grim } }
    - { text: "the dust of a plague, still potent", tags: { form: powder, nature: curse, tone: grim } }
    - { text: a cursed ring that comes off only with the finger, tags: { form: ring, nature: curse, tone: grim } }
    - { text: a false cure that has already killed a dozen people, tags: { form: potion, nature: fake, tone: grim } }
    - { text: a key that opens any oven, tags: { form: key, nature: fire, tone: wry } }
    - { text: a ring that keeps one drink cold, tags: { form: ring, nature: cold, tone: wry } }
    - { text: a spell that makes it drizzle on one person, tags: { form: paper, nature: water, tone: wry } }
    - { text: a charm that turns to face the nearest argument, tags: { form: figurine, nature: air, tone: wry } }
    - { text: a message from a ghost who wants his memoirs proofread, tags: { form: paper, nature: death, tone: wry } }
    - { text: a tonic that grows hair on anything, tags: { form: potion, nature: life, tone: wry } }
    - { text: "a stone that supplies the perfect retort, a day late", tags: { form: stone, nature: mind, tone: wry } }
    - { text: a ring that makes its wearer seem to be listening, tags: { form: ring, nature: mind, tone: wry } }
    - { text: "a cursed ornament that was a gift, and must be displayed", tags: { form: figurine, nature: curse, tone: wry } }
    - { text: cursed glitter that never comes off, tags: { form: powder, nature: curse, tone: wry } }
    - { text: a certificate that some other item is genuine, tags: { form: paper, nature: fake, tone: wry } }

  table.loot.clue:
    - { text: Whatever it was lying on is scorched., tags: { nature: fire } }
    - { text: Candle flames lean towards it., tags: { nature: fire } }
    - { text: The air above it shimmers as over a summer road., tags: { nature: fire } }
    - { text: It leaves soot on your fingers., tags: { nature: fire } }
    - { text: The cloth around it has turned brown and brittle., tags: { nature: fire } }
    - { text: Your breath mists when you lean over it., tags: { nature: cold } }
    - { text: A fern of frost has grown where it lay., tags: { nature: cold } }
    - { text: Holding it makes your teeth chatter., tags: { nature: cold } }
    - { text: A single snowflake settles on it., tags: { nature: cold } }
    - { text: It is wrapped in a mitten stiff with frost., tags: { nature: cold } }
    - { text: "Held to the ear, it sounds like running water.", tags: { nature: water } }
    - { text: It is wet again as soon as you wipe it., tags: { nature: water } }
    - { text: Spilt water creeps towards it., tags: { nature: water } }
    - { text: A thread of fresh waterweed clings to it., tags: { nature: water } }
    - { text: Your thirst vanishes while you hold it., tags: { nature: water } }
    - { text: It takes a little too long to fall., tags: { nature: air } }
    - { text: Someone had put a brick on it to hold it down., tags: { nature: air } }
    - { text: A small breeze circles it., tags: { nature: air } }
    - { text: Dust hovers above it and never settles., tags: { nature: air } }
    - { text: Your hair lifts when you bend over it., tags: { nature: air } }
    - { text: It lies in a neat ring of dead flies., tags: { nature: death } }
    - { text: Whoever holds it cannot find their own pulse., tags: { nature: death } }
    - { text: It smells of lilies and turned earth., tags: { nature: death } }
    - { text: Dogs howl when it is brought out., tags: { nature: death } }
    - { text: Flowers held near it wither., tags: { nature: death } }
    - { text: Fresh moss has grown all around it., tags: { nature: life } }
    - { text: Your old scars itch when you hold it., tags: { nature: life } }
    - { text: The string tied around it has put out buds., tags: { nature: life } }
    - { text: It smells of the first day of spring., tags: { nature: life } }
    - { text: A very healthy mouse is asleep against it., tags: { nature: life } }
    - { text: Whoever picks it up forgets what they were saying., tags: { nature: mind } }
    - { text: Each of you is sure of having dreamt of it., tags: { nature: mind } }
    - { text: Staring at it makes your thoughts drift and your eyelids droop., tags: { nature: mind } }
    - { text: "A note says, five times in the same hand, “You have already tried it.”", tags: { nature: mind } }
    - { text: "Once you look away, no two of you describe it alike.", tags: { nature: mind } }
    - { text: A note with it says only “Forgive me.”, tags: { nature: curse } }
    - { text: "Someone has clearly tried to burn it, smash it and drown it.", tags: { nature: curse } }
    - { text: "One of you is already holding it, and does not recall picking it up.", tags: { nature: curse } }
    - { text: Someone has drawn a circle of salt around it., tags: { nature: curse } }
    - { text: Even the spiders have left a wide gap around it., tags: { nature: curse } }
    - { text: It comes with a certificate on which “genuine” is misspelt., tags: { nature: fake } }
    - { text: Its ancient patina rubs off on your thumb., tags: { nature: fake } }
    - { text: "There is a receipt with it, for two dozen.", tags: { nature: fake } }
    - { text: "The word “Souvenir” is stamped on it, very small.", tags: { nature: fake } }
    - { text: "It has an eerie glow, and smells of crushed glow-worm.", tags: { nature: fake } }

generators:
  table.loot:
    title: Loot
    description: What is in a pocket, a cache or a hoard, from ordinary things to gems, art and an unidentified item.
    state:
      size: { start: cache, choices: [pocket, cache, hoard] }
      tone: { start: any, choices: [any, plain, grim, wry] }
    vars:
      tones: { value: "state.tone == 'any' ? ['plain', 'grim', 'wry'] : [state.tone]" }
      is_hoard: { value: "state.size == 'hoard'" }
      cache: { value: "pick('table.loot.cache', where: {tone: tones})" }
      coin: { value: "pick('table.loot.coin', where: {tone: tones|merge(['plain'])})" }
      coin_count: { value: "is_hoard ? roll(coin.dice) * roll('2d6+10') : roll(coin.dice)" }
      things: { value: "pick('table.loot.thing', 3, where: {tone: tones})" }
      goods: { value: "pick('table.loot.goods', 3)" }
      gem: { value: "pick('table.loot.gem')" }
      gem_count: { value: "is_hoard ? roll('3d6+6') : roll('1d6')" }
      gem_value: { value: "roll(gem.value)" }
      art: { value: "pick('table.loot.art')" }
      scene: { value: "pick('table.loot.scene', where: {tone: tones})" }
      art_value: { value: "roll(art.value)" }
      item: { value: "generate('table.loot.unidentified', with: {tones: tones})" }
      gems: >-
        {% set words = ['two', 'three', 'four', 'five', 'six'] %}
        {% if gem_count > 1 %}{{ gem_count > 6 ? gem_count : words[gem_count - 2] }} {{ gem|plural }},
        worth {{ gem_value }} silver each{% else %}{{ gem|article('indefinite') }}, worth {{ gem_value }} silver{% endif %}
    templates: >-
      {% if state.size == 'pocket' %}
      The pockets hold {{ roll('2d6') }} copper{% if roll('1d2') == 1 %} and {{ roll('1d6') }} silver{% endif %},
      {{ things|join(', ', ' and ') }}.
      {% else %}
      {% if is_hoard %}The hoard holds{% else %}{{ cache }}, you find{% endif %} {{ coin_count }} {{ coin }}, along with {{ gems }}.
      {% if is_hoard %}Among the goods are
      {% for one in goods %}{{ loop.last ? 'and ' }}{{ one }} ({{ roll(one.value) }} silver){{ loop.last ? '.' : ',' }} {% endfor %}
      {% else %}With them are {{ things[0] }} and {{ things[1] }}.{% endif %}
      There is also {{ art }} that would fetch {{ is_hoard ? art_value * 3 : art_value }} silver. It shows {{ scene }}.
      Last of all comes {{ item.look }}. {{ item.clue }}
      {% secret %}(For the game master: it is {{ item.truth }}.){% endsecret %}
      {% endif %}

  table.loot.unidentified:
    title: Unidentified item
    description: What an item looks like, what it really is, and a clue that fits the truth.
    vars:
      # A locked field also fills the variable of its name, which is otherwise empty.
      look: ""
      clue: ""
      # Picking 999 entries gives the whole list, to look up the tag of a locked look or clue.
      form: >-
        {% for entry in look ? pick('table.loot.look', 999) : [] %}
        {% if entry == look %}{{ entry.tags.form|first }}{% endif %}{% endfor %}
      nature: >-
        {% for entry in clue ? pick('table.loot.clue', 999) : [] %}
        {% if entry == clue %}{{ entry.tags.nature|first }}{% endif %}{% endfor %}
      tones: { value: "['plain', 'grim', 'wry']" }
      wanted: { value: "{tone: tones}|merge(form ? {form: form} : {})|merge(nature ? {nature: nature} : {})" }
      truth: { value: "pick('table.loot.truth', where: wanted)", secret: true }
      fitting_look: "{{ look ?: pick('table.loot.look', where: {form: truth.tags.form}) }}"
      fitting_clue: "{{ clue ?: pick('table.loot.clue', where: {nature: truth.tags.nature}) }}"
    fields:
      look: "{{ fitting_look }}"
      truth: { template: "{{ truth }}", secret: true }
      clue: "{{ fitting_clue }}"
    layout: |-
      Looks like  {{ look|upper_first }}.
      Clue        {{ clue }}
      {% secret %}Really is   {{ truth|upper_first }}.{% endsecret %}
