package dev.kumite.input;

import dev.kumite.input.SlowMatcher.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Seeded input that is close enough to a command to complete it often, and to just miss it as often. */
final class RandomInput {
    private final SplittableRandom random;
    private final List<Tick> ticks = new ArrayList<>();
    private final boolean freezes;
    private boolean facingRight;
    private int frozenTicks;
    private long buttons;

    RandomInput(SplittableRandom random, boolean freezes) {
        this.random = random;
        this.freezes = freezes;
        this.facingRight = random.nextBoolean();
    }

    List<Tick> ticks() {
        return ticks;
    }

    /** Enters digits, with slips, strays, pauses and changes of LP, MP and HP. */
    void fumble(String digits) {
        boolean meantRight = facingRight;
        for (int i = 0; i < digits.length(); i++) {
            if (random.nextInt(12) == 0) {
                hold(random.nextInt(1, 10), meantRight);
            }
            hold(random.nextInt(20) == 0 ? random.nextInt(1, 10) : digits.charAt(i) - '0', meantRight);
        }
    }

    private void hold(int digit, boolean meantRight) {
        int length = random.nextInt(5) == 0 ? random.nextInt(1, 14) : random.nextInt(1, 4);
        for (int i = 0; i < length; i++) {
            tick(digit, meantRight, random.nextInt(3) == 0 ? (long) random.nextInt(1, 8) << 4 : 0);
        }
    }

    void tick(int digit, boolean meantRight, long toggled) {
        facingRight ^= random.nextInt(50) == 0;
        buttons ^= toggled;
        frozenTicks = freezes && frozenTicks == 0 && random.nextInt(30) == 0 ? random.nextInt(12) : frozenTicks;
        ticks.add(new Tick(Numpad.ofDigit(digit).bits(meantRight) | buttons, facingRight, frozenTicks > 0));
        frozenTicks = Math.max(0, frozenTicks - 1);
    }

    static void play(CommandReader reader, Tick tick) {
        reader.history().record(tick.held(), tick.facingRight(), tick.frozen());
        reader.buffer().update();
    }

    /** Returns on which ticks the real matcher completes a command, having checked that the explanation agrees. */
    static List<Integer> completions(Command command, List<Tick> ticks) {
        CommandReader reader = Play.reader(List.of(command));
        var found = new ArrayList<Integer>();
        for (int tick = 0; tick < ticks.size(); tick++) {
            reader.buffer().clear();
            play(reader, ticks.get(tick));
            boolean completes = reader.buffer().waiting() > 0;
            if (completes) {
                found.add(tick);
            }
            Optional<String> reason = Explanation.whyNot(command, reader.history());
            if (reason.isEmpty() != completes || reason.equals(Optional.of(MotionDiagnosis.USED))) {
                throw new AssertionError(command + " on tick " + tick + " is explained as " + reason);
            }
        }
        return found;
    }
}
