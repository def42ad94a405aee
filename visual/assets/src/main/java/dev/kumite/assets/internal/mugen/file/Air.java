package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads .air files: a character's animations and boxes. */
public final class Air {
    private static final Pattern BEGIN = Pattern.compile("(?i)begin ?action(.*)");

    private Air() {}

    /** Returns the actions by number, in the file's order. */
    public static Map<Integer, Action> read(String file, byte[] bytes, Problems warnings) {
        var drafts = new ArrayList<ActionDraft>();
        ActionDraft current = null;
        for (Line line : Line.of(file, bytes, warnings)) {
            if (line.isHeader()) {
                Matcher begin = BEGIN.matcher(line.title(warnings));
                OptionalInt number = begin.matches() ? Numbers.integer(begin.group(1)) : OptionalInt.empty();
                current = number.isPresent() ? new ActionDraft(number.getAsInt(), line.place(), warnings) : null;
                if (current == null) {
                    line.skip("an action starts with [Begin Action NUMBER]", warnings);
                } else {
                    drafts.add(current);
                }
            } else if (current == null) {
                line.skip("it is in no action", warnings);
            } else {
                current.read(line);
            }
        }
        List<Action> actions = finish(drafts);
        // Empty actions borrow frames, so a file's length is no bound on them.
        if (actions.stream().mapToLong(action -> action.frames().size()).sum() > Line.MAX_LINES) {
            throw new ProblemException(
                    Location.of(file), "the actions have more than the limit of " + Line.MAX_LINES + " frames");
        }
        return byNumber(actions, warnings);
    }

    /** Goes backward, because an empty action takes the frames of the next. */
    private static List<Action> finish(List<ActionDraft> drafts) {
        var actions = new ArrayList<Action>();
        Optional<Action> next = Optional.empty();
        for (int i = drafts.size() - 1; i >= 0; i--) {
            next = drafts.get(i).finish(next);
            next.ifPresent(actions::add);
        }
        Collections.reverse(actions);
        return actions;
    }

    private static Map<Integer, Action> byNumber(List<Action> actions, Problems warnings) {
        var byNumber = new LinkedHashMap<Integer, Action>();
        for (Action action : actions) {
            Action first = byNumber.putIfAbsent(action.number(), action);
            if (first != null) {
                warnings.add(
                        action.place(),
                        "action " + action.number() + " is skipped: line "
                                + first.place().line() + " has that number");
            }
        }
        return Collections.unmodifiableMap(byNumber);
    }
}
