package dev.kumite.game;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.core.problem.Location;
import dev.kumite.fight.part.Arena;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.input.ControlScheme;
import dev.kumite.lab.bot.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;

/** Settings as YAML. Keys go by their names, so that a person can read and mend the file. */
final class SettingsText extends YamlText {
    static final int FORMAT = 1;

    private static final Map<String, Integer> KEYS =
            named(IntStream.rangeClosed(1, Keys.MAX_KEYCODE).boxed().toList(), SettingsText::keyName);
    private static final Map<String, PadControl> PAD = named(List.of(PadControl.values()), PadControl::name);
    private static final Map<String, ControlScheme> SCHEMES = named(List.of(ControlScheme.values()), Settings::nameOf);
    private static final Map<String, Detail> CLOTH = named(List.of(Detail.values()), Settings::nameOf);
    private static final Map<String, Level> LEVELS = named(List.of(Level.values()), Settings::nameOf);

    SettingsText(Location file) {
        super(file);
    }

    static String keyName(int code) {
        return Objects.requireNonNullElse(Keys.toString(code), "Key " + code);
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
        all.put("cloth", Settings.nameOf(settings.picture.cloth()));
        all.put("shake", settings.picture.shakes());
        all.put("flashes", settings.picture.flashes());
        all.put("injuries", settings.picture.showsInjuries());
        all.put("touchPad", settings.touchPad);
        all.put("cpuLevel", Settings.nameOf(settings.level));
        all.put("name", settings.name);
        all.put("server", settings.server);
        all.put("lobby", settings.lobby);
        all.put("lobbyAvatar", settings.avatar);
        all.put("lobbyFighter", settings.fighter);
        all.put("lobbySecondColours", settings.twin);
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
        Map<?, ?> all = document(text, FORMAT);
        var settings = new Settings();
        all.forEach((key, value) -> {
            switch (String.valueOf(key)) {
                case "format" -> {}
                case "soundVolume" -> settings.soundVolume = whole(key, value, 0, Settings.FULL_VOLUME);
                case "musicVolume" -> settings.musicVolume = whole(key, value, 0, Settings.FULL_VOLUME);
                case "lowQuality" -> settings.picture = settings.picture.withLowQuality(flag(key, value));
                case "cloth" -> settings.picture = settings.picture.withCloth(choice("cloth setting", CLOTH, value));
                case "shake" -> settings.picture = settings.picture.withShake(flag(key, value));
                case "flashes" -> settings.picture = settings.picture.withFlashes(flag(key, value));
                case "injuries" -> settings.picture = settings.picture.withInjuries(flag(key, value));
                case "touchPad" -> settings.touchPad = flag(key, value);
                case "name" -> settings.name = text("name", value, Settings::checkedName);
                case "server" -> settings.server = text("server", value, Meeting::checkedAddress);
                case "lobby" -> settings.lobby = text("lobby", value, Meeting::checkedAddress);
                case "lobbyAvatar" -> settings.avatar = text("lobbyAvatar", value, String::strip);
                case "lobbyFighter" -> settings.fighter = text("lobbyFighter", value, String::strip);
                case "lobbySecondColours" -> settings.twin = flag(key, value);
                case "cpuLevel" -> settings.level = choice("level", LEVELS, value);
                case "delay" -> settings.delay = text("delay", value, Delay::parse);
                case "players" -> readPlayers(value, settings);
                default -> throw unknown("setting", key, fields(settings).keySet());
            }
        });
        return settings;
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
}
