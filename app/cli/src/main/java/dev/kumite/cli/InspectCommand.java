package dev.kumite.cli;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.Air;
import dev.kumite.assets.internal.mugen.file.CharacterFile;
import dev.kumite.assets.internal.mugen.file.CmdFile;
import dev.kumite.assets.internal.mugen.file.Id;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.assets.internal.mugen.file.Sff;
import dev.kumite.assets.internal.mugen.file.Sound;
import dev.kumite.assets.internal.mugen.file.Sprite;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite inspect}. */
@Command(
        name = "inspect",
        description = "Lists what a MUGEN character's file holds.",
        footer = {"", "Example:", "  kumite inspect ox/ox.air"})
final class InspectCommand implements Callable<Integer> {
    record CommandRow(String name, String command, int time, int buffer, int line) {}

    record ActionRow(int number, int frames, int ticks) {}

    record SpriteRow(int group, int number, int width, int height, int axisX, int axisY, String format) {}

    record SoundRow(int group, int number, int bytes) {}

    /** A file's contents, for programs and for people. */
    private record Listing(Object json, TextTable table, String summary) {}

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FILE", description = "A .cmd, .air, .sff or .snd file.")
    String file = "";

    @Option(names = "--json", description = "Prints the list as JSON.")
    boolean json;

    private final Problems warnings = new Problems();

    @Override
    public Integer call() {
        Function<CharacterFile, Listing> lister = switch (file.substring(Math.max(0, file.lastIndexOf('.')))
                .toLowerCase(Locale.ROOT)) {
            case ".cmd" -> this::commands;
            case ".air" -> this::actions;
            case ".sff" -> this::sprites;
            case ".snd" -> this::sounds;
            default -> throw invocation.wrongCall(Wording.quote(file) + " is not a .cmd, .air, .sff or .snd file");
        };
        Listing listing = lister.apply(CharacterFile.of(TextFiles.path(file)));
        if (json) {
            invocation.printJson(listing.json());
        } else {
            listing.table().print(invocation.out());
            invocation.out().println();
            invocation.out().println(listing.summary());
        }
        warnings.list().forEach(warning -> invocation.err().println("Warning: " + warning));
        return Kumite.OK;
    }

    private Listing commands(CharacterFile cmd) {
        List<CommandRow> rows = CmdFile.read(cmd.read(Section::read, warnings), warnings).definitions().stream()
                .map(each -> new CommandRow(
                        each.name(),
                        each.text(),
                        each.time(),
                        each.bufferTime(),
                        each.place().line()))
                .toList();
        var table = new TextTable("Name", "Command", "Time", "Buffer", "Line");
        rows.forEach(row -> add(table, row.name(), row.command(), row.time(), row.buffer(), row.line()));
        return new Listing(Map.of("commands", rows), table, counted(rows.size(), "command"));
    }

    private Listing actions(CharacterFile air) {
        var rows = new ArrayList<ActionRow>();
        var table = new TextTable("Action", "Frames", "Ticks", "Frames that hit", "Line");
        for (Action action : new TreeMap<>(air.read(Air::read, warnings)).values()) {
            int frames = action.frames().size();
            String hitting = IntStream.range(0, frames)
                    .filter(i -> !action.frames().get(i).hitBoxes().isEmpty())
                    .mapToObj(i -> String.valueOf(i + 1))
                    .collect(Collectors.joining(","));
            int ticks = action.ticks();
            rows.add(new ActionRow(action.number(), frames, ticks));
            add(
                    table,
                    action.number(),
                    frames,
                    ticks == Action.ENDLESS ? "endless" : ticks,
                    hitting,
                    action.place().line());
        }
        return new Listing(Map.of("actions", rows), table, counted(rows.size(), "action"));
    }

    private Listing sprites(CharacterFile source) {
        Sff sff = source.read(Sff::read, warnings);
        var rows = new ArrayList<SpriteRow>();
        var table = new TextTable("Sprite", "Size", "Axis", "Format", "Colours");
        var damage = new Problems();
        for (Sprite sprite : sff.sprites().values()) {
            damage.attempt(Location.NOWHERE, sprite::argb);
            Id id = sprite.id();
            String format = sprite.format().name().toLowerCase(Locale.ROOT);
            String colours =
                    sprite.wearsCostume() ? "costume" : sprite.palette().isPresent() ? "own palette" : "full";
            rows.add(new SpriteRow(
                    id.group(), id.number(), sprite.width(), sprite.height(), sprite.axisX(), sprite.axisY(), format));
            add(
                    table,
                    id,
                    sprite.width() + "x" + sprite.height(),
                    sprite.axisX() + "," + sprite.axisY(),
                    format,
                    colours);
        }
        damage.throwIfAny();
        record Result(String version, List<SpriteRow> sprites, Set<Id> palettes) {}
        String palettes =
                sff.palettes().isEmpty() ? "" : " and " + counted(sff.palettes().size(), "palette");
        return new Listing(
                new Result(sff.version(), rows, sff.palettes().keySet()),
                table,
                counted(rows.size(), "sprite") + palettes + ", in version " + sff.version());
    }

    private Listing sounds(CharacterFile snd) {
        var rows = new ArrayList<SoundRow>();
        var table = new TextTable("Sound", "Bytes");
        snd.read(Sound::read, warnings).forEach((id, sound) -> {
            int bytes = sound.wav().length;
            rows.add(new SoundRow(id.group(), id.number(), bytes));
            add(table, id, bytes);
        });
        return new Listing(Map.of("sounds", rows), table, counted(rows.size(), "sound"));
    }

    private static void add(TextTable table, Object... cells) {
        table.add(Stream.of(cells).map(String::valueOf).toArray(String[]::new));
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
