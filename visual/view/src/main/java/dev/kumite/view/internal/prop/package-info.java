/** The props that stages are dressed with, as unlit faces. */
@NullMarked
package dev.kumite.view.internal.prop;

import org.jspecify.annotations.NullMarked;
