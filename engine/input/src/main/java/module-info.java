/** From held buttons to commands: history, motions, notations, buffering and control schemes. */
module dev.kumite.input {
    requires transitive dev.kumite.core;

    exports dev.kumite.input;
}
