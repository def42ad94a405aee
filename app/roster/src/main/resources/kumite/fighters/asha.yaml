# Asha controls space: a fireball to make the opponent jump, and an uppercut for when they do.
kumite: 1
name: Asha
extends: human
walk: {forward: 4.4, back: 3.2}
look:
  costume: asha.costume
  poses: asha.poses
  aura: "#ff9a3a"
  line: "Too slow! Catch me if you can."

moves:
  jab:
    input: 5LP
    tags: [normal, light]
    startup: 4
    active: 3
    recovery: 7
    hit:
      damage: 300
      onHit: +4
      onBlock: -1
      hitstop: 8
      pushback: 22
      box: {x: 25, y: 125, width: 62, height: 22}
    cancel: {into: [light, strong, special, super]}

  strong:
    input: 5MP
    tags: [normal, medium]
    startup: 6
    active: 3
    recovery: 13
    hit:
      damage: 600
      onHit: +5
      onBlock: 0
      hitstop: 10
      pushback: 28
      box: {x: 25, y: 110, width: 70, height: 30}
    cancel: {into: [fierce, special, super]}

  fierce:
    input: 5HP
    tags: [normal, heavy]
    startup: 10
    active: 4
    recovery: 19
    hit:
      damage: 850
      onHit: +2
      onBlock: -4
      hitstop: 12
      pushback: 38
      guardDamage: 120
      box: {x: 25, y: 112, width: 86, height: 34}
    cancel: {into: [special, super]}

  short:
    input: 5LK
    tags: [normal, light]
    startup: 5
    active: 3
    recovery: 10
    hit:
      damage: 300
      onHit: +2
      onBlock: -3
      hitstop: 8
      pushback: 24
      box: {x: 25, y: 35, width: 72, height: 30}
    cancel: {into: [special, super]}

  side-kick:
    input: 5MK
    tags: [normal, medium]
    startup: 8
    active: 3
    recovery: 17
    hit:
      damage: 650
      onHit: +3
      onBlock: -3
      hitstop: 10
      pushback: 34
      box: {x: 25, y: 85, width: 98, height: 30}

  roundhouse:
    input: 5HK
    tags: [normal, heavy]
    startup: 12
    active: 4
    recovery: 20
    hit:
      damage: 950
      onHit: +5
      onBlock: -2
      hitstop: 13
      pushback: 42
      guardDamage: 120
      box: {x: 25, y: 105, width: 100, height: 50, depth: 150}

  crouching-jab:
    input: 2LP
    tags: [normal, light]
    startup: 4
    active: 2
    recovery: 9
    hit:
      damage: 250
      onHit: +4
      onBlock: -1
      hitstop: 8
      pushback: 22
      box: {x: 25, y: 70, width: 60, height: 22}
    cancel: {into: [light, special, super]}

  crouching-strong:
    input: 2MP
    tags: [normal, medium]
    startup: 6
    active: 3
    recovery: 14
    hit:
      damage: 550
      onHit: +4
      onBlock: -1
      hitstop: 10
      pushback: 28
      box: {x: 25, y: 62, width: 72, height: 28}
    cancel: {into: [special, super]}

  rising-palm:
    input: 2HP
    tags: [normal, heavy]
    startup: 8
    active: 5
    recovery: 21
    hit:
      damage: 800
      onHit: 0
      onBlock: -8
      hitstop: 12
      pushback: 30
      airborne: {launch: {x: 2, y: 14}}
      guardDamage: 120
      box: {x: 10, y: 90, width: 62, height: 110}
    cancel: {into: [special, super]}

  low-short:
    input: 2LK
    tags: [normal, light]
    startup: 5
    active: 2
    recovery: 10
    hit:
      damage: 200
      onHit: +2
      onBlock: -2
      hitstop: 8
      pushback: 20
      guard: low
      box: {x: 25, y: 0, width: 74, height: 22}
    cancel: {into: [crouching-jab]}

  low-kick:
    input: 2MK
    tags: [normal, medium]
    startup: 8
    active: 3
    recovery: 18
    hit:
      damage: 500
      onHit: +1
      onBlock: -5
      hitstop: 9
      pushback: 30
      guard: low
      box: {x: 25, y: 0, width: 102, height: 24}
    cancel: {into: [special, super]}

  sweep:
    input: 2HK
    tags: [normal, heavy]
    startup: 10
    active: 3
    recovery: 24
    hit:
      damage: 900
      onBlock: -12
      hitstop: 12
      pushback: 34
      guard: low
      knockdown: hard
      launch: {x: 2, y: 7}
      guardDamage: 120
      box: {x: 25, y: 0, width: 108, height: 24, depth: 150}

  jumping-jab:
    input: j.LP
    tags: [normal, light]
    startup: 4
    active: 8
    recovery: 4
    hit:
      damage: 300
      hitstun: 13
      blockstun: 9
      hitstop: 8
      pushback: 18
      guard: overhead
      box: {x: 15, y: 75, width: 52, height: 35}
    untilLanding: true

  jumping-strong:
    input: j.MP
    tags: [normal, medium]
    startup: 6
    active: 5
    recovery: 8
    hit:
      damage: 600
      hitstun: 16
      blockstun: 12
      hitstop: 10
      pushback: 22
      guard: overhead
      box: {x: 20, y: 90, width: 68, height: 35}
    cancel: {into: [special]}
    untilLanding: true

  jumping-fierce:
    input: j.HP
    tags: [normal, heavy]
    startup: 9
    active: 5
    recovery: 10
    hit:
      damage: 800
      hitstun: 19
      blockstun: 15
      hitstop: 12
      pushback: 24
      guard: overhead
      guardDamage: 120
      box: {x: 18, y: 50, width: 70, height: 50}
    untilLanding: true

  jumping-knee:
    input: j.LK
    tags: [normal, light]
    startup: 5
    active: 9
    recovery: 4
    hit:
      damage: 300
      hitstun: 13
      blockstun: 9
      hitstop: 8
      pushback: 18
      guard: overhead
      box: {x: 0, y: 30, width: 52, height: 45}
    untilLanding: true
    look: {limb: knee}

  jumping-kick:
    input: j.MK
    tags: [normal, medium]
    startup: 7
    active: 6
    recovery: 8
    hit:
      damage: 550
      hitstun: 17
      blockstun: 13
      hitstop: 10
      pushback: 22
      guard: overhead
      box: {x: -35, y: 20, width: 105, height: 40}
    untilLanding: true

  jumping-heavy-kick:
    input: j.HK
    tags: [normal, heavy]
    startup: 10
    active: 6
    recovery: 10
    hit:
      damage: 850
      hitstun: 20
      blockstun: 15
      hitstop: 12
      pushback: 24
      guard: overhead
      guardDamage: 120
      box: {x: 15, y: 20, width: 88, height: 45}
    untilLanding: true

  axe-heel:
    input: 6MK
    tags: [normal, medium]
    startup: 20
    active: 3
    recovery: 18
    hit:
      damage: 650
      onHit: +2
      onBlock: -3
      hitstop: 11
      pushback: 26
      guard: overhead
      box: {x: 25, y: 70, width: 75, height: 80}

  fireball:
    input: [236LP, 236MP, 236HP]
    strengths: [light, medium, heavy]
    tags: [special]
    startup: [15, 14, 13]
    recovery: [21, 22, 23]
    spawn: {entity: ember, x: 62, y: 112, velocity: {x: [6, 8.5, 11]}}
    cancel: {into: [super], on: [whiff], late: 6}

  uppercut:
    input: [623LP, 623MP, 623HP]
    strengths: [light, medium, heavy]
    tags: [special]
    startup: [5, 6, 7]
    active: 8
    recovery: 18
    limb: false
    hit:
      damage: [900, 1100, 1300]
      blockstun: 18
      hitstop: 13
      chip: 150
      launch: {x: 2.5, y: [16, 18, 20]}
      box: {x: 10, y: 70, width: 72, height: 125}
    untilLanding: true
    landing: 13
    timeline:
      - {at: 1, to: [6, 8, 10], invulnerable: [strike, projectile]}
      - {at: [6, 7, 8], velocity: {x: [1.5, 2, 2.5], y: [14, 17, 20]}}

  wheel-kick:
    input: [214LK, 214MK, 214HK]
    strengths: [light, medium, heavy]
    tags: [special]
    startup: [10, 12, 15]
    active: 5
    recovery: [20, 20, 19]
    hit:
      damage: [800, 950, 1100]
      onBlock: [-4, -3, -3]
      hitstop: 12
      chip: 120
      guardDamage: 160
      launch: {x: 7, y: 11}
      box: {x: 20, y: 85, width: 88, height: 50, depth: 150}
    cancel: {into: [super]}
    timeline:
      - {at: 3, to: [9, 11, 14], velocity: {x: 9}}

  sunburst:
    input: 236236P
    tags: [super]
    cost: {super: 1000}
    startup: 8
    recovery: 48
    spawn: {entity: sun, x: 66, y: 108}
    timeline:
      - {at: 1, superFreeze: 40, cue: super}
      - {at: 1, to: 8, invulnerable: [all]}

