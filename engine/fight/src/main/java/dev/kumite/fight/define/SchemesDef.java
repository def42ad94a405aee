package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** A fighter's set-up for the control schemes other than Classic. Its constants are immutable. */
public final class SchemesDef {
    public static final Shape<SchemesDef> SHAPE = new Shape<>("set of schemes");
    public static final Spec<SchemesDef> BLANK = SHAPE.blank();

    public static final Key<SchemesDef, List<Spec<ShortcutDef>>> MODERN = SHAPE.items("modern", ShortcutDef.SHAPE)
            .is("Modern's inputs. With none, each motion gets its usual direction and Special.");
    public static final Key<SchemesDef, List<Spec<ShortcutDef>>> DYNAMIC = SHAPE.items("dynamic", ShortcutDef.SHAPE)
            .is("Dynamic's table, which picks a move by button and situation.");
    public static final Key<SchemesDef, String> EASY_BUTTON =
            SHAPE.text("easyButton").or("LP").is("The button that Easy combo taps.");
    public static final Key<SchemesDef, List<String>> EASY_ROUTE =
            SHAPE.names("easyRoute").is("The moves that the taps follow, for as long as each connects.");

    private SchemesDef() {}
}
