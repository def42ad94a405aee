package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Numbers;
import dev.kumite.assets.internal.mugen.file.Section;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A state: its heading and its controllers, in order. */
record Statedef(int number, Block heading, List<Block> controllers) {
    /** Returns the states among some sections. The first with a number wins. */
    static Map<Integer, Statedef> read(List<Section> sections, Notes notes) {
        var states = new LinkedHashMap<Integer, Statedef>();
        List<Block> controllers = new ArrayList<>();
        String file = "";
        for (Section section : sections) {
            if (section.kind().equals("statedef")) {
                controllers = new ArrayList<>();
                file = section.place().file();
                OptionalInt number = Numbers.integer(section.argument());
                if (number.isEmpty() || states.containsKey(number.getAsInt())) {
                    notes.leftOut(
                            section.place(),
                            "Statedef",
                            number.isEmpty() ? "it has no number" : "an earlier one has its number");
                } else {
                    states.put(number.getAsInt(), new Statedef(number.getAsInt(), new Block(section), controllers));
                }
            } else if (section.kind().equals("state") && section.place().file().equals(file)) {
                controllers.add(new Block(section));
            } else if (section.kind().equals("state")) {
                notes.leftOut(section.place(), "A controller", "no Statedef comes before it");
            }
        }
        return states;
    }

    Stream<Block> ofType(String type) {
        return controllers.stream().filter(block -> block.type.equals(type));
    }

    boolean has(String type) {
        return ofType(type).findAny().isPresent();
    }

    boolean mentions(String word) {
        return heading.mentions(word) || controllers.stream().anyMatch(block -> block.mentions(word));
    }
}
