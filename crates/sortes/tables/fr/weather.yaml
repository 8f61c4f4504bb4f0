# Le temps d'une journée. Le ciel (`sky`) est un état, si bien que chaque jour découle de la veille : dans `next`, chaque
# ciel a ses poids pour un lendemain beau, couvert, brumeux, venteux, mouillé ou tempétueux. À vous de changer de saison.
generators:
  table.weather:
    title: Météo
    description: Le temps du jour et ses effets sur la route. Chaque jour découle de la veille.
    locale: fr
    state:
      season: { start: spring, choices: [spring, summer, autumn, winter] }
      sky:
        start: "{{ choose(['fair', 'cloudy', 'foggy', 'windy', 'wet', 'stormy'], [6, 5, 1, 2, 4, 1]) }}"
        next: >-
          {% set weights = {
            fair: [10, 5, 2, 2, 0, 0], cloudy: [4, 5, 1, 3, 6, 1], foggy: [6, 6, 5, 0, 2, 0],
            windy: [3, 4, 0, 4, 4, 4], wet: [1, 7, 2, 2, 6, 2], stormy: [0, 4, 0, 6, 6, 2]
          }[state.sky] %}
          {% set fair = weights[0] * {spring: 2, summer: 4, autumn: 1, winter: 1}[state.season] %}
          {{ choose(['fair', 'cloudy', 'foggy', 'windy', 'wet', 'stormy'], [fair // 2]|merge(weights[1:])) }}
        choices: [fair, cloudy, foggy, windy, wet, stormy]
    vars:
      day: { value: "pick('table.weather.day', where: {season: state.season, sky: state.sky})" }
      effect: { value: "pick('table.weather.effect', where: {sky: state.sky})" }
    templates: "{{ day }} {{ effect }}"

lists:
  table.weather.day:
    - { text: La gelée blanche laisse place à une journée douce et claire., tags: { season: spring, sky: fair } }
    - { text: "Il fait bon au soleil, et encore froid à l'ombre.", tags: { season: spring, sky: fair } }
    - { text: "Le ciel est d'un bleu lavé, plein d'alouettes.", tags: { season: spring, sky: fair } }
    - { text: C'est le premier jour où l'on peut quitter le manteau., tags: { season: spring, sky: fair } }
    - { text: Une brise légère sème des pétales sur la route., tags: { season: spring, sky: fair } }
    - { text: De petits nuages blancs passent sans rien donner., tags: { season: spring, sky: fair } }
    - { text: "Il fait gris et doux, et cela sent la terre retournée.", tags: { season: spring, sky: cloudy } }
    - { text: Soleil et nuages se relaient toute la journée., tags: { season: spring, sky: cloudy } }
    - { text: Un ciel bas et frais retient les bourgeons., tags: { season: spring, sky: cloudy } }
    - { text: Un voile d'altitude s'épaissit par l'ouest., tags: { season: spring, sky: cloudy } }
    - { text: Des averses sombres passent de part et d'autre sans vous toucher., tags: { season: spring, sky: cloudy } }
    - { text: La brume traîne dans les creux jusqu'à midi., tags: { season: spring, sky: foggy } }
    - { text: La terre qui dégèle fume de brouillard., tags: { season: spring, sky: foggy } }
    - { text: Une brume lumineuse cache tout au-delà d'une portée d'arc., tags: { season: spring, sky: foggy } }
    - { text: Un brouillard froid monte des ruisseaux en crue., tags: { season: spring, sky: foggy } }
    - { text: Un vent d'ouest en rafales chasse l'ombre des nuages sur la campagne., tags: { season: spring, sky: windy } }
    - { text: Un vent d'est sec ramène l'hiver pour un jour., tags: { season: spring, sky: windy } }
    - { text: Un vent tiède souffle fort du sud., tags: { season: spring, sky: windy } }
    - { text: Les bourrasques défleurissent les arbres., tags: { season: spring, sky: windy } }
    - { text: "Les giboulées se succèdent, avec des arcs-en-ciel.", tags: { season: spring, sky: wet } }
    - { text: Une pluie douce tombe du matin au soir., tags: { season: spring, sky: wet } }
    - { text: "Une pluie froide tourne au grésil, puis revient.", tags: { season: spring, sky: wet } }
    - { text: "Il bruine, et tous les fossés coulent.", tags: { season: spring, sky: wet } }
    - { text: "Il pleut à verse le matin, et tout s'égoutte l'après-midi.", tags: { season: spring, sky: wet } }
    - { text: La grêle tombe assez dru pour blanchir le sol., tags: { season: spring, sky: stormy } }
    - { text: Le premier tonnerre de l'année amène un déluge., tags: { season: spring, sky: stormy } }
    - { text: La tempête couche la pluie à l'horizontale., tags: { season: spring, sky: stormy } }
    - { text: Une tempête de neige tardive ensevelit l'herbe nouvelle., tags: { season: spring, sky: stormy } }
    - { text: "Il fait chaud, sans un nuage, et l'air tremble sur la route.", tags: { season: summer, sky: fair } }
    - { text: Une forte rosée s'évapore sur une journée parfaite., tags: { season: summer, sky: fair } }
    - { text: "Le soleil tape, et rien ne bouge à midi.", tags: { season: summer, sky: fair } }
    - { text: "Il fait bon, et la brise sent le foin.", tags: { season: summer, sky: fair } }
    - { text: "La journée est sèche et poudreuse, et la soirée longue.", tags: { season: summer, sky: fair } }
    - { text: "Le ciel est d'un bleu profond, et les martinets volent très haut.", tags: { season: summer, sky: fair } }
    - { text: "Il fait lourd et gris, et les mouches sont mauvaises.", tags: { season: summer, sky: cloudy } }
    - { text: De hauts nuages bourgeonnent tout l'après-midi., tags: { season: summer, sky: cloudy } }
    - { text: Un léger voile tempère la chaleur., tags: { season: summer, sky: cloudy } }
    - { text: "Il fait frais pour la saison, sous un ciel uni.", tags: { season: summer, sky: cloudy } }
    - { text: "Le tonnerre gronde au loin, sans une goutte.", tags: { season: summer, sky: cloudy } }
    - { text: Une épaisse brume d'aube met la matinée à se lever., tags: { season: summer, sky: foggy } }
    - { text: Une brume de chaleur avale l'horizon., tags: { season: summer, sky: foggy } }
    - { text: La fumée d'incendies lointains rougit le soleil., tags: { season: summer, sky: foggy } }
    - { text: Un brouillard tiède et poisseux colle à tout., tags: { season: summer, sky: foggy } }
    - { text: Un vent brûlant charge l'air de poussière., tags: { season: summer, sky: windy } }
    - { text: Un vent frais et soutenu court dans les herbes., tags: { season: summer, sky: windy } }
    - { text: De brusques rafales lèvent des tourbillons de paille., tags: { season: summer, sky: windy } }
    - { text: Un vent du nord sec souffle sous un ciel d'un bleu dur., tags: { season: summer, sky: windy } }
    - { text: Une pluie tiède tombe à grosses gouttes lentes., tags: { season: summer, sky: wet } }
    - { text: De fortes averses laissent la terre fumante., tags: { season: summer, sky: wet } }
    - { text: "Une pluie continue abat la poussière, puis les blés.", tags: { season: summer, sky: wet } }
    - { text: Un crachin frais s'installe avant l'aube., tags: { season: summer, sky: wet } }
    - { text: Il pleut par moments en plein soleil., tags: { season: summer, sky: wet } }
    - { text: Une matinée étouffante crève en un violent orage., tags: { season: summer, sky: stormy } }
    - { text: La foudre arpente les hauteurs pendant des heures., tags: { season: summer, sky: stormy } }
    - { text: "Le ciel verdit, et il tombe des grêlons gros comme des noix.", tags: { season: summer, sky: stormy } }
    - { text: Une trombe d'eau change les chemins en torrents., tags: { season: summer, sky: stormy } }
    - { text: La journée est calme et dorée., tags: { season: autumn, sky: fair } }
    - { text: "L'air est vif, et les collines lointaines se découpent nettement.", tags: { season: autumn, sky: fair } }
    - { text: L'été revient pour un jour., tags: { season: autumn, sky: fair } }
    - { text: La première gelée fond sous un soleil bas., tags: { season: autumn, sky: fair } }
    - { text: "Il fait clair et frais, et les oies passent.", tags: { season: autumn, sky: fair } }
    - { text: "Le temps est terne et calme, et sent le feu de bois.", tags: { season: autumn, sky: cloudy } }
    - { text: Les nuages restent accrochés aux collines tout le jour., tags: { season: autumn, sky: cloudy } }
    - { text: "Il fait gris et humide, et la nuit tombe tôt.", tags: { season: autumn, sky: cloudy } }
    - { text: Un soleil pâle perce de loin en loin., tags: { season: autumn, sky: cloudy } }
    - { text: Des nuages d'ardoise s'amassent au nord., tags: { season: autumn, sky: cloudy } }
    - { text: Un brouillard épais tient toute la journée., tags: { season: autumn, sky: foggy } }
    - { text: "Les vallées sont noyées de brume, et les sommets en émergent.", tags: { season: autumn, sky: foggy } }
    - { text: "Le brouillard perle à chaque rameau, à chaque toile d'araignée.", tags: { season: autumn, sky: foggy } }
    - { text: "La brume se lève à midi, et retombe à quatre heures.", tags: { season: autumn, sky: foggy } }
    - { text: Un grand vent dépouille les arbres., tags: { season: autumn, sky: windy } }
    - { text: Des rafales froides chassent les feuilles sur la route., tags: { season: autumn, sky: windy } }
    - { text: "Un vent humide forcit tout le jour, et hurle le soir.", tags: { season: autumn, sky: windy } }
    - { text: "Le vent tourne au nord, et sent la neige.", tags: { season: autumn, sky: windy } }
    - { text: Une pluie froide tombe sans relâche., tags: { season: autumn, sky: wet } }
    - { text: Un crachin fin transperce tout., tags: { season: autumn, sky: wet } }
    - { text: Des rideaux de pluie passent d'heure en heure., tags: { season: autumn, sky: wet } }
    - { text: Une forte pluie réduit les feuilles mortes en bouillie., tags: { season: autumn, sky: wet } }
    - { text: La pluie tourne à la neige fondue vers le soir., tags: { season: autumn, sky: wet } }
    - { text: La tempête abat des arbres., tags: { season: autumn, sky: stormy } }
    - { text: Le vent et la pluie ne font qu'un seul grondement., tags: { season: autumn, sky: stormy } }
    - { text: Il pleut si fort que les rivières sortent de leur lit., tags: { season: autumn, sky: stormy } }
    - { text: Des grains noirs amènent tonnerre et grésil., tags: { season: autumn, sky: stormy } }
    - { text: Il gèle à pierre fendre sous un ciel sans tache., tags: { season: winter, sky: fair } }
    - { text: Chaque brindille scintille de givre., tags: { season: winter, sky: fair } }
    - { text: "Un faible soleil ramollit le sol une heure, à midi.", tags: { season: winter, sky: fair } }
    - { text: L'air est si calme et si froid que respirer fait mal., tags: { season: winter, sky: fair } }
    - { text: "Il fait beau, et curieusement doux.", tags: { season: winter, sky: fair } }
    - { text: "Le ciel est bas, jaune, lourd de neige.", tags: { season: winter, sky: cloudy } }
    - { text: "Il fait gris, il gèle, et le jour ne se lève jamais tout à fait.", tags: { season: winter, sky: cloudy } }
    - { text: Tout ruisselle sous un dégel maussade., tags: { season: winter, sky: cloudy } }
    - { text: Quelques flocons errent sous un ciel de plomb., tags: { season: winter, sky: cloudy } }
    - { text: Un froid humide pénètre jusqu'aux os., tags: { season: winter, sky: cloudy } }
    - { text: Un brouillard givrant blanchit manteaux et barbes., tags: { season: winter, sky: foggy } }
    - { text: La terre et le ciel sont du même blanc., tags: { season: winter, sky: foggy } }
    - { text: Un brouillard sombre donne à midi des airs de crépuscule., tags: { season: winter, sky: foggy } }
    - { text: Une brume de cristaux de glace auréole le soleil., tags: { season: winter, sky: foggy } }
    - { text: La bise traverse tous les vêtements., tags: { season: winter, sky: windy } }
    - { text: Le vent soulève la vieille neige et la chasse au ras du sol., tags: { season: winter, sky: windy } }
    - { text: Un vent noir et sec gèle les mares jusqu'au fond., tags: { season: winter, sky: windy } }
    - { text: Un grand vent doux amène un brusque redoux., tags: { season: winter, sky: windy } }
    - { text: La neige tombe doucement tout le jour., tags: { season: winter, sky: wet } }
    - { text: La neige fondue change la route en bourbier., tags: { season: winter, sky: wet } }
    - { text: La pluie gèle en touchant le sol., tags: { season: winter, sky: wet } }
    - { text: Une neige épaisse et lourde fait ployer les branches., tags: { season: winter, sky: wet } }
    - { text: Une pluie glacée tombe depuis la nuit., tags: { season: winter, sky: wet } }
    - { text: Le blizzard efface le monde., tags: { season: winter, sky: stormy } }
    - { text: Le vent dresse des congères plus hautes qu'un cheval., tags: { season: winter, sky: stormy } }
    - { text: Une tempête de verglas casse les arbres comme des baguettes., tags: { season: winter, sky: stormy } }
    - { text: La tempête vous cingle d'un grésil dur comme du gravier., tags: { season: winter, sky: stormy } }

  table.weather.effect:
    - { text: Vous avancez bon train., tags: { sky: fair } }
    - { text: "On voit loin, et l'on est vu de loin.", tags: { sky: fair } }
    - { text: La moindre fumée se voit à des lieues., tags: { sky: fair } }
    - { text: Tous ceux qui ont à faire sont sur la route., tags: { sky: fair } }
    - { text: "Cette nuit, les étoiles donneront le cap.", tags: { sky: fair } }
    - { text: Le gibier sort à découvert., tags: { sky: fair } }
    - { text: Qui se bat face au soleil est ébloui., tags: { sky: fair } }
    - { text: C'est l'occasion de faire sécher les affaires., tags: { sky: fair } }
    - { text: Vous allez votre train ordinaire., tags: { sky: cloudy } }
    - { text: On a du mal à deviner l'heure., tags: { sky: cloudy } }
    - { text: La nuit sera très noire., tags: { sky: cloudy } }
    - { text: Les traces se conservent bien., tags: { sky: cloudy } }
    - { text: Aucun reflet ne trahit les armures., tags: { sky: cloudy } }
    - { text: Les bêtes sont nerveuses., tags: { sky: cloudy } }
    - { text: Les gens du pays se hâtent de finir leur ouvrage., tags: { sky: cloudy } }
    - { text: Les bruits portent loin., tags: { sky: cloudy } }
    - { text: "Hors de la route, on se perd vite.", tags: { sky: foggy } }
    - { text: On ne voit rien venir avant d'être nez à nez., tags: { sky: foggy } }
    - { text: Les bruits semblent venir du mauvais côté., tags: { sky: foggy } }
    - { text: On perd tous ses repères., tags: { sky: foggy } }
    - { text: Un traînard est vite perdu de vue., tags: { sky: foggy } }
    - { text: On peut passer sous le nez des sentinelles., tags: { sky: foggy } }
    - { text: Les flèches dévient., tags: { sky: windy } }
    - { text: "Les torches s'éteignent, et un feu de camp peut se propager.", tags: { sky: windy } }
    - { text: Un cri ne porte que sous le vent., tags: { sky: windy } }
    - { text: "Sous le vent, les bêtes vous sentent de loin.", tags: { sky: windy } }
    - { text: Corniches et passerelles sont dangereuses., tags: { sky: windy } }
    - { text: Il faut doubler les piquets des tentes., tags: { sky: windy } }
    - { text: "On avance lentement, et les charrettes s'enlisent.", tags: { sky: wet } }
    - { text: "Les vieilles traces s'effacent, et les fraîches se lisent bien.", tags: { sky: wet } }
    - { text: Le feu prend mal., tags: { sky: wet } }
    - { text: Il faut tenir à l'abri cordes d'arc et papiers., tags: { sky: wet } }
    - { text: Rochers et toits sont glissants., tags: { sky: wet } }
    - { text: Les gardes restent à couvert., tags: { sky: wet } }
    - { text: "Sans abri, personne ne dormira bien.", tags: { sky: wet } }
    - { text: Les auberges se remplissent tôt., tags: { sky: wet } }
    - { text: Vous faites au mieux la moitié du chemin., tags: { sky: stormy } }
    - { text: Les montures risquent de s'emballer., tags: { sky: stormy } }
    - { text: Aucun bac ne traverse., tags: { sky: stormy } }
    - { text: La route sera coupée plus loin., tags: { sky: stormy } }
    - { text: Amis et ennemis courent au même abri., tags: { sky: stormy } }
    - { text: "Personne n'entendrait un combat, ni un appel à l'aide.", tags: { sky: stormy } }
