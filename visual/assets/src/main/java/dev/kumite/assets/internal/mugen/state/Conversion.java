package dev.kumite.assets.internal.mugen.state;

import dev.kumite.core.problem.Location;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a character's states became, ready to be written as a fighter's YAML.
 *
 * @param moves by name, in the order of {@code [Statedef -1]}, followed by those that only other moves lead to
 * @param variables the names of the variables that they use, all of which start at 0
 * @param actions the actions that they show, each under the name {@code action-N}
 * @param sounds the sounds that they cue, as {@code GROUP-NUMBER}
 * @param states the numbers of the states that went into them
 */
public record Conversion(
        Map<String, Part> moves,
        Map<String, Part> entities,
        List<String> variables,
        Set<Integer> actions,
        Set<String> sounds,
        Set<Integer> states,
        List<Note> notes) {
    /**
     * One move or entity.
     *
     * @param keys its definition, as ordered maps, lists, strings, integers, booleans and big decimals
     * @param comment a line for a reader, which says where it came from
     */
    public record Part(Map<String, Object> keys, String comment, int state, Location place) {}
}
