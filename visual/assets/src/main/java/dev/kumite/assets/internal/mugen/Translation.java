package dev.kumite.assets.internal.mugen;

import static dev.kumite.assets.internal.Plain.map;

import dev.kumite.assets.internal.mugen.file.CmdFile;
import dev.kumite.assets.internal.mugen.state.Conversion;
import dev.kumite.assets.internal.mugen.state.Note;
import dev.kumite.assets.internal.mugen.state.Scale;
import dev.kumite.assets.internal.mugen.state.States;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.OutputFolder;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One character on its way to being a fighter. */
final class Translation {
    private static final String REPORT = "import-report.txt";
    private static final int HOP_BACK = 105;
    private static final int MAX_NAME = 60;

    private static final String HEADER = """
            %s
            %s lists what did not carry over.
            %s

            Lengths are centimetres, and times are ticks: 60 to a second.
            A move's `hit` holds what its hits have in common. Its timeline places them, and ends with its hurt boxes.
            After an edit, `kumite check` finds mistakes and `kumite frames` measures the moves.""";

    private final MugenCharacter character;
    private final Findings findings;
    private final String name;
    private final String author;
    private final String stem;
    private final Constants constants;
    private final Scales scales;

    Translation(MugenCharacter character, Optional<String> chosenName, Scaling scaling, Findings findings) {
        this.character = character;
        this.findings = findings;
        Location def = Location.of(character.def().place().file());
        String defName = shortened(def.file().replaceFirst("(?s).*[/\\\\]", "").replaceFirst("(?i)\\.def$", ""));
        stem = chosenName
                .map(TextFiles::slug)
                .or(() -> new Problems().attempt(def, () -> TextFiles.slug(defName)))
                .orElse("fighter");
        String ownName = shortened(character.def().name());
        name = chosenName.orElse(ownName.isEmpty() ? stem : ownName);
        author = Wording.plain(character.def().author());
        constants = new Constants(character.constants(), def, findings);
        scales = scaling.choose(character, constants, findings);
    }

    String fighterFile() {
        return stem + ".yaml";
    }

    /** Writes every file, and checks them as {@code kumite check} would. */
    MugenReport write(OutputFolder out, Path folder, Library library) {
        Conversion states = convertStates();
        var look = new SpriteLook(character, constants, scales, states.actions(), findings);
        look.write(out, stem + ".sprites", credit());
        character.sounds().forEach((id, sound) -> out.write("sounds/" + Art.name(id) + ".wav", sound.wav()));
        Fighter fighter = fighter(states).write(out, fighterFile(), library, findings);
        var problems = new Problems();
        LookFiles.shared().check(fighter, problems);
        problems.throwIfAny();
        constants.reportUnused();

        var counts = new MugenReport.Counts(
                fighter.moves().size(),
                look.animationCount(),
                look.spriteCount(),
                character.palettes().size(),
                character.sounds().size());
        var report = new MugenReport(
                folder.resolve(fighterFile()), folder.resolve(REPORT), name, author, scales, counts, findings.list());
        out.write(REPORT, report.text());
        return report;
    }

    private Conversion convertStates() {
        Set<String> sounds = character.sounds().keySet().stream().map(Art::name).collect(Collectors.toSet());
        double life = Math.max(1, constants.get("Data", "life", 0, 1000).value());
        var scale = new Scale(
                scales.cmPerPixel(),
                scales.health() / life,
                scales.damage(),
                character.def().localWidth());
        CmdFile commands = CmdFile.read(character.commands(), findings.warnings);
        Conversion states = States.convert(character.states(), character.actions(), commands, scale, sounds::contains);
        for (Note note : states.notes()) {
            String message = note.what() + ": " + note.why();
            switch (note.kind()) {
                case LEFT_OUT -> findings.leftOut(note.place(), message);
                case COSMETIC -> findings.cosmetic(note.place(), message);
                case APPROXIMATED -> findings.approximated(note.place(), message);
            }
        }
        Leftovers.report(character, states.states(), findings);
        if (states.states().contains(HOP_BACK)) {
            constants.markUsed("Velocity", "run.back");
        }
        return states;
    }

    private FighterFile fighter(Conversion states) {
        var body = new Body(character, constants, scales, findings);
        Map<String, Object> top = map("kumite", 1, "name", name);
        top.putAll(body.keys());
        top.put("look", map("sprites", stem + ".sprites"));
        if (!states.variables().isEmpty()) {
            var variables = new LinkedHashMap<String, Object>();
            states.variables().forEach(variable -> variables.put(variable, Map.of()));
            top.put("variables", variables);
        }
        var moves = new LinkedHashMap<>(states.moves());
        moves.replaceAll((move, part) -> yieldingToRulesets(part));
        AirJump.of(constants, body, findings).ifPresent(jump -> moves.putIfAbsent(AirJump.NAME, jump));
        return new FighterFile(HEADER.formatted(credit(), REPORT, scales.describe()), top, moves, states.entities());
    }

    /** Rulesets give the Taunt button work of their own, such as jumping, which matters more than a taunt. */
    private static Conversion.Part yieldingToRulesets(Conversion.Part move) {
        if (!String.valueOf(move.keys().get("input")).matches("5?Taunt")) {
            return move;
        }
        var keys = new LinkedHashMap<>(move.keys());
        keys.put("priority", -1);
        return new Conversion.Part(keys, move.comment(), move.state(), move.place());
    }

    private String credit() {
        return name + (author.isEmpty() ? "" : " by " + author) + ", converted by `kumite import mugen`.";
    }

    private static String shortened(String text) {
        String plain = Wording.plain(text).strip();
        return plain.length() <= MAX_NAME
                ? plain
                : plain.substring(0, plain.offsetByCodePoints(MAX_NAME, -1)).strip();
    }
}
