package dev.kumite.lobby;

import dev.kumite.core.Hashes;
import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Scale;
import dev.kumite.lobby.internal.Snapshot;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Turns states into snapshots and back. */
final class Snapshots {
    private static final long NANOS_A_MILLI = 1_000_000;

    private Snapshots() {}

    /** Returns a clock's reading as a snapshot's time. */
    static int timeOf(long nanos) {
        return (int) Math.floorDiv(nanos, NANOS_A_MILLI);
    }

    static Snapshot.Draft of(ActorState state, int time) {
        Snapshot.Draft draft = Snapshot.ZERO.edit().bits(Field.TIME, time);
        draft.value(Field.X, state.x()).value(Field.Y, state.y()).value(Field.Z, state.z());
        draft.value(Field.HEADING, state.heading())
                .value(Field.PITCH, state.pitch())
                .value(Field.ROLL, state.roll());
        draft.value(Field.VELOCITY_X, state.velocityX()).value(Field.VELOCITY_Y, state.velocityY());
        draft.value(Field.VELOCITY_Z, state.velocityZ()).mode(state.hasVelocity() ? Snapshot.TRUE_VELOCITY : 0);
        draft.bits(Field.FLAGS_1, state.flags1()).bits(Field.FLAGS_2, state.flags2());
        draft.halves(Field.MOVE_HIGH, Field.MOVE_LOW, state.moveKey()).value(Field.PHASE, phaseOf(state));
        draft.halves(Field.CELL_HIGH, Field.CELL_LOW, Hashes.add(Hashes.START, state.cell()));
        draft.bits(Field.TELEPORTS, state.teleports());
        return state.variableCount() == 0 ? draft : draft.variables(state.variables());
    }

    /** A phase of 1 says that the row has ended, so one that has not must not be rounded up to it. */
    private static double phaseOf(ActorState state) {
        return state.phase() == 1 ? 1 : Math.min(state.phase(), 1 - Scale.SHARE.step());
    }

    /** Returns a new state. Only the hash of a cell travels, so its name is the viewer's. */
    static ActorState stateOf(Snapshot from, Badge kind, String cell) {
        var state = new ActorState(from.is(Snapshot.HAS_VARIABLES) ? kind.variables() : 0);
        state.setPosition(from.value(Field.X), from.value(Field.Y), from.value(Field.Z));
        state.setHeading(from.value(Field.HEADING)).setTilt(from.value(Field.PITCH), from.value(Field.ROLL));
        state.setVelocity(from.value(Field.VELOCITY_X), from.value(Field.VELOCITY_Y), from.value(Field.VELOCITY_Z));
        state.setFlags(from.bits(Field.FLAGS_1), from.bits(Field.FLAGS_2));
        state.setMove(from.moveKey(), from.value(Field.PHASE)).setCell(cell);
        state.setTeleports(from.bits(Field.TELEPORTS));
        for (int index = 0; index < state.variableCount(); index++) {
            state.setVariable(index, from.variable(index));
        }
        return state;
    }

    /** Returns a snapshot with the velocity that would have brought it from the one before. */
    static Snapshot withDerivedVelocity(Snapshot next, @Nullable Snapshot before) {
        Snapshot from = before == null || next.leapsFrom(before) ? next : before;
        double perSecond = (double) TimeUnit.SECONDS.toMillis(1) / next.travelMillisFrom(from);
        return next.edit()
                .value(Field.VELOCITY_X, (next.value(Field.X) - from.value(Field.X)) * perSecond)
                .value(Field.VELOCITY_Y, (next.value(Field.Y) - from.value(Field.Y)) * perSecond)
                .value(Field.VELOCITY_Z, (next.value(Field.Z) - from.value(Field.Z)) * perSecond)
                .done();
    }

    /** Returns a snapshot as it would be later, had the actor stopped there. */
    static Snapshot stopped(Snapshot last, int time) {
        return last.edit()
                .bits(Field.TIME, time)
                .bits(Field.VELOCITY_X, 0)
                .bits(Field.VELOCITY_Y, 0)
                .bits(Field.VELOCITY_Z, 0)
                .mode(Snapshot.RESTING)
                .done();
    }
}
