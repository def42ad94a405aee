kumite: 1
kind: stage
name: Alley
width: 1600
depth: 360
startApart: 300
look:
  sky: "#0b1030"
  dusk: "#44286a"
  horizon: "#a8407e"
  sun: "#6878c0"
  shade: "#74709e"
  rim: "#4ce0f0"
  pool: "#887090"
  floor: "#626270"
  trim: "#8a8060"
  land: "#34364a"
  light: -140, 55
  disc: 5, 6, 1.2
  haze: 6000
  stars: 500
  paving: cobbles
  weather: rain
  weather-colour: "#b8d0ff"
  prop-noodles: house at=-420,400 size=520,640,320 colour=a05a50 accent=e8403c
  prop-arcade: house at=520,420 size=420,800,320 colour=586890 accent=28c0c8
  prop-tea-house: house at=-950,440 size=500,520,320 colour=607868 accent=f0a030
  prop-laundry: house at=990,380 size=480,560,320 colour=906080 accent=b058e8
  prop-corners: house at=1500,400 pair size=520,700,320 colour=806858 accent=40b070
  prop-ends: house at=2040,420 pair size=520,600,320 colour=586078 accent=e85890
  prop-back-street: house at=-130,1700 size=520,430,300 colour=705880 accent=f0a030
  prop-pink-sign: sign at=-135,200,130 size=56,170,12 colour=ff3d9a accent=ffe0f0
  prop-blue-sign: sign at=290,220,150 size=52,150,12 colour=30d8f0 accent=e0ffff
  prop-shop-signs: sign at=960,190,245 pair size=230,58,12 colour=b060ff accent=ff80c0
  prop-noodle-sign: sign at=-430,210,250 size=250,60,12 colour=ffa030 accent=ffe060
  prop-corner-signs: sign at=720,190,140 pair size=50,140,12 colour=50f090 accent=f0ffd0
  prop-lanterns: garland at=70,480 size=480,300,24
  prop-far-lanterns: garland at=70,950 size=700,330,26
  prop-stall: stall at=150,820 colour=5a4038
  prop-crates: crates at=-620,130 every=1050 vary=0.2
  prop-lamps: lantern at=1130,60 pair size=44,280 colour=282838 accent=ffd090
  prop-skyline: tower at=300,7000 every=900 size=620,1150 vary=0.8 colour=303060 accent=80d8ff
