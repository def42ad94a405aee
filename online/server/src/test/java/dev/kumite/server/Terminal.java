package dev.kumite.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.function.Predicate;

/** A script's plain TCP connection. It reads only when asked to. */
final class Terminal implements AutoCloseable {
    static final String ORIGIN = "{\"type\":\"transform\",\"x\":0,\"y\":0,\"z\":0,\"angleZ\":0,\"cellId\":\"1\"}";

    private static final ObjectMapper JSON = new ObjectMapper();

    final Socket socket = new Socket();
    private final Loopback loopback;
    private final BufferedReader in;

    Terminal(Loopback loopback, InetSocketAddress gateway) {
        this.loopback = loopback;
        try {
            socket.setReceiveBufferSize(32 * 1024);
            socket.connect(gateway);
            socket.setSoTimeout(60_000);
            in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a transform at x, with more keys in which an apostrophe stands for a quote. */
    static String at(double x, String more) {
        return "{'type':'transform','x':" + x + ",'y':0,'z':0" + (more.isEmpty() ? "" : ",") + more + "}";
    }

    /** Sends a line in which an apostrophe stands for a quote. */
    Terminal say(String line) {
        try {
            socket.getOutputStream().write((line.replace('\'', '"') + "\n").getBytes(UTF_8));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends a first line, and returns the id that it is welcomed with. */
    int enter(String line) {
        return say(line).next("welcome").required("id").asInt();
    }

    JsonNode next(String type) {
        return next(type, line -> true);
    }

    /** Skips to such a line, while the test's other clients go on. */
    JsonNode next(String type, Predicate<JsonNode> wanted) {
        try {
            while (true) {
                loopback.pollUntil(this::isReady);
                JsonNode line = JSON.readTree(in.readLine());
                if (line.required("type").asText().equals(type) && wanted.test(line)) {
                    return line;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the words of the error that the connection ends with, having checked that it does end. */
    String lastWords() throws IOException {
        String words = next("error", line -> line.required("fatal").asBoolean())
                .required("message")
                .asText();
        return in.readLine() == null ? words : "more came after: " + words;
    }

    private boolean isReady() {
        try {
            return in.ready();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
