package dev.kumite.gdx.draw;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;

/** Compiles this package's shaders for whichever GL the application chose. */
final class Shaders {
    private static final String CORE_VERTEX = "#version 150\n#define attribute in\n#define varying out\n";
    private static final String CORE_FRAGMENT =
            "#version 150\n#define varying in\n#define texture2D texture\nout vec4 colour;\n";
    private static final String OLD_FRAGMENT =
            "#ifdef GL_ES\nprecision highp float;\n#endif\n#define colour gl_FragColor\n";

    private Shaders() {}

    static ShaderProgram load(String name) {
        boolean core = Gdx.gl30 != null && Gdx.app.getType() == ApplicationType.Desktop;
        String vertexPrefix = ShaderProgram.prependVertexCode;
        String fragmentPrefix = ShaderProgram.prependFragmentCode;
        // A host game's own prefixes would come before the version line.
        ShaderProgram.prependVertexCode = core ? CORE_VERTEX : "";
        ShaderProgram.prependFragmentCode = core ? CORE_FRAGMENT : OLD_FRAGMENT;
        try {
            var shader = new ShaderProgram(source(name + ".vert"), source(name + ".frag"));
            if (!shader.isCompiled()) {
                throw new GdxRuntimeException("the " + name + " shader does not compile: " + shader.getLog());
            }
            return shader;
        } finally {
            ShaderProgram.prependVertexCode = vertexPrefix;
            ShaderProgram.prependFragmentCode = fragmentPrefix;
        }
    }

    private static String source(String file) {
        return Gdx.files.classpath("dev/kumite/gdx/draw/" + file).readString("UTF-8");
    }
}
