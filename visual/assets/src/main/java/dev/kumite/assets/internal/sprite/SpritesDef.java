package dev.kumite.assets.internal.sprite;

import dev.kumite.assets.internal.Pictures;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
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
        static final Shape<Frame> SHAPE = new Shape<>("frame");
        static final Key<Frame, Integer> X = SHAPE.whole("x", 0, SIDE).or(0).is("Its left edge.");
        static final Key<Frame, Integer> Y = SHAPE.whole("y", 0, SIDE).or(0).is("Its top edge.");
        static final Key<Frame, Integer> WIDTH =
                SHAPE.whole("width", 1, SIDE).required().is("Its width.");
        static final Key<Frame, Integer> HEIGHT =
                SHAPE.whole("height", 1, SIDE).required().is("Its height.");
        static final Key<Frame, Integer> ORIGIN_X =
                SHAPE.whole("originX", -FAR, FAR).is("The fighter's centre, from its left edge.");
        static final Key<Frame, Integer> ORIGIN_Y =
                SHAPE.whole("originY", -FAR, FAR).is("The fighter's feet, down from its top edge.");

        private Frame() {}
    }

    /** A PNG file with frames on it. */
    static final class Sheet {
        static final Shape<Sheet> SHAPE = new Shape<>("sheet");
        static final Key<Sheet, String> FILE = SHAPE.text("file").required().is("A PNG file.");
        static final Key<Sheet, Boolean> RECOLOUR =
                SHAPE.flag("recolour").or(true).is("Palettes change it.");
        static final Key<Sheet, Map<String, Spec<Frame>>> FRAMES =
                SHAPE.table("frames", Frame.SHAPE).is("Its frames.");

        private Sheet() {}
    }

    /** Colours in order. */
    static final class Palette {
        static final Shape<Palette> SHAPE = new Shape<>("palette");
        static final Key<Palette, String> FILE = SHAPE.text("file").is("A PNG file that has them.");
        static final Key<Palette, List<String>> COLOURS = SHAPE.names("colours").is("Each as six hex digits.");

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
        static final Shape<Step> SHAPE = new Shape<>("animation frame");
        static final Key<Step, String> FRAME = SHAPE.text("frame").required().is("A sheet's frame, or none.");
        static final Key<Step, Integer> TICKS =
                SHAPE.whole("ticks", 1, MAX_TICKS).is("How long it shows.");
        static final Key<Step, Decimal> AHEAD =
                SHAPE.decimal("ahead", -FAR, FAR).is("Pixels to move it ahead.");
        static final Key<Step, Decimal> UP = SHAPE.decimal("up", -FAR, FAR).is("Pixels to move it up.");
        static final Key<Step, Boolean> FLIP_X = SHAPE.flag("flipX").or(false).is("It faces the other way.");
        static final Key<Step, Boolean> FLIP_Y = SHAPE.flag("flipY").or(false).is("It is upside down.");
        static final Key<Step, Decimal> SCALE_X =
                SHAPE.decimal("scaleX", -100, 100).is("Multiplies its width.");
        static final Key<Step, Decimal> SCALE_Y =
                SHAPE.decimal("scaleY", -100, 100).is("Multiplies its height.");
        static final Key<Step, Decimal> ANGLE =
                SHAPE.decimal("angle", -3600, 3600).is("Degrees anticlockwise.");
        static final Key<Step, Mode> BLEND =
                SHAPE.choice("blend", Mode.values()).or(Mode.NORMAL).is("How it is mixed with what is behind it.");
        static final Key<Step, Decimal> OPACITY = SHAPE.decimal("opacity", 0, 1).is("The share of its own colour.");
        static final Key<Step, Decimal> BACKDROP =
                SHAPE.decimal("backdrop", 0, 1).is("The share of what is behind.");

        private Step() {}
    }

    /** Frames in order. */
    static final class Animation {
        static final Shape<Animation> SHAPE = new Shape<>("animation");
        static final Key<Animation, List<Spec<Step>>> FRAMES =
                SHAPE.items("frames", Step.SHAPE).is("Its frames.");
        static final Key<Animation, Integer> TICKS =
                SHAPE.whole("ticks", 1, MAX_TICKS).or(4).is("How long a frame shows unless it says.");
        static final Key<Animation, Integer> LOOP =
                SHAPE.whole("loop", 1, Key.MAX_ITEMS).is("The frame to go back to, from 1.");

        private Animation() {}
    }

    static final Shape<SpritesDef> SHAPE = new Shape<>("sprite file");
    static final Key<SpritesDef, Integer> VERSION =
            SHAPE.whole("version", 1, 1).required().is("The version of the format.");
    static final Key<SpritesDef, Decimal> SCALE =
            SHAPE.decimal("scale", 0, 100).required().is("The centimetres in a pixel.");
    static final Key<SpritesDef, String> PORTRAIT = SHAPE.text("portrait").is("The frame that is its face.");
    static final Key<SpritesDef, Map<String, Spec<Palette>>> PALETTES =
            SHAPE.table("palettes", Palette.SHAPE).is("The colours that it can wear.");
    static final Key<SpritesDef, Map<String, Spec<Sheet>>> SHEETS =
            SHAPE.table("sheets", Sheet.SHAPE).is("Its pictures.");
    static final Key<SpritesDef, Map<String, Spec<Animation>>> ANIMATIONS =
            SHAPE.table("animations", Animation.SHAPE).is("Its animations.");

    private SpritesDef() {}
}
