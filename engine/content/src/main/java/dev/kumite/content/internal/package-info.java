/** What this module's packages share. Not supported for other code. */
@NullMarked
package dev.kumite.content.internal;

import org.jspecify.annotations.NullMarked;
