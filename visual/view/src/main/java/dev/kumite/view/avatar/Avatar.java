package dev.kumite.view.avatar;

import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.view.PosedModel;

/**
 * Turns where a character is, how it moves, its flags and its actions into a posed model. It serves a player's own character
 * and a puppet alike: set what is known, then {@link #advance}. Units are metres, radians and seconds, with y up. A number that
 * is not finite is ignored. No method allocates. Not thread-safe.
 *
 * <p>Only Kumite implements this, and it may gain methods and flags. Its speeds and lengths go with the bundled clips and
 * may change, so they are no compile-time constants.
 */
public interface Avatar {
    /** A flag: it crouches, and moves on tiptoe. */
    int SNEAKING = 1;

    /** A flag: it runs flat out, and neither sneaks nor keeps its guard up. */
    int SPRINTING = 1 << 1;

    /** A flag: it sits on a bench behind it. */
    int SEATED = 1 << 2;

    /** A flag: it sits on the floor. This comes before {@link #SEATED}. */
    int ON_FLOOR = 1 << 3;

    /** A flag: it limps. */
    int INJURED = 1 << 4;

    /** A flag: its guard is up. */
    int COMBAT_STANCE = 1 << 5;

    /** The speed at which sneaking looks best. */
    float SNEAK_SPEED = Float.valueOf(0.9f);

    /** The speed at which walking looks best. */
    float WALK_SPEED = Float.valueOf(1.4f);

    /** The speed at which running looks best. */
    float RUN_SPEED = Float.valueOf(3.6f);

    /** The top speed that the bundled clips cover on every body type. */
    float SPRINT_SPEED = Float.valueOf(6f);

    /** How high the top of a bench is. */
    float BENCH_HEIGHT = Float.valueOf(0.45f);

    /** How far behind its position the front edge of a bench is. */
    float BENCH_GAP = Float.valueOf(0.16f);

    /** Its variables, which turn its head to its left and upward. */
    Descriptor DESCRIPTOR = Descriptor.EMPTY.with("lookYaw", 0).with("lookPitch", 0);

    /**
     * Says where the floor under it is, and which way it faces when it stands. While it moves it faces its velocity.
     *
     * @param heading is 0 along z, and grows toward x
     */
    void place(float x, float y, float z, float heading);

    /** Says how it moves across the floor. */
    void velocity(float x, float z);

    /**
     * Says, for the next advance only, what velocity its player asks for. Motion matching then starts, stops and turns on the
     * asking and not on what it has seen. A move set ignores this.
     */
    void intend(float x, float z);

    /** Blends into what {@link #intend} has just said the velocity that an AI asks for, by a share from 0 to 1. */
    void guide(float x, float z, float share);

    /** Sets all its flags. Bits that it does not know are kept, and do nothing. */
    void flags(int bits);

    /** Returns its flags. */
    int flags();

    /** Returns the values of {@link #DESCRIPTOR}, to write to. */
    Parameters variables();

    /**
     * Plays an action, once those before it have been seen.
     *
     * @return false, with nothing changed, if its style has none of that name or 32 are waiting
     */
    boolean act(String name);

    /**
     * Plays an action that began some time ago, as {@link #act(String)} does. One that is over by now is not shown. But
     * one that is no {@linkplain AvatarStyle#emotes emote} is too quick to lose any of, and plays whole unless the
     * avatar is snapping.
     */
    boolean act(String name, float secondsIn);

    /** Fades its action out, and forgets those that wait. */
    void stopAction();

    /** Returns the name of the action that is playing, or "". */
    String action();

    /** Returns the key of the move set's row that it plays, or 0 if it moves by motion matching. */
    long key();

    /** Returns how far through that row it is, from 0 to 1. */
    float phase();

    /**
     * Falls in step with the avatar whose {@link #key} and {@link #phase} these are. A row that is unknown, or does not suit
     * its own speed, is ignored, so that a late packet never makes it glide.
     */
    void follow(long key, float phase);

    /** Makes the next advance show the state that it is in, with no way there: for a first frame, or a teleport. */
    void snap();

    /** Snaps, with no flags, velocity, variables or action and in full detail, as when it is taken from a pool. */
    void reset();

    /** Plays on, and poses {@link #shown}. */
    void advance(float seconds);

    /** Sets how its cloth and hair move. They are simulated at first, and fade to another level as it advances. */
    void setCloth(Detail detail);

    /** Shows it in its look's form for a distant crowd, with cards for hair, or in full as it is at first. */
    void setDistant(boolean distant);

    /** Returns its model as the last advance left it, placed in centimetres as renderers take it. */
    PosedModel shown();

    /** Returns how far above its position its crown now is. */
    float headHeight();

    /** Returns whether it is on its feet: not sitting down, seated or getting up. A game should move it only then. */
    boolean canMove();
}
