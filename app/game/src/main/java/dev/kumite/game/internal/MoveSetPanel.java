package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.anim.moveset.Coverage;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.moveset.MoveSetFolders;
import dev.kumite.assets.moveset.MoveSetFiles;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.content.watch.Watcher;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a query, and shows how a move set answers it as it is typed. It follows saves of the set's files. */
final class MoveSetPanel implements Screen {
    private static final float FORM_WIDTH = 360;
    private static final float FIELDS_TOP = 84;
    private static final float FIELD_HEIGHT = 76;
    private static final String HINT = "Up, Down: field  ·  Page Up, Page Down: more rows  ·  Esc: back";
    private static final String NO_SET =
            "There is no .vxmoveset file beside the fighters' files or in the working folder. "
                    + "Type the path of one, and press Enter.";

    final ReloadNotice notice = new ReloadNotice();

    private final Shell shell;
    private final Screen back;
    private final Field file = new Field("File: Left and Right, or a path and Enter", "");
    private final Field require = new Field("Require", "role=loop");
    private final Field prefer = new Field("Prefer", "style=injured:2");
    private final Field speed = new Field("Speed, in m/s", "3.4");
    private final List<Field> fields = List.of(file, require, prefer, speed);
    private final List<Path> nearby;
    private int focus;
    private int offered;
    private String remarks = "";
    private @Nullable Watcher<Loaded> watcher;
    private @Nullable Loaded loaded;
    private @Nullable MoveSetBoard board;

    private record Field(String label, String example, TypedLine text) {
        Field(String label, String example) {
            this(label, example, new TypedLine());
        }
    }

    /** A set as its author sees it, with a word on each row that a game would drop. */
    private record Loaded(MoveSet set, Coverage coverage, List<String> dropped) {
        static Loaded from(Path path) {
            var files = new MoveSetFiles();
            MoveSet set = files.read(AssetPath.of(path));
            List<String> names = files.unloadable(AssetPath.of(path)).stream()
                    .map(dropped -> dropped.row().name())
                    .toList();
            return new Loaded(set, Coverage.of(set), names);
        }
    }

    /** Offers the sets that are beside some files of the user's, or in the working folder. */
    MoveSetPanel(Shell shell, List<Path> beside, Screen back) {
        this.shell = shell;
        this.back = back;
        nearby = Stream.concat(beside.stream().map(each -> each.resolveSibling("")), Stream.of(Path.of("")))
                .distinct()
                .flatMap(folder -> MoveSetFolders.in(folder).stream())
                .distinct()
                .toList();
        offer(0);
        focus = nearby.isEmpty() ? 0 : 1;
    }

    /** Returns the answer to the last query that could be read. */
    @Nullable
    MoveSetBoard board() {
        return board;
    }

    /** Returns what is wrong with the query or the set, or empty. */
    String remarks() {
        return remarks;
    }

    private void offer(int by) {
        if (!nearby.isEmpty()) {
            offered = Math.floorMod(offered + by, nearby.size());
            file.text().set(nearby.get(offered).toString());
            open();
        }
    }

    private void open() {
        loaded = null;
        board = null;
        watcher = null;
        remarks = "";
        var trail = new FileTrail();
        try {
            Path path = TextFiles.path(file.text().toString().strip());
            try {
                loaded = trail.follow(() -> Loaded.from(path));
            } finally {
                watcher = new Watcher<>(trail, () -> Loaded.from(path));
            }
            ask();
        } catch (ProblemException refusal) {
            remarks = Draft.summary(refusal);
        }
    }

    private void ask() {
        Loaded set = loaded;
        if (set == null) {
            return;
        }
        try {
            MoveSetAnswer answer = MoveSetAnswer.of(
                    set.set(),
                    require.text().toString(),
                    prefer.text().toString(),
                    speed.text().toString());
            board = new MoveSetBoard(answer, set.coverage());
            var lines = new ArrayList<String>();
            answer.notes().stream().limit(2).map(Page::sentence).forEach(lines::add);
            if (!set.dropped().isEmpty()) {
                lines.add("A game drops the rows whose clips will not load: "
                        + String.join(
                                ", ",
                                set.dropped()
                                        .subList(0, Math.min(6, set.dropped().size())))
                        + (set.dropped().size() > 6 ? " and more" : "") + ". \"kumite check\" says why.");
            }
            remarks = String.join("\n", lines);
        } catch (ProblemException refusal) {
            remarks = Page.sentence(refusal.problems().get(0).message());
        }
    }

