# Une carte de 9 hexagones sur 6, avec neuf lieux : trois villages, trois ruines et trois repaires. La rumeur de chaque
# village nomme une ruine, tenue par une faction. Chaque hexagone prend le terrain du lieu le plus proche.
generators:
  table.region:
    title: Région
    description: Une carte à hexagones et sa légende, dont les villages, les ruines et les repaires se répondent.
    locale: fr
    vars:
      # Un lieu dans chaque neuvième de la carte, par ses coordonnées.
      spot_list: >-
        {% set first = between(0, 8) %}{% set step = choose([2, 4, 5, 7]) %}
        {% for i in 0..8 %}{% set zone = (first + i * step) % 9 %}
        0{{ (zone % 3) * 3 + between(1, 3) }}0{{ (zone // 3) * 2 + between(1, 2) }}{% endfor %}
      spots: { value: "spot_list|split(' ')" }
      land_list: "{% for spot in spots %}{{ pick('table.region.land') }},{% endfor %}lac"
      lands: { value: "land_list|split(',')" }
      centres: { value: "spots|merge(['0' ~ between(1, 9) ~ '0' ~ between(1, 6)])" }
      # Pour chaque hexagone, le centre le plus proche. Le dixième est un lac, qui porte moins loin.
      nearest_list: >-
        {% for y in 1..6 %}{% for x in 1..9 %}{% set best = 0 %}{% set least = 9999 %}
        {% for centre in centres %}{% set cx = centre|slice(1, 1) %}{% set cy = centre|slice(3, 1) %}
        {% set far = ((2 * (x - cx) - y % 2 + cy % 2) ** 2 + 3 * (y - cy) ** 2) * (loop.last ? 2 : 1) %}
        {% if far < least %}{% set best = loop.index0 %}{% set least = far %}{% endif %}
        {% endfor %}{{ best }}{% endfor %}{% endfor %}
      nearest: { value: "nearest_list|split(' ')" }
      towns: { value: "generate('table.name.town', 3)" }
      sites: { value: "generate('table.name.site', 6)" }
      factions: { value: "generate('table.faction.name', 2)" }
      wants: { value: "pick('table.faction.want', 2)" }
      trades: { value: "pick('table.settlement.trade', 3, where: {scale: 'small'})" }
      troubles: { value: "pick('table.settlement.trouble', 3, where: {scale: 'small'})" }
      ruins: { value: "pick('table.region.ruin', 3)" }
      prizes: { value: "pick('table.region.prize', 3)" }
      monsters: { value: "pick('table.monster.form', 3)" }
      signs: { value: "pick('table.monster.sign', 3)" }
      urges: { value: "pick('table.monster.want', 3)" }
      # Les neuf notices de la légende, dans l'ordre de `spots`.
      entry_list: >-
        {% for i in 0..2 %}
        Village. Ressource : {{ trades[i] }}. Souci : {{ troubles[i] }}.
        La rumeur place {{ prizes[i] }} dans une ruine, {{ sites[i] }} ({{ spots[i + 3] }}).§
        {% endfor %}
        {% set moved = between(0, 2) %}
        {% for i in 0..2 %}
        Ruine, jadis {{ ruins[i] }}. Occupants : {{ factions[i % 2] }}. Leur but : {{ wants[i % 2] }}.
        {% if i == moved %}La rumeur du village ({{ towns[i] }}, {{ spots[i] }}) n'est plus vraie : la piste mène à un
        repaire, {{ sites[i + 3] }} ({{ spots[i + 6] }}).
        {% else %}La rumeur du village ({{ towns[i] }}, {{ spots[i] }}) dit vrai : ils gardent {{ prizes[i] }}.{% endif %}§
        {% endfor %}
        {% for i in 0..2 %}
        Repaire. {{ monsters[i] }}. Signe : {{ signs[i] }}. Son but : {{ urges[i] }}.
        {% if i == moved %}On y trouve {{ prizes[i] }}, en provenance de la ruine ({{ spots[i + 3] }}).{% endif %}§
        {% endfor %}
      entries: { value: "entry_list|split('§')" }
      names: { value: "towns|merge(sites)" }
    map:
      layout: hex
      width: 9
      height: 6
      # Un hexagone vide sur huit imite un voisin, ce qui découpe les lisières.
      cell:
        value: >-
          ('0' ~ (col + 1) ~ '0' ~ (row + 1)) in spots
          ? {terrain: lands[nearest[row * 9 + col] + 0], place: names[nearest[row * 9 + col] + 0],
          map_key: entries[nearest[row * 9 + col] + 0]|trim}
          : {terrain: neighbours and between(1, 8) == 1 ? choose(neighbours).terrain : lands[nearest[row * 9 + col] + 0]}

lists:
  table.region.land:
    - { text: plaine, weight: 4 }
    - { text: forêt, weight: 4 }
    - { text: coteau, weight: 3 }
    - { text: monts, weight: 2 }
    - { text: marais, weight: 1 }
    - { text: lande, weight: 1 }

  table.region.ruin:
    - une abbaye
    - un fort de frontière
    - une tour de guet
    - un tombeau royal
    - une mine d'argent
    - une mine de sel
    - une prison
    - une léproserie
    - un pavillon de chasse
    - un palais d'été
    - un château de péage
    - un temple du soleil
    - un sanctuaire de la lune
    - une tour de mage
    - un observatoire
    - un collège
    - une grande bibliothèque
    - un hôtel des monnaies
    - un arsenal
    - un camp de légion
    - un établissement de bains
    - une arène
    - un théâtre
    - un relais de poste
    - un hospice de pèlerins
    - un couvent
    - un ermitage
    - un palais d'évêque
    - un palais de justice
    - une douane
    - une ferme fortifiée
    - un manoir
    - un donjon de baron pillard
    - un bastion rebelle
    - un dépôt de contrebande
    - un refuge de voleurs
    - une école d'assassins
    - une commanderie
    - une école d'escrime
    - un haras royal
    - une halle naine
    - une cour elfique
    - une demeure de géant
    - un marché gobelin
    - une citadelle orque
    - un terrier de halfelins
    - un temple voué à un dragon
    - un repaire d'adorateurs du serpent
    - le siège d'un oracle
    - une école de druides
    - une nécropole
    - un tumulus de chef
    - un lazaret
    - un charnier
    - un mausolée de famille
    - un monument aux morts
    - un sanctuaire de martyr
    - une église d'hérétiques
    - un tribunal d'inquisition
    - un asile
    - une verrerie
    - une fonderie de cloches
    - une grande forge
    - une carrière de marbre
    - une briqueterie
    - un moulin à papier
    - une distillerie
    - un domaine viticole
    - une magnanerie
    - une grange aux dîmes
    - un grenier royal
    - un réservoir
    - une station de pompage
    - un poste de garde d'aqueduc
    - une tour à signaux
    - la porte d'une muraille disparue
    - un camp de siège
    - un refuge de guerre
    - une ville de garnison
    - un village de mineurs
    - un comptoir
    - un marché couvert
    - une maison de guilde
    - une banque
    - un marché aux esclaves
    - une maison de jeu
    - une ambassade
    - la retraite d'une reine exilée
    - la tour d'un prince otage
    - le dernier refuge d'un tyran
    - une officine d'alchimiste
    - un atelier de golems
    - une école de nécromancie
    - la prison d'un démon
    - une ménagerie
    - un jardin de simples
    - un labyrinthe
    - un orphelinat
    - la folie d'un horloger
    - une cathédrale inachevée

  table.region.prize:
    - la solde d'une légion perdue
    - la couronne du vieux roi
    - la main d'un saint dans son reliquaire
    - le vrai testament du duc
    - un an d'impôts volés
    - la dot d'une mariée
    - la cloche volée au village
    - un remède à la peste du bétail
    - le plan des anciennes mines
    - la première charte de la ville
    - une épée qui a tué un dragon
    - un œuf de dragon
    - le sceau royal
    - un jeu de coins à monnaie
    - le magot d'une reine des brigands
    - le fils disparu du meunier
    - une héritière enlevée
    - un chevalier sous un sommeil enchanté
    - le dernier témoin d'un meurtre
    - un médecin retenu prisonnier
    - une source qui guérit les plaies
    - un miroir qui montre les lieux lointains
    - une lampe qui ne s'éteint jamais
    - un cor qui appelle les morts
    - une clef qui ouvre toute serrure
    - la liste des espions de la couronne
    - les lettres d'un traître
    - le registre d'un usurier
    - une prophétie interdite
    - les carnets d'un mage
    - l'étendard perdu d'un régiment
    - l'armure d'un héros
    - des armes pour deux cents hommes
    - les plans d'une machine de siège
    - vingt barils de feu grégeois
    - une idole en or massif
    - un rubis gros comme un œuf
    - un collier de perles noires
    - un trône d'ivoire
    - un jeu d'échecs en jade
    - un bloc de fer tombé du ciel
    - quarante lingots d'argent
    - un coffre de safran
    - une cave de vins centenaires
    - la dernière toile d'un maître
    - un blé qui pousse en toute terre
    - un chaudron qui nourrit cent bouches
    - une pierre qui fait pleuvoir
    - une charrue qui se passe de bœufs
    - une baguette qui trouve les sources
    - le vrai nom d'un démon
    - un pacte signé avec un diable
    - le cœur d'une sorcière dans un bocal
    - la formule qui délivre une famille maudite
    - un crâne qui répond à une question par an
    - les ossements du fondateur
    - le masque mortuaire d'une reine
    - la crosse d'un abbé
    - la vaisselle sacrée d'un temple
    - l'unique exemplaire d'un livre saint
    - une porte vers une cité lointaine
    - un tunnel sous la frontière
    - un escalier vers la route des nains
    - la carte d'une île inconnue
    - le plan des égouts du palais
    - la preuve d'une naissance royale
    - les titres de toute la vallée
    - un traité avec les géants
    - une lettre de grâce signée en blanc
    - les aveux d'un juge
    - un serviteur de bronze encore en marche
    - une horloge qui annonce les éclipses
    - un navire qui se plie dans un coffret
    - une paire d'ailes en état de voler
    - une lentille qui révèle les pas anciens
    - une corne de licorne
    - une plume de phénix
    - un petit de griffon
    - un arbre aux fruits d'argent
    - une fleur qui réveille tout dormeur
    - le secret de l'acier nain
    - un antidote à tous les poisons
    - une fiole qui rend dix ans de vie
    - une teinture pourpre oubliée
    - une enclume qui répare toute lame
    - une rançon jamais arrivée
    - toute la cargaison d'une caravane
    - le coffre d'une guilde
    - la caisse des orphelins
    - la part de butin d'un pirate
    - une harpe qui apaise les bêtes
    - un manteau qui dérobe aux regards
    - un anneau qui chauffe à chaque mensonge
    - une flèche qui ne manque jamais
    - un bouclier à l'épreuve du feu
    - le dernier chant d'un poète
    - le dictionnaire d'une langue morte
    - le journal d'une expédition disparue
    - la chaîne qui retenait un géant
    - la perle volée à un dieu du fleuve
