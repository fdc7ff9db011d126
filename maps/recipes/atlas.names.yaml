# The names that atlas.py gives to land and sea beyond Natural Earth's countries and provinces.

# Sets of provinces: `FRA` is a country, `FRA/Brittany` a district or province (with _ for a space),
# and `US-TX` an ISO 3166-2 code. `SE-BD,AC` is short for `SE-BD SE-AC`.
parts:
  # Of several countries
  Benelux: BEL NLD LUX
  Baltic States: EST LVA LTU
  Iberia: ESP PRT AND
  British Isles: GBR IRL IMN
  Scandinavia: NOR SWE DNK
  Nordic Countries: NOR SWE DNK FIN ISL FRO
  Western Balkans: HRV BIH SRB MNE KOS MKD ALB
  Balkans: SVN HRV BIH SRB MNE KOS MKD ALB GRC BGR ROU
  Western Europe: FRA BEL NLD LUX GBR IRL DEU CHE AUT LIE MCO ESP PRT AND
  Central Europe: DEU POL CZE SVK AUT HUN CHE SVN LIE
  Eastern Europe: EST LVA LTU BLR UKR MDA ROU BGR POL CZE SVK HUN RU-KGD
  Southern Europe: ESP PRT AND ITA SMR VAT MLT GRC SVN HRV BIH SRB MNE KOS MKD ALB
  European Union: >-
    AUT BEL BGR HRV CYP CZE DNK EST FIN FRA DEU GRC HUN IRL ITA LVA LTU LUX MLT NLD POL PRT ROU SVK
    SVN ESP SWE
  Caucasus: GEO ARM AZE RU-KDA,AD,KC,KB,SE,IN,CE,DA,STA
  South Caucasus: GEO ARM AZE
  Levant: SYR LBN ISR PSX JOR
  Arabia: SAU YEM OMN ARE QAT BHR KWT
  Middle East: TUR CYP SYR LBN ISR PSX JOR IRQ IRN EGY SAU YEM OMN ARE QAT BHR KWT
  Central Asia: KAZ UZB TKM KGZ TJK
  South Asia: IND PAK BGD NPL BTN LKA AFG
  Bengal: BGD IN-WB,TR
  Punjab: PK-PB,IS IN-PB,HR,CH
  Kashmir: IN-JK,LA IND/Kashmir PK-JK,GB
  East Asia: CHN HKG MAC MNG KOR PRK JPN TWN
  Korea: KOR PRK
  Indochina: VNM LAO KHM
  Southeast Asia: MMR THA VNM LAO KHM MYS SGP BRN IDN TLS PHL
  North Africa: MAR SAH DZA TUN LBY EGY
  Maghreb: MAR DZA TUN
  West Africa: MRT SEN GMB GIN GNB SLE LBR CIV GHA TGO BEN NGA NER BFA MLI
  Senegambia: SEN GMB
  Upper Guinea: GIN GNB SLE LBR CIV
  Central Africa: CMR CAF TCD GAB GNQ COG COD
  East Africa: KEN UGA TZA RWA BDI SDS ETH ERI DJI SOM
  Horn of Africa: ETH ERI DJI SOM
  Southern Africa: ZAF LSO SWZ NAM BWA ZWE ZMB MOZ MWI AGO
  Central America: GTM BLZ HND SLV NIC CRI PAN
  Hispaniola: HTI DOM
  Greater Antilles: CUB HTI DOM JAM PRI
  Lesser Antilles: BRB GRD VCT LCA DMA ATG KNA FRA/Martinique FRA/Guadeloupe
  Caribbean: CUB HTI DOM JAM PRI BHS TTO BRB GRD VCT LCA DMA ATG KNA FRA/Martinique FRA/Guadeloupe
  Guianas: GUY SUR FRA/French_Guiana
  Northern Andes: COL ECU VEN
  Central Andes: PER BOL
  River Plate: ARG URY PRY
  Sahel: MRT MLI BFA NER TCD
  Southern Cone: ARG CHL URY
  Latin America: >-
    MEX GTM BLZ HND SLV NIC CRI PAN CUB HTI DOM PRI COL VEN ECU PER BOL BRA PRY URY ARG CHL GUY SUR
    FRA/French_Guiana
  Patagonia: AR-Q,R,U,Z,V CL-AI,MA
  Melanesia: PNG SLB VUT NCL FJI

  # Europe
  England: >-
    GBR/North_West GBR/North_East GBR/Yorkshire_and_the_Humber GBR/West_Midlands GBR/East_Midlands
    GBR/East GBR/South_East GBR/South_West GBR/Greater_London
  Scotland: GBR/Eastern GBR/South_Western GBR/North_Eastern GBR/Highlands_and_Islands
  Wales: GBR/East_Wales GBR/West_Wales_and_the_Valleys
  Northern England: GBR/North_West GBR/North_East GBR/Yorkshire_and_the_Humber
  Northwest England: GBR/North_West
  Northeast England: GBR/North_East
  Midlands: GBR/West_Midlands GBR/East_Midlands
  East of England: GBR/East
  East Anglia: GBR/Norfolk GBR/Suffolk GBR/Cambridgeshire GBR/Peterborough
  Southeast England: GBR/South_East GBR/Greater_London
  West Country: GBR/South_West
  Grampian: GBR/North_Eastern
  Scottish Lowlands: GBR/Eastern GBR/South_Western
  Munster: IE-CO,KY,LK,CE,TA,WD
  Connacht: IE-G,MO,SO,LM,RN
  Leinster: IE-D,WW,WX,KK,MH,KE,CW,LS,OY,WH,LD,LH
  Norrland: SE-BD,AC,Z,Y,X
  Svealand: SE-W,S,C,AB,D,U,T
  Götaland: SE-O,E,H,K,M,N,I,F,G
  Småland: SE-H,F,G
  Trøndelag: NO-16,17
  Østlandet: NO-01,02,03,04,05,06,07,08
  Vestlandet: NO-11,12,14,15
  Agder: NO-09,10
  Åland: FIN/Lumparland FIN/Eckerö FIN/Vårdö FIN/Kumlinge FIN/Jomala FIN/Mariehamn FIN/Kökar FIN/Föglö FIN/Sottunga FIN/Lemland FIN/Brändö
  Savonia: FI-15,04
  Jutland: DK-81,82,83
  Holland: NL-NH,ZH
  Rhineland: DE-NW,RP,SL
  Silesia: PL-SL,DS,OP
  Pomerania: PL-ZP,PM,KP
  Bohemia: CZ-US,LI,KA,PL,JC,KR,PA,ST,PR
  Moravia: CZ-OL,MO,JM,ZL,VY
  Romandy: CH-GE,VD,NE,JU,FR
  Central Switzerland: CH-LU,ZG,UR,SZ,NW,OW
  Appenzell: CH-AR,AI
  Basel: CH-BS,BL
  Unterwalden: CH-NW,OW
  Transylvania: RO-CJ,BN,SJ,HD,CV,BV,SB,MS,HR,AB
  Wallachia: RO-MH,DJ,CL,TR,GR,OT,DB,IF,AG,GJ,VL,PH,BZ,BR,IL,B
  Moldavia: RO-BT,IS,VS,GL,SV,VN,NT,BC
  Dobruja: RO-CT,TL
  Banat: RO-TM,CS
  Volhynia: UA-07,56,18
  Podolia: UA-05,68,61
  Donbas: UA-09,14
  Greek Macedonia: GR-A,B,C
  Alsace: FRA/Bas-Rhin FRA/Haut-Rhin
  Castile: ESP/Castilla_y_León ESP/Castilla-La_Mancha ESP/Madrid
  New Castile: ESP/Castilla-La_Mancha ESP/Madrid
  Venetia: ITA/Veneto ITA/Friuli-Venezia_Giulia ITA/Trentino-Alto_Adige
  Northern Italy: >-
    ITA/Valle_d'Aosta ITA/Piedmont ITA/Liguria ITA/Lombardy ITA/Emilia-Romagna ITA/Veneto
    ITA/Friuli-Venezia_Giulia ITA/Trentino-Alto_Adige
  Central Italy: ITA/Tuscany ITA/Umbria ITA/Marche ITA/Lazio
  Southern Italy: ITA/Abruzzo ITA/Molise ITA/Campania ITA/Apulia ITA/Basilicata ITA/Calabria
  Central Russia: RUS/Central
  Northwest Russia: RUS/Northwestern
  Middle Volga: RU-NIZ,ME,CU,MO,TA,ULY,PNZ,SAM
  Lower Volga: RU-SAR,VGG,AST,KL
  Upper Volga: RU-TVE,YAR,KOS,IVA
  Black Earth: RU-BEL,VOR,KRS,LIP,TAM,ORL
  North Caucasus: RU-KDA,AD,KC,KB,SE,IN,CE,DA,STA
  Southern Russia: RU-KDA,AD,KC,KB,SE,IN,CE,DA,STA,ROS,VGG,AST,KL
  Urals: RU-SVE,CHE,KGN,PER,BA,ORE,UD

  # Asia
  Siberia: RUS/Siberian RU-TYU,KHM,YAN,SA,BU,ZAB
  West Siberia: RU-TYU,KHM,YAN,OMS,NVS,TOM,KEM,ALT,AL
  Transbaikalia: RU-BU,ZAB
  Russian Far East: RU-AMU,YEV,KHA,PRI,SAK,MAG,KAM,CHU
  Khorasan: IR-29,30,31
  Iranian Azerbaijan: IR-01,02,03
  Hejaz: SA-07,03,02,11
  Najd: SA-01,05,06
  Sinai: EG-SIN,JS
  Northeast India: IN-AR,AS,NL,MN,MZ,TR,ML
  South India: IN-KA,KL,TN,AP,TG,PY
  North India: IN-JK,LA,HP,PB,HR,CH,DL,UT,UP,RJ
  East India: IN-BR,JH,WB,OR
  Central India: IN-MP,CT
  West India: IN-GJ,MH,GA,DH
  East China: CHN/East_China CN-FJ
  South China: CN-GD,GX,HI,FJ HKG MAC
  Central China: CN-HA,HB,HN,JX
  Kyushu: JPN/Kyushu JPN/Saga JPN/Nagasaki
  Jeolla: KR-45,46,29
  Gyeongsang: KR-47,48,26,27,31
  Chungcheong: KR-43,44,30,50
  Kalimantan: ID-KI,KB,KT,KS
  Java: ID-JI,JT,JB,JK,BT,YO
  Sumatra: ID-RI,JA,SS,LA,BE,SB,SU,AC,BB
  Sulawesi: ID-SN,SG,ST,GO,SA,SR
  Moluccas: ID-MA,MU
  Lesser Sundas: ID-BA,NB,NT TLS

  # The Americas
  New England: US-ME,NH,VT,MA,RI,CT
  Mid-Atlantic: US-NY,NJ,PA,DE,MD,DC
  East Coast: US-ME,NH,VT,MA,RI,CT,NY,NJ,PA,DE,MD,DC,VA,WV,NC,SC
  Carolinas: US-NC,SC
  Virginias: US-VA,WV
  Dakotas: US-ND,SD
  Deep South: US-SC,GA,AL,MS,LA
  American South: USA/South
  Midwest: USA/Midwest
  Great Plains: US-ND,SD,NE,KS,OK
  Mountain States: US-MT,ID,WY,NV,UT,CO
  American Southwest: US-AZ,NM,NV,UT
  Pacific Northwest: US-WA,OR,ID
  Maritimes: CA-NB,NS,PE
  Prairies: CA-AB,SK,MB
  Baja California: MX-BCN,BCS
  Yucatán Peninsula: MX-YUC,ROO,CAM
  Northeast Brazil: BR-BA,PI,CE,RN,PB,PE,AL,SE,MA
  Southeast Brazil: BR-SP,MG,RJ,ES
  Southern Brazil: BR-PR,SC,RS
  Cuyo: AR-J,M,D
  Norte Grande: CL-AP,TA,AN
  Norte Chico: CL-AT,CO
