kumite: 1
name: Pip
extends: human
look: {sprites: pip.sprites}
moves:
  punch:
    input: 5LP
    startup: 5
    active: 3
    recovery: 10
    hit: {damage: 400, box: {x: 45, y: 112, width: 60, height: 28}}
  kick:
    input: 5LK
    startup: 9
    active: 4
    recovery: 16
    hit: {damage: 700, box: {x: 45, y: 82, width: 68, height: 30}}
  cast:
    input: 236LP
    tags: [special]
    duration: 40
    timeline:
      - {at: 12, spawn: {entity: bolt, x: 80, y: 126}}
entities:
  bolt:
    duration: 150
    velocity: {x: 8}
    hit: {damage: 600, box: {x: -20, y: -20, width: 40, height: 40}}
