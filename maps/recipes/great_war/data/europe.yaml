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
    goals:
      - {id: belgium, points: 15, morale: 6, text: Take Liège., needs: [{test: holds, zones: [liege]}]}
      - {id: poland, points: 20, text: "Take one of Warsaw, Lodz, Kovno and Courland.",
        needs: [{test: holds, zones: [warsaw, lodz, kovno, courland], amount: 1}]}
      - {id: coal-and-iron, points: 25, text: "Take one of Lorraine, Artois, Picardy and Champagne.",
        needs: [{test: holds, zones: [lorraine, artois, picardy, champagne], amount: 1}]}
      - {id: paris, points: 25, morale: 8, text: Take Paris., needs: [{test: holds, zones: [ile-de-france]}]}
  austria-hungary:
    opening: The Archduke is dead, and the ultimatum to Belgrade is drafted so that it cannot be accepted.
    data: {morale: 48, casus_belli: [serbia], plans: 1}
    goals:
      - {id: crown-lands, kind: maintain, points: 20, text: "Keep Bosnia, Trieste, South Tyrol and Transylvania.",
        needs: [{test: holds, zones: [bosnia-herzegovina, carniola-and-the-littoral, south-tyrol, transylvania]}]}
      - {id: ultimatum, points: 10, by: 1914-08, text: Be at war with Serbia by the end of August.,
        needs: [{test: at-war, nations: [serbia]}]}
      - {id: galicia, kind: maintain, points: 20, text: Keep Lemberg and Przemysl.,
        needs: [{test: holds, zones: [east-galicia, przemysl]}]}
      - {id: italy, kind: maintain, points: 15, text: Keep Italy from making war on you.,
        needs: [{test: at-war, nations: [italy], unless: true}]}
      - {id: belgrade, points: 20, morale: 6, text: Take Belgrade., needs: [{test: holds, zones: [belgrade]}]}
      - {id: poland, points: 15, text: "Take one of Kielce, Lublin, Volhynia and Podolia.",
        needs: [{test: holds, zones: [kielce, lublin, volhynia, podolia], amount: 1}]}
    dropped: [bulgaria, serbia]
  italy:
    opening: Vienna is preparing to strike at Serbia and has not consulted you, which may be all the excuse you need.
    data: {head: Antonio Salandra}
    goals:
      - {id: our-sea, points: 25, text: "Take two of South Tyrol, Trieste, Dalmatia, Savoy, Provence and Tunisia.",
        needs: [{test: holds, amount: 2,
          zones: [south-tyrol, carniola-and-the-littoral, dalmatia, lyonnais-and-savoy, provence, tunisia]}]}
    dropped: [frontier, albania, fleet, Alberto Pollio]
  ottoman-empire:
    opening: Europe is about to be too busy to partition you. Two dreadnoughts that you have paid for are still in English yards.
    dropped: [egypt]
  france:
    opening: Your president is about to sail for St Petersburg, to tell the Tsar that France will stand by him.
    data: {morale: 60}
    goals:
      - {id: paris, kind: maintain, points: 20, text: Keep Paris and Verdun., needs: [{test: holds, zones: [ile-de-france, lorraine]}]}
      - {id: russia, kind: maintain, points: 15, text: Keep Russia in the field.,
        needs: [{test: surrendered, of: russia, unless: true}]}
      - {id: rhine, points: 20, text: Take the Rhineland., needs: [{test: holds, zones: [rhineland]}]}
      - {id: italy, points: 10, text: Part Italy from Germany., needs: [{test: allied, of: italy, nations: [germany], unless: true}]}
    dropped: [alliance]
  russia:
    opening: Belgrade is begging for your protection, and your generals say that it is all of the army or none.
    data: {morale: 45}
    goals:
      - {id: poland, kind: maintain, points: 20, text: Keep Warsaw and Riga., needs: [{test: holds, zones: [warsaw, livonia]}]}
      - {id: serbia, kind: maintain, points: 20, text: Save Serbia from surrender.,
        needs: [{test: surrendered, of: serbia, unless: true}]}
      - {id: pledge, points: 10, text: "If Serbia is attacked, go to war with Austria-Hungary.",
        when: [{test: attacked, of: serbia}], needs: [{test: at-war, nations: [austria-hungary]}]}
      - {id: galicia, points: 30, morale: 6, text: "Take one of Lemberg, Przemysl, Cracow and Bukovina.",
        needs: [{test: holds, zones: [east-galicia, przemysl, west-galicia, bukovina], amount: 1}]}
      - {id: prussia, points: 15, text: "Take one of Königsberg, Masuria, Posen and Upper Silesia.",
        needs: [{test: holds, zones: [east-prussia, masuria, posen, upper-silesia], amount: 1}]}
    dropped: [straits, armenia]
    # The corps of Turkestan and Siberia, whose homes are off this map.
    forces: {Georgia: "4 infantry, 1 cavalry", Kazan: "8 infantry"}
  united-kingdom:
    opening: The Cabinet is thinking of Ireland, but the fleet has gathered for a review and need not disperse.
    goals:
      - {id: trident, kind: maintain, points: 10, text: Have more dreadnoughts than Germany.,
        needs: [{test: outnumbers, unit: dreadnought, nations: [germany]}]}
      - {id: belgium, kind: maintain, points: 15, text: Keep Germany out of Belgium.,
        needs: [{test: holds, of: germany, zones: [liege, flanders-and-brabant], amount: 1, unless: true}]}
      - {id: channel-ports, kind: maintain, points: 10, text: Keep Germany out of Artois and Picardy.,
        needs: [{test: holds, of: germany, zones: [artois, picardy], amount: 1, unless: true}]}
      - {id: blockade, points: 15, text: Have Germany under blockade., needs: [{test: blockaded, of: germany, amount: 75}]}
      - {id: new-armies, points: 10, text: Have forty infantry divisions., needs: [{test: units, unit: infantry, amount: 40}]}
      - {id: near-east, points: 25, text: "Take one of Palestine, Basra, Baghdad and Adrianople.",
        needs: [{test: holds, zones: [palestine, basra, baghdad, adrianople], amount: 1}]}
    dropped: [dardanelles, Sir George Callaghan]
    # The Indian and Anzac troops, whose homes are off this map.
    forces: {Suez and Sinai: "4 infantry", Lower Egypt: "3 infantry, 2 cavalry"}
    generals: [Sir William Birdwood 3 1 1 11 Suez and Sinai]
  serbia:
    goals:
      - {id: coast, points: 20, text: Reach the sea in Albania or Dalmatia., needs: [{test: holds, zones: [albania, dalmatia], amount: 1}]}
  albania:
    data: {head: Prince Wilhelm of Wied, briefing: The powers drew your borders last year and sent you a German prince. Nobody obeys him.}
