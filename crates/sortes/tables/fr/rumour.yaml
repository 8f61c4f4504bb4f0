# Une rumeur, c'est un sujet et un fait : tout fait doit convenir à tout sujet, homme ou femme, donc sans accord.
# Mettez vos propres personnages dans table.rumour.subject pour lier les ragots à votre campagne. Donnez `place`
# avec son article, qui se contracte tout seul : --set "place=les quais".
# L'étiquette `about` d'un fait (crime, secret ou wonder : prodige) choisit les verdicts qui lui conviennent. `tone` est
# son ton : sobre (plain), sombre (grim) ou pince-sans-rire (wry).
generators:
  table.rumour:
    title: Rumeur
    description: Ce qui se dit en un lieu, qui le colporte, et ce qu'il y a de vrai.
    locale: fr
    state:
      place: le village
      tone: { start: any, choices: [any, plain, grim, wry] }
    vars:
      tones: { value: "state.tone == 'any' ? ['plain', 'grim', 'wry'] : [state.tone]" }
      opening: { value: "pick('table.rumour.opening')" }
      subject: { value: "pick('table.rumour.subject')" }
      deed: { value: "pick('table.rumour.deed', where: {tone: tones})" }
      teller: { value: "pick('table.rumour.teller', where: {tone: tones})" }
      truth: { value: "pick('table.rumour.truth', where: {about: deed.tags.about ?? ['crime', 'secret', 'wonder'], tone: tones})", secret: true }
    fields:
      rumour: >-
        {% apply elide %}{{ opening }} {{ state.place }}, {{ opening.then }} {{ subject }}{% endapply %}
        {{ deed }}.
      teller: "{{ teller }}"
      truth: { template: "{{ truth }}", secret: true }
    layout: |
      « {{ rumour|wrap(74)|join('\n  ') }} »
      Source :   {{ teller }}.
      {% secret %}Verdict :  {{ truth|wrap(67)|join('\n' ~ (' '|repeat(11))) }}{% endsecret %}

