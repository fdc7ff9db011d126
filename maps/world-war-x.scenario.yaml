# Open this file with Marchland.
format: marchland-scenario
version: 2
name: World War X
author: Marchland
description: Six nations roll, camp and fight over an island on squared paper.
briefing: |-
  Pick a square on the coast. Each turn, move as far as the die says. An empty square becomes your camp, and coming back to your camp conquers it. Land on a rival and it is war: the attacker wins nearly two times in three, but a camp that holds out is conquered.

  After moving you may buy or use one item. Terrorists and nukes knock conquered squares back to camps, and money is scarce, so time them well. Allies share a purse, but only one nation wins: the one with the most conquered squares after the last round. Most nations have extra troops when they attack, which evens out their chances.
ruleset: world-war-x
options: {round_limit: 30, settle_camps: true, stop_to_attack: true, even_nations: true}
players:
  - {id: usa, name: USA, colour: "#2580bd", nation: usa}
  - {id: japan, name: Japan, colour: "#5b3996", nation: japan}
  - {id: russia, name: Russia, colour: "#cf4f32", nation: russia}
  - {id: germany, name: Germany, colour: "#4e5b7b", nation: germany}
  - {id: iraq, name: Iraq, colour: "#29ac7f", nation: iraq}
  - {id: china, name: China, colour: "#d072a7", nation: china}
tables:
  nations:
    - {id: usa, name: USA, colour: "#2580bd", troops: 1000}
    - {id: japan, name: Japan, colour: "#5b3996", ally: usa}
    - {id: russia, name: Russia, colour: "#cf4f32", bases: 1, handicap: 5000}
    - {id: germany, name: Germany, colour: "#4e5b7b", territories: 1, handicap: 2000}
    - {id: iraq, name: Iraq, colour: "#29ac7f", terrorists: 2, handicap: 1000}
    - {id: china, name: China, colour: "#d072a7", cash: 2000, handicap: 1000}
map: notebook
