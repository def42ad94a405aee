package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Takes one line, typed or pasted. */
final class TextPage extends Page {
    private final Question question;
    private final Screen back;
    private final Consumer<String> answer;
    private final TypedLine text = new TypedLine();

    /** What is asked for, and the label of the row that gives the answer. */
    record Question(String title, String verb, String help) {}

    /** The answer shows the next screen, or throws {@link ProblemException} to stay on this one. */
    TextPage(Shell shell, Question question, String present, Screen back, Consumer<String> answer) {
        super(shell, question.title());
        this.question = question;
        this.back = back;
        this.answer = answer;
        text.set(present);
    }

    /** Returns a page that changes a value and goes back. */
    static TextPage editing(Page from, String title, String help, String present, Consumer<String> change) {
        return new TextPage(from.shell, new Question(title, "Keep", help), present, from, typed -> {
            change.accept(typed);
            from.shell.show(from);
        });
    }

    /** Returns a page that changes the player's name. */
    static TextPage naming(Page from, String help) {
        Shell shell = from.shell;
        return editing(from, "NAME", help, shell.settings.name, name -> {
            shell.settings.name = Settings.checkedName(name);
            shell.saveSettings();
        });
    }

    String text() {
        return text.toString();
    }

    @Override
    void list() {
        menu.action(question.verb(), () -> answer.accept(text().strip()));
        menu.action("Paste", this::paste);
        menu.action("Clear", () -> text.set(""));
        menu.action("Back", this::back);
    }

    @Override
    void back() {
        shell.show(back);
    }

    private void paste() {
        text.set("");
        Objects.requireNonNullElse(shell.clipboard().getContents(), "")
                .chars()
                .limit(TypedLine.MAX_LETTERS)
                .forEach(letter -> text.add(Character.isWhitespace(letter) ? ' ' : (char) letter));
        menu.selectFirst();
    }

    @Override
    public void typed(char letter) {
        if (letter == '\b' || !holdsCommandKey()) {
            text.type(letter);
        }
    }

    /** Windows reports AltGr, which types letters, as Ctrl and Alt. */
    private boolean holdsCommandKey() {
        return !shell.devices.holds(Keys.ALT_RIGHT)
                && IntStream.of(Keys.CONTROL_LEFT, Keys.CONTROL_RIGHT, Keys.SYM).anyMatch(shell.devices::holds);
    }

    /** Letters and the space bar are text here, and do not work the menu. */
    @Override
    public boolean blips() {
        return false;
    }

    @Override
    public void key(int code) {
        if (code == Keys.V && holdsCommandKey()) {
            attempt(this::paste);
        } else if (!TypedLine.isText(code) && Gesture.of(code) != Gesture.NONE) {
            gesture(Gesture.of(code));
        }
    }

    @Override
    void drawBody(Canvas canvas, float width) {
        canvas.pen(Menu.PANEL).fill(LEFT, 124, width, 64);
        canvas.pen(Menu.GOLD).fill(LEFT, 186, width, 2);
        canvas.pen(Colours.WHITE).text(text + "|", LEFT + 16, 156, 34, Anchor.LEFT, width - 32);
        canvas.pen(Menu.QUIET)
                .paragraph(question.help() + "\n\nType it, or paste it with Ctrl+V.", LEFT, 232, 24, width);
    }
}
