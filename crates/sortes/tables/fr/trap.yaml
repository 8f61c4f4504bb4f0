# Un piège qu'on peut repérer et déjouer. Un déclencheur porte son indice (`sign`) et sa parade (`way`), et tout
# déclencheur peut produire tout effet.
generators:
  table.trap:
    title: Piège
    description: L'indice qui le trahit, son déclencheur, son effet et sa parade.
    locale: fr
    vars:
      device: { value: "pick('table.trap.trigger')" }
    fields:
      sign: "{{ device.sign }}"
      trigger: "{{ device }}"
      effect: "{{ pick('table.trap.effect') }}"
      way_round: "{{ device.way }}"
    layout: |
      Indice :       {{ sign|wrap(63)|join('\n               ') }}
      Déclencheur :  {{ trigger|wrap(63)|join('\n               ') }}
      Effet :        {{ effect|wrap(63)|join('\n               ') }}
      Parade :       {{ way_round|wrap(63)|join('\n               ') }}

lists:
  table.trap.trigger:
    - { text: Marcher sur une dalle mobile, sign: "Une dalle n'a pas de mortier sur son pourtour", way: "L'enjamber, ou la caler avec un piton" }
    - { text: Heurter un fil tendu à hauteur de tibia, sign: "Un trait de poussière flotte au-dessus du sol", way: "L'enjamber, ou le tirer de loin avec une corde" }
    - { text: Tourner la poignée de la porte, sign: "La poignée est poussiéreuse, mais le bord de la porte est usé", way: "Pousser la porte par le bord" }
    - { text: Soulever une idole de son socle, sign: "Le plateau du socle est enfoncé d'un doigt", way: "La remplacer par un objet de même poids" }
    - { text: Ouvrir le couvercle d'un coffre, sign: "Le coffre est scellé au sol, et rayé sur l'arrière", way: "Démonter le panneau du fond" }
    - { text: Poser le pied sur la septième marche, sign: "Toutes les marches sont usées, sauf une", way: "Sauter cette marche" }
    - { text: Passer avec une flamme devant un visage sculpté, sign: "Les porte-torches ont été arrachés", way: "Passer dans le noir, ou bander les yeux du visage" }
    - { text: Parler à voix haute, sign: "Une statue pose un doigt sur ses lèvres", way: "Se taire, ou boucher les oreilles de la statue" }
    - { text: Tourner la clef laissée sur la serrure, sign: "La clef brille, et la serrure a un second trou, plus petit", way: "Crocheter la petite serrure" }
    - { text: Couper un rai de jour, sign: "Un petit miroir est scellé là où tombe la lumière", way: "Ramper sous le rai" }
    - { text: Abaisser le levier bien en vue, sign: "Seul le levier porte un écriteau", way: "Tirer l'anneau caché derrière" }
    - { text: S'engager à deux sur le plancher, sign: "Les lattes grincent et fléchissent dès le premier pas", way: "Traverser un par un" }
    - { text: Marcher au milieu du couloir, sign: "De vieilles empreintes rasent les murs", way: "Longer les côtés" }
    - { text: Ramasser une bourse tombée, sign: "La bourse est sans poussière, et un fil passe dessous", way: "Couper d'abord le fil" }
    - { text: Marcher sur un carreau noir, sign: "Les carreaux noirs sont ébréchés, comme si on les avait sondés", way: "Ne marcher que sur les blancs" }
    - { text: Tirer un rideau, sign: "Un anneau de rideau est noué à une cordelette qui entre dans le mur", way: "Fendre l'étoffe, ou ramper dessous" }
    - { text: Lire une inscription à voix haute, sign: "On a gratté le dernier mot d'une inscription", way: "La lire en silence" }
    - { text: S'asseoir sur le trône, sign: "Le sol est taché en cercle autour du trône", way: "Bloquer le siège avec le bouton placé sous l'accoudoir" }
    - { text: Franchir une arche en portant du fer, sign: "Des clous et des boucles sont collés à l'arche", way: "Lancer d'abord ses objets de fer de l'autre côté" }
    - { text: S'appuyer à la rampe, sign: "La rampe a des articulations dont elle n'a nul besoin", way: "Ne pas y toucher" }
    - { text: Puiser dans une vasque, sign: "Un flotteur danse dans une vasque, au bout d'une chaînette", way: "Tenir le flotteur, ou verser autant qu'on puise" }
    - { text: Refermer la porte derrière soi, sign: "Une cale usée traîne près de la porte", way: "Caler la porte pour qu'elle reste ouverte" }
    - { text: Traverser des toiles d'araignée, sign: "Certains fils d'araignée sont trop droits", way: "Les brûler de loin" }
    - { text: Passer debout devant un autel, sign: "Le sol est poli par les genoux", way: "Passer à genoux" }
    - { text: Déplacer un cadavre, sign: "Le corps est bien plus frais que le sang sur lequel il gît", way: "Le tirer de loin, avec un grappin" }
    - { text: Grimper à une corde qui pend, sign: "La corde passe sur une poulie", way: "Attacher l'autre bout, ou employer sa propre corde" }
    - { text: Dessertir la plus grosse gemme d'un bas-relief, sign: "Un bas-relief a perdu ses petites gemmes, mais pas la grosse", way: "Bloquer le chaton avec une lame en la retirant" }
    - { text: Marcher sur un tapis, sign: "Le tapis n'est cloué que d'un côté", way: "Le rouler, et sauter la plaque qu'il cache" }
    - { text: Croiser son propre regard dans un miroir, sign: "Un drap gît au pied du cadre, d'où il a glissé", way: "Recouvrir le miroir, ou passer à reculons" }
    - { text: S'attarder plus d'une minute, sign: "Du sable se met à couler dans le mur dès qu'on entre", way: "Faire vite, ou boucher le conduit près de la porte" }
    - { text: Allumer le brasero, sign: "Un brasero est tout préparé, et une corde passe dans le petit bois", way: "Le laisser froid, ou nouer la corde à un piton" }
    - { text: Rompre une ligne de sel, sign: "Un trait blanc traverse le sol et monte aux deux murs", way: "L'enjamber, en relevant son manteau" }
    - { text: Passer sans payer, sign: "Un mendiant de pierre tend une paume usée", way: "Lui mettre une pièce dans la main" }
    - { text: Tirer un livre de l'étagère, sign: "Un des livres a un dos de bois peint", way: "Laisser celui-là, ou retenir le cliquet qui est derrière" }
    - { text: Patauger dans un passage inondé, sign: "Des rides bien droites barrent l'eau dormante", way: "Suivre les pierres de gué, juste sous la surface" }
    - { text: Enfoncer une porte coincée, sign: "Le chambranle est neuf, dans un vieux mur", way: "Dégonder la porte" }
    - { text: "Être vu d'un guetteur, qui tire une corde", sign: "Cela sent la pipe, et il y a un trou à hauteur d'œil", way: "Boucher le trou, ou distraire le guetteur" }
    - { text: Plonger la main dans une niche, sign: "Des phalanges jonchent le sol sous une niche", way: "Se servir de pinces ou d'un bâton" }
    - { text: Entrer sans l'insigne de la maison, sign: "Le même insigne est gravé sur la porte et porté par les morts", way: "En emprunter un à un cadavre" }
    - { text: Revenir sur ses pas, sign: "Un cliquet claque sous le pied quand on entre", way: "Coincer le cliquet, ou sortir par ailleurs" }

  table.trap.effect:
    - Une fosse s'ouvre, profonde de deux hauteurs d'homme
    - Une fosse s'ouvre sur des pieux rouillés
    - Une fosse s'ouvre, puis sa trappe se verrouille
    - Le sol bascule dans une citerne pleine
    - Une glissière vous jette à l'étage inférieur
    - Des fléchettes jaillissent des deux murs
    - Une arbalète tire à hauteur de poitrine
    - Une lame fauche à hauteur de genou
    - Une hache tombe du plafond en balancier
    - Des lances sortent du sol
    - Un bloc de pierre s'abat
    - Le plafond se met à descendre, lentement
    - Les murs commencent à se rapprocher
    - Un tronc pendu à des chaînes balaie le passage
    - Une meule dévale vers vous
    - La voûte s'effondre et bouche le passage
    - Une herse tombe et coupe le groupe en deux
    - Toutes les portes claquent et se verrouillent
    - Une cage tombe d'en haut
    - Un filet lesté s'abat
    - Un nœud coulant vous hisse par la cheville
    - Des mâchoires de fer se referment sur une jambe
    - Un fer se referme sur un poignet
    - Les issues se ferment, et l'eau monte
    - Du sable se déverse du plafond
    - Une vague balaie le passage
    - De l'huile enflammée gicle
    - Des flammes montent d'une grille
    - Une vapeur brûlante envahit les lieux
    - De la chaux vive tombe en nuage aveuglant
    - Un jet d'acide ronge sangles et cordes
    - De la poix tiède coule d'en haut
    - De l'huile se répand, et nul ne tient debout
    - Un gaz douceâtre endort
    - Un gaz jaune brûle les poumons
    - Des spores font voir des monstres à la place des amis
    - Une aiguille inocule un poison lent
    - Un dard engourdit le bras d'arme pour une heure
    - Une fumée épaisse cache tout
    - L'air est aspiré hors de la pièce
    - Un gong résonne dans tout l'édifice
    - Une clochette tinte, très loin
    - Des casseroles dégringolent dans un puits
    - Une voix crie votre nombre et vos armes
    - Une rafale éteint toutes les lumières
    - Un éclair aveugle pendant une minute
    - Un coup de tonnerre rend sourd pendant une heure
    - Une teinture rouge vous asperge, et tient un mois
    - Un musc vous asperge, qui attire les prédateurs
    - Une poudre lumineuse se colle à vous
    - Des serpents tombent d'une trappe
    - Un nid de guêpes s'écrase à vos pieds
    - Des rats affamés sortent des murs
    - Un chenil s'ouvre quelque part derrière vous
    - Il pleut des scorpions
    - La chaîne d'une grosse bête se déroule
    - Une statue descend de son socle et attaque
    - Les morts sortent de leurs niches
    - Une armure vide empoigne le plus proche
    - Des racines jaillissent et vous retiennent
    - Le trésor tombe au fond d'un puits
    - Les papiers gardés ici prennent feu
    - Le pont, plus loin, se replie
    - L'escalier se change en toboggan
    - Un mur pivote, et emporte l'un de vous
    - Toute la pièce descend d'un étage, sans un bruit
    - Le couloir, derrière vous, se déplace et mène ailleurs
    - Un ressort vous projette au plafond
    - Un bélier vous expédie par une porte latérale
    - Des crochets arrachent sacs et ceintures
    - Une pierre d'aimant plaque tout le fer au plafond
    - Des chausse-trapes se répandent sur le chemin de la sortie
    - Une pluie de verre pilé s'abat
    - Des fils se tendent d'un coup à hauteur de cou
    - Le sol devient brûlant comme une plaque de four
    - De la glu sourd autour de vos bottes
    - Une fosse d'aisances se vide sur vous
    - La foudre saute d'un objet de métal à l'autre
    - Un froid mortel colle les mains aux armes
    - Le haut et le bas s'inversent
    - Vous vous retrouvez à l'entrée, sans votre équipement
    - L'un de vous prend la place d'un prisonnier, au cachot
    - Vous perdez la voix jusqu'à l'aube
    - Vous oubliez l'heure écoulée
    - La terreur vous fait fuir vers les profondeurs
    - Vous voilà de la taille d'un chat pour une heure
    - Vos pieds commencent à se changer en pierre
    - Votre fer rouille en quelques instants
    - Vos vivres pourrissent, et votre eau croupit
    - Votre ombre part prévenir le maître des lieux
    - Une marque au front dit à tous ce que vous avez fait
    - Vos plaies ne se fermeront plus tant que vous serez ici
    - Un double de vous surgit, et s'enfuit
    - Tout ce que vous portez pèse le double
    - Une obscurité tombe, qu'aucune flamme ne perce
    - Un jour entier s'écoule dehors, le temps d'un souffle
    - Votre or se met à hurler
    - Un tic-tac se déclenche, et une lame tombe une minute plus tard
    - Le mécanisme se grippe, et partira à la prochaine secousse
    - Des flèches frappent dix pas en arrière, là où attendent les prudents
