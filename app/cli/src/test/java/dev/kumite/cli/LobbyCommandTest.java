package dev.kumite.cli;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Calls that are refused before any window opens or any packet is sent. */
class LobbyCommandTest {
    @ParameterizedTest
    @CsvSource({
        "lobby 127.0.0.1:0, 2, an address is HOST or HOST:PORT",
        "lobby --port 0 --bots 256, 2, must be from 0 to 255",
        "lobby 127.0.0.1 --bots 3, 2, is for your own hall",
        "lobby --port 0 --mode brawel, 1, did you mean \"brawl\"",
        "lobby --port 0 --avatar missing.avatar, 1, missing.avatar"
    })
    void aCallThatCannotEnterSaysWhy(String call, int status, String reason) {
        Call.of((Object[]) call.split(" ", -1)).assertRefused(status, reason);
    }

    @Test
    void aPortThatWasAskedForAndIsBusyIsRefused() throws IOException {
        try (var taken = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            Call.of("lobby", "--port", taken.getLocalPort()).assertRefused(1, "cannot open UDP port");
        }
    }
}
