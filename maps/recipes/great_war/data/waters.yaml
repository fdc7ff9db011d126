# Each sea is the water nearest to its buoys. A pair of buoys astride a strait puts the border there.
seas:
  Irish Sea: -5 53.7, -5.6 52.3, -5.6 55.2, -4.6 51.4
  English Channel: -3.2 49.9, -0.5 50.1, 1.1 50.75
  Western Approaches: -6.6 49.4, -8.5 49.8, -13 50.5, -15 47
  Rockall Trough: -10.5 56.5, -15 56, -8 58.5
  Flanders Bight: 1.9 51.4, 2.7 53, 1 54.2
  Heligoland Bight: 7 54.5, 6 55.5
  North Sea: 0.5 56.5, 3 57.5
  Shetland Passage: -2 60.5, 2 61, -6 61.5
  Skagerrak: 8.8 57.9, 11.4 57, 12.3 56.3, 10.9 56
  Western Baltic: 12.9 55.1, 11.1 54.6, 15.5 55
  Eastern Baltic: 19.3 55.8, 20 58.2, 23.5 57.7, 20.2 59.3
  Gulf of Finland: 24 59.8, 27.5 60
  Gulf of Bothnia: 19.5 61.3, 22.5 64.5
  Norwegian Sea: 4 66, 10 70.5, -3 67
  Barents Sea: 30 73, 42 72, 43 69.7, 45 77
  White Sea: 38 65.5, 41.5 66.8
  Greenland Sea: -6 76, -14 71, 3 80
  Iceland Basin: -28 65, -20 61.5, -34 61
  Bay of Biscay: -3.5 45, -6.5 46, -3.8 47.2
  Portuguese Coast: -12 41.5, -10.5 37, -6.3 35.9
  Alboran Sea: -4.9 36, -1 36.6
  Gulf of Lion: 4.5 42, 8 43, 1.5 40
  Algerian Basin: 3.5 38, 7 38.3
  Tyrrhenian Sea: 11 41, 14.3 39.3, 11 39, 15.3 38.6
  Strait of Sicily: 12.3 36.5, 13 34.3, 17.5 32.5
  Ionian Sea: 18.3 37.3, 19 39.3, 15.9 37.8, 20.8 35
  Upper Adriatic: 13.3 44.7, 15 43.2
  Lower Adriatic: 17.5 42, 18.8 41
  Aegean Sea: 25 39.2, 25 36.3, 26 40, 23.8 37.2
  Sea of Marmara: 26.9 40.45, 28 40.7, 28.95 40.85
  Western Black Sea: 29.2 41.45, 30.7 44
  Eastern Black Sea: 37.5 43, 36.8 46
  Libyan Sea: 25 33.6, 28 33
  Levantine Sea: 33 33.3, 31 35.5, 35 36
  North Atlantic: -30 51, -40 52
  Azores: -26 39, -38 36
  Canary Basin: -17 31, -23 25
  Labrador Sea: -54 58, -63 70
  Hudson Bay: -85 60, -78 66
  Canadian Arctic: -100 75, -140 75, -70 80
  Grand Banks: -52 44, -61 47
  American Seaboard: -70 38, -77 31
  Sargasso Sea: -58 29, -66 25
  Mid Atlantic: -42 19
  Gulf of Mexico: -91 25, -85 25
  Caribbean Sea: -79 14, -67 15, -84 19
  Guiana Basin: -50 9, -37 1
  Cape Verde Basin: -23 13, -20 2
  Gulf of Guinea: 2 0, 6 -10
  Brazilian Coast: -33 -14, -38 -26
  South Atlantic: -12 -20, -15 -42
  River Plate: -51 -37, -37 -42
  Scotia Sea: -60 -51, -72 -57.5, -40 -55
  Cape of Good Hope: 9 -27, 18 -41, 28 -40
  Red Sea: 34.8 26.5, 38 20.5, 42.7 13.6
  Gulf of Aden: 44 12, 50 12.8
  Persian Gulf: 51 27.5, 55.3 26
  Arabian Sea: 57.8 25, 63 18, 69 11
  Zanzibar Coast: 45 -5, 55 0
  Mozambique Channel: 41 -19, 38 -29
  Mascarene Basin: 58 -22, 55 -44
  Indian Ocean: 78 -6, 80 -22
  Bay of Bengal: 87 14, 95 9, 84 7, 99.5 4.3
  Cocos Basin: 99 -10, 110 -19
  Southern Ocean: 95 -42
  Great Australian Bight: 128 -40, 140 -48
  Tasman Sea: 160 -38, 178 -45
  Coral Sea: 155 -16, 172 -20
  Arafura Sea: 135 -10, 127 -12, 128 -5.5
  Java Sea: 111 -5, 119 -4, 122 3, 107 -2
  South China Sea: 113 17, 110 7, 102.5 8, 118 21.5, 103.5 3.5
  Philippine Sea: 133 17, 132 6
  East China Sea: 125 28.5, 127.5 31.5
  Yellow Sea: 123.5 35.5, 120.3 38.7
  Sea of Japan: 134 40, 131 37, 139 45
  Sea of Okhotsk: 149 54, 147 47
  Japanese Pacific: 137 30.5, 146 37, 160 35
  Bismarck Sea: 149 -1, 152 12, 163 -3
  Marshall Islands: 176 13, 180 33
  Samoan Waters: -176 -10, -174 -30
  Bering Sea: 178 57, 165 50, -172 64
  Siberian Arctic: 75 77, 125 78, 170 75
  Gulf of Alaska: -148 53, -135 47, -165 62
  Hawaiian Waters: -156 22, -155 36
  Californian Coast: -126 34, -122 24
  Mexican Pacific: -108 15, -111 26
  Gulf of Panama: -82 4, -93 7
  Peruvian Coast: -82 -14, -100 -12
  Chilean Coast: -79 -33, -84 -47
  Polynesian Basin: -142 -8
  South Pacific: -145 -42, -113 -40

