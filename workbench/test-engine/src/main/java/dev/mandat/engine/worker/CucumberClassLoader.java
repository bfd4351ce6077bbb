package dev.mandat.engine.worker;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Holds Cucumber's engine, which looks for steps and features through its own class loader. This loader passes those
 * requests down to the current project, so that the engine is loaded once and not for every run.
 */
final class CucumberClassLoader extends URLClassLoader {
    private volatile @Nullable ProjectClassLoader project;

    CucumberClassLoader(Path cucumberEngine) throws IOException {
        super(new URL[] {
            cucumberEngine.toUri().toURL(), WorkFolder.url(WorkFolder.TEST), WorkFolder.url(WorkFolder.MAIN)
        });
    }

    void serve(@Nullable ProjectClassLoader current) {
        project = current;
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        ProjectClassLoader current = project;
        return current != null && current.defines(name) ? current.loadClass(name) : super.loadClass(name);
    }
}
