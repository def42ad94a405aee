package dev.kumite.cli;

import dev.kumite.game.internal.TitleForms;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code kumite completion}. */
@Command(
        name = "completion",
        description = "Prints a script that lets bash or zsh complete commands and options.",
        footer = {"", "Example:", "  kumite completion > ~/.kumite.bash && source ~/.kumite.bash"})
final class CompletionCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Override
    public Integer call() {
        invocation.out().print(script(TitleForms.slug(invocation.title())));
        return Kumite.OK;
    }

    /** Returns the script for a launcher of this name. */
    static String script(String launcher) {
        return AutoComplete.bash(launcher, Kumite.whole());
    }
}
