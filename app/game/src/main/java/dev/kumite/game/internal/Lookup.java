package dev.kumite.game.internal;

import dev.kumite.gdx.internal.hud.Canvas;
import java.net.InetAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** What is on the screen while a machine's name is looked up, which can take many seconds. */
final class Lookup extends Page {
    private final Page from;
    private final Address named;
    private final Consumer<Address> next;
    private final CompletableFuture<Optional<InetAddress>> answer;

    private Lookup(Page from, Address named, Consumer<Address> next) {
        super(from.shell, "ONLINE");
        this.from = from;
        this.named = named;
        this.next = next;
        answer = shell.online.network().find(named.host());
    }

    /** Passes on an address in numbers: at once if it is so already. Any later refusal is shown on the page given. */
    static void resolve(Page from, Address address, Consumer<Address> next) {
        if (address.isNumeric()) {
            next.accept(address);
        } else {
            from.shell.show(new Lookup(from, address, next));
        }
    }

    @Override
    public void tick() {
        if (answer.isDone()) {
            back();
            from.attempt(() -> {
                InetAddress found = answer.join().orElseThrow(named::unfound);
                next.accept(new Address(found.getHostAddress(), named.port()));
            });
        }
    }

    @Override
    void list() {
        menu.action("Back", this::back);
    }

    @Override
    void back() {
        shell.show(from);
    }

    @Override
    void drawBody(Canvas canvas, float width) {
        explain(canvas, "Looking up the address", named.host(), width);
    }
}
