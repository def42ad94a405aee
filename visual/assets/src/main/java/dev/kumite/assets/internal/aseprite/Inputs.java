package dev.kumite.assets.internal.aseprite;

import static java.util.Map.entry;

import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives each move an input that no other has. What a tag asks for comes before any guess. */
final class Inputs {
    private static final Pattern AIR = Pattern.compile("(^|-)(j|jump|jumping|air|aerial)(-|$)");
    private static final Pattern LOW = Pattern.compile("(^|-)(c|cr|crouch|crouching|low)(-|$)");
    private static final Pattern POSTURE = Pattern.compile(AIR + "|" + LOW + "|(^|-)(s|st|stand|standing)(-|$)");
    private static final List<String> BUTTONS = List.of("LP", "MP", "HP", "LK", "MK", "HK");
    private static final List<String> MOTIONS = List.of("236P", "214P", "236K", "214K", "623P", "623K");

    /** Usual names, less any word for the posture. A bare button goes with that posture. */
    private static final List<Map.Entry<String, String>> USUAL = List.of(
            entry("jab|light-punch|light|lp", "LP"),
            entry("strong|straight|medium-punch|punch|medium|mp", "MP"),
            entry("fierce|heavy-punch|heavy|hp", "HP"),
            entry("short|light-kick|lk", "LK"),
            entry("medium-kick|kick|mk", "MK"),
            entry("roundhouse|heavy-kick|hk", "HK"),
            entry("sweep", "2HK"),
            entry("overhead", "6MP"),
            entry("fireball", "236P"),
            entry("uppercut", "623P"),
            entry("super", "236236P"));

    private final Findings findings;
    private final Map<String, Input> byMove = new HashMap<>();
    private final Map<String, String> owners =
            new HashMap<>(Map.of("LP+LK", "throw", "5LP+LK", "throw", "4LP+LK", "back-throw"));

    Inputs(List<Clip> moves, Findings findings) {
        this.findings = findings;
        give(moves, tag -> Input.of(tag.data()));
        give(moves, Inputs::inName);
        give(moves, Inputs::usual);
        moves.stream().filter(clip -> of(clip).isEmpty()).forEach(this::giveFree);
    }

    /** Returns whether a tag says or suggests an input. */
    static boolean isAskedFor(Tag tag) {
        return Input.of(tag.data()).or(() -> inName(tag)).or(() -> usual(tag)).isPresent();
    }

    Optional<Input> of(Clip move) {
        return Optional.ofNullable(byMove.get(move.name()));
    }

    private void give(List<Clip> moves, Function<Tag, Optional<Input>> wish) {
        for (Clip clip : moves) {
            wish.apply(clip.tag()).filter(input -> of(clip).isEmpty()).ifPresent(input -> {
                String owner = owners.putIfAbsent(input.text(), clip.name());
                if (owner == null) {
                    byMove.put(clip.name(), input);
                } else {
                    findings.note(clip.tag(), input.text() + " is already the input of " + Wording.quote(owner));
                }
            });
        }
    }

    private static Optional<Input> inName(Tag tag) {
        // A lone P or K in a longer name is more likely a label.
        Stream<String> words = Stream.of(tag.name().split("[\\s_-]+", -1)).filter(word -> word.length() > 1);
        String posture = posture(tag);
        return Stream.concat(Stream.of(tag.name()), words.map(word -> placed(word, posture)))
                .flatMap(text -> Input.of(text).stream())
                .findFirst();
    }

    private static Optional<Input> usual(Tag tag) {
        String name = Tag.words(POSTURE.matcher(tag.words()).replaceAll("-"));
        return USUAL.stream()
                .filter(usual -> name.matches(usual.getKey()))
                .findFirst()
                .flatMap(usual -> Input.of(placed(usual.getValue(), posture(tag))));
    }

    private static String placed(String command, String posture) {
        return command.matches("(?i)[LMH][PK]") || posture.equals("j.") ? posture + command : command;
    }

    private static String posture(Tag tag) {
        return AIR.matcher(tag.words()).find() ? "j." : LOW.matcher(tag.words()).find() ? "2" : "5";
    }

    private void giveFree(Clip clip) {
        String posture = posture(clip.tag());
        var candidates = new ArrayList<String>();
        BUTTONS.forEach(button -> candidates.add(posture + button));
        BUTTONS.forEach(button -> candidates.add(Map.of("j.", "j.2", "2", "3").getOrDefault(posture, "6") + button));
        MOTIONS.forEach(motion -> candidates.add(placed(motion, posture)));
        Optional<Input> free = candidates.stream()
                .flatMap(text -> Input.of(text).stream())
                .filter(input -> !owners.containsKey(input.text()))
                .findFirst();
        free.ifPresent(input -> {
            owners.put(input.text(), clip.name());
            byMove.put(clip.name(), input);
        });
        findings.note(
                clip.tag(),
                free.map(input -> "it was given the next free input, " + input.text())
                                .orElse("no input is free, so nothing starts it")
                        + "; to choose, type one as the tag's user data");
    }
}
