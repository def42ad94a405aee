package dev.kumite.lab.internal.report;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;

/** Fills the templates beside this class. A page holds its own style and script, and its policy allows no other. */
final class Html {
    private Html() {}

    /** Returns the page that {@code NAME.html} and {@code NAME.css} make of a model, which they call {@code page}. */
    static String page(String name, String title, Object model) {
        String style = resource("page.css") + resource(name + ".css");
        String script = resource("table.js");
        return Mustache.compiler()
                .withEscaper(Html::escape)
                .nullValue("")
                .emptyStringIsFalse(true)
                .zeroIsFalse(true)
                .withLoader(part -> new StringReader(resource((part.equals("body") ? name : part) + ".html")))
                .compile(resource("page.html"))
                .execute(Map.of(
                        "title", title,
                        "page", model,
                        "style", style,
                        "styleHash", hash(style),
                        "script", script,
                        "scriptHash", hash(script)));
    }

    /** Leaves only printable ASCII, so that a page survives a terminal or a shell of any encoding. */
    private static String escape(String text) {
        var ascii = new StringBuilder();
        Escapers.HTML.escape(text).codePoints().forEach(c -> {
            if (c >= ' ' && c <= '~') {
                ascii.append((char) c);
            } else {
                ascii.append("&#")
                        .append(Character.isISOControl(c) ? (int) '?' : c)
                        .append(';');
            }
        });
        return ascii.toString();
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return "sha256-" + Base64.getEncoder().encodeToString(digest);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    /** A browser turns each CRLF into LF before it checks a hash. */
    private static String resource(String file) {
        try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