# Seas that ice closes in winter.
icebound: [Gulf of Finland, Gulf of Bothnia, White Sea, Greenland Sea, Hudson Bay, Canadian Arctic,
  Siberian Arctic, Sea of Okhotsk]

# Straits too narrow to see, which are dug wider.
channels:
  Gibraltar: -6.2 35.88, -5.55 35.95, -4.9 36.0
  Dardanelles: 26.0 39.98, 26.3 40.05, 26.42 40.2, 26.72 40.4, 27.2 40.5
  Bosporus: 29.0 40.9, 29.05 41.05, 29.15 41.35
  Sound: 12.4 56.2, 12.68 56.0, 12.8 55.65, 12.8 55.3
  Messina: 15.7 38.4, 15.63 38.22, 15.55 38.0
  Kerch: 36.7 45.55, 36.6 45.3, 36.5 45.0
  Bonifacio: 8.8 41.3, 9.6 41.3
  Bab-el-Mandeb: 43.1 13, 43.35 12.55, 43.7 12.2
  Palk: 79.7 9.7, 79.4 9.1, 79.2 8.7
  Sunda: 105.6 -6.2, 106.1 -5.7
  Tsugaru: 139.9 41.25, 140.7 41.55, 141.5 41.65
  Tartary: 141.5 51.8, 141.55 52.3, 141.5 53.4
  Bungo: 130.7 34.1, 131.1 33.9, 131.9 33.5, 132.2 32.8
  Belle Isle: -57.5 51.2, -55.5 51.9
  Singapore: 103.2 1.35, 103.8 1.1, 104.6 1.3
  North Channel: -6.1 55.35, -5.4 54.8
  Mycale: 26.8 37.58, 27.02 37.68, 27.17 37.8
  Shatt al-Arab: 48.9 29.7, 48.45 30.0, 48.0 30.2

# Islands and outposts drawn larger than life, by so many kilometres of sea.
swollen:
  {Malta: 38, Gibraltar: 14, Dodecanese: 20, Hong Kong: 45, Tsingtao: 20, Kwantung: 20, Goa: 35,
  Caroline Islands: 75, German Samoa: 55, Fiji: 35, Hawaii: 35, Porto Rico: 25, Jamaica: 25,
  Falkland Islands: 20, New Caledonia: 20, Canal Zone: 12, Portuguese Timor: 15, Basra: 30}

# Land that nobody holds.
wastes:
  Spitsbergen: NO-21

straits:
  - [North Channel, Scotland, Ireland]
  - [Øresund, Denmark, Götaland]
  - [Strait of Messina, Naples, Sicily]
  - [Dardanelles, Adrianople, Brusa]
  - [Kerch Strait, Taurida, Kuban]
  - [Palk Strait, Madras, Ceylon]
  - [Sunda Strait, Sumatra, Java]
  - [Kanmon Straits, Western Honshu, Kyushu]
  - [Tsugaru Strait, Eastern Honshu, Hokkaido]
  - [Dardanelles, Aegean Sea, Sea of Marmara]
  - [Bosporus, Sea of Marmara, Western Black Sea]
  - [Strait of Gibraltar, Portuguese Coast, Alboran Sea]
  - [Danish Straits, Skagerrak, Western Baltic]
canals:
  - [Kiel Canal, Heligoland Bight, Western Baltic]
  - [Suez Canal, Levantine Sea, Red Sea]
  - [Panama Canal, Caribbean Sea, Gulf of Panama]
