/** Bots, frame-data measurement and drills. */
module dev.kumite.lab {
    requires transitive dev.kumite.fight;
    requires com.samskivert.jmustache;

    exports dev.kumite.lab;
    exports dev.kumite.lab.report;

    opens dev.kumite.lab.report to
            com.samskivert.jmustache;

    exports dev.kumite.lab.combo;
    exports dev.kumite.lab.train;
}