aliases:
  Middle East: [Mideast, Near East]
  Nordic Countries: [Nordics, Northern Europe]
  Baltic States: [Baltics, Baltic]
  European Union: [EU]
  Iberia: [Iberian Peninsula]
  Arabia: [Arabian Peninsula]
  Balkans: [Balkan, Balkan Peninsula]
  South Asia: [Indian Subcontinent]
  East Asia: [Far East]
  Caribbean: [West Indies, Antilles]
  Benelux: [Low Countries]

# Natural Earth's districts are used as they are, but for these. An empty name is not fit to show.
districts:
  Northeast China: Manchuria
  East China: ""
  South Central China: ""
  Guyane française: ""
  Flemish: Flanders
  Walloon: Wallonia
  Capital Region: ""
  Canary Is.: Canary Islands
  Aragón: Aragon
  Provence-Alpes-Côte-d'Azur: Provence
  Yorkshire and the Humber: Yorkshire
  Highlands and Islands: Scottish Highlands
  East Wales: ""
  West Wales and the Valleys: ""
  Valle d'Aosta: Aosta Valley
  Kyushu: ""
  Khartum: Khartoum
  Federacija Bosna i Hercegovina: ""
  Repuplika Srpska: Republika Srpska
  Norte: ""
  Centro: ""
  Norte, Centro: ""
  Iraq: ""
  Kurdistan: Iraqi Kurdistan
  Nam Trung Bộ: ""
  Tây Nguyên: Central Highlands
  Đông Nam Bộ: ""
  đồng bằng sông Cửu Long: Mekong Delta
  Tây Bắc: ""
  Bắc Trung Bộ: ""
  Đông Bắc: ""
  Đồng Bằng Sông Hồng: Red River Delta
  Ðông B?c: ""
  Autonomous Region in Muslim Mindanao (ARMM): Bangsamoro
  Dinagat Islands (Region XIII): Caraga
  MIMAROPA (Region IV-B): Mimaropa
  SOCCSKSARGEN (Region XII): Soccsksargen
  CALABARZON (Region IV-A): Calabarzon
  National Capital Region: Metro Manila
  Cordillera Administrative Region (CAR): Cordillera
  Naxçıvan Autonomous Republic: Nakhchivan
