/** How packets leave and reach a machine. */
@NullMarked
package dev.kumite.net.transport;

import org.jspecify.annotations.NullMarked;
