/** Reads a fighter's whole look: its costume or model, its pose file, and the clips that its moves name. */
@NullMarked
package dev.kumite.assets.look;

import org.jspecify.annotations.NullMarked;
