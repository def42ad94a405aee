/** What a skeleton wears: meshes, skins and materials, as plain arrays that any renderer can take. */
@NullMarked
package dev.kumite.anim.model;

import org.jspecify.annotations.NullMarked;
