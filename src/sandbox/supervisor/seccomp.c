/*
 * Two filters. The long one is loaded once and inherited; loading it per command would cost as
 * much as the command. The short one takes away what only the supervisor needs.
 * A refused call fails with an error, since runtimes probe for what the kernel has.
 */
#include "calls.h"
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#if defined(__x86_64__) && !defined(__ILP32__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#error "The sandbox is written for x86-64 and arm64."
#endif

#define X32_CALLS 0x40000000
#define KILL_PROCESS 0x80000000U
#define ALLOW SECCOMP_RET_ALLOW
#define REFUSE(error) (SECCOMP_RET_ERRNO | (error))
#define WHOLE (~0U)
#define NEW_NAMESPACES \
  (CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET)
#define ALL(array) (array), COUNT(array)
#define ONE_OF(...) ALL(((const int[]){__VA_ARGS__}))

enum { GET_VECTOR_LENGTH = 51 /* prctl, which Java asks on arm64 */ };

typedef struct {
  struct sock_filter steps[512];
  unsigned short length;
} Filter;

static void add(Filter *filter, int code, uint32_t value, int if_true, int if_false) {
  filter->steps[filter->length++] = (struct sock_filter){code, if_true, if_false, value};
}

static void load(Filter *filter, size_t offset) { add(filter, BPF_LD | BPF_W | BPF_ABS, offset, 0, 0); }
static void answer(Filter *filter, uint32_t action) { add(filter, BPF_RET | BPF_K, action, 0, 0); }

/* Answers if the loaded word is among `values` (at most 255), and otherwise goes on. */
static void on_any(Filter *filter, const int *values, size_t count, uint32_t action) {
  for (size_t i = 0; i < count; i++) add(filter, BPF_JMP | BPF_JEQ | BPF_K, values[i], count - 1 - i, i == count - 1);
  answer(filter, action);
}

/* Decides `call` by whether the low half of one argument, masked, is among `values`. */
static void by_argument(Filter *filter, int call, int argument, uint32_t mask, const int *values, size_t count,
                        uint32_t if_so, uint32_t if_not) {
  add(filter, BPF_JMP | BPF_JEQ | BPF_K, call, 0, count + 4);
  load(filter, offsetof(struct seccomp_data, args) + argument * sizeof(uint64_t));
  add(filter, BPF_ALU | BPF_AND | BPF_K, mask, 0, 0);
  on_any(filter, values, count, if_so);
  answer(filter, if_not);
}

static void install(Filter *filter) {
  struct sock_fprog program = {filter->length, filter->steps};
  must(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &program), "load", "a seccomp filter");
}

/*
 * No nameless files, whose size could not be polled. And no truncating without writing, which
 * Landlock lets through before ABI 3.
 */
static void allow_opening(Filter *filter, int call, int flags) {
  by_argument(filter, call, flags, O_ACCMODE | O_TRUNC | (O_TMPFILE & ~O_DIRECTORY),
              ONE_OF(O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC), ALLOW, REFUSE(EACCES));
}

