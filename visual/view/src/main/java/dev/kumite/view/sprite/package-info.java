/** Drawn pictures, and the animations that are made of them. */
@NullMarked
package dev.kumite.view.sprite;

import org.jspecify.annotations.NullMarked;
