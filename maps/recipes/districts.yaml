# The land of Districts. districts.py turns this into ../districts.scenario.yaml.
name: Districts
description: Eight nations, 96 districts, and post numbers for dice. Stay above the floor, and outlast the rest.
briefing: |-
  Eight nations share the island of Threadland. On your turn, click one neighbouring district: a post number is drawn, and if its blow beats the district's reserve, the district is yours. You may offer a ceasefire instead.

  Gold districts yield resources. Fall below the floor and you have one turn to recover, or your land turns rebel. After round 10 the floor rises, so nobody can sit still. The last nation left wins.

  Turkey and Iceland hit hardest, Paraguay and Canada softest. The reserves on the map are set to even that out.
map_name: Threadland
frame: [1050, 660]
seed: 3
coast: >-
  42 150, 70 108, 62 62, 118 30, 170 58, 222 24, 286 36, 304 84, 345 118, 380 92, 396 44, 466 16, 520 46, 560 70, 606 24,
  668 28, 694 84, 730 96, 764 48, 836 18, 890 58, 950 52, 1010 96, 1016 150, 962 192, 980 228, 1032 262,
  1026 336, 974 378, 1010 424, 1022 486, 968 520, 950 574, 884 602, 822 574, 796 524, 760 508, 730 560, 672 604,
  596 594, 548 548, 500 580, 420 606, 356 574, 340 520, 296 498, 264 548, 206 590, 140 560, 76 566, 52 520, 18 470,
  48 412, 105 368, 170 360, 230 384, 300 358, 366 380, 416 350, 428 304, 388 270, 330 290, 270 256, 204 272,
  154 308, 95 326, 48 296, 16 236, 56 196
lake: 610 280, 660 240, 730 260, 790 225, 845 255, 857 320, 815 367, 750 346, 700 387, 640 365, 600 325
# The water east of this line, between the two western arms, is the gulf.
gulf: 100 300, 100 400, 460 420, 460 220, 200 220
islets: [[346, 50, 13], [322, 22, 6], [298, 572, 13], [774, 578, 11], [1022, 200, 8], [26, 100, 9], [1004, 566, 12], [1026, 542, 6], [728, 34, 9]]
seas:
  ocean: {name: The Archive, at: [60, 598]}
  gulf: {name: Gulf of Lurkers, at: [270, 322]}
  lake: {name: Lake Sage, at: [730, 303]}
straits:
  - [[100, 305], [165, 380]]
  - [[340, 265], [320, 390]]
nations:
  sweden:
    at: [130, 150]
    districts:
      Alvik: [3, 0]
      Birkby: [5, 3]
      Dalsta: [6, 0]
      Edvik: [4, 3]
      Falby: [5, 0]
      Hovsta: [6, 0]
      Kalvik: [5, 3]
      Lysta: [3, 3]
      Morby: [3, 0]
      Norsta: [4, 3]
      Salvik: [6, 0]
      Tornby: [3, 3]
  germany:
    at: [420, 190]
    districts:
      Aldorf: [3, 0]
      Bruckau: [3, 3]
      Celden: [6, 0]
      Eltzen: [4, 3]
      Fulbach: [5, 0]
      Gothau: [6, 3]
      Halden: [4, 0]
      Jenau: [6, 3]
      Lindach: [3, 0]
      Marlau: [5, 3]
      Rheden: [6, 0]
      Wesach: [4, 3]
  turkey:
    at: [640, 150]
    districts:
      Akhan: [5, 3]
      Bolköy: [4, 3]
      Cidere: [6, 0]
      Datkale: [3, 3]
      Edova: [5, 0]
      Foçay: [6, 3]
      Gedova: [4, 0]
      Ilsu: [4, 3]
      Karsu: [3, 0]
      Milova: [5, 3]
      Sivköy: [6, 0]
      Urkale: [3, 0]
  paraguay:
    at: [900, 140]
    districts:
      Abaré: [3, 3]
      Belití: [4, 0]
      Capití: [5, 3]
      Emboy: [6, 0]
      Guairú: [5, 0]
      Itaró: [6, 3]
      Limpí: [4, 0]
      Luquí: [6, 3]
      Pirayú: [3, 0]
      Tavaró: [3, 3]
      Yutí: [3, 0]
      Ypaní: [3, 3]
  united-states:
    at: [920, 450]
    districts:
      Ashton: [3, 0]
      Boone: [3, 3]
      Coldby: [4, 3]
      Dry Fork: [3, 3]
      Elkton: [3, 0]
      Far Gap: [4, 0]
      Hope: [3, 3]
      Lodge: [4, 3]
      Millby: [5, 0]
      Pinto: [4, 0]
      Redrock: [6, 0]
      Sawyer: [3, 3]
  finland:
    at: [650, 480]
    districts:
      Esjoki: [3, 0]
      Hankola: [5, 3]
      Inala: [6, 0]
      Kemola: [3, 3]
      Kotala: [5, 0]
      Lahtio: [6, 3]
      Nokila: [4, 0]
      Ouvaara: [5, 3]
      Porila: [3, 0]
      Raumo: [5, 3]
      Salmio: [6, 0]
      Vaala: [3, 3]
  iceland:
    at: [440, 450]
    short_name: Iceland
    districts:
      Akurey: [3, 0]
      Borgey: [4, 3]
      Dalnes: [6, 0]
      Eiðvík: [3, 3]
      Gjónes: [5, 0]
      Helley: [6, 3]
      Hafnes: [4, 0]
      Kvíey: [5, 3]
      Laugey: [3, 0]
      Sandvík: [4, 0]
      Vágnes: [6, 3]
      Ulvík: [3, 3]
  canada:
    at: [140, 480]
    districts:
      Bankhead: [6, 3]
      Cariboo: [6, 3]
      Deepcut: [6, 0]
      Elk Bay: [6, 0]
      Frost: [6, 3]
      Hearth: [6, 3]
      Ice Cove: [6, 0]
      Jackpine: [6, 0]
      Kettle: [6, 3]
      Loon: [6, 3]
      Maple: [6, 0]
      Tundra: [6, 0]
