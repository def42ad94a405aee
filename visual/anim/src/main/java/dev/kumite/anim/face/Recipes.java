package dev.kumite.anim.face;

/** How to make a channel that a model lacks out of others. A recipe is a weight for each channel. */
final class Recipes {
    /** A name with no side stands for both. */
    private static final float[][] ARKIT = parse("""
            viseme_PP mouthPress .6 mouthRollLower .3 mouthRollUpper .3
            viseme_FF jawOpen .08 mouthRollLower .7 mouthUpperUp .3
            viseme_TH jawOpen .2 tongueOut .4 mouthUpperUp .15
            viseme_DD jawOpen .16 mouthLowerDown .25 mouthUpperUp .15
            viseme_kk jawOpen .26 mouthLowerDown .2 mouthStretch .15
            viseme_CH jawOpen .06 mouthFunnel .55 mouthUpperUp .3 mouthLowerDown .25
            viseme_SS jawOpen .03 mouthStretch .25 mouthLowerDown .4 mouthUpperUp .25
            viseme_nn jawOpen .18 mouthLowerDown .12 mouthDimple .1
            viseme_RR jawOpen .14 mouthFunnel .3 mouthPucker .3
            viseme_aa jawOpen .7 mouthLowerDown .25 mouthUpperUp .1
            viseme_E jawOpen .35 mouthStretch .35 mouthLowerDown .35 mouthSmile .1
            viseme_I jawOpen .12 mouthStretch .45 mouthSmile .3 mouthLowerDown .35 mouthUpperUp .15
            viseme_O jawOpen .42 mouthFunnel .6 mouthPucker .3
            viseme_U jawOpen .12 mouthFunnel .35 mouthPucker .9
            anger browDown 1 noseSneer .55 eyeSquint .35 mouthFrown .35 mouthUpperUp .3
            pain eyeBlink .75 eyeSquint 1 cheekSquint .7 browDown .6 browInnerUp .4 noseSneer .5 mouthStretch .7 mouthUpperUp .4
            joy mouthSmile .9 cheekSquint .5 eyeSquint .25 mouthDimple .2
            sadness browInnerUp .9 mouthFrown .8 mouthShrugLower .35 eyeBlink .15
            fear browInnerUp 1 eyeWide .8 mouthStretch .6 jawOpen .12
            surprise browInnerUp .7 browOuterUp 1 eyeWide .9 jawOpen .3
            blink eyeBlink 1
            """);

    /** For a face with only the five vowels, or fewer. */
    private static final float[][] VOWELS = parse("""
            viseme_E viseme_aa .4 viseme_I .5
            viseme_I viseme_E .6
            viseme_O viseme_aa .4 viseme_U .6
            viseme_U viseme_O .5
            viseme_FF viseme_I .2
            viseme_TH viseme_E .4
            viseme_DD viseme_E .2 viseme_I .3
            viseme_kk viseme_E .5
            viseme_CH viseme_I .4 viseme_U .4
            viseme_SS viseme_I .6
            viseme_nn viseme_E .35
            viseme_RR viseme_U .5 viseme_E .15
            """);

    private Recipes() {}

    /** Returns a viseme, an emotion or the blink in ARKit's shapes. */
    static float[] inArkit(int channel) {
        return ARKIT[channel].clone();
    }

    /** Returns a viseme in other vowels. */
    static float[] inVowels(int channel) {
        return VOWELS[channel].clone();
    }

    private static float[][] parse(String table) {
        var recipes = new float[Channels.FIRST_ARKIT][Channels.COUNT];
        table.lines().map(line -> line.split(" ")).forEach(words -> {
            float[] recipe = recipes[Channels.NAMES.indexOf(words[0])];
            for (int i = 1; i < words.length; i += 2) {
                boolean paired = !Channels.NAMES.contains(words[i]);
                for (String side : paired ? new String[] {"Left", "Right"} : new String[] {""}) {
                    recipe[Channels.NAMES.indexOf(words[i] + side)] = Float.parseFloat(words[i + 1]);
                }
            }
        });
        return recipes;
    }
}
