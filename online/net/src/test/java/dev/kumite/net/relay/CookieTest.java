package dev.kumite.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.RelayWire.Refusal;
import dev.kumite.net.relay.Rig.Client;
import dev.kumite.net.relay.Rig.Sent;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** What a relay does for an address that has not shown that it receives what is sent to it. */
class CookieTest {
    private final Rig rig = new Rig(RelayLimits.DEFAULT);
    private final Client host = rig.host(1);

    private int typeOfAnswer(Client client, long cookie) {
        return rig.answerTo(client.address(), client.request(cookie)).type();
    }

    @Test
    void nothingIsKeptUntilTheCookieComesBack() {
        Sent challenge = rig.answerTo(host.address(), host.request(0));

        assertThat(challenge.type()).isEqualTo(PacketType.COOKIE);
        assertThat(challenge.bytes().getLong(1)).isEqualTo(host.token());
        assertThat(rig.relay.seats()).isZero();

        var seated = new BitReader(rig.answerTo(host.address(), host.request(challenge.cookie()))
                .bytes()
                .array());

        assertThat(seated.octet()).isEqualTo(PacketType.SEATED);
        assertThat(seated.word()).isEqualTo(host.token());
        assertThat(seated.address()).isEqualTo(host.address());
        assertThat(rig.relay.seats()).isOne();
    }

    @Test
    void aCookieHoldsForOneAddressOnePortAndOneRelay() {
        long cookie = rig.cookieOf(host);

        assertThat(List.of(
                        typeOfAnswer(host.at(Rig.ipv4(2, 5000)), cookie),
                        typeOfAnswer(host.at(Rig.ipv4(1, 5001)), cookie),
                        typeOfAnswer(host, cookie ^ 1),
                        typeOfAnswer(host, new Rig(RelayLimits.DEFAULT, 2).cookieOf(host))))
                .containsOnly(PacketType.COOKIE);
        assertThat(rig.relay.seats()).isZero();
    }

    @Test
    void aCookieLastsBetweenOneAndTwoMinutesWheneverItIsGiven() {
        for (int round = 0; round < 10; round++) {
            long cookie = rig.cookieOf(host);

            rig.pass(Duration.ofSeconds(60));
            assertThat(typeOfAnswer(host, cookie)).isEqualTo(PacketType.SEATED);
            rig.pass(Duration.ofSeconds(60));
            assertThat(typeOfAnswer(host, cookie)).isEqualTo(PacketType.COOKIE);
            rig.pass(Duration.ofSeconds(7));
        }
    }

    @Test
    void anotherVersionIsRefusedWithoutACookie() {
        byte[] request = host.request(0);
        request[1]++;

        assertThat(rig.answerTo(host.address(), request).refusal()).isEqualTo(Refusal.OTHER_VERSION);
        assertThat(rig.relay.count(Relay.Count.REFUSED_REQUESTS)).isOne();
    }

    @Test
    void everyAnswerIsShorterThanItsRequestAndDrawsNoAnswerFromAnotherRelay() {
        var other = new Rig(RelayLimits.DEFAULT, 2);
        var answers = new TreeSet<Integer>();
        for (InetSocketAddress from : List.of(Rig.ipv4(9, 9), Rig.ipv6(9, 9, 9))) {
            Client client = host.at(from);
            for (byte[] whole : List.of(new byte[0], client.request(0), client.request(rig.cookieOf(client)))) {
                for (int typeAndLength = 0; typeAndLength < 256 * 40; typeAndLength++) {
                    byte[] packet = Arrays.copyOf(whole, 1 + typeAndLength % 40);
                    packet[0] = (byte) (typeAndLength / 40);
                    for (Sent sent : rig.send(from, packet)) {
                        answers.add(sent.type());
                        assertThat(sent.to()).isEqualTo(from);
                        assertThat(sent.bytes().remaining()).isLessThan(packet.length);
                        assertThat(other.send(from, sent.bytes().array())).isEmpty();
                    }
                    rig.leave(client);
                }
            }
        }

        assertThat(answers)
                .containsExactly(PacketType.COOKIE, PacketType.SEATED, PacketType.REFUSED, PacketType.UNKNOWN);
    }
}
