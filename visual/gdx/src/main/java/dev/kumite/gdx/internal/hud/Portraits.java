package dev.kumite.gdx.internal.hud;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.anim.rig.Bone;
import dev.kumite.gdx.draw.FigureRenderer;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Showcase;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.look.Bearing;
import dev.kumite.view.look.Look;
import dev.kumite.view.sprite.Blend;
import dev.kumite.view.sprite.Sprite;
import dev.kumite.view.sprite.SpriteFrame;
import java.nio.IntBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * Fighters' heads and shoulders, each rendered once from its look and then drawn on a canvas. Use it on libGDX's
 * thread.
 */
public final class Portraits implements Disposable {
    private static final int PIXELS_WIDE = 384;
    private static final int PIXELS_HIGH = 256;
    private static final int MAX_KEPT = 64;
    private static final float STATURE_CM = 180;
    private static final float TURN_RADIANS = -1.15f;

    private final Canvas canvas;
    private final FigureRenderer figures;
    private final IdentityHashMap<Look, FrameBuffer> taken = new IdentityHashMap<>();

    /** Takes the canvas to draw on and the renderer to borrow. */
    public Portraits(Canvas canvas, FigureRenderer figures) {
        this.canvas = canvas;
        this.figures = figures;
    }

    /**
     * Fills a {@link Canvas#slant} with a portrait, tinted by the pen, between the canvas's begin and end. The fighter looks
     * to the right, or with a negative width to the left. Allocates only for a look that it has not met.
     */
    public void draw(Look look, float x, float y, float wide, float high, float push) {
        FrameBuffer portrait = taken.get(look);
        if (portrait == null) {
            canvas.end();
            if (taken.size() == MAX_KEPT) {
                dispose();
            }
            portrait = take(look);
            taken.put(look, portrait);
            canvas.resume();
        }
        canvas.picture(portrait.getColorBufferTexture(), x, y, wide, high, push);
    }

    /** It leaves the game's own frame buffer, viewport and scissor test as they were. */
    private FrameBuffer take(Look look) {
        IntBuffer viewport = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
        IntBuffer bound = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(GL20.GL_FRAMEBUFFER_BINDING, bound);
        boolean scissors = Gdx.gl.glIsEnabled(GL20.GL_SCISSOR_TEST);
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
        var portrait = new FrameBuffer(Pixmap.Format.RGBA8888, PIXELS_WIDE, PIXELS_HIGH, true);
        portrait.begin();
        Gdx.gl.glClearColor(0, 0, 0, 0);
        Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
        if (look instanceof SpriteLook sprites) {
            print(sprites.portrait());
        } else if (look instanceof ModelLook model) {
            photograph(model);
        }
        portrait.end(viewport.get(0), viewport.get(1), viewport.get(2), viewport.get(3));
        Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, bound.get(0));
        if (scissors) {
            Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
        }
        portrait.getColorBufferTexture().bind(0);
        Gdx.gl.glGenerateMipmap(GL20.GL_TEXTURE_2D);
        portrait.getColorBufferTexture().setFilter(TextureFilter.MipMapLinearLinear, TextureFilter.Linear);
        return portrait;
    }

    /** It fills the height, in the middle. */
    private void print(Sprite face) {
        var placed = new PlacedSprite();
        var centred =
                new Matrix3x2f().translate(face.originX() - face.width() / 2f, face.height() / 2f - face.originY());
        placed.show(new SpriteFrame(face, 1, centred, Blend.SOLID), 1, new Matrix4x3f(), 0);
        float high = face.height();
        figures.draw(List.of(placed), new Matrix4f().orthoSymmetric(high * PIXELS_WIDE / PIXELS_HIGH, high, -1, 1));
    }

    private void photograph(ModelLook look) {
        var sitter = (PosedModel) new Showcase(look, STATURE_CM).show(Bearing.STAND, 0, new Matrix4x3f());
        // At rest, since a guard would hide the face.
        sitter.show(look.model().skeleton().newPose(), sitter.toStage(), 0);
        figures.draw(List.of(sitter), framing(look, sitter));
    }

    /** The head is measured at rest, from its joint to the crown, so that a large one fills the frame no more than a small. */
    private static Matrix4f framing(ModelLook look, PosedModel sitter) {
        int joint = look.acting().rig().joint(Bone.HEAD);
        float head = STATURE_CM * look.headShare();
        Vector3f neck = sitter.toStage().transformPosition(sitter.joints().position(joint, new Vector3f()));
        float high = head * 1.6f;
        return new Matrix4f()
                .orthoSymmetric(high * PIXELS_WIDE / PIXELS_HIGH, high, -STATURE_CM, STATURE_CM)
                .rotateY(TURN_RADIANS)
                .translate(-neck.x - head * 0.1f, -neck.y - head * 0.34f, -neck.z);
    }

    @Override
    public void dispose() {
        taken.values().forEach(FrameBuffer::dispose);
        taken.clear();
    }
}