    @Override
    public void enter() {}

    @Override
    public void tick() {
        notice.tick();
        Watcher.News<Loaded> news = watcher == null ? null : watcher.poll();
        if (news != null && news.loaded() == null) {
            notice.refused(news.problems());
        } else if (news != null) {
            loaded = news.loaded();
            notice.reloaded(news);
            ask();
        }
    }

    @Override
    public boolean blips() {
        return false;
    }

    @Override
    public void typed(char letter) {
        fields.get(focus).text().type(letter);
        ask();
    }

    /** Letters and the space bar are text here. */
    @Override
    public void key(int code) {
        if ((code == Keys.PAGE_UP || code == Keys.PAGE_DOWN) && board != null) {
            board.turnPage(code == Keys.PAGE_UP ? -1 : 1);
        } else if (code == TrainingPanel.MOVE_SET.toggleKey()) {
            gesture(Gesture.BACK);
        } else if (!TypedLine.isText(code)) {
            gesture(code == Keys.TAB ? Gesture.DOWN : Gesture.of(code));
        }
    }

    @Override
    public void gesture(Gesture gesture) {
        if (gesture.leaves()) {
            shell.show(back);
        } else if (gesture == Gesture.UP || gesture == Gesture.DOWN) {
            focus = Math.floorMod(focus + (gesture == Gesture.UP ? -1 : 1), fields.size());
        } else if (focus == 0 && (gesture == Gesture.LEFT || gesture == Gesture.RIGHT)) {
            offer(gesture == Gesture.LEFT ? -1 : 1);
        } else if (focus == 0 && gesture == Gesture.CONFIRM) {
            open();
        }
    }

    @Override
    public void pointer(float x, float y) {
        int field = (int) Math.floor((y - FIELDS_TOP) / FIELD_HEIGHT);
        if (x < FORM_WIDTH && field >= 0 && field < fields.size()) {
            focus = field;
        }
    }

    @Override
    public void draw(Display display) {
        Canvas canvas = display.overlay();
        float left = FORM_WIDTH + 40;
        float width = canvas.width() - left - 24;
        Backdrop.draw(canvas, Backdrop.USUAL);
        canvas.pen(Menu.PANEL).fill(0, 0, FORM_WIDTH, canvas.height());
        canvas.pen(Menu.GOLD).title("MOVE SET", 28, 38, 40, Anchor.LEFT, FORM_WIDTH - 50);
        for (int i = 0; i < fields.size(); i++) {
            drawField(canvas, fields.get(i), FIELDS_TOP + i * FIELD_HEIGHT, i == focus);
        }
        canvas.pen(Menu.WARNING)
                .paragraph(remarks, 24, FIELDS_TOP + fields.size() * FIELD_HEIGHT + 24, 19, FORM_WIDTH - 48);
        if (board != null) {
            board.draw(canvas, left, width);
        } else if (nearby.isEmpty()) {
            canvas.pen(Menu.QUIET).paragraph(NO_SET, left, 100, 24, width);
        }
        canvas.pen(Menu.QUIET).text(HINT, left, canvas.height() - 20, 17, Anchor.LEFT, width);
        notice.draw(canvas, 40);
        canvas.end();
    }

    private static void drawField(Canvas canvas, Field field, float y, boolean focused) {
        float width = FORM_WIDTH - 48;
        canvas.pen(focused ? Menu.GOLD : Menu.QUIET).text(field.label(), 24, y + 12, 17, Anchor.LEFT, width);
        canvas.pen(Colours.INK).fill(24, y + 26, width, 38);
        canvas.pen(focused ? Menu.GOLD : 0x4a3f78).fill(24, y + 62, width, 2);
        if (field.text().letters.isEmpty()) {
            canvas.pen(Menu.QUIET, 0.35f).text(field.example(), 38, y + 45, 22, Anchor.LEFT, width - 24);
        }
        canvas.pen(Colours.WHITE).text(field.text().letters, 34, y + 45, 22, Anchor.LEFT, width - 24);
        if (focused) {
            canvas.pen(Menu.GOLD).fill(35 + canvas.lastTextWidth(), y + 33, 2, 24);
        }
    }
}
