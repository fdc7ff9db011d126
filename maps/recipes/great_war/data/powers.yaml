# The nations that have a seat in January 1914. nations.py says how an entry is read.
germany:
  name: Germany
  colour: "#515460"
  data:
    adjective: German
    head: Kaiser Wilhelm II
    camp: Central Powers
    morale: 65
    effectiveness: 2
    infrastructure: 35
    research: 5
    quality: 130
    wealth: 220
    stock: {supplies: 170}
    plans: 1
    technologies:
      {machine-guns: 1, heavy-artillery: 1, field-works: 1, airships: 1, steelmaking: 1, munitions: 1,
       fertilisers: 1, propaganda: 1}
    enemies: [france, russia]
    casus_belli: [france]
    briefing: >-
      You have the best army in the world and the second navy, and you are surrounded. France wants
      Alsace back, Russia lays more railway every year, and the only ally you can count on is the
      ramshackle one in Vienna. The General Staff has a plan ready. It runs through Belgium, where
      the ground is flat and the forts are few, and it will bring in Britain. Your mines and mills can
      sustain a long war, but your fields cannot once the North Sea is shut: lay in food and oil
      while you can, and win before the stocks are gone.
    goals:
      - {id: alsace, kind: maintain, points: 15, text: Keep Alsace-Lorraine and East Prussia.,
        needs: [{test: holds, zones: [alsace-lorraine, east-prussia]}]}
      - {id: austria, kind: maintain, points: 15, text: Keep Austria-Hungary in the field.,
        needs: [{test: surrendered, of: austria-hungary, unless: true}]}
      - {id: belgium, points: 20, morale: 6, text: Take Liège and Brussels.,
        needs: [{test: holds, zones: [liege, flanders-and-brabant]}]}
      - {id: coal-and-iron, points: 25, text: "Take two of Lorraine, Artois, Picardy and Champagne.",
        needs: [{test: holds, zones: [lorraine, artois, picardy, champagne], amount: 2}]}
      - {id: poland, points: 25, text: "Take three of Warsaw, Lodz, Kielce, Kovno and Courland.",
        needs: [{test: holds, zones: [warsaw, lodz, kielce, kovno, courland], amount: 3}]}
      - {id: paris, points: 15, morale: 8, text: Take Paris., needs: [{test: holds, zones: [ile-de-france]}]}
      - {id: baghdad-railway, points: 10, text: Make an ally of the Ottoman Empire.,
        needs: [{test: allied, nations: [ottoman-empire]}]}
  generals:
    - Helmuth von Moltke 6 -1 0 7 Rhineland
    - Crown Prince Rupprecht 5 1 1 11 Alsace-Lorraine
    - Karl von Bülow 4 0 1 8 Rhineland
    - Alexander von Kluck 4 1 0 10 Westphalia
    - Max von Prittwitz 3 -1 -1 6 East Prussia
    - August von Mackensen 2 3 1 13 West Prussia
    - Remus von Woyrsch 2 1 1 9 Upper Silesia
    - Paul von Lettow-Vorbeck 1 2 3 15 German East Africa
    - Paul von Hindenburg 6 2 2 13
    - Erich Ludendorff 4 3 1 15
    - Erich von Falkenhayn 5 1 2 11
    - Oskar von Hutier 3 3 1 13
  admirals:
    - Friedrich von Ingenohl 5 -1 1 7 Heligoland Bight
    - Prince Heinrich 4 0 1 8 Western Baltic
    - Franz Hipper 3 2 1 14 Heligoland Bight
    - Maximilian von Spee 3 1 1 12 Yellow Sea
    - Reinhard Scheer 5 1 1 12
  forces:
    Rhineland: 22 infantry, 3 cavalry, 6 artillery, 1 aircraft, 1 airship
    Westphalia: 12 infantry, 2 cavalry, 3 artillery
    Alsace-Lorraine: 20 infantry, 3 cavalry, 4 artillery, 1 aircraft
    Baden and Württemberg: 4 infantry
    Brandenburg: 6 infantry, 1 cavalry, 1 artillery, 1 aircraft
    Schleswig-Holstein: 2 infantry, 1 airship
    East Prussia: 6 infantry, 1 cavalry, 1 artillery
    Masuria: 4 infantry
    West Prussia: 4 infantry, 1 artillery
    Posen: 4 infantry, 1 cavalry
    Upper Silesia: 4 infantry
    German East Africa: 1 infantry
    Tsingtao: 1 infantry
    Heligoland Bight: 16 dreadnought, 5 cruiser, 6 destroyer, 3 submarine, 1 transport, 1 merchant
    Western Baltic: 2 dreadnought, 1 cruiser, 1 destroyer, 1 transport, 1 merchant
    Yellow Sea: 1 cruiser
  merchants: [Skagerrak, Eastern Baltic, Flanders Bight, English Channel, Western Approaches, Bay of Biscay,
    Portuguese Coast]

