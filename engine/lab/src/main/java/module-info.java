/** Bots, frame-data measurement and drills. */
module dev.kumite.lab {
    requires transitive dev.kumite.fight;
    requires com.samskivert.jmustache;

    exports dev.kumite.lab;
    exports dev.kumite.lab.balance;
    exports dev.kumite.lab.bot;
    exports dev.kumite.lab.combo;
    exports dev.kumite.lab.report;
    exports dev.kumite.lab.train;
}
