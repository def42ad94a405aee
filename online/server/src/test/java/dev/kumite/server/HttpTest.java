package dev.kumite.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.net.relay.RelayLimits;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HttpTest {
    @AutoClose
    private final Loopback loopback = new Loopback(RelayLimits.DEFAULT.withRooms(77));

    private static List<String> metricsIn(String text) {
        return Pattern.compile("kumite_\\w+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    private static OutputStream begin(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
        return socket.getOutputStream();
    }

    @Test
    void healthAnswersGetAndHead() {
        assertThat(loopback.get("/health?from=%zz")).startsWith("HTTP/1.1 200").endsWith("\r\n\r\nok\n");
        assertThat(loopback.exchange("HEAD /health HTTP/1.0\r\n\r\n"))
                .startsWith("HTTP/1.1 200")
                .endsWith("\r\n\r\n");
    }

    @Test
    void metricsAreInPrometheusFormatAndAreThoseOfTheGuide() throws IOException {
        String[] response = loopback.get("/metrics").split("\r\n\r\n", 2);
        String guide = Files.readString(Path.of(System.getProperty("kumite.root"), "docs", "server.md"));

        assertThat(response[0]).contains("text/plain; version=0.0.4");
        assertThat(response[1])
                .matches("(# HELP (\\w+) .+\n# TYPE \\2 ((?<=_total )counter|(?<!_total )gauge)\n\\2 \\d+\n)+")
                .contains("\nkumite_relay_max_rooms 77\n");
        assertThat(metricsIn(response[1])).containsExactlyInAnyOrderElementsOf(metricsIn(guide));
    }

    @Test
    void otherRequestsAreRefusedAndNotRepeatedBack() {
        assertThat(loopback.get("/<b>%zz")).startsWith("HTTP/1.1 404").doesNotContain("<b>");
        assertThat(loopback.exchange("DELETE /health HTTP/1.1\r\nHost: test\r\n\r\n"))
                .startsWith("HTTP/1.1 405")
                .contains("allow: GET, HEAD");
        assertThat(loopback.exchange("hello\r\n\r\n")).startsWith("HTTP/1.1 400");
        assertThat(loopback.get("/" + "a".repeat(HttpPort.MAX_LINE_BYTES))).startsWith("HTTP/1.1 400");
        assertThat(loopback.exchange("GET /health HTTP/1.1\r\nHost: test\r\n\r\n".repeat(3)))
                .containsOnlyOnce("HTTP/1.1");
    }

    @Test
    void endlessHeadersAndBodiesAreCutOff() throws IOException {
        byte[] megabyte = "a".repeat(1 << 20).getBytes(StandardCharsets.US_ASCII);
        for (String start : List.of(
                "GET /health HTTP/1.1\r\nHost: ",
                "GET /metrics HTTP/1.1\r\nHost: test\r\nContent-Length: 9999999999\r\n\r\n")) {
            try (Socket socket = loopback.connect()) {
                OutputStream out = begin(socket, start);

                assertThatThrownBy(() -> {
                            for (int sent = 0; sent < 64; sent++) {
                                out.write(megabyte);
                            }
                        })
                        .isInstanceOf(SocketException.class);
            }
        }
        assertThat(loopback.get("/health")).startsWith("HTTP/1.1 200");
    }

    @Test
    void aTricklingRequestIsCutOff() throws IOException {
        try (Socket socket = loopback.connect()) {
            OutputStream out = begin(socket, "GET /health HTTP/1.1\r\nHost: ");

            assertThatThrownBy(() -> {
                        for (int tenths = 0; tenths < 600; tenths++) {
                            out.write('a');
                            Thread.sleep(100);
                        }
                    })
                    .isInstanceOf(SocketException.class);
        }
    }

    @Test
    void idleConnectionsMakeWayForAHealthCheck() throws IOException {
        var idle = new ArrayList<Socket>();
        try {
            while (idle.size() < HttpPort.MAX_CONNECTIONS) {
                idle.add(loopback.connect());
            }

            assertThat(loopback.get("/health")).startsWith("HTTP/1.1 200");

            // It was closed before that answer was sent, so its own deadline is not waited for.
            idle.get(0).setSoTimeout(1000);
            assertThat(idle.get(0).getInputStream().read()).isEqualTo(-1);
        } finally {
            for (Socket socket : idle) {
                socket.close();
            }
        }
    }
}
