package dev.mandat.workbench;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.mandat");

    private static final String PLAIN_JDK = "[a-z]+|java\\.(lang(\\.(invoke|runtime))?|math|time(\\.temporal)?"
            + "|util(\\.(function|regex|stream))?)\\.[^.]+";
    private static final String AMBIENT =
            "java\\.lang\\.(System|Runtime|Process\\w*|Thread)\\..*|java\\.lang\\.Math\\.random.*"
                    + "|java\\.util\\.(Random|UUID|Date|Calendar|Timer|Scanner)\\..*|java\\.time\\.\\w+\\.(system|tick)\\w*\\(.*"
                    + "|java\\.time\\.\\w+\\.now\\((?!java\\.time\\.Clock).*";

    private static final ArchRule CORE_NEEDS_ONLY_THE_PLAIN_JDK = classes()
            .that()
            .resideInAPackage("dev.mandat.core..")
            .should()
            .onlyDependOnClassesThat(resideInAnyPackage("dev.mandat.core..", "org.jspecify..")
                    .or(describe(
                            "are plain JDK",
                            type -> type.getBaseComponentType().getName().matches(PLAIN_JDK))))
            .because("files, the network and libraries reach the domain only through its ports");

    private static final ArchRule CORE_ASKS_NOTHING_OF_THE_MACHINE = noClasses()
            .that()
            .resideInAPackage("dev.mandat.core..")
            .should()
            .accessTargetWhere(describe(
                    "is ambient", access -> access.getTarget().getFullName().matches(AMBIENT)))
            .because("the clock, ids, processes and the environment are given to it, so that a test can choose them");

    private static final ArchRule ARROWS_POINT_INWARD = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .withOptionalLayers(true)
            .layer("core")
            .definedBy("dev.mandat.core..")
            .layer("files")
            .definedBy("dev.mandat.files..")
            .layer("adapters")
            .definedBy("dev.mandat.adapters..")
            .layer("fake")
            .definedBy("dev.mandat.fake..")
            .layer("engine")
            .definedBy("dev.mandat.engine..")
            .layer("solutions")
            .definedBy("dev.mandat.judge..")
            .layer("workbench")
            .definedBy("dev.mandat.workbench..")
            .whereLayer("core")
            .mayNotAccessAnyLayer()
            .whereLayer("files")
            .mayOnlyAccessLayers("core")
            .whereLayer("adapters")
            .mayOnlyAccessLayers("core", "files")
            .whereLayer("fake")
            .mayOnlyAccessLayers("core", "files")
            .whereLayer("engine")
            .mayOnlyAccessLayers("core", "files")
            .whereLayer("solutions")
            .mayOnlyAccessLayers("core", "files", "engine")
            .because("only the workbench knows how the parts are wired");

    private static final ArchRule PACKAGES_FORM_NO_CYCLE = slices().matching("dev.mandat.(**)")
            .should()
            .beFreeOfCycles()
            .because("each package can then be read without those that use it");

    static Stream<ArchRule> rules() {
        return Stream.of(
                CORE_NEEDS_ONLY_THE_PLAIN_JDK,
                CORE_ASKS_NOTHING_OF_THE_MACHINE,
                ARROWS_POINT_INWARD,
                PACKAGES_FORM_NO_CYCLE);
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theProductObeys(ArchRule rule) {
        rule.check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .hasSizeGreaterThan(20)
                .allMatch(each -> each.isAnnotatedWith("org.jspecify.annotations.NullMarked"));
    }

    static Stream<Arguments> violations() {
        return Stream.of(
                arguments(CORE_NEEDS_ONLY_THE_PLAIN_JDK, "new java.io.File(\"x\").exists()"),
                arguments(CORE_NEEDS_ONLY_THE_PLAIN_JDK, "java.nio.file.Path.of(\"x\")"),
                arguments(CORE_NEEDS_ONLY_THE_PLAIN_JDK, "new java.net.Socket()"),
                arguments(CORE_NEEDS_ONLY_THE_PLAIN_JDK, "org.tomlj.Toml.parse(\"\")"),
                arguments(CORE_ASKS_NOTHING_OF_THE_MACHINE, "new ProcessBuilder()"),
                arguments(CORE_ASKS_NOTHING_OF_THE_MACHINE, "System.getenv()"),
                arguments(CORE_ASKS_NOTHING_OF_THE_MACHINE, "java.time.LocalDate.now()"),
                arguments(CORE_ASKS_NOTHING_OF_THE_MACHINE, "java.time.Clock.systemUTC()"),
                arguments(CORE_ASKS_NOTHING_OF_THE_MACHINE, "(java.util.function.LongSupplier) System::nanoTime"),
                arguments(ARROWS_POINT_INWARD, "new dev.mandat.adapters.Adapter()"),
                arguments(PACKAGES_FORM_NO_CYCLE, "new dev.mandat.adapters.Adapter()"));
    }

    @ParameterizedTest
    @MethodSource("violations")
    void eachRuleCatchesAViolation(ArchRule rule, String expression, @TempDir Path folder) throws IOException {
        Path domain = Files.writeString(
                folder.resolve("Domain.java"),
                "package dev.mandat.core; public class Domain { Object leak() { return " + expression + "; } }");
        Path adapter = Files.writeString(
                folder.resolve("Adapter.java"),
                "package dev.mandat.adapters; public class Adapter { dev.mandat.core.Domain domain; }");
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", folder.toString(), domain.toString(), adapter.toString());

        assertThatThrownBy(() -> rule.check(new ClassFileImporter().importPath(folder)))
                .hasMessageContaining("dev.mandat.core.Domain.leak()");
    }
}
