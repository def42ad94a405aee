/** What moves an avatar: its legs, seats, gestures, lean, feet and head. */
@NullMarked
package dev.kumite.view.internal.avatar;

import org.jspecify.annotations.NullMarked;
