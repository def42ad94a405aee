package dev.kumite.input;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The rules of docs/notation.md, applied by trying every way to lay a command over a list of all ticks. It shares no
 * code with the real matcher.
 */
final class SlowMatcher {
    private static final int REMEMBERED_CHANGES = 32;

    record Tick(long held, boolean facingRight, boolean frozen) {}

    /**
     * One step of a motion.
     *
     * @param digits those that serve
     * @param limit how soon what follows must begin
     * @param between null for anything, "5" for only neutral, or "" for nothing
     */
    record Want(String digits, int limit, String between, Kind kind) {}

    enum Kind {
        BEGUN,
        HELD,
        CHARGED
    }

    /** Ticks in a row with one direction and one facing. */
    private record Run(int first, int last, boolean moved) {}

    private final List<Tick> ticks;
    private final int[] clocks;

    SlowMatcher(List<Tick> ticks) {
        this.ticks = ticks;
        this.clocks = new int[ticks.size()];
        for (int tick = 1; tick < clocks.length; tick++) {
            clocks[tick] = clocks[tick - 1] + (ticks.get(tick - 1).frozen() ? 0 : 1);
        }
    }

    int clock(int tick) {
        return clocks[tick];
    }

    boolean facingRight(int tick) {
        return ticks.get(tick).facingRight();
    }

    long held(int tick) {
        return tick < 0 ? 0 : ticks.get(tick).held();
    }

    long pressed(int tick) {
        return held(tick) & ~held(tick - 1) & ~15L;
    }

    long released(int tick) {
        return ~held(tick) & held(tick - 1) & ~15L;
    }

    boolean moved(int tick) {
        return (held(tick) & 15) != (held(tick - 1) & 15);
    }

    int digit(int tick, boolean facingRight) {
        long held = held(tick);
        int right = (int) ((held >> 1 & 1) - (held & 1));
        int up = (int) ((held >> 3 & 1) - (held >> 2 & 1));
        return 5 + 3 * up + (facingRight ? right : -right);
    }

    boolean among(String digits, int tick, boolean facingRight) {
        return digits.contains(Integer.toString(digit(tick, facingRight)));
    }

    /** Returns whether a route ends on a tick: in a button, or else with its last step newly entered. */
    boolean hasMotion(List<Want> route, int now, boolean button, Command options, int span) {
        List<Run> runs = runsUpTo(now);
        for (boolean facing : List.of(true, false)) {
            if (options.autoCorrect() && facing != facingRight(now)) {
                continue;
            }
            var laying = new Laying(route, runs, now, button, facing, options, span);
            if (laying.exists(new int[route.size()], 0)) {
                return true;
            }
        }
        return false;
    }

    private List<Run> runsUpTo(int now) {
        var runs = new ArrayList<Run>();
        int first = 0;
        for (int tick = 1; tick <= now + 1; tick++) {
            if (tick > now || moved(tick) || facingRight(tick) != facingRight(tick - 1)) {
                runs.add(new Run(first, tick - 1, moved(first)));
                first = tick;
            }
        }
        return runs.subList(Math.max(0, runs.size() - REMEMBERED_CHANGES), runs.size());
    }

    private final class Laying {
        private final List<Want> route;
        private final List<Run> runs;
        private final int now;
        private final boolean button;
        private final boolean facing;
        private final Command options;
        private final int span;

        Laying(List<Want> route, List<Run> runs, int now, boolean button, boolean facing, Command options, int span) {
            this.route = route;
            this.runs = runs;
            this.now = now;
            this.button = button;
            this.facing = facing;
            this.options = options;
            this.span = span;
        }

        boolean exists(int[] chosen, int step) {
            if (step == chosen.length) {
                return ends(chosen[step - 1]);
            }
            for (int run = step == 0 ? 0 : chosen[step - 1] + 1; run < runs.size(); run++) {
                chosen[step] = run;
                boolean fits = serves(step, runs.get(run))
                        && (step == 0 ? opens(runs.get(run)) : leads(step - 1, chosen[step - 1], run));
                if (fits && exists(chosen, step + 1)) {
                    return true;
                }
            }
            return false;
        }

        private boolean points(int step, int tick) {
            Want want = route.get(step);
            return among(want.digits(), tick, want.kind() == Kind.CHARGED ? facingRight(tick) : facing);
        }

        private boolean serves(int step, Run run) {
            boolean afterCharge = step == 1 && route.get(0).kind() == Kind.CHARGED;
            return points(step, run.first())
                    && (run.moved() || afterCharge || route.get(step).kind() != Kind.BEGUN);
        }

        private boolean opens(Run run) {
            Want want = route.get(0);
            if (clock(now) - clock(want.kind() == Kind.BEGUN ? run.first() : run.last()) > span) {
                return false;
            }
            if (want.kind() == Kind.CHARGED) {
                int tick = run.last();
                while (tick >= runs.get(0).first() && points(0, tick)) {
                    tick--;
                }
                if (run.last() - tick < options.limits().get(Limit.CHARGE)) {
                    return false;
                }
            }
            return options.autoCorrect()
                    || facingRight(run.first()) == facing
                    || (want.kind() == Kind.CHARGED && facing == facingRight(now));
        }

        /** Judges the way from a step to a later run, or to the button if that is past the last run. */
        private boolean leads(int step, int from, int to) {
            Want want = route.get(step);
            Run run = runs.get(from);
            int begins = to == runs.size() ? now : runs.get(to).first();
            int since = switch (want.kind()) {
                case BEGUN -> run.first();
                case HELD -> run.last();
                case CHARGED -> run.last() + 1;
            };
            String between = runs.subList(from + 1, to).stream()
                    .filter(Run::moved)
                    .map(other -> Integer.toString(digit(other.first(), facing)))
                    .collect(Collectors.joining());
            return clock(begins) - clock(since) <= want.limit()
                    && (want.between() == null || want.between().equals(between));
        }

        private boolean ends(int lastRun) {
            int last = route.size() - 1;
            if (button) {
                return leads(last, lastRun, runs.size());
            }
            boolean fresh = now == 0 || !points(last, now - 1) || (last > 0 && points(last - 1, now - 1));
            return runs.get(lastRun).first() == now && moved(now) && fresh;
        }
    }
}
