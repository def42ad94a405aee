/** What a fighter looks like: its model, its clips, and which clip goes with which move, state and reaction. */
@NullMarked
package dev.kumite.view.internal.look;

import org.jspecify.annotations.NullMarked;
