package dev.kumite.anim.face;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The phoneme map: the visemes of ARPAbet's names and of the International Phonetic Alphabet's letters. */
final class Phonemes {
    /** Visemes, and then the phonemes that have them. An h takes the shape of what follows it. */
    private static final String TABLE = """
            SIL: SIL SP , . ! ? ; | ‖
            PP: P B M EM p b m ɓ ʙ
            FF: F V f v ɱ ʋ ɸ β
            TH: TH DH θ ð
            DD: T D DX t d ɾ ʈ ɖ ɗ
            KK: K G NG k g ɡ ŋ x ɣ q ɢ χ c ɟ ʁ ʀ ɴ
            CH: CH JH SH ZH tʃ dʒ tɕ dʑ ʃ ʒ ʧ ʤ ɕ ʑ ʂ ʐ
            SS: S Z s z ʦ ʣ
            NN: N L EL EN n l ɫ ɲ ɳ ʎ ɭ ɬ
            RR: R ER AXR r ɹ ɻ ɽ ɝ ɚ ɜ
            AA: AA AE AH a ɑ æ ʌ ɐ ɶ
            E: EH AX e ɛ ə ɘ ɤ
            IH: IY IH IX Y i ɪ j ɨ ᵻ ʝ
            OH: AO o ɔ ɒ ø œ ɵ ɞ
            OU: UW UH UX W WH u ʊ w y ʏ ʉ ɯ ɥ ʍ
            AA IH: AY
            AA OU: AW
            E IH: EY
            OH IH: OY
            OH OU: OW
            : HH Q h ɦ ħ ʔ ʕ
            """;

    private static final Map<String, List<Viseme>> VISEMES = parse();

    private Phonemes() {}

    /** Reads ARPAbet, in capitals and set apart by spaces, or IPA. Marks of stress, length and tone are passed over. */
    static List<Viseme> read(String phonemes) {
        var visemes = new ArrayList<Viseme>();
        String bare = Normalizer.normalize(phonemes, Normalizer.Form.NFD)
                .replaceAll("[\\p{M}\\p{Lm}\\p{Sk}\\p{Cf}0-9:'/\\[\\]‿-]", "")
                .replaceAll("(?<=\\p{Ll})\\.(?=\\p{Ll})", "");
        for (String word : bare.split("(?U)\\s+|(?=[,.!?;|])|(?<=[,.!?;|])", -1)) {
            if (word.matches("[A-Z]+")) {
                visemes.addAll(of(word));
                continue;
            }
            for (int at = 0; at < word.length(); ) {
                boolean pair = at + 1 < word.length() && VISEMES.containsKey(word.substring(at, at + 2));
                int end = pair ? at + 2 : word.offsetByCodePoints(at, 1);
                visemes.addAll(of(word.substring(at, end)));
                at = end;
            }
        }
        return visemes;
    }

    private static List<Viseme> of(String phoneme) {
        List<Viseme> visemes = VISEMES.get(phoneme);
        if (visemes == null) {
            throw new ProblemException("unknown phoneme " + Wording.quote(phoneme)
                    + "; write ARPAbet in capitals with spaces, as in HH AH L OW, or IPA, as in həloʊ");
        }
        return visemes;
    }

    private static Map<String, List<Viseme>> parse() {
        var map = new HashMap<String, List<Viseme>>();
        TABLE.lines().map(line -> line.split(": ", 2)).forEach(sides -> {
            List<Viseme> visemes = Arrays.stream(sides[0].split(" "))
                    .filter(name -> !name.isEmpty())
                    .map(Viseme::valueOf)
                    .toList();
            Arrays.stream(sides[1].split(" ")).forEach(phoneme -> map.put(phoneme, visemes));
        });
        return Map.copyOf(map);
    }
}
