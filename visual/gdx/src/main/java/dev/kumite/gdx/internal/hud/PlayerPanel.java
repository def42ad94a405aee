package dev.kumite.gdx.internal.hud;

import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.ArenaDef;
import dev.kumite.fight.define.Contest;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Meters;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.MatchView;
import dev.kumite.view.PlayerCues;
import dev.kumite.view.internal.colour.Colours;

/** One player's part of the HUD. It is laid out by distance from the middle of the screen, so that sides mirror. */
final class PlayerPanel {
    static final int FRAME = 0xe9dcb8;

    private static final int HEALTH = 0xffd23f;
    private static final int LOW_HEALTH = 0xff8a2b;
    private static final int TRAIL = 0xd92b2b;
    private static final int RECOVERABLE = 0x8f6a3a;
    private static final int SUPER = 0x35c8ff;
    private static final int GUARD = 0xb9c4d8;
    private static final int OTHER_METER = 0x7be08a;
    private static final float INNER = 66;
    private static final float OUTER = 600;
    private static final float BAR_END = 530;
    private static final float SLOPE = 0.4f;
    private static final float ROW_HEIGHT = 74;
    private static final int MAX_PIPS = 6;
    private static final int SUPER_LEVEL = 1000;

    private final Canvas canvas;
    private final Portraits portraits;
    private final MatchView view;
    private final Player player;
    private final Contest contest;
    private final int stocks;
    private final boolean crowded;
    private final boolean firstSide;
    private final int row;
    private final StringBuilder words = new StringBuilder();
    private int sign = -1;
    private Anchor outward = Anchor.LEFT;
    private Anchor inward = Anchor.RIGHT;

    PlayerPanel(Canvas canvas, Portraits portraits, MatchView view, Player player) {
        this.portraits = portraits;
        this.canvas = canvas;
        this.view = view;
        this.player = player;
        contest = view.match().arena().contest();
        stocks = view.match().rules().definition().get(RulesDef.ARENA).get(ArenaDef.STOCKS);
        int players = view.match().players().size();
        int onLeft = (players + 1) / 2;
        crowded = players > 2;
        firstSide = player.slot() < onLeft;
        row = player.slot() % onLeft;
    }

    void draw() {
        sign = firstSide != view.camera().isMirrored() ? -1 : 1;
        outward = sign < 0 ? Anchor.LEFT : Anchor.RIGHT;
        inward = sign < 0 ? Anchor.RIGHT : Anchor.LEFT;
        float top = barTop();
        float high = crowded ? 18 : 30;
        health(player.body(), view.cues(player.slot()).trail(), INNER, top, high);
        float under = top + high + 8;
        portrait(top - 10, crowded ? 60 : 78);
        float plate = BAR_END - 190 - high * SLOPE;
        canvas.pen(Colours.INK, 0.8f).slant(x(plate), under, sign * 188, 26, -sign * 26 * SLOPE);
        canvas.pen(Colours.WHITE).title(player.body().fighter().name(), x(plate + 128), under + 13, 23, outward, 126);
        strip(view.colour(player), plate + 144, under, 44, 26);
        canvas.pen(Colours.WHITE).title(player.id(), x(plate + 161), under + 13, 20, Anchor.CENTRE, 34);
        int superMeter = meters(under);
        standing(under + 22);
        bench(under + 36);
        if (superMeter >= 0) {
            superMeter(superMeter, under);
        }
        cues((crowded ? 215 : 200) + row * 115);
    }

    /** Writes over the outer end of the health bar, once that is drawn. */
    void caption(CharSequence text) {
        canvas.pen(Colours.WHITE)
                .text(text, x(BAR_END - 20), barTop() + (crowded ? 9 : 15), crowded ? 16 : 21, outward, 260);
    }

    private void portrait(float top, float high) {
        int colour = view.colour(player);
        float inner = BAR_END + 14;
        float wide = 74;
        float push = -sign * high * SLOPE;
        frame(inner, top, wide, high);
        canvas.pen(colour).fadingTo(Colours.mix(colour, Colours.INK, 0.7f), 1);
        canvas.slant(x(inner), top, sign * wide, high, push);
        // It is drawn from its outer edge, which turns the fighter toward the middle.
        canvas.pen(Colours.WHITE);
        portraits.draw(view.look(player.body().index()), x(inner + wide), top, -sign * wide, high, push);
    }

