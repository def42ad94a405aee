package dev.kumite.gdx.internal.shader;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.kumite.view.internal.colour.Colours;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** Compiles the shaders for whichever GL the application chose. */
public final class Shaders {
    private static final String CORE_VERTEX = "#version 150\n#define attribute in\n#define varying out\n";
    private static final String CORE_FRAGMENT =
            "#version 150\n#define varying in\n#define texture2D texture\nout vec4 colour;\n";
    private static final String OLD_FRAGMENT =
            "#ifdef GL_ES\nprecision highp float;\n#endif\n#define colour gl_FragColor\n";

    private Shaders() {}

    /** Compiles a pair of shaders, with these names defined for the preprocessor. */
    public static ShaderProgram load(String name, String... defined) {
        String defines =
                Stream.of(defined).map(word -> "#define " + word + "\n").collect(Collectors.joining());
        boolean core = Gdx.gl30 != null && Gdx.app.getType() == ApplicationType.Desktop;
        String vertexPrefix = ShaderProgram.prependVertexCode;
        String fragmentPrefix = ShaderProgram.prependFragmentCode;
        // A host game's own prefixes would come before the version line.
        ShaderProgram.prependVertexCode = core ? CORE_VERTEX : "";
        ShaderProgram.prependFragmentCode = core ? CORE_FRAGMENT : OLD_FRAGMENT;
        try {
            var shader = new ShaderProgram(defines + source(name + ".vert"), defines + source(name + ".frag"));
            if (!shader.isCompiled()) {
                throw new GdxRuntimeException("the " + name + " shader does not compile: " + shader.getLog());
            }
            return shader;
        } finally {
            ShaderProgram.prependVertexCode = vertexPrefix;
            ShaderProgram.prependFragmentCode = fragmentPrefix;
        }
    }

    /** Returns a uniform's location, or -1, which GL ignores, if this variant of the shader has no use for it. */
    public static int find(ShaderProgram shader, String uniform) {
        return shader.fetchUniformLocation(uniform, false);
    }

    public static void matrix(ShaderProgram shader, String uniform, float[] columns) {
        shader.setUniformMatrix4fv(find(shader, uniform), columns, 0, columns.length);
    }

    public static void vector(ShaderProgram shader, String uniform, Vector3fc value) {
        shader.setUniformf(find(shader, uniform), value.x(), value.y(), value.z());
    }

    public static void vector(ShaderProgram shader, String uniform, Vector3fc value, float fourth) {
        shader.setUniformf(find(shader, uniform), value.x(), value.y(), value.z(), fourth);
    }

    public static void colour(ShaderProgram shader, String uniform, int rgb) {
        shader.setUniformf(find(shader, uniform), Colours.red(rgb), Colours.green(rgb), Colours.blue(rgb));
    }

    private static String source(String file) {
        return Gdx.files.classpath("dev/kumite/gdx/draw/" + file).readString("UTF-8");
    }
}
