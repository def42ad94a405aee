package dev.kumite.lobby;

import org.junit.jupiter.api.Tag;

/** The same scenarios with more seeds. */
@Tag("soak")
class ScenariosSoakTest extends ScenariosTest {}
