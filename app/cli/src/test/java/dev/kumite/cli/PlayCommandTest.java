package dev.kumite.cli;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Calls that are refused before any settings are read or any window opens. */
class PlayCommandTest {
    @ParameterizedTest
    @CsvSource({
        "play --humans 5, 2, must be 0 to 4",
        "play --level brutal, 2, --level",
        "play --mode brawel, 1, did you mean \"brawl\"",
        "play --stage dojoo, 1, did you mean \"dojo\"",
        "'play --p1 asha,bram --p1 oso', 1, P1 has 3 fighters",
        "'train --p2 asha,bram', 1, P2 has 2 fighters",
        "play --p3 asha, 1, is for 2 players",
        "play --p2 asha --p2 bram, 1, P2 has 2 fighters"
    })
    void aCallThatCannotBePlayedSaysWhy(String call, int status, String reason) {
        Call.of((Object[]) call.split(" ", -1)).assertRefused(status, reason);
    }
}
