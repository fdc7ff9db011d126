# A Marchland scenario. To open it, drop it on Marchland's window or use File > Open.
format: marchland-scenario
version: 1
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
