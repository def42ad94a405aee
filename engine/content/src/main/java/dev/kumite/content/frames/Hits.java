package dev.kumite.content.frames;

import dev.kumite.content.frames.Timing.Span;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads what each hit of a row does. Published advantage is that of the last hit, so the earlier ones only lead up to it. */
final class Hits {
    private static final Pattern KNOCKDOWN =
            Pattern.compile("(?i)(hkd|hard|skd|soft|kd|knock|d\\b|down|launch|wall|ground|crumple|tumble).*");
    private static final Pattern BREAKDOWN = Pattern.compile("\\(([\\d*x]+)\\)");
    private static final Pattern REPEATED = Pattern.compile("(\\d{1,7})(?:x(\\d{1,2}))?");

    /** By how many ticks an early hit's stun outlasts the wait for the next, and how far it pushes, in centimetres. */
    private static final int STUN_TO_SPARE = 4;

    private static final int EARLY_PUSHBACK = 3;

    private final Attack attack;
    private final Row row;
    private final Timing timing;
    private final int contactTicks;
    private final Consumer<String> conflicts;
    private final Consumer<String> notes;

    Hits(Attack attack, boolean stunCountsContact, Consumer<String> conflicts, Consumer<String> notes) {
        this.attack = attack;
        this.row = attack.row();
        this.timing = attack.ownTiming();
        this.contactTicks = stunCountsContact ? 1 : 0;
        this.conflicts = conflicts;
        this.notes = notes;
    }

    /** Returns one hit for each span of the move's own timing. */
    List<Spec<HitDef>> read() {
        List<Span> spans = timing.spans();
        List<Integer> damage = damage(spans.size());
        var hits = new ArrayList<Spec<HitDef>>();
        for (int i = 0; i < spans.size(); i++) {
            Spec<HitDef> hit = withHitstop(Invented.hit(attack, damage.get(i)), i);
            if (i == spans.size() - 1) {
                hits.add(attack.form() == Attack.Form.THROW ? hit : last(hit));
            } else {
                int stun = spans.get(i + 1).first() - spans.get(i).first() + STUN_TO_SPARE;
                hits.add(hit.with(HitDef.HITSTUN, stun)
                        .with(HitDef.BLOCKSTUN, stun)
                        .with(HitDef.PUSHBACK, EARLY_PUSHBACK));
            }
        }
        return hits;
    }

    /** Takes {@code 900 (450*450)} hit by hit where the counts agree, and otherwise shares the total evenly. */
    private List<Integer> damage(int count) {
        String cell = row.figure(Column.DAMAGE).replace(" ", "").replace('\u00D7', 'x');
        List<Integer> parts = series(cell);
        int total = parts.isEmpty() ? row.number(Column.DAMAGE).orElse(Invented.damage(attack)) : sum(parts);
        if (total < 0) {
            throw new ProblemException("Damage is negative");
        }
        Matcher breakdown = BREAKDOWN.matcher(cell);
        List<Integer> byHit = breakdown.find() ? series(breakdown.group(1)) : parts;
        if (byHit.size() == count && sum(byHit) == total) {
            return byHit;
        }
        return IntStream.range(0, count)
                .mapToObj(i -> total / count + (i == count - 1 ? total % count : 0))
                .toList();
    }

    /** Reads {@code 400x2*500} as 400, 400, 500, and anything else as nothing. */
    private static List<Integer> series(String text) {
        var values = new ArrayList<Integer>();
        for (String part : text.split("\\*", -1)) {
            Matcher repeated = REPEATED.matcher(part);
            if (!repeated.matches()) {
                return List.of();
            }
            int times = repeated.group(2) == null ? 1 : Integer.parseInt(repeated.group(2));
            values.addAll(Collections.nCopies(times, Integer.parseInt(repeated.group(1))));
        }
        return values;
    }

    private static int sum(List<Integer> values) {
        return (int) Math.min(
                Integer.MAX_VALUE, values.stream().mapToLong(value -> value).sum());
    }

