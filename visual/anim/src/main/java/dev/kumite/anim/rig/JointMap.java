package dev.kumite.anim.rig;

import dev.kumite.anim.Skeleton;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What another skeleton calls the joints of the built-in bodies. Names match in any case, and after any prefix that ends
 * in a colon, such as {@code mixamorig:}. Immutable.
 */
public final class JointMap {
    /** Converters drop the colon of Mixamo's prefix, or make it an underscore. */
    private static final String MIXAMO_PREFIX = "mixamorig";

    /** The joints that can be mapped, by their built-in names. */
    static final List<String> JOINTS =
            BodyType.BASE.newSkeleton().names().stream().skip(1).toList();

    /** The Unreal mannequin's names, which the built-in bodies share. */
    public static final JointMap UNREAL =
            new JointMap(JOINTS.stream().collect(Collectors.toMap(name -> name, name -> name)));

    /** Mixamo's names. */
    public static final JointMap MIXAMO = named(
                    "Hips Spine Spine1 Spine2 Neck Head",
                    "Left%s",
                    "Right%s",
                    "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase")
            .withMixamoFingers();

    /** The CMU motion-capture database's names, in its MotionBuilder conversion. */
    public static final JointMap CMU = named(
            "Hips LowerBack Spine Spine1 Neck Head",
            "Left%s",
            "Right%s",
            "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase");

    /** The same database's names in its Daz conversion. */
    public static final JointMap DAZ =
            named("hip abdomen - chest neck head", "l%s", "r%s", "Collar Shldr ForeArm Hand Thigh Shin Foot Toe");

    /** Biovision's own names, such as {@code LeftKnee}, which a third conversion of the same database has. */
    public static final JointMap BIOVISION = named(
            "Hips lowerback Chest Chest2 Neck Head",
            "Left%s",
            "Right%s",
            "Collar Shoulder Elbow Wrist Hip Knee Ankle Toe");

    /** Names as they are often written in Blender, such as {@code upperarm.l}. */
    public static final JointMap BLENDER = named(
            "hips spine - chest neck head",
            "%s.l",
            "%s.r",
            "shoulder upperarm lowerarm wrist upperleg lowerleg foot toes");

    private final Map<String, String> names;

    private JointMap(Map<String, String> names) {
        this.names = Map.copyOf(names);
    }

    private static JointMap named(String trunk, String leftFormat, String rightFormat, String limbs) {
        List<String> trunkJoints = List.of("pelvis", "spine_01", "spine_02", "spine_03", "neck_01", "head");
        List<String> limbJoints = List.of("clavicle", "upperarm", "lowerarm", "hand", "thigh", "calf", "foot", "ball");
        var names = new HashMap<String, String>();
        for (int i = 0; i < trunkJoints.size(); i++) {
            names.put(trunkJoints.get(i), trunk.split(" ", -1)[i]);
        }
        for (int i = 0; i < limbJoints.size(); i++) {
            String word = limbs.split(" ", -1)[i];
            names.put(limbJoints.get(i) + Side.LEFT.suffix, leftFormat.replace("%s", word));
            names.put(limbJoints.get(i) + Side.RIGHT.suffix, rightFormat.replace("%s", word));
        }
        names.values().remove("-");
        return new JointMap(names);
    }

    private JointMap withMixamoFingers() {
        var more = new HashMap<>(names);
        for (Side side : Side.values()) {
            for (String finger : BodyType.FINGERS) {
                for (int joint = 1; joint <= BodyType.FINGER_JOINTS; joint++) {
                    more.put(BodyType.fingerName(finger, joint) + side.suffix, side + "Hand" + finger + joint);
                }
            }
        }
        return new JointMap(more);
    }

    /** Returns whichever of the ready-made maps finds the most joints in a skeleton. */
    public static JointMap bestFor(Skeleton skeleton) {
        return Stream.of(UNREAL, MIXAMO, CMU, DAZ, BIOVISION, BLENDER)
                .max(Comparator.comparingLong(map -> JOINTS.stream()
                        .filter(joint -> map.find(joint, skeleton) != Skeleton.NONE)
                        .count()))
                .orElseThrow();
    }

    /**
     * Returns this map with another name for one joint.
     *
     * @throws ProblemException if the built-in bodies have no such joint
     */
    public JointMap with(String builtInName, String otherName) {
        if (!JOINTS.contains(builtInName)) {
            throw new ProblemException(Wording.unknown("joint", builtInName, JOINTS));
        }
        var more = new HashMap<>(names);
        more.put(builtInName, otherName);
        return new JointMap(more);
    }

    String nameOf(String builtInName) {
        return names.getOrDefault(builtInName, builtInName);
    }

    int find(String builtInName, Skeleton skeleton) {
        String wanted = names.get(builtInName);
        for (int joint = 0; wanted != null && joint < skeleton.jointCount(); joint++) {
            if (bare(skeleton.names().get(joint)).equalsIgnoreCase(bare(wanted))) {
                return joint;
            }
        }
        return Skeleton.NONE;
    }

    private static String bare(String name) {
        String last = name.substring(name.lastIndexOf(':') + 1);
        return last.startsWith(MIXAMO_PREFIX) ? last.replaceFirst(MIXAMO_PREFIX + "[0-9]*_?", "") : last;
    }
}
