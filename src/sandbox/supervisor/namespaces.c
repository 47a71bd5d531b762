/* The first tier: namespaces, and a read-only root with nothing in it but the toolchains. */
#include "supervisor.h"
#include <sys/mount.h>
#include <sys/utsname.h>

enum { ATTRIBUTE_READ_ONLY = 1, ATTRIBUTE_NO_SETUID = 2, WITH_SUBMOUNTS = 0x8000 };

static void write_setting(const char *path, const char *text) {
  int fd = must(open(path, O_WRONLY | O_CLOEXEC), "open", path);
  write_all(fd, text, strlen(text), path);
  must(close(fd), "close", path);
}

static void map_to_itself(const char *path, unsigned id) {
  char line[64];
  snprintf(line, sizeof line, "%u %u 1", id, id);
  write_setting(path, line);
}

static bool counts_tasks_per_namespace(void) {
  struct utsname system;
  int major, minor;
  must(uname(&system), "read", "the kernel's version");
  return sscanf(system.release, "%d.%d", &major, &minor) == 2 && major * 1000 + minor >= 5014;
}

void enter_namespaces(Host *host) {
  if (!host->uid) {
    unsigned uid = geteuid(), gid = getegid();
    must(unshare(CLONE_NEWUSER), "create", "a user namespace");
    write_setting("/proc/self/setgroups", "deny");
    map_to_itself("/proc/self/uid_map", uid);
    map_to_itself("/proc/self/gid_map", gid);
    if (uid && counts_tasks_per_namespace()) host->other_tasks = 2; /* the keeper and the worker */
  }
  must(unshare(CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS), "create", "namespaces");
  must(mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL), "keep mounts from", "the host");
  must(sethostname("sandbox", strlen("sandbox")), "set", "the host name");
}

static void make_read_only(const char *path, int flags) {
  struct {
    uint64_t set, clear, propagation, user_namespace;
  } attributes = {.set = ATTRIBUTE_READ_ONLY | ATTRIBUTE_NO_SETUID, .propagation = MS_PRIVATE};
  must(syscall(CALL_MOUNT_SETATTR, AT_FDCWD, path, flags, &attributes, sizeof attributes), "make read-only", path);
}

static void bind_read_only(const char *source, const char *target) {
  must(mount(source, target, NULL, MS_BIND | MS_REC, NULL), "mount", source);
  make_read_only(target, WITH_SUBMOUNTS);
}

/* Where `path` lies in the new root, with its parent folders made. */
static void place(const Host *host, const char *path, char target[PATH_MAX]) {
  join_path(target, host->folder, path + 1);
  for (char *slash = target + strlen(host->folder); (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    if (mkdir(target, 0755) < 0 && errno != EEXIST) fail("make", target);
  }
}

static void expose(const Host *host, const char *source, const char *path) {
  char target[PATH_MAX];
  struct stat about;
  /* A supervisor may start long after the list was made. */
  if (stat(source, &about) < 0) {
    if (errno == ENOENT) return;
    fail("find", source);
  }
  place(host, path, target);
  must(S_ISDIR(about.st_mode) ? mkdir(target, 0755) : mknod(target, S_IFREG | 0644, 0), "make", target);
  bind_read_only(source, target);
}

static void add_link(const Host *host, const char *path, const char *destination) {
  char target[PATH_MAX];
  place(host, path, target);
  must(symlink(destination, target), "link", path);
}

void build_root(Host *host, char **view) {
  must(mount("root", host->folder, "tmpfs", MS_NOSUID | MS_NODEV, "mode=755"), "mount", host->folder);
  for (; *view; view += 2) {
    if (*view[1]) add_link(host, view[0], view[1]);
    else expose(host, view[0], view[0]);
  }
  expose(host, "/dev/null", "/dev/null");
  expose(host, "/dev/urandom", "/dev/urandom");
  expose(host, "/dev/urandom", "/dev/random");
  /* It reads the same, but cannot be mapped as shared memory, which no limit would count. */
  expose(host, "/dev/full", "/dev/zero");
  add_link(host, "/dev/fd", "/proc/self/fd");
  add_link(host, "/dev/stdin", "/proc/self/fd/0");
  add_link(host, "/dev/stdout", "/proc/self/fd/1");
  add_link(host, "/dev/stderr", "/proc/self/fd/2");
  char path[PATH_MAX];
  place(host, "/scratch/", path);
  place(host, "/program/", path);
  place(host, "/proc/", path);
  must(mount("proc", path, "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, "hidepid=invisible,subset=pid"), "mount", "/proc");
  make_read_only(host->folder, 0);
  /* Only kernels built for checkpointing have it. It acts on the writer's own pid namespace. */
  host->last_pid = open("/proc/sys/kernel/ns_last_pid", O_WRONLY | O_CLOEXEC);
}

/* Mounting is slow and a program runs many times, so its folder stays until another is wanted. */
void show_program_folder(const Host *host, const char *folder) {
  char target[PATH_MAX];
  struct stat shown, wanted;
  join_path(target, host->folder, "program");
  must(stat(target, &shown), "find", target);
  must(stat(*folder ? folder : host->folder, &wanted), "find", folder);
  if (shown.st_dev == wanted.st_dev && (!*folder || shown.st_ino == wanted.st_ino)) return;
  if (umount2(target, MNT_DETACH) < 0 && errno != EINVAL) fail("unmount", target);
  if (*folder) bind_read_only(folder, target);
}
