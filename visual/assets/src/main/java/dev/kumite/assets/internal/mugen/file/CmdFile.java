package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.input.Buttons;
import dev.kumite.input.MugenCommand;
import dev.kumite.input.Numpad;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The commands of a .cmd file, and how a fighter's file says each. MUGEN's x, y, z, a, b, c and s are LP, MP, HP, LK,
 * MK, HK and Taunt. Names keep their case, and commands of one name are alternatives. Immutable.
 */
public final class CmdFile {
    private static final Map<String, String> LAYOUT =
            Map.of("x", "LP", "y", "MP", "z", "HP", "a", "LK", "b", "MK", "c", "HK", "s", "Taunt");

    /** The most characters in the alternatives of one name, which leaves room in an input for what is held. */
    private static final int MOST_TEXT = 900;

    private final List<CmdDefinition> definitions = new ArrayList<>();
    private final Map<String, Optional<MugenCommand>> byName = new HashMap<>();

    private CmdFile() {}

    /** Reads the {@code [Command]}, {@code [Defaults]} and {@code [Remap]} among a file's sections. */
    public static CmdFile read(List<Section> sections, Problems warnings) {
        Map<String, String> layout = layout(sections, warnings);
        Optional<Section> defaults = Section.first(sections, "Defaults");
        int time = defaults.map(section -> ticks(section, "command.time", MugenCommand.DEFAULT_TIME, warnings))
                .orElse(MugenCommand.DEFAULT_TIME);
        int bufferTime = defaults.map(
                        section -> ticks(section, "command.buffer.time", MugenCommand.DEFAULT_BUFFER_TIME, warnings))
                .orElse(MugenCommand.DEFAULT_BUFFER_TIME);
        var file = new CmdFile();
        for (Section section : sections) {
            if (section.kind().equals("command")) {
                definition(section, layout, time, bufferTime, warnings).ifPresent(read -> file.add(read, warnings));
            }
        }
        return file;
    }

    /** {@code x = y} means that what the commands call x is pressed with y, and {@code x =} that it is not at all. */
    private static Map<String, String> layout(List<Section> sections, Problems warnings) {
        var layout = new HashMap<>(LAYOUT);
        for (Entry entry :
                Section.first(sections, "Remap").map(Section::entries).orElse(List.of())) {
            String button = LAYOUT.get(entry.text().toLowerCase(Locale.ROOT));
            if (entry.text().isEmpty()) {
                layout.remove(entry.key());
            } else if (button != null && LAYOUT.containsKey(entry.key())) {
                layout.put(entry.key(), button);
            } else {
                warnings.add(entry.place(), "this remapping is skipped: the buttons are x, y, z, a, b, c and s");
            }
        }
        return layout;
    }

    private static Optional<CmdDefinition> definition(
            Section section, Map<String, String> layout, int usualTime, int usualBufferTime, Problems warnings) {
        Optional<String> name = section.get("name").map(Entry::text);
        if (name.isEmpty()) {
            warnings.add(section.place(), "this command is skipped: it has no name");
            return Optional.empty();
        }
        Entry steps = section.get("command").orElse(new Entry("command", "", section.place()));
        int time = ticks(section, "time", usualTime, warnings);
        int bufferTime = ticks(section, "buffer.time", usualBufferTime, warnings);
        Optional<MugenCommand> command = MugenCommand.parse(
                steps.text(),
                time,
                bufferTime,
                Buttons.SIX,
                layout,
                warning -> warnings.add(steps.place(), "in the command " + Wording.quote(name.get()) + ", " + warning));
        return Optional.of(new CmdDefinition(name.get(), steps.text(), time, bufferTime, command, section.place()));
    }

    private static int ticks(Section section, String key, int usual, Problems warnings) {
        Optional<Entry> entry = section.get(key);
        OptionalInt ticks = entry.map(Entry::integer).orElse(OptionalInt.of(usual));
        if (ticks.isEmpty()) {
            warnings.add(entry.orElseThrow().place(), key + " is not a number, so it is " + usual);
        }
        return ticks.orElse(usual);
    }

    private void add(CmdDefinition definition, Problems warnings) {
        definitions.add(definition);
        Optional<MugenCommand> known = command(definition.name());
        Optional<MugenCommand> both = definition
                .command()
                .map(command -> known.map(first -> first.or(command)).orElse(command));
        if (both.isPresent() && both.get().toString().length() > MOST_TEXT) {
            warnings.add(
                    definition.place(),
                    "this way to enter " + Wording.quote(definition.name())
                            + " is left out: the input would be too long");
            both = Optional.empty();
        }
        byName.put(definition.name(), both.or(() -> known));
    }

    /** Returns every command that has a name, in the file's order. */
    public List<CmdDefinition> definitions() {
        return List.copyOf(definitions);
    }

    /** Returns whether a command has this name. */
    public boolean has(String name) {
        return byName.containsKey(name);
    }

    /** Returns false for an unknown name, and for one that no input completes, as those meant for MUGEN's AI are. */
    public boolean canBeEntered(String name) {
        return command(name).isPresent();
    }

    /** Returns the directions in which a command is true, if that is all that it asks. */
    public Optional<Set<Numpad>> held(String name) {
        return command(name).flatMap(MugenCommand::heldDirections);
    }

    /**
     * Returns how a move says that any of some commands starts it, or nothing if nobody could enter that.
     *
     * @param anyOf names of commands, or none for a move that the held direction alone starts
     * @param held the directions of which one must be held at the end
     * @param air whether to mark it as done in the air
     */
    public Optional<CmdInput> input(List<String> anyOf, Set<Numpad> held, boolean air) {
        if (held.isEmpty()) {
            return Optional.empty();
        }
        if (anyOf.isEmpty()) {
            return Optional.of(CmdInput.of(held, air));
        }
        return anyOf.stream()
                .flatMap(name -> command(name).stream())
                .reduce(MugenCommand::or)
                .map(command -> CmdInput.of(command, held, air));
    }

    /**
     * Returns an expression that is true when a command is, and can stand beside {@code and}, {@code or} and
     * {@code not}. There is none for an unknown name.
     */
    public Optional<String> expression(String name) {
        return has(name) ? Optional.of(command(name).map(CmdFile::expression).orElse("false")) : Optional.empty();
    }

    /** Says why a name has no {@link #expression}. */
    public String whyNoExpression(String name) {
        return "no command is named " + Wording.quote(name);
    }

    private static String expression(MugenCommand command) {
        String recent = ") < " + (command.command().buffer() + 1);
        return command.heldDirections()
                .map(Holds::expression)
                .or(() -> command.heldButton().map(button -> "held(" + button + ") > 0"))
                .or(() -> command.presses().filter(Buttons.SIX::has).map(button -> "sincePress(" + button + recent))
                .orElseGet(() -> "sinceMotion(" + command + recent);
    }

    private Optional<MugenCommand> command(String name) {
        return byName.getOrDefault(name, Optional.empty());
    }
}
