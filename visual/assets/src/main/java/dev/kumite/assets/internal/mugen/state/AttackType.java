package dev.kumite.assets.internal.mugen.state;

import java.util.List;
import java.util.stream.Stream;

/**
 * Attributes such as {@code SC, NA, SA}: those of one attack, or a set to test one against.
 *
 * @param postures some of the letters s, c and a
 * @param types each a strength (n, s, h, or a for any) and a kind (a, t or p)
 */
record AttackType(String postures, List<String> types) {
    static final AttackType NONE = new AttackType("", List.of());

    static AttackType parse(String text) {
        List<String> parts = List.of(text.split(",", -1));
        return new AttackType(
                parts.get(0),
                parts.stream().skip(1).filter(type -> type.length() == 2).toList());
    }

    boolean includes(AttackType attack) {
        return attack.postures.chars().anyMatch(posture -> postures.indexOf(posture) >= 0)
                && attack.types.stream().anyMatch(this::has);
    }

    private boolean has(String type) {
        return types.contains(type) || types.contains("a" + type.charAt(1));
    }

    boolean isThrow() {
        return types.stream().anyMatch(type -> type.endsWith("t"));
    }

    boolean coversEveryPosture() {
        return Stream.of("s", "c", "a").allMatch(postures::contains);
    }

    /** Returns our kinds of hit of which it names at least the normal and the special ones. */
    List<String> kinds() {
        return Stream.of("strike", "throw", "projectile")
                .filter(kind -> has("n" + letter(kind)) && has("s" + letter(kind)))
                .toList();
    }

    /** Whether its types are {@link #kinds} in every strength, and nothing else. */
    boolean isWholeKinds() {
        return types.stream()
                .allMatch(type -> Stream.of("n", "s", "h").allMatch(strength -> has(strength + type.charAt(1))));
    }

    private static char letter(String kind) {
        return kind.equals("strike") ? 'a' : kind.charAt(0);
    }

    /** Returns the tag of a move that has this attack. */
    String tag() {
        String type = types.isEmpty() ? "na" : types.get(0);
        return type.startsWith("h") ? "super" : type.startsWith("s") ? "special" : isThrow() ? "throw" : "normal";
    }
}
