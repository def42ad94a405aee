package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.anim.model.Material;
import dev.kumite.anim.model.Model;
import dev.kumite.gdx.draw.UploadedModel.Part;
import dev.kumite.gdx.internal.shader.Shaders;
import dev.kumite.view.Dent;
import dev.kumite.view.Lighting;
import dev.kumite.view.PosedModel;
import dev.kumite.view.XRay;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Draws skinned models. Allocates only when it meets a new one, and then frees those that it has not drawn lately. */
final class ModelRenderer implements Disposable {
    private static final int KEPT_FRAMES = 600;
    private static final int JOINT_FLOATS = 12;

    /** The bit of the stencil that marks where an X-rayed body shows. The floor has the lowest. */
    private static final int FLESH = 2;

    private enum Pass {
        LIT,
        OUTLINE,
        SHADOW
    }

    private final ShaderProgram plain = Shaders.load("model");
    private final ShaderProgram textured = Shaders.load("model", "TEXTURED");
    private final ShaderProgram outline = Shaders.load("model", "OUTLINE");
    private final ShaderProgram shadow = Shaders.load("model", "SHADOW");
    private final ShaderProgram cutShadow = Shaders.load("model", "SHADOW", "TEXTURED");
    private final ShaderProgram cutOutline = Shaders.load("model", "OUTLINE", "TEXTURED");
    private final ShaderProgram bone = Shaders.load("model", "BONES");
    private final ShaderProgram boneOutline = Shaders.load("model", "BONES", "OUTLINE");
    private final List<ShaderProgram> shaders =
            List.of(plain, textured, outline, cutOutline, shadow, cutShadow, bone, boneOutline);
    private final List<UploadedModel> uploads = new ArrayList<>();
    private final float[] numbers = new float[16];
    private final float[] palette = new float[Batch.MAX_JOINTS * JOINT_FLOATS];
    private final Matrix4x3f joint = new Matrix4x3f();
    private final Matrix4x3f placed = new Matrix4x3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f back = new Vector3f();
    private DrawOptions options = DrawOptions.DEFAULT;
    private boolean mirrored;

    void setOptions(DrawOptions chosen) {
        options = chosen;
    }

    /** Sets the camera and the light for what follows. */
    void aim(Matrix4fc camera, Lighting lighting) {
        camera.get(numbers);
        right.set(camera.m00(), camera.m10(), camera.m20()).normalize();
        up.set(camera.m01(), camera.m11(), camera.m21()).normalize();
        back.set(camera.m02(), camera.m12(), camera.m22()).normalize(-1);
        // A projection turns space inside out, so it is a positive determinant that tells of a mirror.
        mirrored = camera.determinant3x3() > 0;
        for (int i = 0; i < shaders.size(); i++) {
            ShaderProgram shader = shaders.get(i);
            shader.bind();
            Shaders.matrix(shader, "u_viewProjection", numbers);
            Shaders.vector(shader, "u_right", right);
            Shaders.vector(shader, "u_up", up);
            Shaders.vector(shader, "u_back", back);
            Shaders.colour(shader, "u_key", lighting.key());
            Shaders.colour(shader, "u_shade", lighting.shade());
            Shaders.colour(shader, "u_rim", lighting.rim());
            shader.setUniformf(Shaders.find(shader, "u_slant"), lighting.slantX(), lighting.slantZ());
        }
    }

    /** Flattens a model onto the floor. The caller sets the blending and the stencil. */
    void shadow(PosedModel model) {
        pass(model, Pass.SHADOW);
    }

    /** Returns whether a model shows its bones, and so must be drawn after all that may stand before it. */
    boolean isXRayed(PosedModel model) {
        return options.showsInjuries() && model.xray().radius() > 0;
    }

    void body(PosedModel model) {
        PosedModel bones = model.xray().bones();
        // Bones are kept on the card from the first frame, so that the blow does not wait for them.
        List<Part> boneParts = bones == null ? List.of() : uploaded(bones.model()).parts;
        if (bones != null && isXRayed(model)) {
            xray(model, bones, boneParts);
        } else {
            pass(model, Pass.LIT);
        }
        if (!options.isLowQuality()) {
            pass(model, Pass.OUTLINE);
        }
    }

    /** Draws a body, and then its bones wherever it showed. */
    private void xray(PosedModel model, PosedModel bones, List<Part> parts) {
        GL20 gl = Gdx.gl;
        gl.glEnable(GL20.GL_STENCIL_TEST);
        gl.glStencilMask(FLESH);
        gl.glClear(GL20.GL_STENCIL_BUFFER_BIT);
        gl.glStencilFunc(GL20.GL_ALWAYS, FLESH, FLESH);
        gl.glStencilOp(GL20.GL_KEEP, GL20.GL_KEEP, GL20.GL_REPLACE);
        pass(model, Pass.LIT);
        gl.glStencilFunc(GL20.GL_EQUAL, FLESH, FLESH);
        for (int i = 0; i < parts.size(); i++) {
            draw(bones, model, parts.get(i), bone, Pass.LIT);
            if (!parts.get(i).isDetail) {
                draw(bones, model, parts.get(i), boneOutline, Pass.OUTLINE);
            }
        }
        restoreCulling();
        gl.glStencilMask(0xff);
        gl.glDisable(GL20.GL_STENCIL_TEST);
    }

