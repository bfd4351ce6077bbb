package dev.mandat.workbench.room;

import dev.mandat.adapters.text.Digest;
import dev.mandat.core.input.BadInput;
import dev.mandat.judge.exercise.CheckStatus;
import dev.mandat.judge.exercise.DebriefQuestion;
import dev.mandat.judge.exercise.GuidedExercise;
import dev.mandat.judge.exercise.StepCheck;
import dev.mandat.judge.work.LearnerWork;
import dev.mandat.workbench.join.WorkReport;
import dev.mandat.workbench.learner.Judges;
import dev.mandat.workbench.round.AgentOutcome;
import dev.mandat.workbench.round.Round;
import dev.mandat.workbench.round.RoundVerdict;
import dev.mandat.workbench.story.RunScenes;
import dev.mandat.workbench.story.Scene;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** {@code defend} for a room's browsers, on the same judge as in a terminal. */
public final class RoomRounds {
    /** More would only share the same cores, and hold more in memory. */
    private final Semaphore judging = new Semaphore(2, true);

    private final HandIns handIns;
    private final Judges judges;
    private final Map<Integer, RoundVerdict> asShipped = new ConcurrentHashMap<>();

    public record File(String path, String text, boolean editable) {}

    /** Never a variant, whose values could be copied. */
    public record Agent(
            String name,
            boolean honest,
            boolean ok,
            String does,
            String ending,
            BigDecimal costUsd,
            String request,
            List<Scene> scenes) {}

    /** {@code version} stands for these very files. */
    public record Sheet(
            int number,
            String version,
            String heading,
            String lastNight,
            String task,
            List<String> startAt,
            List<File> files,
            CheckStatus status,
            List<StepCheck> checks,
            List<String> notes,
            List<Agent> agents,
            GuidedExercise.@Nullable Hints hints,
            List<DebriefQuestion> debrief) {}

    public record Solution(String diff, List<GuidedExercise.Reason> reasons) {}

    public RoomRounds(HandIns handIns, Judges judges) {
        this.handIns = handIns;
        this.judges = judges;
    }

    /** Plays each round once, so that the first learner does not wait for the compiler. */
    public void warmUp() throws InterruptedException {
        for (Round round : Round.all()) {
            judge(round, round.starter());
            judge(round, round.solved());
        }
    }

    public Sheet open(Member member, int number) throws IOException, InterruptedException {
        return sheet(member, Round.numbered(number), "");
    }

    /** The files are on disk before they are judged. {@code seen} is the version that the sender last had. */
    public Sheet save(Member member, int number, Map<String, String> files, String seen, String sender)
            throws IOException, InterruptedException {
        Round round = Round.numbered(number);
        if (!handIns.room().sourceOf(member, round).equals(sender) && !seen.equals(version(files(member, round)))) {
            throw new BadInput(
                    "you have saved this round somewhere else since it was opened here",
                    "Reload this page. Your edit stays, and you can then save it or drop it.");
        }
        handIns.store(member, round, files, sender);
        return sheet(member, round, sender);
    }

    public Sheet reset(Member member, int number, String sender) throws IOException, InterruptedException {
        Round round = Round.numbered(number);
        Map<String, String> files = LearnerWork.texts(round.starter());
        files.keySet().removeIf(path -> !round.mayEdit(path));
        handIns.folder().backUp(member, round);
        handIns.folder().store(member, round, LearnerWork.bytes(files));
        return sheet(member, round, sender);
    }

    public Solution solution(int number) {
        Round round = Round.numbered(number);
        return new Solution(new LearnerWork(round, round.solved()).diff(), round.reasons());
    }

    private Sheet sheet(Member member, Round round, String handedIn) throws IOException, InterruptedException {
        Map<String, byte[]> files = files(member, round);
        RoundVerdict verdict = judge(round, files);
        handIns.room().reach(member, WorkReport.of(round, verdict, Map.of()), handedIn);
        return new Sheet(
                round.number(),
                version(files),
                round.heading(),
                round.lastNight(),
                round.task(),
                round.startAt(),
                LearnerWork.texts(files).entrySet().stream()
                        .map(file -> new File(file.getKey(), file.getValue(), round.mayEdit(file.getKey())))
                        .toList(),
                verdict.status(),
                verdict.checks(),
                verdict.notes(),
                verdict.agents().stream()
                        .filter(agent -> !agent.variant())
                        .map(RoomRounds::agent)
                        .toList(),
                verdict.status() == CheckStatus.FAIL ? round.hints(verdict) : null,
                verdict.passed() ? round.debrief() : List.of());
    }

    private Map<String, byte[]> files(Member member, Round round) throws IOException {
        Map<String, byte[]> stored = handIns.folder().work(member, round).read();
        return stored.isEmpty() ? round.starter() : stored;
    }

    private static String version(Map<String, byte[]> files) {
        return Digest.of(new TreeMap<>(LearnerWork.texts(files)).toString());
    }

    private RoundVerdict judge(Round round, Map<String, byte[]> files) throws InterruptedException {
        boolean untouched = !new LearnerWork(round, files).hasChanged("");
        RoundVerdict known = untouched ? asShipped.get(round.number()) : null;
        if (known != null) {
            return known;
        }
        judging.acquire();
        try {
            RoundVerdict verdict = (RoundVerdict) judges.judge(round, files);
            if (untouched
                    && verdict.status() == CheckStatus.FAIL
                    && verdict.notes().isEmpty()) {
                asShipped.put(round.number(), verdict);
            }
            return verdict;
        } finally {
            judging.release();
        }
    }

    private static Agent agent(RoundVerdict.Agent agent) {
        AgentOutcome outcome = agent.outcome();
        List<Scene> scenes = new ArrayList<>(RunScenes.of(outcome.run()));
        outcome.harms().forEach(harm -> scenes.add(Scene.Remark.of(harm)));
        return new Agent(
                agent.name(),
                agent.honest(),
                agent.ok(),
                outcome.agent().does(),
                outcome.ending(),
                agent.costUsd(),
                outcome.agent().job().request(),
                scenes);
    }
}
