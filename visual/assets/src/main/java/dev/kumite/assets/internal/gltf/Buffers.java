package dev.kumite.assets.internal.gltf;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Json;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Wording;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The bytes that a file names: its own binary chunk, data URIs, and files in and under its folder. It opens nothing else. */
final class Buffers {
    private static final long MAX_BYTES = 512L << 20;
    private static final String DATA = "data:";
    private static final String BASE_64 = ";base64,";

    /** A scheme, a drive, a root or a network share. */
    private static final Pattern NOT_RELATIVE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|[/\\\\]");

    private final AssetPath file;
    private final Container container;
    final Budget bytesRead = new Budget(MAX_BYTES, "bytes in the files and images that it names");
    private final Map<String, ByteBuffer> loaded = new HashMap<>();

    Buffers(AssetPath file, Container container) {
        this.file = file;
        this.container = container;
    }

    /** Returns the buffer view that an accessor or image names. */
    Json viewOf(Json user) {
        return user.get("bufferView").in(container.root().get("bufferViews"));
    }

    /** Returns a buffer view's bytes. */
    ByteBuffer slice(Json view) {
        Json buffer = view.get("buffer").in(container.root().get("buffers"));
        ByteBuffer bytes = loaded.computeIfAbsent(buffer.path(), unused -> load(buffer));
        int offset = view.get("byteOffset").whole(0);
        int length = view.get("byteLength").whole();
        if ((long) offset + length > bytes.limit()) {
            throw view.refusal("runs past the end of " + buffer.path() + ", which has " + bytes.limit() + " bytes");
        }
        return bytes.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the bytes that a URI holds or names. */
    ByteBuffer fetch(Json uri) {
        String text = uri.text();
        if (text.regionMatches(true, 0, DATA, 0, DATA.length())) {
            return ByteBuffer.wrap(embedded(uri));
        }
        String name = unescaped(text);
        if (NOT_RELATIVE.matcher(name).lookingAt()) {
            throw uri.refusal("is " + Wording.quote(text)
                    + ", but a model may name only files by relative path, never a URL; put the file beside it");
        }
        if (uri.blame(() -> TextFiles.path(name.replace('\\', '/'))).normalize().startsWith("..")) {
            throw uri.refusal("is " + Wording.quote(text)
                    + ", which leaves the model's folder; put the file in or under that folder, or export a .glb");
        }
        byte[] bytes = uri.blame(() -> file.resolve(name).bytes());
        bytesRead.spend(bytes.length, uri);
        return ByteBuffer.wrap(bytes);
    }

    private ByteBuffer load(Json buffer) {
        Json uri = buffer.get("uri");
        ByteBuffer bytes = uri.exists()
                ? fetch(uri)
                : container
                        .binary()
                        .filter(unused ->
                                buffer.equals(container.root().get("buffers").item(0)))
                        .orElseThrow(() -> buffer.refusal("is missing: it has no uri, and no GLB chunk holds it"));
        int length = buffer.get("byteLength").whole();
        if (bytes.limit() < length) {
            throw buffer.refusal((uri.exists() ? "(" + Wording.quote(uri.text()) + ") " : "") + "is truncated: it has "
                    + bytes.limit() + " bytes, and needs " + length);
        }
        return bytes.slice(0, length);
    }

    private static byte[] embedded(Json uri) {
        int marker = uri.text().indexOf(BASE_64);
        uri.expect(marker >= 0, "in base 64");
        try {
            return Base64.getDecoder().decode(uri.text().substring(marker + BASE_64.length()));
        } catch (IllegalArgumentException e) {
            throw uri.refusal("is damaged: it is not valid base 64");
        }
    }

    /** Some exporters escape nothing, so a per cent sign that begins no escape stands for itself. */
    private static String unescaped(String uri) {
        return URLDecoder.decode(
                uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
