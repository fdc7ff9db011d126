# A Marchland game. To open it, drop it on Marchland's window or use File > Open.
format: marchland-game
version: 1
dice: {seed: 1, rolled: 12}
drafts:
  red:
    authors: [""]
    month: 4
    sheet:
      builds:
      - {unit: infantry}
      do: sheet
      month: 4
state:
  happened: {hard-winter: 2, pit-disaster: 2, war-loan: 2}
  interest: 11
  is_presided: true
  month: 4
  nations:
    blue:
      arrivals:
        "3": {count: 1, due: 5, unit: artillery}
        "5": {count: 1, due: 8, unit: fort, zone: b2}
        "6": {count: 1, due: 8, unit: merchant}
        "7": {count: 1, due: 5, unit: infantry}
        "8": {count: 1, due: 6, unit: artillery}
        "9": {count: 1, due: 8, unit: transport}
        "10": {count: 4, due: 6, unit: infantry}
        "11": {count: 1, due: 7, unit: artillery}
      attempts: {field-works: 1, machine-guns: 3, propaganda: 1}
      deposit: 180
      effectiveness: 1
      facilities: {military: 2}
      forces:
        b1:
          dug: 50
          units: {aircraft: 1, infantry: 9, militia: 1}
        b2:
          dug: 75
          units: {artillery: 2, cavalry: 2, infantry: 6}
      goals: {homeland: met, independence: met}
      government: autocracy
      leaders:
        Commander of Reserve Army 1: {branch: army, command: 5, defence: -2, offence: 1, rank: 1, zone: b1}
        General Blue: {branch: army, command: 8, rank: 1, zone: b2}
      morale: 28.71
      next_number: 12
      recruited: {army: 1}
      routine:
        do: sheet
        month: 0
        purchases:
        - {good: steel, amount: 11}
        research:
        - {technology: machine-guns, points: 2}
      seat: b1
      stock: {ammo: 20, men: 9, minerals: 74, money: 11, oil: 25, steel: 1, supplies: 122, utilities: 414}
      tax: 30
    far: {effectiveness: 1, government: autocracy, morale: 40, seat: far, tax: 25}
    green:
      arrivals:
        "1": {count: 1, due: 6, unit: transport}
        "3": {count: 1, due: 5, unit: artillery}
        "4": {count: 1, due: 8, unit: merchant}
        "5": {count: 1, due: 6, unit: artillery}
        "6": {count: 2, due: 5, unit: infantry}
        "7": {count: 3, due: 6, unit: infantry}
        "8": {count: 2, due: 6, unit: aircraft}
        "9": {count: 1, due: 7, unit: artillery}
      attempts: {field-works: 1, machine-guns: 3, propaganda: 1}
      deposit: 200
      effectiveness: 1
      facilities: {military: 2}
      forces:
        g1:
          units: {infantry: 10}
        g2:
          units: {artillery: 2, cavalry: 2, infantry: 6}
      goals: {homeland: met, independence: met}
      government: autocracy
      leaders:
        General Green: {branch: army, command: 8, rank: 1, zone: g2}
      morale: 29.03
      next_number: 10
      routine:
        do: sheet
        month: 0
        purchases:
        - {good: steel, amount: 1}
        research:
        - {technology: machine-guns, points: 3}
      seat: g1
      stock: {ammo: 21, men: 6, minerals: 69, money: 14, oil: 22, steel: 1, supplies: 120, utilities: 477}
      tax: 25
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
      insights:
      - {target: blue, focus: military}
      leaders:
        Commander of Reserve Army 1: {branch: army, command: 9, defence: -2, offence: -1, rank: 1, zone: r1}
        General Red: {branch: army, command: 8, rank: 1, zone: r2}
      morale: 27.74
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
    tiny:
      effectiveness: 1
      forces:
        tiny:
          units: {infantry: 1}
      government: autocracy
      morale: 40
      reserves:
        tiny: {infantry: 1}
      seat: tiny
      tax: 25
  prices: {ammo: 95, minerals: 100, oil: 100, steel: 96, supplies: 99, utilities: 100}
  sheets:
    blue:
      announcements:
      - {text: We stand.}
      do: sheet
      month: 4
  treaties:
    trade blue tiny: {kind: trade, parties: [blue, tiny]}
    trade green red: {kind: trade, parties: [red, green], secret: true}
  wars:
    red:
      blue: {is_justified: true, since: 0}
  weather: {seas/temperate: fair, temperate: rain}
