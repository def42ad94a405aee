package dev.kumite.view.internal.look;

import dev.kumite.view.sprite.SpriteFrame;
import java.util.Arrays;
import java.util.List;

/** Frames in order, which then repeat from one of them or stop on the last. Immutable, and no method allocates. */
public final class SpriteAnimation {
    /** In place of a frame to go back to. */
    public static final int ONCE = -1;

    private final List<SpriteFrame> frames;
    private final int[] starts;
    private final int loop;

    /** Takes at least one frame, and the index of the one to go back to, or {@link #ONCE}. */
    public SpriteAnimation(List<SpriteFrame> frames, int loop) {
        if (frames.isEmpty() || loop < ONCE || loop >= frames.size()) {
            throw new IllegalArgumentException("cannot loop to index " + loop + " of " + frames.size() + " frames");
        }
        this.frames = List.copyOf(frames);
        this.loop = loop;
        starts = new int[frames.size() + 1];
        for (int i = 0; i < frames.size(); i++) {
            starts[i + 1] = Math.addExact(starts[i], frames.get(i).ticks());
        }
    }

    /** Returns its frames. */
    public List<SpriteFrame> frames() {
        return frames;
    }

    /** Returns the ticks of one pass through its frames. */
    public int ticks() {
        return starts[frames.size()];
    }

    /** Returns the frame that shows when so many ticks have gone by. */
    public SpriteFrame after(int elapsed) {
        int tick = Math.max(0, elapsed);
        if (tick >= ticks()) {
            tick = loop == ONCE ? ticks() - 1 : starts[loop] + (tick - ticks()) % (ticks() - starts[loop]);
        }
        int found = Arrays.binarySearch(starts, tick);
        return frames.get(found >= 0 ? found : -found - 2);
    }

    /** As {@link #after}, but stretched to last so many ticks in all. One that loops keeps its own pace. */
    public SpriteFrame within(int elapsed, int total) {
        return after(loop == ONCE ? (int) ((long) elapsed * ticks() / Math.max(1, total)) : elapsed);
    }
}
