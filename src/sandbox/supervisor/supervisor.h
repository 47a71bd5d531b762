/* What the supervisor's files share. The theory of operation is in main.c. */
#pragma once
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Newer than some hosts' headers. These numbers are the same on every architecture. */
enum {
  CALL_CLOSE_RANGE = 436,
  CALL_FACCESSAT2 = 439,
  CALL_EPOLL_PWAIT2 = 441,
  CALL_MOUNT_SETATTR = 442,
  CALL_LANDLOCK_CREATE = 444,
  CALL_LANDLOCK_ADD_RULE = 445,
  CALL_LANDLOCK_RESTRICT = 446,
};

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define HEAD_BYTES 65536
#define MOST_SCRATCH_ENTRIES 4096
#define MOST_KEPT_FILES 8
#define PARTNER_SOCKET 3

/* Settled at start. */
typedef struct {
  bool namespaces;
  const char *folder; /* this supervisor's own; with namespaces, the commands' root */
  char scratch[PATH_MAX];
  int proc;
  int last_pid; /* sets the namespace's process counter, or is -1 */
  int landlock_abi;
  int *readable; /* what Landlock lets every command read */
  int readable_count;
  int null_device;
  uid_t uid;              /* what root's commands run as; 0 leaves the user as it is */
  int reading_capability; /* goes with `uid` */
  int other_tasks;        /* ours that RLIMIT_NPROC counts too; -1 if it counts strangers */
  volatile pid_t *group;  /* the running command's process group, shared with the keeper */
} Host;

typedef enum { ALONE, SUBMISSION, INTERACTOR } Side;

typedef struct {
  int64_t cpu_ms, wall_ms, memory_kib, output_bytes, tasks, disk_bytes;
  bool may_start_processes, any_address_space;
  const char *program_folder, *input, *output_file, *keep_in, *spill; /* "" when absent */
  char **argv, **env, **files, **keep;                                /* files: name, source, name, ... */
  Side side;
  bool transcribed;
  char **passing; /* an interactor's exit statuses after which the submission may go on */
} Request;

typedef enum {
  WITHIN_LIMITS, OVER_CPU, OVER_WALL, OVER_MEMORY, OVER_OUTPUT, OVER_TASKS, OVER_DISK, DISMISSED, JAMMED
} Excess;

typedef struct {
  int64_t cpu_us, memory_kib, stack_kib, tasks;
  bool runnable; /* the main thread of one of its processes has the processor, or waits for it */
} Usage;

typedef struct {
  char head[HEAD_BYTES];
  int64_t bytes; /* -1 when the output file was not written */
  int spill;     /* holds all of it once it outgrows `head`, or is -1 */
} Output;

typedef struct {
  char kept[HEAD_BYTES]; /* the first half is its start, the second a ring of its end */
  int64_t bytes;
} Log;

typedef struct {
  char data[MOST_KEPT_FILES * (sizeof(double) + HEAD_BYTES)]; /* for each, its size or -1, and its start */
  size_t bytes;
} Kept;

typedef struct {
  char head[HEAD_BYTES];
  int64_t bytes;
  char speaker; /* the mark of whoever is in the middle of a line, or 0 */
} Transcript;

typedef struct {
  Excess excess;
  bool stopped;
  int status;
  int64_t wall_us;
  bool interactor_first;
  int64_t late_cpu_us; /* of both sides, in the second half of the time on the clock */
  Usage peak;
  Output output;
  Log log;
  Kept kept;
  Transcript transcript;
} Result;

typedef struct {
  int fd;
  int64_t capacity;
} Scratch;

typedef struct {
  bool open;
  int from, to;
  char mark;
  int held;                 /* a file in memory, since commands would inherit the peak of our own memory */
  int64_t start, end, room; /* what it holds and has not passed on; it reads only while `end` is below `room` */
} Relay;

typedef struct {
  Side side;
  Relay relays[2];
  int input, output; /* this command's ends of the pipes */
  int64_t busy_us;                 /* how long the interactor has computed, or waited for the processor */
  int64_t last_cpu_us, last_wall_us; /* when that was last added to */
  bool over, failed; /* what the submission's side has heard of the interactor */
  int unread, stuck_looks; /* the interactor's waiting input, and for how long it has been unable to write */
} Dialogue;

/* io.c */
_Noreturn void fail(const char *action, const char *object);
long must(long result, const char *action, const char *object);
void *allocate(size_t bytes);
void join_path(char path[PATH_MAX], const char *folder, const char *name);
void write_all(int fd, const void *data, size_t bytes, const char *object);
int64_t copy_file(int from, int to, const char *object);
/* protocol.c */
void *read_request(Request *request);
void write_reply(const Result *result);
/* identity.c */
void choose_identity(Host *host);
void drop_privileges(const Host *host);
/* namespaces.c */
void enter_namespaces(Host *host);
void build_root(Host *host, char **view);
void show_program_folder(const Host *host, const char *folder);
/* landlock.c */
void prepare_landlock(Host *host, char **view);
void restrict_files(const Host *host, const Request *request, int scratch);
/* seccomp.c */
void load_shared_filter(void);
void load_command_filter(bool may_start_processes);
/* folders.c */
DIR *list_folder(int parent, const char *name);
const char *next_name(DIR *listing);
void remove_tree(int parent, const char *name);
int64_t tree_bytes(int folder);
void keep_tree(int from, int to);
void claim_folder(int own, const char *parent);
/* scratch.c */
void prepare_scratch(const Host *host, const Request *request, Scratch *scratch);
bool scratch_touched(const Scratch *scratch);
void discard_scratch(const Host *host, Scratch *scratch);
/* streams.c */
int open_input(const Host *host, const char *path);
void open_pipe(int ends[2]);
bool read_output(int fd, const Request *request, Output *output);
bool read_log(int fd, Log *log);
void take_output_file(int scratch, const Request *request, Output *output);
void take_kept_files(int scratch, const Request *request, Kept *kept);
/* dialogue.c */
void open_dialogue(Dialogue *dialogue, const Request *request);
bool awaits_interactor(const Dialogue *dialogue);
void hear_interactor(Dialogue *dialogue);
void follow_interactor(Dialogue *dialogue, const Host *host, pid_t pid, Usage usage, int64_t wall_us);
bool is_jammed(Dialogue *dialogue);
void close_dialogue(Dialogue *dialogue, const Request *request, Result *result);
/* relay.c */
void open_relay(Relay *relay, int from, int to, char mark, int64_t room);
enum { RELAY_WISHES = 4 };
void wish_for_relays(const Relay relays[2], struct pollfd wishes[RELAY_WISHES]);
void turn_relays(Relay relays[2], const struct pollfd wishes[RELAY_WISHES], Transcript *transcript);
/* usage.c */
Usage measure(const Host *host, pid_t leader, bool whole_group);
/* launch.c */
pid_t launch(const Host *host, const Request *request, const Scratch *scratch, const int streams[3], int *pidfd);
/* run.c */
void run(const Host *host, const Request *request, const Scratch *scratch, Result *result);
