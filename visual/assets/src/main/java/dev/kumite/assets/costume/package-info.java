/** Reads costume files. */
@NullMarked
package dev.kumite.assets.costume;

import org.jspecify.annotations.NullMarked;
