/**
 * Hits, and the rules that decide which of a tick's contacts land. It knows nothing of movement, so a game with its own
 * collision can use it alone.
 */
@NullMarked
package dev.kumite.fight.contact;

import org.jspecify.annotations.NullMarked;
