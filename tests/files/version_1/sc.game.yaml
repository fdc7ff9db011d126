# A Marchland game. To open it, drop it on Marchland's window or use File > Open.
format: marchland-game
version: 1
dice: {seed: 1, rolled: 13}
state:
  homelands: {c: red, m: green, v: blue}
  next_unit: 42
  order: [red, blue, green]
  owners:
    a: green
    b: blue
    c: red
    d: red
    g: green
    h: blue
    i: red
    j: blue
    m: green
    n: green
    o: blue
    p: blue
    s: blue
    t: blue
    u: blue
    v: blue
  phase: move
  player: red
  powers:
    blue:
      bought: {tank: 3}
      headquarters: v
      money: 2
    green:
      bought: {tank: 1}
      headquarters: m
      money: 4
    red:
      bought: {infantry: 1}
      headquarters: c
      money: 2
  round: 4
  units:
    "1": {owner: red, region: i, type: infantry}
    "2": {owner: red, region: c, type: infantry}
    "3": {owner: red, region: c, type: infantry}
    "7": {owner: red, region: s1, type: battleship}
    "8": {owner: red, region: s1, type: battleship}
    "9": {owner: red, region: s1, type: transport}
    "10": {owner: blue, region: s4, type: battleship}
    "11": {owner: blue, region: s4, type: battleship}
    "12": {owner: blue, region: s4, type: transport}
    "13": {owner: blue, region: v, type: infantry}
    "14": {owner: blue, region: v, type: infantry}
    "15": {owner: blue, region: s, type: infantry}
    "16": {owner: blue, region: v, type: infantry}
    "19": {owner: green, region: m, type: infantry}
    "20": {owner: green, region: m, type: infantry}
    "21": {owner: green, region: m, type: infantry}
    "22": {owner: green, region: m, type: infantry}
    "25": {owner: green, region: s3, type: battleship}
    "26": {owner: green, region: s3, type: battleship}
    "27": {owner: green, region: s3, type: transport}
    "32": {owner: red, region: c, type: infantry}
    "33": {owner: blue, region: j, type: tank}
    "34": {owner: blue, region: j, type: tank}
    "35": {owner: blue, region: j, type: tank}
    "36": {owner: green, region: a, type: tank}
    "37": {owner: red, region: c, type: infantry}
    "38": {owner: blue, region: v, type: tank}
    "39": {owner: blue, region: v, type: tank}
    "40": {owner: blue, region: v, type: tank}
    "41": {owner: green, region: m, type: tank}