# Countries whose districts are incomplete, out of date, or bare compass points in another language.
nameless_districts: [KOR, TJK, SRB, HRV, GRC, IRL, NPL, BFA, GNB, LKA, TWN, MDV, MLT, SDN]

# The physical regions of Natural Earth that may name land. `A = B` calls its A by the name B.
features: >-
  Honshu; Great Britain; Ireland; Borneo; New Guinea; Luzon; Mindanao; Timor; Sakhalin; Newfoundland;
  Labrador; Baffin Island; Ellesmere Island; Victoria Island; Banks Island; Devon Island;
  Southampton Island; Axel Heiberg Island; Vancouver Island; Queen Elizabeth Islands; Kodiak Island;
  Tierra del Fuego; Chiloé Island = Chiloé; Spitsbergen; Novaya Zemlya; Severnaya Zemlya;
  Franz Josef Land; New Siberian Islands; Kuril Islands; New Britain; Bismarck Archipelago;
  Halmahera Island = Halmahera; Seram Island = Seram; Mallorca; Outer Hebrides; Marajó; Panay; Negros;
  Samar; Mindoro; Viti Levu; Vanua Levu; Cape Breton Island; Kangaroo Island; Zealand;
  Dalmatia; Fiordland; Skeleton Coast; Malabar Coast; Mosquito Coast; King Frederick VI Coast;
  Alps; Pyrenees; Andes; Himalayas; Rocky Mountains; Appalachian Mountains = Appalachia; Tian Shan;
  Carpathian Mountains = Carpathians; Atlas Mountains; Zagros Mountains = Zagros; Hindu Kush;
  Altai Mountains; Pamir mountains = Pamirs; Karakoram; Kunlun Mountains; Brooks Range; Alaska Range;
  Mackenzie Mountains; Verkhoyansk Range; Chersky Range; Koryak Mountains; Sikhote-Alin;
  Stanovoy Range; Greater Khingan; Ethiopian Highlands; Tibesti Mountains = Tibesti; Ahag = Hoggar;
  Aïr Mountains = Aïr; Hadhramaut; Guiana Highlands; Hamersley Range; MacDonnell Ranges;
  Flinders Ranges; Ardennes; Massif Central; Drakensberg; New Guinea Highlands;
  Kola = Kola Peninsula; Taymyr Peninsula = Taymyr; Yamal Peninsula = Yamal; Gyda Peninsula;
  Chukchi Peninsula; Seward Peninsula; Alaska Peninsula; Kenai Peninsula; Ungava Peninsula = Ungava;
  Boothia Peninsula; Melville Peninsula; Gaspé Peninsula = Gaspé; Cape York Peninsula = Cape York;
  Arnhem Land; Kathiawar; Malay Peninsula;
  Sahara; Gobi Desert = Gobi; Kalahari Desert = Kalahari; Namib; Rub' al Khali = Empty Quarter;
  An Nafud = Nafud; Syrian Desert; Thar Desert; Taklamakan; Ordos Desert = Ordos; Kyzyl Kum = Kyzylkum;
  Karakum Desert = Karakum; Betpak-Dala; Dasht-e Kavir; Dasht-e Lut; Registan Desert; Negev;
  Western Desert; Eastern Desert; Nubian Desert; Libyan Desert; Murzuq Desert; Ténéré; El Djouf;
  Erg Chech; Erg Iguidi; Grand Erg Oriental; Grand Erg Occidental; Tassili n'Ajjer; Danakil Desert;
  Calanshio Sand Sea; Great Victoria Desert; Great Sandy Desert; Gibson Desert; Simpson Desert;
  Tanami Desert; Strzelecki Desert; Atacama Desert; Sonoran Desert; Chihuahuan Desert; Caatinga;
  Kimberley Plateau = Kimberley; Barkly Tableland; Nullabor Plain = Nullarbor; Riverina; Darling Downs;
  Murray–Darling basin = Murray–Darling; Deccan Plateau = Deccan; Tibetan Plateau; Loess Plateau;
  Khorat Plateau; Shan Plateau; Ustyurt Plateau = Ustyurt; Kazakh Uplands; Putorana Plateau = Putorana;
  Central Siberian Plateau; Aldan Highlands; Kolyma Lowland; North Siberian Lowland; Lena Delta;
  Colorado Plateau; Ozarks; Edwards Plateau; Llano Estacado; Great Basin; Central Valley;
  Alaska North Slope = North Slope; Barren Grounds; Altiplano; Gran Chaco; Llanos; Pampas; Pantanal;
  Amazon basin = Amazonia; Congo basin = Congo Basin; Karoo; Ennedi Plateau = Ennedi; Fouta Djallon;
  Sahel; Sudd; Ogaden; Serengeti; Kaokoland; Nile Delta; Mesopotamia; Anatolia; Fergana Valley;
  Tarim Basin; Junggar Basin = Dzungaria; Qaidam Basin; Sichuan Basin; Hexi Corridor;
  North China Plain; Indo-Gangetic Plain = Ganges Plain; Finnish Lakeland; Great Hungarian Plain;
  Peary Land; Jameson Land; King Christian IX Land; King Christian X Land; King Frederick VIII Land;
  Knud Ramussen Land = Knud Rasmussen Land

