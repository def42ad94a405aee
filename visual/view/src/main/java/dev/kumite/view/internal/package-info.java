/** What the picture and the sound of a match share. */
@NullMarked
package dev.kumite.view.internal;

import org.jspecify.annotations.NullMarked;
