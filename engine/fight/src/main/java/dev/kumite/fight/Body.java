package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.fight.contact.Armor;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.contact.Combatant;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.Exposure;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.part.Combo;
import dev.kumite.fight.part.Meters;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fighter in a match. A player has one, or several in a tag team. Not thread-safe. No method allocates. */
public final class Body extends Actor implements Combatant {
    /** Where a body is, in a tag team. Later releases may add constants. */
    public enum Presence {
        /** On stage, under its player's control. */
        POINT,
        /** On stage for one move. */
        ASSIST,
        BENCH
    }

    private static final Presence[] PRESENCES = Presence.values();
    private static final Struct FIELDS = new Struct(Actor.FIELDS);
    private static final int HEALTH = FIELDS.add("health", Role.VALUE);
    private static final int RECOVERABLE = FIELDS.add("recoverable", Role.VALUE);
    private static final int PRESENCE = FIELDS.addChoice("presence", PRESENCES);
    private static final int PROTECTION = FIELDS.add("protection", Role.VALUE);

    private final Fighter fighter;
    private final Player player;
    private final int index;
    private final Controller controller;
    private final Meters meters;
    private final Combo combo;
    private final List<Entity> entityList;
    final EntityPool pool;
    final IntArray variables;
    final Recoil recoil;
    final Selector selector;

    /** Scratch: where it stood before this tick's movement. */
    int previousX;

    int previousZ;

    Body(Scope scope, Match match, Player player, Fighter fighter, int index) {
        super(scope, FIELDS, match, playhead(scope, match, player, fighter), fighter);
        this.fighter = fighter;
        this.player = player;
        this.index = index;
        controller = new Controller(scope, fighter, playhead);
        meters = new Meters(scope.child("meter"), fighter.definition().get(FighterDef.RESOURCES), player.meters());
        combo = match.ledger.on(index);
        variables = scope.child("variable").fields(fighter.symbols.variables, Role.VALUE);
        recoil = new Recoil(scope.table("bodies", match.bodyNames));
        selector = new Selector(scope, this, fighter.repertoire(player.scheme()), player.history());
        pool = new EntityPool(scope, this, fighter);
        entityList = List.of(pool.places);
    }

    /** Its targets are each body and, as one more, all entities. */
    private static Playhead playhead(Scope scope, Match match, Player player, Fighter fighter) {
        return new Playhead(
                scope, fighter.moves, fighter.symbols.moves, match.bodyNames.size() + 1, new MoveEvents(match, player));
    }

    /** Raises the events of a change of move. */
    private record MoveEvents(Match match, Player player) implements Playhead.Listener {
        @Override
        public void left(Move move) {
            match.raise(FightEvents.MOVE_END, player.slot()).named(move.name());
        }

        @Override
        public void entered(Move move, int damageScale) {
            match.raise(FightEvents.MOVE, player.slot())
                    .named(move.name())
                    .flagged(damageScale == Fixed.ONE ? 0 : FightEvents.EMULATED);
        }
    }

    @Override
    public Body owner() {
        return this;
    }

    @Override
    public boolean onStage() {
        return !isChoice(PRESENCE, Presence.BENCH);
    }

    @Override
    public boolean isGrounded() {
        return controller.isGrounded();
    }

    /** Returns its place in {@link Match#bodies()}. */
    public int index() {
        return index;
    }

    /** Returns who it is. */
    public Fighter fighter() {
        return fighter;
    }

    /** Returns whose it is. */
    public Player player() {
        return player;
    }

    /** Returns its controller, through which a mechanic can stun or freeze it. */
    public Controller controller() {
        return controller;
    }

    /** Returns whether it is in control, assisting or benched. */
    public Presence presence() {
        return PRESENCES[read(PRESENCE)];
    }

    /** Returns whether it is on stage and under its player's control. */
    public boolean isPoint() {
        return isChoice(PRESENCE, Presence.POINT);
    }

    /** Returns its health. */
    public int health() {
        return read(HEALTH);
    }

    /** Returns how much of its lost health can heal on the bench. */
    public int recoverable() {
        return read(RECOVERABLE);
    }

    /** Returns what it is doing. */
    public Status status() {
        return controller.status();
    }

    /** Returns the ticks since that began, hitstop aside. */
    public int statusTicks() {
        return controller.statusTicks();
    }

    /** Returns the ticks left of its stun or other timed status. */
    public int stunLeft() {
        return controller.ticksLeft();
    }

    /** Returns the name of its stance, or empty. */
    public String stance() {
        return controller.stances.name();
    }

    /** Returns the combo that it is taking. */
    public Combo combo() {
        return combo;
    }

    /** Returns the ruleset's meters, which a tag team shares, followed by its own. */
    public Meters meters() {
        return meters;
    }

    /** Returns its places for entities, in use or not. */
    public List<Entity> entities() {
        return entityList;
    }

    /** Returns the opponent that it is up against. */
    public @Nullable Body target() {
        return player.target();
    }

