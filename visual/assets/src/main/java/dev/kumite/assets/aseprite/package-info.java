/** Makes a fighter from the sprite sheet and JSON that Aseprite exports. */
@NullMarked
package dev.kumite.assets.aseprite;

import org.jspecify.annotations.NullMarked;
