package dev.kumite.view;

import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.view.internal.injury.Cinematics;
import dev.kumite.view.internal.injury.Cue;
import dev.kumite.view.internal.injury.InjuryPlan;
import dev.kumite.view.internal.injury.Preset;
import dev.kumite.view.internal.look.ModelLook;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows the injury presets of a match's cinematics, or says why not. What shows follows from the match's state alone,
 * so it is right at once after a rollback or a seek. It has no steady allocation. Not thread-safe.
 */
public final class Injuries {
    private final Match match;
    private final List<Figure> figures;
    private final List<InjuryPlan> plans = new ArrayList<>();
    private final IdentityHashMap<ModelLook, Patient> patients = new IdentityHashMap<>();

    /** The refusals that only play can find, worded ahead of time. */
    private final IdentityHashMap<Cue, Problem> unheld = new IdentityHashMap<>();

    private final IdentityHashMap<Cue, Problem> flat = new IdentityHashMap<>();
    private final boolean xrays;
    private final boolean any;
    private @Nullable Problem refusal;

    Injuries(Match match, List<Figure> figures) {
        this.match = match;
        this.figures = figures;
        for (Body body : match.bodies()) {
            var plan = new InjuryPlan(body.fighter(), new Problems());
            plans.add(plan);
            body.fighter().moves().stream()
                    .flatMap(move -> plan.of(move).stream())
                    .forEach(cue -> {
                        unheld.put(cue, cue.refused("its blow landed on no held victim"));
                        flat.put(cue, cue.refused("its victim is drawn with sprites"));
                    });
        }
        xrays = plans.stream().anyMatch(plan -> plan.shows(Preset.XRAY));
        any = xrays || plans.stream().anyMatch(plan -> plan.shows(Preset.DENT));
    }

    /**
     * Adds each injury of a fighter that is misspelt, outside a cinematic, or refused by its ruleset. A ruleset that
     * has no {@code injuries} key refuses them all in play, and that is a problem only for moves of its own.
     */
    public static void check(Fighter fighter, Problems problems) {
        var unused = new InjuryPlan(fighter, problems);
    }

    /** Returns why an injury that a move asks for at this moment is not shown, with its place in the files, or null. */
    public @Nullable Problem refusal() {
        return refusal;
    }

    /** Makes ready for new figures. It measures only the looks that it has not met, and none if no injury can show. */
    void reset() {
        patients.keySet().removeIf(look -> figures.stream().noneMatch(figure -> figure.look == look));
        for (Figure figure : figures) {
            if (any && figure.look instanceof ModelLook look && figure.shown() instanceof PosedModel model) {
                patients.computeIfAbsent(look, unmet -> new Patient(look, xrays))
                        .admit(model);
            }
        }
    }

    /** Injures figures that have just been posed. */
    void update() {
        refusal = null;
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i).shown() instanceof PosedModel model) {
                model.dent().depth = 0;
                model.xray().radius = 0;
                model.xray().gentleRadius = 0;
            }
        }
        for (int i = 0; i < figures.size() && match.superFreeze() == 0; i++) {
            Body holder = figures.get(i).body;
            Move move = holder.move();
            if (move != null && holder.onStage()) {
                List<Cue> cues = plans.get(i).of(move);
                for (int j = 0; j < cues.size(); j++) {
                    play(cues.get(j), holder, move);
                }
            }
        }
    }

    private void play(Cue cue, Body holder, Move move) {
        int now = Cinematics.ticksTo(move, holder.moveTick() + 1) - 1 - holder.hitstop();
        int age = Math.max(0, now - Cinematics.ticksTo(move, cue.tick()));
        // One that is on no blow has no time of its own, and is refused for the whole move.
        if (cue.hit() >= 0 && (holder.moveTick() < cue.tick() || age >= cue.ticks())) {
            return;
        }
        Figure victim = cue.refusal() == null ? struck(holder, cue.hit()) : null;
        Patient patient = victim != null && victim.look instanceof ModelLook look ? patients.get(look) : null;
        if (victim == null) {
            refusal = cue.refusal() == null ? unheld.get(cue) : cue.refusal();
        } else if (patient == null) {
            refusal = flat.get(cue);
        } else if (isHelpless(victim.body) && victim.shown() instanceof PosedModel model) {
            float spent = (age + 1f) / (cue.ticks() + 1);
            if (cue.preset() == Preset.DENT) {
                patient.dent(model, cue.place(), spent, victim.heightCm);
            } else {
                patient.xray(model, cue.place(), spent, victim.heightCm);
            }
        }
    }

    private @Nullable Figure struck(Body holder, int hit) {
        for (int i = 0; i < figures.size(); i++) {
            if (holder.hasLanded(hit, figures.get(i).body)) {
                return figures.get(i);
            }
        }
        return null;
    }

    /** An injury never hides what a player is doing. */
    private static boolean isHelpless(Body victim) {
        Status status = victim.status();
        return status == Status.THROWN || status == Status.HITSTUN || status == Status.KNOCKDOWN || status == Status.KO;
    }
}
