package steps;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step1RedScenarioTest {
    @Test
    @DisplayName("the red scenario is named")
    void theRedScenarioIsNamed() throws IOException {
        String answer = Texts.answer("red.scenario").toUpperCase(Locale.ROOT);
        assertFalse(answer.isEmpty(), "Step 1: read ci/build.log, and fill in red.scenario in answers.properties");
        assertTrue(
                Gate.failing(Texts.of(Gate.SPEC), 4500).contains(answer),
                "Step 1: " + answer
                        + " is not the tag of the scenario that failed. Follow the line number in ci/build.log");
    }
}
