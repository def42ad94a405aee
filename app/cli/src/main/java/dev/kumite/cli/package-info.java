/**
 * The {@code kumite} command. Wiring only: each subcommand is one class, listed in {@link dev.kumite.cli.Kumite}, that
 * parses its options, calls a library and prints.
 */
@NullMarked
package dev.kumite.cli;

import org.jspecify.annotations.NullMarked;
