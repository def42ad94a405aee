kumite: 1
name: Tarn
extends: bram
look:
  costume: tarn.costume
  line: "The tide is in."
