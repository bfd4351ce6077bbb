package dev.mandat.workbench.web;

import dev.mandat.core.input.Wording;
import dev.mandat.workbench.join.WorkReport;
import dev.mandat.workbench.room.HandIns;
import dev.mandat.workbench.room.Member;
import dev.mandat.workbench.room.RoomCases;
import dev.mandat.workbench.room.RoomRounds;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What a learner who has joined can ask. Each request carries their key, and reaches only their own work. */
final class LearnerRoutes {
    static final int SMALL_BODY = 4 << 10;

    private static final int LONGEST_SENDER = 40;
    private static final int ROUND_BODY = 128 << 10;
    private static final int WORK_BODY = 2 << 20;

    private final HandIns handIns;
    private final RoomRounds rounds;
    private final RoomCases cases;
    private final Set<String> atWork = ConcurrentHashMap.newKeySet();

    private record Vote(int stop, String ending) {}

    private record Numbered(int number) {}

    private record Save(int number, Map<String, String> files, String seen) {}

    private record Answer(int number, String answer) {}

    LearnerRoutes(HandIns handIns, RoomRounds rounds, RoomCases cases) {
        this.handIns = handIns;
        this.rounds = rounds;
        this.cases = cases;
    }

    Object answer(String action, Member member, Exchange exchange) throws IOException, InterruptedException {
        if (action.equals("vote")) {
            Vote vote = exchange.body(Vote.class, SMALL_BODY);
            handIns.room().vote(member, vote.stop(), vote.ending());
            return Map.of();
        }
        if (!atWork.add(member.key())) {
            throw new Refused(429, "your last request is still being answered", "Try again in a moment.");
        }
        try {
            return work(action, member, exchange);
        } finally {
            atWork.remove(member.key());
        }
    }

    private Object work(String action, Member member, Exchange exchange) throws IOException, InterruptedException {
        String sender = "from " + Wording.cut(exchange.header("Sender"), LONGEST_SENDER);
        return switch (action) {
            case "round" -> rounds.open(member, number(exchange));
            case "reset" -> rounds.reset(member, number(exchange), sender);
            case "solution" -> rounds.solution(number(exchange));
            case "case" -> cases.open(number(exchange));
            case "save" -> {
                Save save = exchange.body(Save.class, ROUND_BODY);
                yield rounds.save(member, save.number(), save.files(), save.seen(), sender);
            }
            case "answer" -> {
                Answer answer = exchange.body(Answer.class, SMALL_BODY);
                yield cases.answer(member, answer.number(), answer.answer(), sender);
            }
            case "work" -> {
                handIns.fromTerminal(member, exchange.body(WorkReport.class, WORK_BODY), sender);
                yield Map.of();
            }
            default -> throw RoomHandler.noSuchPage();
        };
    }

    private static int number(Exchange exchange) throws IOException {
        return exchange.body(Numbered.class, SMALL_BODY).number();
    }
}
