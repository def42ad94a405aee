package dev.kumite.assets.internal.look;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.costume.CostumeFiles;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.view.internal.body.Costume;
import dev.kumite.view.internal.look.Attire;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** A fighter's model, before it has any clips, and the height of its crown in its own units. */
record Shell(Attire attire, float height) {
    private static final String COSTUME = "costume";
    private static final String MODEL = "model";
    private static final String HIDE = "hide";

    Model model() {
        return attire.model();
    }

    /** Returns the model or the costume that a fighter names. */
    static Shell named(Fighter fighter, boolean twin, Paths paths, PlainBodies plain) {
        if (fighter.look().containsKey(MODEL) && fighter.look().containsKey(COSTUME)) {
            throw new ProblemException(where(fighter, MODEL), "a look has a model or a costume, not both");
        } else if (fighter.look().containsKey(MODEL)) {
            return imported(fighter, ModelFile.read(file(fighter, MODEL, paths)).model());
        }
        Chains.refuse(fighter);
        return fighter.look().containsKey(COSTUME)
                ? dressed(CostumeFiles.read(file(fighter, COSTUME, paths)), twin)
                : plain.of(fighter, twin);
    }

    static Shell dressed(Costume costume, boolean twin) {
        return new Shell(costume.attire(twin ? 1 : 0), costume.body().height());
    }

    private static Shell imported(Fighter fighter, Model whole) {
        List<String> hidden = Stream.of(fighter.look().getOrDefault(HIDE, "").split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
        List<String> names = whole.meshes().stream().map(Mesh::name).toList();
        for (String name : hidden) {
            if (!names.contains(name)) {
                throw new ProblemException(where(fighter, HIDE), Wording.unknown("mesh", name, names));
            }
        }
        List<Mesh> shown = whole.meshes().stream()
                .filter(mesh -> !hidden.contains(mesh.name()))
                .toList();
        Rig rig = Rig.of(whole.skeleton());
        var rest = new ModelPose(rig.skeleton());
        float height = (float)
                shown.stream().mapToDouble(mesh -> top(mesh, rig, rest)).max().orElse(0);
        if (!(height > 0 && Float.isFinite(height))) {
            throw new ProblemException(where(fighter, MODEL), "this model has nothing to draw above its floor");
        }
        return new Shell(Chains.hang(fighter, new Model(whole.skeleton(), shown, whole.animations()), height), height);
    }

    /** At rest all of a vertex's joints put it in much the same place, so its first will do. */
    private static float top(Mesh mesh, Rig rig, ModelPose rest) {
        FloatBuffer positions = mesh.get(Mesh.Attribute.POSITION);
        FloatBuffer joints = mesh.get(Mesh.Attribute.JOINTS);
        var transform = new Matrix4x3f();
        var point = new Vector3f();
        float top = 0;
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            point.set(positions.get(3 * vertex), positions.get(3 * vertex + 1), positions.get(3 * vertex + 2));
            mesh.skin()
                    .transform((int) joints.get(Mesh.INFLUENCES * vertex), rest, transform)
                    .transformPosition(point);
            top = Math.max(top, rig.toStandard().transform(point).y);
        }
        return top;
    }

    private static AssetPath file(Fighter fighter, String hint, Paths paths) {
        return paths.resolve(fighter.look().getOrDefault(hint, ""), where(fighter, hint));
    }

    private static Location where(Fighter fighter, String hint) {
        return fighter.definition().where(FighterDef.LOOK, hint);
    }
}
