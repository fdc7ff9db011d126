# A Marchland scenario. To open it, drop it on Marchland's window or use File > Open.
format: marchland-scenario
version: 1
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
