package dev.kumite.net.relay;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;

class RelayFuzz {
    private static final int LONGEST_PACKET = 1300;

    /** Raw bytes, mixed with requests that carry true cookies, so that the fuzzer gets past those. */
    @FuzzTest
    void noTrafficBreaksARule(FuzzedDataProvider data) {
        var siege = new Siege();
        while (data.remainingBytes() > 0) {
            if (data.consumeBoolean()) {
                siege.step(bound -> data.consumeInt(0, bound - 1));
            } else {
                siege.send(Rig.ipv4(100, 0), data.consumeBytes(data.consumeInt(0, LONGEST_PACKET)));
            }
        }
        siege.end();
    }
}
