package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Addresses as they are written and chosen. Nothing here opens a socket or looks a name up. */
class AddressTest {
    @ParameterizedTest
    @CsvSource({"relay.example, relay.example, 0", "127.0.0.1:9, 127.0.0.1, 9", "::1, ::1, 0", "[::1]:7700, ::1, 7700"})
    void isReadWithOrWithoutAPort(String text, String host, int port) {
        assertThat(Address.parse(text)).isEqualTo(new Address(host, port));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a b", "a:", "a:0", "abc:65536", "a:x", "http://a", ":7700", "[::1"})
    void isRefusedWhenMalformed(String text) {
        assertThatThrownBy(() -> Address.parse(text)).hasMessageStartingWith("an address is HOST or HOST:PORT");
    }

    private static Udp.Candidate on(String device, String literal) {
        return new Udp.Candidate(device, new InetSocketAddress(literal, 0).getAddress());
    }

    @Test
    void aMachinesOwnIsThatOfItsLan() {
        List<Udp.Candidate> useless = List.of(on("lo", "127.0.0.1"), on("eth0", "fe80::1"));
        var all = new ArrayList<>(useless);
        all.addAll(List.of(on("docker0", "172.17.0.1"), on("wlan0", "2001:db8::5"), on("wlan0", "192.168.1.5")));

        assertThat(Udp.best(all).getHostAddress()).isEqualTo("192.168.1.5");
        assertThatThrownBy(() -> Udp.best(useless)).hasMessageContaining("on no network");
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:7700, true",
        "[::1]:7700, true",
        "localhost, false",
        "1.2.3.256, false",
        "1.2.3, false",
        "1.2.3.4., false",
        "1.2.3.4.example, false"
    })
    void onlyNumbersNeedNoLookingUp(String typed, boolean numeric) {
        assertThat(Address.parse(typed).isNumeric()).isEqualTo(numeric);
    }

    @Test
    void theMachineFindsItsOwnName() {
        assertThat(new Udp().find("localhost").join())
                .hasValueSatisfying(
                        found -> assertThat(found.isLoopbackAddress()).isTrue());
    }
}
