/** Recording, file formats, seeking and verification, for any simulation. */
module dev.kumite.replay {
    requires transitive dev.kumite.input;

    exports dev.kumite.replay;
}
