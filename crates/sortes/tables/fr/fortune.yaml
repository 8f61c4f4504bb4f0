# Cartes et prophéties. Chaque carte a un sens à l'endroit (`upright`) et un à l'envers (`reversed`), valables au
# passé, au présent comme à l'avenir. Une prophétie enchaîne un moment, une figure au singulier et un destin sans
# accord : chacun doit pouvoir se lire avec tous les autres.
generators:
  table.fortune:
    title: Tirage en trois cartes
    description: Trois cartes différentes pour le passé, le présent et l'avenir, et un signe pendant la séance.
    locale: fr
    vars:
      # Un champ verrouillé remplit aussi la variable de même nom, qui reste vide sinon.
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
        {% if past_reversed %}à l'envers : {{ past_card.reversed }}{% else %}à l'endroit : {{ past_card.upright }}{% endif %}
      present: >-
        {{ present_card }},
        {% if present_reversed %}à l'envers : {{ present_card.reversed }}{% else %}à l'endroit : {{ present_card.upright }}{% endif %}
      future: >-
        {{ future_card }},
        {% if future_reversed %}à l'envers : {{ future_card.reversed }}{% else %}à l'endroit : {{ future_card.upright }}{% endif %}
      sign: "{{ sign }}"
    layout: |
      Passé    {{ past }}.
      Présent  {{ present }}.
      Avenir   {{ future }}.
      {{ sign }}

  table.fortune.day:
    title: Carte du jour
    description: Une carte, son sens, et un conseil pour la journée.
    locale: fr
    vars:
      card: { value: "pick('table.fortune.card')" }
      reversed: { value: "between(0, 1)" }
      advice: { value: "pick('table.fortune.advice')" }
    templates:
      - >-
        {{ card }},
        {% if reversed %}à l'envers : {{ card.reversed }}{% else %}à l'endroit : {{ card.upright }}{% endif %}.
        {{ advice }}

  table.fortune.prophecy:
    title: Prophétie
    description: Quand cela viendra, par qui, et ce qui s'accomplira.
    locale: fr
    vars:
      time: { value: "pick('table.fortune.time')" }
      figure: { value: "pick('table.fortune.figure')" }
      fate: { value: "pick('table.fortune.fate')" }
    templates: "{{ time }}, {{ figure }} {{ fate }}."

