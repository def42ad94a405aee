/** The sheets and GIFs that the command writes, and the lettering and skinning that they share with the painters. */
@NullMarked
package dev.kumite.view.internal.picture;

import org.jspecify.annotations.NullMarked;
