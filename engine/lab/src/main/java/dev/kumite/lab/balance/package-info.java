/** Tournaments between bots, which show how fighters fare against each other and which moves they live on. */
@NullMarked
package dev.kumite.lab.balance;

import org.jspecify.annotations.NullMarked;
