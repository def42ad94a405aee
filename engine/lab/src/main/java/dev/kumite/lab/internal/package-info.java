/** What the lab's tools all need to know of fighters. Not public API. */
@NullMarked
package dev.kumite.lab.internal;

import org.jspecify.annotations.NullMarked;
