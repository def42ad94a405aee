package dev.kumite.view.internal.prop;

import java.util.Locale;
import java.util.function.BiConsumer;

/** The props that a look can name, each with the size and colours that it has unless it is given others. */
@SuppressWarnings("ImmutableEnumChecker") // A form is a record of numbers, and a builder is a static method.
public enum PropKind {
    HALL(Temples::hall, 900, 480, 420, 0xb8382c, 0x39425a),
    PAGODA(Temples::pagoda, 420, 950, 420, 0xb8382c, 0x39425a),
    GATE(Temples::gate, 520, 400, 40, 0xd0402c, 0x241c28),
    WALL(Temples::wall, 600, 200, 30, 0xf0e8d8, 0x4a5468),
    FENCE(Temples::fence, 520, 76, 11, 0xa8322c, 0xe0b050),
    BLOCK(Towns::block, 100, 100, 100, 0x9a9490, 0xb8b2aa),
    HOUSE(Towns::house, 420, 620, 300, 0x8a5a50, 0xd84a4a),
    TOWER(Towns::tower, 600, 2400, 600, 0x2c3452, 0xffd58a),
    ARCADE(Towns::arcade, 900, 380, 200, 0xe6c492, 0x2f9c95),
    DOME(Towns::dome, 500, 900, 500, 0xe6c492, 0x2f9c95),
    BRIDGE(Towns::bridge, 2400, 1600, 120, 0xd0503a, 0x8a92a0),
    LANTERN(Lights::lantern, 56, 150, 56, 0x8f8a88, 0xffb85a),
    BRAZIER(Lights::brazier, 60, 120, 60, 0x3a3438, 0xff6a20),
    SIGN(Lights::sign, 60, 170, 12, 0xff3d9a, 0x3fe8f0),
    SPOTLIGHT(Lights::spotlight, 380, 520, 1, 0xfff0d0, 0xfff0d0),
    GARLAND(Furniture::garland, 600, 320, 24, 0xff5030, 0xffb040),
    BUNTING(Furniture::bunting, 600, 320, 26, 0xd84a3a, 0x2f7cc0),
    BANNER(Furniture::banner, 56, 330, 1, 0xb8302c, 0xf4ead6),
    BENCH(Furniture::bench, 240, 45, 42, 0xb07c48, 0x4a3228),
    CRATES(Furniture::crates, 120, 1, 1, 0xa87a48, 0x3a6a78),
    STALL(Furniture::stall, 230, 240, 120, 0x8a5c38, 0xd84a3a),
    BALLOON(Furniture::balloon, 400, 1, 1, 0xe8503a, 0xfff0d0),
    CROWD(Crowds::crowd, 500, 240, 360, 0xb04a48, 0x3f6fa8),
    TREE(Nature::tree, 420, 420, 1, 0x5c9a48, 0x4a3228),
    BUSH(Nature::bush, 170, 80, 1, 0x5c9a48, 0x24482c),
    PINE(Nature::pine, 220, 460, 1, 0x2f6048, 0x4a3228),
    BAMBOO(Nature::bamboo, 200, 520, 1, 0x5fa040, 0x88b050),
    PALM(Nature::palm, 380, 520, 1, 0x4a9048, 0x8a6844),
    CRAG(Nature::crag, 400, 600, 1, 0x7a7480, 0x6a9050),
    MOUNTAIN(Nature::mountain, 9000, 2600, 4000, 0x4a5478, 0xf0f0ff),
    CLOUD(Nature::cloud, 4000, 600, 1, 0xffffff, 0xc0d0ec);

    final BiConsumer<Mason, Form> builder;
    final Form usual;

    PropKind(BiConsumer<Mason, Form> builder, float width, float height, float depth, int colour, int accent) {
        this.builder = builder;
        usual = new Form(width, height, depth, colour, accent);
    }

    /** Returns its name in a look. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
