# The minor nations of January 1914. nations.py says how an entry is read.
belgium:
  name: Belgium
  colour: "#b0ab62"
  data:
    adjective: Belgian
    head: King Albert I
    government: democracy
    quality: 100
    guarantors: [united-kingdom, france]
    standing: {france: 65, united-kingdom: 70, germany: 40}
    briefing: >-
      The powers have all sworn to respect your neutrality, and the easiest road between two of them runs
      through Liège.
  claims: [luxembourg]
  generals: [King Albert 5 0 2 11 Flanders and Brabant, Gérard Leman 3 0 2 10 Liège]
  forces:
    Flanders and Brabant: 4 infantry, 1 cavalry, 1 artillery
    Liège: 2 infantry
netherlands:
  name: Netherlands
  colour: "#b3906f"
  data:
    adjective: Dutch
    head: Queen Wilhelmina
    government: democracy
    quality: 90
    standing: {germany: 55, united-kingdom: 50}
    briefing: >-
      You live by carrying Germany's trade over Britain's seas, and your rich Indies lie undefended on the
      far side of the world.
  neutrality: 3
  generals: [Cornelis Snijders 4 0 1 9]
  forces:
    Holland: 5 infantry, 1 artillery
    Java: 2 infantry
    Flanders Bight: 1 cruiser, 1 merchant
luxembourg:
  name: Luxembourg
  colour: "#b88fa8"
  data:
    adjective: Luxembourgish
    head: Grand Duchess Marie-Adélaïde
    government: democracy
    quality: 70
    guarantors: [france]
    standing: {germany: 60}
    briefing: >-
      You have iron, a railway junction and a company of gendarmes.
  generals: [Émile van Dyck 1 0 0 6]
switzerland:
  name: Switzerland
  colour: "#b88f8a"
  data:
    adjective: Swiss
    head: Arthur Hoffmann
    government: democracy
    quality: 100
    standing: {germany: 52, france: 52}
    briefing: >-
      Every man keeps a rifle at home, and half of them speak the language of each camp.
  neutrality: 5
  generals: [Ulrich Wille 4 0 2 10]
  forces:
    Switzerland: 8 infantry, 1 artillery
denmark:
  name: Denmark
  colour: "#b59a8f"
  data:
    adjective: Danish
    head: King Christian X
    government: democracy
    quality: 90
    standing: {germany: 40, united-kingdom: 60}
    briefing: >-
      You hold the door of the Baltic, and have not forgotten Schleswig or how you lost it.
  claims: [schleswig-holstein]
  generals: [Vilhelm Gørtz 3 0 1 8]
  forces:
    Denmark: 3 infantry
    Skagerrak: 1 destroyer, 1 merchant
norway:
  name: Norway
  colour: "#a893b5"
  data:
    adjective: Norwegian
    head: King Haakon VII
    government: democracy
    quality: 90
    standing: {united-kingdom: 68}
    briefing: >-
      Nine years independent, you own one of the world's great merchant fleets and little to guard it with.
  forces:
    Norway: 3 infantry
    North Sea: 1 destroyer, 1 merchant
sweden:
  name: Sweden
  colour: "#b7b57a"
  data:
    adjective: Swedish
    head: King Gustaf V
    government: democracy
    quality: 95
    enemies: [russia]
    standing: {germany: 66, russia: 28}
    briefing: >-
      Your ore feeds the German furnaces, and your court fears Russia more than your parliament does.
  claims: [finland]
  generals: [Knut Gillis Bildt 4 0 1 8]
  forces:
    Svealand: 4 infantry, 1 cavalry, 1 artillery
    Götaland: 2 infantry
    Norrland: 1 infantry
    Eastern Baltic: 1 cruiser, 1 merchant
spain:
  name: Spain
  colour: "#c7ad72"
  data:
    adjective: Spanish
    head: King Alfonso XIII
    government: democracy
    quality: 75
    standing: {germany: 52, france: 52, united-states: 35}
    briefing: >-
      The empire is gone, Morocco swallows the army, and a European war would be very good for business.
  claims: [gibraltar]
  generals: [Valeriano Weyler 5 0 1 8]
  forces:
    Castile: 5 infantry, 1 cavalry, 1 artillery
    Catalonia and Aragon: 3 infantry
    Andalusia: 2 infantry
    Spanish Morocco: 2 infantry
    Portuguese Coast: 1 dreadnought, 1 cruiser, 1 merchant
