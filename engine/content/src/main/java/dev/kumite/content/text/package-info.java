/** Users' text files: read however they were saved, and written whole or not at all. */
@NullMarked
package dev.kumite.content.text;

import org.jspecify.annotations.NullMarked;
