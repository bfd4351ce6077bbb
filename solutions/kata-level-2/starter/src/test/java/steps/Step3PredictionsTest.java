package steps;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step3PredictionsTest {
    private static final List<String> CHANGES = List.of("a", "b", "c", "d", "e", "f", "g");

    @Test
    @DisplayName("the predictions match the gate")
    void thePredictionsMatchTheGate() throws IOException {
        List<String> wrong = new ArrayList<>();
        for (String change : CHANGES) {
            String prediction = Texts.answer("change." + change);
            assertTrue(
                    List.of("red", "review", "mergeable").contains(prediction),
                    "Step 3: " + (prediction.isEmpty() ? "" : "the gate never says \"" + prediction + "\", so ")
                            + "read changes/" + change + ".diff, and set change." + change
                            + " to red, review or mergeable in answers.properties");
            if (!prediction.equals(Gate.verdict(Texts.of("changes/" + change + ".diff")))) {
                wrong.add(change);
            }
        }
        assertTrue(
                wrong.isEmpty(),
                () -> "Step 3: the gate disagrees with " + wrong.size() + " of your predictions, first on changes/"
                        + wrong.get(0)
                        + ".diff. Do the scenarios pass after it? If so, does ci/CODEOWNERS.main give its paths an owner?");
    }
}
