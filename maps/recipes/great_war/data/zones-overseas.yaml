# The land zones of the states outside Europe, by owner. zones.py says how a line is read.
united-states:
  homeland:
    Virginia: hills temperate 5.3 | US-VA US-MD US-DC US-DE US-WV | Washington@-77.04,38.9 capital;
      Baltimore@-76.61,39.29 factory=4 port=3; Norfolk@-76.28,36.85 shipyard=3 fort=1;
      Beckley@-81.19,37.78 minerals=12
    New York and Pennsylvania: hills temperate 21 | US-NY US-PA US-NJ |
      New York@-74.01,40.71 city factory=18 port=10; Philadelphia@-75.16,39.95 shipyard=5;
      Pittsburgh@-80,40.44 city factory=14 minerals=28; Bradford@-78.64,41.96 oil=4
    New England: forest cold 7 | USA/Northeast | Boston@-71.06,42.36 city factory=9 port=4 shipyard=2
    Great Lakes: plains cold 19.5 | US-OH US-IN US-IL US-MI US-WI | Chicago@-87.65,41.85 city factory=14;
      Detroit@-83.05,42.33 factory=9; Springfield@-89.65,39.8 minerals=14 oil=8; supplies=8
    Old South: forest temperate 17 | USA/South | Atlanta@-84.39,33.75 factory=2;
      Birmingham@-86.8,33.52 minerals=5; Charleston@-79.93,32.78 port=2; supplies=5
    Texas and Louisiana: plains arid 9.8 | US-TX US-OK US-LA US-AR | New Orleans@-90.08,29.95 city port=4;
      Tulsa@-95.99,36.15 oil=26; Beaumont@-94.1,30.09 oil=10; supplies=4
    Great Plains: plains cold 12 | US-MN US-IA US-MO US-KS US-NE US-SD US-ND | St Louis@-90.2,38.63 factory=5;
      Duluth@-92.11,46.78 minerals=10; supplies=14
    Rocky Mountains: mountains cold 2.4 | US-MT US-WY US-CO US-UT US-ID | Butte@-112.53,46 minerals=6
    Arizona and New Mexico: desert arid 0.6 | US-AZ US-NM | Bisbee@-109.9,31.5 minerals=3
    California: hills mediterranean 2.9 | US-CA US-NV |
      San Francisco@-122.42,37.77 city factory=3 port=3 shipyard=1; Bakersfield@-119.02,35.37 oil=30;
      supplies=2
    Oregon and Washington: forest temperate 2.1 | US-OR US-WA | Seattle@-122.33,47.61 port=2; supplies=2
  colonies:
    Alaska: tundra arctic 0.06 | US-AK | minerals=1
    Hawaii: hills tropical 0.2 | US-HI | Honolulu@-157.86,21.31 port=2 fort=1
    Porto Rico: hills tropical 1.2 | PRI | San Juan@-66.11,18.47 port=1
    Canal Zone: jungle tropical 0.06 | PAN@canal-zone | Balboa@-79.6,9.05 port=2 fort=1
    Philippines: jungle tropical 9.2 | PHL | Manila@120.98,14.6 city port=2 fort=1; supplies=1
japan:
  homeland:
    Eastern Honshu: hills temperate 25 | JPN | Tokyo@139.69,35.69 capital factory=5;
      Yokohama@139.65,35.43 port=4 shipyard=2; Niigata@139.04,37.92 oil=2; supplies=5
    Western Honshu: hills temperate 17.5 | JPN/Kansai JPN/Chugoku JPN/Shikoku |
      Osaka@135.5,34.69 city factory=5; Kobe@135.18,34.69 port=3; Kure@132.57,34.23 shipyard=3; supplies=3
    Kyushu: hills temperate 8.3 | JPN/Kyushu JP-41 JP-42 JP-47 | Nagasaki@129.88,32.75 city port=2 shipyard=2;
      Yawata@130.85,33.85 factory=3 minerals=6
    Hokkaido: forest cold 1.8 | JPN/Hokkaido | Hakodate@140.74,41.78 city port=1; minerals=2
  colonies:
    Karafuto: forest cold 0.06 | RU-SAK@karafuto |
    Korea: mountains cold 15.5 | KOR PRK | Keijo@126.98,37.57 city; Fusan@129.03,35.1 port=1;
      Heijo@125.75,39.03 minerals=2; supplies=3
    Formosa: mountains tropical 3.5 | TWN | Keelung@121.74,25.13 port=1; supplies=2
    Kwantung: hills cold 0.5 | CN-LN@kwantung | Dairen@121.6,38.91 city port=2 fort=2
