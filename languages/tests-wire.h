// What the C++ frameworks' runners share. src/judge/unit-tests/wire.ts describes what they read and write.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <sys/syscall.h>
#include <unistd.h>
#include <vector>

namespace {

char request[16384];
const char *mark = "", *order = "", *wanted = "";
int reports = -1;

// Before the submission's global variables are made. From here on, what it prints goes to stderr.
__attribute__((constructor(101))) void take_request() {
  syscall(SYS_read, 0, request, sizeof request - 1);
  char *rest = request;
  for (const char **line : {&mark, &order, &wanted})
    if (rest) *line = strsep(&rest, "\n");
  int empty[2];
  syscall(SYS_pipe2, empty, 0);
  syscall(SYS_close, empty[1]);
  syscall(SYS_dup3, empty[0], 0, 0);
  reports = syscall(SYS_dup, 1);
  syscall(SYS_dup3, 2, 1, 0);
  setvbuf(stdout, nullptr, _IOLBF, 0);
}

std::string hex(const std::string &text) {
  std::string digits;
  for (unsigned char byte : text) digits += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
  return digits;
}

void report(const std::string &event, const std::vector<std::string> &fields) {
  std::string line = std::string("\n") + mark + " " + event;
  for (const std::string &field : fields) line += " " + hex(field.substr(0, 4000));
  line += "\n";
  syscall(SYS_write, reports, line.data(), line.size());
}

// Reports a test if all are being listed. Otherwise gives its id if it is the one to run.
std::string meet(const std::string &file, size_t line, const std::string &suite, const std::string &name) {
  static std::map<std::string, int> seen;
  std::string id = file + " > " + (suite.empty() ? "" : suite + " > ") + name;
  if (int times = ++seen[id]; times > 1) id += " #" + std::to_string(times);
  if (!strcmp(order, "list")) report("found", {id, file, std::to_string(line), name, suite.empty() ? file : suite});
  return hex(id) == wanted ? id : "";
}

[[noreturn]] void finish(const std::string &id = "", const std::string &outcome = "", const std::string &said = "") {
  fflush(stdout);
  if (!id.empty()) report("ended", {id, outcome, said});
  _Exit(0);
}

} // namespace
