/**
 * Reads the files of a MUGEN character as they are, converting nothing. A reader notes what is odd among its warnings
 * and goes on; it throws {@link dev.kumite.core.problem.ProblemException} only for what cannot be loaded.
 */
@NullMarked
package dev.kumite.assets.internal.mugen.file;

import org.jspecify.annotations.NullMarked;