    private float barTop() {
        return crowded ? 18 + row * ROW_HEIGHT : 30;
    }

    private float x(float out) {
        return canvas.width() / 2 + sign * out;
    }

    private void health(Body body, float trail, float inner, float top, float high) {
        float full = body.fighter().maxHealth();
        float share = body.health() / full;
        float wide = BAR_END - inner;
        if (body == player.body()) {
            frame(inner, top, wide, high);
            strip(0x2a2444, inner, top, wide, high);
        } else {
            trough(inner, top, wide, high);
        }
        strip(RECOVERABLE, inner, top, wide * Math.min(1, (body.health() + body.recoverable()) / full), high);
        strip(TRAIL, inner, top, wide * trail, high);
        canvas.pen(share < 0.25f ? LOW_HEALTH : 0xffe86a).fadingTo(share < 0.25f ? 0xe8451c : 0xf59a1e, 1);
        canvas.slant(x(inner), top, sign * wide * share, high, -sign * high * SLOPE);
        canvas.pen(Colours.WHITE, 0.35f)
                .slant(x(inner), top, sign * wide * share, high * 0.3f, -sign * high * 0.3f * SLOPE);
    }

    private void frame(float inner, float top, float wide, float high) {
        strip(Colours.INK, inner - 3, top - 5, wide + 10, high + 10);
        strip(FRAME, inner - 2, top - 3, wide + 6.4f, high + 6);
        strip(Colours.INK, inner - 0.6f, top - 1, wide + 2, high + 2);
    }

    private void trough(float inner, float top, float wide, float high) {
        canvas.pen(Colours.INK, 0.85f)
                .slant(x(inner - 2), top - 3, sign * (wide + 6), high + 6, -sign * (high + 6) * SLOPE);
        strip(0x34304a, inner, top, wide, high);
    }

    private void strip(int colour, float inner, float top, float wide, float high) {
        canvas.pen(colour).slant(x(inner), top, sign * wide, high, -sign * high * SLOPE);
    }

    /** Draws guard and any meters of the ruleset's or the fighter's own, and returns the super meter's index. */
    private int meters(float top) {
        Meters shared = player.meters();
        int superMeter = -1;
        int others = 0;
        for (int i = 0; i < shared.count(); i++) {
            if (shared.name(i).equals(Rules.SUPER)) {
                superMeter = i;
            } else if (shared.name(i).equals(Rules.GUARD)) {
                trough(INNER + 4, top + 3, 130, 5);
                strip(GUARD, INNER + 4, top + 3, 130f * shared.value(i) / shared.max(i), 5);
            } else {
                namedMeter(shared, i, others++);
            }
        }
        Meters own = player.body().meters();
        for (int i = 0; i < own.count(); i++) {
            if (shared.indexOf(own.name(i)) < 0) {
                namedMeter(own, i, others++);
            }
        }
        return superMeter;
    }

    private void namedMeter(Meters meters, int index, int place) {
        float inner = OUTER - (crowded ? 170 : 230) - row * 280;
        float top = canvas.height() - (crowded ? 44 : 78) - place * 20;
        trough(inner, top, 110, 7);
        strip(OTHER_METER, inner, top, 110f * meters.value(index) / meters.max(index), 7);
        canvas.pen(Colours.WHITE).text(meters.name(index), x(inner + 120), top + 3, 16, inward, 70);
    }

