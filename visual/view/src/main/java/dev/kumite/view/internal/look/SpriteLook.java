package dev.kumite.view.internal.look;

import dev.kumite.view.look.Look;
import dev.kumite.view.sprite.Sprite;
import dev.kumite.view.sprite.SpriteFrame;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A fighter that is drawn, in one palette. Immutable, and no method allocates. */
public final class SpriteLook implements Look {
    /** How much of a standing fighter's height makes a portrait. */
    private static final float BUST_SHARE = 0.3f;

    private final float scale;
    private final Map<String, SpriteAnimation> animations;
    private final Map<Action, SpriteAnimation> actions = new EnumMap<>(Action.class);
    private final Set<Action> own = EnumSet.noneOf(Action.class);
    private final Sprite standing;
    private final Sprite portrait;

    /**
     * Puts the parts together.
     *
     * @param scale is the centimetres in a pixel
     * @param animations must have one for {@link Action#STAND} that shows something
     * @param portrait is null to have the head and shoulders of that animation
     */
    public SpriteLook(float scale, Map<String, SpriteAnimation> animations, @Nullable Sprite portrait) {
        this.scale = scale;
        this.animations = Collections.unmodifiableMap(new TreeMap<>(animations));
        for (Action action : Action.values()) {
            SpriteAnimation animation = animations.get(action.spelling());
            if (animation != null) {
                own.add(action);
            }
            actions.put(action, animation != null ? animation : actions.get(action.fallback()));
        }
        standing = of(Action.STAND).frames().stream()
                .map(SpriteFrame::sprite)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the animation to stand in shows nothing"));
        this.portrait = portrait != null ? portrait : bustOf(standing);
    }

    /** The head is taken to be in the middle of whatever is drawn at the top. */
    private static Sprite bustOf(Sprite body) {
        int high = Math.max(2, Math.round(body.height() * BUST_SHARE));
        int middle = (int) IntStream.range(0, body.width() * (high / 2))
                .filter(at -> body.argb(at % body.width(), at / body.width()) >>> 24 != 0)
                .map(at -> at % body.width())
                .average()
                .orElse(body.width() / 2.0);
        return body.part(middle - high, -high / 12, 2 * high + 1, high);
    }

    /** Returns the centimetres in a pixel. */
    public float scale() {
        return scale;
    }

    /** Returns how tall it is drawn when it stands, in centimetres. */
    public float height() {
        return standing.height() * scale;
    }

    /** Returns its face. */
    public Sprite portrait() {
        return portrait;
    }

    /** Returns its animations by name. */
    public Map<String, SpriteAnimation> animations() {
        return animations;
    }

    /** Returns the animation for an action, or the one that stands in for it. */
    public SpriteAnimation of(Action action) {
        return Objects.requireNonNull(actions.get(action), "there is no animation to stand in");
    }

    /** Returns whether it needs no stand-in for an action. */
    public boolean has(Action action) {
        return own.contains(action);
    }
}
