# The recipe for europe.map.yaml. cartography/recipe.py says what the keys mean.
name: Europe
author: Marchland
description: Europe from the Atlantic to the Volga, in regions that follow real borders.
license: Public domain. Made with Natural Earth.

# One map unit is 2 km.
projection:
  crs: +proj=laea +lat_0=52 +lon_0=15 +datum=WGS84 +units=m
  scale: 2000
  origin: [-2400000, 1640000]
size: [2400, 1770]
detail:
  narrowest_water: 2.6
  narrowest_land: 1.0
  smallest_island: 70
  tolerance: 1.9
  channel_width: 5
  shortest_border: 20

zones:
  - {id: germany, name: Germany, colour: "#5a688a"}
  - {id: balkans, name: Balkans, colour: "#1f9a6e"}
  - {id: scandinavia, name: Scandinavia, colour: "#2580bd"}
  - {id: united-kingdom, name: United Kingdom, colour: "#cf4f32"}
  - {id: france, name: France, colour: "#8659b5"}
  - {id: spain, name: Spain, colour: "#d9821a"}
  - {id: italy, name: Italy, colour: "#7d8526"}
  - {id: poland, name: Poland, colour: "#cc5c9a"}
  - {id: romania, name: Romania and Moldova, colour: "#7a6fc4"}
  - {id: ukraine, name: Ukraine, colour: "#c9a718"}
  - {id: russia, name: Russia, colour: "#9c6b4a"}
  - {id: turkey, name: Turkey, colour: "#b8434f"}
  - {id: sweden, name: Sweden, colour: "#3a9cc9"}

links:
  - {name: North Channel, between: [scotland, ireland]}
  - {name: Øresund, between: [denmark, gotaland]}
  - {name: Strait of Gibraltar, between: [andalusia, morocco]}
  - {name: Strait of Messina, between: [naples, sicily]}
  - {name: Bosporus, between: [thrace, anatolia]}
  - {name: Kerch Strait, between: [crimea, kuban]}

