/**
 * Skinned fighters, made from a {@link dev.kumite.view.internal.body.Costume}. Everything is shaped in centimetres round the base
 * body's rest pose (y up, z ahead, x to its left, arms out) and then stretched to the costume's own body.
 */
@NullMarked
package dev.kumite.view.internal.body;

import org.jspecify.annotations.NullMarked;
