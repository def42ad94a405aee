package dev.kumite.cli;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Tells a match in words, one event a line, and then how it stands. */
final class EventLog implements Commentary {
    private static final SortedMap<Integer, String> FLAGS = Collections.unmodifiableSortedMap(new TreeMap<>(Map.of(
            FightEvents.COUNTER, "counter",
            FightEvents.PUNISH, "punish",
            FightEvents.LAUNCH, "launch",
            FightEvents.VETOED, "vetoed",
            FightEvents.EMULATED, "emulated",
            FightEvents.RING_OUT, "ring-out")));

    private static final Set<EventType> UNTOLD = Set.of(FightEvents.MOVE_END, FightEvents.CUE, FightEvents.LAND);

    private final Match match;
    private final PrintWriter out;

    EventLog(Match match, PrintWriter out) {
        this.match = match;
        this.out = out;
    }

    static List<String> flags(Event event) {
        return FLAGS.entrySet().stream()
                .filter(flag -> (event.flags() & flag.getKey()) != 0)
                .map(Map.Entry::getValue)
                .toList();
    }

    @Override
    public void add(Events events) {
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (!UNTOLD.contains(event.type())) {
                List<String> flags = flags(event);
                String remark = flags.isEmpty() ? "" : " (" + String.join(", ", flags) + ")";
                out.println(String.format(
                        Locale.ROOT,
                        "%6d  %s%s",
                        event.tick(),
                        Wording.plain(tell(event)).strip(),
                        remark));
            }
        }
    }

    @Override
    public void finish() {
        out.println();
        for (Body body : match.bodies()) {
            out.println(Wording.plain(body.toString()) + ": health " + body.health() + " of "
                    + body.fighter().maxHealth());
        }
        String result = match.isOver() ? "Winner: " + team(match.rounds().winner()) : "No winner yet";
        out.println(result + ", after " + match.tick() + " ticks. Hash " + Hashes.hex(match.outcomeHash()));
    }

    private String tell(Event event) {
        String who = id(event.source());
        String whom = id(event.target());
        String name = event.name();
        return switch (event.type().name()) {
            case "move" -> who + " starts " + name;
            case "hit" -> who + " hits " + whom + " with " + name + " for " + event.amount();
            case "block" ->
                whom + " blocks " + who + "'s " + name + (event.amount() > 0 ? " and takes " + event.amount() : "");
            case "armor" -> whom + " absorbs " + who + "'s " + name + " and takes " + event.amount();
            case "throw" -> who + " grabs " + whom + " with " + name;
            case "throwBreak" -> who + " breaks " + whom + "'s throw";
            case "parry" -> who + " parries " + whom + "'s " + name;
            case "guardBreak" -> who + " breaks " + whom + "'s guard";
            case "clash" -> who + "'s " + name + " clashes";
            case "spawn" -> who + " spawns " + name;
            case "superFreeze" -> who + " freezes the match for " + event.amount() + " ticks";
            case "jump" -> who + " jumps";
            case "bounce" -> who + " bounces";
            case "knockdown" -> who + " is knocked down";
            case "enter" -> who + " brings in " + name;
            case "ko" -> whom + " is knocked out" + (who.isEmpty() ? "" : " by " + who);
            case "roundStart" -> "round " + event.amount();
            case "timeOut" -> "time runs out";
            case "roundEnd" -> "the round goes to " + team(event.amount());
            case "matchEnd" -> "the match goes to " + team(event.amount());
            default -> who + " " + event.type().name() + " " + name;
        };
    }

    private String id(int slot) {
        return slot < 0 || slot >= match.playerCount()
                ? ""
                : match.players().get(slot).id();
    }

    private String team(int team) {
        List<String> ids = match.players().stream()
                .filter(player -> player.team() == team)
                .map(Player::id)
                .toList();
        return ids.isEmpty() ? "nobody" : String.join(" and ", ids);
    }
}
