# The 3D game. Up walks around the opponent, a double tap up or down sidesteps, and the edge is a ring-out.
kumite: 1
name: Ring
extends: versus
stage: summit
mover: ring
rounds: {ticks: 3600}

moves:
  sidestep:
    input: ["88", "22"]
    strengths: [far, near]
    tags: [dash]
    posture: standing
    duration: 20
    timeline:
      - {at: 1, to: 9, velocity: {z: [8, -8]}}
      - {at: 12, to: 20, track: true}

  # Down alone crouches, so walking toward the camera starts with a tap: down, neutral, and down held.
  sidewalk:
    when: move(sidestep-near) and tick > 9 and held(2) > 9
    from: [any]
    tags: [dash]
    duration: 2
    timeline:
      - {velocity: {x: 0, z: -3}, track: true, cancel: {into: [normal, special, super, throw], on: [whiff]}}
      - {at: 1, when: held(2) > 0, loop: 1}
