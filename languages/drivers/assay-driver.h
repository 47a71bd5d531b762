/* What the code that calls a C or C++ function needs from assay-driver.c. It is read after a submission's own
   code, so it includes no header and names no parameter. */
#ifndef ASSAY_DRIVER_H
#define ASSAY_DRIVER_H
#ifdef __cplusplus
extern "C" {
#endif

enum assay_kind { ASSAY_SIGNED, ASSAY_UNSIGNED, ASSAY_FLOAT, ASSAY_BOOL, ASSAY_CHAR, ASSAY_STRING };

/* A value as C holds it. `data` points to one scalar, to `size` of them, or to `size` rows. */
struct assay_value {
  enum assay_kind kind;
  unsigned long width;
  int depth;
  void *data;
  long size;
  void *sizes;
  unsigned long sizes_width;
};

/* Reading. An argument that does not fit ends the program with a slip. */
int assay_count(void);
void assay_misfit(void) __attribute__((noreturn));
void assay_take_scalar(void *, enum assay_kind, unsigned long);
char *assay_take_string(unsigned long *);
long assay_take_list(void);
void assay_take(struct assay_value *);
long assay_columns(const struct assay_value *);

/* Writing. */
void assay_put_scalar(const void *, enum assay_kind, unsigned long);
void assay_put_string(const char *, unsigned long);
void assay_put_list(long);
void assay_put_other(const char *);
void assay_put(const struct assay_value *);

/* An argument is written before the call and after it, and is in the reply only if the two differ. */
void assay_remember(int);
void assay_start(void);
void assay_open_argument(int);
void assay_close_argument(int);

#ifdef __cplusplus
}
#endif
#endif
