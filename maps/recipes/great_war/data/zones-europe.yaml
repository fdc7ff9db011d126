# The land zones of the European states, by owner. zones.py says how a line is read.
united-kingdom:
  homeland:
    London: plains temperate 11.5 | GBR/Greater_London GBR/South_East |
      London@-0.13,51.51 capital factory=9 port=10; Portsmouth@-1.09,50.8 shipyard=4 fort=2;
      Dover@1.31,51.13 port=2
    Wessex: plains temperate 2.9 | GBR/South_West | Bristol@-2.6,51.45 port=3 factory=2;
      Plymouth@-4.14,50.37 shipyard=2 fort=1; supplies=2
    East Anglia: plains temperate 2.6 | GBR/East | Harwich@1.28,51.94 port=1; supplies=4
    Midlands: plains temperate 6.4 | GBR/East_Midlands GBR/West_Midlands |
      Birmingham@-1.9,52.48 city factory=10; Nottingham@-1.15,52.95 minerals=8
    Wales: hills temperate 2.5 | GBR/East_Wales GBR/West_Wales_and_the_Valleys |
      Cardiff@-3.18,51.48 port=4 factory=3 minerals=12
    Northern England: hills temperate 12.9 | GBR/North_East GBR/North_West GBR/Yorkshire_and_the_Humber |
      Manchester@-2.24,53.48 city factory=11; Liverpool@-2.98,53.41 city port=8 shipyard=3;
      Sheffield@-1.47,53.38 factory=7 minerals=14; Newcastle@-1.61,54.97 shipyard=6 minerals=12
    Scotland: hills temperate 4.7 | GBR/Highlands_and_Islands GBR/North_Eastern GBR/Eastern GBR/South_Western
      | Glasgow@-4.26,55.87 city factory=6 shipyard=8 minerals=8; Edinburgh@-3.2,55.95 port=2;
      Scapa Flow@-3.1,58.55 port=1
    Ireland: plains temperate 4.4 | IRL GBR/Northern_Ireland | Dublin@-6.25,53.33 city port=2;
      Belfast@-5.92,54.6 factory=2 shipyard=3; supplies=4
  colonies:
    Gibraltar: hills mediterranean 0.03 | ESP/Gibraltar ESP@gibraltar | Gibraltar@-5.35,36.2 port=2 fort=3
    Malta: hills mediterranean 0.2 | MLT | Valletta@14.52,35.9 port=2 fort=2
    Cyprus: hills mediterranean 0.3 | CYP | Famagusta@33.94,35.12 port=1
    Lower Egypt: plains arid 7.4 | EG-DK EG-SHR EG-DT EG-KFS EG-BH EG-ALX EG-C EG-MNF EG-KB EG-GH EGY@delta |
      Cairo@31.25,30.06 city factory=1; Alexandria@29.92,31.2 port=4; supplies=4
    Suez and Sinai: desert arid 0.2 | EG-SIN EG-JS EG-SUZ EG-PTS EG-IS | Suez@32.53,29.97 city port=2;
      Port Said@32.3,31.27 port=3 fort=1
    Upper Egypt: desert arid 4.8 | EGY | supplies=1
    Sudan: desert arid 4.8 | SDN SDS | Khartoum@32.53,15.55 city; Port Sudan@37.22,19.62 port=1
    British East Africa: hills tropical 6.5 | KEN UGA SOM@jubaland | Nairobi@36.82,-1.28 city;
      Mombasa@39.66,-4.05 port=1
    British Somaliland: desert arid 0.3 | SOM/Somaliland | Berbera@45.01,10.44 port=1
    Nigeria: jungle tropical 17.5 | NGA | Lagos@3.4,6.45 city port=2; Jos@8.89,9.93 minerals=1; supplies=2
    Gold Coast: jungle tropical 1.6 | GHA | Accra@-0.2,5.56 port=1; Obuase@-1.67,6.2 minerals=1
    Sierra Leone: jungle tropical 1.6 | SLE GMB | Freetown@-13.24,8.49 port=1
    Rhodesia: plains tropical 2.8 | ZMB ZWE MWI | Salisbury@31.05,-17.83 city;
      Bulawayo@28.58,-20.15 minerals=2
    Bechuanaland: desert arid 0.1 | BWA |
    Cape Province: hills mediterranean 2.6 | ZA-NC ZA-EC ZA-WC | Cape Town@18.42,-33.93 city port=3;
      Kimberley@24.76,-28.73 minerals=2
    Transvaal and Natal: hills temperate 4 | ZAF LSO SWZ | Pretoria@28.19,-25.75 city;
      Johannesburg@28.04,-26.2 factory=1 minerals=6; Durban@31.03,-29.86 port=2
    Aden: desert arid 0.6 | YE-HD YE-MR YE-LA YE-AD YE-AB YE-SH YE-DA | Aden@45.04,12.78 port=2 fort=1
    Kuwait: desert arid 0.05 | KWT | Kuwait@47.97,29.37 port=1
    Trucial Coast: desert arid 0.2 | ARE QAT BHR |
    Punjab: plains arid 33 | PAK IN-PB IN-HR IN-HP IN-CH IN-JK IN-LA IND/Kashmir | Lahore@74.35,31.56 city;
      Peshawar@71.58,34.01 fort=1; supplies=5
    Sind and Baluchistan: desert arid 4.4 | PK-SD PK-BA | Karachi@67.01,24.86 port=2; Quetta@67,30.18 fort=1
    Rajputana: desert arid 20 | IN-RJ IN-GJ |
    United Provinces: plains tropical 49 | IN-UP IN-DL IN-UT | Delhi@77.23,28.65 city;
      Cawnpore@80.35,26.46 factory=1; supplies=4
    Bengal: plains tropical 92 | IND BGD | Calcutta@88.36,22.56 city factory=2 port=4;
      Dhanbad@86.43,23.8 minerals=4; supplies=3
    Central Provinces: hills tropical 38 | IN-MP IN-CT IN-TG | Jubbulpore@79.94,23.17 minerals=1
    Bombay: hills tropical 22 | IN-MH IN-DH | Bombay@72.88,19.07 city factory=2 port=4
    Madras: plains tropical 56 | IN-KA IN-KL IN-TN IN-AP IN-PY | Madras@80.28,13.09 city port=2; supplies=2
    Ceylon: jungle tropical 4.2 | LKA | Colombo@79.85,6.93 port=2
    Burma: jungle tropical 12.3 | MMR | Rangoon@96.16,16.8 port=2; Yenangyaung@94.87,20.46 oil=4; supplies=3
    Malaya: jungle tropical 2.8 | MYS SGP | Singapore@103.85,1.29 city port=4 fort=1;
      Ipoh@101.08,4.58 minerals=3
    British Borneo: jungle tropical 0.7 | MY-12 MY-13 MY-15 BRN | Miri@113.99,4.4 oil=1 port=1
    Hong Kong: hills tropical 0.5 | HKG | Hong Kong@114.17,22.3 city port=4 fort=1
    Western Australia: desert arid 0.3 | AU-WA | Fremantle@115.75,-32.06 port=1;
      Kalgoorlie@121.47,-30.75 minerals=2
    South Australia: desert arid 0.4 | AU-SA AU-NT | Adelaide@138.6,-34.93 port=1; supplies=2
    Queensland: plains tropical 0.7 | AU-QLD | Brisbane@153.03,-27.47 port=1; supplies=1
    New South Wales and Victoria: plains temperate 3.5 | AUS | Sydney@151.21,-33.87 city port=3 shipyard=1;
      Melbourne@144.96,-37.81 city factory=2; Broken Hill@141.45,-31.96 minerals=3; supplies=4
    New Zealand: hills temperate 1.1 | NZL | Wellington@174.78,-41.29 city port=2; supplies=3
    Papua: jungle tropical 0.4 | PNG | Port Moresby@147.15,-9.48 port=1
    Fiji: jungle tropical 0.15 | FJI | Suva@178.43,-18.14 port=1
    British Columbia: mountains cold 0.45 | CA-BC CA-YT | Vancouver@-123.12,49.25 port=2; minerals=1
    Canadian Prairies: plains cold 1.6 | CA-AB CA-SK CA-MB | Winnipeg@-97.15,49.88 city; supplies=7
    Northwest Territories: tundra arctic 0.01 | CA-NT CA-NU |
    Ontario: forest cold 2.7 | CA-ON | Ottawa@-75.7,45.41 city; Toronto@-79.4,43.71 factory=3;
      Sudbury@-80.99,46.49 minerals=3
    Quebec and the Maritimes: forest cold 3.1 | CAN | Montreal@-73.59,45.51 city factory=2;
      Halifax@-63.58,44.64 port=3 fort=1
    Newfoundland: tundra cold 0.25 | CA-NL | St John's@-52.71,47.56 port=1
    Jamaica: hills tropical 0.9 | JAM | Kingston@-76.79,18 port=1
    British Honduras: jungle tropical 0.04 | BLZ |
    British Guiana and Trinidad: jungle tropical 0.65 | GUY TTO | Georgetown@-58.16,6.8 port=1;
      San Fernando@-61.47,10.28 oil=1
    Falkland Islands: tundra cold 0.01 | FLK | Stanley@-57.9,-51.7 port=1
