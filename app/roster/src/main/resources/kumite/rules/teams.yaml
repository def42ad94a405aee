# Two against two, for the most KOs in two minutes.
kumite: 1
name: Teams
extends: versus
stage: plaza
players: 4
teams: 2
arena: {contest: score}
rounds: {wins: 1, ticks: 7200, suddenDeath: true}
