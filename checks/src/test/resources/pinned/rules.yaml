kumite: 1
kind: rules
name: Pinned
input: {buttons: [four]}
combo: {step: 0.15, stunDecay: 0.02}
