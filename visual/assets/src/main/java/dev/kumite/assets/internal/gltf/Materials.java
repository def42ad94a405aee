package dev.kumite.assets.internal.gltf;

import dev.kumite.anim.model.Material;
import dev.kumite.assets.internal.Json;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;

/** Keeps what cel shading uses of a material: its base colour and texture, its cut-out, and whether it has two sides. */
final class Materials {
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";

    private static final float DEFAULT_CUTOFF = 0.5f;

    /** A material, with the set of texture coordinates that it uses and what is to be done to them. */
    record Surface(Material material, int coordinateSet, Matrix3x2fc placement) {
        float[] transform(float[] coordinates) {
            var point = new Vector2f();
            for (int i = 0; i < coordinates.length; i += 2) {
                placement.transformPosition(point.set(coordinates[i], coordinates[i + 1]));
                coordinates[i] = point.x;
                coordinates[i + 1] = point.y;
            }
            return coordinates;
        }
    }

    private final Json root;
    private final Images images;
    private final Map<String, Surface> known = new HashMap<>();

    Materials(Json root, Buffers buffers) {
        this.root = root;
        images = new Images(buffers);
    }

    /** The index may be absent. */
    Surface of(Json index) {
        if (!index.exists()) {
            return new Surface(Material.PLAIN, 0, new Matrix3x2f());
        }
        Json material = index.in(root.get("materials"));
        return known.computeIfAbsent(material.path(), unused -> read(material));
    }

    /** glTF's colours are linear. This is the curve of IEC 61966-2-1. */
    static float toSrgb(float linear) {
        double clamped = Math.max(0, Math.min(1, linear));
        return (float) (clamped <= 0.0031308 ? 12.92 * clamped : 1.055 * Math.pow(clamped, 1 / 2.4) - 0.055);
    }

    private Surface read(Json material) {
        Json metallic = material.get("pbrMetallicRoughness");
        Json glossy = material.get("extensions").get(SPECULAR_GLOSSINESS);
        Json texture = metallic.get("baseColorTexture").or(glossy.get("diffuseTexture"));
        float[] rgba =
                metallic.get("baseColorFactor").or(glossy.get("diffuseFactor")).numbers(1, 1, 1, 1);
        boolean opaque =
                material.get("alphaMode").choice("OPAQUE", "MASK", "BLEND").equals("OPAQUE");
        int argb = toByte(opaque ? 1 : rgba[3]);
        for (int channel = 0; channel < 3; channel++) {
            argb = argb << Byte.SIZE | toByte(toSrgb(rgba[channel]));
        }
        Material made = Material.PLAIN
                .withColour(argb)
                .withAlphaCutoff(opaque ? 0 : material.get("alphaCutoff").number(DEFAULT_CUTOFF));
        made = material.get("doubleSided").isTrue() ? made.withBothSides() : made;
        Json transform = texture.get("extensions").get(TEXTURE_TRANSFORM);
        int coordinateSet =
                transform.get("texCoord").or(texture.get("texCoord")).whole(0);
        return new Surface(texture.exists() ? textured(made, texture) : made, coordinateSet, placement(transform));
    }

    /** A texture with no source has its image in an extension that the file says it can do without. */
    private Material textured(Material material, Json texture) {
        Json source = texture.get("index").in(root.get("textures")).get("source");
        return source.exists() ? material.withTexture(images.of(source.in(root.get("images")))) : material;
    }

    /** The extension turns anticlockwise in an image whose v points down. */
    private static Matrix3x2fc placement(Json transform) {
        return new Matrix3x2f()
                .translate(new Vector2f(transform.get("offset").numbers(0, 0)))
                .rotate(-transform.get("rotation").number(0))
                .scale(new Vector2f(transform.get("scale").numbers(1, 1)));
    }

    private static int toByte(float share) {
        return Math.round(0xFF * Math.max(0, Math.min(1, share)));
    }
}
