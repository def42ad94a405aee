package dev.kumite.assets.internal.mugen.file;

/** The two numbers that name a sprite, a palette or a sound. It prints as {@code 200,1}. */
public record Id(int group, int number) {
    @Override
    public String toString() {
        return group + "," + number;
    }
}
