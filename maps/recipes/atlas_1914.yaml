# What atlas_1914.py adds to the zones of the Great War.

# Factions that are one country on a map.
factions: {southern-warlords: china, fengtian: china, sinkiang: china, constitutionalists: mexico}
names: {mexico: Mexico}
aliases:
  United Kingdom: [UK, U.K., GB, GBR, Britain, Great Britain]
  United States: [US, USA, U.S., U.S.A., America]
  Germany: [DE, DEU, German Empire]
  France: [FR, FRA]
  Italy: [IT, ITA]
  Russia: [RU, RUS, Russian Empire]
  Ottoman Empire: [Ottomans]
  Austria-Hungary: [Austro-Hungarian Empire]
  Netherlands: [Holland]
  India: [British India]
# Colonies of several zones. Any other colonial zone is a colony by itself.
colonies:
  Russia: Kirghiz Steppe; Turkestan; Bukhara and Transcaspia
  Ottoman Empire: Hejaz; Yemen and Asir
  Egypt: Lower Egypt; Suez and Sinai; Upper Egypt
  South Africa: Cape Province; Transvaal and Natal
  India: Punjab; Sind and Baluchistan; Rajputana; United Provinces; Bengal; Central Provinces; Bombay; Madras
  Australia: Western Australia; South Australia; Queensland; New South Wales and Victoria
  Canada: British Columbia; Canadian Prairies; Northwest Territories; Ontario; Quebec and the Maritimes
  Algeria: Algeria; Sahara
  French West Africa: Senegal and Mauritania; Guinea and Ivory Coast; Upper Senegal and Niger; Dahomey
  French Equatorial Africa: Ubangi-Shari and Chad; Gabon and Middle Congo
  French Indochina: Tonkin and Laos; Cochinchina and Annam
  Kamerun: Kamerun; Neukamerun
  German East Africa: German East Africa; Tabora and Ruanda
  Libya: Tripolitania; Cyrenaica
  Belgian Congo: Belgian Congo; Katanga
  Dutch East Indies: Java; Sumatra; Dutch Borneo; Celebes and the Moluccas; Dutch New Guinea
# Islands in no zone, by today's country: their rulers, and their names if those have changed.
islands:
  united-kingdom: >-
    AIA ATG BHS BMU BRB COK CYM DMA GGY GRD IMN IOA IOT JEY KIR KNA LCA MDV MSR NFK NIU PCN SGS SHN SLB SYC
    TCA TON TUV VCT VGB MUS
  france: ATF BLM COM MAF PYF SPM VUT WLF
  germany: MHL MNP NRU
  netherlands: ABW CUW SXM
  portugal: CPV STP
  united-states: ASM GUM
  denmark: FRO VIR
island_names:
  {ATF: Kerguelen, BHS: Bahamas, CPV: Cape Verde, IOA: Christmas Island, IOT: Chagos, KIR: Gilbert Islands,
   MNP: Marianas, NOR: Spitsbergen, PYF: French Oceania, TUV: Ellice Islands, VAT: Italy, VIR: Danish West Indies,
   VUT: New Hebrides}
# Zones in Europe, though today their country counts as Asia.
in_europe: [Constantinople, Adrianople]
# Lands of several zones. A name here replaces that of a single zone.
lands:
  Prussia: Brandenburg; Pomerania; West Prussia; East Prussia; Masuria; Posen; Lower Silesia; Upper Silesia
  East Prussia: East Prussia; Masuria
  Silesia: Lower Silesia; Upper Silesia
  Bavaria: Bavaria; Franconia
  Austria: Austria; Tyrol; South Tyrol; Styria and Carinthia; Carniola and the Littoral
  Tyrol: Tyrol; South Tyrol
  Galicia: West Galicia; Przemysl; East Galicia; Bukovina
  Hungary: Upper Hungary; Carpathia; Transdanubia; Central Hungary; Alföld; Banat; Transylvania
  Croatia: Croatia-Slavonia; Dalmatia
  Bosnia: Bosnia-Herzegovina
  Poland: Warsaw; Lodz; Kielce; Lublin
  Lithuania: Kovno; Vilna; Grodno
  Baltic Provinces: Estonia; Livonia; Courland
  Finland: Finland; Uleaborg
  White Russia: Minsk; Polesia; Vitebsk and Mogilev
  Ukraine: Volhynia; Podolia; Kiev; Kherson; Taurida; Ekaterinoslav; Kharkov; Chernigov
  Turkestan: Turkestan; Bukhara and Transcaspia
  Anatolia: Brusa; Smyrna; Angora; Konia; Adana; Sivas and Trebizond
  Armenia: Erzerum; Van and Diarbekir; Kars and Erivan
  Syria: Aleppo; Damascus
  Mesopotamia: Mosul; Baghdad; Basra
  Thrace: Constantinople; Adrianople
  Morocco: French Morocco; Spanish Morocco
  Manchuria: Fengtien; Northern Manchuria
  Norway: Norway; Northern Norway
