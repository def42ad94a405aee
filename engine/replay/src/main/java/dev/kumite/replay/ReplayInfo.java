package dev.kumite.replay;

import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What is said about a recorded match. None of it affects play. A text of over 4,096 UTF-16 units, or with a lone
 * surrogate, is refused with a {@link ProblemException} when it is given. Immutable.
 */
public final class ReplayInfo {
    /** In UTF-16 units. */
    static final int MAX_TEXT = 4096;

    private final Builder values;

    private ReplayInfo(Builder values) {
        this.values = values;
    }

    /**
     * Starts describing a match.
     *
     * @param playerIds by slot; there are 2 to 16
     */
    public static Builder builder(List<String> playerIds) {
        Format.players(playerIds.size());
        return new Builder(playerIds.stream().map(ReplayInfo::checked).toList());
    }

    /** Gathers a description. Text is empty and numbers are 0 until set, but for the tick rate, which is 60. Not thread-safe. */
    public static final class Builder {
        private final List<String> playerIds;
        private String matchId = "";
        private String rulesetId = "";
        private String stageId = "";
        private String buildVersion = "";
        private String contentVersion = "";
        private long cosmeticHash;
        private long timestampMillis;
        private long seed;
        private String platform = "";
        private String region = "";
        private int tickRate = Simulation.TICKS_PER_SECOND;
        private boolean serverAuthoritative;

        private Builder(List<String> playerIds) {
            this.playerIds = playerIds;
        }

        /** Names the match, its ruleset and its stage. */
        public Builder ids(String match, String ruleset, String stage) {
            matchId = checked(match);
            rulesetId = checked(ruleset);
            stageId = checked(stage);
            return this;
        }

        /** Gives the versions of the program and of its content. */
        public Builder versions(String build, String content) {
            buildVersion = checked(build);
            contentVersion = checked(content);
            return this;
        }

        /** Gives a hash of how the match looked. */
        public Builder cosmeticHash(long hash) {
            cosmeticHash = hash;
            return this;
        }

        /** Says when it was played, in milliseconds since 1970 UTC. */
        public Builder timestampMillis(long millis) {
            timestampMillis = millis;
            return this;
        }

        /** Gives its seed, for tools that cannot read its content. */
        public Builder seed(long value) {
            seed = value;
            return this;
        }

        /** Says where it was played. */
        public Builder place(String platformName, String regionName) {
            platform = checked(platformName);
            region = checked(regionName);
            return this;
        }

        /** Gives its ticks a second, from 1 to 1,000. */
        public Builder tickRate(int ticksPerSecond) {
            if (ticksPerSecond < 1 || ticksPerSecond > 1000) {
                throw new ProblemException("the tick rate is " + ticksPerSecond + ", outside 1 to 1000");
            }
            tickRate = ticksPerSecond;
            return this;
        }

        /** Says whether a server, and not a player, recorded it. */
        public Builder serverAuthoritative(boolean byServer) {
            serverAuthoritative = byServer;
            return this;
        }

        /** Returns the description. */
        public ReplayInfo build() {
            return new ReplayInfo(new Builder(playerIds)
                    .ids(matchId, rulesetId, stageId)
                    .versions(buildVersion, contentVersion)
                    .cosmeticHash(cosmeticHash)
                    .timestampMillis(timestampMillis)
                    .seed(seed)
                    .place(platform, region)
                    .tickRate(tickRate)
                    .serverAuthoritative(serverAuthoritative));
        }
    }

    /** Returns the players' ids, by slot. */
    public List<String> playerIds() {
        return values.playerIds;
    }

    /** Returns the match's id. */
    public String matchId() {
        return values.matchId;
    }

    /** Returns the ruleset's id. */
    public String rulesetId() {
        return values.rulesetId;
    }

    /** Returns the stage's id. */
    public String stageId() {
        return values.stageId;
    }

    /** Returns the version of the program that recorded it. */
    public String buildVersion() {
        return values.buildVersion;
    }

    /** Returns the version of its content. */
    public String contentVersion() {
        return values.contentVersion;
    }

    /** Returns the hash of how it looked. */
    public long cosmeticHash() {
        return values.cosmeticHash;
    }

    /** Returns when it was played, in milliseconds since 1970 UTC. */
    public long timestampMillis() {
        return values.timestampMillis;
    }

    /** Returns its seed. */
    public long seed() {
        return values.seed;
    }

    /** Returns the platform that it was recorded on. */
    public String platform() {
        return values.platform;
    }

    /** Returns the region that it was played in. */
    public String region() {
        return values.region;
    }

    /** Returns its ticks a second. */
    public int tickRate() {
        return values.tickRate;
    }

    /** Returns whether a server recorded it. */
    public boolean serverAuthoritative() {
        return values.serverAuthoritative;
    }

    static String checked(String text) {
        if (text.length() > MAX_TEXT) {
            throw new ProblemException("a text has " + text.length() + " characters; the limit is " + MAX_TEXT);
        }
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            throw new ProblemException(
                    Wording.quote(text) + " has half of a character (a lone surrogate), which no file can hold");
        }
        return text;
    }

    /** Writes what both a replay file and an exchange say of a match. */
    void writeMatch(Sink out) {
        out.text(matchId())
                .text(rulesetId())
                .text(stageId())
                .text(buildVersion())
                .text(contentVersion());
        out.int64(cosmeticHash()).int64(timestampMillis()).int64(seed());
    }

    /** Reads what {@link #writeMatch} wrote. The players come later in a file, so they are given later. */
    static Function<List<String>, Builder> readMatch(Source in) {
        List<String> texts = Stream.generate(in::text).limit(5).toList();
        long cosmetics = in.int64();
        long timestamp = in.int64();
        long seed = in.int64();
        return players -> builder(players)
                .ids(texts.get(0), texts.get(1), texts.get(2))
                .versions(texts.get(3), texts.get(4))
                .cosmeticHash(cosmetics)
                .timestampMillis(timestamp)
                .seed(seed);
    }
}
