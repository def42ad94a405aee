kumite: 1
kind: stage
name: Skybridge
# No walls: whoever is pushed past either end, or launched too high, is out.
width: 1300
walls: false
ceiling: 520
maxApart: 0
startApart: 420
look:
  sky: "#1850b0"
  dusk: "#6cb0f0"
  horizon: "#dcefff"
  sun: "#fff6dc"
  shade: "#94a8d0"
  rim: "#e0f4ff"
  floor: "#80828c"
  trim: "#d8503a"
  land: "#c8dcf4"
  drop: 900
  light: -118, 46
  disc: 21, 11, 1.5
  haze: 8000
  paving: slabs
  prop-bridge: bridge at=0,1700,-200 every=2300 size=2300,1750,140
  prop-far-bridge: bridge at=1500,7000,-300 every=4200 size=4200,2300,200
  prop-towers: tower at=1200,10000 every=2100 size=700,2500 vary=0.8 colour=7890b8 accent=e8f8ff
  prop-balloon: balloon at=-780,3400,1150 size=300
  prop-balloons: balloon at=1500,5200,1500 every=3400 size=380 vary=0.6 colour=f0b030 accent=2f7cc0
  prop-near-clouds: cloud at=0,1100 every=900 size=1500,300 vary=0.6 accent=b8cff0
  prop-cloud-sea: cloud at=500,2900 every=1500 size=2600,480 vary=0.6 accent=b8cff0
  prop-far-sea: cloud at=0,6000 every=2400 size=4200,700 vary=0.6 accent=c4d8f4
  prop-thunderheads: cloud at=0,17000 every=7500 size=10000,2900 vary=0.7 accent=c4dcf8
