/** Searches the real simulation for a fighter's best combos, and proves its infinites. */
@NullMarked
package dev.kumite.lab.combo;

import org.jspecify.annotations.NullMarked;
