# What atlas.py adds to Natural Earth. Places are [longitude, latitude].

# Territories that go with the country around them.
absorbed: {ESB: CYP, WSB: CYP, CYN: CYP, USG: CUB, KAB: KAZ, KAS: IND, GIB: ESP, SOL: SOM, ALD: FIN}
left_out: [ATA, UMI, CSI, PGA, CLP, ATC]
moved: {RUS/Crimea: UKR, RUS/Sevastopol: UKR}
remote:
  [USA/Alaska, USA/Hawaii, NOR/Svalbard, FRA/French Guiana, ECU/Galápagos, ESP/Canary Is., JPN/Okinawa]
continents:
  RUS/Urals: Asia
  RUS/Siberian: Asia
  RUS/Far Eastern: Asia
  FRA/French Guiana: South America
  FRA/Martinique: North America
  FRA/Guadeloupe: North America
  FRA/Réunion: Africa
  FRA/Mayotte: Africa
  ESP/Canary Is.: Africa
  ESP/Ceuta: Africa
  ESP/Melilla: Africa
  USA/Hawaii: Oceania
  SYC: Africa
  MUS: Africa
  SHN: Africa
  ATF: Africa
  MDV: Asia
  IOT: Asia
  HMD: Oceania
  SGS: South America

names:
  USA: United States
  COD: DR Congo
  COG: Congo
  CZE: Czechia
  RUS: Russia
  KOR: South Korea
  PRK: North Korea
  LAO: Laos
  BRN: Brunei
  GMB: Gambia
  SWZ: Eswatini
  CPV: Cabo Verde
  FLK: Falkland Islands
  FSM: Micronesia
  SRB: Serbia
  TZA: Tanzania
  SGS: South Georgia
aliases:
  USA: [America, U.S., U.S.A.]
  GBR: [UK, U.K., Britain, Great Britain]
  NLD: [Holland]
  CIV: [Ivory Coast]
  MMR: [Burma]
  TUR: [Türkiye]
  SWZ: [Swaziland]
  CPV: [Cape Verde]
  TLS: [East Timor]
  MKD: [Macedonia]
  COD: [DRC, Zaire]
  ARE: [UAE]
  BIH: [Bosnia]
  CZE: [Czech Republic]
# Where GeoNames spells a capital in two ways.
capitals: {USA: Washington, IND: New Delhi, MNG: Ulan Bator, KAZ: Astana, MMR: Nay Pyi Taw}
renamed:
  Sardegna: Sardinia
  Lombardia: Lombardy
  Piemonte: Piedmont
  Toscana: Tuscany
  Corse: Corsica
  Bretagne: Brittany
  Normandie: Normandy
  Cataluña: Catalonia
  Andalucía: Andalusia
  País Vasco: Basque Country
  Valenciana: Valencia
  Foral de Navarra: Navarre
  Islas Baleares: Balearic Islands
  Kinki: Kansai
  Ulan Bator: Ulaanbaatar
  Northeast Greenland National Park: Northeast Greenland
  CL-MA: Magallanes
  BR-DF: Brasília
  MX-DIF: Mexico City
  US-DC: District of Columbia
  RU-CE: Chechnya
  RU-CU: Chuvashia
  RU-UD: Udmurtia
  RU-YEV: Birobidzhan
  RU-ZAB: Transbaikal
  RU-PRI: Primorye
  RU-LEN: Petersburg
  KZ-AST: Astana
  New York City: New York
  PL-SL: Upper Silesia
  PL-DS: Lower Silesia
  PL-WN: Masuria
  PL-ZP: West Pomerania
  PL-PM: East Pomerania
  PL-MZ: Masovia
  PL-KP: Kuyavia
  PL-PK: Subcarpathia
  PL-PD: Podlachia
  CZ-PL: Plzeň
  CZ-JC: South Bohemia
  CZ-ST: Central Bohemia
  CZ-JM: South Moravia
  CZ-MO: Moravia-Silesia
  DE-HB: Bremen
  DE-MV: Mecklenburg
  DK-84: Copenhagen
  GR-B: Central Macedonia
  GR-A: Thrace
  GR-E: Thessaly
  UA-51: Odesa
  MX-MEX: México State
  ZA-NW: North West
  RU-AL: Altai Republic
  RU-KC: Karachay-Cherkessia
  RU-YAN: Yamalia
  RU-KHM: Yugra
  RU-NEN: Nenetsia
  RU-SA: Yakutia
  IN-DH: Daman and Diu
  PK-TA: Tribal Areas
  PK-IS: Islamabad
  districts of Republican Subordination: Central Tajikistan
  Archipelago of Saint Andréws: San Andrés
  Köln: Cologne
  Luzern: Lucerne
  Sitten: Sion
  Sankt Gallen: St. Gallen
  Martigny-Ville: Martigny
  Nizhniy Novgorod: Nizhny Novgorod
  Arkhangel’sk: Arkhangelsk
  Frankfurt am Main: Frankfurt
  Antwerpen: Antwerp
  Sevilla: Seville
  Göteborg: Gothenburg
  Kyōto: Kyoto
  Ōsaka: Osaka

