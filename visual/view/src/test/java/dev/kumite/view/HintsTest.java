package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.rig.BodyType;
import dev.kumite.content.Library;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.view.internal.body.Costume;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.look.Reel;
import dev.kumite.view.internal.look.SpriteAnimation;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.sprite.Blend;
import dev.kumite.view.sprite.Sprite;
import dev.kumite.view.sprite.SpriteFrame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The name of a hint may be in any letter case. */
class HintsTest {
    private final SpriteFrame first = frame();
    private final SpriteFrame second = frame();
    private final SpriteLook sprites = new SpriteLook(
            1,
            Map.of(
                    "stand", new SpriteAnimation(List.of(frame()), 0),
                    "wave", new SpriteAnimation(List.of(first, second), SpriteAnimation.ONCE)),
            null);
    private final Problems problems = new Problems();

    @TempDir
    Path folder;

    private static SpriteFrame frame() {
        return new SpriteFrame(new Sprite(4, 4, 0, 0, (x, y) -> -1), 1, new Matrix3x2f(), Blend.SOLID);
    }

    private Fighter withMove(String look) throws IOException {
        Path file = Files.writeString(
                folder.resolve("own.yaml"),
                "kumite: 1\nname: Own\nextends: human\nmoves:\n  pose: {duration: 9, look: {" + look + "}}\n");
        Library library = Library.bundled();
        return library.fighter(file.toString(), library.defaultRules());
    }

    @Test
    void ofAFighter() {
        assertThat(Colours.hinted(Map.of("Aura", "123"), "aura", 0)).isEqualTo(0x112233);
        assertThat(Costume.plain(Map.of("BUILD", "heavy")).body()).isEqualTo(BodyType.HEAVYWEIGHT);
    }

    @Test
    void ofAMovesSprites() throws IOException {
        Fighter fighter = withMove("Animation: wave, SKIP: 1, Animation.5: wave");

        Reel reel = Reel.ofMove(sprites, fighter, fighter.move("pose").orElseThrow());

        assertThat(reel.after(0)).isSameAs(second);
        assertThat(reel.after(4)).isSameAs(first);
    }

    @Test
    void andItIsStillChecked() throws IOException {
        Fighter fighter = withMove("Dent: soon, Animation: wav");

        Injuries.check(fighter, problems);
        Reel.check(sprites, fighter, problems);

        assertThat(problems.list())
                .extracting(problem -> problem.location().line())
                .containsExactly(5, 5);
        assertThat(problems.list())
                .extracting(Problem::message)
                .anyMatch(text -> text.contains("dent takes"))
                .anyMatch(text -> text.contains("did you mean \"wave\""));
    }
}