scenario:
  name: A sample of The SC game
  ruleset: sc
  players:
  - id: red
    colour: '#808080'
    headquarters: c
    homeland: [c]
    forces:
      c: {infantry: 4, tank: 2}
      s1: {battleship: 2, transport: 1}
  - id: blue
    colour: '#808080'
    money: 3
    headquarters: v
    homeland: [v]
    forces:
      v: {infantry: 4, tank: 2}
      s4: {battleship: 2, transport: 1}
  - id: green
    colour: '#808080'
    headquarters: m
    homeland: [m]
    forces:
      m: {infantry: 4, tank: 2}
      s3: {battleship: 2, transport: 1}
  tables:
    units:
    - {id: infantry, name: Infantry, plural: Infantry, attack: 1, defence: 2, move: 1, price: 3}
    - {id: tank, name: Tank, attack: 3, defence: 2, move: 2, price: 5}
    - {id: battleship, name: Battleship, kind: sea, attack: 5, defence: 4, move: 3, price: 8}
    - {id: transport, name: Transport, kind: sea, attack: 0, defence: 4, move: 3, price: 5, carries: 2}
  map:
    name: Grid
    regions:
    - id: a
      points: 2
      shape: POLYGON ((0 0, 0 100, 100 100, 100 0, 0 0))
    - id: b
      points: 1
      shape: POLYGON ((100 0, 100 100, 200 100, 200 0, 100 0))
    - id: c
      points: 2
      shape: POLYGON ((200 0, 200 100, 300 100, 300 0, 200 0))
    - id: d
      points: 1
      shape: POLYGON ((300 0, 300 100, 400 100, 400 0, 300 0))
    - id: s1
      kind: sea
      shape: POLYGON ((400 0, 400 100, 500 100, 500 0, 400 0))
    - id: e
      points: 1
      shape: POLYGON ((500 0, 500 100, 600 100, 600 0, 500 0))
    - id: f
      points: 2
      shape: POLYGON ((600 0, 600 100, 700 100, 700 0, 600 0))
    - id: g
      points: 1
      shape: POLYGON ((0 100, 0 200, 100 200, 100 100, 0 100))
    - id: h
      points: 2
      shape: POLYGON ((100 100, 100 200, 200 200, 200 100, 100 100))
    - id: i
      points: 1
      shape: POLYGON ((200 100, 200 200, 300 200, 300 100, 200 100))
    - id: j
      points: 2
      shape: POLYGON ((300 100, 300 200, 400 200, 400 100, 300 100))
    - id: s2
      kind: sea
      shape: POLYGON ((400 100, 400 200, 500 200, 500 100, 400 100))
    - id: k
      points: 2
      shape: POLYGON ((500 100, 500 200, 600 200, 600 100, 500 100))
    - id: l
      points: 1
      shape: POLYGON ((600 100, 600 200, 700 200, 700 100, 600 100))
    - id: m
      points: 2
      shape: POLYGON ((0 200, 0 300, 100 300, 100 200, 0 200))
    - id: n
      points: 1
      shape: POLYGON ((100 200, 100 300, 200 300, 200 200, 100 200))
    - id: o
      points: 2
      shape: POLYGON ((200 200, 200 300, 300 300, 300 200, 200 200))
    - id: p
      points: 1
      shape: POLYGON ((300 200, 300 300, 400 300, 400 200, 300 200))
    - id: s3
      kind: sea
      shape: POLYGON ((400 200, 400 300, 500 300, 500 200, 400 200))
    - id: q
      points: 1
      shape: POLYGON ((500 200, 500 300, 600 300, 600 200, 500 200))
    - id: r
      points: 2
      shape: POLYGON ((600 200, 600 300, 700 300, 700 200, 600 200))
    - id: s
      points: 2
      shape: POLYGON ((0 300, 0 400, 100 400, 100 300, 0 300))
    - id: t
      points: 2
      shape: POLYGON ((100 300, 100 400, 200 400, 200 300, 100 300))
    - id: u
      points: 1
      shape: POLYGON ((200 300, 200 400, 300 400, 300 300, 200 300))
    - id: v
      points: 2
      shape: POLYGON ((300 300, 300 400, 400 400, 400 300, 300 300))
    - id: s4
      kind: sea
      shape: POLYGON ((400 300, 400 400, 500 400, 500 300, 400 300))
    - id: w
      points: 2
      shape: POLYGON ((500 300, 500 400, 600 400, 600 300, 500 300))
    - id: x
      points: 1
      shape: POLYGON ((600 300, 600 400, 700 400, 700 300, 600 300))
history:
- revision: 2
  rolls: [[3, 1], [2, 1]]
  events:
  - {kind: order, player: red, text: red goes first, detail: Then blue and green}
  - {kind: round, player: "", text: Round 1, figures: {round: 1}}
  changes:
  - [[homelands], null, {c: red, m: green, v: blue}]
  - [[next_unit], null, 28]
  - [[order], null, [red, blue, green]]
  - [[owners], null, {c: red, m: green, v: blue}]
  - [[phase], null, move]
  - [[player], null, red]
  - [[powers], null, {blue: {headquarters: v, money: 3}, green: {headquarters: m, money: 0}, red: {headquarters: c, money: 0}}]
  - [[round], null, 1]
  - [[units], null, {"1": {owner: red, region: c, type: infantry}, "2": {owner: red, region: c, type: infantry}, "3": {owner: red, region: c, type: infantry}, "4": {owner: red, region: c, type: infantry}, "5": {owner: red, region: c, type: tank}, "6": {owner: red, region: c, type: tank}, "7": {owner: red, region: s1, type: battleship}, "8": {owner: red, region: s1, type: battleship}, "9": {owner: red, region: s1, type: transport}, "10": {owner: blue, region: s4, type: battleship}, "11": {owner: blue, region: s4, type: battleship}, "12": {owner: blue, region: s4, type: transport}, "13": {owner: blue, region: v, type: infantry}, "14": {owner: blue, region: v, type: infantry}, "15": {owner: blue, region: v, type: infantry}, "16": {owner: blue, region: v, type: infantry}, "17": {owner: blue, region: v, type: tank}, "18": {owner: blue, region: v, type: tank}, "19": {owner: green, region: m, type: infantry}, "20": {owner: green, region: m, type: infantry}, "21": {owner: green, region: m, type: infantry}, "22": {owner: green, region: m, type: infantry}, "23": {owner: green, region: m, type: tank}, "24": {owner: green, region: m, type: tank}, "25": {owner: green, region: s3, type: battleship}, "26": {owner: green, region: s3, type: battleship}, "27": {owner: green, region: s3, type: transport}}]
