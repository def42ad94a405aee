package dev.kumite.view;

import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.part.Rounds;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The announcement across the middle of the screen. Its view's updates change it, and reading it allocates nothing. Not
 * thread-safe.
 */
public final class Banner {
    private static final int FIGHT_TICKS = 40;

    private final Match live;
    private final Match confirmed;
    private final Epilogue epilogue;
    private Match match;
    private Rounds.@Nullable Phase phase;
    private int round;
    private String text = "";

    Banner(Match live, Match confirmed, Epilogue epilogue) {
        this.live = live;
        this.confirmed = confirmed;
        this.epilogue = epilogue;
        match = live;
    }

    /** Returns the words, in English, or empty when there is nothing to announce. */
    public String text() {
        return phase == Rounds.Phase.FIGHT && age() >= FIGHT_TICKS ? "" : text;
    }

    /** Returns the part of the round that they announce. */
    public Rounds.Phase phase() {
        return match.rounds().phase();
    }

    /** Returns the ticks for which they have been up. */
    public int age() {
        return epilogue.hasBegun() ? epilogue.ticks() : match.rounds().phaseTicks();
    }

    void forget() {
        phase = null;
    }

    void update() {
        // The call to fight keeps time with the picture. How a round ended waits until it is certain.
        boolean undecided = isUndecided(live.rounds()) && isUndecided(confirmed.rounds());
        match = undecided && live.rounds().round() == confirmed.rounds().round() ? live : confirmed;
        Rounds rounds = match.rounds();
        if (rounds.phase() != phase || rounds.round() != round) {
            phase = rounds.phase();
            round = rounds.round();
            text = switch (rounds.phase()) {
                case INTRO ->
                    rounds.isSuddenDeath()
                            ? "SUDDEN DEATH"
                            : rounds.winsNeeded() == 1 && round == 1 ? "READY" : "ROUND " + round;
                case FIGHT -> "FIGHT!";
                case FREEZE -> rounds.timedOut() ? "TIME" : "K.O.";
                case REST -> verdict(rounds.roundWinner());
                case OVER -> verdict(rounds.winner());
            };
        }
    }

    private static boolean isUndecided(Rounds rounds) {
        return rounds.phase() == Rounds.Phase.INTRO || rounds.phase() == Rounds.Phase.FIGHT;
    }

    private String verdict(int team) {
        List<Player> winners =
                match.players().stream().filter(player -> player.team() == team).toList();
        if (winners.isEmpty()) {
            return "DRAW";
        }
        String names = winners.stream().map(this::nameOf).collect(Collectors.joining(" & "));
        return names.toUpperCase(Locale.ROOT) + (winners.size() == 1 ? " WINS" : " WIN");
    }

    /** Returns the fighter's name, unless that would leave any doubt about who is meant. */
    private String nameOf(Player player) {
        String name = player.body().fighter().name();
        long bearers = match.bodies().stream()
                .filter(body -> body.fighter().name().equals(name))
                .count();
        return bearers == 1 && player.bodies().size() == 1 ? name : player.id();
    }
}
