package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.replay.Replay;
import dev.kumite.view.internal.colour.Colours;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The recorded matches, newest first, a page at a time. Only the page's files are read, on a thread of their own. */
final class ReplayListScreen implements Screen {
    static final int PAGE = 12;

    private static final float WIDTH = 1160;
    private static final float TOP = 128;
    private static final float ROW = 38;
    private static final float BOTTOM = TOP + PAGE * ROW;
    private static final float MODE = 560;
    private static final float DATE = 700;
    private static final float LENGTH = 980;

    /** Building a file's match takes longer than a frame. The one thread ends when it has nothing to do. */
    private final Executor reader = new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

    private final Shell shell;
    private final Toolbar toolbar = new Toolbar();
    private final Map<Path, CompletableFuture<ReplayEntry>> read = new HashMap<>();
    private List<Path> files = List.of();
    private String trouble = "";
    private int selected;
    private float left;

    ReplayListScreen(Shell shell) {
        this.shell = shell;
        toolbar.add("Watch", "Enter · pad A", () -> gesture(Gesture.CONFIRM));
        toolbar.add("‹ Newer", "Left", () -> gesture(Gesture.LEFT));
        toolbar.add("Older ›", "Right", () -> gesture(Gesture.RIGHT));
        toolbar.add("Main menu", "Esc · pad B", () -> gesture(Gesture.BACK));
    }

    /** Lists the folder again, since taking over adds to it, and stays on the file that was selected. */
    @Override
    public void enter() {
        shell.playMenuMusic();
        Path was = files.isEmpty() ? null : files.get(selected);
        try {
            files = shell.replays.list();
            trouble = "";
        } catch (ProblemException refusal) {
            files = List.of();
            trouble = String.valueOf(refusal.getMessage());
        }
        select(was == null ? 0 : files.indexOf(was));
    }

    /** Waits for the page to be read, and returns it. */
    List<ReplayEntry> entries() {
        return page().stream().map(file -> entry(file).join()).toList();
    }

    private int first() {
        return selected / PAGE * PAGE;
    }

    private List<Path> page() {
        return files.subList(first(), Math.min(files.size(), first() + PAGE));
    }

    /** Starts reading a file on being first asked for it. */
    private CompletableFuture<ReplayEntry> entry(Path file) {
        return read.computeIfAbsent(file, unread -> CompletableFuture.supplyAsync(() -> readNow(unread), reader));
    }

    private ReplayEntry readNow(Path file) {
        return ReplayEntry.read(file, shell.library.extensions());
    }

    private void select(int index) {
        selected = Math.max(0, Math.min(files.size() - 1, index));
        List<Path> page = page();
        read.entrySet().stream()
                .filter(reading -> !page.contains(reading.getKey()))
                .forEach(reading -> reading.getValue().cancel(false));
        read.keySet().retainAll(page);
    }

    private void watch(Path file) {
        ReplayEntry entry = Optional.ofNullable(read.get(file))
                .filter(CompletableFuture::isDone)
                .map(CompletableFuture::join)
                .orElseGet(() -> readNow(file));
        Replay replay = entry.replay();
        if (replay != null) {
            try {
                String note = entry.isRecovered() ? "Recovered: the rest of this match was lost." : "";
                shell.show(new ViewerScreen(shell, replay, note, this));
            } catch (ProblemException refusal) {
                read.put(file, CompletableFuture.completedFuture(ReplayEntry.unplayable(file, refusal)));
            }
        }
    }

    @Override
    public void key(int code) {
        switch (code) {
            case Keys.HOME -> select(0);
            case Keys.END -> select(files.size() - 1);
            case Keys.PAGE_UP -> gesture(Gesture.LEFT);
            case Keys.PAGE_DOWN -> gesture(Gesture.RIGHT);
            default -> gesture(Gesture.of(code));
        }
    }

    @Override
    public void gesture(Gesture gesture) {
        if (gesture.leaves()) {
            shell.show(new TitleScreen(shell));
        } else if (!files.isEmpty()) {
            switch (gesture) {
                case UP -> select(Math.floorMod(selected - 1, files.size()));
                case DOWN -> select((selected + 1) % files.size());
                case LEFT -> select(selected - PAGE);
                case RIGHT -> select(selected + PAGE);
                case CONFIRM -> watch(files.get(selected));
                default -> {}
            }
        }
    }

