/**
 * The match: baked definitions, the views of its state, and the phases of its step.
 *
 * <p>Bake {@link dev.kumite.fight.Rules}, a {@link dev.kumite.fight.Stage} and each {@link dev.kumite.fight.Fighter},
 * then build a {@link dev.kumite.fight.Match}. Lengths are thousandths of a centimetre, speeds are per tick, y is up,
 * and z is away from the camera.
 */
@NullMarked
package dev.kumite.fight;

import org.jspecify.annotations.NullMarked;