france:
  homeland:
    Île-de-France: plains temperate 5.4 | FRA/Île-de-France | Paris@2.35,48.85 capital factory=10 fort=2
    Artois: plains temperate 3 | FR-59 FR-62 | Lille@3.06,50.63 city factory=4; Lens@2.83,50.43 minerals=7;
      Calais@1.86,50.95 port=2; Maubeuge@3.97,50.28 fort=1
    Picardy: plains temperate 1.5 | FR-80 FR-02 FR-60 | Amiens@2.3,49.9 factory=1; supplies=3
    Champagne: plains temperate 1.2 | FR-08 FR-51 FR-10 | Reims@4.03,49.27 city; supplies=2
    Lorraine: hills temperate 1.1 | FR-55 FR-54 FR-52 | Verdun@5.38,49.16 city fort=3;
      Nancy@6.18,48.68 factory=2; Briey@5.9,49.25 minerals=8
    Vosges: mountains temperate 1.4 | FR-88 FR-70 FR-90 FR-25 FR-39 | Belfort@6.85,47.64 fort=3
    Normandy: plains temperate 2.4 | FRA/Normandy | Le Havre@0.11,49.49 port=4; Rouen@1.1,49.44 factory=2;
      Cherbourg@-1.62,49.6 shipyard=1; supplies=2
    Brittany: hills temperate 2.6 | FRA/Brittany | Brest@-4.49,48.39 port=2 shipyard=2 fort=1
    Anjou: plains temperate 2.3 | FRA/Pays_de_la_Loire | Nantes@-1.55,47.22 port=2 factory=1;
      Saint-Nazaire@-2.22,47.27 shipyard=2; supplies=2
    Orléanais: plains temperate 1.9 | FRA/Centre-Val_de_Loire | Bourges@2.4,47.08 factory=2; supplies=4
    Burgundy: hills temperate 1.6 | FRA/Bourgogne-Franche-Comté | Le Creusot@4.42,46.81 factory=4 minerals=2;
      Dijon@5.01,47.31 fort=1
    Lyonnais and Savoy: mountains temperate 3.6 | FRA/Auvergne-Rhône-Alpes | Lyon@4.85,45.75 city factory=4;
      Saint-Étienne@4.39,45.43 minerals=3
    Auvergne: hills temperate 2.4 | FR-03 FR-63 FR-15 FR-43 FR-19 FR-23 FR-87 |
      Clermont-Ferrand@3.09,45.78 factory=1
    Poitou: plains temperate 1.5 | FR-79 FR-86 FR-16 FR-17 | La Rochelle@-1.15,46.16 port=1; supplies=2
    Gascony: plains temperate 2.2 | FRA/Nouvelle-Aquitaine | Bordeaux@-0.58,44.84 city port=3 factory=1;
      supplies=2
    Languedoc: hills mediterranean 3.5 | FRA/Occitanie | Toulouse@1.44,43.6 factory=1;
      Alès@4.08,44.12 minerals=2; supplies=2
    Provence: mountains mediterranean 1.9 | FRA/Provence-Alpes-Côte-d'Azur MCO |
      Marseille@5.38,43.3 city port=5 factory=2; Toulon@5.93,43.12 shipyard=2 fort=2
    Corsica: mountains mediterranean 0.3 | FRA/Corsica | Ajaccio@8.74,41.92 port=1
  colonies:
    Algeria: hills mediterranean 5.1 | DZA | Algiers@3.09,36.73 city port=2; Tébessa@8.12,35.4 minerals=2;
      supplies=2
    Sahara: desert arid 0.5 | DZ-01 DZ-11 DZ-33 DZ-37 DZ-08 DZ-30 DZ-47 DZ-32 DZ-39 DZ-45 DZ-03 |
    Tunisia: plains mediterranean 1.9 | TUN | Tunis@10.17,36.82 city; Bizerte@9.87,37.27 port=2 fort=1;
      Gafsa@8.78,34.42 minerals=1
    French Morocco: mountains mediterranean 4.2 | MAR | Fez@-5,34.03 city; Casablanca@-7.61,33.59 port=1;
      supplies=1
    Senegal and Mauritania: desert arid 1.8 | SEN MRT | Dakar@-17.44,14.69 city port=2
    Guinea and Ivory Coast: jungle tropical 3.2 | GIN CIV | Conakry@-13.68,9.54 port=1
    Upper Senegal and Niger: desert arid 6.2 | MLI BFA NER |
    Dahomey: jungle tropical 0.9 | BEN | Cotonou@2.42,6.37 port=1
    Ubangi-Shari and Chad: plains tropical 2.8 | TCD CAF COG@lower-ubangi |
    Gabon and Middle Congo: jungle tropical 0.9 | GAB COG | Libreville@9.45,0.39 port=1
    French Somaliland: desert arid 0.1 | DJI | Djibouti@43.15,11.59 port=1
    Madagascar: jungle tropical 3.2 | MDG | Diego Suarez@49.29,-12.32 port=1; supplies=1
    Tonkin and Laos: jungle tropical 7 | VNM LAO | Hanoi@105.84,21.02 city;
      Haiphong@106.68,20.86 port=1 minerals=1
    Cochinchina and Annam: jungle tropical 9.5 | KHM VNM@cochinchina | Saigon@106.63,10.82 port=2; supplies=3
    New Caledonia: hills tropical 0.05 | NCL | Nouméa@166.45,-22.27 port=1 minerals=1
    French Guiana: jungle tropical 0.05 | FR-GF |