- player: red
  action: {do: move, units: [4], path: [b]}
  revision: 2
  events:
  - {kind: move, player: red, text: 1 infantry moved to b, detail: From c, regions: [c, b]}
  - {kind: capture, player: red, text: 1 infantry took b, detail: It was neutral. Income +1, regions: [b], figures: {points: 1}}
  changes:
  - [[owners, b], null, red]
  - [[units, "4", region], c, b]
  - [[units, "4", steps], null, 1]
- player: red
  action: {do: move, units: [5], path: [i, h]}
  revision: 2
  events:
  - {kind: move, player: red, text: 1 tank moved to h, detail: From c, regions: [c, i, h]}
  - {kind: capture, player: red, text: 1 tank took i, detail: It was neutral. Income +1, regions: [i], figures: {points: 1}}
  - {kind: capture, player: red, text: 1 tank took h, detail: It was neutral. Income +2, regions: [h], figures: {points: 2}}
  changes:
  - [[owners, h], null, red]
  - [[owners, i], null, red]
  - [[units, "5", region], c, h]
  - [[units, "5", steps], null, 2]
- player: red
  action: {do: move, units: [6], path: [d, j]}
  revision: 2
  events:
  - {kind: move, player: red, text: 1 tank moved to j, detail: From c, regions: [c, d, j]}
  - {kind: capture, player: red, text: 1 tank took d, detail: It was neutral. Income +1, regions: [d], figures: {points: 1}}
  - {kind: capture, player: red, text: 1 tank took j, detail: It was neutral. Income +2, regions: [j], figures: {points: 2}}
  changes:
  - [[owners, d], null, red]
  - [[owners, j], null, red]
  - [[units, "6", region], c, j]
  - [[units, "6", steps], null, 2]
- player: red
  action: {do: end-turn}
  revision: 2
  changes:
  - [[player], red, blue]
  - [[units, "4", steps], 1, null]
  - [[units, "5", steps], 2, null]
  - [[units, "6", steps], 2, null]
- player: blue
  action: {do: move, units: [17], path: [p, j]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 tank attacked j, detail: From v, regions: [v, p, j]}
  - {kind: capture, player: blue, text: 1 tank took p, detail: It was neutral. Income +1, regions: [p], figures: {points: 1}}
  changes:
  - [[owners, p], null, blue]
  - [[units, "17", region], v, j]
  - [[units, "17", steps], null, 2]
  - [[units, "17", stopped], null, true]
- player: blue
  action: {do: fight-all, region: j}
  revision: 2
  rolls: [[6, 3]]
  events:
  - {kind: duel, player: blue, text: Tank destroyed red’s tank, detail: 'j: rolled 3, needed 4 or less', regions: [j], faces: [3], figures: {attack: 3, defence: 2, needed: 4, hit: 1}}
  - {kind: capture, player: blue, text: 1 tank took j, detail: Taken from red. Income +2, regions: [j], figures: {points: 2}}
  changes:
  - [[owners, j], red, blue]
  - [[units, "17", attacked], null, true]
  - [[units, "6"], {owner: red, region: j, type: tank}, null]
- player: blue
  action: {do: move, units: [15], path: [u]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 infantry moved to u, detail: From v, regions: [v, u]}
  - {kind: capture, player: blue, text: 1 infantry took u, detail: It was neutral. Income +1, regions: [u], figures: {points: 1}}
  changes:
  - [[owners, u], null, blue]
  - [[units, "15", region], v, u]
  - [[units, "15", steps], null, 1]
- player: blue
  action: {do: move, units: [18], path: [p, o]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 tank moved to o, detail: From v, regions: [v, p, o]}
  - {kind: capture, player: blue, text: 1 tank took o, detail: It was neutral. Income +2, regions: [o], figures: {points: 2}}
  changes:
  - [[owners, o], null, blue]
  - [[units, "18", region], v, o]
  - [[units, "18", steps], null, 2]
