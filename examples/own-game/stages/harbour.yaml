kumite: 1
kind: stage
name: Harbour
width: 1400
look:
  sky: "#1c3c5c"
  dusk: "#4c8ca0"
  horizon: "#d8ecd8"
  floor: "#7c6c58"
  land: "#2c5c70"
  paving: planks
  weather: rain
  prop-rail: fence at=0,330 every=520 colour=4c4038
  prop-lanterns: lantern at=330,250 every=660 size=60,165
  prop-cliffs: mountain at=1500,9000 every=4200 size=6500,1400 vary=0.6 colour=30506c accent=30506c
