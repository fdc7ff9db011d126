# The scenario of January 1914, and the treaties that the European one shares with it.
name: Dawn of the Great War 1914
description: Sixteen governments arm, trade, spy and bargain across the whole world, from January 1914 to the end of 1918.
briefing: |-
  January 1914. Europe rules most of the earth and has divided itself into two armed camps: Germany, Austria-Hungary, Italy and Rumania against France, Russia and the United Kingdom. The Balkans have just fought two wars and are ready for a third. China and Mexico are each at war with themselves.

  A turn is a month, and all nations write their orders at once. Half of every army is still in reserve. Each nation has goals of its own, and whoever has the most victory points at the end of 1918 wins.
start: 1914-01
months: 60
treaties:
  - {kind: military-alliance, name: Dual Alliance, between: [germany, austria-hungary]}
  - {kind: defensive-alliance, name: Triple Alliance, between: [germany, italy]}
  - {kind: defensive-alliance, name: Triple Alliance, between: [austria-hungary, italy]}
  - {kind: defensive-alliance, name: Treaty of 1883, secret: true, between: [germany, rumania]}
  - {kind: defensive-alliance, name: Treaty of 1883, secret: true, between: [austria-hungary, rumania]}
  - {kind: military-alliance, name: Franco-Russian Alliance, between: [france, russia]}
  - {kind: defensive-alliance, name: Entente Cordiale, between: [france, united-kingdom]}
  - {kind: defensive-alliance, name: Anglo-Russian Entente, between: [russia, united-kingdom]}
  - {kind: defensive-alliance, name: Anglo-Japanese Alliance, between: [japan, united-kingdom]}
  - {kind: defensive-alliance, name: Russian pledge to Serbia, between: [russia, serbia]}
  - {kind: defensive-alliance, name: Serbo-Montenegrin Alliance, between: [serbia, montenegro]}
  - {kind: non-aggression, name: Prinetti-Barrère Accord, secret: true, between: [france, italy]}
  - {kind: non-aggression, name: Russo-Japanese Convention, between: [japan, russia]}
trade:
  germany: [austria-hungary, italy, russia, rumania, ottoman-empire, netherlands, belgium, denmark, sweden, switzerland, spain]
  austria-hungary: [italy, rumania, bulgaria, ottoman-empire, greece, switzerland]
  italy: [france, switzerland, spain, greece]
  france: [united-kingdom, russia, serbia, belgium, spain, switzerland, portugal]
  russia: [united-kingdom, rumania, serbia, sweden, denmark, persia, china]
  united-kingdom: [united-states, japan, netherlands, belgium, norway, denmark, portugal, spain, argentina, mexico]
  ottoman-empire: [rumania, bulgaria, persia]
  serbia: [greece, montenegro, rumania]
  united-states: [constitutionalists, cuba, panama, colombia, brazil, japan]
  japan: [china, fengtian, southern-warlords]
  mexico: [cuba, guatemala]
  southern-warlords: [united-kingdom, france]
wars:
  - {attacker: southern-warlords, defender: china}
  - {attacker: constitutionalists, defender: mexico}
passages:
  - {between: [aegean-sea, sea-of-marmara], held_from: adrianople}
  - {between: [sea-of-marmara, western-black-sea], held_from: constantinople}
  - {between: [portuguese-coast, alboran-sea], held_from: gibraltar}
  - {between: [skagerrak, western-baltic], held_from: denmark}
  - {between: [heligoland-bight, western-baltic], held_from: schleswig-holstein}
  - {between: [levantine-sea, red-sea], held_from: suez-and-sinai}
  - {between: [caribbean-sea, gulf-of-panama], held_from: canal-zone, opens: 1914-08}
changes:
  serbia:
    data: {guarantors: [russia], standing: {russia: 90, france: 75, austria-hungary: 10, germany: 30, bulgaria: 15}}
  rumania:
    data: {standing: {germany: 60, austria-hungary: 40, france: 65, russia: 50, bulgaria: 20}}
  bulgaria:
    data: {standing: {austria-hungary: 70, germany: 68, russia: 45, serbia: 10, rumania: 15}}
  ottoman-empire:
    data: {standing: {germany: 78, russia: 15, italy: 25, united-kingdom: 45}}
  italy:
    data: {standing: {germany: 60, austria-hungary: 30, united-kingdom: 65, france: 55}}
  united-states:
    data: {standing: {united-kingdom: 65, france: 65, germany: 45, japan: 35, mexico: 15, constitutionalists: 60}}
  japan:
    data: {standing: {united-kingdom: 80, germany: 35, china: 25, united-states: 40}}
