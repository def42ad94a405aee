/** Skeletons, clips, graphs, move sets, motion matching, IK, cloth and faces, for any game. */
@SuppressWarnings("module") // Its friends are built after it.
module dev.kumite.anim {
    requires transitive dev.kumite.core;
    requires transitive org.joml;
    // Only for a material's texture, so that a server needs no AWT.
    requires static transitive java.desktop;

    exports dev.kumite.anim;
    exports dev.kumite.anim.cloth;
    exports dev.kumite.anim.face;
    exports dev.kumite.anim.graph;
    exports dev.kumite.anim.matching;
    exports dev.kumite.anim.model;
    exports dev.kumite.anim.moveset;
    exports dev.kumite.anim.rig;
    exports dev.kumite.anim.internal.keys to
            dev.kumite.assets,
            dev.kumite.view;
}
