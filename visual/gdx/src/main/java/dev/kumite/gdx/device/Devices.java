package dev.kumite.gdx.device;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.controllers.ControllerListener;
import com.badlogic.gdx.controllers.Controllers;
import dev.kumite.core.problem.Wording;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.input.Buttons;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Every device, as one input word for each person. A person's keys, gamepad and touch pad are ORed together, and a tap
 * shorter than a tick still counts. Sampling allocates nothing. Use it on libGDX's thread.
 *
 * <p>Call {@link #attach}, then {@link #seat}, and then {@link #sample} once a tick.
 */
public final class Devices {
    /** Menus want a firm push, whatever a player likes in a fight. */
    private static final int MENU_DEAD_ZONE = 60;

    private final Listener listener;
    private final boolean[] keysDown = new boolean[Keys.MAX_KEYCODE + 1];
    private final List<Plugged> pads = new ArrayList<>();
    private final List<Seat> seats = new ArrayList<>();
    private final InputProcessor processor = new KeysAndPointers();
    private final ControllerListener padListener = new Pads();
    private @Nullable TouchPad touchPad;
    private float pixelsInUnit = 1;
    private int ticksLeft = 1;
    private int width;
    private int height;

    /** Hears what menus need, on libGDX's thread. It may gain default methods. */
    public interface Listener {
        /** A key went down. */
        default void key(int code) {}

        /** A character was typed, or repeated by a held key. Backspace is {@code '\b'}. */
        default void typed(char character) {}

        /** A control of any gamepad went down. It is not called if the next method is overridden. */
        default void pad(PadControl control) {}

        /** The same, with the slot of the person who has that gamepad, or -1. */
        default void pad(PadControl control, int slot) {
            pad(control);
        }

        /** A pointer went down, so many {@linkplain Devices#resize units} from the top left corner. */
        default void pointer(float x, float y) {}

        /** A pointer that is down moved to such a place. */
        default void dragged(float x, float y) {}

        /** A pointer went up. */
        default void released() {}

        /** The gamepad of the person in this slot was unplugged. */
        default void unplugged(int slot) {}
    }

    private static final class Plugged {
        final Controller controller;
        int held;

        Plugged(Controller controller) {
            this.controller = controller;
        }
    }

    /** Starts with nobody seated, for a game that has no menus or reads their keys itself. */
    public Devices() {
        this(new Listener() {});
    }

    /** Starts with nobody seated. */
    public Devices(Listener listener) {
        this.listener = listener;
    }

    /**
     * Becomes libGDX's input processor, and listens to its gamepads. Call it once, when the application has been created.
     * To share the keys, put {@link #processor()} in an {@code InputMultiplexer} afterwards.
     *
     * @param warnings hears why gamepads are not available, if they are not. The keys work all the same
     */
    public void attach(Consumer<String> warnings) {
        Gdx.input.setInputProcessor(processor);
        try {
            Controllers.addListener(padListener);
            Controllers.getControllers().forEach(padListener::connected);
        } catch (RuntimeException | LinkageError e) {
            warnings.accept("Gamepads are not available: " + Wording.plain(String.valueOf(e.getMessage())));
        }
    }

    /** Returns what takes key and pointer events. */
    public InputProcessor processor() {
        return processor;
    }

    /** Returns what takes gamepad events, for a game that does not call {@link #attach}. */
    public ControllerListener padListener() {
        return padListener;
    }

    /**
     * Takes the window's size, in the pixels of pointer events. Pointers and touch pads need it, since they go by
     * units: a unit is the most pixels that leave the window at least 1280 units wide and 720 high.
     */
    public void resize(int width, int height) {
        this.width = width;
        this.height = height;
        pixelsInUnit = Canvas.pixelsInUnit(width, height);
    }

    /**
     * Seats the people of a match, with their controls by slot. Gamepads are dealt in the order that they were connected;
     * when there are too few, the first slots go without, since they have the keyboard. If the same slots are already
     * seated, they keep their gamepads and only their controls change.
     */
    public void seat(Map<Integer, Controls> people, Buttons buttons) {
        List<Integer> slots = people.keySet().stream().sorted().toList();
        if (!slots.equals(seats.stream().map(seat -> seat.slot).toList())) {
            seats.clear();
            slots.forEach(slot -> seats.add(new Seat(slot)));
            int without = Math.max(0, seats.size() - pads.size());
            for (int i = without; i < seats.size(); i++) {
                seats.get(i).pad = pads.get(i - without).controller;
            }
        }
        pads.forEach(pad -> deal(pad.controller));
        seats.forEach(seat -> seat.bind(Objects.requireNonNull(people.get(seat.slot)), buttons));
        refresh();
    }

    /** Gives the first person a touch pad, or with null takes it away. */
    public void useTouchPad(@Nullable TouchPad pad) {
        touchPad = pad;
        refresh();
    }

    /**
     * Says how many ticks this frame will run. When it is several, the directions entered during the frame are shared among
     * them in order. Without this call, each tick takes all that has happened.
     */
    public void beginFrame(int ticks) {
        ticksLeft = Math.max(1, ticks);
    }

    /**
     * Writes each person's word for one tick at their slot, and leaves the other slots alone. The array is not kept.
     */
    public void sample(long[] inputs) {
        for (int i = 0; i < seats.size(); i++) {
            inputs[seats.get(i).slot] = seats.get(i).latch.sample(ticksLeft);
        }
        ticksLeft = Math.max(1, ticksLeft - 1);
    }

    /** Returns whether a key is down. */
    public boolean holds(int key) {
        return key >= 0 && key < keysDown.length && keysDown[key];
    }

    /** Returns whether a control of any gamepad is down, as firmly as a menu wants. */
    public boolean holds(PadControl control) {
        for (int i = 0; i < pads.size(); i++) {
            if ((pads.get(i).held & control.bit()) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Reads the left stick that is tilted furthest: x to the right and y downward, each from -1 to 1. */
    public Vector2f stick(Vector2f into) {
        into.zero();
        for (int i = 0; i < pads.size(); i++) {
            Controller pad = pads.get(i).controller;
            float x = pad.getAxis(pad.getMapping().axisLeftX);
            float y = pad.getAxis(pad.getMapping().axisLeftY);
            if (x * x + y * y > into.lengthSquared()) {
                into.set(x, y);
            }
        }
        return into;
    }

    /** Call on leaving a menu: what was pressed there does not reach the match, and what is still held stays held. */
    public void resume() {
        seats.forEach(seat -> seat.latch.resume());
    }

    /** A gamepad that nobody has goes to whoever lost one, or else to the last person who has none. */
    private void deal(Controller controller) {
        if (seats.stream().anyMatch(seat -> seat.pad == controller)) {
            return;
        }
        seats.stream()
                .filter(seat -> seat.pad == null)
                .max(Comparator.<Seat, Boolean>comparing(seat -> seat.lostPad)
                        .thenComparingInt(seat -> seat.lostPad ? -seat.slot : seat.slot))
                .ifPresent(seat -> {
                    seat.pad = controller;
                    seat.lostPad = false;
                });
    }

    private void refresh() {
        for (int i = 0; i < seats.size(); i++) {
            seats.get(i).refresh(keysDown, i == 0 && touchPad != null ? touchPad.held() : 0);
        }
    }

    private final class KeysAndPointers extends InputAdapter {
        @Override
        public boolean keyDown(int code) {
            if (set(code, true)) {
                listener.key(code);
            }
            return false;
        }

        @Override
        public boolean keyUp(int code) {
            set(code, false);
            return false;
        }

        @Override
        public boolean keyTyped(char character) {
            listener.typed(character);
            return false;
        }

        private boolean set(int code, boolean down) {
            boolean known = code > Keys.UNKNOWN && code < keysDown.length;
            if (known) {
                keysDown[code] = down;
                refresh();
            }
            return known;
        }

        @Override
        public boolean touchDown(int x, int y, int pointer, int button) {
            touch(x, y, pointer);
            listener.pointer(x / pixelsInUnit, y / pixelsInUnit);
            return false;
        }

        @Override
        public boolean touchDragged(int x, int y, int pointer) {
            touch(x, y, pointer);
            listener.dragged(x / pixelsInUnit, y / pixelsInUnit);
            return false;
        }

        private void touch(int x, int y, int pointer) {
            if (touchPad != null) {
                touchPad.place(pointer, x / pixelsInUnit, (height - y) / pixelsInUnit, width / pixelsInUnit);
                refresh();
            }
        }

        @Override
        public boolean touchUp(int x, int y, int pointer, int button) {
            if (touchPad != null) {
                touchPad.hold(pointer, 0);
                refresh();
            }
            listener.released();
            return false;
        }

        @Override
        public boolean touchCancelled(int x, int y, int pointer, int button) {
            return touchUp(x, y, pointer, button);
        }
    }

    private final class Pads implements ControllerListener {
        @Override
        public void connected(Controller controller) {
            if (pads.stream().anyMatch(pad -> pad.controller == controller)) {
                return;
            }
            pads.add(new Plugged(controller));
            deal(controller);
            refresh();
        }

        @Override
        public void disconnected(Controller controller) {
            pads.removeIf(pad -> pad.controller == controller);
            for (Seat seat : List.copyOf(seats)) {
                if (seat.pad == controller) {
                    seat.pad = null;
                    seat.lostPad = true;
                    refresh();
                    listener.unplugged(seat.slot);
                }
            }
        }

        @Override
        public boolean buttonDown(Controller controller, int code) {
            return changed(controller);
        }

        @Override
        public boolean buttonUp(Controller controller, int code) {
            return changed(controller);
        }

        @Override
        public boolean axisMoved(Controller controller, int code, float value) {
            return changed(controller);
        }

        /** Reads the whole pad, since a stick's two axes arrive apart and half a movement is a false direction. */
        private boolean changed(Controller controller) {
            refresh();
            for (int i = 0; i < pads.size(); i++) {
                Plugged pad = pads.get(i);
                if (pad.controller == controller) {
                    int before = pad.held;
                    pad.held = Gamepad.read(controller, MENU_DEAD_ZONE);
                    announce(pad.held & ~before, slotOf(controller));
                }
            }
            return false;
        }

        private int slotOf(Controller controller) {
            for (int i = 0; i < seats.size(); i++) {
                if (seats.get(i).pad == controller) {
                    return seats.get(i).slot;
                }
            }
            return -1;
        }

        private void announce(int pressed, int slot) {
            for (int i = 0; i < PadControl.ALL.size(); i++) {
                if ((pressed & PadControl.ALL.get(i).bit()) != 0) {
                    listener.pad(PadControl.ALL.get(i), slot);
                }
            }
        }
    }
}
