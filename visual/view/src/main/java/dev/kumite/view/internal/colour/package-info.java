/** The colours that the renderers share, and their arithmetic. */
@NullMarked
package dev.kumite.view.internal.colour;

import org.jspecify.annotations.NullMarked;
