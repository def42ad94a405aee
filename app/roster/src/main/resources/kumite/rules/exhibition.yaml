# Versus, with cartoon injuries in its cinematics.
kumite: 1
name: Exhibition
extends: versus
injuries: {dent: true, xray: true, count: 3, ticks: 50}
