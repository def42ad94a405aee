package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import dev.kumite.input.MugenCommand;
import java.util.Optional;

/**
 * A {@code [Command]} section, with the file's defaults applied. Immutable.
 *
 * @param text its steps as they were written
 * @param time the most ticks from its first step to its last
 * @param bufferTime the ticks for which it stays true, counting the first
 * @param command in the bundled game's buttons, or nothing if nobody can enter it
 */
public record CmdDefinition(
        String name, String text, int time, int bufferTime, Optional<MugenCommand> command, Location place) {}
