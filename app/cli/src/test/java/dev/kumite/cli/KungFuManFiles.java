package dev.kumite.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads expected values from Kung Fu Man's tidy files, with none of the importer's code. */
final class KungFuManFiles {
    private static final Pattern LATE_HIT = Pattern.compile("hitdef\ntrigger1=animelemtime\\((\\d+)\\)=(-\\d+)");
    private static final Pattern CONTROL = Pattern.compile("ctrlset\ntrigger1=time=(\\d+)\n");

    private final String air;
    private final String cns;

    KungFuManFiles(Path folder) throws IOException {
        air = bare(folder.resolve("kfm.air"));
        cns = bare(folder.resolve("kfm.cns"));
    }

    private static String bare(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1)
                .toLowerCase(Locale.ROOT)
                .replaceAll(";.*|[ \t\r]", "");
    }

    boolean has(int state) {
        return cns.contains("[statedef" + state + "]");
    }

    /** Returns the number that first follows a pattern in a state. */
    int number(int state, String before) {
        Matcher found = Pattern.compile(before + "(\\d+)").matcher(part(cns, "[statedef", state));
        if (!found.find()) {
            throw new AssertionError("state " + state + " has no " + before);
        }
        return Integer.parseInt(found.group(1));
    }

    /** Returns the damage of a state's first hit, with what its victim takes on landing. */
    int damage(int state) {
        boolean falls = part(cns, "[statedef", state).contains("\nfall.damage=");
        return number(state, "\ndamage=") + (falls ? number(state, "\nfall.damage=") : 0);
    }

    /** Returns whether a state can hit, for each tick until its action ends or it gives control back. */
    List<Boolean> activeTicks(int state) {
        var ticks = new ArrayList<Boolean>();
        var starts = new ArrayList<Integer>();
        boolean boxed = false;
        for (String line :
                part(air, "[beginaction", number(state, "\nanim=")).lines().toList()) {
            boxed |= line.startsWith("clsn1:");
            if (line.matches("\\d+,.*")) {
                starts.add(ticks.size());
                ticks.addAll(Collections.nCopies(Math.abs(Integer.parseInt(line.split(",", -1)[4])), boxed));
                boxed = false;
            }
        }
        String text = part(cns, "[statedef", state);
        Matcher late = LATE_HIT.matcher(text);
        if (late.find()) {
            int from = starts.get(Integer.parseInt(late.group(1)) - 1) + Integer.parseInt(late.group(2));
            Collections.fill(ticks.subList(0, from), false);
        }
        Matcher control = CONTROL.matcher(text);
        return control.find() ? ticks.subList(0, Integer.parseInt(control.group(1)) + 1) : ticks;
    }

    private static String part(String text, String header, int number) {
        int start = text.indexOf(header + number + "]");
        int end = text.indexOf(header, start + 1);
        return text.substring(start, end < 0 ? text.length() : end);
    }
}
