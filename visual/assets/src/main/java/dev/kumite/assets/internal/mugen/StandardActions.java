package dev.kumite.assets.internal.mugen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The animations that a fighter plays outside its own moves, from the actions that MUGEN's common states play. */
final class StandardActions {
    private final MugenCharacter character;
    private final Map<String, Reel> reels = new LinkedHashMap<>();

    private StandardActions(MugenCharacter character) {
        this.character = character;
    }

    /** Returns those that the character has, by name. */
    static Map<String, Reel> of(MugenCharacter character) {
        var standard = new StandardActions(character);
        standard.reels.put("stand", Reel.of(character.stand()));
        standard.movement();
        standard.reactions();
        standard.rulesetMoves();
        return standard.reels;
    }

    private void movement() {
        put("turn", first(5).map(Reel::once));
        put("crouch-turn", first(6).map(Reel::once));
        put("crouch-down", first(10).map(Reel::once));
        put("crouch", first(11));
        put("stand-up", first(12).map(Reel::once));
        put("walk", first(20));
        put("walk-back", first(21));
        put("pre-jump", first(40).map(Reel::once));
        List<String> ways = List.of("", "-forward", "-back");
        for (int way = 0; way < ways.size(); way++) {
            put("jump" + ways.get(way), first(41 + way));
            put("descend" + ways.get(way), first(44 + way));
        }
        put("land", first(47).map(Reel::once));
        put("intro", first(190).map(Reel::once));
        put("win", first(180, 181));
        put("lose", first(170, 175));
    }

    private void reactions() {
        put("block-high", first(150, 130).map(Reel::once));
        put("block-low", first(151, 131).map(Reel::once));
        put("block-air", first(152, 132).map(Reel::once));
        List<String> heights = List.of("hit-high", "hit-low", "hit-crouching");
        List<String> strengths = List.of("", "-medium", "-heavy");
        for (int height = 0; height < heights.size(); height++) {
            for (int strength = 0; strength < strengths.size(); strength++) {
                int shake = 5000 + 10 * height + strength;
                put(
                        heights.get(height) + strengths.get(strength),
                        joined(shake, shake + 5).map(Reel::once));
            }
        }
        put("hit-air", first(5030).map(Reel::once));
        put("fall", first(5050));
        put("down", joined(5100, 5170, 5110));
        put("hit-down", first(5080).map(Reel::once));
        put("get-up", first(5120).map(Reel::once));
        put(
                "ko",
                joined(5100, 5170, first(5150).isPresent() ? 5150 : first(5140).isPresent() ? 5140 : 5110));
    }

    /** The bundled rulesets give every fighter these moves, for which no character has art of its own. */
    private void rulesetMoves() {
        put("dash", first(100));
        put("backdash", first(105));
        put("air-dash", first(42, 41));
        put("super-jump", joined(40, 41));
        put("burst", first(132, 130).map(Reel::once));
        put("sidestep", first(20));
    }

    private void put(String name, Optional<Reel> reel) {
        reel.ifPresent(found -> reels.put(name, found));
    }

    private Optional<Reel> first(int... numbers) {
        return present(numbers).stream().findFirst();
    }

    private Optional<Reel> joined(int... numbers) {
        return present(numbers).stream().reduce(Reel::then);
    }

    private List<Reel> present(int... numbers) {
        return IntStream.of(numbers)
                .mapToObj(character::action)
                .flatMap(Optional::stream)
                .map(Reel::of)
                .toList();
    }
}
