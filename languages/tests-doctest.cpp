// Lists doctest's tests, or runs one of them.
#define DOCTEST_CONFIG_IMPLEMENT
#define DOCTEST_CONFIG_NO_POSIX_SIGNALS
#include <doctest.h>

#include "tests-wire.h"

extern "C" int __wrap_main() {
  auto &tests = doctest::detail::getRegisteredTests();
  std::string id;
  for (auto test = tests.begin(); test != tests.end();) {
    std::string met = meet(test->m_file.c_str(), test->m_line, test->m_test_suite, test->m_name);
    if (!met.empty()) id = met;
    test = met.empty() ? tests.erase(test) : std::next(test);
  }
  if (id.empty()) finish();
  const auto &test = *tests.begin();
  if (test.m_skip || test.m_may_fail || test.m_should_fail || test.m_expected_failures) finish(id, "skipped");

  std::ostringstream out;
  doctest::Context context;
  for (const char *option : {"minimal", "no-colors", "no-breaks"}) context.setOption(option, true);
  context.setOption("abort-after", 10);
  context.setCout(&out);
  if (context.run() == 0) finish(id, "passed");
  // Less the heading, which names the test, and the totals.
  std::string said = out.str();
  said = said.substr(0, said.rfind("\n===="));
  if (size_t heading = said.find("\n\n"); heading != std::string::npos) said.erase(0, heading + 2);
  finish(id, said.find(" THREW exception") == std::string::npos ? "failed" : "error", said);
}
