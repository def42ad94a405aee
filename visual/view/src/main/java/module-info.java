/** A match as figures, a camera, cues and sounds, and pictures of it with no window. */
@SuppressWarnings("module") // Its friends are built after it.
module dev.kumite.view {
    requires transitive dev.kumite.anim;
    requires transitive dev.kumite.fight;

    exports dev.kumite.view;
    exports dev.kumite.view.avatar;
    exports dev.kumite.view.look;
    exports dev.kumite.view.picture;
    exports dev.kumite.view.sound;
    exports dev.kumite.view.sprite;
    exports dev.kumite.view.internal.avatar to
            dev.kumite.assets;
    exports dev.kumite.view.internal.body to
            dev.kumite.assets;
    exports dev.kumite.view.internal.colour to
            dev.kumite.assets,
            dev.kumite.game,
            dev.kumite.gdx;
    exports dev.kumite.view.internal.look to
            dev.kumite.assets,
            dev.kumite.cli,
            dev.kumite.gdx;
    exports dev.kumite.view.internal.picture to
            dev.kumite.cli;
}