austria-hungary:
  name: Austria-Hungary
  colour: "#ddb539"
  data:
    adjective: Austro-Hungarian
    head: Emperor Franz Joseph
    camp: Central Powers
    morale: 50
    effectiveness: 1
    infrastructure: 18
    research: 2
    quality: 95
    wealth: 175
    technologies: {heavy-artillery: 1, propaganda: 1}
    enemies: [serbia, russia]
    briefing: >-
      Eleven peoples share one old emperor, and several of them would sooner be ruled from Belgrade,
      Bucharest or Rome. Serbia has nearly doubled in two Balkan wars and makes no secret of wanting
      Bosnia. You could crush her, but Russia stands behind her, and Galicia lies open on the wrong
      side of the Carpathians. You have troops enough for either front and not for both. Germany will
      back you. Italy and Rumania have signed papers that say the same, and each covets a province
      of yours.
    goals:
      - {id: crown-lands, kind: maintain, points: 10, text: "Keep Bosnia, Trieste, South Tyrol and Transylvania.",
        needs: [{test: holds, zones: [bosnia-herzegovina, carniola-and-the-littoral, south-tyrol, transylvania]}]}
      - {id: galicia, kind: maintain, points: 5, text: Keep Lemberg., needs: [{test: holds, zones: [east-galicia]}]}
      - {id: belgrade, points: 25, morale: 6, text: Take Belgrade., needs: [{test: holds, zones: [belgrade]}]}
      - {id: serbia, points: 25, text: Force Serbia to surrender., needs: [{test: surrendered, of: serbia}]}
      - {id: poland, points: 25, text: "Take one of Kielce, Lublin, Volhynia and Podolia.",
        needs: [{test: holds, zones: [kielce, lublin, volhynia, podolia], amount: 1}]}
      - {id: ultimatum, points: 35, text: "If the heir to the throne is murdered, go to war with Serbia.",
        when: [{test: event, event: sarajevo}], needs: [{test: at-war, nations: [serbia]}]}
      - {id: bulgaria, points: 5, text: Make an ally of Bulgaria., needs: [{test: allied, nations: [bulgaria]}]}
  generals:
    - Franz Conrad von Hötzendorf 6 0 -1 8 Przemysl
    - Oskar Potiorek 5 -2 -1 6 Bosnia-Herzegovina
    - Viktor Dankl 4 1 1 9 West Galicia
    - Rudolf von Brudermann 4 -1 -1 6 East Galicia
    - Eduard von Böhm-Ermolli 3 1 1 10 Banat
    - Svetozar Boroević 2 0 3 13 Carniola and the Littoral
    - Hermann Kövess 3 1 1 11
    - Arthur Arz 4 1 1 10
  admirals:
    - Anton Haus 4 0 1 9 Upper Adriatic
    - Miklós Horthy 2 1 0 12
  forces:
    East Galicia: 10 infantry, 4 cavalry, 2 artillery
    Przemysl: 8 infantry, 2 cavalry, 2 artillery, 1 aircraft
    West Galicia: 8 infantry, 2 cavalry, 1 artillery
    Bukovina: 2 infantry
    Banat: 8 infantry, 2 cavalry, 1 artillery
    Bosnia-Herzegovina: 6 infantry, 1 artillery
    Croatia-Slavonia: 2 infantry
    Carniola and the Littoral: 2 infantry
    South Tyrol: 2 infantry
    Transylvania: 2 infantry
    Austria: 2 infantry, 1 cavalry, 1 artillery
    Upper Adriatic: 4 dreadnought, 2 cruiser, 2 destroyer, 1 submarine, 1 transport, 1 merchant
  merchants: [Lower Adriatic, Ionian Sea, Aegean Sea]

italy:
  name: Italy
  colour: "#8bd17f"
  data:
    adjective: Italian
    head: Giovanni Giolitti
    camp: Central Powers
    government: democracy
    morale: 40
    effectiveness: 2
    infrastructure: 14
    research: 2
    quality: 85
    wealth: 115
    enemies: [austria-hungary, ottoman-empire]
    briefing: >-
      On paper you are the ally of Vienna and Berlin. Yet the Italians who still live under a foreign
      crown live under the Austrian one, in Trent and Trieste, and you have privately assured Paris
      that you will not join an attack on France. The war for Libya emptied the depots, you have
      hardly any coal, and every city you own can be reached from the sea. Both camps will bid for
      you. Choose late, choose the winner, and be paid in land: the Alps in the east, or Savoy, Corsica
      and Tunis in the west.
    goals:
      - {id: libya, kind: maintain, points: 15, text: Keep Libya and the Dodecanese.,
        needs: [{test: holds, zones: [tripolitania, cyrenaica, dodecanese]}]}
      - {id: po, kind: maintain, points: 10, text: Keep Turin and Venice., needs: [{test: holds, zones: [piedmont, venetia]}]}
      - {id: irredenta, points: 30, morale: 6, text: "Take one of South Tyrol, Trieste, Savoy and Provence.",
        needs: [{test: holds, amount: 1, zones: [south-tyrol, carniola-and-the-littoral, lyonnais-and-savoy, provence]}]}
      - {id: frontier, points: 15, text: "Take two of South Tyrol, Trieste, Savoy and Provence.",
        needs: [{test: holds, amount: 2, zones: [south-tyrol, carniola-and-the-littoral, lyonnais-and-savoy, provence]}]}
      - {id: our-sea, points: 30, text: "Take one of Dalmatia, Corsica, Malta and Tunisia.",
        needs: [{test: holds, zones: [dalmatia, corsica, malta, tunisia], amount: 1}]}
      - {id: albania, points: 10, text: Bring Albania under your control., needs: [{test: controls, nations: [albania]}]}
      - {id: fleet, points: 10, text: Have five cruiser squadrons., needs: [{test: units, unit: cruiser, amount: 5}]}
  generals:
    - Alberto Pollio 6 0 1 9 Latium
    - Luigi Cadorna 5 -1 0 6 Venetia
    - The Duke of Aosta 4 1 1 10 Piedmont
    - Luigi Capello 2 1 -1 10 Lombardy
    - Armando Diaz 5 1 2 12
    - Enrico Caviglia 3 1 1 12
  admirals:
    - Paolo Thaon di Revel 5 0 1 10 Tyrrhenian Sea
    - The Duke of the Abruzzi 4 1 0 10 Ionian Sea
  forces:
    Venetia: 12 infantry, 2 cavalry, 2 artillery, 1 aircraft
    Lombardy: 6 infantry, 2 cavalry, 1 artillery
    Piedmont: 8 infantry, 1 artillery
    Latium: 4 infantry
    Apulia: 2 infantry
    Sicily: 2 infantry
    Tripolitania: 1 infantry
    Cyrenaica: 1 infantry
    Ionian Sea: 3 dreadnought, 2 cruiser, 2 destroyer, 1 submarine, 1 transport, 1 merchant
    Tyrrhenian Sea: 1 dreadnought, 1 cruiser, 1 destroyer, 1 submarine, 1 transport, 1 merchant
  merchants: [Gulf of Lion, Upper Adriatic, Alboran Sea]

