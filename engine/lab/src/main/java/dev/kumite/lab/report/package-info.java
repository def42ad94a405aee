/** What the lab measured, put for people to read: frame data, patch notes and self-contained web pages. */
@NullMarked
package dev.kumite.lab.report;

import org.jspecify.annotations.NullMarked;
