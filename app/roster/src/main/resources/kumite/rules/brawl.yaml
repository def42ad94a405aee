# Four players, three lives each, and no walls.
kumite: 1
name: Brawl
extends: versus
stage: skybridge
players: 4
arena: {contest: stocks, stocks: 3}
rounds: {wins: 1, ticks: 14400, suddenDeath: true}
