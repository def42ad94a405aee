package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.transport.UdpTransport;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** The machine's real sockets and interfaces. */
final class Udp implements Network {
    /** Bridges of containers and virtual machines have private addresses that no other machine can reach. */
    private static final Pattern INWARD = Pattern.compile("(docker|br-|virbr|veth|vmnet|vboxnet|lxc|lxd|cni|podman).*");

    /** An address, and the name of the interface that has it. */
    record Candidate(String device, InetAddress address) {}

    @Override
    public Socket open(InetSocketAddress local) {
        UdpTransport transport = UdpTransport.bind(local);
        return new Socket(transport, transport.address().getPort());
    }

    @Override
    public InetAddress ownAddress() {
        var candidates = new ArrayList<Candidate>();
        try {
            for (NetworkInterface device : NetworkInterface.networkInterfaces().toList()) {
                if (device.isUp()) {
                    device.inetAddresses().forEach(address -> candidates.add(new Candidate(device.getName(), address)));
                }
            }
        } catch (SocketException unlisted) {
            candidates.clear();
        }
        return best(candidates);
    }

    static InetAddress best(List<Candidate> candidates) {
        return candidates.stream()
                .filter(it -> !it.address().isLoopbackAddress() && !it.address().isLinkLocalAddress())
                .min(Comparator.comparing(
                                (Candidate it) -> INWARD.matcher(it.device()).matches())
                        .thenComparing(it -> !(it.address() instanceof Inet4Address))
                        .thenComparing(it -> !it.address().isSiteLocalAddress()))
                .orElseThrow(() -> new ProblemException(
                        "this machine is on no network; to play on it alone, give the address 127.0.0.1"))
                .address();
    }
}
