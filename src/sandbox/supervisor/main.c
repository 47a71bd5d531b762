/*
 * Theory of operation
 *
 * The server keeps one supervisor per judging slot, and sends it one command at a time
 * (protocol.c). Whatever is slow to set up is set up once, and inherited by every command:
 *
 *   - in the first tier, pid, mount, network, IPC and host name namespaces, and a read-only
 *     root that holds only the toolchains (namespaces.c);
 *   - in both tiers, a list of allowed system calls (seccomp.c).
 *
 * For each command, a child that shares our memory until exec (launch.c) enters that root,
 * takes its limits, gives up its privileges (identity.c), and confines itself with Landlock
 * (landlock.c) and a second, short filter. We drain its pipes and poll its usage until it ends
 * or passes a limit, then kill and reap its whole process group, which it cannot leave (run.c).
 * Only then do we open what it wrote. A scratch folder that was touched is never used again.
 *
 * A supervisor is two processes. The worker does all of the above, and exits when the server's
 * end of its standard input closes, as it does however the server dies. The keeper waits for
 * the worker, and kills any command that it left. In the first tier the worker is process 1
 * of its namespace, so the kernel does that too.
 *
 * An interactor runs under a second supervisor, the slot's partner (dialogue.c).
 *
 * A reply only ever describes the command. Any failure of our own goes to standard error and
 * ends the supervisor, and the server starts another.
 *
 *   supervisor namespaces|landlock FOLDER [PATH LINK-TARGET]...   (no target: expose PATH)
 *   supervisor claim PARENT                                       (see claim_folder)
 */
#include "supervisor.h"
#include <sys/ioctl.h>
#include <sys/mman.h>

static void serve(Host *host, char **view) {
  if (host->namespaces) {
    must(prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0), "follow", "the keeper");
    build_root(host, view);
  }
  const char *root = host->namespaces ? host->folder : "";
  char proc[PATH_MAX];
  join_path(proc, root, "proc");
  host->proc = must(open(proc, O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open", proc);
  prepare_landlock(host, view);
  must(prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "adopt", "orphans");
  /* With huge pages, touching one byte would count as 2 MiB on some hosts and not on others. */
  must(prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0), "turn off", "huge pages");
  must(prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "hide", "the supervisor's memory");
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up", "new privileges");
  load_shared_filter();

  Scratch scratch = {.fd = -1};
  Result *result = allocate(sizeof *result);
  Request request;
  for (void *storage; (storage = read_request(&request)); free(storage)) {
    if (host->namespaces) show_program_folder(host, request.program_folder);
    prepare_scratch(host, &request, &scratch);
    run(host, &request, &scratch, result);
    write_reply(result);
    if (scratch_touched(&scratch)) discard_scratch(host, &scratch);
  }
}

static int keep(const Host *host, pid_t worker) {
  int status;
  must(waitpid(worker, &status, 0), "wait for", "the worker");
  if (!host->namespaces) {
    if (*host->group && kill(-*host->group, SIGKILL) < 0 && errno != ESRCH) fail("kill", "the command");
    while (wait(NULL) > 0) continue;
    remove_tree(AT_FDCWD, host->scratch);
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/*
 * Ctrl-C is for the server alone. A new session would do as much, but Linux may share the processor
 * equally between sessions, and the commands' low priority would then count for nothing.
 */
static void leave_terminal(void) {
  must(setpgid(0, 0), "leave", "the server's process group");
  int terminal = open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (terminal < 0) return;
  must(ioctl(terminal, TIOCNOTTY), "leave", "the terminal");
  must(close(terminal), "close", "the terminal");
}

int main(int argc, char **argv) {
  errno = EINVAL;
  if (argc < 3 || argc % 2 == 0) fail("understand", "the arguments");
  if (!strcmp(argv[1], "claim")) {
    claim_folder(STDIN_FILENO, argv[2]);
    return 0;
  }
  must(syscall(CALL_CLOSE_RANGE, PARTNER_SOCKET + 1, ~0U, 0), "close", "inherited files");
  must(fcntl(PARTNER_SOCKET, F_SETFD, FD_CLOEXEC), "hide", "the partner's socket");
  leave_terminal();
  umask(0);
  Host host = {.namespaces = !strcmp(argv[1], "namespaces"), .folder = argv[2], .last_pid = -1};
  join_path(host.scratch, host.folder, "scratch");
  host.group = mmap(NULL, sizeof(pid_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (host.group == MAP_FAILED) fail("map", "the keeper's page");
  choose_identity(&host);
  if (host.namespaces) enter_namespaces(&host);
  must(prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "adopt", "orphans");
  pid_t worker = must(fork(), "start", "the worker");
  if (worker) return keep(&host, worker);
  serve(&host, argv + 3);
  return 0;
}
