package dev.kumite.assets.internal.mugen;

import static dev.kumite.assets.internal.Plain.map;

import dev.kumite.assets.internal.mugen.Constants.Constant;
import dev.kumite.assets.internal.mugen.state.Conversion.Part;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The jump in the air that MUGEN gives a character for its constants alone, with no command of its own. */
final class AirJump {
    /** A ruleset's move of this name gives way to it. */
    static final String NAME = "double-jump";

    private static final int STATE = 45;
    private static final int MOST_JUMPS = 100;
    private static final int HIGHEST_CM = 10_000;

    private AirJump() {}

    static Optional<Part> of(Constants constants, Body body, Findings findings) {
        Constant allowed = constants.get("Movement", "airjump.num", 0, 0);
        if (allowed.value() < 1) {
            return Optional.empty();
        }
        double lowest = body.length("Movement", "airjump.height", 0, 35, 0, HIGHEST_CM);
        List<Double> ahead = List.of(-body.speed("airjump.back", 0, 2.55), 0.0, body.speed("airjump.fwd", 0, 2.5));
        Map<String, Object> velocity = map("x", ahead, "y", body.speed("airjump.neu", 1, 8.1));
        Map<String, Object> keys = map("input", List.of("j.7", "j.8", "j.9"));
        keys.put("strengths", List.of("back", "up", "forward"));
        keys.put("tags", List.of("jump"));
        keys.put("perJump", (int) findings.within(allowed.value(), 1, MOST_JUMPS, allowed.place(), "airjump.num"));
        keys.put("when", "height >= " + Math.round(lowest));
        keys.put("duration", 2);
        keys.put("timeline", List.of(map("at", 1, "velocity", velocity)));
        return Optional.of(new Part(keys, "The air jump, from the constants.", STATE, allowed.place()));
    }
}