mediterranean:
  [Mediterranean Sea, Adriatic Sea, Aegean Sea, Alboran Sea, Balearic Sea, Gulf of Gabès, Gulf of Lion, Gulf of Sidra,
   Ionian Sea, Ligurian Sea, Sea of Crete, Tyrrhenian Sea]

gazetteer:
  straits:
    - {name: Strait of Gibraltar, ends: [[-5.6, 36.1], [-5.55, 35.8]]}
    - {name: Strait of Dover, ends: [[1.25, 51.17], [1.75, 50.88]]}
    - {name: North Channel, ends: [[-5.0, 54.87], [-5.9, 54.85]]}
    - {name: Øresund, ends: [[12.45, 55.95], [12.85, 55.98]]}
    - {name: Great Belt, ends: [[10.7, 55.3], [11.25, 55.35]]}
    - {name: Strait of Messina, ends: [[15.48, 38.2], [15.75, 38.18]]}
    - {name: Strait of Bonifacio, ends: [[9.2, 41.45], [9.2, 41.18]]}
    - {name: Bosporus, ends: [[28.85, 41.15], [29.25, 41.05]]}
    - {name: Kerch Strait, ends: [[36.35, 45.35], [36.95, 45.2]]}
    - {name: Bab-el-Mandeb, ends: [[43.2, 12.4], [43.55, 12.8]]}
    - {name: Strait of Hormuz, ends: [[56.25, 26.1], [56.5, 27.25]]}
    - {name: Palk Strait, ends: [[78.85, 9.35], [80.1, 9.05]]}
    - {name: Strait of Malacca, ends: [[101.4, 1.6], [102.3, 2.3]]}
    - {name: Sunda Strait, ends: [[105.65, -5.7], [106.05, -6.05]]}
    - {name: Bali Strait, ends: [[114.3, -8.15], [114.6, -8.22]]}
    - {name: Torres Strait, ends: [[142.5, -10.9], [142.6, -9.2]]}
    - {name: Cook Strait, ends: [[174.1, -41.3], [174.8, -41.25]]}
    - {name: Qiongzhou Strait, ends: [[110.15, 20.4], [110.25, 19.9]]}
    - {name: Korea Strait, ends: [[129.0, 35.25], [130.3, 33.5]]}
    - {name: Kanmon Straits, ends: [[130.85, 33.8], [131.0, 34.1]]}
    - {name: Tsugaru Strait, ends: [[140.45, 41.15], [140.2, 41.5]]}
    - {name: La Pérouse Strait, ends: [[141.9, 45.35], [142.05, 46.1]]}
    - {name: Strait of Tartary, ends: [[141.2, 52.25], [141.8, 52.2]]}
    - {name: Bering Strait, ends: [[-170.1, 66.1], [-167.7, 65.65]]}
    - {name: Nares Strait, ends: [[-75.5, 78.6], [-72.0, 78.35]]}
    - {name: Strait of Belle Isle, ends: [[-56.9, 51.55], [-56.55, 51.3]]}
    - {name: Straits of Mackinac, ends: [[-84.75, 45.7], [-84.8, 45.95]]}
    - {name: Strait of Magellan, ends: [[-69.7, -52.35], [-69.4, -52.7]]}
  canals:
    - {name: Suez Canal, ends: [[32.3, 31.6], [32.9, 28.9]]}
    - {name: Panama Canal, ends: [[-80.0, 9.6], [-79.4, 8.5]]}
    - {name: Kiel Canal, ends: [[8.5, 54.05], [10.4, 54.55]]}
  narrows:
    - {name: Turkish Straits, ends: [[25.7, 39.9], [29.3, 41.6]]}
    - {name: Strait of Gibraltar, ends: [[-6.4, 35.9], [-4.8, 36.0]]}
    - {name: Danish Straits, ends: [[11.5, 56.7], [13.2, 55.0]]}
    - {name: Bab-el-Mandeb, ends: [[42.9, 13.5], [43.9, 12.1]]}