- player: blue
  action: {do: end-turn}
  revision: 2
  changes:
  - [[player], blue, green]
  - [[units, "15", steps], 1, null]
  - [[units, "17", attacked], true, null]
  - [[units, "17", steps], 2, null]
  - [[units, "17", stopped], true, null]
  - [[units, "18", steps], 2, null]
- player: green
  action: {do: move, units: [23], path: [g, h]}
  revision: 2
  events:
  - {kind: move, player: green, text: 1 tank attacked h, detail: From m, regions: [m, g, h]}
  - {kind: capture, player: green, text: 1 tank took g, detail: It was neutral. Income +1, regions: [g], figures: {points: 1}}
  changes:
  - [[owners, g], null, green]
  - [[units, "23", region], m, h]
  - [[units, "23", steps], null, 2]
  - [[units, "23", stopped], null, true]
- player: green
  action: {do: fight-all, region: h}
  revision: 2
  rolls: [[6, 4]]
  events:
  - {kind: duel, player: green, text: Tank destroyed red’s tank, detail: 'h: rolled 4, needed 4 or less', regions: [h], faces: [4], figures: {attack: 3, defence: 2, needed: 4, hit: 1}}
  - {kind: capture, player: green, text: 1 tank took h, detail: Taken from red. Income +2, regions: [h], figures: {points: 2}}
  changes:
  - [[owners, h], red, green]
  - [[units, "23", attacked], null, true]
  - [[units, "5"], {owner: red, region: h, type: tank}, null]
- player: green
  action: {do: move, units: [24], path: [n, o]}
  revision: 2
  events:
  - {kind: move, player: green, text: 1 tank attacked o, detail: From m, regions: [m, n, o]}
  - {kind: capture, player: green, text: 1 tank took n, detail: It was neutral. Income +1, regions: [n], figures: {points: 1}}
  changes:
  - [[owners, n], null, green]
  - [[units, "24", region], m, o]
  - [[units, "24", steps], null, 2]
  - [[units, "24", stopped], null, true]
- player: green
  action: {do: fight-all, region: o}
  revision: 2
  rolls: [[6, 1]]
  events:
  - {kind: duel, player: green, text: Tank destroyed blue’s tank, detail: 'o: rolled 1, needed 4 or less', regions: [o], faces: [1], figures: {attack: 3, defence: 2, needed: 4, hit: 1}}
  - {kind: capture, player: green, text: 1 tank took o, detail: Taken from blue. Income +2, regions: [o], figures: {points: 2}}
  changes:
  - [[owners, o], blue, green]
  - [[units, "18"], {owner: blue, region: o, type: tank}, null]
  - [[units, "24", attacked], null, true]
- player: green
  action: {do: move, units: [20], path: [s]}
  revision: 2
  events:
  - {kind: move, player: green, text: 1 infantry moved to s, detail: From m, regions: [m, s]}
  - {kind: capture, player: green, text: 1 infantry took s, detail: It was neutral. Income +2, regions: [s], figures: {points: 2}}
  changes:
  - [[owners, s], null, green]
  - [[units, "20", region], m, s]
  - [[units, "20", steps], null, 1]
- player: green
  action: {do: end-turn}
  revision: 2
  events:
  - {kind: income, player: red, text: red collected 5 points, detail: 5 to spend, figures: {income: 5, money: 5}}
  - {kind: income, player: blue, text: blue collected 6 points, detail: 9 to spend, figures: {income: 6, money: 9}}
  - {kind: income, player: green, text: green collected 10 points, detail: 10 to spend, figures: {income: 10, money: 10}}
  changes:
  - [[phase], move, buy]
  - [[player], green, red]
  - [[powers, blue, money], 3, 9]
  - [[powers, green, money], 0, 10]
  - [[powers, red, money], 0, 5]
  - [[units, "20", steps], 1, null]
  - [[units, "23", attacked], true, null]
  - [[units, "23", steps], 2, null]
  - [[units, "23", stopped], true, null]
  - [[units, "24", attacked], true, null]
  - [[units, "24", steps], 2, null]
  - [[units, "24", stopped], true, null]
- player: red
  action:
    do: buy
    units: {tank: 1}
  revision: 2
  events:
  - {kind: buy, player: red, text: red bought 1 tank, detail: '5 points spent, 0 saved', regions: [c], figures: {cost: 5, money: 0}}
  changes:
  - [[next_unit], 28, 29]
  - [[player], red, blue]
  - [[powers, red, bought], null, {tank: 1}]
  - [[powers, red, money], 5, 0]
  - [[units, "28"], null, {owner: red, region: c, type: tank}]
