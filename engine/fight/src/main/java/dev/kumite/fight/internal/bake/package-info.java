/** The steps of baking that work on authored text alone. Not public API. */
@NullMarked
package dev.kumite.fight.internal.bake;

import org.jspecify.annotations.NullMarked;