germany:
  homeland:
    Brandenburg: plains temperate 6.4 | DE-BB DE-BE PL-LB | Berlin@13.41,52.52 capital factory=11; supplies=1
    Mecklenburg: plains temperate 1.3 | DE-MV | Rostock@12.14,54.09 port=1; supplies=1
    Pomerania: plains temperate 1.4 | PL-ZP PL-PM@pomerania | Stettin@14.55,53.43 port=2 shipyard=2;
      supplies=1
    West Prussia: plains cold 1.8 | PL-PM PL-KP@prussia | Danzig@18.65,54.35 city port=2 shipyard=2;
      Thorn@18.6,53.01 fort=2; supplies=1
    East Prussia: plains cold 1.3 | RU-KGD LTU@prussia | Königsberg@20.51,54.71 city port=1 fort=2; supplies=1
    Masuria: forest cold 0.9 | PL-WN | Lötzen@21.76,54.04 fort=1
    Posen: plains temperate 2.1 | PL-WP@prussia | Posen@16.93,52.41 city fort=2; supplies=2
    Lower Silesia: plains temperate 3 | PL-DS | Breslau@17.03,51.1 city factory=2; supplies=1
    Upper Silesia: hills temperate 2.3 | PL-OP PL-SL@prussia | Gleiwitz@18.68,50.3 factory=4 minerals=10
    Saxony: hills temperate 5.2 | DE-SN | Leipzig@12.37,51.34 city factory=6; Zwickau@12.49,50.73 minerals=3
    Thuringia and Anhalt: hills temperate 5 | DE-TH DE-ST | Magdeburg@11.63,52.13 factory=3;
      Halle@11.98,51.48 minerals=4; supplies=1
    Schleswig-Holstein: plains temperate 2.9 | DE-SH DE-HH DK-83@north-schleswig |
      Hamburg@9.99,53.55 city port=8 factory=3 shipyard=3; Kiel@10.13,54.32 port=1 shipyard=3 fort=2
    Hanover: plains temperate 4.4 | DE-NI DE-HB | Hanover@9.73,52.37 factory=3; Bremen@8.81,53.08 port=4;
      Wilhelmshaven@8.1,53.55 shipyard=3 fort=2; Celle@10.08,52.62 oil=1; supplies=1
    Westphalia: plains temperate 7 | DE-NW | Essen@7.01,51.46 city factory=14; Dortmund@7.47,51.52 minerals=22
    Rhineland: hills temperate 6 | DE-RP DE-SL DE-NW@left-bank BE-WLG@eupen |
      Cologne@6.95,50.93 city factory=5 fort=1; Saarbrücken@7.01,49.23 minerals=5
    Hesse: hills temperate 3.4 | DE-HE | Frankfurt@8.68,50.12 factory=3
    Alsace-Lorraine: hills temperate 1.9 | FR-57 FR-67 FR-68 | Strassburg@7.75,48.58 city factory=1;
      Metz@6.17,49.12 fort=3 minerals=7
    Baden and Württemberg: forest temperate 4.8 | DE-BW | Stuttgart@9.18,48.78 factory=3
    Franconia: hills temperate 2.9 | DE-BY@franconia | Nuremberg@11.08,49.45 factory=2
    Bavaria: hills temperate 3.3 | DE-BY | Munich@11.57,48.14 city factory=2; supplies=1
  colonies:
    Togoland: jungle tropical 1 | TGO GHA@togoland | Lome@1.22,6.13 port=1
    Kamerun: jungle tropical 2.7 | CMR NGA@northern-kamerun | Duala@9.7,4.05 city port=1
    Neukamerun: jungle tropical 1 | GAB@neukamerun COG@neukamerun CAF@neukamerun TCD@neukamerun |
    German South West Africa: desert arid 0.2 | NAM | Windhuk@17.08,-22.56 city; Lüderitz@15.15,-26.65 port=1;
      Tsumeb@17.71,-19.25 minerals=1
    German East Africa: jungle tropical 2.7 | TZA | Dar es Salaam@39.27,-6.82 city port=1; supplies=1
    Tabora and Ruanda: hills tropical 5 | RWA BDI TZ-08 TZ-28 TZ-20 TZ-05 TZ-13 TZ-24 TZ-18 TZ-30 TZ-27 TZ-22
      TZ-23 |
    Tsingtao: hills temperate 0.2 | CN-SD@kiautschou | Tsingtao@120.38,36.06 city port=2 fort=2
    German New Guinea: jungle tropical 0.6 | PG-SAN PG-ESW PG-MPM PG-MPL PG-NSB PG-WBK PG-EBR PG-NIK PG-MRL
      PG-CPK PG-EPW PG-WHM PG-EHG | Rabaul@152.1,-4.3 port=1
    Caroline Islands: plains tropical 0.06 | FSM PLW | Ponape@158.2,6.9 port=1
    German Samoa: hills tropical 0.04 | WSM | Apia@-171.77,-13.83 port=1
