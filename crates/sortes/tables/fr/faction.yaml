# Un groupe qui poursuit un but. Son nom est une forme suivie d'un emblème ; les autres listes sont tirées à part, donc
# écrivez des entrées qui conviennent à tout groupe.
generators:
  table.faction:
    title: Faction
    description: Un groupe, avec son nom, son chef, son but, son atout et sa faiblesse.
    locale: fr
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
      {{ (members ~ ', avec à leur tête ' ~ leader ~ '.')|wrap(78)|join('\n') }}
      But :        {{ want|wrap(65)|join('\n             ') }}
      Atout :      {{ means|wrap(65)|join('\n             ') }}
      Faiblesse :  {{ weakness|wrap(65)|join('\n             ') }}

  table.faction.name:
    title: Nom de faction
    description: Le nom d'une compagnie, d'un ordre ou d'une ligue.
    locale: fr
    templates: "{{ pick('table.faction.form') }} {{ pick('table.faction.emblem') }}"

lists:
  table.faction.form:
    [La Compagnie, L'Ordre, La Ligue, Le Cercle, Les Compagnons, La Confrérie, Les Amis, Les Enfants, Les Gardiens,
     Les Héritiers, La Maison, Le Pacte, Les Veilleurs, La Bande, La Société, Les Serviteurs]

  table.faction.emblem:
    [de la Main rouge, de la Roue brisée, de la Lanterne, du Manteau gris, de l'Épine, de la Neuvième Heure,
     de la Route du sel, du Chêne noir, de l'Œil ouvert, de la Clef de fer, du Dernier Pont, du Lévrier blanc,
     de la Cendre, du Fil d'argent, du Trône vide, de l'Aube, des Basses Eaux, des Trois Deniers, du Livre clos,
     du Loup, de l'Enclume, du Rameau vert, de la Longue Nuit, de la Cloche, de la Balance, du Héron,
     de la Tour brûlée, de la Bise, du Nœud, du Puits profond, de la Faucille, du Masque d'airain, de l'Ancienne Loi,
     de la Braise, du Carrefour, du Serpent, de la Septième Pierre, du Pain partagé, de la Lune noire, de l'Éperon,
     du Ruban bleu, du Corbeau, de la Porte scellée, du Compas, de la Coupe amère, du Cerf, de la Bannière déchirée,
     de la Ruche, de l'Étoile du soir, de la Chaîne]

  table.faction.members:
    - Des vétérans d'une guerre perdue
    - Des marchands et leurs commis
    - Des cadets de familles nobles
    - Des contrebandiers et des bateliers
    - Des prêtres en rupture avec leur temple
    - Des paysans chassés de leurs terres
    - Des savants et leurs élèves
    - Des voleurs et des receleurs
    - Des chevaliers sans seigneur
    - Des exilés venus de l'autre côté de la frontière
    - Des mineurs et des carriers
    - Des domestiques de grandes maisons
    - Des sorciers de campagne
    - Des maîtres artisans
    - Des chasseurs et des forestiers
    - Les veuves d'une même bataille
    - Des serfs et des forçats évadés
    - Des officiers du guet
    - Des mendiants et des enfants des rues
    - Des pèlerins qui ne sont jamais rentrés
    - Des médecins et des apothicaires
    - Des comédiens ambulants
    - Des mercenaires de toutes les nations
    - Des juges et des notaires
    - Des bergers des hauts pâturages
    - Des rescapés d'une peste
    - Des rouliers et des aubergistes
    - Les membres d'une vaste famille et leurs alliés
    - Des pilleurs de tombes et des antiquaires
    - Des gens qui ont tous fait le même rêve

  table.faction.want:
    - mettre leur prétendant sur le trône
    - tenir la seule route des montagnes
    - tirer leur fondateur de prison
    - reprendre la terre de leurs aïeux
    - obtenir le monopole du sel
    - faire abolir un impôt détesté
    - récupérer une relique volée
    - empêcher qu'on déterre ce qui est enfoui
    - réveiller ce qui dort sous les collines
    - chasser tous les étrangers
    - venger un massacre
    - obtenir la grâce de tous leurs membres
    - déclencher une guerre, et fournir les deux camps
    - empêcher une guerre avant le printemps
    - faire de leur ville une commune libre
    - faire interdire la magie
    - faire lever l'interdit sur la magie
    - retrouver l'héritier disparu
    - veiller à ce que l'héritier disparu le reste
    - rouvrir une mine abandonnée
    - anéantir un ordre rival
    - se faire payer ce que la couronne leur doit
    - abolir le servage
    - rétablir l'ancien culte
    - posséder tous les moulins de la rivière
    - préserver la forêt de la hache
    - défricher la forêt et s'y établir
    - trouver un remède au mal qu'ils portent
    - obtenir un siège au conseil
    - dévoiler le crime d'un grand seigneur
    - faire disparaître la preuve de leur propre crime
    - réunir tous les exemplaires d'un certain livre
    - bâtir un pont dont d'autres ne veulent pas
    - conduire leur peuple vers un pays neuf
    - ramener à la vie leur ancien chef
    - rendre les routes sûres
    - régner sur la pègre de la capitale
    - lever la malédiction qui pèse sur leur sang
    - empêcher un mariage royal
    - tuer un dragon
    - faire éclore un dragon
    - brûler tous les registres de dettes
    - choisir le prochain grand prêtre
    - ouvrir les portes à une puissance étrangère
    - dresser le plan des ruines avant tout le monde
    - nourrir les pauvres jusqu'à la fin de l'hiver
    - accaparer le grain avant la disette
    - accomplir une prophétie
    - déjouer une prophétie
    - se faire reconnaître comme nobles
    - posséder leur propre forteresse
    - racheter leurs parents captifs
    - percer le secret de fabrication d'un rival
    - unir les clans
    - entretenir la division des clans
    - retrouver un traître
    - fermer une porte vers un autre monde
    - vivre éternellement
    - réhabiliter leur fondateur
    - remplacer les juges par des hommes à eux
    - assécher le marais
    - protéger un enfant au don étrange
    - déplacer la frontière de trois lieues
    - fermer les marchés aux esclaves
    - piller le trésor royal
    - qu'on les laisse en paix
    - relever une cité en ruine
    - ouvrir une nouvelle route vers le sud
    - faire la paix avec les gobelins
    - exterminer les gobelins
    - apprendre à lire à tout le monde
    - cacher la folie du souverain
    - mettre la main sur les péages
    - rendre le repos à une armée de fantômes
    - se dégager d'un pacte avec un diable
    - reforger une couronne brisée
    - ruiner une certaine banque
    - obtenir le droit de porter les armes
    - être seuls maîtres de leur lieu saint
    - ramener une reine exilée
    - fixer eux-mêmes le prix du travail
    - tenir les sources d'un pays sec
    - achever une machine commencée il y a un siècle
    - avoir un espion dans chaque grande maison
    - survivre à un désastre qu'ils sont seuls à prévoir
    - remettre un trésor dans son tombeau
    - détacher la province du royaume
    - garder leur langue vivante
    - discréditer une sainte vivante
    - capturer une bête légendaire
    - faire casser un testament
    - récupérer leurs otages
    - battre leur propre monnaie
    - épurer leurs propres rangs
    - enlever la grande foire à une ville rivale
    - faire parler un dieu qui s'est tu
    - découvrir qui leur donne vraiment leurs ordres
    - raser tous les châteaux de la vallée
    - gagner de quoi se séparer
    - que rien ne change

  table.faction.means:
    - deux cents lances aguerries
    - plus d'or qu'on ne le soupçonne
    - des lettres qui perdraient un ministre
    - l'amour du petit peuple
    - un tunnel sous les remparts
    - un indicateur dans chaque auberge
    - l'oreille du conjoint du souverain
    - une flotte de chalands
    - un poison qui ne laisse pas de trace
    - une vieille charte, toujours valable
    - une voyante qui se trompe rarement
    - une forteresse jamais prise
    - les créances de la moitié de la noblesse
    - le meilleur faussaire du temps
    - un monstre apprivoisé
    - des refuges, à une journée les uns des autres
    - un otage de haute naissance
    - des greniers pleins
    - les courriers les plus rapides du pays
    - l'appui secret d'un roi étranger
    - des membres qui ne craignent pas la mort
    - un juge à leur dévotion
    - une relique qui guérit
    - la connaissance de tous les sentiers
    - une presse à imprimer
    - trois assassins patients
    - le pouvoir d'arrêter tout travail en ville
    - un mage qui leur doit la vie
    - les clefs des portes de la ville
    - un prédicateur qui lève une foule en une heure
    - une mine d'argent clandestine
    - une réputation sans tache
    - un nom qui fait peur à tout le monde
    - le sosie d'un personnage important
    - le droit d'asile
    - une alliance avec les géants
    - un arsenal qui date de la dernière guerre
    - des corbeaux dressés
    - des mariages dans toutes les grandes familles
    - un moyen d'interroger les morts
    - la maîtrise des écluses
    - une copie du sceau royal
    - les seuls médecins à des lieues à la ronde
    - un chiffre que nul n'a percé
    - une championne invaincue
    - l'éducation des enfants nobles
    - une drogue dont leurs clients ne peuvent se passer
    - un troupeau de destriers
    - une porte qui s'ouvre à trente lieues de là
    - des chansons que tout le monde fredonne
    - un traître chez leurs ennemis
    - les plans de tous les châteaux de la région
    - un feu que l'eau n'éteint pas
    - l'exemption de tous les péages
    - un marché conclu avec les fées
    - "le nombre : ils sont partout"
    - "le secret : personne ne croit à leur existence"
    - une avocate redoutable
    - un trébuchet, en pièces, dans une grange
    - les confessions des puissants
    - une meute de chiens de guerre
    - la reconnaissance d'un général
    - une bibliothèque de livres interdits
    - le seul bac
    - un enfant de sang royal
    - des masques qui changent le visage
    - un réseau de prêteurs sur gages
    - une faiseuse de tempêtes
    - la fidélité des gardiens de la prison
    - une bande de brigands qu'ils peuvent désavouer
    - un tripot où les grands se ruinent
    - un esprit asservi
    - une vallée cachée
    - le marché des vivres de l'armée
    - d'habiles sapeurs
    - un martyr
    - des yeux et des oreilles parmi les enfants des rues
    - un miroir qui montre les lieux lointains
    - la voix qui fait pencher le conseil
    - un acier que personne n'égale
    - une jarre scellée, qui contient la peste
    - des amis des deux côtés de la frontière
    - une fête qui attire des milliers de gens
    - des uniformes de la garde royale
    - un serment qu'on ne peut pas rompre
    - les rôles de l'impôt
    - un navire rapide
    - des ouvriers morts, qu'il n'est pas besoin de payer
    - un négociateur hors pair
    - une chaîne de feux d'alarme
    - la seule carte des souterrains
    - une prime si forte que n'importe qui peut trahir
    - des archers formés dès l'enfance
    - des cuisiniers au palais
    - la faveur d'un dragon
    - un hôpital, où tout le monde parle
    - de la fausse monnaie, très bien faite
    - une neutralité que tous les camps respectent
    - un plan préparé depuis cinquante ans
    - l'audace de ceux qui n'ont plus rien à perdre

  table.faction.weakness:
    - leur chef se meurt
    - deux lieutenants veulent chacun la mort de l'autre
    - il ne reste d'argent que pour un mois
    - un espion siège parmi les dirigeants
    - le récit de leur fondation est un mensonge
    - il existe une liste de tous les membres
    - ils dépendent d'un seul fournisseur
    - les jeunes veulent agir, et n'attendront pas
    - ils sont bien moins nombreux qu'il n'y paraît
    - ils ne peuvent pas refuser un défi en règle
    - l'enfant de leur chef est aux mains de l'ennemi
    - chaque décision exige un vote de tous
    - les gens du pays les haïssent
    - leurs mercenaires n'ont pas été payés
    - les cellules s'ignorent, si bien que n'importe qui peut se dire des leurs
    - ils ne font rien sans un bon présage
    - le trésorier vole
    - ils se réunissent tous au même endroit une fois l'an
    - leur protecteur se lasse
    - ils méprisent leurs adversaires
    - un ancien membre sait tout, et il boit
    - ils n'abandonnent jamais un des leurs
    - ils tuent les leurs au moindre soupçon
    - chacun porte une marque impossible à cacher
    - leur chef aime quelqu'un du camp adverse
    - ils doivent une fortune à un créancier patient
    - tous leurs messages passent par un seul courrier
    - la plupart ne sont là que pour la soupe
    - ils ont promis la même récompense à deux alliés
    - ils ont juré de ne jamais verser le sang
    - leur repaire n'a pas de puits
    - ils sont vieux, et personne ne les rejoint
    - ils ont grandi trop vite pour connaître leurs recrues
    - le temple va les condamner
    - leur chef usurpe son identité
    - ils notent tout
    - un point de doctrine les divise
    - ils sont incapables de garder un secret
    - ils doivent tous rentrer pour la moisson
    - leur meilleur agent veut partir
    - ils ont tué la mauvaise personne, et la famille le sait
    - ils obéissent à quiconque détient un certain anneau
    - une maladie se répand dans leurs rangs
    - leur chef n'écoute que les flatteurs
    - ils se battent sur deux fronts
    - leur mot de passe n'a pas changé depuis des années
    - toute leur fortune tient dans un seul navire
    - ils n'ont rien prévu pour après la victoire
    - leurs familles vivent sans protection
    - on peut les acheter, un par un
    - ils ne pardonnent jamais, même quand ils y gagneraient
    - des dissidents commettent des horreurs en leur nom
    - leur chef n'y croit plus
    - ils se fient à un prophète qui invente tout
    - leurs droits tombent au premier paiement manqué
    - aucun d'eux n'a jamais vraiment combattu
    - ils doivent l'hospitalité à qui la demande
    - les chefs vivent bien, et la troupe l'a remarqué
    - on les fait chanter
    - un seul d'entre eux sait lire les vieux textes
    - ils suivent une routine stricte, et connue
    - leur allié va les trahir
    - ils ne sont pas d'ici, et connaissent mal le terrain
    - le successeur désigné est un sot
    - ils ont soif de respectabilité
    - une chose qu'ils ont invoquée réclame son dû
    - ils ont laissé un témoin en vie
    - leurs armes sont vieilles et rares
    - ils sont dispersés, et mettent des semaines à se réunir
    - leur chef veut tout régler en personne
    - ils ont perdu leur emblème sacré, et le cachent
    - ils ne prêtent aucune attention aux domestiques
    - ils annoncent chacun de leurs coups
    - un enquêteur du roi se rapproche
    - ils refusent d'entrer en terre consacrée
    - leur dernière défaite leur a ôté tout courage
    - leur fondateur est vivant, et il est contre eux
    - beaucoup ont été enrôlés de force
    - ils se fient à une carte fausse
    - il leur faut chaque mois une herbe rare
    - ils ont une échéance qu'ils ne peuvent pas repousser
    - ils s'enivrent après chaque succès
    - leur chef se ruine au jeu
    - ils n'ont pas de langue commune
    - leurs voisins savent, et parleraient si on les protégeait
    - une seule famille occupe toutes les charges
    - leur chiffre est percé, et ils l'ignorent
    - ils sont honnêtes, et croient que les autres le sont
    - leurs réserves sont dans une grange en bois
    - ils ne résistent pas à un livre rare ou à une relique
    - une amnistie leur ôterait la moitié de leurs gens
    - leurs ordres arrivent par lettre, de quelqu'un qu'ils n'ont jamais vu
    - ils ne sont en sûreté que tant que vit le vieux roi
    - ils se disputent à chaque partage
    - un fantôme suit leur chef, et il parle
    - ils gardent un prisonnier qui les retourne peu à peu
    - ils ont trop crié au loup pour qu'on les croie
    - leurs ennemis ont commencé à se parler
    - leur repaire est inondé chaque printemps
    - ce qu'ils veulent les détruirait
