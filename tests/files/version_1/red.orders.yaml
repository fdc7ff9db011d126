# A Marchland sheet. To open it, the game master drops it on his desk.
format: marchland-orders
version: 1
ruleset: great-war
game: G1F0BAF-EA3A59
player: red
round: 4
orders:
  messages:
  - {text: 'Peace?', to: [blue]}
  policies:
  - {tax: 30}
  loans:
  - {amount: 20}
  builds:
  - {unit: infantry}
