kumite: 1
kind: stage
name: Courtyard
width: 1100
depth: 800
startApart: 320
look: {sky: "#4a86c8", horizon: "#e6f0dc", floor: "#7f9460", trim: "#a8452f"}
