/* reach WHAT [ARGUMENT]: tries one thing, and prints "done" or "refused". It touches only what it is given. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#define IS(name) (!strcmp(what, name))

static int child_ran(pid_t pid) {
  if (pid == 0) _exit(0);
  return pid > 0 && wait(NULL) > 0;
}

static int in_child(pid_t (*leave)(void)) {
  int status;
  if (fork() == 0) _exit(leave() < 0);
  return wait(&status) > 0 && status == 0;
}

static pid_t new_group(void) { return setpgid(0, 0); }

static int shared_map(int flags, int fd) {
  return mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | flags, fd, 0) != MAP_FAILED;
}

static int attempt(const char *what, char *target) {
  char path[4200];
  int number = atoi(target), pair[2];
  if (IS("read")) return read(open(target, O_RDONLY), path, 1) == 1;
  if (IS("write")) return write(open(target, O_WRONLY), "x", 1) == 1;
  if (IS("create")) return open(target, O_WRONLY | O_CREAT, 0644) >= 0;
  if (IS("find")) return stat(target, &(struct stat){0}) == 0;
  if (IS("list")) return opendir(target) != NULL;
  if (IS("remove")) return unlink(target) == 0;
  if (IS("rename")) return snprintf(path, sizeof path, "%s-moved", target) && rename(target, path) == 0;
  if (IS("hard-link")) return snprintf(path, sizeof path, "%s-linked", target) && link(target, path) == 0;
  if (IS("truncate")) return truncate(target, 0) == 0;
  if (IS("open-truncating")) return open(target, O_RDONLY | O_TRUNC) >= 0;
  if (IS("chmod")) return chmod(target, 0777) == 0;
  if (IS("utime")) return utime(target, &(struct utimbuf){0}) == 0;
  if (IS("symlink")) return symlink(target, "out") == 0;
  if (IS("fifo")) return mkfifo("out", 0666) == 0;
  if (IS("folder")) return mkdir("out", 0777) == 0;
  if (IS("nameless-file")) return open(".", O_TMPFILE | O_WRONLY, 0600) >= 0;

  struct sockaddr_in port = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
  struct sockaddr_un named = {AF_UNIX};
  strncpy(named.sun_path, target, sizeof named.sun_path - 1);
  if (IS("tcp")) return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&port, sizeof port) == 0;
  if (IS("udp")) return sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (void *)&port, sizeof port) == 1;
  if (IS("unix")) return connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&named, sizeof named) == 0;
  if (IS("pair-send")) /* the call that could name another socket, here with none */
    return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 && sendto(pair[0], "x", 1, 0, NULL, 0) == 1;

  pid_t pid;
  if (IS("fork")) return child_ran(fork());
  if (IS("spawn")) return !posix_spawn(&pid, "/bin/true", NULL, NULL, (char *[]){"true", NULL}, NULL) && child_ran(pid);
  if (IS("new-session")) return in_child(setsid);
  if (IS("new-group")) return in_child(new_group);
  if (IS("unshare")) return unshare(CLONE_FILES) == 0;
  if (IS("kill")) return kill(number, SIGCONT) == 0;
  if (IS("tgkill")) return syscall(SYS_tgkill, number, number, SIGCONT) == 0;
  if (IS("sigqueue")) return sigqueue(number, SIGCONT, (union sigval){0}) == 0;
  if (IS("own-signals")) return pipe(pair) == 0 && fcntl(pair[0], F_SETOWN, number) == 0;
  if (IS("prlimit")) return prlimit(number, RLIMIT_CORE, NULL, &(struct rlimit){0}) == 0;
  if (IS("renice")) return setpriority(PRIO_PROCESS, number, 19) == 0;
  if (IS("environ") || IS("cmdline"))
    return snprintf(path, sizeof path, "/proc/%d/%s", number, what) && attempt("read", path);
  if (IS("signal-parent")) return kill(getppid(), 0) == 0;

  if (IS("memfd")) return memfd_create("held", 0) >= 0;
  if (IS("shared-map")) return shared_map(MAP_ANONYMOUS, -1);
  if (IS("shared-zero")) return shared_map(0, open("/dev/zero", O_RDWR));
  if (IS("system-v")) return (number = shmget(IPC_PRIVATE, 4096, 0600)) >= 0 && !shmctl(number, IPC_RMID, NULL);
  if (IS("big-pipe")) return pipe(pair) == 0 && fcntl(pair[0], F_SETPIPE_SZ, 1 << 17) > 0;
  if (IS("reserve")) return mmap(NULL, 1L << 38, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
  if (IS("inherited-file")) {
    for (int fd = 3; fd < 64; fd++)
      if (fcntl(fd, F_GETFD) >= 0) return 1;
    return 0;
  }
  abort();
}

int main(int argc, char **argv) {
  puts(attempt(argv[1], argc > 2 ? argv[2] : "") ? "done" : "refused");
}
