# A Marchland scenario. To open it, drop it on Marchland's window or use File > Open.
format: marchland-scenario
version: 1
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
