/** Fighters' looks as a game handles them. {@code LookFiles}, in {@code kumite-assets}, reads them. */
@NullMarked
package dev.kumite.view.look;

import org.jspecify.annotations.NullMarked;
