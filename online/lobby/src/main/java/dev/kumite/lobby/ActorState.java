package dev.kumite.lobby;

import dev.kumite.anim.graph.Parameters;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.lobby.internal.Scale;

/**
 * Where an actor is and how it is animated, in metres, radians and seconds, with y up. A setter that is given a value past
 * its limit, or one that is not a number, throws {@link ProblemException} and changes nothing. Only a change of cell
 * allocates. Not thread-safe.
 */
public final class ActorState {
    /** The move key of an actor that has chosen no row, and whose puppets choose by their own gait. */
    public static final long NO_MOVE = 0;

    /** The cell that an actor starts in. */
    static final String DEFAULT_CELL = "1";

    /** The bit of the first flag word that tools set for sneaking. */
    public static final int SNEAKING = 1;

    /** The bit of the first flag word that tools set for sprinting. The bits above it are the game's. */
    public static final int SPRINTING = 2;

    private final float[] variables;
    private double x;
    private double y;
    private double z;
    private double heading;
    private double pitch;
    private double roll;
    private double velocityX;
    private double velocityY;
    private double velocityZ;
    private boolean hasVelocity;
    private int flags1;
    private int flags2;
    private long moveKey = NO_MOVE;
    private double phase;
    private String cell = DEFAULT_CELL;
    private int teleports;

    /** Makes a state with no variables, at the origin. */
    public ActorState() {
        this(0);
    }

    /** Makes a state with a kind's variables at their defaults, at the origin. */
    public ActorState(ActorKind kind) {
        this(kind.variables());
        setVariables(kind.descriptor().newParameters());
    }

    ActorState(int variableCount) {
        variables = new float[variableCount];
    }

    /** Sets its position, each part within 10 km of the origin. Others get it to a millimetre. */
    public ActorState setPosition(double newX, double newY, double newZ) {
        check(newX, Scale.PLACE, "x");
        check(newY, Scale.PLACE, "y");
        check(newZ, Scale.PLACE, "z");
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    /** Sets its turn about y. Others get it to a 4,096th of a turn, from -π to π. */
    public ActorState setHeading(double radians) {
        heading = check(radians, Scale.VARIABLE, "the heading");
        return this;
    }

    /** Sets its other two angles, which travel as the heading does. */
    public ActorState setTilt(double newPitch, double newRoll) {
        check(newPitch, Scale.VARIABLE, "the pitch");
        roll = check(newRoll, Scale.VARIABLE, "the roll");
        pitch = newPitch;
        return this;
    }

    /** Sets its velocity, each part within 1 km/s. Others get it to a centimetre a second. */
    public ActorState setVelocity(double alongX, double alongY, double alongZ) {
        check(alongX, Scale.SPEED, "the velocity along x");
        check(alongY, Scale.SPEED, "the velocity along y");
        check(alongZ, Scale.SPEED, "the velocity along z");
        velocityX = alongX;
        velocityY = alongY;
        velocityZ = alongZ;
        hasVelocity = true;
        return this;
    }

    /** Leaves the velocity for the server to derive from positions, as it is at first. */
    public ActorState clearVelocity() {
        setVelocity(0, 0, 0);
        hasVelocity = false;
        return this;
    }

    /** Sets both words of state flags. */
    public ActorState setFlags(int first, int second) {
        flags1 = first;
        flags2 = second;
        return this;
    }

    /** Sets a variable, within a million of zero, by its index in the descriptor. Others get it to a 256th. */
    public ActorState setVariable(int index, float value) {
        check(value, Scale.VARIABLE, "a variable");
        variables[index] = value;
        return this;
    }

    /** Sets every variable, from an array of just their number. */
    public ActorState setVariables(float[] values) {
        if (values.length != variables.length) {
            throw new ProblemException("this actor has " + variables.length + " variables, not " + values.length);
        }
        for (float value : values) {
            check(value, Scale.VARIABLE, "a variable");
        }
        System.arraycopy(values, 0, variables, 0, values.length);
        return this;
    }

    /** Sets every variable, from parameters of the kind's descriptor. */
    public ActorState setVariables(Parameters parameters) {
        for (int index = 0; index < variables.length; index++) {
            check(parameters.get(index), Scale.VARIABLE, "a variable");
        }
        parameters.readAll(variables);
        return this;
    }

    /** Sets the row that its move set is playing, or {@link #NO_MOVE}, and how far through it is, from 0 to 1. */
    public ActorState setMove(long key, double newPhase) {
        if (!(newPhase >= 0 && newPhase <= 1)) {
            throw new ProblemException("a phase must be from 0 to 1, not " + newPhase);
        }
        moveKey = key;
        phase = newPhase;
        return this;
    }

    /** Puts it in a cell, named in up to 64 bytes. Only actors in one cell see each other. */
    public ActorState setCell(String name) {
        if (!name.equals(cell)) {
            cell = Texts.checked(name, Texts.CELL, "the name of a cell");
        }
        return this;
    }

    /** Says that it has reached its position without crossing the ground, so that its puppets snap there. */
    public ActorState teleport() {
        teleports++;
        return this;
    }

    /** Returns its position along x. */
    public double x() {
        return x;
    }

    /** Returns its height. */
    public double y() {
        return y;
    }

    /** Returns its position along z. */
    public double z() {
        return z;
    }

    /** Returns its turn about y. */
    public double heading() {
        return heading;
    }

    /** Returns its pitch. */
    public double pitch() {
        return pitch;
    }

    /** Returns its roll. */
    public double roll() {
        return roll;
    }

    /** Returns its velocity along x. */
    public double velocityX() {
        return velocityX;
    }

    /** Returns its velocity upward. */
    public double velocityY() {
        return velocityY;
    }

    /** Returns its velocity along z. */
    public double velocityZ() {
        return velocityZ;
    }

    /** Returns the first word of flags. */
    public int flags1() {
        return flags1;
    }

    /** Returns the second word of flags. */
    public int flags2() {
        return flags2;
    }

    /** Returns how many variables it has. */
    public int variableCount() {
        return variables.length;
    }

    /** Returns a variable. */
    public float variable(int index) {
        return variables[index];
    }

    /** Returns the key of its row, or {@link #NO_MOVE}. */
    public long moveKey() {
        return moveKey;
    }

    /** Returns how far through its row it is. */
    public double phase() {
        return phase;
    }

    /** Returns the name of its cell. */
    public String cell() {
        return cell;
    }

    /** Returns a count that changes with each teleport. */
    public int teleports() {
        return teleports;
    }

    boolean hasVelocity() {
        return hasVelocity;
    }

    /** Returns the array itself. */
    float[] variables() {
        return variables;
    }

    void setTeleports(int count) {
        teleports = count;
    }

    /** Copies another that has as many variables. */
    void set(ActorState other) {
        setPosition(other.x, other.y, other.z).setHeading(other.heading).setTilt(other.pitch, other.roll);
        setVelocity(other.velocityX, other.velocityY, other.velocityZ).setFlags(other.flags1, other.flags2);
        setVariables(other.variables).setMove(other.moveKey, other.phase);
        hasVelocity = other.hasVelocity;
        cell = other.cell;
        teleports = other.teleports;
    }

    static double check(double value, Scale scale, String what) {
        if (!(Math.abs(value) <= scale.limit())) {
            long limit = Math.round(scale.limit());
            throw new ProblemException(what + " must be from " + -limit + " to " + limit + ", not " + value);
        }
        return value;
    }
}
