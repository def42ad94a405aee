package dev.kumite.checks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The rule that keeps a simulation the same on every machine. */
final class Determinism extends ArchCondition<JavaClass> {
    static final ArchRule RULE = classes().should(new Determinism());

    private static final Pattern FLOATING = Pattern.compile("(float|double|java\\.lang\\.(Float|Double))");
    private static final Pattern BANNED_TYPE =
            Pattern.compile("java\\.(io|net|time|text|nio\\.(file|channels)|util\\.concurrent)\\..*"
                    + "|java\\.util\\.(HashMap|HashSet|IdentityHashMap|WeakHashMap|Hashtable|Random|SplittableRandom|Date|UUID)"
                    + "|java\\.lang\\.(Thread|Runtime)");
    private static final Pattern BANNED_CALL = Pattern.compile("java\\.lang\\.System\\.(?!arraycopy).*"
            + "|java\\.lang\\.String\\.(to(Lower|Upper)Case\\(\\)|format\\(java\\.lang\\.String.*|formatted.*|getBytes\\(\\))"
            + "|java\\.util\\.Locale\\.getDefault.*"
            + "|java\\.util\\.(Set|Map)\\.(of|ofEntries|copyOf)\\(.+\\)"
            + "|java\\.util\\.stream\\.Collectors\\.(toSet|toUnmodifiableSet|toUnmodifiableMap|groupingBy).*"
            + "|.*\\.parallel(Stream)?\\(\\)");

    private Determinism() {
        super("use no floating point, clock, I/O, mutable static, locale, hash code or hash order");
    }

    @Override
    public void check(JavaClass type, ConditionEvents events) {
        Consumer<String> fault = what -> events.add(SimpleConditionEvent.violated(type, what));
        type.getFields().forEach(field -> {
            if (isFloating(field.getRawType())) {
                fault.accept("floating point in " + field.getFullName());
            }
            if (field.getModifiers().contains(JavaModifier.STATIC)
                    && !field.getModifiers().contains(JavaModifier.FINAL)) {
                fault.accept("mutable static " + field.getFullName());
            }
        });
        type.getCodeUnits().stream()
                .filter(unit -> isFloating(unit.getRawReturnType())
                        || unit.getRawParameterTypes().stream().anyMatch(Determinism::isFloating))
                .forEach(unit -> fault.accept("floating point in " + unit.getFullName()));
        type.getCodeUnitAccessesFromSelf().stream()
                .filter(Determinism::isBanned)
                .map(JavaAccess::getDescription)
                .forEach(fault);
    }

    private static boolean isBanned(JavaCodeUnitAccess<?> access) {
        var target = access.getTarget();
        // A value's own hashCode may be made of its parts'. A string's is specified, and a switch on one calls it.
        boolean hashes = !target.getOwner().isEquivalentTo(String.class)
                && target.getName().matches("hash(Code)?")
                && target.getRawReturnType().getName().equals("int")
                && !access.getOrigin().getName().equals("hashCode");
        return hashes
                || isFloating(target.getRawReturnType())
                || target.getRawParameterTypes().stream().anyMatch(Determinism::isFloating)
                || BANNED_TYPE.matcher(target.getOwner().getName()).matches()
                || BANNED_CALL.matcher(target.getFullName()).matches();
    }

    private static boolean isFloating(JavaClass type) {
        return FLOATING.matcher(type.getBaseComponentType().getName()).matches();
    }
}