rumania:
  name: Rumania
  colour: "#9279b0"
  data:
    adjective: Rumanian
    head: King Carol I
    camp: Central Powers
    morale: 42
    infrastructure: 5
    quality: 80
    enemies: [bulgaria]
    briefing: >-
      Your king is a Hohenzollern and keeps a treaty with Vienna and Berlin so secret that most of his
      ministers have never read it. Your people care more for the three million Rumanians under
      Hungarian rule in Transylvania, and somewhat for those under the Tsar in Bessarabia. You can
      have one or the other. Everybody wants your oil and wheat, and Bulgaria wants back the southern
      Dobruja that you took last summer. Your frontier is far too long for your army, so do not move
      until a neighbour is already falling.
    goals:
      - {id: oil, kind: maintain, points: 15, text: Keep Ploesti and the Dobruja., needs: [{test: holds, zones: [wallachia, dobruja]}]}
      - {id: kin, points: 35, morale: 8, text: Take Transylvania or Bessarabia.,
        needs: [{test: holds, zones: [transylvania, bessarabia], amount: 1}]}
      - {id: greater-rumania, points: 30, text: "Take three of Transylvania, the Banat, Bukovina and Bessarabia.",
        needs: [{test: holds, zones: [transylvania, banat, bukovina, bessarabia], amount: 3}]}
      - {id: guns, points: 10, text: Have five artillery brigades., needs: [{test: units, unit: artillery, amount: 5}]}
  generals:
    - Crown Prince Ferdinand 5 0 0 7 Wallachia
    - Alexandru Averescu 4 1 1 12 Oltenia
    - Constantin Prezan 3 1 1 11 Moldavia
    - Eremia Grigorescu 2 1 2 11
  admirals:
    - Eustațiu Sebastian 2 0 0 7 Western Black Sea
  forces:
    Wallachia: 6 infantry, 2 cavalry, 2 artillery
    Moldavia: 4 infantry
    Oltenia: 2 infantry
    Dobruja: 2 infantry
    Western Black Sea: 1 destroyer, 1 merchant

france:
  name: France
  colour: "#3f69c2"
  data:
    adjective: French
    head: Raymond Poincaré
    camp: Triple Entente
    government: democracy
    morale: 55
    effectiveness: 3
    infrastructure: 27
    research: 4
    quality: 100
    wealth: 170
    manpower: 125
    plans: 1
    technologies: {aviation: 1, engines: 1}
    enemies: [germany]
    casus_belli: [germany]
    briefing: >-
      For forty-three years the statue of Strasbourg in Paris has worn mourning. Germany has five men
      to your three and nearly twice your industry, so you have lent Russia the money for her
      railways and made up your quarrels with Britain. From Verdun to Belfort your frontier is a wall
      of forts; along Belgium it is almost bare, and just behind it lies most of your coal. Your
      officers believe in attacking at once and everywhere. You may prefer to survive the first blow
      and let your allies' weight tell.
    goals:
      - {id: paris, kind: maintain, points: 10, text: Keep Paris and Verdun., needs: [{test: holds, zones: [ile-de-france, lorraine]}]}
      - {id: russia, kind: maintain, points: 10, text: Keep Russia in the field.,
        needs: [{test: surrendered, of: russia, unless: true}]}
      - {id: alliance, points: 15, text: "If Russia is at war with Austria-Hungary, join her.",
        when: [{test: at-war, of: russia, nations: [austria-hungary]}], needs: [{test: at-war, nations: [austria-hungary]}]}
      - {id: revanche, points: 35, morale: 8, text: Recover Alsace-Lorraine., needs: [{test: holds, zones: [alsace-lorraine]}]}
      - {id: rhine, points: 15, text: Take the Rhineland., needs: [{test: holds, zones: [rhineland]}]}
      - {id: colonies, points: 10, text: "Take one of Togoland, Neukamerun and Damascus.",
        needs: [{test: holds, zones: [togoland, neukamerun, damascus], amount: 1}]}
      - {id: italy, points: 5, text: Part Italy from Germany., needs: [{test: allied, of: italy, nations: [germany], unless: true}]}
  generals:
    - Joseph Joffre 6 0 1 11 Lorraine
    - Joseph Gallieni 5 1 2 13 Île-de-France
    - Édouard de Castelnau 4 0 2 11 Lorraine
    - Charles Lanrezac 4 0 1 10 Champagne
    - Auguste Dubail 3 1 1 9 Vosges
    - Ferdinand Foch 3 2 1 14 Artois
    - Hubert Lyautey 3 1 1 12 French Morocco
    - Philippe Pétain 5 0 3 13
    - Louis Franchet d'Espèrey 4 2 1 13
    - Robert Nivelle 4 1 0 8
  admirals:
    - Augustin Boué de Lapeyrère 5 0 1 8 Gulf of Lion
    - Albert Rouyer 2 0 0 8 English Channel
    - Émile Guépratte 3 1 0 11
  forces:
    Lorraine: 22 infantry, 3 cavalry, 4 artillery, 1 aircraft
    Vosges: 12 infantry, 2 cavalry, 2 artillery
    Champagne: 14 infantry, 3 cavalry, 3 artillery, 1 aircraft
    Artois: 8 infantry, 1 cavalry, 1 artillery
    Picardy: 4 infantry
    Île-de-France: 8 infantry, 1 cavalry, 2 artillery, 1 aircraft
    Lyonnais and Savoy: 2 infantry
    Provence: 2 infantry
    Algeria: 2 infantry
    French Morocco: 2 infantry
    Tunisia: 1 infantry
    Senegal and Mauritania: 1 infantry
    Gabon and Middle Congo: 1 infantry
    Tonkin and Laos: 1 infantry
    Gulf of Lion: 7 dreadnought, 3 cruiser, 4 destroyer, 2 submarine, 4 transport, 1 merchant
    English Channel: 2 cruiser, 2 destroyer, 2 submarine, 1 merchant
  merchants: [Bay of Biscay, Flanders Bight, Tyrrhenian Sea, Portuguese Coast]

