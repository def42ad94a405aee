package dev.kumite.lab.balance;

import java.util.List;
import java.util.stream.IntStream;

/** The results of a {@link Tournament}. Contenders are numbered from 0, in the order entered. Immutable. */
public final class Standings {
    private final List<Contender> contenders;
    private final Score[][] scores;
    private final List<List<MoveUse>> moves;

    Standings(List<Contender> contenders, Score[][] scores, List<List<MoveUse>> moves) {
        this.contenders = contenders;
        this.scores = scores;
        this.moves = moves;
    }

    /** Returns who played. */
    public List<Contender> contenders() {
        return contenders;
    }

    /** Returns one contender's score against another. Against itself it has played no matches. */
    public Score score(int contender, int against) {
        return scores[contender][against];
    }

    /** Returns a contender's score against all the others. */
    public Score total(int contender) {
        return IntStream.range(0, contenders.size())
                .mapToObj(against -> score(contender, against))
                .reduce(Score.NONE, Score::plus);
    }

    /** Returns the use of each of a contender's moves that has a command, in the fighter's order, unused ones too. */
    public List<MoveUse> moves(int contender) {
        return moves.get(contender);
    }
}
