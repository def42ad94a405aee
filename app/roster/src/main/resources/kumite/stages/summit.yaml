kumite: 1
kind: stage
name: Summit
width: 950
look: {sky: "#3a6fb0", horizon: "#f4e9d8", floor: "#b8a888", trim: "#b5352c"}
