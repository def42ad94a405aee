package dev.kumite.fight.contact;

import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.Precedence;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.ThrowsDef;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Decides all of one tick's contacts together, so that the order in which they were found never matters.
 *
 * <p>Each tick: {@link #clear}, {@link #add} every attack that touches a target, {@link #resolve}, then apply each
 * contact that {@linkplain Contact#leads() leads}. It changes no fighter and keeps nothing between ticks. Allocates
 * nothing after construction; not thread-safe.
 *
 * @param <C> the game's type of fighter
 */
public final class ContactResolver<C extends Combatant> {
    private final List<Contact<C>> contacts = new ArrayList<>();
    private final Predicate<Contact<C>> reactionCheck;
    private final boolean trades;
    private final boolean strikeBeatsThrow;
    private final boolean mutualBreak;
    private int size;

    /** Makes a resolver for up to {@code capacity} contacts a tick. */
    public ContactResolver(Spec<RulesDef> rules, int capacity) {
        this(rules, capacity, contact -> true);
    }

    /** Makes a resolver that vetoes each hit or throw for which the check returns false. */
    public ContactResolver(Spec<RulesDef> rules, int capacity, Predicate<Contact<C>> reactionCheck) {
        this.reactionCheck = reactionCheck;
        trades = rules.get(RulesDef.CONTACT).get(ContactDef.TRADES);
        strikeBeatsThrow = rules.get(RulesDef.CONTACT).get(ContactDef.STRIKE_AND_THROW) == Precedence.STRIKE_WINS;
        mutualBreak = rules.get(RulesDef.THROWS).get(ThrowsDef.MUTUAL_BREAK);
        for (int i = 0; i < capacity; i++) {
            contacts.add(new Contact<>());
        }
    }

    /** Forgets the last tick's contacts. */
    public void clear() {
        size = 0;
    }

    /**
     * Notes that an attack touches a target.
     *
     * @throws IllegalArgumentException if the attacker is the target, or the capacity is used up. Nothing is added
     */
    public Contact<C> add(C attacker, C target, Hit hit) {
        if (Objects.requireNonNull(attacker, "attacker") == Objects.requireNonNull(target, "target")) {
            throw new IllegalArgumentException("a fighter cannot hit itself");
        }
        if (size == contacts.size()) {
            throw new IllegalArgumentException("more than " + size + " contacts in one tick; raise the capacity");
        }
        Contact<C> contact = contacts.get(size);
        contact.reset(attacker, target, Objects.requireNonNull(hit, "hit"));
        size++;
        return contact;
    }

    /** Returns how many contacts were added. */
    public int size() {
        return size;
    }

    /** Returns a contact, in the order added. */
    public Contact<C> get(int index) {
        return contacts.get(Objects.checkIndex(index, size));
    }

    /** Gives every contact its verdict. */
    public void resolve() {
        for (int i = 0; i < size; i++) {
            Contact<C> contact = get(i);
            contact.judgeAlone();
            boolean lands = contact.verdict == Verdict.HIT || contact.verdict == Verdict.THROWN;
            if (lands && !reactionCheck.test(contact)) {
                contact.verdict = Verdict.VETOED;
            }
        }
        for (int i = 0; i < size; i++) {
            get(i).next = afterExchanges(get(i));
        }
        adoptVerdicts();
        for (int i = 0; i < size; i++) {
            get(i).next = amongRivals(i);
        }
        adoptVerdicts();
    }

    /** After resolving: returns whether a fighter is hit or thrown on this tick. */
    public boolean isCaught(C fighter) {
        for (int i = 0; i < size; i++) {
            Contact<C> contact = get(i);
            if (contact.target() == fighter && (contact.verdict == Verdict.HIT || contact.verdict == Verdict.THROWN)) {
                return true;
            }
        }
        return false;
    }

    private void adoptVerdicts() {
        for (int i = 0; i < size; i++) {
            get(i).verdict = get(i).next;
        }
    }

    /** Weighs an attack against what is being done to its attacker. */
    private Verdict afterExchanges(Contact<C> attack) {
        if (!attack.isDirect() || !competes(attack)) {
            return attack.verdict;
        }
        Verdict verdict = attack.verdict;
        for (int i = 0; i < size; i++) {
            Contact<C> reply = get(i);
            if (reply.target() != attack.attacker()) {
                continue;
            }
            boolean mutual = reply.isDirect() && reply.attacker() == attack.target();
            int lead = attack.hit().priority() - reply.hit().priority();
            if (attack.verdict == Verdict.THROWN && reply.verdict == Verdict.THROWN && mutual && lead == 0) {
                verdict = mutualBreak ? Verdict.BROKEN : Verdict.MISSED;
            } else if (isBeaten(attack, reply, mutual, lead)) {
                return Verdict.LOST;
            }
        }
        return verdict;
    }

    private boolean isBeaten(Contact<C> attack, Contact<C> reply, boolean mutual, int lead) {
        boolean throwing = attack.verdict == Verdict.THROWN;
        if (reply.verdict == Verdict.THROWN) {
            return throwing ? !mutual || lead < 0 : !strikeBeatsThrow && mutual;
        }
        if (reply.verdict == Verdict.HIT) {
            return throwing ? strikeBeatsThrow || !mutual : !trades && mutual && lead < 0;
        }
        return false;
    }

    /** Weighs an attack against the others on its target, which takes one outcome a tick. */
    private Verdict amongRivals(int index) {
        Contact<C> contact = get(index);
        if (!competes(contact)) {
            return contact.verdict;
        }
        boolean first = true;
        for (int i = 0; i < size; i++) {
            Contact<C> rival = get(i);
            if (i == index || rival.target() != contact.target() || !competes(rival)) {
                continue;
            }
            int order = compare(contact, rival);
            if (order < 0) {
                return Verdict.LOST;
            }
            if (order == 0) {
                contact.merged++;
                first &= index < i;
            }
        }
        if (contact.merged > 1 && contact.verdict == Verdict.THROWN) {
            return Verdict.MISSED;
        }
        contact.leads = first;
        return contact.verdict;
    }

    private static boolean competes(Contact<?> contact) {
        return contact.verdict.spendsAttack() && contact.verdict != Verdict.VETOED;
    }

    /** Orders by the attacks' own properties. Zero means that the target could not tell them apart. */
    private static int compare(Contact<?> a, Contact<?> b) {
        int order = Integer.compare(a.hit().priority(), b.hit().priority());
        order = order != 0 ? order : a.verdict.compareTo(b.verdict);
        order = order != 0 ? order : Integer.compare(a.damage(), b.damage());
        order = order != 0 ? order : Integer.compare(a.stunTicks(), b.stunTicks());
        return order != 0 ? order : Long.compare(a.hit().signature(), b.hit().signature());
    }
}
