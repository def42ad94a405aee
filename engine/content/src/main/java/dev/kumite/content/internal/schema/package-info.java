/**
 * What a content file is: its kinds, its header, their JSON Schemas, and a first fighter that uses one. Not public API.
 */
@NullMarked
package dev.kumite.content.internal.schema;

import org.jspecify.annotations.NullMarked;
