package dev.kumite.net.transport;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A UDP socket. It allocates nothing for a packet, though the JDK may for a sender's address. Not thread-safe. */
public final class UdpTransport implements Transport {
    private final DatagramChannel channel;
    private final InetSocketAddress address;

    private UdpTransport(DatagramChannel channel) throws IOException {
        this.channel = channel;
        address = (InetSocketAddress) channel.getLocalAddress();
    }

    /**
     * Opens a socket on an address of this machine. Port 0 takes any free port.
     *
     * @throws ProblemException if the port is busy or the address is not this machine's
     */
    public static UdpTransport bind(InetSocketAddress address) {
        if (address.isUnresolved()) {
            throw new ProblemException("cannot find the address " + Wording.quote(address.getHostString()));
        }
        try {
            DatagramChannel channel = DatagramChannel.open();
            try {
                channel.bind(address).configureBlocking(false);
                return new UdpTransport(channel);
            } catch (IOException | RuntimeException e) {
                channel.close();
                throw e;
            }
        } catch (IOException | UnsupportedAddressTypeException e) {
            throw new ProblemException("cannot open UDP port " + address.getPort() + " on " + address.getHostString()
                    + ": " + Objects.requireNonNullElse(e.getMessage(), "this machine has no such address"));
        }
    }

    /** Opens a socket on a free port: of loopback if that is where the other end is, else of every interface. */
    public static UdpTransport toReach(InetSocketAddress remote) {
        boolean loopback = !remote.isUnresolved() && remote.getAddress().isLoopbackAddress();
        return bind(loopback ? new InetSocketAddress(remote.getAddress(), 0) : new InetSocketAddress(0));
    }

    /** Returns the address and port that it is bound to. */
    public InetSocketAddress address() {
        return address;
    }

    @Override
    public void send(ByteBuffer packet, InetSocketAddress to) {
        try {
            channel.send(packet, to);
        } catch (IOException | UnsupportedAddressTypeException e) {
            // No route just now, as when Wi-Fi drops. To the game that is loss, and the time-outs decide.
        }
    }

    @Override
    public @Nullable InetSocketAddress receive(ByteBuffer into) {
        try {
            return (InetSocketAddress) channel.receive(into);
        } catch (IOException e) {
            // Some systems report here that an earlier packet found its port closed. The time-outs decide.
            return null;
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
