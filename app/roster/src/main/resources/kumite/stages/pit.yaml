kumite: 1
kind: stage
name: Pit
width: 900
look:
  sky: "#08060e"
  dusk: "#160e1e"
  horizon: "#341a2a"
  sun: "#8890a8"
  shade: "#6c6480"
  rim: "#ff9c48"
  pool: "#f0e0c0"
  floor: "#646a7c"
  trim: "#e0a030"
  land: "#2c2830"
  light: -150, 68
  haze: 2200
  paving: mats
  weather: embers
  weather-colour: "#ffa040"
  prop-barrier: block at=0,20 every=250 size=246,88,24 colour=3c3448 accent=b88428
  prop-adverts: sign at=0,4,22 every=750 size=200,50,6 colour=e83838 accent=ffd060
  prop-crowd: crowd at=0,330 every=520 size=480,260,450 colour=c05048 accent=4878b8
  prop-braziers: brazier at=370,-30 every=750 size=56,125
  prop-piers: block at=0,640 every=640 size=80,900,80 colour=4a4054
  prop-banners: banner at=320,620,240 every=640 size=110,330 colour=a82828 accent=f0b840
  prop-beams: spotlight at=200,70 every=560 size=330,400 colour=b0c8ff
