kumite: 1
kind: stage
name: Summit
width: 950
look:
  sky: "#2850a8"
  dusk: "#98a0dc"
  horizon: "#ffdcc0"
  sun: "#ffe0b8"
  shade: "#9898c4"
  rim: "#ffd8b0"
  floor: "#aca498"
  trim: "#b5352c"
  land: "#d8d0ec"
  drop: 600
  light: -100, 32
  disc: -14, 5, 2
  haze: 19000
  paving: slabs
  weather: snow
  prop-shrine-rock: crag at=520,1500 size=760,560 colour=6a6880 accent=f4f4ff
  prop-shrine: pagoda at=520,1500,560 size=300,480
  prop-shrine-pine: pine at=320,1450,560 size=130,250
  prop-gate-rock: crag at=-760,900 size=620,540 colour=6a6880 accent=f4f4ff
  prop-gate: gate at=-760,900,540 size=300,240
  prop-flags: bunting at=-760,820,530 size=400,170,18
  prop-pine-rocks: crag at=1500,900 pair size=420,640 colour=6a6880 accent=f4f4ff
  prop-pines: pine at=1500,900,640 pair size=190,330
  prop-needles: crag at=0,3800 every=2300 size=620,560 vary=0.7 colour=585c88 accent=f4f4ff
  prop-near-clouds: cloud at=0,350 every=900 size=1300,220 vary=0.5 colour=fff4ec accent=c4bce4
  prop-cloud-sea: cloud at=0,2400 every=1700 size=2600,380 vary=0.6 colour=fff0e4 accent=c4bce4
  prop-far-sea: cloud at=0,6500 every=3200 size=5000,560 vary=0.6 colour=fff0e4 accent=d0c4e4
  prop-peaks: mountain at=3000,12000 every=6000 size=8000,2500 vary=0.6 colour=404c90
