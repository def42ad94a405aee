package dev.kumite.content;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;

/** Where a file's text comes from. */
sealed interface Source {
    /** Returns the name that problems show. */
    String label();

    /** Returns a value that is equal for two ways to reach one file. */
    String identity();

    String text();

    /** Returns the file that this one means by a path that is written in it. */
    Source beside(String written);

    /** A file of the user's. */
    record OnDisk(Path file) implements Source {
        @Override
        public Source beside(String written) {
            return new OnDisk(file.resolveSibling(TextFiles.path(written)));
        }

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
        public Source beside(String written) {
            String path = written.replace('\\', '/');
            try {
                // With its dot, no path can be taken for a URL of its own.
                return new Bundled(label.substring(0, label.lastIndexOf('/') + 1) + path, new URL(url, "./" + path));
            } catch (MalformedURLException e) {
                throw new ProblemException(Wording.quote(written) + " cannot be the name of a file");
            }
        }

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
