package dev.kumite.assets.internal.look;

import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Speech;
import dev.kumite.assets.face.FaceFiles;
import dev.kumite.assets.internal.Feelings;
import dev.kumite.assets.sound.SoundFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.view.internal.look.Demeanour;
import dev.kumite.view.internal.look.Line;
import dev.kumite.view.sound.Audible;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the hints of a look that say what its face does. Each that is wrong is reported and left out. */
record FaceHints(Fighter fighter, Paths paths, Problems problems) {
    private static final String ROW = "face.";
    private static final String LINE = "line";
    private static final String CAPTION = "caption";
    private static final String VOICE = "voice";

    /** The result of a match waits for the line. */
    private static final int MAX_LINE_SECONDS = 10;

    private static final int MAX_CAPTION = 120;

    Demeanour read() {
        Demeanour demeanour = new Demeanour(Demeanour.USUAL.moods(), line().orElse(null));
        Set<String> known = new TreeSet<>(Demeanour.USUAL.moods().tags());
        known.addAll(labelsOf(fighter));
        for (String hint : new TreeSet<>(fighter.look().keySet())) {
            if (hint.startsWith(ROW)) {
                Demeanour before = demeanour;
                demeanour = problems.attempt(
                                where(hint), () -> before.with(tag(hint, known), Feelings.parse(text(hint))))
                        .orElse(before);
            }
        }
        return demeanour;
    }

    private static String tag(String hint, Set<String> known) {
        String tag = hint.substring(ROW.length());
        if (!known.contains(tag)) {
            throw new ProblemException(Wording.unknown("state, move or tag", tag, known));
        }
        return tag;
    }

    /** Returns all that a fighter's face takes from its moves: which of its rows they answer to. */
    static Set<String> answered(Fighter fighter) {
        return labelsOf(fighter).stream()
                .filter(label -> fighter.look().containsKey(ROW + label))
                .collect(Collectors.toSet());
    }

    /** Returns all that a fighter's moves answer to. */
    private static List<String> labelsOf(Fighter fighter) {
        return fighter.moves().stream()
                .flatMap(move -> Stream.concat(Stream.of(move.name(), move.family()), move.tags().stream()))
                .toList();
    }

    private Optional<Line> line() {
        if (text(LINE).isEmpty()) {
            if (!fighter.look().containsKey(LINE)) {
                Stream.of(CAPTION, VOICE)
                        .filter(hint -> !text(hint).isEmpty())
                        .forEach(hint -> problems.add(where(hint), "a " + hint + " needs a line; add one to the look"));
            }
            return Optional.empty();
        }
        String caption = problems.attempt(where(fighter.look().containsKey(CAPTION) ? CAPTION : LINE), this::caption)
                .orElse("");
        return problems.attempt(where(LINE), this::performance).map(made -> new Line(made, caption, voice()));
    }

    private Performance performance() {
        String line = text(LINE);
        Performance made =
                FaceFiles.isFile(line) ? FaceFiles.read(paths.resolve(line, where(LINE))) : Speech.ofText(line);
        if (made.duration() > MAX_LINE_SECONDS) {
            throw new ProblemException(String.format(
                    Locale.ROOT,
                    "this line lasts %.1f seconds; shorten it to at most %d",
                    made.duration(),
                    MAX_LINE_SECONDS));
        }
        return made;
    }

    /** A line is its own caption, unless it is a file or has phonemes in it. */
    private String caption() {
        String line = text(LINE);
        boolean readable = !FaceFiles.isFile(line) && !line.contains("/");
        String caption = fighter.look().getOrDefault(CAPTION, readable ? line : "");
        if (caption.length() > MAX_CAPTION) {
            throw new ProblemException("a caption has at most " + MAX_CAPTION + " characters, not " + caption.length());
        }
        return caption.strip().replaceAll("\\s+", " ");
    }

    private @Nullable Audible voice() {
        var sounds = new SoundFiles(paths.loader());
        if (!fighter.look().containsKey(VOICE)) {
            return sounds.find(where(LINE), text(LINE)).orElse(null);
        } else if (text(VOICE).isEmpty()) {
            return null;
        }
        return problems.attempt(where(VOICE), () -> {
                    paths.resolve(text(VOICE), where(VOICE));
                    return sounds.find(where(VOICE), text(VOICE))
                            .orElseThrow(() -> new ProblemException("a voice is a .wav, .ogg or .mp3 file"));
                })
                .orElse(null);
    }

    private String text(String hint) {
        return fighter.look().getOrDefault(hint, "").strip();
    }

    private Location where(String hint) {
        return fighter.definition().where(FighterDef.LOOK, hint);
    }
}
