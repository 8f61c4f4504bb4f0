# Boutiques. Chaque type de boutique vend les articles qui ont la même étiquette `shop` : un nouveau type en demande
# donc cinq au moins. Le `price` d'un article est son prix courant, en pièces d'argent ; chaque boutique en demande
# de 80 à 130 pour cent (`markup`).

lists:
  table.shop.kind:
    - { text: Forge, tags: { shop: smith } }
    - { text: Apothicairerie, tags: { shop: apothecary } }
    - { text: Comptoir du voyageur, tags: { shop: outfitter } }
    - { text: Épicerie, tags: { shop: grocer } }
    - { text: Atelier de couture, tags: { shop: tailor } }
    - { text: Librairie, tags: { shop: books } }
    - { text: Cabinet de curiosités, tags: { shop: curios } }
    - { text: Commerce d'animaux, tags: { shop: animals } }

  # Une enseigne se compose d'un emblème et d'une épithète, qui s'accorde avec lui.
  table.shop.emblem:
    - Sanglier
    - { text: Oie, gender: f }
    - Chat
    - { text: Licorne, gender: f }
    - Hibou
    - { text: Sirène, gender: f }
    - Ours
    - { text: Pie, gender: f }
    - Renard
    - { text: Chèvre, gender: f }
    - Dragon
    - { text: Anguille, gender: f }
    - Blaireau
    - { text: Tortue, gender: f }
    - Âne
    - { text: Abeille, gender: f }
    - Coq
    - { text: Salamandre, gender: f }
    - Singe
    - { text: Carpe, gender: f }
    - Escargot
    - { text: Belette, gender: f }
    - Griffon
    - { text: Truie, gender: f }
    - Géant
    - { text: Grenouille, gender: f }
    - Corbeau
    - { text: Baleine, gender: f }
    - Écureuil
    - { text: Loutre, gender: f }
    - Lièvre
    - { text: Cigogne, gender: f }
    - Bélier
    - { text: Taupe, gender: f }
    - Paon
    - { text: Gargouille, gender: f }
    - Ogre
    - { text: Biche, gender: f }
    - Brochet
    - { text: Alouette, gender: f }

  table.shop.epithet:
    - { text: d'or, f: d'or }
    - { text: gris, f: grise }
    - { text: d'argent, f: d'argent }
    - { text: couronné, f: couronnée }
    - { text: borgne, f: borgne }
    - { text: qui rit, f: qui rit }
    - { text: endormi, f: endormie }
    - { text: vert, f: verte }
    - { text: blanc, f: blanche }
    - { text: savant, f: savante }
    - { text: qui danse, f: qui danse }
    - { text: assoiffé, f: assoiffée }
    - { text: masqué, f: masquée }
    - { text: volant, f: volante }
    - { text: repenti, f: repentie }
    - { text: de fer, f: de fer }
    - { text: qui siffle, f: qui siffle }
    - { text: amoureux, f: amoureuse }
    - { text: bleu, f: bleue }
    - { text: économe, f: économe }
    - { text: botté, f: bottée }
    - { text: grincheux, f: grincheuse }
    - { text: fidèle, f: fidèle }
    - { text: qui file, f: qui file }

  table.shop.look:
    - des bésicles rafistolées à la ficelle
    - des avant-bras de lutteur
    - un furet endormi dans la manche
    - une dent en or, l'une de ses dernières
    - une voix de grille rouillée
    - un crayon sur chaque oreille
    - une perruque qui a connu des jours meilleurs
    - une main de bois sculpté
    - les sourcils fraîchement roussis
    - des tatouages de marin jusqu'au menton
    - une bague à chaque doigt
    - un énorme cornet acoustique
    - une natte qui balaie le plancher
    - un tablier à trente poches
    - les yeux vairons
    - un nez trois fois cassé
    - un nourrisson en écharpe
    - une pipe toujours éteinte
    - une marque de voleur mal cachée par un foulard
    - un port de monarque en exil
    - un trousseau de clés gros comme un chou
    - des pantoufles en forme de poisson
    - un rire à faire trembler les étagères
    - trois châles sur le dos en toute saison
    - une pie sur l'épaule
    - de l'encre jusqu'aux coudes
    - un bandeau de velours sur l'œil
    - un fauteuil à roues qui file comme le vent
    - une chandelle plantée sur son chapeau
    - sur la poitrine les médailles d'une guerre perdue
    - des joues de pomme d'hiver
    - besoin d'un escabeau pour arriver à votre hauteur
    - une loupe de joaillier vissée à l'œil
    - une balafre de duel de la lèvre à l'oreille
    - un tricot toujours en cours
    - un nez d'argent retenu par un ruban
    - un boulier porté en plastron
    - un manteau taillé dans un tapis
    - un brin de menthe entre les dents
    - un grelot cousu à chaque manche
    - un tablier de cuir tout lustré
    - des yeux noirs et perçants
    - les manches retroussées jusqu'au coude
    - une plume derrière chaque oreille
    - une mauvaise hanche
    - une voix chaude et sonore
    - les cheveux pris dans un linge
    - le menton balafré
    - des mains très propres
    - une chaîne de guilde au cou
    - l'accent du Nord
    - l'accent du Sud
    - un sourire mince et prudent
    - un bébé sur le bras
    - un brassard de deuil
    - un maintien de soldat
    - une loupe pendue à un cordon
    - une crinière de cheveux blancs
    - une figure rouge et joviale
    - deux doigts en moins
    - un bonnet de fourrure
    - un filet de voix éraillée
    - un registre toujours sous le bras
    - un escabeau pour dépasser du comptoir
    - de larges épaules voûtées
    - une taie sur l'œil gauche
    - un gilet brodé
    - un long visage solennel
    - de la craie aux deux manchettes
    - une médaille pieuse
    - le nez rougi par un rhume
    - des gestes vifs d'oiseau
    - un chat sur l'épaule
    - une brûlure au cou
    - une cordelette à mesurer autour du cou
    - les paupières lourdes
    - des fossettes
    - une blouse rapiécée, mais impeccable
    - une mâchoire en enclume
    - des sabots qui annoncent chaque pas
    - un brin de menthe à mâchonner
    - un visage bien jeune pour le métier
    - un visage de pomme ridée
    - des mitaines
    - un gourdin à portée de main
    - de fort belles dents
    - un bras en écharpe
    - le hâle de longues années de route
    - des boucles d'oreilles en corail
    - un châle fermé d'une broche d'argent
    - le pas lent et lourd
    - une dent de travers
    - un grand front dégarni
    - un apprenti somnolent à ses côtés
    - une bourse enchaînée à la ceinture
    - une odeur de cire d'abeille
    - des cils pâles et des taches de rousseur
    - une mine bien nourrie
    - une maigre natte dans le dos
    - un pouce noirci par un coup de marteau

  # Traits et humeurs se disent d'un homme comme d'une femme : rien ne s'y accorde.
  table.shop.trait:
    - mord chaque pièce, même les sous de cuivre
    - consulte une chouette empaillée avant de donner un prix
    - se vexe si l'on ne marchande pas
    - raconte comment est mort le dernier acheteur de chaque article
    - appelle tous les clients « cousin »
    - ne se sépare de rien sans un déchirement
    - fait un rabais d'un dixième contre une bonne devinette
    - n'oublie jamais un visage, mais écorche tous les noms
    - chuchote les prix comme des secrets d'État
    - emballe les achats dans les pages d'un livre interdit
    - fait chaque soir son rapport au guet
    - ne vend rien avant d'avoir servi la tisane
    - prétend avoir fourni tous les héros célèbres
    - se trompe en rendant la monnaie, toujours à votre avantage
    - garde une arbalète chargée parmi les factures
    - signale les défauts de tout ce qui est en vente
    - cherche un bon parti pour son neveu
    - fait crédit à qui laisse une mèche de cheveux
    - se dispute tout haut avec feu son associé
    - devine votre poids et votre pays natal, sans se tromper
    - ne touche l'argent qu'avec des pincettes
    - paie bien les ragots sur la boutique d'en face
    - ne parle que par proverbes, inventés pour la plupart
    - propose de jouer chaque vente à quitte ou double
    - glisse un œuf au vinaigre dans chaque paquet
    - ne sait pas lire, mais le cache à merveille
    - demande à chaque voyageur des nouvelles d'un fils disparu
    - fait payer double aux soldats
    - chante ses additions
    - rachète les objets volés à qui tousse deux fois
    - prend les mesures des clients, pour un frère qui fait des cercueils
    - exige un contrat écrit pour la moindre babiole
    - annonce depuis onze ans sa fermeture définitive
    - s'en remet pour tout à une apprentie de neuf ans
    - finit vos phrases, de travers
    - préfère le troc aux espèces
    - refuse de prononcer le chiffre sept
    - dessine ses clients au dos de la note
    - vous prie de lui donner des nouvelles de la marchandise
    - entretient un autel au dieu des voleurs, à tout hasard
    - ne baisse jamais un prix
    - aime marchander longuement
    - fait crédit à quiconque habite le pays
    - mord chaque pièce avant de l'accepter
    - rachète l'occasion à moitié prix
    - peut tout obtenir en une semaine
    - garde le meilleur dans l'arrière-boutique
    - fait ses adieux à chaque article vendu
    - pèse avec soin les monnaies étrangères
    - fait un prix aux soldats
    - fait payer plus cher les étrangers
    - ajoute un petit rien à chaque vente
    - demande à quoi chaque chose va servir
    - connaît tous les autres marchands de la ville
    - ne laisse personne toucher à la marchandise
    - tient à ce qu'on essaie avant d'acheter
    - fait un reçu pour tout
    - fait les réparations dans la nuit
    - paie bien les nouvelles de la route
    - achète sans demander la provenance
    - refuse tout ce qui pourrait être volé
    - dénigre la boutique d'en face
    - recommande un cousin pour tout le reste
    - ouvre à l'aube et ferme à midi
    - ouvre la nuit, pour le double du prix
    - se rappelle ce que vous avez acheté la dernière fois
    - essaie toujours de vendre le plus cher
    - loue ce que vous ne pouvez pas acheter
    - collectionne les monnaies curieuses
    - fait les estimations gratuitement
    - rend mal la monnaie à qui ne recompte pas
    - reprend tout ce qui ne donne pas satisfaction
    - doit consulter sa moitié sur chaque prix
    - a couru l'aventure, et donne des conseils
    - sert les nobles en premier
    - sert chacun à son tour, sans exception
    - appose sa marque sur tout ce qui sort
    - demande des arrhes pour toute commande
    - livre partout à une journée de cheval
    - fait un prix à la douzaine
    - met un dixième de côté pour le temple
    - applique à la lettre les règles de la guilde
    - vend sans l'accord de la guilde
    - garde vos affaires moyennant finance
    - vous prie de parler de la maison à vos amis
    - en dit le moins possible
    - parle pendant toute la vente
    - fait ses comptes au boulier
    - achète toutes les peaux de monstres
    - vous suit dans toute la boutique
    - vous laisse regarder en paix
    - arrose chaque marché conclu
    - fait un petit rabais aux gens polis
    - ne vend pas aux gens ivres
    - prête de l'argent à côté
    - transmet les messages des habitués
    - fabrique presque tout de ses mains
    - jure que tout vient de la capitale
    - demande à voir votre argent d'abord
    - vous laisse poser l'argent sur le comptoir, sans vérifier

  table.shop.mood:
    - rayonne, car un enfant vient de naître dans la famille
    - a une rage de dents et répond par grognements
    - sursaute au moindre bruit et surveille la porte
    - doit à tout prix vendre avant le passage du propriétaire
    - a le cœur pris et ne sait plus compter
    - a la gueule de bois et vous supplie de parler bas
    - se méfie de tous, après le cambriolage de cette nuit
    - s'ennuie au point de payer pour une bonne histoire
    - porte le deuil d'un perroquet
    - a hâte de fermer et refuse de dire pourquoi
    - vous prend pour des inspecteurs de la guilde et vous couvre d'égards
    - fulmine contre le nouvel impôt sur les étagères
    - jubile d'avoir gagné aux courses d'escargots
    - tombe de sommeil
    - affiche un calme parfait, la fin du monde étant pour la semaine prochaine
    - boude, après une scène dans l'arrière-boutique
    - a un gros rhume et en accuse la lune
    - a le mal du pays et s'attendrit sur quiconque vient de loin
    - fait l'inventaire et perd le fil à chaque question
    - brûle de confier un secret
    - fait pénitence et n'a pas le droit de mentir
    - veut casser les prix d'un rival, quoi qu'il en coûte
    - ne se remet pas d'un rêve où vous figuriez
    - jeûne et ne quitte pas vos provisions des yeux
    - arrose ses trente ans de métier à l'eau-de-vie de prune
    - répète avec angoisse un discours pour la guilde
    - rêve de tout quitter pour partir avec vous
    - vous bat froid, les derniers aventuriers n'ayant jamais payé
    - traque une souris et n'écoute qu'un mot sur trois
    - ne parle que de son invitation au château
    - a une extinction de voix et marchande par gestes
    - est au bord des larmes devant ses comptes
    - croit que son dixième client lui portera chance, et c'est vous
    - a honte d'avoir roulé une veuve et veut se racheter avec vous
    - s'efforce de ne pas regarder une grosse malle
    - cherche querelle sur n'importe quel sujet
    - attend une lettre et se précipite à la porte à chaque bruit de sabots
    - essaie un nouveau sourire, sur ordre du médecin
    - soupire de soulagement en voyant que vous n'êtes pas l'huissier
    - a le hoquet et promet une remise à qui l'en guérira
    - fait l'inventaire, et manque de temps
    - se réjouit d'une grosse commande
    - attend un chariot qui a trois jours de retard
    - forme un nouvel apprenti
    - manque de monnaie
    - s'inquiète pour un enfant malade
    - brade son vieux stock
    - vient d'augmenter tous ses prix
    - se dispute avec un fournisseur
    - mange sur le comptoir
    - cherche quelqu'un pour recouvrer une dette
    - a un colis à faire porter à la ville voisine
    - ne parle que du dernier scandale
    - n'a pas dormi de la nuit
    - prépare la foire
    - répare un volet cassé
    - vient de se faire refiler une fausse pièce
    - attend un client important
    - est d'excellente humeur
    - songe à vendre
    - a reçu des menaces, et cherche une protection
    - essaie d'identifier un objet acheté le matin
    - n'a vu personne de la journée
    - a la queue jusque dans la rue
    - économise pour marier sa fille
    - éponge après une fuite
    - soupçonne l'apprenti de voler
    - a entendu dire que la guerre approche
    - jeûne, et s'emporte pour un rien
    - vient de gagner un procès
    - vient de perdre un procès
    - déballe un arrivage
    - surveille un client louche
    - veut savoir où vous allez
    - écrit une lettre difficile
    - a mal au dos, et vous prie d'attraper les articles
    - fait la quête pour un voisin incendié
    - a le collecteur d'impôts dans l'arrière-boutique
    - a le mal du pays
    - a perdu la clé du coffre
    - fête ses vingt ans de métier
    - perd des clients au profit d'un nouveau venu
    - reconnaît l'un de vous, sans savoir d'où
    - brigue un siège au conseil
    - a sur les bras une commande jamais retirée
    - tâche d'éloigner un bambin de la marchandise
    - revient d'un enterrement
    - cherche un témoin pour un contrat
    - pose des pièges à rats
    - s'enquiert d'un associé disparu en route
    - n'a plus de voix, et écrit sur une ardoise
    - repeint l'enseigne
    - a vendu le même article à deux personnes
    - tient à pratiquer une langue étrangère
    - doit fournir l'armée à perte
    - craint la fièvre, et reste à distance
    - reçoit un parent, qui se mêle de tout
    - fredonne un air nouveau
    - veut votre avis sur un nouvel article
    - s'apprête à partir en tournée d'achats

  table.shop.item:
    - { text: Dague à sifflet dans le pommeau, price: 6, tags: { shop: smith } }
    - { text: "Épée longue, commandée et jamais retirée", price: 45, tags: { shop: smith } }
    - { text: Hache à barbe, price: 9, tags: { shop: smith } }
    - { text: Épieu à sanglier, price: 8, tags: { shop: smith } }
    - { text: Marteau de guerre à arrache-clou, price: 22, tags: { shop: smith } }
    - { text: "Cotte de mailles, reprise à l'endroit du cœur", price: 120, tags: { shop: smith } }
    - { text: Chapel de fer ayant servi de marmite, price: 18, tags: { shop: smith } }
    - { text: Rondache polie comme un miroir, price: 14, tags: { shop: smith } }
    - { text: Sachet de chausse-trapes, price: 3, tags: { shop: smith } }
    - { text: Pied-de-biche, price: 4, tags: { shop: smith } }
    - { text: Fers à cheval à poser à l'envers, price: 7, tags: { shop: smith } }
    - { text: Menottes réglables, price: 12, tags: { shop: smith } }
    - { text: Cadenas à deux clés, price: 10, tags: { shop: smith } }
    - { text: Piège à ours, price: 15, tags: { shop: smith } }
    - { text: Douzaine de pitons, price: 2, tags: { shop: smith } }
    - { text: Six pointes de flèche argentées, price: 20, tags: { shop: smith } }
    - { text: "Gantelet gauche, sans le droit", price: 11, tags: { shop: smith } }
    - { text: Grappin pliant, price: 5, tags: { shop: smith } }
    - { text: Pierre à aiguiser, price: 1, tags: { shop: smith } }
    - { text: Canne-épée, price: 35, tags: { shop: smith } }
    - { text: Lime assez fine pour tenir dans un pain, price: 4, tags: { shop: smith } }
    - { text: "Gorgerin à pointes, contre les vampires", price: 9, tags: { shop: smith } }
    - { text: Baume de consoude pour les plaies, price: 4, tags: { shop: apothecary } }
    - { text: Bocal de sangsues à jeun, price: 2, tags: { shop: apothecary } }
    - { text: "Sirop de pavot, pour trois nuits", price: 9, tags: { shop: apothecary } }
    - { text: Antidote à presque tous les venins, price: 18, tags: { shop: apothecary } }
    - { text: Sels à réveiller un mort, price: 3, tags: { shop: apothecary } }
    - { text: Écorce de saule contre la fièvre, price: 1, tags: { shop: apothecary } }
    - { text: "Mort-aux-rats, contre signature", price: 6, tags: { shop: apothecary } }
    - { text: Collyre pour voir au crépuscule, price: 25, tags: { shop: apothecary } }
    - { text: Onguent qui éloigne moustiques et amis, price: 2, tags: { shop: apothecary } }
    - { text: Bézoard de bouquetin, price: 40, tags: { shop: apothecary } }
    - { text: Teinture pour cheveux au brou de noix, price: 5, tags: { shop: apothecary } }
    - { text: "Philtre d'amour, ni repris ni échangé", price: 12, tags: { shop: apothecary } }
    - { text: "Racine de mandragore, bâillonnée", price: 30, tags: { shop: apothecary } }
    - { text: Poudre pour lendemain de fête, price: 3, tags: { shop: apothecary } }
    - { text: Pilules qui simulent la peste pendant un jour, price: 7, tags: { shop: apothecary } }
    - { text: Huile de girofle contre le mal de dents, price: 2, tags: { shop: apothecary } }
    - { text: Fiole d'eau-forte, price: 14, tags: { shop: apothecary } }
    - { text: Attelles et bandes propres, price: 4, tags: { shop: apothecary } }
    - { text: Bouquet d'aconit tue-loup, price: 8, tags: { shop: apothecary } }
    - { text: Pastilles pour veiller deux jours, price: 10, tags: { shop: apothecary } }
    - { text: Masque à bec garni d'aromates, price: 16, tags: { shop: apothecary } }
    - { text: "Graisse de troll, pour faire repousser un doigt", price: 55, tags: { shop: apothecary } }
    - { text: Corde à nœuds de cinquante pieds, price: 3, tags: { shop: outfitter } }
    - { text: Lanterne sourde, price: 8, tags: { shop: outfitter } }
    - { text: Six torches de poix, price: 1, tags: { shop: outfitter } }
    - { text: Briquet qui prend sous la pluie, price: 2, tags: { shop: outfitter } }
    - { text: Tente pour trois amis très proches, price: 16, tags: { shop: outfitter } }
    - { text: Couchage en peau de mouton, price: 4, tags: { shop: outfitter } }
    - { text: Perche démontable de dix pieds, price: 2, tags: { shop: outfitter } }
    - { text: Sac à double fond, price: 7, tags: { shop: outfitter } }
    - { text: Craies de quatre couleurs, price: 1, tags: { shop: outfitter } }
    - { text: Outre en peau de chèvre, price: 2, tags: { shop: outfitter } }
    - { text: Raquettes à neige, price: 6, tags: { shop: outfitter } }
    - { text: Miroir d'acier au bout d'une tige, price: 5, tags: { shop: outfitter } }
    - { text: Ligne de pêche et mouches, price: 3, tags: { shop: outfitter } }
    - { text: Longue-vue un peu fêlée, price: 60, tags: { shop: outfitter } }
    - { text: Boussole à pierre d'aimant, price: 28, tags: { shop: outfitter } }
    - { text: Fil d'alarme à grelots, price: 2, tags: { shop: outfitter } }
    - { text: Barque d'osier à porter sur le dos, price: 35, tags: { shop: outfitter } }
    - { text: Hamac à moustiquaire, price: 4, tags: { shop: outfitter } }
    - { text: Marmite à couvercle verrouillable, price: 3, tags: { shop: outfitter } }
    - { text: Échelle de corde, price: 9, tags: { shop: outfitter } }
    - { text: "Bouchons de cire, contre le chant des sirènes", price: 1, tags: { shop: outfitter } }
    - { text: Bâton de marche gradué pour sonder les gués, price: 5, tags: { shop: outfitter } }
    - { text: "Une semaine de biscuit, dur comme l'ardoise", price: 3, tags: { shop: grocer } }
    - { text: Jambon fumé, price: 7, tags: { shop: grocer } }
    - { text: Fromage si fort qu'il voyage hors du sac, price: 5, tags: { shop: grocer } }
    - { text: Pot de miel de bruyère, price: 2, tags: { shop: grocer } }
    - { text: Tresse d'ail, price: 1, tags: { shop: grocer } }
    - { text: Once de poivre noir, price: 12, tags: { shop: grocer } }
    - { text: Pincée de safran, price: 30, tags: { shop: grocer } }
    - { text: Tonnelet de harengs marinés, price: 4, tags: { shop: grocer } }
    - { text: Eau-de-vie de prune sans étiquette, price: 6, tags: { shop: grocer } }
    - { text: Sac de sel gris, price: 2, tags: { shop: grocer } }
    - { text: Chapelet de pommes séchées, price: 1, tags: { shop: grocer } }
    - { text: Brique de thé des caravanes, price: 9, tags: { shop: grocer } }
    - { text: Une aune de saucisson, price: 3, tags: { shop: grocer } }
    - { text: Chevaliers en pain d'épice, price: 2, tags: { shop: grocer } }
    - { text: Vin de l'année de la comète, price: 45, tags: { shop: grocer } }
    - { text: Bouillon en tablettes, price: 4, tags: { shop: grocer } }
    - { text: "Moutarde des nains, à tenir loin du feu", price: 2, tags: { shop: grocer } }
    - { text: Violettes confites, price: 8, tags: { shop: grocer } }
    - { text: Pâté d'anguille de la veille, price: 3, tags: { shop: grocer } }
    - { text: Truffe grosse comme le poing, price: 20, tags: { shop: grocer } }
    - { text: Une orange, price: 5, tags: { shop: grocer } }
    - { text: Douzaine de gâteaux d'enterrement, price: 2, tags: { shop: grocer } }
    - { text: "Cape réversible, rouge et couleur de boue", price: 14, tags: { shop: tailor } }
    - { text: Pèlerine huilée, price: 9, tags: { shop: tailor } }
    - { text: Robe de bal assez ample pour cacher une épée, price: 80, tags: { shop: tailor } }
    - { text: Pourpoint à neuf poches secrètes, price: 22, tags: { shop: tailor } }
    - { text: "Habit de pèlerin, usé d'avance", price: 6, tags: { shop: tailor } }
    - { text: "Livrée de laquais, discrétion assurée", price: 18, tags: { shop: tailor } }
    - { text: Chapeau à plume extravagante, price: 5, tags: { shop: tailor } }
    - { text: Bottes à semelles de feutre, price: 12, tags: { shop: tailor } }
    - { text: Gants de chevreau, price: 4, tags: { shop: tailor } }
    - { text: Grosses chaussettes de laine, price: 1, tags: { shop: tailor } }
    - { text: Pelisse de loup, price: 55, tags: { shop: tailor } }
    - { text: Voile de deuil, price: 7, tags: { shop: tailor } }
    - { text: Loup de velours, price: 3, tags: { shop: tailor } }
    - { text: "Ceinture creuse, pour cacher ses écus", price: 6, tags: { shop: tailor } }
    - { text: Veste piquée qui arrête un couteau, price: 25, tags: { shop: tailor } }
    - { text: Fil et aiguilles dans une coque de noix, price: 1, tags: { shop: tailor } }
    - { text: Écharpe de soie assez solide pour servir de corde, price: 10, tags: { shop: tailor } }
    - { text: Bannière aux armes de votre choix, price: 15, tags: { shop: tailor } }
    - { text: Bonnet de nuit à oreillettes, price: 2, tags: { shop: tailor } }
    - { text: "Habit de bouffon, percé d'un petit trou", price: 20, tags: { shop: tailor } }
    - { text: Faux ventre rembourré, price: 8, tags: { shop: tailor } }
    - { text: "Robe de juge, restée impayée", price: 32, tags: { shop: tailor } }
    - { text: "Carte de la région, juste dans l'ensemble", price: 8, tags: { shop: books } }
    - { text: Bestiaire corrigé par un survivant, price: 40, tags: { shop: books } }
    - { text: Almanach de l'an prochain, price: 3, tags: { shop: books } }
    - { text: Manuel de conversation gobeline, price: 10, tags: { shop: books } }
    - { text: Carnet vierge à fermoir, price: 6, tags: { shop: books } }
    - { text: Encre et six plumes, price: 2, tags: { shop: books } }
    - { text: Encre sympathique, price: 9, tags: { shop: books } }
    - { text: Cire à cacheter, price: 1, tags: { shop: books } }
    - { text: Armorial des grandes maisons et de leurs querelles, price: 25, tags: { shop: books } }
    - { text: Roman d'amour sans sa dernière page, price: 4, tags: { shop: books } }
    - { text: Herbier avec ses échantillons, price: 18, tags: { shop: books } }
    - { text: Livre de prières évidé, price: 7, tags: { shop: books } }
    - { text: Plan des égouts de la ville, price: 30, tags: { shop: books } }
    - { text: Recueil de chansons à boire, price: 2, tags: { shop: books } }
    - { text: Mémoires d'un bourreau, price: 15, tags: { shop: books } }
    - { text: Grimoire qui a pris l'eau, price: 70, tags: { shop: books } }
    - { text: Modèles de lettres d'amour et de rançon, price: 5, tags: { shop: books } }
    - { text: Carte du ciel, price: 20, tags: { shop: books } }
    - { text: Libelle interdit dans trois duchés, price: 12, tags: { shop: books } }
    - { text: Loupe de lecture, price: 14, tags: { shop: books } }
    - { text: "Journal chiffré, jamais décrypté", price: 11, tags: { shop: books } }
    - { text: "Coutumier local, failles soulignées", price: 16, tags: { shop: books } }
    - { text: Agneau à deux têtes empaillé, price: 12, tags: { shop: curios } }
    - { text: "Doigt de saint, l'un des quatorze", price: 30, tags: { shop: curios } }
    - { text: Œil de verre qui regarde vers le nord, price: 8, tags: { shop: curios } }
    - { text: Rossignol mécanique, price: 45, tags: { shop: curios } }
    - { text: Clé d'une ville rasée depuis, price: 5, tags: { shop: curios } }
    - { text: Brouillard en bouteille, price: 20, tags: { shop: curios } }
    - { text: Dés taillés dans les os d'un tricheur, price: 6, tags: { shop: curios } }
    - { text: Dent de lait de dragon, price: 60, tags: { shop: curios } }
    - { text: Moitié de carte au trésor, price: 9, tags: { shop: curios } }
    - { text: Coquillage où l'on entend une taverne, price: 14, tags: { shop: curios } }
    - { text: Miroir qui retarde un peu, price: 25, tags: { shop: curios } }
    - { text: Bout de corde de pendu, price: 3, tags: { shop: curios } }
    - { text: Boîte à secret où quelque chose remue, price: 18, tags: { shop: curios } }
    - { text: Souris pétrifiée par une gorgone, price: 35, tags: { shop: curios } }
    - { text: Portrait qui ressemble à tout acheteur, price: 10, tags: { shop: curios } }
    - { text: Sablier qui coule vers le haut, price: 22, tags: { shop: curios } }
    - { text: Chandelle à évoquer les esprits, price: 7, tags: { shop: curios } }
    - { text: Éclat d'étoile filante, price: 50, tags: { shop: curios } }
    - { text: Dé à coudre de géante, price: 4, tags: { shop: curios } }
    - { text: Titre de propriété d'une île errante, price: 15, tags: { shop: curios } }
    - { text: Couronne d'un tout petit royaume, price: 28, tags: { shop: curios } }
    - { text: Bocal étiqueté « Surtout pas », price: 2, tags: { shop: curios } }
    - { text: Mule qui connaît toutes les auberges, price: 40, tags: { shop: animals } }
    - { text: Cheval de selle qui a peur des ponts, price: 150, tags: { shop: animals } }
    - { text: Destrier à la retraite, price: 400, tags: { shop: animals } }
    - { text: Poney de montagne au pied sûr, price: 60, tags: { shop: animals } }
    - { text: Âne qui a ses opinions, price: 25, tags: { shop: animals } }
    - { text: Limier, price: 30, tags: { shop: animals } }
    - { text: Dogue qui ne fait qu'aboyer, price: 35, tags: { shop: animals } }
    - { text: "Chat, ratier confirmé", price: 3, tags: { shop: animals } }
    - { text: Oie de garde, price: 4, tags: { shop: animals } }
    - { text: Couple de pigeons voyageurs, price: 6, tags: { shop: animals } }
    - { text: "Faucon, avec chaperon et gant", price: 90, tags: { shop: animals } }
    - { text: Furet qui rapporte les clés, price: 8, tags: { shop: animals } }
    - { text: Canari de mineur, price: 2, tags: { shop: animals } }
    - { text: Perroquet qui connaît un mot de passe, price: 45, tags: { shop: animals } }
    - { text: Chèvre laitière, price: 10, tags: { shop: animals } }
    - { text: Cochon truffier, price: 28, tags: { shop: animals } }
    - { text: Bœuf de trait, price: 70, tags: { shop: animals } }
    - { text: Bocal de lucioles, price: 1, tags: { shop: animals } }
    - { text: Crapaud qui annonce la pluie, price: 2, tags: { shop: animals } }
    - { text: Corbeau qui sait douze injures, price: 20, tags: { shop: animals } }
    - { text: Bât et paniers, price: 12, tags: { shop: animals } }
    - { text: Gros œuf de parents inconnus, price: 15, tags: { shop: animals } }
    - { text: Dague, price: 4, weight: 3, tags: { shop: smith } }
    - { text: Épée courte, price: 20, weight: 3, tags: { shop: smith } }
    - { text: Épée longue, price: 40, weight: 3, tags: { shop: smith } }
    - { text: Hache d'armes, price: 14, weight: 3, tags: { shop: smith } }
    - { text: Masse d'armes, price: 10, weight: 3, tags: { shop: smith } }
    - { text: Lance, price: 5, weight: 3, tags: { shop: smith } }
    - { text: Arbalète et vingt carreaux, price: 35, weight: 3, tags: { shop: smith } }
    - { text: Bouclier, price: 12, weight: 3, tags: { shop: smith } }
    - { text: Casque de fer, price: 16, weight: 3, tags: { shop: smith } }
    - { text: Cotte de mailles, price: 150, weight: 3, tags: { shop: smith } }
    - { text: Vingt pointes de flèche, price: 3, weight: 3, tags: { shop: smith } }
    - { text: Dix pieds de chaîne, price: 6, weight: 3, tags: { shop: smith } }
    - { text: Potion de soins, price: 25, weight: 3, tags: { shop: apothecary } }
    - { text: Contrepoison, price: 12, weight: 3, tags: { shop: apothecary } }
    - { text: Rouleau de bandages, price: 2, weight: 3, tags: { shop: apothecary } }
    - { text: Somnifère, price: 8, weight: 3, tags: { shop: apothecary } }
    - { text: Trousse de guérisseur, price: 15, weight: 3, tags: { shop: apothecary } }
    - { text: Onguent contre les brûlures, price: 4, weight: 3, tags: { shop: apothecary } }
    - { text: Flasque de feu grégeois, price: 18, weight: 3, tags: { shop: apothecary } }
    - { text: Eau bénite, price: 10, weight: 3, tags: { shop: apothecary } }
    - { text: Sac à dos, price: 3, weight: 3, tags: { shop: outfitter } }
    - { text: Flasque d'huile de lampe, price: 2, weight: 3, tags: { shop: outfitter } }
    - { text: Une semaine de vivres, price: 5, weight: 3, tags: { shop: outfitter } }
    - { text: Couverture de laine, price: 2, weight: 3, tags: { shop: outfitter } }
    - { text: Grappin, price: 4, weight: 3, tags: { shop: outfitter } }
    - { text: Pelle, price: 3, weight: 3, tags: { shop: outfitter } }
    - { text: Crochets de serrurier, price: 20, weight: 3, tags: { shop: outfitter } }
    - { text: Arc et vingt flèches, price: 22, weight: 3, tags: { shop: outfitter } }
    - { text: Marteau et dix pitons, price: 4, weight: 3, tags: { shop: outfitter } }
    - { text: Trois grands sacs, price: 1, weight: 3, tags: { shop: outfitter } }
    - { text: Deux miches, price: 1, weight: 3, tags: { shop: grocer } }
    - { text: Sac d'avoine, price: 2, weight: 3, tags: { shop: grocer } }
    - { text: Flèche de lard, price: 3, weight: 3, tags: { shop: grocer } }
    - { text: Outre de vin, price: 2, weight: 3, tags: { shop: grocer } }
    - { text: Sac de fèves sèches, price: 1, weight: 3, tags: { shop: grocer } }
    - { text: Bœuf salé pour une semaine, price: 4, weight: 3, tags: { shop: grocer } }
    - { text: Tonnelet de bière, price: 3, weight: 3, tags: { shop: grocer } }
    - { text: Douzaine de chandelles, price: 1, weight: 3, tags: { shop: grocer } }
    - { text: Manteau de voyage à capuche, price: 4, weight: 3, tags: { shop: tailor } }
    - { text: Bottes solides, price: 5, weight: 3, tags: { shop: tailor } }
    - { text: Habit ordinaire, price: 3, weight: 3, tags: { shop: tailor } }
    - { text: Habit de cour, price: 40, weight: 3, tags: { shop: tailor } }
    - { text: Justaucorps de cuir, price: 18, weight: 3, tags: { shop: tailor } }
    - { text: Fourrures d'hiver, price: 9, weight: 3, tags: { shop: tailor } }
    - { text: Ceinture à sacoches, price: 2, weight: 3, tags: { shop: tailor } }
    - { text: Carte des routes du royaume, price: 6, weight: 3, tags: { shop: books } }
    - { text: Dix feuilles de parchemin, price: 3, weight: 3, tags: { shop: books } }
    - { text: Étui à rouleaux étanche, price: 2, weight: 3, tags: { shop: books } }
    - { text: Grimoire vierge, price: 50, weight: 3, tags: { shop: books } }
    - { text: Histoire des ruines du pays, price: 14, weight: 3, tags: { shop: books } }
    - { text: Parchemin de sort mineur, price: 60, weight: 3, tags: { shop: books } }
    - { text: Symbole sacré en argent, price: 12, weight: 3, tags: { shop: curios } }
    - { text: Amulette contre les morts, price: 20, weight: 3, tags: { shop: curios } }
    - { text: Pierre qui luit dans le noir, price: 30, weight: 3, tags: { shop: curios } }
    - { text: Pendule de sourcier, price: 8, weight: 3, tags: { shop: curios } }
    - { text: Potion sans étiquette, price: 25, weight: 3, tags: { shop: curios } }
    - { text: Cheval de selle, price: 70, weight: 3, tags: { shop: animals } }
    - { text: Mule de bât, price: 25, weight: 3, tags: { shop: animals } }
    - { text: Chien de garde, price: 15, weight: 3, tags: { shop: animals } }
    - { text: Selle et bride, price: 12, weight: 3, tags: { shop: animals } }
    - { text: Charrette, price: 20, weight: 3, tags: { shop: animals } }
    - { text: Une semaine de fourrage, price: 2, weight: 3, tags: { shop: animals } }

generators:
  table.shop:
    title: Boutique
    description: Un type de boutique, son enseigne, qui la tient, et cinq articles avec leur prix en pièces d'argent.
    locale: fr
    vars:
      # Un champ verrouillé remplit aussi la variable de même nom, qui reste vide sinon.
      items: { value: "[]" }
      # Tirer 999 entrées donne toute la liste, pour retrouver la boutique qui vend des articles verrouillés.
      trade: >-
        {% for entry in items ? pick('table.shop.item', 999) : [] %}
        {% if entry == items[0].name %}{{ entry.tags.shop|first }}{% endif %}{% endfor %}
      kind: { value: "trade ? pick('table.shop.kind', where: {shop: trade}) : pick('table.shop.kind')" }
      emblem: { value: "pick('table.shop.emblem')" }
      epithet: { value: "pick('table.shop.epithet')" }
      merchant: { generate: table.shop.merchant }
      stock: { value: "pick('table.shop.item', 5, where: {shop: kind.tags.shop})" }
      markup: { value: "between(80, 130)" }
    fields:
      kind: "{{ kind }}"
      sign: >-
        {% apply elide|upper_first %}à {{ emblem.gender == 'f' ? 'la' : 'le' }} {{ emblem }}
        {{ epithet|agree(emblem) }}{% endapply %}
      merchant: "{{ merchant }}"
      items:
        value: >-
          [{name: stock[0].text, price: (stock[0].price * markup + 50) // 100},
          {name: stock[1].text, price: (stock[1].price * markup + 50) // 100},
          {name: stock[2].text, price: (stock[2].price * markup + 50) // 100},
          {name: stock[3].text, price: (stock[3].price * markup + 50) // 100},
          {name: stock[4].text, price: (stock[4].price * markup + 50) // 100}]
    layout: |-
      {{ sign }} · {{ kind }}
      {{ '─'|repeat((sign|length) + (kind|length) + 3) }}
      {{ merchant|wrap(76)|join('\n') }}
      {% for item in items %}{{ '\n' }}  {{ item.name|pad_right(52) }}{{ item.price|pad_left(4) }} {{ 'pièce'|plural(item.price) }} d'argent{% endfor %}

  table.shop.merchant:
    title: Marchand
    description: Un marchand ou une marchande, avec son allure, sa manie et son humeur du jour.
    locale: fr
    vars:
      gender: { value: "choose(['female', 'male'])" }
      keeper: "{{ generate('table.name', with: {kin: 'human', gender: gender}) }}"
      look: { value: "pick('table.shop.look')" }
      trait: { value: "pick('table.shop.trait')" }
      mood: { value: "pick('table.shop.mood')" }
      pronoun: "{{ gender == 'female' ? 'elle' : 'il' }}"
    filters: [elide, upper_first]
    templates:
      - "{{ keeper }} a {{ look }}, et {{ trait }}. Aujourd'hui, {{ pronoun }} {{ mood }}."
      - >-
        Derrière le comptoir se tient {{ keeper }}. {{ pronoun|upper_first }} a {{ look }}, et {{ trait }}.
        Pour l'heure, {{ pronoun }} {{ mood }}.
