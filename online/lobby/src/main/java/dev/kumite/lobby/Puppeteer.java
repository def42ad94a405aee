package dev.kumite.lobby;

import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Snapshot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays one actor's trail on one puppet. It goes to the pool with its puppet. Allocates nothing. */
final class Puppeteer<P extends Puppet> {
    /** Actions that come late and together keep this share of their spacing, so that each is seen and they catch up. */
    private static final double CATCHING_UP = 0.75;

    private static final int MOST_SPACING_MILLIS = 400;

    /** An action that is later than this, as after a long pause in drawing, counts as past. */
    private static final int STALE_MILLIS = 10_000;

    final P puppet;

    private final Mapping mapping;
    private final Glide glide = new Glide();
    private final Stride stride = new Stride();
    private final ActorState at = new ActorState();
    private final float[] variables;
    private @Nullable Trail trail;
    private boolean ofKind;
    private long played;
    private @Nullable Snapshot lastMoment;
    private double sincePlayedMillis;

    Puppeteer(P puppet, ActorKind kind) {
        this.puppet = puppet;
        mapping = new Mapping(kind);
        variables = new float[kind.variables()];
    }

    Trail trail() {
        return Objects.requireNonNull(trail);
    }

    void start(Trail first, int now, String cell) {
        trail = first;
        ofKind = !first.kind().name().isEmpty();
        mapping.from(first.kind());
        played = 0;
        lastMoment = null;
        glide.start(first, now);
        puppet.appear(first.who());
        drive(true, cell);
    }

    void advance(Trail next, int now, double millis, String cell) {
        boolean described = !next.who().status().equals(trail().who().status());
        trail = next;
        if (described) {
            puppet.describe(next.who());
        }
        sincePlayedMillis += millis;
        drive(glide.advance(next, now, millis), cell);
    }

    void stop() {
        trail = null;
        puppet.vanish();
    }

    private void drive(boolean snap, String cell) {
        Snapshot present = present();
        glide.write(at);
        puppet.place(at.setCell(cell).setFlags(present.bits(Field.FLAGS_1), present.bits(Field.FLAGS_2)), snap);
        giveFlags(present);
        if (playActions() && present() != lastMoment) {
            giveFlags(present());
        }
        if (!glide.curve.stalled) {
            giveVariables(present(), glide.curve.to, glide.curve.share);
        }
        stride.drive(puppet, glide.curve, glide.playhead, snap);
    }

    /** An action's flags and variables hold until a later state's, or the two would fight. */
    private Snapshot present() {
        Snapshot from = glide.curve.from;
        return lastMoment != null && lastMoment.time() - from.time() >= 0 ? lastMoment : from;
    }

    private boolean playActions() {
        Deed[] deeds = trail().deeds();
        long oldest = trail().deedCount() - deeds.length;
        played = Math.max(played, oldest);
        long before = played;
        for (; played < trail().deedCount(); played++) {
            Deed deed = deeds[(int) (played - oldest)];
            double late = glide.playhead.since(deed.moment().time());
            boolean past = deed.past() || late > STALE_MILLIS;
            if (late < 0 || (!past && sincePlayedMillis < spacingBefore(deed))) {
                break;
            }
            giveFlags(deed.moment());
            giveVariables(deed.moment(), null, 0);
            puppet.act(deed.action(), past ? (float) (late / Curve.MILLIS_A_SECOND) : 0);
            lastMoment = deed.past() ? null : deed.moment();
            sincePlayedMillis = 0;
        }
        return played > before;
    }

    private double spacingBefore(Deed deed) {
        return lastMoment == null
                ? 0
                : CATCHING_UP * Math.min(deed.moment().time() - lastMoment.time(), MOST_SPACING_MILLIS);
    }

    private void giveFlags(Snapshot from) {
        puppet.flags(from.bits(Field.FLAGS_1), from.bits(Field.FLAGS_2));
    }

    /** A variable that goes from one whole number to another is a switch or a choice, and steps. */
    private void giveVariables(Snapshot from, @Nullable Snapshot to, double share) {
        if (!ofKind || !from.is(Snapshot.HAS_VARIABLES)) {
            return;
        }
        for (int index = 0; index < variables.length; index++) {
            float start = mapping.variable(from, index);
            float end = to != null && to.is(Snapshot.HAS_VARIABLES) ? mapping.variable(to, index) : start;
            boolean steps = start == Math.rint(start) && end == Math.rint(end);
            variables[index] = steps ? start : (float) (start + (end - start) * share);
        }
        puppet.variables(variables);
    }
}
