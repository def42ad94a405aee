kumite: 1
title: Paper Tiger
colour: "#1f8a8c"
fighters: [mara, tarn]
stages: [harbour]
rules: [versus, tag]