portugal:
  name: Portugal
  colour: "#8fae8c"
  data:
    adjective: Portuguese
    head: Manuel de Arriaga
    government: democracy
    quality: 70
    guarantors: [united-kingdom]
    standing: {united-kingdom: 84, germany: 30}
    briefing: >-
      Your young republic is England's oldest ally, and suspects that London and Berlin have discussed
      dividing its colonies.
  claims: [german-east-africa]
  generals: [Fernando Tamagnini 3 0 0 7]
  forces:
    Portugal: 4 infantry
    Angola: 1 infantry
    Mozambique: 1 infantry
    Portuguese Coast: 1 cruiser, 1 merchant
greece:
  name: Greece
  colour: "#b58fb0"
  data:
    adjective: Greek
    head: Eleftherios Venizelos
    government: democracy
    quality: 90
    enemies: [ottoman-empire, bulgaria]
    standing: {united-kingdom: 68, france: 66, serbia: 75, germany: 52, bulgaria: 20, ottoman-empire: 15}
    briefing: >-
      Two victories have nearly doubled the kingdom. The premier looks to London, the king to Berlin, and
      both to the Greeks of Asia Minor.
  claims: [smyrna, western-thrace]
  generals: [King Constantine 5 1 1 10 Salonika]
  forces:
    Salonika: 5 infantry, 1 artillery
    Thessaly and Epirus: 2 infantry
    Athens: 3 infantry, 1 cavalry
    Aegean Sea: 1 cruiser, 1 destroyer, 1 transport, 1 merchant
montenegro:
  name: Montenegro
  colour: "#a68f9e"
  data:
    adjective: Montenegrin
    head: King Nicholas I
    quality: 90
    guarantors: [russia]
    enemies: [austria-hungary]
    standing: {serbia: 92, russia: 85, austria-hungary: 20}
    briefing: >-
      Your mountaineers will follow Serbia into any war, though your king fears being swallowed by her
      afterwards.
  claims: [albania, dalmatia]
  generals: [Janko Vukotić 4 1 2 10]
  forces:
    Montenegro: 3 infantry
albania:
  name: Albania
  colour: "#ad9a80"
  data:
    adjective: Albanian
    head: Ismail Qemali
    quality: 55
    standing: {austria-hungary: 65, italy: 62, serbia: 20}
    briefing: >-
      The powers drew your borders last year and are sending you a German prince. Nobody obeys anybody.
  claims: [vardar-macedonia]
  generals: [Essad Pasha Toptani 3 0 0 7]
  forces:
    Albania: 1 infantry
persia:
  name: Persia
  colour: "#a9a07e"
  data:
    adjective: Persian
    head: Ahmad Shah
    quality: 50
    standing: {russia: 40, united-kingdom: 42, germany: 60}
    briefing: >-
      Russia and Britain have divided your country into spheres without asking you, and now there is oil in
      the south.
  claims: [baku]
  forces:
    Tehran: 2 infantry, 1 cavalry
    Tabriz: 1 infantry
afghanistan:
  name: Afghanistan
  colour: "#9a9a84"
  data:
    adjective: Afghan
    head: Emir Habibullah
    quality: 70
    standing: {united-kingdom: 58, russia: 35, ottoman-empire: 65}
    briefing: >-
      A British subsidy keeps you quiet between two empires.
  claims: [punjab]
  generals: [Nadir Khan 3 1 1 10]
  forces:
    Afghanistan: 3 infantry, 1 cavalry
nejd:
  name: Nejd
  colour: "#a3b088"
  data:
    adjective: Nejdi
    head: Ibn Saud
    quality: 75
    enemies: [jabal-shammar]
    standing: {united-kingdom: 65, ottoman-empire: 25}
    briefing: >-
      You have just driven the Turks from the Gulf coast, and your old rivals at Hail are next.
  claims: [jabal-shammar, hejaz]
  generals: [Ibn Saud 5 2 1 13]
  forces:
    Nejd: 2 cavalry
