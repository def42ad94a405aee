package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.internal.Allowance;
import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.aseprite.Clip.Kind;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.Posture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes moves of the clips that hit or ask for an input, with plain defaults for all that a drawing does not say. */
final class Moves {
    /** What a move's hits deal in all, and the ticks for which each stuns. */
    private record Force(int damage, int hitstun, int blockstun, int pushback) {}

    private static final List<Force> NORMALS =
            List.of(new Force(300, 14, 10, 20), new Force(600, 18, 14, 28), new Force(900, 22, 17, 36));
    private static final Force SPECIAL = new Force(1000, 24, 18, 36);
    private static final int CHIP_DIVISOR = 8;
    private static final int LANDING_TICKS = 3;
    private static final int MAX_BOXES = 16_384;

    private final Canvas canvas;
    private final Postures postures;
    private final Findings findings;
    private final Map<String, Object> moves = new LinkedHashMap<>();

    Moves(List<Clip> clips, Canvas canvas, Postures postures, Findings findings) {
        this.canvas = canvas;
        this.postures = postures;
        this.findings = findings;
        var drawn = new ArrayList<DrawnMove>();
        var boxes = new Allowance(MAX_BOXES, "the moves pass the limit of " + MAX_BOXES + " boxes in all");
        for (Clip clip : clips) {
            var move = new DrawnMove(clip, canvas);
            postures.reportOtherPush(clip);
            if (isMove(move)) {
                boxes.spend(move.boxes());
                drawn.add(move);
            }
        }
        List<Clip> own = drawn.stream()
                .map(move -> move.clip)
                .filter(clip -> clip.kind() == Kind.OWN)
                .toList();
        var inputs = new Inputs(own, findings);
        boolean hasSpecial =
                own.stream().flatMap(clip -> inputs.of(clip).stream()).anyMatch(Input::isSpecial);
        for (DrawnMove move : drawn) {
            moves.put(
                    move.clip.name(),
                    move.clip.kind() == Kind.OWN ? own(move, inputs.of(move.clip), hasSpecial) : grab(move));
        }
    }

    Map<String, Object> byName() {
        return moves;
    }

    private boolean isMove(DrawnMove move) {
        Clip clip = move.clip;
        Tag tag = clip.tag();
        boolean own = clip.kind() == Kind.OWN;
        if (!tag.data().isEmpty() && (!own || Input.of(tag.data()).isEmpty())) {
            String why = own ? "is not an input with a button" : "has no use on a standard animation";
            findings.skip(tag, "its user data " + Wording.quote(tag.data()) + ", which " + why);
        }
        boolean mayHit = own || (clip.kind() == Kind.INHERITED && clip.name().endsWith("throw"));
        if (!(mayHit && move.hits() > 0) && !(own && Inputs.isAskedFor(tag))) {
            postures.reportOtherHurt(clip);
            if (own) {
                findings.note(tag, "it has no hit slice, input or standard name, so nothing plays it yet");
            } else if (move.hits() > 0) {
                findings.skip(tag, "its hit slices, since the standard animation " + clip.name() + " is no attack");
            }
            return false;
        }
        Optional<String> excess = move.excess();
        if (excess.isPresent()) {
            findings.skip(tag, "it is an animation but no move: " + excess.get());
        } else if (move.hits() == 0) {
            findings.note(tag, "it has no hit slice, so the move hits nothing");
        } else if (canvas.slices.carriesHitInto(tag.from())) {
            findings.note(tag, "a hit slice of earlier frames still holds on its first; limit that slice with @");
        }
        return excess.isEmpty();
    }

    /** A throw keeps the input and effect that it inherits. */
    private Map<String, Object> grab(DrawnMove move) {
        return move.keys(Map.of(), postures.hurt(Posture.STANDING));
    }

    private Map<String, Object> own(DrawnMove move, Optional<Input> input, boolean hasSpecial) {
        boolean special = input.filter(Input::isSpecial).isPresent();
        Posture posture = input.map(Input::posture).orElse(Posture.STANDING);
        if (posture == Posture.CROUCHING && move.isOnlyHurtIn(postures.hurt(Posture.STANDING))) {
            findings.note(move.clip.tag(), "it crouches, but its hurt slices are still the standing ones");
        }
        Map<String, Object> keys = Plain.map();
        input.ifPresent(command -> keys.put("input", command.text()));
        keys.put("tags", List.of(special ? "special" : "normal"));
        if (posture == Posture.AIRBORNE) {
            keys.put("landing", LANDING_TICKS);
        }
        keys.putAll(move.keys(effect(input, Math.max(1, move.hits())), postures.hurt(posture)));
        if (hasSpecial && !special && move.hits() > 0 && posture != Posture.AIRBORNE) {
            keys.put("cancel", Plain.map("into", List.of("special")));
        }
        return keys;
    }

    private static Map<String, Object> effect(Optional<Input> input, int hits) {
        boolean special = input.filter(Input::isSpecial).isPresent();
        Force force = special ? SPECIAL : NORMALS.get(input.map(Input::strength).orElse(1));
        Map<String, Object> hit = Plain.map(
                "damage",
                force.damage() / hits,
                "hitstun",
                force.hitstun(),
                "blockstun",
                force.blockstun(),
                "pushback",
                force.pushback() / hits);
        if (special) {
            hit.put("chip", force.damage() / hits / CHIP_DIVISOR);
        } else if (input.filter(command -> command.posture() == Posture.AIRBORNE)
                .isPresent()) {
            hit.put("guard", "overhead");
        } else if (input.filter(command -> command.posture() == Posture.CROUCHING && command.isKick())
                .isPresent()) {
            hit.put("guard", "low");
        }
        return hit;
    }
}
