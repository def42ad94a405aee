package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Events;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.lab.bot.Level;
import dev.kumite.view.MatchView;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the mode, the stage and who plays, beside a picture of the match. */
final class SetupMenu implements Screen {
    private static final float PANEL_WIDTH = 450;

    private final Shell shell;
    private final Lineup lineup;
    private final Menu menu = new Menu();
    private final Events nothing = new Events(0);
    private ControlsCard card;
    private @Nullable MatchView preview;
    private String problem = "";

    SetupMenu(Shell shell) {
        this.shell = shell;
        lineup = shell.lineup;
        card = new ControlsCard(lineup.people(shell.settings), lineup.rules().buttons(), null);
    }

    @Override
    public void enter() {
        shell.playMenuMusic();
        change(() -> {});
    }

    /** Makes a change and loads the result, so that a broken file shows its problem as soon as it is picked. */
    private void change(Runnable change) {
        try {
            change.run();
            preview = new MatchView(lineup.match(shell.settings, 0), LookFiles.shared());
            problem = "";
        } catch (ProblemException refusal) {
            preview = null;
            problem = Draft.summary(refusal);
        }
        list();
    }

    private void list() {
        Match match = preview == null ? null : preview.match();
        card = new ControlsCard(lineup.people(shell.settings), lineup.rules().buttons(), match);
        menu.clear();
        menu.action("Choose fighters", this::choose);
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
            listPlayer(slot);
        }
        if (IntStream.range(0, lineup.players()).anyMatch(slot -> !lineup.human[slot])) {
            menu.choice("CPU level", Settings.nameOf(shell.settings.level), by -> change(() -> stepLevel(by)));
        }
        menu.action(
                "Controls",
                () -> shell.show(new ControlsScreen(shell, lineup.rules().buttons(), this)));
        menu.action("Back", () -> shell.show(new TitleScreen(shell)));
    }

    private void listPlayer(int slot) {
        menu.choice(
                "Player " + (slot + 1),
                Colours.ofPlayer(lineup.team(slot)),
                lineup.human[slot] ? "Human" : "CPU",
                by -> change(() -> lineup.human[slot] = !lineup.human[slot]));
        if (lineup.human[slot]) {
            menu.choice(
                    "Scheme",
                    Menu.QUIET,
                    Settings.nameOf(shell.settings.schemes[slot]),
                    by -> change(() -> stepScheme(slot, by)));
        }
    }

    private void stepLevel(int by) {
        shell.settings.level = Picker.neighbour(List.of(Level.values()), shell.settings.level, by);
        shell.saveSettings();
    }

    private void stepScheme(int slot, int by) {
        shell.settings.stepScheme(slot, by);
        shell.saveSettings();
    }

    /** A broken fighter can be changed on the next screen, but a broken mode or stage cannot. */
    private void choose() {
        try {
            lineup.loadSetting();
            shell.show(new SelectScreen(shell));
        } catch (ProblemException refusal) {
            enter();
        }
    }

    @Override
    public void gesture(Gesture gesture) {
        if (gesture.leaves()) {
            shell.show(new TitleScreen(shell));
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
        canvas.pen(Menu.GOLD).title("FIGHT", 40, 62, 64, Anchor.LEFT, PANEL_WIDTH);
        menu.draw(canvas, 22, 124, PANEL_WIDTH - 48, canvas.height() - 176);
        canvas.pen(Menu.QUIET)
                .text(
                        "Arrows choose  ·  Enter confirms  ·  Esc goes back",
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
