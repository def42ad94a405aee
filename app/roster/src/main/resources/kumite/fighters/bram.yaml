# Bram holds his ground: he charges while he blocks, and lets go when the opponent commits.
kumite: 1
name: Bram
extends: human
health: 10250
walk: {forward: 3.8, back: 3}
jump: {up: 20.5, forward: 4.6}
standing: {width: 60, height: 182}
crouching: {height: 120}
limits: {charge: 45}
look:
  costume: bram.costume
  poses: bram.poses
  aura: "#7fe3ff"
  line: "Job done. Now, who's buying?"

moves:
  jab:
    input: 5LP
    tags: [normal, light]
    startup: 5
    active: 3
    recovery: 7
    hit:
      damage: 300
      onHit: +4
      onBlock: -1
      hitstop: 8
      pushback: 22
      box: {x: 27, y: 130, width: 68, height: 22}
    cancel: {into: [light, hook, special, super]}

  hook:
    input: 5MP
    tags: [normal, medium]
    startup: 7
    active: 3
    recovery: 14
    hit:
      damage: 650
      onHit: +5
      onBlock: +1
      hitstop: 10
      pushback: 28
      box: {x: 27, y: 115, width: 70, height: 34, depth: 120}
    cancel: {into: [straight, special, super]}

  straight:
    input: 5HP
    tags: [normal, heavy]
    startup: 11
    active: 3
    recovery: 21
    hit:
      damage: 950
      onHit: +1
      onBlock: -5
      hitstop: 13
      pushback: 40
      guardDamage: 120
      box: {x: 27, y: 118, width: 100, height: 30}
    cancel: {into: [special, super]}

  shin-kick:
    input: 5LK
    tags: [normal, light]
    startup: 5
    active: 2
    recovery: 12
    hit:
      damage: 300
      onHit: +2
      onBlock: -2
      hitstop: 8
      pushback: 24
      box: {x: 27, y: 20, width: 76, height: 30}
    cancel: {into: [special, super]}

  push-kick:
    input: 5MK
    tags: [normal, medium]
    startup: 9
    active: 4
    recovery: 17
    hit:
      damage: 700
      onHit: +2
      onBlock: -3
      hitstop: 10
      pushback: 44
      box: {x: 27, y: 80, width: 100, height: 32}

  heel-kick:
    input: 5HK
    tags: [normal, heavy]
    startup: 14
    active: 3
    recovery: 21
    hit:
      damage: 1000
      onHit: +4
      onBlock: -3
      hitstop: 13
      pushback: 42
      guardDamage: 120
      box: {x: 27, y: 110, width: 104, height: 46, depth: 150}

  crouching-jab:
    input: 2LP
    tags: [normal, light]
    startup: 4
    active: 3
    recovery: 8
    hit:
      damage: 250
      onHit: +5
      onBlock: -1
      hitstop: 8
      pushback: 22
      box: {x: 27, y: 72, width: 62, height: 22}
    cancel: {into: [light, special, super]}

  body-blow:
    input: 2MP
    tags: [normal, medium]
    startup: 6
    active: 3
    recovery: 14
    hit:
      damage: 600
      onHit: +4
      onBlock: -1
      hitstop: 10
      pushback: 28
      box: {x: 27, y: 66, width: 76, height: 28}
    cancel: {into: [special, super]}

  shovel-hook:
    input: 2HP
    tags: [normal, heavy]
    startup: 9
    active: 5
    recovery: 20
    hit:
      damage: 900
      onHit: 0
      onBlock: -8
      hitstop: 12
      pushback: 30
      airborne: {launch: {x: 2, y: 14}}
      guardDamage: 120
      box: {x: 12, y: 95, width: 64, height: 112}
    cancel: {into: [special, super]}

  toe-kick:
    input: 2LK
    tags: [normal, light]
    startup: 5
    active: 2
    recovery: 11
    hit:
      damage: 200
      onHit: +2
      onBlock: -2
      hitstop: 8
      pushback: 20
      guard: low
      box: {x: 27, y: 0, width: 76, height: 22}
    cancel: {into: [crouching-jab]}

  low-kick:
    input: 2MK
    tags: [normal, medium]
    startup: 9
    active: 3
    recovery: 17
    hit:
      damage: 550
      onHit: +3
      onBlock: -3
      hitstop: 10
      pushback: 32
      guard: low
      box: {x: 27, y: 0, width: 112, height: 24}

  sweep:
    input: 2HK
    tags: [normal, heavy]
    startup: 11
    active: 3
    recovery: 25
    hit:
      damage: 950
      onBlock: -13
      hitstop: 12
      pushback: 34
      guard: low
      knockdown: hard
      launch: {x: 2, y: 7}
      guardDamage: 120
      box: {x: 27, y: 0, width: 112, height: 24, depth: 150}

  jumping-jab:
    input: j.LP
    tags: [normal, light]
    startup: 5
    active: 8
    recovery: 4
    hit:
      damage: 300
      hitstun: 13
      blockstun: 9
      hitstop: 8
      pushback: 18
      guard: overhead
      box: {x: 17, y: 80, width: 56, height: 32}
    untilLanding: true

  jumping-hook:
    input: j.MP
    tags: [normal, medium]
    startup: 7
    active: 4
    recovery: 8
    hit:
      damage: 650
      hitstun: 16
      blockstun: 12
      hitstop: 10
      pushback: 22
      guard: overhead
      box: {x: 20, y: 90, width: 72, height: 36}
    untilLanding: true

  hammer-fist:
    input: j.HP
    tags: [normal, heavy]
    startup: 10
    active: 5
    recovery: 10
    hit:
      damage: 900
      hitstun: 20
      blockstun: 15
      hitstop: 13
      pushback: 24
      guard: overhead
      guardDamage: 120
      box: {x: 18, y: 42, width: 70, height: 62}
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
      box: {x: -25, y: 28, width: 78, height: 45}
    untilLanding: true
    look: {limb: knee}

  jumping-kick:
    input: j.MK
    tags: [normal, medium]
    startup: 8
    active: 6
    recovery: 8
    hit:
      damage: 600
      hitstun: 17
      blockstun: 13
      hitstop: 10
      pushback: 22
      guard: overhead
      box: {x: 15, y: 30, width: 90, height: 36}
    untilLanding: true

  drop-kick:
    input: j.HK
    tags: [normal, heavy]
    startup: 11
    active: 5
    recovery: 10
    hit:
      damage: 800
      hitstun: 18
      blockstun: 15
      hitstop: 12
      pushback: 24
      guard: overhead
      guardDamage: 120
      box: {x: 15, y: 18, width: 78, height: 44}
    untilLanding: true

  backfist:
    input: 6HP
    tags: [normal, heavy]
    startup: 16
    active: 3
    recovery: 19
    hit:
      damage: 850
      onHit: +4
      onBlock: +1
      hitstop: 12
      pushback: 34
      guardDamage: 120
      box: {x: 27, y: 122, width: 104, height: 32, depth: 150}
    timeline:
      - {at: 4, to: 12, velocity: {x: 4}}

  gale:
    input: ["[4]6LP", "[4]6MP", "[4]6HP"]
    strengths: [light, medium, heavy]
    tags: [special]
    startup: 11
    recovery: 25
    spawn: {entity: gust, x: 64, y: 118, velocity: {x: [4.5, 8, 12]}}

  anchor-kick:
    input: ["[2]8LK", "[2]8MK", "[2]8HK"]
    strengths: [light, medium, heavy]
    tags: [special]
    startup: [5, 6, 7]
    active: 7
    recovery: 20
    limb: false
    posture: standing
    hit:
      damage: [900, 1100, 1250]
      blockstun: 17
      hitstop: 13
      chip: 150
      launch: {x: 3.5, y: [15, 17, 19]}
      box: {x: 10, y: 55, width: 88, height: 135}
    untilLanding: true
    landing: 15
    timeline:
      - {at: 1, to: [6, 8, 10], invulnerable: [all]}
      - {at: [6, 7, 8], velocity: {x: 0.8, y: [14, 16.5, 19]}}

  ram:
    input: ["[4]6LK", "[4]6MK", "[4]6HK"]
    strengths: [light, medium, heavy]
    tags: [special]
    startup: [11, 15, 20]
    active: 6
    recovery: 18
    look: {limb: elbow}
    hit:
      damage: [850, 1000, 1200]
      onBlock: [-3, -4, -4]
      hitstop: 13
      chip: 130
      guardDamage: 200
      launch: {x: [6, 8, 13], y: 9}
      wallBounce: [false, false, true]
      box: {x: 20, y: 80, width: 58, height: 65}
    cancel: {into: [super]}
    timeline:
      - {at: 3, to: [12, 16, 21], velocity: {x: 11}, friction: 2}
      - {at: [13, 17, 22], to: [20, 24, 29], friction: 2}

  breakwater:
    input: "[4]646P"
    tags: [super]
    cost: {super: 1000}
    duration: 78
    timeline:
      - {at: 1, superFreeze: 40, cue: super}
      - {at: 1, to: 9, invulnerable: [all]}
      - {at: 3, to: 34, velocity: {x: 9}}
      - at: 8
        to: 31
        every: 6
        hit:
          damage: 450
          hitstun: 24
          blockstun: 16
          hitstop: 5
          pushback: 20
          chip: 70
          meter: 0
          minimum: 0.4
          juggle: 0
          airborne: {launch: {x: 8, y: 5}}
          box: {x: 20, y: 70, width: 84, height: 80, depth: 90}
      - at: 36
        to: 39
        hit:
          damage: 1200
          blockstun: 18
          hitstop: 16
          chip: 150
          meter: 0
          minimum: 0.5
          knockdown: hard
          launch: {x: 9, y: 15}
          box: {x: 20, y: 70, width: 96, height: 95, depth: 90}

entities:
  gust:
    duration: 170
    look: {colour: "#7fe3ff"}
    hit:
      damage: 550
      hitstun: 26
      blockstun: 21
      hitstop: 8
      pushback: 28
      chip: 90
      guardDamage: 100
      box: {x: -26, y: -16, width: 52, height: 32}

schemes:
  modern:
    - {input: 6Special+HP, move: breakwater}
    - {input: 2Special, move: anchor-kick-medium}
    - {input: 6Special, move: ram-medium}
    - {input: 4Special, move: gale-light}
    - {input: 5Special, move: gale-medium}
  dynamic:
    - {input: 5LP, move: shin-kick, when: free and distance > 30}
    - {input: 5MP, move: ram-light, when: connected}
    - {input: 5MP, move: gale-medium, when: distance > 110}
    - {input: 5MP, move: low-kick, when: distance > 35}
    - {input: 5HP, move: breakwater, when: hit}
    - {input: 5HP, move: anchor-kick-medium, when: opponent.airborne and distance < 90}
    - {input: 5HP, move: ram-heavy, when: distance > 80}
  easyRoute: [jab, hook, straight, ram-light, breakwater]
