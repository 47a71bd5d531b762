/* With the linker's --wrap=freopen, notes on stderr that a program gave up its input for a file that is not there. */
#include <errno.h>
#include <stdio.h>

FILE *__real_freopen(const char *path, const char *mode, FILE *stream);

FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
  FILE *reopened = __real_freopen(path, mode, stream);
  int error = errno;
  if (!reopened && stream == stdin) fputs("\nfreopen: no such input file.\n", stderr);
  errno = error;
  return reopened;
}
