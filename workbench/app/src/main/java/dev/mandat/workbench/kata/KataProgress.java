package dev.mandat.workbench.kata;

import dev.mandat.core.input.BadInput;
import dev.mandat.engine.TestEngine;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.judge.verdict.LevelJudge;
import dev.mandat.judge.verdict.LevelVerdict;
import dev.mandat.judge.work.LearnerWork;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a learner stands on each level. A level is judged again only when its files have changed. */
final class KataProgress implements AutoCloseable {
    private record Judged(Map<String, String> files, LevelVerdict verdict) {}

    private final KataWorkspace workspace;
    private final TestEngine engine;
    private final LevelJudge judge;
    private final Map<Integer, Judged> latest = new HashMap<>();

    KataProgress(KataWorkspace workspace, TestEngine engine) {
        this.workspace = workspace;
        this.engine = engine;
        this.judge = new LevelJudge(engine);
    }

    KataWorkspace workspace() {
        return workspace;
    }

    LevelVerdict verdict(Level level) throws InterruptedException {
        Map<String, byte[]> files;
        try {
            files = workspace.folder(level).read();
        } catch (BadInput unreadable) {
            return LevelVerdict.error(level, unreadable.getMessage() + ". " + unreadable.fix());
        }
        if (files.isEmpty()) {
            return LevelVerdict.error(
                    level, level.folder() + " is missing. `mandat kata reset " + level.number() + "` writes it again.");
        }
        Judged judged = latest.get(level.number());
        if (judged == null || !judged.files().equals(LearnerWork.texts(files))) {
            judged = new Judged(LearnerWork.texts(files), judge.judge(level, files));
            latest.put(level.number(), judged);
        }
        return judged.verdict();
    }

    /** Empty for a level that is not started, which takes no run to tell. */
    Optional<LevelVerdict> progress(Level level) throws InterruptedException {
        return isStarted(level) ? Optional.of(verdict(level)) : Optional.empty();
    }

    boolean isSolved(Level level) throws InterruptedException {
        return progress(level).filter(LevelVerdict::passed).isPresent();
    }

    /** The level that was named, or that the learner stands in, or else the first that is not solved. */
    Level level(@Nullable Integer number) throws InterruptedException {
        Optional<Level> chosen =
                Optional.ofNullable(number).map(Levels::numbered).or(workspace::entered);
        if (chosen.isPresent()) {
            return chosen.get();
        }
        for (Level level : Levels.all()) {
            if (!isSolved(level)) {
                return level;
            }
        }
        return Levels.all().get(Levels.all().size() - 1);
    }

    private boolean isStarted(Level level) {
        try {
            return new LearnerWork(level, workspace.folder(level).read()).hasChanged("");
        } catch (BadInput tooLarge) {
            return true;
        }
    }

    @Override
    public void close() {
        engine.close();
    }
}
