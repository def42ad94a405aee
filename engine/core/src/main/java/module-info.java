/** What every deterministic simulation needs: flat named state, hashes, fixed point, events and located problems. */
module dev.kumite.core {
    requires transitive org.jspecify;

    exports dev.kumite.core;
    exports dev.kumite.core.problem;
}
