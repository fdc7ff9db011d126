# A Marchland map. To open it, drop it on Marchland's window or use File > Open.
format: marchland-map
version: 1
name: Every part
author: Marchland
description: |-
  Two lines
  of text
license: CC0
projection: {crs: +proj=mill, scale: 1000, origin: [0, 0]}
wrap: {left: 0, right: 400}
zones:
- {id: north, name: The North, colour: '#2580bd'}
links:
- {name: Ferry, between: [b, c]}
blocked:
- [a, b]
sites:
- {kind: deposit, name: Well, region: a, at: [50, 50], resource: oil, amount: 3}
regions:
- id: a
  name: Norway & <Co>
  points: 3
  terrain: hills
  zones: [north]
  numbers: {oil: 2.5}
  label: [20, 30]
  shape: POLYGON ((0 0, 0 100, 100 100, 100 0, 0 0))
- id: b
  points: 1
  shape: POLYGON ((100 0, 100 100, 200 100, 200 0, 100 0))
- id: s
  kind: sea
  shape: POLYGON ((200 0, 200 100, 300 100, 300 0, 200 0))
- id: c
  points: 1
  shape: POLYGON ((300 0, 300 100, 400 100, 400 0, 300 0))
- id: d
  points: 1
  shape: POLYGON ((0 100, 0 200, 100 200, 100 100, 0 100))
- id: e
  points: 1
  shape: POLYGON ((100 100, 100 200, 200 200, 200 100, 100 100))
- id: t
  kind: sea
  shape: POLYGON ((200 100, 200 200, 300 200, 300 100, 200 100))
- id: f
  kind: impassable
  points: 1
  shape: POLYGON ((300 100, 300 200, 400 200, 400 100, 300 100))
background: {at: [0, 0], width: 400, image: iVBORw0KGgoAAAANSUhEUgAAAAQAAAACCAIAAADwyuo0AAAACXBIWXMAAA9hAAAPYQGoP6dpAAAAE0lEQVQIW2P8/+4uAwwwwVlABgBDYALOkqtItwAAAABJRU5ErkJggg==}