land:
  ireland: {name: Ireland, points: 3, provinces: [IRL, GBR/Northern Ireland]}
  scotland:
    name: Scotland
    points: 1
    zones: [united-kingdom]
    provinces: [GBR/Highlands and Islands, GBR/North Eastern, GBR/Eastern, GBR/South Western]
  north-england:
    name: North England
    points: 2
    zones: [united-kingdom]
    provinces: [GBR/North East, GBR/North West, GBR/Yorkshire and the Humber, GBR/East Midlands,
      GBR/West Midlands, IMN]
  wales:
    name: Wales
    points: 1
    zones: [united-kingdom]
    provinces: [GBR/East Wales, GBR/West Wales and the Valleys, GB-SHR, GB-TFW, GB-HEF, GB-WOR]
  south-england:
    name: South England
    points: 2
    zones: [united-kingdom]
    provinces: [GBR, GB-NTH, GB-WAR, GB-COV]

  norway: {name: Norway, points: 2, zones: [scandinavia], provinces: [NOR]}
  norrland:
    name: Norrland
    points: 1
    zones: [scandinavia, sweden]
    provinces: [SE-BD, SE-AC, SE-Z, SE-Y]
  svealand:
    name: Svealand
    points: 2
    zones: [scandinavia, sweden]
    provinces: [SE-X, SE-W, SE-S, SE-T, SE-U, SE-C, SE-AB, SE-D]
  gotaland: {name: Götaland, points: 1, zones: [scandinavia, sweden], provinces: [SWE]}
  denmark: {name: Denmark, points: 2, zones: [scandinavia], provinces: [DNK]}
  finland: {name: Finland, points: 2, provinces: [FIN, ALD]}

  hanover: {name: Hanover, points: 1, zones: [germany], provinces: [DE-NI, DE-SH, DE-HH, DE-HB]}
  berlin: {name: Berlin, points: 1, zones: [germany], provinces: [DEU]}
  rhineland:
    name: Rhineland
    points: 1
    zones: [germany]
    provinces: [DE-NW, DE-RP, DE-SL, DE-HE]
  bavaria: {name: Bavaria, points: 1, zones: [germany], provinces: [DE-BY, DE-BW]}

  low-countries: {name: Low Countries, points: 2, provinces: [NLD, BEL, LUX]}
  brittany:
    name: Brittany
    points: 2
    zones: [france]
    provinces: [FRA/Bretagne, FRA/Pays de la Loire, FRA/Normandie]
  paris:
    name: Paris
    points: 3
    zones: [france]
    provinces: [FRA/Île-de-France, FRA/Hauts-de-France, FRA/Centre-Val de Loire, FR-76, FR-27]
  burgundy:
    name: Burgundy
    points: 1
    zones: [france]
    provinces: [FRA/Grand Est, FRA/Bourgogne-Franche-Comté]
  aquitaine:
    name: Aquitaine
    points: 2
    zones: [france]
    provinces: [FRA/Nouvelle-Aquitaine, FRA/Occitanie, AND]
  provence: {name: Provence, points: 2, zones: [france], provinces: [FRA, MCO, FR-30, FR-48]}

  portugal: {name: Portugal, points: 2, provinces: [PRT]}
  leon:
    name: León
    points: 2
    zones: [spain]
    provinces: [ESP/Galicia, ESP/Asturias, ESP/Cantabria, ESP/Castilla y León]
  aragon: {name: Aragon, points: 2, zones: [spain], provinces: [ESP]}
  castile:
    name: Castile
    points: 2
    zones: [spain]
    provinces: [ESP/Madrid, ESP/Castilla-La Mancha, ESP/Extremadura, ESP/Valenciana,
      ESP/Islas Baleares]
  andalusia:
    name: Andalusia
    points: 1
    zones: [spain]
    provinces: [ESP/Andalucía, ESP/Murcia, GIB]

  lombardy: {name: Lombardy, points: 1, zones: [italy], provinces: [ITA]}
  rome:
    name: Rome
    points: 1
    zones: [italy]
    provinces: [ITA/Toscana, ITA/Umbria, ITA/Marche, ITA/Lazio, ITA/Abruzzo, SMR, VAT]
  naples:
    name: Naples
    points: 1
    zones: [italy]
    provinces: [ITA/Molise, ITA/Campania, ITA/Apulia, ITA/Basilicata, ITA/Calabria]
  sicily: {name: Sicily, zones: [italy], provinces: [ITA/Sicily]}
  sardinia: {name: Sardinia, zones: [italy], provinces: [ITA/Sardegna]}

  switzerland: {name: Switzerland, points: 1, provinces: [CHE, LIE]}
  austria: {name: Austria, points: 1, provinces: [AUT]}
  czechia: {name: Czechia, points: 1, provinces: [CZE]}
  slovakia: {name: Slovakia, points: 1, provinces: [SVK]}
  hungary: {name: Hungary, points: 1, provinces: [HUN]}
  pomerania:
    name: Pomerania
    points: 1
    zones: [poland]
    provinces: [PL-ZP, PL-PM, PL-KP, PL-WN]
  silesia:
    name: Silesia
    points: 1
    zones: [poland]
    provinces: [PL-LB, PL-WP, PL-DS, PL-OP, PL-SL]
  mazovia: {name: Mazovia, points: 1, zones: [poland], provinces: [POL]}
  lithuania: {name: Lithuania, points: 1, provinces: [LTU, RU-KGD]}
  livonia: {name: Livonia, points: 2, provinces: [LVA, EST]}
  belarus: {name: Belarus, points: 1, provinces: [BLR]}

  croatia: {name: Croatia, points: 1, zones: [balkans], provinces: [HRV, SVN]}
  bosnia: {name: Bosnia, points: 1, zones: [balkans], provinces: [BIH, MNE]}
  serbia: {name: Serbia, points: 1, zones: [balkans], provinces: [SRB]}
  albania: {name: Albania, points: 1, zones: [balkans], provinces: [ALB, KOS, MKD]}
  bulgaria: {name: Bulgaria, points: 1, zones: [balkans], provinces: [BGR]}
  greece: {name: Greece, points: 1, zones: [balkans], provinces: [GRC]}
  transylvania:
    name: Transylvania
    points: 1
    zones: [romania]
    provinces: [RO-SM, RO-MM, RO-BH, RO-SJ, RO-CJ, RO-BN, RO-AR, RO-TM, RO-CS, RO-HD, RO-AB, RO-SB,
      RO-MS, RO-HR, RO-BV, RO-CV]
  wallachia: {name: Wallachia, points: 1, zones: [romania], provinces: [ROU]}
  moldavia:
    name: Moldavia
    points: 1
    zones: [romania]
    provinces: [MDA, RO-SV, RO-BT, RO-NT, RO-IS, RO-BC, RO-VS, RO-VN, RO-GL]

  lviv:
    name: Lviv
    points: 1
    zones: [ukraine]
    provinces: [UA-07, UA-56, UA-46, UA-61, UA-68, UA-21, UA-26, UA-77]
  kyiv: {name: Kyiv, points: 2, zones: [ukraine], provinces: [UKR]}
  odesa: {name: Odesa, points: 1, zones: [ukraine], provinces: [UA-51, UA-48, UA-65, UA-35]}
  kharkiv:
    name: Kharkiv
    points: 1
    zones: [ukraine]
    provinces: [UA-63, UA-09, UA-14, UA-12, UA-23]
  crimea: {name: Crimea, points: 1, zones: [ukraine], provinces: [UA-43, UA-40]}

  karelia: {name: Karelia, points: 1, zones: [russia], provinces: [RU-KR]}
  archangel: {name: Archangel, points: 1, zones: [russia], provinces: [RU-ARK]}
  petersburg:
    name: Petersburg
    points: 3
    zones: [russia]
    provinces: [RU-SPE, RU-LEN, RU-NGR, RU-PSK]
  vologda: {name: Vologda, points: 1, zones: [russia], provinces: [RU-VLG, RU-KOS]}
  smolensk:
    name: Smolensk
    points: 1
    zones: [russia]
    provinces: [RU-TVE, RU-SMO, RU-BRY, RU-KLU]
  moscow:
    name: Moscow
    points: 3
    zones: [russia]
    provinces: [RU-MOW, RU-MOS, RU-YAR, RU-IVA, RU-VLA, RU-RYA, RU-TUL]
  voronezh:
    name: Voronezh
    points: 1
    zones: [russia]
    provinces: [RU-ORL, RU-KRS, RU-BEL, RU-LIP, RU-TAM, RU-VOR]
  kazan: {name: Kazan, points: 1, zones: [russia], provinces: [RU-KIR, RU-ME, RU-UD, RU-TA]}
  volga:
    name: Volga
    points: 2
    zones: [russia]
    provinces: [RU-NIZ, RU-CU, RU-MO, RU-PNZ, RU-ULY, RU-SAM]
  saratov: {name: Saratov, points: 1, zones: [russia], provinces: [RU-SAR, RU-VGG]}
  rostov: {name: Rostov, points: 1, zones: [russia], provinces: [RU-ROS, RU-KL, RU-AST]}
  kuban:
    name: Kuban
    points: 1
    zones: [russia]
    provinces: [RU-KDA, RU-AD, RU-STA, RU-KC, RU-KB, RU-SE, RU-IN, RU-CE, RU-DA]
  georgia: {name: Georgia, points: 1, provinces: [GEO, ARM]}

  thrace:
    name: Thrace
    points: 1
    zones: [turkey]
    provinces: [TR-22, TR-39, TR-59]
    parts: [[28.5, 41.2], [26.75, 40.52]]
  anatolia:
    name: Anatolia
    points: 1
    zones: [turkey]
    provinces: [TR-34, TR-17, TR-41, TR-54, TR-77, TR-16, TR-11, TR-10, TR-43, TR-45, TR-35, TR-09,
      TR-48, TR-20, TR-64, TR-03, TR-26, TR-15, TR-32, TR-07]
  ankara:
    name: Ankara
    points: 1
    zones: [turkey]
    provinces: [TR-81, TR-14, TR-67, TR-74, TR-78, TR-37, TR-57, TR-18, TR-06, TR-71, TR-19, TR-66,
      TR-40, TR-50, TR-68, TR-42, TR-70, TR-33, TR-51, TR-38, TR-01, TR-80, TR-31]
  erzurum: {name: Erzurum, points: 1, zones: [turkey], provinces: [TUR]}

  morocco: {name: Morocco, points: 1, provinces: [MAR, ESP/Ceuta, ESP/Melilla]}
  algeria: {name: Algeria, points: 1, provinces: [DZA]}
  tunisia: {name: Tunisia, points: 1, provinces: [TUN]}

  urals: {name: Urals, impassable: true, provinces: [RUS, KAZ]}
  levant: {name: Levant, impassable: true, provinces: [SYR, LBN, ISR, IRQ, JOR, PSX, SAU]}
  cyprus: {name: Cyprus, impassable: true, provinces: [CYP, CYN, ESB, WSB]}

