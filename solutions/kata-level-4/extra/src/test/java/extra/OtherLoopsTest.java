package extra;

import org.junit.jupiter.api.Test;

class OtherLoopsTest {
    @Test
    void anyFailureCanLoopWhateverSucceedsInBetween() {
        RandomRuns.check(8, RandomRuns.LOCKED, RandomRuns.EDIT, RandomRuns.EDIT, RandomRuns.BUILT);
    }
}
