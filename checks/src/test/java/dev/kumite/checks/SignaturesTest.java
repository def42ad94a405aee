package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kumite.net.internal.wire.BitWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a supported type shows is supported too, so it may show nothing that is internal or hidden. */
public class SignaturesTest {
    @Test
    void theApiNamesOnlyTheApi() {
        assertThat(leaks(MainClasses.ALL)).isEmpty();
    }

    @Test
    void aLeakIsCaught() {
        JavaClasses leaky =
                new ClassFileImporter().importClasses(SignaturesTest.class, Leaky.class, Base.class, Hidden.class);

        assertThat(leaks(leaky))
                .containsExactlyInAnyOrder(
                        "Leaky extends Hidden", "Leaky.writers names BitWriter", "Leaky.take names Hidden");
    }

    private static List<String> leaks(JavaClasses classes) {
        return classes.stream()
                .filter(SignaturesTest::isSupported)
                .flatMap(type -> Stream.concat(leakedParents(type), leakedByMembers(type)))
                .distinct()
                .toList();
    }

    /** A package-private superclass is none: nobody can name it, and its members are judged as the subclass's own. */
    private static Stream<String> leakedParents(JavaClass type) {
        return type.getAllClassesSelfIsAssignableTo().stream()
                .filter(parent -> !isSupported(parent) && (parent.isInterface() || isVisible(parent)))
                .map(parent -> type.getSimpleName() + " extends " + parent.getSimpleName());
    }

    private static Stream<String> leakedByMembers(JavaClass type) {
        return type.getAllMembers().stream()
                .filter(SignaturesTest::isVisible)
                .flatMap(member -> member.getAllInvolvedRawTypes().stream()
                        .filter(named -> !isSupported(named))
                        .map(named ->
                                type.getSimpleName() + "." + member.getName() + " names " + named.getSimpleName()));
    }

    private static boolean isSupported(JavaClass type) {
        return !type.getPackageName().startsWith("dev.kumite.")
                || (isVisible(type)
                        && !type.getPackageName().contains(".internal")
                        && type.getEnclosingClass()
                                .map(SignaturesTest::isSupported)
                                .orElse(true));
    }

    private static boolean isVisible(HasModifiers element) {
        return element.getModifiers().contains(JavaModifier.PUBLIC)
                || element.getModifiers().contains(JavaModifier.PROTECTED);
    }

    interface Hidden {}

    abstract static class Base {
        public abstract List<BitWriter> writers();
    }

    /** Wrong on purpose. */
    public abstract static class Leaky extends Base implements Hidden {
        protected abstract void take(Hidden hidden);

        abstract Hidden keep();
    }
}