# Natural Earth has each ocean in one piece. Each of these is the part of it nearest to a place.
oceans:
  North Atlantic Ocean:
    Iceland Basin: [-20, 59]
    Irminger Sea: [-37, 60]
    Rockall Trough: [-12, 56]
    Celtic Sea: [-9, 49]
    North Atlantic: [-30, 46]
    Iberian Basin: [-14, 40]
    Gulf of Cádiz: [-7.5, 35.5]
    Grand Banks: [-51, 44]
    New England Shelf: [-69, 40]
    Blake Plateau: [-77, 29]
    Mid Atlantic: [-42, 25]
    Canary Basin: [-21, 28]
    Cape Verde Basin: [-26, 14]
    Sierra Leone Basin: [-15, 3]
    Guiana Basin: [-49, 9]
  South Atlantic Ocean:
    Guinea Basin: [-4, -2]
    Angola Basin: [5, -15]
    Cape Basin: [9, -35]
    Brazil Basin: [-29, -12]
    Santos Basin: [-42, -28]
    Argentine Sea: [-60, -46]
    South Atlantic: [-20, -42]
  Indian Ocean:
    Somali Basin: [50, -2]
    Mascarene Basin: [55, -18]
    Agulhas Basin: [29, -39]
    Crozet Basin: [58, -42]
    Indian Ocean: [77, -15]
    Cocos Basin: [95, -4]
    Wharton Basin: [101, -19]
    North Australian Basin: [117, -14]
    Perth Basin: [109, -31]
    South Indian Ocean: [92, -47]
    South Australian Basin: [128, -45]
  North Pacific Ocean:
    Japan Trench: [144, 36]
    Kuril Trench: [152, 45]
    West Pacific: [160, 27]
    Caroline Basin: [142, 4]
    Mariana Basin: [156, 12]
    Central Pacific: [-178, 8]
    Aleutian Trench: [178, 47]
    North Pacific: [-157, 30]
    Cascadia Basin: [-130, 46]
    California Current: [-123, 30]
    East Pacific: [-120, 11]
    Guatemala Basin: [-96, 10]
    Panama Basin: [-83, 3]
  South Pacific Ocean:
    Peru Basin: [-85, -11]
    Atacama Trench: [-73, -23]
    Chile Basin: [-79, -35]
    Southeast Pacific: [-82, -53]
    Polynesian Waters: [-145, -12]
    South Pacific: [-130, -40]
    Melanesian Basin: [165, -3]
    Fiji Basin: [177, -25]
    Chatham Rise: [179, -44]
