kumite: 1
kind: stage
name: Plaza
width: 1400
maxApart: 0
startApart: 400
look:
  sky: "#2470b0"
  dusk: "#8cc4d4"
  horizon: "#ffe0a8"
  sun: "#ffe0a0"
  shade: "#a09cbc"
  rim: "#ffe090"
  floor: "#c0a284"
  trim: "#2f9c95"
  land: "#c8a878"
  light: 138, 36
  haze: 7000
  paving: cobbles
  prop-arcades: arcade at=830,1150 pair size=1100,400,220
  prop-far-arcades: arcade at=1960,1100 pair size=1100,460,220 colour=e0a880 accent=b8503c
  prop-gateway: arcade at=0,1180 size=440,560,260 colour=f0d8b0 accent=2868a8
  prop-palace: dome at=0,3600 size=1100,1420 colour=f0dcb8
  prop-minarets: dome at=900,3300 pair size=170,1250 colour=f0dcb8 accent=e8b040
  prop-domes: dome at=1900,3900 pair size=680,1020 accent=3880b8
  prop-town: dome at=700,7000 every=1500 size=600,1100 vary=0.8 accent=d08858
  prop-red-stalls: stall at=520,520 pair
  prop-blue-stalls: stall at=1250,480 pair accent=2f7cc0
  prop-onlookers: crowd at=880,760 pair size=380,1,90 colour=e8d8c0 accent=c04838
  prop-goods: crates at=740,430 pair size=100 accent=b86838
  prop-palms: palm at=380,860 every=760 size=400,520 vary=0.3
  prop-bunting: bunting at=0,640 every=760 size=760,360,26
  prop-clouds: cloud at=0,18000,4200 every=8000 size=5000,560 vary=0.8 colour=fff8e8 accent=c0d4e0
