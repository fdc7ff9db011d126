# Open this file with Marchland.
format: marchland-scenario
version: 2
name: "The SC game: World"
author: Marchland
description: Six powers share out the globe, then fight for each other's headquarters.
briefing: |-
  Six powers start in their homelands, and the rest of the world is free to whoever marches in first. Each round your regions pay their points, which buy new units. Take every headquarters to win, and never leave your own unguarded.

  America, Europe and Japan start small, with free land all around them. Brazil, Africa and India start with wide homelands and large armies, and must use them before the others have grown. All fourteen units are for sale; Rules lists their traits. The map wraps: an army can cross from Siberia into Alaska, and fleets pass through Suez and Panama.
ruleset: sc
players:
  - id: america
    name: America
    colour: "#2580bd"
    headquarters: east-coast
    homeland: [east-coast, quebec]
    forces:
      east-coast: {infantry: 2, tank: 2, bomber: 1, fighter: 1, missile: 1}
      quebec: {infantry: 1, tank: 1}
      sargasso-sea: {battleship: 1, transport: 1, destroyer: 1, submarine: 1}
  - id: brazil
    name: Brazil
    colour: "#29ac7f"
    headquarters: sao-paulo
    homeland: [sao-paulo, nordeste, mato-grosso, parana, para, pampas, chaco, bolivia, peru, amazonas, colombia]
    forces:
      sao-paulo: {infantry: 4, tank: 5, anti-tank: 1, artillery: 1, fighter: 1}
      nordeste: {infantry: 1, tank: 1}
      brazil-basin: {battleship: 1, transport: 1, destroyer: 1, minesweeper: 1}
  - id: europe
    name: Europe
    colour: "#4e5b7b"
    headquarters: central-europe
    homeland: [central-europe, france, italy]
    forces:
      central-europe: {infantry: 3, tank: 2, fighter: 1, sam-site: 1}
      france: {infantry: 1, tank: 1}
      bay-of-biscay: {battleship: 1, transport: 1, submarine: 1, mine: 1}
  - id: africa
    name: Africa
    colour: "#d9821a"
    headquarters: congo
    homeland: [congo, nigeria, equatorial-africa, kenya, angola, tanzania, upper-nile, ethiopia, zambezi, mozambique, kalahari]
    forces:
      congo: {infantry: 4, tank: 6, anti-tank: 1, fighter: 1}
      nigeria: {infantry: 1, tank: 1}
      gulf-of-guinea: {transport: 1, destroyer: 2, minesweeper: 1}
  - id: india
    name: India
    colour: "#5b3996"
    headquarters: deccan
    homeland: [deccan, south-india, north-india, bengal, pakistan, myanmar, afghanistan, iran, indochina, tibet]
    forces:
      deccan: {infantry: 3, tank: 4, artillery: 1, bomber: 1}
      south-india: {infantry: 1, tank: 1}
      arabian-sea: {battleship: 1, transport: 1, destroyer: 1, mine: 1}
  - id: japan
    name: Japan
    colour: "#cf4f32"
    headquarters: japan
    homeland: [japan, korea]
    forces:
      japan: {infantry: 3, tank: 2, anti-tank: 1, missile: 1}
      korea: {infantry: 1}
      east-china-sea: {transport: 1, destroyer: 1, submarine: 2}
tables:
  units:
    - {id: infantry, name: Infantry, plural: Infantry, attack: 1, defence: 2, move: 1, price: 3}
    - {id: tank, name: Tank, attack: 3, defence: 2, move: 2, price: 5}
    - {id: battleship, name: Battleship, kind: sea, attack: 5, defence: 4, move: 3, price: 8}
    - {id: transport, name: Transport, kind: sea, attack: 0, defence: 4, move: 3, price: 5, carries: 2}
    - {id: anti-tank, name: Anti-tank infantry, plural: Anti-tank infantry, attack: 2, defence: 1, move: 1, price: 3, bonus: {tank: 2}}
    - {id: artillery, name: Artillery, plural: Artillery, attack: 4, defence: 0, move: 1, price: 4, fires: true, fire_penalty: 2}
    - {id: bomber, name: Bomber, kind: air, attack: 4, defence: 1, move: 3, price: 7}
    - {id: fighter, name: Fighter, kind: air, attack: 3, defence: 2, move: 2, price: 5}
    - {id: submarine, name: Submarine, kind: sea, attack: 4, defence: 2, move: 3, price: 6, dives: true}
    - {id: missile, name: Missile, kind: air, attack: 5, defence: 0, move: 4, price: 4, one_shot: true}
    - {id: sam-site, name: SAM site, attack: 5, defence: 5, move: 0, price: 8, anti_air: true, emplaced: true, shots: 2}
    - {id: destroyer, name: Destroyer, kind: sea, attack: 4, defence: 3, move: 3, price: 5, detects: true}
    - {id: mine, name: Mine, kind: sea, attack: 0, defence: 5, move: 0, price: 3, emplaced: true, detects: true, mine: true}
    - {id: minesweeper, name: Minesweeper, kind: sea, attack: 0, defence: 2, move: 3, price: 4, sweeps: true}
map: world