scenario:
  name: A sample of Dawn of the Great War 1914
  ruleset: great-war
  options: {events: all}
  players:
  - id: red
    name: Red
    colour: '#808080'
    headquarters: r1
    homeland: [r1, r2]
    forces:
      r2: {infantry: 6, cavalry: 2, artillery: 2}
  - id: blue
    name: Blue
    colour: '#808080'
    headquarters: b1
    homeland: [b1, b2]
    forces:
      b2: {infantry: 6, cavalry: 2, artillery: 2}
  - id: green
    name: Green
    colour: '#808080'
    headquarters: g1
    homeland: [g1, g2]
    forces:
      g2: {infantry: 6, cavalry: 2, artillery: 2}
  - id: tiny
    name: Tiny
    colour: '#808080'
    minor: true
    headquarters: tiny
    homeland: [tiny]
    forces:
      tiny: {infantry: 2}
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
        morale: 30
        mobilised: true
        goals:
        - id: east
          text: Take b2
          needs:
          - {test: holds, zones: [b2]}
        leaders:
        - {name: General Red}
      blue:
        morale: 30
        mobilised: true
        leaders:
        - {name: General Blue}
      green:
        morale: 30
        mobilised: true
        leaders:
        - {name: General Green}
    treaties:
    - {kind: trade, between: [red, green], secret: true}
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
history:
- revision: 1
  events:
  - {kind: month.start, player: "", text: It is January 1914}
  changes:
  - [[interest], null, 10]
  - [[month], null, 1]
  - [[nations], null, {blue: {effectiveness: 1, forces: {b2: {units: {artillery: 2, cavalry: 2, infantry: 6}}}, goals: {homeland: met, independence: met}, government: autocracy, leaders: {General Blue: {branch: army, command: 8, rank: 1, zone: b2}}, morale: 30, seat: b1, stock: {ammo: 45, men: 120, minerals: 90, money: 315, oil: 18, steel: 54, supplies: 132, utilities: 540}, tax: 25}, far: {effectiveness: 1, government: autocracy, morale: 40, seat: far, tax: 25}, green: {effectiveness: 1, forces: {g2: {units: {artillery: 2, cavalry: 2, infantry: 6}}}, goals: {homeland: met, independence: met}, government: autocracy, leaders: {General Green: {branch: army, command: 8, rank: 1, zone: g2}}, morale: 30, seat: g1, stock: {ammo: 45, men: 120, minerals: 90, money: 315, oil: 18, steel: 54, supplies: 132, utilities: 540}, tax: 25}, red: {effectiveness: 1, forces: {r2: {units: {artillery: 2, cavalry: 2, infantry: 6}}}, goals: {east: open, homeland: met, independence: met}, government: autocracy, leaders: {General Red: {branch: army, command: 8, rank: 1, zone: r2}}, morale: 30, seat: r1, stock: {ammo: 45, men: 120, minerals: 90, money: 315, oil: 18, steel: 54, supplies: 132, utilities: 540}, tax: 25}, tiny: {effectiveness: 1, forces: {tiny: {units: {infantry: 1}}}, government: autocracy, morale: 40, reserves: {tiny: {infantry: 1}}, seat: tiny, tax: 25}}]
  - [[prices], null, {ammo: 100, minerals: 100, oil: 100, steel: 100, supplies: 100, utilities: 100}]
  - [[treaties], null, {trade green red: {kind: trade, parties: [red, green], secret: true}}]
  - [[wars], null, {red: {blue: {is_justified: true, since: 0}}}]
- player: red
  action:
    do: sheet
    month: 1
    policies:
    - {tax: 30}
    sales:
    - {good: steel, amount: 33}
    - {good: ammo, amount: 21}
    - {good: supplies, amount: 16}
    deposits:
    - {amount: 132}
    builds:
    - {unit: militia}
    - {unit: infantry, count: 9}
    - {unit: artillery}
    - {unit: aircraft}
    research:
    - {technology: machine-guns, points: 1}
    - {technology: propaganda}
    - {technology: field-works}
    recruits:
    - {}
    spies:
    - {target: blue, focus: military}
  revision: 1
  changes:
  - [[sheets], null, {red: {builds: [{unit: militia}, {unit: infantry, count: 9}, {unit: artillery}, {unit: aircraft}], deposits: [{amount: 132}], do: sheet, month: 1, policies: [{tax: 30}], recruits: [{}], research: [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], sales: [{good: steel, amount: 33}, {good: ammo, amount: 21}, {good: supplies, amount: 16}], spies: [{target: blue, focus: military}]}}]
- player: blue
  action:
    do: sheet
    month: 1
    policies:
    - {tax: 30}
    sales:
    - {good: steel, amount: 33}
    - {good: ammo, amount: 21}
    - {good: supplies, amount: 16}
    deposits:
    - {amount: 157}
    builds:
    - {unit: militia}
    - {unit: infantry, count: 9}
    - {unit: artillery}
    - {unit: aircraft}
    facilities:
    - {category: military}
    research:
    - {technology: machine-guns, points: 1}
    - {technology: propaganda}
    - {technology: field-works}
    recruits:
    - {}
  revision: 1
  changes:
  - [[sheets, blue], null, {builds: [{unit: militia}, {unit: infantry, count: 9}, {unit: artillery}, {unit: aircraft}], deposits: [{amount: 157}], do: sheet, facilities: [{category: military}], month: 1, policies: [{tax: 30}], recruits: [{}], research: [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], sales: [{good: steel, amount: 33}, {good: ammo, amount: 21}, {good: supplies, amount: 16}]}]
