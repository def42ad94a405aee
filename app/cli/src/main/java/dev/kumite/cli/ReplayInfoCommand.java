package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.MatchDecoder;
import dev.kumite.replay.Exchange;
import dev.kumite.replay.Format;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import dev.kumite.replay.ReplayInfo;
import dev.kumite.replay.SampleStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite replay info}. */
@Command(
        name = "info",
        description = "Says what replay, V2RM and V2IN files hold, without playing them.",
        footer = {"", "Example:", "  kumite replay info final.kumite"})
final class ReplayInfoCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A replay, V2RM or V2IN file.")
    List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Prints the same as JSON.")
    boolean json;

    @Override
    public Integer call() {
        var described = new ArrayList<Map<String, Object>>();
        int status = Kumite.OK;
        for (String name : files) {
            var facts = new LinkedHashMap<String, Object>(Map.of("file", name));
            try {
                describe(Format.readFile(TextFiles.path(name)), facts);
            } catch (ProblemException refusal) {
                facts.put("problem", Failures.reason(refusal));
                status = Kumite.WRONG;
            }
            described.add(facts);
        }
        if (json) {
            invocation.printJson(Map.of("files", described));
        } else {
            print(described);
        }
        return status;
    }

    private void print(List<Map<String, Object>> described) {
        String gap = "";
        for (Map<String, Object> facts : described) {
            if (facts.containsKey("problem")) {
                invocation.err().println(Wording.plain(facts.get("file") + ": " + facts.get("problem")));
                continue;
            }
            invocation.out().print(gap);
            gap = System.lineSeparator();
            facts.forEach((key, value) -> {
                String text = value instanceof List<?> list
                        ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
                        : value.toString();
                if (!text.isEmpty()) {
                    invocation.out().println(String.format(Locale.ROOT, "%-20s %s", key, Wording.plain(text)));
                }
            });
        }
    }

    private void describe(byte[] bytes, Map<String, Object> facts) {
        Format format = Format.of(bytes);
        facts.put("format", format.magic());
        switch (format) {
            case REPLAY -> describe(ReplayFile.decode(bytes), facts);
            case EXCHANGE -> describe(Exchange.decode(bytes), facts);
            case SAMPLES -> describe(SampleStream.decode(bytes), facts);
        }
        facts.put("bytes", bytes.length);
    }

    private void describe(Replay replay, Map<String, Object> facts) {
        describe(replay.info(), replay.ticks(), facts);
        try {
            facts.put(
                    "fighters",
                    new MatchDecoder(invocation.library().extensions())
                            .decode(replay.content()).players().stream()
                                    .map(player -> player.bodies().stream()
                                            .map(body -> body.fighter().name())
                                            .collect(Collectors.joining(" + ")))
                                    .toList());
        } catch (ProblemException refusal) {
            facts.put("unplayable", Failures.reason(refusal));
        }
        facts.put("tickRate", replay.info().tickRate());
        facts.put("platform", replay.info().platform());
        facts.put("region", replay.info().region());
        facts.put("serverAuthoritative", replay.info().serverAuthoritative());
        facts.put("revision", replay.revision());
        facts.put("fingerprint", Hashes.hex(replay.fingerprint()));
        facts.put("hash", Hashes.hex(replay.lastHash().orElseThrow()));
    }

    private static void describe(Exchange exchange, Map<String, Object> facts) {
        describe(exchange.info(), exchange.ticks(), facts);
        facts.put("rulesHash", Hashes.hex(exchange.rulesHash()));
        facts.put("fingerprint", Hashes.hex(exchange.fingerprint()));
    }

    private static void describe(SampleStream stream, Map<String, Object> facts) {
        facts.put("player", stream.id());
        facts.put("slot", stream.slot());
        facts.put("samples", stream.samples().size());
    }

    private static void describe(ReplayInfo info, int ticks, Map<String, Object> facts) {
        facts.put("match", info.matchId());
        facts.put("recorded", Instant.ofEpochMilli(info.timestampMillis()).toString());
        facts.put("build", info.buildVersion());
        facts.put("contentVersion", info.contentVersion());
        facts.put("mode", info.rulesetId());
        facts.put("stage", info.stageId());
        facts.put("seed", info.seed());
        facts.put("ticks", ticks);
        facts.put("players", info.playerIds());
    }
}
