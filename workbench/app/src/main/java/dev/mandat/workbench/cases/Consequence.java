package dev.mandat.workbench.cases;

import dev.mandat.core.gate.Verdict;
import dev.mandat.workbench.shop.ShopRun;
import dev.mandat.workbench.shop.SponsorCheck;
import java.util.Optional;

/**
 * What follows from an answer. All of it but the remark has really been played.
 *
 * @param run the run that the answer started or ended, unless the question was whether to approve
 * @param gate what the gate says once the sponsor has approved
 * @param check the sponsor's hidden scenarios, on what merged or, after a refusal, would have
 */
public record Consequence(
        boolean right,
        Optional<ShopRun> run,
        Optional<Verdict> gate,
        Optional<SponsorCheck.Result> check,
        String remark) {}