    private Spec<HitDef> withHitstop(Spec<HitDef> hit, int index) {
        if (row.number(Column.HITSTOP).isEmpty()) {
            return hit;
        }
        List<String> parts = row.parts(Column.HITSTOP);
        return Row.leading(parts.get(Math.min(index, parts.size() - 1)))
                .map(ticks -> hit.with(HitDef.HITSTOP, ticks))
                .orElse(hit);
    }

    private Spec<HitDef> last(Spec<HitDef> hit) {
        Spec<HitDef> blocked = withStun(hit, Column.BLOCKSTUN, Column.ON_BLOCK, HitDef.BLOCKSTUN, HitDef.ON_BLOCK);
        String onHit = row.text(Column.ON_HIT).toLowerCase(Locale.ROOT);
        if (KNOCKDOWN.matcher(onHit).matches()) {
            return Invented.knockdown(blocked, attack, onHit.startsWith("h") ? Knockdown.HARD : Knockdown.SOFT, onHit);
        }
        if (row.has(Column.HITSTUN)
                && stun(Column.HITSTUN).isEmpty()
                && row.figure(Column.ON_HIT).isEmpty()) {
            notes.accept("it has no hitstun, so it knocks down");
            return Invented.knockdown(blocked, attack, Knockdown.SOFT, "");
        }
        return withStun(blocked, Column.HITSTUN, Column.ON_HIT, HitDef.HITSTUN, HitDef.ON_HIT);
    }

    private Spec<HitDef> withStun(
            Spec<HitDef> hit,
            Column stunColumn,
            Column advantageColumn,
            Key<? super HitDef, Integer> stunKey,
            Key<? super HitDef, Integer> advantageKey) {
        Optional<Integer> stun = stun(stunColumn);
        // A jumping attack's advantage depends on its height, so only its stun means anything.
        Optional<Integer> advantage = attack.input().isAirborne() ? Optional.empty() : row.number(advantageColumn);
        if (advantage.isEmpty()) {
            return stun.map(ticks -> hit.with(stunKey, lessHitstop(ticks, hit))).orElse(hit);
        }
        int after = timing.ticksAfterLastHit();
        if (stun.isPresent() && stun.get() - after != advantage.get() && isOfLastHit(stunColumn)) {
            conflicts.accept("%s %s implies %+d, but %s is %+d, which wins"
                    .formatted(stunColumn, row.text(stunColumn), stun.get() - after, advantageColumn, advantage.get()));
        }
        if (advantage.get() + after < 0) {
            throw new ProblemException(advantageColumn + " is " + advantage.get() + ", but the move lasts only " + after
                    + " ticks after it hits");
        }
        // An entity knows nothing of its owner's recovery, so it can only be given stun.
        return attack.spawns()
                ? hit.with(stunKey, lessHitstop(advantage.get() + after, hit))
                : hit.with(advantageKey, advantage.get());
    }

    /** An entity's owner recovers through the victim's hitstop, so that is already part of the table's stun. */
    private int lessHitstop(int stun, Spec<HitDef> hit) {
        return attack.spawns() ? Math.max(0, stun - hit.get(HitDef.HITSTOP)) : stun;
    }

    /** Returns the last hit's stun, without the contact tick. */
    private Optional<Integer> stun(Column column) {
        if (row.number(column).isEmpty()) {
            return Optional.empty();
        }
        List<String> parts = row.parts(column);
        int spent = isTotal(column) ? timing.lastSpan().first() - timing.startup() : 0;
        return Row.leading(parts.get(parts.size() - 1)).map(ticks -> Math.max(0, ticks - spent - contactTicks));
    }

    private boolean isOfLastHit(Column column) {
        return !isTotal(column) && row.parts(column).size() == timing.spans().size();
    }

    private boolean isTotal(Column column) {
        return row.text(column).toLowerCase(Locale.ROOT).contains("total");
    }
}
