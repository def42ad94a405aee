package dev.kumite.assets.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.part.Rounds;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Directions;
import dev.kumite.view.MatchView;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Shown;
import dev.kumite.view.internal.look.Limb;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.look.Take;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A duel and its view, in which the first fighter does any move on demand. */
final class Studio {
    static final Library LIBRARY = Library.bundled();
    static final LookFiles LOOKS = new LookFiles(Studio.class.getClassLoader(), problem -> {
        throw new AssertionError(problem.toString());
    });

    final Match match;
    final MatchView view;
    final Body body;
    final long[] inputs = new long[2];
    final Events events = new Events();

    Studio(Fighter fighter, Fighter opponent) {
        match = duel(fighter, opponent);
        body = match.bodies().get(0);
        view = new MatchView(match, LOOKS);
    }

    /** Spares the time that cloth takes, in a test that looks only at the body. */
    Studio withoutCloth() {
        view.setCloth(Detail.OFF);
        return this;
    }

    static Match duel(Fighter fighter, Fighter opponent) {
        return Match.builder(fighter.rules(), LIBRARY.stageFor(fighter.rules()))
                .intro(false)
                .add(Entrant.of("P1", fighter))
                .add(Entrant.of("P2", opponent))
                .build();
    }

    /** Returns a fighter none of whose moves waits for another, or for a stance. */
    static Fighter unbound(String name, Rules rules) {
        Spec<FighterDef> spec = LIBRARY.fighter(name, rules).definition();
        for (var move : spec.get(FighterDef.MOVES).entrySet()) {
            spec = spec.plus(
                    FighterDef.MOVES,
                    move.getKey(),
                    move.getValue().without(MoveDef.FOLLOW_UP).without(MoveDef.STANCE));
        }
        return Fighter.of(spec, rules);
    }

    /** Starts a move with the opponent this far ahead, after a jump if it needs one, and returns whether it could. */
    boolean begin(Move move, int apartCm) {
        rest(apartCm);
        if (move.definition().get(MoveDef.FROM).contains("knockdown")) {
            body.controller().interrupt(Status.KNOCKDOWN, 60);
            view.reset();
        } else if (!move.startsOnGround()) {
            inputs[0] = Directions.UP;
            IntStream.range(0, 10).forEach(tick -> step());
            inputs[0] = 0;
        }
        boolean started = body.controller().tryStart(move);
        view.update();
        return started;
    }

    /** Plays a move up to its first active tick, or until another has taken its place. */
    void playToContact(Move move, int apartCm) {
        assertThat(begin(move, apartCm)).as(move.name()).isTrue();
        while (body.move() == move && body.moveTick() < move.startup()) {
            step();
        }
    }

    /** Starts a fresh round with the opponent this far ahead. */
    void rest(int apartCm) {
        match.rematch(events);
        for (int tick = 0; tick < 1000 && (tick < 2 || match.rounds().isOpening() || !isFighting()); tick++) {
            match.step(inputs, events);
        }
        body.moveTo(-Fixed.of(apartCm), 0);
        match.bodies().get(1).moveTo(0, 0);
        view.reset();
    }

    private boolean isFighting() {
        return match.rounds().phase() == Rounds.Phase.FIGHT;
    }

    ModelLook look() {
        return (ModelLook) view.look(0);
    }

    void step() {
        match.step(inputs, events);
        view.update(events);
    }

    /** Changes some of the inputs at random. */
    static void mash(SplittableRandom random, long[] inputs) {
        for (int slot = 0; slot < inputs.length; slot++) {
            if (random.nextInt(6) == 0) {
                inputs[slot] = random.nextInt(16) | (random.nextBoolean() ? 16L << random.nextInt(8) : 0);
            }
        }
    }

    /** Returns what the present move's clip says is striking. */
    Limb limb() {
        Take take = look().acting().of(body.fighter(), body.move());
        return take.limbAt(take.during(body.move(), body.moveTick()));
    }

    /** Returns how far a bone is outside the live hit box, for a fighter that faces right. */
    float outsideBoxCm(Bone bone) {
        Box box = body.hitBoxes().get(0);
        Vector3f low = new Vector3f(body.x() + box.x(), body.y() + box.y(), -body.z() - box.depth() / 2f);
        Vector3f high = low.add(box.width(), box.height(), box.depth(), new Vector3f());
        Vector3f joint = find(bone);
        return joint.distance(new Vector3f(joint).max(low.div(Fixed.ONE)).min(high.div(Fixed.ONE)));
    }

    Vector3f find(Bone bone) {
        return view.find(0, bone, new Vector3f());
    }

    /** Returns the joints of a figure's body on the stage. Those of its cloth come after them, and have a past. */
    static List<Vector3f> joints(Shown shown) {
        var figure = (PosedModel) shown;
        return IntStream.range(0, BodyType.BASE.rig().skeleton().jointCount())
                .mapToObj(joint ->
                        figure.toStage().transformPosition(figure.joints().position(joint, new Vector3f())))
                .toList();
    }

    static float furthestCm(List<Vector3f> these, List<Vector3f> those) {
        return (float) IntStream.range(0, these.size())
                .mapToDouble(joint -> these.get(joint).distance(those.get(joint)))
                .max()
                .orElseThrow();
    }
}
