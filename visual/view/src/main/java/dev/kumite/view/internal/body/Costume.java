package dev.kumite.view.internal.body;

import dev.kumite.anim.Skeleton;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.JointMap;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.Hints;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.look.Attire;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A fighter's body, face, hair and clothes, from which its skinned model is made. Immutable. */
public final class Costume {
    private static final ShapeBuilder<Costume> KEYS = new ShapeBuilder<>("costume");
    /** The keys of a costume file. */
    public static final Shape<Costume> SHAPE = KEYS.shape();

    /** The most parts in one costume. */
    public static final int MAX_PARTS = 40;

    static final Key<Costume, Integer> VERSION =
            KEYS.whole("version", 1, 1).required().is("The format's version.");
    static final Key<Costume, BodyType> BODY =
            KEYS.choice("body", BodyType.values()).or(BodyType.BASE).is("Its skeleton.");
    static final Key<Costume, Spec<Build>> BUILD =
            KEYS.section("build", Build.SHAPE).is("Its flesh.");
    static final Key<Costume, Spec<Face>> FACE =
            KEYS.section("face", Face.SHAPE).is("Its features.");
    static final Key<Costume, Map<String, String>> COLOURS =
            KEYS.texts("colours").is("Colours by name.");
    static final Key<Costume, Map<String, String>> ALTERNATIVE =
            KEYS.texts("alternative").is("The colours that change in a mirror match.");
    static final Key<Costume, List<Spec<Part>>> PARTS =
            KEYS.items("parts", Part.SHAPE).atMost(MAX_PARTS).is("What it wears, from the skin outward.");

    /** Steps of this share of the colour wheel keep any few colourings far apart. */
    private static final float HUE_STEP = 0.382f;

    private static final Map<BodyType, Rig> RIGS = new ConcurrentHashMap<>();

    private final Spec<Costume> spec;

    private Costume(Spec<Costume> spec) {
        this.spec = spec;
    }

    /**
     * Makes a costume from its definition.
     *
     * @throws ProblemException with each colour and each part's key that is wrong
     */
    public static Costume of(Spec<Costume> spec) {
        var problems = new Problems();
        spec.check(problems);
        problems.throwIfAny();
        var swatches = new Swatches();
        spec.get(COLOURS).forEach((name, hex) -> {
            // A name whose colour is wrong is still a name, so that the parts that use it add no problems.
            swatches.put(name, "000");
            problems.attempt(spec.where(COLOURS, name), () -> swatches.put(name, hex));
        });
        spec.get(ALTERNATIVE)
                .forEach((name, hex) -> problems.attempt(spec.where(ALTERNATIVE, name), () -> {
                    swatches.get(name);
                    return swatches.put(name, hex);
                }));
        Spec<Face> face = spec.get(FACE);
        face.find(Face.LIPS).ifPresent(lips -> problems.attempt(face.where(Face.LIPS), () -> swatches.get(lips)));
        spec.get(PARTS).forEach(part -> new Part(part, swatches).check(problems));
        problems.throwIfAny();
        return new Costume(spec);
    }

    /**
     * Returns a karate suit, in the colours of a look's hints {@code skin}, {@code hair}, {@code top}, {@code bottom} and
     * {@code trim}, and with its {@code build} of {@code slim} or {@code heavy}. Hints that make no sense are ignored.
     */
    public static Costume plain(Map<String, String> look) {
        Spec<Costume> suit = SHAPE.blank()
                .with(VERSION, 1)
                .with(COLOURS, Map.of("top", "d8473c", "bottom", "34304a", "trim", "f4efe4"))
                .with(
                        BODY,
                        switch (Hints.get(look, "build").toLowerCase(Locale.ROOT)) {
                            case "slim" -> BodyType.WELTERWEIGHT;
                            case "heavy" -> BodyType.HEAVYWEIGHT;
                            default -> BodyType.BASE;
                        })
                .with(PARTS, suitParts());
        for (String name : List.of("skin", "hair", "top", "bottom", "trim")) {
            String hint = Hints.get(look, name);
            suit = Colours.parse(hint).isPresent() ? suit.plus(COLOURS, name, hint) : suit;
        }
        return of(suit);
    }

    private static List<Spec<Part>> suitParts() {
        return List.of(
                part(PartKind.TROUSERS, "bottom").with(Part.TO, 88).with(Part.FLARE, 3),
                part(PartKind.TOP, "top").with(Part.TRIM, "trim").with(Part.NECKLINE, 26),
                part(PartKind.SLEEVES, "top").with(Part.TO, 25).with(Part.FLARE, 1),
                part(PartKind.SASH, "trim"),
                part(PartKind.GLOVES, "trim"),
                part(PartKind.HAIR, "hair"),
                part(PartKind.SPIKES, "hair").with(Part.LENGTH, 6),
                part(PartKind.HEADBAND, "trim"));
    }

    private static Spec<Part> part(PartKind kind, String colour) {
        return Part.SHAPE.blank().with(Part.KIND, kind).with(Part.COLOUR, colour);
    }

    /** Returns its body type. */
    public BodyType body() {
        return spec.get(BODY);
    }

    /** Returns the body type's joints in their order, then those of what hangs, and the face's morphs. */
    private Rig rigOf(Dummy dummy) {
        return dummy.rigging.over(RIGS.computeIfAbsent(body(), Costume::withExpressions), build());
    }

    private Build build() {
        return Build.of(spec.get(BUILD));
    }

    private static Rig withExpressions(BodyType body) {
        Skeleton.Builder builder = Rigging.jointsOf(body.rig().skeleton());
        FaceMixer.MORPHS.forEach(name -> builder.addMorph(name, 0));
        return Rig.of(builder.build(), JointMap.UNREAL);
    }

    /**
     * Makes a new model, in metres.
     *
     * @param colouring is 0 for its own colours, 1 for its alternative, and more for further fighters who wear it
     */
    public Model model(int colouring) {
        return without(Tresses.CARDS, sewn(dressed(colouring)));
    }

    /** Makes a new {@link #model}, with its form for crowds and its cloth. */
    public Attire attire(int colouring) {
        Dummy dummy = dressed(colouring);
        Model whole = sewn(dummy);
        Model model = without(Tresses.CARDS, whole);
        return new Attire(
                model, without(Tresses.ROUND, whole), dummy.rigging.weave(Attire.clothOver(model, 1), body()));
    }

    private Model sewn(Dummy dummy) {
        Rig rig = rigOf(dummy);
        return new Model(rig.skeleton(), dummy.finish(new Fit(rig, build())), Map.of());
    }

    private static Model without(String name, Model model) {
        return new Model(
                model.skeleton(),
                model.meshes().stream()
                        .filter(mesh -> !mesh.name().equals(name))
                        .toList(),
                Map.of());
    }

    private Dummy dressed(int colouring) {
        var swatches = new Swatches();
        spec.get(COLOURS).forEach(swatches::put);
        if (colouring == 1 && !spec.get(ALTERNATIVE).isEmpty()) {
            spec.get(ALTERNATIVE).forEach(swatches::put);
        } else if (colouring != 0) {
            swatches.turn(HUE_STEP * colouring);
        }
        var dummy = new Dummy(build(), new Face(spec.get(FACE), swatches), swatches.get("skin"));
        spec.get(PARTS).forEach(part -> dummy.wear(new Part(part, swatches)));
        return dummy;
    }
}
