package dev.kumite.checks;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import dev.kumite.core.View;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String SHARED_WIRE = "dev.kumite.net.internal.wire";
    private static final String SHARED_TEXT = "dev.kumite.content.internal.text";
    private static final String SHARED_REPORTS = "dev.kumite.lab.internal.report";

    /** Internal packages, and the only other modules that may use each. */
    private static final Map<String, String> LENT = Map.ofEntries(
            Map.entry("game.internal", "cli"),
            Map.entry("lobby.internal.sim", "cli"),
            Map.entry("content.internal.schema", "cli"),
            Map.entry("content.internal.yaml", "assets cli"),
            Map.entry("anim.internal.keys", "view assets bench"),
            Map.entry("view.internal.avatar", "assets"),
            Map.entry("view.internal.body", "assets"),
            Map.entry("view.internal.colour", "assets gdx game"),
            Map.entry("view.internal.look", "assets gdx cli bench"),
            Map.entry("view.internal.picture", "cli"),
            Map.entry("gdx.internal.hud", "game"),
            Map.entry("assets.internal.aseprite", "cli"),
            Map.entry("assets.internal.costume", "cli"),
            Map.entry("assets.internal.moveset", "game cli"),
            Map.entry("assets.internal.mugen", "cli"),
            Map.entry("assets.internal.mugen.file", "cli"),
            Map.entry("assets.internal.sprite", "cli"));

    private static final JavaClasses MAIN = MainClasses.ALL;

    /** Every way to change a match is a method that returns nothing, or one of the few named here. */
    private static final ArchRule ONLY_READS = noClasses()
            .should()
            .callMethodWhere(describe("it changes a match", (JavaMethodCall call) -> {
                boolean ofState = call.getTargetOwner().isAssignableTo(View.class)
                        || call.getTargetOwner().getPackageName().equals("dev.kumite.fight.part")
                        || Stream.of(Match.class, Simulation.class, State.class)
                                .anyMatch(call.getTargetOwner()::isEquivalentTo);
                return ofState
                        && (call.getTarget().getRawReturnType().getName().equals("void")
                                || call.getName().matches("advance|tryStart|spend|land|take.*|next(Int|Long)|batch"));
            }));

    @ParameterizedTest
    @CsvSource({
        "core, ''",
        "input, core",
        "fight, core input",
        "content, core input fight",
        "replay, core input",
        "lab, core input fight",
        "net, core",
        "lobby, core net anim",
        "server, core net anim lobby",
        "anim, core",
        "view, core input fight anim",
        "assets, core input fight content anim view",
        "gdx, core input fight anim view",
        "game, core input fight content replay lab net lobby anim view assets gdx server"
    })
    void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
        String[] packages = Stream.of((module + " " + allowed).strip().split(" ", -1))
                .map(name -> "dev.kumite." + name + "..")
                .toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage(packages[0])
                .should()
                .dependOnClassesThat(resideInAPackage("dev.kumite..")
                        .and(describe(
                                "it is above",
                                type -> !resideInAnyPackage(packages).test(type))))
                .check(MAIN);
        noClasses()
                .that()
                .resideOutsideOfPackage(packages[0])
                .should()
                .dependOnClassesThat(resideInAPackage(packages[0] + "internal..")
                        .and(resideOutsideOfPackages(SHARED_WIRE, SHARED_TEXT, SHARED_REPORTS))
                        .and(describe(
                                "it is not lent",
                                type -> !LENT.containsKey(type.getPackageName().replace("dev.kumite.", "")))))
                .check(MAIN);
    }

    @Test
    void onlyTheLobbySharesTheWireOfNet() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.kumite.net..", "dev.kumite.lobby..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(SHARED_WIRE)
                .check(MAIN);
    }

    @Test
    void onlyKumitesOwnReadersShareTheTextOfContent() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.kumite.content..", "dev.kumite.assets..", "dev.kumite.game..", "dev.kumite.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(SHARED_TEXT)
                .check(MAIN);
    }

    @Test
    void onlyTheCommandSharesTheReportsOfLab() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.kumite.lab..", "dev.kumite.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(SHARED_REPORTS)
                .check(MAIN);
    }

    @Test
    void onlyGdxAndTheGameTouchLibGdx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.kumite.gdx..", "dev.kumite.game..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.badlogic..", "org.lwjgl..")
                .check(MAIN);
    }

    @Test
    void aLentPackageIsUsedOnlyByThoseItIsLentTo() {
        LENT.forEach((lent, borrowers) -> noClasses()
                .that()
                .resideOutsideOfPackages(
                        Stream.of((lent.substring(0, lent.indexOf('.')) + " " + borrowers).split(" ", -1))
                                .map(module -> "dev.kumite." + module + "..")
                                .toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.kumite." + lent)
                .check(MAIN));
    }

    @Test
    void onlyTheServerTouchesNetty() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.kumite.server..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.netty..")
                .check(MAIN);
    }

    @Test
    void theSimulationIsDeterministic() {
        Determinism.RULE.check(
                MAIN.that(resideInAnyPackage("dev.kumite.core..", "dev.kumite.input..", "dev.kumite.fight..")));
    }

    @Test
    void presentationOnlyReads() {
        ONLY_READS.check(MAIN.that(resideInAnyPackage("dev.kumite.view..", "dev.kumite.assets..", "dev.kumite.gdx..")));
    }

    @Test
    void theRulesCatchAClassThatBreaksThem() {
        JavaClasses careless = new ClassFileImporter().importClasses(Careless.class);

        assertThatThrownBy(() -> Determinism.RULE.check(careless))
                .hasMessageContainingAll(
                        "mutable static",
                        "floating point in",
                        "Math.sqrt",
                        "nanoTime",
                        "toUpperCase",
                        "HashMap",
                        "hashCode");
        assertThatThrownBy(() -> ONLY_READS.check(new ClassFileImporter()
                        .importClasses(Careless.class, Body.class, Actor.class, View.class)
                        .that(describe("careless", type -> type.isEquivalentTo(Careless.class)))))
                .hasMessageContaining("setHealth");
    }

    @SuppressWarnings("StringCaseLocaleUsage") // It is wrong on purpose.
    static final class Careless {
        static int calls;
        float speed;

        long tick(Body body) {
            body.setHealth((int) Math.sqrt(calls++));
            return System.nanoTime()
                    + body.stance().toUpperCase().length()
                    + body.hashCode()
                    + new HashMap<String, String>().size();
        }
    }
}
