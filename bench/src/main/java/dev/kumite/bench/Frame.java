package dev.kumite.bench;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.view.MatchView;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The game's own work in a frame, up to the drawing calls: a step, then the figures, effects and camera. */
@State(Scope.Thread)
public class Frame {
    private final Recording recording = Workload.DUEL.record();
    private final MatchView view = new MatchView(recording.match, LookFiles.shared());

    /** Steps once and poses the scene. */
    @Benchmark
    public Object frame() {
        recording.step();
        view.update(recording.events);
        return view.solids();
    }
}