russia:
  name: Russia
  colour: "#31997b"
  data:
    adjective: Russian
    head: Tsar Nicholas II
    camp: Triple Entente
    morale: 42
    effectiveness: 2
    infrastructure: 16
    research: 2
    quality: 80
    wealth: 90
    manpower: 60
    enemies: [austria-hungary, ottoman-empire, germany]
    briefing: >-
      No nation has more men, more wheat or more room to retreat, and none takes so long to bring them
      to bear. Your railways are thin, your factories make too few shells, and the revolution of 1905
      was put down rather than ended. You gave way to Austria over Bosnia in 1909 and cannot abandon
      Serbia a second time. Poland juts out between two enemies: clear Galicia or East Prussia before
      you march on Berlin. Watch the temper of your cities. A long run of defeats will cost you more
      than provinces.
    goals:
      - {id: poland, kind: maintain, points: 15, text: Keep Warsaw and Riga., needs: [{test: holds, zones: [warsaw, livonia]}]}
      - {id: serbia, kind: maintain, points: 15, text: Save Serbia from surrender.,
        needs: [{test: surrendered, of: serbia, unless: true}]}
      - {id: caucasus, kind: maintain, points: 15, text: Keep Tiflis and Baku., needs: [{test: holds, zones: [georgia, baku]}]}
      - {id: galicia, points: 25, text: Take Lemberg and Bukovina., needs: [{test: holds, zones: [east-galicia, bukovina]}]}
      - {id: prussia, points: 20, text: "Take one of Königsberg, Masuria, Posen and Upper Silesia.",
        needs: [{test: holds, zones: [east-prussia, masuria, posen, upper-silesia], amount: 1}]}
      - {id: straits, points: 15, morale: 10, text: Take Constantinople., needs: [{test: holds, zones: [constantinople]}]}
      - {id: armenia, points: 15, text: Take Erzerum., needs: [{test: holds, zones: [erzerum]}]}
  generals:
    - Grand Duke Nicholas 6 0 1 9 Warsaw
    - Nikolai Ivanov 5 0 0 7 Volhynia
    - Paul von Rennenkampf 4 0 -1 6 Kovno
    - Alexander Samsonov 4 -1 -2 6 Grodno
    - Pavel Plehve 3 1 2 12 Lublin
    - Aleksei Brusilov 3 3 1 14 Podolia
    - Nikolai Yudenich 2 2 1 13 Kars and Erivan
    - Mikhail Alekseyev 5 1 1 11
    - Lavr Kornilov 2 1 -1 10
    - Anton Denikin 2 1 1 11
  admirals:
    - Nikolai Essen 5 1 1 13 Eastern Baltic
    - Andrei Eberhardt 4 0 1 8 Western Black Sea
    - Alexander Kolchak 3 1 1 13
  forces:
    Kovno: 12 infantry, 5 cavalry, 2 artillery
    Grodno: 10 infantry, 3 cavalry, 1 artillery
    Warsaw: 12 infantry, 3 cavalry, 2 artillery, 1 aircraft
    Lodz: 4 infantry, 1 cavalry
    Kielce: 2 infantry, 1 cavalry
    Lublin: 12 infantry, 4 cavalry, 2 artillery
    Volhynia: 12 infantry, 4 cavalry, 2 artillery, 1 aircraft
    Podolia: 10 infantry, 3 cavalry, 1 artillery
    Bessarabia: 4 infantry, 1 cavalry
    St Petersburg: 8 infantry, 2 cavalry, 1 artillery
    Moscow: 10 infantry, 1 artillery
    Kars and Erivan: 6 infantry, 2 cavalry
    Georgia: 2 infantry
    Turkestan: 2 infantry, 1 cavalry
    Irkutsk and Transbaikalia: 4 infantry
    Amur: 4 infantry
    Eastern Baltic: 2 dreadnought, 2 cruiser, 3 destroyer, 1 submarine, 1 merchant
    Western Black Sea: 2 dreadnought, 1 cruiser, 2 destroyer, 1 transport, 1 merchant
  merchants: [Western Baltic]

