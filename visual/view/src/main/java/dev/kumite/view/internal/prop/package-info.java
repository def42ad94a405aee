/** The props that stages are dressed with, as unlit faces. Not part of the supported API. */
@NullMarked
package dev.kumite.view.internal.prop;

import org.jspecify.annotations.NullMarked;
