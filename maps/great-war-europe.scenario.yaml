# A Marchland scenario. To open it, drop it on Marchland's window or use File > Open.
format: marchland-scenario
version: 1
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
  colour: '#59657d'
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
    bay-of-biscay: {merchant: 1}
    portuguese-coast: {merchant: 1}
- id: austria-hungary
  name: Austria-Hungary
  colour: '#d9b23a'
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
  colour: '#5fa05a'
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
  colour: '#c98446'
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
  colour: '#3f7fc4'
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
  colour: '#2f8f78'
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
    georgia: {infantry: 2}
    eastern-baltic: {dreadnought: 2, cruiser: 2, destroyer: 3, submarine: 1, merchant: 1}
    western-black-sea: {dreadnought: 2, cruiser: 1, destroyer: 2, transport: 1, merchant: 1}
    western-baltic: {merchant: 1}
- id: united-kingdom
  name: United Kingdom
  colour: '#cf5a62'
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
    lower-egypt: {infantry: 1}
    suez-and-sinai: {infantry: 1}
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
  colour: '#8f6bb8'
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
  colour: '#a8506e'
  minor: true
  headquarters: belgrade
  homeland: [belgrade, nish, vardar-macedonia]
  forces:
    belgrade: {infantry: 8, cavalry: 1, artillery: 2}
    nish: {infantry: 2}
    vardar-macedonia: {infantry: 2}
- id: bulgaria
  name: Bulgaria
  colour: '#86953a'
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
  colour: '#c9a24a'
  minor: true
  headquarters: flanders-and-brabant
  homeland: [flanders-and-brabant, liege]
  forces:
    flanders-and-brabant: {infantry: 4, cavalry: 1, artillery: 1}
    liege: {infantry: 2}
- id: netherlands
  name: Netherlands
  colour: '#d99a62'
  minor: true
  headquarters: holland
  homeland: [holland]
  forces:
    holland: {infantry: 5, artillery: 1}
    flanders-bight: {cruiser: 1, merchant: 1}
- id: luxembourg
  name: Luxembourg
  colour: '#9db3c7'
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
  colour: '#93a8b8'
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
  colour: '#8eb4cc'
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
      quality: 115
      wealth: 130
      production: {money: 8, oil: 5, utilities: 7}
      technologies: {machine-guns: 1, heavy-artillery: 1, airships: 1, steelmaking: 1, fertilisers: 1}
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
      - id: coal-and-iron
        text: Take two of Lorraine, Artois, Picardy and Champagne.
        points: 20
        needs:
        - {test: holds, zones: [lorraine, artois, picardy, champagne], amount: 2}
      - id: poland
        text: Take three of Warsaw, Lodz, Kielce, Kovno and Courland.
        points: 20
        needs:
        - {test: holds, zones: [warsaw, lodz, kielce, kovno, courland], amount: 3}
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
      quality: 90
      wealth: 115
      production: {money: 21, utilities: 12}
      technologies: {heavy-artillery: 1}
      plans: 1
      enemies: [serbia, russia]
      casus_belli: [serbia]
      goals:
      - id: ultimatum
        text: Be at war with Serbia by the end of August.
        needs:
        - {test: at-war, nations: [serbia]}
        by: 1914-08
      - id: crown-lands
        text: Keep Bosnia, Trieste, South Tyrol and Transylvania.
        kind: maintain
        points: 20
        needs:
        - {test: holds, zones: [bosnia-herzegovina, carniola-and-the-littoral, south-tyrol, transylvania]}
      - id: galicia
        text: Keep Lemberg.
        kind: maintain
        needs:
        - {test: holds, zones: [east-galicia]}
      - id: belgrade
        text: Take Belgrade.
        points: 25
        morale: 6
        needs:
        - {test: holds, zones: [belgrade]}
      - id: serbia
        text: Force Serbia to surrender.
        points: 20
        needs:
        - {test: surrendered, of: serbia}
      - id: poland
        text: Take two of Kielce, Lublin and Volhynia.
        points: 20
        needs:
        - {test: holds, zones: [kielce, lublin, volhynia], amount: 2}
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
      production: {money: 29, oil: 3, minerals: 9, utilities: 17}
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
        text: Take two of Albania, Dalmatia, Corsica, Malta and Tunisia.
        points: 25
        needs:
        - {test: holds, zones: [albania, dalmatia, corsica, malta, tunisia], amount: 2}
      - id: albania
        text: Bring Albania under your control.
        needs:
        - {test: controls, nations: [albania]}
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
      production: {money: 39, oil: 1, minerals: 2, steel: 1, ammo: 1, utilities: 31}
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
      quality: 105
      wealth: 200
      manpower: 125
      production: {money: 15, oil: 5, utilities: 39}
      technologies: {aviation: 1, engines: 1}
      plans: 1
      enemies: [germany]
      casus_belli: [germany]
      goals:
      - id: paris
        text: Keep Paris and Verdun.
        kind: maintain
        points: 15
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
      production: {money: 13, utilities: 31}
      enemies: [austria-hungary, ottoman-empire, germany]
      goals:
      - id: pledge
        text: If Serbia is attacked, go to war with Austria-Hungary.
        needs:
        - {test: at-war, nations: [austria-hungary]}
        when:
        - {test: attacked, of: serbia}
      - id: poland
        text: Keep Warsaw and Riga.
        kind: maintain
        points: 15
        needs:
        - {test: holds, zones: [warsaw, livonia]}
      - id: serbia
        text: Save Serbia from surrender.
        kind: maintain
        points: 15
        needs:
        - {test: surrendered, of: serbia, unless: true}
      - id: galicia
        text: Take Lemberg and Bukovina.
        points: 20
        needs:
        - {test: holds, zones: [east-galicia, bukovina]}
      - id: prussia
        text: Take Königsberg or Posen.
        points: 15
        needs:
        - {test: holds, zones: [east-prussia, posen], amount: 1}
      - id: straits
        text: Take Constantinople.
        points: 30
        morale: 10
        needs:
        - {test: holds, zones: [constantinople]}
      - id: armenia
        text: Take Erzerum.
        needs:
        - {test: holds, zones: [erzerum]}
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
      production: {money: 5, oil: 4}
      technologies: {fire-control: 1, engines: 1, ciphers: 1, wireless: 1}
      enemies: [germany]
      goals:
      - id: new-armies
        text: Have thirty-six infantry divisions.
        points: 20
        needs:
        - {test: units, amount: 36, unit: infantry}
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
        text: If Belgium is attacked, go to war with Germany.
        points: 15
        needs:
        - {test: at-war, nations: [germany]}
        when:
        - {test: attacked, of: belgium}
      - id: near-east
        text: Take two of Palestine, Basra, Baghdad and Adrianople.
        points: 20
        needs:
        - {test: holds, zones: [palestine, basra, baghdad, adrianople], amount: 2}
      - id: blockade
        text: Have Germany under blockade.
        points: 15
        needs:
        - {test: blockaded, of: germany, amount: 75}
      leaders:
      - {name: Sir John French, rank: 5, command: 7, zone: london}
      - {name: Sir Douglas Haig, rank: 4, defence: 1, command: 9, zone: london}
      - {name: Lord Kitchener, rank: 6, offence: 1, defence: 1, command: 10, zone: lower-egypt}
      - {name: Sir Horace Smith-Dorrien, rank: 3, offence: 1, defence: 2, command: 12, zone: wessex}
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
      standing: {germany: 55, united-kingdom: 50}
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
      standing: {germany: 52, france: 52}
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
  name: The Great War in Europe
  author: Marchland
  license: Made with Natural Earth (public domain). Cities from GeoNames (geonames.org), CC BY 4.0.
  projection: {crs: +proj=laea +lat_0=48 +lon_0=18 +datum=WGS84 +units=m, scale: 2000, origin: [-2500000, 2000000]}
  zones:
  - {id: europe, name: Europe, colour: '#2580bd'}
  - {id: africa, name: Africa, colour: '#d9821a'}
  - {id: asia, name: Asia, colour: '#cf4f32'}
  - {id: climate-arctic, name: Arctic climate}
  - {id: climate-cold, name: Cold climate}
  - {id: climate-temperate, name: Temperate climate}
  - {id: climate-mediterranean, name: Mediterranean climate}
  - {id: climate-arid, name: Arid climate}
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
  - {kind: capital, name: London, region: london, at: [627.53, 730.23]}
  - {kind: factory, region: london, at: [635.53, 744.09], amount: 9}
  - {kind: port, region: london, at: [619.53, 744.09], amount: 10}
  - {kind: shipyard, name: Portsmouth, region: london, at: [585.26, 760.45], amount: 4}
  - {kind: fort, region: london, at: [571.4, 752.45], amount: 2}
  - {kind: port, name: Dover, region: london, at: [671.23, 762.29], amount: 2}
  - {kind: port, name: Bristol, region: wessex, at: [544.19, 711.84], amount: 3}
  - {kind: factory, region: wessex, at: [536.19, 725.7], amount: 2}
  - {kind: shipyard, name: Plymouth, region: wessex, at: [475.63, 754.86], amount: 2}
  - {kind: fort, region: wessex, at: [461.77, 746.86], amount: 1}
  - {kind: deposit, region: wessex, at: [492.45, 720.8], resource: supplies, amount: 2}
  - {kind: port, name: Harwich, region: east-anglia, at: [680.33, 717.94], amount: 1}
  - {kind: deposit, region: east-anglia, at: [632.06, 711.75], resource: supplies, amount: 4}
  - {kind: city, name: Birmingham, region: midlands, at: [582.83, 662.66]}
  - {kind: factory, region: midlands, at: [590.83, 676.52], amount: 10}
  - {kind: deposit, name: Nottingham, region: midlands, at: [614.1, 643.75], resource: minerals, amount: 8}
  - {kind: port, name: Cardiff, region: wales, at: [525.42, 704.75], amount: 4}
  - {kind: factory, region: wales, at: [511.56, 696.75], amount: 3}
  - {kind: deposit, region: wales, at: [525.42, 688.75], resource: minerals, amount: 12}
  - {kind: city, name: Manchester, region: northern-england, at: [587.07, 605.75]}
  - {kind: factory, region: northern-england, at: [579.07, 619.61], amount: 11}
  - {kind: city, name: Liverpool, region: northern-england, at: [562.48, 602.87]}
  - {kind: port, region: northern-england, at: [576.34, 594.87], amount: 8}
  - {kind: shipyard, region: northern-england, at: [578.48, 575.16], amount: 3}
  - {kind: factory, name: Sheffield, region: northern-england, at: [610.11, 617.81], amount: 7}
  - {kind: deposit, region: northern-england, at: [610.11, 601.81], resource: minerals, amount: 14}
  - {kind: shipyard, name: Newcastle, region: northern-england, at: [629.54, 530.89], amount: 6}
  - {kind: deposit, region: northern-england, at: [629.54, 546.89], resource: minerals, amount: 12}
  - {kind: city, name: Glasgow, region: scotland, at: [564.06, 459.44]}
  - {kind: factory, region: scotland, at: [572.06, 473.3], amount: 6}
  - {kind: shipyard, region: scotland, at: [556.06, 473.3], amount: 8}
  - {kind: deposit, region: scotland, at: [550.2, 451.44], resource: minerals, amount: 8}
  - {kind: port, name: Edinburgh, region: scotland, at: [596.93, 464.69], amount: 2}
  - {kind: port, name: Scapa Flow, region: scotland, at: [642.88, 326.34], amount: 1}
  - {kind: city, name: Dublin, region: ireland, at: [458.09, 574.94]}
  - {kind: port, region: ireland, at: [450.09, 588.8], amount: 2}
  - {kind: factory, name: Belfast, region: ireland, at: [491.56, 510.94], amount: 2}
  - {kind: shipyard, region: ireland, at: [491.56, 526.94], amount: 3}
  - {kind: deposit, region: ireland, at: [412.26, 609.37], resource: supplies, amount: 4}
  - {kind: port, name: Gibraltar, region: gibraltar, at: [211.92, 1502.8], amount: 2}
  - {kind: fort, region: gibraltar, at: [214.95, 1508.05], amount: 3}
  - {kind: port, name: Valletta, region: malta, at: [1092.13, 1667.44], amount: 2}
  - {kind: fort, region: malta, at: [1097.85, 1677.35], amount: 2}
  - {kind: port, name: Famagusta, region: cyprus, at: [1975.34, 1642.57], amount: 1}
  - {kind: city, name: Cairo, region: lower-egypt, at: [1893.32, 1940.54]}
  - {kind: factory, region: lower-egypt, at: [1901.32, 1954.4], amount: 1}
  - {kind: port, name: Alexandria, region: lower-egypt, at: [1821.66, 1888.2], amount: 4}
  - {kind: deposit, region: lower-egypt, at: [1870.92, 1961.97], resource: supplies, amount: 4}
  - {kind: city, name: Suez, region: suez-and-sinai, at: [1955.49, 1935.03]}
  - {kind: port, region: suez-and-sinai, at: [1963.49, 1948.89], amount: 2}
  - {kind: port, name: Port Said, region: suez-and-sinai, at: [1934.07, 1866.66], amount: 3}
  - {kind: fort, region: suez-and-sinai, at: [1942.07, 1880.52], amount: 1}
  - {kind: deposit, region: upper-egypt, at: [1709.06, 1976.19], resource: supplies, amount: 1}
  - {kind: capital, name: Paris, region: ile-de-france, at: [680.46, 894.56]}
  - {kind: factory, region: ile-de-france, at: [668.59, 901.41], amount: 10}
  - {kind: fort, region: ile-de-france, at: [668.59, 887.71], amount: 2}
  - {kind: city, name: Lille, region: artois, at: [725.37, 802.27]}
  - {kind: factory, region: artois, at: [735.8, 820.34], amount: 4}
  - {kind: deposit, name: Lens, region: artois, at: [715.18, 811.62], resource: minerals, amount: 7}
  - {kind: port, name: Calais, region: artois, at: [687.8, 776.23], amount: 2}
  - {kind: fort, name: Maubeuge, region: artois, at: [753.25, 827.53], amount: 1}
  - {kind: factory, name: Amiens, region: picardy, at: [690.69, 836.8], amount: 1}
  - {kind: deposit, region: picardy, at: [721.66, 882.27], resource: supplies, amount: 3}
  - {kind: city, name: Reims, region: champagne, at: [745, 883.32]}
  - {kind: deposit, region: champagne, at: [752.02, 936.26], resource: supplies, amount: 2}
  - {kind: city, name: Verdun, region: lorraine, at: [792.23, 897.83]}
  - {kind: fort, region: lorraine, at: [792.23, 881.83], amount: 3}
  - {kind: factory, name: Nancy, region: lorraine, at: [816.84, 928.88], amount: 2}
  - {kind: deposit, name: Briey, region: lorraine, at: [811.69, 895.91], resource: minerals, amount: 8}
  - {kind: fort, name: Belfort, region: vosges, at: [832.82, 989.89], amount: 3}
  - {kind: port, name: Le Havre, region: normandy, at: [609.43, 841.53], amount: 4}
  - {kind: factory, name: Rouen, region: normandy, at: [643.07, 852.75], amount: 2}
  - {kind: shipyard, name: Cherbourg, region: normandy, at: [550.09, 820.81], amount: 1}
  - {kind: deposit, region: normandy, at: [622.45, 880.91], resource: supplies, amount: 2}
  - {kind: port, name: Brest, region: brittany, at: [431.4, 857.38], amount: 2}
  - {kind: shipyard, region: brittany, at: [439.4, 871.24], amount: 2}
  - {kind: fort, region: brittany, at: [447.4, 857.38], amount: 1}
  - {kind: port, name: Nantes, region: anjou, at: [519.06, 950.35], amount: 2}
  - {kind: factory, region: anjou, at: [527.06, 964.21], amount: 1}
  - {kind: shipyard, name: Saint-Nazaire, region: anjou, at: [495.41, 941.18], amount: 2}
  - {kind: deposit, region: anjou, at: [565.43, 915.41], resource: supplies, amount: 2}
  - {kind: factory, name: Bourges, region: orleanais, at: [662.45, 991.73], amount: 2}
  - {kind: deposit, region: orleanais, at: [624.75, 992.27], resource: supplies, amount: 4}
  - {kind: factory, name: Le Creusot, region: burgundy, at: [734.92, 1020.93], amount: 4}
  - {kind: deposit, region: burgundy, at: [742.92, 1034.79], resource: minerals, amount: 2}
  - {kind: fort, name: Dijon, region: burgundy, at: [761.65, 997.28], amount: 1}
  - {kind: city, name: Lyon, region: lyonnais-and-savoy, at: [741.23, 1082]}
  - {kind: factory, region: lyonnais-and-savoy, at: [741.23, 1098], amount: 4}
  - {kind: deposit, name: Saint-Étienne, region: lyonnais-and-savoy, at: [720.61, 1096.51], resource: minerals, amount: 3}
  - {kind: factory, name: Clermont-Ferrand, region: auvergne, at: [674.39, 1068.08], amount: 1}
  - {kind: port, name: La Rochelle, region: poitou, at: [519.33, 1011.62], amount: 1}
  - {kind: deposit, region: poitou, at: [566.61, 1008.55], resource: supplies, amount: 2}
  - {kind: city, name: Bordeaux, region: gascony, at: [523.52, 1088.67]}
  - {kind: port, region: gascony, at: [515.52, 1102.53], amount: 3}
  - {kind: factory, region: gascony, at: [507.52, 1088.67], amount: 1}
  - {kind: deposit, region: gascony, at: [515.3, 1136.87], resource: supplies, amount: 2}
  - {kind: factory, name: Toulouse, region: languedoc, at: [586.93, 1174.23], amount: 1}
  - {kind: deposit, name: Alès, region: languedoc, at: [696.11, 1166.27], resource: minerals, amount: 2}
  - {kind: deposit, region: languedoc, at: [631.65, 1202.42], resource: supplies, amount: 2}
  - {kind: city, name: Marseille, region: provence, at: [740.22, 1220.14]}
  - {kind: port, region: provence, at: [732.22, 1206.28], amount: 5}
  - {kind: factory, region: provence, at: [748.22, 1206.28], amount: 2}
  - {kind: shipyard, name: Toulon, region: provence, at: [760.76, 1233.54], amount: 2}
  - {kind: fort, region: provence, at: [760.76, 1217.54], amount: 2}
  - {kind: port, name: Ajaccio, region: corsica, at: [866.47, 1315.24], amount: 1}
  - {kind: city, name: Algiers, region: algeria, at: [585.47, 1563.45]}
  - {kind: port, region: algeria, at: [593.47, 1577.31], amount: 2}
  - {kind: deposit, name: Tébessa, region: algeria, at: [799.94, 1671.02], resource: minerals, amount: 2}
  - {kind: deposit, region: algeria, at: [619.97, 1672.43], resource: supplies, amount: 2}
  - {kind: city, name: Tunis, region: tunisia, at: [899.76, 1603.06]}
  - {kind: port, name: Bizerte, region: tunisia, at: [888.56, 1577.18], amount: 2}
  - {kind: fort, region: tunisia, at: [880.56, 1591.04], amount: 1}
  - {kind: deposit, name: Gafsa, region: tunisia, at: [824.4, 1728.37], resource: minerals, amount: 1}
  - {kind: city, name: Fez, region: french-morocco, at: [196.91, 1624]}
  - {kind: port, name: Casablanca, region: french-morocco, at: [75.21, 1611.68], amount: 1}
  - {kind: deposit, region: french-morocco, at: [134.41, 1747.78], resource: supplies, amount: 1}
  - {kind: capital, name: Berlin, region: brandenburg, at: [1094.2, 743.98]}
  - {kind: factory, region: brandenburg, at: [1102.2, 757.84], amount: 11}
  - {kind: deposit, region: brandenburg, at: [1062.5, 729.28], resource: supplies, amount: 2}
  - {kind: port, name: Rostock, region: mecklenburg, at: [1058.22, 653.98], amount: 1}
  - {kind: deposit, region: mecklenburg, at: [1041.89, 688.98], resource: supplies, amount: 3}
  - {kind: port, name: Stettin, region: pomerania, at: [1135.25, 695.49], amount: 2}
  - {kind: shipyard, region: pomerania, at: [1143.25, 709.35], amount: 2}
  - {kind: deposit, region: pomerania, at: [1206.77, 664.89], resource: supplies, amount: 3}
  - {kind: city, name: Danzig, region: west-prussia, at: [1271.17, 646.89]}
  - {kind: port, region: west-prussia, at: [1279.17, 660.75], amount: 2}
  - {kind: shipyard, region: west-prussia, at: [1263.17, 660.75], amount: 2}
  - {kind: fort, name: Thorn, region: west-prussia, at: [1270.16, 721.37], amount: 2}
  - {kind: deposit, region: west-prussia, at: [1226.61, 686.87], resource: supplies, amount: 2}
  - {kind: city, name: Königsberg, region: east-prussia, at: [1331.02, 625.63]}
  - {kind: port, region: east-prussia, at: [1317.4, 633.49], amount: 1}
  - {kind: fort, region: east-prussia, at: [1317.4, 617.77], amount: 2}
  - {kind: deposit, region: east-prussia, at: [1349.62, 634.06], resource: supplies, amount: 2}
  - {kind: fort, name: Lötzen, region: masuria, at: [1373.29, 661.14], amount: 1}
  - {kind: city, name: Posen, region: posen, at: [1213.57, 754.55]}
  - {kind: fort, region: posen, at: [1199.71, 762.55], amount: 2}
  - {kind: deposit, region: posen, at: [1231.59, 786.39], resource: supplies, amount: 4}
  - {kind: city, name: Breslau, region: lower-silesia, at: [1216.01, 827.42]}
  - {kind: factory, region: lower-silesia, at: [1216.01, 843.42], amount: 2}
  - {kind: deposit, region: lower-silesia, at: [1161.06, 828.45], resource: supplies, amount: 2}
  - {kind: factory, name: Gleiwitz, region: upper-silesia, at: [1274.23, 872.01], amount: 4}
  - {kind: deposit, region: upper-silesia, at: [1281.7, 884.95], resource: minerals, amount: 10}
  - {kind: city, name: Leipzig, region: saxony, at: [1053.96, 807.05]}
  - {kind: factory, region: saxony, at: [1061.96, 820.91], amount: 6}
  - {kind: deposit, name: Zwickau, region: saxony, at: [1055.62, 841.2], resource: minerals, amount: 3}
  - {kind: factory, name: Magdeburg, region: thuringia-and-anhalt, at: [1032.05, 761.24], amount: 3}
  - {kind: deposit, name: Halle, region: thuringia-and-anhalt, at: [1041.05, 798.25], resource: minerals, amount: 4}
  - {kind: deposit, region: thuringia-and-anhalt, at: [1029.19, 844.9], resource: supplies, amount: 2}
  - {kind: city, name: Hamburg, region: schleswig-holstein, at: [984.81, 677.38]}
  - {kind: port, region: schleswig-holstein, at: [976.81, 663.52], amount: 8}
  - {kind: factory, region: schleswig-holstein, at: [998.67, 669.38], amount: 3}
  - {kind: shipyard, region: schleswig-holstein, at: [968.81, 649.67], amount: 3}
  - {kind: port, name: Kiel, region: schleswig-holstein, at: [994.09, 635.28], amount: 1}
  - {kind: shipyard, region: schleswig-holstein, at: [978.09, 635.28], amount: 3}
  - {kind: fort, region: schleswig-holstein, at: [986.09, 621.42], amount: 2}
  - {kind: factory, name: Hanover, region: hanover, at: [968.81, 741.7], amount: 3}
  - {kind: port, name: Bremen, region: hanover, at: [942.66, 698.89], amount: 4}
  - {kind: shipyard, name: Wilhelmshaven, region: hanover, at: [922.63, 669.97], amount: 3}
  - {kind: fort, region: hanover, at: [930.63, 683.83], amount: 2}
  - {kind: deposit, name: Celle, region: hanover, at: [982.16, 729.14], resource: oil, amount: 1}
  - {kind: deposit, region: hanover, at: [910.16, 724.32], resource: supplies, amount: 2}
  - {kind: city, name: Essen, region: westphalia, at: [869.5, 780.13]}
  - {kind: factory, region: westphalia, at: [877.5, 793.99], amount: 14}
  - {kind: deposit, name: Dortmund, region: westphalia, at: [885.77, 779.07], resource: minerals, amount: 22}
  - {kind: city, name: Cologne, region: rhineland, at: [863.07, 809.04]}
  - {kind: factory, region: rhineland, at: [871.07, 822.9], amount: 5}
  - {kind: fort, region: rhineland, at: [855.07, 822.9], amount: 1}
  - {kind: deposit, name: Saarbrücken, region: rhineland, at: [851.39, 903.06], resource: minerals, amount: 5}
  - {kind: factory, name: Frankfurt, region: hesse, at: [917.65, 861.89], amount: 3}
  - {kind: city, name: Strassburg, region: alsace-lorraine, at: [873.19, 942.66]}
  - {kind: factory, region: alsace-lorraine, at: [865.74, 955.57], amount: 1}
  - {kind: fort, name: Metz, region: alsace-lorraine, at: [820.26, 904.6], amount: 3}
  - {kind: deposit, region: alsace-lorraine, at: [827.71, 917.51], resource: minerals, amount: 7}
  - {kind: factory, name: Stuttgart, region: baden-and-wurttemberg, at: [926.74, 938.11], amount: 3}
  - {kind: deposit, region: baden-and-wurttemberg, at: [936.42, 978.59], resource: supplies, amount: 1}
  - {kind: factory, name: Nuremberg, region: franconia, at: [999.5, 908.09], amount: 2}
  - {kind: deposit, region: franconia, at: [973.43, 879.49], resource: supplies, amount: 1}
  - {kind: city, name: Munich, region: bavaria, at: [1011.06, 982.27]}
  - {kind: factory, region: bavaria, at: [1019.06, 996.13], amount: 2}
  - {kind: deposit, region: bavaria, at: [988.9, 959.81], resource: supplies, amount: 3}
  - {kind: capital, name: Vienna, region: austria, at: [1189.43, 987.69]}
  - {kind: factory, region: austria, at: [1181.43, 1001.55], amount: 6}
  - {kind: factory, name: Steyr, region: austria, at: [1116.58, 994.69], amount: 2}
  - {kind: deposit, region: austria, at: [1157.55, 957.68], resource: supplies, amount: 2}
  - {kind: city, name: Innsbruck, region: tyrol, at: [1000.22, 1030.48]}
  - {kind: city, name: Trent, region: south-tyrol, at: [984.25, 1095.53]}
  - {kind: fort, region: south-tyrol, at: [971.64, 1102.81], amount: 2}
  - {kind: factory, name: Graz, region: styria-and-carinthia, at: [1152.8, 1050.1], amount: 2}
  - {kind: deposit, name: Leoben, region: styria-and-carinthia, at: [1140.16, 1032.41], resource: minerals, amount: 4}
  - {kind: city, name: Trieste, region: carniola-and-the-littoral, at: [1085.59, 1126.17]}
  - {kind: port, region: carniola-and-the-littoral, at: [1093.59, 1140.03], amount: 4}
  - {kind: shipyard, region: carniola-and-the-littoral, at: [1077.59, 1112.31], amount: 2}
  - {kind: shipyard, name: Pola, region: carniola-and-the-littoral, at: [1086.06, 1169.6], amount: 1}
  - {kind: fort, region: carniola-and-the-littoral, at: [1086.06, 1153.6], amount: 2}
  - {kind: city, name: Prague, region: bohemia, at: [1121.93, 880.8]}
  - {kind: factory, region: bohemia, at: [1108.07, 888.8], amount: 4}
  - {kind: factory, name: Pilsen, region: bohemia, at: [1083.62, 897.69], amount: 4}
  - {kind: deposit, name: Brüx, region: bohemia, at: [1095.39, 856.59], resource: minerals, amount: 6}
  - {kind: deposit, region: bohemia, at: [1142.59, 922.83], resource: supplies, amount: 2}
  - {kind: factory, name: Brünn, region: moravia, at: [1199.35, 932.82], amount: 2}
  - {kind: deposit, name: Ostrau, region: moravia, at: [1260.07, 897.68], resource: minerals, amount: 5}
  - {kind: city, name: Cracow, region: west-galicia, at: [1319.46, 884.58]}
  - {kind: fort, region: west-galicia, at: [1327.46, 898.44], amount: 2}
  - {kind: deposit, region: west-galicia, at: [1302.58, 898.77], resource: supplies, amount: 1}
  - {kind: fort, name: Przemysl, region: przemysl, at: [1421.67, 895.7], amount: 3}
  - {kind: deposit, name: Krosno, region: przemysl, at: [1385.97, 902.7], resource: oil, amount: 1}
  - {kind: city, name: Lemberg, region: east-galicia, at: [1466.29, 889.21]}
  - {kind: deposit, name: Boryslaw, region: east-galicia, at: [1447.32, 921.31], resource: oil, amount: 5}
  - {kind: deposit, region: east-galicia, at: [1496.47, 878.54], resource: supplies, amount: 2}
  - {kind: deposit, name: Czernowitz, region: bukovina, at: [1543.61, 968.78], resource: supplies, amount: 1}
  - {kind: factory, name: Pressburg, region: upper-hungary, at: [1216.89, 991.47], amount: 1}
  - {kind: deposit, region: upper-hungary, at: [1257.89, 994.53], resource: minerals, amount: 2}
  - {kind: deposit, name: Fünfkirchen, region: transdanubia, at: [1258.9, 1106.71], resource: minerals, amount: 1}
  - {kind: deposit, region: transdanubia, at: [1219.75, 1086.72], resource: supplies, amount: 3}
  - {kind: city, name: Budapest, region: central-hungary, at: [1289.18, 1027.53]}
  - {kind: factory, region: central-hungary, at: [1297.18, 1041.39], amount: 4}
  - {kind: deposit, region: central-hungary, at: [1307.7, 1086.19], resource: supplies, amount: 3}
  - {kind: deposit, region: alfold, at: [1395.49, 1080.56], resource: supplies, amount: 5}
  - {kind: factory, name: Reschitz, region: banat, at: [1402.51, 1146.26], amount: 1}
  - {kind: deposit, region: banat, at: [1363.43, 1170.71], resource: supplies, amount: 3}
  - {kind: city, name: Klausenburg, region: transylvania, at: [1463.65, 1060.67]}
  - {kind: deposit, name: Petrozseny, region: transylvania, at: [1460, 1136.17], resource: minerals, amount: 2}
  - {kind: city, name: Agram, region: croatia-slavonia, at: [1171.49, 1120.71]}
  - {kind: port, name: Fiume, region: croatia-slavonia, at: [1110.49, 1145.22], amount: 2}
  - {kind: shipyard, region: croatia-slavonia, at: [1126.49, 1145.22], amount: 1}
  - {kind: deposit, region: croatia-slavonia, at: [1222.15, 1123.29], resource: supplies, amount: 1}
  - {kind: port, name: Spalato, region: dalmatia, at: [1187.98, 1247.11], amount: 1}
  - {kind: city, name: Sarajevo, region: bosnia-herzegovina, at: [1264.48, 1230.56]}
  - {kind: fort, region: bosnia-herzegovina, at: [1272.48, 1244.42], amount: 1}
  - {kind: deposit, name: Zenica, region: bosnia-herzegovina, at: [1246, 1211.16], resource: minerals, amount: 1}
  - {kind: capital, name: Rome, region: latium, at: [1022.1, 1331.46]}
  - {kind: factory, region: latium, at: [1030.1, 1345.32], amount: 1}
  - {kind: factory, name: Terni, region: latium, at: [1029.89, 1294.73], amount: 2}
  - {kind: city, name: Turin, region: piedmont, at: [845.34, 1136.1]}
  - {kind: factory, region: piedmont, at: [831.48, 1144.1], amount: 4}
  - {kind: port, name: Genoa, region: piedmont, at: [890.13, 1178.35], amount: 4}
  - {kind: shipyard, region: piedmont, at: [876.27, 1170.35], amount: 3}
  - {kind: city, name: Milan, region: lombardy, at: [906.28, 1121.75]}
  - {kind: factory, region: lombardy, at: [914.28, 1135.61], amount: 5}
  - {kind: deposit, region: lombardy, at: [897.94, 1115.26], resource: supplies, amount: 3}
  - {kind: city, name: Venice, region: venetia, at: [1027.06, 1131.95]}
  - {kind: port, region: venetia, at: [1019.06, 1145.81], amount: 2}
  - {kind: shipyard, region: venetia, at: [1011.06, 1131.95], amount: 1}
  - {kind: fort, name: Verona, region: venetia, at: [976.15, 1129.98], amount: 2}
  - {kind: deposit, region: venetia, at: [1016.78, 1113.33], resource: supplies, amount: 2}
  - {kind: factory, name: Bologna, region: emilia-and-the-marches, at: [985.4, 1183.81], amount: 1}
  - {kind: port, name: Ancona, region: emilia-and-the-marches, at: [1068.76, 1238.75], amount: 1}
  - {kind: deposit, region: emilia-and-the-marches, at: [943.96, 1164.74], resource: supplies, amount: 3}
  - {kind: factory, name: Florence, region: tuscany, at: [978.54, 1222.82], amount: 1}
  - {kind: port, name: Leghorn, region: tuscany, at: [940.42, 1232.7], amount: 1}
  - {kind: deposit, name: Piombino, region: tuscany, at: [945.34, 1265.84], resource: minerals, amount: 2}
  - {kind: city, name: Naples, region: naples, at: [1092.52, 1393.33]}
  - {kind: port, region: naples, at: [1084.52, 1379.47], amount: 3}
  - {kind: factory, region: naples, at: [1108.52, 1393.33], amount: 2}
  - {kind: shipyard, region: naples, at: [1120.23, 1377.33], amount: 1}
  - {kind: port, name: Taranto, region: apulia, at: [1218.19, 1418.5], amount: 1}
  - {kind: shipyard, region: apulia, at: [1204.33, 1410.5], amount: 1}
  - {kind: fort, region: apulia, at: [1218.19, 1402.5], amount: 1}
  - {kind: deposit, region: apulia, at: [1160.46, 1375.96], resource: supplies, amount: 2}
  - {kind: city, name: Palermo, region: sicily, at: [1045.98, 1542.29]}
  - {kind: port, region: sicily, at: [1053.98, 1556.15], amount: 1}
  - {kind: deposit, name: Caltanissetta, region: sicily, at: [1075.16, 1578.74], resource: minerals, amount: 1}
  - {kind: deposit, region: sicily, at: [1107.45, 1557.28], resource: supplies, amount: 2}
  - {kind: port, name: Cagliari, region: sardinia, at: [866.5, 1465.46], amount: 1}
  - {kind: deposit, name: Iglesias, region: sardinia, at: [842.07, 1458.18], resource: minerals, amount: 1}
  - {kind: city, name: Tripoli, region: tripolitania, at: [1023.22, 1830]}
  - {kind: port, region: tripolitania, at: [1031.22, 1843.86], amount: 1}
  - {kind: port, name: Benghazi, region: cyrenaica, at: [1348.57, 1877.72], amount: 1}
  - {kind: port, name: Rhodes, region: dodecanese, at: [1704.47, 1620.37], amount: 1}
  - {kind: capital, name: St Petersburg, region: st-petersburg, at: [1594.05, 308.01]}
  - {kind: factory, region: st-petersburg, at: [1602.05, 321.87], amount: 8}
  - {kind: port, region: st-petersburg, at: [1586.05, 321.87], amount: 4}
  - {kind: shipyard, region: st-petersburg, at: [1594.05, 292.01], amount: 3}
  - {kind: fort, region: st-petersburg, at: [1607.91, 300.01], amount: 2}
  - {kind: port, name: Helsingfors, region: finland, at: [1443.14, 314.98], amount: 2}
  - {kind: factory, region: finland, at: [1427.14, 314.98], amount: 1}
  - {kind: fort, region: finland, at: [1435.14, 301.12], amount: 1}
  - {kind: port, name: Reval, region: estonia, at: [1442.17, 355.72], amount: 1}
  - {kind: shipyard, region: estonia, at: [1450.17, 369.58], amount: 1}
  - {kind: city, name: Riga, region: livonia, at: [1436.25, 494.96]}
  - {kind: port, region: livonia, at: [1450.11, 486.96], amount: 3}
  - {kind: factory, region: livonia, at: [1452.25, 467.25], amount: 2}
  - {kind: fort, name: Dvinsk, region: livonia, at: [1516.9, 546.78], amount: 1}
  - {kind: port, name: Libau, region: courland, at: [1343.8, 524.53], amount: 1}
  - {kind: fort, name: Kovno, region: kovno, at: [1439.7, 608.97], amount: 2}
  - {kind: deposit, region: kovno, at: [1388.61, 585.46], resource: supplies, amount: 1}
  - {kind: city, name: Vilna, region: vilna, at: [1484.71, 616.73]}
  - {kind: fort, name: Grodno, region: grodno, at: [1442.64, 676.78], amount: 1}
  - {kind: factory, name: Bialystok, region: grodno, at: [1422.72, 708.9], amount: 1}
  - {kind: city, name: Warsaw, region: warsaw, at: [1352.88, 762.77]}
  - {kind: factory, region: warsaw, at: [1360.88, 776.63], amount: 3}
  - {kind: fort, name: Novogeorgievsk, region: warsaw, at: [1342.56, 752.03], amount: 2}
  - {kind: deposit, region: warsaw, at: [1338.32, 720.18], resource: supplies, amount: 1}
  - {kind: factory, name: Lodz, region: lodz, at: [1300.76, 789.89], amount: 3}
  - {kind: deposit, region: lodz, at: [1305.87, 824.23], resource: supplies, amount: 1}
  - {kind: deposit, name: Dombrowa, region: kielce, at: [1292.73, 870.11], resource: minerals, amount: 3}
  - {kind: fort, name: Ivangorod, region: lublin, at: [1383.5, 798.69], amount: 1}
  - {kind: deposit, region: lublin, at: [1437.16, 842.14], resource: supplies, amount: 2}
  - {kind: fort, name: Brest-Litovsk, region: polesia, at: [1445.85, 764.11], amount: 2}
  - {kind: city, name: Minsk, region: minsk, at: [1563.96, 652.06]}
  - {kind: deposit, region: vitebsk-and-mogilev, at: [1670.34, 705.65], resource: supplies, amount: 1}
  - {kind: fort, name: Rovno, region: volhynia, at: [1540.98, 838.63], amount: 1}
  - {kind: deposit, region: volhynia, at: [1506.08, 843.93], resource: supplies, amount: 2}
  - {kind: deposit, region: podolia, at: [1626.86, 939.69], resource: supplies, amount: 4}
  - {kind: deposit, region: bessarabia, at: [1678.69, 1098.28], resource: supplies, amount: 3}
  - {kind: city, name: Kiev, region: kiev, at: [1692.33, 827.48]}
  - {kind: factory, region: kiev, at: [1700.33, 841.34], amount: 2}
  - {kind: deposit, region: kiev, at: [1725.15, 886.12], resource: supplies, amount: 4}
  - {kind: city, name: Odessa, region: kherson, at: [1736.46, 1043.94]}
  - {kind: port, region: kherson, at: [1728.46, 1057.8], amount: 3}
  - {kind: factory, region: kherson, at: [1720.46, 1043.94], amount: 1}
  - {kind: shipyard, name: Nikolaev, region: kherson, at: [1778.75, 1008.83], amount: 2}
  - {kind: deposit, region: kherson, at: [1733.39, 997.73], resource: supplies, amount: 4}
  - {kind: port, name: Sevastopol, region: taurida, at: [1861.38, 1127.49], amount: 1}
  - {kind: fort, region: taurida, at: [1869.38, 1113.63], amount: 2}
  - {kind: deposit, region: taurida, at: [1876.18, 1032.84], resource: supplies, amount: 3}
  - {kind: factory, name: Yuzovka, region: ekaterinoslav, at: [1978.75, 904.65], amount: 4}
  - {kind: deposit, region: ekaterinoslav, at: [1986.75, 918.51], resource: minerals, amount: 10}
  - {kind: deposit, name: Krivoy Rog, region: ekaterinoslav, at: [1820.66, 947.9], resource: minerals, amount: 5}
  - {kind: city, name: Kharkov, region: kharkov, at: [1897.48, 812.21]}
  - {kind: factory, region: kharkov, at: [1897.48, 828.21], amount: 2}
  - {kind: deposit, region: kharkov, at: [1929.73, 862.01], resource: supplies, amount: 4}
  - {kind: factory, name: Bryansk, region: chernigov, at: [1789.9, 648.44], amount: 1}
  - {kind: deposit, region: chernigov, at: [1774.73, 788.79], resource: supplies, amount: 2}
  - {kind: city, name: Smolensk, region: smolensk, at: [1699.65, 580.93]}
  - {kind: city, name: Moscow, region: moscow, at: [1858.9, 488.81]}
  - {kind: factory, region: moscow, at: [1866.9, 502.67], amount: 8}
  - {kind: factory, name: Tula, region: moscow, at: [1882.4, 572.31], amount: 2}
  - {kind: deposit, region: moscow, at: [1890.4, 586.17], resource: minerals, amount: 1}
  - {kind: factory, name: Ivanovo, region: tver-and-yaroslavl, at: [1936.68, 392.75], amount: 2}
  - {kind: deposit, region: kursk-and-voronezh, at: [1973.15, 718.76], resource: supplies, amount: 6}
  - {kind: port, name: Rostov, region: don, at: [2058.42, 927.23], amount: 2}
  - {kind: factory, name: Tsaritsyn, region: don, at: [2201.94, 793.98], amount: 1}
  - {kind: deposit, region: don, at: [2168.39, 786.53], resource: supplies, amount: 4}
  - {kind: port, name: Novorossiysk, region: kuban, at: [2022.96, 1083.27], amount: 1}
  - {kind: deposit, name: Maikop, region: kuban, at: [2113.51, 1065.13], resource: oil, amount: 1}
  - {kind: deposit, region: kuban, at: [2174.39, 1074.57], resource: supplies, amount: 4}
  - {kind: deposit, name: Grozny, region: terek-and-daghestan, at: [2346.32, 1064.12], resource: oil, amount: 4}
  - {kind: city, name: Tiflis, region: georgia, at: [2342.86, 1162.18]}
  - {kind: port, name: Batum, region: georgia, at: [2218.77, 1207.25], amount: 2}
  - {kind: deposit, name: Chiatura, region: georgia, at: [2272.39, 1151.15], resource: minerals, amount: 2}
  - {kind: fort, name: Kars, region: kars-and-erivan, at: [2292.9, 1244], amount: 2}
  - {kind: city, name: Baku, region: baku, at: [2563.59, 1153.46]}
  - {kind: deposit, region: baku, at: [2549.73, 1161.46], resource: oil, amount: 22}
  - {kind: deposit, region: samara-and-saratov, at: [2231.35, 578.27], resource: supplies, amount: 5}
  - {kind: factory, name: Nizhny Novgorod, region: kazan, at: [2036.55, 398.01], amount: 2}
  - {kind: deposit, region: kazan, at: [2170.67, 345.18], resource: supplies, amount: 2}
  - {kind: factory, name: Ekaterinburg, region: urals, at: [2467.18, 143.31], amount: 2}
  - {kind: deposit, region: urals, at: [2475.18, 157.17], resource: minerals, amount: 5}
  - {kind: deposit, region: urals, at: [2444.51, 273.81], resource: supplies, amount: 2}
  - {kind: capital, name: Constantinople, region: constantinople, at: [1709.56, 1356.3]}
  - {kind: factory, region: constantinople, at: [1695.8, 1348.36], amount: 3}
  - {kind: port, region: constantinople, at: [1723.32, 1348.36], amount: 3}
  - {kind: shipyard, region: constantinople, at: [1682.04, 1340.41], amount: 1}
  - {kind: fort, region: constantinople, at: [1741.33, 1356.3], amount: 2}
  - {kind: city, name: Adrianople, region: adrianople, at: [1606.04, 1331.76]}
  - {kind: fort, name: Gallipoli, region: adrianople, at: [1616.69, 1400.34], amount: 2}
  - {kind: deposit, region: adrianople, at: [1657.79, 1334.07], resource: supplies, amount: 1}
  - {kind: fort, name: Chanak, region: brusa, at: [1610.23, 1417.32], amount: 2}
  - {kind: deposit, region: brusa, at: [1763.61, 1453.04], resource: supplies, amount: 2}
  - {kind: city, name: Smyrna, region: smyrna, at: [1649.45, 1509.38]}
  - {kind: port, region: smyrna, at: [1657.45, 1523.24], amount: 2}
  - {kind: factory, region: smyrna, at: [1641.45, 1523.24], amount: 1}
  - {kind: deposit, region: smyrna, at: [1719.13, 1552.37], resource: supplies, amount: 2}
  - {kind: city, name: Angora, region: angora, at: [1881.91, 1389.49]}
  - {kind: deposit, name: Zonguldak, region: angora, at: [1823.56, 1313.71], resource: minerals, amount: 3}
  - {kind: deposit, region: angora, at: [1921.87, 1384.52], resource: supplies, amount: 1}
  - {kind: deposit, region: konia, at: [1896.48, 1541.23], resource: supplies, amount: 2}
  - {kind: port, name: Mersina, region: adana, at: [1989.58, 1544.01], amount: 1}
  - {kind: deposit, region: adana, at: [2061.89, 1495.56], resource: supplies, amount: 1}
  - {kind: port, name: Trebizond, region: sivas-and-trebizond, at: [2151.99, 1263.59], amount: 1}
  - {kind: city, name: Erzerum, region: erzerum, at: [2230.79, 1304.23]}
  - {kind: fort, region: erzerum, at: [2238.79, 1318.09], amount: 2}
  - {kind: deposit, name: Ergani, region: van-and-diarbekir, at: [2191.1, 1411.1], resource: minerals, amount: 1}
  - {kind: city, name: Aleppo, region: aleppo, at: [2106.44, 1552.19]}
  - {kind: deposit, region: aleppo, at: [2202.65, 1558.09], resource: supplies, amount: 1}
  - {kind: city, name: Damascus, region: damascus, at: [2097.92, 1707.23]}
  - {kind: factory, region: damascus, at: [2105.92, 1721.09], amount: 1}
  - {kind: port, name: Beirut, region: damascus, at: [2058.05, 1694.64], amount: 2}
  - {kind: city, name: Jerusalem, region: palestine, at: [2066.6, 1812.49]}
  - {kind: port, name: Jaffa, region: palestine, at: [2042.44, 1801.96], amount: 1}
  - {kind: fort, name: Gaza, region: palestine, at: [2034.14, 1834.44], amount: 1}
  - {kind: deposit, name: Kirkuk, region: mosul, at: [2429.52, 1499.89], resource: oil, amount: 1}
  - {kind: city, name: Baghdad, region: baghdad, at: [2463.41, 1613.37]}
  - {kind: deposit, region: baghdad, at: [2418.39, 1685.71], resource: supplies, amount: 1}
  - {kind: port, name: Basra, region: basra, at: [2659.2, 1709.16], amount: 1}
  - {kind: capital, name: Bucharest, region: wallachia, at: [1572.32, 1181.7]}
  - {kind: factory, region: wallachia, at: [1580.32, 1195.56], amount: 2}
  - {kind: fort, region: wallachia, at: [1564.32, 1195.56], amount: 1}
  - {kind: deposit, name: Ploesti, region: wallachia, at: [1565.88, 1153.3], resource: oil, amount: 7}
  - {kind: deposit, region: wallachia, at: [1601.99, 1147.43], resource: supplies, amount: 3}
  - {kind: city, name: Craiova, region: oltenia, at: [1481.19, 1195.95]}
  - {kind: deposit, region: oltenia, at: [1447.73, 1196.18], resource: supplies, amount: 2}
  - {kind: city, name: Jassy, region: moldavia, at: [1612.79, 1023.64]}
  - {kind: factory, name: Galatz, region: moldavia, at: [1641.94, 1117.01], amount: 1}
  - {kind: deposit, region: moldavia, at: [1628.08, 1109.01], resource: minerals, amount: 1}
  - {kind: deposit, region: moldavia, at: [1609.49, 1078.56], resource: supplies, amount: 2}
  - {kind: city, name: Constanza, region: dobruja, at: [1673.65, 1183.51]}
  - {kind: port, region: dobruja, at: [1665.65, 1197.37], amount: 2}
  - {kind: shipyard, region: dobruja, at: [1657.65, 1183.51], amount: 1}
  - {kind: capital, name: Belgrade, region: belgrade, at: [1347.33, 1176.31]}
  - {kind: fort, region: belgrade, at: [1355.33, 1190.17], amount: 1}
  - {kind: factory, name: Kragujevac, region: belgrade, at: [1367.09, 1218.98], amount: 2}
  - {kind: deposit, region: belgrade, at: [1334.15, 1229.5], resource: supplies, amount: 2}
  - {kind: city, name: Nish, region: nish, at: [1408.19, 1255.55]}
  - {kind: factory, region: nish, at: [1416.19, 1269.41], amount: 1}
  - {kind: deposit, name: Bor, region: nish, at: [1414.2, 1213.54], resource: minerals, amount: 2}
  - {kind: city, name: Uskub, region: vardar-macedonia, at: [1392.21, 1330.18]}
  - {kind: city, name: Monastir, region: vardar-macedonia, at: [1390.63, 1384.09]}
  - {kind: deposit, region: vardar-macedonia, at: [1369.17, 1351.91], resource: supplies, amount: 1}
  - {kind: capital, name: Sofia, region: sofia, at: [1467.96, 1287.08]}
  - {kind: factory, region: sofia, at: [1475.96, 1300.94], amount: 2}
  - {kind: deposit, name: Pernik, region: sofia, at: [1456.44, 1293.4], resource: minerals, amount: 2}
  - {kind: city, name: Varna, region: danubian-bulgaria, at: [1651.63, 1240.26]}
  - {kind: port, region: danubian-bulgaria, at: [1643.63, 1254.12], amount: 1}
  - {kind: factory, name: Rustchuk, region: danubian-bulgaria, at: [1569.15, 1214.43], amount: 1}
  - {kind: deposit, region: danubian-bulgaria, at: [1562.86, 1251.73], resource: supplies, amount: 3}
  - {kind: city, name: Philippopolis, region: eastern-rumelia, at: [1528.89, 1313.04]}
  - {kind: deposit, region: eastern-rumelia, at: [1590.24, 1271.12], resource: supplies, amount: 1}
  - {kind: port, name: Dedeagatch, region: western-thrace, at: [1582.18, 1379.98], amount: 1}
  - {kind: capital, name: Athens, region: athens, at: [1502.37, 1546.93]}
  - {kind: factory, region: athens, at: [1488.51, 1538.93], amount: 1}
  - {kind: port, region: athens, at: [1502.37, 1530.93], amount: 3}
  - {kind: deposit, name: Laurium, region: athens, at: [1517.9, 1560.77], resource: minerals, amount: 1}
  - {kind: fort, name: Janina, region: thessaly-and-epirus, at: [1372.56, 1460.77], amount: 1}
  - {kind: deposit, region: thessaly-and-epirus, at: [1408.1, 1471.43], resource: supplies, amount: 1}
  - {kind: city, name: Salonika, region: salonika, at: [1458.76, 1402.2]}
  - {kind: port, region: salonika, at: [1442.76, 1402.2], amount: 2}
  - {kind: deposit, region: salonika, at: [1418.58, 1390.41], resource: supplies, amount: 1}
  - {kind: port, name: Canea, region: crete, at: [1524.78, 1682.15], amount: 1}
  - {kind: capital, name: Cetinje, region: montenegro, at: [1287.51, 1311.41]}
  - {kind: capital, name: Durazzo, region: albania, at: [1310.82, 1370.36]}
  - {kind: port, region: albania, at: [1318.82, 1384.22], amount: 1}
  - {kind: capital, name: Brussels, region: flanders-and-brabant, at: [772.28, 798.7]}
  - {kind: factory, region: flanders-and-brabant, at: [772.28, 814.67], amount: 3}
  - {kind: city, name: Antwerp, region: flanders-and-brabant, at: [777.55, 779.81]}
  - {kind: port, region: flanders-and-brabant, at: [793.52, 779.81], amount: 6}
  - {kind: fort, region: flanders-and-brabant, at: [789.52, 800.55], amount: 2}
  - {kind: deposit, name: Mons, region: flanders-and-brabant, at: [754.31, 818.08], resource: minerals, amount: 5}
  - {kind: deposit, region: flanders-and-brabant, at: [732.87, 784.1], resource: supplies, amount: 1}
  - {kind: city, name: Liège, region: liege, at: [812.47, 818.1]}
  - {kind: factory, region: liege, at: [819.68, 830.59], amount: 3}
  - {kind: fort, region: liege, at: [798.05, 818.1], amount: 2}
  - {kind: capital, name: Luxembourg, region: luxembourg, at: [823.06, 877.39]}
  - {kind: factory, region: luxembourg, at: [826.22, 882.86], amount: 1}
  - {kind: deposit, region: luxembourg, at: [817.59, 880.55], resource: minerals, amount: 3}
  - {kind: capital, name: Amsterdam, region: holland, at: [805.87, 718.56]}
  - {kind: factory, region: holland, at: [813.87, 732.42], amount: 3}
  - {kind: fort, region: holland, at: [805.87, 702.56], amount: 1}
  - {kind: city, name: Rotterdam, region: holland, at: [787.58, 740.8]}
  - {kind: port, region: holland, at: [795.58, 754.66], amount: 6}
  - {kind: shipyard, region: holland, at: [779.58, 754.66], amount: 1}
  - {kind: deposit, region: holland, at: [847.87, 691.26], resource: supplies, amount: 3}
  - {kind: capital, name: Berne, region: switzerland, at: [849.91, 1031.11]}
  - {kind: city, name: Zürich, region: switzerland, at: [894.19, 1013.29]}
  - {kind: factory, region: switzerland, at: [902.19, 1027.15], amount: 3}
  - {kind: fort, name: St Gotthard, region: switzerland, at: [889.78, 1055.93], amount: 2}
  - {kind: capital, name: Copenhagen, region: denmark, at: [1078.98, 566.91]}
  - {kind: factory, region: denmark, at: [1062.98, 566.91], amount: 1}
  - {kind: port, region: denmark, at: [1070.98, 553.05], amount: 3}
  - {kind: fort, region: denmark, at: [1051.27, 582.91], amount: 1}
  - {kind: deposit, region: denmark, at: [970.08, 551.67], resource: supplies, amount: 4}
  - {kind: capital, name: Christiania, region: norway, at: [1046.43, 328.45]}
  - {kind: factory, region: norway, at: [1054.43, 342.31], amount: 1}
  - {kind: city, name: Bergen, region: norway, at: [900.41, 281.68]}
  - {kind: port, region: norway, at: [908.41, 267.82], amount: 3}
  - {kind: capital, name: Stockholm, region: svealand, at: [1252, 370.59]}
  - {kind: factory, region: svealand, at: [1244, 384.45], amount: 2}
  - {kind: port, region: svealand, at: [1236, 370.59], amount: 2}
  - {kind: deposit, name: Falun, region: svealand, at: [1184.68, 299.2], resource: minerals, amount: 2}
  - {kind: city, name: Gothenburg, region: gotaland, at: [1069.84, 453.12]}
  - {kind: port, region: gotaland, at: [1077.84, 466.98], amount: 2}
  - {kind: factory, region: gotaland, at: [1069.84, 437.12], amount: 1}
  - {kind: shipyard, region: gotaland, at: [1083.7, 445.12], amount: 1}
  - {kind: deposit, region: gotaland, at: [1149.02, 495.63], resource: supplies, amount: 2}
  - {kind: port, name: Luleå, region: norrland, at: [1347.1, 22.42], amount: 1}
  - {kind: capital, name: Madrid, region: castile, at: [340.88, 1295.64]}
  - {kind: factory, region: castile, at: [348.88, 1309.5], amount: 1}
  - {kind: deposit, region: castile, at: [316.63, 1315.72], resource: supplies, amount: 3}
  - {kind: city, name: Bilbao, region: galicia-and-biscay, at: [412, 1150.88]}
  - {kind: port, region: galicia-and-biscay, at: [420, 1164.74], amount: 2}
  - {kind: factory, region: galicia-and-biscay, at: [398.14, 1142.88], amount: 1}
  - {kind: deposit, region: galicia-and-biscay, at: [428, 1178.59], resource: minerals, amount: 5}
  - {kind: shipyard, name: Ferrol, region: galicia-and-biscay, at: [211.78, 1075.14], amount: 1}
  - {kind: city, name: Barcelona, region: catalonia-and-aragon, at: [591.82, 1301.03]}
  - {kind: port, region: catalonia-and-aragon, at: [575.82, 1301.03], amount: 2}
  - {kind: factory, region: catalonia-and-aragon, at: [583.82, 1287.17], amount: 2}
  - {kind: port, name: Valencia, region: valencia, at: [465.43, 1382.61], amount: 1}
  - {kind: deposit, region: valencia, at: [437.78, 1437.55], resource: supplies, amount: 2}
  - {kind: city, name: Seville, region: andalusia, at: [202.76, 1431.34]}
  - {kind: port, name: Cadiz, region: andalusia, at: [178.95, 1473.74], amount: 1}
  - {kind: deposit, name: Huelva, region: andalusia, at: [160.28, 1424.25], resource: minerals, amount: 3}
  - {kind: port, name: Melilla, region: spanish-morocco, at: [304.43, 1581.55], amount: 1}
  - {kind: capital, name: Lisbon, region: portugal, at: [92.81, 1315.05]}
  - {kind: port, region: portugal, at: [92.81, 1299.05], amount: 3}
  - {kind: factory, region: portugal, at: [106.67, 1307.05], amount: 1}
  - {kind: city, name: Oporto, region: portugal, at: [156.25, 1193.98]}
  - {kind: deposit, region: portugal, at: [151, 1336.85], resource: supplies, amount: 2}
  regions:
  - id: london
    name: London
    points: 6
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 1, population: 11.5, port_trade: 12}
    shape: POLYGON ((558.99 742.75, 562.07 750.51, 561.27 756.05, 564.91 758.79, 569.82 762.08, 569.83 764.08, 574.6 769.95, 579.54 770.58, 583.84 767.37, 581.91 762.92, 588.92 758.95, 592.47 762.02, 594.15 766.42, 603.32 765.04, 617.11 766.98, 619.1 768.31, 626.09 772.99, 630.68 774.85, 636.82 771.59, 644.4 771.7, 651.67 768.88, 655.88 771.41, 658.12 767.22, 663.21 763.85, 672.69 762.62, 673.15 762.13, 675.07 760.13, 675.82 754.16, 678.18 748.85, 663.6 747.74, 661.13 743.78, 655.21 740.24, 654.37 736.9, 647.94 735.94, 645.73 737.55, 638.87 735.17, 643.57 732.38, 641.22 726.7, 635.95 727.03, 633.73 722.12, 628.53 721.21, 616.51 722.83, 616.37 715.58, 611.88 708, 618.26 710.1, 614.32 704.29, 620.8 694.71, 619.46 688.91, 611.04 691.16, 612.04 693.99, 608.9 696.22, 608.29 693.01, 602.81 693.19, 598.94 696.01, 596.31 695.18, 596.66 690.06, 598.91 689.18, 597.1 684.89, 589.92 688.83, 588.46 692.12, 584.76 693.61, 583.57 691.61, 584.12 694.77, 580.9 698.4, 577.1 712.16, 579.76 722.92, 579.56 728.31, 573.44 732.35, 571.59 735.52, 570.01 747.28, 563.07 742.63, 558.99 742.75))
  - id: wessex
    name: Wessex
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 2, population: 2.9, port_trade: 3}
    shape: POLYGON ((417.46 755.06, 421.55 756.6, 425.17 753.82, 430.54 757.2, 432.56 764.54, 437.43 763.8, 438.75 759.42, 445.29 755.84, 451.19 755.27, 454.86 750.79, 462.76 753.48, 466.73 752.68, 474.73 754.28, 477.78 759.71, 481.65 760.62, 484.08 765.46, 489.57 767.63, 491.54 763.63, 495.78 762.18, 496.41 758.49, 503.55 749.1, 510.53 747.28, 524.67 748.18, 529.65 751.96, 534.68 758.84, 537 757.48, 546.29 760.57, 551.81 763.49, 553.07 761.75, 555.99 757.7, 564.91 758.79, 561.27 756.05, 562.07 750.51, 558.99 742.75, 563.07 742.63, 570.01 747.28, 571.59 735.52, 573.44 732.35, 579.56 728.31, 579.76 722.92, 577.1 712.16, 580.9 698.4, 584.12 694.77, 583.57 691.61, 581.91 684.1, 578.49 687.36, 571.33 687.38, 567.75 686.06, 564.13 687.5, 560.97 683.74, 555.91 685.57, 556.52 689.29, 548.27 691.4, 543.63 704.24, 540.4 708.18, 537.28 708.61, 531.12 712.52, 527.71 718.85, 524.72 720.42, 513.94 718.44, 512.61 716.77, 502.31 711.57, 490.76 710.31, 486.59 709.85, 485.81 711.6, 483.23 717.34, 478.85 718.97, 473.71 716.53, 467.36 728.78, 457.68 735.72, 448.25 737.58, 446.26 741.53, 441.24 745.01, 429.68 749.99, 426.53 748.62, 420.11 749.7, 417.46 755.06))
  - id: east-anglia
    name: East Anglia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 3, population: 2.6, port_trade: 1}
    shape: POLYGON ((611.88 708, 616.37 715.58, 616.51 722.83, 628.53 721.21, 633.73 722.12, 635.95 727.03, 641.22 726.7, 643.57 732.38, 638.87 735.17, 645.73 737.55, 647.94 735.94, 654.37 736.9, 664.02 734.22, 665.99 729.8, 665.96 723.22, 668.98 722.48, 673.36 725.42, 679 722.75, 678.34 720.3, 689.12 713.16, 692.27 712.28, 696.02 702.99, 697.84 700.24, 703.33 691.94, 704.31 683.99, 702.75 675.03, 692.63 664.06, 683.45 659.47, 671.32 656.83, 670.26 656.6, 666.87 658.03, 665.55 659.81, 662.39 664.07, 658.79 663.3, 658.49 663.24, 658.42 663.5, 657.75 665.84, 649.75 667.08, 648.31 669.79, 642.65 668.92, 637.19 666.14, 631.05 666.22, 630.66 670.04, 633.62 677.25, 627.5 680.96, 627.55 684.2, 624.69 686.31, 620.86 685.4, 619.46 688.91, 620.8 694.71, 614.32 704.29, 618.26 710.1, 611.88 708))
  - id: midlands
    name: Midlands
    points: 5
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 4, population: 6.4}
    shape: POLYGON ((536.66 673.23, 539.63 683.79, 542.51 683.49, 545.9 689.74, 548.27 691.4, 556.52 689.29, 555.91 685.57, 560.97 683.74, 564.13 687.5, 567.75 686.06, 571.33 687.38, 578.49 687.36, 581.91 684.1, 583.57 691.61, 584.76 693.61, 588.46 692.12, 589.92 688.83, 597.1 684.89, 598.91 689.18, 596.66 690.06, 596.31 695.18, 598.94 696.01, 602.81 693.19, 608.29 693.01, 608.9 696.22, 612.04 693.99, 611.04 691.16, 619.46 688.91, 620.86 685.4, 624.69 686.31, 627.55 684.2, 627.5 680.96, 633.62 677.25, 630.66 670.04, 631.05 666.22, 637.19 666.14, 642.65 668.92, 648.31 669.79, 649.75 667.08, 657.75 665.84, 658.42 663.5, 658.49 663.24, 653.12 655.05, 657.26 651.36, 664.05 648.15, 666.19 640.85, 664.86 629.54, 659.92 622.11, 657.16 622.36, 654.23 626.4, 652.47 623.11, 653.11 618.12, 651.33 615.37, 646.52 616.48, 646.25 619.59, 640 621.45, 639.19 618.13, 635.44 616.67, 632.67 619.54, 629.29 616.65, 623.5 619.44, 618.25 624.99, 611.73 621.43, 606.81 622.12, 602.14 613.88, 601.11 607.53, 598.79 605.9, 593.29 611.41, 591.3 622.77, 585.49 623.36, 580.89 626.94, 575.96 628.44, 575.09 630.88, 569.66 631.89, 567.19 628.92, 563.52 628.99, 560.85 632.07, 554.4 627.37, 549.31 629.97, 547.58 634.36, 552.36 639.38, 544.47 646.82, 548.24 647.97, 546.33 651.47, 540.75 651.5, 539.57 654.41, 542.66 659.14, 546.29 660.55, 543.47 664.64, 538.74 668.15, 536.66 673.23))
  - id: wales
    name: Wales
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 5, population: 2.5, port_trade: 4}
    shape: POLYGON ((462.68 662.56, 466.79 664.65, 467.11 668.66, 463.22 670.46, 466.53 673.98, 465.85 675.97, 469.21 680.85, 473.74 679.44, 477.38 680.39, 480.21 677.2, 484.02 677.12, 489.22 679.42, 492.25 683.91, 490.61 689.75, 500.2 692.27, 502.21 689.93, 506.27 691.7, 507.03 698.21, 511.77 704.83, 512.4 705.7, 523.61 709.09, 525.6 706.08, 532.13 702.88, 543.63 704.24, 548.27 691.4, 545.9 689.74, 542.51 683.49, 539.63 683.79, 536.66 673.23, 538.74 668.15, 543.47 664.64, 546.29 660.55, 542.66 659.14, 539.57 654.41, 540.75 651.5, 546.33 651.47, 548.24 647.97, 544.47 646.82, 552.36 639.38, 547.58 634.36, 549.31 629.97, 554.4 627.37, 560.85 632.07, 563.52 628.99, 560.36 625.18, 559.02 617.37, 560.97 615.68, 555.25 607.16, 549.38 602.55, 540.52 603.52, 535.63 600.47, 527.86 601.89, 526.67 598.87, 522.48 597.25, 521.3 591.19, 516.97 588.31, 512.52 588.65, 507.42 593.83, 510.02 595.61, 510.86 600.85, 514.41 605.92, 511.85 610.55, 503.05 613.38, 501.24 614.59, 496.79 617.58, 502.97 621.05, 507.05 618.3, 508.68 617.2, 514.77 617.44, 517.43 619.42, 516.23 624.14, 515.73 626.1, 516.94 629.11, 513.28 634.05, 514.41 640.1, 510.02 647.25, 505.1 651.93, 492.95 656.24, 485.08 655.8, 479.56 658.83, 472.91 656.99, 469.43 659.78, 463.81 660.22, 462.68 662.56))
  - id: northern-england
    name: Northern England
    points: 8
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 6, population: 12.9, port_trade: 8}
    shape: POLYGON ((555.25 607.16, 560.97 615.68, 559.02 617.37, 560.36 625.18, 563.52 628.99, 567.19 628.92, 569.66 631.89, 575.09 630.88, 575.96 628.44, 580.89 626.94, 585.49 623.36, 591.3 622.77, 593.29 611.41, 598.79 605.9, 601.11 607.53, 602.14 613.88, 606.81 622.12, 611.73 621.43, 618.25 624.99, 623.5 619.44, 629.29 616.65, 632.67 619.54, 635.44 616.67, 639.19 618.13, 640 621.45, 646.25 619.59, 646.52 616.48, 651.33 615.37, 653.11 618.12, 652.47 623.11, 654.23 626.4, 657.16 622.36, 659.92 622.11, 658.28 616.36, 664.81 615.76, 659.66 600.74, 659.19 593.96, 664.26 588.97, 660.29 584.94, 656.97 578.21, 656.64 571.64, 654.64 565.89, 649.1 559.92, 638.5 552.25, 636.34 543.53, 637.02 533.36, 635.26 525.39, 635.44 520.03, 635.65 514.06, 638.07 503.53, 638.09 497.4, 633.16 492.54, 629.82 482.53, 620.78 489, 617.84 489.65, 619.63 499.62, 612.73 503.45, 609.52 502.72, 603.03 506.55, 602.22 508.65, 595.02 511.68, 585.6 517.86, 582.41 518.82, 577.78 517.01, 573.71 520.12, 570.03 526.02, 564.95 530.77, 564.32 531.36, 560.08 538.01, 562.9 545.43, 563.16 552.55, 567.05 560, 565.75 562.46, 569.5 563.96, 571.98 561.84, 578.93 563.35, 578.94 566.64, 574.65 569.74, 573.97 574.27, 568.21 575.4, 566.4 580.97, 567.02 588, 561.37 593.02, 561.54 599.04, 555.51 603.03, 555.25 607.16))
  - id: scotland
    name: Scotland
    points: 5
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 7, population: 4.7, port_trade: 3}
    shape: MULTIPOLYGON (((509.28 475.34, 512.76 476.33, 517.67 474.08, 517.77 470.4, 522.91 463.83, 525.03 463.45, 525.05 469.96, 529.33 473.99, 533.45 471.33, 533.92 461.39, 531.91 458.11, 527.81 456, 533.25 450.82, 537.36 453.86, 538.56 457.93, 541.67 452.38, 544.83 452.69, 544.35 459.22, 541.83 462.2, 546.05 469.13, 546.99 474.45, 544.88 478.32, 541.69 479.11, 537.47 482.93, 533.92 488.4, 528.82 491.36, 525.01 496.5, 521.8 496.66, 519.85 501.51, 520.08 505.52, 524.12 518.78, 524.67 510.31, 527.82 507.69, 534.69 514.41, 536.44 519.13, 541.33 520.64, 543.24 513.87, 545.45 513.43, 549.11 518.96, 554.06 520.77, 560.81 517.66, 566.89 518.42, 569.19 514.19, 572.14 513.48, 577.78 517.01, 582.41 518.82, 585.6 517.86, 595.02 511.68, 602.22 508.65, 603.03 506.55, 609.52 502.72, 612.73 503.45, 619.63 499.62, 617.84 489.65, 620.78 489, 629.82 482.53, 627.68 475.39, 623.58 473.3, 615.35 463.73, 612.97 462.84, 610.83 462.05, 605.44 465.55, 601.19 465.99, 594.89 462.51, 594.27 459.43, 599.57 458.87, 607.78 453.26, 612.27 454.88, 613.45 455.31, 620.51 452.46, 615.88 447.52, 616.71 441.11, 626.98 436.68, 632.68 428.75, 640.77 423.59, 645.18 416, 648.84 412.68, 649.95 408.8, 654.68 401.82, 663.44 395.18, 663.84 387.13, 662.01 382.52, 657.45 379.88, 647.05 378.98, 641.56 375.86, 634.38 373.39, 628.69 373.56, 623.9 369.3, 618.27 367.98, 615.91 369.63, 615.16 370.16, 611.63 369.47, 605.74 371.24, 600.5 369.81, 601.6 366.39, 599.46 364.28, 601.62 362.15, 604.3 364.15, 610.21 360.08, 605.82 355.18, 608.51 350.27, 625.22 343.44, 629.04 340.87, 631.55 339.18, 635.84 338.54, 641.29 334.02, 642.63 327.56, 646.37 322.26, 637.8 317.92, 635.47 320.37, 628.98 318.16, 624.27 319.36, 623.17 319.1, 614.15 316.98, 607.67 316.79, 602.95 312.87, 600.81 313.68, 592.8 306.46, 587.4 311.17, 586.5 316.3, 582.36 319.31, 581.13 323.83, 574.34 323.71, 575.6 328.86, 573.8 331.87, 570.11 333.02, 573.7 341.13, 568.88 339.5, 564.38 342.07, 563.4 338.61, 555.11 340.47, 553.89 346.57, 551.62 350.5, 552.72 353.01, 549.06 354.32, 547 357.68, 546.07 365.58, 548.2 366.88, 546.24 370.71, 542.12 370.96, 538.86 367.11, 540.64 361.33, 537.34 360.43, 540.62 350.49, 538.44 343.59, 534.42 345.05, 533.44 350.83, 530.16 350.81, 527.26 345.75, 522.06 350.27, 520.84 355.91, 523.95 358.91, 527.4 358.21, 526.22 363.95, 528.13 371.42, 533.05 371.89, 535.9 377.86, 534.47 381.41, 539.14 379.88, 540.94 381.73, 540.36 382.66, 536.36 389.07, 537.91 390.91, 534.06 395.89, 524.22 394.23, 522.42 398.96, 518.06 401.14, 516.85 404.52, 519.36 406.76, 519.83 410.88, 514.48 415.65, 510.49 415.53, 511.92 419.08, 523.01 419, 525.65 420.72, 529.93 419.76, 532.47 413.6, 542.53 407.92, 544.99 409, 541.56 416.23, 536.77 419.47, 531.8 425.83, 532.17 431.42, 526 437.65, 525.72 440.69, 522.42 443.55, 522.09 453.76, 518.39 456.54, 513.44 467.39, 510.09 469.9, 509.28 475.34)), ((710.88 248.87, 714.09 253.01, 718.6 253.29, 718.59 257.55, 712.92 266.99, 715.19 268.89, 720.07 261.56, 720.29 258.78, 728.39 243.62, 726.99 238.44, 731.21 237.46, 734.72 232.5, 738.25 235.56, 739.22 233.54, 736.26 229.69, 740.72 226.73, 742.72 221.98, 738.43 222.54, 737.24 225.46, 732.9 225.49, 729.14 230.32, 727.37 236.53, 723.75 235.64, 725.65 229.74, 718.19 232.28, 720.71 242.68, 718.13 245, 711.57 244.04, 710.88 248.87)), ((519.27 329.98, 520.24 334.15, 528.75 331.62, 533.98 328.36, 536.55 329.06, 543.51 324.9, 546.5 317.52, 552.15 317.36, 550.99 312.81, 556.21 306.23, 554.77 300.91, 542.61 305.68, 535.95 307.18, 534.12 311.97, 528.56 308.25, 525.38 310.21, 522.08 320.41, 525.44 325.51, 519.27 329.98)), ((639.77 306.79, 642.07 312.66, 645.73 311.19, 646.4 306.32, 652.61 306.35, 656.32 310.86, 660.19 309.5, 660.47 306.99, 652.86 301.46, 653.85 297.46, 656.85 294.69, 654.28 292.46, 652.41 294.54, 647.07 293.98, 643.82 299.73, 643.83 303.49, 639.77 306.79)), ((496.9 362.13, 499.78 364.75, 502.03 358.95, 505.34 355.4, 505.62 348.52, 511.2 344.45, 515.67 338.71, 513.37 335.21, 510.82 335.95, 504.7 333.88, 502.16 336.15, 506.88 341.92, 500.94 348.8, 500.11 353.19, 497.45 355.81, 496.9 362.13)), ((494.43 447.36, 500.25 446.89, 499.78 455.15, 508.22 452.61, 509.25 447.29, 512.77 446.22, 523.95 434.61, 525.55 430.88, 518.4 433.67, 512.23 439.26, 509.45 437.81, 500.63 439.02, 494.43 447.36)))
  - id: ireland
    name: Ireland
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 8, population: 4.4, port_trade: 2}
    shape: POLYGON ((299.52 607.7, 304.15 608.05, 305.29 613.5, 306.94 613.5, 311.08 613.5, 307.66 618.69, 305.17 618.2, 305.33 622.72, 309.97 623.66, 317.38 622.87, 316.77 625.87, 313.28 626.22, 309.85 633.4, 321.95 632.85, 324.01 637.31, 328.87 638.09, 333.99 636.77, 340.43 638.84, 343.51 637.87, 346.59 639.78, 348.84 637.83, 353.38 638.23, 355.18 637.81, 360.14 636.64, 364.95 633.16, 364.69 628.76, 368.25 629.25, 366.94 633.86, 373.35 635.05, 378.36 633.52, 379.74 631.17, 385.14 631.93, 390.82 630.98, 393.85 626.48, 398.52 625.91, 411.55 629.83, 416.43 630.34, 422.64 628.98, 426.27 632.29, 433.56 634.47, 435.94 631.77, 433.49 626.69, 445.11 616.9, 446.94 610.98, 452.6 603.43, 459.18 597.22, 458.74 593.5, 460.92 589.03, 460.93 588.94, 461.88 578.65, 460.51 573.63, 463.73 572.62, 467.42 563.33, 464.84 557.84, 467.76 546.37, 465.18 541.99, 468.45 538.23, 471.85 540.95, 483.97 536.67, 486.25 531.97, 494.56 532.29, 501.62 526.71, 502.82 524.67, 503.95 522.75, 504.21 511.91, 498.47 508.52, 502.24 501.35, 499.51 497.64, 497.09 490.31, 496.58 484.69, 498.45 479.72, 497.45 476.78, 486.63 470.93, 477.5 471.74, 472.63 469.41, 472.66 466.35, 468.14 461.79, 464.25 455.79, 460.89 458.36, 454.33 460.46, 452.27 457.36, 448.96 457.32, 444.98 460.19, 441.48 456.79, 434.65 458.6, 431.82 456.81, 428.88 460.22, 423.43 462.91, 422.06 469.86, 416.74 471.02, 415.77 473.35, 407.2 474.77, 409.27 480.54, 415.58 481.84, 417.75 484.27, 422.79 485.06, 422.57 487.74, 418.14 491.83, 414.55 491.6, 405.88 493.89, 403.59 499.45, 396.28 496.9, 391.2 493.54, 386.73 496.68, 383.56 489.67, 383.16 488.8, 380.45 488.81, 368.35 482.12, 365.99 484.77, 362.56 481.87, 358 484.42, 357.47 487.92, 361.02 489.63, 358.2 496.63, 350.75 495.25, 353.08 501.44, 356.31 505.87, 361.69 505.66, 365.31 507.21, 365.69 507.37, 363.73 511.02, 362.91 512.54, 359.27 512.01, 353.88 511.22, 352.35 515.62, 351.6 517.77, 349.64 518.1, 342.13 519.35, 342.6 523.96, 340.18 526.77, 346.01 531.07, 345.5 534.07, 349.43 536.46, 352.27 535.13, 352.53 540.66, 355.22 543.63, 358.95 543.94, 371.64 547.74, 371.98 551.82, 369.66 553.97, 364.33 553.94, 360.53 550.84, 351.89 558.14, 351.92 560.96, 346.02 568.09, 342.63 568.28, 329.69 573.99, 334.9 575.09, 335.85 577.38, 331.56 581.14, 326.23 580.88, 326.98 584.41, 324.31 590.85, 322.65 589.89, 318.68 587.6, 314.98 587.67, 314.23 584.77, 303.83 586.72, 301.99 590.46, 309.01 591.77, 311.78 593.76, 319.05 595.16, 317.72 598.63, 317.53 599.13, 317.36 599.13, 305.75 599.28, 304.05 602.69, 300.42 603.8, 299.52 607.7))
  - id: gibraltar
    name: Gibraltar
    points: 1
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 9, population: 0.03, port_trade: 2}
    label: [209.83, 1500.95]
    shape: POLYGON ((189.76 1500.26, 190.51 1509.56, 198.05 1510.73, 207.36 1512.17, 213.14 1513.74, 215.96 1512.26, 218.62 1507.42, 227.59 1498.06, 229.94 1493.72, 222.23 1493.56, 217.9 1488.93, 206.5 1488.38, 196.89 1498.24, 196.78 1507.05, 191.11 1503.1, 189.76 1500.26))
  - id: malta
    name: Malta
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 10, population: 0.2, port_trade: 2}
    label: [1085.74, 1664.76]
    shape: POLYGON ((1058.4 1659.6, 1061.84 1670.12, 1067.17 1675.74, 1068.49 1677.78, 1072.15 1683.43, 1079.72 1688.68, 1090.34 1691.4, 1097.93 1690.08, 1106.3 1685.3, 1109.98 1681.17, 1111.99 1676.22, 1112.75 1674.34, 1112.6 1665.48, 1110.96 1660.58, 1106.02 1653.51, 1093.56 1642.97, 1092.48 1642.06, 1085.3 1638.94, 1072.48 1639.27, 1064.12 1643.96, 1059.83 1650.15, 1058.4 1659.6))
  - id: cyprus
    name: Cyprus
    points: 1
    terrain: hills
    zones: [asia, climate-mediterranean]
    numbers: {number: 11, population: 0.3, port_trade: 1}
    label: [1943.98, 1652.58]
    shape: POLYGON ((1901.4 1660.63, 1905.03 1668.74, 1909.95 1675.33, 1913.95 1677.31, 1914.22 1677.35, 1924.25 1678.97, 1933.07 1676.68, 1935.67 1680.93, 1938.75 1680.57, 1938.38 1677.14, 1940.89 1673.42, 1948.04 1671.54, 1953.43 1668.7, 1963.06 1661.71, 1963.34 1660.18, 1964.25 1655.27, 1966.6 1652.46, 1973.18 1652.83, 1982.82 1648.67, 1981.3 1646.28, 1973.78 1640.83, 1972.79 1636.28, 1974.53 1631.77, 1978.49 1630.33, 1981.57 1624.45, 1998.25 1608.27, 1997.56 1606.11, 1987.62 1613.74, 1982.14 1616.56, 1976.24 1622.51, 1968.31 1627.35, 1965.5 1627.73, 1960.33 1632, 1950.43 1635.56, 1934.3 1636.11, 1928.06 1636.32, 1929.01 1644.8, 1927.1 1649.34, 1916.59 1649.93, 1911.65 1652.67, 1909.21 1658.2, 1906.3 1659.8, 1902.09 1658.12, 1901.4 1660.63))
  - id: lower-egypt
    name: Lower Egypt
    points: 3
    terrain: plains
    zones: [africa, climate-arid]
    numbers: {number: 12, population: 7.4, port_trade: 4}
    shape: POLYGON ((1803.26 1904.38, 1811.33 1972.79, 1844.81 1996, 1844.82 1996, 1897.3 1996, 1897.31 1996, 1903.15 1995.05, 1929.71 1968.95, 1933.68 1964.99, 1925.29 1906.38, 1929.23 1900.2, 1930.19 1896.41, 1928.9 1891.58, 1931.44 1883.7, 1930.79 1879.92, 1927.85 1877.8, 1925.36 1878.58, 1919.88 1871.3, 1916.77 1873.41, 1909.82 1868.81, 1912.37 1862.53, 1911.22 1855.63, 1899.61 1862.39, 1895.68 1862.67, 1880.64 1858.01, 1871.84 1858.27, 1873.66 1860.88, 1871.23 1865.94, 1866.58 1868.89, 1861.43 1868.71, 1856.91 1870.69, 1859.5 1864.68, 1855.22 1866.63, 1849.06 1869.43, 1840.95 1868.75, 1840.1 1875.12, 1836.68 1880.28, 1832.97 1883.2, 1827.13 1881.01, 1818.4 1890.87, 1803.26 1904.38))
  - id: suez-and-sinai
    name: Suez and Sinai
    points: 2
    terrain: desert
    zones: [africa, climate-arid]
    numbers: {number: 13, population: 0.2, port_trade: 5}
    shape: POLYGON ((1925.29 1906.38, 1933.68 1964.99, 1929.71 1968.95, 1931.4 1994.96, 1933.61 1995.53, 1945.79 1992.18, 1963.77 1980.92, 1968.39 1980.04, 1968.05 1987.8, 1975.02 1996, 1998.76 1996, 2064.05 1996, 2076.47 1996, 2077.46 1991.98, 2075.05 1984.94, 2076.45 1976.25, 2075.28 1971.9, 2076.06 1965.96, 2076.14 1953.35, 2077.02 1946.2, 2077.11 1938.64, 2072.76 1939.44, 2070.08 1935.42, 2067.31 1926.29, 2061.53 1916.43, 2060.62 1912.85, 2051.03 1895.9, 2047.4 1893.49, 2042.52 1880.4, 2032.3 1863.29, 2023.2 1847.09, 2016.9 1853.03, 2008.19 1858.55, 1999.23 1862.77, 1989.1 1862.95, 1978.08 1869.67, 1972.69 1864.08, 1969.35 1866.03, 1966.91 1870.14, 1962.94 1870.96, 1956.93 1874.96, 1950.17 1875.02, 1935.27 1865.95, 1932.04 1866.49, 1934.26 1873.27, 1927.85 1877.8, 1930.79 1879.92, 1931.44 1883.7, 1928.9 1891.58, 1930.19 1896.41, 1929.23 1900.2, 1925.29 1906.38))
  - id: upper-egypt
    name: Upper Egypt
    points: 2
    terrain: desert
    zones: [africa, climate-arid]
    numbers: {number: 14, population: 4.8}
    shape: MULTIPOLYGON (((1575.62 1974.27, 1582.59 1987.59, 1583.43 1996, 1583.47 1996, 1844.81 1996, 1811.33 1972.79, 1803.26 1904.38, 1790.85 1912.49, 1781.1 1914.35, 1772.01 1911.15, 1770.47 1908.99, 1750.01 1904.31, 1746.34 1906.09, 1738.03 1905.37, 1729.66 1906.39, 1725.46 1904.97, 1721.98 1899.36, 1714.56 1903.29, 1702.45 1901.78, 1696.52 1894.34, 1687.24 1894.91, 1679.26 1892.49, 1674.35 1893.54, 1669.28 1892.08, 1650.45 1891.53, 1635.98 1889.04, 1631.11 1888.2, 1624.2 1888.97, 1605.05 1896.78, 1594.27 1895.92, 1591.98 1889.63, 1587.94 1894.25, 1586.57 1899.03, 1579.24 1905.91, 1580.05 1918.77, 1582.04 1925.59, 1588 1937.95, 1584.92 1953.97, 1578.99 1963.68, 1575.62 1974.27)), ((1897.31 1996, 1897.47 1996, 1975.02 1996, 1968.05 1987.8, 1968.39 1980.04, 1963.77 1980.92, 1945.79 1992.18, 1933.61 1995.53, 1931.4 1994.96, 1929.71 1968.95, 1903.15 1995.05, 1897.31 1996)))
  - id: ile-de-france
    name: Île-de-France
    points: 5
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 15, population: 5.4}
    shape: POLYGON ((650.84 876.86, 650.92 883.11, 652.53 888.9, 651.03 896.63, 655.56 905.72, 656.36 911.27, 660.33 913.49, 661.82 920.88, 660.89 923.14, 669.55 921.43, 670.91 923.59, 675.89 924.19, 679.14 930.96, 677.54 935.45, 684.41 936.79, 688.57 935.52, 693.54 936.74, 698.53 931.36, 699.96 926.32, 711.44 927.86, 713.29 926.05, 713.66 922.96, 720.57 916.03, 718.28 914.06, 716.96 906.98, 720.9 902.63, 718.82 902.06, 711.72 892.1, 711.41 886.96, 705.48 886.65, 691.46 883.41, 683.63 876.62, 680.01 876.6, 674.99 872.83, 667.6 873.7, 662.57 871.42, 661.67 868.83, 657.16 876.27, 650.84 876.86))
  - id: artois
    name: Artois
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 16, population: 3, port_trade: 2}
    shape: POLYGON ((671.19 805.43, 674.29 808.22, 679.28 808.39, 686.27 815.96, 687.7 818.87, 698.28 819.85, 699.93 821.95, 695.92 825.86, 702.84 826.25, 705.89 829.65, 708.17 827.8, 711.96 834.36, 716.83 832.05, 722.06 836.38, 732.22 838.59, 740.9 837.76, 751.24 841.29, 751.23 843.51, 761.49 847.8, 759.4 841.11, 757.42 835.87, 760.61 829.74, 758.43 829.8, 755.7 824.7, 751.15 824.58, 746.43 822.51, 742.91 823.35, 743.63 816.31, 738.08 811.1, 733.71 811.71, 731.56 809.37, 731.85 799.27, 728.54 794.14, 719.45 797.08, 716.45 794.62, 714.69 789.92, 712.29 789.03, 711.91 783.5, 713.52 781.04, 712.05 773.47, 698.15 774.39, 690.5 774.11, 684.24 775.41, 683.23 775.62, 677.26 778.96, 676.95 783.43, 674.33 788.9, 671.19 805.43))
  - id: picardy
    name: Picardy
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 17, population: 1.5}
    shape: POLYGON ((660.31 820.76, 664.47 825.38, 668.89 832.82, 670.02 840.03, 665.99 846.12, 665.82 856.35, 664.46 864.85, 661.67 868.83, 662.57 871.42, 667.6 873.7, 674.99 872.83, 680.01 876.6, 683.63 876.62, 691.46 883.41, 705.48 886.65, 711.41 886.96, 711.72 892.1, 718.82 902.06, 720.9 902.63, 729.28 895.21, 726.77 893.12, 729.67 887.43, 733.79 886.39, 731.86 884.45, 731.8 878.97, 739.36 877.96, 740.72 876.22, 745.99 878.39, 748.3 873.84, 749.2 863.89, 756.75 859.57, 758.66 852.64, 761.49 847.8, 751.23 843.51, 751.24 841.29, 740.9 837.76, 732.22 838.59, 722.06 836.38, 716.83 832.05, 711.96 834.36, 708.17 827.8, 705.89 829.65, 702.84 826.25, 695.92 825.86, 699.93 821.95, 698.28 819.85, 687.7 818.87, 686.27 815.96, 679.28 808.39, 674.29 808.22, 671.19 805.43, 668.84 810.21, 669.32 813.7, 665.72 815.15, 660.31 820.76))
  - id: champagne
    name: Champagne
    points: 1
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 18, population: 1.2}
    shape: POLYGON ((713.29 926.05, 717.16 930.94, 719.36 936.04, 717.67 940.01, 722.41 942.03, 727.2 952.88, 727.16 955.54, 731.36 957.26, 738.95 956.04, 742.45 957.94, 750.53 958.29, 756.87 956.17, 757.3 953, 762.44 952.1, 764.51 947.52, 764.36 939.27, 758.99 932.2, 760.69 928, 764.47 928.46, 768.15 924.68, 766.89 920.78, 773.9 921.15, 772.1 915.47, 773.12 910.55, 776.54 908.17, 778.42 903.85, 777.04 894.97, 781.48 889.24, 785.15 881.82, 784.36 877.22, 786.01 873.96, 793.06 875.91, 796.76 873.2, 792.83 867.91, 790.38 867.95, 783.53 860.33, 779.28 859.77, 780.48 852.19, 778.87 849.51, 783.44 840.9, 780.67 839.69, 776.21 842.82, 774.42 847.83, 761.49 847.8, 758.66 852.64, 756.75 859.57, 749.2 863.89, 748.3 873.84, 745.99 878.39, 740.72 876.22, 739.36 877.96, 731.8 878.97, 731.86 884.45, 733.79 886.39, 729.67 887.43, 726.77 893.12, 729.28 895.21, 720.9 902.63, 716.96 906.98, 718.28 914.06, 720.57 916.03, 713.66 922.96, 713.29 926.05))
  - id: lorraine
    name: Lorraine
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 19, population: 1.1}
    shape: POLYGON ((756.87 956.17, 760.08 958.16, 765.44 969.4, 763.11 971.31, 763.76 975.98, 767.47 978.46, 770.87 978.2, 774.72 983.62, 777.91 983.16, 780.19 979.97, 786.2 981.69, 790.72 980.43, 792.33 973.93, 799.84 968.39, 796.68 966.11, 796.83 962.82, 792.78 957.75, 795.73 952.01, 786.77 940.54, 791.98 938.47, 798.13 938.16, 800.18 936.58, 804.83 937.82, 803.62 942.04, 806.7 945.52, 811.78 946.09, 814.19 944.34, 826.3 945.27, 831.64 942.91, 832.3 945.7, 837.31 947.98, 848.63 942.46, 844.99 936.99, 835.9 932.46, 831.43 927.05, 824.65 924.45, 822.64 919.68, 822.88 915.66, 817.71 914.64, 811.49 905.25, 814.99 901.94, 815.8 894.14, 813.76 889.48, 812.54 881.37, 805.18 878.28, 798.86 879.96, 796.76 873.2, 793.06 875.91, 786.01 873.96, 784.36 877.22, 785.15 881.82, 781.48 889.24, 777.04 894.97, 778.42 903.85, 776.54 908.17, 773.12 910.55, 772.1 915.47, 773.9 921.15, 766.89 920.78, 768.15 924.68, 764.47 928.46, 760.69 928, 758.99 932.2, 764.36 939.27, 764.51 947.52, 762.44 952.1, 757.3 953, 756.87 956.17))
  - id: vosges
    name: Vosges
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 20, population: 1.4}
    shape: POLYGON ((765.07 1048.8, 769.9 1054.57, 771.01 1058.07, 776.88 1054.41, 779.46 1058.9, 785.19 1059.57, 793.13 1052.82, 797.41 1043.37, 809.97 1036, 812.02 1025.99, 820.97 1022.98, 824.67 1018.87, 833.62 1012.25, 837.68 1007.47, 831.18 1005.75, 836.57 1000.99, 836.26 998.88, 842.48 999.83, 843.08 997.43, 839.28 991.74, 840.84 986.76, 835.26 981.75, 839.5 972.39, 845.4 964.43, 845.59 962.17, 851.29 955.2, 847.97 952.55, 849.74 944.83, 848.63 942.46, 837.31 947.98, 832.3 945.7, 831.64 942.91, 826.3 945.27, 814.19 944.34, 811.78 946.09, 806.7 945.52, 803.62 942.04, 804.83 937.82, 800.18 936.58, 798.13 938.16, 791.98 938.47, 786.77 940.54, 795.73 952.01, 792.78 957.75, 796.83 962.82, 796.68 966.11, 799.84 968.39, 792.33 973.93, 790.72 980.43, 786.2 981.69, 780.19 979.97, 777.91 983.16, 781.66 984.27, 781.57 988.12, 777.74 991.63, 779.19 993.28, 780.49 1001.63, 778.29 1006.78, 773.47 1012.19, 770.4 1013.1, 767.66 1016.86, 769.9 1021.68, 774.26 1025.04, 770.88 1026.4, 770.96 1037.13, 768.17 1040.28, 769.79 1044.44, 765.15 1046.18, 765.07 1048.8))
  - id: normandy
    name: Normandy
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 21, population: 2.4, port_trade: 4}
    shape: POLYGON ((537.53 872.97, 538.12 879.5, 540.07 883.76, 547.52 881.73, 553.67 885.39, 561.4 887.17, 564.46 891.46, 574.28 890.45, 579.45 892.23, 586.65 890.94, 586.53 894.06, 589.23 898.04, 588.72 900.87, 592.28 901.84, 598.51 898.67, 604.8 900.77, 603.99 907.22, 607.22 911.57, 612.9 914.21, 616.84 918.65, 618.35 910.49, 622.48 910.01, 626.42 906.66, 626.28 901.5, 623.61 897.43, 623.41 892.73, 632.42 889.99, 640.29 891.51, 648.58 886.56, 650.92 883.11, 650.84 876.86, 657.16 876.27, 661.67 868.83, 664.46 864.85, 665.82 856.35, 665.99 846.12, 670.02 840.03, 668.89 832.82, 664.47 825.38, 660.31 820.76, 652.33 824.79, 639.36 826.08, 636.9 826.32, 633.53 825.62, 616.52 829.99, 613.63 831.61, 608.7 838.72, 608.77 841.52, 612.38 845.77, 601.57 849.98, 594.31 850.08, 588.63 845.48, 574.52 840.77, 566.61 836.85, 564.01 838.08, 560.57 826.94, 564.12 821.9, 563.36 818.56, 559.75 816.82, 551.25 817.92, 545.35 814.33, 540.81 811.56, 542.05 819.85, 540 822.36, 540.36 830.15, 542.47 833.94, 544.18 837.01, 544.92 842.28, 542.93 851.13, 544.05 853.7, 540.21 861.7, 540.3 867.47, 542.15 871.43, 540.7 874.09, 537.53 872.97))
  - id: brittany
    name: Brittany
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 22, population: 2.6, port_trade: 2}
    shape: POLYGON ((418.29 874.19, 424.35 877.08, 426.78 880.61, 428 887.07, 426.83 890.34, 431.13 891.88, 437.68 889.63, 442.69 890.8, 444.92 896.06, 454.88 900.4, 457.07 904.77, 464.92 908.32, 465.59 911.94, 468.96 916.04, 480.43 915.86, 481.92 918.13, 476.71 920.05, 477.47 922.9, 488.45 924.64, 488.6 929.47, 494.04 929.56, 495.78 927.83, 499.63 930.09, 503.3 927.52, 505.36 922.82, 508.3 921.29, 521.13 922.09, 530.62 918.5, 537.63 922.8, 543.09 913.76, 548.23 912.69, 549.68 897.75, 551.51 895.28, 553.67 885.39, 547.52 881.73, 540.07 883.76, 538.12 879.5, 537.53 872.97, 536.76 872.87, 529.24 871.89, 528.73 866.76, 515.11 868.61, 512.38 863.78, 498.04 868.43, 494.22 864.09, 494.02 860.12, 489.44 851.84, 487.53 846.08, 475.51 845.8, 473.03 843.66, 469.9 845.28, 467.55 850.48, 460.65 846.89, 458.27 849.63, 455.25 848.64, 454.41 844.61, 443.81 845.82, 440.92 843.65, 432.52 843.96, 426.02 845.64, 423.86 847.66, 420.94 855.01, 421.81 857.19, 426.36 858.42, 432.74 857.74, 434.54 859.53, 433.11 863.09, 426.48 861.92, 426.63 866.92, 429.77 865.61, 434.45 869.51, 435 872.57, 431.42 873.62, 419.48 872.81, 418.29 874.19))
  - id: anjou
    name: Anjou
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 23, population: 2.3, port_trade: 2}
    shape: POLYGON ((485.37 932.34, 488.85 938.33, 496.74 942.9, 494.63 949.29, 499.52 952.42, 499.88 956.71, 494.78 960.81, 492.69 966.29, 496.14 971.21, 499.67 979.09, 499.79 986.36, 506.48 993.04, 509.13 994, 511.18 998.88, 514.09 999.3, 517.61 1003.72, 522.26 1003.84, 528.72 1002.34, 529.28 1004.84, 535.84 1007.63, 543.66 1006.36, 542.01 1002.17, 544.29 995.53, 544.1 980.84, 541.45 977.1, 538.76 967.11, 541.98 969.47, 549.55 971.24, 553.28 968.19, 567.82 969.6, 568.43 971.76, 574.71 967.89, 577.3 968.65, 580.16 961.69, 584.14 957.49, 589.4 945.73, 593.75 948.06, 594.87 945.81, 603.53 945.14, 604.42 942.33, 609.97 939.92, 612.77 933.69, 615.55 931.56, 615.17 925.84, 620.43 922.05, 616.84 918.65, 612.9 914.21, 607.22 911.57, 603.99 907.22, 604.8 900.77, 598.51 898.67, 592.28 901.84, 588.72 900.87, 589.23 898.04, 586.53 894.06, 586.65 890.94, 579.45 892.23, 574.28 890.45, 564.46 891.46, 561.4 887.17, 553.67 885.39, 551.51 895.28, 549.68 897.75, 548.23 912.69, 543.09 913.76, 537.63 922.8, 530.62 918.5, 521.13 922.09, 508.3 921.29, 505.36 922.82, 503.3 927.52, 499.63 930.09, 495.78 927.83, 494.04 929.56, 488.6 929.47, 485.37 932.34))
  - id: orleanais
    name: Orléanais
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 24, population: 1.9}
    shape: POLYGON ((577.3 968.65, 581.2 972.55, 580.95 975.14, 584.77 977.42, 583.61 981.77, 588.01 983.85, 593.05 983.84, 594.4 981.43, 597.21 984.07, 597.92 988.03, 603.07 1000.01, 602 1005.29, 609.28 1013.47, 609 1019.88, 615.68 1021.14, 617.44 1023.79, 621.81 1021.26, 625.22 1023.57, 630.46 1023.6, 632.29 1021.29, 640.72 1024.56, 649.68 1026.7, 656.31 1022.25, 664.51 1022.4, 664.67 1017.57, 670.38 1013.21, 674.86 1014.4, 678.97 1011.96, 682.75 1012.25, 685.17 1008.26, 686.86 998.55, 685.66 985.76, 682.82 981.21, 686.1 975.28, 684.52 969.76, 688.77 969.25, 687.96 962.9, 685.84 958.36, 692.42 956.69, 693.2 951.23, 697.11 949.22, 698.91 945.19, 696.37 938.1, 693.54 936.74, 688.57 935.52, 684.41 936.79, 677.54 935.45, 679.14 930.96, 675.89 924.19, 670.91 923.59, 669.55 921.43, 660.89 923.14, 661.82 920.88, 660.33 913.49, 656.36 911.27, 655.56 905.72, 651.03 896.63, 652.53 888.9, 650.92 883.11, 648.58 886.56, 640.29 891.51, 632.42 889.99, 623.41 892.73, 623.61 897.43, 626.28 901.5, 626.42 906.66, 622.48 910.01, 618.35 910.49, 616.84 918.65, 620.43 922.05, 615.17 925.84, 615.55 931.56, 612.77 933.69, 609.97 939.92, 604.42 942.33, 603.53 945.14, 594.87 945.81, 593.75 948.06, 589.4 945.73, 584.14 957.49, 580.16 961.69, 577.3 968.65))
  - id: burgundy
    name: Burgundy
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 25, population: 1.6}
    shape: POLYGON ((682.75 1012.25, 683.13 1014.66, 688.58 1019.28, 696.96 1019.83, 697.4 1023.04, 704.44 1019.38, 707.56 1027.29, 706.89 1030.63, 714.97 1036.99, 714.41 1044.65, 709.61 1046.6, 709.44 1050.11, 723.84 1055.02, 727.95 1052.81, 729.48 1049.4, 736.71 1052.2, 738.24 1050.47, 740.34 1057.02, 743.14 1058.47, 751.46 1041.28, 760.61 1042.6, 765.15 1046.18, 769.79 1044.44, 768.17 1040.28, 770.96 1037.13, 770.88 1026.4, 774.26 1025.04, 769.9 1021.68, 767.66 1016.86, 770.4 1013.1, 773.47 1012.19, 778.29 1006.78, 780.49 1001.63, 779.19 993.28, 777.74 991.63, 781.57 988.12, 781.66 984.27, 777.91 983.16, 774.72 983.62, 770.87 978.2, 767.47 978.46, 763.76 975.98, 763.11 971.31, 765.44 969.4, 760.08 958.16, 756.87 956.17, 750.53 958.29, 742.45 957.94, 738.95 956.04, 731.36 957.26, 727.16 955.54, 727.2 952.88, 722.41 942.03, 717.67 940.01, 719.36 936.04, 717.16 930.94, 713.29 926.05, 711.44 927.86, 699.96 926.32, 698.53 931.36, 693.54 936.74, 696.37 938.1, 698.91 945.19, 697.11 949.22, 693.2 951.23, 692.42 956.69, 685.84 958.36, 687.96 962.9, 688.77 969.25, 684.52 969.76, 686.1 975.28, 682.82 981.21, 685.66 985.76, 686.86 998.55, 685.17 1008.26, 682.75 1012.25))
  - id: lyonnais-and-savoy
    name: Lyonnais and Savoy
    points: 3
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 26, population: 3.6}
    shape: POLYGON ((694.07 1130.17, 694.35 1139.91, 697.6 1150.97, 696.72 1154.44, 700.14 1155, 704.33 1158.56, 709.68 1156.25, 711.46 1159.24, 715.47 1157.44, 720.32 1161.38, 724.1 1159.54, 727.25 1164.99, 735.91 1163.24, 740.75 1163.99, 739.88 1166.67, 747.95 1170.53, 752.3 1175.72, 756.05 1173.19, 759.22 1174.88, 760.44 1169.34, 758.15 1164.88, 752.56 1161.82, 754.08 1155.34, 758.4 1157.05, 761.14 1156.04, 760.41 1151.6, 762.66 1148.15, 768.05 1148.21, 770.9 1143.3, 782.84 1139.24, 792.14 1139.93, 791.64 1132.47, 787.9 1131.46, 790.37 1125.19, 797.32 1130.21, 800.04 1127.85, 804.46 1127.35, 808.87 1126.14, 812.85 1128.23, 817.93 1124.48, 822.01 1124.54, 824.01 1118.93, 827.3 1114.49, 821.18 1107.97, 821.41 1100.72, 815.59 1095.56, 816.62 1089.63, 823.42 1088.12, 825.87 1085.39, 822.72 1077.96, 820.29 1077.55, 820.95 1073.54, 818.04 1072.45, 821.12 1065.32, 818.79 1060.71, 819.93 1056.17, 814.48 1053.85, 809.46 1053.5, 802.15 1055.5, 798.48 1058.58, 800.09 1063.86, 792.64 1068.41, 786.91 1068.02, 787.6 1063.51, 792.84 1062.41, 795.6 1055.83, 793.13 1052.82, 785.19 1059.57, 779.46 1058.9, 776.88 1054.41, 771.01 1058.07, 769.9 1054.57, 765.07 1048.8, 765.15 1046.18, 760.61 1042.6, 751.46 1041.28, 743.14 1058.47, 740.34 1057.02, 738.24 1050.47, 736.71 1052.2, 729.48 1049.4, 727.95 1052.81, 723.84 1055.02, 709.44 1050.11, 709.61 1046.6, 704.9 1048.1, 704.38 1060.75, 698.65 1062.65, 699.86 1066.6, 697.6 1072.02, 700.29 1080.45, 704.04 1085.2, 704.94 1090.73, 700.56 1096.91, 709.84 1098.72, 711.82 1097.33, 717.68 1098.76, 717.78 1104.61, 722.05 1108.34, 719.62 1113.54, 715.79 1115.71, 712.66 1120.91, 709.37 1121.19, 706.19 1125.36, 701.04 1125.21, 694.07 1130.17))
  - id: auvergne
    name: Auvergne
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 27, population: 2.4}
    shape: POLYGON ((580.56 1052.23, 584.1 1054.01, 586.12 1060.02, 593.55 1060.62, 596.5 1068.46, 602.04 1072.48, 602.83 1076.31, 599.23 1079.04, 598.02 1083.88, 598.72 1088.49, 602.79 1090.51, 603.72 1097.11, 609.68 1097.6, 615.88 1104.39, 620.42 1103.36, 626.32 1104.19, 627.97 1115.94, 626.11 1119.84, 628.09 1124.66, 632.22 1122.85, 638.19 1124.45, 642.1 1121.38, 645.43 1116.06, 651.57 1111.65, 657.6 1122.25, 656.76 1126.51, 658.37 1129.48, 665.46 1117.4, 667.44 1118.41, 676.65 1115.45, 680 1123.86, 686.73 1122.13, 694.07 1130.17, 701.04 1125.21, 706.19 1125.36, 709.37 1121.19, 712.66 1120.91, 715.79 1115.71, 719.62 1113.54, 722.05 1108.34, 717.78 1104.61, 717.68 1098.76, 711.82 1097.33, 709.84 1098.72, 700.56 1096.91, 704.94 1090.73, 704.04 1085.2, 700.29 1080.45, 697.6 1072.02, 699.86 1066.6, 698.65 1062.65, 704.38 1060.75, 704.9 1048.1, 709.61 1046.6, 714.41 1044.65, 714.97 1036.99, 706.89 1030.63, 707.56 1027.29, 704.44 1019.38, 697.4 1023.04, 696.96 1019.83, 688.58 1019.28, 683.13 1014.66, 682.75 1012.25, 678.97 1011.96, 674.86 1014.4, 670.38 1013.21, 664.67 1017.57, 664.51 1022.4, 656.31 1022.25, 649.68 1026.7, 640.72 1024.56, 632.29 1021.29, 630.46 1023.6, 625.22 1023.57, 621.81 1021.26, 617.44 1023.79, 615.68 1021.14, 609 1019.88, 603.78 1020.62, 600.68 1023.91, 596.99 1023.66, 592.55 1025.81, 592.98 1030.38, 591.28 1034.21, 594.6 1040.3, 589.67 1042.21, 586.78 1048.89, 585.09 1047.96, 580.56 1052.23))
  - id: poitou
    name: Poitou
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 28, population: 1.5, port_trade: 1}
    shape: POLYGON ((508.47 1019.66, 511.89 1029.29, 509.87 1034.64, 515.29 1039.67, 522.14 1049.33, 524.41 1055.1, 523.47 1058.62, 523.71 1061.25, 529.87 1061.13, 530.67 1064.29, 534.78 1067.86, 534.77 1072.65, 542.33 1078.22, 547.86 1078.45, 550.08 1074.87, 555.11 1074.76, 560.82 1071.53, 563.98 1064.49, 569.84 1062.7, 575.12 1055.38, 580.56 1052.23, 585.09 1047.96, 586.78 1048.89, 589.67 1042.21, 594.6 1040.3, 591.28 1034.21, 592.98 1030.38, 592.55 1025.81, 596.99 1023.66, 600.68 1023.91, 603.78 1020.62, 609 1019.88, 609.28 1013.47, 602 1005.29, 603.07 1000.01, 597.92 988.03, 597.21 984.07, 594.4 981.43, 593.05 983.84, 588.01 983.85, 583.61 981.77, 584.77 977.42, 580.95 975.14, 581.2 972.55, 577.3 968.65, 574.71 967.89, 568.43 971.76, 567.82 969.6, 553.28 968.19, 549.55 971.24, 541.98 969.47, 538.76 967.11, 541.45 977.1, 544.1 980.84, 544.29 995.53, 542.01 1002.17, 543.66 1006.36, 535.84 1007.63, 529.28 1004.84, 528.72 1002.34, 522.26 1003.84, 522.17 1005.96, 517.44 1010.36, 520.51 1015.43, 518.97 1025.59, 515.28 1026.46, 513.93 1020.26, 508.53 1016.07, 508.47 1019.66))
  - id: gascony
    name: Gascony
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 29, population: 2.2, port_trade: 3}
    shape: POLYGON ((457.66 1155.68, 458.09 1161.15, 461.19 1161.45, 461.92 1164.41, 465.45 1163.71, 470.95 1167.47, 468.68 1173.11, 465.54 1175.37, 468.95 1179.28, 471.19 1176.17, 473.45 1179.39, 482.4 1185.08, 483.86 1187.15, 491.49 1189.28, 492.7 1191.53, 498.16 1201.18, 509 1200.52, 511.55 1192.09, 516.39 1189.91, 516.71 1187.4, 522.05 1183.99, 528.16 1175.9, 527.64 1165.32, 525.8 1161.84, 521.07 1160.04, 520.28 1157.8, 524.53 1152.14, 526.23 1146.62, 525.28 1143.6, 534.05 1141.09, 536.34 1145.3, 538.22 1142.32, 544.18 1140.73, 547.53 1142.63, 554.14 1140.89, 559.24 1141.09, 561.44 1143.57, 565 1142.73, 568.97 1138.93, 571.89 1139.53, 575.38 1132.93, 574.7 1127.75, 580.51 1128.99, 581.15 1118.88, 585.93 1116.71, 588.84 1113.42, 593.73 1111.95, 601.37 1104.13, 603.72 1097.11, 602.79 1090.51, 598.72 1088.49, 598.02 1083.88, 599.23 1079.04, 602.83 1076.31, 602.04 1072.48, 596.5 1068.46, 593.55 1060.62, 586.12 1060.02, 584.1 1054.01, 580.56 1052.23, 575.12 1055.38, 569.84 1062.7, 563.98 1064.49, 560.82 1071.53, 555.11 1074.76, 550.08 1074.87, 547.86 1078.45, 542.33 1078.22, 534.77 1072.65, 534.78 1067.86, 530.67 1064.29, 529.87 1061.13, 523.71 1061.25, 523.47 1058.62, 513.18 1045.16, 510.73 1048.18, 507.31 1059.26, 503.64 1067.5, 496.46 1088.73, 501.43 1087.94, 503.49 1092.64, 501.51 1093.55, 496.01 1091.01, 495.66 1095.74, 483.4 1125.95, 472.47 1148.5, 463.11 1156.27, 457.66 1155.68))
  - id: languedoc
    name: Languedoc
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 30, population: 3.5}
    shape: POLYGON ((509 1200.52, 513.93 1204.72, 517.79 1210.96, 526.52 1210.65, 530.06 1214.73, 533.78 1212.84, 534.82 1214.9, 545.83 1216.78, 547.19 1209, 553.36 1210.69, 557.1 1214.26, 562.85 1215.99, 564.86 1219.86, 572.16 1221.62, 575.25 1229.01, 577.28 1226.82, 587.15 1230.7, 588.25 1233.31, 585.5 1236.95, 593.49 1241.86, 594.23 1246, 597.59 1247.54, 601.7 1244.74, 607.46 1245.18, 612.89 1248.86, 614.12 1251.52, 622.04 1253.21, 621.5 1251.18, 634.34 1248.19, 639.26 1251.29, 643.87 1252.24, 642.84 1246.59, 640.03 1243.54, 643.53 1222.65, 648.15 1214.59, 654.25 1209.56, 660.87 1207.13, 665.77 1208, 671.07 1203.77, 675.95 1202.58, 684.77 1197.58, 692.33 1198.46, 694.87 1203.38, 706.45 1197.01, 708.78 1191.96, 712.88 1193.21, 715.93 1183.83, 723.16 1180.45, 725.43 1177.45, 721.17 1172.11, 721.95 1166.89, 720.32 1161.38, 715.47 1157.44, 711.46 1159.24, 709.68 1156.25, 704.33 1158.56, 700.14 1155, 696.72 1154.44, 697.6 1150.97, 694.35 1139.91, 694.07 1130.17, 686.73 1122.13, 680 1123.86, 676.65 1115.45, 667.44 1118.41, 665.46 1117.4, 658.37 1129.48, 656.76 1126.51, 657.6 1122.25, 651.57 1111.65, 645.43 1116.06, 642.1 1121.38, 638.19 1124.45, 632.22 1122.85, 628.09 1124.66, 626.11 1119.84, 627.97 1115.94, 626.32 1104.19, 620.42 1103.36, 615.88 1104.39, 609.68 1097.6, 603.72 1097.11, 601.37 1104.13, 593.73 1111.95, 588.84 1113.42, 585.93 1116.71, 581.15 1118.88, 580.51 1128.99, 574.7 1127.75, 575.38 1132.93, 571.89 1139.53, 568.97 1138.93, 565 1142.73, 561.44 1143.57, 559.24 1141.09, 554.14 1140.89, 547.53 1142.63, 544.18 1140.73, 538.22 1142.32, 536.34 1145.3, 534.05 1141.09, 525.28 1143.6, 526.23 1146.62, 524.53 1152.14, 520.28 1157.8, 521.07 1160.04, 525.8 1161.84, 527.64 1165.32, 528.16 1175.9, 522.05 1183.99, 516.71 1187.4, 516.39 1189.91, 511.55 1192.09, 509 1200.52))
  - id: provence
    name: Provence
    points: 3
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {number: 31, population: 1.9, port_trade: 5}
    shape: POLYGON ((694.87 1203.38, 708.68 1207.05, 708.75 1210.99, 718.13 1213.88, 720.94 1210.62, 725.63 1211.26, 726.65 1215.72, 734.64 1217.65, 737.8 1217.07, 738.8 1224.68, 744.99 1226.09, 755.28 1232.96, 757.21 1236.98, 760.76 1235.31, 761.54 1234.95, 764.67 1236.45, 774.47 1235.71, 776.69 1237.32, 781.17 1234.84, 788.66 1234.66, 791.55 1233.22, 791.87 1226.85, 795.05 1223.18, 801.93 1222.18, 805.78 1216.41, 812.53 1215.85, 813.66 1211.71, 824.47 1209.06, 828.83 1205.76, 828.36 1201.43, 835.37 1195.14, 838.3 1190.1, 836.44 1184.87, 826.39 1186.71, 813.51 1178.2, 811.97 1178.22, 808.23 1171.14, 810.42 1166.9, 808.46 1160.37, 817.27 1152.36, 816.1 1144.64, 811.62 1143.46, 806.78 1138.62, 807.24 1134, 805.02 1132.79, 804.46 1127.35, 800.04 1127.85, 797.32 1130.21, 790.37 1125.19, 787.9 1131.46, 791.64 1132.47, 792.14 1139.93, 782.84 1139.24, 770.9 1143.3, 768.05 1148.21, 762.66 1148.15, 760.41 1151.6, 761.14 1156.04, 758.4 1157.05, 754.08 1155.34, 752.56 1161.82, 758.15 1164.88, 760.44 1169.34, 759.22 1174.88, 756.05 1173.19, 752.3 1175.72, 747.95 1170.53, 739.88 1166.67, 740.75 1163.99, 735.91 1163.24, 727.25 1164.99, 724.1 1159.54, 720.32 1161.38, 721.95 1166.89, 721.17 1172.11, 725.43 1177.45, 723.16 1180.45, 715.93 1183.83, 712.88 1193.21, 708.78 1191.96, 706.45 1197.01, 694.87 1203.38))
  - id: corsica
    name: Corsica
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {number: 32, population: 0.3, port_trade: 1}
    label: [882.83, 1304.3]
    shape: POLYGON ((860.97 1300.15, 866.78 1307.59, 861.57 1313.17, 861.84 1315.54, 868.49 1316.15, 863.66 1324.83, 870.84 1328.88, 866.17 1333.37, 871.32 1339.25, 871.85 1339.86, 877.69 1342.51, 878.48 1345.6, 882.55 1347.43, 886.69 1338.76, 888.95 1337.58, 892.51 1330.2, 893.97 1318.72, 894.29 1316.17, 901.09 1308.2, 902.38 1298.39, 901.74 1294.18, 902.58 1283.67, 899.97 1280.25, 900.31 1274.77, 902.32 1268.4, 900.97 1257.91, 897.53 1259.12, 895.32 1267.44, 896.13 1271.95, 893.28 1274.81, 886.3 1272.56, 882.71 1275.89, 873.78 1278.01, 867.39 1282.22, 865.89 1286.77, 862.64 1288.74, 864.9 1295.25, 860.97 1300.15))
  - id: algeria
    name: Algeria
    points: 3
    terrain: hills
    zones: [africa, climate-mediterranean]
    numbers: {number: 33, population: 5.1, port_trade: 2}
    shape: POLYGON ((330.14 1598.28, 333.78 1605.58, 348.83 1623.53, 343.25 1631.29, 349.35 1639.47, 343.32 1644.11, 345.19 1649.26, 346.19 1660.82, 355.96 1657.58, 366.87 1659.21, 373.01 1657.18, 385.16 1663.26, 396.04 1660.38, 400.05 1662.5, 400.12 1670, 403.95 1683.98, 410.74 1678.35, 417.64 1678.34, 417.84 1683.83, 424.86 1681.91, 433.97 1673.62, 438.36 1674.37, 456.32 1667.56, 459.28 1667.4, 468.45 1672.54, 470.62 1675.44, 469.45 1683.66, 476.51 1684.76, 479.34 1687, 481.67 1693, 497.36 1685.7, 501.89 1679.89, 508.01 1676.13, 515.16 1675.11, 528.41 1668.01, 533.87 1668.36, 530.5 1674.99, 528.85 1683.15, 530.56 1685.94, 531.02 1693.21, 534.19 1701.02, 531.94 1707.4, 532.69 1711.8, 539.66 1713.2, 542.46 1703.08, 550.16 1702.22, 555.94 1697.27, 563.48 1700.03, 564.51 1710.25, 566.82 1716.54, 582.25 1740.8, 597.68 1759.39, 600.96 1766.18, 602.56 1774.26, 638.27 1790.72, 640.15 1768.69, 644.23 1758.12, 662.33 1738.47, 665.73 1727.15, 665.9 1721.09, 662.52 1713.49, 659.37 1709.43, 664.67 1705.68, 666.55 1702.61, 673.38 1706.42, 696.84 1713.05, 705.92 1712.49, 713.73 1715.68, 719.41 1720.5, 725.06 1720.59, 728.56 1718.68, 730.28 1723.2, 739.5 1730.33, 755.8 1737.29, 765.55 1738.23, 770.31 1734.12, 777.26 1731.55, 780.86 1723.5, 794.01 1718.32, 800.76 1712.94, 799.81 1710.99, 802.95 1706.76, 802.84 1699.08, 806.98 1688.4, 813.11 1681.4, 808.2 1678.19, 807.65 1671.79, 810.4 1666.26, 810.09 1656.4, 807.96 1648.17, 810.8 1636.83, 813.27 1631.11, 813.39 1625.72, 816.22 1619.79, 816.5 1614.67, 808.71 1611.32, 809 1609.42, 820.25 1604.31, 823.22 1599.65, 820.98 1597.42, 831.95 1594.2, 830.7 1588.99, 825.98 1590.37, 817.12 1588.17, 814.11 1586.14, 805.65 1589.45, 799.69 1590.15, 795.41 1588.77, 794.71 1583.43, 785.65 1580.37, 782.32 1576.78, 777.18 1574.43, 770.23 1573.13, 771.04 1577.7, 767.11 1581.83, 755.04 1581.67, 751.71 1578.12, 742.09 1574.95, 740.21 1570.49, 737.04 1568.2, 731.28 1568.8, 727.25 1571.92, 723.62 1577.04, 708.69 1579.11, 701.94 1577.9, 695.55 1580.5, 690 1584.91, 687.73 1584.97, 682.7 1585.11, 674.92 1580.95, 674.25 1575.97, 661.58 1567.62, 650.64 1566.24, 646.61 1564.18, 631.18 1562.96, 619.43 1559.38, 611.31 1562.62, 601.97 1563.96, 593.16 1560.39, 589.07 1563.34, 581.76 1558.01, 579.18 1557.91, 573 1562.39, 564.45 1566.32, 556.53 1565.8, 552.78 1562.6, 538.83 1563.38, 532.18 1562.1, 517.75 1560.75, 511.46 1560.16, 507.28 1558.39, 493.21 1558.69, 488.21 1559.95, 483.95 1563, 475.04 1563.44, 464.74 1567.21, 459.76 1567.22, 457.95 1569.57, 448.44 1573.44, 442.41 1582.5, 434.35 1585.11, 428.74 1582.27, 425.57 1576.59, 419.77 1577.8, 416.44 1581.54, 408.82 1583.11, 403.6 1579.3, 399.89 1581.27, 393.03 1581.62, 384.71 1586.4, 379.47 1594.65, 373.9 1597.71, 367.65 1597.47, 354.02 1603.66, 341.29 1603.41, 330.14 1598.28))
  - id: tunisia
    name: Tunisia
    points: 2
    terrain: plains
    zones: [africa, climate-mediterranean]
    numbers: {number: 34, population: 1.9, port_trade: 2}
    shape: POLYGON ((761.47 1749.91, 763.38 1763.23, 768.6 1775.25, 768.34 1785.04, 769.83 1789.12, 775.33 1791.14, 780.12 1795.45, 784.82 1797.3, 792.5 1812.52, 792.68 1827.8, 794.22 1831.29, 799.65 1835.59, 823.24 1856.53, 824.24 1858.47, 829.83 1902.32, 837.87 1961.65, 849.11 1957.18, 855.45 1956.45, 862.1 1949.41, 867.83 1941.86, 872.61 1937.41, 877.17 1927.64, 876.68 1918.67, 871.6 1899.77, 872.41 1895.3, 880.24 1885.79, 882.83 1884.05, 888.21 1884.6, 892.46 1882.7, 896.21 1878.44, 897.69 1872.31, 901.42 1872.44, 907.51 1868.85, 911.2 1863.34, 939.07 1852.96, 945.12 1848.08, 944.15 1843.66, 940.39 1838.15, 941.73 1823.69, 945.04 1808.57, 938.6 1807.81, 929.76 1805.24, 927.94 1802.37, 929.68 1798.55, 926.84 1792.24, 927.87 1786.66, 922.48 1781.27, 919.23 1781.65, 918.64 1786.42, 912.82 1788.8, 908.09 1786.03, 910.92 1782.13, 911.35 1778.25, 914.69 1776.02, 918.87 1779.63, 926.22 1773.19, 921.36 1767.39, 913.9 1766.45, 910.38 1776.59, 899.93 1778.87, 892.22 1774.94, 885.2 1766.99, 881.58 1760.78, 879.78 1748.75, 885.6 1740.47, 894.42 1735.9, 898.1 1735.62, 900.83 1732.02, 908.58 1729.87, 909.97 1725.98, 915.44 1723.16, 921.81 1717.49, 924.96 1709.48, 928.75 1705.84, 929.95 1704.68, 930.44 1701.2, 936.72 1693.78, 932.36 1687.9, 933.61 1679.95, 932.15 1676.13, 933.68 1672.53, 925.34 1667.89, 924.72 1663.58, 920.25 1663.03, 915.19 1658.28, 911.54 1650.91, 910.16 1644.93, 910.82 1637.35, 913.44 1630.82, 915.75 1628.59, 926.03 1625.98, 937.76 1608.24, 942.9 1603.92, 938.78 1592.11, 933.27 1593.91, 932.14 1596.14, 924.94 1601.27, 917.58 1602.57, 915.84 1607.31, 910.61 1609.01, 906.3 1607.76, 904.96 1604.09, 907.52 1601.26, 902.86 1594.78, 901.22 1589.26, 904.72 1582.73, 900.71 1580.47, 896.34 1578, 892.95 1578.61, 888.53 1576.62, 888.02 1573.59, 883.34 1572.27, 866.32 1576.03, 864.67 1576.39, 859.53 1575.88, 848.9 1581.15, 844.22 1586.09, 840.11 1588.01, 830.7 1588.99, 831.95 1594.2, 820.98 1597.42, 823.22 1599.65, 820.25 1604.31, 809 1609.42, 808.71 1611.32, 816.5 1614.67, 816.22 1619.79, 813.39 1625.72, 813.27 1631.11, 810.8 1636.83, 807.96 1648.17, 810.09 1656.4, 810.4 1666.26, 807.65 1671.79, 808.2 1678.19, 813.11 1681.4, 806.98 1688.4, 802.84 1699.08, 802.95 1706.76, 799.81 1710.99, 800.76 1712.94, 794.01 1718.32, 780.86 1723.5, 777.26 1731.55, 770.31 1734.12, 765.55 1738.23, 763.66 1740.54, 761.47 1749.91))
  - id: french-morocco
    name: French Morocco
    points: 2
    terrain: mountains
    zones: [africa, climate-mediterranean]
    numbers: {number: 35, population: 4.2, port_trade: 1}
    shape: POLYGON ((0 1634.29, 0 1841, 13.6 1835.93, 26.04 1840.26, 31.44 1837.13, 37.22 1836.54, 45.98 1839.3, 53.21 1845.19, 58.1 1842.69, 78.88 1845.45, 91.57 1849.29, 103.44 1850.84, 103.88 1856.19, 107.48 1858.86, 112.38 1858.68, 118.85 1853.73, 129.49 1842.83, 135.21 1839.34, 151.79 1832.48, 164.81 1830.19, 172.62 1826.75, 179.39 1821.45, 190.4 1820.11, 197.62 1821.71, 205.9 1822.02, 215.61 1819.89, 216.52 1812.94, 222.84 1807.84, 220.8 1799.31, 216.6 1793.34, 212.13 1792.7, 215.09 1784.97, 219.21 1782.34, 222.68 1783.05, 226.47 1769.3, 247.58 1770.95, 258.23 1770.56, 266.53 1771.54, 264.47 1756.51, 267.45 1755.75, 276.11 1757.21, 284.84 1757.07, 342.51 1774.25, 345.73 1772.58, 341.51 1770.09, 344.85 1761.2, 347.47 1757.78, 352.09 1757.48, 356.62 1752.92, 345.87 1740.02, 341.97 1736.63, 337.95 1724.77, 341.25 1722.67, 342.06 1718.59, 339.43 1714.98, 336.19 1707, 337.29 1699.83, 342.22 1692.35, 341.44 1685.12, 338.36 1681.96, 341.08 1677.73, 341.83 1670.76, 346.19 1660.82, 345.19 1649.26, 343.32 1644.11, 349.35 1639.47, 343.25 1631.29, 348.83 1623.53, 333.78 1605.58, 330.14 1598.28, 325.86 1598.06, 295.56 1607.31, 263.36 1604.31, 236.22 1599.58, 206.07 1587.97, 182.57 1569.37, 155.16 1556.19, 152.02 1561.21, 133.81 1582.18, 126.87 1588.12, 116.73 1598.72, 105.05 1604.72, 95.08 1605.91, 89.64 1607.86, 86.08 1607.39, 81.36 1609.96, 50.73 1612.87, 44.42 1612.27, 33.67 1616.49, 29.58 1615.37, 22.9 1621.4, 9.02 1630.55, 0 1634.29))
  - id: brandenburg
    name: Brandenburg
    points: 5
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 36, population: 6.4}
    shape: POLYGON ((1024.95 705.45, 1034.82 710.5, 1040.69 713.7, 1042.67 717.57, 1046.97 720.32, 1054.84 721.99, 1053.88 729.03, 1054.9 731.81, 1052.43 734.68, 1051.52 741.04, 1056.13 742.17, 1054.46 745.62, 1051.76 759.23, 1058.53 769.87, 1064.78 772.97, 1066.9 771.51, 1080.04 780.25, 1085.94 780.53, 1083.15 784.05, 1083.52 788.5, 1079.03 793.46, 1082.65 796.42, 1083.08 803.87, 1084.78 806.65, 1090.46 805.01, 1094.13 808.22, 1102.52 809.75, 1109.64 809.53, 1113.36 803.33, 1116.69 800.55, 1122.93 801.78, 1131.9 799.31, 1142.66 804.94, 1143.88 809, 1150.19 805.97, 1154.2 807.95, 1159.86 802.87, 1164.63 805.74, 1167.11 805.21, 1174.75 793.69, 1179.08 789.43, 1184.26 790.56, 1187.04 795.94, 1189.82 795.42, 1193.72 790.95, 1190.52 784.28, 1188.02 785.91, 1185 784.31, 1185.01 778.79, 1182.58 778.51, 1176.55 770.79, 1178.37 757.26, 1176.42 743.5, 1176.62 738.02, 1181.63 735.35, 1179.98 731.61, 1183.37 727.53, 1184.12 720.76, 1183.96 715.42, 1180.51 715.22, 1173.81 721.48, 1166.92 721.26, 1161.13 723.04, 1157.24 728.89, 1149.94 727, 1146.57 728.64, 1141.4 736.89, 1136.76 737.87, 1135.02 741.89, 1129.29 736.61, 1127.75 733.65, 1119.38 726.95, 1120.4 720.92, 1127.31 716.31, 1128.83 709.29, 1131.18 705.21, 1129.7 700.57, 1124.76 704.51, 1119.93 703.48, 1124.78 697.71, 1125.01 695.16, 1114.33 694.58, 1112.87 690.03, 1107.44 691.58, 1101.56 695.56, 1096.7 702.07, 1092.62 701.09, 1090.69 704.04, 1088.22 702.45, 1082.84 707.12, 1074.35 704.85, 1074.32 703.4, 1066.9 700.19, 1064.17 700.27, 1056.53 694.06, 1052.41 694.47, 1050.41 697.43, 1041.1 701.37, 1039.79 699.47, 1034.12 701.42, 1034.46 704.72, 1028.91 706.35, 1024.95 705.45))
  - id: mecklenburg
    name: Mecklenburg
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 37, population: 1.3, port_trade: 1}
    shape: POLYGON ((1003.95 689.29, 1008.18 690.82, 1008.17 693.29, 1018.91 703.45, 1020.87 702.01, 1024.95 705.45, 1028.91 706.35, 1034.46 704.72, 1034.12 701.42, 1039.79 699.47, 1041.1 701.37, 1050.41 697.43, 1052.41 694.47, 1056.53 694.06, 1064.17 700.27, 1066.9 700.19, 1074.32 703.4, 1074.35 704.85, 1082.84 707.12, 1088.22 702.45, 1090.69 704.04, 1092.62 701.09, 1096.7 702.07, 1101.56 695.56, 1107.44 691.58, 1112.87 690.03, 1114.33 694.58, 1125.01 695.16, 1124.78 697.71, 1119.93 703.48, 1124.76 704.51, 1129.7 700.57, 1127.3 690.72, 1126.3 682.51, 1127.22 679.17, 1126.4 677.36, 1117.76 675.6, 1115.98 671.6, 1124.9 670.25, 1125.48 666.74, 1121.67 662.25, 1119.52 659.71, 1115.6 657.33, 1113.43 653.39, 1108.67 653.19, 1102.81 654.95, 1098.73 651.51, 1100.42 646.18, 1103.11 643.3, 1108.93 643.94, 1111.14 642.55, 1106.63 636.73, 1109.72 632.63, 1108.98 629.97, 1101.3 628.35, 1101.2 624.3, 1097.53 624.47, 1096.18 629.84, 1093.55 631.4, 1094.11 639.94, 1090.59 641.28, 1087.69 636.92, 1080.77 639.36, 1083.29 635.78, 1071.43 633.99, 1067.84 639.45, 1065.88 642.44, 1057.01 648.82, 1042.65 650.02, 1037.96 656.12, 1033.48 656.58, 1029.58 659.75, 1026.12 655.32, 1017.49 657.1, 1016.33 659.92, 1012.05 662.52, 1011.33 669.05, 1016.81 673.06, 1016.69 679.67, 1012.54 679.22, 1011.98 682.09, 1005.51 685.35, 1003.95 689.29))
  - id: pomerania
    name: Pomerania
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 38, population: 1.4, port_trade: 2}
    shape: POLYGON ((1115.98 671.6, 1117.76 675.6, 1126.4 677.36, 1127.22 679.17, 1126.3 682.51, 1127.3 690.72, 1129.7 700.57, 1131.18 705.21, 1128.83 709.29, 1127.31 716.31, 1120.4 720.92, 1119.38 726.95, 1127.75 733.65, 1129.29 736.61, 1135.02 741.89, 1136.76 737.87, 1141.4 736.89, 1146.57 728.64, 1149.94 727, 1157.24 728.89, 1161.13 723.04, 1166.92 721.26, 1173.81 721.48, 1180.51 715.22, 1183.96 715.42, 1184.12 720.76, 1187.96 722.69, 1192.16 721.74, 1198.27 714.53, 1205.65 711.12, 1208.49 707.57, 1207.27 704.63, 1201.52 701.2, 1201.81 695.93, 1208.94 696.05, 1211.44 689.19, 1215.12 689.08, 1214.62 683.04, 1217.02 679.96, 1215.44 676.36, 1216.45 672.12, 1231.95 663.59, 1248.38 635.87, 1246.5 621.07, 1228.56 624.74, 1218.93 629.13, 1215.28 632.64, 1203.76 635.02, 1195.63 643.37, 1195.66 645.44, 1191.06 650.59, 1180.23 651.54, 1173.74 654.24, 1161.19 657.13, 1152.13 660.55, 1144.5 662.22, 1130.87 668.06, 1125.48 666.74, 1124.9 670.25, 1115.98 671.6))
  - id: west-prussia
    name: West Prussia
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 39, population: 1.8, port_trade: 2}
    shape: POLYGON ((1214.62 683.04, 1215.12 689.08, 1219.95 694.69, 1226.69 695.05, 1229.91 697.78, 1226.58 702.98, 1231.33 710.52, 1228.28 713.09, 1229.54 717.42, 1227.5 724.35, 1232.76 727.28, 1234.38 730.9, 1231.3 737.6, 1233.68 741.19, 1237.03 740.48, 1238.52 743.05, 1243.65 744.45, 1254.38 751.38, 1262.89 745.32, 1266.88 734.2, 1273.59 728, 1276.2 721.89, 1285.2 716.2, 1298.51 711.54, 1308.41 714.55, 1306.15 706.77, 1292.81 701.33, 1287.43 690.8, 1292.17 681.69, 1299.18 678.79, 1301.17 672.46, 1295.09 671.8, 1294.8 668.47, 1291.53 667.36, 1289.63 662.11, 1292.41 657.9, 1290.59 653.26, 1291.55 650.41, 1296.78 649.48, 1305.95 644.07, 1304.71 641.07, 1294.61 645.05, 1282.8 646.98, 1273.92 645.27, 1269.84 642.57, 1268.47 635.7, 1263.71 626.18, 1265.13 622.69, 1260.12 619.85, 1246.5 621.07, 1248.38 635.87, 1231.95 663.59, 1216.45 672.12, 1215.44 676.36, 1217.02 679.96, 1214.62 683.04))
  - id: east-prussia
    name: East Prussia
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 40, population: 1.3, port_trade: 1}
    shape: POLYGON ((1304.71 641.07, 1344.34 642.45, 1372.79 642.72, 1402.92 642.6, 1405.09 641.74, 1401.93 636.56, 1402.39 621.46, 1405.64 618.16, 1404.45 611.82, 1398.56 608.59, 1397.12 602.48, 1392.06 598.34, 1382.23 594.98, 1369.17 589.01, 1362.38 580.44, 1357.15 570.67, 1352.12 564.22, 1345.53 560.05, 1346.71 567.39, 1349.06 570.83, 1351.95 579.69, 1354.55 592.1, 1353.99 596.49, 1351.54 598.39, 1353.89 610.32, 1349.22 614.25, 1342.21 614.11, 1338.53 612.15, 1333.97 612.69, 1332.64 609.98, 1340.17 601.27, 1346.57 590.69, 1348.64 582.12, 1347.43 581.72, 1345.36 588.97, 1339.66 599.34, 1334.43 606.53, 1329.67 610.83, 1325.48 612.63, 1313.25 612.43, 1311.79 616.37, 1313.14 622.22, 1309.38 632.3, 1304.71 641.07))
  - id: masuria
    name: Masuria
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 41, population: 0.9}
    shape: POLYGON ((1287.43 690.8, 1292.81 701.33, 1306.15 706.77, 1308.41 714.55, 1312.85 712.83, 1314.49 714.13, 1325.14 715.45, 1327.65 714.91, 1330.96 710.61, 1333.46 710.29, 1340.26 705.06, 1353.29 701.78, 1355.73 698.67, 1361.49 697.51, 1367.14 694.6, 1374.28 693.48, 1380.72 690.87, 1389.25 682.83, 1398.65 675.94, 1401.96 668.57, 1401.92 665.94, 1396.36 659.74, 1393.35 650.34, 1394.89 647.88, 1402.08 646.44, 1405.09 641.74, 1402.92 642.6, 1372.79 642.72, 1344.34 642.45, 1304.71 641.07, 1305.95 644.07, 1296.78 649.48, 1291.55 650.41, 1290.59 653.26, 1292.41 657.9, 1289.63 662.11, 1291.53 667.36, 1294.8 668.47, 1295.09 671.8, 1301.17 672.46, 1299.18 678.79, 1292.17 681.69, 1287.43 690.8))
  - id: posen
    name: Posen
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 42, population: 2.1}
    shape: POLYGON ((1176.42 743.5, 1178.37 757.26, 1176.55 770.79, 1182.58 778.51, 1185.01 778.79, 1185 784.31, 1188.02 785.91, 1190.52 784.28, 1193.72 790.95, 1196.75 790.4, 1201.99 792.99, 1204.12 798.88, 1213.26 804.41, 1220.46 803.29, 1221.8 800.33, 1227.34 800.07, 1234.6 803.39, 1232.45 808.15, 1233.42 812.57, 1240.17 813.99, 1239.19 816.31, 1240.02 824.84, 1247.11 829.52, 1255.25 825.63, 1251.92 816.39, 1254.81 814.61, 1254.52 805.39, 1250.01 793.75, 1248.96 787.58, 1245.53 780.37, 1239.7 774.8, 1238.38 768.09, 1244.87 760.93, 1248.29 755.37, 1254.38 751.38, 1243.65 744.45, 1238.52 743.05, 1237.03 740.48, 1233.68 741.19, 1231.3 737.6, 1234.38 730.9, 1232.76 727.28, 1227.5 724.35, 1229.54 717.42, 1228.28 713.09, 1231.33 710.52, 1226.58 702.98, 1229.91 697.78, 1226.69 695.05, 1219.95 694.69, 1215.12 689.08, 1211.44 689.19, 1208.94 696.05, 1201.81 695.93, 1201.52 701.2, 1207.27 704.63, 1208.49 707.57, 1205.65 711.12, 1198.27 714.53, 1192.16 721.74, 1187.96 722.69, 1184.12 720.76, 1183.37 727.53, 1179.98 731.61, 1181.63 735.35, 1176.62 738.02, 1176.42 743.5))
  - id: lower-silesia
    name: Lower Silesia
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 43, population: 3}
    shape: POLYGON ((1137.69 838.75, 1143.75 838.89, 1143.31 831.46, 1152.62 832.71, 1156.55 843.59, 1159.81 842.81, 1171.2 846.3, 1173.91 850.17, 1178.28 850.09, 1180.08 854.01, 1182.32 851.98, 1191.02 852.37, 1193.92 855.56, 1192.64 859.61, 1185.7 864.5, 1188.18 867.84, 1190.74 867.5, 1197.7 876.73, 1199.36 881.26, 1203.54 883.1, 1209.64 877.94, 1214.84 876.45, 1209.68 865.81, 1212.47 865.19, 1215.26 858.16, 1219.26 856.43, 1221.43 851.17, 1228.29 839.11, 1231.13 836.23, 1235.32 826.09, 1240.02 824.84, 1239.19 816.31, 1240.17 813.99, 1233.42 812.57, 1232.45 808.15, 1234.6 803.39, 1227.34 800.07, 1221.8 800.33, 1220.46 803.29, 1213.26 804.41, 1204.12 798.88, 1201.99 792.99, 1196.75 790.4, 1193.72 790.95, 1189.82 795.42, 1187.04 795.94, 1184.26 790.56, 1179.08 789.43, 1174.75 793.69, 1167.11 805.21, 1164.63 805.74, 1159.86 802.87, 1154.2 807.95, 1150.19 805.97, 1143.88 809, 1145.96 816.07, 1143.24 827.55, 1137.69 838.75))
  - id: upper-silesia
    name: Upper Silesia
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 44, population: 2.3}
    shape: POLYGON ((1212.47 865.19, 1220.98 867.73, 1225.64 870.94, 1226.29 873.68, 1235.96 874.41, 1238.78 871.43, 1240.65 877.55, 1235.15 880.67, 1238.46 882.77, 1244.22 890.24, 1251.15 888.63, 1266.36 894.02, 1276.91 893.12, 1287.68 890.76, 1292.96 884.54, 1291.04 875.7, 1284.81 863.55, 1288.92 855.13, 1281.02 846.87, 1272.1 836.26, 1273.04 833.37, 1268.58 828.52, 1264.93 829.82, 1257.09 827.85, 1255.25 825.63, 1247.11 829.52, 1240.02 824.84, 1235.32 826.09, 1231.13 836.23, 1228.29 839.11, 1221.43 851.17, 1219.26 856.43, 1215.26 858.16, 1212.47 865.19))
  - id: saxony
    name: Saxony
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 45, population: 5.2}
    shape: POLYGON ((1033.61 857.11, 1040.11 863.25, 1044.57 866.69, 1045.93 872.18, 1048.22 866.94, 1054.95 860.17, 1060.93 860.32, 1066.33 858.07, 1069.49 860.28, 1073.06 855.62, 1078.38 855.74, 1081.23 851.18, 1086.66 849.13, 1088.92 850.81, 1091.67 845.72, 1102.98 844.54, 1105.19 841.57, 1121.44 836.79, 1122.81 834.58, 1118.33 831.19, 1119.81 828, 1127.01 829.44, 1129.67 831.87, 1128.68 835.35, 1131.66 835.65, 1130.58 838.68, 1136.37 841.17, 1137.69 838.75, 1143.24 827.55, 1145.96 816.07, 1143.88 809, 1142.66 804.94, 1131.9 799.31, 1122.93 801.78, 1116.69 800.55, 1113.36 803.33, 1109.64 809.53, 1102.52 809.75, 1094.13 808.22, 1090.46 805.01, 1084.78 806.65, 1083.08 803.87, 1082.65 796.42, 1079.03 793.46, 1073.33 790.02, 1065.15 793.3, 1057.62 792.77, 1057.02 794.35, 1050.25 794.4, 1047.04 800.48, 1047.36 807.35, 1045.51 809.07, 1047.76 820.58, 1056.73 822.98, 1061.83 832.16, 1053.67 835.81, 1047.73 837.11, 1047.98 843.44, 1042.76 849.56, 1037.15 850.1, 1033.61 857.11))
  - id: thuringia-and-anhalt
    name: Thuringia and Anhalt
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 46, population: 5}
    shape: POLYGON ((963.34 837.71, 969.59 836.99, 968.79 845.43, 973.65 844.15, 983.56 856.04, 986.65 858.13, 987.03 863.67, 990.83 864.81, 995.1 861.75, 991.01 858.57, 993.96 855.28, 999.43 855.74, 1000.52 857.62, 1005.44 857.59, 1007.66 862.9, 1009.91 862.93, 1011.21 858.36, 1010.68 851.94, 1017.17 850.27, 1016.62 854.1, 1020.21 858.06, 1033.61 857.11, 1037.15 850.1, 1042.76 849.56, 1047.98 843.44, 1047.73 837.11, 1053.67 835.81, 1061.83 832.16, 1056.73 822.98, 1047.76 820.58, 1045.51 809.07, 1047.36 807.35, 1047.04 800.48, 1050.25 794.4, 1057.02 794.35, 1057.62 792.77, 1065.15 793.3, 1073.33 790.02, 1079.03 793.46, 1083.52 788.5, 1083.15 784.05, 1085.94 780.53, 1080.04 780.25, 1066.9 771.51, 1064.78 772.97, 1058.53 769.87, 1051.76 759.23, 1054.46 745.62, 1056.13 742.17, 1051.52 741.04, 1052.43 734.68, 1054.9 731.81, 1053.88 729.03, 1054.84 721.99, 1046.97 720.32, 1042.67 717.57, 1040.69 713.7, 1034.82 710.5, 1031.67 715.77, 1023.38 718.72, 1015.24 716.08, 1013.18 718.48, 1006.33 719.37, 1005.88 722.25, 1011.42 733.53, 1012.58 738.96, 1010.25 740.76, 1014.32 746.16, 1011.65 747.59, 1013.89 754.34, 1011.87 759.35, 1008.34 763.16, 998.56 762.95, 995.73 766.54, 996.93 771.8, 994.45 777.49, 997.55 785.64, 995.72 788.79, 990.79 789.54, 987.79 787.23, 977.49 795.13, 973.87 794.77, 970.24 797.17, 969.69 801.46, 973.08 803.36, 973.88 806.46, 978.81 809.15, 975.01 815.93, 976.2 819.39, 971.56 818.31, 969.46 822.9, 970.97 825.21, 966.83 828.55, 963.34 837.71))
  - id: schleswig-holstein
    name: Schleswig-Holstein
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 47, population: 2.9, port_trade: 9}
    shape: POLYGON ((945.97 626.2, 946.29 632.24, 952.02 633.34, 951.49 640.87, 954.48 641.29, 955.55 646.16, 950.71 646.17, 952.11 651.89, 955.17 656.02, 963.48 656.76, 965.88 659.53, 967.53 665.27, 970.05 667.56, 973.27 674.42, 976.94 675.99, 978.36 681.61, 983.82 684.83, 987.27 683.18, 990.41 686.12, 995.25 685.01, 1003.95 689.29, 1005.51 685.35, 1011.98 682.09, 1012.54 679.22, 1016.69 679.67, 1016.81 673.06, 1011.33 669.05, 1012.05 662.52, 1016.33 659.92, 1017.49 657.1, 1013.3 654.12, 1014.49 650.28, 1023.58 645.88, 1024.89 637.18, 1023.06 634.48, 1012.66 637.38, 1002.4 629.47, 998.86 629.87, 995.17 625.69, 990.58 624.17, 992.94 616.72, 991.63 610.58, 983.8 606.69, 986.36 601.88, 992.07 604.77, 995.4 603.07, 992.82 596.21, 988.16 592.24, 984.11 594.25, 981 593.24, 979.17 587.18, 985.63 584.65, 986.13 583.13, 986.41 582.3, 983.79 574.57, 978.95 575.98, 973.29 569.73, 962.12 570.06, 956.31 577.73, 953.17 577.37, 952.18 582.31, 946.73 581.96, 946.91 587.59, 952.36 585.1, 951.55 594.89, 949.81 602.16, 950.71 607.24, 953.51 609.76, 956.93 617.31, 952.92 620.73, 952.24 625.25, 945.97 626.2))
  - id: hanover
    name: Hanover
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 48, population: 4.4, port_trade: 4}
    shape: POLYGON ((867.33 722.55, 873.85 726.02, 876.45 725.34, 878.25 730.46, 876.5 737.28, 886.01 736.8, 895.62 732.52, 898.02 727, 904.58 734.24, 907.25 733.82, 909.05 737.71, 905.83 743.58, 909.46 745.52, 904.61 749.57, 907.16 752.75, 914.33 751.28, 917.62 748.85, 921.81 750.64, 925.3 747.82, 924.79 736.68, 921.12 731.49, 925.22 732.29, 928.16 729.23, 932.81 728.89, 934.9 731.61, 934.53 735.66, 938.42 737.13, 943.06 736.57, 947.71 732.14, 948.71 737.27, 944.56 740.56, 942.84 744.62, 945.59 746.51, 942.48 748.95, 942.7 752, 947.06 752.57, 948.57 755.9, 947.35 760.79, 951.18 761.96, 951.65 768.57, 956.25 770.44, 952.04 780.33, 954.35 780.48, 960.5 782.29, 961.72 786.3, 958.89 788.65, 959.69 794.52, 956.85 797.95, 963.32 800.52, 962 797.29, 965.48 795.29, 970.24 797.17, 973.87 794.77, 977.49 795.13, 987.79 787.23, 990.79 789.54, 995.72 788.79, 997.55 785.64, 994.45 777.49, 996.93 771.8, 995.73 766.54, 998.56 762.95, 1008.34 763.16, 1011.87 759.35, 1013.89 754.34, 1011.65 747.59, 1014.32 746.16, 1010.25 740.76, 1012.58 738.96, 1011.42 733.53, 1005.88 722.25, 1006.33 719.37, 1013.18 718.48, 1015.24 716.08, 1023.38 718.72, 1031.67 715.77, 1034.82 710.5, 1024.95 705.45, 1020.87 702.01, 1018.91 703.45, 1008.17 693.29, 1008.18 690.82, 1003.95 689.29, 995.25 685.01, 990.41 686.12, 987.27 683.18, 983.82 684.83, 978.36 681.61, 976.94 675.99, 973.27 674.42, 970.05 667.56, 967.53 665.27, 965.88 659.53, 963.48 656.76, 955.17 656.02, 949.25 657.45, 944.08 653.77, 940.38 655.01, 936.74 662.47, 937.01 669.17, 934.93 670.86, 929.52 667.13, 926.17 670.5, 929.21 672.98, 928.22 676.67, 925.22 678.03, 921.46 672.69, 925.15 671.08, 921.86 665.21, 921.19 660.78, 918.96 659.83, 904.74 660.16, 902.6 659.1, 894.84 659.68, 890.06 663.08, 889.82 666.55, 886.51 670.43, 886.17 677.51, 887.08 678.13, 890.41 682.39, 887.76 697.99, 883 704.36, 880.24 714.82, 871.28 713.87, 868.62 716.31, 867.33 722.55))
  - id: westphalia
    name: Westphalia
    points: 6
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 49, population: 7}
    shape: POLYGON ((843.01 753.88, 857.04 767.56, 858.62 784.73, 866.05 801.06, 871.1 814.69, 887.55 819.71, 890.99 817.18, 891 814.03, 896.86 819.27, 899.74 827.54, 902.43 828.3, 903.37 822.73, 908.44 818.75, 911.77 819.49, 919.17 811.54, 919 807.45, 923.6 808.28, 927.35 804.01, 927.1 798.75, 922.14 797.6, 926.43 793.22, 935.25 792.72, 934.87 787.63, 938.78 786.54, 941.62 790.56, 945.19 790.22, 950.16 785.33, 950.88 782.18, 954.35 780.48, 952.04 780.33, 956.25 770.44, 951.65 768.57, 951.18 761.96, 947.35 760.79, 948.57 755.9, 947.06 752.57, 942.7 752, 942.48 748.95, 945.59 746.51, 942.84 744.62, 944.56 740.56, 948.71 737.27, 947.71 732.14, 943.06 736.57, 938.42 737.13, 934.53 735.66, 934.9 731.61, 932.81 728.89, 928.16 729.23, 925.22 732.29, 921.12 731.49, 924.79 736.68, 925.3 747.82, 921.81 750.64, 917.62 748.85, 914.33 751.28, 907.16 752.75, 904.61 749.57, 909.46 745.52, 905.83 743.58, 909.05 737.71, 907.25 733.82, 904.58 734.24, 898.02 727, 895.62 732.52, 886.01 736.8, 876.5 737.28, 862.91 746.77, 866.79 750.19, 863.17 754.45, 860.12 754.06, 851.16 756.64, 843.11 751.49, 843.01 753.88))
  - id: rhineland
    name: Rhineland
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 50, population: 6}
    shape: POLYGON ((824.08 845.95, 827.05 849.24, 825.69 853.04, 828.77 862.64, 834.86 868.21, 837.8 869.28, 836.74 874.33, 833.84 875.67, 830.57 880.97, 829.4 887.11, 834.61 888.98, 835.75 894.68, 838.41 898.83, 840.57 905.62, 843.46 906.64, 845.23 903.24, 850.95 905.69, 850.9 909.24, 853.41 908.33, 859.68 911.22, 863.91 908.45, 867.55 909.73, 868.66 913.69, 872.77 916.96, 883.17 918.42, 892.3 923.93, 895.72 921.45, 899.08 916.24, 900.68 910.55, 904.79 906.51, 906.33 898.46, 904.52 890.62, 903.12 885.67, 906.35 882.54, 903.98 873.05, 904.29 869.2, 899.2 863.72, 889.61 866.51, 885 861.42, 889.9 858.27, 891.39 854.07, 899.07 850.67, 894.9 843.5, 896.44 837.35, 900.36 836.82, 902.76 833.83, 902.43 828.3, 899.74 827.54, 896.86 819.27, 891 814.03, 890.99 817.18, 887.55 819.71, 871.1 814.69, 866.05 801.06, 858.62 784.73, 857.04 767.56, 843.01 753.88, 835.54 755.37, 835.6 758.82, 839.89 765.3, 839.02 767.83, 841.91 773.19, 840.07 782.67, 835.08 787.73, 836.55 793.18, 828.28 798.04, 826.02 796.97, 826.11 801.39, 830.65 801.61, 832.14 805.57, 828.06 813.84, 826.3 827.68, 824.26 835.86, 824.08 845.95))
  - id: hesse
    name: Hesse
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 51, population: 3.4}
    shape: POLYGON ((885 861.42, 889.61 866.51, 899.2 863.72, 904.29 869.2, 903.98 873.05, 906.35 882.54, 903.12 885.67, 904.52 890.62, 909.5 894.16, 911.19 889.93, 913.96 889.32, 915.07 894.01, 918.74 896.66, 917.68 902.13, 926.17 897.62, 929.37 893.85, 928.25 891.7, 931.77 884.53, 928.55 875.15, 929.23 864.55, 937.27 862.88, 943.28 866.46, 946.92 865.98, 947.91 858.93, 953.14 859.62, 956.72 855.97, 959.18 849.85, 961.15 851.23, 966.48 849.05, 968.79 845.43, 969.59 836.99, 963.34 837.71, 966.83 828.55, 970.97 825.21, 969.46 822.9, 971.56 818.31, 976.2 819.39, 975.01 815.93, 978.81 809.15, 973.88 806.46, 973.08 803.36, 969.69 801.46, 970.24 797.17, 965.48 795.29, 962 797.29, 963.32 800.52, 956.85 797.95, 959.69 794.52, 958.89 788.65, 961.72 786.3, 960.5 782.29, 954.35 780.48, 950.88 782.18, 950.16 785.33, 945.19 790.22, 941.62 790.56, 938.78 786.54, 934.87 787.63, 935.25 792.72, 926.43 793.22, 922.14 797.6, 927.1 798.75, 927.35 804.01, 923.6 808.28, 919 807.45, 919.17 811.54, 911.77 819.49, 908.44 818.75, 903.37 822.73, 902.43 828.3, 902.76 833.83, 900.36 836.82, 896.44 837.35, 894.9 843.5, 899.07 850.67, 891.39 854.07, 889.9 858.27, 885 861.42))
  - id: alsace-lorraine
    name: Alsace-Lorraine
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 52, population: 1.9}
    shape: POLYGON ((811.49 905.25, 817.71 914.64, 822.88 915.66, 822.64 919.68, 824.65 924.45, 831.43 927.05, 835.9 932.46, 844.99 936.99, 848.63 942.46, 849.74 944.83, 847.97 952.55, 851.29 955.2, 845.59 962.17, 845.4 964.43, 839.5 972.39, 835.26 981.75, 840.84 986.76, 839.28 991.74, 843.08 997.43, 842.48 999.83, 845.78 1004.23, 851.24 1004.14, 859.74 996.76, 858 991.76, 859 985.52, 864.08 973.85, 862.88 970.84, 865.17 964.13, 871.59 955.09, 871.47 952.13, 875.04 946.33, 875.64 941.01, 882.52 933.94, 887.81 931.04, 892.3 923.93, 883.17 918.42, 872.77 916.96, 868.66 913.69, 867.55 909.73, 863.91 908.45, 859.68 911.22, 853.41 908.33, 850.9 909.24, 850.95 905.69, 845.23 903.24, 843.46 906.64, 840.57 905.62, 838.41 898.83, 835.75 894.68, 834.61 888.98, 829.4 887.11, 822.27 883.76, 815.58 885.75, 812.54 881.37, 813.76 889.48, 815.8 894.14, 814.99 901.94, 811.49 905.25))
  - id: baden-and-wurttemberg
    name: Baden and Württemberg
    points: 3
    terrain: forest
    zones: [europe, climate-temperate]
    numbers: {number: 53, population: 4.8}
    shape: POLYGON ((858 991.76, 859.74 996.76, 861.76 998.95, 868.54 997.39, 871.73 999.71, 878.24 1000.23, 882.03 997.96, 890.82 1001.03, 897.77 997.57, 892.62 997.94, 890.48 994.74, 897.43 989.52, 903.04 993.21, 909.35 999.3, 913.63 998.3, 923.01 1001, 932.66 1008.57, 935.3 1005.83, 941.02 1004.65, 945.26 1002.04, 948.44 1003.26, 955.23 1002.34, 953.89 996.67, 955.93 995.2, 955.15 987.09, 957.79 979.17, 955.88 967.86, 953.65 963.43, 957.38 958.69, 960.45 959.35, 966.74 956.37, 965.96 947.88, 969.87 949.06, 974.29 947.7, 972.55 945.12, 974.45 935.64, 973.75 933.82, 970.98 928.69, 968.17 927.42, 968.31 922.04, 964.47 918.43, 964.49 909.18, 966.33 908.54, 965.52 901.4, 958.45 902.24, 958.63 898.51, 954.74 888.45, 948.82 889.05, 950.04 885.14, 944.38 883.23, 939.37 883.17, 937.7 886.02, 941.55 887.79, 940.3 891.46, 936.3 891.42, 934.46 894.27, 929.37 893.85, 926.17 897.62, 917.68 902.13, 918.74 896.66, 915.07 894.01, 913.96 889.32, 911.19 889.93, 909.5 894.16, 904.52 890.62, 906.33 898.46, 904.79 906.51, 900.68 910.55, 899.08 916.24, 895.72 921.45, 892.3 923.93, 887.81 931.04, 882.52 933.94, 875.64 941.01, 875.04 946.33, 871.47 952.13, 871.59 955.09, 865.17 964.13, 862.88 970.84, 864.08 973.85, 859 985.52, 858 991.76))
  - id: franconia
    name: Franconia
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 54, population: 2.9}
    shape: POLYGON ((928.25 891.7, 929.37 893.85, 934.46 894.27, 936.3 891.42, 940.3 891.46, 941.55 887.79, 937.7 886.02, 939.37 883.17, 944.38 883.23, 950.04 885.14, 948.82 889.05, 954.74 888.45, 958.63 898.51, 958.45 902.24, 965.52 901.4, 966.33 908.54, 964.49 909.18, 964.47 918.43, 968.31 922.04, 968.17 927.42, 970.98 928.69, 973.75 933.82, 1000.94 940.06, 1026.88 938.34, 1048.75 939.99, 1071.58 927.54, 1065.64 919.8, 1061.07 919.76, 1055.9 913.77, 1055.47 909.28, 1047.83 895.66, 1050.42 893.82, 1053.48 887.06, 1051.73 883.34, 1044.15 878.57, 1042.41 871.42, 1039.06 867.13, 1040.11 863.25, 1033.61 857.11, 1020.21 858.06, 1016.62 854.1, 1017.17 850.27, 1010.68 851.94, 1011.21 858.36, 1009.91 862.93, 1007.66 862.9, 1005.44 857.59, 1000.52 857.62, 999.43 855.74, 993.96 855.28, 991.01 858.57, 995.1 861.75, 990.83 864.81, 987.03 863.67, 986.65 858.13, 983.56 856.04, 973.65 844.15, 968.79 845.43, 966.48 849.05, 961.15 851.23, 959.18 849.85, 956.72 855.97, 953.14 859.62, 947.91 858.93, 946.92 865.98, 943.28 866.46, 937.27 862.88, 929.23 864.55, 928.55 875.15, 931.77 884.53, 928.25 891.7))
  - id: bavaria
    name: Bavaria
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 55, population: 3.3}
    shape: POLYGON ((932.66 1008.57, 938.4 1009.34, 940.51 1006.73, 942.52 1009.19, 947.49 1010.72, 951.62 1015.9, 951.24 1019.95, 955.75 1019.68, 954.55 1025.54, 959.65 1024.37, 965.86 1017.31, 965.64 1011.55, 969.08 1012.67, 972.4 1011.1, 978.92 1014.27, 984.9 1019.49, 985.4 1021.86, 992.69 1020.67, 995.99 1022.22, 1000.24 1020.43, 1002.27 1016.92, 1007.42 1016.92, 1010.42 1012.92, 1017.82 1014.36, 1022.32 1012.7, 1030.89 1013.75, 1032.6 1009.75, 1040.89 1009.59, 1043.39 1013.26, 1049.42 1011.14, 1052.82 1011.92, 1053.71 1018.09, 1059.55 1023.25, 1063.15 1022.21, 1065.13 1013.76, 1064.19 1010.9, 1058.59 1008.98, 1062.69 1002.46, 1057.87 994.6, 1054.59 986.61, 1065.76 979.4, 1074.87 977.55, 1079.96 973.97, 1082.23 966.89, 1081.85 963.83, 1084.92 962.69, 1091.8 966.53, 1095.31 961.77, 1096.29 953.24, 1093.26 947.44, 1086.17 941.36, 1084.57 942.97, 1081.21 939.72, 1078.49 933.94, 1074.18 932.34, 1071.58 927.54, 1048.75 939.99, 1026.88 938.34, 1000.94 940.06, 973.75 933.82, 974.45 935.64, 972.55 945.12, 974.29 947.7, 969.87 949.06, 965.96 947.88, 966.74 956.37, 960.45 959.35, 957.38 958.69, 953.65 963.43, 955.88 967.86, 957.79 979.17, 955.15 987.09, 955.93 995.2, 953.89 996.67, 955.23 1002.34, 948.44 1003.26, 945.26 1002.04, 941.02 1004.65, 935.3 1005.83, 932.66 1008.57))
  - id: austria
    name: Austria
    points: 4
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 56, population: 4.5}
    shape: POLYGON ((1054.59 986.61, 1057.87 994.6, 1062.51 992.12, 1068.69 995, 1074.91 994.12, 1073.38 999.5, 1074.79 1004.41, 1081.44 1006.32, 1082.27 1010.83, 1080.31 1020.87, 1083.63 1023.83, 1087.07 1024.68, 1089.38 1020.81, 1088.13 1014.18, 1093.36 1011.35, 1099.87 1012.87, 1102.06 1017.01, 1107.13 1015.51, 1112.77 1017.56, 1126.3 1010.22, 1133.12 1012.93, 1144.6 1010.32, 1150.42 1008.03, 1164.66 1016, 1165.2 1018.9, 1171.58 1024.89, 1177.7 1025.96, 1180.16 1030.13, 1183.29 1030.04, 1186.87 1027.06, 1188.98 1019.07, 1185.84 1014.15, 1185.95 1010.74, 1191.67 1003.42, 1196.67 1003.95, 1201.66 999.09, 1209 995.71, 1211.32 997.12, 1215.08 993.51, 1212.13 990.77, 1211.07 984.34, 1207.17 979.33, 1207.87 975, 1211.2 969.42, 1211.1 966.15, 1208.51 959.72, 1200.83 958.44, 1200.13 956.31, 1192.54 955.23, 1189.59 958.94, 1177.64 956.92, 1169.94 950.39, 1164.89 951, 1159.98 948.36, 1149.89 943.57, 1145.33 945.96, 1145.26 942.84, 1139.63 941.79, 1138.85 948.61, 1136.78 955.37, 1132.44 954.36, 1128.66 960.02, 1127.98 964.75, 1119.01 961.56, 1114.05 965.72, 1105.28 963.38, 1102.19 956.88, 1096.29 953.24, 1095.31 961.77, 1091.8 966.53, 1084.92 962.69, 1081.85 963.83, 1082.23 966.89, 1079.96 973.97, 1074.87 977.55, 1065.76 979.4, 1054.59 986.61))
  - id: tyrol
    name: Tyrol
    points: 1
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {number: 57, population: 1.3}
    shape: POLYGON ((927.05 1034.27, 934.25 1035.5, 941.11 1038.52, 940.86 1042.68, 950.25 1048.87, 960.31 1041.55, 963.38 1045.14, 962.85 1049.18, 970.7 1050.11, 973.88 1054.29, 982.94 1056.38, 987.28 1048.8, 989.96 1046.51, 996.07 1045.37, 1006.81 1045.55, 1012.37 1047.56, 1020.14 1044.5, 1027.45 1042.79, 1030.11 1043.65, 1026.29 1047.52, 1028.99 1053.99, 1031.68 1054.9, 1031.44 1059.22, 1034.96 1063.84, 1042.43 1067.01, 1048.6 1062.71, 1057.12 1061.82, 1053.07 1055.92, 1049.98 1048.59, 1050.48 1045.59, 1047.35 1044.28, 1047.86 1041.09, 1062.34 1048, 1066.7 1047.84, 1070.68 1045.46, 1083.15 1048.42, 1089.55 1053.79, 1096.01 1043.16, 1091.16 1034.5, 1087.2 1035.83, 1084.92 1033.94, 1082.86 1026.08, 1083.63 1023.83, 1080.31 1020.87, 1082.27 1010.83, 1081.44 1006.32, 1074.79 1004.41, 1073.38 999.5, 1074.91 994.12, 1068.69 995, 1062.51 992.12, 1057.87 994.6, 1062.69 1002.46, 1058.59 1008.98, 1064.19 1010.9, 1065.13 1013.76, 1063.15 1022.21, 1059.55 1023.25, 1053.71 1018.09, 1052.82 1011.92, 1049.42 1011.14, 1043.39 1013.26, 1040.89 1009.59, 1032.6 1009.75, 1030.89 1013.75, 1022.32 1012.7, 1017.82 1014.36, 1010.42 1012.92, 1007.42 1016.92, 1002.27 1016.92, 1000.24 1020.43, 995.99 1022.22, 992.69 1020.67, 985.4 1021.86, 984.9 1019.49, 978.92 1014.27, 972.4 1011.1, 969.08 1012.67, 965.64 1011.55, 965.86 1017.31, 959.65 1024.37, 954.55 1025.54, 955.75 1019.68, 951.24 1019.95, 951.62 1015.9, 947.49 1010.72, 942.52 1009.19, 940.51 1006.73, 938.4 1009.34, 932.66 1008.57, 935.89 1013.54, 935.64 1015.82, 928.2 1026.94, 927.05 1034.27))
  - id: south-tyrol
    name: South Tyrol
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 58, population: 0.65}
    shape: POLYGON ((958.4 1098.01, 959.71 1098.92, 960.07 1106.09, 961.98 1108.82, 968.08 1106.4, 972.48 1107.65, 974.35 1110.59, 973.14 1114.31, 975.09 1116.37, 978.14 1114.92, 982.87 1116.06, 989.68 1104.42, 992.77 1104.48, 994.37 1101.37, 998.44 1099.99, 1005.63 1102.15, 1007.19 1095.75, 1014.42 1094.53, 1017.49 1091.27, 1013.37 1086.59, 1011.83 1082.47, 1015.53 1076.03, 1014.39 1073.28, 1021 1072.37, 1024.44 1065.53, 1028.55 1069.8, 1042.43 1067.01, 1034.96 1063.84, 1031.44 1059.22, 1031.68 1054.9, 1028.99 1053.99, 1026.29 1047.52, 1030.11 1043.65, 1027.45 1042.79, 1020.14 1044.5, 1012.37 1047.56, 1006.81 1045.55, 996.07 1045.37, 989.96 1046.51, 987.28 1048.8, 982.94 1056.38, 973.88 1054.29, 970.7 1050.11, 962.85 1049.18, 961.31 1055.08, 958.6 1059.47, 961.75 1062.52, 961.08 1066.73, 962.39 1069.79, 967.17 1072.5, 966.55 1076.87, 962.9 1078.31, 964.7 1084.63, 962.9 1090.89, 958.4 1098.01))
  - id: styria-and-carinthia
    name: Styria and Carinthia
    points: 3
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 59, population: 1.9}
    shape: POLYGON ((1042.43 1067.01, 1052.12 1070.68, 1061.07 1071.93, 1067.24 1074.87, 1076.75 1074.78, 1085.15 1077.71, 1092.41 1078.55, 1099.6 1080.94, 1102.1 1083.06, 1111.94 1083.58, 1117.83 1086.46, 1119 1084.18, 1127.13 1079.81, 1129.38 1075.32, 1133.83 1075.56, 1135.35 1073.55, 1150.04 1073.59, 1152.88 1075.39, 1160.24 1070.3, 1168.93 1069.99, 1174.14 1072.91, 1172.53 1067.06, 1174.79 1063.7, 1174.57 1058.9, 1179.14 1053.37, 1175.24 1033.98, 1180.16 1030.13, 1177.7 1025.96, 1171.58 1024.89, 1165.2 1018.9, 1164.66 1016, 1150.42 1008.03, 1144.6 1010.32, 1133.12 1012.93, 1126.3 1010.22, 1112.77 1017.56, 1107.13 1015.51, 1102.06 1017.01, 1099.87 1012.87, 1093.36 1011.35, 1088.13 1014.18, 1089.38 1020.81, 1087.07 1024.68, 1083.63 1023.83, 1082.86 1026.08, 1084.92 1033.94, 1087.2 1035.83, 1091.16 1034.5, 1096.01 1043.16, 1089.55 1053.79, 1083.15 1048.42, 1070.68 1045.46, 1066.7 1047.84, 1062.34 1048, 1047.86 1041.09, 1047.35 1044.28, 1050.48 1045.59, 1049.98 1048.59, 1053.07 1055.92, 1057.12 1061.82, 1048.6 1062.71, 1042.43 1067.01))
  - id: carniola-and-the-littoral
    name: Carniola and the Littoral
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 60, population: 1.7, port_trade: 4}
    shape: POLYGON ((1071.53 1089.74, 1073 1094.39, 1076.88 1094.29, 1081.76 1096.99, 1080.68 1099.45, 1075.25 1103.6, 1071.98 1110.48, 1071.7 1121.55, 1072.71 1123.31, 1077.77 1118.21, 1083.52 1122.9, 1085.09 1127.06, 1081.8 1131.71, 1074.54 1133.96, 1074.53 1137.38, 1077.11 1148.1, 1076.91 1153.86, 1078.59 1158.06, 1083.12 1163.94, 1084.29 1168.48, 1087.94 1172.83, 1090.91 1172.03, 1093.64 1165.91, 1097.97 1164.33, 1098.63 1159.59, 1102.69 1155.48, 1100.79 1153.55, 1101.44 1140.67, 1098.23 1136.68, 1102.28 1135.54, 1108.24 1136.88, 1112.11 1134.39, 1116.34 1126.9, 1119.89 1134.28, 1128.11 1138.17, 1129.8 1135.75, 1138.08 1140.79, 1144.95 1139.87, 1143.51 1131.4, 1146.8 1129.43, 1142.95 1125.17, 1150.06 1121.97, 1150.98 1119.83, 1159.33 1119.11, 1160.7 1107.49, 1156.91 1101.97, 1158.42 1098.94, 1163.19 1098.19, 1174.93 1092.58, 1175.3 1089.23, 1183.84 1089.37, 1182.2 1083.45, 1186.33 1080.26, 1193.01 1082.73, 1192.5 1080.3, 1187.67 1075.17, 1188.89 1073.69, 1185.58 1069.18, 1186.29 1064.17, 1184.13 1062.42, 1177.32 1062.32, 1174.79 1063.7, 1172.53 1067.06, 1174.14 1072.91, 1168.93 1069.99, 1160.24 1070.3, 1152.88 1075.39, 1150.04 1073.59, 1135.35 1073.55, 1133.83 1075.56, 1129.38 1075.32, 1127.13 1079.81, 1119 1084.18, 1117.83 1086.46, 1111.94 1083.58, 1102.1 1083.06, 1099.6 1080.94, 1092.41 1078.55, 1085.15 1077.71, 1084.41 1080.78, 1081.04 1081.77, 1071.53 1089.74))
  - id: bohemia
    name: Bohemia
    points: 5
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 61, population: 6.8}
    shape: POLYGON ((1039.06 867.13, 1042.41 871.42, 1044.15 878.57, 1051.73 883.34, 1053.48 887.06, 1050.42 893.82, 1047.83 895.66, 1055.47 909.28, 1055.9 913.77, 1061.07 919.76, 1065.64 919.8, 1071.58 927.54, 1074.18 932.34, 1078.49 933.94, 1081.21 939.72, 1084.57 942.97, 1086.17 941.36, 1093.26 947.44, 1096.29 953.24, 1102.19 956.88, 1105.28 963.38, 1114.05 965.72, 1119.01 961.56, 1127.98 964.75, 1128.66 960.02, 1132.44 954.36, 1136.78 955.37, 1138.85 948.61, 1139.63 941.79, 1145.26 942.84, 1145.33 945.96, 1149.89 943.57, 1159.98 948.36, 1161.23 944.89, 1167.12 945.72, 1174.72 940.48, 1181.06 941.33, 1185.28 938.93, 1187.08 933.7, 1186.27 930.37, 1188.2 925.92, 1191.41 924.07, 1190.96 916.68, 1191.87 910.6, 1198.15 908.67, 1206.23 910.25, 1207.95 904.49, 1204.43 897.96, 1204.37 888.79, 1207.17 886.7, 1209.64 877.94, 1203.54 883.1, 1199.36 881.26, 1197.7 876.73, 1190.74 867.5, 1188.18 867.84, 1185.7 864.5, 1192.64 859.61, 1193.92 855.56, 1191.02 852.37, 1182.32 851.98, 1180.08 854.01, 1178.28 850.09, 1173.91 850.17, 1171.2 846.3, 1159.81 842.81, 1156.55 843.59, 1152.62 832.71, 1143.31 831.46, 1143.75 838.89, 1137.69 838.75, 1136.37 841.17, 1130.58 838.68, 1131.66 835.65, 1128.68 835.35, 1129.67 831.87, 1127.01 829.44, 1119.81 828, 1118.33 831.19, 1122.81 834.58, 1121.44 836.79, 1105.19 841.57, 1102.98 844.54, 1091.67 845.72, 1088.92 850.81, 1086.66 849.13, 1081.23 851.18, 1078.38 855.74, 1073.06 855.62, 1069.49 860.28, 1066.33 858.07, 1060.93 860.32, 1054.95 860.17, 1048.22 866.94, 1045.93 872.18, 1044.57 866.69, 1040.11 863.25, 1039.06 867.13))
  - id: moravia
    name: Moravia
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 62, population: 3.4}
    shape: POLYGON ((1159.98 948.36, 1164.89 951, 1169.94 950.39, 1177.64 956.92, 1189.59 958.94, 1192.54 955.23, 1200.13 956.31, 1200.83 958.44, 1208.51 959.72, 1211.1 966.15, 1214.14 958.3, 1219.45 952.02, 1226.99 954.3, 1232.9 954.74, 1240 951.98, 1244.89 948.71, 1246.87 943.84, 1250.49 943.34, 1253.77 939.24, 1254.3 933.13, 1256.9 929.01, 1261.81 927.09, 1269.42 917.53, 1283.73 916.17, 1285.73 922.34, 1287.48 902.45, 1287.68 890.76, 1276.91 893.12, 1266.36 894.02, 1251.15 888.63, 1244.22 890.24, 1238.46 882.77, 1235.15 880.67, 1240.65 877.55, 1238.78 871.43, 1235.96 874.41, 1226.29 873.68, 1225.64 870.94, 1220.98 867.73, 1212.47 865.19, 1209.68 865.81, 1214.84 876.45, 1209.64 877.94, 1207.17 886.7, 1204.37 888.79, 1204.43 897.96, 1207.95 904.49, 1206.23 910.25, 1198.15 908.67, 1191.87 910.6, 1190.96 916.68, 1191.41 924.07, 1188.2 925.92, 1186.27 930.37, 1187.08 933.7, 1185.28 938.93, 1181.06 941.33, 1174.72 940.48, 1167.12 945.72, 1161.23 944.89, 1159.98 948.36))
  - id: west-galicia
    name: West Galicia
    points: 1
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {number: 63, population: 2.9}
    shape: POLYGON ((1285.73 922.34, 1292.57 921.72, 1295.22 915.35, 1298.77 914.33, 1302.38 910.55, 1306.44 918.57, 1309.08 921.44, 1314.17 921.81, 1315.73 928.37, 1314.18 932.88, 1318.06 932.4, 1321.62 931.48, 1325.45 933.21, 1327.46 926.42, 1332.97 924.32, 1334.55 921.35, 1341.6 922.09, 1347.61 920.45, 1350.97 924.18, 1356.95 925.9, 1361.6 922.32, 1360.78 919.18, 1365.17 919.87, 1368.69 917.02, 1377.45 918.3, 1374.99 906.6, 1372.48 900, 1376.97 880.29, 1374.47 857.88, 1371.9 858.97, 1363.23 867.7, 1361.02 867.13, 1348.77 871.78, 1344.08 877.51, 1339.54 877.5, 1331.61 882.01, 1321.42 877.3, 1305.32 876.01, 1298.17 873.37, 1291.04 875.7, 1292.96 884.54, 1287.68 890.76, 1287.48 902.45, 1285.73 922.34))
  - id: przemysl
    name: Przemysl
    points: 1
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {number: 64, population: 1.3}
    shape: POLYGON ((1372.48 900, 1374.99 906.6, 1377.45 918.3, 1383.92 918.83, 1386.45 921.63, 1388.68 920.02, 1395.21 925.17, 1396.09 928.83, 1402.96 930.66, 1403.77 932.41, 1410.21 934.65, 1417.25 934.94, 1419.59 936.88, 1427.81 938.06, 1427.12 934.09, 1421.5 929.79, 1422.27 923.81, 1421.44 918.71, 1417.89 909.93, 1422.26 901.25, 1424.01 900.17, 1432.89 885.11, 1443.93 871.19, 1451.31 863.18, 1444 858.48, 1438.41 859.13, 1433.53 864.66, 1422.9 865.69, 1417.95 864.6, 1418.28 862.47, 1413.44 863.76, 1410.78 860.52, 1415.24 857.14, 1413.31 852.3, 1407.61 849.64, 1399.22 847.97, 1400.31 842.38, 1395.07 840.42, 1390.19 842.17, 1385.39 839.24, 1385.51 844.23, 1377.43 856.62, 1374.47 857.88, 1376.97 880.29, 1372.48 900))
  - id: east-galicia
    name: East Galicia
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 65, population: 3.2}
    shape: POLYGON ((1417.89 909.93, 1421.44 918.71, 1422.27 923.81, 1421.5 929.79, 1427.12 934.09, 1427.81 938.06, 1429.1 942.35, 1433.75 946.48, 1437.1 945.38, 1440.16 949.69, 1447.64 952.13, 1453.34 952.45, 1454.44 946.23, 1453.93 938.73, 1457.33 932.12, 1459.84 930.16, 1465.38 930.18, 1471.13 927.73, 1474.43 927.91, 1484.42 923.8, 1481.43 921.64, 1481.55 913.05, 1483.24 905.86, 1487.6 905.05, 1492.63 906.47, 1497.91 914.47, 1500.34 921.96, 1500.46 926.98, 1503.93 926.64, 1503.45 931.58, 1505.02 934.12, 1510.31 935.08, 1510.91 937.99, 1514.99 935.88, 1514.51 939.71, 1517.78 941.26, 1522.16 939.66, 1529.91 943.89, 1530.65 948.4, 1534.34 950.43, 1536.45 948.25, 1541.22 952.34, 1546.5 949.57, 1546.5 952.7, 1549.76 951.01, 1555.22 954.56, 1552.49 945.7, 1552.68 941.97, 1549.22 931.11, 1550.02 923.93, 1548.25 918.76, 1549.41 914.95, 1548.01 906.39, 1544.38 900.05, 1546.26 897.04, 1546.75 890.95, 1530.52 888.43, 1519.2 883.96, 1514.99 880.38, 1513.6 875.39, 1507.26 871.42, 1505.28 860.48, 1502.8 861.55, 1501.1 858.64, 1496.24 857.07, 1490.77 859.18, 1483.94 855.54, 1480.89 856.13, 1478.98 853.5, 1481.57 850.52, 1475.59 846, 1471.03 847.41, 1465.87 845.15, 1466.21 850.16, 1463.06 853.05, 1462.4 857.94, 1454.2 859.5, 1451.31 863.18, 1443.93 871.19, 1432.89 885.11, 1424.01 900.17, 1422.26 901.25, 1417.89 909.93))
  - id: bukovina
    name: Bukovina
    points: 1
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {number: 66, population: 1.7}
    shape: POLYGON ((1453.34 952.45, 1467.36 961.12, 1469.47 965.41, 1476.36 961.69, 1477.34 970.11, 1481.58 970.97, 1483.18 968.9, 1490.74 975.01, 1492.97 982.26, 1497.11 986.73, 1495.11 993.1, 1498.87 997.4, 1504.08 999.75, 1507.64 1004.17, 1510.02 1004.12, 1513.43 1008.52, 1511.21 1011.49, 1516.78 1017.17, 1514.05 1022.62, 1516.39 1026.54, 1518.45 1037.76, 1522.85 1037.34, 1533.28 1028.03, 1544.09 1021.31, 1554.59 1012.96, 1566.02 1006.7, 1560.29 995.56, 1552.75 988.7, 1551.77 985.39, 1555.81 971.4, 1549.23 962.02, 1555.22 954.56, 1549.76 951.01, 1546.5 952.7, 1546.5 949.57, 1541.22 952.34, 1536.45 948.25, 1534.34 950.43, 1530.65 948.4, 1529.91 943.89, 1522.16 939.66, 1517.78 941.26, 1514.51 939.71, 1514.99 935.88, 1510.91 937.99, 1510.31 935.08, 1505.02 934.12, 1503.45 931.58, 1503.93 926.64, 1500.46 926.98, 1500.34 921.96, 1497.91 914.47, 1492.63 906.47, 1487.6 905.05, 1483.24 905.86, 1481.55 913.05, 1481.43 921.64, 1484.42 923.8, 1474.43 927.91, 1471.13 927.73, 1465.38 930.18, 1459.84 930.16, 1457.33 932.12, 1453.93 938.73, 1454.44 946.23, 1453.34 952.45))
  - id: upper-hungary
    name: Upper Hungary
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 67, population: 2.2}
    shape: POLYGON ((1207.17 979.33, 1211.07 984.34, 1212.13 990.77, 1215.08 993.51, 1215.32 997.77, 1225.3 999.95, 1230.24 1006.08, 1239.48 1012.55, 1243.46 1013.89, 1258.86 1013.66, 1270.71 1011.43, 1275.99 1012.21, 1280.5 1009.18, 1278.04 1007.06, 1278.21 1002.51, 1281.26 997.6, 1290.95 995.76, 1295.57 996.25, 1305.18 993.27, 1305.88 988.94, 1310.31 986.76, 1315.3 988.14, 1315.75 990.41, 1320.9 992.23, 1327.94 987.92, 1329.27 985.17, 1334.37 984.73, 1337.85 980.08, 1341.17 972.75, 1336.4 972.95, 1335.11 970.45, 1336.58 965.38, 1330.48 958.4, 1330.74 953.51, 1333.36 950.23, 1329.74 948.57, 1323.16 948.62, 1325.14 947.24, 1322.24 943.03, 1324 937.75, 1319.34 935.85, 1318.06 932.4, 1314.18 932.88, 1315.73 928.37, 1314.17 921.81, 1309.08 921.44, 1306.44 918.57, 1302.38 910.55, 1298.77 914.33, 1295.22 915.35, 1292.57 921.72, 1285.73 922.34, 1283.73 916.17, 1269.42 917.53, 1261.81 927.09, 1256.9 929.01, 1254.3 933.13, 1253.77 939.24, 1250.49 943.34, 1246.87 943.84, 1244.89 948.71, 1240 951.98, 1232.9 954.74, 1226.99 954.3, 1219.45 952.02, 1214.14 958.3, 1211.1 966.15, 1211.2 969.42, 1207.87 975, 1207.17 979.33))
  - id: carpathia
    name: Carpathia
    points: 1
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {number: 68, population: 1.9}
    shape: POLYGON ((1318.06 932.4, 1319.34 935.85, 1324 937.75, 1322.24 943.03, 1325.14 947.24, 1323.16 948.62, 1329.74 948.57, 1333.36 950.23, 1330.74 953.51, 1330.48 958.4, 1336.58 965.38, 1335.11 970.45, 1336.4 972.95, 1341.17 972.75, 1341.67 969.28, 1352.7 966.51, 1364.84 970.49, 1376.34 966.01, 1383.6 972.41, 1388.12 977.71, 1403.85 973.51, 1408.06 973.22, 1411.7 981.92, 1416.31 981.68, 1421.17 989.26, 1426.57 988.14, 1431.17 992.73, 1432.05 997.2, 1427.55 1004.25, 1420.94 1008.47, 1416.76 1007.04, 1415.16 1009.56, 1409.8 1011.39, 1406.64 1018.29, 1414.45 1028.67, 1418.64 1027.82, 1423.04 1032.63, 1429.37 1028.52, 1435.36 1029.04, 1440.75 1031.8, 1441.93 1026.83, 1447.7 1025.77, 1455.89 1028.05, 1462.56 1027.46, 1467.61 1030.53, 1470.49 1028.77, 1476.81 1028.73, 1480.54 1021.34, 1484.32 1019.88, 1489.84 1014.46, 1497.03 1015.53, 1504.04 1014.65, 1511.21 1011.49, 1513.43 1008.52, 1510.02 1004.12, 1507.64 1004.17, 1504.08 999.75, 1498.87 997.4, 1495.11 993.1, 1497.11 986.73, 1492.97 982.26, 1490.74 975.01, 1483.18 968.9, 1481.58 970.97, 1477.34 970.11, 1476.36 961.69, 1469.47 965.41, 1467.36 961.12, 1453.34 952.45, 1447.64 952.13, 1440.16 949.69, 1437.1 945.38, 1433.75 946.48, 1429.1 942.35, 1427.81 938.06, 1419.59 936.88, 1417.25 934.94, 1410.21 934.65, 1403.77 932.41, 1402.96 930.66, 1396.09 928.83, 1395.21 925.17, 1388.68 920.02, 1386.45 921.63, 1383.92 918.83, 1377.45 918.3, 1368.69 917.02, 1365.17 919.87, 1360.78 919.18, 1361.6 922.32, 1356.95 925.9, 1350.97 924.18, 1347.61 920.45, 1341.6 922.09, 1334.55 921.35, 1332.97 924.32, 1327.46 926.42, 1325.45 933.21, 1321.62 931.48, 1318.06 932.4))
  - id: transdanubia
    name: Transdanubia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 69, population: 3.2}
    shape: POLYGON ((1174.57 1058.9, 1174.79 1063.7, 1177.32 1062.32, 1184.13 1062.42, 1186.29 1064.17, 1185.58 1069.18, 1188.89 1073.69, 1187.67 1075.17, 1192.5 1080.3, 1193.01 1082.73, 1198.51 1084.96, 1200.48 1087.8, 1206.1 1090.56, 1210.46 1099.2, 1215.8 1104.12, 1218.94 1104.28, 1224.59 1113.49, 1234.18 1114.72, 1236.64 1119.37, 1244.48 1123.61, 1258.22 1123.1, 1266.06 1125.38, 1272.27 1121.25, 1276.16 1116.06, 1283.42 1115.51, 1282.99 1110.33, 1281.78 1105.5, 1282.48 1098.43, 1285.25 1097.29, 1284.31 1089.96, 1285.31 1083.21, 1282.86 1076.81, 1288.31 1071.58, 1285.4 1064.99, 1286.83 1059.97, 1286.77 1053.5, 1283.33 1047.11, 1284.76 1039.43, 1279.43 1032.65, 1279.24 1029.58, 1275.79 1024.27, 1279.1 1020.01, 1282.44 1018.39, 1284.54 1014.19, 1280.5 1009.18, 1275.99 1012.21, 1270.71 1011.43, 1258.86 1013.66, 1243.46 1013.89, 1239.48 1012.55, 1230.24 1006.08, 1225.3 999.95, 1215.32 997.77, 1215.08 993.51, 1211.32 997.12, 1209 995.71, 1201.66 999.09, 1196.67 1003.95, 1191.67 1003.42, 1185.95 1010.74, 1185.84 1014.15, 1188.98 1019.07, 1186.87 1027.06, 1183.29 1030.04, 1180.16 1030.13, 1175.24 1033.98, 1179.14 1053.37, 1174.57 1058.9))
  - id: central-hungary
    name: Central Hungary
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 70, population: 3.3}
    shape: POLYGON ((1275.79 1024.27, 1279.24 1029.58, 1279.43 1032.65, 1284.76 1039.43, 1283.33 1047.11, 1286.77 1053.5, 1286.83 1059.97, 1285.4 1064.99, 1288.31 1071.58, 1282.86 1076.81, 1285.31 1083.21, 1284.31 1089.96, 1285.25 1097.29, 1282.48 1098.43, 1281.78 1105.5, 1282.99 1110.33, 1283.42 1115.51, 1288.2 1114.76, 1291.24 1110.22, 1298.92 1111.83, 1303.39 1108.8, 1309.86 1101.46, 1316.11 1101.6, 1313.73 1096.31, 1315.03 1090.4, 1321.16 1089.25, 1322.22 1085.59, 1319.87 1081.76, 1321.19 1078.48, 1325.82 1077.42, 1325.25 1069.7, 1328.66 1065.61, 1326.25 1064.35, 1329.75 1061.04, 1333.71 1053.96, 1327.83 1048.77, 1328.9 1043.56, 1325.85 1039.71, 1325.52 1036.31, 1313.41 1024.95, 1312.98 1021.78, 1318.35 1021.27, 1320.34 1018.45, 1325.11 1017.84, 1326.13 1022.2, 1332.51 1020.69, 1336.2 1027.15, 1341.33 1030.25, 1344.63 1026.42, 1351.13 1021.7, 1354.15 1016.36, 1358.54 1015.53, 1363.65 1010, 1364.23 1003.8, 1367.02 997.27, 1371.22 994.78, 1377.86 994.34, 1379.23 987.25, 1387.21 987.42, 1396.34 982.48, 1401.18 978.66, 1403.85 973.51, 1388.12 977.71, 1383.6 972.41, 1376.34 966.01, 1364.84 970.49, 1352.7 966.51, 1341.67 969.28, 1341.17 972.75, 1337.85 980.08, 1334.37 984.73, 1329.27 985.17, 1327.94 987.92, 1320.9 992.23, 1315.75 990.41, 1315.3 988.14, 1310.31 986.76, 1305.88 988.94, 1305.18 993.27, 1295.57 996.25, 1290.95 995.76, 1281.26 997.6, 1278.21 1002.51, 1278.04 1007.06, 1280.5 1009.18, 1284.54 1014.19, 1282.44 1018.39, 1279.1 1020.01, 1275.79 1024.27))
  - id: alfold
    name: Alföld
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 71, population: 3.2}
    shape: POLYGON ((1312.98 1021.78, 1313.41 1024.95, 1325.52 1036.31, 1325.85 1039.71, 1328.9 1043.56, 1327.83 1048.77, 1333.71 1053.96, 1329.75 1061.04, 1326.25 1064.35, 1328.66 1065.61, 1325.25 1069.7, 1325.82 1077.42, 1321.19 1078.48, 1319.87 1081.76, 1322.22 1085.59, 1321.16 1089.25, 1315.03 1090.4, 1313.73 1096.31, 1316.11 1101.6, 1319.19 1103.2, 1324.5 1101.13, 1334.53 1102.2, 1344.38 1101.52, 1345.35 1100, 1350.78 1102.31, 1354.44 1099.99, 1360.58 1103.82, 1363.03 1107, 1372.2 1108.17, 1376.48 1110.23, 1380.52 1109.85, 1382.77 1106.35, 1388.79 1108.42, 1392.35 1113.26, 1394.79 1110.51, 1400.71 1111.02, 1401.51 1108.61, 1407.3 1109.7, 1414.05 1112.65, 1418.74 1109.23, 1421.02 1104.91, 1421.1 1096.51, 1423.58 1093.98, 1427.41 1094.2, 1432.89 1087.06, 1430.07 1082.31, 1430.28 1076.15, 1434.02 1074.46, 1433.78 1070.64, 1428.18 1062.71, 1431.47 1056.45, 1428.8 1054.87, 1429.38 1051.29, 1424.27 1047.18, 1420.18 1039.85, 1423.04 1032.63, 1418.64 1027.82, 1414.45 1028.67, 1406.64 1018.29, 1409.8 1011.39, 1415.16 1009.56, 1416.76 1007.04, 1420.94 1008.47, 1427.55 1004.25, 1432.05 997.2, 1431.17 992.73, 1426.57 988.14, 1421.17 989.26, 1416.31 981.68, 1411.7 981.92, 1408.06 973.22, 1403.85 973.51, 1401.18 978.66, 1396.34 982.48, 1387.21 987.42, 1379.23 987.25, 1377.86 994.34, 1371.22 994.78, 1367.02 997.27, 1364.23 1003.8, 1363.65 1010, 1358.54 1015.53, 1354.15 1016.36, 1351.13 1021.7, 1344.63 1026.42, 1341.33 1030.25, 1336.2 1027.15, 1332.51 1020.69, 1326.13 1022.2, 1325.11 1017.84, 1320.34 1018.45, 1318.35 1021.27, 1312.98 1021.78))
  - id: banat
    name: Banat
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 72, population: 2.3}
    shape: POLYGON ((1282.85 1121.19, 1287.7 1129.36, 1285.57 1132.13, 1286.79 1136.56, 1289.76 1134.99, 1293.22 1137.98, 1289.79 1138.8, 1290.36 1143.35, 1288.26 1144.81, 1293.32 1149.82, 1300.67 1153.2, 1304.09 1153.47, 1306.16 1158.1, 1307.44 1156.53, 1312.95 1158.42, 1319.16 1157.24, 1325.27 1157.85, 1328.04 1155.18, 1335.86 1155.25, 1342.09 1160.91, 1354.2 1173.36, 1354.24 1178.03, 1360.86 1183.36, 1375.3 1178.17, 1379.29 1174.36, 1382.82 1173.49, 1385.02 1175.73, 1390.81 1175.65, 1394.9 1180.68, 1402.77 1179.75, 1408.79 1182.03, 1410.17 1185.24, 1414.68 1184.7, 1415.01 1178.89, 1416.96 1173, 1423.66 1175.51, 1425.74 1174.59, 1429.89 1160.16, 1432.59 1156.19, 1429.67 1151.97, 1433.21 1147.92, 1434.42 1143.26, 1431.69 1132.44, 1427.18 1129.87, 1423.13 1124.98, 1426.54 1119.31, 1424.34 1118.05, 1418.74 1109.23, 1414.05 1112.65, 1407.3 1109.7, 1401.51 1108.61, 1400.71 1111.02, 1394.79 1110.51, 1392.35 1113.26, 1388.79 1108.42, 1382.77 1106.35, 1380.52 1109.85, 1376.48 1110.23, 1372.2 1108.17, 1363.03 1107, 1360.58 1103.82, 1354.44 1099.99, 1350.78 1102.31, 1345.35 1100, 1344.38 1101.52, 1334.53 1102.2, 1324.5 1101.13, 1319.19 1103.2, 1316.11 1101.6, 1309.86 1101.46, 1303.39 1108.8, 1298.92 1111.83, 1291.24 1110.22, 1288.2 1114.76, 1283.42 1115.51, 1282.85 1121.19))
  - id: transylvania
    name: Transylvania
    points: 2
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {number: 73, population: 2.9}
    shape: POLYGON ((1418.74 1109.23, 1424.34 1118.05, 1426.54 1119.31, 1423.13 1124.98, 1427.18 1129.87, 1431.69 1132.44, 1434.42 1143.26, 1433.21 1147.92, 1441.31 1144.37, 1447.17 1145.94, 1453.46 1144.86, 1459.89 1141.7, 1462.77 1142.44, 1468.66 1139.31, 1468.24 1134.09, 1476.22 1130.1, 1486.9 1129.96, 1496.53 1125.46, 1504.48 1124.86, 1513.82 1121.78, 1516.29 1123.62, 1526.51 1122.48, 1531.75 1125.75, 1535.79 1131.77, 1541.21 1127.02, 1547.65 1125.23, 1554 1125.27, 1557.03 1126.7, 1558.26 1123.27, 1563.94 1123.71, 1565.55 1119.02, 1570.44 1115.02, 1574.12 1115.08, 1575.9 1107.52, 1575.01 1104.63, 1575.3 1098.15, 1577.75 1092.16, 1570.72 1084.06, 1568.06 1085.96, 1568.64 1076.38, 1563.56 1077.31, 1563.33 1074, 1557.56 1071.58, 1559.04 1067.36, 1555.81 1058.29, 1552.6 1057.84, 1551.43 1060.56, 1548.78 1057.52, 1547.45 1048.43, 1549 1045.26, 1543.42 1038.77, 1537.63 1038.9, 1530.42 1034.69, 1526.95 1035.68, 1526.11 1038.73, 1518.45 1037.76, 1516.39 1026.54, 1514.05 1022.62, 1516.78 1017.17, 1511.21 1011.49, 1504.04 1014.65, 1497.03 1015.53, 1489.84 1014.46, 1484.32 1019.88, 1480.54 1021.34, 1476.81 1028.73, 1470.49 1028.77, 1467.61 1030.53, 1462.56 1027.46, 1455.89 1028.05, 1447.7 1025.77, 1441.93 1026.83, 1440.75 1031.8, 1435.36 1029.04, 1429.37 1028.52, 1423.04 1032.63, 1420.18 1039.85, 1424.27 1047.18, 1429.38 1051.29, 1428.8 1054.87, 1431.47 1056.45, 1428.18 1062.71, 1433.78 1070.64, 1434.02 1074.46, 1430.28 1076.15, 1430.07 1082.31, 1432.89 1087.06, 1427.41 1094.2, 1423.58 1093.98, 1421.1 1096.51, 1421.02 1104.91, 1418.74 1109.23))
  - id: croatia-slavonia
    name: Croatia-Slavonia
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 74, population: 2.7, port_trade: 2}
    shape: POLYGON ((1098.23 1136.68, 1101.44 1140.67, 1100.79 1153.55, 1102.69 1155.48, 1108.2 1166.28, 1104.27 1167.81, 1106.43 1177.31, 1104.91 1179.52, 1107.19 1186.74, 1111.84 1184.37, 1110.39 1180.08, 1110.04 1160.66, 1115.39 1162.53, 1120.46 1167.06, 1123.99 1165.64, 1118.86 1156.21, 1121.46 1155.21, 1125.87 1158.8, 1128.45 1166.27, 1125.5 1177.11, 1121.46 1174.29, 1119.43 1176.2, 1126.95 1179.83, 1128.54 1184.76, 1124.59 1186.28, 1128.95 1193.92, 1130.33 1195.55, 1137.06 1203.48, 1140.97 1203.03, 1143.57 1197.57, 1150.11 1200.19, 1152.15 1202.38, 1155.77 1197.41, 1156.63 1193.35, 1153.21 1188.44, 1150.02 1180.11, 1155.12 1176.55, 1152.22 1174.13, 1153.4 1168.05, 1160.55 1169.1, 1163.65 1154.67, 1171.37 1153.55, 1179.57 1164.19, 1183.56 1165.94, 1186.35 1160.05, 1190.35 1155.04, 1194.51 1153.95, 1202.26 1156.41, 1208.13 1150.94, 1211.29 1154.28, 1218.02 1158.28, 1221.27 1156.04, 1225.71 1158.85, 1233.17 1160.01, 1237.64 1157.61, 1243.54 1163.17, 1250.73 1158.46, 1255.67 1161.28, 1259.36 1157.99, 1265.49 1160.09, 1269.02 1162.93, 1274.29 1161.19, 1277.13 1162.16, 1281.76 1168.01, 1280.92 1171.34, 1285.19 1174.25, 1292.88 1173.15, 1296.32 1170.57, 1303.61 1172.04, 1305.54 1169.49, 1308.22 1171.68, 1319.38 1170.67, 1317.3 1176.66, 1318.1 1179.03, 1325.87 1182.74, 1328.29 1185.68, 1332.98 1181.85, 1335.21 1171.79, 1341.77 1169.26, 1342.09 1160.91, 1335.86 1155.25, 1328.04 1155.18, 1325.27 1157.85, 1319.16 1157.24, 1312.95 1158.42, 1307.44 1156.53, 1306.16 1158.1, 1304.09 1153.47, 1300.67 1153.2, 1293.32 1149.82, 1288.26 1144.81, 1290.36 1143.35, 1289.79 1138.8, 1293.22 1137.98, 1289.76 1134.99, 1286.79 1136.56, 1285.57 1132.13, 1287.7 1129.36, 1282.85 1121.19, 1283.42 1115.51, 1276.16 1116.06, 1272.27 1121.25, 1266.06 1125.38, 1258.22 1123.1, 1244.48 1123.61, 1236.64 1119.37, 1234.18 1114.72, 1224.59 1113.49, 1218.94 1104.28, 1215.8 1104.12, 1210.46 1099.2, 1206.1 1090.56, 1200.48 1087.8, 1198.51 1084.96, 1193.01 1082.73, 1186.33 1080.26, 1182.2 1083.45, 1183.84 1089.37, 1175.3 1089.23, 1174.93 1092.58, 1163.19 1098.19, 1158.42 1098.94, 1156.91 1101.97, 1160.7 1107.49, 1159.33 1119.11, 1150.98 1119.83, 1150.06 1121.97, 1142.95 1125.17, 1146.8 1129.43, 1143.51 1131.4, 1144.95 1139.87, 1138.08 1140.79, 1129.8 1135.75, 1128.11 1138.17, 1119.89 1134.28, 1116.34 1126.9, 1112.11 1134.39, 1108.24 1136.88, 1102.28 1135.54, 1098.23 1136.68))
  - id: dalmatia
    name: Dalmatia
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {number: 75, population: 0.7, port_trade: 1}
    shape: POLYGON ((1133.92 1213.61, 1137.21 1217.46, 1141.71 1216.8, 1144.83 1220.77, 1142.54 1223.08, 1145.27 1225.79, 1147.77 1224.8, 1156.19 1231.04, 1157.49 1233.78, 1165.82 1238.69, 1165.91 1243.6, 1169.53 1248.7, 1172.75 1250.1, 1182.68 1246.51, 1186.7 1246.89, 1197.93 1253.96, 1196.47 1256.39, 1186.8 1255.43, 1184.51 1257.23, 1180.29 1254.21, 1177.64 1255.59, 1190.71 1262.08, 1186.87 1267.71, 1196.82 1270.29, 1198 1270.31, 1208.56 1270.45, 1208.65 1269.45, 1199.5 1268.4, 1199.37 1268.29, 1195.23 1264.94, 1196.64 1262.61, 1203.05 1262.29, 1204.56 1259.83, 1199.77 1256.98, 1201.26 1254.37, 1206.88 1256.89, 1207.01 1257.06, 1212.28 1264.24, 1215.63 1266.95, 1215.2 1269.81, 1219.5 1269.19, 1228.44 1277.62, 1226.77 1279.91, 1219.06 1276.37, 1212.77 1276.17, 1211.29 1278.4, 1202.38 1279.48, 1198.24 1278.09, 1195.66 1281.21, 1202.92 1282.9, 1208.38 1281.61, 1215.5 1282.05, 1217.44 1278.53, 1225.87 1282.64, 1227.32 1284.82, 1238.78 1288.75, 1241.55 1288.3, 1258.07 1298.59, 1259.98 1302.35, 1275.16 1312.46, 1277.81 1312.44, 1282.46 1317.68, 1285.64 1317.33, 1291.6 1324.9, 1292.6 1323, 1285.07 1314.76, 1282.93 1306.49, 1276.69 1298.76, 1272.29 1298.28, 1272.15 1294.65, 1268.79 1289.27, 1227.71 1255.5, 1205.68 1235.84, 1205.6 1241.4, 1198.19 1234.52, 1196.84 1230.64, 1186.04 1218.35, 1182.95 1216.96, 1178.68 1209.91, 1175.09 1192.43, 1170.74 1191.21, 1172.36 1188.59, 1166.61 1181.22, 1163.03 1182.34, 1159.65 1177.3, 1161.94 1174.06, 1160.55 1169.1, 1153.4 1168.05, 1152.22 1174.13, 1155.12 1176.55, 1150.02 1180.11, 1153.21 1188.44, 1156.63 1193.35, 1155.77 1197.41, 1152.15 1202.38, 1150.11 1200.19, 1143.57 1197.57, 1140.97 1203.03, 1137.06 1203.48, 1135.19 1205.24, 1137.58 1214.19, 1133.92 1213.61))
  - id: bosnia-herzegovina
    name: Bosnia-Herzegovina
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 76, population: 2}
    shape: POLYGON ((1159.65 1177.3, 1163.03 1182.34, 1166.61 1181.22, 1172.36 1188.59, 1170.74 1191.21, 1175.09 1192.43, 1178.68 1209.91, 1182.95 1216.96, 1186.04 1218.35, 1196.84 1230.64, 1198.19 1234.52, 1205.6 1241.4, 1205.68 1235.84, 1227.71 1255.5, 1268.79 1289.27, 1268.49 1278.11, 1276.07 1276.56, 1275.29 1270.74, 1276.98 1264.75, 1284.1 1258.28, 1288.83 1259.44, 1290.21 1262.43, 1293.44 1260.33, 1290.95 1254.74, 1286.86 1249.42, 1289.5 1247.23, 1291.99 1249.14, 1298.33 1247.83, 1300.62 1244.69, 1305.02 1243.89, 1307.01 1247.16, 1309.9 1246.08, 1310.75 1239.75, 1308.89 1234.92, 1299.84 1224.51, 1300.22 1221.52, 1304.79 1223.29, 1312.3 1222.58, 1314.92 1219.6, 1304.46 1211.17, 1302.85 1207.15, 1296.98 1205.96, 1294.13 1200.68, 1294.94 1193.21, 1302.62 1181.04, 1303.61 1172.04, 1296.32 1170.57, 1292.88 1173.15, 1285.19 1174.25, 1280.92 1171.34, 1281.76 1168.01, 1277.13 1162.16, 1274.29 1161.19, 1269.02 1162.93, 1265.49 1160.09, 1259.36 1157.99, 1255.67 1161.28, 1250.73 1158.46, 1243.54 1163.17, 1237.64 1157.61, 1233.17 1160.01, 1225.71 1158.85, 1221.27 1156.04, 1218.02 1158.28, 1211.29 1154.28, 1208.13 1150.94, 1202.26 1156.41, 1194.51 1153.95, 1190.35 1155.04, 1186.35 1160.05, 1183.56 1165.94, 1179.57 1164.19, 1171.37 1153.55, 1163.65 1154.67, 1160.55 1169.1, 1161.94 1174.06, 1159.65 1177.3))
  - id: latium
    name: Latium
    points: 3
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 77, population: 2.6}
    shape: POLYGON ((980.37 1301.34, 988.6 1307.62, 994.27 1321.14, 998.59 1321.88, 1006.89 1329.46, 1010.44 1339.27, 1018.5 1345.54, 1024.9 1355.32, 1036.54 1359.94, 1039.82 1363.95, 1041.99 1369.3, 1048.73 1367, 1054.4 1366.8, 1062.98 1371.51, 1065.81 1369.57, 1067.08 1369.81, 1071.27 1370.62, 1076.75 1367.25, 1076.82 1360.94, 1083.34 1355.18, 1082.88 1349.65, 1078.93 1344.13, 1072.88 1342.1, 1069.01 1338.77, 1066.08 1340.88, 1056.96 1336.81, 1057.77 1333, 1046.85 1325.63, 1044.04 1324.99, 1043.6 1321.28, 1047.44 1317.34, 1052.87 1320.17, 1056.51 1316.63, 1050.63 1308.33, 1050.13 1297.3, 1052.42 1294.68, 1058.6 1295.68, 1060.74 1292.02, 1058.92 1289.45, 1055.5 1284.81, 1054.78 1280.34, 1052.36 1281.44, 1047.87 1276, 1042.49 1273.16, 1042.15 1266.2, 1039.97 1263.54, 1040.83 1259.51, 1037.15 1249.63, 1037.93 1245.13, 1031.62 1246.4, 1028.09 1241.61, 1020.57 1239.19, 1022.43 1235.76, 1016.21 1234.92, 1012.84 1241.8, 1008.64 1245.49, 1012.28 1249.1, 1012.92 1254.39, 1007.36 1255.14, 1002.62 1261.45, 1004.74 1265.86, 1002.16 1275.35, 994.31 1278.85, 996.55 1282.37, 995.33 1287.09, 990.3 1290.82, 986.81 1291.21, 986.37 1298.05, 982.56 1298.18, 980.37 1301.34))
  - id: piedmont
    name: Piedmont
    points: 4
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 78, population: 4.7, port_trade: 4}
    shape: POLYGON ((804.46 1127.35, 805.02 1132.79, 807.24 1134, 806.78 1138.62, 811.62 1143.46, 816.1 1144.64, 817.27 1152.36, 808.46 1160.37, 810.42 1166.9, 808.23 1171.14, 811.97 1178.22, 813.51 1178.2, 826.39 1186.71, 836.44 1184.87, 838.3 1190.1, 835.37 1195.14, 828.36 1201.43, 828.83 1205.76, 836.35 1206.69, 847.39 1204.67, 854.73 1200.79, 860.41 1191.88, 867.28 1188.17, 871.1 1182.02, 881.2 1177.07, 889.19 1178.46, 896.57 1181.88, 900.05 1185.44, 902.81 1184.36, 908.48 1190.2, 910.7 1190.76, 920.78 1200.36, 924.87 1199.98, 931.03 1203.41, 932.45 1200.96, 926.5 1196.16, 925.18 1191.33, 919.35 1184.85, 916.15 1180.64, 909.67 1180.29, 912.6 1173.32, 901.62 1168.58, 901.96 1164.81, 900.38 1157.13, 891.59 1142.83, 883.24 1143.42, 879.79 1135.17, 879.05 1126.76, 880.7 1124.12, 884.74 1127.3, 892.06 1123.02, 888.34 1116.13, 887.76 1107.69, 884.27 1100.17, 886.13 1093.75, 891.67 1089.12, 892.6 1083.86, 887.86 1082.46, 881.99 1074.54, 883.8 1064.45, 878.98 1063.94, 877.66 1066.89, 868.72 1072.29, 870.26 1076.15, 869.06 1079.87, 865.19 1081.95, 863.35 1086.33, 859.89 1086.82, 856.82 1090.24, 851.67 1088.71, 846.24 1084.91, 838.8 1088.14, 831.75 1088.74, 825.87 1085.39, 823.42 1088.12, 816.62 1089.63, 815.59 1095.56, 821.41 1100.72, 821.18 1107.97, 827.3 1114.49, 824.01 1118.93, 822.01 1124.54, 817.93 1124.48, 812.85 1128.23, 808.87 1126.14, 804.46 1127.35))
  - id: lombardy
    name: Lombardy
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 79, population: 4.9}
    shape: POLYGON ((879.05 1126.76, 879.79 1135.17, 883.24 1143.42, 891.59 1142.83, 900.38 1157.13, 901.96 1164.81, 906.29 1164.52, 908.88 1157.49, 907.26 1153.43, 913.24 1142.66, 917.97 1143.37, 918.18 1141.37, 923.1 1145.14, 926.08 1143.62, 931.82 1144.73, 935.4 1143.43, 938.21 1148.8, 942.65 1148.74, 952.25 1155.83, 956.92 1157.45, 961.8 1153.96, 969.59 1158.75, 977.47 1156.78, 980.48 1158.72, 986.12 1157.65, 990.73 1158.6, 982.39 1151.58, 983.1 1149.34, 977.9 1149.17, 975.07 1143.63, 967.61 1136.54, 964.53 1135.11, 964.85 1129.89, 962.69 1128.31, 963.56 1119.32, 972.48 1107.65, 968.08 1106.4, 961.98 1108.82, 960.07 1106.09, 959.71 1098.92, 958.4 1098.01, 962.9 1090.89, 964.7 1084.63, 962.9 1078.31, 966.55 1076.87, 967.17 1072.5, 962.39 1069.79, 961.08 1066.73, 955.11 1065.91, 953.16 1062.01, 947.89 1062, 945.03 1065.9, 944.29 1070.7, 948.18 1072.92, 946.16 1077.46, 948.32 1081.38, 943.65 1083.27, 941.39 1075.43, 938.97 1074.29, 931.56 1075.17, 929.94 1077.79, 925.58 1077.27, 921.92 1072.57, 922.11 1065.75, 915.38 1065.42, 914.54 1075.16, 912.39 1079.26, 905.84 1084.78, 901.49 1092.56, 903.82 1097.86, 901.27 1100.94, 897.71 1100.15, 897.01 1093.41, 893.28 1090.94, 896.35 1086.67, 892.6 1083.86, 891.67 1089.12, 886.13 1093.75, 884.27 1100.17, 887.76 1107.69, 888.34 1116.13, 892.06 1123.02, 884.74 1127.3, 880.7 1124.12, 879.05 1126.76))
  - id: venetia
    name: Venetia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 80, population: 3.6, port_trade: 2}
    shape: POLYGON ((962.69 1128.31, 964.85 1129.89, 964.53 1135.11, 967.61 1136.54, 975.07 1143.63, 977.9 1149.17, 983.1 1149.34, 982.39 1151.58, 990.73 1158.6, 997.75 1162.02, 1005.62 1158.25, 1013.27 1158.52, 1018.72 1161.56, 1024.11 1162.01, 1024.65 1165.99, 1028.3 1170.27, 1030.53 1168.8, 1034.15 1162.14, 1028.32 1155.99, 1026.36 1146.67, 1022.52 1142.74, 1026.09 1133.09, 1030.72 1130.41, 1034.68 1133.7, 1046.32 1129.17, 1052.65 1125.6, 1058.92 1124.18, 1058.48 1120.77, 1063.93 1117.97, 1071.7 1121.55, 1071.98 1110.48, 1075.25 1103.6, 1080.68 1099.45, 1081.76 1096.99, 1076.88 1094.29, 1073 1094.39, 1071.53 1089.74, 1081.04 1081.77, 1084.41 1080.78, 1085.15 1077.71, 1076.75 1074.78, 1067.24 1074.87, 1061.07 1071.93, 1052.12 1070.68, 1042.43 1067.01, 1028.55 1069.8, 1024.44 1065.53, 1021 1072.37, 1014.39 1073.28, 1015.53 1076.03, 1011.83 1082.47, 1013.37 1086.59, 1017.49 1091.27, 1014.42 1094.53, 1007.19 1095.75, 1005.63 1102.15, 998.44 1099.99, 994.37 1101.37, 992.77 1104.48, 989.68 1104.42, 982.87 1116.06, 978.14 1114.92, 975.09 1116.37, 973.14 1114.31, 974.35 1110.59, 972.48 1107.65, 963.56 1119.32, 962.69 1128.31))
  - id: emilia-and-the-marches
    name: Emilia and the Marches
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 81, population: 3.8, port_trade: 1}
    shape: POLYGON ((901.62 1168.58, 912.6 1173.32, 909.67 1180.29, 916.15 1180.64, 919.35 1184.85, 925.83 1178.94, 931.73 1181.11, 934.5 1186.76, 939.32 1189.15, 941.24 1191.96, 945.14 1192.15, 949.58 1195.34, 953.03 1201.18, 958.68 1199.72, 966.83 1205.72, 969.55 1202.77, 971.95 1204.84, 978.05 1204.65, 978.45 1201.71, 981.99 1201.3, 986.25 1198.29, 990.14 1202.27, 993.2 1202.09, 996.2 1205.37, 999.94 1205.53, 995.56 1212.45, 997.67 1218.9, 1007.36 1225.56, 1015.48 1227.72, 1020.07 1226.73, 1022.78 1229.49, 1016.01 1232.89, 1016.21 1234.92, 1022.43 1235.76, 1020.57 1239.19, 1028.09 1241.61, 1031.62 1246.4, 1037.93 1245.13, 1037.15 1249.63, 1040.83 1259.51, 1039.97 1263.54, 1042.15 1266.2, 1042.49 1273.16, 1047.87 1276, 1052.36 1281.44, 1054.78 1280.34, 1055.5 1284.81, 1058.92 1289.45, 1062.7 1288.9, 1067.13 1283.31, 1073.35 1283.1, 1074.78 1280.78, 1082.76 1278.88, 1080.48 1266.2, 1073.86 1246.45, 1072.93 1241.96, 1070.76 1239.74, 1068.91 1237.86, 1066.46 1238.12, 1058.82 1233.06, 1047.11 1221.45, 1041.67 1217.27, 1037.78 1215.97, 1029.47 1207, 1025.93 1201.69, 1023.64 1193.88, 1023.33 1180.61, 1022.26 1174.62, 1023.66 1169.54, 1028.3 1170.27, 1024.65 1165.99, 1024.11 1162.01, 1018.72 1161.56, 1013.27 1158.52, 1005.62 1158.25, 997.75 1162.02, 990.73 1158.6, 986.12 1157.65, 980.48 1158.72, 977.47 1156.78, 969.59 1158.75, 961.8 1153.96, 956.92 1157.45, 952.25 1155.83, 942.65 1148.74, 938.21 1148.8, 935.4 1143.43, 931.82 1144.73, 926.08 1143.62, 923.1 1145.14, 918.18 1141.37, 917.97 1143.37, 913.24 1142.66, 907.26 1153.43, 908.88 1157.49, 906.29 1164.52, 901.96 1164.81, 901.62 1168.58))
  - id: tuscany
    name: Tuscany
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 82, population: 2.7, port_trade: 1}
    shape: POLYGON ((919.35 1184.85, 925.18 1191.33, 926.5 1196.16, 932.45 1200.96, 931.03 1203.41, 933.78 1205.28, 937.7 1211.5, 939.12 1217.09, 939.63 1235.09, 944.01 1241.62, 946.48 1248.33, 947.14 1255.07, 944.7 1266.45, 948.1 1265.9, 950.63 1267.36, 955.14 1269.96, 953.58 1275.25, 962.62 1280.76, 970.13 1292.1, 965.97 1298.21, 968.46 1300.47, 970.86 1298.13, 980.37 1301.34, 982.56 1298.18, 986.37 1298.05, 986.81 1291.21, 990.3 1290.82, 995.33 1287.09, 996.55 1282.37, 994.31 1278.85, 1002.16 1275.35, 1004.74 1265.86, 1002.62 1261.45, 1007.36 1255.14, 1012.92 1254.39, 1012.28 1249.1, 1008.64 1245.49, 1012.84 1241.8, 1016.21 1234.92, 1016.01 1232.89, 1022.78 1229.49, 1020.07 1226.73, 1015.48 1227.72, 1007.36 1225.56, 997.67 1218.9, 995.56 1212.45, 999.94 1205.53, 996.2 1205.37, 993.2 1202.09, 990.14 1202.27, 986.25 1198.29, 981.99 1201.3, 978.45 1201.71, 978.05 1204.65, 971.95 1204.84, 969.55 1202.77, 966.83 1205.72, 958.68 1199.72, 953.03 1201.18, 949.58 1195.34, 945.14 1192.15, 941.24 1191.96, 939.32 1189.15, 934.5 1186.76, 931.73 1181.11, 925.83 1178.94, 919.35 1184.85))
  - id: naples
    name: Naples
    points: 3
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {number: 83, population: 6.2, port_trade: 3}
    shape: MULTIPOLYGON (((1043.6 1321.28, 1044.04 1324.99, 1046.85 1325.63, 1057.77 1333, 1056.96 1336.81, 1066.08 1340.88, 1069.01 1338.77, 1072.88 1342.1, 1078.93 1344.13, 1082.88 1349.65, 1083.34 1355.18, 1076.82 1360.94, 1076.75 1367.25, 1071.27 1370.62, 1075.58 1375.86, 1078.29 1383.1, 1081.83 1388.15, 1083.21 1393.24, 1089.16 1395.72, 1092.99 1394.07, 1100.06 1399.84, 1100.71 1401.62, 1094.99 1406.48, 1096.06 1407.92, 1103.44 1406.9, 1112.79 1404.07, 1118.06 1409.79, 1122.18 1419.27, 1118.47 1427.88, 1123.73 1432.11, 1127.59 1432.75, 1133.68 1440.08, 1139.37 1442.51, 1144.13 1438.61, 1151.42 1443.48, 1151.57 1433.75, 1155.61 1427.91, 1152.41 1422.03, 1147.65 1418.59, 1144.72 1411.19, 1141.73 1408.81, 1143.64 1406.21, 1139.11 1401.91, 1137.79 1396.76, 1138.98 1392.47, 1143.29 1392.44, 1146.44 1390.2, 1147.24 1384.09, 1141.12 1381.17, 1135.95 1381.06, 1132.69 1378.39, 1134.67 1372.34, 1127.29 1367.88, 1128.39 1362.64, 1121.94 1357.06, 1122.1 1351.86, 1125.61 1351.99, 1131.35 1347.27, 1129.51 1346.18, 1129.67 1340.48, 1131.46 1334.91, 1125.22 1330.25, 1115.38 1325.85, 1114.05 1321.46, 1107.74 1317.48, 1101.04 1309.11, 1096.06 1304.97, 1088.79 1295.89, 1084.05 1284.63, 1082.76 1278.88, 1074.78 1280.78, 1073.35 1283.1, 1067.13 1283.31, 1062.7 1288.9, 1058.92 1289.45, 1060.74 1292.02, 1058.6 1295.68, 1052.42 1294.68, 1050.13 1297.3, 1050.63 1308.33, 1056.51 1316.63, 1052.87 1320.17, 1047.44 1317.34, 1043.6 1321.28)), ((1145.47 1541.68, 1146.13 1548.57, 1145.93 1553.04, 1151.36 1557.59, 1161.92 1558.15, 1165.59 1556.71, 1169.62 1545.81, 1177.22 1537.4, 1182.71 1534.9, 1186.83 1531.35, 1187.76 1525.06, 1186.86 1518.57, 1186.33 1514.69, 1189.41 1509.2, 1194.86 1505.66, 1201.67 1503.07, 1207.78 1504.35, 1212.86 1502.05, 1213.85 1501.61, 1212.15 1494.5, 1212.98 1487.79, 1211.85 1484.7, 1213.42 1477.44, 1207.57 1472.67, 1205.9 1471.72, 1200.59 1468.72, 1196.08 1464.74, 1191.06 1464.39, 1186.39 1460.52, 1185.5 1453.88, 1191.24 1445.71, 1190.13 1441.37, 1191.91 1437.04, 1182.44 1436.31, 1179.13 1447.07, 1167.3 1448.27, 1162.4 1442.81, 1158.36 1442.45, 1151.42 1443.48, 1154.73 1449.69, 1155.11 1453.68, 1155.68 1459.57, 1158.14 1466.92, 1163.54 1474.31, 1165.06 1479.49, 1166.82 1494.28, 1169.7 1500.91, 1172.03 1502.59, 1172.22 1508.98, 1170.16 1512.79, 1162.78 1513.7, 1155.88 1517.16, 1158.29 1522.17, 1158.21 1527.57, 1152.73 1537.63, 1152.4 1538.23, 1150.06 1539.12, 1149.08 1539.49, 1145.47 1541.68)))
  - id: apulia
    name: Apulia
    points: 2
    terrain: plains
    zones: [europe, climate-mediterranean]
    numbers: {number: 84, population: 2.6, port_trade: 1}
    shape: POLYGON ((1121.94 1357.06, 1128.39 1362.64, 1127.29 1367.88, 1134.67 1372.34, 1132.69 1378.39, 1135.95 1381.06, 1141.12 1381.17, 1147.24 1384.09, 1146.44 1390.2, 1143.29 1392.44, 1138.98 1392.47, 1137.79 1396.76, 1139.11 1401.91, 1143.64 1406.21, 1141.73 1408.81, 1144.72 1411.19, 1147.65 1418.59, 1152.41 1422.03, 1155.61 1427.91, 1151.57 1433.75, 1151.42 1443.48, 1158.36 1442.45, 1162.4 1442.81, 1167.3 1448.27, 1179.13 1447.07, 1182.44 1436.31, 1191.91 1437.04, 1192.52 1436.32, 1196.19 1431.95, 1198.16 1427.02, 1203.67 1419.28, 1210.11 1415.18, 1217.8 1417.89, 1217.07 1421.71, 1229.13 1427.18, 1243.06 1428.03, 1245.71 1429.58, 1246.84 1434.3, 1249.96 1437.97, 1250.06 1439.47, 1250.41 1445.06, 1253.16 1449.05, 1263.97 1454.85, 1266.54 1454.08, 1268.43 1443.27, 1272.01 1437.54, 1271.89 1437.26, 1268.58 1429.17, 1262.86 1421.91, 1251.77 1413.19, 1250.2 1408.01, 1243.15 1405.49, 1239.39 1402.7, 1227.68 1397.88, 1223.31 1393.51, 1219.43 1389.64, 1210.27 1383.92, 1191.19 1376.8, 1178.75 1369.75, 1167.22 1363.95, 1162.63 1359.24, 1163.83 1351.92, 1167.85 1349.94, 1174.78 1343.77, 1172.58 1336.74, 1168 1335.36, 1157.72 1336.33, 1153.34 1335.98, 1150.76 1335.77, 1144.26 1336.67, 1131.46 1334.91, 1129.67 1340.48, 1129.51 1346.18, 1131.35 1347.27, 1125.61 1351.99, 1122.1 1351.86, 1121.94 1357.06))
  - id: sicily
    name: Sicily
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 85, population: 3.7, port_trade: 1}
    shape: POLYGON ((1004.1 1557.91, 1006.2 1563.88, 1015.2 1571.24, 1023.77 1571.27, 1029.15 1575.69, 1035.43 1576.67, 1040.32 1582.26, 1047.79 1587.9, 1053.08 1589.82, 1057.64 1594.5, 1068.71 1600.22, 1076.63 1599.73, 1076.84 1599.72, 1083.72 1603.74, 1088.88 1609.72, 1092.47 1617.88, 1099.76 1620.4, 1105.8 1623.75, 1110.62 1622.53, 1118.49 1626.45, 1121.36 1624.83, 1120.04 1618.26, 1123.4 1611.48, 1130.21 1606.81, 1129.36 1602.39, 1124.62 1596.88, 1125.82 1592.06, 1120.74 1587.63, 1121.4 1580.17, 1124.29 1576.41, 1126.86 1566.12, 1135.13 1554.21, 1139.93 1548.45, 1145.47 1541.68, 1144.41 1537.68, 1140.75 1536.73, 1135.87 1540.03, 1128.77 1540.96, 1122.78 1545.11, 1113.87 1541.86, 1106.28 1543.29, 1102.17 1547.01, 1096.77 1548.94, 1086.1 1550.15, 1078.14 1549.33, 1074.7 1547.8, 1064.2 1551.3, 1061.77 1550.57, 1058.58 1549.62, 1052.51 1543.18, 1048.52 1543.27, 1043.75 1536.79, 1039.18 1538.73, 1035.11 1537.82, 1032.91 1542.76, 1029.1 1545.36, 1028.62 1545.39, 1024.93 1545.64, 1021.89 1542.76, 1021.07 1540.52, 1021.05 1540.47, 1020.02 1537.68, 1011.15 1543.02, 1009.86 1544.23, 1008.13 1545.84, 1006.37 1553.34, 1004.1 1557.91))
  - id: sardinia
    name: Sardinia
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 86, population: 0.9, port_trade: 1}
    shape: POLYGON ((832.44 1471.13, 834.27 1476.4, 838.56 1471.48, 841.46 1473.4, 842.49 1481.25, 848.21 1480.27, 852.79 1483.23, 856.13 1481.01, 860.68 1477.99, 862.17 1475.14, 861.64 1469.85, 863.82 1467.17, 867.94 1467.9, 872.49 1466.55, 879.98 1472.72, 884.88 1472.4, 885.95 1466.86, 890.35 1454.13, 891.43 1445.55, 894.65 1433.71, 895.23 1426.4, 895.27 1425.96, 897.26 1421.46, 894.37 1417.06, 894.16 1410.44, 899.72 1404.99, 903.63 1397.33, 898.68 1381.37, 899.45 1377.79, 894.77 1373.98, 896.16 1370.45, 895.01 1362.99, 890.85 1361.34, 883.08 1354.26, 879.46 1357.98, 873.37 1360.39, 861.6 1370.66, 856.16 1371.22, 850.14 1374.33, 842.29 1372.17, 837.84 1368.43, 837.65 1371.07, 833.95 1377.55, 835.78 1380.71, 833.5 1384, 835.96 1386.9, 840.06 1387.15, 842.45 1393.79, 842.19 1400.16, 844.92 1402.6, 844.41 1414.79, 844.41 1414.8, 840.63 1417.08, 839.7 1424.28, 844.01 1425.09, 845.95 1428.58, 844.69 1432.67, 840.67 1433.65, 840.41 1442.65, 836.67 1448.38, 835.58 1453.84, 837.01 1458.55, 834.45 1461.87, 837.23 1467.52, 832.44 1471.13))
  - id: tripolitania
    name: Tripolitania
    points: 1
    terrain: desert
    zones: [africa, climate-arid]
    numbers: {number: 87, population: 0.6, port_trade: 1}
    shape: POLYGON ((826.1 1966.57, 837.29 1985.07, 842.03 1996, 1285.38 1996, 1285.39 1996, 1287.97 1974.46, 1281.68 1971.93, 1277.54 1967.72, 1265.86 1959.32, 1258.4 1952.13, 1246.79 1948.45, 1242.51 1944.56, 1239.19 1943.98, 1224.21 1938.65, 1219.56 1935.62, 1209.43 1933.67, 1199.1 1930.08, 1188.82 1927.68, 1171.15 1927.2, 1155.77 1924.09, 1142.62 1917.78, 1135.96 1911.52, 1129.78 1902, 1124.55 1887.65, 1123.96 1881.2, 1124.8 1874.99, 1120.99 1866.15, 1116.77 1861.8, 1103.57 1858.42, 1095.54 1857.56, 1094.03 1857.4, 1090.28 1855.01, 1082.37 1853.14, 1069.21 1841.88, 1060.78 1840.03, 1051.06 1836.49, 1040.76 1835.69, 1030.95 1829.71, 1022.04 1828.71, 1017.57 1831.02, 1005.91 1833.64, 1001.29 1833.67, 983.63 1830.65, 977.74 1827.83, 960.8 1815.25, 951.21 1813.07, 945.04 1808.57, 941.73 1823.69, 940.39 1838.15, 944.15 1843.66, 945.12 1848.08, 939.07 1852.96, 911.2 1863.34, 907.51 1868.85, 901.42 1872.44, 897.69 1872.31, 896.21 1878.44, 892.46 1882.7, 888.21 1884.6, 882.83 1884.05, 880.24 1885.79, 872.41 1895.3, 871.6 1899.77, 876.68 1918.67, 877.17 1927.64, 872.61 1937.41, 867.83 1941.86, 862.1 1949.41, 855.45 1956.45, 849.11 1957.18, 837.87 1961.65, 826.1 1966.57))
  - id: cyrenaica
    name: Cyrenaica
    points: 1
    terrain: desert
    zones: [africa, climate-arid]
    numbers: {number: 88, population: 0.2, port_trade: 1}
    shape: POLYGON ((1285.39 1996, 1583.43 1996, 1582.59 1987.59, 1575.62 1974.27, 1578.99 1963.68, 1584.92 1953.97, 1588 1937.95, 1582.04 1925.59, 1580.05 1918.77, 1579.24 1905.91, 1586.57 1899.03, 1587.94 1894.25, 1591.98 1889.63, 1590.06 1885.34, 1585.45 1879.76, 1585.3 1876, 1582.6 1873.21, 1567.73 1870.93, 1561.56 1873.67, 1549.25 1873.71, 1540.4 1874.48, 1535.89 1872.5, 1534.9 1869.8, 1527.73 1867.52, 1519.52 1866.23, 1507.42 1866.64, 1500.31 1865.48, 1496.55 1861.68, 1492.54 1860.46, 1491.26 1857.15, 1493.94 1851.83, 1491.66 1849.3, 1491.96 1843.96, 1490.38 1842.59, 1480.25 1840.67, 1477.31 1839.04, 1461.2 1835.37, 1456.6 1832.28, 1451.06 1831.83, 1449.1 1831.67, 1445.84 1828.82, 1433.03 1831.58, 1424.94 1829.42, 1420.03 1830.74, 1413.32 1837.24, 1405.27 1840.07, 1396.2 1839.89, 1388.62 1843.39, 1382.18 1848.04, 1371.35 1853.04, 1366.2 1857.61, 1357.43 1865.39, 1348.64 1874.61, 1342.64 1886.61, 1341.92 1899.88, 1343.75 1908.71, 1347.13 1917.46, 1351.06 1922.13, 1353.12 1927.07, 1353.56 1936.51, 1348.61 1948.83, 1335.01 1966.2, 1328.74 1971.23, 1324.47 1972.78, 1315.28 1978.27, 1310.36 1979.77, 1301.55 1980.34, 1294.93 1978.85, 1287.97 1974.46, 1285.39 1996))
  - id: dodecanese
    name: Dodecanese
    points: 1
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 89, population: 0.1, port_trade: 1}
    shape: MULTIPOLYGON (((1611.09 1616.91, 1616.57 1625.67, 1622.09 1627.83, 1627.82 1626.5, 1636.17 1619.88, 1641.93 1610.62, 1646.74 1614.28, 1651.02 1615.46, 1655.73 1620.07, 1658.85 1621.19, 1667.35 1628.78, 1677.17 1629.66, 1679.64 1637.58, 1679.18 1641.81, 1683.09 1650.18, 1688.87 1653.93, 1692.51 1654.66, 1699.36 1652.05, 1702.51 1648.11, 1706.33 1643.33, 1713.68 1637.4, 1714.89 1632.1, 1719.82 1617.91, 1719.77 1610.71, 1717.7 1606.02, 1713.28 1602.37, 1708.79 1603.13, 1703.99 1609.35, 1703.72 1609.69, 1695.8 1611.18, 1692.06 1607.15, 1691.15 1602.55, 1688.74 1602.07, 1686.1 1607.08, 1679 1607.44, 1674.98 1609.33, 1668.69 1607.77, 1666.72 1603.62, 1669.04 1595.89, 1676.24 1593.18, 1676.41 1590.11, 1670.38 1590.06, 1664.88 1593.13, 1661.59 1593.14, 1658.54 1590.2, 1656.2 1582.37, 1657.62 1578.12, 1653.66 1575.54, 1651.2 1571.59, 1647.1 1568.76, 1641.17 1566.97, 1639.07 1563.42, 1633.96 1560.38, 1628.2 1559.42, 1622.86 1561.32, 1619.36 1565.96, 1618.75 1569.75, 1620.45 1576, 1623.46 1579.81, 1630.89 1582.54, 1637.43 1590.69, 1639.84 1598.13, 1639.45 1604.99, 1637.78 1606.17, 1630.54 1601.55, 1626.69 1600.61, 1619.61 1602.2, 1614.1 1606.34, 1611.32 1610.26, 1611.09 1616.91)), ((1643.61 1679.82, 1645.64 1684.24, 1653.11 1688.58, 1658.93 1688.17, 1666.43 1683.99, 1672.87 1682.28, 1675.64 1679.46, 1679.68 1671.84, 1679.99 1666.94, 1677.72 1659.94, 1677.21 1650.85, 1673.07 1645.47, 1668.74 1643.55, 1663.03 1643.06, 1656.83 1647.18, 1652.21 1665.37, 1645.66 1671.7, 1643.61 1679.82)))
  - id: st-petersburg
    name: St Petersburg
    points: 5
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 90, population: 3.2, port_trade: 4}
    shape: POLYGON ((1529.18 371.85, 1533.94 369.15, 1541.51 369.46, 1546.68 376.26, 1554.59 374.63, 1560.75 375.86, 1566.23 375.45, 1567.46 377.52, 1575.48 380.46, 1576.95 385.07, 1582.7 385.58, 1586.65 388.68, 1586.44 391.5, 1593.94 392.54, 1601.24 391.18, 1603.96 385.61, 1600.67 380.17, 1601.5 373.1, 1609.25 374.71, 1616.78 371.45, 1617.08 366.71, 1622.21 357.58, 1621.87 352.82, 1626.76 351.22, 1630.51 355.72, 1634.82 348.68, 1636.31 340.46, 1634.91 333.05, 1642.92 334.55, 1645.13 329.44, 1650.26 328.67, 1657.25 335.31, 1657.13 337.91, 1665.67 337.7, 1669.53 339.13, 1670.33 334.75, 1668.79 332.15, 1673.13 322.48, 1685.22 325.19, 1685.13 322.36, 1689.45 321.84, 1695.8 324.52, 1701 329.31, 1708.47 330.68, 1711.96 326.89, 1722.07 329.72, 1726.66 328.96, 1728.56 328.57, 1729.58 320.55, 1735.83 318.16, 1739.78 314.51, 1742.07 306.65, 1737.54 303.24, 1741.69 303.67, 1740.31 294.54, 1743.25 295.18, 1743.44 290.73, 1737.58 292.1, 1733.95 282.99, 1735.73 279.78, 1733.14 277.52, 1728.47 278.01, 1723.6 275.97, 1725.14 274.1, 1722.04 263.27, 1723.29 258.87, 1720.59 245.52, 1718.38 240.42, 1715.09 236.83, 1717.45 231.09, 1721.44 229.44, 1721.36 223.86, 1724.18 213.91, 1721.08 210.83, 1715.93 213.57, 1713.61 208.56, 1699.37 210.9, 1696.66 209.13, 1692.2 213.03, 1689.83 220.48, 1683.98 216.5, 1666.39 221.59, 1665.34 226.79, 1669.6 229.41, 1671.9 226.04, 1677.07 227.81, 1675.68 235.34, 1665.93 234.89, 1667.06 237.66, 1663.01 240.63, 1660.32 250.35, 1655.69 253.63, 1657.88 258.85, 1656.46 263.06, 1650.2 263.4, 1653.44 270.02, 1651.98 274.94, 1654.01 279.64, 1651.38 284.79, 1647.07 287.09, 1638.46 283, 1631.18 284.07, 1626.95 289.12, 1626.51 296.01, 1628.03 302.61, 1615.57 304.15, 1616.5 300.12, 1613.58 292.53, 1608.8 288.47, 1605.04 280.37, 1598.07 271.03, 1594.74 269.79, 1593.89 270.84, 1590.15 288.38, 1584.39 296.27, 1572.22 293.24, 1567.64 297.05, 1567.24 299.45, 1574.36 296.55, 1578.86 297.64, 1583.08 304.62, 1589.95 305.18, 1591.85 307.15, 1590.93 311.92, 1588.85 312.59, 1579.99 310.32, 1561.85 309.66, 1558.38 314.08, 1558.27 319.37, 1554.67 322.36, 1544.79 320.45, 1543.02 323.28, 1543.58 328.54, 1541.42 331.14, 1537.98 329.83, 1534 325.43, 1531.82 330.93, 1534.99 337.73, 1534.28 342.89, 1539.9 348.1, 1535.82 350.51, 1537.39 352.37, 1532.61 353.89, 1531.89 361.18, 1529.18 371.85))
  - id: finland
    name: Finland
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 91, population: 2.7, port_trade: 2}
    shape: POLYGON ((1329.08 153.45, 1332.08 156.92, 1335.5 154.39, 1339.06 155.63, 1340.28 159.65, 1337.84 163.55, 1338.43 166.96, 1336.02 173.2, 1333.15 173.55, 1332.74 174.24, 1330.27 178.37, 1329.4 186.56, 1331.74 189.29, 1331.07 193.88, 1333.5 200.4, 1336.68 201.15, 1336.84 206.94, 1338.52 209.22, 1336.52 214.01, 1335.55 221.38, 1338.76 224.4, 1342.5 231.27, 1342.34 234.01, 1345.82 240.84, 1343.89 245.06, 1345.51 248.93, 1343.76 253.49, 1345.55 259.71, 1343.32 267.4, 1343.62 272.66, 1340.31 274.52, 1342.22 278.66, 1341.11 285.35, 1343.59 288.91, 1343.31 295.76, 1345.33 297.8, 1342.61 301.11, 1344.14 304.37, 1346.16 301.59, 1350.65 303.26, 1352.5 298.46, 1352.34 303.5, 1354.81 302.2, 1358.67 302.77, 1355.97 304.86, 1355.67 310.29, 1360.44 312, 1358.94 306.26, 1360.27 305.1, 1368.81 308.66, 1375.68 309.16, 1374.19 314.52, 1376.46 318.56, 1373.46 321.37, 1373.99 326.13, 1372.37 328.87, 1381.88 328.72, 1383.84 324.88, 1387.95 324.01, 1395.95 327.1, 1393.6 329.82, 1394.59 333.73, 1389.89 337.01, 1391.22 338.3, 1397.38 337.12, 1398.03 333.39, 1401.01 330.39, 1411.8 328.94, 1422.21 323.97, 1427.78 322.56, 1431.4 325.54, 1434.75 319.54, 1439.19 316.9, 1443.51 316.45, 1445.11 314.05, 1449.54 313.68, 1451.31 310.01, 1462.14 309.25, 1463.36 308.78, 1469.71 306.31, 1470.39 301.74, 1472.64 303.11, 1473.8 298.03, 1480.61 299.07, 1484.54 295.69, 1490.23 295.94, 1497.92 291.36, 1499.28 288.51, 1508.1 289.47, 1517.35 289, 1520.39 285.09, 1526.25 285.43, 1531.09 283.34, 1534.69 276.99, 1540.62 273.18, 1543.16 276.15, 1539.91 279.29, 1542.81 280.54, 1541.55 285.11, 1537.35 282.64, 1542.92 290.69, 1542.28 295.37, 1546.01 297.41, 1548.02 292.73, 1558.28 300.36, 1567.24 299.45, 1567.64 297.05, 1572.22 293.24, 1584.39 296.27, 1590.15 288.38, 1593.89 270.84, 1594.74 269.79, 1591.46 265.11, 1591.12 258.79, 1580.79 248, 1571.28 243.11, 1569.4 238.4, 1573.64 237.35, 1578.63 232.63, 1576.5 228.08, 1577.06 223.5, 1583.13 222.2, 1586.09 212.7, 1589.27 211.94, 1589.63 207.18, 1593.39 207.19, 1599.11 212.69, 1605.42 211.56, 1611.11 217.88, 1615.28 220.42, 1612.32 222.8, 1614.59 226.96, 1617.33 224.96, 1627.89 227.34, 1632.3 221.32, 1630.76 201.81, 1640.02 182.87, 1624.91 163.32, 1595.7 140.22, 1585.11 130.55, 1583.63 126.36, 1576.34 122.39, 1571.59 118.36, 1562.45 115.12, 1547.82 103.4, 1547.42 101.67, 1541.15 103.56, 1537.77 96.19, 1520.46 100.65, 1511.19 99.74, 1508.67 100.82, 1505.94 111.52, 1490.65 101.21, 1485.57 99.41, 1468.34 97.15, 1464.19 99.21, 1455.59 108.61, 1454.41 111.35, 1457.12 123.21, 1454.35 130.92, 1448.84 132.47, 1443.92 128.61, 1437.68 128.47, 1430.81 125.36, 1428.96 126.98, 1427.84 132.85, 1425.75 132.33, 1415.49 123.59, 1409.02 114.47, 1405.47 112.89, 1401.85 108.14, 1400.14 103.37, 1389.99 97.56, 1385.99 105.14, 1382.66 105.41, 1381.1 113.08, 1375.98 115.78, 1372.05 120.4, 1368.08 120.32, 1367.97 123.87, 1371.41 124.45, 1369.84 128.38, 1366.83 125.19, 1362.61 129.54, 1360.94 136.88, 1357.05 136.57, 1355.78 140.33, 1359.49 145.03, 1357.84 147.8, 1353.55 147.15, 1353.68 151.68, 1350.38 154.14, 1347.64 150.79, 1342.09 153.54, 1338.01 153.71, 1330.84 150.46, 1329.08 153.45))
  - id: uleaborg
    name: Uleaborg
    points: 1
    terrain: tundra
    zones: [europe, climate-arctic]
    numbers: {number: 92, population: 0.4}
    shape: POLYGON ((1389.86 0, 1392.66 6.18, 1401.35 7.64, 1405.72 14.26, 1409 13.32, 1414.83 15.7, 1421.97 22.28, 1421.09 28.21, 1422.36 30.33, 1421.1 41.27, 1424.05 42.87, 1426.77 47.92, 1421.57 50.7, 1425.96 54.2, 1423.96 58.05, 1418.54 53.83, 1411.97 57.08, 1407.37 62.91, 1404.85 68.08, 1403.71 75.68, 1396 85.42, 1392.79 93.82, 1389.99 97.56, 1400.14 103.37, 1401.85 108.14, 1405.47 112.89, 1409.02 114.47, 1415.49 123.59, 1425.75 132.33, 1427.84 132.85, 1428.96 126.98, 1430.81 125.36, 1437.68 128.47, 1443.92 128.61, 1448.84 132.47, 1454.35 130.92, 1457.12 123.21, 1454.41 111.35, 1455.59 108.61, 1464.19 99.21, 1468.34 97.15, 1485.57 99.41, 1490.65 101.21, 1505.94 111.52, 1508.67 100.82, 1511.19 99.74, 1520.46 100.65, 1537.77 96.19, 1541.15 103.56, 1547.42 101.67, 1551.92 98.35, 1557.34 86.27, 1558.21 80.82, 1556.09 73.62, 1549.36 69.28, 1541.61 66.14, 1541.75 61.93, 1538.17 56.53, 1542.62 52.18, 1538.38 44.99, 1531.55 45.45, 1529.22 43.46, 1525.08 35.58, 1526.07 30.59, 1529.46 29.11, 1528.66 23.01, 1522.49 22.37, 1524.78 16.7, 1523.36 7.54, 1525.13 3.46, 1521.81 0, 1521.52 0, 1389.87 0, 1389.86 0))
  - id: estonia
    name: Estonia
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 93, population: 1.1, port_trade: 1}
    shape: MULTIPOLYGON (((1398.43 384.75, 1402.56 384.98, 1406.28 383.05, 1408.44 385.15, 1406.94 388.38, 1411.4 396.08, 1411.42 396.11, 1409.94 401.23, 1410.98 404.92, 1416.25 410.51, 1418.52 418.4, 1426.06 419.91, 1429.52 423.12, 1432.93 421.41, 1436.87 414.51, 1441.82 417.03, 1440.48 422.29, 1441.19 431.55, 1437.59 443.7, 1440.44 443.57, 1443.95 438.86, 1448.4 438.29, 1449.61 435.73, 1455.89 434.36, 1459.79 430.61, 1463.43 434.43, 1466.56 431.39, 1475.72 437.67, 1479.44 436.67, 1481.72 440.17, 1488 440.06, 1489.11 443.95, 1497.18 451.62, 1504.94 456.62, 1514.42 450.24, 1517.55 449.59, 1521.44 452.42, 1530.28 452.89, 1530.69 443.85, 1533.47 442, 1534.14 436.42, 1540.91 432.87, 1536.84 430.48, 1534.21 421.04, 1528.54 411.66, 1529.65 404.39, 1522.73 385.09, 1523.73 378.3, 1529.18 371.85, 1531.89 361.18, 1532.61 353.89, 1537.39 352.37, 1535.82 350.51, 1539.9 348.1, 1534.28 342.89, 1530.21 347.43, 1517.32 346.8, 1504.35 348.56, 1495.73 343.95, 1489.56 344.8, 1484.63 343.23, 1479.9 343.77, 1476.4 341.8, 1470.97 342.83, 1470.87 342.75, 1468.27 340.84, 1467.2 343.86, 1461.8 343.14, 1462.72 347.14, 1459.07 350.85, 1453.16 349.37, 1446.34 351.15, 1443.28 348.64, 1443.26 352.56, 1438.95 355.3, 1430.17 355.26, 1428.76 358.3, 1423.16 360.25, 1423 365.29, 1415.07 366.71, 1407.05 371.82, 1408.29 376.68, 1405.15 381.7, 1400.2 381.19, 1398.43 384.75)), ((1364.39 415.56, 1366.75 420.08, 1366.93 420.43, 1366.33 422.07, 1364.56 426.88, 1365.25 427.11, 1367.98 428.01, 1373.45 432.84, 1367.86 442.58, 1370.42 445.71, 1374.22 441.85, 1376.32 430.81, 1383.14 426.45, 1388.13 427.45, 1399.09 417.48, 1401.15 413.85, 1405.5 412.89, 1403.3 410.57, 1406.78 408.62, 1405.91 403.57, 1400.47 401.66, 1397.18 406.24, 1390.44 405.23, 1385.97 407.38, 1383.19 405.29, 1376.33 408.19, 1369.3 414.33, 1368.08 413.84, 1365.1 412.64, 1364.39 415.56)), ((1367.77 388.28, 1371.29 391.59, 1377.23 392.1, 1378.35 395.33, 1380.32 400.98, 1385.51 400.88, 1387.35 396.54, 1391.38 395.96, 1391.61 395.28, 1392.33 393.14, 1395.86 392.11, 1392.19 384.94, 1386.99 384.08, 1385.28 380.56, 1382.17 380.2, 1378 386.78, 1376.35 387.02, 1367.77 388.28)))
  - id: livonia
    name: Livonia
    points: 3
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 94, population: 1.7, port_trade: 3}
    shape: POLYGON ((1424.84 494.6, 1425.3 495.83, 1465.27 511.94, 1490.35 515.03, 1514.59 548.7, 1530.25 549.47, 1535.28 547.07, 1540.94 548.82, 1542.79 546.44, 1550.59 547.5, 1550.66 544.6, 1551.24 540.17, 1554.39 536.87, 1558.1 529.37, 1563.82 525.38, 1565.11 526.04, 1566.03 518.11, 1563.41 510.27, 1560.53 506.44, 1561.16 503.79, 1556.78 501.22, 1555.64 496.75, 1551.68 494.12, 1552.79 490.41, 1548.28 487.39, 1544.21 489.55, 1545.52 476.72, 1543.8 474.1, 1547.19 471.37, 1546.63 464.07, 1535.73 457.66, 1535.49 452.28, 1530.28 452.89, 1521.44 452.42, 1517.55 449.59, 1514.42 450.24, 1504.94 456.62, 1497.18 451.62, 1489.11 443.95, 1488 440.06, 1481.72 440.17, 1479.44 436.67, 1475.72 437.67, 1466.56 431.39, 1463.43 434.43, 1459.79 430.61, 1455.89 434.36, 1449.61 435.73, 1448.4 438.29, 1443.95 438.86, 1440.44 443.57, 1437.59 443.7, 1438.02 450.46, 1440.13 453.97, 1443.5 476.72, 1438.6 484.89, 1428.48 493.4, 1424.84 494.6))
  - id: courland
    name: Courland
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 95, population: 0.8, port_trade: 1}
    shape: POLYGON ((1341.99 532, 1342.83 541.88, 1345.28 549.33, 1349.53 548.55, 1350.57 544.12, 1353.45 540.6, 1361.56 535.54, 1365.96 534.4, 1376.62 528.71, 1380.44 530, 1389.62 529.13, 1394.99 531.35, 1403.35 527.96, 1405.5 532.13, 1408.5 532.65, 1413.67 528.83, 1420.98 530.75, 1426.66 528.93, 1431.87 529.76, 1440.55 533.18, 1444.92 530.7, 1450.01 532.22, 1456.58 525.17, 1462.1 521.02, 1465.61 527.55, 1470.94 534.67, 1487.9 535.18, 1490.09 538.44, 1498.69 544.44, 1506.14 549.65, 1509.99 555.22, 1516.7 558.11, 1520.34 558.31, 1527.22 555.32, 1530.25 549.47, 1514.59 548.7, 1490.35 515.03, 1465.27 511.94, 1425.3 495.83, 1424.84 494.6, 1419.8 494.25, 1409.75 488.21, 1404.81 474.11, 1401.75 472.86, 1389.82 463.06, 1387.3 458.44, 1387.39 454.37, 1383.9 454.63, 1368.94 463.59, 1363.32 464.41, 1361.03 466.36, 1353.79 480.9, 1353.46 481.56, 1353.43 482.57, 1353.06 496.82, 1349.4 501.52, 1348.3 502.92, 1345.11 505.4, 1343.98 506.28, 1342.66 523.74, 1344.25 526.08, 1341.99 532))
  - id: kovno
    name: Kovno
    points: 1
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 96, population: 2.3}
    shape: POLYGON ((1345.28 549.33, 1345.53 560.05, 1352.12 564.22, 1357.15 570.67, 1362.38 580.44, 1369.17 589.01, 1382.23 594.98, 1392.06 598.34, 1397.12 602.48, 1398.56 608.59, 1404.45 611.82, 1405.64 618.16, 1402.39 621.46, 1401.93 636.56, 1405.09 641.74, 1402.08 646.44, 1394.89 647.88, 1393.35 650.34, 1396.36 659.74, 1401.92 665.94, 1401.96 668.57, 1398.65 675.94, 1415.52 682.07, 1433.92 677.18, 1430.21 663.27, 1435.53 665.11, 1444.39 661.7, 1448.59 662.3, 1453.57 660.73, 1455.68 663.79, 1459.68 663.85, 1464.29 659.48, 1468.95 657.19, 1472.85 657.59, 1471.85 651.3, 1473.8 648.17, 1470.79 643.98, 1474.96 638.61, 1476.89 630.83, 1468.39 634.12, 1465.44 631.93, 1458.64 633.04, 1457.58 627.39, 1459.74 622.14, 1459.02 618.51, 1463.46 616.38, 1464 611.59, 1468.24 607.11, 1459.74 602.42, 1462.57 598.63, 1458.65 595.12, 1456.36 589.23, 1452.96 584.64, 1453.45 580.32, 1457.31 574.76, 1459.64 574.84, 1460.75 567.76, 1458.99 565.24, 1460.34 561.44, 1470.55 559.72, 1474.07 561.79, 1479.3 559.9, 1481.64 556.42, 1485.36 558.89, 1494.87 555.13, 1498.69 544.44, 1490.09 538.44, 1487.9 535.18, 1470.94 534.67, 1465.61 527.55, 1462.1 521.02, 1456.58 525.17, 1450.01 532.22, 1444.92 530.7, 1440.55 533.18, 1431.87 529.76, 1426.66 528.93, 1420.98 530.75, 1413.67 528.83, 1408.5 532.65, 1405.5 532.13, 1403.35 527.96, 1394.99 531.35, 1389.62 529.13, 1380.44 530, 1376.62 528.71, 1365.96 534.4, 1361.56 535.54, 1353.45 540.6, 1350.57 544.12, 1349.53 548.55, 1345.28 549.33))
  - id: vilna
    name: Vilna
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 97, population: 2.1}
    shape: POLYGON ((1452.96 584.64, 1456.36 589.23, 1458.65 595.12, 1462.57 598.63, 1459.74 602.42, 1468.24 607.11, 1464 611.59, 1463.46 616.38, 1459.02 618.51, 1459.74 622.14, 1457.58 627.39, 1458.64 633.04, 1465.44 631.93, 1468.39 634.12, 1476.89 630.83, 1474.96 638.61, 1470.79 643.98, 1473.8 648.17, 1471.85 651.3, 1472.85 657.59, 1477.56 669.93, 1507.09 667.03, 1524.31 655.4, 1531.64 650.37, 1555.15 627.93, 1563.64 609.62, 1570.24 595.08, 1571.82 561.21, 1550.66 544.6, 1550.59 547.5, 1542.79 546.44, 1540.94 548.82, 1535.28 547.07, 1530.25 549.47, 1527.22 555.32, 1520.34 558.31, 1516.7 558.11, 1509.99 555.22, 1506.14 549.65, 1498.69 544.44, 1494.87 555.13, 1485.36 558.89, 1481.64 556.42, 1479.3 559.9, 1474.07 561.79, 1470.55 559.72, 1460.34 561.44, 1458.99 565.24, 1460.75 567.76, 1459.64 574.84, 1457.31 574.76, 1453.45 580.32, 1452.96 584.64))
  - id: grodno
    name: Grodno
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 98, population: 2.4}
    shape: POLYGON ((1367.14 694.6, 1370.31 706.81, 1373.77 713.71, 1379.05 715.84, 1384.01 726.13, 1392.28 725.99, 1393.98 730.89, 1397.72 729.25, 1399.51 739.85, 1403.06 743.3, 1405.99 750.92, 1417.66 751.5, 1425.05 755.64, 1427.56 752.17, 1433.01 742.75, 1438.81 738.05, 1444.15 736.09, 1449.67 730.89, 1449.71 726.83, 1465.45 725.44, 1471.13 726.46, 1471.15 719.92, 1474.5 714.33, 1478.5 715.47, 1482.67 713.61, 1487.45 719.79, 1494.22 717.81, 1496.5 718.93, 1496.1 713.65, 1498.68 713.07, 1502.23 708.06, 1504.1 702.19, 1502.42 695.82, 1506.58 686.95, 1525.12 687.44, 1528.47 686.29, 1534.25 683.62, 1533.37 679.22, 1529.54 671.27, 1525.96 670.28, 1522.03 666.34, 1523.17 662.32, 1520.05 659.17, 1524.31 655.4, 1507.09 667.03, 1477.56 669.93, 1472.85 657.59, 1468.95 657.19, 1464.29 659.48, 1459.68 663.85, 1455.68 663.79, 1453.57 660.73, 1448.59 662.3, 1444.39 661.7, 1435.53 665.11, 1430.21 663.27, 1433.92 677.18, 1415.52 682.07, 1398.65 675.94, 1389.25 682.83, 1380.72 690.87, 1374.28 693.48, 1367.14 694.6))
  - id: warsaw
    name: Warsaw
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 99, population: 4.2}
    shape: POLYGON ((1294.2 758.65, 1302.9 762.32, 1306.16 764.81, 1315.51 761.87, 1320.62 765.99, 1322.01 770.83, 1327.26 773.26, 1326.2 777.96, 1329.55 782.45, 1333.17 781.9, 1340.17 787.4, 1340.01 791.73, 1342.4 795.79, 1360.54 789.18, 1372.95 795.86, 1376.39 796.7, 1377.83 794.36, 1381.61 795.05, 1385.02 791.93, 1383.12 789.35, 1386.2 786.19, 1382.04 776.6, 1386.89 773.75, 1399.53 772.08, 1402.6 769.47, 1407.74 769.38, 1410.91 765.09, 1417.8 766.51, 1425.05 755.64, 1417.66 751.5, 1405.99 750.92, 1403.06 743.3, 1399.51 739.85, 1397.72 729.25, 1393.98 730.89, 1392.28 725.99, 1384.01 726.13, 1379.05 715.84, 1373.77 713.71, 1370.31 706.81, 1367.14 694.6, 1361.49 697.51, 1355.73 698.67, 1353.29 701.78, 1340.26 705.06, 1333.46 710.29, 1330.96 710.61, 1327.65 714.91, 1325.14 715.45, 1314.49 714.13, 1312.85 712.83, 1308.41 714.55, 1305.34 718.35, 1305.39 725.24, 1299.1 727.2, 1298.62 733.38, 1300.64 737.9, 1296.11 750.83, 1296.94 752.57, 1294.2 758.65))
  - id: lodz
    name: Lodz
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 100, population: 3.6}
    shape: POLYGON ((1238.38 768.09, 1239.7 774.8, 1245.53 780.37, 1248.96 787.58, 1250.01 793.75, 1254.52 805.39, 1254.81 814.61, 1251.92 816.39, 1255.25 825.63, 1257.09 827.85, 1264.93 829.82, 1268.58 828.52, 1273.04 833.37, 1281.99 830.96, 1288.92 834.64, 1297.58 834.39, 1303.15 841.46, 1311.73 843.39, 1314.69 840.15, 1316.69 832.92, 1321.41 836.19, 1322.03 831.58, 1319.27 828.3, 1321.93 823.33, 1325.8 823.78, 1332.68 819.69, 1337.7 807.06, 1335.92 805.98, 1334.46 797.27, 1342.08 797.28, 1342.4 795.79, 1340.01 791.73, 1340.17 787.4, 1333.17 781.9, 1329.55 782.45, 1326.2 777.96, 1327.26 773.26, 1322.01 770.83, 1320.62 765.99, 1315.51 761.87, 1306.16 764.81, 1302.9 762.32, 1294.2 758.65, 1296.94 752.57, 1296.11 750.83, 1300.64 737.9, 1298.62 733.38, 1299.1 727.2, 1305.39 725.24, 1305.34 718.35, 1308.41 714.55, 1298.51 711.54, 1285.2 716.2, 1276.2 721.89, 1273.59 728, 1266.88 734.2, 1262.89 745.32, 1254.38 751.38, 1248.29 755.37, 1244.87 760.93, 1238.38 768.09))
  - id: kielce
    name: Kielce
    points: 2
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 101, population: 2.7}
    shape: POLYGON ((1272.1 836.26, 1281.02 846.87, 1288.92 855.13, 1284.81 863.55, 1291.04 875.7, 1298.17 873.37, 1305.32 876.01, 1321.42 877.3, 1331.61 882.01, 1339.54 877.5, 1344.08 877.51, 1348.77 871.78, 1361.02 867.13, 1363.23 867.7, 1371.9 858.97, 1374.47 857.88, 1377.43 856.62, 1385.51 844.23, 1385.39 839.24, 1383.93 834.05, 1383.73 826.81, 1381.96 821.51, 1384.18 810.34, 1384.26 805.51, 1382.49 798.57, 1376.39 796.7, 1372.95 795.86, 1360.54 789.18, 1342.4 795.79, 1342.08 797.28, 1334.46 797.27, 1335.92 805.98, 1337.7 807.06, 1332.68 819.69, 1325.8 823.78, 1321.93 823.33, 1319.27 828.3, 1322.03 831.58, 1321.41 836.19, 1316.69 832.92, 1314.69 840.15, 1311.73 843.39, 1303.15 841.46, 1297.58 834.39, 1288.92 834.64, 1281.99 830.96, 1273.04 833.37, 1272.1 836.26))
  - id: lublin
    name: Lublin
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 102, population: 2.2}
    shape: POLYGON ((1376.39 796.7, 1382.49 798.57, 1384.26 805.51, 1384.18 810.34, 1381.96 821.51, 1383.73 826.81, 1383.93 834.05, 1385.39 839.24, 1390.19 842.17, 1395.07 840.42, 1400.31 842.38, 1399.22 847.97, 1407.61 849.64, 1413.31 852.3, 1415.24 857.14, 1410.78 860.52, 1413.44 863.76, 1418.28 862.47, 1417.95 864.6, 1422.9 865.69, 1433.53 864.66, 1438.41 859.13, 1444 858.48, 1451.31 863.18, 1454.2 859.5, 1462.4 857.94, 1463.06 853.05, 1466.21 850.16, 1465.87 845.15, 1460.5 837.4, 1460.14 834.72, 1465.73 833.49, 1457.3 824.75, 1455.45 817.73, 1450.51 813.65, 1446.18 807.1, 1448.13 803.33, 1444.46 797.3, 1441.8 792.45, 1441.88 784.2, 1444.84 770.67, 1443.12 765.76, 1438.69 763.86, 1434.45 759.95, 1428.01 758.59, 1425.05 755.64, 1417.8 766.51, 1410.91 765.09, 1407.74 769.38, 1402.6 769.47, 1399.53 772.08, 1386.89 773.75, 1382.04 776.6, 1386.2 786.19, 1383.12 789.35, 1385.02 791.93, 1381.61 795.05, 1377.83 794.36, 1376.39 796.7))
  - id: polesia
    name: Polesia
    points: 1
    terrain: marsh
    zones: [europe, climate-cold]
    numbers: {number: 103, population: 1.7}
    shape: POLYGON ((1425.05 755.64, 1428.01 758.59, 1434.45 759.95, 1438.69 763.86, 1443.12 765.76, 1444.84 770.67, 1441.88 784.2, 1441.8 792.45, 1444.46 797.3, 1443.68 792.47, 1448.9 789.88, 1457.11 792.49, 1465.59 784.43, 1466.96 779.3, 1469.89 775.03, 1481.23 773.94, 1490.7 771.52, 1496.68 768.73, 1502.59 769.78, 1516.76 767.92, 1527.68 768.36, 1531.12 770.42, 1539.12 769.89, 1540.76 772.23, 1548.29 771.66, 1555.11 773.79, 1560.73 772.23, 1566.2 772.6, 1569.92 780.66, 1574.5 780.31, 1577.29 778.12, 1584.36 778.85, 1584.77 784.69, 1588.78 782.98, 1589 777.89, 1598.16 779.12, 1602.23 773.29, 1607.91 779.66, 1612.39 776.4, 1616.5 776.84, 1618.14 781.67, 1620.82 782.46, 1623.38 777.06, 1628.47 774.61, 1630.98 770.73, 1633.71 770.36, 1638.13 775.66, 1641.74 783.26, 1643.67 782.85, 1647.45 781.82, 1651.85 775.46, 1659.53 777.43, 1661.21 775.2, 1670.01 772.71, 1677.02 776.92, 1678.7 781.39, 1686.68 781.47, 1673.19 760, 1661.84 733.62, 1641.5 714.27, 1620.89 701.94, 1618.15 702.8, 1618.42 706.55, 1613.94 708.72, 1614.71 711.37, 1606.76 714.91, 1602.98 715.39, 1601.27 718.3, 1602.11 724.76, 1600.27 726.95, 1593.4 728.72, 1588.13 726.47, 1586.7 731.03, 1579.2 732.17, 1572.2 727.51, 1566.73 731.52, 1565.09 738.27, 1559.88 735.79, 1559.97 732.6, 1556.86 730.33, 1556.22 725.66, 1560.13 724.97, 1559.1 721.68, 1555.55 721.45, 1554.02 718.08, 1546.43 717.41, 1543.99 714.49, 1538.25 712.02, 1534 715.69, 1531.21 708.22, 1532.12 703.88, 1534.95 702.37, 1526.26 697.01, 1529.83 691.71, 1528.47 686.29, 1525.12 687.44, 1506.58 686.95, 1502.42 695.82, 1504.1 702.19, 1502.23 708.06, 1498.68 713.07, 1496.1 713.65, 1496.5 718.93, 1494.22 717.81, 1487.45 719.79, 1482.67 713.61, 1478.5 715.47, 1474.5 714.33, 1471.15 719.92, 1471.13 726.46, 1465.45 725.44, 1449.71 726.83, 1449.67 730.89, 1444.15 736.09, 1438.81 738.05, 1433.01 742.75, 1427.56 752.17, 1425.05 755.64))
  - id: minsk
    name: Minsk
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 104, population: 2.3}
    shape: POLYGON ((1520.05 659.17, 1523.17 662.32, 1522.03 666.34, 1525.96 670.28, 1529.54 671.27, 1533.37 679.22, 1534.25 683.62, 1528.47 686.29, 1529.83 691.71, 1526.26 697.01, 1534.95 702.37, 1532.12 703.88, 1531.21 708.22, 1534 715.69, 1538.25 712.02, 1543.99 714.49, 1546.43 717.41, 1554.02 718.08, 1555.55 721.45, 1559.1 721.68, 1560.13 724.97, 1556.22 725.66, 1556.86 730.33, 1559.97 732.6, 1559.88 735.79, 1565.09 738.27, 1566.73 731.52, 1572.2 727.51, 1579.2 732.17, 1586.7 731.03, 1588.13 726.47, 1593.4 728.72, 1600.27 726.95, 1602.11 724.76, 1601.27 718.3, 1602.98 715.39, 1596.39 711.46, 1599.73 706.96, 1602.44 696.58, 1600.53 689.07, 1597.75 690.36, 1595.98 687.34, 1593.89 688.81, 1586.95 686.22, 1585.69 683.52, 1589.96 684.18, 1597.1 681.9, 1594.17 678.01, 1594.5 672.28, 1599.35 668.25, 1600.82 663.1, 1607.07 663.32, 1610.18 666.82, 1614.64 662.85, 1616.47 657.69, 1619.41 658.19, 1626.02 652.75, 1627.04 649.09, 1624.64 648.74, 1622.07 644.45, 1620.89 637.63, 1622.76 634.88, 1622.98 627.65, 1619.01 625.02, 1620.08 620.89, 1619.04 607.94, 1620.36 606.16, 1611.95 606.99, 1611.28 604.39, 1604.91 606.52, 1600.69 606.35, 1599.13 609.21, 1593.99 609.66, 1590.17 605.79, 1587.45 607.42, 1586.54 612.21, 1583.94 611.96, 1579.41 607.9, 1570.07 611.12, 1563.64 609.62, 1555.15 627.93, 1531.64 650.37, 1524.31 655.4, 1520.05 659.17))
  - id: vitebsk-and-mogilev
    name: Vitebsk and Mogilev
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 105, population: 4}
    shape: POLYGON ((1550.66 544.6, 1571.82 561.21, 1570.24 595.08, 1563.64 609.62, 1570.07 611.12, 1579.41 607.9, 1583.94 611.96, 1586.54 612.21, 1587.45 607.42, 1590.17 605.79, 1593.99 609.66, 1599.13 609.21, 1600.69 606.35, 1604.91 606.52, 1611.28 604.39, 1611.95 606.99, 1620.36 606.16, 1619.04 607.94, 1620.08 620.89, 1619.01 625.02, 1622.98 627.65, 1622.76 634.88, 1620.89 637.63, 1622.07 644.45, 1624.64 648.74, 1627.04 649.09, 1626.02 652.75, 1619.41 658.19, 1616.47 657.69, 1614.64 662.85, 1610.18 666.82, 1607.07 663.32, 1600.82 663.1, 1599.35 668.25, 1594.5 672.28, 1594.17 678.01, 1597.1 681.9, 1589.96 684.18, 1585.69 683.52, 1586.95 686.22, 1593.89 688.81, 1595.98 687.34, 1597.75 690.36, 1600.53 689.07, 1602.44 696.58, 1599.73 706.96, 1596.39 711.46, 1602.98 715.39, 1606.76 714.91, 1614.71 711.37, 1613.94 708.72, 1618.42 706.55, 1618.15 702.8, 1620.89 701.94, 1641.5 714.27, 1661.84 733.62, 1673.19 760, 1686.68 781.47, 1684.35 767.08, 1682.54 766.76, 1682.38 758.48, 1683.85 758.06, 1684.39 751.39, 1688.01 744.04, 1691.87 738.79, 1691.95 735.64, 1697.87 734.5, 1702.14 735.61, 1703.36 732.39, 1708.9 730.21, 1718.79 729.38, 1714.46 721.33, 1710.02 719.04, 1710.76 715.49, 1707.68 704.38, 1703.37 699.22, 1705.87 696.34, 1702.46 689.96, 1698.19 688.51, 1692.29 682.45, 1695.95 671.23, 1706.6 669.7, 1708.63 673, 1713.16 674.2, 1722.86 671.92, 1728.44 665.55, 1729.91 660.63, 1732.71 657.27, 1737.01 655.8, 1735.97 650.55, 1726.06 645.94, 1723.35 641.42, 1724.56 637.09, 1711.25 633.8, 1704.79 636.89, 1700.51 635.27, 1701.66 625.25, 1697.46 620.71, 1689.06 618.94, 1682.43 615.35, 1679.95 609.13, 1676.5 604.04, 1671.48 602.43, 1673.4 594.74, 1670.91 592.55, 1659.19 587.92, 1659.15 579.89, 1662.5 576.73, 1664.01 572.57, 1661.35 566.21, 1654.93 560.34, 1657.61 553.01, 1655.52 543.76, 1650.24 543.77, 1644.99 540.62, 1639.78 534.24, 1631.44 532.21, 1628.3 534.56, 1620.89 535.29, 1619.5 538.87, 1615.74 539.46, 1609.56 545.15, 1605.05 540.19, 1606.87 532.7, 1604.6 530.9, 1593.33 528.66, 1587.19 534.56, 1583.79 533.63, 1580.15 527.27, 1572.96 527.94, 1570.2 530.65, 1565.11 526.04, 1563.82 525.38, 1558.1 529.37, 1554.39 536.87, 1551.24 540.17, 1550.66 544.6))
  - id: volhynia
    name: Volhynia
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 106, population: 4.1}
    shape: POLYGON ((1443.68 792.47, 1444.46 797.3, 1448.13 803.33, 1446.18 807.1, 1450.51 813.65, 1455.45 817.73, 1457.3 824.75, 1465.73 833.49, 1460.14 834.72, 1460.5 837.4, 1465.87 845.15, 1471.03 847.41, 1475.59 846, 1481.57 850.52, 1478.98 853.5, 1480.89 856.13, 1483.94 855.54, 1490.77 859.18, 1496.24 857.07, 1501.1 858.64, 1502.8 861.55, 1505.28 860.48, 1507.26 871.42, 1513.6 875.39, 1514.99 880.38, 1519.2 883.96, 1530.52 888.43, 1546.75 890.95, 1541.87 875.64, 1545.18 866.36, 1543.58 864.56, 1548.87 858.55, 1551.2 858.35, 1556.62 851.69, 1559.75 845.11, 1565.02 840.87, 1567.52 841.27, 1572.35 837.18, 1577.68 841.69, 1577.27 847.1, 1586.82 853.94, 1593.55 857.76, 1593.31 862.83, 1595.15 865.17, 1591.21 867.07, 1596.74 878.12, 1604.38 879.32, 1609.97 878.59, 1624.08 873.99, 1634.11 873.39, 1637.86 867.97, 1640.59 868.07, 1645.08 875.37, 1643.71 877.85, 1646.18 883.15, 1655.71 881.98, 1661.52 877.45, 1660.02 869.76, 1666.22 864.79, 1669.18 859.61, 1666.6 856.46, 1665.94 851.54, 1667.66 849.96, 1665.17 842.69, 1659.97 835.95, 1654.64 833.15, 1656.09 831.95, 1654.7 825.28, 1657.62 818.26, 1653.37 814.53, 1653.43 810.57, 1649.75 806.29, 1650.73 798.97, 1645.46 795.69, 1644.12 796.82, 1642.01 791.03, 1645.41 785.98, 1643.67 782.85, 1641.74 783.26, 1638.13 775.66, 1633.71 770.36, 1630.98 770.73, 1628.47 774.61, 1623.38 777.06, 1620.82 782.46, 1618.14 781.67, 1616.5 776.84, 1612.39 776.4, 1607.91 779.66, 1602.23 773.29, 1598.16 779.12, 1589 777.89, 1588.78 782.98, 1584.77 784.69, 1584.36 778.85, 1577.29 778.12, 1574.5 780.31, 1569.92 780.66, 1566.2 772.6, 1560.73 772.23, 1555.11 773.79, 1548.29 771.66, 1540.76 772.23, 1539.12 769.89, 1531.12 770.42, 1527.68 768.36, 1516.76 767.92, 1502.59 769.78, 1496.68 768.73, 1490.7 771.52, 1481.23 773.94, 1469.89 775.03, 1466.96 779.3, 1465.59 784.43, 1457.11 792.49, 1448.9 789.88, 1443.68 792.47))
  - id: podolia
    name: Podolia
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 107, population: 4}
    shape: POLYGON ((1541.87 875.64, 1546.75 890.95, 1546.26 897.04, 1544.38 900.05, 1548.01 906.39, 1549.41 914.95, 1548.25 918.76, 1550.02 923.93, 1549.22 931.11, 1552.68 941.97, 1552.49 945.7, 1555.22 954.56, 1561.99 952.95, 1565.99 957.01, 1570.26 954.53, 1569.42 952.72, 1573.45 949.96, 1577.12 950.88, 1579.12 948.58, 1585.38 949.07, 1590.27 947.87, 1594.32 944.01, 1597.01 945.23, 1600.31 952.14, 1609.57 952.12, 1616.73 957.53, 1621.63 957.91, 1623.01 961.98, 1626.61 960.78, 1627.69 963.19, 1633.73 961.34, 1632.57 965.3, 1636.85 965.45, 1637.75 969.11, 1641.88 964.5, 1650.48 965.71, 1653.67 971.51, 1659.8 966.02, 1661.49 962.36, 1667.15 964.83, 1673.86 962.26, 1683.01 962.07, 1681.88 957.89, 1685.59 955.41, 1683.66 951.93, 1684.43 947.41, 1688.64 942.02, 1690.14 944.94, 1694.42 939.81, 1690.07 939.26, 1691.68 935.54, 1688.45 929.64, 1684.42 927.67, 1685.15 925.41, 1680.64 924.21, 1675.3 912.78, 1671.98 909.68, 1675.14 904.87, 1674.05 899.44, 1665.8 892.86, 1667.58 889.96, 1666.59 883.16, 1661.52 877.45, 1655.71 881.98, 1646.18 883.15, 1643.71 877.85, 1645.08 875.37, 1640.59 868.07, 1637.86 867.97, 1634.11 873.39, 1624.08 873.99, 1609.97 878.59, 1604.38 879.32, 1596.74 878.12, 1591.21 867.07, 1595.15 865.17, 1593.31 862.83, 1593.55 857.76, 1586.82 853.94, 1577.27 847.1, 1577.68 841.69, 1572.35 837.18, 1567.52 841.27, 1565.02 840.87, 1559.75 845.11, 1556.62 851.69, 1551.2 858.35, 1548.87 858.55, 1543.58 864.56, 1545.18 866.36, 1541.87 875.64))
  - id: bessarabia
    name: Bessarabia
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 108, population: 2.7}
    shape: POLYGON ((1549.23 962.02, 1555.81 971.4, 1551.77 985.39, 1554.32 984.27, 1557.75 976.54, 1557.82 971.65, 1570.82 966.74, 1576.05 967.04, 1581.29 969.42, 1582.74 972.68, 1585.89 973.57, 1593.46 985.61, 1596.86 995.03, 1603.6 1001.87, 1605.85 1006.44, 1609.35 1007.34, 1613.26 1015.91, 1616.62 1016.82, 1620.73 1024.02, 1632.35 1032.26, 1634.78 1039.23, 1640.92 1050.29, 1640.85 1057.41, 1642.43 1061.48, 1640.84 1069.62, 1638.74 1073.32, 1640.32 1075.49, 1639.37 1085.86, 1641.45 1090.23, 1641.66 1095.45, 1643.72 1098.71, 1645.14 1105.81, 1641.32 1108.45, 1644.6 1109.92, 1644.87 1117.6, 1650.34 1115.91, 1653.62 1122.03, 1663.73 1124.88, 1671.72 1124.74, 1672.43 1119.32, 1677.22 1121.27, 1678.3 1118.82, 1691.11 1110, 1701.12 1111.29, 1704.58 1113.51, 1706.08 1120.84, 1708.86 1114.37, 1707.43 1107.18, 1702.26 1106.88, 1703.01 1103.26, 1700.46 1101.18, 1700.05 1095.03, 1701.9 1093.3, 1706.5 1097.3, 1709.52 1094.83, 1708.09 1090.75, 1711.42 1090.11, 1713.96 1084.53, 1719.52 1084.39, 1723.52 1079.59, 1730.33 1068.61, 1714.8 1051.45, 1704.79 1041.63, 1703.26 1031.67, 1699.49 1029.31, 1696.1 1029.6, 1688.01 1025.04, 1688.35 1018.57, 1685.24 1019.48, 1683.74 1016.89, 1686 1014.15, 1684.86 1005.06, 1681.93 1004.72, 1679.75 1008.31, 1677.26 1004.58, 1671.8 1000.13, 1669.3 1000.89, 1666.8 995.96, 1668.58 991.21, 1667.41 981.81, 1668.5 976.69, 1663.53 971.5, 1659.91 974.55, 1653.67 971.51, 1650.48 965.71, 1641.88 964.5, 1637.75 969.11, 1636.85 965.45, 1632.57 965.3, 1633.73 961.34, 1627.69 963.19, 1626.61 960.78, 1623.01 961.98, 1621.63 957.91, 1616.73 957.53, 1609.57 952.12, 1600.31 952.14, 1597.01 945.23, 1594.32 944.01, 1590.27 947.87, 1585.38 949.07, 1579.12 948.58, 1577.12 950.88, 1573.45 949.96, 1569.42 952.72, 1570.26 954.53, 1565.99 957.01, 1561.99 952.95, 1555.22 954.56, 1549.23 962.02))
  - id: kiev
    name: Kiev
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 109, population: 4.8}
    shape: POLYGON ((1642.01 791.03, 1644.12 796.82, 1645.46 795.69, 1650.73 798.97, 1649.75 806.29, 1653.43 810.57, 1653.37 814.53, 1657.62 818.26, 1654.7 825.28, 1656.09 831.95, 1654.64 833.15, 1659.97 835.95, 1665.17 842.69, 1667.66 849.96, 1665.94 851.54, 1666.6 856.46, 1669.18 859.61, 1666.22 864.79, 1660.02 869.76, 1661.52 877.45, 1666.59 883.16, 1667.58 889.96, 1665.8 892.86, 1674.05 899.44, 1675.14 904.87, 1671.98 909.68, 1675.3 912.78, 1680.64 924.21, 1685.15 925.41, 1684.42 927.67, 1688.45 929.64, 1691.68 935.54, 1690.07 939.26, 1694.42 939.81, 1700.69 937.11, 1705.71 931.39, 1711.55 930.83, 1709.86 928.06, 1711.62 921.93, 1714.36 919.06, 1722.97 918.11, 1727.47 918.93, 1731.74 916.9, 1737.59 917.38, 1741.85 914.55, 1743.47 910.07, 1743.21 905.08, 1748.24 902.99, 1752.75 903.35, 1756.45 906.19, 1760.7 901.67, 1764.56 901.46, 1764.37 898.03, 1769.78 890.77, 1779.28 896.8, 1783.43 894.06, 1787.23 894.56, 1789.05 892.07, 1783.77 882.5, 1784.26 878.21, 1783.49 874.27, 1777.88 866.94, 1779.94 862.85, 1776.42 856.41, 1772.3 855.66, 1771.13 852.62, 1765.62 850.83, 1762.63 847.2, 1763.21 841.73, 1759.59 838.06, 1756.87 837.92, 1756.66 834.3, 1751.65 832.18, 1749.48 829.48, 1749.83 822.98, 1742.7 816.93, 1744.47 815.24, 1736.87 809.86, 1734.13 814.37, 1724.75 819.07, 1717.99 819.08, 1714.07 815.99, 1714.07 811.25, 1708.94 806.62, 1704.12 808.69, 1697.02 809.17, 1697.65 804.29, 1692.93 802.41, 1690.85 796.63, 1686.79 796.32, 1686.68 781.47, 1678.7 781.39, 1677.02 776.92, 1670.01 772.71, 1661.21 775.2, 1659.53 777.43, 1651.85 775.46, 1647.45 781.82, 1643.67 782.85, 1645.41 785.98, 1642.01 791.03))
  - id: kherson
    name: Kherson
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 110, population: 3.7, port_trade: 3}
    shape: POLYGON ((1653.67 971.51, 1659.91 974.55, 1663.53 971.5, 1668.5 976.69, 1667.41 981.81, 1668.58 991.21, 1666.8 995.96, 1669.3 1000.89, 1671.8 1000.13, 1677.26 1004.58, 1679.75 1008.31, 1681.93 1004.72, 1684.86 1005.06, 1686 1014.15, 1683.74 1016.89, 1685.24 1019.48, 1688.35 1018.57, 1688.01 1025.04, 1696.1 1029.6, 1699.49 1029.31, 1703.26 1031.67, 1704.79 1041.63, 1714.8 1051.45, 1730.33 1068.61, 1738.45 1049.03, 1737.17 1043.15, 1738.22 1039.97, 1751.68 1033.59, 1757.78 1033.98, 1761.56 1030.97, 1766.58 1031.52, 1770.31 1028.96, 1777.08 1029.03, 1779.94 1025.37, 1779.34 1023.61, 1787.87 1020.37, 1789.23 1016.82, 1794.33 1016.09, 1795.07 1013.73, 1800.13 1013.18, 1800.33 1011.16, 1806.88 1012.28, 1811.32 1011.37, 1816.71 1003.26, 1818.1 998.99, 1811.89 995.51, 1813.26 990.55, 1818.66 986.97, 1817.14 984.9, 1816.29 976.91, 1813.2 968.01, 1810.01 968.07, 1807.98 961.82, 1811.41 960.06, 1807.25 944, 1812.24 936.94, 1817.99 933.42, 1821.54 928.71, 1816.84 912.73, 1827.16 904.2, 1825.1 902.07, 1819.39 902.01, 1817.12 899.5, 1820.29 896.92, 1827.34 896.1, 1828.97 891.67, 1823.28 889.61, 1815.07 892.43, 1808.73 891.59, 1805.36 889.2, 1804.5 885.38, 1801.13 885.72, 1793.99 880.83, 1784.26 878.21, 1783.77 882.5, 1789.05 892.07, 1787.23 894.56, 1783.43 894.06, 1779.28 896.8, 1769.78 890.77, 1764.37 898.03, 1764.56 901.46, 1760.7 901.67, 1756.45 906.19, 1752.75 903.35, 1748.24 902.99, 1743.21 905.08, 1743.47 910.07, 1741.85 914.55, 1737.59 917.38, 1731.74 916.9, 1727.47 918.93, 1722.97 918.11, 1714.36 919.06, 1711.62 921.93, 1709.86 928.06, 1711.55 930.83, 1705.71 931.39, 1700.69 937.11, 1694.42 939.81, 1690.14 944.94, 1688.64 942.02, 1684.43 947.41, 1683.66 951.93, 1685.59 955.41, 1681.88 957.89, 1683.01 962.07, 1673.86 962.26, 1667.15 964.83, 1661.49 962.36, 1659.8 966.02, 1653.67 971.51))
  - id: taurida
    name: Taurida
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 111, population: 2.1, port_trade: 1}
    shape: POLYGON ((1768.51 1035.26, 1770.36 1038.35, 1774.1 1037, 1784.98 1038.18, 1786.59 1040.31, 1784 1043.55, 1778.77 1044.69, 1779.2 1048.38, 1783.82 1046.87, 1791.19 1049.95, 1795.96 1050.56, 1797.74 1053.71, 1806.92 1054.8, 1817.05 1049.7, 1822.13 1049.7, 1823.64 1048.74, 1827.16 1046.5, 1836.65 1045.87, 1842.06 1049.15, 1849.2 1043.82, 1851.36 1051.37, 1854.73 1053.98, 1854.29 1056.57, 1846.42 1059.81, 1839.85 1066.43, 1837.75 1067.8, 1827.91 1074.25, 1823.51 1080.81, 1818.05 1084.25, 1813.18 1091.74, 1814.83 1094.84, 1821.02 1094.99, 1824.39 1092.05, 1829.3 1091.53, 1837.5 1094.74, 1845.91 1099.36, 1851.59 1097.09, 1858 1100.99, 1861.67 1108.86, 1859.96 1115.03, 1860.8 1125.22, 1856.61 1131.13, 1865.56 1133.94, 1871.94 1137.4, 1880.99 1136.31, 1885.71 1132.59, 1887.33 1131.31, 1893.8 1123.47, 1896.6 1113.69, 1906.38 1106.28, 1914.55 1103.09, 1919.68 1104.25, 1920.97 1098.83, 1928.94 1090.42, 1929.3 1086.49, 1933.41 1082.88, 1942.53 1083.7, 1946.36 1086.88, 1951.85 1085.5, 1954.61 1082.41, 1960.52 1082.82, 1968.06 1077.75, 1965.38 1069.26, 1969.03 1057.85, 1957.96 1056.87, 1951.88 1058.88, 1948.63 1064.49, 1945.9 1065.48, 1940.04 1063.05, 1936.27 1070.24, 1928.48 1073.51, 1922.09 1070.78, 1907.9 1057.23, 1898.25 1044.38, 1893.3 1032.46, 1894.24 1029.16, 1900.46 1025.42, 1905.02 1016.58, 1910.13 1019.8, 1916.06 1010.06, 1919.75 1006.93, 1923.58 1000.37, 1928.04 996.14, 1937.52 992.96, 1942.37 993.53, 1944.62 988.96, 1953.51 982.72, 1961.23 983.37, 1962.27 979.22, 1966.98 973.7, 1965.37 971.97, 1967.79 964.82, 1963.36 963.75, 1960.81 960.4, 1956.43 958.81, 1958.79 956.25, 1957.41 951.47, 1962.42 950.41, 1962.59 946.87, 1965.16 947.14, 1965.74 940.7, 1961.02 940.57, 1955.97 937.54, 1952.53 938.51, 1944.84 934.28, 1940.53 927.73, 1937.14 925.46, 1927.85 929.47, 1919.16 929.79, 1919.23 924.31, 1913.2 920.79, 1911.86 917.51, 1906.58 920.03, 1900.92 917.92, 1896.86 921.28, 1885.42 921.35, 1877.74 923.72, 1872.67 926.87, 1871.18 930.48, 1875.76 934.25, 1872.78 936.95, 1876.37 940.29, 1876.91 944.42, 1879.32 945.13, 1879.45 953.51, 1880.77 956.71, 1877.8 957.66, 1868.23 957.43, 1863.68 960.93, 1855.34 965.3, 1849.9 966.28, 1843.79 965.7, 1834.98 969.05, 1830.68 964.94, 1823.15 970.97, 1821.21 969.08, 1813.2 968.01, 1816.29 976.91, 1817.14 984.9, 1818.66 986.97, 1813.26 990.55, 1811.89 995.51, 1818.1 998.99, 1816.71 1003.26, 1811.32 1011.37, 1806.88 1012.28, 1800.33 1011.16, 1800.13 1013.18, 1795.07 1013.73, 1794.33 1016.09, 1789.23 1016.82, 1787.87 1020.37, 1779.34 1023.61, 1779.94 1025.37, 1788.61 1030.08, 1792.76 1028.43, 1798.44 1028.71, 1799.68 1032.4, 1797.54 1034.39, 1788.05 1033.67, 1778.43 1034.86, 1774.04 1033.83, 1768.51 1035.26))
  - id: ekaterinoslav
    name: Ekaterinoslav
    points: 4
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 112, population: 3.5}
    shape: POLYGON ((1807.25 944, 1811.41 960.06, 1807.98 961.82, 1810.01 968.07, 1813.2 968.01, 1821.21 969.08, 1823.15 970.97, 1830.68 964.94, 1834.98 969.05, 1843.79 965.7, 1849.9 966.28, 1855.34 965.3, 1863.68 960.93, 1868.23 957.43, 1877.8 957.66, 1880.77 956.71, 1879.45 953.51, 1879.32 945.13, 1876.91 944.42, 1876.37 940.29, 1872.78 936.95, 1875.76 934.25, 1871.18 930.48, 1872.67 926.87, 1877.74 923.72, 1885.42 921.35, 1896.86 921.28, 1900.92 917.92, 1906.58 920.03, 1911.86 917.51, 1913.2 920.79, 1919.23 924.31, 1919.16 929.79, 1927.85 929.47, 1937.14 925.46, 1940.53 927.73, 1944.84 934.28, 1952.53 938.51, 1955.97 937.54, 1961.02 940.57, 1965.74 940.7, 1965.16 947.14, 1962.59 946.87, 1962.42 950.41, 1957.41 951.47, 1958.79 956.25, 1956.43 958.81, 1960.81 960.4, 1963.36 963.75, 1967.79 964.82, 1965.37 971.97, 1966.98 973.7, 1972.12 969.46, 1977.94 969.94, 1981.04 960.96, 1984.24 957.05, 1990.24 956.28, 1994.36 953.73, 2001.79 952.07, 2005.49 953.51, 2006.92 950.26, 2005.09 945.57, 2006.96 939.56, 2003.6 940.23, 2004.2 934.16, 2002.83 928.7, 2004.54 921.66, 2011.79 918.49, 2017.26 914.09, 2017.01 908.11, 2019.6 902.75, 2027.78 902.12, 2035.67 899.06, 2038.6 899.56, 2051.53 895.23, 2050.64 887.43, 2048.74 885.41, 2051.36 883.42, 2050.05 878.89, 2052.95 869.14, 2046.19 869.01, 2048.88 864.25, 2041.58 854.28, 2035.32 855.94, 2035.31 846.6, 2037.03 842.53, 2042.77 842.06, 2045.65 836.46, 2042.24 838.34, 2034.95 838.06, 2030.81 834.9, 2030.3 832.12, 2038.11 828.19, 2038.03 823.71, 2042.68 815.24, 2041.87 810.31, 2035.85 805.07, 2036.39 797.11, 2032.6 797.07, 2026.23 802.83, 2018.94 800.81, 2015.53 795.97, 2010.64 795.25, 2007.03 797.69, 2003.32 796.47, 1999.94 792.01, 1992.42 797.39, 1988.52 794.82, 1982.12 793.81, 1980.56 791.42, 1975.11 793.8, 1969.21 792.89, 1966.67 789.6, 1962.34 790.81, 1963.8 797.33, 1959.37 800.37, 1961.87 803.87, 1961.06 809.08, 1962.26 814.22, 1961.2 817.99, 1962.96 821.93, 1961.04 828.47, 1965.11 835.07, 1962.99 840.04, 1952.67 841.68, 1951.72 844.29, 1955.72 845.63, 1949.07 852.66, 1947.2 857.38, 1948.72 860.05, 1945.83 862.5, 1945.32 866.48, 1940.11 868.72, 1939.75 871.56, 1935.99 870.71, 1928.72 873.76, 1931.99 881.64, 1926.97 884.13, 1922.24 883.41, 1919.65 890.18, 1915.55 884.51, 1909.87 881.65, 1910.56 879.36, 1903.23 875.6, 1903.4 872.9, 1899.18 869.57, 1894.54 873.02, 1882.34 873.47, 1869.26 866.42, 1857.86 867.38, 1844.73 876.35, 1841.46 883.42, 1843.44 890.03, 1841.74 895.8, 1828.97 891.67, 1827.34 896.1, 1820.29 896.92, 1817.12 899.5, 1819.39 902.01, 1825.1 902.07, 1827.16 904.2, 1816.84 912.73, 1821.54 928.71, 1817.99 933.42, 1812.24 936.94, 1807.25 944))
  - id: kharkov
    name: Kharkov
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 113, population: 7.2}
    shape: POLYGON ((1749.48 829.48, 1751.65 832.18, 1756.66 834.3, 1756.87 837.92, 1759.59 838.06, 1763.21 841.73, 1762.63 847.2, 1765.62 850.83, 1771.13 852.62, 1772.3 855.66, 1776.42 856.41, 1779.94 862.85, 1777.88 866.94, 1783.49 874.27, 1784.26 878.21, 1793.99 880.83, 1801.13 885.72, 1804.5 885.38, 1805.36 889.2, 1808.73 891.59, 1815.07 892.43, 1823.28 889.61, 1828.97 891.67, 1841.74 895.8, 1843.44 890.03, 1841.46 883.42, 1844.73 876.35, 1857.86 867.38, 1869.26 866.42, 1882.34 873.47, 1894.54 873.02, 1899.18 869.57, 1903.4 872.9, 1903.23 875.6, 1910.56 879.36, 1909.87 881.65, 1915.55 884.51, 1919.65 890.18, 1922.24 883.41, 1926.97 884.13, 1931.99 881.64, 1928.72 873.76, 1935.99 870.71, 1939.75 871.56, 1940.11 868.72, 1945.32 866.48, 1945.83 862.5, 1948.72 860.05, 1947.2 857.38, 1949.07 852.66, 1955.72 845.63, 1951.72 844.29, 1952.67 841.68, 1962.99 840.04, 1965.11 835.07, 1961.04 828.47, 1962.96 821.93, 1961.2 817.99, 1962.26 814.22, 1961.06 809.08, 1961.87 803.87, 1959.37 800.37, 1954.31 796.28, 1946.73 793.89, 1940.01 787.79, 1939.27 783.61, 1934.52 782.04, 1931.74 777.84, 1926.75 779.72, 1924.51 783.35, 1915.13 787.1, 1908.29 793.31, 1906 797.19, 1903.09 794.22, 1897.95 793.27, 1893.73 795.77, 1886.25 789.56, 1877.02 791.67, 1873.05 797.16, 1866.77 801.05, 1861.04 802.22, 1858.91 806.67, 1855.11 807.03, 1851.87 811.96, 1845.03 814.19, 1839.33 818.04, 1834.14 819.59, 1834.09 815.75, 1827.66 807.54, 1822.46 803.39, 1820.82 798.08, 1814.75 803.05, 1809.39 800.82, 1806.7 804.47, 1789.62 805.22, 1779.87 806.46, 1775.15 815.21, 1770.21 818.62, 1762.3 819.48, 1761.26 817.86, 1754.62 819.86, 1749.83 822.98, 1749.48 829.48))
  - id: chernigov
    name: Chernigov
    points: 2
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 114, population: 4.8}
    shape: POLYGON ((1682.38 758.48, 1682.54 766.76, 1684.35 767.08, 1686.68 781.47, 1686.79 796.32, 1690.85 796.63, 1692.93 802.41, 1697.65 804.29, 1697.02 809.17, 1704.12 808.69, 1708.94 806.62, 1714.07 811.25, 1714.07 815.99, 1717.99 819.08, 1724.75 819.07, 1734.13 814.37, 1736.87 809.86, 1744.47 815.24, 1742.7 816.93, 1749.83 822.98, 1754.62 819.86, 1761.26 817.86, 1762.3 819.48, 1770.21 818.62, 1775.15 815.21, 1779.87 806.46, 1789.62 805.22, 1806.7 804.47, 1809.39 800.82, 1814.75 803.05, 1820.82 798.08, 1822.46 803.39, 1827.66 807.54, 1834.09 815.75, 1834.14 819.59, 1839.33 818.04, 1845.03 814.19, 1851.87 811.96, 1855.11 807.03, 1858.91 806.67, 1861.04 802.22, 1866.77 801.05, 1873.05 797.16, 1868.43 796.41, 1865.74 792.23, 1862.89 791.98, 1858.67 784.58, 1861.18 781.29, 1856.45 775.05, 1853.67 768.89, 1850.49 765.19, 1852.65 762.77, 1846.33 763.4, 1841.99 756.26, 1836.92 755.59, 1830.3 759.94, 1825.3 757.66, 1817.7 757.7, 1813.7 760.11, 1810.18 759.57, 1813.31 754.02, 1808.48 751.68, 1808.25 744.78, 1803.02 736.43, 1811.01 733.09, 1811.41 729.06, 1809.41 726.71, 1809.22 722.01, 1806.91 721.02, 1808.31 716.3, 1811.75 712.27, 1813.43 713.95, 1816.49 711.5, 1816.02 702.97, 1819.42 703.96, 1821.39 695.65, 1817.33 690.75, 1821.39 684.79, 1819.65 677.03, 1822.34 673.88, 1816.51 670.35, 1813.9 670.85, 1810.76 666.79, 1814.74 660.03, 1820.93 658.67, 1824.78 652.24, 1816.82 649.08, 1814.78 640.47, 1811.53 641.28, 1811.06 637.37, 1799.85 639.35, 1793.77 638.6, 1790.45 625.67, 1786.4 623.53, 1778.28 615.43, 1773.3 618.22, 1770.07 616.7, 1767.57 618.47, 1763.78 613.42, 1760.09 611.69, 1753.13 614.48, 1754.1 616.06, 1748.33 618.26, 1747.83 622.02, 1749.94 625.46, 1740.28 641.84, 1741.43 645.94, 1735.97 650.55, 1737.01 655.8, 1732.71 657.27, 1729.91 660.63, 1728.44 665.55, 1722.86 671.92, 1713.16 674.2, 1708.63 673, 1706.6 669.7, 1695.95 671.23, 1692.29 682.45, 1698.19 688.51, 1702.46 689.96, 1705.87 696.34, 1703.37 699.22, 1707.68 704.38, 1710.76 715.49, 1710.02 719.04, 1714.46 721.33, 1718.79 729.38, 1708.9 730.21, 1703.36 732.39, 1702.14 735.61, 1697.87 734.5, 1691.95 735.64, 1691.87 738.79, 1688.01 744.04, 1684.39 751.39, 1683.85 758.06, 1682.38 758.48))
  - id: pskov-and-novgorod
    name: Pskov and Novgorod
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 115, population: 3.1}
    shape: POLYGON ((1522.73 385.09, 1529.65 404.39, 1528.54 411.66, 1534.21 421.04, 1536.84 430.48, 1540.91 432.87, 1534.14 436.42, 1533.47 442, 1530.69 443.85, 1530.28 452.89, 1535.49 452.28, 1535.73 457.66, 1546.63 464.07, 1547.19 471.37, 1543.8 474.1, 1545.52 476.72, 1544.21 489.55, 1548.28 487.39, 1552.79 490.41, 1551.68 494.12, 1555.64 496.75, 1556.78 501.22, 1561.16 503.79, 1560.53 506.44, 1563.41 510.27, 1566.03 518.11, 1565.11 526.04, 1570.2 530.65, 1572.96 527.94, 1580.15 527.27, 1583.79 533.63, 1587.19 534.56, 1593.33 528.66, 1604.6 530.9, 1606.87 532.7, 1605.05 540.19, 1609.56 545.15, 1615.74 539.46, 1619.5 538.87, 1620.89 535.29, 1628.3 534.56, 1631.44 532.21, 1639.78 534.24, 1644.99 540.62, 1650.24 543.77, 1655.52 543.76, 1657.91 532.53, 1662.57 533.52, 1671.29 532.4, 1667.94 523.9, 1665.09 520.24, 1669.06 515.83, 1667.4 511.04, 1665.97 500.96, 1657.6 499.94, 1656.17 495.15, 1651.16 493.9, 1649.32 491.6, 1650.14 485.6, 1648.34 482.46, 1644.77 484.67, 1641.21 481.67, 1639.85 477.44, 1642.52 476.47, 1641.8 471.6, 1644.21 467.3, 1648.08 468.52, 1653.34 465.44, 1660.83 465.69, 1663.97 461, 1664.32 455.67, 1671.45 453.69, 1675.62 449.1, 1679.59 447.7, 1679.28 445.15, 1683.17 444.44, 1689.6 437.14, 1689.53 433.83, 1692.36 430.1, 1699.62 429.92, 1704.44 427.96, 1703.93 423.04, 1705.81 421.28, 1705.2 416.39, 1710.56 411.48, 1710.14 403.73, 1712.37 402.08, 1711.36 395.22, 1706.74 393.7, 1710.39 386.59, 1714.81 386.41, 1717.62 381.52, 1732.58 382.34, 1739.73 384.03, 1737.53 378.29, 1739.87 375.2, 1747.54 375.79, 1753.22 370.36, 1752.29 365.54, 1754.55 360.88, 1758.78 358.88, 1769.94 357.58, 1769.71 355.77, 1775.23 350.38, 1775.28 345.36, 1771.45 341.58, 1765.84 339.67, 1760.73 340.82, 1758.99 337.06, 1748.88 338.55, 1746.29 343.7, 1743.51 340.64, 1741.64 341.94, 1741.45 335.82, 1730.99 334.36, 1731.63 331.23, 1726.66 328.96, 1722.07 329.72, 1711.96 326.89, 1708.47 330.68, 1701 329.31, 1695.8 324.52, 1689.45 321.84, 1685.13 322.36, 1685.22 325.19, 1673.13 322.48, 1668.79 332.15, 1670.33 334.75, 1669.53 339.13, 1665.67 337.7, 1657.13 337.91, 1657.25 335.31, 1650.26 328.67, 1645.13 329.44, 1642.92 334.55, 1634.91 333.05, 1636.31 340.46, 1634.82 348.68, 1630.51 355.72, 1626.76 351.22, 1621.87 352.82, 1622.21 357.58, 1617.08 366.71, 1616.78 371.45, 1609.25 374.71, 1601.5 373.1, 1600.67 380.17, 1603.96 385.61, 1601.24 391.18, 1593.94 392.54, 1586.44 391.5, 1586.65 388.68, 1582.7 385.58, 1576.95 385.07, 1575.48 380.46, 1567.46 377.52, 1566.23 375.45, 1560.75 375.86, 1554.59 374.63, 1546.68 376.26, 1541.51 369.46, 1533.94 369.15, 1529.18 371.85, 1523.73 378.3, 1522.73 385.09))
  - id: smolensk
    name: Smolensk
    points: 1
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 116, population: 3.6}
    shape: POLYGON ((1654.93 560.34, 1661.35 566.21, 1664.01 572.57, 1662.5 576.73, 1659.15 579.89, 1659.19 587.92, 1670.91 592.55, 1673.4 594.74, 1671.48 602.43, 1676.5 604.04, 1679.95 609.13, 1682.43 615.35, 1689.06 618.94, 1697.46 620.71, 1701.66 625.25, 1700.51 635.27, 1704.79 636.89, 1711.25 633.8, 1724.56 637.09, 1723.35 641.42, 1726.06 645.94, 1735.97 650.55, 1741.43 645.94, 1740.28 641.84, 1749.94 625.46, 1747.83 622.02, 1748.33 618.26, 1754.1 616.06, 1753.13 614.48, 1760.09 611.69, 1763.78 613.42, 1767.57 618.47, 1770.07 616.7, 1773.3 618.22, 1778.28 615.43, 1786.4 623.53, 1790.45 625.67, 1793.77 638.6, 1799.85 639.35, 1811.06 637.37, 1811.53 641.28, 1814.78 640.47, 1818.57 641.8, 1820.52 638.53, 1823.28 640.03, 1823.83 632.98, 1828.92 623.83, 1833.34 624.13, 1836.28 616.23, 1839.8 616.86, 1840.01 611.69, 1836.96 611.58, 1834.98 608.38, 1835.05 600.85, 1838.28 597.45, 1837.48 594.86, 1840.09 590.76, 1832.48 586.48, 1833.57 584.83, 1838.22 586.13, 1838.53 581.99, 1842.3 581.39, 1844.75 577.03, 1852.28 573.44, 1853.47 575.39, 1858.32 573.85, 1858.98 567.13, 1854.26 563.99, 1850.89 556.88, 1860.63 557.88, 1862.27 549.42, 1861.05 547.99, 1861.62 540.99, 1858.99 539.86, 1853.38 531.48, 1852.4 528.39, 1844.93 522.66, 1841.87 525.65, 1839.81 522.41, 1834.5 522.52, 1833.97 520.86, 1828.87 521.59, 1824.96 529.77, 1812.64 530.28, 1808.81 528.39, 1803.38 529.53, 1800.8 534.16, 1794.7 531.09, 1791.1 516.32, 1793.35 513.15, 1789.39 507.78, 1789.82 504.65, 1782.09 496.81, 1777.27 495.88, 1771.48 499.04, 1769.26 498.67, 1766.01 502.25, 1756.96 498.8, 1755.64 500.12, 1750.95 496.65, 1747.53 498.54, 1742.33 498.69, 1740.77 507.27, 1736.1 507.24, 1737.39 511.6, 1733.67 518.66, 1730.21 522.34, 1725.78 523.56, 1725.15 526.24, 1717.72 528.93, 1710.39 527.14, 1705.51 529.77, 1698.33 528.28, 1697.31 530.17, 1691.24 531.79, 1690.49 529.98, 1684.04 527.72, 1680.32 531.57, 1674.76 530.74, 1671.29 532.4, 1662.57 533.52, 1657.91 532.53, 1655.52 543.76, 1657.61 553.01, 1654.93 560.34))
  - id: moscow
    name: Moscow
    points: 5
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 117, population: 10.4}
    shape: POLYGON ((1782.09 496.81, 1789.82 504.65, 1789.39 507.78, 1793.35 513.15, 1791.1 516.32, 1794.7 531.09, 1800.8 534.16, 1803.38 529.53, 1808.81 528.39, 1812.64 530.28, 1824.96 529.77, 1828.87 521.59, 1833.97 520.86, 1834.5 522.52, 1839.81 522.41, 1841.87 525.65, 1844.93 522.66, 1852.4 528.39, 1853.38 531.48, 1858.99 539.86, 1861.62 540.99, 1861.05 547.99, 1862.27 549.42, 1860.63 557.88, 1850.89 556.88, 1854.26 563.99, 1858.98 567.13, 1858.32 573.85, 1853.47 575.39, 1852.28 573.44, 1844.75 577.03, 1842.3 581.39, 1838.53 581.99, 1838.22 586.13, 1833.57 584.83, 1832.48 586.48, 1840.09 590.76, 1837.48 594.86, 1838.28 597.45, 1835.05 600.85, 1834.98 608.38, 1836.96 611.58, 1840.01 611.69, 1839.8 616.86, 1843.51 619.52, 1847.16 617.82, 1854.84 624.02, 1859.8 624.96, 1863.68 622.57, 1869.85 627.84, 1875.58 625.81, 1883.03 627.08, 1886.44 623.19, 1894.37 621.89, 1895.28 626.92, 1898.34 630.98, 1900.78 629.05, 1907.32 634.64, 1908.66 630.57, 1915.18 629.61, 1921.08 630.29, 1922.89 632.36, 1927.14 627.32, 1930.93 625.78, 1930.99 621.48, 1928.5 619.52, 1927.96 615.53, 1923.1 612.8, 1931.02 606.34, 1927.12 600.61, 1927.68 598.29, 1932.38 595.32, 1937.2 594.8, 1943.52 601.99, 1951.26 598.64, 1953.91 595.07, 1952.52 591.76, 1958.63 586.28, 1965.4 589.48, 1967.1 593.77, 1975.99 595.42, 1982.57 593.41, 1982.02 587.53, 1990.48 578.13, 1994.94 581.02, 2000.58 579.06, 2006.36 580.47, 2009.83 572.19, 2006.39 562.39, 2007.26 559.62, 2016.15 554.55, 2031.82 548.73, 2036.86 539.34, 2035.08 536.78, 2029.29 535.09, 2029.89 533.4, 2036.79 532, 2036.9 526.38, 2031.37 523.7, 2027.13 530.06, 2023.98 527.62, 2028.73 523.97, 2031.23 517.04, 2034.1 515.69, 2029.79 510.1, 2032.36 503.83, 2028.39 501.16, 2028.8 499.1, 2021.04 498.61, 2018.86 495.14, 2019.95 490.96, 2016.47 483.73, 2009.44 489.91, 2002.41 489.15, 2000.9 484.62, 1999 486.91, 1994.82 484.73, 1996.76 479.08, 1994.83 477.54, 1996.97 474.6, 1995.39 472.08, 1999.15 465.38, 1996.61 462.72, 1993.8 455.85, 1997.5 445.28, 2000.27 443.92, 2001.96 438.89, 2002.04 431.95, 2005.17 428.8, 2002.66 422.62, 2008.43 418.79, 2008.08 416.35, 2002.77 416.7, 2001.3 412.13, 1994.09 407.85, 1990.65 408.98, 1984.46 408.16, 1979.98 415.76, 1976.38 415.59, 1973.35 409.19, 1948.55 419.85, 1944.61 419.54, 1940.61 416.28, 1936.51 416.47, 1930.26 419.28, 1923.07 430.3, 1916.32 429.65, 1910.41 423.58, 1911.35 421.51, 1908.48 414.55, 1902.52 413.88, 1898.39 417.82, 1893.97 419.37, 1894.11 424.49, 1896.15 428.25, 1895.43 432.61, 1890.06 430.94, 1887.38 434.67, 1881.97 433.05, 1875.88 435.8, 1874.67 438.36, 1871.34 433.43, 1864.57 431.22, 1861.89 428.78, 1854.75 430.54, 1852.31 426.6, 1845.21 424.93, 1843.86 423.22, 1839.16 427.16, 1839.44 434.07, 1831.75 436.85, 1829.23 439.92, 1832.11 449.09, 1830.41 451.92, 1822.82 450.21, 1815.65 458.25, 1815.81 460.25, 1809.82 461.82, 1805.76 464.65, 1804.29 468.48, 1800.41 467.17, 1794.32 468.35, 1789.07 464.94, 1783.87 467.71, 1787.61 471.21, 1787.46 478.66, 1784.17 479.9, 1784.99 490.04, 1782.23 492.72, 1782.09 496.81))
  - id: tver-and-yaroslavl
    name: Tver and Yaroslavl
    points: 3
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 118, population: 5.6}
    shape: POLYGON ((1639.85 477.44, 1641.21 481.67, 1644.77 484.67, 1648.34 482.46, 1650.14 485.6, 1649.32 491.6, 1651.16 493.9, 1656.17 495.15, 1657.6 499.94, 1665.97 500.96, 1667.4 511.04, 1669.06 515.83, 1665.09 520.24, 1667.94 523.9, 1671.29 532.4, 1674.76 530.74, 1680.32 531.57, 1684.04 527.72, 1690.49 529.98, 1691.24 531.79, 1697.31 530.17, 1698.33 528.28, 1705.51 529.77, 1710.39 527.14, 1717.72 528.93, 1725.15 526.24, 1725.78 523.56, 1730.21 522.34, 1733.67 518.66, 1737.39 511.6, 1736.1 507.24, 1740.77 507.27, 1742.33 498.69, 1747.53 498.54, 1750.95 496.65, 1755.64 500.12, 1756.96 498.8, 1766.01 502.25, 1769.26 498.67, 1771.48 499.04, 1777.27 495.88, 1782.09 496.81, 1782.23 492.72, 1784.99 490.04, 1784.17 479.9, 1787.46 478.66, 1787.61 471.21, 1783.87 467.71, 1789.07 464.94, 1794.32 468.35, 1800.41 467.17, 1804.29 468.48, 1805.76 464.65, 1809.82 461.82, 1815.81 460.25, 1815.65 458.25, 1822.82 450.21, 1830.41 451.92, 1832.11 449.09, 1829.23 439.92, 1831.75 436.85, 1839.44 434.07, 1839.16 427.16, 1843.86 423.22, 1845.21 424.93, 1852.31 426.6, 1854.75 430.54, 1861.89 428.78, 1864.57 431.22, 1871.34 433.43, 1874.67 438.36, 1875.88 435.8, 1881.97 433.05, 1887.38 434.67, 1890.06 430.94, 1895.43 432.61, 1896.15 428.25, 1894.11 424.49, 1893.97 419.37, 1898.39 417.82, 1902.52 413.88, 1908.48 414.55, 1911.35 421.51, 1910.41 423.58, 1916.32 429.65, 1923.07 430.3, 1930.26 419.28, 1936.51 416.47, 1940.61 416.28, 1944.61 419.54, 1948.55 419.85, 1973.35 409.19, 1976.38 415.59, 1979.98 415.76, 1984.46 408.16, 1990.65 408.98, 1994.09 407.85, 1994.71 404.02, 2001.56 402.11, 1998.98 398.32, 1998.76 392.76, 1995.04 392.72, 1993.69 385.24, 2001.76 378.19, 2007 377.01, 2010.72 372.96, 2012.75 364.09, 2009.56 361.14, 2006.85 361.71, 2004.66 353.89, 2008.51 351.48, 2011.36 344.61, 2006.12 343.62, 2005.81 341.26, 2009.88 341.86, 2013.82 339.87, 2020.8 332.64, 2022.86 328.97, 2023.12 323.97, 2025.38 319.48, 2028.66 318.38, 2028.69 307.77, 2025.13 304.61, 2024.5 297.67, 2032.34 294.29, 2036.98 294.83, 2041.66 293.35, 2046.33 297.31, 2049.62 293.85, 2051.02 288.9, 2064.58 281.67, 2063.02 280.13, 2063.34 274.05, 2060.71 266.71, 2062.87 259.49, 2060.99 257.95, 2060.79 252.64, 2062.76 252.42, 2069.88 245.64, 2068.46 242.84, 2069.41 236.9, 2073.54 236.27, 2073.73 233.07, 2070.93 229.02, 2074.72 225.67, 2078.94 224.66, 2074.56 217.2, 2062.21 212.71, 2059.35 205.64, 2053.76 206.56, 2049.86 194.01, 2043.28 195.52, 2040.77 198.1, 2031.15 200.53, 2036.33 215.77, 2031.86 217.78, 2029.28 220.96, 2028.57 228.91, 2013.78 234, 2012.89 235.73, 2006.83 237.57, 2005.5 241.84, 1989 246.33, 1987.33 247.73, 1979.75 245.2, 1976.47 247.92, 1969.59 247.2, 1966.79 252.51, 1964.5 252.89, 1962.38 247.8, 1958.66 251.16, 1960.26 253.18, 1953.85 252.88, 1951.56 256.85, 1946.29 261, 1941.71 259.17, 1939.02 255.34, 1932.13 258.23, 1930.27 260.9, 1927.53 259.63, 1925.57 255.1, 1921.42 254.4, 1921.65 263.15, 1926.09 264.48, 1927.03 268.56, 1923.33 273.83, 1918.92 273.4, 1911.07 285.69, 1906.41 287.35, 1909.49 289.46, 1908.98 296.55, 1911.77 298.27, 1906.73 309.41, 1896.57 311.96, 1896.31 313.52, 1889.95 316.81, 1886.01 317.18, 1877.15 308.19, 1873.18 308.66, 1871.7 306.37, 1865.24 303.92, 1862.06 305.21, 1850.45 304.89, 1845.7 306.88, 1849 311.62, 1848.39 317.75, 1837.72 318.93, 1836.86 323.3, 1824.45 325.11, 1823.01 331, 1817.07 333.77, 1816.6 341.52, 1799.99 329.76, 1796.71 325.16, 1789.88 328.27, 1789.81 333.2, 1786.8 338.19, 1784.54 346.11, 1779.88 350.62, 1775.23 350.38, 1769.71 355.77, 1769.94 357.58, 1758.78 358.88, 1754.55 360.88, 1752.29 365.54, 1753.22 370.36, 1747.54 375.79, 1739.87 375.2, 1737.53 378.29, 1739.73 384.03, 1732.58 382.34, 1717.62 381.52, 1714.81 386.41, 1710.39 386.59, 1706.74 393.7, 1711.36 395.22, 1712.37 402.08, 1710.14 403.73, 1710.56 411.48, 1705.2 416.39, 1705.81 421.28, 1703.93 423.04, 1704.44 427.96, 1699.62 429.92, 1692.36 430.1, 1689.53 433.83, 1689.6 437.14, 1683.17 444.44, 1679.28 445.15, 1679.59 447.7, 1675.62 449.1, 1671.45 453.69, 1664.32 455.67, 1663.97 461, 1660.83 465.69, 1653.34 465.44, 1648.08 468.52, 1644.21 467.3, 1641.8 471.6, 1642.52 476.47, 1639.85 477.44))
  - id: kursk-and-voronezh
    name: Kursk and Voronezh
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 119, population: 13}
    shape: POLYGON ((1803.02 736.43, 1808.25 744.78, 1808.48 751.68, 1813.31 754.02, 1810.18 759.57, 1813.7 760.11, 1817.7 757.7, 1825.3 757.66, 1830.3 759.94, 1836.92 755.59, 1841.99 756.26, 1846.33 763.4, 1852.65 762.77, 1850.49 765.19, 1853.67 768.89, 1856.45 775.05, 1861.18 781.29, 1858.67 784.58, 1862.89 791.98, 1865.74 792.23, 1868.43 796.41, 1873.05 797.16, 1877.02 791.67, 1886.25 789.56, 1893.73 795.77, 1897.95 793.27, 1903.09 794.22, 1906 797.19, 1908.29 793.31, 1915.13 787.1, 1924.51 783.35, 1926.75 779.72, 1931.74 777.84, 1934.52 782.04, 1939.27 783.61, 1940.01 787.79, 1946.73 793.89, 1954.31 796.28, 1959.37 800.37, 1963.8 797.33, 1962.34 790.81, 1966.67 789.6, 1969.21 792.89, 1975.11 793.8, 1980.56 791.42, 1982.12 793.81, 1988.52 794.82, 1992.42 797.39, 1999.94 792.01, 2003.32 796.47, 2007.03 797.69, 2010.64 795.25, 2015.53 795.97, 2018.94 800.81, 2026.23 802.83, 2032.6 797.07, 2036.39 797.11, 2037.56 794.65, 2049.97 792.17, 2052.31 788.75, 2060.96 783.58, 2064.12 776.51, 2062.99 769.68, 2065.44 763.02, 2069.95 758.1, 2066.39 753.13, 2068.09 749.77, 2070.14 739.33, 2065.78 735.47, 2067.16 728.12, 2062.51 728.08, 2057.89 723.65, 2052.1 722.21, 2057.95 717.41, 2058.93 712.01, 2066.73 703.06, 2067.78 693.07, 2071.51 691.02, 2075.24 692.33, 2081.93 691.76, 2091.68 686.28, 2095.09 680.96, 2100.38 679.62, 2097.23 671.79, 2091.25 667.99, 2080.98 663.86, 2079.47 659.3, 2082.38 651.78, 2081.06 642.59, 2083.81 638.9, 2080.83 636.01, 2079.08 630.9, 2082.08 622.05, 2080.81 618.65, 2085.29 615.13, 2081.61 611.71, 2081.11 607.18, 2085.4 599.72, 2077.88 592.77, 2069.1 587.01, 2063.18 585.97, 2057.85 582.36, 2055.05 582.94, 2054.05 578.77, 2044.46 571.83, 2040.65 571.72, 2041.83 568.45, 2033.2 565.43, 2031.82 548.73, 2016.15 554.55, 2007.26 559.62, 2006.39 562.39, 2009.83 572.19, 2006.36 580.47, 2000.58 579.06, 1994.94 581.02, 1990.48 578.13, 1982.02 587.53, 1982.57 593.41, 1975.99 595.42, 1967.1 593.77, 1965.4 589.48, 1958.63 586.28, 1952.52 591.76, 1953.91 595.07, 1951.26 598.64, 1943.52 601.99, 1937.2 594.8, 1932.38 595.32, 1927.68 598.29, 1927.12 600.61, 1931.02 606.34, 1923.1 612.8, 1927.96 615.53, 1928.5 619.52, 1930.99 621.48, 1930.93 625.78, 1927.14 627.32, 1922.89 632.36, 1921.08 630.29, 1915.18 629.61, 1908.66 630.57, 1907.32 634.64, 1900.78 629.05, 1898.34 630.98, 1895.28 626.92, 1894.37 621.89, 1886.44 623.19, 1883.03 627.08, 1875.58 625.81, 1869.85 627.84, 1863.68 622.57, 1859.8 624.96, 1854.84 624.02, 1847.16 617.82, 1843.51 619.52, 1839.8 616.86, 1836.28 616.23, 1833.34 624.13, 1828.92 623.83, 1823.83 632.98, 1823.28 640.03, 1820.52 638.53, 1818.57 641.8, 1814.78 640.47, 1816.82 649.08, 1824.78 652.24, 1820.93 658.67, 1814.74 660.03, 1810.76 666.79, 1813.9 670.85, 1816.51 670.35, 1822.34 673.88, 1819.65 677.03, 1821.39 684.79, 1817.33 690.75, 1821.39 695.65, 1819.42 703.96, 1816.02 702.97, 1816.49 711.5, 1813.43 713.95, 1811.75 712.27, 1808.31 716.3, 1806.91 721.02, 1809.22 722.01, 1809.41 726.71, 1811.41 729.06, 1811.01 733.09, 1803.02 736.43))
  - id: don
    name: Don
    points: 3
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 120, population: 4.6, port_trade: 2}
    shape: POLYGON ((2002.83 928.7, 2004.2 934.16, 2003.6 940.23, 2006.96 939.56, 2005.09 945.57, 2006.92 950.26, 2015.56 945.73, 2021.27 944.39, 2031.55 938.53, 2031.36 936.14, 2036.1 931.73, 2043.05 932.17, 2044.68 939.24, 2046.66 940.9, 2045.4 944.86, 2039.25 945.41, 2036.19 950.37, 2027 958.67, 2028.23 960.77, 2035.43 959.53, 2036.72 970.62, 2038.04 968.86, 2046.4 968.48, 2048.8 966.51, 2049.12 957.83, 2055.89 953.68, 2061.2 953.96, 2069.8 951.05, 2077.61 949.92, 2082.24 951.06, 2080.72 957.7, 2082.4 961.53, 2088.28 960.77, 2092.75 966.57, 2091.63 969.54, 2096.67 972.57, 2111.24 968.42, 2112.73 970.48, 2118.37 968.64, 2120.56 964.5, 2120.51 970.17, 2123.31 973.44, 2128.89 975.18, 2132.08 980.88, 2139.98 978.79, 2140.87 975.72, 2149.88 973.98, 2151.55 972.27, 2147.67 967.1, 2146.57 963.15, 2148.41 960.44, 2153.55 962.38, 2155.77 959.8, 2156.74 952.66, 2164.04 949.49, 2162.16 946.42, 2158.75 945.71, 2154.09 939.23, 2158.82 935.62, 2167.94 935.75, 2176.71 939.59, 2183.95 938.45, 2187.62 934.51, 2194.96 936.42, 2208.28 943.05, 2215.66 940.68, 2217.97 937.08, 2219.58 925.15, 2224.76 930.24, 2227.12 926.75, 2224.15 923, 2222.61 917.31, 2217.42 915.04, 2219.01 906.55, 2222.18 899.17, 2225.25 897.76, 2227.57 892.93, 2226 880.93, 2219.43 861.5, 2216.15 860.81, 2213.83 857.58, 2210.76 861.16, 2212.71 867.57, 2209.04 869.18, 2209.36 877.41, 2204.27 878.38, 2202.54 873.72, 2193.13 865.21, 2193.56 858.33, 2196.43 853.32, 2200.84 851.37, 2202.54 847.24, 2202.64 841.62, 2214.02 839.97, 2214.43 832.54, 2212.61 829.6, 2207.17 828.94, 2203.88 820.5, 2213.06 820.66, 2215.81 827.62, 2219.33 824.81, 2223.47 825.08, 2227.78 818.91, 2227.4 814.63, 2235.28 817.51, 2241.18 816.13, 2233.27 810.69, 2227.08 811.15, 2226.53 803.82, 2230.12 799.79, 2230.34 797, 2234.91 798.29, 2236.58 795.85, 2229.54 794.18, 2234.02 792.06, 2242 786.02, 2245.71 780.17, 2248.69 768.74, 2251.68 765.61, 2260.42 763.96, 2274.73 768.57, 2274.22 753.97, 2278.26 746.83, 2279.36 740.76, 2277.45 735.21, 2266.25 731.71, 2260.24 704.54, 2260.84 700.39, 2266.66 694.16, 2268.88 687.26, 2268.15 683.72, 2264.46 680.47, 2263.53 675.46, 2265.86 668.27, 2260.85 670.62, 2255.88 664.82, 2251.02 666.15, 2249.86 668.58, 2244.73 667.99, 2240.77 665.4, 2240.87 662.92, 2235.68 661.5, 2231.45 662.59, 2229.99 668.26, 2230.7 672.2, 2224.91 673.34, 2224.36 675.87, 2217.89 677.48, 2215.76 671.78, 2207.8 668.45, 2204.96 668.66, 2201.55 672.68, 2203.93 679.94, 2199.55 683.31, 2197.92 681.1, 2190.21 685.68, 2188.96 681.52, 2185.55 679.02, 2187.96 674.74, 2186.53 669.55, 2182.21 667.28, 2179.81 662.27, 2172.93 659.71, 2159.64 661.87, 2157.69 664.88, 2151.73 662.52, 2151.27 664.11, 2144.63 666.14, 2145.21 670.54, 2139.99 674.23, 2137.87 669.79, 2134.94 674.5, 2129.03 676.61, 2128.56 679.59, 2119.25 685.72, 2111.2 682.36, 2100.38 679.62, 2095.09 680.96, 2091.68 686.28, 2081.93 691.76, 2075.24 692.33, 2071.51 691.02, 2067.78 693.07, 2066.73 703.06, 2058.93 712.01, 2057.95 717.41, 2052.1 722.21, 2057.89 723.65, 2062.51 728.08, 2067.16 728.12, 2065.78 735.47, 2070.14 739.33, 2068.09 749.77, 2066.39 753.13, 2069.95 758.1, 2065.44 763.02, 2062.99 769.68, 2064.12 776.51, 2060.96 783.58, 2052.31 788.75, 2049.97 792.17, 2037.56 794.65, 2036.39 797.11, 2035.85 805.07, 2041.87 810.31, 2042.68 815.24, 2038.03 823.71, 2038.11 828.19, 2030.3 832.12, 2030.81 834.9, 2034.95 838.06, 2042.24 838.34, 2045.65 836.46, 2042.77 842.06, 2037.03 842.53, 2035.31 846.6, 2035.32 855.94, 2041.58 854.28, 2048.88 864.25, 2046.19 869.01, 2052.95 869.14, 2050.05 878.89, 2051.36 883.42, 2048.74 885.41, 2050.64 887.43, 2051.53 895.23, 2038.6 899.56, 2035.67 899.06, 2027.78 902.12, 2019.6 902.75, 2017.01 908.11, 2017.26 914.09, 2011.79 918.49, 2004.54 921.66, 2002.83 928.7))
  - id: kuban
    name: Kuban
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 121, population: 4.3, port_trade: 1}
    shape: POLYGON ((1973.84 1068.72, 1973.85 1071.38, 1977.89 1073.11, 1983.15 1071.68, 1997.67 1074.66, 2002.42 1077.41, 2006.67 1084.58, 2013.08 1088.94, 2024.46 1088.5, 2028.58 1084.85, 2031.01 1088.08, 2032.92 1088.89, 2036.68 1090.48, 2043.28 1096.53, 2049.15 1097.42, 2060.06 1096.36, 2067.95 1098.2, 2073.15 1101.92, 2076.95 1102.22, 2084.74 1107.51, 2094.6 1112.05, 2101.54 1117.48, 2114.63 1125.59, 2120.6 1127.51, 2127.47 1132.21, 2128.11 1123.53, 2134.2 1119.34, 2144.73 1120.13, 2149.55 1117.12, 2160.72 1118.41, 2167.23 1121.16, 2173.76 1119.17, 2178.19 1120.26, 2182.07 1118.94, 2190.31 1122.74, 2211.12 1118.57, 2214.69 1115.07, 2221.36 1112.32, 2222.12 1109.19, 2220.34 1103.2, 2221.43 1096.68, 2218.8 1090.77, 2225.47 1083.81, 2224.08 1077.73, 2230.28 1075.05, 2233.7 1069.54, 2238.72 1067.56, 2240.29 1063.95, 2244.34 1064.81, 2249.06 1069.2, 2251.32 1065.23, 2263.01 1062.63, 2264.02 1056.23, 2266.99 1052.05, 2281.41 1051.07, 2285.97 1045.04, 2286.91 1047.21, 2283.54 1052.43, 2284.27 1056.37, 2289 1056.11, 2299.41 1050.29, 2304 1050.3, 2310.11 1057.04, 2313.14 1052.76, 2314.62 1047.24, 2311.71 1038.47, 2315.68 1037.07, 2318.87 1040.2, 2326.05 1037.59, 2324.84 1030.81, 2326.42 1029.31, 2323.01 1020.09, 2308.65 1024.7, 2307.69 1021.1, 2316.87 1014.71, 2316.78 1009.71, 2314.33 1008.13, 2308.06 1009.47, 2306.9 1002.11, 2312.38 998.46, 2316.19 988.09, 2316.19 984.03, 2313.93 980.94, 2315.57 975.71, 2315.05 973.6, 2307.74 967.73, 2297.65 966.41, 2269.25 961.14, 2258.53 963.77, 2249.2 962.15, 2246.3 960.64, 2242.25 954.87, 2231.21 948.56, 2225.68 948.48, 2219.36 950.57, 2212.38 950.9, 2205.06 947.73, 2194.91 947.11, 2190.78 944.98, 2189.7 950.3, 2184.91 955.97, 2181.46 962.41, 2173.85 965.9, 2172.56 958.92, 2166.76 961.29, 2168.31 969.64, 2151.55 972.27, 2149.88 973.98, 2140.87 975.72, 2139.98 978.79, 2132.08 980.88, 2128.89 975.18, 2123.31 973.44, 2120.51 970.17, 2120.56 964.5, 2118.37 968.64, 2112.73 970.48, 2111.24 968.42, 2096.67 972.57, 2091.63 969.54, 2092.75 966.57, 2088.28 960.77, 2082.4 961.53, 2080.72 957.7, 2082.24 951.06, 2077.61 949.92, 2069.8 951.05, 2061.2 953.96, 2055.89 953.68, 2049.12 957.83, 2048.8 966.51, 2046.4 968.48, 2038.04 968.86, 2036.72 970.62, 2035.43 959.53, 2028.23 960.77, 2027 958.67, 2019.96 960.72, 2017.75 963.79, 2018.66 968.55, 2021.71 967.27, 2025.99 968.78, 2022.53 972.42, 2017.27 972.4, 2014.18 970.41, 2007.2 977.34, 2002.99 979.47, 1996.11 979.24, 2001.37 987.86, 2007.63 992.27, 2011.14 989.77, 2020.57 994.54, 2022.71 997.3, 2032.85 1000.1, 2034.21 1004.73, 2030.11 1005.63, 2022.01 1002.09, 2019.26 1003.69, 2019.58 1009.24, 2014.83 1008.88, 2011.96 1011.77, 2011.59 1026.59, 2004.44 1036.09, 2006.76 1046.43, 2011.3 1045.14, 2013.05 1048.9, 2011.09 1052.01, 2004.98 1051.58, 2001.98 1054.47, 1992.51 1056.7, 1978.13 1053.69, 1974.55 1057.14, 1978.63 1061.3, 1982.77 1062.39, 1981.17 1064.86, 1973.84 1068.72))
  - id: terek-and-daghestan
    name: Terek and Daghestan
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 122, population: 2}
    shape: POLYGON ((2218.8 1090.77, 2221.43 1096.68, 2220.34 1103.2, 2222.12 1109.19, 2221.36 1112.32, 2223.74 1111.89, 2231.81 1114.48, 2237.23 1110.53, 2240.3 1109.98, 2247.97 1111.55, 2248.43 1114.15, 2257.48 1118.11, 2271.91 1117.62, 2278.85 1119.97, 2284.71 1119.95, 2283.43 1125.82, 2285.34 1128.45, 2294.46 1127.36, 2296.73 1123.54, 2301.55 1121.14, 2303.52 1115.99, 2306.86 1114.69, 2313.58 1109.39, 2318.68 1109.28, 2323.7 1113.74, 2324.91 1104.93, 2331.92 1106.23, 2338.85 1104.9, 2348.26 1110.68, 2352.56 1107.79, 2361.52 1106.48, 2364.03 1109.2, 2363.76 1122.65, 2373.07 1125.69, 2375.98 1125.4, 2379.96 1128.58, 2385.42 1128.35, 2391.1 1126.19, 2394.83 1128.01, 2400.99 1128.59, 2404.8 1127.62, 2407.28 1131.69, 2413.97 1126.57, 2416.12 1129.61, 2422.67 1131.17, 2430.2 1137.27, 2434.64 1135.82, 2440.47 1141, 2444.28 1147.03, 2448.9 1147.68, 2454.35 1146.46, 2457.69 1147.58, 2459.35 1145.49, 2464.74 1145.49, 2469.33 1142.71, 2469.38 1134.28, 2471.34 1132.58, 2471.39 1126.55, 2476.42 1122.53, 2481.1 1115.31, 2481.77 1106.46, 2483.49 1097.94, 2474.4 1096.11, 2468.04 1088.83, 2463.46 1086.27, 2455.44 1079.22, 2446.92 1074.79, 2442.22 1070.42, 2437.23 1069.45, 2434.13 1066.6, 2430.25 1058.27, 2418.74 1053.8, 2415.5 1043.94, 2417.3 1036.91, 2412.65 1035.6, 2410.62 1029.77, 2408.69 1012.37, 2409.98 1005.62, 2405.66 1005.41, 2404.7 1010.21, 2399.95 1008.62, 2394.57 1002.43, 2390.53 999.45, 2386.79 994.17, 2383.08 995.52, 2376.74 990.07, 2362.45 989.8, 2360.04 986.09, 2359.12 979.1, 2363.01 970.83, 2358.95 971.41, 2357.56 969.41, 2342.82 967.59, 2330 970.8, 2320.5 972.34, 2315.57 975.71, 2313.93 980.94, 2316.19 984.03, 2316.19 988.09, 2312.38 998.46, 2306.9 1002.11, 2308.06 1009.47, 2314.33 1008.13, 2316.78 1009.71, 2316.87 1014.71, 2307.69 1021.1, 2308.65 1024.7, 2323.01 1020.09, 2326.42 1029.31, 2324.84 1030.81, 2326.05 1037.59, 2318.87 1040.2, 2315.68 1037.07, 2311.71 1038.47, 2314.62 1047.24, 2313.14 1052.76, 2310.11 1057.04, 2304 1050.3, 2299.41 1050.29, 2289 1056.11, 2284.27 1056.37, 2283.54 1052.43, 2286.91 1047.21, 2285.97 1045.04, 2281.41 1051.07, 2266.99 1052.05, 2264.02 1056.23, 2263.01 1062.63, 2251.32 1065.23, 2249.06 1069.2, 2244.34 1064.81, 2240.29 1063.95, 2238.72 1067.56, 2233.7 1069.54, 2230.28 1075.05, 2224.08 1077.73, 2225.47 1083.81, 2218.8 1090.77))
  - id: georgia
    name: Georgia
    points: 2
    terrain: mountains
    zones: [asia, climate-temperate]
    numbers: {number: 123, population: 2.6, port_trade: 2}
    shape: POLYGON ((2127.47 1132.21, 2137.95 1133.78, 2144.36 1141.32, 2147.52 1139.84, 2155.16 1141.52, 2162.7 1139.53, 2170.07 1142.97, 2174.28 1142.41, 2181.31 1150.43, 2191.6 1150.11, 2197.68 1154.96, 2203.22 1166.69, 2206.03 1169.46, 2212.22 1180.96, 2217.7 1186.03, 2221.1 1195.12, 2219.87 1204.94, 2217.88 1207.6, 2215.9 1215.23, 2223.27 1214.24, 2228.46 1216.31, 2233.02 1210.18, 2236.19 1210.4, 2241.44 1207.87, 2254.04 1207.83, 2257.05 1198.16, 2265.47 1195.41, 2265.36 1199.86, 2269.4 1198.76, 2276.57 1203.26, 2282.57 1205.42, 2289.09 1211.49, 2292.42 1209.25, 2297.5 1209.64, 2298.44 1212.24, 2303.11 1209.66, 2309.9 1208.34, 2314.24 1203.77, 2323.44 1199.64, 2325.99 1195.52, 2329.42 1196.29, 2332.75 1194.19, 2341.01 1193.35, 2342.6 1190.05, 2351.04 1188.05, 2349.91 1184.47, 2355.24 1183.14, 2356.63 1181.03, 2363.58 1169.32, 2372.14 1167.02, 2374.59 1168.18, 2383.71 1167.99, 2383.21 1170.96, 2390 1173.59, 2398.46 1173.11, 2402.4 1169.47, 2406.13 1168.35, 2411.58 1171, 2419.32 1172.31, 2422.75 1167.14, 2422.24 1156.79, 2418.89 1154.42, 2402.95 1150.68, 2399.3 1145.69, 2397.04 1146.85, 2394.93 1138.95, 2398.49 1137.88, 2400.99 1128.59, 2394.83 1128.01, 2391.1 1126.19, 2385.42 1128.35, 2379.96 1128.58, 2375.98 1125.4, 2373.07 1125.69, 2363.76 1122.65, 2364.03 1109.2, 2361.52 1106.48, 2352.56 1107.79, 2348.26 1110.68, 2338.85 1104.9, 2331.92 1106.23, 2324.91 1104.93, 2323.7 1113.74, 2318.68 1109.28, 2313.58 1109.39, 2306.86 1114.69, 2303.52 1115.99, 2301.55 1121.14, 2296.73 1123.54, 2294.46 1127.36, 2285.34 1128.45, 2283.43 1125.82, 2284.71 1119.95, 2278.85 1119.97, 2271.91 1117.62, 2257.48 1118.11, 2248.43 1114.15, 2247.97 1111.55, 2240.3 1109.98, 2237.23 1110.53, 2231.81 1114.48, 2223.74 1111.89, 2221.36 1112.32, 2214.69 1115.07, 2211.12 1118.57, 2190.31 1122.74, 2182.07 1118.94, 2178.19 1120.26, 2173.76 1119.17, 2167.23 1121.16, 2160.72 1118.41, 2149.55 1117.12, 2144.73 1120.13, 2134.2 1119.34, 2128.11 1123.53, 2127.47 1132.21))
  - id: kars-and-erivan
    name: Kars and Erivan
    points: 1
    terrain: mountains
    zones: [asia, climate-cold]
    numbers: {number: 124, population: 1.5}
    shape: POLYGON ((2206.73 1230.12, 2210.65 1236.61, 2217.39 1240.29, 2211.01 1255.22, 2211.01 1257.55, 2221.44 1257.75, 2222.49 1266.39, 2225.92 1268, 2232.09 1262.1, 2236.8 1260.22, 2241.58 1269.33, 2261.31 1272.27, 2260.95 1275.48, 2265.45 1278.76, 2272 1278.75, 2277.34 1280.93, 2282.19 1285.6, 2290.45 1284.69, 2301.79 1277.03, 2312.34 1274.71, 2316.33 1283.09, 2318.69 1283.51, 2323.13 1278.81, 2329.08 1279.25, 2332.35 1282.17, 2339.18 1282.43, 2340.21 1283.79, 2347.97 1281.24, 2354.5 1280.46, 2361.14 1276.3, 2363.62 1276.38, 2362.74 1273.42, 2365.89 1268.3, 2381.45 1272.26, 2387.32 1280.41, 2391.87 1281.54, 2399.91 1288.57, 2407.7 1289.07, 2413.11 1293.69, 2413.48 1295.83, 2418.74 1296.72, 2426.26 1294.73, 2444.79 1293.26, 2454.05 1286.31, 2459.67 1286.56, 2457.23 1284.08, 2454.05 1274.77, 2449.85 1273.43, 2451.33 1270.23, 2454.17 1270.57, 2456.91 1267.26, 2450.89 1263.44, 2445.11 1262.35, 2445.06 1258.05, 2447.74 1256.35, 2448.27 1251.62, 2439.52 1250.11, 2434.59 1253.81, 2426.35 1250.93, 2422.28 1247.68, 2417.98 1247.62, 2408.53 1241.88, 2402.48 1242.14, 2404.21 1239.06, 2413.77 1236.4, 2414.9 1229.6, 2414.05 1223.48, 2395.39 1220, 2392.29 1218.63, 2382.56 1209.66, 2382.51 1206.25, 2387.42 1200.4, 2387.61 1195.22, 2378.7 1192.61, 2377.79 1189.59, 2374.88 1192.02, 2370.12 1192.58, 2362.38 1189.61, 2367.3 1186.87, 2363.61 1184.58, 2360.3 1185.5, 2356.63 1181.03, 2355.24 1183.14, 2349.91 1184.47, 2351.04 1188.05, 2342.6 1190.05, 2341.01 1193.35, 2332.75 1194.19, 2329.42 1196.29, 2325.99 1195.52, 2323.44 1199.64, 2314.24 1203.77, 2309.9 1208.34, 2303.11 1209.66, 2298.44 1212.24, 2297.5 1209.64, 2292.42 1209.25, 2289.09 1211.49, 2282.57 1205.42, 2276.57 1203.26, 2269.4 1198.76, 2265.36 1199.86, 2265.47 1195.41, 2257.05 1198.16, 2254.04 1207.83, 2241.44 1207.87, 2236.19 1210.4, 2233.02 1210.18, 2228.46 1216.31, 2223.27 1214.24, 2215.9 1215.23, 2212.67 1224.05, 2206.73 1230.12))
  - id: baku
    name: Baku
    points: 4
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {number: 125, population: 2.3}
    shape: POLYGON ((2356.63 1181.03, 2360.3 1185.5, 2363.61 1184.58, 2367.3 1186.87, 2362.38 1189.61, 2370.12 1192.58, 2374.88 1192.02, 2377.79 1189.59, 2378.7 1192.61, 2387.61 1195.22, 2387.42 1200.4, 2382.51 1206.25, 2382.56 1209.66, 2392.29 1218.63, 2395.39 1220, 2414.05 1223.48, 2414.9 1229.6, 2413.77 1236.4, 2404.21 1239.06, 2402.48 1242.14, 2408.53 1241.88, 2417.98 1247.62, 2422.28 1247.68, 2426.35 1250.93, 2434.59 1253.81, 2439.52 1250.11, 2448.27 1251.62, 2447.74 1256.35, 2445.06 1258.05, 2445.11 1262.35, 2450.89 1263.44, 2456.91 1267.26, 2454.17 1270.57, 2451.33 1270.23, 2449.85 1273.43, 2454.05 1274.77, 2457.23 1284.08, 2459.67 1286.56, 2466.08 1274.61, 2468.61 1266.21, 2474.13 1262.72, 2475.41 1254.93, 2481.59 1248.17, 2483.43 1242.93, 2489.35 1236.56, 2497.81 1223.35, 2501.77 1220.41, 2506.6 1221.93, 2521.52 1230.01, 2522.74 1231.9, 2516.21 1239.28, 2519.11 1245.16, 2525.63 1246.93, 2528.61 1251.16, 2527.12 1254.43, 2520.29 1258.82, 2518.66 1262.89, 2520.84 1266.16, 2530.45 1267.83, 2532.47 1271.1, 2536.96 1273.05, 2540.8 1270.39, 2542.48 1272.61, 2552.98 1278.82, 2558.65 1273.51, 2562.68 1272.5, 2556.16 1256.24, 2553.51 1252.11, 2554.78 1245.71, 2554.16 1239.97, 2551.63 1235.07, 2554.12 1230.46, 2560.02 1233.44, 2560.67 1241.03, 2563.95 1236.38, 2560.7 1218.86, 2565.85 1217.45, 2565.12 1213.77, 2557.72 1208.87, 2556.85 1203.08, 2559.05 1196.59, 2557.02 1193.61, 2555.66 1181.14, 2552.83 1177.29, 2553.15 1171.29, 2555.04 1167.02, 2561.37 1160.81, 2564.66 1153.95, 2569.32 1154.14, 2570.91 1151.94, 2577.58 1149.69, 2583.75 1149.74, 2580.04 1144.53, 2574.31 1141.56, 2569.5 1141.99, 2565.43 1140.14, 2556.74 1145.04, 2547.27 1145.6, 2542.2 1142.03, 2541.77 1138.27, 2533.24 1135.61, 2522.94 1129.29, 2516.34 1119.01, 2509.28 1112.78, 2487.54 1099.24, 2483.49 1097.94, 2481.77 1106.46, 2481.1 1115.31, 2476.42 1122.53, 2471.39 1126.55, 2471.34 1132.58, 2469.38 1134.28, 2469.33 1142.71, 2464.74 1145.49, 2459.35 1145.49, 2457.69 1147.58, 2454.35 1146.46, 2448.9 1147.68, 2444.28 1147.03, 2440.47 1141, 2434.64 1135.82, 2430.2 1137.27, 2422.67 1131.17, 2416.12 1129.61, 2413.97 1126.57, 2407.28 1131.69, 2404.8 1127.62, 2400.99 1128.59, 2398.49 1137.88, 2394.93 1138.95, 2397.04 1146.85, 2399.3 1145.69, 2402.95 1150.68, 2418.89 1154.42, 2422.24 1156.79, 2422.75 1167.14, 2419.32 1172.31, 2411.58 1171, 2406.13 1168.35, 2402.4 1169.47, 2398.46 1173.11, 2390 1173.59, 2383.21 1170.96, 2383.71 1167.99, 2374.59 1168.18, 2372.14 1167.02, 2363.58 1169.32, 2356.63 1181.03))
  - id: astrakhan
    name: Astrakhan
    points: 1
    terrain: desert
    zones: [europe, climate-arid]
    numbers: {number: 126, population: 1.4}
    shape: POLYGON ((2146.57 963.15, 2147.67 967.1, 2151.55 972.27, 2168.31 969.64, 2166.76 961.29, 2172.56 958.92, 2173.85 965.9, 2181.46 962.41, 2184.91 955.97, 2189.7 950.3, 2190.78 944.98, 2194.91 947.11, 2205.06 947.73, 2212.38 950.9, 2219.36 950.57, 2225.68 948.48, 2231.21 948.56, 2242.25 954.87, 2246.3 960.64, 2249.2 962.15, 2258.53 963.77, 2269.25 961.14, 2297.65 966.41, 2307.74 967.73, 2315.05 973.6, 2315.57 975.71, 2320.5 972.34, 2330 970.8, 2342.82 967.59, 2357.56 969.41, 2358.95 971.41, 2363.01 970.83, 2366.02 966.13, 2368.92 965.64, 2367.9 959.75, 2369.96 954.54, 2369.48 942.26, 2371.58 940.58, 2370.11 935.62, 2371.27 926.15, 2370.93 918.57, 2373.19 914.44, 2370.68 910.15, 2374.76 909.01, 2378.07 911.43, 2378.4 908.43, 2385.76 901.21, 2390.19 900.33, 2392.3 892.9, 2394.5 892.04, 2395 886.14, 2398.96 882.84, 2406.12 887.15, 2407.69 884.57, 2402.5 877.08, 2399.22 874.06, 2400.21 872.16, 2404.59 873.57, 2409.33 864.42, 2412.9 863.14, 2409.66 858.25, 2415.5 856.48, 2413.74 853.77, 2405.1 852.57, 2398.7 850.6, 2396.08 851.91, 2390.6 849.94, 2385.8 851.47, 2382.62 847.96, 2379.51 847.84, 2380.89 841.07, 2385.12 839.49, 2389.75 842.11, 2394.63 838.76, 2396.27 834.01, 2378.49 821.34, 2365.89 807.73, 2358.52 805.79, 2347.4 796.99, 2341.81 795.9, 2328.44 801.72, 2319.7 801.19, 2318.58 803.02, 2320.26 810.15, 2312.08 808.15, 2309.17 806.33, 2309.22 802.85, 2303.66 799.16, 2306.38 793.35, 2302.85 791.81, 2298.35 783.05, 2275.26 784.12, 2274.73 768.57, 2260.42 763.96, 2251.68 765.61, 2248.69 768.74, 2245.71 780.17, 2242 786.02, 2234.02 792.06, 2229.54 794.18, 2236.58 795.85, 2234.91 798.29, 2230.34 797, 2230.12 799.79, 2226.53 803.82, 2227.08 811.15, 2233.27 810.69, 2241.18 816.13, 2235.28 817.51, 2227.4 814.63, 2227.78 818.91, 2223.47 825.08, 2219.33 824.81, 2215.81 827.62, 2213.06 820.66, 2203.88 820.5, 2207.17 828.94, 2212.61 829.6, 2214.43 832.54, 2214.02 839.97, 2202.64 841.62, 2202.54 847.24, 2200.84 851.37, 2196.43 853.32, 2193.56 858.33, 2193.13 865.21, 2202.54 873.72, 2204.27 878.38, 2209.36 877.41, 2209.04 869.18, 2212.71 867.57, 2210.76 861.16, 2213.83 857.58, 2216.15 860.81, 2219.43 861.5, 2226 880.93, 2227.57 892.93, 2225.25 897.76, 2222.18 899.17, 2219.01 906.55, 2217.42 915.04, 2222.61 917.31, 2224.15 923, 2227.12 926.75, 2224.76 930.24, 2219.58 925.15, 2217.97 937.08, 2215.66 940.68, 2208.28 943.05, 2194.96 936.42, 2187.62 934.51, 2183.95 938.45, 2176.71 939.59, 2167.94 935.75, 2158.82 935.62, 2154.09 939.23, 2158.75 945.71, 2162.16 946.42, 2164.04 949.49, 2156.74 952.66, 2155.77 959.8, 2153.55 962.38, 2148.41 960.44, 2146.57 963.15))
  - id: samara-and-saratov
    name: Samara and Saratov
    points: 2
    terrain: plains
    zones: [europe, climate-cold]
    numbers: {number: 127, population: 11}
    shape: POLYGON ((2031.82 548.73, 2033.2 565.43, 2041.83 568.45, 2040.65 571.72, 2044.46 571.83, 2054.05 578.77, 2055.05 582.94, 2057.85 582.36, 2063.18 585.97, 2069.1 587.01, 2077.88 592.77, 2085.4 599.72, 2081.11 607.18, 2081.61 611.71, 2085.29 615.13, 2080.81 618.65, 2082.08 622.05, 2079.08 630.9, 2080.83 636.01, 2083.81 638.9, 2081.06 642.59, 2082.38 651.78, 2079.47 659.3, 2080.98 663.86, 2091.25 667.99, 2097.23 671.79, 2100.38 679.62, 2111.2 682.36, 2119.25 685.72, 2128.56 679.59, 2129.03 676.61, 2134.94 674.5, 2137.87 669.79, 2139.99 674.23, 2145.21 670.54, 2144.63 666.14, 2151.27 664.11, 2151.73 662.52, 2157.69 664.88, 2159.64 661.87, 2172.93 659.71, 2179.81 662.27, 2182.21 667.28, 2186.53 669.55, 2187.96 674.74, 2185.55 679.02, 2188.96 681.52, 2190.21 685.68, 2197.92 681.1, 2199.55 683.31, 2203.93 679.94, 2201.55 672.68, 2204.96 668.66, 2207.8 668.45, 2215.76 671.78, 2217.89 677.48, 2224.36 675.87, 2224.91 673.34, 2230.7 672.2, 2229.99 668.26, 2231.45 662.59, 2235.68 661.5, 2240.87 662.92, 2240.77 665.4, 2244.73 667.99, 2249.86 668.58, 2251.02 666.15, 2255.88 664.82, 2260.85 670.62, 2265.86 668.27, 2268.19 662.66, 2270.66 662.36, 2288.17 670.82, 2293.76 674.77, 2297.77 680.13, 2303.1 683.93, 2310.09 684.18, 2319.33 672.73, 2320.64 666.81, 2307.65 653.06, 2301.26 640.73, 2297.71 638.1, 2305.91 637.72, 2309.8 630.64, 2311.71 623.68, 2317.79 618.18, 2318.29 614.57, 2313.98 611.37, 2313.2 603.2, 2324.38 598.1, 2327.9 588.55, 2336.69 579.93, 2335.62 573.07, 2338.94 569.08, 2336.63 563.53, 2336.73 559.17, 2344.06 558.05, 2339.43 550.13, 2341.21 543.52, 2343.39 540.41, 2350.76 523.08, 2349.05 516.6, 2344.6 510.51, 2346.7 503.36, 2340.91 498.5, 2342.78 496.64, 2340.35 491.71, 2346.23 489.62, 2344.54 483.2, 2341.42 481.14, 2343.61 474.62, 2347.6 467.95, 2344.86 461.2, 2344.23 454.24, 2341.91 446.98, 2335.39 442.28, 2336.74 438.19, 2336.53 431.99, 2334.09 415.85, 2332.1 414.38, 2332.83 408.99, 2328.71 406.01, 2326.02 408.01, 2324.46 401.81, 2318.54 399.85, 2319.7 397.74, 2326.53 394.58, 2326.03 391.33, 2322.07 387.62, 2315.31 392.45, 2313.26 397.1, 2307.28 397.07, 2305.01 392.38, 2296.39 394.21, 2290.16 392.74, 2287.65 396.38, 2285.43 392.8, 2280.41 397.65, 2280.32 402.93, 2278.16 404.92, 2281.32 415.41, 2272.13 414.87, 2269.4 422.25, 2261.67 416.14, 2260.25 419.32, 2257.01 417.78, 2249.31 420.45, 2241.13 420.26, 2237.64 422.59, 2233.14 419.99, 2233.56 418.17, 2228.51 413.54, 2220.59 410.39, 2214.77 418.67, 2212.8 428.54, 2207.09 430.34, 2202.68 433.86, 2195.08 430.82, 2188.5 431.96, 2185.88 434.85, 2185.66 440.11, 2179.62 437.95, 2179.95 447.96, 2175.19 450.93, 2174.75 454.18, 2170.97 450.16, 2165.84 447.04, 2160.31 448.61, 2155.89 453.99, 2140.23 451.88, 2142.14 456.19, 2144.99 457.16, 2147.71 462.19, 2147.37 465.59, 2151.2 469.7, 2157.34 468.52, 2158.07 471.52, 2152.21 476.71, 2150.12 480.78, 2140.24 487.31, 2139.4 497.21, 2134.53 505.26, 2126.16 511.24, 2119.28 508.22, 2118.15 509.87, 2110.61 512.15, 2104.1 519.24, 2105.27 522.46, 2111.39 528.04, 2106.13 532.16, 2101.74 530.28, 2098.68 532.73, 2094.24 530.86, 2091.41 533.31, 2083.13 531.89, 2083.83 528.53, 2076.32 525.22, 2068.43 524.97, 2065.82 527.44, 2061.75 527.22, 2057.04 531.5, 2057.58 535.09, 2060.87 538.15, 2054.54 542.63, 2044.92 545.54, 2042.57 550.57, 2038.44 547.7, 2031.82 548.73))
  - id: kazan
    name: Kazan
    points: 3
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 128, population: 9.5}
    shape: POLYGON ((1993.69 385.24, 1995.04 392.72, 1998.76 392.76, 1998.98 398.32, 2001.56 402.11, 1994.71 404.02, 1994.09 407.85, 2001.3 412.13, 2002.77 416.7, 2008.08 416.35, 2008.43 418.79, 2002.66 422.62, 2005.17 428.8, 2002.04 431.95, 2001.96 438.89, 2000.27 443.92, 1997.5 445.28, 1993.8 455.85, 1996.61 462.72, 1999.15 465.38, 1995.39 472.08, 1996.97 474.6, 1994.83 477.54, 1996.76 479.08, 1994.82 484.73, 1999 486.91, 2000.9 484.62, 2002.41 489.15, 2009.44 489.91, 2016.47 483.73, 2019.95 490.96, 2018.86 495.14, 2021.04 498.61, 2028.8 499.1, 2028.39 501.16, 2032.36 503.83, 2029.79 510.1, 2034.1 515.69, 2031.23 517.04, 2028.73 523.97, 2023.98 527.62, 2027.13 530.06, 2031.37 523.7, 2036.9 526.38, 2036.79 532, 2029.89 533.4, 2029.29 535.09, 2035.08 536.78, 2036.86 539.34, 2031.82 548.73, 2038.44 547.7, 2042.57 550.57, 2044.92 545.54, 2054.54 542.63, 2060.87 538.15, 2057.58 535.09, 2057.04 531.5, 2061.75 527.22, 2065.82 527.44, 2068.43 524.97, 2076.32 525.22, 2083.83 528.53, 2083.13 531.89, 2091.41 533.31, 2094.24 530.86, 2098.68 532.73, 2101.74 530.28, 2106.13 532.16, 2111.39 528.04, 2105.27 522.46, 2104.1 519.24, 2110.61 512.15, 2118.15 509.87, 2119.28 508.22, 2126.16 511.24, 2134.53 505.26, 2139.4 497.21, 2140.24 487.31, 2150.12 480.78, 2152.21 476.71, 2158.07 471.52, 2157.34 468.52, 2151.2 469.7, 2147.37 465.59, 2147.71 462.19, 2144.99 457.16, 2142.14 456.19, 2140.23 451.88, 2155.89 453.99, 2160.31 448.61, 2165.84 447.04, 2170.97 450.16, 2174.75 454.18, 2175.19 450.93, 2179.95 447.96, 2179.62 437.95, 2185.66 440.11, 2185.88 434.85, 2188.5 431.96, 2195.08 430.82, 2202.68 433.86, 2207.09 430.34, 2212.8 428.54, 2214.77 418.67, 2220.59 410.39, 2228.51 413.54, 2233.56 418.17, 2233.14 419.99, 2237.64 422.59, 2241.13 420.26, 2249.31 420.45, 2257.01 417.78, 2260.25 419.32, 2261.67 416.14, 2269.4 422.25, 2272.13 414.87, 2281.32 415.41, 2278.16 404.92, 2280.32 402.93, 2280.41 397.65, 2285.43 392.8, 2287.65 396.38, 2290.16 392.74, 2296.39 394.21, 2305.01 392.38, 2307.28 397.07, 2313.26 397.1, 2315.31 392.45, 2322.07 387.62, 2326.03 391.33, 2329.45 391.73, 2333.37 389.46, 2341.91 389.9, 2341.39 385.82, 2345.47 389.27, 2342.49 394.42, 2348.64 396.74, 2354.49 396.14, 2360.64 399.13, 2361.16 394.24, 2354.18 383.81, 2348.77 379.2, 2347.83 372.15, 2346.09 369.67, 2347.2 365.01, 2346.77 358.05, 2343.45 353.7, 2343.13 348.88, 2339.38 351.46, 2334.79 348.04, 2329.75 348.78, 2323.88 346.29, 2322.79 343.77, 2327.22 340.23, 2328.22 336.13, 2333.24 334.08, 2333.49 325.81, 2336.9 321.22, 2335.35 311.5, 2337.97 304.92, 2337.75 301.06, 2326.32 296.51, 2322.44 296.34, 2320.08 298.97, 2315.53 298.77, 2317.72 293.49, 2317.47 289.21, 2320.93 288.44, 2322.56 285.23, 2321.67 279.23, 2325.14 271.16, 2324.51 268.52, 2319.4 262.01, 2317.48 263.77, 2312.59 259.84, 2307.5 258.33, 2306.78 254.6, 2301.57 259.76, 2299.76 255.26, 2296.53 252.48, 2301.12 252.74, 2303.9 249.21, 2298.78 239.39, 2304.45 231.26, 2300.59 230.76, 2295.28 220.25, 2289.73 222.14, 2288.4 217.51, 2290.02 215.28, 2283.99 209.08, 2281.49 212.27, 2278.84 210.09, 2280.78 207.75, 2278.38 204.22, 2279.56 201.98, 2269.72 188.73, 2263.08 185.61, 2256.15 181, 2255.49 175.44, 2250.67 172.73, 2243.22 164.26, 2241.51 158.67, 2243.36 152.05, 2239.78 151.55, 2234.73 148.1, 2232.79 142.39, 2233.51 137.4, 2229.12 136.66, 2228.14 138.55, 2221.11 140.8, 2217.55 140.09, 2209.39 132.94, 2209.2 124.2, 2205.82 114.62, 2209.14 110.83, 2207.52 104.27, 2203.69 94.91, 2197.27 89.21, 2191.96 88.14, 2190.64 91.34, 2167.92 101.18, 2163.05 101.11, 2155.31 100.36, 2153.37 105.99, 2154.47 113.64, 2152.13 125.57, 2149.73 126.93, 2144.72 124.11, 2138.14 125.33, 2137.1 137.79, 2126.92 144.74, 2124.74 151.18, 2118.87 152.56, 2122.32 156.87, 2118.28 161.58, 2120.58 169.07, 2122.13 169.79, 2127.53 182.49, 2124.86 185.31, 2120.65 185.59, 2116.57 177.44, 2111.99 178.37, 2104.35 176.3, 2101.66 177.91, 2098.56 169.39, 2084.7 173.3, 2082.92 173.11, 2075.86 159.33, 2070.12 149.66, 2073.09 141.1, 2073.26 137.46, 2064.6 134.28, 2062.87 129.56, 2052.84 116.18, 2041.18 118.81, 2038.22 113.8, 2027.08 114.99, 2018.21 119.54, 2018.1 125.19, 2020.84 132.43, 2021.46 141.87, 2025.69 145.27, 2022.61 150.75, 2025.61 160.99, 2025.51 164.56, 2017.47 167.32, 2014.62 170.27, 2020.33 176.13, 2026.39 176.04, 2032.16 172.85, 2032.7 169.84, 2036.48 169.77, 2039.56 184.12, 2041.14 186.82, 2046.51 186.73, 2049.86 194.01, 2053.76 206.56, 2059.35 205.64, 2062.21 212.71, 2074.56 217.2, 2078.94 224.66, 2074.72 225.67, 2070.93 229.02, 2073.73 233.07, 2073.54 236.27, 2069.41 236.9, 2068.46 242.84, 2069.88 245.64, 2062.76 252.42, 2060.79 252.64, 2060.99 257.95, 2062.87 259.49, 2060.71 266.71, 2063.34 274.05, 2063.02 280.13, 2064.58 281.67, 2051.02 288.9, 2049.62 293.85, 2046.33 297.31, 2041.66 293.35, 2036.98 294.83, 2032.34 294.29, 2024.5 297.67, 2025.13 304.61, 2028.69 307.77, 2028.66 318.38, 2025.38 319.48, 2023.12 323.97, 2022.86 328.97, 2020.8 332.64, 2013.82 339.87, 2009.88 341.86, 2005.81 341.26, 2006.12 343.62, 2011.36 344.61, 2008.51 351.48, 2004.66 353.89, 2006.85 361.71, 2009.56 361.14, 2012.75 364.09, 2010.72 372.96, 2007 377.01, 2001.76 378.19, 1993.69 385.24))
  - id: olonets-and-kola
    name: Olonets and Kola
    points: 1
    terrain: tundra
    zones: [europe, climate-arctic]
    numbers: {number: 129, population: 0.5}
    shape: POLYGON ((1521.81 0, 1525.13 3.46, 1523.36 7.54, 1524.78 16.7, 1522.49 22.37, 1528.66 23.01, 1529.46 29.11, 1526.07 30.59, 1525.08 35.58, 1529.22 43.46, 1531.55 45.45, 1538.38 44.99, 1542.62 52.18, 1538.17 56.53, 1541.75 61.93, 1541.61 66.14, 1549.36 69.28, 1556.09 73.62, 1558.21 80.82, 1557.34 86.27, 1551.92 98.35, 1547.42 101.67, 1547.82 103.4, 1562.45 115.12, 1571.59 118.36, 1576.34 122.39, 1583.63 126.36, 1585.11 130.55, 1595.7 140.22, 1624.91 163.32, 1640.02 182.87, 1630.76 201.81, 1632.3 221.32, 1627.89 227.34, 1639.93 231.64, 1643.69 238.23, 1651.57 245.26, 1652.92 251.42, 1655.69 253.63, 1660.32 250.35, 1663.01 240.63, 1667.06 237.66, 1665.93 234.89, 1675.68 235.34, 1677.07 227.81, 1671.9 226.04, 1669.6 229.41, 1665.34 226.79, 1666.39 221.59, 1683.98 216.5, 1689.83 220.48, 1692.2 213.03, 1696.66 209.13, 1699.37 210.9, 1713.61 208.56, 1715.93 213.57, 1721.08 210.83, 1740.22 193.4, 1741.24 186.09, 1747.65 183.79, 1750.98 179.8, 1758.75 181.01, 1759.7 182.79, 1772.01 178.19, 1769.68 171.55, 1771.28 168.2, 1768.58 153.3, 1765.11 152.52, 1759.53 142.25, 1751.73 142.45, 1753.3 134.84, 1751.85 128.76, 1747 120.16, 1742.58 119.12, 1736.34 122.44, 1727.4 121.25, 1719.34 117.17, 1710.21 107.68, 1709.74 100.35, 1711.38 97.64, 1707.15 96.73, 1703.38 87.38, 1698.79 86.03, 1692.82 81.05, 1693.61 78.18, 1703.6 74.17, 1706.06 66.68, 1702.06 55.74, 1696.05 54.8, 1692.7 49.26, 1687.59 45.61, 1685.14 45.91, 1681.72 41.13, 1684.31 38.36, 1680.54 36.53, 1680.44 39.72, 1674.18 38.75, 1674.09 42.52, 1669.49 45.4, 1666.72 41.83, 1659.81 40.69, 1658.13 36.65, 1654.41 33.5, 1655.76 30.4, 1652.58 27.18, 1653.8 22.78, 1651.23 21.92, 1651.43 17.5, 1645.08 10.86, 1645.88 8.93, 1642.25 5.1, 1639.97 0, 1521.81 0))
  - id: archangel
    name: Archangel
    points: 1
    terrain: forest
    zones: [europe, climate-arctic]
    numbers: {number: 130, population: 2.2}
    shape: POLYGON ((1639.97 0, 1642.25 5.1, 1645.88 8.93, 1645.08 10.86, 1651.43 17.5, 1651.23 21.92, 1653.8 22.78, 1652.58 27.18, 1655.76 30.4, 1654.41 33.5, 1658.13 36.65, 1659.81 40.69, 1666.72 41.83, 1669.49 45.4, 1674.09 42.52, 1674.18 38.75, 1680.44 39.72, 1680.54 36.53, 1684.31 38.36, 1681.72 41.13, 1685.14 45.91, 1687.59 45.61, 1692.7 49.26, 1696.05 54.8, 1702.06 55.74, 1706.06 66.68, 1703.6 74.17, 1693.61 78.18, 1692.82 81.05, 1698.79 86.03, 1703.38 87.38, 1707.15 96.73, 1711.38 97.64, 1709.74 100.35, 1710.21 107.68, 1719.34 117.17, 1727.4 121.25, 1736.34 122.44, 1742.58 119.12, 1747 120.16, 1751.85 128.76, 1753.3 134.84, 1751.73 142.45, 1759.53 142.25, 1765.11 152.52, 1768.58 153.3, 1771.28 168.2, 1769.68 171.55, 1772.01 178.19, 1759.7 182.79, 1758.75 181.01, 1750.98 179.8, 1747.65 183.79, 1741.24 186.09, 1740.22 193.4, 1721.08 210.83, 1724.18 213.91, 1721.36 223.86, 1721.44 229.44, 1717.45 231.09, 1715.09 236.83, 1718.38 240.42, 1720.59 245.52, 1723.29 258.87, 1722.04 263.27, 1725.14 274.1, 1723.6 275.97, 1728.47 278.01, 1733.14 277.52, 1735.73 279.78, 1733.95 282.99, 1737.58 292.1, 1743.44 290.73, 1743.25 295.18, 1740.31 294.54, 1741.69 303.67, 1737.54 303.24, 1742.07 306.65, 1739.78 314.51, 1735.83 318.16, 1729.58 320.55, 1728.56 328.57, 1726.66 328.96, 1731.63 331.23, 1730.99 334.36, 1741.45 335.82, 1741.64 341.94, 1743.51 340.64, 1746.29 343.7, 1748.88 338.55, 1758.99 337.06, 1760.73 340.82, 1765.84 339.67, 1771.45 341.58, 1775.28 345.36, 1775.23 350.38, 1779.88 350.62, 1784.54 346.11, 1786.8 338.19, 1789.81 333.2, 1789.88 328.27, 1796.71 325.16, 1799.99 329.76, 1816.6 341.52, 1817.07 333.77, 1823.01 331, 1824.45 325.11, 1836.86 323.3, 1837.72 318.93, 1848.39 317.75, 1849 311.62, 1845.7 306.88, 1850.45 304.89, 1862.06 305.21, 1865.24 303.92, 1871.7 306.37, 1873.18 308.66, 1877.15 308.19, 1886.01 317.18, 1889.95 316.81, 1896.31 313.52, 1896.57 311.96, 1906.73 309.41, 1911.77 298.27, 1908.98 296.55, 1909.49 289.46, 1906.41 287.35, 1911.07 285.69, 1918.92 273.4, 1923.33 273.83, 1927.03 268.56, 1926.09 264.48, 1921.65 263.15, 1921.42 254.4, 1925.57 255.1, 1927.53 259.63, 1930.27 260.9, 1932.13 258.23, 1939.02 255.34, 1941.71 259.17, 1946.29 261, 1951.56 256.85, 1953.85 252.88, 1960.26 253.18, 1958.66 251.16, 1962.38 247.8, 1964.5 252.89, 1966.79 252.51, 1969.59 247.2, 1976.47 247.92, 1979.75 245.2, 1987.33 247.73, 1989 246.33, 2005.5 241.84, 2006.83 237.57, 2012.89 235.73, 2013.78 234, 2028.57 228.91, 2029.28 220.96, 2031.86 217.78, 2036.33 215.77, 2031.15 200.53, 2040.77 198.1, 2043.28 195.52, 2049.86 194.01, 2046.51 186.73, 2041.14 186.82, 2039.56 184.12, 2036.48 169.77, 2032.7 169.84, 2032.16 172.85, 2026.39 176.04, 2020.33 176.13, 2014.62 170.27, 2017.47 167.32, 2025.51 164.56, 2025.61 160.99, 2022.61 150.75, 2025.69 145.27, 2021.46 141.87, 2020.84 132.43, 2018.1 125.19, 2018.21 119.54, 2027.08 114.99, 2038.22 113.8, 2041.18 118.81, 2052.84 116.18, 2062.87 129.56, 2064.6 134.28, 2073.26 137.46, 2073.09 141.1, 2070.12 149.66, 2075.86 159.33, 2082.92 173.11, 2084.7 173.3, 2098.56 169.39, 2101.66 177.91, 2104.35 176.3, 2111.99 178.37, 2116.57 177.44, 2120.65 185.59, 2124.86 185.31, 2127.53 182.49, 2122.13 169.79, 2120.58 169.07, 2118.28 161.58, 2122.32 156.87, 2118.87 152.56, 2124.74 151.18, 2126.92 144.74, 2137.1 137.79, 2138.14 125.33, 2144.72 124.11, 2149.73 126.93, 2152.13 125.57, 2154.47 113.64, 2153.37 105.99, 2155.31 100.36, 2163.05 101.11, 2158.47 91.36, 2152.87 91.61, 2150.73 88.02, 2140.54 89.53, 2136 74.71, 2147.89 70.54, 2146.22 62.72, 2155.21 59.94, 2153.21 51.7, 2165.84 48.57, 2170.08 55.57, 2181.53 52.21, 2179.22 44.93, 2208.7 35.83, 2206.34 27.72, 2209.49 25.26, 2208.74 18.85, 2218.37 15.64, 2216.86 5.7, 2227.54 2.22, 2227.77 0, 2227.76 0, 1769.43 0, 1768.9 0, 1746.3 0, 1741.54 0, 1739.95 0, 1734.75 0, 1731.5 0, 1692.57 0, 1639.97 0))
  - id: urals
    name: Urals
    points: 3
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {number: 131, population: 9.2}
    shape: POLYGON ((2136 74.71, 2140.54 89.53, 2150.73 88.02, 2152.87 91.61, 2158.47 91.36, 2163.05 101.11, 2167.92 101.18, 2190.64 91.34, 2191.96 88.14, 2197.27 89.21, 2203.69 94.91, 2207.52 104.27, 2209.14 110.83, 2205.82 114.62, 2209.2 124.2, 2209.39 132.94, 2217.55 140.09, 2221.11 140.8, 2228.14 138.55, 2229.12 136.66, 2233.51 137.4, 2232.79 142.39, 2234.73 148.1, 2239.78 151.55, 2243.36 152.05, 2241.51 158.67, 2243.22 164.26, 2250.67 172.73, 2255.49 175.44, 2256.15 181, 2263.08 185.61, 2269.72 188.73, 2279.56 201.98, 2278.38 204.22, 2280.78 207.75, 2278.84 210.09, 2281.49 212.27, 2283.99 209.08, 2290.02 215.28, 2288.4 217.51, 2289.73 222.14, 2295.28 220.25, 2300.59 230.76, 2304.45 231.26, 2298.78 239.39, 2303.9 249.21, 2301.12 252.74, 2296.53 252.48, 2299.76 255.26, 2301.57 259.76, 2306.78 254.6, 2307.5 258.33, 2312.59 259.84, 2317.48 263.77, 2319.4 262.01, 2324.51 268.52, 2325.14 271.16, 2321.67 279.23, 2322.56 285.23, 2320.93 288.44, 2317.47 289.21, 2317.72 293.49, 2315.53 298.77, 2320.08 298.97, 2322.44 296.34, 2326.32 296.51, 2337.75 301.06, 2337.97 304.92, 2335.35 311.5, 2336.9 321.22, 2333.49 325.81, 2333.24 334.08, 2328.22 336.13, 2327.22 340.23, 2322.79 343.77, 2323.88 346.29, 2329.75 348.78, 2334.79 348.04, 2339.38 351.46, 2343.13 348.88, 2343.45 353.7, 2346.77 358.05, 2347.2 365.01, 2346.09 369.67, 2347.83 372.15, 2348.77 379.2, 2354.18 383.81, 2361.16 394.24, 2360.64 399.13, 2354.49 396.14, 2348.64 396.74, 2342.49 394.42, 2345.47 389.27, 2341.39 385.82, 2341.91 389.9, 2333.37 389.46, 2329.45 391.73, 2326.03 391.33, 2326.53 394.58, 2319.7 397.74, 2318.54 399.85, 2324.46 401.81, 2326.02 408.01, 2328.71 406.01, 2332.83 408.99, 2332.1 414.38, 2334.09 415.85, 2336.53 431.99, 2336.74 438.19, 2335.39 442.28, 2341.91 446.98, 2344.23 454.24, 2344.86 461.2, 2347.6 467.95, 2343.61 474.62, 2341.42 481.14, 2344.54 483.2, 2346.23 489.62, 2340.35 491.71, 2342.78 496.64, 2340.91 498.5, 2346.7 503.36, 2344.6 510.51, 2349.05 516.6, 2350.76 523.08, 2343.39 540.41, 2341.21 543.52, 2339.43 550.13, 2346.21 551.86, 2355.56 547.09, 2361.09 547.84, 2362.54 550.8, 2359.21 554.16, 2362.87 556.91, 2367.67 554.39, 2369.18 549.89, 2373.92 552.87, 2377.01 548.7, 2374.01 543.86, 2375.19 538.24, 2382.33 535.54, 2382.6 531.86, 2387.08 526.57, 2390.99 531.18, 2399.45 538.4, 2404.64 536.79, 2407.39 532.74, 2413.8 532.56, 2418.2 526.66, 2426.63 524.14, 2435.26 525.8, 2437.35 531.03, 2441.57 533.24, 2450.35 530.77, 2458.05 532.46, 2463.4 537.85, 2469.06 539.53, 2475.59 538.71, 2476.09 543.84, 2478.76 552.1, 2484.24 555.16, 2488.2 548.01, 2484.31 543.39, 2479.51 534.45, 2474.34 534.55, 2473.35 531.05, 2475.76 527.32, 2482.42 527.26, 2486.57 528.92, 2492 527.79, 2495.43 531.54, 2505.67 534.44, 2511.78 532.26, 2520.03 535.2, 2527.31 518.34, 2525.11 507.54, 2530.27 505.43, 2530.88 499.78, 2528.98 497.14, 2530.65 494.04, 2535.58 496.58, 2538.7 495.75, 2536.27 490.97, 2541.61 488.57, 2549.35 481.23, 2552.37 484.51, 2555.18 484.19, 2560.7 488.26, 2565.33 486.77, 2565.33 483.96, 2570.3 481.79, 2570.53 478.91, 2566.54 472.29, 2566.28 469.38, 2573.08 468.11, 2575.83 465.04, 2578.92 465.89, 2581.08 458.34, 2586.23 460.93, 2589.84 458.84, 2593.12 459.4, 2597.09 467.62, 2599.16 466.4, 2601.97 469.56, 2604.29 467.8, 2607.26 469.72, 2612.91 470.26, 2621.25 466.02, 2625.42 466.61, 2629.23 463.12, 2634.36 463.28, 2632.72 466.23, 2636.33 469.14, 2637.76 464.91, 2641.87 461.59, 2641.38 451.25, 2639.21 447.73, 2639.39 441.42, 2642.94 439.77, 2647.26 443.94, 2652.51 444.38, 2660 440.69, 2660 386.82, 2648.42 392.1, 2642.13 387.71, 2630.14 395.26, 2624.81 395.69, 2622.58 387.44, 2616.71 389.38, 2611.21 389.18, 2608.99 391.84, 2605.02 388.93, 2605 386.14, 2609.84 382.95, 2610.89 375.63, 2613.39 369.71, 2618.21 367.04, 2618.83 361.32, 2622.39 351.06, 2618.14 349.33, 2615.25 345.93, 2611.07 346.39, 2606.73 341.41, 2602.16 342, 2600.46 338.24, 2602.93 334.04, 2604.42 322.66, 2600.67 321.89, 2605.09 315.91, 2610.25 314.3, 2612.9 310.62, 2617.21 311.49, 2623.13 305.88, 2627.17 305.85, 2630 300.11, 2627.26 295.25, 2624.53 294.61, 2615.51 297.85, 2609.95 296.59, 2606.4 300.96, 2601.09 300.79, 2597.12 303.11, 2592.27 299.69, 2590.62 292.49, 2592.21 290.76, 2596.8 292.21, 2599.14 285.73, 2595.09 282.74, 2591.55 285.6, 2591.57 288.23, 2586.34 290.57, 2584.01 289.67, 2578.51 292.37, 2580.47 289.5, 2579.77 277.23, 2571.86 278.27, 2570.81 274.41, 2577.05 271.73, 2573.24 267.96, 2574.99 263.83, 2577.87 262.12, 2581.19 263.52, 2589.1 258.22, 2592.2 259.47, 2597.2 257.29, 2594.41 253.3, 2604.69 245.3, 2606.95 249.71, 2611.85 250.67, 2611.07 244.72, 2608.31 242.74, 2609.67 238.13, 2612.75 234.7, 2620.07 230.01, 2618.14 225.16, 2623.74 221.84, 2621.29 217.93, 2613.85 218.92, 2609.19 212.2, 2610.89 208.85, 2609.45 203.77, 2602.74 200.01, 2595.2 204.96, 2592.62 211.63, 2590.02 211.06, 2589.08 214.28, 2585.19 209.8, 2582.11 212.43, 2582.64 215.59, 2577.66 221.08, 2572.14 219.88, 2571.4 213.49, 2563.88 210.49, 2560.83 205.56, 2563.89 202.9, 2567.42 203.34, 2564.74 196.02, 2561.56 195.97, 2558.44 192.7, 2554.37 193.84, 2553.27 191.51, 2556.87 186.85, 2553.01 184.94, 2559.7 179.02, 2558.01 176.13, 2559.65 172.4, 2556.52 171.34, 2554.84 167.24, 2550.75 163.19, 2545.59 161.05, 2540.57 162.68, 2540.85 158.46, 2537.48 155.7, 2537.77 158.82, 2533.79 155.06, 2526.63 152.58, 2521.66 145.02, 2523.4 138.67, 2521.81 132.39, 2523.23 123.6, 2526.18 125.28, 2529.65 123.94, 2529.13 121.14, 2533.58 114.6, 2536.88 114.23, 2543.32 109.87, 2543.83 106.11, 2554.93 105.12, 2565.93 99.61, 2565.69 96.11, 2562.41 92.68, 2563.84 87.79, 2559.92 83.57, 2563.09 80.59, 2562.77 77.38, 2568.21 70.73, 2571.6 71.81, 2578.01 68.16, 2574.79 59.43, 2572.79 63.37, 2564.99 58.51, 2558.62 50.45, 2554.23 48.38, 2547.19 42.94, 2545.38 33.19, 2540.22 34.1, 2546.58 14.88, 2551.04 15.28, 2550.28 6.97, 2552.75 4.93, 2553.1 0, 2553.02 0, 2227.77 0, 2227.54 2.22, 2216.86 5.7, 2218.37 15.64, 2208.74 18.85, 2209.49 25.26, 2206.34 27.72, 2208.7 35.83, 2179.22 44.93, 2181.53 52.21, 2170.08 55.57, 2165.84 48.57, 2153.21 51.7, 2155.21 59.94, 2146.22 62.72, 2147.89 70.54, 2136 74.71))
  - id: constantinople
    name: Constantinople
    points: 3
    terrain: hills
    zones: [asia, climate-mediterranean]
    numbers: {number: 132, population: 1.6, port_trade: 3}
    shape: MULTIPOLYGON (((1706.36 1384.31, 1714.79 1386.21, 1713.94 1380.32, 1725.01 1382.18, 1729.89 1378.06, 1737.46 1378.14, 1747.61 1373.1, 1753.6 1374.32, 1757.95 1380.91, 1765.44 1384.09, 1771.06 1381.65, 1776.02 1381.14, 1779.54 1383.63, 1784.93 1383.27, 1783.13 1378.38, 1785.68 1369.48, 1791.03 1367.39, 1790.41 1362.26, 1792.73 1359.73, 1796.36 1360.42, 1803.06 1359.09, 1808.08 1360.26, 1812.07 1359.13, 1814.82 1356.14, 1815.43 1349.01, 1817.18 1347.1, 1826.1 1343.68, 1827.64 1336.02, 1817.43 1336.85, 1807.93 1333.28, 1800.95 1337.81, 1787.49 1340.7, 1781.3 1339.32, 1763.24 1337.27, 1757.59 1341.85, 1747.36 1343.13, 1736.18 1343.13, 1719.75 1342.05, 1717.22 1343.15, 1716.61 1348.47, 1715.5 1358.07, 1723.02 1361.98, 1728.22 1367.25, 1741.07 1364.59, 1743.72 1367.87, 1738.04 1370.1, 1734.38 1368.9, 1725.7 1373.47, 1713.9 1376.28, 1706.46 1382.39, 1706.36 1384.31)), ((1673.3 1334.26, 1675.75 1341.64, 1674.88 1349.71, 1676.84 1356.83, 1679.48 1356.39, 1686.33 1357.46, 1693.71 1358.62, 1696.76 1360.49, 1704.81 1359.69, 1710.69 1356.21, 1711.67 1347.61, 1712.15 1343.46, 1705.84 1342.45, 1683.18 1335.57, 1674.92 1331.39, 1673.3 1334.26)))
  - id: adrianople
    name: Adrianople
    points: 1
    terrain: plains
    zones: [asia, climate-mediterranean]
    numbers: {number: 133, population: 0.7}
    shape: POLYGON ((1589.67 1386.05, 1590.61 1389.23, 1591.62 1392.64, 1593.29 1392.54, 1610.07 1391.54, 1620.02 1387.52, 1623.17 1390.75, 1617.69 1395.24, 1614.05 1396.28, 1603.18 1404.74, 1599.5 1407.6, 1601.65 1412.31, 1599.37 1421.41, 1602.41 1420.8, 1606.62 1412.39, 1608.07 1410.77, 1620.82 1396.46, 1623.78 1395.45, 1632.21 1389.02, 1638.01 1386.59, 1642.09 1382.26, 1645.05 1377.69, 1647.11 1374.51, 1648.34 1368.54, 1650.86 1365.14, 1658.81 1362.96, 1667.95 1363.91, 1670.6 1359.78, 1676.84 1356.83, 1674.88 1349.71, 1675.75 1341.64, 1673.3 1334.26, 1674.92 1331.39, 1669.39 1326.12, 1663.48 1316.66, 1665.65 1311.7, 1664.36 1308.48, 1655.61 1308.51, 1647.69 1311.7, 1644.85 1314.56, 1633 1305.68, 1629.15 1308.09, 1623.81 1307.26, 1619.86 1312.56, 1610.97 1315.75, 1607.06 1315.51, 1604.12 1318.16, 1603.83 1323.93, 1597.66 1325.01, 1596.46 1330.95, 1590.64 1330.02, 1591.68 1351.68, 1598.88 1359.06, 1599.45 1365.48, 1601.94 1368.43, 1601.67 1372.14, 1597.77 1375.06, 1593.35 1384.04, 1589.67 1386.05))
  - id: brusa
    name: Brusa
    points: 2
    terrain: hills
    zones: [asia, climate-mediterranean]
    numbers: {number: 134, population: 1.8}
    shape: POLYGON ((1597.3 1454.38, 1601.15 1456.12, 1610.02 1453.93, 1613.98 1451.32, 1633.42 1446.15, 1633.62 1451.22, 1629.38 1454.42, 1628.92 1457.23, 1622.86 1464.52, 1626.36 1464.89, 1629.5 1469.25, 1638.04 1461.55, 1640.09 1457.98, 1649.77 1450.55, 1652.25 1450.71, 1655.79 1454.53, 1658.89 1452.43, 1666.07 1454.86, 1675.32 1454.11, 1675.3 1460.16, 1680.15 1459.23, 1685.26 1463.59, 1688.02 1468.25, 1693.61 1467.11, 1696.11 1464.27, 1702.81 1462.56, 1706.51 1460.06, 1710.31 1460.1, 1713.78 1462.77, 1721.77 1463.97, 1726.02 1469.63, 1726.07 1473.06, 1729.06 1477.93, 1736.83 1479.96, 1742.83 1479.38, 1750.52 1476.51, 1751.56 1470.68, 1756.47 1468.84, 1763.27 1469.63, 1765.64 1471.66, 1766.1 1481.83, 1763.84 1484.8, 1762.49 1492.32, 1768.71 1492.82, 1775.69 1501.08, 1775.88 1506.18, 1762.33 1520.01, 1763.04 1525.62, 1769.26 1526.55, 1771.68 1529.67, 1775 1527.88, 1782.31 1526.95, 1786.28 1521.93, 1786.05 1516.14, 1798.09 1501.29, 1808.29 1494.88, 1820.1 1479.65, 1827.53 1483.57, 1834.38 1477.28, 1840.09 1467.76, 1839.65 1461.33, 1842.95 1452.54, 1840.61 1448.85, 1840.78 1443.68, 1846.56 1442.34, 1847.04 1438.14, 1853.83 1431.1, 1850.63 1427.5, 1849.65 1419.37, 1844.54 1413.2, 1840.8 1405.14, 1842.19 1402.83, 1840.08 1399.64, 1835.96 1397.82, 1833.8 1392.42, 1821.36 1394.52, 1819.29 1393.02, 1813.31 1393.97, 1811.22 1396.23, 1806.42 1395.7, 1799.94 1398.3, 1796.5 1391.99, 1791.04 1391.46, 1784.93 1383.27, 1779.54 1383.63, 1776.02 1381.14, 1771.06 1381.65, 1765.44 1384.09, 1757.95 1380.91, 1753.6 1374.32, 1747.61 1373.1, 1737.46 1378.14, 1729.89 1378.06, 1725.01 1382.18, 1713.94 1380.32, 1714.79 1386.21, 1719.17 1385.1, 1719.2 1390.04, 1714.39 1391.95, 1706.72 1390.88, 1701.59 1393.53, 1698.92 1393.46, 1688.57 1393.21, 1678.84 1394.92, 1673.18 1397.19, 1671.74 1394.45, 1674.51 1390.85, 1662.82 1389.17, 1660.07 1391.32, 1667.21 1398.11, 1664.88 1400.86, 1658.32 1401.16, 1655.63 1402.19, 1654.13 1402.76, 1646.08 1399.9, 1642.67 1395.41, 1621.38 1403.89, 1611.27 1414.73, 1610.58 1415.47, 1606.42 1424, 1599.4 1427.61, 1598.5 1429.61, 1599.96 1446.61, 1597.3 1454.38))
  - id: smyrna
    name: Smyrna
    points: 3
    terrain: hills
    zones: [asia, climate-mediterranean]
    numbers: {number: 135, population: 2, port_trade: 2}
    shape: POLYGON ((1612.21 1520.02, 1614.93 1522.75, 1620.85 1524.2, 1627.97 1528.15, 1629.15 1523.17, 1633.2 1522.19, 1637.42 1526.12, 1639.98 1530.89, 1643.63 1529.3, 1650.96 1532.43, 1656 1532.45, 1657.92 1534.84, 1657.03 1539.84, 1658.13 1544.97, 1655.14 1547.48, 1653.3 1549.02, 1649.52 1548.52, 1647.53 1549.78, 1657.25 1554.56, 1656.27 1557.09, 1659.65 1567.38, 1665.02 1565.77, 1670.78 1570.18, 1674.52 1571.45, 1674.77 1577.3, 1672.44 1579.73, 1667.59 1578.63, 1663.99 1579.65, 1661.18 1583.24, 1663 1587.87, 1671.21 1584.45, 1673.08 1585.68, 1686.09 1583.92, 1690.63 1581.64, 1704.08 1579.42, 1705.09 1580.25, 1706.15 1581.11, 1704.97 1583.42, 1704.52 1584.3, 1698.13 1585.58, 1697.19 1593.77, 1681.54 1595.24, 1679.14 1597.65, 1671.82 1600.25, 1674.31 1604.29, 1678.4 1602.28, 1682.59 1602.96, 1685.87 1597.01, 1695.99 1596.99, 1697.13 1600.33, 1701.03 1600.7, 1698.33 1606.58, 1703.16 1603.48, 1704.26 1602.14, 1707.97 1597.62, 1708.94 1590.06, 1714.02 1591.69, 1716.96 1589.85, 1722.64 1589.55, 1724.59 1593.71, 1730.42 1594.72, 1735.42 1597.48, 1739.04 1591.6, 1745.93 1594.17, 1743.77 1599.33, 1747.6 1601.09, 1748.7 1608.98, 1756.38 1613.8, 1758.2 1611.83, 1759.7 1603.9, 1764.69 1602.12, 1764.49 1599.06, 1768.21 1595.07, 1767.6 1588.6, 1770.99 1577.09, 1766.58 1572.43, 1757.76 1576.35, 1757.02 1564.48, 1762.76 1550.49, 1759.57 1541.68, 1764.77 1537.9, 1765.44 1535.36, 1771.68 1529.67, 1769.26 1526.55, 1763.04 1525.62, 1762.33 1520.01, 1775.88 1506.18, 1775.69 1501.08, 1768.71 1492.82, 1762.49 1492.32, 1763.84 1484.8, 1766.1 1481.83, 1765.64 1471.66, 1763.27 1469.63, 1756.47 1468.84, 1751.56 1470.68, 1750.52 1476.51, 1742.83 1479.38, 1736.83 1479.96, 1729.06 1477.93, 1726.07 1473.06, 1726.02 1469.63, 1721.77 1463.97, 1713.78 1462.77, 1710.31 1460.1, 1706.51 1460.06, 1702.81 1462.56, 1696.11 1464.27, 1693.61 1467.11, 1688.02 1468.25, 1685.26 1463.59, 1680.15 1459.23, 1675.3 1460.16, 1675.32 1454.11, 1666.07 1454.86, 1658.89 1452.43, 1655.79 1454.53, 1652.25 1450.71, 1649.77 1450.55, 1640.09 1457.98, 1638.04 1461.55, 1629.5 1469.25, 1633.83 1474.39, 1631.45 1476.89, 1631.87 1480.97, 1635.41 1482.69, 1638.54 1481.4, 1640.87 1484.92, 1636.95 1487.87, 1636.88 1492.36, 1629.87 1494.03, 1631.57 1499.06, 1631.84 1499.87, 1633.37 1500.52, 1635.52 1501.43, 1636.84 1503.32, 1641.42 1509.9, 1640.13 1512.23, 1633.44 1513.23, 1630.67 1510.46, 1627.28 1512.7, 1626.57 1505.75, 1620.42 1499, 1614.27 1499.09, 1615.54 1506.34, 1620.78 1511.77, 1619.85 1515.57, 1613.66 1517.7, 1612.21 1520.02))
  - id: angora
    name: Angora
    points: 2
    terrain: hills
    zones: [asia, climate-temperate]
    numbers: {number: 136, population: 2.2}
    shape: POLYGON ((1783.13 1378.38, 1784.93 1383.27, 1791.04 1391.46, 1796.5 1391.99, 1799.94 1398.3, 1806.42 1395.7, 1811.22 1396.23, 1813.31 1393.97, 1819.29 1393.02, 1821.36 1394.52, 1833.8 1392.42, 1835.96 1397.82, 1840.08 1399.64, 1842.19 1402.83, 1840.8 1405.14, 1844.54 1413.2, 1849.65 1419.37, 1850.63 1427.5, 1853.83 1431.1, 1847.04 1438.14, 1859.61 1443.63, 1865.92 1440.8, 1874.91 1442.94, 1879.53 1438.66, 1882.94 1439.36, 1889.61 1431.18, 1896.45 1432.81, 1897.57 1426.01, 1899.4 1425.63, 1909.56 1429.45, 1912.76 1434.31, 1914.61 1446.62, 1920.44 1454.24, 1930.56 1448.05, 1934.43 1447.44, 1938.82 1442.2, 1935.86 1434.72, 1936.57 1430.8, 1941.85 1431.67, 1944.82 1434.84, 1950.33 1432.19, 1955.74 1435.24, 1957.34 1434.37, 1956.4 1427.79, 1965.52 1420.93, 1966.82 1418.24, 1963.77 1414.44, 1963.66 1410.76, 1960.6 1404.77, 1961.35 1402.79, 1968.57 1402.23, 1974.91 1409.93, 1978.76 1411.33, 1982.64 1418.85, 1992.54 1418.27, 1998.39 1413.11, 2010.22 1401.13, 2012.72 1395.45, 2015.46 1391.39, 2018.93 1382.56, 2024.32 1375.13, 2024.62 1370.43, 2014.3 1357.77, 2013.56 1352.52, 2011.44 1351.16, 2004.51 1354.76, 1997.31 1356, 1990.07 1351.85, 1983.83 1352.54, 1981.94 1351.06, 1981.49 1344.43, 1983.94 1338.14, 1983.64 1331.97, 1982.05 1329.72, 1976.36 1328.48, 1967.84 1328.27, 1963.18 1321.92, 1962.07 1312.72, 1962.52 1306.75, 1957.89 1307.77, 1952.29 1298.56, 1954.33 1294.69, 1959.76 1290.41, 1969.07 1295.54, 1977.28 1292.16, 1974.38 1285.28, 1972.16 1276.81, 1972.96 1272.7, 1960.73 1268.87, 1954.01 1261.98, 1952.68 1255.89, 1948.25 1252.49, 1945.91 1252.75, 1943.96 1258.41, 1936.68 1263.41, 1927.91 1263.69, 1921.89 1266.42, 1908.56 1267.25, 1903.26 1268.83, 1896.92 1269.15, 1889.52 1269.53, 1880.55 1270.93, 1865.67 1281.58, 1853.44 1286.29, 1852.62 1286.99, 1844.16 1294.15, 1840.66 1295.34, 1836.52 1302.63, 1826.37 1310.14, 1818.77 1317.39, 1809.41 1323.63, 1809.77 1329.69, 1807.93 1333.28, 1817.43 1336.85, 1827.64 1336.02, 1826.1 1343.68, 1817.18 1347.1, 1815.43 1349.01, 1814.82 1356.14, 1812.07 1359.13, 1808.08 1360.26, 1803.06 1359.09, 1796.36 1360.42, 1792.73 1359.73, 1790.41 1362.26, 1791.03 1367.39, 1785.68 1369.48, 1783.13 1378.38))
  - id: konia
    name: Konia
    points: 1
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {number: 137, population: 1.3}
    shape: POLYGON ((1756.38 1613.8, 1760.78 1616.31, 1771.79 1616.45, 1775.55 1619.4, 1780.14 1619.08, 1785.68 1614.02, 1796.01 1610.28, 1797.28 1607.44, 1801.02 1606.66, 1808.91 1608.91, 1811.91 1603.13, 1809.87 1599.08, 1812.91 1592.15, 1810.96 1578.74, 1814.61 1572.27, 1819.63 1573.19, 1826.83 1571.67, 1844.28 1571.4, 1848.16 1573.43, 1863.87 1577.83, 1865.46 1579.09, 1877.49 1580.92, 1880.85 1583.12, 1886.28 1589.64, 1895.52 1598.08, 1905.36 1600.99, 1907.12 1590.82, 1905.82 1581.52, 1914.26 1580.24, 1923.2 1576.65, 1924.61 1571.47, 1930.23 1570.01, 1920.94 1565.48, 1916.96 1558.82, 1922.15 1555.47, 1925.05 1556.78, 1925.84 1552.45, 1932.38 1545.5, 1942.76 1540.98, 1947.94 1540.13, 1953.5 1537.38, 1957.14 1533.35, 1964.63 1529.65, 1966.86 1526.57, 1987 1511.06, 1990.19 1511.11, 1989.6 1507.34, 1991.6 1501.42, 1988.68 1494.86, 1989.67 1492.56, 1998.33 1490.85, 2002.84 1483.97, 2002.52 1477.62, 2004.27 1475.89, 1999.61 1464.31, 1992.67 1465.73, 1989.6 1463.57, 1984.98 1455.97, 1989.61 1444.32, 1988.03 1436.8, 1981.56 1430.04, 1982.64 1418.85, 1978.76 1411.33, 1974.91 1409.93, 1968.57 1402.23, 1961.35 1402.79, 1960.6 1404.77, 1963.66 1410.76, 1963.77 1414.44, 1966.82 1418.24, 1965.52 1420.93, 1956.4 1427.79, 1957.34 1434.37, 1955.74 1435.24, 1950.33 1432.19, 1944.82 1434.84, 1941.85 1431.67, 1936.57 1430.8, 1935.86 1434.72, 1938.82 1442.2, 1934.43 1447.44, 1930.56 1448.05, 1920.44 1454.24, 1914.61 1446.62, 1912.76 1434.31, 1909.56 1429.45, 1899.4 1425.63, 1897.57 1426.01, 1896.45 1432.81, 1889.61 1431.18, 1882.94 1439.36, 1879.53 1438.66, 1874.91 1442.94, 1865.92 1440.8, 1859.61 1443.63, 1847.04 1438.14, 1846.56 1442.34, 1840.78 1443.68, 1840.61 1448.85, 1842.95 1452.54, 1839.65 1461.33, 1840.09 1467.76, 1834.38 1477.28, 1827.53 1483.57, 1820.1 1479.65, 1808.29 1494.88, 1798.09 1501.29, 1786.05 1516.14, 1786.28 1521.93, 1782.31 1526.95, 1775 1527.88, 1771.68 1529.67, 1765.44 1535.36, 1764.77 1537.9, 1759.57 1541.68, 1762.76 1550.49, 1757.02 1564.48, 1757.76 1576.35, 1766.58 1572.43, 1770.99 1577.09, 1767.6 1588.6, 1768.21 1595.07, 1764.49 1599.06, 1764.69 1602.12, 1759.7 1603.9, 1758.2 1611.83, 1756.38 1613.8))
  - id: adana
    name: Adana
    points: 2
    terrain: mountains
    zones: [asia, climate-mediterranean]
    numbers: {number: 138, population: 0.8, port_trade: 1}
    shape: POLYGON ((1905.36 1600.99, 1910.23 1602.73, 1916.09 1602.73, 1921.09 1598.37, 1922.22 1597.38, 1928.06 1597.31, 1929.52 1595.06, 1947.85 1590.09, 1950.88 1587.57, 1954.37 1588.16, 1960.23 1578.88, 1965.83 1580.17, 1969.61 1575.4, 1969.01 1571.18, 1972.64 1566.68, 1976.08 1559.3, 1981.21 1554.1, 1986.13 1547.31, 1991.61 1543.47, 1995.66 1542.59, 2003.12 1545.74, 2008.39 1546.54, 2023.01 1551.72, 2028.99 1547, 2034.89 1545.26, 2032.63 1538.95, 2040.64 1534.88, 2045.27 1528.24, 2043.89 1525.01, 2046.6 1520.15, 2058.89 1517.64, 2062.51 1519.48, 2066.79 1518.26, 2070.92 1509.5, 2074.86 1498.66, 2079.56 1495.02, 2080.99 1491.75, 2083.38 1492.58, 2085.61 1497.08, 2089.19 1497.36, 2092.17 1492.27, 2104.8 1484.8, 2111.67 1481.48, 2110.73 1475.7, 2102.67 1473.65, 2099.92 1468.36, 2105.53 1456.33, 2105.88 1447.81, 2107.48 1443.57, 2108.02 1432.87, 2105.15 1429.71, 2092.29 1426.98, 2082.63 1428.39, 2081.47 1425.35, 2082.94 1420.47, 2073.67 1423.66, 2065.6 1423.51, 2060.32 1426.27, 2061.44 1410.15, 2062.95 1400.18, 2060.35 1395.71, 2056.67 1394.72, 2048.95 1395.83, 2045.45 1398.03, 2040.82 1396.69, 2033.7 1397.34, 2026.44 1399.6, 2017.21 1395.69, 2012.72 1395.45, 2010.22 1401.13, 1998.39 1413.11, 1992.54 1418.27, 1982.64 1418.85, 1981.56 1430.04, 1988.03 1436.8, 1989.61 1444.32, 1984.98 1455.97, 1989.6 1463.57, 1992.67 1465.73, 1999.61 1464.31, 2004.27 1475.89, 2002.52 1477.62, 2002.84 1483.97, 1998.33 1490.85, 1989.67 1492.56, 1988.68 1494.86, 1991.6 1501.42, 1989.6 1507.34, 1990.19 1511.11, 1987 1511.06, 1966.86 1526.57, 1964.63 1529.65, 1957.14 1533.35, 1953.5 1537.38, 1947.94 1540.13, 1942.76 1540.98, 1932.38 1545.5, 1925.84 1552.45, 1925.05 1556.78, 1922.15 1555.47, 1916.96 1558.82, 1920.94 1565.48, 1930.23 1570.01, 1924.61 1571.47, 1923.2 1576.65, 1914.26 1580.24, 1905.82 1581.52, 1907.12 1590.82, 1905.36 1600.99))
  - id: sivas-and-trebizond
    name: Sivas and Trebizond
    points: 2
    terrain: mountains
    zones: [asia, climate-temperate]
    numbers: {number: 139, population: 2.3, port_trade: 1}
    shape: POLYGON ((1952.29 1298.56, 1957.89 1307.77, 1962.52 1306.75, 1962.07 1312.72, 1963.18 1321.92, 1967.84 1328.27, 1976.36 1328.48, 1982.05 1329.72, 1983.64 1331.97, 1983.94 1338.14, 1981.49 1344.43, 1981.94 1351.06, 1983.83 1352.54, 1990.07 1351.85, 1997.31 1356, 2004.51 1354.76, 2011.44 1351.16, 2013.56 1352.52, 2014.3 1357.77, 2024.62 1370.43, 2024.32 1375.13, 2018.93 1382.56, 2015.46 1391.39, 2012.72 1395.45, 2017.21 1395.69, 2026.44 1399.6, 2033.7 1397.34, 2040.82 1396.69, 2045.45 1398.03, 2048.95 1395.83, 2056.67 1394.72, 2060.35 1395.71, 2062.95 1400.18, 2061.44 1410.15, 2060.32 1426.27, 2065.6 1423.51, 2073.67 1423.66, 2082.94 1420.47, 2090.84 1410.87, 2093.28 1404.7, 2089.71 1397.85, 2091.9 1394.56, 2095.8 1395.45, 2104.47 1388.76, 2115.83 1384.31, 2121.26 1379.34, 2121.76 1375.69, 2118.36 1366.33, 2120.7 1361.6, 2116.1 1359.03, 2114.74 1349.21, 2116.68 1343.88, 2119.59 1342.06, 2118.51 1339.64, 2112.95 1342.01, 2112.63 1335.49, 2118.54 1334.7, 2122.21 1331.72, 2125.98 1331.1, 2125.88 1325.94, 2132.66 1323.19, 2137.88 1323.61, 2153.61 1327.71, 2163.31 1324.94, 2169.54 1320.79, 2171.72 1315.56, 2167.53 1309.26, 2167.79 1302.05, 2166 1294.07, 2162.56 1286.49, 2165.23 1283.31, 2170.32 1285.88, 2177.51 1285.15, 2189.34 1279.83, 2194.96 1274.56, 2200.29 1271.49, 2200.64 1268.05, 2205.21 1265.38, 2211.01 1257.55, 2211.01 1255.22, 2217.39 1240.29, 2210.65 1236.61, 2206.73 1230.12, 2196.52 1239.87, 2193.08 1240.65, 2189.67 1247.05, 2184.08 1252.2, 2180.8 1252.88, 2175.39 1259.21, 2170.13 1263.16, 2163.44 1261.98, 2157.43 1264.28, 2152.03 1263.08, 2145.88 1264.03, 2141.27 1261.31, 2138.31 1261.5, 2132.73 1266.31, 2127.71 1266.66, 2119.31 1270.64, 2110.59 1278.3, 2108.56 1277.6, 2104.74 1281.32, 2096.81 1283.74, 2081.56 1283.76, 2077.61 1284.57, 2073.5 1282.31, 2071.98 1279.13, 2067.54 1279.05, 2065.72 1284.13, 2061.14 1285.63, 2056.36 1283.47, 2050.28 1282.64, 2046.09 1283.73, 2040.93 1282.62, 2037.16 1277.39, 2030.54 1275.84, 2021.85 1276.62, 2020.54 1281.02, 2016.84 1285.25, 2013.99 1285.35, 2006.68 1281.39, 2001.07 1276.84, 1998.11 1267.65, 1991.37 1263.55, 1977.42 1272.2, 1972.96 1272.7, 1972.16 1276.81, 1974.38 1285.28, 1977.28 1292.16, 1969.07 1295.54, 1959.76 1290.41, 1954.33 1294.69, 1952.29 1298.56))
  - id: erzerum
    name: Erzerum
    points: 1
    terrain: mountains
    zones: [asia, climate-cold]
    numbers: {number: 140, population: 0.8}
    shape: POLYGON ((2112.63 1335.49, 2112.95 1342.01, 2118.51 1339.64, 2119.59 1342.06, 2116.68 1343.88, 2114.74 1349.21, 2116.1 1359.03, 2120.7 1361.6, 2118.36 1366.33, 2121.76 1375.69, 2121.26 1379.34, 2133.08 1380.13, 2136.49 1382.58, 2140.92 1383.16, 2141.44 1387.81, 2143.69 1389.09, 2151.15 1385.93, 2161.13 1385.46, 2172.86 1387.7, 2174.67 1384.71, 2181.51 1382.34, 2186.8 1376.08, 2187.22 1370.84, 2185.57 1367.02, 2190.67 1363.35, 2203.11 1352.11, 2205.04 1354.24, 2202.91 1361.78, 2205.2 1369.65, 2209.73 1373.61, 2209.62 1379.63, 2206.74 1379.6, 2206.31 1385.94, 2209.43 1388.63, 2211.28 1393.3, 2216.11 1391.73, 2217.68 1385.2, 2223.59 1381.53, 2234.47 1379.36, 2247.39 1367.42, 2241.23 1360.62, 2243.27 1351.63, 2242.21 1347.02, 2238.13 1343.29, 2235.4 1338.09, 2235.85 1334.41, 2242.1 1331.28, 2245.64 1331.07, 2257.16 1337.63, 2264.6 1337.07, 2267.31 1333.76, 2272.04 1331.35, 2275.83 1325.94, 2275.64 1318.55, 2284.02 1312.08, 2288.75 1317.46, 2296.65 1323.02, 2299.83 1335.63, 2305.18 1329.82, 2312.23 1325.63, 2317.07 1320.64, 2315.56 1315.28, 2311.78 1313.02, 2316.14 1310.06, 2318.42 1305.59, 2324.81 1305.12, 2330.08 1307.41, 2335.2 1306.44, 2338.29 1303.04, 2346.96 1301.97, 2352.16 1298.41, 2351.69 1294.92, 2357.15 1292.49, 2360.43 1292.89, 2365.02 1288.28, 2363.22 1280.6, 2363.62 1276.38, 2361.14 1276.3, 2354.5 1280.46, 2347.97 1281.24, 2340.21 1283.79, 2339.18 1282.43, 2332.35 1282.17, 2329.08 1279.25, 2323.13 1278.81, 2318.69 1283.51, 2316.33 1283.09, 2312.34 1274.71, 2301.79 1277.03, 2290.45 1284.69, 2282.19 1285.6, 2277.34 1280.93, 2272 1278.75, 2265.45 1278.76, 2260.95 1275.48, 2261.31 1272.27, 2241.58 1269.33, 2236.8 1260.22, 2232.09 1262.1, 2225.92 1268, 2222.49 1266.39, 2221.44 1257.75, 2211.01 1257.55, 2205.21 1265.38, 2200.64 1268.05, 2200.29 1271.49, 2194.96 1274.56, 2189.34 1279.83, 2177.51 1285.15, 2170.32 1285.88, 2165.23 1283.31, 2162.56 1286.49, 2166 1294.07, 2167.79 1302.05, 2167.53 1309.26, 2171.72 1315.56, 2169.54 1320.79, 2163.31 1324.94, 2153.61 1327.71, 2137.88 1323.61, 2132.66 1323.19, 2125.88 1325.94, 2125.98 1331.1, 2122.21 1331.72, 2118.54 1334.7, 2112.63 1335.49))
  - id: van-and-diarbekir
    name: Van and Diarbekir
    points: 1
    terrain: mountains
    zones: [asia, climate-cold]
    numbers: {number: 141, population: 1.7}
    shape: POLYGON ((2081.47 1425.35, 2082.63 1428.39, 2092.29 1426.98, 2105.15 1429.71, 2108.02 1432.87, 2107.48 1443.57, 2105.88 1447.81, 2105.53 1456.33, 2099.92 1468.36, 2102.67 1473.65, 2110.73 1475.7, 2119.9 1472.41, 2125.34 1473.03, 2129.41 1475.14, 2136.35 1474.61, 2141.66 1469.22, 2148.89 1466.34, 2153.02 1458.76, 2162.11 1454.78, 2159.63 1453.72, 2162.22 1448.89, 2164.79 1447.73, 2163.43 1439.74, 2165.82 1434.39, 2170.52 1429.93, 2174.37 1430.83, 2182.96 1430.29, 2189.58 1433.89, 2196.74 1435.68, 2197.33 1434.1, 2202.61 1436.33, 2206.6 1448.34, 2213.9 1456.34, 2216.12 1462.53, 2222.07 1465.96, 2223.58 1471.36, 2229.13 1477.07, 2231.29 1477.58, 2237.47 1470.72, 2241.14 1468.8, 2247.95 1462.51, 2255.5 1458.96, 2269.31 1458.21, 2281.04 1454.02, 2301.91 1441.79, 2307.15 1432.55, 2315.68 1434.48, 2317.61 1440.7, 2325.66 1435.96, 2329.2 1422.43, 2338.83 1421.6, 2344.2 1416.99, 2352.63 1417.61, 2355.55 1416.12, 2362.77 1418.23, 2380.42 1413.37, 2383.01 1407.32, 2386.3 1406.13, 2393.7 1407.13, 2395.97 1411.99, 2394.6 1416.59, 2398.54 1421.36, 2401.72 1420.7, 2402.17 1416.73, 2405.35 1414.26, 2409.96 1406.69, 2416.44 1404.36, 2418.2 1405.23, 2416.49 1400.47, 2417.2 1396.67, 2411.42 1393.54, 2404.84 1391.9, 2403.42 1384.27, 2400.71 1382.34, 2401.61 1377.11, 2396.84 1375.06, 2394.72 1376.5, 2390.32 1372.91, 2383.41 1374.01, 2381.93 1369.02, 2384.74 1357.47, 2383.52 1351.83, 2385.88 1346.78, 2383.57 1344.34, 2377.94 1345.97, 2374.25 1333.11, 2370.63 1328.45, 2369.66 1321.58, 2365.48 1320.22, 2361.65 1315.51, 2362.56 1312.74, 2361.04 1306.75, 2355.75 1305.35, 2352.16 1298.41, 2346.96 1301.97, 2338.29 1303.04, 2335.2 1306.44, 2330.08 1307.41, 2324.81 1305.12, 2318.42 1305.59, 2316.14 1310.06, 2311.78 1313.02, 2315.56 1315.28, 2317.07 1320.64, 2312.23 1325.63, 2305.18 1329.82, 2299.83 1335.63, 2296.65 1323.02, 2288.75 1317.46, 2284.02 1312.08, 2275.64 1318.55, 2275.83 1325.94, 2272.04 1331.35, 2267.31 1333.76, 2264.6 1337.07, 2257.16 1337.63, 2245.64 1331.07, 2242.1 1331.28, 2235.85 1334.41, 2235.4 1338.09, 2238.13 1343.29, 2242.21 1347.02, 2243.27 1351.63, 2241.23 1360.62, 2247.39 1367.42, 2234.47 1379.36, 2223.59 1381.53, 2217.68 1385.2, 2216.11 1391.73, 2211.28 1393.3, 2209.43 1388.63, 2206.31 1385.94, 2206.74 1379.6, 2209.62 1379.63, 2209.73 1373.61, 2205.2 1369.65, 2202.91 1361.78, 2205.04 1354.24, 2203.11 1352.11, 2190.67 1363.35, 2185.57 1367.02, 2187.22 1370.84, 2186.8 1376.08, 2181.51 1382.34, 2174.67 1384.71, 2172.86 1387.7, 2161.13 1385.46, 2151.15 1385.93, 2143.69 1389.09, 2141.44 1387.81, 2140.92 1383.16, 2136.49 1382.58, 2133.08 1380.13, 2121.26 1379.34, 2115.83 1384.31, 2104.47 1388.76, 2095.8 1395.45, 2091.9 1394.56, 2089.71 1397.85, 2093.28 1404.7, 2090.84 1410.87, 2082.94 1420.47, 2081.47 1425.35))
  - id: aleppo
    name: Aleppo
    points: 1
    terrain: plains
    zones: [asia, climate-arid]
    numbers: {number: 142, population: 1.2}
    shape: POLYGON ((2043.89 1525.01, 2045.27 1528.24, 2047.67 1525.22, 2053.8 1526.46, 2058.18 1531.46, 2059.9 1537.6, 2059.05 1540.67, 2049.51 1551.35, 2045.13 1559.58, 2046.04 1561.78, 2054.62 1570.81, 2056.36 1574.88, 2053.95 1583.73, 2051.58 1586.08, 2053.5 1590.41, 2051.63 1595.26, 2051.2 1601.36, 2053.58 1604.06, 2060.24 1607.5, 2062.87 1615.87, 2067.52 1617.13, 2077.59 1614.66, 2073.06 1604.24, 2071.69 1592.72, 2070.33 1590.28, 2071.78 1585.7, 2079.44 1587.26, 2080.73 1598.19, 2082.89 1601.27, 2095.51 1600.99, 2100.58 1598.26, 2104.94 1600.57, 2108.1 1596.16, 2110.54 1601.51, 2115.58 1598.52, 2112.15 1595.99, 2116.52 1586.78, 2123.07 1587.95, 2132.84 1585.05, 2137.22 1586.76, 2144.01 1586.6, 2162.76 1581.78, 2166.38 1583.93, 2170.12 1582.45, 2183.28 1580.1, 2209.37 1580.2, 2216.47 1584.04, 2220.7 1589.25, 2222.33 1594.68, 2265.81 1632.3, 2285.28 1611.81, 2295.4 1605.69, 2297.1 1602.72, 2301.58 1581.79, 2301.35 1578.88, 2295.95 1560.81, 2294.26 1541.89, 2296.45 1531.94, 2292.68 1521.24, 2285.64 1512.67, 2282.74 1495.47, 2284.52 1486.79, 2286.17 1484.4, 2301.29 1476.17, 2303.17 1473.9, 2316.2 1447.9, 2319.17 1443.03, 2317.61 1440.7, 2315.68 1434.48, 2307.15 1432.55, 2301.91 1441.79, 2281.04 1454.02, 2269.31 1458.21, 2255.5 1458.96, 2247.95 1462.51, 2241.14 1468.8, 2237.47 1470.72, 2231.29 1477.58, 2229.13 1477.07, 2223.58 1471.36, 2222.07 1465.96, 2216.12 1462.53, 2213.9 1456.34, 2206.6 1448.34, 2202.61 1436.33, 2197.33 1434.1, 2196.74 1435.68, 2189.58 1433.89, 2182.96 1430.29, 2174.37 1430.83, 2170.52 1429.93, 2165.82 1434.39, 2163.43 1439.74, 2164.79 1447.73, 2162.22 1448.89, 2159.63 1453.72, 2162.11 1454.78, 2153.02 1458.76, 2148.89 1466.34, 2141.66 1469.22, 2136.35 1474.61, 2129.41 1475.14, 2125.34 1473.03, 2119.9 1472.41, 2110.73 1475.7, 2111.67 1481.48, 2104.8 1484.8, 2092.17 1492.27, 2089.19 1497.36, 2085.61 1497.08, 2083.38 1492.58, 2080.99 1491.75, 2079.56 1495.02, 2074.86 1498.66, 2070.92 1509.5, 2066.79 1518.26, 2062.51 1519.48, 2058.89 1517.64, 2046.6 1520.15, 2043.89 1525.01))
  - id: damascus
    name: Damascus
    points: 2
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {number: 143, population: 1.8, port_trade: 2}
    shape: POLYGON ((2048.19 1742.03, 2056.55 1739.7, 2058.94 1741.53, 2065.38 1738.44, 2066.56 1727.22, 2069.5 1728.66, 2073 1723.42, 2077.77 1723.03, 2085.54 1742, 2084.3 1748.92, 2081.68 1754.25, 2088.36 1754.53, 2098.97 1763.28, 2103.25 1761.71, 2113.72 1767.28, 2135.04 1766.24, 2212.05 1687.08, 2237.09 1661.88, 2265.81 1632.3, 2222.33 1594.68, 2220.7 1589.25, 2216.47 1584.04, 2209.37 1580.2, 2183.28 1580.1, 2170.12 1582.45, 2166.38 1583.93, 2162.76 1581.78, 2144.01 1586.6, 2137.22 1586.76, 2132.84 1585.05, 2123.07 1587.95, 2116.52 1586.78, 2112.15 1595.99, 2115.58 1598.52, 2110.54 1601.51, 2108.1 1596.16, 2104.94 1600.57, 2100.58 1598.26, 2095.51 1600.99, 2082.89 1601.27, 2080.73 1598.19, 2079.44 1587.26, 2071.78 1585.7, 2070.33 1590.28, 2071.69 1592.72, 2073.06 1604.24, 2077.59 1614.66, 2067.52 1617.13, 2062.87 1615.87, 2064.6 1619.77, 2062.63 1624.63, 2063.96 1628.68, 2063.71 1634.91, 2072.47 1650.87, 2072.63 1655.05, 2066.2 1660.52, 2063.11 1668.64, 2061.11 1670.47, 2060.65 1676.71, 2062.35 1681.09, 2061.24 1692.16, 2056.79 1694.54, 2057.24 1696.74, 2057.85 1699.77, 2055.08 1716.26, 2052.14 1720.26, 2050.61 1736.7, 2048.19 1742.03))
  - id: palestine
    name: Palestine
    points: 1
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {number: 144, population: 0.8, port_trade: 1}
    shape: POLYGON ((2023.2 1847.09, 2032.3 1863.29, 2042.52 1880.4, 2047.4 1893.49, 2051.03 1895.9, 2060.62 1912.85, 2061.53 1916.43, 2067.31 1926.29, 2070.08 1935.42, 2072.76 1939.44, 2077.11 1938.64, 2077.02 1946.2, 2129.72 1943.99, 2132.11 1942.91, 2148.66 1922.59, 2156.05 1901.99, 2158.13 1899.49, 2190.59 1884.52, 2191.44 1883.43, 2194.89 1865.49, 2195.69 1864.09, 2209.09 1851.46, 2180.77 1830.35, 2150.49 1809.41, 2214.59 1772.49, 2237.32 1759.16, 2244.18 1750.28, 2249.3 1741.64, 2245.4 1736.53, 2237.32 1741.24, 2232.22 1733.03, 2235.5 1730.92, 2212.05 1687.08, 2135.04 1766.24, 2113.72 1767.28, 2103.25 1761.71, 2098.97 1763.28, 2088.36 1754.53, 2081.68 1754.25, 2084.3 1748.92, 2085.54 1742, 2077.77 1723.03, 2073 1723.42, 2069.5 1728.66, 2066.56 1727.22, 2065.38 1738.44, 2058.94 1741.53, 2056.55 1739.7, 2048.19 1742.03, 2048.58 1754.77, 2043.72 1758.63, 2044.3 1763.51, 2043.84 1788.4, 2041.12 1807.72, 2038.21 1818.56, 2032.61 1832.67, 2023.2 1847.09))
  - id: mosul
    name: Mosul
    points: 1
    terrain: hills
    zones: [asia, climate-arid]
    numbers: {number: 145, population: 0.6}
    shape: POLYGON ((2282.74 1495.47, 2285.64 1512.67, 2292.68 1521.24, 2296.45 1531.94, 2294.26 1541.89, 2295.95 1560.81, 2302.57 1559.41, 2313.62 1558.93, 2333.28 1560.82, 2342.06 1557.4, 2346.12 1557.76, 2355.18 1553.47, 2354.9 1547.89, 2359.53 1545.22, 2374.99 1540.15, 2376.88 1538.6, 2372.56 1534.16, 2369.75 1528.57, 2366.89 1526.88, 2364.52 1520.98, 2380.13 1503.33, 2384.16 1508.22, 2385.53 1512.34, 2384.39 1517.56, 2382.35 1519.16, 2387.91 1522, 2387.81 1525.05, 2391.14 1524.83, 2390.46 1528.04, 2396.6 1532.03, 2417.92 1536.97, 2428.5 1538.29, 2437.24 1542.21, 2439.06 1529.83, 2442.7 1522.77, 2440.88 1517.62, 2442.37 1515.56, 2448.05 1518.67, 2457.05 1516.49, 2461.55 1517.84, 2463.93 1523.46, 2468.77 1525.28, 2471.89 1523.48, 2475.01 1524.97, 2478.18 1531.47, 2478.55 1537.06, 2481.62 1537.15, 2484.58 1529.71, 2487.85 1526.5, 2488.68 1515.19, 2492.25 1498.99, 2497.52 1501.82, 2496.56 1503.61, 2498.95 1508.82, 2501.2 1507.76, 2499.61 1501.56, 2500.88 1497.22, 2505.39 1497.1, 2510.47 1492.93, 2509.88 1487.8, 2506.06 1485.65, 2506.57 1483.39, 2496.19 1474.78, 2494.78 1465.58, 2495.92 1463.16, 2504.03 1458.7, 2506.22 1454.56, 2503.91 1452.11, 2500.38 1455.21, 2494.08 1454.03, 2484.52 1460.39, 2480.2 1460.85, 2475.35 1456.36, 2465.84 1455.13, 2462.51 1458.4, 2460.01 1457.34, 2460.15 1452.7, 2450.32 1437.59, 2444.92 1439.47, 2438.8 1434.97, 2436.95 1425.32, 2434.46 1423.14, 2426.71 1422.92, 2427.31 1417.08, 2424.95 1409.81, 2419.28 1408.56, 2418.2 1405.23, 2416.44 1404.36, 2409.96 1406.69, 2405.35 1414.26, 2402.17 1416.73, 2401.72 1420.7, 2398.54 1421.36, 2394.6 1416.59, 2395.97 1411.99, 2393.7 1407.13, 2386.3 1406.13, 2383.01 1407.32, 2380.42 1413.37, 2362.77 1418.23, 2355.55 1416.12, 2352.63 1417.61, 2344.2 1416.99, 2338.83 1421.6, 2329.2 1422.43, 2325.66 1435.96, 2317.61 1440.7, 2319.17 1443.03, 2316.2 1447.9, 2303.17 1473.9, 2301.29 1476.17, 2286.17 1484.4, 2284.52 1486.79, 2282.74 1495.47))
  - id: baghdad
    name: Baghdad
    points: 1
    terrain: desert
    zones: [asia, climate-arid]
    numbers: {number: 146, population: 1.2}
    shape: POLYGON ((2212.05 1687.08, 2235.5 1730.92, 2232.22 1733.03, 2237.32 1741.24, 2245.4 1736.53, 2249.3 1741.64, 2244.18 1750.28, 2244.71 1749.97, 2286.11 1746, 2305.05 1744.87, 2343.38 1755.25, 2391.78 1767.87, 2432.23 1786.46, 2456.47 1796.6, 2489.86 1810.17, 2495.46 1787.84, 2497.16 1761.22, 2499.61 1753.32, 2504.05 1748.5, 2508.04 1738.91, 2509.48 1731.4, 2507.6 1711.45, 2521.11 1715.23, 2520.46 1709.37, 2521.62 1694.42, 2517.84 1691.88, 2528.03 1685.57, 2539.6 1683.9, 2548.33 1683.73, 2551.34 1681.78, 2544.57 1670.34, 2543.97 1667, 2548.53 1665.72, 2557.86 1658.65, 2574.81 1652.22, 2581.2 1651.29, 2579.94 1642.96, 2577.8 1641.18, 2571.68 1640.78, 2570.23 1638.62, 2570.41 1632.51, 2568.31 1630.78, 2566.83 1620.15, 2566.95 1610.29, 2568.43 1606.44, 2561.92 1604.76, 2551.85 1604.53, 2544.15 1607.61, 2543.37 1601.52, 2539.73 1601.63, 2543.71 1595.17, 2541.67 1590.44, 2534.75 1586.63, 2529.5 1580.96, 2524.66 1582.81, 2526.72 1579.6, 2523.86 1575.01, 2517.65 1579.68, 2501.43 1564.9, 2496.26 1564.67, 2500.44 1554.08, 2498.43 1543.93, 2492.91 1542.98, 2490.23 1539.09, 2493.12 1535.11, 2491.43 1529.92, 2500.75 1528.99, 2498.45 1523.77, 2494.73 1521.07, 2495.27 1515.2, 2498.95 1508.82, 2496.56 1503.61, 2497.52 1501.82, 2492.25 1498.99, 2488.68 1515.19, 2487.85 1526.5, 2484.58 1529.71, 2481.62 1537.15, 2478.55 1537.06, 2478.18 1531.47, 2475.01 1524.97, 2471.89 1523.48, 2468.77 1525.28, 2463.93 1523.46, 2461.55 1517.84, 2457.05 1516.49, 2448.05 1518.67, 2442.37 1515.56, 2440.88 1517.62, 2442.7 1522.77, 2439.06 1529.83, 2437.24 1542.21, 2428.5 1538.29, 2417.92 1536.97, 2396.6 1532.03, 2390.46 1528.04, 2391.14 1524.83, 2387.81 1525.05, 2387.91 1522, 2382.35 1519.16, 2384.39 1517.56, 2385.53 1512.34, 2384.16 1508.22, 2380.13 1503.33, 2364.52 1520.98, 2366.89 1526.88, 2369.75 1528.57, 2372.56 1534.16, 2376.88 1538.6, 2374.99 1540.15, 2359.53 1545.22, 2354.9 1547.89, 2355.18 1553.47, 2346.12 1557.76, 2342.06 1557.4, 2333.28 1560.82, 2313.62 1558.93, 2302.57 1559.41, 2295.95 1560.81, 2301.35 1578.88, 2301.58 1581.79, 2297.1 1602.72, 2295.4 1605.69, 2285.28 1611.81, 2265.81 1632.3, 2237.09 1661.88, 2212.05 1687.08))
  - id: basra
    name: Basra
    points: 1
    terrain: marsh
    zones: [asia, climate-arid]
    numbers: {number: 147, population: 0.7, port_trade: 1}
    shape: POLYGON ((2489.86 1810.17, 2538.84 1829.45, 2540.15 1829.53, 2573.26 1821.39, 2617.79 1809.95, 2620.8 1808.1, 2625.32 1805.28, 2630.82 1793.02, 2634.53 1781.41, 2636.55 1770.34, 2637.98 1749.69, 2640.74 1744.35, 2647.08 1738.53, 2660 1733.27, 2660 1680.35, 2660 1680.06, 2646.3 1685.3, 2639.65 1663.38, 2640.39 1642.1, 2628.95 1631.64, 2623.54 1628.32, 2618.86 1627.39, 2618.71 1624.4, 2611.49 1619.05, 2611.75 1616.59, 2607.05 1613.47, 2602.62 1613.63, 2597.31 1617.07, 2593.98 1616.37, 2568.43 1606.44, 2566.95 1610.29, 2566.83 1620.15, 2568.31 1630.78, 2570.41 1632.51, 2570.23 1638.62, 2571.68 1640.78, 2577.8 1641.18, 2579.94 1642.96, 2581.2 1651.29, 2574.81 1652.22, 2557.86 1658.65, 2548.53 1665.72, 2543.97 1667, 2544.57 1670.34, 2551.34 1681.78, 2548.33 1683.73, 2539.6 1683.9, 2528.03 1685.57, 2517.84 1691.88, 2521.62 1694.42, 2520.46 1709.37, 2521.11 1715.23, 2507.6 1711.45, 2509.48 1731.4, 2508.04 1738.91, 2504.05 1748.5, 2499.61 1753.32, 2497.16 1761.22, 2495.46 1787.84, 2489.86 1810.17))
  - id: wallachia
    name: Wallachia
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 148, population: 3.4}
    shape: POLYGON ((1503.82 1132.61, 1504.67 1143.49, 1506.81 1148.43, 1505.76 1158.79, 1506.81 1160.85, 1504.21 1164.6, 1505.74 1165.98, 1508.29 1162.14, 1511.85 1168.56, 1515.73 1169.65, 1519.11 1187.55, 1522.6 1188.68, 1523.53 1203.86, 1516.56 1208.47, 1515.77 1211.54, 1521.13 1221.34, 1518.04 1224.45, 1521.77 1225.08, 1530.19 1223.73, 1540.3 1224.94, 1546.53 1227.59, 1554.34 1225.95, 1563.03 1221.63, 1568.4 1213.4, 1576.28 1204.65, 1583.25 1201.51, 1601.06 1196.15, 1604.6 1193.45, 1610.18 1191.7, 1619.47 1193.68, 1620.86 1191.84, 1626.99 1192.1, 1633.01 1187.39, 1637.93 1186.5, 1645.51 1182.4, 1647.63 1179.97, 1651.1 1170.92, 1646.57 1167.35, 1646.96 1161.72, 1641.9 1158.87, 1641.17 1154.42, 1646.76 1153.57, 1648.7 1146.88, 1647.55 1135.96, 1649.05 1133.2, 1645.59 1130.9, 1646.5 1127.75, 1640.53 1125.5, 1644.87 1117.6, 1633.22 1119.7, 1628.23 1116.68, 1623.37 1116.39, 1619.86 1118.83, 1617.98 1122.99, 1606.4 1119.84, 1603.61 1121.1, 1599.68 1116.97, 1594.11 1117.9, 1587.27 1113.46, 1583.41 1113.67, 1575.01 1104.63, 1575.9 1107.52, 1574.12 1115.08, 1570.44 1115.02, 1565.55 1119.02, 1563.94 1123.71, 1558.26 1123.27, 1557.03 1126.7, 1554 1125.27, 1547.65 1125.23, 1541.21 1127.02, 1535.79 1131.77, 1531.75 1125.75, 1526.51 1122.48, 1516.29 1123.62, 1513.82 1121.78, 1504.48 1124.86, 1503.82 1132.61))
  - id: oltenia
    name: Oltenia
    points: 1
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 149, population: 1.5}
    shape: POLYGON ((1410.17 1185.24, 1413.13 1189.65, 1416.36 1189.2, 1421.21 1179.5, 1425.22 1176.57, 1439.14 1184.14, 1436.72 1186.56, 1433.5 1185.26, 1428.26 1189.42, 1429.41 1194.71, 1432.75 1198.72, 1436.71 1199.74, 1437.39 1204, 1446.28 1209.3, 1450.44 1210.33, 1451.27 1214.04, 1445.91 1216.48, 1444.84 1221.97, 1447.82 1225.29, 1456.27 1223.97, 1463.87 1221.29, 1470.32 1221.18, 1475.94 1223.4, 1483.19 1223.76, 1497.44 1226.18, 1504.98 1225.36, 1511.35 1222.61, 1518.04 1224.45, 1521.13 1221.34, 1515.77 1211.54, 1516.56 1208.47, 1523.53 1203.86, 1522.6 1188.68, 1519.11 1187.55, 1515.73 1169.65, 1511.85 1168.56, 1508.29 1162.14, 1505.74 1165.98, 1504.21 1164.6, 1506.81 1160.85, 1505.76 1158.79, 1506.81 1148.43, 1504.67 1143.49, 1503.82 1132.61, 1504.48 1124.86, 1496.53 1125.46, 1486.9 1129.96, 1476.22 1130.1, 1468.24 1134.09, 1468.66 1139.31, 1462.77 1142.44, 1459.89 1141.7, 1453.46 1144.86, 1447.17 1145.94, 1441.31 1144.37, 1433.21 1147.92, 1429.67 1151.97, 1432.59 1156.19, 1429.89 1160.16, 1425.74 1174.59, 1423.66 1175.51, 1416.96 1173, 1415.01 1178.89, 1414.68 1184.7, 1410.17 1185.24))
  - id: moldavia
    name: Moldavia
    points: 2
    terrain: hills
    zones: [europe, climate-cold]
    numbers: {number: 150, population: 2.2}
    shape: POLYGON ((1518.45 1037.76, 1526.11 1038.73, 1526.95 1035.68, 1530.42 1034.69, 1537.63 1038.9, 1543.42 1038.77, 1549 1045.26, 1547.45 1048.43, 1548.78 1057.52, 1551.43 1060.56, 1552.6 1057.84, 1555.81 1058.29, 1559.04 1067.36, 1557.56 1071.58, 1563.33 1074, 1563.56 1077.31, 1568.64 1076.38, 1568.06 1085.96, 1570.72 1084.06, 1577.75 1092.16, 1575.3 1098.15, 1575.01 1104.63, 1583.41 1113.67, 1587.27 1113.46, 1594.11 1117.9, 1599.68 1116.97, 1603.61 1121.1, 1606.4 1119.84, 1617.98 1122.99, 1619.86 1118.83, 1623.37 1116.39, 1628.23 1116.68, 1633.22 1119.7, 1644.87 1117.6, 1644.6 1109.92, 1641.32 1108.45, 1645.14 1105.81, 1643.72 1098.71, 1641.66 1095.45, 1641.45 1090.23, 1639.37 1085.86, 1640.32 1075.49, 1638.74 1073.32, 1640.84 1069.62, 1642.43 1061.48, 1640.85 1057.41, 1640.92 1050.29, 1634.78 1039.23, 1632.35 1032.26, 1620.73 1024.02, 1616.62 1016.82, 1613.26 1015.91, 1609.35 1007.34, 1605.85 1006.44, 1603.6 1001.87, 1596.86 995.03, 1593.46 985.61, 1585.89 973.57, 1582.74 972.68, 1581.29 969.42, 1576.05 967.04, 1570.82 966.74, 1557.82 971.65, 1557.75 976.54, 1554.32 984.27, 1551.77 985.39, 1552.75 988.7, 1560.29 995.56, 1566.02 1006.7, 1554.59 1012.96, 1544.09 1021.31, 1533.28 1028.03, 1522.85 1037.34, 1518.45 1037.76))
  - id: dobruja
    name: Dobruja
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 151, population: 0.7, port_trade: 2}
    shape: POLYGON ((1583.25 1201.51, 1586.4 1207.04, 1592.42 1206.67, 1595.68 1210.54, 1602.3 1212.62, 1604.63 1210.96, 1612.06 1218.17, 1614.04 1216.71, 1620.24 1218.97, 1624.91 1222.52, 1628.06 1221.41, 1634.12 1226.81, 1637.21 1224.02, 1648.95 1232.46, 1652.69 1230.43, 1657.84 1231.9, 1660.71 1228.55, 1666.32 1226.86, 1672.84 1228.17, 1676.05 1224.01, 1677.23 1219.23, 1675.52 1215.19, 1674.59 1204.52, 1676.53 1192.94, 1674.06 1185.49, 1674.79 1182.07, 1673.02 1176.14, 1681.23 1161.01, 1676.81 1162.07, 1678.21 1157.98, 1676.51 1152.95, 1681.23 1149.72, 1681.47 1146.29, 1678.88 1144.37, 1677.7 1139.69, 1681.24 1136.09, 1685.06 1136.62, 1685.47 1144.75, 1688.11 1148.04, 1703.26 1143.28, 1707.09 1140.94, 1707.26 1124.58, 1706.08 1120.84, 1704.58 1113.51, 1701.12 1111.29, 1691.11 1110, 1678.3 1118.82, 1677.22 1121.27, 1672.43 1119.32, 1671.72 1124.74, 1663.73 1124.88, 1653.62 1122.03, 1650.34 1115.91, 1644.87 1117.6, 1640.53 1125.5, 1646.5 1127.75, 1645.59 1130.9, 1649.05 1133.2, 1647.55 1135.96, 1648.7 1146.88, 1646.76 1153.57, 1641.17 1154.42, 1641.9 1158.87, 1646.96 1161.72, 1646.57 1167.35, 1651.1 1170.92, 1647.63 1179.97, 1645.51 1182.4, 1637.93 1186.5, 1633.01 1187.39, 1626.99 1192.1, 1620.86 1191.84, 1619.47 1193.68, 1610.18 1191.7, 1604.6 1193.45, 1601.06 1196.15, 1583.25 1201.51))
  - id: belgrade
    name: Belgrade
    points: 3
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 152, population: 1.8}
    shape: POLYGON ((1294.13 1200.68, 1296.98 1205.96, 1302.85 1207.15, 1304.46 1211.17, 1314.92 1219.6, 1312.3 1222.58, 1304.79 1223.29, 1300.22 1221.52, 1299.84 1224.51, 1308.89 1234.92, 1310.75 1239.75, 1309.9 1246.08, 1307.01 1247.16, 1305.02 1243.89, 1300.62 1244.69, 1298.33 1247.83, 1299.34 1253.09, 1304.99 1255.52, 1311.45 1263.82, 1315.88 1267.78, 1319.74 1267.81, 1323.52 1271.93, 1328.56 1270.49, 1333.77 1275.47, 1338.2 1268.85, 1342.86 1267.72, 1339.66 1264.95, 1342.01 1259.9, 1344.99 1260.48, 1348.2 1256.9, 1347.26 1251.1, 1343.23 1246.86, 1345.2 1241.52, 1349.48 1239.21, 1348.59 1236, 1351.95 1234.4, 1355.43 1228.39, 1358.22 1232.08, 1361.29 1230.08, 1366.4 1229.73, 1369.16 1235.12, 1376.45 1235.62, 1380.43 1232.41, 1385.59 1232.41, 1387.46 1234.55, 1392.85 1230.7, 1396.69 1229.81, 1397.87 1224.87, 1401.54 1220.08, 1402.98 1214.87, 1408.54 1212.12, 1408.21 1207.58, 1405.43 1203.13, 1402.26 1202.01, 1402.43 1196.45, 1406.22 1193.81, 1407.71 1187.97, 1410.17 1185.24, 1408.79 1182.03, 1402.77 1179.75, 1394.9 1180.68, 1390.81 1175.65, 1385.02 1175.73, 1382.82 1173.49, 1379.29 1174.36, 1375.3 1178.17, 1360.86 1183.36, 1354.24 1178.03, 1354.2 1173.36, 1342.09 1160.91, 1341.77 1169.26, 1335.21 1171.79, 1332.98 1181.85, 1328.29 1185.68, 1325.87 1182.74, 1318.1 1179.03, 1317.3 1176.66, 1319.38 1170.67, 1308.22 1171.68, 1305.54 1169.49, 1303.61 1172.04, 1302.62 1181.04, 1294.94 1193.21, 1294.13 1200.68))
  - id: nish
    name: Nish
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 153, population: 1.7}
    shape: POLYGON ((1333.77 1275.47, 1345.5 1281.53, 1345.95 1285.95, 1354.24 1282.75, 1357.59 1298.2, 1353.09 1312.21, 1347.35 1315, 1352.22 1318.54, 1355.5 1324.75, 1357.86 1334.36, 1356.67 1338.58, 1361.43 1340, 1364.24 1336.28, 1364.16 1328.9, 1365.35 1326.68, 1373.14 1323.44, 1378.05 1319.88, 1384.38 1325.18, 1388.86 1318.11, 1393.79 1316.34, 1401.84 1316.7, 1407.48 1312.54, 1412.56 1310.74, 1416.87 1312.24, 1425.54 1308.06, 1427.31 1310.28, 1426.66 1297.96, 1432.2 1286.55, 1431.2 1282.85, 1438.71 1277.78, 1441.17 1263.75, 1451.11 1260.38, 1446.18 1256.51, 1444.85 1253.57, 1432.82 1246.21, 1430.48 1237.36, 1426.9 1233.32, 1424.97 1228.09, 1426.46 1217.71, 1434.4 1212.47, 1434.13 1207.14, 1437.39 1204, 1436.71 1199.74, 1432.75 1198.72, 1429.41 1194.71, 1428.26 1189.42, 1433.5 1185.26, 1436.72 1186.56, 1439.14 1184.14, 1425.22 1176.57, 1421.21 1179.5, 1416.36 1189.2, 1413.13 1189.65, 1410.17 1185.24, 1407.71 1187.97, 1406.22 1193.81, 1402.43 1196.45, 1402.26 1202.01, 1405.43 1203.13, 1408.21 1207.58, 1408.54 1212.12, 1402.98 1214.87, 1401.54 1220.08, 1397.87 1224.87, 1396.69 1229.81, 1392.85 1230.7, 1387.46 1234.55, 1385.59 1232.41, 1380.43 1232.41, 1376.45 1235.62, 1369.16 1235.12, 1366.4 1229.73, 1361.29 1230.08, 1358.22 1232.08, 1355.43 1228.39, 1351.95 1234.4, 1348.59 1236, 1349.48 1239.21, 1345.2 1241.52, 1343.23 1246.86, 1347.26 1251.1, 1348.2 1256.9, 1344.99 1260.48, 1342.01 1259.9, 1339.66 1264.95, 1342.86 1267.72, 1338.2 1268.85, 1333.77 1275.47))
  - id: vardar-macedonia
    name: Vardar Macedonia
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 154, population: 1}
    shape: POLYGON ((1352.19 1358.97, 1356.28 1364.65, 1353.88 1369.26, 1358.11 1381.05, 1361.7 1382.71, 1364 1390.33, 1366.71 1392.55, 1369.65 1390.8, 1374.02 1391.57, 1375.21 1394.75, 1391.2 1392.77, 1397.94 1390.95, 1401.23 1392.72, 1405.37 1389.12, 1408.44 1389.24, 1415.07 1378.73, 1419.3 1376.72, 1422.46 1377.5, 1427.05 1375.09, 1435.89 1377.16, 1442.81 1376.26, 1445.54 1373.21, 1448.53 1373.62, 1448.91 1366.51, 1438.52 1363.98, 1435.58 1349.13, 1450.06 1346.62, 1457.78 1344.39, 1457.65 1339.99, 1455.49 1339.23, 1452.75 1334.1, 1450.82 1326.72, 1441.5 1323.25, 1436.35 1319.66, 1429.21 1310.99, 1427.31 1310.28, 1425.54 1308.06, 1416.87 1312.24, 1412.56 1310.74, 1407.48 1312.54, 1401.84 1316.7, 1393.79 1316.34, 1388.86 1318.11, 1384.38 1325.18, 1378.05 1319.88, 1373.14 1323.44, 1365.35 1326.68, 1364.16 1328.9, 1364.24 1336.28, 1361.43 1340, 1356.67 1338.58, 1354.12 1346.37, 1355.81 1354.5, 1352.19 1358.97))
  - id: sofia
    name: Sofia
    points: 2
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 155, population: 1.5}
    shape: POLYGON ((1424.97 1228.09, 1426.9 1233.32, 1430.48 1237.36, 1432.82 1246.21, 1444.85 1253.57, 1446.18 1256.51, 1451.11 1260.38, 1441.17 1263.75, 1438.71 1277.78, 1431.2 1282.85, 1432.2 1286.55, 1426.66 1297.96, 1427.31 1310.28, 1429.21 1310.99, 1436.35 1319.66, 1441.5 1323.25, 1450.82 1326.72, 1452.75 1334.1, 1455.49 1339.23, 1457.65 1339.99, 1457.78 1344.39, 1450.06 1346.62, 1435.58 1349.13, 1438.52 1363.98, 1448.91 1366.51, 1450.92 1363.96, 1464.32 1364.46, 1467.01 1363.84, 1471.21 1359.29, 1476.57 1358.81, 1483.49 1359.88, 1490.71 1357.74, 1496.69 1353.82, 1498.77 1355.08, 1502.9 1352.95, 1502.43 1349.92, 1507.72 1350.13, 1508.63 1348.22, 1503.33 1344.4, 1502.87 1340.99, 1493.91 1335.58, 1490.69 1332.18, 1489.04 1325.88, 1490.96 1321.9, 1488.1 1314.71, 1492.8 1308.08, 1496.35 1308.21, 1495.32 1302.27, 1498.5 1301.13, 1498.31 1297.97, 1493.3 1295.95, 1492.36 1292.58, 1497.78 1293.11, 1505.4 1288.24, 1510.65 1291.44, 1515.53 1289.14, 1511.16 1285.98, 1511.75 1280.76, 1501.96 1280.1, 1501.07 1273.06, 1496.48 1269.51, 1492.38 1262.23, 1494.76 1262.23, 1494.78 1256.65, 1491.57 1255.05, 1492.5 1252.2, 1502.35 1248.77, 1502.58 1243.45, 1497.01 1235.44, 1503.43 1230.72, 1504.98 1225.36, 1497.44 1226.18, 1483.19 1223.76, 1475.94 1223.4, 1470.32 1221.18, 1463.87 1221.29, 1456.27 1223.97, 1447.82 1225.29, 1444.84 1221.97, 1445.91 1216.48, 1451.27 1214.04, 1450.44 1210.33, 1446.28 1209.3, 1437.39 1204, 1434.13 1207.14, 1434.4 1212.47, 1426.46 1217.71, 1424.97 1228.09))
  - id: danubian-bulgaria
    name: Danubian Bulgaria
    points: 2
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 156, population: 1.6, port_trade: 1}
    shape: POLYGON ((1491.57 1255.05, 1494.78 1256.65, 1494.76 1262.23, 1492.38 1262.23, 1496.48 1269.51, 1501.07 1273.06, 1501.96 1280.1, 1511.75 1280.76, 1515.79 1278.37, 1521.2 1278.86, 1524.47 1281.82, 1533.46 1281.21, 1536.87 1279.01, 1545.04 1276.88, 1552.51 1278.25, 1559.05 1275.56, 1563.29 1276.04, 1566 1273.99, 1575.62 1273.29, 1579.09 1271.08, 1579.72 1267.21, 1585.09 1262.56, 1586.73 1258.14, 1599.12 1259.49, 1599.44 1262.97, 1602.29 1261.94, 1604.39 1264.39, 1608.55 1260.69, 1617.71 1260.65, 1625.96 1256.39, 1631.23 1260.07, 1637.13 1261.32, 1642.04 1258.89, 1649.94 1262.76, 1653.08 1260.85, 1652.1 1251.63, 1653.33 1240.48, 1656.32 1237.99, 1657.18 1234.56, 1657.84 1231.9, 1652.69 1230.43, 1648.95 1232.46, 1637.21 1224.02, 1634.12 1226.81, 1628.06 1221.41, 1624.91 1222.52, 1620.24 1218.97, 1614.04 1216.71, 1612.06 1218.17, 1604.63 1210.96, 1602.3 1212.62, 1595.68 1210.54, 1592.42 1206.67, 1586.4 1207.04, 1583.25 1201.51, 1576.28 1204.65, 1568.4 1213.4, 1563.03 1221.63, 1554.34 1225.95, 1546.53 1227.59, 1540.3 1224.94, 1530.19 1223.73, 1521.77 1225.08, 1518.04 1224.45, 1511.35 1222.61, 1504.98 1225.36, 1503.43 1230.72, 1497.01 1235.44, 1502.58 1243.45, 1502.35 1248.77, 1492.5 1252.2, 1491.57 1255.05))
  - id: eastern-rumelia
    name: Eastern Rumelia
    points: 1
    terrain: hills
    zones: [europe, climate-temperate]
    numbers: {number: 157, population: 1.3}
    shape: POLYGON ((1488.1 1314.71, 1490.96 1321.9, 1489.04 1325.88, 1490.69 1332.18, 1493.91 1335.58, 1502.87 1340.99, 1502.02 1335.15, 1505.62 1334.93, 1508.53 1337.49, 1512.56 1335.5, 1512.37 1332.94, 1516.57 1328.55, 1517.44 1325.19, 1522.35 1328.35, 1526.12 1325.82, 1532.34 1324.96, 1537.95 1330.03, 1543.64 1331.5, 1546.63 1326.4, 1550.99 1329.64, 1556.7 1327.43, 1560.49 1331.36, 1562.95 1330.21, 1567.57 1334.53, 1566.76 1338.31, 1571.32 1338.64, 1573.87 1335.95, 1580.04 1340.98, 1585.49 1335.94, 1584.8 1333.51, 1590.64 1330.02, 1596.46 1330.95, 1597.66 1325.01, 1603.83 1323.93, 1604.12 1318.16, 1607.06 1315.51, 1610.97 1315.75, 1619.86 1312.56, 1623.81 1307.26, 1629.15 1308.09, 1633 1305.68, 1644.85 1314.56, 1647.69 1311.7, 1655.61 1308.51, 1664.36 1308.48, 1662.32 1303.12, 1652.93 1295.46, 1651.97 1289.52, 1645.42 1284, 1639.38 1283.59, 1639.75 1279.57, 1644.24 1277.91, 1644.92 1273.8, 1648.41 1269.24, 1653.82 1268.47, 1653.08 1260.85, 1649.94 1262.76, 1642.04 1258.89, 1637.13 1261.32, 1631.23 1260.07, 1625.96 1256.39, 1617.71 1260.65, 1608.55 1260.69, 1604.39 1264.39, 1602.29 1261.94, 1599.44 1262.97, 1599.12 1259.49, 1586.73 1258.14, 1585.09 1262.56, 1579.72 1267.21, 1579.09 1271.08, 1575.62 1273.29, 1566 1273.99, 1563.29 1276.04, 1559.05 1275.56, 1552.51 1278.25, 1545.04 1276.88, 1536.87 1279.01, 1533.46 1281.21, 1524.47 1281.82, 1521.2 1278.86, 1515.79 1278.37, 1511.75 1280.76, 1511.16 1285.98, 1515.53 1289.14, 1510.65 1291.44, 1505.4 1288.24, 1497.78 1293.11, 1492.36 1292.58, 1493.3 1295.95, 1498.31 1297.97, 1498.5 1301.13, 1495.32 1302.27, 1496.35 1308.21, 1492.8 1308.08, 1488.1 1314.71))
  - id: western-thrace
    name: Western Thrace
    points: 1
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 158, population: 0.4, port_trade: 1}
    shape: POLYGON ((1502.02 1335.15, 1502.87 1340.99, 1503.33 1344.4, 1508.63 1348.22, 1512.49 1349.58, 1519.3 1347.55, 1524.46 1362.37, 1532.35 1371.24, 1535.32 1384.16, 1544.5 1378.78, 1547.03 1375.14, 1555.52 1378.5, 1558.2 1377.59, 1567.92 1380.81, 1583.49 1380.45, 1584.5 1380.43, 1588.16 1382.17, 1589.67 1386.05, 1593.35 1384.04, 1597.77 1375.06, 1601.67 1372.14, 1601.94 1368.43, 1599.45 1365.48, 1598.88 1359.06, 1591.68 1351.68, 1590.64 1330.02, 1584.8 1333.51, 1585.49 1335.94, 1580.04 1340.98, 1573.87 1335.95, 1571.32 1338.64, 1566.76 1338.31, 1567.57 1334.53, 1562.95 1330.21, 1560.49 1331.36, 1556.7 1327.43, 1550.99 1329.64, 1546.63 1326.4, 1543.64 1331.5, 1537.95 1330.03, 1532.34 1324.96, 1526.12 1325.82, 1522.35 1328.35, 1517.44 1325.19, 1516.57 1328.55, 1512.37 1332.94, 1512.56 1335.5, 1508.53 1337.49, 1505.62 1334.93, 1502.02 1335.15))
  - id: athens
    name: Athens
    points: 3
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {number: 159, population: 2.1, port_trade: 3}
    shape: MULTIPOLYGON (((1361.32 1518.96, 1367.29 1519.3, 1369.01 1511.6, 1373.89 1509.27, 1376.76 1513.71, 1380.48 1515.99, 1382.68 1523.99, 1385.35 1525.27, 1386.4 1533.35, 1388.92 1535.06, 1397 1529.48, 1402.64 1532.43, 1405.31 1533.83, 1412.24 1531.33, 1415.12 1534.58, 1411.6 1541.02, 1408.16 1542.79, 1398.82 1540.45, 1396.52 1549.92, 1391.66 1554.77, 1391.48 1554.82, 1388.02 1555.74, 1388.14 1561.23, 1388.26 1561.28, 1395.2 1564.13, 1396.52 1569.99, 1400.12 1570.62, 1407.15 1575.47, 1413.67 1585.48, 1413.57 1590.95, 1410.11 1594.27, 1409.11 1598.05, 1410.77 1604.02, 1415.2 1608.32, 1416 1616.1, 1420.64 1616.94, 1423.45 1620.48, 1426.32 1618.82, 1425.94 1607.27, 1430.49 1603.76, 1434.14 1604.01, 1435.11 1609.66, 1439.54 1611.58, 1445.99 1622.46, 1447.11 1633.42, 1452.89 1633.46, 1451.45 1626.87, 1455.18 1616.92, 1457.23 1615.03, 1463.88 1615, 1466.12 1619.89, 1473.4 1629.38, 1477.59 1630.08, 1479.42 1633.65, 1483.39 1633, 1481.08 1627.91, 1478.08 1625.83, 1475.48 1618.88, 1478.23 1613.73, 1474.03 1606.26, 1473.26 1601.46, 1469.01 1596.58, 1468.8 1593.23, 1461.87 1582.4, 1459.47 1574.37, 1460.86 1571.66, 1465.43 1575, 1470.31 1574.74, 1476.6 1579.77, 1475.45 1582.98, 1480.92 1585.84, 1483.57 1581, 1494.97 1577.56, 1493.28 1572.03, 1489.95 1572.94, 1489.29 1567.96, 1485.52 1568.12, 1485.99 1571.33, 1480.02 1569.25, 1477.92 1561.89, 1478.63 1557.87, 1471.89 1556.2, 1471.19 1552.65, 1474.71 1552.57, 1479.96 1548.99, 1489.32 1548.95, 1491.26 1552.93, 1496.85 1548.23, 1501.04 1549.87, 1504.75 1555.84, 1508.65 1555.85, 1513.09 1562.74, 1516.59 1563.96, 1518.52 1561.69, 1517.69 1552.46, 1515.04 1550, 1515.5 1544.64, 1513.49 1539.28, 1516.21 1533.29, 1511.03 1529.18, 1503.31 1526.68, 1498.82 1526.52, 1499.46 1523.36, 1507.16 1523.42, 1514.78 1523.47, 1515.83 1526.77, 1515.85 1526.78, 1519.84 1529.65, 1522.46 1534.31, 1522.91 1538.58, 1527.09 1539.86, 1530.22 1544.83, 1533.03 1543.35, 1538.33 1544.34, 1539.96 1539.68, 1539 1535.76, 1538.66 1534.37, 1536.87 1534.94, 1535.05 1535.51, 1529.44 1534.83, 1524.23 1531.18, 1524.15 1530, 1524 1527.9, 1520.67 1521.29, 1521.24 1514.23, 1518.09 1511.99, 1517.54 1508.32, 1510.1 1508.07, 1500.89 1506.1, 1494.5 1503.72, 1488.1 1499.89, 1483.35 1491.42, 1479.65 1489.67, 1467.2 1494.32, 1461.48 1495.44, 1450.94 1491.86, 1445.98 1492.37, 1444.75 1487.44, 1433.24 1481.39, 1428.46 1489.1, 1422.28 1493.23, 1416.06 1488.24, 1410.24 1489.04, 1407.4 1482.41, 1400.56 1484.54, 1390.01 1491.36, 1384.66 1491.68, 1382.81 1494.79, 1386.66 1496.31, 1386.6 1500.49, 1384.1 1503.74, 1379.11 1500.1, 1370.59 1500.94, 1369.66 1505.43, 1366.57 1506.12, 1363.39 1509.78, 1361.32 1518.96)), ((1589.31 1472.42, 1591.43 1474.68, 1599.83 1476.88, 1603.75 1480.11, 1609.29 1481.06, 1615.29 1482.09, 1620.21 1480.47, 1622.78 1476.55, 1616.02 1467.75, 1612.12 1464.86, 1612.87 1462.44, 1609.23 1459.57, 1602.4 1460.48, 1601.31 1463.87, 1597.66 1466.02, 1591.64 1466.47, 1591.54 1466.72, 1589.31 1472.42)), ((1628.76 1548.87, 1629.06 1549.56, 1629.98 1551.65, 1633.91 1550.06, 1638.55 1553.12, 1647.53 1549.78, 1649.52 1548.52, 1649.23 1547.95, 1647.62 1544.81, 1636.68 1544.04, 1631.94 1545.68, 1628.76 1548.87)), ((1592.57 1509.67, 1599.17 1516.36, 1598.74 1520.49, 1595.12 1523.8, 1599.88 1528.17, 1605.39 1524.67, 1607.44 1519.52, 1605.94 1513.92, 1606.16 1507.17, 1598.53 1504.06, 1592.68 1505.9, 1592.57 1509.67)), ((1551.51 1431.47, 1552.01 1434.76, 1552.58 1438.53, 1558.94 1440.87, 1559.24 1440.61, 1560.96 1439.07, 1565.14 1440.86, 1564.54 1435.41, 1568.15 1427.91, 1562.04 1431.68, 1558.47 1429.71, 1551.51 1431.47)))
  - id: thessaly-and-epirus
    name: Thessaly and Epirus
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {number: 160, population: 1.1}
    shape: MULTIPOLYGON (((1336.2 1460.03, 1343.75 1464.02, 1343.08 1468.7, 1347.09 1470.17, 1346.19 1474.31, 1349.28 1479.78, 1355.1 1481.94, 1362.5 1490.76, 1366.3 1493.37, 1370.01 1500.29, 1371.85 1492.65, 1380.12 1496.04, 1382.81 1494.79, 1384.66 1491.68, 1390.01 1491.36, 1400.56 1484.54, 1407.4 1482.41, 1410.24 1489.04, 1416.06 1488.24, 1422.28 1493.23, 1428.46 1489.1, 1433.24 1481.39, 1444.75 1487.44, 1445.98 1492.37, 1450.94 1491.86, 1461.48 1495.44, 1467.2 1494.32, 1467.93 1492.04, 1465.09 1486.44, 1458.97 1481.38, 1459.95 1477.13, 1464.03 1473.16, 1472.78 1476.86, 1475.3 1483.24, 1471.52 1486.35, 1475.21 1486.45, 1481.09 1480.97, 1477.61 1474.03, 1469.85 1465.03, 1461.79 1459.53, 1458.47 1450.31, 1451.65 1441.78, 1444.18 1442.92, 1437.13 1437.76, 1433.36 1430.88, 1429.3 1434.44, 1428.55 1430.35, 1424.71 1430.39, 1419.15 1440.49, 1414.69 1444.2, 1416.21 1449.34, 1410.79 1449.93, 1398.53 1448.43, 1392.54 1452.46, 1388.27 1449.75, 1382.79 1451.07, 1375.28 1437.01, 1376.4 1434.1, 1371.09 1423.9, 1366.68 1425, 1365.31 1426.24, 1363.14 1437.02, 1360.2 1438.63, 1354 1438.99, 1351.67 1442.94, 1348.85 1443.25, 1349.3 1447.18, 1352.65 1451.73, 1351.82 1454.58, 1348.7 1453.5, 1348.76 1457.74, 1344.67 1462.73, 1336.2 1460.03)), ((1352.81 1542.1, 1354.43 1544.54, 1358.98 1543.79, 1362.6 1547.92, 1364.84 1546.6, 1370.21 1549.21, 1373.06 1545.53, 1367.5 1538.05, 1364.36 1536.74, 1366.22 1532.67, 1369.97 1533.04, 1367.41 1526.55, 1361.4 1527.95, 1361.1 1533.95, 1355.15 1534.93, 1352.81 1542.1)), ((1321.08 1459.23, 1329.34 1468.15, 1330.43 1472.35, 1340.15 1477.78, 1339.91 1474.25, 1333.18 1471.17, 1332.65 1463.69, 1329.84 1459.61, 1334.34 1456.37, 1334.58 1454.88, 1329.69 1452.99, 1321.96 1454.78, 1321.08 1459.23)))
  - id: salonika
    name: Salonika
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 161, population: 1.3, port_trade: 2}
    shape: POLYGON ((1366.68 1425, 1371.09 1423.9, 1376.4 1434.1, 1375.28 1437.01, 1382.79 1451.07, 1388.27 1449.75, 1392.54 1452.46, 1398.53 1448.43, 1410.79 1449.93, 1416.21 1449.34, 1414.69 1444.2, 1419.15 1440.49, 1424.71 1430.39, 1428.55 1430.35, 1429.3 1434.44, 1433.36 1430.88, 1437.13 1437.76, 1444.18 1442.92, 1451.65 1441.78, 1446.6 1437.43, 1444.3 1429.79, 1448.06 1418.2, 1445.62 1413.37, 1456.47 1402.57, 1460.73 1406.82, 1455.21 1411.19, 1458.08 1415.32, 1463.9 1419.23, 1475.49 1423.5, 1476.54 1430.6, 1480.41 1438.23, 1484.4 1437.79, 1490.32 1439.91, 1493.81 1439.46, 1492.56 1436.53, 1484.73 1433.42, 1477.64 1425.23, 1480.39 1420.97, 1491.93 1423.59, 1497.03 1429.63, 1497.44 1432.19, 1503.53 1437.1, 1507.17 1433.33, 1505.54 1427.88, 1496.69 1424.06, 1493.54 1421.3, 1493.48 1416.05, 1502.21 1414.62, 1507.29 1417.66, 1512.95 1419.25, 1518.64 1426.14, 1521.98 1423.24, 1515.17 1416.23, 1508.99 1413.99, 1505.56 1410.08, 1503.72 1413.26, 1499.69 1412.17, 1497.52 1407.36, 1500.02 1405.1, 1495.62 1402.54, 1490.94 1397.15, 1491.92 1394.23, 1497.64 1391.9, 1500.25 1392.94, 1503.09 1394.06, 1508.33 1393.83, 1517.22 1387.66, 1517.05 1383.95, 1520.03 1381.02, 1527 1380.64, 1529.26 1384.34, 1535.32 1384.16, 1532.35 1371.24, 1524.46 1362.37, 1519.3 1347.55, 1512.49 1349.58, 1508.63 1348.22, 1507.72 1350.13, 1502.43 1349.92, 1502.9 1352.95, 1498.77 1355.08, 1496.69 1353.82, 1490.71 1357.74, 1483.49 1359.88, 1476.57 1358.81, 1471.21 1359.29, 1467.01 1363.84, 1464.32 1364.46, 1450.92 1363.96, 1448.91 1366.51, 1448.53 1373.62, 1445.54 1373.21, 1442.81 1376.26, 1435.89 1377.16, 1427.05 1375.09, 1422.46 1377.5, 1419.3 1376.72, 1415.07 1378.73, 1408.44 1389.24, 1405.37 1389.12, 1401.23 1392.72, 1397.94 1390.95, 1391.2 1392.77, 1375.21 1394.75, 1375.38 1401.01, 1378.66 1406.2, 1378.06 1410.73, 1373.69 1416.38, 1370.11 1416.23, 1367.73 1419.2, 1366.68 1425))
  - id: crete
    name: Crete
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {number: 162, population: 0.35, port_trade: 1}
    label: [1569.27, 1698.23]
    shape: POLYGON ((1502.61 1695.4, 1505.78 1698.5, 1517.11 1697.15, 1528.85 1698.75, 1541.52 1698.66, 1550.82 1702.49, 1556.88 1702.51, 1559.85 1705.67, 1560.15 1710.21, 1560.22 1711.31, 1575.8 1709.66, 1578.07 1708.83, 1585.24 1706.21, 1594.34 1705.37, 1598.77 1703.4, 1607.96 1702.96, 1615.32 1700.47, 1623.51 1701.61, 1627.6 1699.02, 1629.97 1691.31, 1627.08 1685.77, 1623.45 1690.1, 1618.44 1689.47, 1611.28 1692.7, 1608.37 1696.21, 1603.65 1695.92, 1602.81 1693.26, 1603.57 1685, 1598.71 1685, 1592.04 1688.22, 1586.46 1686.32, 1574.77 1687.37, 1568.26 1683.51, 1561.68 1684.99, 1556.63 1684.26, 1540.08 1689.76, 1536.75 1688.94, 1535.11 1683.82, 1531.96 1683.61, 1531.54 1677.63, 1526.78 1677.74, 1525.11 1681.11, 1515.72 1681.5, 1512.38 1675.2, 1509.83 1675.73, 1510.15 1682.91, 1503.65 1682.57, 1503.99 1688.41, 1502.61 1695.4))
  - id: montenegro
    name: Montenegro
    points: 1
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 163, population: 0.5}
    shape: POLYGON ((1268.49 1278.11, 1268.79 1289.27, 1272.15 1294.65, 1272.29 1298.28, 1276.69 1298.76, 1282.93 1306.49, 1285.07 1314.76, 1292.6 1323, 1291.6 1324.9, 1292.53 1325.41, 1294.57 1326.51, 1298.7 1336.39, 1306.72 1340.88, 1305.86 1334.9, 1306.7 1326.82, 1303.05 1321.83, 1312.48 1307.27, 1315.93 1300.15, 1319.68 1296.2, 1321.35 1297.85, 1322.08 1305.11, 1325.26 1306.37, 1331.53 1303.89, 1333.78 1301.25, 1338.57 1304.7, 1342.84 1314.25, 1347.35 1315, 1353.09 1312.21, 1357.59 1298.2, 1354.24 1282.75, 1345.95 1285.95, 1345.5 1281.53, 1333.77 1275.47, 1328.56 1270.49, 1323.52 1271.93, 1319.74 1267.81, 1315.88 1267.78, 1311.45 1263.82, 1304.99 1255.52, 1299.34 1253.09, 1298.33 1247.83, 1291.99 1249.14, 1289.5 1247.23, 1286.86 1249.42, 1290.95 1254.74, 1293.44 1260.33, 1290.21 1262.43, 1288.83 1259.44, 1284.1 1258.28, 1276.98 1264.75, 1275.29 1270.74, 1276.07 1276.56, 1268.49 1278.11))
  - id: albania
    name: Albania
    points: 1
    terrain: mountains
    zones: [europe, climate-mediterranean]
    numbers: {number: 164, population: 0.85, port_trade: 1}
    shape: POLYGON ((1303.05 1321.83, 1306.7 1326.82, 1305.86 1334.9, 1306.72 1340.88, 1309.27 1340.12, 1315.34 1342.88, 1316.35 1353.07, 1311.18 1355.74, 1312.88 1359.03, 1309.27 1367.17, 1309.99 1370.49, 1313.01 1372.07, 1311.03 1387.36, 1314.16 1391.61, 1309.37 1396.24, 1305.5 1407.81, 1308.23 1411.86, 1311.49 1412.8, 1310.53 1416.24, 1312.84 1419.02, 1312.8 1423.1, 1310.4 1424.52, 1307.48 1419.96, 1305.42 1420.74, 1308.9 1427.34, 1312.89 1431.62, 1315.1 1432.88, 1329.77 1441.22, 1331.95 1448.18, 1336.22 1452.02, 1334.58 1454.88, 1334.34 1456.37, 1336.2 1460.03, 1344.67 1462.73, 1348.76 1457.74, 1348.7 1453.5, 1351.82 1454.58, 1352.65 1451.73, 1349.3 1447.18, 1348.85 1443.25, 1351.67 1442.94, 1354 1438.99, 1360.2 1438.63, 1363.14 1437.02, 1365.31 1426.24, 1366.68 1425, 1367.73 1419.2, 1370.11 1416.23, 1373.69 1416.38, 1378.06 1410.73, 1378.66 1406.2, 1375.38 1401.01, 1375.21 1394.75, 1374.02 1391.57, 1369.65 1390.8, 1366.71 1392.55, 1364 1390.33, 1361.7 1382.71, 1358.11 1381.05, 1353.88 1369.26, 1356.28 1364.65, 1352.19 1358.97, 1355.81 1354.5, 1354.12 1346.37, 1356.67 1338.58, 1357.86 1334.36, 1355.5 1324.75, 1352.22 1318.54, 1347.35 1315, 1342.84 1314.25, 1338.57 1304.7, 1333.78 1301.25, 1331.53 1303.89, 1325.26 1306.37, 1322.08 1305.11, 1321.35 1297.85, 1319.68 1296.2, 1315.93 1300.15, 1312.48 1307.27, 1303.05 1321.83))
  - id: flanders-and-brabant
    name: Flanders and Brabant
    points: 4
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 165, population: 5.9, port_trade: 6}
    shape: POLYGON ((711.91 783.5, 712.29 789.03, 714.69 789.92, 716.45 794.62, 719.45 797.08, 728.54 794.14, 731.85 799.27, 731.56 809.37, 733.71 811.71, 738.08 811.1, 743.63 816.31, 742.91 823.35, 746.43 822.51, 751.15 824.58, 755.7 824.7, 758.43 829.8, 760.61 829.74, 757.42 835.87, 759.4 841.11, 761.49 847.8, 765.77 836.17, 767.83 832.87, 764.07 830.77, 775.27 829.16, 777.25 823.71, 777.07 816.96, 780.31 814.48, 792.16 813.94, 794.5 808.23, 795.99 810.97, 801.32 800.18, 797.09 797.78, 801.89 794.05, 795.9 792.34, 797.29 790.37, 806.55 787.84, 806.9 781.72, 802.17 774.25, 803.19 770.81, 801.21 768.47, 796.93 772.37, 791.72 766.15, 788.53 768.95, 784.59 768.6, 784.61 765.43, 779.24 766.33, 778.77 771.52, 773.7 768.87, 768.68 774.09, 761.42 776.49, 757.35 775.79, 756.73 772.81, 752.3 770.11, 743.79 770.91, 743.48 763.46, 735.29 764.44, 712.05 773.47, 713.52 781.04, 711.91 783.5))
  - id: liege
    name: Liège
    points: 3
    terrain: forest
    zones: [europe, climate-temperate]
    numbers: {number: 166, population: 1.7}
    shape: POLYGON ((761.49 847.8, 774.42 847.83, 776.21 842.82, 780.67 839.69, 783.44 840.9, 778.87 849.51, 780.48 852.19, 779.28 859.77, 783.53 860.33, 790.38 867.95, 792.83 867.91, 796.76 873.2, 798.86 879.96, 805.18 878.28, 812.54 881.37, 814.62 874.17, 814.16 870.56, 810.72 865.32, 810.74 860.07, 815.07 855.35, 818.21 849.14, 822 845.85, 827.05 849.24, 824.08 845.95, 824.26 835.86, 826.3 827.68, 828.06 813.84, 819.34 811.94, 816.33 806.13, 820.17 803.59, 820.76 800.87, 826.51 791.63, 817.27 785.74, 815.19 781.36, 806.9 781.72, 806.55 787.84, 797.29 790.37, 795.9 792.34, 801.89 794.05, 797.09 797.78, 801.32 800.18, 795.99 810.97, 794.5 808.23, 792.16 813.94, 780.31 814.48, 777.07 816.96, 777.25 823.71, 775.27 829.16, 764.07 830.77, 767.83 832.87, 765.77 836.17, 761.49 847.8))
  - id: luxembourg
    name: Luxembourg
    points: 2
    terrain: forest
    zones: [europe, climate-temperate]
    numbers: {number: 167, population: 0.26}
    label: [822.57, 868.35]
    shape: POLYGON ((810.72 865.32, 814.16 870.56, 814.62 874.17, 812.54 881.37, 815.58 885.75, 822.27 883.76, 829.4 887.11, 830.57 880.97, 833.84 875.67, 836.74 874.33, 837.8 869.28, 834.86 868.21, 828.77 862.64, 825.69 853.04, 827.05 849.24, 822 845.85, 818.21 849.14, 815.07 855.35, 810.74 860.07, 810.72 865.32))
  - id: holland
    name: Holland
    points: 4
    terrain: marsh
    zones: [europe, climate-temperate]
    numbers: {number: 168, population: 6.3, port_trade: 6}
    shape: POLYGON ((743.48 763.46, 743.79 770.91, 752.3 770.11, 756.73 772.81, 757.35 775.79, 761.42 776.49, 768.68 774.09, 773.7 768.87, 778.77 771.52, 779.24 766.33, 784.61 765.43, 784.59 768.6, 788.53 768.95, 791.72 766.15, 796.93 772.37, 801.21 768.47, 803.19 770.81, 802.17 774.25, 806.9 781.72, 815.19 781.36, 817.27 785.74, 826.51 791.63, 820.76 800.87, 820.17 803.59, 816.33 806.13, 819.34 811.94, 828.06 813.84, 832.14 805.57, 830.65 801.61, 826.11 801.39, 826.02 796.97, 828.28 798.04, 836.55 793.18, 835.08 787.73, 840.07 782.67, 841.91 773.19, 839.02 767.83, 839.89 765.3, 835.6 758.82, 835.54 755.37, 843.01 753.88, 843.11 751.49, 851.16 756.64, 860.12 754.06, 863.17 754.45, 866.79 750.19, 862.91 746.77, 876.5 737.28, 878.25 730.46, 876.45 725.34, 873.85 726.02, 867.33 722.55, 868.62 716.31, 871.28 713.87, 880.24 714.82, 883 704.36, 887.76 697.99, 890.41 682.39, 887.08 678.13, 886.17 677.51, 883.24 677.18, 881.23 670.86, 876.87 668.52, 863.71 669.2, 852 667.73, 838.3 671.27, 832.56 675.14, 831.01 678.05, 829.57 680.74, 818.19 687.4, 812.25 689.1, 809.52 687.85, 809.32 683.19, 814.03 676.46, 813.09 674.08, 806.97 679.82, 807 684.95, 802.76 693.88, 797.51 709.17, 792.83 718.02, 788.15 723.8, 777.44 733.69, 772.85 734.54, 772.32 740.5, 770.88 740.97, 766.03 742.56, 770.97 745.37, 770.64 748.19, 765.67 745.8, 759.07 746.5, 767.75 754.82, 764.95 756.88, 762.18 753.55, 753.16 752.81, 749.38 754.23, 750.7 760.05, 749.61 762.56, 743.48 763.46))
  - id: switzerland
    name: Switzerland
    points: 3
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {number: 169, population: 3.9}
    shape: POLYGON ((786.91 1068.02, 792.64 1068.41, 800.09 1063.86, 798.48 1058.58, 802.15 1055.5, 809.46 1053.5, 814.48 1053.85, 819.93 1056.17, 818.79 1060.71, 821.12 1065.32, 818.04 1072.45, 820.95 1073.54, 820.29 1077.55, 822.72 1077.96, 825.87 1085.39, 831.75 1088.74, 838.8 1088.14, 846.24 1084.91, 851.67 1088.71, 856.82 1090.24, 859.89 1086.82, 863.35 1086.33, 865.19 1081.95, 869.06 1079.87, 870.26 1076.15, 868.72 1072.29, 877.66 1066.89, 878.98 1063.94, 883.8 1064.45, 881.99 1074.54, 887.86 1082.46, 892.6 1083.86, 896.35 1086.67, 893.28 1090.94, 897.01 1093.41, 897.71 1100.15, 901.27 1100.94, 903.82 1097.86, 901.49 1092.56, 905.84 1084.78, 912.39 1079.26, 914.54 1075.16, 915.38 1065.42, 922.11 1065.75, 921.92 1072.57, 925.58 1077.27, 929.94 1077.79, 931.56 1075.17, 938.97 1074.29, 941.39 1075.43, 943.65 1083.27, 948.32 1081.38, 946.16 1077.46, 948.18 1072.92, 944.29 1070.7, 945.03 1065.9, 947.89 1062, 953.16 1062.01, 955.11 1065.91, 961.08 1066.73, 961.75 1062.52, 958.6 1059.47, 961.31 1055.08, 962.85 1049.18, 963.38 1045.14, 960.31 1041.55, 950.25 1048.87, 940.86 1042.68, 941.11 1038.52, 934.25 1035.5, 927.05 1034.27, 928.2 1026.94, 935.64 1015.82, 935.89 1013.54, 932.66 1008.57, 923.01 1001, 913.63 998.3, 909.35 999.3, 903.04 993.21, 897.43 989.52, 890.48 994.74, 892.62 997.94, 897.77 997.57, 890.82 1001.03, 882.03 997.96, 878.24 1000.23, 871.73 999.71, 868.54 997.39, 861.76 998.95, 859.74 996.76, 851.24 1004.14, 845.78 1004.23, 842.48 999.83, 836.26 998.88, 836.57 1000.99, 831.18 1005.75, 837.68 1007.47, 833.62 1012.25, 824.67 1018.87, 820.97 1022.98, 812.02 1025.99, 809.97 1036, 797.41 1043.37, 793.13 1052.82, 795.6 1055.83, 792.84 1062.41, 787.6 1063.51, 786.91 1068.02))
  - id: denmark
    name: Denmark
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 170, population: 2.9, port_trade: 3}
    shape: MULTIPOLYGON (((937.97 558.73, 940.28 561.13, 943.51 564.48, 947.67 566.53, 947.08 571.32, 950.13 566.47, 953.43 568.78, 953.17 577.37, 956.31 577.73, 962.12 570.06, 973.29 569.73, 978.95 575.98, 983.79 574.57, 987.18 569.45, 991.24 573.89, 989.84 575.44, 992.47 579.03, 992.03 582.69, 992.55 583.24, 996.3 587.23, 998.99 587.99, 998.04 592.51, 1001.65 592.89, 1011.14 597.25, 1017.66 595.66, 1019.9 592.65, 1021.92 583.74, 1022.15 582.74, 1019.24 575.88, 1020.42 571.28, 1016.93 566.24, 1016.33 571.15, 1013.28 572.96, 1012.59 568.48, 1007.84 564.3, 993.58 568.17, 991.1 565.24, 993.39 558.96, 997.87 558.02, 1000.24 552.6, 998.48 549.74, 1002.01 548.79, 1004.55 550.86, 1007.37 547.6, 1008.81 539.74, 1008.44 534.02, 1011.73 531.14, 1018.81 537.14, 1020.53 532.06, 1024.34 535.2, 1025.22 532.1, 1030.49 526.48, 1032.65 519.97, 1027.79 514.86, 1018.31 514.76, 1015.26 512.32, 1015.06 508.75, 1014.19 492.97, 1021.19 478.23, 1024.43 475.15, 1025.76 464.25, 1023.34 456.14, 1028.46 448.92, 1027.24 447.5, 1021.45 451.89, 1021 452.08, 1016.05 454.21, 1009.72 454.04, 1003.28 460.73, 995.51 471.76, 990.08 475.64, 984.35 476.34, 977.23 474.41, 970.42 476.6, 964.79 475.89, 953.25 489.1, 952.03 492.33, 955 498.41, 957.28 499.98, 957.42 504.48, 952.02 503.31, 949.07 499.31, 946.43 504.66, 945.61 511.41, 944.12 523.59, 942.91 528.58, 947.25 531.2, 949.65 539.87, 948.15 543.12, 942.51 546.05, 941.93 549.95, 937.97 558.73)), ((1025.81 613.82, 1030.73 615.99, 1038.73 622.25, 1043.5 620.77, 1051.14 621.65, 1055.11 624.7, 1055.45 619.74, 1058.91 616.22, 1062.21 612.87, 1063 609.5, 1070.42 606.32, 1073.52 607.25, 1074.2 603.54, 1067.78 602.65, 1063.41 603.71, 1063.84 596.69, 1062.38 593.74, 1065.33 591, 1071.4 590.06, 1073.96 587.98, 1071.02 581.82, 1067.16 579.78, 1068.18 573.71, 1073.28 570.07, 1078.56 573.79, 1081.86 570.98, 1080.4 565.81, 1079.83 563.82, 1080.47 560.55, 1078.59 552.7, 1080.29 548.72, 1076.86 543.6, 1070.85 541.29, 1058.65 548.76, 1059.79 557.16, 1056.89 559.62, 1055.25 561.01, 1052.23 553.53, 1054 549.55, 1054.19 549.13, 1053.88 549.11, 1045.87 548.57, 1046.53 553.44, 1040.85 559.47, 1037.34 560.73, 1029.43 560.22, 1031.95 563.8, 1033.48 569.61, 1032.12 571.62, 1034.87 577.49, 1033.02 583.45, 1033.2 583.93, 1035.25 589.31, 1041.08 589.65, 1049.87 593.45, 1049.65 595.68, 1053.5 602.75, 1049.65 605.3, 1048.41 609.51, 1041.34 610.85, 1032.95 603.29, 1026.33 605.62, 1025.81 613.82)), ((1144.49 603.36, 1153.31 608.87, 1157.35 608.25, 1158.74 601.59, 1146.57 592.24, 1145.04 595.93, 1144.49 603.36)))
  - id: norway
    name: Norway
    points: 3
    terrain: mountains
    zones: [europe, climate-cold]
    numbers: {number: 171, population: 2.1, port_trade: 3}
    shape: MULTIPOLYGON (((883.74 346.05, 887.18 348.08, 889.42 341.29, 892.83 342.73, 893.67 343.09, 908.78 340.27, 910.44 343.65, 905.86 346.99, 908.99 349.7, 906.66 353.68, 902.77 355.39, 905.28 361.45, 903.42 363.78, 898.19 363.64, 893.48 357.11, 893.32 361.97, 892.05 364.43, 888.15 372.04, 889.48 379.26, 891.37 383.77, 892.07 385.44, 897.91 388.71, 899.16 393.01, 902.91 397.56, 909.78 402.49, 916.25 405.45, 917.04 407.33, 912.7 411.96, 914.61 414.83, 922.72 415.61, 924.93 419.77, 930.37 418.33, 936.61 420.92, 942.84 421.6, 945.51 419.44, 952.14 419.55, 954.31 417.39, 958.26 419.06, 968.09 411.54, 977.95 406.1, 985.69 399.13, 987.1 395.94, 994.16 391.98, 995.55 388.87, 1000.5 386.17, 1002.82 380.37, 1009.53 377.66, 1012.26 374.3, 1014.81 377.93, 1019.69 378, 1022.59 374.98, 1025.21 376.26, 1032.16 363.26, 1035.98 361.51, 1035.2 353.41, 1032.18 350.12, 1034.56 348.17, 1041.46 348.56, 1042.01 352.19, 1040.27 357.55, 1043.08 361.96, 1042.18 365.54, 1044.83 368.82, 1048.23 369.5, 1055.11 374.4, 1058.57 374.41, 1060.77 380.93, 1060.67 386.28, 1066.92 385.44, 1072.79 367.67, 1072.59 361.41, 1070.56 350.23, 1071.36 346.82, 1075.34 345.01, 1078.04 339.12, 1076.67 335.23, 1079.75 331.91, 1085.39 332.59, 1094.6 324.79, 1096.68 321.23, 1096.82 311.34, 1100.23 306.1, 1100.76 299.46, 1095.89 285.84, 1093.66 273.07, 1094.53 271.22, 1100.92 269.83, 1105.54 270.64, 1109.93 261.84, 1112.18 252.75, 1105.93 242.57, 1100.8 240.23, 1094.72 231.79, 1101.25 204.1, 1101.38 201.98, 1097.1 184.23, 1099.5 176.19, 1099.1 165.68, 1102.52 161.61, 1098.1 145.32, 1104.29 136.6, 1104.12 128.69, 1107.44 125.69, 1118.49 109.99, 1126.36 104.79, 1132.7 103.45, 1149.73 108.97, 1155.85 98.53, 1155.53 85.45, 1144.6 76.9, 1162.9 48.68, 1160.45 47.56, 1147.36 48.27, 1135.09 46.71, 1129.82 51.06, 1128.24 54.04, 1121.67 55.15, 1116.98 52.71, 1114.31 53.38, 1109.73 50.41, 1108.05 47.24, 1101.72 51.79, 1089.45 55.5, 1084.97 52.16, 1076.54 55.21, 1082.99 55.97, 1089.02 58.06, 1091.75 64.44, 1089.78 67.32, 1083.1 68.6, 1078.78 72.39, 1077.69 76.73, 1077.58 77.17, 1073.59 77.44, 1073.17 79.76, 1066.3 83.28, 1065.58 86.21, 1064.66 87.1, 1056.68 94.85, 1053.92 95.53, 1052.2 104.88, 1040.04 112.85, 1040.9 120.24, 1036.25 124.25, 1029.08 126.03, 1028.79 130, 1024.73 128.37, 1015.11 130.53, 1015.5 133.64, 1010.26 137.25, 1004.88 136.4, 1003.11 138.59, 998.43 137.61, 995.48 139.75, 996.99 144.37, 981.36 145.08, 980.07 148.34, 976.8 146.68, 967.6 149.7, 967.86 153, 963.16 156.29, 963.82 159.66, 959.44 160.35, 959.8 163.41, 957.15 166.58, 949.3 165.02, 947.02 168.75, 949.37 169.71, 947.51 173.9, 949.57 176.63, 945.53 177.5, 945.93 174.53, 940.1 173.16, 934.96 174.15, 932.55 177.11, 929.96 176.42, 925.04 181.38, 924.47 184.33, 918.29 186.39, 916.17 181.98, 912.69 183.98, 917.35 190.25, 915.67 194.46, 910.77 192.38, 907.39 197.96, 902.6 199.61, 905.81 205.75, 904.01 210.08, 905.03 212.56, 912.52 213.93, 911.97 217.89, 908.13 218.67, 909.25 221.82, 904.33 223.18, 902.27 226.53, 902.93 229.82, 900.28 232.7, 903.41 236.61, 904.22 242.29, 909.97 244.96, 906.26 246.18, 903.63 243, 898.49 246.11, 897.81 255.61, 902.15 257.91, 901.62 260.95, 895.33 258.3, 898.35 264.83, 897.37 266.96, 901.02 274.44, 898.15 275.95, 894.91 273.85, 894.38 276.52, 896.99 280.23, 893.17 282.58, 890.82 280.49, 888.94 286.83, 891.07 290.92, 893.45 287.49, 898.02 288.7, 899.71 295.46, 902.19 293.82, 908.32 297.13, 907.89 300.59, 902.2 300.67, 896.39 302.43, 894.35 296.86, 892.91 299.58, 895.07 303.19, 893.26 310.71, 890.2 310.76, 887.25 314.18, 888.87 315.85, 887.01 320.85, 888.73 325.36, 887.73 333.56, 886.95 335.07, 885.59 337.72, 883.74 346.05)), ((1006.54 125.7, 1011.42 127.97, 1017.07 126, 1023.89 125.94, 1027.45 124.58, 1028.77 118.22, 1024.57 117.32, 1014.37 118.83, 1007.66 122.98, 1006.54 125.7)))
  - id: svealand
    name: Svealand
    points: 3
    terrain: forest
    zones: [europe, climate-cold]
    numbers: {number: 172, population: 1.9, port_trade: 2}
    shape: POLYGON ((1070.56 350.23, 1072.59 361.41, 1072.79 367.67, 1076.73 368.17, 1079.95 370.93, 1083.55 368.23, 1085.32 370.55, 1094.7 376.26, 1096.9 373.75, 1099.29 375.93, 1101.64 384.4, 1102.95 394.12, 1113.07 398.83, 1117.71 398.13, 1116.12 393.38, 1118.79 386.66, 1123.67 382.1, 1141.27 383.64, 1143.63 385.36, 1145.95 395.01, 1148.82 401.59, 1153.89 401.49, 1157.06 406.51, 1162.97 403.83, 1167.85 398, 1171.1 396.03, 1175.44 396.13, 1180.32 392.93, 1181.36 389.69, 1185.76 389.64, 1187.89 387.43, 1200.62 398.09, 1204.94 405.47, 1210.09 405.76, 1215.08 409.62, 1220.96 408.68, 1224.91 403.53, 1228.83 403.69, 1234.22 400.18, 1234.53 397.21, 1234.83 396.97, 1239.2 393.47, 1248.15 393.36, 1250.78 386.6, 1261.05 379.35, 1258.21 374.18, 1261.66 371.87, 1264.94 375.26, 1268.41 370.33, 1265.42 366.45, 1268.44 361.06, 1267.12 357.19, 1271.97 350.17, 1279.12 348.34, 1279.91 338.87, 1275.18 335.69, 1272.96 327.56, 1263.73 324.34, 1263.54 324, 1261.72 320.82, 1265.58 320.42, 1264.76 315.43, 1261.89 309.53, 1260.12 314.01, 1254.71 311.09, 1250 305.49, 1249.18 300.87, 1244.83 301.19, 1239.85 303.83, 1239.92 298.9, 1233.13 297.94, 1231.08 306.48, 1228.28 312.06, 1228.48 316.17, 1221.64 316.85, 1216.81 321.52, 1214.25 321.2, 1209.56 313.26, 1205.62 309.78, 1200.44 300.74, 1205.96 291.47, 1206.27 288.99, 1199.77 277.54, 1190.23 273.73, 1187.71 270.06, 1186.13 263.46, 1181.33 257.77, 1174.65 246.57, 1172.26 249.35, 1161.83 248.91, 1160.83 244.95, 1132.83 238.19, 1126.35 224.05, 1128.19 218.73, 1125.81 216.2, 1119.74 213.91, 1113.67 206.5, 1101.38 201.98, 1101.25 204.1, 1094.72 231.79, 1100.8 240.23, 1105.93 242.57, 1112.18 252.75, 1109.93 261.84, 1105.54 270.64, 1100.92 269.83, 1094.53 271.22, 1093.66 273.07, 1095.89 285.84, 1100.76 299.46, 1100.23 306.1, 1096.82 311.34, 1096.68 321.23, 1094.6 324.79, 1085.39 332.59, 1079.75 331.91, 1076.67 335.23, 1078.04 339.12, 1075.34 345.01, 1071.36 346.82, 1070.56 350.23))
  - id: gotaland
    name: Götaland
    points: 3
    terrain: plains
    zones: [europe, climate-temperate]
    numbers: {number: 173, population: 2.8, port_trade: 2}
    shape: MULTIPOLYGON (((1051.32 382.48, 1053.76 390.69, 1051.95 394.58, 1053.5 399.78, 1052.76 410.63, 1051.83 413.73, 1051.52 414.76, 1056.36 416.97, 1055.92 419.91, 1059.75 422.41, 1055.57 428.67, 1057.99 430.93, 1063.79 431.06, 1062.32 433.8, 1058.31 433.2, 1057.91 438.28, 1064.17 438.67, 1062.13 445.49, 1067.27 459.83, 1066.69 469.78, 1068.92 471.53, 1072.09 469.91, 1075.72 490.57, 1078.27 498.01, 1080.43 500.11, 1084.76 504.32, 1085 507.82, 1088.33 513.71, 1092.69 515.04, 1093.04 523.03, 1090.48 525, 1084.88 524.32, 1084.35 527.42, 1089.21 534.83, 1087.97 537.01, 1079.68 534.58, 1081.77 541.94, 1085.85 548.03, 1087.69 555.95, 1090.39 558.75, 1090.45 563.66, 1090.53 563.76, 1094.22 568.4, 1090 573.19, 1090.39 581.11, 1087.94 583.53, 1091.89 583.57, 1100.02 586.96, 1103.39 587.08, 1112 583.59, 1119.25 583.25, 1125.9 586.08, 1128.93 585.88, 1130.94 583.55, 1134.92 578.91, 1134.82 576.64, 1132.37 571.32, 1130.34 566.89, 1132.92 558.66, 1134 557.49, 1139.88 551.14, 1143.57 550.61, 1147.13 552.93, 1148.87 550.98, 1147.15 545.97, 1148.95 543.86, 1158.24 544.94, 1176.9 543.94, 1183.22 549.13, 1189.06 540.26, 1191.01 531.49, 1196.93 518.4, 1200.12 516.86, 1201.55 511.52, 1201.85 508.39, 1202.68 499.59, 1205.96 493.59, 1203.53 489.72, 1204.37 486.26, 1206.13 478.99, 1209.11 476.92, 1210.41 472.94, 1207.45 466.53, 1211.19 460.71, 1210.34 456.97, 1205.42 451.17, 1205.71 448.82, 1211.41 450.03, 1213.29 447.94, 1210.99 443.22, 1215.16 432.71, 1213.23 429.29, 1213.9 424.08, 1211.79 421.22, 1216.67 417.05, 1215.08 409.62, 1210.09 405.76, 1204.94 405.47, 1200.62 398.09, 1187.89 387.43, 1185.76 389.64, 1181.36 389.69, 1180.32 392.93, 1175.44 396.13, 1171.1 396.03, 1167.85 398, 1162.97 403.83, 1157.06 406.51, 1153.89 401.49, 1148.82 401.59, 1145.95 395.01, 1143.63 385.36, 1141.27 383.64, 1123.67 382.1, 1118.79 386.66, 1116.12 393.38, 1117.71 398.13, 1113.07 398.83, 1102.95 394.12, 1101.64 384.4, 1099.29 375.93, 1096.9 373.75, 1094.7 376.26, 1085.32 370.55, 1083.55 368.23, 1079.95 370.93, 1076.73 368.17, 1072.79 367.67, 1066.92 385.44, 1060.67 386.28, 1060.77 380.93, 1058.57 374.41, 1055.11 374.4, 1051.51 378.12, 1051.32 382.48)), ((1253.18 485.55, 1256.63 493.37, 1256.81 493.78, 1256.3 504.48, 1260.79 500.53, 1260.72 494.83, 1261.27 494, 1262.96 491.44, 1271.28 486.36, 1271.13 482.08, 1277.69 477.34, 1273.56 473.9, 1273.99 461.15, 1277.84 459.22, 1279.97 454.38, 1283.82 452.08, 1287.12 445.18, 1282.24 446, 1280.42 448.97, 1273.98 451.7, 1271.57 448.95, 1263.77 455.31, 1259.83 462.28, 1254.89 467.67, 1253.4 471.6, 1255.27 479.37, 1253.18 485.55)), ((1200.64 524.48, 1200.65 541.51, 1203.19 541.29, 1205.52 535.75, 1207.84 525.07, 1208.09 523.9, 1212.56 510.56, 1214.22 508.97, 1215.62 501.57, 1221.12 489.25, 1221.23 488.55, 1222.57 480.36, 1218.79 482.59, 1217.43 488.03, 1216.17 493.1, 1211.05 504.79, 1207.73 506.73, 1204.32 515.27, 1200.64 524.48)))
  - id: norrland
    name: Norrland
    points: 1
    terrain: forest
    zones: [europe, climate-arctic]
    numbers: {number: 174, population: 1, port_trade: 1}
    shape: POLYGON ((1097.1 184.23, 1101.38 201.98, 1113.67 206.5, 1119.74 213.91, 1125.81 216.2, 1128.19 218.73, 1126.35 224.05, 1132.83 238.19, 1160.83 244.95, 1161.83 248.91, 1172.26 249.35, 1174.65 246.57, 1181.33 257.77, 1186.13 263.46, 1187.71 270.06, 1190.23 273.73, 1199.77 277.54, 1206.27 288.99, 1205.96 291.47, 1200.44 300.74, 1205.62 309.78, 1209.56 313.26, 1214.25 321.2, 1216.81 321.52, 1221.64 316.85, 1228.48 316.17, 1228.28 312.06, 1231.08 306.48, 1233.13 297.94, 1230.26 295.67, 1231.46 291.38, 1229.43 283.75, 1227.49 281.4, 1228.67 264.92, 1226.7 261.05, 1228.13 258.39, 1226.37 255.17, 1227.89 251.14, 1225.88 247.42, 1229.35 241.21, 1232.84 239.26, 1235.05 242.74, 1237.18 239.4, 1233.86 236.23, 1232.78 226.57, 1236.03 219.22, 1236.98 212.73, 1240.08 210.51, 1233.93 203.83, 1232.69 196.18, 1234.49 193.99, 1239.3 198.26, 1243.04 195.22, 1246.1 195.11, 1250.88 190.22, 1250.53 185.31, 1253.32 184.42, 1257.61 176.47, 1262.97 173.13, 1262.22 165.62, 1264.37 161.36, 1273.58 155.47, 1276.57 156.91, 1277.93 153.29, 1279.04 150.35, 1282.11 148.05, 1282.22 143.35, 1286.63 141.88, 1287.7 137.7, 1292.19 142.69, 1294.49 137.6, 1301.7 130.44, 1307.35 130.52, 1312.23 121.97, 1317.03 121.65, 1321.62 111.63, 1323.27 102.2, 1328.7 94.61, 1334.25 89.84, 1337.3 85.58, 1331.72 77.04, 1329 76.24, 1329.73 72.18, 1326.22 66.36, 1327.65 58.34, 1330.73 57.27, 1334.67 51.37, 1335.7 46.63, 1334.21 43.53, 1337.14 38.95, 1331.51 35.08, 1333.69 32.62, 1342.63 31.92, 1344.17 25.88, 1351.68 19.92, 1350.28 9.09, 1353.44 7.66, 1355.96 9.93, 1359.97 7.82, 1368.44 12.61, 1376.08 6.88, 1384.16 8.48, 1392.66 6.18, 1389.86 0, 1171.54 0, 1172.41 8.93, 1170.06 16.69, 1168.17 29.58, 1167.82 37.68, 1164.96 40.98, 1162.9 48.68, 1144.6 76.9, 1155.53 85.45, 1155.85 98.53, 1149.73 108.97, 1132.7 103.45, 1126.36 104.79, 1118.49 109.99, 1107.44 125.69, 1104.12 128.69, 1104.29 136.6, 1098.1 145.32, 1102.52 161.61, 1099.1 165.68, 1099.5 176.19, 1097.1 184.23))
  - id: castile
    name: Castile
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 175, population: 5.9}
    shape: POLYGON ((161.37 1355.58, 166.52 1367.51, 167.2 1372.88, 174.29 1374.41, 180.25 1377.81, 178.82 1380.84, 185.37 1384.1, 187.33 1388.83, 190.8 1390.41, 194.43 1389.36, 195.97 1393, 202.24 1398.54, 205.74 1397.3, 211.8 1398.03, 216.06 1392.67, 220.22 1390.44, 224.94 1391.1, 224.97 1396.74, 232.52 1394.92, 234.77 1389.51, 233.88 1385.21, 235.12 1380.42, 239.48 1379.14, 246.06 1374.5, 254.8 1372.36, 256.47 1369.84, 261.69 1370.83, 267.44 1375.04, 268.57 1380.09, 272.35 1382.59, 281.33 1395.89, 286.87 1400.19, 289.14 1397.89, 304.41 1403.36, 309.2 1402.17, 316.15 1405.56, 319.99 1403.86, 323.56 1407.34, 327.95 1404.68, 338.12 1408.34, 340.34 1407.5, 342.25 1410.84, 348.07 1410.86, 354.14 1408.37, 361.5 1412.14, 360.55 1415.7, 363.66 1418.61, 364.34 1426.82, 362.8 1430.5, 357.14 1435.11, 365.2 1440.44, 372.76 1432.64, 380.42 1429.22, 387.92 1430.23, 394.53 1427.69, 398.96 1432.74, 406.41 1429.24, 407.02 1421.91, 411.35 1416.11, 423.51 1413.47, 428.71 1420.4, 434.16 1419.79, 432.91 1415.27, 435.77 1408.9, 433.61 1404.67, 427.95 1404.31, 423.75 1395.2, 429.03 1388.07, 430.06 1383.56, 423.8 1379.85, 417.66 1372.59, 420.2 1366.02, 426.74 1360.96, 429.88 1362.36, 434.18 1356.37, 437.33 1348.29, 439.7 1347.65, 439.44 1345.35, 430.95 1342.92, 429.03 1332.3, 425.69 1330.75, 417.84 1317.45, 423.42 1313.65, 425.85 1308.74, 429.05 1310.58, 432.27 1306.12, 433.91 1297.68, 432.17 1294.82, 432.45 1289.84, 428.07 1281.92, 422.15 1274.69, 417.61 1274.32, 414.32 1270.9, 415.64 1262.54, 419.59 1257.95, 422.33 1261.83, 425.43 1261.03, 426.09 1250.93, 434.37 1248.69, 435.84 1246.26, 434.38 1241.75, 436.09 1239.58, 436.91 1230.29, 436.14 1225.79, 440 1222.74, 445.47 1223.97, 445.91 1220.26, 440.25 1214.85, 437.14 1207.76, 433.85 1204.02, 428.79 1202.5, 418.51 1195.49, 413.36 1194.79, 409.79 1187.4, 408.04 1188.83, 406.3 1183.78, 396.72 1172.27, 398.92 1169.98, 393.85 1170.43, 392.7 1167.15, 397.11 1164.9, 400.97 1168.34, 404.67 1168.21, 405.83 1163.7, 399.17 1160.78, 401.85 1152.65, 397.2 1150.42, 390.69 1151.84, 382.49 1147.47, 376.67 1150.64, 368.02 1153.63, 365.71 1157.18, 371.55 1158.75, 367.99 1160.52, 370.92 1161.83, 370.6 1165.34, 364.11 1166.19, 356.97 1162.32, 358.33 1158.76, 355.39 1158.55, 355.72 1152.41, 352.11 1149.75, 348.99 1144.99, 345.11 1145.41, 338.26 1143.82, 335.73 1137.67, 336.81 1133.31, 334.58 1129.82, 327.28 1131.38, 324.53 1134.21, 316.86 1133.25, 306.82 1133.82, 299.84 1130.51, 296.89 1133.46, 294.29 1132.8, 290.71 1127.03, 286.78 1124.95, 279.96 1125.74, 275.58 1122.17, 269.96 1124.39, 270.68 1126.45, 265.79 1126.85, 255.51 1123.58, 252.39 1128.86, 244.17 1132.12, 239.27 1142.49, 245.26 1143.9, 248.63 1146.65, 246.71 1150.45, 249.19 1154.06, 248.9 1157.37, 244.86 1161.16, 242.43 1160.42, 233.95 1165.92, 235.48 1169.28, 233.71 1172.5, 238.41 1175.22, 241.37 1174.04, 242.09 1176.74, 249.08 1178.06, 250.07 1183.59, 245.95 1189.69, 247.02 1195.26, 249.49 1194.53, 256.14 1199.56, 257.78 1203.53, 250.87 1210.08, 242.62 1214.3, 235.58 1214.05, 229.22 1218.84, 225.28 1223.28, 220.91 1222.19, 221.08 1234.51, 218.88 1245.1, 216.19 1249.08, 216.51 1252.8, 213.85 1255.54, 214.99 1260.96, 209.29 1265.01, 203.46 1265.42, 202.26 1270.72, 204.41 1272.37, 205.95 1278.41, 201.99 1285.12, 197.8 1287.86, 194.49 1293.46, 188.37 1292.25, 173.29 1287.08, 173.55 1292.05, 176.65 1299, 179.5 1302.13, 177.1 1308.17, 179.04 1312.89, 178.14 1317.05, 180.83 1319.4, 179.94 1322.52, 185.11 1324.48, 186.28 1330.43, 180.76 1335, 180.32 1337.84, 175.89 1338.46, 168.72 1342.35, 167.32 1348.25, 161.37 1355.58))
  - id: galicia-and-biscay
    name: Galicia and Biscay
    points: 3
    terrain: mountains
    zones: [europe, climate-temperate]
    numbers: {number: 176, population: 4, port_trade: 2}
    shape: POLYGON ((159.65 1151.02, 171.39 1145.8, 183.1 1146.92, 188.78 1145.86, 188.43 1151.18, 191.78 1153.58, 183.79 1160, 184.58 1164.61, 189.66 1166.2, 192.64 1164.41, 196.31 1166.02, 203.85 1166.2, 207.87 1169.11, 206.6 1171.1, 212.92 1172.02, 215.1 1173.82, 223.67 1173.5, 225.26 1169.64, 227.82 1169.14, 230.74 1172.74, 233.71 1172.5, 235.48 1169.28, 233.95 1165.92, 242.43 1160.42, 244.86 1161.16, 248.9 1157.37, 249.19 1154.06, 246.71 1150.45, 248.63 1146.65, 245.26 1143.9, 239.27 1142.49, 244.17 1132.12, 252.39 1128.86, 255.51 1123.58, 265.79 1126.85, 270.68 1126.45, 269.96 1124.39, 275.58 1122.17, 279.96 1125.74, 286.78 1124.95, 290.71 1127.03, 294.29 1132.8, 296.89 1133.46, 299.84 1130.51, 306.82 1133.82, 316.86 1133.25, 324.53 1134.21, 327.28 1131.38, 334.58 1129.82, 336.81 1133.31, 335.73 1137.67, 338.26 1143.82, 345.11 1145.41, 348.99 1144.99, 352.11 1149.75, 355.72 1152.41, 355.39 1158.55, 358.33 1158.76, 356.97 1162.32, 364.11 1166.19, 370.6 1165.34, 370.92 1161.83, 367.99 1160.52, 371.55 1158.75, 365.71 1157.18, 368.02 1153.63, 376.67 1150.64, 382.49 1147.47, 390.69 1151.84, 397.2 1150.42, 401.85 1152.65, 399.17 1160.78, 405.83 1163.7, 404.67 1168.21, 400.97 1168.34, 397.11 1164.9, 392.7 1167.15, 393.85 1170.43, 398.92 1169.98, 396.72 1172.27, 406.3 1183.78, 408.04 1188.83, 409.79 1187.4, 413.36 1194.79, 418.51 1195.49, 428.79 1202.5, 433.85 1204.02, 437.14 1207.76, 440.25 1214.85, 445.91 1220.26, 445.47 1223.97, 440 1222.74, 436.14 1225.79, 436.91 1230.29, 444.19 1234.41, 447.55 1238.14, 453.04 1239.69, 458.78 1233.77, 456.85 1228.1, 457.17 1222.81, 462.1 1216.62, 462.62 1213.03, 467.78 1206.39, 469.92 1206.62, 473.39 1202.72, 477.43 1203.23, 478.8 1200.92, 486.57 1197.65, 490.13 1191.75, 492.7 1191.53, 491.49 1189.28, 483.86 1187.15, 482.4 1185.08, 473.45 1179.39, 471.19 1176.17, 468.95 1179.28, 465.54 1175.37, 468.68 1173.11, 470.95 1167.47, 465.45 1163.71, 461.92 1164.41, 461.19 1161.45, 458.09 1161.15, 457.66 1155.68, 444.6 1157.12, 437.57 1155.27, 430.45 1149.45, 422.96 1144.89, 421.15 1142.49, 413.95 1141.24, 408.99 1143.6, 404.77 1143.02, 400.54 1139.37, 393.71 1136.24, 391.2 1130.28, 382.53 1130.05, 380.35 1128.23, 364.68 1129.02, 357.55 1128.02, 344.32 1122.25, 340.68 1119.21, 328.36 1113.15, 319.64 1106.23, 309.45 1102.65, 305.35 1095.87, 300.28 1098.52, 295.05 1097.88, 289.65 1094.74, 286.28 1094.46, 278.7 1093.84, 273.55 1090.39, 262.03 1087.32, 251.25 1083.52, 247.91 1075.9, 244.06 1071.86, 239.31 1070.86, 237.64 1066.97, 232.04 1067.6, 229.16 1064.65, 222.53 1065.24, 219.98 1067.77, 209.89 1070.77, 208.09 1073.64, 208.36 1078.18, 201.99 1077.88, 196.71 1079.51, 195.54 1079.36, 191.38 1078.81, 185.88 1074.43, 180.72 1075.3, 174.99 1078.76, 169.37 1078.68, 161.65 1090.11, 166.95 1093.49, 165.53 1098.25, 166.81 1101.83, 171.34 1102.08, 164.28 1110.36, 165.08 1114.06, 170.62 1111.62, 175.28 1112.29, 171.9 1119.03, 167.49 1119.36, 168.58 1122.99, 172.15 1125.42, 166.13 1131, 168.52 1134.73, 161.75 1139.43, 159.65 1151.02))
  - id: catalonia-and-aragon
    name: Catalonia and Aragon
    points: 3
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 177, population: 3.4, port_trade: 2}
    shape: MULTIPOLYGON (((414.32 1270.9, 417.61 1274.32, 422.15 1274.69, 428.07 1281.92, 432.45 1289.84, 432.17 1294.82, 433.91 1297.68, 432.27 1306.12, 429.05 1310.58, 425.85 1308.74, 423.42 1313.65, 417.84 1317.45, 425.69 1330.75, 429.03 1332.3, 430.95 1342.92, 439.44 1345.35, 439.7 1347.65, 445.78 1348.75, 448.68 1350.77, 448.45 1355.9, 453.2 1356.34, 452.04 1352.17, 456.48 1348.14, 462.86 1347.58, 468.21 1339.23, 471.99 1340.24, 480.1 1333.52, 478.68 1330.94, 481.58 1329.12, 482.48 1321.67, 479.72 1317.93, 485.98 1317.42, 489.82 1313.46, 492.97 1316.97, 499.22 1319.29, 505.02 1319.79, 506.91 1325.85, 515.2 1333.78, 517.64 1331.53, 523.49 1332.28, 531.38 1326.79, 527.34 1319.09, 539.94 1310.16, 548.62 1310.21, 550.12 1308.71, 564.03 1306.87, 586.45 1306.48, 589.65 1305.52, 598.53 1297.99, 602.49 1296.5, 605.34 1295.43, 619.51 1292.1, 626.71 1289.62, 636.95 1284, 641.37 1278.4, 641.53 1272.14, 638.73 1267.42, 640.89 1262.06, 645.51 1263.08, 648.04 1259.64, 644.07 1257.28, 643.87 1252.24, 639.26 1251.29, 634.34 1248.19, 621.5 1251.18, 622.04 1253.21, 614.12 1251.52, 612.89 1248.86, 607.46 1245.18, 601.7 1244.74, 597.59 1247.54, 594.23 1246, 593.49 1241.86, 585.5 1236.95, 588.25 1233.31, 587.15 1230.7, 577.28 1226.82, 575.25 1229.01, 572.16 1221.62, 564.86 1219.86, 562.85 1215.99, 557.1 1214.26, 553.36 1210.69, 547.19 1209, 545.83 1216.78, 534.82 1214.9, 533.78 1212.84, 530.06 1214.73, 526.52 1210.65, 517.79 1210.96, 513.93 1204.72, 509 1200.52, 498.16 1201.18, 492.7 1191.53, 490.13 1191.75, 486.57 1197.65, 478.8 1200.92, 477.43 1203.23, 473.39 1202.72, 469.92 1206.62, 467.78 1206.39, 462.62 1213.03, 462.1 1216.62, 457.17 1222.81, 456.85 1228.1, 458.78 1233.77, 453.04 1239.69, 447.55 1238.14, 444.19 1234.41, 436.91 1230.29, 436.09 1239.58, 434.38 1241.75, 435.84 1246.26, 434.37 1248.69, 426.09 1250.93, 425.43 1261.03, 422.33 1261.83, 419.59 1257.95, 415.64 1262.54, 414.32 1270.9)), ((581.86 1404.37, 585.91 1408.23, 594.32 1405.27, 597.36 1409.61, 596.74 1414.58, 599.13 1417.31, 605.04 1419.07, 606.62 1421.82, 607.89 1424.04, 615.8 1420.64, 619.96 1414.92, 621.8 1412.39, 629.27 1404.65, 629.54 1401.72, 625.65 1398.74, 622.08 1399.85, 617.15 1397.71, 616.14 1395.17, 619.84 1391.91, 617.33 1388.81, 609.02 1388.08, 598.3 1391.71, 592.03 1395.9, 582.05 1399.78, 581.86 1404.37)), ((646.97 1393.51, 654.72 1396.06, 655.37 1396.62, 663.47 1403.6, 665.64 1403.23, 666.57 1398.18, 665.8 1395.77, 665.09 1393.58, 659.82 1388.85, 657.55 1388.64, 647.8 1387.74, 646.97 1393.51)), ((526.16 1428.32, 527.41 1431.14, 533.52 1433.75, 535.3 1430.82, 539.02 1429.71, 544.75 1425.26, 544.52 1421.69, 541.89 1419.76, 533.86 1420.43, 526.16 1428.32)))
  - id: valencia
    name: Valencia
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 178, population: 2.4, port_trade: 1}
    shape: POLYGON ((365.2 1440.44, 370.64 1449.33, 378.36 1452.75, 374.87 1464.32, 379.36 1476.87, 383.7 1478.95, 386.82 1483.02, 393.85 1481.87, 395.28 1479.69, 402.11 1476.84, 406.61 1476.87, 409.69 1479.09, 413.36 1478.22, 419.91 1481.07, 428.9 1480.05, 425.88 1476, 425.23 1471.55, 430.23 1466.94, 432.93 1462.55, 436.44 1460.14, 440.13 1451.1, 445.4 1449.62, 446.93 1443.3, 451.13 1442.17, 456.15 1437.42, 461.04 1436.9, 466.63 1436.3, 469.12 1433.34, 474.04 1432.33, 482.49 1427.6, 480.36 1422.49, 474.32 1419.03, 470.16 1413.14, 468.02 1405.72, 468.87 1399.5, 467.03 1391.61, 468.5 1380.48, 476.25 1370.92, 490.35 1356.64, 494.47 1354.48, 497.85 1350.22, 505.34 1345.25, 515.2 1333.78, 506.91 1325.85, 505.02 1319.79, 499.22 1319.29, 492.97 1316.97, 489.82 1313.46, 485.98 1317.42, 479.72 1317.93, 482.48 1321.67, 481.58 1329.12, 478.68 1330.94, 480.1 1333.52, 471.99 1340.24, 468.21 1339.23, 462.86 1347.58, 456.48 1348.14, 452.04 1352.17, 453.2 1356.34, 448.45 1355.9, 448.68 1350.77, 445.78 1348.75, 439.7 1347.65, 437.33 1348.29, 434.18 1356.37, 429.88 1362.36, 426.74 1360.96, 420.2 1366.02, 417.66 1372.59, 423.8 1379.85, 430.06 1383.56, 429.03 1388.07, 423.75 1395.2, 427.95 1404.31, 433.61 1404.67, 435.77 1408.9, 432.91 1415.27, 434.16 1419.79, 428.71 1420.4, 423.51 1413.47, 411.35 1416.11, 407.02 1421.91, 406.41 1429.24, 398.96 1432.74, 394.53 1427.69, 387.92 1430.23, 380.42 1429.22, 372.76 1432.64, 365.2 1440.44))
  - id: andalusia
    name: Andalusia
    points: 2
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 179, population: 3.9, port_trade: 1}
    shape: POLYGON ((139.15 1421.88, 155.17 1426.34, 165.99 1436.09, 173.93 1446.62, 176.59 1456.75, 173.91 1458.91, 173.64 1465.39, 179.48 1471.22, 177.19 1476.61, 178.75 1486.38, 182.24 1494.14, 187.65 1496.74, 189.76 1500.26, 191.11 1503.1, 196.78 1507.05, 196.89 1498.24, 206.5 1488.38, 217.9 1488.93, 222.23 1493.56, 229.94 1493.72, 236.01 1492.23, 242.89 1495, 252.88 1492.59, 258.11 1487.25, 260.37 1486.75, 267.32 1489.39, 275.61 1489.85, 279.04 1491.83, 284.01 1491.94, 288.61 1494.67, 294.16 1495.21, 299.41 1499.33, 310.95 1499.11, 318.61 1501.44, 323.93 1503.06, 330.29 1508.57, 334.56 1508.83, 339.04 1504.23, 343.42 1503.57, 349.63 1504.93, 354.59 1511.53, 360.78 1511.21, 365.81 1505.58, 370.22 1503.68, 377.18 1490.93, 386.82 1483.02, 383.7 1478.95, 379.36 1476.87, 374.87 1464.32, 378.36 1452.75, 370.64 1449.33, 365.2 1440.44, 357.14 1435.11, 362.8 1430.5, 364.34 1426.82, 363.66 1418.61, 360.55 1415.7, 361.5 1412.14, 354.14 1408.37, 348.07 1410.86, 342.25 1410.84, 340.34 1407.5, 338.12 1408.34, 327.95 1404.68, 323.56 1407.34, 319.99 1403.86, 316.15 1405.56, 309.2 1402.17, 304.41 1403.36, 289.14 1397.89, 286.87 1400.19, 281.33 1395.89, 272.35 1382.59, 268.57 1380.09, 267.44 1375.04, 261.69 1370.83, 256.47 1369.84, 254.8 1372.36, 246.06 1374.5, 239.48 1379.14, 235.12 1380.42, 233.88 1385.21, 234.77 1389.51, 232.52 1394.92, 224.97 1396.74, 224.94 1391.1, 220.22 1390.44, 216.06 1392.67, 211.8 1398.03, 205.74 1397.3, 202.24 1398.54, 195.97 1393, 194.43 1389.36, 190.8 1390.41, 187.33 1388.83, 185.37 1384.1, 178.82 1380.84, 180.25 1377.81, 174.29 1374.41, 168.52 1382.79, 164.7 1380.54, 162.83 1382.22, 157.5 1381.84, 152.32 1389.82, 147.53 1391.82, 140.25 1400.22, 141.34 1404.86, 139.15 1421.88))
  - id: spanish-morocco
    name: Spanish Morocco
    points: 1
    terrain: mountains
    zones: [africa, climate-mediterranean]
    numbers: {number: 180, population: 0.6, port_trade: 1}
    shape: POLYGON ((155.16 1556.19, 182.57 1569.37, 206.07 1587.97, 236.22 1599.58, 263.36 1604.31, 295.56 1607.31, 325.86 1598.06, 330.14 1598.28, 318.32 1596.3, 312 1592.43, 310.39 1591.45, 305.33 1584.01, 304.48 1577.15, 302.78 1575.26, 298.85 1579.77, 286.56 1581.8, 282.69 1580.96, 275.46 1577.06, 272.31 1573.09, 267.66 1575.12, 261.46 1574.15, 259 1571.45, 239.37 1571.43, 223.85 1561.99, 212.97 1548.11, 207.55 1536.83, 206.29 1529.34, 207.22 1522.18, 209.65 1519.8, 203.37 1516.9, 196.25 1519.28, 195.34 1519.59, 190.91 1517.94, 187.78 1519, 180.92 1517.97, 172.67 1531.61, 159.42 1549.25, 155.16 1556.19))
  - id: portugal
    name: Portugal
    points: 3
    terrain: hills
    zones: [europe, climate-mediterranean]
    numbers: {number: 181, population: 6, port_trade: 3}
    shape: POLYGON ((71.41 1406.09, 72.39 1409.61, 75.36 1408.68, 84.33 1409.48, 87.7 1408.56, 94.56 1413.14, 105.09 1416.55, 107.59 1419.08, 112.54 1424.1, 119.16 1426.43, 134.46 1421.67, 139.15 1421.88, 141.34 1404.86, 140.25 1400.22, 147.53 1391.82, 152.32 1389.82, 157.5 1381.84, 162.83 1382.22, 164.7 1380.54, 168.52 1382.79, 174.29 1374.41, 167.2 1372.88, 166.52 1367.51, 161.37 1355.58, 167.32 1348.25, 168.72 1342.35, 175.89 1338.46, 180.32 1337.84, 180.76 1335, 186.28 1330.43, 185.11 1324.48, 179.94 1322.52, 180.83 1319.4, 178.14 1317.05, 179.04 1312.89, 177.1 1308.17, 179.5 1302.13, 176.65 1299, 173.55 1292.05, 173.29 1287.08, 188.37 1292.25, 194.49 1293.46, 197.8 1287.86, 201.99 1285.12, 205.95 1278.41, 204.41 1272.37, 202.26 1270.72, 203.46 1265.42, 209.29 1265.01, 214.99 1260.96, 213.85 1255.54, 216.51 1252.8, 216.19 1249.08, 218.88 1245.1, 221.08 1234.51, 220.91 1222.19, 225.28 1223.28, 229.22 1218.84, 235.58 1214.05, 242.62 1214.3, 250.87 1210.08, 257.78 1203.53, 256.14 1199.56, 249.49 1194.53, 247.02 1195.26, 245.95 1189.69, 250.07 1183.59, 249.08 1178.06, 242.09 1176.74, 241.37 1174.04, 238.41 1175.22, 233.71 1172.5, 230.74 1172.74, 227.82 1169.14, 225.26 1169.64, 223.67 1173.5, 215.1 1173.82, 212.92 1172.02, 206.6 1171.1, 207.87 1169.11, 203.85 1166.2, 196.31 1166.02, 192.64 1164.41, 189.66 1166.2, 184.58 1164.61, 183.79 1160, 191.78 1153.58, 188.43 1151.18, 188.78 1145.86, 183.1 1146.92, 171.39 1145.8, 159.65 1151.02, 156.1 1158.81, 157.03 1163.03, 155.39 1174.5, 153.72 1178.69, 153.03 1186.84, 153.72 1194.23, 151.68 1201.81, 140.21 1222.01, 131.04 1236.84, 128.05 1240.2, 128.49 1245.06, 113.2 1264.59, 112.34 1265.7, 109.77 1270.87, 100.7 1277.13, 95.85 1278.12, 92.52 1287.53, 87.76 1292.54, 85.25 1300.18, 80.42 1305.51, 79.05 1311.39, 87.45 1316.53, 88.33 1323.77, 85.27 1331.07, 91.87 1331.89, 98.78 1330.18, 100.93 1340.13, 98.99 1349.15, 90.53 1360.63, 92.58 1362.72, 89.54 1375.37, 87 1379.73, 86.31 1386.04, 79.58 1396.98, 71.41 1406.09))
  - id: irish-sea
    name: Irish Sea
    kind: sea
    numbers: {number: 182}
    shape: POLYGON ((355.18 637.81, 419.51 728.89, 485.81 711.6, 486.59 709.85, 490.76 710.31, 502.31 711.57, 512.61 716.77, 513.94 718.44, 524.72 720.42, 527.71 718.85, 531.12 712.52, 537.28 708.61, 540.4 708.18, 543.63 704.24, 532.13 702.88, 525.6 706.08, 523.61 709.09, 512.4 705.7, 511.77 704.83, 507.03 698.21, 506.27 691.7, 502.21 689.93, 500.2 692.27, 490.61 689.75, 492.25 683.91, 489.22 679.42, 484.02 677.12, 480.21 677.2, 477.38 680.39, 473.74 679.44, 469.21 680.85, 465.85 675.97, 466.53 673.98, 463.22 670.46, 467.11 668.66, 466.79 664.65, 462.68 662.56, 463.81 660.22, 469.43 659.78, 472.91 656.99, 479.56 658.83, 485.08 655.8, 492.95 656.24, 505.1 651.93, 510.02 647.25, 514.41 640.1, 513.28 634.05, 516.94 629.11, 515.73 626.1, 516.23 624.14, 517.43 619.42, 514.77 617.44, 508.68 617.2, 507.05 618.3, 502.97 621.05, 496.79 617.58, 501.24 614.59, 503.05 613.38, 511.85 610.55, 514.41 605.92, 510.86 600.85, 510.02 595.61, 507.42 593.83, 512.52 588.65, 516.97 588.31, 521.3 591.19, 522.48 597.25, 526.67 598.87, 527.86 601.89, 535.63 600.47, 540.52 603.52, 549.38 602.55, 555.25 607.16, 555.51 603.03, 561.54 599.04, 561.37 593.02, 567.02 588, 566.4 580.97, 568.21 575.4, 573.97 574.27, 574.65 569.74, 578.94 566.64, 578.93 563.35, 571.98 561.84, 569.5 563.96, 565.75 562.46, 567.05 560, 563.16 552.55, 562.9 545.43, 560.08 538.01, 564.32 531.36, 564.95 530.77, 570.03 526.02, 573.71 520.12, 577.78 517.01, 572.14 513.48, 569.19 514.19, 566.89 518.42, 560.81 517.66, 554.06 520.77, 549.11 518.96, 545.45 513.43, 543.24 513.87, 541.33 520.64, 536.44 519.13, 534.69 514.41, 527.82 507.69, 524.67 510.31, 524.12 518.78, 520.08 505.52, 519.85 501.51, 521.8 496.66, 525.01 496.5, 528.82 491.36, 533.92 488.4, 537.47 482.93, 541.69 479.11, 544.88 478.32, 546.99 474.45, 546.05 469.13, 541.83 462.2, 544.35 459.22, 544.83 452.69, 541.67 452.38, 538.56 457.93, 537.36 453.86, 533.25 450.82, 527.81 456, 531.91 458.11, 533.92 461.39, 533.45 471.33, 529.33 473.99, 525.05 469.96, 525.03 463.45, 522.91 463.83, 517.77 470.4, 517.67 474.08, 512.76 476.33, 509.28 475.34, 510.09 469.9, 513.44 467.39, 518.39 456.54, 522.09 453.76, 522.42 443.55, 525.72 440.69, 526 437.65, 532.17 431.42, 531.8 425.83, 536.77 419.47, 541.56 416.23, 544.99 409, 542.53 407.92, 532.47 413.6, 529.93 419.76, 525.65 420.72, 523.01 419, 511.92 419.08, 510.49 415.53, 514.48 415.65, 519.83 410.88, 519.36 406.76, 516.85 404.52, 518.06 401.14, 522.42 398.96, 524.22 394.23, 534.06 395.89, 537.91 390.91, 536.36 389.07, 540.36 382.66, 493.8 383.68, 383.56 489.67, 386.73 496.68, 391.2 493.54, 396.28 496.9, 403.59 499.45, 405.88 493.89, 414.55 491.6, 418.14 491.83, 422.57 487.74, 422.79 485.06, 417.75 484.27, 415.58 481.84, 409.27 480.54, 407.2 474.77, 415.77 473.35, 416.74 471.02, 422.06 469.86, 423.43 462.91, 428.88 460.22, 431.82 456.81, 434.65 458.6, 441.48 456.79, 444.98 460.19, 448.96 457.32, 452.27 457.36, 454.33 460.46, 460.89 458.36, 464.25 455.79, 468.14 461.79, 472.66 466.35, 472.63 469.41, 477.5 471.74, 486.63 470.93, 497.45 476.78, 498.45 479.72, 496.58 484.69, 497.09 490.31, 499.51 497.64, 502.24 501.35, 498.47 508.52, 504.21 511.91, 503.95 522.75, 502.82 524.67, 501.62 526.71, 494.56 532.29, 486.25 531.97, 483.97 536.67, 471.85 540.95, 468.45 538.23, 465.18 541.99, 467.76 546.37, 464.84 557.84, 467.42 563.33, 463.73 572.62, 460.51 573.63, 461.88 578.65, 460.93 588.94, 460.92 589.03, 458.74 593.5, 459.18 597.22, 452.6 603.43, 446.94 610.98, 445.11 616.9, 433.49 626.69, 435.94 631.77, 433.56 634.47, 426.27 632.29, 422.64 628.98, 416.43 630.34, 411.55 629.83, 398.52 625.91, 393.85 626.48, 390.82 630.98, 385.14 631.93, 379.74 631.17, 378.36 633.52, 373.35 635.05, 366.94 633.86, 368.25 629.25, 364.69 628.76, 364.95 633.16, 360.14 636.64, 355.18 637.81), (494.43 447.36, 500.63 439.02, 509.45 437.81, 512.23 439.26, 518.4 433.67, 525.55 430.88, 523.95 434.61, 512.77 446.22, 509.25 447.29, 508.22 452.61, 499.78 455.15, 500.25 446.89, 494.43 447.36))
  - id: english-channel
    name: English Channel
    kind: sea
    numbers: {number: 183}
    shape: POLYGON ((384.11 849.27, 449.72 917.59, 488.6 929.47, 488.45 924.64, 477.47 922.9, 476.71 920.05, 481.92 918.13, 480.43 915.86, 468.96 916.04, 465.59 911.94, 464.92 908.32, 457.07 904.77, 454.88 900.4, 444.92 896.06, 442.69 890.8, 437.68 889.63, 431.13 891.88, 426.83 890.34, 428 887.07, 426.78 880.61, 424.35 877.08, 418.29 874.19, 419.48 872.81, 431.42 873.62, 435 872.57, 434.45 869.51, 429.77 865.61, 426.63 866.92, 426.48 861.92, 433.11 863.09, 434.54 859.53, 432.74 857.74, 426.36 858.42, 421.81 857.19, 420.94 855.01, 423.86 847.66, 426.02 845.64, 432.52 843.96, 440.92 843.65, 443.81 845.82, 454.41 844.61, 455.25 848.64, 458.27 849.63, 460.65 846.89, 467.55 850.48, 469.9 845.28, 473.03 843.66, 475.51 845.8, 487.53 846.08, 489.44 851.84, 494.02 860.12, 494.22 864.09, 498.04 868.43, 512.38 863.78, 515.11 868.61, 528.73 866.76, 529.24 871.89, 536.76 872.87, 537.53 872.97, 540.7 874.09, 542.15 871.43, 540.3 867.47, 540.21 861.7, 544.05 853.7, 542.93 851.13, 544.92 842.28, 544.18 837.01, 542.47 833.94, 540.36 830.15, 540 822.36, 542.05 819.85, 540.81 811.56, 545.35 814.33, 551.25 817.92, 559.75 816.82, 563.36 818.56, 564.12 821.9, 560.57 826.94, 564.01 838.08, 566.61 836.85, 574.52 840.77, 588.63 845.48, 594.31 850.08, 601.57 849.98, 612.38 845.77, 608.77 841.52, 608.7 838.72, 613.63 831.61, 616.52 829.99, 633.53 825.62, 636.9 826.32, 639.36 826.08, 652.33 824.79, 660.31 820.76, 665.72 815.15, 669.32 813.7, 668.84 810.21, 671.19 805.43, 674.33 788.9, 676.95 783.43, 677.26 778.96, 683.23 775.62, 684.24 775.41, 673.15 762.13, 672.69 762.62, 663.21 763.85, 658.12 767.22, 655.88 771.41, 651.67 768.88, 644.4 771.7, 636.82 771.59, 630.68 774.85, 626.09 772.99, 619.1 768.31, 617.11 766.98, 603.32 765.04, 594.15 766.42, 592.47 762.02, 588.92 758.95, 581.91 762.92, 583.84 767.37, 579.54 770.58, 574.6 769.95, 569.83 764.08, 569.82 762.08, 564.91 758.79, 555.99 757.7, 553.07 761.75, 551.81 763.49, 546.29 760.57, 537 757.48, 534.68 758.84, 529.65 751.96, 524.67 748.18, 510.53 747.28, 503.55 749.1, 496.41 758.49, 495.78 762.18, 491.54 763.63, 489.57 767.63, 484.08 765.46, 481.65 760.62, 477.78 759.71, 474.73 754.28, 466.73 752.68, 462.76 753.48, 454.86 750.79, 451.19 755.27, 445.29 755.84, 438.75 759.42, 437.43 763.8, 432.56 764.54, 430.54 757.2, 425.17 753.82, 421.55 756.6, 417.46 755.06, 420.11 749.7, 426.53 748.62, 429.68 749.99, 441.24 745.01, 446.26 741.53, 448.25 737.58, 457.68 735.72, 467.36 728.78, 473.71 716.53, 478.85 718.97, 483.23 717.34, 485.81 711.6, 419.51 728.89, 384.11 849.27))
  - id: western-approaches
    name: Western Approaches
    kind: sea
    numbers: {number: 184}
    shape: POLYGON ((0 433.59, 0 606.08, 0 957.3, 128.71 960.87, 196.84 849.99, 384.11 849.27, 419.51 728.89, 355.18 637.81, 353.38 638.23, 348.84 637.83, 346.59 639.78, 343.51 637.87, 340.43 638.84, 333.99 636.77, 328.87 638.09, 324.01 637.31, 321.95 632.85, 309.85 633.4, 313.28 626.22, 316.77 625.87, 317.38 622.87, 309.97 623.66, 305.33 622.72, 305.17 618.2, 307.66 618.69, 311.08 613.5, 306.94 613.5, 305.29 613.5, 304.15 608.05, 299.52 607.7, 300.42 603.8, 304.05 602.69, 305.75 599.28, 317.36 599.13, 317.53 599.13, 317.72 598.63, 319.05 595.16, 311.78 593.76, 309.01 591.77, 301.99 590.46, 303.83 586.72, 314.23 584.77, 314.98 587.67, 318.68 587.6, 322.65 589.89, 324.31 590.85, 326.98 584.41, 326.23 580.88, 331.56 581.14, 335.85 577.38, 334.9 575.09, 329.69 573.99, 342.63 568.28, 346.02 568.09, 351.92 560.96, 351.89 558.14, 360.53 550.84, 364.33 553.94, 369.66 553.97, 371.98 551.82, 371.64 547.74, 358.95 543.94, 355.22 543.63, 352.53 540.66, 352.27 535.13, 349.43 536.46, 345.5 534.07, 346.01 531.07, 340.18 526.77, 342.6 523.96, 342.13 519.35, 349.64 518.1, 348.72 517.51, 321.75 523.8, 292.63 501.92, 0 433.59))
  - id: rockall
    name: Rockall
    kind: sea
    numbers: {number: 185}
    shape: POLYGON ((0 0, 0 433.59, 292.63 501.92, 321.75 523.8, 348.72 517.51, 349.64 518.1, 351.6 517.77, 352.35 515.62, 353.88 511.22, 359.27 512.01, 362.91 512.54, 363.73 511.02, 365.69 507.37, 365.31 507.21, 361.69 505.66, 356.31 505.87, 353.08 501.44, 350.75 495.25, 358.2 496.63, 361.02 489.63, 357.47 487.92, 358 484.42, 362.56 481.87, 365.99 484.77, 368.35 482.12, 380.45 488.81, 383.16 488.8, 383.56 489.67, 493.8 383.68, 540.36 382.66, 540.94 381.73, 539.14 379.88, 534.47 381.41, 535.9 377.86, 533.05 371.89, 528.13 371.42, 526.22 363.95, 527.4 358.21, 523.95 358.91, 520.84 355.91, 522.06 350.27, 527.26 345.75, 530.16 350.81, 533.44 350.83, 534.42 345.05, 538.44 343.59, 540.62 350.49, 537.34 360.43, 540.64 361.33, 538.86 367.11, 542.12 370.96, 546.24 370.71, 548.2 366.88, 546.07 365.58, 547 357.68, 549.06 354.32, 552.72 353.01, 551.62 350.5, 553.89 346.57, 555.11 340.47, 563.4 338.61, 564.38 342.07, 568.88 339.5, 573.7 341.13, 570.11 333.02, 573.8 331.87, 575.6 328.86, 574.34 323.71, 581.13 323.83, 582.36 319.31, 586.5 316.3, 587.4 311.17, 592.8 306.46, 600.81 313.68, 602.95 312.87, 607.67 316.79, 614.15 316.98, 623.17 319.1, 603.87 247.49, 330.53 24.9, 317.81 0, 0 0), (519.27 329.98, 525.44 325.51, 522.08 320.41, 525.38 310.21, 528.56 308.25, 534.12 311.97, 535.95 307.18, 542.61 305.68, 554.77 300.91, 556.21 306.23, 550.99 312.81, 552.15 317.36, 546.5 317.52, 543.51 324.9, 536.55 329.06, 533.98 328.36, 528.75 331.62, 520.24 334.15, 519.27 329.98), (496.9 362.13, 497.45 355.81, 500.11 353.19, 500.94 348.8, 506.88 341.92, 502.16 336.15, 504.7 333.88, 510.82 335.95, 513.37 335.21, 515.67 338.71, 511.2 344.45, 505.62 348.52, 505.34 355.4, 502.03 358.95, 499.78 364.75, 496.9 362.13))
  - id: flanders-bight
    name: Flanders Bight
    kind: sea
    numbers: {number: 186}
    shape: POLYGON ((635.26 525.39, 637.02 533.36, 636.34 543.53, 638.5 552.25, 649.1 559.92, 654.64 565.89, 656.64 571.64, 656.97 578.21, 660.29 584.94, 664.26 588.97, 659.19 593.96, 659.66 600.74, 664.81 615.76, 658.28 616.36, 659.92 622.11, 664.86 629.54, 666.19 640.85, 664.05 648.15, 657.26 651.36, 653.12 655.05, 658.49 663.24, 658.79 663.3, 662.39 664.07, 665.55 659.81, 666.87 658.03, 670.26 656.6, 671.32 656.83, 683.45 659.47, 692.63 664.06, 702.75 675.03, 704.31 683.99, 703.33 691.94, 697.84 700.24, 696.02 702.99, 692.27 712.28, 689.12 713.16, 678.34 720.3, 679 722.75, 673.36 725.42, 668.98 722.48, 665.96 723.22, 665.99 729.8, 664.02 734.22, 654.37 736.9, 655.21 740.24, 661.13 743.78, 663.6 747.74, 678.18 748.85, 675.82 754.16, 675.07 760.13, 673.15 762.13, 684.24 775.41, 690.5 774.11, 698.15 774.39, 712.05 773.47, 735.29 764.44, 743.48 763.46, 749.61 762.56, 750.7 760.05, 749.38 754.23, 753.16 752.81, 762.18 753.55, 764.95 756.88, 767.75 754.82, 759.07 746.5, 765.67 745.8, 770.64 748.19, 770.97 745.37, 766.03 742.56, 770.88 740.97, 772.32 740.5, 772.85 734.54, 777.44 733.69, 788.15 723.8, 792.83 718.02, 797.51 709.17, 802.76 693.88, 807 684.95, 806.97 679.82, 813.09 674.08, 814.03 676.46, 809.32 683.19, 809.52 687.85, 812.25 689.1, 818.19 687.4, 829.57 680.74, 831.01 678.05, 806.31 611.84, 791.18 594.86, 777.7 537.17, 635.44 520.03, 635.26 525.39))
  - id: heligoland-bight
    name: Heligoland Bight
    kind: sea
    numbers: {number: 187}
    shape: POLYGON ((777.7 537.17, 791.18 594.86, 806.31 611.84, 831.01 678.05, 832.56 675.14, 838.3 671.27, 852 667.73, 863.71 669.2, 876.87 668.52, 881.23 670.86, 883.24 677.18, 886.17 677.51, 886.51 670.43, 889.82 666.55, 890.06 663.08, 894.84 659.68, 902.6 659.1, 904.74 660.16, 918.96 659.83, 921.19 660.78, 921.86 665.21, 925.15 671.08, 921.46 672.69, 925.22 678.03, 928.22 676.67, 929.21 672.98, 926.17 670.5, 929.52 667.13, 934.93 670.86, 937.01 669.17, 936.74 662.47, 940.38 655.01, 944.08 653.77, 949.25 657.45, 955.17 656.02, 952.11 651.89, 950.71 646.17, 955.55 646.16, 954.48 641.29, 951.49 640.87, 952.02 633.34, 946.29 632.24, 945.97 626.2, 952.24 625.25, 952.92 620.73, 956.93 617.31, 953.51 609.76, 950.71 607.24, 949.81 602.16, 951.55 594.89, 952.36 585.1, 946.91 587.59, 946.73 581.96, 952.18 582.31, 953.17 577.37, 953.43 568.78, 950.13 566.47, 947.08 571.32, 947.67 566.53, 943.51 564.48, 940.28 561.13, 937.97 558.73, 941.93 549.95, 942.51 546.05, 948.15 543.12, 949.65 539.87, 947.25 531.2, 942.91 528.58, 944.12 523.59, 945.61 511.41, 888.61 461.42, 789.64 516, 777.7 537.17))
  - id: north-sea
    name: North Sea
    kind: sea
    numbers: {number: 188}
    shape: POLYGON ((594.27 459.43, 594.89 462.51, 601.19 465.99, 605.44 465.55, 610.83 462.05, 612.97 462.84, 615.35 463.73, 623.58 473.3, 627.68 475.39, 629.82 482.53, 633.16 492.54, 638.09 497.4, 638.07 503.53, 635.65 514.06, 635.44 520.03, 777.7 537.17, 789.64 516, 888.61 461.42, 891.37 383.77, 889.48 379.26, 888.15 372.04, 892.05 364.43, 893.32 361.97, 893.48 357.11, 898.19 363.64, 903.42 363.78, 905.28 361.45, 902.77 355.39, 906.66 353.68, 908.99 349.7, 905.86 346.99, 910.44 343.65, 908.78 340.27, 893.67 343.09, 892.83 342.73, 889.42 341.29, 887.18 348.08, 883.74 346.05, 885.59 337.72, 886.95 335.07, 762.16 324.86, 716.33 347.59, 631.84 351.27, 629.04 340.87, 625.22 343.44, 608.51 350.27, 605.82 355.18, 610.21 360.08, 604.3 364.15, 601.62 362.15, 599.46 364.28, 601.6 366.39, 600.5 369.81, 605.74 371.24, 611.63 369.47, 615.16 370.16, 615.91 369.63, 618.27 367.98, 623.9 369.3, 628.69 373.56, 634.38 373.39, 641.56 375.86, 647.05 378.98, 657.45 379.88, 662.01 382.52, 663.84 387.13, 663.44 395.18, 654.68 401.82, 649.95 408.8, 648.84 412.68, 645.18 416, 640.77 423.59, 632.68 428.75, 626.98 436.68, 616.71 441.11, 615.88 447.52, 620.51 452.46, 613.45 455.31, 612.27 454.88, 607.78 453.26, 599.57 458.87, 594.27 459.43))
  - id: shetland-passage
    name: Shetland Passage
    kind: sea
    numbers: {number: 189}
    shape: POLYGON ((317.81 0, 330.53 24.9, 603.87 247.49, 623.17 319.1, 624.27 319.36, 628.98 318.16, 635.47 320.37, 637.8 317.92, 646.37 322.26, 642.63 327.56, 641.29 334.02, 635.84 338.54, 631.55 339.18, 629.04 340.87, 631.84 351.27, 716.33 347.59, 762.16 324.86, 886.95 335.07, 887.73 333.56, 888.73 325.36, 887.01 320.85, 888.87 315.85, 887.25 314.18, 890.2 310.76, 893.26 310.71, 895.07 303.19, 892.91 299.58, 894.35 296.86, 896.39 302.43, 902.2 300.67, 907.89 300.59, 908.32 297.13, 902.19 293.82, 899.71 295.46, 898.02 288.7, 893.45 287.49, 891.07 290.92, 888.94 286.83, 890.82 280.49, 893.17 282.58, 896.99 280.23, 894.38 276.52, 894.91 273.85, 898.15 275.95, 901.02 274.44, 897.37 266.96, 898.35 264.83, 895.33 258.3, 901.62 260.95, 902.15 257.91, 897.81 255.61, 898.49 246.11, 903.63 243, 906.26 246.18, 909.97 244.96, 904.22 242.29, 903.41 236.61, 900.28 232.7, 902.93 229.82, 902.27 226.53, 904.33 223.18, 909.25 221.82, 908.13 218.67, 911.97 217.89, 912.52 213.93, 905.03 212.56, 904.01 210.08, 905.81 205.75, 902.6 199.61, 907.39 197.96, 910.77 192.38, 915.67 194.46, 917.35 190.25, 912.69 183.98, 916.17 181.98, 918.29 186.39, 924.47 184.33, 925.04 181.38, 929.96 176.42, 932.55 177.11, 934.96 174.15, 940.1 173.16, 945.93 174.53, 945.53 177.5, 949.57 176.63, 947.51 173.9, 949.37 169.71, 947.02 168.75, 949.3 165.02, 957.15 166.58, 959.8 163.41, 959.44 160.35, 963.82 159.66, 963.16 156.29, 967.86 153, 967.6 149.7, 976.8 146.68, 980.07 148.34, 981.36 145.08, 996.99 144.37, 995.48 139.75, 998.43 137.61, 1003.11 138.59, 1004.88 136.4, 1010.26 137.25, 1015.5 133.64, 1015.11 130.53, 1024.73 128.37, 1028.79 130, 1029.08 126.03, 1036.25 124.25, 1040.9 120.24, 1040.04 112.85, 1052.2 104.88, 1053.92 95.53, 1056.68 94.85, 1064.66 87.1, 1065.58 86.21, 1066.3 83.28, 1073.17 79.76, 1073.59 77.44, 1077.58 77.17, 1077.69 76.73, 1078.78 72.39, 1083.1 68.6, 1089.78 67.32, 1091.75 64.44, 1089.02 58.06, 1082.99 55.97, 1076.54 55.21, 1084.97 52.16, 1089.45 55.5, 1101.72 51.79, 1108.05 47.24, 1111.21 40.47, 1110.25 38.1, 1111.73 32.26, 1114.85 27.19, 1116.02 20.85, 1119.27 20.91, 1118.67 16.6, 1126.2 7.28, 1125.47 1.81, 1120.58 2.3, 1121.93 0, 1045.68 0, 800.28 0, 317.81 0), (710.88 248.87, 711.57 244.04, 718.13 245, 720.71 242.68, 718.19 232.28, 725.65 229.74, 723.75 235.64, 727.37 236.53, 729.14 230.32, 732.9 225.49, 737.24 225.46, 738.43 222.54, 742.72 221.98, 740.72 226.73, 736.26 229.69, 739.22 233.54, 738.25 235.56, 734.72 232.5, 731.21 237.46, 726.99 238.44, 728.39 243.62, 720.29 258.78, 720.07 261.56, 715.19 268.89, 712.92 266.99, 718.59 257.55, 718.6 253.29, 714.09 253.01, 710.88 248.87), (639.77 306.79, 643.83 303.49, 643.82 299.73, 647.07 293.98, 652.41 294.54, 654.28 292.46, 656.85 294.69, 653.85 297.46, 652.86 301.46, 660.47 306.99, 660.19 309.5, 656.32 310.86, 652.61 306.35, 646.4 306.32, 645.73 311.19, 642.07 312.66, 639.77 306.79), (1006.54 125.7, 1007.66 122.98, 1014.37 118.83, 1024.57 117.32, 1028.77 118.22, 1027.45 124.58, 1023.89 125.94, 1017.07 126, 1011.42 127.97, 1006.54 125.7))
  - id: skagerrak
    name: Skagerrak
    kind: sea
    numbers: {number: 190}
    shape: POLYGON ((888.61 461.42, 945.61 511.41, 946.43 504.66, 949.07 499.31, 952.02 503.31, 957.42 504.48, 957.28 499.98, 955 498.41, 952.03 492.33, 953.25 489.1, 964.79 475.89, 970.42 476.6, 977.23 474.41, 984.35 476.34, 990.08 475.64, 995.51 471.76, 1003.28 460.73, 1009.72 454.04, 1016.05 454.21, 1021 452.08, 1021.45 451.89, 1027.24 447.5, 1028.46 448.92, 1023.34 456.14, 1025.76 464.25, 1024.43 475.15, 1021.19 478.23, 1014.19 492.97, 1015.06 508.75, 1015.26 512.32, 1018.31 514.76, 1027.79 514.86, 1032.65 519.97, 1030.49 526.48, 1025.22 532.1, 1024.34 535.2, 1020.53 532.06, 1018.81 537.14, 1011.73 531.14, 1008.44 534.02, 1008.81 539.74, 1007.37 547.6, 1004.55 550.86, 1002.01 548.79, 998.48 549.74, 1000.24 552.6, 997.87 558.02, 993.39 558.96, 991.1 565.24, 993.58 568.17, 1007.84 564.3, 1012.59 568.48, 1013.28 572.96, 1016.33 571.15, 1016.93 566.24, 1020.42 571.28, 1019.24 575.88, 1022.15 582.74, 1021.92 583.74, 1033.2 583.93, 1033.02 583.45, 1034.87 577.49, 1032.12 571.62, 1033.48 569.61, 1031.95 563.8, 1029.43 560.22, 1037.34 560.73, 1040.85 559.47, 1046.53 553.44, 1045.87 548.57, 1053.88 549.11, 1054.19 549.13, 1054 549.55, 1052.23 553.53, 1055.25 561.01, 1056.89 559.62, 1059.79 557.16, 1058.65 548.76, 1070.85 541.29, 1076.86 543.6, 1080.29 548.72, 1078.59 552.7, 1080.47 560.55, 1079.83 563.82, 1080.4 565.81, 1090.53 563.76, 1090.45 563.66, 1090.39 558.75, 1087.69 555.95, 1085.85 548.03, 1081.77 541.94, 1079.68 534.58, 1087.97 537.01, 1089.21 534.83, 1084.35 527.42, 1084.88 524.32, 1090.48 525, 1093.04 523.03, 1092.69 515.04, 1088.33 513.71, 1085 507.82, 1084.76 504.32, 1080.43 500.11, 1078.27 498.01, 1075.72 490.57, 1072.09 469.91, 1068.92 471.53, 1066.69 469.78, 1067.27 459.83, 1062.13 445.49, 1064.17 438.67, 1057.91 438.28, 1058.31 433.2, 1062.32 433.8, 1063.79 431.06, 1057.99 430.93, 1055.57 428.67, 1059.75 422.41, 1055.92 419.91, 1056.36 416.97, 1051.52 414.76, 1051.83 413.73, 1052.76 410.63, 1053.5 399.78, 1051.95 394.58, 1053.76 390.69, 1051.32 382.48, 1051.51 378.12, 1055.11 374.4, 1048.23 369.5, 1044.83 368.82, 1042.18 365.54, 1043.08 361.96, 1040.27 357.55, 1042.01 352.19, 1041.46 348.56, 1034.56 348.17, 1032.18 350.12, 1035.2 353.41, 1035.98 361.51, 1032.16 363.26, 1025.21 376.26, 1022.59 374.98, 1019.69 378, 1014.81 377.93, 1012.26 374.3, 1009.53 377.66, 1002.82 380.37, 1000.5 386.17, 995.55 388.87, 994.16 391.98, 987.1 395.94, 985.69 399.13, 977.95 406.1, 968.09 411.54, 958.26 419.06, 954.31 417.39, 952.14 419.55, 945.51 419.44, 942.84 421.6, 936.61 420.92, 930.37 418.33, 924.93 419.77, 922.72 415.61, 914.61 414.83, 912.7 411.96, 917.04 407.33, 916.25 405.45, 909.78 402.49, 902.91 397.56, 899.16 393.01, 897.91 388.71, 892.07 385.44, 891.37 383.77, 888.61 461.42))
  - id: western-baltic
    name: Western Baltic
    kind: sea
    numbers: {number: 191}
    shape: POLYGON ((979.17 587.18, 981 593.24, 984.11 594.25, 988.16 592.24, 992.82 596.21, 995.4 603.07, 992.07 604.77, 986.36 601.88, 983.8 606.69, 991.63 610.58, 992.94 616.72, 990.58 624.17, 995.17 625.69, 998.86 629.87, 1002.4 629.47, 1012.66 637.38, 1023.06 634.48, 1024.89 637.18, 1023.58 645.88, 1014.49 650.28, 1013.3 654.12, 1017.49 657.1, 1026.12 655.32, 1029.58 659.75, 1033.48 656.58, 1037.96 656.12, 1042.65 650.02, 1057.01 648.82, 1065.88 642.44, 1067.84 639.45, 1071.43 633.99, 1083.29 635.78, 1080.77 639.36, 1087.69 636.92, 1090.59 641.28, 1094.11 639.94, 1093.55 631.4, 1096.18 629.84, 1097.53 624.47, 1101.2 624.3, 1101.3 628.35, 1108.98 629.97, 1109.72 632.63, 1106.63 636.73, 1111.14 642.55, 1108.93 643.94, 1103.11 643.3, 1100.42 646.18, 1098.73 651.51, 1102.81 654.95, 1108.67 653.19, 1113.43 653.39, 1115.6 657.33, 1119.52 659.71, 1121.67 662.25, 1125.48 666.74, 1130.87 668.06, 1144.5 662.22, 1152.13 660.55, 1161.19 657.13, 1173.74 654.24, 1180.23 651.54, 1191.06 650.59, 1195.66 645.44, 1195.63 643.37, 1203.76 635.02, 1215.28 632.64, 1218.93 629.13, 1228.56 624.74, 1246.5 621.07, 1207.84 525.07, 1205.52 535.75, 1203.19 541.29, 1200.65 541.51, 1200.64 524.48, 1204.32 515.27, 1201.85 508.39, 1201.55 511.52, 1200.12 516.86, 1196.93 518.4, 1191.01 531.49, 1189.06 540.26, 1183.22 549.13, 1176.9 543.94, 1158.24 544.94, 1148.95 543.86, 1147.15 545.97, 1148.87 550.98, 1147.13 552.93, 1143.57 550.61, 1139.88 551.14, 1134 557.49, 1132.92 558.66, 1130.34 566.89, 1132.37 571.32, 1134.82 576.64, 1134.92 578.91, 1130.94 583.55, 1128.93 585.88, 1125.9 586.08, 1119.25 583.25, 1112 583.59, 1103.39 587.08, 1100.02 586.96, 1091.89 583.57, 1087.94 583.53, 1090.39 581.11, 1090 573.19, 1094.22 568.4, 1090.53 563.76, 1080.4 565.81, 1081.86 570.98, 1078.56 573.79, 1073.28 570.07, 1068.18 573.71, 1067.16 579.78, 1071.02 581.82, 1073.96 587.98, 1071.4 590.06, 1065.33 591, 1062.38 593.74, 1063.84 596.69, 1063.41 603.71, 1067.78 602.65, 1074.2 603.54, 1073.52 607.25, 1070.42 606.32, 1063 609.5, 1062.21 612.87, 1058.91 616.22, 1055.45 619.74, 1055.11 624.7, 1051.14 621.65, 1043.5 620.77, 1038.73 622.25, 1030.73 615.99, 1025.81 613.82, 1026.33 605.62, 1032.95 603.29, 1041.34 610.85, 1048.41 609.51, 1049.65 605.3, 1053.5 602.75, 1049.65 595.68, 1049.87 593.45, 1041.08 589.65, 1035.25 589.31, 1033.2 583.93, 1021.92 583.74, 1019.9 592.65, 1017.66 595.66, 1011.14 597.25, 1001.65 592.89, 998.04 592.51, 998.99 587.99, 996.3 587.23, 992.55 583.24, 992.03 582.69, 992.47 579.03, 989.84 575.44, 991.24 573.89, 987.18 569.45, 983.79 574.57, 986.41 582.3, 986.13 583.13, 985.63 584.65, 979.17 587.18), (1144.49 603.36, 1145.04 595.93, 1146.57 592.24, 1158.74 601.59, 1157.35 608.25, 1153.31 608.87, 1144.49 603.36))
  - id: eastern-baltic
    name: Eastern Baltic
    kind: sea
    numbers: {number: 192}
    shape: POLYGON ((1201.85 508.39, 1204.32 515.27, 1207.73 506.73, 1211.05 504.79, 1216.17 493.1, 1217.43 488.03, 1218.79 482.59, 1222.57 480.36, 1221.23 488.55, 1221.12 489.25, 1215.62 501.57, 1214.22 508.97, 1212.56 510.56, 1208.09 523.9, 1207.84 525.07, 1246.5 621.07, 1260.12 619.85, 1265.13 622.69, 1263.71 626.18, 1268.47 635.7, 1269.84 642.57, 1273.92 645.27, 1282.8 646.98, 1294.61 645.05, 1304.71 641.07, 1309.38 632.3, 1313.14 622.22, 1311.79 616.37, 1313.25 612.43, 1325.48 612.63, 1329.67 610.83, 1334.43 606.53, 1339.66 599.34, 1345.36 588.97, 1347.43 581.72, 1348.64 582.12, 1346.57 590.69, 1340.17 601.27, 1332.64 609.98, 1333.97 612.69, 1338.53 612.15, 1342.21 614.11, 1349.22 614.25, 1353.89 610.32, 1351.54 598.39, 1353.99 596.49, 1354.55 592.1, 1351.95 579.69, 1349.06 570.83, 1346.71 567.39, 1345.53 560.05, 1345.28 549.33, 1342.83 541.88, 1341.99 532, 1344.25 526.08, 1342.66 523.74, 1343.98 506.28, 1345.11 505.4, 1348.3 502.92, 1349.4 501.52, 1353.06 496.82, 1353.43 482.57, 1353.46 481.56, 1353.79 480.9, 1361.03 466.36, 1363.32 464.41, 1368.94 463.59, 1383.9 454.63, 1387.39 454.37, 1387.3 458.44, 1389.82 463.06, 1401.75 472.86, 1404.81 474.11, 1409.75 488.21, 1419.8 494.25, 1424.84 494.6, 1428.48 493.4, 1438.6 484.89, 1443.5 476.72, 1440.13 453.97, 1438.02 450.46, 1437.59 443.7, 1441.19 431.55, 1440.48 422.29, 1441.82 417.03, 1436.87 414.51, 1432.93 421.41, 1429.52 423.12, 1426.06 419.91, 1418.52 418.4, 1416.25 410.51, 1410.98 404.92, 1409.94 401.23, 1411.42 396.11, 1411.4 396.08, 1391.61 395.28, 1391.38 395.96, 1387.35 396.54, 1385.51 400.88, 1380.32 400.98, 1378.35 395.33, 1377.23 392.1, 1371.29 391.59, 1367.77 388.28, 1376.35 387.02, 1352.34 303.5, 1263.54 324, 1263.73 324.34, 1272.96 327.56, 1275.18 335.69, 1279.91 338.87, 1279.12 348.34, 1271.97 350.17, 1267.12 357.19, 1268.44 361.06, 1265.42 366.45, 1268.41 370.33, 1264.94 375.26, 1261.66 371.87, 1258.21 374.18, 1261.05 379.35, 1250.78 386.6, 1248.15 393.36, 1239.2 393.47, 1234.83 396.97, 1234.53 397.21, 1234.22 400.18, 1228.83 403.69, 1224.91 403.53, 1220.96 408.68, 1215.08 409.62, 1216.67 417.05, 1211.79 421.22, 1213.9 424.08, 1213.23 429.29, 1215.16 432.71, 1210.99 443.22, 1213.29 447.94, 1211.41 450.03, 1205.71 448.82, 1205.42 451.17, 1210.34 456.97, 1211.19 460.71, 1207.45 466.53, 1210.41 472.94, 1209.11 476.92, 1206.13 478.99, 1204.37 486.26, 1203.53 489.72, 1205.96 493.59, 1202.68 499.59, 1201.85 508.39), (1364.39 415.56, 1365.1 412.64, 1368.08 413.84, 1369.3 414.33, 1376.33 408.19, 1383.19 405.29, 1385.97 407.38, 1390.44 405.23, 1397.18 406.24, 1400.47 401.66, 1405.91 403.57, 1406.78 408.62, 1403.3 410.57, 1405.5 412.89, 1401.15 413.85, 1399.09 417.48, 1388.13 427.45, 1383.14 426.45, 1376.32 430.81, 1374.22 441.85, 1370.42 445.71, 1367.86 442.58, 1373.45 432.84, 1367.98 428.01, 1365.25 427.11, 1364.56 426.88, 1366.33 422.07, 1366.93 420.43, 1366.75 420.08, 1364.39 415.56), (1253.18 485.55, 1255.27 479.37, 1253.4 471.6, 1254.89 467.67, 1259.83 462.28, 1263.77 455.31, 1271.57 448.95, 1273.98 451.7, 1280.42 448.97, 1282.24 446, 1287.12 445.18, 1283.82 452.08, 1279.97 454.38, 1277.84 459.22, 1273.99 461.15, 1273.56 473.9, 1277.69 477.34, 1271.13 482.08, 1271.28 486.36, 1262.96 491.44, 1261.27 494, 1260.72 494.83, 1260.79 500.53, 1256.3 504.48, 1256.81 493.78, 1256.63 493.37, 1253.18 485.55))
  - id: gulf-of-finland
    name: Gulf of Finland
    kind: sea
    zones: [icebound]
    numbers: {number: 193}
    shape: POLYGON ((1352.34 303.5, 1376.35 387.02, 1378 386.78, 1382.17 380.2, 1385.28 380.56, 1386.99 384.08, 1392.19 384.94, 1395.86 392.11, 1392.33 393.14, 1391.61 395.28, 1411.4 396.08, 1406.94 388.38, 1408.44 385.15, 1406.28 383.05, 1402.56 384.98, 1398.43 384.75, 1400.2 381.19, 1405.15 381.7, 1408.29 376.68, 1407.05 371.82, 1415.07 366.71, 1423 365.29, 1423.16 360.25, 1428.76 358.3, 1430.17 355.26, 1438.95 355.3, 1443.26 352.56, 1443.28 348.64, 1446.34 351.15, 1453.16 349.37, 1459.07 350.85, 1462.72 347.14, 1461.8 343.14, 1467.2 343.86, 1468.27 340.84, 1470.87 342.75, 1470.97 342.83, 1476.4 341.8, 1479.9 343.77, 1484.63 343.23, 1489.56 344.8, 1495.73 343.95, 1504.35 348.56, 1517.32 346.8, 1530.21 347.43, 1534.28 342.89, 1534.99 337.73, 1531.82 330.93, 1534 325.43, 1537.98 329.83, 1541.42 331.14, 1543.58 328.54, 1543.02 323.28, 1544.79 320.45, 1554.67 322.36, 1558.27 319.37, 1558.38 314.08, 1561.85 309.66, 1579.99 310.32, 1588.85 312.59, 1590.93 311.92, 1591.85 307.15, 1589.95 305.18, 1583.08 304.62, 1578.86 297.64, 1574.36 296.55, 1567.24 299.45, 1558.28 300.36, 1548.02 292.73, 1546.01 297.41, 1542.28 295.37, 1542.92 290.69, 1537.35 282.64, 1541.55 285.11, 1542.81 280.54, 1539.91 279.29, 1543.16 276.15, 1540.62 273.18, 1534.69 276.99, 1531.09 283.34, 1526.25 285.43, 1520.39 285.09, 1517.35 289, 1508.1 289.47, 1499.28 288.51, 1497.92 291.36, 1490.23 295.94, 1484.54 295.69, 1480.61 299.07, 1473.8 298.03, 1472.64 303.11, 1470.39 301.74, 1469.71 306.31, 1463.36 308.78, 1462.14 309.25, 1451.31 310.01, 1449.54 313.68, 1445.11 314.05, 1443.51 316.45, 1439.19 316.9, 1434.75 319.54, 1431.4 325.54, 1427.78 322.56, 1422.21 323.97, 1411.8 328.94, 1401.01 330.39, 1398.03 333.39, 1397.38 337.12, 1391.22 338.3, 1389.89 337.01, 1394.59 333.73, 1393.6 329.82, 1395.95 327.1, 1387.95 324.01, 1383.84 324.88, 1381.88 328.72, 1372.37 328.87, 1373.99 326.13, 1373.46 321.37, 1376.46 318.56, 1374.19 314.52, 1375.68 309.16, 1368.81 308.66, 1360.27 305.1, 1358.94 306.26, 1360.44 312, 1355.67 310.29, 1355.97 304.86, 1358.67 302.77, 1354.81 302.2, 1352.34 303.5))
  - id: gulf-of-bothnia
    name: Gulf of Bothnia
    kind: sea
    zones: [icebound]
    numbers: {number: 194}
    shape: POLYGON ((1225.88 247.42, 1227.89 251.14, 1226.37 255.17, 1228.13 258.39, 1226.7 261.05, 1228.67 264.92, 1227.49 281.4, 1229.43 283.75, 1231.46 291.38, 1230.26 295.67, 1233.13 297.94, 1239.92 298.9, 1239.85 303.83, 1244.83 301.19, 1249.18 300.87, 1250 305.49, 1254.71 311.09, 1260.12 314.01, 1261.89 309.53, 1264.76 315.43, 1265.58 320.42, 1261.72 320.82, 1263.54 324, 1352.34 303.5, 1352.5 298.46, 1350.65 303.26, 1346.16 301.59, 1344.14 304.37, 1342.61 301.11, 1345.33 297.8, 1343.31 295.76, 1343.59 288.91, 1341.11 285.35, 1342.22 278.66, 1340.31 274.52, 1343.62 272.66, 1343.32 267.4, 1345.55 259.71, 1343.76 253.49, 1345.51 248.93, 1343.89 245.06, 1345.82 240.84, 1342.34 234.01, 1342.5 231.27, 1338.76 224.4, 1335.55 221.38, 1336.52 214.01, 1338.52 209.22, 1336.84 206.94, 1336.68 201.15, 1333.5 200.4, 1331.07 193.88, 1331.74 189.29, 1329.4 186.56, 1330.27 178.37, 1332.74 174.24, 1333.15 173.55, 1336.02 173.2, 1338.43 166.96, 1337.84 163.55, 1340.28 159.65, 1339.06 155.63, 1335.5 154.39, 1332.08 156.92, 1329.08 153.45, 1330.84 150.46, 1338.01 153.71, 1342.09 153.54, 1347.64 150.79, 1350.38 154.14, 1353.68 151.68, 1353.55 147.15, 1357.84 147.8, 1359.49 145.03, 1355.78 140.33, 1357.05 136.57, 1360.94 136.88, 1362.61 129.54, 1366.83 125.19, 1369.84 128.38, 1371.41 124.45, 1367.97 123.87, 1368.08 120.32, 1372.05 120.4, 1375.98 115.78, 1381.1 113.08, 1382.66 105.41, 1385.99 105.14, 1389.99 97.56, 1392.79 93.82, 1396 85.42, 1403.71 75.68, 1404.85 68.08, 1407.37 62.91, 1411.97 57.08, 1418.54 53.83, 1423.96 58.05, 1425.96 54.2, 1421.57 50.7, 1426.77 47.92, 1424.05 42.87, 1421.1 41.27, 1422.36 30.33, 1421.09 28.21, 1421.97 22.28, 1414.83 15.7, 1409 13.32, 1405.72 14.26, 1401.35 7.64, 1392.66 6.18, 1384.16 8.48, 1376.08 6.88, 1368.44 12.61, 1359.97 7.82, 1355.96 9.93, 1353.44 7.66, 1350.28 9.09, 1351.68 19.92, 1344.17 25.88, 1342.63 31.92, 1333.69 32.62, 1331.51 35.08, 1337.14 38.95, 1334.21 43.53, 1335.7 46.63, 1334.67 51.37, 1330.73 57.27, 1327.65 58.34, 1326.22 66.36, 1329.73 72.18, 1329 76.24, 1331.72 77.04, 1337.3 85.58, 1334.25 89.84, 1328.7 94.61, 1323.27 102.2, 1321.62 111.63, 1317.03 121.65, 1312.23 121.97, 1307.35 130.52, 1301.7 130.44, 1294.49 137.6, 1292.19 142.69, 1287.7 137.7, 1286.63 141.88, 1282.22 143.35, 1282.11 148.05, 1279.04 150.35, 1277.93 153.29, 1276.57 156.91, 1273.58 155.47, 1264.37 161.36, 1262.22 165.62, 1262.97 173.13, 1257.61 176.47, 1253.32 184.42, 1250.53 185.31, 1250.88 190.22, 1246.1 195.11, 1243.04 195.22, 1239.3 198.26, 1234.49 193.99, 1232.69 196.18, 1233.93 203.83, 1240.08 210.51, 1236.98 212.73, 1236.03 219.22, 1232.78 226.57, 1233.86 236.23, 1237.18 239.4, 1235.05 242.74, 1232.84 239.26, 1229.35 241.21, 1225.88 247.42))
  - id: bay-of-biscay
    name: Bay of Biscay
    kind: sea
    numbers: {number: 195}
    shape: POLYGON ((128.71 960.87, 195.54 1079.36, 196.71 1079.51, 201.99 1077.88, 208.36 1078.18, 208.09 1073.64, 209.89 1070.77, 219.98 1067.77, 222.53 1065.24, 229.16 1064.65, 232.04 1067.6, 237.64 1066.97, 239.31 1070.86, 244.06 1071.86, 247.91 1075.9, 251.25 1083.52, 262.03 1087.32, 273.55 1090.39, 278.7 1093.84, 286.28 1094.46, 289.65 1094.74, 295.05 1097.88, 300.28 1098.52, 305.35 1095.87, 309.45 1102.65, 319.64 1106.23, 328.36 1113.15, 340.68 1119.21, 344.32 1122.25, 357.55 1128.02, 364.68 1129.02, 380.35 1128.23, 382.53 1130.05, 391.2 1130.28, 393.71 1136.24, 400.54 1139.37, 404.77 1143.02, 408.99 1143.6, 413.95 1141.24, 421.15 1142.49, 422.96 1144.89, 430.45 1149.45, 437.57 1155.27, 444.6 1157.12, 457.66 1155.68, 463.11 1156.27, 472.47 1148.5, 483.4 1125.95, 495.66 1095.74, 496.01 1091.01, 501.51 1093.55, 503.49 1092.64, 501.43 1087.94, 496.46 1088.73, 503.64 1067.5, 507.31 1059.26, 510.73 1048.18, 513.18 1045.16, 523.47 1058.62, 524.41 1055.1, 522.14 1049.33, 515.29 1039.67, 509.87 1034.64, 511.89 1029.29, 508.47 1019.66, 508.53 1016.07, 513.93 1020.26, 515.28 1026.46, 518.97 1025.59, 520.51 1015.43, 517.44 1010.36, 522.17 1005.96, 522.26 1003.84, 517.61 1003.72, 514.09 999.3, 511.18 998.88, 509.13 994, 506.48 993.04, 499.79 986.36, 499.67 979.09, 496.14 971.21, 492.69 966.29, 494.78 960.81, 499.88 956.71, 499.52 952.42, 494.63 949.29, 496.74 942.9, 488.85 938.33, 485.37 932.34, 488.6 929.47, 449.72 917.59, 384.11 849.27, 196.84 849.99, 128.71 960.87))
  - id: portuguese-coast
    name: Portuguese Coast
    kind: sea
    numbers: {number: 196}
    shape: POLYGON ((0 957.3, 0 1254.14, 0 1562.2, 0 1634.29, 9.02 1630.55, 22.9 1621.4, 29.58 1615.37, 33.67 1616.49, 44.42 1612.27, 50.73 1612.87, 81.36 1609.96, 86.08 1607.39, 89.64 1607.86, 95.08 1605.91, 105.05 1604.72, 116.73 1598.72, 126.87 1588.12, 133.81 1582.18, 152.02 1561.21, 155.16 1556.19, 159.42 1549.25, 172.67 1531.61, 180.92 1517.97, 187.78 1519, 190.91 1517.94, 195.34 1519.59, 196.25 1519.28, 198.05 1510.73, 190.51 1509.56, 189.76 1500.26, 187.65 1496.74, 182.24 1494.14, 178.75 1486.38, 177.19 1476.61, 179.48 1471.22, 173.64 1465.39, 173.91 1458.91, 176.59 1456.75, 173.93 1446.62, 165.99 1436.09, 155.17 1426.34, 139.15 1421.88, 134.46 1421.67, 119.16 1426.43, 112.54 1424.1, 107.59 1419.08, 105.09 1416.55, 94.56 1413.14, 87.7 1408.56, 84.33 1409.48, 75.36 1408.68, 72.39 1409.61, 71.41 1406.09, 79.58 1396.98, 86.31 1386.04, 87 1379.73, 89.54 1375.37, 92.58 1362.72, 90.53 1360.63, 98.99 1349.15, 100.93 1340.13, 98.78 1330.18, 91.87 1331.89, 85.27 1331.07, 88.33 1323.77, 87.45 1316.53, 79.05 1311.39, 80.42 1305.51, 85.25 1300.18, 87.76 1292.54, 92.52 1287.53, 95.85 1278.12, 100.7 1277.13, 109.77 1270.87, 112.34 1265.7, 113.2 1264.59, 128.49 1245.06, 128.05 1240.2, 131.04 1236.84, 140.21 1222.01, 151.68 1201.81, 153.72 1194.23, 153.03 1186.84, 153.72 1178.69, 155.39 1174.5, 157.03 1163.03, 156.1 1158.81, 159.65 1151.02, 161.75 1139.43, 168.52 1134.73, 166.13 1131, 172.15 1125.42, 168.58 1122.99, 167.49 1119.36, 171.9 1119.03, 175.28 1112.29, 170.62 1111.62, 165.08 1114.06, 164.28 1110.36, 171.34 1102.08, 166.81 1101.83, 165.53 1098.25, 166.95 1093.49, 161.65 1090.11, 169.37 1078.68, 174.99 1078.76, 180.72 1075.3, 185.88 1074.43, 191.38 1078.81, 195.54 1079.36, 128.71 960.87, 0 957.3))
  - id: alboran-sea
    name: Alboran Sea
    kind: sea
    numbers: {number: 197}
    shape: POLYGON ((196.25 1519.28, 203.37 1516.9, 209.65 1519.8, 207.22 1522.18, 206.29 1529.34, 207.55 1536.83, 212.97 1548.11, 223.85 1561.99, 239.37 1571.43, 259 1571.45, 261.46 1574.15, 267.66 1575.12, 272.31 1573.09, 275.46 1577.06, 282.69 1580.96, 286.56 1581.8, 298.85 1579.77, 302.78 1575.26, 304.48 1577.15, 305.33 1584.01, 310.39 1591.45, 312 1592.43, 318.32 1596.3, 330.14 1598.28, 341.29 1603.41, 354.02 1603.66, 367.65 1597.47, 373.9 1597.71, 379.47 1594.65, 384.71 1586.4, 393.03 1581.62, 399.89 1581.27, 403.6 1579.3, 408.82 1583.11, 416.44 1581.54, 419.77 1577.8, 425.57 1576.59, 428.74 1582.27, 434.35 1585.11, 442.41 1582.5, 448.44 1573.44, 457.95 1569.57, 459.76 1567.22, 464.74 1567.21, 475.04 1563.44, 483.95 1563, 488.21 1559.95, 493.21 1558.69, 507.28 1558.39, 511.46 1560.16, 517.75 1560.75, 503.52 1475.09, 461.04 1436.9, 456.15 1437.42, 451.13 1442.17, 446.93 1443.3, 445.4 1449.62, 440.13 1451.1, 436.44 1460.14, 432.93 1462.55, 430.23 1466.94, 425.23 1471.55, 425.88 1476, 428.9 1480.05, 419.91 1481.07, 413.36 1478.22, 409.69 1479.09, 406.61 1476.87, 402.11 1476.84, 395.28 1479.69, 393.85 1481.87, 386.82 1483.02, 377.18 1490.93, 370.22 1503.68, 365.81 1505.58, 360.78 1511.21, 354.59 1511.53, 349.63 1504.93, 343.42 1503.57, 339.04 1504.23, 334.56 1508.83, 330.29 1508.57, 323.93 1503.06, 318.61 1501.44, 310.95 1499.11, 299.41 1499.33, 294.16 1495.21, 288.61 1494.67, 284.01 1491.94, 279.04 1491.83, 275.61 1489.85, 267.32 1489.39, 260.37 1486.75, 258.11 1487.25, 252.88 1492.59, 242.89 1495, 236.01 1492.23, 229.94 1493.72, 227.59 1498.06, 218.62 1507.42, 215.96 1512.26, 213.14 1513.74, 207.36 1512.17, 198.05 1510.73, 196.25 1519.28))
  - id: gulf-of-lion
    name: Gulf of Lion
    kind: sea
    numbers: {number: 198}
    shape: POLYGON ((461.04 1436.9, 503.52 1475.09, 606.62 1421.82, 605.04 1419.07, 599.13 1417.31, 596.74 1414.58, 597.36 1409.61, 594.32 1405.27, 585.91 1408.23, 581.86 1404.37, 582.05 1399.78, 592.03 1395.9, 598.3 1391.71, 609.02 1388.08, 617.33 1388.81, 619.84 1391.91, 616.14 1395.17, 617.15 1397.71, 622.08 1399.85, 625.65 1398.74, 629.54 1401.72, 629.27 1404.65, 621.8 1412.39, 619.96 1414.92, 655.37 1396.62, 654.72 1396.06, 646.97 1393.51, 647.8 1387.74, 657.55 1388.64, 659.82 1388.85, 665.09 1393.58, 665.8 1395.77, 696.84 1407.26, 792 1374.44, 822.61 1383.4, 837.84 1368.43, 871.32 1339.25, 866.17 1333.37, 870.84 1328.88, 863.66 1324.83, 868.49 1316.15, 861.84 1315.54, 861.57 1313.17, 866.78 1307.59, 860.97 1300.15, 864.9 1295.25, 862.64 1288.74, 865.89 1286.77, 867.39 1282.22, 873.78 1278.01, 882.71 1275.89, 886.3 1272.56, 893.28 1274.81, 896.13 1271.95, 895.32 1267.44, 897.53 1259.12, 900.97 1257.91, 902.32 1268.4, 900.31 1274.77, 899.97 1280.25, 902.58 1283.67, 901.74 1294.18, 902.38 1298.39, 901.09 1308.2, 894.29 1316.17, 893.97 1318.72, 950.63 1267.36, 948.1 1265.9, 944.7 1266.45, 947.14 1255.07, 946.48 1248.33, 944.01 1241.62, 939.63 1235.09, 939.12 1217.09, 937.7 1211.5, 933.78 1205.28, 931.03 1203.41, 924.87 1199.98, 920.78 1200.36, 910.7 1190.76, 908.48 1190.2, 902.81 1184.36, 900.05 1185.44, 896.57 1181.88, 889.19 1178.46, 881.2 1177.07, 871.1 1182.02, 867.28 1188.17, 860.41 1191.88, 854.73 1200.79, 847.39 1204.67, 836.35 1206.69, 828.83 1205.76, 824.47 1209.06, 813.66 1211.71, 812.53 1215.85, 805.78 1216.41, 801.93 1222.18, 795.05 1223.18, 791.87 1226.85, 791.55 1233.22, 788.66 1234.66, 781.17 1234.84, 776.69 1237.32, 774.47 1235.71, 764.67 1236.45, 761.54 1234.95, 760.76 1235.31, 757.21 1236.98, 755.28 1232.96, 744.99 1226.09, 738.8 1224.68, 737.8 1217.07, 734.64 1217.65, 726.65 1215.72, 725.63 1211.26, 720.94 1210.62, 718.13 1213.88, 708.75 1210.99, 708.68 1207.05, 694.87 1203.38, 692.33 1198.46, 684.77 1197.58, 675.95 1202.58, 671.07 1203.77, 665.77 1208, 660.87 1207.13, 654.25 1209.56, 648.15 1214.59, 643.53 1222.65, 640.03 1243.54, 642.84 1246.59, 643.87 1252.24, 644.07 1257.28, 648.04 1259.64, 645.51 1263.08, 640.89 1262.06, 638.73 1267.42, 641.53 1272.14, 641.37 1278.4, 636.95 1284, 626.71 1289.62, 619.51 1292.1, 605.34 1295.43, 602.49 1296.5, 598.53 1297.99, 589.65 1305.52, 586.45 1306.48, 564.03 1306.87, 550.12 1308.71, 548.62 1310.21, 539.94 1310.16, 527.34 1319.09, 531.38 1326.79, 523.49 1332.28, 517.64 1331.53, 515.2 1333.78, 505.34 1345.25, 497.85 1350.22, 494.47 1354.48, 490.35 1356.64, 476.25 1370.92, 468.5 1380.48, 467.03 1391.61, 468.87 1399.5, 468.02 1405.72, 470.16 1413.14, 474.32 1419.03, 480.36 1422.49, 482.49 1427.6, 474.04 1432.33, 469.12 1433.34, 466.63 1436.3, 461.04 1436.9), (526.16 1428.32, 533.86 1420.43, 541.89 1419.76, 544.52 1421.69, 544.75 1425.26, 539.02 1429.71, 535.3 1430.82, 533.52 1433.75, 527.41 1431.14, 526.16 1428.32))
  - id: algerian-basin
    name: Algerian Basin
    kind: sea
    numbers: {number: 199}
    shape: POLYGON ((503.52 1475.09, 517.75 1560.75, 532.18 1562.1, 538.83 1563.38, 552.78 1562.6, 556.53 1565.8, 564.45 1566.32, 573 1562.39, 579.18 1557.91, 581.76 1558.01, 589.07 1563.34, 593.16 1560.39, 601.97 1563.96, 611.31 1562.62, 619.43 1559.38, 631.18 1562.96, 646.61 1564.18, 650.64 1566.24, 661.58 1567.62, 674.25 1575.97, 674.92 1580.95, 682.7 1585.11, 687.73 1584.97, 690 1584.91, 695.55 1580.5, 701.94 1577.9, 708.69 1579.11, 723.62 1577.04, 727.25 1571.92, 731.28 1568.8, 737.04 1568.2, 740.21 1570.49, 742.09 1574.95, 751.71 1578.12, 755.04 1581.67, 767.11 1581.83, 771.04 1577.7, 770.23 1573.13, 777.18 1574.43, 782.32 1576.78, 785.65 1580.37, 794.71 1583.43, 795.41 1588.77, 799.69 1590.15, 805.65 1589.45, 814.11 1586.14, 817.12 1588.17, 825.98 1590.37, 830.7 1588.99, 840.11 1588.01, 844.22 1586.09, 848.9 1581.15, 859.53 1575.88, 864.67 1576.39, 866.32 1576.03, 856.13 1481.01, 852.79 1483.23, 848.21 1480.27, 842.49 1481.25, 841.46 1473.4, 838.56 1471.48, 834.27 1476.4, 832.44 1471.13, 837.23 1467.52, 834.45 1461.87, 837.01 1458.55, 835.58 1453.84, 836.67 1448.38, 840.41 1442.65, 840.67 1433.65, 844.69 1432.67, 845.95 1428.58, 844.01 1425.09, 839.7 1424.28, 840.63 1417.08, 844.41 1414.8, 844.41 1414.79, 844.92 1402.6, 842.19 1400.16, 842.45 1393.79, 840.06 1387.15, 835.96 1386.9, 833.5 1384, 835.78 1380.71, 833.95 1377.55, 837.65 1371.07, 837.84 1368.43, 822.61 1383.4, 792 1374.44, 696.84 1407.26, 665.8 1395.77, 666.57 1398.18, 665.64 1403.23, 663.47 1403.6, 655.37 1396.62, 619.96 1414.92, 615.8 1420.64, 607.89 1424.04, 606.62 1421.82, 503.52 1475.09))
  - id: tyrrhenian-sea
    name: Tyrrhenian Sea
    kind: sea
    numbers: {number: 200}
    shape: POLYGON ((837.84 1368.43, 842.29 1372.17, 850.14 1374.33, 856.16 1371.22, 861.6 1370.66, 873.37 1360.39, 879.46 1357.98, 883.08 1354.26, 890.85 1361.34, 895.01 1362.99, 896.16 1370.45, 894.77 1373.98, 899.45 1377.79, 898.68 1381.37, 903.63 1397.33, 899.72 1404.99, 894.16 1410.44, 894.37 1417.06, 897.26 1421.46, 895.27 1425.96, 895.23 1426.4, 894.65 1433.71, 891.43 1445.55, 890.35 1454.13, 885.95 1466.86, 884.88 1472.4, 879.98 1472.72, 872.49 1466.55, 867.94 1467.9, 863.82 1467.17, 861.64 1469.85, 862.17 1475.14, 860.68 1477.99, 856.13 1481.01, 866.32 1576.03, 883.34 1572.27, 888.02 1573.59, 888.53 1576.62, 892.95 1578.61, 896.34 1578, 900.71 1580.47, 1009.86 1544.23, 1011.15 1543.02, 1020.02 1537.68, 1021.05 1540.47, 1021.07 1540.52, 1021.89 1542.76, 1024.93 1545.64, 1028.62 1545.39, 1029.1 1545.36, 1032.91 1542.76, 1035.11 1537.82, 1039.18 1538.73, 1043.75 1536.79, 1048.52 1543.27, 1052.51 1543.18, 1058.58 1549.62, 1061.77 1550.57, 1064.2 1551.3, 1074.7 1547.8, 1078.14 1549.33, 1086.1 1550.15, 1096.77 1548.94, 1102.17 1547.01, 1106.28 1543.29, 1113.87 1541.86, 1122.78 1545.11, 1128.77 1540.96, 1135.87 1540.03, 1140.75 1536.73, 1144.41 1537.68, 1145.47 1541.68, 1149.08 1539.49, 1150.06 1539.12, 1152.4 1538.23, 1152.73 1537.63, 1158.21 1527.57, 1158.29 1522.17, 1155.88 1517.16, 1162.78 1513.7, 1170.16 1512.79, 1172.22 1508.98, 1172.03 1502.59, 1169.7 1500.91, 1166.82 1494.28, 1165.06 1479.49, 1163.54 1474.31, 1158.14 1466.92, 1155.68 1459.57, 1155.11 1453.68, 1154.73 1449.69, 1151.42 1443.48, 1144.13 1438.61, 1139.37 1442.51, 1133.68 1440.08, 1127.59 1432.75, 1123.73 1432.11, 1118.47 1427.88, 1122.18 1419.27, 1118.06 1409.79, 1112.79 1404.07, 1103.44 1406.9, 1096.06 1407.92, 1094.99 1406.48, 1100.71 1401.62, 1100.06 1399.84, 1092.99 1394.07, 1089.16 1395.72, 1083.21 1393.24, 1081.83 1388.15, 1078.29 1383.1, 1075.58 1375.86, 1071.27 1370.62, 1067.08 1369.81, 1065.81 1369.57, 1062.98 1371.51, 1054.4 1366.8, 1048.73 1367, 1041.99 1369.3, 1039.82 1363.95, 1036.54 1359.94, 1024.9 1355.32, 1018.5 1345.54, 1010.44 1339.27, 1006.89 1329.46, 998.59 1321.88, 994.27 1321.14, 988.6 1307.62, 980.37 1301.34, 970.86 1298.13, 968.46 1300.47, 965.97 1298.21, 970.13 1292.1, 962.62 1280.76, 953.58 1275.25, 955.14 1269.96, 950.63 1267.36, 893.97 1318.72, 892.51 1330.2, 888.95 1337.58, 886.69 1338.76, 882.55 1347.43, 878.48 1345.6, 877.69 1342.51, 871.85 1339.86, 871.32 1339.25, 837.84 1368.43))
  - id: strait-of-sicily
    name: Strait of Sicily
    kind: sea
    numbers: {number: 201}
    shape: POLYGON ((879.78 1748.75, 881.58 1760.78, 885.2 1766.99, 892.22 1774.94, 899.93 1778.87, 910.38 1776.59, 913.9 1766.45, 921.36 1767.39, 926.22 1773.19, 918.87 1779.63, 914.69 1776.02, 911.35 1778.25, 910.92 1782.13, 908.09 1786.03, 912.82 1788.8, 918.64 1786.42, 919.23 1781.65, 922.48 1781.27, 927.87 1786.66, 926.84 1792.24, 929.68 1798.55, 927.94 1802.37, 929.76 1805.24, 938.6 1807.81, 945.04 1808.57, 951.21 1813.07, 960.8 1815.25, 977.74 1827.83, 983.63 1830.65, 1001.29 1833.67, 1005.91 1833.64, 1017.57 1831.02, 1022.04 1828.71, 1030.95 1829.71, 1040.76 1835.69, 1051.06 1836.49, 1060.78 1840.03, 1069.21 1841.88, 1082.37 1853.14, 1090.28 1855.01, 1094.03 1857.4, 1095.54 1857.56, 1103.57 1858.42, 1116.77 1861.8, 1120.99 1866.15, 1124.8 1874.99, 1123.96 1881.2, 1124.55 1887.65, 1129.78 1902, 1135.96 1911.52, 1142.62 1917.78, 1155.77 1924.09, 1171.15 1927.2, 1188.82 1927.68, 1199.1 1930.08, 1209.43 1933.67, 1219.56 1935.62, 1224.21 1938.65, 1239.19 1943.98, 1242.51 1944.56, 1246.79 1948.45, 1258.4 1952.13, 1265.86 1959.32, 1277.54 1967.72, 1281.68 1971.93, 1287.97 1974.46, 1294.93 1978.85, 1301.55 1980.34, 1310.36 1979.77, 1315.28 1978.27, 1324.47 1972.78, 1328.74 1971.23, 1335.01 1966.2, 1348.61 1948.83, 1353.56 1936.51, 1353.12 1927.07, 1351.06 1922.13, 1347.13 1917.46, 1343.75 1908.71, 1341.92 1899.88, 1342.64 1886.61, 1348.64 1874.61, 1357.43 1865.39, 1366.2 1857.61, 1245.23 1725.8, 1173.18 1715.71, 1167.19 1717.12, 1111.99 1676.22, 1109.98 1681.17, 1106.3 1685.3, 1097.93 1690.08, 1090.34 1691.4, 1079.72 1688.68, 1072.15 1683.43, 1068.49 1677.78, 1067.17 1675.74, 1061.84 1670.12, 1058.4 1659.6, 1059.83 1650.15, 1064.12 1643.96, 1072.48 1639.27, 1085.3 1638.94, 1092.48 1642.06, 1093.56 1642.97, 1076.63 1599.73, 1068.71 1600.22, 1057.64 1594.5, 1053.08 1589.82, 1047.79 1587.9, 1040.32 1582.26, 1035.43 1576.67, 1029.15 1575.69, 1023.77 1571.27, 1015.2 1571.24, 1006.2 1563.88, 1004.1 1557.91, 1006.37 1553.34, 1008.13 1545.84, 1009.86 1544.23, 900.71 1580.47, 904.72 1582.73, 901.22 1589.26, 902.86 1594.78, 907.52 1601.26, 904.96 1604.09, 906.3 1607.76, 910.61 1609.01, 915.84 1607.31, 917.58 1602.57, 924.94 1601.27, 932.14 1596.14, 933.27 1593.91, 938.78 1592.11, 942.9 1603.92, 937.76 1608.24, 926.03 1625.98, 915.75 1628.59, 913.44 1630.82, 910.82 1637.35, 910.16 1644.93, 911.54 1650.91, 915.19 1658.28, 920.25 1663.03, 924.72 1663.58, 925.34 1667.89, 933.68 1672.53, 932.15 1676.13, 933.61 1679.95, 932.36 1687.9, 936.72 1693.78, 930.44 1701.2, 929.95 1704.68, 928.75 1705.84, 924.96 1709.48, 921.81 1717.49, 915.44 1723.16, 909.97 1725.98, 908.58 1729.87, 900.83 1732.02, 898.1 1735.62, 894.42 1735.9, 885.6 1740.47, 879.78 1748.75))
  - id: ionian-sea
    name: Ionian Sea
    kind: sea
    numbers: {number: 202}
    shape: POLYGON ((1076.63 1599.73, 1093.56 1642.97, 1106.02 1653.51, 1110.96 1660.58, 1112.6 1665.48, 1112.75 1674.34, 1111.99 1676.22, 1167.19 1717.12, 1173.18 1715.71, 1245.23 1725.8, 1366.2 1857.61, 1371.35 1853.04, 1382.18 1848.04, 1388.62 1843.39, 1396.2 1839.89, 1405.27 1840.07, 1413.32 1837.24, 1420.03 1830.74, 1424.94 1829.42, 1433.03 1831.58, 1445.84 1828.82, 1449.1 1831.67, 1451.06 1831.83, 1489.35 1715.64, 1477.03 1687.92, 1385.89 1595.92, 1385.44 1566.94, 1388.26 1561.28, 1388.14 1561.23, 1388.02 1555.74, 1391.48 1554.82, 1391.66 1554.77, 1396.52 1549.92, 1398.82 1540.45, 1408.16 1542.79, 1411.6 1541.02, 1415.12 1534.58, 1412.24 1531.33, 1405.31 1533.83, 1402.64 1532.43, 1397 1529.48, 1388.92 1535.06, 1386.4 1533.35, 1385.35 1525.27, 1382.68 1523.99, 1380.48 1515.99, 1376.76 1513.71, 1373.89 1509.27, 1369.01 1511.6, 1367.29 1519.3, 1361.32 1518.96, 1363.39 1509.78, 1366.57 1506.12, 1369.66 1505.43, 1370.59 1500.94, 1379.11 1500.1, 1384.1 1503.74, 1386.6 1500.49, 1386.66 1496.31, 1382.81 1494.79, 1380.12 1496.04, 1371.85 1492.65, 1370.01 1500.29, 1366.3 1493.37, 1362.5 1490.76, 1355.1 1481.94, 1349.28 1479.78, 1346.19 1474.31, 1347.09 1470.17, 1343.08 1468.7, 1343.75 1464.02, 1336.2 1460.03, 1334.34 1456.37, 1329.84 1459.61, 1332.65 1463.69, 1333.18 1471.17, 1339.91 1474.25, 1340.15 1477.78, 1330.43 1472.35, 1329.34 1468.15, 1321.08 1459.23, 1321.96 1454.78, 1329.69 1452.99, 1334.58 1454.88, 1336.22 1452.02, 1331.95 1448.18, 1329.77 1441.22, 1315.1 1432.88, 1271.89 1437.26, 1272.01 1437.54, 1268.43 1443.27, 1266.54 1454.08, 1263.97 1454.85, 1253.16 1449.05, 1250.41 1445.06, 1250.06 1439.47, 1249.96 1437.97, 1246.84 1434.3, 1245.71 1429.58, 1243.06 1428.03, 1229.13 1427.18, 1217.07 1421.71, 1217.8 1417.89, 1210.11 1415.18, 1203.67 1419.28, 1198.16 1427.02, 1196.19 1431.95, 1192.52 1436.32, 1191.91 1437.04, 1190.13 1441.37, 1191.24 1445.71, 1185.5 1453.88, 1186.39 1460.52, 1191.06 1464.39, 1196.08 1464.74, 1200.59 1468.72, 1205.9 1471.72, 1207.57 1472.67, 1213.42 1477.44, 1211.85 1484.7, 1212.98 1487.79, 1212.15 1494.5, 1213.85 1501.61, 1212.86 1502.05, 1207.78 1504.35, 1201.67 1503.07, 1194.86 1505.66, 1189.41 1509.2, 1186.33 1514.69, 1186.86 1518.57, 1187.76 1525.06, 1186.83 1531.35, 1182.71 1534.9, 1177.22 1537.4, 1169.62 1545.81, 1165.59 1556.71, 1161.92 1558.15, 1151.36 1557.59, 1145.93 1553.04, 1146.13 1548.57, 1145.47 1541.68, 1139.93 1548.45, 1135.13 1554.21, 1126.86 1566.12, 1124.29 1576.41, 1121.4 1580.17, 1120.74 1587.63, 1125.82 1592.06, 1124.62 1596.88, 1129.36 1602.39, 1130.21 1606.81, 1123.4 1611.48, 1120.04 1618.26, 1121.36 1624.83, 1118.49 1626.45, 1110.62 1622.53, 1105.8 1623.75, 1099.76 1620.4, 1092.47 1617.88, 1088.88 1609.72, 1083.72 1603.74, 1076.84 1599.72, 1076.63 1599.73), (1352.81 1542.1, 1355.15 1534.93, 1361.1 1533.95, 1361.4 1527.95, 1367.41 1526.55, 1369.97 1533.04, 1366.22 1532.67, 1364.36 1536.74, 1367.5 1538.05, 1373.06 1545.53, 1370.21 1549.21, 1364.84 1546.6, 1362.6 1547.92, 1358.98 1543.79, 1354.43 1544.54, 1352.81 1542.1))
  - id: upper-adriatic
    name: Upper Adriatic
    kind: sea
    numbers: {number: 203}
    shape: POLYGON ((1022.26 1174.62, 1023.33 1180.61, 1023.64 1193.88, 1025.93 1201.69, 1029.47 1207, 1037.78 1215.97, 1041.67 1217.27, 1047.11 1221.45, 1058.82 1233.06, 1066.46 1238.12, 1068.91 1237.86, 1070.76 1239.74, 1072.93 1241.96, 1073.86 1246.45, 1080.48 1266.2, 1082.76 1278.88, 1084.05 1284.63, 1088.79 1295.89, 1096.06 1304.97, 1101.04 1309.11, 1107.74 1317.48, 1114.05 1321.46, 1115.38 1325.85, 1125.22 1330.25, 1131.46 1334.91, 1144.26 1336.67, 1150.76 1335.77, 1153.34 1335.98, 1198 1270.31, 1196.82 1270.29, 1186.87 1267.71, 1190.71 1262.08, 1177.64 1255.59, 1180.29 1254.21, 1184.51 1257.23, 1186.8 1255.43, 1196.47 1256.39, 1197.93 1253.96, 1186.7 1246.89, 1182.68 1246.51, 1172.75 1250.1, 1169.53 1248.7, 1165.91 1243.6, 1165.82 1238.69, 1157.49 1233.78, 1156.19 1231.04, 1147.77 1224.8, 1145.27 1225.79, 1142.54 1223.08, 1144.83 1220.77, 1141.71 1216.8, 1137.21 1217.46, 1133.92 1213.61, 1137.58 1214.19, 1135.19 1205.24, 1137.06 1203.48, 1130.33 1195.55, 1128.95 1193.92, 1124.59 1186.28, 1128.54 1184.76, 1126.95 1179.83, 1119.43 1176.2, 1121.46 1174.29, 1125.5 1177.11, 1128.45 1166.27, 1125.87 1158.8, 1121.46 1155.21, 1118.86 1156.21, 1123.99 1165.64, 1120.46 1167.06, 1115.39 1162.53, 1110.04 1160.66, 1110.39 1180.08, 1111.84 1184.37, 1107.19 1186.74, 1104.91 1179.52, 1106.43 1177.31, 1104.27 1167.81, 1108.2 1166.28, 1102.69 1155.48, 1098.63 1159.59, 1097.97 1164.33, 1093.64 1165.91, 1090.91 1172.03, 1087.94 1172.83, 1084.29 1168.48, 1083.12 1163.94, 1078.59 1158.06, 1076.91 1153.86, 1077.11 1148.1, 1074.53 1137.38, 1074.54 1133.96, 1081.8 1131.71, 1085.09 1127.06, 1083.52 1122.9, 1077.77 1118.21, 1072.71 1123.31, 1071.7 1121.55, 1063.93 1117.97, 1058.48 1120.77, 1058.92 1124.18, 1052.65 1125.6, 1046.32 1129.17, 1034.68 1133.7, 1030.72 1130.41, 1026.09 1133.09, 1022.52 1142.74, 1026.36 1146.67, 1028.32 1155.99, 1034.15 1162.14, 1030.53 1168.8, 1028.3 1170.27, 1023.66 1169.54, 1022.26 1174.62))
  - id: lower-adriatic
    name: Lower Adriatic
    kind: sea
    numbers: {number: 204}
    shape: POLYGON ((1153.34 1335.98, 1157.72 1336.33, 1168 1335.36, 1172.58 1336.74, 1174.78 1343.77, 1167.85 1349.94, 1163.83 1351.92, 1162.63 1359.24, 1167.22 1363.95, 1178.75 1369.75, 1191.19 1376.8, 1210.27 1383.92, 1219.43 1389.64, 1223.31 1393.51, 1227.68 1397.88, 1239.39 1402.7, 1243.15 1405.49, 1250.2 1408.01, 1251.77 1413.19, 1262.86 1421.91, 1268.58 1429.17, 1271.89 1437.26, 1315.1 1432.88, 1312.89 1431.62, 1308.9 1427.34, 1305.42 1420.74, 1307.48 1419.96, 1310.4 1424.52, 1312.8 1423.1, 1312.84 1419.02, 1310.53 1416.24, 1311.49 1412.8, 1308.23 1411.86, 1305.5 1407.81, 1309.37 1396.24, 1314.16 1391.61, 1311.03 1387.36, 1313.01 1372.07, 1309.99 1370.49, 1309.27 1367.17, 1312.88 1359.03, 1311.18 1355.74, 1316.35 1353.07, 1315.34 1342.88, 1309.27 1340.12, 1306.72 1340.88, 1298.7 1336.39, 1294.57 1326.51, 1292.53 1325.41, 1291.6 1324.9, 1285.64 1317.33, 1282.46 1317.68, 1277.81 1312.44, 1275.16 1312.46, 1259.98 1302.35, 1258.07 1298.59, 1241.55 1288.3, 1238.78 1288.75, 1227.32 1284.82, 1225.87 1282.64, 1217.44 1278.53, 1215.5 1282.05, 1208.38 1281.61, 1202.92 1282.9, 1195.66 1281.21, 1198.24 1278.09, 1202.38 1279.48, 1211.29 1278.4, 1212.77 1276.17, 1219.06 1276.37, 1226.77 1279.91, 1228.44 1277.62, 1219.5 1269.19, 1215.2 1269.81, 1215.63 1266.95, 1212.28 1264.24, 1207.01 1257.06, 1206.88 1256.89, 1201.26 1254.37, 1199.77 1256.98, 1204.56 1259.83, 1203.05 1262.29, 1196.64 1262.61, 1195.23 1264.94, 1199.37 1268.29, 1199.5 1268.4, 1208.65 1269.45, 1208.56 1270.45, 1198 1270.31, 1153.34 1335.98))
  - id: aegean-sea
    name: Aegean Sea
    kind: sea
    numbers: {number: 205}
    shape: POLYGON ((1385.44 1566.94, 1385.89 1595.92, 1477.03 1687.92, 1489.35 1715.64, 1560.15 1710.21, 1559.85 1705.67, 1556.88 1702.51, 1550.82 1702.49, 1541.52 1698.66, 1528.85 1698.75, 1517.11 1697.15, 1505.78 1698.5, 1502.61 1695.4, 1503.99 1688.41, 1503.65 1682.57, 1510.15 1682.91, 1509.83 1675.73, 1512.38 1675.2, 1515.72 1681.5, 1525.11 1681.11, 1526.78 1677.74, 1531.54 1677.63, 1531.96 1683.61, 1535.11 1683.82, 1536.75 1688.94, 1540.08 1689.76, 1556.63 1684.26, 1561.68 1684.99, 1568.26 1683.51, 1574.77 1687.37, 1586.46 1686.32, 1592.04 1688.22, 1598.71 1685, 1603.57 1685, 1602.81 1693.26, 1603.65 1695.92, 1608.37 1696.21, 1611.28 1692.7, 1618.44 1689.47, 1623.45 1690.1, 1627.08 1685.77, 1629.97 1691.31, 1627.6 1699.02, 1623.51 1701.61, 1615.32 1700.47, 1607.96 1702.96, 1598.77 1703.4, 1594.34 1705.37, 1585.24 1706.21, 1578.07 1708.83, 1659.91 1702.55, 1701.92 1663.69, 1702.51 1648.11, 1699.36 1652.05, 1692.51 1654.66, 1688.87 1653.93, 1683.09 1650.18, 1679.18 1641.81, 1679.64 1637.58, 1677.17 1629.66, 1667.35 1628.78, 1658.85 1621.19, 1655.73 1620.07, 1651.02 1615.46, 1646.74 1614.28, 1641.93 1610.62, 1636.17 1619.88, 1627.82 1626.5, 1622.09 1627.83, 1616.57 1625.67, 1611.09 1616.91, 1611.32 1610.26, 1614.1 1606.34, 1619.61 1602.2, 1626.69 1600.61, 1630.54 1601.55, 1637.78 1606.17, 1639.45 1604.99, 1639.84 1598.13, 1637.43 1590.69, 1630.89 1582.54, 1623.46 1579.81, 1620.45 1576, 1618.75 1569.75, 1619.36 1565.96, 1622.86 1561.32, 1628.2 1559.42, 1633.96 1560.38, 1639.07 1563.42, 1641.17 1566.97, 1647.1 1568.76, 1651.2 1571.59, 1653.66 1575.54, 1657.62 1578.12, 1656.2 1582.37, 1658.54 1590.2, 1661.59 1593.14, 1664.88 1593.13, 1670.38 1590.06, 1676.41 1590.11, 1676.24 1593.18, 1669.04 1595.89, 1666.72 1603.62, 1668.69 1607.77, 1674.98 1609.33, 1679 1607.44, 1686.1 1607.08, 1688.74 1602.07, 1691.15 1602.55, 1692.06 1607.15, 1695.8 1611.18, 1703.72 1609.69, 1703.99 1609.35, 1704.26 1602.14, 1703.16 1603.48, 1698.33 1606.58, 1701.03 1600.7, 1697.13 1600.33, 1695.99 1596.99, 1685.87 1597.01, 1682.59 1602.96, 1678.4 1602.28, 1674.31 1604.29, 1671.82 1600.25, 1679.14 1597.65, 1681.54 1595.24, 1697.19 1593.77, 1698.13 1585.58, 1704.52 1584.3, 1704.97 1583.42, 1706.15 1581.11, 1705.09 1580.25, 1704.08 1579.42, 1690.63 1581.64, 1686.09 1583.92, 1673.08 1585.68, 1671.21 1584.45, 1663 1587.87, 1661.18 1583.24, 1663.99 1579.65, 1667.59 1578.63, 1672.44 1579.73, 1674.77 1577.3, 1674.52 1571.45, 1670.78 1570.18, 1665.02 1565.77, 1659.65 1567.38, 1656.27 1557.09, 1657.25 1554.56, 1647.53 1549.78, 1638.55 1553.12, 1633.91 1550.06, 1629.98 1551.65, 1629.06 1549.56, 1628.76 1548.87, 1631.94 1545.68, 1636.68 1544.04, 1647.62 1544.81, 1649.23 1547.95, 1649.52 1548.52, 1653.3 1549.02, 1655.14 1547.48, 1658.13 1544.97, 1657.03 1539.84, 1657.92 1534.84, 1656 1532.45, 1650.96 1532.43, 1643.63 1529.3, 1639.98 1530.89, 1637.42 1526.12, 1633.2 1522.19, 1629.15 1523.17, 1627.97 1528.15, 1620.85 1524.2, 1614.93 1522.75, 1612.21 1520.02, 1613.66 1517.7, 1619.85 1515.57, 1620.78 1511.77, 1615.54 1506.34, 1614.27 1499.09, 1620.42 1499, 1626.57 1505.75, 1627.28 1512.7, 1630.67 1510.46, 1633.44 1513.23, 1640.13 1512.23, 1641.42 1509.9, 1636.84 1503.32, 1635.52 1501.43, 1633.37 1500.52, 1631.84 1499.87, 1631.57 1499.06, 1629.87 1494.03, 1636.88 1492.36, 1636.95 1487.87, 1640.87 1484.92, 1638.54 1481.4, 1635.41 1482.69, 1631.87 1480.97, 1631.45 1476.89, 1633.83 1474.39, 1629.5 1469.25, 1626.36 1464.89, 1622.86 1464.52, 1628.92 1457.23, 1629.38 1454.42, 1633.62 1451.22, 1633.42 1446.15, 1613.98 1451.32, 1610.02 1453.93, 1601.15 1456.12, 1597.3 1454.38, 1599.96 1446.61, 1598.5 1429.61, 1599.4 1427.61, 1606.42 1424, 1610.58 1415.47, 1611.27 1414.73, 1608.07 1410.77, 1606.62 1412.39, 1602.41 1420.8, 1599.37 1421.41, 1601.65 1412.31, 1599.5 1407.6, 1603.18 1404.74, 1614.05 1396.28, 1617.69 1395.24, 1623.17 1390.75, 1620.02 1387.52, 1610.07 1391.54, 1593.29 1392.54, 1591.62 1392.64, 1590.61 1389.23, 1589.67 1386.05, 1588.16 1382.17, 1584.5 1380.43, 1583.49 1380.45, 1567.92 1380.81, 1558.2 1377.59, 1555.52 1378.5, 1547.03 1375.14, 1544.5 1378.78, 1535.32 1384.16, 1529.26 1384.34, 1527 1380.64, 1520.03 1381.02, 1517.05 1383.95, 1517.22 1387.66, 1508.33 1393.83, 1503.09 1394.06, 1500.25 1392.94, 1497.64 1391.9, 1491.92 1394.23, 1490.94 1397.15, 1495.62 1402.54, 1500.02 1405.1, 1497.52 1407.36, 1499.69 1412.17, 1503.72 1413.26, 1505.56 1410.08, 1508.99 1413.99, 1515.17 1416.23, 1521.98 1423.24, 1518.64 1426.14, 1512.95 1419.25, 1507.29 1417.66, 1502.21 1414.62, 1493.48 1416.05, 1493.54 1421.3, 1496.69 1424.06, 1505.54 1427.88, 1507.17 1433.33, 1503.53 1437.1, 1497.44 1432.19, 1497.03 1429.63, 1491.93 1423.59, 1480.39 1420.97, 1477.64 1425.23, 1484.73 1433.42, 1492.56 1436.53, 1493.81 1439.46, 1490.32 1439.91, 1484.4 1437.79, 1480.41 1438.23, 1476.54 1430.6, 1475.49 1423.5, 1463.9 1419.23, 1458.08 1415.32, 1455.21 1411.19, 1460.73 1406.82, 1456.47 1402.57, 1445.62 1413.37, 1448.06 1418.2, 1444.3 1429.79, 1446.6 1437.43, 1451.65 1441.78, 1458.47 1450.31, 1461.79 1459.53, 1469.85 1465.03, 1477.61 1474.03, 1481.09 1480.97, 1475.21 1486.45, 1471.52 1486.35, 1475.3 1483.24, 1472.78 1476.86, 1464.03 1473.16, 1459.95 1477.13, 1458.97 1481.38, 1465.09 1486.44, 1467.93 1492.04, 1467.2 1494.32, 1479.65 1489.67, 1483.35 1491.42, 1488.1 1499.89, 1494.5 1503.72, 1500.89 1506.1, 1510.1 1508.07, 1517.54 1508.32, 1518.09 1511.99, 1521.24 1514.23, 1520.67 1521.29, 1524 1527.9, 1524.15 1530, 1524.23 1531.18, 1529.44 1534.83, 1535.05 1535.51, 1536.87 1534.94, 1538.66 1534.37, 1539 1535.76, 1539.96 1539.68, 1538.33 1544.34, 1533.03 1543.35, 1530.22 1544.83, 1527.09 1539.86, 1522.91 1538.58, 1522.46 1534.31, 1519.84 1529.65, 1515.85 1526.78, 1515.83 1526.77, 1514.78 1523.47, 1507.16 1523.42, 1499.46 1523.36, 1498.82 1526.52, 1503.31 1526.68, 1511.03 1529.18, 1516.21 1533.29, 1513.49 1539.28, 1515.5 1544.64, 1515.04 1550, 1517.69 1552.46, 1518.52 1561.69, 1516.59 1563.96, 1513.09 1562.74, 1508.65 1555.85, 1504.75 1555.84, 1501.04 1549.87, 1496.85 1548.23, 1491.26 1552.93, 1489.32 1548.95, 1479.96 1548.99, 1474.71 1552.57, 1471.19 1552.65, 1471.89 1556.2, 1478.63 1557.87, 1477.92 1561.89, 1480.02 1569.25, 1485.99 1571.33, 1485.52 1568.12, 1489.29 1567.96, 1489.95 1572.94, 1493.28 1572.03, 1494.97 1577.56, 1483.57 1581, 1480.92 1585.84, 1475.45 1582.98, 1476.6 1579.77, 1470.31 1574.74, 1465.43 1575, 1460.86 1571.66, 1459.47 1574.37, 1461.87 1582.4, 1468.8 1593.23, 1469.01 1596.58, 1473.26 1601.46, 1474.03 1606.26, 1478.23 1613.73, 1475.48 1618.88, 1478.08 1625.83, 1481.08 1627.91, 1483.39 1633, 1479.42 1633.65, 1477.59 1630.08, 1473.4 1629.38, 1466.12 1619.89, 1463.88 1615, 1457.23 1615.03, 1455.18 1616.92, 1451.45 1626.87, 1452.89 1633.46, 1447.11 1633.42, 1445.99 1622.46, 1439.54 1611.58, 1435.11 1609.66, 1434.14 1604.01, 1430.49 1603.76, 1425.94 1607.27, 1426.32 1618.82, 1423.45 1620.48, 1420.64 1616.94, 1416 1616.1, 1415.2 1608.32, 1410.77 1604.02, 1409.11 1598.05, 1410.11 1594.27, 1413.57 1590.95, 1413.67 1585.48, 1407.15 1575.47, 1400.12 1570.62, 1396.52 1569.99, 1395.2 1564.13, 1388.26 1561.28, 1385.44 1566.94), (1643.61 1679.82, 1645.66 1671.7, 1652.21 1665.37, 1656.83 1647.18, 1663.03 1643.06, 1668.74 1643.55, 1673.07 1645.47, 1677.21 1650.85, 1677.72 1659.94, 1679.99 1666.94, 1679.68 1671.84, 1675.64 1679.46, 1672.87 1682.28, 1666.43 1683.99, 1658.93 1688.17, 1653.11 1688.58, 1645.64 1684.24, 1643.61 1679.82), (1589.31 1472.42, 1591.54 1466.72, 1591.64 1466.47, 1597.66 1466.02, 1601.31 1463.87, 1602.4 1460.48, 1609.23 1459.57, 1612.87 1462.44, 1612.12 1464.86, 1616.02 1467.75, 1622.78 1476.55, 1620.21 1480.47, 1615.29 1482.09, 1609.29 1481.06, 1603.75 1480.11, 1599.83 1476.88, 1591.43 1474.68, 1589.31 1472.42), (1592.57 1509.67, 1592.68 1505.9, 1598.53 1504.06, 1606.16 1507.17, 1605.94 1513.92, 1607.44 1519.52, 1605.39 1524.67, 1599.88 1528.17, 1595.12 1523.8, 1598.74 1520.49, 1599.17 1516.36, 1592.57 1509.67), (1551.51 1431.47, 1558.47 1429.71, 1562.04 1431.68, 1568.15 1427.91, 1564.54 1435.41, 1565.14 1440.86, 1560.96 1439.07, 1559.24 1440.61, 1558.94 1440.87, 1552.58 1438.53, 1552.01 1434.76, 1551.51 1431.47))
  - id: sea-of-marmara
    name: Sea of Marmara
    kind: sea
    numbers: {number: 206}
    shape: POLYGON ((1608.07 1410.77, 1611.27 1414.73, 1621.38 1403.89, 1642.67 1395.41, 1646.08 1399.9, 1654.13 1402.76, 1655.63 1402.19, 1658.32 1401.16, 1664.88 1400.86, 1667.21 1398.11, 1660.07 1391.32, 1662.82 1389.17, 1674.51 1390.85, 1671.74 1394.45, 1673.18 1397.19, 1678.84 1394.92, 1688.57 1393.21, 1698.92 1393.46, 1701.59 1393.53, 1706.72 1390.88, 1714.39 1391.95, 1719.2 1390.04, 1719.17 1385.1, 1714.79 1386.21, 1706.36 1384.31, 1706.46 1382.39, 1713.9 1376.28, 1725.7 1373.47, 1734.38 1368.9, 1738.04 1370.1, 1743.72 1367.87, 1741.07 1364.59, 1728.22 1367.25, 1723.02 1361.98, 1715.5 1358.07, 1716.61 1348.47, 1711.67 1347.61, 1710.69 1356.21, 1704.81 1359.69, 1696.76 1360.49, 1693.71 1358.62, 1686.33 1357.46, 1679.48 1356.39, 1676.84 1356.83, 1670.6 1359.78, 1667.95 1363.91, 1658.81 1362.96, 1650.86 1365.14, 1648.34 1368.54, 1647.11 1374.51, 1645.05 1377.69, 1642.09 1382.26, 1638.01 1386.59, 1632.21 1389.02, 1623.78 1395.45, 1620.82 1396.46, 1608.07 1410.77))
  - id: western-black-sea
    name: Western Black Sea
    kind: sea
    numbers: {number: 207}
    shape: POLYGON ((1639.38 1283.59, 1645.42 1284, 1651.97 1289.52, 1652.93 1295.46, 1662.32 1303.12, 1664.36 1308.48, 1665.65 1311.7, 1663.48 1316.66, 1669.39 1326.12, 1674.92 1331.39, 1683.18 1335.57, 1705.84 1342.45, 1712.15 1343.46, 1711.67 1347.61, 1716.61 1348.47, 1717.22 1343.15, 1719.75 1342.05, 1736.18 1343.13, 1747.36 1343.13, 1757.59 1341.85, 1763.24 1337.27, 1781.3 1339.32, 1787.49 1340.7, 1800.95 1337.81, 1807.93 1333.28, 1809.77 1329.69, 1809.41 1323.63, 1818.77 1317.39, 1826.37 1310.14, 1836.52 1302.63, 1840.66 1295.34, 1844.16 1294.15, 1852.62 1286.99, 1853.44 1286.29, 1865.67 1281.58, 1880.55 1270.93, 1889.52 1269.53, 1896.92 1269.15, 1896.29 1146.88, 1885.71 1132.59, 1880.99 1136.31, 1871.94 1137.4, 1865.56 1133.94, 1856.61 1131.13, 1860.8 1125.22, 1859.96 1115.03, 1861.67 1108.86, 1858 1100.99, 1851.59 1097.09, 1845.91 1099.36, 1837.5 1094.74, 1829.3 1091.53, 1824.39 1092.05, 1821.02 1094.99, 1814.83 1094.84, 1813.18 1091.74, 1818.05 1084.25, 1823.51 1080.81, 1827.91 1074.25, 1837.75 1067.8, 1839.85 1066.43, 1846.42 1059.81, 1854.29 1056.57, 1854.73 1053.98, 1851.36 1051.37, 1849.2 1043.82, 1842.06 1049.15, 1836.65 1045.87, 1827.16 1046.5, 1823.64 1048.74, 1822.13 1049.7, 1817.05 1049.7, 1806.92 1054.8, 1797.74 1053.71, 1795.96 1050.56, 1791.19 1049.95, 1783.82 1046.87, 1779.2 1048.38, 1778.77 1044.69, 1784 1043.55, 1786.59 1040.31, 1784.98 1038.18, 1774.1 1037, 1770.36 1038.35, 1768.51 1035.26, 1774.04 1033.83, 1778.43 1034.86, 1788.05 1033.67, 1797.54 1034.39, 1799.68 1032.4, 1798.44 1028.71, 1792.76 1028.43, 1788.61 1030.08, 1779.94 1025.37, 1777.08 1029.03, 1770.31 1028.96, 1766.58 1031.52, 1761.56 1030.97, 1757.78 1033.98, 1751.68 1033.59, 1738.22 1039.97, 1737.17 1043.15, 1738.45 1049.03, 1730.33 1068.61, 1723.52 1079.59, 1719.52 1084.39, 1713.96 1084.53, 1711.42 1090.11, 1708.09 1090.75, 1709.52 1094.83, 1706.5 1097.3, 1701.9 1093.3, 1700.05 1095.03, 1700.46 1101.18, 1703.01 1103.26, 1702.26 1106.88, 1707.43 1107.18, 1708.86 1114.37, 1706.08 1120.84, 1707.26 1124.58, 1707.09 1140.94, 1703.26 1143.28, 1688.11 1148.04, 1685.47 1144.75, 1685.06 1136.62, 1681.24 1136.09, 1677.7 1139.69, 1678.88 1144.37, 1681.47 1146.29, 1681.23 1149.72, 1676.51 1152.95, 1678.21 1157.98, 1676.81 1162.07, 1681.23 1161.01, 1673.02 1176.14, 1674.79 1182.07, 1674.06 1185.49, 1676.53 1192.94, 1674.59 1204.52, 1675.52 1215.19, 1677.23 1219.23, 1676.05 1224.01, 1672.84 1228.17, 1666.32 1226.86, 1660.71 1228.55, 1657.84 1231.9, 1657.18 1234.56, 1656.32 1237.99, 1653.33 1240.48, 1652.1 1251.63, 1653.08 1260.85, 1653.82 1268.47, 1648.41 1269.24, 1644.92 1273.8, 1644.24 1277.91, 1639.75 1279.57, 1639.38 1283.59))
  - id: eastern-black-sea
    name: Eastern Black Sea
    kind: sea
    numbers: {number: 208}
    shape: POLYGON ((1885.71 1132.59, 1896.29 1146.88, 1896.92 1269.15, 1903.26 1268.83, 1908.56 1267.25, 1921.89 1266.42, 1927.91 1263.69, 1936.68 1263.41, 1943.96 1258.41, 1945.91 1252.75, 1948.25 1252.49, 1952.68 1255.89, 1954.01 1261.98, 1960.73 1268.87, 1972.96 1272.7, 1977.42 1272.2, 1991.37 1263.55, 1998.11 1267.65, 2001.07 1276.84, 2006.68 1281.39, 2013.99 1285.35, 2016.84 1285.25, 2020.54 1281.02, 2021.85 1276.62, 2030.54 1275.84, 2037.16 1277.39, 2040.93 1282.62, 2046.09 1283.73, 2050.28 1282.64, 2056.36 1283.47, 2061.14 1285.63, 2065.72 1284.13, 2067.54 1279.05, 2071.98 1279.13, 2073.5 1282.31, 2077.61 1284.57, 2081.56 1283.76, 2096.81 1283.74, 2104.74 1281.32, 2108.56 1277.6, 2110.59 1278.3, 2119.31 1270.64, 2127.71 1266.66, 2132.73 1266.31, 2138.31 1261.5, 2141.27 1261.31, 2145.88 1264.03, 2152.03 1263.08, 2157.43 1264.28, 2163.44 1261.98, 2170.13 1263.16, 2175.39 1259.21, 2180.8 1252.88, 2184.08 1252.2, 2189.67 1247.05, 2193.08 1240.65, 2196.52 1239.87, 2206.73 1230.12, 2212.67 1224.05, 2215.9 1215.23, 2217.88 1207.6, 2219.87 1204.94, 2221.1 1195.12, 2217.7 1186.03, 2212.22 1180.96, 2206.03 1169.46, 2203.22 1166.69, 2197.68 1154.96, 2191.6 1150.11, 2181.31 1150.43, 2174.28 1142.41, 2170.07 1142.97, 2162.7 1139.53, 2155.16 1141.52, 2147.52 1139.84, 2144.36 1141.32, 2137.95 1133.78, 2127.47 1132.21, 2120.6 1127.51, 2114.63 1125.59, 2101.54 1117.48, 2094.6 1112.05, 2084.74 1107.51, 2076.95 1102.22, 2073.15 1101.92, 2067.95 1098.2, 2060.06 1096.36, 2049.15 1097.42, 2043.28 1096.53, 2036.68 1090.48, 2032.92 1088.89, 2031.01 1088.08, 2028.58 1084.85, 2024.46 1088.5, 2013.08 1088.94, 2006.67 1084.58, 2002.42 1077.41, 1997.67 1074.66, 1983.15 1071.68, 1977.89 1073.11, 1973.85 1071.38, 1973.84 1068.72, 1981.17 1064.86, 1982.77 1062.39, 1978.63 1061.3, 1974.55 1057.14, 1978.13 1053.69, 1992.51 1056.7, 2001.98 1054.47, 2004.98 1051.58, 2011.09 1052.01, 2013.05 1048.9, 2011.3 1045.14, 2006.76 1046.43, 2004.44 1036.09, 2011.59 1026.59, 2011.96 1011.77, 2014.83 1008.88, 2019.58 1009.24, 2019.26 1003.69, 2022.01 1002.09, 2030.11 1005.63, 2034.21 1004.73, 2032.85 1000.1, 2022.71 997.3, 2020.57 994.54, 2011.14 989.77, 2007.63 992.27, 2001.37 987.86, 1996.11 979.24, 2002.99 979.47, 2007.2 977.34, 2014.18 970.41, 2017.27 972.4, 2022.53 972.42, 2025.99 968.78, 2021.71 967.27, 2018.66 968.55, 2017.75 963.79, 2019.96 960.72, 2027 958.67, 2036.19 950.37, 2039.25 945.41, 2045.4 944.86, 2046.66 940.9, 2044.68 939.24, 2043.05 932.17, 2036.1 931.73, 2031.36 936.14, 2031.55 938.53, 2021.27 944.39, 2015.56 945.73, 2006.92 950.26, 2005.49 953.51, 2001.79 952.07, 1994.36 953.73, 1990.24 956.28, 1984.24 957.05, 1981.04 960.96, 1977.94 969.94, 1972.12 969.46, 1966.98 973.7, 1962.27 979.22, 1961.23 983.37, 1953.51 982.72, 1944.62 988.96, 1942.37 993.53, 1937.52 992.96, 1928.04 996.14, 1923.58 1000.37, 1919.75 1006.93, 1916.06 1010.06, 1910.13 1019.8, 1905.02 1016.58, 1900.46 1025.42, 1894.24 1029.16, 1893.3 1032.46, 1898.25 1044.38, 1907.9 1057.23, 1922.09 1070.78, 1928.48 1073.51, 1936.27 1070.24, 1940.04 1063.05, 1945.9 1065.48, 1948.63 1064.49, 1951.88 1058.88, 1957.96 1056.87, 1969.03 1057.85, 1965.38 1069.26, 1968.06 1077.75, 1960.52 1082.82, 1954.61 1082.41, 1951.85 1085.5, 1946.36 1086.88, 1942.53 1083.7, 1933.41 1082.88, 1929.3 1086.49, 1928.94 1090.42, 1920.97 1098.83, 1919.68 1104.25, 1914.55 1103.09, 1906.38 1106.28, 1896.6 1113.69, 1893.8 1123.47, 1887.33 1131.31, 1885.71 1132.59))
  - id: libyan-sea
    name: Libyan Sea
    kind: sea
    numbers: {number: 209}
    shape: POLYGON ((1451.06 1831.83, 1456.6 1832.28, 1461.2 1835.37, 1477.31 1839.04, 1480.25 1840.67, 1490.38 1842.59, 1491.96 1843.96, 1491.66 1849.3, 1493.94 1851.83, 1491.26 1857.15, 1492.54 1860.46, 1496.55 1861.68, 1500.31 1865.48, 1507.42 1866.64, 1519.52 1866.23, 1527.73 1867.52, 1534.9 1869.8, 1535.89 1872.5, 1540.4 1874.48, 1549.25 1873.71, 1561.56 1873.67, 1567.73 1870.93, 1582.6 1873.21, 1585.3 1876, 1585.45 1879.76, 1590.06 1885.34, 1591.98 1889.63, 1594.27 1895.92, 1605.05 1896.78, 1624.2 1888.97, 1631.11 1888.2, 1635.98 1889.04, 1650.45 1891.53, 1669.28 1892.08, 1674.35 1893.54, 1679.26 1892.49, 1687.24 1894.91, 1696.52 1894.34, 1702.45 1901.78, 1714.56 1903.29, 1721.98 1899.36, 1725.46 1904.97, 1729.66 1906.39, 1738.03 1905.37, 1746.34 1906.09, 1750.01 1904.31, 1770.47 1908.99, 1772.01 1911.15, 1781.1 1914.35, 1790.85 1912.49, 1803.26 1904.38, 1818.4 1890.87, 1827.13 1881.01, 1832.97 1883.2, 1836.68 1880.28, 1840.1 1875.12, 1840.95 1868.75, 1849.06 1869.43, 1855.22 1866.63, 1831.87 1763.69, 1701.92 1663.69, 1659.91 1702.55, 1578.07 1708.83, 1575.8 1709.66, 1560.22 1711.31, 1560.15 1710.21, 1489.35 1715.64, 1451.06 1831.83))
  - id: levantine-sea
    name: Levantine Sea
    kind: sea
    numbers: {number: 210}
    shape: POLYGON ((1701.92 1663.69, 1831.87 1763.69, 1855.22 1866.63, 1859.5 1864.68, 1856.91 1870.69, 1861.43 1868.71, 1866.58 1868.89, 1871.23 1865.94, 1873.66 1860.88, 1871.84 1858.27, 1880.64 1858.01, 1895.68 1862.67, 1899.61 1862.39, 1911.22 1855.63, 1912.37 1862.53, 1909.82 1868.81, 1916.77 1873.41, 1919.88 1871.3, 1925.36 1878.58, 1927.85 1877.8, 1934.26 1873.27, 1932.04 1866.49, 1935.27 1865.95, 1950.17 1875.02, 1956.93 1874.96, 1962.94 1870.96, 1966.91 1870.14, 1969.35 1866.03, 1972.69 1864.08, 1978.08 1869.67, 1989.1 1862.95, 1999.23 1862.77, 2008.19 1858.55, 2016.9 1853.03, 2023.2 1847.09, 2032.61 1832.67, 2038.21 1818.56, 2041.12 1807.72, 2043.84 1788.4, 2044.3 1763.51, 2043.72 1758.63, 2048.58 1754.77, 2048.19 1742.03, 2050.61 1736.7, 2052.14 1720.26, 2055.08 1716.26, 2057.85 1699.77, 2057.24 1696.74, 2056.79 1694.54, 2061.24 1692.16, 2062.35 1681.09, 2060.65 1676.71, 2061.11 1670.47, 2063.11 1668.64, 2066.2 1660.52, 2072.63 1655.05, 2072.47 1650.87, 2063.71 1634.91, 2063.96 1628.68, 2062.63 1624.63, 2064.6 1619.77, 2062.87 1615.87, 2060.24 1607.5, 2053.58 1604.06, 2051.2 1601.36, 2051.63 1595.26, 2053.5 1590.41, 2051.58 1586.08, 2053.95 1583.73, 2056.36 1574.88, 2054.62 1570.81, 2046.04 1561.78, 2045.13 1559.58, 2049.51 1551.35, 2059.05 1540.67, 2059.9 1537.6, 2058.18 1531.46, 2053.8 1526.46, 2047.67 1525.22, 2045.27 1528.24, 2040.64 1534.88, 2032.63 1538.95, 2034.89 1545.26, 2028.99 1547, 2023.01 1551.72, 2008.39 1546.54, 2003.12 1545.74, 1995.66 1542.59, 1991.61 1543.47, 1986.13 1547.31, 1981.21 1554.1, 1976.08 1559.3, 1972.64 1566.68, 1969.01 1571.18, 1969.61 1575.4, 1965.83 1580.17, 1960.23 1578.88, 1954.37 1588.16, 1950.88 1587.57, 1947.85 1590.09, 1929.52 1595.06, 1928.06 1597.31, 1922.22 1597.38, 1921.09 1598.37, 1916.09 1602.73, 1910.23 1602.73, 1905.36 1600.99, 1895.52 1598.08, 1886.28 1589.64, 1880.85 1583.12, 1877.49 1580.92, 1865.46 1579.09, 1863.87 1577.83, 1848.16 1573.43, 1844.28 1571.4, 1826.83 1571.67, 1819.63 1573.19, 1814.61 1572.27, 1810.96 1578.74, 1812.91 1592.15, 1809.87 1599.08, 1811.91 1603.13, 1808.91 1608.91, 1801.02 1606.66, 1797.28 1607.44, 1796.01 1610.28, 1785.68 1614.02, 1780.14 1619.08, 1775.55 1619.4, 1771.79 1616.45, 1760.78 1616.31, 1756.38 1613.8, 1748.7 1608.98, 1747.6 1601.09, 1743.77 1599.33, 1745.93 1594.17, 1739.04 1591.6, 1735.42 1597.48, 1730.42 1594.72, 1724.59 1593.71, 1722.64 1589.55, 1716.96 1589.85, 1714.02 1591.69, 1708.94 1590.06, 1707.97 1597.62, 1704.26 1602.14, 1703.99 1609.35, 1708.79 1603.13, 1713.28 1602.37, 1717.7 1606.02, 1719.77 1610.71, 1719.82 1617.91, 1714.89 1632.1, 1713.68 1637.4, 1706.33 1643.33, 1702.51 1648.11, 1701.92 1663.69), (1901.4 1660.63, 1902.09 1658.12, 1906.3 1659.8, 1909.21 1658.2, 1911.65 1652.67, 1916.59 1649.93, 1927.1 1649.34, 1929.01 1644.8, 1928.06 1636.32, 1934.3 1636.11, 1950.43 1635.56, 1960.33 1632, 1965.5 1627.73, 1968.31 1627.35, 1976.24 1622.51, 1982.14 1616.56, 1987.62 1613.74, 1997.56 1606.11, 1998.25 1608.27, 1981.57 1624.45, 1978.49 1630.33, 1974.53 1631.77, 1972.79 1636.28, 1973.78 1640.83, 1981.3 1646.28, 1982.82 1648.67, 1973.18 1652.83, 1966.6 1652.46, 1964.25 1655.27, 1963.34 1660.18, 1963.06 1661.71, 1953.43 1668.7, 1948.04 1671.54, 1940.89 1673.42, 1938.38 1677.14, 1938.75 1680.57, 1935.67 1680.93, 1933.07 1676.68, 1924.25 1678.97, 1914.22 1677.35, 1913.95 1677.31, 1909.95 1675.33, 1905.03 1668.74, 1901.4 1660.63))
  - id: kuwait
    name: Kuwait
    kind: impassable
    shape: POLYGON ((2625.32 1805.28, 2660 1797.22, 2660 1733.3, 2660 1733.27, 2647.08 1738.53, 2640.74 1744.35, 2637.98 1749.69, 2636.55 1770.34, 2634.53 1781.41, 2630.82 1793.02, 2625.32 1805.28))
  - id: sahara
    name: Sahara
    kind: impassable
    shape: POLYGON ((0 1841, 0 1996, 842.03 1996, 837.29 1985.07, 826.1 1966.57, 837.87 1961.65, 829.83 1902.32, 824.24 1858.47, 823.24 1856.53, 799.65 1835.59, 794.22 1831.29, 792.68 1827.8, 792.5 1812.52, 784.82 1797.3, 780.12 1795.45, 775.33 1791.14, 769.83 1789.12, 768.34 1785.04, 768.6 1775.25, 763.38 1763.23, 761.47 1749.91, 763.66 1740.54, 765.55 1738.23, 755.8 1737.29, 739.5 1730.33, 730.28 1723.2, 728.56 1718.68, 725.06 1720.59, 719.41 1720.5, 713.73 1715.68, 705.92 1712.49, 696.84 1713.05, 673.38 1706.42, 666.55 1702.61, 664.67 1705.68, 659.37 1709.43, 662.52 1713.49, 665.9 1721.09, 665.73 1727.15, 662.33 1738.47, 644.23 1758.12, 640.15 1768.69, 638.27 1790.72, 602.56 1774.26, 600.96 1766.18, 597.68 1759.39, 582.25 1740.8, 566.82 1716.54, 564.51 1710.25, 563.48 1700.03, 555.94 1697.27, 550.16 1702.22, 542.46 1703.08, 539.66 1713.2, 532.69 1711.8, 531.94 1707.4, 534.19 1701.02, 531.02 1693.21, 530.56 1685.94, 528.85 1683.15, 530.5 1674.99, 533.87 1668.36, 528.41 1668.01, 515.16 1675.11, 508.01 1676.13, 501.89 1679.89, 497.36 1685.7, 481.67 1693, 479.34 1687, 476.51 1684.76, 469.45 1683.66, 470.62 1675.44, 468.45 1672.54, 459.28 1667.4, 456.32 1667.56, 438.36 1674.37, 433.97 1673.62, 424.86 1681.91, 417.84 1683.83, 417.64 1678.34, 410.74 1678.35, 403.95 1683.98, 400.12 1670, 400.05 1662.5, 396.04 1660.38, 385.16 1663.26, 373.01 1657.18, 366.87 1659.21, 355.96 1657.58, 346.19 1660.82, 341.83 1670.76, 341.08 1677.73, 338.36 1681.96, 341.44 1685.12, 342.22 1692.35, 337.29 1699.83, 336.19 1707, 339.43 1714.98, 342.06 1718.59, 341.25 1722.67, 337.95 1724.77, 341.97 1736.63, 345.87 1740.02, 356.62 1752.92, 352.09 1757.48, 347.47 1757.78, 344.85 1761.2, 341.51 1770.09, 345.73 1772.58, 342.51 1774.25, 284.84 1757.07, 276.11 1757.21, 267.45 1755.75, 264.47 1756.51, 266.53 1771.54, 258.23 1770.56, 247.58 1770.95, 226.47 1769.3, 222.68 1783.05, 219.21 1782.34, 215.09 1784.97, 212.13 1792.7, 216.6 1793.34, 220.8 1799.31, 222.84 1807.84, 216.52 1812.94, 215.61 1819.89, 205.9 1822.02, 197.62 1821.71, 190.4 1820.11, 179.39 1821.45, 172.62 1826.75, 164.81 1830.19, 151.79 1832.48, 135.21 1839.34, 129.49 1842.83, 118.85 1853.73, 112.38 1858.68, 107.48 1858.86, 103.88 1856.19, 103.44 1850.84, 91.57 1849.29, 78.88 1845.45, 58.1 1842.69, 53.21 1845.19, 45.98 1839.3, 37.22 1836.54, 31.44 1837.13, 26.04 1840.26, 13.6 1835.93, 0 1841))
  - id: tobolsk
    name: Tobolsk
    kind: impassable
    shape: POLYGON ((2521.66 145.02, 2526.63 152.58, 2533.79 155.06, 2537.77 158.82, 2537.48 155.7, 2540.85 158.46, 2540.57 162.68, 2545.59 161.05, 2550.75 163.19, 2554.84 167.24, 2556.52 171.34, 2559.65 172.4, 2558.01 176.13, 2559.7 179.02, 2553.01 184.94, 2556.87 186.85, 2553.27 191.51, 2554.37 193.84, 2558.44 192.7, 2561.56 195.97, 2564.74 196.02, 2567.42 203.34, 2563.89 202.9, 2560.83 205.56, 2563.88 210.49, 2571.4 213.49, 2572.14 219.88, 2577.66 221.08, 2582.64 215.59, 2582.11 212.43, 2585.19 209.8, 2589.08 214.28, 2590.02 211.06, 2592.62 211.63, 2595.2 204.96, 2602.74 200.01, 2609.45 203.77, 2610.89 208.85, 2609.19 212.2, 2613.85 218.92, 2621.29 217.93, 2623.74 221.84, 2630.47 210.64, 2635.81 210.08, 2638.74 205.92, 2635.49 202.99, 2647.69 187.81, 2653.01 187.47, 2655.37 180.66, 2660 180.75, 2660 180.63, 2660 172.27, 2660 172.26, 2660 166.15, 2660 166.13, 2660 166.12, 2660 0, 2553.1 0, 2552.75 4.93, 2550.28 6.97, 2551.04 15.28, 2546.58 14.88, 2540.22 34.1, 2545.38 33.19, 2547.19 42.94, 2554.23 48.38, 2558.62 50.45, 2564.99 58.51, 2572.79 63.37, 2574.79 59.43, 2578.01 68.16, 2571.6 71.81, 2568.21 70.73, 2562.77 77.38, 2563.09 80.59, 2559.92 83.57, 2563.84 87.79, 2562.41 92.68, 2565.69 96.11, 2565.93 99.61, 2554.93 105.12, 2543.83 106.11, 2543.32 109.87, 2536.88 114.23, 2533.58 114.6, 2529.13 121.14, 2529.65 123.94, 2526.18 125.28, 2523.23 123.6, 2521.81 132.39, 2523.4 138.67, 2521.66 145.02))
  - id: kirghiz-steppe
    name: Kirghiz Steppe
    kind: impassable
    shape: MULTIPOLYGON (((2260.24 704.54, 2266.25 731.71, 2277.45 735.21, 2279.36 740.76, 2278.26 746.83, 2274.22 753.97, 2274.73 768.57, 2275.26 784.12, 2298.35 783.05, 2302.85 791.81, 2306.38 793.35, 2303.66 799.16, 2309.22 802.85, 2309.17 806.33, 2312.08 808.15, 2320.26 810.15, 2318.58 803.02, 2319.7 801.19, 2328.44 801.72, 2341.81 795.9, 2347.4 796.99, 2358.52 805.79, 2365.89 807.73, 2378.49 821.34, 2396.27 834.01, 2394.63 838.76, 2389.75 842.11, 2385.12 839.49, 2380.89 841.07, 2379.51 847.84, 2382.62 847.96, 2385.8 851.47, 2390.6 849.94, 2396.08 851.91, 2398.7 850.6, 2405.1 852.57, 2413.74 853.77, 2413.41 848.72, 2416.43 847.96, 2413.8 844.42, 2414.8 840.38, 2421.89 837.49, 2423.13 834.78, 2428.99 833.73, 2434.64 825.04, 2436.56 817.68, 2439.7 815.69, 2442.47 810.12, 2442.8 806.06, 2448.77 803.74, 2448.47 801.06, 2453.07 798.35, 2453.43 792.8, 2463.61 782.11, 2474.42 780.15, 2481.96 781.18, 2487.19 783.3, 2496.42 781.05, 2501.09 782.83, 2504.99 781.4, 2504.47 777.94, 2507.46 774.82, 2508.15 768.12, 2514.99 767.51, 2524.24 762.57, 2531.32 763.44, 2536.3 769.96, 2539.88 769.99, 2541.64 772.77, 2539.53 776.91, 2538.48 783.65, 2541.9 784.49, 2547.71 789.46, 2549.5 793.12, 2553.29 807.71, 2552.97 821.39, 2551.69 824.01, 2558.43 822.47, 2573.23 809.39, 2578.42 800.69, 2575.01 799.16, 2578.27 783.75, 2583.17 779.03, 2606.5 759.5, 2617.63 752.71, 2621.77 741.81, 2631.47 744.37, 2632.96 741.61, 2637.16 742.92, 2639.85 747.69, 2644.48 747.48, 2647.46 745.31, 2652.43 747.22, 2660 743.9, 2660 743.83, 2660 440.7, 2660 440.69, 2652.51 444.38, 2647.26 443.94, 2642.94 439.77, 2639.39 441.42, 2639.21 447.73, 2641.38 451.25, 2641.87 461.59, 2637.76 464.91, 2636.33 469.14, 2632.72 466.23, 2634.36 463.28, 2629.23 463.12, 2625.42 466.61, 2621.25 466.02, 2612.91 470.26, 2607.26 469.72, 2604.29 467.8, 2601.97 469.56, 2599.16 466.4, 2597.09 467.62, 2593.12 459.4, 2589.84 458.84, 2586.23 460.93, 2581.08 458.34, 2578.92 465.89, 2575.83 465.04, 2573.08 468.11, 2566.28 469.38, 2566.54 472.29, 2570.53 478.91, 2570.3 481.79, 2565.33 483.96, 2565.33 486.77, 2560.7 488.26, 2555.18 484.19, 2552.37 484.51, 2549.35 481.23, 2541.61 488.57, 2536.27 490.97, 2538.7 495.75, 2535.58 496.58, 2530.65 494.04, 2528.98 497.14, 2530.88 499.78, 2530.27 505.43, 2525.11 507.54, 2527.31 518.34, 2520.03 535.2, 2511.78 532.26, 2505.67 534.44, 2495.43 531.54, 2492 527.79, 2486.57 528.92, 2482.42 527.26, 2475.76 527.32, 2473.35 531.05, 2474.34 534.55, 2479.51 534.45, 2484.31 543.39, 2488.2 548.01, 2484.24 555.16, 2478.76 552.1, 2476.09 543.84, 2475.59 538.71, 2469.06 539.53, 2463.4 537.85, 2458.05 532.46, 2450.35 530.77, 2441.57 533.24, 2437.35 531.03, 2435.26 525.8, 2426.63 524.14, 2418.2 526.66, 2413.8 532.56, 2407.39 532.74, 2404.64 536.79, 2399.45 538.4, 2390.99 531.18, 2387.08 526.57, 2382.6 531.86, 2382.33 535.54, 2375.19 538.24, 2374.01 543.86, 2377.01 548.7, 2373.92 552.87, 2369.18 549.89, 2367.67 554.39, 2362.87 556.91, 2359.21 554.16, 2362.54 550.8, 2361.09 547.84, 2355.56 547.09, 2346.21 551.86, 2339.43 550.13, 2344.06 558.05, 2336.73 559.17, 2336.63 563.53, 2338.94 569.08, 2335.62 573.07, 2336.69 579.93, 2327.9 588.55, 2324.38 598.1, 2313.2 603.2, 2313.98 611.37, 2318.29 614.57, 2317.79 618.18, 2311.71 623.68, 2309.8 630.64, 2305.91 637.72, 2297.71 638.1, 2301.26 640.73, 2307.65 653.06, 2320.64 666.81, 2319.33 672.73, 2310.09 684.18, 2303.1 683.93, 2297.77 680.13, 2293.76 674.77, 2288.17 670.82, 2270.66 662.36, 2268.19 662.66, 2265.86 668.27, 2263.53 675.46, 2264.46 680.47, 2268.15 683.72, 2268.88 687.26, 2266.66 694.16, 2260.84 700.39, 2260.24 704.54)), ((2570.81 274.41, 2571.86 278.27, 2579.77 277.23, 2580.47 289.5, 2578.51 292.37, 2584.01 289.67, 2586.34 290.57, 2591.57 288.23, 2591.55 285.6, 2595.09 282.74, 2599.14 285.73, 2596.8 292.21, 2592.21 290.76, 2590.62 292.49, 2592.27 299.69, 2597.12 303.11, 2601.09 300.79, 2606.4 300.96, 2609.95 296.59, 2615.51 297.85, 2624.53 294.61, 2627.26 295.25, 2630 300.11, 2627.17 305.85, 2623.13 305.88, 2617.21 311.49, 2612.9 310.62, 2610.25 314.3, 2605.09 315.91, 2600.67 321.89, 2604.42 322.66, 2602.93 334.04, 2600.46 338.24, 2602.16 342, 2606.73 341.41, 2611.07 346.39, 2615.25 345.93, 2618.14 349.33, 2622.39 351.06, 2618.83 361.32, 2618.21 367.04, 2613.39 369.71, 2610.89 375.63, 2609.84 382.95, 2605 386.14, 2605.02 388.93, 2608.99 391.84, 2611.21 389.18, 2616.71 389.38, 2622.58 387.44, 2624.81 395.69, 2630.14 395.26, 2642.13 387.71, 2648.42 392.1, 2660 386.82, 2660 180.75, 2655.37 180.66, 2653.01 187.47, 2647.69 187.81, 2635.49 202.99, 2638.74 205.92, 2635.81 210.08, 2630.47 210.64, 2623.74 221.84, 2618.14 225.16, 2620.07 230.01, 2612.75 234.7, 2609.67 238.13, 2608.31 242.74, 2611.07 244.72, 2611.85 250.67, 2606.95 249.71, 2604.69 245.3, 2594.41 253.3, 2597.2 257.29, 2592.2 259.47, 2589.1 258.22, 2581.19 263.52, 2577.87 262.12, 2574.99 263.83, 2573.24 267.96, 2577.05 271.73, 2570.81 274.41)))
  - id: bukhara-and-transcaspia
    name: Bukhara and Transcaspia
    kind: impassable
    shape: POLYGON ((2487.26 930.02, 2491.04 938.6, 2497.05 940.99, 2510.34 937.78, 2517.89 939.67, 2521.42 946.91, 2528.79 951.43, 2532.51 956.31, 2538.93 962.04, 2547.06 964.96, 2551.36 970.26, 2556.36 985.51, 2564.8 981.27, 2568.53 978.17, 2576.56 983.4, 2582.96 989.27, 2587.33 990.63, 2593.91 984.5, 2599.9 986.66, 2602.93 983.65, 2611.19 981.6, 2617.84 982.9, 2620.83 987.95, 2619.17 990.43, 2620.89 993.38, 2622.44 1004.81, 2620.96 1020.8, 2627.67 1027.86, 2630.37 1038.27, 2638.16 1041.04, 2640.18 1047.97, 2647.23 1049.86, 2650.94 1052.11, 2658.39 1060.81, 2660 1063.9, 2660 1060.22, 2660 1000.21, 2660 743.9, 2652.43 747.22, 2647.46 745.31, 2644.48 747.48, 2639.85 747.69, 2637.16 742.92, 2632.96 741.61, 2631.47 744.37, 2621.77 741.81, 2617.63 752.71, 2606.5 759.5, 2583.17 779.03, 2578.27 783.75, 2575.01 799.16, 2578.42 800.69, 2573.23 809.39, 2558.43 822.47, 2551.69 824.01, 2550.83 832.75, 2553.47 838.46, 2572.7 838.69, 2571.39 843.51, 2564.57 846.21, 2555.36 847.44, 2553.24 842.69, 2550.17 840.23, 2547.94 843.88, 2549.76 847.3, 2529.87 859.31, 2520.53 859.81, 2517.63 867.11, 2510.81 868.73, 2509.79 882.13, 2511.48 886.12, 2504.5 897.91, 2507.49 903.06, 2517.6 904.66, 2525.98 911.81, 2524.26 916.37, 2521 918.94, 2516.59 918.98, 2509.8 916.01, 2495.17 922.24, 2488.21 923.78, 2487.26 930.02))
  - id: hejaz
    name: Hejaz
    kind: impassable
    shape: POLYGON ((2075.05 1984.94, 2077.46 1991.98, 2076.47 1996, 2336.97 1996, 2337.02 1996, 2327.39 1976.75, 2325.69 1974.72, 2307.98 1966.55, 2303.12 1965.67, 2286.9 1966.12, 2281.48 1963.72, 2275.73 1965.19, 2267.76 1970.41, 2262.8 1966.64, 2219.6 1922.44, 2195.69 1864.09, 2194.89 1865.49, 2191.44 1883.43, 2190.59 1884.52, 2158.13 1899.49, 2156.05 1901.99, 2148.66 1922.59, 2132.11 1942.91, 2129.72 1943.99, 2077.02 1946.2, 2076.14 1953.35, 2076.06 1965.96, 2075.28 1971.9, 2076.45 1976.25, 2075.05 1984.94))
  - id: northern-norway
    name: Northern Norway
    kind: impassable
    shape: POLYGON ((1108.05 47.24, 1109.73 50.41, 1114.31 53.38, 1116.98 52.71, 1121.67 55.15, 1128.24 54.04, 1129.82 51.06, 1135.09 46.71, 1147.36 48.27, 1160.45 47.56, 1162.9 48.68, 1164.96 40.98, 1167.82 37.68, 1168.17 29.58, 1170.06 16.69, 1172.41 8.93, 1171.54 0, 1171.26 0, 1134.32 0, 1131.18 0, 1129.72 0, 1127.3 0, 1121.93 0, 1120.58 2.3, 1125.47 1.81, 1126.2 7.28, 1118.67 16.6, 1119.27 20.91, 1116.02 20.85, 1114.85 27.19, 1111.73 32.26, 1110.25 38.1, 1111.21 40.47, 1108.05 47.24))
  - id: tehran
    name: Tehran
    kind: impassable
    shape: POLYGON ((2571.98 1440.38, 2576.43 1443.69, 2584.53 1452.31, 2592.8 1455.97, 2595.65 1460.37, 2595.47 1467.69, 2593.46 1469.38, 2590.94 1466.48, 2585.58 1473.16, 2586.18 1475.51, 2583.94 1486.02, 2578.41 1490.35, 2582.24 1493.2, 2588.85 1493.67, 2591.88 1496.78, 2596.68 1489.34, 2599.11 1492.15, 2599.86 1499.92, 2590.58 1502.73, 2589.59 1507.54, 2594.4 1509.07, 2616.88 1514.19, 2629.72 1510.65, 2631.14 1507.46, 2637.12 1504.44, 2650.52 1504.81, 2652.1 1510.38, 2652.05 1517.8, 2660 1518.68, 2660 1518.67, 2660 1319.01, 2659.58 1318.98, 2659.13 1323.2, 2656.52 1327.7, 2657.27 1332.47, 2654.97 1340.49, 2646.17 1344.54, 2636.72 1354.95, 2621.9 1357.48, 2615.12 1354.03, 2613.55 1351.71, 2609.05 1351.44, 2602.81 1358.87, 2602.57 1363.55, 2604.64 1366.59, 2612.58 1372.92, 2619.61 1373.55, 2626.31 1380.41, 2628.57 1387.54, 2621.83 1392.78, 2617.06 1400.94, 2617.85 1403.69, 2613.42 1403.46, 2607.26 1407.02, 2601.21 1412.29, 2601.24 1414.78, 2608.3 1417.57, 2613.01 1420.93, 2612.64 1424.66, 2609.86 1427.07, 2601.64 1427.04, 2592.6 1430.4, 2587.95 1427.86, 2580.64 1426.84, 2579.29 1427.91, 2583.82 1433.14, 2579.32 1438.23, 2574.43 1434.95, 2571.98 1440.38))
  - id: tabriz
    name: Tabriz
    kind: impassable
    shape: POLYGON ((2351.69 1294.92, 2352.16 1298.41, 2355.75 1305.35, 2361.04 1306.75, 2362.56 1312.74, 2361.65 1315.51, 2365.48 1320.22, 2369.66 1321.58, 2370.63 1328.45, 2374.25 1333.11, 2377.94 1345.97, 2383.57 1344.34, 2385.88 1346.78, 2383.52 1351.83, 2384.74 1357.47, 2381.93 1369.02, 2383.41 1374.01, 2390.32 1372.91, 2394.72 1376.5, 2396.84 1375.06, 2401.61 1377.11, 2400.71 1382.34, 2403.42 1384.27, 2404.84 1391.9, 2411.42 1393.54, 2417.2 1396.67, 2416.49 1400.47, 2418.2 1405.23, 2419.28 1408.56, 2424.95 1409.81, 2427.31 1417.08, 2426.71 1422.92, 2434.46 1423.14, 2436.95 1425.32, 2438.8 1434.97, 2444.92 1439.47, 2450.32 1437.59, 2460.15 1452.7, 2460.01 1457.34, 2462.51 1458.4, 2465.84 1455.13, 2475.35 1456.36, 2480.2 1460.85, 2484.52 1460.39, 2494.08 1454.03, 2500.38 1455.21, 2503.91 1452.11, 2506.22 1454.56, 2504.03 1458.7, 2495.92 1463.16, 2494.78 1465.58, 2496.19 1474.78, 2506.57 1483.39, 2518.06 1486.86, 2532.91 1497.36, 2536.07 1497.52, 2539.49 1503.38, 2545.93 1501.13, 2550.02 1498.08, 2551.64 1489.75, 2554.89 1484.73, 2559.84 1482.08, 2559.06 1477.34, 2564.95 1474.59, 2565.61 1467.99, 2573.37 1469.16, 2582.34 1474.11, 2585.58 1473.16, 2590.94 1466.48, 2593.46 1469.38, 2595.47 1467.69, 2595.65 1460.37, 2592.8 1455.97, 2584.53 1452.31, 2576.43 1443.69, 2571.98 1440.38, 2574.43 1434.95, 2579.32 1438.23, 2583.82 1433.14, 2579.29 1427.91, 2580.64 1426.84, 2587.95 1427.86, 2592.6 1430.4, 2601.64 1427.04, 2609.86 1427.07, 2612.64 1424.66, 2613.01 1420.93, 2608.3 1417.57, 2601.24 1414.78, 2601.21 1412.29, 2607.26 1407.02, 2613.42 1403.46, 2617.85 1403.69, 2617.06 1400.94, 2621.83 1392.78, 2628.57 1387.54, 2626.31 1380.41, 2619.61 1373.55, 2612.58 1372.92, 2604.64 1366.59, 2602.57 1363.55, 2602.81 1358.87, 2609.05 1351.44, 2613.55 1351.71, 2615.12 1354.03, 2621.9 1357.48, 2636.72 1354.95, 2646.17 1344.54, 2654.97 1340.49, 2657.27 1332.47, 2656.52 1327.7, 2659.13 1323.2, 2659.58 1318.98, 2655.04 1318.34, 2646.2 1314.94, 2638.81 1307.71, 2637.73 1305.42, 2623.62 1305.17, 2619.78 1307.87, 2603.94 1312.21, 2600.35 1312.48, 2588.79 1310.8, 2581.73 1306.64, 2575.19 1298, 2564.77 1279.06, 2562.68 1272.5, 2558.65 1273.51, 2552.98 1278.82, 2542.48 1272.61, 2540.8 1270.39, 2536.96 1273.05, 2532.47 1271.1, 2530.45 1267.83, 2520.84 1266.16, 2518.66 1262.89, 2520.29 1258.82, 2527.12 1254.43, 2528.61 1251.16, 2525.63 1246.93, 2519.11 1245.16, 2516.21 1239.28, 2522.74 1231.9, 2521.52 1230.01, 2506.6 1221.93, 2501.77 1220.41, 2497.81 1223.35, 2489.35 1236.56, 2483.43 1242.93, 2481.59 1248.17, 2475.41 1254.93, 2474.13 1262.72, 2468.61 1266.21, 2466.08 1274.61, 2459.67 1286.56, 2454.05 1286.31, 2444.79 1293.26, 2426.26 1294.73, 2418.74 1296.72, 2413.48 1295.83, 2413.11 1293.69, 2407.7 1289.07, 2399.91 1288.57, 2391.87 1281.54, 2387.32 1280.41, 2381.45 1272.26, 2365.89 1268.3, 2362.74 1273.42, 2363.62 1276.38, 2363.22 1280.6, 2365.02 1288.28, 2360.43 1292.89, 2357.15 1292.49, 2351.69 1294.92))
  - id: arabistan
    name: Arabistan
    kind: impassable
    shape: POLYGON ((2490.23 1539.09, 2492.91 1542.98, 2498.43 1543.93, 2500.44 1554.08, 2496.26 1564.67, 2501.43 1564.9, 2517.65 1579.68, 2523.86 1575.01, 2526.72 1579.6, 2524.66 1582.81, 2529.5 1580.96, 2534.75 1586.63, 2541.67 1590.44, 2543.71 1595.17, 2539.73 1601.63, 2543.37 1601.52, 2544.15 1607.61, 2551.85 1604.53, 2561.92 1604.76, 2568.43 1606.44, 2593.98 1616.37, 2597.31 1617.07, 2602.62 1613.63, 2607.05 1613.47, 2611.75 1616.59, 2611.49 1619.05, 2618.71 1624.4, 2618.86 1627.39, 2623.54 1628.32, 2628.95 1631.64, 2640.39 1642.1, 2639.65 1663.38, 2646.3 1685.3, 2660 1680.06, 2660 1679.88, 2660 1679.74, 2660 1518.68, 2652.05 1517.8, 2652.1 1510.38, 2650.52 1504.81, 2637.12 1504.44, 2631.14 1507.46, 2629.72 1510.65, 2616.88 1514.19, 2594.4 1509.07, 2589.59 1507.54, 2590.58 1502.73, 2599.86 1499.92, 2599.11 1492.15, 2596.68 1489.34, 2591.88 1496.78, 2588.85 1493.67, 2582.24 1493.2, 2578.41 1490.35, 2583.94 1486.02, 2586.18 1475.51, 2585.58 1473.16, 2582.34 1474.11, 2573.37 1469.16, 2565.61 1467.99, 2564.95 1474.59, 2559.06 1477.34, 2559.84 1482.08, 2554.89 1484.73, 2551.64 1489.75, 2550.02 1498.08, 2545.93 1501.13, 2539.49 1503.38, 2536.07 1497.52, 2532.91 1497.36, 2518.06 1486.86, 2506.57 1483.39, 2506.06 1485.65, 2509.88 1487.8, 2510.47 1492.93, 2505.39 1497.1, 2500.88 1497.22, 2499.61 1501.56, 2501.2 1507.76, 2498.95 1508.82, 2495.27 1515.2, 2494.73 1521.07, 2498.45 1523.77, 2500.75 1528.99, 2491.43 1529.92, 2493.12 1535.11, 2490.23 1539.09))
  - id: nejd
    name: Nejd
    kind: impassable
    shape: POLYGON ((2480.74 1996, 2660 1996, 2660 1797.32, 2660 1797.23, 2660 1797.22, 2625.32 1805.28, 2620.8 1808.1, 2620.42 1808.99, 2601.02 1825.16, 2595.58 1831.06, 2589.76 1842.26, 2588.19 1847.45, 2580.43 1884.27, 2573.73 1900.66, 2573.28 1909.72, 2576.93 1913.57, 2573.86 1918.93, 2568.11 1917.28, 2565.64 1919.21, 2562.07 1928.41, 2564.23 1935.87, 2559.22 1946.14, 2548.92 1948.73, 2545.21 1948.14, 2533.48 1942.66, 2527.89 1941.67, 2523.7 1944.34, 2507.99 1959.39, 2502.06 1968.53, 2498.64 1977.99, 2488.81 1986.11, 2480.74 1996))
  - id: jabal-shammar
    name: Jabal Shammar
    kind: impassable
    shape: POLYGON ((2150.49 1809.41, 2180.77 1830.35, 2209.09 1851.46, 2195.69 1864.09, 2219.6 1922.44, 2262.8 1966.64, 2267.76 1970.41, 2275.73 1965.19, 2281.48 1963.72, 2286.9 1966.12, 2303.12 1965.67, 2307.98 1966.55, 2325.69 1974.72, 2327.39 1976.75, 2337.02 1996, 2480.74 1996, 2488.81 1986.11, 2498.64 1977.99, 2502.06 1968.53, 2507.99 1959.39, 2523.7 1944.34, 2527.89 1941.67, 2533.48 1942.66, 2545.21 1948.14, 2548.92 1948.73, 2559.22 1946.14, 2564.23 1935.87, 2562.07 1928.41, 2565.64 1919.21, 2568.11 1917.28, 2573.86 1918.93, 2576.93 1913.57, 2573.28 1909.72, 2573.73 1900.66, 2580.43 1884.27, 2588.19 1847.45, 2589.76 1842.26, 2595.58 1831.06, 2601.02 1825.16, 2620.42 1808.99, 2620.8 1808.1, 2617.79 1809.95, 2573.26 1821.39, 2540.15 1829.53, 2538.84 1829.45, 2489.86 1810.17, 2456.47 1796.6, 2432.23 1786.46, 2391.78 1767.87, 2343.38 1755.25, 2305.05 1744.87, 2286.11 1746, 2244.71 1749.97, 2244.18 1750.28, 2237.32 1759.16, 2214.59 1772.49, 2150.49 1809.41))
  - id: caspian-sea
    name: Caspian Sea
    kind: impassable
    terrain: water
    shape: POLYGON ((2359.12 979.1, 2360.04 986.09, 2362.45 989.8, 2376.74 990.07, 2383.08 995.52, 2386.79 994.17, 2390.53 999.45, 2394.57 1002.43, 2399.95 1008.62, 2404.7 1010.21, 2405.66 1005.41, 2409.98 1005.62, 2408.69 1012.37, 2410.62 1029.77, 2412.65 1035.6, 2417.3 1036.91, 2415.5 1043.94, 2418.74 1053.8, 2430.25 1058.27, 2434.13 1066.6, 2437.23 1069.45, 2442.22 1070.42, 2446.92 1074.79, 2455.44 1079.22, 2463.46 1086.27, 2468.04 1088.83, 2474.4 1096.11, 2483.49 1097.94, 2487.54 1099.24, 2509.28 1112.78, 2516.34 1119.01, 2522.94 1129.29, 2533.24 1135.61, 2541.77 1138.27, 2542.2 1142.03, 2547.27 1145.6, 2556.74 1145.04, 2565.43 1140.14, 2569.5 1141.99, 2574.31 1141.56, 2580.04 1144.53, 2583.75 1149.74, 2577.58 1149.69, 2570.91 1151.94, 2569.32 1154.14, 2564.66 1153.95, 2561.37 1160.81, 2555.04 1167.02, 2553.15 1171.29, 2552.83 1177.29, 2555.66 1181.14, 2557.02 1193.61, 2559.05 1196.59, 2556.85 1203.08, 2557.72 1208.87, 2565.12 1213.77, 2565.85 1217.45, 2560.7 1218.86, 2563.95 1236.38, 2560.67 1241.03, 2560.02 1233.44, 2554.12 1230.46, 2551.63 1235.07, 2554.16 1239.97, 2554.78 1245.71, 2553.51 1252.11, 2556.16 1256.24, 2562.68 1272.5, 2564.77 1279.06, 2575.19 1298, 2581.73 1306.64, 2588.79 1310.8, 2600.35 1312.48, 2603.94 1312.21, 2619.78 1307.87, 2623.62 1305.17, 2637.73 1305.42, 2638.81 1307.71, 2646.2 1314.94, 2655.04 1318.34, 2659.58 1318.98, 2660 1319.01, 2660 1063.9, 2658.39 1060.81, 2650.94 1052.11, 2647.23 1049.86, 2640.18 1047.97, 2638.16 1041.04, 2630.37 1038.27, 2627.67 1027.86, 2620.96 1020.8, 2622.44 1004.81, 2620.89 993.38, 2619.17 990.43, 2620.83 987.95, 2617.84 982.9, 2611.19 981.6, 2602.93 983.65, 2599.9 986.66, 2593.91 984.5, 2587.33 990.63, 2582.96 989.27, 2576.56 983.4, 2568.53 978.17, 2564.8 981.27, 2556.36 985.51, 2551.36 970.26, 2547.06 964.96, 2538.93 962.04, 2532.51 956.31, 2528.79 951.43, 2521.42 946.91, 2517.89 939.67, 2510.34 937.78, 2497.05 940.99, 2491.04 938.6, 2487.26 930.02, 2488.21 923.78, 2495.17 922.24, 2509.8 916.01, 2516.59 918.98, 2521 918.94, 2524.26 916.37, 2525.98 911.81, 2517.6 904.66, 2507.49 903.06, 2504.5 897.91, 2511.48 886.12, 2509.79 882.13, 2510.81 868.73, 2517.63 867.11, 2520.53 859.81, 2529.87 859.31, 2549.76 847.3, 2547.94 843.88, 2550.17 840.23, 2553.24 842.69, 2555.36 847.44, 2564.57 846.21, 2571.39 843.51, 2572.7 838.69, 2553.47 838.46, 2550.83 832.75, 2551.69 824.01, 2552.97 821.39, 2553.29 807.71, 2549.5 793.12, 2547.71 789.46, 2541.9 784.49, 2538.48 783.65, 2539.53 776.91, 2541.64 772.77, 2539.88 769.99, 2536.3 769.96, 2531.32 763.44, 2524.24 762.57, 2514.99 767.51, 2508.15 768.12, 2507.46 774.82, 2504.47 777.94, 2504.99 781.4, 2501.09 782.83, 2496.42 781.05, 2487.19 783.3, 2481.96 781.18, 2474.42 780.15, 2463.61 782.11, 2453.43 792.8, 2453.07 798.35, 2448.47 801.06, 2448.77 803.74, 2442.8 806.06, 2442.47 810.12, 2439.7 815.69, 2436.56 817.68, 2434.64 825.04, 2428.99 833.73, 2423.13 834.78, 2421.89 837.49, 2414.8 840.38, 2413.8 844.42, 2416.43 847.96, 2413.41 848.72, 2413.74 853.77, 2415.5 856.48, 2409.66 858.25, 2412.9 863.14, 2409.33 864.42, 2404.59 873.57, 2400.21 872.16, 2399.22 874.06, 2402.5 877.08, 2407.69 884.57, 2406.12 887.15, 2398.96 882.84, 2395 886.14, 2394.5 892.04, 2392.3 892.9, 2390.19 900.33, 2385.76 901.21, 2378.4 908.43, 2378.07 911.43, 2374.76 909.01, 2370.68 910.15, 2373.19 914.44, 2370.93 918.57, 2371.27 926.15, 2370.11 935.62, 2371.58 940.58, 2369.48 942.26, 2369.96 954.54, 2367.9 959.75, 2368.92 965.64, 2366.02 966.13, 2363.01 970.83, 2359.12 979.1))
  - id: lake-ladoga
    name: Lake Ladoga
    kind: impassable
    terrain: water
    shape: POLYGON ((1569.4 238.4, 1571.28 243.11, 1580.79 248, 1591.12 258.79, 1591.46 265.11, 1594.74 269.79, 1598.07 271.03, 1605.04 280.37, 1608.8 288.47, 1613.58 292.53, 1616.5 300.12, 1615.57 304.15, 1628.03 302.61, 1626.51 296.01, 1626.95 289.12, 1631.18 284.07, 1638.46 283, 1647.07 287.09, 1651.38 284.79, 1654.01 279.64, 1651.98 274.94, 1653.44 270.02, 1650.2 263.4, 1656.46 263.06, 1657.88 258.85, 1655.69 253.63, 1652.92 251.42, 1651.57 245.26, 1643.69 238.23, 1639.93 231.64, 1627.89 227.34, 1617.33 224.96, 1614.59 226.96, 1612.32 222.8, 1615.28 220.42, 1611.11 217.88, 1605.42 211.56, 1599.11 212.69, 1593.39 207.19, 1589.63 207.18, 1589.27 211.94, 1586.09 212.7, 1583.13 222.2, 1577.06 223.5, 1576.5 228.08, 1578.63 232.63, 1573.64 237.35, 1569.4 238.4))