entities:
  ember:
    duration: 150
    look: {colour: "#ff8a2a"}
    hit:
      damage: 650
      hitstun: 20
      blockstun: 15
      hitstop: 8
      pushback: 30
      chip: 100
      guardDamage: 100
      box: {x: -22, y: -20, width: 44, height: 40}

  sun:
    duration: 120
    velocity: {x: 13}
    durability: 5
    look: {colour: "#ffe066"}
    hit:
      damage: 520
      hitstun: 14
      blockstun: 10
      hitstop: 5
      pushback: 14
      chip: 80
      meter: 0
      minimum: 0.4
      juggle: 0
      airborne: {launch: {x: 6, y: 6}}
      box: {x: -40, y: -40, width: 80, height: 80, depth: 90}

schemes:
  modern:
    - {input: 2Special+HP, move: sunburst}
    - {input: 2Special, move: fireball-medium}
    - {input: 6Special, move: uppercut-medium}
    - {input: 4Special, move: wheel-kick-medium}
    - {input: 5Special, move: fireball-light}
  dynamic:
    - {input: 5LP, move: short, when: free and distance > 25}
    - {input: 5MP, move: wheel-kick-light, when: connected}
    - {input: 5MP, move: fireball-medium, when: distance > 110}
    - {input: 5MP, move: low-kick, when: distance > 35}
    - {input: 5HP, move: sunburst, when: hit}
    - {input: 5HP, move: uppercut-medium, when: opponent.airborne and distance < 90}
    - {input: 5HP, move: wheel-kick-heavy, when: distance > 70}
  easyRoute: [jab, strong, fierce, wheel-kick-light, sunburst]
