package dev.kumite.lab.bot;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.JumpDef;
import dev.kumite.lab.bot.Skill.Use;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a player who has studied the fighters knows: their moves, and when and where each will be free. Immutable. */
final class Lore {
    /** The wait for one who will not be free in any useful time. */
    static final int LONG_WAIT = 60;

    /** Roughly the time to get up, or to recover from landing in a move. */
    private static final int SETTLING_TICKS = 10;

    /** Nobody is counted on to keep walking for longer than this. */
    private static final int STEADY_TICKS = 8;

    private static final int SLIDE = Fixed.of(12);

    private static final class Kit {
        final Skill[] skills;
        final int gravity;
        final int jumpTicks;
        final boolean charges;

        Kit(Fighter fighter) {
            skills = fighter.moves().stream()
                    .flatMap(move -> move.command().stream().map(command -> new Skill(fighter, move, command)))
                    .toArray(Skill[]::new);
            gravity = fighter.definition().fixed(FighterDef.GRAVITY);
            var jump = fighter.definition().get(FighterDef.JUMP);
            jumpTicks = jump.get(JumpDef.PREJUMP) + 2 * jump.fixed(JumpDef.UP) / gravity;
            charges = Arrays.stream(skills).anyMatch(skill -> skill.chargeTicks > 0);
        }
    }

    private final Kit[] byBody;

    Lore(Match match) {
        byBody = match.bodies().stream().map(body -> new Kit(body.fighter())).toArray(Kit[]::new);
    }

    Skill[] skills(Body body) {
        return byBody[body.index()].skills;
    }

    /** Returns whether the fighter has a move that is worth holding a charge for. */
    boolean charges(Body body) {
        return byBody[body.index()].charges;
    }

    /** Returns the ticks from the start of a jump to its landing. */
    int jumpTicks(Body body) {
        return byBody[body.index()].jumpTicks;
    }

    /** Returns the first skill with this use that the body could start. */
    @Nullable
    Skill find(Body body, Use use) {
        for (Skill skill : skills(body)) {
            if (skill.use == use && skill.suits(body, false)) {
                return skill;
            }
        }
        return null;
    }

    /** Returns how many ticks pass before the one on which a body can act. */
    int busyTicks(Body body) {
        Move move = body.move();
        int busy = move == null ? body.stunLeft() : Math.max(0, move.duration() - body.moveTick());
        return body.hitstop()
                + switch (body.status()) {
                    case STAND, WALK, CROUCH, AIR -> 0;
                    case THROWN, KO -> LONG_WAIT;
                    case KNOCKDOWN -> busy + SETTLING_TICKS;
                    case HITSTUN -> body.isGrounded() ? busy : fallTicks(body);
                    case MOVE -> body.isGrounded() ? busy : fallTicks(body) + landingTicks(move);
                    default -> busy;
                };
    }

    private static int landingTicks(@Nullable Move move) {
        return move != null && move.startsInAir() ? 0 : SETTLING_TICKS;
    }

    /** Returns for how many ticks a body can be hit, with no way to block or to hit back. */
    int openTicks(Body body) {
        boolean open = body.status() == Status.HITSTUN || (body.move() != null && !Threats.isAttacking(body));
        return open ? busyTicks(body) : 0;
    }

    private int fallTicks(Body body) {
        long gravity = byBody[body.index()].gravity;
        long rise = body.velocityY();
        return (int) ((rise + Fixed.root(rise * rise + 2 * gravity * body.y())) / gravity);
    }

    private int heightIn(Body body, int ticks) {
        long fall = (long) byBody[body.index()].gravity * ticks * ticks / 2;
        return body.isGrounded() ? 0 : (int) Math.max(0, body.y() + (long) body.velocityY() * ticks - fall);
    }

    /**
     * Returns by how much a skill would fall short of a target if its first hit came so many ticks from now: 0 or less if
     * it reaches, and {@link Integer#MAX_VALUE} if it would pass over or under.
     */
    int shortfall(Skill skill, Body body, Body target, int ticks) {
        int moving = Math.max(0, ticks - body.hitstop());
        int height = heightIn(body, moving);
        int targetHeight = heightIn(target, moving);
        Box box = target.pushBox();
        int feet = targetHeight + (targetHeight == 0 ? 0 : box.y());
        boolean lands = !body.isGrounded() && height == 0;
        if (lands || height + skill.top <= feet || height + skill.bottom >= targetHeight + box.y() + box.height()) {
            return Integer.MAX_VALUE;
        }
        boolean slides = target.isGrounded() && (target.status() == Status.HITSTUN || body.hitstop() > 0);
        int ahead = Footing.distance(body, target)
                + speed(target, body) * (target.isGrounded() ? Math.min(moving, STEADY_TICKS) : moving)
                - (body.isGrounded() ? 0 : speed(body, body) * moving)
                + (slides ? SLIDE : 0);
        return ahead < -box.width() / 2 ? Integer.MAX_VALUE : ahead - box.width() / 2 - skill.reach;
    }

    /** Returns a body's speed along the way that another faces. */
    private static int speed(Body body, Body facing) {
        return Fixed.times(body.velocityX(), facing.headingX()) + Fixed.times(body.velocityZ(), facing.headingZ());
    }
}
