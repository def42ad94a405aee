package dev.kumite.view.look;

/**
 * What a fighter looks like and how it moves: a model or sprites. It is a handle to pass on, which only Kumite
 * implements. Any number of views and threads can share one.
 */
public interface Look {}
