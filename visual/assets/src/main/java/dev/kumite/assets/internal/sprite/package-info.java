/** Reads {@code .sprites} files and their sheets. */
@NullMarked
package dev.kumite.assets.internal.sprite;

import org.jspecify.annotations.NullMarked;
