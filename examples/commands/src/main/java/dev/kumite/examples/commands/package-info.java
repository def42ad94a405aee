/** The command matcher in a program that uses nothing else of the engine. */
@NullMarked
package dev.kumite.examples.commands;

import org.jspecify.annotations.NullMarked;
