# What most fighters share: a body, dashes, throws and a quick rise. Extend it, and add attacks.
kumite: 1
health: 10000
walk: {forward: 4, back: 3, side: 3}
jump: {prejump: 4, up: 21, forward: 5, back: 4, landing: 3}
gravity: 1.1

moves:
  dash:
    input: "66"
    tags: [dash]
    duration: 18
    timeline:
      - {at: 2, to: 9, velocity: {x: 10}}

  backdash:
    input: "44"
    tags: [dash]
    duration: 22
    timeline:
      - {at: 1, to: 12, invulnerable: [throw]}
      - {at: 2, to: 9, velocity: {x: -8}}

  throw:
    input: LP+LK
    tags: [throw]
    startup: 5
    active: 3
    recovery: 22
    hit:
      kind: throw
      damage: 1200
      box: {x: 10, y: 40, width: 52, height: 90, depth: 90}
      launch: {x: 7, y: 8}

  back-throw:
    extends: throw
    input: 4LP+LK
    hit: {switchSides: true, hold: 30}

  quick-rise:
    input: PP
    from: [knockdown]
    duration: 14
    posture: crouching
    timeline:
      - {invulnerable: [all]}
      - {at: 1, to: 6, velocity: {x: -6}}
