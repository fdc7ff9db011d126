# Open this file with Marchland.
format: marchland-scenario
version: 2
name: "The SC game: USA"
author: Marchland
description: Four powers race for the heartland, then fight for each other's headquarters.
briefing: |-
  Four powers start in the corners of the country, and the states between them are free to whoever marches in first. Each round your regions pay their points, which buy new units. Take every headquarters to win, and never leave your own unguarded.

  The Northeast and the South are close, and must settle who gets the Ohio valley. California has Texas within reach. The Northwest has the largest army, and little to live on until it crosses the plains. Canada, Mexico and the Great Lakes are closed to all.
ruleset: sc
options: {richest_first: true}
players:
  - id: northeast
    name: Northeast
    colour: "#2580bd"
    headquarters: new-york
    homeland: [new-york, new-england, pennsylvania]
    forces:
      new-york: {infantry: 4, tank: 2}
      new-england: {infantry: 1, tank: 1}
      mid-atlantic-bight: {battleship: 2, transport: 1}
  - id: south
    name: South
    colour: "#d9821a"
    headquarters: georgia
    homeland: [georgia, florida, alabama, south-carolina]
    forces:
      georgia: {infantry: 3, tank: 2}
      florida: {infantry: 1, tank: 1}
      carolina-coast: {battleship: 2, transport: 1}
  - id: california
    name: California
    colour: "#cf4f32"
    headquarters: southern-california
    homeland: [southern-california, arizona]
    forces:
      southern-california: {infantry: 4, tank: 3}
      arizona: {infantry: 1, tank: 1}
      baja-coast: {battleship: 2, transport: 1}
  - id: northwest
    name: Northwest
    colour: "#29ac7f"
    headquarters: washington
    homeland: [washington, oregon, idaho, montana, wyoming]
    forces:
      washington: {infantry: 4, tank: 4}
      oregon: {infantry: 1, tank: 1}
      northwest-coast: {battleship: 2, transport: 1}
map: usa
