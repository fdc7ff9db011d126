# A Marchland scenario. To open it, drop it on Marchland's window or use File > Open.
format: marchland-scenario
version: 2
name: The Great War in Europe
author: Marchland
description: Seven powers, twelve months and an archduke just murdered. A game for one evening.
briefing: |-
  July 1914. The heir to the Austrian throne has been shot in Sarajevo, and Vienna holds Serbia guilty. Russia is pledged to Serbia, Germany to Austria, France to Russia, and Britain to Belgium. Italy and the Ottoman Empire have yet to choose.

  A turn is a month, and all nations write their orders at once. The reserves take a month to call up, so whoever waits for August may wait too long. The most victory points at the end of June 1915 win.
ruleset: great-war
options: {months: 12}
players:
- id: germany
  name: Germany
  colour: '#515460'
  headquarters: brandenburg
  homeland: [brandenburg, mecklenburg, pomerania, west-prussia, east-prussia, masuria, posen, lower-silesia, upper-silesia, saxony, thuringia-and-anhalt, schleswig-holstein, hanover, westphalia, rhineland, hesse, alsace-lorraine, baden-and-wurttemberg, franconia, bavaria]
  forces:
    rhineland: {infantry: 22, cavalry: 3, artillery: 6, aircraft: 1, airship: 1}
    westphalia: {infantry: 12, cavalry: 2, artillery: 3}
    alsace-lorraine: {infantry: 20, cavalry: 3, artillery: 4, aircraft: 1}
    baden-and-wurttemberg: {infantry: 4}
    brandenburg: {infantry: 6, cavalry: 1, artillery: 1, aircraft: 1}
    schleswig-holstein: {infantry: 2, airship: 1}
    east-prussia: {infantry: 6, cavalry: 1, artillery: 1}
    masuria: {infantry: 4}
    west-prussia: {infantry: 4, artillery: 1}
    posen: {infantry: 4, cavalry: 1}
    upper-silesia: {infantry: 4}
    heligoland-bight: {dreadnought: 16, cruiser: 5, destroyer: 6, submarine: 3, transport: 1, merchant: 1}
    western-baltic: {dreadnought: 2, cruiser: 1, destroyer: 1, transport: 1, merchant: 1}
    skagerrak: {merchant: 1}
    eastern-baltic: {merchant: 1}
    flanders-bight: {merchant: 1}
    english-channel: {merchant: 1}
    western-approaches: {merchant: 1}
    bay-of-biscay: {merchant: 1}
    portuguese-coast: {merchant: 1}
- id: austria-hungary
  name: Austria-Hungary
  colour: '#ddb539'
  headquarters: austria
  homeland: [austria, tyrol, south-tyrol, styria-and-carinthia, carniola-and-the-littoral, bohemia, moravia, west-galicia, przemysl, east-galicia, bukovina, upper-hungary, carpathia, transdanubia, central-hungary, alfold, banat, transylvania, croatia-slavonia, dalmatia, bosnia-herzegovina]
  forces:
    east-galicia: {infantry: 10, cavalry: 4, artillery: 2}
    przemysl: {infantry: 8, cavalry: 2, artillery: 2, aircraft: 1}
    west-galicia: {infantry: 8, cavalry: 2, artillery: 1}
    bukovina: {infantry: 2}
    banat: {infantry: 8, cavalry: 2, artillery: 1}
    bosnia-herzegovina: {infantry: 6, artillery: 1}
    croatia-slavonia: {infantry: 2}
    carniola-and-the-littoral: {infantry: 2}
    south-tyrol: {infantry: 2}
    transylvania: {infantry: 2}
    austria: {infantry: 2, cavalry: 1, artillery: 1}
    upper-adriatic: {dreadnought: 4, cruiser: 2, destroyer: 2, submarine: 1, transport: 1, merchant: 1}
    lower-adriatic: {merchant: 1}
    ionian-sea: {merchant: 1}
    aegean-sea: {merchant: 1}
- id: italy
  name: Italy
  colour: '#8bd17f'
  headquarters: latium
  homeland: [latium, piedmont, lombardy, venetia, emilia-and-the-marches, tuscany, naples, apulia, sicily, sardinia]
  regions: [tripolitania, cyrenaica, dodecanese]
  forces:
    venetia: {infantry: 12, cavalry: 2, artillery: 2, aircraft: 1}
    lombardy: {infantry: 6, cavalry: 2, artillery: 1}
    piedmont: {infantry: 8, artillery: 1}
    latium: {infantry: 4}
    apulia: {infantry: 2}
    sicily: {infantry: 2}
    tripolitania: {infantry: 1}
    cyrenaica: {infantry: 1}
    ionian-sea: {dreadnought: 3, cruiser: 2, destroyer: 2, submarine: 1, transport: 1, merchant: 1}
    tyrrhenian-sea: {dreadnought: 1, cruiser: 1, destroyer: 1, submarine: 1, transport: 1, merchant: 1}
    gulf-of-lion: {merchant: 1}
    upper-adriatic: {merchant: 1}
    alboran-sea: {merchant: 1}
- id: ottoman-empire
  name: Ottoman Empire
  colour: '#b48351'
  headquarters: constantinople
  homeland: [constantinople, adrianople, brusa, smyrna, angora, konia, adana, sivas-and-trebizond, erzerum, van-and-diarbekir, aleppo, damascus, palestine, mosul, baghdad, basra]
  forces:
    constantinople: {infantry: 8, cavalry: 1, artillery: 1}
    adrianople: {infantry: 6, artillery: 1}
    brusa: {infantry: 2}
    smyrna: {infantry: 2}
    erzerum: {infantry: 8, cavalry: 1, artillery: 1}
    damascus: {infantry: 4}
    palestine: {infantry: 2}
    baghdad: {infantry: 2}
    basra: {infantry: 1}
    sea-of-marmara: {dreadnought: 1, cruiser: 1, destroyer: 1, transport: 1}
    western-black-sea: {merchant: 1}
    aegean-sea: {merchant: 1}
- id: france
  name: France
  colour: '#3f69c2'
  headquarters: ile-de-france
  homeland: [ile-de-france, artois, picardy, champagne, lorraine, vosges, normandy, brittany, anjou, orleanais, burgundy, lyonnais-and-savoy, auvergne, poitou, gascony, languedoc, provence, corsica]
  regions: [algeria, tunisia, french-morocco]
  forces:
    lorraine: {infantry: 22, cavalry: 3, artillery: 4, aircraft: 1}
    vosges: {infantry: 12, cavalry: 2, artillery: 2}
    champagne: {infantry: 14, cavalry: 3, artillery: 3, aircraft: 1}
    artois: {infantry: 8, cavalry: 1, artillery: 1}
    picardy: {infantry: 4}
    ile-de-france: {infantry: 8, cavalry: 1, artillery: 2, aircraft: 1}
    lyonnais-and-savoy: {infantry: 2}
    provence: {infantry: 2}
    algeria: {infantry: 2}
    french-morocco: {infantry: 2}
    tunisia: {infantry: 1}
    gulf-of-lion: {dreadnought: 7, cruiser: 3, destroyer: 4, submarine: 2, transport: 4, merchant: 1}
    english-channel: {cruiser: 2, destroyer: 2, submarine: 2, merchant: 1}
    bay-of-biscay: {merchant: 1}
    flanders-bight: {merchant: 1}
    tyrrhenian-sea: {merchant: 1}
    portuguese-coast: {merchant: 1}
- id: russia
  name: Russia
  colour: '#31997b'
  headquarters: st-petersburg
  homeland: [st-petersburg, finland, uleaborg, estonia, livonia, courland, kovno, vilna, grodno, warsaw, lodz, kielce, lublin, polesia, minsk, vitebsk-and-mogilev, volhynia, podolia, bessarabia, kiev, kherson, taurida, ekaterinoslav, kharkov, chernigov, pskov-and-novgorod, smolensk, moscow, tver-and-yaroslavl, kursk-and-voronezh, don, kuban, terek-and-daghestan, georgia, kars-and-erivan, baku, astrakhan, samara-and-saratov, kazan, olonets-and-kola, archangel, urals]
  forces:
    kovno: {infantry: 12, cavalry: 5, artillery: 2}
    grodno: {infantry: 10, cavalry: 3, artillery: 1}
    warsaw: {infantry: 12, cavalry: 3, artillery: 2, aircraft: 1}
    lodz: {infantry: 4, cavalry: 1}
    kielce: {infantry: 2, cavalry: 1}
    lublin: {infantry: 12, cavalry: 4, artillery: 2}
    volhynia: {infantry: 12, cavalry: 4, artillery: 2, aircraft: 1}
    podolia: {infantry: 10, cavalry: 3, artillery: 1}
    bessarabia: {infantry: 4, cavalry: 1}
    st-petersburg: {infantry: 8, cavalry: 2, artillery: 1}
    moscow: {infantry: 10, artillery: 1}
    kars-and-erivan: {infantry: 6, cavalry: 2}
    georgia: {infantry: 4, cavalry: 1}
    eastern-baltic: {dreadnought: 2, cruiser: 2, destroyer: 3, submarine: 1, merchant: 1}
    western-black-sea: {dreadnought: 2, cruiser: 1, destroyer: 2, transport: 1, merchant: 1}
    kazan: {infantry: 8}
    western-baltic: {merchant: 1}
- id: united-kingdom
  name: United Kingdom
  colour: '#ae4e4e'
  headquarters: london
  homeland: [london, wessex, east-anglia, midlands, wales, northern-england, scotland, ireland]
  regions: [gibraltar, malta, cyprus, lower-egypt, suez-and-sinai, upper-egypt]
  forces:
    london: {infantry: 8, cavalry: 2, artillery: 2, aircraft: 1}
    wessex: {infantry: 4, artillery: 1}
    northern-england: {infantry: 4}
    scotland: {infantry: 2}
    ireland: {infantry: 2}
    gibraltar: {infantry: 1}
    malta: {infantry: 1}
    lower-egypt: {infantry: 3, cavalry: 2}
    suez-and-sinai: {infantry: 4}
    north-sea: {dreadnought: 19, cruiser: 6, destroyer: 6, submarine: 1, merchant: 1}
    flanders-bight: {dreadnought: 4, cruiser: 2, destroyer: 3, submarine: 3, merchant: 1}
    english-channel: {dreadnought: 3, cruiser: 2, destroyer: 2, transport: 6, merchant: 1}
    strait-of-sicily: {dreadnought: 3, cruiser: 2, destroyer: 1, transport: 1}
    western-approaches: {merchant: 1}
    irish-sea: {merchant: 1}
    bay-of-biscay: {merchant: 1}
    portuguese-coast: {merchant: 1}
    alboran-sea: {merchant: 1}
    gulf-of-lion: {merchant: 1}
    skagerrak: {merchant: 1}
- id: rumania
  name: Rumania
  colour: '#9279b0'
  minor: true
  headquarters: wallachia
  homeland: [wallachia, oltenia, moldavia, dobruja]
  forces:
    wallachia: {infantry: 6, cavalry: 2, artillery: 2}
    moldavia: {infantry: 4}
    oltenia: {infantry: 2}
    dobruja: {infantry: 2}
    western-black-sea: {destroyer: 1, merchant: 1}
- id: serbia
  name: Serbia
  colour: '#8e2982'
  minor: true
  headquarters: belgrade
  homeland: [belgrade, nish, vardar-macedonia]
  forces:
    belgrade: {infantry: 8, cavalry: 1, artillery: 2}
    nish: {infantry: 2}
    vardar-macedonia: {infantry: 2}
- id: bulgaria
  name: Bulgaria
  colour: '#687809'
  minor: true
  headquarters: sofia
  homeland: [sofia, danubian-bulgaria, eastern-rumelia, western-thrace]
  forces:
    sofia: {infantry: 8, cavalry: 1, artillery: 2}
    danubian-bulgaria: {infantry: 2, cavalry: 1}
    eastern-rumelia: {infantry: 2}
    western-thrace: {infantry: 2}
- id: belgium
  name: Belgium
  colour: '#b0ab62'
  minor: true
  headquarters: flanders-and-brabant
  homeland: [flanders-and-brabant, liege]
  forces:
    flanders-and-brabant: {infantry: 4, cavalry: 1, artillery: 1}
    liege: {infantry: 2}
- id: netherlands
  name: Netherlands
  colour: '#b3906f'
  minor: true
  headquarters: holland
  homeland: [holland]
  forces:
    holland: {infantry: 5, artillery: 1}
    flanders-bight: {cruiser: 1, merchant: 1}
- id: luxembourg
  name: Luxembourg
  colour: '#b88fa8'
  minor: true
  headquarters: luxembourg
  homeland: [luxembourg]
- id: switzerland
  name: Switzerland
  colour: '#b88f8a'
  minor: true
  headquarters: switzerland
  homeland: [switzerland]
  forces:
    switzerland: {infantry: 8, artillery: 1}
- id: denmark
  name: Denmark
  colour: '#b59a8f'
  minor: true
  headquarters: denmark
  homeland: [denmark]
  forces:
    denmark: {infantry: 3}
    skagerrak: {destroyer: 1, merchant: 1}
- id: norway
  name: Norway
  colour: '#a893b5'
  minor: true
  headquarters: norway
  homeland: [norway]
  forces:
    norway: {infantry: 3}
    north-sea: {destroyer: 1, merchant: 1}
- id: sweden
  name: Sweden
  colour: '#b7b57a'
  minor: true
  headquarters: svealand
  homeland: [svealand, gotaland, norrland]
  forces:
    svealand: {infantry: 4, cavalry: 1, artillery: 1}
    gotaland: {infantry: 2}
    norrland: {infantry: 1}
    eastern-baltic: {cruiser: 1, merchant: 1}
- id: spain
  name: Spain
  colour: '#c7ad72'
  minor: true
  headquarters: castile
  homeland: [castile, galicia-and-biscay, catalonia-and-aragon, valencia, andalusia]
  regions: [spanish-morocco]
  forces:
    castile: {infantry: 5, cavalry: 1, artillery: 1}
    catalonia-and-aragon: {infantry: 3}
    andalusia: {infantry: 2}
    spanish-morocco: {infantry: 2}
    portuguese-coast: {dreadnought: 1, cruiser: 1, merchant: 1}
- id: portugal
  name: Portugal
  colour: '#8fae8c'
  minor: true
  headquarters: portugal
  homeland: [portugal]
  forces:
    portugal: {infantry: 4}
    portuguese-coast: {cruiser: 1, merchant: 1}
- id: greece
  name: Greece
  colour: '#b58fb0'
  minor: true
  headquarters: athens
  homeland: [athens, thessaly-and-epirus, salonika, crete]
  forces:
    salonika: {infantry: 5, artillery: 1}
    thessaly-and-epirus: {infantry: 2}
    athens: {infantry: 3, cavalry: 1}
    aegean-sea: {cruiser: 1, destroyer: 1, transport: 1, merchant: 1}
- id: montenegro
  name: Montenegro
  colour: '#a68f9e'
  minor: true
  headquarters: montenegro
  homeland: [montenegro]
  forces:
    montenegro: {infantry: 3}
- id: albania
  name: Albania
  colour: '#ad9a80'
  minor: true
  headquarters: albania
  homeland: [albania]
  forces:
    albania: {infantry: 1}
tables:
  start: 1914-07
  nations:
    germany:
      briefing: |-
        You have promised Vienna your full support, whatever it does about Serbia.

        You have the best army in the world and the second navy, and you are surrounded. France wants Alsace back, Russia lays more railway every year, and the only ally you can count on is the ramshackle one in Vienna. The General Staff has a plan ready. It runs through Belgium, where the ground is flat and the forts are few, and it will bring in Britain. Your mines and mills can sustain a long war, but your fields cannot once the North Sea is shut: lay in food and oil while you can, and win before the stocks are gone.
      camp: Central Powers
      adjective: German
      head: Kaiser Wilhelm II
      morale: 60
      effectiveness: 2
      infrastructure: 35
      research: 5
      quality: 130
      wealth: 220
      production: {utilities: 38}
      stock: {supplies: 170}
      technologies: {machine-guns: 1, heavy-artillery: 1, field-works: 1, airships: 1, steelmaking: 1, munitions: 1, fertilisers: 1, propaganda: 1}
      plans: 1
      enemies: [france, russia]
      casus_belli: [france, russia]
      goals:
      - id: alsace
        text: Keep Alsace-Lorraine and East Prussia.
        kind: maintain
        points: 15
        needs:
        - {test: holds, zones: [alsace-lorraine, east-prussia]}
      - id: austria
        text: Keep Austria-Hungary in the field.
        kind: maintain
        points: 15
        needs:
        - {test: surrendered, of: austria-hungary, unless: true}
      - id: belgium
        text: Take Liège.
        points: 15
        morale: 6
        needs:
        - {test: holds, zones: [liege]}
      - id: coal-and-iron
        text: Take one of Lorraine, Artois, Picardy and Champagne.
        points: 25
        needs:
        - {test: holds, zones: [lorraine, artois, picardy, champagne], amount: 1}
      - id: poland
        text: Take one of Warsaw, Lodz, Kovno and Courland.
        points: 20
        needs:
        - {test: holds, zones: [warsaw, lodz, kovno, courland], amount: 1}
      - id: paris
        text: Take Paris.
        points: 25
        morale: 8
        needs:
        - {test: holds, zones: [ile-de-france]}
      - id: baghdad-railway
        text: Make an ally of the Ottoman Empire.
        needs:
        - {test: allied, nations: [ottoman-empire]}
      leaders:
      - {name: Helmuth von Moltke, rank: 6, offence: -1, command: 7, zone: rhineland}
      - {name: Crown Prince Rupprecht, rank: 5, offence: 1, defence: 1, command: 11, zone: alsace-lorraine}
      - {name: Karl von Bülow, rank: 4, defence: 1, zone: rhineland}
      - {name: Alexander von Kluck, rank: 4, offence: 1, command: 10, zone: westphalia}
      - {name: Max von Prittwitz, rank: 3, offence: -1, defence: -1, command: 6, zone: east-prussia}
      - {name: August von Mackensen, rank: 2, offence: 3, defence: 1, command: 13, zone: west-prussia}
      - {name: Remus von Woyrsch, rank: 2, offence: 1, defence: 1, command: 9, zone: upper-silesia}
      - {name: Friedrich von Ingenohl, branch: navy, rank: 5, offence: -1, defence: 1, command: 7, zone: heligoland-bight}
      - {name: Prince Heinrich, branch: navy, rank: 4, defence: 1, zone: western-baltic}
      - {name: Franz Hipper, branch: navy, rank: 3, offence: 2, defence: 1, command: 14, zone: heligoland-bight}
      later_leaders:
      - {name: Paul von Hindenburg, rank: 6, offence: 2, defence: 2, command: 13}
      - {name: Erich Ludendorff, rank: 4, offence: 3, defence: 1, command: 15}
      - {name: Erich von Falkenhayn, rank: 5, offence: 1, defence: 2, command: 11}
      - {name: Oskar von Hutier, rank: 3, offence: 3, defence: 1, command: 13}
      - {name: Reinhard Scheer, branch: navy, rank: 5, offence: 1, defence: 1, command: 12}
    austria-hungary:
      briefing: |-
        The Archduke is dead, and the ultimatum to Belgrade is drafted so that it cannot be accepted.

        Eleven peoples share one old emperor, and several of them would sooner be ruled from Belgrade, Bucharest or Rome. Serbia has nearly doubled in two Balkan wars and makes no secret of wanting Bosnia. You could crush her, but Russia stands behind her, and Galicia lies open on the wrong side of the Carpathians. You have troops enough for either front and not for both. Germany will back you. Italy and Rumania have signed papers that say the same, and each covets a province of yours.
      camp: Central Powers
      adjective: Austro-Hungarian
      head: Emperor Franz Joseph
      morale: 48
      infrastructure: 18
      research: 2
      quality: 95
      wealth: 175
      production: {utilities: 49}
      technologies: {heavy-artillery: 1, propaganda: 1}
      plans: 1
      enemies: [serbia, russia]
      casus_belli: [serbia]
      goals:
      - id: crown-lands
        text: Keep Bosnia, Trieste, South Tyrol and Transylvania.
        kind: maintain
        points: 20
        needs:
        - {test: holds, zones: [bosnia-herzegovina, carniola-and-the-littoral, south-tyrol, transylvania]}
      - id: galicia
        text: Keep Lemberg and Przemysl.
        kind: maintain
        points: 20
        needs:
        - {test: holds, zones: [east-galicia, przemysl]}
      - id: belgrade
        text: Take Belgrade.
        points: 20
        morale: 6
        needs:
        - {test: holds, zones: [belgrade]}
      - id: poland
        text: Take one of Kielce, Lublin, Volhynia and Podolia.
        points: 15
        needs:
        - {test: holds, zones: [kielce, lublin, volhynia, podolia], amount: 1}
      - id: ultimatum
        text: Be at war with Serbia by the end of August.
        needs:
        - {test: at-war, nations: [serbia]}
        by: 1914-08
      - id: italy
        text: Keep Italy from making war on you.
        kind: maintain
        points: 15
        needs:
        - {test: at-war, unless: true, nations: [italy]}
      leaders:
      - {name: Franz Conrad von Hötzendorf, rank: 6, defence: -1, zone: przemysl}
      - {name: Oskar Potiorek, rank: 5, offence: -2, defence: -1, command: 6, zone: bosnia-herzegovina}
      - {name: Viktor Dankl, rank: 4, offence: 1, defence: 1, command: 9, zone: west-galicia}
      - {name: Rudolf von Brudermann, rank: 4, offence: -1, defence: -1, command: 6, zone: east-galicia}
      - {name: Eduard von Böhm-Ermolli, rank: 3, offence: 1, defence: 1, command: 10, zone: banat}
      - {name: Svetozar Boroević, rank: 2, defence: 3, command: 13, zone: carniola-and-the-littoral}
      - {name: Anton Haus, branch: navy, rank: 4, defence: 1, command: 9, zone: upper-adriatic}
      later_leaders:
      - {name: Hermann Kövess, rank: 3, offence: 1, defence: 1, command: 11}
      - {name: Arthur Arz, rank: 4, offence: 1, defence: 1, command: 10}
      - {name: Miklós Horthy, branch: navy, rank: 2, offence: 1, command: 12}
    italy:
      briefing: |-
        Vienna is preparing to strike at Serbia and has not consulted you, which may be all the excuse you need.

        On paper you are the ally of Vienna and Berlin. Yet the Italians who still live under a foreign crown live under the Austrian one, in Trent and Trieste, and you have privately assured Paris that you will not join an attack on France. The war for Libya emptied the depots, you have hardly any coal, and every city you own can be reached from the sea. Both camps will bid for you. Choose late, choose the winner, and be paid in land: the Alps in the east, or Savoy, Corsica and Tunis in the west.
      camp: Central Powers
      adjective: Italian
      head: Antonio Salandra
      government: democracy
      effectiveness: 2
      infrastructure: 14
      research: 2
      quality: 85
      wealth: 115
      production: {utilities: 57}
      enemies: [austria-hungary, ottoman-empire]
      standing: {germany: 60, austria-hungary: 30, united-kingdom: 65, france: 55}
      attitude: {austria-hungary: -1, united-kingdom: 1}
      goals:
      - id: libya
        text: Keep Libya and the Dodecanese.
        kind: maintain
        points: 15
        needs:
        - {test: holds, zones: [tripolitania, cyrenaica, dodecanese]}
      - id: po
        text: Keep Turin and Venice.
        kind: maintain
        needs:
        - {test: holds, zones: [piedmont, venetia]}
      - id: irredenta
        text: Take one of South Tyrol, Trieste, Savoy and Provence.
        points: 30
        morale: 6
        needs:
        - {test: holds, zones: [south-tyrol, carniola-and-the-littoral, lyonnais-and-savoy, provence], amount: 1}
      - id: our-sea
        text: Take two of South Tyrol, Trieste, Dalmatia, Savoy, Provence and Tunisia.
        points: 25
        needs:
        - {test: holds, zones: [south-tyrol, carniola-and-the-littoral, dalmatia, lyonnais-and-savoy, provence, tunisia], amount: 2}
      leaders:
      - {name: Luigi Cadorna, rank: 5, offence: -1, command: 6, zone: venetia}
      - {name: The Duke of Aosta, rank: 4, offence: 1, defence: 1, command: 10, zone: piedmont}
      - {name: Luigi Capello, rank: 2, offence: 1, defence: -1, command: 10, zone: lombardy}
      - {name: Paolo Thaon di Revel, branch: navy, rank: 5, defence: 1, command: 10, zone: tyrrhenian-sea}
      - {name: The Duke of the Abruzzi, branch: navy, rank: 4, offence: 1, command: 10, zone: ionian-sea}
      later_leaders:
      - {name: Armando Diaz, rank: 5, offence: 1, defence: 2, command: 12}
      - {name: Enrico Caviglia, rank: 3, offence: 1, defence: 1, command: 12}
    ottoman-empire:
      briefing: |-
        Europe is about to be too busy to partition you. Two dreadnoughts that you have paid for are still in English yards.

        In three years you have lost Libya and nearly all of Europe. The young officers who now rule in the Sultan's name mean to lose nothing more. You hold the Straits, through which Russia's wheat must pass, and you stand within a march of the Suez Canal and the Caucasus. Your peasants are stubborn soldiers, but the treasury is in pawn, there is scarcely a factory, and the railway stops far short of every front. You belong to neither camp. Find a patron who will pay for your war, and sell yourself dearly.
      adjective: Ottoman
      head: Sultan Mehmed V
      morale: 38
      quality: 85
      wealth: 130
      production: {money: 34, steel: 2, ammo: 1, utilities: 71}
      enemies: [russia, greece, italy]
      standing: {germany: 78, russia: 15, italy: 25, united-kingdom: 45}
      attitude: {germany: 2, russia: -2, italy: -2}
      goals:
      - id: straits
        text: Keep Constantinople and Gallipoli.
        kind: maintain
        points: 15
        needs:
        - {test: holds, zones: [constantinople, adrianople]}
      - id: arab-lands
        text: Keep Jerusalem and Baghdad.
        kind: maintain
        needs:
        - {test: holds, zones: [palestine, baghdad]}
      - id: patron
        text: Make an ally of Germany or the United Kingdom.
        needs:
        - {test: allied, nations: [germany, united-kingdom]}
      - id: kars
        text: Recover Kars.
        points: 25
        morale: 6
        needs:
        - {test: holds, zones: [kars-and-erivan]}
      - id: suez
        text: Take the Suez Canal.
        points: 25
        morale: 6
        needs:
        - {test: holds, zones: [suez-and-sinai]}
      - id: lost-provinces
        text: Take one of Baku, Salonika, Cyprus and the Dodecanese.
        points: 15
        needs:
        - {test: holds, zones: [baku, salonika, cyprus, dodecanese], amount: 1}
      leaders:
      - {name: Enver Pasha, rank: 6, offence: -2, defence: -1, command: 7, zone: constantinople}
      - {name: Otto Liman von Sanders, rank: 5, defence: 2, command: 11, zone: adrianople}
      - {name: Djemal Pasha, rank: 4, offence: -1, command: 7, zone: damascus}
      - {name: Hasan Izzet Pasha, rank: 3, defence: 1, zone: erzerum}
      - {name: Rauf Bey, branch: navy, rank: 2, offence: 1, defence: 1, command: 12, zone: sea-of-marmara}
      later_leaders:
      - {name: Mustafa Kemal, rank: 3, offence: 2, defence: 3, command: 15}
      - {name: Halil Pasha, rank: 2, offence: 1, defence: 1, command: 10}
      - {name: Wilhelm Souchon, branch: navy, rank: 4, offence: 1, defence: 1, command: 13}
    france:
      briefing: |-
        Your president is about to sail for St Petersburg, to tell the Tsar that France will stand by him.

        For forty-three years the statue of Strasbourg in Paris has worn mourning. Germany has five men to your three and nearly twice your industry, so you have lent Russia the money for her railways and made up your quarrels with Britain. From Verdun to Belfort your frontier is a wall of forts; along Belgium it is almost bare, and just behind it lies most of your coal. Your officers believe in attacking at once and everywhere. You may prefer to survive the first blow and let your allies' weight tell.
      camp: Triple Entente
      adjective: French
      head: Raymond Poincaré
      government: democracy
      morale: 60
      effectiveness: 3
      infrastructure: 27
      research: 4
      wealth: 170
      manpower: 125
      production: {utilities: 74}
      technologies: {aviation: 1, engines: 1}
      plans: 1
      enemies: [germany]
      casus_belli: [germany]
      goals:
      - id: paris
        text: Keep Paris and Verdun.
        kind: maintain
        points: 20
        needs:
        - {test: holds, zones: [ile-de-france, lorraine]}
      - id: russia
        text: Keep Russia in the field.
        kind: maintain
        points: 15
        needs:
        - {test: surrendered, of: russia, unless: true}
      - id: revanche
        text: Recover Alsace-Lorraine.
        points: 35
        morale: 8
        needs:
        - {test: holds, zones: [alsace-lorraine]}
      - id: rhine
        text: Take the Rhineland.
        points: 20
        needs:
        - {test: holds, zones: [rhineland]}
      - id: italy
        text: Part Italy from Germany.
        needs:
        - {test: allied, of: italy, unless: true, nations: [germany]}
      leaders:
      - {name: Joseph Joffre, rank: 6, defence: 1, command: 11, zone: lorraine}
      - {name: Joseph Gallieni, rank: 5, offence: 1, defence: 2, command: 13, zone: ile-de-france}
      - {name: Édouard de Castelnau, rank: 4, defence: 2, command: 11, zone: lorraine}
      - {name: Charles Lanrezac, rank: 4, defence: 1, command: 10, zone: champagne}
      - {name: Auguste Dubail, rank: 3, offence: 1, defence: 1, command: 9, zone: vosges}
      - {name: Ferdinand Foch, rank: 3, offence: 2, defence: 1, command: 14, zone: artois}
      - {name: Hubert Lyautey, rank: 3, offence: 1, defence: 1, command: 12, zone: french-morocco}
      - {name: Augustin Boué de Lapeyrère, branch: navy, rank: 5, defence: 1, zone: gulf-of-lion}
      - {name: Albert Rouyer, branch: navy, rank: 2, zone: english-channel}
      later_leaders:
      - {name: Philippe Pétain, rank: 5, defence: 3, command: 13}
      - {name: Louis Franchet d'Espèrey, rank: 4, offence: 2, defence: 1, command: 13}
      - {name: Robert Nivelle, rank: 4, offence: 1}
      - {name: Émile Guépratte, branch: navy, rank: 3, offence: 1, command: 11}
    russia:
      briefing: |-
        Belgrade is begging for your protection, and your generals say that it is all of the army or none.

        No nation has more men, more wheat or more room to retreat, and none takes so long to bring them to bear. Your railways are thin, your factories make too few shells, and the revolution of 1905 was put down rather than ended. You gave way to Austria over Bosnia in 1909 and cannot abandon Serbia a second time. Poland juts out between two enemies: clear Galicia or East Prussia before you march on Berlin. Watch the temper of your cities. A long run of defeats will cost you more than provinces.
      camp: Triple Entente
      adjective: Russian
      head: Tsar Nicholas II
      morale: 45
      effectiveness: 2
      infrastructure: 16
      research: 2
      quality: 80
      wealth: 90
      manpower: 60
      production: {utilities: 81}
      enemies: [austria-hungary, ottoman-empire, germany]
      goals:
      - id: poland
        text: Keep Warsaw and Riga.
        kind: maintain
        points: 20
        needs:
        - {test: holds, zones: [warsaw, livonia]}
      - id: serbia
        text: Save Serbia from surrender.
        kind: maintain
        points: 20
        needs:
        - {test: surrendered, of: serbia, unless: true}
      - id: caucasus
        text: Keep Tiflis and Baku.
        kind: maintain
        points: 15
        needs:
        - {test: holds, zones: [georgia, baku]}
      - id: galicia
        text: Take one of Lemberg, Przemysl, Cracow and Bukovina.
        points: 30
        morale: 6
        needs:
        - {test: holds, zones: [east-galicia, przemysl, west-galicia, bukovina], amount: 1}
      - id: prussia
        text: Take one of Königsberg, Masuria, Posen and Upper Silesia.
        points: 15
        needs:
        - {test: holds, zones: [east-prussia, masuria, posen, upper-silesia], amount: 1}
      - id: pledge
        text: If Serbia is attacked, go to war with Austria-Hungary.
        needs:
        - {test: at-war, nations: [austria-hungary]}
        when:
        - {test: attacked, of: serbia}
      leaders:
      - {name: Grand Duke Nicholas, rank: 6, defence: 1, command: 9, zone: warsaw}
      - {name: Nikolai Ivanov, rank: 5, command: 7, zone: volhynia}
      - {name: Paul von Rennenkampf, rank: 4, defence: -1, command: 6, zone: kovno}
      - {name: Alexander Samsonov, rank: 4, offence: -1, defence: -2, command: 6, zone: grodno}
      - {name: Pavel Plehve, rank: 3, offence: 1, defence: 2, command: 12, zone: lublin}
      - {name: Aleksei Brusilov, rank: 3, offence: 3, defence: 1, command: 14, zone: podolia}
      - {name: Nikolai Yudenich, rank: 2, offence: 2, defence: 1, command: 13, zone: kars-and-erivan}
      - {name: Nikolai Essen, branch: navy, rank: 5, offence: 1, defence: 1, command: 13, zone: eastern-baltic}
      - {name: Andrei Eberhardt, branch: navy, rank: 4, defence: 1, zone: western-black-sea}
      later_leaders:
      - {name: Mikhail Alekseyev, rank: 5, offence: 1, defence: 1, command: 11}
      - {name: Lavr Kornilov, rank: 2, offence: 1, defence: -1, command: 10}
      - {name: Anton Denikin, rank: 2, offence: 1, defence: 1, command: 11}
      - {name: Alexander Kolchak, branch: navy, rank: 3, offence: 1, defence: 1, command: 13}
    united-kingdom:
      briefing: |-
        The Cabinet is thinking of Ireland, but the fleet has gathered for a review and need not disperse.

        A quarter of the globe answers to London, and it all hangs on the fleet. The Germans have spent fifteen years building one that can have no purpose but to fight yours. Your army is excellent and tiny; a large one will take a year to raise. You are bound to France and Russia less tightly than they would like, and Parliament will want a good reason for war, such as an attack on Belgium. Then shut the North Sea, keep your own merchantmen afloat, pick off the German colonies and pay others to hold the line.
      camp: Triple Entente
      adjective: British
      head: H. H. Asquith
      government: democracy
      morale: 55
      effectiveness: 4
      infrastructure: 25
      research: 5
      quality: 110
      wealth: 130
      production: {utilities: 6}
      technologies: {fire-control: 1, engines: 1, ciphers: 1, wireless: 1}
      enemies: [germany]
      goals:
      - id: trident
        text: Have more dreadnoughts than Germany.
        kind: maintain
        needs:
        - {test: outnumbers, nations: [germany], unit: dreadnought}
      - id: road-to-india
        text: Keep Gibraltar, Malta and Suez.
        kind: maintain
        needs:
        - {test: holds, zones: [gibraltar, malta, suez-and-sinai]}
      - id: france
        text: Keep France in the field.
        kind: maintain
        needs:
        - {test: surrendered, of: france, unless: true}
      - id: belgium
        text: Keep Germany out of Belgium.
        kind: maintain
        points: 15
        needs:
        - {test: holds, of: germany, unless: true, zones: [liege, flanders-and-brabant], amount: 1}
      - id: near-east
        text: Take one of Palestine, Basra, Baghdad and Adrianople.
        points: 25
        needs:
        - {test: holds, zones: [palestine, basra, baghdad, adrianople], amount: 1}
      - id: blockade
        text: Have Germany under blockade.
        points: 15
        needs:
        - {test: blockaded, of: germany, amount: 75}
      - id: channel-ports
        text: Keep Germany out of Artois and Picardy.
        kind: maintain
        needs:
        - {test: holds, of: germany, unless: true, zones: [artois, picardy], amount: 1}
      - id: new-armies
        text: Have forty infantry divisions.
        needs:
        - {test: units, amount: 40, unit: infantry}
      leaders:
      - {name: Sir John French, rank: 5, command: 7, zone: london}
      - {name: Sir Douglas Haig, rank: 4, defence: 1, command: 9, zone: london}
      - {name: Lord Kitchener, rank: 6, offence: 1, defence: 1, command: 10, zone: lower-egypt}
      - {name: Sir Horace Smith-Dorrien, rank: 3, offence: 1, defence: 2, command: 12, zone: wessex}
      - {name: Sir William Birdwood, rank: 3, offence: 1, defence: 1, command: 11, zone: suez-and-sinai}
      - {name: Sir John Jellicoe, branch: navy, rank: 5, offence: 1, defence: 2, command: 12, zone: north-sea}
      - {name: David Beatty, branch: navy, rank: 3, offence: 2, defence: -1, command: 13, zone: flanders-bight}
      - {name: Sir Cecil Burney, branch: navy, rank: 3, zone: english-channel}
      - {name: Sir Berkeley Milne, branch: navy, rank: 4, offence: -2, command: 5, zone: strait-of-sicily}
      later_leaders:
      - {name: Sir Edmund Allenby, rank: 4, offence: 2, defence: 1, command: 14}
      - {name: Sir Herbert Plumer, rank: 4, offence: 2, defence: 2, command: 12}
      - {name: Sir John Monash, rank: 3, offence: 3, defence: 1, command: 14}
      - {name: Sir Arthur Currie, rank: 3, offence: 3, defence: 1, command: 13}
      - {name: Sir Doveton Sturdee, branch: navy, rank: 3, offence: 1, defence: 1, command: 11}
      - {name: Reginald Tyrwhitt, branch: navy, rank: 2, offence: 2, defence: 1, command: 15}
    rumania:
      briefing: Your king is a Hohenzollern and keeps a treaty with Vienna and Berlin so secret that most of his ministers have never read it. Your people care more for the three million Rumanians under Hungarian rule in Transylvania, and somewhat for those under the Tsar in Bessarabia. You can have one or the other. Everybody wants your oil and wheat, and Bulgaria wants back the southern Dobruja that you took last summer. Your frontier is far too long for your army, so do not move until a neighbour is already falling.
      camp: Central Powers
      adjective: Rumanian
      head: King Carol I
      morale: 42
      quality: 80
      production: {money: 18, steel: 3, ammo: 2, utilities: 51}
      enemies: [bulgaria]
      standing: {germany: 60, austria-hungary: 40, france: 65, russia: 50, bulgaria: 20}
      attitude: {france: 1, bulgaria: -2}
      goals:
      - id: oil
        text: Keep Ploesti and the Dobruja.
        kind: maintain
        points: 15
        needs:
        - {test: holds, zones: [wallachia, dobruja]}
      - id: kin
        text: Take Transylvania or Bessarabia.
        points: 35
        morale: 8
        needs:
        - {test: holds, zones: [transylvania, bessarabia], amount: 1}
      - id: greater-rumania
        text: Take three of Transylvania, the Banat, Bukovina and Bessarabia.
        points: 30
        needs:
        - {test: holds, zones: [transylvania, banat, bukovina, bessarabia], amount: 3}
      - id: guns
        text: Have five artillery brigades.
        needs:
        - {test: units, amount: 5, unit: artillery}
      leaders:
      - {name: Crown Prince Ferdinand, rank: 5, command: 7, zone: wallachia}
      - {name: Alexandru Averescu, rank: 4, offence: 1, defence: 1, command: 12, zone: oltenia}
      - {name: Constantin Prezan, rank: 3, offence: 1, defence: 1, command: 11, zone: moldavia}
      - {name: Eustațiu Sebastian, branch: navy, rank: 2, command: 7, zone: western-black-sea}
      later_leaders:
      - {name: Eremia Grigorescu, rank: 2, offence: 1, defence: 2, command: 11}
    serbia:
      briefing: 'You have won two wars in two years, and your army is the most seasoned in Europe. It is also out of boots and shells. Across the river from your capital lies an empire of fifty millions that thinks you a nest of assassins, and some of your own officers are doing their best to prove it right. Bulgaria waits for a chance at Macedonia. Hold the mountains, keep Russia close, and be standing when Austria falls: then the South Slavs, and a coast at last, may be yours.'
      adjective: Serbian
      head: Nikola Pašić
      government: democracy
      may_assassinate: true
      morale: 60
      quality: 115
      manpower: 200
      production: {money: 28, steel: 3, ammo: 2, utilities: 48}
      enemies: [austria-hungary, bulgaria]
      guarantors: [russia]
      standing: {russia: 90, france: 75, austria-hungary: 10, germany: 30, bulgaria: 15}
      attitude: {russia: 3, france: 2, austria-hungary: -3, germany: -1, bulgaria: -2}
      goals:
      - id: macedonia
        text: Keep Macedonia.
        kind: maintain
        points: 15
        needs:
        - {test: holds, zones: [vardar-macedonia]}
      - id: protector
        text: Remain the ally of Russia.
        kind: maintain
        needs:
        - {test: allied, nations: [russia]}
      - id: bosnia
        text: Take Bosnia.
        points: 35
        morale: 8
        needs:
        - {test: holds, zones: [bosnia-herzegovina]}
      - id: coast
        text: Reach the sea in Albania or Dalmatia.
        points: 20
        needs:
        - {test: holds, zones: [albania, dalmatia], amount: 1}
      - id: south-slavs
        text: Take Croatia or the Banat.
        points: 20
        needs:
        - {test: holds, zones: [croatia-slavonia, banat], amount: 1}
      leaders:
      - {name: Radomir Putnik, rank: 6, offence: 1, defence: 3, command: 13, zone: belgrade}
      - {name: Stepa Stepanović, rank: 4, offence: 1, defence: 1, command: 12, zone: nish}
      - {name: Petar Bojović, rank: 3, offence: 1, defence: 1, command: 10, zone: vardar-macedonia}
      later_leaders:
      - {name: Živojin Mišić, rank: 5, offence: 2, defence: 2, command: 14}
    bulgaria:
      briefing: You did most of the fighting against the Turks, and then in one month of last summer every neighbour you have took a share of the winnings. Serbia has Macedonia, Greece has Salonika and Rumania has the Dobruja. Your army is large for so small a country and burns to try again. You also sit astride the only railway from Berlin to Constantinople, which both camps will notice. Do not fight all your neighbours at once a second time.
      adjective: Bulgarian
      head: Tsar Ferdinand
      morale: 38
      quality: 105
      manpower: 200
      production: {money: 34, steel: 3, ammo: 2, utilities: 50}
      enemies: [serbia, rumania, greece]
      standing: {austria-hungary: 70, germany: 68, russia: 45, serbia: 10, rumania: 15}
      attitude: {austria-hungary: 1, germany: 1, serbia: -3, rumania: -2}
      goals:
      - id: aegean
        text: Keep your Aegean coast.
        kind: maintain
        points: 15
        needs:
        - {test: holds, zones: [western-thrace]}
      - id: patron
        text: Make an ally of a great power.
        needs:
        - {test: allied, nations: [germany, austria-hungary, russia, france, united-kingdom]}
      - id: macedonia
        text: Take Macedonia.
        points: 35
        morale: 8
        needs:
        - {test: holds, zones: [vardar-macedonia]}
      - id: dobruja
        text: Take the Dobruja.
        points: 20
        needs:
        - {test: holds, zones: [dobruja]}
      - id: salonika
        text: Take Salonika or Adrianople.
        points: 15
        needs:
        - {test: holds, zones: [salonika, adrianople], amount: 1}
      leaders:
      - {name: Ivan Fichev, rank: 5, offence: 1, defence: 1, command: 9, zone: sofia}
      - {name: Kliment Boyadzhiev, rank: 3, offence: 1, defence: 1, command: 10, zone: sofia}
      - {name: Stefan Toshev, rank: 3, offence: 1, defence: 1, command: 9, zone: danubian-bulgaria}
      later_leaders:
      - {name: Nikola Zhekov, rank: 5, offence: 1, defence: 1, command: 11}
      - {name: Vladimir Vazov, rank: 2, offence: 1, defence: 3, command: 13}
    belgium:
      briefing: The powers have all sworn to respect your neutrality, and the easiest road between two of them runs through Liège.
      adjective: Belgian
      head: King Albert I
      government: democracy
      production: {money: 16, steel: 2, ammo: 1, utilities: 31}
      guarantors: [united-kingdom, france]
      standing: {france: 65, united-kingdom: 70, germany: 40}
      attitude: {france: 1, united-kingdom: 1}
      goals:
      - id: claim
        text: Take Luxembourg.
        points: 35
        needs:
        - {test: holds, zones: [luxembourg], amount: 1}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: King Albert, rank: 5, defence: 2, command: 11, zone: flanders-and-brabant}
      - {name: Gérard Leman, rank: 3, defence: 2, command: 10, zone: liege}
    netherlands:
      briefing: You live by carrying Germany's trade over Britain's seas, and your rich Indies lie undefended on the far side of the world.
      adjective: Dutch
      head: Queen Wilhelmina
      government: democracy
      quality: 90
      production: {steel: 3, ammo: 2, utilities: 39}
      standing: {germany: 55, united-kingdom: 50}
      attitude: {germany: -3, austria-hungary: -3, italy: -3, rumania: -3, france: -3, russia: -3, united-kingdom: -3, ottoman-empire: -3, serbia: -3, bulgaria: -3}
      goals:
      - id: peace
        text: Stay at peace.
        kind: maintain
        points: 20
        needs:
        - {test: at-war, unless: true}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Cornelis Snijders, rank: 4, defence: 1, command: 9}
    luxembourg:
      briefing: You have iron, a railway junction and a company of gendarmes.
      adjective: Luxembourgish
      head: Grand Duchess Marie-Adélaïde
      government: democracy
      quality: 70
      production: {money: 29, steel: 2, ammo: 2, utilities: 37}
      guarantors: [france]
      standing: {germany: 60}
      goals:
      - id: peace
        text: Stay at peace.
        kind: maintain
        points: 20
        needs:
        - {test: at-war, unless: true}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Émile van Dyck, command: 6}
    switzerland:
      briefing: Every man keeps a rifle at home, and half of them speak the language of each camp.
      adjective: Swiss
      head: Arthur Hoffmann
      government: democracy
      production: {money: 13, steel: 3, ammo: 2, utilities: 41, supplies: 1}
      standing: {germany: 52, france: 52}
      attitude: {germany: -5, austria-hungary: -5, italy: -5, rumania: -5, france: -5, russia: -5, united-kingdom: -5, ottoman-empire: -5, serbia: -5, bulgaria: -5}
      goals:
      - id: peace
        text: Stay at peace.
        kind: maintain
        points: 20
        needs:
        - {test: at-war, unless: true}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Ulrich Wille, rank: 4, defence: 2, command: 10}
    denmark:
      briefing: You hold the door of the Baltic, and have not forgotten Schleswig or how you lost it.
      adjective: Danish
      head: King Christian X
      government: democracy
      quality: 90
      production: {money: 22, steel: 2, ammo: 2, utilities: 41}
      standing: {germany: 40, united-kingdom: 60}
      goals:
      - id: claim
        text: Take Schleswig-Holstein.
        points: 35
        needs:
        - {test: holds, zones: [schleswig-holstein], amount: 1}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Vilhelm Gørtz, rank: 3, defence: 1}
    norway:
      briefing: Nine years independent, you own one of the world's great merchant fleets and little to guard it with.
      adjective: Norwegian
      head: King Haakon VII
      government: democracy
      quality: 90
      production: {money: 20, steel: 2, ammo: 2, utilities: 41}
      standing: {united-kingdom: 68}
      attitude: {united-kingdom: 1}
      goals:
      - id: peace
        text: Stay at peace.
        kind: maintain
        points: 20
        needs:
        - {test: at-war, unless: true}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: The Norwegian Chief of Staff}
    sweden:
      briefing: Your ore feeds the German furnaces, and your court fears Russia more than your parliament does.
      adjective: Swedish
      head: King Gustaf V
      government: democracy
      quality: 95
      production: {money: 21, steel: 3, ammo: 2, utilities: 42}
      enemies: [russia]
      standing: {germany: 66, russia: 28}
      attitude: {germany: 1, russia: -1}
      goals:
      - id: claim
        text: Take Finland.
        points: 35
        needs:
        - {test: holds, zones: [finland], amount: 1}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Knut Gillis Bildt, rank: 4, defence: 1}
    spain:
      briefing: The empire is gone, Morocco swallows the army, and a European war would be very good for business.
      adjective: Spanish
      head: King Alfonso XIII
      government: democracy
      quality: 75
      production: {money: 20, steel: 2, ammo: 1, utilities: 46}
      standing: {germany: 52, france: 52}
      goals:
      - id: claim
        text: Take Gibraltar.
        points: 35
        needs:
        - {test: holds, zones: [gibraltar], amount: 1}
      - id: colonies
        text: Keep every colony.
        kind: maintain
        needs:
        - {test: holds-colonies}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Valeriano Weyler, rank: 5, defence: 1}
    portugal:
      briefing: Your young republic is England's oldest ally, and suspects that London and Berlin have discussed dividing its colonies.
      adjective: Portuguese
      head: Manuel de Arriaga
      government: democracy
      quality: 70
      production: {money: 28, steel: 2, ammo: 2, utilities: 42}
      guarantors: [united-kingdom]
      standing: {united-kingdom: 84, germany: 30}
      attitude: {united-kingdom: 2, germany: -1}
      goals:
      - id: peace
        text: Stay at peace.
        kind: maintain
        points: 20
        needs:
        - {test: at-war, unless: true}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Fernando Tamagnini, rank: 3, command: 7}
    greece:
      briefing: Two victories have nearly doubled the kingdom. The premier looks to London, the king to Berlin, and both to the Greeks of Asia Minor.
      adjective: Greek
      head: Eleftherios Venizelos
      government: democracy
      quality: 90
      production: {money: 33, steel: 3, ammo: 2, utilities: 52}
      enemies: [ottoman-empire, bulgaria]
      standing: {united-kingdom: 68, france: 66, serbia: 75, germany: 52, bulgaria: 20, ottoman-empire: 15}
      attitude: {united-kingdom: 1, france: 1, serbia: 2, bulgaria: -2, ottoman-empire: -2}
      goals:
      - id: claim
        text: Take Smyrna or Western Thrace.
        points: 35
        needs:
        - {test: holds, zones: [smyrna, western-thrace], amount: 1}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: King Constantine, rank: 5, offence: 1, defence: 1, command: 10, zone: salonika}
    montenegro:
      briefing: Your mountaineers will follow Serbia into any war, though your king fears being swallowed by her afterwards.
      adjective: Montenegrin
      head: King Nicholas I
      quality: 90
      production: {money: 28, steel: 2, ammo: 2, utilities: 43, supplies: 1}
      enemies: [austria-hungary]
      guarantors: [russia]
      standing: {serbia: 92, russia: 85, austria-hungary: 20}
      attitude: {serbia: 3, russia: 2, austria-hungary: -2}
      goals:
      - id: claim
        text: Take Albania or Dalmatia.
        points: 35
        needs:
        - {test: holds, zones: [albania, dalmatia], amount: 1}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Janko Vukotić, rank: 4, offence: 1, defence: 2, command: 10}
    albania:
      briefing: The powers drew your borders last year and sent you a German prince. Nobody obeys him.
      adjective: Albanian
      head: Prince Wilhelm of Wied
      quality: 55
      production: {money: 31, steel: 2, ammo: 2, utilities: 41, supplies: 1}
      standing: {austria-hungary: 65, italy: 62, serbia: 20}
      attitude: {austria-hungary: 1, italy: 1, serbia: -2}
      goals:
      - id: claim
        text: Take Vardar Macedonia.
        points: 35
        needs:
        - {test: holds, zones: [vardar-macedonia], amount: 1}
      - id: contentment
        text: Raise morale to 60.
        points: 15
        needs:
        - {test: morale, amount: 60}
      - id: treasury
        text: Save $500.
        points: 15
        needs:
        - {test: money, amount: 500}
      leaders:
      - {name: Essad Pasha Toptani, rank: 3, command: 7}
  treaties:
  - {kind: military-alliance, between: [germany, austria-hungary], name: Dual Alliance}
  - {kind: defensive-alliance, between: [germany, italy], name: Triple Alliance}
  - {kind: defensive-alliance, between: [austria-hungary, italy], name: Triple Alliance}
  - {kind: defensive-alliance, between: [germany, rumania], name: Treaty of 1883, secret: true}
  - {kind: defensive-alliance, between: [austria-hungary, rumania], name: Treaty of 1883, secret: true}
  - {kind: military-alliance, between: [france, russia], name: Franco-Russian Alliance}
  - {kind: defensive-alliance, between: [france, united-kingdom], name: Entente Cordiale}
  - {kind: defensive-alliance, between: [russia, united-kingdom], name: Anglo-Russian Entente}
  - {kind: defensive-alliance, between: [russia, serbia], name: Russian pledge to Serbia}
  - {kind: defensive-alliance, between: [serbia, montenegro], name: Serbo-Montenegrin Alliance}
  - {kind: non-aggression, between: [france, italy], name: Prinetti-Barrère Accord, secret: true}
  - {kind: trade, between: [germany, austria-hungary]}
  - {kind: trade, between: [germany, italy]}
  - {kind: trade, between: [germany, russia]}
  - {kind: trade, between: [germany, rumania]}
  - {kind: trade, between: [germany, ottoman-empire]}
  - {kind: trade, between: [germany, netherlands]}
  - {kind: trade, between: [germany, belgium]}
  - {kind: trade, between: [germany, denmark]}
  - {kind: trade, between: [germany, sweden]}
  - {kind: trade, between: [germany, switzerland]}
  - {kind: trade, between: [germany, spain]}
  - {kind: trade, between: [austria-hungary, italy]}
  - {kind: trade, between: [austria-hungary, rumania]}
  - {kind: trade, between: [austria-hungary, bulgaria]}
  - {kind: trade, between: [austria-hungary, ottoman-empire]}
  - {kind: trade, between: [austria-hungary, greece]}
  - {kind: trade, between: [austria-hungary, switzerland]}
  - {kind: trade, between: [italy, france]}
  - {kind: trade, between: [italy, switzerland]}
  - {kind: trade, between: [italy, spain]}
  - {kind: trade, between: [italy, greece]}
  - {kind: trade, between: [france, united-kingdom]}
  - {kind: trade, between: [france, russia]}
  - {kind: trade, between: [france, serbia]}
  - {kind: trade, between: [france, belgium]}
  - {kind: trade, between: [france, spain]}
  - {kind: trade, between: [france, switzerland]}
  - {kind: trade, between: [france, portugal]}
  - {kind: trade, between: [russia, united-kingdom]}
  - {kind: trade, between: [russia, rumania]}
  - {kind: trade, between: [russia, serbia]}
  - {kind: trade, between: [russia, sweden]}
  - {kind: trade, between: [russia, denmark]}
  - {kind: trade, between: [united-kingdom, netherlands]}
  - {kind: trade, between: [united-kingdom, belgium]}
  - {kind: trade, between: [united-kingdom, norway]}
  - {kind: trade, between: [united-kingdom, denmark]}
  - {kind: trade, between: [united-kingdom, portugal]}
  - {kind: trade, between: [united-kingdom, spain]}
  - {kind: trade, between: [ottoman-empire, rumania]}
  - {kind: trade, between: [ottoman-empire, bulgaria]}
  - {kind: trade, between: [serbia, greece]}
  - {kind: trade, between: [serbia, montenegro]}
  - {kind: trade, between: [serbia, rumania]}
  passages:
  - {between: [aegean-sea, sea-of-marmara], held_from: adrianople}
  - {between: [sea-of-marmara, western-black-sea], held_from: constantinople}
  - {between: [portuguese-coast, alboran-sea], held_from: gibraltar}
  - {between: [skagerrak, western-baltic], held_from: denmark}
  - {between: [heligoland-bight, western-baltic], held_from: schleswig-holstein}
  without: [sarajevo, lusitania, zimmermann, tampico]
map:
  version: 2
  name: The Great War in Europe
  author: Marchland
  license: Made with Natural Earth (public domain). Cities from GeoNames (geonames.org), CC BY 4.0.
  style: relief
  projection: {crs: +proj=laea +lat_0=48 +lon_0=18 +datum=WGS84 +units=m, scale: 2000, origin: [-2500000, 2060000]}
  zones:
  - {id: europe, name: Europe, set: Continents, colour: '#2580bd'}
  - {id: africa, name: Africa, set: Continents, colour: '#d9821a'}
  - {id: asia, name: Asia, set: Continents, colour: '#cf4f32'}
  - {id: climate-arctic, name: Arctic climate, set: Climates}
  - {id: climate-cold, name: Cold climate, set: Climates}
  - {id: climate-temperate, name: Temperate climate, set: Climates}
  - {id: climate-mediterranean, name: Mediterranean climate, set: Climates}
  - {id: climate-arid, name: Arid climate, set: Climates}
  - {id: icebound, name: Icebound in winter}
  links:
  - {name: North Channel, between: [scotland, ireland]}
  - {name: Øresund, between: [denmark, gotaland]}
  - {name: Strait of Messina, between: [naples, sicily]}
  - {name: Dardanelles, between: [adrianople, brusa]}
  - {name: Kerch Strait, between: [taurida, kuban]}
  - {name: Dardanelles, between: [aegean-sea, sea-of-marmara]}
  - {name: Bosporus, between: [sea-of-marmara, western-black-sea]}
  - {name: Strait of Gibraltar, between: [portuguese-coast, alboran-sea]}
  - {name: Danish Straits, between: [skagerrak, western-baltic]}
  - {kind: canal, name: Kiel Canal, between: [heligoland-bight, western-baltic]}
  - {kind: rail, between: [wessex, london]}
  - {kind: rail, between: [london, midlands]}
  - {kind: rail, between: [midlands, northern-england]}
  - {kind: rail, between: [northern-england, scotland]}
  - {kind: rail, between: [east-anglia, london]}
  - {kind: rail, between: [wales, midlands]}
  - {kind: rail, between: [artois, picardy]}
  - {kind: rail, between: [picardy, ile-de-france]}
  - {kind: rail, between: [ile-de-france, burgundy]}
  - {kind: rail, between: [burgundy, lyonnais-and-savoy]}
  - {kind: rail, between: [lyonnais-and-savoy, provence]}
  - {kind: rail, between: [provence, languedoc]}
  - {kind: rail, between: [languedoc, gascony]}
  - {kind: rail, between: [brittany, anjou]}
  - {kind: rail, between: [anjou, orleanais]}
  - {kind: rail, between: [orleanais, ile-de-france]}
  - {kind: rail, between: [ile-de-france, champagne]}
  - {kind: rail, between: [champagne, lorraine]}
  - {kind: rail, between: [lorraine, alsace-lorraine]}
  - {kind: rail, between: [normandy, ile-de-france]}
  - {kind: rail, between: [orleanais, poitou]}
  - {kind: rail, between: [poitou, gascony]}
  - {kind: rail, between: [gascony, galicia-and-biscay]}
  - {kind: rail, between: [galicia-and-biscay, castile]}
  - {kind: rail, between: [castile, andalusia]}
  - {kind: rail, between: [andalusia, gibraltar]}
  - {kind: rail, between: [orleanais, auvergne]}
  - {kind: rail, between: [auvergne, languedoc]}
  - {kind: rail, between: [languedoc, catalonia-and-aragon]}
  - {kind: rail, between: [catalonia-and-aragon, valencia]}
  - {kind: rail, between: [valencia, castile]}
  - {kind: rail, between: [castile, portugal]}
  - {kind: rail, between: [picardy, champagne]}
  - {kind: rail, between: [lorraine, vosges]}
  - {kind: rail, between: [vosges, burgundy]}
  - {kind: rail, between: [vosges, switzerland]}
  - {kind: rail, between: [switzerland, lombardy]}
  - {kind: rail, between: [lyonnais-and-savoy, piedmont]}
  - {kind: rail, between: [piedmont, lombardy]}
  - {kind: rail, between: [lombardy, venetia]}
  - {kind: rail, between: [venetia, carniola-and-the-littoral]}
  - {kind: rail, between: [lombardy, emilia-and-the-marches]}
  - {kind: rail, between: [emilia-and-the-marches, tuscany]}
  - {kind: rail, between: [tuscany, latium]}
  - {kind: rail, between: [latium, naples]}
  - {kind: rail, between: [naples, apulia]}
  - {kind: rail, between: [artois, flanders-and-brabant]}
  - {kind: rail, between: [flanders-and-brabant, liege]}
  - {kind: rail, between: [liege, rhineland]}
  - {kind: rail, between: [rhineland, westphalia]}
  - {kind: rail, between: [westphalia, hanover]}
  - {kind: rail, between: [hanover, thuringia-and-anhalt]}
  - {kind: rail, between: [thuringia-and-anhalt, brandenburg]}
  - {kind: rail, between: [flanders-and-brabant, holland]}
  - {kind: rail, between: [holland, westphalia]}
  - {kind: rail, between: [champagne, liege]}
  - {kind: rail, between: [liege, luxembourg]}
  - {kind: rail, between: [luxembourg, rhineland]}
  - {kind: rail, between: [alsace-lorraine, rhineland]}
  - {kind: rail, between: [rhineland, hesse]}
  - {kind: rail, between: [hesse, thuringia-and-anhalt]}
  - {kind: rail, between: [thuringia-and-anhalt, saxony]}
  - {kind: rail, between: [saxony, lower-silesia]}
  - {kind: rail, between: [lower-silesia, upper-silesia]}
  - {kind: rail, between: [upper-silesia, kielce]}
  - {kind: rail, between: [kielce, lodz]}
  - {kind: rail, between: [alsace-lorraine, baden-and-wurttemberg]}
  - {kind: rail, between: [baden-and-wurttemberg, bavaria]}
  - {kind: rail, between: [bavaria, austria]}
  - {kind: rail, between: [austria, transdanubia]}
  - {kind: rail, between: [transdanubia, central-hungary]}
  - {kind: rail, between: [switzerland, baden-and-wurttemberg]}
  - {kind: rail, between: [hesse, franconia]}
  - {kind: rail, between: [franconia, bavaria]}
  - {kind: rail, between: [bavaria, tyrol]}
  - {kind: rail, between: [tyrol, south-tyrol]}
  - {kind: rail, between: [south-tyrol, venetia]}
  - {kind: rail, between: [denmark, schleswig-holstein]}
  - {kind: rail, between: [schleswig-holstein, hanover]}
  - {kind: rail, between: [schleswig-holstein, mecklenburg]}
  - {kind: rail, between: [mecklenburg, brandenburg]}
  - {kind: rail, between: [brandenburg, pomerania]}
  - {kind: rail, between: [pomerania, west-prussia]}
  - {kind: rail, between: [west-prussia, masuria]}
  - {kind: rail, between: [masuria, east-prussia]}
  - {kind: rail, between: [east-prussia, kovno]}
  - {kind: rail, between: [kovno, vilna]}
  - {kind: rail, between: [brandenburg, posen]}
  - {kind: rail, between: [posen, lodz]}
  - {kind: rail, between: [lodz, warsaw]}
  - {kind: rail, between: [warsaw, grodno]}
  - {kind: rail, between: [grodno, vilna]}
  - {kind: rail, between: [vilna, livonia]}
  - {kind: rail, between: [livonia, pskov-and-novgorod]}
  - {kind: rail, between: [pskov-and-novgorod, st-petersburg]}
  - {kind: rail, between: [st-petersburg, finland]}
  - {kind: rail, between: [finland, uleaborg]}
  - {kind: rail, between: [posen, west-prussia]}
  - {kind: rail, between: [brandenburg, lower-silesia]}
  - {kind: rail, between: [saxony, bohemia]}
  - {kind: rail, between: [bohemia, moravia]}
  - {kind: rail, between: [moravia, austria]}
  - {kind: rail, between: [austria, styria-and-carinthia]}
  - {kind: rail, between: [styria-and-carinthia, carniola-and-the-littoral]}
  - {kind: rail, between: [carniola-and-the-littoral, croatia-slavonia]}
  - {kind: rail, between: [upper-silesia, moravia]}
  - {kind: rail, between: [moravia, west-galicia]}
  - {kind: rail, between: [west-galicia, przemysl]}
  - {kind: rail, between: [przemysl, east-galicia]}
  - {kind: rail, between: [east-galicia, bukovina]}
  - {kind: rail, between: [bukovina, moldavia]}
  - {kind: rail, between: [moldavia, wallachia]}
  - {kind: rail, between: [wallachia, dobruja]}
  - {kind: rail, between: [austria, upper-hungary]}
  - {kind: rail, between: [upper-hungary, central-hungary]}
  - {kind: rail, between: [central-hungary, alfold]}
  - {kind: rail, between: [alfold, carpathia]}
  - {kind: rail, between: [carpathia, east-galicia]}
  - {kind: rail, between: [east-galicia, volhynia]}
  - {kind: rail, between: [volhynia, kiev]}
  - {kind: rail, between: [alfold, transylvania]}
  - {kind: rail, between: [transylvania, wallachia]}
  - {kind: rail, between: [wallachia, danubian-bulgaria]}
  - {kind: rail, between: [danubian-bulgaria, sofia]}
  - {kind: rail, between: [transdanubia, croatia-slavonia]}
  - {kind: rail, between: [croatia-slavonia, bosnia-herzegovina]}
  - {kind: rail, between: [bosnia-herzegovina, dalmatia]}
  - {kind: rail, between: [central-hungary, banat]}
  - {kind: rail, between: [banat, belgrade]}
  - {kind: rail, between: [belgrade, nish]}
  - {kind: rail, between: [nish, sofia]}
  - {kind: rail, between: [sofia, eastern-rumelia]}
  - {kind: rail, between: [eastern-rumelia, adrianople]}
  - {kind: rail, between: [adrianople, constantinople]}
  - {kind: rail, between: [banat, oltenia]}
  - {kind: rail, between: [oltenia, wallachia]}
  - {kind: rail, between: [nish, vardar-macedonia]}
  - {kind: rail, between: [vardar-macedonia, salonika]}
  - {kind: rail, between: [salonika, western-thrace]}
  - {kind: rail, between: [western-thrace, adrianople]}
  - {kind: rail, between: [thessaly-and-epirus, athens]}
  - {kind: rail, between: [constantinople, brusa]}
  - {kind: rail, between: [brusa, konia]}
  - {kind: rail, between: [konia, adana]}
  - {kind: rail, between: [adana, aleppo]}
  - {kind: rail, between: [aleppo, damascus]}
  - {kind: rail, between: [damascus, palestine]}
  - {kind: rail, between: [smyrna, brusa]}
  - {kind: rail, between: [brusa, angora]}
  - {kind: rail, between: [warsaw, lublin]}
  - {kind: rail, between: [lublin, volhynia]}
  - {kind: rail, between: [lublin, polesia]}
  - {kind: rail, between: [polesia, minsk]}
  - {kind: rail, between: [minsk, vitebsk-and-mogilev]}
  - {kind: rail, between: [vitebsk-and-mogilev, smolensk]}
  - {kind: rail, between: [smolensk, moscow]}
  - {kind: rail, between: [kovno, courland]}
  - {kind: rail, between: [courland, livonia]}
  - {kind: rail, between: [livonia, estonia]}
  - {kind: rail, between: [estonia, st-petersburg]}
  - {kind: rail, between: [vilna, minsk]}
  - {kind: rail, between: [pskov-and-novgorod, tver-and-yaroslavl]}
  - {kind: rail, between: [tver-and-yaroslavl, moscow]}
  - {kind: rail, between: [moscow, kursk-and-voronezh]}
  - {kind: rail, between: [kursk-and-voronezh, kharkov]}
  - {kind: rail, between: [kharkov, ekaterinoslav]}
  - {kind: rail, between: [ekaterinoslav, taurida]}
  - {kind: rail, between: [tver-and-yaroslavl, archangel]}
  - {kind: rail, between: [smolensk, chernigov]}
  - {kind: rail, between: [chernigov, kiev]}
  - {kind: rail, between: [kiev, podolia]}
  - {kind: rail, between: [podolia, kherson]}
  - {kind: rail, between: [kherson, bessarabia]}
  - {kind: rail, between: [bessarabia, moldavia]}
  - {kind: rail, between: [kiev, kharkov]}
  - {kind: rail, between: [kherson, ekaterinoslav]}
  - {kind: rail, between: [ekaterinoslav, don]}
  - {kind: rail, between: [don, kuban]}
  - {kind: rail, between: [kuban, terek-and-daghestan]}
  - {kind: rail, between: [terek-and-daghestan, baku]}
  - {kind: rail, between: [baku, georgia]}
  - {kind: rail, between: [georgia, kars-and-erivan]}
  - {kind: rail, between: [kursk-and-voronezh, don]}
  - {kind: rail, between: [don, astrakhan]}
  - {kind: rail, between: [moscow, kazan]}
  - {kind: rail, between: [kazan, urals]}
  - {kind: rail, between: [kursk-and-voronezh, samara-and-saratov]}
  - {kind: rail, between: [samara-and-saratov, urals]}
  - {kind: rail, between: [gotaland, svealand]}
  - {kind: rail, between: [svealand, norrland]}
  - {kind: rail, between: [norway, svealand]}
  - {kind: rail, between: [algeria, tunisia]}
  - {kind: rail, between: [suez-and-sinai, lower-egypt]}
  - {kind: rail, between: [lower-egypt, upper-egypt]}
  sites:
  - {kind: capital, name: London, region: london, at: [627.53, 760.23]}
  - {kind: factory, region: london, at: [635.53, 774.09], amount: 9}
  - {kind: port, region: london, at: [619.53, 774.09], amount: 10}
  - {kind: shipyard, name: Portsmouth, region: london, at: [585.26, 790.45], amount: 4}
  - {kind: fort, region: london, at: [571.4, 782.45], amount: 2}
  - {kind: port, name: Dover, region: london, at: [671.23, 792.29], amount: 2}
  - {kind: port, name: Bristol, region: wessex, at: [544.19, 741.84], amount: 3}
  - {kind: factory, region: wessex, at: [536.19, 755.7], amount: 2}
  - {kind: shipyard, name: Plymouth, region: wessex, at: [475.63, 784.86], amount: 2}
  - {kind: fort, region: wessex, at: [461.77, 776.86], amount: 1}
  - {kind: deposit, region: wessex, at: [492.45, 750.8], resource: supplies, amount: 2}
  - {kind: port, name: Harwich, region: east-anglia, at: [680.33, 747.94], amount: 1}
  - {kind: deposit, region: east-anglia, at: [632.06, 741.75], resource: supplies, amount: 4}
  - {kind: city, name: Birmingham, region: midlands, at: [582.83, 692.66]}
  - {kind: factory, region: midlands, at: [590.83, 706.52], amount: 10}
  - {kind: deposit, name: Nottingham, region: midlands, at: [614.1, 673.75], resource: minerals, amount: 8}
  - {kind: port, name: Cardiff, region: wales, at: [525.42, 734.75], amount: 4}
  - {kind: factory, region: wales, at: [511.56, 726.75], amount: 3}
  - {kind: deposit, region: wales, at: [525.42, 718.75], resource: minerals, amount: 12}
  - {kind: city, name: Manchester, region: northern-england, at: [587.07, 635.75]}
  - {kind: factory, region: northern-england, at: [579.07, 649.61], amount: 11}
  - {kind: city, name: Liverpool, region: northern-england, at: [562.48, 632.87]}
  - {kind: port, region: northern-england, at: [576.34, 624.87], amount: 8}
  - {kind: shipyard, region: northern-england, at: [578.48, 605.16], amount: 3}
  - {kind: factory, name: Sheffield, region: northern-england, at: [610.11, 647.81], amount: 7}
  - {kind: deposit, region: northern-england, at: [610.11, 631.81], resource: minerals, amount: 14}
  - {kind: shipyard, name: Newcastle, region: northern-england, at: [629.54, 560.89], amount: 6}
  - {kind: deposit, region: northern-england, at: [629.54, 576.89], resource: minerals, amount: 12}
  - {kind: city, name: Glasgow, region: scotland, at: [564.06, 489.44]}
  - {kind: factory, region: scotland, at: [572.06, 503.3], amount: 6}
  - {kind: shipyard, region: scotland, at: [556.06, 503.3], amount: 8}
  - {kind: deposit, region: scotland, at: [550.2, 481.44], resource: minerals, amount: 8}
  - {kind: port, name: Edinburgh, region: scotland, at: [596.93, 494.69], amount: 2}
  - {kind: port, name: Scapa Flow, region: scotland, at: [642.88, 356.34], amount: 1}
  - {kind: city, name: Dublin, region: ireland, at: [458.09, 604.94]}
  - {kind: port, region: ireland, at: [450.09, 618.8], amount: 2}
  - {kind: factory, name: Belfast, region: ireland, at: [491.56, 540.94], amount: 2}
  - {kind: shipyard, region: ireland, at: [491.56, 556.94], amount: 3}
  - {kind: deposit, region: ireland, at: [412.26, 639.37], resource: supplies, amount: 4}
  - {kind: port, name: Gibraltar, region: gibraltar, at: [211.92, 1532.8], amount: 2}
  - {kind: fort, region: gibraltar, at: [214.95, 1538.05], amount: 3}
  - {kind: port, name: Valletta, region: malta, at: [1092.13, 1697.44], amount: 2}
  - {kind: fort, region: malta, at: [1097.85, 1707.35], amount: 2}
  - {kind: port, name: Famagusta, region: cyprus, at: [1975.34, 1672.57], amount: 1}
  - {kind: city, name: Cairo, region: lower-egypt, at: [1893.32, 1970.54]}
  - {kind: factory, region: lower-egypt, at: [1901.32, 1984.4], amount: 1}
  - {kind: port, name: Alexandria, region: lower-egypt, at: [1821.66, 1918.2], amount: 4}
  - {kind: deposit, region: lower-egypt, at: [1870.92, 1991.97], resource: supplies, amount: 4}
  - {kind: city, name: Suez, region: suez-and-sinai, at: [1955.49, 1965.03]}
  - {kind: port, region: suez-and-sinai, at: [1963.49, 1978.89], amount: 2}
  - {kind: port, name: Port Said, region: suez-and-sinai, at: [1934.07, 1896.66], amount: 3}
  - {kind: fort, region: suez-and-sinai, at: [1942.07, 1910.52], amount: 1}
  - {kind: deposit, region: upper-egypt, at: [1709.06, 2006.19], resource: supplies, amount: 1}
  - {kind: capital, name: Paris, region: ile-de-france, at: [680.46, 924.56]}
  - {kind: factory, region: ile-de-france, at: [668.59, 931.41], amount: 10}
  - {kind: fort, region: ile-de-france, at: [668.59, 917.71], amount: 2}
  - {kind: city, name: Lille, region: artois, at: [725.37, 832.27]}
  - {kind: factory, region: artois, at: [735.8, 850.34], amount: 4}
  - {kind: deposit, name: Lens, region: artois, at: [715.18, 841.62], resource: minerals, amount: 7}
  - {kind: port, name: Calais, region: artois, at: [687.8, 806.23], amount: 2}
  - {kind: fort, name: Maubeuge, region: artois, at: [753.25, 857.53], amount: 1}
  - {kind: factory, name: Amiens, region: picardy, at: [690.69, 866.8], amount: 1}
  - {kind: deposit, region: picardy, at: [721.66, 912.27], resource: supplies, amount: 3}
  - {kind: city, name: Reims, region: champagne, at: [745, 913.32]}
  - {kind: deposit, region: champagne, at: [752.02, 966.26], resource: supplies, amount: 2}
  - {kind: city, name: Verdun, region: lorraine, at: [792.23, 927.83]}
  - {kind: fort, region: lorraine, at: [792.23, 911.83], amount: 3}
  - {kind: factory, name: Nancy, region: lorraine, at: [816.84, 958.88], amount: 2}
  - {kind: deposit, name: Briey, region: lorraine, at: [811.69, 925.91], resource: minerals, amount: 8}
  - {kind: fort, name: Belfort, region: vosges, at: [832.82, 1019.89], amount: 3}
  - {kind: port, name: Le Havre, region: normandy, at: [609.43, 871.53], amount: 4}
  - {kind: factory, name: Rouen, region: normandy, at: [643.07, 882.75], amount: 2}
  - {kind: shipyard, name: Cherbourg, region: normandy, at: [550.09, 850.81], amount: 1}
  - {kind: deposit, region: normandy, at: [622.45, 910.91], resource: supplies, amount: 2}
  - {kind: port, name: Brest, region: brittany, at: [431.4, 887.38], amount: 2}
  - {kind: shipyard, region: brittany, at: [439.4, 901.24], amount: 2}
  - {kind: fort, region: brittany, at: [447.4, 887.38], amount: 1}
  - {kind: port, name: Nantes, region: anjou, at: [519.06, 980.35], amount: 2}
  - {kind: factory, region: anjou, at: [527.06, 994.21], amount: 1}
  - {kind: shipyard, name: Saint-Nazaire, region: anjou, at: [495.41, 971.18], amount: 2}
  - {kind: deposit, region: anjou, at: [565.43, 945.4], resource: supplies, amount: 2}
  - {kind: factory, name: Bourges, region: orleanais, at: [662.45, 1021.73], amount: 2}
  - {kind: deposit, region: orleanais, at: [624.75, 1022.27], resource: supplies, amount: 4}
  - {kind: factory, name: Le Creusot, region: burgundy, at: [734.92, 1050.93], amount: 4}
  - {kind: deposit, region: burgundy, at: [742.92, 1064.79], resource: minerals, amount: 2}
  - {kind: fort, name: Dijon, region: burgundy, at: [761.65, 1027.28], amount: 1}
  - {kind: city, name: Lyon, region: lyonnais-and-savoy, at: [741.23, 1112]}
  - {kind: factory, region: lyonnais-and-savoy, at: [741.23, 1128], amount: 4}
  - {kind: deposit, name: Saint-Étienne, region: lyonnais-and-savoy, at: [720.61, 1126.51], resource: minerals, amount: 3}
  - {kind: factory, name: Clermont-Ferrand, region: auvergne, at: [674.39, 1098.08], amount: 1}
  - {kind: port, name: La Rochelle, region: poitou, at: [519.33, 1041.62], amount: 1}
  - {kind: deposit, region: poitou, at: [566.61, 1038.55], resource: supplies, amount: 2}
  - {kind: city, name: Bordeaux, region: gascony, at: [523.52, 1118.67]}
  - {kind: port, region: gascony, at: [515.52, 1132.53], amount: 3}
  - {kind: factory, region: gascony, at: [507.52, 1118.67], amount: 1}
  - {kind: deposit, region: gascony, at: [515.3, 1166.87], resource: supplies, amount: 2}
  - {kind: factory, name: Toulouse, region: languedoc, at: [586.93, 1204.23], amount: 1}
  - {kind: deposit, name: Alès, region: languedoc, at: [696.11, 1196.27], resource: minerals, amount: 2}
  - {kind: deposit, region: languedoc, at: [631.65, 1232.42], resource: supplies, amount: 2}
  - {kind: city, name: Marseille, region: provence, at: [740.22, 1250.14]}
  - {kind: port, region: provence, at: [732.22, 1236.28], amount: 5}
  - {kind: factory, region: provence, at: [748.22, 1236.28], amount: 2}
  - {kind: shipyard, name: Toulon, region: provence, at: [760.76, 1263.54], amount: 2}
  - {kind: fort, region: provence, at: [760.76, 1247.54], amount: 2}
  - {kind: port, name: Ajaccio, region: corsica, at: [866.47, 1345.24], amount: 1}
  - {kind: city, name: Algiers, region: algeria, at: [585.47, 1593.45]}
  - {kind: port, region: algeria, at: [593.47, 1607.31], amount: 2}
  - {kind: deposit, name: Tébessa, region: algeria, at: [799.94, 1701.02], resource: minerals, amount: 2}
  - {kind: deposit, region: algeria, at: [619.97, 1702.43], resource: supplies, amount: 2}
  - {kind: city, name: Tunis, region: tunisia, at: [899.76, 1633.06]}
  - {kind: port, name: Bizerte, region: tunisia, at: [888.56, 1607.18], amount: 2}
  - {kind: fort, region: tunisia, at: [880.56, 1621.04], amount: 1}
  - {kind: deposit, name: Gafsa, region: tunisia, at: [824.4, 1758.37], resource: minerals, amount: 1}
  - {kind: city, name: Fez, region: french-morocco, at: [196.91, 1654]}
  - {kind: port, name: Casablanca, region: french-morocco, at: [75.21, 1641.68], amount: 1}
  - {kind: deposit, region: french-morocco, at: [134.41, 1777.78], resource: supplies, amount: 1}
  - {kind: capital, name: Berlin, region: brandenburg, at: [1094.2, 773.98]}
  - {kind: factory, region: brandenburg, at: [1102.2, 787.84], amount: 11}
  - {kind: deposit, region: brandenburg, at: [1062.5, 759.28], resource: supplies, amount: 1}
  - {kind: port, name: Rostock, region: mecklenburg, at: [1058.22, 683.98], amount: 1}
  - {kind: deposit, region: mecklenburg, at: [1041.89, 718.98], resource: supplies, amount: 1}
  - {kind: port, name: Stettin, region: pomerania, at: [1135.25, 725.49], amount: 2}
  - {kind: shipyard, region: pomerania, at: [1143.25, 739.35], amount: 2}
  - {kind: deposit, region: pomerania, at: [1206.77, 694.89], resource: supplies, amount: 1}
  - {kind: city, name: Danzig, region: west-prussia, at: [1271.17, 676.89]}
  - {kind: port, region: west-prussia, at: [1279.17, 690.75], amount: 2}
  - {kind: shipyard, region: west-prussia, at: [1263.17, 690.75], amount: 2}
  - {kind: fort, name: Thorn, region: west-prussia, at: [1270.16, 751.37], amount: 2}
  - {kind: deposit, region: west-prussia, at: [1226.61, 716.87], resource: supplies, amount: 1}
  - {kind: city, name: Königsberg, region: east-prussia, at: [1331.02, 655.63]}
  - {kind: port, region: east-prussia, at: [1317.4, 663.49], amount: 1}
  - {kind: fort, region: east-prussia, at: [1317.4, 647.77], amount: 2}
  - {kind: deposit, region: east-prussia, at: [1349.62, 664.06], resource: supplies, amount: 1}
  - {kind: fort, name: Lötzen, region: masuria, at: [1373.29, 691.14], amount: 1}
  - {kind: city, name: Posen, region: posen, at: [1213.57, 784.55]}
  - {kind: fort, region: posen, at: [1199.71, 792.55], amount: 2}
  - {kind: deposit, region: posen, at: [1231.59, 816.39], resource: supplies, amount: 2}
  - {kind: city, name: Breslau, region: lower-silesia, at: [1216.01, 857.42]}
  - {kind: factory, region: lower-silesia, at: [1216.01, 873.42], amount: 2}
  - {kind: deposit, region: lower-silesia, at: [1161.06, 858.45], resource: supplies, amount: 1}
  - {kind: factory, name: Gleiwitz, region: upper-silesia, at: [1274.23, 902.01], amount: 4}
  - {kind: deposit, region: upper-silesia, at: [1281.7, 914.95], resource: minerals, amount: 10}
  - {kind: city, name: Leipzig, region: saxony, at: [1053.96, 837.05]}
  - {kind: factory, region: saxony, at: [1061.96, 850.91], amount: 6}
  - {kind: deposit, name: Zwickau, region: saxony, at: [1055.62, 871.2], resource: minerals, amount: 3}
  - {kind: factory, name: Magdeburg, region: thuringia-and-anhalt, at: [1032.05, 791.24], amount: 3}
  - {kind: deposit, name: Halle, region: thuringia-and-anhalt, at: [1041.05, 828.25], resource: minerals, amount: 4}
  - {kind: deposit, region: thuringia-and-anhalt, at: [1029.19, 874.9], resource: supplies, amount: 1}
  - {kind: city, name: Hamburg, region: schleswig-holstein, at: [984.81, 707.38]}
  - {kind: port, region: schleswig-holstein, at: [976.81, 693.52], amount: 8}
  - {kind: factory, region: schleswig-holstein, at: [998.67, 699.38], amount: 3}
  - {kind: shipyard, region: schleswig-holstein, at: [968.81, 679.67], amount: 3}
  - {kind: port, name: Kiel, region: schleswig-holstein, at: [994.09, 665.28], amount: 1}
  - {kind: shipyard, region: schleswig-holstein, at: [978.09, 665.28], amount: 3}
  - {kind: fort, region: schleswig-holstein, at: [986.09, 651.42], amount: 2}
  - {kind: factory, name: Hanover, region: hanover, at: [968.81, 771.7], amount: 3}
  - {kind: port, name: Bremen, region: hanover, at: [942.66, 728.89], amount: 4}
  - {kind: shipyard, name: Wilhelmshaven, region: hanover, at: [922.63, 699.97], amount: 3}
  - {kind: fort, region: hanover, at: [930.63, 713.83], amount: 2}
  - {kind: deposit, name: Celle, region: hanover, at: [982.16, 759.14], resource: oil, amount: 1}
  - {kind: deposit, region: hanover, at: [910.16, 754.32], resource: supplies, amount: 1}
  - {kind: city, name: Essen, region: westphalia, at: [869.5, 810.13]}
  - {kind: factory, region: westphalia, at: [877.5, 823.99], amount: 14}
  - {kind: deposit, name: Dortmund, region: westphalia, at: [885.77, 809.07], resource: minerals, amount: 22}
  - {kind: city, name: Cologne, region: rhineland, at: [863.07, 839.04]}
  - {kind: factory, region: rhineland, at: [871.07, 852.9], amount: 5}
  - {kind: fort, region: rhineland, at: [855.07, 852.9], amount: 1}
  - {kind: deposit, name: Saarbrücken, region: rhineland, at: [851.39, 933.06], resource: minerals, amount: 5}
  - {kind: factory, name: Frankfurt, region: hesse, at: [917.65, 891.89], amount: 3}
  - {kind: city, name: Strassburg, region: alsace-lorraine, at: [873.19, 972.66]}
  - {kind: factory, region: alsace-lorraine, at: [865.74, 985.57], amount: 1}
  - {kind: fort, name: Metz, region: alsace-lorraine, at: [820.26, 934.6], amount: 3}
  - {kind: deposit, region: alsace-lorraine, at: [827.71, 947.51], resource: minerals, amount: 7}
  - {kind: factory, name: Stuttgart, region: baden-and-wurttemberg, at: [926.74, 968.11], amount: 3}
  - {kind: factory, name: Nuremberg, region: franconia, at: [999.5, 938.09], amount: 2}
  - {kind: city, name: Munich, region: bavaria, at: [1011.06, 1012.27]}
  - {kind: factory, region: bavaria, at: [1019.06, 1026.13], amount: 2}
  - {kind: deposit, region: bavaria, at: [988.9, 989.81], resource: supplies, amount: 1}
  - {kind: capital, name: Vienna, region: austria, at: [1189.43, 1017.69]}
  - {kind: factory, region: austria, at: [1181.43, 1031.55], amount: 6}
  - {kind: factory, name: Steyr, region: austria, at: [1116.58, 1024.69], amount: 2}
  - {kind: deposit, region: austria, at: [1157.55, 987.68], resource: supplies, amount: 2}
  - {kind: city, name: Innsbruck, region: tyrol, at: [1000.22, 1060.48]}
  - {kind: city, name: Trent, region: south-tyrol, at: [984.25, 1125.53]}
  - {kind: fort, region: south-tyrol, at: [971.64, 1132.81], amount: 2}
  - {kind: factory, name: Graz, region: styria-and-carinthia, at: [1152.8, 1080.1], amount: 2}
  - {kind: deposit, name: Leoben, region: styria-and-carinthia, at: [1140.16, 1062.41], resource: minerals, amount: 4}
  - {kind: city, name: Trieste, region: carniola-and-the-littoral, at: [1085.59, 1156.17]}
  - {kind: port, region: carniola-and-the-littoral, at: [1093.59, 1170.03], amount: 4}
  - {kind: shipyard, region: carniola-and-the-littoral, at: [1077.59, 1142.31], amount: 2}
  - {kind: shipyard, name: Pola, region: carniola-and-the-littoral, at: [1086.06, 1199.6], amount: 1}
  - {kind: fort, region: carniola-and-the-littoral, at: [1086.06, 1183.6], amount: 2}
  - {kind: city, name: Prague, region: bohemia, at: [1121.93, 910.8]}
  - {kind: factory, region: bohemia, at: [1108.07, 918.8], amount: 4}
  - {kind: factory, name: Pilsen, region: bohemia, at: [1083.62, 927.69], amount: 4}
  - {kind: deposit, name: Brüx, region: bohemia, at: [1095.39, 886.59], resource: minerals, amount: 6}
  - {kind: deposit, region: bohemia, at: [1142.59, 952.83], resource: supplies, amount: 2}
  - {kind: factory, name: Brünn, region: moravia, at: [1199.35, 962.82], amount: 2}
  - {kind: deposit, name: Ostrau, region: moravia, at: [1260.07, 927.68], resource: minerals, amount: 5}
  - {kind: city, name: Cracow, region: west-galicia, at: [1319.46, 914.58]}
  - {kind: fort, region: west-galicia, at: [1327.46, 928.44], amount: 2}
  - {kind: deposit, region: west-galicia, at: [1302.58, 928.77], resource: supplies, amount: 1}
  - {kind: fort, name: Przemysl, region: przemysl, at: [1421.67, 925.7], amount: 3}
  - {kind: deposit, name: Krosno, region: przemysl, at: [1385.97, 932.7], resource: oil, amount: 1}
  - {kind: city, name: Lemberg, region: east-galicia, at: [1466.29, 919.21]}
  - {kind: deposit, name: Boryslaw, region: east-galicia, at: [1447.32, 951.31], resource: oil, amount: 5}
  - {kind: deposit, region: east-galicia, at: [1496.47, 908.54], resource: supplies, amount: 2}
  - {kind: deposit, name: Czernowitz, region: bukovina, at: [1543.61, 998.78], resource: supplies, amount: 1}
  - {kind: factory, name: Pressburg, region: upper-hungary, at: [1216.89, 1021.47], amount: 1}
  - {kind: deposit, region: upper-hungary, at: [1257.89, 1024.53], resource: minerals, amount: 2}
  - {kind: deposit, name: Fünfkirchen, region: transdanubia, at: [1258.9, 1136.71], resource: minerals, amount: 1}
  - {kind: deposit, region: transdanubia, at: [1219.77, 1116.7], resource: supplies, amount: 3}
  - {kind: city, name: Budapest, region: central-hungary, at: [1289.18, 1057.53]}
  - {kind: factory, region: central-hungary, at: [1297.18, 1071.39], amount: 4}
  - {kind: deposit, region: central-hungary, at: [1307.71, 1116.19], resource: supplies, amount: 3}
  - {kind: deposit, region: alfold, at: [1395.49, 1110.56], resource: supplies, amount: 5}
  - {kind: factory, name: Reschitz, region: banat, at: [1402.51, 1176.26], amount: 1}
  - {kind: deposit, region: banat, at: [1363.43, 1200.71], resource: supplies, amount: 3}
  - {kind: city, name: Klausenburg, region: transylvania, at: [1463.65, 1090.67]}
  - {kind: deposit, name: Petrozseny, region: transylvania, at: [1460, 1166.17], resource: minerals, amount: 2}
  - {kind: city, name: Agram, region: croatia-slavonia, at: [1171.49, 1150.71]}
  - {kind: port, name: Fiume, region: croatia-slavonia, at: [1110.49, 1175.22], amount: 2}
  - {kind: shipyard, region: croatia-slavonia, at: [1126.49, 1175.22], amount: 1}
  - {kind: deposit, region: croatia-slavonia, at: [1222.15, 1153.29], resource: supplies, amount: 1}
  - {kind: port, name: Spalato, region: dalmatia, at: [1187.98, 1277.11], amount: 1}
  - {kind: city, name: Sarajevo, region: bosnia-herzegovina, at: [1264.48, 1260.56]}
  - {kind: fort, region: bosnia-herzegovina, at: [1272.48, 1274.42], amount: 1}
  - {kind: deposit, name: Zenica, region: bosnia-herzegovina, at: [1246, 1241.16], resource: minerals, amount: 1}
  - {kind: capital, name: Rome, region: latium, at: [1022.1, 1361.46]}
  - {kind: factory, region: latium, at: [1030.1, 1375.32], amount: 1}
  - {kind: factory, name: Terni, region: latium, at: [1029.89, 1324.73], amount: 2}
  - {kind: city, name: Turin, region: piedmont, at: [845.34, 1166.1]}
  - {kind: factory, region: piedmont, at: [831.48, 1174.1], amount: 4}
  - {kind: port, name: Genoa, region: piedmont, at: [890.13, 1208.35], amount: 4}
  - {kind: shipyard, region: piedmont, at: [876.27, 1200.35], amount: 3}
  - {kind: city, name: Milan, region: lombardy, at: [906.28, 1151.75]}
  - {kind: factory, region: lombardy, at: [914.28, 1165.61], amount: 5}
  - {kind: deposit, region: lombardy, at: [897.94, 1145.26], resource: supplies, amount: 3}
  - {kind: city, name: Venice, region: venetia, at: [1027.06, 1161.95]}
  - {kind: port, region: venetia, at: [1019.06, 1175.81], amount: 2}
  - {kind: shipyard, region: venetia, at: [1011.06, 1161.95], amount: 1}
  - {kind: fort, name: Verona, region: venetia, at: [976.15, 1159.98], amount: 2}
  - {kind: deposit, region: venetia, at: [1016.78, 1143.33], resource: supplies, amount: 2}
  - {kind: factory, name: Bologna, region: emilia-and-the-marches, at: [985.4, 1213.81], amount: 1}
  - {kind: port, name: Ancona, region: emilia-and-the-marches, at: [1068.76, 1268.75], amount: 1}
  - {kind: deposit, region: emilia-and-the-marches, at: [943.96, 1194.74], resource: supplies, amount: 3}
  - {kind: factory, name: Florence, region: tuscany, at: [978.54, 1252.82], amount: 1}
  - {kind: port, name: Leghorn, region: tuscany, at: [940.42, 1262.7], amount: 1}
  - {kind: deposit, name: Piombino, region: tuscany, at: [945.34, 1295.84], resource: minerals, amount: 2}
  - {kind: city, name: Naples, region: naples, at: [1092.52, 1423.33]}
  - {kind: port, region: naples, at: [1084.52, 1409.47], amount: 3}
  - {kind: factory, region: naples, at: [1108.52, 1423.33], amount: 2}
  - {kind: shipyard, region: naples, at: [1120.23, 1407.33], amount: 1}
  - {kind: port, name: Taranto, region: apulia, at: [1218.19, 1448.5], amount: 1}
  - {kind: shipyard, region: apulia, at: [1204.33, 1440.5], amount: 1}
  - {kind: fort, region: apulia, at: [1218.19, 1432.5], amount: 1}
  - {kind: deposit, region: apulia, at: [1160.46, 1405.96], resource: supplies, amount: 2}
  - {kind: city, name: Palermo, region: sicily, at: [1045.98, 1572.29]}
  - {kind: port, region: sicily, at: [1053.98, 1586.15], amount: 1}
  - {kind: deposit, name: Caltanissetta, region: sicily, at: [1075.16, 1608.74], resource: minerals, amount: 1}
  - {kind: deposit, region: sicily, at: [1107.45, 1587.28], resource: supplies, amount: 2}
  - {kind: port, name: Cagliari, region: sardinia, at: [866.5, 1495.46], amount: 1}
  - {kind: deposit, name: Iglesias, region: sardinia, at: [842.07, 1488.18], resource: minerals, amount: 1}
  - {kind: city, name: Tripoli, region: tripolitania, at: [1023.22, 1860]}
  - {kind: port, region: tripolitania, at: [1031.22, 1873.86], amount: 1}
  - {kind: port, name: Benghazi, region: cyrenaica, at: [1348.57, 1907.72], amount: 1}
  - {kind: port, name: Rhodes, region: dodecanese, at: [1704.47, 1650.37], amount: 1}
  - {kind: capital, name: St Petersburg, region: st-petersburg, at: [1594.05, 338.01]}
  - {kind: factory, region: st-petersburg, at: [1602.05, 351.87], amount: 8}
  - {kind: port, region: st-petersburg, at: [1586.05, 351.87], amount: 4}
  - {kind: shipyard, region: st-petersburg, at: [1594.05, 322.01], amount: 3}
  - {kind: fort, region: st-petersburg, at: [1607.91, 330.01], amount: 2}
  - {kind: port, name: Helsingfors, region: finland, at: [1443.14, 344.98], amount: 2}
  - {kind: factory, region: finland, at: [1427.14, 344.98], amount: 1}
  - {kind: fort, region: finland, at: [1435.14, 331.12], amount: 1}
  - {kind: port, name: Reval, region: estonia, at: [1442.17, 385.72], amount: 1}
  - {kind: shipyard, region: estonia, at: [1450.17, 399.58], amount: 1}
  - {kind: city, name: Riga, region: livonia, at: [1436.25, 524.96]}
  - {kind: port, region: livonia, at: [1450.11, 516.96], amount: 3}
  - {kind: factory, region: livonia, at: [1452.25, 497.25], amount: 2}
  - {kind: fort, name: Dvinsk, region: livonia, at: [1516.9, 576.78], amount: 1}
  - {kind: port, name: Libau, region: courland, at: [1343.8, 554.53], amount: 1}
  - {kind: fort, name: Kovno, region: kovno, at: [1439.7, 638.97], amount: 2}
  - {kind: deposit, region: kovno, at: [1388.61, 615.46], resource: supplies, amount: 1}
  - {kind: city, name: Vilna, region: vilna, at: [1484.71, 646.73]}
  - {kind: fort, name: Grodno, region: grodno, at: [1442.64, 706.78], amount: 1}
  - {kind: factory, name: Bialystok, region: grodno, at: [1422.72, 738.9], amount: 1}
  - {kind: city, name: Warsaw, region: warsaw, at: [1352.88, 792.77]}
  - {kind: factory, region: warsaw, at: [1360.88, 806.63], amount: 3}
  - {kind: fort, name: Novogeorgievsk, region: warsaw, at: [1342.56, 782.03], amount: 2}
  - {kind: deposit, region: warsaw, at: [1338.32, 750.18], resource: supplies, amount: 1}
  - {kind: factory, name: Lodz, region: lodz, at: [1300.76, 819.89], amount: 3}
  - {kind: deposit, region: lodz, at: [1305.87, 854.23], resource: supplies, amount: 1}
  - {kind: deposit, name: Dombrowa, region: kielce, at: [1292.73, 900.11], resource: minerals, amount: 3}
  - {kind: fort, name: Ivangorod, region: lublin, at: [1383.5, 828.69], amount: 1}
  - {kind: deposit, region: lublin, at: [1437.16, 872.14], resource: supplies, amount: 2}
  - {kind: fort, name: Brest-Litovsk, region: polesia, at: [1445.85, 794.11], amount: 2}
  - {kind: city, name: Minsk, region: minsk, at: [1563.96, 682.06]}
  - {kind: deposit, region: vitebsk-and-mogilev, at: [1670.34, 735.65], resource: supplies, amount: 1}
  - {kind: fort, name: Rovno, region: volhynia, at: [1540.98, 868.63], amount: 1}
  - {kind: deposit, region: volhynia, at: [1506.08, 873.93], resource: supplies, amount: 2}
  - {kind: deposit, region: podolia, at: [1626.86, 969.69], resource: supplies, amount: 4}
  - {kind: deposit, region: bessarabia, at: [1678.69, 1128.28], resource: supplies, amount: 3}
  - {kind: city, name: Kiev, region: kiev, at: [1692.33, 857.48]}
  - {kind: factory, region: kiev, at: [1700.33, 871.34], amount: 2}
  - {kind: deposit, region: kiev, at: [1725.15, 916.12], resource: supplies, amount: 4}
  - {kind: city, name: Odessa, region: kherson, at: [1736.46, 1073.94]}
  - {kind: port, region: kherson, at: [1728.46, 1087.8], amount: 3}
  - {kind: factory, region: kherson, at: [1720.46, 1073.94], amount: 1}
  - {kind: shipyard, name: Nikolaev, region: kherson, at: [1778.75, 1038.83], amount: 2}
  - {kind: deposit, region: kherson, at: [1733.39, 1027.73], resource: supplies, amount: 4}
  - {kind: port, name: Sevastopol, region: taurida, at: [1861.38, 1157.49], amount: 1}
  - {kind: fort, region: taurida, at: [1869.38, 1143.63], amount: 2}
  - {kind: deposit, region: taurida, at: [1876.18, 1062.84], resource: supplies, amount: 3}
  - {kind: factory, name: Yuzovka, region: ekaterinoslav, at: [1978.75, 934.65], amount: 4}
  - {kind: deposit, region: ekaterinoslav, at: [1986.75, 948.51], resource: minerals, amount: 10}
  - {kind: deposit, name: Krivoy Rog, region: ekaterinoslav, at: [1820.66, 977.9], resource: minerals, amount: 5}
  - {kind: city, name: Kharkov, region: kharkov, at: [1897.48, 842.21]}
  - {kind: factory, region: kharkov, at: [1897.48, 858.21], amount: 2}
  - {kind: deposit, region: kharkov, at: [1929.73, 892.01], resource: supplies, amount: 4}
  - {kind: factory, name: Bryansk, region: chernigov, at: [1789.9, 678.44], amount: 1}
  - {kind: deposit, region: chernigov, at: [1774.73, 818.79], resource: supplies, amount: 2}
  - {kind: city, name: Smolensk, region: smolensk, at: [1699.65, 610.93]}
  - {kind: city, name: Moscow, region: moscow, at: [1858.9, 518.81]}
  - {kind: factory, region: moscow, at: [1866.9, 532.67], amount: 8}
  - {kind: factory, name: Tula, region: moscow, at: [1882.4, 602.31], amount: 2}
  - {kind: deposit, region: moscow, at: [1890.4, 616.17], resource: minerals, amount: 1}
  - {kind: factory, name: Ivanovo, region: tver-and-yaroslavl, at: [1936.68, 422.75], amount: 2}
  - {kind: deposit, region: kursk-and-voronezh, at: [1973.15, 748.76], resource: supplies, amount: 6}
  - {kind: port, name: Rostov, region: don, at: [2058.42, 957.23], amount: 2}
  - {kind: factory, name: Tsaritsyn, region: don, at: [2201.94, 823.98], amount: 1}
  - {kind: deposit, region: don, at: [2168.39, 816.53], resource: supplies, amount: 4}
  - {kind: port, name: Novorossiysk, region: kuban, at: [2022.96, 1113.27], amount: 1}
  - {kind: deposit, name: Maikop, region: kuban, at: [2113.51, 1095.13], resource: oil, amount: 1}
  - {kind: deposit, region: kuban, at: [2174.39, 1104.57], resource: supplies, amount: 4}
  - {kind: deposit, name: Grozny, region: terek-and-daghestan, at: [2346.32, 1094.12], resource: oil, amount: 4}
  - {kind: city, name: Tiflis, region: georgia, at: [2342.86, 1192.18]}
  - {kind: port, name: Batum, region: georgia, at: [2218.77, 1237.25], amount: 2}
  - {kind: deposit, name: Chiatura, region: georgia, at: [2272.39, 1181.15], resource: minerals, amount: 2}
  - {kind: fort, name: Kars, region: kars-and-erivan, at: [2292.9, 1274], amount: 2}
  - {kind: city, name: Baku, region: baku, at: [2563.59, 1183.46]}
  - {kind: deposit, region: baku, at: [2549.73, 1191.46], resource: oil, amount: 22}
  - {kind: deposit, region: samara-and-saratov, at: [2231.35, 608.27], resource: supplies, amount: 5}
  - {kind: factory, name: Nizhny Novgorod, region: kazan, at: [2036.55, 428.01], amount: 2}
  - {kind: deposit, region: kazan, at: [2170.67, 375.18], resource: supplies, amount: 2}
  - {kind: factory, name: Ekaterinburg, region: urals, at: [2467.18, 173.31], amount: 2}
  - {kind: deposit, region: urals, at: [2475.18, 187.17], resource: minerals, amount: 5}
  - {kind: deposit, region: urals, at: [2400.24, 169.86], resource: supplies, amount: 2}
  - {kind: capital, name: Constantinople, region: constantinople, at: [1709.56, 1386.3]}
  - {kind: factory, region: constantinople, at: [1695.8, 1378.36], amount: 3}
  - {kind: port, region: constantinople, at: [1723.32, 1378.36], amount: 3}
  - {kind: shipyard, region: constantinople, at: [1682.04, 1370.41], amount: 1}
  - {kind: fort, region: constantinople, at: [1741.33, 1386.3], amount: 2}
  - {kind: city, name: Adrianople, region: adrianople, at: [1606.04, 1361.76]}
  - {kind: fort, name: Gallipoli, region: adrianople, at: [1616.69, 1430.34], amount: 2}
  - {kind: deposit, region: adrianople, at: [1657.79, 1364.07], resource: supplies, amount: 1}
  - {kind: fort, name: Chanak, region: brusa, at: [1610.23, 1447.32], amount: 2}
  - {kind: deposit, region: brusa, at: [1763.61, 1483.04], resource: supplies, amount: 2}
  - {kind: city, name: Smyrna, region: smyrna, at: [1649.45, 1539.38]}
  - {kind: port, region: smyrna, at: [1657.45, 1553.24], amount: 2}
  - {kind: factory, region: smyrna, at: [1641.45, 1553.24], amount: 1}
  - {kind: deposit, region: smyrna, at: [1719.16, 1582.36], resource: supplies, amount: 2}
  - {kind: city, name: Angora, region: angora, at: [1881.91, 1419.49]}
  - {kind: deposit, name: Zonguldak, region: angora, at: [1823.56, 1343.71], resource: minerals, amount: 3}
  - {kind: deposit, region: angora, at: [1921.87, 1414.52], resource: supplies, amount: 1}
  - {kind: deposit, region: konia, at: [1896.48, 1571.23], resource: supplies, amount: 2}
  - {kind: port, name: Mersina, region: adana, at: [1989.58, 1574.01], amount: 1}
  - {kind: deposit, region: adana, at: [2061.89, 1525.56], resource: supplies, amount: 1}
  - {kind: port, name: Trebizond, region: sivas-and-trebizond, at: [2151.99, 1293.59], amount: 1}
  - {kind: city, name: Erzerum, region: erzerum, at: [2230.79, 1334.23]}
  - {kind: fort, region: erzerum, at: [2238.79, 1348.09], amount: 2}
  - {kind: deposit, name: Ergani, region: van-and-diarbekir, at: [2191.1, 1441.1], resource: minerals, amount: 1}
  - {kind: city, name: Aleppo, region: aleppo, at: [2106.44, 1582.19]}
  - {kind: deposit, region: aleppo, at: [2202.65, 1588.09], resource: supplies, amount: 1}
  - {kind: city, name: Damascus, region: damascus, at: [2097.92, 1737.23]}
  - {kind: factory, region: damascus, at: [2105.92, 1751.09], amount: 1}
  - {kind: port, name: Beirut, region: damascus, at: [2058.05, 1724.64], amount: 2}
  - {kind: city, name: Jerusalem, region: palestine, at: [2066.6, 1842.49]}
  - {kind: port, name: Jaffa, region: palestine, at: [2042.44, 1831.96], amount: 1}
  - {kind: fort, name: Gaza, region: palestine, at: [2034.14, 1864.44], amount: 1}
  - {kind: deposit, name: Kirkuk, region: mosul, at: [2429.52, 1529.89], resource: oil, amount: 1}
  - {kind: city, name: Baghdad, region: baghdad, at: [2463.41, 1643.37]}
  - {kind: deposit, region: baghdad, at: [2418.39, 1715.71], resource: supplies, amount: 1}
  - {kind: city, name: Basra, region: basra, at: [2659.2, 1739.16]}
  - {kind: capital, name: Bucharest, region: wallachia, at: [1572.32, 1211.7]}
  - {kind: factory, region: wallachia, at: [1580.32, 1225.56], amount: 2}
  - {kind: fort, region: wallachia, at: [1564.32, 1225.56], amount: 1}
  - {kind: deposit, name: Ploesti, region: wallachia, at: [1565.88, 1183.3], resource: oil, amount: 7}
  - {kind: deposit, region: wallachia, at: [1601.99, 1177.43], resource: supplies, amount: 3}
  - {kind: city, name: Craiova, region: oltenia, at: [1481.19, 1225.95]}
  - {kind: deposit, region: oltenia, at: [1447.73, 1226.18], resource: supplies, amount: 2}
  - {kind: city, name: Jassy, region: moldavia, at: [1612.79, 1053.64]}
  - {kind: factory, name: Galatz, region: moldavia, at: [1641.94, 1147.01], amount: 1}
  - {kind: deposit, region: moldavia, at: [1628.08, 1139.01], resource: minerals, amount: 1}
  - {kind: deposit, region: moldavia, at: [1609.49, 1108.56], resource: supplies, amount: 2}
  - {kind: city, name: Constanza, region: dobruja, at: [1673.65, 1213.51]}
  - {kind: port, region: dobruja, at: [1665.65, 1227.37], amount: 2}
  - {kind: shipyard, region: dobruja, at: [1657.65, 1213.51], amount: 1}
  - {kind: capital, name: Belgrade, region: belgrade, at: [1347.33, 1206.31]}
  - {kind: fort, region: belgrade, at: [1355.33, 1220.17], amount: 1}
  - {kind: factory, name: Kragujevac, region: belgrade, at: [1367.09, 1248.98], amount: 2}
  - {kind: deposit, region: belgrade, at: [1334.15, 1259.5], resource: supplies, amount: 2}
  - {kind: city, name: Nish, region: nish, at: [1408.19, 1285.55]}
  - {kind: factory, region: nish, at: [1416.19, 1299.41], amount: 1}
  - {kind: deposit, name: Bor, region: nish, at: [1414.2, 1243.54], resource: minerals, amount: 2}
  - {kind: city, name: Uskub, region: vardar-macedonia, at: [1392.21, 1360.18]}
  - {kind: city, name: Monastir, region: vardar-macedonia, at: [1390.63, 1414.09]}
  - {kind: deposit, region: vardar-macedonia, at: [1369.17, 1381.91], resource: supplies, amount: 1}
  - {kind: capital, name: Sofia, region: sofia, at: [1467.96, 1317.08]}
  - {kind: factory, region: sofia, at: [1475.96, 1330.94], amount: 2}
  - {kind: deposit, name: Pernik, region: sofia, at: [1456.44, 1323.4], resource: minerals, amount: 2}
  - {kind: city, name: Varna, region: danubian-bulgaria, at: [1651.63, 1270.26]}
  - {kind: port, region: danubian-bulgaria, at: [1643.63, 1284.12], amount: 1}
  - {kind: factory, name: Rustchuk, region: danubian-bulgaria, at: [1569.15, 1244.43], amount: 1}
  - {kind: deposit, region: danubian-bulgaria, at: [1562.86, 1281.73], resource: supplies, amount: 3}
  - {kind: city, name: Philippopolis, region: eastern-rumelia, at: [1528.89, 1343.04]}
  - {kind: deposit, region: eastern-rumelia, at: [1590.24, 1301.12], resource: supplies, amount: 1}
  - {kind: port, name: Dedeagatch, region: western-thrace, at: [1582.18, 1409.98], amount: 1}
  - {kind: capital, name: Athens, region: athens, at: [1502.37, 1576.93]}
  - {kind: factory, region: athens, at: [1488.51, 1568.93], amount: 1}
  - {kind: port, region: athens, at: [1502.37, 1560.93], amount: 3}
  - {kind: deposit, name: Laurium, region: athens, at: [1517.9, 1590.77], resource: minerals, amount: 1}
  - {kind: fort, name: Janina, region: thessaly-and-epirus, at: [1372.56, 1490.77], amount: 1}
  - {kind: deposit, region: thessaly-and-epirus, at: [1408.1, 1501.43], resource: supplies, amount: 1}
  - {kind: city, name: Salonika, region: salonika, at: [1458.76, 1432.2]}
  - {kind: port, region: salonika, at: [1442.76, 1432.2], amount: 2}
  - {kind: deposit, region: salonika, at: [1418.58, 1420.41], resource: supplies, amount: 1}
  - {kind: port, name: Canea, region: crete, at: [1524.78, 1712.15], amount: 1}
  - {kind: capital, name: Cetinje, region: montenegro, at: [1287.51, 1341.41]}
  - {kind: capital, name: Durazzo, region: albania, at: [1310.82, 1400.36]}
  - {kind: port, region: albania, at: [1318.82, 1414.22], amount: 1}
  - {kind: capital, name: Brussels, region: flanders-and-brabant, at: [772.28, 828.7]}
  - {kind: factory, region: flanders-and-brabant, at: [772.28, 844.67], amount: 3}
  - {kind: city, name: Antwerp, region: flanders-and-brabant, at: [777.55, 809.81]}
  - {kind: port, region: flanders-and-brabant, at: [793.52, 809.81], amount: 6}
  - {kind: fort, region: flanders-and-brabant, at: [789.52, 830.55], amount: 2}
  - {kind: deposit, name: Mons, region: flanders-and-brabant, at: [754.31, 848.08], resource: minerals, amount: 5}
  - {kind: deposit, region: flanders-and-brabant, at: [732.87, 814.1], resource: supplies, amount: 1}
  - {kind: city, name: Liège, region: liege, at: [812.47, 848.1]}
  - {kind: factory, region: liege, at: [819.68, 860.59], amount: 3}
  - {kind: fort, region: liege, at: [798.05, 848.1], amount: 2}
  - {kind: capital, name: Luxembourg, region: luxembourg, at: [823.06, 907.39]}
  - {kind: factory, region: luxembourg, at: [826.22, 912.86], amount: 1}
  - {kind: deposit, region: luxembourg, at: [817.59, 910.55], resource: minerals, amount: 3}
  - {kind: capital, name: Amsterdam, region: holland, at: [805.87, 748.56]}
  - {kind: factory, region: holland, at: [813.87, 762.42], amount: 3}
  - {kind: fort, region: holland, at: [805.87, 732.56], amount: 1}
  - {kind: city, name: Rotterdam, region: holland, at: [787.58, 770.8]}
  - {kind: port, region: holland, at: [795.58, 784.66], amount: 6}
  - {kind: shipyard, region: holland, at: [779.58, 784.66], amount: 1}
  - {kind: deposit, region: holland, at: [847.87, 721.26], resource: supplies, amount: 3}
  - {kind: capital, name: Berne, region: switzerland, at: [849.91, 1061.11]}
  - {kind: city, name: Zürich, region: switzerland, at: [894.19, 1043.29]}
  - {kind: factory, region: switzerland, at: [902.19, 1057.15], amount: 3}
  - {kind: fort, name: St Gotthard, region: switzerland, at: [889.78, 1085.93], amount: 2}
  - {kind: capital, name: Copenhagen, region: denmark, at: [1078.98, 596.91]}
  - {kind: factory, region: denmark, at: [1062.98, 596.91], amount: 1}
  - {kind: port, region: denmark, at: [1070.98, 583.05], amount: 3}
  - {kind: fort, region: denmark, at: [1051.27, 612.91], amount: 1}
  - {kind: deposit, region: denmark, at: [970.07, 581.68], resource: supplies, amount: 4}
  - {kind: capital, name: Christiania, region: norway, at: [1046.43, 358.45]}
  - {kind: factory, region: norway, at: [1054.43, 372.31], amount: 1}
  - {kind: city, name: Bergen, region: norway, at: [900.41, 311.68]}
  - {kind: port, region: norway, at: [908.41, 297.82], amount: 3}
  - {kind: capital, name: Stockholm, region: svealand, at: [1252, 400.59]}
  - {kind: factory, region: svealand, at: [1244, 414.45], amount: 2}
  - {kind: port, region: svealand, at: [1236, 400.59], amount: 2}
  - {kind: deposit, name: Falun, region: svealand, at: [1184.68, 329.2], resource: minerals, amount: 2}
  - {kind: city, name: Gothenburg, region: gotaland, at: [1069.84, 483.12]}
  - {kind: port, region: gotaland, at: [1077.84, 496.98], amount: 2}
  - {kind: factory, region: gotaland, at: [1069.84, 467.12], amount: 1}
  - {kind: shipyard, region: gotaland, at: [1083.7, 475.12], amount: 1}
  - {kind: deposit, region: gotaland, at: [1149.02, 525.63], resource: supplies, amount: 2}
  - {kind: port, name: Luleå, region: norrland, at: [1347.1, 52.42], amount: 1}
  - {kind: capital, name: Madrid, region: castile, at: [340.88, 1325.64]}
  - {kind: factory, region: castile, at: [348.88, 1339.5], amount: 1}
  - {kind: deposit, region: castile, at: [316.63, 1345.72], resource: supplies, amount: 3}
  - {kind: city, name: Bilbao, region: galicia-and-biscay, at: [412, 1180.88]}
  - {kind: port, region: galicia-and-biscay, at: [420, 1194.74], amount: 2}
  - {kind: factory, region: galicia-and-biscay, at: [398.14, 1172.88], amount: 1}
  - {kind: deposit, region: galicia-and-biscay, at: [428, 1208.59], resource: minerals, amount: 5}
  - {kind: shipyard, name: Ferrol, region: galicia-and-biscay, at: [211.78, 1105.14], amount: 1}
  - {kind: city, name: Barcelona, region: catalonia-and-aragon, at: [591.82, 1331.03]}
  - {kind: port, region: catalonia-and-aragon, at: [575.82, 1331.03], amount: 2}
  - {kind: factory, region: catalonia-and-aragon, at: [583.82, 1317.17], amount: 2}
  - {kind: port, name: Valencia, region: valencia, at: [465.43, 1412.61], amount: 1}
  - {kind: deposit, region: valencia, at: [437.78, 1467.55], resource: supplies, amount: 2}
  - {kind: city, name: Seville, region: andalusia, at: [202.76, 1461.34]}
  - {kind: port, name: Cadiz, region: andalusia, at: [178.95, 1503.74], amount: 1}
  - {kind: deposit, name: Huelva, region: andalusia, at: [160.28, 1454.25], resource: minerals, amount: 3}
  - {kind: port, name: Melilla, region: spanish-morocco, at: [304.43, 1611.55], amount: 1}
  - {kind: capital, name: Lisbon, region: portugal, at: [92.81, 1345.05]}
  - {kind: port, region: portugal, at: [92.81, 1329.05], amount: 3}
  - {kind: factory, region: portugal, at: [106.67, 1337.05], amount: 1}
  - {kind: city, name: Oporto, region: portugal, at: [156.25, 1223.98]}
  - {kind: deposit, region: portugal, at: [151, 1366.85], resource: supplies, amount: 2}
  regions:
  - id: london
    name: London
    points: 6
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 11.5, port_trade: 12, number: 1}
    shape: POLYGON ((558.99 772.75, 562.07 780.51, 561.27 786.05, 564.91 788.79, 569.82 792.08, 569.83 794.08, 574.6 799.95, 579.54 800.58, 583.84 797.37, 581.91 792.92, 588.92 788.95, 592.47 792.02, 594.15 796.42, 603.32 795.04, 617.11 796.98, 619.1 798.31, 626.09 802.99, 630.68 804.85, 636.82 801.59, 644.4 801.7, 651.67 798.88, 655.88 801.41, 658.12 797.22, 663.21 793.85, 672.69 792.62, 673.16 792.13, 675.07 790.13, 675.82 784.16, 678.18 778.85, 663.6 777.74, 661.13 773.78, 655.21 770.24, 654.37 766.9, 647.94 765.94, 645.73 767.55, 638.87 765.17, 643.57 762.38, 641.22 756.7, 635.95 757.03, 633.73 752.12, 628.53 751.21, 616.51 752.83, 616.37 745.58, 611.88 738, 618.26 740.1, 614.32 734.29, 620.8 724.71, 619.46 718.91, 611.04 721.16, 612.04 723.99, 608.9 726.22, 608.29 723.01, 602.81 723.19, 598.94 726.01, 596.31 725.18, 596.66 720.06, 598.91 719.18, 597.1 714.89, 589.92 718.83, 588.46 722.12, 584.76 723.61, 583.57 721.61, 584.12 724.77, 580.9 728.4, 577.1 742.16, 579.76 752.92, 579.56 758.31, 573.44 762.35, 571.59 765.52, 570.01 777.28, 563.07 772.63, 558.99 772.75))
  - id: wessex
    name: Wessex
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.9, port_trade: 3, number: 2}
    shape: POLYGON ((417.46 785.06, 421.55 786.6, 425.17 783.82, 430.54 787.2, 432.56 794.54, 437.43 793.8, 438.75 789.42, 439.8 788.84, 445.29 785.84, 451.19 785.27, 454.86 780.79, 462.76 783.48, 466.73 782.68, 474.73 784.28, 477.78 789.71, 481.65 790.62, 484.08 795.46, 489.57 797.63, 491.54 793.63, 495.78 792.18, 496.41 788.49, 503.55 779.1, 510.53 777.28, 524.67 778.18, 529.65 781.96, 534.68 788.84, 537 787.48, 546.29 790.57, 551.81 793.49, 553.07 791.75, 555.99 787.7, 564.91 788.79, 561.27 786.05, 562.07 780.51, 558.99 772.75, 563.07 772.63, 570.01 777.28, 571.59 765.52, 573.44 762.35, 579.56 758.31, 579.76 752.92, 577.1 742.16, 580.9 728.4, 584.12 724.77, 583.57 721.61, 581.91 714.1, 578.49 717.36, 571.33 717.38, 567.75 716.06, 564.13 717.5, 560.97 713.74, 555.91 715.57, 556.52 719.29, 548.27 721.4, 543.63 734.24, 540.4 738.18, 537.28 738.61, 531.12 742.52, 527.71 748.85, 524.72 750.42, 513.94 748.44, 512.61 746.77, 502.31 741.57, 486.59 739.85, 483.23 747.34, 478.85 748.97, 473.71 746.53, 467.36 758.78, 457.68 765.72, 448.25 767.58, 446.26 771.53, 441.24 775.01, 434.91 777.74, 429.68 779.99, 426.53 778.62, 420.11 779.7, 417.46 785.06))
  - id: east-anglia
    name: East Anglia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.6, port_trade: 1, number: 3}
    shape: POLYGON ((611.88 738, 616.37 745.58, 616.51 752.83, 628.53 751.21, 633.73 752.12, 635.95 757.03, 641.22 756.7, 643.57 762.38, 638.87 765.17, 645.73 767.55, 647.94 765.94, 654.37 766.9, 664.02 764.22, 665.99 759.8, 665.96 753.22, 668.98 752.48, 673.36 755.42, 679 752.75, 678.34 750.3, 689.12 743.16, 692.27 742.28, 696.02 732.99, 697.84 730.24, 703.33 721.94, 704.31 713.99, 702.75 705.03, 692.63 694.06, 683.45 689.47, 671.32 686.83, 670.26 686.6, 666.87 688.03, 665.55 689.81, 662.39 694.07, 658.79 693.3, 658.49 693.24, 658.42 693.5, 657.75 695.84, 649.75 697.08, 648.31 699.79, 642.65 698.92, 637.19 696.14, 631.05 696.22, 630.66 700.04, 633.62 707.25, 627.5 710.96, 627.55 714.2, 624.69 716.31, 620.86 715.4, 619.46 718.91, 620.8 724.71, 614.32 734.29, 618.26 740.1, 611.88 738))
  - id: midlands
    name: Midlands
    points: 5
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 6.4, number: 4}
    shape: POLYGON ((536.66 703.23, 539.63 713.79, 542.51 713.49, 545.9 719.74, 548.27 721.4, 556.52 719.29, 555.91 715.57, 560.97 713.74, 564.13 717.5, 567.75 716.06, 571.33 717.38, 578.49 717.36, 581.91 714.1, 583.57 721.61, 584.76 723.61, 588.46 722.12, 589.92 718.83, 597.1 714.89, 598.91 719.18, 596.66 720.06, 596.31 725.18, 598.94 726.01, 602.81 723.19, 608.29 723.01, 608.9 726.22, 612.04 723.99, 611.04 721.16, 619.46 718.91, 620.86 715.4, 624.69 716.31, 627.55 714.2, 627.5 710.96, 633.62 707.25, 630.66 700.04, 631.05 696.22, 637.19 696.14, 642.65 698.92, 648.31 699.79, 649.75 697.08, 657.75 695.84, 658.42 693.5, 658.49 693.24, 653.12 685.05, 657.26 681.36, 664.05 678.15, 666.19 670.85, 664.86 659.54, 659.92 652.11, 657.16 652.36, 654.23 656.4, 652.47 653.11, 653.11 648.12, 651.33 645.37, 646.52 646.48, 646.25 649.59, 640 651.45, 639.19 648.13, 635.44 646.67, 632.67 649.54, 629.29 646.65, 623.5 649.44, 618.25 654.99, 611.73 651.43, 606.81 652.12, 602.14 643.88, 601.11 637.53, 598.79 635.9, 593.29 641.41, 591.3 652.77, 585.49 653.36, 580.89 656.94, 575.96 658.44, 575.09 660.88, 569.66 661.89, 567.19 658.92, 563.52 658.99, 560.85 662.07, 554.4 657.37, 549.31 659.97, 547.58 664.36, 552.36 669.38, 544.47 676.82, 548.24 677.97, 546.33 681.47, 540.75 681.5, 539.57 684.41, 542.66 689.14, 546.29 690.55, 543.47 694.64, 538.74 698.15, 536.66 703.23))
  - id: wales
    name: Wales
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 2.5, port_trade: 4, number: 5}
    shape: POLYGON ((462.68 692.56, 466.79 694.65, 466.92 696.3, 467.11 698.66, 463.22 700.46, 466.53 703.98, 465.85 705.97, 469.21 710.85, 473.74 709.44, 477.38 710.39, 480.21 707.2, 484.02 707.12, 489.22 709.42, 492.25 713.91, 490.61 719.75, 500.2 722.27, 502.21 719.93, 506.27 721.7, 507.03 728.21, 512.4 735.7, 523.61 739.09, 525.6 736.08, 532.13 732.88, 543.63 734.24, 548.27 721.4, 545.9 719.74, 542.51 713.49, 539.63 713.79, 536.66 703.23, 538.74 698.15, 543.47 694.64, 546.29 690.55, 542.66 689.14, 539.57 684.41, 540.75 681.5, 546.33 681.47, 548.24 677.97, 544.47 676.82, 552.36 669.38, 547.58 664.36, 549.31 659.97, 554.4 657.37, 560.85 662.07, 563.52 658.99, 560.36 655.18, 559.02 647.37, 560.97 645.68, 555.25 637.16, 549.38 632.55, 540.52 633.52, 535.63 630.47, 527.86 631.89, 526.67 628.87, 522.48 627.25, 521.3 621.19, 516.97 618.31, 512.52 618.65, 507.42 623.83, 510.02 625.61, 510.86 630.85, 514.41 635.92, 511.85 640.55, 503.05 643.38, 501.24 644.6, 496.79 647.58, 502.97 651.05, 507.05 648.3, 508.68 647.2, 514.77 647.44, 517.43 649.42, 516.23 654.14, 515.73 656.1, 516.94 659.11, 513.28 664.05, 514.41 670.1, 510.02 677.25, 505.1 681.93, 492.95 686.24, 485.08 685.8, 479.56 688.83, 472.91 686.99, 469.43 689.78, 463.81 690.22, 462.68 692.56))
  - id: northern-england
    name: Northern England
    points: 8
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 12.9, port_trade: 8, number: 6}
    shape: POLYGON ((555.25 637.16, 560.97 645.68, 559.02 647.37, 560.36 655.18, 563.52 658.99, 567.19 658.92, 569.66 661.89, 575.09 660.88, 575.96 658.44, 580.89 656.94, 585.49 653.36, 591.3 652.77, 593.29 641.41, 598.79 635.9, 601.11 637.53, 602.14 643.88, 606.81 652.12, 611.73 651.43, 618.25 654.99, 623.5 649.44, 629.29 646.65, 632.67 649.54, 635.44 646.67, 639.19 648.13, 640 651.45, 646.25 649.59, 646.52 646.48, 651.33 645.37, 653.11 648.12, 652.47 653.11, 654.23 656.4, 657.16 652.36, 659.92 652.11, 658.28 646.36, 664.81 645.76, 659.66 630.74, 659.19 623.96, 664.26 618.97, 660.29 614.94, 656.97 608.21, 656.64 601.64, 654.64 595.89, 649.1 589.92, 638.5 582.25, 636.34 573.53, 637.02 563.36, 635.26 555.39, 635.44 550.03, 635.65 544.06, 638.07 533.53, 638.12 527.44, 633.16 522.54, 629.82 512.53, 620.78 519, 617.84 519.65, 619.63 529.62, 612.73 533.45, 609.52 532.72, 603.06 536.51, 602.22 538.65, 595.02 541.68, 585.6 547.86, 582.41 548.82, 577.78 547.01, 573.71 550.12, 570.03 556.02, 564.95 560.77, 564.32 561.36, 560.08 568.01, 562.9 575.43, 563.16 582.55, 567.05 590, 565.75 592.46, 569.5 593.96, 571.98 591.84, 578.93 593.35, 578.94 596.64, 574.65 599.74, 573.97 604.27, 568.21 605.4, 566.4 610.97, 567.02 618, 561.37 623.02, 561.54 629.04, 555.51 633.03, 555.25 637.16))
  - id: scotland
    name: Scotland
    points: 5
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 4.7, port_trade: 3, number: 7}
    shape: MULTIPOLYGON (((509.28 505.34, 512.76 506.33, 517.67 504.08, 517.77 500.4, 522.91 493.83, 525.03 493.45, 525.05 499.96, 529.33 503.99, 533.45 501.33, 533.92 491.39, 531.91 488.11, 527.81 486, 533.25 480.82, 537.36 483.86, 538.56 487.93, 541.67 482.38, 544.83 482.69, 544.35 489.22, 541.83 492.2, 546.05 499.13, 546.99 504.45, 544.88 508.32, 541.69 509.11, 537.47 512.93, 533.92 518.4, 528.82 521.36, 525.01 526.5, 521.55 526.9, 520.08 535.52, 524.12 548.78, 524.67 540.31, 527.82 537.69, 534.69 544.41, 536.44 549.13, 541.33 550.64, 543.24 543.87, 545.45 543.43, 549.11 548.96, 554.06 550.77, 560.81 547.66, 566.89 548.42, 569.19 544.19, 572.14 543.48, 577.78 547.01, 582.41 548.82, 585.6 547.86, 595.02 541.68, 602.22 538.65, 603.06 536.51, 609.52 532.72, 612.73 533.45, 619.63 529.62, 617.84 519.65, 620.78 519, 629.82 512.53, 627.68 505.39, 623.58 503.3, 615.35 493.73, 612.97 492.84, 610.83 492.05, 605.44 495.55, 601.19 495.99, 594.89 492.51, 594.27 489.43, 599.57 488.87, 607.78 483.26, 612.27 484.88, 613.45 485.31, 620.51 482.46, 615.88 477.52, 616.71 471.11, 626.98 466.68, 632.68 458.75, 640.77 453.59, 645.18 446, 648.84 442.68, 649.95 438.8, 654.68 431.82, 663.44 425.18, 663.84 417.13, 662.01 412.52, 657.45 409.88, 647.05 408.98, 641.56 405.86, 634.38 403.39, 628.69 403.56, 623.9 399.3, 618.27 397.98, 615.91 399.63, 615.16 400.16, 611.63 399.47, 605.74 401.24, 600.5 399.81, 601.6 396.39, 599.46 394.28, 601.62 392.15, 604.3 394.15, 610.21 390.08, 605.82 385.18, 608.51 380.27, 625.22 373.44, 629.04 370.87, 631.55 369.18, 635.84 368.54, 641.29 364.02, 642.63 357.56, 646.37 352.26, 637.8 347.92, 635.47 350.37, 628.98 348.16, 624.27 349.36, 623.17 349.1, 614.15 346.98, 607.67 346.79, 602.95 342.87, 600.81 343.68, 592.8 336.46, 587.4 341.17, 586.5 346.3, 582.36 349.31, 581.13 353.83, 574.34 353.71, 575.6 358.86, 573.8 361.87, 570.11 363.02, 573.7 371.13, 568.88 369.5, 564.38 372.07, 563.4 368.61, 555.11 370.47, 553.89 376.57, 551.62 380.5, 552.72 383.01, 549.06 384.32, 547 387.68, 546.07 395.58, 548.2 396.88, 546.24 400.71, 542.12 400.96, 538.86 397.11, 540.64 391.33, 537.34 390.43, 540.62 380.49, 538.44 373.59, 534.42 375.05, 533.44 380.83, 530.16 380.81, 527.26 375.75, 522.06 380.27, 520.84 385.91, 523.95 388.91, 527.4 388.21, 526.22 393.95, 528.13 401.42, 533.05 401.89, 535.9 407.86, 534.47 411.41, 539.14 409.88, 540.94 411.73, 540.36 412.66, 536.36 419.07, 537.91 420.91, 534.06 425.89, 524.22 424.23, 522.42 428.96, 518.06 431.14, 516.85 434.52, 519.36 436.76, 519.83 440.88, 514.48 445.65, 510.49 445.53, 511.92 449.08, 523.01 449, 525.65 450.72, 529.93 449.76, 532.47 443.6, 542.53 437.92, 544.99 439, 541.56 446.23, 536.77 449.47, 531.8 455.83, 532.17 461.42, 526 467.65, 525.72 470.69, 522.42 473.55, 522.09 483.76, 518.39 486.54, 513.44 497.39, 510.09 499.9, 509.28 505.34)), ((710.88 278.87, 714.09 283.01, 718.6 283.29, 718.59 287.55, 712.92 296.99, 715.19 298.89, 720.07 291.56, 720.29 288.78, 728.39 273.62, 726.69 269.13, 731.21 267.46, 734.72 262.5, 738.25 265.56, 739.29 263.84, 736.26 259.69, 740.72 256.73, 742.72 251.98, 738.43 252.54, 737.24 255.46, 732.9 255.49, 729.14 260.32, 727.37 266.53, 723.68 264.24, 725.9 260.24, 722.93 259.59, 716.72 264.79, 719.34 266.93, 720.49 274.01, 711.57 274.04, 710.88 278.87)), ((519.27 359.98, 520.24 364.15, 528.75 361.62, 533.98 358.36, 536.55 359.06, 543.51 354.9, 546.5 347.52, 552.15 347.36, 550.99 342.81, 556.21 336.23, 554.77 330.91, 542.61 335.68, 535.95 337.18, 534.12 341.97, 528.56 338.25, 525.38 340.21, 522.08 350.41, 525.44 355.51, 519.27 359.98)), ((639.77 336.79, 642.07 342.66, 645.73 341.19, 646.4 336.32, 652.61 336.35, 656.32 340.86, 660.19 339.5, 660.47 336.99, 652.86 331.46, 653.85 327.46, 656.85 324.69, 654.28 322.46, 652.41 324.54, 647.07 323.98, 643.82 329.73, 643.83 333.49, 639.77 336.79)), ((496.9 392.13, 499.78 394.75, 502.03 388.95, 505.34 385.4, 505.62 378.52, 511.2 374.45, 515.67 368.71, 513.37 365.21, 510.82 365.95, 504.7 363.88, 502.16 366.15, 506.88 371.92, 500.94 378.8, 500.11 383.19, 497.45 385.81, 496.9 392.13)), ((494.43 477.36, 500.25 476.89, 499.78 485.15, 508.22 482.61, 509.25 477.29, 512.77 476.22, 523.95 464.61, 525.55 460.88, 518.4 463.67, 512.23 469.26, 509.45 467.81, 500.63 469.02, 494.43 477.36)))
  - id: ireland
    name: Ireland
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 4.4, port_trade: 2, number: 8}
    shape: POLYGON ((299.52 637.7, 304.15 638.05, 305.29 643.5, 306.94 643.5, 311.08 643.5, 307.66 648.69, 305.17 648.2, 305.33 652.72, 309.97 653.66, 317.38 652.87, 316.77 655.87, 313.28 656.22, 309.85 663.4, 321.95 662.85, 324.01 667.31, 328.87 668.09, 333.99 666.77, 340.43 668.84, 343.51 667.87, 346.59 669.78, 348.84 667.83, 353.38 668.23, 355.18 667.81, 360.14 666.64, 364.95 663.16, 364.69 658.76, 368.25 659.25, 366.94 663.86, 373.35 665.05, 378.36 663.52, 379.74 661.17, 385.14 661.93, 390.82 660.98, 393.85 656.48, 398.52 655.91, 411.55 659.83, 416.43 660.34, 422.64 658.98, 426.27 662.29, 433.56 664.47, 435.94 661.77, 433.49 656.69, 445.11 646.9, 446.94 640.98, 452.6 633.43, 459.18 627.22, 458.74 623.5, 460.92 619.03, 460.93 618.94, 461.88 608.65, 460.51 603.63, 463.73 602.62, 467.42 593.33, 464.84 587.84, 467.76 576.37, 465.18 571.99, 468.45 568.23, 471.85 570.95, 483.97 566.67, 486.25 561.97, 494.56 562.29, 501.62 556.71, 502.82 554.67, 503.95 552.75, 504.21 541.91, 499.65 539.51, 498.65 536.49, 502.24 531.35, 499.51 527.64, 497.09 520.31, 496.58 514.69, 498.45 509.72, 497.45 506.78, 486.63 500.93, 477.5 501.74, 472.63 499.41, 472.66 496.35, 468.14 491.79, 464.25 485.79, 460.89 488.36, 454.33 490.46, 452.27 487.36, 448.96 487.32, 444.98 490.19, 441.48 486.79, 434.65 488.6, 431.82 486.81, 428.88 490.22, 423.43 492.91, 422.06 499.86, 416.74 501.02, 415.77 503.35, 407.2 504.77, 409.27 510.54, 415.58 511.84, 417.75 514.27, 422.79 515.06, 422.57 517.74, 417.14 521.99, 414.55 521.6, 405.88 523.89, 403.75 529.41, 396.28 526.9, 391.2 523.54, 386.87 526.65, 383.58 519.65, 383.19 518.83, 380.45 518.81, 368.35 512.12, 365.99 514.77, 362.56 511.87, 357.98 514.52, 357.46 518.02, 361.02 519.63, 358.2 526.63, 351.4 525.03, 353.08 531.44, 356.41 535.89, 361.86 535.72, 365.32 537.21, 365.69 537.37, 363.73 541.02, 362.91 542.54, 359.27 542.01, 353.88 541.22, 352.35 545.62, 351.6 547.77, 349.64 548.1, 342.13 549.35, 342.6 553.96, 340.18 556.77, 346.01 561.07, 345.5 564.07, 349.43 566.46, 352.27 565.13, 352.53 570.66, 355.22 573.63, 358.95 573.94, 371.64 577.74, 371.98 581.82, 369.66 583.97, 364.33 583.94, 360.53 580.84, 351.89 588.14, 351.92 590.96, 346.02 598.09, 342.63 598.28, 329.69 603.99, 334.9 605.09, 335.85 607.38, 331.56 611.14, 326.23 610.88, 326.98 614.41, 324.31 620.85, 322.65 619.89, 318.68 617.6, 314.98 617.67, 314.23 614.77, 303.83 616.72, 301.99 620.46, 309.01 621.77, 311.78 623.76, 319.05 625.16, 317.72 628.63, 317.53 629.13, 317.36 629.13, 305.75 629.28, 304.05 632.69, 300.42 633.8, 299.52 637.7))
  - id: gibraltar
    name: Gibraltar
    points: 1
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.03, port_trade: 2, number: 9}
    label: [209.83, 1530.95]
    shape: POLYGON ((189.76 1530.26, 190.51 1539.56, 198.05 1540.73, 207.36 1542.17, 213.14 1543.74, 215.96 1542.26, 218.62 1537.42, 227.59 1528.06, 229.94 1523.72, 222.23 1523.56, 217.9 1518.93, 206.5 1518.38, 196.89 1528.24, 196.78 1537.05, 191.11 1533.1, 189.76 1530.26))
  - id: malta
    name: Malta
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.2, port_trade: 2, number: 10}
    label: [1085.74, 1694.76]
    shape: POLYGON ((1058.4 1689.6, 1061.84 1700.12, 1067.17 1705.74, 1068.49 1707.78, 1072.15 1713.43, 1079.72 1718.68, 1090.34 1721.4, 1097.93 1720.08, 1106.3 1715.3, 1109.98 1711.17, 1111.99 1706.22, 1112.75 1704.34, 1112.6 1695.48, 1110.96 1690.58, 1106.02 1683.51, 1093.56 1672.97, 1092.48 1672.06, 1085.3 1668.94, 1072.48 1669.27, 1064.12 1673.96, 1059.83 1680.15, 1058.4 1689.6))
  - id: cyprus
    name: Cyprus
    points: 1
    terrain: hills
    zones: [asia, climate-mediterranean]
    numbers: {population: 0.3, port_trade: 1, number: 11}
    label: [1943.98, 1682.58]
    shape: POLYGON ((1901.4 1690.63, 1905.03 1698.74, 1909.95 1705.33, 1913.95 1707.31, 1914.22 1707.35, 1924.25 1708.97, 1933.07 1706.68, 1935.67 1710.93, 1938.75 1710.57, 1938.38 1707.14, 1940.89 1703.42, 1948.04 1701.54, 1953.43 1698.7, 1963.06 1691.71, 1963.34 1690.18, 1964.25 1685.27, 1966.6 1682.46, 1973.18 1682.83, 1982.82 1678.67, 1981.3 1676.28, 1973.78 1670.83, 1972.79 1666.28, 1974.53 1661.77, 1978.49 1660.33, 1981.57 1654.45, 1998.25 1638.27, 1997.56 1636.11, 1987.62 1643.74, 1982.14 1646.56, 1976.24 1652.51, 1968.31 1657.35, 1965.5 1657.73, 1960.33 1662, 1950.43 1665.56, 1934.3 1666.11, 1928.06 1666.32, 1929.01 1674.8, 1927.1 1679.34, 1916.59 1679.93, 1911.65 1682.67, 1909.21 1688.2, 1906.3 1689.8, 1902.09 1688.12, 1901.4 1690.63))
  - id: lower-egypt
    name: Lower Egypt
    points: 3
    terrain: plains
    zones: [africa, climate-arid]
    numbers: {population: 7.4, port_trade: 4, number: 12}
    shape: POLYGON ((1803.26 1934.38, 1811.33 2002.79, 1844.81 2026, 1844.82 2026, 1897.3 2026, 1897.31 2026, 1903.15 2025.05, 1929.71 1998.95, 1933.68 1994.99, 1925.29 1936.38, 1929.23 1930.2, 1930.19 1926.41, 1928.9 1921.58, 1931.44 1913.7, 1930.79 1909.92, 1927.85 1907.8, 1925.36 1908.58, 1919.88 1901.3, 1916.77 1903.41, 1909.82 1898.81, 1912.37 1892.53, 1911.22 1885.63, 1899.61 1892.39, 1895.68 1892.67, 1880.64 1888.01, 1871.84 1888.27, 1873.66 1890.88, 1871.23 1895.94, 1866.58 1898.89, 1861.43 1898.71, 1856.91 1900.69, 1859.5 1894.68, 1855.22 1896.63, 1849.06 1899.43, 1840.95 1898.75, 1840.1 1905.12, 1836.68 1910.28, 1832.97 1913.2, 1827.13 1911.01, 1818.4 1920.87, 1803.26 1934.38))
  - id: suez-and-sinai
    name: Suez and Sinai
    points: 2
    terrain: desert
    zones: [africa, climate-arid]
    numbers: {population: 0.2, port_trade: 5, number: 13}
    shape: POLYGON ((1925.29 1936.38, 1933.68 1994.99, 1929.71 1998.95, 1931.4 2024.96, 1933.61 2025.53, 1945.79 2022.18, 1963.77 2010.92, 1968.39 2010.04, 1968.05 2017.8, 1975.02 2026, 1998.76 2026, 2064.05 2026, 2076.47 2026, 2077.46 2021.98, 2075.05 2014.94, 2076.45 2006.25, 2075.28 2001.9, 2076.06 1995.96, 2076.14 1983.35, 2077.02 1976.2, 2077.11 1968.64, 2072.76 1969.44, 2070.08 1965.42, 2067.31 1956.29, 2061.53 1946.43, 2060.62 1942.85, 2051.03 1925.9, 2047.4 1923.49, 2042.52 1910.4, 2032.3 1893.29, 2023.2 1877.09, 2016.9 1883.03, 2008.19 1888.55, 1999.23 1892.77, 1989.1 1892.95, 1978.08 1899.67, 1972.69 1894.08, 1969.35 1896.03, 1966.91 1900.14, 1962.94 1900.96, 1956.93 1904.96, 1950.17 1905.02, 1935.27 1895.95, 1932.04 1896.49, 1934.26 1903.27, 1927.85 1907.8, 1930.79 1909.92, 1931.44 1913.7, 1928.9 1921.58, 1930.19 1926.41, 1929.23 1930.2, 1925.29 1936.38))
  - id: upper-egypt
    name: Upper Egypt
    points: 2
    terrain: desert
    zones: [africa, climate-arid]
    numbers: {population: 4.8, number: 14}
    shape: MULTIPOLYGON (((1575.62 2004.27, 1582.59 2017.59, 1583.43 2026, 1583.47 2026, 1844.81 2026, 1811.33 2002.79, 1803.26 1934.38, 1790.85 1942.49, 1781.1 1944.35, 1772.01 1941.15, 1770.47 1938.99, 1750.01 1934.31, 1746.34 1936.09, 1738.03 1935.37, 1729.66 1936.39, 1725.46 1934.97, 1721.98 1929.36, 1714.56 1933.29, 1702.45 1931.78, 1696.52 1924.34, 1687.24 1924.91, 1679.26 1922.49, 1674.35 1923.54, 1669.28 1922.08, 1650.45 1921.53, 1635.99 1919.04, 1631.11 1918.2, 1624.2 1918.97, 1605.05 1926.78, 1594.27 1925.92, 1591.98 1919.63, 1587.94 1924.25, 1586.57 1929.03, 1579.24 1935.91, 1580.05 1948.77, 1582.04 1955.59, 1588 1967.95, 1584.92 1983.97, 1578.99 1993.68, 1575.62 2004.27)), ((1897.31 2026, 1897.47 2026, 1975.02 2026, 1968.05 2017.8, 1968.39 2010.04, 1963.77 2010.92, 1945.79 2022.18, 1933.61 2025.53, 1931.4 2024.96, 1929.71 1998.95, 1903.15 2025.05, 1897.31 2026)))
  - id: ile-de-france
    name: Île-de-France
    points: 5
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 5.4, number: 15}
    shape: POLYGON ((650.84 906.86, 650.92 913.11, 652.53 918.9, 651.03 926.63, 655.56 935.72, 656.36 941.27, 660.33 943.49, 661.82 950.88, 660.89 953.14, 669.55 951.43, 670.91 953.59, 675.89 954.19, 679.14 960.96, 677.54 965.45, 684.41 966.79, 688.57 965.52, 693.54 966.74, 698.53 961.36, 699.96 956.32, 711.44 957.86, 713.29 956.05, 713.66 952.96, 720.57 946.03, 718.28 944.06, 716.96 936.98, 720.9 932.63, 718.82 932.06, 711.72 922.1, 711.41 916.96, 705.48 916.65, 691.46 913.41, 683.63 906.62, 680.01 906.6, 674.99 902.83, 667.6 903.7, 662.57 901.42, 661.67 898.83, 657.16 906.27, 650.84 906.86))
  - id: artois
    name: Artois
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3, port_trade: 2, number: 16}
    shape: POLYGON ((671.19 835.43, 674.29 838.22, 679.28 838.39, 686.27 845.96, 687.7 848.87, 698.28 849.85, 699.93 851.95, 695.92 855.86, 702.84 856.25, 705.89 859.65, 708.17 857.8, 711.96 864.36, 716.83 862.05, 722.06 866.38, 732.22 868.59, 740.9 867.76, 751.24 871.29, 751.23 873.51, 761.49 877.8, 759.4 871.11, 757.42 865.87, 760.61 859.74, 758.43 859.8, 755.7 854.7, 751.15 854.58, 746.43 852.51, 742.91 853.35, 743.63 846.31, 738.08 841.1, 733.71 841.71, 731.56 839.37, 731.85 829.27, 728.54 824.14, 719.45 827.08, 716.45 824.62, 714.69 819.92, 712.29 819.03, 711.91 813.5, 713.52 811.04, 712.05 803.47, 698.15 804.39, 690.5 804.11, 684.25 805.41, 683.23 805.62, 677.26 808.96, 676.95 813.43, 674.33 818.9, 671.19 835.43))
  - id: picardy
    name: Picardy
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 1.5, number: 17}
    shape: POLYGON ((660.31 850.76, 664.47 855.38, 668.89 862.82, 670.02 870.03, 665.99 876.12, 665.82 886.35, 664.46 894.85, 661.67 898.83, 662.57 901.42, 667.6 903.7, 674.99 902.83, 680.01 906.6, 683.63 906.62, 691.46 913.41, 705.48 916.65, 711.41 916.96, 711.72 922.1, 718.82 932.06, 720.9 932.63, 729.28 925.21, 726.77 923.12, 729.67 917.43, 733.79 916.39, 731.86 914.45, 731.8 908.97, 739.36 907.96, 740.72 906.22, 745.99 908.39, 748.3 903.84, 749.2 893.89, 756.75 889.57, 758.66 882.64, 761.49 877.8, 751.23 873.51, 751.24 871.29, 740.9 867.76, 732.22 868.59, 722.06 866.38, 716.83 862.05, 711.96 864.36, 708.17 857.8, 705.89 859.65, 702.84 856.25, 695.92 855.86, 699.93 851.95, 698.28 849.85, 687.7 848.87, 686.27 845.96, 679.28 838.39, 674.29 838.22, 671.19 835.43, 668.84 840.21, 669.32 843.7, 665.72 845.15, 660.31 850.76))
  - id: champagne
    name: Champagne
    points: 1
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 1.2, number: 18}
    shape: POLYGON ((713.29 956.05, 717.16 960.94, 719.36 966.04, 717.67 970.01, 722.41 972.03, 727.2 982.88, 727.16 985.54, 731.36 987.26, 738.95 986.04, 742.45 987.94, 750.53 988.29, 756.87 986.17, 757.3 983, 762.44 982.1, 764.51 977.52, 764.36 969.27, 758.99 962.2, 760.69 958, 764.47 958.46, 768.15 954.68, 766.89 950.78, 773.9 951.15, 772.1 945.47, 773.12 940.55, 776.54 938.17, 778.42 933.85, 777.04 924.97, 781.48 919.24, 785.15 911.82, 784.36 907.22, 786.01 903.96, 793.06 905.91, 796.76 903.2, 792.83 897.91, 790.38 897.95, 783.53 890.33, 779.28 889.77, 780.48 882.19, 778.87 879.51, 783.44 870.9, 780.67 869.69, 776.21 872.82, 774.42 877.83, 761.49 877.8, 758.66 882.64, 756.75 889.57, 749.2 893.89, 748.3 903.84, 745.99 908.39, 740.72 906.22, 739.36 907.96, 731.8 908.97, 731.86 914.45, 733.79 916.39, 729.67 917.43, 726.77 923.12, 729.28 925.21, 720.9 932.63, 716.96 936.98, 718.28 944.06, 720.57 946.03, 713.66 952.96, 713.29 956.05))
  - id: lorraine
    name: Lorraine
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 1.1, number: 19}
    shape: POLYGON ((756.87 986.17, 760.08 988.16, 765.44 999.4, 763.11 1001.31, 763.76 1005.98, 767.47 1008.46, 770.87 1008.2, 774.72 1013.62, 777.91 1013.16, 780.19 1009.97, 786.2 1011.69, 790.72 1010.43, 792.33 1003.93, 799.84 998.39, 796.68 996.11, 796.83 992.82, 792.78 987.75, 795.73 982.01, 786.77 970.54, 791.98 968.47, 798.13 968.16, 800.18 966.58, 804.83 967.82, 803.62 972.04, 806.7 975.52, 811.78 976.09, 814.19 974.34, 826.3 975.27, 831.64 972.91, 832.3 975.7, 837.31 977.98, 848.63 972.46, 844.99 966.99, 835.9 962.46, 831.43 957.05, 824.65 954.45, 822.64 949.68, 822.88 945.66, 817.71 944.64, 811.49 935.25, 814.99 931.94, 815.8 924.14, 813.76 919.48, 812.54 911.37, 805.18 908.28, 798.86 909.96, 796.76 903.2, 793.06 905.91, 786.01 903.96, 784.36 907.22, 785.15 911.82, 781.48 919.24, 777.04 924.97, 778.42 933.85, 776.54 938.17, 773.12 940.55, 772.1 945.47, 773.9 951.15, 766.89 950.78, 768.15 954.68, 764.47 958.46, 760.69 958, 758.99 962.2, 764.36 969.27, 764.51 977.52, 762.44 982.1, 757.3 983, 756.87 986.17))
  - id: vosges
    name: Vosges
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 1.4, number: 20}
    shape: POLYGON ((765.07 1078.8, 769.9 1084.57, 771.01 1088.07, 776.88 1084.41, 779.46 1088.9, 785.19 1089.57, 793.13 1082.82, 797.41 1073.37, 809.97 1066, 812.02 1055.99, 820.97 1052.98, 822.74 1049.67, 833.62 1042.25, 837.68 1037.47, 831.18 1035.75, 836.57 1030.99, 836.26 1028.88, 842.48 1029.83, 843.08 1027.43, 839.28 1021.74, 840.84 1016.76, 835.26 1011.75, 839.5 1002.39, 845.4 994.43, 845.59 992.17, 851.29 985.2, 847.97 982.55, 849.74 974.83, 848.63 972.46, 837.31 977.98, 832.3 975.7, 831.64 972.91, 826.3 975.27, 814.19 974.34, 811.78 976.09, 806.7 975.52, 803.62 972.04, 804.83 967.82, 800.18 966.58, 798.13 968.16, 791.98 968.47, 786.77 970.54, 795.73 982.01, 792.78 987.75, 796.83 992.82, 796.68 996.11, 799.84 998.39, 792.33 1003.93, 790.72 1010.43, 786.2 1011.69, 780.19 1009.97, 777.91 1013.16, 781.66 1014.27, 781.57 1018.12, 777.74 1021.63, 779.19 1023.28, 780.5 1031.6, 778.29 1036.78, 773.47 1042.19, 770.4 1043.1, 767.66 1046.86, 769.9 1051.68, 774.26 1055.04, 770.88 1056.4, 770.96 1067.13, 768.17 1070.28, 769.79 1074.44, 765.15 1076.18, 765.07 1078.8))
  - id: normandy
    name: Normandy
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.4, port_trade: 4, number: 21}
    shape: POLYGON ((537.53 902.97, 538.12 909.5, 540.07 913.76, 547.52 911.73, 553.67 915.39, 561.4 917.17, 564.46 921.46, 574.28 920.45, 579.45 922.23, 586.65 920.94, 586.53 924.06, 589.23 928.04, 588.72 930.87, 592.28 931.84, 598.51 928.67, 604.8 930.77, 603.99 937.22, 607.22 941.57, 612.9 944.21, 616.84 948.65, 618.35 940.49, 622.48 940.01, 626.42 936.66, 626.28 931.5, 623.61 927.43, 623.41 922.73, 632.42 919.99, 640.29 921.51, 648.58 916.56, 650.92 913.11, 650.84 906.86, 657.16 906.27, 661.67 898.83, 664.46 894.85, 665.82 886.35, 665.99 876.12, 670.02 870.03, 668.89 862.82, 664.47 855.38, 660.31 850.76, 652.33 854.79, 639.36 856.08, 636.9 856.32, 633.53 855.62, 616.52 859.99, 613.63 861.61, 608.7 868.72, 608.77 871.52, 612.38 875.77, 601.57 879.98, 594.31 880.08, 588.63 875.48, 574.52 870.77, 566.61 866.85, 564.01 868.08, 560.57 856.94, 564.12 851.9, 563.36 848.56, 559.75 846.82, 551.25 847.92, 545.35 844.33, 540.81 841.56, 542.05 849.85, 540 852.36, 540.36 860.15, 542.47 863.94, 544.18 867.01, 544.92 872.28, 542.93 881.13, 544.05 883.7, 540.21 891.7, 540.3 897.47, 542.15 901.43, 540.7 904.09, 537.53 902.97))
  - id: brittany
    name: Brittany
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 2.6, port_trade: 2, number: 22}
    shape: POLYGON ((418.29 904.19, 424.35 907.08, 426.78 910.61, 428 917.07, 426.83 920.34, 431.13 921.88, 437.68 919.63, 442.69 920.8, 444.92 926.06, 454.88 930.4, 457.07 934.77, 464.92 938.32, 465.59 941.94, 468.96 946.04, 480.43 945.86, 481.92 948.13, 476.71 950.05, 477.47 952.9, 488.45 954.64, 489.25 958.89, 494.04 959.56, 495.78 957.83, 499.63 960.09, 503.3 957.52, 505.36 952.82, 508.3 951.29, 521.13 952.09, 530.62 948.5, 537.63 952.8, 543.09 943.76, 548.23 942.69, 549.68 927.75, 551.51 925.28, 553.67 915.39, 547.52 911.73, 540.07 913.76, 538.12 909.5, 537.53 902.97, 536.76 902.87, 529.24 901.89, 528.73 896.76, 515.11 898.61, 512.38 893.78, 498.04 898.43, 494.22 894.09, 494.02 890.12, 489.44 881.84, 487.53 876.08, 475.51 875.8, 473.03 873.66, 469.9 875.28, 467.55 880.48, 460.65 876.89, 458.27 879.63, 455.25 878.64, 454.41 874.61, 443.81 875.82, 440.92 873.65, 434.62 873.88, 432.52 873.96, 430.67 874.44, 426.02 875.64, 424.63 876.94, 423.86 877.66, 420.94 885.01, 421.81 887.19, 426.36 888.42, 432.74 887.74, 434.54 889.53, 433.11 893.09, 426.48 891.92, 426.63 896.92, 429.77 895.61, 434.45 899.51, 435 902.57, 431.42 903.62, 419.48 902.81, 418.29 904.19))
  - id: anjou
    name: Anjou
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.3, port_trade: 2, number: 23}
    shape: POLYGON ((485.37 962.34, 488.85 968.33, 496.74 972.9, 494.63 979.29, 499.52 982.42, 499.88 986.71, 494.78 990.81, 492.69 996.29, 496.14 1001.21, 499.67 1009.09, 499.79 1016.36, 506.48 1023.04, 509.91 1024.6, 511.18 1028.88, 514.21 1029.4, 517.61 1033.72, 522.26 1033.84, 528.72 1032.34, 529.28 1034.84, 535.84 1037.63, 543.66 1036.36, 542.01 1032.17, 544.29 1025.53, 544.1 1010.84, 541.45 1007.1, 538.76 997.11, 541.98 999.47, 549.55 1001.24, 553.28 998.19, 567.82 999.6, 568.43 1001.76, 574.71 997.89, 577.3 998.65, 580.16 991.69, 584.14 987.49, 589.4 975.73, 593.75 978.06, 594.87 975.81, 603.53 975.14, 604.42 972.33, 609.97 969.92, 612.77 963.69, 615.55 961.56, 615.17 955.84, 620.43 952.05, 616.84 948.65, 612.9 944.21, 607.22 941.57, 603.99 937.22, 604.8 930.77, 598.51 928.67, 592.28 931.84, 588.72 930.87, 589.23 928.04, 586.53 924.06, 586.65 920.94, 579.45 922.23, 574.28 920.45, 564.46 921.46, 561.4 917.17, 553.67 915.39, 551.51 925.28, 549.68 927.75, 548.23 942.69, 543.09 943.76, 537.63 952.8, 530.62 948.5, 521.13 952.09, 508.3 951.29, 505.36 952.82, 503.3 957.52, 499.63 960.09, 495.78 957.83, 494.04 959.56, 489.25 958.89, 485.37 962.34))
  - id: orleanais
    name: Orléanais
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 1.9, number: 24}
    shape: POLYGON ((577.3 998.65, 581.2 1002.55, 580.95 1005.14, 584.77 1007.42, 583.61 1011.77, 588.01 1013.85, 593.05 1013.84, 594.4 1011.43, 597.21 1014.07, 597.92 1018.03, 603.07 1030.01, 602 1035.29, 609.28 1043.47, 609 1049.88, 615.68 1051.14, 617.44 1053.79, 621.81 1051.26, 625.22 1053.57, 630.46 1053.6, 632.29 1051.29, 640.72 1054.56, 649.68 1056.7, 656.31 1052.25, 664.51 1052.4, 664.67 1047.57, 670.38 1043.21, 674.86 1044.4, 678.97 1041.96, 682.75 1042.25, 685.17 1038.26, 686.86 1028.55, 685.66 1015.76, 682.82 1011.21, 686.1 1005.28, 684.52 999.76, 688.77 999.25, 687.96 992.9, 685.84 988.36, 692.42 986.69, 693.2 981.23, 697.11 979.22, 698.91 975.19, 696.37 968.1, 693.54 966.74, 688.57 965.52, 684.41 966.79, 677.54 965.45, 679.14 960.96, 675.89 954.19, 670.91 953.59, 669.55 951.43, 660.89 953.14, 661.82 950.88, 660.33 943.49, 656.36 941.27, 655.56 935.72, 651.03 926.63, 652.53 918.9, 650.92 913.11, 648.58 916.56, 640.29 921.51, 632.42 919.99, 623.41 922.73, 623.61 927.43, 626.28 931.5, 626.42 936.66, 622.48 940.01, 618.35 940.49, 616.84 948.65, 620.43 952.05, 615.17 955.84, 615.55 961.56, 612.77 963.69, 609.97 969.92, 604.42 972.33, 603.53 975.14, 594.87 975.81, 593.75 978.06, 589.4 975.73, 584.14 987.49, 580.16 991.69, 577.3 998.65))
  - id: burgundy
    name: Burgundy
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 1.6, number: 25}
    shape: POLYGON ((682.75 1042.25, 683.13 1044.66, 688.58 1049.28, 696.96 1049.83, 697.45 1053.03, 704.44 1049.38, 707.56 1057.29, 706.89 1060.63, 714.97 1066.99, 714.41 1074.65, 709.61 1076.6, 709.44 1080.11, 723.84 1085.02, 727.95 1082.81, 729.48 1079.4, 736.71 1082.2, 738.24 1080.47, 740.34 1087.02, 743.14 1088.47, 751.46 1071.28, 760.61 1072.6, 765.15 1076.18, 769.79 1074.44, 768.17 1070.28, 770.96 1067.13, 770.88 1056.4, 774.26 1055.04, 769.9 1051.68, 767.66 1046.86, 770.4 1043.1, 773.47 1042.19, 778.29 1036.78, 780.5 1031.6, 779.19 1023.28, 777.74 1021.63, 781.57 1018.12, 781.66 1014.27, 777.91 1013.16, 774.72 1013.62, 770.87 1008.2, 767.47 1008.46, 763.76 1005.98, 763.11 1001.31, 765.44 999.4, 760.08 988.16, 756.87 986.17, 750.53 988.29, 742.45 987.94, 738.95 986.04, 731.36 987.26, 727.16 985.54, 727.2 982.88, 722.41 972.03, 717.67 970.01, 719.36 966.04, 717.16 960.94, 713.29 956.05, 711.44 957.86, 699.96 956.32, 698.53 961.36, 693.54 966.74, 696.37 968.1, 698.91 975.19, 697.11 979.22, 693.2 981.23, 692.42 986.69, 685.84 988.36, 687.96 992.9, 688.77 999.25, 684.52 999.76, 686.1 1005.28, 682.82 1011.21, 685.66 1015.76, 686.86 1028.55, 685.17 1038.26, 682.75 1042.25))
  - id: lyonnais-and-savoy
    name: Lyonnais and Savoy
    points: 3
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 3.6, number: 26}
    shape: POLYGON ((694.07 1160.17, 694.35 1169.91, 697.6 1180.97, 696.72 1184.44, 700.14 1185, 704.33 1188.56, 709.68 1186.25, 711.46 1189.24, 715.47 1187.44, 720.32 1191.38, 724.1 1189.54, 727.25 1194.99, 735.91 1193.24, 740.75 1193.99, 739.88 1196.67, 747.95 1200.53, 752.3 1205.72, 756.05 1203.19, 759.22 1204.88, 760.44 1199.34, 758.15 1194.88, 752.56 1191.82, 754.08 1185.34, 758.4 1187.05, 761.14 1186.04, 760.41 1181.6, 762.66 1178.15, 768.05 1178.21, 770.9 1173.3, 782.84 1169.24, 792.14 1169.93, 791.64 1162.47, 787.9 1161.46, 790.37 1155.19, 797.32 1160.21, 800.04 1157.85, 804.46 1157.35, 808.87 1156.14, 812.85 1158.23, 817.93 1154.48, 822.01 1154.54, 824.01 1148.93, 827.3 1144.49, 821.18 1137.97, 821.41 1130.72, 815.59 1125.56, 816.62 1119.63, 823.42 1118.12, 825.87 1115.39, 822.72 1107.96, 820.29 1107.55, 820.95 1103.54, 818.04 1102.45, 821.12 1095.32, 818.79 1090.71, 819.93 1086.17, 814.48 1083.85, 809.46 1083.5, 802.15 1085.5, 798.48 1088.58, 800.09 1093.86, 792.64 1098.41, 786.91 1098.02, 787.6 1093.51, 792.84 1092.41, 795.6 1085.83, 793.13 1082.82, 785.19 1089.57, 779.46 1088.9, 776.88 1084.41, 771.01 1088.07, 769.9 1084.57, 765.07 1078.8, 765.15 1076.18, 760.61 1072.6, 751.46 1071.28, 743.14 1088.47, 740.34 1087.02, 738.24 1080.47, 736.71 1082.2, 729.48 1079.4, 727.95 1082.81, 723.84 1085.02, 709.44 1080.11, 709.61 1076.6, 704.9 1078.1, 704.38 1090.75, 698.65 1092.65, 699.86 1096.6, 697.6 1102.02, 700.29 1110.45, 704.04 1115.2, 704.94 1120.73, 700.56 1126.91, 709.84 1128.72, 711.82 1127.33, 717.68 1128.76, 717.78 1134.61, 722.05 1138.34, 719.62 1143.54, 715.79 1145.71, 712.66 1150.91, 709.37 1151.19, 706.19 1155.36, 701.04 1155.21, 694.07 1160.17))
  - id: auvergne
    name: Auvergne
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 2.4, number: 27}
    shape: POLYGON ((580.56 1082.23, 584.1 1084.01, 586.12 1090.02, 593.55 1090.62, 596.5 1098.46, 602.04 1102.48, 602.83 1106.31, 599.23 1109.04, 598.02 1113.88, 598.72 1118.49, 602.79 1120.51, 603.72 1127.11, 609.68 1127.6, 615.88 1134.39, 620.42 1133.36, 626.32 1134.19, 627.97 1145.94, 626.11 1149.84, 628.09 1154.66, 632.22 1152.85, 638.19 1154.45, 642.1 1151.38, 645.43 1146.06, 651.57 1141.65, 657.6 1152.25, 656.76 1156.51, 658.37 1159.48, 665.46 1147.4, 667.44 1148.41, 676.65 1145.45, 680 1153.86, 686.73 1152.13, 694.07 1160.17, 701.04 1155.21, 706.19 1155.36, 709.37 1151.19, 712.66 1150.91, 715.79 1145.71, 719.62 1143.54, 722.05 1138.34, 717.78 1134.61, 717.68 1128.76, 711.82 1127.33, 709.84 1128.72, 700.56 1126.91, 704.94 1120.73, 704.04 1115.2, 700.29 1110.45, 697.6 1102.02, 699.86 1096.6, 698.65 1092.65, 704.38 1090.75, 704.9 1078.1, 709.61 1076.6, 714.41 1074.65, 714.97 1066.99, 706.89 1060.63, 707.56 1057.29, 704.44 1049.38, 697.45 1053.03, 696.96 1049.83, 688.58 1049.28, 683.13 1044.66, 682.75 1042.25, 678.97 1041.96, 674.86 1044.4, 670.38 1043.21, 664.67 1047.57, 664.51 1052.4, 656.31 1052.25, 649.68 1056.7, 640.72 1054.56, 632.29 1051.29, 630.46 1053.6, 625.22 1053.57, 621.81 1051.26, 617.44 1053.79, 615.68 1051.14, 609 1049.88, 603.78 1050.62, 600.68 1053.91, 596.99 1053.66, 592.55 1055.81, 592.98 1060.38, 591.28 1064.21, 594.6 1070.3, 589.67 1072.21, 586.78 1078.89, 585.09 1077.96, 580.56 1082.23))
  - id: poitou
    name: Poitou
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 1.5, port_trade: 1, number: 28}
    shape: POLYGON ((508.47 1049.66, 511.89 1059.29, 509.87 1064.64, 515.29 1069.67, 522.14 1079.33, 524.41 1085.1, 523.47 1088.62, 523.71 1091.25, 529.87 1091.13, 530.67 1094.29, 534.78 1097.86, 534.77 1102.65, 542.33 1108.22, 547.86 1108.45, 550.08 1104.87, 555.11 1104.76, 560.82 1101.53, 563.98 1094.49, 569.84 1092.7, 575.12 1085.38, 580.56 1082.23, 585.09 1077.96, 586.78 1078.89, 589.67 1072.21, 594.6 1070.3, 591.28 1064.21, 592.98 1060.38, 592.55 1055.81, 596.99 1053.66, 600.68 1053.91, 603.78 1050.62, 609 1049.88, 609.28 1043.47, 602 1035.29, 603.07 1030.01, 597.92 1018.03, 597.21 1014.07, 594.4 1011.43, 593.05 1013.84, 588.01 1013.85, 583.61 1011.77, 584.77 1007.42, 580.95 1005.14, 581.2 1002.55, 577.3 998.65, 574.71 997.89, 568.43 1001.76, 567.82 999.6, 553.28 998.19, 549.55 1001.24, 541.98 999.47, 538.76 997.11, 541.45 1007.1, 544.1 1010.84, 544.29 1025.53, 542.01 1032.17, 543.66 1036.36, 535.84 1037.63, 529.28 1034.84, 528.72 1032.34, 522.26 1033.84, 522.17 1035.96, 520.97 1037.08, 517.44 1040.36, 519.31 1042.32, 520.92 1049.02, 518.97 1055.59, 515.28 1056.46, 513.93 1050.26, 508.53 1046.07, 508.47 1049.66))
  - id: gascony
    name: Gascony
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.2, port_trade: 3, number: 29}
    shape: POLYGON ((457.66 1185.68, 458.09 1191.15, 461.19 1191.45, 461.92 1194.41, 465.45 1193.71, 470.95 1197.47, 468.68 1203.11, 465.54 1205.37, 468.95 1209.28, 471.19 1206.17, 473.45 1209.39, 482.4 1215.08, 483.86 1217.15, 491.49 1219.28, 492.7 1221.53, 498.16 1231.18, 509 1230.52, 511.55 1222.09, 516.39 1219.91, 516.71 1217.4, 522.05 1213.99, 528.16 1205.9, 527.64 1195.32, 525.8 1191.84, 521.07 1190.04, 520.28 1187.8, 524.53 1182.14, 526.23 1176.62, 525.28 1173.6, 534.05 1171.09, 536.34 1175.3, 538.22 1172.32, 544.18 1170.73, 547.53 1172.63, 554.14 1170.89, 559.24 1171.09, 561.44 1173.57, 565 1172.73, 568.97 1168.93, 571.89 1169.53, 575.38 1162.93, 574.7 1157.75, 580.51 1158.99, 581.15 1148.88, 585.93 1146.71, 588.84 1143.42, 593.73 1141.95, 601.37 1134.13, 603.72 1127.11, 602.79 1120.51, 598.72 1118.49, 598.02 1113.88, 599.23 1109.04, 602.83 1106.31, 602.04 1102.48, 596.5 1098.46, 593.55 1090.62, 586.12 1090.02, 584.1 1084.01, 580.56 1082.23, 575.12 1085.38, 569.84 1092.7, 563.98 1094.49, 560.82 1101.53, 555.11 1104.76, 550.08 1104.87, 547.86 1108.45, 542.33 1108.22, 534.77 1102.65, 534.78 1097.86, 530.67 1094.29, 529.87 1091.13, 523.71 1091.25, 523.47 1088.62, 513.18 1075.16, 510.73 1078.18, 507.31 1089.26, 503.64 1097.5, 496.46 1118.73, 501.43 1117.94, 503.49 1122.64, 501.51 1123.55, 496.01 1121.01, 495.66 1125.74, 483.4 1155.95, 472.47 1178.5, 463.11 1186.27, 457.66 1185.68))
  - id: languedoc
    name: Languedoc
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 3.5, number: 30}
    shape: POLYGON ((509 1230.52, 513.93 1234.72, 517.79 1240.96, 526.52 1240.65, 530.06 1244.73, 533.78 1242.84, 534.82 1244.9, 545.83 1246.78, 547.19 1239, 553.36 1240.69, 557.1 1244.26, 562.85 1245.99, 564.86 1249.86, 572.16 1251.62, 575.25 1259.01, 577.28 1256.82, 587.15 1260.7, 588.25 1263.31, 585.5 1266.95, 593.49 1271.86, 594.23 1276, 597.59 1277.54, 601.7 1274.74, 607.46 1275.18, 612.89 1278.86, 614.12 1281.52, 622.04 1283.21, 621.5 1281.18, 634.34 1278.19, 639.26 1281.29, 643.87 1282.24, 642.84 1276.59, 640.03 1273.54, 643.53 1252.65, 648.15 1244.59, 654.25 1239.56, 660.87 1237.13, 665.77 1238, 671.07 1233.77, 675.95 1232.58, 684.77 1227.58, 692.33 1228.46, 694.87 1233.38, 706.45 1227.01, 708.78 1221.96, 712.88 1223.21, 715.93 1213.83, 723.16 1210.45, 725.43 1207.45, 721.17 1202.11, 721.95 1196.89, 720.32 1191.38, 715.47 1187.44, 711.46 1189.24, 709.68 1186.25, 704.33 1188.56, 700.14 1185, 696.72 1184.44, 697.6 1180.97, 694.35 1169.91, 694.07 1160.17, 686.73 1152.13, 680 1153.86, 676.65 1145.45, 667.44 1148.41, 665.46 1147.4, 658.37 1159.48, 656.76 1156.51, 657.6 1152.25, 651.57 1141.65, 645.43 1146.06, 642.1 1151.38, 638.19 1154.45, 632.22 1152.85, 628.09 1154.66, 626.11 1149.84, 627.97 1145.94, 626.32 1134.19, 620.42 1133.36, 615.88 1134.39, 609.68 1127.6, 603.72 1127.11, 601.37 1134.13, 593.73 1141.95, 588.84 1143.42, 585.93 1146.71, 581.15 1148.88, 580.51 1158.99, 574.7 1157.75, 575.38 1162.93, 571.89 1169.53, 568.97 1168.93, 565 1172.73, 561.44 1173.57, 559.24 1171.09, 554.14 1170.89, 547.53 1172.63, 544.18 1170.73, 538.22 1172.32, 536.34 1175.3, 534.05 1171.09, 525.28 1173.6, 526.23 1176.62, 524.53 1182.14, 520.28 1187.8, 521.07 1190.04, 525.8 1191.84, 527.64 1195.32, 528.16 1205.9, 522.05 1213.99, 516.71 1217.4, 516.39 1219.91, 511.55 1222.09, 509 1230.52))
  - id: provence
    name: Provence
    points: 3
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {population: 1.9, port_trade: 5, number: 31}
    shape: POLYGON ((694.87 1233.38, 708.68 1237.05, 708.75 1240.99, 718.13 1243.88, 720.94 1240.62, 725.63 1241.26, 726.65 1245.72, 734.64 1247.65, 737.8 1247.07, 738.8 1254.68, 744.99 1256.09, 755.28 1262.96, 757.21 1266.98, 760.76 1265.31, 761.54 1264.95, 764.67 1266.45, 774.47 1265.71, 776.69 1267.32, 781.17 1264.84, 788.66 1264.66, 791.55 1263.22, 791.87 1256.85, 795.05 1253.18, 801.93 1252.18, 805.78 1246.41, 812.53 1245.85, 813.66 1241.71, 824.47 1239.06, 828.83 1235.76, 828.36 1231.43, 835.37 1225.14, 838.3 1220.1, 836.44 1214.87, 826.39 1216.71, 813.51 1208.2, 811.97 1208.22, 808.23 1201.14, 810.42 1196.9, 808.46 1190.37, 817.27 1182.36, 816.1 1174.64, 811.62 1173.46, 806.78 1168.62, 807.24 1164, 805.02 1162.79, 804.46 1157.35, 800.04 1157.85, 797.32 1160.21, 790.37 1155.19, 787.9 1161.46, 791.64 1162.47, 792.14 1169.93, 782.84 1169.24, 770.9 1173.3, 768.05 1178.21, 762.66 1178.15, 760.41 1181.6, 761.14 1186.04, 758.4 1187.05, 754.08 1185.34, 752.56 1191.82, 758.15 1194.88, 760.44 1199.34, 759.22 1204.88, 756.05 1203.19, 752.3 1205.72, 747.95 1200.53, 739.88 1196.67, 740.75 1193.99, 735.91 1193.24, 727.25 1194.99, 724.1 1189.54, 720.32 1191.38, 721.95 1196.89, 721.17 1202.11, 725.43 1207.45, 723.16 1210.45, 715.93 1213.83, 712.88 1223.21, 708.78 1221.96, 706.45 1227.01, 694.87 1233.38))
  - id: corsica
    name: Corsica
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.3, port_trade: 1, number: 32}
    label: [882.83, 1334.3]
    shape: POLYGON ((860.97 1330.15, 866.78 1337.59, 861.57 1343.17, 861.84 1345.54, 868.49 1346.15, 863.66 1354.83, 870.84 1358.88, 866.17 1363.37, 871.32 1369.25, 871.85 1369.86, 877.69 1372.51, 878.48 1375.6, 882.55 1377.43, 886.69 1368.76, 888.95 1367.58, 892.51 1360.2, 893.97 1348.72, 894.29 1346.17, 901.09 1338.2, 902.38 1328.39, 901.74 1324.18, 902.58 1313.67, 899.97 1310.25, 900.31 1304.77, 902.32 1298.4, 900.97 1287.91, 897.53 1289.12, 895.32 1297.44, 896.13 1301.95, 893.28 1304.81, 886.3 1302.56, 882.71 1305.89, 873.78 1308.01, 867.39 1312.22, 865.89 1316.77, 862.64 1318.74, 864.9 1325.25, 860.97 1330.15))
  - id: algeria
    name: Algeria
    points: 3
    terrain: hills
    zones: [africa, climate-mediterranean]
    numbers: {population: 5.1, port_trade: 2, number: 33}
    shape: POLYGON ((330.14 1628.28, 333.78 1635.58, 348.83 1653.53, 343.25 1661.29, 349.35 1669.47, 343.32 1674.11, 345.19 1679.26, 346.19 1690.82, 355.96 1687.58, 366.87 1689.21, 373.01 1687.18, 385.16 1693.26, 396.04 1690.38, 400.05 1692.5, 400.12 1700, 403.95 1713.98, 410.74 1708.35, 417.64 1708.34, 417.84 1713.83, 424.86 1711.91, 433.97 1703.62, 438.36 1704.37, 456.32 1697.56, 459.28 1697.4, 468.45 1702.54, 470.62 1705.44, 469.45 1713.66, 476.51 1714.76, 479.34 1717, 481.67 1723, 497.36 1715.7, 501.89 1709.89, 508.01 1706.13, 515.16 1705.11, 528.41 1698.01, 533.87 1698.36, 530.5 1704.99, 528.85 1713.15, 530.56 1715.94, 531.02 1723.21, 534.19 1731.02, 531.94 1737.4, 532.69 1741.8, 539.66 1743.2, 542.46 1733.08, 550.16 1732.22, 555.94 1727.27, 563.48 1730.03, 564.51 1740.25, 566.82 1746.54, 582.25 1770.8, 597.68 1789.39, 600.96 1796.18, 602.56 1804.26, 638.27 1820.72, 640.15 1798.69, 644.23 1788.12, 662.33 1768.47, 665.73 1757.15, 665.9 1751.09, 662.52 1743.49, 659.37 1739.43, 664.67 1735.68, 666.55 1732.61, 673.38 1736.42, 696.84 1743.05, 705.92 1742.49, 713.73 1745.68, 719.41 1750.5, 725.06 1750.59, 728.56 1748.68, 730.28 1753.2, 739.5 1760.33, 755.8 1767.29, 765.55 1768.23, 770.31 1764.12, 777.26 1761.55, 780.86 1753.5, 794.01 1748.32, 800.76 1742.94, 799.81 1740.99, 802.95 1736.76, 802.84 1729.08, 806.98 1718.4, 813.11 1711.4, 808.2 1708.19, 807.65 1701.79, 810.4 1696.26, 810.09 1686.4, 807.96 1678.17, 810.8 1666.83, 813.27 1661.11, 813.39 1655.72, 816.22 1649.79, 816.5 1644.67, 808.71 1641.32, 809 1639.42, 820.25 1634.31, 823.22 1629.65, 820.98 1627.42, 831.95 1624.2, 830.7 1618.99, 825.98 1620.37, 817.12 1618.17, 814.11 1616.14, 805.65 1619.45, 799.69 1620.15, 795.41 1618.77, 794.71 1613.43, 785.65 1610.37, 782.32 1606.78, 777.18 1604.43, 770.23 1603.13, 771.04 1607.7, 767.11 1611.83, 755.04 1611.67, 751.71 1608.12, 742.09 1604.95, 740.21 1600.49, 737.04 1598.2, 731.28 1598.8, 727.25 1601.92, 723.62 1607.04, 708.69 1609.11, 701.94 1607.9, 695.55 1610.5, 690 1614.91, 687.73 1614.97, 682.7 1615.11, 674.92 1610.95, 674.25 1605.97, 661.58 1597.62, 650.64 1596.24, 646.61 1594.18, 631.18 1592.96, 619.43 1589.38, 611.31 1592.62, 601.97 1593.96, 593.16 1590.39, 589.07 1593.34, 581.76 1588.01, 579.18 1587.91, 573 1592.39, 564.45 1596.32, 556.53 1595.8, 552.78 1592.6, 538.83 1593.38, 532.18 1592.1, 517.75 1590.75, 511.46 1590.16, 507.28 1588.39, 493.21 1588.69, 488.21 1589.95, 483.95 1593, 475.04 1593.44, 464.74 1597.21, 459.76 1597.22, 457.95 1599.57, 448.44 1603.44, 442.41 1612.5, 434.35 1615.11, 428.74 1612.27, 425.57 1606.59, 419.77 1607.8, 416.44 1611.54, 408.82 1613.11, 403.6 1609.3, 399.89 1611.27, 393.03 1611.62, 384.71 1616.4, 379.47 1624.65, 373.9 1627.71, 367.65 1627.47, 354.02 1633.66, 341.29 1633.41, 330.14 1628.28))
  - id: tunisia
    name: Tunisia
    points: 2
    terrain: plains
    zones: [africa, climate-mediterranean]
    numbers: {population: 1.9, port_trade: 2, number: 34}
    shape: POLYGON ((761.47 1779.91, 763.38 1793.23, 768.6 1805.25, 768.34 1815.04, 769.83 1819.12, 775.33 1821.14, 780.12 1825.45, 784.82 1827.3, 792.5 1842.52, 792.68 1857.8, 794.22 1861.29, 799.65 1865.59, 823.24 1886.53, 824.24 1888.47, 829.83 1932.32, 837.87 1991.65, 849.11 1987.18, 855.45 1986.45, 862.1 1979.41, 867.83 1971.86, 872.61 1967.41, 877.17 1957.64, 876.68 1948.67, 871.6 1929.77, 872.41 1925.3, 880.24 1915.79, 882.83 1914.05, 888.21 1914.6, 892.46 1912.7, 896.21 1908.44, 897.69 1902.31, 901.42 1902.44, 907.51 1898.85, 911.2 1893.34, 939.07 1882.96, 945.12 1878.08, 944.15 1873.66, 940.39 1868.15, 941.73 1853.69, 945.04 1838.57, 938.6 1837.81, 929.76 1835.24, 927.94 1832.37, 929.68 1828.55, 926.84 1822.24, 927.87 1816.66, 922.48 1811.27, 919.23 1811.65, 918.64 1816.42, 912.82 1818.8, 908.09 1816.03, 910.92 1812.13, 911.35 1808.25, 914.69 1806.02, 918.87 1809.63, 926.22 1803.19, 921.36 1797.39, 913.9 1796.45, 910.38 1806.59, 899.93 1808.87, 892.22 1804.94, 885.2 1796.99, 881.58 1790.78, 879.78 1778.75, 885.6 1770.47, 894.42 1765.9, 898.1 1765.62, 900.83 1762.02, 908.58 1759.87, 909.97 1755.98, 915.44 1753.16, 921.81 1747.49, 924.96 1739.48, 928.75 1735.84, 929.95 1734.68, 930.44 1731.2, 936.72 1723.78, 932.36 1717.9, 933.61 1709.95, 932.15 1706.13, 933.68 1702.53, 925.34 1697.89, 924.72 1693.58, 920.25 1693.03, 915.19 1688.28, 911.54 1680.91, 910.16 1674.93, 910.82 1667.35, 913.44 1660.82, 915.75 1658.59, 926.03 1655.98, 937.76 1638.24, 942.9 1633.92, 938.78 1622.11, 933.27 1623.91, 932.14 1626.14, 924.94 1631.27, 917.58 1632.57, 915.84 1637.31, 910.61 1639.01, 906.3 1637.76, 904.96 1634.09, 907.52 1631.26, 902.86 1624.78, 901.22 1619.26, 904.72 1612.73, 900.71 1610.47, 896.34 1608, 892.95 1608.61, 888.53 1606.62, 888.02 1603.59, 883.34 1602.27, 866.32 1606.03, 864.67 1606.39, 859.53 1605.88, 848.9 1611.15, 844.22 1616.09, 840.11 1618.01, 830.7 1618.99, 831.95 1624.2, 820.98 1627.42, 823.22 1629.65, 820.25 1634.31, 809 1639.42, 808.71 1641.32, 816.5 1644.67, 816.22 1649.79, 813.39 1655.72, 813.27 1661.11, 810.8 1666.83, 807.96 1678.17, 810.09 1686.4, 810.4 1696.26, 807.65 1701.79, 808.2 1708.19, 813.11 1711.4, 806.98 1718.4, 802.84 1729.08, 802.95 1736.76, 799.81 1740.99, 800.76 1742.94, 794.01 1748.32, 780.86 1753.5, 777.26 1761.55, 770.31 1764.12, 765.55 1768.23, 763.66 1770.54, 761.47 1779.91))
  - id: french-morocco
    name: French Morocco
    points: 2
    terrain: mountains
    zones: [africa, climate-mediterranean]
    numbers: {population: 4.2, port_trade: 1, number: 35}
    shape: POLYGON ((0 1664.29, 0 1871, 13.6 1865.93, 26.04 1870.26, 31.44 1867.13, 37.22 1866.54, 45.98 1869.3, 53.21 1875.19, 58.1 1872.69, 78.88 1875.45, 91.57 1879.29, 103.44 1880.84, 103.88 1886.19, 107.48 1888.86, 112.38 1888.68, 118.85 1883.73, 129.49 1872.83, 135.21 1869.34, 151.79 1862.48, 164.81 1860.19, 172.62 1856.75, 179.39 1851.45, 190.4 1850.11, 197.62 1851.71, 205.9 1852.02, 215.61 1849.89, 216.52 1842.94, 222.84 1837.84, 220.8 1829.31, 216.6 1823.34, 212.13 1822.7, 215.09 1814.97, 219.21 1812.34, 222.68 1813.05, 226.47 1799.3, 247.58 1800.95, 258.23 1800.56, 266.53 1801.54, 264.47 1786.51, 267.45 1785.75, 276.11 1787.21, 284.84 1787.07, 342.51 1804.25, 345.73 1802.58, 341.51 1800.09, 344.85 1791.2, 347.47 1787.78, 352.09 1787.48, 356.62 1782.92, 345.87 1770.02, 341.97 1766.63, 337.95 1754.77, 341.25 1752.67, 342.06 1748.59, 339.43 1744.98, 336.19 1737, 337.29 1729.83, 342.22 1722.35, 341.44 1715.12, 338.36 1711.96, 341.08 1707.73, 341.83 1700.76, 346.19 1690.82, 345.19 1679.26, 343.32 1674.11, 349.35 1669.47, 343.25 1661.29, 348.83 1653.53, 333.78 1635.58, 330.14 1628.28, 325.86 1628.06, 295.56 1637.31, 263.36 1634.31, 236.22 1629.58, 206.07 1617.97, 182.57 1599.37, 155.16 1586.19, 152.02 1591.21, 133.81 1612.18, 126.87 1618.12, 116.73 1628.72, 105.05 1634.72, 95.08 1635.91, 89.64 1637.86, 86.08 1637.39, 81.36 1639.96, 50.73 1642.87, 44.42 1642.27, 33.67 1646.49, 29.58 1645.37, 22.9 1651.4, 9.02 1660.55, 0 1664.29))
  - id: brandenburg
    name: Brandenburg
    points: 5
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 6.4, number: 36}
    shape: POLYGON ((1024.95 735.45, 1034.82 740.5, 1040.69 743.7, 1042.67 747.57, 1046.97 750.32, 1054.84 751.99, 1053.88 759.03, 1054.9 761.81, 1052.43 764.68, 1051.52 771.04, 1056.13 772.17, 1054.46 775.62, 1051.76 789.23, 1058.53 799.87, 1064.78 802.97, 1066.9 801.51, 1080.04 810.25, 1085.94 810.53, 1083.15 814.05, 1083.52 818.5, 1079.03 823.46, 1082.65 826.42, 1083.08 833.87, 1084.78 836.65, 1090.46 835.01, 1094.13 838.22, 1102.52 839.75, 1109.64 839.53, 1113.36 833.33, 1116.69 830.55, 1122.93 831.78, 1131.9 829.31, 1142.66 834.94, 1143.88 839, 1150.19 835.97, 1154.2 837.95, 1159.86 832.87, 1164.63 835.74, 1167.11 835.21, 1174.75 823.69, 1179.08 819.43, 1184.26 820.56, 1187.04 825.94, 1189.82 825.42, 1193.72 820.95, 1190.52 814.28, 1188.02 815.91, 1185 814.31, 1185.01 808.79, 1182.58 808.51, 1176.55 800.79, 1178.37 787.26, 1176.42 773.5, 1176.62 768.02, 1181.63 765.35, 1179.98 761.61, 1183.37 757.53, 1184.12 750.76, 1183.96 745.42, 1180.51 745.22, 1173.81 751.48, 1166.92 751.26, 1161.13 753.04, 1157.24 758.89, 1149.94 757, 1146.57 758.64, 1141.4 766.89, 1136.76 767.87, 1135.02 771.89, 1129.29 766.61, 1127.75 763.65, 1119.38 756.95, 1120.4 750.92, 1127.31 746.31, 1128.83 739.29, 1131.18 735.21, 1129.7 730.57, 1124.76 734.51, 1119.93 733.48, 1124.78 727.71, 1125.01 725.16, 1114.33 724.58, 1112.87 720.03, 1107.44 721.58, 1101.56 725.56, 1096.7 732.07, 1092.62 731.09, 1090.69 734.04, 1088.22 732.45, 1082.84 737.12, 1074.35 734.85, 1074.32 733.4, 1066.9 730.19, 1064.17 730.27, 1056.53 724.06, 1052.41 724.47, 1050.41 727.43, 1041.1 731.37, 1039.79 729.47, 1034.12 731.42, 1034.46 734.72, 1028.91 736.35, 1024.95 735.45))
  - id: mecklenburg
    name: Mecklenburg
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 1.3, port_trade: 1, number: 37}
    shape: POLYGON ((1003.95 719.29, 1008.18 720.82, 1008.17 723.29, 1018.91 733.45, 1020.87 732.01, 1024.95 735.45, 1028.91 736.35, 1034.46 734.72, 1034.12 731.42, 1039.79 729.47, 1041.1 731.37, 1050.41 727.43, 1052.41 724.47, 1056.53 724.06, 1064.17 730.27, 1066.9 730.19, 1074.32 733.4, 1074.35 734.85, 1082.84 737.12, 1088.22 732.45, 1090.69 734.04, 1092.62 731.09, 1096.7 732.07, 1101.56 725.56, 1107.44 721.58, 1112.87 720.03, 1114.33 724.58, 1125.01 725.16, 1124.78 727.71, 1119.93 733.48, 1124.76 734.51, 1129.7 730.57, 1127.3 720.72, 1126.3 712.51, 1127.22 709.17, 1126.4 707.36, 1117.76 705.6, 1115.98 701.6, 1124.9 700.25, 1125.48 696.74, 1121.67 692.25, 1119.52 689.71, 1115.6 687.33, 1113.43 683.39, 1108.67 683.19, 1102.81 684.95, 1098.73 681.51, 1100.42 676.18, 1103.11 673.3, 1108.93 673.94, 1111.14 672.55, 1106.63 666.73, 1109.72 662.63, 1108.98 659.97, 1101.3 658.35, 1101.2 654.3, 1097.53 654.47, 1096.18 659.84, 1093.55 661.4, 1094.11 669.94, 1090.59 671.28, 1087.69 666.92, 1080.77 669.36, 1083.29 665.78, 1071.43 663.99, 1067.84 669.45, 1065.88 672.44, 1057.01 678.82, 1042.65 680.02, 1037.96 686.12, 1033.48 686.58, 1029.58 689.75, 1026.12 685.32, 1017.49 687.1, 1016.33 689.92, 1012.05 692.52, 1011.33 699.05, 1016.81 703.06, 1016.69 709.67, 1012.54 709.22, 1011.98 712.09, 1005.51 715.35, 1003.95 719.29))
  - id: pomerania
    name: Pomerania
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 1.4, port_trade: 2, number: 38}
    shape: POLYGON ((1115.98 701.6, 1117.76 705.6, 1126.4 707.36, 1127.22 709.17, 1126.3 712.51, 1127.3 720.72, 1129.7 730.57, 1131.18 735.21, 1128.83 739.29, 1127.31 746.31, 1120.4 750.92, 1119.38 756.95, 1127.75 763.65, 1129.29 766.61, 1135.02 771.89, 1136.76 767.87, 1141.4 766.89, 1146.57 758.64, 1149.94 757, 1157.24 758.89, 1161.13 753.04, 1166.92 751.26, 1173.81 751.48, 1180.51 745.22, 1183.96 745.42, 1184.12 750.76, 1187.96 752.69, 1192.16 751.74, 1198.27 744.53, 1205.65 741.12, 1208.49 737.57, 1207.27 734.63, 1201.52 731.2, 1201.81 725.93, 1208.94 726.05, 1211.44 719.19, 1215.12 719.08, 1214.62 713.04, 1217.02 709.96, 1215.44 706.36, 1216.45 702.12, 1231.95 693.59, 1248.38 665.87, 1246.5 651.07, 1228.56 654.74, 1218.93 659.13, 1215.28 662.64, 1203.76 665.02, 1195.63 673.37, 1195.66 675.44, 1191.06 680.59, 1180.23 681.54, 1173.74 684.24, 1161.19 687.13, 1152.13 690.55, 1144.5 692.22, 1130.87 698.06, 1125.48 696.74, 1124.9 700.25, 1115.98 701.6))
  - id: west-prussia
    name: West Prussia
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 1.8, port_trade: 2, number: 39}
    shape: POLYGON ((1214.62 713.04, 1215.12 719.08, 1219.95 724.69, 1226.69 725.05, 1229.91 727.78, 1226.58 732.98, 1231.33 740.52, 1228.28 743.09, 1229.54 747.42, 1227.5 754.35, 1232.76 757.28, 1234.38 760.9, 1231.3 767.6, 1233.68 771.19, 1237.03 770.48, 1238.52 773.05, 1243.65 774.45, 1254.38 781.38, 1262.89 775.32, 1266.88 764.2, 1273.59 758, 1276.2 751.89, 1285.2 746.2, 1298.51 741.54, 1308.41 744.55, 1306.15 736.77, 1292.81 731.33, 1287.43 720.8, 1292.17 711.69, 1299.18 708.79, 1301.17 702.46, 1295.09 701.8, 1294.8 698.47, 1291.53 697.36, 1289.63 692.11, 1292.41 687.9, 1290.59 683.26, 1291.55 680.41, 1296.78 679.48, 1305.95 674.07, 1304.71 671.06, 1294.61 675.05, 1282.8 676.98, 1273.92 675.27, 1269.84 672.57, 1268.47 665.7, 1263.71 656.18, 1265.13 652.69, 1260.12 649.85, 1246.5 651.07, 1248.38 665.87, 1231.95 693.59, 1216.45 702.12, 1215.44 706.36, 1217.02 709.96, 1214.62 713.04))
  - id: east-prussia
    name: East Prussia
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 1.3, port_trade: 1, number: 40}
    shape: POLYGON ((1304.71 671.06, 1344.34 672.45, 1372.79 672.72, 1402.92 672.6, 1405.09 671.74, 1401.93 666.56, 1402.39 651.46, 1405.64 648.16, 1404.45 641.82, 1398.56 638.59, 1397.12 632.48, 1392.06 628.34, 1382.23 624.98, 1369.17 619.01, 1362.38 610.44, 1357.15 600.67, 1352.12 594.22, 1345.53 590.05, 1346.71 597.39, 1349.06 600.83, 1351.95 609.69, 1354.55 622.1, 1353.99 626.49, 1351.54 628.39, 1353.89 640.32, 1349.22 644.25, 1342.21 644.11, 1338.53 642.15, 1333.97 642.69, 1332.64 639.98, 1340.17 631.27, 1346.57 620.69, 1348.64 612.12, 1347.43 611.72, 1345.36 618.97, 1339.66 629.34, 1334.43 636.53, 1329.67 640.83, 1325.48 642.63, 1313.25 642.43, 1311.79 646.37, 1313.14 652.22, 1309.38 662.3, 1304.71 671.06))
  - id: masuria
    name: Masuria
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 0.9, number: 41}
    shape: POLYGON ((1287.43 720.8, 1292.81 731.33, 1306.15 736.77, 1308.41 744.55, 1312.85 742.83, 1314.49 744.13, 1325.14 745.45, 1327.65 744.91, 1330.96 740.61, 1333.46 740.29, 1340.26 735.06, 1353.29 731.78, 1355.73 728.67, 1361.49 727.51, 1367.14 724.6, 1374.28 723.48, 1380.72 720.87, 1389.25 712.83, 1398.65 705.94, 1401.96 698.57, 1401.92 695.94, 1396.36 689.74, 1393.35 680.34, 1394.89 677.88, 1402.08 676.44, 1405.09 671.74, 1402.92 672.6, 1372.79 672.72, 1344.34 672.45, 1304.71 671.06, 1305.95 674.07, 1296.78 679.48, 1291.55 680.41, 1290.59 683.26, 1292.41 687.9, 1289.63 692.11, 1291.53 697.36, 1294.8 698.47, 1295.09 701.8, 1301.17 702.46, 1299.18 708.79, 1292.17 711.69, 1287.43 720.8))
  - id: posen
    name: Posen
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.1, number: 42}
    shape: POLYGON ((1176.42 773.5, 1178.37 787.26, 1176.55 800.79, 1182.58 808.51, 1185.01 808.79, 1185 814.31, 1188.02 815.91, 1190.52 814.28, 1193.72 820.95, 1196.75 820.4, 1201.99 822.99, 1204.12 828.88, 1213.26 834.41, 1220.46 833.29, 1221.8 830.33, 1227.34 830.07, 1234.6 833.39, 1232.45 838.15, 1233.42 842.57, 1240.17 843.99, 1239.19 846.31, 1240.02 854.84, 1247.11 859.52, 1255.25 855.63, 1251.92 846.39, 1254.81 844.61, 1254.52 835.39, 1250.01 823.75, 1248.96 817.58, 1245.53 810.37, 1239.7 804.8, 1238.38 798.09, 1244.87 790.93, 1248.29 785.37, 1254.38 781.38, 1243.65 774.45, 1238.52 773.05, 1237.03 770.48, 1233.68 771.19, 1231.3 767.6, 1234.38 760.9, 1232.76 757.28, 1227.5 754.35, 1229.54 747.42, 1228.28 743.09, 1231.33 740.52, 1226.58 732.98, 1229.91 727.78, 1226.69 725.05, 1219.95 724.69, 1215.12 719.08, 1211.44 719.19, 1208.94 726.05, 1201.81 725.93, 1201.52 731.2, 1207.27 734.63, 1208.49 737.57, 1205.65 741.12, 1198.27 744.53, 1192.16 751.74, 1187.96 752.69, 1184.12 750.76, 1183.37 757.53, 1179.98 761.61, 1181.63 765.35, 1176.62 768.02, 1176.42 773.5))
  - id: lower-silesia
    name: Lower Silesia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3, number: 43}
    shape: POLYGON ((1137.69 868.75, 1143.75 868.89, 1143.31 861.46, 1152.62 862.71, 1156.55 873.59, 1159.81 872.81, 1171.2 876.3, 1173.91 880.17, 1178.28 880.09, 1180.08 884.01, 1182.32 881.98, 1191.02 882.37, 1193.92 885.56, 1192.64 889.61, 1185.7 894.5, 1188.18 897.84, 1190.74 897.5, 1197.7 906.73, 1199.36 911.26, 1203.54 913.1, 1209.64 907.94, 1214.84 906.45, 1209.68 895.81, 1212.47 895.19, 1215.26 888.16, 1219.26 886.43, 1221.43 881.17, 1228.29 869.11, 1231.13 866.23, 1235.32 856.09, 1240.02 854.84, 1239.19 846.31, 1240.17 843.99, 1233.42 842.57, 1232.45 838.15, 1234.6 833.39, 1227.34 830.07, 1221.8 830.33, 1220.46 833.29, 1213.26 834.41, 1204.12 828.88, 1201.99 822.99, 1196.75 820.4, 1193.72 820.95, 1189.82 825.42, 1187.04 825.94, 1184.26 820.56, 1179.08 819.43, 1174.75 823.69, 1167.11 835.21, 1164.63 835.74, 1159.86 832.87, 1154.2 837.95, 1150.19 835.97, 1143.88 839, 1145.96 846.07, 1143.24 857.55, 1137.69 868.75))
  - id: upper-silesia
    name: Upper Silesia
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 2.3, number: 44}
    shape: POLYGON ((1212.47 895.19, 1220.98 897.73, 1225.64 900.94, 1226.29 903.68, 1235.96 904.41, 1238.78 901.43, 1240.65 907.55, 1235.15 910.67, 1238.46 912.77, 1244.22 920.24, 1251.15 918.63, 1266.36 924.02, 1276.91 923.12, 1287.68 920.76, 1292.96 914.54, 1291.04 905.7, 1284.81 893.55, 1288.92 885.13, 1281.02 876.87, 1272.1 866.26, 1273.04 863.37, 1268.58 858.52, 1264.93 859.82, 1257.09 857.85, 1255.25 855.63, 1247.11 859.52, 1240.02 854.84, 1235.32 856.09, 1231.13 866.23, 1228.29 869.11, 1221.43 881.17, 1219.26 886.43, 1215.26 888.16, 1212.47 895.19))
  - id: saxony
    name: Saxony
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 5.2, number: 45}
    shape: POLYGON ((1033.61 887.11, 1040.11 893.25, 1044.57 896.69, 1045.93 902.18, 1048.22 896.94, 1054.95 890.17, 1060.93 890.32, 1066.33 888.07, 1069.49 890.28, 1073.06 885.62, 1078.38 885.74, 1081.23 881.18, 1086.66 879.13, 1088.92 880.81, 1091.67 875.72, 1102.98 874.54, 1105.19 871.57, 1121.44 866.79, 1122.81 864.58, 1118.33 861.19, 1119.81 858, 1127.01 859.44, 1129.67 861.87, 1128.68 865.35, 1131.66 865.65, 1130.58 868.68, 1136.37 871.17, 1137.69 868.75, 1143.24 857.55, 1145.96 846.07, 1143.88 839, 1142.66 834.94, 1131.9 829.31, 1122.93 831.78, 1116.69 830.55, 1113.36 833.33, 1109.64 839.53, 1102.52 839.75, 1094.13 838.22, 1090.46 835.01, 1084.78 836.65, 1083.08 833.87, 1082.65 826.42, 1079.03 823.46, 1073.33 820.02, 1065.15 823.3, 1057.62 822.77, 1057.02 824.35, 1050.25 824.4, 1047.04 830.48, 1047.36 837.35, 1045.51 839.07, 1047.76 850.58, 1056.73 852.98, 1061.83 862.16, 1053.67 865.81, 1047.73 867.11, 1047.98 873.44, 1042.76 879.56, 1037.15 880.1, 1033.61 887.11))
  - id: thuringia-and-anhalt
    name: Thuringia and Anhalt
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 5, number: 46}
    shape: POLYGON ((963.34 867.71, 969.59 866.99, 968.79 875.43, 973.65 874.15, 983.56 886.04, 986.65 888.13, 987.03 893.67, 990.83 894.81, 995.1 891.75, 991.01 888.57, 993.96 885.28, 999.43 885.74, 1000.52 887.62, 1005.44 887.59, 1007.66 892.9, 1009.91 892.93, 1011.21 888.36, 1010.68 881.94, 1017.17 880.27, 1016.62 884.1, 1020.21 888.06, 1033.61 887.11, 1037.15 880.1, 1042.76 879.56, 1047.98 873.44, 1047.73 867.11, 1053.67 865.81, 1061.83 862.16, 1056.73 852.98, 1047.76 850.58, 1045.51 839.07, 1047.36 837.35, 1047.04 830.48, 1050.25 824.4, 1057.02 824.35, 1057.62 822.77, 1065.15 823.3, 1073.33 820.02, 1079.03 823.46, 1083.52 818.5, 1083.15 814.05, 1085.94 810.53, 1080.04 810.25, 1066.9 801.51, 1064.78 802.97, 1058.53 799.87, 1051.76 789.23, 1054.46 775.62, 1056.13 772.17, 1051.52 771.04, 1052.43 764.68, 1054.9 761.81, 1053.88 759.03, 1054.84 751.99, 1046.97 750.32, 1042.67 747.57, 1040.69 743.7, 1034.82 740.5, 1031.67 745.77, 1023.38 748.72, 1015.24 746.08, 1013.18 748.48, 1006.33 749.37, 1005.88 752.25, 1011.42 763.53, 1012.58 768.96, 1010.25 770.76, 1014.32 776.16, 1011.65 777.59, 1013.89 784.34, 1011.87 789.35, 1008.34 793.16, 998.56 792.95, 995.73 796.54, 996.93 801.8, 994.45 807.49, 997.55 815.64, 995.72 818.79, 990.79 819.54, 987.79 817.23, 977.49 825.13, 973.87 824.77, 970.24 827.17, 969.69 831.46, 973.08 833.36, 973.88 836.46, 978.81 839.15, 975.01 845.93, 976.2 849.39, 971.56 848.31, 969.46 852.9, 970.97 855.21, 966.83 858.55, 963.34 867.71))
  - id: schleswig-holstein
    name: Schleswig-Holstein
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.9, port_trade: 9, number: 47}
    shape: POLYGON ((945.97 656.2, 946.29 662.24, 952.02 663.34, 951.49 670.87, 954.48 671.29, 955.55 676.16, 950.71 676.17, 952.11 681.89, 955.17 686.02, 963.48 686.76, 965.88 689.53, 967.53 695.27, 970.05 697.56, 973.27 704.42, 976.94 705.99, 978.36 711.61, 983.82 714.83, 987.27 713.18, 990.41 716.12, 995.25 715.01, 1003.95 719.29, 1005.51 715.35, 1011.98 712.09, 1012.54 709.22, 1016.69 709.67, 1016.81 703.06, 1011.33 699.05, 1012.05 692.52, 1016.33 689.92, 1017.49 687.1, 1013.3 684.12, 1014.49 680.28, 1023.58 675.88, 1024.89 667.18, 1023.06 664.48, 1012.66 667.38, 1002.4 659.47, 998.86 659.87, 995.17 655.69, 990.58 654.17, 992.94 646.72, 991.63 640.58, 983.8 636.69, 986.36 631.88, 992.07 634.77, 995.4 633.07, 992.82 626.21, 988.16 622.24, 984.11 624.25, 981 623.24, 979.17 617.18, 985.63 614.65, 986.13 613.13, 986.41 612.3, 983.79 604.57, 978.95 605.98, 973.29 599.73, 962.12 600.06, 956.31 607.73, 953.17 607.37, 952.18 612.31, 946.73 611.96, 946.91 617.59, 952.36 615.1, 951.55 624.89, 949.81 632.16, 950.71 637.24, 953.51 639.76, 956.93 647.31, 952.92 650.73, 952.24 655.25, 945.97 656.2))
  - id: hanover
    name: Hanover
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 4.4, port_trade: 4, number: 48}
    shape: POLYGON ((867.33 752.55, 873.85 756.02, 876.45 755.34, 878.25 760.46, 876.5 767.28, 886.01 766.8, 895.62 762.52, 898.02 757, 904.58 764.24, 907.25 763.82, 909.05 767.71, 905.83 773.58, 909.46 775.52, 904.61 779.57, 907.16 782.75, 914.33 781.28, 917.62 778.85, 921.81 780.64, 925.3 777.82, 924.79 766.68, 921.12 761.49, 925.22 762.29, 928.16 759.23, 932.81 758.89, 934.9 761.61, 934.53 765.66, 938.42 767.13, 943.06 766.57, 947.71 762.14, 948.71 767.27, 944.56 770.56, 942.84 774.62, 945.59 776.51, 942.48 778.95, 942.7 782, 947.06 782.57, 948.57 785.9, 947.35 790.79, 951.18 791.96, 951.65 798.57, 956.25 800.44, 952.04 810.33, 954.35 810.48, 960.5 812.29, 961.72 816.3, 958.89 818.65, 959.69 824.52, 956.85 827.95, 963.32 830.52, 962 827.29, 965.48 825.29, 970.24 827.17, 973.87 824.77, 977.49 825.13, 987.79 817.23, 990.79 819.54, 995.72 818.79, 997.55 815.64, 994.45 807.49, 996.93 801.8, 995.73 796.54, 998.56 792.95, 1008.34 793.16, 1011.87 789.35, 1013.89 784.34, 1011.65 777.59, 1014.32 776.16, 1010.25 770.76, 1012.58 768.96, 1011.42 763.53, 1005.88 752.25, 1006.33 749.37, 1013.18 748.48, 1015.24 746.08, 1023.38 748.72, 1031.67 745.77, 1034.82 740.5, 1024.95 735.45, 1020.87 732.01, 1018.91 733.45, 1008.17 723.29, 1008.18 720.82, 1003.95 719.29, 995.25 715.01, 990.41 716.12, 987.27 713.18, 983.82 714.83, 978.36 711.61, 976.94 705.99, 973.27 704.42, 970.05 697.56, 967.53 695.27, 965.88 689.53, 963.48 686.76, 955.17 686.02, 949.25 687.45, 944.08 683.77, 940.38 685.01, 936.74 692.47, 937.01 699.17, 934.93 700.86, 929.52 697.13, 926.17 700.5, 929.21 702.98, 928.22 706.67, 925.22 708.03, 921.46 702.69, 925.15 701.08, 921.86 695.21, 921.19 690.78, 918.96 689.83, 904.74 690.16, 902.6 689.1, 894.84 689.68, 890.06 693.08, 889.82 696.55, 886.51 700.43, 886.17 707.51, 887.08 708.13, 890.41 712.39, 887.76 727.99, 883 734.36, 880.24 744.82, 871.28 743.87, 868.62 746.31, 867.33 752.55))
  - id: westphalia
    name: Westphalia
    points: 6
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 7, number: 49}
    shape: POLYGON ((843.01 783.88, 857.04 797.56, 858.62 814.73, 866.05 831.06, 871.1 844.69, 887.55 849.71, 890.99 847.18, 891 844.03, 896.86 849.27, 899.74 857.54, 902.43 858.3, 903.37 852.73, 908.44 848.75, 911.77 849.49, 919.17 841.54, 919 837.45, 923.6 838.28, 927.35 834.01, 927.1 828.75, 922.14 827.6, 926.43 823.22, 935.25 822.72, 934.87 817.63, 938.78 816.54, 941.62 820.56, 945.19 820.22, 950.16 815.33, 950.88 812.18, 954.35 810.48, 952.04 810.33, 956.25 800.44, 951.65 798.57, 951.18 791.96, 947.35 790.79, 948.57 785.9, 947.06 782.57, 942.7 782, 942.48 778.95, 945.59 776.51, 942.84 774.62, 944.56 770.56, 948.71 767.27, 947.71 762.14, 943.06 766.57, 938.42 767.13, 934.53 765.66, 934.9 761.61, 932.81 758.89, 928.16 759.23, 925.22 762.29, 921.12 761.49, 924.79 766.68, 925.3 777.82, 921.81 780.64, 917.62 778.85, 914.33 781.28, 907.16 782.75, 904.61 779.57, 909.46 775.52, 905.83 773.58, 909.05 767.71, 907.25 763.82, 904.58 764.24, 898.02 757, 895.62 762.52, 886.01 766.8, 876.5 767.28, 862.91 776.77, 866.79 780.19, 863.17 784.45, 860.12 784.06, 851.16 786.64, 843.11 781.49, 843.01 783.88))
  - id: rhineland
    name: Rhineland
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 6, number: 50}
    shape: POLYGON ((824.08 875.95, 827.05 879.24, 825.69 883.04, 828.77 892.64, 834.86 898.21, 837.8 899.28, 836.74 904.33, 833.84 905.67, 830.57 910.97, 829.4 917.11, 834.61 918.98, 835.75 924.68, 838.41 928.83, 840.57 935.62, 843.46 936.64, 845.23 933.24, 850.95 935.69, 850.9 939.24, 853.41 938.33, 859.68 941.22, 863.91 938.45, 867.55 939.73, 868.66 943.69, 872.77 946.96, 883.17 948.42, 892.3 953.93, 895.72 951.45, 899.08 946.24, 900.68 940.55, 904.79 936.51, 906.33 928.46, 904.52 920.62, 903.12 915.67, 906.35 912.54, 903.98 903.05, 904.29 899.2, 899.2 893.72, 889.61 896.51, 885 891.42, 889.9 888.27, 891.39 884.07, 899.07 880.67, 894.9 873.5, 896.44 867.35, 900.36 866.82, 902.76 863.83, 902.43 858.3, 899.74 857.54, 896.86 849.27, 891 844.03, 890.99 847.18, 887.55 849.71, 871.1 844.69, 866.05 831.06, 858.62 814.73, 857.04 797.56, 843.01 783.88, 835.54 785.37, 835.6 788.82, 839.89 795.3, 839.02 797.83, 841.91 803.19, 840.07 812.67, 835.08 817.73, 836.55 823.18, 828.28 828.04, 826.02 826.97, 826.11 831.39, 830.65 831.61, 832.14 835.57, 828.06 843.84, 826.3 857.68, 824.26 865.86, 824.08 875.95))
  - id: hesse
    name: Hesse
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 3.4, number: 51}
    shape: POLYGON ((885 891.42, 889.61 896.51, 899.2 893.72, 904.29 899.2, 903.98 903.05, 906.35 912.54, 903.12 915.67, 904.52 920.62, 909.5 924.16, 911.19 919.93, 913.96 919.32, 915.07 924.01, 918.74 926.66, 917.68 932.13, 926.17 927.62, 929.37 923.85, 928.25 921.7, 931.77 914.53, 928.55 905.15, 929.23 894.55, 937.27 892.88, 943.28 896.46, 946.92 895.98, 947.91 888.93, 953.14 889.62, 956.72 885.97, 959.18 879.85, 961.15 881.23, 966.48 879.05, 968.79 875.43, 969.59 866.99, 963.34 867.71, 966.83 858.55, 970.97 855.21, 969.46 852.9, 971.56 848.31, 976.2 849.39, 975.01 845.93, 978.81 839.15, 973.88 836.46, 973.08 833.36, 969.69 831.46, 970.24 827.17, 965.48 825.29, 962 827.29, 963.32 830.52, 956.85 827.95, 959.69 824.52, 958.89 818.65, 961.72 816.3, 960.5 812.29, 954.35 810.48, 950.88 812.18, 950.16 815.33, 945.19 820.22, 941.62 820.56, 938.78 816.54, 934.87 817.63, 935.25 822.72, 926.43 823.22, 922.14 827.6, 927.1 828.75, 927.35 834.01, 923.6 838.28, 919 837.45, 919.17 841.54, 911.77 849.49, 908.44 848.75, 903.37 852.73, 902.43 858.3, 902.76 863.83, 900.36 866.82, 896.44 867.35, 894.9 873.5, 899.07 880.67, 891.39 884.07, 889.9 888.27, 885 891.42))
  - id: alsace-lorraine
    name: Alsace-Lorraine
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 1.9, number: 52}
    shape: POLYGON ((811.49 935.25, 817.71 944.64, 822.88 945.66, 822.64 949.68, 824.65 954.45, 831.43 957.05, 835.9 962.46, 844.99 966.99, 848.63 972.46, 849.74 974.83, 847.97 982.55, 851.29 985.2, 845.59 992.17, 845.4 994.43, 839.5 1002.39, 835.26 1011.75, 840.84 1016.76, 839.28 1021.74, 843.08 1027.43, 842.48 1029.83, 845.78 1034.23, 851.24 1034.14, 859.74 1026.76, 858 1021.76, 859 1015.52, 864.08 1003.85, 862.88 1000.84, 865.17 994.13, 871.59 985.09, 871.47 982.13, 875.04 976.33, 875.64 971.01, 882.52 963.94, 887.81 961.04, 892.3 953.93, 883.17 948.42, 872.77 946.96, 868.66 943.69, 867.55 939.73, 863.91 938.45, 859.68 941.22, 853.41 938.33, 850.9 939.24, 850.95 935.69, 845.23 933.24, 843.46 936.64, 840.57 935.62, 838.41 928.83, 835.75 924.68, 834.61 918.98, 829.4 917.11, 822.27 913.76, 815.58 915.75, 812.54 911.37, 813.76 919.48, 815.8 924.14, 814.99 931.94, 811.49 935.25))
  - id: baden-and-wurttemberg
    name: Baden and Württemberg
    points: 3
    terrain: forest
    zones: [europe, climate-temperate]
    numbers: {population: 4.8, number: 53}
    shape: POLYGON ((858 1021.76, 859.74 1026.76, 861.76 1028.95, 868.54 1027.39, 871.73 1029.71, 878.24 1030.23, 882.03 1027.96, 890.82 1031.03, 897.77 1027.57, 892.57 1027.93, 890.48 1024.74, 897.43 1019.52, 903.04 1023.21, 909.35 1029.3, 913.63 1028.3, 923.01 1031, 932.66 1038.57, 935.3 1035.83, 941.02 1034.65, 945.26 1032.04, 948.44 1033.26, 955.18 1032.34, 953.89 1026.67, 955.93 1025.2, 955.15 1017.09, 957.79 1009.17, 955.88 997.86, 953.65 993.43, 957.38 988.69, 960.45 989.35, 966.74 986.37, 965.96 977.88, 969.87 979.06, 974.29 977.7, 972.55 975.12, 974.45 965.64, 973.75 963.82, 970.98 958.69, 968.17 957.42, 968.31 952.04, 964.47 948.43, 964.49 939.18, 966.33 938.54, 965.52 931.4, 958.45 932.24, 958.63 928.51, 954.74 918.45, 948.82 919.05, 950.04 915.14, 944.38 913.23, 939.37 913.17, 937.7 916.02, 941.55 917.79, 940.3 921.46, 936.3 921.42, 934.46 924.27, 929.37 923.85, 926.17 927.62, 917.68 932.13, 918.74 926.66, 915.07 924.01, 913.96 919.32, 911.19 919.93, 909.5 924.16, 904.52 920.62, 906.33 928.46, 904.79 936.51, 900.68 940.55, 899.08 946.24, 895.72 951.45, 892.3 953.93, 887.81 961.04, 882.52 963.94, 875.64 971.01, 875.04 976.33, 871.47 982.13, 871.59 985.09, 865.17 994.13, 862.88 1000.84, 864.08 1003.85, 859 1015.52, 858 1021.76))
  - id: franconia
    name: Franconia
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 2.9, number: 54}
    shape: POLYGON ((928.25 921.7, 929.37 923.85, 934.46 924.27, 936.3 921.42, 940.3 921.46, 941.55 917.79, 937.7 916.02, 939.37 913.17, 944.38 913.23, 950.04 915.14, 948.82 919.05, 954.74 918.45, 958.63 928.51, 958.45 932.24, 965.52 931.4, 966.33 938.54, 964.49 939.18, 964.47 948.43, 968.31 952.04, 968.17 957.42, 970.98 958.69, 973.75 963.82, 1000.94 970.06, 1026.88 968.34, 1048.75 969.99, 1071.58 957.54, 1065.64 949.8, 1061.07 949.76, 1055.9 943.77, 1055.47 939.28, 1047.83 925.66, 1050.42 923.82, 1053.48 917.06, 1051.73 913.34, 1044.15 908.57, 1042.41 901.42, 1039.06 897.13, 1040.11 893.25, 1033.61 887.11, 1020.21 888.06, 1016.62 884.1, 1017.17 880.27, 1010.68 881.94, 1011.21 888.36, 1009.91 892.93, 1007.66 892.9, 1005.44 887.59, 1000.52 887.62, 999.43 885.74, 993.96 885.28, 991.01 888.57, 995.1 891.75, 990.83 894.81, 987.03 893.67, 986.65 888.13, 983.56 886.04, 973.65 874.15, 968.79 875.43, 966.48 879.05, 961.15 881.23, 959.18 879.85, 956.72 885.97, 953.14 889.62, 947.91 888.93, 946.92 895.98, 943.28 896.46, 937.27 892.88, 929.23 894.55, 928.55 905.15, 931.77 914.53, 928.25 921.7))
  - id: bavaria
    name: Bavaria
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 3.3, number: 55}
    shape: POLYGON ((932.66 1038.57, 938.4 1039.34, 940.51 1036.73, 942.52 1039.19, 947.49 1040.72, 951.62 1045.9, 951.24 1049.95, 955.75 1049.68, 954.55 1055.54, 959.65 1054.37, 965.86 1047.31, 965.64 1041.55, 969.08 1042.67, 972.4 1041.1, 978.92 1044.27, 984.9 1049.49, 985.4 1051.86, 992.69 1050.67, 995.99 1052.22, 1000.24 1050.43, 1002.27 1046.92, 1007.42 1046.92, 1010.42 1042.92, 1017.82 1044.36, 1022.32 1042.7, 1030.89 1043.75, 1032.6 1039.75, 1040.89 1039.59, 1043.39 1043.26, 1049.42 1041.14, 1052.82 1041.92, 1053.71 1048.09, 1059.55 1053.25, 1063.15 1052.21, 1065.13 1043.76, 1064.19 1040.9, 1058.59 1038.98, 1062.69 1032.46, 1057.87 1024.6, 1054.59 1016.61, 1065.76 1009.4, 1074.87 1007.55, 1079.96 1003.97, 1082.23 996.89, 1081.85 993.83, 1084.92 992.69, 1091.8 996.53, 1095.31 991.77, 1096.29 983.24, 1093.26 977.44, 1086.17 971.36, 1084.57 972.97, 1081.21 969.72, 1078.49 963.94, 1074.18 962.34, 1071.58 957.54, 1048.75 969.99, 1026.88 968.34, 1000.94 970.06, 973.75 963.82, 974.45 965.64, 972.55 975.12, 974.29 977.7, 969.87 979.06, 965.96 977.88, 966.74 986.37, 960.45 989.35, 957.38 988.69, 953.65 993.43, 955.88 997.86, 957.79 1009.17, 955.15 1017.09, 955.93 1025.2, 953.89 1026.67, 955.18 1032.34, 948.44 1033.26, 945.26 1032.04, 941.02 1034.65, 935.3 1035.83, 932.66 1038.57))
  - id: austria
    name: Austria
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 4.5, number: 56}
    shape: POLYGON ((1054.59 1016.61, 1057.87 1024.6, 1062.51 1022.12, 1068.69 1025, 1074.91 1024.12, 1073.38 1029.5, 1074.79 1034.41, 1081.44 1036.32, 1082.27 1040.83, 1080.31 1050.87, 1083.63 1053.83, 1087.07 1054.68, 1089.38 1050.81, 1088.13 1044.18, 1093.4 1041.34, 1099.87 1042.87, 1102.06 1047.01, 1107.13 1045.51, 1112.77 1047.56, 1126.3 1040.22, 1133.12 1042.93, 1144.6 1040.32, 1150.42 1038.03, 1164.66 1046, 1165.2 1048.9, 1171.58 1054.89, 1177.7 1055.96, 1180.16 1060.13, 1183.29 1060.04, 1186.87 1057.06, 1188.98 1049.07, 1185.84 1044.15, 1185.95 1040.8, 1191.67 1033.42, 1196.67 1033.95, 1201.66 1029.09, 1209 1025.71, 1211.32 1027.12, 1215.08 1023.51, 1212.13 1020.77, 1211.07 1014.34, 1207.17 1009.33, 1207.87 1005, 1211.2 999.42, 1211.1 996.15, 1208.51 989.72, 1200.83 988.44, 1200.13 986.31, 1192.54 985.23, 1189.59 988.94, 1177.64 986.92, 1169.94 980.39, 1164.89 981, 1159.98 978.36, 1149.89 973.57, 1145.33 975.96, 1145.26 972.84, 1139.63 971.79, 1138.85 978.61, 1136.78 985.37, 1132.44 984.36, 1128.66 990.02, 1127.98 994.75, 1119.01 991.56, 1114.05 995.72, 1105.28 993.38, 1102.19 986.88, 1096.29 983.24, 1095.31 991.77, 1091.8 996.53, 1084.92 992.69, 1081.85 993.83, 1082.23 996.89, 1079.96 1003.97, 1074.87 1007.55, 1065.76 1009.4, 1054.59 1016.61))
  - id: tyrol
    name: Tyrol
    points: 1
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {population: 1.3, number: 57}
    shape: POLYGON ((927.05 1064.27, 934.25 1065.5, 941.11 1068.52, 940.86 1072.68, 950.25 1078.87, 960.31 1071.55, 963.38 1075.14, 962.85 1079.18, 970.7 1080.11, 973.88 1084.29, 982.94 1086.38, 987.28 1078.8, 989.96 1076.51, 996.07 1075.37, 1006.81 1075.55, 1012.37 1077.56, 1020.14 1074.5, 1027.45 1072.79, 1030.11 1073.65, 1026.29 1077.52, 1028.99 1083.99, 1031.68 1084.9, 1031.44 1089.22, 1034.96 1093.84, 1042.43 1097.01, 1048.6 1092.71, 1057.12 1091.82, 1053.07 1085.92, 1049.98 1078.59, 1050.48 1075.59, 1047.35 1074.28, 1047.86 1071.09, 1062.34 1078, 1066.7 1077.84, 1070.68 1075.46, 1083.15 1078.42, 1089.55 1083.79, 1096.01 1073.16, 1091.16 1064.5, 1087.2 1065.83, 1084.92 1063.94, 1082.86 1056.08, 1083.63 1053.83, 1080.31 1050.87, 1082.27 1040.83, 1081.44 1036.32, 1074.79 1034.41, 1073.38 1029.5, 1074.91 1024.12, 1068.69 1025, 1062.51 1022.12, 1057.87 1024.6, 1062.69 1032.46, 1058.59 1038.98, 1064.19 1040.9, 1065.13 1043.76, 1063.15 1052.21, 1059.55 1053.25, 1053.71 1048.09, 1052.82 1041.92, 1049.42 1041.14, 1043.39 1043.26, 1040.89 1039.59, 1032.6 1039.75, 1030.89 1043.75, 1022.32 1042.7, 1017.82 1044.36, 1010.42 1042.92, 1007.42 1046.92, 1002.27 1046.92, 1000.24 1050.43, 995.99 1052.22, 992.69 1050.67, 985.4 1051.86, 984.9 1049.49, 978.92 1044.27, 972.4 1041.1, 969.08 1042.67, 965.64 1041.55, 965.86 1047.31, 959.65 1054.37, 954.55 1055.54, 955.75 1049.68, 951.24 1049.95, 951.62 1045.9, 947.49 1040.72, 942.52 1039.19, 940.51 1036.73, 938.4 1039.34, 932.66 1038.57, 935.89 1043.54, 935.64 1045.82, 928.2 1056.94, 927.05 1064.27))
  - id: south-tyrol
    name: South Tyrol
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 0.65, number: 58}
    shape: POLYGON ((958.4 1128.01, 959.71 1128.92, 960.07 1136.09, 961.98 1138.82, 968.08 1136.4, 972.48 1137.65, 974.35 1140.59, 973.14 1144.31, 975.09 1146.37, 978.14 1144.92, 982.87 1146.06, 989.68 1134.42, 992.77 1134.48, 994.37 1131.37, 998.44 1129.99, 1005.63 1132.15, 1007.19 1125.75, 1014.42 1124.53, 1017.49 1121.27, 1013.37 1116.59, 1011.83 1112.47, 1015.53 1106.03, 1014.39 1103.28, 1021 1102.37, 1024.44 1095.53, 1028.55 1099.8, 1042.43 1097.01, 1034.96 1093.84, 1031.44 1089.22, 1031.68 1084.9, 1028.99 1083.99, 1026.29 1077.52, 1030.11 1073.65, 1027.45 1072.79, 1020.14 1074.5, 1012.37 1077.56, 1006.81 1075.55, 996.07 1075.37, 989.96 1076.51, 987.28 1078.8, 982.94 1086.38, 973.88 1084.29, 970.7 1080.11, 962.85 1079.18, 961.31 1085.08, 958.6 1089.47, 961.75 1092.52, 961.08 1096.73, 962.39 1099.79, 967.17 1102.5, 966.55 1106.87, 962.9 1108.31, 964.7 1114.63, 962.9 1120.89, 958.4 1128.01))
  - id: styria-and-carinthia
    name: Styria and Carinthia
    points: 3
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 1.9, number: 59}
    shape: POLYGON ((1042.43 1097.01, 1052.12 1100.68, 1061.07 1101.93, 1067.24 1104.87, 1076.75 1104.78, 1085.15 1107.71, 1092.41 1108.55, 1099.6 1110.94, 1102.1 1113.06, 1111.94 1113.58, 1117.83 1116.46, 1119 1114.18, 1127.13 1109.81, 1129.38 1105.32, 1133.83 1105.56, 1135.35 1103.55, 1150.04 1103.59, 1152.88 1105.39, 1160.24 1100.3, 1168.93 1099.99, 1174.14 1102.91, 1172.53 1097.06, 1174.79 1093.7, 1174.57 1088.9, 1179.14 1083.37, 1175.24 1063.98, 1180.16 1060.13, 1177.7 1055.96, 1171.58 1054.89, 1165.2 1048.9, 1164.66 1046, 1150.42 1038.03, 1144.6 1040.32, 1133.12 1042.93, 1126.3 1040.22, 1112.77 1047.56, 1107.13 1045.51, 1102.06 1047.01, 1099.87 1042.87, 1093.4 1041.34, 1088.13 1044.18, 1089.38 1050.81, 1087.07 1054.68, 1083.63 1053.83, 1082.86 1056.08, 1084.92 1063.94, 1087.2 1065.83, 1091.16 1064.5, 1096.01 1073.16, 1089.55 1083.79, 1083.15 1078.42, 1070.68 1075.46, 1066.7 1077.84, 1062.34 1078, 1047.86 1071.09, 1047.35 1074.28, 1050.48 1075.59, 1049.98 1078.59, 1053.07 1085.92, 1057.12 1091.82, 1048.6 1092.71, 1042.43 1097.01))
  - id: carniola-and-the-littoral
    name: Carniola and the Littoral
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 1.7, port_trade: 4, number: 60}
    shape: POLYGON ((1071.53 1119.74, 1073 1124.39, 1076.88 1124.29, 1081.76 1126.99, 1080.68 1129.45, 1075.25 1133.6, 1071.98 1140.48, 1071.7 1151.55, 1072.71 1153.31, 1077.77 1148.21, 1083.52 1152.9, 1085.09 1157.06, 1081.8 1161.71, 1074.54 1163.96, 1074.53 1167.38, 1077.11 1178.1, 1076.91 1183.86, 1078.59 1188.06, 1083.12 1193.94, 1084.29 1198.48, 1087.94 1202.83, 1090.91 1202.03, 1093.64 1195.91, 1097.97 1194.33, 1098.63 1189.59, 1102.69 1185.48, 1100.79 1183.55, 1101.44 1170.67, 1098.23 1166.68, 1102.28 1165.54, 1108.24 1166.88, 1112.11 1164.39, 1116.34 1156.9, 1119.89 1164.28, 1128.11 1168.17, 1129.8 1165.75, 1138.08 1170.79, 1144.95 1169.87, 1143.51 1161.4, 1146.8 1159.43, 1142.95 1155.17, 1150.06 1151.97, 1150.98 1149.83, 1159.33 1149.11, 1160.7 1137.49, 1156.91 1131.97, 1158.42 1128.94, 1163.19 1128.19, 1174.93 1122.58, 1175.3 1119.23, 1183.84 1119.37, 1182.2 1113.45, 1186.33 1110.26, 1193.01 1112.73, 1192.5 1110.3, 1187.67 1105.17, 1188.89 1103.69, 1185.58 1099.18, 1186.29 1094.17, 1184.13 1092.42, 1177.32 1092.32, 1174.79 1093.7, 1172.53 1097.06, 1174.14 1102.91, 1168.93 1099.99, 1160.24 1100.3, 1152.88 1105.39, 1150.04 1103.59, 1135.35 1103.55, 1133.83 1105.56, 1129.38 1105.32, 1127.13 1109.81, 1119 1114.18, 1117.83 1116.46, 1111.94 1113.58, 1102.1 1113.06, 1099.6 1110.94, 1092.41 1108.55, 1085.15 1107.71, 1084.41 1110.78, 1081.04 1111.77, 1071.53 1119.74))
  - id: bohemia
    name: Bohemia
    points: 5
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 6.8, number: 61}
    shape: POLYGON ((1039.06 897.13, 1042.41 901.42, 1044.15 908.57, 1051.73 913.34, 1053.48 917.06, 1050.42 923.82, 1047.83 925.66, 1055.47 939.28, 1055.9 943.77, 1061.07 949.76, 1065.64 949.8, 1071.58 957.54, 1074.18 962.34, 1078.49 963.94, 1081.21 969.72, 1084.57 972.97, 1086.17 971.36, 1093.26 977.44, 1096.29 983.24, 1102.19 986.88, 1105.28 993.38, 1114.05 995.72, 1119.01 991.56, 1127.98 994.75, 1128.66 990.02, 1132.44 984.36, 1136.78 985.37, 1138.85 978.61, 1139.63 971.79, 1145.26 972.84, 1145.33 975.96, 1149.89 973.57, 1159.98 978.36, 1161.23 974.89, 1167.12 975.72, 1174.72 970.48, 1181.06 971.33, 1185.28 968.93, 1187.08 963.7, 1186.27 960.37, 1188.2 955.92, 1191.41 954.07, 1190.96 946.68, 1191.87 940.6, 1198.15 938.67, 1206.23 940.25, 1207.95 934.49, 1204.43 927.96, 1204.37 918.79, 1207.17 916.7, 1209.64 907.94, 1203.54 913.1, 1199.36 911.26, 1197.7 906.73, 1190.74 897.5, 1188.18 897.84, 1185.7 894.5, 1192.64 889.61, 1193.92 885.56, 1191.02 882.37, 1182.32 881.98, 1180.08 884.01, 1178.28 880.09, 1173.91 880.17, 1171.2 876.3, 1159.81 872.81, 1156.55 873.59, 1152.62 862.71, 1143.31 861.46, 1143.75 868.89, 1137.69 868.75, 1136.37 871.17, 1130.58 868.68, 1131.66 865.65, 1128.68 865.35, 1129.67 861.87, 1127.01 859.44, 1119.81 858, 1118.33 861.19, 1122.81 864.58, 1121.44 866.79, 1105.19 871.57, 1102.98 874.54, 1091.67 875.72, 1088.92 880.81, 1086.66 879.13, 1081.23 881.18, 1078.38 885.74, 1073.06 885.62, 1069.49 890.28, 1066.33 888.07, 1060.93 890.32, 1054.95 890.17, 1048.22 896.94, 1045.93 902.18, 1044.57 896.69, 1040.11 893.25, 1039.06 897.13))
  - id: moravia
    name: Moravia
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 3.4, number: 62}
    shape: POLYGON ((1159.98 978.36, 1164.89 981, 1169.94 980.39, 1177.64 986.92, 1189.59 988.94, 1192.54 985.23, 1200.13 986.31, 1200.83 988.44, 1208.51 989.72, 1211.1 996.15, 1214.14 988.3, 1219.45 982.02, 1226.99 984.3, 1232.9 984.74, 1240 981.98, 1244.89 978.71, 1246.87 973.84, 1250.49 973.34, 1253.77 969.24, 1254.3 963.13, 1256.9 959.01, 1261.81 957.09, 1269.42 947.53, 1283.73 946.17, 1285.73 952.34, 1287.48 932.45, 1287.68 920.76, 1276.91 923.12, 1266.36 924.02, 1251.15 918.63, 1244.22 920.24, 1238.46 912.77, 1235.15 910.67, 1240.65 907.55, 1238.78 901.43, 1235.96 904.41, 1226.29 903.68, 1225.64 900.94, 1220.98 897.73, 1212.47 895.19, 1209.68 895.81, 1214.84 906.45, 1209.64 907.94, 1207.17 916.7, 1204.37 918.79, 1204.43 927.96, 1207.95 934.49, 1206.23 940.25, 1198.15 938.67, 1191.87 940.6, 1190.96 946.68, 1191.41 954.07, 1188.2 955.92, 1186.27 960.37, 1187.08 963.7, 1185.28 968.93, 1181.06 971.33, 1174.72 970.48, 1167.12 975.72, 1161.23 974.89, 1159.98 978.36))
  - id: west-galicia
    name: West Galicia
    points: 1
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {population: 2.9, number: 63}
    shape: POLYGON ((1285.73 952.34, 1292.57 951.72, 1295.22 945.35, 1298.77 944.33, 1302.38 940.55, 1306.44 948.57, 1309.08 951.44, 1314.17 951.81, 1315.73 958.37, 1314.18 962.88, 1318.06 962.4, 1321.62 961.48, 1325.45 963.21, 1327.46 956.42, 1332.97 954.32, 1334.55 951.35, 1341.6 952.09, 1347.61 950.45, 1350.97 954.18, 1356.95 955.9, 1361.6 952.32, 1360.78 949.18, 1365.17 949.87, 1368.69 947.02, 1377.45 948.3, 1374.99 936.6, 1372.48 930, 1376.97 910.29, 1374.47 887.88, 1371.9 888.97, 1363.23 897.7, 1361.02 897.13, 1348.77 901.78, 1344.08 907.51, 1339.54 907.5, 1331.61 912.01, 1321.42 907.3, 1305.32 906.01, 1298.17 903.37, 1291.04 905.7, 1292.96 914.54, 1287.68 920.76, 1287.48 932.45, 1285.73 952.34))
  - id: przemysl
    name: Przemysl
    points: 1
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {population: 1.3, number: 64}
    shape: POLYGON ((1372.48 930, 1374.99 936.6, 1377.45 948.3, 1383.92 948.83, 1386.45 951.63, 1388.68 950.02, 1395.21 955.17, 1396.09 958.83, 1402.96 960.66, 1403.77 962.41, 1410.21 964.65, 1417.25 964.94, 1419.59 966.88, 1427.81 968.06, 1427.12 964.09, 1421.5 959.79, 1422.27 953.81, 1421.44 948.71, 1417.89 939.93, 1422.26 931.25, 1424.01 930.17, 1432.89 915.11, 1443.93 901.19, 1451.31 893.18, 1444 888.48, 1438.41 889.13, 1433.53 894.66, 1422.9 895.69, 1417.95 894.6, 1418.28 892.47, 1413.44 893.76, 1410.78 890.52, 1415.24 887.14, 1413.31 882.3, 1407.61 879.64, 1399.22 877.97, 1400.31 872.38, 1395.07 870.42, 1390.19 872.17, 1385.39 869.24, 1385.51 874.23, 1377.43 886.62, 1374.47 887.88, 1376.97 910.29, 1372.48 930))
  - id: east-galicia
    name: East Galicia
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 3.2, number: 65}
    shape: POLYGON ((1417.89 939.93, 1421.44 948.71, 1422.27 953.81, 1421.5 959.79, 1427.12 964.09, 1427.81 968.06, 1429.1 972.35, 1433.75 976.48, 1437.1 975.38, 1440.16 979.69, 1447.64 982.13, 1453.34 982.45, 1454.44 976.23, 1453.93 968.73, 1457.33 962.12, 1459.84 960.16, 1465.38 960.18, 1471.13 957.73, 1474.43 957.91, 1484.42 953.8, 1481.43 951.64, 1481.55 943.05, 1483.24 935.86, 1487.6 935.05, 1492.63 936.47, 1497.91 944.47, 1500.34 951.96, 1500.46 956.98, 1503.93 956.64, 1503.45 961.58, 1505.02 964.12, 1510.31 965.08, 1510.91 967.99, 1514.99 965.88, 1514.51 969.71, 1517.78 971.26, 1522.16 969.66, 1529.91 973.89, 1530.65 978.4, 1534.34 980.43, 1536.45 978.25, 1541.22 982.34, 1546.5 979.57, 1546.5 982.7, 1549.76 981.01, 1555.22 984.56, 1552.49 975.7, 1552.68 971.97, 1549.22 961.11, 1550.02 953.93, 1548.25 948.76, 1549.41 944.95, 1548.01 936.39, 1544.38 930.05, 1546.26 927.04, 1546.75 920.95, 1530.52 918.43, 1519.2 913.96, 1514.99 910.38, 1513.6 905.39, 1507.26 901.42, 1505.28 890.48, 1502.8 891.55, 1501.1 888.64, 1496.24 887.07, 1490.77 889.18, 1483.94 885.54, 1480.89 886.13, 1478.98 883.5, 1481.57 880.52, 1475.59 876, 1471.03 877.41, 1465.87 875.15, 1466.21 880.16, 1463.06 883.05, 1462.4 887.94, 1454.2 889.5, 1451.31 893.18, 1443.93 901.19, 1432.89 915.11, 1424.01 930.17, 1422.26 931.25, 1417.89 939.93))
  - id: bukovina
    name: Bukovina
    points: 1
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {population: 1.7, number: 66}
    shape: POLYGON ((1453.34 982.45, 1467.36 991.12, 1469.47 995.41, 1476.36 991.69, 1477.34 1000.11, 1481.58 1000.97, 1483.18 998.9, 1490.74 1005.01, 1492.97 1012.26, 1497.11 1016.73, 1495.11 1023.1, 1498.87 1027.4, 1504.08 1029.75, 1507.64 1034.17, 1510.02 1034.12, 1513.43 1038.52, 1511.21 1041.49, 1516.78 1047.17, 1514.05 1052.62, 1516.39 1056.54, 1518.45 1067.76, 1522.85 1067.34, 1533.28 1058.03, 1544.09 1051.31, 1554.59 1042.96, 1566.02 1036.7, 1560.29 1025.56, 1552.75 1018.7, 1551.77 1015.39, 1555.81 1001.4, 1549.23 992.02, 1555.22 984.56, 1549.76 981.01, 1546.5 982.7, 1546.5 979.57, 1541.22 982.34, 1536.45 978.25, 1534.34 980.43, 1530.65 978.4, 1529.91 973.89, 1522.16 969.66, 1517.78 971.26, 1514.51 969.71, 1514.99 965.88, 1510.91 967.99, 1510.31 965.08, 1505.02 964.12, 1503.45 961.58, 1503.93 956.64, 1500.46 956.98, 1500.34 951.96, 1497.91 944.47, 1492.63 936.47, 1487.6 935.05, 1483.24 935.86, 1481.55 943.05, 1481.43 951.64, 1484.42 953.8, 1474.43 957.91, 1471.13 957.73, 1465.38 960.18, 1459.84 960.16, 1457.33 962.12, 1453.93 968.73, 1454.44 976.23, 1453.34 982.45))
  - id: upper-hungary
    name: Upper Hungary
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 2.2, number: 67}
    shape: POLYGON ((1207.17 1009.33, 1211.07 1014.34, 1212.13 1020.77, 1215.08 1023.51, 1215.32 1027.77, 1225.3 1029.95, 1230.24 1036.08, 1239.48 1042.55, 1243.46 1043.89, 1258.86 1043.66, 1270.71 1041.43, 1275.99 1042.21, 1280.5 1039.18, 1278.04 1037.06, 1278.21 1032.51, 1281.26 1027.6, 1290.95 1025.76, 1295.57 1026.25, 1305.18 1023.27, 1305.88 1018.94, 1310.31 1016.76, 1315.3 1018.14, 1315.75 1020.41, 1320.9 1022.23, 1327.94 1017.92, 1329.27 1015.17, 1334.37 1014.73, 1337.85 1010.08, 1341.17 1002.75, 1336.4 1002.95, 1335.11 1000.45, 1336.58 995.38, 1330.48 988.4, 1330.74 983.51, 1333.36 980.23, 1329.74 978.57, 1323.16 978.62, 1325.14 977.24, 1322.24 973.03, 1324 967.75, 1319.34 965.85, 1318.06 962.4, 1314.18 962.88, 1315.73 958.37, 1314.17 951.81, 1309.08 951.44, 1306.44 948.57, 1302.38 940.55, 1298.77 944.33, 1295.22 945.35, 1292.57 951.72, 1285.73 952.34, 1283.73 946.17, 1269.42 947.53, 1261.81 957.09, 1256.9 959.01, 1254.3 963.13, 1253.77 969.24, 1250.49 973.34, 1246.87 973.84, 1244.89 978.71, 1240 981.98, 1232.9 984.74, 1226.99 984.3, 1219.45 982.02, 1214.14 988.3, 1211.1 996.15, 1211.2 999.42, 1207.87 1005, 1207.17 1009.33))
  - id: carpathia
    name: Carpathia
    points: 1
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {population: 1.9, number: 68}
    shape: POLYGON ((1318.06 962.4, 1319.34 965.85, 1324 967.75, 1322.24 973.03, 1325.14 977.24, 1323.16 978.62, 1329.74 978.57, 1333.36 980.23, 1330.74 983.51, 1330.48 988.4, 1336.58 995.38, 1335.11 1000.45, 1336.4 1002.95, 1341.17 1002.75, 1341.67 999.28, 1352.7 996.51, 1364.84 1000.49, 1376.34 996.01, 1383.6 1002.41, 1388.12 1007.71, 1403.85 1003.51, 1408.06 1003.22, 1411.7 1011.92, 1416.31 1011.68, 1421.17 1019.26, 1426.57 1018.14, 1431.17 1022.73, 1432.05 1027.2, 1427.55 1034.25, 1420.94 1038.47, 1416.76 1037.04, 1415.16 1039.56, 1409.8 1041.39, 1406.64 1048.29, 1414.45 1058.67, 1418.64 1057.82, 1423.04 1062.63, 1429.37 1058.52, 1435.36 1059.04, 1440.75 1061.8, 1441.93 1056.83, 1447.7 1055.77, 1455.89 1058.05, 1462.56 1057.46, 1467.61 1060.53, 1470.49 1058.77, 1476.81 1058.73, 1480.54 1051.34, 1484.32 1049.88, 1489.84 1044.46, 1497.03 1045.53, 1504.04 1044.65, 1511.21 1041.49, 1513.43 1038.52, 1510.02 1034.12, 1507.64 1034.17, 1504.08 1029.75, 1498.87 1027.4, 1495.11 1023.1, 1497.11 1016.73, 1492.97 1012.26, 1490.74 1005.01, 1483.18 998.9, 1481.58 1000.97, 1477.34 1000.11, 1476.36 991.69, 1469.47 995.41, 1467.36 991.12, 1453.34 982.45, 1447.64 982.13, 1440.16 979.69, 1437.1 975.38, 1433.75 976.48, 1429.1 972.35, 1427.81 968.06, 1419.59 966.88, 1417.25 964.94, 1410.21 964.65, 1403.77 962.41, 1402.96 960.66, 1396.09 958.83, 1395.21 955.17, 1388.68 950.02, 1386.45 951.63, 1383.92 948.83, 1377.45 948.3, 1368.69 947.02, 1365.17 949.87, 1360.78 949.18, 1361.6 952.32, 1356.95 955.9, 1350.97 954.18, 1347.61 950.45, 1341.6 952.09, 1334.55 951.35, 1332.97 954.32, 1327.46 956.42, 1325.45 963.21, 1321.62 961.48, 1318.06 962.4))
  - id: transdanubia
    name: Transdanubia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3.2, number: 69}
    shape: POLYGON ((1174.57 1088.9, 1174.79 1093.7, 1177.32 1092.32, 1184.13 1092.42, 1186.29 1094.17, 1185.58 1099.18, 1188.89 1103.69, 1187.67 1105.17, 1192.5 1110.3, 1193.01 1112.73, 1198.51 1114.96, 1200.48 1117.8, 1206.1 1120.56, 1210.46 1129.2, 1215.8 1134.12, 1218.94 1134.28, 1224.59 1143.49, 1234.18 1144.72, 1236.64 1149.37, 1244.48 1153.61, 1258.22 1153.1, 1266.06 1155.38, 1272.27 1151.25, 1276.16 1146.06, 1283.42 1145.51, 1282.99 1140.33, 1281.78 1135.5, 1282.48 1128.43, 1285.25 1127.29, 1284.31 1119.96, 1285.31 1113.21, 1282.86 1106.81, 1288.31 1101.58, 1285.4 1094.99, 1286.83 1089.97, 1286.77 1083.5, 1283.33 1077.11, 1284.76 1069.43, 1279.43 1062.65, 1279.24 1059.58, 1275.8 1054.21, 1282.44 1048.39, 1284.54 1044.19, 1280.5 1039.18, 1275.99 1042.21, 1270.71 1041.43, 1258.86 1043.66, 1243.46 1043.89, 1239.48 1042.55, 1230.24 1036.08, 1225.3 1029.95, 1215.32 1027.77, 1215.08 1023.51, 1211.32 1027.12, 1209 1025.71, 1201.66 1029.09, 1196.67 1033.95, 1191.67 1033.42, 1185.95 1040.8, 1185.84 1044.15, 1188.98 1049.07, 1186.87 1057.06, 1183.29 1060.04, 1180.16 1060.13, 1175.24 1063.98, 1179.14 1083.37, 1174.57 1088.9))
  - id: central-hungary
    name: Central Hungary
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3.3, number: 70}
    shape: POLYGON ((1275.8 1054.21, 1279.24 1059.58, 1279.43 1062.65, 1284.76 1069.43, 1283.33 1077.11, 1286.77 1083.5, 1286.83 1089.97, 1285.4 1094.99, 1288.31 1101.58, 1282.86 1106.81, 1285.31 1113.21, 1284.31 1119.96, 1285.25 1127.29, 1282.48 1128.43, 1281.78 1135.5, 1282.99 1140.33, 1283.42 1145.51, 1288.2 1144.76, 1291.24 1140.22, 1298.92 1141.83, 1303.39 1138.8, 1309.86 1131.46, 1316.11 1131.6, 1313.73 1126.31, 1315.03 1120.4, 1321.16 1119.25, 1322.22 1115.59, 1319.87 1111.76, 1321.19 1108.48, 1325.82 1107.42, 1325.25 1099.7, 1328.66 1095.61, 1326.25 1094.35, 1329.75 1091.04, 1333.71 1083.96, 1327.83 1078.77, 1328.9 1073.56, 1325.85 1069.71, 1325.52 1066.31, 1313.41 1054.95, 1312.98 1051.78, 1318.35 1051.27, 1320.34 1048.45, 1325.11 1047.84, 1326.13 1052.2, 1332.51 1050.69, 1336.2 1057.15, 1341.33 1060.25, 1344.63 1056.42, 1351.13 1051.7, 1354.15 1046.36, 1358.54 1045.53, 1363.65 1040, 1364.23 1033.8, 1367.02 1027.27, 1371.22 1024.78, 1377.86 1024.34, 1379.23 1017.25, 1387.21 1017.42, 1396.34 1012.48, 1401.18 1008.66, 1403.85 1003.51, 1388.12 1007.71, 1383.6 1002.41, 1376.34 996.01, 1364.84 1000.49, 1352.7 996.51, 1341.67 999.28, 1341.17 1002.75, 1337.85 1010.08, 1334.37 1014.73, 1329.27 1015.17, 1327.94 1017.92, 1320.9 1022.23, 1315.75 1020.41, 1315.3 1018.14, 1310.31 1016.76, 1305.88 1018.94, 1305.18 1023.27, 1295.57 1026.25, 1290.95 1025.76, 1281.26 1027.6, 1278.21 1032.51, 1278.04 1037.06, 1280.5 1039.18, 1284.54 1044.19, 1282.44 1048.39, 1275.8 1054.21))
  - id: alfold
    name: Alföld
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3.2, number: 71}
    shape: POLYGON ((1312.98 1051.78, 1313.41 1054.95, 1325.52 1066.31, 1325.85 1069.71, 1328.9 1073.56, 1327.83 1078.77, 1333.71 1083.96, 1329.75 1091.04, 1326.25 1094.35, 1328.66 1095.61, 1325.25 1099.7, 1325.82 1107.42, 1321.19 1108.48, 1319.87 1111.76, 1322.22 1115.59, 1321.16 1119.25, 1315.03 1120.4, 1313.73 1126.31, 1316.11 1131.6, 1319.19 1133.2, 1324.5 1131.13, 1334.53 1132.2, 1344.38 1131.52, 1345.35 1130, 1350.78 1132.31, 1354.44 1129.99, 1360.58 1133.82, 1363.03 1137, 1372.2 1138.17, 1376.48 1140.23, 1380.52 1139.85, 1382.77 1136.35, 1388.79 1138.42, 1392.35 1143.26, 1394.79 1140.51, 1400.71 1141.02, 1401.51 1138.61, 1407.3 1139.7, 1414.05 1142.65, 1418.74 1139.23, 1421.02 1134.91, 1421.1 1126.51, 1423.58 1123.98, 1427.41 1124.2, 1432.89 1117.06, 1430.07 1112.31, 1430.28 1106.15, 1434.02 1104.46, 1433.78 1100.64, 1428.18 1092.71, 1431.47 1086.45, 1428.8 1084.87, 1429.38 1081.29, 1424.27 1077.18, 1420.18 1069.85, 1423.04 1062.63, 1418.64 1057.82, 1414.45 1058.67, 1406.64 1048.29, 1409.8 1041.39, 1415.16 1039.56, 1416.76 1037.04, 1420.94 1038.47, 1427.55 1034.25, 1432.05 1027.2, 1431.17 1022.73, 1426.57 1018.14, 1421.17 1019.26, 1416.31 1011.68, 1411.7 1011.92, 1408.06 1003.22, 1403.85 1003.51, 1401.18 1008.66, 1396.34 1012.48, 1387.21 1017.42, 1379.23 1017.25, 1377.86 1024.34, 1371.22 1024.78, 1367.02 1027.27, 1364.23 1033.8, 1363.65 1040, 1358.54 1045.53, 1354.15 1046.36, 1351.13 1051.7, 1344.63 1056.42, 1341.33 1060.25, 1336.2 1057.15, 1332.51 1050.69, 1326.13 1052.2, 1325.11 1047.84, 1320.34 1048.45, 1318.35 1051.27, 1312.98 1051.78))
  - id: banat
    name: Banat
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.3, number: 72}
    shape: POLYGON ((1282.85 1151.19, 1287.7 1159.36, 1285.57 1162.13, 1286.79 1166.56, 1289.76 1164.99, 1293.22 1167.98, 1289.79 1168.8, 1290.36 1173.35, 1288.26 1174.81, 1293.32 1179.82, 1300.67 1183.2, 1304.09 1183.47, 1306.16 1188.1, 1307.44 1186.53, 1312.95 1188.42, 1319.16 1187.24, 1325.27 1187.85, 1328.04 1185.18, 1335.86 1185.25, 1342.09 1190.91, 1354.2 1203.36, 1354.24 1208.03, 1360.86 1213.36, 1375.3 1208.17, 1379.29 1204.36, 1382.82 1203.49, 1385.02 1205.73, 1390.81 1205.65, 1394.9 1210.68, 1402.77 1209.75, 1408.79 1212.03, 1410.17 1215.24, 1414.68 1214.7, 1415.01 1208.89, 1416.96 1203, 1423.66 1205.51, 1425.74 1204.59, 1429.89 1190.16, 1432.59 1186.19, 1429.67 1181.97, 1433.21 1177.92, 1434.42 1173.26, 1431.69 1162.44, 1427.18 1159.87, 1423.13 1154.98, 1426.54 1149.31, 1424.34 1148.05, 1418.74 1139.23, 1414.05 1142.65, 1407.3 1139.7, 1401.51 1138.61, 1400.71 1141.02, 1394.79 1140.51, 1392.35 1143.26, 1388.79 1138.42, 1382.77 1136.35, 1380.52 1139.85, 1376.48 1140.23, 1372.2 1138.17, 1363.03 1137, 1360.58 1133.82, 1354.44 1129.99, 1350.78 1132.31, 1345.35 1130, 1344.38 1131.52, 1334.53 1132.2, 1324.5 1131.13, 1319.19 1133.2, 1316.11 1131.6, 1309.86 1131.46, 1303.39 1138.8, 1298.92 1141.83, 1291.24 1140.22, 1288.2 1144.76, 1283.42 1145.51, 1282.85 1151.19))
  - id: transylvania
    name: Transylvania
    points: 2
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {population: 2.9, number: 73}
    shape: POLYGON ((1418.74 1139.23, 1424.34 1148.05, 1426.54 1149.31, 1423.13 1154.98, 1427.18 1159.87, 1431.69 1162.44, 1434.42 1173.26, 1433.21 1177.92, 1441.31 1174.37, 1447.17 1175.94, 1453.46 1174.86, 1459.89 1171.7, 1462.77 1172.44, 1468.66 1169.31, 1468.24 1164.09, 1476.22 1160.1, 1486.9 1159.96, 1496.53 1155.46, 1504.48 1154.86, 1513.82 1151.78, 1516.29 1153.62, 1526.51 1152.48, 1531.75 1155.75, 1535.79 1161.77, 1541.21 1157.02, 1547.65 1155.23, 1554 1155.27, 1557.03 1156.7, 1558.26 1153.27, 1563.94 1153.71, 1565.55 1149.02, 1570.44 1145.02, 1574.12 1145.08, 1575.9 1137.52, 1575.01 1134.63, 1575.3 1128.15, 1577.75 1122.16, 1570.72 1114.06, 1568.06 1115.96, 1568.64 1106.38, 1563.56 1107.31, 1563.33 1104, 1557.56 1101.58, 1559.04 1097.36, 1555.81 1088.29, 1552.6 1087.84, 1551.43 1090.56, 1548.78 1087.52, 1547.45 1078.43, 1549 1075.26, 1543.42 1068.77, 1537.63 1068.9, 1530.42 1064.69, 1526.95 1065.68, 1526.11 1068.73, 1518.45 1067.76, 1516.39 1056.54, 1514.05 1052.62, 1516.78 1047.17, 1511.21 1041.49, 1504.04 1044.65, 1497.03 1045.53, 1489.84 1044.46, 1484.32 1049.88, 1480.54 1051.34, 1476.81 1058.73, 1470.49 1058.77, 1467.61 1060.53, 1462.56 1057.46, 1455.89 1058.05, 1447.7 1055.77, 1441.93 1056.83, 1440.75 1061.8, 1435.36 1059.04, 1429.37 1058.52, 1423.04 1062.63, 1420.18 1069.85, 1424.27 1077.18, 1429.38 1081.29, 1428.8 1084.87, 1431.47 1086.45, 1428.18 1092.71, 1433.78 1100.64, 1434.02 1104.46, 1430.28 1106.15, 1430.07 1112.31, 1432.89 1117.06, 1427.41 1124.2, 1423.58 1123.98, 1421.1 1126.51, 1421.02 1134.91, 1418.74 1139.23))
  - id: croatia-slavonia
    name: Croatia-Slavonia
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 2.7, port_trade: 2, number: 74}
    shape: POLYGON ((1098.23 1166.68, 1101.44 1170.67, 1100.79 1183.55, 1102.69 1185.48, 1108.2 1196.28, 1104.27 1197.81, 1106.43 1207.31, 1104.91 1209.52, 1107.19 1216.74, 1111.84 1214.37, 1110.39 1210.08, 1110.04 1190.66, 1115.39 1192.53, 1120.46 1197.06, 1123.99 1195.64, 1118.86 1186.21, 1121.46 1185.21, 1125.87 1188.8, 1128.45 1196.27, 1125.5 1207.11, 1121.46 1204.29, 1119.43 1206.2, 1126.95 1209.83, 1128.54 1214.76, 1124.59 1216.28, 1128.95 1223.92, 1130.33 1225.55, 1137.06 1233.48, 1140.97 1233.03, 1143.57 1227.57, 1150.11 1230.19, 1152.15 1232.38, 1155.77 1227.41, 1156.63 1223.35, 1153.21 1218.44, 1150.02 1210.11, 1155.12 1206.55, 1152.22 1204.13, 1153.4 1198.05, 1160.55 1199.1, 1163.65 1184.67, 1171.37 1183.55, 1179.57 1194.19, 1183.56 1195.94, 1186.35 1190.05, 1190.35 1185.04, 1194.51 1183.95, 1202.26 1186.41, 1208.13 1180.94, 1211.29 1184.28, 1218.02 1188.28, 1221.27 1186.04, 1225.71 1188.85, 1233.17 1190.01, 1237.64 1187.61, 1243.54 1193.17, 1250.73 1188.46, 1255.67 1191.28, 1259.36 1187.99, 1265.49 1190.09, 1269.02 1192.93, 1274.29 1191.19, 1277.13 1192.16, 1281.76 1198.01, 1280.92 1201.34, 1285.19 1204.25, 1292.88 1203.15, 1296.32 1200.57, 1303.61 1202.04, 1305.54 1199.49, 1308.22 1201.68, 1319.38 1200.67, 1317.3 1206.66, 1318.1 1209.03, 1325.87 1212.74, 1328.29 1215.68, 1332.98 1211.85, 1335.21 1201.79, 1341.77 1199.26, 1342.09 1190.91, 1335.86 1185.25, 1328.04 1185.18, 1325.27 1187.85, 1319.16 1187.24, 1312.95 1188.42, 1307.44 1186.53, 1306.16 1188.1, 1304.09 1183.47, 1300.67 1183.2, 1293.32 1179.82, 1288.26 1174.81, 1290.36 1173.35, 1289.79 1168.8, 1293.22 1167.98, 1289.76 1164.99, 1286.79 1166.56, 1285.57 1162.13, 1287.7 1159.36, 1282.85 1151.19, 1283.42 1145.51, 1276.16 1146.06, 1272.27 1151.25, 1266.06 1155.38, 1258.22 1153.1, 1244.48 1153.61, 1236.64 1149.37, 1234.18 1144.72, 1224.59 1143.49, 1218.94 1134.28, 1215.8 1134.12, 1210.46 1129.2, 1206.1 1120.56, 1200.48 1117.8, 1198.51 1114.96, 1193.01 1112.73, 1186.33 1110.26, 1182.2 1113.45, 1183.84 1119.37, 1175.3 1119.23, 1174.93 1122.58, 1163.19 1128.19, 1158.42 1128.94, 1156.91 1131.97, 1160.7 1137.49, 1159.33 1149.11, 1150.98 1149.83, 1150.06 1151.97, 1142.95 1155.17, 1146.8 1159.43, 1143.51 1161.4, 1144.95 1169.87, 1138.08 1170.79, 1129.8 1165.75, 1128.11 1168.17, 1119.89 1164.28, 1116.34 1156.9, 1112.11 1164.39, 1108.24 1166.88, 1102.28 1165.54, 1098.23 1166.68))
  - id: dalmatia
    name: Dalmatia
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.7, port_trade: 1, number: 75}
    shape: POLYGON ((1133.92 1243.61, 1137.21 1247.46, 1141.71 1246.8, 1144.83 1250.77, 1142.54 1253.08, 1145.27 1255.79, 1147.77 1254.8, 1156.19 1261.04, 1157.49 1263.78, 1165.82 1268.69, 1165.91 1273.6, 1169.53 1278.7, 1172.75 1280.1, 1182.68 1276.51, 1186.7 1276.89, 1197.93 1283.96, 1196.47 1286.39, 1186.8 1285.43, 1184.51 1287.23, 1180.29 1284.21, 1177.64 1285.59, 1190.71 1292.08, 1186.87 1297.71, 1196.82 1300.29, 1198 1300.31, 1208.56 1300.45, 1208.65 1299.45, 1199.5 1298.4, 1199.37 1298.29, 1195.23 1294.94, 1196.64 1292.61, 1203.05 1292.29, 1204.56 1289.83, 1199.77 1286.98, 1201.26 1284.37, 1206.88 1286.89, 1207.01 1287.06, 1212.28 1294.24, 1215.63 1296.95, 1215.2 1299.81, 1219.5 1299.19, 1228.44 1307.62, 1226.77 1309.91, 1219.06 1306.37, 1212.77 1306.17, 1211.29 1308.4, 1202.38 1309.48, 1198.24 1308.09, 1195.66 1311.21, 1202.92 1312.9, 1208.38 1311.61, 1215.5 1312.05, 1217.44 1308.53, 1225.87 1312.64, 1227.32 1314.82, 1238.78 1318.75, 1241.55 1318.3, 1258.07 1328.59, 1259.98 1332.35, 1275.16 1342.46, 1277.81 1342.44, 1282.46 1347.68, 1285.64 1347.33, 1291.6 1354.9, 1292.6 1353, 1285.07 1344.76, 1282.93 1336.49, 1276.69 1328.76, 1272.29 1328.28, 1272.15 1324.65, 1268.79 1319.27, 1227.71 1285.5, 1205.68 1265.84, 1205.6 1271.4, 1198.19 1264.52, 1196.84 1260.64, 1186.04 1248.35, 1182.95 1246.96, 1178.68 1239.91, 1175.09 1222.43, 1170.74 1221.21, 1172.36 1218.59, 1166.61 1211.22, 1163.03 1212.34, 1159.65 1207.3, 1161.94 1204.06, 1160.55 1199.1, 1153.4 1198.05, 1152.22 1204.13, 1155.12 1206.55, 1150.02 1210.11, 1153.21 1218.44, 1156.63 1223.35, 1155.77 1227.41, 1152.15 1232.38, 1150.11 1230.19, 1143.57 1227.57, 1140.97 1233.03, 1137.06 1233.48, 1135.19 1235.24, 1137.58 1244.19, 1133.92 1243.61))
  - id: bosnia-herzegovina
    name: Bosnia-Herzegovina
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 2, number: 76}
    shape: POLYGON ((1159.65 1207.3, 1163.03 1212.34, 1166.61 1211.22, 1172.36 1218.59, 1170.74 1221.21, 1175.09 1222.43, 1178.68 1239.91, 1182.95 1246.96, 1186.04 1248.35, 1196.84 1260.64, 1198.19 1264.52, 1205.6 1271.4, 1205.68 1265.84, 1227.71 1285.5, 1268.79 1319.27, 1268.49 1308.11, 1276.07 1306.56, 1275.29 1300.74, 1276.98 1294.75, 1284.1 1288.28, 1288.83 1289.44, 1290.21 1292.43, 1293.44 1290.33, 1290.95 1284.74, 1286.86 1279.42, 1289.5 1277.23, 1291.99 1279.14, 1298.33 1277.83, 1300.62 1274.69, 1305.02 1273.89, 1307.01 1277.16, 1309.9 1276.08, 1310.75 1269.75, 1308.89 1264.92, 1299.84 1254.51, 1300.22 1251.52, 1304.79 1253.29, 1312.3 1252.58, 1314.92 1249.6, 1304.46 1241.17, 1302.85 1237.15, 1296.98 1235.96, 1294.13 1230.68, 1294.94 1223.21, 1302.62 1211.04, 1303.61 1202.04, 1296.32 1200.57, 1292.88 1203.15, 1285.19 1204.25, 1280.92 1201.34, 1281.76 1198.01, 1277.13 1192.16, 1274.29 1191.19, 1269.02 1192.93, 1265.49 1190.09, 1259.36 1187.99, 1255.67 1191.28, 1250.73 1188.46, 1243.54 1193.17, 1237.64 1187.61, 1233.17 1190.01, 1225.71 1188.85, 1221.27 1186.04, 1218.02 1188.28, 1211.29 1184.28, 1208.13 1180.94, 1202.26 1186.41, 1194.51 1183.95, 1190.35 1185.04, 1186.35 1190.05, 1183.56 1195.94, 1179.57 1194.19, 1171.37 1183.55, 1163.65 1184.67, 1160.55 1199.1, 1161.94 1204.06, 1159.65 1207.3))
  - id: latium
    name: Latium
    points: 3
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 2.6, number: 77}
    shape: POLYGON ((980.37 1331.34, 988.6 1337.62, 994.27 1351.14, 998.59 1351.88, 1006.89 1359.46, 1010.44 1369.27, 1018.5 1375.54, 1024.9 1385.32, 1036.54 1389.94, 1039.82 1393.95, 1041.99 1399.3, 1048.73 1397, 1054.4 1396.8, 1062.98 1401.51, 1065.81 1399.57, 1067.08 1399.81, 1071.27 1400.62, 1076.75 1397.25, 1076.82 1390.94, 1083.34 1385.18, 1082.88 1379.65, 1078.93 1374.13, 1072.88 1372.1, 1069.01 1368.77, 1066.08 1370.88, 1056.96 1366.81, 1057.77 1363, 1046.85 1355.63, 1044.04 1354.99, 1043.6 1351.28, 1047.44 1347.34, 1052.87 1350.17, 1056.51 1346.63, 1050.63 1338.33, 1050.13 1327.3, 1052.42 1324.68, 1058.6 1325.68, 1060.74 1322.02, 1058.92 1319.45, 1055.5 1314.81, 1054.78 1310.34, 1052.36 1311.44, 1047.87 1306, 1042.49 1303.16, 1042.15 1296.2, 1039.97 1293.54, 1040.83 1289.51, 1037.15 1279.63, 1037.93 1275.13, 1031.62 1276.4, 1028.09 1271.61, 1020.57 1269.19, 1022.43 1265.76, 1016.21 1264.92, 1012.84 1271.8, 1008.64 1275.49, 1012.28 1279.1, 1012.92 1284.39, 1007.36 1285.14, 1002.62 1291.45, 1004.74 1295.86, 1002.16 1305.35, 994.31 1308.85, 996.55 1312.37, 995.33 1317.09, 990.3 1320.82, 986.81 1321.21, 986.37 1328.05, 982.56 1328.18, 980.37 1331.34))
  - id: piedmont
    name: Piedmont
    points: 4
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 4.7, port_trade: 4, number: 78}
    shape: POLYGON ((804.46 1157.35, 805.02 1162.79, 807.24 1164, 806.78 1168.62, 811.62 1173.46, 816.1 1174.64, 817.27 1182.36, 808.46 1190.37, 810.42 1196.9, 808.23 1201.14, 811.97 1208.22, 813.51 1208.2, 826.39 1216.71, 836.44 1214.87, 838.3 1220.1, 835.37 1225.14, 828.36 1231.43, 828.83 1235.76, 836.35 1236.69, 847.39 1234.67, 854.73 1230.79, 860.41 1221.88, 867.28 1218.17, 871.1 1212.02, 881.2 1207.07, 889.19 1208.46, 896.57 1211.88, 900.05 1215.44, 902.81 1214.36, 908.48 1220.2, 910.7 1220.76, 920.78 1230.36, 924.87 1229.98, 931.03 1233.41, 932.45 1230.96, 926.5 1226.16, 925.18 1221.33, 919.35 1214.85, 916.15 1210.64, 909.67 1210.29, 912.6 1203.32, 901.62 1198.58, 901.96 1194.81, 900.38 1187.13, 891.59 1172.83, 883.24 1173.42, 879.79 1165.17, 879.05 1156.76, 880.7 1154.12, 884.74 1157.3, 892.06 1153.02, 888.34 1146.13, 887.76 1137.69, 884.27 1130.17, 886.13 1123.75, 891.67 1119.12, 892.6 1113.86, 887.86 1112.46, 881.99 1104.54, 883.8 1094.45, 878.98 1093.94, 877.66 1096.89, 868.72 1102.29, 870.26 1106.15, 869.06 1109.87, 865.19 1111.95, 863.35 1116.33, 859.89 1116.82, 856.82 1120.24, 851.67 1118.71, 846.24 1114.91, 838.8 1118.14, 831.75 1118.74, 825.87 1115.39, 823.42 1118.12, 816.62 1119.63, 815.59 1125.56, 821.41 1130.72, 821.18 1137.97, 827.3 1144.49, 824.01 1148.93, 822.01 1154.54, 817.93 1154.48, 812.85 1158.23, 808.87 1156.14, 804.46 1157.35))
  - id: lombardy
    name: Lombardy
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 4.9, number: 79}
    shape: POLYGON ((879.05 1156.76, 879.79 1165.17, 883.24 1173.42, 891.59 1172.83, 900.38 1187.13, 901.96 1194.81, 906.29 1194.52, 908.88 1187.49, 907.26 1183.43, 913.24 1172.66, 917.97 1173.37, 918.18 1171.37, 923.1 1175.14, 926.08 1173.62, 931.82 1174.73, 935.4 1173.43, 938.21 1178.8, 942.65 1178.74, 952.25 1185.83, 956.92 1187.45, 961.8 1183.96, 969.59 1188.75, 977.47 1186.78, 980.48 1188.72, 986.12 1187.65, 990.73 1188.6, 982.39 1181.58, 983.1 1179.34, 977.9 1179.17, 975.07 1173.63, 967.61 1166.54, 964.53 1165.11, 964.85 1159.89, 962.69 1158.31, 963.56 1149.32, 972.48 1137.65, 968.08 1136.4, 961.98 1138.82, 960.07 1136.09, 959.71 1128.92, 958.4 1128.01, 962.9 1120.89, 964.7 1114.63, 962.9 1108.31, 966.55 1106.87, 967.17 1102.5, 962.39 1099.79, 961.08 1096.73, 955.11 1095.91, 953.16 1092.01, 947.89 1092, 945.03 1095.9, 944.29 1100.7, 948.18 1102.92, 946.16 1107.46, 948.32 1111.38, 943.65 1113.27, 941.39 1105.43, 938.97 1104.29, 931.56 1105.17, 929.94 1107.79, 925.58 1107.27, 921.92 1102.57, 922.11 1095.75, 915.38 1095.42, 914.54 1105.16, 912.39 1109.26, 905.84 1114.78, 901.49 1122.56, 903.82 1127.86, 901.27 1130.94, 897.71 1130.15, 897.01 1123.41, 893.28 1120.94, 896.35 1116.67, 892.6 1113.86, 891.67 1119.12, 886.13 1123.75, 884.27 1130.17, 887.76 1137.69, 888.34 1146.13, 892.06 1153.02, 884.74 1157.3, 880.7 1154.12, 879.05 1156.76))
  - id: venetia
    name: Venetia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3.6, port_trade: 2, number: 80}
    shape: POLYGON ((962.69 1158.31, 964.85 1159.89, 964.53 1165.11, 967.61 1166.54, 975.07 1173.63, 977.9 1179.17, 983.1 1179.34, 982.39 1181.58, 990.73 1188.6, 997.75 1192.02, 1005.62 1188.25, 1013.27 1188.52, 1018.72 1191.56, 1024.11 1192.01, 1024.65 1195.99, 1028.3 1200.27, 1030.53 1198.8, 1034.15 1192.14, 1028.32 1185.99, 1026.36 1176.67, 1022.52 1172.74, 1026.09 1163.09, 1030.72 1160.41, 1034.68 1163.7, 1046.32 1159.17, 1052.65 1155.6, 1058.92 1154.18, 1058.48 1150.77, 1063.93 1147.97, 1071.7 1151.55, 1071.98 1140.48, 1075.25 1133.6, 1080.68 1129.45, 1081.76 1126.99, 1076.88 1124.29, 1073 1124.39, 1071.53 1119.74, 1081.04 1111.77, 1084.41 1110.78, 1085.15 1107.71, 1076.75 1104.78, 1067.24 1104.87, 1061.07 1101.93, 1052.12 1100.68, 1042.43 1097.01, 1028.55 1099.8, 1024.44 1095.53, 1021 1102.37, 1014.39 1103.28, 1015.53 1106.03, 1011.83 1112.47, 1013.37 1116.59, 1017.49 1121.27, 1014.42 1124.53, 1007.19 1125.75, 1005.63 1132.15, 998.44 1129.99, 994.37 1131.37, 992.77 1134.48, 989.68 1134.42, 982.87 1146.06, 978.14 1144.92, 975.09 1146.37, 973.14 1144.31, 974.35 1140.59, 972.48 1137.65, 963.56 1149.32, 962.69 1158.31))
  - id: emilia-and-the-marches
    name: Emilia and the Marches
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3.8, port_trade: 1, number: 81}
    shape: POLYGON ((901.62 1198.58, 912.6 1203.32, 909.67 1210.29, 916.15 1210.64, 919.35 1214.85, 925.83 1208.94, 931.73 1211.11, 934.5 1216.76, 939.32 1219.15, 941.24 1221.96, 945.14 1222.15, 949.58 1225.34, 953.03 1231.18, 958.68 1229.72, 966.83 1235.72, 969.55 1232.77, 971.95 1234.84, 978.05 1234.65, 978.45 1231.71, 981.99 1231.3, 986.25 1228.29, 990.14 1232.27, 993.2 1232.09, 996.2 1235.37, 999.94 1235.53, 995.56 1242.45, 997.67 1248.9, 1007.36 1255.56, 1015.48 1257.72, 1020.07 1256.73, 1022.78 1259.49, 1016.01 1262.89, 1016.21 1264.92, 1022.43 1265.76, 1020.57 1269.19, 1028.09 1271.61, 1031.62 1276.4, 1037.93 1275.13, 1037.15 1279.63, 1040.83 1289.51, 1039.97 1293.54, 1042.15 1296.2, 1042.49 1303.16, 1047.87 1306, 1052.36 1311.44, 1054.78 1310.34, 1055.5 1314.81, 1058.92 1319.45, 1062.7 1318.9, 1067.13 1313.31, 1073.35 1313.1, 1074.78 1310.78, 1082.76 1308.88, 1080.48 1296.2, 1073.86 1276.45, 1072.93 1271.96, 1070.76 1269.74, 1068.91 1267.86, 1066.46 1268.12, 1058.82 1263.06, 1047.11 1251.45, 1041.67 1247.27, 1037.78 1245.97, 1029.47 1237, 1025.93 1231.69, 1023.64 1223.88, 1023.33 1210.61, 1022.26 1204.62, 1023.66 1199.54, 1028.3 1200.27, 1024.65 1195.99, 1024.11 1192.01, 1018.72 1191.56, 1013.27 1188.52, 1005.62 1188.25, 997.75 1192.02, 990.73 1188.6, 986.12 1187.65, 980.48 1188.72, 977.47 1186.78, 969.59 1188.75, 961.8 1183.96, 956.92 1187.45, 952.25 1185.83, 942.65 1178.74, 938.21 1178.8, 935.4 1173.43, 931.82 1174.73, 926.08 1173.62, 923.1 1175.14, 918.18 1171.37, 917.97 1173.37, 913.24 1172.66, 907.26 1183.43, 908.88 1187.49, 906.29 1194.52, 901.96 1194.81, 901.62 1198.58))
  - id: tuscany
    name: Tuscany
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 2.7, port_trade: 1, number: 82}
    shape: POLYGON ((919.35 1214.85, 925.18 1221.33, 926.5 1226.16, 932.45 1230.96, 931.03 1233.41, 933.78 1235.28, 937.7 1241.5, 939.12 1247.09, 939.63 1265.09, 944.01 1271.62, 946.48 1278.33, 947.14 1285.07, 944.7 1296.45, 948.1 1295.9, 950.63 1297.36, 955.14 1299.96, 953.58 1305.25, 962.62 1310.76, 970.13 1322.1, 965.97 1328.21, 968.46 1330.47, 970.86 1328.13, 980.37 1331.34, 982.56 1328.18, 986.37 1328.05, 986.81 1321.21, 990.3 1320.82, 995.33 1317.09, 996.55 1312.37, 994.31 1308.85, 1002.16 1305.35, 1004.74 1295.86, 1002.62 1291.45, 1007.36 1285.14, 1012.92 1284.39, 1012.28 1279.1, 1008.64 1275.49, 1012.84 1271.8, 1016.21 1264.92, 1016.01 1262.89, 1022.78 1259.49, 1020.07 1256.73, 1015.48 1257.72, 1007.36 1255.56, 997.67 1248.9, 995.56 1242.45, 999.94 1235.53, 996.2 1235.37, 993.2 1232.09, 990.14 1232.27, 986.25 1228.29, 981.99 1231.3, 978.45 1231.71, 978.05 1234.65, 971.95 1234.84, 969.55 1232.77, 966.83 1235.72, 958.68 1229.72, 953.03 1231.18, 949.58 1225.34, 945.14 1222.15, 941.24 1221.96, 939.32 1219.15, 934.5 1216.76, 931.73 1211.11, 925.83 1208.94, 919.35 1214.85))
  - id: naples
    name: Naples
    points: 3
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {population: 6.2, port_trade: 3, number: 83}
    shape: MULTIPOLYGON (((1043.6 1351.28, 1044.04 1354.99, 1046.85 1355.63, 1057.77 1363, 1056.96 1366.81, 1066.08 1370.88, 1069.01 1368.77, 1072.88 1372.1, 1078.93 1374.13, 1082.88 1379.65, 1083.34 1385.18, 1076.82 1390.94, 1076.75 1397.25, 1071.27 1400.62, 1075.58 1405.86, 1078.29 1413.1, 1081.83 1418.15, 1083.21 1423.24, 1089.16 1425.72, 1092.99 1424.07, 1100.06 1429.84, 1100.71 1431.62, 1094.99 1436.48, 1096.06 1437.92, 1103.44 1436.9, 1112.79 1434.07, 1118.06 1439.79, 1122.18 1449.27, 1118.47 1457.88, 1123.73 1462.11, 1127.59 1462.75, 1133.68 1470.08, 1139.37 1472.51, 1144.13 1468.61, 1151.42 1473.48, 1151.57 1463.75, 1155.61 1457.91, 1152.41 1452.03, 1147.65 1448.59, 1144.72 1441.19, 1141.73 1438.81, 1143.64 1436.21, 1139.11 1431.91, 1137.79 1426.76, 1138.98 1422.47, 1143.29 1422.44, 1146.44 1420.2, 1147.24 1414.09, 1141.12 1411.17, 1135.95 1411.06, 1132.69 1408.39, 1134.67 1402.34, 1127.29 1397.88, 1128.39 1392.64, 1121.94 1387.06, 1122.1 1381.86, 1125.61 1381.99, 1131.35 1377.27, 1129.51 1376.18, 1129.67 1370.48, 1131.46 1364.91, 1125.22 1360.25, 1115.38 1355.85, 1114.05 1351.46, 1107.74 1347.48, 1101.04 1339.11, 1096.06 1334.97, 1088.79 1325.89, 1084.05 1314.63, 1082.76 1308.88, 1074.78 1310.78, 1073.35 1313.1, 1067.13 1313.31, 1062.7 1318.9, 1058.92 1319.45, 1060.74 1322.02, 1058.6 1325.68, 1052.42 1324.68, 1050.13 1327.3, 1050.63 1338.33, 1056.51 1346.63, 1052.87 1350.17, 1047.44 1347.34, 1043.6 1351.28)), ((1145.47 1571.68, 1146.13 1578.57, 1145.93 1583.04, 1151.36 1587.59, 1161.92 1588.15, 1165.59 1586.71, 1169.62 1575.81, 1177.22 1567.4, 1182.71 1564.9, 1186.83 1561.35, 1187.76 1555.06, 1186.86 1548.57, 1186.33 1544.69, 1189.41 1539.2, 1194.86 1535.66, 1201.67 1533.07, 1207.78 1534.35, 1212.86 1532.05, 1213.85 1531.61, 1212.15 1524.5, 1212.98 1517.79, 1211.85 1514.7, 1213.42 1507.44, 1207.57 1502.67, 1205.9 1501.72, 1200.59 1498.72, 1196.08 1494.74, 1191.06 1494.39, 1186.39 1490.52, 1185.5 1483.88, 1191.24 1475.71, 1190.13 1471.37, 1191.91 1467.04, 1182.44 1466.31, 1179.13 1477.07, 1167.3 1478.27, 1162.4 1472.81, 1158.36 1472.45, 1151.42 1473.48, 1154.73 1479.69, 1155.11 1483.68, 1155.68 1489.57, 1158.14 1496.92, 1163.54 1504.31, 1165.06 1509.49, 1166.82 1524.28, 1169.7 1530.91, 1172.03 1532.59, 1172.22 1538.98, 1170.16 1542.79, 1162.78 1543.7, 1155.88 1547.16, 1158.29 1552.17, 1158.21 1557.57, 1152.73 1567.63, 1152.4 1568.23, 1150.06 1569.12, 1149.08 1569.49, 1145.47 1571.68)))
  - id: apulia
    name: Apulia
    points: 2
    terrain: plains
    zones: [europe, climate-mediterranean]
    numbers: {population: 2.6, port_trade: 1, number: 84}
    shape: POLYGON ((1121.94 1387.06, 1128.39 1392.64, 1127.29 1397.88, 1134.67 1402.34, 1132.69 1408.39, 1135.95 1411.06, 1141.12 1411.17, 1147.24 1414.09, 1146.44 1420.2, 1143.29 1422.44, 1138.98 1422.47, 1137.79 1426.76, 1139.11 1431.91, 1143.64 1436.21, 1141.73 1438.81, 1144.72 1441.19, 1147.65 1448.59, 1152.41 1452.03, 1155.61 1457.91, 1151.57 1463.75, 1151.42 1473.48, 1158.36 1472.45, 1162.4 1472.81, 1167.3 1478.27, 1179.13 1477.07, 1182.44 1466.31, 1191.91 1467.04, 1192.52 1466.32, 1196.19 1461.95, 1198.16 1457.02, 1203.67 1449.28, 1210.11 1445.18, 1217.8 1447.89, 1217.07 1451.71, 1229.13 1457.18, 1243.06 1458.03, 1245.71 1459.58, 1246.84 1464.3, 1249.96 1467.97, 1250.06 1469.47, 1250.41 1475.06, 1253.16 1479.05, 1263.97 1484.85, 1266.54 1484.08, 1268.43 1473.27, 1272.01 1467.54, 1271.89 1467.26, 1268.58 1459.17, 1262.86 1451.91, 1251.77 1443.19, 1250.2 1438.01, 1243.15 1435.49, 1239.39 1432.7, 1227.68 1427.88, 1223.31 1423.51, 1219.43 1419.64, 1210.27 1413.92, 1191.19 1406.8, 1178.75 1399.75, 1167.22 1393.95, 1162.63 1389.24, 1163.83 1381.92, 1167.85 1379.94, 1174.78 1373.77, 1172.58 1366.74, 1168 1365.36, 1157.72 1366.33, 1153.34 1365.98, 1150.76 1365.77, 1144.26 1366.67, 1131.46 1364.91, 1129.67 1370.48, 1129.51 1376.18, 1131.35 1377.27, 1125.61 1381.99, 1122.1 1381.86, 1121.94 1387.06))
  - id: sicily
    name: Sicily
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 3.7, port_trade: 1, number: 85}
    shape: POLYGON ((1004.1 1587.91, 1006.2 1593.88, 1015.2 1601.24, 1023.77 1601.27, 1029.15 1605.69, 1035.43 1606.67, 1040.32 1612.26, 1047.79 1617.9, 1053.08 1619.82, 1057.64 1624.5, 1068.71 1630.22, 1076.63 1629.73, 1076.84 1629.72, 1083.72 1633.74, 1088.88 1639.72, 1092.47 1647.88, 1099.76 1650.4, 1105.8 1653.75, 1110.62 1652.53, 1118.49 1656.45, 1121.36 1654.83, 1120.04 1648.26, 1123.4 1641.48, 1130.21 1636.81, 1129.36 1632.39, 1124.62 1626.88, 1125.82 1622.06, 1120.74 1617.63, 1121.4 1610.17, 1124.29 1606.41, 1126.86 1596.12, 1135.13 1584.21, 1139.93 1578.45, 1145.47 1571.68, 1144.41 1567.68, 1140.75 1566.73, 1135.87 1570.03, 1128.77 1570.96, 1122.78 1575.11, 1113.87 1571.86, 1106.28 1573.29, 1102.17 1577.01, 1096.77 1578.94, 1086.1 1580.15, 1078.14 1579.33, 1074.7 1577.8, 1064.2 1581.3, 1061.77 1580.57, 1058.58 1579.62, 1052.51 1573.18, 1048.52 1573.27, 1043.75 1566.79, 1039.18 1568.73, 1035.11 1567.82, 1032.91 1572.76, 1029.1 1575.36, 1028.62 1575.39, 1024.93 1575.64, 1021.89 1572.76, 1021.07 1570.52, 1021.05 1570.47, 1020.02 1567.68, 1011.15 1573.02, 1009.86 1574.23, 1008.13 1575.84, 1006.37 1583.34, 1004.1 1587.91))
  - id: sardinia
    name: Sardinia
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.9, port_trade: 1, number: 86}
    shape: POLYGON ((832.44 1501.13, 834.27 1506.4, 838.56 1501.48, 841.46 1503.4, 842.49 1511.25, 848.21 1510.27, 852.79 1513.23, 856.13 1511.01, 860.68 1507.99, 862.17 1505.14, 861.64 1499.85, 863.82 1497.17, 867.94 1497.9, 872.49 1496.55, 879.98 1502.72, 884.88 1502.4, 885.95 1496.86, 890.35 1484.13, 891.43 1475.55, 894.65 1463.71, 895.23 1456.4, 895.27 1455.96, 897.26 1451.46, 894.37 1447.06, 894.16 1440.44, 899.72 1434.99, 903.63 1427.33, 898.68 1411.37, 899.45 1407.79, 894.77 1403.98, 896.16 1400.45, 895.01 1392.99, 890.85 1391.34, 883.08 1384.26, 879.46 1387.98, 873.37 1390.39, 861.6 1400.66, 856.16 1401.22, 850.14 1404.33, 842.29 1402.17, 837.84 1398.43, 837.65 1401.07, 833.95 1407.55, 835.78 1410.71, 833.5 1414, 835.96 1416.9, 840.06 1417.15, 842.45 1423.79, 842.19 1430.16, 844.92 1432.6, 844.41 1444.79, 844.41 1444.8, 840.63 1447.08, 839.7 1454.28, 844.01 1455.09, 845.95 1458.58, 844.69 1462.67, 840.67 1463.65, 840.41 1472.65, 836.67 1478.38, 835.58 1483.84, 837.01 1488.55, 834.45 1491.87, 837.23 1497.52, 832.44 1501.13))
  - id: tripolitania
    name: Tripolitania
    points: 1
    terrain: desert
    zones: [africa, climate-arid]
    numbers: {population: 0.6, port_trade: 1, number: 87}
    shape: POLYGON ((826.1 1996.57, 837.29 2015.07, 842.03 2026, 1285.38 2026, 1285.39 2026, 1287.97 2004.46, 1281.68 2001.93, 1277.54 1997.72, 1265.86 1989.32, 1258.4 1982.13, 1246.79 1978.45, 1242.51 1974.56, 1239.19 1973.98, 1224.21 1968.65, 1219.56 1965.62, 1209.43 1963.67, 1199.1 1960.08, 1188.82 1957.68, 1171.15 1957.2, 1155.77 1954.09, 1142.62 1947.78, 1135.96 1941.52, 1129.78 1932, 1124.55 1917.65, 1123.96 1911.2, 1124.8 1904.99, 1120.99 1896.15, 1116.77 1891.8, 1103.57 1888.42, 1095.54 1887.56, 1094.03 1887.4, 1090.28 1885.01, 1082.37 1883.14, 1069.21 1871.88, 1060.78 1870.03, 1051.06 1866.49, 1040.76 1865.69, 1030.95 1859.71, 1022.04 1858.71, 1017.57 1861.02, 1005.91 1863.64, 1001.29 1863.67, 983.63 1860.65, 977.74 1857.83, 960.8 1845.25, 951.21 1843.07, 945.04 1838.57, 941.73 1853.69, 940.39 1868.15, 944.15 1873.66, 945.12 1878.08, 939.07 1882.96, 911.2 1893.34, 907.51 1898.85, 901.42 1902.44, 897.69 1902.31, 896.21 1908.44, 892.46 1912.7, 888.21 1914.6, 882.83 1914.05, 880.24 1915.79, 872.41 1925.3, 871.6 1929.77, 876.68 1948.67, 877.17 1957.64, 872.61 1967.41, 867.83 1971.86, 862.1 1979.41, 855.45 1986.45, 849.11 1987.18, 837.87 1991.65, 826.1 1996.57))
  - id: cyrenaica
    name: Cyrenaica
    points: 1
    terrain: desert
    zones: [africa, climate-arid]
    numbers: {population: 0.2, port_trade: 1, number: 88}
    shape: POLYGON ((1285.39 2026, 1583.43 2026, 1582.59 2017.59, 1575.62 2004.27, 1578.99 1993.68, 1584.92 1983.97, 1588 1967.95, 1582.04 1955.59, 1580.05 1948.77, 1579.24 1935.91, 1586.57 1929.03, 1587.94 1924.25, 1591.98 1919.63, 1590.06 1915.34, 1585.45 1909.76, 1585.3 1906, 1582.6 1903.21, 1567.73 1900.93, 1561.56 1903.67, 1549.25 1903.71, 1540.4 1904.48, 1535.89 1902.5, 1534.9 1899.8, 1527.73 1897.52, 1519.52 1896.23, 1507.42 1896.64, 1500.31 1895.48, 1496.55 1891.68, 1492.54 1890.46, 1491.26 1887.15, 1493.94 1881.83, 1491.66 1879.3, 1491.96 1873.96, 1490.38 1872.59, 1480.25 1870.67, 1477.31 1869.04, 1461.2 1865.37, 1456.6 1862.28, 1451.06 1861.83, 1449.1 1861.67, 1445.84 1858.82, 1433.03 1861.58, 1424.94 1859.42, 1420.03 1860.74, 1413.32 1867.24, 1405.27 1870.07, 1396.2 1869.89, 1388.62 1873.39, 1382.18 1878.04, 1371.35 1883.04, 1366.2 1887.61, 1357.43 1895.39, 1348.64 1904.61, 1342.64 1916.61, 1341.92 1929.88, 1343.75 1938.71, 1347.13 1947.46, 1351.06 1952.13, 1353.12 1957.07, 1353.56 1966.51, 1348.61 1978.83, 1335.01 1996.2, 1328.74 2001.23, 1324.47 2002.78, 1315.28 2008.27, 1310.36 2009.77, 1301.55 2010.34, 1294.93 2008.85, 1287.97 2004.46, 1285.39 2026))
  - id: dodecanese
    name: Dodecanese
    points: 1
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.1, port_trade: 1, number: 89}
    shape: MULTIPOLYGON (((1611.09 1646.91, 1616.57 1655.67, 1622.09 1657.83, 1627.82 1656.5, 1636.17 1649.88, 1641.93 1640.62, 1646.74 1644.28, 1651.02 1645.46, 1655.73 1650.07, 1658.85 1651.19, 1667.35 1658.78, 1677.17 1659.66, 1679.64 1667.58, 1679.18 1671.81, 1683.09 1680.18, 1688.87 1683.93, 1692.51 1684.66, 1699.36 1682.05, 1702.51 1678.11, 1706.33 1673.33, 1713.68 1667.4, 1714.89 1662.1, 1719.82 1647.91, 1719.77 1640.71, 1717.7 1636.02, 1713.28 1632.37, 1708.79 1633.13, 1703.99 1639.35, 1703.72 1639.69, 1695.8 1641.18, 1692.06 1637.15, 1691.15 1632.55, 1688.74 1632.07, 1686.1 1637.08, 1679 1637.44, 1674.98 1639.33, 1668.69 1637.77, 1666.72 1633.62, 1669.04 1625.89, 1676.24 1623.18, 1676.41 1620.11, 1670.38 1620.06, 1664.88 1623.13, 1661.59 1623.14, 1658.54 1620.2, 1656.2 1612.37, 1657.62 1608.12, 1653.66 1605.54, 1651.2 1601.59, 1647.1 1598.76, 1641.17 1596.97, 1639.07 1593.42, 1633.96 1590.38, 1628.2 1589.42, 1622.86 1591.32, 1619.36 1595.96, 1618.75 1599.75, 1620.45 1606, 1623.46 1609.81, 1630.89 1612.54, 1637.43 1620.69, 1639.84 1628.13, 1639.45 1634.99, 1637.78 1636.17, 1630.54 1631.55, 1626.69 1630.61, 1619.61 1632.2, 1614.1 1636.34, 1611.32 1640.26, 1611.09 1646.91)), ((1643.61 1709.82, 1645.64 1714.24, 1653.11 1718.58, 1658.93 1718.17, 1666.43 1713.99, 1672.87 1712.28, 1675.64 1709.46, 1679.68 1701.84, 1679.99 1696.94, 1677.72 1689.94, 1677.21 1680.85, 1673.07 1675.47, 1668.74 1673.55, 1663.03 1673.06, 1656.83 1677.18, 1652.21 1695.37, 1645.66 1701.7, 1643.61 1709.82)))
  - id: st-petersburg
    name: St Petersburg
    points: 5
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 3.2, port_trade: 4, number: 90}
    shape: POLYGON ((1529.18 401.85, 1533.94 399.15, 1541.51 399.46, 1546.68 406.26, 1554.59 404.63, 1560.75 405.86, 1566.23 405.45, 1567.46 407.52, 1575.48 410.46, 1576.95 415.07, 1582.7 415.58, 1586.65 418.68, 1586.44 421.5, 1593.94 422.54, 1601.24 421.18, 1603.96 415.61, 1600.67 410.17, 1601.5 403.1, 1609.25 404.71, 1616.78 401.45, 1617.08 396.71, 1622.21 387.58, 1621.87 382.82, 1626.76 381.22, 1630.51 385.72, 1634.82 378.68, 1636.31 370.46, 1634.91 363.05, 1642.92 364.55, 1645.13 359.44, 1650.26 358.67, 1657.25 365.31, 1657.13 367.91, 1665.67 367.7, 1669.53 369.13, 1670.33 364.75, 1668.79 362.15, 1673.13 352.48, 1685.22 355.19, 1685.13 352.36, 1689.45 351.84, 1695.8 354.52, 1701 359.31, 1708.47 360.68, 1711.96 356.89, 1722.07 359.72, 1726.66 358.96, 1728.56 358.57, 1729.58 350.55, 1735.83 348.16, 1739.78 344.51, 1742.07 336.65, 1737.54 333.24, 1741.69 333.67, 1740.31 324.54, 1743.25 325.18, 1743.44 320.73, 1737.58 322.1, 1733.95 312.99, 1735.73 309.78, 1733.14 307.52, 1728.47 308.01, 1723.6 305.97, 1725.14 304.1, 1722.04 293.27, 1723.29 288.87, 1720.59 275.52, 1718.38 270.42, 1715.09 266.83, 1717.45 261.09, 1721.44 259.44, 1721.36 253.86, 1724.18 243.91, 1721.08 240.83, 1715.93 243.57, 1713.61 238.56, 1699.37 240.9, 1696.66 239.13, 1692.2 243.03, 1689.83 250.48, 1683.98 246.5, 1666.39 251.59, 1665.34 256.79, 1669.6 259.41, 1671.9 256.04, 1677.07 257.81, 1675.68 265.34, 1665.93 264.89, 1667.06 267.66, 1663.01 270.63, 1660.36 280.31, 1655.69 283.63, 1657.88 288.85, 1656.46 293.06, 1650.2 293.4, 1653.44 300.02, 1651.98 304.94, 1654.01 309.64, 1651.38 314.79, 1647.07 317.09, 1638.46 313, 1631.18 314.07, 1626.95 319.12, 1626.51 326.01, 1628.03 332.61, 1615.57 334.15, 1616.5 330.12, 1613.58 322.53, 1608.8 318.47, 1605.04 310.37, 1598.07 301.03, 1594.74 299.79, 1593.89 300.84, 1590.15 318.38, 1584.39 326.27, 1572.22 323.24, 1567.64 327.05, 1567.24 329.45, 1574.36 326.55, 1578.86 327.64, 1583.08 334.62, 1589.95 335.18, 1591.85 337.15, 1590.93 341.92, 1588.85 342.59, 1579.99 340.32, 1561.85 339.66, 1558.38 344.08, 1558.27 349.37, 1554.67 352.36, 1544.79 350.45, 1543.02 353.28, 1543.58 358.54, 1541.42 361.14, 1537.98 359.83, 1534 355.43, 1531.82 360.93, 1534.99 367.73, 1534.28 372.89, 1539.9 378.1, 1535.82 380.51, 1537.39 382.37, 1532.61 383.89, 1531.89 391.18, 1529.18 401.85))
  - id: finland
    name: Finland
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 2.7, port_trade: 2, number: 91}
    shape: POLYGON ((1329.08 183.45, 1332.08 186.92, 1335.5 184.39, 1339.06 185.63, 1340.28 189.65, 1337.84 193.55, 1338.43 196.96, 1336.02 203.2, 1333.15 203.55, 1332.74 204.24, 1330.27 208.37, 1329.4 216.56, 1331.74 219.29, 1331.07 223.88, 1333.5 230.4, 1336.68 231.15, 1336.84 236.94, 1338.52 239.22, 1336.52 244.01, 1335.55 251.38, 1338.76 254.4, 1342.5 261.27, 1342.34 264.01, 1345.82 270.84, 1343.89 275.06, 1345.51 278.93, 1343.76 283.49, 1345.55 289.71, 1343.32 297.4, 1343.62 302.66, 1340.31 304.52, 1342.22 308.66, 1341.11 315.35, 1343.59 318.91, 1343.31 325.76, 1345.33 327.8, 1342.61 331.11, 1344.14 334.37, 1346.16 331.59, 1350.65 333.26, 1352.5 328.46, 1352.34 333.5, 1354.81 332.2, 1358.67 332.77, 1355.97 334.86, 1355.67 340.29, 1360.44 342, 1358.94 336.26, 1360.27 335.1, 1368.81 338.66, 1375.68 339.16, 1374.19 344.52, 1376.46 348.56, 1373.46 351.37, 1373.99 356.13, 1372.37 358.87, 1381.88 358.72, 1383.84 354.88, 1387.95 354.01, 1395.95 357.1, 1393.6 359.82, 1394.59 363.73, 1389.89 367.01, 1391.22 368.3, 1397.38 367.12, 1398.03 363.39, 1401.01 360.39, 1411.8 358.94, 1422.21 353.97, 1427.78 352.56, 1431.4 355.54, 1434.75 349.54, 1439.19 346.9, 1443.51 346.45, 1445.11 344.05, 1449.54 343.68, 1451.31 340.01, 1462.14 339.25, 1463.36 338.78, 1469.71 336.31, 1470.39 331.74, 1472.64 333.11, 1473.8 328.03, 1480.61 329.07, 1484.54 325.69, 1490.23 325.94, 1497.92 321.36, 1499.28 318.51, 1508.1 319.47, 1517.35 319, 1520.39 315.09, 1526.25 315.43, 1531.09 313.34, 1534.69 306.99, 1540.62 303.18, 1543.16 306.15, 1539.91 309.29, 1542.81 310.54, 1541.55 315.11, 1537.35 312.64, 1542.92 320.69, 1542.28 325.37, 1546.01 327.41, 1548.02 322.73, 1558.28 330.36, 1567.24 329.45, 1567.64 327.05, 1572.22 323.24, 1584.39 326.27, 1590.15 318.38, 1593.89 300.84, 1594.74 299.79, 1591.46 295.11, 1591.12 288.79, 1580.79 278, 1571.28 273.11, 1569.42 267.77, 1573.16 267.65, 1578.6 262.59, 1576.5 258.08, 1577.06 253.5, 1583.13 252.2, 1586.09 242.7, 1589.27 241.94, 1589.63 237.18, 1593.39 237.19, 1599.11 242.69, 1605.42 241.56, 1611.11 247.88, 1615.28 250.42, 1612.32 252.8, 1614.59 256.96, 1617.33 254.96, 1627.89 257.34, 1632.3 251.32, 1630.76 231.81, 1640.02 212.87, 1624.91 193.32, 1595.7 170.22, 1585.11 160.55, 1583.63 156.36, 1576.34 152.39, 1571.59 148.36, 1562.45 145.12, 1547.82 133.4, 1547.42 131.67, 1541.15 133.56, 1537.77 126.19, 1520.46 130.65, 1511.19 129.74, 1508.67 130.82, 1505.94 141.52, 1490.65 131.21, 1485.57 129.41, 1468.34 127.15, 1464.19 129.21, 1455.59 138.61, 1454.41 141.35, 1457.12 153.21, 1454.35 160.92, 1448.84 162.47, 1443.92 158.61, 1437.68 158.47, 1430.81 155.36, 1428.96 156.98, 1427.84 162.85, 1425.75 162.33, 1415.49 153.59, 1409.02 144.47, 1405.47 142.89, 1401.85 138.14, 1400.14 133.37, 1389.99 127.56, 1386.85 134.81, 1382.66 135.41, 1381.1 143.08, 1375.98 145.78, 1372.05 150.4, 1368.08 150.32, 1367.57 153.61, 1371.41 154.45, 1369.84 158.38, 1365.24 155.29, 1362.61 159.54, 1360.94 166.88, 1357.05 166.57, 1355.78 170.33, 1359.49 175.03, 1357.84 177.8, 1353.55 177.15, 1353.68 181.68, 1350.38 184.14, 1347.64 180.79, 1342.09 183.54, 1338.01 183.71, 1330.84 180.46, 1329.08 183.45))
  - id: uleaborg
    name: Uleaborg
    points: 1
    terrain: tundra
    zones: [europe, climate-arctic]
    numbers: {population: 0.4, number: 92}
    shape: POLYGON ((1377.43 3.1, 1380.41 15.52, 1384.4 17.74, 1387.96 23.63, 1389.28 29.08, 1392.66 36.18, 1401.35 37.64, 1405.72 44.26, 1409 43.32, 1415.02 45.94, 1421.97 52.28, 1421.09 58.21, 1422.36 60.33, 1421.1 71.27, 1424.05 72.87, 1426.77 77.92, 1421.57 80.7, 1425.96 84.2, 1425.45 87.88, 1418.69 83.72, 1411.97 87.08, 1407.37 92.91, 1404.85 98.08, 1403.71 105.68, 1396 115.42, 1392.79 123.82, 1389.99 127.56, 1400.14 133.37, 1401.85 138.14, 1405.47 142.89, 1409.02 144.47, 1415.49 153.59, 1425.75 162.33, 1427.84 162.85, 1428.96 156.98, 1430.81 155.36, 1437.68 158.47, 1443.92 158.61, 1448.84 162.47, 1454.35 160.92, 1457.12 153.21, 1454.41 141.35, 1455.59 138.61, 1464.19 129.21, 1468.34 127.15, 1485.57 129.41, 1490.65 131.21, 1505.94 141.52, 1508.67 130.82, 1511.19 129.74, 1520.46 130.65, 1537.77 126.19, 1541.15 133.56, 1547.42 131.67, 1551.92 128.35, 1557.34 116.27, 1558.21 110.82, 1556.09 103.62, 1549.36 99.28, 1541.61 96.14, 1541.75 91.93, 1538.17 86.53, 1542.62 82.18, 1538.38 74.99, 1531.55 75.45, 1529.22 73.46, 1525.08 65.58, 1526.07 60.59, 1529.46 59.11, 1528.66 53.01, 1522.49 52.37, 1524.78 46.7, 1523.36 37.54, 1525.13 33.46, 1521.37 30.46, 1527.74 26.66, 1530.16 27.48, 1527.85 18.47, 1523.67 10.81, 1520.97 3.73, 1517.85 0, 1517.79 0, 1378.86 0, 1378.78 0, 1377.43 3.1))
  - id: estonia
    name: Estonia
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 1.1, port_trade: 1, number: 93}
    shape: MULTIPOLYGON (((1398.43 414.75, 1402.56 414.98, 1406.28 413.05, 1408.44 415.15, 1406.94 418.38, 1411.4 426.08, 1411.42 426.11, 1409.94 431.23, 1410.98 434.92, 1416.25 440.51, 1418.52 448.4, 1426.06 449.91, 1429.52 453.12, 1432.93 451.41, 1436.87 444.51, 1441.82 447.03, 1440.48 452.29, 1441.19 461.55, 1437.59 473.7, 1440.44 473.57, 1443.95 468.86, 1448.4 468.29, 1449.61 465.73, 1455.89 464.36, 1459.79 460.61, 1463.43 464.43, 1466.56 461.39, 1475.72 467.67, 1479.44 466.67, 1481.72 470.17, 1488 470.06, 1489.11 473.95, 1497.18 481.62, 1504.94 486.62, 1514.42 480.24, 1517.55 479.59, 1521.44 482.42, 1530.28 482.89, 1530.69 473.85, 1533.47 472, 1534.14 466.42, 1540.91 462.87, 1536.84 460.48, 1534.21 451.04, 1528.54 441.66, 1529.65 434.39, 1522.73 415.09, 1523.73 408.3, 1529.18 401.85, 1531.89 391.18, 1532.61 383.89, 1537.39 382.37, 1535.82 380.51, 1539.9 378.1, 1534.28 372.89, 1530.21 377.43, 1517.32 376.8, 1504.35 378.56, 1495.73 373.95, 1489.56 374.8, 1484.63 373.23, 1479.9 373.77, 1476.4 371.8, 1470.97 372.83, 1470.87 372.75, 1468.27 370.84, 1467.2 373.86, 1461.8 373.14, 1462.72 377.14, 1459.07 380.85, 1453.16 379.37, 1446.34 381.15, 1443.28 378.64, 1443.26 382.56, 1438.95 385.3, 1430.17 385.26, 1428.76 388.3, 1423.16 390.25, 1423 395.29, 1415.07 396.71, 1407.05 401.82, 1408.29 406.68, 1405.15 411.7, 1400.2 411.19, 1398.43 414.75)), ((1364.39 445.56, 1366.75 450.08, 1366.93 450.43, 1366.33 452.07, 1364.56 456.88, 1365.25 457.11, 1367.98 458.01, 1373.45 462.84, 1367.86 472.58, 1370.42 475.71, 1374.22 471.85, 1376.32 460.81, 1383.14 456.45, 1388.13 457.45, 1399.09 447.48, 1401.15 443.85, 1405.5 442.89, 1403.3 440.57, 1406.78 438.62, 1405.91 433.57, 1400.47 431.66, 1397.18 436.24, 1390.44 435.23, 1385.97 437.38, 1383.19 435.29, 1376.33 438.19, 1369.3 444.33, 1368.08 443.84, 1365.1 442.64, 1364.39 445.56)), ((1367.77 418.28, 1371.29 421.59, 1377.23 422.1, 1378.35 425.33, 1380.32 430.98, 1385.51 430.88, 1387.35 426.54, 1391.38 425.96, 1391.61 425.28, 1392.33 423.14, 1395.86 422.11, 1392.19 414.94, 1386.99 414.08, 1385.28 410.56, 1382.17 410.2, 1378 416.78, 1376.35 417.02, 1367.77 418.28)))
  - id: livonia
    name: Livonia
    points: 3
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 1.7, port_trade: 3, number: 94}
    shape: POLYGON ((1424.84 524.6, 1425.3 525.83, 1465.27 541.94, 1490.35 545.03, 1514.59 578.7, 1530.25 579.47, 1535.28 577.07, 1540.94 578.82, 1542.79 576.44, 1550.59 577.5, 1550.66 574.6, 1551.24 570.17, 1554.39 566.87, 1558.1 559.37, 1563.82 555.38, 1565.11 556.04, 1566.03 548.11, 1563.41 540.27, 1560.53 536.44, 1561.16 533.79, 1556.78 531.22, 1555.64 526.75, 1551.68 524.12, 1552.79 520.41, 1548.28 517.39, 1544.21 519.55, 1545.52 506.72, 1543.8 504.1, 1547.19 501.37, 1546.63 494.07, 1535.73 487.66, 1535.49 482.28, 1530.28 482.89, 1521.44 482.42, 1517.55 479.59, 1514.42 480.24, 1504.94 486.62, 1497.18 481.62, 1489.11 473.95, 1488 470.06, 1481.72 470.17, 1479.44 466.67, 1475.72 467.67, 1466.56 461.39, 1463.43 464.43, 1459.79 460.61, 1455.89 464.36, 1449.61 465.73, 1448.4 468.29, 1443.95 468.86, 1440.44 473.57, 1437.59 473.7, 1438.02 480.46, 1440.13 483.97, 1443.5 506.72, 1438.6 514.89, 1428.48 523.4, 1424.84 524.6))
  - id: courland
    name: Courland
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 0.8, port_trade: 1, number: 95}
    shape: POLYGON ((1341.99 562, 1342.83 571.88, 1345.28 579.33, 1349.53 578.55, 1350.57 574.12, 1353.45 570.6, 1361.56 565.54, 1365.96 564.4, 1376.62 558.71, 1380.44 560, 1389.62 559.13, 1394.99 561.35, 1403.35 557.96, 1405.5 562.13, 1408.5 562.65, 1413.67 558.83, 1420.98 560.75, 1426.66 558.93, 1431.87 559.76, 1440.55 563.18, 1444.92 560.7, 1450.01 562.22, 1456.58 555.17, 1462.1 551.02, 1465.61 557.55, 1470.94 564.67, 1487.9 565.18, 1490.09 568.44, 1498.69 574.44, 1506.14 579.65, 1509.99 585.22, 1516.7 588.11, 1520.34 588.31, 1527.22 585.32, 1530.25 579.47, 1514.59 578.7, 1490.35 545.03, 1465.27 541.94, 1425.3 525.83, 1424.84 524.6, 1419.8 524.25, 1409.75 518.21, 1404.81 504.11, 1401.75 502.86, 1389.82 493.06, 1387.3 488.44, 1387.39 484.37, 1383.9 484.63, 1368.94 493.59, 1363.32 494.41, 1361.03 496.36, 1353.79 510.9, 1353.46 511.56, 1353.43 512.57, 1353.06 526.82, 1349.4 531.52, 1348.3 532.92, 1345.11 535.4, 1343.98 536.28, 1342.66 553.74, 1344.25 556.08, 1341.99 562))
  - id: kovno
    name: Kovno
    points: 1
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 2.3, number: 96}
    shape: POLYGON ((1345.28 579.33, 1345.53 590.05, 1352.12 594.22, 1357.15 600.67, 1362.38 610.44, 1369.17 619.01, 1382.23 624.98, 1392.06 628.34, 1397.12 632.48, 1398.56 638.59, 1404.45 641.82, 1405.64 648.16, 1402.39 651.46, 1401.93 666.56, 1405.09 671.74, 1402.08 676.44, 1394.89 677.88, 1393.35 680.34, 1396.36 689.74, 1401.92 695.94, 1401.96 698.57, 1398.65 705.94, 1415.52 712.07, 1433.92 707.18, 1430.21 693.27, 1435.53 695.11, 1444.39 691.7, 1448.59 692.3, 1453.57 690.73, 1455.68 693.79, 1459.68 693.85, 1464.29 689.48, 1468.95 687.19, 1472.85 687.59, 1471.85 681.3, 1473.8 678.17, 1470.79 673.98, 1474.96 668.61, 1476.89 660.83, 1468.39 664.12, 1465.44 661.93, 1458.64 663.04, 1457.58 657.39, 1459.74 652.14, 1459.02 648.51, 1463.46 646.38, 1464 641.59, 1468.24 637.11, 1459.74 632.42, 1462.57 628.63, 1458.65 625.12, 1456.36 619.23, 1452.96 614.64, 1453.45 610.32, 1457.31 604.76, 1459.64 604.84, 1460.75 597.76, 1458.99 595.24, 1460.34 591.44, 1470.55 589.72, 1474.07 591.79, 1479.3 589.9, 1481.64 586.42, 1485.36 588.89, 1494.87 585.13, 1498.69 574.44, 1490.09 568.44, 1487.9 565.18, 1470.94 564.67, 1465.61 557.55, 1462.1 551.02, 1456.58 555.17, 1450.01 562.22, 1444.92 560.7, 1440.55 563.18, 1431.87 559.76, 1426.66 558.93, 1420.98 560.75, 1413.67 558.83, 1408.5 562.65, 1405.5 562.13, 1403.35 557.96, 1394.99 561.35, 1389.62 559.13, 1380.44 560, 1376.62 558.71, 1365.96 564.4, 1361.56 565.54, 1353.45 570.6, 1350.57 574.12, 1349.53 578.55, 1345.28 579.33))
  - id: vilna
    name: Vilna
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 2.1, number: 97}
    shape: POLYGON ((1452.96 614.64, 1456.36 619.23, 1458.65 625.12, 1462.57 628.63, 1459.74 632.42, 1468.24 637.11, 1464 641.59, 1463.46 646.38, 1459.02 648.51, 1459.74 652.14, 1457.58 657.39, 1458.64 663.04, 1465.44 661.93, 1468.39 664.12, 1476.89 660.83, 1474.96 668.61, 1470.79 673.98, 1473.8 678.17, 1471.85 681.3, 1472.85 687.59, 1477.56 699.93, 1507.09 697.03, 1524.31 685.4, 1531.64 680.37, 1555.15 657.93, 1563.64 639.62, 1570.24 625.08, 1571.82 591.21, 1550.66 574.6, 1550.59 577.5, 1542.79 576.44, 1540.94 578.82, 1535.28 577.07, 1530.25 579.47, 1527.22 585.32, 1520.34 588.31, 1516.7 588.11, 1509.99 585.22, 1506.14 579.65, 1498.69 574.44, 1494.87 585.13, 1485.36 588.89, 1481.64 586.42, 1479.3 589.9, 1474.07 591.79, 1470.55 589.72, 1460.34 591.44, 1458.99 595.24, 1460.75 597.76, 1459.64 604.84, 1457.31 604.76, 1453.45 610.32, 1452.96 614.64))
  - id: grodno
    name: Grodno
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 2.4, number: 98}
    shape: POLYGON ((1367.14 724.6, 1370.31 736.81, 1373.77 743.71, 1379.05 745.84, 1384.01 756.13, 1392.28 755.99, 1393.98 760.89, 1397.72 759.25, 1399.51 769.85, 1403.06 773.3, 1405.99 780.92, 1417.66 781.5, 1425.05 785.64, 1427.56 782.17, 1433.01 772.75, 1438.81 768.05, 1444.15 766.09, 1449.67 760.89, 1449.71 756.83, 1465.45 755.44, 1471.13 756.46, 1471.15 749.92, 1474.5 744.33, 1478.5 745.47, 1482.67 743.61, 1487.45 749.79, 1494.22 747.81, 1496.5 748.93, 1496.1 743.65, 1498.68 743.07, 1502.23 738.06, 1504.1 732.19, 1502.42 725.82, 1506.58 716.95, 1525.12 717.44, 1528.47 716.29, 1534.25 713.62, 1533.37 709.22, 1529.54 701.27, 1525.96 700.28, 1522.03 696.34, 1523.17 692.32, 1520.05 689.17, 1524.31 685.4, 1507.09 697.03, 1477.56 699.93, 1472.85 687.59, 1468.95 687.19, 1464.29 689.48, 1459.68 693.85, 1455.68 693.79, 1453.57 690.73, 1448.59 692.3, 1444.39 691.7, 1435.53 695.11, 1430.21 693.27, 1433.92 707.18, 1415.52 712.07, 1398.65 705.94, 1389.25 712.83, 1380.72 720.87, 1374.28 723.48, 1367.14 724.6))
  - id: warsaw
    name: Warsaw
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 4.2, number: 99}
    shape: POLYGON ((1294.2 788.65, 1302.9 792.32, 1306.16 794.81, 1315.51 791.87, 1320.62 795.99, 1322.01 800.83, 1327.26 803.26, 1326.2 807.96, 1329.55 812.45, 1333.17 811.9, 1340.17 817.4, 1340.01 821.73, 1342.4 825.79, 1360.54 819.18, 1372.95 825.86, 1376.39 826.7, 1377.83 824.36, 1381.61 825.05, 1385.02 821.93, 1383.12 819.35, 1386.2 816.19, 1382.04 806.6, 1386.89 803.75, 1399.53 802.08, 1402.6 799.47, 1407.74 799.38, 1410.91 795.09, 1417.8 796.51, 1425.05 785.64, 1417.66 781.5, 1405.99 780.92, 1403.06 773.3, 1399.51 769.85, 1397.72 759.25, 1393.98 760.89, 1392.28 755.99, 1384.01 756.13, 1379.05 745.84, 1373.77 743.71, 1370.31 736.81, 1367.14 724.6, 1361.49 727.51, 1355.73 728.67, 1353.29 731.78, 1340.26 735.06, 1333.46 740.29, 1330.96 740.61, 1327.65 744.91, 1325.14 745.45, 1314.49 744.13, 1312.85 742.83, 1308.41 744.55, 1305.34 748.35, 1305.39 755.24, 1299.1 757.2, 1298.62 763.38, 1300.64 767.9, 1296.11 780.83, 1296.94 782.57, 1294.2 788.65))
  - id: lodz
    name: Lodz
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3.6, number: 100}
    shape: POLYGON ((1238.38 798.09, 1239.7 804.8, 1245.53 810.37, 1248.96 817.58, 1250.01 823.75, 1254.52 835.39, 1254.81 844.61, 1251.92 846.39, 1255.25 855.63, 1257.09 857.85, 1264.93 859.82, 1268.58 858.52, 1273.04 863.37, 1281.99 860.96, 1288.92 864.64, 1297.58 864.39, 1303.15 871.46, 1311.73 873.39, 1314.69 870.15, 1316.69 862.92, 1321.41 866.19, 1322.03 861.58, 1319.27 858.3, 1321.93 853.33, 1325.8 853.78, 1332.68 849.69, 1337.7 837.06, 1335.92 835.98, 1334.46 827.27, 1342.08 827.28, 1342.4 825.79, 1340.01 821.73, 1340.17 817.4, 1333.17 811.9, 1329.55 812.45, 1326.2 807.96, 1327.26 803.26, 1322.01 800.83, 1320.62 795.99, 1315.51 791.87, 1306.16 794.81, 1302.9 792.32, 1294.2 788.65, 1296.94 782.57, 1296.11 780.83, 1300.64 767.9, 1298.62 763.38, 1299.1 757.2, 1305.39 755.24, 1305.34 748.35, 1308.41 744.55, 1298.51 741.54, 1285.2 746.2, 1276.2 751.89, 1273.59 758, 1266.88 764.2, 1262.89 775.32, 1254.38 781.38, 1248.29 785.37, 1244.87 790.93, 1238.38 798.09))
  - id: kielce
    name: Kielce
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 2.7, number: 101}
    shape: POLYGON ((1272.1 866.26, 1281.02 876.87, 1288.92 885.13, 1284.81 893.55, 1291.04 905.7, 1298.17 903.37, 1305.32 906.01, 1321.42 907.3, 1331.61 912.01, 1339.54 907.5, 1344.08 907.51, 1348.77 901.78, 1361.02 897.13, 1363.23 897.7, 1371.9 888.97, 1374.47 887.88, 1377.43 886.62, 1385.51 874.23, 1385.39 869.24, 1383.93 864.05, 1383.73 856.81, 1381.96 851.51, 1384.18 840.34, 1384.26 835.51, 1382.49 828.57, 1376.39 826.7, 1372.95 825.86, 1360.54 819.18, 1342.4 825.79, 1342.08 827.28, 1334.46 827.27, 1335.92 835.98, 1337.7 837.06, 1332.68 849.69, 1325.8 853.78, 1321.93 853.33, 1319.27 858.3, 1322.03 861.58, 1321.41 866.19, 1316.69 862.92, 1314.69 870.15, 1311.73 873.39, 1303.15 871.46, 1297.58 864.39, 1288.92 864.64, 1281.99 860.96, 1273.04 863.37, 1272.1 866.26))
  - id: lublin
    name: Lublin
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 2.2, number: 102}
    shape: POLYGON ((1376.39 826.7, 1382.49 828.57, 1384.26 835.51, 1384.18 840.34, 1381.96 851.51, 1383.73 856.81, 1383.93 864.05, 1385.39 869.24, 1390.19 872.17, 1395.07 870.42, 1400.31 872.38, 1399.22 877.97, 1407.61 879.64, 1413.31 882.3, 1415.24 887.14, 1410.78 890.52, 1413.44 893.76, 1418.28 892.47, 1417.95 894.6, 1422.9 895.69, 1433.53 894.66, 1438.41 889.13, 1444 888.48, 1451.31 893.18, 1454.2 889.5, 1462.4 887.94, 1463.06 883.05, 1466.21 880.16, 1465.87 875.15, 1460.5 867.4, 1460.14 864.72, 1465.73 863.49, 1457.3 854.75, 1455.45 847.73, 1450.51 843.65, 1446.18 837.1, 1448.13 833.33, 1444.46 827.3, 1441.8 822.45, 1441.88 814.2, 1444.84 800.67, 1443.12 795.76, 1438.69 793.86, 1434.45 789.95, 1428.01 788.59, 1425.05 785.64, 1417.8 796.51, 1410.91 795.09, 1407.74 799.38, 1402.6 799.47, 1399.53 802.08, 1386.89 803.75, 1382.04 806.6, 1386.2 816.19, 1383.12 819.35, 1385.02 821.93, 1381.61 825.05, 1377.83 824.36, 1376.39 826.7))
  - id: polesia
    name: Polesia
    points: 1
    terrain: marsh
    zones: [europe, climate-cold]
    numbers: {population: 1.7, number: 103}
    shape: POLYGON ((1425.05 785.64, 1428.01 788.59, 1434.45 789.95, 1438.69 793.86, 1443.12 795.76, 1444.84 800.67, 1441.88 814.2, 1441.8 822.45, 1444.46 827.3, 1443.68 822.47, 1448.9 819.88, 1457.11 822.49, 1465.59 814.43, 1466.96 809.3, 1469.89 805.03, 1481.23 803.94, 1490.7 801.52, 1496.68 798.73, 1502.59 799.78, 1516.76 797.92, 1527.68 798.36, 1531.12 800.42, 1539.12 799.89, 1540.76 802.23, 1548.29 801.66, 1555.11 803.79, 1560.73 802.23, 1566.2 802.6, 1569.92 810.66, 1574.5 810.31, 1577.29 808.12, 1584.36 808.85, 1584.77 814.69, 1588.78 812.98, 1589 807.89, 1598.16 809.12, 1602.23 803.29, 1607.91 809.66, 1612.39 806.4, 1616.5 806.84, 1618.14 811.67, 1620.82 812.46, 1623.38 807.06, 1628.47 804.61, 1630.98 800.73, 1633.71 800.36, 1638.13 805.66, 1641.74 813.26, 1643.67 812.85, 1647.45 811.82, 1651.85 805.46, 1659.53 807.43, 1661.21 805.2, 1670.01 802.71, 1677.02 806.92, 1678.7 811.39, 1686.68 811.47, 1673.19 790, 1661.84 763.62, 1641.5 744.27, 1620.89 731.94, 1618.15 732.8, 1618.42 736.55, 1613.94 738.72, 1614.71 741.37, 1606.76 744.91, 1602.98 745.39, 1601.27 748.3, 1602.11 754.76, 1600.27 756.95, 1593.4 758.72, 1588.13 756.47, 1586.7 761.03, 1579.2 762.17, 1572.2 757.51, 1566.73 761.52, 1565.09 768.27, 1559.88 765.79, 1559.97 762.6, 1556.86 760.33, 1556.22 755.66, 1560.13 754.97, 1559.1 751.68, 1555.55 751.45, 1554.02 748.08, 1546.43 747.41, 1543.99 744.49, 1538.25 742.02, 1534 745.69, 1531.21 738.22, 1532.12 733.88, 1534.95 732.37, 1526.26 727.01, 1529.83 721.71, 1528.47 716.29, 1525.12 717.44, 1506.58 716.95, 1502.42 725.82, 1504.1 732.19, 1502.23 738.06, 1498.68 743.07, 1496.1 743.65, 1496.5 748.93, 1494.22 747.81, 1487.45 749.79, 1482.67 743.61, 1478.5 745.47, 1474.5 744.33, 1471.15 749.92, 1471.13 756.46, 1465.45 755.44, 1449.71 756.83, 1449.67 760.89, 1444.15 766.09, 1438.81 768.05, 1433.01 772.75, 1427.56 782.17, 1425.05 785.64))
  - id: minsk
    name: Minsk
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 2.3, number: 104}
    shape: POLYGON ((1520.05 689.17, 1523.17 692.32, 1522.03 696.34, 1525.96 700.28, 1529.54 701.27, 1533.37 709.22, 1534.25 713.62, 1528.47 716.29, 1529.83 721.71, 1526.26 727.01, 1534.95 732.37, 1532.12 733.88, 1531.21 738.22, 1534 745.69, 1538.25 742.02, 1543.99 744.49, 1546.43 747.41, 1554.02 748.08, 1555.55 751.45, 1559.1 751.68, 1560.13 754.97, 1556.22 755.66, 1556.86 760.33, 1559.97 762.6, 1559.88 765.79, 1565.09 768.27, 1566.73 761.52, 1572.2 757.51, 1579.2 762.17, 1586.7 761.03, 1588.13 756.47, 1593.4 758.72, 1600.27 756.95, 1602.11 754.76, 1601.27 748.3, 1602.98 745.39, 1596.39 741.46, 1599.73 736.96, 1602.44 726.58, 1600.53 719.07, 1597.75 720.36, 1595.98 717.34, 1593.89 718.81, 1586.95 716.22, 1585.69 713.52, 1589.96 714.18, 1597.1 711.9, 1594.17 708.01, 1594.5 702.28, 1599.35 698.25, 1600.82 693.1, 1607.07 693.32, 1610.18 696.82, 1614.64 692.85, 1616.47 687.69, 1619.41 688.19, 1626.02 682.75, 1627.04 679.09, 1624.64 678.74, 1622.07 674.45, 1620.89 667.63, 1622.76 664.88, 1622.98 657.65, 1619.01 655.02, 1620.08 650.89, 1619.04 637.94, 1620.36 636.16, 1611.95 636.99, 1611.28 634.39, 1604.91 636.52, 1600.69 636.35, 1599.13 639.21, 1593.99 639.66, 1590.17 635.79, 1587.45 637.42, 1586.54 642.21, 1583.94 641.96, 1579.41 637.9, 1570.07 641.12, 1563.64 639.62, 1555.15 657.93, 1531.64 680.37, 1524.31 685.4, 1520.05 689.17))
  - id: vitebsk-and-mogilev
    name: Vitebsk and Mogilev
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 4, number: 105}
    shape: POLYGON ((1550.66 574.6, 1571.82 591.21, 1570.24 625.08, 1563.64 639.62, 1570.07 641.12, 1579.41 637.9, 1583.94 641.96, 1586.54 642.21, 1587.45 637.42, 1590.17 635.79, 1593.99 639.66, 1599.13 639.21, 1600.69 636.35, 1604.91 636.52, 1611.28 634.39, 1611.95 636.99, 1620.36 636.16, 1619.04 637.94, 1620.08 650.89, 1619.01 655.02, 1622.98 657.65, 1622.76 664.88, 1620.89 667.63, 1622.07 674.45, 1624.64 678.74, 1627.04 679.09, 1626.02 682.75, 1619.41 688.19, 1616.47 687.69, 1614.64 692.85, 1610.18 696.82, 1607.07 693.32, 1600.82 693.1, 1599.35 698.25, 1594.5 702.28, 1594.17 708.01, 1597.1 711.9, 1589.96 714.18, 1585.69 713.52, 1586.95 716.22, 1593.89 718.81, 1595.98 717.34, 1597.75 720.36, 1600.53 719.07, 1602.44 726.58, 1599.73 736.96, 1596.39 741.46, 1602.98 745.39, 1606.76 744.91, 1614.71 741.37, 1613.94 738.72, 1618.42 736.55, 1618.15 732.8, 1620.89 731.94, 1641.5 744.27, 1661.84 763.62, 1673.19 790, 1686.68 811.47, 1684.35 797.08, 1682.54 796.76, 1682.38 788.48, 1683.85 788.06, 1684.39 781.39, 1688.01 774.04, 1691.87 768.79, 1691.95 765.64, 1697.87 764.5, 1702.14 765.61, 1703.36 762.39, 1708.9 760.21, 1718.79 759.38, 1714.46 751.33, 1710.02 749.04, 1710.76 745.49, 1707.68 734.38, 1703.37 729.22, 1705.87 726.34, 1702.46 719.96, 1698.19 718.51, 1692.29 712.45, 1695.95 701.23, 1706.6 699.7, 1708.63 703, 1713.16 704.2, 1722.86 701.92, 1728.44 695.55, 1729.91 690.63, 1732.71 687.27, 1737.01 685.8, 1735.97 680.55, 1726.06 675.94, 1723.35 671.42, 1724.56 667.09, 1711.25 663.8, 1704.79 666.89, 1700.51 665.27, 1701.66 655.25, 1697.46 650.71, 1689.06 648.94, 1682.43 645.35, 1679.95 639.13, 1676.5 634.04, 1671.48 632.43, 1673.4 624.74, 1670.91 622.55, 1659.19 617.92, 1659.15 609.89, 1662.5 606.73, 1664.01 602.57, 1661.35 596.21, 1654.93 590.34, 1657.61 583.01, 1655.52 573.76, 1650.24 573.77, 1644.99 570.62, 1639.78 564.24, 1631.44 562.21, 1628.3 564.56, 1620.89 565.29, 1619.5 568.87, 1615.74 569.46, 1609.56 575.15, 1605.05 570.19, 1606.87 562.7, 1604.6 560.9, 1593.33 558.66, 1587.19 564.56, 1583.79 563.63, 1580.15 557.27, 1572.96 557.94, 1570.2 560.65, 1565.11 556.04, 1563.82 555.38, 1558.1 559.37, 1554.39 566.87, 1551.24 570.17, 1550.66 574.6))
  - id: volhynia
    name: Volhynia
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 4.1, number: 106}
    shape: POLYGON ((1443.68 822.47, 1444.46 827.3, 1448.13 833.33, 1446.18 837.1, 1450.51 843.65, 1455.45 847.73, 1457.3 854.75, 1465.73 863.49, 1460.14 864.72, 1460.5 867.4, 1465.87 875.15, 1471.03 877.41, 1475.59 876, 1481.57 880.52, 1478.98 883.5, 1480.89 886.13, 1483.94 885.54, 1490.77 889.18, 1496.24 887.07, 1501.1 888.64, 1502.8 891.55, 1505.28 890.48, 1507.26 901.42, 1513.6 905.39, 1514.99 910.38, 1519.2 913.96, 1530.52 918.43, 1546.75 920.95, 1541.87 905.64, 1545.18 896.36, 1543.58 894.56, 1548.87 888.55, 1551.2 888.35, 1556.62 881.69, 1559.75 875.11, 1565.02 870.87, 1567.52 871.27, 1572.35 867.18, 1577.68 871.69, 1577.27 877.1, 1586.82 883.94, 1593.55 887.76, 1593.31 892.83, 1595.15 895.17, 1591.21 897.07, 1596.74 908.12, 1604.38 909.32, 1609.97 908.59, 1624.08 903.99, 1634.11 903.39, 1637.86 897.97, 1640.59 898.07, 1645.08 905.37, 1643.71 907.85, 1646.18 913.15, 1655.71 911.98, 1661.52 907.45, 1660.02 899.76, 1666.22 894.79, 1669.18 889.61, 1666.6 886.46, 1665.94 881.54, 1667.66 879.96, 1665.17 872.69, 1659.97 865.95, 1654.64 863.15, 1656.09 861.95, 1654.7 855.28, 1657.62 848.26, 1653.37 844.53, 1653.43 840.57, 1649.75 836.29, 1650.73 828.97, 1645.46 825.69, 1644.12 826.82, 1642.01 821.03, 1645.41 815.98, 1643.67 812.85, 1641.74 813.26, 1638.13 805.66, 1633.71 800.36, 1630.98 800.73, 1628.47 804.61, 1623.38 807.06, 1620.82 812.46, 1618.14 811.67, 1616.5 806.84, 1612.39 806.4, 1607.91 809.66, 1602.23 803.29, 1598.16 809.12, 1589 807.89, 1588.78 812.98, 1584.77 814.69, 1584.36 808.85, 1577.29 808.12, 1574.5 810.31, 1569.92 810.66, 1566.2 802.6, 1560.73 802.23, 1555.11 803.79, 1548.29 801.66, 1540.76 802.23, 1539.12 799.89, 1531.12 800.42, 1527.68 798.36, 1516.76 797.92, 1502.59 799.78, 1496.68 798.73, 1490.7 801.52, 1481.23 803.94, 1469.89 805.03, 1466.96 809.3, 1465.59 814.43, 1457.11 822.49, 1448.9 819.88, 1443.68 822.47))
  - id: podolia
    name: Podolia
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 4, number: 107}
    shape: POLYGON ((1541.87 905.64, 1546.75 920.95, 1546.26 927.04, 1544.38 930.05, 1548.01 936.39, 1549.41 944.95, 1548.25 948.76, 1550.02 953.93, 1549.22 961.11, 1552.68 971.97, 1552.49 975.7, 1555.22 984.56, 1561.99 982.95, 1565.99 987.01, 1570.26 984.53, 1569.42 982.72, 1573.45 979.96, 1577.12 980.88, 1579.12 978.58, 1585.38 979.07, 1590.27 977.87, 1594.32 974.01, 1597.01 975.23, 1600.31 982.14, 1609.57 982.12, 1616.73 987.53, 1621.63 987.91, 1623.01 991.98, 1626.61 990.78, 1627.69 993.19, 1633.73 991.34, 1632.57 995.3, 1636.85 995.45, 1637.75 999.11, 1641.88 994.5, 1650.48 995.71, 1653.67 1001.51, 1659.8 996.02, 1661.49 992.36, 1667.15 994.83, 1673.86 992.26, 1683.01 992.07, 1681.88 987.89, 1685.59 985.41, 1683.66 981.93, 1684.43 977.41, 1688.64 972.02, 1690.14 974.94, 1694.42 969.81, 1690.07 969.26, 1691.68 965.54, 1688.45 959.64, 1684.42 957.67, 1685.15 955.41, 1680.64 954.21, 1675.3 942.78, 1671.98 939.68, 1675.14 934.87, 1674.05 929.44, 1665.8 922.86, 1667.58 919.96, 1666.59 913.16, 1661.52 907.45, 1655.71 911.98, 1646.18 913.15, 1643.71 907.85, 1645.08 905.37, 1640.59 898.07, 1637.86 897.97, 1634.11 903.39, 1624.08 903.99, 1609.97 908.59, 1604.38 909.32, 1596.74 908.12, 1591.21 897.07, 1595.15 895.17, 1593.31 892.83, 1593.55 887.76, 1586.82 883.94, 1577.27 877.1, 1577.68 871.69, 1572.35 867.18, 1567.52 871.27, 1565.02 870.87, 1559.75 875.11, 1556.62 881.69, 1551.2 888.35, 1548.87 888.55, 1543.58 894.56, 1545.18 896.36, 1541.87 905.64))
  - id: bessarabia
    name: Bessarabia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.7, number: 108}
    shape: POLYGON ((1549.23 992.02, 1555.81 1001.4, 1551.77 1015.39, 1554.32 1014.27, 1557.75 1006.54, 1557.82 1001.65, 1570.82 996.74, 1576.05 997.04, 1581.29 999.42, 1582.74 1002.68, 1585.89 1003.57, 1593.46 1015.61, 1596.86 1025.03, 1603.6 1031.87, 1605.87 1036.45, 1609.35 1037.34, 1613.26 1045.91, 1616.62 1046.82, 1620.73 1054.02, 1632.35 1062.26, 1634.78 1069.23, 1640.92 1080.29, 1640.85 1087.41, 1642.43 1091.48, 1640.84 1099.62, 1638.74 1103.32, 1640.32 1105.49, 1639.37 1115.86, 1641.45 1120.23, 1641.66 1125.45, 1643.72 1128.71, 1645.14 1135.81, 1641.32 1138.45, 1644.6 1139.92, 1644.87 1147.6, 1650.34 1145.91, 1653.62 1152.03, 1663.73 1154.88, 1671.72 1154.74, 1672.43 1149.32, 1677.22 1151.27, 1678.3 1148.82, 1691.11 1140, 1701.12 1141.29, 1704.58 1143.51, 1706.08 1150.84, 1708.86 1144.37, 1707.43 1137.18, 1702.26 1136.88, 1703.01 1133.26, 1700.46 1131.18, 1700.05 1125.03, 1701.9 1123.3, 1706.5 1127.3, 1709.52 1124.83, 1708.09 1120.75, 1711.42 1120.11, 1713.96 1114.53, 1719.52 1114.39, 1723.52 1109.59, 1730.33 1098.61, 1714.8 1081.45, 1704.79 1071.63, 1703.26 1061.67, 1699.49 1059.31, 1696.1 1059.6, 1688.01 1055.04, 1688.35 1048.57, 1685.24 1049.48, 1683.74 1046.89, 1686 1044.15, 1684.86 1035.06, 1681.93 1034.72, 1679.75 1038.31, 1677.26 1034.58, 1671.8 1030.13, 1669.3 1030.89, 1666.8 1025.96, 1668.58 1021.21, 1667.41 1011.81, 1668.5 1006.69, 1663.53 1001.5, 1659.91 1004.55, 1653.67 1001.51, 1650.48 995.71, 1641.88 994.5, 1637.75 999.11, 1636.85 995.45, 1632.57 995.3, 1633.73 991.34, 1627.69 993.19, 1626.61 990.78, 1623.01 991.98, 1621.63 987.91, 1616.73 987.53, 1609.57 982.12, 1600.31 982.14, 1597.01 975.23, 1594.32 974.01, 1590.27 977.87, 1585.38 979.07, 1579.12 978.58, 1577.12 980.88, 1573.45 979.96, 1569.42 982.72, 1570.26 984.53, 1565.99 987.01, 1561.99 982.95, 1555.22 984.56, 1549.23 992.02))
  - id: kiev
    name: Kiev
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 4.8, number: 109}
    shape: POLYGON ((1642.01 821.03, 1644.12 826.82, 1645.46 825.69, 1650.73 828.97, 1649.75 836.29, 1653.43 840.57, 1653.37 844.53, 1657.62 848.26, 1654.7 855.28, 1656.09 861.95, 1654.64 863.15, 1659.97 865.95, 1665.17 872.69, 1667.66 879.96, 1665.94 881.54, 1666.6 886.46, 1669.18 889.61, 1666.22 894.79, 1660.02 899.76, 1661.52 907.45, 1666.59 913.16, 1667.58 919.96, 1665.8 922.86, 1674.05 929.44, 1675.14 934.87, 1671.98 939.68, 1675.3 942.78, 1680.64 954.21, 1685.15 955.41, 1684.42 957.67, 1688.45 959.64, 1691.68 965.54, 1690.07 969.26, 1694.42 969.81, 1700.69 967.11, 1705.71 961.39, 1711.55 960.83, 1709.86 958.06, 1711.62 951.93, 1714.36 949.06, 1722.97 948.11, 1727.47 948.93, 1731.74 946.9, 1737.59 947.38, 1741.85 944.55, 1743.47 940.07, 1743.21 935.08, 1748.24 932.99, 1752.75 933.35, 1756.45 936.19, 1760.7 931.67, 1764.56 931.46, 1764.37 928.03, 1769.78 920.77, 1779.28 926.8, 1783.43 924.06, 1787.23 924.56, 1789.05 922.07, 1783.77 912.5, 1784.26 908.21, 1783.49 904.27, 1777.88 896.94, 1779.94 892.85, 1776.42 886.41, 1772.3 885.66, 1771.13 882.62, 1765.62 880.83, 1762.63 877.2, 1763.21 871.73, 1759.59 868.06, 1756.87 867.92, 1756.66 864.3, 1751.65 862.18, 1749.48 859.48, 1749.83 852.98, 1742.7 846.93, 1744.47 845.24, 1736.87 839.86, 1734.13 844.37, 1724.75 849.07, 1717.99 849.08, 1714.07 845.99, 1714.07 841.25, 1708.94 836.62, 1704.12 838.69, 1697.02 839.17, 1697.65 834.29, 1692.93 832.41, 1690.85 826.63, 1686.79 826.32, 1686.68 811.47, 1678.7 811.39, 1677.02 806.92, 1670.01 802.71, 1661.21 805.2, 1659.53 807.43, 1651.85 805.46, 1647.45 811.82, 1643.67 812.85, 1645.41 815.98, 1642.01 821.03))
  - id: kherson
    name: Kherson
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3.7, port_trade: 3, number: 110}
    shape: POLYGON ((1653.67 1001.51, 1659.91 1004.55, 1663.53 1001.5, 1668.5 1006.69, 1667.41 1011.81, 1668.58 1021.21, 1666.8 1025.96, 1669.3 1030.89, 1671.8 1030.13, 1677.26 1034.58, 1679.75 1038.31, 1681.93 1034.72, 1684.86 1035.06, 1686 1044.15, 1683.74 1046.89, 1685.24 1049.48, 1688.35 1048.57, 1688.01 1055.04, 1696.1 1059.6, 1699.49 1059.31, 1703.26 1061.67, 1704.79 1071.63, 1714.8 1081.45, 1730.33 1098.61, 1738.45 1079.03, 1737.17 1073.15, 1738.22 1069.97, 1751.68 1063.59, 1757.78 1063.98, 1761.56 1060.97, 1766.58 1061.52, 1770.31 1058.96, 1777.08 1059.03, 1779.94 1055.37, 1779.34 1053.61, 1787.87 1050.37, 1789.23 1046.82, 1794.33 1046.09, 1795.07 1043.73, 1800.13 1043.18, 1800.33 1041.16, 1806.88 1042.28, 1811.32 1041.37, 1816.71 1033.26, 1818.1 1028.99, 1811.89 1025.51, 1813.26 1020.55, 1818.66 1016.97, 1817.14 1014.9, 1816.29 1006.91, 1813.2 998.01, 1810.01 998.07, 1807.98 991.82, 1811.41 990.06, 1807.25 974, 1812.24 966.94, 1817.99 963.42, 1821.54 958.71, 1816.84 942.73, 1827.16 934.2, 1825.1 932.07, 1819.39 932.01, 1817.12 929.5, 1820.29 926.92, 1827.34 926.1, 1828.97 921.67, 1823.28 919.61, 1815.07 922.43, 1808.73 921.59, 1805.36 919.2, 1804.5 915.38, 1801.13 915.72, 1793.99 910.83, 1784.26 908.21, 1783.77 912.5, 1789.05 922.07, 1787.23 924.56, 1783.43 924.06, 1779.28 926.8, 1769.78 920.77, 1764.37 928.03, 1764.56 931.46, 1760.7 931.67, 1756.45 936.19, 1752.75 933.35, 1748.24 932.99, 1743.21 935.08, 1743.47 940.07, 1741.85 944.55, 1737.59 947.38, 1731.74 946.9, 1727.47 948.93, 1722.97 948.11, 1714.36 949.06, 1711.62 951.93, 1709.86 958.06, 1711.55 960.83, 1705.71 961.39, 1700.69 967.11, 1694.42 969.81, 1690.14 974.94, 1688.64 972.02, 1684.43 977.41, 1683.66 981.93, 1685.59 985.41, 1681.88 987.89, 1683.01 992.07, 1673.86 992.26, 1667.15 994.83, 1661.49 992.36, 1659.8 996.02, 1653.67 1001.51))
  - id: taurida
    name: Taurida
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.1, port_trade: 1, number: 111}
    shape: POLYGON ((1768.51 1065.26, 1770.36 1068.35, 1774.1 1067, 1784.98 1068.18, 1786.59 1070.31, 1784 1073.55, 1778.77 1074.69, 1779.2 1078.38, 1783.82 1076.87, 1791.19 1079.95, 1795.96 1080.56, 1797.74 1083.71, 1806.92 1084.8, 1817.05 1079.7, 1822.13 1079.7, 1823.64 1078.74, 1827.16 1076.5, 1836.65 1075.87, 1842.06 1079.15, 1849.2 1073.82, 1851.36 1081.37, 1854.73 1083.98, 1854.29 1086.57, 1846.42 1089.81, 1839.85 1096.43, 1837.75 1097.8, 1827.91 1104.25, 1823.51 1110.81, 1818.05 1114.25, 1813.18 1121.74, 1814.83 1124.84, 1821.02 1124.99, 1824.39 1122.05, 1829.3 1121.53, 1837.5 1124.74, 1845.91 1129.36, 1851.59 1127.09, 1858 1130.99, 1861.67 1138.86, 1859.96 1145.03, 1860.8 1155.22, 1856.61 1161.13, 1865.56 1163.94, 1871.94 1167.4, 1880.99 1166.31, 1885.71 1162.59, 1887.33 1161.31, 1893.8 1153.47, 1896.6 1143.69, 1906.38 1136.28, 1914.55 1133.09, 1919.68 1134.25, 1920.97 1128.83, 1928.94 1120.42, 1929.3 1116.49, 1933.41 1112.88, 1942.53 1113.7, 1946.36 1116.88, 1951.85 1115.5, 1954.61 1112.41, 1960.52 1112.82, 1968.06 1107.75, 1965.38 1099.26, 1969.03 1087.85, 1957.96 1086.87, 1951.88 1088.88, 1948.63 1094.49, 1945.9 1095.48, 1940.04 1093.05, 1936.27 1100.24, 1928.48 1103.51, 1922.09 1100.78, 1907.9 1087.23, 1898.25 1074.38, 1893.3 1062.46, 1894.24 1059.16, 1900.46 1055.42, 1904.57 1047.24, 1906.8 1046.36, 1910.13 1049.8, 1916.06 1040.06, 1919.75 1036.93, 1923.58 1030.37, 1928.04 1026.14, 1937.73 1022.92, 1942.37 1023.53, 1944.62 1018.96, 1953.51 1012.72, 1961.23 1013.37, 1962.27 1009.22, 1966.98 1003.7, 1965.37 1001.97, 1967.79 994.82, 1963.36 993.75, 1960.81 990.4, 1956.43 988.81, 1958.79 986.25, 1957.41 981.47, 1962.42 980.41, 1962.59 976.87, 1965.16 977.14, 1965.74 970.7, 1961.02 970.57, 1955.97 967.54, 1952.53 968.51, 1944.84 964.28, 1940.53 957.73, 1937.14 955.46, 1927.85 959.47, 1919.16 959.79, 1919.23 954.31, 1913.2 950.79, 1911.86 947.51, 1906.58 950.03, 1900.92 947.92, 1896.86 951.28, 1885.42 951.35, 1877.74 953.72, 1872.67 956.87, 1871.18 960.48, 1875.76 964.25, 1872.78 966.95, 1876.37 970.29, 1876.91 974.42, 1879.32 975.13, 1879.45 983.51, 1880.77 986.71, 1877.8 987.66, 1868.23 987.43, 1863.68 990.93, 1855.34 995.3, 1849.9 996.28, 1843.79 995.7, 1834.98 999.05, 1830.68 994.94, 1823.15 1000.97, 1821.21 999.08, 1813.2 998.01, 1816.29 1006.91, 1817.14 1014.9, 1818.66 1016.97, 1813.26 1020.55, 1811.89 1025.51, 1818.1 1028.99, 1816.71 1033.26, 1811.32 1041.37, 1806.88 1042.28, 1800.33 1041.16, 1800.13 1043.18, 1795.07 1043.73, 1794.33 1046.09, 1789.23 1046.82, 1787.87 1050.37, 1779.34 1053.61, 1779.94 1055.37, 1788.61 1060.08, 1792.76 1058.43, 1798.44 1058.71, 1799.68 1062.4, 1797.54 1064.39, 1788.05 1063.67, 1778.43 1064.86, 1774.04 1063.83, 1768.51 1065.26))
  - id: ekaterinoslav
    name: Ekaterinoslav
    points: 4
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 3.5, number: 112}
    shape: POLYGON ((1807.25 974, 1811.41 990.06, 1807.98 991.82, 1810.01 998.07, 1813.2 998.01, 1821.21 999.08, 1823.15 1000.97, 1830.68 994.94, 1834.98 999.05, 1843.79 995.7, 1849.9 996.28, 1855.34 995.3, 1863.68 990.93, 1868.23 987.43, 1877.8 987.66, 1880.77 986.71, 1879.45 983.51, 1879.32 975.13, 1876.91 974.42, 1876.37 970.29, 1872.78 966.95, 1875.76 964.25, 1871.18 960.48, 1872.67 956.87, 1877.74 953.72, 1885.42 951.35, 1896.86 951.28, 1900.92 947.92, 1906.58 950.03, 1911.86 947.51, 1913.2 950.79, 1919.23 954.31, 1919.16 959.79, 1927.85 959.47, 1937.14 955.46, 1940.53 957.73, 1944.84 964.28, 1952.53 968.51, 1955.97 967.54, 1961.02 970.57, 1965.74 970.7, 1965.16 977.14, 1962.59 976.87, 1962.42 980.41, 1957.41 981.47, 1958.79 986.25, 1956.43 988.81, 1960.81 990.4, 1963.36 993.75, 1967.79 994.82, 1965.37 1001.97, 1966.98 1003.7, 1972.12 999.46, 1977.94 999.94, 1981.04 990.96, 1984.24 987.05, 1990.24 986.28, 1994.36 983.73, 2001.79 982.07, 2005.49 983.51, 2006.92 980.26, 2005.09 975.57, 2006.96 969.56, 2003.6 970.23, 2004.2 964.16, 2002.83 958.7, 2004.54 951.66, 2011.79 948.49, 2017.26 944.09, 2017.01 938.11, 2019.6 932.75, 2027.78 932.12, 2035.67 929.06, 2038.6 929.56, 2051.53 925.23, 2050.64 917.43, 2048.74 915.41, 2051.36 913.42, 2050.05 908.89, 2052.95 899.14, 2046.19 899.01, 2048.88 894.25, 2041.58 884.28, 2035.32 885.94, 2035.31 876.6, 2037.03 872.53, 2042.77 872.06, 2045.65 866.46, 2042.24 868.34, 2034.95 868.06, 2030.81 864.9, 2030.3 862.12, 2038.11 858.19, 2038.03 853.71, 2042.68 845.24, 2041.87 840.31, 2035.85 835.07, 2036.39 827.11, 2032.6 827.07, 2026.23 832.83, 2018.94 830.81, 2015.53 825.97, 2010.64 825.25, 2007.03 827.69, 2003.32 826.47, 1999.94 822.01, 1992.42 827.39, 1988.52 824.82, 1982.12 823.81, 1980.56 821.42, 1975.11 823.8, 1969.21 822.89, 1966.67 819.6, 1962.34 820.81, 1963.8 827.33, 1959.37 830.37, 1961.87 833.87, 1961.06 839.08, 1962.26 844.22, 1961.2 847.99, 1962.96 851.93, 1961.04 858.47, 1965.11 865.07, 1962.99 870.04, 1952.67 871.68, 1951.72 874.29, 1955.72 875.63, 1949.07 882.66, 1947.2 887.38, 1948.72 890.05, 1945.83 892.5, 1945.32 896.48, 1940.11 898.72, 1939.75 901.56, 1935.99 900.71, 1928.72 903.76, 1931.99 911.64, 1926.97 914.13, 1922.24 913.41, 1919.65 920.18, 1915.55 914.51, 1909.87 911.65, 1910.56 909.36, 1903.23 905.6, 1903.4 902.9, 1899.18 899.57, 1894.54 903.02, 1882.34 903.47, 1869.26 896.42, 1857.86 897.38, 1844.73 906.35, 1841.46 913.42, 1843.44 920.03, 1841.74 925.8, 1828.97 921.67, 1827.34 926.1, 1820.29 926.92, 1817.12 929.5, 1819.39 932.01, 1825.1 932.07, 1827.16 934.2, 1816.84 942.73, 1821.54 958.71, 1817.99 963.42, 1812.24 966.94, 1807.25 974))
  - id: kharkov
    name: Kharkov
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 7.2, number: 113}
    shape: POLYGON ((1749.48 859.48, 1751.65 862.18, 1756.66 864.3, 1756.87 867.92, 1759.59 868.06, 1763.21 871.73, 1762.63 877.2, 1765.62 880.83, 1771.13 882.62, 1772.3 885.66, 1776.42 886.41, 1779.94 892.85, 1777.88 896.94, 1783.49 904.27, 1784.26 908.21, 1793.99 910.83, 1801.13 915.72, 1804.5 915.38, 1805.36 919.2, 1808.73 921.59, 1815.07 922.43, 1823.28 919.61, 1828.97 921.67, 1841.74 925.8, 1843.44 920.03, 1841.46 913.42, 1844.73 906.35, 1857.86 897.38, 1869.26 896.42, 1882.34 903.47, 1894.54 903.02, 1899.18 899.57, 1903.4 902.9, 1903.23 905.6, 1910.56 909.36, 1909.87 911.65, 1915.55 914.51, 1919.65 920.18, 1922.24 913.41, 1926.97 914.13, 1931.99 911.64, 1928.72 903.76, 1935.99 900.71, 1939.75 901.56, 1940.11 898.72, 1945.32 896.48, 1945.83 892.5, 1948.72 890.05, 1947.2 887.38, 1949.07 882.66, 1955.72 875.63, 1951.72 874.29, 1952.67 871.68, 1962.99 870.04, 1965.11 865.07, 1961.04 858.47, 1962.96 851.93, 1961.2 847.99, 1962.26 844.22, 1961.06 839.08, 1961.87 833.87, 1959.37 830.37, 1954.31 826.28, 1946.73 823.89, 1940.01 817.79, 1939.27 813.61, 1934.52 812.04, 1931.74 807.84, 1926.75 809.72, 1924.51 813.35, 1915.13 817.1, 1908.29 823.31, 1906 827.19, 1903.09 824.22, 1897.95 823.27, 1893.73 825.77, 1886.25 819.56, 1877.02 821.67, 1873.05 827.16, 1866.77 831.05, 1861.04 832.22, 1858.91 836.67, 1855.11 837.03, 1851.87 841.96, 1845.03 844.19, 1839.33 848.04, 1834.14 849.59, 1834.09 845.75, 1827.66 837.54, 1822.46 833.39, 1820.82 828.08, 1814.75 833.05, 1809.39 830.82, 1806.7 834.47, 1789.62 835.22, 1779.87 836.46, 1775.15 845.21, 1770.21 848.62, 1762.3 849.48, 1761.26 847.86, 1754.62 849.86, 1749.83 852.98, 1749.48 859.48))
  - id: chernigov
    name: Chernigov
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 4.8, number: 114}
    shape: POLYGON ((1682.38 788.48, 1682.54 796.76, 1684.35 797.08, 1686.68 811.47, 1686.79 826.32, 1690.85 826.63, 1692.93 832.41, 1697.65 834.29, 1697.02 839.17, 1704.12 838.69, 1708.94 836.62, 1714.07 841.25, 1714.07 845.99, 1717.99 849.08, 1724.75 849.07, 1734.13 844.37, 1736.87 839.86, 1744.47 845.24, 1742.7 846.93, 1749.83 852.98, 1754.62 849.86, 1761.26 847.86, 1762.3 849.48, 1770.21 848.62, 1775.15 845.21, 1779.87 836.46, 1789.62 835.22, 1806.7 834.47, 1809.39 830.82, 1814.75 833.05, 1820.82 828.08, 1822.46 833.39, 1827.66 837.54, 1834.09 845.75, 1834.14 849.59, 1839.33 848.04, 1845.03 844.19, 1851.87 841.96, 1855.11 837.03, 1858.91 836.67, 1861.04 832.22, 1866.77 831.05, 1873.05 827.16, 1868.43 826.41, 1865.74 822.23, 1862.89 821.98, 1858.67 814.58, 1861.18 811.29, 1856.45 805.05, 1853.67 798.89, 1850.49 795.19, 1852.65 792.77, 1846.33 793.4, 1841.99 786.26, 1836.92 785.59, 1830.3 789.94, 1825.3 787.66, 1817.7 787.7, 1813.7 790.11, 1810.18 789.57, 1813.31 784.02, 1808.48 781.68, 1808.25 774.78, 1803.02 766.43, 1811.01 763.09, 1811.41 759.06, 1809.41 756.71, 1809.22 752.01, 1806.91 751.02, 1808.31 746.3, 1811.75 742.27, 1813.43 743.95, 1816.49 741.5, 1816.02 732.97, 1819.42 733.96, 1821.39 725.65, 1817.33 720.75, 1821.39 714.79, 1819.65 707.03, 1822.34 703.88, 1816.51 700.35, 1813.9 700.85, 1810.76 696.79, 1814.74 690.03, 1820.93 688.67, 1824.78 682.24, 1816.82 679.08, 1814.78 670.47, 1811.53 671.28, 1811.06 667.37, 1799.85 669.35, 1793.77 668.6, 1790.45 655.67, 1786.4 653.53, 1778.28 645.43, 1773.3 648.22, 1770.07 646.7, 1767.57 648.47, 1763.78 643.42, 1760.09 641.69, 1753.13 644.48, 1754.1 646.06, 1748.33 648.26, 1747.83 652.02, 1749.94 655.46, 1740.28 671.84, 1741.43 675.94, 1735.97 680.55, 1737.01 685.8, 1732.71 687.27, 1729.91 690.63, 1728.44 695.55, 1722.86 701.92, 1713.16 704.2, 1708.63 703, 1706.6 699.7, 1695.95 701.23, 1692.29 712.45, 1698.19 718.51, 1702.46 719.96, 1705.87 726.34, 1703.37 729.22, 1707.68 734.38, 1710.76 745.49, 1710.02 749.04, 1714.46 751.33, 1718.79 759.38, 1708.9 760.21, 1703.36 762.39, 1702.14 765.61, 1697.87 764.5, 1691.95 765.64, 1691.87 768.79, 1688.01 774.04, 1684.39 781.39, 1683.85 788.06, 1682.38 788.48))
  - id: pskov-and-novgorod
    name: Pskov and Novgorod
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 3.1, number: 115}
    shape: POLYGON ((1522.73 415.09, 1529.65 434.39, 1528.54 441.66, 1534.21 451.04, 1536.84 460.48, 1540.91 462.87, 1534.14 466.42, 1533.47 472, 1530.69 473.85, 1530.28 482.89, 1535.49 482.28, 1535.73 487.66, 1546.63 494.07, 1547.19 501.37, 1543.8 504.1, 1545.52 506.72, 1544.21 519.55, 1548.28 517.39, 1552.79 520.41, 1551.68 524.12, 1555.64 526.75, 1556.78 531.22, 1561.16 533.79, 1560.53 536.44, 1563.41 540.27, 1566.03 548.11, 1565.11 556.04, 1570.2 560.65, 1572.96 557.94, 1580.15 557.27, 1583.79 563.63, 1587.19 564.56, 1593.33 558.66, 1604.6 560.9, 1606.87 562.7, 1605.05 570.19, 1609.56 575.15, 1615.74 569.46, 1619.5 568.87, 1620.89 565.29, 1628.3 564.56, 1631.44 562.21, 1639.78 564.24, 1644.99 570.62, 1650.24 573.77, 1655.52 573.76, 1657.91 562.53, 1662.57 563.52, 1671.29 562.4, 1667.94 553.9, 1665.09 550.24, 1669.06 545.83, 1667.4 541.04, 1665.97 530.96, 1657.6 529.94, 1656.17 525.15, 1651.16 523.9, 1649.32 521.6, 1650.14 515.6, 1648.34 512.46, 1644.77 514.67, 1641.21 511.67, 1639.85 507.44, 1642.52 506.47, 1641.8 501.6, 1644.21 497.3, 1648.08 498.52, 1653.34 495.44, 1660.83 495.69, 1663.97 491, 1664.32 485.67, 1671.45 483.69, 1675.62 479.1, 1679.59 477.7, 1679.28 475.15, 1683.17 474.44, 1689.6 467.14, 1689.53 463.83, 1692.36 460.1, 1699.62 459.92, 1704.44 457.96, 1703.93 453.04, 1705.81 451.28, 1705.2 446.39, 1710.56 441.48, 1710.14 433.73, 1712.37 432.08, 1711.36 425.22, 1706.74 423.7, 1710.39 416.59, 1714.81 416.41, 1717.62 411.52, 1732.58 412.34, 1739.73 414.03, 1737.53 408.29, 1739.87 405.2, 1747.54 405.79, 1753.22 400.36, 1752.29 395.54, 1754.55 390.88, 1758.78 388.88, 1769.94 387.58, 1769.71 385.77, 1775.23 380.38, 1775.28 375.36, 1771.45 371.58, 1765.84 369.67, 1760.73 370.82, 1758.99 367.06, 1748.88 368.55, 1746.29 373.7, 1743.51 370.64, 1741.64 371.94, 1741.45 365.82, 1730.99 364.36, 1731.63 361.23, 1726.66 358.96, 1722.07 359.72, 1711.96 356.89, 1708.47 360.68, 1701 359.31, 1695.8 354.52, 1689.45 351.84, 1685.13 352.36, 1685.22 355.19, 1673.13 352.48, 1668.79 362.15, 1670.33 364.75, 1669.53 369.13, 1665.67 367.7, 1657.13 367.91, 1657.25 365.31, 1650.26 358.67, 1645.13 359.44, 1642.92 364.55, 1634.91 363.05, 1636.31 370.46, 1634.82 378.68, 1630.51 385.72, 1626.76 381.22, 1621.87 382.82, 1622.21 387.58, 1617.08 396.71, 1616.78 401.45, 1609.25 404.71, 1601.5 403.1, 1600.67 410.17, 1603.96 415.61, 1601.24 421.18, 1593.94 422.54, 1586.44 421.5, 1586.65 418.68, 1582.7 415.58, 1576.95 415.07, 1575.48 410.46, 1567.46 407.52, 1566.23 405.45, 1560.75 405.86, 1554.59 404.63, 1546.68 406.26, 1541.51 399.46, 1533.94 399.15, 1529.18 401.85, 1523.73 408.3, 1522.73 415.09))
  - id: smolensk
    name: Smolensk
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 3.6, number: 116}
    shape: POLYGON ((1654.93 590.34, 1661.35 596.21, 1664.01 602.57, 1662.5 606.73, 1659.15 609.89, 1659.19 617.92, 1670.91 622.55, 1673.4 624.74, 1671.48 632.43, 1676.5 634.04, 1679.95 639.13, 1682.43 645.35, 1689.06 648.94, 1697.46 650.71, 1701.66 655.25, 1700.51 665.27, 1704.79 666.89, 1711.25 663.8, 1724.56 667.09, 1723.35 671.42, 1726.06 675.94, 1735.97 680.55, 1741.43 675.94, 1740.28 671.84, 1749.94 655.46, 1747.83 652.02, 1748.33 648.26, 1754.1 646.06, 1753.13 644.48, 1760.09 641.69, 1763.78 643.42, 1767.57 648.47, 1770.07 646.7, 1773.3 648.22, 1778.28 645.43, 1786.4 653.53, 1790.45 655.67, 1793.77 668.6, 1799.85 669.35, 1811.06 667.37, 1811.53 671.28, 1814.78 670.47, 1818.57 671.8, 1820.52 668.53, 1823.28 670.03, 1823.83 662.98, 1828.92 653.83, 1833.34 654.13, 1836.28 646.23, 1839.8 646.86, 1840.01 641.69, 1836.96 641.58, 1834.98 638.38, 1835.05 630.85, 1838.28 627.45, 1837.48 624.86, 1840.09 620.76, 1832.48 616.48, 1833.57 614.83, 1838.22 616.13, 1838.53 611.99, 1842.3 611.39, 1844.75 607.03, 1852.28 603.44, 1853.47 605.39, 1858.32 603.85, 1858.98 597.13, 1854.26 593.99, 1850.89 586.88, 1860.63 587.88, 1862.27 579.42, 1861.05 577.99, 1861.62 570.99, 1858.99 569.86, 1853.38 561.48, 1852.4 558.39, 1844.93 552.66, 1841.87 555.65, 1839.81 552.41, 1834.5 552.52, 1833.97 550.86, 1828.87 551.59, 1824.96 559.77, 1812.64 560.28, 1808.81 558.39, 1803.38 559.53, 1800.8 564.16, 1794.7 561.09, 1791.1 546.32, 1793.35 543.15, 1789.39 537.78, 1789.82 534.65, 1782.09 526.81, 1777.27 525.88, 1771.48 529.04, 1769.26 528.67, 1766.01 532.25, 1756.96 528.8, 1755.64 530.12, 1750.95 526.65, 1747.53 528.54, 1742.33 528.69, 1740.77 537.27, 1736.1 537.24, 1737.39 541.6, 1733.67 548.66, 1730.21 552.34, 1725.78 553.56, 1725.15 556.24, 1717.72 558.93, 1710.39 557.14, 1705.51 559.77, 1698.33 558.28, 1697.31 560.17, 1691.24 561.79, 1690.49 559.98, 1684.04 557.72, 1680.32 561.57, 1674.76 560.74, 1671.29 562.4, 1662.57 563.52, 1657.91 562.53, 1655.52 573.76, 1657.61 583.01, 1654.93 590.34))
  - id: moscow
    name: Moscow
    points: 5
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 10.4, number: 117}
    shape: POLYGON ((1782.09 526.81, 1789.82 534.65, 1789.39 537.78, 1793.35 543.15, 1791.1 546.32, 1794.7 561.09, 1800.8 564.16, 1803.38 559.53, 1808.81 558.39, 1812.64 560.28, 1824.96 559.77, 1828.87 551.59, 1833.97 550.86, 1834.5 552.52, 1839.81 552.41, 1841.87 555.65, 1844.93 552.66, 1852.4 558.39, 1853.38 561.48, 1858.99 569.86, 1861.62 570.99, 1861.05 577.99, 1862.27 579.42, 1860.63 587.88, 1850.89 586.88, 1854.26 593.99, 1858.98 597.13, 1858.32 603.85, 1853.47 605.39, 1852.28 603.44, 1844.75 607.03, 1842.3 611.39, 1838.53 611.99, 1838.22 616.13, 1833.57 614.83, 1832.48 616.48, 1840.09 620.76, 1837.48 624.86, 1838.28 627.45, 1835.05 630.85, 1834.98 638.38, 1836.96 641.58, 1840.01 641.69, 1839.8 646.86, 1843.51 649.52, 1847.16 647.82, 1854.84 654.02, 1859.8 654.96, 1863.68 652.57, 1869.85 657.84, 1875.58 655.81, 1883.03 657.08, 1886.44 653.19, 1894.37 651.89, 1895.28 656.92, 1898.34 660.98, 1900.78 659.05, 1907.32 664.64, 1908.66 660.57, 1915.18 659.61, 1921.08 660.29, 1922.89 662.36, 1927.14 657.32, 1930.93 655.78, 1930.99 651.48, 1928.5 649.52, 1927.96 645.53, 1923.1 642.8, 1931.02 636.34, 1927.12 630.61, 1927.68 628.29, 1932.38 625.32, 1937.2 624.8, 1943.52 631.99, 1951.26 628.64, 1953.91 625.07, 1952.52 621.76, 1958.63 616.28, 1965.4 619.48, 1967.1 623.77, 1975.99 625.42, 1982.57 623.41, 1982.02 617.53, 1990.48 608.13, 1994.94 611.02, 2000.58 609.06, 2006.36 610.47, 2009.83 602.19, 2006.39 592.39, 2007.26 589.62, 2016.15 584.55, 2031.82 578.73, 2036.86 569.34, 2035.08 566.78, 2029.29 565.09, 2029.89 563.4, 2036.79 562, 2036.9 556.38, 2031.37 553.7, 2027.13 560.06, 2023.98 557.62, 2028.73 553.97, 2031.23 547.04, 2034.1 545.69, 2029.79 540.1, 2032.36 533.83, 2028.39 531.16, 2028.8 529.1, 2021.04 528.61, 2018.86 525.14, 2019.95 520.96, 2016.47 513.73, 2009.44 519.91, 2002.41 519.15, 2000.9 514.62, 1999 516.91, 1994.82 514.73, 1996.76 509.08, 1994.83 507.54, 1996.97 504.6, 1995.39 502.08, 1999.15 495.38, 1996.61 492.72, 1993.8 485.85, 1997.5 475.28, 2000.27 473.92, 2001.96 468.89, 2002.04 461.95, 2005.17 458.8, 2002.66 452.62, 2008.43 448.79, 2008.08 446.35, 2002.77 446.7, 2001.3 442.13, 1994.09 437.85, 1990.65 438.98, 1984.46 438.16, 1979.98 445.76, 1976.38 445.59, 1973.35 439.19, 1948.55 449.85, 1944.61 449.54, 1940.61 446.28, 1936.51 446.47, 1930.26 449.28, 1923.07 460.3, 1916.32 459.65, 1910.41 453.58, 1911.35 451.51, 1908.48 444.55, 1902.52 443.88, 1898.39 447.82, 1893.97 449.37, 1894.11 454.49, 1896.15 458.25, 1895.43 462.61, 1890.06 460.94, 1887.38 464.67, 1881.97 463.05, 1875.88 465.8, 1874.67 468.36, 1871.34 463.43, 1864.57 461.22, 1861.89 458.78, 1854.75 460.54, 1852.31 456.6, 1845.21 454.93, 1843.86 453.22, 1839.16 457.16, 1839.44 464.07, 1831.75 466.85, 1829.23 469.92, 1832.11 479.09, 1830.41 481.92, 1822.82 480.21, 1815.65 488.25, 1815.81 490.25, 1809.82 491.82, 1805.76 494.65, 1804.29 498.48, 1800.41 497.17, 1794.32 498.35, 1789.07 494.94, 1783.87 497.71, 1787.61 501.21, 1787.46 508.66, 1784.17 509.9, 1784.99 520.04, 1782.23 522.72, 1782.09 526.81))
  - id: tver-and-yaroslavl
    name: Tver and Yaroslavl
    points: 3
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 5.6, number: 118}
    shape: POLYGON ((1639.85 507.44, 1641.21 511.67, 1644.77 514.67, 1648.34 512.46, 1650.14 515.6, 1649.32 521.6, 1651.16 523.9, 1656.17 525.15, 1657.6 529.94, 1665.97 530.96, 1667.4 541.04, 1669.06 545.83, 1665.09 550.24, 1667.94 553.9, 1671.29 562.4, 1674.76 560.74, 1680.32 561.57, 1684.04 557.72, 1690.49 559.98, 1691.24 561.79, 1697.31 560.17, 1698.33 558.28, 1705.51 559.77, 1710.39 557.14, 1717.72 558.93, 1725.15 556.24, 1725.78 553.56, 1730.21 552.34, 1733.67 548.66, 1737.39 541.6, 1736.1 537.24, 1740.77 537.27, 1742.33 528.69, 1747.53 528.54, 1750.95 526.65, 1755.64 530.12, 1756.96 528.8, 1766.01 532.25, 1769.26 528.67, 1771.48 529.04, 1777.27 525.88, 1782.09 526.81, 1782.23 522.72, 1784.99 520.04, 1784.17 509.9, 1787.46 508.66, 1787.61 501.21, 1783.87 497.71, 1789.07 494.94, 1794.32 498.35, 1800.41 497.17, 1804.29 498.48, 1805.76 494.65, 1809.82 491.82, 1815.81 490.25, 1815.65 488.25, 1822.82 480.21, 1830.41 481.92, 1832.11 479.09, 1829.23 469.92, 1831.75 466.85, 1839.44 464.07, 1839.16 457.16, 1843.86 453.22, 1845.21 454.93, 1852.31 456.6, 1854.75 460.54, 1861.89 458.78, 1864.57 461.22, 1871.34 463.43, 1874.67 468.36, 1875.88 465.8, 1881.97 463.05, 1887.38 464.67, 1890.06 460.94, 1895.43 462.61, 1896.15 458.25, 1894.11 454.49, 1893.97 449.37, 1898.39 447.82, 1902.52 443.88, 1908.48 444.55, 1911.35 451.51, 1910.41 453.58, 1916.32 459.65, 1923.07 460.3, 1930.26 449.28, 1936.51 446.47, 1940.61 446.28, 1944.61 449.54, 1948.55 449.85, 1973.35 439.19, 1976.38 445.59, 1979.98 445.76, 1984.46 438.16, 1990.65 438.98, 1994.09 437.85, 1994.71 434.02, 2001.56 432.11, 1998.98 428.32, 1998.76 422.76, 1995.04 422.72, 1993.69 415.24, 2001.76 408.19, 2007 407.01, 2010.72 402.96, 2012.75 394.09, 2009.56 391.14, 2006.85 391.71, 2004.66 383.89, 2008.51 381.48, 2011.36 374.61, 2006.12 373.62, 2005.81 371.26, 2009.88 371.86, 2013.82 369.87, 2020.8 362.64, 2022.86 358.97, 2023.12 353.97, 2025.38 349.48, 2028.66 348.38, 2028.69 337.77, 2025.13 334.61, 2024.5 327.67, 2032.34 324.29, 2036.98 324.83, 2041.66 323.35, 2046.33 327.31, 2049.62 323.85, 2051.02 318.9, 2064.58 311.67, 2063.02 310.13, 2063.34 304.05, 2060.71 296.71, 2062.87 289.49, 2060.99 287.95, 2060.79 282.64, 2062.76 282.42, 2069.88 275.64, 2068.46 272.84, 2069.41 266.9, 2073.54 266.27, 2073.73 263.07, 2070.93 259.02, 2074.72 255.67, 2078.94 254.66, 2074.56 247.2, 2062.21 242.71, 2059.35 235.64, 2053.76 236.56, 2049.86 224.01, 2043.28 225.52, 2040.77 228.1, 2031.15 230.53, 2036.33 245.77, 2031.86 247.78, 2029.28 250.96, 2028.57 258.91, 2013.78 264, 2012.89 265.73, 2006.83 267.57, 2005.5 271.84, 1989 276.33, 1987.33 277.73, 1979.75 275.2, 1976.47 277.92, 1969.59 277.2, 1966.79 282.51, 1964.5 282.89, 1962.38 277.8, 1958.66 281.16, 1960.26 283.18, 1953.85 282.88, 1951.56 286.85, 1946.29 291, 1941.71 289.17, 1939.02 285.34, 1932.13 288.23, 1930.27 290.9, 1927.53 289.63, 1925.57 285.1, 1921.42 284.4, 1921.65 293.15, 1926.09 294.48, 1927.03 298.56, 1923.33 303.83, 1918.92 303.4, 1911.07 315.69, 1906.41 317.35, 1909.49 319.46, 1908.98 326.55, 1911.77 328.27, 1906.73 339.41, 1896.57 341.96, 1896.31 343.52, 1889.95 346.81, 1886.01 347.18, 1877.15 338.19, 1873.18 338.66, 1871.7 336.37, 1865.24 333.92, 1862.06 335.21, 1850.45 334.89, 1845.7 336.88, 1849 341.62, 1848.39 347.75, 1837.72 348.93, 1836.86 353.3, 1824.45 355.11, 1823.01 361, 1817.07 363.77, 1816.6 371.52, 1799.99 359.76, 1796.71 355.16, 1789.88 358.27, 1789.81 363.2, 1786.8 368.19, 1784.54 376.11, 1779.88 380.62, 1775.23 380.38, 1769.71 385.77, 1769.94 387.58, 1758.78 388.88, 1754.55 390.88, 1752.29 395.54, 1753.22 400.36, 1747.54 405.79, 1739.87 405.2, 1737.53 408.29, 1739.73 414.03, 1732.58 412.34, 1717.62 411.52, 1714.81 416.41, 1710.39 416.59, 1706.74 423.7, 1711.36 425.22, 1712.37 432.08, 1710.14 433.73, 1710.56 441.48, 1705.2 446.39, 1705.81 451.28, 1703.93 453.04, 1704.44 457.96, 1699.62 459.92, 1692.36 460.1, 1689.53 463.83, 1689.6 467.14, 1683.17 474.44, 1679.28 475.15, 1679.59 477.7, 1675.62 479.1, 1671.45 483.69, 1664.32 485.67, 1663.97 491, 1660.83 495.69, 1653.34 495.44, 1648.08 498.52, 1644.21 497.3, 1641.8 501.6, 1642.52 506.47, 1639.85 507.44))
  - id: kursk-and-voronezh
    name: Kursk and Voronezh
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 13, number: 119}
    shape: POLYGON ((1803.02 766.43, 1808.25 774.78, 1808.48 781.68, 1813.31 784.02, 1810.18 789.57, 1813.7 790.11, 1817.7 787.7, 1825.3 787.66, 1830.3 789.94, 1836.92 785.59, 1841.99 786.26, 1846.33 793.4, 1852.65 792.77, 1850.49 795.19, 1853.67 798.89, 1856.45 805.05, 1861.18 811.29, 1858.67 814.58, 1862.89 821.98, 1865.74 822.23, 1868.43 826.41, 1873.05 827.16, 1877.02 821.67, 1886.25 819.56, 1893.73 825.77, 1897.95 823.27, 1903.09 824.22, 1906 827.19, 1908.29 823.31, 1915.13 817.1, 1924.51 813.35, 1926.75 809.72, 1931.74 807.84, 1934.52 812.04, 1939.27 813.61, 1940.01 817.79, 1946.73 823.89, 1954.31 826.28, 1959.37 830.37, 1963.8 827.33, 1962.34 820.81, 1966.67 819.6, 1969.21 822.89, 1975.11 823.8, 1980.56 821.42, 1982.12 823.81, 1988.52 824.82, 1992.42 827.39, 1999.94 822.01, 2003.32 826.47, 2007.03 827.69, 2010.64 825.25, 2015.53 825.97, 2018.94 830.81, 2026.23 832.83, 2032.6 827.07, 2036.39 827.11, 2037.56 824.65, 2049.97 822.17, 2052.31 818.75, 2060.96 813.58, 2064.12 806.51, 2062.99 799.68, 2065.44 793.02, 2069.95 788.1, 2066.39 783.13, 2068.09 779.77, 2070.14 769.33, 2065.78 765.47, 2067.16 758.12, 2062.51 758.08, 2057.89 753.65, 2052.1 752.21, 2057.95 747.41, 2058.93 742.01, 2066.73 733.06, 2067.78 723.07, 2071.51 721.02, 2075.24 722.33, 2081.93 721.76, 2091.68 716.28, 2095.09 710.96, 2100.38 709.62, 2097.23 701.79, 2091.25 697.99, 2080.98 693.86, 2079.47 689.3, 2082.38 681.78, 2081.06 672.59, 2083.81 668.9, 2080.83 666.01, 2079.08 660.9, 2082.08 652.05, 2080.81 648.65, 2085.29 645.13, 2081.61 641.71, 2081.11 637.18, 2085.4 629.72, 2077.88 622.77, 2069.1 617.01, 2063.18 615.97, 2057.85 612.36, 2055.05 612.94, 2054.05 608.77, 2044.46 601.83, 2040.65 601.72, 2041.83 598.45, 2033.2 595.43, 2031.82 578.73, 2016.15 584.55, 2007.26 589.62, 2006.39 592.39, 2009.83 602.19, 2006.36 610.47, 2000.58 609.06, 1994.94 611.02, 1990.48 608.13, 1982.02 617.53, 1982.57 623.41, 1975.99 625.42, 1967.1 623.77, 1965.4 619.48, 1958.63 616.28, 1952.52 621.76, 1953.91 625.07, 1951.26 628.64, 1943.52 631.99, 1937.2 624.8, 1932.38 625.32, 1927.68 628.29, 1927.12 630.61, 1931.02 636.34, 1923.1 642.8, 1927.96 645.53, 1928.5 649.52, 1930.99 651.48, 1930.93 655.78, 1927.14 657.32, 1922.89 662.36, 1921.08 660.29, 1915.18 659.61, 1908.66 660.57, 1907.32 664.64, 1900.78 659.05, 1898.34 660.98, 1895.28 656.92, 1894.37 651.89, 1886.44 653.19, 1883.03 657.08, 1875.58 655.81, 1869.85 657.84, 1863.68 652.57, 1859.8 654.96, 1854.84 654.02, 1847.16 647.82, 1843.51 649.52, 1839.8 646.86, 1836.28 646.23, 1833.34 654.13, 1828.92 653.83, 1823.83 662.98, 1823.28 670.03, 1820.52 668.53, 1818.57 671.8, 1814.78 670.47, 1816.82 679.08, 1824.78 682.24, 1820.93 688.67, 1814.74 690.03, 1810.76 696.79, 1813.9 700.85, 1816.51 700.35, 1822.34 703.88, 1819.65 707.03, 1821.39 714.79, 1817.33 720.75, 1821.39 725.65, 1819.42 733.96, 1816.02 732.97, 1816.49 741.5, 1813.43 743.95, 1811.75 742.27, 1808.31 746.3, 1806.91 751.02, 1809.22 752.01, 1809.41 756.71, 1811.41 759.06, 1811.01 763.09, 1803.02 766.43))
  - id: don
    name: Don
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 4.6, port_trade: 2, number: 120}
    shape: POLYGON ((2002.83 958.7, 2004.2 964.16, 2003.6 970.23, 2006.96 969.56, 2005.09 975.57, 2006.92 980.26, 2015.56 975.73, 2021.27 974.39, 2031.55 968.53, 2031.36 966.14, 2036.1 961.73, 2043.05 962.17, 2044.68 969.24, 2046.66 970.9, 2045.4 974.86, 2039.25 975.41, 2036.19 980.37, 2027 988.67, 2028.23 990.77, 2035.43 989.53, 2036.72 1000.62, 2038.04 998.86, 2046.4 998.48, 2048.8 996.51, 2049.12 987.83, 2055.89 983.68, 2061.2 983.96, 2069.8 981.05, 2077.61 979.92, 2082.24 981.06, 2080.72 987.7, 2082.4 991.53, 2088.28 990.77, 2092.75 996.57, 2091.63 999.54, 2096.67 1002.57, 2111.24 998.42, 2112.73 1000.48, 2118.37 998.64, 2120.56 994.5, 2120.51 1000.17, 2123.31 1003.44, 2128.89 1005.18, 2132.08 1010.88, 2139.98 1008.79, 2140.87 1005.72, 2149.88 1003.98, 2151.55 1002.27, 2147.67 997.1, 2146.57 993.15, 2148.41 990.44, 2153.55 992.38, 2155.77 989.8, 2156.74 982.66, 2164.04 979.49, 2162.16 976.42, 2158.75 975.71, 2154.09 969.23, 2158.82 965.62, 2167.94 965.75, 2176.71 969.59, 2183.95 968.45, 2187.62 964.51, 2194.96 966.42, 2208.28 973.05, 2215.66 970.68, 2217.97 967.08, 2219.58 955.15, 2224.76 960.24, 2227.12 956.75, 2224.15 953, 2222.61 947.31, 2217.42 945.04, 2219.01 936.55, 2222.18 929.17, 2225.25 927.76, 2227.57 922.93, 2226 910.93, 2219.43 891.5, 2216.15 890.81, 2213.83 887.58, 2210.76 891.16, 2212.71 897.57, 2209.04 899.18, 2209.36 907.41, 2204.27 908.38, 2202.54 903.72, 2193.13 895.21, 2193.56 888.33, 2196.43 883.32, 2200.84 881.37, 2202.54 877.24, 2202.64 871.62, 2214.02 869.97, 2214.43 862.54, 2212.61 859.6, 2207.17 858.94, 2203.88 850.5, 2213.06 850.66, 2215.81 857.62, 2219.33 854.81, 2223.47 855.08, 2227.78 848.91, 2227.4 844.63, 2235.28 847.51, 2241.18 846.13, 2233.27 840.69, 2227.08 841.15, 2226.53 833.82, 2230.12 829.79, 2230.34 827, 2234.91 828.29, 2236.58 825.85, 2229.54 824.18, 2234.02 822.06, 2242 816.02, 2245.71 810.17, 2248.69 798.74, 2251.68 795.61, 2260.42 793.96, 2274.73 798.57, 2274.22 783.97, 2278.26 776.83, 2279.36 770.76, 2277.45 765.21, 2266.25 761.71, 2260.24 734.54, 2260.84 730.39, 2266.66 724.16, 2268.88 717.26, 2268.15 713.72, 2264.46 710.47, 2263.53 705.46, 2265.86 698.27, 2260.85 700.62, 2255.88 694.82, 2251.02 696.15, 2249.86 698.58, 2244.73 697.99, 2240.77 695.4, 2240.87 692.92, 2235.68 691.5, 2231.45 692.59, 2229.99 698.26, 2230.7 702.2, 2224.91 703.34, 2224.36 705.87, 2217.89 707.48, 2215.76 701.78, 2207.8 698.45, 2204.96 698.66, 2201.55 702.68, 2203.93 709.94, 2199.55 713.31, 2197.92 711.1, 2190.21 715.68, 2188.96 711.52, 2185.55 709.02, 2187.96 704.74, 2186.53 699.55, 2182.21 697.28, 2179.81 692.27, 2172.93 689.71, 2159.64 691.87, 2157.69 694.88, 2151.73 692.52, 2151.27 694.11, 2144.63 696.14, 2145.21 700.54, 2139.99 704.23, 2137.87 699.79, 2134.94 704.5, 2129.03 706.61, 2128.56 709.59, 2119.25 715.72, 2111.2 712.36, 2100.38 709.62, 2095.09 710.96, 2091.68 716.28, 2081.93 721.76, 2075.24 722.33, 2071.51 721.02, 2067.78 723.07, 2066.73 733.06, 2058.93 742.01, 2057.95 747.41, 2052.1 752.21, 2057.89 753.65, 2062.51 758.08, 2067.16 758.12, 2065.78 765.47, 2070.14 769.33, 2068.09 779.77, 2066.39 783.13, 2069.95 788.1, 2065.44 793.02, 2062.99 799.68, 2064.12 806.51, 2060.96 813.58, 2052.31 818.75, 2049.97 822.17, 2037.56 824.65, 2036.39 827.11, 2035.85 835.07, 2041.87 840.31, 2042.68 845.24, 2038.03 853.71, 2038.11 858.19, 2030.3 862.12, 2030.81 864.9, 2034.95 868.06, 2042.24 868.34, 2045.65 866.46, 2042.77 872.06, 2037.03 872.53, 2035.31 876.6, 2035.32 885.94, 2041.58 884.28, 2048.88 894.25, 2046.19 899.01, 2052.95 899.14, 2050.05 908.89, 2051.36 913.42, 2048.74 915.41, 2050.64 917.43, 2051.53 925.23, 2038.6 929.56, 2035.67 929.06, 2027.78 932.12, 2019.6 932.75, 2017.01 938.11, 2017.26 944.09, 2011.79 948.49, 2004.54 951.66, 2002.83 958.7))
  - id: kuban
    name: Kuban
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 4.3, port_trade: 1, number: 121}
    shape: POLYGON ((1973.84 1098.72, 1973.85 1101.38, 1977.89 1103.11, 1983.15 1101.68, 1997.67 1104.66, 2002.42 1107.41, 2006.67 1114.58, 2013.08 1118.94, 2024.46 1118.5, 2028.58 1114.85, 2031.01 1118.08, 2032.92 1118.89, 2036.68 1120.48, 2043.28 1126.53, 2049.15 1127.42, 2060.06 1126.36, 2067.95 1128.2, 2073.15 1131.92, 2076.95 1132.22, 2084.74 1137.51, 2094.6 1142.05, 2101.54 1147.48, 2114.63 1155.59, 2120.6 1157.51, 2127.47 1162.21, 2128.11 1153.53, 2134.2 1149.34, 2144.73 1150.13, 2149.55 1147.12, 2160.72 1148.41, 2167.23 1151.16, 2173.76 1149.17, 2178.19 1150.26, 2182.07 1148.94, 2190.31 1152.74, 2211.12 1148.57, 2214.69 1145.07, 2221.36 1142.32, 2222.12 1139.19, 2220.34 1133.2, 2221.43 1126.68, 2218.8 1120.77, 2225.47 1113.81, 2224.08 1107.73, 2230.28 1105.05, 2233.7 1099.54, 2238.72 1097.56, 2240.29 1093.95, 2244.34 1094.81, 2249.06 1099.2, 2251.32 1095.23, 2263.01 1092.63, 2264.02 1086.23, 2266.99 1082.05, 2281.41 1081.07, 2285.97 1075.04, 2286.91 1077.21, 2283.54 1082.43, 2284.27 1086.37, 2289 1086.11, 2299.41 1080.29, 2304 1080.3, 2310.11 1087.04, 2313.14 1082.76, 2314.62 1077.24, 2311.71 1068.47, 2315.68 1067.07, 2318.87 1070.2, 2326.05 1067.59, 2324.84 1060.81, 2326.42 1059.31, 2323.01 1050.09, 2308.65 1054.7, 2307.69 1051.1, 2316.87 1044.71, 2316.78 1039.71, 2314.33 1038.13, 2308.06 1039.47, 2306.9 1032.11, 2312.38 1028.46, 2316.19 1018.09, 2316.19 1014.03, 2313.93 1010.94, 2315.57 1005.71, 2315.05 1003.6, 2307.74 997.73, 2297.65 996.41, 2269.25 991.14, 2258.53 993.77, 2249.2 992.15, 2246.3 990.64, 2242.25 984.87, 2231.21 978.56, 2225.68 978.48, 2219.36 980.57, 2212.38 980.9, 2205.06 977.73, 2194.91 977.11, 2190.78 974.98, 2189.7 980.3, 2184.91 985.97, 2181.46 992.41, 2173.85 995.9, 2172.56 988.92, 2166.76 991.29, 2168.31 999.64, 2151.55 1002.27, 2149.88 1003.98, 2140.87 1005.72, 2139.98 1008.79, 2132.08 1010.88, 2128.89 1005.18, 2123.31 1003.44, 2120.51 1000.17, 2120.56 994.5, 2118.37 998.64, 2112.73 1000.48, 2111.24 998.42, 2096.67 1002.57, 2091.63 999.54, 2092.75 996.57, 2088.28 990.77, 2082.4 991.53, 2080.72 987.7, 2082.24 981.06, 2077.61 979.92, 2069.8 981.05, 2061.2 983.96, 2055.89 983.68, 2049.12 987.83, 2048.8 996.51, 2046.4 998.48, 2038.04 998.86, 2036.72 1000.62, 2035.43 989.53, 2028.23 990.77, 2027 988.67, 2019.96 990.72, 2017.75 993.79, 2018.66 998.55, 2021.71 997.27, 2025.99 998.78, 2022.53 1002.42, 2017.27 1002.4, 2014.18 1000.41, 2007.2 1007.34, 2002.99 1009.47, 1996.11 1009.24, 2001.37 1017.86, 2007.63 1022.27, 2011.14 1019.77, 2020.57 1024.54, 2022.71 1027.3, 2032.85 1030.1, 2033.64 1035, 2030.11 1035.63, 2022.01 1032.09, 2019.26 1033.69, 2019.58 1039.24, 2014.83 1038.88, 2011.96 1041.77, 2011.59 1056.59, 2004.44 1066.09, 2006.76 1076.43, 2011.3 1075.14, 2013.05 1078.9, 2011.09 1082.01, 2004.98 1081.58, 2001.98 1084.47, 1992.51 1086.7, 1978.13 1083.69, 1974.55 1087.14, 1978.63 1091.3, 1982.77 1092.39, 1981.17 1094.86, 1973.84 1098.72))
  - id: terek-and-daghestan
    name: Terek and Daghestan
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 2, number: 122}
    shape: POLYGON ((2218.8 1120.77, 2221.43 1126.68, 2220.34 1133.2, 2222.12 1139.19, 2221.36 1142.32, 2223.74 1141.89, 2231.81 1144.48, 2237.23 1140.53, 2240.3 1139.98, 2247.97 1141.55, 2248.43 1144.15, 2257.48 1148.11, 2271.91 1147.62, 2278.85 1149.97, 2284.71 1149.95, 2283.43 1155.82, 2285.34 1158.45, 2294.46 1157.36, 2296.73 1153.54, 2301.55 1151.14, 2303.52 1145.99, 2306.86 1144.69, 2313.58 1139.39, 2318.68 1139.28, 2323.7 1143.74, 2324.91 1134.93, 2331.92 1136.23, 2338.85 1134.9, 2348.26 1140.68, 2352.56 1137.79, 2361.52 1136.48, 2364.03 1139.2, 2363.76 1152.65, 2373.07 1155.69, 2375.98 1155.4, 2379.96 1158.58, 2385.42 1158.35, 2391.1 1156.19, 2394.83 1158.01, 2400.99 1158.59, 2404.8 1157.62, 2407.28 1161.69, 2413.97 1156.57, 2416.12 1159.61, 2422.67 1161.17, 2430.2 1167.27, 2434.64 1165.82, 2440.47 1171, 2444.28 1177.03, 2448.9 1177.68, 2454.35 1176.46, 2457.69 1177.58, 2459.35 1175.49, 2464.74 1175.49, 2469.33 1172.71, 2469.38 1164.28, 2471.34 1162.58, 2471.39 1156.55, 2476.42 1152.53, 2481.1 1145.31, 2481.77 1136.46, 2483.49 1127.94, 2474.4 1126.11, 2468.04 1118.83, 2463.46 1116.27, 2455.44 1109.22, 2446.92 1104.79, 2442.22 1100.42, 2437.23 1099.45, 2434.13 1096.6, 2430.25 1088.27, 2418.74 1083.8, 2415.5 1073.94, 2417.3 1066.91, 2412.65 1065.6, 2410.62 1059.77, 2408.69 1042.37, 2409.98 1035.62, 2405.66 1035.41, 2404.7 1040.21, 2399.95 1038.62, 2394.66 1032.52, 2390.65 1029.61, 2386.79 1024.17, 2383.08 1025.52, 2376.74 1020.07, 2362.45 1019.8, 2360.04 1016.09, 2359.12 1009.1, 2363.01 1000.83, 2358.95 1001.41, 2357.56 999.41, 2342.82 997.59, 2330 1000.8, 2320.5 1002.34, 2315.57 1005.71, 2313.93 1010.94, 2316.19 1014.03, 2316.19 1018.09, 2312.38 1028.46, 2306.9 1032.11, 2308.06 1039.47, 2314.33 1038.13, 2316.78 1039.71, 2316.87 1044.71, 2307.69 1051.1, 2308.65 1054.7, 2323.01 1050.09, 2326.42 1059.31, 2324.84 1060.81, 2326.05 1067.59, 2318.87 1070.2, 2315.68 1067.07, 2311.71 1068.47, 2314.62 1077.24, 2313.14 1082.76, 2310.11 1087.04, 2304 1080.3, 2299.41 1080.29, 2289 1086.11, 2284.27 1086.37, 2283.54 1082.43, 2286.91 1077.21, 2285.97 1075.04, 2281.41 1081.07, 2266.99 1082.05, 2264.02 1086.23, 2263.01 1092.63, 2251.32 1095.23, 2249.06 1099.2, 2244.34 1094.81, 2240.29 1093.95, 2238.72 1097.56, 2233.7 1099.54, 2230.28 1105.05, 2224.08 1107.73, 2225.47 1113.81, 2218.8 1120.77))
  - id: georgia
    name: Georgia
    points: 2
    terrain: mountains
    zones: [asia, climate-temperate]
    numbers: {population: 2.6, port_trade: 2, number: 123}
    shape: POLYGON ((2127.47 1162.21, 2137.95 1163.78, 2144.36 1171.32, 2147.52 1169.84, 2155.16 1171.52, 2162.7 1169.53, 2170.07 1172.97, 2174.28 1172.41, 2181.31 1180.43, 2191.6 1180.11, 2197.68 1184.96, 2203.22 1196.69, 2206.03 1199.46, 2212.22 1210.96, 2217.7 1216.03, 2221.1 1225.12, 2219.87 1234.94, 2217.88 1237.6, 2215.9 1245.23, 2223.27 1244.24, 2228.46 1246.31, 2233.02 1240.18, 2236.19 1240.4, 2241.44 1237.87, 2254.04 1237.83, 2257.05 1228.16, 2265.47 1225.41, 2265.36 1229.86, 2269.4 1228.76, 2276.57 1233.26, 2282.57 1235.42, 2289.09 1241.49, 2292.42 1239.25, 2297.5 1239.64, 2298.44 1242.24, 2303.11 1239.66, 2309.9 1238.34, 2314.24 1233.77, 2323.44 1229.64, 2325.99 1225.52, 2329.42 1226.29, 2332.75 1224.19, 2341.01 1223.35, 2342.6 1220.05, 2351.04 1218.05, 2349.91 1214.47, 2355.24 1213.14, 2356.63 1211.03, 2363.58 1199.32, 2372.14 1197.02, 2374.59 1198.18, 2383.71 1197.99, 2383.21 1200.96, 2390 1203.59, 2398.46 1203.11, 2402.4 1199.47, 2406.13 1198.35, 2411.58 1201, 2419.32 1202.31, 2422.75 1197.14, 2422.24 1186.79, 2418.89 1184.42, 2402.95 1180.68, 2399.3 1175.69, 2397.04 1176.85, 2394.93 1168.95, 2398.49 1167.88, 2400.99 1158.59, 2394.83 1158.01, 2391.1 1156.19, 2385.42 1158.35, 2379.96 1158.58, 2375.98 1155.4, 2373.07 1155.69, 2363.76 1152.65, 2364.03 1139.2, 2361.52 1136.48, 2352.56 1137.79, 2348.26 1140.68, 2338.85 1134.9, 2331.92 1136.23, 2324.91 1134.93, 2323.7 1143.74, 2318.68 1139.28, 2313.58 1139.39, 2306.86 1144.69, 2303.52 1145.99, 2301.55 1151.14, 2296.73 1153.54, 2294.46 1157.36, 2285.34 1158.45, 2283.43 1155.82, 2284.71 1149.95, 2278.85 1149.97, 2271.91 1147.62, 2257.48 1148.11, 2248.43 1144.15, 2247.97 1141.55, 2240.3 1139.98, 2237.23 1140.53, 2231.81 1144.48, 2223.74 1141.89, 2221.36 1142.32, 2214.69 1145.07, 2211.12 1148.57, 2190.31 1152.74, 2182.07 1148.94, 2178.19 1150.26, 2173.76 1149.17, 2167.23 1151.16, 2160.72 1148.41, 2149.55 1147.12, 2144.73 1150.13, 2134.2 1149.34, 2128.11 1153.53, 2127.47 1162.21))
  - id: kars-and-erivan
    name: Kars and Erivan
    points: 1
    terrain: mountains
    zones: [asia, climate-cold]
    numbers: {population: 1.5, number: 124}
    shape: POLYGON ((2206.73 1260.12, 2210.65 1266.61, 2217.39 1270.29, 2211.01 1285.22, 2211.01 1287.55, 2221.44 1287.75, 2222.49 1296.39, 2225.92 1298, 2232.09 1292.1, 2236.8 1290.22, 2241.58 1299.33, 2261.31 1302.27, 2260.95 1305.48, 2265.45 1308.76, 2272 1308.75, 2277.34 1310.93, 2282.19 1315.6, 2290.45 1314.69, 2301.79 1307.03, 2312.34 1304.71, 2316.33 1313.09, 2318.69 1313.51, 2323.13 1308.81, 2329.08 1309.25, 2332.35 1312.17, 2339.18 1312.43, 2340.21 1313.79, 2347.97 1311.24, 2354.5 1310.46, 2361.14 1306.3, 2363.62 1306.38, 2362.74 1303.42, 2365.89 1298.3, 2381.45 1302.26, 2387.32 1310.41, 2391.87 1311.54, 2399.91 1318.57, 2407.7 1319.07, 2413.11 1323.69, 2413.48 1325.83, 2418.74 1326.72, 2426.26 1324.73, 2444.79 1323.26, 2454.05 1316.31, 2459.67 1316.56, 2457.23 1314.08, 2454.05 1304.77, 2449.85 1303.43, 2451.33 1300.23, 2454.17 1300.57, 2456.91 1297.26, 2450.89 1293.44, 2445.11 1292.35, 2445.06 1288.05, 2447.74 1286.35, 2448.27 1281.62, 2439.52 1280.11, 2434.59 1283.81, 2426.35 1280.93, 2422.28 1277.68, 2417.98 1277.62, 2408.53 1271.88, 2402.48 1272.14, 2404.21 1269.06, 2413.77 1266.4, 2414.9 1259.6, 2414.05 1253.48, 2395.39 1250, 2392.29 1248.63, 2382.56 1239.66, 2382.51 1236.25, 2387.42 1230.4, 2387.61 1225.22, 2378.7 1222.61, 2377.79 1219.59, 2374.88 1222.02, 2370.12 1222.58, 2362.38 1219.61, 2367.3 1216.87, 2363.61 1214.58, 2360.3 1215.5, 2356.63 1211.03, 2355.24 1213.14, 2349.91 1214.47, 2351.04 1218.05, 2342.6 1220.05, 2341.01 1223.35, 2332.75 1224.19, 2329.42 1226.29, 2325.99 1225.52, 2323.44 1229.64, 2314.24 1233.77, 2309.9 1238.34, 2303.11 1239.66, 2298.44 1242.24, 2297.5 1239.64, 2292.42 1239.25, 2289.09 1241.49, 2282.57 1235.42, 2276.57 1233.26, 2269.4 1228.76, 2265.36 1229.86, 2265.47 1225.41, 2257.05 1228.16, 2254.04 1237.83, 2241.44 1237.87, 2236.19 1240.4, 2233.02 1240.18, 2228.46 1246.31, 2223.27 1244.24, 2215.9 1245.23, 2212.67 1254.05, 2206.73 1260.12))
  - id: baku
    name: Baku
    points: 4
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {population: 2.3, number: 125}
    shape: POLYGON ((2356.63 1211.03, 2360.3 1215.5, 2363.61 1214.58, 2367.3 1216.87, 2362.38 1219.61, 2370.12 1222.58, 2374.88 1222.02, 2377.79 1219.59, 2378.7 1222.61, 2387.61 1225.22, 2387.42 1230.4, 2382.51 1236.25, 2382.56 1239.66, 2392.29 1248.63, 2395.39 1250, 2414.05 1253.48, 2414.9 1259.6, 2413.77 1266.4, 2404.21 1269.06, 2402.48 1272.14, 2408.53 1271.88, 2417.98 1277.62, 2422.28 1277.68, 2426.35 1280.93, 2434.59 1283.81, 2439.52 1280.11, 2448.27 1281.62, 2447.74 1286.35, 2445.06 1288.05, 2445.11 1292.35, 2450.89 1293.44, 2456.91 1297.26, 2454.17 1300.57, 2451.33 1300.23, 2449.85 1303.43, 2454.05 1304.77, 2457.23 1314.08, 2459.67 1316.56, 2466.08 1304.61, 2468.61 1296.21, 2474.13 1292.72, 2475.41 1284.93, 2481.59 1278.17, 2483.43 1272.93, 2489.35 1266.56, 2497.81 1253.35, 2501.77 1250.41, 2506.6 1251.93, 2521.52 1260.01, 2522.74 1261.9, 2516.21 1269.28, 2519.11 1275.16, 2525.63 1276.93, 2528.61 1281.16, 2527.12 1284.43, 2520.29 1288.82, 2518.66 1292.89, 2520.84 1296.16, 2530.45 1297.83, 2532.47 1301.1, 2536.96 1303.05, 2540.8 1300.39, 2542.48 1302.61, 2552.98 1308.82, 2558.65 1303.51, 2562.68 1302.5, 2556.16 1286.24, 2553.51 1282.11, 2554.78 1275.71, 2554.16 1269.97, 2551.63 1265.07, 2554.12 1260.46, 2560.02 1263.44, 2560.67 1271.03, 2563.95 1266.38, 2560.7 1248.86, 2565.85 1247.45, 2565.12 1243.77, 2557.72 1238.87, 2556.85 1233.08, 2559.05 1226.59, 2557.02 1223.61, 2555.66 1211.14, 2552.83 1207.29, 2553.15 1201.29, 2555.04 1197.02, 2561.37 1190.81, 2564.66 1183.95, 2569.32 1184.14, 2570.91 1181.94, 2577.58 1179.69, 2583.75 1179.74, 2580.04 1174.53, 2574.31 1171.56, 2569.5 1171.99, 2565.43 1170.14, 2556.74 1175.04, 2547.27 1175.6, 2542.2 1172.03, 2541.77 1168.27, 2533.24 1165.61, 2522.94 1159.29, 2516.34 1149.01, 2509.28 1142.78, 2487.54 1129.24, 2483.49 1127.94, 2481.77 1136.46, 2481.1 1145.31, 2476.42 1152.53, 2471.39 1156.55, 2471.34 1162.58, 2469.38 1164.28, 2469.33 1172.71, 2464.74 1175.49, 2459.35 1175.49, 2457.69 1177.58, 2454.35 1176.46, 2448.9 1177.68, 2444.28 1177.03, 2440.47 1171, 2434.64 1165.82, 2430.2 1167.27, 2422.67 1161.17, 2416.12 1159.61, 2413.97 1156.57, 2407.28 1161.69, 2404.8 1157.62, 2400.99 1158.59, 2398.49 1167.88, 2394.93 1168.95, 2397.04 1176.85, 2399.3 1175.69, 2402.95 1180.68, 2418.89 1184.42, 2422.24 1186.79, 2422.75 1197.14, 2419.32 1202.31, 2411.58 1201, 2406.13 1198.35, 2402.4 1199.47, 2398.46 1203.11, 2390 1203.59, 2383.21 1200.96, 2383.71 1197.99, 2374.59 1198.18, 2372.14 1197.02, 2363.58 1199.32, 2356.63 1211.03))
  - id: astrakhan
    name: Astrakhan
    points: 1
    terrain: desert
    zones: [europe, climate-arid]
    numbers: {population: 1.4, number: 126}
    shape: POLYGON ((2146.57 993.15, 2147.67 997.1, 2151.55 1002.27, 2168.31 999.64, 2166.76 991.29, 2172.56 988.92, 2173.85 995.9, 2181.46 992.41, 2184.91 985.97, 2189.7 980.3, 2190.78 974.98, 2194.91 977.11, 2205.06 977.73, 2212.38 980.9, 2219.36 980.57, 2225.68 978.48, 2231.21 978.56, 2242.25 984.87, 2246.3 990.64, 2249.2 992.15, 2258.53 993.77, 2269.25 991.14, 2297.65 996.41, 2307.74 997.73, 2315.05 1003.6, 2315.57 1005.71, 2320.5 1002.34, 2330 1000.8, 2342.82 997.59, 2357.56 999.41, 2358.95 1001.41, 2363.01 1000.83, 2366.02 996.13, 2368.92 995.64, 2367.9 989.75, 2369.96 984.54, 2369.48 972.26, 2371.58 970.58, 2370.11 965.62, 2371.27 956.15, 2370.93 948.57, 2373.19 944.44, 2370.68 940.15, 2374.76 939.01, 2378.07 941.43, 2378.4 938.43, 2385.76 931.21, 2390.19 930.33, 2392.3 922.9, 2394.5 922.04, 2395 916.14, 2398.96 912.84, 2406.12 917.15, 2407.69 914.57, 2402.5 907.08, 2399.22 904.06, 2400.21 902.16, 2404.59 903.57, 2409.33 894.42, 2412.9 893.14, 2409.66 888.25, 2415.5 886.48, 2413.74 883.77, 2405.1 882.57, 2398.7 880.6, 2396.08 881.91, 2390.6 879.94, 2385.8 881.47, 2382.62 877.96, 2379.51 877.84, 2380.89 871.07, 2385.12 869.49, 2389.75 872.11, 2394.63 868.76, 2396.27 864.01, 2378.49 851.34, 2365.89 837.73, 2358.52 835.79, 2347.4 826.99, 2341.81 825.9, 2328.44 831.72, 2319.7 831.19, 2318.58 833.02, 2320.26 840.15, 2312.08 838.15, 2309.17 836.33, 2309.22 832.85, 2303.66 829.16, 2306.38 823.35, 2302.85 821.81, 2298.35 813.05, 2275.26 814.12, 2274.73 798.57, 2260.42 793.96, 2251.68 795.61, 2248.69 798.74, 2245.71 810.17, 2242 816.02, 2234.02 822.06, 2229.54 824.18, 2236.58 825.85, 2234.91 828.29, 2230.34 827, 2230.12 829.79, 2226.53 833.82, 2227.08 841.15, 2233.27 840.69, 2241.18 846.13, 2235.28 847.51, 2227.4 844.63, 2227.78 848.91, 2223.47 855.08, 2219.33 854.81, 2215.81 857.62, 2213.06 850.66, 2203.88 850.5, 2207.17 858.94, 2212.61 859.6, 2214.43 862.54, 2214.02 869.97, 2202.64 871.62, 2202.54 877.24, 2200.84 881.37, 2196.43 883.32, 2193.56 888.33, 2193.13 895.21, 2202.54 903.72, 2204.27 908.38, 2209.36 907.41, 2209.04 899.18, 2212.71 897.57, 2210.76 891.16, 2213.83 887.58, 2216.15 890.81, 2219.43 891.5, 2226 910.93, 2227.57 922.93, 2225.25 927.76, 2222.18 929.17, 2219.01 936.55, 2217.42 945.04, 2222.61 947.31, 2224.15 953, 2227.12 956.75, 2224.76 960.24, 2219.58 955.15, 2217.97 967.08, 2215.66 970.68, 2208.28 973.05, 2194.96 966.42, 2187.62 964.51, 2183.95 968.45, 2176.71 969.59, 2167.94 965.75, 2158.82 965.62, 2154.09 969.23, 2158.75 975.71, 2162.16 976.42, 2164.04 979.49, 2156.74 982.66, 2155.77 989.8, 2153.55 992.38, 2148.41 990.44, 2146.57 993.15))
  - id: samara-and-saratov
    name: Samara and Saratov
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {population: 11, number: 127}
    shape: POLYGON ((2031.82 578.73, 2033.2 595.43, 2041.83 598.45, 2040.65 601.72, 2044.46 601.83, 2054.05 608.77, 2055.05 612.94, 2057.85 612.36, 2063.18 615.97, 2069.1 617.01, 2077.88 622.77, 2085.4 629.72, 2081.11 637.18, 2081.61 641.71, 2085.29 645.13, 2080.81 648.65, 2082.08 652.05, 2079.08 660.9, 2080.83 666.01, 2083.81 668.9, 2081.06 672.59, 2082.38 681.78, 2079.47 689.3, 2080.98 693.86, 2091.25 697.99, 2097.23 701.79, 2100.38 709.62, 2111.2 712.36, 2119.25 715.72, 2128.56 709.59, 2129.03 706.61, 2134.94 704.5, 2137.87 699.79, 2139.99 704.23, 2145.21 700.54, 2144.63 696.14, 2151.27 694.11, 2151.73 692.52, 2157.69 694.88, 2159.64 691.87, 2172.93 689.71, 2179.81 692.27, 2182.21 697.28, 2186.53 699.55, 2187.96 704.74, 2185.55 709.02, 2188.96 711.52, 2190.21 715.68, 2197.92 711.1, 2199.55 713.31, 2203.93 709.94, 2201.55 702.68, 2204.96 698.66, 2207.8 698.45, 2215.76 701.78, 2217.89 707.48, 2224.36 705.87, 2224.91 703.34, 2230.7 702.2, 2229.99 698.26, 2231.45 692.59, 2235.68 691.5, 2240.87 692.92, 2240.77 695.4, 2244.73 697.99, 2249.86 698.58, 2251.02 696.15, 2255.88 694.82, 2260.85 700.62, 2265.86 698.27, 2268.19 692.66, 2270.66 692.36, 2288.17 700.82, 2293.76 704.77, 2297.77 710.13, 2303.1 713.93, 2310.09 714.18, 2319.33 702.73, 2320.64 696.81, 2307.65 683.06, 2301.26 670.73, 2297.71 668.1, 2305.91 667.72, 2309.8 660.64, 2311.71 653.68, 2317.79 648.18, 2318.29 644.57, 2313.98 641.37, 2313.2 633.2, 2324.38 628.1, 2327.9 618.55, 2336.69 609.93, 2335.62 603.07, 2338.94 599.08, 2336.63 593.53, 2336.73 589.17, 2344.06 588.05, 2339.43 580.13, 2341.21 573.52, 2343.39 570.41, 2350.76 553.08, 2349.05 546.6, 2344.6 540.51, 2346.7 533.36, 2340.91 528.5, 2342.78 526.64, 2340.35 521.71, 2346.23 519.62, 2344.54 513.2, 2341.42 511.14, 2343.61 504.62, 2347.6 497.95, 2344.86 491.2, 2344.23 484.24, 2341.91 476.98, 2335.39 472.28, 2336.74 468.19, 2336.53 461.99, 2334.09 445.85, 2332.1 444.38, 2332.83 438.99, 2328.71 436.01, 2326.02 438.01, 2324.46 431.81, 2318.54 429.85, 2319.7 427.74, 2326.53 424.58, 2326.03 421.33, 2322.07 417.62, 2315.31 422.45, 2313.26 427.1, 2307.28 427.07, 2305.01 422.38, 2296.39 424.21, 2290.16 422.74, 2287.65 426.38, 2285.43 422.8, 2280.41 427.65, 2280.32 432.93, 2278.16 434.92, 2281.32 445.41, 2272.13 444.87, 2269.4 452.25, 2261.67 446.14, 2260.25 449.32, 2257.01 447.78, 2249.31 450.45, 2241.13 450.26, 2237.64 452.59, 2233.14 449.99, 2233.56 448.17, 2228.51 443.54, 2220.59 440.39, 2214.77 448.67, 2212.8 458.54, 2207.09 460.34, 2202.68 463.86, 2195.08 460.82, 2188.5 461.96, 2185.88 464.85, 2185.66 470.11, 2179.62 467.95, 2179.95 477.96, 2175.19 480.93, 2174.75 484.18, 2170.97 480.16, 2165.84 477.04, 2160.31 478.61, 2155.89 483.99, 2140.23 481.88, 2142.14 486.19, 2144.99 487.16, 2147.71 492.19, 2147.37 495.59, 2151.2 499.7, 2157.34 498.52, 2158.07 501.52, 2152.21 506.71, 2150.12 510.78, 2140.24 517.31, 2139.4 527.21, 2134.53 535.26, 2126.16 541.24, 2119.28 538.22, 2118.15 539.87, 2110.61 542.15, 2104.1 549.24, 2105.27 552.46, 2111.39 558.04, 2106.13 562.16, 2101.74 560.28, 2098.68 562.73, 2094.24 560.86, 2091.41 563.31, 2083.13 561.89, 2083.83 558.53, 2076.32 555.22, 2068.43 554.97, 2065.82 557.44, 2061.75 557.22, 2057.04 561.5, 2057.58 565.09, 2060.87 568.15, 2054.54 572.63, 2044.92 575.54, 2042.57 580.57, 2038.44 577.7, 2031.82 578.73))
  - id: kazan
    name: Kazan
    points: 3
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 9.5, number: 128}
    shape: POLYGON ((1993.69 415.24, 1995.04 422.72, 1998.76 422.76, 1998.98 428.32, 2001.56 432.11, 1994.71 434.02, 1994.09 437.85, 2001.3 442.13, 2002.77 446.7, 2008.08 446.35, 2008.43 448.79, 2002.66 452.62, 2005.17 458.8, 2002.04 461.95, 2001.96 468.89, 2000.27 473.92, 1997.5 475.28, 1993.8 485.85, 1996.61 492.72, 1999.15 495.38, 1995.39 502.08, 1996.97 504.6, 1994.83 507.54, 1996.76 509.08, 1994.82 514.73, 1999 516.91, 2000.9 514.62, 2002.41 519.15, 2009.44 519.91, 2016.47 513.73, 2019.95 520.96, 2018.86 525.14, 2021.04 528.61, 2028.8 529.1, 2028.39 531.16, 2032.36 533.83, 2029.79 540.1, 2034.1 545.69, 2031.23 547.04, 2028.73 553.97, 2023.98 557.62, 2027.13 560.06, 2031.37 553.7, 2036.9 556.38, 2036.79 562, 2029.89 563.4, 2029.29 565.09, 2035.08 566.78, 2036.86 569.34, 2031.82 578.73, 2038.44 577.7, 2042.57 580.57, 2044.92 575.54, 2054.54 572.63, 2060.87 568.15, 2057.58 565.09, 2057.04 561.5, 2061.75 557.22, 2065.82 557.44, 2068.43 554.97, 2076.32 555.22, 2083.83 558.53, 2083.13 561.89, 2091.41 563.31, 2094.24 560.86, 2098.68 562.73, 2101.74 560.28, 2106.13 562.16, 2111.39 558.04, 2105.27 552.46, 2104.1 549.24, 2110.61 542.15, 2118.15 539.87, 2119.28 538.22, 2126.16 541.24, 2134.53 535.26, 2139.4 527.21, 2140.24 517.31, 2150.12 510.78, 2152.21 506.71, 2158.07 501.52, 2157.34 498.52, 2151.2 499.7, 2147.37 495.59, 2147.71 492.19, 2144.99 487.16, 2142.14 486.19, 2140.23 481.88, 2155.89 483.99, 2160.31 478.61, 2165.84 477.04, 2170.97 480.16, 2174.75 484.18, 2175.19 480.93, 2179.95 477.96, 2179.62 467.95, 2185.66 470.11, 2185.88 464.85, 2188.5 461.96, 2195.08 460.82, 2202.68 463.86, 2207.09 460.34, 2212.8 458.54, 2214.77 448.67, 2220.59 440.39, 2228.51 443.54, 2233.56 448.17, 2233.14 449.99, 2237.64 452.59, 2241.13 450.26, 2249.31 450.45, 2257.01 447.78, 2260.25 449.32, 2261.67 446.14, 2269.4 452.25, 2272.13 444.87, 2281.32 445.41, 2278.16 434.92, 2280.32 432.93, 2280.41 427.65, 2285.43 422.8, 2287.65 426.38, 2290.16 422.74, 2296.39 424.21, 2305.01 422.38, 2307.28 427.07, 2313.26 427.1, 2315.31 422.45, 2322.07 417.62, 2326.03 421.33, 2329.45 421.73, 2333.37 419.46, 2341.91 419.9, 2341.39 415.82, 2345.47 419.27, 2342.49 424.42, 2348.64 426.74, 2354.49 426.14, 2360.64 429.13, 2361.16 424.24, 2354.18 413.81, 2348.77 409.2, 2347.83 402.15, 2346.09 399.67, 2347.2 395.01, 2346.77 388.05, 2343.45 383.7, 2343.13 378.88, 2339.38 381.46, 2334.79 378.04, 2329.75 378.78, 2323.88 376.29, 2322.79 373.77, 2327.22 370.23, 2328.22 366.13, 2333.24 364.08, 2333.49 355.81, 2336.9 351.22, 2335.35 341.5, 2337.97 334.92, 2337.75 331.06, 2326.32 326.51, 2322.44 326.34, 2320.08 328.97, 2315.53 328.77, 2317.72 323.49, 2317.47 319.21, 2320.93 318.44, 2322.56 315.23, 2321.67 309.23, 2325.14 301.16, 2324.51 298.52, 2319.4 292.01, 2317.48 293.77, 2312.59 289.84, 2307.5 288.33, 2306.78 284.6, 2301.57 289.76, 2299.76 285.26, 2296.53 282.48, 2301.12 282.74, 2303.9 279.21, 2298.78 269.39, 2304.45 261.26, 2300.59 260.76, 2295.28 250.25, 2289.73 252.14, 2288.4 247.51, 2290.02 245.28, 2283.99 239.08, 2281.49 242.27, 2278.84 240.09, 2280.78 237.75, 2278.38 234.22, 2279.56 231.98, 2269.72 218.73, 2263.08 215.61, 2256.15 211, 2255.49 205.44, 2250.67 202.73, 2243.22 194.26, 2241.51 188.67, 2243.36 182.05, 2239.78 181.55, 2234.73 178.1, 2232.79 172.39, 2233.51 167.4, 2229.12 166.66, 2228.14 168.55, 2221.11 170.8, 2217.55 170.09, 2209.39 162.94, 2209.2 154.2, 2205.82 144.62, 2209.14 140.83, 2207.52 134.27, 2203.69 124.91, 2197.27 119.21, 2191.96 118.14, 2190.64 121.34, 2167.92 131.18, 2163.05 131.11, 2155.31 130.36, 2153.37 135.99, 2154.47 143.64, 2152.13 155.57, 2149.73 156.93, 2144.72 154.11, 2138.14 155.33, 2137.1 167.79, 2126.92 174.74, 2124.74 181.18, 2118.87 182.56, 2122.32 186.87, 2118.28 191.58, 2120.58 199.07, 2122.13 199.79, 2127.53 212.49, 2124.86 215.31, 2120.65 215.59, 2116.57 207.44, 2111.99 208.37, 2104.35 206.3, 2101.66 207.91, 2098.56 199.39, 2084.7 203.3, 2082.92 203.11, 2075.86 189.33, 2070.12 179.66, 2073.09 171.1, 2073.26 167.46, 2064.6 164.28, 2062.87 159.56, 2052.84 146.18, 2041.18 148.81, 2038.22 143.8, 2027.08 144.99, 2018.21 149.54, 2018.1 155.19, 2020.84 162.43, 2021.46 171.87, 2025.69 175.27, 2022.61 180.75, 2025.61 190.99, 2025.51 194.56, 2017.47 197.32, 2014.62 200.27, 2020.33 206.13, 2026.39 206.04, 2032.16 202.85, 2032.7 199.84, 2036.48 199.77, 2039.56 214.12, 2041.14 216.82, 2046.51 216.73, 2049.86 224.01, 2053.76 236.56, 2059.35 235.64, 2062.21 242.71, 2074.56 247.2, 2078.94 254.66, 2074.72 255.67, 2070.93 259.02, 2073.73 263.07, 2073.54 266.27, 2069.41 266.9, 2068.46 272.84, 2069.88 275.64, 2062.76 282.42, 2060.79 282.64, 2060.99 287.95, 2062.87 289.49, 2060.71 296.71, 2063.34 304.05, 2063.02 310.13, 2064.58 311.67, 2051.02 318.9, 2049.62 323.85, 2046.33 327.31, 2041.66 323.35, 2036.98 324.83, 2032.34 324.29, 2024.5 327.67, 2025.13 334.61, 2028.69 337.77, 2028.66 348.38, 2025.38 349.48, 2023.12 353.97, 2022.86 358.97, 2020.8 362.64, 2013.82 369.87, 2009.88 371.86, 2005.81 371.26, 2006.12 373.62, 2011.36 374.61, 2008.51 381.48, 2004.66 383.89, 2006.85 391.71, 2009.56 391.14, 2012.75 394.09, 2010.72 402.96, 2007 407.01, 2001.76 408.19, 1993.69 415.24))
  - id: olonets-and-kola
    name: Olonets and Kola
    points: 1
    terrain: tundra
    zones: [europe, climate-arctic]
    numbers: {population: 0.5, number: 129}
    shape: POLYGON ((1517.85 0, 1520.97 3.73, 1523.67 10.81, 1527.85 18.47, 1530.16 27.48, 1527.74 26.66, 1521.37 30.46, 1525.13 33.46, 1523.36 37.54, 1524.78 46.7, 1522.49 52.37, 1528.66 53.01, 1529.46 59.11, 1526.07 60.59, 1525.08 65.58, 1529.22 73.46, 1531.55 75.45, 1538.38 74.99, 1542.62 82.18, 1538.17 86.53, 1541.75 91.93, 1541.61 96.14, 1549.36 99.28, 1556.09 103.62, 1558.21 110.82, 1557.34 116.27, 1551.92 128.35, 1547.42 131.67, 1547.82 133.4, 1562.45 145.12, 1571.59 148.36, 1576.34 152.39, 1583.63 156.36, 1585.11 160.55, 1595.7 170.22, 1624.91 193.32, 1640.02 212.87, 1630.76 231.81, 1632.3 251.32, 1627.89 257.34, 1639.93 261.64, 1643.69 268.23, 1651.57 275.26, 1652.92 281.42, 1655.69 283.63, 1660.36 280.31, 1663.01 270.63, 1667.06 267.66, 1665.93 264.89, 1675.68 265.34, 1677.07 257.81, 1671.9 256.04, 1669.6 259.41, 1665.34 256.79, 1666.39 251.59, 1683.98 246.5, 1689.83 250.48, 1692.2 243.03, 1696.66 239.13, 1699.37 240.9, 1713.61 238.56, 1715.93 243.57, 1721.08 240.83, 1740.22 223.4, 1741.24 216.09, 1747.65 213.79, 1750.98 209.8, 1758.75 211.01, 1759.7 212.79, 1772.01 208.19, 1769.68 201.55, 1771.28 198.2, 1768.58 183.3, 1765.11 182.52, 1759.53 172.25, 1751.73 172.45, 1753.3 164.84, 1751.85 158.76, 1747 150.16, 1742.58 149.12, 1736.34 152.44, 1727.4 151.25, 1719.34 147.17, 1710.21 137.68, 1709.74 130.35, 1711.38 127.64, 1707.15 126.73, 1703.38 117.38, 1698.79 116.03, 1692.82 111.05, 1693.61 108.18, 1703.6 104.17, 1706.06 96.68, 1702.06 85.74, 1696.05 84.8, 1692.7 79.26, 1687.59 75.61, 1685.14 75.91, 1681.75 70.84, 1684.24 68.43, 1680.92 66.73, 1680.54 66.53, 1680.53 66.99, 1680.44 69.72, 1677.19 69.22, 1674.18 68.75, 1674.12 71.26, 1674.09 72.52, 1669.49 75.4, 1668.95 74.7, 1666.72 71.83, 1659.81 70.69, 1658.13 66.65, 1655.24 65.05, 1655.76 60.4, 1652.58 57.18, 1653.8 52.78, 1651.23 51.92, 1651.43 47.5, 1645.08 40.86, 1645.88 38.93, 1642.25 35.1, 1638.61 28.39, 1636.08 28.18, 1631.43 21.9, 1635.55 17.87, 1637.17 8.88, 1635.16 2.72, 1638.24 0, 1635.18 0, 1632.57 0, 1517.95 0, 1517.89 0, 1517.85 0))
  - id: archangel
    name: Archangel
    points: 1
    terrain: forest
    zones: [europe, climate-arctic]
    numbers: {population: 2.2, number: 130}
    shape: POLYGON ((1685.55 36.22, 1691.01 45.5, 1696.27 46.84, 1699.56 50.71, 1701.89 52.77, 1709.33 59.37, 1715.08 60.91, 1721.6 56.73, 1723.82 53.66, 1726.68 56.83, 1731.3 58.26, 1730.97 63.71, 1734.78 66.32, 1737.94 73.15, 1734.4 80.71, 1729.6 83.4, 1730.04 86.76, 1726.88 89.33, 1723.31 89.14, 1718.45 85.81, 1706.94 86.88, 1702.06 85.74, 1706.06 96.68, 1703.6 104.17, 1693.61 108.18, 1692.82 111.05, 1698.79 116.03, 1703.38 117.38, 1707.15 126.73, 1711.38 127.64, 1709.74 130.35, 1710.21 137.68, 1719.34 147.17, 1727.4 151.25, 1736.34 152.44, 1742.58 149.12, 1747 150.16, 1751.85 158.76, 1753.3 164.84, 1751.73 172.45, 1759.53 172.25, 1765.11 182.52, 1768.58 183.3, 1771.28 198.2, 1769.68 201.55, 1772.01 208.19, 1759.7 212.79, 1758.75 211.01, 1750.98 209.8, 1747.65 213.79, 1741.24 216.09, 1740.22 223.4, 1721.08 240.83, 1724.18 243.91, 1721.36 253.86, 1721.44 259.44, 1717.45 261.09, 1715.09 266.83, 1718.38 270.42, 1720.59 275.52, 1723.29 288.87, 1722.04 293.27, 1725.14 304.1, 1723.6 305.97, 1728.47 308.01, 1733.14 307.52, 1735.73 309.78, 1733.95 312.99, 1737.58 322.1, 1743.44 320.73, 1743.25 325.18, 1740.31 324.54, 1741.69 333.67, 1737.54 333.24, 1742.07 336.65, 1739.78 344.51, 1735.83 348.16, 1729.58 350.55, 1728.56 358.57, 1726.66 358.96, 1731.63 361.23, 1730.99 364.36, 1741.45 365.82, 1741.64 371.94, 1743.51 370.64, 1746.29 373.7, 1748.88 368.55, 1758.99 367.06, 1760.73 370.82, 1765.84 369.67, 1771.45 371.58, 1775.28 375.36, 1775.23 380.38, 1779.88 380.62, 1784.54 376.11, 1786.8 368.19, 1789.81 363.2, 1789.88 358.27, 1796.71 355.16, 1799.99 359.76, 1816.6 371.52, 1817.07 363.77, 1823.01 361, 1824.45 355.11, 1836.86 353.3, 1837.72 348.93, 1848.39 347.75, 1849 341.62, 1845.7 336.88, 1850.45 334.89, 1862.06 335.21, 1865.24 333.92, 1871.7 336.37, 1873.18 338.66, 1877.15 338.19, 1886.01 347.18, 1889.95 346.81, 1896.31 343.52, 1896.57 341.96, 1906.73 339.41, 1911.77 328.27, 1908.98 326.55, 1909.49 319.46, 1906.41 317.35, 1911.07 315.69, 1918.92 303.4, 1923.33 303.83, 1927.03 298.56, 1926.09 294.48, 1921.65 293.15, 1921.42 284.4, 1925.57 285.1, 1927.53 289.63, 1930.27 290.9, 1932.13 288.23, 1939.02 285.34, 1941.71 289.17, 1946.29 291, 1951.56 286.85, 1953.85 282.88, 1960.26 283.18, 1958.66 281.16, 1962.38 277.8, 1964.5 282.89, 1966.79 282.51, 1969.59 277.2, 1976.47 277.92, 1979.75 275.2, 1987.33 277.73, 1989 276.33, 2005.5 271.84, 2006.83 267.57, 2012.89 265.73, 2013.78 264, 2028.57 258.91, 2029.28 250.96, 2031.86 247.78, 2036.33 245.77, 2031.15 230.53, 2040.77 228.1, 2043.28 225.52, 2049.86 224.01, 2046.51 216.73, 2041.14 216.82, 2039.56 214.12, 2036.48 199.77, 2032.7 199.84, 2032.16 202.85, 2026.39 206.04, 2020.33 206.13, 2014.62 200.27, 2017.47 197.32, 2025.51 194.56, 2025.61 190.99, 2022.61 180.75, 2025.69 175.27, 2021.46 171.87, 2020.84 162.43, 2018.1 155.19, 2018.21 149.54, 2027.08 144.99, 2038.22 143.8, 2041.18 148.81, 2052.84 146.18, 2062.87 159.56, 2064.6 164.28, 2073.26 167.46, 2073.09 171.1, 2070.12 179.66, 2075.86 189.33, 2082.92 203.11, 2084.7 203.3, 2098.56 199.39, 2101.66 207.91, 2104.35 206.3, 2111.99 208.37, 2116.57 207.44, 2120.65 215.59, 2124.86 215.31, 2127.53 212.49, 2122.13 199.79, 2120.58 199.07, 2118.28 191.58, 2122.32 186.87, 2118.87 182.56, 2124.74 181.18, 2126.92 174.74, 2137.1 167.79, 2138.14 155.33, 2144.72 154.11, 2149.73 156.93, 2152.13 155.57, 2154.47 143.64, 2153.37 135.99, 2155.31 130.36, 2163.05 131.11, 2158.47 121.36, 2152.87 121.61, 2150.73 118.02, 2140.54 119.53, 2136 104.71, 2147.89 100.54, 2146.22 92.72, 2155.21 89.94, 2153.21 81.7, 2165.84 78.57, 2170.08 85.57, 2181.53 82.21, 2179.22 74.93, 2208.7 65.83, 2206.34 57.72, 2209.49 55.26, 2208.74 48.85, 2218.37 45.64, 2216.86 35.7, 2227.54 32.22, 2227.35 28.24, 2224.05 20.14, 2227.01 17.28, 2227.73 10.87, 2237.4 7.39, 2239.32 4.65, 2246.93 0, 1762.61 0, 1765.88 3.17, 1770.8 5.2, 1771.78 6.23, 1774.84 9.45, 1779.49 16.75, 1770.95 19.38, 1771.26 21.58, 1767.42 24.63, 1768.94 29.79, 1766.69 33.2, 1762.93 34.89, 1755.62 31.64, 1751.2 31.74, 1745.34 29.66, 1736.75 29.56, 1735.31 29.54, 1731.76 30.76, 1730.13 27.2, 1722.86 29.03, 1716.21 27.14, 1712.41 22.62, 1704.18 20.09, 1694.39 18.78, 1692.13 20.86, 1692.33 32.11, 1685.55 36.22))
  - id: urals
    name: Urals
    points: 3
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {population: 9.2, number: 131}
    shape: POLYGON ((2136 104.71, 2140.54 119.53, 2150.73 118.02, 2152.87 121.61, 2158.47 121.36, 2163.05 131.11, 2167.92 131.18, 2190.64 121.34, 2191.96 118.14, 2197.27 119.21, 2203.69 124.91, 2207.52 134.27, 2209.14 140.83, 2205.82 144.62, 2209.2 154.2, 2209.39 162.94, 2217.55 170.09, 2221.11 170.8, 2228.14 168.55, 2229.12 166.66, 2233.51 167.4, 2232.79 172.39, 2234.73 178.1, 2239.78 181.55, 2243.36 182.05, 2241.51 188.67, 2243.22 194.26, 2250.67 202.73, 2255.49 205.44, 2256.15 211, 2263.08 215.61, 2269.72 218.73, 2279.56 231.98, 2278.38 234.22, 2280.78 237.75, 2278.84 240.09, 2281.49 242.27, 2283.99 239.08, 2290.02 245.28, 2288.4 247.51, 2289.73 252.14, 2295.28 250.25, 2300.59 260.76, 2304.45 261.26, 2298.78 269.39, 2303.9 279.21, 2301.12 282.74, 2296.53 282.48, 2299.76 285.26, 2301.57 289.76, 2306.78 284.6, 2307.5 288.33, 2312.59 289.84, 2317.48 293.77, 2319.4 292.01, 2324.51 298.52, 2325.14 301.16, 2321.67 309.23, 2322.56 315.23, 2320.93 318.44, 2317.47 319.21, 2317.72 323.49, 2315.53 328.77, 2320.08 328.97, 2322.44 326.34, 2326.32 326.51, 2337.75 331.06, 2337.97 334.92, 2335.35 341.5, 2336.9 351.22, 2333.49 355.81, 2333.24 364.08, 2328.22 366.13, 2327.22 370.23, 2322.79 373.77, 2323.88 376.29, 2329.75 378.78, 2334.79 378.04, 2339.38 381.46, 2343.13 378.88, 2343.45 383.7, 2346.77 388.05, 2347.2 395.01, 2346.09 399.67, 2347.83 402.15, 2348.77 409.2, 2354.18 413.81, 2361.16 424.24, 2360.64 429.13, 2354.49 426.14, 2348.64 426.74, 2342.49 424.42, 2345.47 419.27, 2341.39 415.82, 2341.91 419.9, 2333.37 419.46, 2329.45 421.73, 2326.03 421.33, 2326.53 424.58, 2319.7 427.74, 2318.54 429.85, 2324.46 431.81, 2326.02 438.01, 2328.71 436.01, 2332.83 438.99, 2332.1 444.38, 2334.09 445.85, 2336.53 461.99, 2336.74 468.19, 2335.39 472.28, 2341.91 476.98, 2344.23 484.24, 2344.86 491.2, 2347.6 497.95, 2343.61 504.62, 2341.42 511.14, 2344.54 513.2, 2346.23 519.62, 2340.35 521.71, 2342.78 526.64, 2340.91 528.5, 2346.7 533.36, 2344.6 540.51, 2349.05 546.6, 2350.76 553.08, 2343.39 570.41, 2341.21 573.52, 2339.43 580.13, 2346.21 581.86, 2355.56 577.09, 2361.09 577.84, 2362.54 580.8, 2359.21 584.16, 2362.87 586.91, 2367.67 584.39, 2369.18 579.89, 2373.92 582.87, 2377.01 578.7, 2374.01 573.86, 2375.19 568.24, 2382.33 565.54, 2382.6 561.86, 2387.08 556.57, 2390.99 561.18, 2399.45 568.4, 2404.64 566.79, 2407.39 562.74, 2413.8 562.56, 2418.2 556.66, 2426.63 554.14, 2435.26 555.8, 2437.35 561.03, 2441.57 563.24, 2450.35 560.77, 2458.05 562.46, 2463.4 567.85, 2469.06 569.53, 2475.59 568.71, 2476.09 573.84, 2478.76 582.1, 2484.24 585.16, 2488.2 578.01, 2484.31 573.39, 2479.51 564.45, 2474.34 564.55, 2473.35 561.05, 2475.76 557.32, 2482.42 557.26, 2486.57 558.92, 2492 557.79, 2495.43 561.54, 2505.67 564.44, 2511.78 562.26, 2520.03 565.2, 2527.31 548.34, 2525.11 537.54, 2530.27 535.43, 2530.9 529.81, 2528.98 527.14, 2530.65 524.04, 2535.58 526.58, 2538.7 525.75, 2536.27 520.97, 2541.61 518.57, 2549.35 511.23, 2552.37 514.51, 2555.18 514.19, 2560.7 518.26, 2565.33 516.77, 2565.33 513.96, 2570.3 511.79, 2570.53 508.91, 2566.54 502.29, 2566.28 499.38, 2573.08 498.11, 2575.83 495.04, 2578.92 495.89, 2581.08 488.34, 2586.23 490.93, 2589.84 488.84, 2593.12 489.4, 2597.09 497.62, 2599.16 496.4, 2601.97 499.56, 2604.29 497.8, 2607.26 499.72, 2612.91 500.26, 2621.25 496.02, 2625.42 496.61, 2629.23 493.12, 2634.36 493.28, 2632.72 496.23, 2636.33 499.14, 2637.76 494.91, 2641.87 491.59, 2641.38 481.25, 2639.21 477.73, 2639.39 471.42, 2642.94 469.77, 2647.26 473.94, 2652.51 474.38, 2660 470.69, 2660 416.82, 2648.42 422.1, 2642.13 417.71, 2630.14 425.26, 2624.81 425.69, 2622.58 417.44, 2616.71 419.38, 2611.21 419.18, 2608.99 421.84, 2605.02 418.93, 2605 416.14, 2609.84 412.95, 2610.89 405.63, 2613.39 399.71, 2618.21 397.04, 2618.83 391.32, 2622.39 381.06, 2618.14 379.33, 2615.25 375.93, 2611.07 376.39, 2606.73 371.41, 2602.16 372, 2600.46 368.24, 2602.93 364.04, 2604.42 352.66, 2600.67 351.89, 2605.09 345.91, 2610.25 344.3, 2612.9 340.62, 2617.21 341.49, 2623.13 335.88, 2627.17 335.85, 2630 330.11, 2627.26 325.25, 2624.53 324.61, 2615.51 327.85, 2609.95 326.59, 2606.4 330.96, 2601.09 330.79, 2597.12 333.11, 2592.27 329.69, 2590.62 322.49, 2592.21 320.76, 2596.8 322.21, 2599.14 315.73, 2595.09 312.74, 2591.55 315.6, 2591.57 318.23, 2586.34 320.57, 2584.01 319.67, 2578.51 322.37, 2580.47 319.5, 2579.77 307.23, 2571.86 308.27, 2570.81 304.41, 2577.05 301.73, 2573.24 297.96, 2574.99 293.83, 2577.87 292.12, 2581.19 293.52, 2589.1 288.22, 2592.2 289.47, 2597.2 287.29, 2594.41 283.3, 2604.69 275.3, 2606.95 279.71, 2611.85 280.67, 2611.07 274.72, 2608.31 272.74, 2609.67 268.13, 2612.75 264.7, 2620.07 260.01, 2618.14 255.16, 2623.74 251.84, 2621.29 247.93, 2613.85 248.92, 2609.19 242.2, 2610.89 238.85, 2609.45 233.77, 2602.74 230.01, 2595.2 234.96, 2592.62 241.63, 2590.02 241.06, 2589.08 244.28, 2585.19 239.8, 2582.11 242.43, 2582.64 245.59, 2577.66 251.08, 2572.14 249.88, 2571.4 243.49, 2563.88 240.49, 2560.83 235.56, 2563.89 232.9, 2567.42 233.34, 2564.74 226.02, 2561.56 225.97, 2558.44 222.7, 2554.37 223.84, 2553.27 221.51, 2556.87 216.85, 2553.01 214.94, 2559.7 209.02, 2558.01 206.13, 2559.65 202.4, 2556.52 201.34, 2554.84 197.24, 2550.75 193.19, 2545.59 191.05, 2540.57 192.68, 2540.85 188.46, 2537.48 185.7, 2537.77 188.82, 2533.79 185.06, 2526.63 182.58, 2521.66 175.02, 2523.4 168.67, 2521.81 162.39, 2523.23 153.6, 2526.18 155.28, 2529.65 153.94, 2529.13 151.14, 2533.58 144.6, 2536.88 144.23, 2543.32 139.87, 2543.83 136.11, 2554.93 135.12, 2565.93 129.61, 2565.69 126.11, 2562.41 122.68, 2563.84 117.79, 2559.92 113.57, 2563.09 110.59, 2562.77 107.38, 2568.21 100.73, 2571.6 101.81, 2578.01 98.16, 2574.79 89.43, 2572.79 93.37, 2564.99 88.51, 2558.62 80.45, 2554.23 78.38, 2547.19 72.94, 2545.38 63.19, 2540.22 64.1, 2546.58 44.88, 2551.04 45.28, 2550.28 36.97, 2552.75 34.93, 2551.66 31.87, 2556.44 22.07, 2542.55 13.83, 2529.49 0.87, 2521.92 3.4, 2513.69 0, 2513.65 0, 2246.95 0, 2246.93 0, 2239.32 4.65, 2237.4 7.39, 2227.73 10.87, 2227.01 17.28, 2224.05 20.14, 2227.35 28.24, 2227.54 32.22, 2216.86 35.7, 2218.37 45.64, 2208.74 48.85, 2209.49 55.26, 2206.34 57.72, 2208.7 65.83, 2179.22 74.93, 2181.53 82.21, 2170.08 85.57, 2165.84 78.57, 2153.21 81.7, 2155.21 89.94, 2146.22 92.72, 2147.89 100.54, 2136 104.71))
  - id: constantinople
    name: Constantinople
    points: 3
    terrain: hills
    zones: [asia, climate-mediterranean]
    numbers: {population: 1.6, port_trade: 3, number: 132}
    shape: MULTIPOLYGON (((1706.36 1414.31, 1714.79 1416.21, 1713.94 1410.32, 1725.01 1412.18, 1729.89 1408.06, 1737.46 1408.14, 1747.61 1403.1, 1753.6 1404.32, 1757.95 1410.91, 1765.44 1414.09, 1771.06 1411.65, 1776.02 1411.14, 1779.54 1413.63, 1784.93 1413.27, 1783.13 1408.38, 1785.68 1399.48, 1791.03 1397.39, 1790.41 1392.26, 1792.73 1389.73, 1796.36 1390.42, 1803.06 1389.09, 1808.08 1390.26, 1812.07 1389.13, 1814.82 1386.14, 1815.43 1379.01, 1817.18 1377.1, 1826.1 1373.68, 1827.64 1366.02, 1817.43 1366.85, 1807.93 1363.28, 1800.95 1367.81, 1787.49 1370.7, 1781.3 1369.32, 1763.24 1367.27, 1757.59 1371.85, 1747.36 1373.13, 1736.18 1373.13, 1719.75 1372.05, 1717.22 1373.15, 1716.61 1378.47, 1715.5 1388.07, 1723.02 1391.98, 1728.22 1397.25, 1741.07 1394.59, 1743.72 1397.87, 1738.04 1400.1, 1734.38 1398.9, 1725.7 1403.47, 1713.9 1406.28, 1706.46 1412.39, 1706.36 1414.31)), ((1673.3 1364.26, 1675.75 1371.64, 1674.88 1379.71, 1676.84 1386.83, 1679.48 1386.39, 1686.33 1387.46, 1693.71 1388.62, 1696.76 1390.49, 1704.81 1389.69, 1710.69 1386.21, 1711.67 1377.61, 1712.15 1373.46, 1705.84 1372.45, 1683.18 1365.57, 1674.92 1361.39, 1673.3 1364.26)))
  - id: adrianople
    name: Adrianople
    points: 1
    terrain: plains
    zones: [asia, climate-mediterranean]
    numbers: {population: 0.7, number: 133}
    shape: POLYGON ((1589.67 1416.05, 1590.61 1419.23, 1591.62 1422.64, 1593.29 1422.54, 1610.07 1421.54, 1620.02 1417.52, 1623.17 1420.75, 1617.69 1425.24, 1614.05 1426.28, 1603.18 1434.74, 1599.5 1437.6, 1601.65 1442.31, 1599.37 1451.41, 1602.41 1450.8, 1606.62 1442.39, 1608.07 1440.77, 1620.82 1426.46, 1623.78 1425.45, 1632.21 1419.02, 1638.01 1416.59, 1642.09 1412.26, 1645.05 1407.69, 1647.11 1404.51, 1648.34 1398.54, 1650.86 1395.14, 1658.81 1392.96, 1667.95 1393.91, 1670.6 1389.78, 1676.84 1386.83, 1674.88 1379.71, 1675.75 1371.64, 1673.3 1364.26, 1674.92 1361.39, 1669.39 1356.12, 1663.48 1346.66, 1665.65 1341.7, 1664.36 1338.48, 1655.61 1338.51, 1647.69 1341.7, 1644.85 1344.56, 1633 1335.68, 1629.15 1338.09, 1623.81 1337.26, 1619.86 1342.56, 1610.97 1345.75, 1607.06 1345.51, 1604.12 1348.16, 1603.83 1353.93, 1597.66 1355.01, 1596.46 1360.95, 1590.64 1360.02, 1591.68 1381.68, 1598.88 1389.06, 1599.45 1395.48, 1601.94 1398.43, 1601.67 1402.14, 1597.77 1405.06, 1593.35 1414.04, 1589.67 1416.05))
  - id: brusa
    name: Brusa
    points: 2
    terrain: hills
    zones: [asia, climate-mediterranean]
    numbers: {population: 1.8, number: 134}
    shape: POLYGON ((1597.3 1484.38, 1601.15 1486.12, 1610.02 1483.93, 1613.98 1481.32, 1633.42 1476.15, 1633.62 1481.22, 1629.38 1484.42, 1628.92 1487.23, 1622.86 1494.52, 1626.36 1494.89, 1629.5 1499.25, 1638.04 1491.55, 1640.09 1487.98, 1649.77 1480.55, 1652.25 1480.71, 1655.79 1484.53, 1658.89 1482.43, 1666.07 1484.86, 1675.32 1484.11, 1675.3 1490.16, 1680.15 1489.23, 1685.26 1493.59, 1688.02 1498.25, 1693.61 1497.11, 1696.11 1494.27, 1702.81 1492.56, 1706.51 1490.06, 1710.31 1490.1, 1713.78 1492.77, 1721.77 1493.97, 1726.02 1499.63, 1726.07 1503.06, 1729.06 1507.93, 1736.83 1509.96, 1742.83 1509.38, 1750.52 1506.51, 1751.56 1500.68, 1756.47 1498.84, 1763.27 1499.63, 1765.64 1501.66, 1766.1 1511.83, 1763.84 1514.8, 1762.49 1522.32, 1768.71 1522.82, 1775.69 1531.08, 1775.88 1536.18, 1762.33 1550.01, 1763.04 1555.62, 1769.26 1556.55, 1771.68 1559.67, 1775 1557.88, 1782.31 1556.95, 1786.28 1551.93, 1786.05 1546.14, 1798.09 1531.29, 1808.29 1524.88, 1820.1 1509.65, 1827.53 1513.57, 1834.38 1507.28, 1840.09 1497.76, 1839.65 1491.33, 1842.95 1482.54, 1840.61 1478.85, 1840.78 1473.68, 1846.56 1472.34, 1847.04 1468.14, 1853.83 1461.1, 1850.63 1457.5, 1849.65 1449.37, 1844.54 1443.2, 1840.8 1435.14, 1842.19 1432.83, 1840.08 1429.64, 1835.96 1427.82, 1833.8 1422.42, 1821.36 1424.52, 1819.29 1423.02, 1813.31 1423.97, 1811.22 1426.23, 1806.42 1425.7, 1799.94 1428.3, 1796.5 1421.99, 1791.04 1421.46, 1784.93 1413.27, 1779.54 1413.63, 1776.02 1411.14, 1771.06 1411.65, 1765.44 1414.09, 1757.95 1410.91, 1753.6 1404.32, 1747.61 1403.1, 1737.46 1408.14, 1729.89 1408.06, 1725.01 1412.18, 1713.94 1410.32, 1714.79 1416.21, 1719.17 1415.1, 1719.2 1420.04, 1714.39 1421.95, 1706.72 1420.88, 1701.59 1423.53, 1698.92 1423.46, 1688.57 1423.21, 1678.84 1424.92, 1673.18 1427.19, 1671.74 1424.45, 1674.51 1420.85, 1662.82 1419.17, 1660.07 1421.32, 1667.21 1428.11, 1664.88 1430.86, 1658.32 1431.16, 1655.63 1432.19, 1654.13 1432.76, 1646.08 1429.9, 1642.67 1425.41, 1621.38 1433.89, 1611.27 1444.73, 1610.58 1445.47, 1606.42 1454, 1599.4 1457.61, 1598.5 1459.61, 1599.96 1476.61, 1597.3 1484.38))
  - id: smyrna
    name: Smyrna
    points: 3
    terrain: hills
    zones: [asia, climate-mediterranean]
    numbers: {population: 2, port_trade: 2, number: 135}
    shape: POLYGON ((1612.21 1550.02, 1614.93 1552.75, 1620.85 1554.2, 1627.97 1558.15, 1629.15 1553.17, 1633.2 1552.19, 1637.42 1556.12, 1639.98 1560.89, 1643.63 1559.3, 1650.96 1562.43, 1656 1562.45, 1657.92 1564.84, 1657.03 1569.84, 1658.13 1574.97, 1654.73 1577.51, 1652.24 1579.38, 1651.27 1581.72, 1656.32 1583.42, 1656.27 1587.09, 1659.65 1597.38, 1665.02 1595.77, 1670.78 1600.18, 1674.52 1601.45, 1674.77 1607.3, 1672.44 1609.73, 1667.59 1608.63, 1663.99 1609.65, 1661.18 1613.24, 1663 1617.87, 1671.21 1614.45, 1673.08 1615.68, 1686.09 1613.92, 1690.63 1611.64, 1704.08 1609.42, 1705.09 1610.25, 1706.15 1611.11, 1704.97 1613.42, 1704.52 1614.3, 1698.13 1615.58, 1697.19 1623.77, 1681.54 1625.24, 1679.14 1627.65, 1671.82 1630.25, 1674.31 1634.29, 1678.4 1632.28, 1682.59 1632.96, 1685.87 1627.01, 1695.99 1626.99, 1697.13 1630.33, 1701.03 1630.7, 1698.33 1636.58, 1703.16 1633.48, 1704.26 1632.14, 1707.97 1627.62, 1708.94 1620.06, 1714.02 1621.69, 1716.96 1619.85, 1722.64 1619.55, 1724.59 1623.71, 1730.42 1624.72, 1735.42 1627.48, 1739.04 1621.6, 1745.93 1624.17, 1743.77 1629.33, 1747.6 1631.09, 1748.7 1638.98, 1756.38 1643.8, 1758.2 1641.83, 1759.7 1633.9, 1764.69 1632.12, 1764.49 1629.06, 1768.21 1625.07, 1767.6 1618.6, 1770.99 1607.09, 1766.58 1602.43, 1757.76 1606.35, 1757.02 1594.48, 1762.76 1580.49, 1759.57 1571.68, 1764.77 1567.9, 1765.44 1565.36, 1771.68 1559.67, 1769.26 1556.55, 1763.04 1555.62, 1762.33 1550.01, 1775.88 1536.18, 1775.69 1531.08, 1768.71 1522.82, 1762.49 1522.32, 1763.84 1514.8, 1766.1 1511.83, 1765.64 1501.66, 1763.27 1499.63, 1756.47 1498.84, 1751.56 1500.68, 1750.52 1506.51, 1742.83 1509.38, 1736.83 1509.96, 1729.06 1507.93, 1726.07 1503.06, 1726.02 1499.63, 1721.77 1493.97, 1713.78 1492.77, 1710.31 1490.1, 1706.51 1490.06, 1702.81 1492.56, 1696.11 1494.27, 1693.61 1497.11, 1688.02 1498.25, 1685.26 1493.59, 1680.15 1489.23, 1675.3 1490.16, 1675.32 1484.11, 1666.07 1484.86, 1658.89 1482.43, 1655.79 1484.53, 1652.25 1480.71, 1649.77 1480.55, 1640.09 1487.98, 1638.04 1491.55, 1629.5 1499.25, 1633.83 1504.39, 1631.45 1506.89, 1631.87 1510.97, 1635.41 1512.69, 1638.54 1511.4, 1640.87 1514.92, 1636.95 1517.87, 1636.88 1522.36, 1629.87 1524.03, 1631.57 1529.06, 1631.84 1529.87, 1633.37 1530.52, 1635.52 1531.43, 1636.84 1533.32, 1641.42 1539.9, 1640.13 1542.23, 1633.44 1543.23, 1630.67 1540.46, 1627.28 1542.7, 1626.57 1535.75, 1620.42 1529, 1614.27 1529.09, 1615.54 1536.34, 1620.78 1541.77, 1619.85 1545.57, 1613.66 1547.7, 1612.21 1550.02))
  - id: angora
    name: Angora
    points: 2
    terrain: hills
    zones: [asia, climate-temperate]
    numbers: {population: 2.2, number: 136}
    shape: POLYGON ((1783.13 1408.38, 1784.93 1413.27, 1791.04 1421.46, 1796.5 1421.99, 1799.94 1428.3, 1806.42 1425.7, 1811.22 1426.23, 1813.31 1423.97, 1819.29 1423.02, 1821.36 1424.52, 1833.8 1422.42, 1835.96 1427.82, 1840.08 1429.64, 1842.19 1432.83, 1840.8 1435.14, 1844.54 1443.2, 1849.65 1449.37, 1850.63 1457.5, 1853.83 1461.1, 1847.04 1468.14, 1859.61 1473.63, 1865.92 1470.8, 1874.91 1472.94, 1879.53 1468.66, 1882.94 1469.36, 1889.61 1461.18, 1896.45 1462.81, 1897.57 1456.01, 1899.4 1455.63, 1909.56 1459.45, 1912.76 1464.31, 1914.61 1476.62, 1920.44 1484.24, 1930.56 1478.05, 1934.43 1477.44, 1938.82 1472.2, 1935.86 1464.72, 1936.57 1460.8, 1941.85 1461.67, 1944.82 1464.84, 1950.33 1462.19, 1955.74 1465.24, 1957.34 1464.37, 1956.4 1457.79, 1965.52 1450.93, 1966.82 1448.24, 1963.77 1444.44, 1963.66 1440.76, 1960.6 1434.77, 1961.35 1432.79, 1968.57 1432.23, 1974.91 1439.93, 1978.76 1441.33, 1982.64 1448.85, 1992.54 1448.27, 1998.39 1443.11, 2010.22 1431.13, 2012.72 1425.45, 2015.46 1421.39, 2018.93 1412.56, 2024.32 1405.13, 2024.62 1400.43, 2014.3 1387.77, 2013.56 1382.52, 2011.44 1381.16, 2004.51 1384.76, 1997.31 1386, 1990.07 1381.85, 1983.83 1382.54, 1981.94 1381.06, 1981.49 1374.43, 1983.94 1368.14, 1983.64 1361.97, 1982.05 1359.72, 1976.36 1358.48, 1967.84 1358.27, 1963.18 1351.92, 1962.07 1342.72, 1962.52 1336.75, 1957.89 1337.77, 1952.29 1328.56, 1954.33 1324.69, 1959.76 1320.41, 1969.07 1325.54, 1977.28 1322.16, 1974.38 1315.28, 1972.16 1306.81, 1972.96 1302.7, 1960.73 1298.87, 1954.01 1291.98, 1952.68 1285.89, 1948.25 1282.49, 1945.91 1282.75, 1943.96 1288.41, 1936.68 1293.41, 1927.91 1293.69, 1921.89 1296.42, 1908.56 1297.25, 1903.26 1298.83, 1896.92 1299.15, 1889.52 1299.53, 1880.55 1300.93, 1865.67 1311.58, 1853.44 1316.29, 1852.62 1316.99, 1844.16 1324.15, 1840.66 1325.34, 1836.52 1332.63, 1826.37 1340.14, 1818.77 1347.39, 1809.41 1353.63, 1809.77 1359.69, 1807.93 1363.28, 1817.43 1366.85, 1827.64 1366.02, 1826.1 1373.68, 1817.18 1377.1, 1815.43 1379.01, 1814.82 1386.14, 1812.07 1389.13, 1808.08 1390.26, 1803.06 1389.09, 1796.36 1390.42, 1792.73 1389.73, 1790.41 1392.26, 1791.03 1397.39, 1785.68 1399.48, 1783.13 1408.38))
  - id: konia
    name: Konia
    points: 1
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {population: 1.3, number: 137}
    shape: POLYGON ((1756.38 1643.8, 1760.78 1646.31, 1771.79 1646.45, 1775.55 1649.4, 1780.14 1649.08, 1785.68 1644.02, 1796.01 1640.28, 1797.28 1637.44, 1801.02 1636.66, 1808.91 1638.91, 1811.91 1633.13, 1809.87 1629.08, 1812.91 1622.15, 1810.96 1608.74, 1814.61 1602.27, 1819.63 1603.19, 1826.83 1601.67, 1844.28 1601.4, 1848.16 1603.43, 1863.87 1607.83, 1865.46 1609.09, 1877.49 1610.92, 1880.85 1613.12, 1886.28 1619.64, 1895.52 1628.08, 1905.36 1630.99, 1907.12 1620.82, 1905.82 1611.52, 1914.26 1610.24, 1923.2 1606.65, 1924.61 1601.47, 1930.23 1600.01, 1920.94 1595.48, 1916.96 1588.82, 1922.15 1585.47, 1925.05 1586.78, 1925.84 1582.45, 1932.38 1575.5, 1942.76 1570.98, 1947.94 1570.13, 1953.5 1567.38, 1957.14 1563.35, 1964.63 1559.65, 1966.86 1556.57, 1987 1541.06, 1990.19 1541.11, 1989.6 1537.34, 1991.6 1531.42, 1988.68 1524.86, 1989.67 1522.56, 1998.33 1520.85, 2002.84 1513.97, 2002.52 1507.62, 2004.27 1505.89, 1999.61 1494.31, 1992.67 1495.73, 1989.6 1493.57, 1984.98 1485.97, 1989.61 1474.32, 1988.03 1466.8, 1981.56 1460.04, 1982.64 1448.85, 1978.76 1441.33, 1974.91 1439.93, 1968.57 1432.23, 1961.35 1432.79, 1960.6 1434.77, 1963.66 1440.76, 1963.77 1444.44, 1966.82 1448.24, 1965.52 1450.93, 1956.4 1457.79, 1957.34 1464.37, 1955.74 1465.24, 1950.33 1462.19, 1944.82 1464.84, 1941.85 1461.67, 1936.57 1460.8, 1935.86 1464.72, 1938.82 1472.2, 1934.43 1477.44, 1930.56 1478.05, 1920.44 1484.24, 1914.61 1476.62, 1912.76 1464.31, 1909.56 1459.45, 1899.4 1455.63, 1897.57 1456.01, 1896.45 1462.81, 1889.61 1461.18, 1882.94 1469.36, 1879.53 1468.66, 1874.91 1472.94, 1865.92 1470.8, 1859.61 1473.63, 1847.04 1468.14, 1846.56 1472.34, 1840.78 1473.68, 1840.61 1478.85, 1842.95 1482.54, 1839.65 1491.33, 1840.09 1497.76, 1834.38 1507.28, 1827.53 1513.57, 1820.1 1509.65, 1808.29 1524.88, 1798.09 1531.29, 1786.05 1546.14, 1786.28 1551.93, 1782.31 1556.95, 1775 1557.88, 1771.68 1559.67, 1765.44 1565.36, 1764.77 1567.9, 1759.57 1571.68, 1762.76 1580.49, 1757.02 1594.48, 1757.76 1606.35, 1766.58 1602.43, 1770.99 1607.09, 1767.6 1618.6, 1768.21 1625.07, 1764.49 1629.06, 1764.69 1632.12, 1759.7 1633.9, 1758.2 1641.83, 1756.38 1643.8))
  - id: adana
    name: Adana
    points: 2
    terrain: mountains
    zones: [asia, climate-mediterranean]
    numbers: {population: 0.8, port_trade: 1, number: 138}
    shape: POLYGON ((1905.36 1630.99, 1910.23 1632.73, 1916.09 1632.73, 1921.09 1628.37, 1922.22 1627.38, 1928.06 1627.31, 1929.52 1625.06, 1947.85 1620.09, 1950.88 1617.57, 1954.37 1618.16, 1960.23 1608.88, 1965.83 1610.17, 1969.61 1605.4, 1969.01 1601.18, 1972.64 1596.68, 1976.08 1589.3, 1981.21 1584.1, 1986.13 1577.31, 1991.61 1573.47, 1995.66 1572.59, 2003.12 1575.74, 2008.39 1576.54, 2023.01 1581.72, 2028.99 1577, 2034.89 1575.26, 2032.63 1568.95, 2040.64 1564.88, 2045.27 1558.24, 2043.89 1555.01, 2046.6 1550.15, 2058.89 1547.64, 2062.51 1549.48, 2066.79 1548.26, 2070.92 1539.5, 2074.86 1528.66, 2079.56 1525.02, 2080.99 1521.75, 2083.38 1522.58, 2085.61 1527.08, 2089.19 1527.36, 2092.17 1522.27, 2104.8 1514.8, 2111.67 1511.48, 2110.73 1505.7, 2102.67 1503.65, 2099.92 1498.36, 2105.53 1486.33, 2105.88 1477.81, 2107.48 1473.57, 2108.02 1462.87, 2105.15 1459.71, 2092.29 1456.98, 2082.63 1458.39, 2081.47 1455.35, 2082.94 1450.47, 2073.67 1453.66, 2065.6 1453.51, 2060.32 1456.27, 2061.44 1440.15, 2062.95 1430.18, 2060.35 1425.71, 2056.67 1424.72, 2048.95 1425.83, 2045.45 1428.03, 2040.82 1426.69, 2033.7 1427.34, 2026.44 1429.6, 2017.21 1425.69, 2012.72 1425.45, 2010.22 1431.13, 1998.39 1443.11, 1992.54 1448.27, 1982.64 1448.85, 1981.56 1460.04, 1988.03 1466.8, 1989.61 1474.32, 1984.98 1485.97, 1989.6 1493.57, 1992.67 1495.73, 1999.61 1494.31, 2004.27 1505.89, 2002.52 1507.62, 2002.84 1513.97, 1998.33 1520.85, 1989.67 1522.56, 1988.68 1524.86, 1991.6 1531.42, 1989.6 1537.34, 1990.19 1541.11, 1987 1541.06, 1966.86 1556.57, 1964.63 1559.65, 1957.14 1563.35, 1953.5 1567.38, 1947.94 1570.13, 1942.76 1570.98, 1932.38 1575.5, 1925.84 1582.45, 1925.05 1586.78, 1922.15 1585.47, 1916.96 1588.82, 1920.94 1595.48, 1930.23 1600.01, 1924.61 1601.47, 1923.2 1606.65, 1914.26 1610.24, 1905.82 1611.52, 1907.12 1620.82, 1905.36 1630.99))
  - id: sivas-and-trebizond
    name: Sivas and Trebizond
    points: 2
    terrain: mountains
    zones: [asia, climate-temperate]
    numbers: {population: 2.3, port_trade: 1, number: 139}
    shape: POLYGON ((1952.29 1328.56, 1957.89 1337.77, 1962.52 1336.75, 1962.07 1342.72, 1963.18 1351.92, 1967.84 1358.27, 1976.36 1358.48, 1982.05 1359.72, 1983.64 1361.97, 1983.94 1368.14, 1981.49 1374.43, 1981.94 1381.06, 1983.83 1382.54, 1990.07 1381.85, 1997.31 1386, 2004.51 1384.76, 2011.44 1381.16, 2013.56 1382.52, 2014.3 1387.77, 2024.62 1400.43, 2024.32 1405.13, 2018.93 1412.56, 2015.46 1421.39, 2012.72 1425.45, 2017.21 1425.69, 2026.44 1429.6, 2033.7 1427.34, 2040.82 1426.69, 2045.45 1428.03, 2048.95 1425.83, 2056.67 1424.72, 2060.35 1425.71, 2062.95 1430.18, 2061.44 1440.15, 2060.32 1456.27, 2065.6 1453.51, 2073.67 1453.66, 2082.94 1450.47, 2090.84 1440.87, 2093.28 1434.7, 2089.71 1427.85, 2091.9 1424.56, 2095.8 1425.45, 2104.47 1418.76, 2115.83 1414.31, 2121.26 1409.34, 2121.76 1405.69, 2118.36 1396.33, 2120.7 1391.6, 2116.1 1389.03, 2114.74 1379.21, 2116.68 1373.88, 2119.59 1372.06, 2118.51 1369.64, 2112.95 1372.01, 2112.63 1365.49, 2118.54 1364.7, 2122.21 1361.72, 2125.98 1361.1, 2125.88 1355.94, 2132.66 1353.19, 2137.88 1353.61, 2153.61 1357.71, 2163.31 1354.94, 2169.54 1350.79, 2171.72 1345.56, 2167.53 1339.26, 2167.79 1332.05, 2166 1324.07, 2162.56 1316.49, 2165.23 1313.31, 2170.32 1315.88, 2177.51 1315.15, 2189.34 1309.83, 2194.96 1304.56, 2200.29 1301.49, 2200.64 1298.05, 2205.21 1295.38, 2211.01 1287.55, 2211.01 1285.22, 2217.39 1270.29, 2210.65 1266.61, 2206.73 1260.12, 2196.52 1269.87, 2193.08 1270.65, 2189.67 1277.05, 2184.08 1282.2, 2180.8 1282.88, 2175.39 1289.21, 2170.13 1293.16, 2163.44 1291.98, 2157.43 1294.28, 2152.03 1293.08, 2145.88 1294.03, 2141.27 1291.31, 2138.31 1291.5, 2132.73 1296.31, 2127.71 1296.66, 2119.31 1300.64, 2110.59 1308.3, 2108.56 1307.6, 2104.74 1311.32, 2096.81 1313.74, 2081.56 1313.76, 2077.61 1314.57, 2073.5 1312.31, 2071.98 1309.13, 2067.54 1309.05, 2065.72 1314.13, 2061.14 1315.63, 2056.36 1313.47, 2050.28 1312.64, 2046.09 1313.73, 2040.93 1312.62, 2037.16 1307.39, 2030.54 1305.84, 2021.85 1306.62, 2020.54 1311.02, 2016.84 1315.25, 2013.99 1315.35, 2006.68 1311.39, 2001.07 1306.84, 1998.11 1297.65, 1991.37 1293.55, 1977.42 1302.2, 1972.96 1302.7, 1972.16 1306.81, 1974.38 1315.28, 1977.28 1322.16, 1969.07 1325.54, 1959.76 1320.41, 1954.33 1324.69, 1952.29 1328.56))
  - id: erzerum
    name: Erzerum
    points: 1
    terrain: mountains
    zones: [asia, climate-cold]
    numbers: {population: 0.8, number: 140}
    shape: POLYGON ((2112.63 1365.49, 2112.95 1372.01, 2118.51 1369.64, 2119.59 1372.06, 2116.68 1373.88, 2114.74 1379.21, 2116.1 1389.03, 2120.7 1391.6, 2118.36 1396.33, 2121.76 1405.69, 2121.26 1409.34, 2133.08 1410.13, 2136.49 1412.58, 2140.92 1413.16, 2141.44 1417.81, 2143.69 1419.09, 2151.15 1415.93, 2161.13 1415.46, 2172.86 1417.7, 2174.67 1414.71, 2181.51 1412.34, 2186.8 1406.08, 2187.22 1400.84, 2185.57 1397.02, 2190.67 1393.35, 2203.11 1382.11, 2205.04 1384.24, 2202.91 1391.78, 2205.2 1399.65, 2209.73 1403.61, 2209.62 1409.63, 2206.74 1409.6, 2206.31 1415.94, 2209.43 1418.63, 2211.28 1423.3, 2216.11 1421.73, 2217.68 1415.2, 2223.59 1411.53, 2234.47 1409.36, 2247.39 1397.42, 2241.23 1390.62, 2243.27 1381.63, 2242.21 1377.02, 2238.13 1373.29, 2235.4 1368.09, 2235.85 1364.41, 2242.1 1361.28, 2245.64 1361.07, 2257.16 1367.63, 2264.6 1367.07, 2267.31 1363.76, 2272.04 1361.35, 2275.83 1355.94, 2275.64 1348.55, 2284.02 1342.08, 2288.75 1347.46, 2296.65 1353.02, 2299.83 1365.63, 2305.18 1359.82, 2312.23 1355.63, 2317.07 1350.64, 2315.56 1345.28, 2311.78 1343.02, 2316.14 1340.06, 2318.42 1335.59, 2324.81 1335.12, 2330.08 1337.41, 2335.2 1336.44, 2338.29 1333.04, 2346.96 1331.97, 2352.16 1328.41, 2351.69 1324.92, 2357.15 1322.49, 2360.43 1322.89, 2365.02 1318.28, 2363.22 1310.6, 2363.62 1306.38, 2361.14 1306.3, 2354.5 1310.46, 2347.97 1311.24, 2340.21 1313.79, 2339.18 1312.43, 2332.35 1312.17, 2329.08 1309.25, 2323.13 1308.81, 2318.69 1313.51, 2316.33 1313.09, 2312.34 1304.71, 2301.79 1307.03, 2290.45 1314.69, 2282.19 1315.6, 2277.34 1310.93, 2272 1308.75, 2265.45 1308.76, 2260.95 1305.48, 2261.31 1302.27, 2241.58 1299.33, 2236.8 1290.22, 2232.09 1292.1, 2225.92 1298, 2222.49 1296.39, 2221.44 1287.75, 2211.01 1287.55, 2205.21 1295.38, 2200.64 1298.05, 2200.29 1301.49, 2194.96 1304.56, 2189.34 1309.83, 2177.51 1315.15, 2170.32 1315.88, 2165.23 1313.31, 2162.56 1316.49, 2166 1324.07, 2167.79 1332.05, 2167.53 1339.26, 2171.72 1345.56, 2169.54 1350.79, 2163.31 1354.94, 2153.61 1357.71, 2137.88 1353.61, 2132.66 1353.19, 2125.88 1355.94, 2125.98 1361.1, 2122.21 1361.72, 2118.54 1364.7, 2112.63 1365.49))
  - id: van-and-diarbekir
    name: Van and Diarbekir
    points: 1
    terrain: mountains
    zones: [asia, climate-cold]
    numbers: {population: 1.7, number: 141}
    shape: POLYGON ((2081.47 1455.35, 2082.63 1458.39, 2092.29 1456.98, 2105.15 1459.71, 2108.02 1462.87, 2107.48 1473.57, 2105.88 1477.81, 2105.53 1486.33, 2099.92 1498.36, 2102.67 1503.65, 2110.73 1505.7, 2119.9 1502.41, 2125.34 1503.03, 2129.41 1505.14, 2136.35 1504.61, 2141.66 1499.22, 2148.89 1496.34, 2153.02 1488.76, 2162.11 1484.78, 2159.63 1483.72, 2162.22 1478.89, 2164.79 1477.73, 2163.43 1469.74, 2165.82 1464.39, 2170.52 1459.93, 2174.37 1460.83, 2182.96 1460.29, 2189.58 1463.89, 2196.74 1465.68, 2197.33 1464.1, 2202.61 1466.33, 2206.6 1478.34, 2213.9 1486.34, 2216.12 1492.53, 2222.07 1495.96, 2223.58 1501.36, 2229.13 1507.07, 2231.29 1507.58, 2237.47 1500.72, 2241.14 1498.8, 2247.95 1492.51, 2255.5 1488.96, 2269.31 1488.21, 2281.04 1484.02, 2301.91 1471.79, 2307.15 1462.55, 2315.68 1464.48, 2317.61 1470.7, 2325.66 1465.96, 2329.2 1452.43, 2338.83 1451.6, 2344.2 1446.99, 2352.63 1447.61, 2355.55 1446.12, 2362.77 1448.23, 2380.42 1443.37, 2383.01 1437.32, 2386.3 1436.13, 2393.7 1437.13, 2395.97 1441.99, 2394.6 1446.59, 2398.54 1451.36, 2401.72 1450.7, 2402.17 1446.73, 2405.35 1444.26, 2409.96 1436.69, 2416.44 1434.36, 2418.2 1435.23, 2416.49 1430.47, 2417.2 1426.67, 2411.42 1423.54, 2404.84 1421.9, 2403.42 1414.27, 2400.71 1412.34, 2401.61 1407.11, 2396.84 1405.06, 2394.72 1406.5, 2390.32 1402.91, 2383.41 1404.01, 2381.93 1399.02, 2384.74 1387.47, 2383.52 1381.83, 2385.88 1376.78, 2383.57 1374.34, 2377.94 1375.97, 2374.25 1363.11, 2370.63 1358.45, 2369.66 1351.58, 2365.48 1350.22, 2361.65 1345.51, 2362.56 1342.74, 2361.04 1336.75, 2355.75 1335.35, 2352.16 1328.41, 2346.96 1331.97, 2338.29 1333.04, 2335.2 1336.44, 2330.08 1337.41, 2324.81 1335.12, 2318.42 1335.59, 2316.14 1340.06, 2311.78 1343.02, 2315.56 1345.28, 2317.07 1350.64, 2312.23 1355.63, 2305.18 1359.82, 2299.83 1365.63, 2296.65 1353.02, 2288.75 1347.46, 2284.02 1342.08, 2275.64 1348.55, 2275.83 1355.94, 2272.04 1361.35, 2267.31 1363.76, 2264.6 1367.07, 2257.16 1367.63, 2245.64 1361.07, 2242.1 1361.28, 2235.85 1364.41, 2235.4 1368.09, 2238.13 1373.29, 2242.21 1377.02, 2243.27 1381.63, 2241.23 1390.62, 2247.39 1397.42, 2234.47 1409.36, 2223.59 1411.53, 2217.68 1415.2, 2216.11 1421.73, 2211.28 1423.3, 2209.43 1418.63, 2206.31 1415.94, 2206.74 1409.6, 2209.62 1409.63, 2209.73 1403.61, 2205.2 1399.65, 2202.91 1391.78, 2205.04 1384.24, 2203.11 1382.11, 2190.67 1393.35, 2185.57 1397.02, 2187.22 1400.84, 2186.8 1406.08, 2181.51 1412.34, 2174.67 1414.71, 2172.86 1417.7, 2161.13 1415.46, 2151.15 1415.93, 2143.69 1419.09, 2141.44 1417.81, 2140.92 1413.16, 2136.49 1412.58, 2133.08 1410.13, 2121.26 1409.34, 2115.83 1414.31, 2104.47 1418.76, 2095.8 1425.45, 2091.9 1424.56, 2089.71 1427.85, 2093.28 1434.7, 2090.84 1440.87, 2082.94 1450.47, 2081.47 1455.35))
  - id: aleppo
    name: Aleppo
    points: 1
    terrain: plains
    zones: [asia, climate-arid]
    numbers: {population: 1.2, number: 142}
    shape: POLYGON ((2043.89 1555.01, 2045.27 1558.24, 2047.67 1555.22, 2053.8 1556.46, 2058.18 1561.46, 2059.9 1567.6, 2059.05 1570.67, 2049.51 1581.35, 2045.13 1589.58, 2046.04 1591.78, 2054.62 1600.81, 2056.36 1604.88, 2053.95 1613.73, 2051.58 1616.08, 2053.5 1620.41, 2051.63 1625.26, 2051.2 1631.36, 2053.58 1634.06, 2060.24 1637.5, 2062.87 1645.87, 2067.52 1647.13, 2077.59 1644.66, 2073.06 1634.24, 2071.69 1622.72, 2070.33 1620.28, 2071.78 1615.7, 2079.44 1617.26, 2080.73 1628.19, 2082.89 1631.27, 2095.51 1630.99, 2100.58 1628.26, 2104.94 1630.57, 2108.1 1626.16, 2110.54 1631.51, 2115.58 1628.52, 2112.15 1625.99, 2116.52 1616.78, 2123.07 1617.95, 2132.84 1615.05, 2137.22 1616.76, 2144.01 1616.6, 2162.76 1611.78, 2166.38 1613.93, 2170.12 1612.45, 2183.28 1610.1, 2209.37 1610.2, 2216.47 1614.04, 2220.7 1619.25, 2222.33 1624.68, 2265.81 1662.3, 2285.28 1641.81, 2295.4 1635.69, 2297.1 1632.72, 2301.58 1611.79, 2301.35 1608.88, 2295.95 1590.81, 2294.26 1571.89, 2296.45 1561.94, 2292.68 1551.24, 2285.64 1542.67, 2282.74 1525.47, 2284.52 1516.79, 2286.17 1514.4, 2301.29 1506.17, 2303.17 1503.9, 2316.2 1477.9, 2319.17 1473.03, 2317.61 1470.7, 2315.68 1464.48, 2307.15 1462.55, 2301.91 1471.79, 2281.04 1484.02, 2269.31 1488.21, 2255.5 1488.96, 2247.95 1492.51, 2241.14 1498.8, 2237.47 1500.72, 2231.29 1507.58, 2229.13 1507.07, 2223.58 1501.36, 2222.07 1495.96, 2216.12 1492.53, 2213.9 1486.34, 2206.6 1478.34, 2202.61 1466.33, 2197.33 1464.1, 2196.74 1465.68, 2189.58 1463.89, 2182.96 1460.29, 2174.37 1460.83, 2170.52 1459.93, 2165.82 1464.39, 2163.43 1469.74, 2164.79 1477.73, 2162.22 1478.89, 2159.63 1483.72, 2162.11 1484.78, 2153.02 1488.76, 2148.89 1496.34, 2141.66 1499.22, 2136.35 1504.61, 2129.41 1505.14, 2125.34 1503.03, 2119.9 1502.41, 2110.73 1505.7, 2111.67 1511.48, 2104.8 1514.8, 2092.17 1522.27, 2089.19 1527.36, 2085.61 1527.08, 2083.38 1522.58, 2080.99 1521.75, 2079.56 1525.02, 2074.86 1528.66, 2070.92 1539.5, 2066.79 1548.26, 2062.51 1549.48, 2058.89 1547.64, 2046.6 1550.15, 2043.89 1555.01))
  - id: damascus
    name: Damascus
    points: 2
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {population: 1.8, port_trade: 2, number: 143}
    shape: POLYGON ((2048.19 1772.03, 2056.55 1769.7, 2058.94 1771.53, 2065.38 1768.44, 2066.56 1757.22, 2069.5 1758.66, 2073 1753.42, 2077.77 1753.03, 2085.54 1772, 2084.3 1778.92, 2081.68 1784.25, 2088.36 1784.53, 2098.97 1793.28, 2103.25 1791.71, 2113.72 1797.28, 2135.04 1796.24, 2212.05 1717.08, 2237.09 1691.88, 2265.81 1662.3, 2222.33 1624.68, 2220.7 1619.25, 2216.47 1614.04, 2209.37 1610.2, 2183.28 1610.1, 2170.12 1612.45, 2166.38 1613.93, 2162.76 1611.78, 2144.01 1616.6, 2137.22 1616.76, 2132.84 1615.05, 2123.07 1617.95, 2116.52 1616.78, 2112.15 1625.99, 2115.58 1628.52, 2110.54 1631.51, 2108.1 1626.16, 2104.94 1630.57, 2100.58 1628.26, 2095.51 1630.99, 2082.89 1631.27, 2080.73 1628.19, 2079.44 1617.26, 2071.78 1615.7, 2070.33 1620.28, 2071.69 1622.72, 2073.06 1634.24, 2077.59 1644.66, 2067.52 1647.13, 2062.87 1645.87, 2064.6 1649.77, 2062.63 1654.63, 2063.96 1658.68, 2063.71 1664.91, 2072.47 1680.87, 2072.63 1685.05, 2066.2 1690.52, 2063.11 1698.64, 2061.11 1700.47, 2060.65 1706.71, 2062.35 1711.09, 2061.24 1722.16, 2056.79 1724.54, 2057.24 1726.74, 2057.85 1729.77, 2055.08 1746.26, 2052.14 1750.26, 2050.61 1766.7, 2048.19 1772.03))
  - id: palestine
    name: Palestine
    points: 1
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {population: 0.8, port_trade: 1, number: 144}
    shape: POLYGON ((2023.2 1877.09, 2032.3 1893.29, 2042.52 1910.4, 2047.4 1923.49, 2051.03 1925.9, 2060.62 1942.85, 2061.53 1946.43, 2067.31 1956.29, 2070.08 1965.42, 2072.76 1969.44, 2077.11 1968.64, 2077.02 1976.2, 2129.72 1973.99, 2132.11 1972.91, 2148.66 1952.59, 2156.05 1931.99, 2158.13 1929.49, 2190.59 1914.52, 2191.44 1913.43, 2194.89 1895.49, 2195.69 1894.09, 2209.09 1881.46, 2180.77 1860.35, 2150.49 1839.41, 2214.59 1802.49, 2237.32 1789.16, 2244.18 1780.28, 2249.3 1771.64, 2245.4 1766.53, 2237.32 1771.24, 2232.22 1763.03, 2235.5 1760.92, 2212.05 1717.08, 2135.04 1796.24, 2113.72 1797.28, 2103.25 1791.71, 2098.97 1793.28, 2088.36 1784.53, 2081.68 1784.25, 2084.3 1778.92, 2085.54 1772, 2077.77 1753.03, 2073 1753.42, 2069.5 1758.66, 2066.56 1757.22, 2065.38 1768.44, 2058.94 1771.53, 2056.55 1769.7, 2048.19 1772.03, 2048.58 1784.77, 2043.72 1788.63, 2044.3 1793.51, 2043.84 1818.4, 2041.12 1837.72, 2038.21 1848.56, 2032.61 1862.67, 2023.2 1877.09))
  - id: mosul
    name: Mosul
    points: 1
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {population: 0.6, number: 145}
    shape: POLYGON ((2282.74 1525.47, 2285.64 1542.67, 2292.68 1551.24, 2296.45 1561.94, 2294.26 1571.89, 2295.95 1590.81, 2302.57 1589.41, 2313.62 1588.93, 2333.28 1590.82, 2342.06 1587.4, 2346.12 1587.76, 2355.18 1583.47, 2354.9 1577.89, 2359.53 1575.22, 2374.99 1570.15, 2376.88 1568.6, 2372.56 1564.16, 2369.75 1558.57, 2366.89 1556.88, 2364.52 1550.98, 2380.13 1533.33, 2384.16 1538.22, 2385.53 1542.34, 2384.39 1547.56, 2382.35 1549.16, 2387.91 1552, 2387.81 1555.05, 2391.14 1554.83, 2390.46 1558.04, 2396.6 1562.03, 2417.92 1566.97, 2428.5 1568.29, 2437.24 1572.21, 2439.06 1559.83, 2442.7 1552.77, 2440.88 1547.62, 2442.37 1545.56, 2448.05 1548.67, 2457.05 1546.49, 2461.55 1547.84, 2463.93 1553.46, 2468.77 1555.28, 2471.89 1553.48, 2475.01 1554.97, 2478.18 1561.47, 2478.55 1567.06, 2481.62 1567.15, 2484.58 1559.71, 2487.85 1556.5, 2488.68 1545.19, 2492.25 1528.99, 2497.52 1531.82, 2496.56 1533.61, 2498.95 1538.82, 2501.2 1537.76, 2499.61 1531.56, 2500.88 1527.22, 2505.39 1527.1, 2510.47 1522.93, 2509.88 1517.8, 2506.06 1515.65, 2506.57 1513.39, 2496.19 1504.78, 2494.78 1495.58, 2495.92 1493.16, 2504.03 1488.7, 2506.22 1484.56, 2503.91 1482.11, 2500.38 1485.21, 2494.08 1484.03, 2484.52 1490.39, 2480.2 1490.85, 2475.35 1486.36, 2465.84 1485.13, 2462.51 1488.4, 2460.01 1487.34, 2460.15 1482.7, 2450.32 1467.59, 2444.92 1469.47, 2438.8 1464.97, 2436.95 1455.32, 2434.46 1453.14, 2426.71 1452.92, 2427.31 1447.08, 2424.95 1439.81, 2419.28 1438.56, 2418.2 1435.23, 2416.44 1434.36, 2409.96 1436.69, 2405.35 1444.26, 2402.17 1446.73, 2401.72 1450.7, 2398.54 1451.36, 2394.6 1446.59, 2395.97 1441.99, 2393.7 1437.13, 2386.3 1436.13, 2383.01 1437.32, 2380.42 1443.37, 2362.77 1448.23, 2355.55 1446.12, 2352.63 1447.61, 2344.2 1446.99, 2338.83 1451.6, 2329.2 1452.43, 2325.66 1465.96, 2317.61 1470.7, 2319.17 1473.03, 2316.2 1477.9, 2303.17 1503.9, 2301.29 1506.17, 2286.17 1514.4, 2284.52 1516.79, 2282.74 1525.47))
  - id: baghdad
    name: Baghdad
    points: 1
    terrain: desert
    zones: [asia, climate-arid]
    numbers: {population: 1.2, number: 146}
    shape: POLYGON ((2212.05 1717.08, 2235.5 1760.92, 2232.22 1763.03, 2237.32 1771.24, 2245.4 1766.53, 2249.3 1771.64, 2244.18 1780.28, 2244.71 1779.97, 2286.11 1776, 2305.05 1774.87, 2343.38 1785.25, 2391.78 1797.87, 2432.23 1816.46, 2456.47 1826.6, 2489.86 1840.17, 2495.46 1817.84, 2497.16 1791.18, 2499.61 1783.32, 2504.03 1778.53, 2508.03 1768.94, 2509.48 1761.4, 2507.6 1741.45, 2521.11 1745.23, 2520.46 1739.37, 2521.62 1724.43, 2517.84 1721.88, 2528.05 1715.57, 2539.62 1713.9, 2548.31 1713.74, 2551.34 1711.78, 2544.57 1700.34, 2543.97 1697, 2548.52 1695.73, 2557.83 1688.66, 2574.74 1682.25, 2581.19 1681.3, 2579.92 1672.92, 2577.82 1671.19, 2571.69 1670.79, 2570.23 1668.62, 2570.41 1662.53, 2568.31 1660.8, 2566.83 1650.15, 2566.95 1640.3, 2568.43 1636.44, 2561.92 1634.76, 2551.85 1634.53, 2544.15 1637.61, 2543.37 1631.52, 2539.73 1631.63, 2543.71 1625.17, 2541.67 1620.44, 2534.75 1616.63, 2529.5 1610.96, 2524.66 1612.81, 2526.72 1609.6, 2523.86 1605.01, 2517.65 1609.68, 2501.43 1594.9, 2496.26 1594.67, 2500.44 1584.08, 2498.43 1573.93, 2492.91 1572.98, 2490.23 1569.09, 2493.12 1565.11, 2491.43 1559.92, 2500.75 1558.99, 2498.45 1553.77, 2494.73 1551.07, 2495.27 1545.2, 2498.95 1538.82, 2496.56 1533.61, 2497.52 1531.82, 2492.25 1528.99, 2488.68 1545.19, 2487.85 1556.5, 2484.58 1559.71, 2481.62 1567.15, 2478.55 1567.06, 2478.18 1561.47, 2475.01 1554.97, 2471.89 1553.48, 2468.77 1555.28, 2463.93 1553.46, 2461.55 1547.84, 2457.05 1546.49, 2448.05 1548.67, 2442.37 1545.56, 2440.88 1547.62, 2442.7 1552.77, 2439.06 1559.83, 2437.24 1572.21, 2428.5 1568.29, 2417.92 1566.97, 2396.6 1562.03, 2390.46 1558.04, 2391.14 1554.83, 2387.81 1555.05, 2387.91 1552, 2382.35 1549.16, 2384.39 1547.56, 2385.53 1542.34, 2384.16 1538.22, 2380.13 1533.33, 2364.52 1550.98, 2366.89 1556.88, 2369.75 1558.57, 2372.56 1564.16, 2376.88 1568.6, 2374.99 1570.15, 2359.53 1575.22, 2354.9 1577.89, 2355.18 1583.47, 2346.12 1587.76, 2342.06 1587.4, 2333.28 1590.82, 2313.62 1588.93, 2302.57 1589.41, 2295.95 1590.81, 2301.35 1608.88, 2301.58 1611.79, 2297.1 1632.72, 2295.4 1635.69, 2285.28 1641.81, 2265.81 1662.3, 2237.09 1691.88, 2212.05 1717.08))
  - id: basra
    name: Basra
    points: 1
    terrain: marsh
    zones: [asia, climate-arid]
    numbers: {population: 0.7, number: 147}
    shape: POLYGON ((2489.86 1840.17, 2538.85 1859.45, 2540.15 1859.53, 2574.18 1851.16, 2617.79 1839.95, 2620.8 1838.1, 2625.32 1835.28, 2630.82 1823.02, 2634.53 1811.41, 2636.55 1800.33, 2637.98 1779.69, 2640.77 1774.32, 2647.08 1768.53, 2660 1763.26, 2660 1763.13, 2660 1710.4, 2660 1710.06, 2646.32 1715.35, 2639.65 1693.4, 2640.39 1672.1, 2628.95 1661.64, 2623.54 1658.32, 2618.87 1657.4, 2618.71 1654.4, 2611.47 1649.04, 2611.77 1646.6, 2607.05 1643.47, 2602.59 1643.64, 2597.3 1647.07, 2594.01 1646.38, 2568.43 1636.44, 2566.95 1640.3, 2566.83 1650.15, 2568.31 1660.8, 2570.41 1662.53, 2570.23 1668.62, 2571.69 1670.79, 2577.82 1671.19, 2579.92 1672.92, 2581.19 1681.3, 2574.74 1682.25, 2557.83 1688.66, 2548.52 1695.73, 2543.97 1697, 2544.57 1700.34, 2551.34 1711.78, 2548.31 1713.74, 2539.62 1713.9, 2528.05 1715.57, 2517.84 1721.88, 2521.62 1724.43, 2520.46 1739.37, 2521.11 1745.23, 2507.6 1741.45, 2509.48 1761.4, 2508.03 1768.94, 2504.03 1778.53, 2499.61 1783.32, 2497.16 1791.18, 2495.46 1817.84, 2489.86 1840.17))
  - id: wallachia
    name: Wallachia
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 3.4, number: 148}
    shape: POLYGON ((1503.82 1162.61, 1504.67 1173.49, 1506.81 1178.43, 1505.76 1188.79, 1506.81 1190.85, 1504.21 1194.6, 1505.74 1195.98, 1508.29 1192.14, 1511.85 1198.56, 1515.73 1199.65, 1519.11 1217.55, 1522.6 1218.68, 1523.53 1233.86, 1516.56 1238.47, 1515.77 1241.54, 1521.13 1251.34, 1518.04 1254.45, 1521.77 1255.08, 1530.19 1253.73, 1540.3 1254.94, 1546.53 1257.59, 1554.34 1255.95, 1563.03 1251.63, 1568.4 1243.4, 1576.28 1234.65, 1583.25 1231.51, 1601.06 1226.15, 1604.6 1223.45, 1610.18 1221.7, 1619.47 1223.68, 1620.86 1221.84, 1626.99 1222.1, 1633.01 1217.39, 1637.93 1216.5, 1645.51 1212.4, 1647.63 1209.97, 1651.1 1200.92, 1646.57 1197.35, 1646.96 1191.72, 1641.9 1188.87, 1641.17 1184.42, 1646.76 1183.57, 1648.7 1176.88, 1647.55 1165.96, 1649.05 1163.2, 1645.59 1160.9, 1646.5 1157.75, 1640.53 1155.5, 1644.87 1147.6, 1633.22 1149.7, 1628.23 1146.68, 1623.37 1146.39, 1619.86 1148.83, 1617.98 1152.99, 1606.4 1149.84, 1603.61 1151.1, 1599.68 1146.97, 1594.11 1147.9, 1587.27 1143.46, 1583.41 1143.67, 1575.01 1134.63, 1575.9 1137.52, 1574.12 1145.08, 1570.44 1145.02, 1565.55 1149.02, 1563.94 1153.71, 1558.26 1153.27, 1557.03 1156.7, 1554 1155.27, 1547.65 1155.23, 1541.21 1157.02, 1535.79 1161.77, 1531.75 1155.75, 1526.51 1152.48, 1516.29 1153.62, 1513.82 1151.78, 1504.48 1154.86, 1503.82 1162.61))
  - id: oltenia
    name: Oltenia
    points: 1
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 1.5, number: 149}
    shape: POLYGON ((1410.17 1215.24, 1413.13 1219.65, 1416.36 1219.2, 1421.21 1209.5, 1425.22 1206.57, 1439.14 1214.14, 1436.72 1216.56, 1433.5 1215.26, 1428.26 1219.42, 1429.41 1224.71, 1432.75 1228.72, 1436.71 1229.74, 1437.39 1234, 1446.28 1239.3, 1450.44 1240.33, 1451.27 1244.04, 1445.91 1246.48, 1444.84 1251.97, 1447.82 1255.29, 1456.27 1253.97, 1463.87 1251.29, 1470.32 1251.18, 1475.94 1253.4, 1483.19 1253.76, 1497.44 1256.18, 1504.98 1255.36, 1511.35 1252.61, 1518.04 1254.45, 1521.13 1251.34, 1515.77 1241.54, 1516.56 1238.47, 1523.53 1233.86, 1522.6 1218.68, 1519.11 1217.55, 1515.73 1199.65, 1511.85 1198.56, 1508.29 1192.14, 1505.74 1195.98, 1504.21 1194.6, 1506.81 1190.85, 1505.76 1188.79, 1506.81 1178.43, 1504.67 1173.49, 1503.82 1162.61, 1504.48 1154.86, 1496.53 1155.46, 1486.9 1159.96, 1476.22 1160.1, 1468.24 1164.09, 1468.66 1169.31, 1462.77 1172.44, 1459.89 1171.7, 1453.46 1174.86, 1447.17 1175.94, 1441.31 1174.37, 1433.21 1177.92, 1429.67 1181.97, 1432.59 1186.19, 1429.89 1190.16, 1425.74 1204.59, 1423.66 1205.51, 1416.96 1203, 1415.01 1208.89, 1414.68 1214.7, 1410.17 1215.24))
  - id: moldavia
    name: Moldavia
    points: 2
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {population: 2.2, number: 150}
    shape: POLYGON ((1518.45 1067.76, 1526.11 1068.73, 1526.95 1065.68, 1530.42 1064.69, 1537.63 1068.9, 1543.42 1068.77, 1549 1075.26, 1547.45 1078.43, 1548.78 1087.52, 1551.43 1090.56, 1552.6 1087.84, 1555.81 1088.29, 1559.04 1097.36, 1557.56 1101.58, 1563.33 1104, 1563.56 1107.31, 1568.64 1106.38, 1568.06 1115.96, 1570.72 1114.06, 1577.75 1122.16, 1575.3 1128.15, 1575.01 1134.63, 1583.41 1143.67, 1587.27 1143.46, 1594.11 1147.9, 1599.68 1146.97, 1603.61 1151.1, 1606.4 1149.84, 1617.98 1152.99, 1619.86 1148.83, 1623.37 1146.39, 1628.23 1146.68, 1633.22 1149.7, 1644.87 1147.6, 1644.6 1139.92, 1641.32 1138.45, 1645.14 1135.81, 1643.72 1128.71, 1641.66 1125.45, 1641.45 1120.23, 1639.37 1115.86, 1640.32 1105.49, 1638.74 1103.32, 1640.84 1099.62, 1642.43 1091.48, 1640.85 1087.41, 1640.92 1080.29, 1634.78 1069.23, 1632.35 1062.26, 1620.73 1054.02, 1616.62 1046.82, 1613.26 1045.91, 1609.35 1037.34, 1605.87 1036.45, 1603.6 1031.87, 1596.86 1025.03, 1593.46 1015.61, 1585.89 1003.57, 1582.74 1002.68, 1581.29 999.42, 1576.05 997.04, 1570.82 996.74, 1557.82 1001.65, 1557.75 1006.54, 1554.32 1014.27, 1551.77 1015.39, 1552.75 1018.7, 1560.29 1025.56, 1566.02 1036.7, 1554.59 1042.96, 1544.09 1051.31, 1533.28 1058.03, 1522.85 1067.34, 1518.45 1067.76))
  - id: dobruja
    name: Dobruja
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 0.7, port_trade: 2, number: 151}
    shape: POLYGON ((1583.25 1231.51, 1586.4 1237.04, 1592.42 1236.67, 1595.68 1240.54, 1602.3 1242.62, 1604.63 1240.96, 1612.06 1248.17, 1614.04 1246.71, 1620.24 1248.97, 1624.91 1252.52, 1628.06 1251.41, 1634.12 1256.81, 1637.21 1254.02, 1648.95 1262.46, 1652.69 1260.43, 1657.84 1261.9, 1660.71 1258.55, 1666.32 1256.86, 1672.84 1258.17, 1676.05 1254.01, 1677.23 1249.23, 1675.52 1245.19, 1674.59 1234.52, 1676.53 1222.94, 1674.06 1215.49, 1674.79 1212.07, 1673.02 1206.14, 1681.23 1191.01, 1676.81 1192.07, 1678.21 1187.98, 1676.51 1182.95, 1681.23 1179.72, 1681.47 1176.29, 1678.88 1174.37, 1677.7 1169.69, 1681.24 1166.09, 1685.06 1166.62, 1685.47 1174.75, 1688.11 1178.04, 1703.26 1173.28, 1707.09 1170.94, 1707.26 1154.58, 1706.08 1150.84, 1704.58 1143.51, 1701.12 1141.29, 1691.11 1140, 1678.3 1148.82, 1677.22 1151.27, 1672.43 1149.32, 1671.72 1154.74, 1663.73 1154.88, 1653.62 1152.03, 1650.34 1145.91, 1644.87 1147.6, 1640.53 1155.5, 1646.5 1157.75, 1645.59 1160.9, 1649.05 1163.2, 1647.55 1165.96, 1648.7 1176.88, 1646.76 1183.57, 1641.17 1184.42, 1641.9 1188.87, 1646.96 1191.72, 1646.57 1197.35, 1651.1 1200.92, 1647.63 1209.97, 1645.51 1212.4, 1637.93 1216.5, 1633.01 1217.39, 1626.99 1222.1, 1620.86 1221.84, 1619.47 1223.68, 1610.18 1221.7, 1604.6 1223.45, 1601.06 1226.15, 1583.25 1231.51))
  - id: belgrade
    name: Belgrade
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 1.8, number: 152}
    shape: POLYGON ((1294.13 1230.68, 1296.98 1235.96, 1302.85 1237.15, 1304.46 1241.17, 1314.92 1249.6, 1312.3 1252.58, 1304.79 1253.29, 1300.22 1251.52, 1299.84 1254.51, 1308.89 1264.92, 1310.75 1269.75, 1309.9 1276.08, 1307.01 1277.16, 1305.02 1273.89, 1300.62 1274.69, 1298.33 1277.83, 1299.34 1283.09, 1304.99 1285.52, 1311.45 1293.82, 1315.88 1297.78, 1319.74 1297.81, 1323.52 1301.93, 1328.56 1300.49, 1333.77 1305.47, 1338.2 1298.85, 1342.86 1297.72, 1339.66 1294.95, 1342.01 1289.9, 1344.99 1290.48, 1348.2 1286.9, 1347.26 1281.1, 1343.23 1276.86, 1345.2 1271.52, 1349.48 1269.21, 1348.59 1266, 1351.95 1264.4, 1355.43 1258.39, 1358.22 1262.08, 1361.29 1260.08, 1366.4 1259.73, 1369.16 1265.12, 1376.45 1265.62, 1380.43 1262.41, 1385.59 1262.41, 1387.46 1264.55, 1392.85 1260.7, 1396.69 1259.81, 1397.87 1254.87, 1401.54 1250.08, 1402.98 1244.87, 1408.54 1242.12, 1408.21 1237.58, 1405.43 1233.13, 1402.26 1232.01, 1402.43 1226.45, 1406.22 1223.81, 1407.71 1217.97, 1410.17 1215.24, 1408.79 1212.03, 1402.77 1209.75, 1394.9 1210.68, 1390.81 1205.65, 1385.02 1205.73, 1382.82 1203.49, 1379.29 1204.36, 1375.3 1208.17, 1360.86 1213.36, 1354.24 1208.03, 1354.2 1203.36, 1342.09 1190.91, 1341.77 1199.26, 1335.21 1201.79, 1332.98 1211.85, 1328.29 1215.68, 1325.87 1212.74, 1318.1 1209.03, 1317.3 1206.66, 1319.38 1200.67, 1308.22 1201.68, 1305.54 1199.49, 1303.61 1202.04, 1302.62 1211.04, 1294.94 1223.21, 1294.13 1230.68))
  - id: nish
    name: Nish
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 1.7, number: 153}
    shape: POLYGON ((1333.77 1305.47, 1345.5 1311.53, 1345.95 1315.95, 1354.24 1312.75, 1357.59 1328.2, 1353.09 1342.21, 1347.35 1345, 1352.22 1348.54, 1355.5 1354.75, 1357.86 1364.36, 1356.67 1368.58, 1361.43 1370, 1364.24 1366.28, 1364.16 1358.9, 1365.35 1356.68, 1373.14 1353.44, 1378.05 1349.88, 1384.38 1355.18, 1388.86 1348.11, 1393.79 1346.34, 1401.84 1346.7, 1407.48 1342.54, 1412.56 1340.74, 1416.87 1342.24, 1425.54 1338.06, 1427.31 1340.28, 1426.66 1327.96, 1432.2 1316.55, 1431.2 1312.85, 1438.71 1307.78, 1441.17 1293.75, 1451.11 1290.38, 1446.18 1286.51, 1444.85 1283.57, 1432.82 1276.21, 1430.48 1267.36, 1426.9 1263.32, 1424.97 1258.09, 1426.46 1247.71, 1434.4 1242.47, 1434.13 1237.14, 1437.39 1234, 1436.71 1229.74, 1432.75 1228.72, 1429.41 1224.71, 1428.26 1219.42, 1433.5 1215.26, 1436.72 1216.56, 1439.14 1214.14, 1425.22 1206.57, 1421.21 1209.5, 1416.36 1219.2, 1413.13 1219.65, 1410.17 1215.24, 1407.71 1217.97, 1406.22 1223.81, 1402.43 1226.45, 1402.26 1232.01, 1405.43 1233.13, 1408.21 1237.58, 1408.54 1242.12, 1402.98 1244.87, 1401.54 1250.08, 1397.87 1254.87, 1396.69 1259.81, 1392.85 1260.7, 1387.46 1264.55, 1385.59 1262.41, 1380.43 1262.41, 1376.45 1265.62, 1369.16 1265.12, 1366.4 1259.73, 1361.29 1260.08, 1358.22 1262.08, 1355.43 1258.39, 1351.95 1264.4, 1348.59 1266, 1349.48 1269.21, 1345.2 1271.52, 1343.23 1276.86, 1347.26 1281.1, 1348.2 1286.9, 1344.99 1290.48, 1342.01 1289.9, 1339.66 1294.95, 1342.86 1297.72, 1338.2 1298.85, 1333.77 1305.47))
  - id: vardar-macedonia
    name: Vardar Macedonia
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 1, number: 154}
    shape: POLYGON ((1352.19 1388.97, 1356.28 1394.65, 1353.88 1399.26, 1358.11 1411.05, 1361.7 1412.71, 1364 1420.33, 1366.71 1422.55, 1369.65 1420.8, 1374.02 1421.57, 1375.21 1424.75, 1391.2 1422.77, 1397.94 1420.95, 1401.23 1422.72, 1405.37 1419.12, 1408.44 1419.24, 1415.07 1408.73, 1419.3 1406.72, 1422.46 1407.5, 1427.05 1405.09, 1435.89 1407.16, 1442.81 1406.26, 1445.54 1403.21, 1448.53 1403.62, 1448.91 1396.51, 1438.52 1393.98, 1435.58 1379.13, 1450.06 1376.62, 1457.78 1374.39, 1457.65 1369.99, 1455.49 1369.23, 1452.75 1364.1, 1450.82 1356.72, 1441.5 1353.25, 1436.35 1349.66, 1429.21 1340.99, 1427.31 1340.28, 1425.54 1338.06, 1416.87 1342.24, 1412.56 1340.74, 1407.48 1342.54, 1401.84 1346.7, 1393.79 1346.34, 1388.86 1348.11, 1384.38 1355.18, 1378.05 1349.88, 1373.14 1353.44, 1365.35 1356.68, 1364.16 1358.9, 1364.24 1366.28, 1361.43 1370, 1356.67 1368.58, 1354.12 1376.37, 1355.81 1384.5, 1352.19 1388.97))
  - id: sofia
    name: Sofia
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 1.5, number: 155}
    shape: POLYGON ((1424.97 1258.09, 1426.9 1263.32, 1430.48 1267.36, 1432.82 1276.21, 1444.85 1283.57, 1446.18 1286.51, 1451.11 1290.38, 1441.17 1293.75, 1438.71 1307.78, 1431.2 1312.85, 1432.2 1316.55, 1426.66 1327.96, 1427.31 1340.28, 1429.21 1340.99, 1436.35 1349.66, 1441.5 1353.25, 1450.82 1356.72, 1452.75 1364.1, 1455.49 1369.23, 1457.65 1369.99, 1457.78 1374.39, 1450.06 1376.62, 1435.58 1379.13, 1438.52 1393.98, 1448.91 1396.51, 1450.92 1393.96, 1464.32 1394.46, 1467.01 1393.84, 1471.21 1389.29, 1476.57 1388.81, 1483.49 1389.88, 1490.71 1387.74, 1496.69 1383.82, 1498.77 1385.08, 1502.9 1382.95, 1502.43 1379.92, 1507.72 1380.13, 1508.63 1378.22, 1503.33 1374.4, 1502.87 1370.99, 1493.91 1365.58, 1490.69 1362.18, 1489.04 1355.88, 1490.96 1351.9, 1488.1 1344.71, 1492.8 1338.08, 1496.35 1338.21, 1495.32 1332.27, 1498.5 1331.13, 1498.31 1327.97, 1493.3 1325.95, 1492.36 1322.58, 1497.78 1323.11, 1505.4 1318.24, 1510.65 1321.44, 1515.53 1319.14, 1511.16 1315.98, 1511.75 1310.76, 1501.96 1310.1, 1501.07 1303.06, 1496.48 1299.51, 1492.38 1292.23, 1494.76 1292.23, 1494.78 1286.65, 1491.57 1285.05, 1492.5 1282.2, 1502.35 1278.77, 1502.58 1273.45, 1497.01 1265.44, 1503.43 1260.72, 1504.98 1255.36, 1497.44 1256.18, 1483.19 1253.76, 1475.94 1253.4, 1470.32 1251.18, 1463.87 1251.29, 1456.27 1253.97, 1447.82 1255.29, 1444.84 1251.97, 1445.91 1246.48, 1451.27 1244.04, 1450.44 1240.33, 1446.28 1239.3, 1437.39 1234, 1434.13 1237.14, 1434.4 1242.47, 1426.46 1247.71, 1424.97 1258.09))
  - id: danubian-bulgaria
    name: Danubian Bulgaria
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 1.6, port_trade: 1, number: 156}
    shape: POLYGON ((1491.57 1285.05, 1494.78 1286.65, 1494.76 1292.23, 1492.38 1292.23, 1496.48 1299.51, 1501.07 1303.06, 1501.96 1310.1, 1511.75 1310.76, 1515.79 1308.37, 1521.2 1308.86, 1524.47 1311.82, 1533.46 1311.21, 1536.87 1309.01, 1545.04 1306.88, 1552.51 1308.25, 1559.05 1305.56, 1563.29 1306.04, 1566 1303.99, 1575.62 1303.29, 1579.09 1301.08, 1579.72 1297.21, 1585.09 1292.56, 1586.73 1288.14, 1599.12 1289.49, 1599.44 1292.97, 1602.29 1291.94, 1604.39 1294.39, 1608.55 1290.69, 1617.71 1290.65, 1625.96 1286.39, 1631.23 1290.07, 1637.13 1291.32, 1642.04 1288.89, 1649.94 1292.76, 1653.08 1290.85, 1652.1 1281.63, 1653.33 1270.48, 1656.32 1267.99, 1657.18 1264.56, 1657.84 1261.9, 1652.69 1260.43, 1648.95 1262.46, 1637.21 1254.02, 1634.12 1256.81, 1628.06 1251.41, 1624.91 1252.52, 1620.24 1248.97, 1614.04 1246.71, 1612.06 1248.17, 1604.63 1240.96, 1602.3 1242.62, 1595.68 1240.54, 1592.42 1236.67, 1586.4 1237.04, 1583.25 1231.51, 1576.28 1234.65, 1568.4 1243.4, 1563.03 1251.63, 1554.34 1255.95, 1546.53 1257.59, 1540.3 1254.94, 1530.19 1253.73, 1521.77 1255.08, 1518.04 1254.45, 1511.35 1252.61, 1504.98 1255.36, 1503.43 1260.72, 1497.01 1265.44, 1502.58 1273.45, 1502.35 1278.77, 1492.5 1282.2, 1491.57 1285.05))
  - id: eastern-rumelia
    name: Eastern Rumelia
    points: 1
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {population: 1.3, number: 157}
    shape: POLYGON ((1488.1 1344.71, 1490.96 1351.9, 1489.04 1355.88, 1490.69 1362.18, 1493.91 1365.58, 1502.87 1370.99, 1502.02 1365.15, 1505.62 1364.93, 1508.53 1367.49, 1512.56 1365.5, 1512.37 1362.94, 1516.57 1358.55, 1517.44 1355.19, 1522.35 1358.35, 1526.12 1355.82, 1532.34 1354.96, 1537.95 1360.03, 1543.64 1361.5, 1546.63 1356.4, 1550.99 1359.64, 1556.7 1357.43, 1560.49 1361.36, 1562.95 1360.21, 1567.57 1364.53, 1566.76 1368.31, 1571.32 1368.64, 1573.87 1365.95, 1580.04 1370.98, 1585.49 1365.94, 1584.8 1363.51, 1590.64 1360.02, 1596.46 1360.95, 1597.66 1355.01, 1603.83 1353.93, 1604.12 1348.16, 1607.06 1345.51, 1610.97 1345.75, 1619.86 1342.56, 1623.81 1337.26, 1629.15 1338.09, 1633 1335.68, 1644.85 1344.56, 1647.69 1341.7, 1655.61 1338.51, 1664.36 1338.48, 1662.32 1333.12, 1652.93 1325.46, 1651.97 1319.52, 1645.42 1314, 1639.38 1313.59, 1639.75 1309.57, 1644.24 1307.91, 1644.92 1303.8, 1648.41 1299.24, 1653.82 1298.47, 1653.08 1290.85, 1649.94 1292.76, 1642.04 1288.89, 1637.13 1291.32, 1631.23 1290.07, 1625.96 1286.39, 1617.71 1290.65, 1608.55 1290.69, 1604.39 1294.39, 1602.29 1291.94, 1599.44 1292.97, 1599.12 1289.49, 1586.73 1288.14, 1585.09 1292.56, 1579.72 1297.21, 1579.09 1301.08, 1575.62 1303.29, 1566 1303.99, 1563.29 1306.04, 1559.05 1305.56, 1552.51 1308.25, 1545.04 1306.88, 1536.87 1309.01, 1533.46 1311.21, 1524.47 1311.82, 1521.2 1308.86, 1515.79 1308.37, 1511.75 1310.76, 1511.16 1315.98, 1515.53 1319.14, 1510.65 1321.44, 1505.4 1318.24, 1497.78 1323.11, 1492.36 1322.58, 1493.3 1325.95, 1498.31 1327.97, 1498.5 1331.13, 1495.32 1332.27, 1496.35 1338.21, 1492.8 1338.08, 1488.1 1344.71))
  - id: western-thrace
    name: Western Thrace
    points: 1
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.4, port_trade: 1, number: 158}
    shape: POLYGON ((1502.02 1365.15, 1502.87 1370.99, 1503.33 1374.4, 1508.63 1378.22, 1512.49 1379.58, 1519.3 1377.55, 1524.46 1392.37, 1532.35 1401.24, 1535.32 1414.16, 1544.5 1408.78, 1547.03 1405.14, 1555.52 1408.5, 1558.2 1407.59, 1567.92 1410.81, 1583.49 1410.45, 1584.5 1410.43, 1588.16 1412.17, 1589.67 1416.05, 1593.35 1414.04, 1597.77 1405.06, 1601.67 1402.14, 1601.94 1398.43, 1599.45 1395.48, 1598.88 1389.06, 1591.68 1381.68, 1590.64 1360.02, 1584.8 1363.51, 1585.49 1365.94, 1580.04 1370.98, 1573.87 1365.95, 1571.32 1368.64, 1566.76 1368.31, 1567.57 1364.53, 1562.95 1360.21, 1560.49 1361.36, 1556.7 1357.43, 1550.99 1359.64, 1546.63 1356.4, 1543.64 1361.5, 1537.95 1360.03, 1532.34 1354.96, 1526.12 1355.82, 1522.35 1358.35, 1517.44 1355.19, 1516.57 1358.55, 1512.37 1362.94, 1512.56 1365.5, 1508.53 1367.49, 1505.62 1364.93, 1502.02 1365.15))
  - id: athens
    name: Athens
    points: 3
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {population: 2.1, port_trade: 3, number: 159}
    shape: MULTIPOLYGON (((1361.32 1548.96, 1367.29 1549.3, 1369.01 1541.6, 1373.89 1539.27, 1376.76 1543.71, 1380.48 1545.99, 1382.68 1553.99, 1385.35 1555.27, 1386.4 1563.35, 1388.92 1565.06, 1397 1559.48, 1402.64 1562.43, 1405.31 1563.83, 1412.24 1561.33, 1415.12 1564.58, 1411.6 1571.02, 1408.16 1572.79, 1398.82 1570.45, 1396.52 1579.92, 1391.66 1584.77, 1391.48 1584.82, 1388.02 1585.74, 1388.14 1591.23, 1388.26 1591.28, 1395.2 1594.13, 1396.52 1599.99, 1400.12 1600.62, 1407.15 1605.47, 1413.67 1615.48, 1413.57 1620.95, 1410.11 1624.27, 1409.11 1628.05, 1410.77 1634.02, 1415.2 1638.32, 1416 1646.1, 1420.64 1646.94, 1423.45 1650.48, 1426.32 1648.82, 1425.94 1637.27, 1430.49 1633.76, 1434.14 1634.01, 1435.11 1639.66, 1439.54 1641.58, 1445.99 1652.46, 1447.11 1663.42, 1452.89 1663.46, 1451.45 1656.87, 1455.18 1646.92, 1457.23 1645.03, 1463.88 1645, 1466.12 1649.89, 1473.4 1659.38, 1477.59 1660.08, 1479.42 1663.65, 1483.39 1663, 1481.08 1657.91, 1478.08 1655.83, 1475.48 1648.88, 1478.23 1643.73, 1474.03 1636.26, 1473.26 1631.46, 1469.01 1626.58, 1468.8 1623.23, 1461.87 1612.4, 1459.47 1604.37, 1460.86 1601.66, 1465.43 1605, 1470.31 1604.74, 1476.6 1609.77, 1475.45 1612.98, 1480.92 1615.84, 1483.57 1611, 1494.97 1607.56, 1493.28 1602.03, 1489.95 1602.94, 1489.29 1597.96, 1485.52 1598.12, 1485.99 1601.33, 1480.02 1599.25, 1477.92 1591.89, 1478.63 1587.87, 1471.89 1586.2, 1471.19 1582.65, 1474.71 1582.57, 1479.96 1578.99, 1489.32 1578.95, 1491.26 1582.93, 1496.85 1578.23, 1501.04 1579.87, 1504.75 1585.84, 1508.65 1585.85, 1513.09 1592.74, 1516.59 1593.96, 1518.52 1591.69, 1517.69 1582.46, 1515.04 1580, 1515.5 1574.64, 1513.49 1569.28, 1516.21 1563.29, 1511.03 1559.18, 1503.31 1556.68, 1498.82 1556.52, 1499.46 1553.36, 1507.16 1553.42, 1514.78 1553.47, 1515.83 1556.77, 1515.85 1556.78, 1519.84 1559.65, 1522.46 1564.31, 1522.91 1568.58, 1527.09 1569.86, 1530.22 1574.83, 1533.03 1573.35, 1538.33 1574.34, 1539.96 1569.68, 1539 1565.76, 1538.66 1564.37, 1536.87 1564.94, 1535.05 1565.51, 1529.44 1564.83, 1524.23 1561.18, 1524.15 1560, 1524 1557.9, 1520.67 1551.29, 1521.24 1544.23, 1518.09 1541.99, 1517.54 1538.32, 1510.1 1538.07, 1500.89 1536.1, 1494.5 1533.72, 1488.1 1529.89, 1483.35 1521.42, 1479.65 1519.67, 1467.2 1524.32, 1461.48 1525.44, 1450.94 1521.86, 1445.98 1522.37, 1444.75 1517.44, 1433.24 1511.39, 1428.46 1519.1, 1422.28 1523.23, 1416.06 1518.24, 1410.24 1519.04, 1407.4 1512.41, 1400.56 1514.54, 1390.01 1521.36, 1384.66 1521.68, 1382.81 1524.79, 1386.66 1526.31, 1386.6 1530.49, 1384.1 1533.74, 1379.11 1530.1, 1370.59 1530.94, 1369.66 1535.43, 1366.57 1536.12, 1363.39 1539.78, 1361.32 1548.96)), ((1589.31 1502.42, 1591.43 1504.68, 1599.83 1506.88, 1603.75 1510.11, 1609.29 1511.06, 1615.29 1512.09, 1620.21 1510.47, 1622.78 1506.55, 1616.02 1497.75, 1612.12 1494.86, 1612.87 1492.44, 1609.23 1489.57, 1602.4 1490.48, 1601.31 1493.87, 1597.66 1496.02, 1591.64 1496.47, 1591.54 1496.72, 1589.31 1502.42)), ((1592.57 1539.67, 1599.17 1546.36, 1598.74 1550.49, 1595.12 1553.8, 1599.88 1558.17, 1605.39 1554.67, 1607.44 1549.52, 1605.94 1543.92, 1606.16 1537.17, 1598.53 1534.06, 1592.68 1535.9, 1592.57 1539.67)), ((1551.51 1461.47, 1552.01 1464.76, 1552.58 1468.53, 1558.94 1470.87, 1559.24 1470.61, 1560.96 1469.07, 1565.14 1470.86, 1564.54 1465.41, 1568.15 1457.91, 1562.04 1461.68, 1558.47 1459.71, 1551.51 1461.47)), ((1628.76 1578.87, 1629.06 1579.56, 1629.98 1581.65, 1633.91 1580.06, 1640.26 1582.97, 1646.6 1578.39, 1646.67 1578.16, 1647.62 1574.81, 1636.68 1574.04, 1631.94 1575.68, 1628.76 1578.87)))
  - id: thessaly-and-epirus
    name: Thessaly and Epirus
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {population: 1.1, number: 160}
    shape: MULTIPOLYGON (((1336.2 1490.03, 1343.75 1494.02, 1343.08 1498.7, 1347.09 1500.17, 1346.19 1504.31, 1349.28 1509.78, 1355.1 1511.94, 1362.5 1520.76, 1366.3 1523.37, 1370.01 1530.29, 1371.85 1522.65, 1380.12 1526.04, 1382.81 1524.79, 1384.66 1521.68, 1390.01 1521.36, 1400.56 1514.54, 1407.4 1512.41, 1410.24 1519.04, 1416.06 1518.24, 1422.28 1523.23, 1428.46 1519.1, 1433.24 1511.39, 1444.75 1517.44, 1445.98 1522.37, 1450.94 1521.86, 1461.48 1525.44, 1467.2 1524.32, 1467.93 1522.04, 1465.09 1516.44, 1458.97 1511.38, 1459.95 1507.13, 1464.03 1503.16, 1472.78 1506.86, 1475.3 1513.24, 1471.52 1516.35, 1475.21 1516.45, 1481.09 1510.97, 1477.61 1504.03, 1469.85 1495.03, 1461.79 1489.53, 1458.47 1480.31, 1451.65 1471.78, 1444.18 1472.92, 1437.13 1467.76, 1433.36 1460.88, 1429.3 1464.44, 1428.55 1460.35, 1424.71 1460.39, 1419.15 1470.49, 1414.69 1474.2, 1416.21 1479.34, 1410.79 1479.93, 1398.53 1478.43, 1392.54 1482.46, 1388.27 1479.75, 1382.79 1481.07, 1375.28 1467.01, 1376.4 1464.1, 1371.09 1453.9, 1366.68 1455, 1365.31 1456.24, 1363.14 1467.02, 1360.2 1468.63, 1354 1468.99, 1351.67 1472.94, 1348.85 1473.25, 1349.3 1477.18, 1352.65 1481.73, 1351.82 1484.58, 1348.7 1483.5, 1348.76 1487.74, 1344.67 1492.73, 1336.2 1490.03)), ((1352.81 1572.1, 1354.43 1574.54, 1358.98 1573.79, 1362.6 1577.92, 1364.84 1576.6, 1370.21 1579.21, 1373.06 1575.53, 1367.5 1568.05, 1364.36 1566.74, 1366.22 1562.67, 1369.97 1563.04, 1367.41 1556.55, 1361.4 1557.95, 1361.1 1563.95, 1355.15 1564.93, 1352.81 1572.1)), ((1321.08 1489.23, 1329.34 1498.15, 1330.43 1502.35, 1340.15 1507.78, 1339.91 1504.25, 1333.18 1501.17, 1332.65 1493.69, 1329.84 1489.61, 1334.34 1486.37, 1334.58 1484.88, 1329.69 1482.99, 1321.96 1484.78, 1321.08 1489.23)))
  - id: salonika
    name: Salonika
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 1.3, port_trade: 2, number: 161}
    shape: POLYGON ((1366.68 1455, 1371.09 1453.9, 1376.4 1464.1, 1375.28 1467.01, 1382.79 1481.07, 1388.27 1479.75, 1392.54 1482.46, 1398.53 1478.43, 1410.79 1479.93, 1416.21 1479.34, 1414.69 1474.2, 1419.15 1470.49, 1424.71 1460.39, 1428.55 1460.35, 1429.3 1464.44, 1433.36 1460.88, 1437.13 1467.76, 1444.18 1472.92, 1451.65 1471.78, 1446.6 1467.43, 1444.3 1459.79, 1448.06 1448.2, 1445.62 1443.37, 1456.47 1432.57, 1460.73 1436.82, 1455.21 1441.19, 1458.08 1445.32, 1463.9 1449.23, 1475.49 1453.5, 1476.54 1460.6, 1480.41 1468.23, 1484.4 1467.79, 1490.32 1469.91, 1493.81 1469.46, 1492.56 1466.53, 1484.73 1463.42, 1477.64 1455.23, 1480.39 1450.97, 1491.93 1453.59, 1497.03 1459.63, 1497.44 1462.19, 1503.53 1467.1, 1507.17 1463.33, 1505.54 1457.88, 1496.69 1454.06, 1493.54 1451.3, 1493.48 1446.05, 1502.21 1444.62, 1507.29 1447.66, 1512.95 1449.25, 1518.64 1456.14, 1521.98 1453.24, 1515.17 1446.23, 1508.99 1443.99, 1505.56 1440.08, 1503.72 1443.26, 1499.69 1442.17, 1497.52 1437.36, 1500.02 1435.1, 1495.62 1432.54, 1490.94 1427.15, 1491.92 1424.23, 1497.64 1421.9, 1500.25 1422.94, 1503.09 1424.06, 1508.33 1423.83, 1517.22 1417.66, 1517.05 1413.95, 1520.03 1411.02, 1527 1410.64, 1529.26 1414.34, 1535.32 1414.16, 1532.35 1401.24, 1524.46 1392.37, 1519.3 1377.55, 1512.49 1379.58, 1508.63 1378.22, 1507.72 1380.13, 1502.43 1379.92, 1502.9 1382.95, 1498.77 1385.08, 1496.69 1383.82, 1490.71 1387.74, 1483.49 1389.88, 1476.57 1388.81, 1471.21 1389.29, 1467.01 1393.84, 1464.32 1394.46, 1450.92 1393.96, 1448.91 1396.51, 1448.53 1403.62, 1445.54 1403.21, 1442.81 1406.26, 1435.89 1407.16, 1427.05 1405.09, 1422.46 1407.5, 1419.3 1406.72, 1415.07 1408.73, 1408.44 1419.24, 1405.37 1419.12, 1401.23 1422.72, 1397.94 1420.95, 1391.2 1422.77, 1375.21 1424.75, 1375.38 1431.01, 1378.66 1436.2, 1378.06 1440.73, 1373.69 1446.38, 1370.11 1446.23, 1367.73 1449.2, 1366.68 1455))
  - id: crete
    name: Crete
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.35, port_trade: 1, number: 162}
    label: [1569.27, 1728.23]
    shape: POLYGON ((1502.61 1725.4, 1505.78 1728.5, 1517.11 1727.15, 1528.85 1728.75, 1541.52 1728.66, 1550.82 1732.49, 1556.88 1732.51, 1559.85 1735.67, 1560.15 1740.21, 1560.22 1741.31, 1575.8 1739.66, 1578.07 1738.83, 1585.24 1736.21, 1594.34 1735.37, 1598.77 1733.4, 1607.96 1732.96, 1615.32 1730.47, 1623.51 1731.61, 1627.6 1729.02, 1629.97 1721.31, 1627.08 1715.77, 1623.45 1720.1, 1618.44 1719.47, 1611.28 1722.7, 1608.37 1726.21, 1603.65 1725.92, 1602.81 1723.26, 1603.57 1715, 1598.71 1715, 1592.04 1718.22, 1586.46 1716.32, 1574.77 1717.37, 1568.26 1713.51, 1561.68 1714.99, 1556.63 1714.26, 1540.08 1719.76, 1536.75 1718.94, 1535.11 1713.82, 1531.96 1713.61, 1531.54 1707.63, 1526.78 1707.74, 1525.11 1711.11, 1515.72 1711.5, 1512.38 1705.2, 1509.83 1705.73, 1510.15 1712.91, 1503.65 1712.57, 1503.99 1718.41, 1502.61 1725.4))
  - id: montenegro
    name: Montenegro
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 0.5, number: 163}
    shape: POLYGON ((1268.49 1308.11, 1268.79 1319.27, 1272.15 1324.65, 1272.29 1328.28, 1276.69 1328.76, 1282.93 1336.49, 1285.07 1344.76, 1292.6 1353, 1291.6 1354.9, 1292.53 1355.41, 1294.57 1356.51, 1298.7 1366.39, 1306.72 1370.88, 1305.86 1364.9, 1306.7 1356.82, 1303.05 1351.83, 1312.48 1337.27, 1315.93 1330.15, 1319.68 1326.2, 1321.35 1327.85, 1322.08 1335.11, 1325.26 1336.37, 1331.53 1333.89, 1333.78 1331.25, 1338.57 1334.7, 1342.84 1344.25, 1347.35 1345, 1353.09 1342.21, 1357.59 1328.2, 1354.24 1312.75, 1345.95 1315.95, 1345.5 1311.53, 1333.77 1305.47, 1328.56 1300.49, 1323.52 1301.93, 1319.74 1297.81, 1315.88 1297.78, 1311.45 1293.82, 1304.99 1285.52, 1299.34 1283.09, 1298.33 1277.83, 1291.99 1279.14, 1289.5 1277.23, 1286.86 1279.42, 1290.95 1284.74, 1293.44 1290.33, 1290.21 1292.43, 1288.83 1289.44, 1284.1 1288.28, 1276.98 1294.75, 1275.29 1300.74, 1276.07 1306.56, 1268.49 1308.11))
  - id: albania
    name: Albania
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {population: 0.85, port_trade: 1, number: 164}
    shape: POLYGON ((1303.05 1351.83, 1306.7 1356.82, 1305.86 1364.9, 1306.72 1370.88, 1309.27 1370.12, 1315.34 1372.88, 1316.35 1383.07, 1311.18 1385.74, 1312.88 1389.03, 1309.27 1397.17, 1309.99 1400.49, 1313.01 1402.07, 1311.03 1417.36, 1314.16 1421.61, 1309.37 1426.24, 1305.5 1437.81, 1308.23 1441.86, 1311.49 1442.8, 1310.53 1446.24, 1312.84 1449.02, 1312.8 1453.1, 1310.4 1454.52, 1307.48 1449.96, 1305.42 1450.74, 1308.9 1457.34, 1312.89 1461.62, 1315.1 1462.88, 1329.77 1471.22, 1331.95 1478.18, 1336.22 1482.02, 1334.58 1484.88, 1334.34 1486.37, 1336.2 1490.03, 1344.67 1492.73, 1348.76 1487.74, 1348.7 1483.5, 1351.82 1484.58, 1352.65 1481.73, 1349.3 1477.18, 1348.85 1473.25, 1351.67 1472.94, 1354 1468.99, 1360.2 1468.63, 1363.14 1467.02, 1365.31 1456.24, 1366.68 1455, 1367.73 1449.2, 1370.11 1446.23, 1373.69 1446.38, 1378.06 1440.73, 1378.66 1436.2, 1375.38 1431.01, 1375.21 1424.75, 1374.02 1421.57, 1369.65 1420.8, 1366.71 1422.55, 1364 1420.33, 1361.7 1412.71, 1358.11 1411.05, 1353.88 1399.26, 1356.28 1394.65, 1352.19 1388.97, 1355.81 1384.5, 1354.12 1376.37, 1356.67 1368.58, 1357.86 1364.36, 1355.5 1354.75, 1352.22 1348.54, 1347.35 1345, 1342.84 1344.25, 1338.57 1334.7, 1333.78 1331.25, 1331.53 1333.89, 1325.26 1336.37, 1322.08 1335.11, 1321.35 1327.85, 1319.68 1326.2, 1315.93 1330.15, 1312.48 1337.27, 1303.05 1351.83))
  - id: flanders-and-brabant
    name: Flanders and Brabant
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 5.9, port_trade: 6, number: 165}
    shape: POLYGON ((711.91 813.5, 712.29 819.03, 714.69 819.92, 716.45 824.62, 719.45 827.08, 728.54 824.14, 731.85 829.27, 731.56 839.37, 733.71 841.71, 738.08 841.1, 743.63 846.31, 742.91 853.35, 746.43 852.51, 751.15 854.58, 755.7 854.7, 758.43 859.8, 760.61 859.74, 757.42 865.87, 759.4 871.11, 761.49 877.8, 765.77 866.17, 767.83 862.87, 764.07 860.77, 775.27 859.16, 777.25 853.71, 777.07 846.96, 780.31 844.48, 792.16 843.94, 794.5 838.23, 795.99 840.97, 801.32 830.18, 797.09 827.78, 801.89 824.05, 795.9 822.34, 797.29 820.37, 806.55 817.84, 806.9 811.72, 802.17 804.25, 803.19 800.81, 801.21 798.47, 796.93 802.37, 791.72 796.15, 788.53 798.95, 784.59 798.6, 784.61 795.43, 779.24 796.33, 778.77 801.52, 773.7 798.87, 768.68 804.09, 761.42 806.49, 757.35 805.79, 756.73 802.81, 752.3 800.11, 743.79 800.91, 743.48 793.46, 735.29 794.44, 712.05 803.47, 713.52 811.04, 711.91 813.5))
  - id: liege
    name: Liège
    points: 3
    terrain: forest
    zones: [europe, climate-temperate]
    numbers: {population: 1.7, number: 166}
    shape: POLYGON ((761.49 877.8, 774.42 877.83, 776.21 872.82, 780.67 869.69, 783.44 870.9, 778.87 879.51, 780.48 882.19, 779.28 889.77, 783.53 890.33, 790.38 897.95, 792.83 897.91, 796.76 903.2, 798.86 909.96, 805.18 908.28, 812.54 911.37, 814.62 904.17, 814.16 900.56, 810.72 895.32, 810.74 890.07, 815.07 885.35, 818.21 879.14, 822 875.85, 827.05 879.24, 824.08 875.95, 824.26 865.86, 826.3 857.68, 828.06 843.84, 819.34 841.94, 816.33 836.13, 820.17 833.59, 820.76 830.87, 826.51 821.63, 817.27 815.74, 815.19 811.36, 806.9 811.72, 806.55 817.84, 797.29 820.37, 795.9 822.34, 801.89 824.05, 797.09 827.78, 801.32 830.18, 795.99 840.97, 794.5 838.23, 792.16 843.94, 780.31 844.48, 777.07 846.96, 777.25 853.71, 775.27 859.16, 764.07 860.77, 767.83 862.87, 765.77 866.17, 761.49 877.8))
  - id: luxembourg
    name: Luxembourg
    points: 2
    terrain: forest
    zones: [europe, climate-temperate]
    numbers: {population: 0.26, number: 167}
    label: [822.57, 898.35]
    shape: POLYGON ((810.72 895.32, 814.16 900.56, 814.62 904.17, 812.54 911.37, 815.58 915.75, 822.27 913.76, 829.4 917.11, 830.57 910.97, 833.84 905.67, 836.74 904.33, 837.8 899.28, 834.86 898.21, 828.77 892.64, 825.69 883.04, 827.05 879.24, 822 875.85, 818.21 879.14, 815.07 885.35, 810.74 890.07, 810.72 895.32))
  - id: holland
    name: Holland
    points: 4
    terrain: marsh
    zones: [europe, climate-temperate]
    numbers: {population: 6.3, port_trade: 6, number: 168}
    shape: POLYGON ((743.48 793.46, 743.79 800.91, 752.3 800.11, 756.73 802.81, 757.35 805.79, 761.42 806.49, 768.68 804.09, 773.7 798.87, 778.77 801.52, 779.24 796.33, 784.61 795.43, 784.59 798.6, 788.53 798.95, 791.72 796.15, 796.93 802.37, 801.21 798.47, 803.19 800.81, 802.17 804.25, 806.9 811.72, 815.19 811.36, 817.27 815.74, 826.51 821.63, 820.76 830.87, 820.17 833.59, 816.33 836.13, 819.34 841.94, 828.06 843.84, 832.14 835.57, 830.65 831.61, 826.11 831.39, 826.02 826.97, 828.28 828.04, 836.55 823.18, 835.08 817.73, 840.07 812.67, 841.91 803.19, 839.02 797.83, 839.89 795.3, 835.6 788.82, 835.54 785.37, 843.01 783.88, 843.11 781.49, 851.16 786.64, 860.12 784.06, 863.17 784.45, 866.79 780.19, 862.91 776.77, 876.5 767.28, 878.25 760.46, 876.45 755.34, 873.85 756.02, 867.33 752.55, 868.62 746.31, 871.28 743.87, 880.24 744.82, 883 734.36, 887.76 727.99, 890.41 712.39, 887.08 708.13, 886.17 707.51, 883.24 707.18, 881.23 700.86, 876.87 698.52, 863.71 699.2, 852 697.73, 838.3 701.27, 832.56 705.14, 831.01 708.05, 829.57 710.74, 818.19 717.4, 812.25 719.1, 809.52 717.85, 809.32 713.19, 814.03 706.46, 813.09 704.08, 806.97 709.82, 807 714.95, 802.76 723.88, 797.51 739.17, 792.83 748.02, 788.15 753.8, 777.44 763.69, 772.85 764.54, 772.32 770.5, 770.88 770.97, 766.03 772.56, 770.97 775.37, 770.64 778.19, 765.67 775.8, 759.07 776.5, 767.75 784.82, 764.95 786.88, 762.18 783.55, 753.16 782.81, 749.38 784.23, 750.7 790.05, 749.61 792.56, 743.48 793.46))
  - id: switzerland
    name: Switzerland
    points: 3
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {population: 3.9, number: 169}
    shape: POLYGON ((786.91 1098.02, 792.64 1098.41, 800.09 1093.86, 798.48 1088.58, 802.15 1085.5, 809.46 1083.5, 814.48 1083.85, 819.93 1086.17, 818.79 1090.71, 821.12 1095.32, 818.04 1102.45, 820.95 1103.54, 820.29 1107.55, 822.72 1107.96, 825.87 1115.39, 831.75 1118.74, 838.8 1118.14, 846.24 1114.91, 851.67 1118.71, 856.82 1120.24, 859.89 1116.82, 863.35 1116.33, 865.19 1111.95, 869.06 1109.87, 870.26 1106.15, 868.72 1102.29, 877.66 1096.89, 878.98 1093.94, 883.8 1094.45, 881.99 1104.54, 887.86 1112.46, 892.6 1113.86, 896.35 1116.67, 893.28 1120.94, 897.01 1123.41, 897.71 1130.15, 901.27 1130.94, 903.82 1127.86, 901.49 1122.56, 905.84 1114.78, 912.39 1109.26, 914.54 1105.16, 915.38 1095.42, 922.11 1095.75, 921.92 1102.57, 925.58 1107.27, 929.94 1107.79, 931.56 1105.17, 938.97 1104.29, 941.39 1105.43, 943.65 1113.27, 948.32 1111.38, 946.16 1107.46, 948.18 1102.92, 944.29 1100.7, 945.03 1095.9, 947.89 1092, 953.16 1092.01, 955.11 1095.91, 961.08 1096.73, 961.75 1092.52, 958.6 1089.47, 961.31 1085.08, 962.85 1079.18, 963.38 1075.14, 960.31 1071.55, 950.25 1078.87, 940.86 1072.68, 941.11 1068.52, 934.25 1065.5, 927.05 1064.27, 928.2 1056.94, 935.64 1045.82, 935.89 1043.54, 932.66 1038.57, 923.01 1031, 913.63 1028.3, 909.35 1029.3, 903.04 1023.21, 897.43 1019.52, 890.48 1024.74, 892.57 1027.93, 897.77 1027.57, 890.82 1031.03, 882.03 1027.96, 878.24 1030.23, 871.73 1029.71, 868.54 1027.39, 861.76 1028.95, 859.74 1026.76, 851.24 1034.14, 845.78 1034.23, 842.48 1029.83, 836.26 1028.88, 836.57 1030.99, 831.18 1035.75, 837.68 1037.47, 833.62 1042.25, 822.74 1049.67, 820.97 1052.98, 812.02 1055.99, 809.97 1066, 797.41 1073.37, 793.13 1082.82, 795.6 1085.83, 792.84 1092.41, 787.6 1093.51, 786.91 1098.02))
  - id: denmark
    name: Denmark
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.9, port_trade: 3, number: 170}
    shape: MULTIPOLYGON (((937.97 588.73, 940.28 591.13, 943.51 594.48, 947.67 596.53, 947.08 601.32, 950.13 596.47, 953.43 598.78, 953.17 607.37, 956.31 607.73, 962.12 600.06, 973.29 599.73, 978.95 605.98, 983.79 604.57, 987.18 599.45, 991.24 603.89, 989.84 605.44, 992.47 609.03, 992.03 612.69, 992.55 613.24, 996.3 617.23, 998.99 617.99, 998.04 622.51, 1001.65 622.89, 1011.14 627.25, 1017.66 625.66, 1019.9 622.65, 1021.92 613.74, 1022.15 612.74, 1019.24 605.88, 1020.42 601.28, 1016.93 596.24, 1016.33 601.15, 1013.28 602.96, 1012.59 598.48, 1007.84 594.3, 993.58 598.17, 991.1 595.24, 993.39 588.96, 997.87 588.02, 1000.24 582.6, 998.48 579.74, 1002.01 578.79, 1004.55 580.86, 1007.37 577.6, 1008.81 569.74, 1008.44 564.02, 1011.73 561.14, 1018.81 567.14, 1020.53 562.06, 1024.34 565.2, 1025.22 562.1, 1030.49 556.48, 1032.65 549.97, 1027.79 544.86, 1018.31 544.76, 1014.97 541.77, 1014.84 538.66, 1014.19 522.97, 1021.19 508.23, 1024.43 505.15, 1025.76 494.25, 1023.34 486.14, 1028.46 478.92, 1027.24 477.5, 1021.45 481.89, 1021 482.08, 1016.05 484.21, 1009.72 484.04, 1003.28 490.73, 995.51 501.76, 990.08 505.64, 984.35 506.34, 977.23 504.41, 970.42 506.6, 964.79 505.89, 953.25 519.1, 952.03 522.33, 958.56 533.5, 952.02 533.31, 949.07 529.31, 946.43 534.66, 945.61 541.41, 944.12 553.59, 942.91 558.58, 947.25 561.2, 949.65 569.87, 948.15 573.12, 942.51 576.05, 941.93 579.95, 937.97 588.73)), ((1025.81 643.82, 1030.73 645.99, 1038.73 652.25, 1043.5 650.77, 1051.14 651.65, 1055.11 654.7, 1055.45 649.74, 1058.91 646.22, 1062.21 642.87, 1063 639.5, 1070.42 636.32, 1073.52 637.25, 1074.2 633.54, 1067.78 632.65, 1063.41 633.71, 1063.84 626.69, 1062.38 623.74, 1065.33 621, 1071.4 620.06, 1073.96 617.98, 1071.02 611.82, 1067.16 609.78, 1068.18 603.71, 1073.28 600.07, 1078.56 603.79, 1081.86 600.98, 1080.4 595.81, 1079.83 593.82, 1080.47 590.55, 1078.59 582.7, 1080.29 578.72, 1076.86 573.6, 1070.85 571.29, 1058.65 578.76, 1059.79 587.16, 1056.89 589.62, 1055.25 591.01, 1052.23 583.53, 1054 579.55, 1054.19 579.13, 1053.88 579.11, 1045.87 578.57, 1046.53 583.44, 1040.85 589.47, 1037.34 590.73, 1029.43 590.22, 1031.95 593.8, 1033.48 599.61, 1032.12 601.62, 1034.87 607.49, 1033.02 613.45, 1033.2 613.93, 1035.25 619.31, 1041.08 619.65, 1049.87 623.45, 1049.65 625.68, 1053.5 632.75, 1049.65 635.3, 1048.41 639.51, 1041.34 640.85, 1032.95 633.29, 1026.33 635.62, 1025.81 643.82)), ((1144.49 633.36, 1153.31 638.87, 1157.35 638.25, 1158.74 631.59, 1146.57 622.24, 1145.04 625.93, 1144.49 633.36)))
  - id: norway
    name: Norway
    points: 3
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {population: 2.1, port_trade: 3, number: 171}
    shape: MULTIPOLYGON (((883.74 376.05, 887.18 378.08, 889.42 371.29, 892.83 372.73, 893.67 373.09, 908.78 370.27, 910.44 373.65, 905.86 376.99, 908.99 379.7, 906.66 383.68, 902.77 385.39, 905.28 391.45, 903.42 393.78, 898.19 393.64, 893.48 387.11, 893.32 391.97, 892.05 394.43, 888.15 402.04, 889.48 409.26, 891.37 413.77, 892.07 415.44, 897.91 418.71, 899.16 423.01, 902.91 427.56, 909.78 432.49, 916.25 435.45, 917.04 437.33, 912.7 441.96, 914.61 444.83, 922.72 445.61, 924.93 449.77, 930.37 448.33, 936.61 450.92, 942.84 451.6, 945.51 449.44, 952.14 449.55, 954.31 447.39, 958.26 449.06, 968.09 441.54, 977.95 436.1, 985.69 429.13, 987.1 425.94, 994.16 421.98, 995.55 418.87, 1000.5 416.17, 1002.82 410.37, 1009.53 407.66, 1012.26 404.3, 1014.81 407.93, 1019.69 408, 1022.59 404.98, 1025.21 406.26, 1032.16 393.26, 1035.98 391.51, 1035.2 383.41, 1032.18 380.12, 1034.56 378.17, 1041.46 378.56, 1042.01 382.19, 1040.27 387.55, 1043.08 391.96, 1042.18 395.54, 1044.83 398.82, 1048.23 399.5, 1055.11 404.4, 1058.57 404.41, 1060.77 410.93, 1060.67 416.28, 1066.92 415.44, 1072.79 397.67, 1072.59 391.41, 1070.56 380.23, 1071.36 376.82, 1075.34 375.01, 1078.04 369.12, 1076.67 365.23, 1079.75 361.91, 1085.39 362.59, 1094.6 354.79, 1096.68 351.23, 1096.82 341.34, 1100.23 336.1, 1100.76 329.46, 1095.89 315.84, 1093.66 303.07, 1094.53 301.22, 1100.92 299.83, 1105.54 300.64, 1109.93 291.84, 1112.18 282.75, 1105.93 272.57, 1100.8 270.23, 1094.72 261.79, 1101.25 234.1, 1101.38 231.98, 1097.1 214.23, 1099.5 206.19, 1099.1 195.68, 1102.52 191.61, 1098.1 175.32, 1104.29 166.6, 1104.12 158.69, 1107.44 155.69, 1118.49 139.99, 1126.36 134.79, 1132.7 133.45, 1149.73 138.97, 1155.85 128.53, 1155.53 115.45, 1144.6 106.9, 1162.9 78.68, 1160.45 77.56, 1147.36 78.27, 1135.09 76.71, 1129.82 81.06, 1128.24 84.04, 1121.67 85.15, 1116.98 82.71, 1114.31 83.38, 1109.73 80.41, 1108.05 77.24, 1101.72 81.79, 1090.36 85.62, 1084.89 82.21, 1076.54 85.21, 1081.98 85.61, 1089.02 88.06, 1091.75 94.44, 1089.78 97.32, 1083.1 98.6, 1078.78 102.39, 1077.58 107.17, 1073.59 107.44, 1073.17 109.76, 1066.3 113.28, 1065.58 116.21, 1056.68 124.85, 1053.92 125.53, 1052.2 134.88, 1040.04 142.85, 1040.9 150.24, 1036.25 154.25, 1029.08 156.03, 1028.79 160, 1024.73 158.37, 1015.11 160.53, 1015.5 163.64, 1010.26 167.25, 1004.88 166.4, 1003.11 168.59, 998.43 167.61, 995.48 169.75, 996.99 174.37, 981.36 175.08, 980.72 176.7, 980.07 178.34, 976.8 176.68, 967.6 179.7, 967.86 183, 963.16 186.29, 963.82 189.66, 959.44 190.35, 959.8 193.41, 957.15 196.58, 949.3 195.02, 947.02 198.75, 949.37 199.71, 947.51 203.9, 949.57 206.63, 945.53 207.5, 945.93 204.53, 940.1 203.16, 934.96 204.15, 932.55 207.11, 929.96 206.42, 925.04 211.38, 924.47 214.33, 918.29 216.39, 916.17 211.98, 912.69 213.98, 917.35 220.25, 915.67 224.46, 910.77 222.38, 907.39 227.96, 902.6 229.61, 905.81 235.75, 904.01 240.08, 905.03 242.56, 912.52 243.93, 911.97 247.89, 908.13 248.67, 909.25 251.82, 904.33 253.18, 902.27 256.53, 902.93 259.82, 900.26 262.65, 903.41 266.61, 904.22 272.29, 909.97 274.96, 906.26 276.18, 903.99 273.22, 900.05 273.65, 898.48 276.16, 897.81 285.61, 902.15 287.91, 901.62 290.95, 895.33 288.3, 898.35 294.83, 897.37 296.96, 901.02 304.44, 898.15 305.95, 894.91 303.85, 894.38 306.52, 896.99 310.23, 893.17 312.58, 890.82 310.49, 888.94 316.83, 891.07 320.92, 893.45 317.49, 898.02 318.7, 899.71 325.46, 902.19 323.82, 908.32 327.13, 907.89 330.59, 902.2 330.67, 896.39 332.43, 894.35 326.86, 892.91 329.58, 895.07 333.19, 893.26 340.71, 890.2 340.76, 887.25 344.18, 888.87 345.85, 887.01 350.85, 888.73 355.36, 887.73 363.56, 886.95 365.07, 885.59 367.72, 883.74 376.05)), ((1006.54 155.7, 1011.42 157.97, 1017.07 156, 1023.89 155.94, 1027.45 154.58, 1028.52 148.07, 1024.57 147.32, 1014.37 148.83, 1007.66 152.98, 1006.54 155.7)))
  - id: svealand
    name: Svealand
    points: 3
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {population: 1.9, port_trade: 2, number: 172}
    shape: POLYGON ((1070.56 380.23, 1072.59 391.41, 1072.79 397.67, 1076.73 398.17, 1079.95 400.93, 1083.55 398.23, 1085.32 400.55, 1094.7 406.26, 1096.9 403.75, 1099.29 405.93, 1101.64 414.4, 1102.95 424.12, 1113.07 428.83, 1117.71 428.13, 1116.12 423.38, 1118.79 416.66, 1123.67 412.1, 1141.27 413.64, 1143.63 415.36, 1145.95 425.01, 1148.82 431.59, 1153.89 431.49, 1157.06 436.51, 1162.97 433.83, 1167.85 428, 1171.1 426.03, 1175.44 426.13, 1180.32 422.93, 1181.36 419.69, 1185.76 419.64, 1187.89 417.43, 1200.62 428.09, 1204.94 435.47, 1210.09 435.76, 1215.08 439.62, 1220.96 438.68, 1224.91 433.53, 1228.83 433.69, 1234.22 430.18, 1234.53 427.21, 1234.83 426.97, 1239.2 423.47, 1248.15 423.36, 1250.78 416.6, 1261.05 409.35, 1258.21 404.18, 1261.66 401.87, 1264.94 405.26, 1268.41 400.33, 1265.42 396.45, 1268.44 391.06, 1267.12 387.19, 1271.97 380.17, 1279.12 378.34, 1279.91 368.87, 1275.18 365.69, 1272.96 357.56, 1263.73 354.34, 1263.54 354, 1261.72 350.82, 1265.58 350.42, 1264.76 345.43, 1261.89 339.53, 1260.12 344.01, 1254.71 341.09, 1250 335.49, 1249.18 330.87, 1244.83 331.19, 1239.85 333.83, 1239.92 328.9, 1233.13 327.94, 1231.08 336.48, 1228.28 342.06, 1228.48 346.17, 1221.69 346.84, 1216.81 351.52, 1214.25 351.2, 1209.56 343.26, 1205.62 339.78, 1200.44 330.74, 1205.96 321.47, 1206.27 318.99, 1199.77 307.54, 1190.23 303.73, 1187.71 300.06, 1186.13 293.46, 1181.33 287.77, 1174.65 276.57, 1172.26 279.35, 1161.83 278.91, 1160.83 274.95, 1132.83 268.19, 1126.35 254.05, 1128.19 248.73, 1125.81 246.2, 1119.74 243.91, 1113.67 236.5, 1101.38 231.98, 1101.25 234.1, 1094.72 261.79, 1100.8 270.23, 1105.93 272.57, 1112.18 282.75, 1109.93 291.84, 1105.54 300.64, 1100.92 299.83, 1094.53 301.22, 1093.66 303.07, 1095.89 315.84, 1100.76 329.46, 1100.23 336.1, 1096.82 341.34, 1096.68 351.23, 1094.6 354.79, 1085.39 362.59, 1079.75 361.91, 1076.67 365.23, 1078.04 369.12, 1075.34 375.01, 1071.36 376.82, 1070.56 380.23))
  - id: gotaland
    name: Götaland
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {population: 2.8, port_trade: 2, number: 173}
    shape: MULTIPOLYGON (((1051.32 412.48, 1053.76 420.69, 1051.95 424.58, 1053.5 429.78, 1052.76 440.63, 1051.83 443.73, 1051.52 444.76, 1056.36 446.97, 1055.92 449.91, 1059.75 452.41, 1055.57 458.67, 1057.99 460.93, 1063.79 461.06, 1062.32 463.8, 1058.31 463.2, 1057.91 468.28, 1064.17 468.67, 1062.13 475.49, 1067.27 489.83, 1066.69 499.78, 1068.92 501.53, 1072.09 499.91, 1075.72 520.57, 1078.27 528.01, 1080.43 530.11, 1084.76 534.32, 1085 537.82, 1088.33 543.71, 1092.69 545.04, 1093.04 553.03, 1090.48 555, 1084.88 554.32, 1084.35 557.42, 1089.21 564.83, 1087.97 567.01, 1079.68 564.58, 1081.77 571.94, 1085.85 578.03, 1087.69 585.95, 1090.39 588.75, 1090.45 593.66, 1090.53 593.76, 1094.22 598.4, 1090 603.19, 1090.39 611.11, 1087.94 613.53, 1091.89 613.57, 1100.02 616.96, 1103.39 617.08, 1112 613.59, 1119.25 613.25, 1125.9 616.08, 1128.93 615.88, 1130.94 613.55, 1134.92 608.91, 1134.82 606.64, 1132.37 601.32, 1130.34 596.89, 1132.92 588.66, 1134 587.49, 1139.88 581.14, 1143.57 580.61, 1147.13 582.93, 1148.87 580.98, 1147.15 575.97, 1148.95 573.86, 1158.24 574.94, 1176.9 573.94, 1183.22 579.13, 1189.06 570.26, 1191.01 561.49, 1196.93 548.4, 1200.12 546.86, 1201.55 541.52, 1201.88 538.49, 1203 528.24, 1205.96 523.59, 1203.53 519.72, 1204.37 516.26, 1206.13 508.99, 1209.11 506.92, 1210.41 502.94, 1207.45 496.53, 1211.19 490.71, 1210.34 486.97, 1205.42 481.17, 1205.71 478.82, 1211.41 480.03, 1213.29 477.94, 1210.99 473.22, 1215.16 462.71, 1213.23 459.29, 1213.9 454.08, 1211.79 451.22, 1216.67 447.05, 1215.08 439.62, 1210.09 435.76, 1204.94 435.47, 1200.62 428.09, 1187.89 417.43, 1185.76 419.64, 1181.36 419.69, 1180.32 422.93, 1175.44 426.13, 1171.1 426.03, 1167.85 428, 1162.97 433.83, 1157.06 436.51, 1153.89 431.49, 1148.82 431.59, 1145.95 425.01, 1143.63 415.36, 1141.27 413.64, 1123.67 412.1, 1118.79 416.66, 1116.12 423.38, 1117.71 428.13, 1113.07 428.83, 1102.95 424.12, 1101.64 414.4, 1099.29 405.93, 1096.9 403.75, 1094.7 406.26, 1085.32 400.55, 1083.55 398.23, 1079.95 400.93, 1076.73 398.17, 1072.79 397.67, 1066.92 415.44, 1060.67 416.28, 1060.77 410.93, 1058.57 404.41, 1055.11 404.4, 1051.51 408.12, 1051.32 412.48)), ((1253.18 515.55, 1256.78 523.39, 1256.83 523.49, 1256.25 530.23, 1254.58 533.54, 1259.14 532.99, 1260.88 530.21, 1260.72 524.83, 1261.27 524, 1262.96 521.44, 1271.28 516.36, 1270.76 513.11, 1273.15 509.63, 1277.69 507.34, 1273.56 503.9, 1273.99 491.15, 1277.84 489.22, 1279.97 484.38, 1283.82 482.08, 1287.12 475.18, 1282.24 476, 1280.42 478.97, 1273.98 481.7, 1271.57 478.95, 1263.77 485.31, 1259.83 492.28, 1254.89 497.67, 1253.4 501.6, 1255.27 509.37, 1253.18 515.55)), ((1200.64 554.48, 1200.65 571.51, 1203.19 571.29, 1205.52 565.75, 1207.84 555.07, 1208.09 553.9, 1212.56 540.56, 1214.22 538.97, 1215.62 531.57, 1221.11 519.28, 1221.15 518.54, 1221.38 514.28, 1223.33 512.19, 1220.5 510.48, 1218.79 512.59, 1217.43 518.03, 1216.17 523.1, 1211.05 534.79, 1207.73 536.73, 1204.32 545.27, 1200.64 554.48)))
  - id: norrland
    name: Norrland
    points: 1
    terrain: forest
    zones: [europe, climate-arctic]
    numbers: {population: 1, port_trade: 1, number: 174}
    shape: POLYGON ((1097.1 214.23, 1101.38 231.98, 1113.67 236.5, 1119.74 243.91, 1125.81 246.2, 1128.19 248.73, 1126.35 254.05, 1132.83 268.19, 1160.83 274.95, 1161.83 278.91, 1172.26 279.35, 1174.65 276.57, 1181.33 287.77, 1186.13 293.46, 1187.71 300.06, 1190.23 303.73, 1199.77 307.54, 1206.27 318.99, 1205.96 321.47, 1200.44 330.74, 1205.62 339.78, 1209.56 343.26, 1214.25 351.2, 1216.81 351.52, 1221.69 346.84, 1228.48 346.17, 1228.28 342.06, 1231.08 336.48, 1233.13 327.94, 1230.26 325.67, 1231.46 321.38, 1229.43 313.75, 1227.49 311.4, 1228.67 294.92, 1226.7 291.05, 1228.17 289, 1226.37 285.17, 1227.89 281.14, 1225.88 277.42, 1229.04 271.58, 1232.84 269.26, 1235.05 272.74, 1237.19 269.35, 1233.86 266.23, 1232.78 256.57, 1236.03 249.22, 1236.98 242.73, 1240.08 240.51, 1233.93 233.83, 1232.69 226.18, 1234.49 223.99, 1239.3 228.26, 1243.04 225.22, 1246.1 225.11, 1250.88 220.22, 1250.53 215.31, 1253.32 214.42, 1257.61 206.47, 1262.97 203.13, 1262.22 195.62, 1264.37 191.36, 1273.58 185.47, 1276.57 186.91, 1277.93 183.29, 1279.04 180.35, 1282.11 178.05, 1282.22 173.35, 1286.63 171.88, 1287.7 167.7, 1292.19 172.69, 1294.49 167.6, 1301.7 160.44, 1307.35 160.52, 1312.23 151.97, 1317.03 151.65, 1321.55 141.86, 1323.27 132.2, 1328.7 124.61, 1334.25 119.84, 1337.3 115.58, 1331.72 107.04, 1329 106.24, 1329.73 102.18, 1326.22 96.36, 1328.07 87.94, 1330.73 87.27, 1334.67 81.37, 1335.65 76.49, 1334.21 73.53, 1337.14 68.95, 1331.54 64.77, 1333.98 62.55, 1342.63 61.92, 1344.17 55.88, 1351.68 49.92, 1350.28 39.09, 1353.44 37.66, 1355.96 39.93, 1359.97 37.82, 1368.44 42.61, 1376.08 36.88, 1384.16 38.48, 1392.66 36.18, 1389.28 29.08, 1387.96 23.63, 1384.4 17.74, 1380.41 15.52, 1377.43 3.1, 1378.78 0, 1196.06 0, 1195.92 0, 1191.93 4.03, 1192.72 15.95, 1182.68 22.27, 1170.93 23.31, 1172.41 38.93, 1170.06 46.69, 1168.17 59.58, 1167.82 67.68, 1164.96 70.98, 1162.9 78.68, 1144.6 106.9, 1155.53 115.45, 1155.85 128.53, 1149.73 138.97, 1132.7 133.45, 1126.36 134.79, 1118.49 139.99, 1107.44 155.69, 1104.12 158.69, 1104.29 166.6, 1098.1 175.32, 1102.52 191.61, 1099.1 195.68, 1099.5 206.19, 1097.1 214.23))
  - id: castile
    name: Castile
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 5.9, number: 175}
    shape: POLYGON ((161.37 1385.58, 166.52 1397.51, 167.2 1402.88, 174.29 1404.41, 180.25 1407.81, 178.82 1410.84, 185.37 1414.1, 187.33 1418.83, 190.8 1420.41, 194.43 1419.36, 195.97 1423, 202.24 1428.54, 205.74 1427.3, 211.8 1428.03, 216.06 1422.67, 220.22 1420.44, 224.94 1421.1, 224.97 1426.74, 232.52 1424.92, 234.77 1419.51, 233.88 1415.21, 235.12 1410.42, 239.48 1409.14, 246.06 1404.5, 254.8 1402.36, 256.47 1399.84, 261.69 1400.83, 267.44 1405.04, 268.57 1410.09, 272.35 1412.59, 281.33 1425.89, 286.87 1430.19, 289.14 1427.89, 304.41 1433.36, 309.2 1432.17, 316.15 1435.56, 319.99 1433.86, 323.56 1437.34, 327.95 1434.68, 338.12 1438.34, 340.34 1437.5, 342.25 1440.84, 348.07 1440.86, 354.14 1438.37, 361.5 1442.14, 360.55 1445.7, 363.66 1448.61, 364.34 1456.82, 362.8 1460.5, 357.14 1465.11, 365.2 1470.44, 372.76 1462.64, 380.42 1459.22, 387.92 1460.23, 394.53 1457.69, 398.96 1462.74, 406.41 1459.24, 407.02 1451.91, 411.35 1446.11, 423.51 1443.47, 428.71 1450.4, 434.16 1449.79, 432.91 1445.27, 435.77 1438.9, 433.61 1434.67, 427.95 1434.31, 423.75 1425.2, 429.03 1418.07, 430.06 1413.56, 423.8 1409.85, 417.66 1402.59, 420.2 1396.02, 426.74 1390.96, 429.88 1392.36, 434.18 1386.37, 437.33 1378.29, 439.7 1377.65, 439.44 1375.35, 430.95 1372.92, 429.03 1362.3, 425.69 1360.75, 417.84 1347.45, 423.42 1343.65, 425.85 1338.74, 429.05 1340.58, 432.27 1336.12, 433.91 1327.68, 432.17 1324.82, 432.45 1319.84, 428.07 1311.92, 422.15 1304.69, 417.61 1304.32, 414.32 1300.9, 415.64 1292.54, 419.59 1287.95, 422.33 1291.83, 425.43 1291.03, 426.09 1280.93, 434.37 1278.69, 435.84 1276.26, 434.38 1271.75, 436.09 1269.58, 436.91 1260.29, 436.14 1255.79, 440 1252.74, 445.47 1253.97, 445.91 1250.26, 440.25 1244.85, 437.14 1237.76, 433.85 1234.02, 428.79 1232.5, 418.51 1225.49, 413.36 1224.79, 409.79 1217.4, 408.04 1218.83, 406.3 1213.78, 396.72 1202.27, 398.92 1199.98, 393.85 1200.43, 392.7 1197.15, 397.11 1194.9, 400.97 1198.34, 404.67 1198.21, 405.83 1193.7, 399.17 1190.78, 401.85 1182.65, 397.2 1180.42, 390.69 1181.84, 382.49 1177.47, 376.67 1180.64, 368.02 1183.63, 365.71 1187.18, 371.55 1188.75, 367.99 1190.52, 370.92 1191.83, 370.6 1195.34, 364.11 1196.19, 356.97 1192.32, 358.33 1188.76, 355.39 1188.55, 355.72 1182.41, 352.11 1179.75, 348.99 1174.99, 345.11 1175.41, 338.26 1173.82, 335.73 1167.67, 336.81 1163.31, 334.58 1159.82, 327.28 1161.38, 324.53 1164.21, 316.86 1163.25, 306.82 1163.82, 299.84 1160.51, 296.89 1163.46, 294.29 1162.8, 290.71 1157.03, 286.78 1154.95, 279.96 1155.74, 275.58 1152.17, 269.96 1154.39, 270.68 1156.45, 265.79 1156.85, 255.51 1153.58, 252.39 1158.86, 244.17 1162.12, 239.27 1172.49, 245.26 1173.9, 248.63 1176.65, 246.71 1180.45, 249.19 1184.06, 248.9 1187.37, 244.86 1191.16, 242.43 1190.42, 233.95 1195.92, 235.48 1199.28, 233.71 1202.5, 238.41 1205.22, 241.37 1204.04, 242.09 1206.74, 249.08 1208.06, 250.07 1213.59, 245.95 1219.69, 247.02 1225.26, 249.49 1224.53, 256.14 1229.56, 257.78 1233.53, 250.87 1240.08, 242.62 1244.3, 235.58 1244.05, 229.22 1248.84, 225.28 1253.28, 220.91 1252.19, 221.08 1264.51, 218.88 1275.1, 216.19 1279.08, 216.51 1282.8, 213.85 1285.54, 214.99 1290.96, 209.29 1295.01, 203.46 1295.42, 202.26 1300.72, 204.41 1302.37, 205.95 1308.41, 201.99 1315.12, 197.8 1317.86, 194.49 1323.46, 188.37 1322.25, 173.29 1317.08, 173.55 1322.05, 176.65 1329, 179.5 1332.13, 177.1 1338.17, 179.04 1342.89, 178.14 1347.05, 180.83 1349.4, 179.94 1352.52, 185.11 1354.48, 186.28 1360.43, 180.76 1365, 180.32 1367.84, 175.89 1368.46, 168.72 1372.35, 167.32 1378.25, 161.37 1385.58))
  - id: galicia-and-biscay
    name: Galicia and Biscay
    points: 3
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {population: 4, port_trade: 2, number: 176}
    shape: POLYGON ((159.65 1181.02, 171.39 1175.8, 183.1 1176.92, 188.78 1175.86, 188.43 1181.18, 191.78 1183.58, 183.79 1190, 184.58 1194.61, 189.66 1196.2, 192.64 1194.41, 196.31 1196.02, 203.85 1196.2, 207.87 1199.11, 206.6 1201.1, 212.92 1202.02, 215.1 1203.82, 223.67 1203.5, 225.26 1199.64, 227.82 1199.14, 230.74 1202.74, 233.71 1202.5, 235.48 1199.28, 233.95 1195.92, 242.43 1190.42, 244.86 1191.16, 248.9 1187.37, 249.19 1184.06, 246.71 1180.45, 248.63 1176.65, 245.26 1173.9, 239.27 1172.49, 244.17 1162.12, 252.39 1158.86, 255.51 1153.58, 265.79 1156.85, 270.68 1156.45, 269.96 1154.39, 275.58 1152.17, 279.96 1155.74, 286.78 1154.95, 290.71 1157.03, 294.29 1162.8, 296.89 1163.46, 299.84 1160.51, 306.82 1163.82, 316.86 1163.25, 324.53 1164.21, 327.28 1161.38, 334.58 1159.82, 336.81 1163.31, 335.73 1167.67, 338.26 1173.82, 345.11 1175.41, 348.99 1174.99, 352.11 1179.75, 355.72 1182.41, 355.39 1188.55, 358.33 1188.76, 356.97 1192.32, 364.11 1196.19, 370.6 1195.34, 370.92 1191.83, 367.99 1190.52, 371.55 1188.75, 365.71 1187.18, 368.02 1183.63, 376.67 1180.64, 382.49 1177.47, 390.69 1181.84, 397.2 1180.42, 401.85 1182.65, 399.17 1190.78, 405.83 1193.7, 404.67 1198.21, 400.97 1198.34, 397.11 1194.9, 392.7 1197.15, 393.85 1200.43, 398.92 1199.98, 396.72 1202.27, 406.3 1213.78, 408.04 1218.83, 409.79 1217.4, 413.36 1224.79, 418.51 1225.49, 428.79 1232.5, 433.85 1234.02, 437.14 1237.76, 440.25 1244.85, 445.91 1250.26, 445.47 1253.97, 440 1252.74, 436.14 1255.79, 436.91 1260.29, 444.19 1264.41, 447.55 1268.14, 453.04 1269.69, 458.78 1263.77, 456.85 1258.1, 457.17 1252.81, 462.1 1246.62, 462.62 1243.03, 467.78 1236.39, 469.92 1236.62, 473.39 1232.72, 477.43 1233.23, 478.8 1230.92, 486.57 1227.65, 490.13 1221.75, 492.7 1221.53, 491.49 1219.28, 483.86 1217.15, 482.4 1215.08, 473.45 1209.39, 471.19 1206.17, 468.95 1209.28, 465.54 1205.37, 468.68 1203.11, 470.95 1197.47, 465.45 1193.71, 461.92 1194.41, 461.19 1191.45, 458.09 1191.15, 457.66 1185.68, 444.6 1187.12, 437.57 1185.27, 430.45 1179.45, 422.96 1174.89, 421.15 1172.49, 413.95 1171.24, 408.99 1173.6, 404.77 1173.02, 400.54 1169.37, 393.71 1166.24, 391.2 1160.28, 382.53 1160.05, 380.35 1158.23, 364.68 1159.02, 357.55 1158.02, 344.32 1152.25, 340.68 1149.21, 328.36 1143.15, 319.64 1136.23, 309.45 1132.65, 305.35 1125.87, 300.28 1128.52, 295.05 1127.88, 289.65 1124.74, 286.28 1124.46, 278.7 1123.84, 273.55 1120.39, 262.03 1117.32, 251.25 1113.52, 247.91 1105.9, 244.06 1101.86, 239.31 1100.86, 237.64 1096.97, 232.04 1097.6, 229.16 1094.65, 222.53 1095.24, 219.98 1097.77, 209.89 1100.77, 208.09 1103.64, 208.36 1108.18, 201.99 1107.88, 196.71 1109.51, 195.54 1109.36, 191.38 1108.81, 185.88 1104.43, 180.72 1105.3, 174.99 1108.76, 169.37 1108.68, 161.65 1120.11, 166.95 1123.49, 165.53 1128.25, 166.81 1131.83, 171.34 1132.08, 164.28 1140.36, 165.08 1144.06, 170.62 1141.62, 175.28 1142.29, 171.9 1149.03, 167.49 1149.36, 168.58 1152.99, 172.15 1155.42, 166.13 1161, 168.52 1164.73, 161.75 1169.43, 159.65 1181.02))
  - id: catalonia-and-aragon
    name: Catalonia and Aragon
    points: 3
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 3.4, port_trade: 2, number: 177}
    shape: MULTIPOLYGON (((414.32 1300.9, 417.61 1304.32, 422.15 1304.69, 428.07 1311.92, 432.45 1319.84, 432.17 1324.82, 433.91 1327.68, 432.27 1336.12, 429.05 1340.58, 425.85 1338.74, 423.42 1343.65, 417.84 1347.45, 425.69 1360.75, 429.03 1362.3, 430.95 1372.92, 439.44 1375.35, 439.7 1377.65, 445.78 1378.75, 448.68 1380.77, 448.45 1385.9, 453.2 1386.34, 452.04 1382.17, 456.48 1378.14, 462.86 1377.58, 468.21 1369.23, 471.99 1370.24, 480.1 1363.52, 478.68 1360.94, 481.58 1359.12, 482.48 1351.67, 479.72 1347.93, 485.98 1347.42, 489.82 1343.46, 492.97 1346.97, 499.22 1349.29, 505.02 1349.79, 506.91 1355.85, 515.2 1363.78, 517.64 1361.53, 523.49 1362.28, 531.38 1356.79, 527.34 1349.09, 539.94 1340.16, 548.62 1340.21, 550.12 1338.71, 564.03 1336.87, 586.45 1336.48, 589.65 1335.52, 598.53 1327.99, 602.49 1326.5, 605.34 1325.43, 619.51 1322.1, 626.71 1319.62, 636.95 1314, 641.37 1308.4, 641.53 1302.14, 638.73 1297.42, 640.89 1292.06, 645.51 1293.08, 648.04 1289.64, 644.07 1287.28, 643.87 1282.24, 639.26 1281.29, 634.34 1278.19, 621.5 1281.18, 622.04 1283.21, 614.12 1281.52, 612.89 1278.86, 607.46 1275.18, 601.7 1274.74, 597.59 1277.54, 594.23 1276, 593.49 1271.86, 585.5 1266.95, 588.25 1263.31, 587.15 1260.7, 577.28 1256.82, 575.25 1259.01, 572.16 1251.62, 564.86 1249.86, 562.85 1245.99, 557.1 1244.26, 553.36 1240.69, 547.19 1239, 545.83 1246.78, 534.82 1244.9, 533.78 1242.84, 530.06 1244.73, 526.52 1240.65, 517.79 1240.96, 513.93 1234.72, 509 1230.52, 498.16 1231.18, 492.7 1221.53, 490.13 1221.75, 486.57 1227.65, 478.8 1230.92, 477.43 1233.23, 473.39 1232.72, 469.92 1236.62, 467.78 1236.39, 462.62 1243.03, 462.1 1246.62, 457.17 1252.81, 456.85 1258.1, 458.78 1263.77, 453.04 1269.69, 447.55 1268.14, 444.19 1264.41, 436.91 1260.29, 436.09 1269.58, 434.38 1271.75, 435.84 1276.26, 434.37 1278.69, 426.09 1280.93, 425.43 1291.03, 422.33 1291.83, 419.59 1287.95, 415.64 1292.54, 414.32 1300.9)), ((581.86 1434.37, 585.91 1438.23, 594.32 1435.27, 597.36 1439.61, 596.74 1444.58, 599.13 1447.31, 605.04 1449.07, 606.62 1451.82, 607.89 1454.04, 615.8 1450.64, 619.96 1444.92, 621.8 1442.39, 629.27 1434.65, 629.54 1431.72, 625.65 1428.74, 622.08 1429.85, 617.15 1427.71, 616.14 1425.17, 619.84 1421.91, 617.33 1418.81, 609.02 1418.08, 598.3 1421.71, 592.03 1425.9, 582.05 1429.78, 581.86 1434.37)), ((646.97 1423.51, 654.72 1426.06, 655.37 1426.62, 663.47 1433.6, 665.64 1433.23, 666.57 1428.18, 665.8 1425.77, 665.09 1423.58, 659.82 1418.85, 657.55 1418.64, 647.8 1417.74, 646.97 1423.51)), ((526.16 1458.32, 527.41 1461.14, 533.52 1463.75, 535.3 1460.82, 539.02 1459.71, 544.75 1455.26, 544.52 1451.69, 541.89 1449.76, 533.86 1450.43, 526.16 1458.32)))
  - id: valencia
    name: Valencia
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 2.4, port_trade: 1, number: 178}
    shape: POLYGON ((365.2 1470.44, 370.64 1479.33, 378.36 1482.75, 374.87 1494.32, 379.36 1506.87, 383.7 1508.95, 386.82 1513.02, 393.85 1511.87, 395.28 1509.69, 402.11 1506.84, 406.61 1506.87, 409.69 1509.09, 413.36 1508.22, 419.91 1511.07, 428.9 1510.05, 425.88 1506, 425.23 1501.55, 430.23 1496.94, 432.93 1492.55, 436.44 1490.14, 440.13 1481.1, 445.4 1479.62, 446.93 1473.3, 451.13 1472.17, 456.15 1467.42, 461.04 1466.9, 466.63 1466.3, 469.12 1463.34, 474.04 1462.33, 482.49 1457.6, 480.36 1452.49, 474.32 1449.03, 470.16 1443.14, 468.02 1435.72, 468.87 1429.5, 467.03 1421.61, 468.5 1410.48, 476.25 1400.92, 490.35 1386.64, 494.47 1384.48, 497.85 1380.22, 505.34 1375.25, 515.2 1363.78, 506.91 1355.85, 505.02 1349.79, 499.22 1349.29, 492.97 1346.97, 489.82 1343.46, 485.98 1347.42, 479.72 1347.93, 482.48 1351.67, 481.58 1359.12, 478.68 1360.94, 480.1 1363.52, 471.99 1370.24, 468.21 1369.23, 462.86 1377.58, 456.48 1378.14, 452.04 1382.17, 453.2 1386.34, 448.45 1385.9, 448.68 1380.77, 445.78 1378.75, 439.7 1377.65, 437.33 1378.29, 434.18 1386.37, 429.88 1392.36, 426.74 1390.96, 420.2 1396.02, 417.66 1402.59, 423.8 1409.85, 430.06 1413.56, 429.03 1418.07, 423.75 1425.2, 427.95 1434.31, 433.61 1434.67, 435.77 1438.9, 432.91 1445.27, 434.16 1449.79, 428.71 1450.4, 423.51 1443.47, 411.35 1446.11, 407.02 1451.91, 406.41 1459.24, 398.96 1462.74, 394.53 1457.69, 387.92 1460.23, 380.42 1459.22, 372.76 1462.64, 365.2 1470.44))
  - id: andalusia
    name: Andalusia
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 3.9, port_trade: 1, number: 179}
    shape: POLYGON ((139.15 1451.88, 155.17 1456.34, 165.99 1466.09, 173.93 1476.62, 176.59 1486.75, 173.91 1488.91, 173.64 1495.39, 179.48 1501.22, 177.19 1506.61, 178.75 1516.38, 182.24 1524.14, 187.65 1526.74, 189.76 1530.26, 191.11 1533.1, 196.78 1537.05, 196.89 1528.24, 206.5 1518.38, 217.9 1518.93, 222.23 1523.56, 229.94 1523.72, 236.01 1522.23, 242.89 1525, 252.88 1522.59, 258.11 1517.25, 260.37 1516.75, 267.32 1519.39, 275.61 1519.85, 279.04 1521.83, 284.01 1521.94, 288.61 1524.67, 294.16 1525.21, 299.41 1529.33, 310.95 1529.11, 318.62 1531.44, 323.93 1533.06, 330.29 1538.57, 334.56 1538.83, 339.04 1534.23, 343.42 1533.57, 349.63 1534.93, 354.59 1541.53, 360.78 1541.21, 365.81 1535.58, 370.22 1533.68, 377.18 1520.93, 386.82 1513.02, 383.7 1508.95, 379.36 1506.87, 374.87 1494.32, 378.36 1482.75, 370.64 1479.33, 365.2 1470.44, 357.14 1465.11, 362.8 1460.5, 364.34 1456.82, 363.66 1448.61, 360.55 1445.7, 361.5 1442.14, 354.14 1438.37, 348.07 1440.86, 342.25 1440.84, 340.34 1437.5, 338.12 1438.34, 327.95 1434.68, 323.56 1437.34, 319.99 1433.86, 316.15 1435.56, 309.2 1432.17, 304.41 1433.36, 289.14 1427.89, 286.87 1430.19, 281.33 1425.89, 272.35 1412.59, 268.57 1410.09, 267.44 1405.04, 261.69 1400.83, 256.47 1399.84, 254.8 1402.36, 246.06 1404.5, 239.48 1409.14, 235.12 1410.42, 233.88 1415.21, 234.77 1419.51, 232.52 1424.92, 224.97 1426.74, 224.94 1421.1, 220.22 1420.44, 216.06 1422.67, 211.8 1428.03, 205.74 1427.3, 202.24 1428.54, 195.97 1423, 194.43 1419.36, 190.8 1420.41, 187.33 1418.83, 185.37 1414.1, 178.82 1410.84, 180.25 1407.81, 174.29 1404.41, 168.52 1412.79, 164.7 1410.54, 162.83 1412.22, 157.5 1411.84, 152.32 1419.82, 147.53 1421.82, 140.25 1430.22, 141.34 1434.86, 139.15 1451.88))
  - id: spanish-morocco
    name: Spanish Morocco
    points: 1
    terrain: mountains
    zones: [africa, climate-mediterranean]
    numbers: {population: 0.6, port_trade: 1, number: 180}
    shape: POLYGON ((155.16 1586.19, 182.57 1599.37, 206.07 1617.97, 236.22 1629.58, 263.36 1634.31, 295.56 1637.31, 325.86 1628.06, 330.14 1628.28, 318.32 1626.3, 312 1622.43, 310.39 1621.45, 305.33 1614.01, 304.48 1607.15, 302.78 1605.26, 298.85 1609.77, 286.56 1611.8, 282.69 1610.96, 275.46 1607.06, 272.31 1603.09, 267.66 1605.12, 261.46 1604.15, 259 1601.45, 239.37 1601.43, 223.85 1591.99, 212.97 1578.11, 207.55 1566.83, 206.29 1559.34, 207.22 1552.18, 209.65 1549.8, 203.37 1546.9, 196.25 1549.29, 195.34 1549.59, 190.91 1547.94, 187.78 1549, 180.92 1547.97, 172.67 1561.61, 159.42 1579.25, 155.16 1586.19))
  - id: portugal
    name: Portugal
    points: 3
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {population: 6, port_trade: 3, number: 181}
    shape: POLYGON ((71.41 1436.09, 72.39 1439.61, 75.36 1438.68, 84.33 1439.48, 87.7 1438.56, 94.56 1443.14, 105.09 1446.55, 107.59 1449.08, 112.54 1454.1, 119.16 1456.43, 134.46 1451.67, 139.15 1451.88, 141.34 1434.86, 140.25 1430.22, 147.53 1421.82, 152.32 1419.82, 157.5 1411.84, 162.83 1412.22, 164.7 1410.54, 168.52 1412.79, 174.29 1404.41, 167.2 1402.88, 166.52 1397.51, 161.37 1385.58, 167.32 1378.25, 168.72 1372.35, 175.89 1368.46, 180.32 1367.84, 180.76 1365, 186.28 1360.43, 185.11 1354.48, 179.94 1352.52, 180.83 1349.4, 178.14 1347.05, 179.04 1342.89, 177.1 1338.17, 179.5 1332.13, 176.65 1329, 173.55 1322.05, 173.29 1317.08, 188.37 1322.25, 194.49 1323.46, 197.8 1317.86, 201.99 1315.12, 205.95 1308.41, 204.41 1302.37, 202.26 1300.72, 203.46 1295.42, 209.29 1295.01, 214.99 1290.96, 213.85 1285.54, 216.51 1282.8, 216.19 1279.08, 218.88 1275.1, 221.08 1264.51, 220.91 1252.19, 225.28 1253.28, 229.22 1248.84, 235.58 1244.05, 242.62 1244.3, 250.87 1240.08, 257.78 1233.53, 256.14 1229.56, 249.49 1224.53, 247.02 1225.26, 245.95 1219.69, 250.07 1213.59, 249.08 1208.06, 242.09 1206.74, 241.37 1204.04, 238.41 1205.22, 233.71 1202.5, 230.74 1202.74, 227.82 1199.14, 225.26 1199.64, 223.67 1203.5, 215.1 1203.82, 212.92 1202.02, 206.6 1201.1, 207.87 1199.11, 203.85 1196.2, 196.31 1196.02, 192.64 1194.41, 189.66 1196.2, 184.58 1194.61, 183.79 1190, 191.78 1183.58, 188.43 1181.18, 188.78 1175.86, 183.1 1176.92, 171.39 1175.8, 159.65 1181.02, 156.1 1188.81, 157.03 1193.03, 155.39 1204.5, 153.72 1208.69, 153.03 1216.84, 153.72 1224.23, 151.68 1231.81, 140.21 1252.01, 131.04 1266.84, 128.05 1270.2, 128.49 1275.06, 113.2 1294.6, 112.34 1295.7, 109.77 1300.87, 100.7 1307.13, 95.85 1308.12, 92.52 1317.53, 87.76 1322.54, 85.25 1330.18, 80.42 1335.51, 79.05 1341.39, 87.45 1346.53, 88.33 1353.77, 85.27 1361.07, 91.87 1361.89, 98.78 1360.18, 100.93 1370.13, 98.99 1379.15, 90.53 1390.63, 92.58 1392.72, 89.54 1405.37, 87 1409.73, 86.31 1416.04, 79.58 1426.98, 71.41 1436.09))
  - id: irish-sea
    name: Irish Sea
    kind: sea
    numbers: {number: 182}
    shape: POLYGON ((355.18 667.81, 390.96 718.46, 393.53 728.34, 434.91 777.74, 441.24 775.01, 446.26 771.53, 448.25 767.58, 457.68 765.72, 467.36 758.78, 473.71 746.53, 478.85 748.97, 483.23 747.34, 486.59 739.85, 502.31 741.57, 512.61 746.77, 513.94 748.44, 524.72 750.42, 527.71 748.85, 531.12 742.52, 537.28 738.61, 540.4 738.18, 543.63 734.24, 532.13 732.88, 525.6 736.08, 523.61 739.09, 512.4 735.7, 507.03 728.21, 506.27 721.7, 502.21 719.93, 500.2 722.27, 490.61 719.75, 492.25 713.91, 489.22 709.42, 484.02 707.12, 480.21 707.2, 477.38 710.39, 473.74 709.44, 469.21 710.85, 465.85 705.97, 466.53 703.98, 463.22 700.46, 467.11 698.66, 466.92 696.3, 466.79 694.65, 462.68 692.56, 463.81 690.22, 469.43 689.78, 472.91 686.99, 479.56 688.83, 485.08 685.8, 492.95 686.24, 505.1 681.93, 510.02 677.25, 514.41 670.1, 513.28 664.05, 516.94 659.11, 515.73 656.1, 516.23 654.14, 517.43 649.42, 514.77 647.44, 508.68 647.2, 507.05 648.3, 502.97 651.05, 496.79 647.58, 501.24 644.6, 503.05 643.38, 511.85 640.55, 514.41 635.92, 510.86 630.85, 510.02 625.61, 507.42 623.83, 512.52 618.65, 516.97 618.31, 521.3 621.19, 522.48 627.25, 526.67 628.87, 527.86 631.89, 535.63 630.47, 540.52 633.52, 549.38 632.55, 555.25 637.16, 555.51 633.03, 561.54 629.04, 561.37 623.02, 567.02 618, 566.4 610.97, 568.21 605.4, 573.97 604.27, 574.65 599.74, 578.94 596.64, 578.93 593.35, 571.98 591.84, 569.5 593.96, 565.75 592.46, 567.05 590, 563.16 582.55, 562.9 575.43, 560.08 568.01, 564.32 561.36, 564.95 560.77, 570.03 556.02, 573.71 550.12, 577.78 547.01, 572.14 543.48, 569.19 544.19, 566.89 548.42, 560.81 547.66, 554.06 550.77, 549.11 548.96, 545.45 543.43, 543.24 543.87, 541.33 550.64, 536.44 549.13, 534.69 544.41, 527.82 537.69, 524.67 540.31, 524.12 548.78, 520.08 535.52, 521.55 526.9, 525.01 526.5, 528.82 521.36, 533.92 518.4, 537.47 512.93, 541.69 509.11, 544.88 508.32, 546.99 504.45, 546.05 499.13, 541.83 492.2, 544.35 489.22, 544.83 482.69, 541.67 482.38, 538.56 487.93, 537.36 483.86, 533.25 480.82, 527.81 486, 531.91 488.11, 533.92 491.39, 533.45 501.33, 529.33 503.99, 525.05 499.96, 525.03 493.45, 522.91 493.83, 517.77 500.4, 517.67 504.08, 512.76 506.33, 509.28 505.34, 510.09 499.9, 513.44 497.39, 518.39 486.54, 522.09 483.76, 522.42 473.55, 525.72 470.69, 526 467.65, 532.17 461.42, 531.8 455.83, 536.77 449.47, 541.56 446.23, 544.99 439, 542.53 437.92, 532.47 443.6, 529.93 449.76, 525.65 450.72, 523.01 449, 511.92 449.08, 510.49 445.53, 514.48 445.65, 519.83 440.88, 519.36 436.76, 516.85 434.52, 518.06 431.14, 522.42 428.96, 524.22 424.23, 534.06 425.89, 537.91 420.91, 536.36 419.07, 540.36 412.66, 493.8 413.68, 383.58 519.65, 386.87 526.65, 391.2 523.54, 396.28 526.9, 403.75 529.41, 405.88 523.89, 414.55 521.6, 417.14 521.99, 422.57 517.74, 422.79 515.06, 417.75 514.27, 415.58 511.84, 409.27 510.54, 407.2 504.77, 415.77 503.35, 416.74 501.02, 422.06 499.86, 423.43 492.91, 428.88 490.22, 431.82 486.81, 434.65 488.6, 441.48 486.79, 444.98 490.19, 448.96 487.32, 452.27 487.36, 454.33 490.46, 460.89 488.36, 464.25 485.79, 468.14 491.79, 472.66 496.35, 472.63 499.41, 477.5 501.74, 486.63 500.93, 497.45 506.78, 498.45 509.72, 496.58 514.69, 497.09 520.31, 499.51 527.64, 502.24 531.35, 498.65 536.49, 499.65 539.51, 504.21 541.91, 503.95 552.75, 502.82 554.67, 501.62 556.71, 494.56 562.29, 486.25 561.97, 483.97 566.67, 471.85 570.95, 468.45 568.23, 465.18 571.99, 467.76 576.37, 464.84 587.84, 467.42 593.33, 463.73 602.62, 460.51 603.63, 461.88 608.65, 460.93 618.94, 460.92 619.03, 458.74 623.5, 459.18 627.22, 452.6 633.43, 446.94 640.98, 445.11 646.9, 433.49 656.69, 435.94 661.77, 433.56 664.47, 426.27 662.29, 422.64 658.98, 416.43 660.34, 411.55 659.83, 398.52 655.91, 393.85 656.48, 390.82 660.98, 385.14 661.93, 379.74 661.17, 378.36 663.52, 373.35 665.05, 366.94 663.86, 368.25 659.25, 364.69 658.76, 364.95 663.16, 360.14 666.64, 355.18 667.81), (494.43 477.36, 500.63 469.02, 509.45 467.81, 512.23 469.26, 518.4 463.67, 525.55 460.88, 523.95 464.61, 512.77 476.22, 509.25 477.29, 508.22 482.61, 499.78 485.15, 500.25 476.89, 494.43 477.36))
  - id: english-channel
    name: English Channel
    kind: sea
    numbers: {number: 183}
    shape: POLYGON ((433.37 873.32, 434.62 873.88, 440.92 873.65, 443.81 875.82, 454.41 874.61, 455.25 878.64, 458.27 879.63, 460.65 876.89, 467.55 880.48, 469.9 875.28, 473.03 873.66, 475.51 875.8, 487.53 876.08, 489.44 881.84, 494.02 890.12, 494.22 894.09, 498.04 898.43, 512.38 893.78, 515.11 898.61, 528.73 896.76, 529.24 901.89, 536.76 902.87, 537.53 902.97, 540.7 904.09, 542.15 901.43, 540.3 897.47, 540.21 891.7, 544.05 883.7, 542.93 881.13, 544.92 872.28, 544.18 867.01, 542.47 863.94, 540.36 860.15, 540 852.36, 542.05 849.85, 540.81 841.56, 545.35 844.33, 551.25 847.92, 559.75 846.82, 563.36 848.56, 564.12 851.9, 560.57 856.94, 564.01 868.08, 566.61 866.85, 574.52 870.77, 588.63 875.48, 594.31 880.08, 601.57 879.98, 612.38 875.77, 608.77 871.52, 608.7 868.72, 613.63 861.61, 616.52 859.99, 633.53 855.62, 636.9 856.32, 639.36 856.08, 652.33 854.79, 660.31 850.76, 665.72 845.15, 669.32 843.7, 668.84 840.21, 671.19 835.43, 674.33 818.9, 676.95 813.43, 677.26 808.96, 683.23 805.62, 684.25 805.41, 673.16 792.13, 672.69 792.62, 663.21 793.85, 658.12 797.22, 655.88 801.41, 651.67 798.88, 644.4 801.7, 636.82 801.59, 630.68 804.85, 626.09 802.99, 619.1 798.31, 617.11 796.98, 603.32 795.04, 594.15 796.42, 592.47 792.02, 588.92 788.95, 581.91 792.92, 583.84 797.37, 579.54 800.58, 574.6 799.95, 569.83 794.08, 569.82 792.08, 564.91 788.79, 555.99 787.7, 553.07 791.75, 551.81 793.49, 546.29 790.57, 537 787.48, 534.68 788.84, 529.65 781.96, 524.67 778.18, 510.53 777.28, 503.55 779.1, 496.41 788.49, 495.78 792.18, 491.54 793.63, 489.57 797.63, 484.08 795.46, 481.65 790.62, 477.78 789.71, 474.73 784.28, 466.73 782.68, 462.76 783.48, 454.86 780.79, 451.19 785.27, 445.29 785.84, 439.8 788.84, 433.37 873.32))
  - id: western-approaches
    name: Western Approaches
    kind: sea
    numbers: {number: 184}
    shape: POLYGON ((0 463.59, 0 636.09, 0 987.29, 128.71 990.87, 196.84 879.99, 276.55 879.68, 357.96 904.56, 424.63 876.94, 426.02 875.64, 430.67 874.44, 432.52 873.96, 434.62 873.88, 433.37 873.32, 439.8 788.84, 438.75 789.42, 437.43 793.8, 432.56 794.54, 430.54 787.2, 425.17 783.82, 421.55 786.6, 417.46 785.06, 420.11 779.7, 426.53 778.62, 429.68 779.99, 434.91 777.74, 393.53 728.34, 390.96 718.46, 355.18 667.81, 353.38 668.23, 348.84 667.83, 346.59 669.78, 343.51 667.87, 340.43 668.84, 333.99 666.77, 328.87 668.09, 324.01 667.31, 321.95 662.85, 309.85 663.4, 313.28 656.22, 316.77 655.87, 317.38 652.87, 309.97 653.66, 305.33 652.72, 305.17 648.2, 307.66 648.69, 311.08 643.5, 306.94 643.5, 305.29 643.5, 304.15 638.05, 299.52 637.7, 300.42 633.8, 304.05 632.69, 305.75 629.28, 317.36 629.13, 317.53 629.13, 317.72 628.63, 319.05 625.16, 311.78 623.76, 309.01 621.77, 301.99 620.46, 303.83 616.72, 314.23 614.77, 314.98 617.67, 318.68 617.6, 322.65 619.89, 324.31 620.85, 326.98 614.41, 326.23 610.88, 331.56 611.14, 335.85 607.38, 334.9 605.09, 329.69 603.99, 342.63 598.28, 346.02 598.09, 351.92 590.96, 351.89 588.14, 360.53 580.84, 364.33 583.94, 369.66 583.97, 371.98 581.82, 371.64 577.74, 358.95 573.94, 355.22 573.63, 352.53 570.66, 352.27 565.13, 349.43 566.46, 345.5 564.07, 346.01 561.07, 340.18 556.77, 342.6 553.96, 342.13 549.35, 349.64 548.1, 348.72 547.51, 321.75 553.8, 292.63 531.92, 0 463.59))
  - id: rockall-trough
    name: Rockall Trough
    kind: sea
    numbers: {number: 185}
    shape: POLYGON ((0 168.33, 0 463.59, 292.63 531.92, 321.75 553.8, 348.72 547.51, 349.64 548.1, 351.6 547.77, 352.35 545.62, 353.88 541.22, 359.27 542.01, 362.91 542.54, 363.73 541.02, 365.69 537.37, 365.32 537.21, 361.86 535.72, 356.41 535.89, 353.08 531.44, 351.4 525.03, 358.2 526.63, 361.02 519.63, 357.46 518.02, 357.98 514.52, 362.56 511.87, 365.99 514.77, 368.35 512.12, 380.45 518.81, 383.19 518.83, 383.58 519.65, 493.8 413.68, 540.36 412.66, 540.94 411.73, 539.14 409.88, 534.47 411.41, 535.9 407.86, 533.05 401.89, 528.13 401.42, 526.22 393.95, 527.4 388.21, 523.95 388.91, 520.84 385.91, 522.06 380.27, 527.26 375.75, 530.16 380.81, 533.44 380.83, 534.42 375.05, 538.44 373.59, 540.62 380.49, 537.34 390.43, 540.64 391.33, 538.86 397.11, 542.12 400.96, 546.24 400.71, 548.2 396.88, 546.07 395.58, 547 387.68, 549.06 384.32, 552.72 383.01, 551.62 380.5, 553.89 376.57, 555.11 370.47, 563.4 368.61, 564.38 372.07, 568.88 369.5, 573.7 371.13, 570.11 363.02, 573.8 361.87, 575.6 358.86, 574.34 353.71, 581.13 353.83, 582.36 349.31, 586.5 346.3, 587.4 341.17, 592.8 336.46, 600.81 343.68, 602.95 342.87, 607.67 346.79, 614.15 346.98, 623.17 349.1, 603.87 277.49, 434.81 139.81, 357.28 198.24, 0 168.33), (519.27 359.98, 525.44 355.51, 522.08 350.41, 525.38 340.21, 528.56 338.25, 534.12 341.97, 535.95 337.18, 542.61 335.68, 554.77 330.91, 556.21 336.23, 550.99 342.81, 552.15 347.36, 546.5 347.52, 543.51 354.9, 536.55 359.06, 533.98 358.36, 528.75 361.62, 520.24 364.15, 519.27 359.98), (496.9 392.13, 497.45 385.81, 500.11 383.19, 500.94 378.8, 506.88 371.92, 502.16 366.15, 504.7 363.88, 510.82 365.95, 513.37 365.21, 515.67 368.71, 511.2 374.45, 505.62 378.52, 505.34 385.4, 502.03 388.95, 499.78 394.75, 496.9 392.13))
  - id: flanders-bight
    name: Flanders Bight
    kind: sea
    numbers: {number: 186}
    shape: POLYGON ((635.26 555.39, 637.02 563.36, 636.34 573.53, 638.5 582.25, 649.1 589.92, 654.64 595.89, 656.64 601.64, 656.97 608.21, 660.29 614.94, 664.26 618.97, 659.19 623.96, 659.66 630.74, 664.81 645.76, 658.28 646.36, 659.92 652.11, 664.86 659.54, 666.19 670.85, 664.05 678.15, 657.26 681.36, 653.12 685.05, 658.49 693.24, 658.79 693.3, 662.39 694.07, 665.55 689.81, 666.87 688.03, 670.26 686.6, 671.32 686.83, 683.45 689.47, 692.63 694.06, 702.75 705.03, 704.31 713.99, 703.33 721.94, 697.84 730.24, 696.02 732.99, 692.27 742.28, 689.12 743.16, 678.34 750.3, 679 752.75, 673.36 755.42, 668.98 752.48, 665.96 753.22, 665.99 759.8, 664.02 764.22, 654.37 766.9, 655.21 770.24, 661.13 773.78, 663.6 777.74, 678.18 778.85, 675.82 784.16, 675.07 790.13, 673.16 792.13, 684.25 805.41, 690.5 804.11, 698.15 804.39, 712.05 803.47, 735.29 794.44, 743.48 793.46, 749.61 792.56, 750.7 790.05, 749.38 784.23, 753.16 782.81, 762.18 783.55, 764.95 786.88, 767.75 784.82, 759.07 776.5, 765.67 775.8, 770.64 778.19, 770.97 775.37, 766.03 772.56, 770.88 770.97, 772.32 770.5, 772.85 764.54, 777.44 763.69, 788.15 753.8, 792.83 748.02, 797.51 739.17, 802.76 723.88, 807 714.95, 806.97 709.82, 813.09 704.08, 814.03 706.46, 809.32 713.19, 809.52 717.85, 812.25 719.1, 818.19 717.4, 829.57 710.74, 831.01 708.05, 806.31 641.84, 791.18 624.86, 777.7 567.17, 635.44 550.03, 635.26 555.39))
  - id: heligoland-bight
    name: Heligoland Bight
    kind: sea
    numbers: {number: 187}
    shape: POLYGON ((777.7 567.17, 791.18 624.86, 806.31 641.84, 831.01 708.05, 832.56 705.14, 838.3 701.27, 852 697.73, 863.71 699.2, 876.87 698.52, 881.23 700.86, 883.24 707.18, 886.17 707.51, 886.51 700.43, 889.82 696.55, 890.06 693.08, 894.84 689.68, 902.6 689.1, 904.74 690.16, 918.96 689.83, 921.19 690.78, 921.86 695.21, 925.15 701.08, 921.46 702.69, 925.22 708.03, 928.22 706.67, 929.21 702.98, 926.17 700.5, 929.52 697.13, 934.93 700.86, 937.01 699.17, 936.74 692.47, 940.38 685.01, 944.08 683.77, 949.25 687.45, 955.17 686.02, 952.11 681.89, 950.71 676.17, 955.55 676.16, 954.48 671.29, 951.49 670.87, 952.02 663.34, 946.29 662.24, 945.97 656.2, 952.24 655.25, 952.92 650.73, 956.93 647.31, 953.51 639.76, 950.71 637.24, 949.81 632.16, 951.55 624.89, 952.36 615.1, 946.91 617.59, 946.73 611.96, 952.18 612.31, 953.17 607.37, 953.43 598.78, 950.13 596.47, 947.08 601.32, 947.67 596.53, 943.51 594.48, 940.28 591.13, 937.97 588.73, 941.93 579.95, 942.51 576.05, 948.15 573.12, 949.65 569.87, 947.25 561.2, 942.91 558.58, 944.12 553.59, 945.61 541.41, 888.61 491.42, 789.64 546, 777.7 567.17))
  - id: north-sea
    name: North Sea
    kind: sea
    numbers: {number: 188}
    shape: POLYGON ((594.27 489.43, 594.89 492.51, 601.19 495.99, 605.44 495.55, 610.83 492.05, 612.97 492.84, 615.35 493.73, 623.58 503.3, 627.68 505.39, 629.82 512.53, 633.16 522.54, 638.12 527.44, 638.07 533.53, 635.65 544.06, 635.44 550.03, 777.7 567.17, 789.64 546, 888.61 491.42, 891.37 413.77, 889.48 409.26, 888.15 402.04, 892.05 394.43, 893.32 391.97, 893.48 387.11, 898.19 393.64, 903.42 393.78, 905.28 391.45, 902.77 385.39, 906.66 383.68, 908.99 379.7, 905.86 376.99, 910.44 373.65, 908.78 370.27, 893.67 373.09, 892.83 372.73, 889.42 371.29, 887.18 378.08, 883.74 376.05, 885.59 367.72, 886.95 365.07, 762.16 354.86, 716.33 377.59, 631.84 381.27, 629.04 370.87, 625.22 373.44, 608.51 380.27, 605.82 385.18, 610.21 390.08, 604.3 394.15, 601.62 392.15, 599.46 394.28, 601.6 396.39, 600.5 399.81, 605.74 401.24, 611.63 399.47, 615.16 400.16, 615.91 399.63, 618.27 397.98, 623.9 399.3, 628.69 403.56, 634.38 403.39, 641.56 405.86, 647.05 408.98, 657.45 409.88, 662.01 412.52, 663.84 417.13, 663.44 425.18, 654.68 431.82, 649.95 438.8, 648.84 442.68, 645.18 446, 640.77 453.59, 632.68 458.75, 626.98 466.68, 616.71 471.11, 615.88 477.52, 620.51 482.46, 613.45 485.31, 612.27 484.88, 607.78 483.26, 599.57 488.87, 594.27 489.43))
  - id: shetland-passage
    name: Shetland Passage
    kind: sea
    numbers: {number: 189}
    shape: POLYGON ((434.81 139.81, 603.87 277.49, 623.17 349.1, 624.27 349.36, 628.98 348.16, 635.47 350.37, 637.8 347.92, 646.37 352.26, 642.63 357.56, 641.29 364.02, 635.84 368.54, 631.55 369.18, 629.04 370.87, 631.84 381.27, 716.33 377.59, 762.16 354.86, 886.95 365.07, 887.73 363.56, 888.73 355.36, 887.01 350.85, 888.87 345.85, 887.25 344.18, 890.2 340.76, 893.26 340.71, 895.07 333.19, 892.91 329.58, 894.35 326.86, 896.39 332.43, 902.2 330.67, 907.89 330.59, 908.32 327.13, 902.19 323.82, 899.71 325.46, 898.02 318.7, 893.45 317.49, 891.07 320.92, 888.94 316.83, 890.82 310.49, 893.17 312.58, 896.99 310.23, 894.38 306.52, 894.91 303.85, 898.15 305.95, 901.02 304.44, 897.37 296.96, 898.35 294.83, 895.33 288.3, 901.62 290.95, 902.15 287.91, 897.81 285.61, 898.48 276.16, 900.05 273.65, 903.99 273.22, 906.26 276.18, 909.97 274.96, 904.22 272.29, 903.41 266.61, 900.26 262.65, 902.93 259.82, 902.27 256.53, 904.33 253.18, 909.25 251.82, 908.13 248.67, 911.97 247.89, 912.52 243.93, 905.03 242.56, 904.01 240.08, 905.81 235.75, 902.6 229.61, 907.39 227.96, 910.77 222.38, 915.67 224.46, 917.35 220.25, 912.69 213.98, 916.17 211.98, 918.29 216.39, 924.47 214.33, 925.04 211.38, 929.96 206.42, 932.55 207.11, 934.96 204.15, 940.1 203.16, 945.93 204.53, 945.53 207.5, 949.57 206.63, 947.51 203.9, 949.37 199.71, 947.02 198.75, 949.3 195.02, 957.15 196.58, 959.8 193.41, 959.44 190.35, 963.82 189.66, 963.16 186.29, 967.86 183, 967.6 179.7, 976.8 176.68, 980.07 178.34, 980.72 176.7, 775.37 88.11, 725.64 0, 499.59 0, 434.81 139.81), (710.88 278.87, 711.57 274.04, 720.49 274.01, 719.34 266.93, 716.72 264.79, 722.93 259.59, 725.9 260.24, 723.68 264.24, 727.37 266.53, 729.14 260.32, 732.9 255.49, 737.24 255.46, 738.43 252.54, 742.72 251.98, 740.72 256.73, 736.26 259.69, 739.29 263.84, 738.25 265.56, 734.72 262.5, 731.21 267.46, 726.69 269.13, 728.39 273.62, 720.29 288.78, 720.07 291.56, 715.19 298.89, 712.92 296.99, 718.59 287.55, 718.6 283.29, 714.09 283.01, 710.88 278.87), (639.77 336.79, 643.83 333.49, 643.82 329.73, 647.07 323.98, 652.41 324.54, 654.28 322.46, 656.85 324.69, 653.85 327.46, 652.86 331.46, 660.47 336.99, 660.19 339.5, 656.32 340.86, 652.61 336.35, 646.4 336.32, 645.73 341.19, 642.07 342.66, 639.77 336.79))
  - id: skagerrak
    name: Skagerrak
    kind: sea
    numbers: {number: 190}
    shape: POLYGON ((888.61 491.42, 945.61 541.41, 946.43 534.66, 949.07 529.31, 952.02 533.31, 958.56 533.5, 952.03 522.33, 953.25 519.1, 964.79 505.89, 970.42 506.6, 977.23 504.41, 984.35 506.34, 990.08 505.64, 995.51 501.76, 1003.28 490.73, 1009.72 484.04, 1016.05 484.21, 1021 482.08, 1021.45 481.89, 1027.24 477.5, 1028.46 478.92, 1023.34 486.14, 1025.76 494.25, 1024.43 505.15, 1021.19 508.23, 1014.19 522.97, 1014.84 538.66, 1014.97 541.77, 1018.31 544.76, 1027.79 544.86, 1032.65 549.97, 1030.49 556.48, 1025.22 562.1, 1024.34 565.2, 1020.53 562.06, 1018.81 567.14, 1011.73 561.14, 1008.44 564.02, 1008.81 569.74, 1007.37 577.6, 1004.55 580.86, 1002.01 578.79, 998.48 579.74, 1000.24 582.6, 997.87 588.02, 993.39 588.96, 991.1 595.24, 993.58 598.17, 1007.84 594.3, 1012.59 598.48, 1013.28 602.96, 1016.33 601.15, 1016.93 596.24, 1020.42 601.28, 1019.24 605.88, 1022.15 612.74, 1021.92 613.74, 1033.2 613.93, 1033.02 613.45, 1034.87 607.49, 1032.12 601.62, 1033.48 599.61, 1031.95 593.8, 1029.43 590.22, 1037.34 590.73, 1040.85 589.47, 1046.53 583.44, 1045.87 578.57, 1053.88 579.11, 1054.19 579.13, 1054 579.55, 1052.23 583.53, 1055.25 591.01, 1056.89 589.62, 1059.79 587.16, 1058.65 578.76, 1070.85 571.29, 1076.86 573.6, 1080.29 578.72, 1078.59 582.7, 1080.47 590.55, 1079.83 593.82, 1080.4 595.81, 1090.53 593.76, 1090.45 593.66, 1090.39 588.75, 1087.69 585.95, 1085.85 578.03, 1081.77 571.94, 1079.68 564.58, 1087.97 567.01, 1089.21 564.83, 1084.35 557.42, 1084.88 554.32, 1090.48 555, 1093.04 553.03, 1092.69 545.04, 1088.33 543.71, 1085 537.82, 1084.76 534.32, 1080.43 530.11, 1078.27 528.01, 1075.72 520.57, 1072.09 499.91, 1068.92 501.53, 1066.69 499.78, 1067.27 489.83, 1062.13 475.49, 1064.17 468.67, 1057.91 468.28, 1058.31 463.2, 1062.32 463.8, 1063.79 461.06, 1057.99 460.93, 1055.57 458.67, 1059.75 452.41, 1055.92 449.91, 1056.36 446.97, 1051.52 444.76, 1051.83 443.73, 1052.76 440.63, 1053.5 429.78, 1051.95 424.58, 1053.76 420.69, 1051.32 412.48, 1051.51 408.12, 1055.11 404.4, 1048.23 399.5, 1044.83 398.82, 1042.18 395.54, 1043.08 391.96, 1040.27 387.55, 1042.01 382.19, 1041.46 378.56, 1034.56 378.17, 1032.18 380.12, 1035.2 383.41, 1035.98 391.51, 1032.16 393.26, 1025.21 406.26, 1022.59 404.98, 1019.69 408, 1014.81 407.93, 1012.26 404.3, 1009.53 407.66, 1002.82 410.37, 1000.5 416.17, 995.55 418.87, 994.16 421.98, 987.1 425.94, 985.69 429.13, 977.95 436.1, 968.09 441.54, 958.26 449.06, 954.31 447.39, 952.14 449.55, 945.51 449.44, 942.84 451.6, 936.61 450.92, 930.37 448.33, 924.93 449.77, 922.72 445.61, 914.61 444.83, 912.7 441.96, 917.04 437.33, 916.25 435.45, 909.78 432.49, 902.91 427.56, 899.16 423.01, 897.91 418.71, 892.07 415.44, 891.37 413.77, 888.61 491.42))
  - id: western-baltic
    name: Western Baltic
    kind: sea
    numbers: {number: 191}
    shape: POLYGON ((979.17 617.18, 981 623.24, 984.11 624.25, 988.16 622.24, 992.82 626.21, 995.4 633.07, 992.07 634.77, 986.36 631.88, 983.8 636.69, 991.63 640.58, 992.94 646.72, 990.58 654.17, 995.17 655.69, 998.86 659.87, 1002.4 659.47, 1012.66 667.38, 1023.06 664.48, 1024.89 667.18, 1023.58 675.88, 1014.49 680.28, 1013.3 684.12, 1017.49 687.1, 1026.12 685.32, 1029.58 689.75, 1033.48 686.58, 1037.96 686.12, 1042.65 680.02, 1057.01 678.82, 1065.88 672.44, 1067.84 669.45, 1071.43 663.99, 1083.29 665.78, 1080.77 669.36, 1087.69 666.92, 1090.59 671.28, 1094.11 669.94, 1093.55 661.4, 1096.18 659.84, 1097.53 654.47, 1101.2 654.3, 1101.3 658.35, 1108.98 659.97, 1109.72 662.63, 1106.63 666.73, 1111.14 672.55, 1108.93 673.94, 1103.11 673.3, 1100.42 676.18, 1098.73 681.51, 1102.81 684.95, 1108.67 683.19, 1113.43 683.39, 1115.6 687.33, 1119.52 689.71, 1121.67 692.25, 1125.48 696.74, 1130.87 698.06, 1144.5 692.22, 1152.13 690.55, 1161.19 687.13, 1173.74 684.24, 1180.23 681.54, 1191.06 680.59, 1195.66 675.44, 1195.63 673.37, 1203.76 665.02, 1215.28 662.64, 1218.93 659.13, 1228.56 654.74, 1246.5 651.07, 1207.84 555.07, 1205.52 565.75, 1203.19 571.29, 1200.65 571.51, 1200.64 554.48, 1204.32 545.27, 1201.88 538.49, 1201.55 541.52, 1200.12 546.86, 1196.93 548.4, 1191.01 561.49, 1189.06 570.26, 1183.22 579.13, 1176.9 573.94, 1158.24 574.94, 1148.95 573.86, 1147.15 575.97, 1148.87 580.98, 1147.13 582.93, 1143.57 580.61, 1139.88 581.14, 1134 587.49, 1132.92 588.66, 1130.34 596.89, 1132.37 601.32, 1134.82 606.64, 1134.92 608.91, 1130.94 613.55, 1128.93 615.88, 1125.9 616.08, 1119.25 613.25, 1112 613.59, 1103.39 617.08, 1100.02 616.96, 1091.89 613.57, 1087.94 613.53, 1090.39 611.11, 1090 603.19, 1094.22 598.4, 1090.53 593.76, 1080.4 595.81, 1081.86 600.98, 1078.56 603.79, 1073.28 600.07, 1068.18 603.71, 1067.16 609.78, 1071.02 611.82, 1073.96 617.98, 1071.4 620.06, 1065.33 621, 1062.38 623.74, 1063.84 626.69, 1063.41 633.71, 1067.78 632.65, 1074.2 633.54, 1073.52 637.25, 1070.42 636.32, 1063 639.5, 1062.21 642.87, 1058.91 646.22, 1055.45 649.74, 1055.11 654.7, 1051.14 651.65, 1043.5 650.77, 1038.73 652.25, 1030.73 645.99, 1025.81 643.82, 1026.33 635.62, 1032.95 633.29, 1041.34 640.85, 1048.41 639.51, 1049.65 635.3, 1053.5 632.75, 1049.65 625.68, 1049.87 623.45, 1041.08 619.65, 1035.25 619.31, 1033.2 613.93, 1021.92 613.74, 1019.9 622.65, 1017.66 625.66, 1011.14 627.25, 1001.65 622.89, 998.04 622.51, 998.99 617.99, 996.3 617.23, 992.55 613.24, 992.03 612.69, 992.47 609.03, 989.84 605.44, 991.24 603.89, 987.18 599.45, 983.79 604.57, 986.41 612.3, 986.13 613.13, 985.63 614.65, 979.17 617.18), (1144.49 633.36, 1145.04 625.93, 1146.57 622.24, 1158.74 631.59, 1157.35 638.25, 1153.31 638.87, 1144.49 633.36))
  - id: eastern-baltic
    name: Eastern Baltic
    kind: sea
    numbers: {number: 192}
    shape: POLYGON ((1201.88 538.49, 1204.32 545.27, 1207.73 536.73, 1211.05 534.79, 1216.17 523.1, 1217.43 518.03, 1218.79 512.59, 1220.5 510.48, 1223.33 512.19, 1221.38 514.28, 1221.15 518.54, 1221.11 519.28, 1215.62 531.57, 1214.22 538.97, 1212.56 540.56, 1208.09 553.9, 1207.84 555.07, 1246.5 651.07, 1260.12 649.85, 1265.13 652.69, 1263.71 656.18, 1268.47 665.7, 1269.84 672.57, 1273.92 675.27, 1282.8 676.98, 1294.61 675.05, 1304.71 671.06, 1309.38 662.3, 1313.14 652.22, 1311.79 646.37, 1313.25 642.43, 1325.48 642.63, 1329.67 640.83, 1334.43 636.53, 1339.66 629.34, 1345.36 618.97, 1347.43 611.72, 1348.64 612.12, 1346.57 620.69, 1340.17 631.27, 1332.64 639.98, 1333.97 642.69, 1338.53 642.15, 1342.21 644.11, 1349.22 644.25, 1353.89 640.32, 1351.54 628.39, 1353.99 626.49, 1354.55 622.1, 1351.95 609.69, 1349.06 600.83, 1346.71 597.39, 1345.53 590.05, 1345.28 579.33, 1342.83 571.88, 1341.99 562, 1344.25 556.08, 1342.66 553.74, 1343.98 536.28, 1345.11 535.4, 1348.3 532.92, 1349.4 531.52, 1353.06 526.82, 1353.43 512.57, 1353.46 511.56, 1353.79 510.9, 1361.03 496.36, 1363.32 494.41, 1368.94 493.59, 1383.9 484.63, 1387.39 484.37, 1387.3 488.44, 1389.82 493.06, 1401.75 502.86, 1404.81 504.11, 1409.75 518.21, 1419.8 524.25, 1424.84 524.6, 1428.48 523.4, 1438.6 514.89, 1443.5 506.72, 1440.13 483.97, 1438.02 480.46, 1437.59 473.7, 1441.19 461.55, 1440.48 452.29, 1441.82 447.03, 1436.87 444.51, 1432.93 451.41, 1429.52 453.12, 1426.06 449.91, 1418.52 448.4, 1416.25 440.51, 1410.98 434.92, 1409.94 431.23, 1411.42 426.11, 1411.4 426.08, 1391.61 425.28, 1391.38 425.96, 1387.35 426.54, 1385.51 430.88, 1380.32 430.98, 1378.35 425.33, 1377.23 422.1, 1371.29 421.59, 1367.77 418.28, 1376.35 417.02, 1352.34 333.5, 1263.54 354, 1263.73 354.34, 1272.96 357.56, 1275.18 365.69, 1279.91 368.87, 1279.12 378.34, 1271.97 380.17, 1267.12 387.19, 1268.44 391.06, 1265.42 396.45, 1268.41 400.33, 1264.94 405.26, 1261.66 401.87, 1258.21 404.18, 1261.05 409.35, 1250.78 416.6, 1248.15 423.36, 1239.2 423.47, 1234.83 426.97, 1234.53 427.21, 1234.22 430.18, 1228.83 433.69, 1224.91 433.53, 1220.96 438.68, 1215.08 439.62, 1216.67 447.05, 1211.79 451.22, 1213.9 454.08, 1213.23 459.29, 1215.16 462.71, 1210.99 473.22, 1213.29 477.94, 1211.41 480.03, 1205.71 478.82, 1205.42 481.17, 1210.34 486.97, 1211.19 490.71, 1207.45 496.53, 1210.41 502.94, 1209.11 506.92, 1206.13 508.99, 1204.37 516.26, 1203.53 519.72, 1205.96 523.59, 1203 528.24, 1201.88 538.49), (1364.39 445.56, 1365.1 442.64, 1368.08 443.84, 1369.3 444.33, 1376.33 438.19, 1383.19 435.29, 1385.97 437.38, 1390.44 435.23, 1397.18 436.24, 1400.47 431.66, 1405.91 433.57, 1406.78 438.62, 1403.3 440.57, 1405.5 442.89, 1401.15 443.85, 1399.09 447.48, 1388.13 457.45, 1383.14 456.45, 1376.32 460.81, 1374.22 471.85, 1370.42 475.71, 1367.86 472.58, 1373.45 462.84, 1367.98 458.01, 1365.25 457.11, 1364.56 456.88, 1366.33 452.07, 1366.93 450.43, 1366.75 450.08, 1364.39 445.56), (1253.18 515.55, 1255.27 509.37, 1253.4 501.6, 1254.89 497.67, 1259.83 492.28, 1263.77 485.31, 1271.57 478.95, 1273.98 481.7, 1280.42 478.97, 1282.24 476, 1287.12 475.18, 1283.82 482.08, 1279.97 484.38, 1277.84 489.22, 1273.99 491.15, 1273.56 503.9, 1277.69 507.34, 1273.15 509.63, 1270.76 513.11, 1271.28 516.36, 1262.96 521.44, 1261.27 524, 1260.72 524.83, 1260.88 530.21, 1259.14 532.99, 1254.58 533.54, 1256.25 530.23, 1256.83 523.49, 1256.78 523.39, 1253.18 515.55))
  - id: gulf-of-finland
    name: Gulf of Finland
    kind: sea
    zones: [icebound]
    numbers: {number: 193}
    shape: POLYGON ((1352.34 333.5, 1376.35 417.02, 1378 416.78, 1382.17 410.2, 1385.28 410.56, 1386.99 414.08, 1392.19 414.94, 1395.86 422.11, 1392.33 423.14, 1391.61 425.28, 1411.4 426.08, 1406.94 418.38, 1408.44 415.15, 1406.28 413.05, 1402.56 414.98, 1398.43 414.75, 1400.2 411.19, 1405.15 411.7, 1408.29 406.68, 1407.05 401.82, 1415.07 396.71, 1423 395.29, 1423.16 390.25, 1428.76 388.3, 1430.17 385.26, 1438.95 385.3, 1443.26 382.56, 1443.28 378.64, 1446.34 381.15, 1453.16 379.37, 1459.07 380.85, 1462.72 377.14, 1461.8 373.14, 1467.2 373.86, 1468.27 370.84, 1470.87 372.75, 1470.97 372.83, 1476.4 371.8, 1479.9 373.77, 1484.63 373.23, 1489.56 374.8, 1495.73 373.95, 1504.35 378.56, 1517.32 376.8, 1530.21 377.43, 1534.28 372.89, 1534.99 367.73, 1531.82 360.93, 1534 355.43, 1537.98 359.83, 1541.42 361.14, 1543.58 358.54, 1543.02 353.28, 1544.79 350.45, 1554.67 352.36, 1558.27 349.37, 1558.38 344.08, 1561.85 339.66, 1579.99 340.32, 1588.85 342.59, 1590.93 341.92, 1591.85 337.15, 1589.95 335.18, 1583.08 334.62, 1578.86 327.64, 1574.36 326.55, 1567.24 329.45, 1558.28 330.36, 1548.02 322.73, 1546.01 327.41, 1542.28 325.37, 1542.92 320.69, 1537.35 312.64, 1541.55 315.11, 1542.81 310.54, 1539.91 309.29, 1543.16 306.15, 1540.62 303.18, 1534.69 306.99, 1531.09 313.34, 1526.25 315.43, 1520.39 315.09, 1517.35 319, 1508.1 319.47, 1499.28 318.51, 1497.92 321.36, 1490.23 325.94, 1484.54 325.69, 1480.61 329.07, 1473.8 328.03, 1472.64 333.11, 1470.39 331.74, 1469.71 336.31, 1463.36 338.78, 1462.14 339.25, 1451.31 340.01, 1449.54 343.68, 1445.11 344.05, 1443.51 346.45, 1439.19 346.9, 1434.75 349.54, 1431.4 355.54, 1427.78 352.56, 1422.21 353.97, 1411.8 358.94, 1401.01 360.39, 1398.03 363.39, 1397.38 367.12, 1391.22 368.3, 1389.89 367.01, 1394.59 363.73, 1393.6 359.82, 1395.95 357.1, 1387.95 354.01, 1383.84 354.88, 1381.88 358.72, 1372.37 358.87, 1373.99 356.13, 1373.46 351.37, 1376.46 348.56, 1374.19 344.52, 1375.68 339.16, 1368.81 338.66, 1360.27 335.1, 1358.94 336.26, 1360.44 342, 1355.67 340.29, 1355.97 334.86, 1358.67 332.77, 1354.81 332.2, 1352.34 333.5))
  - id: gulf-of-bothnia
    name: Gulf of Bothnia
    kind: sea
    zones: [icebound]
    numbers: {number: 194}
    shape: POLYGON ((1225.88 277.42, 1227.89 281.14, 1226.37 285.17, 1228.17 289, 1226.7 291.05, 1228.67 294.92, 1227.49 311.4, 1229.43 313.75, 1231.46 321.38, 1230.26 325.67, 1233.13 327.94, 1239.92 328.9, 1239.85 333.83, 1244.83 331.19, 1249.18 330.87, 1250 335.49, 1254.71 341.09, 1260.12 344.01, 1261.89 339.53, 1264.76 345.43, 1265.58 350.42, 1261.72 350.82, 1263.54 354, 1352.34 333.5, 1352.5 328.46, 1350.65 333.26, 1346.16 331.59, 1344.14 334.37, 1342.61 331.11, 1345.33 327.8, 1343.31 325.76, 1343.59 318.91, 1341.11 315.35, 1342.22 308.66, 1340.31 304.52, 1343.62 302.66, 1343.32 297.4, 1345.55 289.71, 1343.76 283.49, 1345.51 278.93, 1343.89 275.06, 1345.82 270.84, 1342.34 264.01, 1342.5 261.27, 1338.76 254.4, 1335.55 251.38, 1336.52 244.01, 1338.52 239.22, 1336.84 236.94, 1336.68 231.15, 1333.5 230.4, 1331.07 223.88, 1331.74 219.29, 1329.4 216.56, 1330.27 208.37, 1332.74 204.24, 1333.15 203.55, 1336.02 203.2, 1338.43 196.96, 1337.84 193.55, 1340.28 189.65, 1339.06 185.63, 1335.5 184.39, 1332.08 186.92, 1329.08 183.45, 1330.84 180.46, 1338.01 183.71, 1342.09 183.54, 1347.64 180.79, 1350.38 184.14, 1353.68 181.68, 1353.55 177.15, 1357.84 177.8, 1359.49 175.03, 1355.78 170.33, 1357.05 166.57, 1360.94 166.88, 1362.61 159.54, 1365.24 155.29, 1369.84 158.38, 1371.41 154.45, 1367.57 153.61, 1368.08 150.32, 1372.05 150.4, 1375.98 145.78, 1381.1 143.08, 1382.66 135.41, 1386.85 134.81, 1389.99 127.56, 1392.79 123.82, 1396 115.42, 1403.71 105.68, 1404.85 98.08, 1407.37 92.91, 1411.97 87.08, 1418.69 83.72, 1425.45 87.88, 1425.96 84.2, 1421.57 80.7, 1426.77 77.92, 1424.05 72.87, 1421.1 71.27, 1422.36 60.33, 1421.09 58.21, 1421.97 52.28, 1415.02 45.94, 1409 43.32, 1405.72 44.26, 1401.35 37.64, 1392.66 36.18, 1384.16 38.48, 1376.08 36.88, 1368.44 42.61, 1359.97 37.82, 1355.96 39.93, 1353.44 37.66, 1350.28 39.09, 1351.68 49.92, 1344.17 55.88, 1342.63 61.92, 1333.98 62.55, 1331.54 64.77, 1337.14 68.95, 1334.21 73.53, 1335.65 76.49, 1334.67 81.37, 1330.73 87.27, 1328.07 87.94, 1326.22 96.36, 1329.73 102.18, 1329 106.24, 1331.72 107.04, 1337.3 115.58, 1334.25 119.84, 1328.7 124.61, 1323.27 132.2, 1321.55 141.86, 1317.03 151.65, 1312.23 151.97, 1307.35 160.52, 1301.7 160.44, 1294.49 167.6, 1292.19 172.69, 1287.7 167.7, 1286.63 171.88, 1282.22 173.35, 1282.11 178.05, 1279.04 180.35, 1277.93 183.29, 1276.57 186.91, 1273.58 185.47, 1264.37 191.36, 1262.22 195.62, 1262.97 203.13, 1257.61 206.47, 1253.32 214.42, 1250.53 215.31, 1250.88 220.22, 1246.1 225.11, 1243.04 225.22, 1239.3 228.26, 1234.49 223.99, 1232.69 226.18, 1233.93 233.83, 1240.08 240.51, 1236.98 242.73, 1236.03 249.22, 1232.78 256.57, 1233.86 266.23, 1237.19 269.35, 1235.05 272.74, 1232.84 269.26, 1229.04 271.58, 1225.88 277.42))
  - id: norwegian-sea
    name: Norwegian Sea
    kind: sea
    numbers: {number: 195}
    shape: POLYGON ((725.64 0, 775.37 88.11, 980.72 176.7, 981.36 175.08, 996.99 174.37, 995.48 169.75, 998.43 167.61, 1003.11 168.59, 1004.88 166.4, 1010.26 167.25, 1015.5 163.64, 1015.11 160.53, 1024.73 158.37, 1028.79 160, 1029.08 156.03, 1036.25 154.25, 1040.9 150.24, 1040.04 142.85, 1052.2 134.88, 1053.92 125.53, 1056.68 124.85, 1065.58 116.21, 1066.3 113.28, 1073.17 109.76, 1073.59 107.44, 1077.58 107.17, 1078.78 102.39, 1083.1 98.6, 1089.78 97.32, 1091.75 94.44, 1089.02 88.06, 1081.98 85.61, 1076.54 85.21, 1084.89 82.21, 1090.36 85.62, 1101.72 81.79, 1108.05 77.24, 1111.21 70.47, 1110.25 68.1, 1111.73 62.26, 1114.85 57.19, 1116.02 50.85, 1119.27 50.91, 1118.67 46.6, 1126.07 38.19, 1125.47 31.81, 1120.64 32.16, 1125.11 25.82, 1128.28 25.89, 1128.54 22.83, 1136.85 19.37, 1140.53 12.54, 1136.93 8.41, 1140.57 5.06, 1137.73 0, 725.64 0), (1006.54 155.7, 1007.66 152.98, 1014.37 148.83, 1024.57 147.32, 1028.52 148.07, 1027.45 154.58, 1023.89 155.94, 1017.07 156, 1011.42 157.97, 1006.54 155.7))
  - id: iceland-basin
    name: Iceland Basin
    kind: sea
    numbers: {number: 196}
    shape: POLYGON ((0 0, 0 168.33, 357.28 198.24, 434.81 139.81, 499.59 0, 0 0))
  - id: bay-of-biscay
    name: Bay of Biscay
    kind: sea
    numbers: {number: 197}
    shape: POLYGON ((128.71 990.87, 195.54 1109.36, 196.71 1109.51, 201.99 1107.88, 208.36 1108.18, 208.09 1103.64, 209.89 1100.77, 219.98 1097.77, 222.53 1095.24, 229.16 1094.65, 232.04 1097.6, 237.64 1096.97, 239.31 1100.86, 244.06 1101.86, 247.91 1105.9, 251.25 1113.52, 262.03 1117.32, 273.55 1120.39, 278.7 1123.84, 286.28 1124.46, 289.65 1124.74, 295.05 1127.88, 300.28 1128.52, 305.35 1125.87, 309.45 1132.65, 319.64 1136.23, 328.36 1143.15, 340.68 1149.21, 344.32 1152.25, 357.55 1158.02, 364.68 1159.02, 380.35 1158.23, 382.53 1160.05, 391.2 1160.28, 393.71 1166.24, 400.54 1169.37, 404.77 1173.02, 408.99 1173.6, 413.95 1171.24, 421.15 1172.49, 422.96 1174.89, 430.45 1179.45, 437.57 1185.27, 444.6 1187.12, 457.66 1185.68, 463.11 1186.27, 472.47 1178.5, 483.4 1155.95, 495.66 1125.74, 496.01 1121.01, 501.51 1123.55, 503.49 1122.64, 501.43 1117.94, 496.46 1118.73, 503.64 1097.5, 507.31 1089.26, 510.73 1078.18, 513.18 1075.16, 523.47 1088.62, 524.41 1085.1, 522.14 1079.33, 515.29 1069.67, 509.87 1064.64, 511.89 1059.29, 508.47 1049.66, 508.53 1046.07, 513.93 1050.26, 515.28 1056.46, 518.97 1055.59, 520.92 1049.02, 519.31 1042.32, 517.44 1040.36, 520.97 1037.08, 522.17 1035.96, 522.26 1033.84, 517.61 1033.72, 514.21 1029.4, 511.18 1028.88, 509.91 1024.6, 506.48 1023.04, 499.79 1016.36, 499.67 1009.09, 496.14 1001.21, 492.69 996.29, 494.78 990.81, 499.88 986.71, 499.52 982.42, 494.63 979.29, 496.74 972.9, 488.85 968.33, 485.37 962.34, 489.25 958.89, 488.45 954.64, 477.47 952.9, 476.71 950.05, 481.92 948.13, 480.43 945.86, 468.96 946.04, 465.59 941.94, 464.92 938.32, 457.07 934.77, 454.88 930.4, 444.92 926.06, 442.69 920.8, 437.68 919.63, 431.13 921.88, 426.83 920.34, 428 917.07, 426.78 910.61, 424.35 907.08, 418.29 904.19, 419.48 902.81, 431.42 903.62, 435 902.57, 434.45 899.51, 429.77 895.61, 426.63 896.92, 426.48 891.92, 433.11 893.09, 434.54 889.53, 432.74 887.74, 426.36 888.42, 421.81 887.19, 420.94 885.01, 423.86 877.66, 424.63 876.94, 357.96 904.56, 276.55 879.68, 196.84 879.99, 128.71 990.87))
  - id: portuguese-coast
    name: Portuguese Coast
    kind: sea
    numbers: {number: 198}
    shape: POLYGON ((0 987.29, 0 1284.14, 0 1592.2, 0 1664.29, 9.02 1660.55, 22.9 1651.4, 29.58 1645.37, 33.67 1646.49, 44.42 1642.27, 50.73 1642.87, 81.36 1639.96, 86.08 1637.39, 89.64 1637.86, 95.08 1635.91, 105.05 1634.72, 116.73 1628.72, 126.87 1618.12, 133.81 1612.18, 152.02 1591.21, 155.16 1586.19, 159.42 1579.25, 172.67 1561.61, 180.92 1547.97, 187.78 1549, 190.91 1547.94, 195.34 1549.59, 196.25 1549.29, 198.05 1540.73, 190.51 1539.56, 189.76 1530.26, 187.65 1526.74, 182.24 1524.14, 178.75 1516.38, 177.19 1506.61, 179.48 1501.22, 173.64 1495.39, 173.91 1488.91, 176.59 1486.75, 173.93 1476.62, 165.99 1466.09, 155.17 1456.34, 139.15 1451.88, 134.46 1451.67, 119.16 1456.43, 112.54 1454.1, 107.59 1449.08, 105.09 1446.55, 94.56 1443.14, 87.7 1438.56, 84.33 1439.48, 75.36 1438.68, 72.39 1439.61, 71.41 1436.09, 79.58 1426.98, 86.31 1416.04, 87 1409.73, 89.54 1405.37, 92.58 1392.72, 90.53 1390.63, 98.99 1379.15, 100.93 1370.13, 98.78 1360.18, 91.87 1361.89, 85.27 1361.07, 88.33 1353.77, 87.45 1346.53, 79.05 1341.39, 80.42 1335.51, 85.25 1330.18, 87.76 1322.54, 92.52 1317.53, 95.85 1308.12, 100.7 1307.13, 109.77 1300.87, 112.34 1295.7, 113.2 1294.6, 128.49 1275.06, 128.05 1270.2, 131.04 1266.84, 140.21 1252.01, 151.68 1231.81, 153.72 1224.23, 153.03 1216.84, 153.72 1208.69, 155.39 1204.5, 157.03 1193.03, 156.1 1188.81, 159.65 1181.02, 161.75 1169.43, 168.52 1164.73, 166.13 1161, 172.15 1155.42, 168.58 1152.99, 167.49 1149.36, 171.9 1149.03, 175.28 1142.29, 170.62 1141.62, 165.08 1144.06, 164.28 1140.36, 171.34 1132.08, 166.81 1131.83, 165.53 1128.25, 166.95 1123.49, 161.65 1120.11, 169.37 1108.68, 174.99 1108.76, 180.72 1105.3, 185.88 1104.43, 191.38 1108.81, 195.54 1109.36, 128.71 990.87, 0 987.29))
  - id: alboran-sea
    name: Alboran Sea
    kind: sea
    numbers: {number: 199}
    shape: POLYGON ((196.25 1549.29, 203.37 1546.9, 209.65 1549.8, 207.22 1552.18, 206.29 1559.34, 207.55 1566.83, 212.97 1578.11, 223.85 1591.99, 239.37 1601.43, 259 1601.45, 261.46 1604.15, 267.66 1605.12, 272.31 1603.09, 275.46 1607.06, 282.69 1610.96, 286.56 1611.8, 298.85 1609.77, 302.78 1605.26, 304.48 1607.15, 305.33 1614.01, 310.39 1621.45, 312 1622.43, 318.32 1626.3, 330.14 1628.28, 341.29 1633.41, 354.02 1633.66, 367.65 1627.47, 373.9 1627.71, 379.47 1624.65, 384.71 1616.4, 393.03 1611.62, 399.89 1611.27, 403.6 1609.3, 408.82 1613.11, 416.44 1611.54, 419.77 1607.8, 425.57 1606.59, 428.74 1612.27, 434.35 1615.11, 442.41 1612.5, 448.44 1603.44, 457.95 1599.57, 459.76 1597.22, 464.74 1597.21, 475.04 1593.44, 483.95 1593, 488.21 1589.95, 493.21 1588.69, 507.28 1588.39, 511.46 1590.16, 517.75 1590.75, 503.52 1505.09, 461.04 1466.9, 456.15 1467.42, 451.13 1472.17, 446.93 1473.3, 445.4 1479.62, 440.13 1481.1, 436.44 1490.14, 432.93 1492.55, 430.23 1496.94, 425.23 1501.55, 425.88 1506, 428.9 1510.05, 419.91 1511.07, 413.36 1508.22, 409.69 1509.09, 406.61 1506.87, 402.11 1506.84, 395.28 1509.69, 393.85 1511.87, 386.82 1513.02, 377.18 1520.93, 370.22 1533.68, 365.81 1535.58, 360.78 1541.21, 354.59 1541.53, 349.63 1534.93, 343.42 1533.57, 339.04 1534.23, 334.56 1538.83, 330.29 1538.57, 323.93 1533.06, 318.62 1531.44, 310.95 1529.11, 299.41 1529.33, 294.16 1525.21, 288.61 1524.67, 284.01 1521.94, 279.04 1521.83, 275.61 1519.85, 267.32 1519.39, 260.37 1516.75, 258.11 1517.25, 252.88 1522.59, 242.89 1525, 236.01 1522.23, 229.94 1523.72, 227.59 1528.06, 218.62 1537.42, 215.96 1542.26, 213.14 1543.74, 207.36 1542.17, 198.05 1540.73, 196.25 1549.29))
  - id: gulf-of-lion
    name: Gulf of Lion
    kind: sea
    numbers: {number: 200}
    shape: POLYGON ((461.04 1466.9, 503.52 1505.09, 606.62 1451.82, 605.04 1449.07, 599.13 1447.31, 596.74 1444.58, 597.36 1439.61, 594.32 1435.27, 585.91 1438.23, 581.86 1434.37, 582.05 1429.78, 592.03 1425.9, 598.3 1421.71, 609.02 1418.08, 617.33 1418.81, 619.84 1421.91, 616.14 1425.17, 617.15 1427.71, 622.08 1429.85, 625.65 1428.74, 629.54 1431.72, 629.27 1434.65, 621.8 1442.39, 619.96 1444.92, 655.37 1426.62, 654.72 1426.06, 646.97 1423.51, 647.8 1417.74, 657.55 1418.64, 659.82 1418.85, 665.09 1423.58, 665.8 1425.77, 696.84 1437.26, 792 1404.44, 822.61 1413.4, 837.84 1398.43, 871.32 1369.25, 866.17 1363.37, 870.84 1358.88, 863.66 1354.83, 868.49 1346.15, 861.84 1345.54, 861.57 1343.17, 866.78 1337.59, 860.97 1330.15, 864.9 1325.25, 862.64 1318.74, 865.89 1316.77, 867.39 1312.22, 873.78 1308.01, 882.71 1305.89, 886.3 1302.56, 893.28 1304.81, 896.13 1301.95, 895.32 1297.44, 897.53 1289.12, 900.97 1287.91, 902.32 1298.4, 900.31 1304.77, 899.97 1310.25, 902.58 1313.67, 901.74 1324.18, 902.38 1328.39, 901.09 1338.2, 894.29 1346.17, 893.97 1348.72, 950.63 1297.36, 948.1 1295.9, 944.7 1296.45, 947.14 1285.07, 946.48 1278.33, 944.01 1271.62, 939.63 1265.09, 939.12 1247.09, 937.7 1241.5, 933.78 1235.28, 931.03 1233.41, 924.87 1229.98, 920.78 1230.36, 910.7 1220.76, 908.48 1220.2, 902.81 1214.36, 900.05 1215.44, 896.57 1211.88, 889.19 1208.46, 881.2 1207.07, 871.1 1212.02, 867.28 1218.17, 860.41 1221.88, 854.73 1230.79, 847.39 1234.67, 836.35 1236.69, 828.83 1235.76, 824.47 1239.06, 813.66 1241.71, 812.53 1245.85, 805.78 1246.41, 801.93 1252.18, 795.05 1253.18, 791.87 1256.85, 791.55 1263.22, 788.66 1264.66, 781.17 1264.84, 776.69 1267.32, 774.47 1265.71, 764.67 1266.45, 761.54 1264.95, 760.76 1265.31, 757.21 1266.98, 755.28 1262.96, 744.99 1256.09, 738.8 1254.68, 737.8 1247.07, 734.64 1247.65, 726.65 1245.72, 725.63 1241.26, 720.94 1240.62, 718.13 1243.88, 708.75 1240.99, 708.68 1237.05, 694.87 1233.38, 692.33 1228.46, 684.77 1227.58, 675.95 1232.58, 671.07 1233.77, 665.77 1238, 660.87 1237.13, 654.25 1239.56, 648.15 1244.59, 643.53 1252.65, 640.03 1273.54, 642.84 1276.59, 643.87 1282.24, 644.07 1287.28, 648.04 1289.64, 645.51 1293.08, 640.89 1292.06, 638.73 1297.42, 641.53 1302.14, 641.37 1308.4, 636.95 1314, 626.71 1319.62, 619.51 1322.1, 605.34 1325.43, 602.49 1326.5, 598.53 1327.99, 589.65 1335.52, 586.45 1336.48, 564.03 1336.87, 550.12 1338.71, 548.62 1340.21, 539.94 1340.16, 527.34 1349.09, 531.38 1356.79, 523.49 1362.28, 517.64 1361.53, 515.2 1363.78, 505.34 1375.25, 497.85 1380.22, 494.47 1384.48, 490.35 1386.64, 476.25 1400.92, 468.5 1410.48, 467.03 1421.61, 468.87 1429.5, 468.02 1435.72, 470.16 1443.14, 474.32 1449.03, 480.36 1452.49, 482.49 1457.6, 474.04 1462.33, 469.12 1463.34, 466.63 1466.3, 461.04 1466.9), (526.16 1458.32, 533.86 1450.43, 541.89 1449.76, 544.52 1451.69, 544.75 1455.26, 539.02 1459.71, 535.3 1460.82, 533.52 1463.75, 527.41 1461.14, 526.16 1458.32))
  - id: algerian-basin
    name: Algerian Basin
    kind: sea
    numbers: {number: 201}
    shape: POLYGON ((503.52 1505.09, 517.75 1590.75, 532.18 1592.1, 538.83 1593.38, 552.78 1592.6, 556.53 1595.8, 564.45 1596.32, 573 1592.39, 579.18 1587.91, 581.76 1588.01, 589.07 1593.34, 593.16 1590.39, 601.97 1593.96, 611.31 1592.62, 619.43 1589.38, 631.18 1592.96, 646.61 1594.18, 650.64 1596.24, 661.58 1597.62, 674.25 1605.97, 674.92 1610.95, 682.7 1615.11, 687.73 1614.97, 690 1614.91, 695.55 1610.5, 701.94 1607.9, 708.69 1609.11, 723.62 1607.04, 727.25 1601.92, 731.28 1598.8, 737.04 1598.2, 740.21 1600.49, 742.09 1604.95, 751.71 1608.12, 755.04 1611.67, 767.11 1611.83, 771.04 1607.7, 770.23 1603.13, 777.18 1604.43, 782.32 1606.78, 785.65 1610.37, 794.71 1613.43, 795.41 1618.77, 799.69 1620.15, 805.65 1619.45, 814.11 1616.14, 817.12 1618.17, 825.98 1620.37, 830.7 1618.99, 840.11 1618.01, 844.22 1616.09, 848.9 1611.15, 859.53 1605.88, 864.67 1606.39, 866.32 1606.03, 856.13 1511.01, 852.79 1513.23, 848.21 1510.27, 842.49 1511.25, 841.46 1503.4, 838.56 1501.48, 834.27 1506.4, 832.44 1501.13, 837.23 1497.52, 834.45 1491.87, 837.01 1488.55, 835.58 1483.84, 836.67 1478.38, 840.41 1472.65, 840.67 1463.65, 844.69 1462.67, 845.95 1458.58, 844.01 1455.09, 839.7 1454.28, 840.63 1447.08, 844.41 1444.8, 844.41 1444.79, 844.92 1432.6, 842.19 1430.16, 842.45 1423.79, 840.06 1417.15, 835.96 1416.9, 833.5 1414, 835.78 1410.71, 833.95 1407.55, 837.65 1401.07, 837.84 1398.43, 822.61 1413.4, 792 1404.44, 696.84 1437.26, 665.8 1425.77, 666.57 1428.18, 665.64 1433.23, 663.47 1433.6, 655.37 1426.62, 619.96 1444.92, 615.8 1450.64, 607.89 1454.04, 606.62 1451.82, 503.52 1505.09))
  - id: tyrrhenian-sea
    name: Tyrrhenian Sea
    kind: sea
    numbers: {number: 202}
    shape: POLYGON ((837.84 1398.43, 842.29 1402.17, 850.14 1404.33, 856.16 1401.22, 861.6 1400.66, 873.37 1390.39, 879.46 1387.98, 883.08 1384.26, 890.85 1391.34, 895.01 1392.99, 896.16 1400.45, 894.77 1403.98, 899.45 1407.79, 898.68 1411.37, 903.63 1427.33, 899.72 1434.99, 894.16 1440.44, 894.37 1447.06, 897.26 1451.46, 895.27 1455.96, 895.23 1456.4, 894.65 1463.71, 891.43 1475.55, 890.35 1484.13, 885.95 1496.86, 884.88 1502.4, 879.98 1502.72, 872.49 1496.55, 867.94 1497.9, 863.82 1497.17, 861.64 1499.85, 862.17 1505.14, 860.68 1507.99, 856.13 1511.01, 866.32 1606.03, 883.34 1602.27, 888.02 1603.59, 888.53 1606.62, 892.95 1608.61, 896.34 1608, 900.71 1610.47, 1009.86 1574.23, 1011.15 1573.02, 1020.02 1567.68, 1021.05 1570.47, 1021.07 1570.52, 1021.89 1572.76, 1024.93 1575.64, 1028.62 1575.39, 1029.1 1575.36, 1032.91 1572.76, 1035.11 1567.82, 1039.18 1568.73, 1043.75 1566.79, 1048.52 1573.27, 1052.51 1573.18, 1058.58 1579.62, 1061.77 1580.57, 1064.2 1581.3, 1074.7 1577.8, 1078.14 1579.33, 1086.1 1580.15, 1096.77 1578.94, 1102.17 1577.01, 1106.28 1573.29, 1113.87 1571.86, 1122.78 1575.11, 1128.77 1570.96, 1135.87 1570.03, 1140.75 1566.73, 1144.41 1567.68, 1145.47 1571.68, 1149.08 1569.49, 1150.06 1569.12, 1152.4 1568.23, 1152.73 1567.63, 1158.21 1557.57, 1158.29 1552.17, 1155.88 1547.16, 1162.78 1543.7, 1170.16 1542.79, 1172.22 1538.98, 1172.03 1532.59, 1169.7 1530.91, 1166.82 1524.28, 1165.06 1509.49, 1163.54 1504.31, 1158.14 1496.92, 1155.68 1489.57, 1155.11 1483.68, 1154.73 1479.69, 1151.42 1473.48, 1144.13 1468.61, 1139.37 1472.51, 1133.68 1470.08, 1127.59 1462.75, 1123.73 1462.11, 1118.47 1457.88, 1122.18 1449.27, 1118.06 1439.79, 1112.79 1434.07, 1103.44 1436.9, 1096.06 1437.92, 1094.99 1436.48, 1100.71 1431.62, 1100.06 1429.84, 1092.99 1424.07, 1089.16 1425.72, 1083.21 1423.24, 1081.83 1418.15, 1078.29 1413.1, 1075.58 1405.86, 1071.27 1400.62, 1067.08 1399.81, 1065.81 1399.57, 1062.98 1401.51, 1054.4 1396.8, 1048.73 1397, 1041.99 1399.3, 1039.82 1393.95, 1036.54 1389.94, 1024.9 1385.32, 1018.5 1375.54, 1010.44 1369.27, 1006.89 1359.46, 998.59 1351.88, 994.27 1351.14, 988.6 1337.62, 980.37 1331.34, 970.86 1328.13, 968.46 1330.47, 965.97 1328.21, 970.13 1322.1, 962.62 1310.76, 953.58 1305.25, 955.14 1299.96, 950.63 1297.36, 893.97 1348.72, 892.51 1360.2, 888.95 1367.58, 886.69 1368.76, 882.55 1377.43, 878.48 1375.6, 877.69 1372.51, 871.85 1369.86, 871.32 1369.25, 837.84 1398.43))
  - id: strait-of-sicily
    name: Strait of Sicily
    kind: sea
    numbers: {number: 203}
    shape: POLYGON ((879.78 1778.75, 881.58 1790.78, 885.2 1796.99, 892.22 1804.94, 899.93 1808.87, 910.38 1806.59, 913.9 1796.45, 921.36 1797.39, 926.22 1803.19, 918.87 1809.63, 914.69 1806.02, 911.35 1808.25, 910.92 1812.13, 908.09 1816.03, 912.82 1818.8, 918.64 1816.42, 919.23 1811.65, 922.48 1811.27, 927.87 1816.66, 926.84 1822.24, 929.68 1828.55, 927.94 1832.37, 929.76 1835.24, 938.6 1837.81, 945.04 1838.57, 951.21 1843.07, 960.8 1845.25, 977.74 1857.83, 983.63 1860.65, 1001.29 1863.67, 1005.91 1863.64, 1017.57 1861.02, 1022.04 1858.71, 1030.95 1859.71, 1040.76 1865.69, 1051.06 1866.49, 1060.78 1870.03, 1069.21 1871.88, 1082.37 1883.14, 1090.28 1885.01, 1094.03 1887.4, 1095.54 1887.56, 1103.57 1888.42, 1116.77 1891.8, 1120.99 1896.15, 1124.8 1904.99, 1123.96 1911.2, 1124.55 1917.65, 1129.78 1932, 1135.96 1941.52, 1142.62 1947.78, 1155.77 1954.09, 1171.15 1957.2, 1188.82 1957.68, 1199.1 1960.08, 1209.43 1963.67, 1219.56 1965.62, 1224.21 1968.65, 1239.19 1973.98, 1242.51 1974.56, 1246.79 1978.45, 1258.4 1982.13, 1265.86 1989.32, 1277.54 1997.72, 1281.68 2001.93, 1287.97 2004.46, 1294.93 2008.85, 1301.55 2010.34, 1310.36 2009.77, 1315.28 2008.27, 1324.47 2002.78, 1328.74 2001.23, 1335.01 1996.2, 1348.61 1978.83, 1353.56 1966.51, 1353.12 1957.07, 1351.06 1952.13, 1347.13 1947.46, 1343.75 1938.71, 1341.92 1929.88, 1342.64 1916.61, 1348.64 1904.61, 1357.43 1895.39, 1366.2 1887.61, 1245.23 1755.8, 1173.18 1745.71, 1167.19 1747.12, 1111.99 1706.22, 1109.98 1711.17, 1106.3 1715.3, 1097.93 1720.08, 1090.34 1721.4, 1079.72 1718.68, 1072.15 1713.43, 1068.49 1707.78, 1067.17 1705.74, 1061.84 1700.12, 1058.4 1689.6, 1059.83 1680.15, 1064.12 1673.96, 1072.48 1669.27, 1085.3 1668.94, 1092.48 1672.06, 1093.56 1672.97, 1076.63 1629.73, 1068.71 1630.22, 1057.64 1624.5, 1053.08 1619.82, 1047.79 1617.9, 1040.32 1612.26, 1035.43 1606.67, 1029.15 1605.69, 1023.77 1601.27, 1015.2 1601.24, 1006.2 1593.88, 1004.1 1587.91, 1006.37 1583.34, 1008.13 1575.84, 1009.86 1574.23, 900.71 1610.47, 904.72 1612.73, 901.22 1619.26, 902.86 1624.78, 907.52 1631.26, 904.96 1634.09, 906.3 1637.76, 910.61 1639.01, 915.84 1637.31, 917.58 1632.57, 924.94 1631.27, 932.14 1626.14, 933.27 1623.91, 938.78 1622.11, 942.9 1633.92, 937.76 1638.24, 926.03 1655.98, 915.75 1658.59, 913.44 1660.82, 910.82 1667.35, 910.16 1674.93, 911.54 1680.91, 915.19 1688.28, 920.25 1693.03, 924.72 1693.58, 925.34 1697.89, 933.68 1702.53, 932.15 1706.13, 933.61 1709.95, 932.36 1717.9, 936.72 1723.78, 930.44 1731.2, 929.95 1734.68, 928.75 1735.84, 924.96 1739.48, 921.81 1747.49, 915.44 1753.16, 909.97 1755.98, 908.58 1759.87, 900.83 1762.02, 898.1 1765.62, 894.42 1765.9, 885.6 1770.47, 879.78 1778.75))
  - id: ionian-sea
    name: Ionian Sea
    kind: sea
    numbers: {number: 204}
    shape: POLYGON ((1076.63 1629.73, 1093.56 1672.97, 1106.02 1683.51, 1110.96 1690.58, 1112.6 1695.48, 1112.75 1704.34, 1111.99 1706.22, 1167.19 1747.12, 1173.18 1745.71, 1245.23 1755.8, 1366.2 1887.61, 1371.35 1883.04, 1382.18 1878.04, 1388.62 1873.39, 1396.2 1869.89, 1405.27 1870.07, 1413.32 1867.24, 1420.03 1860.74, 1424.94 1859.42, 1433.03 1861.58, 1445.84 1858.82, 1449.1 1861.67, 1451.06 1861.83, 1489.35 1745.64, 1477.03 1717.92, 1385.89 1625.92, 1385.44 1596.94, 1388.26 1591.28, 1388.14 1591.23, 1388.02 1585.74, 1391.48 1584.82, 1391.66 1584.77, 1396.52 1579.92, 1398.82 1570.45, 1408.16 1572.79, 1411.6 1571.02, 1415.12 1564.58, 1412.24 1561.33, 1405.31 1563.83, 1402.64 1562.43, 1397 1559.48, 1388.92 1565.06, 1386.4 1563.35, 1385.35 1555.27, 1382.68 1553.99, 1380.48 1545.99, 1376.76 1543.71, 1373.89 1539.27, 1369.01 1541.6, 1367.29 1549.3, 1361.32 1548.96, 1363.39 1539.78, 1366.57 1536.12, 1369.66 1535.43, 1370.59 1530.94, 1379.11 1530.1, 1384.1 1533.74, 1386.6 1530.49, 1386.66 1526.31, 1382.81 1524.79, 1380.12 1526.04, 1371.85 1522.65, 1370.01 1530.29, 1366.3 1523.37, 1362.5 1520.76, 1355.1 1511.94, 1349.28 1509.78, 1346.19 1504.31, 1347.09 1500.17, 1343.08 1498.7, 1343.75 1494.02, 1336.2 1490.03, 1334.34 1486.37, 1329.84 1489.61, 1332.65 1493.69, 1333.18 1501.17, 1339.91 1504.25, 1340.15 1507.78, 1330.43 1502.35, 1329.34 1498.15, 1321.08 1489.23, 1321.96 1484.78, 1329.69 1482.99, 1334.58 1484.88, 1336.22 1482.02, 1331.95 1478.18, 1329.77 1471.22, 1315.1 1462.88, 1271.89 1467.26, 1272.01 1467.54, 1268.43 1473.27, 1266.54 1484.08, 1263.97 1484.85, 1253.16 1479.05, 1250.41 1475.06, 1250.06 1469.47, 1249.96 1467.97, 1246.84 1464.3, 1245.71 1459.58, 1243.06 1458.03, 1229.13 1457.18, 1217.07 1451.71, 1217.8 1447.89, 1210.11 1445.18, 1203.67 1449.28, 1198.16 1457.02, 1196.19 1461.95, 1192.52 1466.32, 1191.91 1467.04, 1190.13 1471.37, 1191.24 1475.71, 1185.5 1483.88, 1186.39 1490.52, 1191.06 1494.39, 1196.08 1494.74, 1200.59 1498.72, 1205.9 1501.72, 1207.57 1502.67, 1213.42 1507.44, 1211.85 1514.7, 1212.98 1517.79, 1212.15 1524.5, 1213.85 1531.61, 1212.86 1532.05, 1207.78 1534.35, 1201.67 1533.07, 1194.86 1535.66, 1189.41 1539.2, 1186.33 1544.69, 1186.86 1548.57, 1187.76 1555.06, 1186.83 1561.35, 1182.71 1564.9, 1177.22 1567.4, 1169.62 1575.81, 1165.59 1586.71, 1161.92 1588.15, 1151.36 1587.59, 1145.93 1583.04, 1146.13 1578.57, 1145.47 1571.68, 1139.93 1578.45, 1135.13 1584.21, 1126.86 1596.12, 1124.29 1606.41, 1121.4 1610.17, 1120.74 1617.63, 1125.82 1622.06, 1124.62 1626.88, 1129.36 1632.39, 1130.21 1636.81, 1123.4 1641.48, 1120.04 1648.26, 1121.36 1654.83, 1118.49 1656.45, 1110.62 1652.53, 1105.8 1653.75, 1099.76 1650.4, 1092.47 1647.88, 1088.88 1639.72, 1083.72 1633.74, 1076.84 1629.72, 1076.63 1629.73), (1352.81 1572.1, 1355.15 1564.93, 1361.1 1563.95, 1361.4 1557.95, 1367.41 1556.55, 1369.97 1563.04, 1366.22 1562.67, 1364.36 1566.74, 1367.5 1568.05, 1373.06 1575.53, 1370.21 1579.21, 1364.84 1576.6, 1362.6 1577.92, 1358.98 1573.79, 1354.43 1574.54, 1352.81 1572.1))
  - id: upper-adriatic
    name: Upper Adriatic
    kind: sea
    numbers: {number: 205}
    shape: POLYGON ((1022.26 1204.62, 1023.33 1210.61, 1023.64 1223.88, 1025.93 1231.69, 1029.47 1237, 1037.78 1245.97, 1041.67 1247.27, 1047.11 1251.45, 1058.82 1263.06, 1066.46 1268.12, 1068.91 1267.86, 1070.76 1269.74, 1072.93 1271.96, 1073.86 1276.45, 1080.48 1296.2, 1082.76 1308.88, 1084.05 1314.63, 1088.79 1325.89, 1096.06 1334.97, 1101.04 1339.11, 1107.74 1347.48, 1114.05 1351.46, 1115.38 1355.85, 1125.22 1360.25, 1131.46 1364.91, 1144.26 1366.67, 1150.76 1365.77, 1153.34 1365.98, 1198 1300.31, 1196.82 1300.29, 1186.87 1297.71, 1190.71 1292.08, 1177.64 1285.59, 1180.29 1284.21, 1184.51 1287.23, 1186.8 1285.43, 1196.47 1286.39, 1197.93 1283.96, 1186.7 1276.89, 1182.68 1276.51, 1172.75 1280.1, 1169.53 1278.7, 1165.91 1273.6, 1165.82 1268.69, 1157.49 1263.78, 1156.19 1261.04, 1147.77 1254.8, 1145.27 1255.79, 1142.54 1253.08, 1144.83 1250.77, 1141.71 1246.8, 1137.21 1247.46, 1133.92 1243.61, 1137.58 1244.19, 1135.19 1235.24, 1137.06 1233.48, 1130.33 1225.55, 1128.95 1223.92, 1124.59 1216.28, 1128.54 1214.76, 1126.95 1209.83, 1119.43 1206.2, 1121.46 1204.29, 1125.5 1207.11, 1128.45 1196.27, 1125.87 1188.8, 1121.46 1185.21, 1118.86 1186.21, 1123.99 1195.64, 1120.46 1197.06, 1115.39 1192.53, 1110.04 1190.66, 1110.39 1210.08, 1111.84 1214.37, 1107.19 1216.74, 1104.91 1209.52, 1106.43 1207.31, 1104.27 1197.81, 1108.2 1196.28, 1102.69 1185.48, 1098.63 1189.59, 1097.97 1194.33, 1093.64 1195.91, 1090.91 1202.03, 1087.94 1202.83, 1084.29 1198.48, 1083.12 1193.94, 1078.59 1188.06, 1076.91 1183.86, 1077.11 1178.1, 1074.53 1167.38, 1074.54 1163.96, 1081.8 1161.71, 1085.09 1157.06, 1083.52 1152.9, 1077.77 1148.21, 1072.71 1153.31, 1071.7 1151.55, 1063.93 1147.97, 1058.48 1150.77, 1058.92 1154.18, 1052.65 1155.6, 1046.32 1159.17, 1034.68 1163.7, 1030.72 1160.41, 1026.09 1163.09, 1022.52 1172.74, 1026.36 1176.67, 1028.32 1185.99, 1034.15 1192.14, 1030.53 1198.8, 1028.3 1200.27, 1023.66 1199.54, 1022.26 1204.62))
  - id: lower-adriatic
    name: Lower Adriatic
    kind: sea
    numbers: {number: 206}
    shape: POLYGON ((1153.34 1365.98, 1157.72 1366.33, 1168 1365.36, 1172.58 1366.74, 1174.78 1373.77, 1167.85 1379.94, 1163.83 1381.92, 1162.63 1389.24, 1167.22 1393.95, 1178.75 1399.75, 1191.19 1406.8, 1210.27 1413.92, 1219.43 1419.64, 1223.31 1423.51, 1227.68 1427.88, 1239.39 1432.7, 1243.15 1435.49, 1250.2 1438.01, 1251.77 1443.19, 1262.86 1451.91, 1268.58 1459.17, 1271.89 1467.26, 1315.1 1462.88, 1312.89 1461.62, 1308.9 1457.34, 1305.42 1450.74, 1307.48 1449.96, 1310.4 1454.52, 1312.8 1453.1, 1312.84 1449.02, 1310.53 1446.24, 1311.49 1442.8, 1308.23 1441.86, 1305.5 1437.81, 1309.37 1426.24, 1314.16 1421.61, 1311.03 1417.36, 1313.01 1402.07, 1309.99 1400.49, 1309.27 1397.17, 1312.88 1389.03, 1311.18 1385.74, 1316.35 1383.07, 1315.34 1372.88, 1309.27 1370.12, 1306.72 1370.88, 1298.7 1366.39, 1294.57 1356.51, 1292.53 1355.41, 1291.6 1354.9, 1285.64 1347.33, 1282.46 1347.68, 1277.81 1342.44, 1275.16 1342.46, 1259.98 1332.35, 1258.07 1328.59, 1241.55 1318.3, 1238.78 1318.75, 1227.32 1314.82, 1225.87 1312.64, 1217.44 1308.53, 1215.5 1312.05, 1208.38 1311.61, 1202.92 1312.9, 1195.66 1311.21, 1198.24 1308.09, 1202.38 1309.48, 1211.29 1308.4, 1212.77 1306.17, 1219.06 1306.37, 1226.77 1309.91, 1228.44 1307.62, 1219.5 1299.19, 1215.2 1299.81, 1215.63 1296.95, 1212.28 1294.24, 1207.01 1287.06, 1206.88 1286.89, 1201.26 1284.37, 1199.77 1286.98, 1204.56 1289.83, 1203.05 1292.29, 1196.64 1292.61, 1195.23 1294.94, 1199.37 1298.29, 1199.5 1298.4, 1208.65 1299.45, 1208.56 1300.45, 1198 1300.31, 1153.34 1365.98))
  - id: aegean-sea
    name: Aegean Sea
    kind: sea
    numbers: {number: 207}
    shape: POLYGON ((1385.44 1596.94, 1385.89 1625.92, 1477.03 1717.92, 1489.35 1745.64, 1560.15 1740.21, 1559.85 1735.67, 1556.88 1732.51, 1550.82 1732.49, 1541.52 1728.66, 1528.85 1728.75, 1517.11 1727.15, 1505.78 1728.5, 1502.61 1725.4, 1503.99 1718.41, 1503.65 1712.57, 1510.15 1712.91, 1509.83 1705.73, 1512.38 1705.2, 1515.72 1711.5, 1525.11 1711.11, 1526.78 1707.74, 1531.54 1707.63, 1531.96 1713.61, 1535.11 1713.82, 1536.75 1718.94, 1540.08 1719.76, 1556.63 1714.26, 1561.68 1714.99, 1568.26 1713.51, 1574.77 1717.37, 1586.46 1716.32, 1592.04 1718.22, 1598.71 1715, 1603.57 1715, 1602.81 1723.26, 1603.65 1725.92, 1608.37 1726.21, 1611.28 1722.7, 1618.44 1719.47, 1623.45 1720.1, 1627.08 1715.77, 1629.97 1721.31, 1627.6 1729.02, 1623.51 1731.61, 1615.32 1730.47, 1607.96 1732.96, 1598.77 1733.4, 1594.34 1735.37, 1585.24 1736.21, 1578.07 1738.83, 1659.91 1732.55, 1701.92 1693.69, 1702.51 1678.11, 1699.36 1682.05, 1692.51 1684.66, 1688.87 1683.93, 1683.09 1680.18, 1679.18 1671.81, 1679.64 1667.58, 1677.17 1659.66, 1667.35 1658.78, 1658.85 1651.19, 1655.73 1650.07, 1651.02 1645.46, 1646.74 1644.28, 1641.93 1640.62, 1636.17 1649.88, 1627.82 1656.5, 1622.09 1657.83, 1616.57 1655.67, 1611.09 1646.91, 1611.32 1640.26, 1614.1 1636.34, 1619.61 1632.2, 1626.69 1630.61, 1630.54 1631.55, 1637.78 1636.17, 1639.45 1634.99, 1639.84 1628.13, 1637.43 1620.69, 1630.89 1612.54, 1623.46 1609.81, 1620.45 1606, 1618.75 1599.75, 1619.36 1595.96, 1622.86 1591.32, 1628.2 1589.42, 1633.96 1590.38, 1639.07 1593.42, 1641.17 1596.97, 1647.1 1598.76, 1651.2 1601.59, 1653.66 1605.54, 1657.62 1608.12, 1656.2 1612.37, 1658.54 1620.2, 1661.59 1623.14, 1664.88 1623.13, 1670.38 1620.06, 1676.41 1620.11, 1676.24 1623.18, 1669.04 1625.89, 1666.72 1633.62, 1668.69 1637.77, 1674.98 1639.33, 1679 1637.44, 1686.1 1637.08, 1688.74 1632.07, 1691.15 1632.55, 1692.06 1637.15, 1695.8 1641.18, 1703.72 1639.69, 1703.99 1639.35, 1704.26 1632.14, 1703.16 1633.48, 1698.33 1636.58, 1701.03 1630.7, 1697.13 1630.33, 1695.99 1626.99, 1685.87 1627.01, 1682.59 1632.96, 1678.4 1632.28, 1674.31 1634.29, 1671.82 1630.25, 1679.14 1627.65, 1681.54 1625.24, 1697.19 1623.77, 1698.13 1615.58, 1704.52 1614.3, 1704.97 1613.42, 1706.15 1611.11, 1705.09 1610.25, 1704.08 1609.42, 1690.63 1611.64, 1686.09 1613.92, 1673.08 1615.68, 1671.21 1614.45, 1663 1617.87, 1661.18 1613.24, 1663.99 1609.65, 1667.59 1608.63, 1672.44 1609.73, 1674.77 1607.3, 1674.52 1601.45, 1670.78 1600.18, 1665.02 1595.77, 1659.65 1597.38, 1656.27 1587.09, 1656.32 1583.42, 1651.27 1581.72, 1652.24 1579.38, 1654.73 1577.51, 1658.13 1574.97, 1657.03 1569.84, 1657.92 1564.84, 1656 1562.45, 1650.96 1562.43, 1643.63 1559.3, 1639.98 1560.89, 1637.42 1556.12, 1633.2 1552.19, 1629.15 1553.17, 1627.97 1558.15, 1620.85 1554.2, 1614.93 1552.75, 1612.21 1550.02, 1613.66 1547.7, 1619.85 1545.57, 1620.78 1541.77, 1615.54 1536.34, 1614.27 1529.09, 1620.42 1529, 1626.57 1535.75, 1627.28 1542.7, 1630.67 1540.46, 1633.44 1543.23, 1640.13 1542.23, 1641.42 1539.9, 1636.84 1533.32, 1635.52 1531.43, 1633.37 1530.52, 1631.84 1529.87, 1631.57 1529.06, 1629.87 1524.03, 1636.88 1522.36, 1636.95 1517.87, 1640.87 1514.92, 1638.54 1511.4, 1635.41 1512.69, 1631.87 1510.97, 1631.45 1506.89, 1633.83 1504.39, 1629.5 1499.25, 1626.36 1494.89, 1622.86 1494.52, 1628.92 1487.23, 1629.38 1484.42, 1633.62 1481.22, 1633.42 1476.15, 1613.98 1481.32, 1610.02 1483.93, 1601.15 1486.12, 1597.3 1484.38, 1599.96 1476.61, 1598.5 1459.61, 1599.4 1457.61, 1606.42 1454, 1610.58 1445.47, 1611.27 1444.73, 1608.07 1440.77, 1606.62 1442.39, 1602.41 1450.8, 1599.37 1451.41, 1601.65 1442.31, 1599.5 1437.6, 1603.18 1434.74, 1614.05 1426.28, 1617.69 1425.24, 1623.17 1420.75, 1620.02 1417.52, 1610.07 1421.54, 1593.29 1422.54, 1591.62 1422.64, 1590.61 1419.23, 1589.67 1416.05, 1588.16 1412.17, 1584.5 1410.43, 1583.49 1410.45, 1567.92 1410.81, 1558.2 1407.59, 1555.52 1408.5, 1547.03 1405.14, 1544.5 1408.78, 1535.32 1414.16, 1529.26 1414.34, 1527 1410.64, 1520.03 1411.02, 1517.05 1413.95, 1517.22 1417.66, 1508.33 1423.83, 1503.09 1424.06, 1500.25 1422.94, 1497.64 1421.9, 1491.92 1424.23, 1490.94 1427.15, 1495.62 1432.54, 1500.02 1435.1, 1497.52 1437.36, 1499.69 1442.17, 1503.72 1443.26, 1505.56 1440.08, 1508.99 1443.99, 1515.17 1446.23, 1521.98 1453.24, 1518.64 1456.14, 1512.95 1449.25, 1507.29 1447.66, 1502.21 1444.62, 1493.48 1446.05, 1493.54 1451.3, 1496.69 1454.06, 1505.54 1457.88, 1507.17 1463.33, 1503.53 1467.1, 1497.44 1462.19, 1497.03 1459.63, 1491.93 1453.59, 1480.39 1450.97, 1477.64 1455.23, 1484.73 1463.42, 1492.56 1466.53, 1493.81 1469.46, 1490.32 1469.91, 1484.4 1467.79, 1480.41 1468.23, 1476.54 1460.6, 1475.49 1453.5, 1463.9 1449.23, 1458.08 1445.32, 1455.21 1441.19, 1460.73 1436.82, 1456.47 1432.57, 1445.62 1443.37, 1448.06 1448.2, 1444.3 1459.79, 1446.6 1467.43, 1451.65 1471.78, 1458.47 1480.31, 1461.79 1489.53, 1469.85 1495.03, 1477.61 1504.03, 1481.09 1510.97, 1475.21 1516.45, 1471.52 1516.35, 1475.3 1513.24, 1472.78 1506.86, 1464.03 1503.16, 1459.95 1507.13, 1458.97 1511.38, 1465.09 1516.44, 1467.93 1522.04, 1467.2 1524.32, 1479.65 1519.67, 1483.35 1521.42, 1488.1 1529.89, 1494.5 1533.72, 1500.89 1536.1, 1510.1 1538.07, 1517.54 1538.32, 1518.09 1541.99, 1521.24 1544.23, 1520.67 1551.29, 1524 1557.9, 1524.15 1560, 1524.23 1561.18, 1529.44 1564.83, 1535.05 1565.51, 1536.87 1564.94, 1538.66 1564.37, 1539 1565.76, 1539.96 1569.68, 1538.33 1574.34, 1533.03 1573.35, 1530.22 1574.83, 1527.09 1569.86, 1522.91 1568.58, 1522.46 1564.31, 1519.84 1559.65, 1515.85 1556.78, 1515.83 1556.77, 1514.78 1553.47, 1507.16 1553.42, 1499.46 1553.36, 1498.82 1556.52, 1503.31 1556.68, 1511.03 1559.18, 1516.21 1563.29, 1513.49 1569.28, 1515.5 1574.64, 1515.04 1580, 1517.69 1582.46, 1518.52 1591.69, 1516.59 1593.96, 1513.09 1592.74, 1508.65 1585.85, 1504.75 1585.84, 1501.04 1579.87, 1496.85 1578.23, 1491.26 1582.93, 1489.32 1578.95, 1479.96 1578.99, 1474.71 1582.57, 1471.19 1582.65, 1471.89 1586.2, 1478.63 1587.87, 1477.92 1591.89, 1480.02 1599.25, 1485.99 1601.33, 1485.52 1598.12, 1489.29 1597.96, 1489.95 1602.94, 1493.28 1602.03, 1494.97 1607.56, 1483.57 1611, 1480.92 1615.84, 1475.45 1612.98, 1476.6 1609.77, 1470.31 1604.74, 1465.43 1605, 1460.86 1601.66, 1459.47 1604.37, 1461.87 1612.4, 1468.8 1623.23, 1469.01 1626.58, 1473.26 1631.46, 1474.03 1636.26, 1478.23 1643.73, 1475.48 1648.88, 1478.08 1655.83, 1481.08 1657.91, 1483.39 1663, 1479.42 1663.65, 1477.59 1660.08, 1473.4 1659.38, 1466.12 1649.89, 1463.88 1645, 1457.23 1645.03, 1455.18 1646.92, 1451.45 1656.87, 1452.89 1663.46, 1447.11 1663.42, 1445.99 1652.46, 1439.54 1641.58, 1435.11 1639.66, 1434.14 1634.01, 1430.49 1633.76, 1425.94 1637.27, 1426.32 1648.82, 1423.45 1650.48, 1420.64 1646.94, 1416 1646.1, 1415.2 1638.32, 1410.77 1634.02, 1409.11 1628.05, 1410.11 1624.27, 1413.57 1620.95, 1413.67 1615.48, 1407.15 1605.47, 1400.12 1600.62, 1396.52 1599.99, 1395.2 1594.13, 1388.26 1591.28, 1385.44 1596.94), (1643.61 1709.82, 1645.66 1701.7, 1652.21 1695.37, 1656.83 1677.18, 1663.03 1673.06, 1668.74 1673.55, 1673.07 1675.47, 1677.21 1680.85, 1677.72 1689.94, 1679.99 1696.94, 1679.68 1701.84, 1675.64 1709.46, 1672.87 1712.28, 1666.43 1713.99, 1658.93 1718.17, 1653.11 1718.58, 1645.64 1714.24, 1643.61 1709.82), (1589.31 1502.42, 1591.54 1496.72, 1591.64 1496.47, 1597.66 1496.02, 1601.31 1493.87, 1602.4 1490.48, 1609.23 1489.57, 1612.87 1492.44, 1612.12 1494.86, 1616.02 1497.75, 1622.78 1506.55, 1620.21 1510.47, 1615.29 1512.09, 1609.29 1511.06, 1603.75 1510.11, 1599.83 1506.88, 1591.43 1504.68, 1589.31 1502.42), (1592.57 1539.67, 1592.68 1535.9, 1598.53 1534.06, 1606.16 1537.17, 1605.94 1543.92, 1607.44 1549.52, 1605.39 1554.67, 1599.88 1558.17, 1595.12 1553.8, 1598.74 1550.49, 1599.17 1546.36, 1592.57 1539.67), (1551.51 1461.47, 1558.47 1459.71, 1562.04 1461.68, 1568.15 1457.91, 1564.54 1465.41, 1565.14 1470.86, 1560.96 1469.07, 1559.24 1470.61, 1558.94 1470.87, 1552.58 1468.53, 1552.01 1464.76, 1551.51 1461.47), (1628.76 1578.87, 1631.94 1575.68, 1636.68 1574.04, 1647.62 1574.81, 1646.67 1578.16, 1646.6 1578.39, 1640.26 1582.97, 1633.91 1580.06, 1629.98 1581.65, 1629.06 1579.56, 1628.76 1578.87))
  - id: sea-of-marmara
    name: Sea of Marmara
    kind: sea
    numbers: {number: 208}
    shape: POLYGON ((1608.07 1440.77, 1611.27 1444.73, 1621.38 1433.89, 1642.67 1425.41, 1646.08 1429.9, 1654.13 1432.76, 1655.63 1432.19, 1658.32 1431.16, 1664.88 1430.86, 1667.21 1428.11, 1660.07 1421.32, 1662.82 1419.17, 1674.51 1420.85, 1671.74 1424.45, 1673.18 1427.19, 1678.84 1424.92, 1688.57 1423.21, 1698.92 1423.46, 1701.59 1423.53, 1706.72 1420.88, 1714.39 1421.95, 1719.2 1420.04, 1719.17 1415.1, 1714.79 1416.21, 1706.36 1414.31, 1706.46 1412.39, 1713.9 1406.28, 1725.7 1403.47, 1734.38 1398.9, 1738.04 1400.1, 1743.72 1397.87, 1741.07 1394.59, 1728.22 1397.25, 1723.02 1391.98, 1715.5 1388.07, 1716.61 1378.47, 1711.67 1377.61, 1710.69 1386.21, 1704.81 1389.69, 1696.76 1390.49, 1693.71 1388.62, 1686.33 1387.46, 1679.48 1386.39, 1676.84 1386.83, 1670.6 1389.78, 1667.95 1393.91, 1658.81 1392.96, 1650.86 1395.14, 1648.34 1398.54, 1647.11 1404.51, 1645.05 1407.69, 1642.09 1412.26, 1638.01 1416.59, 1632.21 1419.02, 1623.78 1425.45, 1620.82 1426.46, 1608.07 1440.77))
  - id: western-black-sea
    name: Western Black Sea
    kind: sea
    numbers: {number: 209}
    shape: POLYGON ((1639.38 1313.59, 1645.42 1314, 1651.97 1319.52, 1652.93 1325.46, 1662.32 1333.12, 1664.36 1338.48, 1665.65 1341.7, 1663.48 1346.66, 1669.39 1356.12, 1674.92 1361.39, 1683.18 1365.57, 1705.84 1372.45, 1712.15 1373.46, 1711.67 1377.61, 1716.61 1378.47, 1717.22 1373.15, 1719.75 1372.05, 1736.18 1373.13, 1747.36 1373.13, 1757.59 1371.85, 1763.24 1367.27, 1781.3 1369.32, 1787.49 1370.7, 1800.95 1367.81, 1807.93 1363.28, 1809.77 1359.69, 1809.41 1353.63, 1818.77 1347.39, 1826.37 1340.14, 1836.52 1332.63, 1840.66 1325.34, 1844.16 1324.15, 1852.62 1316.99, 1853.44 1316.29, 1865.67 1311.58, 1880.55 1300.93, 1889.52 1299.53, 1896.92 1299.15, 1896.29 1176.88, 1885.71 1162.59, 1880.99 1166.31, 1871.94 1167.4, 1865.56 1163.94, 1856.61 1161.13, 1860.8 1155.22, 1859.96 1145.03, 1861.67 1138.86, 1858 1130.99, 1851.59 1127.09, 1845.91 1129.36, 1837.5 1124.74, 1829.3 1121.53, 1824.39 1122.05, 1821.02 1124.99, 1814.83 1124.84, 1813.18 1121.74, 1818.05 1114.25, 1823.51 1110.81, 1827.91 1104.25, 1837.75 1097.8, 1839.85 1096.43, 1846.42 1089.81, 1854.29 1086.57, 1854.73 1083.98, 1851.36 1081.37, 1849.2 1073.82, 1842.06 1079.15, 1836.65 1075.87, 1827.16 1076.5, 1823.64 1078.74, 1822.13 1079.7, 1817.05 1079.7, 1806.92 1084.8, 1797.74 1083.71, 1795.96 1080.56, 1791.19 1079.95, 1783.82 1076.87, 1779.2 1078.38, 1778.77 1074.69, 1784 1073.55, 1786.59 1070.31, 1784.98 1068.18, 1774.1 1067, 1770.36 1068.35, 1768.51 1065.26, 1774.04 1063.83, 1778.43 1064.86, 1788.05 1063.67, 1797.54 1064.39, 1799.68 1062.4, 1798.44 1058.71, 1792.76 1058.43, 1788.61 1060.08, 1779.94 1055.37, 1777.08 1059.03, 1770.31 1058.96, 1766.58 1061.52, 1761.56 1060.97, 1757.78 1063.98, 1751.68 1063.59, 1738.22 1069.97, 1737.17 1073.15, 1738.45 1079.03, 1730.33 1098.61, 1723.52 1109.59, 1719.52 1114.39, 1713.96 1114.53, 1711.42 1120.11, 1708.09 1120.75, 1709.52 1124.83, 1706.5 1127.3, 1701.9 1123.3, 1700.05 1125.03, 1700.46 1131.18, 1703.01 1133.26, 1702.26 1136.88, 1707.43 1137.18, 1708.86 1144.37, 1706.08 1150.84, 1707.26 1154.58, 1707.09 1170.94, 1703.26 1173.28, 1688.11 1178.04, 1685.47 1174.75, 1685.06 1166.62, 1681.24 1166.09, 1677.7 1169.69, 1678.88 1174.37, 1681.47 1176.29, 1681.23 1179.72, 1676.51 1182.95, 1678.21 1187.98, 1676.81 1192.07, 1681.23 1191.01, 1673.02 1206.14, 1674.79 1212.07, 1674.06 1215.49, 1676.53 1222.94, 1674.59 1234.52, 1675.52 1245.19, 1677.23 1249.23, 1676.05 1254.01, 1672.84 1258.17, 1666.32 1256.86, 1660.71 1258.55, 1657.84 1261.9, 1657.18 1264.56, 1656.32 1267.99, 1653.33 1270.48, 1652.1 1281.63, 1653.08 1290.85, 1653.82 1298.47, 1648.41 1299.24, 1644.92 1303.8, 1644.24 1307.91, 1639.75 1309.57, 1639.38 1313.59))
  - id: eastern-black-sea
    name: Eastern Black Sea
    kind: sea
    numbers: {number: 210}
    shape: POLYGON ((1885.71 1162.59, 1896.29 1176.88, 1896.92 1299.15, 1903.26 1298.83, 1908.56 1297.25, 1921.89 1296.42, 1927.91 1293.69, 1936.68 1293.41, 1943.96 1288.41, 1945.91 1282.75, 1948.25 1282.49, 1952.68 1285.89, 1954.01 1291.98, 1960.73 1298.87, 1972.96 1302.7, 1977.42 1302.2, 1991.37 1293.55, 1998.11 1297.65, 2001.07 1306.84, 2006.68 1311.39, 2013.99 1315.35, 2016.84 1315.25, 2020.54 1311.02, 2021.85 1306.62, 2030.54 1305.84, 2037.16 1307.39, 2040.93 1312.62, 2046.09 1313.73, 2050.28 1312.64, 2056.36 1313.47, 2061.14 1315.63, 2065.72 1314.13, 2067.54 1309.05, 2071.98 1309.13, 2073.5 1312.31, 2077.61 1314.57, 2081.56 1313.76, 2096.81 1313.74, 2104.74 1311.32, 2108.56 1307.6, 2110.59 1308.3, 2119.31 1300.64, 2127.71 1296.66, 2132.73 1296.31, 2138.31 1291.5, 2141.27 1291.31, 2145.88 1294.03, 2152.03 1293.08, 2157.43 1294.28, 2163.44 1291.98, 2170.13 1293.16, 2175.39 1289.21, 2180.8 1282.88, 2184.08 1282.2, 2189.67 1277.05, 2193.08 1270.65, 2196.52 1269.87, 2206.73 1260.12, 2212.67 1254.05, 2215.9 1245.23, 2217.88 1237.6, 2219.87 1234.94, 2221.1 1225.12, 2217.7 1216.03, 2212.22 1210.96, 2206.03 1199.46, 2203.22 1196.69, 2197.68 1184.96, 2191.6 1180.11, 2181.31 1180.43, 2174.28 1172.41, 2170.07 1172.97, 2162.7 1169.53, 2155.16 1171.52, 2147.52 1169.84, 2144.36 1171.32, 2137.95 1163.78, 2127.47 1162.21, 2120.6 1157.51, 2114.63 1155.59, 2101.54 1147.48, 2094.6 1142.05, 2084.74 1137.51, 2076.95 1132.22, 2073.15 1131.92, 2067.95 1128.2, 2060.06 1126.36, 2049.15 1127.42, 2043.28 1126.53, 2036.68 1120.48, 2032.92 1118.89, 2031.01 1118.08, 2028.58 1114.85, 2024.46 1118.5, 2013.08 1118.94, 2006.67 1114.58, 2002.42 1107.41, 1997.67 1104.66, 1983.15 1101.68, 1977.89 1103.11, 1973.85 1101.38, 1973.84 1098.72, 1981.17 1094.86, 1982.77 1092.39, 1978.63 1091.3, 1974.55 1087.14, 1978.13 1083.69, 1992.51 1086.7, 2001.98 1084.47, 2004.98 1081.58, 2011.09 1082.01, 2013.05 1078.9, 2011.3 1075.14, 2006.76 1076.43, 2004.44 1066.09, 2011.59 1056.59, 2011.96 1041.77, 2014.83 1038.88, 2019.58 1039.24, 2019.26 1033.69, 2022.01 1032.09, 2030.11 1035.63, 2033.64 1035, 2032.85 1030.1, 2022.71 1027.3, 2020.57 1024.54, 2011.14 1019.77, 2007.63 1022.27, 2001.37 1017.86, 1996.11 1009.24, 2002.99 1009.47, 2007.2 1007.34, 2014.18 1000.41, 2017.27 1002.4, 2022.53 1002.42, 2025.99 998.78, 2021.71 997.27, 2018.66 998.55, 2017.75 993.79, 2019.96 990.72, 2027 988.67, 2036.19 980.37, 2039.25 975.41, 2045.4 974.86, 2046.66 970.9, 2044.68 969.24, 2043.05 962.17, 2036.1 961.73, 2031.36 966.14, 2031.55 968.53, 2021.27 974.39, 2015.56 975.73, 2006.92 980.26, 2005.49 983.51, 2001.79 982.07, 1994.36 983.73, 1990.24 986.28, 1984.24 987.05, 1981.04 990.96, 1977.94 999.94, 1972.12 999.46, 1966.98 1003.7, 1962.27 1009.22, 1961.23 1013.37, 1953.51 1012.72, 1944.62 1018.96, 1942.37 1023.53, 1937.73 1022.92, 1928.04 1026.14, 1923.58 1030.37, 1919.75 1036.93, 1916.06 1040.06, 1910.13 1049.8, 1906.8 1046.36, 1904.57 1047.24, 1900.46 1055.42, 1894.24 1059.16, 1893.3 1062.46, 1898.25 1074.38, 1907.9 1087.23, 1922.09 1100.78, 1928.48 1103.51, 1936.27 1100.24, 1940.04 1093.05, 1945.9 1095.48, 1948.63 1094.49, 1951.88 1088.88, 1957.96 1086.87, 1969.03 1087.85, 1965.38 1099.26, 1968.06 1107.75, 1960.52 1112.82, 1954.61 1112.41, 1951.85 1115.5, 1946.36 1116.88, 1942.53 1113.7, 1933.41 1112.88, 1929.3 1116.49, 1928.94 1120.42, 1920.97 1128.83, 1919.68 1134.25, 1914.55 1133.09, 1906.38 1136.28, 1896.6 1143.69, 1893.8 1153.47, 1887.33 1161.31, 1885.71 1162.59))
  - id: libyan-sea
    name: Libyan Sea
    kind: sea
    numbers: {number: 211}
    shape: POLYGON ((1451.06 1861.83, 1456.6 1862.28, 1461.2 1865.37, 1477.31 1869.04, 1480.25 1870.67, 1490.38 1872.59, 1491.96 1873.96, 1491.66 1879.3, 1493.94 1881.83, 1491.26 1887.15, 1492.54 1890.46, 1496.55 1891.68, 1500.31 1895.48, 1507.42 1896.64, 1519.52 1896.23, 1527.73 1897.52, 1534.9 1899.8, 1535.89 1902.5, 1540.4 1904.48, 1549.25 1903.71, 1561.56 1903.67, 1567.73 1900.93, 1582.6 1903.21, 1585.3 1906, 1585.45 1909.76, 1590.06 1915.34, 1591.98 1919.63, 1594.27 1925.92, 1605.05 1926.78, 1624.2 1918.97, 1631.11 1918.2, 1635.99 1919.04, 1650.45 1921.53, 1669.28 1922.08, 1674.35 1923.54, 1679.26 1922.49, 1687.24 1924.91, 1696.52 1924.34, 1702.45 1931.78, 1714.56 1933.29, 1721.98 1929.36, 1725.46 1934.97, 1729.66 1936.39, 1738.03 1935.37, 1746.34 1936.09, 1750.01 1934.31, 1770.47 1938.99, 1772.01 1941.15, 1781.1 1944.35, 1790.85 1942.49, 1803.26 1934.38, 1818.4 1920.87, 1827.13 1911.01, 1832.97 1913.2, 1836.68 1910.28, 1840.1 1905.12, 1840.95 1898.75, 1849.06 1899.43, 1855.22 1896.63, 1831.87 1793.69, 1701.92 1693.69, 1659.91 1732.55, 1578.07 1738.83, 1575.8 1739.66, 1560.22 1741.31, 1560.15 1740.21, 1489.35 1745.64, 1451.06 1861.83))
  - id: levantine-sea
    name: Levantine Sea
    kind: sea
    numbers: {number: 212}
    shape: POLYGON ((1701.92 1693.69, 1831.87 1793.69, 1855.22 1896.63, 1859.5 1894.68, 1856.91 1900.69, 1861.43 1898.71, 1866.58 1898.89, 1871.23 1895.94, 1873.66 1890.88, 1871.84 1888.27, 1880.64 1888.01, 1895.68 1892.67, 1899.61 1892.39, 1911.22 1885.63, 1912.37 1892.53, 1909.82 1898.81, 1916.77 1903.41, 1919.88 1901.3, 1925.36 1908.58, 1927.85 1907.8, 1934.26 1903.27, 1932.04 1896.49, 1935.27 1895.95, 1950.17 1905.02, 1956.93 1904.96, 1962.94 1900.96, 1966.91 1900.14, 1969.35 1896.03, 1972.69 1894.08, 1978.08 1899.67, 1989.1 1892.95, 1999.23 1892.77, 2008.19 1888.55, 2016.9 1883.03, 2023.2 1877.09, 2032.61 1862.67, 2038.21 1848.56, 2041.12 1837.72, 2043.84 1818.4, 2044.3 1793.51, 2043.72 1788.63, 2048.58 1784.77, 2048.19 1772.03, 2050.61 1766.7, 2052.14 1750.26, 2055.08 1746.26, 2057.85 1729.77, 2057.24 1726.74, 2056.79 1724.54, 2061.24 1722.16, 2062.35 1711.09, 2060.65 1706.71, 2061.11 1700.47, 2063.11 1698.64, 2066.2 1690.52, 2072.63 1685.05, 2072.47 1680.87, 2063.71 1664.91, 2063.96 1658.68, 2062.63 1654.63, 2064.6 1649.77, 2062.87 1645.87, 2060.24 1637.5, 2053.58 1634.06, 2051.2 1631.36, 2051.63 1625.26, 2053.5 1620.41, 2051.58 1616.08, 2053.95 1613.73, 2056.36 1604.88, 2054.62 1600.81, 2046.04 1591.78, 2045.13 1589.58, 2049.51 1581.35, 2059.05 1570.67, 2059.9 1567.6, 2058.18 1561.46, 2053.8 1556.46, 2047.67 1555.22, 2045.27 1558.24, 2040.64 1564.88, 2032.63 1568.95, 2034.89 1575.26, 2028.99 1577, 2023.01 1581.72, 2008.39 1576.54, 2003.12 1575.74, 1995.66 1572.59, 1991.61 1573.47, 1986.13 1577.31, 1981.21 1584.1, 1976.08 1589.3, 1972.64 1596.68, 1969.01 1601.18, 1969.61 1605.4, 1965.83 1610.17, 1960.23 1608.88, 1954.37 1618.16, 1950.88 1617.57, 1947.85 1620.09, 1929.52 1625.06, 1928.06 1627.31, 1922.22 1627.38, 1921.09 1628.37, 1916.09 1632.73, 1910.23 1632.73, 1905.36 1630.99, 1895.52 1628.08, 1886.28 1619.64, 1880.85 1613.12, 1877.49 1610.92, 1865.46 1609.09, 1863.87 1607.83, 1848.16 1603.43, 1844.28 1601.4, 1826.83 1601.67, 1819.63 1603.19, 1814.61 1602.27, 1810.96 1608.74, 1812.91 1622.15, 1809.87 1629.08, 1811.91 1633.13, 1808.91 1638.91, 1801.02 1636.66, 1797.28 1637.44, 1796.01 1640.28, 1785.68 1644.02, 1780.14 1649.08, 1775.55 1649.4, 1771.79 1646.45, 1760.78 1646.31, 1756.38 1643.8, 1748.7 1638.98, 1747.6 1631.09, 1743.77 1629.33, 1745.93 1624.17, 1739.04 1621.6, 1735.42 1627.48, 1730.42 1624.72, 1724.59 1623.71, 1722.64 1619.55, 1716.96 1619.85, 1714.02 1621.69, 1708.94 1620.06, 1707.97 1627.62, 1704.26 1632.14, 1703.99 1639.35, 1708.79 1633.13, 1713.28 1632.37, 1717.7 1636.02, 1719.77 1640.71, 1719.82 1647.91, 1714.89 1662.1, 1713.68 1667.4, 1706.33 1673.33, 1702.51 1678.11, 1701.92 1693.69), (1901.4 1690.63, 1902.09 1688.12, 1906.3 1689.8, 1909.21 1688.2, 1911.65 1682.67, 1916.59 1679.93, 1927.1 1679.34, 1929.01 1674.8, 1928.06 1666.32, 1934.3 1666.11, 1950.43 1665.56, 1960.33 1662, 1965.5 1657.73, 1968.31 1657.35, 1976.24 1652.51, 1982.14 1646.56, 1987.62 1643.74, 1997.56 1636.11, 1998.25 1638.27, 1981.57 1654.45, 1978.49 1660.33, 1974.53 1661.77, 1972.79 1666.28, 1973.78 1670.83, 1981.3 1676.28, 1982.82 1678.67, 1973.18 1682.83, 1966.6 1682.46, 1964.25 1685.27, 1963.34 1690.18, 1963.06 1691.71, 1953.43 1698.7, 1948.04 1701.54, 1940.89 1703.42, 1938.38 1707.14, 1938.75 1710.57, 1935.67 1710.93, 1933.07 1706.68, 1924.25 1708.97, 1914.22 1707.35, 1913.95 1707.31, 1909.95 1705.33, 1905.03 1698.74, 1901.4 1690.63))
  - id: kuwait
    name: Kuwait
    kind: impassable
    shape: POLYGON ((2625.32 1835.28, 2660 1827.22, 2660 1763.27, 2660 1763.26, 2647.08 1768.53, 2640.77 1774.32, 2637.98 1779.69, 2636.55 1800.33, 2634.53 1811.41, 2630.82 1823.02, 2625.32 1835.28))
  - id: sahara
    name: Sahara
    kind: impassable
    shape: POLYGON ((0 1871, 0 2026, 842.03 2026, 837.29 2015.07, 826.1 1996.57, 837.87 1991.65, 829.83 1932.32, 824.24 1888.47, 823.24 1886.53, 799.65 1865.59, 794.22 1861.29, 792.68 1857.8, 792.5 1842.52, 784.82 1827.3, 780.12 1825.45, 775.33 1821.14, 769.83 1819.12, 768.34 1815.04, 768.6 1805.25, 763.38 1793.23, 761.47 1779.91, 763.66 1770.54, 765.55 1768.23, 755.8 1767.29, 739.5 1760.33, 730.28 1753.2, 728.56 1748.68, 725.06 1750.59, 719.41 1750.5, 713.73 1745.68, 705.92 1742.49, 696.84 1743.05, 673.38 1736.42, 666.55 1732.61, 664.67 1735.68, 659.37 1739.43, 662.52 1743.49, 665.9 1751.09, 665.73 1757.15, 662.33 1768.47, 644.23 1788.12, 640.15 1798.69, 638.27 1820.72, 602.56 1804.26, 600.96 1796.18, 597.68 1789.39, 582.25 1770.8, 566.82 1746.54, 564.51 1740.25, 563.48 1730.03, 555.94 1727.27, 550.16 1732.22, 542.46 1733.08, 539.66 1743.2, 532.69 1741.8, 531.94 1737.4, 534.19 1731.02, 531.02 1723.21, 530.56 1715.94, 528.85 1713.15, 530.5 1704.99, 533.87 1698.36, 528.41 1698.01, 515.16 1705.11, 508.01 1706.13, 501.89 1709.89, 497.36 1715.7, 481.67 1723, 479.34 1717, 476.51 1714.76, 469.45 1713.66, 470.62 1705.44, 468.45 1702.54, 459.28 1697.4, 456.32 1697.56, 438.36 1704.37, 433.97 1703.62, 424.86 1711.91, 417.84 1713.83, 417.64 1708.34, 410.74 1708.35, 403.95 1713.98, 400.12 1700, 400.05 1692.5, 396.04 1690.38, 385.16 1693.26, 373.01 1687.18, 366.87 1689.21, 355.96 1687.58, 346.19 1690.82, 341.83 1700.76, 341.08 1707.73, 338.36 1711.96, 341.44 1715.12, 342.22 1722.35, 337.29 1729.83, 336.19 1737, 339.43 1744.98, 342.06 1748.59, 341.25 1752.67, 337.95 1754.77, 341.97 1766.63, 345.87 1770.02, 356.62 1782.92, 352.09 1787.48, 347.47 1787.78, 344.85 1791.2, 341.51 1800.09, 345.73 1802.58, 342.51 1804.25, 284.84 1787.07, 276.11 1787.21, 267.45 1785.75, 264.47 1786.51, 266.53 1801.54, 258.23 1800.56, 247.58 1800.95, 226.47 1799.3, 222.68 1813.05, 219.21 1812.34, 215.09 1814.97, 212.13 1822.7, 216.6 1823.34, 220.8 1829.31, 222.84 1837.84, 216.52 1842.94, 215.61 1849.89, 205.9 1852.02, 197.62 1851.71, 190.4 1850.11, 179.39 1851.45, 172.62 1856.75, 164.81 1860.19, 151.79 1862.48, 135.21 1869.34, 129.49 1872.83, 118.85 1883.73, 112.38 1888.68, 107.48 1888.86, 103.88 1886.19, 103.44 1880.84, 91.57 1879.29, 78.88 1875.45, 58.1 1872.69, 53.21 1875.19, 45.98 1869.3, 37.22 1866.54, 31.44 1867.13, 26.04 1870.26, 13.6 1865.93, 0 1871))
  - id: tobolsk
    name: Tobolsk
    kind: impassable
    shape: POLYGON ((2513.69 0, 2521.92 3.4, 2529.49 0.87, 2542.55 13.83, 2556.44 22.07, 2551.66 31.87, 2552.75 34.93, 2550.28 36.97, 2551.04 45.28, 2546.58 44.88, 2540.22 64.1, 2545.38 63.19, 2547.19 72.94, 2554.23 78.38, 2558.62 80.45, 2564.99 88.51, 2572.79 93.37, 2574.79 89.43, 2578.01 98.16, 2571.6 101.81, 2568.21 100.73, 2562.77 107.38, 2563.09 110.59, 2559.92 113.57, 2563.84 117.79, 2562.41 122.68, 2565.69 126.11, 2565.93 129.61, 2554.93 135.12, 2543.83 136.11, 2543.32 139.87, 2536.88 144.23, 2533.58 144.6, 2529.13 151.14, 2529.65 153.94, 2526.18 155.28, 2523.23 153.6, 2521.81 162.39, 2523.4 168.67, 2521.66 175.02, 2526.63 182.58, 2533.79 185.06, 2537.77 188.82, 2537.48 185.7, 2540.85 188.46, 2540.57 192.68, 2545.59 191.05, 2550.75 193.19, 2554.84 197.24, 2556.52 201.34, 2559.65 202.4, 2558.01 206.13, 2559.7 209.02, 2553.01 214.94, 2556.87 216.85, 2553.27 221.51, 2554.37 223.84, 2558.44 222.7, 2561.56 225.97, 2564.74 226.02, 2567.42 233.34, 2563.89 232.9, 2560.83 235.56, 2563.88 240.49, 2571.4 243.49, 2572.14 249.88, 2577.66 251.08, 2582.64 245.59, 2582.11 242.43, 2585.19 239.8, 2589.08 244.28, 2590.02 241.06, 2592.62 241.63, 2595.2 234.96, 2602.74 230.01, 2609.45 233.77, 2610.89 238.85, 2609.19 242.2, 2613.85 248.92, 2621.29 247.93, 2623.74 251.84, 2630.47 240.64, 2635.81 240.08, 2638.74 235.92, 2635.49 232.99, 2647.69 217.81, 2653.01 217.47, 2655.37 210.66, 2660 210.75, 2660 210.63, 2660 202.27, 2660 202.26, 2660 196.15, 2660 196.13, 2660 196.12, 2660 0, 2513.69 0))
  - id: kirghiz-steppe
    name: Kirghiz Steppe
    kind: impassable
    shape: MULTIPOLYGON (((2260.24 734.54, 2266.25 761.71, 2277.45 765.21, 2279.36 770.76, 2278.26 776.83, 2274.22 783.97, 2274.73 798.57, 2275.26 814.12, 2298.35 813.05, 2302.85 821.81, 2306.38 823.35, 2303.66 829.16, 2309.22 832.85, 2309.17 836.33, 2312.08 838.15, 2320.26 840.15, 2318.58 833.02, 2319.7 831.19, 2328.44 831.72, 2341.81 825.9, 2347.4 826.99, 2358.52 835.79, 2365.89 837.73, 2378.49 851.34, 2396.27 864.01, 2394.63 868.76, 2389.75 872.11, 2385.12 869.49, 2380.89 871.07, 2379.51 877.84, 2382.62 877.96, 2385.8 881.47, 2390.6 879.94, 2396.08 881.91, 2398.7 880.6, 2405.1 882.57, 2413.74 883.77, 2413.41 878.72, 2416.43 877.96, 2413.8 874.42, 2414.8 870.38, 2421.89 867.49, 2423.13 864.78, 2428.99 863.73, 2434.64 855.04, 2436.56 847.68, 2439.7 845.69, 2442.47 840.12, 2442.8 836.06, 2448.77 833.74, 2448.47 831.06, 2453.07 828.35, 2453.43 822.8, 2463.61 812.11, 2474.42 810.15, 2481.96 811.18, 2487.19 813.3, 2496.42 811.05, 2501.09 812.83, 2504.99 811.4, 2504.47 807.94, 2507.46 804.82, 2508.15 798.12, 2514.99 797.51, 2524.24 792.57, 2531.32 793.44, 2536.3 799.96, 2539.88 799.99, 2541.64 802.77, 2539.53 806.91, 2538.48 813.65, 2541.9 814.49, 2547.71 819.46, 2549.5 823.12, 2553.29 837.71, 2552.97 851.39, 2551.69 854.01, 2558.43 852.47, 2573.23 839.39, 2578.42 830.69, 2575.01 829.16, 2578.27 813.75, 2583.17 809.03, 2606.5 789.5, 2617.63 782.71, 2621.77 771.81, 2631.47 774.37, 2632.96 771.61, 2637.16 772.92, 2639.85 777.69, 2644.48 777.48, 2647.46 775.31, 2652.43 777.22, 2660 773.9, 2660 773.83, 2660 470.7, 2660 470.69, 2652.51 474.38, 2647.26 473.94, 2642.94 469.77, 2639.39 471.42, 2639.21 477.73, 2641.38 481.25, 2641.87 491.59, 2637.76 494.91, 2636.33 499.14, 2632.72 496.23, 2634.36 493.28, 2629.23 493.12, 2625.42 496.61, 2621.25 496.02, 2612.91 500.26, 2607.26 499.72, 2604.29 497.8, 2601.97 499.56, 2599.16 496.4, 2597.09 497.62, 2593.12 489.4, 2589.84 488.84, 2586.23 490.93, 2581.08 488.34, 2578.92 495.89, 2575.83 495.04, 2573.08 498.11, 2566.28 499.38, 2566.54 502.29, 2570.53 508.91, 2570.3 511.79, 2565.33 513.96, 2565.33 516.77, 2560.7 518.26, 2555.18 514.19, 2552.37 514.51, 2549.35 511.23, 2541.61 518.57, 2536.27 520.97, 2538.7 525.75, 2535.58 526.58, 2530.65 524.04, 2528.98 527.14, 2530.9 529.81, 2530.27 535.43, 2525.11 537.54, 2527.31 548.34, 2520.03 565.2, 2511.78 562.26, 2505.67 564.44, 2495.43 561.54, 2492 557.79, 2486.57 558.92, 2482.42 557.26, 2475.76 557.32, 2473.35 561.05, 2474.34 564.55, 2479.51 564.45, 2484.31 573.39, 2488.2 578.01, 2484.24 585.16, 2478.76 582.1, 2476.09 573.84, 2475.59 568.71, 2469.06 569.53, 2463.4 567.85, 2458.05 562.46, 2450.35 560.77, 2441.57 563.24, 2437.35 561.03, 2435.26 555.8, 2426.63 554.14, 2418.2 556.66, 2413.8 562.56, 2407.39 562.74, 2404.64 566.79, 2399.45 568.4, 2390.99 561.18, 2387.08 556.57, 2382.6 561.86, 2382.33 565.54, 2375.19 568.24, 2374.01 573.86, 2377.01 578.7, 2373.92 582.87, 2369.18 579.89, 2367.67 584.39, 2362.87 586.91, 2359.21 584.16, 2362.54 580.8, 2361.09 577.84, 2355.56 577.09, 2346.21 581.86, 2339.43 580.13, 2344.06 588.05, 2336.73 589.17, 2336.63 593.53, 2338.94 599.08, 2335.62 603.07, 2336.69 609.93, 2327.9 618.55, 2324.38 628.1, 2313.2 633.2, 2313.98 641.37, 2318.29 644.57, 2317.79 648.18, 2311.71 653.68, 2309.8 660.64, 2305.91 667.72, 2297.71 668.1, 2301.26 670.73, 2307.65 683.06, 2320.64 696.81, 2319.33 702.73, 2310.09 714.18, 2303.1 713.93, 2297.77 710.13, 2293.76 704.77, 2288.17 700.82, 2270.66 692.36, 2268.19 692.66, 2265.86 698.27, 2263.53 705.46, 2264.46 710.47, 2268.15 713.72, 2268.88 717.26, 2266.66 724.16, 2260.84 730.39, 2260.24 734.54)), ((2570.81 304.41, 2571.86 308.27, 2579.77 307.23, 2580.47 319.5, 2578.51 322.37, 2584.01 319.67, 2586.34 320.57, 2591.57 318.23, 2591.55 315.6, 2595.09 312.74, 2599.14 315.73, 2596.8 322.21, 2592.21 320.76, 2590.62 322.49, 2592.27 329.69, 2597.12 333.11, 2601.09 330.79, 2606.4 330.96, 2609.95 326.59, 2615.51 327.85, 2624.53 324.61, 2627.26 325.25, 2630 330.11, 2627.17 335.85, 2623.13 335.88, 2617.21 341.49, 2612.9 340.62, 2610.25 344.3, 2605.09 345.91, 2600.67 351.89, 2604.42 352.66, 2602.93 364.04, 2600.46 368.24, 2602.16 372, 2606.73 371.41, 2611.07 376.39, 2615.25 375.93, 2618.14 379.33, 2622.39 381.06, 2618.83 391.32, 2618.21 397.04, 2613.39 399.71, 2610.89 405.63, 2609.84 412.95, 2605 416.14, 2605.02 418.93, 2608.99 421.84, 2611.21 419.18, 2616.71 419.38, 2622.58 417.44, 2624.81 425.69, 2630.14 425.26, 2642.13 417.71, 2648.42 422.1, 2660 416.82, 2660 210.75, 2655.37 210.66, 2653.01 217.47, 2647.69 217.81, 2635.49 232.99, 2638.74 235.92, 2635.81 240.08, 2630.47 240.64, 2623.74 251.84, 2618.14 255.16, 2620.07 260.01, 2612.75 264.7, 2609.67 268.13, 2608.31 272.74, 2611.07 274.72, 2611.85 280.67, 2606.95 279.71, 2604.69 275.3, 2594.41 283.3, 2597.2 287.29, 2592.2 289.47, 2589.1 288.22, 2581.19 293.52, 2577.87 292.12, 2574.99 293.83, 2573.24 297.96, 2577.05 301.73, 2570.81 304.41)))
  - id: bukhara-and-transcaspia
    name: Bukhara and Transcaspia
    kind: impassable
    shape: POLYGON ((2487.26 960.02, 2491.04 968.6, 2497.05 970.99, 2510.34 967.78, 2517.89 969.67, 2521.42 976.91, 2528.79 981.43, 2532.51 986.31, 2538.93 992.04, 2547.06 994.96, 2551.36 1000.26, 2556.36 1015.51, 2564.8 1011.27, 2568.53 1008.17, 2576.56 1013.4, 2582.96 1019.27, 2587.33 1020.63, 2593.91 1014.5, 2599.9 1016.66, 2602.93 1013.65, 2611.19 1011.6, 2617.84 1012.9, 2620.83 1017.95, 2619.17 1020.43, 2620.92 1023.54, 2622.44 1034.81, 2620.96 1050.8, 2627.67 1057.86, 2630.37 1068.27, 2638.16 1071.04, 2640.18 1077.97, 2647.23 1079.86, 2650.94 1082.11, 2658.39 1090.81, 2660 1093.9, 2660 1090.22, 2660 1030.21, 2660 773.9, 2652.43 777.22, 2647.46 775.31, 2644.48 777.48, 2639.85 777.69, 2637.16 772.92, 2632.96 771.61, 2631.47 774.37, 2621.77 771.81, 2617.63 782.71, 2606.5 789.5, 2583.17 809.03, 2578.27 813.75, 2575.01 829.16, 2578.42 830.69, 2573.23 839.39, 2558.43 852.47, 2551.69 854.01, 2550.83 862.75, 2553.47 868.46, 2572.7 868.69, 2571.39 873.51, 2564.57 876.21, 2555.36 877.44, 2553.24 872.69, 2550.17 870.23, 2547.94 873.88, 2549.76 877.3, 2529.87 889.31, 2520.53 889.81, 2517.63 897.11, 2510.81 898.73, 2509.79 912.13, 2511.48 916.12, 2504.5 927.91, 2507.49 933.06, 2517.6 934.66, 2525.98 941.81, 2524.26 946.37, 2521 948.94, 2516.59 948.98, 2509.8 946.01, 2495.17 952.24, 2488.21 953.78, 2487.26 960.02))
  - id: hejaz
    name: Hejaz
    kind: impassable
    shape: POLYGON ((2075.05 2014.94, 2077.46 2021.98, 2076.47 2026, 2336.97 2026, 2337.02 2026, 2327.39 2006.75, 2325.69 2004.72, 2307.98 1996.55, 2303.12 1995.67, 2286.9 1996.12, 2281.48 1993.72, 2275.73 1995.19, 2267.76 2000.41, 2262.8 1996.64, 2219.6 1952.44, 2195.69 1894.09, 2194.89 1895.49, 2191.44 1913.43, 2190.59 1914.52, 2158.13 1929.49, 2156.05 1931.99, 2148.66 1952.59, 2132.11 1972.91, 2129.72 1973.99, 2077.02 1976.2, 2076.14 1983.35, 2076.06 1995.96, 2075.28 2001.9, 2076.45 2006.25, 2075.05 2014.94))
  - id: northern-norway
    name: Northern Norway
    kind: impassable
    shape: POLYGON ((1108.05 77.24, 1109.73 80.41, 1114.31 83.38, 1116.98 82.71, 1121.67 85.15, 1128.24 84.04, 1129.82 81.06, 1135.09 76.71, 1147.36 78.27, 1160.45 77.56, 1162.9 78.68, 1164.96 70.98, 1167.82 67.68, 1168.17 59.58, 1170.06 46.69, 1172.41 38.93, 1170.93 23.31, 1182.68 22.27, 1192.72 15.95, 1191.93 4.03, 1195.92 0, 1195.91 0, 1195.78 0, 1144.37 0, 1141.49 0, 1137.73 0, 1140.57 5.06, 1136.93 8.41, 1140.53 12.54, 1136.85 19.37, 1128.54 22.83, 1128.28 25.89, 1125.11 25.82, 1120.64 32.16, 1125.47 31.81, 1126.07 38.19, 1118.67 46.6, 1119.27 50.91, 1116.02 50.85, 1114.85 57.19, 1111.73 62.26, 1110.25 68.1, 1111.21 70.47, 1108.05 77.24))
  - id: tehran
    name: Tehran
    kind: impassable
    shape: POLYGON ((2571.98 1470.38, 2576.43 1473.69, 2584.53 1482.31, 2592.8 1485.97, 2595.65 1490.37, 2595.47 1497.69, 2593.46 1499.38, 2590.94 1496.48, 2585.58 1503.16, 2586.18 1505.51, 2583.94 1516.02, 2578.41 1520.35, 2582.24 1523.2, 2588.85 1523.67, 2591.88 1526.78, 2596.68 1519.34, 2599.11 1522.15, 2599.86 1529.92, 2590.58 1532.73, 2589.59 1537.54, 2594.4 1539.07, 2616.88 1544.19, 2629.72 1540.65, 2631.14 1537.46, 2637.12 1534.44, 2650.52 1534.81, 2652.1 1540.38, 2652.05 1547.8, 2660 1548.68, 2660 1548.67, 2660 1349.01, 2659.58 1348.98, 2659.13 1353.2, 2656.52 1357.7, 2657.27 1362.47, 2654.97 1370.49, 2646.17 1374.54, 2636.72 1384.95, 2621.9 1387.48, 2615.12 1384.03, 2613.55 1381.71, 2609.05 1381.44, 2602.81 1388.87, 2602.57 1393.55, 2604.64 1396.59, 2612.58 1402.92, 2619.61 1403.55, 2626.31 1410.41, 2628.57 1417.54, 2621.83 1422.78, 2617.06 1430.94, 2617.85 1433.69, 2613.42 1433.46, 2607.26 1437.02, 2601.21 1442.29, 2601.24 1444.78, 2608.3 1447.57, 2613.01 1450.93, 2612.64 1454.66, 2609.86 1457.07, 2601.64 1457.04, 2592.6 1460.4, 2587.95 1457.86, 2580.64 1456.84, 2579.29 1457.91, 2583.82 1463.14, 2579.32 1468.23, 2574.43 1464.95, 2571.98 1470.38))
  - id: tabriz
    name: Tabriz
    kind: impassable
    shape: POLYGON ((2351.69 1324.92, 2352.16 1328.41, 2355.75 1335.35, 2361.04 1336.75, 2362.56 1342.74, 2361.65 1345.51, 2365.48 1350.22, 2369.66 1351.58, 2370.63 1358.45, 2374.25 1363.11, 2377.94 1375.97, 2383.57 1374.34, 2385.88 1376.78, 2383.52 1381.83, 2384.74 1387.47, 2381.93 1399.02, 2383.41 1404.01, 2390.32 1402.91, 2394.72 1406.5, 2396.84 1405.06, 2401.61 1407.11, 2400.71 1412.34, 2403.42 1414.27, 2404.84 1421.9, 2411.42 1423.54, 2417.2 1426.67, 2416.49 1430.47, 2418.2 1435.23, 2419.28 1438.56, 2424.95 1439.81, 2427.31 1447.08, 2426.71 1452.92, 2434.46 1453.14, 2436.95 1455.32, 2438.8 1464.97, 2444.92 1469.47, 2450.32 1467.59, 2460.15 1482.7, 2460.01 1487.34, 2462.51 1488.4, 2465.84 1485.13, 2475.35 1486.36, 2480.2 1490.85, 2484.52 1490.39, 2494.08 1484.03, 2500.38 1485.21, 2503.91 1482.11, 2506.22 1484.56, 2504.03 1488.7, 2495.92 1493.16, 2494.78 1495.58, 2496.19 1504.78, 2506.57 1513.39, 2518.06 1516.86, 2532.91 1527.36, 2536.07 1527.52, 2539.49 1533.38, 2545.93 1531.13, 2550.02 1528.08, 2551.64 1519.75, 2554.89 1514.73, 2559.84 1512.08, 2559.06 1507.34, 2564.95 1504.59, 2565.61 1497.99, 2573.37 1499.16, 2582.34 1504.11, 2585.58 1503.16, 2590.94 1496.48, 2593.46 1499.38, 2595.47 1497.69, 2595.65 1490.37, 2592.8 1485.97, 2584.53 1482.31, 2576.43 1473.69, 2571.98 1470.38, 2574.43 1464.95, 2579.32 1468.23, 2583.82 1463.14, 2579.29 1457.91, 2580.64 1456.84, 2587.95 1457.86, 2592.6 1460.4, 2601.64 1457.04, 2609.86 1457.07, 2612.64 1454.66, 2613.01 1450.93, 2608.3 1447.57, 2601.24 1444.78, 2601.21 1442.29, 2607.26 1437.02, 2613.42 1433.46, 2617.85 1433.69, 2617.06 1430.94, 2621.83 1422.78, 2628.57 1417.54, 2626.31 1410.41, 2619.61 1403.55, 2612.58 1402.92, 2604.64 1396.59, 2602.57 1393.55, 2602.81 1388.87, 2609.05 1381.44, 2613.55 1381.71, 2615.12 1384.03, 2621.9 1387.48, 2636.72 1384.95, 2646.17 1374.54, 2654.97 1370.49, 2657.27 1362.47, 2656.52 1357.7, 2659.13 1353.2, 2659.58 1348.98, 2655.04 1348.34, 2646.2 1344.94, 2638.81 1337.71, 2637.73 1335.42, 2623.62 1335.17, 2619.78 1337.87, 2603.94 1342.21, 2600.35 1342.48, 2588.79 1340.8, 2581.73 1336.64, 2575.19 1328, 2564.77 1309.06, 2562.68 1302.5, 2558.65 1303.51, 2552.98 1308.82, 2542.48 1302.61, 2540.8 1300.39, 2536.96 1303.05, 2532.47 1301.1, 2530.45 1297.83, 2520.84 1296.16, 2518.66 1292.89, 2520.29 1288.82, 2527.12 1284.43, 2528.61 1281.16, 2525.63 1276.93, 2519.11 1275.16, 2516.21 1269.28, 2522.74 1261.9, 2521.52 1260.01, 2506.6 1251.93, 2501.77 1250.41, 2497.81 1253.35, 2489.35 1266.56, 2483.43 1272.93, 2481.59 1278.17, 2475.41 1284.93, 2474.13 1292.72, 2468.61 1296.21, 2466.08 1304.61, 2459.67 1316.56, 2454.05 1316.31, 2444.79 1323.26, 2426.26 1324.73, 2418.74 1326.72, 2413.48 1325.83, 2413.11 1323.69, 2407.7 1319.07, 2399.91 1318.57, 2391.87 1311.54, 2387.32 1310.41, 2381.45 1302.26, 2365.89 1298.3, 2362.74 1303.42, 2363.62 1306.38, 2363.22 1310.6, 2365.02 1318.28, 2360.43 1322.89, 2357.15 1322.49, 2351.69 1324.92))
  - id: arabistan
    name: Arabistan
    kind: impassable
    shape: POLYGON ((2490.23 1569.09, 2492.91 1572.98, 2498.43 1573.93, 2500.44 1584.08, 2496.26 1594.67, 2501.43 1594.9, 2517.65 1609.68, 2523.86 1605.01, 2526.72 1609.6, 2524.66 1612.81, 2529.5 1610.96, 2534.75 1616.63, 2541.67 1620.44, 2543.71 1625.17, 2539.73 1631.63, 2543.37 1631.52, 2544.15 1637.61, 2551.85 1634.53, 2561.92 1634.76, 2568.43 1636.44, 2594.01 1646.38, 2597.3 1647.07, 2602.59 1643.64, 2607.05 1643.47, 2611.77 1646.6, 2611.47 1649.04, 2618.71 1654.4, 2618.87 1657.4, 2623.54 1658.32, 2628.95 1661.64, 2640.39 1672.1, 2639.65 1693.4, 2646.32 1715.35, 2660 1710.06, 2660 1709.88, 2660 1709.74, 2660 1548.68, 2652.05 1547.8, 2652.1 1540.38, 2650.52 1534.81, 2637.12 1534.44, 2631.14 1537.46, 2629.72 1540.65, 2616.88 1544.19, 2594.4 1539.07, 2589.59 1537.54, 2590.58 1532.73, 2599.86 1529.92, 2599.11 1522.15, 2596.68 1519.34, 2591.88 1526.78, 2588.85 1523.67, 2582.24 1523.2, 2578.41 1520.35, 2583.94 1516.02, 2586.18 1505.51, 2585.58 1503.16, 2582.34 1504.11, 2573.37 1499.16, 2565.61 1497.99, 2564.95 1504.59, 2559.06 1507.34, 2559.84 1512.08, 2554.89 1514.73, 2551.64 1519.75, 2550.02 1528.08, 2545.93 1531.13, 2539.49 1533.38, 2536.07 1527.52, 2532.91 1527.36, 2518.06 1516.86, 2506.57 1513.39, 2506.06 1515.65, 2509.88 1517.8, 2510.47 1522.93, 2505.39 1527.1, 2500.88 1527.22, 2499.61 1531.56, 2501.2 1537.76, 2498.95 1538.82, 2495.27 1545.2, 2494.73 1551.07, 2498.45 1553.77, 2500.75 1558.99, 2491.43 1559.92, 2493.12 1565.11, 2490.23 1569.09))
  - id: nejd
    name: Nejd
    kind: impassable
    shape: POLYGON ((2480.74 2026, 2660 2026, 2660 1827.32, 2660 1827.22, 2625.32 1835.28, 2620.8 1838.1, 2620.42 1838.99, 2601.02 1855.16, 2595.58 1861.06, 2589.76 1872.26, 2588.19 1877.45, 2580.43 1914.27, 2573.73 1930.66, 2573.28 1939.72, 2576.93 1943.57, 2573.86 1948.93, 2568.11 1947.28, 2565.64 1949.21, 2562.07 1958.41, 2564.23 1965.87, 2559.22 1976.14, 2548.92 1978.73, 2545.21 1978.14, 2533.48 1972.66, 2527.89 1971.67, 2523.7 1974.34, 2507.99 1989.39, 2502.06 1998.53, 2498.64 2007.99, 2488.81 2016.11, 2480.74 2026))
  - id: jabal-shammar
    name: Jabal Shammar
    kind: impassable
    shape: POLYGON ((2150.49 1839.41, 2180.77 1860.35, 2209.09 1881.46, 2195.69 1894.09, 2219.6 1952.44, 2262.8 1996.64, 2267.76 2000.41, 2275.73 1995.19, 2281.48 1993.72, 2286.9 1996.12, 2303.12 1995.67, 2307.98 1996.55, 2325.69 2004.72, 2327.39 2006.75, 2337.02 2026, 2480.74 2026, 2488.81 2016.11, 2498.64 2007.99, 2502.06 1998.53, 2507.99 1989.39, 2523.7 1974.34, 2527.89 1971.67, 2533.48 1972.66, 2545.21 1978.14, 2548.92 1978.73, 2559.22 1976.14, 2564.23 1965.87, 2562.07 1958.41, 2565.64 1949.21, 2568.11 1947.28, 2573.86 1948.93, 2576.93 1943.57, 2573.28 1939.72, 2573.73 1930.66, 2580.43 1914.27, 2588.19 1877.45, 2589.76 1872.26, 2595.58 1861.06, 2601.02 1855.16, 2620.42 1838.99, 2620.8 1838.1, 2617.79 1839.95, 2574.18 1851.16, 2540.15 1859.53, 2538.85 1859.45, 2489.86 1840.17, 2456.47 1826.6, 2432.23 1816.46, 2391.78 1797.87, 2343.38 1785.25, 2305.05 1774.87, 2286.11 1776, 2244.71 1779.97, 2244.18 1780.28, 2237.32 1789.16, 2214.59 1802.49, 2150.49 1839.41))
  - id: caspian-sea
    name: Caspian Sea
    kind: impassable
    terrain: water
    shape: POLYGON ((2359.12 1009.1, 2360.04 1016.09, 2362.45 1019.8, 2376.74 1020.07, 2383.08 1025.52, 2386.79 1024.17, 2390.65 1029.61, 2394.66 1032.52, 2399.95 1038.62, 2404.7 1040.21, 2405.66 1035.41, 2409.98 1035.62, 2408.69 1042.37, 2410.62 1059.77, 2412.65 1065.6, 2417.3 1066.91, 2415.5 1073.94, 2418.74 1083.8, 2430.25 1088.27, 2434.13 1096.6, 2437.23 1099.45, 2442.22 1100.42, 2446.92 1104.79, 2455.44 1109.22, 2463.46 1116.27, 2468.04 1118.83, 2474.4 1126.11, 2483.49 1127.94, 2487.54 1129.24, 2509.28 1142.78, 2516.34 1149.01, 2522.94 1159.29, 2533.24 1165.61, 2541.77 1168.27, 2542.2 1172.03, 2547.27 1175.6, 2556.74 1175.04, 2565.43 1170.14, 2569.5 1171.99, 2574.31 1171.56, 2580.04 1174.53, 2583.75 1179.74, 2577.58 1179.69, 2570.91 1181.94, 2569.32 1184.14, 2564.66 1183.95, 2561.37 1190.81, 2555.04 1197.02, 2553.15 1201.29, 2552.83 1207.29, 2555.66 1211.14, 2557.02 1223.61, 2559.05 1226.59, 2556.85 1233.08, 2557.72 1238.87, 2565.12 1243.77, 2565.85 1247.45, 2560.7 1248.86, 2563.95 1266.38, 2560.67 1271.03, 2560.02 1263.44, 2554.12 1260.46, 2551.63 1265.07, 2554.16 1269.97, 2554.78 1275.71, 2553.51 1282.11, 2556.16 1286.24, 2562.68 1302.5, 2564.77 1309.06, 2575.19 1328, 2581.73 1336.64, 2588.79 1340.8, 2600.35 1342.48, 2603.94 1342.21, 2619.78 1337.87, 2623.62 1335.17, 2637.73 1335.42, 2638.81 1337.71, 2646.2 1344.94, 2655.04 1348.34, 2659.58 1348.98, 2660 1349.01, 2660 1093.9, 2658.39 1090.81, 2650.94 1082.11, 2647.23 1079.86, 2640.18 1077.97, 2638.16 1071.04, 2630.37 1068.27, 2627.67 1057.86, 2620.96 1050.8, 2622.44 1034.81, 2620.92 1023.54, 2619.17 1020.43, 2620.83 1017.95, 2617.84 1012.9, 2611.19 1011.6, 2602.93 1013.65, 2599.9 1016.66, 2593.91 1014.5, 2587.33 1020.63, 2582.96 1019.27, 2576.56 1013.4, 2568.53 1008.17, 2564.8 1011.27, 2556.36 1015.51, 2551.36 1000.26, 2547.06 994.96, 2538.93 992.04, 2532.51 986.31, 2528.79 981.43, 2521.42 976.91, 2517.89 969.67, 2510.34 967.78, 2497.05 970.99, 2491.04 968.6, 2487.26 960.02, 2488.21 953.78, 2495.17 952.24, 2509.8 946.01, 2516.59 948.98, 2521 948.94, 2524.26 946.37, 2525.98 941.81, 2517.6 934.66, 2507.49 933.06, 2504.5 927.91, 2511.48 916.12, 2509.79 912.13, 2510.81 898.73, 2517.63 897.11, 2520.53 889.81, 2529.87 889.31, 2549.76 877.3, 2547.94 873.88, 2550.17 870.23, 2553.24 872.69, 2555.36 877.44, 2564.57 876.21, 2571.39 873.51, 2572.7 868.69, 2553.47 868.46, 2550.83 862.75, 2551.69 854.01, 2552.97 851.39, 2553.29 837.71, 2549.5 823.12, 2547.71 819.46, 2541.9 814.49, 2538.48 813.65, 2539.53 806.91, 2541.64 802.77, 2539.88 799.99, 2536.3 799.96, 2531.32 793.44, 2524.24 792.57, 2514.99 797.51, 2508.15 798.12, 2507.46 804.82, 2504.47 807.94, 2504.99 811.4, 2501.09 812.83, 2496.42 811.05, 2487.19 813.3, 2481.96 811.18, 2474.42 810.15, 2463.61 812.11, 2453.43 822.8, 2453.07 828.35, 2448.47 831.06, 2448.77 833.74, 2442.8 836.06, 2442.47 840.12, 2439.7 845.69, 2436.56 847.68, 2434.64 855.04, 2428.99 863.73, 2423.13 864.78, 2421.89 867.49, 2414.8 870.38, 2413.8 874.42, 2416.43 877.96, 2413.41 878.72, 2413.74 883.77, 2415.5 886.48, 2409.66 888.25, 2412.9 893.14, 2409.33 894.42, 2404.59 903.57, 2400.21 902.16, 2399.22 904.06, 2402.5 907.08, 2407.69 914.57, 2406.12 917.15, 2398.96 912.84, 2395 916.14, 2394.5 922.04, 2392.3 922.9, 2390.19 930.33, 2385.76 931.21, 2378.4 938.43, 2378.07 941.43, 2374.76 939.01, 2370.68 940.15, 2373.19 944.44, 2370.93 948.57, 2371.27 956.15, 2370.11 965.62, 2371.58 970.58, 2369.48 972.26, 2369.96 984.54, 2367.9 989.75, 2368.92 995.64, 2366.02 996.13, 2363.01 1000.83, 2359.12 1009.1))
  - id: lake-ladoga
    name: Lake Ladoga
    kind: impassable
    terrain: water
    shape: POLYGON ((1569.42 267.77, 1571.28 273.11, 1580.79 278, 1591.12 288.79, 1591.46 295.11, 1594.74 299.79, 1598.07 301.03, 1605.04 310.37, 1608.8 318.47, 1613.58 322.53, 1616.5 330.12, 1615.57 334.15, 1628.03 332.61, 1626.51 326.01, 1626.95 319.12, 1631.18 314.07, 1638.46 313, 1647.07 317.09, 1651.38 314.79, 1654.01 309.64, 1651.98 304.94, 1653.44 300.02, 1650.2 293.4, 1656.46 293.06, 1657.88 288.85, 1655.69 283.63, 1652.92 281.42, 1651.57 275.26, 1643.69 268.23, 1639.93 261.64, 1627.89 257.34, 1617.33 254.96, 1614.59 256.96, 1612.32 252.8, 1615.28 250.42, 1611.11 247.88, 1605.42 241.56, 1599.11 242.69, 1593.39 237.19, 1589.63 237.18, 1589.27 241.94, 1586.09 242.7, 1583.13 252.2, 1577.06 253.5, 1576.5 258.08, 1578.6 262.59, 1573.16 267.65, 1569.42 267.77))
  - id: white-sea
    name: White Sea
    kind: impassable
    terrain: water
    shape: POLYGON ((1631.43 21.9, 1636.08 28.18, 1638.61 28.39, 1642.25 35.1, 1645.88 38.93, 1645.08 40.86, 1651.43 47.5, 1651.23 51.92, 1653.8 52.78, 1652.58 57.18, 1655.76 60.4, 1655.24 65.05, 1658.13 66.65, 1659.81 70.69, 1666.72 71.83, 1668.95 74.7, 1669.49 75.4, 1674.09 72.52, 1674.12 71.26, 1674.18 68.75, 1677.19 69.22, 1680.44 69.72, 1680.53 66.99, 1680.54 66.53, 1680.92 66.73, 1684.24 68.43, 1681.75 70.84, 1685.14 75.91, 1687.59 75.61, 1692.7 79.26, 1696.05 84.8, 1702.06 85.74, 1706.94 86.88, 1718.45 85.81, 1723.31 89.14, 1726.88 89.33, 1730.04 86.76, 1729.6 83.4, 1734.4 80.71, 1737.94 73.15, 1734.78 66.32, 1730.97 63.71, 1731.3 58.26, 1726.68 56.83, 1723.82 53.66, 1721.6 56.73, 1715.08 60.91, 1709.33 59.37, 1701.89 52.77, 1699.56 50.71, 1696.27 46.84, 1691.01 45.5, 1685.55 36.22, 1692.33 32.11, 1692.13 20.86, 1694.39 18.78, 1704.18 20.09, 1712.41 22.62, 1716.21 27.14, 1722.86 29.03, 1730.13 27.2, 1731.76 30.76, 1735.31 29.54, 1736.75 29.56, 1745.34 29.66, 1751.2 31.74, 1755.62 31.64, 1762.93 34.89, 1766.69 33.2, 1768.94 29.79, 1767.42 24.63, 1771.26 21.58, 1770.95 19.38, 1779.49 16.75, 1774.84 9.45, 1771.78 6.23, 1770.8 5.2, 1765.88 3.17, 1762.61 0, 1638.24 0, 1635.16 2.72, 1637.17 8.88, 1635.55 17.87, 1631.43 21.9))