- player: blue
  action:
    do: buy
    units: {tank: 1}
  revision: 2
  events:
  - {kind: buy, player: blue, text: blue bought 1 tank, detail: '5 points spent, 4 saved', regions: [v], figures: {cost: 5, money: 4}}
  changes:
  - [[next_unit], 29, 30]
  - [[player], blue, green]
  - [[powers, blue, bought], null, {tank: 1}]
  - [[powers, blue, money], 9, 4]
  - [[units, "29"], null, {owner: blue, region: v, type: tank}]
- player: green
  action:
    do: buy
    units: {tank: 2}
  revision: 2
  events:
  - {kind: buy, player: green, text: green bought 2 tanks, detail: '10 points spent, 0 saved', regions: [m], figures: {cost: 10, money: 0}}
  - {kind: round, player: "", text: Round 2, figures: {round: 2}}
  changes:
  - [[next_unit], 30, 32]
  - [[phase], buy, move]
  - [[player], green, red]
  - [[powers, green, bought], null, {tank: 2}]
  - [[powers, green, money], 10, 0]
  - [[round], 1, 2]
  - [[units, "30"], null, {owner: green, region: m, type: tank}]
  - [[units, "31"], null, {owner: green, region: m, type: tank}]
- player: red
  action: {do: move, units: [4], path: [a]}
  revision: 2
  events:
  - {kind: move, player: red, text: 1 infantry moved to a, detail: From b, regions: [b, a]}
  - {kind: capture, player: red, text: 1 infantry took a, detail: It was neutral. Income +2, regions: [a], figures: {points: 2}}
  changes:
  - [[owners, a], null, red]
  - [[units, "4", region], b, a]
  - [[units, "4", steps], null, 1]
- player: red
  action: {do: end-turn}
  revision: 2
  changes:
  - [[player], red, blue]
  - [[units, "4", steps], 1, null]
- player: blue
  action: {do: move, units: [17], path: [i, h]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 tank attacked h, detail: From j, regions: [j, i, h]}
  - {kind: capture, player: blue, text: 1 tank took i, detail: Taken from red. Income +1, regions: [i], figures: {points: 1}}
  changes:
  - [[owners, i], red, blue]
  - [[units, "17", region], j, h]
  - [[units, "17", steps], null, 2]
  - [[units, "17", stopped], null, true]
- player: blue
  action: {do: fight-all, region: h}
  revision: 2
  rolls: [[6, 3]]
  events:
  - {kind: duel, player: blue, text: Tank destroyed green’s tank, detail: 'h: rolled 3, needed 4 or less', regions: [h], faces: [3], figures: {attack: 3, defence: 2, needed: 4, hit: 1}}
  - {kind: capture, player: blue, text: 1 tank took h, detail: Taken from green. Income +2, regions: [h], figures: {points: 2}}
  changes:
  - [[owners, h], green, blue]
  - [[units, "17", attacked], null, true]
  - [[units, "23"], {owner: green, region: h, type: tank}, null]
- player: blue
  action: {do: move, units: [29], path: [p, o]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 tank attacked o, detail: From v, regions: [v, p, o]}
  changes:
  - [[units, "29", region], v, o]
  - [[units, "29", steps], null, 2]
  - [[units, "29", stopped], null, true]
- player: blue
  action: {do: fight-all, region: o}
  revision: 2
  rolls: [[6, 1]]
  events:
  - {kind: duel, player: blue, text: Tank destroyed green’s tank, detail: 'o: rolled 1, needed 4 or less', regions: [o], faces: [1], figures: {attack: 3, defence: 2, needed: 4, hit: 1}}
  - {kind: capture, player: blue, text: 1 tank took o, detail: Taken from green. Income +2, regions: [o], figures: {points: 2}}
  changes:
  - [[owners, o], green, blue]
  - [[units, "24"], {owner: green, region: o, type: tank}, null]
  - [[units, "29", attacked], null, true]
- player: blue
  action: {do: move, units: [15], path: [t]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 infantry moved to t, detail: From u, regions: [u, t]}
  - {kind: capture, player: blue, text: 1 infantry took t, detail: It was neutral. Income +2, regions: [t], figures: {points: 2}}
  changes:
  - [[owners, t], null, blue]
  - [[units, "15", region], u, t]
  - [[units, "15", steps], null, 1]
