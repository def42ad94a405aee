# The 3D game between walls, to which a launched fighter sticks.
kumite: 1
name: Cage
extends: ring
stage: pit
mover: cage
