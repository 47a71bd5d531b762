/* Makes one call of a C or C++ function. src/judge/functions/driver.ts describes what it reads and writes.
   A submission may define its own `read` or `strlen`, so this uses little of the library. */
#pragma GCC optimize("O0")
#include "assay-driver.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#ifdef __cplusplus
#include <cxxabi.h>
#include <exception>
#include <typeinfo>
extern "C" long syscall(long, ...) noexcept;
#else
long syscall(long, ...);
#endif

struct text {
  char *bytes;
  size_t size, room;
};

static struct text input, reply, *before;
static char *mark, *name, *unread;
static int channel, count;
static size_t opened, value_start;
static long started;

/* Written for each submission, at the end of this file. */
static void call_by_name(void);

static void *allocated(void *old, size_t size) {
  void *block = realloc(old, size ? size : 1);
  if (!block) abort();
  return block;
}

static void make_room(struct text *text, size_t more) {
  if (text->size + more <= text->room) return;
  text->room = 2 * (text->size + more);
  text->bytes = (char *)allocated(text->bytes, text->room);
}

static size_t length_of(const char *text) {
  size_t length = 0;
  while (text[length]) length++;
  return length;
}

static int same(const char *a, const char *b, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (a[i] != b[i]) return 0;
  return 1;
}

static int is_called(const char *wanted) { return same(name, wanted, length_of(wanted) + 1); }

#define PUT(...) (make_room(&reply, 64), reply.size += snprintf(reply.bytes + reply.size, 64, __VA_ARGS__))

static void put_hex(char tag, const char *bytes, size_t size) {
  PUT(" %c", tag);
  make_room(&reply, 2 * size);
  for (size_t i = 0; i < size; i++) {
    reply.bytes[reply.size++] = "0123456789abcdef"[(unsigned char)bytes[i] >> 4];
    reply.bytes[reply.size++] = "0123456789abcdef"[bytes[i] & 15];
  }
}

