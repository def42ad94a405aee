package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.internal.Plain;
import dev.kumite.content.internal.text.ImportedFiles;
import dev.kumite.content.internal.text.YamlText;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** An export as the text of a fighter and of its sprites. */
final class Conversion {
    private static final String FIGHTER = """
            Made by `kumite import sprites`. Importing again replaces this file,
            so make your changes in %s, which extends it.

            A pixel is %s cm, for a height of %d cm. Timing and boxes are as drawn.
            Damage, stun, pushback, guard heights and cancels are plain defaults.""";

    private static final String SPRITES = """
            Made by `kumite import sprites`. Importing again replaces this file and its image.
            Fingerprint of the image: %s""";

    private static final String OWN = """
            # This file is yours: importing again leaves it alone. What you set here
            # is laid over the imported fighter, key by key. For example:
            #
            # health: 9500
            # moves:
            #   %s:
            #     hit: {damage: 350}
            kumite: 1
            extends: %s
            """;

    final List<Clip> clips;
    final Canvas canvas;
    final Map<String, Object> moves;

    private final Export export;
    private final Postures postures;

    Conversion(Export export, Sheet sheet, Canvas.Fit fit, Findings findings) {
        this.export = export;
        clips = Clips.of(export, findings);
        Clip stand = clips.stream()
                .filter(clip -> clip.name().equals(Clips.STAND))
                .findFirst()
                .orElseThrow();
        canvas = new Canvas(export, sheet, stand.firstFrame(), fit, findings);
        postures = new Postures(clips, canvas, findings);
        moves = new Moves(clips, canvas, postures, findings).byName();
        reportUntagged(findings);
    }

    private void reportUntagged(Findings findings) {
        var tagged = new BitSet();
        export.tags().forEach(tag -> tagged.set(tag.from(), tag.to() + 1));
        clips.forEach(clip -> tagged.set(clip.tag().from(), clip.tag().to() + 1));
        int count = export.frames().size();
        for (int from = tagged.nextClearBit(0); from < count; ) {
            int end = tagged.nextSetBit(from) < 0 ? count : tagged.nextSetBit(from);
            String frames = end == from + 1 ? "frame " + end : "frames " + (from + 1) + "-" + end;
            findings.skipped().add(export.frames().get(from).where(), frames + ", which no tag covers");
            from = tagged.nextClearBit(end);
        }
    }

    String fighter(String name, ImportedFiles files) {
        Map<String, Object> fighter = Plain.map("kumite", 1, "extends", "human", "name", name);
        fighter.put("look", Plain.map("sprites", files.generated("sprites")));
        fighter.putAll(postures.keys());
        if (!moves.isEmpty()) {
            fighter.put("moves", moves);
        }
        return stamped(FIGHTER.formatted(files.own(), Plain.number(canvas.cmPerPixel), canvas.heightCm), fighter);
    }

    String sprites(ImportedFiles files, byte[] png) {
        return stamped(
                SPRITES.formatted(ImportedFiles.fingerprint(png)),
                SpriteFile.of(export, clips, canvas, files.generated("png")));
    }

    String own(ImportedFiles files) {
        String example = moves.keySet().stream().findFirst().orElse("throw");
        return OWN.formatted(YamlText.word(example), YamlText.word(files.generated("yaml")));
    }

    private static String stamped(String heading, Map<String, Object> keys) {
        return ImportedFiles.stamped(YamlText.comment(heading) + YamlText.of(keys));
    }
}
