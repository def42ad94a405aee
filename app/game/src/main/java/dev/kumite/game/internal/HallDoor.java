package dev.kumite.game.internal;

import dev.kumite.assets.avatar.AvatarFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.internal.hall.Wardrobe;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.server.Server;
import dev.kumite.server.ServerSettings;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is on the screen while another thread loads the fighters and bakes their clips for the hall. */
final class HallDoor extends Page {
    private static final float BAR_TOP = 250;
    private static final float BAR_HEIGHT = 14;

    /** The share of the bar for the fighters, and again for the clips that all bodies share. */
    private static final float STEP = 0.25f;

    final Lobby lobby;
    final InetSocketAddress server;

    /** Is null unless the hall is the player's own. It runs until {@link #close}. */
    final @Nullable Server own;

    private final String avatar;
    private final Supplier<Visit.Home> homes;
    private final Runnable stop;

    // The loading thread has these until it is stopped.
    private Visit.@Nullable Home home;
    private @Nullable Wardrobe wardrobe;
    private @Nullable Throwable failure;

    private volatile float progress;

    /** Starts to load. What is quickly found to be wrong is a {@link ProblemException}, with nothing left open. */
    HallDoor(Shell shell, Lobby lobby, Network network, Supplier<Visit.Home> homes) {
        super(shell, "LOBBY");
        this.lobby = lobby;
        this.homes = homes;
        avatar = Objects.requireNonNullElse(lobby.avatar, shell.settings.avatar);
        if (lobby.mode != null) {
            Catalogue.offered("mode", lobby.mode, shell.library.rulesets());
        }
        if (lobby.fighter != null) {
            Catalogue.offered("fighter", lobby.fighter, shell.library.fighters());
        }
        if (!AvatarFiles.BUNDLED.contains(avatar)) {
            AvatarFiles.named(avatar);
        }
        if (lobby.server == null) {
            own = OwnServer.start(lobby.port, lobby.bots);
            server = own.address();
        } else {
            own = null;
            server = lobby.server.resolve(ServerSettings.DEFAULT_PORT);
        }
        stop = network.repeat("kumite-hall-loading", this::load);
    }

    private void load() {
        try {
            progress = progress < 1 ? loadNext() : 1;
        } catch (RuntimeException | Error e) {
            failure = e;
            progress = 1;
        }
    }

    /** Does one short step, so that leaving never waits long, and returns the share that is done. */
    private float loadNext() {
        if (home == null) {
            home = homes.get();
            return STEP;
        }
        if (wardrobe == null) {
            String mode = Objects.requireNonNullElse(
                    lobby.mode, home.catalogue().modes().get(0));
            wardrobe = new Wardrobe(avatar, home.catalogue().bill(mode, "").fighters());
            return 2 * STEP;
        }
        return 2 * STEP + (1 - 2 * STEP) * wardrobe.prepare();
    }

    @Override
    public void tick() {
        if (progress < 1) {
            return;
        }
        stop.run();
        try {
            if (failure instanceof RuntimeException e) {
                throw e;
            } else if (failure instanceof Error e) {
                throw e;
            }
            shell.online.goIn(new Sojourn(shell, this, Objects.requireNonNull(home), Objects.requireNonNull(wardrobe)));
        } catch (ProblemException refusal) {
            shell.online.leaveLobby(refusal.problems().get(0).toString());
        }
    }

    /** Stops loading, and the player's own server. */
    void close() {
        stop.run();
        if (own != null) {
            own.close();
        }
    }

    @Override
    void list() {
        menu.action("Back", this::back);
    }

    @Override
    void back() {
        shell.online.leaveLobby("");
    }

    @Override
    void drawBody(Canvas canvas, float width) {
        float done = progress;
        explain(
                canvas,
                "Opening the hall",
                done < STEP ? "Loading the fighters." : "Fitting the clips to each body.",
                width);
        canvas.pen(Menu.PANEL).fill(LEFT, BAR_TOP, width, BAR_HEIGHT);
        canvas.pen(Menu.GOLD).fill(LEFT, BAR_TOP, width * done, BAR_HEIGHT);
    }
}
