/* For each byte on standard input: fork, exec and wait, then answer with the milliseconds that took. */
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  for (char go; argc > 1 && read(0, &go, 1) == 1;) {
    int status;
    double start = now_ms();
    if (fork() == 0) {
      execv(argv[1], argv + 1);
      _exit(127);
    }
    if (wait(&status) < 0 || status != 0) return 1;
    double took = now_ms() - start;
    if (write(1, &took, sizeof took) < 0) return 1;
  }
  return 0;
}
