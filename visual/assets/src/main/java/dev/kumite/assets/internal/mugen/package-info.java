/** Converts a MUGEN character into ordinary content, and reports what does not carry over. Start at {@link MugenImport}. */
@NullMarked
package dev.kumite.assets.internal.mugen;

import org.jspecify.annotations.NullMarked;
