/** The checks that the module's builders share. */
@NullMarked
package dev.kumite.anim.internal;

import org.jspecify.annotations.NullMarked;