jabal-shammar:
  name: Jabal Shammar
  colour: "#bfa98a"
  data:
    adjective: Shammari
    head: Saud bin Abdulaziz Al Rashid
    quality: 70
    standing: {ottoman-empire: 85, united-kingdom: 30}
    briefing: >-
      Turkish rifles are all that keep the house of Saud from your gates.
  claims: [nejd]
  forces:
    Jabal Shammar: 1 cavalry
oman:
  name: Oman
  colour: "#b49a94"
  data:
    adjective: Omani
    head: Sultan Taimur
    quality: 55
    standing: {united-kingdom: 85}
    briefing: >-
      The interior is in revolt, and Indian sepoys guard your capital.
  claims: [trucial-coast]
  forces:
    Oman: 1 infantry
abyssinia:
  name: Abyssinia
  colour: "#9fa878"
  data:
    adjective: Abyssinian
    head: Lij Iyasu
    quality: 70
    enemies: [italy]
    standing: {italy: 25, ottoman-empire: 60, france: 55}
    briefing: >-
      You beat Italy at Adwa and stayed free, but three empires shut you off from the sea.
  claims: [eritrea]
  generals: [Habte Giyorgis 4 1 1 10]
  forces:
    Abyssinia: 5 infantry, 1 cavalry
liberia:
  name: Liberia
  colour: "#a9b79a"
  data:
    adjective: Liberian
    head: Daniel Howard
    government: democracy
    quality: 50
    standing: {united-states: 80}
    briefing: >-
      Foreign receivers collect your customs, and your neighbours nibble at your borders.
  forces:
    Liberia: 1 infantry
siam:
  name: Siam
  colour: "#a79ab8"
  data:
    adjective: Siamese
    head: King Vajiravudh
    quality: 65
    standing: {united-kingdom: 60, france: 38}
    briefing: >-
      You have bought your independence with provinces, and would like the unequal treaties undone.
  claims: [tonkin-and-laos]
  generals: [Prince Chakrabongse 4 1 1 9]
  forces:
    Siam: 4 infantry
nepal:
  name: Nepal
  colour: "#b39c86"
  data:
    adjective: Nepalese
    head: Chandra Shumsher
    quality: 100
    standing: {united-kingdom: 88}
    briefing: >-
      Your hillmen are the pride of the Indian Army, and your valleys are closed to its officers.
  forces:
    Nepal: 2 infantry
bhutan:
  name: Bhutan
  colour: "#b8ab84"
  data:
    adjective: Bhutanese
    head: Ugyen Wangchuck
    quality: 50
    standing: {united-kingdom: 82}
    briefing: >-
      Britain guides your foreign affairs, of which you have few.
tibet:
  name: Tibet
  colour: "#b5a0a0"
  data:
    adjective: Tibetan
    head: The Thirteenth Dalai Lama
    quality: 50
    enemies: [china]
    standing: {united-kingdom: 65, china: 15}
    briefing: >-
      You have expelled the Chinese garrison, and nobody has recognised that you are free.
  claims: [kansu]
  generals: [Tsarong Dasang Damdul 3 1 1 9]
  forces:
    Tibet: 1 infantry
mongolia:
  name: Mongolia
  colour: "#94a9a6"
  data:
    adjective: Mongolian
    head: The Bogd Khan
    quality: 60
    enemies: [china]
    standing: {russia: 85, china: 15}
    briefing: >-
      You broke from China when the dynasty fell, and lean on the Tsar to stay apart.
  claims: [inner-mongolia]
  generals: [Manlaibaatar Damdinsüren 3 1 1 11]
  forces:
    Mongolia: 2 cavalry
sinkiang:
  name: Sinkiang
  colour: "#b8ae94"
  data:
    adjective: Sinkiang
    head: Yang Zengxin
    quality: 50
    standing: {china: 72, russia: 50}
    briefing: >-
      Peking is three months away by camel. You send it compliments and keep the taxes.
  claims: [kansu]
  forces:
    Sinkiang: 1 infantry, 1 cavalry
