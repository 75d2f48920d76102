package dev.jurybox.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.host.TestHosts;
import dev.jurybox.engine.judge.Court;
import dev.jurybox.engine.judge.Judgement;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonLibrariesTest {
  @Test
  void theImageHasTheLibrariesThatBotzoneProgramsInclude(@TempDir Path folder) {
    var court = new Court(TestHosts.docker(), folder);
    String source =
        """
        #include <cstdio>
        #include "jsoncpp/json.h"
        int main() {
          Json::Value told;
          Json::Reader().parse("[7]", told);
          std::printf("%d", told[0].asInt());
        #if __has_include(<nlohmann/json.hpp>)
          std::puts(" and nlohmann");
        #endif
        }
        """;

    Judgement judgement = court.judge(court.oneTest("", "7 and nlohmann"), "bot.cpp", source);

    assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.AC);
  }
}
