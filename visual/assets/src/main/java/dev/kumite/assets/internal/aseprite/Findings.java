package dev.kumite.assets.internal.aseprite;

import dev.kumite.core.problem.Problems;

/** What an import left out, and what it assumed. */
record Findings(Problems skipped, Problems notes) {
    Findings() {
        this(new Problems(), new Problems());
    }

    void skip(Tag tag, String reason) {
        skipped.add(tag.where(), tag.about(reason));
    }

    void note(Tag tag, String remark) {
        notes.add(tag.where(), tag.about(remark));
    }
}
