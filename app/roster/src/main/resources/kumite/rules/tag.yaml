# Three on three, in the air as much as on the ground.
kumite: 1
name: Tag
extends: versus
team: {size: 3}
rounds: {wins: 1, ticks: 10800}
guard: {air: true}
combo: {juggleBudget: 7, stunDecay: 0.03, airRecovery: button}
resources:
  super: {max: 5000, start: 1000}
  burst: {max: 2400, start: 2400, regen: 1}

moves:
  assist:
    input: 5Assist
    duration: 6
    timeline:
      - {at: 1, team: assist}

  swap:
    input: 2Assist
    duration: 12
    timeline:
      - {at: 12, team: swap}

  burst:
    input: Taunt
    from: [hitstun, blockstun]
    cost: {burst: 2400}
    momentum: false
    startup: 12
    active: 4
    recovery: 22
    limb: false
    landing: 6
    look: {limb: body}
    hit:
      blockstun: 8
      juggle: 0
      knockdown: soft
      launch: {x: 11, y: 10}
      box: {x: -130, y: -20, width: 260, height: 240, depth: 260}
    timeline:
      - {at: 1, to: 16, invulnerable: [all], gravity: 0}
      - {at: 1, cue: burst}

  air-dash:
    input: [j.66, j.44]
    strengths: [forward, back]
    family: air-option
    tags: [dash]
    perJump: 1
    when: height > 40
    duration: 16
    timeline:
      - {at: 1, to: 11, velocity: {x: [12, -9], y: 0}, gravity: 0}
      - {at: 12, velocity: {x: [6, -4]}}
      - {at: 6, to: 16, cancel: {into: [normal, special], on: [whiff]}}

  double-jump:
    input: [j.7, j.8, j.9]
    strengths: [back, up, forward]
    family: air-option
    tags: [jump]
    perJump: 1
    when: velocityY < 12
    duration: 2
    timeline:
      - {at: 1, velocity: {x: [-4, 0, 5], y: 17}, track: true}

  super-jump:
    input: ["27", "28", "29"]
    strengths: [back, up, forward]
    tags: [jump]
    strict: true
    priority: -1
    limits: {gap: 5}
    posture: crouching
    duration: 6
    timeline:
      - {at: 1, to: 4, cancel: {into: [special, super], on: [whiff]}}
      - {at: 5, velocity: {x: [-4, 0, 6], y: 27}}
