package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every supported package and type is described, and each class and interface says who may share it. */
class JavadocTest {
    private static final Pattern SAFETY = Pattern.compile("(?i)thread|immutable");

    @ParameterizedTest
    @ValueSource(strings = {"engine", "online", "visual", "app"})
    void theApiIsDocumented(String folder) throws IOException {
        assertThat(gaps(Path.of(System.getProperty("kumite.root"), folder))).isEmpty();
    }

    @Test
    void aGapIsCaught(@TempDir Path folder) throws IOException {
        Path sources = Files.createDirectories(folder.resolve("module/src/main/java"));
        Files.writeString(sources.resolve("Lax.java"), """
                /** Says nothing of who may share it. */
                public class Lax {
                    /** Has members that are public without the word. */
                    public interface Open {
                        enum Bare {}
                    }

                    class Hidden {}
                }
                """);

        assertThat(gaps(folder))
                .containsExactly(
                        "Lax.java: its package has no package-info.java",
                        "Lax.java: Lax says nothing of threads",
                        "Lax.java: Bare has no Javadoc");
    }

    private static List<String> gaps(Path folder) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, null, null, files.getJavaFileObjectsFromPaths(supportedSources(folder)));
            List<String> gaps = new ArrayList<>();
            for (CompilationUnitTree unit : task.parse()) {
                Path source = files.asPath(unit.getSourceFile());
                List<String> found = new ArrayList<>();
                if (!Files.exists(source.resolveSibling("package-info.java"))) {
                    found.add("its package has no package-info.java");
                }
                new Reader(Trees.instance(task)).scan(unit, found);
                found.forEach(gap -> gaps.add(source.getFileName() + ": " + gap));
            }
            return gaps;
        }
    }

    private static List<Path> supportedSources(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> folder.relativize(path)
                            .toString()
                            .replace('\\', '/')
                            .matches("[^/]+/src/main/java/(?!.*/internal/|module-info).*\\.java"))
                    .toList();
        }
    }

    private static final class Reader extends TreePathScanner<Void, List<String>> {
        private final Trees trees;

        Reader(Trees trees) {
            this.trees = trees;
        }

        @Override
        public Void visitClass(ClassTree type, List<String> gaps) {
            TreePath path = getCurrentPath();
            Tree.Kind outer = path.getParentPath().getLeaf().getKind();
            if (outer != Tree.Kind.INTERFACE && !type.getModifiers().getFlags().contains(Modifier.PUBLIC)) {
                return null;
            }
            String doc = trees.getDocComment(path);
            if (doc == null) {
                gaps.add(type.getSimpleName() + " has no Javadoc");
            } else if (outer == Tree.Kind.COMPILATION_UNIT
                    && (type.getKind() == Tree.Kind.CLASS || type.getKind() == Tree.Kind.INTERFACE)
                    && !SAFETY.matcher(doc).find()) {
                gaps.add(type.getSimpleName() + " says nothing of threads");
            }
            return super.visitClass(type, gaps);
        }
    }
}
