package dev.kumite.bench;

import dev.kumite.anim.cloth.Detail;
import dev.kumite.assets.avatar.AvatarFiles;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.content.Library;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.avatar.AvatarStyle;
import dev.kumite.view.internal.look.ModelLook;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One avatar's frame, in a full hall of the four fighters who stand, walk, run and sprint in circles, and wave now and then. */
@State(Scope.Thread)
public class Avatars {
    private static final int COUNT = 256;
    private static final float SECONDS = 1 / 60f;
    private static final int SPELL_FRAMES = 240;
    private static final float[] SPEEDS = {
        0, Avatar.WALK_SPEED, Avatar.RUN_SPEED, Avatar.SPRINT_SPEED, Avatar.WALK_SPEED
    };
    private static final float RADIUS = 8;

    private final Avatar[] byMoveSet = hall("move-set");
    private final Avatar[] byMatching = hall("matching");
    private final float[] speeds = new float[COUNT];
    private final float[] angles = new float[COUNT];
    private int frame;

    private static Avatar[] hall(String style) {
        var avatars = new Avatar[COUNT];
        AvatarStyle shared = AvatarFiles.named(style);
        Library library = Library.bundled();
        List<ModelLook> looks = List.of("asha", "bram", "oso", "ren").stream()
                .map(name -> (ModelLook) LookFiles.shared().of(library.fighter(name, library.defaultRules()), false))
                .toList();
        for (int i = 0; i < COUNT; i++) {
            ModelLook look = looks.get(i % looks.size());
            avatars[i] = shared.newAvatar(look, look.height());
        }
        return avatars;
    }

    /** Moves and poses them by the move set, up to the joints that a renderer skins with, with cloth off. */
    @Benchmark
    @OperationsPerInvocation(COUNT)
    public Avatar[] avatarByMoveSet() {
        return play(byMoveSet, Detail.OFF);
    }

    /** Does the same by motion matching. */
    @Benchmark
    @OperationsPerInvocation(COUNT)
    public Avatar[] avatarByMatching() {
        return play(byMatching, Detail.OFF);
    }

    /** Does the same by the move set, with baked cloth and hair. */
    @Benchmark
    @OperationsPerInvocation(COUNT)
    public Avatar[] avatarClothBaked() {
        return play(byMoveSet, Detail.BAKED);
    }

    /** Does the same with them simulated. */
    @Benchmark
    @OperationsPerInvocation(COUNT)
    public Avatar[] avatarClothSimulated() {
        return play(byMoveSet, Detail.SIMULATED);
    }

    private Avatar[] play(Avatar[] avatars, Detail cloth) {
        frame = (frame + 1) % (SPELL_FRAMES * SPEEDS.length);
        for (int i = 0; i < COUNT; i++) {
            int own = frame + 7 * i;
            speeds[i] += (SPEEDS[own / SPELL_FRAMES % SPEEDS.length] - speeds[i]) / 10;
            angles[i] = (angles[i] + speeds[i] * SECONDS / RADIUS) % (float) (2 * Math.PI);
            float sin = (float) Math.sin(angles[i]);
            float cos = (float) Math.cos(angles[i]);
            avatars[i].place(-RADIUS * cos, 0, RADIUS * sin, angles[i]);
            avatars[i].velocity(speeds[i] * sin, speeds[i] * cos);
            if (own % (SPELL_FRAMES * SPEEDS.length / 2) == 0) {
                avatars[i].act("wave");
            }
            avatars[i].setCloth(cloth);
            avatars[i].advance(SECONDS);
        }
        return avatars;
    }
}
