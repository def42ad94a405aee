package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** One call of the command line, and what came of it. */
record Call(String command, int status, String out, String err) {
    static final ObjectMapper JSON = new ObjectMapper();

    static Call of(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
        int status = Kumite.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Call(Frozen.commandOf(List.of(words)), status, out.toString(), err.toString());
    }

    JsonNode json() throws IOException {
        return json(0);
    }

    JsonNode json(int expectedStatus) throws IOException {
        assertThat(status).as(err).isEqualTo(expectedStatus);
        return Frozen.checked(command, JSON.readTree(out));
    }

    /** Returns one key of each of a simulation's events of a type. */
    List<String> events(String type, String key) throws IOException {
        return json().get("events")
                .valueStream()
                .filter(event -> event.get("type").asText().equals(type))
                .map(event -> event.get(key).asText())
                .toList();
    }

    void assertRefused(int expectedStatus, String cause) {
        assertThat(err).contains(cause).doesNotContain("Exception");
        assertThat(out).isEmpty();
        assertThat(status).isEqualTo(expectedStatus);
    }
}
