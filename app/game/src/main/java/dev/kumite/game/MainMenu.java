package dev.kumite.game;

import com.badlogic.gdx.Gdx;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Events;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import dev.kumite.gdx.draw.Canvas;
import dev.kumite.gdx.draw.Canvas.Anchor;
import dev.kumite.view.Colours;
import dev.kumite.view.MatchView;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses the mode, the stage and the fighters, beside a picture of them. */
final class MainMenu implements Screen {
    private static final float PANEL_WIDTH = 450;

    private final Shell shell;
    private final Lineup lineup;
    private final Menu menu = new Menu();
    private final Events nothing = new Events(0);
    private ControlsCard card;
    private @Nullable MatchView preview;
    private String problem = "";

    MainMenu(Shell shell) {
        this.shell = shell;
        lineup = shell.lineup;
        card = new ControlsCard(lineup.people(shell.settings), lineup.rules().buttons(), null);
    }

    @Override
    public void enter() {
        change(() -> {});
    }

    /** Returns why the chosen match cannot be played, or empty. */
    String problem() {
        return problem;
    }

    /** Makes a change and loads the result, so that a broken file shows its problem as soon as it is picked. */
    private void change(Runnable change) {
        try {
            change.run();
            preview = new MatchView(lineup.match(shell.settings, 0), LookFiles.shared());
            problem = "";
        } catch (ProblemException refusal) {
            preview = null;
            problem =
                    refusal.problems().stream().limit(4).map(Problem::toString).collect(Collectors.joining("\n"));
        }
        list();
    }

    private void list() {
        Match match = preview == null ? null : preview.match();
        card = new ControlsCard(lineup.people(shell.settings), lineup.rules().buttons(), match);
        menu.clear();
        menu.action("Fight!", this::fight);
        menu.choice(
                "Mode",
                match == null ? lineup.mode.get() : match.rules().name(),
                by -> change(() -> lineup.stepMode(by)));
        String stage = match == null ? lineup.stage.get() : match.stage().name();
        menu.choice(
                "Stage",
                lineup.stage.get().equals(Lineup.USUAL_STAGE) ? (stage + " (usual)").strip() : stage,
                by -> change(() -> lineup.stage.step(by)));
        if (lineup.mostPlayers() > 2) {
            menu.choice("Players", String.valueOf(lineup.players()), by -> change(() -> lineup.stepPlayers(by)));
        }
        for (int slot = 0; slot < lineup.players(); slot++) {
            listPlayer(slot, match);
        }
        menu.action("Online", () -> shell.show(new OnlineMenu(shell)));
        menu.action("Replays", () -> shell.show(new ReplayListScreen(shell)));
        menu.action(
                "Controls",
                () -> shell.show(new ControlsScreen(shell, lineup.rules().buttons(), this)));
        menu.action("Quit", () -> Gdx.app.exit());
    }

    private void listPlayer(int slot, @Nullable Match match) {
        menu.choice(
                "Player " + (slot + 1),
                Colours.ofPlayer(lineup.team(slot)),
                lineup.human[slot] ? "Human" : "CPU",
                by -> change(() -> lineup.human[slot] = !lineup.human[slot]));
        int size = lineup.rules().teamSize();
        for (int place = 0; place < size; place++) {
            Picker picker = lineup.fighter(slot, place);
            String name = match == null
                    ? picker.get()
                    : match.players().get(slot).bodies().get(place).fighter().name();
            menu.choice(
                    size == 1 ? "Fighter" : "Fighter " + (place + 1),
                    Menu.QUIET,
                    name,
                    by -> change(() -> picker.step(by)));
        }
        if (lineup.human[slot]) {
            menu.choice(
                    "Scheme",
                    Menu.QUIET,
                    Settings.nameOf(shell.settings.schemes[slot]),
                    by -> change(() -> stepScheme(slot, by)));
        }
    }

    private void stepScheme(int slot, int by) {
        shell.settings.stepScheme(slot, by);
        shell.saveSettings();
    }

    private void fight() {
        try {
            shell.show(shell.newMatch());
        } catch (ProblemException refusal) {
            enter();
        }
    }

    @Override
    public void gesture(Gesture gesture) {
        if (gesture.leaves()) {
            menu.selectFirst();
        } else {
            menu.gesture(gesture);
        }
    }

    @Override
    public void pointer(float x, float y) {
        menu.pointer(x, y);
    }

    @Override
    public void tick() {
        if (preview != null) {
            preview.update(nothing);
        }
    }

    @Override
    public void draw(Display display) {
        if (preview != null) {
            display.drawScene(preview, PANEL_WIDTH, ControlsCard.HEIGHT, false);
        }
        Canvas canvas = display.overlay();
        float rest = canvas.width() - PANEL_WIDTH;
        float cardTop = canvas.height() - ControlsCard.HEIGHT;
        canvas.pen(Colours.INK).fill(PANEL_WIDTH, preview == null ? 0 : cardTop, rest, canvas.height());
        canvas.pen(Menu.PANEL).fill(0, 0, PANEL_WIDTH, canvas.height());
        canvas.pen(Menu.GOLD).title("KUMITE", 40, 62, 76, Anchor.LEFT, PANEL_WIDTH);
        menu.draw(canvas, 22, 124, PANEL_WIDTH - 48, canvas.height() - 176);
        canvas.pen(Menu.QUIET)
                .text(
                        "Arrows choose  ·  Enter confirms  ·  F11 full screen",
                        PANEL_WIDTH / 2,
                        canvas.height() - 24,
                        17,
                        Anchor.CENTRE,
                        PANEL_WIDTH - 30);
        card.draw(canvas, PANEL_WIDTH + 26, cardTop, rest - 46);
        String message = problem.isEmpty() ? shell.trouble() : problem;
        if (!message.isEmpty()) {
            canvas.pen(Colours.INK, 0.8f).fill(PANEL_WIDTH, 0, rest, 116);
            canvas.pen(Menu.WARNING).paragraph(message, PANEL_WIDTH + 26, 28, 20, rest - 52);
        }
        canvas.end();
    }
}
