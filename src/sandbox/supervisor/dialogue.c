/*
 * Two commands with crossed pipes, each under its own supervisor. The supervisors share a socket,
 * over which the interactor's sends the pipes, then how long it has been busy, and last how it ended.
 *
 * Each supervisor holds its command's ends of the pipes. So a command sees the end of its input
 * only once the other's ending is on record, and no write ever fails: what is written to a command
 * that has ended is read and dropped.
 */
#include "supervisor.h"
#include <sys/ioctl.h>
#include <sys/socket.h>

enum { PASSED = -1, FAILED = -2 };
enum { MOST_UNREAD_BYTES = 256 << 20, LOOKS_AT_A_JAM = 20 };

static void pass_pipes(int ends[2], bool sending) {
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(2 * sizeof(int))] = {0};
  char byte = 0;
  struct iovec part = {&byte, 1};
  struct msghdr message = {.msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
  struct cmsghdr *header = CMSG_FIRSTHDR(&message);
  if (sending) {
    header->cmsg_len = CMSG_LEN(2 * sizeof(int));
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(header), ends, 2 * sizeof(int));
    must(sendmsg(PARTNER_SOCKET, &message, 0), "send", "the pipes");
    return;
  }
  must(recvmsg(PARTNER_SOCKET, &message, MSG_CMSG_CLOEXEC), "receive", "the pipes");
  errno = EPIPE;
  if (header->cmsg_len != CMSG_LEN(2 * sizeof(int))) fail("receive", "the pipes");
  memcpy(ends, CMSG_DATA(header), 2 * sizeof(int));
}

static void open_shared_pipe(int *reading, int *writing) {
  int ends[2];
  must(pipe2(ends, O_CLOEXEC), "create", "a pipe");
  must(fchmod(ends[0], 0666), "share", "a pipe");
  *reading = ends[0];
  *writing = ends[1];
}

static void await(struct pollfd *watched, size_t count) {
  must(poll(watched, count, -1), "wait for", "the partner");
  if (watched[0].revents) _exit(0); /* the server has hung up */
}

/* Replaces the submission's ends with those of two more pipes. Only the interactor may run ahead. */
static void stand_between(Relay relays[2], int ends[2]) {
  int reading, writing;
  open_shared_pipe(&reading, &writing);
  open_relay(&relays[0], ends[0], writing, '<', MOST_UNREAD_BYTES);
  ends[0] = reading;
  open_shared_pipe(&reading, &writing);
  open_relay(&relays[1], reading, ends[1], '>', 1);
  ends[1] = writing;
}

void open_dialogue(Dialogue *dialogue, const Request *request) {
  int ends[2];
  dialogue->side = request->side;
  must(fcntl(PARTNER_SOCKET, F_SETFL, 0), "set up", "the partner's socket");
  if (request->side == INTERACTOR) {
    open_shared_pipe(&dialogue->input, &ends[1]);
    open_shared_pipe(&ends[0], &dialogue->output);
    if (request->transcribed) stand_between(dialogue->relays, ends);
    pass_pipes(ends, true);
    for (int i = 0; i < 2; i++) must(close(ends[i]), "close", "a pipe");
  } else {
    await((struct pollfd[]){{STDIN_FILENO, POLLIN, 0}, {PARTNER_SOCKET, POLLIN, 0}}, 2);
    pass_pipes(ends, false);
    dialogue->input = ends[0];
    dialogue->output = ends[1];
  }
}

static void tell(int64_t news) { write_all(PARTNER_SOCKET, &news, sizeof news, "to the partner"); }

void hear_interactor(Dialogue *dialogue) {
  int64_t news;
  while (!dialogue->over) {
    long got = recv(PARTNER_SOCKET, &news, sizeof news, MSG_DONTWAIT);
    if (got < 0 && errno == EAGAIN) return;
    if (got >= 0) errno = EPIPE;
    if (got != sizeof news) fail("hear", "the partner");
    if (news >= 0) dialogue->busy_us = news;
    dialogue->over = news < 0;
    dialogue->failed = news == FAILED;
  }
}

