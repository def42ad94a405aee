# Oso walks through what others throw at him, and one grab makes up for the trip.
kumite: 1
name: Oso
extends: human
health: 11250
walk: {forward: 3.2, back: 2.4, side: 2.4}
jump: {prejump: 5, up: 20, forward: 4.2, back: 3.4}
standing: {width: 72, height: 196}
crouching: {height: 132}
airborne: {bottom: 30, height: 170}
look:
  costume: oso.costume
  poses: oso.poses
  aura: "#ffd27a"
  line: "Who woke the bear? Oh, you poor fool!"
  face.low-health: anger 0.8

moves:
  dash:
    duration: 22
    timeline:
      - {at: 3, to: 10, velocity: {x: 8}}

  throw:
    hit: {damage: 1400, box: {x: 10, y: 40, width: 66, height: 100, depth: 100}}

  chop:
    input: 5LP
    tags: [normal, light]
    startup: 6
    active: 3
    recovery: 9
    hit:
      damage: 400
      onHit: +4
      onBlock: +1
      hitstop: 9
      pushback: 24
      box: {x: 33, y: 130, width: 72, height: 28}
    cancel: {into: [forearm, special, super]}

  forearm:
    input: 5MP
    tags: [normal, medium]
    startup: 9
    active: 4
    recovery: 16
    hit:
      damage: 750
      onHit: +3
      onBlock: -2
      hitstop: 11
      pushback: 28
      box: {x: 33, y: 115, width: 78, height: 40, depth: 120}
    cancel: {into: [haymaker, special, super]}

  haymaker:
    input: 5HP
    tags: [normal, heavy]
    startup: 17
    active: 3
    recovery: 23
    hit:
      damage: 1200
      onHit: +3
      onBlock: -4
      hitstop: 14
      pushback: 44
      guardDamage: 120
      box: {x: 33, y: 112, width: 100, height: 46}
    cancel: {into: [special, super]}
    timeline:
      - {at: 5, to: 16, armor: {hits: 1, reduction: 0.5}}

  stamp:
    input: 5LK
    tags: [normal, light]
    startup: 6
    active: 2
    recovery: 14
    hit:
      damage: 400
      onHit: 0
      onBlock: -3
      hitstop: 9
      pushback: 22
      box: {x: 33, y: 10, width: 68, height: 36}
    cancel: {into: [special, super]}

  boot:
    input: 5MK
    tags: [normal, medium]
    startup: 10
    active: 4
    recovery: 19
    hit:
      damage: 850
      onHit: +1
      onBlock: -4
      hitstop: 11
      pushback: 42
      box: {x: 33, y: 80, width: 102, height: 38}

  big-boot:
    input: 5HK
    tags: [normal, heavy]
    startup: 14
    active: 4
    recovery: 22
    hit:
      damage: 1100
      onHit: +3
      onBlock: -2
      hitstop: 14
      pushback: 46
      guardDamage: 120
      box: {x: 33, y: 115, width: 102, height: 50, depth: 150}

  crouching-chop:
    input: 2LP
    tags: [normal, light]
    startup: 5
    active: 2
    recovery: 9
    hit:
      damage: 300
      onHit: +5
      onBlock: +1
      hitstop: 9
      pushback: 22
      box: {x: 33, y: 76, width: 66, height: 26}
    cancel: {into: [light, special, super]}

  gut-punch:
    input: 2MP
    tags: [normal, medium]
    startup: 8
    active: 3
    recovery: 16
    hit:
      damage: 700
      onHit: +3
      onBlock: -1
      hitstop: 11
      pushback: 28
      box: {x: 33, y: 70, width: 84, height: 32}
    cancel: {into: [special, super]}

  headbutt:
    input: 2HP
    tags: [normal, heavy]
    startup: 11
    active: 6
    recovery: 24
    hit:
      damage: 1000
      onHit: 0
      onBlock: -11
      hitstop: 13
      pushback: 30
      airborne: {launch: {x: 2, y: 15}}
      guardDamage: 120
      box: {x: 10, y: 110, width: 64, height: 110}
    look: {limb: head}

  toe-poke:
    input: 2LK
    tags: [normal, light]
    startup: 5
    active: 3
    recovery: 12
    hit:
      damage: 250
      onHit: 0
      onBlock: -3
      hitstop: 9
      pushback: 20
      guard: low
      box: {x: 33, y: 0, width: 70, height: 22}
    cancel: {into: [crouching-chop]}

  low-boot:
    input: 2MK
    tags: [normal, medium]
    startup: 9
    active: 3
    recovery: 19
    hit:
      damage: 650
      onHit: +2
      onBlock: -4
      hitstop: 11
      pushback: 30
      guard: low
      box: {x: 33, y: 0, width: 102, height: 26}

  sweep:
    input: 2HK
    tags: [normal, heavy]
    startup: 13
    active: 3
    recovery: 27
    hit:
      damage: 1050
      onBlock: -14
      hitstop: 13
      pushback: 34
      guard: low
      knockdown: hard
      launch: {x: 2, y: 7}
      guardDamage: 120
      box: {x: 33, y: 0, width: 116, height: 26, depth: 150}

  jumping-chop:
    input: j.LP
    tags: [normal, light]
    startup: 5
    active: 7
    recovery: 4
    hit:
      damage: 350
      hitstun: 14
      blockstun: 10
      hitstop: 9
      pushback: 18
      guard: overhead
      box: {x: 20, y: 80, width: 60, height: 36}
    untilLanding: true

  jumping-forearm:
    input: j.MP
    tags: [normal, medium]
    startup: 8
    active: 5
    recovery: 8
    hit:
      damage: 700
      hitstun: 17
      blockstun: 13
      hitstop: 11
      pushback: 22
      guard: overhead
      box: {x: 22, y: 85, width: 74, height: 42}
    untilLanding: true

  splash:
    input: j.HP
    tags: [normal, heavy]
    startup: 10
    active: 9
    recovery: 8
    hit:
      damage: 900
      hitstun: 21
      blockstun: 16
      hitstop: 13
      pushback: 16
      guard: overhead
      guardDamage: 120
      box: {x: -45, y: 25, width: 115, height: 55, depth: 90}
    untilLanding: true
    look: {limb: body}

  jumping-knee:
    input: j.LK
    tags: [normal, light]
    startup: 5
    active: 9
    recovery: 4
    hit:
      damage: 350
      hitstun: 14
      blockstun: 10
      hitstop: 9
      pushback: 16
      guard: overhead
      box: {x: 0, y: 25, width: 60, height: 48}
    untilLanding: true
    look: {limb: knee}

  jumping-boot:
    input: j.MK
    tags: [normal, medium]
    startup: 9
    active: 7
    recovery: 8
    hit:
      damage: 650
      hitstun: 17
      blockstun: 13
      hitstop: 11
      pushback: 22
      guard: overhead
      box: {x: 18, y: 30, width: 92, height: 40}
    untilLanding: true

  drop-kick:
    input: j.HK
    tags: [normal, heavy]
    startup: 11
    active: 6
    recovery: 10
    hit:
      damage: 950
      hitstun: 20
      blockstun: 15
      hitstop: 13
      pushback: 30
      guard: overhead
      guardDamage: 120
      box: {x: 18, y: 35, width: 102, height: 44}
    untilLanding: true

  landslide:
    input: [360LP, 360MP, 360HP]
    strengths: [light, medium, heavy]
    tags: [special]
    lenient: true
    startup: 5
    active: 3
    recovery: 48
    hit:
      kind: throw
      breakable: false
      script: [landslide-drop-light, landslide-drop-medium, landslide-drop-heavy]
      box: {x: 10, y: 40, width: [104, 90, 76], height: 100, depth: 110}

  landslide-drop:
    strengths: [light, medium, heavy]
    duration: 72
    look: {xray: 52 back}
    timeline:
      - {at: 1, to: 52, invulnerable: [all]}
      - {at: 1, to: 10, victim: {x: 60, y: 10}}
      - {at: 11, to: 49, victim: {x: 42, y: 60, pose: upside-down}}
      - {at: 12, velocity: {y: 20}}
      - {at: 50, to: 52, victim: {x: 70, pose: slammed}}
      - at: 52
        cue: quake
        hit: {damage: [1700, 1900, 2100], hitstop: 14, knockdown: hard, launch: {x: 7, y: 10}}

  bull-rush:
    input: [41236LK, 41236MK, 41236HK]
    strengths: [light, medium, heavy]
    tags: [special]
    startup: [16, 21, 27]
    active: 5
    recovery: 22
    look: {limb: body}
    hit:
      damage: [900, 1000, 1150]
      onBlock: -8
      hitstop: 14
      chip: 150
      guardDamage: 260
      launch: {x: 8, y: 10}
      box: {x: 20, y: 70, width: 62, height: 90, depth: 80}
    cancel: {into: [super]}
    timeline:
      - {at: 4, to: [18, 23, 29], velocity: {x: 8.5}, armor: {hits: [1, 1, 2], reduction: 0.5}}

  windmill:
    input: 623P
    tags: [special]
    duration: 62
    timeline:
      - {at: 1, to: 34, invulnerable: [projectile]}
      - at: 10
        to: 33
        every: 12
        hit:
          damage: 700
          blockstun: 16
          hitstop: 11
          chip: 100
          launch: {x: 4, y: 13}
          box: {x: -100, y: 120, width: 200, height: 80, depth: 200}

  avalanche:
    input: 720P
    tags: [super]
    lenient: true
    cost: {super: 2000}
    startup: 3
    active: 2
    recovery: 60
    hit:
      kind: throw
      breakable: false
      script: avalanche-drop
      box: {x: 10, y: 40, width: 92, height: 100, depth: 120}
    timeline:
      - {at: 1, to: 4, invulnerable: [all]}
      # The freeze comes after the grab is certain, so that nobody can jump out on seeing it.
      - {at: 3, superFreeze: 40, cue: super}

  avalanche-drop:
    duration: 122
    look: {dent: 26 back, xray: 100 back}
    timeline:
      - {at: 1, to: 100, invulnerable: [all]}
      - {at: 1, to: 12, victim: {x: 58, y: 20}}
      - {at: 13, to: 24, victim: {x: 10, y: 150, pose: overhead}}
      - {at: 25, to: 40, victim: {x: -72, pose: slammed}}
      - {at: 26, cue: quake, hit: {damage: 1400, hitstop: 14, meter: 0}}
      - {at: 41, to: 97, victim: {x: 42, y: 60, pose: upside-down}}
      - {at: 46, velocity: {y: 28}}
      - {at: 98, to: 100, victim: {x: 72, pose: slammed}}
      - at: 100
        cue: quake
        hit: {damage: 1950, hitstop: 22, meter: 0, minimum: 1, knockdown: hard, launch: {x: 8, y: 12}}

assist: bull-rush-medium

schemes:
  modern:
    - {input: 5Special+HP, move: avalanche}
    - {input: 6Special, move: bull-rush-medium}
    - {input: 2Special, move: windmill}
    - {input: 5Special, move: landslide-medium}
  dynamic:
    - {input: 5MP, move: bull-rush-light, when: connected or distance > 90}
    - {input: 5MP, move: boot, when: distance > 40}
    - {input: 5HP, move: windmill, when: opponent.airborne and distance < 90}
    - {input: 5HP, move: avalanche, when: free and distance < 40}
    - {input: 5HP, move: landslide-medium, when: free and distance < 50}
  easyRoute: [chop, forearm, haymaker, bull-rush-light]
