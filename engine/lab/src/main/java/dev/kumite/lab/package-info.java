/** Tools that learn about fighters by playing them, through controller input alone: bots and frame data. */
@NullMarked
package dev.kumite.lab;

import org.jspecify.annotations.NullMarked;
