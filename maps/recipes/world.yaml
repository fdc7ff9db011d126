# The recipe for world.map.yaml. cartography/from_atlas.py says what the keys mean.
name: World
description: The whole world, wrapping at the Bering Strait, with the Suez and Panama canals.
area: world
# Gall's is taller than Miller's where people live, and shorter in the Arctic.
cylinder: gall

# Islands too small and too lonely to belong to any region.
left_out: US-HI NOR/Svalbard ATF SGS FJI NCL VUT WSM ECU/Galápagos

land:
  # North America
  Alaska: US-AK
  Mackenzie: CA-NT CA-YT
  Nunavut: CA-NU
  Greenland: GRL
  British Columbia: CA-BC
  Prairies: CA-AB CA-SK CA-MB
  Ontario: CA-ON
  Quebec: CA-QC CA-NB CA-NS CA-PE CA-NL
  Cascadia: US-WA US-OR US-ID
  California: US-CA US-NV
  Rockies: US-UT US-CO US-AZ US-NM
  Great Plains: US-MT US-WY US-ND US-SD US-NE US-KS
  Texas: US-TX US-OK
  Midwest: US-MN US-IA US-MO US-WI US-IL US-IN US-MI US-OH US-KY
  East Coast: USA/Northeast US-MD US-DE US-DC US-VA US-WV
  Deep South: USA/South
  North Mexico: MX-SON MX-BCN MX-BCS MX-CHH MX-COA MX-SIN MX-DUR MX-NLE
  Mexico: MEX MX-YUC MX-ROO MX-CAM
  Central America: GTM BLZ HND SLV NIC CRI PAN
  Antilles: CUB HTI DOM JAM PRI BHS
  # South America
  Colombia: COL ECU
  Venezuela: VEN TTO
  Guianas: GUY SUR FRA/French_Guiana BR-RR BR-AP
  Peru: PER
  Bolivia: BOL
  Amazonas: BR-AM BR-AC BR-RO
  Pará: BR-PA BR-MA BR-TO
  Nordeste: BR-BA BR-PI BR-CE BR-RN BR-PB BR-PE BR-AL BR-SE
  Mato Grosso: BR-MT BR-MS BR-GO BR-DF
  São Paulo: BR-SP BR-MG BR-RJ BR-ES
  Paraná: BR-PR BR-SC BR-RS URY
  Chaco: PRY AR-A AR-Y AR-P AR-H AR-G AR-T AR-K AR-N AR-W
  Pampas: ARG
  Patagonia: AR-Q AR-R AR-U AR-Z AR-V FLK CL-MA CL-AI
  Chile: CHL
  # Europe
  Iceland: ISL
  British Isles: GBR IRL
  Iberia: ESP PRT AND
  France: FRA BEL LUX MCO
  Central Europe: DEU NLD DNK CHE AUT LIE CZE SVK HUN
  Italy: ITA SMR VAT
  Poland: POL RU-KGD
  Balkans: ROU MDA SVN HRV BIH SRB MNE KOS MKD ALB GRC BGR
  Scandinavia: NOR SWE
  Finland: FIN
  Baltic: EST LVA LTU BLR
  Ukraine: UKR
  Karelia: RU-MUR RU-KR RU-LEN RU-SPE RU-NGR RU-PSK
  Arkhangelsk: RU-ARK RU-VLG
  Komi: RU-KO RU-NEN
  Muscovy: RUS/Central
  Volga: RUS/Volga
  Caucasus: GEO ARM AZE RU-KDA RU-KC RU-KB RU-SE RU-IN RU-CE RU-DA RU-ROS RU-AST RU-VGG RU-KL RU-STA RU-AD
  # Africa
  Morocco: MAR SAH
  Algeria: DZA TUN
  Libya: LBY
  Egypt: EGY
  Mauritania: MRT SEN GMB
  Mali: MLI BFA
  Guinea: GIN GNB SLE LBR CIV GHA
  Niger: NER
  Nigeria: NGA BEN TGO
  Chad: TCD
  Sudan: SDN
  Upper Nile: SDS CAF
  Ethiopia: ETH ERI DJI
  Somalia: SOM
  Equatorial Africa: CMR GAB GNQ COG
  Congo: COD RWA BDI
  Kenya: KEN UGA
  Tanzania: TZA
  Angola: AGO
  Zambezi: ZMB ZWE
  Mozambique: MOZ MWI
  Kalahari: NAM BWA
  South Africa: ZAF LSO SWZ
  Madagascar: MDG
  # Asia
  Turkey: TUR CYP
  Near East: SYR LBN ISR PSX JOR IRQ KWT
  Arabia: SAU QAT
  South Arabia: YEM OMN ARE
  Iran: IRN
  Afghanistan: AFG TJK
  Pakistan: PAK
  Turkestan: UZB TKM
  Aral: KZ-MAN KZ-KZY KZ-AKT KZ-ZAP KZ-ATY KAZ/Baikonur
  Kazakhstan: KAZ
  Tian Shan: KGZ KZ-ALA KZ-ZHA KZ-YUZ
  Urals: RU-SVE RU-CHE RU-KGN RU-TYU RU-PER
  Yamal: RU-YAN RUS/Russia
  Ob: RU-KHM RU-TOM
  Altai: RU-OMS RU-NVS RU-ALT RU-AL RU-KEM RU-KK RU-TY
  Taymyr | Krasnoyarsk: RU-KYA
  Irkutsk: RU-IRK
  Transbaikal: RU-BU RU-ZAB
  Kolyma | Olenyok | Yakutsk: RU-SA
  Amur: RU-AMU RU-YEV RU-KHA RU-PRI RU-SAK
  Magadan: RU-MAG
  Kamchatka: RU-KAM
  Chukotka: RU-CHU
  Mongolia: MNG
  Xinjiang: CN-XJ
  Tibet: CN-XZ
  Qinghai: CN-QH CN-GS CN-NX
  Gobi: CN-NM
  Manchuria: CN-HL CN-JL CN-LN
  Yellow River: CN-BJ CN-TJ CN-HE CN-SX CN-SD CN-SN CN-HA
  Yangtze: CN-JS CN-SH CN-ZJ CN-AH CN-HB CN-JX
  Pearl River: CN-GD CN-GX CN-HI CN-FJ CN-HN HKG MAC
  Taiwan: TWN
  Sichuan: CN-SC CN-CQ CN-GZ CN-YN
  Korea: KOR PRK
  Japan: JPN
  North India: >-
    IN-RJ IN-PB IN-HR IN-CH IN-HP IN-JK IN-LA IND/Kashmir IN-UP IN-DL IN-UT NPL
  Bengal: IND BGD BTN
  Deccan: IN-MH IN-TG IN-CT IN-DH IN-GA IN-MP IN-GJ
  South India: IN-KA IN-KL IN-TN IN-AP IN-PY LKA
  Myanmar: MMR
  Indochina: THA VNM LAO KHM
  Malacca: MYS SGP ID-RI ID-KR ID-JA ID-SS ID-LA ID-BE ID-SB ID-SU ID-AC ID-BB
  Borneo: BRN MY-12 MY-13 MY-15 ID-KI ID-KB ID-KT ID-KS
  Java: ID-JI ID-JT ID-JB ID-JK ID-BT ID-YO ID-BA ID-NB ID-NT TLS
  Sulawesi: IDN
  Philippines: PHL
  # Oceania
  New Guinea: PNG ID-PA ID-PB SLB
  Western Australia: AU-WA
  Northern Territory: AU-NT
  South Australia: AU-SA
  Queensland: AU-QLD
  New South Wales: AUS
  New Zealand: NZL

