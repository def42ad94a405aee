# Ren fights as in a 3D game: strings, a stance, a parry, and footwork that cancels into itself.
kumite: 1
name: Ren
extends: human
health: 9000
walk: {forward: 4.2, back: 3.2, side: 3.6}
jump: {up: 19.5}
standing: {width: 54, height: 172}
look:
  costume: ren.costume
  poses: ren.poses
  aura: "#41e0c0"
  line: "Breathe. You moved before you saw."
  face.win: joy 0.45
  face.attacking: anger 0.4

stances:
  crane: {ticks: 70}

moves:
  dash:
    timeline:
      - {at: 2, to: 9, velocity: {x: 10}}
      - {at: 3, to: 18, cancel: {into: [wave-dash], on: [whiff]}}

  backdash:
    timeline:
      - {at: 1, to: 12, invulnerable: [throw]}
      - {at: 2, to: 9, velocity: {x: -8}}
      - {at: 5, to: 22, cancel: {into: [backdash-cancel], on: [whiff]}}

  backdash-cancel:
    extends: backdash
    input: kbd
    followUp: true

  wave-dash:
    input: cd
    tags: [dash]
    posture: crouching
    duration: 20
    timeline:
      - {at: 1, to: 10, velocity: {x: 9}, track: true}
      - {at: 2, to: 20, cancel: {into: [thunder-fist, dash], on: [whiff]}}

  sidestep:
    input: ["88", "22"]
    strengths: [far, near]
    tags: [dash]
    posture: standing
    duration: 18
    timeline:
      - {at: 1, to: 9, velocity: {z: [9, -9]}}
      - {at: 2, to: 10, invulnerable: [projectile]}
      - {at: 10, to: 18, track: true, cancel: {into: [normal, special], on: [whiff]}}

  jab:
    input: 5LP
    tags: [normal, light]
    startup: 4
    active: 2
    recovery: 9
    hit:
      damage: 280
      onHit: +5
      onBlock: 0
      hitstop: 8
      pushback: 16
      box: {x: 24, y: 124, width: 62, height: 22}
    cancel: {into: [one-two, special, super]}

  one-two:
    input: 5MP
    tags: [normal, medium]
    startup: 7
    active: 2
    recovery: 15
    hit:
      damage: 400
      onHit: +3
      onBlock: -2
      hitstop: 9
      pushback: 18
      box: {x: 24, y: 120, width: 74, height: 26}
    cancel: {into: [one-two-kick, crane-step]}
    followUp: true

  one-two-kick:
    input: 5HK
    tags: [normal, heavy]
    startup: 13
    active: 3
    recovery: 23
    hit:
      damage: 800
      onBlock: -11
      hitstop: 13
      pushback: 40
      launch: {x: 7, y: 10}
      guardDamage: 120
      box: {x: 24, y: 95, width: 100, height: 44, depth: 150}
    cancel: {into: [super]}
    followUp: true

  elbow:
    input: 5MP
    tags: [normal, medium]
    startup: 8
    active: 3
    recovery: 14
    hit:
      damage: 600
      onHit: +4
      onBlock: -2
      hitstop: 10
      pushback: 22
      box: {x: 24, y: 100, width: 62, height: 34}
    cancel: {into: [elbow-low, special, super]}
    look: {limb: elbow}

  elbow-low:
    input: 2MK
    tags: [normal, medium]
    startup: 15
    active: 3
    recovery: 21
    hit:
      damage: 550
      onHit: 0
      onBlock: -11
      hitstop: 10
      pushback: 26
      guard: low
      box: {x: 24, y: 0, width: 98, height: 24, depth: 120}
    followUp: true

  palm:
    input: 5HP
    tags: [normal, heavy]
    startup: 12
    active: 3
    recovery: 20
    hit:
      damage: 900
      onHit: +3
      onBlock: -4
      hitstop: 13
      pushback: 44
      counter: {crumple: true, hitstun: 44}
      guardDamage: 120
      box: {x: 24, y: 102, width: 92, height: 36}
    cancel: {into: [special, super]}

  snap-kick:
    input: 5LK
    tags: [normal, light]
    startup: 5
    active: 3
    recovery: 11
    hit:
      damage: 300
      onHit: +2
      onBlock: -3
      hitstop: 8
      pushback: 22
      box: {x: 24, y: 45, width: 74, height: 28}
    cancel: {into: [special, super]}

  front-kick:
    input: 5MK
    tags: [normal, medium]
    startup: 9
    active: 3
    recovery: 16
    hit:
      damage: 650
      onHit: +3
      onBlock: -4
      hitstop: 10
      pushback: 32
      box: {x: 24, y: 85, width: 100, height: 28}
    cancel: {into: [crane-step]}

  spinning-heel:
    input: 5HK
    tags: [normal, heavy]
    startup: 15
    active: 4
    recovery: 20
    hit:
      damage: 950
      onHit: +5
      onBlock: -3
      hitstop: 13
      pushback: 40
      guardDamage: 120
      box: {x: 20, y: 110, width: 104, height: 46, depth: 220}
    timeline:
      - {at: 1, to: 12, track: true}

  crouching-jab:
    input: 2LP
    tags: [normal, light]
    startup: 4
    active: 2
    recovery: 10
    hit:
      damage: 220
      onHit: +4
      onBlock: -2
      hitstop: 8
      pushback: 22
      box: {x: 24, y: 68, width: 60, height: 22}
    cancel: {into: [special, super]}

  crouching-palm:
    input: 2MP
    tags: [normal, medium]
    startup: 7
    active: 3
    recovery: 14
    hit:
      damage: 550
      onHit: +3
      onBlock: -2
      hitstop: 10
      pushback: 28
      box: {x: 24, y: 62, width: 74, height: 28}
    cancel: {into: [special, super]}

  launcher:
    input: 2HP
    tags: [normal, heavy]
    startup: 13
    active: 4
    recovery: 25
    hit:
      damage: 750
      onBlock: -14
      hitstop: 13
      pushback: 20
      launch: {x: 1.2, y: 22}
      starter: 0.85
      guardDamage: 120
      box: {x: 14, y: 80, width: 66, height: 112}

  shin-poke:
    input: 2LK
    tags: [normal, light]
    startup: 6
    active: 2
    recovery: 11
    hit:
      damage: 220
      onHit: +1
      onBlock: -3
      hitstop: 8
      pushback: 20
      guard: low
      box: {x: 24, y: 0, width: 78, height: 22}

  low-kick:
    input: 2MK
    tags: [normal, medium]
    startup: 9
    active: 3
    recovery: 18
    hit:
      damage: 520
      onHit: +1
      onBlock: -6
      hitstop: 9
      pushback: 28
      guard: low
      box: {x: 24, y: 0, width: 100, height: 24}
    cancel: {into: [special, super]}

  dragon-tail:
    input: 2HK
    tags: [normal, heavy]
    startup: 14
    active: 4
    recovery: 25
    hit:
      damage: 950
      onBlock: -15
      hitstop: 12
      pushback: 34
      guard: low
      knockdown: hard
      launch: {x: 2, y: 7}
      downed: {damage: 400, launch: {x: 5, y: 4}, knockdown: soft}
      juggle: 3
      guardDamage: 120
      box: {x: 20, y: 0, width: 110, height: 24, depth: 220}

  jumping-jab:
    input: j.LP
    tags: [normal, light]
    startup: 4
    active: 7
    recovery: 4
    hit:
      damage: 280
      hitstun: 13
      blockstun: 9
      hitstop: 8
      pushback: 18
      guard: overhead
      box: {x: 15, y: 75, width: 54, height: 34}
    untilLanding: true

  jumping-elbow:
    input: j.MP
    tags: [normal, medium]
    startup: 6
    active: 5
    recovery: 8
    hit:
      damage: 550
      hitstun: 16
      blockstun: 12
      hitstop: 10
      pushback: 22
      guard: overhead
      box: {x: 15, y: 70, width: 58, height: 42}
    untilLanding: true
    look: {limb: elbow}

  falling-palm:
    input: j.HP
    tags: [normal, heavy]
    startup: 10
    active: 4
    recovery: 10
    hit:
      damage: 800
      hitstun: 19
      blockstun: 15
      hitstop: 12
      pushback: 24
      guard: overhead
      airborne: {launch: {x: 2, y: -14}, groundBounce: true}
      guardDamage: 120
      box: {x: 16, y: 42, width: 70, height: 56}
    untilLanding: true

  jumping-knee:
    input: j.LK
    tags: [normal, light]
    startup: 5
    active: 8
    recovery: 4
    hit:
      damage: 280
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
      box: {x: -30, y: 22, width: 104, height: 38}
    untilLanding: true

  flying-kick:
    input: j.HK
    tags: [normal, heavy]
    startup: 10
    active: 6
    recovery: 10
    hit:
      damage: 820
      hitstun: 20
      blockstun: 15
      hitstop: 12
      pushback: 24
      guard: overhead
      guardDamage: 120
      box: {x: 15, y: 25, width: 80, height: 40}
    untilLanding: true

  crane-step:
    input: 214K
    tags: [special]
    duration: 10
    timeline:
      - {at: 10, stance: crane}

  crane-peck:
    input: 5P
    stance: crane
    tags: [special]
    startup: 16
    active: 3
    recovery: 16
    hit: {damage: 750, onHit: +5, onBlock: -2, guard: overhead, hitstop: 12, box: {x: 24, y: 80, width: 86, height: 70}}
    cancel: {into: [super]}
    timeline:
      - {at: 4, to: 12, velocity: {x: 5}}

  crane-sweep:
    input: 5K
    stance: crane
    tags: [special]
    posture: crouching
    startup: 13
    active: 3
    recovery: 24
    hit:
      damage: 800
      onBlock: -13
      guard: low
      knockdown: hard
      hitstop: 12
      box: {x: 20, y: 0, width: 112, height: 26, depth: 200}

  thunder-fist:
    input: 623P
    tags: [special]
    startup: 11
    active: 3
    recovery: 24
    hit:
      damage: 750
      onBlock: -12
      hitstop: 14
      chip: 100
      starter: 0.85
      launch: {x: 1.5, y: 21}
      box: {x: 16, y: 85, width: 74, height: 105}
    cancel: {into: [super]}
    timeline:
      - {at: 1, to: 8, velocity: {x: 5}, posture: crouching}

  still-water:
    input: 214P
    tags: [special]
    duration: 36
    timeline:
      - {at: 2, to: 14, parry: {freeze: 14, gain: {super: 300}}}

  lunge:
    input: 236P
    tags: [special]
    startup: 16
    active: 4
    recovery: 20
    hit:
      damage: 950
      onBlock: -7
      hitstop: 13
      chip: 120
      guardDamage: 180
      launch: {x: 10, y: 9}
      box: {x: 22, y: 95, width: 80, height: 40}
    cancel: {into: [super]}
    timeline:
      - {at: 5, to: 15, velocity: {x: 11}}
      - {at: 16, to: 24, friction: 3}

  white-heron:
    input: 236236K
    tags: [super]
    cost: {super: 1000}
    startup: 9
    active: 5
    recovery: 44
    hit:
      damage: 500
      onBlock: -28
      hitstop: 12
      chip: 250
      meter: 0
      minimum: 0.5
      juggle: 0
      script: white-heron-flurry
      box: {x: 16, y: 60, width: 100, height: 120, depth: 120}
    timeline:
      - {at: 1, superFreeze: 40, cue: super}
      - {at: 1, to: 10, invulnerable: [all], track: true}
      - {at: 2, to: 10, velocity: {x: 10}}

  white-heron-flurry:
    duration: 70
    look:
      dent: 6 chest, 26 belly
      xray: 46 chest
    timeline:
      - {at: 1, to: 46, invulnerable: [all], victim: {x: 78, y: 12}}
      - {at: 6, to: 35, every: 10, hit: {damage: 420, hitstop: 5, meter: 0, minimum: 0.5}}
      - at: 46
        hit: {damage: 1300, hitstop: 18, meter: 0, minimum: 0.5, knockdown: hard, launch: {x: 10, y: 15}}

assist: lunge

schemes:
  modern:
    - {input: 2Special+HP, move: white-heron}
    - {input: 2Special, move: lunge}
    - {input: 6Special, move: thunder-fist}
    - {input: 4Special, move: still-water}
    - {input: 5Special, move: crane-step}
  dynamic:
    - {input: 5MP, move: lunge, when: connected or distance > 90}
    - {input: 5MP, move: front-kick, when: distance > 35}
    - {input: 5HP, move: white-heron, when: hit}
    - {input: 5HP, move: thunder-fist, when: opponent.airborne and distance < 90}
    - {input: 5HP, move: spinning-heel, when: distance > 50}
  easyRoute: [jab, one-two, one-two-kick, white-heron]
