# Un plan et sa légende. La salle 1 dit ce qu'est le lieu et qui d'autre y est venu ; la dernière, la plus éloignée de
# l'entrée, abrite le trésor et son gardien. Les joueurs voient le nom et le décor d'une salle, mais pas son contenu.
generators:
  table.dungeon:
    title: Donjon
    description: Un plan de salles, de portes et de couloirs, avec des boucles, une entrée et une légende.
    locale: fr
    vars:
      site: "{{ generate('table.name.site') }}"
      once: "{{ pick('table.region.ruin') }}"
      # Autant qu'il peut y avoir de salles.
      kinds: { value: "pick('table.dungeon.room', 14)" }
      features: { value: "pick('table.dungeon.feature', 14)" }
      faction: { template: "{{ generate('table.faction.name') }}", secret: true }
      prize: { template: "{{ pick('table.region.prize') }}", secret: true }
      opening:
        secret: true
        template: >-
          Une faction, {{ faction }}, cherche ici {{ prize }}, et n'a pas dépassé la salle 3.
      camp:
        secret: true
        template: >-
          Le camp de la faction : {{ roll('2d4') }} membres, avec à leur tête {{ generate('table.name') }}. Contre de l'aide,
          ils révèlent le point faible du gardien.
      warning:
        secret: true
        template: >-
          Signe que le gardien est proche : {{ pick('table.monster.sign') }}.
      ending:
        secret: true
        template: >-
          Le gardien. {{ pick('table.monster.form') }}. La créature {{ pick('table.monster.means') }}, et veut
          {{ pick('table.monster.want') }}. Son point faible : elle {{ pick('table.monster.weakness') }}. Elle veille sur
          {{ prize }}.
    map:
      layout: rooms
      rooms: 1d6+8
      loops: 1d2+1
      cell:
        value: >-
          generate('table.dungeon.chamber', with: {
          kind: number == 1 ? 'Entrée' : kinds[number - 1],
          detail: (number == 1 ? "#{site}, jadis #{once}. " : '') ~ features[number - 1],
          plot: number == 1 ? opening : (number == 3 ? camp : (number == count ? ending : (count in exits ? warning : '')))})

  table.dungeon.chamber:
    title: Salle d'un donjon
    description: Ce qu'elle fut, ce qu'on y remarque, et ce qui y attend.
    locale: fr
    vars:
      kind: "{{ pick('table.dungeon.room') }}"
      detail: "{{ pick('table.dungeon.feature') }}"
    fields:
      name: "{{ kind }}"
      feature: "{{ detail }}."
      content:
        secret: true
        template: >-
          {{ plot|default('') ?: generate('table.dungeon.content') }}
    layout: "{{ name }}. {{ feature }}{% secret %} {{ content }}{% endsecret %}"

  table.dungeon.content:
    title: Contenu d'une salle
    description: Une créature, un piège, quelque chose à prendre, ou un répit.
    locale: fr
    templates:
      - weight: 3
        template: >-
          {{ pick('table.monster.form') }}. La créature {{ pick('table.monster.means') }}, et veut
          {{ pick('table.monster.want') }}. Son point faible : elle {{ pick('table.monster.weakness') }}.
      - weight: 2
        template: >-
          {% set trap = generate('table.trap') %}
          Piège. {{ trap.sign }}. Déclencheur : {{ trap.trigger }}. Effet : {{ trap.effect }}. Parade : {{ trap.way_round }}.
      - weight: 3
        template: >-
          {% set goods = pick('table.loot.goods') %}
          Une fouille livre {{ goods }} ({{ roll(goods.value) }} pièces d'argent) et
          {{ pick('table.loot.thing', where: {tone: 'plain'}) }}.
      - weight: 2
        template: "{{ pick('table.dungeon.quiet') }}."

lists:
  table.dungeon.room:
    - Corps de garde
    - Chambrée
    - Armurerie
    - Cuisine
    - Garde-manger
    - Cave à vin
    - Réfectoire
    - Dortoir
    - Chapelle
    - Sacristie
    - Crypte
    - Ossuaire
    - Bibliothèque
    - Scriptorium
    - Archives
    - Cabinet de travail
    - Salle des cartes
    - Salle du conseil
    - Salle du trône
    - Antichambre
    - Tribunal
    - Cachots
    - Salle de la question
    - Loge du geôlier
    - Forge
    - Fonderie
    - Menuiserie
    - Atelier de taille
    - Poterie
    - Tannerie
    - Teinturerie
    - Salle des métiers
    - Buanderie
    - Bains
    - Étuve
    - Latrines
    - Citerne
    - Salle du puits
    - Salle des pompes
    - Salle du treuil
    - Réserve à grain
    - Fournil
    - Brasserie
    - Fumoir
    - Saloir
    - Glacière
    - Cave à fromages
    - Abattoir
    - Chenil
    - Écurie
    - Ménagerie
    - Champignonnière
    - Vivier
    - Herboristerie
    - Infirmerie
    - Morgue
    - Salle d'embaumement
    - Laboratoire
    - Distillerie
    - Salle d'invocation
    - Cellule de l'oracle
    - Oratoire
    - Baptistère
    - Salle des reliques
    - Salle des statues
    - Galerie de portraits
    - Salle des trophées
    - Salle des banquets
    - Salon de musique
    - Théâtre
    - Salle de jeu
    - Fosse de combat
    - Salle d'armes
    - Salle de tir
    - Logis du capitaine
    - Chambre du maître
    - Chambre d'hôte
    - Salle des domestiques
    - Chambre d'enfants
    - Salle de classe
    - Garde-robe
    - Chambre des comptes
    - Chambre forte
    - Atelier monétaire
    - Bureau du péage
    - Entrepôt
    - Débarras
    - Charbonnière
    - Lampisterie
    - Chandellerie
    - Réserve de cordages
    - Tonnellerie
    - Pressoir à huile
    - Salle de la roue
    - Dépôt de minerai
    - Dépotoir
    - Grotte naturelle
    - Salle inachevée
    - Cellule du reclus
    - Tombeau du fondateur

  table.dungeon.feature:
    - L'eau monte aux genoux et cache le sol
    - Un seul pilier, fendu, soutient la voûte
    - Une crevasse large de deux pas fend le sol
    - Des racines pendent de la voûte, assez fortes pour y grimper
    - Un courant d'air souffle toute flamme nue
    - Du verre brisé crisse à chaque pas
    - Un balcon vermoulu longe un mur
    - Le jour tombe d'un puits trop étroit pour qui porte une armure
    - Des chauves-souris endormies tapissent le plafond
    - Une flaque d'huile de lampe couvre la moitié du sol
    - Les cendres d'un feu de camp sont encore tièdes
    - Un plan à la craie montre les deux salles suivantes
    - Les meubles sont entassés en barricade
    - Un tuyau apporte les voix de la salle voisine
    - Une source d'eau pure remplit une vasque
    - Une mousse luisante éclaire assez pour lire
    - Le moindre mot résonne dans les couloirs
    - Un lustre de fer pend à une corde usée
    - D'épaisses toiles cachent le mur du fond
    - Un squelette serre une clef entre ses dents
    - Le sol descend en pente raide vers un égout
    - L'air vicié fait baisser les torches et donne mal à la tête
    - Le sol et les poignées sont pris dans la glace
    - Une fissure crache de la vapeur à chaque minute
    - Des pas frais dans la poussière s'arrêtent devant un mur
    - Une fresque montre les lieux d'autrefois, avec une porte de plus
    - Quelqu'un a compté quatre-vingt-dix jours sur le mur
    - Une dalle descellée couvre un trou où tiendrait une personne
    - Des chaînes pendent à des rails fixés au plafond
    - Une statue tombée barre la moitié de la salle
    - Une cloche pend à portée de main, le battant attaché
    - Des rats guettent sur les corniches, et fuient avant tout danger
    - Des vesses-de-loup éclatent en poussière suffocante
    - Le sable monte à mi-hauteur des murs
    - Le plancher ne porte qu'une personne à la fois
    - Des meurtrières donnent sur le couloir
    - Une herse levée ne tient que par une cale
    - Un grand miroir montre qui arrive par-derrière
    - Six tonneaux sont rangés là, dont un plein de poix
    - La table est mise pour quatre, et le pain est frais
    - Le carnet d'un explorateur mort s'arrête en pleine phrase
    - Une échelle de corde mène à une corniche sèche et cachée
    - Une cascade couvre tout autre bruit
    - La brume monte jusqu'à la taille
    - La suie couvre tout, et marque quiconque passe
    - Un essaim niche dans une fente gorgée de miel
    - Une traînée de sang mène à la sortie la plus proche
    - Une cage pend là-haut, les barreaux tordus vers le dehors
    - Les portes peuvent se barrer de ce côté
    - On enfonce dans la paille sèche jusqu'aux chevilles
    - On peut se cacher derrière des tentures en loques
    - Un cercle de sel entoure un couchage vide
    - On a commencé un tunnel, et laissé les pioches
    - Des pierres tombent de la voûte au moindre fracas
    - Une charrette à bras attend, dont une roue grince
    - Le plafond s'est tant affaissé qu'on avance courbé
    - Une planche est le seul passage au-dessus d'une fosse
    - Un des murs est chaud au toucher
    - Une porte a été murée à la hâte
    - Des fleurs fraîches sont posées devant une petite idole
    - Une chèvre à l'attache bêle devant les inconnus
    - Un mot de passe est gravé près de la porte
    - Un échafaudage branlant monte jusqu'à la voûte
    - Une roue ouvre une vanne qui inonde le sol
    - Des sangsues grouillent dans un bassin semé de pièces
    - Une large cheminée permet de grimper jusqu'au jour
    - Trois tombes sont creusées, dont deux comblées
    - Une armure se dresse, soudée au sol par la rouille
    - Des bouteilles vides, pendues à un fil, servent d'alarme
    - Un ruisseau traverse la salle et passe sous un mur
    - Des traces de griffes montent à deux hauteurs d'homme
    - Une mue longue de six pas traîne dans un coin
    - Une lanterne brûle, remplie depuis peu
    - Des étagères penchent, prêtes à tomber d'une poussée
    - Une grille au sol donne sur une eau vive
    - Une boue profonde retient les bottes
    - Des cristaux dans les murs multiplient toute lumière
    - Un sarcophage sert de table
    - Une affiche promet une prime pour un déserteur
    - Du linge sèche sur un fil, de quoi se déguiser
    - Une arbalète sur pied vise la porte, sans carreau
    - Un corbeau en cage répète les derniers mots dits ici
    - Des sacs de farine ont crevé, et la poussière peut s'enflammer
    - Un éboulement a mis à nu une veine d'argent
    - Tous les visages sculptés ont été martelés
    - Un puits béant est muni d'une corde neuve
    - De grands rouages tournent lentement derrière une grille
    - Un judas donne sur la salle voisine
    - Au mur, des fers ont été limés
    - Un tas d'ossements est trié par taille
    - Des stalagmites offrent partout un abri
    - Ce qui goutte de la voûte ronge le cuir
    - Une file de fourmis mène à des vivres cachés
    - Une partie de dés est restée en plan, avec les mises
    - Une marque de crue, encore humide, passe au-dessus des têtes
    - Une barque gît là, loin de toute eau
    - Un banc de pierre sonne creux
    - Deux soldats gisent là où ils se sont entretués
    - Un fil noué à un clou ramène à l'entrée
    - De la fumée stagne sous la voûte et pique les yeux

  table.dungeon.quiet:
    - Personne n'est venu ici depuis des années, et l'on peut s'y reposer
    - Un éclaireur de l'autre troupe se cache ici, blessé et prêt à parler
    - Un captif enchaîné connaît le chemin de la dernière salle, mais veut d'abord sortir
    - Un enfant perdu vit ici depuis huit jours, et sait quelles salles sont sûres
    - Un fantôme vaque à son ancien ouvrage, et répond à une question si on l'aide
    - Le sac d'un explorateur mort contient une corde, trois torches et la moitié d'un plan
    - Un piège a déjà joué ici, et sa victime tient encore une clef
    - Deux pillards se disputent une trouvaille, et n'ont entendu venir personne
    - Ce qui vit dans la salle la plus proche vient boire ici, une fois par heure
    - Un bas-relief raconte pourquoi le lieu fut abandonné
    - Un avertissement peint au sol dit, sans mentir, ce qui attend dans la salle suivante
    - Un ermite vit ici, et échange ce qu'il sait du lieu contre du sel ou des chandelles
    - Un chien affamé attend près des bottes de son maître, et suit qui le nourrit
    - Des contrebandiers cachent ici leur marchandise, et viennent la chercher la nuit
    - Une offrande déposée ici vaut une nuit sans poursuite
    - "Quelqu'un vient de partir : une marmite frémit encore"
    - Un coffre de fer est scellé au sol, et sa clef se trouve dans la dernière salle
    - Des œufs reposent dans un nid, et la mère n'est pas loin
    - Une voix, derrière le mur, demande en quelle année l'on est
    - Une érudite copie une inscription, et paie pour qu'on la raccompagne
    - Un déserteur dort ici, la tête sur un sac de solde volé
    - Des noms sont gravés au mur, et le dernier est celui d'un membre du groupe
    - Une vieille cache renferme six jours de vivres, encore bons
    - Les restes du gardien s'entassent ici, et montrent ce qu'il mange