lists:
  table.fortune.card:
    - text: La Barque du passeur
      upright: une traversée qui vaut son prix
      reversed: l'attente d'un départ déjà manqué
    - text: L'Apicultrice
      upright: un travail patient, une douce récompense
      reversed: de petites colères qui font essaim
    - text: La Cloche noyée
      upright: une vérité ancienne qui se fait entendre
      reversed: une alarme que personne n'écoute
    - text: Les Noces du renard
      upright: une alliance habile et inattendue
      reversed: une promesse faite sous un faux visage
    - text: La Chaise vide
      upright: une place gardée, un retour
      reversed: une absence qui régente toute la maison
    - text: L'Allumeur de lanternes
      upright: un secours venu de plus humble que soi
      reversed: un guide qui égare
    - text: La Route du sel
      upright: un long effort qui finit par payer
      reversed: un gain qui coûte plus qu'il ne rapporte
    - text: Les Deux Puits
      upright: un libre choix entre deux bonheurs
      reversed: un choix déjà fait par un autre
    - text: La Couronne de papier
      upright: une autorité conquise au culot
      reversed: une imposture qui ne survivra pas à la pluie
    - text: La Poire d'hiver
      upright: un bonheur qui mûrit tard
      reversed: un fruit cueilli trop tôt
    - text: La Phalène
      upright: un désir qui vaut le risque
      reversed: une fascination qui brûle
    - text: Le Serrurier
      upright: un passage ouvert à force d'adresse
      reversed: un secret en de mauvaises mains
    - text: Le Géant endormi
      upright: une grande force tenue en réserve
      reversed: un danger réveillé par mégarde
    - text: Le Fil rouge
      upright: un lien qui tient malgré la distance
      reversed: une attache devenue laisse
    - text: La Glaneuse
      upright: un trésor dans ce que d'autres ont laissé
      reversed: des miettes dont on se contente par orgueil
    - text: Le Moulin en feu
      upright: un désastre qui libère
      reversed: un malheur qui gagne les voisins
    - text: Le Héron
      upright: l'immobilité, puis le geste juste
      reversed: une occasion perdue à force de la guetter
    - text: Le Convive imprévu
      upright: la chance qui frappe à une heure indue
      reversed: une bonté dont on abuse
    - text: L'Échelle
      upright: une ascension, barreau après barreau
      reversed: un sommet d'où l'on ne sait redescendre
    - text: La Rebouteuse
      upright: une vive douleur qui guérit
      reversed: une vieille fracture mal remise
    - text: Le Loup à la porte
      upright: une menace qui resserre les rangs
      reversed: un ennemi déjà dans les murs
    - text: La Dernière Braise
      upright: assez d'espoir pour tout recommencer
      reversed: une rancune qui couve

  table.fortune.sign:
    - La flamme de la bougie se penche vers la dernière carte.
    - La voyante pâlit et rend l'argent.
    - Un chat s'assied sur le passé et refuse d'en bouger.
    - La carte du milieu est tiède au toucher.
    - Dehors, une cloche sonne alors que ce n'est pas l'heure.
    - La voyante a tiré ces trois mêmes cartes hier, pour un inconnu.
    - Une quatrième carte tombe ; la voyante pose le pied dessus.
    - La première carte sent la fumée.
    - Dans la bordure de la dernière carte, un visage ressemble au vôtre.
    - Tous les chiens de la rue se taisent.
    - La voyante vous appelle par votre surnom d'enfant.
    - Un courant d'air pousse l'avenir au bord de la table.
    - On a piqué une date à l'épingle dans la dernière carte.
    - La tisane a gelé dans les tasses.
    - Le passé et l'avenir sont collés l'un à l'autre ; il faut les séparer à l'ongle.
    - La voyante rit aux larmes et refuse de dire pourquoi.
    - Une araignée descend au bout de son fil sur la carte du milieu.
    - Quelqu'un qui écoutait derrière le rideau s'enfuit.
    - Le bord de la première carte fait perler une goutte de sang.
    - La voyante demande qu'on se souvienne d'elle, le jour de la gloire.
    - La pluie commence à la première carte et cesse à la troisième.
    - La pièce donnée en paiement reste debout sur la tranche.
    - La voyante prononce les derniers mots d'une voix d'homme.
    - Un instant, il y a une ombre de trop sur le mur.
    - La dernière carte est neuve, dans un jeu usé jusqu'à la corde.
    - Un oiseau frappe trois fois au volet.
    - La voyante fait ses malles sans attendre votre départ.
    - Une de vos vieilles cicatrices se met à vous démanger.
    - La table s'incline sans que personne y touche.
    - Sur le seuil, un enfant nomme chaque carte avant qu'on la retourne.
    - Du sable s'écoule du paquet.
    - La séance finie, la voyante brûle la carte du milieu.
    - La pièce sent soudain la marée.
    - La voyante demande qui se tient derrière vous. Il n'y a personne.
    - Les couleurs de la première carte vous restent sur les doigts.
    - Le miroir montre les trois cartes dans un autre ordre.
    - La voyante vous fait cadeau de la dernière carte.
    - Quand vous ressortez, il est bien plus tard qu'il ne devrait.
    - La voyante recompte deux fois son jeu, puis tire le verrou.
    - Dans le vase, les fleurs fanées se sont rouvertes.
    - Un courant d'air retourne une quatrième carte.
    - Un chien hurle, au loin.
    - La bougie s'éteint, puis se rallume.
    - L'image de la dernière carte a changé depuis qu'on l'a posée.
    - Quelqu'un a écrit votre nom au dos d'une carte.
    - Du givre sort de sous le passé et gagne toute la table.
    - La voyante compte votre groupe, et en trouve un de moins.
    - Dans sa cage, l'oiseau de la voyante prononce le nom de votre mère.
    - L'avenir refuse de rester à plat.
    - Des fourmis traversent le tapis, chargées d'une paillette d'or.
    - La fumée descend vers le sol.
    - On frappe, et il n'y a personne.
    - Un rayon de soleil tombe sur l'avenir.
    - La voyante répond à une question que vous n'aviez pas posée.
    - La cire coule en forme de clé.
    - Votre pièce vous revient percée d'un trou.
    - La pièce se refroidit d'un coup.
    - Toutes les figures des cartes regardent vers la porte.
    - Une tasse se fend.
    - Dehors, la rue se tait.
    - La voyante pleure sans savoir pourquoi.
    - Une carte tombe à terre, face cachée.
    - Une odeur de brûlé se répand.
    - Un bébé rit dans la maison voisine.
    - Les ombres penchent du mauvais côté.
    - Une plume blanche entre en voletant.
    - La voyante rebat le jeu, et tire les mêmes cartes.
    - Le tonnerre gronde dans un ciel clair.
    - Vos mains se mettent à trembler.
    - Une souris passe du passé à l'avenir.
    - Le feu s'emballe.
    - Une tache fraîche apparaît sur la carte du milieu.
    - La voyante a une mèche blanche qu'elle n'avait pas en commençant.
    - Un coq chante à contretemps.
    - Le miroir s'embue.
    - Votre lame est sortie d'un pouce de son fourreau.
    - Du sel se renverse en direction de la porte.
    - Un inconnu jette un œil, et s'éloigne en hâte.
    - Le jeu compte une carte de trop.
    - Une pousse verte a percé entre deux lames du plancher.
    - La table frémit.
    - Un enterrement passe dans la rue.
    - Une noce passe dans la rue.
    - La voyante sort une tasse de plus, pour quelqu'un qui est encore en route.
    - La flamme se dédouble.
    - Une goutte d'eau tombe sur le passé.
    - Vous avez un goût de fer dans la bouche.
    - Un fil de votre manche s'accroche à la dernière carte.
    - La porte s'ouvre toute seule.
    - Une abeille fait trois fois le tour de votre tête.
    - La voyante vous donne une amulette, sans rien demander.
    - Les couleurs d'une carte ont coulé.
    - Un galop s'arrête juste devant la porte.
    - Un nœud se défait tout seul.
    - De la cendre se dépose en cercle autour des cartes.
    - Vous avez déjà vu cet instant en rêve.
    - Le sablier s'arrête.
    - Dehors, quelqu'un siffle un air de chez vous.
    - La séance finie, la voyante se lave trois fois les mains.
    - Des pas mouillés vont de la porte à votre chaise.

  table.fortune.advice:
    - Acceptez la deuxième offre.
    - Sur un pont, laissez passer quelqu'un devant.
    - Comptez vos compagnons au crépuscule.
    - Nourrissez ce qui vous suit.
    - Ne signez rien avant midi.
    - Fiez-vous aux bottes crottées.
    - Gardez une pièce en réserve.
    - Interrogez le plus jeune.
    - Ressortez par une autre porte.
    - Laissez un autre goûter la soupe.
    - Ne donnez votre vrai nom qu'une fois.
    - Levez les yeux plus souvent.
    - Réglez d'abord la petite dette.
    - Perdez la première partie.
    - Suivez l'eau qui descend.
    - Méfiez-vous de qui porte des gants neufs.
    - Ayez du sel sur vous.
    - N'ouvrez pas au troisième coup.
    - Écoutez jusqu'au bout l'histoire ennuyeuse.
    - Dormez face à la fenêtre.
    - Réparez dès aujourd'hui cette courroie usée.
    - Refusez la meilleure place.
    - Retournez chercher ce que vous avez oublié.
    - Si le cheval refuse d'avancer, faites comme lui.
    - Excusez-vous avant qu'on vous le demande.
    - N'allumez pas de feu sur les hauteurs.
    - Lisez aussi le verso.
    - Prêtez votre manteau.
    - Ne sifflez pas sous terre.
    - Prenez le chemin le plus long.
    - Achetez ce dont personne ne veut.
    - Saluez les pies.
    - Taisez les bonnes nouvelles jusqu'à la nuit.
    - Emportez plus de corde.
    - Dansez si l'on vous invite.
    - Laissez la dernière pomme sur l'arbre.
    - Croyez le second témoin.
    - Évitez tout ce qui est peint en vert.
    - Frappez avant d'entrer, même dans une ruine.
    - Mentez une fois de moins que d'habitude.
    - Partez avant l'aube.
    - Payez ce que vous devez.
    - Fiez-vous à qui parle peu.
    - Ne dites pas votre nom.
    - Payez le passeur d'avance.
    - Posez la question deux fois.
    - Ne mangez pas à la table d'un inconnu.
    - Levez les yeux.
    - Emportez plus d'eau qu'il n'en faut.
    - Laissez un autre parler le premier.
    - Rendez ce que vous avez emprunté.
    - Évitez les tours.
    - Donnez au premier mendiant venu.
    - Dormez avec vos bottes.
    - Lisez avant de brûler.
    - Suivez l'eau.
    - Refusez le cadeau.
    - Faites grâce une fois.
    - Ne vous retournez pas.
    - Croyez l'enfant.
    - Comptez les portes en entrant.
    - Essayez la poignée avant d'enfoncer la porte.
    - Attendez la fin de la pluie.
    - Dites la vérité, mais pas toute.
    - Méfiez-vous de qui porte du rouge.
    - Retournez chercher ce que vous avez laissé tomber.
    - Ne promettez rien après la nuit tombée.
    - Regardez les mains, pas le visage.
    - Restez ensemble.
    - Allez-y sans personne.
    - Vérifiez votre selle.
    - N'allumez pas de feu ce soir.
    - Saluez votre ennemi le premier.
    - Creusez là où l'herbe est la plus verte.
    - Laissez le dernier.
    - Interrogez les domestiques.
    - Ne dégainez pas en premier.
    - Marquez votre chemin.
    - Écrivez aux vôtres.
    - Choisissez le plus simple.
    - Écoutez votre cheval.
    - Prenez le tour de garde dont personne ne veut.
    - Enterrez les morts.
    - Laissez parler les plus jeunes d'abord.
    - Ne répondez pas au troisième appel.
    - Tenez votre gauche.
    - Achetez la corde.
    - Reconnaissez vite votre erreur.
    - Doutez des bonnes nouvelles.
    - Épargnez le messager.
    - Changez de logis.
    - Laissez finir la vieille femme.
    - Cachez la chose bien en vue.
    - Passez par le gué.
    - Acceptez de l'aide.
    - Ne fermez rien à clé aujourd'hui.
    - Sortez avant le coucher du soleil.
    - Apprenez le nom du garde.
    - Partagez la récompense.
    - Dans le doute, descendez.

  table.fortune.time:
    - Quand le fleuve remontera vers sa source
    - Quand les cloches sonneront sans sonneur
    - Quand la neige couvrira les blés mûrs
    - La nuit des deux lunes
    - Quand le dernier loup viendra mendier
    - Quand les abeilles nicheront dans le heaume du roi
    - L'année sans hirondelles
    - Quand le gibet se couvrira de feuilles
    - Quand le sel vaudra plus que l'or
    - Au troisième jour de la fausse paix
    - Quand le village englouti montrera son clocher
    - Quand les statues se tourneront vers le nord
    - Avant que l'encre du traité ne soit sèche
    - Quand on verra les étoiles à midi
    - Quand les puits auront un goût de fer
    - Quand les rats quitteront le palais en file
    - Le matin où nul coq ne chantera
    - Quand la montagne se mettra à fumer
    - Quand trois reines porteront le deuil ensemble
    - Quand les enfants chanteront un air que nul ne leur apprit
    - Quand la marée descendra pour ne plus remonter
    - Aux noces de deux ennemis
    - Quand le plus vieux chêne tombera un jour sans vent
    - Quand le pain refusera de lever
    - Quand un navire rentrera au port sans équipage
    - Après la septième aube rouge
    - Quand l'herbe poussera sur la place du marché
    - Quand le cerf blanc entrera dans la ville
    - Quand les miroirs prendront du retard
    - Quand on rallumera la flamme sacrée au feu d'une cuisine
    - L'année où l'hiver succédera à l'hiver
    - Quand la charrue déterrera une couronne
    - Quand les corbeaux demanderont audience
    - Quand la comète reviendra chercher son dû
    - Quand la forêt touchera les remparts
    - Le jour qui n'est dans aucun calendrier
    - Quand les épées rouilleront en une nuit
    - Quand l'écho parlera le premier
    - Quand on pêchera dans les rues
    - Quand on enterrera le dernier témoin de la guerre
    - Quand le phare éclairera les terres
    - Quand un agneau naîtra avec des dents de loup
    - Quand le glacier rendra son armée
    - Au treizième coup de minuit
    - Quand les roses fleuriront noires
    - Quand les prisons seront vides
    - Quand les moulins tourneront contre le vent
    - Quand la lune se prendra dans un filet
    - Quand les fossoyeurs demanderont du renfort
    - Le jour où ces mots seront lus pour la troisième fois
    - Quand tombera le dernier chêne de la forêt
    - Quand on verra deux lunes dans un même lac
    - Quand la barbe du vieux roi touchera terre
    - Quand les loups marcheront sur la place du marché
    - Quand reviendra la comète
    - Quand la tour engloutie sortira des eaux
    - La troisième année sans moisson
    - La nuit du plus long gel
    - Quand la porte du Nord restera ouverte
    - Quand les hirondelles ne viendront pas
    - Quand la montagne fumera
    - Quand le frère assiégera le frère
    - Quand s'éteindra le feu sacré
    - Quand la mer reculera d'une lieue
    - Quand un cerf blanc entrera dans la ville
    - Quand le septième sceau sera vendu
    - Le jour où le soleil sera mangé
    - Quand l'arbre mort fleurira
    - Quand les mines ne donneront plus que de l'eau
    - Quand trois reines se rencontreront à un gué
    - Quand le grand pont sera achevé
    - Quand le pain vaudra plus que l'or
    - Quand les corbeaux quitteront le donjon
    - Quand les statues sueront
    - Après cent ans de paix
    - Quand on retrouvera l'épée brisée
    - Quand nul ne saura plus l'ancienne langue
    - Quand l'étoile rouge se tiendra sur le col
    - Quand le trône sera resté vide un an
    - Quand la glace rendra ses navires
    - Quand les puits couleront rouge
    - Quand un mendiant sera couronné pour rire
    - Quand le dragon se retournera dans son sommeil
    - À la veille des noces royales
    - Quand l'herbe poussera sur la route du roi
    - Quand l'ermite descendra
    - Quand le dernier elfe prendra la mer
    - Quand les murs seront rebâtis pour la troisième fois
    - Quand il tonnera au cœur de l'hiver
    - Quand le désert fleurira
    - Quand la dette sera payée jusqu'au bout
    - Quand les abeilles essaimeront dans le temple
    - Quand les feux d'alarme brûleront d'une côte à l'autre
    - Quand le juge sera jugé
    - Quand le lac gèlera en été
    - Quand les exilés prendront le chemin du retour
    - Quand on ouvrira la plus vieille tombe
    - Quand le fer flottera
    - Avant la neuvième lune
    - Quand cette prophétie sera oubliée

  table.fortune.figure:
    [la septième fille d'un tanneur, le jumeau qu'on abandonna, un roi sans souliers, celui qu'on pendit deux fois,
     une cartographe aveugle, l'enfant né sur un champ de bataille, un chevalier à l'armure d'emprunt,
     la veuve de trois rois, un voleur qui n'a rien pris, la dernière à parler une langue morte,
     un berger sans troupeau, la filleule du bourreau, un prêtre qui ne croit plus, la fille élevée par les hérons,
     un soldat qui dormit pendant la bataille, le porteur de l'épée brisée, un étranger qui a votre visage,
     le fou de la reine, une forgeronne qui craint le feu, celle dont la mer n'a pas voulu,
     un dragon dans la peau d'un mendiant, le cadet de neuf frères, une mariée en cotte de mailles,
     le prisonnier que tous ont oublié, un menteur enfin sincère, la gardienne de la porte la plus basse,
     un géant pas plus haut qu'un enfant, l'héritier qui a dit non, une femme à deux ombres,
     l'hôte venu pour une seule nuit, un marmiton à la main brûlée, la première apprentie de la sorcière,
     un mort que nul n'a prévenu, la cavalière à la jument boiteuse, un juge enchaîné, celui qui a vendu son nom,
     une nonne à la voix de général, le petit-fils de l'exilé, une chanteuse devenue muette,
     l'ennemi que vous avez épargné, un dieu sans emploi, celle qui dort sous la colline,
     un marchand de vieilles clés, la sage-femme qui échangea les berceaux, un homme de paille et de ficelle,
     la capitaine d'un navire englouti, un lâche au nom de héros, la vieille qui compte les étoiles,
     un chien qui fut prince, le moindre d'entre vous,
     l'orphelin d'un forgeron, le geôlier de la reine, un archer manchot, la dernière de douze enfants,
     un prêtre sans dieu, un étranger venu de la mer, l'héritier d'une maison brûlée, un traître gracié,
     la gardienne du gué, une fille élevée par les loups, un soldat sans solde, le dernier de la vieille garde,
     un prince en haillons, la veuve du meunier, un enfant aux cheveux blancs, celle qui refusa la couronne,
     un esclave affranchi, un savant enchaîné, la fille de l'ennemi, un noyé, un pèlerin sans nom, le fou du roi,
     l'apprentie d'une sorcière, une gardeuse d'oies, le septième à essayer, une juge en exil, un chanteur muet,
     le porteur d'un écu noir, un enfant trouvé du temple, un général en disgrâce, l'amie d'un dragon,
     une femme dans l'armure d'un mort, un gardien d'abeilles, celui qui resta en arrière, un nain né sous le ciel,
     un elfe devenu vieux, un otage oublié, celle qui trouva un anneau, un messager boiteux,
     le propre fils de l'usurpateur, un pêcheur des îles lointaines, une sage-femme, la troisième de trois sœurs,
     un parjure, un charbonnier, la rescapée du naufrage, un cavalier sur un cheval gris,
     une guérisseuse aux mains sanglantes, le moindre des serviteurs, l'un de ceux qui entendent ces mots]

  table.fortune.fate:
    - ouvrira la porte qui n'a pas d'envers
    - fondra la couronne pour en faire des cuillères
    - ramènera les morts chez eux
    - mettra fin à une guerre par une seule question
    - vendra le royaume pour un verre d'eau
    - réveillera ce que les fondateurs ont enterré
    - régnera une heure, et ce sera assez
    - sommera les dieux de payer leur dette
    - brûlera la bibliothèque pour sauver un livre
    - rendra à la mer ce qu'on lui a pris
    - brisera la chaîne qui retient le ciel
    - fera tomber la tour en chantant une berceuse
    - fera la paix avec le mauvais camp
    - portera le dernier feu à travers les glaces
    - dira le nom gratté sur toutes les pierres
    - trompera la Mort et s'en repentira
    - fondera une ville là où tombera sa flèche
    - éteindra le soleil pour un jour
    - mènera les bêtes à la guerre
    - partagera un pain entre trois armées
    - trouvera l'héritier véritable, et se taira
    - changera le désert en verger
    - ouvrira les portes aux assiégeants
    - épousera la tempête
    - retracera les frontières à la charrue
    - lèvera la malédiction en acceptant de la porter
    - traînera les anciens dieux en justice
    - volera l'hiver et le cachera mal
    - apprendra aux pierres à témoigner
    - noiera la capitale pour éteindre un incendie
    - délivrera ce qui attend dans le puits
    - refusera la victoire
    - sèmera des dents et moissonnera un peuple
    - fermera la route entre les mondes
    - fera s'agenouiller l'empereur dans la boue
    - pardonnera l'impardonnable
    - rapportera la peste dans un coffre de noces
    - regagnera aux dés la province perdue
    - tuera le monstre et prendra sa place
    - déliera le plus ancien des serments
    - tiendra le pont jusqu'à l'aube, sans aucun secours
    - fera éclore l'œuf sur lequel le temple est bâti
    - changera en feuilles mortes tout l'or du royaume
    - allumera une guerre avec une chandelle
    - creusera la tombe de la magie
    - rendra leur nom aux sans-nom
    - coupera l'empire en trois
    - viendra vous demander asile
    - achèvera ce que vous avez commencé
    - fera mentir toutes les autres prophéties
    - unira les deux royaumes
    - réveillera les dormeurs sous la colline
    - brisera la dernière chaîne
    - détournera un fleuve de son lit
    - ouvrira les portes à l'ennemi
    - tuera la bête et prendra sa place
    - ramènera la pluie
    - brûlera la grande bibliothèque
    - fondera une ville sur les cendres
    - éteindra la lignée royale
    - prononcera le nom interdit
    - conduira le peuple au-delà de la mer
    - gagnera la guerre sans coup férir
    - abattra la plus haute tour
    - guérira la terre blessée
    - jugera les dieux
    - trouvera la route sous la montagne
    - portera la couronne un seul jour
    - fera entrer la mer dans la vallée
    - libérera tous les prisonniers
    - portera la peste au palais
    - arrêtera l'armée sur le pont
    - rendra à la forêt ce qui lui appartient
    - fermera l'œil qui veille
    - reforgera l'épée
    - trahira un ami et sauvera un royaume
    - fera revenir les dragons
    - jettera le trésor dans l'abîme
    - prendra place sur le siège vide
    - fera la paix avec les géants
    - fera taire l'oracle
    - partagera l'empire en trois
    - sonnera la cloche engloutie
    - mourra, et son ordre sera suivi
    - rallumera le premier feu
    - démasquera le faux roi
    - lèvera la malédiction, mais à grand prix
    - chassera la magie du monde
    - épousera l'hiver
    - nourrira la ville d'un seul champ
    - déchirera l'antique traité
    - descendra de son vivant chez les morts
    - relèvera la bannière tombée
    - volera la clé du ciel
    - enterrera le dernier des mages
    - détournera le fleuve de son lit
    - refusera deux fois la couronne
    - tiendra le col sans aucun secours
    - désignera le prochain roi
    - fera tout recommencer
