package dev.kumite.lobby;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;

/**
 * Something that an actor did once, such as an emote or a punch. The lobby gives its parts no meaning.
 *
 * @param sequence counts the actor's actions, from 1
 * @param type is from 0 to 255
 * @param name has up to 64 bytes
 * @param target is an actor's id, or {@link Identity#NOBODY}
 * @param idleClip is what the actor rests in until its next action, in up to 64 bytes, or empty
 */
public record Action(int sequence, int type, String name, int target, String idleClip) {
    private static final int MAX_TYPE = 255;

    /**
     * Checks the parts.
     *
     * @throws ProblemException if one is past its limit
     */
    public Action {
        if (type < 0 || type > MAX_TYPE) {
            throw new ProblemException("an action's type must be from 0 to " + MAX_TYPE + ", not " + type);
        }
        Identity.checked(target);
        Texts.checked(name, Texts.CLIP, "an action's name");
        Texts.checked(idleClip, Texts.CLIP, "an action's idle clip");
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
}
