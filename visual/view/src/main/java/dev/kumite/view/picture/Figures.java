package dev.kumite.view.picture;

import dev.kumite.anim.model.Material;
import dev.kumite.anim.model.Mesh;
import dev.kumite.view.Dent;
import dev.kumite.view.Lighting;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Shown;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.look.Attire;
import dev.kumite.view.internal.picture.SkinnedMesh;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Draws the figures of one picture. A model has a shadow, a cel-shaded surface and an outline. */
final class Figures {
    private static final float OUTLINE_CENTIMETRES = 0.7f;

    /** A far figure's outline is widened to this, so that it does not break up. */
    private static final float THINNEST_OUTLINE_SAMPLES = 1.2f;

    /** Outlines are drawn this much further off, so that small bumps have none. */
    private static final float OUTLINE_SETBACK_CENTIMETRES = 2.5f;

    private final Surface surface;
    private final Matrix4fc camera;
    private final Raster raster;
    private final Vector3f right;
    private final Vector3f up;
    private final Vector3f back;
    private final float focalLength;
    private final boolean mirrored;
    private final Vector3f point = new Vector3f();
    private final Vector3f tint = new Vector3f();
    private final Vector3f normal = new Vector3f();

    /** Gives the place at which a vertex is drawn. */
    private interface Places {
        Vector3fc of(int vertex);
    }

    Figures(Surface surface, Matrix4fc camera) {
        this.surface = surface;
        this.camera = camera;
        raster = new Raster(surface);
        right = camera.getRow(0, new Vector3f()).normalize();
        up = camera.getRow(1, new Vector3f());
        focalLength = up.length() * surface.height / 2;
        up.normalize();
        back = camera.getRow(3, new Vector3f()).normalize().negate();
        mirrored = right.cross(up, new Vector3f()).dot(back) < 0;
    }

    void draw(List<? extends Shown> figures, Lighting lighting) {
        for (Shown figure : figures) {
            if (figure instanceof PosedModel model) {
                if (model.xray().radius() == 0) {
                    draw(model, null);
                }
            } else if (figure instanceof PlacedSprite sprite) {
                new Sprites(surface, camera).draw(sprite, lighting);
            }
        }
        // Last, so that it is known where the body shows.
        for (Shown figure : figures) {
            if (figure instanceof PosedModel model && model.xray().radius() > 0) {
                var film = new Radiograph(model.xray(), surface, back);
                draw(model, film);
                drawBones(Objects.requireNonNull(model.xray().bones()), model.dent(), film);
            }
        }
    }

    private void draw(PosedModel figure, @Nullable Radiograph film) {
        boolean turned = mirrored != figure.toStage().determinant() < 0;
        for (Mesh mesh : figure.model().meshes()) {
            var skinned = new SkinnedMesh(mesh, figure).dented(figure.dent());
            fill(skinned, turned, figure.flash(), film);
            if (!Attire.isDetail(mesh)) {
                outline(skinned, turned);
                shadow(skinned);
            }
        }
    }

    private void drawBones(PosedModel bones, Dent dent, Radiograph film) {
        int front = mirrored != bones.toStage().determinant() < 0 ? -1 : 1;
        for (Mesh mesh : bones.model().meshes()) {
            var skinned = new SkinnedMesh(mesh, bones).dented(dent);
            sweep(skinned, i -> skinned.positions[i], front, (at, nearness) -> {
                if (nearness >= film.nearness(at)) {
                    raster.mix(skinned.normals, normal).normalize();
                    normal.set(normal.dot(right), normal.dot(up), normal.dot(back));
                    film.setNearness(at, nearness);
                    surface.colours[at] = Radiograph.bone(mesh.material().argb(), normal);
                }
            });
            if (!Attire.isDetail(mesh)) {
                sweep(skinned, swollen(skinned), -front, (at, trueNearness) -> {
                    if (setBack(trueNearness) > film.nearness(at)) {
                        film.setNearness(at, setBack(trueNearness));
                        surface.colours[at] = Colours.INK;
                    }
                });
            }
        }
    }