united-kingdom:
  name: United Kingdom
  colour: "#ae4e4e"
  data:
    adjective: British
    head: H. H. Asquith
    camp: Triple Entente
    government: democracy
    morale: 55
    effectiveness: 4
    infrastructure: 25
    research: 5
    quality: 110
    wealth: 130
    technologies: {fire-control: 1, engines: 1, ciphers: 1, wireless: 1}
    enemies: [germany]
    briefing: >-
      A quarter of the globe answers to London, and it all hangs on the fleet. The Germans have spent
      fifteen years building one that can have no purpose but to fight yours. Your army is excellent
      and tiny; a large one will take a year to raise. You are bound to France and Russia less tightly
      than they would like, and Parliament will want a good reason for war, such as an attack on
      Belgium. Then shut the North Sea, keep your own merchantmen afloat, pick off the German colonies
      and pay others to hold the line.
    goals:
      - {id: trident, kind: maintain, points: 5, text: Have more dreadnoughts than Germany.,
        needs: [{test: outnumbers, unit: dreadnought, nations: [germany]}]}
      - {id: road-to-india, kind: maintain, points: 10, text: "Keep Gibraltar, Malta and Suez.",
        needs: [{test: holds, zones: [gibraltar, malta, suez-and-sinai]}]}
      - {id: france, kind: maintain, points: 10, text: Keep France in the field.,
        needs: [{test: surrendered, of: france, unless: true}]}
      - {id: belgium, kind: maintain, points: 10, text: Keep Germany out of Flanders.,
        needs: [{test: holds, of: germany, zones: [flanders-and-brabant], unless: true}]}
      - {id: german-colonies, points: 25, text: Take four German colonies.,
        needs: [{test: holds, amount: 4, zones: [togoland, kamerun, german-south-west-africa, german-east-africa,
          tabora-and-ruanda, german-new-guinea, german-samoa]}]}
      - {id: near-east, points: 30, text: "Take two of Palestine, Basra, Baghdad and Adrianople.",
        needs: [{test: holds, zones: [palestine, basra, baghdad, adrianople], amount: 2}]}
      - {id: dardanelles, points: 10, morale: 6, text: Take Constantinople., needs: [{test: holds, zones: [constantinople]}]}
      - {id: blockade, points: 15, text: Have Germany under blockade., needs: [{test: blockaded, of: germany, amount: 75}]}
  generals:
    - Sir John French 5 0 0 7 London
    - Sir Douglas Haig 4 0 1 9 London
    - Lord Kitchener 6 1 1 10 Lower Egypt
    - Sir Horace Smith-Dorrien 3 1 2 12 Wessex
    - Sir Arthur Barrett 2 1 0 9 Bombay
    - Louis Botha 2 2 1 13 Transvaal and Natal
    - Sir Edmund Allenby 4 2 1 14
    - Sir Herbert Plumer 4 2 2 12
    - Sir John Monash 3 3 1 14
    - Sir Arthur Currie 3 3 1 13
  admirals:
    - Sir George Callaghan 6 0 1 9 North Sea
    - Sir John Jellicoe 5 1 2 12 North Sea
    - David Beatty 3 2 -1 13 Flanders Bight
    - Sir Cecil Burney 3 0 0 8 English Channel
    - Sir Berkeley Milne 4 -2 0 5 Strait of Sicily
    - Sir Martyn Jerram 2 0 1 9 South China Sea
    - Sir Doveton Sturdee 3 1 1 11
    - Reginald Tyrwhitt 2 2 1 15
  forces:
    London: 8 infantry, 2 cavalry, 2 artillery, 1 aircraft
    Wessex: 4 infantry, 1 artillery
    Northern England: 4 infantry
    Scotland: 2 infantry
    Ireland: 2 infantry
    Gibraltar: 1 infantry
    Malta: 1 infantry
    Lower Egypt: 1 infantry
    Suez and Sinai: 1 infantry
    Punjab: 4 infantry, 2 cavalry
    Bombay: 2 infantry
    Bengal: 2 infantry
    Transvaal and Natal: 2 infantry, 1 cavalry
    Nigeria: 1 infantry
    British East Africa: 1 infantry
    New South Wales and Victoria: 2 infantry
    Ontario: 2 infantry
    North Sea: 19 dreadnought, 6 cruiser, 6 destroyer, 1 submarine, 1 merchant
    Flanders Bight: 4 dreadnought, 2 cruiser, 3 destroyer, 3 submarine, 1 merchant
    English Channel: 3 dreadnought, 2 cruiser, 2 destroyer, 6 transport, 1 merchant
    Strait of Sicily: 3 dreadnought, 2 cruiser, 1 destroyer, 1 transport
    South China Sea: 2 cruiser, 1 transport
  merchants: [Western Approaches, Irish Sea, North Atlantic, Grand Banks, American Seaboard, Bay of Biscay,
    Portuguese Coast, Alboran Sea, Gulf of Lion, Skagerrak]

ottoman-empire:
  name: Ottoman Empire
  colour: "#b48351"
  data:
    adjective: Ottoman
    head: Sultan Mehmed V
    morale: 38
    infrastructure: 5
    quality: 85
    wealth: 130
    enemies: [russia, greece, italy]
    briefing: >-
      In three years you have lost Libya and nearly all of Europe. The young officers who now rule in
      the Sultan's name mean to lose nothing more. You hold the Straits, through which Russia's wheat
      must pass, and you stand within a march of the Suez Canal and the Caucasus. Your peasants are
      stubborn soldiers, but the treasury is in pawn, there is scarcely a factory, and the railway
      stops far short of every front. You belong to neither camp. Find a patron who will pay for your
      war, and sell yourself dearly.
    goals:
      - {id: straits, kind: maintain, points: 15, text: Keep Constantinople and Gallipoli.,
        needs: [{test: holds, zones: [constantinople, adrianople]}]}
      - {id: arab-lands, kind: maintain, points: 10, text: Keep Jerusalem and Baghdad., needs: [{test: holds, zones: [palestine, baghdad]}]}
      - {id: patron, points: 10, text: Make an ally of Germany or the United Kingdom.,
        needs: [{test: allied, nations: [germany, united-kingdom]}]}
      - {id: kars, points: 25, morale: 6, text: Recover Kars., needs: [{test: holds, zones: [kars-and-erivan]}]}
      - {id: suez, points: 25, morale: 6, text: Take the Suez Canal., needs: [{test: holds, zones: [suez-and-sinai]}]}
      - {id: egypt, points: 15, text: Take Cairo., needs: [{test: holds, zones: [lower-egypt]}]}
      - {id: lost-provinces, points: 15, text: "Take one of Baku, Salonika, Cyprus and the Dodecanese.",
        needs: [{test: holds, zones: [baku, salonika, cyprus, dodecanese], amount: 1}]}
  generals:
    - Enver Pasha 6 -2 -1 7 Constantinople
    - Otto Liman von Sanders 5 0 2 11 Adrianople
    - Djemal Pasha 4 -1 0 7 Damascus
    - Hasan Izzet Pasha 3 0 1 8 Erzerum
    - Mustafa Kemal 3 2 3 15
    - Halil Pasha 2 1 1 10
  admirals:
    - Rauf Bey 2 1 1 12 Sea of Marmara
    - Wilhelm Souchon 4 1 1 13
  forces:
    Constantinople: 8 infantry, 1 cavalry, 1 artillery
    Adrianople: 6 infantry, 1 artillery
    Brusa: 2 infantry
    Smyrna: 2 infantry
    Erzerum: 8 infantry, 1 cavalry, 1 artillery
    Damascus: 4 infantry
    Palestine: 2 infantry
    Baghdad: 2 infantry
    Basra: 1 infantry
    Hejaz: 1 infantry
    Yemen and Asir: 1 infantry
    Sea of Marmara: 1 dreadnought, 1 cruiser, 1 destroyer, 1 transport
  merchants: [Western Black Sea, Aegean Sea]

