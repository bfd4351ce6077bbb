package dev.mandat.workbench.web;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Cancelled;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.demo.Demo;
import dev.mandat.workbench.demo.DemoPlayer;
import dev.mandat.workbench.demo.ReplayPage;
import dev.mandat.workbench.demo.TrainerFile;
import dev.mandat.workbench.learner.Judges;
import dev.mandat.workbench.room.HandIns;
import dev.mandat.workbench.room.Room;
import dev.mandat.workbench.room.RoomCases;
import dev.mandat.workbench.room.RoomFolder;
import dev.mandat.workbench.room.RoomRounds;
import dev.mandat.workbench.room.RoomTour;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import dev.mandat.workbench.shop.Once;
import dev.mandat.workbench.tour.TourStop;
import dev.mandat.workbench.tour.Tours;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;

/** Opens a room, says where it is, and serves it until Ctrl-C. */
record ClassSession(Path dir, Optional<Integer> port, boolean lan, Optional<TrainerFile> tourFile, CliSession session) {

    record Urls(String joinUrl, String projectorUrl, String trainerUrl) {}

    void serve() throws IOException, InterruptedException {
        List<TourStop> stops = tourFile.map(Tours::own).orElseGet(Tours::both);
        Addresses addresses = lan ? Addresses.onLocalNetwork() : Addresses.loopback();
        try (RoomFolder folder = RoomFolder.open(dir);
                DemoPlayer player = new DemoPlayer(session);
                RoomServer server = new RoomServer(addresses, portFor(folder.links()))) {
            RoomFolder.Links links = folder.links().on(server.port());
            folder.keep(links);
            session.err().status("Playing the tour's demos...");
            Room room = new Room(folder, RoomTour.play(stops, player), session.clock());
            Judges judges = new Judges(player.engine(), session.env());
            HandIns handIns = new HandIns(room, folder);
            RoomRounds rounds = new RoomRounds(handIns, judges);
            String site = "http://" + addresses.hosts().get(0) + ":" + links.port();
            // The trainer's secret stays off the network.
            String local = "http://127.0.0.1:" + links.port();
            Urls urls = new Urls(
                    site + "/j/" + links.code(),
                    local + "/projector/" + links.code(),
                    local + "/trainer/" + links.secret());
            try (WaitingPages waiting = new WaitingPages(room)) {
                LearnerRoutes learners = new LearnerRoutes(handIns, rounds, new RoomCases(handIns, judges));
                server.start(new RoomHandler(addresses, links, room, waiting, learners, pages(urls, stops, player)));
                announce(urls, addresses);
                rounds.warmUp();
                new CountDownLatch(1).await();
            }
        }
    }

    /** A room keeps its port, and so its links, unless another is asked for. */
    private Optional<Integer> portFor(RoomFolder.Links links) {
        return port.filter(asked -> asked != 0).or(() -> links.port() != 0 ? Optional.of(links.port()) : port);
    }

    private Map<String, Supplier<String>> pages(Urls urls, List<TourStop> stops, DemoPlayer player) {
        String language = tourFile.map(TrainerFile::language).orElse("en");
        RoomPages pages = new RoomPages(language, urls.joinUrl(), urls.projectorUrl());
        List<Demo> demos =
                stops.stream().flatMap(stop -> stop.demo().stream()).distinct().toList();
        return Map.of(
                "j", Once.of(pages::learner),
                "projector", Once.of(pages::projector),
                "trainer", Once.of(pages::trainer),
                "demos", Once.of(() -> replay(demos, player, language)));
    }

    private static String replay(List<Demo> demos, DemoPlayer player, String language) {
        if (demos.isEmpty()) {
            throw new BadInput("this room's tour has no demo", "Go back to the room.");
        }
        try {
            return ReplayPage.of(demos, player, done -> {}).html(language);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new Cancelled();
        }
    }

    private void announce(Urls urls, Addresses addresses) {
        Screen out = session.out();
        session.err().status("");
        session.json(urls);
        out.table(
                List.of(),
                List.of(
                        List.of(Text.of("learners"), Style.COMMAND.of(urls.joinUrl())),
                        List.of(Text.of("projector"), Style.COMMAND.of(urls.projectorUrl())),
                        List.of(Text.of("you alone"), Style.COMMAND.of(urls.trainerUrl()))));
        out.blank();
        out.say("Keep this terminal, and your own page, off the projector. Work is handed in to " + dir
                + ", which `mandat grade` reads. Ctrl-C stops the room, and the same command brings it back.");
        if (lan) {
            session.err()
                    .warn(Text.of(
                            "Traffic on the local network is not encrypted. Others on it can read names, links and"
                                    + " work. The room answers at " + String.join(", ", addresses.hosts()) + "."));
        } else {
            out.say("Only this machine can reach it. For a class, start it with `--lan`.");
        }
    }
}
