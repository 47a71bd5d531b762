/* What a running command uses, from /proc. A process may vanish between any two calls here. */
#include "supervisor.h"
#include <time.h>

#define TEXT_BYTES 8192

static bool read_text(int folder, const char *process, const char *name, char text[TEXT_BYTES]) {
  char path[PATH_MAX];
  join_path(path, process, name);
  int fd = openat(folder, path, O_RDONLY | O_CLOEXEC);
  long got = fd < 0 ? -1 : read(fd, text, TEXT_BYTES - 1);
  if (got < 0 && errno != ENOENT && errno != ESRCH) fail("read", path);
  if (fd >= 0) must(close(fd), "close", path);
  text[got < 0 ? 0 : got] = '\0';
  return got > 0;
}

/* Each label starts with a line break, which the kernel escapes in a process's own name. */
static int64_t field(const char *status, const char *label) {
  const char *found = strstr(status, label);
  return found ? strtoll(found + strlen(label), NULL, 10) : 0;
}

/* Once the main thread has exited, only the other threads show the process's memory. */
static void read_living_thread(const Host *host, const char *process, char status[TEXT_BYTES]) {
  char path[PATH_MAX];
  join_path(path, process, "task");
  DIR *threads = list_folder(host->proc, path);
  if (!threads) return;
  for (const char *thread; (thread = next_name(threads));)
    if (read_text(dirfd(threads), thread, "status", status) && field(status, "\nVmRSS:")) break;
  must(closedir(threads), "close", path);
}

static void add_memory(const Host *host, const char *process, Usage *usage) {
  char status[TEXT_BYTES];
  if (!read_text(host->proc, process, "status", status)) return;
  usage->runnable |= strstr(status, "\nState:\tR") != NULL;
  usage->tasks += field(status, "\nThreads:");
  if (!field(status, "\nVmRSS:")) read_living_thread(host, process, status);
  usage->memory_kib += field(status, "\nVmRSS:") + field(status, "\nVmSwap:") + field(status, "\nVmPTE:");
  usage->stack_kib += field(status, "\nVmStk:");
}

static int64_t own_cpu_us(pid_t pid) {
  clockid_t clock;
  struct timespec used;
  if (clock_getcpuclockid(pid, &clock) || clock_gettime(clock, &used)) return 0;
  return used.tv_sec * 1000000 + used.tv_nsec / 1000;
}

static int64_t reaped_cpu_us(const Host *host, const char *process) {
  char text[TEXT_BYTES];
  long long user, system;
  if (!read_text(host->proc, process, "stat", text)) return 0;
  const char *after_name = strrchr(text, ')');
  const char *format = ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld";
  if (!after_name || sscanf(after_name, format, &user, &system) != 2) return 0;
  return (user + system) * 1000000 / sysconf(_SC_CLK_TCK);
}

Usage measure(const Host *host, pid_t leader, bool whole_group) {
  Usage usage = {0};
  if (!whole_group) {
    char process[16];
    snprintf(process, sizeof process, "%d", leader);
    add_memory(host, process, &usage);
    usage.cpu_us = own_cpu_us(leader);
    return usage;
  }
  DIR *processes = list_folder(host->proc, ".");
  if (!processes) fail("list", "/proc");
  for (const char *process; (process = next_name(processes));) {
    pid_t pid = atoi(process);
    if (pid <= 0 || getpgid(pid) != leader) continue;
    add_memory(host, process, &usage);
    usage.cpu_us += own_cpu_us(pid) + reaped_cpu_us(host, process);
  }
  must(closedir(processes), "close", "/proc");
  return usage;
}
