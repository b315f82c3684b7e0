ruleset: crawl
until: 100
actors:
  - {name: plain, role: player, weapon: long sword, weapon-skill: 2.4}
  - {name: buckler, role: player, weapon: long sword, weapon-skill: 2.4, shield: buckler, shield-skill: 3.6, strength: 20}
  - {name: hasted, role: player, weapon: long sword, weapon-skill: 2.4, status: [haste]}
