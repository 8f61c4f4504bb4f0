# Un personnage débutant. Pour l'adapter à votre jeu, modifiez les classes et les historiques : `weight` règle la
# fréquence d'une entrée (0 pour jamais), `hit_die` est un nombre de faces et `main_ability` l'une des six clés de
# `rolls`, en anglais. Surnoms et historiques sont invariables, pour convenir à tous les prénoms.
generators:
  table.character:
    title: Personnage
    description: Un personnage prêt à jouer, avec classe, historique, caractéristiques, points de vie et équipement.
    locale: fr
    state:
      assign_best: { start: "no", choices: ["no", "yes"] }
    vars:
      strength: { value: "roll('4d6dl1')" }
      dexterity: { value: "roll('4d6dl1')" }
      constitution: { value: "roll('4d6dl1')" }
      intelligence: { value: "roll('4d6dl1')" }
      wisdom: { value: "roll('4d6dl1')" }
      charisma: { value: "roll('4d6dl1')" }
      # Un champ verrouillé remplit aussi la variable de même nom, vide sinon. Le tirage qui n'a jamais lieu indique de
      # quelle liste vient une classe verrouillée. Tirer 999 entrées donne toute une liste, pour savoir le genre d’un nom.
      name: ""
      class: { value: "false ? pick('table.character.class') : ''" }
      calling: { value: "class ?: pick('table.character.class')" }
      background: { value: "pick('table.character.background')" }
      gender:
        value: >-
          class.f ?? false ? (class == class.f ? 'female' : 'male')
          : not name ? choose(['female', 'male'])
          : name|split(' ')|first in pick('table.name.lowland.female', 999)|merge(pick('table.name.northern.female', 999))
          |merge(pick('table.name.southern.female', 999)) ? 'female' : 'male'
      first_name: "{{ generate('table.name', with: {kin: 'human', gender: gender, family: ''}) }}"
      nickname: { value: "pick('table.character.nickname')" }
      keepsake: "{{ pick('table.character.keepsake') }}"
      main: "{{ calling.main_ability }}"
      # Avec assign_best, la caractéristique au meilleur jet échange sa valeur avec la principale.
      rolls:
        value: "state.assign_best == 'yes' ? {strength, dexterity, constitution, intelligence, wisdom, charisma}"
      best: >-
        {%- set top = main -%}
        {%- for ability, score in rolls %}{% if score > rolls[top] %}{% set top = ability %}{% endif %}{% endfor -%}
        {{- top -}}
      traded: { value: "rolls ? {(best): rolls[main], (main): rolls[best]}" }
      scores:
        value: >-
          {strength: traded.strength ?? strength, dexterity: traded.dexterity ?? dexterity,
          constitution: traded.constitution ?? constitution, intelligence: traded.intelligence ?? intelligence,
          wisdom: traded.wisdom ?? wisdom, charisma: traded.charisma ?? charisma}
      abilities:
        value: >-
          {strength: {score: scores.strength, modifier: (scores.strength - 10) // 2},
          dexterity: {score: scores.dexterity, modifier: (scores.dexterity - 10) // 2},
          constitution: {score: scores.constitution, modifier: (scores.constitution - 10) // 2},
          intelligence: {score: scores.intelligence, modifier: (scores.intelligence - 10) // 2},
          wisdom: {score: scores.wisdom, modifier: (scores.wisdom - 10) // 2},
          charisma: {score: scores.charisma, modifier: (scores.charisma - 10) // 2} }
      # Lus ici, car le champ `background`, qui est un texte, masquera l'entrée.
      hit_die: { value: "calling.hit_die + 0" }
      skills:
        value: "{(background.skill): background.bonus + 0, (background.other_skill): background.other_bonus + 0}"
      story: "{{ background.description }}"
    fields:
      name: "{{ first_name }} {{ nickname }}"
      class: "{{ gender == 'female' ? calling.f ?? calling : calling }}"
      background: "{{ background }}"
      main_ability: "{{ main }}"
      hit_die: { value: hit_die }
      hit_points: { value: "max(1, hit_die + abilities.constitution.modifier)" }
      abilities: { value: abilities }
      skills: { value: skills }
      equipment: { value: "calling.equipment|merge([keepsake])" }
    layout: |
      ┌──────────────────────────────────────────────────┐
      {% for line in name|wrap(48) %}
      │ {{ line|pad_right(48) }} │
      {% endfor %}
      ├──────────────────────────────────────────────────┤
      {% for line in class|wrap(34) %}
      │ {{ loop.first ? 'Classe        ' : '              ' }}{{ line|pad_right(34) }} │
      {% endfor %}
      {% for line in background|wrap(34) %}
      │ {{ loop.first ? 'Historique    ' : '              ' }}{{ line|pad_right(34) }} │
      {% endfor %}
      │ Points de vie {{ hit_points|pad_right(12) }}Dé de vie     d{{ hit_die|pad_right(7) }} │
      ├──────────────────────────────────────────────────┤
      │ Force         {{ abilities.strength.score|pad_left(2) }}  {{ abilities.strength.modifier|signed|pad_right(8) }}{{ (main_ability == 'strength' ? 'principale' : '')|pad_right(22) }} │
      │ Dextérité     {{ abilities.dexterity.score|pad_left(2) }}  {{ abilities.dexterity.modifier|signed|pad_right(8) }}{{ (main_ability == 'dexterity' ? 'principale' : '')|pad_right(22) }} │
      │ Constitution  {{ abilities.constitution.score|pad_left(2) }}  {{ abilities.constitution.modifier|signed|pad_right(8) }}{{ (main_ability == 'constitution' ? 'principale' : '')|pad_right(22) }} │
      │ Intelligence  {{ abilities.intelligence.score|pad_left(2) }}  {{ abilities.intelligence.modifier|signed|pad_right(8) }}{{ (main_ability == 'intelligence' ? 'principale' : '')|pad_right(22) }} │
      │ Sagesse       {{ abilities.wisdom.score|pad_left(2) }}  {{ abilities.wisdom.modifier|signed|pad_right(8) }}{{ (main_ability == 'wisdom' ? 'principale' : '')|pad_right(22) }} │
      │ Charisme      {{ abilities.charisma.score|pad_left(2) }}  {{ abilities.charisma.modifier|signed|pad_right(8) }}{{ (main_ability == 'charisma' ? 'principale' : '')|pad_right(22) }} │
      ├──────────────────────────────────────────────────┤
      │ Compétences                                      │
      {% for skill, bonus in skills %}
      {% for line in (skill ~ ' ' ~ bonus|signed)|wrap(46) %}
      │   {{ line|pad_right(46) }} │
      {% endfor %}
      {% endfor %}
      │ Équipement                                       │
      {% for line in equipment|join(', ')|upper_first|wrap(46) %}
      │   {{ line|pad_right(46) }} │
      {% endfor %}
      ├──────────────────────────────────────────────────┤
      {% for line in story|wrap(48) %}
      │ {{ line|pad_right(48) }} │
      {% endfor %}
      └──────────────────────────────────────────────────┘

lists:
  table.character.class:
    - text: Guerrier
      f: Guerrière
      weight: 18
      main_ability: strength
      hit_die: 10
      equipment: [épée longue, bouclier cabossé, cotte de mailles, pierre à aiguiser]
    - text: Voleur
      f: Voleuse
      weight: 15
      main_ability: dexterity
      hit_die: 8
      equipment: [deux dagues, crochets de serrurier, cape réversible, sac de billes]
    - text: Prêtre
      f: Prêtresse
      weight: 12
      main_ability: wisdom
      hit_die: 8
      equipment: [masse d'armes, symbole sacré, gambison, fiole d'huile bénite]
    - text: Magicien
      f: Magicienne
      weight: 11
      main_ability: intelligence
      hit_die: 6
      equipment: [bâton de frêne, grimoire roussi, encre et plumes, morceau de craie]
    - text: Rôdeur
      f: Rôdeuse
      weight: 10
      main_ability: dexterity
      hit_die: 10
      equipment: [arc long, vingt flèches, couteau à dépecer, fil à collets]
    - text: Barde
      weight: 8
      main_ability: charisma
      hit_die: 8
      equipment: [épée fine, vielle rafistolée, beau chapeau, recueil de chansons lestes]
    - text: Barbare
      weight: 7
      main_ability: constitution
      hit_die: 12
      equipment: [hache à deux mains, peau d'ours, corne à boire, pot de peinture de guerre]
    - text: Druide
      f: Druidesse
      weight: 6
      main_ability: wisdom
      hit_die: 8
      equipment: [serpe, bâton d'if, bourse de graines, manteau de laine écrue]
    - text: Chevalier
      f: Chevalière
      weight: 5
      main_ability: strength
      hit_die: 10
      equipment: [lance, épée d'armes, armure d'occasion, vieux destrier]
    - text: Alchimiste
      weight: 4
      main_ability: intelligence
      hit_die: 6
      equipment: [fronde, trois fioles fumigènes, tablier de cuir, balance de poche]
    - text: Moine
      f: Moniale
      weight: 2
      main_ability: dexterity
      hit_die: 8
      equipment: [bâton ferré, bol à aumônes, chapelet, sandales de corde]
    - text: Sorcier
      f: Sorcière
      weight: 2
      main_ability: charisma
      hit_die: 6
      equipment: [couteau en os, chandelles noires, pacte signé avec du sang, corneille borgne]

  table.character.background:
    - { text: Enfant de la ferme, weight: 16, skill: Dressage, bonus: 2, other_skill: Endurance, other_bonus: 1,
        description: "Vous avez enterré le dernier bœuf, puis pris la route qu'il regardait toujours." }
    - { text: Mercenaire, weight: 12, skill: Tactique, bonus: 2, other_skill: Intimidation, other_bonus: 1,
        description: "Vous avez servi les deux camps d'une même guerre, et les deux vous doivent votre solde." }
    - { text: Enfant des rues, weight: 11, skill: Discrétion, bonus: 2, other_skill: Escamotage, other_bonus: 2,
        description: "Vous connaissez les villes par leurs toits et leurs égouts, et dormez encore avec vos bottes." }
    - { text: Membre d'une guilde, weight: 10, skill: Artisanat, bonus: 3, other_skill: Estimation, other_bonus: 1,
        description: "Votre chef-d'œuvre a remporté le prix, sous le nom de votre maître." }
    - { text: Mousse, weight: 9, skill: Navigation, bonus: 2, other_skill: Escalade, other_bonus: 2,
        description: "Trois navires ont sombré sous vos pieds. Aucun capitaine ne veut risquer le quatrième." }
    - { text: Aubergiste, weight: 8, skill: Psychologie, bonus: 2, other_skill: Cuisine, other_bonus: 2,
        description: "Après dix ans à écouter des aventuriers se vanter, vous avez conclu que ce n'était pas sorcier." }
    - { text: Garde-chasse, weight: 7, skill: Pistage, bonus: 3, other_skill: Discrétion, other_bonus: 1,
        description: "Un hiver de famine, vous avez laissé faire les braconniers ; le seigneur, lui, a compté ses cerfs." }
    - { text: Novice en fuite, weight: 6, skill: Religion, bonus: 2, other_skill: Soins, other_bonus: 1,
        description: "Vous avez fait le mur la veille de vos vœux, mais vous vous réveillez encore pour matines." }
    - { text: Saltimbanque, weight: 6, skill: Comédie, bonus: 2, other_skill: Acrobaties, other_bonus: 2,
        description: "Vous avez rendu l'âme quatre cents fois sur les planches, et savez comment il faut s'y prendre." }
    - { text: Copiste, weight: 5, skill: Histoire, bonus: 2, other_skill: Contrefaçon, other_bonus: 2,
        description: "Vous avez copié une page qu'il ne fallait pas lire, et ne pouvez en oublier un mot." }
    - { text: Croque-mort, weight: 4, skill: Anatomie, bonus: 2, other_skill: Sang-froid, other_bonus: 2,
        description: "Un de vos clients s'est relevé et a filé sans payer. Vous comptez bien le retrouver." }
    - { text: Ermite, weight: 3, skill: Survie, bonus: 3, other_skill: Herboristerie, other_bonus: 1,
        description: "Sept ans sur une montagne vous ont donné la réponse, mais fait oublier la question." }
    - { text: Noble sans terre, weight: 2, skill: Étiquette, bonus: 3, other_skill: Équitation, other_bonus: 1,
        description: "Votre héritage : un nom, une vendetta et la clé d'un château devenu un lac." }
    - { text: Enfant des fées, weight: 1, skill: Occultisme, bonus: 3, other_skill: Marchandage, other_bonus: 2,
        description: "Après un seul après-midi sous la colline, vous avez retrouvé votre sœur en cheveux blancs." }

  table.character.nickname:
    [Brise-Fer, Trois-Doigts, la Pie, Sans-Sommeil, Trompe-la-Mort, Quatre-Sous, Pied-Léger, la Belette,
     Tête-de-Pierre, Langue-de-Miel, Tient-Bon, Sans-Terre, Jambe-Torse, l'Ortie, Œil-de-Chouette, Gare-au-Loup,
     Sept-Lieues, l'Enclume, Couche-Tard, Boit-l'Eau, Brûle-Pont, l'Anguille, Cœur-de-Chêne, Deux-Mains-Gauches,
     Après-la-Bataille, la Bourrasque, Dent-d'Or, Saute-Buisson, Neuf-Vies, la Taupe, Panier-Percé, Pince-Givre,
     la Guigne, l'Alouette, Fend-l'Écu, Patte-de-Velours, Cape-de-Cendre, la Mule, Pique-Assiette, Porte-Malheur,
     Vif-Argent, la Chandelle, Traîne-Bottes, Réponse-à-Tout, Fleur-de-Chardon, la Guêpe, Boit-sans-Soif,
     Face-de-Lune, Tranche-Montagne, la Braise, Grain-d'Orge, Sans-Peur, Passe-Partout, le Héron, Chasse-Moineaux,
     Main-Rouge, Vent-Debout, l'Énigme, Beau-Temps, Va-de-Bon-Cœur,
     Haute-Taille, Poil-de-Feu, Bouche-Close, Tard-en-Route, le Renard, la Corneille, Tête-Grise, le Marteau,
     du Marais, du Col, Cape-Grise, Grand-Arc, Main-de-Fer, Vive-Lame, Marche-au-Loin, Chaperon-Noir, Tire-Juste,
     d'Outre-Monts, l'Épervier, l'Ours, du Gué, Claire-Hache, Fer-Froid, Passe-Rivière, la Lame, Brave-l'Orage, l'Ombre,
     des Collines, Pied-Sûr, la Flamme, Eau-Vive, le Loup, Haie-d'Épines, Demi-Heaume, de Nulle-Part, Vent-Salé,
     la Lanterne, Belle-Parole, le Roc, Veille-Tard]

  table.character.keepsake:
    - une clé toujours tiède
    - la moitié d'une lettre d'amour
    - un dé pipé qui porte deux six
    - une dent de lait de loup
    - un pot de terre du pays natal
    - un avis de recherche peu ressemblant
    - une clochette sans battant
    - la carte d'une île engloutie
    - un soldat d'étain décapité
    - une bague trop petite pour le moindre doigt
    - une recette de cuisine chiffrée
    - une invitation à un bal d'autrefois
    - un œil de verre dépareillé
    - une tresse de cheveux blancs
    - une cuillère volée dans un palais
    - une bougie gardée pour la pire des nuits
    - le reçu d'une épée mise en gage
    - un escargot dans une tabatière
    - une pointe de flèche tirée d'une vieille plaie
    - une pièce d'un royaume inconnu
    - un testament cacheté
    - un monstre dessiné par un enfant
    - un bout de corde de pendu
    - un coquillage où l'on entend une foule
    - une écharpe inachevée
    - une bouteille à ouvrir au retour
    - une lettre de grâce au nom laissé en blanc
    - une reine d'échecs taillée dans du charbon
    - une boussole qui pointe vers quelqu'un
    - une fleur séchée qui pousse encore
    - une liste de cinq noms dont deux rayés
    - le collier d'un très bon chien
    - un portrait au visage gratté
    - un sifflet auquel seules les oies obéissent
    - le gant gauche d'un rival
    - un fromage hors d'âge
    - le heurtoir d'une maison brûlée
    - une plume lourde comme du plomb
    - une médaille gagnée par quelqu'un d'autre
    - un gland à planter en lieu sûr
    - l'alliance d'une mère
    - le vieux couteau d'un père
    - une lettre de recommandation
    - un sachet de terre du pays
    - un insigne de régiment
    - la dernière lettre d'un frère
    - un petit portrait dans un médaillon
    - le carnet d'un maître
    - une pointe de flèche brisée
    - une épée de bois d'enfant
    - la clé d'une maison qui a brûlé
    - une fleur séchée
    - une coquille de pèlerin
    - une dette écrite sur une carte à jouer
    - un lambeau de bannière
    - une flûte de roseau
    - une pièce d'un royaume disparu
    - un collier de chien
    - une liste de trois noms
    - une prière sur une bande d'étoffe
    - une lettre jamais ouverte
    - une griffe d'ours
    - une recette de famille
    - un maillon de chaîne de prison
    - une chevalière aux armes limées
    - un ruban gagné à la foire
    - une pierre percée
    - un lange de bébé
    - une page arrachée à un grimoire
    - un gobelet d'étain gravé d'un nom
    - une tresse de crin
    - le gant d'un rival
    - un jeton de bac pour une rivière à sec
    - une pièce d'échecs
    - une bouteille gardée pour un grand jour
    - un petit saint en os
    - le croquis d'une tour inconnue
    - une sculpture inachevée
    - un contrat d'apprentissage
    - une plume noire
    - le ruban d'une sœur
    - un sachet de pépins de pomme
    - un cor de chasse bosselé
    - l'avis de recherche d'un ami
    - un éclat de vitrail
    - un brin de bruyère sèche
    - la médaille de quelqu'un d'autre
    - une cuillère venue d'une table noble
    - un morceau de minerai étrange
    - un recueil de poèmes
    - un jeton de passeur
    - une petite urne scellée
    - une vieille quittance, avec un plan au dos
    - une poupée de chiffon raccommodée
    - une clochette d'argent sans battant
    - une écharpe tricotée par une grand-mère
    - une écaille de dragon
    - des bésicles à un seul verre
    - le titre de propriété d'un moulin en ruine
    - la moitié d'une pièce rompue
