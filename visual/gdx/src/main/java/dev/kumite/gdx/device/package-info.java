/** Keyboards, gamepads and a touch pad as input words. Start at {@link dev.kumite.gdx.device.Devices}. */
@NullMarked
package dev.kumite.gdx.device;

import org.jspecify.annotations.NullMarked;