left_out: [ISL, FRO, JEY, GGY, MLT]

# Dug out: straits too narrow to see, and a spit that would be a stray line.
channels:
  Øresund: [[12.45, 56.2], [12.66, 56.03], [12.78, 55.75], [12.8, 55.5]]
  Messina: [[15.72, 38.33], [15.63, 38.22], [15.56, 38.05]]
  Dardanelles: [[26.1, 40.0], [26.38, 40.1], [26.45, 40.22], [26.72, 40.39], [27.0, 40.5]]
  Bosporus: [[28.97, 40.93], [29.06, 41.1], [29.17, 41.3]]
  Mycale: [[27.1, 37.85], [27.07, 37.69], [26.9, 37.6]]
  Corfu: [[19.95, 39.88], [19.98, 39.76], [20.03, 39.62]]
  Curonian Spit: [[20.62, 55.02], [20.85, 55.18], [21.0, 55.32], [21.08, 55.55]]
  Kerch: [[36.52, 45.05], [36.58, 45.28], [36.75, 45.5]]

water:
  norwegian-sea: {name: Norwegian Sea, at: [[2, 63.5]]}
  north-atlantic: {name: North Atlantic, at: [[-15, 58]]}
  mid-atlantic: {name: Mid Atlantic, at: [[-14, 45]]}
  irish-sea: {name: Irish Sea, at: [[-5, 53.7]], label: [-5.27, 52.5]}
  celtic-sea: {name: Celtic Sea, at: [[-8, 50]]}
  english-channel: {name: English Channel, at: [[-2.5, 50.1]], label: [-2.9, 50.0]}
  north-sea: {name: North Sea, at: [[1, 57]]}
  german-bight: {name: German Bight, at: [[7, 54.7]]}
  skagerrak: {name: Skagerrak, at: [[9.5, 58.1]]}
  south-baltic: {name: South Baltic, at: [[17, 55.5]]}
  north-baltic: {name: North Baltic, at: [[20.5, 58.8]]}
  gulf-of-bothnia: {name: Gulf of Bothnia, at: [[19.5, 62]], label: [19.4, 62.0]}
  bay-of-biscay: {name: Bay of Biscay, at: [[-4, 45]]}
  gulf-of-cadiz: {name: Gulf of Cádiz, at: [[-8, 35.8]]}
  western-mediterranean: {name: Western Med, at: [[2, 37.7]]}
  ligurian-sea: {name: Ligurian Sea, at: [[5.5, 42]]}
  tyrrhenian-sea: {name: Tyrrhenian Sea, at: [[12, 40]]}
  adriatic-sea: {name: Adriatic Sea, at: [[16, 42.5]]}
  ionian-sea: {name: Ionian Sea, at: [[18, 37]]}
  aegean-sea: {name: Aegean Sea, at: [[25, 39]]}
  eastern-mediterranean: {name: Eastern Med, at: [[30, 35]]}
  black-sea: {name: Black Sea, at: [[34, 43]]}
  white-sea: {name: White Sea, impassable: true, at: [[36.5, 64.5]]}
  ladoga: {name: Ladoga, impassable: true, at: [[31.5, 60.8]]}

