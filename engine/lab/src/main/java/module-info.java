/** Bots, frame-data measurement and drills. */
module dev.kumite.lab {
    requires transitive dev.kumite.fight;

    exports dev.kumite.lab;
    exports dev.kumite.lab.combo;
    exports dev.kumite.lab.train;
}