- player: blue
  action: {do: end-turn}
  revision: 2
  changes:
  - [[player], blue, green]
  - [[units, "15", steps], 1, null]
  - [[units, "17", attacked], true, null]
  - [[units, "17", steps], 2, null]
  - [[units, "17", stopped], true, null]
  - [[units, "29", attacked], true, null]
  - [[units, "29", steps], 2, null]
  - [[units, "29", stopped], true, null]
- player: green
  action: {do: move, units: [30], path: [g, a]}
  revision: 2
  events:
  - {kind: move, player: green, text: 1 tank attacked a, detail: From m, regions: [m, g, a]}
  changes:
  - [[units, "30", region], m, a]
  - [[units, "30", steps], null, 2]
  - [[units, "30", stopped], null, true]
- player: green
  action: {do: fight-all, region: a}
  revision: 2
  rolls: [[6, 2]]
  events:
  - {kind: duel, player: green, text: Tank destroyed red’s infantry, detail: 'a: rolled 2, needed 4 or less', regions: [a], faces: [2], figures: {attack: 3, defence: 2, needed: 4, hit: 1}}
  - {kind: capture, player: green, text: 1 tank took a, detail: Taken from red. Income +2, regions: [a], figures: {points: 2}}
  changes:
  - [[owners, a], red, green]
  - [[units, "30", attacked], null, true]
  - [[units, "4"], {owner: red, region: a, type: infantry}, null]
- player: green
  action: {do: move, units: [31], path: [g, h]}
  revision: 2
  events:
  - {kind: move, player: green, text: 1 tank attacked h, detail: From m, regions: [m, g, h]}
  changes:
  - [[units, "31", region], m, h]
  - [[units, "31", steps], null, 2]
  - [[units, "31", stopped], null, true]
- player: green
  action: {do: fight-all, region: h}
  revision: 2
  rolls: [[6, 5]]
  events:
  - {kind: duel, player: green, text: Tank lost to blue’s tank, detail: 'h: rolled 5, needed 4 or less', regions: [h], faces: [5], figures: {attack: 3, defence: 2, needed: 4, hit: 0}}
  changes:
  - [[units, "31"], {owner: green, region: h, steps: 2, stopped: true, type: tank}, null]
- player: green
  action: {do: move, units: [20], path: [m]}
  revision: 2
  events:
  - {kind: move, player: green, text: 1 infantry moved to m, detail: From s, regions: [s, m]}
  changes:
  - [[units, "20", region], s, m]
  - [[units, "20", steps], null, 1]
- player: green
  action: {do: end-turn}
  revision: 2
  events:
  - {kind: income, player: red, text: red collected 4 points, detail: 4 to spend, figures: {income: 4, money: 4}}
  - {kind: income, player: blue, text: blue collected 13 points, detail: 17 to spend, figures: {income: 13, money: 17}}
  - {kind: income, player: green, text: green collected 8 points, detail: 8 to spend, figures: {income: 8, money: 8}}
  changes:
  - [[phase], move, buy]
  - [[player], green, red]
  - [[powers, blue, money], 4, 17]
  - [[powers, green, money], 0, 8]
  - [[powers, red, money], 0, 4]
  - [[units, "20", steps], 1, null]
  - [[units, "30", attacked], true, null]
  - [[units, "30", steps], 2, null]
  - [[units, "30", stopped], true, null]
- player: red
  action:
    do: buy
    units: {infantry: 1}
  revision: 2
  events:
  - {kind: buy, player: red, text: red bought 1 infantry, detail: '3 points spent, 1 saved', regions: [c], figures: {cost: 3, money: 1}}
  changes:
  - [[next_unit], 32, 33]
  - [[player], red, blue]
  - [[powers, red, bought, infantry], null, 1]
  - [[powers, red, bought, tank], 1, null]
  - [[powers, red, money], 4, 1]
  - [[units, "32"], null, {owner: red, region: c, type: infantry}]
- player: blue
  action:
    do: buy
    units: {tank: 3}
  revision: 2
  events:
  - {kind: buy, player: blue, text: blue bought 3 tanks, detail: '15 points spent, 2 saved', regions: [v], figures: {cost: 15, money: 2}}
  changes:
  - [[next_unit], 33, 36]
  - [[player], blue, green]
  - [[powers, blue, bought, tank], 1, 3]
  - [[powers, blue, money], 17, 2]
  - [[units, "33"], null, {owner: blue, region: v, type: tank}]
  - [[units, "34"], null, {owner: blue, region: v, type: tank}]
  - [[units, "35"], null, {owner: blue, region: v, type: tank}]
