/*
 * The other half of ../protocol.ts.
 * A request is a 32-bit length, then strings that each end in a zero byte.
 * A reply is a row of doubles, then the head of the output, what was kept of stderr, the kept files,
 * and the head of a transcript.
 */
#include "supervisor.h"
#include <sys/uio.h>

static bool read_exactly(void *data, size_t bytes) {
  for (size_t done = 0; done < bytes;) {
    long got = must(read(STDIN_FILENO, (char *)data + done, bytes - done), "read", "a request");
    if (!got) return false;
    done += got;
  }
  return true;
}

static char *text(char **cursor) {
  char *start = *cursor;
  *cursor += strlen(start) + 1;
  return start;
}

static int64_t number(char **cursor) { return strtoll(text(cursor), NULL, 10); }

static char **list(char **cursor, char ***slots) {
  char **start = *slots;
  for (int64_t left = number(cursor); left > 0; left--) *(*slots)++ = text(cursor);
  *(*slots)++ = NULL;
  return start;
}

/* Returns the memory that the request points into, or NULL once the server is gone. */
void *read_request(Request *request) {
  uint32_t bytes;
  if (!read_exactly(&bytes, sizeof bytes)) return NULL;
  char **storage = allocate(bytes * (sizeof(char *) + 1));
  char **slots = storage, *cursor = (char *)(storage + bytes);
  if (!read_exactly(cursor, bytes)) {
    free(storage);
    return NULL;
  }
  request->cpu_ms = number(&cursor);
  request->wall_ms = number(&cursor);
  request->memory_kib = number(&cursor);
  request->output_bytes = number(&cursor);
  request->tasks = number(&cursor);
  request->disk_bytes = number(&cursor);
  request->may_start_processes = number(&cursor);
  request->any_address_space = number(&cursor);
  request->side = number(&cursor);
  request->transcribed = number(&cursor);
  request->program_folder = text(&cursor);
  request->input = text(&cursor);
  request->output_file = text(&cursor);
  request->keep_in = text(&cursor);
  request->spill = text(&cursor);
  request->argv = list(&cursor, &slots);
  request->env = list(&cursor, &slots);
  request->files = list(&cursor, &slots);
  request->keep = list(&cursor, &slots);
  request->passing = list(&cursor, &slots);
  return storage;
}

static size_t kept_of(int64_t bytes) { return bytes < 0 ? 0 : bytes < HEAD_BYTES ? bytes : HEAD_BYTES; }

void write_reply(const Result *result) {
  const Log *log = &result->log;
  size_t head = kept_of(result->output.bytes), logged = kept_of(log->bytes), half = HEAD_BYTES / 2;
  double row[] = {
      head,
      logged,
      result->kept.bytes,
      result->excess,
      !result->stopped && WIFEXITED(result->status) ? WEXITSTATUS(result->status) : -1,
      !result->stopped && WIFSIGNALED(result->status) ? WTERMSIG(result->status) : 0,
      result->peak.cpu_us / 1000.0,
      result->wall_us / 1000.0,
      result->peak.memory_kib,
      result->peak.stack_kib,
      result->output.bytes,
      result->output.spill >= 0,
      result->interactor_first,
      result->late_cpu_us / 1000.0,
      kept_of(result->transcript.bytes),
      result->transcript.bytes,
  };
  bool wrapped = log->bytes > HEAD_BYTES;
  size_t oldest = wrapped ? log->bytes % half : 0;
  struct iovec parts[] = {
      {row, sizeof row},
      {(void *)result->output.head, head},
      {(void *)log->kept, wrapped ? half : logged},
      {(void *)(log->kept + half + oldest), wrapped ? half - oldest : 0},
      {(void *)(log->kept + half), oldest},
      {(void *)result->kept.data, result->kept.bytes},
      {(void *)result->transcript.head, kept_of(result->transcript.bytes)},
  };
  size_t sent = must(writev(STDOUT_FILENO, parts, COUNT(parts)), "write", "a reply");
  for (size_t i = 0; i < COUNT(parts); i++) {
    size_t done = sent < parts[i].iov_len ? sent : parts[i].iov_len;
    write_all(STDOUT_FILENO, (char *)parts[i].iov_base + done, parts[i].iov_len - done, "a reply");
    sent -= done;
  }
}
