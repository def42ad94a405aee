package dev.kumite.examples.pong;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import javax.swing.JPanel;

/** Draws the court and reads the arrow keys. */
final class Table extends JPanel {
    private static final int BALL = 10;
    private static final int PADDLE_WIDTH = 8;
    private static final int MARGIN = 20;

    private final OnlineCourt game;
    private long keys;

    Table(OnlineCourt game) {
        this.game = game;
        setPreferredSize(new Dimension(Court.WIDTH, Court.HEIGHT));
        setBackground(Color.BLACK);
        setFocusable(true);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent key) {
                keys |= bitOf(key);
            }

            @Override
            public void keyReleased(KeyEvent key) {
                keys &= ~bitOf(key);
            }
        });
    }

    private static long bitOf(KeyEvent key) {
        return key.getKeyCode() == KeyEvent.VK_UP ? Court.UP : key.getKeyCode() == KeyEvent.VK_DOWN ? Court.DOWN : 0;
    }

    void frame() {
        game.frame(keys);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics pen) {
        super.paintComponent(pen);
        Court court = game.court;
        for (int side = 0; side < 2; side++) {
            Court.Paddle paddle = court.paddles.get(side);
            int x = side == 0 ? Court.PADDLE_INSET - PADDLE_WIDTH : Court.WIDTH - Court.PADDLE_INSET;
            pen.setColor(game.glow[side] > 0 ? Color.ORANGE : Color.WHITE);
            pen.fillRect(x, paddle.y() - Court.PADDLE_REACH, PADDLE_WIDTH, 2 * Court.PADDLE_REACH);
            pen.drawString(Integer.toString(paddle.score()), Court.WIDTH * (1 + 2 * side) / 4, MARGIN);
        }
        pen.setColor(Color.WHITE);
        pen.fillOval(court.ball.x() - BALL / 2, court.ball.y() - BALL / 2, BALL, BALL);
        pen.drawString(game.message, MARGIN, Court.HEIGHT - MARGIN);
    }
}
