/* From clone to exec. The child borrows our memory, and we sleep until it has let go. */
#include "supervisor.h"

#ifndef CLONE_PIDFD
#define CLONE_PIDFD 0x1000
#endif

#define MIB (1024LL * 1024)
/* Pages are served first. Limits count processor time, so no verdict depends on it. */
#define NICENESS 10

typedef struct {
  const Host *host;
  const Request *request;
  const Scratch *scratch;
  const int *streams;
  volatile bool confined;
  volatile int exec_error;
} Launch;

/* Where the host's own limit is lower, that one holds. */
static void limit(int resource, rlim_t soft, rlim_t hard, const char *name) {
  struct rlimit allowed;
  must(getrlimit(resource, &allowed), "read the limit on", name);
  if (hard < allowed.rlim_max) allowed.rlim_max = hard;
  allowed.rlim_cur = soft < allowed.rlim_max ? soft : allowed.rlim_max;
  must(setrlimit(resource, &allowed), "limit", name);
}

static void cap(int resource, rlim_t most, const char *name) { limit(resource, most, most, name); }

static void set_limits(const Host *host, const Request *request, const Scratch *scratch) {
  rlim_t memory = request->memory_kib * 1024;
  /* Programs ask for an unlimited stack out of habit, and resident memory bounds it anyway. */
  limit(RLIMIT_STACK, memory, RLIM_INFINITY, "the stack");
  /* A backstop. glibc reserves a whole stack and an arena for each thread, and runtimes reserve far more. */
  if (!request->any_address_space)
    cap(RLIMIT_AS, 16384 * MIB + 4 * memory + request->tasks * (memory + 128 * MIB), "address space");
  cap(RLIMIT_CPU, request->cpu_ms / 1000 + 2, "CPU time");
  cap(RLIMIT_FSIZE, scratch->capacity, "file size");
  cap(RLIMIT_NOFILE, request->may_start_processes ? 512 : 64, "open files");
  cap(RLIMIT_SIGPENDING, 1024, "pending signals");
  cap(RLIMIT_CORE, 1, "core dumps"); /* unlike 0, it also stops dumps to a handler */
  if (host->other_tasks >= 0) cap(RLIMIT_NPROC, request->tasks + host->other_tasks, "tasks");
}

static int become_command(void *argument) {
  Launch *launch = argument;
  const Host *host = launch->host;
  const Request *request = launch->request;
  must(setpgid(0, 0), "create", "a process group");
  *host->group = syscall(SYS_getpid);
  if (host->namespaces) must(chroot(host->folder), "enter", host->folder);
  must(fchdir(launch->scratch->fd), "enter", "the scratch folder");
  umask(022);
  if (getpriority(PRIO_PROCESS, 0) < NICENESS) must(setpriority(PRIO_PROCESS, 0, NICENESS), "lower", "the priority");
  drop_privileges(host);
  must(prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0), "follow", "the supervisor");
  restrict_files(host, request, launch->scratch->fd);
  load_command_filter(request->may_start_processes);
  set_limits(host, request, launch->scratch);
  /* Standard error is last, so that until here a failure goes to the server. */
  for (int fd = 0; fd < 3; fd++) must(dup2(launch->streams[fd], fd), "connect", "a standard stream");
  launch->confined = true;
  execve(request->argv[0], request->argv, request->env);
  launch->exec_error = errno;
  _exit(1);
}

pid_t launch(const Host *host, const Request *request, const Scratch *scratch, const int streams[3], int *pidfd) {
  _Alignas(16) char stack[128 * 1024];
  Launch launch = {host, request, scratch, streams, false, 0};
  /* Otherwise a command's pid would tell it how many threads the one before had started. */
  if (host->last_pid >= 0) must(pwrite(host->last_pid, "1", 1, 0), "reset", "the process counter");
  int flags = CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD;
  pid_t pid = must(clone(become_command, stack + sizeof stack, flags, &launch, pidfd), "start", request->argv[0]);
  errno = launch.confined ? launch.exec_error : ECANCELED;
  if (errno) fail("run", request->argv[0]);
  return pid;
}
