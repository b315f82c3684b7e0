ruleset: etrian
until: 1
actors:
  - {name: monk, role: player, agi: 28, equipment: [club, boots], forges: 2}
  - {name: hoplite, role: player, agi: 33, equipment: [spear, shield]}
  - {name: fish, agi: 28}
  - {name: lynx, agi: 30}
  - {name: moth, agi: 33}
