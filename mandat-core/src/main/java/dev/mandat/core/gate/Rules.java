package dev.mandat.core.gate;

import dev.mandat.core.protect.ProtectedPaths;
import dev.mandat.core.settings.Settings;
import java.util.List;
import java.util.Map;

/** Who decides what, as one revision says it. A change is judged by the rules from before it. */
public interface Rules {
    Settings settings();

    ProtectedPaths protectedPaths();

    /** According to CODEOWNERS. Any one of them suffices. */
    List<String> owners(String path);

    /** Each mandate's sponsor, by id. */
    Map<String, String> sponsors();

    /** Lines of CODEOWNERS that have no effect, each with its reason. */
    List<String> ignoredLines();

    interface Source {
        Rules at(Revision revision);

        /** Throws {@link dev.mandat.core.input.BadInput} when the working tree's own settings are malformed. */
        void requireWellFormed();
    }
}
