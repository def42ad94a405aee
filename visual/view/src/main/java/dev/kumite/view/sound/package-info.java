/** What a match sounds like: which sound each event makes, and the synthesis of the built-in ones. It plays nothing itself. */
@NullMarked
package dev.kumite.view.sound;

import org.jspecify.annotations.NullMarked;
