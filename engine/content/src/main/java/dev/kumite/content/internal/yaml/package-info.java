/**
 * YAML as specs of any shape, within limits and with every problem located. Not public API: only Kumite's own readers
 * share it.
 */
@NullMarked
package dev.kumite.content.internal.yaml;

import org.jspecify.annotations.NullMarked;
