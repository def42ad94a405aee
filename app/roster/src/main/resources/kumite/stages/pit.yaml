kumite: 1
kind: stage
name: Pit
width: 900
look: {sky: "#0d0d14", horizon: "#4a2530", floor: "#4c4f58", trim: "#e0a030"}
