/* use WHAT AMOUNT: uses a bounded amount of one thing, so that it ends even if no limit stops it. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define IS(name) (!strcmp(what, name))
#define MIB (1L << 20)

static long amount;
static char block[1024];

static void spin(void) {
  while (clock() < amount * 1000) continue;
}

static void hold(void) {
  memset(malloc(amount * MIB), 1, amount * MIB);
  sleep(1);
}

static void *hold_late(void *unused) {
  usleep(20000);
  hold();
  exit(0);
}

static void *nap(void *unused) {
  usleep(400000);
  return NULL;
}

static long recurse(long depth) {
  volatile char frame[1000];
  frame[0] = 1;
  return depth ? recurse(depth - 1) + frame[0] : 0;
}

static void in_four_processes(void (*work)(void)) {
  for (int i = 0; i < 4; i++)
    if (fork() == 0) work(), _exit(0);
  while (wait(NULL) > 0) continue;
}

static long write_kib(int fd, long kib) {
  long done = 0;
  for (; done < kib; done++) {
    memset(block, 'a' + done % 26, sizeof block);
    if (write(fd, block, sizeof block) != sizeof block) break;
  }
  return done;
}

int main(int argc, char **argv) {
  const char *what = argv[1];
  long count = 0;
  pthread_t thread;
  amount = argc > 2 ? atol(argv[2]) : 0;
  if (IS("status")) return amount;
  if (IS("abort")) abort();
  if (IS("cpu")) spin();
  if (IS("cpu-tree")) in_four_processes(spin);
  if (IS("sleep")) usleep(amount * 1000);
  if (IS("memory")) hold();
  if (IS("memory-tree")) in_four_processes(hold);
  if (IS("memory-briefly")) memset(malloc(amount * MIB), 1, amount * MIB);
  if (IS("memory-without-main")) pthread_create(&thread, NULL, hold_late, NULL), pthread_exit(NULL);
  if (IS("memory-untouched")) ((char *)malloc(amount * MIB))[amount * MIB / 2] = 1;
  if (IS("page-tables")) { /* each read costs a 4 KiB table and no resident page */
    volatile char *zeros = mmap(NULL, amount * 512 * MIB, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (long at = 0; at < amount * 512 * MIB; at += 2 * MIB) count += zeros[at];
    usleep(300000);
  }
  if (IS("stack")) printf("%ld", recurse(amount));
  if (IS("stdout")) write_kib(1, amount);
  if (IS("stderr")) fputs("first", stderr), write_kib(2, amount), fputs("last", stderr);
  if (IS("file")) write_kib(creat("out", 0), amount);
  if (IS("sparse-files"))
    for (char name[] = "a"; *name < 'k'; ++*name) ftruncate(creat(name, 0644), amount * 1024);
  if (IS("disk") || IS("deleted-files")) {
    for (char name[] = "a"; *name < 'a' + amount; ++*name) {
      count += write_kib(creat(name, 0644), 512);
      if (IS("deleted-files")) unlink(name);
    }
    printf("%ld", count);
  }
  if (IS("deep"))
    while (count++ < amount && !mkdir("locked", 0) && !mkdir("d", 0300) && !chdir("d")) continue;
  if (IS("threads") || IS("processes")) {
    for (pid_t pid; count < amount; count++) {
      if (IS("threads") ? pthread_create(&thread, NULL, nap, NULL) : (pid = fork()) < 0) break;
      if (IS("processes") && !pid) nap(NULL), _exit(0);
    }
    nap(NULL);
    printf("%ld", count);
  }
  if (IS("orphan") && fork() == 0) usleep(amount * 1000);
  if (IS("family")) fork(), usleep(amount * 1000);
  if (IS("copy")) {
    FILE *from = fopen("/dev/stdin", "r"), *to = fopen("/dev/stdout", "w");
    while ((count = fread(block, 1, sizeof block, from))) fwrite(block, 1, count, to);
  }
  if (IS("map-input")) {
    struct stat input;
    fstat(0, &input);
    write(1, mmap(NULL, input.st_size, PROT_READ, MAP_SHARED, 0, 0), input.st_size);
  }
  return 0;
}
