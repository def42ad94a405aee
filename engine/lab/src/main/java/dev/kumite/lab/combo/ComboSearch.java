package dev.kumite.lab.combo;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.part.Meters;
import dev.kumite.lab.combo.StarterSearch.Outcome;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/**
 * Searches for a fighter's best combo from each starter, in each position and with each amount of meter. The report depends only
 * on the content and these settings, and not on the machine or the number of threads. Not thread-safe.
 */
public final class ComboSearch {
    /** The ticks that the search from one starter, in one position and with one amount of meter, simulates by default. */
    public static final long DEFAULT_BUDGET_TICKS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        DEFAULT_BUDGET_TICKS = 250_000;
    }

    private final Fighter fighter;
    private final Fighter opponent;
    private final Stage stage;
    private final Arsenal arsenal;
    private List<Action> starters;
    private List<Position> positions = List.of(Position.values());
    private List<Integer> meters;
    private long budgetTicks = DEFAULT_BUDGET_TICKS;
    private int threads = Runtime.getRuntime().availableProcessors();

    /**
     * Prepares a search against an opponent who stands still. In a tag team each is its own partners.
     *
     * @throws ProblemException if the two cannot meet on the stage
     */
    public ComboSearch(Fighter fighter, Fighter opponent, Stage stage) {
        this.fighter = fighter;
        this.opponent = opponent;
        this.stage = stage;
        arsenal = new Arsenal(fighter);
        starters = arsenal.actions.stream()
                .filter(action -> action.isAttack() || action.branches)
                .toList();
        meters = usualMeters();
    }

    private int fullMeter() {
        Meters own = new Setting(fighter, opponent, stage, Position.CENTRE, 0)
                .match(0)
                .players()
                .get(0)
                .meters();
        return own.max(own.indexOf(Rules.SUPER));
    }

    /** None and, for a fighter who can spend it, enough for the cheapest move and all that fits. */
    private List<Integer> usualMeters() {
        int full = fullMeter();
        IntStream spendable = fighter.moves().stream()
                .mapToInt(move -> move.cost(Rules.SUPER))
                .filter(cost -> cost > 0 && cost <= full)
                .min()
                .stream()
                .flatMap(cheapest -> IntStream.of(cheapest, full));
        return IntStream.concat(IntStream.of(0), spendable).distinct().boxed().toList();
    }

    /**
     * Starts only from the moves with these names, families or tags. A second call narrows them further.
     *
     * @throws ProblemException if no attack with a command answers to one
     */
    public ComboSearch starters(Collection<String> labels) {
        for (String label : labels) {
            if (starters.stream().noneMatch(action -> action.answersTo(label))) {
                throw new ProblemException(Wording.unknown(
                        "starter", label, starters.stream().map(Action::name).toList()));
            }
        }
        starters = starters.stream()
                .filter(action -> labels.stream().anyMatch(action::answersTo))
                .toList();
        return this;
    }

    /** Searches in one position only. */
    public ComboSearch position(Position only) {
        positions = List.of(only);
        return this;
    }

    /**
     * Starts with each of these amounts of super meter, or as much of it as fits.
     *
     * @throws ProblemException if one is negative
     */
    public ComboSearch meters(Collection<Integer> amounts) {
        if (amounts.stream().anyMatch(amount -> amount < 0)) {
            throw new ProblemException("the meter cannot be negative");
        }
        int full = fullMeter();
        meters = amounts.stream()
                .map(amount -> Math.min(amount, full))
                .distinct()
                .sorted()
                .toList();
        return this;
    }

    /**
     * Sets the simulated ticks after which each search takes up nothing new. What it has in hand it finishes.
     *
     * @throws ProblemException if they are negative
     */
    public ComboSearch budget(long ticks) {
        if (ticks < 0) {
            throw new ProblemException("the budget cannot be negative");
        }
        budgetTicks = ticks;
        return this;
    }

    /**
     * Sets how many searches run at once. The default is one for each core.
     *
     * @throws ProblemException if that is under 1
     */
    public ComboSearch threads(int count) {
        if (count < 1) {
            throw new ProblemException("a search needs one thread or more, not " + count);
        }
        threads = count;
        return this;
    }

    /** Returns how many searches there are to run. */
    public int size() {
        return positions.size() * meters.size() * starters.size();
    }

    /** Runs every search, and waits for them. */
    public ComboReport run() {
        return run(() -> {});
    }

    /** Runs every search, and calls back on this thread as each is done. */
    public ComboReport run(Runnable onEach) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            var pending = new ArrayList<CompletableFuture<Outcome>>();
            var findings = new Findings(fighter, opponent, stage);
            for (Position position : positions) {
                for (int meter : meters) {
                    var setting = new Setting(fighter, opponent, stage, position, meter);
                    starters.forEach(starter -> pending.add(CompletableFuture.supplyAsync(
                            () -> new StarterSearch(setting, arsenal, starter).run(budgetTicks), pool)));
                }
            }
            for (CompletableFuture<Outcome> search : pending) {
                findings.add(search.join());
                onEach.run();
            }
            return findings.report(
                    starters.stream().filter(Action::isAttack).map(Action::name).toList());
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }
}
