# A Marchland game. To open it, drop it on Marchland's window or use File > Open.
format: marchland-game
version: 1
dice: {seed: 1, rolled: 19}
state:
  mines: {}
  order: [blue, red, green]
  phase: roll
  player: blue
  powers:
    blue: {pawn: u, side: blue, terrorists: 2}
    green: {pawn: t, side: green}
    red: {pawn: g, side: red}
  purses: {blue: 3000, green: 5700, red: 2300}
  round: 4
  squares:
    a: {conquered: true, owner: red}
    b: {owner: red}
    d: {owner: red}
    g: {owner: red}
    i: {owner: blue}
    j: {conquered: true, owner: green}
    m: {conquered: true, owner: green}
    n: {owner: green}
    o: {owner: blue}
    t: {owner: green}
    u: {owner: blue}
    v: {conquered: true, owner: blue}
scenario:
  name: A sample of World War X
  ruleset: world-war-x
  options: {round_limit: 17, settle_camps: true, stop_to_attack: true}
  players:
  - id: red
    name: Germany
    colour: '#5a688a'
    nation: germany
  - id: blue
    name: Iraq
    colour: '#1f9a6e'
    nation: iraq
  - id: green
    name: China
    colour: '#cc5c9a'
    nation: china
  tables: {}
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
- revision: 1
  rolls: [[6, 4], [6, 5], [6, 3]]
  events:
  - {kind: order, player: blue, text: Iraq goes first, detail: Then Germany and China}
  changes:
  - [[mines], null, {}]
  - [[order], null, [blue, red, green]]
  - [[phase], null, place]
  - [[player], null, blue]
  - [[powers], null, {blue: {side: blue, terrorists: 2}, green: {side: green}, red: {side: red}}]
  - [[purses], null, {blue: 3000, green: 5000, red: 3000}]
  - [[round], null, 1]
  - [[squares], null, {}]
  - [[to_place], null, [blue, red, green, red]]
- player: blue
  action: {do: place, region: v}
  revision: 1
  events:
  - {kind: place, player: blue, text: Iraq starts on v, regions: [v]}
  changes:
  - [[player], blue, red]
  - [[powers, blue, pawn], null, v]
  - [[squares, v], null, {conquered: true, owner: blue}]
  - [[to_place], [blue, red, green, red], [red, green, red]]
- player: red
  action: {do: place, region: a}
  revision: 1
  events:
  - {kind: place, player: red, text: Germany starts on a, regions: [a]}
  changes:
  - [[player], red, green]
  - [[powers, red, pawn], null, a]
  - [[squares, a], null, {conquered: true, owner: red}]
  - [[to_place], [red, green, red], [green, red]]
- player: green
  action: {do: place, region: j}
  revision: 1
  events:
  - {kind: place, player: green, text: China starts on j, regions: [j]}
  changes:
  - [[player], green, red]
  - [[powers, green, pawn], null, j]
  - [[squares, j], null, {conquered: true, owner: green}]
  - [[to_place], [green, red], [red]]
- player: red
  action: {do: place, region: m}
  revision: 1
  events:
  - {kind: place, player: red, text: Germany starts on m, regions: [m]}
  - {kind: round, player: "", text: Round 1 of 17, figures: {round: 1}}
  changes:
  - [[phase], place, roll]
  - [[player], red, blue]
  - [[squares, m], null, {conquered: true, owner: red}]
  - [[to_place], [red], null]
- player: blue
  action: {do: roll}
  revision: 1
  rolls: [[6, 4]]
  events:
  - {kind: roll, player: blue, text: Iraq rolled 4, faces: [4]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 4]
- player: blue
  action: {do: move, region: o}
  revision: 1
  events:
  - {kind: move, player: blue, text: Iraq camped on o, regions: [v, u, t, n, o]}
  changes:
  - [[phase], move, act]
  - [[powers, blue, pawn], v, o]
  - [[roll], 4, null]
  - [[squares, o], null, {owner: blue}]
- player: blue
  action: {do: end-turn}
  revision: 1
  changes:
  - [[phase], act, roll]
  - [[player], blue, red]
- player: red
  action: {do: roll}
  revision: 1
  rolls: [[6, 1]]
  events:
  - {kind: roll, player: red, text: Germany rolled 1, faces: [1]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 1]
- player: red
  action: {do: move, region: b}
  revision: 1
  events:
  - {kind: move, player: red, text: Germany camped on b, regions: [a, b]}
  changes:
  - [[phase], move, act]
  - [[powers, red, pawn], a, b]
  - [[roll], 1, null]
  - [[squares, b], null, {owner: red}]
- player: red
  action: {do: end-turn}
  revision: 1
  changes:
  - [[phase], act, roll]
  - [[player], red, green]
- player: green
  action: {do: roll}
  revision: 1
  rolls: [[6, 3]]
  events:
  - {kind: roll, player: green, text: China rolled 3, faces: [3]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 3]
- player: green
  action: {do: move, region: n}
  revision: 1
  events:
  - {kind: move, player: green, text: China camped on n, regions: [j, i, h, n]}
  changes:
  - [[phase], move, act]
  - [[powers, green, pawn], j, n]
  - [[roll], 3, null]
  - [[squares, n], null, {owner: green}]
- player: green
  action: {do: end-turn}
  revision: 1
  events:
  - {kind: round, player: "", text: Round 2 of 17, figures: {round: 2}}
  changes:
  - [[phase], act, roll]
  - [[player], green, blue]
  - [[round], 1, 2]
- player: blue
  action: {do: roll}
  revision: 1
  rolls: [[6, 1]]
  events:
  - {kind: roll, player: blue, text: Iraq rolled 1, faces: [1]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 1]