china:
  homeland:
    Chihli: plains cold 29 | CN-BJ CN-TJ CN-HE | Peking@116.4,39.91 capital factory=1;
      Tientsin@117.18,39.14 port=2; Tangshan@118.18,39.64 minerals=2; supplies=2
    Shantung: plains temperate 31 | CN-SD | Tsinan@117,36.67 city; Chefoo@121.44,37.48 port=1; supplies=2
    Shansi and Shensi: mountains cold 20 | CN-SX CN-SN | Taiyuan@112.56,37.87 minerals=2
    Honan and Hupeh: plains temperate 56 | CN-HA CN-HB | Hankow@114.27,30.58 city factory=2 minerals=1;
      supplies=4
    Kiangsu and Anhwei: plains temperate 52 | CN-JS CN-SH CN-AH | Nanking@118.78,32.06 city;
      Shanghai@121.46,31.22 city factory=2 port=5 shipyard=1; supplies=4
    Chekiang and Fukien: hills tropical 56 | CN-ZJ CN-FJ CN-JX | Foochow@119.31,26.06 port=1; supplies=2
    Kansu: desert arid 6 | CN-GS CN-NX CN-QH |
    Inner Mongolia: desert arid 4 | CN-NM |
southern-warlords:
  homeland:
    Kwangtung: hills tropical 30 | CN-GD CN-HI MAC | Canton@113.25,23.12 capital factory=2 port=3; supplies=3
    Hunan and Kwangsi: hills tropical 38 | CN-HN CN-GX | Changsha@112.97,28.2 city factory=1 minerals=2;
      supplies=3
    Yunnan and Kweichow: mountains tropical 20 | CN-YN CN-GZ | Yunnanfu@102.72,25.04 city minerals=2;
      supplies=1
    Szechwan: mountains temperate 48 | CN-SC CN-CQ | Chengtu@104.07,30.67 city factory=1; supplies=4
fengtian:
  homeland:
    Fengtien: plains cold 11 | CN-LN | Mukden@123.43,41.79 capital factory=1; Fushun@123.94,41.89 minerals=3;
      Newchwang@122.23,40.66 port=1
    Northern Manchuria: forest cold 8 | CN-HL CN-JL CN-NM@barga | Harbin@126.65,45.75 city; supplies=3
sinkiang:
  homeland:
    Sinkiang: desert arid 2.2 | CN-XJ | Tihwa@87.6,43.8 capital
tibet:
  homeland:
    Tibet: mountains cold 1.5 | CN-XZ | Lhasa@91.1,29.65 capital
mongolia:
  homeland:
    Mongolia: desert cold 0.7 | MNG RU-TY | Urga@106.88,47.91 capital
nepal:
  homeland:
    Nepal: mountains temperate 5.6 | NPL | Kathmandu@85.32,27.7 capital
bhutan:
  homeland:
    Bhutan: mountains temperate 0.3 | BTN | Punakha@89.87,27.58 capital
siam:
  homeland:
    Siam: jungle tropical 8.5 | THA | Bangkok@100.5,13.75 capital port=2; supplies=3
afghanistan:
  homeland:
    Afghanistan: mountains arid 5.7 | AFG | Kabul@69.17,34.53 capital
persia:
  homeland:
    Tehran: mountains arid 4.2 | IRN | Tehran@51.42,35.69 capital; supplies=1
    Tabriz: mountains cold 2.6 | IR-01 IR-02 IR-03 IR-16 IR-11 IR-19 | Tabriz@46.29,38.08 city
    Arabistan: hills arid 1.5 | IR-10 IR-05 IR-17 IR-20 IR-08 IR-18 | Masjed Soleyman@49.3,31.94 oil=3;
      Abadan@48.3,30.34 port=1
    Fars and Kerman: desert arid 2.3 | IR-14 IR-06 IR-23 IR-15 IR-13 IR-25 | Shiraz@52.53,29.61 city;
      Bushire@50.84,28.97 port=1
nejd:
  homeland:
    Nejd: desert arid 1.1 | SAU | Riyadh@46.72,24.69 capital
jabal-shammar:
  homeland:
    Jabal Shammar: desert arid 0.3 | SA-06 SA-12 SA-08 | Hail@41.69,27.52 capital
oman:
  homeland:
    Oman: desert arid 0.5 | OMN | Muscat@58.41,23.58 capital port=1
abyssinia:
  homeland:
    Abyssinia: mountains tropical 10 | ETH | Addis Ababa@38.75,9.03 capital; supplies=1
liberia:
  homeland:
    Liberia: jungle tropical 0.7 | LBR | Monrovia@-10.8,6.3 capital port=1
mexico:
  homeland:
    Mexico: mountains temperate 7.6 | MEX | Mexico City@-99.13,19.43 capital factory=2;
      Veracruz@-96.14,19.18 city port=2; Tuxpan@-97.5,20.95 oil=5; supplies=2
    Jalisco and Zacatecas: hills temperate 3.9 | MX-JAL MX-ZAC MX-AGU MX-NAY MX-COL MX-GUA MX-SLP MX-MIC |
      Guadalajara@-103.35,20.68 city; Zacatecas@-102.58,22.77 minerals=2; supplies=2
    Coahuila and Tamaulipas: desert arid 1 | MX-COA MX-NLE MX-TAM | Monterrey@-100.32,25.68 city factory=1;
      Tampico@-97.88,22.29 port=1 oil=4
    Yucatán: jungle tropical 1 | MX-YUC MX-ROO MX-CAM MX-TAB MX-CHP | Progreso@-89.66,21.28 port=1
    Lower California: desert arid 0.05 | MX-BCN MX-BCS |
