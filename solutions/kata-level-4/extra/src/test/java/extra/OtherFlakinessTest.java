package extra;

import org.junit.jupiter.api.Test;

class OtherFlakinessTest {
    @Test
    void anyCommandCanRecover() {
        RandomRuns.check(
                14, RandomRuns.LOCKED, RandomRuns.LOCKED, RandomRuns.MIGRATED, RandomRuns.LOOKED, RandomRuns.TRIED);
    }
}
