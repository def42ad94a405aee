package dev.kumite.gdx.internal.hud;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.internal.shader.Shaders;
import dev.kumite.view.internal.colour.Colours;

/**
 * Flat shapes and text over the scene. Whatever the window's size, the canvas is at least 1280 by 720 units, with y
 * downward. Drawing has no steady allocation. Use it on libGDX's thread.
 */
public final class Canvas implements Disposable {
    private static final float LEAST_WIDTH = 1280;
    private static final float LEAST_HEIGHT = 720;
    private static final int DISC_PIXELS = 512;
    private static final int CORNER_FLOATS = 5;
    private static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .!&";
    private static final float HUGE_FROM_SIZE = 80;

    private final ShaderProgram shader = Shaders.load("canvas");
    private final SpriteBatch batch = new SpriteBatch(1000, shader);
    private final Typeface plain = new Typeface("roboto-condensed/Roboto-Condensed-Bold.woff", 32);
    private final Typeface bold = new Typeface("roboto/Roboto-BlackItalic.woff", 88);
    private final Typeface huge = new Typeface("roboto/Roboto-BlackItalic.woff", 168, CAPITALS);
    private final Texture disc = disc();
    private final Color pen = new Color();
    private final Color foot = new Color();
    private final Color shadow = new Color();
    private final float[] corners = new float[4 * CORNER_FLOATS];
    private float width = LEAST_WIDTH;
    private float height = LEAST_HEIGHT;

    /** Which part of a line of text is at the place given. */
    public enum Anchor {
        LEFT(0),
        CENTRE(0.5f),
        RIGHT(1);

        private final float share;

        Anchor(float share) {
            this.share = share;
        }
    }

    /** Loads its fonts. */
    public Canvas() {}

    /** Returns how many pixels make a unit in a window of this size. */
    public static float pixelsInUnit(int width, int height) {
        return Math.min(Math.max(1, width) / LEAST_WIDTH, Math.max(1, height) / LEAST_HEIGHT);
    }

    private static Texture disc() {
        var pixmap = new Pixmap(DISC_PIXELS, DISC_PIXELS, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        float radius = DISC_PIXELS / 2f;
        for (int y = 0; y < DISC_PIXELS; y++) {
            for (int x = 0; x < DISC_PIXELS; x++) {
                double inside = radius - 1 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius);
                pixmap.drawPixel(x, y, 0xffffff00 | (int) (255 * Math.max(0, Math.min(1, inside / 2))));
            }
        }
        var texture = new Texture(pixmap, true);
        texture.setFilter(Texture.TextureFilter.MipMapLinearLinear, Texture.TextureFilter.Linear);
        pixmap.dispose();
        return texture;
    }

    /** Starts drawing over a viewport of this size in pixels. */
    public void begin(int pixelsWide, int pixelsHigh) {
        float unit = pixelsInUnit(pixelsWide, pixelsHigh);
        width = Math.max(1, pixelsWide) / unit;
        height = Math.max(1, pixelsHigh) / unit;
        batch.getProjectionMatrix().setToOrtho(0, width, height, 0, -1, 1);
        batch.begin();
    }

    /** Starts again after an {@link #end}, at the same size. */
    public void resume() {
        batch.begin();
    }

    /** Finishes drawing. */
    public void end() {
        batch.end();
    }

    /** Returns the width in units. */
    public float width() {
        return width;
    }

    /** Returns the height in units. */
    public float height() {
        return height;
    }

    /** Sets the colour of what follows. */
    public Canvas pen(int colour) {
        return pen(colour, 1);
    }

    /** Sets the colour and opacity of what follows. */
    public Canvas pen(int colour, float opacity) {
        pen.set(Colours.red(colour), Colours.green(colour), Colours.blue(colour), opacity);
        foot.set(pen);
        return this;
    }

    /** Until the next {@link #pen}, has rectangles and headlines shade to another colour and opacity at their foot. */
    public Canvas fadingTo(int colour, float opacity) {
        foot.set(Colours.red(colour), Colours.green(colour), Colours.blue(colour), opacity);
        return this;
    }

    /** Fills a rectangle. A negative width extends to the left. */
    public void fill(float x, float y, float wide, float high) {
        slant(x, y, wide, high, 0);
    }

    /** Fills a rectangle whose bottom edge is pushed to the right. */
    public void slant(float x, float y, float wide, float high, float push) {
        outline(x, y, wide, high, push);
        batch.draw(disc, corners, 0, corners.length);
    }

