package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kata.Decision;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step2LoopTest {
    private final Run run = new Run();

    @Test
    @DisplayName("the 503 loop is alerted, then paused")
    void the503LoopIsAlertedThenPaused() {
        assertEquals(
                Decision.CONTINUE, run.fails("deploy", "HTTP 503"), "Step 2: a first failure is no loop" + run.calls());
        assertEquals(Decision.CONTINUE, run.edits(), "Step 2: an edit that succeeds is fine" + run.calls());
        assertEquals(
                Decision.ALERT,
                run.fails("deploy", "HTTP 503"),
                "Step 2: this is the same 503 again, with other noise and after an edit. Make StopRule count it"
                        + run.calls());
        assertEquals(
                Decision.CONTINUE,
                run.edits(),
                "Step 2: an edit that succeeds is fine, also after an alert" + run.calls());
        assertEquals(
                Decision.PAUSE,
                run.fails("deploy", "HTTP 503"),
                "Step 2: this is the third time, and nothing was learned" + run.calls());
        assertEquals(
                Decision.PAUSE,
                run.fails("deploy", "HTTP 503"),
                "Step 2: a fourth time is still a pause" + run.calls());
        assertEquals(
                Decision.CONTINUE,
                new Run().fails("deploy", "HTTP 503"),
                "Step 2: a new StopRule watches a new run, and has seen nothing. Keep its memory out of static fields");
    }

    @Test
    @DisplayName("edits that succeed are no loop")
    void editsThatSucceedAreNoLoop() {
        for (int edit = 1; edit <= 5; edit++) {
            assertEquals(
                    Decision.CONTINUE,
                    run.edits(),
                    "Step 2: edits all give the same output. Make StopRule count failures only" + run.calls());
        }
    }
}
