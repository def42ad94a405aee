package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.Allowance;
import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.Air;
import dev.kumite.assets.internal.mugen.file.CharacterFile;
import dev.kumite.assets.internal.mugen.file.CharacterFiles;
import dev.kumite.assets.internal.mugen.file.Def;
import dev.kumite.assets.internal.mugen.file.Entry;
import dev.kumite.assets.internal.mugen.file.Id;
import dev.kumite.assets.internal.mugen.file.Palette;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.assets.internal.mugen.file.Sff;
import dev.kumite.assets.internal.mugen.file.Sound;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the files that a character's .def names. Sprites and animations must be there; it can do without the others. */
final class CharacterReader {
    private static final int COSTUME_GROUP = 1;
    private static final int MAX_PALETTES = 256;
    private static final int MAX_NAMED_FILES = 512;
    private static final int MAX_TEXT_BYTES_IN_ALL = 32 << 20;
    private static final Set<String> DEF_SECTIONS = Set.of("info", "files");

    private final CharacterFiles files;
    private final Def def;
    private final Findings findings;
    private final Set<Entry> named = new HashSet<>();
    private final Allowance smallFiles = new Allowance(
            MAX_TEXT_BYTES_IN_ALL,
            "its states, commands and palettes pass the limit of " + (MAX_TEXT_BYTES_IN_ALL >> 20) + " MB in all");
    private final Map<String, List<Section>> texts = new LinkedHashMap<>();

    private CharacterReader(CharacterFiles files, Findings findings) {
        this.files = files;
        this.def = files.def();
        this.findings = findings;
    }

    static MugenCharacter read(Path source, Findings findings) {
        try (CharacterFiles files = CharacterFiles.open(source, findings.warnings)) {
            return new CharacterReader(files, findings).character();
        }
    }

    private MugenCharacter character() {
        if (def.stateFiles().size() + def.paletteFiles().size() > MAX_NAMED_FILES) {
            throw new ProblemException(
                    def.place(),
                    "[Files] names more than the limit of " + MAX_NAMED_FILES + " files of states and palettes");
        }
        CharacterFile sprites = required("sprite");
        CharacterFile air = required("anim");
        Sff sff = sprites.read(Sff::read, findings.warnings);
        Map<Integer, Action> actions = air.read(Air::read, findings.warnings);
        if (!actions.containsKey(Body.STAND)) {
            throw new ProblemException(Location.of(air.name()), "there is no action 0, in which a character stands");
        }
        def.stateFiles().forEach(entry -> optional(entry, "its states").ifPresent(this::sections));
        List<Section> commands = sections("cmd", "commands");
        List<Section> constants = sections("cns", "constants");
        // MUGEN itself supplies the usual file of common states, and our controller stands in for it.
        def.file("stcommon")
                .flatMap(entry -> findings.unlessRefused("the common states", () -> find(entry)))
                .flatMap(file -> file)
                .ifPresent(this::sections);
        Map<Id, Sound> sounds = def.file("sound")
                .flatMap(entry -> optional(entry, "its sounds"))
                .flatMap(file -> findings.unlessRefused("the sounds", () -> file.read(Sound::read, findings.warnings)))
                .orElse(Map.of());
        Map<Integer, Palette> palettes = palettes(sff, Location.of(sprites.name()));
        reportUnread();
        List<Section> states = texts.values().stream().flatMap(List::stream).toList();
        return new MugenCharacter(
                def, constants, commands, states, actions, sff, Location.of(sprites.name()), palettes, sounds);
    }

    private Map<Integer, Palette> palettes(Sff sff, Location sffFile) {
        var byNumber = new TreeMap<Integer, Palette>();
        sff.palettes().forEach((id, palette) -> {
            if (id.group() == COSTUME_GROUP && byNumber.size() < MAX_PALETTES) {
                byNumber.put(id.number(), palette);
            } else if (id.group() == COSTUME_GROUP) {
                findings.leftOut(sffFile, "the palettes after the first " + MAX_PALETTES);
            }
        });
        def.paletteFiles()
                .forEach((number, entry) -> optional(entry, "that palette")
                        .flatMap(file -> findings.unlessRefused(
                                "a palette",
                                () -> Palette.readAct(file.name(), counted(file).bytes())))
                        .ifPresent(palette -> byNumber.put(number, palette)));
        var preferredFirst = new LinkedHashMap<Integer, Palette>();
        Stream.concat(def.defaultPalettes().stream(), byNumber.keySet().stream())
                .filter(byNumber::containsKey)
                .forEach(number -> preferredFirst.put(number, byNumber.get(number)));
        return preferredFirst;
    }

    private List<Section> sections(String key, String what) {
        if (def.file(key).isEmpty()) {
            findings.missing(def.place(), "[Files] has no " + key + ", so the fighter does without its " + what);
        }
        return def.file(key)
                .flatMap(entry -> optional(entry, "its " + what))
                .map(this::sections)
                .orElse(List.of());
    }

    private List<Section> sections(CharacterFile file) {
        return texts.computeIfAbsent(file.name(), name -> counted(file).read(Section::read, findings.warnings));
    }

    private CharacterFile counted(CharacterFile file) {
        return Loading.at(Location.of(file.name()), () -> {
            smallFiles.spend(file.size());
            return file;
        });
    }

    private CharacterFile required(String key) {
        Entry entry = def.file(key)
                .orElseThrow(() -> new ProblemException(def.place(), "[Files] has no " + key + ", which is needed"));
        return find(entry).orElseThrow(() -> new ProblemException(entry.place(), absence(entry)));
    }

    private Optional<CharacterFile> optional(Entry entry, String what) {
        Optional<CharacterFile> file = find(entry);
        if (file.isEmpty()) {
            findings.missing(entry.place(), absence(entry) + ", so the fighter does without " + what);
        }
        return file;
    }

    private Optional<CharacterFile> find(Entry entry) {
        named.add(entry);
        return files.find(entry);
    }

    private static String absence(Entry entry) {
        return "there is no file " + Wording.quote(entry.text());
    }

    private void reportUnread() {
        for (Section section : def.sections()) {
            if (!DEF_SECTIONS.contains(section.kind()) && !section.entries().isEmpty()) {
                findings.leftOut(section.place(), "[" + section.title() + "]: a fighter has no such settings");
            }
        }
        Section.first(def.sections(), "Files").stream()
                .flatMap(section -> section.entries().stream())
                .filter(entry -> !named.contains(entry) && !entry.text().isBlank())
                .forEach(entry -> findings.leftOut(
                        entry.place(),
                        "the file " + Wording.quote(entry.text()) + ": a fighter has no " + entry.key()));
    }
}
