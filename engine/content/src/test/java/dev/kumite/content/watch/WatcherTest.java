package dev.kumite.content.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.watch.Watcher.News;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.RulesDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Makes the watcher's looks itself, so that no test depends on time. */
class WatcherTest {
    private static final Rules RULES = Rules.of(RulesDef.BLANK.with(RulesDef.NAME, "Test"), Extensions.builtIn());

    @TempDir
    Path folder;

    private Path own;
    private Path base;
    private Watcher<Integer> watcher;

    @BeforeEach
    void watchAFighterWithABase() throws IOException {
        own = Files.writeString(folder.resolve("own.yaml"), "kumite: 1\nname: Own\nextends: parent\n");
        base = Files.writeString(folder.resolve("parent.yaml"), health(100));
        watch(this::load);
    }

    private void watch(Supplier<Integer> load) {
        var trail = new FileTrail();
        trail.follow(load);
        watcher = new Watcher<>(trail, load);
    }

    private int load() {
        return Library.bundled().fighter(own.toString(), RULES).maxHealth();
    }

    private static String health(Object amount) {
        return "kumite: 1\nhealth: " + amount + "\n";
    }

    /** Returns each health or first problem that some looks bring. */
    private List<String> looks(int count) {
        return Stream.generate(watcher::look)
                .limit(count)
                .filter(Objects::nonNull)
                .map(news -> String.valueOf(
                        news.loaded() != null ? news.loaded() : news.problems().get(0)))
                .toList();
    }

    @Test
    void aSaveOfABaseThatRenamesOverItIsLoadedOnce() {
        TextFiles.write(base, health(200));

        assertThat(watcher.look()).isNull();
        assertThat(watcher.look())
                .isEqualTo(new Watcher.Outcome<>(
                        200, List.of(), List.of(base), base.toFile().lastModified()));
        assertThat(looks(10)).isEmpty();
    }

    @Test
    void twoSavesWithOneTimeAndSizeAreToldApart() throws IOException {
        FileTime time = Files.getLastModifiedTime(base);
        for (int amount : new int[] {200, 300}) {
            Files.setLastModifiedTime(Files.writeString(base, health(amount)), time);
            assertThat(looks(2)).containsExactly(String.valueOf(amount));
        }
    }

    @Test
    void aGoodVersionThatIsNotYetTakenOutlastsABrokenSave() {
        for (Object amount : List.of(200, "lots")) {
            TextFiles.write(base, health(amount));
            for (int look = 0; look < 10; look++) {
                watcher.lookAndPost();
            }
        }

        assertThat(watcher.poll()).extracting(News::loaded).isEqualTo(200);
    }

    @Test
    void aSaveThatChangesNothingLoadsNothing() {
        TextFiles.write(base, health(100));

        assertThat(looks(10)).isEmpty();
    }

    @Test
    void aFileThatIsEmptyOrMissingForAMomentIsNoError() throws IOException {
        Files.writeString(base, "");
        assertThat(looks(Watcher.LOOKS_BEFORE_REFUSAL)).isEmpty();
        Files.writeString(base, health(200));
        assertThat(looks(10)).containsExactly("200");

        Files.delete(base);
        assertThat(looks(Watcher.LOOKS_BEFORE_REFUSAL)).isEmpty();
        Files.writeString(base, health(300));
        assertThat(looks(10)).containsExactly("300");
    }

    @Test
    void aBrokenFileIsReportedOnceAndMendingItLoads() throws IOException {
        Files.writeString(base, health("lots"));
        assertThat(looks(20)).singleElement().asString().startsWith(base + ":2:9: ");

        Files.writeString(base, health(100));
        assertThat(looks(20)).containsExactly("100");
    }

    @Test
    void aFileThatIsNamedBeforeItExistsIsAwaited() throws IOException {
        Files.writeString(own, "kumite: 1\nname: Own\nextends: later\n");
        assertThat(looks(10)).singleElement().asString().contains("unknown base \"later\"");

        Files.writeString(folder.resolve("later.yml"), health(400));
        assertThat(looks(10)).containsExactly("400");
        Files.writeString(base, health(500));
        assertThat(looks(10)).as("after a save of the former base").isEmpty();
    }

    @Test
    void aSaveDuringALoadIsNotLost() throws IOException {
        var saves = new ArrayList<String>();
        watch(() -> {
            int loaded = load();
            saves.forEach(text -> TextFiles.write(base, text));
            saves.clear();
            return loaded;
        });
        saves.add(health(300));
        Files.writeString(base, health(200));

        assertThat(looks(10)).containsExactly("300");
    }

    @Test
    void aLargeFileIsToldApartByItsTime() throws IOException {
        Path model = Files.write(folder.resolve("model.glb"), new byte[Stamp.MAX_COMPARED_BYTES + 1]);
        Stamp before = Stamp.of(model);
        assertThat(Stamp.of(model)).isEqualTo(before);

        assertThat(Stamp.of(Files.setLastModifiedTime(model, FileTime.fromMillis(0))))
                .isNotEqualTo(before);
    }

    @Test
    @Timeout(60)
    void pollingBringsWhatAnotherThreadLoaded() throws IOException, InterruptedException {
        Thread poller = Thread.currentThread();
        watch(() -> Thread.currentThread().equals(poller) ? -load() : load());
        Files.writeString(base, health(200));

        News<Integer> news;
        while ((news = watcher.poll()) == null) {
            Thread.sleep(5);
        }
        assertThat(news.loaded()).isEqualTo(200);
    }
}
