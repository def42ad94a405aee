/** The lobby's wire: quantised states, their changes, and the sealed channel that carries them with reliable events. */
@NullMarked
package dev.kumite.lobby.internal;

import org.jspecify.annotations.NullMarked;
