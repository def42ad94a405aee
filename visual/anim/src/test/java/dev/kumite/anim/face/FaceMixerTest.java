package dev.kumite.anim.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import java.lang.management.ManagementFactory;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaceMixerTest {
    private static final List<String> OURS = FaceMixer.MORPHS;
    private static final List<String> ARKIT = Channels.NAMES.subList(Channels.FIRST_ARKIT, Channels.COUNT);
    private static final Consent CONSENT = new Consent("The performer", LocalDate.of(2025, 3, 14), "In tests");
    private static final Moods MOODS = Moods.NONE
            .with("hit", Emotion.PAIN, 1)
            .with("won", Emotion.JOY, 0.5f)
            .with("won", Emotion.ANGER, 0.25f);

    private static Skeleton skeleton(List<String> morphs) {
        Skeleton.Builder builder = Skeleton.builder();
        morphs.forEach(name -> builder.addMorph(name, 0));
        return builder.build();
    }

    /** Returns the morphs that a frame moves. */
    private static Map<String, Float> mix(List<String> morphs, Consumer<FaceMixer> frame) {
        Pose pose = skeleton(morphs).newPose();
        var mixer = new FaceMixer(pose.skeleton(), MOODS);
        frame.accept(mixer);
        mixer.write(pose);
        var moved = new HashMap<String, Float>();
        for (int i = 0; i < morphs.size(); i++) {
            if (pose.morph(i) != 0) {
                moved.put(morphs.get(i), pose.morph(i));
            }
        }
        return moved;
    }

    private static Performance holding(Map<String, Float> shapes) {
        var curves = new HashMap<String, float[]>();
        ARKIT.forEach(shape -> curves.put(shape, new float[60]));
        shapes.forEach((shape, weight) -> Arrays.fill(curves.get(shape), weight));
        return Capture.of(curves, 1, CONSENT);
    }

    @Test
    void tagsAddTheirEmotionsToSpeech() {
        assertThat(mix(OURS, face -> face.tag("won", 1).tag("unknown", 1).mouth(Viseme.OH, 1)))
                .containsOnly(entry("joy", 0.5f), entry("anger", 0.25f), entry("viseme_O", 1f));
        assertThat(mix(OURS, face -> face.tag("hit", 1).feel(Emotion.FEAR, 7).mouth(Viseme.AA, Float.NaN)))
                .containsOnly(entry("pain", 0.5f), entry("fear", 0.5f));
        assertThat(mix(OURS, face -> face.tag("hit", 0.75f).shutEyes(1))).containsEntry("blink", 0.25f);
    }

    @Test
    void everyVisemeAndEmotionLooksDifferentInArkitsShapes() {
        var looks = new ArrayList<Map<String, Float>>();
        Stream.of(Viseme.values()).forEach(viseme -> looks.add(mix(ARKIT, face -> face.mouth(viseme, 1))));
        Stream.of(Emotion.values()).forEach(emotion -> looks.add(mix(ARKIT, face -> face.feel(emotion, 1))));

        assertThat(ARKIT).hasSize(52);
        assertThat(looks).hasSize(15 + 6).doesNotHaveDuplicates();
        assertThat(mix(ARKIT, face -> face.mouth(Viseme.SIL, 1))).isEmpty();
        assertThat(mix(ARKIT, face -> face.mouth(Viseme.OU, 1)).get("mouthPucker"))
                .isGreaterThan(0.8f);
        assertThat(mix(ARKIT, face -> face.shutEyes(1))).containsOnlyKeys("eyeBlinkLeft", "eyeBlinkRight");
    }

    @Test
    void surprisedLipsStillMeet() {
        assertThat(mix(ARKIT, face -> face.feel(Emotion.SURPRISE, 1))).containsKey("jawOpen");
        assertThat(mix(ARKIT, face -> face.feel(Emotion.SURPRISE, 1).mouth(Viseme.PP, 1)))
                .containsKey("browInnerUp")
                .doesNotContainKey("jawOpen");
    }

    @ParameterizedTest
    @CsvSource({
        "aa ih ou ee oh, IH, ih",
        "aa ih ou ee oh, E, ee",
        "aa ih ou ee oh, SS, ih",
        "A I U E O, OU, U",
        "vrc.v_aa vrc.v_th, TH, vrc.v_th",
        "Face.M_F00_Fcl_MTH_A Face.M_F00_Fcl_MTH_O, OH, Face.M_F00_Fcl_MTH_O",
        "あ い う, OU, う",
        "V_Open V_Explosive, PP, V_Explosive",
        "MouthOpen tail, OH, MouthOpen",
        "A, OH, A",
        "blendShape1.JawOpen, AA, blendShape1.JawOpen",
        "viseme_aa jawOpen mouthPucker, AA, viseme_aa"
    })
    void findsOtherToolsNames(String morphs, Viseme viseme, String moved) {
        assertThat(mix(List.of(morphs.split(" ")), face -> face.mouth(viseme, 1)))
                .containsOnlyKeys(moved);
    }

    @Test
    void movesEveryMorphOfANameAndNoOther() {
        Pose pose = skeleton(List.of("Blink_L", "tail", "eyeBlink_L", "happy")).newPose();
        var mixer = new FaceMixer(pose.skeleton(), MOODS);
        pose.setMorph(1, 0.3f);
        pose.setMorph(3, 0.25f);

        mixer.shutEyes(1).tag("won", 1).addTo(pose);
        assertThat(Stream.of(0, 1, 2, 3).map(pose::morph)).containsExactly(1f, 0.3f, 1f, 0.75f);
        mixer.write(pose);
        assertThat(Stream.of(0, 1, 2, 3).map(pose::morph)).containsExactly(0f, 0.3f, 0f, 0f);
        assertThat(mixer.isBound()).isTrue();
        assertThat(new FaceMixer(skeleton(List.of("tail")), MOODS).isBound()).isFalse();
    }

    @Test
    void capturePlaysAsRecordedOnArkitAndAsItsLikenessOnOurs() {
        Map<String, Float> shapes = mix(ARKIT, face -> face.mouth(Viseme.OU, 1).feel(Emotion.SADNESS, 0.7f));
        Performance capture = holding(shapes);

        assertThat(mix(ARKIT, face -> face.perform(capture, 0.5f))).isEqualTo(shapes);
        Map<String, Float> ours = mix(OURS, face -> face.perform(capture, 0.5f));
        assertThat(ours.get("viseme_U")).isCloseTo(1, within(0.1f));
        assertThat(ours.get("sadness")).isCloseTo(0.7f, within(0.1f));
        assertThat(mix(ARKIT, face -> face.perform(capture, 2))).isEmpty();
    }

    @Test
    void captureNeedsAWholeRecordOfConsent() {
        assertThatThrownBy(() -> Capture.of(Map.of("jawOpen", new float[2]), 1, null))
                .hasMessageContaining("consent");
        assertThatThrownBy(() -> new Consent(" ", CONSENT.date(), "In tests"))
                .hasMessageContaining("who the performer");
        assertThatThrownBy(() -> new Consent("The performer", CONSENT.date(), "-"))
                .hasMessageContaining("what use");
        assertThatThrownBy(() -> new Consent("The performer", null, "In tests")).hasMessageContaining("day");
    }

    @Test
    void blinksEveryFewSecondsAndFullyEvenAtThirtyFramesASecond() {
        int blinks = 0;
        int together = 0;
        for (int frame = 1; frame < 30 * 360; frame++) {
            boolean shuts = Blinks.at(1, frame / 30.0) == 1 && Blinks.at(1, (frame - 1) / 30.0) < 1;
            blinks += shuts ? 1 : 0;
            together += shuts && Blinks.at(2, frame / 30.0) > 0.5 ? 1 : 0;
        }

        assertThat(blinks).isBetween(100, 125);
        assertThat(together).isLessThan(20);
    }

    @Test
    void capturedEyesDoNotBlinkByThemselves() {
        double shut = Stream.iterate(0.0, at -> at + 0.01)
                .filter(at -> Blinks.at(1, at) == 1)
                .findFirst()
                .orElseThrow();

        assertThat(mix(OURS, face -> face.perform(Speech.ofText("Go"), 0).blink(1, shut)))
                .containsEntry("blink", 1f);
        assertThat(mix(OURS, face -> face.perform(holding(Map.of()), 0).blink(1, shut)))
                .isEmpty();
    }

    @Test
    void frameOwesNothingToThoseBeforeItAndAllocatesNothing() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Performance line = Speech.ofText("Well fought");
        Performance capture = holding(Map.of("jawOpen", 0.4f));
        for (List<String> morphs : List.of(OURS, ARKIT)) {
            Pose pose = skeleton(morphs).newPose();
            var mixer = new FaceMixer(pose.skeleton(), MOODS);
            int allocating = 0;
            for (int frame = 0; frame < 1000; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                mixer.tag("hit", 0.5f)
                        .feel(Emotion.FEAR, 0.2f)
                        .mouth(Viseme.AA, 0.1f)
                        .shutEyes(0.1f);
                mixer.perform(line, frame / 900f)
                        .perform(capture, frame / 900f)
                        .blink(3, frame / 60.0)
                        .write(pose);
                allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
            }
            assertThat(allocating)
                    .as("frames that allocated; loading and the JIT may cause a few")
                    .isLessThan(10);

            mixer.tag("won", 1).perform(line, 0.2f).write(pose);
            Map<String, Float> fresh = mix(morphs, face -> face.tag("won", 1).perform(line, 0.2f));
            for (int i = 0; i < morphs.size(); i++) {
                assertThat(pose.morph(i)).isEqualTo(fresh.getOrDefault(morphs.get(i), 0f));
            }
        }
    }
}
