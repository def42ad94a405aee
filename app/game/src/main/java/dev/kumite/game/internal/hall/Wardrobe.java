package dev.kumite.game.internal.hall;

import dev.kumite.assets.avatar.AvatarFiles;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.avatar.AvatarStyle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Lends avatars in the looks of the fighters on offer, and keeps those that come back. Not thread-safe. */
public final class Wardrobe {
    private static final float TALLEST = 2.05f;
    private static final int READY_LOOKS = 16;

    /** These cannot change, and a style takes a second or so to bake its clips. */
    private static final Map<String, AvatarStyle> BUNDLED = new ConcurrentHashMap<>();

    /** How its avatars move and act. */
    public final AvatarStyle style;

    private final Map<String, Fighter> fighters;
    private final List<String> wearable = new ArrayList<>();

    /** Two for each wearable fighter. */
    private final List<Deque<Outfit>> racks = new ArrayList<>();

    private int prepared;

    /** An avatar on loan. */
    public record Outfit(int rack, Avatar avatar) {}

    /**
     * Reads the style.
     *
     * @param avatar is a bundled avatar's name, or the path of a file
     * @throws ProblemException if that cannot be read, or every fighter is drawn with sprites
     */
    public Wardrobe(String avatar, Map<String, Fighter> fighters) {
        style = AvatarFiles.BUNDLED.contains(avatar)
                ? BUNDLED.computeIfAbsent(avatar, AvatarFiles::named)
                : AvatarFiles.named(avatar);
        this.fighters = fighters;
        fighters.forEach((name, fighter) -> {
            if (fighter.look().getOrDefault("sprites", "").isEmpty()) {
                wearable.add(name);
                racks.addAll(List.of(new ArrayDeque<>(), new ArrayDeque<>()));
            }
        });

        if (wearable.isEmpty()) {
            throw new ProblemException("the hall needs a fighter with a model, and those on offer are all sprites");
        }
    }

    /** Loads one more of the first looks, so that nobody's arrival in it holds up a frame. Returns the share that are ready. */
    public float prepare() {
        int wanted = Math.min(READY_LOOKS, racks.size());
        if (prepared < wanted) {
            putBack(sew(prepared++));
        }
        return (float) prepared / wanted;
    }

    /** Returns the names of the fighters whose looks can be worn. */
    public List<String> wearable() {
        return wearable;
    }

    /** Returns how a wearable fighter's name is shown. */
    public String nameOf(String fighter) {
        return Objects.requireNonNull(fighters.get(fighter)).name();
    }

    /** Returns what a card asks for, in exchange for what is worn. For a look that is not here, a number picks one. */
    public Outfit change(@Nullable Outfit worn, Card card, int number) {
        int known = wearable.indexOf(card.fighter());
        int rack = 2 * (known < 0 ? Math.floorMod(number, wearable.size()) : known) + (card.twin() ? 1 : 0);
        if (worn != null && worn.rack() == rack) {
            return worn;
        }
        if (worn != null) {
            putBack(worn);
        }
        return racks.get(rack).isEmpty() ? sew(rack) : racks.get(rack).pop();
    }

    void putBack(Outfit outfit) {
        outfit.avatar().reset();
        racks.get(outfit.rack()).push(outfit);
    }

    private Outfit sew(int rack) {
        Fighter fighter = Objects.requireNonNull(fighters.get(wearable.get(rack / 2)));
        float height = Math.min(TALLEST, fighter.height() / (float) Fixed.ONE / Quarter.CM);
        return new Outfit(rack, style.newAvatar(LookFiles.shared().of(fighter, rack % 2 == 1), height));
    }
}
