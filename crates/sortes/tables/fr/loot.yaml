# Trésors : des pièces, des gemmes, une œuvre d'art et un objet non identifié. Les valeurs sont des dés, en pièces
# d'argent ; adaptez-les à l'économie de votre jeu. La vraie nature de l'objet est tirée d'abord : son étiquette
# `form` choisit son apparence, et son étiquette `nature` choisit l'indice.

lists:
  table.loot.cache:
    - { text: Dans un coffre au couvercle entamé d'un coup de dents, tags: { tone: wry } }
    - { text: Sous une dalle descellée, tags: { tone: plain } }
    - { text: Dans le ventre d'un ours empaillé, tags: { tone: wry } }
    - { text: Dans un petit cercueil qui n'a jamais servi, tags: { tone: grim } }
    - { text: Au fond d'un tonneau de harengs, tags: { tone: wry } }
    - { text: Dans les plis d'un drapeau de régiment, tags: { tone: plain } }
    - { text: Dans une paire de fontes moisies, tags: { tone: plain } }
    - { text: Derrière une rangée de faux livres, tags: { tone: plain } }
    - { text: Dans un chaudron scellé à la cire, tags: { tone: plain } }
    - { text: Entre les bras d'un squelette assis, tags: { tone: grim } }
    - { text: Derrière des ruches abandonnées, tags: { tone: plain } }
    - { text: À l'intérieur d'une idole creuse, tags: { tone: plain } }
    - { text: Dans une chaussette de géant, tags: { tone: wry } }
    - { text: Dans un coffre ferré marqué « Navets », tags: { tone: wry } }
    - { text: Sous le double fond d'un berceau, tags: { tone: grim } }
    - { text: Dans un nid de testaments déchiquetés, tags: { tone: wry } }
    - { text: Dans un tambour dont une peau est neuve, tags: { tone: wry } }
    - { text: Sous une cloche posée à terre, tags: { tone: plain } }
    - { text: Dans un sac qui porte encore les scellés du tribunal, tags: { tone: wry } }
    - { text: Dans la bourre d'un matelas, tags: { tone: plain } }
    - { text: "Dans une malle de mariée, sous la robe", tags: { tone: plain } }
    - { text: Dans un filet pendu au plafond, tags: { tone: wry } }
    - { text: Dans la carapace d'une tortue géante, tags: { tone: wry } }
    - { text: "Dans une grande urne, sous les cendres de quelqu'un", tags: { tone: grim } }
    - { text: Dans le conduit d'une cheminée éteinte, tags: { tone: plain } }
    - { text: Sous la septième marche d'un escalier, tags: { tone: plain } }
    - { text: Entre les racines d'un chêne foudroyé, tags: { tone: plain } }
    - { text: À l'intérieur d'une armure vide, tags: { tone: plain } }
    - { text: Dans le seau d'un puits à sec, tags: { tone: plain } }
    - { text: Derrière un portrait retourné contre le mur, tags: { tone: wry } }
    - { text: "Dans une malle de forain, parmi les marionnettes", tags: { tone: wry } }
    - { text: Sous une barque retournée, tags: { tone: plain } }
    - { text: Dans un four à pain muré, tags: { tone: plain } }
    - { text: Dans une caisse adressée à un roi mort, tags: { tone: wry } }
    - { text: Dans un crâne de dragon, tags: { tone: wry } }
    - { text: Sous la paille d'un chenil, tags: { tone: wry } }
    - { text: Dans la caisse d'une horloge arrêtée, tags: { tone: wry } }
    - { text: Dans un fût de vin qui sonne faux, tags: { tone: plain } }
    - { text: Derrière les tuyaux d'un orgue en ruine, tags: { tone: plain } }
    - { text: Au fond d'un panier de linge sale, tags: { tone: wry } }
    - { text: Dans un coffre bardé de fer, weight: 2, tags: { tone: plain } }
    - { text: Dans une sacoche de cuir, weight: 2, tags: { tone: plain } }
    - { text: Derrière une brique descellée, weight: 2, tags: { tone: plain } }
    - { text: Dans une jarre enterrée jusqu'au col, weight: 2, tags: { tone: plain } }
    - { text: Sous le plancher, weight: 2, tags: { tone: plain } }
    - { text: Dans un secrétaire fermé à clef, weight: 2, tags: { tone: plain } }
    - { text: "Dans une niche, derrière une tapisserie", weight: 2, tags: { tone: plain } }
    - { text: Dans un sac pendu à une poutre, weight: 2, tags: { tone: plain } }
    - { text: Dans le double fond d'une malle, weight: 2, tags: { tone: plain } }
    - { text: Dans un arbre creux, weight: 2, tags: { tone: plain } }
    - { text: Sous un tas de bûches, weight: 2, tags: { tone: plain } }
    - { text: Dans un tonneau de grain, weight: 2, tags: { tone: plain } }
    - { text: Dans un ballot de toile cirée, weight: 2, tags: { tone: plain } }
    - { text: Sous la pierre du foyer, weight: 2, tags: { tone: plain } }
    - { text: Dans la cassette d'un marchand, weight: 2, tags: { tone: plain } }
    - { text: "Sur une corniche, au-dessus de la porte", weight: 2, tags: { tone: plain } }
    - { text: Dans un havresac de soldat, weight: 2, tags: { tone: plain } }
    - { text: Sous une nappe d'autel, weight: 2, tags: { tone: plain } }
    - { text: Dans une fente du rocher, weight: 2, tags: { tone: plain } }
    - { text: Au fond d'un placard, weight: 2, tags: { tone: plain } }
    - { text: Dans un panier couvert de chiffons, weight: 2, tags: { tone: plain } }
    - { text: Sous un cairn, weight: 2, tags: { tone: plain } }
    - { text: Dans un coffret de plomb, weight: 2, tags: { tone: plain } }
    - { text: Dans le chaume, weight: 2, tags: { tone: plain } }
    - { text: Dans un tapis roulé, weight: 2, tags: { tone: plain } }
    - { text: Dans un coffre de marin, weight: 2, tags: { tone: plain } }
    - { text: Sous le siège d'une charrette brisée, weight: 2, tags: { tone: plain } }
    - { text: Dans une poutre évidée, weight: 2, tags: { tone: plain } }
    - { text: Derrière le socle d'une statue, weight: 2, tags: { tone: plain } }
    - { text: Dans une marmite de cuivre au couvercle ligaturé, weight: 2, tags: { tone: plain } }
    - { text: Sous un lit, weight: 2, tags: { tone: plain } }
    - { text: "Dans une conduite, derrière une grille", weight: 2, tags: { tone: plain } }
    - { text: Dans une caisse marquée au fer d'une guilde, weight: 2, tags: { tone: plain } }
    - { text: Dans une auge de pierre à couvercle, weight: 2, tags: { tone: plain } }
    - { text: "Au bout d'une corde, sous l'eau", weight: 2, tags: { tone: plain } }
    - { text: Dans un vieux coffre à outils, weight: 2, tags: { tone: plain } }
    - { text: Dans les cendres d'un poêle éteint, weight: 2, tags: { tone: plain } }
    - { text: Dans une armoire forte restée entrouverte, weight: 2, tags: { tone: plain } }
    - { text: Sous une pile de peaux, weight: 2, tags: { tone: plain } }
    - { text: Dans une balle de colporteur, weight: 2, tags: { tone: plain } }
    - { text: Sous un tas d'os rongés, tags: { tone: grim } }
    - { text: Dans un cadavre recousu, tags: { tone: grim } }
    - { text: "Dans une cage de gibet, sous son occupant", tags: { tone: grim } }
    - { text: Dans un sac raide de sang, tags: { tone: grim } }
    - { text: Au fond d'une fosse de pestiférés, tags: { tone: grim } }
    - { text: Parmi les souliers de nombreuses victimes, tags: { tone: grim } }
    - { text: Dans le coffre à outils d'un tortionnaire, tags: { tone: grim } }
    - { text: Près d'un homme mort de faim à monter la garde, tags: { tone: grim } }
    - { text: Dans un sac en peau humaine, tags: { tone: grim } }
    - { text: Entre deux voleurs qui se sont entretués, tags: { tone: grim } }
    - { text: Sous une pierre de sacrifice, tags: { tone: grim } }
    - { text: Dans les cendres d'un bûcher, tags: { tone: grim } }
    - { text: "Derrière un mur, avec le maçon qui l'a bâti", tags: { tone: grim } }
    - { text: Dans un cercueil griffé de l'intérieur, tags: { tone: grim } }
    - { text: Dans un coffre dont la serrure retient encore une main, tags: { tone: grim } }
    - { text: Dans la paille d'un enclos à esclaves, tags: { tone: grim } }
    - { text: Dans le sac d'une rançon arrivée trop tard, tags: { tone: grim } }
    - { text: Sous le plancher d'une chambre d'enfant incendiée, tags: { tone: grim } }
    - { text: Dans le ventre d'un cheval mort, tags: { tone: grim } }
    - { text: Parmi les offrandes d'un charnier, tags: { tone: grim } }

  # `dice` donne le nombre de pièces.
  table.loot.coin:
    - { text: sous de cuivre verdis, dice: 4d10*10, tags: { tone: plain } }
    - { text: sous percés enfilés sur une corde, dice: 6d10*10, tags: { tone: plain } }
    - { text: sous de cuivre poissés de miel, dice: 5d10*10, tags: { tone: wry } }
    - { text: pièces de bronze carrées venues d'outre-mer, dice: 3d10*10, tags: { tone: plain } }
    - { text: pièces d'argent polies par l'usure, dice: 6d20, tags: { tone: plain } }
    - { text: pièces d'argent destinées à la solde d'un régiment, dice: 8d20, tags: { tone: plain } }
    - { text: pièces d'argent noircies par le feu, dice: 5d20, tags: { tone: grim } }
    - { text: pièces d'argent où l'on a limé le nez du roi, dice: 6d12, tags: { tone: wry } }
    - { text: pièces d'argent au millésime de l'an prochain, dice: 4d20, tags: { tone: wry } }
    - { text: pièces d'argent toutes dépareillées, dice: 10d20, tags: { tone: plain } }
    - { text: pièces d'argent en forme de poisson, dice: 4d12, tags: { tone: wry } }
    - { text: pièces d'argent taillées dans de la vaisselle pendant un siège, dice: 6d10, tags: { tone: grim } }
    - { text: pièces d'argent frappées par un usurpateur, dice: 5d12, tags: { tone: plain } }
    - { text: "écus d'or, tous marqués d'un coup de dent", dice: 3d6, tags: { tone: plain } }
    - { text: écus d'or d'une reine qui régna neuf jours, dice: 4d6, tags: { tone: plain } }
    - { text: pièces d'or minces comme des feuilles, dice: 2d10, tags: { tone: plain } }
    - { text: pièces d'or à six pans frappées par les nains, dice: 2d6, tags: { tone: plain } }
    - { text: pièces d'or incrustées de corail, dice: 3d10, tags: { tone: plain } }
    - { text: pièces d'or qui ont deux faces et pas de pile, dice: 3d8, tags: { tone: wry } }
    - { text: pièces d'or qui sentent le caveau, dice: 5d6, tags: { tone: grim } }

  # Des objets ordinaires, qui tiennent dans une poche.
  table.loot.thing:
    - { text: un briquet, tags: { tone: plain } }
    - { text: un couteau pliant, tags: { tone: plain } }
    - { text: un bout de chandelle, tags: { tone: plain } }
    - { text: une paire de dés, tags: { tone: plain } }
    - { text: une pierre à aiguiser, tags: { tone: plain } }
    - { text: une clé de fer, tags: { tone: plain } }
    - { text: un morceau de craie, tags: { tone: plain } }
    - { text: une pelote de ficelle, tags: { tone: plain } }
    - { text: une aiguille enfilée, tags: { tone: plain } }
    - { text: un quignon de pain, tags: { tone: plain } }
    - { text: une flasque d'eau-de-vie, tags: { tone: plain } }
    - { text: une pipe en terre, tags: { tone: plain } }
    - { text: un peigne en os, tags: { tone: plain } }
    - { text: un sifflet de fer-blanc, tags: { tone: plain } }
    - { text: une enseigne de pèlerin, tags: { tone: plain } }
    - { text: une reconnaissance de gage, tags: { tone: plain } }
    - { text: une lettre du pays, tags: { tone: plain } }
    - { text: un croquis d'une route voisine, tags: { tone: plain } }
    - { text: un jeu de cartes, tags: { tone: plain } }
    - { text: une corde d'arc de rechange, tags: { tone: plain } }
    - { text: trois hameçons, tags: { tone: plain } }
    - { text: un cornet de sel, tags: { tone: plain } }
    - { text: une bande de toile, tags: { tone: plain } }
    - { text: un petit miroir d'acier, tags: { tone: plain } }
    - { text: une cuillère de corne, tags: { tone: plain } }
    - { text: un chapelet, tags: { tone: plain } }
    - { text: une mèche de cheveux nouée d'un ruban, tags: { tone: plain } }
    - { text: un reçu de péage, tags: { tone: plain } }
    - { text: un bâton de cire à cacheter, tags: { tone: plain } }
    - { text: un crochet de serrurier tordu, tags: { tone: plain } }
    - { text: un morceau de fromage, tags: { tone: plain } }
    - { text: une poignée de clous, tags: { tone: plain } }
    - { text: une bague de cuivre, tags: { tone: plain } }
    - { text: une liste de dettes, tags: { tone: plain } }
    - { text: un pot d'onguent, tags: { tone: plain } }
    - { text: une fronde et cinq pierres, tags: { tone: plain } }
    - { text: une paire de gants, tags: { tone: plain } }
    - { text: un sauf-conduit périmé, tags: { tone: plain } }
    - { text: un petit cheval de bois, tags: { tone: plain } }
    - { text: un sachet de noisettes, tags: { tone: plain } }
    - { text: un rasoir, tags: { tone: plain } }
    - { text: une fiole d'huile de lampe, tags: { tone: plain } }
    - { text: un jeton de guilde, tags: { tone: plain } }
    - { text: une taille de boulanger, tags: { tone: plain } }
    - { text: un pain de savon, tags: { tone: plain } }
    - { text: une patte de lièvre, tags: { tone: plain } }
    - { text: un mouchoir brodé, tags: { tone: plain } }
    - { text: un trébuchet de changeur, tags: { tone: plain } }
    - { text: un billet qui donne une heure et un lieu, tags: { tone: plain } }
    - { text: une lanière de viande séchée, tags: { tone: plain } }
    - { text: un dé à coudre en laiton, tags: { tone: plain } }
    - { text: un cadran solaire de poche, tags: { tone: plain } }
    - { text: un bouquet d'herbes sèches, tags: { tone: plain } }
    - { text: un bouton d'argent, tags: { tone: plain } }
    - { text: une petite lime, tags: { tone: plain } }
    - { text: un chapelet d'oreilles, tags: { tone: grim } }
    - { text: quatre dents en or, tags: { tone: grim } }
    - { text: un lacet d'étrangleur, tags: { tone: grim } }
    - { text: une dent de lait dans un chiffon, tags: { tone: grim } }
    - { text: une demande de rançon prête à partir, tags: { tone: grim } }
    - { text: une alliance encore à son doigt, tags: { tone: grim } }
    - { text: une liste de noms presque tous rayés, tags: { tone: grim } }
    - { text: des poucettes, tags: { tone: grim } }
    - { text: une lettre d'adieu, tags: { tone: grim } }
    - { text: un cornet de mort-aux-rats, tags: { tone: grim } }
    - { text: l'acte de vente d'une fille de dix ans, tags: { tone: grim } }
    - { text: un bâillon taché de sang, tags: { tone: grim } }
    - { text: une amulette qui n'a pas arrêté la peste, tags: { tone: grim } }
    - { text: un bout de corde de pendu, tags: { tone: grim } }
    - { text: une cliquette de lépreux, tags: { tone: grim } }
    - { text: des aveux signés d'un pouce, tags: { tone: grim } }
    - { text: une chandelle à moitié mangée, tags: { tone: grim } }
    - { text: une poupée percée d'épingles, tags: { tone: grim } }
    - { text: la clé d'un collier d'esclave, tags: { tone: grim } }
    - { text: un dessin d'enfant cent fois replié, tags: { tone: grim } }
    - { text: une fiole de pavot presque vide, tags: { tone: grim } }
    - { text: une lettre de grâce jamais remise, tags: { tone: grim } }
    - { text: une liste qui commence par « Devenir riche », tags: { tone: wry } }
    - { text: un faux nez, tags: { tone: wry } }
    - { text: un recueil d'excuses tout écorné, tags: { tone: wry } }
    - { text: une grenouille vivante, tags: { tone: wry } }
    - { text: un porte-bonheur roulé dans une lettre de réclamation, tags: { tone: wry } }
    - { text: trois lettres d'amour identiques, tags: { tone: wry } }
    - { text: une médaille de ponctualité, tags: { tone: wry } }
    - { text: une tartine d'un grand âge, tags: { tone: wry } }
    - { text: un plan pour rentrer chez soi, tags: { tone: wry } }
    - { text: un brouillon de dernières paroles, tags: { tone: wry } }
    - { text: la chaussette gauche de quelqu'un d'autre, tags: { tone: wry } }
    - { text: un dé auquel il manque l'as, tags: { tone: wry } }
    - { text: un billet qui dit « Ne pas oublier », tags: { tone: wry } }
    - { text: un avis de recherche dédicacé, tags: { tone: wry } }
    - { text: une moustache de rechange, tags: { tone: wry } }
    - { text: une lettre de maman au sujet des gilets de laine, tags: { tone: wry } }
    - { text: un mouchoir dont le second nœud doit rappeler le premier, tags: { tone: wry } }
    - { text: une note de taverne de deux pages, tags: { tone: wry } }
    - { text: un gland étiqueté « Retraite », tags: { tone: wry } }
    - { text: un petit traité sur l'art de gagner ses combats, tags: { tone: wry } }
    - { text: un bouchon gardé pour raisons sentimentales, tags: { tone: wry } }
    - { text: la facture de cette bourse, tags: { tone: wry } }
    - { text: un billet de la loterie de l'an dernier, tags: { tone: wry } }

  # Des marchandises ordinaires, mais encombrantes. `value` est la valeur du lot.
  table.loot.goods:
    - { text: une pièce de drap fin, value: 2d6*5 }
    - { text: un ballot de fourrures, value: 3d6*5 }
    - { text: un fût de vin vieux, value: 2d6*5 }
    - { text: un sac de poivre, value: 4d6*5 }
    - { text: un outillage de forgeron, value: 2d4*5 }
    - { text: une cotte de mailles, value: 4d6*10 }
    - { text: une bonne selle, value: 2d4*5 }
    - { text: une douzaine de cierges, value: 2d4 }
    - { text: une pile de lingots de cuivre, value: 2d6*5 }
    - { text: un service d'étain, value: 2d4*5 }
    - { text: un rouleau de soie, value: 4d6*10 }
    - { text: une arbalète, value: 2d6*5 }
    - { text: un baril de sel, value: 2d6 }
    - { text: un rouleau de bonne corde, value: 1d4 }
    - { text: une trousse de chirurgien, value: 3d6*5 }
    - { text: un faisceau de lances, value: 2d6*5 }
    - { text: une jarre de teinture bleue, value: 3d6*5 }
    - { text: une pile de livres, value: 4d6*10 }
    - { text: un manteau doublé de fourrure, value: 2d6*5 }
    - { text: un luth, value: 2d6*5 }
    - { text: une défense d'ivoire, value: 3d6*10 }
    - { text: un tonnelet d'huile de lampe, value: 2d6 }
    - { text: une caisse de verrerie, value: 3d6*5 }
    - { text: une liasse de parchemin vierge, value: 2d6*5 }
    - { text: une tente, value: 2d6 }
    - { text: une boîte d'encens, value: 3d6*5 }
    - { text: une épée de bonne facture, value: 3d6*5 }
    - { text: une paire de bottes de cheval, value: 2d6 }
    - { text: un pain de sucre, value: 2d4*5 }
    - { text: un tapis noué, value: 3d6*10 }

  # `value` est la valeur d'une seule pierre.
  table.loot.gem:
    - { text: agate rubanée, plural: agates rubanées, gender: f, value: 2d4 }
    - { text: hématite polie, plural: hématites polies, gender: f, value: 2d4 }
    - { text: quartz fumé, plural: quartz fumés, value: 2d4 }
    - { text: œil-de-tigre, plural: œils-de-tigre, value: 2d6 }
    - { text: œuf de malachite, plural: œufs de malachite, value: 2d6 }
    - { text: larme d'obsidienne, plural: larmes d'obsidienne, gender: f, value: 2d6 }
    - { text: perle de jais, plural: perles de jais, gender: f, value: 2d6 }
    - { text: turquoise veinée, plural: turquoises veinées, gender: f, value: 2d6 }
    - { text: prisme de cristal de roche, plural: prismes de cristal de roche, value: 2d6 }
    - { text: sceau de cornaline, plural: sceaux de cornaline, value: 1d4*5 }
    - { text: jaspe sanguin, plural: jaspes sanguins, value: 1d4*5 }
    - { text: perle de rivière, plural: perles de rivière, gender: f, value: 1d4*5 }
    - { text: branche de corail rouge, plural: branches de corail rouge, gender: f, value: 1d4*5 }
    - { text: pierre de lune, plural: pierres de lune, gender: f, value: 1d6*5 }
    - { text: camée d'onyx, plural: camées d'onyx, value: 1d6*5 }
    - { text: citrine couleur de miel, plural: citrines couleur de miel, gender: f, value: 1d6*5 }
    - { text: scarabée de lapis-lazuli, plural: scarabées de lapis-lazuli, value: 1d6*5 }
    - { text: pierre de crapaud, plural: pierres de crapaud, gender: f, value: 1d6*5 }
    - { text: guêpe prise dans l'ambre, plural: guêpes prises dans l'ambre, gender: f, value: 2d4*5 }
    - { text: améthyste pâle, plural: améthystes pâles, gender: f, value: 2d4*5 }
    - { text: grenat lie-de-vin, plural: grenats lie-de-vin, value: 2d4*5 }
    - { text: disque de jade blanc, plural: disques de jade blanc, value: 2d4*5 }
    - { text: péridot vert olive, plural: péridots vert olive, value: 2d4*5 }
    - { text: tourmaline bicolore, plural: tourmalines bicolores, gender: f, value: 2d6*5 }
    - { text: aigue-marine limpide, plural: aigues-marines limpides, gender: f, value: 2d6*5 }
    - { text: spinelle aux faux airs de rubis, plural: spinelles aux faux airs de rubis, value: 2d6*5 }
    - { text: pierre de soleil, plural: pierres de soleil, gender: f, value: 2d6*5 }
    - { text: topaze taillée en rose, plural: topazes taillées en rose, gender: f, value: 2d6*5 }
    - { text: perle en poire, plural: perles en poire, gender: f, value: 2d6*5 }
    - { text: opale de feu, plural: opales de feu, gender: f, value: 2d6*10 }
    - { text: perle noire, plural: perles noires, gender: f, value: 2d6*10 }
    - { text: émeraude fêlée, plural: émeraudes fêlées, gender: f, value: 2d6*10 }
    - { text: rubis brut, plural: rubis bruts, value: 2d6*10 }
    - { text: saphir jaune, plural: saphirs jaunes, value: 2d6*10 }
    - { text: diamant dans sa gangue, plural: diamants dans leur gangue, value: 3d6*10 }
    - { text: opale noire, plural: opales noires, gender: f, value: 3d6*10 }
    - { text: escarboucle encore tiède, plural: escarboucles encore tièdes, gender: f, value: 3d6*10 }
    - { text: saphir étoilé, plural: saphirs étoilés, value: 4d6*10 }
    - { text: émeraude arrachée à une couronne, plural: émeraudes arrachées à une couronne, gender: f, value: 4d6*10 }
    - { text: diamant bleu, plural: diamants bleus, value: 6d6*10 }

  # Tout ce qui peut porter une image.
  table.loot.art:
    - { text: un peigne d'ivoire, value: 2d6*10 }
    - { text: une petite tapisserie, value: 3d6*10 }
    - { text: une tabatière émaillée, value: 2d6*10 }
    - { text: une salière d'argent, value: 3d6*10 }
    - { text: un éventail de soie peinte, value: 1d6*10 }
    - { text: une plaque de bronze, value: 2d6*10 }
    - { text: un triptyque doré, value: 4d6*10 }
    - { text: une corne à boire gravée, value: 2d6*10 }
    - { text: une miniature sur vélin, value: 3d6*10 }
    - { text: une défense de morse sculptée, value: 2d6*10 }
    - { text: un médaillon de vitrail, value: 3d6*10 }
    - { text: un pendentif en or, value: 5d6*10 }
    - { text: un coffret laqué, value: 2d6*10 }
    - { text: un vase de porcelaine, value: 3d6*10 }
    - { text: une chope d'étain, value: 1d6*10 }
    - { text: une tablette de jade, value: 4d6*10 }
    - { text: une nappe d'autel brodée, value: 2d6*10 }
    - { text: un bas-relief d'albâtre, value: 3d6*10 }
    - { text: un œuf d'autruche peint, value: 2d6*10 }
    - { text: une boîte à musique à automates, value: 4d6*10 }
    - { text: un plateau de jeu en marqueterie, value: 2d6*10 }
    - { text: une rondache de parade, value: 3d6*10 }
    - { text: une gravure dans un cadre doré, value: 1d6*10 }
    - { text: une aiguière de vermeil, value: 3d6*10 }
    - { text: un étui à miroir en nacre, value: 2d6*10 }
    - { text: une page enluminée, value: 4d6*10 }
    - { text: un noyau de cerise sculpté à la loupe, value: 1d6*10 }
    - { text: une coupe de cristal gravé, value: 3d6*10 }
    - { text: un carquois de cuir repoussé, value: 2d6*10 }
    - { text: un plat de reliure orné de pierreries, value: 5d6*10 }
    - { text: un pot de chambre en faïence, value: 1d6*10 }
    - { text: une mosaïque d'ailes de scarabée, value: 3d6*10 }
    - { text: un tambourin peint, value: 2d6*10 }
    - { text: un tableau inachevé, value: 4d6*10 }
    - { text: une boucle de ceinture ciselée, value: 2d6*10 }
    - { text: une écaille de dragon gravée, value: 3d6*10 }
    - { text: un cadran solaire en laiton, value: 2d6*10 }
    - { text: un reliquaire vide, value: 3d6*10 }
    - { text: un arçon de selle incrusté d'os, value: 2d6*10 }
    - { text: un tapis de prière en soie, value: 4d6*10 }

  # Ce que l'œuvre représente.
  table.loot.scene:
    - { text: un renard prêchant à des oies, tags: { tone: wry } }
    - { text: un roi que la Mort est en train de raser, tags: { tone: grim } }
    - { text: une ville portée par un crabe, tags: { tone: wry } }
    - { text: un chevalier en fuite devant un escargot, tags: { tone: wry } }
    - { text: une noce où personne ne sourit, tags: { tone: grim } }
    - { text: la lune qu'on descend dans un puits, tags: { tone: wry } }
    - { text: "une bataille célèbre, gagnée par le mauvais camp", tags: { tone: wry } }
    - { text: "neuf sœurs, dont une au visage effacé", tags: { tone: grim } }
    - { text: un navire voguant sur un champ de blé, tags: { tone: plain } }
    - { text: un dragon qui apprend à lire à un enfant, tags: { tone: wry } }
    - { text: "les quatre saisons, plus une cinquième", tags: { tone: plain } }
    - { text: une duchesse et son cochon favori, tags: { tone: wry } }
    - { text: un labyrinthe sans centre, tags: { tone: plain } }
    - { text: quelqu'un qui ressemble fort à l'un de vous, tags: { tone: wry } }
    - { text: un banquet au fond d'un lac, tags: { tone: wry } }
    - { text: des géants qui plantent des montagnes, tags: { tone: plain } }
    - { text: une sainte qui se dispute avec une abeille, tags: { tone: wry } }
    - { text: ces lieux mêmes au temps de leur splendeur, tags: { tone: plain } }
    - { text: un cerf aux bois garnis de chandelles, tags: { tone: plain } }
    - { text: le procès d'un loup par des moutons, tags: { tone: wry } }
    - { text: deux amants de familles toujours en guerre, tags: { tone: plain } }
    - { text: une comète au-dessus d'une bibliothèque en flammes, tags: { tone: grim } }
    - { text: une sirène qui essaie des souliers, tags: { tone: wry } }
    - { text: le sacre d'un chat, tags: { tone: wry } }
    - { text: des lièvres faisant rôtir un chasseur, tags: { tone: wry } }
    - { text: une reine jouant aux échecs contre son ombre, tags: { tone: wry } }
    - { text: une moisson d'épées, tags: { tone: grim } }
    - { text: une baleine qui abrite un village dans sa gueule, tags: { tone: wry } }
    - { text: une vieille qui raccommode le ciel, tags: { tone: wry } }
    - { text: une procession de pèlerins à tête d'oiseau, tags: { tone: wry } }
    - { text: une tour que l'on bâtit en commençant par le haut, tags: { tone: wry } }
    - { text: le vent du nord chez le barbier, tags: { tone: wry } }
    - { text: un enfant menant un ours sur la mer gelée, tags: { tone: plain } }
    - { text: douze juges endormis et un seul éveillé, tags: { tone: wry } }
    - { text: une porte entrouverte au flanc d'une colline, tags: { tone: plain } }
    - { text: un duel à la louche, tags: { tone: wry } }
    - { text: le soleil et la lune se partageant un héritage, tags: { tone: wry } }
    - { text: une licorne attelée à une charrue, tags: { tone: wry } }
    - { text: un voleur qui remet quelque chose en place, tags: { tone: wry } }
    - { text: "les funérailles d'un géant, avec cent porteurs", tags: { tone: plain } }
    - { text: une chasse au sanglier, weight: 2, tags: { tone: plain } }
    - { text: un navire toutes voiles dehors, weight: 2, tags: { tone: plain } }
    - { text: un couronnement, weight: 2, tags: { tone: plain } }
    - { text: "une ville fortifiée, vue des collines", weight: 2, tags: { tone: plain } }
    - { text: deux chevaliers qui joutent, weight: 2, tags: { tone: plain } }
    - { text: des vendanges, weight: 2, tags: { tone: plain } }
    - { text: une mère et son enfant, weight: 2, tags: { tone: plain } }
    - { text: un dragon enroulé autour d'une tour, weight: 2, tags: { tone: plain } }
    - { text: les armes d'une famille éteinte, weight: 2, tags: { tone: plain } }
    - { text: un saint qui guérit des malades, weight: 2, tags: { tone: plain } }
    - { text: un faucon sur un poing ganté, weight: 2, tags: { tone: plain } }
    - { text: un cortège de noces, weight: 2, tags: { tone: plain } }
    - { text: les signes du zodiaque, weight: 2, tags: { tone: plain } }
    - { text: un dieu fleuve, weight: 2, tags: { tone: plain } }
    - { text: une reine de profil, weight: 2, tags: { tone: plain } }
    - { text: un jardin et sa fontaine, weight: 2, tags: { tone: plain } }
    - { text: une caravane dans les dunes, weight: 2, tags: { tone: plain } }
    - { text: un forgeron à l'enclume, weight: 2, tags: { tone: plain } }
    - { text: un combat naval, weight: 2, tags: { tone: plain } }
    - { text: une ronde de danseurs, weight: 2, tags: { tone: plain } }
    - { text: un arbre qui porte un nom sur chaque feuille, weight: 2, tags: { tone: plain } }
    - { text: un lion et un griffon affrontés, weight: 2, tags: { tone: plain } }
    - { text: la fondation d'un temple, weight: 2, tags: { tone: plain } }
    - { text: la carte d'une côte, weight: 2, tags: { tone: plain } }
    - { text: un berger qui joue du pipeau, weight: 2, tags: { tone: plain } }
    - { text: un héros qui lutte contre un géant, weight: 2, tags: { tone: plain } }
    - { text: un vol de grues, weight: 2, tags: { tone: plain } }
    - { text: un marché d'hiver, weight: 2, tags: { tone: plain } }
    - { text: un serment prêté sur une épée, weight: 2, tags: { tone: plain } }
    - { text: des chevaux sauvages, weight: 2, tags: { tone: plain } }
    - { text: une savante à son pupitre, weight: 2, tags: { tone: plain } }
    - { text: une montagne percée d'une porte, weight: 2, tags: { tone: plain } }
    - { text: le soleil sur son char, weight: 2, tags: { tone: plain } }
    - { text: un festin dans une grande salle, weight: 2, tags: { tone: plain } }
    - { text: des nains et des elfes qui échangent des présents, weight: 2, tags: { tone: plain } }
    - { text: une dame et son lévrier, weight: 2, tags: { tone: plain } }
    - { text: des pêcheurs qui tirent un filet, weight: 2, tags: { tone: plain } }
    - { text: un phénix, weight: 2, tags: { tone: plain } }
    - { text: une armée qui passe un pont, weight: 2, tags: { tone: plain } }
    - { text: des entrelacs de pampres et d'oiseaux, weight: 2, tags: { tone: plain } }
    - { text: une ville passée au fil de l'épée, tags: { tone: grim } }
    - { text: un martyr qu'on écorche, tags: { tone: grim } }
    - { text: une danse macabre, tags: { tone: grim } }
    - { text: un roi qui dévore ses fils, tags: { tone: grim } }
    - { text: "une rangée de gibets, avec des noms", tags: { tone: grim } }
    - { text: une charrette de pestiférés, tags: { tone: grim } }
    - { text: "un enfant mort, vêtu comme s'il vivait", tags: { tone: grim } }
    - { text: des captifs attelés à une charrue, tags: { tone: grim } }
    - { text: une chasse dont le gibier est un homme, tags: { tone: grim } }
    - { text: une mariée qu'on emmure, tags: { tone: grim } }
    - { text: les tourments des damnés, tags: { tone: grim } }
    - { text: des corbeaux sur un champ de bataille, tags: { tone: grim } }
    - { text: "un naufrage, qu'on regarde depuis la côte", tags: { tone: grim } }
    - { text: une famille aux yeux grattés, tags: { tone: grim } }
    - { text: un sacrifice au bord d'un puits, tags: { tone: grim } }
    - { text: "la Famine, sous les traits d'une femme aux écuelles vides", tags: { tone: grim } }
    - { text: un seigneur à qui l'on présente un panier de mains, tags: { tone: grim } }
    - { text: une sorcière qui rit sur le bûcher, tags: { tone: grim } }
    - { text: des loups à la porte d'une chaumière, tags: { tone: grim } }
    - { text: "un même visage, jeune, puis décomposé", tags: { tone: grim } }

  table.loot.look:
    - { text: une fiole de liquide bleu et trouble, tags: { form: potion } }
    - { text: un cruchon de grès bouché d'un osselet, tags: { form: potion } }
    - { text: un flacon de sirop à trois couches, tags: { form: potion } }
    - { text: un flacon à parfum dont l'étiquette a disparu, tags: { form: potion } }
    - { text: une ampoule scellée pleine d'une huile noire, tags: { form: potion } }
    - { text: une petite calebasse marquée d'une croix, tags: { form: potion } }
    - { text: un simple anneau de fer, tags: { form: ring } }
    - { text: une bague de cheveux gris tressés, tags: { form: ring } }
    - { text: une chevalière au chaton vierge, tags: { form: ring } }
    - { text: un anneau de verre vert, tags: { form: ring } }
    - { text: une bague en forme de furet endormi, tags: { form: ring } }
    - { text: une bague faite d'un clou recourbé, tags: { form: ring } }
    - { text: un rouleau noué d'une corde d'arc, tags: { form: paper } }
    - { text: une page de musique sans clé, tags: { form: paper } }
    - { text: une lettre pliée en forme d'oiseau, tags: { form: paper } }
    - { text: une écorce de bouleau couverte de signes, tags: { form: paper } }
    - { text: une recette dans un alphabet inconnu, tags: { form: paper } }
    - { text: une carte à jouer qui n'appartient à aucun jeu, tags: { form: paper } }
    - { text: une clé longue comme l'avant-bras, tags: { form: key } }
    - { text: une clé taillée dans un os, tags: { form: key } }
    - { text: une clé sans dents, tags: { form: key } }
    - { text: une petite clé dorée à ruban noir, tags: { form: key } }
    - { text: une clé dentée aux deux bouts, tags: { form: key } }
    - { text: "une clé rouillée, étiquetée « Plus jamais »", tags: { form: key } }
    - { text: un caillou blanc en forme d'oreille, tags: { form: stone } }
    - { text: un galet gris dans un écrin de velours, tags: { form: stone } }
    - { text: une bille de verre au cœur tourbillonnant, tags: { form: stone } }
    - { text: un œuf de pierre moucheté, tags: { form: stone } }
    - { text: un bout de mâchefer ligoté de fil de cuivre, tags: { form: stone } }
    - { text: un cube noir parfaitement lisse, tags: { form: stone } }
    - { text: un soldat de plomb sans visage, tags: { form: figurine } }
    - { text: un gros crapaud d'argile, tags: { form: figurine } }
    - { text: un cheval de bois à trois pattes, tags: { form: figurine } }
    - { text: une bergère de porcelaine, tags: { form: figurine } }
    - { text: une reine d'échecs en ivoire jauni, tags: { form: figurine } }
    - { text: une chouette en stéatite, tags: { form: figurine } }
    - { text: un tuyau de plume empli de poudre bleue, tags: { form: powder } }
    - { text: un cornet de poudre grise, tags: { form: powder } }
    - { text: une tabatière pleine de poussière scintillante, tags: { form: powder } }
    - { text: une corne remplie de sable rouge, tags: { form: powder } }
    - { text: une poivrière aux trous bouchés de cire, tags: { form: powder } }
    - { text: un minuscule pot de cendre blanche, tags: { form: powder } }

  table.loot.truth:
    - { text: un breuvage qui permet de cracher le feu trois fois, tags: { form: potion, nature: fire, tone: plain } }
    - { text: un anneau qui permet de manier braises et métal fondu, tags: { form: ring, nature: fire, tone: plain } }
    - { text: un sort qui embrase tous les autres écrits de la pièce, tags: { form: paper, nature: fire, tone: wry } }
    - { text: "un œuf de salamandre, qui éclora dans neuf jours", tags: { form: stone, nature: fire, tone: plain } }
    - { text: une poudre explosive capable d'abattre un portail, tags: { form: powder, nature: fire, tone: plain } }
    - { text: "un breuvage qui change le buveur en glace pour une semaine, sans dommage", tags: { form: potion, nature: cold, tone: plain } }
    - { text: une clé qui scelle n'importe quelle porte sous un pied de glace, tags: { form: key, nature: cold, tone: plain } }
    - { text: "un hiver entier, enfermé là jusqu'à ce qu'on brise la pierre", tags: { form: stone, nature: cold, tone: plain } }
    - { text: "une poudre qui gèle une rivière, le temps de la traverser", tags: { form: powder, nature: cold, tone: plain } }
    - { text: "un esprit du gel, qui rendra un service si on le ramène dans le Nord", tags: { form: figurine, nature: cold, tone: plain } }
    - { text: un breuvage qui donne des branchies pour un jour, tags: { form: potion, nature: water, tone: plain } }
    - { text: "la bague de fiançailles d'un fleuve, qui ne noiera jamais son porteur", tags: { form: ring, nature: water, tone: wry } }
    - { text: un sauf-conduit reconnu par tout ce qui vit dans la mer, tags: { form: paper, nature: water, tone: plain } }
    - { text: la clé des écluses d'une cité engloutie, tags: { form: key, nature: water, tone: plain } }
    - { text: "une source, qui jaillira pour toujours là où on l'enterrera", tags: { form: stone, nature: water, tone: plain } }
    - { text: un breuvage qui rend plus léger que la fumée pendant une heure, tags: { form: potion, nature: air, tone: plain } }
    - { text: un anneau qui arrête toute chute à un pouce du sol, tags: { form: ring, nature: air, tone: plain } }
    - { text: un message qui vole jusqu'à celui dont on y écrit le nom, tags: { form: paper, nature: air, tone: plain } }
    - { text: "la prison d'une bourrasque, qui gonfle une voile sur commande", tags: { form: figurine, nature: air, tone: plain } }
    - { text: une poudre qui fait flotter jusqu'au soir ce qu'elle recouvre, tags: { form: powder, nature: air, tone: plain } }
    - { text: "un anneau qui permet d'entendre les morts, qui dès lors ne se taisent plus", tags: { form: ring, nature: death, tone: grim } }
    - { text: une clé qui ouvre tous les tombeaux et en réveille l'occupant, tags: { form: key, nature: death, tone: grim } }
    - { text: la cachette de l'âme d'un nécromant, tags: { form: figurine, nature: death, tone: grim } }
    - { text: "les restes d'un vampire, qu'une goutte de sang ferait revenir", tags: { form: powder, nature: death, tone: grim } }
    - { text: une convocation à laquelle tout fantôme doit se rendre, tags: { form: paper, nature: death, tone: plain } }
    - { text: un cordial qui ferme toute plaie en laissant une cicatrice verte, tags: { form: potion, nature: life, tone: plain } }
    - { text: un anneau qui fait repousser un membre en un mois, tags: { form: ring, nature: life, tone: plain } }
    - { text: la graine d'un arbre qui pousse de cent pieds en une nuit, tags: { form: stone, nature: life, tone: plain } }
    - { text: une poudre qui fait mûrir un champ en une heure, tags: { form: powder, nature: life, tone: plain } }
    - { text: un fétiche qui tombe malade à la place de son propriétaire, tags: { form: figurine, nature: life, tone: plain } }
    - { text: un philtre qui efface le souvenir de la veille, tags: { form: potion, nature: mind, tone: plain } }
    - { text: un sort qui fait croire à son lecteur la première chose qu'on lui dira, tags: { form: paper, nature: mind, tone: plain } }
    - { text: une clé qui ouvre les rêves de quiconque dort dessus, tags: { form: key, nature: mind, tone: plain } }
    - { text: "la mémoire d'un espion du roi, volée puis pétrifiée", tags: { form: stone, nature: mind, tone: plain } }
    - { text: une poudre qui endort toute une salle, tags: { form: powder, nature: mind, tone: plain } }
    - { text: un anneau maudit qui fait perdre tous les paris, tags: { form: ring, nature: curse, tone: wry } }
    - { text: "une reconnaissance de dette envers un diable, qui engage le dernier à l'avoir touchée", tags: { form: paper, nature: curse, tone: grim } }
    - { text: "une clé maudite, qui verrouille les portes derrière son porteur", tags: { form: key, nature: curse, tone: wry } }
    - { text: "l'espion d'une sorcière, qui voit et entend pour elle", tags: { form: figurine, nature: curse, tone: grim } }
    - { text: une pierre maudite qui double de poids chaque semaine et revient toujours, tags: { form: stone, nature: curse, tone: wry } }
    - { text: "une tisane à l'huile de lampe, vendue comme élixir de jouvence", tags: { form: potion, nature: fake, tone: wry } }
    - { text: la copie sans valeur d'un célèbre anneau magique, tags: { form: ring, nature: fake, tone: plain } }
    - { text: "un lot de foire, maquillé en antiquité", tags: { form: figurine, nature: fake, tone: wry } }
    - { text: "le charabia d'un escroc, sans le moindre pouvoir", tags: { form: paper, nature: fake, tone: plain } }
    - { text: un accessoire de théâtre qui n'ouvre rien, tags: { form: key, nature: fake, tone: wry } }
    - { text: "une clé qui fait fondre n'importe quelle serrure, une seule fois", tags: { form: key, nature: fire, tone: plain } }
    - { text: "un esprit du foyer, qui chauffe un campement toute la nuit", tags: { form: figurine, nature: fire, tone: plain } }
    - { text: "une pierre qui brille comme une torche, sur commande", tags: { form: stone, nature: fire, tone: plain } }
    - { text: un breuvage qui protège des pires froids pendant un jour, tags: { form: potion, nature: fire, tone: plain } }
    - { text: un anneau dont le contact éteint tous les feux, tags: { form: ring, nature: cold, tone: plain } }
    - { text: un sort qui dresse un mur de glace, tags: { form: paper, nature: cold, tone: plain } }
    - { text: une pierre qui garde les vivres frais pendant un an, tags: { form: stone, nature: cold, tone: plain } }
    - { text: un talisman qui se change en barque une fois à l'eau, tags: { form: figurine, nature: water, tone: plain } }
    - { text: une poudre qui rend potable l'eau croupie, tags: { form: powder, nature: water, tone: plain } }
    - { text: un anneau qui permet de marcher sur l'eau, tags: { form: ring, nature: water, tone: plain } }
    - { text: un sort qui appelle la pluie, tags: { form: paper, nature: water, tone: plain } }
    - { text: une clé qui ouvre une serrure à trente pas, tags: { form: key, nature: air, tone: plain } }
    - { text: une pierre qui donne de l'air à qui la garde en bouche, tags: { form: stone, nature: air, tone: plain } }
    - { text: un breuvage qui change en brume pendant une minute, tags: { form: potion, nature: air, tone: plain } }
    - { text: un anneau qui détourne les flèches, tags: { form: ring, nature: air, tone: plain } }
    - { text: un breuvage qui simule la mort pendant un jour, tags: { form: potion, nature: death, tone: plain } }
    - { text: une poussière que les morts ne peuvent pas franchir, tags: { form: powder, nature: death, tone: plain } }
    - { text: une pierre qui refroidit à l'approche des morts, tags: { form: stone, nature: death, tone: plain } }
    - { text: un antidote à tous les poisons, tags: { form: potion, nature: life, tone: plain } }
    - { text: une prière qui guérit une maladie, tags: { form: paper, nature: life, tone: plain } }
    - { text: un talisman qui se change en cheval pour un jour, tags: { form: figurine, nature: life, tone: plain } }
    - { text: une clé qui ouvre tous les fers, tags: { form: key, nature: life, tone: plain } }
    - { text: une poudre qui arrête toutes les hémorragies, tags: { form: powder, nature: life, tone: plain } }
    - { text: un anneau qui se resserre quand son porteur entend un mensonge, tags: { form: ring, nature: mind, tone: plain } }
    - { text: un breuvage qui fait parler toutes les langues pendant une heure, tags: { form: potion, nature: mind, tone: plain } }
    - { text: "un guetteur, qui réveille son maître en cas de danger", tags: { form: figurine, nature: mind, tone: plain } }
    - { text: une carte qui mène à ce que son lecteur désire le plus, tags: { form: paper, nature: mind, tone: plain } }
    - { text: une poudre qui fait passer inaperçu, tags: { form: powder, nature: mind, tone: plain } }
    - { text: "un caillou ordinaire, teint pour tromper", tags: { form: stone, nature: fake, tone: plain } }
    - { text: "un mélange de craie et de sucre, vendu comme remède", tags: { form: powder, nature: fake, tone: plain } }
    - { text: un breuvage qui consume de l'intérieur, tags: { form: potion, nature: fire, tone: grim } }
    - { text: "un anneau qui ôte toute douleur, puis toute pitié", tags: { form: ring, nature: cold, tone: grim } }
    - { text: une pierre qui emplit d'eau les poumons d'un dormeur, tags: { form: stone, nature: water, tone: grim } }
    - { text: une poudre qui asphyxie toute une rue, tags: { form: powder, nature: air, tone: grim } }
    - { text: "un arrêt qui tue celui qu'on y nomme, et celui qui l'écrit", tags: { form: paper, nature: death, tone: grim } }
    - { text: "un breuvage qui ranime un mort pour une nuit, dans les souffrances", tags: { form: potion, nature: death, tone: grim } }
    - { text: la prison de l'âme d'un enfant assassiné, tags: { form: figurine, nature: death, tone: grim } }
    - { text: un anneau qui guérit son porteur en prenant des années à ses proches, tags: { form: ring, nature: life, tone: grim } }
    - { text: un œuf qui doit éclore dans la chair vive, tags: { form: stone, nature: life, tone: grim } }
    - { text: une clé qui rouvre le pire souvenir de quelqu'un, tags: { form: key, nature: mind, tone: grim } }
    - { text: un philtre qui ôte toute volonté, tags: { form: potion, nature: mind, tone: grim } }
    - { text: "la poussière d'une peste, encore active", tags: { form: powder, nature: curse, tone: grim } }
    - { text: "un anneau maudit, qui ne part qu'avec le doigt", tags: { form: ring, nature: curse, tone: grim } }
    - { text: "un faux remède, qui a déjà tué une douzaine de personnes", tags: { form: potion, nature: fake, tone: grim } }
    - { text: une clé qui ouvre tous les fours, tags: { form: key, nature: fire, tone: wry } }
    - { text: un anneau qui tient une boisson au frais, tags: { form: ring, nature: cold, tone: wry } }
    - { text: un sort qui fait bruiner sur une seule personne, tags: { form: paper, nature: water, tone: wry } }
    - { text: un fétiche qui se tourne vers la dispute la plus proche, tags: { form: figurine, nature: air, tone: wry } }
    - { text: le message d'un fantôme qui cherche un relecteur pour ses mémoires, tags: { form: paper, nature: death, tone: wry } }
    - { text: une lotion qui fait pousser des cheveux sur n'importe quoi, tags: { form: potion, nature: life, tone: wry } }
    - { text: "une pierre qui souffle la réplique parfaite, avec un jour de retard", tags: { form: stone, nature: mind, tone: wry } }
    - { text: un anneau qui donne l'air d'écouter, tags: { form: ring, nature: mind, tone: wry } }
    - { text: "un bibelot maudit, qu'on vous a offert et qu'il faut exposer", tags: { form: figurine, nature: curse, tone: wry } }
    - { text: "une poudre à paillettes maudite, qui ne part jamais", tags: { form: powder, nature: curse, tone: wry } }
    - { text: "un certificat d'authenticité, pour un autre objet", tags: { form: paper, nature: fake, tone: wry } }

  table.loot.clue:
    - { text: Une trace de roussi marque l'endroit où reposait l'objet., tags: { nature: fire } }
    - { text: La flamme des chandelles se penche dans sa direction., tags: { nature: fire } }
    - { text: "L'air tremble au-dessus, comme sur une route en été.", tags: { nature: fire } }
    - { text: Son contact laisse de la suie sur les doigts., tags: { nature: fire } }
    - { text: Le linge qui l'enveloppe a bruni et tombe en miettes., tags: { nature: fire } }
    - { text: Votre haleine fume quand vous vous penchez dessus., tags: { nature: cold } }
    - { text: Une fougère de givre marque l'endroit où reposait l'objet., tags: { nature: cold } }
    - { text: Son contact fait claquer des dents., tags: { nature: cold } }
    - { text: Un flocon venu de nulle part se pose dessus., tags: { nature: cold } }
    - { text: L'objet est glissé dans une moufle raide de gel., tags: { nature: cold } }
    - { text: "En y collant l'oreille, on entend couler de l'eau.", tags: { nature: water } }
    - { text: "On a beau l'essuyer, des gouttes y perlent aussitôt.", tags: { nature: water } }
    - { text: L'eau qu'on renverse rampe dans sa direction., tags: { nature: water } }
    - { text: Un brin d'algue fraîche y est resté collé., tags: { nature: water } }
    - { text: Son contact suffit à couper la soif., tags: { nature: water } }
    - { text: "Quand on lâche l'objet, il met un peu trop de temps à tomber.", tags: { nature: air } }
    - { text: "Quelqu'un avait posé une brique dessus, pour l'empêcher de s'envoler.", tags: { nature: air } }
    - { text: Une brise légère tourne sans fin tout autour., tags: { nature: air } }
    - { text: La poussière flotte au-dessus sans jamais se poser., tags: { nature: air } }
    - { text: Vos cheveux se soulèvent quand vous vous penchez dessus., tags: { nature: air } }
    - { text: Des mouches mortes forment un cercle parfait tout autour., tags: { nature: death } }
    - { text: Qui tient l'objet ne trouve plus son pouls., tags: { nature: death } }
    - { text: Il s'en dégage une odeur de lis et de terre remuée., tags: { nature: death } }
    - { text: Les chiens hurlent à la mort dès qu'on sort l'objet., tags: { nature: death } }
    - { text: Les fleurs qu'on en approche se fanent., tags: { nature: death } }
    - { text: Une mousse toute fraîche a poussé autour., tags: { nature: life } }
    - { text: "À son contact, vos vieilles cicatrices se mettent à picoter.", tags: { nature: life } }
    - { text: La ficelle qui l'entoure a bourgeonné., tags: { nature: life } }
    - { text: Il s'en dégage une odeur de premier jour de printemps., tags: { nature: life } }
    - { text: Une souris éclatante de santé dort tout contre., tags: { nature: life } }
    - { text: Quiconque y touche oublie ce qu'il était en train de dire., tags: { nature: mind } }
    - { text: Chacun de vous jurerait en avoir déjà rêvé., tags: { nature: mind } }
    - { text: "À trop fixer l'objet, on a l'esprit qui flotte et les paupières lourdes.", tags: { nature: mind } }
    - { text: "Un billet répète cinq fois, de la même main : « Tu as déjà essayé. »", tags: { nature: mind } }
    - { text: "Sitôt le dos tourné, chacun de vous en fait une description différente.", tags: { nature: mind } }
    - { text: "Un billet l'accompagne, avec ces seuls mots : « Pardonnez-moi. »", tags: { nature: curse } }
    - { text: "Tout indique qu'on a tenté de s'en défaire par le feu, le marteau et la noyade.", tags: { nature: curse } }
    - { text: "L'un de vous tient déjà l'objet, sans se rappeler l'avoir ramassé.", tags: { nature: curse } }
    - { text: Quelqu'un a tracé un cercle de sel tout autour., tags: { nature: curse } }
    - { text: Même les araignées ont tissé leurs toiles à bonne distance., tags: { nature: curse } }
    - { text: "Un certificat l'accompagne, avec une faute à « authentique ».", tags: { nature: fake } }
    - { text: Sa patine vénérable s'en va sous le pouce., tags: { nature: fake } }
    - { text: "Une facture l'accompagne, pour deux douzaines.", tags: { nature: fake } }
    - { text: "On y lit, en tout petit, le mot « Souvenir ».", tags: { nature: fake } }
    - { text: "Il en émane une lueur surnaturelle, et une odeur de ver luisant écrasé.", tags: { nature: fake } }

generators:
  table.loot:
    title: Butin
    description: Le contenu d'une poche, d'une cachette ou d'un trésor, du plus ordinaire à l'objet non identifié.
    locale: fr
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
        {% set words = ['deux', 'trois', 'quatre', 'cinq', 'six'] %}
        {% if gem_count > 1 %}{{ gem_count > 6 ? gem_count : words[gem_count - 2] }} {{ gem|plural }},
        d'une valeur de {{ gem_value }} pièces d'argent {{ 'chacun'|agree(gem) }}{% else %}{{ gem|article('indefinite') }},
        d'une valeur de {{ gem_value }} pièces d'argent{% endif %}
    filters: [elide]
    templates: >-
      {% if state.size == 'pocket' %}
      Les poches contiennent {{ roll('2d6') }} sous{% if roll('1d2') == 1 %}{% set silver = roll('1d6') %}
      et {{ silver }} {{ 'pièce'|plural(silver) }} d'argent{% endif %}, {{ things|join(', ', ' et ') }}.
      {% else %}
      {% if is_hoard %}Le trésor compte{% else %}{{ cache }}, vous trouvez{% endif %} {{ coin_count }} {{ coin }}, ainsi que {{ gems }}.
      {% if is_hoard %}S'y entassent
      {% for one in goods %}{% set price = roll(one.value) %}{{ loop.last ? 'et ' }}{{ one }} ({{ price }} {{ 'pièce'|plural(price) }} d'argent){{ loop.last ? '.' : loop.first ? ',' }} {% endfor %}
      {% else %}S'y ajoutent {{ things[0] }} et {{ things[1] }}.{% endif %}
      Il y a aussi {{ art }}, dont on tirerait {{ is_hoard ? art_value * 3 : art_value }} pièces d'argent. On y voit {{ scene }}.
      Vient enfin {{ item.look }}. {{ item.clue }}
      {% secret %}(Pour le meneur de jeu : il s'agit en fait de {{ item.truth }}.){% endsecret %}
      {% endif %}

  table.loot.unidentified:
    title: Objet non identifié
    description: L'apparence d'un objet, sa vraie nature, et un indice qui la trahit.
    locale: fr
    vars:
      # Un champ verrouillé remplit aussi la variable de même nom, qui reste vide sinon.
      look: ""
      clue: ""
      # Tirer 999 entrées donne toute la liste, pour retrouver l'étiquette d'une apparence ou d'un indice verrouillé.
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
      Apparence   {{ look|upper_first }}.
      Indice      {{ clue }}
      {% secret %}En réalité  {{ truth|upper_first }}.{% endsecret %}
