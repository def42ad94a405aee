package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.gdx.device.Actions;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.look.Look;
import dev.kumite.view.sound.Effect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Everyone picks their fighters at once, each with their own keys or gamepad, and then the CPU's. */
final class SelectScreen implements Screen {
    /** How long the finished lineup is shown, in which a pick can still be taken back. */
    static final int READY_TICKS = 75;

    private static final float TILE = 104;
    private static final float TILE_PITCH = 124;
    private static final float TILE_PUSH = -16;
    private static final int MAX_TILES = 9;
    private static final List<Gesture> BUTTONS = List.of(Gesture.CONFIRM, Gesture.BACK);

    final Draft draft;
    private final Shell shell;
    private final Lineup lineup;
    private final List<String> offered;
    private final List<PlayerStand> stands;
    private final List<Map<Integer, Gesture>> keys = new ArrayList<>();
    private final int tiles;
    private final String mode;
    private int firstTile;
    private int ticksReady;
    private float tilesLeft;
    private float tilesTop;
    private String refusal = "";

    SelectScreen(Shell shell) {
        this.shell = shell;
        lineup = shell.lineup;
        draft = new Draft(shell);
        offered = lineup.fighter(0, 0).options();
        tiles = Math.min(MAX_TILES, offered.size());
        mode = lineup.rules().name().toUpperCase(Locale.ROOT);
        for (int slot = 0; slot < lineup.players(); slot++) {
            keys.add(lineup.human[slot] ? gestures(slot) : Map.of());
        }
        stands = IntStream.range(0, lineup.players())
                .mapToObj(slot -> new PlayerStand(shell, draft, slot, help(slot)))
                .toList();
        reveal(0);
    }

    /** A person moves with their own directions, picks with the ruleset's first button and goes back with its second. */
    private Map<Integer, Gesture> gestures(int slot) {
        var meanings = new HashMap<Integer, Gesture>();
        Bindings<Integer> own = keysOf(slot);
        List<String> buttons = lineup.rules().buttons().names();
        for (int i = 0; i < Math.min(buttons.size(), BUTTONS.size()); i++) {
            for (int key : own.of(buttons.get(i))) {
                meanings.putIfAbsent(key, BUTTONS.get(i));
            }
        }
        own.of(Actions.LEFT).forEach(key -> meanings.put(key, Gesture.LEFT));
        own.of(Actions.RIGHT).forEach(key -> meanings.put(key, Gesture.RIGHT));
        return meanings;
    }

    private Bindings<Integer> keysOf(int slot) {
        return shell.settings.controls[slot].keys().fittedTo(lineup.rules().buttons());
    }

    private String help(int slot) {
        if (keys.get(slot).isEmpty()) {
            return "";
        }
        List<String> actions = List.of(
                Actions.LEFT, Actions.RIGHT, lineup.rules().buttons().names().get(0));
        return "%s and %s move  ·  %s picks"
                .formatted(actions.stream()
                        .map(action -> keysOf(slot).of(action).stream()
                                .findFirst()
                                .map(SettingsText::keyName)
                                .orElse("-"))
                        .toArray());
    }

    @Override
    public void enter() {
        shell.playMenuMusic();
        shell.seat(lineup.people(shell.settings), lineup.rules().buttons());
    }

    @Override
    public boolean blips() {
        return false;
    }

    /** Returns why a fighter under a cursor cannot play, or why the match could not start, or empty. */
    String problem() {
        for (int slot = 0; slot < lineup.players(); slot++) {
            String problem = draft.candidate(draft.cursor(slot).get()).problem();
            if (!problem.isEmpty()) {
                return problem;
            }
        }
        return refusal;
    }

    @Override
    public void key(int code) {
        for (int slot = 0; slot < keys.size(); slot++) {
            Gesture own = keys.get(slot).get(code);
            if (own != null) {
                obey(slot, own);
                return;
            }
        }
        obey(Draft.NOBODY, Gesture.of(code));
    }

    @Override
    public void pad(PadControl control, int slot) {
        obey(slot, Gesture.of(control));
    }

    @Override
    public void pointer(float x, float y) {
        int slot = draft.steeredBy(Draft.NOBODY);
        int place = (int) Math.floor((x - tilesLeft + (TILE_PITCH - TILE - TILE_PUSH) / 2) / TILE_PITCH);
        if (y < 80 && x < 130) {
            obey(Draft.NOBODY, Gesture.BACK);
        } else if (slot != Draft.NOBODY && y >= tilesTop && y <= tilesTop + TILE) {
            if (place >= 0 && place < tiles) {
                draft.cursor(slot).pick(offered.get(firstTile + place));
                obey(Draft.NOBODY, Gesture.CONFIRM);
            } else {
                scrollTo(firstTile + (place < 0 ? -tiles : tiles));
            }
        }
    }

    private void obey(int person, Gesture gesture) {
        int slot = draft.steeredBy(person);
        if (gesture.leaves()) {
            shell.speakers.play(Effect.MENU_BACK);
            // One person's button must not throw away the others' picks.
            if (!draft.undo(person) && IntStream.range(0, stands.size()).allMatch(each -> draft.picked(each) == 0)) {
                shell.show(new SetupMenu(shell));
            }
        } else if (gesture == Gesture.CONFIRM && draft.isComplete()) {
            fight();
        } else if (gesture == Gesture.CONFIRM) {
            shell.speakers.play(draft.pick(person) ? Effect.MENU_CONFIRM : Effect.MENU_BACK);
        } else if (slot != Draft.NOBODY && (gesture == Gesture.LEFT || gesture == Gesture.RIGHT)) {
            shell.speakers.play(Effect.MENU_MOVE);
            draft.cursor(slot).step(gesture == Gesture.LEFT ? -1 : 1);
        }
        if (gesture != Gesture.NONE && draft.steeredBy(person) != Draft.NOBODY) {
            reveal(draft.steeredBy(person));
        }
    }

