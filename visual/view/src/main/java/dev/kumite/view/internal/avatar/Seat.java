package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Animation;
import java.util.function.UnaryOperator;

/** One way of sitting: down from standing, a loop, and up again. The clips may be of any human skeleton. Immutable. */
public record Seat(Animation down, Animation seated, Animation up) {
    Seat map(UnaryOperator<Animation> change) {
        return new Seat(change.apply(down), change.apply(seated), change.apply(up));
    }
}