# Today's parts whose names suit that year too.
parts: >-
  Iberia; British Isles; Scandinavia; Nordic Countries; Western Balkans; Balkans; Western Europe; Central Europe;
  Caucasus; Levant; Arabia; Central Asia; Kashmir; Indochina; North Africa; Maghreb; West Africa; Senegambia;
  Central Africa; East Africa; Horn of Africa; Southern Africa; Central America; Hispaniola; Greater Antilles;
  Guianas; Northern Andes; Central Andes; River Plate; Southern Cone; Melanesia; England; West Country; Yorkshire;
  Scottish Highlands; Scottish Lowlands; Munster; Connacht; Leinster; Småland; Trøndelag; Jutland; Flanders;
  Wallonia; Åland; Alsace; Northern Italy; Central Italy; Southern Italy; Liguria; Umbria; Abruzzo; Calabria; Campania;
  Catalonia; Aragon; Navarre; Asturias; Extremadura; Murcia; Alentejo; Algarve; Balearic Islands; Canary Islands;
  Central Russia; Northwest Russia; Southern Russia; Middle Volga; Lower Volga; Upper Volga; Black Earth;
  North Caucasus; Siberia; West Siberia; Transbaikalia; Russian Far East; Khorasan; Sinai; South India; North India;
  South China; Central China; North China; Shikoku; Hokkaido; Moluccas; Lesser Sundas; East Coast; Carolinas;
  Dakotas; Deep South; Midwest; Maritimes; Northeast Brazil; Western Canada; Eastern Canada; North Island; South Island
# Towns as they were called then. Those with no name were not yet there.
towns: {
  Wrocław: Breslau, Gdańsk: Danzig, Szczecin: Stettin, Poznań: Posen, Bydgoszcz: Bromberg, Toruń: Thorn,
  Olsztyn: Allenstein, Opole: Oppeln, Koszalin: Köslin, Legnica: Liegnitz, Elbląg: Elbing, Słupsk: Stolp,
  Zielona Góra: Grünberg, Gorzów Wielkopolski: Landsberg, Wałbrzych: Waldenburg, Gliwice: Gleiwitz,
  Katowice: Kattowitz, Grudziądz: Graudenz, Piła: Schneidemühl, Ełk: Lyck, Kaliningrad: Königsberg, Klaipėda: Memel,
  Bratislava: Pressburg, Ljubljana: Laibach, Maribor: Marburg, Košice: Kassa, Brno: Brünn, Rijeka: Fiume,
  Cluj-Napoca: Kolozsvár, Timişoara: Temesvár, Oradea: Nagyvárad, Braşov: Kronstadt, Sibiu: Hermannstadt,
  Novi Sad: Újvidék, Lviv: Lemberg, Ivano-Frankivsk: Stanislau, Chernivtsi: Czernowitz, Tallinn: Reval, Tartu: Dorpat,
  Daugavpils: Dvinsk, Liepāja: Libau, Vilnius: Vilna, Kaunas: Kovno, Kyiv: Kiev, Kharkiv: Kharkov, Odesa: Odessa,
  Dnipro: Ekaterinoslav, Donetsk: Yuzovka, Zaporizhzhya: Alexandrovsk, Kropyvnytskyi: Elisavetgrad,
  Khmelnytskyi: Proskurov, Chisinau: Kishinev, Volgograd: Tsaritsyn, Krasnodar: Ekaterinodar, Kirov: Vyatka,
  Ulyanovsk: Simbirsk, Tolyatti: "", Naberezhnyye Chelny: "", Murmansk: "", Severodvinsk: "", Vorkuta: "", Ukhta: "",
  Norilsk: "", Magnitogorsk: "", Magadan: "", Bratsk: "", Komsomolsk-on-Amur: "", Nizhnevartovsk: "", Gdynia: "",
  Syktyvkar: Ust-Sysolsk, Yoshkar-Ola: Tsarevokokshaysk, Makhachkala: Petrovsk, Novosibirsk: Novonikolayevsk,
  Novokuznetsk: Kuznetsk, Ulan-Ude: Verkhneudinsk, Almaty: Verny, Astana: Akmolinsk, Bishkek: Pishpek,
  Karagandy: "", Tbilisi: Tiflis, Yerevan: Erivan, Podgorica: Podgoritza, Skopje: Üsküb, Ankara: Angora,
  İzmir: Smyrna, Edirne: Adrianople, Thessaloníki: Salonika, Wolfsburg: "", Salzgitter: "", Wuppertal: Elberfeld,
  Milton Keynes: "", Mumbai: Bombay, Chennai: Madras, Kolkata: Calcutta, Bengaluru: Bangalore, Pune: Poona,
  Islamabad: "", Chandigarh: "", Dhaka: Dacca, Yangon: Rangoon, Nay Pyi Taw: "", Ho Chi Minh City: Saigon,
  Jakarta: Batavia, Shenzhen: "", Nanjing: Nanking, Chongqing: Chungking, Tianjin: Tientsin, Wuhan: Hankow,
  Kinshasa: Léopoldville, Kisangani: Stanleyville, Lubumbashi: Élisabethville, Harare: Salisbury,
  Maputo: Lourenço Marques, "N'Djamena": Fort-Lamy, Abuja: "", Nouakchott: "", Gaborone: "", Brasília: "",
  Goiânia: "", Canberra: "", Tel Aviv: Jaffa
}