austria-hungary:
  homeland:
    Austria: hills temperate 4.5 | AT-3 AT-9 AT-4 | Vienna@16.37,48.21 capital factory=6;
      Steyr@14.42,48.04 factory=2; supplies=2
    Tyrol: mountains cold 1.3 | AT-7 AT-8 AT-5 LIE | Innsbruck@11.39,47.26 city
    South Tyrol: mountains temperate 0.65 | ITA/Trentino-Alto_Adige | Trent@11.12,46.07 city fort=2
    Styria and Carinthia: mountains temperate 1.9 | AT-6 AT-2 | Graz@15.44,47.07 factory=2;
      Leoben@15.09,47.38 minerals=4
    Carniola and the Littoral: mountains temperate 1.7 | SVN IT-TS IT-GO HR-18 |
      Trieste@13.78,45.65 city port=4 shipyard=2; Pola@13.85,44.87 shipyard=1 fort=2
    Bohemia: hills temperate 6.8 | CZE | Prague@14.42,50.09 city factory=4; Pilsen@13.38,49.75 factory=4;
      Brüx@13.64,50.5 minerals=6; supplies=2
    Moravia: hills temperate 3.4 | CZ-OL CZ-MO CZ-JM CZ-ZL PL-SL@teschen | Brünn@16.61,49.2 factory=2;
      Ostrau@18.28,49.84 minerals=5
    West Galicia: hills cold 2.9 | PL-MA@galicia PL-SL@galicia PL-PK@west-galicia |
      Cracow@19.94,50.06 city fort=2; supplies=1
    Przemysl: hills cold 1.3 | PL-PK | Przemysl@22.77,49.78 fort=3; Krosno@21.77,49.69 oil=1
    East Galicia: plains cold 3.2 | UA-46 UA-61@galicia | Lemberg@24.02,49.84 city;
      Boryslaw@23.43,49.29 oil=5; supplies=2
    Bukovina: hills cold 1.7 | UA-26 UA-77@bukovina RO-SV@bukovina | Czernowitz@25.93,48.29 supplies=1
    Upper Hungary: mountains temperate 2.2 | SVK | Pressburg@17.11,48.15 factory=1; minerals=2
    Carpathia: mountains cold 1.9 | SK-PV SK-KI UA-21 RO-MM RO-SM |
    Transdanubia: plains temperate 3.2 | AT-1 HU-GS HU-SN HU-VA HU-ZA HU-SO HU-BA HU-KE HU-FE HU-VE HU-TO
      HU-DU HU-TB HU-GY HU-SH HU-ZE HU-NK HU-VM HU-KV HU-PS HU-SS HU-SF | Fünfkirchen@18.23,46.08 minerals=1;
      supplies=3
    Central Hungary: plains temperate 3.3 | HUN | Budapest@19.04,47.5 city factory=4; supplies=3
    Alföld: plains temperate 3.2 | HU-SZ HU-BE HU-HB HU-CS HU-SD HU-JN HU-SK HU-HV HU-BC HU-DE HU-NY RO-AR
      RO-BH | supplies=5
    Banat: plains temperate 2.3 | RO-TM RO-CS RS-01 RS-02 RS-03 RS-04 RS-05 RS-06 |
      Reschitz@21.89,45.3 factory=1; supplies=3
    Transylvania: mountains cold 2.9 | RO-CJ RO-BN RO-SJ RO-HD RO-CV RO-BV RO-SB RO-MS RO-HR RO-AB |
      Klausenburg@23.6,46.77 city; Petrozseny@23.37,45.42 minerals=2
    Croatia-Slavonia: hills temperate 2.7 | HRV RS-07 | Agram@15.98,45.81 city;
      Fiume@14.44,45.33 port=2 shipyard=1; supplies=1
    Dalmatia: mountains mediterranean 0.7 | HR-13 HR-15 HR-17 HR-19 MNE@cattaro BIH@dalmatian-shore |
      Spalato@16.44,43.51 port=1
    Bosnia-Herzegovina: mountains temperate 2 | BIH | Sarajevo@18.36,43.85 city fort=1;
      Zenica@17.9,44.2 minerals=1
