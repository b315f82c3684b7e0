ruleset: energy
until: 10
actors:
  - {name: hero, role: player}
  - {name: bat, speed: 30}
