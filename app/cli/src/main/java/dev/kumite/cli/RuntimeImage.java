package dev.kumite.cli;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.Title;
import dev.kumite.game.internal.TitleForms;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Has the JDK's {@code jpackage} give an {@link Application} a native launcher and a Java runtime. */
final class RuntimeImage {
    /** What {@code jdeps} finds in the jars, and what is looked up by name: the character sets of imported text, and zip files. */
    private static final String MODULES =
            "java.base,java.desktop,java.logging,java.management,java.naming,java.sql,java.xml,"
                    + "jdk.charsets,jdk.jfr,jdk.net,jdk.unsupported,jdk.zipfs";

    private RuntimeImage() {}

    /** Returns the folder that it made, in which is one folder, or on macOS one {@code .app}, named after the title. */
    static Path make(Path application, Title title, Path folder) throws IOException {
        ToolProvider jpackage = ToolProvider.findFirst("jpackage")
                .orElseThrow(() -> new ProblemException("this Java has no jpackage; set JAVA_HOME to a whole JDK"));
        Files.delete(application.resolve(TitleForms.slug(title)));
        Files.delete(application.resolve(TitleForms.slug(title) + ".cmd"));
        var words = new ArrayList<>(List.of("--type", "app-image", "--name", TitleForms.fileName(title)));
        words.addAll(List.of("--input", application.toString(), "--dest", folder.toString()));
        words.addAll(List.of("--main-jar", Application.JAR, "--add-modules", MODULES, "--arguments", "play"));
        words.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
        if (Files.isDirectory(application.resolve(Application.GAME))) {
            words.addAll(List.of("--java-options", "-D" + Invocation.GAME_PROPERTY + "=$APPDIR/" + Application.GAME));
        }
        var said = new StringWriter();
        var log = new PrintWriter(said, true);
        if (jpackage.run(log, log, words.toArray(String[]::new)) != 0) {
            throw new ProblemException("jpackage failed: " + said.toString().strip());
        }
        return folder;
    }
}
