# Names of people and places. Each people has three lists, of female, male and family names: replace them with those of
# your world. Other generators get a name with generate('table.name'), and may give it `kin` (an ancestry) and `gender`.
generators:
  table.name:
    title: Person's name
    description: A given name and a family name, for any gender and ancestry. Humans are lowland, northern or southern.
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
    title: Place name
    description: The name of a village, a town or a landmark.
    templates:
      - { template: "{{ generate('table.name.town') }}", weight: 3 }
      - { template: "{{ generate('table.name.site') }}", weight: 2 }

  table.name.town:
    title: Town name
    description: The name of a village or a town.
    vars:
      root: "{{ pick('table.name.root') }}"
      ground: "{{ pick('table.name.ground') }}"
      # A letter that would be doubled at the join is written once: Wolf and ford give Wolford.
      town: "{{ root }}{{ root|last == ground|first ? ground|slice(1) : ground }}"
    templates:
      - { template: "{{ town }}", weight: 3 }
      - { template: "{{ town }} {{ pick('table.name.tail') }}", weight: 1 }

  table.name.site:
    title: Landmark name
    description: The name of a ford, a hill, a tower or the like.
    vars:
      landmark: "{{ pick('table.name.landmark') }}"
      owner: "{{ pick('table.name.owner') }}"
    templates: "{{ owner }} {{ landmark }}"

