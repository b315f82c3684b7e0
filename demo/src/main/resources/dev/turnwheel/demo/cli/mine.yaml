ruleset: "mine"
until: 200
actors:
  - {name: hero, role: player, does: [move, attack]}
  - {name: bat, speed: 25}
  - {name: ogre, pace: 50}
# The first rows, as TIME NAME or NAME. If one differs, sim shows both and exits with 1.
expect: [0 hero, 40 bat, 80 bat, 100 hero, 120 bat]
