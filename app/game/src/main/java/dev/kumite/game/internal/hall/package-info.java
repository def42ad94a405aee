/** The lobby's hall, apart from its screens: rooms, walking, the crowd, the camera and challenges. It needs no window. */
@NullMarked
package dev.kumite.game.internal.hall;

import org.jspecify.annotations.NullMarked;