    private void superMeter(int index, float under) {
        Meters meters = player.meters();
        int max = meters.max(index);
        int levels = max % SUPER_LEVEL == 0 && max <= MAX_PIPS * SUPER_LEVEL ? max / SUPER_LEVEL : 1;
        float filled = meters.value(index) * (float) levels / max;
        float inner = crowded ? INNER + 150 : OUTER - 340;
        float wide = (crowded ? 116f : 290f) / levels;
        float top = crowded ? under + 3 : canvas.height() - 52;
        float high = crowded ? 8 : 16;
        for (int level = 0; level < levels; level++) {
            float share = Math.max(0, Math.min(1, filled - level));
            float start = inner + (levels - 1 - level) * wide;
            if (crowded) {
                trough(start, top, wide - 8, high);
            } else {
                frame(start, top, wide - 8, high);
            }
            strip(
                    share < 1 ? Colours.mix(SUPER, Colours.INK, 0.4f) : SUPER,
                    start + (wide - 8) * (1 - share),
                    top,
                    (wide - 8) * share,
                    high);
        }
        if (!crowded) {
            canvas.pen(Colours.INK).diamond(x(OUTER - 22), top + 8, 35);
            canvas.pen(FRAME).diamond(x(OUTER - 22), top + 8, 32);
            canvas.pen(filled >= 1 ? 0x1478c8 : 0x2a2444).diamond(x(OUTER - 22), top + 8, 29);
            canvas.pen(filled >= 1 ? Colours.WHITE : GUARD)
                    .title(words().append((int) filled), x(OUTER - 22), top + 8, 36, Anchor.CENTRE, 40);
            canvas.pen(SUPER).title(filled >= levels ? "MAX" : "", x(inner), top - 18, 22, inward, 80);
        }
    }

    /** Draws how near the player is to winning: rounds, stocks or points. */
    private void standing(float y) {
        Match match = view.confirmed();
        switch (contest) {
            case HEALTH ->
                pips(match.rounds().wins(player.team()), match.rounds().winsNeeded(), HEALTH, y);
            case STOCKS -> pips(match.arena().stocks(player.slot()), stocks, view.colour(player), y);
            case SCORE ->
                canvas.pen(Colours.WHITE)
                        .text(
                                words().append("Score ").append(match.arena().points(player.slot())),
                                x(INNER),
                                y + 2,
                                20,
                                inward,
                                150);
        }
    }

    private void pips(int lit, int all, int colour, float y) {
        if (all > MAX_PIPS) {
            canvas.pen(colour).text(words().append(lit).append(" / ").append(all), x(INNER), y + 2, 20, inward, 150);
            return;
        }
        for (int i = 0; i < all; i++) {
            float x = x(INNER + 10 + i * 24);
            canvas.pen(Colours.INK).diamond(x, y + 3, 12);
            canvas.pen(FRAME).diamond(x, y + 3, 9.5f);
            canvas.pen(i < lit ? colour : 0x2a2444).diamond(x, y + 3, 7.5f);
        }
    }

    private void bench(float top) {
        int place = 0;
        for (int i = 0; i < player.bodies().size(); i++) {
            Body body = player.bodies().get(i);
            if (body != player.body()) {
                float y = crowded ? top - 12 + place * 9 : top + 4 + place * 22;
                place++;
                if (crowded) {
                    strip(
                            HEALTH,
                            INNER + 150,
                            y - 6,
                            108f * body.health() / body.fighter().maxHealth(),
                            4);
                } else {
                    health(body, 0, BAR_END - 160, y + 4, 9);
                    canvas.pen(Colours.WHITE, body.health() > 0 ? 1 : 0.45f)
                            .text(body.fighter().name(), x(BAR_END - 174), y + 8, 18, outward, 110);
                }
            }
        }
    }

    private void cues(float y) {
        PlayerCues cues = view.cues(player.slot());
        if (cues.comboHits() > 0) {
            float size = (crowded ? 60 : 88) + Math.max(0, 6 - cues.comboAge()) * 5;
            canvas.pen(0xfff6d8).fadingTo(crowded ? view.colour(player) : LOW_HEALTH, 1);
            float left = Math.min(x(OUTER), x(OUTER - 220));
            canvas.headline(words().append(cues.comboHits()), left + 92, y, size, Anchor.RIGHT, 120);
            canvas.pen(HEALTH).headline("HITS", left + 104, y - 10, 34, Anchor.LEFT, 120);
            canvas.pen(Colours.WHITE)
                    .text(
                            words().append(cues.comboDamage()).append(" damage"),
                            left + 104,
                            y + 20,
                            20,
                            Anchor.LEFT,
                            120);
        }
        if (!cues.notice().isEmpty()) {
            float top = y + (crowded ? 36 : 52);
            strip(Colours.INK, OUTER - 172, top - 2, 194, 34);
            strip(crowded ? view.colour(player) : TRAIL, OUTER - 170, top, 190, 30);
            canvas.pen(Colours.WHITE).title(cues.notice(), x(OUTER - 82), top + 15, 24, Anchor.CENTRE, 170);
        }
    }

    private StringBuilder words() {
        words.setLength(0);
        return words;
    }
}
