kumite: 1
kind: stage
name: Courtyard
width: 1100
depth: 800
startApart: 320
look:
  sky: "#3f86d8"
  dusk: "#9cccf0"
  horizon: "#e8f4ec"
  sun: "#fff0c8"
  shade: "#98a0c4"
  rim: "#fff4c0"
  floor: "#b8a690"
  trim: "#a8452f"
  land: "#74a04c"
  light: -128, 40
  haze: 8000
  paving: slabs
  weather: petals
  weather-colour: "#f08030"
  prop-hall: hall at=0,1300 size=1000,440,420 colour=b84830 accent=3f6a68
  prop-walls: wall at=980,720 pair size=1100,190,30 accent=3f6a68
  prop-far-walls: wall at=2080,720 pair size=1100,190,30 accent=3f6a68
  prop-lanterns: lantern at=250,330 pair size=62,150 accent=a07840
  prop-banners: banner at=400,600 pair size=50,290 colour=2f5c9c
  prop-maples: tree at=700,470 pair size=400,330 colour=e8582c
  prop-ginkgos: tree at=1350,480 pair size=460,380 colour=f0b838
  prop-rocks: crag at=520,400 every=1040 size=110,70 vary=0.3 colour=8a8c90 accent=7a9c58
  prop-hedges: bush at=900,300 pair size=200,70
  prop-azaleas: bush at=560,620 pair size=170,80 colour=e878a0
  prop-bamboo: bamboo at=0,1600 size=240 every=400 vary=0.5
  prop-woods: tree at=0,2400 every=900 size=800,620 vary=0.6 colour=4f9058
  prop-hills: mountain at=0,11000 every=4500 size=7000,1600 vary=0.6 colour=4f8478 accent=6a9c80
  prop-clouds: cloud at=0,17000,2200 every=7000 vary=0.8
