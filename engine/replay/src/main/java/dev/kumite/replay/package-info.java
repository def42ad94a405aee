/**
 * Replays of any {@link dev.kumite.core.Simulation}: a {@link dev.kumite.replay.Recorder} writes one, a
 * {@link dev.kumite.replay.Playback} seeks in it and the {@link dev.kumite.replay.Verifier} plays it again.
 *
 * <p>A replay carries its game's content as bytes that this package never reads. The caller builds a simulation from
 * them. Every decoder returns a whole value or throws a {@link dev.kumite.core.problem.ProblemException} with the cause.
 */
@NullMarked
package dev.kumite.replay;

import org.jspecify.annotations.NullMarked;
