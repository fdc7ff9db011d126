# A Marchland game. To open it, drop it on Marchland's window or use File > Open.
format: marchland-game
version: 1
dice: {seed: 1, rolled: 9}
state:
  alive: [red, blue, green]
  ceasefires: []
  damage: {}
  offers: {}
  order: [red, blue, green]
  owners:
    a: blue
    b: blue
    c: blue
    d: blue
    e: green
    f: green
    g: blue
    h: blue
    i: red
    j: red
    k: red
    l: green
    m: blue
    n: red
    o: red
    p: red
    q: green
    r: green
    s: blue
    t: blue
    u: red
    v: green
    w: green
    x: green
  penalties: {}
  player: red
  round: 4
scenario:
  name: A sample of Districts
  ruleset: districts
  options: {ferries: true, resource_floor: 6, reserve_floor: 10, floor_rise: 1}
  players:
  - id: red
    name: Sweden
    colour: '#d23b30'
    nation: sweden
    regions: [i, j, k, n, o, p, t, u]
  - id: blue
    name: United States
    colour: '#f0cf1d'
    nation: united-states
    regions: [a, b, c, d, g, h, m, s]
  - id: green
    name: Finland
    colour: '#2a56c6'
    nation: finland
    regions: [e, f, l, q, r, v, w, x]
  tables: {rise_every: 2}
  map:
    name: Grid
    regions:
    - id: a
      points: 2
      numbers: {reserve: 5}
      shape: POLYGON ((0 0, 0 100, 100 100, 100 0, 0 0))
    - id: b
      points: 1
      numbers: {reserve: 6}
      shape: POLYGON ((100 0, 100 100, 200 100, 200 0, 100 0))
    - id: c
      points: 2
      numbers: {reserve: 3}
      shape: POLYGON ((200 0, 200 100, 300 100, 300 0, 200 0))
    - id: d
      points: 1
      numbers: {reserve: 4}
      shape: POLYGON ((300 0, 300 100, 400 100, 400 0, 300 0))
    - id: s1
      kind: sea
      shape: POLYGON ((400 0, 400 100, 500 100, 500 0, 400 0))
    - id: e
      points: 1
      numbers: {reserve: 3}
      shape: POLYGON ((500 0, 500 100, 600 100, 600 0, 500 0))
    - id: f
      points: 2
      numbers: {reserve: 3}
      shape: POLYGON ((600 0, 600 100, 700 100, 700 0, 600 0))
    - id: g
      points: 1
      numbers: {reserve: 4}
      shape: POLYGON ((0 100, 0 200, 100 200, 100 100, 0 100))
    - id: h
      points: 2
      numbers: {reserve: 3}
      shape: POLYGON ((100 100, 100 200, 200 200, 200 100, 100 100))
    - id: i
      points: 1
      numbers: {reserve: 4}
      shape: POLYGON ((200 100, 200 200, 300 200, 300 100, 200 100))
    - id: j
      points: 2
      numbers: {reserve: 6}
      shape: POLYGON ((300 100, 300 200, 400 200, 400 100, 300 100))
    - id: s2
      kind: sea
      shape: POLYGON ((400 100, 400 200, 500 200, 500 100, 400 100))
    - id: k
      points: 2
      numbers: {reserve: 3}
      shape: POLYGON ((500 100, 500 200, 600 200, 600 100, 500 100))
    - id: l
      points: 1
      numbers: {reserve: 3}
      shape: POLYGON ((600 100, 600 200, 700 200, 700 100, 600 100))
    - id: m
      points: 2
      numbers: {reserve: 4}
      shape: POLYGON ((0 200, 0 300, 100 300, 100 200, 0 200))
    - id: n
      points: 1
      numbers: {reserve: 3}
      shape: POLYGON ((100 200, 100 300, 200 300, 200 200, 100 200))
    - id: o
      points: 2
      numbers: {reserve: 4}
      shape: POLYGON ((200 200, 200 300, 300 300, 300 200, 200 200))
    - id: p
      points: 1
      numbers: {reserve: 6}
      shape: POLYGON ((300 200, 300 300, 400 300, 400 200, 300 200))
    - id: s3
      kind: sea
      shape: POLYGON ((400 200, 400 300, 500 300, 500 200, 400 200))
    - id: q
      points: 1
      numbers: {reserve: 5}
      shape: POLYGON ((500 200, 500 300, 600 300, 600 200, 500 200))
    - id: r
      points: 2
      numbers: {reserve: 4}
      shape: POLYGON ((600 200, 600 300, 700 300, 700 200, 600 200))
    - id: s
      points: 2
      numbers: {reserve: 5}
      shape: POLYGON ((0 300, 0 400, 100 400, 100 300, 0 300))
    - id: t
      points: 2
      numbers: {reserve: 4}
      shape: POLYGON ((100 300, 100 400, 200 400, 200 300, 100 300))
    - id: u
      points: 1
      numbers: {reserve: 5}
      shape: POLYGON ((200 300, 200 400, 300 400, 300 300, 200 300))
    - id: v
      points: 2
      numbers: {reserve: 6}
      shape: POLYGON ((300 300, 300 400, 400 400, 400 300, 300 300))
    - id: s4
      kind: sea
      shape: POLYGON ((400 300, 400 400, 500 400, 500 300, 400 300))
    - id: w
      points: 2
      numbers: {reserve: 3}
      shape: POLYGON ((500 300, 500 400, 600 400, 600 300, 500 300))
    - id: x
      points: 1
      numbers: {reserve: 4}
      shape: POLYGON ((600 300, 600 400, 700 400, 700 300, 600 300))
