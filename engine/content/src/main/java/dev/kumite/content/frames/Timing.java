package dev.kumite.content.frames;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * When a row's move hits and how long it lasts.
 *
 * @param spans the active ticks of each hit; a row with no Active cell has one, of one tick
 * @param landing the part of the recovery that the table puts after landing
 */
record Timing(List<Span> spans, int recovery, int landing) {
    private static final Pattern ACTIVE =
            Pattern.compile("(\\d{1,4}(?:(?:[*,]|\\(\\d{1,4}\\))\\d{1,4})*)(?:\\([^()]*\\))?");
    private static final Pattern RUN = Pattern.compile("(?:\\((\\d+)\\))?(\\d+)");
    private static final Pattern SUM = Pattern.compile("(\\d{1,4}) ?\\+ ?(\\d{1,4})(?!\\d)");

    /** Ticks of a move, counted from 1 and both included. */
    record Span(int first, int last) {}

    static Timing of(Row row, TableInput input) {
        List<Span> spans = spans(row, startup(row, input));
        String cell = row.figure(Column.RECOVERY);
        Optional<Integer> recovery = row.number(Column.RECOVERY);
        if (recovery.isEmpty() && !input.isAirborne()) {
            throw Row.missing(Column.RECOVERY);
        }
        Matcher sum = SUM.matcher(cell);
        int landing = sum.lookingAt() ? Integer.parseInt(sum.group(2)) : 0;
        if (input.isAirborne()) {
            boolean allOnLanding = landing == 0 && cell.toLowerCase(Locale.ROOT).contains("land");
            return allOnLanding
                    ? new Timing(spans, 0, recovery.orElse(0))
                    : new Timing(spans, recovery.orElse(0), landing);
        }
        return new Timing(spans, recovery.orElse(0) + landing, landing);
    }

    /** In a follow-up's {@code 15*10} the last part is its own, and a super's {@code 6+0} is before and after the freeze. */
    private static int startup(Row row, TableInput input) {
        if (row.figure(Column.STARTUP).isEmpty()) {
            throw Row.missing(Column.STARTUP);
        }
        List<String> parts = row.parts(Column.STARTUP);
        String own = parts.get(input.before().isEmpty() ? 0 : parts.size() - 1);
        Matcher sum = SUM.matcher(own);
        return sum.matches()
                ? Integer.parseInt(sum.group(1)) + Integer.parseInt(sum.group(2))
                : Row.leading(own).orElseThrow(() -> row.unreadable(Column.STARTUP));
    }

    private static List<Span> spans(Row row, int startup) {
        String cell = row.figure(Column.ACTIVE).replaceAll(" ?([*,()]) ?", "$1");
        if (cell.isEmpty()) {
            return List.of(new Span(startup, startup));
        }
        Matcher active = ACTIVE.matcher(cell);
        if (!active.matches()) {
            throw row.unreadable(Column.ACTIVE);
        }
        var spans = new ArrayList<Span>();
        int next = startup;
        for (Matcher run = RUN.matcher(active.group(1)); run.find(); ) {
            int first = next + (run.group(1) == null ? 0 : Integer.parseInt(run.group(1)));
            next = first + Integer.parseInt(run.group(2));
            if (next == first) {
                throw new ProblemException("Active is " + Wording.quote(cell) + ", and a hit needs at least 1 tick");
            }
            spans.add(new Span(first, next - 1));
        }
        return spans;
    }

    int startup() {
        return spans.get(0).first();
    }

    Span lastSpan() {
        return spans.get(spans.size() - 1);
    }

    /** Returns the ticks from the first active one to the last, gaps included. */
    int active() {
        return lastSpan().last() - startup() + 1;
    }

    /** Returns how long the move lasts after its last hit lands, which is the difference between stun and advantage. */
    int ticksAfterLastHit() {
        return lastSpan().last() - lastSpan().first() + recovery;
    }

    /** Returns the timing of a move that only launches its attack. */
    Timing ofLaunching() {
        return new Timing(List.of(new Span(startup(), startup())), recovery, landing);
    }
}
