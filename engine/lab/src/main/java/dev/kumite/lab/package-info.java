/** Tools that learn about fighters by playing them. Bots and frame data use controller input alone. */
@NullMarked
package dev.kumite.lab;

import org.jspecify.annotations.NullMarked;
