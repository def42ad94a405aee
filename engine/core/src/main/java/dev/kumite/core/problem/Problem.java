package dev.kumite.core.problem;

/** One thing that is wrong with a user's input. It prints as {@code asha.yaml:41:12: message}. */
public record Problem(Location location, String message) {
    @Override
    public String toString() {
        return location.equals(Location.NOWHERE) ? message : location + ": " + message;
    }
}