serbia:
  name: Serbia
  colour: "#8e2982"
  data:
    adjective: Serbian
    head: Nikola Pašić
    government: democracy
    may_assassinate: true
    morale: 60
    infrastructure: 5
    quality: 115
    manpower: 200
    enemies: [austria-hungary, bulgaria]
    briefing: >-
      You have won two wars in two years, and your army is the most seasoned in Europe. It is also out
      of boots and shells. Across the river from your capital lies an empire of fifty millions that
      thinks you a nest of assassins, and some of your own officers are doing their best to prove it
      right. Bulgaria waits for a chance at Macedonia. Hold the mountains, keep Russia close, and be
      standing when Austria falls: then the South Slavs, and a coast at last, may be yours.
    goals:
      - {id: macedonia, kind: maintain, points: 15, text: Keep Macedonia., needs: [{test: holds, zones: [vardar-macedonia]}]}
      - {id: protector, kind: maintain, points: 10, text: Remain the ally of Russia., needs: [{test: allied, nations: [russia]}]}
      - {id: bosnia, points: 35, morale: 8, text: Take Bosnia., needs: [{test: holds, zones: [bosnia-herzegovina]}]}
      - {id: coast, points: 15, text: Reach the sea in Albania or Dalmatia., needs: [{test: holds, zones: [albania, dalmatia], amount: 1}]}
      - {id: south-slavs, points: 20, text: Take Croatia or the Banat., needs: [{test: holds, zones: [croatia-slavonia, banat], amount: 1}]}
  generals:
    - Radomir Putnik 6 1 3 13 Belgrade
    - Stepa Stepanović 4 1 1 12 Nish
    - Petar Bojović 3 1 1 10 Vardar Macedonia
    - Živojin Mišić 5 2 2 14
  forces:
    Belgrade: 8 infantry, 1 cavalry, 2 artillery
    Nish: 2 infantry
    Vardar Macedonia: 2 infantry

bulgaria:
  name: Bulgaria
  colour: "#687809"
  data:
    adjective: Bulgarian
    head: Tsar Ferdinand
    morale: 38
    infrastructure: 5
    quality: 105
    manpower: 200
    enemies: [serbia, rumania, greece]
    briefing: >-
      You did most of the fighting against the Turks, and then in one month of last summer every
      neighbour you have took a share of the winnings. Serbia has Macedonia, Greece has Salonika and
      Rumania has the Dobruja. Your army is large for so small a country and burns to try again. You
      also sit astride the only railway from Berlin to Constantinople, which both camps will notice.
      Do not fight all your neighbours at once a second time.
    goals:
      - {id: aegean, kind: maintain, points: 15, text: Keep your Aegean coast., needs: [{test: holds, zones: [western-thrace]}]}
      - {id: patron, points: 10, text: Make an ally of a great power.,
        needs: [{test: allied, nations: [germany, austria-hungary, russia, france, united-kingdom]}]}
      - {id: macedonia, points: 35, morale: 8, text: Take Macedonia., needs: [{test: holds, zones: [vardar-macedonia]}]}
      - {id: dobruja, points: 20, text: Take the Dobruja., needs: [{test: holds, zones: [dobruja]}]}
      - {id: salonika, points: 15, text: Take Salonika or Adrianople., needs: [{test: holds, zones: [salonika, adrianople], amount: 1}]}
  generals:
    - Ivan Fichev 5 1 1 9 Sofia
    - Kliment Boyadzhiev 3 1 1 10 Sofia
    - Stefan Toshev 3 1 1 9 Danubian Bulgaria
    - Nikola Zhekov 5 1 1 11
    - Vladimir Vazov 2 1 3 13
  forces:
    Sofia: 8 infantry, 1 cavalry, 2 artillery
    Danubian Bulgaria: 2 infantry, 1 cavalry
    Eastern Rumelia: 2 infantry
    Western Thrace: 2 infantry

