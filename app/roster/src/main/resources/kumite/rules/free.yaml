# An open yard: fighters face the way that they walk, and turn to their target when they stop.
kumite: 1
name: Free
extends: street
stage: courtyard
mover: free
