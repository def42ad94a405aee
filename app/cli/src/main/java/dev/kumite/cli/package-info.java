/**
 * The {@code kumite} command. Wiring only: each subcommand is one class, listed in {@link dev.kumite.cli.Kumite}, that
 * parses its options, calls a library and prints. Its commands, options, JSON keys and exit statuses are the interface,
 * and its classes are not.
 */
@NullMarked
package dev.kumite.cli;

import org.jspecify.annotations.NullMarked;
