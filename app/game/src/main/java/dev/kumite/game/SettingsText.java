package dev.kumite.game;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.part.Arena;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.input.ControlScheme;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Settings as YAML. Keys go by their names, so that a person can read and mend the file. */
final class SettingsText {
    static final int FORMAT = 1;

    private static final int MAX_LENGTH = 100_000;
    private static final Map<String, Integer> KEYS =
            named(IntStream.rangeClosed(1, Keys.MAX_KEYCODE).boxed().toList(), SettingsText::keyName);
    private static final Map<String, PadControl> PAD = named(List.of(PadControl.values()), PadControl::name);
    private static final Map<String, ControlScheme> SCHEMES = named(List.of(ControlScheme.values()), Settings::nameOf);
    private static final Map<String, Boolean> FLAGS = named(List.of(true, false), String::valueOf);

    private final Location file;

    SettingsText(Location file) {
        this.file = file;
    }

    static String keyName(int code) {
        return Objects.requireNonNullElse(Keys.toString(code), "Key " + code);
    }

    private static <T> Map<String, T> named(List<T> values, Function<T, String> name) {
        var byName = new TreeMap<String, T>(String.CASE_INSENSITIVE_ORDER);
        values.forEach(value -> byName.put(name.apply(value), value));
        return byName;
    }

    static String print(Settings settings) {
        return new Dump(DumpSettings.builder().build()).dumpToString(fields(settings));
    }

    private static Map<String, Object> fields(Settings settings) {
        var players = new ArrayList<Map<String, Object>>();
        for (int slot = 0; slot < settings.controls.length; slot++) {
            var player = new LinkedHashMap<String, Object>();
            player.put("scheme", Settings.nameOf(settings.schemes[slot]));
            player.put("deadZone", settings.controls[slot].deadZonePercent());
            player.put("keys", print(settings.controls[slot].keys(), SettingsText::keyName));
            player.put("pad", print(settings.controls[slot].pad(), PadControl::name));
            players.add(player);
        }
        var all = new LinkedHashMap<String, Object>();
        all.put("format", FORMAT);
        all.put("soundVolume", settings.soundVolume);
        all.put("musicVolume", settings.musicVolume);
        all.put("lowQuality", settings.picture.isLowQuality());
        all.put("shake", settings.picture.shakes());
        all.put("flashes", settings.picture.flashes());
        all.put("touchPad", settings.touchPad);
        all.put("name", settings.name);
        all.put("server", settings.server);
        all.put("delay", settings.delay.isAutomatic() ? settings.delay.toString() : settings.delay.ticks());
        all.put("players", players);
        return all;
    }

    private static <C> Map<String, List<String>> print(Bindings<C> bindings, Function<C, String> name) {
        var names = new LinkedHashMap<String, List<String>>();
        bindings.byAction()
                .forEach((action, controls) -> names.put(
                        action, controls.stream().map(name).collect(Collectors.toCollection(ArrayList::new))));
        return names;
    }

    /** Reads all of the text or none of it. What it leaves out keeps its default. */
    Settings parse(String text) {
        Map<?, ?> all = map(load(text), "the file");
        if (!Integer.valueOf(FORMAT).equals(all.get("format"))) {
            throw refusal(
                    all.get("format") instanceof Integer other
                            ? "it has format " + other + ", and this version reads format " + FORMAT
                            : "it needs the line \"format: " + FORMAT + "\"");
        }
        var settings = new Settings();
        all.forEach((key, value) -> {
            switch (String.valueOf(key)) {
                case "format" -> {}
                case "soundVolume" -> settings.soundVolume = whole(key, value, 0, Settings.FULL_VOLUME);
                case "musicVolume" -> settings.musicVolume = whole(key, value, 0, Settings.FULL_VOLUME);
                case "lowQuality" -> settings.picture = settings.picture.withLowQuality(flag(key, value));
                case "shake" -> settings.picture = settings.picture.withShake(flag(key, value));
                case "flashes" -> settings.picture = settings.picture.withFlashes(flag(key, value));
                case "touchPad" -> settings.touchPad = flag(key, value);
                case "name" -> settings.name = text("name", value, Settings::checkedName);
                case "server" -> settings.server = text("server", value, Meeting::checkedAddress);
                case "delay" -> settings.delay = text("delay", value, Delay::parse);
                case "players" -> readPlayers(value, settings);
                default -> throw unknown("setting", key, fields(settings).keySet());
            }
        });
        return settings;
    }

