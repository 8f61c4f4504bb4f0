# Noms de personnes et de lieux. Chaque peuple a trois listes, de prénoms féminins, de prénoms masculins et de noms :
# remplacez-les par ceux de votre monde. Les autres générateurs appellent generate('table.name'), et peuvent lui donner
# `kin` (une ascendance) et `gender`.
generators:
  table.name:
    title: Nom de personne
    description: Un prénom et un nom, de tout genre et de toute ascendance. Les humains sont des plaines, du Nord ou du Sud.
    locale: fr
    state:
      gender: { start: any, choices: [any, female, male] }
      ancestry: { start: any, choices: [any, human, lowland, northern, southern, dwarf, elf, halfling, orc, goblin] }
      style: { start: any, choices: [any, lowland, northern, southern, fey] }
    vars:
      kin: { value: "state.style == 'any' ? state.ancestry : state.style" }
      people: { value: "pick('table.name.people', where: {kin: kin})" }
      gender: { value: "state.gender == 'any' ? choose(['female', 'male']) : state.gender" }
      is_female: { value: "gender == 'female'" }
      given: >-
        {% if people == 'lowland' %}{{ is_female ? pick('table.name.lowland.female') : pick('table.name.lowland.male') }}
        {% elseif people == 'northern' %}{{ is_female ? pick('table.name.northern.female') : pick('table.name.northern.male') }}
        {% elseif people == 'southern' %}{{ is_female ? pick('table.name.southern.female') : pick('table.name.southern.male') }}
        {% elseif people == 'dwarf' %}{{ is_female ? pick('table.name.dwarf.female') : pick('table.name.dwarf.male') }}
        {% elseif people == 'elf' %}{{ is_female ? pick('table.name.elf.female') : pick('table.name.elf.male') }}
        {% elseif people == 'halfling' %}{{ is_female ? pick('table.name.halfling.female') : pick('table.name.halfling.male') }}
        {% elseif people == 'orc' %}{{ is_female ? pick('table.name.orc.female') : pick('table.name.orc.male') }}
        {% elseif people == 'goblin' %}{{ is_female ? pick('table.name.goblin.female') : pick('table.name.goblin.male') }}{% endif %}
      family: >-
        {% if people == 'lowland' %}{{ pick('table.name.lowland.family') }}
        {% elseif people == 'northern' %}{{ pick('table.name.northern.family') }}
        {% elseif people == 'southern' %}{{ pick('table.name.southern.family') }}
        {% elseif people == 'dwarf' %}{{ pick('table.name.dwarf.family') }}
        {% elseif people == 'elf' %}{{ pick('table.name.elf.family') }}
        {% elseif people == 'halfling' %}{{ pick('table.name.halfling.family') }}
        {% elseif people == 'orc' %}{{ pick('table.name.orc.family') }}
        {% elseif people == 'goblin' %}{{ pick('table.name.goblin.family') }}{% endif %}
    templates: "{{ given }} {{ family }}"

  table.name.place:
    title: Nom de lieu
    description: Le nom d'un village, d'une ville ou d'un lieu-dit.
    locale: fr
    templates:
      - { template: "{{ generate('table.name.town') }}", weight: 3 }
      - { template: "{{ generate('table.name.site') }}", weight: 2 }

  table.name.town:
    title: Nom de bourg
    description: Le nom d'un village ou d'une ville.
    locale: fr
    vars:
      # Chaque radical finit par une consonne, et chaque terminaison commence par une voyelle : Sauv et igny, Sauvigny.
      root: "{{ pick('table.name.root') }}"
      ground: "{{ pick('table.name.ground') }}"
      town: "{{ root }}{{ ground }}"
    templates:
      - { template: "{{ town }}", weight: 3 }
      - { template: "{{ town }}-{{ pick('table.name.tail') }}", weight: 1 }

  table.name.site:
    title: Lieu-dit
    description: Le nom d'un gué, d'une butte, d'une tour ou de quelque autre repère.
    locale: fr
    vars:
      landmark: "{{ pick('table.name.landmark') }}"
      owner: "{{ pick('table.name.owner') }}"
    templates: "{{ landmark }} {{ owner }}"

