package dev.kumite.game.internal;

import com.badlogic.gdx.Gdx;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Events;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.view.MatchView;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's name and its main menu, over a match that the CPU plays against itself. */
final class TitleScreen implements Screen {
    private static final float SCENE_LEFT = 360;
    private static final float SUN_Y = 190;
    private static final int SUNLIGHT = 0xffb060;

    final Menu menu = new Menu();
    private final Shell shell;
    private final List<String> name;
    private final Events events = new Events();
    private @Nullable MatchView demo;
    private List<Bot> bots = List.of();
    private String problem = "";
    private long[] inputs = new long[0];

    TitleScreen(Shell shell) {
        this.shell = shell;
        name = TitleForms.lines(shell.title);
        menu.action("Fight", () -> shell.show(new SetupMenu(shell)));
        menu.action("Training", this::train);
        menu.action("Lobby", () -> shell.show(new LobbyMenu(shell)));
        menu.action("Online", () -> shell.show(new OnlineMenu(shell)));
        menu.action("Replays", () -> shell.show(new ReplayListScreen(shell)));
        menu.action("Settings", () -> shell.show(new SettingsMenu(shell, this)));
        menu.action("Quit", () -> Gdx.app.exit());
        try {
            Match match = shell.lineup.match(shell.settings, 0);
            bots = match.players().stream()
                    .map(player -> new Bot(match, player.slot(), Level.HARD, player.slot()))
                    .toList();
            inputs = new long[bots.size()];
            demo = new MatchView(match, LookFiles.shared());
        } catch (ProblemException shownWhenItIsChosen) {
            demo = null;
        }
    }

    private void train() {
        try {
            shell.show(new TrainingScreen(shell, List.of()));
        } catch (ProblemException refusal) {
            problem = Page.sentence(refusal.problems().get(0).toString());
        }
    }

    @Override
    public void enter() {
        shell.playMenuMusic();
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
        if (demo == null) {
            return;
        }
        Match match = demo.match();
        if (match.isOver()) {
            match.rematch(events);
            demo.reset();
        }
        for (int slot = 0; slot < inputs.length; slot++) {
            inputs[slot] = bots.get(slot).nextInput();
        }
        match.step(inputs, events);
        demo.update(events);
    }

    @Override
    public void draw(Display display) {
        if (demo != null) {
            display.drawScene(demo, SCENE_LEFT, 0, false);
        }
        Canvas canvas = display.overlay();
        float high = canvas.height();
        if (demo == null) {
            Backdrop.draw(canvas, shell.title.colour());
        }
        canvas.pen(Menu.GOLD).slant(0, 0, 536, high, -150);
        canvas.pen(Menu.PANEL).fadingTo(Colours.INK, 1).slant(-1, 0, 531, high, -150);
        drawName(canvas);
        menu.draw(canvas, 70, 372, 290, menu.height());
        canvas.pen(Menu.QUIET).text("Enter confirms  ·  F11 full screen", 90, high - 36, 17, Anchor.LEFT, 280);
        String trouble = problem.isEmpty() ? shell.trouble() : problem;
        if (!trouble.isEmpty()) {
            canvas.pen(Colours.INK, 0.85f).fill(440, high - 130, canvas.width(), 130);
            canvas.pen(Menu.WARNING).paragraph(trouble, 464, high - 104, 20, canvas.width() - 490);
        }
        canvas.end();
    }

    private void drawName(Canvas canvas) {
        canvas.pen(Colours.mix(shell.title.colour(), SUNLIGHT, 0.35f)).disc(250, SUN_Y, 132);
        canvas.pen(shell.title.colour()).disc(250, SUN_Y, 126);
        float size = name.size() == 1 ? 150 : 112;
        for (int line = 0; line < name.size(); line++) {
            float y = SUN_Y + (line - (name.size() - 1) / 2f) * size * 0.9f;
            canvas.pen(0xfff6d8).fadingTo(0xffb52e, 1).headline(name.get(line), 300, y, size, Anchor.CENTRE, 530);
        }
    }
}