united-states:
  name: United States
  colour: "#65afbd"
  data:
    adjective: American
    head: Woodrow Wilson
    government: democracy
    morale: 45
    effectiveness: 2
    infrastructure: 25
    research: 4
    quality: 95
    wealth: 45
    manpower: 60
    technologies: {assembly-lines: 1, engines: 1, mining: 1}
    enemies: [mexico]
    briefing: >-
      You make more steel than Germany and Britain together, and keep an army smaller than Bulgaria's.
      Your voters like it that way. The canal at Panama opens in August; south of the Rio Grande a
      general whom you refuse to recognise is fighting a revolution; across the Pacific, Japan has
      designs on China. If Europe goes to war, everyone will want your oil, wheat and shells. Congress
      will not follow you into it without an outrage, and you will need a year to build an army that
      matters.
    goals:
      - {id: possessions, kind: maintain, points: 5, text: "Keep the Canal Zone, Hawaii and the Philippines.",
        needs: [{test: holds, zones: [canal-zone, hawaii, philippines]}]}
      - {id: huerta, points: 20, text: See Huerta's government surrender., needs: [{test: surrendered, of: mexico}]}
      - {id: caribbean, points: 10, text: "Control three of Cuba, Haiti, Santo Domingo, Nicaragua and Panama.",
        needs: [{test: controls, nations: [cuba, haiti, dominican-republic, nicaragua, panama], amount: 3}]}
      - {id: navy, points: 10, text: Have twenty dreadnoughts., needs: [{test: units, unit: dreadnought, amount: 20}]}
      - {id: banker, points: 10, text: "Become the world's banker, with $1,000 to your name.", needs: [{test: money, amount: 1000}]}
      - {id: over-there, points: 25, text: "If Britain is fighting Germany in 1917 or later, join her.",
        when: [{test: date, date: 1917-01}, {test: at-war, of: united-kingdom, nations: [germany]}],
        needs: [{test: at-war, nations: [germany]}]}
      - {id: victory, points: 45, text: "If you go to war with Germany, see it surrender.",
        when: [{test: at-war, nations: [germany]}], needs: [{test: surrendered, of: germany}]}
  generals:
    - Leonard Wood 5 1 1 10 Virginia
    - Frederick Funston 3 1 0 11 Texas and Louisiana
    - John Pershing 2 1 1 12 Arizona and New Mexico
    - Hunter Liggett 4 1 1 13
    - Robert Bullard 3 1 1 11
  admirals:
    - Charles Badger 5 0 1 9 American Seaboard
    - Frank Friday Fletcher 3 1 1 10 Gulf of Mexico
    - Thomas Howard 3 0 0 8 Californian Coast
    - William Sims 4 1 1 13
  forces:
    Virginia: 4 infantry, 1 artillery
    New York and Pennsylvania: 2 infantry
    Texas and Louisiana: 2 infantry, 1 cavalry, 1 artillery
    Arizona and New Mexico: 1 cavalry
    California: 1 infantry
    Philippines: 1 infantry
    American Seaboard: 10 dreadnought, 3 cruiser, 3 destroyer, 2 submarine, 2 transport, 1 merchant
    Gulf of Mexico: 2 dreadnought, 1 cruiser, 1 transport, 1 merchant
    Californian Coast: 2 cruiser, 1 destroyer
  merchants: [Caribbean Sea, Grand Banks]

japan:
  name: Japan
  colour: "#da8322"
  data:
    adjective: Japanese
    head: Emperor Taishō
    morale: 55
    effectiveness: 1
    infrastructure: 10
    research: 2
    quality: 110
    wealth: 85
    manpower: 50
    technologies: {torpedoes: 1}
    enemies: [china]
    briefing: >-
      You have beaten China and Russia within twenty years, and are still paying for the second war.
      Britain is your ally, which keeps the other Europeans civil. If they fall upon each other, Asia
      will be left unwatched: the German harbour at Tsingtao and the German islands could be had for
      a few divisions, and China is coming apart by itself. You have little iron and less oil, and
      the Americans resent every step you take on the mainland.
    goals:
      - {id: korea, kind: maintain, points: 15, text: "Keep Korea, Formosa and Kwantung.",
        needs: [{test: holds, zones: [korea, formosa, kwantung]}]}
      - {id: tsingtao, points: 25, text: Take Tsingtao., needs: [{test: holds, zones: [tsingtao]}]}
      - {id: islands, points: 20, text: Take the Caroline Islands., needs: [{test: holds, zones: [caroline-islands]}]}
      - {id: manchuria, points: 10, text: Bring the Manchurian warlords under your control.,
        needs: [{test: controls, nations: [fengtian]}]}
      - {id: mainland, points: 30, text: Take Shantung and Fukien., needs: [{test: holds, zones: [shantung, chekiang-and-fukien]}]}
      - {id: fleet, points: 10, text: Have seven cruiser squadrons., needs: [{test: units, unit: cruiser, amount: 7}]}
  generals:
    - Hasegawa Yoshimichi 6 1 1 9 Eastern Honshu
    - Terauchi Masatake 5 0 1 9 Korea
    - Kamio Mitsuomi 3 1 1 12 Kyushu
    - Akiyama Yoshifuru 3 1 1 13
  admirals:
    - Katō Tomosaburō 5 1 1 12 Japanese Pacific
    - Katō Sadakichi 3 1 1 10 East China Sea
    - Yamaya Tanin 2 1 1 11
  forces:
    Eastern Honshu: 8 infantry, 2 cavalry, 2 artillery
    Western Honshu: 6 infantry
    Kyushu: 6 infantry, 1 artillery
    Hokkaido: 1 infantry
    Korea: 2 infantry
    Kwantung: 2 infantry
    Formosa: 1 infantry
    Japanese Pacific: 4 dreadnought, 2 cruiser, 2 destroyer, 1 submarine, 1 transport
    East China Sea: 2 dreadnought, 2 cruiser, 2 destroyer, 2 transport, 1 merchant
  merchants: [Yellow Sea, South China Sea, Sea of Japan]

china:
  name: China
  colour: "#c5ba95"
  data:
    adjective: Chinese
    head: Yuan Shikai
    morale: 30
    effectiveness: 0
    infrastructure: 5
    quality: 65
    wealth: 25
    manpower: 10
    enemies: [southern-warlords, japan]
    briefing: >-
      The empire is two years dead and the republic is hardly alive. You hold Peking, the best
      divisions and the foreign loans, and you have just sent parliament home. South of the Yangtze
      the generals keep the taxes and call themselves the true government. Manchuria, Mongolia and
      Tibet have gone their own ways, the harvest is never quite enough, and Japan is waiting for you to
      stumble. Win the civil war quickly, before your people or your paymasters lose patience.
    goals:
      - {id: treaty-ports, kind: maintain, points: 15, text: Keep Peking and Shanghai.,
        needs: [{test: holds, zones: [chihli, kiangsu-and-anhwei]}]}
      - {id: canton, points: 20, morale: 6, text: Take Canton., needs: [{test: holds, zones: [kwangtung]}]}
      - {id: unity, points: 25, morale: 8, text: Force the southern warlords to surrender.,
        needs: [{test: surrendered, of: southern-warlords}]}
      - {id: marches, points: 20, text: "Take two of Fengtien, Mongolia, Tibet and Tsingtao.",
        needs: [{test: holds, zones: [fengtien, mongolia, tibet, tsingtao], amount: 2}]}
  generals:
    - Duan Qirui 5 0 1 8 Honan and Hupeh
    - Feng Guozhang 4 1 0 8 Chekiang and Fukien
    - Cao Kun 3 0 0 7 Shansi and Shensi
    - Wu Peifu 3 2 1 12
  admirals:
    - Liu Guanxiong 3 0 0 7 East China Sea
  forces:
    Chihli: 4 infantry, 2 cavalry, 1 artillery
    Honan and Hupeh: 10 infantry, 1 artillery
    Chekiang and Fukien: 6 infantry
    Shansi and Shensi: 4 infantry
    Kiangsu and Anhwei: 2 infantry
    Shantung: 2 infantry
    East China Sea: 1 cruiser, 1 merchant

southern-warlords:
  name: Southern China
  colour: "#93598f"
  data:
    adjective: Southern Chinese
    head: Sun Yat-sen
    morale: 38
    effectiveness: 0
    infrastructure: 3
    quality: 65
    wealth: 35
    manpower: 15
    enemies: [china]
    briefing: >-
      The revolution was made in the south, and a northern general has stolen it. Your league of
      provincial armies and exiled republicans agrees on that much and on little else. Peking has
      more guns and the foreigners' money. You have mountains, the rice of Szechwan and the port of
      Canton, and time is on your side, for the north is hungry and restless. Hold the passes, then
      strike for Hankow, where the revolution began.
    goals:
      - {id: base, kind: maintain, points: 15, text: Keep Canton and Szechwan., needs: [{test: holds, zones: [kwangtung, szechwan]}]}
      - {id: hankow, points: 20, morale: 6, text: Take Hankow., needs: [{test: holds, zones: [honan-and-hupeh]}]}
      - {id: nanking, points: 20, text: Take Nanking., needs: [{test: holds, zones: [kiangsu-and-anhwei]}]}
      - {id: peking, points: 30, morale: 8, text: Take Peking., needs: [{test: holds, zones: [chihli]}]}
  generals:
    - Lu Rongting 4 0 1 8 Hunan and Kwangsi
    - Tang Jiyao 3 1 1 9 Szechwan
    - Chen Jiongming 2 1 1 9 Kwangtung
    - Cai E 5 2 1 13
  forces:
    Hunan and Kwangsi: 8 infantry, 1 artillery
    Kwangtung: 6 infantry
    Szechwan: 6 infantry
    Yunnan and Kweichow: 2 infantry, 1 cavalry

mexico:
  name: Huerta's Mexico
  colour: "#9cb154"
  data:
    adjective: Federal
    head: Victoriano Huerta
    morale: 30
    effectiveness: 0
    infrastructure: 4
    quality: 70
    manpower: 50
    enemies: [constitutionalists, united-states]
    briefing: >-
      You took the presidency last February over the body of the man elected to it, and the north has
      been in arms ever since. You hold the capital, the ports and the oil of Tampico, and your army is
      the larger, though it was pressed from the streets and deserts when it can. Washington wants you
      gone and is looking for a pretext. Villa is coming down the railway from Chihuahua. Stop him
      short of Zacatecas, and find a friend in Europe who needs oil.
    goals:
      - {id: oil, kind: maintain, points: 15, text: Keep Tampico and Veracruz.,
        needs: [{test: holds, zones: [coahuila-and-tamaulipas, mexico]}]}
      - {id: chihuahua, points: 25, morale: 6, text: Retake Chihuahua., needs: [{test: holds, zones: [chihuahua-and-durango]}]}
      - {id: order, points: 30, morale: 8, text: Force the Constitutionalists to surrender.,
        needs: [{test: surrendered, of: constitutionalists}]}
      - {id: friend, points: 10, text: Make an ally of a European power.,
        needs: [{test: allied, nations: [germany, united-kingdom, france]}]}
  generals:
    - Aureliano Blanquet 5 0 0 6 Mexico
    - José Refugio Velasco 4 0 1 9 Coahuila and Tamaulipas
    - Luis Medina Barrón 3 0 1 7 Jalisco and Zacatecas
    - Pascual Orozco 2 1 0 10
  forces:
    Mexico: 4 infantry, 1 artillery
    Jalisco and Zacatecas: 4 infantry, 1 cavalry
    Coahuila and Tamaulipas: 3 infantry, 1 cavalry
    Gulf of Mexico: 1 merchant

constitutionalists:
  name: Constitutionalist Mexico
  colour: "#894e1e"
  data:
    adjective: Constitutionalist
    head: Venustiano Carranza
    government: democracy
    morale: 55
    effectiveness: 0
    infrastructure: 4
    quality: 95
    manpower: 400
    enemies: [mexico]
    briefing: >-
      You are First Chief of a rising of ranchers, miners and bandits, sworn to throw out the usurper
      Huerta. Sonora and Chihuahua are yours, and cattle driven over the American border come back as
      cartridges. Your men fight because they want to, and Villa and Obregón are better generals than
      any in the federal army, though they detest each other and you. You cannot afford a long war.
      Take the oil coast to pay for it, and follow the railway south.
    goals:
      - {id: north, kind: maintain, points: 10, text: Keep Chihuahua., needs: [{test: holds, zones: [chihuahua-and-durango]}]}
      - {id: tampico, points: 15, text: Take Tampico., needs: [{test: holds, zones: [coahuila-and-tamaulipas]}]}
      - {id: zacatecas, points: 15, text: Take Zacatecas., needs: [{test: holds, zones: [jalisco-and-zacatecas]}]}
      - {id: capital, points: 30, morale: 8, text: Enter Mexico City., needs: [{test: holds, zones: [mexico]}]}
  generals:
    - Pancho Villa 4 3 -1 13 Chihuahua and Durango
    - Álvaro Obregón 4 2 2 14 Sonora
    - Pablo González 3 -1 0 7 Chihuahua and Durango
    - Felipe Ángeles 2 2 1 12
  forces:
    Chihuahua and Durango: 4 infantry, 3 cavalry, 1 artillery
    Sonora: 3 infantry, 1 cavalry
