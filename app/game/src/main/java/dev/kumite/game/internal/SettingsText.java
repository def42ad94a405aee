package dev.kumite.game.internal;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;

/** Settings as YAML. Keys go by their names, so that a person can read and mend the file. */
final class SettingsText {
    private static final int FORMAT = 1;

    private static final List<String> PLAYER_KEYS = List.of("scheme", "deadZone", "keys", "pad");
    private static final Map<String, Integer> KEYS =
            YamlValue.named(IntStream.rangeClosed(1, Keys.MAX_KEYCODE).boxed().toList(), SettingsText::keyName);
    private static final Map<String, PadControl> PAD = YamlValue.named(List.of(PadControl.values()), PadControl::name);

    private SettingsText() {}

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
        all.put(YamlValue.FORMAT_KEY, FORMAT);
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
    static Settings parse(Location file, String text) {
        var settings = new Settings();
        YamlValue.document(file, text, FORMAT)
                .settings(fields(settings).keySet())
                .forEach((key, value) -> {
                    switch (key) {
                        case "soundVolume" -> settings.soundVolume = value.whole(0, Settings.FULL_VOLUME);
                        case "musicVolume" -> settings.musicVolume = value.whole(0, Settings.FULL_VOLUME);
                        case "lowQuality" -> settings.picture = settings.picture.withLowQuality(value.flag());
                        case "cloth" ->
                            settings.picture =
                                    settings.picture.withCloth(value.constant("cloth setting", Detail.values()));
                        case "shake" -> settings.picture = settings.picture.withShake(value.flag());
                        case "flashes" -> settings.picture = settings.picture.withFlashes(value.flag());
                        case "injuries" -> settings.picture = settings.picture.withInjuries(value.flag());
                        case "touchPad" -> settings.touchPad = value.flag();
                        case "name" -> settings.name = value.text(Settings::checkedName);
                        case "server" -> settings.server = value.text(Meeting::checkedAddress);
                        case "lobby" -> settings.lobby = value.text(Meeting::checkedAddress);
                        case "lobbyAvatar" -> settings.avatar = value.text();
                        case "lobbyFighter" -> settings.fighter = value.text();
                        case "lobbySecondColours" -> settings.twin = value.flag();
                        case "cpuLevel" -> settings.level = value.constant("level", Level.values());
                        case "delay" -> settings.delay = value.text(Delay::parse);
                        case "players" -> readPlayers(value, settings);
                        default -> {} // The format.
                    }
                });
        return settings;
    }

    private static void readPlayers(YamlValue list, Settings settings) {
        List<YamlValue> players = list.items("player", Arena.MAX_PLAYERS);
        for (int slot = 0; slot < players.size(); slot++) {
            for (Map.Entry<String, YamlValue> entry :
                    players.get(slot).settings(PLAYER_KEYS).entrySet()) {
                Controls controls = settings.controls[slot];
                YamlValue value = entry.getValue();
                switch (entry.getKey()) {
                    case "scheme" -> settings.schemes[slot] = value.constant("scheme", ControlScheme.values());
                    case "deadZone" ->
                        settings.controls[slot] =
                                controls.withDeadZone(value.whole(Controls.MIN_DEAD_ZONE, Controls.MAX_DEAD_ZONE));
                    case "keys" -> settings.controls[slot] = controls.withKeys(bindings("key", KEYS, value));
                    default -> settings.controls[slot] = controls.withPad(bindings("pad control", PAD, value));
                }
            }
        }
    }

    private static <C> Bindings<C> bindings(String kind, Map<String, C> known, YamlValue value) {
        var byAction = new LinkedHashMap<String, List<C>>();
        value.entries()
                .forEach((action, given) -> byAction.put(
                        action,
                        given.oneOrMore(kind).stream()
                                .map(name -> name.choice(kind, known))
                                .toList()));
        return new Bindings<>(byAction);
    }
}
