package dev.kumite.examples.pong;

import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The whole game, in integers. It knows nothing of rollback, except that it can be copied. */
final class Court {
    static final int WIDTH = 640;
    static final int HEIGHT = 400;
    static final int PADDLE_INSET = 24;
    static final int PADDLE_REACH = 36;
    static final long UP = 1;
    static final long DOWN = 2;
    static final EventType BOUNCE = new EventType("bounce");

    private static final int PADDLE_SPEED = 5;
    private static final int SERVE_SPEED = 4;
    private static final int TOP_SPEED = 14;
    private static final int WINNING_SCORE = 5;

    record Ball(int x, int y, int dx, int dy) {}

    record Paddle(int y, int score) {}

    Ball ball = serveTo(0);
    final List<Paddle> paddles = new ArrayList<>(List.of(new Paddle(HEIGHT / 2, 0), new Paddle(HEIGHT / 2, 0)));

    void copyFrom(Court other) {
        ball = other.ball;
        Collections.copy(paddles, other.paddles);
    }

    boolean isWon() {
        return paddles.stream().anyMatch(paddle -> paddle.score() == WINNING_SCORE);
    }

    void step(long[] inputs, Events events) {
        for (int side = 0; side < 2; side++) {
            Paddle paddle = paddles.get(side);
            int move = ((inputs[side] & DOWN) != 0 ? PADDLE_SPEED : 0) - ((inputs[side] & UP) != 0 ? PADDLE_SPEED : 0);
            int y = Math.max(PADDLE_REACH, Math.min(HEIGHT - PADDLE_REACH, paddle.y() + move));
            paddles.set(side, new Paddle(y, paddle.score()));
        }
        int dy = ball.y() + ball.dy() < 0 || ball.y() + ball.dy() > HEIGHT ? -ball.dy() : ball.dy();
        ball = new Ball(ball.x() + ball.dx(), ball.y() + dy, ball.dx(), dy);
        meetPaddle(ball.dx() < 0 ? 0 : 1, events);
    }

    private void meetPaddle(int side, Events events) {
        int gap = side == 0 ? ball.x() : WIDTH - ball.x();
        int offset = ball.y() - paddles.get(side).y();
        if (gap < 0) {
            Paddle scorer = paddles.get(1 - side);
            paddles.set(1 - side, new Paddle(scorer.y(), scorer.score() + 1));
            ball = serveTo(side);
        } else if (gap <= PADDLE_INSET && Math.abs(offset) <= PADDLE_REACH) {
            int speed = Math.min(TOP_SPEED, Math.abs(ball.dx()) + 1);
            ball = new Ball(ball.x(), ball.y(), side == 0 ? speed : -speed, offset / 6);
            events.raise(BOUNCE, side);
        }
    }

    private static Ball serveTo(int side) {
        return new Ball(WIDTH / 2, HEIGHT / 2, side == 0 ? -SERVE_SPEED : SERVE_SPEED, 0);
    }
}