static void let_go(int *end) {
  if (*end >= 0) must(close(*end), "close", "a pipe");
  *end = -1;
}

static bool examine_stream(const Host *host, pid_t pid, int fd, struct stat *about) {
  char path[32];
  snprintf(path, sizeof path, "%d/fd/%d", pid, fd);
  return fstatat(host->proc, path, about, 0) == 0;
}

/* A process that is exiting has no standard error either. */
static bool has_closed_output(const Host *host, pid_t pid, int pipe) {
  struct stat ours, its;
  must(fstat(pipe, &ours), "examine", "a pipe");
  if (examine_stream(host, pid, STDOUT_FILENO, &its) && its.st_ino == ours.st_ino) return false;
  return examine_stream(host, pid, STDERR_FILENO, &its);
}

void follow_interactor(Dialogue *dialogue, const Host *host, pid_t pid, Usage usage, int64_t wall_us) {
  int64_t more_us = usage.runnable ? wall_us - dialogue->last_wall_us : usage.cpu_us - dialogue->last_cpu_us;
  dialogue->last_cpu_us = usage.cpu_us;
  dialogue->last_wall_us = wall_us;
  if (more_us > 0) tell(dialogue->busy_us += more_us);
  /* It may close its output to mark the end of the input, and read on. */
  if (dialogue->output >= 0 && has_closed_output(host, pid, dialogue->output)) let_go(&dialogue->output);
}

/* The interactor waits to write while its own input lies unread, as when a submission only asks and never reads. */
bool is_jammed(Dialogue *dialogue) {
  int unread;
  must(ioctl(dialogue->input, FIONREAD, &unread), "examine", "a pipe");
  struct pollfd room = {dialogue->output, POLLOUT, 0};
  bool stuck = unread && unread == dialogue->unread && room.fd >= 0 && !must(poll(&room, 1, 0), "examine", "a pipe");
  dialogue->unread = unread;
  dialogue->stuck_looks = stuck ? dialogue->stuck_looks + 1 : 0;
  return dialogue->stuck_looks >= LOOKS_AT_A_JAM;
}

static bool passed(const Request *request, const Result *result) {
  if (result->stopped || !WIFEXITED(result->status)) return false;
  for (char **status = request->passing; *status; status++)
    if (atoi(*status) == WEXITSTATUS(result->status)) return true;
  return false;
}

/* Returns once the other command has ended too, so that the socket is empty for the next two. */
void close_dialogue(Dialogue *dialogue, const Request *request, Result *result) {
  if (dialogue->side == INTERACTOR) tell(passed(request, result) ? PASSED : FAILED);
  let_go(&dialogue->output);
  must(fcntl(dialogue->input, F_SETFL, O_NONBLOCK), "set up", "a pipe");
  Relay *relays = dialogue->relays;
  while (dialogue->input >= 0 || awaits_interactor(dialogue) || relays[0].open) {
    enum { SERVER, INPUT, PARTNER, RELAYS };
    char dropped[HEAD_BYTES];
    struct pollfd watched[RELAYS + RELAY_WISHES] = {{STDIN_FILENO, POLLIN, 0}, {dialogue->input, POLLIN, 0},
                                                    {awaits_interactor(dialogue) ? PARTNER_SOCKET : -1, POLLIN, 0}};
    wish_for_relays(relays, watched + RELAYS);
    await(watched, COUNT(watched));
    if (watched[INPUT].revents && read(dialogue->input, dropped, sizeof dropped) == 0) let_go(&dialogue->input);
    if (watched[PARTNER].revents) hear_interactor(dialogue);
    turn_relays(relays, watched + RELAYS, &result->transcript);
  }
}

bool awaits_interactor(const Dialogue *dialogue) { return dialogue->side == SUBMISSION && !dialogue->over; }
