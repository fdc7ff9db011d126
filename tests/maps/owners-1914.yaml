# Who held each town in January 1914. A town has today's name and country code, as in the atlas.
germany: >-
  Strasbourg FR, Metz FR, Mulhouse FR, Poznań PL, Gdańsk PL, Wrocław PL, Szczecin PL, Katowice PL,
  Toruń PL, Olsztyn PL, Kaliningrad RU, Klaipėda LT, Sønderborg DK, Eupen BE, Munich DE, Lomé TG, Ho GH,
  Douala CM, Bamenda CM, Berbérati CF, Oyem GA, Windhoek NA, Dar es Salaam TZ, Kigali RW, Bujumbura BI,
  Qingdao CN, Lae PG, Apia WS
austria-hungary: >-
  Lviv UA, Ternopil UA, Chernivtsi UA, Uzhhorod UA, Kraków PL, Rzeszów PL, Bielsko-Biala PL, Trieste IT,
  Trento IT, Bolzano IT, Prague CZ, Bratislava SK, Ljubljana SI, Zagreb HR, Dubrovnik HR, Sarajevo BA,
  Novi Sad RS, Cluj-Napoca RO, Timişoara RO, Braşov RO, Suceava RO, Budapest HU
russia: >-
  Warsaw PL, Łódź PL, Kalisz PL, Częstochowa PL, Lublin PL, Białystok PL, Włocławek PL, Helsinki FI,
  Tallinn EE, Riga LV, Vilnius LT, Minsk BY, Kyiv UA, Lutsk UA, Chisinau MD, Kars TR, Tbilisi GE, Yerevan AM,
  Baku AZ, Tashkent UZ, Bukhara UZ, Almaty KZ, Vladivostok RU
ottoman-empire: >-
  Istanbul TR, Edirne TR, Erzurum TR, Damascus SY, Beirut LB, Jerusalem IL, Amman JO, Mosul IQ, Baghdad IQ,
  Basrah IQ, Makkah SA, Madinah SA, Sanaa YE
france: >-
  Nancy FR, Belfort FR, Nice FR, Algiers DZ, Tunis TN, Rabat MA, Dakar SN, Bamako ML, Abidjan CI, Cotonou BJ,
  N'Djamena TD, Bangui CF, Libreville GA, Djibouti DJ, Antananarivo MG, Hanoi VN, Phnom Penh KH, Nouméa NC,
  Cayenne FR
united-kingdom: >-
  Dublin IE, Gibraltar ES, Limassol CY, Cairo EG, Khartoum SD, Nairobi KE, Kampala UG, Kismayo SO,
  Lagos NG, Kumasi GH, Freetown SL, Harare ZW, Johannesburg ZA, Aden YE, Doha QA, Karachi PK, Delhi IN, Dhaka BD,
  Colombo LK, Yangon MM, Singapore SG, Kuching MY, Hong Kong HK, Sydney AU, Port Moresby PG, Auckland NZ,
  Toronto CA, St. John's CA, Kingston JM, Georgetown GY
italy: Udine IT, Verona IT, Tripoli LY, Benghazi LY, Ródos GR, Asmara ER, Mogadishu SO
rumania: Bucharest RO, Iaşi RO, Constanţa RO, Dobrich BG
serbia: Niš RS, Pristina XK, Skopje MK, Bitola MK
bulgaria: Sofia BG, Varna BG, Komotiní GR, Xánthi GR, Strumica MK
greece: Thessaloníki GR, Ioánnina GR, Kavála GR, Irákleion GR
montenegro: Podgorica ME, Pejë XK
albania: Tirana AL
belgium: Liège BE, Kinshasa CD, Lubumbashi CD
netherlands: Utrecht NL, Jakarta ID, Medan ID, Jayapura ID, Paramaribo SR
denmark: Odense DK, Reykjavík IS
norway: Oslo NO
spain: Madrid ES, Tétouan MA, Laayoune MA, Bata GQ
portugal: Porto PT, Luanda AO, Maputo MZ, Bissau GW, Dili TL, Panjim IN
united-states: Chicago US, Anchorage US, Honolulu US, Ponce US, Manila PH
japan: Tokyo JP, Seoul KR, Pyongyang KP, Taipei TW, Dalian CN, Yuzhno-Sakhalinsk RU
china: Beijing CN, Shanghai CN, Wuhan CN, Jinan CN
southern-warlords: Guangzhou CN, Kunming CN
fengtian: Shenyang CN, Harbin CN
tibet: Lhasa CN
mongolia: Ulaanbaatar MN, Kyzyl RU
persia: Tehran IR, Tabriz IR
nejd: Riyadh SA, Al Hufūf SA
abyssinia: Addis Ababa ET
liberia: Monrovia LR
siam: Bangkok TH
mexico: Mexico City MX, Monterrey MX, Veracruz MX
constitutionalists: Hermosillo MX, Chihuahua MX
chile: Tacna PE, Antofagasta CL
brazil: Rio Branco BR