    private @Nullable Object load(String text) {
        if (text.length() > MAX_LENGTH) {
            throw refusal("it is too long to be settings");
        }
        try {
            return new Load(LoadSettings.builder()
                            .setMaxAliasesForCollections(0)
                            .build())
                    .loadFromString(text);
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(0);
            throw new ProblemException(new Location(file.file(), line, 0), Wording.plain(e.getProblem()));
        } catch (YamlEngineException | StackOverflowError e) {
            throw refusal("it cannot be read as YAML");
        }
    }

    private void readPlayers(@Nullable Object value, Settings settings) {
        if (!(value instanceof List<?> players) || players.size() > Arena.MAX_PLAYERS) {
            throw refusal("players must be a list of at most " + Arena.MAX_PLAYERS);
        }
        for (int slot = 0; slot < players.size(); slot++) {
            for (Map.Entry<?, ?> entry : map(players.get(slot), "a player").entrySet()) {
                Controls controls = settings.controls[slot];
                Object given = entry.getValue();
                switch (String.valueOf(entry.getKey())) {
                    case "scheme" -> settings.schemes[slot] = choice("scheme", SCHEMES, given);
                    case "deadZone" ->
                        settings.controls[slot] = controls.withDeadZone(
                                whole("deadZone", given, Controls.MIN_DEAD_ZONE, Controls.MAX_DEAD_ZONE));
                    case "keys" -> settings.controls[slot] = controls.withKeys(bindings("key", KEYS, given));
                    case "pad" -> settings.controls[slot] = controls.withPad(bindings("pad control", PAD, given));
                    default -> throw unknown("setting", entry.getKey(), List.of("scheme", "deadZone", "keys", "pad"));
                }
            }
        }
    }

    private <T> T text(String key, @Nullable Object value, Function<String, T> reader) {
        if (value instanceof Collection || value instanceof Map) {
            throw refusal(key + " must be one line of text");
        }
        try {
            return reader.apply(Objects.toString(value, ""));
        } catch (ProblemException wrong) {
            throw refusal(key + ": " + wrong.getMessage());
        }
    }

    private int whole(Object key, @Nullable Object value, int least, int most) {
        if (value instanceof Integer number && number >= least && number <= most) {
            return number;
        }
        throw refusal(key + " must be a whole number from " + least + " to " + most);
    }

    private boolean flag(Object key, @Nullable Object value) {
        return choice(key + " value", FLAGS, value);
    }

    private <C> Bindings<C> bindings(String kind, Map<String, C> known, @Nullable Object value) {
        var byAction = new LinkedHashMap<String, List<C>>();
        map(value, "the " + kind + " bindings").forEach((action, given) -> {
            List<?> names = given instanceof List<?> list ? list : Collections.singletonList(given);
            byAction.put(
                    String.valueOf(action),
                    names.stream().map(name -> choice(kind, known, name)).toList());
        });
        return new Bindings<>(byAction);
    }

    private <T> T choice(String kind, Map<String, T> known, @Nullable Object name) {
        T value = known.get(String.valueOf(name));
        if (value == null) {
            throw unknown(kind, name, known.keySet());
        }
        return value;
    }

    private Map<?, ?> map(@Nullable Object value, String what) {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw refusal(what + " must be made of \"name: value\" lines");
    }

    private ProblemException unknown(String kind, @Nullable Object name, Collection<String> known) {
        return refusal(Wording.unknown(kind, String.valueOf(name), known));
    }

    private ProblemException refusal(String message) {
        return new ProblemException(file, message);
    }
}
