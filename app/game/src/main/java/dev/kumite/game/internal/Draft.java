package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.view.look.Look;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The choosing of fighters: who has picked how many, and whose pick each person is making. It changes the lineup. */
final class Draft {
    /** Stands for a device that no person has, and for no slot. */
    static final int NOBODY = -1;

    private final Shell shell;
    private final Lineup lineup;
    private final List<Pick> picks = new ArrayList<>();
    private final int[] picked;
    private final Map<String, Candidate> candidates = new HashMap<>();

    /** A fighter on offer, or else why it cannot play. */
    record Candidate(
            String name,
            @Nullable Fighter fighter,
            @Nullable Look look,
            String problem) {}

    private record Pick(int slot, int person) {}

    Draft(Shell shell) {
        this.shell = shell;
        lineup = shell.lineup;
        picked = new int[lineup.players()];
    }

    /** Loads a fighter the first time that it is asked for. */
    Candidate candidate(String name) {
        Candidate known = candidates.get(name);
        if (known == null) {
            try {
                Fighter fighter = shell.library.fighter(name, lineup.rules());
                known = new Candidate(
                        fighter.name(), fighter, LookFiles.shared().of(fighter, false), "");
            } catch (ProblemException refusal) {
                known = new Candidate(name, null, null, summary(refusal));
            }
            candidates.put(name, known);
        }
        return known;
    }

    static String summary(ProblemException refusal) {
        return refusal.problems().stream().limit(3).map(Problem::toString).collect(Collectors.joining("\n"));
    }

    int picked(int slot) {
        return picked[slot];
    }

    boolean isReady(int slot) {
        return picked[slot] == lineup.rules().teamSize();
    }

    boolean isComplete() {
        return picks.size() == picked.length * lineup.rules().teamSize();
    }

    /** Returns the choice that a slot is making, or its last. */
    Picker cursor(int slot) {
        return lineup.fighter(slot, Math.min(picked[slot], lineup.rules().teamSize() - 1));
    }

    /** Returns whether the fighter under a slot's cursor comes earlier in the lineup too, and so dresses differently. */
    boolean isTwin(int slot) {
        for (int earlier = 0; earlier <= slot; earlier++) {
            int last = Math.min(picked[earlier], lineup.rules().teamSize() - 1) - (earlier == slot ? 1 : 0);
            for (int place = 0; place <= last; place++) {
                if (lineup.fighter(earlier, place).get().equals(cursor(slot).get())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the slot for which a person picks: their own and then the CPU's. A spare device helps any person first. */
    int steeredBy(int person) {
        for (int slot = 0; slot < picked.length; slot++) {
            if (lineup.human[slot] && !isReady(slot) && (person == slot || person == NOBODY)) {
                return slot;
            }
        }
        for (int slot = 0; slot < picked.length; slot++) {
            if (!lineup.human[slot] && !isReady(slot)) {
                return slot;
            }
        }
        return NOBODY;
    }

    boolean isSteered(int slot) {
        for (int person = NOBODY; person < picked.length; person++) {
            if ((person == NOBODY || lineup.human[person]) && steeredBy(person) == slot) {
                return true;
            }
        }
        return false;
    }

    /** Takes the fighter under a person's cursor, and returns whether there was one that can play. */
    boolean pick(int person) {
        int slot = steeredBy(person);
        if (slot == NOBODY || candidate(cursor(slot).get()).fighter() == null) {
            return false;
        }
        picks.add(new Pick(slot, person));
        picked[slot]++;
        return true;
    }

    /** Takes back the latest pick made by or for a person, or for a spare device anyone's. Returns whether there was one. */
    boolean undo(int person) {
        for (int i = picks.size() - 1; i >= 0; i--) {
            Pick pick = picks.get(i);
            if (person == NOBODY || pick.person() == person || pick.slot() == person) {
                picked[picks.remove(i).slot()]--;
                return true;
            }
        }
        return false;
    }
}
