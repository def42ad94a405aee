/** What the injury presets are made of: which blows may show them, where on a body, and the skeleton. */
@NullMarked
package dev.kumite.view.internal.injury;

import org.jspecify.annotations.NullMarked;
