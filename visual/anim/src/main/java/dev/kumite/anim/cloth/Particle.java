package dev.kumite.anim.cloth;

/**
 * A joint that hangs. A strand's particles are numbered in a row from its pin, so each hangs from the one before.
 *
 * @param length metres to the particle that it hangs from
 * @param reach metres along the strand to its pin
 * @param leash the furthest that it swings from where the animation puts it, in metres
 */
record Particle(int joint, float length, float reach, float leash) {
    boolean isPin() {
        return reach == 0;
    }
}
