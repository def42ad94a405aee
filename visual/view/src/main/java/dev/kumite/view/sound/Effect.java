package dev.kumite.view.sound;

import static dev.kumite.view.sound.Wave.BRIGHT;
import static dev.kumite.view.sound.Wave.HOLLOW;
import static dev.kumite.view.sound.Wave.PURE;
import static dev.kumite.view.sound.Wave.ROUND;

import dev.kumite.fight.spec.Key;

/**
 * The built-in sounds, each synthesised when it is asked for. A cue names one as {@link #toString} spells it. More may
 * be added.
 */
public enum Effect implements Audible {
    SWING_LIGHT(0.14, 0.25),
    SWING_MEDIUM(0.2, 0.31),
    SWING_HEAVY(0.3, 0.38),
    HIT_LIGHT(0.14, 0.53),
    HIT_MEDIUM(0.24, 0.65),
    HIT_HEAVY(0.42, 0.78),
    COUNTER(0.35, 0.25),
    BLOCK(0.13, 0.45),
    PARRY(0.6, 0.5),
    CLASH(0.4, 0.47),
    GUARD_BREAK(0.6, 0.56),
    THROW(0.26, 0.45),
    JUMP(0.18, 0.16),
    LAND(0.12, 0.19),
    FALL(0.45, 0.62),
    PROJECTILE(0.5, 0.45),
    SUPER(1.2, 0.56),
    BURST(0.6, 0.56),
    QUAKE(0.9, 0.62),
    ROUND_START(1.8, 0.53),
    FIGHT(0.9, 0.69),
    TIME_OUT(1.1, 0.44),
    KO(1.9, 0.69),
    VICTORY(1.8, 0.44),
    MENU_MOVE(0.06, 0.18),
    MENU_CONFIRM(0.24, 0.28),
    MENU_BACK(0.2, 0.22);

    private final double seconds;
    private final double peak;

    Effect(double seconds, double peak) {
        this.seconds = seconds;
        this.peak = peak;
    }

    @Override
    public byte[] bytes() {
        var wave = new Wave(seconds);
        switch (this) {
            case SWING_LIGHT -> wave.note(0, seconds, 1).swelling(0.4).noise(3200, 1300);
            case SWING_MEDIUM -> wave.note(0, seconds, 1).swelling(0.35).noise(2200, 650);
            case SWING_HEAVY -> wave.note(0, seconds, 1).swelling(0.3).noise(1400, 280);
            case HIT_LIGHT -> blow(wave, 190, 2600);
            case HIT_MEDIUM -> blow(wave, 130, 1900);
            case HIT_HEAVY -> blow(wave, 85, 1400);
            case COUNTER -> wave.bell(0, seconds, 1, 880);
            case BLOCK -> knock(wave);
            case PARRY -> metal(wave, 1320);
            case CLASH -> metal(wave, 520);
            case GUARD_BREAK -> shatter(wave);
            case THROW -> grab(wave);
            case JUMP -> wave.note(0, seconds, 1).swelling(0.2).noise(350, 1700);
            case LAND -> drop(wave, 120);
            case FALL -> drop(wave, 75);
            case PROJECTILE -> flame(wave);
            case SUPER -> flash(wave);
            case BURST -> blow(wave, 100, 4200);
            case QUAKE -> blow(wave, 52, 260);
            case ROUND_START -> gong(wave, 147);
            case FIGHT -> drums(wave);
            case TIME_OUT -> phrase(wave, HOLLOW, 0.2, 660, 660, 440);
            case KO -> knockOut(wave);
            case VICTORY -> phrase(wave, BRIGHT, 0.11, 294, 392, 440, 587, 784, 880);
            case MENU_MOVE -> phrase(wave, ROUND, 0, 880);
            case MENU_CONFIRM -> phrase(wave, ROUND, 0.06, 784, 1175);
            case MENU_BACK -> phrase(wave, ROUND, 0.06, 587, 392);
        }
        return wave.wav(peak);
    }

