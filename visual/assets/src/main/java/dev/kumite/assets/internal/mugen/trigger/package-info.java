/** MUGEN's trigger expressions: a parser, and an evaluator that folds what is known and rewrites the rest as ours. */
@NullMarked
package dev.kumite.assets.internal.mugen.trigger;

import org.jspecify.annotations.NullMarked;
