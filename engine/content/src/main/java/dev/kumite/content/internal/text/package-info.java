/**
 * Users' text files: read however they were saved, laid out as a person would, and written whole or not at all. Not public
 * API: only Kumite's own readers share it.
 */
@NullMarked
package dev.kumite.content.internal.text;

import org.jspecify.annotations.NullMarked;
