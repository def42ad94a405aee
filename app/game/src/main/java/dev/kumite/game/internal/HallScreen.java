package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.game.internal.hall.Card;
import dev.kumite.game.internal.hall.Challenges;
import dev.kumite.game.internal.hall.Figure;
import dev.kumite.game.internal.hall.Presence;
import dev.kumite.game.internal.hall.Quarter.Seat;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.view.sound.Effect;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The hall as its player works it: moving, emoting, challenging, and a menu that does not pause. */
final class HallScreen implements Screen {
    /** In metres: how close somebody must be to be challenged or watched, and a seat to be taken. */
    static final float REACH = 2.4f;

    private static final float SEAT_REACH = 1.3f;

    final Menu menu = new Menu();
    final HallPicture picture;

    /** Whether the latest control was a gamepad's, whose names the hints then give. */
    boolean onPad;

    boolean walking;
    boolean inMenu;
    int emote;

    private final Shell shell;
    private final Sojourn stay;
    private final Presence<Figure> self;
    private final Walker walker;
    private final Vector2f way = new Vector2f();
    private Challenges.State heard = Challenges.State.FREE;

    HallScreen(Shell shell, Sojourn stay) {
        this.shell = shell;
        this.stay = stay;
        self = stay.self;
        walker = self.walker;
        picture = new HallPicture(stay, this);
    }

    /** Shows a line for a few seconds. */
    void say(String line) {
        picture.say(line);
    }

    @Override
    public void enter() {
        inMenu = false;
        shell.playMenuMusic();
        shell.devices.useTouchPad(null);
    }

    @Override
    public void tick() {
        if (self.client.dismissal() != null) {
            shell.online.leaveLobby(stay.problem());
            return;
        }
        if (heard != self.challenges.state() && self.challenges.state() == Challenges.State.ASKED) {
            shell.speakers.play(Effect.MENU_CONFIRM);
        }
        heard = self.challenges.state();
        picture.tick();
    }

    /** Reads the devices, just before the body moves. */
    void steer() {
        float deadZone = shell.settings.controls[0].deadZonePercent() / 100f;
        float speed = HallControl.push(shell.devices, deadZone, walking, way);
        walker.steer(way.x, way.y, inMenu || !self.client.isJoined() ? 0 : speed);
    }

    /** Returns who would be challenged or watched, or null. */
    @Nullable
    Figure target() {
        return self.nearest(walker.place().x(), walker.place().z(), REACH);
    }

    /** Returns the seat that would be taken, or null. */
    @Nullable
    Seat seat() {
        return walker.sits() ? null : self.freeSeat(SEAT_REACH);
    }

    @Override
    public boolean blips() {
        return inMenu;
    }

    @Override
    public void key(int code) {
        onPad = false;
        int numbered = code - Keys.NUM_1;
        HallControl control = HallControl.of(code);
        if (inMenu && control != HallControl.ACCEPT && control != HallControl.DECLINE) {
            gesture(Gesture.of(code));
        } else if (numbered >= 0 && code <= Keys.NUM_9 && numbered < stay.emotes.size()) {
            emote = numbered;
            obey(HallControl.EMOTE);
        } else {
            obey(control);
        }
    }

    @Override
    public void pad(PadControl control) {
        onPad = true;
        if (inMenu && HallControl.of(control) != HallControl.ACCEPT) {
            gesture(Gesture.of(control));
        } else {
            obey(HallControl.of(control));
        }
    }

    private void obey(@Nullable HallControl control) {
        if (control == null) {
            return;
        }
        switch (control) {
            case USE -> use(target());
            case ACCEPT -> self.challenges.accept();
            case DECLINE -> self.challenges.decline();
            case WALK -> walking = !walking;
            case SNEAK -> walker.sneak(!walker.sneaks() && !walker.sits());
            case SIT -> sitOrStand();
            case EMOTE -> emote();
            case NEXT_EMOTE -> emote = (emote + 1) % Math.max(1, stay.emotes.size());
            case MENU -> {
                inMenu = true;
                menu.selectFirst();
                list();
            }
            case SPRINT -> walker.sneak(false);
        }
    }

    private void use(@Nullable Figure other) {
        if (other != null && other.card().isFighting()) {
            stay.watch(other);
        } else if (other != null && other.card().isFree()) {
            walker.face(other.feet());
            self.challenges.challenge(other.id());
        }
    }

    private void sitOrStand() {
        if (walker.sits()) {
            walker.stand();
        } else {
            walker.sit(seat());
        }
    }

    private void emote() {
        Figure other = target();
        if (other != null) {
            walker.face(other.feet());
        }
        if (emote < stay.emotes.size()) {
            stay.body.emote(stay.emotes.get(emote), other);
        }
    }

    @Override
    public void gesture(Gesture gesture) {
        if (gesture.leaves()) {
            inMenu = false;
        } else {
            menu.gesture(gesture);
            list();
        }
    }

    @Override
    public void pointer(float x, float y) {
        if (inMenu) {
            menu.pointer(x, y);
            list();
        }
    }

    private void list() {
        Card card = self.card();
        menu.clear();
        menu.action("Back to the hall", () -> inMenu = false);
        menu.choice(
                "Fighter",
                stay.wardrobe.nameOf(card.fighter()),
                by -> wear(Picker.neighbour(stay.wardrobe.wearable(), card.fighter(), by), card.twin()));
        menu.choice("Colours", card.twin() ? "Second" : "First", by -> wear(card.fighter(), !card.twin()));
        menu.action("Leave the lobby", () -> shell.online.leaveLobby(""));
    }

    private void wear(String fighter, boolean twin) {
        self.show(new Card(fighter, twin, ""));
        shell.settings.fighter = fighter;
        shell.settings.twin = twin;
        shell.saveSettings();
    }

    @Override
    public void draw(Display display) {
        picture.draw(display, shell.settings.picture);
    }
}
