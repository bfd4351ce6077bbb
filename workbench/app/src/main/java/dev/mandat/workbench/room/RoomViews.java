package dev.mandat.workbench.room;

import static java.util.stream.Collectors.groupingBy;

import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.judge.exercise.CheckStatus;
import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.exercise.Track;
import dev.mandat.judge.grade.ClassResults;
import dev.mandat.workbench.demo.DemoStory;
import dev.mandat.workbench.run.OutcomeView;
import dev.mandat.workbench.story.Scene;
import dev.mandat.workbench.tour.TourStop;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each of the three pages may see of a room. Only the trainer's has names. */
public final class RoomViews {
    private static final int HURDLES = 6;

    private final RoomTour tour;
    private final int stop;
    private final int step;
    private final Set<String> revealed;
    private final Collection<Member> members;

    /** {@code scenes} are those shown so far, and {@code ending} is empty until it is among them. */
    public record Stop(
            int number,
            int of,
            int step,
            int lastStep,
            String title,
            String text,
            String file,
            String request,
            Set<Layer> off,
            List<Scene> scenes,
            List<Option> options,
            boolean open,
            String ending) {}

    public record Option(EndState state, String meaning, long votes) {}

    public record Row(
            Track track,
            int number,
            String title,
            String place,
            CheckStatus status,
            String message,
            long since,
            boolean handedIn) {}

    public record ForProjector(
            int learners, @Nullable Stop stop, List<ClassResults.Hurdle> stuck, List<Solved> solved) {}

    public record Solved(String exercise, long learners) {}

    public record ForLearner(String name, @Nullable Stop stop, String vote, int asked, int right, List<Row> progress) {}

    public record ForTrainer(ForProjector room, List<Entry> stops, List<Person> learners) {}

    /** One stop of the tour. Going back to it may land on its ending only if that has been {@code revealed}. */
    public record Entry(String title, int lastStep, boolean revealed) {}

    /** {@code key} lets the trainer give back a link that was lost. */
    public record Person(
            String name,
            String key,
            boolean voted,
            @Nullable Row current,
            List<String> handedIn,
            long solved) {}

    RoomViews(RoomTour tour, int stop, int step, Set<String> revealed, Collection<Member> members) {
        this.tour = tour;
        this.stop = stop;
        this.step = step;
        this.revealed = revealed;
        this.members = members;
    }

    public ForProjector projector() {
        Stream<String> places = members.stream()
                .flatMap(member -> member.current().stream())
                .filter(standing -> standing.status() != CheckStatus.PASS)
                .map(Member.Standing::place);
        Comparator<Exercise> order = Comparator.comparing(Exercise::track).thenComparing(Exercise::number);
        Map<Exercise, Long> solved = members.stream()
                .flatMap(RoomViews::solved)
                .collect(groupingBy(Member.Standing::exercise, () -> new TreeMap<>(order), Collectors.counting()));
        return new ForProjector(
                members.size(),
                stop(true),
                ClassResults.Hurdle.among(places).stream().limit(HURDLES).toList(),
                solved.entrySet().stream()
                        .map(count -> new Solved(count.getKey().name(), count.getValue()))
                        .toList());
    }

    /** It lacks the others' votes, or each vote would go out to the whole room. */
    public ForLearner learner(Member member) {
        int asked = 0;
        int right = 0;
        for (int at = 0; at < tour.stops().size(); at++) {
            String vote = member.votes().get(tour.id(at));
            if (vote != null && revealed.contains(tour.id(at))) {
                asked++;
                right += tour.ending(at).filter(vote::equals).isPresent() ? 1 : 0;
            }
        }
        return new ForLearner(
                member.name(),
                stop(false),
                voteOf(member),
                asked,
                right,
                member.standings().values().stream().map(RoomViews::row).toList());
    }

    public ForTrainer trainer() {
        List<Person> people = members.stream()
                .map(member -> new Person(
                        member.name(),
                        member.key(),
                        !voteOf(member).isEmpty(),
                        member.current().map(RoomViews::row).orElse(null),
                        member.standings().values().stream()
                                .filter(standing -> !standing.handedIn().isEmpty())
                                .map(standing -> standing.exercise().name())
                                .toList(),
                        solved(member).count()))
                .toList();
        return new ForTrainer(
                projector(),
                IntStream.range(0, tour.stops().size())
                        .mapToObj(at -> new Entry(
                                tour.stops().get(at).title(), tour.lastStep(at), revealed.contains(tour.id(at))))
                        .toList(),
                people);
    }

    private @Nullable Stop stop(boolean withVotes) {
        if (!tour.has(stop)) {
            return null;
        }
        TourStop current = tour.stops().get(stop);
        Optional<DemoStory> story = tour.stories().get(stop);
        int last = tour.lastStep(stop);
        List<Scene> scenes = story.map(DemoStory::scenes).orElse(List.of());
        List<Option> options = current.choices().stream()
                .map(state -> new Option(
                        state,
                        OutcomeView.meaning(state),
                        withVotes
                                ? members.stream()
                                        .map(this::voteOf)
                                        .filter(state.toString()::equals)
                                        .count()
                                : 0))
                .toList();
        return new Stop(
                stop,
                tour.stops().size(),
                step,
                last,
                current.title(),
                current.text(),
                current.file(),
                story.map(DemoStory::request).orElse(""),
                new TreeSet<>(current.without()),
                step >= last ? scenes : scenes.subList(0, step),
                options,
                current.asks() && !revealed.contains(tour.id(stop)),
                step >= last ? tour.ending(stop).orElse("") : "");
    }

    private String voteOf(Member member) {
        return tour.has(stop) ? member.votes().getOrDefault(tour.id(stop), "") : "";
    }

    private static Stream<Member.Standing> solved(Member member) {
        return member.standings().values().stream().filter(standing -> standing.status() == CheckStatus.PASS);
    }

    private static Row row(Member.Standing standing) {
        Exercise exercise = standing.exercise();
        return new Row(
                exercise.track(),
                exercise.number(),
                exercise.title(),
                standing.place(),
                standing.status(),
                standing.message(),
                standing.since(),
                !standing.handedIn().isEmpty());
    }
}