void load_shared_filter(void) {
  Filter storage = {.length = 0}, *filter = &storage;
  load(filter, offsetof(struct seccomp_data, arch));
  add(filter, BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0);
  answer(filter, KILL_PROCESS);
  load(filter, offsetof(struct seccomp_data, nr));
  add(filter, BPF_JMP | BPF_JGE | BPF_K, X32_CALLS, 0, 1);
  answer(filter, REFUSE(ENOSYS));

  /* Shared anonymous memory stays allocated without being resident. */
  by_argument(filter, SYS_mmap, 3, MAP_SHARED | MAP_ANONYMOUS, ONE_OF(MAP_SHARED | MAP_ANONYMOUS), REFUSE(EPERM), ALLOW);
  allow_opening(filter, SYS_openat, 2);
#ifdef __x86_64__
  allow_opening(filter, SYS_open, 1);
  on_any(filter, ALL(FOR_COMPILERS), ALLOW);
#endif
  by_argument(filter, SYS_madvise, 2, WHOLE,
              ONE_OF(MADV_NORMAL, MADV_RANDOM, MADV_SEQUENTIAL, MADV_WILLNEED, MADV_DONTNEED, MADV_FREE, MADV_DONTFORK,
                     MADV_DOFORK, MADV_HUGEPAGE, MADV_NOHUGEPAGE, MADV_DONTDUMP, MADV_DODUMP),
              ALLOW, REFUSE(EINVAL));
  by_argument(filter, SYS_clone, 0, NEW_NAMESPACES, ONE_OF(0), ALLOW, REFUSE(EPERM));
  by_argument(filter, SYS_prlimit64, 0, WHOLE, ONE_OF(0), ALLOW, REFUSE(EPERM));
  /* No locks or leases, which others could see, and no owner to send signals to. */
  by_argument(filter, SYS_fcntl, 1, WHOLE,
              ONE_OF(F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_ADD_SEALS), ALLOW, REFUSE(EINVAL));
  by_argument(filter, SYS_ioctl, 1, WHOLE, ONE_OF(FIONREAD, FIONBIO, FIOCLEX, FIONCLEX), ALLOW, REFUSE(ENOTTY));
  on_any(filter, ALL(FOR_EVERYONE), ALLOW);
  on_any(filter, ALL(FOR_THE_SUPERVISOR), ALLOW);
  on_any(filter, ALL(FOR_ITSELF_ONLY), ALLOW);
  on_any(filter, ALL(WITHOUT_EFFECT), ALLOW);
  on_any(filter, ONE_OF(SYS_prctl), ALLOW);
  on_any(filter, ONE_OF(SYS_socket), REFUSE(EACCES));
  /* Go's linker does without it only when it is refused in this way. */
  on_any(filter, ONE_OF(SYS_fallocate), REFUSE(EOPNOTSUPP));
  /* This also sends glibc from clone3, whose flags a filter cannot read, back to clone. */
  answer(filter, REFUSE(ENOSYS));
  install(filter);
}

/*
 * Node.js makes a pipe non-blocking, and then loses what it has not yet written when a program exits.
 * It is told that this worked, so writing to standard output and error stays as it is for a file.
 */
static void keep_output_blocking(Filter *filter) {
  add(filter, BPF_JMP | BPF_JEQ | BPF_K, SYS_ioctl, 0, 7);
  load(filter, offsetof(struct seccomp_data, args[1]));
  add(filter, BPF_JMP | BPF_JEQ | BPF_K, FIONBIO, 0, 4);
  load(filter, offsetof(struct seccomp_data, args[0]));
  on_any(filter, ONE_OF(STDOUT_FILENO, STDERR_FILENO), REFUSE(0));
  answer(filter, ALLOW);
}

/* The shared filter has already checked the architecture. */
void load_command_filter(bool may_start_processes) {
  Filter storage = {.length = 0}, *filter = &storage;
  int self = syscall(SYS_getpid), thread = CLONE_THREAD | CLONE_FILES;
  load(filter, offsetof(struct seccomp_data, nr));
  on_any(filter, ALL(FOR_THE_SUPERVISOR), REFUSE(EPERM));
  on_any(filter, ALL(WITHOUT_EFFECT), REFUSE(0));
  for (size_t i = 0; i < COUNT(FOR_ITSELF_ONLY); i++)
    by_argument(filter, FOR_ITSELF_ONLY[i], 0, WHOLE, &self, 1, ALLOW, REFUSE(EPERM));
  by_argument(filter, SYS_prctl, 0, WHOLE, ONE_OF(PR_SET_NAME, PR_GET_NAME, GET_VECTOR_LENGTH), ALLOW, REFUSE(EINVAL));
  keep_output_blocking(filter);
  if (!may_start_processes) {
    by_argument(filter, SYS_clone, 0, thread, &thread, 1, ALLOW, REFUSE(EPERM));
#ifdef __x86_64__
    on_any(filter, ALL(FOR_COMPILERS), REFUSE(EPERM));
#endif
  }
  answer(filter, ALLOW);
  install(filter);
}
