package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages that commands write, as a real browser shows them. */
class WebPagesTest {
    private static final String ODD = "<b>&\"";
    private static final int DESK_PIXELS = 1366;
    private static final int PHONE_PIXELS = 360;
    private static final String FIGHTER = """
            kumite: 1
            name: '<b>&"'
            moves:
              '<b>&"':
                input: 5LP
                startup: 4
                active: 3
                recovery: 7
                hit: {damage: 300, onHit: +4, onBlock: -1, box: {x: 0, y: 60, width: 90, height: 80}}
                cancel: {into: ['<b>&"']}
              bow: {input: Taunt, duration: 30}
              slow: {extends: '<b>&"', input: 5HP, startup: 12, recovery: 20, hit: {damage: 1000, onBlock: -10}}
              昇龍: {extends: '<b>&"', input: 5MP, startup: 9, tags: [rising], hit: {damage: 90, onBlock: +2}}
            """;

    @TempDir
    static Path folder;

    private static Browser browser;
    private static Path fighter;
    private static Path frames;

    @BeforeAll
    static void start() throws Exception {
        browser = Browser.start(folder);
        fighter = Files.writeString(folder.resolve("odd.yaml"), FIGHTER);
        frames = page("frames.html", Call.of("frames", fighter, "--format", "html"));
    }

    private static Path page(String name, Call call) throws Exception {
        assertThat(call.status()).as(call.err()).isZero();
        return Files.writeString(folder.resolve(name), call.out(), StandardCharsets.US_ASCII);
    }