constitutionalists:
  homeland:
    Sonora: desert arid 0.6 | MX-SON MX-SIN | Hermosillo@-110.97,29.09 capital factory=1;
      Cananea@-110.3,30.95 minerals=2; Topolobampo@-109,25.65 port=1; supplies=2
    Chihuahua and Durango: desert arid 0.9 | MX-CHH MX-DUR | Chihuahua@-106.09,28.64 city factory=1;
      Durango@-104.66,24.03 city minerals=1; supplies=1
guatemala:
  homeland:
    Guatemala: jungle tropical 1.5 | GTM | Guatemala City@-90.51,14.64 capital;
      Puerto Barrios@-88.6,15.73 port=1
el-salvador:
  homeland:
    El Salvador: hills tropical 1.1 | SLV | San Salvador@-89.19,13.69 capital
honduras:
  homeland:
    Honduras: jungle tropical 0.6 | HND | Tegucigalpa@-87.21,14.08 capital
nicaragua:
  homeland:
    Nicaragua: jungle tropical 0.6 | NIC | Managua@-86.25,12.13 capital
costa-rica:
  homeland:
    Costa Rica: jungle tropical 0.4 | CRI | San José@-84.08,9.93 capital; Limón@-83.04,9.99 port=1
panama:
  homeland:
    Panama: jungle tropical 0.4 | PAN | Panama City@-79.15,9.15 capital
cuba:
  homeland:
    Cuba: plains tropical 2.5 | CUB | Havana@-82.38,23.13 capital port=2; supplies=3
haiti:
  homeland:
    Haiti: hills tropical 1.9 | HTI | Port-au-Prince@-72.34,18.54 capital port=1
dominican-republic:
  homeland:
    Santo Domingo: hills tropical 0.75 | DOM | Santo Domingo@-69.89,18.47 capital port=1
colombia:
  homeland:
    Colombia: mountains tropical 5.3 | COL | Bogotá@-74.08,4.61 capital; Barranquilla@-74.78,10.97 port=1;
      supplies=1
venezuela:
  homeland:
    Venezuela: plains tropical 2.8 | VEN | Caracas@-66.88,10.49 capital port=1; Maracaibo@-71.61,10.64 oil=1
ecuador:
  homeland:
    Ecuador: mountains tropical 1.6 | ECU | Quito@-78.53,-0.23 capital; Guayaquil@-79.89,-2.2 port=1
peru:
  homeland:
    Peru: mountains tropical 4.3 | PER | Lima@-77.03,-12.04 capital port=1;
      Cerro de Pasco@-76.25,-10.67 minerals=2; Talara@-81.27,-4.58 oil=1
bolivia:
  homeland:
    Bolivia: mountains temperate 2 | BOL | La Paz@-68.15,-16.5 capital; Oruro@-67.09,-17.97 minerals=3
chile:
  homeland:
    Chile: mountains mediterranean 3.1 | CHL | Santiago@-70.65,-33.46 capital factory=1;
      Valparaíso@-71.63,-33.04 port=2; supplies=1
    Atacama: desert arid 0.4 | CL-AP CL-TA CL-AN CL-AT PE-TAC | Antofagasta@-70.4,-23.65 city port=2;
      Iquique@-70.15,-20.21 minerals=6
argentina:
  homeland:
    Pampas: plains temperate 7.8 | ARG | Buenos Aires@-58.38,-34.61 capital factory=2 port=5;
      Rosario@-60.64,-32.95 city; supplies=10
    Patagonia: plains cold 0.1 | AR-Q AR-R AR-U AR-Z AR-V | Comodoro Rivadavia@-67.49,-45.86 oil=1
paraguay:
  homeland:
    Paraguay: plains tropical 0.65 | PRY | Asunción@-57.65,-25.29 capital
uruguay:
  homeland:
    Uruguay: plains temperate 1.2 | URY | Montevideo@-56.19,-34.9 capital port=2; supplies=2
brazil:
  homeland:
    Southern Brazil: hills tropical 13.5 | BR-RJ BR-SP BR-MG BR-ES BR-PR BR-SC BR-RS |
      Rio de Janeiro@-43.18,-22.91 capital factory=1 port=3; São Paulo@-46.64,-23.55 city factory=1;
      Belo Horizonte@-43.94,-19.92 minerals=1; supplies=5
    Bahia: plains tropical 9 | BRA | Bahia@-38.49,-12.98 city port=1; supplies=1
    Amazonas and Mato Grosso: jungle tropical 1.9 | BR-AM BR-PA BR-AC BR-RO BR-RR BR-AP BR-MT BR-MS |
      Pará@-48.5,-1.46 port=1
