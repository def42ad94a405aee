/** Bots and their tournaments, training, the combo search, and frame data measured by play. */
@SuppressWarnings("module") // The command is built after it.
module dev.kumite.lab {
    requires transitive dev.kumite.fight;
    requires com.samskivert.jmustache;

    exports dev.kumite.lab;
    exports dev.kumite.lab.balance;
    exports dev.kumite.lab.bot;
    exports dev.kumite.lab.combo;
    exports dev.kumite.lab.train;
    exports dev.kumite.lab.internal.report to
            dev.kumite.cli;
}
