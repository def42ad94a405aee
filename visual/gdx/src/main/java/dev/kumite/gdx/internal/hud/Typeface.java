package dev.kumite.gdx.internal.hud;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator.FreeTypeFontParameter;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.view.internal.colour.Colours;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An outlined font that can be drawn at any size. It has Latin, Greek and Cyrillic letters. */
final class Typeface implements Disposable {
    private static final String FOLDER = "META-INF/resources/webjars/roboto-fontface/0.10.0/fonts/";
    private static final String CHARACTERS = FreeTypeFontGenerator.DEFAULT_CHARS + range(0x100, 0x17f)
            + range(0x386, 0x3ce) + range(0x401, 0x45f) + "‹›";

    private static final int CORNER_FLOATS = 5;
    private static final int CORNER_COLOUR = 2;

    private final BitmapFont font;
    private final GlyphLayout layout = new GlyphLayout();
    private final int pixels;

    Typeface(String file, int pixels) {
        this(file, pixels, CHARACTERS);
    }

    Typeface(String file, int pixels, String characters) {
        this.pixels = pixels;
        var wanted = new FreeTypeFontParameter();
        wanted.size = pixels;
        wanted.characters = characters;
        wanted.flip = true;
        wanted.kerning = false;
        wanted.hinting = FreeTypeFontGenerator.Hinting.None;
        wanted.borderWidth = pixels / 22f;
        wanted.spaceX = -Math.round(wanted.borderWidth);
        wanted.borderColor = new Color(Colours.INK << 8 | 0xff);
        wanted.genMipMaps = true;
        wanted.minFilter = TextureFilter.MipMapLinearNearest;
        wanted.magFilter = TextureFilter.Linear;
        var generator = new FreeTypeFontGenerator(Gdx.files.classpath(FOLDER + file));
        font = generator.generateFont(wanted);
        generator.dispose();
        font.setUseIntegerPositions(false);
    }

    private static String range(int first, int last) {
        return IntStream.rangeClosed(first, last).mapToObj(Character::toString).collect(Collectors.joining());
    }

    /** Lays out one line, smaller than asked if it would be too wide. */
    void lay(CharSequence text, float size, float maxWidth, Color colour) {
        font.getData().setScale(size / pixels);
        layout.setText(font, text, colour, 0, Align.left, false);
        if (layout.width > maxWidth) {
            font.getData().setScale(size / pixels * maxWidth / layout.width);
            layout.setText(font, text, colour, 0, Align.left, false);
        }
    }

    /** Lays out lines that wrap at a width. */
    void wrap(CharSequence text, float size, float width, Color colour) {
        font.getData().setScale(size / pixels);
        layout.setText(font, text, colour, width, Align.left, true);
    }

    boolean hasAllOf(CharSequence text) {
        for (int i = 0; i < text.length(); i++) {
            if (!font.getData().hasGlyph(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    float width() {
        return layout.width;
    }

    /** Draws what was laid out, with the first line's capitals centred on {@code y}. */
    void draw(Batch batch, float x, float y) {
        font.draw(batch, layout, x, y - font.getCapHeight() / 2);
    }

    /** Draws as {@link #draw} does, with each letter in one colour at its top and another at its foot. */
    void drawShaded(Batch batch, float x, float y, Color top, Color foot) {
        BitmapFontCache cache = font.getCache();
        cache.setText(layout, x, y - font.getCapHeight() / 2);
        for (int page = 0; page < cache.getPageCount(); page++) {
            float[] corners = cache.getVertices(page);
            for (int corner = 0; corner < cache.getVertexCount(page) / CORNER_FLOATS; corner++) {
                boolean low = corner % 4 == 1 || corner % 4 == 2;
                corners[corner * CORNER_FLOATS + CORNER_COLOUR] = (low ? foot : top).toFloatBits();
            }
        }
        cache.draw(batch);
    }

    @Override
    public void dispose() {
        font.dispose();
    }
}
