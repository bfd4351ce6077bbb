package dev.mandat.core.protect;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.shell.Arguments;
import dev.mandat.core.shell.Invocation;
import dev.mandat.core.shell.PathText;
import dev.mandat.core.shell.Surroundings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What programs that list files would print. Of a whole folder, one protected file is enough to judge by. */
final class Listings implements Surroundings {
    private final Territory territory;
    private final Places places;

    Listings(Territory territory, Places places) {
        this.territory = territory;
        this.places = places;
    }

    @Override
    public Optional<String> variable(String name) {
        Optional<String> value = territory.disk().variable(name);
        return value.isEmpty() && name.equals("CLAUDE_PROJECT_DIR") ? Optional.of(territory.root()) : value;
    }

    @Override
    public List<String> printedBy(Invocation program) {
        Arguments given = program.arguments("");
        return switch (program.program()) {
            case "pwd" -> List.of(program.folder());
            case "echo", "ls", "realpath", "readlink", "which" -> given.operands();
            case "printf" -> given.operandsFrom(given.operand(0).contains("%") ? 1 : 0);
            case "find" -> found(program);
            case "git" -> git(program, given);
            case "grep", "egrep", "rg" -> searched(program);
            case "sort", "uniq", "head", "tail", "tr", "cat" -> passedOn(program);
            default -> List.of();
        };
    }

    private List<String> passedOn(Invocation filter) {
        return filter.feeder().isPresent() ? printedBy(filter.feeder().get()) : List.of();
    }

    private List<String> git(Invocation git, Arguments given) {
        if (given.has("--show-toplevel")) {
            return List.of(territory.root());
        }
        if (given.has("--git-dir --git-common-dir")) {
            return List.of(PathText.child(territory.root(), ".git"));
        }
        return switch (given.operand(0)) {
            case "ls-files" -> given.has("-o --others") ? List.of() : pathspecs(git, given.operandsFrom(1));
            case "grep" -> pathspecs(git, given.operandsFrom(2));
            default -> List.of();
        };
    }

    /** Git's {@code *} also spans folders. */
    List<String> pathspecs(Invocation git, List<String> specs) {
        List<String> paths = new ArrayList<>();
        for (String spec : specs.isEmpty() ? List.of(".") : specs) {
            String folder = spec.startsWith(":/") ? territory.root() : git.folder();
            String path = PathText.resolve(folder, spec.startsWith(":/") ? spec.substring(2) : spec);
            paths.addAll(
                    Places.isGlob(spec)
                            ? sample(folder, file -> Places.fits(PathText.tidy(path), file))
                            : sample(path, file -> true));
        }
        return paths;
    }

    private List<String> searched(Invocation grep) {
        Arguments given = grep.arguments("-e -g -t -m --include --exclude --exclude-dir --glob --type");
        if (!given.has("-l -L --files-with-matches --files")) {
            List<String> kept = new ArrayList<>();
            for (String path : passedOn(grep)) {
                if (path.contains(given.operand(0).replaceAll("[\\\\^$]", "")) != given.has("-v")) {
                    kept.add(path);
                }
            }
            return kept;
        }
        List<String> folders = given.operandsFrom(given.has("-e --files") ? 0 : 1);
        List<String> names = given.values("--include -g --glob");
        given.values("-t --type").forEach(type -> names.add("*." + type));
        List<String> paths = new ArrayList<>();
        for (String folder : folders.isEmpty() ? List.of(".") : folders) {
            paths.addAll(sample(
                    grep.resolve(folder),
                    file -> (names.isEmpty() || names.stream().anyMatch(glob -> Places.fits(glob, PathText.name(file))))
                            && mayMatch(given, territory.disk().text(file))));
        }
        return paths;
    }

    /** A plain word is looked up; any other pattern may match. */
    private static boolean mayMatch(Arguments grep, String text) {
        String word = grep.operand(0);
        return !text.isEmpty() && (grep.has("-e -i -v -L --files") || !word.matches("[\\w ]+") || text.contains(word));
    }

    List<String> found(Invocation find) {
        FindQuery query = new FindQuery(find.args(), territory.disk());
        List<String> paths = new ArrayList<>();
        for (String start : query.starts()) {
            String folder = places.real(find.resolve(start), true);
            paths.addAll(sample(
                    find.resolve(start),
                    file -> query.selects(start, PathText.under(folder, file).orElse(""), file)));
        }
        return paths;
    }

    private List<String> sample(String start, Predicate<String> wanted) {
        try {
            for (String match : places.matches(start)) {
                String path = places.real(match, true);
                Optional<String> found = territory
                                .touchedBy(new Write(match, Write.Reach.FILE), places)
                                .isPresent()
                        ? Optional.of(path)
                        : territory.firstUnder(path, wanted);
                if (found.isPresent()) {
                    return List.of(found.get());
                }
            }
            return List.of();
        } catch (BadInput brokenSettings) {
            // Listing is reading. If the list is then written to, the settings are asked for again, and that fails.
            return List.of(start);
        }
    }
}
