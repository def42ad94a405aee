package dev.kumite.anim.face;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Numbers all that a face can be told: the visemes, the emotions, the blink, and then ARKit's 52 shapes. */
final class Channels {
    static final List<Viseme> VISEMES = List.of(Viseme.values());
    static final List<Emotion> EMOTIONS = List.of(Emotion.values());
    static final int FIRST_EMOTION = VISEMES.size();
    static final int BLINK = FIRST_EMOTION + EMOTIONS.size();
    static final int FIRST_ARKIT = BLINK + 1;

    private static final String PAIRED =
            "eyeBlink eyeLookDown eyeLookIn eyeLookOut eyeLookUp eyeSquint eyeWide browDown "
                    + "browOuterUp cheekSquint noseSneer jaw mouth mouthSmile mouthFrown mouthDimple mouthStretch mouthPress "
                    + "mouthLowerDown mouthUpperUp";
    private static final String SINGLE = "browInnerUp cheekPuff jawForward jawOpen mouthClose mouthFunnel mouthPucker "
            + "mouthRollLower mouthRollUpper mouthShrugLower mouthShrugUpper tongueOut";

    static final List<String> NAMES = names();
    static final int COUNT = NAMES.size();
    static final int BLINK_LEFT = NAMES.indexOf("eyeBlinkLeft");
    static final int BLINK_RIGHT = NAMES.indexOf("eyeBlinkRight");

    private Channels() {}

    @SuppressWarnings("EnumOrdinal") // The number is never stored.
    static int of(Viseme viseme) {
        return viseme.ordinal();
    }

    @SuppressWarnings("EnumOrdinal")
    static int of(Emotion emotion) {
        return FIRST_EMOTION + emotion.ordinal();
    }

    /** Returns whether one of ARKit's shapes parts or presses the lips, and so would spoil a viseme. */
    static boolean hindersSpeech(int channel) {
        return NAMES.get(channel).matches("jawOpen|mouth(Funnel|Press|LowerDown|UpperUp|Stretch).*");
    }

    private static List<String> names() {
        var names = new ArrayList<String>();
        VISEMES.forEach(viseme -> names.add(viseme.morph()));
        EMOTIONS.forEach(emotion -> names.add(emotion.morph()));
        names.add("blink");
        Arrays.stream(PAIRED.split(" "))
                .flatMap(pair -> Stream.of(pair + "Left", pair + "Right"))
                .forEach(names::add);
        names.addAll(List.of(SINGLE.split(" ")));
        return List.copyOf(names);
    }
}
