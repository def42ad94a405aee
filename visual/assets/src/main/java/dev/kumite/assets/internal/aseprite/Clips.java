package dev.kumite.assets.internal.aseprite;

import static java.util.Map.entry;

import dev.kumite.assets.internal.Allowance;
import dev.kumite.assets.internal.aseprite.Clip.Kind;
import dev.kumite.view.internal.look.Action;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides from its name which animation each tag is, and times it. */
final class Clips {
    static final String STAND = Action.STAND.spelling();

    private static final int MAX_BEATS = 1024;
    private static final int MAX_BEATS_IN_ALL = 16_384;
    private static final String STANCE = "stance-";
    private static final Set<String> BEARINGS =
            Stream.of(Action.values()).map(Action::spelling).collect(Collectors.toUnmodifiableSet());
    private static final Set<String> INHERITED = Set.of("dash", "backdash", "throw", "back-throw", "quick-rise");
    private static final Set<String> LOOPING = Set.of(STAND, "crouch", "walk", "walk-back");

    /** Other names for standard animations. A tag takes the first of them that no other tag has. */
    private static final List<Map.Entry<String, String>> USUAL = List.of(
            entry("idle|standing|stance|neutral", STAND),
            entry("walking|walk-forwards?|forward", "walk"),
            entry("walk-backwards?|back-?walk|back", "walk-back"),
            entry("run|running", "walk"),
            entry("run|running|dash-forward", "dash"),
            entry("back-dash|dash-back", "backdash"),
            entry("crouching|duck|crouch-idle", "crouch"),
            entry("jumping|jump-up", "jump"),
            entry("prejump|jump-squat", "pre-jump"),
            entry("landing", "land"),
            entry("block|guard", "block-high"),
            entry("crouch-block|crouch-guard", "block-low"),
            entry("hit|hurt|take-hit|get-hit|damage", "hit-high"),
            entry("knock-?down", "down"),
            entry("getup|wake-?up", "get-up"),
            entry("death|die|dead", "ko"),
            entry("victory", "win"),
            entry("defeat", "lose"),
            entry("grab", "throw"));

    private Clips() {}

    /** Returns the clips in the order of their tags. One of them is {@link #STAND}. */
    static List<Clip> of(Export export, Findings findings) {
        IdentityHashMap<Tag, String> standard = standardNames(export.tags());
        var taken = new HashSet<>(standard.values());
        var clips = new ArrayList<Clip>();
        var beats = new Allowance(
                MAX_BEATS_IN_ALL, "with their repeats, the tags pass the limit of " + MAX_BEATS_IN_ALL + " frames");
        Consumer<Clip> keep = clip -> {
            beats.spend(clip.beats().size());
            clips.add(clip);
        };
        for (Tag tag : export.tags()) {
            String name = standard.get(tag);
            if (name != null) {
                timed(name, tag, INHERITED.contains(name) ? Kind.INHERITED : Kind.BEARING, export, findings)
                        .ifPresent(keep);
            } else if (tag.words().isEmpty()) {
                findings.skip(tag, "a tag needs a letter or digit in its name");
            } else if (isStandard(tag.words()) || !taken.add(tag.name())) {
                findings.skip(tag, "an earlier tag has that name");
            } else {
                timed(tag.name(), tag, Kind.OWN, export, findings).ifPresent(keep);
            }
        }
        if (clips.stream().noneMatch(clip -> clip.name().equals(STAND))) {
            clips.add(0, standIn(export, findings));
        }
        return clips;
    }

    private static IdentityHashMap<Tag, String> standardNames(List<Tag> tags) {
        var names = new IdentityHashMap<Tag, String>();
        var taken = new HashSet<String>();
        for (Tag tag : tags) {
            if (isStandard(tag.words()) && taken.add(tag.words())) {
                names.put(tag, tag.words());
            }
        }
        for (Map.Entry<String, String> usual : USUAL) {
            tags.stream()
                    .filter(tag -> !names.containsKey(tag))
                    .filter(tag -> tag.words().matches(usual.getKey()))
                    .findFirst()
                    .filter(tag -> taken.add(usual.getValue()))
                    .ifPresent(tag -> names.put(tag, usual.getValue()));
        }
        return names;
    }

    private static boolean isStandard(String words) {
        return BEARINGS.contains(words) || INHERITED.contains(words) || words.startsWith(STANCE);
    }

    private static Optional<Clip> timed(String name, Tag tag, Kind kind, Export export, Findings findings) {
        boolean loops =
                tag.passes() == 0 && kind == Kind.BEARING && (LOOPING.contains(name) || name.startsWith(STANCE));
        boolean endless = (long) tag.passes() * Math.max(1, tag.to() - tag.from()) > MAX_BEATS;
        List<Integer> order = endless ? List.of() : tag.order(loops);
        if (endless || order.size() > MAX_BEATS) {
            findings.skip(tag, "with its repeats it has over " + MAX_BEATS + " frames");
            return Optional.empty();
        }
        var clip = new Clip(name, tag, kind, Beat.of(order, export), loops);
        int drawn = Beat.ticksIn(order.stream()
                .mapToLong(frame -> export.frames().get(frame).millis())
                .sum());
        if (clip.ticks() > drawn) {
            findings.note(tag, "each frame needs a tick, so it lasts " + clip.ticks() + " and not " + drawn);
        }
        return Optional.of(clip);
    }

    private static Clip standIn(Export export, Findings findings) {
        boolean untagged = export.tags().isEmpty();
        findings.notes()
                .add(
                        export.where(),
                        untagged
                                ? "there are no tags, so the fighter only stands; if you have some, export with Tags on"
                                : "no usable tag is named idle or stand, so the fighter stands on the first frame");
        int last = untagged ? Math.min(MAX_BEATS, export.frames().size()) - 1 : 0;
        var tag = new Tag(STAND, 0, last, false, false, 0, "", export.where());
        return new Clip(STAND, tag, Kind.BEARING, Beat.of(tag.order(true), export), true);
    }
}
