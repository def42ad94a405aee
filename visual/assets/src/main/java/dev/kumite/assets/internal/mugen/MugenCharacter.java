package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.Def;
import dev.kumite.assets.internal.mugen.file.Id;
import dev.kumite.assets.internal.mugen.file.Palette;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.assets.internal.mugen.file.Sff;
import dev.kumite.assets.internal.mugen.file.Sound;
import dev.kumite.core.problem.Location;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * All that a character's files hold.
 *
 * @param states the sections of every file that may hold states, in the order in which MUGEN reads them
 * @param actions among them the standing one
 * @param palettes by number, with those that the character prefers first
 */
record MugenCharacter(
        Def def,
        List<Section> constants,
        List<Section> commands,
        List<Section> states,
        Map<Integer, Action> actions,
        Sff sff,
        Location sffFile,
        Map<Integer, Palette> palettes,
        Map<Id, Sound> sounds) {
    Optional<Action> action(int number) {
        return Optional.ofNullable(actions.get(number));
    }

    Action stand() {
        return Objects.requireNonNull(actions.get(Body.STAND));
    }

    Location airFile() {
        return Location.of(stand().place().file());
    }
}