lists:
  # Each is the middle of the names of its three lists.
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
    [Alison, Annis, Bess, Cicely, Dorothy, Emmot, Grace, Hawise, Isabel, Judith, Linnet, Millicent, Muriel, Parnel,
     Rose, Sarah, Tiffany, Wilmot, Audrey, Madge, Agnes, Bertha, Clemence, Dorcas, Effie, Flora, Gillian, Hester, Ida,
     Jennet, Kezia, Marjory, Nell, Olive, Prudence, Rhoda, Sukey, Tabitha, Una, Winifred, Philippa, Bridget, Marian,
     Susanna, Verity, Adela, Amice, Avice, Beatrix, Blanche, Constance, Edith, Elinor, Faye, Gisela, Gwen, Helewise,
     Idony, Isolde, Joan, Lettice, Mabel, Maud, Nesta, Oriel, Petra, Rosamund, Sabeth, Sibyl, Tamsin, Ursula, Viola,
     Yolande, Agatha, Aldith, Barbara, Christian, Clarice, Denise, Ellen, Emma, Frideswide, Godeleva, Hilda, Honor,
     Ismay, Joyce, Katherine, Lucy, Martha, Mildred, Mercy, Nichola, Osanna, Rachel, Richenda, Sabina, Thomasin,
     Tilda, Wenna]

  table.name.lowland.male:
    [Aldous, Bennet, Colin, Dickon, Edwin, Francis, Geoffrey, Hal, Jocelyn, Lawrence, Martin, Miles, Nicol, Peter,
     Robin, Roger, Stephen, Walter, Warin, Will, Abel, Barnaby, Crispin, Denis, Eustace, Ferris, Giles, Humphrey,
     Isidore, Jory, Lambert, Mungo, Noll, Oswin, Perkin, Rufus, Simeon, Tobias, Urban, Wat, Ambrose, Cuthbert, Lucan,
     Jude, Basil, Alaric, Anselm, Baldwin, Bertram, Brannoc, Clement, Corwin, Drogo, Edmund, Emeric, Fulk, Godric,
     Hamon, Hugh, Ivo, Jasper, Kenelm, Leofric, Merrick, Nestor, Odo, Osric, Piers, Rafe, Silas, Tancred, Tybalt,
     Ulric, Wystan, Zachary, Adam, Alan, Arnold, Austin, Bartholomew, Conrad, Davy, Dunstan, Everard, Gervase,
     Gilbert, Gregory, Henry, Jordan, Luke, Matthew, Maurice, Neil, Oliver, Philip, Randal, Reynold, Samson, Thomas,
     Vincent]

  table.name.lowland.family:
    [Ashby, Barlow, Brewster, Carter, Chandler, Cooper, Croft, Dyer, Fletcher, Fuller, Garner, Glover, Hayward, Heath,
     Holt, Lockyer, Mason, Mercer, Millward, Norwood, Oldacre, Palmer, Pell, Reeve, Roper, Sadler, Shepherd, Slater,
     Stroud, Tanner, Thorne, Tiller, Twyford, Wainwright, Warren, Webster, Wells, Whitaker, Woodward, Yardley,
     Applegarth, Blackmore, Bramble, Catchpole, Coldwell, Crabtree, Dunnock, Fairbrother, Fennel, Gathercole, Goodale,
     Greenhalgh, Hazeldine, Honeyman, Inchbald, Kettle, Larkin, Loveday, Marsh, Merriweather, Mudge, Nettleship,
     Oakshott, Peppercorn, Pickerel, Quill, Rainbird, Rushworth, Saltmarsh, Scattergood, Sheepwash, Smallbone,
     Sparrow, Tarbuck, Thackeray, Toogood, Underhill, Wagstaff, Whitlock, Yarrow, Archer, Atwood, Bagot, Bellamy,
     Blount, Bowyer, Brook, Burrage, Cotter, Crowther, Dane, Draper, Farrow, Fenwick, Frith, Gage, Grey, Hale, Harker,
     Hurst, Kemp, Lacey, Latimer, Lovell, Marlow, Napper, Orme, Payne, Quarrie, Redman, Rudd, Sayer, Sexton, Stroode,
     Tarrant, Vane, Wade, Ward, Wray, Young]

  table.name.northern.female:
    [Asgerd, Bergdis, Dagny, Eydis, Frida, Gudrun, Halla, Jorunn, Katla, Liv, Oddny, Ragna, Sigrun, Solveig, Thyra,
     Unn, Vigdis, Yrsa, Asa, Borghild, Estrid, Gerd, Gyda, Helga, Herdis, Inga, Ranveig, Signy, Tove, Turid]

  table.name.northern.male:
    [Arnulf, Bjarni, Dagfinn, Egil, Finnvid, Gorm, Hakon, Ivar, Joren, Ketil, Leif, Njal, Orm, Rurik, Snorri, Sten,
     Torvald, Ulf, Vidar, Yngvar, Asmund, Bodvar, Einar, Geir, Grim, Halvard, Knut, Sigurd, Skuli, Toke]

  table.name.northern.family:
    [Ashspear, Bearsark, Blacksail, Coldhearth, Crowfeeder, Deepkeel, Elkhorn, Farfarer, Flintbrow, Rimelocks,
     Greycloak, Gullcry, Hailstone, Hardoar, Icewalker, Ironside, Longwinter, Meadhorn, Northlight, Wordholder,
     Ottercoat, Pinetar, Ringgiver, Runecutter, Saltblood, Sealskin, Shieldbiter, Skerry, Snowblind, Stonefist,
     Galedarer, Tallmast, Thawbringer, Trollbaiter, Tusk, Twoaxe, Wavebreaker, Whalebone, Wolfsleep, Wrackfinder]

  table.name.southern.female:
    [Amaya, Belisa, Calida, Dalila, Esmera, Farah, Giada, Ines, Jacinta, Leila, Marisol, Nadira, Orsola, Paloma,
     Rasha, Soraya, Tullia, Valeria, Ximena, Zaida, Alba, Catalina, Dunya, Fiamma, Isaura, Lucia, Mariam, Noor,
     Safiya, Yasmin]

  table.name.southern.male:
    [Azim, Baltasar, Cosimo, Darius, Elias, Faustino, Galeno, Idris, Jalil, Leandro, Matteo, Nuno, Orazio, Prospero,
     Ramiro, Selim, Tariq, Vasco, Yusuf, Zeno, Alvaro, Bashir, Diego, Ettore, Hakim, Ilario, Karim, Lope, Marco,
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
    [Anvilsong, Blackvein, Coalbraid, Coppervault, Deepwell, Emberkeep, Flinthand, Goldseam, Granitejaw, Greypick,
     Hardrivet, Ironlode, Keystone, Lampbearer, Leadfoot, Longtunnel, Orewise, Pitprop, Quarryborn, Redforge,
     Saltdelver, Silverchisel, Slatebrow, Tinhelm, Trueplumb]

  table.name.elf.female:
    [Aelira, Amariel, Anwen, Celiane, Elowen, Eriane, Feriel, Galiane, Isavel, Laviane, Liravel, Maelis, Meliane,
     Miravel, Nerith, Nimiane, Olwen, Saelis, Taliane, Veliris, Ysolin, Ariane, Ilmeris, Sylvaine, Oriel]

  table.name.elf.male:
    [Alavel, Belisar, Caelith, Calanis, Daelin, Elaris, Evanel, Faelan, Halewin, Ilaris, Ithiel, Lorian, Naelin,
     Orelin, Raviel, Selavin, Sorian, Tirael, Valewin, Aurelan, Cendrel, Emrys, Maelor, Tavion, Yvain]

  table.name.elf.family:
    [of the Alders, Dewfall, of the Hollow Hill, Mothwing, Foxglove, of the Last Leaf, Mistspinner, Reedsong,
     of the Still Pool, Thornlace, Owl-Light, of the Nine Birches, Gossamer, Moonspill, of the Green Door, Sloeblack,
     Fernshadow, of the Long Dusk, Rainlistener, Hazelwand, of the Unmown Field, Wrenfeather, Frostflower,
     of the Third Echo, Mistletoe, Glowworm, of the Sunken Orchard, Willowsigh, Starwader, of the White Hind,
     Honeysuckle, Mosscrown, of No Season, Snowdrop, Ambertear, of the Ring of Stones, Nightjar, Briarsleep,
     of the Far Bank, Windfall]

  table.name.halfling.female:
    [Bryony, Clover, Daisy, Dot, Fern, Hazel, Holly, Ivy, Kitty, Lark, Lottie, Mallow, Marigold, Midge, Myrtle, Pansy,
     Peg, Pippa, Poppy, Posy, Sorrel, Tansy, Tilly, Violet, Willa]

  table.name.halfling.male:
    [Alfie, Barley, Benno, Bodkin, Cob, Dob, Dunny, Fitch, Hob, Jolly, Kip, Larkin, Lob, Milo, Ned, Nib, Ollie, Pip,
     Posco, Robbie, Sprig, Tam, Toby, Wick, Wilkin]

  table.name.halfling.family:
    [Appleloft, Barleycorn, Beanrow, Buttermere, Cloverbank, Crumb, Deepcellar, Dumpling, Fairweather, Goodbarrel,
     Haystack, Hedgerow, Honeypot, Littlefield, Lowdoor, Meadowsweet, Mossbank, Nutbrown, Oatcake, Pearmain,
     Shortacre, Sixsuppers, Thistledown, Turnstile, Warmhearth]

  table.name.orc.female:
    [Agra, Barsha, Bulga, Darga, Draka, Ekka, Gasha, Ghorza, Grisha, Harga, Karsa, Krula, Lagra, Marga, Murza, Nazha,
     Orga, Rakka, Shara, Sugra, Thurga, Ulsha, Urza, Vorka, Zagra]

  table.name.orc.male:
    [Argul, Bragh, Burzak, Dorgun, Drusk, Garrak, Ghol, Gruzh, Harzog, Kargan, Korgul, Krusk, Lurgh, Mogrin, Murgash,
     Narzul, Orrog, Ruhk, Skarn, Targ, Thokk, Ugrash, Urzan, Vargul, Zorg]

  table.name.orc.family:
    [Ashface, Blacktusk, Bonecarver, Broadback, Dustrunner, Elkslayer, Firstblood, Greyscar, Hidetanner, Hornbreaker,
     Ironjaw, Longstride, Nightfire, Oathkeeper, One-Ear, of the Red Hills, Ropeburn, Shieldsplitter, Skullring,
     Smokeborn, Stormcaller, Ten-Wounds, Thornhide, Wolfrider, Yellow-Eye]

  table.name.goblin.female:
    [Bix, Brikka, Chizzy, Dreeka, Fizza, Gekka, Gritta, Izzik, Jinka, Kessi, Krikka, Mizzle, Nixa, Nubbi, Pikka,
     Quirra, Rikki, Skeeva, Snippa, Tikka, Twiga, Vexa, Wizzi, Yikka, Zibbi]

  table.name.goblin.male:
    [Bog, Brak, Crik, Dribb, Fenk, Gnash, Gribb, Grot, Hask, Jeek, Klunk, Mork, Nark, Nobb, Pog, Ratch, Skab, Skritt,
     Snag, Snik, Tork, Vrek, Wurt, Yark, Zug]

  table.name.goblin.family:
    [Ankle-Biter, Bat-Ears, Bent-Nail, Bog-Foot, Candle-Thief, Cinder-Nose, Crow-Bait, Egg-Sucker, Eleven-Toes,
     Fish-Breath, Half-a-Boot, Lock-Licker, Long-Thumbs, Moss-Tooth, Mud-Runner, Needle-Grin, Pot-Helm, Quick-Knife,
     Rat-Tamer, Rust-Spoon, Soot-Belly, Three-Lives, Tin-Whistle, Toad-Eye, Under-the-Cart]

  table.name.root:
    [Raven, Hawk, Fox, Wolf, Ousel, Hart, Bull, Hare, Crane, Swan, Otter, Brock, Ram, Finch, Kite, Stork, Ash, Oak,
     Willow, Thorn, Fern, Broom, Linden, Apple, Rye, Sorrel, Bram, Elder, Hazel, Rose, King, Queen, Monk, Earl,
     Maiden, Smith, Mill, Salt, Bell, Winter, Alder, Barley, Birch, Black, Cold, Crow, Deep, Elm, Fair, Flax, Grey,
     Heron, High, Holly, Long, Nether, Red, Rush, Sedge, White]

  table.name.ground:
    [hill, dale, bridge, crag, well, wood, field, caster, bury, ton, combe, down, haven, mead, garth, keep, barrow,
     mere, moor, stone, cliff, borough, den, ford, brook, stead, wick, gate, bank, hurst, marsh, ridge, stow, holm,
     worth, fold, hedge, side, ley, cross]

  table.name.tail:
    [on Sea, under Wood, in the Fields, Magna, Parva, Springs, Abbas, Regis, Market, on the Hill, End, in the Marsh,
     by the Water, Castle, Chapel, Forge, in the Vines, Old Town, Ferry, in the Sands]

  table.name.landmark:
    [Ford, Leap, Rest, Well, Cross, Hollow, Tower, Pass, Bridge, Mill, Oak, Pool, Rock, Wood, Heath, Cave, Stair,
     Table, Chair, Cauldron, Folly, Gate, Barrow, Spring, Island, Point, Cove, Gorge, Meadow, Orchard, Causeway,
     Beacon, Falls, Tooth, Chimney, Mire, Barn, Path, Mirror, Cradle]

  table.name.owner:
    [Hanged Man's, Widow's, Three Sisters', Giant's, Devil's, Hermit's, Beggar's, Witch's, Pilgrims', Ogre's,
     Tinker's, Mad King's, White Lady's, Smugglers', Piper's, Blind Man's, Lovers', Dragon's, Shepherd's, Traitor's,
     Fairies', Lost Child's, Black Dog's, Bride's, Seven Thieves', Abbot's, Drowned Men's, Old Soldier's, She-Wolf's,
     Miser's, Washerwomen's, Liar's, Exile's, Red Knight's, Spinner's, Goat's, Sleepers', Huntsman's, Last Queen's,
     Nobody's]
