/** Reads glTF 2 models. Every index, count and offset is checked before it is used. */
@NullMarked
package dev.kumite.assets.internal.gltf;

import org.jspecify.annotations.NullMarked;
