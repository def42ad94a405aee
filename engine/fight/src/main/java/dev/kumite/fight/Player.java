package dev.kumite.fight;

import dev.kumite.core.RandomStream;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Meters;
import dev.kumite.input.ControlScheme;
import dev.kumite.input.History;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source of input in a match, with the bodies that it controls. A view of the match's state. Not thread-safe. No
 * method allocates.
 */
public final class Player extends View {
    private static final Struct FIELDS = new Struct();
    private static final int TARGET = FIELDS.addIndex("target", "players");
    private static final int WORLD = FIELDS.addLong("world", Role.HISTORY);

    private final Match match;
    private final Entrant entrant;
    private final int slot;
    private final long worldBits;
    private final History history;
    private final Meters meters;
    private final RandomStream random;
    private final List<Body> bodies;
    final Bench bench;
    /** Its only body, outside tag teams, which spares nearly every phase a look-up. */
    private final @Nullable Body solo;

    Player(Scope scope, Match match, Entrant entrant) {
        super(scope, FIELDS);
        this.match = match;
        this.entrant = entrant;
        Rules rules = match.rules();
        slot = entrant.slot;
        worldBits = rules.input.worldBits;
        int historyTicks = entrant.fighters.stream()
                .mapToInt(fighter -> fighter.repertoire(entrant.scheme).commands.historyTicks())
                .reduce(History.MIN_TICKS, Math::max);
        history = new History(scope.child("input"), rules.buttons(), rules.input.opposites, historyTicks);
        meters = new Meters(scope.child("meter"), rules.definition().get(RulesDef.RESOURCES));
        random = new RandomStream(scope);
        var team = new Body[entrant.fighters.size()];
        for (int i = 0; i < team.length; i++) {
            team[i] = new Body(
                    scope.child("body" + i), match, this, entrant.fighters.get(i), entrant.slot * team.length + i);
        }
        bodies = List.of(team);
        solo = team.length == 1 ? team[0] : null;
        bench = new Bench(scope, team, rules.definition().get(RulesDef.TEAM));
    }

    /** Returns its place among the inputs, from 0, which also orders all output. */
    public int slot() {
        return slot;
    }

    /** Returns the id that it was entered with. */
    public String id() {
        return entrant.id;
    }

    /** Returns its team. Teams are numbered from 0, in the order of their lowest slots. */
    public int team() {
        return entrant.team;
    }

    /** Returns its control scheme. */
    public ControlScheme scheme() {
        return entrant.scheme;
    }

    /** Returns the body that it controls now. */
    public Body body() {
        return solo != null ? solo : bench.point();
    }

    /** Returns all its bodies. */
    public List<Body> bodies() {
        return bodies;
    }

    /** Returns its recent input. */
    public History history() {
        return history;
    }

    /** Returns the ruleset's meters, which its bodies share. */
    public Meters meters() {
        return meters;
    }

    /** Returns its own random numbers, for mechanics. */
    public RandomStream random() {
        return random;
    }

    /** Returns whether any of these {@linkplain Rules#worldBit world events} came on this tick or is waiting out a freeze. */
    public boolean hasWorldEvent(long bits) {
        return bits != 0 && (readLong(WORLD) & bits) != 0;
    }

    void record(long input, boolean superFrozen) {
        Body body = body();
        history.record(input, body.facingRight(), superFrozen || body.hitstop() > 0);
        body.selector.listen();
        if (worldBits != 0) {
            writeLong(WORLD, readLong(WORLD) | (input & worldBits));
        }
    }

    /** World events wait through hitstop and super freeze, until the fighter has had a tick on which to act on them. */
    void endTick() {
        if (!body().frozen) {
            writeLong(WORLD, 0);
        }
    }

    int targetSlot() {
        return read(TARGET);
    }

    @Nullable
    Body target() {
        return targetSlot() < 0 ? null : match.players[targetSlot()].body();
    }

    void setTarget(int slot) {
        write(TARGET, slot);
    }

    @Override
    public String toString() {
        return id();
    }
}
