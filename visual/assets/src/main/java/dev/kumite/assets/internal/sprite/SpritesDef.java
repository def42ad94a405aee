package dev.kumite.assets.internal.sprite;

import dev.kumite.assets.internal.Pictures;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;

/** A {@code .sprites} file. */
final class SpritesDef {
    /** The name of the frame that shows nothing. */
    static final String NONE = "none";

    private static final int SIDE = Pictures.MAX_SIDE;
    private static final int FAR = Short.MAX_VALUE + 1;
    private static final int MAX_TICKS = 36_000;

    /** A picture's place on its sheet. */
    static final class Frame {
        private static final ShapeBuilder<Frame> KEYS = new ShapeBuilder<>("frame");
        static final Shape<Frame> SHAPE = KEYS.shape();
        static final Key<Frame, Integer> X = KEYS.whole("x", 0, SIDE).or(0).is("Its left edge.");
        static final Key<Frame, Integer> Y = KEYS.whole("y", 0, SIDE).or(0).is("Its top edge.");
        static final Key<Frame, Integer> WIDTH =
                KEYS.whole("width", 1, SIDE).required().is("Its width.");
        static final Key<Frame, Integer> HEIGHT =
                KEYS.whole("height", 1, SIDE).required().is("Its height.");
        static final Key<Frame, Integer> ORIGIN_X =
                KEYS.whole("originX", -FAR, FAR).is("The fighter's centre, from its left edge.");
        static final Key<Frame, Integer> ORIGIN_Y =
                KEYS.whole("originY", -FAR, FAR).is("The fighter's feet, down from its top edge.");

        private Frame() {}
    }

    /** A PNG file with frames on it. */
    static final class Sheet {
        private static final ShapeBuilder<Sheet> KEYS = new ShapeBuilder<>("sheet");
        static final Shape<Sheet> SHAPE = KEYS.shape();
        static final Key<Sheet, String> FILE = KEYS.text("file").required().is("A PNG file.");
        static final Key<Sheet, Boolean> RECOLOUR =
                KEYS.flag("recolour").or(true).is("Palettes change it.");
        static final Key<Sheet, Map<String, Spec<Frame>>> FRAMES =
                KEYS.table("frames", Frame.SHAPE).is("Its frames.");

        private Sheet() {}
    }

    /** Colours in order. */
    static final class Palette {
        private static final ShapeBuilder<Palette> KEYS = new ShapeBuilder<>("palette");
        static final Shape<Palette> SHAPE = KEYS.shape();
        static final Key<Palette, String> FILE = KEYS.text("file").is("A PNG file that has them.");
        static final Key<Palette, List<String>> COLOURS = KEYS.names("colours").is("Each as six hex digits.");

        private Palette() {}
    }

    /** How a frame is mixed with what is behind it. */
    enum Mode {
        NORMAL,
        ADD,
        SUBTRACT
    }

    /** A frame as an animation shows it. */
    static final class Step {
        private static final ShapeBuilder<Step> KEYS = new ShapeBuilder<>("animation frame");
        static final Shape<Step> SHAPE = KEYS.shape();
        static final Key<Step, String> FRAME = KEYS.text("frame").required().is("A sheet's frame, or none.");
        static final Key<Step, Integer> TICKS =
                KEYS.whole("ticks", 1, MAX_TICKS).is("How long it shows.");
        static final Key<Step, Decimal> AHEAD = KEYS.decimal("ahead", -FAR, FAR).is("Pixels to move it ahead.");
        static final Key<Step, Decimal> UP = KEYS.decimal("up", -FAR, FAR).is("Pixels to move it up.");
        static final Key<Step, Boolean> FLIP_X = KEYS.flag("flipX").or(false).is("It faces the other way.");
        static final Key<Step, Boolean> FLIP_Y = KEYS.flag("flipY").or(false).is("It is upside down.");
        static final Key<Step, Decimal> SCALE_X =
                KEYS.decimal("scaleX", -100, 100).is("Multiplies its width.");
        static final Key<Step, Decimal> SCALE_Y =
                KEYS.decimal("scaleY", -100, 100).is("Multiplies its height.");
        static final Key<Step, Decimal> ANGLE =
                KEYS.decimal("angle", -3600, 3600).is("Degrees anticlockwise.");
        static final Key<Step, Mode> BLEND =
                KEYS.choice("blend", Mode.values()).or(Mode.NORMAL).is("How it is mixed with what is behind it.");
        static final Key<Step, Decimal> OPACITY = KEYS.decimal("opacity", 0, 1).is("The share of its own colour.");
        static final Key<Step, Decimal> BACKDROP =
                KEYS.decimal("backdrop", 0, 1).is("The share of what is behind.");

        private Step() {}
    }

    /** Frames in order. */
    static final class Animation {
        private static final ShapeBuilder<Animation> KEYS = new ShapeBuilder<>("animation");
        static final Shape<Animation> SHAPE = KEYS.shape();
        static final Key<Animation, List<Spec<Step>>> FRAMES =
                KEYS.items("frames", Step.SHAPE).is("Its frames.");
        static final Key<Animation, Integer> TICKS =
                KEYS.whole("ticks", 1, MAX_TICKS).or(4).is("How long a frame shows unless it says.");
        static final Key<Animation, Integer> LOOP =
                KEYS.whole("loop", 1, Key.MAX_ITEMS).is("The frame to go back to, from 1.");

        private Animation() {}
    }

    private static final ShapeBuilder<SpritesDef> KEYS = new ShapeBuilder<>("sprite file");
    static final Shape<SpritesDef> SHAPE = KEYS.shape();
    static final Key<SpritesDef, Integer> VERSION =
            KEYS.whole("version", 1, 1).required().is("The version of the format.");
    static final Key<SpritesDef, Decimal> SCALE =
            KEYS.decimal("scale", 0, 100).required().is("The centimetres in a pixel.");
    static final Key<SpritesDef, String> PORTRAIT = KEYS.text("portrait").is("The frame that is its face.");
    static final Key<SpritesDef, Map<String, Spec<Palette>>> PALETTES =
            KEYS.table("palettes", Palette.SHAPE).is("The colours that it can wear.");
    static final Key<SpritesDef, Map<String, Spec<Sheet>>> SHEETS =
            KEYS.table("sheets", Sheet.SHAPE).is("Its pictures.");
    static final Key<SpritesDef, Map<String, Spec<Animation>>> ANIMATIONS =
            KEYS.table("animations", Animation.SHAPE).is("Its animations.");

    private SpritesDef() {}
}
