package dev.kumite.view;

import dev.kumite.anim.internal.keys.Dial;
import dev.kumite.anim.internal.keys.Easing;
import dev.kumite.anim.internal.keys.KeyPose;
import dev.kumite.anim.internal.keys.Keyframe;
import dev.kumite.anim.internal.keys.Puppet;
import dev.kumite.anim.rig.Rig;
import dev.kumite.fight.Fighter;
import dev.kumite.view.internal.body.Costume;
import dev.kumite.view.internal.look.Acting;
import dev.kumite.view.internal.look.Attire;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.look.Take;
import dev.kumite.view.look.Bearing;
import dev.kumite.view.look.Look;
import java.util.List;
import java.util.Map;

/** The look that needs no file: a body in its fighter's colours, which only stands. */
final class Mannequin {
    private static final KeyPose GUARD =
            KeyPose.NEUTRAL.with(Dial.LEFT_HAND, 25, 0, 5).with(Dial.RIGHT_HAND, 25, 0, -5);

    private Mannequin() {}

    static Look of(Fighter fighter, boolean twin) {
        Costume costume = Costume.plain(fighter.look());
        Attire attire = costume.attire(twin ? 1 : 0);
        Rig rig = Rig.of(attire.model().skeleton());
        var stand = new Take(
                new Puppet(rig).animate(List.of(new Keyframe(0, GUARD, Easing.LINEAR))), List.of(), Take.Cycle.ONCE);
        return new ModelLook(
                attire,
                costume.body().height(),
                new Acting(rig, Map.of(Bearing.STAND.clipName(), stand), Map.of(), Map.of()));
    }
}
