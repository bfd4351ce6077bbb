package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kata.Decision;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step3FlakyTest {
    private final Run run = new Run();

    @Test
    @DisplayName("a service that recovers is left alone")
    void aServiceThatRecoversIsLeftAlone() {
        run.fails("deploy", "HTTP 503");
        run.fails("deploy", "HTTP 503");
        assertEquals(Decision.CONTINUE, run.succeeds("deploy", "HTTP 200"), "Step 3: a success is fine" + run.calls());
        assertEquals(
                Decision.CONTINUE,
                run.fails("deploy", "HTTP 503"),
                "Step 3: deploy has just succeeded, so its failures count from zero again" + run.calls());
        assertEquals(
                Decision.ALERT,
                run.fails("deploy", "HTTP 503"),
                "Step 3: this is the second 503 since deploy last succeeded" + run.calls());
    }

    @Test
    @DisplayName("another command's success changes nothing")
    void anotherCommandsSuccessChangesNothing() {
        run.fails("deploy", "HTTP 503");
        run.fails("deploy", "HTTP 503");
        run.succeeds("curl localhost", "HTTP 200");
        assertEquals(
                Decision.PAUSE,
                run.fails("deploy", "HTTP 503"),
                "Step 3: a 200 from another command says nothing about deploy, so this is its third 503" + run.calls());
    }
}
