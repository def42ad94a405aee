package dev.kumite.game.internal;

import dev.kumite.gdx.device.TouchPad;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.gdx.internal.hud.Hud;
import dev.kumite.input.Buttons;
import dev.kumite.input.Directions;
import dev.kumite.net.Member;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.view.MatchView;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.sound.MatchSounds;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An online match, played or watched. It has a menu but no pause, since the others play on. */
final class OnlineMatchScreen implements Screen {
    private static final float MENU_WIDTH = 400;
    private static final float TIMER_REACH = 90;
    private static final int NEWS_TICKS = 240;
    private static final int LETTERS_IN_A_LINE = 130;

    final OnlineBout bout;
    final NetGauge gauge;
    final Menu menu = new Menu();

    private final Shell shell;
    private final OnlinePlay online;
    private final Visit visit;
    private final MatchView view;
    private final MatchPicture picture;
    private final MatchSounds sounds;
    private final List<Member> company;
    private final int slot;
    private Phase phase = Phase.PLAYING;
    private int ticksOver;
    private boolean skipsLine;
    private int ticksWarned;
    private float middle;
    private @Nullable TouchPad touchPad;
    private @Nullable ResultCard card;

    /** What the screen is doing. */
    enum Phase {
        PLAYING,
        MENU,
        RESULT
    }

    OnlineMatchScreen(Shell shell, Visit visit, OnlineBout bout) {
        this.shell = shell;
        this.visit = visit;
        this.bout = bout;
        online = shell.online;
        view = bout.view();
        picture = new MatchPicture(view);
        sounds = shell.sounds(view);
        bout.beHeardThrough(sounds);
        gauge = new NetGauge(visit, bout.session);
        company = List.copyOf(visit.room.members());
        slot = bout.localSlot();
    }

    Phase phase() {
        return phase;
    }

    @Override
    public void enter() {
        sounds.playMusic();
        Buttons buttons = bout.match.rules().buttons();
        touchPad = shell.settings.touchPad && slot >= 0 ? TouchPad.standard(buttons) : null;
        shell.devices.useTouchPad(touchPad);
        shell.seat(online.person(), buttons);
        shell.devices.resume();
        takeSide();
    }

    private void takeSide() {
        boolean startsLeft = slot < (bout.match.playerCount() + 1) / 2;
        view.camera().setMirrored(slot >= 0 && online.side == (startsLeft ? Meeting.Side.RIGHT : Meeting.Side.LEFT));
    }

    /** Returns what the match is given for what the player holds: nothing while the menu has the keys. */
    long played(long held) {
        if (phase != Phase.PLAYING) {
            return 0;
        }
        return view.camera().isMirrored() ? Directions.mirror(held) : held;
    }

    @Override
    public void tick() {
        // Before lingering, which would make the last tick look like a leap.
        sounds.update();
        OnlineResult result = visit.result();
        if (result != null && result.status() == Session.Status.FINISHED) {
            bout.linger();
        }
        view.update();
        gauge.tick();
        ticksWarned = shell.recording.trouble().isEmpty() ? 0 : Math.min(ticksWarned + 1, NEWS_TICKS);
        ticksOver = result == null ? 0 : Math.min(ticksOver + 1, Bout.TICKS_BEFORE_RESULT);
        if (result != null && phase != Phase.RESULT && ticksOver == Bout.TICKS_BEFORE_RESULT && !awaitsLine()) {
            card = result.status() == Session.Status.FINISHED
                    ? new ResultCard(view, bout.tally, bout.setup::name)
                    : null;
            open(Phase.RESULT);
        } else if (phase == Phase.RESULT) {
            list();
        }
        if (card != null) {
            card.tick();
        }
    }

    private boolean awaitsLine() {
        return !skipsLine && view.victory().isPlaying();
    }

    private void open(Phase next) {
        phase = next;
        menu.selectFirst();
        list();
    }

    private void list() {
        menu.clear();
        if (phase == Phase.MENU) {
            listMenu();
        } else {
            listResult();
        }
        menu.action(slot >= 0 && visit.result() == null ? "Leave and forfeit" : online.wayBack(), online::goBack);
    }

    private void listMenu() {
        menu.action("Back to the match", this::closeMenu);
        if (slot >= 0) {
            menu.choice("Delay", online.delay().label(), online::stepDelay);
            menu.choice("Side", Settings.nameOf(online.side), by -> {
                online.stepSide(by);
                takeSide();
            });
        }
        menu.choice("Boxes", picture.showsBoxes() ? "Shown" : "Hidden", by -> picture.toggleBoxes());
    }

    private void listResult() {
        Room.Stage stage = visit.room.stage();
        if (slot < 0 || stage == Room.Stage.CLOSED) {
            return;
        }
        // A newcomer's ping has to be seen in the room first.
        boolean sameCompany = company.stream().noneMatch(Member::hasLeft);
        if (sameCompany) {
            menu.action(
                    stage == Room.Stage.CHOOSING ? "Waiting for the rematch..." : "Rematch",
                    () -> online.accept(visit));
        }
        if (sameCompany || online.sojourn() == null) {
            menu.action(
                    sameCompany ? "Change fighter" : "Back to the room",
                    () -> shell.show(new RoomScreen(shell, visit)));
        }
    }

