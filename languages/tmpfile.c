/* The C library's tmpfile() insists on /tmp. This one uses the working folder, which goes when the program ends. */
#include <errno.h>
#include <stdio.h>

static FILE *in_working_folder(void) {
  static unsigned made;
  for (;;) {
    char name[32];
    snprintf(name, sizeof name, ".tmpfile-%u", made++);
    FILE *file = fopen(name, "wb+x");
    if (file || errno != EEXIST) return file;
  }
}

/* Weak, as a program may use these names for its own things. */
FILE *tmpfile(void) __attribute__((weak, alias("in_working_folder")));
FILE *tmpfile64(void) __attribute__((weak, alias("in_working_folder")));
