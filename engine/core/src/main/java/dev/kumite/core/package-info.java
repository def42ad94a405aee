/**
 * A {@link dev.kumite.core.Simulation} and its flat, named state.
 *
 * <p>Parts declare fields in a {@link dev.kumite.core.Scope}; copying, hashing, comparing and snapshots follow from
 * that one declaration.
 */
@NullMarked
package dev.kumite.core;

import org.jspecify.annotations.NullMarked;