# By people and income alone, East Asia would win most games of sc-world, and the south none. Mines,
# oil and farmland count too, and the crowded places are capped.
points:
  {congo: 6, south-africa: 5, nigeria: 5, angola: 5, zambezi: 4, kenya: 4, ethiopia: 4, tanzania: 4,
  equatorial-africa: 4, kalahari: 4, east-coast: 5, midwest: 3, deep-south: 3, texas: 3,
  california: 3, rockies: 1, great-plains: 1, alaska: 1, prairies: 1, mexico: 2, north-mexico: 1,
  antilles: 1, central-america: 1, sao-paulo: 6, pampas: 4, colombia: 4, nordeste: 4, parana: 4,
  para: 3, yellow-river: 3, yangtze: 2, pearl-river: 2, sichuan: 1, qinghai: 1, tibet: 1,
  xinjiang: 1, japan: 3, central-europe: 6, poland: 2, taiwan: 1, morocco: 2, egypt: 3, muscovy: 3,
  new-south-wales: 1, western-australia: 2, amazonas: 3, bengal: 5, bolivia: 3, borneo: 1,
  british-isles: 6, cascadia: 1, chaco: 2, chad: 2, chile: 4, deccan: 5, france: 6, gobi: 1,
  guianas: 2, indochina: 5, iran: 4, italy: 5, java: 1, korea: 2, madagascar: 2, malacca: 1,
  manchuria: 2, mato-grosso: 3, mozambique: 2, myanmar: 2, north-india: 5, ontario: 1, pakistan: 4,
  patagonia: 2, peru: 4, philippines: 1, quebec: 1, south-india: 6, sudan: 2, upper-nile: 2,
  venezuela: 3}

