package dev.kumite.lobby;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A text that was sent to one actor. It is not encrypted. Immutable, and reading it allocates nothing. */
public final class PrivateMessage {
    private final int from;
    private final String text;

    PrivateMessage(int from, String text) {
        this.from = from;
        this.text = text;
    }

    /** Returns the sender's id, as the server knows it. */
    public int from() {
        return from;
    }

    /** Returns the text, of up to 256 bytes. */
    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PrivateMessage that && from == that.from && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(from, text);
    }

    @Override
    public String toString() {
        return "#" + from + ": " + text;
    }
}