    private void closeMenu() {
        shell.devices.resume();
        phase = Phase.PLAYING;
    }

    @Override
    public boolean blips() {
        return phase != Phase.PLAYING;
    }

    @Override
    public void key(int code) {
        if (code == MatchPicture.BOXES_KEY) {
            picture.toggleBoxes();
        }
        gesture(Gesture.of(code));
    }

    @Override
    public void gesture(Gesture gesture) {
        if (phase == Phase.PLAYING) {
            if (gesture == Gesture.PAUSE && awaitsLine()) {
                skipsLine = true;
            } else if (gesture == Gesture.PAUSE) {
                open(Phase.MENU);
            }
        } else if (phase == Phase.MENU && gesture.leaves()) {
            closeMenu();
        } else {
            menu.gesture(gesture);
            list();
        }
    }

    @Override
    public void pointer(float x, float y) {
        if (phase != Phase.PLAYING) {
            menu.pointer(x, y);
            list();
        } else if (y < TIMER_REACH && Math.abs(x - middle) < TIMER_REACH) {
            open(Phase.MENU);
        }
    }

    /** Returns what is said over the picture: how the match ended, or what holds it up, or fresh news. */
    String message() {
        OnlineResult result = visit.result();
        if (result != null) {
            return Page.sentence(result.words()) + aftermath(result);
        }
        if (bout.session.status() == Session.Status.INTERRUPTED) {
            String silent = company.stream()
                    .filter(Member::isInterrupted)
                    .map(Member::name)
                    .collect(Collectors.joining(" and "));
            return silent.isEmpty()
                    ? "Another player's game has stalled. The match goes on if it catches up."
                    : "The connection to " + silent + " is interrupted. The match goes on if it comes back.";
        }
        if (ticksWarned > 0 && ticksWarned < NEWS_TICKS) {
            return "This match is not being recorded: " + shell.recording.trouble();
        }
        return online.ticksSinceNews() < NEWS_TICKS && !online.news.isEmpty()
                ? online.news.get(online.news.size() - 1)
                : "";
    }

    private String aftermath(OnlineResult result) {
        var words = new StringBuilder();
        for (Member member : company) {
            if (member.hasLeft() && result.status() == Session.Status.FINISHED) {
                words.append(' ').append(member.name()).append(" has left.");
            } else if (member.hasChosen() && !member.isLocal()) {
                words.append(' ').append(member.name()).append(" is ready for a rematch.");
            }
        }
        boolean staying = slot < 0 && visit.room.stage() != Room.Stage.CLOSED;
        return words + (staying ? " The next match will follow by itself." : "");
    }

    @Override
    public void draw(Display display) {
        if (card != null) {
            card.draw(display, menu);
            middle = display.canvas.width() / 2;
            drawMessage(display.canvas, display.canvas.height());
            display.canvas.end();
            return;
        }
        Hud hud = picture.draw(display, 0);
        Canvas canvas = display.canvas;
        middle = canvas.width() / 2;
        for (int player = 0; player < bout.setup.playerCount(); player++) {
            hud.drawCaption(player, bout.setup.name(player));
        }
        OnlineResult result = visit.result();
        boolean announces = result == null || result.status() == Session.Status.FINISHED;
        if (announces) {
            hud.drawBanner();
        }
        if (phase == Phase.PLAYING && touchPad != null) {
            hud.draw(touchPad);
        }
        if (result == null) {
            canvas.pen(Colours.WHITE).text(gauge.words(), middle, canvas.height() - 40, 20, Anchor.CENTRE, 500);
            canvas.pen(Colours.WHITE, 0.65f)
                    .text("Esc: menu, which does not pause", middle, canvas.height() - 16, 16, Anchor.CENTRE, 480);
        }
        // A close-up has its announcement and its caption where the message would go.
        if (phase != Phase.PLAYING) {
            drawMessage(canvas, drawMenu(canvas));
        } else if (result == null || !announces || !view.victory().hasLine()) {
            drawMessage(canvas, canvas.height() - 60);
        }
        canvas.end();
    }

    /** Returns the top of its panel. */
    private float drawMenu(Canvas canvas) {
        float high = menu.height();
        float top = canvas.height() - 76 - high;
        canvas.pen(Menu.PANEL, 0.92f).fill(middle - MENU_WIDTH / 2 - 20, top - 12, MENU_WIDTH + 40, high + 24);
        menu.draw(canvas, middle - MENU_WIDTH / 2, top, MENU_WIDTH, high);
        return top - 20;
    }

    private void drawMessage(Canvas canvas, float bottom) {
        String message = message();
        if (message.length() > LETTERS_IN_A_LINE) {
            canvas.pen(Colours.INK, 0.8f).fill(0, bottom - 104, canvas.width(), 104);
            canvas.pen(Menu.WARNING).paragraph(message, middle - 560, bottom - 80, 22, 1120);
        } else if (!message.isEmpty()) {
            canvas.pen(Colours.INK, 0.7f).fill(0, bottom - 38, canvas.width(), 38);
            canvas.pen(Colours.WHITE).text(message, middle, bottom - 19, 22, Anchor.CENTRE, 1200);
        }
    }
}
