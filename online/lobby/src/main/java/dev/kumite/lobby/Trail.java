package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;

/**
 * All that playback needs of one remote actor. Neither it nor its arrays ever change, so the game's thread reads it whole.
 *
 * @param appearance tells this coming into view from any other
 * @param states are in the order of their times, and there is at least one
 * @param deeds are the latest, of {@code deedCount} since it appeared
 * @param lag is what to take from this machine's milliseconds to get the owner's that should be showing
 * @param delayMillis is how much of that is waiting, as opposed to the clocks' difference and the fastest journey
 */
@SuppressWarnings("ArrayRecordComponent") // Trails are read, and never compared.
record Trail(
        long appearance,
        Identity who,
        Badge kind,
        Snapshot[] states,
        Deed[] deeds,
        long deedCount,
        int lag,
        int delayMillis) {}
