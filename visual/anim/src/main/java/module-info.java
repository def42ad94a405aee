/** Skeletons, clips, graphs, move sets and IK, for any game. */
module dev.kumite.anim {
    requires transitive dev.kumite.core;
    requires transitive java.desktop;
    requires transitive org.joml;

    exports dev.kumite.anim;
    exports dev.kumite.anim.graph;
    exports dev.kumite.anim.keys;
    exports dev.kumite.anim.matching;
    exports dev.kumite.anim.model;
    exports dev.kumite.anim.moveset;
    exports dev.kumite.anim.rig;
}