lists:
  # Chacun donne son nom à ses trois listes, et reste donc en anglais.
  table.name.people:
    - { text: lowland, weight: 9, tags: { kin: [any, human, lowland] } }
    - { text: northern, weight: 2, tags: { kin: [any, human, northern] } }
    - { text: southern, weight: 3, tags: { kin: [any, human, southern] } }
    - { text: dwarf, weight: 2, tags: { kin: [any, dwarf] } }
    - { text: elf, weight: 2, tags: { kin: [any, elf, fey] } }
    - { text: halfling, weight: 2, tags: { kin: [any, halfling] } }
    - { text: orc, tags: { kin: [any, orc] } }
    - { text: goblin, tags: { kin: [any, goblin] } }

  table.name.lowland.female:
    [Alix, Anceline, Babette, Célie, Dorothée, Emmeline, Gervaise, Havoise, Isabeau, Judith, Linette, Mélisende,
     Mariette, Pernelle, Rose, Sara, Tiphaine, Guillemine, Aude, Madelon, Agnès, Berthe, Clémence, Dorine, Eulalie,
     Fanchon, Guillemette, Hermine, Isaure, Jacquette, Léonie, Margot, Nicolette, Odile, Prudence, Radegonde, Suzon,
     Toinette, Ursuline, Victoire, Perrine, Brigide, Marion, Sidonie, Véronique, Adèle, Amicie, Avoye, Béatrix,
     Blanche, Constance, Édith, Aliénor, Flore, Gisèle, Gwenn, Héloïse, Ide, Iseut, Jehanne, Liesse, Mabille, Mahaut,
     Ninon, Oriane, Pétronille, Rosemonde, Sabine, Sibylle, Thomasse, Ursule, Violaine, Yolande, Agathe, Aélis, Barbe,
     Catherine, Clarisse, Denise, Ermengarde, Emma, Félicie, Geneviève, Hersende, Honorine, Ismérie, Josseline,
     Laurette, Luce, Marthe, Mathilde, Michelle, Nicole, Osanne, Renaude, Richilde, Simone, Solange, Colette, Yvette]

  table.name.lowland.male:
    [Aubin, Benoît, Colin, Richard, Évrard, François, Geoffroy, Henriot, Josselin, Laurent, Martin, Milon, Nicolas,
     Pierrot, Robin, Rogier, Étienne, Gaucher, Guérin, Guillot, Abel, Barnabé, Crépin, Denis, Eustache, Firmin,
     Gilles, Honoré, Isidore, Josse, Lambert, Mathurin, Norbert, Octave, Pacôme, Roch, Siméon, Tobie, Urbain, Gautier,
     Ambroise, Colas, Lubin, Jude, Basile, Alaric, Anselme, Baudouin, Bertrand, Brieuc, Clément, Corentin, Dreux,
     Edmond, Aymeric, Foulques, Godefroy, Aymon, Hugues, Yvon, Gaspard, Kilian, Léonce, Médéric, Nestor, Eudes, Ogier,
     Perrin, Raoul, Sylvain, Tancrède, Thibaut, Ulric, Gauvain, Zacharie, Adam, Alain, Arnaud, Augustin, Barthélemy,
     Conrad, Didier, Enguerrand, Fulbert, Gervais, Gilbert, Grégoire, Henri, Jourdain, Luc, Matthieu, Maurice, Noël,
     Olivier, Philippe, Renaud, Rémi, Samson, Thomas, Vincent]

  table.name.lowland.family:
    [Dufresne, Orgeval, Brasseur, Charretier, Chandelier, Tonnelier, Duclos, Teinturier, Larcher, Foulon, Grenier,
     Gantier, Messier, Bruyère, Dubosc, Serrurier, Masson, Mercier, Desmoulins, Beaubois, Vieuxchamp, Pèlerin,
     Pelletier, Prévost, Cordier, Sellier, Berger, Couvreur, Marais, Tanneur, Lépine, Laboureur, Dugué, Charron,
     Garenne, Tissier, Dupuis, Blanchamp, Forestier, Courtil, Pommeraie, Lenoir, Laronce, Chassagne, Froidefont,
     Aigrefeuille, Moineau, Bonfrère, Fenouillet, Charbonnel, Bonvin, Valvert, Coudray, Mielle, Chauvel, Chaudron,
     Lalouette, Beaujour, Desmarais, Bontemps, Fangeat, Lortie, Duchesne, Poivret, Brochet, Laplume, Pluvier,
     Desjoncs, Saunier, Gâtebled, Lagneau, Menuet, Passereau, Goudreau, Deschaumes, Toutbon, Soubeyran, Bourdon,
     Blanchet, Achard, Archambault, Aubry, Bailly, Bellamy, Blondel, Boucher, Brunet, Carpentier, Cottereau, Delorme,
     Daigle, Drapier, Fabre, Ferrand, Gaillard, Garnier, Grandin, Hamelin, Hardouin, Jolivet, Lacombe, Langlois,
     Lefèvre, Louvel, Maillard, Morel, Ozanne, Pasquier, Quesnel, Rousseau, Rivière, Sauvage, Sénéchal, Tavernier,
     Thévenin, Vasseur, Verdier, Vidal, Voisin, Lejeune]

  table.name.northern.female:
    [Asgerd, Bergdis, Dagny, Eydis, Frida, Gudrun, Halla, Jorunn, Katla, Liv, Oddny, Ragna, Sigrun, Solveig, Thyra,
     Unn, Vigdis, Yrsa, Asa, Borghild, Estrid, Gerd, Gyda, Helga, Herdis, Inga, Ranveig, Signy, Tove, Turid]

  table.name.northern.male:
    [Arnulf, Bjarni, Dagfinn, Egil, Finnvid, Gorm, Hakon, Ivar, Joren, Ketil, Leif, Njal, Orm, Rurik, Snorri, Sten,
     Torvald, Ulf, Vidar, Yngvar, Asmund, Bodvar, Einar, Geir, Grim, Halvard, Knut, Sigurd, Skuli, Toke]

  table.name.northern.family:
    [Lance-de-Frêne, Peau-d'Ours, Voile-Noire, Âtre-Froid, Gave-Corbeaux, Longue-Quille, Bois-d'Élan, Court-les-Mers,
     Front-de-Silex, Crin-de-Givre, Cape-Grise, Cri-de-Mouette, Grêlon, Rude-Rame, Passe-Glace, Côte-de-Fer,
     Long-Hiver, Vide-Corne, Feu-du-Nord, Tient-Parole, Poil-de-Loutre, Poix-Noire, Donne-Anneaux, Taille-Runes,
     Sang-Salé, Peau-de-Phoque, Mord-l'Écu, de l'Écueil, Œil-de-Neige, Poing-de-Roc, Brave-Tempête, Haut-Mât,
     Porte-Dégel, Tue-Troll, Dent-de-Morse, Deux-Haches, Brise-Lames, Os-de-Baleine, Sommeil-de-Loup, Pille-Épaves]

  table.name.southern.female:
    [Amaya, Bélise, Calida, Dalila, Esméra, Farah, Giada, Inès, Jacinthe, Leïla, Marisol, Nadira, Orsola, Paloma,
     Rasha, Soraya, Tullie, Valérie, Chimène, Zaïde, Alba, Catalina, Dounia, Fiamma, Isaura, Lucia, Mariam, Nour,
     Safia, Yasmine]

  table.name.southern.male:
    [Azim, Balthazar, Côme, Darius, Élias, Faustin, Galien, Idris, Jalil, Léandre, Mattéo, Nuno, Horace, Prosper,
     Ramire, Sélim, Tarik, Vasco, Youssef, Zénon, Alvare, Bachir, Diègue, Ettore, Hakim, Hilaire, Karim, Lope, Marco,
     Samir]

  table.name.southern.family:
    [Albarran, Almendra, Azahar, Belmonte, Benassar, Calvera, Caravel, Castellane, Cordovan, Dalmar, Delsol,
     Escalante, Falconeri, Fontesca, Galdane, Granado, Halcon, Ibarra, Jarama, Lucero, Maravel, Medrano, Mirasol,
     Montalban, Naranjo, Olivar, Orsavel, Palmeri, Quintanar, Rocamar, Safrane, Salinas, Serrano, Solimar, Tamarin,
     Torralba, Valdoro, Ventura, Zafiro, Zamora]

  table.name.dwarf.female:
    [Agda, Barra, Borga, Brynja, Dagra, Disa, Dorna, Edda, Frodda, Gerda, Grimma, Gunnra, Hedra, Holda, Jarna, Kolga,
     Magda, Norra, Odda, Ragnhild, Runa, Skalda, Tordis, Ulla, Varda]

  table.name.dwarf.male:
    [Andvar, Baldrek, Borgar, Brokk, Dagmund, Dolgan, Durrik, Eitri, Farrek, Garm, Gundar, Haldor, Hrodi, Jarnulf,
     Kolbein, Korrad, Modi, Nordri, Orrek, Regin, Sindri, Thrand, Ulgar, Vestri, Volund]

  table.name.dwarf.family:
    [Chante-Enclume, Veine-Noire, Tresse-de-Houille, Voûte-de-Cuivre, Puits-Profond, Garde-Braise, Main-de-Silex,
     Filon-d'Or, Dent-de-Granit, Pic-Gris, Dur-Rivet, Gîte-de-Fer, Clef-de-Voûte, Porte-Lampe, Pied-de-Plomb,
     Longue-Galerie, Flaire-Minerai, Bon-Étai, de la Carrière, Forge-Rouge, Creuse-Sel, Burin-d'Argent,
     Front-d'Ardoise, Casque-d'Étain, Fil-à-Plomb]

  table.name.elf.female:
    [Aélira, Amariel, Anwen, Céliane, Élowen, Ériane, Fériel, Galiane, Isavel, Laviane, Liravel, Maélis, Méliane,
     Miravel, Nérith, Nimiane, Olwen, Saélis, Taliane, Véliris, Ysoline, Ariane, Ilméris, Sylvaine, Orielle]

  table.name.elf.male:
    [Alavel, Bélisar, Caélith, Calanis, Daélin, Élaris, Évanel, Faélan, Halewin, Ilaris, Ithiel, Lorian, Naélin,
     Orélin, Raviel, Sélavin, Sorian, Tiraël, Valewin, Aurélan, Cendrel, Emrys, Maélor, Tavion, Yvain]

  table.name.elf.family:
    [des Aulnes, Tombe-Rosée, du Tertre Creux, Aile-de-Phalène, Digitale, de la Dernière Feuille, Tisse-Brume,
     Chante-Roseau, de l'Eau Dormante, Dentelle-d'Épine, Entre-Chien-et-Loup, des Neuf Bouleaux, Fil-d'Argent,
     Verse-Lune, de la Porte Verte, Prunelle, Ombre-Fougère, du Long Crépuscule, Écoute-Pluie, Brin-de-Coudrier,
     du Pré Jamais Fauché, Plume-de-Roitelet, Fleur-de-Givre, du Troisième Écho, Brin-de-Gui, Luciole,
     du Verger Englouti, Soupir-de-Saule, Pêche-Étoiles, de la Biche Blanche, Chèvrefeuille, Couronne-de-Mousse,
     d'Aucune Saison, Perce-Neige, Larme-d'Ambre, du Cercle de Pierres, Engoulevent, Dort-en-Ronces, de l'Autre Rive,
     Cueille-Vent]

  table.name.halfling.female:
    [Capucine, Cerise, Pâquerette, Lison, Fougère, Noisette, Myrtille, Pervenche, Catiche, Alouette, Lolotte, Mauve,
     Jonquille, Mimi, Mirabelle, Pensée, Nanon, Pomme, Garance, Fleurette, Oseille, Sarriette, Titine, Violette,
     Zélie]

  table.name.halfling.male:
    [Anatole, Bastien, Basilou, Bobin, Cadet, Dodin, Fanfan, Fifrelin, Gaby, Jacquot, Jeannot, Léon, Loulou, Milou,
     Nénesse, Nicaise, Paulin, Pépin, Poucet, Riquet, Sosthène, Tiennot, Toinou, Vivien, Zéphyrin]

  table.name.halfling.family:
    [Fruitier, Grain-d'Orge, Rang-de-Fèves, Beurrefrais, Tréflière, Lamiette, Bonnecave, Chausson, Beautemps, Bonfût,
     Petitfoin, Delahaie, Pot-de-Miel, Courtchamp, Basseporte, Reine-des-Prés, Moussu, Brunenoix, Galette, Reinette,
     Demi-Arpent, Six-Soupers, Chardonnet, Échalier, Bonfoyer]

  table.name.orc.female:
    [Agra, Barsha, Bulga, Darga, Draka, Ekka, Gasha, Ghorza, Grisha, Harga, Karsa, Krula, Lagra, Marga, Murza, Nazha,
     Orga, Rakka, Shara, Sugra, Thurga, Ulsha, Urza, Vorka, Zagra]

  table.name.orc.male:
    [Argul, Bragh, Burzak, Dorgun, Drusk, Garrak, Ghol, Gruzh, Harzog, Kargan, Korgul, Krusk, Lurgh, Mogrin, Murgash,
     Narzul, Orrog, Ruhk, Skarn, Targ, Thokk, Ugrash, Urzan, Vargul, Zorg]

  table.name.orc.family:
    [Face-de-Cendre, Croc-Noir, Taille-Os, Large-Dos, Court-Poussière, Tue-l'Élan, Premier-Sang, Balafre-Grise,
     Racle-Peau, Brise-Corne, Mâche-Fer, Longue-Foulée, Feu-de-Nuit, Garde-Serment, Une-Oreille, des Monts Rouges,
     Trompe-Corde, Fend-l'Écu, Collier-de-Crânes, Souffle-Fumée, Hèle-Orage, Dix-Plaies, Cuir-d'Épines, Monte-Loup,
     Œil-Jaune]

  table.name.goblin.female:
    [Bix, Brikka, Chizzy, Dreeka, Fizza, Gekka, Gritta, Izzik, Jinka, Kessi, Krikka, Mizzle, Nixa, Nubbi, Pikka,
     Quirra, Rikki, Skeeva, Snippa, Tikka, Twiga, Vexa, Wizzi, Yikka, Zibbi]

  table.name.goblin.male:
    [Bog, Brak, Crik, Dribb, Fenk, Gnash, Gribb, Grot, Hask, Jeek, Klunk, Mork, Nark, Nobb, Pog, Ratch, Skab, Skritt,
     Snag, Snik, Tork, Vrek, Wurt, Yark, Zug]

  table.name.goblin.family:
    [Mord-Cheville, Oreille-de-Chauve-Souris, Clou-Tordu, Pied-de-Vase, Chipe-Chandelle, Nez-de-Cendre,
     Pâture-à-Corbeaux, Gobe-Œufs, Onze-Orteils, Haleine-de-Carpe, Demi-Botte, Lèche-Serrure, Longs-Pouces,
     Dent-Moussue, Court-la-Boue, Rire-d'Aiguille, Casque-Marmite, Vif-Surin, Dresse-Rats, Cuiller-Rouillée,
     Ventre-de-Suie, Trois-Vies, Sifflet-de-Fer, Œil-de-Crapaud, Sous-la-Charrette]

  table.name.root:
    [Corb, Fauv, Renn, Louv, Merl, Cerv, Thor, Lév, Gréz, Sign, Lour, Tess, Bel, Pons, Mill, Sauv, Fren, Chass, Saul,
     Ronc, Foug, Genn, Till, Pomm, Ségl, Sor, Mor, Sur, Coudr, Ros, Roy, Rain, Mont, Comb, Dam, Fabr, Moul, Sal, Cloy,
     Givr, Aun, Orv, Boul, Ner, Froid, Corn, Parf, Orm, Beaul, Lign, Gris, Hér, Aut, Houss, Long, Bass, Rouv, Jonch,
     Lach, Aub]

  table.name.ground:
    [igny, ignac, ay, ac, ières, euil, eville, ecourt, ancourt, onville, emont, eval, ens, ois, ans, ennes, iac, oy,
     elles, oux, erolles, illy, illac, ainville, esnes, ignan, ègues, ieux, anges, erey, ezay, onne, aincourt, emer,
     enay, efort, olles, ery, elay, euse]

  table.name.tail:
    [sur-Mer, sous-Bois, aux-Champs, le-Grand, le-Petit, les-Bains, l'Abbaye, le-Royal, la-Foire, le-Haut, le-Bas,
     en-Marais, sur-l'Eau, le-Fort, la-Chapelle, les-Forges, les-Vignes, le-Vieux, le-Bac, les-Sables]

  table.name.landmark:
    [Le Gué, Le Saut, Le Repos, Le Puits, La Croix, Le Creux, La Tour, Le Col, Le Pont, Le Moulin, Le Chêne, La Mare,
     Le Roc, Le Bois, La Lande, La Grotte, L'Escalier, La Table, La Chaise, Le Chaudron, La Folie, La Porte,
     Le Tertre, La Source, L'Île, La Pointe, La Crique, La Gorge, Le Pré, Le Verger, La Chaussée, Le Fanal,
     La Cascade, La Dent, La Cheminée, La Fondrière, La Grange, Le Sentier, Le Miroir, Le Berceau]

  table.name.owner:
    [du Pendu, de la Veuve, des Trois Sœurs, du Géant, du Diable, de l'Ermite, du Gueux, de la Sorcière, des Pèlerins,
     de l'Ogre, du Rétameur, du Roi Fou, de la Dame Blanche, des Contrebandiers, du Sonneur, de l'Aveugle, des Amants,
     du Dragon, du Berger, du Traître, des Fées, de l'Enfant Perdu, du Chien Noir, de la Mariée, des Sept Voleurs,
     de l'Abbé, des Noyés, du Vieux Soldat, de la Louve, de l'Avare, des Lavandières, du Menteur, du Banni,
     du Chevalier Rouge, de la Fileuse, de la Chèvre, des Dormeurs, du Veneur, de la Dernière Reine, de Personne]
