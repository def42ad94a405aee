kumite: 1
kind: stage
name: Dojo
width: 1500
look: {sky: "#241a3d", horizon: "#f08a4b", floor: "#8a5a3a", trim: "#c8372d"}
