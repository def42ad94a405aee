package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One tab of a headless Chromium, driven through its DevTools protocol on loopback. It can look up no host. */
final class Browser {
    private static final int PATIENCE_SECONDS = 90;
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> FLAGS = List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-dev-shm-usage",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--remote-debugging-port=0");

    private final Process process;
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final List<JsonNode> events = new ArrayList<>();
    private WebSocket socket;
    private String session;
    private String address;
    private int lastId;

    private Browser(Process process) {
        this.process = process;
    }

    /** Starts the program that {@code -Dkumite.chromium} names, or else one on the PATH. */
    static Browser start(Path folder) throws Exception {
        Optional<String> program =
                Optional.ofNullable(System.getProperty("kumite.chromium")).or(Browser::onPath);
        String reason = "chromium is not on the PATH, and -Dkumite.chromium names none";
        assumeTrue(program.isPresent() || Boolean.getBoolean("kumite.strict"), reason);
        var command = new ArrayList<>(List.of(program.orElseThrow(() -> new AssertionError(reason))));
        command.addAll(FLAGS);
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox"); // It will not start as root otherwise.
        }
        command.addAll(List.of("--user-data-dir=" + folder.resolve("profile"), "about:blank"));
        Path log = folder.resolve("chromium.log");
        var browser = new Browser(new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start());
        try {
            browser.connect(log);
            return browser;
        } catch (Exception | AssertionError e) {
            browser.stop();
            throw e;
        }
    }

    private static Optional<String> onPath() {
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(bin -> new File(bin, name)))
                .filter(File::canExecute)
                .map(File::getPath)
                .findFirst();
    }

    private void connect(Path log) throws Exception {
        var listening = Pattern.compile("ws://127\\.0\\.0\\.1:\\S+(?=\\s)").matcher("");
        for (int tenths = 0; !listening.reset(Files.readString(log)).find(); tenths++) {
            assertThat(process.isAlive() && tenths < PATIENCE_SECONDS * 10)
                    .as("Chromium starts: %s", Files.readString(log))
                    .isTrue();
            Thread.sleep(100);
        }
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(listening.group()), new Mail())
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        JsonNode tab = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
        session = call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .asText();
        for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
            call(domain + ".enable", Map.of());
        }
    }

    /** Loads a file into a window of some width. */
    void open(Path page, int widthPixels) throws Exception {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", widthPixels, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        events.clear();
        address = page.toUri().toString();
        call("Page.navigate", Map.of("url", address));
        Predicate<JsonNode> loaded = message -> message.path("method").asText().equals("Page.loadEventFired");
        if (events.stream().noneMatch(loaded)) {
            await(loaded);
        }
    }

    /** Returns the errors and broken policies since the page was opened, and its requests for anything outside it. */
    List<String> complaints() throws Exception {
        evaluate("new Promise(done => setTimeout(done, 50))");
        return events.stream()
                .filter(event -> switch (event.get("method").asText()) {
                    case "Runtime.exceptionThrown", "Log.entryAdded" -> true;
                    case "Network.requestWillBeSent" -> {
                        String url = event.at("/params/request/url").asText();
                        yield !url.equals(address) && !url.startsWith("data:");
                    }
                    default -> false;
                })
                .map(JsonNode::toString)
                .toList();
    }

    /** Returns the value of an expression, after waiting for it if it is a promise. */
    JsonNode evaluate(String script) throws Exception {
        JsonNode answer =
                call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        assertThat(answer.get("exceptionDetails")).isNull();
        return answer.at("/result/value");
    }

    /** Returns the text of each element that a selector finds and that is on show. */
    List<String> texts(String selector) throws Exception {
        return evaluate(all(selector) + ".filter(e => e.checkVisibility()).map(e => e.textContent.trim())")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    /** Clicks the button with some text, with the mouse. That also gives it the keyboard. */
    void click(String label) throws Exception {
        JsonNode box = evaluate(
                "(e => (e.scrollIntoView({block: 'center', inline: 'center'}), e.getBoundingClientRect().toJSON()))("
                        + all("button") + ".find(e => e.textContent === " + JSON.writeValueAsString(label) + "))");
        double x = box.get("x").asDouble() + box.get("width").asDouble() / 2;
        double y = box.get("y").asDouble() + box.get("height").asDouble() / 2;
        for (String type : List.of("mousePressed", "mouseReleased")) {
            call("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
        }
    }

    void pressEnter() throws Exception {
        call(
                "Input.dispatchKeyEvent",
                Map.of("type", "keyDown", "key", "Enter", "windowsVirtualKeyCode", 13, "text", "\r"));
    }

    /** Types over what a field holds. */
    void type(String selector, String text) throws Exception {
        evaluate(all(selector) + ".forEach(e => (e.focus(), e.select()))");
        call("Input.insertText", Map.of("text", text));
    }

    private static String all(String selector) throws IOException {
        return "[...document.querySelectorAll(" + JSON.writeValueAsString(selector) + ")]";
    }

    private JsonNode call(String method, Map<String, ?> parameters) throws Exception {
        int id = ++lastId;
        var message =
                JSON.createObjectNode().put("id", id).put("method", method).putPOJO("params", parameters);
        if (session != null) {
            message.put("sessionId", session);
        }
        socket.sendText(JSON.writeValueAsString(message), true).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        JsonNode answer = await(reply -> reply.path("id").asInt() == id);
        assertThat(answer.get("error")).as(method).isNull();
        return answer.get("result");
    }

    private JsonNode await(Predicate<JsonNode> wanted) throws Exception {
        while (true) {
            String text = inbox.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(text).as("Chromium answers").isNotNull();
            JsonNode message = JSON.readTree(text);
            if (message.has("method")) {
                events.add(message);
            }
            if (wanted.test(message)) {
                return message;
            }
        }
    }

    /** Ends the browser and its children, and waits for that, so that its folder can be deleted. */
    void stop() throws InterruptedException {
        List<ProcessHandle> children = process.descendants().toList();
        if (socket != null) {
            var unused = socket.sendText("{\"id\": 0, \"method\": \"Browser.close\"}", true);
            process.waitFor(10, TimeUnit.SECONDS);
        }
        children.forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().waitFor();
    }

    /** Joins the parts of each message. */
    private final class Mail implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                inbox.add(message.toString());
                message.setLength(0);
            }
            from.request(1);
            return null;
        }
    }
}
