# Objets magiques. L'étiquette `use` d'un objet choisit son pouvoir, dont l'`epithet` complète le nom : ainsi les deux
# vont ensemble. L'étiquette `stuff` choisit la matière. Pour ajouter un pouvoir, donnez-lui une épithète invariable
# et les usages qui lui conviennent. Aucun pouvoir n'est chiffré : ajoutez à son texte les règles de votre jeu.

lists:
  table.magic-item.object:
    - { text: Épée, gender: f, tags: { use: weapon, stuff: metal } }
    - { text: Dague, gender: f, tags: { use: weapon, stuff: metal } }
    - { text: Cognée, gender: f, tags: { use: weapon, stuff: metal } }
    - { text: Masse, gender: f, tags: { use: weapon, stuff: metal } }
    - { text: Sabre, tags: { use: weapon, stuff: metal } }
    - { text: Serpe, gender: f, tags: { use: weapon, stuff: metal } }
    - { text: Gourdin, tags: { use: weapon, stuff: wood } }
    - { text: Épieu, tags: { use: weapon, stuff: wood } }
    - { text: Casque, tags: { use: armour, stuff: metal } }
    - { text: Cuirasse, gender: f, tags: { use: armour, stuff: metal } }
    - { text: Bouclier, tags: { use: armour, stuff: wood } }
    - { text: Gantelet, tags: { use: armour, stuff: metal } }
    - { text: Cape, gender: f, tags: { use: garment, stuff: cloth } }
    - { text: Capuchon, tags: { use: garment, stuff: cloth } }
    - { text: Écharpe, gender: f, tags: { use: garment, stuff: cloth } }
    - { text: Chapeau, tags: { use: garment, stuff: cloth } }
    - { text: Ceinture, gender: f, tags: { use: garment, stuff: leather } }
    - { text: Gilet, tags: { use: garment, stuff: leather } }
    - { text: Bottes, gender: f, number: p, tags: { use: footwear, stuff: leather } }
    - { text: Sandales, gender: f, number: p, tags: { use: footwear, stuff: leather } }
    - { text: Sabots, gender: m, number: p, tags: { use: footwear, stuff: wood } }
    - { text: Anneau, tags: { use: jewel, stuff: metal } }
    - { text: Broche, gender: f, tags: { use: jewel, stuff: metal } }
    - { text: Diadème, tags: { use: jewel, stuff: metal } }
    - { text: Amulette, gender: f, tags: { use: jewel, stuff: wood } }
    - { text: Bracelet, tags: { use: jewel, stuff: metal } }
    - { text: Bâton, tags: { use: staff, stuff: wood } }
    - { text: Baguette, gender: f, tags: { use: staff, stuff: wood } }
    - { text: Sceptre, tags: { use: staff, stuff: metal } }
    - { text: Crosse, gender: f, tags: { use: staff, stuff: wood } }
    - { text: Flûte, gender: f, tags: { use: instrument, stuff: wood } }
    - { text: Cor, tags: { use: instrument, stuff: metal } }
    - { text: Vielle, gender: f, tags: { use: instrument, stuff: wood } }
    - { text: Clochette, gender: f, tags: { use: instrument, stuff: metal } }
    - { text: Lanterne, gender: f, tags: { use: light, stuff: metal } }
    - { text: Bougeoir, tags: { use: light, stuff: metal } }
    - { text: Lampe, gender: f, tags: { use: light, stuff: metal } }
    - { text: Gobelet, tags: { use: vessel, stuff: metal } }
    - { text: Écuelle, gender: f, tags: { use: vessel, stuff: wood } }
    - { text: Gourde, gender: f, tags: { use: vessel, stuff: leather } }
    - { text: Besace, gender: f, tags: { use: bag, stuff: leather } }
    - { text: Bourse, gender: f, tags: { use: bag, stuff: cloth } }

  # Chaque emploi du pouvoir dépense une charge.
  table.magic-item.power:
    - { text: "Le coup ne blesse pas, mais la victime oublie pourquoi elle se battait.", epithet: de la Trêve, tags: { use: weapon } }
    - { text: Un coup porté à une ombre cloue son propriétaire sur place pendant une minute., epithet: de Midi, tags: { use: weapon } }
    - { text: "Un simple contact inflige à une serrure, une chaîne ou une lame trois siècles d'humidité.", epithet: de Rouille, tags: { use: weapon } }
    - { text: "Un coup donné maintenant ne porte qu'au moment choisi, avant l'aube.", epithet: de Patience, tags: { use: weapon } }
    - { text: Quiconque en reçoit un coup répond sans mentir à la question suivante., epithet: de l'Inquisiteur, tags: { use: weapon } }
    - { text: Des ronces jaillissent de la prochaine blessure infligée et enracinent la victime., epithet: des Ronces, tags: { use: weapon } }
    - { text: "Un seul coup défait toutes les boucles, sangles et agrafes de l'adversaire.", epithet: de la Camériste, tags: { use: weapon } }
    - { text: L'arme se bat toute seule tant que vous retenez votre souffle., epithet: du Pêcheur de perles, tags: { use: weapon } }
    - { text: "Le temps d'un combat, l'arme frappe les spectres comme s'ils étaient de chair.", epithet: de la Seconde Mort, tags: { use: weapon } }
    - { text: "Un coup qui devait vous abattre est remis au lendemain, à la même heure.", epithet: du Débiteur, tags: { use: armour } }
    - { text: "Pendant une minute, les flèches qui vous visent se changent en hirondelles.", epithet: du Printemps, tags: { use: armour } }
    - { text: Rien ne peut vous faire bouger d'un pouce tant que vous gardez le silence., epithet: de la Borne, tags: { use: armour } }
    - { text: Vous recevez une blessure à la place d'un allié que vous voyez., epithet: de la Sœur aînée, tags: { use: armour } }
    - { text: "L'ennemi voit quarante soldats derrière vous, jusqu'au premier coup échangé.", epithet: de la Légion perdue, tags: { use: armour } }
    - { text: "L'objet boit un incendie, fût-ce celui d'une grange, et reste tiède une semaine.", epithet: de la Salamandre, tags: { use: armour } }
    - { text: La prochaine arme qui vous frappe reste collée jusqu'à ce que vous en décidiez autrement., epithet: de l'Oiseleur, tags: { use: armour } }
    - { text: "Pendant une heure, tout le monde vous prend pour un domestique de la maison.", epithet: du Laquais, tags: { use: garment } }
    - { text: Vous éclatez en trente corneilles et reprenez corps là où la plupart se posent., epithet: des Corneilles, tags: { use: garment } }
    - { text: Vous vous aplatissez assez pour passer sous une porte., epithet: du Billet doux, tags: { use: garment } }
    - { text: "Vous tombez comme une feuille morte, et le vent vous porte aussi loin.", epithet: d'Automne, tags: { use: garment } }
    - { text: Vous passez pour un cadavre de trois jours jusqu'à l'heure de votre choix., epithet: du Faux Deuil, tags: { use: garment } }
    - { text: "Vous entrez dans un tableau ou une tapisserie, d'où vous pouvez tout observer.", epithet: du Figurant, tags: { use: garment } }
    - { text: "Vous nagez comme une loutre, sans besoin d'air, jusqu'à ce que vos cheveux sèchent.", epithet: de la Loutre, tags: { use: garment } }
    - { text: "Vous marchez sur l'eau, à condition de ne jamais vous arrêter.", epithet: de l'Araignée d'eau, tags: { use: footwear } }
    - { text: "Vos empreintes partent sans vous dans une autre direction, sur une lieue.", epithet: du Lièvre, tags: { use: footwear } }
    - { text: La fumée et le brouillard vous portent comme un escalier., epithet: du Ramoneur, tags: { use: footwear } }
    - { text: "Vos pas vous ramènent au dernier lit où vous avez dormi, même sans connaissance.", epithet: de l'Ivrogne, tags: { use: footwear } }
    - { text: "Un coup de talon, et le plafond devient votre plancher pour dix minutes.", epithet: de la Mouche, tags: { use: footwear } }
    - { text: "Posez le pied dans une empreinte : vous refaites le chemin parcouru ce jour-là par qui l'a laissée.", epithet: du Limier, tags: { use: footwear } }
    - { text: Vous échangez votre place avec quelqu'un qui vous regarde dans les yeux., epithet: des Jumeaux, tags: { use: jewel } }
    - { text: Toute l'assistance oublie la dernière phrase que vous avez prononcée., epithet: du Diplomate, tags: { use: jewel } }
    - { text: "Pendant un jour, vous entendez tout ce qu'on dit de vous, si loin que ce soit.", epithet: des Oreilles qui sifflent, tags: { use: jewel } }
    - { text: "Vous empruntez pour une heure la voix de la personne touchée, qui en reste muette.", epithet: de la Pie, tags: { use: jewel } }
    - { text: Vous paraissez quarante ans de plus ou de moins jusqu'à votre prochain sommeil., epithet: de la Douairière, tags: { use: jewel } }
    - { text: Qui vous serre la main sur une promesse perd le sommeil s'il y manque., epithet: du Serment, tags: { use: jewel } }
    - { text: Vous voyez par les yeux du chat le plus proche., epithet: des Gouttières, tags: { use: jewel } }
    - { text: "Tracez une porte sur un mur : elle s'ouvrira une fois.", epithet: du Maçon, tags: { use: staff } }
    - { text: Le meuble que vous touchez vous suit et vous obéit comme un chien., epithet: du Déménageur, tags: { use: staff } }
    - { text: Un coup sur le sol fait pousser en une minute un poirier chargé de fruits., epithet: du Verger, tags: { use: staff } }
    - { text: Aucun mort ne franchit avant l'aube la ligne que vous tracez au sol., epithet: du Fossoyeur, tags: { use: staff } }
    - { text: "La rivière que vous frappez cesse de couler, le temps de compter jusqu'à cent.", epithet: du Gué, tags: { use: staff } }
    - { text: Deux choses que vous touchez échangent leur poids pour une heure., epithet: de l'Épicier véreux, tags: { use: staff } }
    - { text: "La statue que vous touchez raconte ce qu'elle a vu, commentaires compris.", epithet: de la Commère, tags: { use: staff } }
    - { text: "Tous ceux qui l'entendent se mettent à danser, en commençant par les plus dignes.", epithet: des Noces, tags: { use: instrument } }
    - { text: "Une note résonne, puis plus aucun bruit n'est possible alentour pendant dix minutes.", epithet: des Neiges, tags: { use: instrument } }
    - { text: "Sa musique appelle un orage, qui arrive dans l'heure et entend être bien reçu.", epithet: du Tonnerre, tags: { use: instrument } }
    - { text: Les murs répètent la dernière conversation qu'ils ont entendue., epithet: des Échos, tags: { use: instrument } }
    - { text: Quiconque se cache à portée d'oreille ne peut s'empêcher de répondre., epithet: de l'Appel, tags: { use: instrument } }
    - { text: Toutes les bêtes qui l'entendent se couchent et s'endorment., epithet: du Bercail, tags: { use: instrument } }
    - { text: Sa lumière montre les lieux tels qu'ils étaient il y a cent ans., epithet: d'Antan, tags: { use: light } }
    - { text: "Pendant une heure, sa lumière n'est visible que de vos amis.", epithet: du Contrebandier, tags: { use: light } }
    - { text: "À sa lumière, les ombres révèlent la vraie forme de chacun.", epithet: des Masques tombés, tags: { use: light } }
    - { text: Sa flamme se penche vers la sortie la plus proche., epithet: du Prisonnier, tags: { use: light } }
    - { text: Un mort éclairé par sa flamme parle jusqu'à ce qu'elle vacille., epithet: de la Veillée, tags: { use: light } }
    - { text: Sa flamme avale toute autre lumière à trente pas., epithet: de l'Éclipse, tags: { use: light } }
    - { text: Le poison qu'on y verse devient du vin et murmure le nom de l'empoisonneur., epithet: du Goûteur, tags: { use: vessel } }
    - { text: Deux personnes qui y boivent partagent leur prochain rêve., epithet: des Fiancés, tags: { use: vessel } }
    - { text: "Il s'en déverse de l'eau de mer pendant dix minutes, poissons compris.", epithet: des Marées, tags: { use: vessel } }
    - { text: "Buvez-y l'eau d'un pays, et vous en parlez la langue pour un jour.", epithet: de l'Invité, tags: { use: vessel } }
    - { text: "Un malade qui y boit y laisse sa fièvre, pour le buveur suivant.", epithet: du Médecin de peste, tags: { use: vessel } }
    - { text: Vous y trouvez le dernier objet perdu par la personne qui vous fait face., epithet: du Chiffonnier, tags: { use: bag } }
    - { text: "On peut y enfermer un vent, une odeur ou un cri, pour s'en servir plus tard.", epithet: des Quatre Vents, tags: { use: bag } }
    - { text: "On en tire une poignée d'or, qui se change en scarabées au coucher du soleil.", epithet: de l'Escroc, tags: { use: bag } }
    - { text: "Ce qu'on y glisse disparaît, pour revenir au jour que l'on a fixé.", epithet: du Douanier, tags: { use: bag } }
    - { text: "Une personne peut s'y glisser tout entière, et ne pèse pas plus qu'une pomme.", epithet: du Passager clandestin, tags: { use: bag } }
    - { text: L'arme s'enflamme le temps d'un combat., epithet: "des Braises", tags: { use: weapon } }
    - { text: "Lancée, l'arme frappe et revient dans la main.", epithet: "de l'Hirondelle", tags: { use: weapon } }
    - { text: Un seul coup fracasse un bouclier ou une porte., epithet: "du Bélier", tags: { use: weapon } }
    - { text: "Pendant une minute, l'arme blesse les fantômes comme s'ils étaient de chair.", epithet: "de la Vigile", tags: { use: weapon } }
    - { text: Un coup gèle au sol les pieds de l'adversaire., epithet: "du Solstice", tags: { use: weapon } }
    - { text: "Un coup, quel qu'il soit, est entièrement détourné.", epithet: "du Bastion", tags: { use: armour } }
    - { text: "Pendant une minute, les flèches tombent avant de vous atteindre.", epithet: "du Rempart", tags: { use: armour } }
    - { text: Vous recevez une blessure à la place d'un ami en vue., epithet: "du Gardien", tags: { use: armour } }
    - { text: "Pendant une minute, rien ne peut vous déplacer ni vous renverser.", epithet: "de la Montagne", tags: { use: armour } }
    - { text: "Tant que vous ne bougez pas, on ne vous voit pas.", epithet: "du Caméléon", tags: { use: garment } }
    - { text: Vous planez sans dommage depuis n'importe quelle hauteur., epithet: "de la Chouette", tags: { use: garment } }
    - { text: Ni le chaud ni le froid ne vous atteignent pendant un jour., epithet: "du Nomade", tags: { use: garment } }
    - { text: Vous prenez le visage de quelqu'un que vous avez touché., epithet: "du Comédien", tags: { use: garment } }
    - { text: Vous ne faites aucun bruit pendant une heure., epithet: "du Chat", tags: { use: footwear } }
    - { text: Vous faites un bond de trente pieds., epithet: "du Bouquetin", tags: { use: footwear } }
    - { text: Vous marchez un jour et une nuit sans fatigue., epithet: "du Courrier", tags: { use: footwear } }
    - { text: Vous voyez dans le noir pendant une heure., epithet: "du Lynx", tags: { use: jewel } }
    - { text: Vous parlez aux bêtes pendant une heure., epithet: "de l'Ermite", tags: { use: jewel } }
    - { text: Un sort qui vous vise se retourne contre son auteur., epithet: "du Miroir", tags: { use: jewel } }
    - { text: Vous savez dans quelle direction se trouve une personne nommée., epithet: "de la Polaire", tags: { use: jewel } }
    - { text: Un éclair en jaillit., epithet: "de l'Orage", tags: { use: staff } }
    - { text: Un mur d'épines se dresse à l'endroit désigné., epithet: "de la Haie", tags: { use: staff } }
    - { text: Un coup frappé au sol fait jaillir une source., epithet: "du Sourcier", tags: { use: staff } }
    - { text: Tout ce qu'un cheval pourrait tirer se soulève., epithet: "du Bâtisseur", tags: { use: staff } }
    - { text: Tous ceux qui l'entendent s'endorment., epithet: "du Berceau", tags: { use: instrument } }
    - { text: Les amis qui l'entendent oublient toute peur., epithet: "de la Charge", tags: { use: instrument } }
    - { text: Les morts qui l'entendent se recouchent., epithet: "du Requiem", tags: { use: instrument } }
    - { text: Sa lumière révèle les portes dérobées., epithet: "du Cambrioleur", tags: { use: light } }
    - { text: Sa clarté égale celle du soleil pendant une minute., epithet: "de l'Aurore", tags: { use: light } }
    - { text: Aucune bête n'entre dans son cercle de lumière., epithet: "du Berger", tags: { use: light } }
    - { text: L'eau qu'on y boit guérit une blessure., epithet: "de Miséricorde", tags: { use: vessel } }
    - { text: L'eau qu'on y verse montre un lieu lointain., epithet: "de la Voyante", tags: { use: vessel } }
    - { text: Un repas chaud pour six y apparaît., epithet: "d'Abondance", tags: { use: vessel } }
    - { text: "Pendant un jour, toute une charretée y tient sans rien peser.", epithet: "du Roulier", tags: { use: bag } }
    - { text: On y trouve l'outil ordinaire dont on a besoin., epithet: "du Compagnon", tags: { use: bag } }

  table.magic-item.material:
    - { text: Bronze vert-de-grisé, tags: { stuff: metal } }
    - { text: Fer météorique grêlé, tags: { stuff: metal } }
    - { text: Argent noirci, tags: { stuff: metal } }
    - { text: Acier moiré, tags: { stuff: metal } }
    - { text: Cuivre rouge, tags: { stuff: metal } }
    - { text: Airain d'une cloche fondue, tags: { stuff: metal } }
    - { text: Clous de cercueil forgés ensemble, tags: { stuff: metal } }
    - { text: Fer à la dorure écaillée, tags: { stuff: metal } }
    - { text: Chêne des tourbières, tags: { stuff: wood } }
    - { text: Frêne foudroyé, tags: { stuff: wood } }
    - { text: Bois flotté blanchi, tags: { stuff: wood } }
    - { text: If de cimetière, tags: { stuff: wood } }
    - { text: Poirier laqué de rouge, tags: { stuff: wood } }
    - { text: Bois de potence, tags: { stuff: wood } }
    - { text: Velours mité, tags: { stuff: cloth } }
    - { text: Soie d'araignée grise, tags: { stuff: cloth } }
    - { text: Toile de voile rapiécée, tags: { stuff: cloth } }
    - { text: Feutre teint au safran, tags: { stuff: cloth } }
    - { text: Lambeaux de vieilles bannières, tags: { stuff: cloth } }
    - { text: Peau d'anguille tressée, tags: { stuff: leather } }
    - { text: Cuir de vouivre craquelé, tags: { stuff: leather } }
    - { text: Daim blanc, tags: { stuff: leather } }
    - { text: Cuir pris à une reliure, tags: { stuff: leather } }
    - { text: Cuir sang-de-bœuf, tags: { stuff: leather } }

  # Suit la matière, après une virgule, et ne s'accorde avec rien.
  table.magic-item.detail:
    - avec sept noms de propriétaires, dont six rayés
    - où pend encore l'étiquette d'un prêteur sur gages
    - avec une frise de lièvres poursuivant un chien
    - où l'on a serti une dent de lait
    - où perle toujours un peu de rosée
    - avec la marque de très grandes dents
    - avec un œil de verre, parfois fermé
    - à l'odeur de pluie sur la pierre chaude
    - où s'accrochent de minuscules coquillages
    - aux armoiries soigneusement grattées
    - avec trois réparations au fil d'or
    - où figure la carte d'une côte inconnue
    - où reste noué un ruban de noces fané
    - où une petite main a laissé sa brûlure
    - au semis d'étoiles qui tourne avec les saisons
    - d'où sort une unique feuille verte
    - portant le numéro 12 d'une série de 13
    - où court une berceuse en lettres minuscules
    - avec du givre sur un seul côté
    - d'où pendent trois sceaux de cire, dont un rompu
    - dont l'ombre est un peu trop grande
    - avec des incrustations d'élytres bleus
    - avec un trou de serrure qui ne donne sur rien
    - d'une tiédeur de bête endormie
    - où s'alignent quatre-vingt-dix-neuf petits traits
    - où se lit une prière écrite à l'envers
    - avec une tache de vin en forme de couronne
    - d'où pend une toile d'araignée qui repousse toujours
    - où reste fichée une pointe de flèche
    - dont le côté tourné au nord s'assombrit
    - avec sept chatons, tous privés de leur pierre
    - d'où monte un léger tic-tac
    - portant un prénom d'enfant en lettres tremblées
    - à l'odeur de chandelle soufflée
    - avec une coccinelle peinte, jamais au même endroit
    - où pend une touffe de poil de renard
    - avec un nœud coulant pour marque de fabrique
    - portant le numéro d'inventaire d'un temple
    - où un fil de lumière suit une ancienne réparation
    - où se dépose du pollen en toute saison

  table.magic-item.quirk:
    - Fredonne quand quelqu'un va éternuer.
    - N'agit que si on le lui demande poliment.
    - Les oies suivent partout son propriétaire.
    - Se retrouve chaque matin dans le lit du plus grincheux de la troupe.
    - Les cheveux de son propriétaire poussent d'un pouce à chaque emploi.
    - S'alourdit à l'approche d'un créancier.
    - Fait tourner le lait dans toute la pièce.
    - Son propriétaire rêve d'un escalier, dont il descend une marche par nuit.
    - Soupire bruyamment devant un mauvais plan.
    - Ne peut pas se vendre, seulement se perdre aux dés.
    - N'a pas de reflet, pas plus que l'oreille gauche de son propriétaire.
    - Après chaque emploi, son propriétaire parle en vers pendant dix minutes.
    - Pousse un cri en tombant.
    - Les petits enfants connaissent son nom et lui disent bonjour.
    - Chôme les jours de fête, même ceux que tout le monde a oubliés.
    - Donne un goût d'anis à tout ce que mange son propriétaire.
    - Attire les papillons de nuit par dizaines.
    - Les morts prennent son propriétaire pour un certain Eudes.
    - Boude un jour entier si on lui préfère un autre objet magique.
    - Chaque emploi éteint l'âtre le plus proche.
    - Son propriétaire ne peut franchir un seuil sans frapper.
    - Perd chaque nuit un peu de sable rouge.
    - L'ombre de son propriétaire a une seconde de retard.
    - Ronfle la nuit.
    - Chaque emploi est noté quelque part dans un registre, et la facture viendra.
    - Son propriétaire rougit jusqu'aux oreilles dès qu'il ment.
    - Tire doucement vers le lieu de sa fabrication.
    - Les chevaux lui font la révérence, même au galop.
    - Chaque emploi coûte à son propriétaire le souvenir d'un repas.
    - Un glas sonne au loin à chaque changement de propriétaire.
    - Tremble en présence d'un sang royal, reconnu ou non.
    - Annonce les heures, mais celles d'un autre pays.
    - Du trèfle pousse dans les pas de son propriétaire.
    - A son double quelque part, dont le propriétaire ressent chaque usage.
    - Les pièces rangées à côté se retournent toutes côté pile.
    - De lointains applaudissements saluent chaque emploi.
    - Se glace quand on dit du bien de son propriétaire.
    - Donne à son propriétaire une faim dévorante de navets crus.
    - Pleure des larmes salées en vue de la mer.
    - Murmure au coucher les dernières paroles de son ancien maître.
    - Reste toujours d'un froid de glace.
    - Luit faiblement à chaque usage.
    - S'alourdit quand son propriétaire ment.
    - Murmure le nom de son dernier propriétaire.
    - Sent la mer.
    - Fait grogner les chiens.
    - Ne se salit jamais.
    - Frémit près de l'or.
    - Donne grand-faim après chaque usage.
    - Fait rêver son propriétaire d'une certaine tour.
    - N'agit pas en terre consacrée.
    - Ne projette pas d'ombre.
    - Porte la marque d'une famille qui veut reprendre son bien.
    - Tinte doucement à minuit.
    - Blanchit une mèche de son propriétaire.
    - N'agit qu'après avoir reçu un nom.
    - Attire les papillons de nuit.
    - Flotte sur l'eau.
    - N'importe quel prêtre reconnaît l'objet au premier regard.
    - Se couvre de buée avant l'orage.
    - Verdit les flammes voisines.
    - Refuse de servir un parjure.
    - Bat comme un cœur à l'approche du danger.
    - Laisse du givre là où on pose l'objet.
    - A un jumeau, et tire doucement dans sa direction.
    - Ne peut pas se vendre, seulement se donner.
    - Change la couleur des yeux de son propriétaire.
    - Révèle une ligne d'écriture de plus à chaque usage.
    - Dégage un filet de fumée à chaque usage.
    - Inquiète les chevaux.
    - N'agit que si son propriétaire est tête nue.
    - Fane les fleurs.
    - Fait pousser l'herbe là où l'objet passe la nuit.
    - Prélève une goutte de sang à chaque usage.
    - Permet à son créateur de voir ce qui se passe autour.
    - Fait parler son propriétaire en dormant.
    - Paraît sans valeur à tout autre que son propriétaire.
    - Éveille la convoitise de quiconque y touche.
    - Tiédit tant que la famille de son propriétaire est en sûreté.
    - Produit un coup de tonnerre à chaque usage.
    - Indique le nord au bout d'une ficelle.
    - Tombe sous le coup de la loi dans la ville la plus proche.
    - Ôte à son propriétaire le goût des aliments.
    - Montre dans ses reflets la mort de son dernier propriétaire.
    - Se répare en une nuit.
    - N'agit pas sous la pluie.
    - Fait porter très loin la voix de son propriétaire.
    - Un corbeau suit l'objet partout.
    - Crie en cas de vol.
    - Donne à son propriétaire la nostalgie des montagnes.
    - Ternit l'argent alentour.
    - Ne pèse rien au clair de lune.
    - Porte le compte de ses usages, et la place va manquer.
    - Vaut à son propriétaire d'être traité en parent par les fées.
    - Engourdit la main pendant une heure.
    - Parle une fois l'an, et dit vrai.
    - Grandit un peu à chaque nouveau propriétaire.
    - Les dragons sentent sa présence à des lieues.
    - Empêche son propriétaire de s'enivrer.
    - Joue quelques notes d'un hymne oublié.

  table.magic-item.recharge:
    - une revient à chaque aube
    - toutes reviennent à la nouvelle lune
    - une revient après une nuit dans le sel
    - une revient quand on lui confie un vrai secret
    - toutes reviennent après une nuit sous l'orage
    - une revient quand son propriétaire règle une dette
    - toutes reviennent chaque fois qu'on vole l'objet
    - une revient par jour de jeûne
    - toutes reviennent lors d'un mariage
    - une revient quand un chat dort dessus
    - une revient au prix d'une goutte de sang et d'une nuit blanche
    - toutes reviennent à la première neige
    - une revient à chaque frontière franchie
    - une revient quand son propriétaire épargne un ennemi
    - aucune ne revient, et la dernière réduit l'objet en cendres
    - aucune ne revient, et la dernière libère ce qui vit dedans

generators:
  table.magic-item:
    title: Objet magique
    description: Un objet nommé d'après son pouvoir, avec son aspect, sa bizarrerie et ses charges.
    locale: fr
    vars:
      # Un champ verrouillé remplit aussi la variable de même nom, qui reste vide sinon.
      name: ""
      power: ""
      appearance: ""
      # Tirer 999 entrées donne toute la liste, pour retrouver le pouvoir et la matière d'un champ verrouillé.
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
      Pouvoir     {{ power|wrap(66)|join('\n' ~ (' '|repeat(12))) }}
      Aspect      {{ appearance|wrap(66)|join('\n' ~ (' '|repeat(12))) }}
      Bizarrerie  {{ quirk|wrap(66)|join('\n' ~ (' '|repeat(12))) }}
      Charges     {{ (charges ~ ' ; ' ~ recharge ~ '.')|wrap(66)|join('\n' ~ (' '|repeat(12))) }}
