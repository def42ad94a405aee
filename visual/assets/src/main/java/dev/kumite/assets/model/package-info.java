/** Reads a model from a file of any supported format. */
@NullMarked
package dev.kumite.assets.model;

import org.jspecify.annotations.NullMarked;
