package dev.kumite.assets.internal.look;

import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;

/** Finds the files that a look names, beside the file that names them. */
record Paths(ClassLoader loader) {
    AssetPath resolve(String written, Location where) {
        return AssetPath.holding(where, loader)
                .map(holder -> holder.resolve(written))
                .filter(AssetPath::exists)
                .orElseThrow(() ->
                        new ProblemException(where, "there is no file " + Wording.quote(written) + " beside this one"));
    }
}
