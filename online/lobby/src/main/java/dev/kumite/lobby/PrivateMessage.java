package dev.kumite.lobby;

/**
 * A text that was sent to one actor. It is not encrypted.
 *
 * @param from is the sender's id, as the server knows it
 * @param text has up to 256 bytes
 */
public record PrivateMessage(int from, String text) {}
