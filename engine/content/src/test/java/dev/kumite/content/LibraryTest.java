package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
    private static final String MARA = """
            kumite: 1
            name: Mára
            moves:
              jab:
                input: 5LP
                startup: 4
                recovery: 7
                hit: {damage: 300, box: {x: 20, y: 90, width: 65.5, height: 45}}
              shot:
                input: 236P
                tags: special
                startup: 12
                spawn: ball
            entities:
              ball: {duration: 60}
            """;

    private final Library library = Library.bundled();
    private final Rules rules = library.defaultRules();

    @TempDir
    Path folder;

    private String write(String name, String text) {
        TextFiles.write(folder.resolve(name), text);
        return folder.resolve(name).toString();
    }

    private Fighter load(String text) {
        return library.fighter(write("mara.yaml", text), rules);
    }

    private List<String> problemsOf(String text) {
        return catchThrowableOfType(ProblemException.class, () -> load(text)).problems().stream()
                .map(problem -> problem.toString().replace(folder + File.separator, ""))
                .toList();
    }

    @Test
    void everyBundledFighterLoadsUnderEveryRuleset() {
        assertThat(library.rulesets()).isNotEmpty().allSatisfy(name -> {
            Rules mode = library.rules(name);
            assertThat(library.stageFor(mode).width()).isPositive();
            assertThat(library.fighters())
                    .isNotEmpty()
                    .allSatisfy(fighter ->
                            assertThat(library.fighter(fighter, mode).moves()).isNotEmpty());
        });
        assertThat(library.fighters()).doesNotContain("human");
    }

    @Test
    void loneValuesStandForListsAndShorthands() {
        Fighter spelt =
                load(MARA.replace("tags: special", "tags: [special]").replace("spawn: ball", "spawn: {entity: ball}"));

        assertThat(load(MARA).definition()).hasToString(spelt.definition().toString());
        assertThat(spelt.move("shot").orElseThrow().tags()).contains("special");
    }

    @Test
    void listGivesOneValueForEachStrength() {
        Fighter fighter = load(MARA.replace("input: 5LP", "strengths: [l, h]\n    input: [5LP, 5HP]")
                .replace("startup: 4", "startup: [4, 9]"));

        assertThat(fighter.move("jab-l").orElseThrow().startup()).isEqualTo(4);
        assertThat(fighter.move("jab-h").orElseThrow().startup()).isEqualTo(9);
    }

    @Test
    void aliasesAndMergeKeysRepeatADefinition() {
        Fighter fighter = load(MARA.replace("  jab:", "  jab: &jab")
                .replace("  shot:", "  poke: {<<: *jab, input: 5MP, Startup: 6}\n  shot:"));

        assertThat(fighter.move("poke").orElseThrow().duration()).isEqualTo(13);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "UTF-16BE,false", "windows-1252,false"
    })
    void loadsHoweverItWasSaved(String charset, boolean mark) throws IOException {
        String text = (mark ? "\uFEFF" : "")
                + MARA.replace("startup", "StartUp").replace("kumite", "KUMITE").replace("\n", "\r\n");
        Path file = Files.write(folder.resolve("my fighter.YML"), text.getBytes(Charset.forName(charset)));

        assertThat(library.fighter(file.toString(), rules).definition())
                .hasToString(load(MARA).definition().toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            startup: 4  | startpu: 4       | mara.yaml:6:5: unknown move key "startpu"; did you mean "startup"?
            startup: 4  | startup: soon    | mara.yaml:6:14: startup needs a number from 1 to 1200
            startup: 4  | startup: 0       | mara.yaml:6:14: startup must be from 1 to 1200
            startup: 4  | startup:         | startup takes one value, not nothing
            recovery: 7 | Startup: 7       | mara.yaml:7:5: "startup" is given twice; the first is on line 6
            recovery: 7 | next: {end: jba} | mara.yaml:7:17: unknown move "jba"; did you mean "jab"?
            recovery: 7 | when: !grounded  | text that starts with ! needs quotes
            recovery: 7 | timeline: {when: min(1, 2)} | an expression with a comma needs quotes
            recovery: 7 | cancel: *other   | unknown anchor "other"
            5LP         | 5XP              | mara.yaml:5:
            5LP         | [4]6P            | a command with [ in it needs quotes
            entities    | entites          | unknown fighter key "entites"; did you mean "entities"?
            name:       | nme:             | mara.yaml:2:1: unknown fighter key "nme"
            name: Mára  | name: [A, B]     | name takes one value, not a list
            name: Mára  | extnds: human    | did you mean "extends"?
            name: Mára  | extends: humn    | mara.yaml:2:10: unknown base "humn"; did you mean "human"?
            name: Mára  | extends: no.yaml | mara.yaml:2:10: cannot extend no.yaml: there is no such file
            name: Mára  | extends: mara    | in a circle
            name: Mára  | kind: stage      | this is a stage, not a fighter
            kumite: 1   | kumite: 2        | mara.yaml:1:9: the file is in format 2
            kumite: 1   | health: 1        | start it with "kumite: 1"
            """)
    void oneMistakeGivesOneLocatedProblem(String right, String wrong, String expected) {
        assertThat(problemsOf(MARA.replace(right, wrong)))
                .singleElement()
                .asString()
                .contains(expected);
    }

    @Test
    void readingAndBakingProblemsComeTogether() {
        String text = MARA.replace("startup: 4", "startpu: 4").replace("spawn: ball", "spawn: bal") + "helth: 5\n";

        assertThat(problemsOf(text))
                .containsExactly(
                        "mara.yaml:6:5: unknown move key \"startpu\"; did you mean \"startup\"?",
                        "mara.yaml:13:12: unknown entity \"bal\"; did you mean \"ball\"?",
                        "mara.yaml:16:1: unknown fighter key \"helth\"; did you mean \"health\"?");
    }

    @Test
    void mistakeInABaseIsReportedThereAndNotInWhatBuildsOnIt() {
        write("base.yaml", MARA.replace("startup: 4", "startpu: 4"));

        assertThat(problemsOf(
                        "kumite: 1\nextends: base\nmoves:\n  jab: {recovery: 9}\n  poke: {extends: jab, input: 5MP}\n"))
                .singleElement()
                .asString()
                .startsWith("base.yaml:6:5");
    }

    @Test
    void filesPastALimitAreRefused() {
        String laughs = IntStream.range(1, 30)
                .mapToObj(i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1))
                .collect(Collectors.joining("", "a0: &a0 x\n", ""));
        IntStream.range(0, 20).forEach(i -> write(i + ".yaml", "kumite: 1\nextends: " + (i + 1) + ".yaml"));

        assertThat(problemsOf(laughs).toString()).contains("over 200000 values");
        assertThat(problemsOf("a: " + "[".repeat(5000)).toString()).contains("nested more than 32");
        assertThat(problemsOf("#".repeat(TextFiles.MAX_BYTES + 1)).toString()).contains("limit of 2 MB");
        assertThat(problemsOf("kumite: 1\nextends: 0.yaml").toString()).contains("more than 16 files");
    }

    @Test
    void filesThatAreNoDefinitionSayWhy() {
        assertThat(problemsOf("").toString()).contains("the file is empty");
        assertThat(problemsOf(MARA + "---\n" + MARA).toString()).contains("a second document");
        assertThat(problemsOf("moves:\n\tjab: 1").toString()).contains("mara.yaml:2", "not tabs");
        assertThat(problemsOf("kumite: 1\nname:\u00A0A\nhealth: 1").toString()).contains("no-break space");
        assertThat(problemsOf("kumite:\u00A01\nname: A").toString()).contains("no-break space");
        assertThat(problemsOf("kumite: 1\nname: \u0007").toString()).contains("mara.yaml:2", "U+0007");
    }

    @Test
    void incompleteBaseIsFoundFromItsChildAndCheckedThroughIt() {
        write("parts/base.yaml", MARA.replace("name: Mára\n", ""));
        Fighter fighter = load("kumite: 1\nname: Child\nextends: parts\\base.yaml\nmoves: {jab: {startup: 6}}");
        var problems = new Problems();

        assertThat(fighter.move("jab").orElseThrow().duration()).isEqualTo(13);
        assertThat(library.check(List.of(folder.toString()), rules, problems)).isEqualTo(1);
        assertThat(problems.list()).isEmpty();
    }

    @Test
    void kindIsInheritedAndARulesetFindsItsStageBesideIt() {
        write("roof.yaml", "kumite: 1\nextends: " + library.stages().get(0) + "\nname: Roof");
        Rules mode = library.rules(write("mode.yaml", "kumite: 1\nextends: versus\nstage: roof.yaml"));

        assertThat(library.stageFor(mode).name()).isEqualTo("Roof");
    }

    @Test
    void folderMeansTheFighterThatNoOtherExtends() {
        write("base.yaml", MARA);
        write("roof.yaml", "kumite: 1\nkind: stage\nname: Roof");
        write("top.yaml", "kumite: 1\nname: Top\nextends: base.yaml");
        assertThat(library.fighter(folder.toString(), rules).name()).isEqualTo("Top");

        write("rival.yaml", MARA);
        assertThatThrownBy(() -> library.fighter(folder.toString(), rules))
                .hasMessageContaining("rival.yaml, top.yaml");

        write("top.yaml", "kumite: 1\nname: [");
        assertThatThrownBy(() -> library.fighter(folder.toString(), rules)).hasMessageContaining("top.yaml:2");
    }

    @Test
    void samplesInTheManualLoad() throws IOException {
        Manual.samples("content-files.md", "yaml")
                .forEach(sample -> write(sample.substring(2, sample.indexOf('\n')), sample));

        Library library = Library.bundled().withFolder(folder);
        Rules rules = library.defaultRules();
        Fighter heavy = library.fighter("heavy", rules);

        assertThat(heavy.move("jab").orElseThrow().startup()).isEqualTo(6);
        assertThat(heavy.move("backdash")).isEmpty();
        assertThat(library.fighters()).endsWith("heavy").doesNotContain("boxer");
        assertThat(library.stage("roof").name()).isEqualTo("Roof");
        Manual.assertJavaIsIn("content-files.md", LibraryTest.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fighter: Mara | 5:17: unknown fighter \"Mara\"; did you mean \"Mára\"?",
                "fighter: asha | 5:17: unknown fighter \"asha\"; did you mean \"Asha\"?",
                "move: jabb | 5:14: unknown move \"jabb\"; did you mean \"jab\"?",
                "move: shot, fighter: Asha | 5:14: unknown move \"shot\""
            })
    void aMisspeltNameInABufferOverrideIsLocated(String names, String problem) {
        String file = rulesetBesideMaraWithAnOverrideFor(names);

        assertThatThrownBy(() -> library.rules(file)).hasMessageContaining("house.yaml:" + problem);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fighter: Mára, move: shot", "fighter: Asha", "move: uppercut", "move: uppercut-light"})
    void aBufferOverrideNamesWhatIsOnOfferOrBesideItsRuleset(String names) {
        write("broken.yaml", "kumite: 1\nmoves: [");

        assertThat(library.rules(rulesetBesideMaraWithAnOverrideFor(names)).name())
                .isEqualTo("House");
    }

    private String rulesetBesideMaraWithAnOverrideFor(String names) {
        write("mara.yaml", MARA);
        return write(
                "house.yaml",
                "{kumite: 1, kind: rules,\nname: House,\ninput: {\n  overrides: [\n      {" + names
                        + ", window: 9}]}}\n");
    }

    @Test
    void aGamesOwnChecksEachReportWithoutStoppingTheOthers() {
        String mara = write("mara.yaml", MARA);
        String notes = write("notes.txt", "");
        var problems = new Problems();
        var picky = new ExtraChecks() {
            @Override
            public void checkFighter(Fighter fighter) {
                throw new ProblemException(fighter.name() + " has no portrait");
            }

            @Override
            public boolean claims(Path file) {
                return file.endsWith("notes.txt");
            }

            @Override
            public void checkFile(Path file) {
                throw new ProblemException("it is blank");
            }
        };

        assertThat(library.check(List.of(mara, notes), rules, problems, picky)).isEqualTo(2);
        assertThat(problems.list())
                .map(Object::toString)
                .containsExactly(mara + ": Mára has no portrait", notes + ": it is blank");
    }
}
