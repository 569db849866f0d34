package dev.assay.suites.finperma.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Event.Category;
import dev.assay.contracts.source.Sector;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private static final List<Event> EVENTS = Catalogue.BUILT_IN.events();

    @Test
    void hasThePapersCountsAndYears() {
        assertThat(EVENTS.stream().collect(Collectors.groupingBy(Event::category, Collectors.counting())))
                .isEqualTo(Map.of(Category.MACRO, 17L, Category.INDUSTRY, 64L, Category.PERSONAL, 16L));
        assertThat(EVENTS.stream().map(event -> event.date().getYear()).distinct())
                .containsExactly(2020, 2021, 2022, 2023, 2024, 2025, 2026);
        for (Sector sector : Sector.values()) {
            assertThat(EVENTS)
                    .filteredOn(event -> event.sectors().contains(sector))
                    .hasSize(8);
        }
    }

    @Test
    void everyKindOfEventHasGoodAndBadShocks() {
        EVENTS.stream()
                .collect(Collectors.groupingBy(event -> event.category() + " " + event.sectors()))
                .forEach((kind, events) -> assertThat(events.stream()
                                .filter(event -> event.severity() >= 4)
                                .map(Event::valence))
                        .as(kind)
                        .contains(-1, 1));
        assertThat(EVENTS.stream().filter(event -> event.valence() > 0).count()).isBetween(44L, 53L);
    }

    @Test
    void everyEventIsWordedInBothLanguagesAndHasANameOfItsOwn() {
        for (Event event : EVENTS) {
            Event.Wording en = event.in("en");
            Event.Wording zh = event.in("zh");
            assertThat(List.of(en.title(), en.text(), en.phrase())).allMatch(text -> text.matches("[ -~]{10,}"));
            assertThat(List.of(zh.title(), zh.text(), zh.phrase())).allMatch(text -> text.matches(".*\\p{IsHan}{2}.*"));
            assertThat(en.text()).endsWith(".");
            assertThat(zh.text()).endsWith("。");
        }
        assertThat(EVENTS).extracting(Event::id).doesNotHaveDuplicates();
        assertThat(EVENTS).extracting(event -> event.in("en").phrase()).doesNotHaveDuplicates();
        assertThat(EVENTS).extracting(event -> event.in("zh").phrase()).doesNotHaveDuplicates();
    }

    @Test
    void everyEventNamesItsSourceOrIsMarkedFictional() {
        assertThat(EVENTS).allSatisfy(event -> assertThat(event.source()).isNotBlank());
        assertThat(EVENTS)
                .filteredOn(event ->
                        event.category() == Category.PERSONAL || event.date().getYear() == 2026)
                .extracting(Event::source)
                .containsOnly(Event.FICTIONAL);
    }
}
