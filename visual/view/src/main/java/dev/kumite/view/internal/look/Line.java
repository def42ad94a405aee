package dev.kumite.view.internal.look;

import dev.kumite.anim.face.Performance;
import dev.kumite.view.sound.Audible;
import org.jspecify.annotations.Nullable;

/**
 * Something that a fighter says. Immutable.
 *
 * @param performance is what its face does
 * @param caption is shown meanwhile, unless it is empty
 * @param voice is heard from its start, if there is one
 */
public record Line(
        Performance performance, String caption, @Nullable Audible voice) {}
