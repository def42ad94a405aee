package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.internal.shader.Shaders;
import dev.kumite.view.Lighting;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.sprite.Blend;
import dev.kumite.view.sprite.Sprite;
import java.nio.IntBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Draws sprites, unlit, with pixels that stay square and even at any zoom. */
final class SpriteRenderer implements Disposable {
    private final ShaderProgram plain = Shaders.load("sprite");
    private final ShaderProgram shadow = Shaders.load("sprite", "SHADOW");
    private final Mesh square = new Mesh(true, 4, 0, new VertexAttribute(Usage.Position, 2, "a_position"))
            .setVertices(new float[] {0, 0, 1, 0, 0, 1, 1, 1});
    private final SpriteTextures textures = new SpriteTextures();
    private final IntBuffer viewport = BufferUtils.newIntBuffer(16);
    private final Matrix4f camera = new Matrix4f();
    private final Matrix4f transform = new Matrix4f();
    private final Matrix4x3f fallen = new Matrix4x3f();
    private final float[] numbers = new float[16];
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private Lighting lighting = Lighting.STUDIO;
    private boolean measured;

    /** Sets the camera and the light for what follows. */
    void aim(Matrix4fc viewProjection, Lighting light) {
        camera.set(viewProjection);
        lighting = light;
        measured = false;
    }

    /** Flattens a sprite onto the floor. The caller sets the blending and the stencil. */
    void shadow(PlacedSprite placed) {
        Sprite sprite = placed.sprite();
        if (sprite != null && placed.castsShadow()) {
            shadow.bind();
            Shaders.colour(shadow, "u_shade", lighting.shade());
            render(sprite, placed.shadow(lighting, fallen), shadow);
        }
    }

    /** Draws a sprite over what is there. It finds and leaves blending off, and the depth test on and writing. */
    void draw(PlacedSprite placed, float flash) {
        Sprite sprite = placed.sprite();
        if (sprite == null) {
            return;
        }
        GL20 gl = Gdx.gl;
        Blend blend = placed.blend();
        gl.glDepthMask(false);
        gl.glDepthFunc(placed.hasFallen() ? GL20.GL_LEQUAL : GL20.GL_ALWAYS);
        gl.glEnable(GL20.GL_BLEND);
        gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        gl.glBlendEquationSeparate(
                blend.subtracts() ? GL20.GL_FUNC_REVERSE_SUBTRACT : GL20.GL_FUNC_ADD, GL20.GL_FUNC_ADD);
        plain.bind();
        plain.setUniformf("u_blend", blend.opacity(), 1 - blend.backdrop());
        plain.setUniformf("u_flash", flash);
        render(sprite, placed.fromPixels(), plain);
        gl.glBlendEquation(GL20.GL_FUNC_ADD);
        gl.glDisable(GL20.GL_BLEND);
        gl.glDepthFunc(GL20.GL_LEQUAL);
        gl.glDepthMask(true);
    }

    private void render(Sprite sprite, Matrix4x3fc fromPixels, ShaderProgram shader) {
        textures.of(sprite).bind(0);
        camera.mul(fromPixels, transform).get(numbers);
        Shaders.matrix(shader, "u_transform", numbers);
        shader.setUniformf("u_size", sprite.width() + 2, sprite.height() + 2);
        shader.setUniformf("u_footprint", footprint(sprite, 1, 0), footprint(sprite, 0, 1));
        square.render(shader, GL20.GL_TRIANGLE_STRIP);
    }

    /** Returns how much of a texel one pixel of the viewport covers along an axis, in the sprite's middle. */
    private float footprint(Sprite sprite, int x, int y) {
        if (!measured) {
            Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
            measured = true;
        }
        from.set(sprite.width() / 2f, sprite.height() / 2f, 0);
        transform.transformProject(from.add(x, y, 0, to));
        to.sub(transform.transformProject(from)).mul(viewport.get(2) / 2f, viewport.get(3) / 2f, 0);
        return 1 / Math.max(1, to.length());
    }

    @Override
    public void dispose() {
        plain.dispose();
        shadow.dispose();
        square.dispose();
        textures.dispose();
    }
}