- player: blue
  action: {do: move, region: i}
  revision: 1
  events:
  - {kind: move, player: blue, text: Iraq camped on i, regions: [o, i]}
  changes:
  - [[phase], move, act]
  - [[powers, blue, pawn], o, i]
  - [[roll], 1, null]
  - [[squares, i], null, {owner: blue}]
- player: blue
  action: {do: end-turn}
  revision: 1
  changes:
  - [[phase], act, roll]
  - [[player], blue, red]
- player: red
  action: {do: roll}
  revision: 1
  rolls: [[6, 2]]
  events:
  - {kind: roll, player: red, text: Germany rolled 2, faces: [2]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 2]
- player: red
  action: {do: move, region: d}
  revision: 1
  events:
  - {kind: move, player: red, text: Germany camped on d, regions: [b, c, d]}
  changes:
  - [[phase], move, act]
  - [[powers, red, pawn], b, d]
  - [[roll], 2, null]
  - [[squares, d], null, {owner: red}]
- player: red
  action: {do: end-turn}
  revision: 1
  changes:
  - [[phase], act, roll]
  - [[player], red, green]
- player: green
  action: {do: roll}
  revision: 1
  rolls: [[6, 5]]
  events:
  - {kind: roll, player: green, text: China rolled 5, faces: [5]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 5]
- player: green
  action: {do: move, region: m}
  revision: 1
  events:
  - {kind: move, player: green, text: China attacks m, detail: Germany’s conquered square, regions: [n, m]}
  changes:
  - [[phase], move, war]
  - [[powers, green, pawn], n, m]
  - [[roll], 5, null]
  - [[war], null, {defender: red}]
- player: green
  action: {do: fight}
  revision: 1
  rolls: [[6, 5], [6, 4], [6, 5], [6, 2], [6, 6], [6, 2], [6, 4]]
  events:
  - {kind: muster, player: green, text: 'China mustered 9,000', regions: [m], faces: [5, 4], figures: {troops: 9000}}
  - {kind: muster, player: red, text: 'Germany mustered 7,000', regions: [m], faces: [5, 2], figures: {troops: 7000}}
  - {kind: blow, player: green, text: 'China destroyed 6,000', detail: 'Germany has 1,000 left', regions: [m], faces: [6], figures: {lost: 6000, troops: 1000}}
  - {kind: blow, player: red, text: 'Germany destroyed 2,000', detail: 'China has 7,000 left', regions: [m], faces: [2], figures: {lost: 2000, troops: 7000}}
  - {kind: blow, player: green, text: 'China destroyed 1,000', detail: Germany has none left, regions: [m], faces: [4], figures: {lost: 1000, troops: 0}}
  - {kind: defeat, player: red, text: 'Germany lost, and paid $700', figures: {chance: 369244}}
  - {kind: war, player: green, text: China took m, detail: '7,000 troops left, which earns $700', regions: [m], figures: {chance: 630756, troops: 7000, earnings: 700}}
  changes:
  - [[phase], war, act]
  - [[purses, green], 5000, 5700]
  - [[purses, red], 3000, 2300]
  - [[squares, m, owner], red, green]
  - [[war], {defender: red}, null]
- player: green
  action: {do: end-turn}
  revision: 1
  events:
  - {kind: round, player: "", text: Round 3 of 17, figures: {round: 3}}
  changes:
  - [[phase], act, roll]
  - [[player], green, blue]
  - [[round], 2, 3]
- player: blue
  action: {do: roll}
  revision: 1
  rolls: [[6, 4]]
  events:
  - {kind: roll, player: blue, text: Iraq rolled 4, faces: [4]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 4]
- player: blue
  action: {do: move, region: u}
  revision: 1
  events:
  - {kind: move, player: blue, text: Iraq camped on u, regions: [i, o, p, v, u]}
  changes:
  - [[phase], move, act]
  - [[powers, blue, pawn], i, u]
  - [[roll], 4, null]
  - [[squares, u], null, {owner: blue}]
- player: blue
  action: {do: end-turn}
  revision: 1
  changes:
  - [[phase], act, roll]
  - [[player], blue, red]
- player: red
  action: {do: roll}
  revision: 1
  rolls: [[6, 4]]
  events:
  - {kind: roll, player: red, text: Germany rolled 4, faces: [4]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 4]
- player: red
  action: {do: move, region: g}
  revision: 1
  events:
  - {kind: move, player: red, text: Germany camped on g, regions: [d, c, b, a, g]}
  changes:
  - [[phase], move, act]
  - [[powers, red, pawn], d, g]
  - [[roll], 4, null]
  - [[squares, g], null, {owner: red}]
- player: red
  action: {do: end-turn}
  revision: 1
  changes:
  - [[phase], act, roll]
  - [[player], red, green]
- player: green
  action: {do: roll}
  revision: 1
  rolls: [[6, 2]]
  events:
  - {kind: roll, player: green, text: China rolled 2, faces: [2]}
  changes:
  - [[phase], roll, move]
  - [[roll], null, 2]
- player: green
  action: {do: move, region: t}
  revision: 1
  events:
  - {kind: move, player: green, text: China camped on t, regions: [m, n, t]}
  changes:
  - [[phase], move, act]
  - [[powers, green, pawn], m, t]
  - [[roll], 2, null]
  - [[squares, t], null, {owner: green}]
- player: green
  action: {do: end-turn}
  revision: 1
  events:
  - {kind: round, player: "", text: Round 4 of 17, figures: {round: 4}}
  changes:
  - [[phase], act, roll]
  - [[player], green, blue]
  - [[round], 3, 4]
