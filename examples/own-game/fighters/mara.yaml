# She has Asha's moves, and a costume of her own.
kumite: 1
name: Mara
extends: asha
look:
  costume: mara.costume
  aura: "#5fe0d0"
  line: "Paper cuts."