italy:
  homeland:
    Latium: hills mediterranean 2.6 | ITA/Lazio ITA/Umbria | Rome@12.51,41.89 capital factory=1;
      Terni@12.64,42.56 factory=2
    Piedmont: mountains temperate 4.7 | ITA/Piedmont ITA/Liguria ITA/Valle_d'Aosta |
      Turin@7.69,45.07 city factory=4; Genoa@8.94,44.41 port=4 shipyard=3
    Lombardy: plains temperate 4.9 | ITA/Lombardy | Milan@9.19,45.46 city factory=5; supplies=3
    Venetia: plains temperate 3.6 | ITA/Veneto ITA/Friuli-Venezia_Giulia |
      Venice@12.33,45.44 city port=2 shipyard=1; Verona@10.99,45.44 fort=2; supplies=2
    Emilia and the Marches: plains temperate 3.8 | ITA/Emilia-Romagna ITA/Marche SMR |
      Bologna@11.34,44.49 factory=1; Ancona@13.51,43.61 port=1; supplies=3
    Tuscany: hills mediterranean 2.7 | ITA/Tuscany | Florence@11.25,43.78 factory=1;
      Leghorn@10.33,43.54 port=1; Piombino@10.53,42.93 minerals=2
    Naples: mountains mediterranean 6.2 | ITA/Campania ITA/Calabria ITA/Abruzzo ITA/Molise |
      Naples@14.27,40.85 city port=3 factory=2 shipyard=1
    Apulia: plains mediterranean 2.6 | ITA/Apulia ITA/Basilicata |
      Taranto@17.25,40.46 port=1 shipyard=1 fort=1; supplies=2
    Sicily: hills mediterranean 3.7 | ITA/Sicily | Palermo@13.36,38.12 city port=1;
      Caltanissetta@14.06,37.49 minerals=1; supplies=2
    Sardinia: hills mediterranean 0.9 | ITA/Sardinia | Cagliari@9.12,39.23 port=1;
      Iglesias@8.54,39.31 minerals=1
  colonies:
    Tripolitania: desert arid 0.6 | LBY | Tripoli@13.19,32.89 city port=1
    Cyrenaica: desert arid 0.2 | LY-KF LY-BU LY-AJ LY-QB LY-JA LY-MJ LY-BA | Benghazi@20.07,32.12 port=1
    Dodecanese: hills mediterranean 0.1 | GR-L@dodecanese | Rhodes@28.1,36.3 port=1
    Eritrea: mountains arid 0.4 | ERI | Massawa@39.48,15.61 port=1
    Italian Somaliland: desert arid 0.5 | SOM | Mogadishu@45.34,2.04 port=1
