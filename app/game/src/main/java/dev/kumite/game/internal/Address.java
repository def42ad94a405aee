package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A machine as people write it: {@code HOST} or {@code HOST:PORT}, with an IPv6 address in brackets if a port follows.
 *
 * @param port is 0 if none was written
 */
record Address(String host, int port) {
    static final int MAX_PORT = 65_535;

    private static final Pattern NAMED = Pattern.compile("([\\p{L}\\p{N}._-]{1,253})(?::([0-9]{1,5}))?");
    private static final Pattern BRACKETED =
            Pattern.compile("\\[((?:[0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F.]{0,15})](?::([0-9]{1,5}))?");

    private static final Pattern IPV4 = Pattern.compile("((25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])(\\.(?!$)|$)){4}");

    /** Reads the form only, and looks nothing up. */
    static Address parse(String text) {
        for (Matcher form :
                List.of(NAMED.matcher(text), BRACKETED.matcher(text), BRACKETED.matcher("[" + text + "]"))) {
            if (form.matches()) {
                int port = form.group(2) == null ? 0 : Integer.parseInt(form.group(2));
                if (form.group(2) == null || (port > 0 && port <= MAX_PORT)) {
                    return new Address(form.group(1), port);
                }
            }
        }
        throw new ProblemException(
                "an address is HOST or HOST:PORT, with a port from 1 to " + MAX_PORT + ", not " + Wording.quote(text));
    }

    /** Returns whether the host is written in numbers, and so needs no looking up. */
    boolean isNumeric() {
        return host.contains(":") || IPV4.matcher(host).matches();
    }

    ProblemException unfound() {
        return new ProblemException("cannot find the address " + Wording.quote(host));
    }

    /** Looks the host up, which for a name can take a while. */
    InetSocketAddress resolve(int usualPort) {
        var found = new InetSocketAddress(host, port == 0 ? usualPort : port);
        if (found.isUnresolved()) {
            throw unfound();
        }
        return found;
    }

    /** Returns it in the form that {@link #parse} reads. */
    static String typed(InetSocketAddress address) {
        String host = address.getAddress().getHostAddress();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    static String spell(InetSocketAddress address) {
        return address.getAddress().getHostAddress() + " port " + address.getPort();
    }
}
