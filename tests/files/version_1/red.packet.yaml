# A Marchland packet. To open it, drop it on Marchland's window or use File > Open.
format: marchland-packet
version: 1
game: G1F0BAF-EA3A59
player: red
view:
  happened: {hard-winter: 2, pit-disaster: 2, war-loan: 2}
  interest: 11
  is_presided: true
  month: 4
  nations:
    blue:
      forces:
        b1:
          dug: 50
          units: {aircraft: 1, infantry: 9, militia: 1}
        b2:
          dug: 75
          units: {artillery: 2, cavalry: 2, infantry: 6}
      government: autocracy
      leaders:
        Commander of Reserve Army 1: {branch: army, rank: 1, zone: b1}
        General Blue: {branch: army, rank: 1, zone: b2}
      morale: 30
      seat: b1
    far: {government: autocracy, morale: 30, seat: far}
    green:
      government: autocracy
      leaders:
        General Green: {branch: army, rank: 1}
      morale: 30
      seat: g1
    red:
      agents:
        "5": {focus: military, kind: spy, ready: 2, target: blue}
        "10": {aim: railways, kind: saboteur, ready: 4, target: blue}
      arrivals:
        "3": {count: 1, due: 5, unit: artillery}
        "6": {count: 3, due: 5, level: 1, unit: infantry}
        "7": {count: 1, due: 6, unit: artillery}
        "8": {count: 1, due: 5, unit: aircraft}
        "9": {count: 1, due: 8, unit: transport}
      attempts: {field-works: 1, machine-guns: 1, propaganda: 1}
      deposit: 151
      effectiveness: 1
      facilities: {military: 1}
      forces:
        r1:
          dug: 50
          units: {aircraft: 1, infantry+1: 9, militia: 1}
        r2:
          dug: 75
          units: {artillery: 2, cavalry: 2, infantry: 2, infantry+1: 4}
      goals: {east: open, homeland: met, independence: met}
      government: autocracy
      leaders:
        Commander of Reserve Army 1: {branch: army, rank: 1, zone: r1}
        General Red: {branch: army, rank: 1, zone: r2}
      morale: 35
      next_number: 11
      recruited: {army: 1}
      routine:
        do: sheet
        month: 0
        research:
        - {technology: machine-guns, points: 1}
      seat: r1
      stock: {ammo: 32, men: 42, minerals: 79, money: 13, oil: 22, steel: 14, supplies: 122, utilities: 593}
      tax: 30
      technologies: {machine-guns: 1}
    tiny: {government: autocracy, morale: 30, seat: tiny}
  prices: {ammo: 95, minerals: 100, oil: 100, steel: 96, supplies: 99, utilities: 100}
  reports:
  - {target: blue, focus: military}
  sheets:
    blue: {do: sheet, month: 4}
  treaties:
    trade blue tiny: {kind: trade, parties: [blue, tiny]}
    trade green red: {kind: trade, parties: [red, green], secret: true}
  viewer: red
  wars:
    red:
      blue: {is_justified: true, since: 0}
  weather: {seas/temperate: fair, temperate: rain}
news:
- events:
  - {kind: note.research, player: red, text: 'No result yet: Machine guns, level 1', detail: The next attempt starts from 7%., faces: [28], figures: {sides: 100, chance: 7}, audience: [red]}
  - {kind: note.research, player: red, text: 'No result yet: Propaganda, level 1', detail: The next attempt starts from 8%., faces: [82], figures: {sides: 100, chance: 5}, audience: [red]}
  - {kind: note.research, player: red, text: 'No result yet: Field works, level 1', detail: The next attempt starts from 8%., faces: [97], figures: {sides: 100, chance: 5}, audience: [red]}
  - {kind: note.leader, player: red, text: No officer was found fit to be a general, detail: 'Rolled 68, needing 50 or less.', faces: [68], figures: {sides: 100, chance: 50}, audience: [red]}
  - {kind: note.arrival, player: red, text: 'Completed: 1 militia division in r1', regions: [r1], audience: [red]}
  - {kind: economic.prices, player: "", text: World Bank lends at 9% a month, detail: 'The World Market sells and buys at these prices: oil $1.43 and $0.85; minerals $1.10 and $0.62; steel $1.26 and $0.74; ammo $1.32 and $0.78; utilities $1.10 and $0.08; supplies $1.10 and $0.52.'}
