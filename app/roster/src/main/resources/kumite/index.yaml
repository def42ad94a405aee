kumite: 1
fighters: [asha, bram, oso, ren]
stages: [dojo, skybridge, plaza, summit, pit, alley, courtyard]
rules: [versus, tag, brawl, teams, ring, cage, street, free, exhibition]
