/** Users' text files: read however they were saved, laid out as a person would, and written whole or not at all. */
@NullMarked
package dev.kumite.content.text;

import org.jspecify.annotations.NullMarked;
