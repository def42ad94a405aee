package dev.kumite.content.frames;

import dev.kumite.content.frames.Attack.Form;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.SpawnDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** All that a playable move needs and a table does not say. Lengths are centimetres, sized for the bundled human. */
final class Invented {
    private static final int CHIP_DIVISOR = 8;
    private static final int METER_BAR = 1000;
    private static final int SUPER_FREEZE_TICKS = 30;
    private static final int PROJECTILE_TICKS = 180;
    private static final int PROJECTILE_HITSTOP = 8;
    private static final int MAX_RISE = 18;

    private Invented() {}

    /** Returns the damage for a table with no such column. */
    static int damage(Attack attack) {
        return switch (attack.category()) {
            case NORMAL -> 300 + 275 * attack.strength();
            case SPECIAL, THROW -> 1000;
            case GRAB, SUPER -> 2500;
        };
    }

    static Spec<HitDef> hit(Attack attack, int damage) {
        Spec<HitDef> hit = HitDef.BLANK.with(HitDef.DAMAGE, damage).plus(HitDef.BOX, box(attack));
        if (attack.form() == Form.THROW) {
            return grab(hit, attack);
        }
        hit = attack.spawns() ? hit.with(HitDef.HITSTOP, PROJECTILE_HITSTOP) : hit;
        hit = hit.with(HitDef.PUSHBACK, 20 + 8 * attack.strength());
        Optional<String> guard = guard(attack);
        hit = guard.isPresent() ? hit.with(HitDef.GUARD, List.of(guard.get())) : hit;
        return attack.category() == Category.NORMAL ? hit : hit.with(HitDef.CHIP, damage / CHIP_DIVISOR);
    }

    private static Spec<HitDef> grab(Spec<HitDef> hit, Attack attack) {
        Spec<HitDef> grab = hit.with(HitDef.KIND, HitKind.THROW);
        grab = attack.input().isAirborne() ? grab.with(HitDef.AIR, true) : grab;
        grab = attack.input().stick().matches("[14]") ? grab.with(HitDef.SWITCH_SIDES, true) : grab;
        return attack.category() == Category.THROW ? grab : grab.with(HitDef.BREAKABLE, false);
    }

    /** Goes by the Guard cell where it is plain. Games disagree on "high" and "mid", so those stay blockable both ways. */
    private static Optional<String> guard(Attack attack) {
        String cell = attack.row().text(Column.GUARD).toLowerCase(Locale.ROOT);
        if (cell.matches("l|low|o|overhead")) {
            return Optional.of(cell.startsWith("l") ? "low" : "overhead");
        }
        if (attack.category() == Category.NORMAL && attack.input().isAirborne()) {
            return Optional.of("overhead");
        }
        boolean lowKick =
                cell.isEmpty() && attack.category() == Category.NORMAL && attack.isCrouching() && attack.isKick();
        return lowKick ? Optional.of("low") : Optional.empty();
    }

    /** Every box starts inside the fighter's own push box and ends past a touching opponent's. */
    private static Spec<BoxDef> box(Attack attack) {
        int reach = 65 + 15 * attack.strength() + (attack.isKick() ? 10 : 0);
        if (attack.spawns()) {
            int length = attack.category() == Category.SUPER ? 260 : 110;
            return attack.form() == Form.PROJECTILE ? BoxDef.of(-25, -20, 50, 40) : BoxDef.of(-35, -45, length, 90);
        }
        if (attack.form() == Form.THROW) {
            return BoxDef.of(20, 40, attack.category() == Category.THROW ? 50 : 80, 90);
        }
        if (attack.input().isAirborne()) {
            return BoxDef.of(0, attack.isKick() ? 0 : 30, reach, 70);
        }
        if (attack.rises()) {
            return BoxDef.of(10, 50, 85, 160);
        }
        if (attack.category() != Category.NORMAL) {
            return BoxDef.of(20, 60, 110, 80);
        }
        if (attack.isCrouching()) {
            return attack.isKick()
                    ? BoxDef.of(20, 0, reach, 30)
                    : BoxDef.of(20, 55, reach, attack.strength() == 2 ? 130 : 35);
        }
        return BoxDef.of(20, attack.isKick() ? 60 : 90, reach, 45);
    }

