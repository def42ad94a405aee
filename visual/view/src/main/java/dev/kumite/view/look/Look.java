package dev.kumite.view.look;

/** What a fighter looks like and how it moves: a model or sprites. */
public sealed interface Look permits ModelLook, SpriteLook {}