capes:
  sogn: [4.9, 61.0]
  duncansby: [-3.03, 58.64]
  wrath: [-5.0, 58.62]
  kintyre: [-5.78, 55.3]
  inishowen: [-6.95, 55.24]
  carnsore: [-6.36, 52.17]
  st-davids: [-5.3, 51.9]
  slyne: [-10.15, 53.45]
  mizen: [-9.8, 51.45]
  lands-end: [-5.7, 50.05]
  ushant: [-4.75, 48.5]
  foreland: [1.4, 51.17]
  dunkirk: [2.55, 51.09]
  texel: [4.72, 52.95]
  hanstholm: [8.6, 57.12]
  lindesnes: [7.05, 58.0]
  djursland: [10.93, 56.42]
  gilleleje: [12.3, 56.12]
  kullen: [12.5, 56.29]
  torhamn: [15.85, 56.08]
  palanga: [21.05, 56.07]
  roslagen: [18.9, 59.9]
  turku: [21.4, 60.6]
  ortegal: [-7.87, 43.77]
  roca: [-9.5, 38.78]
  trafalgar: [-6.03, 36.18]
  spartel: [-5.92, 35.79]
  ebro: [0.52, 40.53]
  caccia: [8.16, 40.6]
  figari: [9.55, 41.1]
  argentario: [11.15, 42.38]
  teulada: [8.65, 38.87]
  tabarka: [8.6, 36.94]
  bon: [11.04, 37.08]
  boeo: [12.43, 37.8]
  faro: [15.55, 38.25]
  scilla: [15.72, 38.25]
  otranto: [18.51, 40.12]
  linguetta: [19.3, 40.42]
  matapan: [22.48, 36.4]
  gramvousa: [23.58, 35.55]
  krios: [23.6, 35.23]
  sideros: [26.3, 35.28]
  prasonisi: [27.75, 35.9]
  rhodes: [28.22, 36.45]
  marmaris: [28.1, 36.6]
  ereglisi: [27.95, 41.0]
  kapidag: [27.85, 40.52]

buoys:
  faroe-bank: [-13.0, 60.6]
  sole: [-9.6, 47.4]
  fisher: [4.0, 56.0]

dividers:
  - [wrath, faroe-bank, north]
  - [duncansby, sogn]
  - [kintyre, inishowen]
  - [carnsore, st-davids]
  - [slyne, west]
  - [mizen, sole, ortegal]
  - [sole, ushant, lands-end]
  - [foreland, dunkirk]
  - [texel, fisher, hanstholm, lindesnes]
  - [djursland, gilleleje, kullen]
  - [torhamn, palanga]
  - [roslagen, turku]
  - [roca, west]
  - [trafalgar, spartel]
  - [ebro, caccia]
  - [figari, argentario]
  - [teulada, tabarka]
  - [bon, boeo]
  - [faro, scilla]
  - [otranto, linguetta]
  - [matapan, gramvousa]
  - [krios, south]
  - [sideros, prasonisi]
  - [rhodes, marmaris]
  - [ereglisi, kapidag]
