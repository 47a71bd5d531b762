/* One command, from its start until nothing of it is left. */
#include "supervisor.h"
#include <time.h>

#define PROGRAM_POLL_US 5000
#define COMPILER_POLL_US 10000 /* finding its processes means listing /proc */
#define MOST_STARVED 4         /* wall limits, or a program that wakes for each look could stay for ever */

typedef struct {
  const Host *host;
  const Request *request;
  const Scratch *scratch;
  Result *result;
  pid_t pid;
  int pidfd, out[2], err[2];
  int64_t start_us, reaped_us, unwanted_bytes, early_cpu_us, sampled_us, starved_us;
  Dialogue dialogue;
} Run;

static int64_t now_us(void) {
  struct timespec now;
  must(clock_gettime(CLOCK_MONOTONIC, &now), "read", "the clock");
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void raise_to(int64_t *peak, int64_t value) {
  if (value > *peak) *peak = value;
}

/* With an output file, standard output is only counted. */
static bool drain_output(Run *run) {
  Output *output = &run->result->output;
  bool any = read_output(run->out[0], run->request, output);
  if (*run->request->output_file) {
    run->unwanted_bytes += output->bytes;
    output->bytes = 0;
  }
  return any;
}

/* A command's clock stands still while it waits for a processor, or for a busy interactor. */
static int64_t charged_wall_us(const Run *run) {
  return run->result->wall_us - run->starved_us - (run->dialogue.side == SUBMISSION ? run->dialogue.busy_us : 0);
}

static Excess excess_so_far(const Run *run) {
  const Request *request = run->request;
  const Result *result = run->result;
  if (result->peak.memory_kib > request->memory_kib) return OVER_MEMORY;
  if (result->output.bytes > request->output_bytes || run->unwanted_bytes > request->output_bytes) return OVER_OUTPUT;
  if (result->peak.cpu_us > request->cpu_ms * 1000) return OVER_CPU;
  if (charged_wall_us(run) > request->wall_ms * 1000) return OVER_WALL;
  return WITHIN_LIMITS;
}

static bool scratch_overflows(const Scratch *scratch) {
  return scratch_touched(scratch) && tree_bytes(scratch->fd) > scratch->capacity;
}

/* Reaps what has ended. Until the command is over, that is only the orphans of its group. */
static void reap(Run *run, bool over) {
  for (;;) {
    siginfo_t ended = {0};
    if (!over) {
      must(waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT | __WALL), "look for", "orphans");
      if (!ended.si_pid || ended.si_pid == run->pid) return;
    }
    int status;
    struct rusage used;
    pid_t pid = wait4(over ? -1 : ended.si_pid, &status, __WALL, &used);
    if (pid < 0 && errno == ECHILD) return;
    if (must(pid, "wait for", "the command") == run->pid) run->result->status = status;
    run->reaped_us += (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000;
    run->reaped_us += used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    raise_to(&run->result->peak.cpu_us, run->reaped_us);
    raise_to(&run->result->peak.memory_kib, used.ru_maxrss);
  }
}

/* The leader is not reaped yet, so its number cannot have gone to another group. */
static void end_group(Run *run) {
  must(kill(-run->pid, SIGKILL), "kill", "the command");
  *run->host->group = 0;
  reap(run, true);
}

static void note_late_cpu(Run *run) {
  int64_t both_us = run->result->peak.cpu_us + run->dialogue.busy_us;
  if (charged_wall_us(run) < run->request->wall_ms * 500) run->early_cpu_us = both_us;
  run->result->late_cpu_us = both_us - run->early_cpu_us;
}

/* A command that could run, and used less than the time since the last look, was kept waiting. */
static void note_starving(Run *run, Usage usage) {
  int64_t used_us = usage.cpu_us + run->reaped_us - run->result->peak.cpu_us;
  int64_t waited_us = run->result->wall_us - run->sampled_us - used_us;
  int64_t most_us = run->request->wall_ms * 1000 * MOST_STARVED;
  if (usage.runnable && used_us >= 0 && waited_us > 0) run->starved_us += waited_us;
  if (run->starved_us > most_us) run->starved_us = most_us;
  run->sampled_us = run->result->wall_us;
}

static Excess sample(Run *run) {
  const Request *request = run->request;
  Usage *peak = &run->result->peak;
  if (request->may_start_processes) reap(run, false);
  Usage usage = measure(run->host, run->pid, request->may_start_processes);
  note_starving(run, usage);
  raise_to(&peak->cpu_us, usage.cpu_us + run->reaped_us);
  raise_to(&peak->memory_kib, usage.memory_kib);
  raise_to(&peak->stack_kib, usage.stack_kib);
  if (request->side == INTERACTOR)
    follow_interactor(&run->dialogue, run->host, run->pid, usage, run->result->wall_us);
  if (request->side == INTERACTOR && !request->transcribed && is_jammed(&run->dialogue)) return JAMMED;
  if (request->side == SUBMISSION) note_late_cpu(run);
  struct stat file;
  if (*request->output_file && fstatat(run->scratch->fd, request->output_file, &file, AT_SYMLINK_NOFOLLOW) == 0 &&
      file.st_size > request->output_bytes)
    return OVER_OUTPUT;
  /* These two are for hosts where the kernel cannot be made to refuse. */
  if (run->host->other_tasks < 0 && usage.tasks > request->tasks) return OVER_TASKS;
  if (!run->host->namespaces && scratch_overflows(run->scratch)) return OVER_DISK;
  return WITHIN_LIMITS;
}

/* Returns when the command ends, or with the limit that it must be stopped for. */
static Excess watch(Run *run) {
  enum { SERVER, OUT, ERR, END, PARTNER, RELAYS };
  Relay *relays = run->dialogue.relays;
  Result *result = run->result;
  int64_t interval = run->request->may_start_processes ? COMPILER_POLL_US : PROGRAM_POLL_US;
  for (int64_t due = interval;;) {
    int partner = awaits_interactor(&run->dialogue) ? PARTNER_SOCKET : -1;
    struct pollfd watched[RELAYS + RELAY_WISHES] = {{STDIN_FILENO, POLLIN, 0}, {run->out[0], POLLIN, 0},
                                                    {run->err[0], POLLIN, 0},  {run->pidfd, POLLIN, 0},
                                                    {partner, POLLIN, 0}};
    wish_for_relays(relays, watched + RELAYS);
    must(poll(watched, COUNT(watched), (due - result->wall_us + 999) / 1000), "watch", "the command");
    result->wall_us = now_us() - run->start_us;
    if (watched[SERVER].revents) { /* it has hung up */
      end_group(run);
      _exit(0);
    }
    /* Asked afresh, as this command may have ended because the interactor did. */
    if (awaits_interactor(&run->dialogue)) hear_interactor(&run->dialogue);
    result->interactor_first = run->dialogue.over;
    if (watched[END].revents) return WITHIN_LIMITS;
    if (run->dialogue.failed) return DISMISSED;
    if (watched[OUT].revents) drain_output(run);
    if (watched[ERR].revents) read_log(run->err[0], &result->log);
    turn_relays(relays, watched + RELAYS, &result->transcript);
    Excess excess = WITHIN_LIMITS;
    if (result->wall_us >= due) {
      excess = sample(run);
      due = result->wall_us + interval;
    }
    if (excess || (excess = excess_so_far(run))) return excess;
  }
}

static void collect(Run *run) {
  const Request *request = run->request;
  Result *result = run->result;
  while (drain_output(run)) continue;
  while (read_log(run->err[0], &result->log)) continue;
  if (*request->output_file) take_output_file(run->scratch->fd, request, &result->output);
  take_kept_files(run->scratch->fd, request, &result->kept);
  if (!result->excess) result->excess = excess_so_far(run);
  if (!result->excess && scratch_overflows(run->scratch)) result->excess = OVER_DISK;
  if (result->output.spill >= 0) {
    must(close(result->output.spill), "close", request->spill);
    if (result->excess || !WIFEXITED(result->status)) {
      must(unlink(request->spill), "remove", request->spill);
      result->output.spill = -1;
    }
  }
  if (*request->keep_in && !result->excess && result->status == 0) {
    int folder = must(open(request->keep_in, O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open", request->keep_in);
    keep_tree(run->scratch->fd, folder);
    must(close(folder), "close", request->keep_in);
  }
}

void run(const Host *host, const Request *request, const Scratch *scratch, Result *result) {
  Run run = {.host = host, .request = request, .scratch = scratch, .result = result};
  result->peak = (Usage){0};
  result->wall_us = result->output.bytes = result->log.bytes = result->late_cpu_us = 0;
  result->transcript.bytes = result->transcript.speaker = 0;
  result->output.spill = -1;
  int input = open_input(host, request->input);
  open_pipe(run.out);
  open_pipe(run.err);
  int streams[] = {input, run.out[1], run.err[1]};
  if (request->side) {
    open_dialogue(&run.dialogue, request);
    streams[0] = run.dialogue.input;
    streams[1] = run.dialogue.output;
  }
  run.start_us = now_us();
  run.pid = launch(host, request, scratch, streams, &run.pidfd);
  result->excess = watch(&run);
  result->stopped = result->excess != WITHIN_LIMITS;
  end_group(&run);
  collect(&run);
  if (request->side) close_dialogue(&run.dialogue, request, result);
  int opened[] = {input, run.out[0], run.out[1], run.err[0], run.err[1], run.pidfd};
  for (size_t i = 0; i < COUNT(opened); i++) must(close(opened[i]), "close", "the command's streams");
}
