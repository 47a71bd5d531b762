/* To write a dialogue down, the interactor's supervisor stands in the middle of both pipes. */
#include "supervisor.h"

static void add_letter(Transcript *transcript, char letter) {
  if (transcript->bytes < HEAD_BYTES) transcript->head[transcript->bytes] = letter;
  transcript->bytes++;
}

/* Each line starts with its speaker's mark. */
static void write_down(Transcript *transcript, const Relay *relay) {
  for (size_t i = 0; i < relay->end; i++) {
    if (transcript->speaker != relay->mark) {
      if (transcript->speaker) add_letter(transcript, '\n');
      add_letter(transcript, relay->mark);
      add_letter(transcript, ' ');
    }
    add_letter(transcript, relay->held[i]);
    transcript->speaker = relay->held[i] == '\n' ? 0 : relay->mark;
  }
}

void open_relay(Relay *relay, int from, int to, char mark) {
  *relay = (Relay){.open = true, .from = from, .to = to, .mark = mark};
  must(fcntl(from, F_SETFL, O_NONBLOCK), "set up", "a pipe");
  must(fcntl(to, F_SETFL, O_NONBLOCK), "set up", "a pipe");
}

struct pollfd relay_wish(const Relay *relay) {
  if (!relay->open) return (struct pollfd){-1, 0, 0};
  return relay->start < relay->end ? (struct pollfd){relay->to, POLLOUT, 0} : (struct pollfd){relay->from, POLLIN, 0};
}

/* Passes on what it can without waiting. */
void turn_relay(Relay *relay, Transcript *transcript) {
  if (relay->start == relay->end) {
    long got = read(relay->from, relay->held, sizeof relay->held);
    if (got < 0 && errno == EAGAIN) return;
    relay->start = 0;
    relay->end = must(got, "read", "a dialogue");
    write_down(transcript, relay);
  }
  if (!relay->end) {
    must(close(relay->from), "close", "a pipe");
    must(close(relay->to), "close", "a pipe");
    relay->open = false;
    return;
  }
  long sent = write(relay->to, relay->held + relay->start, relay->end - relay->start);
  if (sent >= 0 || errno != EAGAIN) relay->start += must(sent, "pass on", "a dialogue");
}
