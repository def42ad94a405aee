/** Drawn pictures, as a renderer meets them. */
@NullMarked
package dev.kumite.view.sprite;

import org.jspecify.annotations.NullMarked;
