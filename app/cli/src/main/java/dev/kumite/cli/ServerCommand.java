package dev.kumite.cli;

import dev.kumite.server.Server;
import dev.kumite.server.ServerSettings;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kumite server}. */
@Command(
        name = "server",
        description =
                "Runs a lobby, and a relay for players who cannot reach each other. SIGTERM drains it, and Ctrl-C stops it.",
        footer = {"", "Example:", "  kumite server --bind 0.0.0.0"})
final class ServerCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;
    private static final int MAX_DRAIN_SECONDS = 12 * 3600;

    private record Listening(
            String address,
            int port,
            String httpAddress,
            int httpPort,
            @Nullable Integer gatewayPort,
            @Nullable String gatewayAddress) {}

    @Mixin
    Invocation invocation = new Invocation();

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description =
                    "Where players reach it: 0.0.0.0 is every IPv4 address, and :: adds IPv6. By default, loopback.")
    @Nullable
    String bind;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The UDP port. 0 takes a free one. The default is ${DEFAULT-VALUE}.")
    int port = ServerSettings.DEFAULT_PORT;

    @Option(
            names = "--http-bind",
            paramLabel = "ADDRESS",
            description = "Where /health and /metrics are served. By default loopback, whatever --bind says.")
    @Nullable
    String httpBind;

    @Option(names = "--http-port", paramLabel = "N", description = "Their TCP port. By default, as --port.")
    @Nullable
    Integer httpPort;

    @Mixin
    RelayOptions relay = new RelayOptions();

    @Mixin
    LobbyOptions lobby = new LobbyOptions();

    @Option(
            names = "--gateway-bind",
            paramLabel = "ADDRESS",
            description = "Where scripts reach the lobby's JSON gateway. By default, as --bind.")
    @Nullable
    String gatewayBind;

    @Option(names = "--gateway-port", paramLabel = "N", description = "Its TCP port. By default, 10 above --port.")
    @Nullable
    Integer gatewayPort;

    @Option(
            names = "--scripts",
            paramLabel = "N",
            description = "The most actors that are scripts. The default is ${DEFAULT-VALUE}.")
    int scripts = ServerSettings.DEFAULT_SCRIPTS;

    @Option(names = "--no-gateway", description = "Opens no gateway.")
    boolean noGateway;

    @Option(names = "--no-lobby", description = "Runs only the relay.")
    boolean noLobby;

    @Option(
            names = "--drain",
            paramLabel = "SECONDS",
            description = "How long open rooms may go on after SIGTERM. The default is ${DEFAULT-VALUE}.")
    int drainSeconds = 300;

    @Option(names = "--json", description = "Prints the addresses as JSON.")
    boolean json;

    @Override
    public Integer call() throws InterruptedException {
        new Range("--drain", 0, MAX_DRAIN_SECONDS).check(invocation, drainSeconds);
        ServerSettings settings = new ServerSettings()
                .limits(relay.limits(invocation))
                .address(address(bind, "--port", port))
                .httpAddress(address(httpBind, "--http-port", httpPort == null ? port : httpPort));
        addLobby(settings);
        try (Server server = Server.start(settings)) {
            if (!Sigterm.handle(() -> drain(server))) {
                invocation.err().println("This JVM passes on no signals, so SIGTERM will stop the server at once.");
            }
            announce(
                    server.address(),
                    server.httpAddress(),
                    server.gatewayAddress().orElse(null));
            int cutOff = server.awaitStop();
            invocation.err().println(cutOff == 0 ? "Stopped." : "Stopped. Rooms cut off: " + cutOff + ".");
        }
        return Kumite.OK;
    }

    private void drain(Server server) {
        invocation.err().println("Draining: no new rooms, and those that are open have " + drainSeconds + " s.");
        server.drain(Duration.ofSeconds(drainSeconds));
    }

    private void addLobby(ServerSettings settings) {
        List<String> ofGateway = List.of("--gateway-bind", "--gateway-port", "--scripts");
        if (noLobby || noGateway) {
            invocation.refuseAny(ofGateway, "needs the gateway");
            settings.withoutGateway();
        } else {
            int usualPort = port == 0 ? 0 : port + ServerSettings.GATEWAY_PORT_OFFSET;
            settings.scripts(Range.atLeast(invocation, 1, "--scripts", scripts))
                    .gatewayAddress(address(
                            gatewayBind == null ? bind : gatewayBind,
                            "--gateway-port",
                            gatewayPort == null ? usualPort : gatewayPort));
        }
        if (noLobby) {
            invocation.refuseAny(List.of("--actors", "--actors-per-address", "--near"), "needs the lobby");
            settings.withoutLobby();
        }
        settings.lobbyLimits(lobby.limits(invocation));
    }

    private InetSocketAddress address(@Nullable String host, String portOption, int number) {
        new Range(portOption, 0, MAX_PORT).check(invocation, number);
        return host == null
                ? new InetSocketAddress(InetAddress.getLoopbackAddress(), number)
                : new InetSocketAddress(host, number);
    }

    private void announce(InetSocketAddress udp, InetSocketAddress http, @Nullable InetSocketAddress gateway) {
        if (bind == null) {
            invocation.err().println("Only this machine can reach it on loopback. To let others in: --bind 0.0.0.0");
        }
        if (json) {
            invocation.printJson(new Listening(
                    hostOf(udp),
                    udp.getPort(),
                    hostOf(http),
                    http.getPort(),
                    gateway == null ? null : gateway.getPort(),
                    gateway == null ? null : hostOf(gateway)));
        } else {
            invocation.out().println("Relay    " + nameOf(udp) + " (UDP)");
            if (!noLobby) {
                invocation.out().println("Lobby    " + nameOf(udp) + " (UDP)");
            }
            if (gateway != null) {
                invocation.out().println("Gateway  " + nameOf(gateway) + " (TCP, JSON lines)");
            }
            invocation.out().println("Health   http://" + nameOf(http) + "/health");
            invocation.out().println("Metrics  http://" + nameOf(http) + "/metrics");
        }
    }

    private static String hostOf(InetSocketAddress address) {
        return address.getAddress().getHostAddress();
    }

    private static String nameOf(InetSocketAddress address) {
        String host = hostOf(address);
        return (address.getAddress() instanceof Inet6Address ? "[" + host + "]" : host) + ":" + address.getPort();
    }
}
