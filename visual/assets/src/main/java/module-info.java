/** Reads models, motion capture, poses, costumes, sprites, faces, move sets and motion databases. */
module dev.kumite.assets {
    requires com.fasterxml.jackson.databind;
    requires dev.kumite.content;
    requires org.apache.commons.csv;
    requires transitive dev.kumite.view;

    exports dev.kumite.assets;
    exports dev.kumite.assets.avatar;
    exports dev.kumite.assets.face;
    exports dev.kumite.assets.look;
    exports dev.kumite.assets.matching;
    exports dev.kumite.assets.model;
    exports dev.kumite.assets.moveset;
    exports dev.kumite.assets.sound;

    // A class loader finds the shared poses only in an open package.
    opens dev.kumite.assets.look;
}
