ruleset: achra
until: 42
actors:
  - {name: hero, role: player, speed: 150}
