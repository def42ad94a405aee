package dev.kumite.assets.moveset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.kumite.anim.Animation;
import dev.kumite.anim.KeyedAnimation;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.Track;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.MoveSetPlayer;
import dev.kumite.anim.moveset.Query;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.moveset.Transition;
import dev.kumite.anim.moveset.Transition.Easing;
import dev.kumite.anim.moveset.Transition.Sync;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.assets.AssetPath;
import dev.kumite.content.internal.text.TextFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveSetFilesTest {
    private static final Skeleton BASE = BodyType.BASE.rig().skeleton();
    private static final String SET = """
            entries:
              - name: march
                clip: clips/march
                speed: 2
                minRate: 0.5
                maxRate: 1.25
                turnRate: 1.5708
                footPhase: 0.25
                facets: [{key: role, value: loop}, style=stiff]
              - {name: wait, clip: clips/wait}
            rules:
              - {from: [{key: role, value: loop}], duration: 0.18, easing: SmoothStep, sync: ClosestFoot}
              - {to: [style=stiff], allowed: false, mask: [spine_01]}
            """;

    private final List<String> loads = new ArrayList<>();
    private final MoveSetFiles files = new MoveSetFiles((file, clip) -> {
        loads.add(file.resolve(clip).toString());
        return new KeyedAnimation(BASE, List.of());
    });

    @TempDir
    Path folder;

    private AssetPath write(String name, String text) {
        Path file = folder.resolve(name + ".vxmoveset");
        TextFiles.write(file, text);
        return AssetPath.of(file);
    }

    private static List<Object> figures(Row row) {
        return List.of(row.speed(), row.lowestSpeed(), row.highestSpeed(), row.turnRate(), row.footPhase());
    }

    @Test
    void readsEveryKeyAndItsDefault() {
        MoveSet set = files.read(write("drill", SET));
        Row march = set.row("march");
        Row wait = set.row("wait");

        assertThat(set.name()).isEqualTo("drill");
        assertThat(march.facets()).hasToString("[role=loop, style=stiff]");
        assertThat(figures(march)).containsExactly(2.0, 1.0, 2.5, 1.5708, 0.25);
        assertThat(figures(wait)).containsOnly(0.0);
        assertThat(List.of(set.policy().between(march, wait), set.policy().between(wait, march)))
                .extracting(Transition::seconds, Transition::easing, Transition::sync, Transition::isAllowed)
                .containsExactly(
                        tuple(0.18, Easing.SMOOTH_STEP, Sync.CLOSEST_FOOT, true),
                        tuple(0.25, Easing.LINEAR, Sync.NONE, false));
        Row steady = files.read(write("b", "entries: [{name: a, clip: a, speed: 2}]"))
                .row("a");
        assertThat(List.of(steady.rateFor(new Query().speed(0)), steady.rateFor(new Query().speed(9))))
                .containsOnly(1.0);
    }

    @Test
    void readsAFileAsWindowsSavesItAndPeopleTypeIt() throws IOException {
        String typed = SET.replace("minRate", "MINRATE")
                .replace("value: loop", "Value: Loop")
                .replace("ClosestFoot", "closest-foot")
                .replace("speed: 2", "speed: '2e0'")
                .replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("a b.vxmoveset"), typed, StandardCharsets.UTF_16);

        MoveSet set = files.read(AssetPath.of(file));

        assertThat(figures(set.row("march"))).containsExactly(2.0, 1.0, 2.5, 1.5708, 0.25);
        assertThat(set.policy().between(set.row("march"), set.row("wait")).sync())
                .isEqualTo(Sync.CLOSEST_FOOT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            value: loop}, | value: looping}, | 9:33  | unknown role "looping"; choose from idle,
            speed: 2      | looping: true    | 4:5   | unknown entry key "looping"
            name: wait    | name: march      | 10:5  | "march" is given twice; the first is on line 2
            minRate: 0.5  | minRate: 2       | 5:14  | empty rate range
            minRate: 0.5  | minRate: 0       | 5:14  | minRate must be above 0
            maxRate: 1.25 | maxRate: -1      | 6:14  | maxRate must be above 0
            speed: 2      | speed: 2,5       | 4:12  | speed needs a number such as 1.25, not "2,5"
            speed: 2      | speed: .nan      | 4:12  | needs a number
            speed: 2      | speed: 1e999     | 4:12  | speed must be from -1000 to 1000
            0.18          | -1               | 12:50 | duration must be from 0 to 60
            ClosestFoot   | ClosestFeet      | 12:82 | did you mean "ClosestFoot"?
            [style=stiff] | [stiff]          | 13:11 | one key and one value
            ', clip: clips/wait' | ''        | 10:5  | needs "clip"
            rules:        | 'version: 2\\nrules:' | 11:10 | the file is in format 2
            rules:        | 'bases: [lost]\\nrules:' | 11:9 | cannot find the base "lost"
            """)
    void mistakeIsNamedAtItsPlace(String right, String wrong, String place, String cause) {
        AssetPath file = write("drill", SET.replace(right, wrong.replace("\\n", "\n")));

        assertThatThrownBy(() -> files.read(file))
                .hasMessageStartingWith(file + ":" + place + ": ")
                .hasMessageContaining(cause)
                .hasMessageNotContaining("\n");
    }

    @Test
    void oneReadingReportsEveryFilesProblemsAndKeepsNone() {
        write("drill", SET.replace("0.5", "0").replace("SmoothStep", "Bouncy"));
        AssetPath top = write("top", "bases: [drill]\nentries: [{name: a, clip: a, footPhase: 2}]");

        assertThatThrownBy(() -> files.read(top)).hasMessageContainingAll("minRate", "Bouncy", "footPhase");

        write("drill", SET);
        write("top", "bases: [drill]");
        assertThat(files.read(top).rows()).hasSize(2);
    }

    @Test
    void eachRowsClipResolvesAgainstItsOwnFile() {
        AssetPath drill = write("army/drill", SET);
        write("slow", "entries: [{name: march, clip: slow}, {name: sit, clip: sit}]");
        AssetPath top = write("own/top", "bases: [../army/drill, ..\\slow.vxmoveset]\nentries: [{name: sit, clip: x}]");

        MoveSet set = files.bake(top, BASE).set();

        assertThat(loads.stream().map(Path::of).map(folder::relativize))
                .containsExactly(Path.of("slow"), Path.of("army/clips/wait"), Path.of("own/x"));
        assertThat(set.replaced()).extracting(Row::name).containsExactly("march", "sit");
        assertThat(set.replaced().get(0).where().file()).isEqualTo(drill.toString());
    }

    @Test
    void bakedSetsAreCachedForEachSkeleton() {
        AssetPath file = write("drill", SET);
        BakedMoveSet baked = files.bake(file, BASE);
        Skeleton child = BodyType.CHILD.rig().skeleton();

        assertThat(files.bake(file, BASE)).isSameAs(baked);
        assertThat(loads).hasSize(2);
        assertThat(files.bake(file, child).clip(baked.set().row("wait")).skeleton())
                .isSameAs(child);
    }

    @Test
    void maskIsCheckedOnlyAgainstARig() {
        AssetPath file = write("drill", SET.replace("spine_01", "spine_1"));

        assertThat(files.read(file).rows()).hasSize(2);
        assertThatThrownBy(() -> files.bake(file, BASE)).hasMessageContainingAll(":13:", "mean \"spine_01\"?");
    }

    @Test
    void circleOfBasesIsRefused() {
        AssetPath a = write("a", "bases: [b]");
        AssetPath b = write("b", "bases: [./a]");

        assertThatThrownBy(() -> files.read(a))
                .hasMessage(b + ":1:9: the bases go round in a circle: " + a + " -> " + b + " -> " + a);
    }

    @Test
    void basesThatShareTheirOwnStayCheapUpToTheLimit() {
        AssetPath last = write("1", SET);
        for (int depth = 2; depth <= MoveSetFiles.MAX_DEPTH; depth++) {
            last = write("" + depth, "bases: [%1$d, %1$d, %1$d, %1$d]".formatted(depth - 1));
        }
        AssetPath tooDeep = write("17", "bases: [16]");

        assertThat(files.read(last).replaced()).isEmpty();
        assertThatThrownBy(() -> new MoveSetFiles().read(tooDeep)).hasMessageEndingWith("chains of at most 16");
    }

    @Test
    void eventsAreRaisedAsWrittenAndMustLieInTheClip() {
        String set = "entries: [{name: bow, clip: x, facets: [role=step], events: [{name: sigh, phase: %s}]}]";
        var heard = new ArrayList<String>();
        Signals signals = new Signals() {
            @Override
            public void event(String name) {
                heard.add(name);
            }
        };

        MoveSetPlayer.builder(files.bake(write("good", set.formatted("0.5")), BASE), (parameters, query) -> {})
                .build()
                .advance(1, Descriptor.EMPTY.newParameters(), signals);

        assertThat(heard).containsExactly("sigh");
        assertThatThrownBy(() -> files.read(write("bad", set.formatted("1.5"))))
                .hasMessageContainingAll("bad.vxmoveset:1:", "phase must be from 0 to 1, not 1.5");
    }

    @Test
    void aFileNamesOnlySoManyBases() {
        write("a", SET);

        assertThat(files.read(write("b", "bases: [" + "a,".repeat(32) + "]")).rows())
                .hasSize(2);
        assertThatThrownBy(() -> files.read(write("c", "bases: [" + "a,".repeat(33) + "]")))
                .hasMessageEndingWith("the limit is 32");
    }

    @Test
    void rowsWhoseClipsWouldFillTheMemoryAreDropped() {
        var lengthy =
                new Track(0, Track.Channel.TRANSLATION, Track.Interpolation.STEP, new float[] {300}, new float[3]);
        var clips = new HashMap<String, Animation>();
        var own = new MoveSetFiles(
                (file, clip) -> clips.computeIfAbsent(clip, name -> new KeyedAnimation(BASE, List.of(lengthy))));
        String rows = IntStream.range(0, 20)
                .mapToObj(row -> "- {name: r" + row + ", clip: c" + row % 10 + "}\n")
                .collect(Collectors.joining());
        long fitting = (128L << 20) / (40L * BASE.jointCount() * (300 * 60 + 1));

        assertThat(own.unloadable(write("a", "entries:\n" + rows)))
                .hasSize(2 * (10 - (int) fitting))
                .isNotEmpty()
                .allMatch(row -> row.problem().message().contains("the set's clips pass the limit of 128 MB"));
    }
}