- events:
  - {kind: note.research, player: red, text: 'Discovered: Machine guns, level 1', detail: Stronger infantry., faces: [2], figures: {sides: 100, chance: 9}, audience: [red]}
  - {kind: note.leader, player: red, text: Commander of Reserve Army 1 takes up a command, detail: 'Rolled 16, needing 50 or less.', faces: [16], figures: {sides: 100, chance: 50}, audience: [red]}
  - {kind: spy.silence, player: red, text: No word from spy 5 in Blue, audience: [red]}
  - {kind: events.pit-disaster, player: red, text: Pit disaster in Red, detail: Hundreds of miners are entombed.}
  - {kind: note.event, player: red, text: Pit disaster in Red, detail: Morale falls. You lose 12 minerals., audience: [red]}
  - {kind: events.war-loan, player: "", text: Patriotic fund oversubscribed in Blue, detail: Families are giving up their gold.}
  - {kind: events.hard-winter, player: "", text: Bitter cold in Green, detail: Coal runs short in the towns.}
  - {kind: note.morale, player: red, text: Morale is average, detail: Lowered by events., audience: [red]}
  - {kind: economic.prices, player: "", text: World Bank lends at 10% a month, detail: 'The World Market sells and buys at these prices: oil $1.43 and $0.85; minerals $1.10 and $0.62; steel $1.34 and $0.80; ammo $1.34 and $0.80; utilities $1.10 and $0.08; supplies $1.10 and $0.53.'}
- events:
  - {kind: economic.treaty, player: "", text: Blue and Tiny sign a trade treaty, detail: Their ports and frontiers are opened to each other's merchants.}
  - {kind: note.research, player: red, text: 'No result yet: Machine guns, level 2', detail: The next attempt starts from 7%., faces: [82], figures: {sides: 100, chance: 7}, audience: [red]}
  - {kind: spy.report, player: red, text: Spy 5 in Blue reports on military matters, audience: [red]}
  - {kind: note.arrival, player: red, text: 'Completed: 9 infantry divisions in r1 and 1 aircraft wing in r1', regions: [r1, r1], audience: [red]}
  - {kind: economic.prices, player: "", text: World Bank lends at 11% a month, detail: 'The World Market sells and buys at these prices: oil $1.43 and $0.85; minerals $1.10 and $0.62; steel $1.37 and $0.81; ammo $1.36 and $0.80; utilities $1.10 and $0.08; supplies $1.10 and $0.53.'}
- events:
  - {kind: note.master, player: red, text: From the game master, detail: A note, audience: [red]}
name: A sample of Dawn of the Great War 1914
ruleset: great-war
options: {events: all}
players:
- id: red
  name: Red
  colour: '#808080'
  headquarters: r1
  homeland: [r1, r2]
- id: blue
  name: Blue
  colour: '#808080'
  headquarters: b1
  homeland: [b1, b2]
- id: green
  name: Green
  colour: '#808080'
  headquarters: g1
  homeland: [g1, g2]
- id: tiny
  name: Tiny
  colour: '#808080'
  minor: true
  headquarters: tiny
  homeland: [tiny]
- id: far
  name: Far
  colour: '#808080'
  minor: true
  headquarters: far
  homeland: [far]
tables:
  nations:
    red:
      briefing: Hold on.
      goals:
      - id: east
        text: Take b2
        needs:
        - {test: holds, zones: [b2]}
    blue: {}
    green: {}
  wars:
  - {attacker: red, defender: blue}
  units:
    cavalry: {speed: 3}
map:
  name: Grid
  regions:
  - id: r1
    points: 10
    shape: POLYGON ((0 0, 0 100, 100 100, 100 0, 0 0))
  - id: r2
    points: 10
    shape: POLYGON ((100 0, 100 100, 200 100, 200 0, 100 0))
  - id: b2
    points: 10
    shape: POLYGON ((200 0, 200 100, 300 100, 300 0, 200 0))
  - id: b1
    points: 10
    shape: POLYGON ((300 0, 300 100, 400 100, 400 0, 300 0))
  - id: east
    kind: sea
    shape: POLYGON ((400 0, 400 100, 500 100, 500 0, 400 0))
  - id: g1
    points: 10
    shape: POLYGON ((500 0, 500 100, 600 100, 600 0, 500 0))
  - id: g2
    points: 10
    shape: POLYGON ((600 0, 600 100, 700 100, 700 0, 600 0))
  - id: west
    kind: sea
    shape: POLYGON ((0 100, 0 200, 100 200, 100 100, 0 100))
  - id: bay
    kind: sea
    shape: POLYGON ((100 100, 100 200, 200 200, 200 100, 100 100))
  - id: tiny
    points: 1
    shape: POLYGON ((200 100, 200 200, 300 200, 300 100, 200 100))
  - id: gulf
    kind: sea
    shape: POLYGON ((300 100, 300 200, 400 200, 400 100, 300 100))
  - id: deep
    kind: sea
    shape: POLYGON ((400 100, 400 200, 500 200, 500 100, 400 100))
  - id: deep2
    kind: sea
    shape: POLYGON ((500 100, 500 200, 600 200, 600 100, 500 100))
  - id: deep3
    kind: sea
    shape: POLYGON ((600 100, 600 200, 700 200, 700 100, 600 100))
  - id: far
    points: 1
    shape: POLYGON ((0 300, 0 400, 100 400, 100 300, 0 300))
