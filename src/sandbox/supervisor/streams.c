/* A command's input and output. Each can be opened again by name, as /dev/stdin and the like. */
#include "supervisor.h"
#include <sys/mman.h>

/* A sealed copy in memory: it can be sought and mapped like the file, but leads nowhere. */
int open_input(const Host *host, const char *path) {
  int copy = must(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "create", "standard input");
  if (*path) {
    int file = must(open(path, O_RDONLY | O_CLOEXEC), "open", path);
    copy_file(file, copy, path);
    must(close(file), "close", path);
  }
  must(fcntl(copy, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL), "seal", "standard input");
  char name[32];
  snprintf(name, sizeof name, "self/fd/%d", copy);
  int input = must(openat(host->proc, name, O_RDONLY | O_CLOEXEC), "reopen", "standard input");
  must(close(copy), "close", "standard input");
  return input;
}

void open_pipe(int ends[2]) {
  must(pipe2(ends, O_CLOEXEC), "create", "a pipe");
  must(fcntl(ends[0], F_SETFL, O_NONBLOCK), "set up", "a pipe");
  must(fchmod(ends[1], 0622), "share", "a pipe");
}

static size_t read_ready(int fd, char *into, size_t most) {
  long got = read(fd, into, most);
  return got < 0 && errno == EAGAIN ? 0 : must(got, "read", "the command's output");
}

/* Reads once, and says whether there was anything. Nothing past the limit is stored. */
bool read_output(int fd, const Request *request, Output *output) {
  char chunk[HEAD_BYTES];
  bool in_head = output->bytes < HEAD_BYTES;
  size_t got = in_head ? read_ready(fd, output->head + output->bytes, HEAD_BYTES - output->bytes)
                       : read_ready(fd, chunk, sizeof chunk);
  output->bytes += got;
  if (!got || in_head || output->bytes > request->output_bytes) return got;
  if (output->spill < 0) {
    output->spill = must(open(request->spill, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), "make", request->spill);
    write_all(output->spill, output->head, HEAD_BYTES, request->spill);
  }
  write_all(output->spill, chunk, got, request->spill);
  return true;
}

bool read_log(int fd, Log *log) {
  size_t half = HEAD_BYTES / 2;
  size_t at = log->bytes < HEAD_BYTES ? (size_t)log->bytes : half + log->bytes % half;
  size_t got = read_ready(fd, log->kept + at, HEAD_BYTES - at);
  log->bytes += got;
  return got;
}

/* -1 unless the command left a regular file of this name. */
static int open_written(int scratch, const char *name) {
  struct stat about;
  bool found = fstatat(scratch, name, &about, AT_SYMLINK_NOFOLLOW) == 0;
  if (!found && errno != ENOENT) fail("find", name);
  if (!found || !S_ISREG(about.st_mode)) return -1;
  if (faccessat(scratch, name, R_OK, 0) < 0) must(fchmodat(scratch, name, 0600, 0), "unlock", name);
  return must(openat(scratch, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC), "open", name);
}

void take_output_file(int scratch, const Request *request, Output *output) {
  int file = open_written(scratch, request->output_file);
  if (file < 0) {
    output->bytes = -1;
    return;
  }
  while (output->bytes <= request->output_bytes && read_output(file, request, output)) continue;
  must(close(file), "close", request->output_file);
}

void take_kept_files(int scratch, const Request *request, Kept *kept) {
  kept->bytes = 0;
  for (int i = 0; i < MOST_KEPT_FILES && request->keep[i]; i++) {
    char *entry = kept->data + kept->bytes;
    int file = open_written(scratch, request->keep[i]);
    double size = file < 0 ? -1.0 : read_ready(file, entry + sizeof size, HEAD_BYTES);
    memcpy(entry, &size, sizeof size);
    kept->bytes += sizeof size + (file < 0 ? 0 : (size_t)size);
    if (file >= 0) must(close(file), "close", request->keep[i]);
  }
}
