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
final class Libraries extends URLClassLoader {
    private volatile @Nullable Project project;

    Libraries(Path cucumberEngine) throws IOException {
        super(new URL[] {cucumberEngine.toUri().toURL(), Scratch.url(Scratch.TEST), Scratch.url(Scratch.MAIN)});
    }

    void serve(@Nullable Project current) {
        project = current;
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        Project current = project;
        return current != null && current.defines(name) ? current.loadClass(name) : super.loadClass(name);
    }
}
