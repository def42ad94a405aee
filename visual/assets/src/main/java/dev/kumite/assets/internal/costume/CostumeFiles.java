package dev.kumite.assets.internal.costume;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Loading;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.view.internal.body.Costume;

/** Reads {@code .costume} files. */
public final class CostumeFiles {
    private CostumeFiles() {}

    /**
     * Reads one.
     *
     * @throws ProblemException with the place of each thing that is wrong in it
     */
    public static Costume read(AssetPath file) {
        return Costume.of(Loading.yaml(file, Costume.SHAPE));
    }
}