fengtian:
  name: Manchuria
  colour: "#b5938a"
  data:
    adjective: Manchurian
    head: Zhang Zuolin
    quality: 65
    standing: {japan: 62, china: 58, southern-warlords: 30}
    briefing: >-
      Japan owns one of your railways and Russia the other, and Peking is just beyond the Wall.
  claims: [chihli]
  generals: [Zhang Zuolin 4 1 1 10]
  forces:
    Fengtien: 3 infantry, 1 cavalry
    Northern Manchuria: 1 infantry
guatemala:
  name: Guatemala
  colour: "#9db59a"
  data:
    adjective: Guatemalan
    head: Manuel Estrada Cabrera
    quality: 55
    guarantors: [united-states]
    standing: {united-states: 70}
    briefing: >-
      German planters grow your coffee and an American company ships your fruit.
  claims: [british-honduras]
  forces:
    Guatemala: 1 infantry
el-salvador:
  name: El Salvador
  colour: "#b593a8"
  data:
    adjective: Salvadoran
    head: Carlos Meléndez
    quality: 55
    guarantors: [united-states]
    standing: {united-states: 52}
    briefing: >-
      Your small, crowded republic distrusts Washington's hold on its neighbours.
  claims: [honduras]
  forces:
    El Salvador: 1 infantry
honduras:
  name: Honduras
  colour: "#bcae88"
  data:
    adjective: Honduran
    head: Francisco Bertrand
    quality: 50
    guarantors: [united-states]
    standing: {united-states: 72}
    briefing: >-
      The banana companies have more money than your government.
  forces:
    Honduras: 1 infantry
nicaragua:
  name: Nicaragua
  colour: "#b29aa6"
  data:
    adjective: Nicaraguan
    head: Adolfo Díaz
    quality: 50
    guarantors: [united-states]
    standing: {united-states: 84}
    briefing: >-
      American marines guard the legation, and with it your presidency.
  forces:
    Nicaragua: 1 infantry
costa-rica:
  name: Costa Rica
  colour: "#a5b58a"
  data:
    adjective: Costa Rican
    head: Ricardo Jiménez
    government: democracy
    quality: 50
    guarantors: [united-states]
    standing: {united-states: 65}
    briefing: >-
      You boast of having more teachers than soldiers.
  forces:
    Costa Rica: 1 infantry
panama:
  name: Panama
  colour: "#c0a58c"
  data:
    adjective: Panamanian
    head: Belisario Porras
    government: democracy
    quality: 50
    guarantors: [united-states]
    standing: {united-states: 86}
    briefing: >-
      The United States made your country and has cut it in two with a canal.
cuba:
  name: Cuba
  colour: "#b7a27e"
  data:
    adjective: Cuban
    head: Mario García Menocal
    government: democracy
    quality: 60
    guarantors: [united-states]
    standing: {united-states: 84}
    briefing: >-
      Your constitution lets Washington intervene, and a war would double the price of sugar.
  forces:
    Cuba: 1 infantry
haiti:
  name: Haiti
  colour: "#9f9ab5"
  data:
    adjective: Haitian
    head: Michel Oreste
    quality: 50
    guarantors: [united-states]
    enemies: [dominican-republic]
    standing: {united-states: 42, germany: 58, france: 58}
    briefing: >-
      Presidents last a few months here, and the creditors' gunboats are never far off.
  claims: [santo-domingo]
  forces:
    Haiti: 1 infantry
dominican-republic:
  name: Dominican Republic
  colour: "#a8b59c"
  data:
    adjective: Dominican
    head: José Bordas Valdez
    quality: 50
    guarantors: [united-states]
    standing: {united-states: 62}
    briefing: >-
      Americans run your custom houses, and rebels much of the rest.
  claims: [haiti]
  forces:
    Santo Domingo: 1 infantry
colombia:
  name: Colombia
  colour: "#c2b47e"
  data:
    adjective: Colombian
    head: Carlos Restrepo
    government: democracy
    quality: 60
    standing: {united-states: 30}
    briefing: >-
      You have not forgiven the United States for Panama.
  claims: [panama]
  forces:
    Colombia: 2 infantry
