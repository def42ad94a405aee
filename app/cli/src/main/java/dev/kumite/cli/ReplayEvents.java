package dev.kumite.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import dev.kumite.replay.Playback;
import dev.kumite.replay.Replay;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes a replay's {@link MatchReport} as it plays, since hours of events would not fit in memory. */
final class ReplayEvents {
    private static final String EVENTS = "events";

    private ReplayEvents() {}

    /** The events come first, and then what is known only at the end. */
    static void write(Replay replay, Match match, Path file) throws IOException {
        ObjectMapper mapper = new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
        var playback = new Playback(replay, match);
        var events = new Events();
        try (Writer out = Files.newBufferedWriter(file);
                JsonGenerator json = mapper.createGenerator(out)) {
            json.writeStartObject();
            json.writeArrayFieldStart(EVENTS);
            while (playback.step(events)) {
                for (int i = 0; i < events.size(); i++) {
                    json.writeObject(MatchReport.Entry.of(events.get(i)));
                }
            }
            json.writeEndArray();
            JsonNode ending = mapper.valueToTree(MatchReport.of(match, List.of()));
            for (Map.Entry<String, JsonNode> field : ending.properties()) {
                if (!field.getKey().equals(EVENTS)) {
                    json.writeObjectField(field.getKey(), field.getValue());
                }
            }
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }
}
