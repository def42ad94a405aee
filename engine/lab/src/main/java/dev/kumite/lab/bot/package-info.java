/** Computer opponents that play any fighter from its data, with a controller and a human reaction time. */
@NullMarked
package dev.kumite.lab.bot;

import org.jspecify.annotations.NullMarked;
