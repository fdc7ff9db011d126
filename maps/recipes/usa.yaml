# The recipe for usa.map.yaml. cartography/from_atlas.py says what the keys mean.
name: United States
description: The contiguous United States, state by state, with the smallest joined and the largest divided.
area: USA

land:
  Washington: US-WA
  Oregon: US-OR
  Northern California | Southern California: US-CA
  Nevada: US-NV
  Idaho: US-ID
  Montana: US-MT
  Wyoming: US-WY
  Utah: US-UT
  Colorado: US-CO
  Arizona: US-AZ
  New Mexico: US-NM
  North Dakota: US-ND
  South Dakota: US-SD
  Nebraska: US-NE
  Kansas: US-KS
  Oklahoma: US-OK
  West Texas | East Texas | South Texas: US-TX
  Minnesota: US-MN
  Iowa: US-IA
  Missouri: US-MO
  Arkansas: US-AR
  Louisiana: US-LA
  Wisconsin: US-WI
  Illinois: US-IL
  Michigan: US-MI
  Indiana: US-IN
  Ohio: US-OH
  Kentucky: US-KY
  Tennessee: US-TN
  Mississippi: US-MS
  Alabama: US-AL
  Georgia: US-GA
  Florida: US-FL
  South Carolina: US-SC
  North Carolina: US-NC
  Virginia: US-VA
  West Virginia: US-WV
  Chesapeake: US-MD US-DE US-DC US-NJ
  Pennsylvania: US-PA
  New York: US-NY
  New England: US-VT US-NH US-MA US-CT US-RI US-ME

seas:
  Northwest Coast: [[-126, 45.5]]
  California Coast: [[-124, 36.5]]
  Baja Coast: [[-119, 29]]
  Western Gulf: [[-94, 26.5]]
  Eastern Gulf: [[-86, 27]]
  Florida Straits: [[-78.5, 26]]
  Carolina Coast: [[-76, 31.5]]
  Mid-Atlantic Bight: [[-72.5, 37.5]]
  Gulf of Maine: [[-67.5, 42]]

# Nearer to each state's product than the atlas can tell from its towns, but with more for the West
# and less for the South, which would otherwise win most games of sc-usa.
points:
  {washington: 4, nevada: 2, utah: 1, kansas: 1, pennsylvania: 3, ohio: 4, georgia: 3, florida: 3,
  north-carolina: 2, virginia: 3, michigan: 3, illinois: 4, east-texas: 4, south-texas: 2,
  new-york: 4, south-carolina: 2, arizona: 3, idaho: 2, montana: 2, new-mexico: 2,
  northern-california: 4, oregon: 3, tennessee: 1, wyoming: 2}

labels: {gulf-of-saint-lawrence: [-64, 48.4], florida-straits: [-80, 24.2]}

zones:
  Pacific: washington oregon northern-california southern-california
  Mountains: nevada idaho montana wyoming utah colorado arizona new-mexico
  Plains: north-dakota south-dakota nebraska kansas minnesota iowa missouri
  Southwest: oklahoma west-texas east-texas south-texas arkansas louisiana
  Great Lakes: wisconsin illinois michigan indiana ohio
  Southeast: >-
    kentucky tennessee mississippi alabama georgia florida south-carolina north-carolina virginia
    west-virginia
  Northeast: chesapeake pennsylvania new-york new-england

cities: [
  Washington, New York, Chicago, Los Angeles, Houston, San Antonio, Phoenix, Seattle,
  Denver, Miami, San Francisco, Atlanta, Dallas]
