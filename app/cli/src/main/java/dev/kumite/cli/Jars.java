package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;

/** Opens the jars that hold a game's own mechanics, movers and their rulesets. */
final class Jars {
    private Jars() {}

    /** Returns the bundled content, with what these jars add. */
    static Library library(List<Path> jars) {
        return jars.isEmpty() ? Library.bundled() : Library.of(loader(jars));
    }

    /** The loader stays open, since a mechanic may load more of its classes at any time. */
    private static ClassLoader loader(List<Path> jars) {
        URL[] urls = jars.stream().map(Jars::url).toArray(URL[]::new);
        return new URLClassLoader(urls, Jars.class.getClassLoader());
    }

    /** A class loader passes over a missing or damaged jar in silence, so each is opened here first. */
    private static URL url(Path jar) {
        try {
            if (!Files.isDirectory(jar)) {
                new JarFile(jar.toFile()).close();
            }
            return jar.toUri().toURL();
        } catch (IOException e) {
            throw TextFiles.refusal(jar, "load mechanics from", e);
        }
    }
}
