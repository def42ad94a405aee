package dev.kumite.bench;

import dev.kumite.anim.Pose;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.face.Moods;
import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Speech;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.view.MatchView;
import dev.kumite.view.PosedModel;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What cloth, hair and faces add to {@link Frame}: the same frame with less cloth, and two faces at their busiest. */
@State(Scope.Thread)
public class Finery {
    private static final Performance LINE = Speech.ofText("Come back when you are ready to fight!");
    private static final Moods MOODS = Moods.NONE.with("won", Emotion.JOY, 1);
    private static final int LINE_FRAMES = 120;

    private final Recording recording = Workload.DUEL.record();
    final MatchView view = new MatchView(recording.match, LookFiles.shared());
    private final Pose[] poses = view.figures().stream()
            .map(figure -> ((PosedModel) figure).model().skeleton().newPose())
            .toArray(Pose[]::new);
    private final FaceMixer[] faces = Arrays.stream(poses)
            .map(pose -> new FaceMixer(pose.skeleton(), MOODS))
            .toArray(FaceMixer[]::new);
    private long frame;

    /** Plays a frame with both fighters' cloth and hair baked. */
    @Benchmark
    public MatchView frameClothBaked() {
        return play(Detail.BAKED);
    }

    /** Plays a frame with it off. */
    @Benchmark
    public MatchView frameClothOff() {
        return play(Detail.OFF);
    }

    /** Mixes both fighters' faces while they speak, smile and blink. */
    @Benchmark
    public Pose[] faces() {
        frame++;
        for (int i = 0; i < faces.length; i++) {
            faces[i].tag("won", 1)
                    .perform(LINE, LINE.duration() * (frame % LINE_FRAMES) / LINE_FRAMES)
                    .blink(i, frame / 60.0)
                    .write(poses[i]);
        }
        return poses;
    }

    private MatchView play(Detail cloth) {
        view.setCloth(cloth);
        recording.step();
        view.update(recording.events);
        return view;
    }
}
