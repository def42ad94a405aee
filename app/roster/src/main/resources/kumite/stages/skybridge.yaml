kumite: 1
kind: stage
name: Skybridge
# No walls: whoever is pushed past either end, or launched too high, is out.
width: 1300
walls: false
ceiling: 520
maxApart: 0
startApart: 420
look: {sky: "#1d4f9c", horizon: "#cfe8ff", floor: "#7d8794", trim: "#ffd257"}
