package dev.kumite.view;

import dev.kumite.anim.Pose;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.face.Viseme;
import dev.kumite.core.Simulation;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.view.internal.look.Line;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.look.Plight;
import java.util.List;

/** Works a body's face from its state alone, so that it is right at once after a rollback or a seek. */
final class Face {
    private static final float ONSET_TICKS = 3;
    private static final float RELEASE_TICKS = 6;
    private static final float VERDICT_TICKS = 15;
    private static final float LOW_HEALTH_SHARE = 0.3f;

    /** Low health shows in full this much further down. */
    private static final float LOW_HEALTH_RAMP = 0.1f;

    /** The share of a feeling that gives way to speech, so that the lips can meet. */
    private static final float YIELDED = 0.4f;

    private static final float YIELD_SECONDS = 0.25f;

    private final Body body;
    private final Moment moment;
    private final FaceMixer mixer;
    private final List<String> tags;

    Face(Body body, ModelLook look, Moment moment) {
        this.body = body;
        this.moment = moment;
        mixer = new FaceMixer(look.model().skeleton(), look.demeanour().moods());
        tags = look.demeanour().moods().tags();
    }

    /** Sets the face, which shouts with an effort from 0 to 1. */
    void show(Pose pose, float effort, Victory victory) {
        float taken = react();
        Move move = body.move();
        if (taken == 0 && move != null) {
            taken = act(move);
            mixer.mouth(Viseme.AA, effort);
        }
        Line line = victory.lineOf(body);
        float kept = line == null ? 1 : say(line, victory.seconds());
        if (moment.isDecided()) {
            float feeling = (1 - taken) * Ease.smooth(moment.decidedTicks() / VERDICT_TICKS);
            feel(moment.won() ? Plight.WIN : Plight.LOSE, feeling * kept);
            taken += feeling;
        }
        float health = body.health() / (float) body.fighter().maxHealth();
        feel(Plight.LOW_HEALTH, (1 - taken) * Ease.unit((LOW_HEALTH_SHARE - health) / LOW_HEALTH_RAMP));
        mixer.blink(body.index(), moment.ticks() / (double) Simulation.TICKS_PER_SECOND)
                .write(pose);
    }

    /** Shows what is being done to the body, and returns how much of the face that takes. */
    private float react() {
        Status status = body.status();
        float lasting = Ease.unit(body.stunLeft() / RELEASE_TICKS);
        return switch (status) {
            case HITSTUN -> feel(Plight.HIT, body.isGrounded() && body.hitstop() == 0 ? Math.max(lasting, 0.1f) : 1);
            case KNOCKDOWN -> feel(Plight.HIT, 1);
            case WAKE_UP -> feel(Plight.HIT, body.stunLeft() / (body.stunLeft() + body.statusTicks() + 1f));
            case THROWN -> feel(Plight.THROWN, 1);
            case BLOCKSTUN -> feel(Plight.BLOCKING, lasting);
            case KO -> {
                mixer.shutEyes(1);
                yield feel(body.isGrounded() && body.hitstop() == 0 ? Plight.KO : Plight.HIT, 1);
            }
            default -> 0;
        };
    }

    /** Shows a move, and returns how much of the face that takes. */
    private float act(Move move) {
        float strength = Ease.unit(
                Math.min((body.moveTick() + 1) / ONSET_TICKS, (move.duration() - body.moveTick() + 1) / RELEASE_TICKS));
        boolean own = false;
        for (int i = 0; i < tags.size(); i++) {
            if (move.answersTo(tags.get(i))) {
                mixer.tag(tags.get(i), strength);
                own = true;
            }
        }
        if (own) {
            return strength;
        }
        boolean attacks = !move.hits().isEmpty() || move.answersTo("special");
        return attacks ? feel(Plight.ATTACKING, strength) : 0;
    }

    /** Mouths a moment of a line, and returns the share of its feeling that the face keeps. */
    private float say(Line line, float seconds) {
        mixer.perform(line.performance(), seconds);
        float within = Math.min(seconds, line.performance().duration() - seconds);
        return 1 - YIELDED * Ease.unit(1 + within / YIELD_SECONDS);
    }

    private float feel(Plight plight, float strength) {
        mixer.tag(plight.tag(), strength);
        return strength;
    }
}