    private void reveal(int slot) {
        int index = offered.indexOf(draft.cursor(slot).get());
        scrollTo(Math.max(Math.min(firstTile, index), index - tiles + 1));
    }

    private void scrollTo(int index) {
        firstTile = Math.max(0, Math.min(index, offered.size() - tiles));
    }

    private void fight() {
        try {
            shell.show(shell.newMatch());
        } catch (ProblemException changed) {
            refusal = Draft.summary(changed);
            draft.undo(Draft.NOBODY);
        }
    }

    @Override
    public void tick() {
        for (int i = 0; i < stands.size(); i++) {
            stands.get(i).tick();
        }
        ticksReady = draft.isComplete() ? ticksReady + 1 : 0;
        if (ticksReady == READY_TICKS) {
            fight();
        }
    }

    @Override
    public void draw(Display display) {
        Canvas canvas = display.overlay();
        Backdrop.draw(canvas, Backdrop.USUAL);
        float middle = canvas.width() / 2;
        tilesTop = canvas.height() - 146;
        float wide = Math.min(520, 1200f / stands.size());
        for (int i = 0; i < stands.size(); i++) {
            stands.get(i).draw(display, middle + (i - stands.size() / 2f) * wide, 84, wide, tilesTop - 122);
        }
        if (stands.size() == 2) {
            canvas.pen(0xfff6d8).fadingTo(0xffb52e, 1).headline("VS", middle, tilesTop / 2, 110, Anchor.CENTRE, 200);
        }
        String heading = draft.isComplete() ? "GET READY" : "CHOOSE YOUR FIGHTER";
        canvas.pen(Menu.GOLD).headline(heading, middle, 44, 50, Anchor.CENTRE, 700);
        canvas.pen(Menu.QUIET).text("‹ Back", 40, 44, 23, Anchor.LEFT, 90);
        canvas.title(mode, canvas.width() - 40, 44, 26, Anchor.RIGHT, 230);
        drawTiles(display, middle);
        String help = "Enter or gamepad A picks  ·  Esc or B takes a pick back";
        canvas.pen(Menu.QUIET).text(help, middle, canvas.height() - 18, 17, Anchor.CENTRE, 700);
        if (!problem().isEmpty()) {
            canvas.pen(Colours.INK, 0.9f).fill(0, 84, canvas.width(), 110);
            canvas.pen(Menu.WARNING).paragraph(problem(), middle - 580, 110, 20, 1160);
        }
        canvas.end();
    }

    private void drawTiles(Display display, float middle) {
        Canvas canvas = display.canvas;
        tilesLeft = middle - (tiles * TILE_PITCH - (TILE_PITCH - TILE) + TILE_PUSH) / 2;
        for (int place = 0; place < tiles; place++) {
            drawTile(display, offered.get(firstTile + place), tilesLeft + place * TILE_PITCH);
        }
        canvas.pen(Menu.GOLD, firstTile > 0 ? 1 : 0).arrow(tilesLeft - 44, tilesTop + TILE / 2, -14, 0);
        canvas.pen(Menu.GOLD, firstTile + tiles < offered.size() ? 1 : 0)
                .arrow(tilesLeft + tiles * TILE_PITCH + 8, tilesTop + TILE / 2, 14, 0);
    }

    private void drawTile(Display display, String name, float x) {
        Canvas canvas = display.canvas;
        int frame = 0x4a4368;
        int cursors = 0;
        for (int slot = 0; slot < stands.size(); slot++) {
            if (draft.isSteered(slot) && draft.cursor(slot).get().equals(name)) {
                frame = stands.get(slot).colour;
                float tagLeft = x + cursors++ * 30 - 2;
                canvas.pen(frame).slant(tagLeft, tilesTop - 25, 29, 21, -3);
                canvas.pen(Colours.WHITE).text(stands.get(slot).id, tagLeft + 13, tilesTop - 14, 17, Anchor.CENTRE, 26);
            }
        }
        canvas.pen(frame).slant(x - 4, tilesTop - 4, TILE + 9, TILE + 8, TILE_PUSH - 1);
        canvas.pen(Colours.mix(frame, Colours.INK, 0.35f)).fadingTo(Colours.INK, 1);
        canvas.slant(x, tilesTop, TILE, TILE, TILE_PUSH);
        Draft.Candidate candidate = draft.candidate(name);
        Look look = candidate.look();
        if (look == null) {
            canvas.pen(Menu.WARNING).title("?", x + 44, tilesTop + 42, 64, Anchor.CENTRE, TILE);
        } else {
            canvas.pen(Colours.WHITE);
            display.portraits.draw(look, x, tilesTop, TILE, TILE, TILE_PUSH);
        }
        canvas.pen(Colours.INK, 0.75f).slant(x + TILE_PUSH + 3.5f, tilesTop + TILE - 23, TILE, 23, -3.5f);
        canvas.pen(Colours.WHITE).text(candidate.name(), x + 38, tilesTop + TILE - 11, 19, Anchor.CENTRE, TILE - 10);
    }
}
