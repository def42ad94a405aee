kumite: 1
kind: stage
name: Plaza
width: 1400
maxApart: 0
startApart: 400
look: {sky: "#15304a", horizon: "#f3c77b", floor: "#9a8468", trim: "#2f9c95"}
