package dev.kumite.input;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads the tables of the public data folder, which a checkout may lack. */
final class PublicData {
    private PublicData() {}

    /** Returns the rows of a tab-separated file, without its header. */
    static List<List<String>> rows(String file) throws IOException {
        Path path = Path.of(System.getProperty("kumite.data", "data"), file);
        assumeTrue(Files.exists(path) || Boolean.getBoolean("kumite.strict"), "the public data has no " + file);
        return Files.readAllLines(path).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }
}
