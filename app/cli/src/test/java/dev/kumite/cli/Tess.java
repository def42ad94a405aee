package dev.kumite.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A small MUGEN character of our own, whose sprites are plain rectangles. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer is allocated here, whole.
final class Tess {
    /** The colour of index 1 in her two palettes, and in her portrait's own. */
    static final int RED = 0xC02010;

    static final int BLUE = 0x1020C0;
    static final int GREEN = 0x20C010;

    static final String DEF = """
            [Info]
            name = "Tess: \\o/ #1"
            author = "The Kumite project"
            pal.defaults = 2
            [Files]
            cmd = Tess.CMD
            cns = tess.cns
            st = tess.cns
            stcommon = common1.cns
            sprite = art\\tess.sff
            anim = tess.air
            sound = tess.snd
            pal1 = red.act
            pal2 = blue.act
            pal3 = gone.act
            [Arcade]
            intro.storyboard = intro.def
            """;

    static final String CMD = """
            [Command]
            name = "wave"
            command = ~D, DF, F, x
            [Command]
            name = "x"
            command = x
            time = 1
            [Statedef -1]
            [State -1, Wave]
            type = ChangeState
            value = 1000
            triggerall = command = "wave"
            trigger1 = statetype != A && ctrl
            trigger2 = stateno = 200 && movecontact
            [State -1, Poke]
            type = ChangeState
            value = 200
            triggerall = command = "x"
            trigger1 = statetype = S && ctrl
            """;

    static final String CNS = """
            [Data]
            life = 900
            attack = 110
            defence = 100
            sparkno = 3
            [Size]
            xscale = 1
            yscale = 1
            ground.back = 14
            ground.front = 14
            [Velocity]
            walk.fwd = 2
            walk.back = -1.5
            jump.neu = 0, -9
            airjump.neu = 0, -6
            [Movement]
            airjump.num = 1
            yaccel = .5
            a line of junk

            [Statedef 200]
            type = S
            movetype = A
            physics = S
            ctrl = 0
            anim = 200
            [State 200, Shout]
            type = PlaySnd
            trigger1 = time = 1
            value = 2, 0
            [State 200, Hit]
            type = HitDef
            trigger1 = time = 0
            attr = S, NA
            damage = 30
            guardflag = MA
            pausetime = 6, 6
            ground.hittime = 16
            ground.velocity = -2
            [State 200, End]
            type = ChangeState
            trigger1 = animtime = 0
            value = 0
            ctrl = 1

            [Statedef 1000]
            type = S
            movetype = A
            physics = S
            ctrl = 0
            anim = 1000
            [State 1000, Glow]
            type = PalFX
            trigger1 = time = 0
            [State 1000, Hit]
            type = HitDef
            trigger1 = time = 0
            attr = S, SA
            damage = 80, 5
            guardflag = MA
            ground.hittime = 20
            ground.velocity = -5
            [State 1000, End]
            type = ChangeState
            trigger1 = animtime = 0
            value = 0
            ctrl = 1

            [Statedef 7000]
            type = S

            [Statedef -2]
            [State -2, Heal]
            type = LifeAdd
            trigger1 = 1
            value = 1
            """;

    static final String AIR = """
            [Begin Action 0]
            Clsn2Default: 1
            Clsn2[0] = -15, -100, 20, 0
            0,0, 0,0, 8
            Loopstart
            0,0, 2,-1, 8, H
            0,0, 0,0, 0
            0,0, 0,0, 8, , A
            [Begin Action 200]
            Clsn2Default: 1
            Clsn2[0] = -15, -100, 20, 0
            0,0, 0,0, 4
            Clsn1: 1
            Clsn1[0] = 10, -85, 60, -70
            200,0, 0,0, 2
            0,0, 0,0, 7
            [Begin Action 1000]
            Clsn2Default: 1
            Clsn2[0] = -15, -100, 20, 0
            0,0, 0,0, 7
            Clsn1: 1
            Clsn1[0] = 10, -85, 90, -40
            200,0, 0,0, 3
            77,7, 0,0, 15
            [Begin Action 8000]
            0,0, 0,0, -1
            """;