    /** The slap of the skin, the crunch behind it, and the body's thud. */
    private void blow(Wave wave, double thudHertz, double slapHertz) {
        wave.note(0, 0.04, 0.9).noise(slapHertz * 1.6, slapHertz);
        wave.note(0, seconds * 0.8, 0.6).noise(slapHertz, slapHertz / 5);
        wave.thump(0, seconds, 1, thudHertz);
        wave.drive(1.8);
    }

    private void knock(Wave wave) {
        wave.note(0, 0.03, 0.8).noise(4200, 3000);
        wave.note(0, seconds, 0.7).glide(HOLLOW, 340, 280);
        wave.note(0, seconds / 2, 0.5).tone(PURE, 910);
    }

    private void metal(Wave wave, double hertz) {
        wave.note(0, 0.04, 0.8).noise(6000, 4000);
        wave.bell(0, seconds, 1, hertz);
    }

    private void shatter(Wave wave) {
        wave.note(0, seconds, 0.8).noise(6500, 1800);
        for (int shard = 0; shard < 6; shard++) {
            wave.bell(shard * 0.045, 0.25, 0.5, 2300 - shard * 270);
        }
    }

    private void grab(Wave wave) {
        wave.thump(0, 0.09, 0.7, 160);
        wave.note(0, 0.07, 0.7).noise(1500, 900);
        wave.note(0.06, seconds - 0.06, 0.6).swelling(0.3).noise(700, 2200);
    }

    /** A weight meets the floor, and settles with a second, smaller bump. */
    private void drop(Wave wave, double hertz) {
        wave.thump(0, seconds * 0.7, 1, hertz);
        wave.thump(seconds * 0.3, seconds * 0.5, 0.4, hertz * 1.2);
        wave.note(0, seconds, 0.5).noise(800, 200);
        wave.drive(1.4);
    }

    private void flame(Wave wave) {
        wave.note(0, seconds, 1).swelling(0.08).noise(2400, 350);
        wave.note(0, seconds * 0.8, 0.5).swelling(0.05).glide(BRIGHT, 330, 90);
    }

    private void flash(Wave wave) {
        wave.thump(0, 0.4, 0.9, 70);
        wave.bell(0, 0.9, 0.5, 1175);
        wave.note(0, 0.9, 0.45).swelling(0.55).noise(500, 6500);
        wave.note(0, seconds, 0.3).swelling(0.4).glide(BRIGHT, 147, 880);
        wave.note(0, seconds, 0.2).swelling(0.4).glide(BRIGHT, 221, 1320);
    }

    /** Two bells a little apart beat against each other, as a gong's rim does. */
    private void gong(Wave wave, double hertz) {
        wave.bell(0, seconds, 1, hertz);
        wave.bell(0, seconds, 0.6, hertz * 1.02);
        wave.note(0, seconds / 2, 0.12).swelling(0.1).noise(2500, 1200);
    }

    private void drums(Wave wave) {
        wave.thump(0, 0.25, 0.8, 110);
        wave.thump(0.11, 0.6, 1, 80);
        wave.note(0.11, 0.7, 0.35).noise(6000, 3000);
        wave.note(0.11, 0.6, 0.3).tone(BRIGHT, 294);
        wave.note(0.11, 0.6, 0.3).tone(BRIGHT, 440);
        wave.drive(1.3);
    }

    private void knockOut(Wave wave) {
        gong(wave, 98);
        wave.thump(0, 1.1, 1.6, 60);
        wave.note(0, 1.3, 0.9).noise(3000, 120);
        wave.drive(0.8);
    }

    /** Notes one after another, of which the last rings on to the end. */
    private void phrase(Wave wave, float[] timbre, double apart, double... hertz) {
        for (int i = 0; i < hertz.length; i++) {
            double left = seconds - i * apart;
            wave.note(i * apart, i == hertz.length - 1 ? left : Math.min(left, apart * 3), 1)
                    .tone(timbre, hertz[i]);
        }
    }

    /** Returns its name in a cue, such as {@code hit-heavy}. */
    @Override
    public String toString() {
        return Key.spell(this);
    }
}
