package dev.kumite.view.internal.body;

import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.face.Viseme;
import dev.kumite.view.internal.body.Eyes.Brows;
import dev.kumite.view.internal.body.Eyes.Lids;
import dev.kumite.view.internal.body.Mouth.Inside;
import dev.kumite.view.internal.body.Mouth.Lips;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a face is set in one morph. Morphs add, so a viseme leaves the eyes alone and an emotion hardly opens the mouth. */
record Expression(Lids lids, Brows brows, Lips lips, Inside inside) {
    static final Expression CALM = new Expression(
            new Lids(1.3f, 1.1f, 0, 1, 0), new Brows(0, 0, 0, 0), new Lips(23, 0, 0, -0.2f, 0, 0, 0), Inside.DARK);

    /** One for each of {@link FaceMixer#MORPHS}. */
    static final List<Expression> ALL = all();

    private static List<Expression> all() {
        Map<String, Expression> byName = new HashMap<>();
        for (Viseme viseme : Viseme.values()) {
            byName.put(viseme.morph(), of(viseme));
        }
        for (Emotion emotion : Emotion.values()) {
            byName.put(emotion.morph(), of(emotion));
        }
        var blink =
                new Expression(new Lids(-0.7f, 0.7f, 0, 1, 0), new Brows(-0.2f, -0.2f, 0, 0), CALM.lips, CALM.inside);
        byName.put("blink", blink);
        return FaceMixer.MORPHS.stream().map(byName::get).toList();
    }

    private static Expression of(Viseme viseme) {
        return switch (viseme) {
            case SIL -> CALM;
            case PP -> saying(new Lips(20, 0, 0, -0.05f, 0, -0.6f, 0), Inside.DARK);
            case FF -> saying(new Lips(23, 0.55f, 0.1f, -0.2f, 0.2f, -0.45f, 0.1f), new Inside(0.7f, 0, 0));
            case TH -> saying(new Lips(22, 0.45f, 0.85f, -0.2f, 0.2f, 0.1f, 0.5f), new Inside(0.5f, 0, 1.2f));
            case DD -> saying(new Lips(24, 0.45f, 0.85f, -0.15f, 0.3f, 0, 0.5f), new Inside(0.5f, 0.4f, 0));
            case KK -> saying(new Lips(23, 0.45f, 1.4f, -0.25f, 0.3f, 0, 0.9f), new Inside(0.45f, 0.35f, 0.2f));
            case CH -> saying(new Lips(17, 0.7f, 0.8f, -0.1f, 0.9f, 0.8f, 0.2f), new Inside(0.7f, 0.7f, 0));
            case SS -> saying(new Lips(27, 0.4f, 0.55f, -0.1f, 0.4f, -0.1f, 0.1f), new Inside(0.48f, 0.4f, 0));
            case NN -> saying(new Lips(22, 0.45f, 1.15f, -0.2f, 0.2f, 0, 0.7f), new Inside(0.4f, 0.3f, 0.9f));
            case RR -> saying(new Lips(16, 0.4f, 0.7f, -0.15f, 0.4f, 0.5f, 0.4f), new Inside(0.4f, 0.15f, 0));
            case AA -> saying(new Lips(25, 0.7f, 2.9f, -0.5f, 0.5f, 0, 2.1f), new Inside(0.6f, 0.25f, 1));
            case E -> saying(new Lips(28, 0.55f, 1.7f, -0.05f, 0.4f, 0, 1.1f), new Inside(0.55f, 0.25f, 0.6f));
            case IH -> saying(new Lips(30.5f, 0.4f, 0.95f, 0.15f, 0.3f, -0.2f, 0.4f), new Inside(0.6f, 0.35f, 0));
            case OH -> saying(new Lips(15, 1.3f, 1.6f, -0.7f, 0.55f, 0.6f, 1.5f), new Inside(0.3f, 0, 0.7f));
            case OU -> saying(new Lips(8, 0.65f, 0.65f, -0.2f, 0.55f, 1, 0.5f), Inside.DARK);
        };
    }

    private static Expression saying(Lips lips, Inside inside) {
        return new Expression(CALM.lids, CALM.brows, lips, inside);
    }

    private static Expression of(Emotion emotion) {
        return switch (emotion) {
            case ANGER ->
                new Expression(
                        new Lids(1, 0.85f, 0.9f, 0.85f, 0),
                        new Brows(-1.2f, 0.4f, -0.2f, 1),
                        new Lips(28, 0.55f, 0.45f, -0.7f, 0.9f, 0, 0),
                        new Inside(0.5f, 0.42f, 0));
            case PAIN ->
                new Expression(
                        new Lids(0.25f, -0.25f, 0, 1, 1),
                        new Brows(-0.3f, -1.1f, -1, 1),
                        new Lips(34, 0.65f, 0.85f, -0.9f, 1, -0.2f, 0.3f),
                        new Inside(0.7f, 0.68f, 0));
            case JOY ->
                new Expression(
                        new Lids(1.35f, 0.35f, 0, 1, 0),
                        new Brows(1.3f, 0.2f, 0.5f, 0),
                        new Lips(31, 0, 0.85f, 1.1f, 0.1f, -0.2f, 0.2f),
                        new Inside(0.75f, 0, 0));
            case SADNESS ->
                new Expression(
                        new Lids(0.75f, 1.05f, -0.8f, 1.05f, 0),
                        new Brows(2.1f, -1.3f, -0.5f, 0.3f),
                        new Lips(21, 0, 0, -1.15f, 0, 0.35f, 0),
                        Inside.DARK);
            case FEAR ->
                new Expression(
                        new Lids(1.75f, 1.2f, -0.5f, 0.62f, 0),
                        new Brows(2.8f, -0.2f, -0.3f, 0.5f),
                        new Lips(30, 0.35f, 0.75f, -1, 0.9f, -0.1f, 0.5f),
                        new Inside(0.25f, 0.4f, 0));
            case SURPRISE ->
                new Expression(
                        new Lids(1.85f, 1.4f, 0, 0.78f, 0),
                        new Brows(2.4f, 0.7f, 0.9f, 0),
                        new Lips(14, 0.6f, 0.9f, -0.4f, 0.5f, 0.2f, 0.9f),
                        new Inside(0.25f, 0, 0.35f));
        };
    }
}
