package dev.mandat.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TomlFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anyLineEndingGivesTheSameTable(String ending) {
        TomlSection table = TomlFile.parse("a = \"x\"" + ending + "b = 2" + ending, "test.toml");

        assertThat(table.count("b")).contains(2);
        assertThat(table.lineOf("b")).isEqualTo(2);
    }
}