    @Override
    public void pointer(float x, float y) {
        int place = (int) Math.floor((y - TOP) / ROW);
        if (x >= left && x <= left + WIDTH && place >= 0 && place < page().size()) {
            select(first() + place);
            gesture(Gesture.CONFIRM);
        } else {
            toolbar.pointer(x, y);
        }
    }

    @Override
    public void draw(Display display) {
        Canvas canvas = display.overlay();
        left = (canvas.width() - WIDTH) / 2;
        Backdrop.draw(canvas, Backdrop.USUAL);
        canvas.pen(Menu.GOLD).title("REPLAYS", left + 16, 48, 52, Anchor.LEFT, WIDTH);
        canvas.pen(Menu.QUIET).text(shell.replays.path().toString(), left + WIDTH, 62, 17, Anchor.RIGHT, 840);
        if (files.isEmpty()) {
            String words = trouble.isEmpty() ? "No replays yet. Every match that you play is recorded here." : trouble;
            canvas.pen(trouble.isEmpty() ? Colours.WHITE : Menu.WARNING)
                    .paragraph(words, left + 20, TOP + 20, 23, WIDTH - 40);
        } else {
            drawPage(canvas);
        }
        toolbar.draw(canvas, left, canvas.height() - Toolbar.HEIGHT - 14, 600);
        canvas.end();
    }

    private void drawPage(Canvas canvas) {
        List<Path> page = page();
        String range = (first() + 1) + " to " + (first() + page.size()) + " of " + files.size();
        canvas.pen(Menu.QUIET).text(range, left + WIDTH, 34, 21, Anchor.RIGHT, 300);
        drawColumns(canvas, new ReplayEntry(null, "Match", "Mode", "Date", "Length", ""), TOP - 18, 18);
        for (int place = 0; place < page.size(); place++) {
            float top = TOP + place * ROW;
            ReplayEntry entry = entry(page.get(place)).getNow(null);
            if (first() + place == selected) {
                Menu.highlight(canvas, left, top, WIDTH, ROW);
                drawDetail(canvas, page.get(place), entry);
            }
            if (entry == null) {
                canvas.pen(Menu.QUIET).text("· · ·", left + 20, top + ROW / 2, 23, Anchor.LEFT, MODE);
            } else {
                drawEntry(canvas, entry, top + ROW / 2);
            }
        }
    }

    private void drawEntry(Canvas canvas, ReplayEntry entry, float y) {
        drawColumns(canvas.pen(entry.replay() == null ? Menu.QUIET : Colours.WHITE), entry, y, 23);
        canvas.pen(Menu.WARNING);
        if (entry.isRecovered()) {
            canvas.text("Recovered", left + WIDTH - 24, y, 21, Anchor.RIGHT, 140);
        } else if (entry.replay() == null) {
            String brief = entry.problem().length() > 72 ? entry.problem().substring(0, 69) + "..." : entry.problem();
            canvas.text(brief, left + MODE, y, 20, Anchor.LEFT, WIDTH - MODE - 24);
        }
    }

    private void drawColumns(Canvas canvas, ReplayEntry entry, float y, float size) {
        canvas.text(entry.who(), left + 20, y, size, Anchor.LEFT, MODE - 44);
        canvas.text(entry.mode(), left + MODE, y, size, Anchor.LEFT, DATE - MODE - 20);
        canvas.text(entry.date(), left + DATE, y, size, Anchor.LEFT, 200);
        canvas.text(entry.length(), left + LENGTH, y, size, Anchor.RIGHT, 70);
    }

    private void drawDetail(Canvas canvas, Path file, @Nullable ReplayEntry entry) {
        String problem = entry == null || entry.problem().isEmpty() ? "" : ": " + entry.problem();
        canvas.pen(problem.isEmpty() ? Menu.QUIET : Menu.WARNING)
                .paragraph(file.getFileName() + problem, left + 20, BOTTOM + 22, 18, WIDTH - 40);
    }
}
