package dev.kumite.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Rules;
import dev.kumite.fight.part.Meters;
import java.io.IOException;
import java.io.Writer;

/** A match as one line of JSON: its events, and then what is known only at the end. */
final class MatchJson implements Commentary {
    private final Match match;
    private final JsonGenerator json;

    /** Leaves the writer for the caller to close. */
    MatchJson(Match match, Writer out) throws IOException {
        this.match = match;
        json = new JsonFactory().createGenerator(out);
        json.writeStartObject();
        json.writeArrayFieldStart("events");
    }

    @Override
    public void add(Events events) throws IOException {
        for (int i = 0; i < events.size(); i++) {
            write(events.get(i));
        }
    }

    private void write(Event event) throws IOException {
        json.writeStartObject();
        json.writeNumberField("tick", event.tick());
        json.writeStringField("type", event.type().name());
        writeSlot("slot", event.source());
        json.writeStringField("move", event.name().isEmpty() ? null : event.name());
        writeSlot("target", event.target());
        json.writeNumberField("amount", event.amount());
        json.writeArrayFieldStart("flags");
        for (String flag : EventLog.flags(event)) {
            json.writeString(flag);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    @Override
    public void finish() throws IOException {
        json.writeEndArray();
        json.writeNumberField("ticks", match.tick());
        writeSlot("winner", lowestWinningSlot());
        json.writeStringField("hash", Hashes.hex(match.outcomeHash()));
        json.writeArrayFieldStart("fighters");
        for (Player player : match.players()) {
            write(player);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw(System.lineSeparator());
        json.flush();
    }

    private int lowestWinningSlot() {
        return match.players().stream()
                .filter(player ->
                        match.isOver() && player.team() == match.rounds().winner())
                .mapToInt(Player::slot)
                .findFirst()
                .orElse(Event.NOBODY);
    }

    private void write(Player player) throws IOException {
        Body body = player.body();
        Meters meters = player.meters();
        json.writeStartObject();
        json.writeStringField("name", body.fighter().name());
        json.writeNumberField("team", player.team());
        json.writeNumberField("health", body.health());
        json.writeNumberField("maxHealth", body.fighter().maxHealth());
        json.writeNumberField("meter", meters.value(meters.indexOf(Rules.SUPER)));
        json.writeNumberField("roundsWon", match.rounds().wins(player.team()));
        json.writeEndObject();
    }

    private void writeSlot(String key, int slot) throws IOException {
        if (slot == Event.NOBODY) {
            json.writeNullField(key);
        } else {
            json.writeNumberField(key, slot);
        }
    }
}