russia:
  homeland:
    St Petersburg: forest cold 3.2 | RU-LEN RU-SPE |
      St Petersburg@30.31,59.94 capital factory=8 port=4 shipyard=3 fort=2
    Finland: forest cold 2.7 | FIN RU-LEN@finland RU-KR@finland |
      Helsingfors@24.93,60.17 port=2 factory=1 fort=1
    Uleaborg: tundra arctic 0.4 | FI-10 FI-14 FI-05 |
    Estonia: forest cold 1.1 | EST | Reval@24.75,59.44 port=1 shipyard=1
    Livonia: forest cold 1.7 | LVA | Riga@24.11,56.95 city port=3 factory=2; Dvinsk@26.53,55.88 fort=1
    Courland: forest cold 0.8 | LVA@courland | Libau@21.01,56.51 port=1
    Kovno: plains cold 2.3 | LTU PL-PD@suwalki | Kovno@23.91,54.9 fort=2; supplies=1
    Vilna: forest cold 2.1 | LT-VL LT-UT BY-VI@vilna BY-HR@vilna BY-MI@vilna | Vilna@25.28,54.69 city
    Grodno: forest cold 2.4 | PL-PD BY-HR | Grodno@23.83,53.68 fort=1; Bialystok@23.16,53.13 factory=1
    Warsaw: plains cold 4.2 | PL-MZ | Warsaw@21.01,52.23 city factory=3; Novogeorgievsk@20.72,52.43 fort=2;
      supplies=1
    Lodz: plains temperate 3.6 | PL-LD PL-WP PL-KP | Lodz@19.47,51.77 factory=3; supplies=1
    Kielce: hills temperate 2.7 | PL-SK PL-SL PL-MA PL-MZ@radom | Dombrowa@19.2,50.33 minerals=3
    Lublin: plains cold 2.2 | PL-LU | Ivangorod@21.85,51.56 fort=1; supplies=2
    Polesia: marsh cold 1.7 | BY-BR BY-HO@pripet | Brest-Litovsk@23.72,52.11 fort=2
    Minsk: forest cold 2.3 | BY-MI BY-HM | Minsk@27.57,53.9 city
    Vitebsk and Mogilev: forest cold 4 | BY-VI BY-MA BY-HO | supplies=1
    Volhynia: forest cold 4.1 | UA-07 UA-56 UA-18 UA-61 | Rovno@26.24,50.62 fort=1; supplies=2
    Podolia: plains cold 4 | UA-68 UA-05 | supplies=4
    Bessarabia: plains temperate 2.7 | MDA UA-77 UA-51@budjak | supplies=3
    Kiev: plains cold 4.8 | UA-32 UA-30 UA-71 | Kiev@30.52,50.45 city factory=2; supplies=4
    Kherson: plains temperate 3.7 | UA-51 UA-48 UA-35 | Odessa@30.74,46.49 city port=3 factory=1;
      Nikolaev@31.99,46.98 shipyard=2; supplies=4
    Taurida: plains temperate 2.1 | UA-43 UA-40 UA-65 UA-23 | Sevastopol@33.52,44.61 port=1 fort=2; supplies=3
    Ekaterinoslav: plains cold 3.5 | UA-12 UA-14 UA-09 | Yuzovka@37.8,48.02 factory=4 minerals=10;
      Krivoy Rog@33.39,47.91 minerals=5
    Kharkov: plains cold 7.2 | UA-63 UA-53 | Kharkov@36.26,49.98 city factory=2; supplies=4
    Chernigov: forest cold 4.8 | UA-74 UA-59 RU-BRY | Bryansk@34.32,53.27 factory=1; supplies=2
    Pskov and Novgorod: forest cold 3.1 | RU-PSK RU-NGR |
    Smolensk: forest cold 3.6 | RU-SMO RU-KLU | Smolensk@32.05,54.78 city
    Moscow: plains cold 10.4 | RU-MOW RU-MOS RU-TUL RU-RYA RU-VLA | Moscow@37.62,55.75 city factory=8;
      Tula@37.62,54.2 factory=2 minerals=1
    Tver and Yaroslavl: forest cold 5.6 | RU-TVE RU-YAR RU-KOS RU-IVA | Ivanovo@40.97,57 factory=2
    Kursk and Voronezh: plains cold 13 | RU-KRS RU-BEL RU-VOR RU-ORL RU-LIP RU-TAM | supplies=6
    Don: plains cold 4.6 | RU-ROS RU-VGG | Rostov@39.7,47.25 port=2; Tsaritsyn@44.5,48.71 factory=1;
      supplies=4
    Kuban: plains temperate 4.3 | RU-KDA RU-AD RU-STA RU-KC | Novorossiysk@37.76,44.73 port=1;
      Maikop@40.1,44.61 oil=1; supplies=4
    Terek and Daghestan: mountains temperate 2 | RU-KB RU-SE RU-IN RU-CE RU-DA | Grozny@45.69,43.31 oil=4
    Georgia: mountains temperate 2.6 | GEO | Tiflis@44.83,41.69 city; Batum@41.63,41.64 port=2;
      Chiatura@43.28,42.29 minerals=2
    Kars and Erivan: mountains cold 1.5 | ARM TR-36 TR-75 TR-76 TR-08 TR-25@olti AZE@nakhichevan |
      Kars@43.09,40.6 fort=2
    Baku: hills arid 2.3 | AZE | Baku@49.89,40.38 city oil=22
    Astrakhan: desert arid 1.4 | RU-AST RU-KL |
    Samara and Saratov: plains cold 11 | RU-SAM RU-SAR RU-PNZ RU-ULY | supplies=5
    Kazan: forest cold 9.5 | RU-NIZ RU-TA RU-CU RU-ME RU-MO RU-KIR RU-UD | Nizhny Novgorod@44,56.33 factory=2;
      supplies=2
    Olonets and Kola: tundra arctic 0.5 | RU-KR RU-MUR |
    Archangel: forest arctic 2.2 | RU-ARK RU-VLG RU-KO RU-NEN | Archangel@40.55,64.55 port=2
    Urals: hills cold 9.2 | RU-PER RU-SVE RU-CHE RU-BA RU-ORE | Ekaterinburg@60.62,56.86 factory=2 minerals=5;
      supplies=2
    Tobolsk: marsh cold 2.5 | RU-TYU RU-KGN RU-KHM RU-YAN RUS/Russia RU-OMS | Omsk@73.37,54.99 supplies=2
    Tomsk: forest cold 4 | RU-TOM RU-NVS RU-ALT RU-AL RU-KEM | Kuznetsk@87.14,53.76 minerals=1; supplies=2
    Yeniseisk: forest arctic 1 | RU-KYA RU-KK |
    Irkutsk and Transbaikalia: mountains cold 1.7 | RU-IRK RU-BU RU-ZAB | Irkutsk@104.29,52.3 minerals=1
    Yakutsk and Kamchatka: tundra arctic 0.4 | RU-SA RU-MAG RU-CHU RU-KAM |
    Amur: forest cold 0.9 | RU-AMU RU-YEV RU-KHA RU-PRI RU-SAK | Vladivostok@131.87,43.11 city port=2 fort=2
  colonies:
    Kirghiz Steppe: plains arid 4.6 | KAZ | Emba@54,47.3 oil=1
    Turkestan: desert arid 6.2 | KGZ UZB TJK KZ-ALA KZ-ZHA KZ-YUZ KZ-KZY KAZ/Baikonur |
      Tashkent@69.22,41.27 city; supplies=2
    Bukhara and Transcaspia: desert arid 3 | TKM KZ-MAN UZB@bukhara TJK@bukhara | Cheleken@53.3,39.45 oil=1
