package dev.kumite.assets.internal.bvh;

import dev.kumite.anim.Animation;
import dev.kumite.anim.KeyedAnimation;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.Track;
import dev.kumite.anim.model.Model;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.internal.bvh.JointKeys.Channel;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Reads a BVH file as a model with no meshes. Its joints keep their order; an End Site is not one. */
public final class Bvh {
    /** Over two hours at 120 frames a second. */
    private static final int MAX_FRAMES = 1_000_000;

    private static final int MAX_NUMBERS = 1 << 24;
    private static final int MAX_SECONDS_A_FRAME = 3600;

    private final Words words;
    private final Skeleton.Builder builder = Skeleton.builder();
    private final List<JointKeys> joints = new ArrayList<>();

    private Bvh(Words words) {
        this.words = words;
    }

    /**
     * Reads a file. Its one animation has the file's name, without the extension.
     *
     * @throws ProblemException if it is missing, damaged or too large
     */
    public static Model read(AssetPath file) {
        String name = TextFiles.stem(TextFiles.path(file.toString()));
        return Loading.at(
                file.location(),
                () -> new Bvh(new Words(file.location().file(), TextFiles.text(file.bytes(), file.location())))
                        .model(name));
    }

    private Model model(String name) {
        words.expect("HIERARCHY");
        words.expect("ROOT");
        do {
            tree();
        } while (words.take("ROOT"));
        Skeleton skeleton = builder.build();
        words.expect("MOTION");
        words.expect("Frames");
        int frames = words.count("frames", MAX_FRAMES);
        words.expect("Frame");
        words.expect("Time");
        double secondsAFrame = words.number();
        if (frames > 1 && !(secondsAFrame > 0 && secondsAFrame <= MAX_SECONDS_A_FRAME)) {
            throw words.refusal("the Frame Time must be over 0, and at most " + MAX_SECONDS_A_FRAME + " seconds");
        }
        float[][] rows = frames(frames);
        return new Model(
                skeleton, List.of(), frames == 0 ? Map.of() : Map.of(name, animation(skeleton, rows, secondsAFrame)));
    }

    private void tree() {
        var open = new ArrayDeque<Integer>();
        open.push(joint(Skeleton.NONE));
        while (!open.isEmpty()) {
            if (words.take("JOINT")) {
                open.push(joint(open.element()));
            } else if (words.take("End")) {
                words.name();
                offset();
                words.expect("}");
            } else if (words.take("}")) {
                open.pop();
            } else {
                String wanted = "JOINT, End Site or }";
                throw words.unexpected(words.next(wanted), wanted);
            }
        }
    }

    private int joint(int parent) {
        String name = words.name();
        Vector3f offset = offset();
        var channels = new ArrayList<Channel>();
        int count = words.take("CHANNELS") ? words.count("channels", Channel.values().length) : 0;
        while (channels.size() < count) {
            String word = words.next("a channel");
            channels.add(Stream.of(Channel.values())
                    .filter(channel -> channel.name().equalsIgnoreCase(word))
                    .findFirst()
                    .orElseThrow(() -> words.unexpected(word, "a channel, such as Xposition or Zrotation")));
        }
        int joint = builder.add(name, parent, offset);
        joints.add(new JointKeys(joint, offset, channels));
        return joint;
    }

    private Vector3f offset() {
        words.expect("{");
        words.expect("OFFSET");
        return new Vector3f((float) words.number(), (float) words.number(), (float) words.number());
    }

    private float[][] frames(int count) {
        int columns = joints.stream().mapToInt(joint -> joint.channels().size()).sum();
        if ((long) count * columns > MAX_NUMBERS) {
            throw words.refusal(count + " frames of " + columns + " channels are past the limit of " + MAX_NUMBERS
                    + " numbers; cut it into shorter takes");
        }
        var rows = new ArrayList<float[]>();
        while (rows.size() < count) {
            if (columns > 0 && !words.hasMore()) {
                throw words.refusal("the file is truncated: it has " + rows.size() + " of its " + count + " frames");
            }
            rows.add(row(columns));
        }
        if (words.hasMore()) {
            throw words.refusal("there is more after the last of the " + count + " frames; correct the Frames line");
        }
        return rows.toArray(float[][]::new);
    }

    /** A frame is one line, so that a lost number cannot shift all those after it to other joints. */
    private float[] row(int columns) {
        float[] row = new float[columns];
        for (int column = 0; column < columns; column++) {
            if (!words.hasMoreOnLine()) {
                ProblemException tooShort = words.refusal(
                        "this frame has " + column + " numbers, and the joints have " + columns + " channels");
                throw words.hasMore() ? tooShort : words.refusal("the file is truncated in the middle of a frame");
            }
            row[column] = (float) words.number();
        }
        if (words.hasMoreOnLine()) {
            throw words.refusal("this frame has more numbers than the joints' " + columns + " channels");
        }
        return row;
    }

    private Animation animation(Skeleton skeleton, float[][] rows, double secondsAFrame) {
        float[] times = new float[rows.length];
        for (int frame = 0; frame < times.length; frame++) {
            times[frame] = (float) (frame * secondsAFrame);
        }
        var tracks = new ArrayList<Track>();
        int column = 0;
        for (JointKeys joint : joints) {
            tracks.addAll(joint.tracks(times, rows, column));
            column += joint.channels().size();
        }
        return new KeyedAnimation(skeleton, tracks);
    }
}
