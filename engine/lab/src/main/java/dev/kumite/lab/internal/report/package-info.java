/**
 * What the lab measured, put for people to read: frame data, patch notes and self-contained web pages. Not public API: only the
 * {@code kumite} command shares it.
 */
@NullMarked
package dev.kumite.lab.internal.report;

import org.jspecify.annotations.NullMarked;
