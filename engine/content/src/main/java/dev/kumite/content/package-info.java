/** Fighters, stages and rulesets from YAML files, and snapshots as JSON. Start at {@link dev.kumite.content.Library}. */
@NullMarked
package dev.kumite.content;

import org.jspecify.annotations.NullMarked;
