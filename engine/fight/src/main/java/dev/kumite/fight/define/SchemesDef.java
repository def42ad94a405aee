package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** A fighter's set-up for the control schemes other than Classic. Its constants are immutable. */
public final class SchemesDef {
    private static final ShapeBuilder<SchemesDef> KEYS = new ShapeBuilder<>("set of schemes");
    public static final Shape<SchemesDef> SHAPE = KEYS.shape();
    public static final Spec<SchemesDef> BLANK = SHAPE.blank();

    public static final Key<SchemesDef, List<Spec<ShortcutDef>>> MODERN = KEYS.items("modern", ShortcutDef.SHAPE)
            .is("Modern's inputs. With none, each motion gets its usual direction and Special.");
    public static final Key<SchemesDef, List<Spec<ShortcutDef>>> DYNAMIC =
            KEYS.items("dynamic", ShortcutDef.SHAPE).is("Dynamic's table, which picks a move by button and situation.");
    public static final Key<SchemesDef, String> EASY_BUTTON =
            KEYS.text("easyButton").or("LP").is("The button that Easy combo taps.");
    public static final Key<SchemesDef, List<String>> EASY_ROUTE =
            KEYS.names("easyRoute").is("The moves that the taps follow, for as long as each connects.");

    private SchemesDef() {}
}
