package dev.turnwheel.demo;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.turnwheel.guice.RulesetModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the lines between the modules. It lives here because only the demo has them all on its class path. */
class ArchitectureTest {
    private static final String[] CORE = {
        "dev.turnwheel",
        "dev.turnwheel.event",
        "dev.turnwheel.spi",
        "dev.turnwheel.internal..",
        "dev.turnwheel.standard",
        "dev.turnwheel.analysis",
        "dev.turnwheel.guice",
        "dev.turnwheel.log",
        "dev.turnwheel.check.."
    };
    private static final String[] RULESETS = {"dev.turnwheel.achra..", "dev.turnwheel.etrian..", "dev.turnwheel.crawl.."
    };
    private static final String INTERNAL = "dev.turnwheel.internal..";
    /** The engine's packages, each of which uses only those before it. */
    private static final List<String> ENGINE = List.of(
            "collections",
            "state",
            "actors",
            "timers",
            "events",
            "turns",
            "changes",
            "loop",
            "save",
            "commands",
            "recording");

    private static final String DEMO = "dev.turnwheel.demo..";
    private static final String[] PLATFORM = {"java..", "org.jspecify.."};

    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("-tests.jar"))
            .importPackages("dev.turnwheel");

    private static String[] join(String[] some, String[] more, String... rest) {
        return Stream.of(some, more, rest).flatMap(Stream::of).toArray(String[]::new);
    }

    @Test
    void everyClassBelongsToAKnownModule() {
        classes().should().resideInAnyPackage(join(CORE, RULESETS, DEMO)).check(ALL);
    }

    @Test
    void coreNeedsOnlyTheJdkOutsideItsGuiceAndLogPackages() {
        classes()
                .that()
                .resideInAnyPackage(CORE)
                .and(not(resideInAPackage("dev.turnwheel.guice")))
                .and(not(resideInAPackage("dev.turnwheel.log")))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(join(CORE, PLATFORM))
                .check(ALL);
    }

    @Test
    void aRulesetUsesOnlyCoreAndItself() {
        for (String ruleset : RULESETS) {
            classes()
                    .that()
                    .resideInAPackage(ruleset)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(join(CORE, PLATFORM, ruleset))
                    .check(ALL);
        }
    }

    @Test
    void onlyTheDemoLoadsGuiceSoAGameCanDoWithoutIt() {
        noClasses()
                .that()
                .resideOutsideOfPackage(DEMO)
                .and(not(assignableTo(RulesetModule.class)))
                .should()
                .dependOnClassesThat(assignableTo(RulesetModule.class))
                .check(ALL);
    }

    @Test
    void theDemoKnowsRulesetsOnlyAsPlugins() {
        noClasses()
                .that()
                .resideInAPackage(DEMO)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(RULESETS)
                .check(ALL);
    }

    @Test
    void theGameKnowsNoTerminalCommandLineOrInjector() {
        noClasses()
                .that()
                .resideInAPackage("..demo.game..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.jline..", "picocli..", "com.google..", "jakarta..", "dev.turnwheel.guice", "..demo.cli..")
                .check(ALL);
    }

    @Test
    void theGamesModelKnowsNoScreenStorageOrRuleset() {
        noClasses()
                .that()
                .resideInAnyPackage("..demo.game.dungeon..", "..demo.game.map..", "..demo.game.content..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(join(
                        RULESETS,
                        new String[] {"dev.turnwheel.standard"},
                        "..demo.game.screen..",
                        "..demo.game.play..",
                        "..demo.game.save..",
                        "..demo.game.disk.."))
                .check(ALL);
    }

    @Test
    void outsideItsDiskPackageTheGameUsesNothingThatABrowserLacks() {
        noClasses()
                .that()
                .resideInAPackage("..demo.game..")
                .and(not(resideInAPackage("..demo.game.disk")))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.File.*|.*\\.game\\.disk\\..*"
                        + "|java\\..*\\.(Normalizer|HexFormat|StringJoiner|Thread|Runtime)")
                .orShould()
                .callMethod(String.class, "lines")
                .check(ALL);
    }

    @Test
    void theGameAndTheToolsKnowNeitherEachOtherNorTheCommandLine() {
        slices().matching("..demo.(*)..").should().beFreeOfCycles().check(ALL);
        slices().matching("..demo.(game|tools)..")
                .should()
                .notDependOnEachOther()
                .check(ALL);
    }

    @Test
    void scenariosAreReadAndPlayedWithOnlyWhatABrowserHas() {
        String[] portable = {"..demo.tools.scenario", "..demo.tools.sim", "..demo.tools.input"};
        classes()
                .that()
                .resideInAnyPackage("..demo.tools.scenario", "..demo.tools.sim")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(join(CORE, portable, "java.lang..", "java.util..", "java.math", "org.jspecify.."))
                .check(ALL);
    }

    @Test
    void eachLibraryStaysBehindOnePackage() {
        List.of(
                        List.of("org.snakeyaml..", "..demo.tools.file"),
                        List.of("de.siegmar..", "..demo.tools.report"),
                        List.of("org.knowm..", "..demo.tools.report"),
                        List.of("picocli..", "..demo.cli"),
                        List.of("ch.qos.logback..", "..demo.cli"))
                .forEach(pair -> noClasses()
                        .that()
                        .resideOutsideOfPackage(pair.get(1))
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(pair.get(0))
                        .check(ALL));
    }

    @Test
    void rulesetsAndTheOptionalPackagesUsePublicApiAlone() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.turnwheel", "dev.turnwheel.spi", INTERNAL, "dev.turnwheel.check..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(INTERNAL)
                .check(ALL);
    }

    @Test
    void theBuildingBlocksUseNoneOfTheEngineButItsCollections() {
        noClasses()
                .that()
                .resideInAPackage("dev.turnwheel.spi")
                .should()
                .dependOnClassesThat(resideInAPackage(INTERNAL).and(not(resideInAPackage("..internal.collections"))))
                .check(ALL);
        classes()
                .that()
                .resideInAPackage("..internal.collections")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(join(PLATFORM, new String[] {"..internal.collections"}))
                .check(ALL);
    }

    @Test
    void eachPackageOfTheEngineUsesOnlyThoseBeforeIt() {
        List<String> packages = ENGINE.stream()
                .map(name -> "dev.turnwheel.internal." + name + "..")
                .toList();
        classes()
                .that()
                .resideInAPackage(INTERNAL)
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .resideInAnyPackage(packages.toArray(String[]::new))
                .check(ALL);
        for (int later = 1; later < packages.size(); later++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages.subList(0, later).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(packages.get(later))
                    .check(ALL);
        }
    }

    /** So a reader can follow an action in one direction. */
    @Test
    void theClassesOfTheLoopAndOfTheChangesCallEachOtherOneWay() {
        for (String layer : List.of("loop", "changes")) {
            slices().assignedFrom(new SliceAssignment() {
                        @Override
                        public SliceIdentifier getIdentifierOf(JavaClass type) {
                            return type.getPackageName().equals("dev.turnwheel.internal." + layer)
                                    ? SliceIdentifier.of(type.getName().split("\\$", 2)[0])
                                    : SliceIdentifier.ignore();
                        }

                        @Override
                        public String getDescription() {
                            return "the files of " + layer;
                        }
                    })
                    .should()
                    .beFreeOfCycles()
                    .check(ALL);
        }
    }

    @Test
    void theClockKnowsNoRulesetAndNothingOptional() {
        String[] clock = {"dev.turnwheel", "dev.turnwheel.event", "dev.turnwheel.spi", INTERNAL};
        classes()
                .that()
                .resideInAnyPackage(clock)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(join(clock, PLATFORM))
                .check(ALL);
    }

    @Test
    void noPublicSignatureShowsTheEngine() {
        assertThat(ALL.that(not(resideInAPackage(INTERNAL)).and(not(resideInAPackage(DEMO)))).stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                || member.getModifiers().contains(JavaModifier.PROTECTED))
                        .filter(member ->
                                member.getAllInvolvedRawTypes().stream().anyMatch(resideInAPackage(INTERNAL))))
                .isEmpty();
    }

    @Test
    void theManualShowsEveryPublicClassAndMethodOfCore() throws IOException {
        Set<String> shown = new HashSet<>(Set.of("equals", "hashCode", "toString", "compareTo", "values", "valueOf"));
        Pattern code = Pattern.compile("```.*?```|`[^`]+`", Pattern.DOTALL);
        try (Stream<Path> pages = Files.list(Path.of("../docs"))) {
            for (Path page : pages.filter(page -> page.toString().matches(".*(?<!changelog|architecture)\\.md"))
                    .toList()) {
                code.matcher(Files.readString(page))
                        .results()
                        .forEach(found -> shown.addAll(List.of(found.group().split("\\W+"))));
            }
        }
        List<JavaClass> api =
                ALL.that(resideInAnyPackage(CORE).and(not(resideInAnyPackage(INTERNAL, "..check..")))).stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .toList();
        Stream<String> classes = api.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName);
        Stream<String> methods = api.stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                .map(method -> method.getName().replaceFirst("^read(?!OneOf)", "write"));
        assertThat(Stream.concat(classes, methods).filter(name -> !shown.contains(name)))
                .as("Show these in the manual, or make them private")
                .isEmpty();
    }

    /** The values stay beside TurnClock, which the engine implements, so that one cycle is allowed. */
    @Test
    void packagesHaveNoOtherCycles() {
        slices().matching("dev.turnwheel.(**)")
                .should()
                .beFreeOfCycles()
                .check(ALL.that(not(resideInAPackage("dev.turnwheel"))));
    }

    @Test
    void nothingThatABrowserRunsCallsDistinct() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "..demo.cli..", "..demo.tools.plugin", "..demo.tools.report", "dev.turnwheel.check..")
                .should()
                .callMethod(Stream.class, "distinct")
                .because("TeaVM's lets repeats through after flatMap, or before an iterator")
                .check(ALL);
    }

    @Test
    void theLibrariesPublishNoRecord() {
        noClasses()
                .that()
                .arePublic()
                .and()
                .resideOutsideOfPackages(INTERNAL, DEMO, "dev.turnwheel.check..")
                .should()
                .beRecords()
                .because("a game that is compiled with --release 8, as libGDX's are, could not use it")
                .check(ALL);
    }

    @Test
    void noStaticFieldIsAssignedAgain() {
        fields().that().areStatic().should().beFinal().check(ALL);
    }

    @Test
    void theLibrariesReadNoOtherDiceAndStartNoThread() {
        noClasses()
                .that()
                .resideOutsideOfPackage(DEMO)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.util\\.(Splittable)?Random|.*ThreadLocalRandom|.*SecureRandom|java\\.lang\\.Thread")
                .orShould()
                .callMethod(Math.class, "random")
                .check(ALL);
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(ALL.stream().map(JavaClass::getPackage).distinct())
                .allSatisfy(found -> assertThat(found.tryGetPackageInfo())
                        .as(found.getName())
                        .isPresent());
    }
}
