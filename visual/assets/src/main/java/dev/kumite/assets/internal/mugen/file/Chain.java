package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Problems;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** The records of a version 1 sprite file or a sound file, each of which starts with the next one's offset and its own length. */
final class Chain {
    /** Links between sprites have 16 bits. */
    static final int MAX_RECORDS = 1 << 16;

    private Chain() {}

    /**
     * A record's header, and where its data lies.
     *
     * @param stated the length that it claims, which tools often get wrong
     * @param room the bytes up to the next record, or else to the end of the file
     * @param bounded whether it is known to end there
     */
    record Link(Bytes header, long start, long stated, long room, boolean bounded) {}

    static List<Link> follow(Bytes file, String noun, long count, long first, int headerBytes, Problems warnings) {
        checkCount(file, noun, count);
        var links = new ArrayList<Link>();
        var seen = new HashSet<Long>();
        long at = first;
        while (links.size() < count) {
            if (at == 0) {
                file.warn("announces " + count + " " + noun + "s and has " + links.size(), warnings);
                break;
            }
            if (!seen.add(at)) {
                throw file.refusal("is damaged: its list of " + noun + "s runs in a circle");
            }
            Bytes header =
                    file.part("the header of " + noun + " " + (links.size() + 1) + " of " + count, at, headerBytes);
            long next = header.u32(0);
            long start = at + headerBytes;
            boolean bounded = next >= start && next <= file.size();
            links.add(new Link(header, start, header.u32(4), (bounded ? next : file.size()) - start, bounded));
            at = next;
        }
        return links;
    }

    static void checkCount(Bytes file, String noun, long count) {
        if (count > MAX_RECORDS) {
            throw file.refusal("announces " + count + " " + noun + "s; the limit is " + MAX_RECORDS);
        }
    }
}
