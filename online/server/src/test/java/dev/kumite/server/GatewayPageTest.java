package dev.kumite.server;

import static dev.kumite.server.Terminal.ORIGIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kumite.lobby.LobbyLimits;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Sends, hears and runs the samples of docs/gateway.md. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GatewayPageTest {
    @AutoClose
    private final Loopback loopback =
            new Loopback(Loopback.onFreePorts().lobbyLimits(LobbyLimits.DEFAULT.withActors(2)));

    static List<String> samples(String language) throws IOException {
        String page = Files.readString(Path.of(System.getProperty("kumite.root"), "docs", "gateway.md"));
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(page.replace("\r", ""))
                .results()
                .map(sample -> sample.group(1))
                .toList();
    }

    @Test
    void everyLineThatItSendsIsTaken() throws IOException {
        assertThat(samples("json")).hasSize(3).first().isEqualTo(ORIGIN + "\n");
        for (String sample : samples("json")) {
            var booth = new Booth();
            sample.lines().forEach(booth::say);

            assertThat(booth.say(ORIGIN).transforms()).isNotEmpty();
            assertThat(booth.heard.toString()).doesNotContain("warning");
        }
    }

    @Test
    void whatItShowsAsHeardIsHeard() throws IOException {
        Terminal first = loopback.script();
        Terminal second = loopback.script();
        String there = "{'type':'transform','x':1,'y':2,'z':0";
        var heard =
                new StringBuilder().append(first.say(ORIGIN).next("welcome")).append('\n');
        second.say("{'type':'hello','name':'Ren'}").say(there + "}");
        heard.append(first.next("spawn") + "\n" + first.next("transform") + "\n");
        second.say(there + ",'actionEvents':[{'eventName':'wave'}]}");
        heard.append(first.next("transform", line -> line.has("actionEvents")) + "\n");
        second.say("{'type':'status','status':'oso'}").say("{'type':'message','to':1,'text':'Good game'}");
        heard.append(first.next("status") + "\n" + first.next("message") + "\n");
        String refusal = loopback.script().say(ORIGIN).next("error") + "\n";
        second.close();
        heard.append(first.next("leave") + "\n");
        String error = first.say(Terminal.at(Double.NaN, "")).next("error") + "\n";

        assertThat(samples("jsonl")).containsExactly(heard.toString(), error + refusal);
    }

    @Test
    void itsPythonScriptWalksWavesAndListens(@TempDir Path folder) throws IOException, InterruptedException {
        Onlooker player = loopback.player();
        Path printed = folder.resolve("printed");
        Process python = python(
                Files.writeString(folder.resolve("circle.py"), samples("python").get(0)), printed);
        try {
            loopback.pollUntil(
                    () -> player.sees(2, seen -> seen.z < -1 && seen.velocityX < -0.3 && !seen.actions.isEmpty()));
        } finally {
            python.destroyForcibly().waitFor();
        }

        assertThat(player.puppet(2).who.name()).isEqualTo("Compass");
        assertThat(printed).content().contains("'welcome'", "'name': 'Asha'");
    }

    private Process python(Path script, Path printed) throws IOException {
        InetSocketAddress gateway = loopback.server.gatewayAddress().orElseThrow();
        try {
            return new ProcessBuilder(
                            "python3", script.toString(), gateway.getHostString(), Integer.toString(gateway.getPort()))
                    .redirectErrorStream(true)
                    .redirectOutput(printed.toFile())
                    .start();
        } catch (IOException e) {
            assumeTrue(Boolean.getBoolean("kumite.strict"), "python3 is not on the PATH");
            throw e;
        }
    }
}
