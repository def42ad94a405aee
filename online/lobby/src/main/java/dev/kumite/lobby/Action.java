package dev.kumite.lobby;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that an actor does once, such as an emote or a punch. The lobby gives its parts no meaning. A part that is
 * past its limit is a {@link ProblemException}. Immutable, so each change allocates a copy.
 */
public final class Action {
    private static final int MAX_TYPE = 255;

    private final int sequence;
    private final int type;
    private final String name;
    private final int target;
    private final String idleClip;

    Action(int sequence, int type, String name, int target, String idleClip) {
        if (type < 0 || type > MAX_TYPE) {
            throw new ProblemException("an action's type must be from 0 to " + MAX_TYPE + ", not " + type);
        }
        this.sequence = sequence;
        this.type = type;
        this.target = Identity.checked(target);
        this.name = Texts.checked(name, Texts.CLIP, "an action's name");
        this.idleClip = Texts.checked(idleClip, Texts.CLIP, "an action's idle clip");
    }

    /** Returns an action with a name of up to 64 bytes, of type 0, at nobody and with no idle clip. */
    public static Action named(String name) {
        return new Action(0, 0, name, Identity.NOBODY, "");
    }

    /** Returns this action with a type from 0 to 255. */
    public Action withType(int other) {
        return new Action(sequence, other, name, target, idleClip);
    }

    /** Returns this action aimed at an actor's id, or at {@link Identity#NOBODY}. */
    public Action withTarget(int id) {
        return new Action(sequence, type, name, id, idleClip);
    }

    /** Returns this action with a clip, named in up to 64 bytes, in which the actor rests until its next action. */
    public Action withIdleClip(String clip) {
        return new Action(sequence, type, name, target, clip);
    }

    /** Returns its number among its actor's actions, from 1, or 0 until the server has given it one. */
    public int sequence() {
        return sequence;
    }

    /** Returns its type. */
    public int type() {
        return type;
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns the id of the actor that it is aimed at, or {@link Identity#NOBODY}. */
    public int target() {
        return target;
    }

    /** Returns its idle clip, or empty. */
    public String idleClip() {
        return idleClip;
    }

    static Action read(BitReader in) {
        return new Action(in.number(), in.octet(), in.text(Texts.CLIP), in.number(), in.text(Texts.CLIP));
    }

    void write(BitWriter out) {
        out.number(sequence).octet(type).text(name).number(target).text(idleClip);
    }

    Action numbered(int other) {
        return new Action(other, type, name, target, idleClip);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action that
                && sequence == that.sequence
                && type == that.type
                && name.equals(that.name)
                && target == that.target
                && idleClip.equals(that.idleClip);
    }

    @Override
    public int hashCode() {
        return Objects.hash(sequence, type, name, target, idleClip);
    }

    @Override
    public String toString() {
        return name + " #" + sequence;
    }
}
