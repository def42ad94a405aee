kumite: 1
kind: stage
name: Dojo
width: 1500
look:
  sky: "#3a3480"
  dusk: "#dc7890"
  horizon: "#ffc488"
  sun: "#ffd4a0"
  shade: "#9c90bc"
  rim: "#ffb060"
  floor: "#a88458"
  trim: "#c8372d"
  land: "#5f7858"
  light: -66, 32
  disc: -6, 6.5, 3
  haze: 7000
  paving: planks
  weather: petals
  weather-colour: "#ffc4d8"
  prop-rail: fence at=0,330 every=520 colour=b8342c
  prop-lanterns: lantern at=330,250 every=660 size=60,165
  prop-gate: gate at=0,1300 size=760,520
  prop-halls: hall at=1130,1150 size=1050,560,480 pair
  prop-banners: banner at=640,560 pair size=56,350
  prop-hedge: bush at=60,520 every=300 size=190,75 vary=0.6 colour=5c8048
  prop-cherries: tree at=1050,560 pair size=470,440 colour=ffa8c8
  prop-grove: tree at=760,2300 pair size=700,620 colour=f898bc
  prop-pagoda: pagoda at=330,6200 size=600,1150
  prop-woods: pine at=0,4200 every=420 size=300,480 vary=0.8 colour=35584e
  prop-hills: mountain at=1500,9000 every=4200 size=6500,800 vary=0.6 colour=4a4468 accent=4a4468
  prop-peaks: mountain at=4600,17000 every=12000 size=13000,3300 vary=0.3 colour=54487c accent=ffffff
  prop-clouds: cloud at=0,19000,4000 every=7000 size=6000,520 vary=0.7 colour=ffb8a0 accent=b0588a
