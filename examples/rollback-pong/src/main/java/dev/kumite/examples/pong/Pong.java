package dev.kumite.examples.pong;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.transport.UdpTransport;
import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.net.InetSocketAddress;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/**
 * Run it with {@code host ADDRESS}, and give the code that it prints to somebody who runs it with {@code join CODE}.
 * The game, its room and its window all run on Swing's thread.
 */
public final class Pong {
    private static final int FRAME_MILLIS = 8;

    private Pong() {}

    /** Takes {@code host} and an address of this machine, or {@code join} and a code. */
    public static void main(String[] args) {
        if (args.length != 2 || !List.of("host", "join").contains(args[0]) || GraphicsEnvironment.isHeadless()) {
            System.err.println("With a display, run: Pong host ADDRESS, or Pong join CODE");
            System.exit(2);
        }
        try {
            Room room = args[0].equals("host") ? host(args[1]) : join(args[1]);
            SwingUtilities.invokeLater(() -> show(room));
        } catch (ProblemException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private static Room host(String address) {
        var socket = UdpTransport.bind(new InetSocketAddress(address, 0));
        var invite = Invite.create(Invite.Path.DIRECT, socket.address());
        System.out.println(invite.code());
        return Room.host(invite, socket, new NetSettings("pong", 1).name("Left"));
    }

    private static Room join(String code) {
        var invite = Invite.parse(code);
        return Room.join(invite, UdpTransport.toReach(invite.address()), new NetSettings("pong", 1).name("Right"));
    }

    private static void show(Room room) {
        var table = new Table(new OnlineCourt(room));
        var timer = new Timer(FRAME_MILLIS, tick -> table.frame());
        var window = new JFrame("Pong");
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                timer.stop();
                room.close();
                window.dispose();
            }
        });
        window.add(table);
        window.setResizable(false);
        window.pack();
        window.setVisible(true);
        timer.start();
    }
}
