/** Makes a fighter from the sprite sheet and JSON that Aseprite exports. */
@NullMarked
package dev.kumite.assets.internal.aseprite;

import org.jspecify.annotations.NullMarked;