    /** Draws a model too small for its outline to be seen. */
    void distant(PosedModel model) {
        pass(model, Pass.LIT);
    }

    private void pass(PosedModel posed, Pass pass) {
        List<Part> parts = uploaded(posed.model()).parts;
        for (int j = 0; j < parts.size(); j++) {
            Part part = parts.get(j);
            boolean cutOut = part.texture != null && part.mesh.material().alphaCutoff() > 0;
            if (pass == Pass.LIT) {
                draw(posed, posed, part, part.texture == null ? plain : textured, pass);
            } else if (pass == Pass.SHADOW && !part.isDetail) {
                draw(posed, posed, part, cutOut ? cutShadow : shadow, pass);
            } else if (!part.isDetail) {
                draw(posed, posed, part, cutOut ? cutOutline : outline, pass);
            }
        }
        restoreCulling();
    }

    private static void restoreCulling() {
        Gdx.gl.glDisable(GL20.GL_CULL_FACE);
        Gdx.gl.glCullFace(GL20.GL_BACK);
        Gdx.gl.glFrontFace(GL20.GL_CCW);
    }

    private void draw(PosedModel posed, PosedModel injured, Part part, ShaderProgram shader, Pass pass) {
        GL20 gl = Gdx.gl;
        Material material = part.mesh.material();
        float alpha = (material.argb() >>> 24) / 255f;
        if (alpha < material.alphaCutoff() || part.batch.places.length == 0) {
            return;
        }
        shader.bind();
        boolean turned = loadJoints(posed, part, shader) != mirrored;
        gl.glFrontFace(turned ? GL20.GL_CW : GL20.GL_CCW);
        gl.glCullFace(pass == Pass.OUTLINE ? GL20.GL_FRONT : GL20.GL_BACK);
        if (material.isDoubleSided() && pass != Pass.OUTLINE) {
            gl.glDisable(GL20.GL_CULL_FACE);
        } else {
            gl.glEnable(GL20.GL_CULL_FACE);
        }
        if (part.texture != null) {
            part.texture.bind(0);
        }
        Shaders.colour(shader, "u_colour", material.argb());
        shader.setUniformf(Shaders.find(shader, "u_cutoff"), alpha == 0 ? 0 : material.alphaCutoff() / alpha);
        shader.setUniformf(Shaders.find(shader, "u_flash"), options.flashes() ? posed.flash() : 0);
        loadInjuries(injured, shader);
        part.render(shader, posed.pose());
    }

    private void loadInjuries(PosedModel posed, ShaderProgram shader) {
        Dent dent = posed.dent();
        Shaders.vector(shader, "u_dent", dent.centre(), dent.radius());
        Shaders.vector(shader, "u_inward", dent.inward(), options.showsInjuries() ? dent.depth() : 0);
        XRay xray = posed.xray();
        float window = options.flashes() ? xray.radius() : xray.gentleRadius();
        Shaders.vector(shader, "u_xrayCentre", xray.centre());
        shader.setUniformf(Shaders.find(shader, "u_xray"), isXRayed(posed) ? window : 0, options.flashes() ? 1 : 0);
    }

    /** Gives the shader each joint's way onto the stage, and returns whether the first of them mirrors. */
    private boolean loadJoints(PosedModel posed, Part part, ShaderProgram shader) {
        int[] places = part.batch.places;
        for (int i = places.length - 1; i >= 0; i--) {
            posed.toStage().mul(part.mesh.skin().transform(places[i], posed.joints(), joint), placed);
            placed.getTransposed(palette, i * JOINT_FLOATS);
        }
        int location = Math.max(Shaders.find(shader, "u_joints[0]"), Shaders.find(shader, "u_joints"));
        shader.setUniform4fv(location, palette, 0, places.length * JOINT_FLOATS);
        return placed.determinant() < 0;
    }

    private UploadedModel uploaded(Model model) {
        long frame = Gdx.graphics.getFrameId();
        for (int i = 0; i < uploads.size(); i++) {
            if (uploads.get(i).model == model) {
                uploads.get(i).lastFrame = frame;
                return uploads.get(i);
            }
        }
        for (int i = uploads.size() - 1; i >= 0; i--) {
            if (frame - uploads.get(i).lastFrame > KEPT_FRAMES) {
                uploads.remove(i).dispose();
            }
        }
        var upload = new UploadedModel(model);
        upload.lastFrame = frame;
        uploads.add(upload);
        return upload;
    }

    @Override
    public void dispose() {
        uploads.forEach(UploadedModel::dispose);
        uploads.clear();
        shaders.forEach(ShaderProgram::dispose);
    }
}
