# Open this file with Marchland.
format: marchland-scenario
version: 2
name: The SC game in Europe
author: Marchland
description: Four powers race for neutral Europe, then fight for each other's headquarters.
briefing: |-
  Four powers start in their homelands, and the rest of Europe is free to whoever marches in first. Each round your regions pay their points, which buy new units. Take every headquarters to win, and never leave your own unguarded.

  Germany has the strongest army, and rivals on three sides. The Balkans start weakest, with open country at their back. Scandinavia must choose between the Danish straits and the long road into Russia. The U.K. has the largest fleet, and needs it: no army crosses the Channel without a transport. Savings even out the chances, and are spent after the first round.
ruleset: sc
options: {richest_first: true}
players:
  - id: germany
    name: Germany
    colour: "#4e5b7b"
    money: 24
    headquarters: berlin
    homeland: [berlin, hanover, rhineland, bavaria]
    forces:
      berlin: {infantry: 3, tank: 1}
      rhineland: {infantry: 1, tank: 1}
      bavaria: {infantry: 1, tank: 1}
      south-baltic: {battleship: 3, transport: 1}
  - id: balkans
    name: Balkans
    colour: "#29ac7f"
    headquarters: serbia
    homeland: [serbia, bosnia, albania, bulgaria]
    forces:
      serbia: {infantry: 2, tank: 1}
      bulgaria: {infantry: 1, tank: 1}
      adriatic-sea: {battleship: 2, transport: 1}
  - id: scandinavia
    name: Scandinavia
    colour: "#e0a81c"
    money: 6
    headquarters: norrland
    homeland: [norrland, svealand, gotaland, norway]
    forces:
      norrland: {infantry: 2, tank: 1}
      gotaland: {infantry: 2}
      norwegian-sea: {battleship: 3, transport: 1}
  - id: uk
    name: U.K.
    colour: "#cf4f32"
    money: 54
    headquarters: south-england
    homeland: [south-england, north-england, wales, scotland]
    forces:
      south-england: {infantry: 2, tank: 2}
      scotland: {infantry: 1}
      celtic-sea: {battleship: 5, transport: 1}
map: europe
