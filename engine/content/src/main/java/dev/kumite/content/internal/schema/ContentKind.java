package dev.kumite.content.internal.schema;

import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;

/** What a file defines. */
public enum ContentKind {
    FIGHTER("fighters", "fighter"),
    STAGE("stages", "stage"),
    RULES("rules", "ruleset");

    private final String folder;
    private final String noun;

    ContentKind(String folder, String noun) {
        this.folder = folder;
        this.noun = noun;
    }

    /** Returns the value of {@code kind} in a file. */
    public String word() {
        return Key.spell(this);
    }

    /** Returns a roster's folder of such files, which is also their key in its index. */
    public String folder() {
        return folder;
    }

    /** Returns what messages call one. */
    public String noun() {
        return noun;
    }

    public Shape<?> shape() {
        return switch (this) {
            case FIGHTER -> FighterDef.SHAPE;
            case STAGE -> StageDef.SHAPE;
            case RULES -> RulesDef.SHAPE;
        };
    }
}
