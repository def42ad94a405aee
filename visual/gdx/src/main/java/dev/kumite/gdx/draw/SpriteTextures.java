package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.view.sprite.Sprite;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A premultiplied texture for each sprite that has been drawn lately. With one each, and a clear pixel all round, no
 * filter can reach a neighbour on the sheet. Allocates only for a sprite that it does not have.
 */
final class SpriteTextures implements Disposable {
    private static final long MAX_PIXELS = 32L << 20;

    private final Map<Sprite, Texture> kept = new LinkedHashMap<>(256, 0.75f, true);
    private long pixels;

    Texture of(Sprite sprite) {
        Texture texture = kept.get(sprite);
        if (texture == null) {
            texture = upload(sprite);
            pixels += area(texture);
            for (Iterator<Texture> oldest = kept.values().iterator(); pixels > MAX_PIXELS && oldest.hasNext(); ) {
                Texture stale = oldest.next();
                pixels -= area(stale);
                stale.dispose();
                oldest.remove();
            }
            kept.put(sprite, texture);
        }
        return texture;
    }

    private static long area(Texture texture) {
        return (long) texture.getWidth() * texture.getHeight();
    }

    private static Texture upload(Sprite sprite) {
        var pixmap = new Pixmap(sprite.width() + 2, sprite.height() + 2, Pixmap.Format.RGBA8888);
        ByteBuffer bytes = pixmap.getPixels();
        int at = 0;
        for (int y = -1; y <= sprite.height(); y++) {
            for (int x = -1; x <= sprite.width(); x++) {
                int argb = sprite.argb(x, y);
                for (int shift = 16; shift >= 0; shift -= Byte.SIZE) {
                    bytes.put(at++, (byte) ((argb >> shift & 0xff) * (argb >>> 24) / 255));
                }
                bytes.put(at++, (byte) (argb >>> 24));
            }
        }
        // Older GLs have no mipmaps for a size that is not a power of two.
        boolean mipmaps = Gdx.gl30 != null;
        var texture = new Texture(pixmap, mipmaps);
        texture.setFilter(mipmaps ? TextureFilter.MipMapLinearLinear : TextureFilter.Linear, TextureFilter.Linear);
        pixmap.dispose();
        return texture;
    }

    @Override
    public void dispose() {
        kept.values().forEach(Texture::dispose);
        kept.clear();
        pixels = 0;
    }
}
