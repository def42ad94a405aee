/** JMH benchmarks over recorded bot matches, and the report that {@code bench/run} prints. */
@NullMarked
package dev.kumite.bench;

import org.jspecify.annotations.NullMarked;
