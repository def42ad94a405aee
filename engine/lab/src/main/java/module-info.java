/** Bots and frame-data measurement. */
module dev.kumite.lab {
    requires transitive dev.kumite.fight;

    exports dev.kumite.lab;
}