static long microseconds(void) {
  struct timespec now = {0, 0};
  syscall(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void send_bytes(const char *bytes, size_t size) {
  for (long sent; size > 0 && (sent = syscall(SYS_write, channel, bytes, size)) > 0; size -= sent) bytes += sent;
}

static void send_reply(const char *how) {
  char head[256];
  fflush(stdout);
  send_bytes(head, snprintf(head, sizeof head, "\n%.128s %ld %s", mark, started ? microseconds() - started : 0, how));
  PUT("\n");
  send_bytes(reply.bytes, reply.size);
}

__attribute__((noreturn)) static void slip(const char *kind) {
  reply.size = 0;
  put_hex('s', kind, length_of(kind));
  send_reply("slip");
  exit(0);
}

static char *next_token(void) {
  char *token = unread;
  while (*unread > ' ') unread++;
  if (*unread) *unread++ = 0;
  return token;
}

int assay_count(void) { return count; }

void assay_misfit(void) { slip("types"); }

static void store(void *to, unsigned long width, long long number) {
  if (width == 1) *(signed char *)to = (signed char)number;
  else if (width == 2) *(short *)to = (short)number;
  else if (width == 4) *(int *)to = (int)number;
  else if (width == 8) *(long long *)to = number;
  else *(__int128 *)to = number;
}

static __int128 load(const void *from, unsigned long width, int has_sign) {
  if (width == 1) return has_sign ? (__int128)*(const signed char *)from : *(const unsigned char *)from;
  if (width == 2) return has_sign ? (__int128)*(const short *)from : *(const unsigned short *)from;
  if (width == 4) return has_sign ? (__int128)*(const int *)from : *(const unsigned *)from;
  if (width == 8) return has_sign ? (__int128)*(const long long *)from : *(const unsigned long long *)from;
  return *(const __int128 *)from;
}

static char byte_at(const char *hex) {
  int high = hex[0] > '9' ? (hex[0] & 7) + 9 : hex[0] & 15, low = hex[1] > '9' ? (hex[1] & 7) + 9 : hex[1] & 15;
  return (char)(16 * high + low);
}

void assay_take_scalar(void *to, enum assay_kind kind, unsigned long width) {
  if (kind == ASSAY_STRING) {
    unsigned long size;
    char *text = *(char **)to = assay_take_string(&size);
    if (length_of(text) != size) assay_misfit();
    return;
  }
  char *token = next_token();
  if (kind == ASSAY_FLOAT && (*token == 'd' || *token == 'i')) {
    double number = strtod(token + 1, 0);
    if (width == sizeof(float)) *(float *)to = (float)number;
    else if (width == sizeof(double)) *(double *)to = number;
    else *(long double *)to = number;
  } else if (kind == ASSAY_CHAR && *token == 's' && length_of(token) == 3) {
    *(char *)to = byte_at(token + 1);
  } else if (kind != ASSAY_FLOAT && *token == 'b') {
    store(to, width, token[1] == '1');
  } else if ((kind == ASSAY_SIGNED || kind == ASSAY_UNSIGNED) && *token == 'i' && length_of(token) < 30) {
    __int128 number = 0;
    for (char *digit = token + 1 + (token[1] == '-'); *digit; digit++) number = 10 * number + (*digit - '0');
    if (token[1] == '-') number = -number;
    store(to, width, (long long)number);
    if (load(to, width, kind == ASSAY_SIGNED) != number) assay_misfit();
  } else {
    assay_misfit();
  }
}

char *assay_take_string(unsigned long *size) {
  char *token = next_token();
  if (*token != 's') assay_misfit();
  *size = length_of(token + 1) / 2;
  char *text = (char *)allocated(0, *size + 1);
  for (size_t i = 0; i < *size; i++) text[i] = byte_at(token + 1 + 2 * i);
  text[*size] = 0;
  return text;
}

long assay_take_list(void) {
  char *token = next_token();
  if (*token != 'l' && *token != 't') assay_misfit();
  return strtol(token + 1, 0, 10);
}

static void *take_row(const struct assay_value *value, long size) {
  char *row = (char *)allocated(0, size * value->width);
  for (long i = 0; i < size; i++) assay_take_scalar(row + i * value->width, value->kind, value->width);
  return row;
}

void assay_take(struct assay_value *value) {
  value->size = value->depth ? assay_take_list() : 1;
  if (value->depth < 2) {
    value->data = take_row(value, value->size);
    return;
  }
  value->data = allocated(0, value->size * sizeof(void *));
  value->sizes = allocated(0, value->size * value->sizes_width);
  for (long i = 0; i < value->size; i++) {
    long size = assay_take_list();
    store((char *)value->sizes + i * value->sizes_width, value->sizes_width, size);
    ((void **)value->data)[i] = take_row(value, size);
  }
}

static long row_size(const struct assay_value *value, long row) {
  return (long)load((char *)value->sizes + row * value->sizes_width, value->sizes_width, 1);
}

/* For a function that takes one length for all rows. */
long assay_columns(const struct assay_value *value) {
  for (long i = 1; i < value->size; i++)
    if (row_size(value, i) != row_size(value, 0)) assay_misfit();
  return value->size ? row_size(value, 0) : 0;
}

static void put_integer(__int128 number) {
  const long long part = 1000000000000000000;
  if (number == (long long)number) PUT(" i%lld", (long long)number);
  else {
    long long rest = (long long)(number % part);
    put_integer(number / part);
    PUT("%018lld", rest < 0 ? -rest : rest);
  }
}

/* With the fewest digits that mean the same float, so that 0.1f is 0.1. */
static double widened(float number) {
  char digits[32];
  for (int precision = 6; precision <= 9; precision++) {
    snprintf(digits, sizeof digits, "%.*g", precision, number);
    if ((float)strtod(digits, 0) == number) break;
  }
  return strtod(digits, 0);
}

void assay_put_scalar(const void *from, enum assay_kind kind, unsigned long width) {
  if (kind == ASSAY_STRING) {
    const char *text = *(char *const *)from;
    if (text) assay_put_string(text, length_of(text));
    else PUT(" n");
  } else if (kind == ASSAY_FLOAT) {
    double number = width == sizeof(float)    ? widened(*(const float *)from)
                    : width == sizeof(double) ? *(const double *)from
                                              : (double)*(const long double *)from;
    if (number != number) PUT(" dnan");
    else PUT(" d%.17g", number);
  } else if (kind == ASSAY_CHAR) {
    assay_put_string((const char *)from, 1);
  } else if (kind == ASSAY_BOOL) {
    PUT(" b%d", load(from, width, 0) != 0);
  } else {
    put_integer(load(from, width, kind == ASSAY_SIGNED));
  }
}

void assay_put_string(const char *bytes, unsigned long size) { put_hex('s', bytes, size); }

void assay_put_list(long size) { PUT(" l%ld", size); }

void assay_put_other(const char *what) { put_hex('o', what, length_of(what)); }

static int starts_list(const void *items, long size) {
  if (size < 0) assay_put_other("negative length");
  else if (size > 0 && !items) PUT(" n");
  else return assay_put_list(size), 1;
  return 0;
}

static void put_row(const struct assay_value *value, const void *row, long size) {
  if (!starts_list(row, size)) return;
  for (long i = 0; i < size; i++) assay_put_scalar((const char *)row + i * value->width, value->kind, value->width);
}

void assay_put(const struct assay_value *value) {
  if (value->depth == 0) assay_put_scalar(value->data, value->kind, value->width);
  else if (value->depth == 1) put_row(value, value->data, value->size);
  else if (starts_list(value->sizes ? value->data : 0, value->size))
    for (long i = 0; i < value->size; i++) put_row(value, ((void **)value->data)[i], row_size(value, i));
}

void assay_remember(int index) {
  before[index] = reply;
  reply.bytes = 0;
  reply.size = reply.room = 0;
}

void assay_start(void) { started = microseconds(); }

void assay_open_argument(int index) {
  if (reply.size == 0) PUT(" n");
  opened = reply.size;
  PUT(" i%d", index);
  value_start = reply.size;
}

void assay_close_argument(int index) {
  size_t size = reply.size - value_start;
  if (size == before[index].size && same(reply.bytes + value_start, before[index].bytes, size)) reply.size = opened;
}

#ifdef __cplusplus
static std::terminate_handler usual_ending;

static void put_class(const std::type_info *type) {
  const char *whole = abi::__cxa_demangle(type->name(), 0, 0, 0), *own = whole ? whole : type->name();
  for (const char *at = own; *at; at++)
    if (*at == ':') own = at + 1;
  assay_put_string(own, length_of(own));
  if (auto derived = dynamic_cast<const abi::__si_class_type_info *>(type)) put_class(derived->__base_type);
  if (auto derived = dynamic_cast<const abi::__vmi_class_type_info *>(type))
    put_class(derived->__base_info[0].__base_type);
}

/* The exception is never caught, so that a sanitizer can still say where it came from. */
static void report_exception() {
  if (const std::type_info *type = abi::__cxa_current_exception_type()) {
    reply.size = 0;
    put_class(type);
    send_reply("raise");
  }
  usual_ending();
}
#endif

/* Before any code of the submission. */
__attribute__((constructor(102))) static void read_call(void) {
  for (long got = 1; got > 0; input.size += got > 0 ? got : 0) {
    make_room(&input, 65537);
    got = syscall(SYS_read, 0, input.bytes + input.size, 65536);
  }
  input.bytes[input.size] = 0;
  unread = input.bytes;
  mark = next_token();
  name = next_token();
  count = (int)strtol(next_token(), 0, 10);
  next_token();
  before = (struct text *)allocated(0, count * sizeof *before);
  channel = (int)syscall(SYS_dup, 1);
  syscall(SYS_dup3, 2, 1, 0);
  setvbuf(stdout, 0, _IOLBF, 0);
}

/* This file is linked last, so the submission's globals are ready, and a `main` of its own is never reached. */
__attribute__((constructor)) static void make_call(void) {
#ifdef __cplusplus
  usual_ending = std::set_terminate(report_exception);
#endif
  call_by_name();
  if (reply.size == 0) PUT(" n");
  send_reply("return");
  exit(0);
}

__attribute__((weak)) int main(void) { return 0; }
