# A belt: all eight directions walk, so Assist blocks and Taunt jumps.
kumite: 1
name: Street
extends: versus
stage: alley
mover: street
guard: {button: Assist}

moves:
  jump:
    input: Taunt
    tags: [jump]
    momentum: true
    duration: 4
    timeline:
      - {friction: 0}
      - {at: 4, velocity: {y: 20}}
