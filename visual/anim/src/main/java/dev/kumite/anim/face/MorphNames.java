package dev.kumite.anim.face;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Recognises a channel in a morph's name, as the usual tools spell it. */
final class MorphNames {
    static final int UNKNOWN = -1;

    /** A channel, and then its other names: those of VRM, VRoid, VRChat, Character Creator, MMD and Preston Blair's chart. */
    private static final String OTHERS = """
            viseme_sil sil vrc.v_sil
            viseme_PP PP vrc.v_pp V_Explosive MBP
            viseme_FF FF vrc.v_ff V_Dental_Lip FV
            viseme_TH TH vrc.v_th
            viseme_DD DD vrc.v_dd
            viseme_kk kk vrc.v_kk
            viseme_CH CH vrc.v_ch V_Affricate
            viseme_SS SS vrc.v_ss
            viseme_nn nn vrc.v_nn
            viseme_RR RR vrc.v_rr
            viseme_aa aa A ah AI vrc.v_aa Fcl_MTH_A V_Open あ
            viseme_E E ee eh vrc.v_e vrc.v_ee Fcl_MTH_E え
            viseme_I I ih viseme_ih vrc.v_ih Fcl_MTH_I V_Wide い
            viseme_O O oh viseme_oh vrc.v_oh Fcl_MTH_O お
            viseme_U U ou oo viseme_ou vrc.v_ou Fcl_MTH_U V_Tight_O う
            anger angry Fcl_ALL_Angry 怒り
            pain wince hurt
            joy happy smile Fcl_ALL_Joy
            sadness sad sorrow Fcl_ALL_Sorrow 困る
            fear afraid scared
            surprise surprised Fcl_ALL_Surprised びっくり
            blink eyesClosed eyeBlink Fcl_EYE_Close まばたき
            eyeBlinkLeft blinkLeft Fcl_EYE_Close_L
            eyeBlinkRight blinkRight Fcl_EYE_Close_R
            jawOpen mouthOpen
            """;

    /** A name is known by its end, so of a longer one only this many characters are read. */
    private static final int MAX_LENGTH = 100;

    private static final Map<String, Integer> CHANNELS = channels();

    private MorphNames() {}

    /** Ignores letter case, punctuation, and a prefix such as {@code blendShape1.}. {@code _L} is {@code Left}. */
    static int channel(String morph) {
        String rest = morph.substring(Math.max(0, morph.length() - MAX_LENGTH)).replaceFirst("^.*?(?=Fcl_)", "");
        while (true) {
            Integer channel = CHANNELS.get(plain(rest));
            int dot = Math.max(rest.indexOf('.'), rest.indexOf(':'));
            if (channel != null || dot < 0) {
                return channel == null ? UNKNOWN : channel;
            }
            rest = rest.substring(dot + 1);
        }
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replaceFirst("[_. ]l$", "left")
                .replaceFirst("[_. ]r$", "right")
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static Map<String, Integer> channels() {
        var channels = new HashMap<String, Integer>();
        for (int channel = 0; channel < Channels.COUNT; channel++) {
            channels.put(plain(Channels.NAMES.get(channel)), channel);
        }
        OTHERS.lines().map(line -> line.split(" ")).forEach(names -> {
            for (String name : names) {
                channels.put(plain(name), Channels.NAMES.indexOf(names[0]));
            }
        });
        return Map.copyOf(channels);
    }
}