ottoman-empire:
  homeland:
    Constantinople: hills mediterranean 1.6 | TR-34 TR-41 TR-54 TR-77 TR-81 |
      Constantinople@28.95,41.01 capital factory=3 port=3 shipyard=1 fort=2
    Adrianople: plains mediterranean 0.7 | TR-22 TR-39 TR-59 TR-17@gallipoli GR-A@demotika |
      Adrianople@26.56,41.68 city; Gallipoli@26.67,40.41 fort=2; supplies=1
    Brusa: hills mediterranean 1.8 | TR-16 TR-10 TR-17 TR-11 TR-43 TR-26 TR-03 | Chanak@26.41,40.16 fort=2;
      supplies=2
    Smyrna: hills mediterranean 2 | TR-35 TR-09 TR-48 TR-45 TR-20 TR-64 |
      Smyrna@27.14,38.41 city port=2 factory=1; supplies=2
    Angora: hills temperate 2.2 | TR-06 TR-14 TR-18 TR-78 TR-74 TR-67 TR-37 TR-57 TR-19 TR-71 TR-40 TR-66 |
      Angora@32.85,39.92 city; Zonguldak@31.79,41.45 minerals=3; supplies=1
    Konia: hills arid 1.3 | TR-42 TR-70 TR-07 TR-32 TR-15 TR-68 TR-50 TR-51 | supplies=2
    Adana: mountains mediterranean 0.8 | TR-33 TR-01 TR-80 TR-46 TR-38 | Mersina@34.64,36.81 port=1;
      supplies=1
    Sivas and Trebizond: mountains temperate 2.3 | TR-58 TR-60 TR-05 TR-55 TR-52 TR-28 TR-61 TR-53 TR-29 |
      Trebizond@39.73,41.01 port=1
    Erzerum: mountains cold 0.8 | TR-25 TR-24 TR-69 TR-04 TR-62 TR-12 | Erzerum@41.28,39.91 city fort=2
    Van and Diarbekir: mountains cold 1.7 | TUR | Ergani@39.75,38.27 minerals=1
    Aleppo: plains arid 1.2 | SY-HL SY-ID SY-LA SY-RA SY-HA SY-DY TR-31 TR-27 TR-79 TR-63 |
      Aleppo@37.16,36.2 city; supplies=1
    Damascus: hills arid 1.8 | SYR LBN | Damascus@36.29,33.51 city factory=1; Beirut@35.5,33.89 port=2
    Palestine: hills arid 0.8 | ISR PSX JOR | Jerusalem@35.22,31.77 city; Jaffa@34.75,32.05 port=1;
      Gaza@34.47,31.5 fort=1
    Mosul: hills arid 0.6 | IQ-DA IQ-AR IQ-SU IQ-NI IQ-TS | Kirkuk@44.39,35.47 oil=1
    Baghdad: desert arid 1.2 | IRQ | Baghdad@44.4,33.34 city; supplies=1
    Basra: marsh arid 0.7 | IQ-BA IQ-MU IQ-MA IQ-DQ KWT@bubiyan | Basra@47.78,30.51 city port=1
  colonies:
    Hejaz: desert arid 0.8 | SA-02 SA-03 SA-07 SA-11 SA-12@midian | Mecca@39.83,21.43 city;
      Jeddah@39.19,21.49 port=1; Medina@39.61,24.47 fort=1
    Yemen and Asir: mountains arid 2.8 | YEM SA-14 SA-09 | Hodeida@42.95,14.8 port=1
rumania:
  homeland:
    Wallachia: plains temperate 3.4 | ROU | Bucharest@26.11,44.43 capital factory=2 fort=1;
      Ploesti@26.02,44.95 oil=7; supplies=3
    Oltenia: hills temperate 1.5 | RO-MH RO-DJ RO-OT RO-GJ RO-VL | Craiova@23.8,44.32 city; supplies=2
    Moldavia: hills cold 2.2 | RO-BT RO-IS RO-VS RO-GL RO-SV RO-VN RO-NT RO-BC | Jassy@27.6,47.17 city;
      Galatz@28.05,45.44 factory=1 minerals=1; supplies=2
    Dobruja: plains temperate 0.7 | RO-CT RO-TL BG-08 BG-19 | Constanza@28.63,44.18 city port=2 shipyard=1
serbia:
  homeland:
    Belgrade: hills temperate 1.8 | SRB | Belgrade@20.46,44.8 capital fort=1;
      Kragujevac@20.92,44.02 factory=2; supplies=2
    Nish: mountains temperate 1.7 | RS-24 RS-14 RS-15 RS-22 RS-23 RS-18 RS-19 RS-21 RS-20 KOS |
      Nish@21.9,43.33 city factory=1; Bor@22.1,44.08 minerals=2
    Vardar Macedonia: mountains temperate 1 | MKD | Uskub@21.43,42 city; Monastir@21.34,41.03 city; supplies=1
bulgaria:
  homeland:
    Sofia: mountains temperate 1.5 | BG-05 BG-14 BG-23 BG-12 BG-10 BG-01 BG-06 BG-22 MKD@strumitsa
      SRB@tsaribrod | Sofia@23.32,42.7 capital factory=2; Pernik@23.03,42.6 minerals=2
    Danubian Bulgaria: plains temperate 1.6 | BG-18 BG-15 BG-04 BG-03 BG-27 BG-17 BG-25 BG-07 BG-11 |
      Varna@27.91,43.22 city port=1; Rustchuk@25.95,43.85 factory=1; supplies=3
    Eastern Rumelia: hills temperate 1.3 | BGR | Philippopolis@24.75,42.15 city; supplies=1
    Western Thrace: hills mediterranean 0.4 | GR-A@western-thrace BG-09 BG-21 | Dedeagatch@25.88,40.85 port=1
greece:
  homeland:
    Athens: mountains mediterranean 2.1 | GRC | Athens@23.73,37.98 capital factory=1 port=3;
      Laurium@24.06,37.71 minerals=1
    Thessaly and Epirus: mountains mediterranean 1.1 | GR-E GR-D GR-F | Janina@20.85,39.66 fort=1; supplies=1
    Salonika: hills mediterranean 1.3 | GR-A GR-B GR-C GR-69 | Salonika@22.93,40.64 city port=2; supplies=1
    Crete: mountains mediterranean 0.35 | GR-M | Canea@24.03,35.51 port=1
