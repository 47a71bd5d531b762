/* Checked calls. Every failure names its object and its cause, and ends this process. */
#include "supervisor.h"
#include <sys/sendfile.h>

_Noreturn void fail(const char *action, const char *object) {
  char line[PATH_MAX + 256];
  snprintf(line, sizeof line, "cannot %s %s: %s\n", action, object, strerror(errno));
  _exit(write(STDERR_FILENO, line, strlen(line)) < 0 ? 2 : 1);
}

long must(long result, const char *action, const char *object) {
  if (result < 0) fail(action, object);
  return result;
}

void *allocate(size_t bytes) {
  void *memory = calloc(1, bytes);
  if (!memory) fail("allocate", "memory");
  return memory;
}

void join_path(char path[PATH_MAX], const char *folder, const char *name) {
  if (snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX) return;
  errno = ENAMETOOLONG;
  fail("name", name);
}

void write_all(int fd, const void *data, size_t bytes, const char *object) {
  for (size_t done = 0; done < bytes;)
    done += must(write(fd, (const char *)data + done, bytes - done), "write", object);
}

int64_t copy_file(int from, int to, const char *object) {
  int64_t total = 0;
  for (long sent; (sent = must(sendfile(to, from, NULL, 1 << 30), "copy", object));) total += sent;
  return total;
}
