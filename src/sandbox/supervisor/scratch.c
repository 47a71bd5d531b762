/*
 * The one place where a command may write: a size-capped tmpfs in the first tier, a plain
 * folder in the second. Most commands write nothing, and then the next one gets the same folder.
 * Its times start at zero, and no command can set them back.
 */
#include "supervisor.h"
#include <sys/mount.h>

#define PAGE 65536 /* the largest there is */

bool scratch_touched(const Scratch *scratch) {
  struct stat about;
  must(fstat(scratch->fd, &about), "examine", "the scratch folder");
  return about.st_mtime || about.st_atime;
}

void discard_scratch(const Host *host, Scratch *scratch) {
  must(close(scratch->fd), "close", host->scratch);
  scratch->fd = -1;
  if (host->namespaces) must(umount2(host->scratch, MNT_DETACH), "unmount", host->scratch);
  else remove_tree(AT_FDCWD, host->scratch);
}

static void create(const Host *host, Scratch *scratch) {
  if (host->namespaces) {
    char options[96];
    snprintf(options, sizeof options, "mode=777,size=%lld,nr_inodes=%d", (long long)scratch->capacity,
             MOST_SCRATCH_ENTRIES);
    must(mount("scratch", host->scratch, "tmpfs", MS_NOSUID | MS_NODEV | MS_NOATIME, options), "mount", host->scratch);
  } else {
    must(mkdir(host->scratch, 0777), "make", host->scratch);
  }
  scratch->fd = must(open(host->scratch, O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open", host->scratch);
  must(futimens(scratch->fd, (struct timespec[2]){{0}}), "date", host->scratch);
}

static int64_t capacity_for(const Request *request) {
  int64_t bytes = request->disk_bytes > 0 ? request->disk_bytes : 1; /* to tmpfs, 0 is no limit */
  /* An output file must be able to pass its own limit, or that would look like a full disk. */
  if (*request->output_file && bytes < request->output_bytes + PAGE) bytes = request->output_bytes + PAGE;
  for (char **file = request->files; *file; file += 2) {
    struct stat about;
    must(stat(file[1], &about), "find", file[1]);
    bytes += about.st_size + PAGE;
  }
  return bytes;
}

static void make_parents(int scratch, char *name) {
  for (char *slash = name; (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    if (mkdirat(scratch, name, 0777) < 0 && errno != EEXIST) fail("make", name);
  }
}

void prepare_scratch(const Host *host, const Request *request, Scratch *scratch) {
  int64_t capacity = capacity_for(request);
  if (scratch->fd >= 0 && scratch->capacity != capacity) discard_scratch(host, scratch);
  scratch->capacity = capacity;
  if (scratch->fd < 0) create(host, scratch);
  for (char **file = request->files; *file; file += 2) {
    make_parents(scratch->fd, file[0]);
    int from = must(open(file[1], O_RDONLY | O_CLOEXEC), "open", file[1]);
    int to = must(openat(scratch->fd, file[0], O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), "make", file[0]);
    copy_file(from, to, file[1]);
    must(close(from), "close", file[1]);
    must(close(to), "close", file[0]);
  }
}
