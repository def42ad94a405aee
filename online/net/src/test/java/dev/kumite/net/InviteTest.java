package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InviteTest {
    private static final Invite INVITE = invite("192.0.2.7", Invite.Path.RELAY);

    private static Invite invite(String host, Invite.Path path) {
        return Invite.create(path, new InetSocketAddress(host, 7700), new SplittableRandom(1));
    }

    @ParameterizedTest
    @CsvSource({"192.0.2.7, DIRECT, 35", "192.0.2.7, RELAY_ONLY, 35", "2001:db8::7, RELAY, 59"})
    void aCodeCarriesAllOfAnInvite(String host, Invite.Path path, int length) {
        Invite made = invite(host, path);
        Invite read = Invite.parse(made.code());

        assertThat(made.code()).hasSize(length).matches("([0-9A-Z]{5}-)+[0-9A-Z]{5}");
        assertThat(read)
                .usingRecursiveComparison()
                .comparingOnlyFields("path", "spectating", "secret")
                .isEqualTo(made);
        assertThat(read.address()).isEqualTo(made.address());
        assertThat(read.secret.length * Byte.SIZE).isEqualTo(80);
    }

    @Test
    void aCodeIsReadAsPeopleTypeAndPasteIt() {
        String code = INVITE.code();
        String sloppy = code.toLowerCase(Locale.ROOT).replace('0', 'o').replace('1', 'l');

        assertThat(List.of(
                        sloppy, " `" + code + "`.\r\n", code.replace("-", "\u2011\u00a0"), "\u201c" + code + "\u201d"))
                .allMatch(typed -> Invite.parse(typed).code().equals(code));
    }

    @Test
    void everySlipOfOneLetterIsCaught() {
        String code = INVITE.code().replace("-", "");
        for (int i = 0; i < code.length(); i++) {
            for (char wrong : "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                    .replace(code.substring(i, i + 1), "")
                    .toCharArray()) {
                String typed = code.substring(0, i) + wrong + code.substring(i + 1);
                assertThatThrownBy(() -> Invite.parse(typed)).hasMessageStartingWith("the code is mistyped");
            }
        }
    }

    @Test
    void whatIsNoCodeIsRefusedInOneLine() {
        assertThatThrownBy(() -> Invite.parse("ABCDE"))
                .hasMessage("a code has 30 letters and digits (or 50), and this has 5");
        assertThatThrownBy(() -> Invite.parse("U".repeat(30))).hasMessage("no code has \"U\" in it");
        assertThatThrownBy(() -> invite("0.0.0.0", Invite.Path.DIRECT))
                .hasMessageStartingWith("a code needs one machine's address");
    }

    @Test
    void aSpectatorsCodeNamesTheSameRoomWithAnotherSecret() {
        Invite watch = Invite.parse(INVITE.forSpectators().code());

        assertThat(watch.isForSpectators()).isTrue();
        assertThat(watch.roomId()).isEqualTo(INVITE.roomId());
        assertThat(watch.secret).isNotEqualTo(INVITE.secret);
        assertThat(INVITE.toString()).doesNotContain(INVITE.code());
    }

    @Test
    void aTextThatIsFarTooLongIsRefusedUnread() {
        String padded = INVITE.code() + " ".repeat(1000 - INVITE.code().length());

        assertThat(Invite.parse(padded).code()).isEqualTo(INVITE.code());
        assertThatThrownBy(() -> Invite.parse(padded + " "))
                .hasMessage("a code has 30 letters and digits (or 50), and this text has over 1000 characters");
    }
}
