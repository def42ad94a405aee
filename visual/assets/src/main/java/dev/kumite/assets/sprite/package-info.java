/** Reads {@code .sprites} files and their sheets. */
@NullMarked
package dev.kumite.assets.sprite;

import org.jspecify.annotations.NullMarked;
