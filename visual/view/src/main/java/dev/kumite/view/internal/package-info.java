/** The small parts that several packages of the view share. */
@NullMarked
package dev.kumite.view.internal;

import org.jspecify.annotations.NullMarked;
