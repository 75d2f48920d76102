package dev.jurybox.app;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.jurybox");

  @Test
  void modulesDependOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("engine")
        .definedBy("dev.jurybox.engine..")
        .layer("plagiarism")
        .definedBy("dev.jurybox.plagiarism..")
        .layer("contest")
        .definedBy("dev.jurybox.contest..")
        .layer("server")
        .definedBy("dev.jurybox.server..")
        .layer("app")
        .definedBy("dev.jurybox.app..")
        .whereLayer("engine")
        .mayNotAccessAnyLayer()
        .whereLayer("plagiarism")
        .mayNotAccessAnyLayer()
        .whereLayer("contest")
        .mayOnlyAccessLayers("engine", "plagiarism")
        .whereLayer("server")
        .mayOnlyAccessLayers("engine", "contest")
        .check(PRODUCT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"engine", "plagiarism", "contest", "server", "app"})
  void packagesOfAModuleFormNoCycle(String module) {
    slices().matching("dev.jurybox." + module + ".(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "com.github.dockerjava.., dev.jurybox.engine.host..",
    "org.jdbi.., dev.jurybox.contest..",
    "java.sql.., dev.jurybox.contest..",
    "io.javalin.., dev.jurybox.server..",
    "picocli.., dev.jurybox.app.cli..",
  })
  void aLibraryStaysWithItsOwner(String library, String owner) {
    noClasses()
        .that()
        .resideOutsideOfPackage(owner)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }

  @Test
  void onlyTheWindowUsesJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.jurybox.app.ui..", "dev.jurybox.themes..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .check(PRODUCT);
  }

  /** Submitted and imported code must only ever start inside a sandbox. */
  @Test
  void onlyHostsStartProcesses() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.jurybox.engine.host..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class, Process.class)
        .check(PRODUCT);
  }

  /** These throw on Windows for a name with a colon, which a team on Linux can send. */
  @Test
  void namesAreTakenApartAlikeOnEverySystem() {
    noClasses()
        .should()
        .accessTargetWhere(
            target(owner(type(FilenameUtils.class)))
                .and(target(nameMatching("getExtension|removeExtension|getBaseName"))))
        .check(PRODUCT);
  }

  @Test
  void namesSayWhatAClassIsFor() {
    noClasses().should().haveNameMatching(".*(Utils?|Manager|Helper|Impl)").check(PRODUCT);
  }
}