    /** Knocks down in the manner that an On hit cell names. */
    static Spec<HitDef> knockdown(Spec<HitDef> hit, Attack attack, Knockdown kind, String cell) {
        Spec<HitDef> down = hit.with(HitDef.KNOCKDOWN, kind);
        if (cell.startsWith("crumple")) {
            return down.with(HitDef.CRUMPLE, true)
                    .with(HitDef.HITSTUN, attack.ownTiming().ticksAfterLastHit() + 30);
        }
        if (cell.startsWith("wall")) {
            return down.with(HitDef.WALL_BOUNCE, true).with(HitDef.LAUNCH, VelocityDef.of(16, 12));
        }
        if (cell.startsWith("ground")) {
            return down.with(HitDef.GROUND_BOUNCE, true);
        }
        return attack.rises() || cell.startsWith("launch") ? down.with(HitDef.LAUNCH, VelocityDef.of(3, 19)) : down;
    }

    /** Returns the windows that freeze the match for a super, lift an uppercut, and carry other special strikes forward. */
    static List<Spec<WindowDef>> windows(Attack attack) {
        var windows = new ArrayList<Spec<WindowDef>>();
        Timing timing = attack.timing();
        if (attack.category() == Category.SUPER) {
            windows.add(WindowDef.BLANK.with(WindowDef.AT, 1).with(WindowDef.SUPER_FREEZE, SUPER_FREEZE_TICKS));
        }
        if (attack.rises()) {
            // Under gravity of a little over 1, this speed lands no later than the table's landing recovery begins.
            int rise = Math.min(MAX_RISE, (timing.ticksAfterLastHit() - timing.landing()) / 2);
            windows.add(WindowDef.BLANK
                    .with(WindowDef.AT, timing.lastSpan().first() + 1)
                    .with(WindowDef.VELOCITY, VelocityDef.of(2, rise)));
        } else if (attack.form() == Form.STRIKE
                && attack.category() != Category.NORMAL
                && attack.input().hasMotion()
                && !attack.input().isAirborne()) {
            windows.add(WindowDef.of(1, timing.lastSpan().first())
                    .with(WindowDef.VELOCITY, VelocityDef.BLANK.with(VelocityDef.X, 3)));
        }
        return windows;
    }

    /** Returns the super meter that a move spends: more for a stronger super, and half a bar for an enhanced special. */
    static int cost(Attack attack, int damage) {
        if (attack.category() == Category.SUPER) {
            return METER_BAR * (damage >= 4000 ? 3 : damage >= 2800 ? 2 : 1);
        }
        return attack.row().name().matches("(?i)(OD|EX)\\b.*") ? METER_BAR / 2 : 0;
    }

    static Spec<SpawnDef> spawn(String entity) {
        return SpawnDef.BLANK.with(SpawnDef.ENTITY, entity).with(SpawnDef.X, 60).with(SpawnDef.Y, 100);
    }

    static Spec<EntityDef> entity(Attack attack, Spec<HitDef> hit) {
        Spec<EntityDef> entity = EntityDef.BLANK.with(EntityDef.HIT, hit);
        if (attack.form() == Form.LINGERING) {
            return entity.with(EntityDef.DURATION, attack.timing().active());
        }
        int speed = attack.category() == Category.SUPER ? 12 : 5 + 2 * attack.strength();
        return entity.with(EntityDef.DURATION, PROJECTILE_TICKS)
                .with(EntityDef.VELOCITY, VelocityDef.BLANK.with(VelocityDef.X, speed));
    }

    static List<String> tags(Attack attack) {
        String tag = attack.category().tag();
        return isLight(attack) ? List.of(tag, "light") : List.of(tag);
    }

    /** Returns the tags that a move cancels into. Heavy kicks and what is in the air cancel into nothing. */
    static List<String> cancels(Attack attack) {
        if (attack.input().isAirborne() || attack.form() == Form.THROW || attack.rises()) {
            return List.of();
        }
        if (attack.category() == Category.NORMAL && !(attack.isKick() && attack.strength() == 2)) {
            return isLight(attack) ? List.of("light", "special", "super") : List.of("special", "super");
        }
        return attack.category() == Category.SPECIAL ? List.of("super") : List.of();
    }

    private static boolean isLight(Attack attack) {
        return attack.category() == Category.NORMAL
                && attack.strength() == 0
                && !attack.input().isAirborne()
                && attack.input().before().isEmpty();
    }
}
