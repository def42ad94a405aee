/** A fighter's body between matches: it walks, sits and emotes wherever a game or a network puts it. */
@NullMarked
package dev.kumite.view.avatar;

import org.jspecify.annotations.NullMarked;
