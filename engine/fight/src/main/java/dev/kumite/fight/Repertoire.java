package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.LimitsDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.SchemesDef;
import dev.kumite.fight.define.ShortcutDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Command;
import dev.kumite.input.CommandSet;
import dev.kumite.input.ControlScheme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The commands by which a fighter starts its moves under one control scheme. */
final class Repertoire {
    /**
     * What one command does.
     *
     * @param move null for the command that breaks throws
     * @param damageScale under one for a scheme's shortcut
     */
    record Entry(@Nullable Move move, @Nullable ToIntFunction<Actor> when, int damageScale) {}

    final CommandSet commands;
    final Entry[] entries;

    private final Baker baker;
    private final Move[] moves;
    private final List<Command> commandList = new ArrayList<>();
    private final List<Entry> entryList = new ArrayList<>();

    /** Equal commands rank in the order added, so shortcuts go first. */
    Repertoire(ControlScheme scheme, Move[] moves, Baker baker) {
        this.baker = baker;
        this.moves = moves;
        Spec<SchemesDef> schemes = baker.fighter.get(FighterDef.SCHEMES);
        switch (scheme) {
            case CLASSIC -> {}
            case MODERN -> addModern(schemes.get(SchemesDef.MODERN), scheme);
            case DYNAMIC -> schemes.get(SchemesDef.DYNAMIC).forEach(row -> addShortcut(row, scheme));
            case EASY_COMBO -> addRoute(schemes, scheme);
        }
        for (Move move : moves) {
            if (move.command != null) {
                add(move.command, move, null, Fixed.ONE);
            }
        }
        if (baker.rules.input.throwBreak != null) {
            add(baker.rules.input.throwBreak, null, null, Fixed.ONE);
        }
        if (commandList.size() > CommandSet.MAX_COMMANDS) {
            baker.problems.add(
                    baker.fighter.where(FighterDef.MOVES),
                    "a fighter can have at most " + CommandSet.MAX_COMMANDS + " commands");
            commandList.clear();
        }
        commands = CommandSet.of(commandList);
        entries = entryList.toArray(Entry[]::new);
    }

    /** Returns the index of the command that has the same input and move as one of another repertoire, or -1. */
    int find(Repertoire other, int command) {
        long earlier =
                other.like(other, command).filter(index -> index < command).count();
        return like(other, command).skip(earlier).findFirst().orElse(-1);
    }

    private IntStream like(Repertoire other, int command) {
        String move = other.moveName(command);
        String input = other.commands.get(command).toString();
        return IntStream.range(0, entries.length)
                .filter(index -> moveName(index).equals(move)
                        && commands.get(index).toString().equals(input));
    }

    private String moveName(int command) {
        Move move = entries[command].move();
        return move == null ? "" : move.name();
    }

    private void addModern(List<Spec<ShortcutDef>> rows, ControlScheme scheme) {
        rows.forEach(row -> addShortcut(row, scheme));
        for (Move move : moves) {
            if (rows.isEmpty() && move.command != null) {
                scheme.shortcut(move.command, baker.rules.buttons())
                        .ifPresent(shortcut -> add(shortcut, move, null, scheme.damageScale()));
            }
        }
    }

    private void addShortcut(Spec<ShortcutDef> row, ControlScheme scheme) {
        int move = baker.index(row, ShortcutDef.MOVE, baker.symbols::move);
        ToIntFunction<Actor> when = baker.expression(row, ShortcutDef.WHEN);
        parse(row.get(ShortcutDef.INPUT), row.where(ShortcutDef.INPUT))
                .filter(command -> move != Baker.NONE)
                .ifPresent(command -> add(command, moves[move], when, scheme.damageScale()));
    }

    /** Each step is a shortcut that counts while the step before has connected. It needs a real cancel, as any player would. */
    private void addRoute(Spec<SchemesDef> schemes, ControlScheme scheme) {
        var route = new ArrayList<Move>();
        for (String name : schemes.get(SchemesDef.EASY_ROUTE)) {
            baker.attempt(schemes.where(SchemesDef.EASY_ROUTE, name), () -> moves[baker.symbols.move(name)])
                    .ifPresent(route::add);
        }
        if (route.isEmpty()) {
            return;
        }
        parse("5" + schemes.get(SchemesDef.EASY_BUTTON), schemes.where(SchemesDef.EASY_BUTTON))
                .ifPresent(tap -> {
                    for (int i = 1; i < route.size(); i++) {
                        Move before = route.get(i - 1);
                        if (!before.cancelsInto(route.get(i))) {
                            baker.problems.add(
                                    schemes.where(SchemesDef.EASY_ROUTE),
                                    "the route needs " + Wording.quote(before.name()) + " to cancel into "
                                            + Wording.quote(route.get(i).name()));
                        }
                        add(
                                tap,
                                route.get(i),
                                actor -> actor.move() == before && actor.playhead.hasConnected() ? 1 : 0,
                                scheme.damageScale());
                    }
                    if (!tap.toString().equals(String.valueOf(route.get(0).command))) {
                        add(tap, route.get(0), actor -> actor.move() == null ? 1 : 0, scheme.damageScale());
                    }
                });
    }

    private Optional<Command> parse(String text, Location where) {
        return baker.attempt(where, () -> baker.command(text, LimitsDef.BLANK));
    }

    private void add(Command command, @Nullable Move move, @Nullable ToIntFunction<Actor> when, int damageScale) {
        String fighter = baker.fighter.get(FighterDef.NAME);
        int window = baker.rules.input.bufferTicks(
                fighter, move == null ? "" : move.name(), move == null ? "" : move.family());
        commandList.add(command.withBuffer(
                move == null ? window : move.definition().find(MoveDef.BUFFER).orElse(window)));
        entryList.add(new Entry(move, when, damageScale));
    }
}
