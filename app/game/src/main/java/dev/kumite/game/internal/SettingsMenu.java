package dev.kumite.game.internal;

import dev.kumite.anim.cloth.Detail;
import dev.kumite.gdx.draw.DrawOptions;
import java.util.List;
import java.util.Map;

/** The choices about sound and picture, and the way to the controls. */
final class SettingsMenu extends Page {
    private static final int VOLUME_STEP = 10;
    private static final Map<String, String> HELP = Map.of(
            "Sound", "How loud blows, calls and menus are.",
            "Music", "How loud the music is.",
            "Quality", "Low leaves out outlines, weather and the scenery's shadows, for a slow machine.",
            "Cloth", "How cloth and hair move. Baked sways them more cheaply, and Off keeps them still.",
            "Shake", "Whether blows jolt the camera.",
            "Flashes", "Whether hits whiten a fighter, and supers and KOs the screen.",
            "Injuries", "Whether cinematics show cartoon dents and X-rays, in a mode that has them.",
            "Controls", "Keys, gamepads and the touch pad.");

    private final Screen back;

    SettingsMenu(Shell shell, Screen back) {
        super(shell, "SETTINGS", HELP);
        this.back = back;
    }

    /** Leaves the music as it is, since that may be a paused match's. */
    @Override
    public void enter() {
        refresh();
    }

    @Override
    void list() {
        Settings settings = shell.settings;
        DrawOptions picture = settings.picture;
        menu.choice("Sound", percent(settings.soundVolume), by -> {
            settings.soundVolume = stepped(settings.soundVolume, by);
            shell.saveSettings();
        });
        menu.choice("Music", percent(settings.musicVolume), by -> {
            settings.musicVolume = stepped(settings.musicVolume, by);
            shell.saveSettings();
        });
        boolean low = picture.isLowQuality();
        menu.choice("Quality", low ? "Low" : "High", by -> choose(picture.withLowQuality(!low)));
        menu.choice(
                "Cloth",
                Settings.nameOf(picture.cloth()),
                by -> choose(picture.withCloth(Picker.neighbour(List.of(Detail.values()), picture.cloth(), by))));
        menu.choice("Shake", picture.shakes() ? "On" : "Off", by -> choose(picture.withShake(!picture.shakes())));
        menu.choice("Flashes", picture.flashes() ? "On" : "Off", by -> choose(picture.withFlashes(!picture.flashes())));
        boolean injuries = picture.showsInjuries();
        menu.choice("Injuries", injuries ? "On" : "Off", by -> choose(picture.withInjuries(!injuries)));
        menu.action(
                "Controls",
                () -> shell.show(new ControlsScreen(shell, shell.lineup.rules().buttons(), this)));
        menu.action("Back", this::back);
    }

    private static String percent(int volume) {
        return volume == 0 ? "Off" : volume + "%";
    }

    private static int stepped(int volume, int by) {
        return Math.max(0, Math.min(Settings.FULL_VOLUME, volume + by * VOLUME_STEP));
    }

    private void choose(DrawOptions picture) {
        shell.settings.picture = picture;
        shell.saveSettings();
    }

    @Override
    void back() {
        shell.show(back);
    }
}