    /** Returns the body that holds it in a throw. */
    public @Nullable Body holder() {
        return recoil.holder() < 0 ? null : match.bodies[recoil.holder()];
    }

    /** Returns whether the hit at an index of its present move's {@link Move#hits} has reached a body. */
    public boolean hasLanded(int hit, Body target) {
        Move move = move();
        Window.Attack attack = move == null ? null : move.hitWindows.get(hit).attack;
        return attack != null && playhead.isSpent(attack, target.index());
    }

    /** Returns the pose that its holder's move asks of it, or empty. */
    public String heldPose() {
        Body holder = holder();
        Window.Victim grip = holder == null ? null : holder.playhead.traits.grip();
        return grip == null ? "" : grip.pose();
    }

    /** Returns its push box. */
    public Box pushBox() {
        return fighter.physique.boxes(posture()).push();
    }

    /** Returns whether its push box keeps others away on this tick. */
    public boolean isSolid() {
        return isPoint() && !controller.is(Status.KO) && recoil.holder() < 0 && !playhead.traits.passesThrough();
    }

    /** For a mover that is confining it: returns its x before this tick's movement. */
    public int previousX() {
        return previousX;
    }

    /** For a mover that is confining it: returns its z before this tick's movement. */
    public int previousZ() {
        return previousZ;
    }

    /** Returns its walking speed, in thousandths of a centimetre a tick: forward for 1, back for -1, and sideways for 0. */
    public int walkSpeed(int forward) {
        Physique physique = fighter.physique;
        return forward > 0 ? physique.walkForward : forward < 0 ? physique.walkBack : physique.walkSide;
    }

    /** Returns the value of its variable or resource with this name, or 0 if it has none. */
    public int valueNamed(String name) {
        int variable = fighter.symbols.variables.indexOf(name);
        int meter = meters.indexOf(name);
        return variable >= 0 ? variables.get(variable) : meter >= 0 ? meters.value(meter) : 0;
    }

    /** Sets its health, within its limits. At 0 it is knocked out when the tick ends. */
    public void setHealth(int health) {
        write(HEALTH, Math.max(0, Math.min(fighter.maxHealth(), health)));
        setRecoverable(recoverable());
    }

    @Override
    public Posture posture() {
        return controller.posture();
    }

    @Override
    public Exposure exposure() {
        return recoil.holder() >= 0 ? recoil.caught() : controller.exposure();
    }

    @Override
    public boolean isThrowable() {
        return controller.isThrowable() && isPoint();
    }

    @Override
    public @Nullable Posture guardAgainst(Contact<?> contact) {
        return Guard.against(this, contact);
    }

    @Override
    public boolean isInvulnerableTo(HitKind kind) {
        // Only its holder is ever in contact with a body that is held.
        return recoil.holder() < 0 && (read(PROTECTION) > 0 || combo.isSpent() || controller.isInvulnerableTo(kind));
    }

    @Override
    public boolean parries(HitKind kind) {
        return playhead.traits.parry(kind) != null;
    }

    @Override
    public @Nullable Armor armor() {
        return playhead.traits.armor();
    }

    @Override
    List<Box> ownHurtBoxes() {
        return playhead.traits.hasOnlyItsOwnHurtBoxes()
                ? List.of()
                : fighter.physique.boxes(posture()).hurt();
    }

    int radius() {
        return pushBox().width() / 2;
    }

    /** Returns the room ahead of it for 1, and behind it for -1. */
    int roomToward(int forward) {
        return match.space.room(this, forward * headingX(), forward * headingZ());
    }

    /** Adds to a resource, or to health. A move can hurt its own fighter but not knock it out. */
    void gain(int resource, int amount) {
        if (resource != Baker.HEALTH) {
            meters.gain(resource, amount);
        } else if (health() > 0) {
            setHealth((int) Math.max(1, Math.min(fighter.maxHealth(), (long) health() + amount)));
        }
    }

    void setRecoverable(int amount) {
        write(RECOVERABLE, health() == 0 ? 0 : Math.max(0, Math.min(fighter.maxHealth() - health(), amount)));
    }

    void protect(int ticks) {
        write(PROTECTION, ticks);
    }

    void ageProtection() {
        countDown(PROTECTION);
    }

    /** Brings it on stage, or takes it off, standing still and free. */
    void setPresence(Presence presence) {
        writeChoice(PRESENCE, presence);
        controller.standStill();
        recoil.clear();
        selector.clear();
        combo.clear();
        halt();
        setY(0);
        protect(0);
        frozen = false;
    }

    /** Makes it as new, for a round or another life. */
    void revive() {
        setHealth(fighter.maxHealth());
        for (int i = 0; i < fighter.variableStarts.length; i++) {
            variables.set(i, fighter.variableStarts[i]);
        }
        pool.clear();
        controller.counters.reset();
    }

    @Override
    public String toString() {
        return match.bodyNames.get(index);
    }
}
