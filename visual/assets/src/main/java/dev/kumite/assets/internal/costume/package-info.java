/** Reads costume files. */
@NullMarked
package dev.kumite.assets.internal.costume;

import org.jspecify.annotations.NullMarked;
