/** Reads {@code .avatar} files, which say how a lobby's avatars move, sit and act. */
@NullMarked
package dev.kumite.assets.avatar;

import org.jspecify.annotations.NullMarked;
