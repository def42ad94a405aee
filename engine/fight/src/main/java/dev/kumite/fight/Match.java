package dev.kumite.fight;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Arena;
import dev.kumite.fight.part.ComboLedger;
import dev.kumite.fight.part.Meters;
import dev.kumite.fight.part.Rounds;
import dev.kumite.fight.spec.Spec;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A fight between two to four players. One {@link #step} serves local play, rollback, replays, bots and tests.
 *
 * <p>A match is used by one thread at a time. Stepping, saving and restoring allocate nothing.
 */
public final class Match implements Simulation {
    static final int REVISION = 1;

    private final Rules rules;
    private final Stage stage;
    private final MatchBuilder setup;
    private final List<Entrant> seats;
    private final Mover mover;
    private final long fingerprint;
    private final State state;
    private final State opening;
    private final IntField tick;
    private final IntField superFreeze;
    private final Rounds rounds;
    private final Arena arena;
    private final List<Player> playerList;
    private final List<Body> bodyList;
    final List<String> bodyNames;
    final ComboLedger ledger;
    final Player[] players;
    final Body[] bodies;
    final Mover.Space space;
    final Mechanics mechanics;

    private final Cast cast;
    private final MovePhase moves;
    private final TimelinePhase timelines;
    private final MotionPhase motion;
    private final ContactPhase contacts;
    private final Referee referee;

    /** Scratch: the caller's buffer. */
    private Events events = new Events(0);

    Match(MatchBuilder setup, List<Entrant> seats, Mover mover) {
        rules = setup.rules;
        stage = setup.stage;
        this.setup = setup.settings();
        this.seats = seats;
        this.mover = mover;
        int[] startX = setup.startX(seats, mover);
        int[] teams = seats.stream().mapToInt(seat -> seat.team).toArray();
        fingerprint = MatchHashes.fingerprint(setup, seats, mover, startX);
        bodyNames = seats.stream()
                .flatMap(seat -> seat.fighters.stream().map(fighter -> seat.id + " " + fighter.name()))
                .toList();

        Spec<RulesDef> spec = rules.definition();
        Scope scope = Scope.root()
                .table("players", seats.stream().map(seat -> seat.id).toList());
        tick = scope.field("tick", Role.CLOCK);
        superFreeze = scope.field("superFreeze", Role.VALUE);
        rounds = new Rounds(
                scope.child("rounds"),
                spec.get(RulesDef.ROUNDS),
                Arrays.stream(teams).max().orElse(0) + 1);
        arena = new Arena(scope.child("arena"), spec.get(RulesDef.ARENA), teams);
        ledger = new ComboLedger(scope, spec.get(RulesDef.COMBO), bodyNames.size());
        playerList = List.copyOf(seats.stream()
                .map(seat -> new Player(scope.child("player" + seat.slot), this, seat))
                .toList());
        players = playerList.toArray(Player[]::new);
        bodyList = List.copyOf(
                playerList.stream().flatMap(player -> player.bodies().stream()).toList());
        bodies = bodyList.toArray(Body[]::new);
        space = mover.attach(this, scope.child("mover"));
        mechanics = new Mechanics(scope.child("mechanic"), this);
        state = scope.allocate();

        cast = new Cast(bodies);
        var holds = new Holds(rules, cast);
        moves = new MovePhase(this, cast, holds);
        timelines = new TimelinePhase(this, cast);
        motion = new MotionPhase(this, cast, holds);
        contacts = new ContactPhase(this, cast, holds);
        referee = new Referee(this, cast, startX);
        open();
        opening = state.copy();
    }

    /** Returns the revision of this build's rules, which rises when a fix changes outcomes. */
    public static int newestRevision() {
        return REVISION;
    }

    /** Starts building a match. Its fighters must be baked against the same rules. */
    public static MatchBuilder builder(Rules rules, Stage stage) {
        return new MatchBuilder(rules, stage);
    }

    /** Builds a match again, as a {@link MatchDecoder} does. To build many, keep one of those. */
    public static Match decode(byte[] encoded, Extensions extensions) {
        return new MatchDecoder(extensions).decode(encoded);
    }

    /** Builds another match like it, at tick 0. The two share nothing that changes, and can take each other's states. */
    public Match twin() {
        return new Match(setup, seats, mover);
    }

    /** Returns all that is needed to build it again at tick 0, looks aside. Every later release can decode it. */
    public byte[] encode() {
        return MatchEncoding.encode(setup, seats, mover);
    }

    private void open() {
        rounds.restart(setup.intro);
        referee.setStage();
        for (Body body : bodies) {
            body.meters().restart();
        }
        for (Player player : players) {
            player.random().seed(Hashes.add(setup.seed, player.id()));
            Meters meters = player.meters();
            meters.restart();
            if (setup.meter >= 0) {
                meters.gain(meters.indexOf(Rules.SUPER), setup.meter - meters.value(meters.indexOf(Rules.SUPER)));
            }
        }
        roundStarted();
    }

    @Override
    public void step(long[] inputs, Events events) {
        if (!readInputs(inputs, events)) {
            return;
        }
        cast.gather();
        mechanics.afterInput(events);
        moves.advance();
        moves.choose();
        timelines.run();
        rotateTeams();
        mechanics.afterMoves(events);
        motion.integrate();
        mechanics.afterMotion(events);
        contacts.gather(); // All of them before any is applied, so that slot order cannot matter.
        contacts.apply(events);
        mechanics.endOfTick(events);
        if (referee.judge(events)) {
            roundStarted();
        }
    }

    /** Begins the tick, and returns false if a super freeze takes the rest of it. */
    private boolean readInputs(long[] inputs, Events buffer) {
        if (inputs.length != players.length) {
            throw new IllegalArgumentException(
                    "the match has " + players.length + " players, but the step has " + inputs.length + " inputs");
        }
        use(buffer);
        tick.add(1);
        boolean frozen = superFreeze.get() > 0;
        superFreeze.add(frozen ? -1 : 0);
        for (int slot = 0; slot < players.length; slot++) {
            players[slot].record(inputs[slot], frozen);
        }
        return !frozen;
    }

    private void use(Events buffer) {
        if (events != buffer) {
            events = buffer;
        }
        buffer.begin(tick.get());
    }

    private void rotateTeams() {
        if (bodies.length > players.length && isFighting()) {
            for (Player player : players) {
                player.bench.advance();
            }
            cast.gather();
        }
    }

    private void roundStarted() {
        motion.retarget();
        mechanics.roundStarted();
    }

    /** Puts the match back to tick 0, and raises {@code rematch}. */
    public void rematch(Events buffer) {
        state.copyFrom(opening);
        use(buffer);
        raise(FightEvents.REMATCH, Event.NOBODY);
    }

    /**
     * Takes the situation of a match whose definitions are an earlier version of this one's, by name. Tick, positions,
     * health, meters, stun, moves in progress, entities and waiting commands are kept, as far as they still exist and
     * fit: a fighter whose move is gone is left free, and so is its victim. The other match is not changed. Allocates,
     * and raises no event.
     *
     * @throws dev.kumite.core.problem.ProblemException if the two differ in their players, teams, buttons, mover or
     *     contest. Neither is then changed
     */
    public void carryOver(Match from) {
        CarryOver.requireSameGame(from, this);
        if (from != this) {
            state.copyFrom(opening);
            new CarryOver(from, this).run();
        }
    }

    /** Starts gathering one tick's input by player id and by name. */
    public Batch batch() {
        return new Batch(this);
    }

    @Override
    public State state() {
        return state;
    }

    @Override
    public int playerCount() {
        return players.length;
    }

    @Override
    public int inputBits() {
        return rules.input.bits();
    }

    @Override
    public int revision() {
        return REVISION;
    }

    @Override
    public long fingerprint() {
        return fingerprint;
    }

    @Override
    public int tick() {
        return tick.get();
    }

    @Override
    public long outcomeHash() {
        return MatchHashes.outcome(this);
    }

    @Override
    public Optional<String> faultOfState() {
        return playerList.stream()
                .filter(player -> player.history().hasUndeclaredButton())
                .findFirst()
                .map(player -> Wording.quote(player.id()) + " has a button that the ruleset does not declare");
    }

    /** Returns the seed of its players' random numbers. */
    public long seed() {
        return setup.seed;
    }

    /** Returns its ruleset. */
    public Rules rules() {
        return rules;
    }

    /** Returns its stage. */
    public Stage stage() {
        return stage;
    }

    /** Returns the id of the mover in use. */
    public String moverId() {
        return mover.id();
    }

    /** Returns its players, by slot. */
    public List<Player> players() {
        return playerList;
    }

    /** Returns every player's bodies, by slot, on stage or not. */
    public List<Body> bodies() {
        return bodyList;
    }

    /** Returns its timer and score. */
    public Rounds rounds() {
        return rounds;
    }

    /** Returns its teams, stocks and points. */
    public Arena arena() {
        return arena;
    }

    /** Returns whether it has ended. It can still be stepped, and nobody can act. */
    public boolean isOver() {
        return rounds.phase() == Rounds.Phase.OVER;
    }

    /** Returns the ticks left of a super freeze. */
    public int superFreeze() {
        return superFreeze.get();
    }

    /** Returns the x, in thousandths, of the unit vector toward the screen's right. It turns as fighters circle in a ring. */
    public int sideX() {
        return space.sideX();
    }

    /** Returns the z of that vector. */
    public int sideZ() {
        return space.sideZ();
    }

    boolean isFighting() {
        return rounds.phase() == Rounds.Phase.FIGHT;
    }

    /** Freezes that start together run together, so that neither side gains a tick. */
    void freeze(int ticks) {
        superFreeze.set(Math.max(ticks, superFreeze.get()));
    }

    Event raise(EventType type, int source) {
        return events.raise(type, source);
    }
}
