/** What the readers of this module share. It is not for other modules. */
@NullMarked
package dev.kumite.assets.internal;

import org.jspecify.annotations.NullMarked;
