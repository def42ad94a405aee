# Never edit this: a test pins the outcome of a match between two of it.
kumite: 1
name: Pinned
health: 6000
walk: {forward: 4.35, back: 3.1}
moves:
  jab:
    input: 5LP
    startup: 4
    active: 3
    recovery: 7
    hit: {damage: 250 + random(100), onHit: +4, onBlock: -1, box: {x: 25, y: 90, width: 60, height: 50}}
    cancel: {into: [sweep, special]}
  sweep:
    input: 2HK
    startup: 9
    active: 3
    recovery: 22
    hit: {damage: 800, onBlock: -11, guard: low, knockdown: hard, box: {x: 25, y: 0, width: 105, height: 25}}
  air-kick:
    input: j.K
    startup: 6
    active: 8
    recovery: 4
    hit: {damage: 500, guard: overhead, box: {x: -20, y: 20, width: 100, height: 45}}
  throw:
    input: 6HP
    startup: 5
    active: 3
    recovery: 22
    hit: {kind: throw, damage: 1000, switchSides: true, box: {x: 10, y: 40, width: 55, height: 90}}
  fireball:
    input: 236P
    tags: [special]
    startup: 13
    recovery: 30
    spawn: {entity: ball, x: 60, y: 110}
  flash:
    input: 623K
    tags: [special, super]
    cost: {super: 500}
    startup: 6
    active: 6
    recovery: 25
    hit: {damage: 1100, launch: {x: 9.5, y: 14}, wallBounce: true, box: {x: 10, y: 60, width: 75, height: 120}}
    timeline:
      - {at: 1, superFreeze: 20}
entities:
  ball:
    duration: 120
    velocity: {x: 7.25}
    hit: {damage: 600, chip: 100, hitstun: 28, box: {x: -20, y: -20, width: 40, height: 40}}
