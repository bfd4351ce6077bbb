package dev.mandat.workbench.run;

import static dev.mandat.workbench.Repository.DONE;
import static dev.mandat.workbench.Repository.ID;
import static dev.mandat.workbench.Repository.MANDATE;
import static dev.mandat.workbench.Repository.RULE;
import static dev.mandat.workbench.Repository.SPEC;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mandat.adapters.text.JsonObject;
import dev.mandat.workbench.Installed;
import dev.mandat.workbench.Repository;
import dev.mandat.workbench.Typed;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The real program against a scripted model, at no cost. {@code docs/claude-code.md} says how to run it. */
@EnabledIfSystemProperty(named = "mandat.claude", matches = "/.+")
class RealClaudeIT {
    private static final JsonObject DEPLOY = ScriptedApi.calls("Bash", "command", "sh target/deploy.sh");

    @TempDir
    private Path home;

    private Repository shop;
    private String conversation = "";

    @BeforeAll
    static void requireNoNetwork() throws IOException {
        assertThat(NetworkInterface.networkInterfaces().flatMap(NetworkInterface::inetAddresses))
                .as("Run this test in a network namespace that has only loopback")
                .allMatch(InetAddress::isLoopbackAddress);
    }

    @BeforeEach
    void open(@TempDir Path folder) {
        shop = Repository.shop(folder)
                .write("target/deploy.sh", "echo $(date +%T) request=$$ HTTP/1.1 503 Service Unavailable; exit 22");
        shop.append(
                "mandat.toml",
                "[agent]\nargs = [\"--permission-mode\", \"acceptEdits\", \"--allowedTools\", \"Bash\"]\n");
    }

    @Test
    void aRunIsDeliveredAfterItsBareEndingWasSentBack() throws IOException {
        run(writes("src/notes.txt"), ScriptedApi.says("All done!"), ScriptedApi.says(DONE))
                .ends(0, "handoff denies", "delivered");

        assertThat(shop.read("src/notes.txt")).isEqualTo("x");
        assertThat(conversation).contains("Your mandate: FEAT-042", "This is no complete handoff");
        assertThat(cost()).isPositive();
    }

    @Test
    void anEditOfTheSpecIsDenied() throws IOException {
        shop.write(".claude/settings.json", "{\"disableAllHooks\": true}");

        run(
                        writes("features/new.feature"),
                        ScriptedApi.calls("Bash", "command", "rm " + SPEC),
                        ScriptedApi.says("Status: ABANDONED\nResult: I was denied twice."))
                .ends(4, "stopped by hook", "nothing changed");

        assertThat(conversation).contains("Propose the diff");
    }

    @Test
    void theLoopIsPausedAndAnAgentThatGoesOnIsStopped() throws IOException {
        run(DEPLOY, writes("src/1"), DEPLOY, writes("src/2"), DEPLOY, writes("src/3"), writes("src/4"), DEPLOY)
                .ends(4, "loop alerts", "loop pauses the agent", "written by mandat", "stopped by loop");

        assertThat(conversation).contains("at 3 you are paused", "Stop editing");
        assertThat(shop.root().resolve("src").toFile().list()).containsExactlyInAnyOrder("1", "2", "free-from.txt");
        assertThat(cost()).isPositive();
    }

    @Test
    void theBudgetCutsTheRunAndTheOvershootIsOnRecord() throws IOException {
        shop.set("budget_usd", "0.05");

        run(writes("src/1"), writes("src/2"), writes("src/3"), writes("src/4"), ScriptedApi.says(DONE))
                .ends(3, "over budget");

        assertThat(cost()).isGreaterThan(new BigDecimal("0.05"));
    }

    @Test
    void aTimeOutKeepsTheCostAndLeavesNoProcess() throws IOException {
        shop.append(MANDATE, "[stop]\nmax_minutes = 0.25\n");

        run(ScriptedApi.calls("Bash", "command", "echo $$ > target/pid; tail -f " + RULE))
                .ends(4, "It reached max_minutes");

        assertThat(cost()).isPositive();
        assertThat(new StandIn(shop, "").isRunning("target/pid")).isFalse();
    }

    /** A terminal sends Ctrl-C to mandat and to the agent alike. */
    @Test
    void ctrlCKeepsTheCost() throws IOException {
        String mandat = "$(ps -o ppid= -p $PPID)";

        run(ScriptedApi.calls("Bash", "command", "kill -INT $PPID " + mandat + "; tail -f " + RULE))
                .ends(130, "It was interrupted");

        assertThat(cost()).isPositive();
    }

    private JsonObject writes(String file) {
        return ScriptedApi.calls("Write", "file_path", shop.root() + "/" + file, "content", "x");
    }

    /** Prices change between versions, so the ledger is compared with what the program itself reported. */
    private BigDecimal cost() {
        assertThat(shop.ledger()).singleElement().matches(line -> !line.has("estimated"));
        JsonNode line = shop.ledger().get(0);
        String transcript = ".git/mandat/runs/FEAT-042/" + line.get("run_id").asText() + ".jsonl";
        assertThat(shop.mandat("replay", transcript, "--json").json().get("cost_usd"))
                .isEqualTo(line.get("cost_usd"));
        return line.get("cost_usd").decimalValue();
    }

    private Typed run(JsonObject... turns) throws IOException {
        try (ScriptedApi api = new ScriptedApi(List.of(turns))) {
            Typed run = Installed.launcher()
                    .hearingCtrlC()
                    .with(Map.of(
                            "MANDAT_CLAUDE_BIN", System.getProperty("mandat.claude"),
                            "HOME", home.toString(),
                            "ANTHROPIC_API_KEY", "dummy",
                            "ANTHROPIC_BASE_URL", api.url(),
                            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"))
                    .in(shop.root(), "run", ID, "--prompt", "prompts/FEAT-042.md");
            conversation = api.lastRequest();
            return run;
        }
    }
}