venezuela:
  name: Venezuela
  colour: "#b59488"
  data:
    adjective: Venezuelan
    head: Juan Vicente Gómez
    quality: 60
    guarantors: [united-states]
    standing: {germany: 55}
    briefing: >-
      You run the country like a ranch, and foreigners have begun drilling by Lake Maracaibo.
  claims: [british-guiana-and-trinidad]
  forces:
    Venezuela: 2 infantry
ecuador:
  name: Ecuador
  colour: "#9ab0a8"
  data:
    adjective: Ecuadorian
    head: Leónidas Plaza
    government: democracy
    quality: 55
    enemies: [peru]
    briefing: >-
      There is a revolt on the coast, and Peru claims most of your Amazon.
  claims: [peru]
  forces:
    Ecuador: 1 infantry
peru:
  name: Peru
  colour: "#bd9c92"
  data:
    adjective: Peruvian
    head: Guillermo Billinghurst
    government: democracy
    quality: 65
    enemies: [chile]
    standing: {france: 60, united-states: 60}
    briefing: >-
      Chile still holds Tacna and Arica, and the promised plebiscite has never come.
  claims: [atacama]
  generals: [Óscar Benavides 3 1 0 9]
  forces:
    Peru: 3 infantry
    Peruvian Coast: 1 cruiser
bolivia:
  name: Bolivia
  colour: "#a7ad80"
  data:
    adjective: Bolivian
    head: Ismael Montes
    government: democracy
    quality: 65
    enemies: [chile, paraguay]
    standing: {germany: 58}
    briefing: >-
      You have tin to sell and no coast to ship it from, since Chile took it.
  claims: [atacama, paraguay]
  generals: [Hans Kundt 3 0 0 7]
  forces:
    Bolivia: 2 infantry
chile:
  name: Chile
  colour: "#a38d6b"
  data:
    adjective: Chilean
    head: Ramón Barros Luco
    government: democracy
    quality: 85
    standing: {germany: 60, united-kingdom: 60}
    briefing: >-
      The world's explosives are made from your nitrate. Germans trained your army and Britons your navy.
  claims: [patagonia]
  forces:
    Chile: 3 infantry, 1 cavalry
    Atacama: 1 infantry
    Chilean Coast: 2 cruiser, 1 merchant
argentina:
  name: Argentina
  colour: "#ab9cc0"
  data:
    adjective: Argentine
    head: Roque Sáenz Peña
    government: democracy
    quality: 80
    enemies: [brazil]
    standing: {united-kingdom: 64, italy: 62, united-states: 40}
    briefing: >-
      Beef and wheat have made you rich, and two dreadnoughts are building to answer Brazil's.
  claims: [falkland-islands, uruguay]
  generals: [Pablo Riccheri 4 0 1 9]
  forces:
    Pampas: 5 infantry, 2 cavalry, 1 artillery
    River Plate: 2 cruiser, 1 destroyer, 1 merchant
paraguay:
  name: Paraguay
  colour: "#b9a091"
  data:
    adjective: Paraguayan
    head: Eduardo Schaerer
    government: democracy
    quality: 65
    briefing: >-
      You are still recovering from a war that ended in 1870, and Bolivia is planting forts in the Chaco.
  claims: [bolivia]
  forces:
    Paraguay: 1 infantry
uruguay:
  name: Uruguay
  colour: "#b4b08c"
  data:
    adjective: Uruguayan
    head: José Batlle y Ordóñez
    government: democracy
    quality: 65
    standing: {united-kingdom: 62, france: 62}
    briefing: >-
      Between two large neighbours you are building a welfare state.
  forces:
    Uruguay: 1 infantry
brazil:
  name: Brazil
  colour: "#93b088"
  data:
    adjective: Brazilian
    head: Hermes da Fonseca
    government: democracy
    quality: 70
    standing: {united-states: 64, france: 60}
    briefing: >-
      The rubber boom is over, but you own the two finest warships in South America.
  claims: [uruguay]
  generals: [Setembrino de Carvalho 3 1 0 8]
  forces:
    Southern Brazil: 5 infantry, 1 cavalry, 1 artillery
    Bahia: 1 infantry
    Brazilian Coast: 2 dreadnought, 1 cruiser, 1 destroyer, 1 merchant
