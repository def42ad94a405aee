# The traditional 2D game. Everything that it leaves out has the engine's default.
kumite: 1
kind: rules
name: Versus
stage: dojo
superMeter: {firstHit: 150}
