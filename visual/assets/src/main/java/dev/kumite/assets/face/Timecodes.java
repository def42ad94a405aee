package dev.kumite.assets.face;

import dev.kumite.anim.face.Performance;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The times of a take's rows. A timecode is the time of day as {@code HH:MM:SS:FF.fff}, where the last part counts frames. */
final class Timecodes {
    private static final Pattern TIMECODE =
            Pattern.compile("([01]?\\d|2[0-3]):([0-5]?\\d):([0-5]?\\d)[:;](\\d{1,3}(?:[.,]\\d{1,9})?)");
    private static final int[] USUAL_RATES = {24, 25, 30, 48, 50, 60, 100, 120};
    private static final int APP_RATE = 60;
    private static final int DAY_SECONDS = 24 * 60 * 60;

    private record Stamp(Location place, int second, double frame) {}

    private final List<Stamp> stamps = new ArrayList<>();

    void add(String written, Location place) {
        Matcher parts = TIMECODE.matcher(written);
        if (!parts.matches()) {
            throw new ProblemException(
                    place, Wording.quote(written) + " is not a timecode, which looks like 13:05:42:17.250");
        }
        int minutes = Integer.parseInt(parts.group(1)) * 60 + Integer.parseInt(parts.group(2));
        double frame = Double.parseDouble(parts.group(4).replace(',', '.'));
        stamps.add(new Stamp(place, minutes * 60 + Integer.parseInt(parts.group(3)), frame));
    }

    /** The file does not say how many frames make a second, but a take that passes from one second into the next shows it. */
    int guessRate() {
        double highest = stamps.stream().mapToDouble(Stamp::frame).max().orElse(0);
        boolean wraps = stamps.stream()
                .anyMatch(stamp -> stamp.second() != stamps.get(0).second());
        double[] steps = IntStream.range(1, stamps.size())
                .mapToDouble(i -> stamps.get(i).frame() - stamps.get(i - 1).frame())
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        // The highest frame lies within a step of the end of its second; rows far apart show nothing.
        boolean shows = wraps && steps.length > 0 && steps[steps.length / 2] < 3;
        return IntStream.of(USUAL_RATES)
                .filter(rate -> rate > highest && (shows || rate >= APP_RATE))
                .findFirst()
                .orElse(USUAL_RATES[USUAL_RATES.length - 1]);
    }

    /** Returns each row's time from the first. A take may run past midnight. */
    double[] seconds(int rate) {
        var seconds = new double[stamps.size()];
        Stamp first = stamps.get(0);
        for (int row = 0; row < seconds.length; row++) {
            Stamp stamp = stamps.get(row);
            if (stamp.frame() >= rate) {
                throw new ProblemException(
                        stamp.place(),
                        "frame " + (int) stamp.frame() + " is past the end of a second of " + rate + " frames");
            }
            int whole = Math.floorMod(stamp.second() - first.second() + DAY_SECONDS / 2, DAY_SECONDS) - DAY_SECONDS / 2;
            seconds[row] = whole + (stamp.frame() - first.frame()) / rate;
            if (row > 0 && seconds[row] < seconds[row - 1]) {
                throw new ProblemException(
                        stamp.place(), "the timecode goes backwards; a file holds one take, in order");
            }
            if (seconds[row] > Performance.MAX_SECONDS) {
                throw new ProblemException(
                        stamp.place(), "here the take passes the limit of " + Performance.MAX_SECONDS + " seconds");
            }
        }
        return seconds;
    }
}
