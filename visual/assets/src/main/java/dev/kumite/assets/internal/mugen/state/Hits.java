package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Evaluator;
import dev.kumite.assets.internal.mugen.trigger.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Converts the values of a HitDef, or of a Projectile. */
final class Hits {
    /** The usual fighter's gravity. A victim falls by its own, so a launch is sized to go as high and as far under that. */
    private static final double GRAVITY = 1.1;

    /** MUGEN's defaults. */
    private static final double FALL_ACCELERATION = 0.35;

    private static final double SLIDE_FRICTION = 0.85;
    private static final double POWER_BY_DAMAGE = 0.7;
    private static final int AIR_TICKS = 20;
    private static final int PRIORITY = 4;

    private static final int MOST_TICKS = 600;
    private static final int MOST_DAMAGE = 1_000_000;

    /**
     * A hit without its boxes.
     *
     * @param reaches whether the opponent is one that it can touch
     */
    record Hit(Map<String, Object> keys, AttackType type, Value reaches, Value damage) {}

    private final Reading given;
    private final Playthrough play;
    private final Script script;
    private final Map<String, Object> keys = Keys.of();

    private Hits(Reading given, Playthrough play) {
        this.given = given;
        this.play = play;
        script = play.script;
    }

    static Hit convert(Reading given, Playthrough play, int juggle) {
        return new Hits(given, play).convert(juggle);
    }

    private Hit convert(int juggle) {
        Block block = given.block();
        AttackType type = AttackType.parse(block.text("attr"));
        String flags = block.has("hitflag") ? block.text("hitflag").replace("m", "hl") : "hlaf";
        boolean fromAfar = play.facts.isHelper || block.type.equals("projectile");
        boolean grabs = type.isThrow() && !fromAfar;
        Value damage = given.amount("damage", script.scale.damage());
        damage = damage instanceof Value.Known known ? Value.of(Keys.within(known.number(), 0, MOST_DAMAGE)) : damage;
        if (grabs) {
            keys.putAll(Keys.of("kind", "throw", "breakable", false));
            putUnless("air", !flags.contains("h") && !flags.contains("l"), false);
        }
        boolean holds = !fromAfar && handOver(grabs, damage);
        if (!(holds && grabs)) {
            keys.put("damage", Keys.amount(withFall(damage)));
            if (!grabs) {
                guard();
            }
            react(flags);
            putUnless("juggle", fromAfar ? Attacks.juggleCost(given.number("air.juggle", 0, 0)) : juggle, 1);
        }
        putUnless("priority", Keys.within(given.number("priority", 0, PRIORITY) - PRIORITY, -100, 100), 0);
        return new Hit(keys, type, grabs ? Value.TRUE : reaches(flags), damage);
    }

    /** Follows {@code p1stateno} and {@code p2stateno}, and returns whether the attacker goes on to hold its victim. */
    private boolean handOver(boolean grabs, Value damage) {
        Block block = given.block();
        int own = given.whole("p1stateno", 0, -1);
        boolean holds = script.playable(own)
                .filter(state -> grabs || state.has("targetbind"))
                .isPresent();
        int atOnce = grabs && damage instanceof Value.Known known ? (int) known.number() : 0;
        Optional<String> next = own < 0 || CommonStates.isFree(own)
                ? Optional.empty()
                : play.plan.follow(
                        block,
                        own,
                        holds ? Visit.Role.HOLDING : Visit.Role.FOLLOWING,
                        holds ? atOnce : 0,
                        play.facts,
                        play.motion.physics);
        next.ifPresent(name -> {
            if (holds) {
                keys.put("script", name);
            } else {
                play.exits.next.putIfAbsent("hit", name);
            }
        });
        if (given.whole("p2stateno", 0, -1) >= 0) {
            given.approximate(
                    "p2stateno",
                    holds
                            ? "the victim is held in a pose of its own"
                            : "the victim reels in the usual way, by this HitDef's values");
        }
        return holds && next.isPresent();
    }

    private Value withFall(Value damage) {
        Value onLanding = given.amount("fall.damage", script.scale.damage());
        if (onLanding.isFalse()) {
            return damage;
        }
        given.approximate("fall.damage", "it is dealt with the hit, and not on landing");
        Value sum = Evaluator.sum(damage, onLanding);
        return sum instanceof Value.Unknown ? damage : sum;
    }

    private void guard() {
        String flags = given.block().text("guardflag").replace("m", "hl");
        var postures = new ArrayList<String>();
        Stream.of("hstanding", "lcrouching", "aairborne")
                .filter(posture -> flags.indexOf(posture.charAt(0)) >= 0)
                .forEach(posture -> postures.add(posture.substring(1)));
        switch (String.join(" ", postures)) {
            case "" -> keys.put("unblockable", true);
            case "standing crouching airborne" -> {}
            case "standing airborne" -> keys.put("guard", List.of("overhead"));
            case "crouching airborne" -> keys.put("guard", List.of("low"));
            default -> keys.put("guard", postures);
        }
        putUnless("chip", Keys.within(given.number("damage", 1, 0) * script.scale.damage(), 0, MOST_DAMAGE), 0);
    }