lists:
  # Le lieu se place entre une amorce et son `then`.
  table.rumour.opening:
    - { text: Près de, then: on raconte que }
    - { text: Dans les parages de, then: on chuchote que }
    - { text: À, then: il se dit que }
    - { text: Sur le chemin de, then: on entend dire que }
    - { text: Du côté de, then: on tient pour certain que }
    - { text: Aux abords de, then: le bruit court que }
    - { text: D'un bout à l'autre de, then: on répète que }
    - { text: Autour de, then: on vous jurera que }

  table.rumour.subject:
    [le meunier, la sage-femme, le nouveau prêtre, la capitaine du guet, le collecteur d'impôts,
     la veuve du forgeron, le fossoyeur, la maîtresse d'école, le vieux passeur, la fille du juge,
     le sonneur de cloches, l'apothicaire, l'intendant du seigneur, l'apicultrice, le bourreau,
     la femme du boulanger, le chasseur de rats, l'abbesse, l'usurier, la lavandière rousse, le veilleur de nuit,
     la mère de l'aubergiste, le péager, l'héritière du plus gros fermier, le vétéran manchot,
     la guérisseuse étrangère, le barbier, la vieille comtesse, le charbonnier, la brasseuse, le clerc du notaire,
     la dentellière, le maquignon, la diseuse de bonne aventure, le fauconnier, la cuisinière du bourgmestre,
     le ramoneur, la marchande de chandelles, le maître à danser, la sœur du geôlier, un des échevins,
     le pèlerin qui n'est jamais reparti, le vainqueur du concours de tir, la mariée du printemps dernier,
     le crieur public,
     le forgeron, le prévôt, le tanneur, le fils du tisserand, la bergère, le forestier, le tonnelier, le vieux curé,
     le cousin du baron, le maître des écuries, le marchand de vin, le portier, l'herboriste, la femme du charpentier,
     le boucher, la poissonnière, le potier, le sacristain, le bailli, le frère du bourgmestre, l'orfèvre,
     la nourrice du manoir, le maçon, le bouvier, le nouveau locataire du moulin, le capitaine en retraite,
     la couturière, le serrurier, le grand veneur, la teinturière, le colporteur, l'aumônier, la cadette du seigneur,
     le charretier, le couvreur, l'écrivain public, le charron, la laitière, l'ermite, le verrier, le marchand de sel,
     le sergent, l'apprenti du joaillier, la gardienne du verger, la mère du maître d'école, le frère convers,
     le sellier, le garde-chasse, la plus riche des veuves, le ménestrel, le médecin, le puisatier,
     le maître de la guilde, le chapelain du seigneur, l'étranger de l'auberge]

  table.rumour.deed:
    - { text: paie tout en pièces encore mouillées, tags: { tone: wry, about: wonder } }
    - { text: n'a plus d'ombre depuis le solstice d'hiver, tags: { tone: grim, about: wonder } }
    - { text: "met chaque soir le couvert d'un mort, qui vient manger", tags: { tone: grim, about: wonder } }
    - { text: creuse un tunnel vers la crypte du temple, tags: { tone: plain, about: crime } }
    - { text: tient un œuf de dragon au chaud dans un four à pain, tags: { tone: wry, about: wonder } }
    - { text: "a déjà sa tombe, datée, dans la paroisse voisine", tags: { tone: wry, about: wonder } }
    - { text: "agite une lanterne en direction des collines, les nuits sans lune", tags: { tone: plain, about: crime } }
    - { text: a plus de droits au trône que celui qui l'occupe, tags: { tone: plain, about: secret } }
    - { text: rachète tous les miroirs pour les enterrer, tags: { tone: wry, about: secret } }
    - { text: laisse chaque mois une chèvre vivante aux pierres levées, tags: { tone: plain, about: wonder } }
    - { text: "figure, trait pour trait, sur un tableau vieux de deux siècles", tags: { tone: plain, about: wonder } }
    - { text: vend aux brigands les horaires des caravanes, tags: { tone: plain, about: crime } }
    - { text: cache au grenier un général ennemi blessé, tags: { tone: plain, about: crime } }
    - { text: a commandé douze cercueils pour la fin du mois, tags: { tone: grim, about: secret } }
    - { text: a gagné un château aux dés et n'ose pas en prendre possession, tags: { tone: wry, about: secret } }
    - { text: "parle au vieux puits, qui lui répond", tags: { tone: wry, about: wonder } }
    - { text: a remplacé les os du saint par ceux d'un mouton, tags: { tone: wry, about: crime } }
    - { text: rentre à l'aube avec des plumes plein les manches, tags: { tone: wry, about: wonder } }
    - { text: sait où a coulé la solde de l'armée perdue, tags: { tone: plain, about: secret } }
    - { text: "a promis son filleul à une chose du marais, qui vient réclamer son dû", tags: { tone: grim, about: wonder } }
    - { text: entasse du sel et des pointes de flèche depuis la moisson, tags: { tone: plain, about: secret } }
    - { text: a jadis commandé les pirates les plus redoutés de la côte, tags: { tone: plain, about: crime } }
    - { text: "déplace chaque nuit les bornes des champs, d'un pouce ou deux", tags: { tone: plain, about: crime } }
    - { text: possède la clé de toutes les portes à des lieues à la ronde, tags: { tone: plain, about: crime } }
    - { text: boite depuis la nuit où le loup a pris une flèche dans la patte, tags: { tone: plain, about: wonder } }
    - { text: reçoit des lettres d'une ville rasée depuis longtemps, tags: { tone: wry, about: wonder } }
    - { text: dresse les corneilles à écouter aux fenêtres, tags: { tone: wry, about: wonder } }
    - { text: a trouvé sous son âtre un escalier qui n'en finit pas, tags: { tone: plain, about: wonder } }
    - { text: a vendu la même mine d'argent à trois acheteurs, tags: { tone: wry, about: crime } }
    - { text: "verse quelque chose dans la fontaine, une cuillerée par jour", tags: { tone: grim, about: crime } }
    - { text: a la moitié d'une carte au trésor tatouée sur l'épaule, tags: { tone: plain, about: secret } }
    - { text: a épousé une créature de Féerie et cherche à rompre, tags: { tone: wry, about: wonder } }
    - { text: a allumé le grand incendie pour détruire une seule page, tags: { tone: grim, about: crime } }
    - { text: "sait guérir la fièvre grise, mais en la donnant à un autre", tags: { tone: grim, about: wonder } }
    - { text: "tient une liste de gens, dont les quatre premiers sont morts dans l'ordre", tags: { tone: grim, about: crime } }
    - { text: nourrit sous le pont un troll qui devient énorme, tags: { tone: wry, about: wonder } }
    - { text: a engagé un assassin et ne sait plus comment le décommander, tags: { tone: wry, about: crime } }
    - { text: parle la langue des géants dans son sommeil, tags: { tone: wry, about: wonder } }
    - { text: a ramassé l'étoile tombée l'automne dernier, tags: { tone: plain, about: wonder } }
    - { text: "construit un bateau dans une grange, sans vouloir dire ce qui se prépare", tags: { tone: wry, about: secret } }
    - { text: n'a rien mangé ni bu depuis un an, tags: { tone: wry, about: wonder } }
    - { text: écrit les chansons qui font tant enrager le duc, tags: { tone: wry, about: secret } }
    - { text: se trouvait à deux endroits la nuit du meurtre, tags: { tone: plain, about: wonder } }
    - { text: élève un enfant trouvé dans un tumulus, tags: { tone: wry, about: wonder } }
    - { text: "achète les dents à prix d'or, sans poser de questions", tags: { tone: grim, about: secret } }
    - { text: a promis d'ouvrir les portes à la prochaine armée qui passera, tags: { tone: plain, about: crime } }
    - { text: garde dans un bocal le mage disparu, tags: { tone: wry, about: wonder } }
    - { text: a mené cinq amis dans la tour hantée et n'en a ramené qu'un sac, tags: { tone: grim, about: crime } }
    - { text: a causé la sécheresse et garde la pluie dans un tonneau, tags: { tone: wry, about: wonder } }
    - { text: met des gants de fer pour dormir, tags: { tone: wry, about: secret } }
    - { text: frappe une fausse monnaie plus riche en argent que celle du roi, tags: { tone: wry, about: crime } }
    - { text: posait des questions sur vous un mois avant votre arrivée, tags: { tone: plain, about: secret } }
    - { text: fait évader des prisonniers dans des fûts vides, tags: { tone: plain, about: crime } }
    - { text: a vendu son âme à deux diables à la fois, tags: { tone: wry, about: wonder } }
    - { text: préside à minuit un tribunal masqué dont les sentences sont exécutées, tags: { tone: grim, about: crime } }
    - { text: cultive une fleur qui ne s'ouvre qu'au-dessus de l'or enfoui, tags: { tone: wry, about: wonder } }
    - { text: détient le vrai sceau royal et s'en sert pour casser des noix, tags: { tone: wry, about: secret } }
    - { text: "a muré une pièce la semaine dernière, et qu'on y entend frapper", tags: { tone: grim, about: wonder } }
    - { text: espionne pour trois royaumes et ment aux trois, tags: { tone: wry, about: crime } }
    - { text: connaît la chanson qui réveillera ce qui dort sous le lac, tags: { tone: wry, about: wonder } }
    - { text: rachète tout ce que rapportent les brigands, weight: 2, tags: { tone: plain, about: crime } }
    - { text: prélève sa part sur les impôts depuis des années, weight: 2, tags: { tone: plain, about: crime } }
    - { text: vend des armes aux gobelins, weight: 2, tags: { tone: plain, about: crime } }
    - { text: a falsifié le testament du vieux seigneur, weight: 2, tags: { tone: plain, about: crime } }
    - { text: cache un hors-la-loi recherché, weight: 2, tags: { tone: plain, about: crime } }
    - { text: renseigne un prince étranger, weight: 2, tags: { tone: plain, about: crime } }
    - { text: pille les tombes de l'ancien champ de bataille, weight: 2, tags: { tone: plain, about: crime } }
    - { text: "a acheté le juge, au procès de l'an dernier", weight: 2, tags: { tone: plain, about: crime } }
    - { text: fait passer du sel de contrebande par les caves, weight: 2, tags: { tone: plain, about: crime } }
    - { text: a payé pour faire brûler la grange d'un rival, weight: 2, tags: { tone: plain, about: crime } }
    - { text: a volé l'argenterie du temple, weight: 2, tags: { tone: plain, about: crime } }
    - { text: fait chanter quelqu'un au château, weight: 2, tags: { tone: plain, about: crime } }
    - { text: complote contre le seigneur, weight: 2, tags: { tone: plain, about: crime } }
    - { text: "a trouvé un trésor, et ne l'a pas déclaré", weight: 2, tags: { tone: plain, about: crime } }
    - { text: est au bord de la ruine, weight: 2, tags: { tone: plain, about: secret } }
    - { text: vient de toucher une très grosse somme, weight: 2, tags: { tone: plain, about: secret } }
    - { text: recrute des hommes d'armes, weight: 2, tags: { tone: plain, about: secret } }
    - { text: connaît une entrée de l'ancienne mine, weight: 2, tags: { tone: plain, about: secret } }
    - { text: est un enfant naturel du seigneur, weight: 2, tags: { tone: plain, about: secret } }
    - { text: vend tout et s'apprête à partir, weight: 2, tags: { tone: plain, about: secret } }
    - { text: rencontre un cavalier encapuchonné à chaque nouvelle lune, weight: 2, tags: { tone: plain, about: secret } }
    - { text: possède une épée qui fut celle d'un roi, weight: 2, tags: { tone: plain, about: secret } }
    - { text: achète toutes les terres au bord de la rivière, weight: 2, tags: { tone: plain, about: secret } }
    - { text: vit ici sous un faux nom, weight: 2, tags: { tone: plain, about: secret } }
    - { text: a trouvé de l'or dans le ruisseau, weight: 2, tags: { tone: plain, about: secret } }
    - { text: sait où se trouve l'héritier disparu, weight: 2, tags: { tone: plain, about: secret } }
    - { text: paierait cher un guide pour les collines, weight: 2, tags: { tone: plain, about: secret } }
    - { text: a appris que la guerre approche, weight: 2, tags: { tone: plain, about: secret } }
    - { text: a vu un dragon au-dessus des collines, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: guérit par simple imposition des mains, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: fait des rêves qui se réalisent, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: garde un grimoire, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: a parlé au fantôme de la tour, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: a trouvé dans la forêt une porte qui n'y était pas, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: subit la malédiction d'une sorcière, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: commerce avec les fées, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: a un anneau qui trouve l'eau et l'or, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: sait appeler les loups, weight: 2, tags: { tone: plain, about: wonder } }
    - { text: a enterré plus d'un locataire dans son jardin, tags: { tone: grim, about: crime } }
    - { text: vend des orphelins aux mines, tags: { tone: grim, about: crime } }
    - { text: a empoisonné le puits du village voisin, tags: { tone: grim, about: crime } }
    - { text: a laissé pendre un innocent, tags: { tone: grim, about: crime } }
    - { text: tient un parent enchaîné au grenier, tags: { tone: grim, about: crime } }
    - { text: a donné aux soldats la liste de ceux qu'il fallait prendre, tags: { tone: grim, about: crime } }
    - { text: cache un cas de peste dans sa maison, tags: { tone: grim, about: secret } }
    - { text: "a creusé les tombes de toute sa famille, qui vit encore", tags: { tone: grim, about: secret } }
    - { text: sait ce que sont devenus les enfants disparus, tags: { tone: grim, about: secret } }
    - { text: a vu l'ordre de brûler le pays, tags: { tone: grim, about: secret } }
    - { text: "a quitté sa tombe, et en a ramené quelque chose", tags: { tone: grim, about: wonder } }
    - { text: garde sa jeunesse grâce au sang des autres, tags: { tone: grim, about: wonder } }

  table.rumour.teller:
    - { text: "Une gardeuse d'oies, en échange d'un ruban", tags: { tone: plain } }
    - { text: "Un charretier, qui crie pour couvrir le bruit de ses roues", tags: { tone: plain } }
    - { text: Deux sœurs qui se reprennent à chaque mot, tags: { tone: wry } }
    - { text: Un ivrogne soudain très lucide, tags: { tone: wry } }
    - { text: Un garde à la fin d'une double faction, tags: { tone: plain } }
    - { text: Un colporteur qui a justement l'amulette qu'il faut, tags: { tone: wry } }
    - { text: "Une fillette, sous forme de comptine", tags: { tone: wry } }
    - { text: Un mendiant dont personne ne se méfie, tags: { tone: plain } }
    - { text: Une servante renvoyée le matin même, tags: { tone: plain } }
    - { text: "Un moine, qui rompt pour cela son vœu de silence", tags: { tone: wry } }
    - { text: "Un homme au pilori, contre une gorgée d'eau", tags: { tone: grim } }
    - { text: "Une poissonnière, sans baisser la voix", tags: { tone: wry } }
    - { text: Un billet glissé sous une chope, tags: { tone: plain } }
    - { text: "Un marionnettiste, par la bouche de sa marionnette", tags: { tone: wry } }
    - { text: Un berger qui ne descend que deux fois l'an, tags: { tone: plain } }
    - { text: "Un tailleur, la bouche pleine d'épingles", tags: { tone: wry } }
    - { text: Une messagère qui lit ce qu'elle transporte, tags: { tone: plain } }
    - { text: "Un joueur, à défaut de l'argent qu'il doit", tags: { tone: wry } }
    - { text: Une vieille qui se vante de ne jamais se tromper, tags: { tone: wry } }
    - { text: Un palefrenier qui voudrait être du voyage, tags: { tone: plain } }
    - { text: Quelques mots à la craie sur la porte des latrines, tags: { tone: wry } }
    - { text: "Une pleureuse, en plein enterrement", tags: { tone: grim } }
    - { text: Un braconnier qui ne peut pas dire où il se trouvait, tags: { tone: plain } }
    - { text: Un ménestrel en quête d'un dernier couplet, tags: { tone: wry } }
    - { text: Un couvreur qui a vue sur toutes les cours, tags: { tone: plain } }
    - { text: "Une nourrice, tout bas pour ne pas réveiller le petit", tags: { tone: plain } }
    - { text: Une famille qui charge tous ses biens sur une charrette, tags: { tone: grim } }
    - { text: "Un arracheur de dents, à un patient qui ne peut pas répondre", tags: { tone: wry } }
    - { text: Un perroquet sans maître connu, tags: { tone: wry } }
    - { text: Une voleuse à la retraite qui se tient au courant, tags: { tone: plain } }
    - { text: Un jeune noble mal déguisé, tags: { tone: wry } }
    - { text: "Une porteuse d'eau, à raison d'une phrase par voyage", tags: { tone: wry } }
    - { text: Un écrivain public qui connaît le courrier de chacun, tags: { tone: plain } }
    - { text: Une voix derrière le soupirail d'un cachot, tags: { tone: grim } }
    - { text: "Un garçon d'étuves, qui frotte avec ardeur", tags: { tone: wry } }
    - { text: "Un prédicateur, en guise d'exemple à ne pas suivre", tags: { tone: wry } }
    - { text: Une cueilleuse de champignons qui n'ose plus sortir, tags: { tone: grim } }
    - { text: "Un sergent recruteur, à la troisième cruche", tags: { tone: plain } }
    - { text: Un invité de la noce qu'aucune des deux familles ne connaît, tags: { tone: wry } }
    - { text: Une inconnue qui nie tout la minute d'après, tags: { tone: wry } }
    - { text: "L'aubergiste, en essuyant une table", weight: 2, tags: { tone: plain } }
    - { text: "Un fermier, sur le chemin du marché", weight: 2, tags: { tone: plain } }
    - { text: "Une femme, au puits", weight: 2, tags: { tone: plain } }
    - { text: "Un passeur, au milieu de la rivière", weight: 2, tags: { tone: plain } }
    - { text: "Un marchand, qui voudrait votre avis", weight: 2, tags: { tone: plain } }
    - { text: "Un palefrenier, en pansant vos chevaux", weight: 2, tags: { tone: plain } }
    - { text: "Une voisine, par-dessus la haie", weight: 2, tags: { tone: plain } }
    - { text: "Un pèlerin, qui l'a entendu en route", weight: 2, tags: { tone: plain } }
    - { text: "Un apprenti, entre deux courses", weight: 2, tags: { tone: plain } }
    - { text: "Un prêtre, qui choisit ses mots", weight: 2, tags: { tone: plain } }
    - { text: "Une chasseuse, au retour des bois", weight: 2, tags: { tone: plain } }
    - { text: "Deux soldats, dont vous surprenez la conversation", weight: 2, tags: { tone: plain } }
    - { text: Une cuisinière du manoir, weight: 2, tags: { tone: plain } }
    - { text: "Un clerc, qui a vu les papiers", weight: 2, tags: { tone: plain } }
    - { text: Un cousin de la personne en cause, weight: 2, tags: { tone: plain } }
    - { text: "Un vieux, sur un banc", weight: 2, tags: { tone: plain } }
    - { text: "Une lavandière, sans cesser de battre son linge", weight: 2, tags: { tone: plain } }
    - { text: "Un péager, en vous rendant la monnaie", weight: 2, tags: { tone: plain } }
    - { text: "Une voyageuse, qui partage votre table", weight: 2, tags: { tone: plain } }
    - { text: "Un garçon meunier, contre une pièce", weight: 2, tags: { tone: plain } }
    - { text: "Une garde-malade, après une nuit de veille", weight: 2, tags: { tone: plain } }
    - { text: Un concurrent, weight: 2, tags: { tone: plain } }
    - { text: "Un forgeron, entre deux coups de marteau", weight: 2, tags: { tone: plain } }
    - { text: Une lettre qu'on vous a remise par erreur, weight: 2, tags: { tone: plain } }
    - { text: Un batelier venu de l'amont, weight: 2, tags: { tone: plain } }
    - { text: "Une femme, qui vous prie de ne pas le répéter", weight: 2, tags: { tone: plain } }
    - { text: Un ancien domestique, weight: 2, tags: { tone: plain } }
    - { text: "Une herboriste, en pesant votre commande", weight: 2, tags: { tone: plain } }
    - { text: "Une sentinelle, contente d'avoir de la compagnie", weight: 2, tags: { tone: plain } }
    - { text: "Plusieurs personnes, à peu près dans les mêmes termes", weight: 2, tags: { tone: plain } }
    - { text: "Une boulangère, avant l'aube", weight: 2, tags: { tone: plain } }
    - { text: "Un bouvier, au feu de camp voisin", weight: 2, tags: { tone: plain } }
    - { text: "Une amie de la famille, inquiète", weight: 2, tags: { tone: plain } }
    - { text: "Un rétameur, qui entre dans toutes les cuisines", weight: 2, tags: { tone: plain } }
    - { text: "Un échevin, en confidence", weight: 2, tags: { tone: plain } }
    - { text: "Un jardinier, qui travaille sous les fenêtres", weight: 2, tags: { tone: plain } }
    - { text: "Un joueur de dés, entre deux coups", weight: 2, tags: { tone: plain } }
    - { text: "Une religieuse, pendant sa quête", weight: 2, tags: { tone: plain } }
    - { text: "Un bûcheron, pendant sa pause", weight: 2, tags: { tone: plain } }
    - { text: "Une fillette, qui garde la barrière", weight: 2, tags: { tone: plain } }
    - { text: "Un savetier, pendant que vous attendez", weight: 2, tags: { tone: plain } }
    - { text: "Un messager, au relais", weight: 2, tags: { tone: plain } }
    - { text: "Un mourant, pour soulager sa conscience", tags: { tone: grim } }
    - { text: "Un condamné, sur le chemin du gibet", tags: { tone: grim } }
    - { text: Une femme à l'œil fraîchement poché, tags: { tone: grim } }
    - { text: Un enfant qui n'avait pas parlé depuis un mois, tags: { tone: grim } }
    - { text: "Un billet, dans la botte d'un mort", tags: { tone: grim } }
    - { text: "Un lépreux, depuis l'autre côté de la route", tags: { tone: grim } }
    - { text: Un homme qu'on a déjà fait parler, tags: { tone: grim } }
    - { text: "Un fossoyeur, du fond de la fosse", tags: { tone: grim } }
    - { text: Des mots gravés au mur d'un cachot, tags: { tone: grim } }
    - { text: "Une fille affamée, contre un croûton", tags: { tone: grim } }
    - { text: "Un soldat, qui boit pour l'oublier", tags: { tone: grim } }
    - { text: "Une mère, qui veut la mort de quelqu'un", tags: { tone: grim } }
    - { text: Le valet du bourreau, tags: { tone: grim } }
    - { text: "Un mouchard, qui l'a déjà vendu deux fois", tags: { tone: grim } }
    - { text: "Un fiévreux, dans son délire", tags: { tone: grim } }
    - { text: Quelqu'un qu'on retrouve mort le lendemain, tags: { tone: grim } }
    - { text: "Un mendiant sans langue, par gestes", tags: { tone: grim } }
    - { text: "Une veuve, au bord de la tombe", tags: { tone: grim } }

  table.rumour.truth:
    - { text: "Vrai, et ce n'est qu'un début.", tags: { truth: whole, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Vrai, et le dernier curieux a disparu.", tags: { truth: whole, tone: grim, about: [crime, secret, wonder] } }
    - { text: "Vrai, et l'explication est tout à fait innocente.", tags: { truth: whole, tone: plain, about: [secret, wonder] } }
    - { text: "Vrai, mais la personne en cause n'a pas eu le choix.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Vrai, et les autorités sont payées pour ne rien voir.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Vrai, même si ceux qui le répètent n'y croient pas.", tags: { truth: whole, tone: wry, about: wonder } }
    - { text: "Vrai, et la preuve sera détruite cette nuit.", tags: { truth: whole, tone: plain, about: [crime, secret] } }
    - { text: "Vrai, et deux autres personnes sont dans le secret.", tags: { truth: whole, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Vrai, et c'est le seul rempart contre un mal bien pire.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "Vrai, et un maître chanteur le sait déjà.", tags: { truth: whole, tone: plain, about: [crime, secret] } }
    - { text: "Vrai, et la personne en cause brûle de se confier.", tags: { truth: whole, tone: plain, about: [secret, wonder] } }
    - { text: "Vrai, et un ami du groupe y est mêlé.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Vrai, et la foule compte régler l'affaire le jour du marché.", tags: { truth: whole, tone: grim, about: [crime, wonder] } }
    - { text: "Vrai, et toute la famille étouffe l'affaire.", tags: { truth: whole, tone: plain, about: [crime, wonder] } }
    - { text: "À moitié vrai : les faits sont exacts, mais il s'agit du voisin.", tags: { truth: half, tone: plain, about: [crime, secret, wonder] } }
    - { text: "À moitié vrai : l'histoire a vingt ans, mais on la donne pour fraîche.", tags: { truth: half, tone: plain, about: [crime, wonder] } }
    - { text: "À moitié vrai : il s'agit d'un sosie dont tous ignorent l'existence.", tags: { truth: half, tone: wry, about: [crime, secret, wonder] } }
    - { text: "À moitié vrai : c'est une mise en scène, qui couvre une liaison.", tags: { truth: half, tone: wry, about: [secret, wonder] } }
    - { text: "À moitié vrai : ce n'est que la part anodine d'une affaire bien plus grave.", tags: { truth: half, tone: grim, about: [secret, wonder] } }
    - { text: "À moitié vrai : c'est un imposteur, qui séquestre la vraie personne dans une cave.", tags: { truth: half, tone: grim, about: [crime, secret, wonder] } }
    - { text: "À moitié vrai : rien n'est encore arrivé, mais une voyante l'a prédit.", tags: { truth: half, tone: plain, about: [crime, wonder] } }
    - { text: "À moitié vrai : l'histoire vient d'une autre ville et s'est déformée en route.", tags: { truth: half, tone: plain, about: [crime, secret, wonder] } }
    - { text: "À moitié vrai : l'histoire a enflé en passant de bouche en bouche.", tags: { truth: half, tone: plain, about: [crime, secret, wonder] } }
    - { text: "À moitié vrai : celui qui a lancé ce bruit racontait sa propre histoire.", tags: { truth: half, tone: wry, about: [crime, secret, wonder] } }
    - { text: "À moitié vrai : un autre a tout manigancé, à l'insu de la personne en cause.", tags: { truth: half, tone: plain, about: wonder } }
    - { text: "À moitié vrai : c'est une comédie, jouée pour démasquer un espion.", tags: { truth: half, tone: plain, about: [crime, secret] } }
    - { text: "À moitié vrai : la personne en cause couvre un parent.", tags: { truth: half, tone: plain, about: crime } }
    - { text: "Faux : un rival a tout inventé, et fabrique les preuves.", tags: { truth: none, tone: plain, about: crime } }
    - { text: "Faux : des enfants ont lancé ce bruit par jeu et n'osent plus l'avouer.", tags: { truth: none, tone: wry, about: wonder } }
    - { text: "Faux : c'est un appât, pour mener les curieux dans une embuscade.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Faux : la personne en cause a lancé ce bruit pour se rendre intéressante.", tags: { truth: none, tone: wry, about: [secret, wonder] } }
    - { text: "Faux : cela vient d'une ballade qu'on a prise au mot.", tags: { truth: none, tone: wry, about: wonder } }
    - { text: "Faux, mais l'enquête mènera tout droit à des contrebandiers.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Faux : un amoureux éconduit a répandu ce bruit, et s'en mord les doigts.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Faux : il s'agit de faire baisser le prix d'une maison.", tags: { truth: none, tone: plain, about: wonder } }
    - { text: "Faux : un aubergiste a tout inventé pour attirer la clientèle.", tags: { truth: none, tone: wry, about: wonder } }
    - { text: "Faux : cela détourne l'attention d'un vol prévu pour la fête.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Faux, mais un chasseur de sorcières y a cru, et il est en route.", tags: { truth: none, tone: grim, about: wonder } }
    - { text: "Faux, pourtant tous ceux qui le répètent ont fait le même rêve.", tags: { truth: none, tone: grim, about: wonder } }
    - { text: "Faux : chaque suspect a eu droit à sa version, pour savoir qui parle.", tags: { truth: none, tone: plain, about: [crime, secret, wonder] } }
    - { text: "Vrai, et le guet n'attend plus qu'un témoin.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Vrai, et un complice est prêt à parler.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Vrai, et tout est consigné dans un registre caché.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Vrai, et le seigneur touche sa part.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Vrai, et c'était pour rembourser une dette.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "Vrai, et la fuite est prévue pour cette semaine.", tags: { truth: whole, tone: plain, about: crime } }
    - { text: "À moitié vrai : la personne en cause n'est qu'un intermédiaire.", tags: { truth: half, tone: plain, about: crime } }
    - { text: "À moitié vrai : c'était prévu, mais un autre s'en est chargé avant.", tags: { truth: half, tone: plain, about: crime } }
    - { text: "À moitié vrai : la personne en cause agit pour le compte du juge.", tags: { truth: half, tone: plain, about: crime } }
    - { text: "Faux : c'est le vrai coupable qui a lancé le bruit.", tags: { truth: none, tone: plain, about: crime } }
    - { text: "Faux : un créancier cherche un prétexte pour saisir la maison.", tags: { truth: none, tone: plain, about: crime } }
    - { text: "Faux : un témoin a confondu deux manteaux.", tags: { truth: none, tone: plain, about: crime } }
    - { text: "Vrai, et la personne en cause achètera votre silence.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "Vrai, et un peu d'aide serait la bienvenue.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "Vrai, et un rival vient de l'apprendre.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "Vrai, et tout le monde le saura avant la fête.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "Vrai, et la famille n'est pas au courant.", tags: { truth: whole, tone: plain, about: secret } }
    - { text: "À moitié vrai : la personne en cause sert de prête-nom à plus grand qu'elle.", tags: { truth: half, tone: plain, about: secret } }
    - { text: "À moitié vrai : la personne en cause le croit, mais on l'a trompée.", tags: { truth: half, tone: plain, about: secret } }
    - { text: "Faux : tout vient d'une conversation entendue à moitié.", tags: { truth: none, tone: plain, about: secret } }
    - { text: "Faux : la personne en cause laisse dire, pour cacher autre chose.", tags: { truth: none, tone: plain, about: secret } }
    - { text: "Faux : un domestique renvoyé a tout inventé.", tags: { truth: none, tone: plain, about: secret } }
    - { text: "Vrai, et cela a commencé après une nuit dans les vieilles ruines.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "Vrai, et un mage est en route pour le constater.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "Vrai, et c'est de famille.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "Vrai, et le temple tient à ce que cela ne s'ébruite pas.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "Vrai, et tout tient à un petit objet, dans la maison.", tags: { truth: whole, tone: plain, about: wonder } }
    - { text: "À moitié vrai : il se passe bien quelque chose d'étrange, mais chez le voisin.", tags: { truth: half, tone: plain, about: wonder } }
    - { text: "À moitié vrai : c'est un tour de passe-passe, qui rapporte.", tags: { truth: half, tone: plain, about: wonder } }
    - { text: "Faux : des contrebandiers le racontent pour qu'on ne sorte pas la nuit.", tags: { truth: none, tone: plain, about: wonder } }
    - { text: "Faux : l'unique témoin avait la fièvre.", tags: { truth: none, tone: plain, about: wonder } }
    - { text: "Vrai, et c'est un domestique qu'on pendra.", tags: { truth: whole, tone: grim, about: crime } }
    - { text: "Vrai, et l'on tue les témoins l'un après l'autre.", tags: { truth: whole, tone: grim, about: crime } }
    - { text: "Vrai, et la moitié de la rue y a trempé.", tags: { truth: whole, tone: grim, about: crime } }
    - { text: "Faux, mais la torture a obtenu des aveux.", tags: { truth: none, tone: grim, about: crime } }
    - { text: "Vrai, et la personne en cause le paiera de sa vie.", tags: { truth: whole, tone: grim, about: secret } }
    - { text: "Vrai, et ceux qui savent sont achetés ou enterrés.", tags: { truth: whole, tone: grim, about: secret } }
    - { text: "Vrai, et il en coûte une vie chaque année.", tags: { truth: whole, tone: grim, about: wonder } }
    - { text: "Vrai, et ce n'est pas un cas isolé.", tags: { truth: whole, tone: grim, about: wonder } }
    - { text: "Faux, mais on dresse déjà le bûcher.", tags: { truth: none, tone: grim, about: wonder } }
    - { text: "À moitié vrai : la vérité est pire, et un enfant y est mêlé.", tags: { truth: half, tone: grim, about: [crime, secret, wonder] } }
    - { text: "Faux : quelqu'un veut la mort de la personne en cause, et cela y suffira.", tags: { truth: none, tone: grim, about: [crime, secret, wonder] } }
    - { text: "Faux : quelqu'un a payé pour vous attirer là-bas.", tags: { truth: none, tone: grim, about: [crime, secret, wonder] } }
    - { text: "Vrai, et la personne en cause s'offusque qu'on ait mis si longtemps à s'en apercevoir.", tags: { truth: whole, tone: wry, about: crime } }
    - { text: "Vrai, et il y a un permis pour cela.", tags: { truth: whole, tone: wry, about: crime } }
    - { text: "Faux : la personne en cause en serait bien incapable, et elle est flattée.", tags: { truth: none, tone: wry, about: crime } }
    - { text: "À moitié vrai : il y a eu deux tentatives, sans succès.", tags: { truth: half, tone: wry, about: crime } }
    - { text: "Vrai, et c'est le secret le plus mal gardé de la province.", tags: { truth: whole, tone: wry, about: secret } }
    - { text: "Vrai, et la personne en cause croit que nul n'a rien remarqué.", tags: { truth: whole, tone: wry, about: secret } }
    - { text: "Vrai, et les voisins ont porté plainte.", tags: { truth: whole, tone: wry, about: wonder } }
    - { text: "Vrai, mais seulement le jeudi.", tags: { truth: whole, tone: wry, about: wonder } }
    - { text: "Faux : tout est parti d'une chèvre.", tags: { truth: none, tone: wry, about: wonder } }
    - { text: "Faux : c'est une chose que vous avez dite vous-mêmes, il y a trois villages.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Faux : un scribe désœuvré veut voir jusqu'où le bruit ira.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Vrai, à la consternation de celui qui l'a inventé.", tags: { truth: whole, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Faux : deux histoires vraies se sont croisées à l'auberge, et voilà leur enfant.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
    - { text: "À moitié vrai, mais on ne s'accorde pas sur la moitié.", tags: { truth: half, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Faux : il fallait bien meubler un silence.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Vrai, alors que celui qui a lancé ce bruit parlait au hasard.", tags: { truth: whole, tone: wry, about: [crime, secret, wonder] } }
    - { text: "Faux : c'était une prophétie, et elle est reportée.", tags: { truth: none, tone: wry, about: [crime, secret, wonder] } }