swollen:
  {Antilles: 2.5, Java: 2.5, Sulawesi: 2, Philippines: 1.5, Taiwan: 13, Japan: 2,
  British Isles: 1.5}

# No continent is a fortress with one gate, and no large island needs a fleet.
crossings:
  Denmark Strait: [greenland, iceland]
  Faroe Passage: [iceland, british-isles]
  Hudson Strait: [nunavut, quebec]
  Straits of Florida: [deep-south, antilles]
  Lesser Antilles: [antilles, venezuela]
  Atlantic Narrows: [nordeste, guinea]
  Strait of Sicily: [italy, algeria]
  Mozambique Channel: [mozambique, madagascar]
  Taiwan Strait: [pearl-river, taiwan]
  Luzon Strait: [taiwan, philippines]
  Balabac Strait: [philippines, borneo]
  Karimata Strait: [malacca, borneo]
  Makassar Strait: [borneo, sulawesi]
  Dampier Strait: [sulawesi, new-guinea]

seas:
  Beaufort Sea: [[-145, 75]]
  Northwest Passage: [[-105, 75]]
  Baffin Bay: [[-67, 73]]
  Hudson Bay: [[-85, 60], [-78, 66]]
  Labrador Sea: [[-54, 58]]
  Greenland Sea: [[-5, 77]]
  Norwegian Sea: [[2, 67]]
  Barents Sea: [[40, 74]]
  Kara Sea: [[75, 77]]
  Laptev Sea: [[125, 77]]
  East Siberian Sea: [[165, 75]]
  North Sea: [[3, 56]]
  Baltic Sea: [[19, 57]]
  North Atlantic: [[-28, 56]]
  Bay of Biscay: [[-13, 46]]
  Grand Banks: [[-50, 42]]
  Sargasso Sea: [[-68, 31]]
  Mid Atlantic: [[-42, 25]]
  Canary Basin: [[-19, 28], [-10.6, 35.5]]
  Gulf of Mexico: [[-91, 25]]
  Caribbean Sea: [[-73, 15]]
  Guiana Basin: [[-45, 7]]
  Cape Verde Basin: [[-23, 7]]
  Gulf of Guinea: [[2, -4]]
  Brazil Basin: [[-28, -17]]
  Argentine Sea: [[-50, -43]]
  South Atlantic: [[-18, -42]]
  Cape Basin: [[8, -29]]
  Western Med: [[5, 39], [-4.2, 36]]
  Eastern Med: [[24, 34], [25.2, 39.4]]
  Black Sea: [[34, 43.5], [29.5, 43]]
  Red Sea: [[38, 20.5], [41.5, 15.5]]
  Arabian Sea: [[62, 16], [53, 13]]
  Somali Basin: [[51, -3]]
  Mozambique Channel: [[39, -27]]
  Crozet Basin: [[45, -48]]
  Indian Ocean: [[77, -17]]
  Bay of Bengal: [[87, 10]]
  Wharton Basin: [[104, -20], [110, -12.5]]
  South Indian Ocean: [[90, -45]]
  Great Australian Bight: [[130, -42]]
  Tasman Sea: [[162, -39]]
  Coral Sea: [[160, -17]]
  Arafura Sea: [[132, -10]]
  Java Sea: [[114, -4.5]]
  South China Sea: [[113, 13]]
  Philippine Sea: [[137, 13]]
  East China Sea: [[126, 29]]
  Sea of Japan: [[135, 41]]
  Sea of Okhotsk: [[149, 54]]
  Bering Sea: [[178, 56]]
  West Pacific: [[155, 33]]
  Micronesia: [[172, 8]]
  Gulf of Alaska: [[-148, 52]]
  North Pacific: [[-153, 22]]
  California Coast: [[-126, 33]]
  East Pacific: [[-110, 12]]
  Gulf of Panama: [[-85, 3]]
  Peru Basin: [[-85, -17]]
  Chile Basin: [[-86, -43]]
  Polynesia: [[-140, -10]]
  South Pacific: [[-135, -42]]

cities: [
  Washington, Los Angeles, Chicago, Mexico City, Bogotá, Lima, São Paulo, Buenos Aires, London,
  Paris, Berlin, Madrid, Rome, Moscow, Kyiv, Cairo, Lagos, Kinshasa, Nairobi, Pretoria, Ankara,
  Tehran, Riyadh, New Delhi, Mumbai, Beijing, Shanghai, Tokyo, Bangkok, Jakarta, Canberra, Ottawa]

labels: {cape-verde-basin: [-25, 14], mozambique-channel: [39, -28], bay-of-biscay: [-9, 46.3],
  western-med: [4.5, 38.2], java-sea: [112, -5], tasman-sea: [161, -38]}
