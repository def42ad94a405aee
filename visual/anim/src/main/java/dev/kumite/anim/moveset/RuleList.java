package dev.kumite.anim.moveset;

import dev.kumite.anim.JointMask;
import dev.kumite.anim.Skeleton;
import dev.kumite.core.problem.Problems;
import java.util.List;

/** Rules, of which the first that matches wins. */
final class RuleList implements TransitionPolicy {
    private final List<Rule> rules;
    private final Transition[] transitions;

    /** Leaves out the masks, which need a rig. */
    RuleList(List<Rule> rules) {
        this.rules = rules;
        transitions = rules.stream().map(rule -> rule.transition).toArray(Transition[]::new);
    }

    /** Resolves the masks, and refuses every joint that the skeleton lacks. */
    RuleList(List<Rule> rules, Skeleton skeleton) {
        this(rules);
        var problems = new Problems();
        for (int i = 0; i < transitions.length; i++) {
            Rule rule = rules.get(i);
            rule.mask.forEach(joint -> problems.attempt(rule.where, () -> skeleton.joint(joint)));
            if (!rule.mask.isEmpty() && problems.isEmpty()) {
                transitions[i] = rule.transition.withMask(JointMask.under(skeleton, rule.mask));
            }
        }
        problems.throwIfAny();
    }

    @Override
    public Transition between(Row from, Row to) {
        for (int i = 0; i < transitions.length; i++) {
            if (rules.get(i).matches(from, to)) {
                return transitions[i];
            }
        }
        return Transition.DEFAULT;
    }
}
