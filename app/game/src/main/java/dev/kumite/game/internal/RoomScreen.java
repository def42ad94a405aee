package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.net.Member;
import dev.kumite.net.Room;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A room between matches: its codes, who is in it and at what ping, and this player's blind pick. */
final class RoomScreen extends Page {
    private static final float ROW_HEIGHT = 40;

    /** Half of what {@link LookFiles} keeps. */
    private static final int MAX_LOOKS_AHEAD = 12;

    @Nullable
    Thread lookLoader;

    private final Visit visit;
    private final Room room;
    private final OnlinePlay online;
    private final String code;
    private final String spectatorsCode;
    private String copied = "";

    RoomScreen(Shell shell, Visit visit) {
        super(shell, "ROOM");
        this.visit = visit;
        room = visit.room;
        online = shell.online;
        code = visit.approach.invite().code();
        spectatorsCode = visit.approach.invite().forSpectators().code();
    }

    @Override
    public void tick() {
        refresh();
        Bill bill = visit.bill();
        if (lookLoader == null && bill != null) {
            lookLoader = new Thread(() -> loadLooks(bill), "kumite-room-looks");
            lookLoader.setDaemon(true);
            lookLoader.start();
        }
    }

    /**
     * Picks are secret until the match has begun, when loading their looks would stall it for everybody. What is wrong with
     * a look is told if it is picked.
     */
    private static void loadLooks(Bill bill) {
        bill.fighters().values().stream()
                .limit(MAX_LOOKS_AHEAD)
                .forEach(fighter -> new Problems()
                        .attempt(Location.NOWHERE, () -> LookFiles.shared().latest(fighter, false)));
    }

    @Override
    void list() {
        Bill bill = visit.bill();
        if (bill != null && !visit.isWatching() && room.stage() != Room.Stage.CLOSED) {
            listPick(bill);
        }
        if (showsCodes()) {
            menu.action(copied.equals(code) ? "Code copied" : "Copy the code", () -> copy(code));
            menu.action(
                    copied.equals(spectatorsCode) ? "Spectators' code copied" : "Copy the spectators' code",
                    () -> copy(spectatorsCode));
        }
        menu.action(room.stage() == Room.Stage.CLOSED ? "Back" : online.wayBack(), online::goBack);
        // Last, so that nobody's arrival moves the row that is selected.
        for (Member member : room.members()) {
            if (showsCodes() && !member.isLocal() && !member.hasLeft()) {
                menu.action("Send away " + member.name(), () -> {
                    room.dismiss(member);
                    menu.selectFirst();
                });
            }
        }
    }

    private void listPick(Bill bill) {
        boolean open = room.stage() != Room.Stage.CHOOSING;
        menu.action(
                "Ready", visit.canChoose() ? "Accept the match" : open ? "Not yet" : "Yes", () -> online.accept(visit));
        List<String> team = online.team(bill);
        for (int i = 0; i < team.size(); i++) {
            int place = i;
            pick(
                    team.size() == 1 ? "Fighter" : "Fighter " + (place + 1),
                    bill.fighter(team.get(place)).name(),
                    by -> online.stepFighter(bill, place, by));
        }
        pick("Scheme", Settings.nameOf(shell.settings.schemes[0]), by -> {
            shell.settings.stepScheme(0, by);
            shell.saveSettings();
        });
        menu.choice("Side", Settings.nameOf(online.side), online::stepSide);
        menu.choice("Delay", online.delay().label(), online::stepDelay);
        menu.action(
                "Controls",
                () -> shell.show(new ControlsScreen(shell, bill.rules().buttons(), this)));
    }

    /** Adds a row that is fixed once the player is ready. */
    private void pick(String label, String value, IntConsumer step) {
        if (room.stage() == Room.Stage.CHOOSING) {
            menu.action(label, value, () -> {});
        } else {
            menu.choice(label, value, step);
        }
    }

    private boolean showsCodes() {
        return visit.hosting
                && online.sojourn() == null
                && room.stage() != Room.Stage.CONNECTING
                && room.stage() != Room.Stage.CLOSED;
    }

    private void copy(String text) {
        shell.clipboard().setContents(text);
        copied = text;
    }