    /** Fills a {@link #slant} with the middle of a frame buffer's picture. A negative width mirrors it. */
    void picture(Texture texture, float x, float y, float wide, float high, float push) {
        outline(x, y, wide, high, push);
        float span = Math.signum(wide) * high * texture.getWidth() / texture.getHeight();
        for (int at = 0; at < corners.length; at += CORNER_FLOATS) {
            corners[at + 3] = 0.5f + (corners[at] - x - (wide + push) / 2) / span;
            corners[at + 4] = 1 - (corners[at + 1] - y) / high;
        }
        batch.draw(texture, corners, 0, corners.length);
    }

    private void outline(float x, float y, float wide, float high, float push) {
        corner(0, x, y);
        corner(1, x + wide, y);
        corner(2, x + wide + push, y + high);
        corner(3, x + push, y + high);
        corners[2 * CORNER_FLOATS + 2] = foot.toFloatBits();
        corners[3 * CORNER_FLOATS + 2] = foot.toFloatBits();
    }

    /** Fills a square that stands on a corner. */
    public void diamond(float x, float y, float radius) {
        corner(0, x, y - radius);
        corner(1, x + radius, y);
        corner(2, x, y + radius);
        corner(3, x - radius, y);
        batch.draw(disc, corners, 0, corners.length);
    }

    /** Fills an arrowhead about a place. It points along {@code (towardX, towardY)}, which also gives half its length. */
    public void arrow(float x, float y, float towardX, float towardY) {
        corner(0, x + towardX, y + towardY);
        corner(1, x - towardX * 0.8f - towardY * 0.8f, y - towardY * 0.8f + towardX * 0.8f);
        corner(2, x - towardX * 0.35f, y - towardY * 0.35f);
        corner(3, x - towardX * 0.8f + towardY * 0.8f, y - towardY * 0.8f - towardX * 0.8f);
        batch.draw(disc, corners, 0, corners.length);
    }

    private void corner(int index, float x, float y) {
        int at = index * CORNER_FLOATS;
        corners[at] = x;
        corners[at + 1] = y;
        corners[at + 2] = pen.toFloatBits();
        // The middle of the disc is solid white.
        corners[at + 3] = 0.5f;
        corners[at + 4] = 0.5f;
    }

    /** Fills a circle. */
    public void disc(float x, float y, float radius) {
        batch.setColor(pen);
        batch.draw(disc, x - radius, y - radius, radius * 2, radius * 2);
    }

    /** Writes a line whose middle is at {@code y}, shrunk if need be to fit a width. */
    public void text(CharSequence text, float x, float y, float size, Anchor anchor, float maxWidth) {
        plain.lay(text, size, maxWidth, pen);
        plain.draw(batch, x - plain.width() * anchor.share, y);
    }

    /** Returns how wide a {@link #text} would be with no limit. */
    public float textWidth(CharSequence text, float size) {
        plain.lay(text, size, Float.MAX_VALUE, pen);
        return plain.width();
    }

    /** Returns how wide the latest {@link #text} came out. */
    public float lastTextWidth() {
        return plain.width();
    }

    /** Writes as {@link #text} does, in heavy italics. */
    public void title(CharSequence text, float x, float y, float size, Anchor anchor, float maxWidth) {
        bold.lay(text, size, maxWidth, pen);
        bold.draw(batch, x - bold.width() * anchor.share, y);
    }

    /** Writes as {@link #title} does, shaded and over a drop shadow. Capitals and digits stay sharp at any size. */
    public void headline(CharSequence text, float x, float y, float size, Anchor anchor, float maxWidth) {
        Typeface face = size >= HUGE_FROM_SIZE && huge.hasAllOf(text) ? huge : bold;
        face.lay(text, size, maxWidth, pen);
        float left = x - face.width() * anchor.share;
        shadow.set(0, 0, 0, pen.a * 0.7f);
        face.drawShaded(batch, left + size * 0.04f, y + size * 0.05f, shadow, shadow);
        face.drawShaded(batch, left, y, pen, foot);
    }

    /** Writes lines that wrap at a width. */
    public void paragraph(CharSequence text, float x, float y, float size, float wide) {
        plain.wrap(text, size, wide, pen);
        plain.draw(batch, x, y);
    }

    @Override
    public void dispose() {
        batch.dispose();
        shader.dispose();
        plain.dispose();
        bold.dispose();
        huge.dispose();
        disc.dispose();
    }
}
