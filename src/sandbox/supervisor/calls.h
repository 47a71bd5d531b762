/* System calls, by who may make them. Those allowed only with some arguments are in seccomp.c. */
#pragma once
#include "supervisor.h"

static const int FOR_EVERYONE[] = {
    /* open files */
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, CALL_CLOSE_RANGE, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_fadvise64, SYS_getdents64, SYS_sendfile,
    /* paths */
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, CALL_FACCESSAT2, SYS_readlinkat, SYS_getcwd,
    SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_umask,
    /* memory */
    SYS_brk, SYS_munmap, SYS_mprotect, SYS_mremap, SYS_msync, SYS_membarrier,
    /* threads and processes */
    SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max, SYS_sched_get_priority_min,
    SYS_getpriority, SYS_getcpu, SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
    /* signals and time */
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_clock_gettime, SYS_clock_getres,
    SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday, SYS_times, SYS_getitimer, SYS_setitimer,
    SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete,
    /* waiting */
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, CALL_EPOLL_PWAIT2, SYS_eventfd2,
    /* Java and rustc use a socket pair as a pipe. With no call that takes an address, it is no more. */
    SYS_socketpair, SYS_recvfrom,
    /* facts about itself */
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_getrlimit, SYS_setrlimit,
    SYS_uname, SYS_sysinfo, SYS_getrandom,
#ifdef __x86_64__
    SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create,
    SYS_epoll_wait, SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp,
#endif
};

/* The shared filter lets these through, and each command's own filter decides. */
static const int FOR_THE_SUPERVISOR[] = {
    SYS_mount, SYS_umount2, CALL_MOUNT_SETATTR, SYS_chroot, SYS_setresuid, SYS_setresgid, SYS_capset,
    SYS_setpgid, SYS_setpriority, SYS_memfd_create, SYS_seccomp, CALL_LANDLOCK_CREATE, CALL_LANDLOCK_ADD_RULE,
    CALL_LANDLOCK_RESTRICT, SYS_sendmsg, SYS_recvmsg,
};
static const int FOR_ITSELF_ONLY[] = {SYS_kill, SYS_tgkill};
/*
 * A command is told that these worked. Linkers set modes and times, which Landlock does not cover,
 * and Mono stops unless it can set a thread's priority.
 */
static const int WITHOUT_EFFECT[] = {
    SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_sched_setscheduler,
#ifdef __x86_64__
    SYS_chmod,
#endif
};
#ifdef __x86_64__
static const int FOR_COMPILERS[] = {SYS_fork, SYS_vfork};
#endif