- player: green
  action:
    do: buy
    units: {tank: 1}
  revision: 2
  events:
  - {kind: buy, player: green, text: green bought 1 tank, detail: '5 points spent, 3 saved', regions: [m], figures: {cost: 5, money: 3}}
  - {kind: round, player: "", text: Round 3, figures: {round: 3}}
  changes:
  - [[next_unit], 36, 37]
  - [[phase], buy, move]
  - [[player], green, red]
  - [[powers, green, bought, tank], 2, 1]
  - [[powers, green, money], 8, 3]
  - [[round], 2, 3]
  - [[units, "36"], null, {owner: green, region: m, type: tank}]
- player: red
  action: {do: move, units: [28], path: [b, a]}
  revision: 2
  events:
  - {kind: move, player: red, text: 1 tank attacked a, detail: From c, regions: [c, b, a]}
  changes:
  - [[units, "28", region], c, a]
  - [[units, "28", steps], null, 2]
  - [[units, "28", stopped], null, true]
- player: red
  action: {do: fight-all, region: a}
  revision: 2
  rolls: [[6, 5]]
  events:
  - {kind: duel, player: red, text: Tank lost to green’s tank, detail: 'a: rolled 5, needed 4 or less', regions: [a], faces: [5], figures: {attack: 3, defence: 2, needed: 4, hit: 0}}
  changes:
  - [[units, "28"], {owner: red, region: a, steps: 2, stopped: true, type: tank}, null]
- player: red
  action: {do: move, units: [1], path: [i]}
  revision: 2
  events:
  - {kind: move, player: red, text: 1 infantry moved to i, detail: From c, regions: [c, i]}
  - {kind: capture, player: red, text: 1 infantry took i, detail: Taken from blue. Income +1, regions: [i], figures: {points: 1}}
  changes:
  - [[owners, i], blue, red]
  - [[units, "1", region], c, i]
  - [[units, "1", steps], null, 1]
- player: red
  action: {do: end-turn}
  revision: 2
  changes:
  - [[player], red, blue]
  - [[units, "1", steps], 1, null]
- player: blue
  action: {do: move, units: [17], path: [b, a]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 tank attacked a, detail: From h, regions: [h, b, a]}
  - {kind: capture, player: blue, text: 1 tank took b, detail: Taken from red. Income +1, regions: [b], figures: {points: 1}}
  changes:
  - [[owners, b], red, blue]
  - [[units, "17", region], h, a]
  - [[units, "17", steps], null, 2]
  - [[units, "17", stopped], null, true]
- player: blue
  action: {do: fight-all, region: a}
  revision: 2
  rolls: [[6, 4]]
  events:
  - {kind: duel, player: blue, text: Tank destroyed green’s tank, detail: 'a: rolled 4, needed 4 or less', regions: [a], faces: [4], figures: {attack: 3, defence: 2, needed: 4, hit: 1}}
  - {kind: capture, player: blue, text: 1 tank took a, detail: Taken from green. Income +2, regions: [a], figures: {points: 2}}
  changes:
  - [[owners, a], green, blue]
  - [[units, "17", attacked], null, true]
  - [[units, "30"], {owner: green, region: a, type: tank}, null]
- player: blue
  action: {do: move, units: [29], path: [i]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 tank attacked i, detail: From o, regions: [o, i]}
  changes:
  - [[units, "29", region], o, i]
  - [[units, "29", steps], null, 1]
  - [[units, "29", stopped], null, true]
- player: blue
  action: {do: fight-all, region: i}
  revision: 2
  rolls: [[6, 5]]
  events:
  - {kind: duel, player: blue, text: Tank lost to red’s infantry, detail: 'i: rolled 5, needed 4 or less', regions: [i], faces: [5], figures: {attack: 3, defence: 2, needed: 4, hit: 0}}
  changes:
  - [[units, "29"], {owner: blue, region: i, steps: 1, stopped: true, type: tank}, null]
- player: blue
  action: {do: move, units: [15], path: [s]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 1 infantry moved to s, detail: From t, regions: [t, s]}
  - {kind: capture, player: blue, text: 1 infantry took s, detail: Taken from green. Income +2, regions: [s], figures: {points: 2}}
  changes:
  - [[owners, s], green, blue]
  - [[units, "15", region], t, s]
  - [[units, "15", steps], null, 1]
