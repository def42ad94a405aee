package dev.kumite.assets.avatar;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Loading;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.view.avatar.AvatarStyle;
import java.util.List;
import java.util.function.Function;

/** Reads {@code .avatar} files. Each call reads afresh, so keep what it returns. Thread-safe. */
public final class AvatarFiles {
    /** The extension of an avatar's file. */
    public static final String EXTENSION = "avatar";

    /** The names of the bundled avatars, which need {@code kumite-roster} on the class path. There may come to be more. */
    public static final List<String> BUNDLED = List.of("move-set", "matching");

    /** The bundled avatar that is used when none is named. */
    public static final String DEFAULT = BUNDLED.get(0);

    private AvatarFiles() {}

    /**
     * Reads a bundled avatar, or else the file at a path.
     *
     * @throws ProblemException with all that is wrong with it and the files that it names
     */
    public static AvatarStyle named(String nameOrPath) {
        return read(find(nameOrPath, written -> AssetPath.of(TextFiles.path(written))));
    }

    /**
     * Reads a file.
     *
     * @throws ProblemException with all that is wrong with it and the files that it names
     */
    public static AvatarStyle read(AssetPath file) {
        return Loading.at(file.location(), () -> new AvatarReader(file).style());
    }

    static AssetPath find(String written, Function<String, AssetPath> asPath) {
        AssetPath file = BUNDLED.contains(written)
                ? AssetPath.bundled(AvatarFiles.class.getClassLoader(), "kumite/lobby/" + written + "." + EXTENSION)
                : asPath.apply(written);
        if (!file.exists()) {
            throw new ProblemException("there is no avatar file " + Wording.quote(written)
                    + "; the bundled avatars are " + String.join(" and ", BUNDLED));
        }
        return file;
    }
}