    private void fill(SkinnedMesh skinned, boolean turned, float flash, @Nullable Radiograph film) {
        Material material = skinned.mesh.material();
        Vector3fc[] places = skinned.positions;
        sweep(skinned, i -> places[i], material.isDoubleSided() ? 0 : turned ? -1 : 1, (at, nearness) -> {
            if (nearness >= surface.nearness[at] && colour(skinned)) {
                raster.mix(skinned.normals, normal).normalize(raster.isAnticlockwise() == turned ? -1 : 1);
                normal.set(normal.dot(right), normal.dot(up), normal.dot(back));
                int lit = Colours.mix(surface.cel.lit(tint, normal), Colours.WHITE, flash);
                surface.cover(
                        at, nearness, film == null ? lit : film.flesh(at, raster.mix(places, point), normal, lit));
            }
        });
    }

    /** Draws the back of a swollen copy, which shows only round the edges. */
    private void outline(SkinnedMesh skinned, boolean turned) {
        sweep(skinned, swollen(skinned), turned ? 1 : -1, (at, trueNearness) -> {
            float nearness = setBack(trueNearness);
            if (nearness > surface.nearness[at] && colour(skinned)) {
                surface.cover(at, nearness, Colours.INK);
            }
        });
    }

    private Places swollen(SkinnedMesh skinned) {
        return i -> point.set(skinned.positions[i]).fma(outlineWidth(skinned.positions[i]), skinned.normals[i]);
    }

    private static float setBack(float nearness) {
        return 1 / (1 / nearness + OUTLINE_SETBACK_CENTIMETRES);
    }

    private float outlineWidth(Vector3fc place) {
        float depth = camera.m03() * place.x() + camera.m13() * place.y() + camera.m23() * place.z() + camera.m33();
        return Math.max(OUTLINE_CENTIMETRES, THINNEST_OUTLINE_SAMPLES * depth / focalLength);
    }

    private void shadow(SkinnedMesh skinned) {
        Places fallen = i -> point.set(skinned.positions[i]).fma(skinned.positions[i].y, surface.cel.slant);
        sweep(skinned, fallen, 0, (at, nearness) -> surface.darken(at));
    }

    /** Visits the triangles that wind one way on the screen: 1 for anticlockwise, -1 for clockwise, 0 for either. */
    private void sweep(SkinnedMesh skinned, Places places, int winding, Raster.Pixels pixels) {
        Vector4f[] seen = new Vector4f[skinned.positions.length];
        for (int i = 0; i < seen.length; i++) {
            seen[i] = raster.project(camera.transform(new Vector4f(places.of(i), 1)));
        }
        IntBuffer corners = skinned.mesh.triangles();
        while (corners.hasRemaining()) {
            if (raster.set(seen, corners.get(), corners.get(), corners.get())
                    && winding != (raster.isAnticlockwise() ? -1 : 1)) {
                raster.fill(pixels);
            }
        }
    }

    /** Finds the colour at the raster's pixel, and returns whether anything is there. */
    private boolean colour(SkinnedMesh skinned) {
        Material material = skinned.mesh.material();
        BufferedImage texture = material.texture();
        int texel = -1;
        if (texture != null) {
            raster.mix(skinned.uvs, tint);
            texel = texture.getRGB(wrap(tint.x, texture.getWidth()), wrap(tint.y, texture.getHeight()));
        }
        int argb = material.argb();
        raster.mix(skinned.colours, tint)
                .mul(Colours.red(argb), Colours.green(argb), Colours.blue(argb))
                .mul(Colours.red(texel), Colours.green(texel), Colours.blue(texel));
        return (argb >>> 24) * (texel >>> 24) >= material.alphaCutoff() * 255 * 255;
    }

    private static int wrap(float share, int size) {
        return Math.floorMod((int) Math.floor(share * size), size);
    }
}