- player: blue
  action: {do: move, units: [33, 34, 35], path: [p, j]}
  revision: 2
  events:
  - {kind: move, player: blue, text: 3 tanks moved to j, detail: From v, regions: [v, p, j]}
  changes:
  - [[units, "33", region], v, j]
  - [[units, "33", steps], null, 2]
  - [[units, "34", region], v, j]
  - [[units, "34", steps], null, 2]
  - [[units, "35", region], v, j]
  - [[units, "35", steps], null, 2]
- player: blue
  action: {do: end-turn}
  revision: 2
  changes:
  - [[player], blue, green]
  - [[units, "15", steps], 1, null]
  - [[units, "17", attacked], true, null]
  - [[units, "17", steps], 2, null]
  - [[units, "17", stopped], true, null]
  - [[units, "33", steps], 2, null]
  - [[units, "34", steps], 2, null]
  - [[units, "35", steps], 2, null]
- player: green
  action: {do: move, units: [36], path: [g, a]}
  revision: 2
  events:
  - {kind: move, player: green, text: 1 tank attacked a, detail: From m, regions: [m, g, a]}
  changes:
  - [[units, "36", region], m, a]
  - [[units, "36", steps], null, 2]
  - [[units, "36", stopped], null, true]
- player: green
  action: {do: fight-all, region: a}
  revision: 2
  rolls: [[6, 2]]
  events:
  - {kind: duel, player: green, text: Tank destroyed blue’s tank, detail: 'a: rolled 2, needed 4 or less', regions: [a], faces: [2], figures: {attack: 3, defence: 2, needed: 4, hit: 1}}
  - {kind: capture, player: green, text: 1 tank took a, detail: Taken from blue. Income +2, regions: [a], figures: {points: 2}}
  changes:
  - [[owners, a], blue, green]
  - [[units, "17"], {owner: blue, region: a, type: tank}, null]
  - [[units, "36", attacked], null, true]
- player: green
  action: {do: end-turn}
  revision: 2
  events:
  - {kind: income, player: red, text: red collected 4 points, detail: 5 to spend, figures: {income: 4, money: 5}}
  - {kind: income, player: blue, text: blue collected 15 points, detail: 17 to spend, figures: {income: 15, money: 17}}
  - {kind: income, player: green, text: green collected 6 points, detail: 9 to spend, figures: {income: 6, money: 9}}
  changes:
  - [[phase], move, buy]
  - [[player], green, red]
  - [[powers, blue, money], 2, 17]
  - [[powers, green, money], 3, 9]
  - [[powers, red, money], 1, 5]
  - [[units, "36", attacked], true, null]
  - [[units, "36", steps], 2, null]
  - [[units, "36", stopped], true, null]
- player: red
  action:
    do: buy
    units: {infantry: 1}
  revision: 2
  events:
  - {kind: buy, player: red, text: red bought 1 infantry, detail: '3 points spent, 2 saved', regions: [c], figures: {cost: 3, money: 2}}
  changes:
  - [[next_unit], 37, 38]
  - [[player], red, blue]
  - [[powers, red, money], 5, 2]
  - [[units, "37"], null, {owner: red, region: c, type: infantry}]
- player: blue
  action:
    do: buy
    units: {tank: 3}
  revision: 2
  events:
  - {kind: buy, player: blue, text: blue bought 3 tanks, detail: '15 points spent, 2 saved', regions: [v], figures: {cost: 15, money: 2}}
  changes:
  - [[next_unit], 38, 41]
  - [[player], blue, green]
  - [[powers, blue, money], 17, 2]
  - [[units, "38"], null, {owner: blue, region: v, type: tank}]
  - [[units, "39"], null, {owner: blue, region: v, type: tank}]
  - [[units, "40"], null, {owner: blue, region: v, type: tank}]
- player: green
  action:
    do: buy
    units: {tank: 1}
  revision: 2
  events:
  - {kind: buy, player: green, text: green bought 1 tank, detail: '5 points spent, 4 saved', regions: [m], figures: {cost: 5, money: 4}}
  - {kind: round, player: "", text: Round 4, figures: {round: 4}}
  changes:
  - [[next_unit], 41, 42]
  - [[phase], buy, move]
  - [[player], green, red]
  - [[powers, green, money], 9, 4]
  - [[round], 3, 4]
  - [[units, "41"], null, {owner: green, region: m, type: tank}]
