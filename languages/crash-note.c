/* Linked into C and C++ programs. A segmentation fault does not say what went wrong, so this notes on
   stderr when it was a stack overflow or a null pointer, and then lets the program die as it would have. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#if defined(__x86_64__)
#define STACK_POINTER(context) ((context)->uc_mcontext.gregs[REG_RSP])
#elif defined(__aarch64__)
#define STACK_POINTER(context) ((context)->uc_mcontext.sp)
#endif

/* System calls go by number, because students define functions of their own named write or raise. */
#define NOTE(text) syscall(SYS_write, 2, text, sizeof text - 1)

enum { MARGIN = 64 * 1024, NULL_PAGE = 4096 };

static char spare_stack[MARGIN];
/* Zero in every thread but the first. */
static __thread uintptr_t stack_end;

static void on_fault(int number, siginfo_t *fault, void *context) {
  uintptr_t address = (uintptr_t)fault->si_addr;
  uintptr_t pointer = STACK_POINTER((ucontext_t *)context);
  int bad_address = fault->si_code == SEGV_MAPERR || fault->si_code == SEGV_ACCERR;
  if (bad_address && address < NULL_PAGE) NOTE("\nNull pointer.\n");
  else if (bad_address && address < stack_end + MARGIN && address + MARGIN > pointer) NOTE("\nStack overflow.\n");
  /* A real fault happens again on return; one that was only sent does not. */
  if (fault->si_code <= 0) syscall(SYS_tgkill, syscall(SYS_getpid), syscall(SYS_gettid), number);
}

/* A global variable of the program takes the place of a library function of the same name. */
static int is_variable(uintptr_t address) {
  extern char _etext[], _end[];
  return address >= (uintptr_t)_etext && address < (uintptr_t)_end;
}

__attribute__((constructor(101))) static void watch_for_faults(void) {
  struct rlimit limit;
  stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  uintptr_t needed[] = {(uintptr_t)getrlimit, (uintptr_t)sigaltstack, (uintptr_t)sigaction, (uintptr_t)syscall};
  for (size_t i = 0; i < sizeof needed / sizeof *needed; i++)
    if (is_variable(needed[i])) return;
  if (getrlimit(RLIMIT_STACK, &limit) || limit.rlim_cur == RLIM_INFINITY || sigaltstack(&stack, 0)) return;
  stack_end = (uintptr_t)&limit - limit.rlim_cur;
  sigaction(SIGSEGV, &action, 0);
}
