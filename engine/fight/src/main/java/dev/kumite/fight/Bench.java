package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.Body.Presence;
import dev.kumite.fight.define.TeamAction;
import dev.kumite.fight.define.TeamDef;
import dev.kumite.fight.spec.Spec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One player's tag team: who has the point, swaps, assists, healing, and who enters after a KO. */
final class Bench extends View {
    /** How far behind the point an assist appears. */
    private static final int ASSIST_BEHIND = Fixed.of(40);

    private static final Struct FIELDS = new Struct();
    private static final int POINT = FIELDS.addChoice("point", "members");
    private static final int SWAP_COOLDOWN = FIELDS.add("swapCooldown", Role.VALUE);
    private static final int ASSIST_COOLDOWN = FIELDS.add("assistCooldown", Role.VALUE);

    private final Body[] members;
    private final int swapCooldown;
    private final int assistCooldown;
    private final int recoverableShare;
    private final int regen;
    private final int entryTicks;
    private final int protectionTicks;

    /** Scratch: what a timeline asked for on this tick. */
    private @Nullable TeamAction asked;

    Bench(Scope scope, Body[] members, Spec<TeamDef> spec) {
        super(
                scope.table(
                        "members",
                        Arrays.stream(members)
                                .map(body -> body.fighter().name())
                                .toList()),
                FIELDS);
        this.members = members;
        swapCooldown = spec.get(TeamDef.SWAP_COOLDOWN);
        assistCooldown = spec.get(TeamDef.ASSIST_COOLDOWN);
        recoverableShare = members.length > 1 ? spec.fixed(TeamDef.RECOVERABLE) : 0;
        regen = spec.get(TeamDef.REGEN);
        entryTicks = spec.get(TeamDef.ENTRY);
        protectionTicks = spec.get(TeamDef.PROTECTION);
    }

    Body point() {
        return members[read(POINT)];
    }

    /** Revives the team, with its first member on stage. */
    void reset() {
        erase(FIELDS);
        for (Body member : members) {
            member.setPresence(member == members[0] ? Presence.POINT : Presence.BENCH);
            member.revive();
        }
    }

    /** After a carry-over: goes by the place in the team, since a fighter's name may have changed. */
    void carryOver(Bench from) {
        write(POINT, from.read(POINT));
    }

    boolean isBeaten() {
        for (Body member : members) {
            if (member.health() > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns what can heal of some damage. */
    int recoverable(int damage) {
        return Fixed.times(damage, recoverableShare);
    }

    boolean canDo(TeamAction action) {
        int next = next();
        if (action == TeamAction.SWAP) {
            return next >= 0 && read(SWAP_COOLDOWN) == 0;
        }
        return next >= 0 && read(ASSIST_COOLDOWN) == 0 && members[next].fighter().assist != null;
    }

    void ask(TeamAction action) {
        asked = action;
    }

    /** Plays the bench's part of a tick, once every timeline has run. */
    void advance() {
        countDown(SWAP_COOLDOWN);
        countDown(ASSIST_COOLDOWN);
        for (Body member : members) {
            if (member.presence() == Presence.BENCH) {
                member.controller().counters.advance();
                int healed = Math.min(regen, member.recoverable());
                member.setRecoverable(member.recoverable() - healed);
                member.setHealth(member.health() + healed);
            } else if (member.presence() == Presence.ASSIST) {
                write(ASSIST_COOLDOWN, Math.max(1, assistCooldown));
                if (member.status().isFree() || hasLainLongEnough(member)) {
                    member.setPresence(Presence.BENCH);
                }
            }
        }
        int next = next();
        if (next >= 0 && hasLainLongEnough(point())) {
            swapTo(next);
        }
        obey();
    }

    private void obey() {
        TeamAction action = asked;
        asked = null;
        if (action == null || !canDo(action)) {
            return;
        }
        int next = next();
        Move assist = members[next].fighter().assist;
        if (action == TeamAction.SWAP) {
            write(SWAP_COOLDOWN, swapCooldown);
            swapTo(next);
        } else if (assist != null) {
            bringOn(members[next], Presence.ASSIST, -ASSIST_BEHIND);
            members[next].controller().start(assist, Fixed.ONE);
            members[next].playhead.waitForNextTick();
            write(ASSIST_COOLDOWN, Math.max(1, assistCooldown));
        }
    }

    private boolean hasLainLongEnough(Body member) {
        return member.status() == Status.KO && member.statusTicks() >= entryTicks;
    }

    private void swapTo(int next) {
        Body leaving = point();
        bringOn(members[next], Presence.POINT, 0);
        members[next].protect(protectionTicks);
        members[next].setRecoverable(0);
        leaving.setPresence(Presence.BENCH);
        write(POINT, next);
    }

    private void bringOn(Body member, Presence presence, int ahead) {
        member.setPresence(presence);
        member.placeAhead(point(), ahead, 0);
        member.setY(0);
        if (member.match.space.isOut(member)) {
            member.moveTo(point().x(), point().z());
        }
        if (member.match.space.isOut(member)) {
            member.moveTo(0, 0); // Its teammate was knocked off the stage.
        }
        member.raise(FightEvents.ENTER).named(member.fighter().name());
    }

    /** Returns the first living, benched member after the point, or -1. */
    private int next() {
        for (int i = 1; i < members.length; i++) {
            int index = (read(POINT) + i) % members.length;
            if (members[index].health() > 0 && !members[index].onStage()) {
                return index;
            }
        }
        return -1;
    }
}