    @AfterEach
    void thePageHasNoErrorNoOutsideRequestAndNoMarkupFromNames() throws Exception {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.evaluate("document.querySelectorAll('b').length").asInt())
                .isZero();
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
                        .asBoolean())
                .as("it fits its window")
                .isTrue();
    }

    @AfterAll
    static void stop() throws InterruptedException {
        if (browser != null) {
            browser.stop();
        }
    }

    private static List<String> moves() throws Exception {
        return browser.texts("tbody .name");
    }

    @Test
    void namesStayTextInFrameData() throws Exception {
        browser.open(frames, DESK_PIXELS);

        assertThat(browser.evaluate("document.title").asText()).startsWith(ODD);
        assertThat(browser.texts("h1")).containsExactly(ODD);
        assertThat(moves()).containsExactly(ODD, "slow", "昇龍", "bow");
        assertThat(browser.texts(".cancels .chip")).containsExactly(ODD, ODD, ODD);
        assertThat(browser.texts(".punishes"))
                .satisfiesExactly(
                        cell -> assertThat(cell).isEqualTo("safe"),
                        cell -> assertThat(cell).startsWith(ODD).contains("昇龍"),
                        cell -> assertThat(cell).isEqualTo("safe"),
                        cell -> assertThat(cell).isEmpty());
        assertThat(browser.evaluate("document.images[0].alt").asText()).endsWith(ODD);
    }

    @Test
    void eachMoveHasAPictureAndAnAttacksShowsARedBox() throws Exception {
        browser.open(frames, DESK_PIXELS);

        assertThat(browser.evaluate("""
                Promise.all([...document.images].map(async image => {
                  await image.decode();
                  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
                  canvas.drawImage(image, 0, 0);
                  const {data} = canvas.getImageData(image.naturalWidth * 0.65, 0, image.naturalWidth * 0.35, image.naturalHeight);
                  return data.filter((red, i) => i % 4 === 0 && red > 200 && data[i + 1] < 160 && data[i + 2] > 110).length > 500;
                }))
                """)).hasToString("[true,true,true,false]");
    }

    @ParameterizedTest
    @ValueSource(ints = {DESK_PIXELS, PHONE_PIXELS})
    void headingsSortNumbersAsNumbersWithBlanksLast(int width) throws Exception {
        browser.open(frames, width);

        browser.click("Startup");
        assertThat(moves()).containsExactly(ODD, "昇龍", "slow", "bow");
        browser.pressEnter();
        assertThat(moves()).containsExactly("slow", "昇龍", ODD, "bow");
        assertThat(browser.texts("[aria-sort=descending]")).containsExactly("Startup");
        browser.pressEnter();
        assertThat(moves()).containsExactly(ODD, "slow", "昇龍", "bow");

        browser.click("On block");
        assertThat(moves()).containsExactly("slow", ODD, "昇龍", "bow");
        browser.click("Move");
        assertThat(moves()).containsExactly(ODD, "bow", "slow", "昇龍");
    }

    @Test
    void theFilterLeavesMovesWithEveryWord() throws Exception {
        browser.open(frames, DESK_PIXELS);

        browser.type("[type=search]", "RISING mid");
        assertThat(moves()).containsExactly("昇龍");
        assertThat(browser.texts("output")).containsExactly("1 of 4 moves");
        browser.type("[type=search]", ODD);
        assertThat(moves()).containsExactly(ODD);
        browser.type("[type=search]", "punishable");
        assertThat(moves()).containsExactly("slow");
    }

    @Test
    void namesStayTextInPatchNotes() throws Exception {
        Path old = Files.writeString(
                folder.resolve("old.yaml"), FIGHTER.replace("300", "250").replace("name: '", "name: 'Old "));
        browser.open(page("notes.html", Call.of("frames", fighter, "--diff", old, "--format", "html")), PHONE_PIXELS);

        assertThat(browser.texts("h1, h2")).containsExactly(ODD, "General", ODD);
        assertThat(browser.texts("dd")).containsExactly("Old " + ODD + " → " + ODD, "250 → 300");
    }

    @ParameterizedTest
    @ValueSource(ints = {DESK_PIXELS, PHONE_PIXELS})
    void theHeatMapShowsWhatTheJsonSaysAndNamesStayText(int width) throws Exception {
        Path idle = Files.writeString(
                folder.resolve("idle.yaml"), "{kumite: 1, name: Idle, moves: {bow: {input: Taunt, duration: 9}}}");
        List<Object> words = List.of("balance", fighter, idle, "--level", "normal", "--matches", 6, "--format");
        JsonNode report = Call.of(
                        Stream.concat(words.stream(), Stream.of("json")).toArray())
                .json();
        browser.open(
                page(
                        "balance.html",
                        Call.of(Stream.concat(words.stream(), Stream.of("html")).toArray())),
                width);

        assertThat(report.at("/matchups/0/result/wins").asInt()).isEqualTo(6);
        assertThat(browser.texts(".heat th")).containsExactly(ODD, "Idle", "All", ODD, "Idle");
        assertThat(browser.texts(".heat td strong")).containsExactly("100%", "100%", "0%", "0%");
        assertThat(browser.texts(".heat td small")).containsExactly("61–100", "61–100", "0–39", "0–39");
        assertThat(browser.evaluate("""
                [...document.querySelectorAll(".heat td:has(strong)")]
                    .map(cell => getComputedStyle(cell).backgroundColor.match(/\\d+/g).map(Number))
                    .map(([red, , blue]) => blue > red ? "blue" : "orange").join()
                """).asText()).isEqualTo("blue,blue,orange,orange");

        browser.click("Move");
        assertThat(browser.texts(".usage h3")).containsExactly(ODD, "Idle");
        assertThat(browser.texts(".usage section:first-child tbody th")).containsExactly(ODD, "bow", "slow", "昇龍");
        assertThat(browser.texts(".usage section:first-child tbody tr:first-child td")
                        .get(0))
                .isEqualTo(report.at("/fighters/0/moves/0/uses").asText());
    }

    @Test
    void thePolicyStopsWhatWasNotWrittenWithThePageAndTheBrowserReportsIt() throws Exception {
        String added = "<script>document.title = 'ran'</script><img src='frames.html'></body>";
        browser.open(
                Files.writeString(
                        folder.resolve("changed.html"), Files.readString(frames).replace("</body>", added)),
                DESK_PIXELS);

        assertThat(browser.evaluate("document.title").asText()).startsWith(ODD);
        assertThat(browser.complaints())
                .anyMatch(text -> text.contains("script-src"))
                .anyMatch(text -> text.contains("img-src"));

        browser.open(frames, DESK_PIXELS);
    }
}
