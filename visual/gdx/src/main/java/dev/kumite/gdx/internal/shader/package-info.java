/** Compiles the shaders that the renderers and the canvas draw with. */
@NullMarked
package dev.kumite.gdx.internal.shader;

import org.jspecify.annotations.NullMarked;
