package dev.kumite.anim.face;

/**
 * A shape of the mouth that sounds which look alike share. Each is a whole mouth, so their weights come to at most 1. The
 * set is fixed.
 */
public enum Viseme {
    /** Silence: the mouth is closed, as it is at rest. */
    SIL("sil"),
    /** The lips pressed together: p, b, m. */
    PP("PP"),
    /** The lower lip under the upper teeth: f, v. */
    FF("FF"),
    /** The tongue between the teeth: th. */
    TH("TH"),
    /** The teeth a little apart: t, d. */
    DD("DD"),
    /** The jaw a little further down: k, g. */
    KK("kk"),
    /** The lips pushed out from closed teeth: ch, j, sh. */
    CH("CH"),
    /** The lips drawn back from closed teeth: s, z. */
    SS("SS"),
    /** The tongue raised behind parted teeth: n, l. */
    NN("nn"),
    /** The lips a little rounded: r. */
    RR("RR"),
    /** Wide open: "ah". */
    AA("aa"),
    /** Half open and spread: "eh". */
    E("E"),
    /** Nearly closed and spread wide: "ee". */
    IH("I"),
    /** Open and round: "oh". */
    OH("O"),
    /** Small and round: "oo". */
    OU("U");

    private final String morph;

    Viseme(String suffix) {
        morph = "viseme_" + suffix;
    }

    /** Returns the name of its morph, such as {@code viseme_aa}. */
    public String morph() {
        return morph;
    }

    boolean isVowel() {
        return compareTo(AA) >= 0;
    }
}
