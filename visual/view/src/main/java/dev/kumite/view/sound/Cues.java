package dev.kumite.view.sound;

import dev.kumite.core.problem.Location;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.define.TimelineDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the cues of one match's content stand for. All are looked up at the start, so none is sought in a tick. */
final class Cues {
    private static final String NO_MUSIC = "none";
    private static final List<Tune> FIGHT_TUNES = List.of(Tune.DRUMS, Tune.NEON);

    private final CueFiles files;
    private final List<Map<String, Audible>> byBody = new ArrayList<>();
    private final @Nullable Audible music;

    /** Looks up every cue of the match's fighters, and its stage's music. */
    Cues(Match match, CueFiles files) {
        this.files = files;
        match.bodies().forEach(body -> byBody.add(cuesOf(body.fighter())));
        music = musicOf(match.stage());
    }

    private Map<String, Audible> cuesOf(Fighter fighter) {
        var found = new HashMap<String, Audible>();
        Stream<Spec<WindowDef>> ofMoves =
                fighter.moves().stream().map(Move::definition).flatMap(move -> move.get(TimelineDef.TIMELINE).stream());
        Stream<Spec<WindowDef>> ofEntities = fighter.definition().get(FighterDef.ENTITIES).values().stream()
                .flatMap(entity -> entity.get(TimelineDef.TIMELINE).stream());
        Stream.concat(ofMoves, ofEntities).forEach(window -> {
            for (String cue : window.get(WindowDef.CUE)) {
                find(Effect.values(), window.where(WindowDef.CUE, cue), cue)
                        .ifPresent(sound -> found.putIfAbsent(cue, sound));
            }
        });
        return found;
    }

    private @Nullable Audible musicOf(Stage stage) {
        String cue = stage.definition().get(StageDef.MUSIC);
        if (cue.equalsIgnoreCase(NO_MUSIC)) {
            return null;
        }
        return find(Tune.values(), stage.definition().where(StageDef.MUSIC), cue)
                .orElse(FIGHT_TUNES.get(stage.name().length() % FIGHT_TUNES.size()));
    }

    private Optional<Audible> find(Audible[] builtIn, Location place, String cue) {
        return Stream.of(builtIn)
                .filter(sound -> sound.toString().equalsIgnoreCase(cue))
                .findFirst()
                .or(() -> files.find(place, cue));
    }

    /** Returns the stage's music, or null if it asks for none. A stage that names nothing playable gets a built-in tune. */
    @Nullable
    Audible music() {
        return music;
    }

    void prepare(Speaker speaker) {
        byBody.forEach(cues -> cues.values().forEach(speaker::prepare));
    }

    /** Returns a cue's sound, or null if it has none. The fighter in play is asked before its teammates. */
    @Nullable
    Audible sound(Player player, String cue) {
        Audible sound = byBody.get(player.body().index()).get(cue);
        List<Body> team = player.bodies();
        for (int i = 0; sound == null && i < team.size(); i++) {
            sound = byBody.get(team.get(i).index()).get(cue);
        }
        return sound;
    }
}
