package dev.kumite.game.internal;

import dev.kumite.lab.train.TrainingOptions;

/** What training remembers between runs. */
final class TrainingSettings {
    final TrainingOptions options = new TrainingOptions();
    boolean showsBoxes;
    boolean showsMeter = true;
    boolean showsInputs = true;
    boolean showsNumbers = true;
}