    private record Picture(int group, int width, int height, int colour, boolean shared) {}

    private static final int HEADER = 512;

    private Tess() {}

    /** Writes her files, and returns the folder. */
    static Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("art"));
        Files.writeString(folder.resolve("tess.def"), DEF);
        Files.writeString(folder.resolve("tess.cmd"), CMD);
        Files.writeString(folder.resolve("tess.cns"), CNS);
        Files.writeString(folder.resolve("tess.air"), AIR);
        Files.write(folder.resolve("red.act"), palette(RED, 254));
        Files.write(folder.resolve("blue.act"), palette(BLUE, 254));
        Files.write(folder.resolve("art/tess.sff"), sff());
        Files.write(folder.resolve("tess.snd"), snd());
        return folder;
    }

    /** Returns her one sound. */
    static byte[] shout() {
        int samples = 800;
        ByteBuffer wav = buffer(44 + samples).put(ascii("RIFF")).putInt(36 + samples);
        wav.put(ascii("WAVEfmt ")).putInt(16).putShort((short) 1).putShort((short) 1);
        wav.putInt(8000).putInt(8000).putShort((short) 1).putShort((short) 8);
        wav.put(ascii("data")).putInt(samples);
        while (wav.hasRemaining()) {
            wav.put((byte) (wav.position() * 16));
        }
        return wav.array();
    }

    private static byte[] snd() {
        byte[] wav = shout();
        ByteBuffer file = buffer(HEADER + 16 + wav.length).put(ascii("ElecbyteSnd\0"));
        file.put(new byte[] {0, 1, 0, 1}).putInt(1).putInt(HEADER).position(HEADER);
        return file.putInt(0).putInt(wav.length).putInt(2).putInt(0).put(wav).array();
    }

    private static byte[] sff() {
        List<Picture> pictures = List.of(
                new Picture(0, 40, 100, RED, false),
                new Picture(200, 80, 90, RED, true),
                new Picture(300, 10, 10, RED, true),
                new Picture(9000, 24, 24, GREEN, false));
        var file = new ByteArrayOutputStream();
        ByteBuffer header = buffer(HEADER).put(ascii("ElecbyteSpr\0")).put(new byte[] {0, 1, 0, 1});
        header.putInt(pictures.size()).putInt(pictures.size()).putInt(HEADER).putInt(32);
        file.writeBytes(header.array());
        for (Picture picture : pictures) {
            byte[] pcx = pcx(picture);
            ByteBuffer entry = buffer(32).putInt(file.size() + 32 + pcx.length).putInt(pcx.length);
            entry.putShort((short) 20).putShort((short) picture.height());
            entry.putShort((short) picture.group()).putShort((short) (picture.group() == 9000 ? 1 : 0));
            file.writeBytes(entry.putShort((short) 0)
                    .put((byte) (picture.shared() ? 1 : 0))
                    .array());
            file.writeBytes(pcx);
        }
        return file.toByteArray();
    }

    /** The left column is clear, and the rest has index 1. */
    private static byte[] pcx(Picture picture) {
        int pixels = picture.width() * picture.height();
        ByteBuffer pcx = buffer(128 + pixels + 769).put(new byte[] {10, 5, 1, 8});
        pcx.putShort(8, (short) (picture.width() - 1)).putShort(10, (short) (picture.height() - 1));
        pcx.put(65, (byte) 1).putShort(66, (short) picture.width()).position(128);
        for (int at = 0; at < pixels; at++) {
            pcx.put((byte) (at % picture.width() == 0 ? 0 : 1));
        }
        return pcx.put((byte) 12).put(palette(picture.colour(), 1)).array();
    }

    private static byte[] palette(int colour, int entry) {
        return ByteBuffer.allocate(768).putInt(3 * entry, colour << 8).array();
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
