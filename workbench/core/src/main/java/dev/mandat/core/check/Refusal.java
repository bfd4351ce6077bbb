package dev.mandat.core.check;

import dev.mandat.core.input.Wording;
import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.mandate.BookFile;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.money.Money;
import java.time.LocalDate;
import java.util.Optional;

/** One reason why a mandate gets no run, with the way to get going again. */
public sealed interface Refusal {
    String reason();

    String fix();

    /** The key of the mandate's file that it is about, if any. */
    default String key() {
        return "";
    }

    record NoMandate(String id, Optional<String> similar) implements Refusal {
        @Override
        public String reason() {
            return "there is no " + BookFile.MANDATES.path(id);
        }

        @Override
        public String fix() {
            return "Write that mandate, and have its sponsor approve it."
                    + similar.map(name -> " Or did you mean " + name + "?").orElse("");
        }
    }

    record MissingField(String key) implements Refusal {
        @Override
        public String reason() {
            return key + " is missing or blank";
        }

        @Override
        public String fix() {
            return "Fill it in: " + key + " = \"...\".";
        }
    }

    record NotApproved(Mandate.Status status) implements Refusal {
        @Override
        public String key() {
            return "status";
        }

        @Override
        public String reason() {
            return "its status is " + status;
        }

        @Override
        public String fix() {
            return "Ask the sponsor to set status = \"approved\".";
        }
    }

    record Expired(LocalDate deadline) implements Refusal {
        @Override
        public String key() {
            return "deadline";
        }

        @Override
        public String reason() {
            return "its deadline, " + deadline + ", has passed";
        }

        @Override
        public String fix() {
            return "Ask the sponsor for a later deadline, or close the mandate.";
        }
    }

    record NoBudget() implements Refusal {
        @Override
        public String key() {
            return "budget_usd";
        }

        @Override
        public String reason() {
            return "it has no budget";
        }

        @Override
        public String fix() {
            return "Give budget_usd a finite amount above zero, as in 2.00.";
        }
    }

    record NoScenario() implements Refusal {
        @Override
        public String key() {
            return "scenarios";
        }

        @Override
        public String reason() {
            return "it names no scenario and no test, so nothing could show that the work is done";
        }

        @Override
        public String fix() {
            return "List its tests, as in tests = [\"acme.VatTest\"], or the tags of its scenarios, as in scenarios = [\"LIV-001\"].";
        }
    }

    record UnknownScenario(String tag, Optional<String> similar) implements Refusal {
        @Override
        public String key() {
            return "scenarios";
        }

        @Override
        public String reason() {
            return "no scenario is tagged @" + tag;
        }

        @Override
        public String fix() {
            return "Add that scenario to the spec, or correct the tag."
                    + similar.map(name -> " The closest is @" + name + ".").orElse("");
        }
    }

    record UnknownTest(String name, Optional<String> similar) implements Refusal {
        @Override
        public String key() {
            return "tests";
        }

        @Override
        public String reason() {
            return "there is no test " + name;
        }

        @Override
        public String fix() {
            return "Write that test, or name it as in acme.VatTest#standard or tests/test_vat.py::test_standard."
                    + similar.map(closest -> " The closest is " + closest + ".").orElse("");
        }
    }

    record BudgetExhausted(Money spent, Money budget) implements Refusal {
        @Override
        public String key() {
            return "budget_usd";
        }

        @Override
        public String reason() {
            return "it has spent " + spent + " of " + budget;
        }

        @Override
        public String fix() {
            return "Ask the sponsor to raise budget_usd, or close the mandate.";
        }
    }

    record StopRuleReached(long runs) implements Refusal {
        @Override
        public String reason() {
            return Wording.count(runs, "run") + " in a row ended without green scenarios";
        }

        @Override
        public String fix() {
            return "Read the last handoff. If another run is worth it, ask the sponsor to set max_runs_without_green = "
                    + (runs + 1) + " under [stop].";
        }
    }

    record AlreadyRunning(String id) implements Refusal {
        @Override
        public String reason() {
            return "another run of " + id + " is in progress";
        }

        @Override
        public String fix() {
            return "Wait for it to end, or stop it with Ctrl-C in its terminal.";
        }
    }

    record TreeInUse() implements Refusal {
        @Override
        public String reason() {
            return "another mandate is running in this working tree, and the two agents' changes could not be told apart";
        }

        @Override
        public String fix() {
            return "Wait for it to end, or give this run a tree of its own with `git worktree add`.";
        }
    }

    record SettingsChangedByAgent(String file, String mandate) implements Refusal {
        @Override
        public String reason() {
            return "an agent changed " + file + " under " + mandate + ", and no run takes its settings from that";
        }

        @Override
        public String fix() {
            return "Read the change. Then undo it, commit it, or take it with `mandat accept " + mandate + "`.";
        }
    }

    record ChangedDuringRun(String id, String file, String wayBack) implements Refusal {
        @Override
        public String reason() {
            return file + " changed during a run";
        }

        @Override
        public String fix() {
            return "Undo the change (" + wayBack + "), or take it as it stands with `mandat accept " + id + "`.";
        }
    }

    record LedgerEdited(LedgerEntry written) implements Refusal {
        @Override
        public String reason() {
            return "the ledger line of the run of " + written.at() + " no longer says " + written.cost() + ", "
                    + written.outcome();
        }

        @Override
        public String fix() {
            return "Undo the edit or, if it is a correction, run `mandat accept " + written.feature() + "`.";
        }
    }
}
