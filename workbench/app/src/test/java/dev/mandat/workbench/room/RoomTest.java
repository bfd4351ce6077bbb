package dev.mandat.workbench.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mandat.core.input.BadInput;
import dev.mandat.files.Folders;
import dev.mandat.judge.exercise.CheckStatus;
import dev.mandat.judge.exercise.Track;
import dev.mandat.workbench.Typed;
import dev.mandat.workbench.command.Json;
import dev.mandat.workbench.demo.DemoPlayer;
import dev.mandat.workbench.join.Joining;
import dev.mandat.workbench.join.WorkReport;
import dev.mandat.workbench.tour.Tours;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomTest {
    private static final String CHECK = "src/main/java/kata/MandateCheck.java";
    private static RoomTour tour;

    @TempDir
    private Path root;

    private RoomFolder folder;
    private Room room;
    private Instant now = Instant.EPOCH;

    @BeforeAll
    static void playOneDemo(@TempDir Path scratch) throws IOException, InterruptedException {
        try (DemoPlayer player = new DemoPlayer(Typed.silentSession(scratch))) {
            tour = RoomTour.play(
                    Tours.both().stream()
                            .filter(stop -> stop.title().equals("The second agent"))
                            .toList(),
                    player);
        }
    }

    @BeforeEach
    void open() throws IOException {
        folder = RoomFolder.open(root.resolve("class"));
        room = new Room(folder, tour, Clock.fixed(now, ZoneOffset.UTC));
    }

    @AfterEach
    void close() throws IOException {
        folder.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoé A/B", " zoé  a/b", "Zoe\u0301 A/B", "Zoé A_B"})
    void aNameThatWouldShareAFolderIsTaken(String name) throws IOException {
        Member first = join("Zoé A/B");

        assertThatThrownBy(() -> join(name)).hasMessageContaining("has joined as");
        assertThat(room.join(new Joining("Another", first.key()))).isSameAs(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../Ada", ".room", "kata-level-3", "CON", "a\\b:c"})
    void everyNameGetsOneVisibleFolderInsideTheRoom(String name) throws IOException {
        handIn(join(name), "class A {}");

        assertThat(Folders.read(root).keySet())
                .filteredOn(path -> path.endsWith(CHECK))
                .singleElement()
                .asString()
                .matches("class/[^./][^/]*/kata-level-3/" + CHECK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"..", " ", "Ada\u001b[2J", "Ada\u202e"})
    void whatCannotBeShownIsNoName(String name) {
        assertThatThrownBy(() -> join(name)).isInstanceOf(BadInput.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../Bea/kata-level-3/" + CHECK, "src/main/java/../../../x.java", "/" + CHECK, "pom.xml"})
    void aLearnerHandsInOnlyTheirOwnFiles(String path) throws IOException {
        Member ada = join("Ada");
        WorkReport report = new WorkReport(Track.LEVELS, 3, CheckStatus.PASS, 0, "", Map.of(path, "x"));

        assertThatThrownBy(() -> new HandIns(room, folder).fromTerminal(ada, report, "desk"))
                .hasMessageContaining("no file of yours");
    }

    @Test
    void noPageHoldsTheEndingUntilItIsShownAndThenTheVoteStaysClosed() throws IOException {
        Member ada = join("Ada");
        room.move(0, tour.lastStep(0) - 1);
        room.vote(ada, 0, "delivered");
        room.vote(ada, 0, "red");
        assertThat(Json.line(List.of(room.look(RoomViews::projector), room.look(views -> views.learner(ada)))))
                .doesNotContain("\"kind\":\"ending\"", "\"ending\":\"red\"", "\"right\":1");

        room.move(0, tour.lastStep(0));
        room.move(0, 0);

        assertThatThrownBy(() -> room.vote(ada, 0, "delivered")).hasMessageContaining("closed");
        assertThat(room.look(views -> views.learner(ada)).right()).isEqualTo(1);
    }

    @Test
    void aRestartFindsAllThatWasConfirmedEvenAfterALineWasCutShort() throws IOException {
        Member ada = join("Ada");
        room.move(0, 2);
        room.vote(ada, 0, "red");
        handIn(ada, "class A {}");
        RoomViews.ForTrainer before = room.look(RoomViews::trainer);
        RoomFolder.Links links = folder.links();
        Files.writeString(root.resolve("class/.room/journal.jsonl"), "{\"event\":\"Joi", StandardOpenOption.APPEND);

        restart();
        assertThat(room.look(RoomViews::trainer)).isEqualTo(before);
        assertThat(folder.links()).isEqualTo(links);
        join("Bea");
        restart();
        assertThat(room.look(RoomViews::projector).learners()).isEqualTo(2);
    }

    @Test
    void theTimeAtAStepRunsFromTheFirstFailureThere() throws IOException {
        String key = join("Ada").key();
        handIn(room.member(key).orElseThrow(), "class A {}");
        now = now.plusSeconds(600);
        restart();
        handIn(room.member(key).orElseThrow(), "class B {}");

        assertThat(room.look(RoomViews::trainer).learners().get(0).current().since())
                .isZero();
    }

    @Test
    void filesAreBackedUpBeforeAnotherPageOrTerminalReplacesThem() throws IOException {
        Member ada = join("Ada");
        handIn(ada, "// one", "desk");
        handIn(ada, "// two", "desk");

        handIn(ada, "// three", "home");

        assertThat(root.resolve("class/Ada/kata-level-3/" + CHECK)).hasContent("// three");
        assertThat(Folders.read(root.resolve("class/.room/backups")))
                .containsOnly(Map.entry("Ada/kata-level-3/1/" + CHECK, "// two".getBytes(UTF_8)));
    }

    @Test
    void aFolderWithOtherFilesIsNoRoom() throws IOException {
        Folders.write(root.resolve("mine/notes.txt"), "mine");

        assertThatThrownBy(() -> RoomFolder.open(root.resolve("mine"))).isInstanceOf(BadInput.class);
    }

    private void restart() throws IOException {
        close();
        open();
    }

    private Member join(String name) throws IOException {
        return room.join(new Joining(name, Joining.newKey()));
    }

    private void handIn(Member member, String code) throws IOException {
        handIn(member, code, "desk");
    }

    private void handIn(Member member, String code, String sender) throws IOException {
        new HandIns(room, folder)
                .fromTerminal(
                        member,
                        new WorkReport(Track.LEVELS, 3, CheckStatus.FAIL, 1, "no", Map.of(CHECK, code)),
                        sender);
    }
}
