package dev.mandat.engine;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A project and what to run in it. With nothing selected, the classes named like {@code *Test} run, as in Maven.
 *
 * @param files every file, by its path in a Maven project: {@code src/main/java} and {@code src/test/java} are
 *     compiled, both {@code resources} folders go on the class path, and tests find all of them in their working folder
 * @param untrusted the paths whose code must pass the allow-list before anything runs
 * @param features the feature files or their folders to run, by path; quicker than through a suite
 * @param glue the package of the step definitions for {@code features}
 */
public record TestRequest(Map<String, String> files, Set<String> untrusted, List<String> features, String glue)
        implements Serializable {

    public TestRequest {
        files = Map.copyOf(files);
        untrusted = Set.copyOf(untrusted);
        features = List.copyOf(features);
        files.keySet().forEach(TestRequest::requireInside);
    }

    public static TestRequest of(Map<String, String> files) {
        return new TestRequest(files, Set.of(), List.of(), "");
    }

    public TestRequest distrusting(Collection<String> paths) {
        return new TestRequest(files, Set.copyOf(paths), features, glue);
    }

    public TestRequest selectingFeatures(Collection<String> paths, String gluePackage) {
        return new TestRequest(files, untrusted, List.copyOf(paths), gluePackage);
    }

    private static void requireInside(String path) {
        String enclosed = "/" + path + "/";
        if (enclosed.contains("//") || enclosed.contains("/../") || path.contains("\\") || path.indexOf(':') == 1) {
            throw new IllegalArgumentException("Not a path inside the project: " + path);
        }
    }
}
