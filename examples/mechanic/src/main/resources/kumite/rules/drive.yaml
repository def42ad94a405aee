# Versus with a drive gauge. Data says how big the gauge is and what spends it; the mechanic does the rest.
kumite: 1
name: Drive
extends: versus
mechanics: [super-meter, drive]
resources:
  drive: {max: 6000, start: 6000}

moves:
  drive-impact:
    input: HP+HK
    cost: {drive: 2000}
    startup: 26
    active: 2
    recovery: 35
    hit:
      damage: 800
      hitstun: 60
      crumple: true
      onBlock: -3
      blockPushback: 90
      box: {x: 20, y: 60, width: 90, height: 80}
    timeline:
      - {at: 1, to: 27, armor: {hits: 2}}
      - {at: 18, to: 25, velocity: {x: 7}}

  drive-parry:
    input: Assist
    cost: {drive: 1000}
    duration: 36
    timeline:
      - {at: 1, to: 8, parry: {gain: {drive: 1500}}}
