/**
 * What hangs from a skeleton and swings: cloth, hair and chains. A {@link dev.kumite.anim.cloth.Cloth} names the joints
 * that hang, and a {@link dev.kumite.anim.cloth.ClothPlayer} moves them in one character's pose.
 *
 * <p>Inside the package, points are in metres from the model's origin, along the world's axes. So neither the distance
 * from the world's origin nor the world's unit costs any precision.
 */
@NullMarked
package dev.kumite.anim.cloth;

import org.jspecify.annotations.NullMarked;
