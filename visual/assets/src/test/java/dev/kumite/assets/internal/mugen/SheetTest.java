package dev.kumite.assets.internal.mugen;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
    @ParameterizedTest
    @ValueSource(ints = {8, 300, 3000})
    void everyRectangleGetsAPlaceOfItsOwn(int largest) {
        var random = new Random(largest);
        List<Dimension> sizes = Stream.generate(
                        () -> new Dimension(1 + random.nextInt(largest), 1 + random.nextInt(largest)))
                .limit(1500)
                .toList();

        List<Sheet<Dimension>> sheets = Sheet.pack(sizes, size -> size.width, size -> size.height);

        assertThat(sheets.stream().mapToInt(sheet -> sheet.cells().size()).sum())
                .isEqualTo(sizes.size());
        for (Sheet<Dimension> sheet : sheets) {
            assertThat(sheet.cells()).hasSizeBetween(1, Sheet.MAX_CELLS);
            assertThat(Math.max(sheet.width(), sheet.height())).isLessThanOrEqualTo(Math.max(Sheet.SIDE, largest));
            var taken = new ArrayList<Rectangle>();
            for (Sheet.Cell<Dimension> cell : sheet.cells()) {
                var place = new Rectangle(cell.x(), cell.y(), cell.item().width, cell.item().height);
                assertThat(new Rectangle(sheet.width(), sheet.height()).contains(place))
                        .isTrue();
                assertThat(taken.stream().anyMatch(place::intersects)).isFalse();
                taken.add(place);
            }
        }
    }
}
