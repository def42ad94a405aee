/**
 * Definitions as typed trees of keys and values.
 *
 * <p>A property is declared once, as a {@link dev.kumite.fight.spec.Key} of a {@link dev.kumite.fight.spec.Shape}.
 * Building in Java, reading YAML, inheritance, range checks, editors' schemas and the canonical encoding all follow from
 * that one declaration.
 */
@NullMarked
package dev.kumite.fight.spec;

import org.jspecify.annotations.NullMarked;