    private void react(String flags) {
        int stun = ticks("ground.hittime", 0, 0);
        int guardSlide = ticks("guard.slidetime", 0, ticks("guard.hittime", 0, stun));
        double x = given.number("ground.velocity", 0, 0);
        double y = given.number("ground.velocity", 1, 0);
        boolean falls = given.flag("fall", false);
        boolean trips = trips();
        keys.put("hitstun", stun);
        keys.put("blockstun", ticks("guard.ctrltime", 0, guardSlide));
        int hitstop = ticks("pausetime", 0, 0);
        keys.put("hitstop", hitstop);
        putUnless("victimHitstop", ticks("pausetime", 1, 0), hitstop);
        putUnless("blockHitstop", ticks("guard.pausetime", 0, hitstop), hitstop);
        int slideTicks = ticks("ground.slidetime", 0, 0);
        if (y != 0 || falls || trips) {
            keys.putAll(flight(x, y, falls || trips));
        } else {
            keys.put("pushback", slide(x, slideTicks));
        }
        keys.put("blockPushback", slide(given.number("guard.velocity", 0, x), guardSlide));
        double airX = given.number("air.velocity", 0, 0);
        double airY = given.number("air.velocity", 1, 0);
        Map<String, Object> inAir = flight(airX, airY, given.flag("air.fall", falls));
        if (falls || trips) {
            inAir.putIfAbsent("knockdown", "none");
        }
        inAir.entrySet().removeIf(entry -> entry.getValue().equals(keys.get(entry.getKey())));
        putUnless("airborne", inAir, Map.of());
        if (flags.contains("d")) {
            keys.put(
                    "downed",
                    flight(given.number("down.velocity", 0, airX), given.number("down.velocity", 1, airY), true));
        }
        if (given.value("damage", 0, Value.FALSE) instanceof Value.Known damage) {
            keys.put(
                    "meter",
                    Keys.within(given.number("getpower", 0, damage.number() * POWER_BY_DAMAGE), 0, MOST_DAMAGE));
        }
    }

    /** A tripped victim always ends on the floor. The other types only choose its animation. */
    private boolean trips() {
        Block block = given.block();
        String type = block.text("ground.type");
        if (!type.isEmpty() && !type.startsWith("t")) {
            script.notes.cosmetic(
                    block.place("ground.type"), block.title() + "'s ground.type", "a victim reels by where it is hit");
        }
        return type.startsWith("t");
    }

    private Map<String, Object> flight(double x, double y, boolean falls) {
        double acceleration = given.number("yaccel", 0, 0);
        Map<String, Object> flight = Keys.of("launch", launch(script, -x, -y, acceleration));
        if (falls) {
            flight.put("knockdown", given.flag("fall.recover", true) ? "soft" : "hard");
        } else {
            // To land while stunned is to be knocked down, so the stun must end first.
            double aloft = 2 * Math.abs(y) * script.scale.cm() * haste(script, acceleration) / GRAVITY;
            flight.put(
                    "untechable",
                    Keys.within(Math.min(ticks("air.hittime", 0, AIR_TICKS), Math.floor(aloft) - 1), 0, MOST_TICKS));
        }
        return flight;
    }

    /** Returns a launch, from speeds away and upward and the victim's acceleration, or 0 for MUGEN's usual one. */
    static Map<String, Object> launch(Script script, double away, double up, double acceleration) {
        double haste = haste(script, acceleration);
        return Keys.of("x", tenths(script.speed(away * haste)), "y", tenths(script.speed(up * haste)));
    }

    private static double haste(Script script, double acceleration) {
        double pixels = acceleration > 0 ? acceleration : script.scale.fromStandard(FALL_ACCELERATION);
        return Math.sqrt(GRAVITY / (pixels * script.scale.cm()));
    }

    /** Returns how far friction lets a speed carry a victim in some ticks. */
    private BigDecimal slide(double speed, int ticks) {
        return tenths(script.length(-speed * (1 - Math.pow(SLIDE_FRICTION, ticks)) / (1 - SLIDE_FRICTION)));
    }

    private static BigDecimal tenths(BigDecimal number) {
        return Value.rounded(number.setScale(1, RoundingMode.HALF_UP).doubleValue());
    }

    private Value reaches(String flags) {
        Value stunned = Value.condition("opponent.status(hitstun)");
        Value airborne = Value.condition("opponent.airborne");
        if (flags.contains("a") != flags.contains("f")) {
            given.approximate("hitflag", "every stunned opponent in the air counts as falling");
        }
        return Value.of(flags.contains("h"))
                .or(Value.condition("opponent.standing").not())
                .and(Value.of(flags.contains("l"))
                        .or(Value.condition("opponent.crouching").not()))
                .and(Value.of(flags.contains("a")).or(airborne.not()))
                .and(Value.of(flags.contains("f") || !flags.contains("a"))
                        .or(airborne.and(stunned).not()))
                .and(Value.of(!flags.contains("-")).or(stunned.not()))
                .and(Value.of(!flags.contains("+")).or(stunned));
    }

    private int ticks(String key, int index, int fallback) {
        return Keys.within(given.number(key, index, fallback), 0, MOST_TICKS);
    }

    private void putUnless(String key, Object value, Object usual) {
        if (!value.equals(usual)) {
            keys.put(key, value);
        }
    }
}
