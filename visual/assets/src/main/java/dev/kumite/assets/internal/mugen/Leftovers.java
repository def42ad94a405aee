package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.mugen.file.Entry;
import dev.kumite.assets.internal.mugen.file.Numbers;
import dev.kumite.assets.internal.mugen.file.Section;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;

/** Reports the sections of a character's text files that went into no move. */
final class Leftovers {
    private static final Set<String> COMMAND_SECTIONS = Set.of("command", "defaults", "remap");
    private static final int COMMANDS_STATE = -1;

    private Leftovers() {}

    /** Takes the numbers of the states that were converted. */
    static void report(MugenCharacter character, Set<Integer> converted, Findings findings) {
        var seen = new HashSet<Integer>();
        var constants = Constants.SECTIONS.stream()
                .flatMap(title -> Section.first(character.constants(), title).stream())
                .toList();
        Set<Section> commands = new HashSet<>(character.commands());
        OptionalInt state = OptionalInt.empty();
        for (Section section : character.states()) {
            if (section.kind().equals("statedef")) {
                state = Numbers.integer(section.argument());
                statedef(section, state, converted, seen, findings);
            } else if (section.kind().equals("state")) {
                controller(section, state, findings);
            } else if (!constants.contains(section) && !isCommand(section, commands)) {
                findings.leftOut(section.place(), "[" + section.title() + "]: a fighter has no use for it");
            }
        }
    }

    private static boolean isCommand(Section section, Set<Section> commands) {
        return COMMAND_SECTIONS.contains(section.kind()) && commands.contains(section);
    }

    private static void statedef(
            Section section, OptionalInt state, Set<Integer> converted, Set<Integer> seen, Findings findings) {
        if (state.isEmpty()) {
            findings.leftOut(section.place(), "[" + section.title() + "]: it has no number");
            return;
        }
        int number = state.getAsInt();
        if (!seen.add(number)) {
            findings.leftOut(section.place(), "state " + number + ": an earlier state has that number");
        } else if (number != COMMANDS_STATE && !converted.contains(number)) {
            findings.leftOut(section.place(), "state " + number + ": " + reason(number));
        }
    }

    /** Those of the states that always run are unrelated to each other, so each is named. */
    private static void controller(Section section, OptionalInt state, Findings findings) {
        String type = section.get("type").map(Entry::text).orElse("a controller");
        if (state.isEmpty()) {
            findings.leftOut(section.place(), type + ": it is in no numbered state");
        } else if (state.getAsInt() < COMMANDS_STATE) {
            findings.leftOut(section.place(), type + " in state " + state.getAsInt() + ": nothing runs outside moves");
        }
    }

    private static String reason(int state) {
        if (state < COMMANDS_STATE) {
            return "it runs on every tick, and a fighter has no script outside its moves";
        }
        if (state >= 170 && state <= 194) {
            return "intros, wins and losses only play an animation";
        }
        if (state < 170 || (state >= 5000 && state < 6000)) {
            return "the engine's own movement, blocking and reactions take the place of common states";
        }
        return "no move that was imported leads to it";
    }
}