history:
- revision: 1
  events:
  - {kind: order, player: red, text: Sweden goes first, detail: Then United States and Finland}
  - {kind: round, player: "", text: Round 1, figures: {round: 1}}
  changes:
  - [[alive], null, [red, blue, green]]
  - [[ceasefires], null, []]
  - [[damage], null, {}]
  - [[offers], null, {}]
  - [[order], null, [red, blue, green]]
  - [[owners], null, {a: blue, b: blue, c: blue, d: blue, e: green, f: green, g: blue, h: blue, i: red, j: red, k: red, l: green, m: blue, n: red, o: red, p: red, q: green, r: green, s: blue, t: red, u: red, v: green, w: green, x: green}]
  - [[penalties], null, {}]
  - [[player], null, red]
  - [[round], null, 1]
- player: red
  action: {do: attack, district: c}
  revision: 1
  rolls: [[1000000000, 908386172]]
  events:
  - {kind: capture, player: red, text: Sweden took c from United States, detail: 'No. 908386172. Digit 7, no crit: capped at 5. Blow 5 beats reserve 3', regions: [i, c], figures: {number: 908386172, round: 1, blow: 5, reserve: 3, crit: 0}}
  changes:
  - [[owners, c], blue, red]
  - [[player], red, blue]
- player: blue
  action: {do: attack, district: c}
  revision: 1
  rolls: [[1000000000, 921615223]]
  events:
  - {kind: damage, player: blue, text: United States hit c for 2, detail: 'No. 921615223. Digit 2, within attack 5. Reserve 3 − blow 2 leaves 1', regions: [b, c], figures: {number: 921615223, round: 1, blow: 2, reserve: 3, crit: 0}}
  changes:
  - [[damage, c], null, [{amount: 2, until: 2}]]
  - [[player], blue, green]
- player: green
  action: {do: attack, district: k}
  revision: 1
  rolls: [[1000000000, 889638579]]
  events:
  - {kind: capture, player: green, text: Finland took k from Sweden, detail: 'No. 889638579. Digit 7: attack 5 + crit 2. Blow 7 beats reserve 3', regions: [e, k], figures: {number: 889638579, round: 1, blow: 7, reserve: 3, crit: 2}}
  - {kind: round, player: "", text: Round 2, figures: {round: 2}}
  changes:
  - [[owners, k], red, green]
  - [[player], green, red]
  - [[round], 1, 2]
- player: red
  action: {do: attack, district: k}
  revision: 1
  rolls: [[1000000000, 612668744]]
  events:
  - {kind: capture, player: red, text: Sweden took k from Finland, detail: 'No. 612668744. Digit 4, within attack 5. Blow 4 beats reserve 3', regions: [j, k], figures: {number: 612668744, round: 2, blow: 4, reserve: 3, crit: 0}}
  changes:
  - [[owners, k], green, red]
  - [[player], red, blue]
- player: blue
  action: {do: attack, district: c}
  revision: 1
  rolls: [[1000000000, 67743293]]
  events:
  - {kind: capture, player: blue, text: United States took c from Sweden, detail: 'No. 067743293. Digit 9, no crit: capped at 5. Blow 5 beats reserve 1', regions: [b, c], figures: {number: 67743293, round: 2, blow: 5, reserve: 1, crit: 0}}
  changes:
  - [[damage, c], [{amount: 2, until: 2}], null]
  - [[owners, c], red, blue]
  - [[player], blue, green]
- player: green
  action: {do: attack, district: k}
  revision: 1
  rolls: [[1000000000, 745643497]]
  events:
  - {kind: capture, player: green, text: Finland took k from Sweden, detail: 'No. 745643497. Digit 9, no crit: capped at 5. Blow 5 beats reserve 3', regions: [e, k], figures: {number: 745643497, round: 2, blow: 5, reserve: 3, crit: 0}}
  - {kind: round, player: "", text: Round 3, figures: {round: 3}}
  changes:
  - [[owners, k], red, green]
  - [[player], green, red]
  - [[round], 2, 3]
- player: red
  action: {do: attack, district: k}
  revision: 1
  rolls: [[1000000000, 442801947]]
  events:
  - {kind: capture, player: red, text: Sweden took k from Finland, detail: 'No. 442801947. Digit 4, within attack 5. Blow 4 beats reserve 3', regions: [j, k], figures: {number: 442801947, round: 3, blow: 4, reserve: 3, crit: 0}}
  changes:
  - [[owners, k], green, red]
  - [[player], red, blue]
- player: blue
  action: {do: attack, district: t}
  revision: 1
  rolls: [[1000000000, 840031270]]
  events:
  - {kind: capture, player: blue, text: United States took t from Sweden, detail: 'No. 840031270. Digit 7, no crit: capped at 5. Blow 5 beats reserve 4', regions: [s, t], figures: {number: 840031270, round: 3, blow: 5, reserve: 4, crit: 0}}
  changes:
  - [[owners, t], red, blue]
  - [[player], blue, green]
- player: green
  action: {do: attack, district: k}
  revision: 1
  rolls: [[1000000000, 150506301]]
  events:
  - {kind: miss, player: green, text: Finland missed k, detail: 'No. 150506301. Digit 0, within attack 5. Reserve 3 − blow 0 leaves 3', regions: [e, k], figures: {number: 150506301, round: 3, blow: 0, reserve: 3, crit: 0}}
  - {kind: round, player: "", text: Round 4, figures: {round: 4}}
  changes:
  - [[player], green, red]
  - [[round], 3, 4]
