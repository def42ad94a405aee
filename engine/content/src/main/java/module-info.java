/** Fighters, stages and rules from YAML, fighters from frame-data tables, and snapshots as JSON. */
@SuppressWarnings("module") // Its friends are built after it.
module dev.kumite.content {
    requires transitive dev.kumite.fight;
    requires com.fasterxml.jackson.databind;
    requires org.apache.commons.csv;
    requires org.snakeyaml.engine;

    exports dev.kumite.content;
    exports dev.kumite.content.frames;
    exports dev.kumite.content.watch;
    exports dev.kumite.content.internal.text to
            dev.kumite.assets,
            dev.kumite.cli,
            dev.kumite.game;
    exports dev.kumite.content.internal.yaml to
            dev.kumite.assets,
            dev.kumite.cli;
    exports dev.kumite.content.internal.schema to
            dev.kumite.cli;
}
