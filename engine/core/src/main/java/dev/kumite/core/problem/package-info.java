/** Problems with users' files, each with its place, its cause and where possible its fix. */
@NullMarked
package dev.kumite.core.problem;

import org.jspecify.annotations.NullMarked;
