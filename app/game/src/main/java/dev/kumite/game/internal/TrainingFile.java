package dev.kumite.game.internal;

import dev.kumite.core.problem.Location;
import java.nio.file.Path;

/** The file of the training settings and recordings. */
final class TrainingFile extends KeptFile<TrainingSettings> {
    static final String NAME = "training.yaml";

    TrainingFile(Path folder) {
        super(folder.resolve(NAME));
    }

    @Override
    TrainingSettings defaults() {
        return new TrainingSettings();
    }

    @Override
    TrainingSettings parse(Location place, String text) {
        return TrainingText.parse(place, text);
    }

    @Override
    String print(TrainingSettings settings) {
        return TrainingText.print(settings);
    }
}
