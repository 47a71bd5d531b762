// Lists Catch2's tests, or runs one of them.
#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS
#define CATCH_CONFIG_COLOUR_NONE
#include <catch.hpp>

#include "tests-wire.h"

static void run(const std::string &id, const Catch::TestCase &test) {
  if (test.isHidden() || test.okToFail()) finish(id, "skipped");
  Catch::ConfigData settings;
  settings.abortAfter = 10;
  auto config = std::make_shared<Catch::Config>(settings);
  std::ostringstream out;
  Catch::RunContext context(config, std::make_unique<Catch::CompactReporter>(Catch::ReporterConfig(config, out)));
  context.testGroupStarting("", 1, 1);
  if (context.runTest(test).testCases.passed == 1) finish(id, "passed");
  std::string said = out.str();
  finish(id, said.find("failed: unexpected exception") == std::string::npos ? "failed" : "error", said);
}

extern "C" int __wrap_main() {
  for (const auto &test : Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
    std::string id = meet(test.lineInfo.file, test.lineInfo.line, test.className, test.name);
    if (!id.empty()) run(id, test);
  }
  finish();
}