- player: green
  action:
    do: sheet
    month: 1
    sales:
    - {good: steel, amount: 35}
    - {good: ammo, amount: 24}
    - {good: supplies, amount: 18}
    purchases:
    - {good: steel, amount: 5}
    deposits:
    - {amount: 174}
    builds:
    - {unit: transport}
    - {unit: infantry, count: 10}
    - {unit: artillery}
    facilities:
    - {category: military}
    research:
    - {technology: machine-guns, points: 1}
    - {technology: propaganda}
    - {technology: field-works}
  revision: 1
  rolls: [[100, 72], [100, 23], [100, 79], [100, 44]]
  events:
  - {kind: note.research, player: red, text: 'No result yet: Machine guns, level 1', detail: The next attempt starts from 7%., faces: [28], figures: {sides: 100, chance: 7, won: 0}, audience: [red]}
  - {kind: note.research, player: red, text: 'No result yet: Propaganda, level 1', detail: The next attempt starts from 8%., faces: [82], figures: {sides: 100, chance: 5, won: 0}, audience: [red]}
  - {kind: note.research, player: red, text: 'No result yet: Field works, level 1', detail: The next attempt starts from 8%., faces: [97], figures: {sides: 100, chance: 5, won: 0}, audience: [red]}
  - {kind: note.research, player: blue, text: 'No result yet: Machine guns, level 1', detail: The next attempt starts from 7%., faces: [85], figures: {sides: 100, chance: 7, won: 0}, audience: [blue]}
  - {kind: note.research, player: blue, text: 'No result yet: Propaganda, level 1', detail: The next attempt starts from 8%., faces: [36], figures: {sides: 100, chance: 5, won: 0}, audience: [blue]}
  - {kind: note.research, player: blue, text: 'No result yet: Field works, level 1', detail: The next attempt starts from 8%., faces: [72], figures: {sides: 100, chance: 5, won: 0}, audience: [blue]}
  - {kind: note.research, player: green, text: 'No result yet: Machine guns, level 1', detail: The next attempt starts from 7%., faces: [71], figures: {sides: 100, chance: 7, won: 0}, audience: [green]}
  - {kind: note.research, player: green, text: 'No result yet: Propaganda, level 1', detail: The next attempt starts from 8%., faces: [98], figures: {sides: 100, chance: 5, won: 0}, audience: [green]}
  - {kind: note.research, player: green, text: 'No result yet: Field works, level 1', detail: The next attempt starts from 8%., faces: [7], figures: {sides: 100, chance: 5, won: 0}, audience: [green]}
  - {kind: note.leader, player: red, text: No officer was found fit to be a general, detail: 'Rolled 68, needing 50 or less.', faces: [68], figures: {sides: 100, chance: 50, won: 0}, audience: [red]}
  - {kind: note.leader, player: blue, text: Commander of Reserve Army 1 takes up a command, detail: 'Rolled 13, needing 50 or less.', faces: [13], figures: {sides: 100, chance: 50, won: 1}, audience: [blue]}
  - {kind: desk.morale, player: red, text: Morale in Red is 29.56, figures: {taxes: -24, the long war: -20}, audience: [game master]}
  - {kind: desk.morale, player: blue, text: Morale in Blue is 29.56, figures: {taxes: -24, the long war: -20}, audience: [game master]}
  - {kind: note.arrival, player: blue, text: 'Completed: 1 militia division in b1', regions: [b1], audience: [blue]}
  - {kind: note.arrival, player: red, text: 'Completed: 1 militia division in r1', regions: [r1], audience: [red]}
  - {kind: economic.prices, player: "", text: World Bank lends at 9% a month, detail: 'The World Market sells and buys at these prices: oil $1.43 and $0.85; minerals $1.10 and $0.62; steel $1.26 and $0.74; ammo $1.32 and $0.78; utilities $1.10 and $0.08; supplies $1.10 and $0.52.', figures: {interest: 9, oil: 100, minerals: 100, steel: 88, ammo: 92, utilities: 100, supplies: 97}}
  - {kind: books.accounts, player: red, text: Accounts of Red, figures: {agents/money: -50, 'arrivals/unit:militia': 1, building/ammo: -24, building/men: -150, building/minerals: -3, building/money: -124, building/oil: -3, building/steel: -29, building/utilities: -263, deposits/money: -132, interest/deposit: 6, leaders/money: -40, market/ammo: -21, market/money: 53, market/steel: -33, market/supplies: -16, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -13, research/money: -65, research/oil: -4, tax/money: 54, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [red]}
  - {kind: books.accounts, player: blue, text: Accounts of Blue, figures: {'arrivals/unit:militia': 1, building/ammo: -24, building/men: -150, building/minerals: -3, building/money: -124, building/oil: -3, building/steel: -29, building/utilities: -263, deposits/money: -157, interest/deposit: 7, leaders/money: -40, market/ammo: -21, market/money: 53, market/steel: -33, market/supplies: -16, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -13, research/money: -90, research/oil: -4, tax/money: 54, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [blue]}
  - {kind: books.accounts, player: green, text: Accounts of Green, figures: {building/ammo: -25, building/men: -153, building/minerals: -7, building/money: -140, building/steel: -40, building/utilities: -270, deposits/money: -174, interest/deposit: 8, market/ammo: -24, market/money: 50, market/steel: -30, market/supplies: -18, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -13, research/money: -90, research/oil: -4, tax/money: 45, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [green]}
  - {kind: month.end, player: "", text: End of January 1914, figures: {month: 1}}
  changes:
  - [[interest], 10, 9]
  - [[month], 1, 2]
  - [[nations, blue, arrivals], null, {"2": {count: 9, due: 4, unit: infantry}, "3": {count: 1, due: 5, unit: artillery}, "4": {count: 1, due: 4, unit: aircraft}}]
  - [[nations, blue, attempts], null, {field-works: 1, machine-guns: 1, propaganda: 1}]
  - [[nations, blue, deposit], null, 164]
  - [[nations, blue, facilities], null, {military: 1}]
  - [[nations, blue, forces, b1], null, {units: {militia: 1}}]
  - [[nations, blue, forces, b2, dug], null, 25]
  - [[nations, blue, leaders, Commander of Reserve Army 1], null, {branch: army, command: 5, defence: -2, offence: 1, rank: 1, zone: b1}]
  - [[nations, blue, morale], 30, 29.56]
  - [[nations, blue, next_number], null, 5]
  - [[nations, blue, recruited], null, {army: 1}]
  - [[nations, blue, routine], null, {do: sheet, month: 0, research: [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], sales: [{good: steel, amount: 33}, {good: ammo, amount: 21}, {good: supplies, amount: 16}]}]
  - [[nations, blue, stock, ammo], 45, 15]
  - [[nations, blue, stock, men], 120, 10]
  - [[nations, blue, stock, minerals], 90, 86]
  - [[nations, blue, stock, money], 315, 64]
  - [[nations, blue, stock, oil], 18, 17]
  - [[nations, blue, stock, steel], 54, 9]
  - [[nations, blue, stock, supplies], 132, 118]
  - [[nations, blue, stock, utilities], 540, 446]
  - [[nations, blue, tax], 25, 30]
  - [[nations, green, arrivals], null, {"1": {count: 1, due: 6, unit: transport}, "2": {count: 10, due: 4, unit: infantry}, "3": {count: 1, due: 5, unit: artillery}}]
  - [[nations, green, attempts], null, {field-works: 1, machine-guns: 1, propaganda: 1}]
  - [[nations, green, deposit], null, 182]
  - [[nations, green, facilities], null, {military: 1}]
  - [[nations, green, next_number], null, 4]
  - [[nations, green, routine], null, {do: sheet, month: 0, purchases: [{good: steel, amount: 5}], research: [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], sales: [{good: steel, amount: 35}, {good: ammo, amount: 24}, {good: supplies, amount: 18}]}]
  - [[nations, green, stock, ammo], 45, 11]
  - [[nations, green, stock, men], 120, 7]
  - [[nations, green, stock, minerals], 90, 82]
  - [[nations, green, stock, money], 315, 59]
  - [[nations, green, stock, oil], 18, 20]
  - [[nations, green, stock, steel], 54, 1]
  - [[nations, green, stock, supplies], 132, 116]
  - [[nations, green, stock, utilities], 540, 439]
  - [[nations, red, agents], null, {"5": {focus: military, kind: spy, ready: 2, target: blue}}]
  - [[nations, red, arrivals], null, {"2": {count: 9, due: 4, unit: infantry}, "3": {count: 1, due: 5, unit: artillery}, "4": {count: 1, due: 4, unit: aircraft}}]
  - [[nations, red, attempts], null, {field-works: 1, machine-guns: 1, propaganda: 1}]
  - [[nations, red, deposit], null, 138]
  - [[nations, red, forces, r1], null, {units: {militia: 1}}]
  - [[nations, red, forces, r2, dug], null, 25]
  - [[nations, red, morale], 30, 29.56]
  - [[nations, red, next_number], null, 6]
  - [[nations, red, routine], null, {do: sheet, month: 0, research: [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], sales: [{good: steel, amount: 33}, {good: ammo, amount: 21}, {good: supplies, amount: 16}]}]
  - [[nations, red, stock, ammo], 45, 15]
  - [[nations, red, stock, men], 120, 10]
  - [[nations, red, stock, minerals], 90, 86]
  - [[nations, red, stock, money], 315, 64]
  - [[nations, red, stock, oil], 18, 17]
  - [[nations, red, stock, steel], 54, 9]
  - [[nations, red, stock, supplies], 132, 118]
  - [[nations, red, stock, utilities], 540, 446]
  - [[nations, red, tax], 25, 30]
  - [[prices, ammo], 100, 92]
  - [[prices, steel], 100, 88]
  - [[prices, supplies], 100, 97]
  - [[sheets], {blue: {builds: [{unit: militia}, {unit: infantry, count: 9}, {unit: artillery}, {unit: aircraft}], deposits: [{amount: 157}], do: sheet, facilities: [{category: military}], month: 1, policies: [{tax: 30}], recruits: [{}], research: [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], sales: [{good: steel, amount: 33}, {good: ammo, amount: 21}, {good: supplies, amount: 16}]}, red: {builds: [{unit: militia}, {unit: infantry, count: 9}, {unit: artillery}, {unit: aircraft}], deposits: [{amount: 132}], do: sheet, month: 1, policies: [{tax: 30}], recruits: [{}], research: [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], sales: [{good: steel, amount: 33}, {good: ammo, amount: 21}, {good: supplies, amount: 16}], spies: [{target: blue, focus: military}]}}, null]
  - [[weather], null, {seas/temperate: snow, temperate: snow}]
- player: red
  action:
    do: sheet
    month: 2
    builds:
    - {unit: infantry, count: 3}
    - {unit: artillery}
    - {unit: aircraft}
    research:
    - {technology: machine-guns, points: 1}
    recruits:
    - {}
  revision: 1
  changes:
  - [[sheets], null, {red: {builds: [{unit: infantry, count: 3}, {unit: artillery}, {unit: aircraft}], do: sheet, month: 2, recruits: [{}], research: [{technology: machine-guns, points: 1}]}}]
- player: blue
  action:
    do: sheet
    month: 2
    purchases:
    - {good: steel, amount: 21}
    builds:
    - {unit: fort, zone: b2}
    - {unit: merchant}
    - {unit: infantry}
    - {unit: artillery}
    research:
    - {technology: machine-guns, points: 2}
  revision: 1
  changes:
  - [[sheets, blue], null, {builds: [{unit: fort, zone: b2}, {unit: merchant}, {unit: infantry}, {unit: artillery}], do: sheet, month: 2, purchases: [{good: steel, amount: 21}], research: [{technology: machine-guns, points: 2}]}]
- player: green
  action:
    do: sheet
    month: 2
    purchases:
    - {good: steel, amount: 11}
    builds:
    - {unit: merchant}
    - {unit: artillery}
    - {unit: infantry, count: 2}
    facilities:
    - {category: military}
    research:
    - {technology: machine-guns, points: 2}
  revision: 1
  rolls: [[100, 93], [100, 97], [100, 47], [100, 70]]
  events:
  - {kind: note.research, player: red, text: 'Discovered: Machine guns, level 1', detail: Stronger infantry., faces: [2], figures: {sides: 100, chance: 9, won: 1}, audience: [red]}
  - {kind: note.research, player: blue, text: 'No result yet: Machine guns, level 1', detail: The next attempt starts from 9%., faces: [92], figures: {sides: 100, chance: 11, won: 0}, audience: [blue]}
  - {kind: note.research, player: green, text: 'No result yet: Machine guns, level 1', detail: The next attempt starts from 9%., faces: [12], figures: {sides: 100, chance: 11, won: 0}, audience: [green]}
  - {kind: note.leader, player: red, text: Commander of Reserve Army 1 takes up a command, detail: 'Rolled 16, needing 50 or less.', faces: [16], figures: {sides: 100, chance: 50, won: 1}, audience: [red]}
  - {kind: spy.silence, player: red, text: No word from spy 5 in Blue, audience: [red]}
  - {kind: desk.mission, player: red, text: 'Red: spy 5 in Blue', faces: [57], figures: {sides: 100, chance: 40, won: 0}, audience: [game master]}
  - {kind: events.pit-disaster, player: red, text: Pit disaster in Red, detail: Hundreds of miners are entombed.}
  - {kind: note.event, player: red, text: Pit disaster in Red, detail: Morale falls. You lose 12 minerals., audience: [red]}
  - {kind: events.war-loan, player: blue, text: Patriotic fund oversubscribed in Blue, detail: Families are giving up their gold.}
  - {kind: note.event, player: blue, text: Patriotic fund oversubscribed in Blue, detail: You gain $36., audience: [blue]}
  - {kind: events.hard-winter, player: green, text: Bitter cold in Green, detail: Coal runs short in the towns.}
  - {kind: note.event, player: green, text: Bitter cold in Green, detail: Morale falls. You lose 15 minerals., audience: [green]}
  - {kind: desk.morale, player: red, text: Morale in Red is 28.13, figures: {events: -100, taxes: -24, the long war: -20, time: 1}, audience: [game master]}
  - {kind: note.morale, player: red, text: Morale is average, detail: Lowered by events., audience: [red]}
  - {kind: desk.morale, player: blue, text: Morale in Blue is 29.13, figures: {taxes: -24, the long war: -20, time: 1}, audience: [game master]}
  - {kind: desk.morale, player: green, text: Morale in Green is 29, figures: {events: -100}, audience: [game master]}
  - {kind: note.morale, player: green, text: Morale is average, detail: Lowered by events., audience: [green]}
  - {kind: economic.prices, player: "", text: World Bank lends at 10% a month, detail: 'The World Market sells and buys at these prices: oil $1.43 and $0.85; minerals $1.10 and $0.62; steel $1.34 and $0.80; ammo $1.34 and $0.80; utilities $1.10 and $0.08; supplies $1.10 and $0.53.', figures: {interest: 10, oil: 100, minerals: 100, steel: 94, ammo: 94, utilities: 100, supplies: 98}}
  - {kind: books.accounts, player: red, text: Accounts of Red, figures: {building/ammo: -11, building/men: -48, building/minerals: -3, building/money: -60, building/oil: -3, building/steel: -17, building/utilities: -135, events/minerals: -12, interest/deposit: 6, leaders/money: -40, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -6, research/money: -30, research/oil: -2, tax/money: 54, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [red]}
  - {kind: books.accounts, player: blue, text: Accounts of Blue, figures: {building/ammo: -12, building/men: -18, building/minerals: -17, building/money: -98, building/steel: -46, building/utilities: -220, events/money: 36, interest/deposit: 8, market/money: -27, market/steel: 21, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -6, research/money: -30, research/oil: -2, tax/money: 54, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [blue]}
  - {kind: books.accounts, player: green, text: Accounts of Green, figures: {building/ammo: -9, building/men: -33, building/minerals: -7, building/money: -68, building/steel: -28, building/utilities: -120, events/minerals: -15, interest/deposit: 9, market/money: -14, market/steel: 11, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -6, research/money: -55, research/oil: -2, tax/money: 45, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [green]}
  - {kind: month.end, player: "", text: End of February 1914, figures: {month: 2}}
  changes:
  - [[happened], null, {hard-winter: 2, pit-disaster: 2, war-loan: 2}]
  - [[interest], 9, 10]
  - [[month], 2, 3]
  - [[nations, blue, arrivals, "5"], null, {count: 1, due: 8, unit: fort, zone: b2}]
  - [[nations, blue, arrivals, "6"], null, {count: 1, due: 8, unit: merchant}]
  - [[nations, blue, arrivals, "7"], null, {count: 1, due: 5, unit: infantry}]
  - [[nations, blue, arrivals, "8"], null, {count: 1, due: 6, unit: artillery}]
  - [[nations, blue, attempts, machine-guns], 1, 2]
  - [[nations, blue, deposit], 164, 172]
  - [[nations, blue, forces, b1, dug], null, 25]
  - [[nations, blue, forces, b2, dug], 25, 50]
  - [[nations, blue, morale], 29.56, 29.13]
  - [[nations, blue, next_number], 5, 9]
  - [[nations, blue, routine, purchases], null, [{good: steel, amount: 21}]]
  - [[nations, blue, routine, research], [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], [{technology: machine-guns, points: 2}]]
  - [[nations, blue, routine, sales], [{good: steel, amount: 33}, {good: ammo, amount: 21}, {good: supplies, amount: 16}], null]
  - [[nations, blue, stock, ammo], 15, 18]
  - [[nations, blue, stock, men], 10, 32]
  - [[nations, blue, stock, minerals], 86, 75]
  - [[nations, blue, stock, money], 64, 52]
  - [[nations, blue, stock, oil], 17, 21]
  - [[nations, blue, stock, steel], 9, 1]
  - [[nations, blue, stock, supplies], 118, 120]
  - [[nations, blue, stock, utilities], 446, 395]
  - [[nations, green, arrivals, "4"], null, {count: 1, due: 8, unit: merchant}]
  - [[nations, green, arrivals, "5"], null, {count: 1, due: 6, unit: artillery}]
  - [[nations, green, arrivals, "6"], null, {count: 2, due: 5, unit: infantry}]
  - [[nations, green, attempts, machine-guns], 1, 2]
  - [[nations, green, deposit], 182, 191]
  - [[nations, green, facilities, military], 1, 2]
  - [[nations, green, morale], 30, 29]
  - [[nations, green, next_number], 4, 7]
  - [[nations, green, routine, purchases], [{good: steel, amount: 5}], [{good: steel, amount: 11}]]
  - [[nations, green, routine, research], [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], [{technology: machine-guns, points: 2}]]
  - [[nations, green, routine, sales], [{good: steel, amount: 35}, {good: ammo, amount: 24}, {good: supplies, amount: 18}], null]
  - [[nations, green, stock, ammo], 11, 17]
  - [[nations, green, stock, men], 7, 14]
  - [[nations, green, stock, minerals], 82, 66]
  - [[nations, green, stock, money], 59, 20]
  - [[nations, green, stock, oil], 20, 24]
  - [[nations, green, stock, supplies], 116, 118]
  - [[nations, green, stock, utilities], 439, 488]
  - [[nations, red, arrivals, "6"], null, {count: 3, due: 5, unit: infantry}]
  - [[nations, red, arrivals, "7"], null, {count: 1, due: 6, unit: artillery}]
  - [[nations, red, arrivals, "8"], null, {count: 1, due: 5, unit: aircraft}]
  - [[nations, red, attempts, machine-guns], 1, null]
  - [[nations, red, deposit], 138, 144]
  - [[nations, red, forces, r1, dug], null, 25]
  - [[nations, red, forces, r2, dug], 25, 50]
  - [[nations, red, leaders, Commander of Reserve Army 1], null, {branch: army, command: 9, defence: -2, offence: -1, rank: 1, zone: r1}]
  - [[nations, red, morale], 29.56, 28.13]
  - [[nations, red, next_number], 6, 9]
  - [[nations, red, recruited], null, {army: 1}]
  - [[nations, red, routine], {do: sheet, month: 0, research: [{technology: machine-guns, points: 1}, {technology: propaganda}, {technology: field-works}], sales: [{good: steel, amount: 33}, {good: ammo, amount: 21}, {good: supplies, amount: 16}]}, null]
  - [[nations, red, stock, ammo], 15, 19]
  - [[nations, red, stock, men], 10, 2]
  - [[nations, red, stock, minerals], 86, 77]
  - [[nations, red, stock, money], 64, 41]
  - [[nations, red, stock, oil], 17, 18]
  - [[nations, red, stock, supplies], 118, 120]
  - [[nations, red, stock, utilities], 446, 480]
  - [[nations, red, technologies], null, {machine-guns: 1}]
  - [[prices, ammo], 92, 94]
  - [[prices, steel], 88, 94]
  - [[prices, supplies], 97, 98]
  - [[sheets], {blue: {builds: [{unit: fort, zone: b2}, {unit: merchant}, {unit: infantry}, {unit: artillery}], do: sheet, month: 2, purchases: [{good: steel, amount: 21}], research: [{technology: machine-guns, points: 2}]}, red: {builds: [{unit: infantry, count: 3}, {unit: artillery}, {unit: aircraft}], do: sheet, month: 2, recruits: [{}], research: [{technology: machine-guns, points: 1}]}}, null]
- player: red
  action:
    do: sheet
    month: 3
    builds:
    - {unit: transport}
    upgrades:
    - {zone: r2, unit: infantry, count: 4}
    facilities:
    - {category: military}
    research:
    - {technology: machine-guns, points: 1}
    sabotage:
    - {target: blue, aim: railways}
  revision: 1
  changes:
  - [[sheets], null, {red: {builds: [{unit: transport}], do: sheet, facilities: [{category: military}], month: 3, research: [{technology: machine-guns, points: 1}], sabotage: [{target: blue, aim: railways}], upgrades: [{zone: r2, unit: infantry, count: 4}]}}]
- player: blue
  action:
    do: sheet
    month: 3
    offers:
    - {to: tiny, kind: trade}
    purchases:
    - {good: steel, amount: 11}
    builds:
    - {unit: transport}
    - {unit: infantry, count: 4}
    - {unit: artillery}
    facilities:
    - {category: military}
    research:
    - {technology: machine-guns, points: 2}
  revision: 1
  changes:
  - [[sheets, blue], null, {builds: [{unit: transport}, {unit: infantry, count: 4}, {unit: artillery}], do: sheet, facilities: [{category: military}], month: 3, offers: [{to: tiny, kind: trade}], purchases: [{good: steel, amount: 11}], research: [{technology: machine-guns, points: 2}]}]
- player: green
  action:
    do: sheet
    month: 3
    purchases:
    - {good: steel, amount: 1}
    builds:
    - {unit: infantry, count: 3}
    - {unit: aircraft, count: 2}
    - {unit: artillery}
    research:
    - {technology: machine-guns, points: 3}
  revision: 1
  rolls: [[100, 1], [100, 27], [100, 46], [100, 83]]
  events:
  - {kind: note.treaty, player: blue, text: Blue and Tiny sign a trade treaty, audience: [blue]}
  - {kind: economic.treaty, player: "", text: Blue and Tiny sign a trade treaty, detail: Their ports and frontiers are opened to each other's merchants.}
  - {kind: note.research, player: red, text: 'No result yet: Machine guns, level 2', detail: The next attempt starts from 7%., faces: [82], figures: {sides: 100, chance: 7, won: 0}, audience: [red]}
  - {kind: note.research, player: blue, text: 'No result yet: Machine guns, level 1', detail: The next attempt starts from 11%., faces: [99], figures: {sides: 100, chance: 13, won: 0}, audience: [blue]}
  - {kind: note.research, player: green, text: 'No result yet: Machine guns, level 1', detail: The next attempt starts from 11%., faces: [18], figures: {sides: 100, chance: 15, won: 0}, audience: [green]}
  - {kind: spy.report, player: red, text: Spy 5 in Blue reports on military matters, audience: [red]}
  - {kind: alert.leak, player: blue, text: 'A foreign spy has been at your military papers, and got away', audience: [blue]}
  - {kind: desk.mission, player: red, text: 'Red: spy 5 in Blue', faces: [27], figures: {sides: 100, chance: 40, won: 1}, audience: [game master]}
  - {kind: desk.morale, player: red, text: Morale in Red is 27.74, figures: {taxes: -25, the long war: -20, time: 6}, audience: [game master]}
  - {kind: desk.morale, player: blue, text: Morale in Blue is 28.71, figures: {taxes: -24, the long war: -20, time: 3}, audience: [game master]}
  - {kind: desk.morale, player: green, text: Morale in Green is 29.03, figures: {time: 3}, audience: [game master]}
  - {kind: note.arrival, player: blue, text: 'Completed: 9 infantry divisions in b1 and 1 aircraft wing in b1', regions: [b1, b1], audience: [blue]}
  - {kind: note.arrival, player: green, text: 'Completed: 10 infantry divisions in g1', regions: [g1], audience: [green]}
  - {kind: note.arrival, player: red, text: 'Completed: 9 infantry divisions in r1 and 1 aircraft wing in r1', regions: [r1, r1], audience: [red]}
  - {kind: economic.prices, player: "", text: World Bank lends at 11% a month, detail: 'The World Market sells and buys at these prices: oil $1.43 and $0.85; minerals $1.10 and $0.62; steel $1.37 and $0.81; ammo $1.36 and $0.80; utilities $1.10 and $0.08; supplies $1.10 and $0.53.', figures: {interest: 11, oil: 100, minerals: 100, steel: 96, ammo: 95, utilities: 100, supplies: 99}}
  - {kind: books.accounts, player: red, text: Accounts of Red, figures: {agents/money: -50, 'arrivals/unit:aircraft': 1, 'arrivals/unit:infantry': 9, building/minerals: -4, building/money: -22, building/steel: -10, building/utilities: -40, interest/deposit: 7, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -6, research/money: -55, research/oil: -2, tax/money: 54, upgrades/ammo: -2, upgrades/money: -8, upgrades/steel: -2, upgrades/utilities: -16, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [red]}
  - {kind: books.accounts, player: blue, text: Accounts of Blue, figures: {'arrivals/unit:aircraft': 1, 'arrivals/unit:infantry': 9, building/ammo: -13, building/men: -63, building/minerals: -7, building/money: -80, building/steel: -28, building/utilities: -150, interest/deposit: 8, land trade/money: 2, market/money: -15, market/steel: 11, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -6, research/money: -55, research/oil: -2, tax/money: 54, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [blue]}
  - {kind: books.accounts, player: green, text: Accounts of Green, figures: {'arrivals/unit:infantry': 10, building/ammo: -11, building/men: -48, building/minerals: -3, building/money: -72, building/oil: -6, building/steel: -18, building/utilities: -180, interest/deposit: 9, market/money: -2, market/steel: 1, production/ammo: 15, production/minerals: 30, production/money: 60, production/oil: 6, production/steel: 18, production/supplies: 44, production/utilities: 180, recruits/men: 40, research/minerals: -6, research/money: -30, research/oil: -2, tax/money: 45, upkeep/minerals: -18, upkeep/money: -7, upkeep/steel: -1, upkeep/supplies: -42, upkeep/utilities: -11}, audience: [green]}
  - {kind: month.end, player: "", text: End of March 1914, figures: {month: 3}}
  changes:
  - [[interest], 10, 11]
  - [[month], 3, 4]
  - [[nations, blue, arrivals, "10"], null, {count: 4, due: 6, unit: infantry}]
  - [[nations, blue, arrivals, "11"], null, {count: 1, due: 7, unit: artillery}]
  - [[nations, blue, arrivals, "2"], {count: 9, due: 4, unit: infantry}, null]
  - [[nations, blue, arrivals, "4"], {count: 1, due: 4, unit: aircraft}, null]
  - [[nations, blue, arrivals, "9"], null, {count: 1, due: 8, unit: transport}]
  - [[nations, blue, attempts, machine-guns], 2, 3]
  - [[nations, blue, deposit], 172, 180]
  - [[nations, blue, facilities, military], 1, 2]
  - [[nations, blue, forces, b1, dug], 25, 50]
  - [[nations, blue, forces, b1, units, aircraft], null, 1]
  - [[nations, blue, forces, b1, units, infantry], null, 9]
  - [[nations, blue, forces, b2, dug], 50, 75]
  - [[nations, blue, morale], 29.13, 28.71]
  - [[nations, blue, next_number], 9, 12]
  - [[nations, blue, routine, purchases], [{good: steel, amount: 21}], [{good: steel, amount: 11}]]
  - [[nations, blue, stock, ammo], 18, 20]
  - [[nations, blue, stock, men], 32, 9]
  - [[nations, blue, stock, minerals], 75, 74]
  - [[nations, blue, stock, money], 52, 11]
  - [[nations, blue, stock, oil], 21, 25]
  - [[nations, blue, stock, supplies], 120, 122]
  - [[nations, blue, stock, utilities], 395, 414]
  - [[nations, green, arrivals, "2"], {count: 10, due: 4, unit: infantry}, null]
  - [[nations, green, arrivals, "7"], null, {count: 3, due: 6, unit: infantry}]
  - [[nations, green, arrivals, "8"], null, {count: 2, due: 6, unit: aircraft}]
  - [[nations, green, arrivals, "9"], null, {count: 1, due: 7, unit: artillery}]
  - [[nations, green, attempts, machine-guns], 2, 3]
  - [[nations, green, deposit], 191, 200]
  - [[nations, green, forces, g1], null, {units: {infantry: 10}}]
  - [[nations, green, morale], 29, 29.03]
  - [[nations, green, next_number], 7, 10]
  - [[nations, green, routine, purchases], [{good: steel, amount: 11}], [{good: steel, amount: 1}]]
  - [[nations, green, routine, research], [{technology: machine-guns, points: 2}], [{technology: machine-guns, points: 3}]]
  - [[nations, green, stock, ammo], 17, 21]
  - [[nations, green, stock, men], 14, 6]
  - [[nations, green, stock, minerals], 66, 69]
  - [[nations, green, stock, money], 20, 14]
  - [[nations, green, stock, oil], 24, 22]
  - [[nations, green, stock, supplies], 118, 120]
  - [[nations, green, stock, utilities], 488, 477]
  - [[nations, red, agents, "10"], null, {aim: railways, kind: saboteur, ready: 4, target: blue}]
  - [[nations, red, arrivals, "2"], {count: 9, due: 4, unit: infantry}, null]
  - [[nations, red, arrivals, "4"], {count: 1, due: 4, unit: aircraft}, null]
  - [[nations, red, arrivals, "6", level], null, 1]
  - [[nations, red, arrivals, "9"], null, {count: 1, due: 8, unit: transport}]
  - [[nations, red, attempts, machine-guns], null, 1]
  - [[nations, red, deposit], 144, 151]
  - [[nations, red, facilities], null, {military: 1}]
  - [[nations, red, forces, r1, dug], 25, 50]
  - [[nations, red, forces, r1, units, aircraft], null, 1]
  - [[nations, red, forces, r1, units, infantry+1], null, 9]
  - [[nations, red, forces, r2, dug], 50, 75]
  - [[nations, red, forces, r2, units, infantry], 6, 2]
  - [[nations, red, forces, r2, units, infantry+1], null, 4]
  - [[nations, red, insights], null, [{target: blue, focus: military}]]
  - [[nations, red, morale], 28.13, 27.74]
  - [[nations, red, next_number], 9, 11]
  - [[nations, red, routine], null, {do: sheet, month: 0, research: [{technology: machine-guns, points: 1}]}]
  - [[nations, red, stock, ammo], 19, 32]
  - [[nations, red, stock, men], 2, 42]
  - [[nations, red, stock, minerals], 77, 79]
  - [[nations, red, stock, money], 41, 13]
  - [[nations, red, stock, oil], 18, 22]
  - [[nations, red, stock, steel], 9, 14]
  - [[nations, red, stock, supplies], 120, 122]
  - [[nations, red, stock, utilities], 480, 593]
  - [[prices, ammo], 94, 95]
  - [[prices, steel], 94, 96]
  - [[prices, supplies], 98, 99]
  - [[sheets], {blue: {builds: [{unit: transport}, {unit: infantry, count: 4}, {unit: artillery}], do: sheet, facilities: [{category: military}], month: 3, offers: [{to: tiny, kind: trade}], purchases: [{good: steel, amount: 11}], research: [{technology: machine-guns, points: 2}]}, red: {builds: [{unit: transport}], do: sheet, facilities: [{category: military}], month: 3, research: [{technology: machine-guns, points: 1}], sabotage: [{target: blue, aim: railways}], upgrades: [{zone: r2, unit: infantry, count: 4}]}}, null]
  - [[treaties, trade blue tiny], null, {kind: trade, parties: [blue, tiny]}]
  - [[weather, seas/temperate], snow, fair]
  - [[weather, temperate], snow, rain]
- player: game master
  action: {do: preside}
  revision: 1
  events:
  - {kind: desk.master, player: "", text: Took the desk, audience: [game master]}
  changes:
  - [[is_presided], null, true]
- player: game master
  action: {do: note, to: [red], text: A note}
  revision: 1
  events:
  - {kind: desk.master, player: "", text: Wrote to Red, detail: A note, audience: [game master]}
  - {kind: note.master, player: red, text: From the game master, detail: A note, audience: [red]}
- player: blue
  action:
    do: sheet
    month: 4
    announcements:
    - {text: We stand.}
  revision: 1
  changes:
  - [[sheets], null, {blue: {announcements: [{text: We stand.}], do: sheet, month: 4}}]
