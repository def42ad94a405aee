package dev.kumite.fight;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.fight.define.ArenaDef;
import dev.kumite.fight.define.Contest;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.part.Arena;
import dev.kumite.fight.part.Rounds;

/** Knocks bodies out, brings players back, tells the rounds how each team stands, and sets the stage for each round. */
final class Referee {
    /** A team's standing is its stocks or points in these units, then its share of health in millionths. */
    private static final int FULL_HEALTH = 1_000_000;

    private static final int PER_STOCK = (Arena.MAX_PLAYERS + 1) * FULL_HEALTH;

    // How a fighter who was not launched falls when it is knocked out.
    private static final int FALL_BACK = Fixed.of(4);
    private static final int FALL_UP = Fixed.of(11);

    private final Match match;
    private final Cast cast;
    private final Arena arena;
    private final Rounds rounds;
    private final int[] startX;
    private final int[] standings;
    private final int protectionTicks;
    private final String music;
    private final boolean hasWorld;

    Referee(Match match, Cast cast, int[] startX) {
        this.match = match;
        this.cast = cast;
        this.startX = startX;
        arena = match.arena();
        rounds = match.rounds();
        standings = new int[rounds.teams()];
        protectionTicks = match.rules().definition().get(RulesDef.ARENA).get(ArenaDef.PROTECTION);
        hasWorld = match.rules().input.worldBits != 0;
        music = match.stage().definition().get(StageDef.MUSIC);
    }

    /** Returns whether it set up a new round. */
    boolean judge(Events events) {
        if (match.isFighting()) {
            knockOut();
            if (arena.contest() != Contest.HEALTH) {
                bringBackWhoIsDue();
            }
            arena.advance();
        }
        if (hasWorld) {
            for (Player player : match.players) {
                player.endTick();
            }
        }
        if (rounds.isOpening() && !music.isEmpty()) {
            events.raise(FightEvents.CUE, Event.NOBODY).named(music);
        }
        if (rounds.ticksLeft() == 1) {
            weighTeams();
        }
        boolean newRound = rounds.advance(standings, teamsOut(), events);
        if (newRound) {
            setStage();
        }
        return newRound;
    }

    private void knockOut() {
        int losers = 0;
        for (int i = 0; i < cast.bodyCount; i++) {
            Body body = cast.bodies[i];
            if (body.controller().is(Status.KO) || !body.onStage()) {
                continue;
            }
            boolean out = body.isPoint()
                    && ((body.holder() == null && match.space.isOut(body))
                            || (hasWorld && body.player().hasWorldEvent(match.rules().input.outBit)));
            if (out || body.health() == 0) {
                fell(body, out);
                losers |= 1 << body.player().slot();
            }
            if (cast.entityCount > 0 && body.status().isReeling()) {
                body.pool.loseFragile();
            }
        }
        for (int slot = 0; losers != 0 && slot < match.players.length; slot++) {
            if ((losers & (1 << slot)) != 0 && match.players[slot].bench.isBeaten()) {
                arena.knockOut(slot);
            }
        }
    }

    private void fell(Body body, boolean ringOut) {
        body.setHealth(0);
        body.recoil.clear();
        body.controller().interrupt(Status.KO, 0);
        if (body.isGrounded() && !ringOut) {
            body.setOwnVelocity(-FALL_BACK, 0);
            body.setVelocityY(FALL_UP);
            body.controller().setGrounded(false);
        }
        int victim = body.player().slot();
        boolean credited = false;
        for (int slot = 0; slot < match.players.length; slot++) {
            if (arena.isCredited(slot, victim)) {
                announce(slot, body, ringOut);
                credited = true;
            }
        }
        if (!credited) {
            announce(Event.NOBODY, body, ringOut);
        }
    }

    private void announce(int by, Body body, boolean ringOut) {
        match.raise(FightEvents.KO, by)
                .on(body.player().slot())
                .at(body.x(), body.y(), body.z())
                .flagged(ringOut ? FightEvents.RING_OUT : 0);
    }

    private void bringBackWhoIsDue() {
        for (Player player : match.players) {
            if (arena.returnsNow(player.slot())) {
                bringBack(player);
            }
        }
    }

    private void bringBack(Player player) {
        enter(player);
        player.body().protect(protectionTicks);
        player.body().raise(FightEvents.ENTER).named(player.body().fighter().name());
    }

    private void enter(Player player) {
        player.bench.reset();
        int x = startX[player.slot()];
        long middle = (long) startX[0] + startX[startX.length - 1];
        for (int i = 0; i < player.bodies().size(); i++) {
            player.bodies().get(i).moveTo(x, 0);
            player.bodies().get(i).turn(2L * x <= middle ? 1 : -1, 0);
        }
    }

    private int teamsOut() {
        int in = 0;
        for (Player player : match.players) {
            in |= arena.isEliminated(player.slot()) ? 0 : 1 << player.team();
        }
        return ~in;
    }

    private void weighTeams() {
        for (int team = 0; team < standings.length; team++) {
            standings[team] = switch (arena.contest()) {
                case HEALTH -> health(team);
                case STOCKS -> arena.total(team) * PER_STOCK + health(team);
                case SCORE -> arena.total(team);
            };
        }
    }

    private int health(int team) {
        int share = 0;
        for (Body body : match.bodies) {
            if (body.player().team() == team) {
                // A player who waits to return has paid for it with a stock already.
                boolean returning = body.player().bench.isBeaten()
                        && !arena.isEliminated(body.player().slot());
                int health = returning ? body.fighter().maxHealth() : body.health();
                share += (int) ((long) health
                        * FULL_HEALTH
                        / body.fighter().maxHealth()
                        / body.player().bodies().size());
            }
        }
        return share;
    }

    /** Puts everyone in place for the round that is about to start. */
    void setStage() {
        boolean suddenDeath = rounds.isSuddenDeath();
        if (suddenDeath) {
            arena.suddenDeath();
        } else {
            arena.restart();
        }
        match.space.roundStarted();
        for (Player player : match.players) {
            enter(player);
            player.history().forget();
            player.setTarget(Arena.NOBODY);
            player.meters().nextRound();
            if (!rounds.contends(player.team())) {
                arena.eliminate(player.slot());
            }
        }
        for (Body body : match.bodies) {
            body.meters().nextRound();
            if (arena.isEliminated(body.player().slot())) {
                body.setHealth(0);
                body.setPresence(Body.Presence.BENCH);
                body.controller().interrupt(Status.KO, 0);
            } else if (suddenDeath) {
                body.setHealth(body.isPoint() ? 1 : 0);
            }
        }
    }
}