    /** One press too many of Esc, on the way out of Controls, must not close a room whose code has been sent round. */
    @Override
    void back() {
        if (room.stage() == Room.Stage.CLOSED || room.stage() == Room.Stage.CONNECTING) {
            online.goBack();
        } else {
            menu.select(online.wayBack());
        }
    }

    /** Returns what the room waits for, or why it has closed. */
    String status() {
        return switch (room.stage()) {
            case CLOSED -> sentence(visit.problem());
            case CONNECTING -> "Connecting...";
            case WAITING -> visit.isWatching() ? "Waiting for a match to begin." : waitingForPlayers();
            case READY ->
                visit.canChoose()
                        ? "Everybody is here. Nobody sees your pick until all are ready."
                        : "Measuring the ping...";
            case CHOOSING, CHOSEN, PLAYING -> "Waiting for the others to be ready.";
        };
    }

    private String waitingForPlayers() {
        int missing = room.playerCount()
                - room.members().stream().mapToInt(Member::playerCount).sum();
        return missing == 0
                ? "Connecting the players..."
                : "Waiting for " + missing + (missing == 1 ? " more player." : " more players.");
    }

    /** Returns a member's link in words, such as {@code 48 ms, direct}. */
    static String link(Member member) {
        if (member.isLocal()) {
            return "you";
        }
        if (member.isInterrupted()) {
            return "interrupted";
        }
        long lost = Math.round(member.loss() * 100);
        return member.hasPing()
                ? Math.round(member.pingMillis()) + " ms" + (lost > 0 ? ", " + lost + "% lost" : "")
                        + (member.isRelayed() ? ", relayed" : ", direct")
                : "measuring";
    }

    @Override
    void drawBody(Canvas canvas, float width) {
        Bill bill = visit.bill();
        if (room.stage() == Room.Stage.CLOSED) {
            canvas.pen(Colours.WHITE).text("No match can be played", LEFT, 144, 32, Anchor.LEFT, width);
            canvas.pen(Menu.WARNING).paragraph(status(), LEFT, 196, 24, width);
            return;
        }
        if (bill != null) {
            int watching = room.spectatorCount();
            String heading = bill.rules().name() + "  ·  " + bill.stage().name()
                    + (watching > 0 ? "  ·  " + watching + " watching" : "");
            canvas.pen(Colours.WHITE).text(heading, LEFT, 62, 32, Anchor.LEFT, width);
        }
        float y = showsCodes() ? drawCodes(canvas, width) : 144;
        canvas.pen(Menu.GOLD).text(status(), LEFT, y, 24, Anchor.LEFT, width);
        y += 8;
        for (Member member : room.members()) {
            y += ROW_HEIGHT;
            drawMember(canvas, member, y, width);
        }
        canvas.pen(Menu.QUIET).paragraph(String.join("\n", online.news), LEFT, y + 48, 19, width);
    }

    private float drawCodes(Canvas canvas, float width) {
        canvas.pen(Menu.QUIET).text("To play", LEFT, 124, 21, Anchor.LEFT, 100);
        canvas.text("To watch", LEFT, 168, 21, Anchor.LEFT, 100);
        canvas.paragraph(visit.approach.reach(), LEFT, 212, 19, width);
        canvas.pen(Colours.WHITE).text(code, LEFT + 100, 124, 34, Anchor.LEFT, width - 100);
        canvas.text(spectatorsCode, LEFT + 100, 168, 26, Anchor.LEFT, width - 100);
        return 296;
    }

    private void drawMember(Canvas canvas, Member member, float y, float width) {
        canvas.pen(Menu.PANEL).fill(LEFT, y - ROW_HEIGHT / 2 + 2, width, ROW_HEIGHT - 4);
        canvas.pen(Colours.WHITE).text(member.name(), LEFT + 16, y, 23, Anchor.LEFT, width * 0.4f - 24);
        canvas.pen(member.isInterrupted() ? Menu.WARNING : Colours.WHITE)
                .text(link(member), LEFT + width * 0.4f, y, 23, Anchor.LEFT, width * 0.42f);
        canvas.pen(Menu.GOLD).text(member.hasChosen() ? "Ready" : "", LEFT + width - 16, y, 23, Anchor.RIGHT, 100);
    }
}
