# Une carte de 6 hexagones sur 9, avec neuf lieux : trois villages, trois ruines et trois repaires. La rumeur de chaque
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
        0{{ (zone % 3) * 2 + between(1, 2) }}0{{ (zone // 3) * 3 + between(1, 3) }}{% endfor %}
      spots: { value: "spot_list|split(' ')" }
      # Le terrain autour de chaque lieu, puis celui d'un lac.
      lands:
        value: >-
          pick('table.region.land', 3, where: {village: 'yes'})|merge(pick('table.region.land', 3))
          |merge(pick('table.region.land', 3))|merge(['lac'])
      centres: { value: "spots|merge(['0' ~ between(1, 6) ~ '0' ~ between(1, 9)])" }
      # Pour chaque hexagone, le centre le plus proche. Le dixième est le lac, qui porte moins loin.
      nearest_list: >-
        {% for y in 1..9 %}{% for x in 1..6 %}{% set best = 0 %}{% set least = 9999 %}
        {% for centre in centres %}{% set cx = centre|slice(1, 1) %}{% set cy = centre|slice(3, 1) %}
        {% set far = ((2 * (x - cx) - y % 2 + cy % 2) ** 2 + 3 * (y - cy) ** 2) * (loop.last ? 2 : 1) %}
        {% if far < least %}{% set best = loop.index0 %}{% set least = far %}{% endif %}
        {% endfor %}{{ best }}{% endfor %}{% endfor %}
      nearest: { value: "nearest_list|split(' ')" }
      # Deux lieux-dits n'ont jamais un mot en commun.
      site_list: >-
        {% set landmarks = pick('table.name.landmark', 6) %}{% for owner in pick('table.name.owner', 6) -%}
        {{ generate('table.name.site', with: {landmark: landmarks[loop.index0], owner: owner}) }};{% endfor %}
      names: { value: "generate('table.name.town', 3)|merge(site_list|split(';')|slice(0, 6))" }
      # La façon dont la légende renvoie à chaque lieu.
      at_list: "{% for name in names %}{{ name }} ({{ spots[loop.index0] }});{% endfor %}"
      at: { value: "at_list|split(';')" }
      trades: { value: "pick('table.settlement.trade', 3, where: {scale: 'small'})" }
      ruins: { value: "pick('table.region.ruin', 3)" }
      factions: { value: "generate('table.faction.name', 3)" }
      signs: { value: "pick('table.monster.sign', 3)" }
      prizes: { value: "pick('table.region.prize', 3)" }
      # Ce que chaque lieu sait des autres.
      places:
        value: >-
          [{land: lands[0], name: names[0], trade: trades[0], prize: prizes[0], ruin: at[3]},
          {land: lands[1], name: names[1], trade: trades[1], prize: prizes[1], ruin: at[4]},
          {land: lands[2], name: names[2], trade: trades[2], prize: prizes[2], ruin: at[5]},
          {land: lands[3], name: names[3], once: ruins[0], faction: factions[0], prize: prizes[0],
          village: at[0], rival: at[4]},
          {land: lands[4], name: names[4], once: ruins[1], faction: factions[1], prize: prizes[1],
          village: at[1], rival: at[5]},
          {land: lands[5], name: names[5], once: ruins[2], faction: factions[2], prize: prizes[2],
          village: at[2], rival: at[3], lair: at[8]},
          {land: lands[6], name: names[6], sign: signs[0], village: at[0]},
          {land: lands[7], name: names[7], sign: signs[1], village: at[1]},
          {land: lands[8], name: names[8], sign: signs[2], village: at[2], prize: prizes[2], ruin: at[5]}]
    map:
      layout: hex
      width: 6
      height: 9
      # Un hexagone vide sur huit imite un voisin, ce qui découpe les lisières.
      cell:
        value: >-
          ('0' ~ (col + 1) ~ '0' ~ (row + 1)) in spots
          ? (nearest[row * 6 + col] < 3 ? generate('table.region.village', with: places[nearest[row * 6 + col] + 0])
          : (nearest[row * 6 + col] < 6 ? generate('table.region.stronghold', with: places[nearest[row * 6 + col] + 0])
          : generate('table.region.lair', with: places[nearest[row * 6 + col] + 0])))
          : {terrain: neighbours and between(1, 8) == 1 ? choose(neighbours).terrain : lands[nearest[row * 6 + col] + 0] ~ ''}

  table.region.village:
    title: Village d'une région
    description: Sa ressource, son souci, et une rumeur sur une ruine.
    locale: fr
    vars:
      land: "{{ pick('table.region.land', where: {village: 'yes'}) }}"
      name: "{{ generate('table.name.town') }}"
      trade: "{{ pick('table.settlement.trade', where: {scale: 'small'}) }}"
      prize: "{{ pick('table.region.prize') }}"
      ruin: "{{ generate('table.name.site') }}"
    fields:
      terrain: "{{ land }}"
      place: "{{ name }}"
      map_key: "Un village qui a pour ressource {{ trade }}."
      trouble: "{{ pick('table.settlement.trouble', where: {scale: 'small'})|upper_first }}."
      rumour: "On dit qu'une ruine, {{ ruin }}, cache {{ prize }}."
    layout: "{{ place }}. {{ map_key }} {{ trouble }} {{ rumour }}"

  table.region.stronghold:
    title: Ruine d'une région
    description: Ce qu'elle fut, qui la tient, et ce qu'on y garde.
    locale: fr
    vars:
      land: "{{ pick('table.region.land') }}"
      name: "{{ generate('table.name.site') }}"
      once: "{{ pick('table.region.ruin') }}"
      faction: "{{ generate('table.faction.name') }}"
      prize: "{{ pick('table.region.prize') }}"
      village: "{{ generate('table.name.town') }}"
      rival: "{{ generate('table.name.site') }}"
    fields:
      terrain: "{{ land }}"
      place: "{{ name }}"
      map_key: "Une ruine, jadis {{ once }}. Une faction l'occupe : {{ faction }}."
      secret:
        secret: true
        template: >-
          Ses occupants veulent {{ pick('table.faction.want') }}, et leurs rivaux tiennent {{ rival }}.
          {% if lair is defined %}La rumeur qui court à {{ village }} n'est plus vraie : une bête a emporté {{ prize }}, et
          sa piste mène à un repaire, {{ lair }}.
          {% else %}La rumeur qui court à {{ village }} dit vrai : ils gardent {{ prize }}.{% endif %}
    layout: "{{ place }}. {{ map_key }}{% secret %} {{ secret }}{% endsecret %}"

  table.region.lair:
    title: Repaire d'une région
    description: Ce qu'on y remarque, et le monstre qui en est la cause.
    locale: fr
    vars:
      land: "{{ pick('table.region.land') }}"
      name: "{{ generate('table.name.site') }}"
      village: "{{ generate('table.name.town') }}"
      sign: "{{ pick('table.monster.sign') }}"
    fields:
      terrain: "{{ land }}"
      place: "{{ name }}"
      map_key: "Un village, {{ village }}, évite l'endroit. Ce qu'on y a remarqué : {{ sign }}."
      secret:
        secret: true
        template: >-
          {{ pick('table.monster.form') }}. La créature {{ pick('table.monster.means') }}, et veut {{ pick('table.monster.want') }}.
          Son point faible : elle {{ pick('table.monster.weakness') }}.
          {% if prize is defined %}Elle détient {{ prize }}, après avoir pillé {{ ruin ?? 'une ruine' }}.{% endif %}
    layout: "{{ place }}. {{ map_key }}{% secret %} {{ secret }}{% endsecret %}"

lists:
  table.region.land:
    - { text: plaine, weight: 4, tags: { village: "yes" } }
    - { text: forêt, weight: 4, tags: { village: "yes" } }
    - { text: collines, weight: 3, tags: { village: "yes" } }
    - { text: monts, weight: 2, tags: { village: "no" } }
    - { text: marais, weight: 1, tags: { village: "yes" } }
    - { text: lande, weight: 1, tags: { village: "yes" } }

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
