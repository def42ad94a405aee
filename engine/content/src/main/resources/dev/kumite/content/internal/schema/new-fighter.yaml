# yaml-language-server: $schema=fighter.schema.json
#
# Lengths are centimetres, and times are ticks: 60 to a second.
# After an edit, `kumite check` finds mistakes and `kumite frames` measures the moves.
kumite: 1
name: Newcomer
extends: human # Walking, jumping, dashes and throws come from here.
health: 10000
look: {top: "#2e9e6b", bottom: "#27323a", trim: "#f2e8cf"}

moves:
  jab:
    input: 5LP # Directions are a numpad's digits: 5 is neutral, 2 down, 6 forward.
    tags: [normal, light]
    startup: 4 # It hits on its 4th tick,
    active: 3 # can do so for 3 ticks,
    recovery: 7 # and then leaves the fighter open for 7.
    hit:
      damage: 300
      onHit: +4 # The fighter is free 4 ticks before a victim,
      onBlock: -1 # and 1 after a blocker.
      box: {x: 20, y: 90, width: 65, height: 45} # x is forward, y is up from the feet.
    cancel: {into: [light, special]} # On contact, moves with these tags can cut it short.

  sweep:
    input: 2HK
    tags: [normal]
    startup: 9
    active: 3
    recovery: 24
    hit:
      damage: 900
      guard: low # Only a crouching fighter can block it.
      knockdown: hard
      onBlock: -11
      box: {x: 20, y: 0, width: 100, height: 30}

  jump-kick:
    input: j.HK
    tags: [normal]
    startup: 8
    active: 7
    untilLanding: true
    landing: 3
    hit:
      damage: 800
      guard: overhead
      hitstun: 18
      blockstun: 14
      box: {x: 0, y: 0, width: 85, height: 60}

  fireball:
    input: 236P # Down, down-forward, forward, and any punch.
    tags: [special]
    startup: 13
    recovery: 32
    spawn: {entity: fireball, x: 60, y: 100}

entities:
  fireball:
    duration: 150
    velocity: {x: 7}
    hit:
      damage: 600
      chip: 100
      hitstun: 30
      blockstun: 26
      box: {x: -20, y: -20, width: 40, height: 40}
