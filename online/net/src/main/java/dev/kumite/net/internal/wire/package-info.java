/** What every packet, message and file is made of: bits, tags and the first bytes that tell packets apart. */
@NullMarked
package dev.kumite.net.internal.wire;

import org.jspecify.annotations.NullMarked;
