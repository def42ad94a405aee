/** Fighters, movement, contact, combos, meters, rounds and arenas. */
module dev.kumite.fight {
    requires transitive dev.kumite.input;

    exports dev.kumite.fight;
    exports dev.kumite.fight.contact;
    exports dev.kumite.fight.define;
    exports dev.kumite.fight.part;
    exports dev.kumite.fight.spec;

    uses dev.kumite.fight.Mechanic;
    uses dev.kumite.fight.Mover;
}
