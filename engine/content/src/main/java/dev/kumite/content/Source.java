package dev.kumite.content;

import dev.kumite.content.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;

/** Where a file's text comes from. */
sealed interface Source {
    /** Returns the name that problems show. */
    String label();

    /** Returns a value that is equal for two ways to reach one file. */
    String identity();

    String text();

    /** A file of the user's. */
    record OnDisk(Path file) implements Source {
        @Override
        public String label() {
            return TextFiles.locate(file).file();
        }

        @Override
        public String identity() {
            try {
                return file.toRealPath().toString();
            } catch (IOException e) {
                return file.toAbsolutePath().toString();
            }
        }

        @Override
        public String text() {
            return TextFiles.read(file);
        }
    }

    /** A file on the class path. */
    record Bundled(String label, URL url) implements Source {
        @Override
        public String identity() {
            return url.toString();
        }

        @Override
        public String text() {
            try (InputStream in = url.openStream()) {
                return TextFiles.read(in, Location.of(label));
            } catch (IOException e) {
                throw new ProblemException(Location.of(label), "cannot read it: " + e.getMessage());
            }
        }
    }
}
