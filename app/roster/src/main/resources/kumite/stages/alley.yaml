kumite: 1
kind: stage
name: Alley
width: 1600
depth: 360
startApart: 300
look: {sky: "#0f1530", horizon: "#b04a86", floor: "#3b3f4d", trim: "#3fd0d8"}
