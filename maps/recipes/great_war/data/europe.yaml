# The scenario of July 1914: what differs from January. It has the treaties of world.yaml.
name: The Great War in Europe
description: Seven powers, twelve months and an archduke just murdered. A game for one evening.
briefing: |-
  July 1914. The heir to the Austrian throne has been shot in Sarajevo, and Vienna holds Serbia guilty. Russia is pledged to Serbia, Germany to Austria, France to Russia, and Britain to Belgium. Italy and the Ottoman Empire have yet to choose.

  A turn is a month, and all nations write their orders at once. The reserves take a month to call up, so whoever waits for August may wait too long. The most victory points at the end of June 1915 win.
start: 1914-07
months: 12
seats: [germany, austria-hungary, italy, ottoman-empire, france, russia, united-kingdom]
without: [sarajevo, lusitania, zimmermann, tampico]
changes:
  germany:
    opening: You have promised Vienna your full support, whatever it does about Serbia.
    data: {morale: 60, casus_belli: [france, russia]}
  austria-hungary:
    opening: The Archduke is dead, and the ultimatum to Belgrade is drafted so that it cannot be accepted.
    data: {morale: 48, casus_belli: [serbia], plans: 1}
    goals:
      - {id: ultimatum, points: 10, by: 1914-08, text: Be at war with Serbia by the end of August.,
        needs: [{test: at-war, nations: [serbia]}]}
    dropped: [bulgaria]
  italy:
    opening: Vienna is preparing to strike at Serbia and has not consulted you, which may be all the excuse you need.
    data: {head: Antonio Salandra}
    dropped: [fleet, Alberto Pollio]
  ottoman-empire:
    opening: Europe is about to be too busy to partition you. Two dreadnoughts that you have paid for are still in English yards.
  france:
    opening: Your president is about to sail for St Petersburg, to tell the Tsar that France will stand by him.
    data: {morale: 60}
  russia:
    opening: Belgrade is begging for your protection, and your generals say that it is all of the army or none.
    data: {morale: 45}
    goals:
      - {id: pledge, points: 10, text: "If Serbia is attacked, go to war with Austria-Hungary.",
        when: [{test: attacked, of: serbia}], needs: [{test: at-war, nations: [austria-hungary]}]}
  united-kingdom:
    opening: The Cabinet is thinking of Ireland, but the fleet has gathered for a review and need not disperse.
    goals:
      - {id: new-armies, points: 20, text: Have thirty-six infantry divisions., needs: [{test: units, unit: infantry, amount: 36}]}
    dropped: [Sir George Callaghan]
  albania:
    data: {head: Prince Wilhelm of Wied, briefing: The powers drew your borders last year and sent you a German prince. Nobody obeys him.}
