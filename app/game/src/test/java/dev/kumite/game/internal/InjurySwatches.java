package dev.kumite.game.internal;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.kumite.anim.rig.Bone;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.gdx.draw.DrawOptions;
import dev.kumite.gdx.draw.FigureRenderer;
import dev.kumite.view.MatchView;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Draws the victim of Ren's super, and prints whether each of a player's choices shows it otherwise than Versus does. */
final class InjurySwatches implements Runnable {
    private static final int SIDE = 256;
    private static final int DENTED_TICK = 32;
    private static final int XRAYED_TICK = 96;

    @Override
    public void run() {
        Gdx.gl.glViewport(0, 0, SIDE, SIDE);
        var renderer = new FigureRenderer();
        for (int tick : List.of(DENTED_TICK, XRAYED_TICK)) {
            String name = tick == DENTED_TICK ? "dent" : "xray";
            int[] plain = draw(renderer, play("versus", tick), DrawOptions.DEFAULT);
            MatchView view = play("exhibition", tick);
            print(name, plain, draw(renderer, view, DrawOptions.DEFAULT));
            print(name + "-off", plain, draw(renderer, view, DrawOptions.DEFAULT.withInjuries(false)));
            print(name + "-no-flash", plain, draw(renderer, view, DrawOptions.DEFAULT.withFlashes(false)));
        }
        renderer.dispose();
        System.out.println("error " + Gdx.gl.glGetError());
    }

    private static MatchView play(String mode, int ticks) {
        Library library = Library.bundled();
        Rules rules = library.rules(mode);
        Fighter ren = library.fighter("ren", rules);
        Match match = Match.builder(rules, library.stageFor(rules))
                .intro(false)
                .meter(1000)
                .distance(Fixed.of(30))
                .add(Entrant.of("P1", ren))
                .add(Entrant.of("P2", library.fighter("oso", rules)))
                .build();
        var events = new Events();
        for (int tick = -5; tick <= ticks; tick++) {
            if (tick == 0) {
                match.bodies()
                        .get(0)
                        .controller()
                        .tryStart(ren.move("white-heron").orElseThrow());
            }
            match.step(new long[2], events);
        }
        return new MatchView(match, LookFiles.shared());
    }

    private static int[] draw(FigureRenderer renderer, MatchView view, DrawOptions options) {
        Vector3f hips = view.find(1, Bone.PELVIS, new Vector3f());
        ScreenUtils.clear(0, 0, 0, 1);
        renderer.setOptions(options);
        renderer.draw(
                List.of(view.figure(1)),
                new Matrix4f().perspective(0.4f, 1, 100, 2000).translate(-hips.x, -hips.y, -600));
        Pixmap pixels = Pixmap.createFromFrameBuffer(0, 0, SIDE, SIDE);
        int[] rgba = IntStream.range(0, SIDE * SIDE)
                .map(at -> pixels.getPixel(at % SIDE, at / SIDE))
                .toArray();
        pixels.dispose();
        return rgba;
    }

    private static void print(String name, int[] plain, int[] drawn) {
        int[] changed = IntStream.range(0, plain.length)
                .filter(at -> plain[at] != drawn[at])
                .toArray();
        long white = IntStream.of(changed)
                .filter(at -> (drawn[at] & 0xe0e0e000) == 0xe0e0e000)
                .count();
        System.out.println(name + (changed.length == 0 ? " same" : white > 500 ? " bright" : " changed"));
    }
}
