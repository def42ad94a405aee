package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Evaluator;
import dev.kumite.assets.internal.mugen.trigger.Trigger;
import dev.kumite.assets.internal.mugen.trigger.Value;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Converts the controllers that change a number, make a sound or stop the match, and notes those that we lack. */
final class Deeds {
    private static final int SUPER_PAUSE_TICKS = 30;
    private static final int LONGEST_FREEZE = 600;
    private static final Pattern ONLY_SEEN = Pattern.compile(
            "afterimage.*|.*palfx|remappal|envcolor|envshake|fallenvshake|.*explod.*|gamemakeanim|makedust|sprpriority"
                    + "|trans|angle.*|offset|screenbound|stopsnd|sndpan|.*clipboard|forcefeedback|victoryquote");

    private static final Set<String> ONCE = Set.of("playsnd", "turn", "projectile", "helper", "superpause", "pause");

    private final Playthrough play;

    Deeds(Playthrough play) {
        this.play = play;
    }

    /** Whether what a controller becomes happens once in a window, and not on each of its ticks. */
    static boolean happensOnce(Block block) {
        return ONCE.contains(block.type);
    }

    void act(Reading given, Value when) {
        Block block = given.block();
        switch (block.type) {
            case "poweradd" -> gainPower(given, "value", when);
            case "powerset" ->
                gain(
                        given,
                        "super",
                        Evaluator.sum(
                                given.amount("value", 1), Value.count("super").times(-1)),
                        when);
            case "lifeadd" -> gain(given, "health", given.amount("value", play.script.scale.health()), when);
            case "varset", "varadd", "varrandom" -> assign(block, when);
            case "playsnd" -> sound(given, "value", when);
            case "superpause", "pause" -> pause(given, when);
            default -> {
                if (ONLY_SEEN.matcher(block.type).matches()) {
                    play.script.notes.cosmetic(block);
                } else {
                    play.script.notes.leftOut(block, "our moves have nothing like it");
                }
            }
        }
    }

    void gainPower(Reading given, String key, Value when) {
        gain(given, "super", given.amount(key, 1), when);
    }

    private void gain(Reading given, String resource, Value amount, Value when) {
        change(given.block(), "gain", resource, amount, () -> Value.FALSE, amount.isFalse() ? Value.FALSE : when);
    }

    private void assign(Block block, Value when) {
        String name = block.variable;
        if (name.isEmpty() || !Variables.isWhole(name) || play.facts.isHelper) {
            play.script.notes.leftOut(block, "our variables are a fighter's, are whole numbers and have fixed names");
            return;
        }
        Value value = Variables.assigned(block, play.facts);
        if (change(block, "set", name, value, () -> play.facts.variable(name), when)) {
            play.facts.written.put(name, when.isTrue() ? value : when.choose(value, play.facts.variable(name)));
        }
    }

    /** A window changes a number only once, so what may change it on every tick carries its condition in its amount. */
    private boolean change(Block block, String key, String name, Value amount, Supplier<Value> unchanged, Value when) {
        boolean settles = key.equals("set") && amount instanceof Value.Known;
        boolean once = when.isTrue()
                || when.isFalse()
                || settles
                || block.text("persistent").equals("0");
        Value written = once ? amount : when.choose(amount, unchanged.get());
        if (written instanceof Value.Unknown unknown) {
            play.script.notes.leftOut(block, unknown.why());
            return false;
        }
        play.timeline.add(
                Effect.deed(once ? when : Value.TRUE, block.place(), key, Keys.of(name, Keys.amount(written))));
        return true;
    }

    private void pause(Reading given, Value when) {
        boolean isSuper = given.block().type.equals("superpause");
        int ticks = Keys.within(given.number("time", 0, isSuper ? SUPER_PAUSE_TICKS : 0), 0, LONGEST_FREEZE);
        if (given.whole("movetime", 0, 0) > 0) {
            given.approximate("movetime", "a freeze stops its owner too, who plays those ticks afterwards");
        }
        play.timeline.add(
                Effect.deed(when.and(Value.of(ticks > 0)), given.block().place(), "superFreeze", ticks));
        gainPower(given, "poweradd", when);
        if (given.block().has("sound")) {
            sound(given, "sound", when);
        }
    }

    /** PlaySnd means the character's own sounds unless it says F, and the others mean MUGEN's unless they say S. */
    private void sound(Reading given, String key, Value when) {
        String text = given.block().text(key);
        boolean own = text.startsWith("s") || (key.equals("value") && !text.startsWith("f"));
        List<Value> numbers = Trigger.parseList(text.replaceFirst("^[sf](?=[-\\d(])", "")).stream()
                .map(play.facts::evaluate)
                .toList();
        if (!own || !numbers.stream().allMatch(Value.Known.class::isInstance)) {
            silence(
                    given.block(),
                    key,
                    own ? "the match chooses the sound, and a cue is fixed" : "the sound is MUGEN's own");
            return;
        }
        String id = numbers.get(0).text() + "-"
                + (numbers.size() > 1 ? numbers.get(1).text() : "0");
        if (play.plan.hasSound.test(id)) {
            play.plan.sounds.add(id);
            play.timeline.add(Effect.deed(when, given.block().place(), "cue", "sounds/" + id + ".wav"));
        } else {
            silence(given.block(), key, "the character has no sound " + id);
        }
    }

    private void silence(Block block, String key, String why) {
        play.script.notes.cosmetic(block.place(key), block.title() + "'s sound", why);
    }
}
