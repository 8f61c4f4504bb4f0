# L'oracle répond par oui ou par non. Pour le rendre plus clément ou plus dur, changez les cinq chances de base dans
# `chance`. Pour l'inspiration, modifiez les deux listes : toute action doit pouvoir précéder tout thème.
generators:
  table.oracle:
    title: Oracle
    description: Répond par oui ou par non sur 1d100, selon la vraisemblance et le facteur de chaos.
    locale: fr
    state:
      odds: { start: even, choices: [certain, likely, even, unlikely, impossible], range: [1, 99] }
      chaos: { start: 5, range: [1, 9] }
    vars:
      roll: { value: "roll('1d100')" }
      base: { value: "{certain: 90, likely: 70, even: 50, unlikely: 30, impossible: 10}[state.odds] ?? state.odds" }
      chance: { value: "max(1, min(99, base + 5 * (state.chaos - 5)))" }
    fields:
      roll: "{{ roll }}"
      answer: >-
        {% if roll <= chance // 5 %}Oui exceptionnel
        {% elseif roll <= chance %}Oui
        {% elseif roll > 100 - (100 - chance) // 5 %}Non exceptionnel
        {% else %}Non{% endif %}
      # Un double (11, 22... 99) dont le chiffre ne dépasse pas le facteur de chaos.
      event: "{% if roll % 11 == 0 and roll // 11 <= state.chaos %}Événement aléatoire{% endif %}"
    layout: |
      {{ answer }} (jet de {{ roll }} ; oui jusqu'à {{ chance }})
      {% if event %}
      {{ event }}
      {% endif %}

  table.oracle.yes-no:
    title: Oui ou non
    description: Un simple oui ou non, à pile ou face.
    locale: fr
    templates: [Oui, Non]

  table.oracle.inspiration:
    title: Inspiration
    description: Une action et un thème, quand la question n'appelle ni oui ni non.
    locale: fr
    vars:
      action: { value: "pick('table.oracle.action')" }
      theme: { value: "pick('table.oracle.theme')" }
    templates: "{{ action }} {{ theme }}"

  table.oracle.description:
    title: Description
    description: Deux mots, pour l'aspect d'une chose et l'impression qu'elle donne.
    locale: fr
    vars:
      look: { value: "pick('table.oracle.look')" }
      mood: { value: "pick('table.oracle.mood')" }
    templates: "{{ look }}, {{ mood }}"

lists:
  table.oracle.action:
    [Venger, Marchander, Enterrer, Célébrer, Avouer, Se cramponner à, Nier, Redouter, Envier, Exagérer, Excuser,
     Feindre, Fuir, Oublier, Miser sur, Entrevoir, Étouffer, Railler, Pleurer, Entretenir, Survivre à, Payer pour,
     Prédire, Exploiter, Prolonger, Prouver, Provoquer, Punir, Mettre en doute, Se rappeler, Regretter, Raviver,
     Renoncer à, Résister à, Récompenser, Partager, Chanter, Mettre en scène, Soupçonner, Sous-estimer, Démasquer,
     Accueillir, Mettre fin à, Enquêter sur, Mentir sur, Se méprendre sur, Se préparer à, Tomber sur, Ignorer,
     Annoncer, Expier, Vanter, Causer, Hâter, Entraver, Empêcher, Pardonner, Condamner, Justifier, Assister à,
     Révéler, Raconter, Consigner, Répéter, Revivre, Tramer, Déjouer, Risquer, Endurer, Surmonter, Accepter, Rejeter,
     Rechercher, Désirer, Signaler, Deviner, Confirmer, Réfuter, Expliquer, Minimiser, Encourager, Financer,
     Organiser, Repousser, Abréger, Aggraver, Adoucir, Affronter, Esquiver, Tolérer, Commémorer, Glorifier, Mépriser,
     Comprendre, Pressentir, Imposer, Proposer, Surveiller, Gâcher, Exhumer]

  table.oracle.theme:
    [une vieille rancune, un premier amour, une disgrâce, un retour au pays, un mariage secret, une année de disette,
     un coup de chance, une défaite, une victoire de justesse, un exil, un miracle, une trahison, une rivalité,
     une amitié improbable, un sacrifice, une maladie, un revirement, une mutinerie, une disparition,
     un geste de clémence, un instant de lâcheté, une haute naissance, un vœu rompu, une obsession, un scandale,
     une réconciliation, une injustice, une fortune soudaine, un vice ruineux, une foi interdite,
     une querelle de famille, un long silence, une métamorphose, une évasion, une découverte, une erreur fatale,
     une double allégeance, un décès, une vocation, un complot, une humiliation, une apparition, un adieu,
     une faiblesse, une ambition folle, un vol, une capitulation, un faux espoir, une prise de pouvoir,
     une seconde chance, une dette impayée, un testament contesté, une promesse hâtive, une trêve fragile,
     un long siège, un naufrage, un grand incendie, une crue, une belle récolte, un hiver rude, un pèlerinage,
     un duel, un procès, une rançon, un enlèvement, un sauvetage, une embuscade, une retraite, une désertion,
     un soulèvement, un couronnement, une abdication, une alliance, des fiançailles, une adoption, une rupture,
     des retrouvailles, un apprentissage, un chef-d'œuvre, une faillite, une contrefaçon, un pot-de-vin, une calomnie,
     un aveu, un faux témoignage, un chantage, une prophétie, un mauvais présage, une vision, une malédiction,
     un sacrilège, une guérison, une folie, un souvenir perdu, un nom usurpé, une traversée périlleuse, une fondation,
     un exode, une traque, un dernier combat]

  table.oracle.look:
    [Ancien, Neuf, Énorme, Minuscule, Étroit, Large, Haut, Trapu, Tordu, Droit, Éclatant, Terne, Pâle, Sombre,
     Bariolé, Délavé, Lisse, Rugueux, Tranchant, Émoussé, Lourd, Léger, Creux, Massif, Mouillé, Sec, Brûlant, Froid,
     Propre, Crasseux, Orné, Sobre, Coûteux, Miteux, Brisé, Réparé, Inachevé, Calciné, Rouillé, Envahi, Nu, Bondé,
     Vide, Ouvert, Scellé, Caché, Exposé, Lointain, Enfoui, Perché, Bruyant, Silencieux, Parfumé, Fétide, Sucré, Amer,
     Moelleux, Dur, Fragile, Robuste, Rapide, Lent, Immobile, Tremblant, Emmêlé, Ordonné, Épars, Entassé, Double,
     Isolé, Balafré, Intact, Peint, Sculpté, Voilé, Luisant, Poussiéreux, Enfumé, Gelé, Pourri, Florissant, Flétri,
     Enflé, Décharné, Cuirassé, Déchiré, Hérissé, Rond, Étagé, Transparent, Taché, Rapiécé, Étranger, Rustique,
     Improvisé, Renversé, Entravé, Marqué, Usé, Sauvage]

  table.oracle.mood:
    [menaçant, accueillant, funèbre, joyeux, solennel, espiègle, fier, humble, méfiant, confiant, calme, agité,
     furieux, doux, cruel, bienveillant, affamé, repu, las, ardent, solitaire, affairé, secret, franc, trompeur,
     honnête, sacré, profane, maudit, béni, interdit, familier, étrange, oublié, célèbre, convoité, méprisé, chéri,
     négligé, gardé, vulnérable, rebelle, docile, têtu, capricieux, patient, pressant, vigilant, assoupi, hanté,
     paisible, belliqueux, festif, austère, avide, généreux, jaloux, honteux, prometteur, désespéré, craintif, hardi,
     rusé, naïf, sage, fou, cérémonieux, grossier, élégant, maladroit, utile, vain, dangereux, inoffensif, tentant,
     repoussant, rassurant, troublant, majestueux, pitoyable, ridicule, sinistre, maladif, vigoureux, mourant,
     renaissant, changeant, immuable, provisoire, volé, emprunté, disputé, abandonné, attendu, déplacé, magique,
     ordinaire, fidèle, traître, indifférent]
