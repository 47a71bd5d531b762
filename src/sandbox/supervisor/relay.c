/* To write a dialogue down, or hold more of it than a pipe can, the interactor's supervisor stands in the middle. */
#include "supervisor.h"
#include <sys/mman.h>

static void add_letter(Transcript *transcript, char letter) {
  if (transcript->bytes < HEAD_BYTES) transcript->head[transcript->bytes] = letter;
  transcript->bytes++;
}

/* Each line starts with its speaker's mark. */
static void write_down(Transcript *transcript, char mark, const char *said, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) {
    if (transcript->speaker != mark) {
      if (transcript->speaker) add_letter(transcript, '\n');
      add_letter(transcript, mark);
      add_letter(transcript, ' ');
    }
    add_letter(transcript, said[i]);
    transcript->speaker = said[i] == '\n' ? 0 : mark;
  }
}

void open_relay(Relay *relay, int from, int to, char mark, int64_t room) {
  int held = must(memfd_create("dialogue", MFD_CLOEXEC), "hold", "a dialogue");
  *relay = (Relay){.open = true, .from = from, .to = to, .mark = mark, .held = held, .room = room};
  must(fcntl(from, F_SETFL, O_NONBLOCK), "set up", "a pipe");
  must(fcntl(to, F_SETFL, O_NONBLOCK), "set up", "a pipe");
}

static bool can_take(const Relay *relay) { return relay->open && relay->from >= 0 && relay->end < relay->room; }

static void take(Relay *relay, Transcript *transcript) {
  char chunk[HEAD_BYTES];
  long got = read(relay->from, chunk, sizeof chunk);
  if (got < 0 && errno == EAGAIN) return;
  if (must(got, "read", "a dialogue") == 0) {
    must(close(relay->from), "close", "a pipe");
    relay->from = -1;
    return;
  }
  write_down(transcript, relay->mark, chunk, got);
  must(lseek(relay->held, relay->end, SEEK_SET), "hold", "a dialogue");
  write_all(relay->held, chunk, got, "a dialogue");
  relay->end += got;
}

static void pass_on(Relay *relay) {
  char chunk[HEAD_BYTES];
  size_t waiting = relay->end - relay->start;
  long got = pread(relay->held, chunk, waiting < sizeof chunk ? waiting : sizeof chunk, relay->start);
  long sent = write(relay->to, chunk, must(got, "read back", "a dialogue"));
  if (sent >= 0 || errno != EAGAIN) relay->start += must(sent, "pass on", "a dialogue");
  if (relay->start == relay->end) relay->start = relay->end = 0;
}

/* Passes on what it can without waiting. */
static void turn(Relay *relay, Transcript *transcript) {
  if (can_take(relay)) take(relay, transcript);
  if (relay->end) pass_on(relay);
  if (relay->end || relay->from >= 0) return;
  must(close(relay->to), "close", "a pipe");
  must(close(relay->held), "close", "a dialogue");
  relay->open = false;
}

void wish_for_relays(const Relay relays[2], struct pollfd wishes[RELAY_WISHES]) {
  for (int i = 0; i < 2; i++) {
    wishes[2 * i] = (struct pollfd){can_take(&relays[i]) ? relays[i].from : -1, POLLIN, 0};
    wishes[2 * i + 1] = (struct pollfd){relays[i].end ? relays[i].to : -1, POLLOUT, 0};
  }
}

void turn_relays(Relay relays[2], const struct pollfd wishes[RELAY_WISHES], Transcript *transcript) {
  for (int i = 0; i < 2; i++)
    if (wishes[2 * i].revents || wishes[2 * i + 1].revents) turn(&relays[i], transcript);
}
