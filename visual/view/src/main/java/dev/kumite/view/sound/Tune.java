package dev.kumite.view.sound;

import dev.kumite.fight.spec.Key;

/**
 * The built-in music: loops of sixteen bars, each synthesised when it is asked for. A stage's {@code music} can name
 * one. More may be added.
 */
public enum Tune implements Audible {
    /** Slow and plucked, for the menus. */
    LANTERNS,
    /** Big drums under a flute. */
    DRUMS,
    /** A driving bass under a bright lead. */
    NEON;

    @Override
    public byte[] bytes() {
        return switch (this) {
            case LANTERNS -> lanterns();
            case DRUMS -> drums();
            case NEON -> neon();
        };
    }

    private static byte[] lanterns() {
        var score = new Score(96, 73.42, 0, 0, -4, -2, 0, 3, -2, -5);
        score.melody(Wave.ROUND, 0.3, 0.02, """
                5--.4-3. 4---.... 3--.1-0. 2---.... 5--.6-5. 4-3.4--. 2-3.2-0. 3---....
                8--.7-5. 6-5.4--. 5--.3-1. 2-3.4--. 5-6.7-8. 6--.4--. 4-3.2-4. 3---....""");
        score.arpeggio(Wave.ROUND, 0.1, "0.1.2.3.2.1.2.1.");
        score.pad(0.07);
        score.echo(0.35);
        score.bass(Wave.ROUND, 0.25, "0-------....0---");
        score.drum(0.25, 70, "x.........o.....");
        return score.wav();
    }

    private static byte[] drums() {
        var score = new Score(132, 73.42, 0, 0, 3, -2, 0, 0, -4, -2);
        score.melody(Wave.HOLLOW, 0.2, 0.1, """
                ........ ........ ........ ......34 5--45-3- 2-3-0--. 1-2-3-5- 4---..34
                5--65-4- 5-3-0-3- 4--34-6- 7---4--. 8-7-6-5- 6-5-3--. 5-3-1-3- 2---4---""");
        score.arpeggio(Wave.BRIGHT, 0.06, "0.20.20.1.20.232");
        score.pad(0.04);
        score.echo(0.25);
        score.bass(Wave.BRIGHT, 0.2, "0-.0-.0-0-.0-.1-");
        score.drum(0.55, 72, "x..o..x.x.....o.");
        score.drum(0.3, 135, "....x..o....x.oo");
        score.rattle(0.1, 0.04, 3600, "o.x.o.xoo.x.o.x.");
        return score.wav();
    }

    private static byte[] neon() {
        var score = new Score(148, 55, 0, 0, -4, -2, 0, 3, 5, -2);
        score.melody(Wave.BRIGHT, 0.15, 0.04, """
                ........ ........ ........ ....5-7- 8--7-5-7 6--5-4-- 5--6-7-8 7---4---
                8-98-7-5 7-8-5--. 6--5-3-5 4--5-7-- 8-98-7-8 9--8-6-- 7--6-5-6 7-------""");
        score.arpeggio(Wave.HOLLOW, 0.07, "0123012301230132");
        score.pad(0.04);
        score.echo(0.3);
        score.bass(Wave.BRIGHT, 0.26, "0-2-0-2-0-2-021-");
        score.drum(0.55, 66, "x...x...x...x..o");
        score.rattle(0.3, 0.16, 2000, "....x.......x...");
        score.rattle(0.08, 0.05, 6800, "o.x.o.x.o.x.o.xo");
        return score.wav();
    }

    /** Returns its name as a stage's music, such as {@code drums}. */
    @Override
    public String toString() {
        return Key.spell(this);
    }
}