montenegro:
  homeland:
    Montenegro: mountains temperate 0.5 | MNE KOS@metohija | Cetinje@18.91,42.39 capital
albania:
  homeland:
    Albania: mountains mediterranean 0.85 | ALB | Durazzo@19.45,41.32 capital port=1
belgium:
  homeland:
    Flanders and Brabant: plains temperate 5.9 | BEL | Brussels@4.35,50.85 capital factory=3;
      Antwerp@4.4,51.2 city port=6 fort=2; Mons@3.95,50.45 minerals=5; supplies=1
    Liège: forest temperate 1.7 | BE-WLG BE-WNA BE-WLX BE-VLI | Liège@5.57,50.63 city factory=3 fort=2
  colonies:
    Belgian Congo: jungle tropical 9 | COD | Léopoldville@15.31,-4.33 city; Boma@13.05,-5.85 port=1
    Katanga: hills tropical 1.2 | CD-KA | Élisabethville@27.48,-11.66 minerals=3
luxembourg:
  homeland:
    Luxembourg: forest temperate 0.26 | LUX | Luxembourg@6.13,49.61 capital factory=1 minerals=3
netherlands:
  homeland:
    Holland: marsh temperate 6.3 | NLD | Amsterdam@4.89,52.37 capital factory=3 fort=1;
      Rotterdam@4.48,51.92 city port=6 shipyard=1; supplies=3
  colonies:
    Java: jungle tropical 35 | ID-JI ID-JT ID-JB ID-JK ID-BT ID-YO ID-BA ID-NB ID-NT |
      Batavia@106.84,-6.21 city port=3; supplies=4
    Sumatra: jungle tropical 5 | ID-RI ID-KR ID-JA ID-SS ID-LA ID-BE ID-SB ID-SU ID-AC ID-BB |
      Palembang@104.75,-2.92 oil=4 port=1
    Dutch Borneo: jungle tropical 1.4 | ID-KI ID-KB ID-KT ID-KS | Balikpapan@116.83,-1.27 oil=3 port=1
    Celebes and the Moluccas: jungle tropical 3.3 | IDN | Macassar@119.43,-5.15 port=1
    Dutch New Guinea: jungle tropical 0.2 | ID-PA ID-PB |
    Surinam: jungle tropical 0.1 | SUR | Paramaribo@-55.17,5.87 port=1
switzerland:
  homeland:
    Switzerland: mountains cold 3.9 | CHE | Berne@7.45,46.95 capital; Zürich@8.55,47.37 city factory=3;
      St Gotthard@8.57,46.6 fort=2
denmark:
  homeland:
    Denmark: plains temperate 2.9 | DNK | Copenhagen@12.57,55.68 capital factory=1 port=3 fort=1; supplies=4
  colonies:
    Iceland: tundra arctic 0.09 | ISL | Reykjavík@-21.89,64.14 port=1
    Greenland: tundra arctic 0.01 | GRL |
norway:
  homeland:
    Norway: mountains cold 2.1 | NOR | Christiania@10.75,59.91 capital factory=1;
      Bergen@5.32,60.39 city port=3
    Northern Norway: tundra arctic 0.3 | NO-18 NO-19 NO-20 | Narvik@17.43,68.44 port=1
sweden:
  homeland:
    Svealand: forest cold 1.9 | SWE | Stockholm@18.07,59.33 capital factory=2 port=2;
      Falun@15.63,60.6 minerals=2
    Götaland: plains temperate 2.8 | SE-O SE-E SE-H SE-K SE-M SE-N SE-I SE-F SE-G |
      Gothenburg@11.97,57.71 city port=2 factory=1 shipyard=1; supplies=2
    Norrland: forest arctic 1 | SE-BD SE-AC SE-Z SE-Y SE-X | Kiruna@20.23,67.86 minerals=7;
      Luleå@22.16,65.58 port=1
spain:
  homeland:
    Castile: hills mediterranean 5.9 | ESP | Madrid@-3.7,40.42 capital factory=1; supplies=3
    Galicia and Biscay: mountains temperate 4 | ESP/Galicia ESP/Asturias ESP/Cantabria ESP/Basque_Country
      ESP/Navarre | Bilbao@-2.92,43.26 city port=2 factory=1 minerals=5; Ferrol@-8.23,43.48 shipyard=1
    Catalonia and Aragon: hills mediterranean 3.4 | ESP/Catalonia ESP/Aragón ESP/Balearic_Islands AND |
      Barcelona@2.16,41.39 city port=2 factory=2
    Valencia: hills mediterranean 2.4 | ESP/Valencia ESP/Murcia | Valencia@-0.38,39.47 port=1; supplies=2
    Andalusia: hills mediterranean 3.9 | ESP/Andalusia | Seville@-5.97,37.38 city; Cadiz@-6.29,36.53 port=1;
      Huelva@-6.94,37.27 minerals=3
  colonies:
    Spanish Morocco: mountains mediterranean 0.6 | MAR@spanish-morocco ESP/Ceuta ESP/Melilla |
      Melilla@-2.94,35.29 port=1
    Río de Oro: desert arid 0.5 | SAH MAR@rio-de-oro ESP/Canary_Is. |
    Spanish Guinea: jungle tropical 0.15 | GNQ |
portugal:
  homeland:
    Portugal: hills mediterranean 6 | PRT | Lisbon@-9.15,38.73 capital port=3 factory=1;
      Oporto@-8.61,41.15 city; supplies=2
  colonies:
    Portuguese Guinea: jungle tropical 0.4 | GNB |
    Angola: plains tropical 3 | AGO | Loanda@13.23,-8.84 city port=1
    Mozambique: jungle tropical 3 | MOZ | Lourenço Marques@32.58,-25.97 city port=1
    Goa: hills tropical 0.5 | IN-GA |
    Portuguese Timor: hills tropical 0.4 | TLS |
