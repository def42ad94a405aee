package dev.kumite.assets.internal.mugen;

import static dev.kumite.assets.internal.Plain.map;

import dev.kumite.assets.internal.mugen.file.Id;
import dev.kumite.assets.internal.mugen.file.Sprite;
import dev.kumite.content.internal.text.OutputFolder;
import dev.kumite.content.internal.text.YamlText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A character's look: its {@code .sprites} file, and the pictures that the file names. */
final class SpriteLook {
    private static final int PORTRAITS = 9000;

    private final MugenCharacter character;
    private final Findings findings;
    private final Animations animations;
    private final double cmPerPixel;
    private final Optional<String> portrait;

    /** Takes the actions that moves and entities show. */
    SpriteLook(MugenCharacter character, Constants constants, Scales scales, Set<Integer> actions, Findings findings) {
        this.character = character;
        this.findings = findings;
        double cm = scales.cmPerPixel() * constants.scaleY();
        cmPerPixel = findings.within(cm, 0.01, 100, character.sffFile(), "the size of a sprite's pixel");
        animations = new Animations(character, constants.scaleX() / constants.scaleY(), findings);
        portrait = animations.still(new Id(PORTRAITS, 1)).or(() -> animations.still(new Id(PORTRAITS, 0)));
        StandardActions.of(character).forEach(animations::need);
        actions.stream()
                .sorted()
                .flatMap(number -> character.action(number).stream())
                .forEach(action -> animations.need(Animations.name(action.number()), Reel.of(action)));
        animations.keepSpares();
    }

    int animationCount() {
        return animations.entries().size();
    }

    int spriteCount() {
        return animations.sprites().size();
    }

    void write(OutputFolder out, String file, String credit) {
        var art = new Art(out);
        Map<String, Object> keys = map("version", 1, "scale", cmPerPixel);
        portrait.ifPresent(frame -> keys.put("portrait", frame));
        if (!character.palettes().isEmpty()) {
            keys.put("palettes", art.palettes(character.palettes()));
        }
        keys.put("animations", animations.entries());
        keys.put("sheets", art.sheets(animations.sprites(), character.palettes().values()));
        String header = credit + "\nA frame is named by its sprite's group and number. `scale` is centimetres a pixel.";
        out.write(file, YamlText.comment(header) + YamlText.of(keys));
        reportUnusedSprites();
    }

    private void reportUnusedSprites() {
        Set<Sprite> written = Set.copyOf(animations.sprites());
        Map<Integer, List<String>> byGroup = character.sff().sprites().values().stream()
                .filter(sprite -> !written.contains(sprite) && sprite.width() > 0 && sprite.height() > 0)
                .map(Sprite::id)
                .collect(Collectors.groupingBy(
                        Id::group, LinkedHashMap::new, Collectors.mapping(Id::toString, Collectors.toList())));
        byGroup.values()
                .forEach(ids -> findings.cosmetic(
                        character.sffFile(),
                        (ids.size() == 1 ? "sprite " : "sprites ") + String.join(" ", ids) + ": in no animation"));
    }
}
