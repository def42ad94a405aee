package dev.kumite.anim.face;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Guesses phonemes from English spelling. It need only be as right as lips can show. */
final class Spelling {
    private record Rule(Pattern letters, String phonemes) {}

    /** The first rule that matches wins. C is any consonant, and M is a consonant and the silent e that lengthens a vowel. */
    private static final List<Rule> RULES = """
            \\bthe\\b=DH AX  \\ba\\b=AX  \\bi\\b=AY  \\bone\\b=W AH N  \\bonce\\b=W AH N S  \\btwo\\b=T UW  \\bare\\b=AA R
            \\bof\\b=AH V  \\bwho=UW  \\beye=AY  \\bko\\b=K EY OW  \\bok\\b=OW K EY  (?<=\\b[td])o\\b=UW  (?<=\\by)our=AO R  (?<=\\by)ou(?!ng)=UW
            (?<=\\bh)ave\\b=AE V  (?<=[gl])ive\\b=IH V  (?<=\\b[cs])ome=AH M  (?<=\\b[dn])one\\b=AH N  (?<=\\b[lm])o(?=se|ve)=UW
            (?<=h)ere\\b=EH R  (?<=\\b(?:h|n|c|w))ow\\b=AW  (?<=\\b[dt])own=AW N  (?<=[rn])ough\\b=AH F  ought?=AO T  augh=AO  ould=UH D
            eigh=EY  igh=AY  [ts]ion=SH AX N  ture=CH ER  tch=CH  ch=CH  sh=SH  th=TH  ph=F  wh=W  \\bwr=R  \\bkn=N  mb\\b=M  ng=NG
            ck=K  qu=K W  dge?=JH  gh=  c(?=[eiy])=S  ge\\b=JH  x=K S
            ee=IY  ea=IY  oo=UW  ou=AW  ow=OW  oa=OW  o[iy]=OY  a[iy]=EY  e[iy]=EY  a[uw]=AO  ew=UW  u[ei]=UW  ie\\b=AY  ie=IY
            a(?=ll|lk)=AO  ar=AA R  or=AO R  [eiu]r(?![aeiouy])=ER  a(?=M)=EY  i(?=M|nd\\b|ld\\b)=AY  o(?=M|ld|\\b)=OW  u(?=M|\\b)=UW
            (?<=\\by)es\\b=EH S  (?<=\\bC{1,2})e(?=s?\\b)=IY  (?<=\\bC{1,2})e(?=d\\b)=EH
            (?<=[td])e(?=d\\b)=IH  (?<=\\w\\w)e(?=[sd]?\\b)=  (?<=\\bC{1,2})y\\b=AY  y(?=[aeiou])=Y
            a=AE  e=EH  i=IH  o=AO  u=AH  y=IY  c=K  h=HH  j=JH  q=K
            """.lines()
            .flatMap(line -> List.of(line.split(" {2}")).stream())
            .map(Spelling::rule)
            .toList();

    private static final List<String> DIGITS = List.of("zero one two three four five six seven eight nine".split(" "));
    private static final Pattern KANA = Pattern.compile("(?:HIRAGANA|KATAKANA) LETTER (?:SMALL )?([A-Z]*?)([AIUEO]?)");

    private Spelling() {}

    /** Returns ARPAbet. Kana are read too. */
    static String phonemes(String text) {
        String letters = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replace("e\u0301", "eh")
                .replaceAll("[\\p{M}\\p{Lm}'’]", "")
                .replace("ß", "ss")
                .replace('ø', 'o')
                .replace('æ', 'a')
                .replace('ł', 'w');
        var phonemes = new StringBuilder();
        for (int at = 0; at < letters.length(); ) {
            int letter = letters.codePointAt(at);
            if (letter >= 'a' && letter <= 'z') {
                at = sound(letters, at, phonemes);
            } else {
                phonemes.append(other(letter));
                at += Character.charCount(letter);
            }
            phonemes.append(' ');
        }
        return phonemes.toString();
    }

    private static int sound(String letters, int at, StringBuilder phonemes) {
        for (Rule rule : RULES) {
            Matcher match = rule.letters().matcher(letters).useTransparentBounds(true);
            if (match.region(at, letters.length()).lookingAt()) {
                phonemes.append(rule.phonemes());
                return match.end();
            }
        }
        phonemes.append(Character.toUpperCase(letters.charAt(at)));
        return at + 1;
    }

    private static String other(int sign) {
        if (Character.isDigit(sign)) {
            return phonemes(DIGITS.get(Character.digit(sign, 10)));
        }
        if (!Character.isLetter(sign)) {
            return ",.!?;:—、。".indexOf(sign) >= 0 ? "SIL" : "";
        }
        Matcher kana = KANA.matcher(Character.getName(sign));
        if (!kana.matches()) {
            throw new ProblemException("cannot tell how " + Wording.quote(Character.toString(sign))
                    + " is said; write the word in Latin letters or kana, or as phonemes between slashes");
        }
        return phonemes(kana.group(1)) + kana.group(2).toLowerCase(Locale.ROOT);
    }

    private static Rule rule(String written) {
        int split = written.lastIndexOf('=');
        String letters = written.substring(0, split).replace("M", "Ce[sd]?\\b").replace("C", "[b-df-hj-np-tv-z]");
        return new Rule(Pattern.compile(letters), written.substring(split + 1));
    }
}
