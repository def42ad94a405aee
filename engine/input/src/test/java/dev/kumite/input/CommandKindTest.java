package dev.kumite.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CommandKindTest {
    /** Holding HP for half a second. */
    private static final CommandKind FOCUS = new CommandKind() {
        private static final long HP = Buttons.SIX.mask("HP");

        @Override
        public String name() {
            return "focus";
        }

        @Override
        public int match(History history) {
            return history.ticksHeld(HP) == 30 ? 29 : NO_MATCH;
        }

        @Override
        public Trace example(Buttons buttons) {
            return Trace.parse("5HP*30", buttons);
        }
    };

    @Test
    void aGamesOwnKindIsParsedMatchedRankedAndBuffered() {
        Command focus = Notation.parse("j.@Focus", Buttons.SIX, List.of(FOCUS));

        assertThat(focus).isEqualTo(Command.of(FOCUS).withAirborne(true)).hasToString("j.@focus");
        assertThat(Play.matches(List.of(focus), "5 5HP*40")).containsExactly(new Play.Match(0, 1, 30, 0));
        assertThat(Play.waiting(List.of(Play.command("LP"), focus), "5HP*32 5LP"))
                .isEqualTo("j.@focus LP");
        assertThat(Explanation.of(focus, focus.example(Buttons.SIX)).ticks()).containsExactly(29);
    }
}
