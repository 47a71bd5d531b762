/* Which files a command may open: the second tier's wall, and a second wall in the first. */
#include "supervisor.h"

enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_FOLDER = 1 << 3,
  REMOVE_FOLDER = 1 << 4,
  REMOVE_FILE = 1 << 5,
  MAKE_FOLDER = 1 << 7,
  MAKE_FILE = 1 << 8,
  MOVE = 1 << 13,     /* since ABI 2 */
  TRUNCATE = 1 << 14, /* since ABI 3 */
  READING = EXECUTE | READ_FILE | READ_FOLDER,
  WRITING = WRITE_FILE | REMOVE_FOLDER | REMOVE_FILE | MAKE_FOLDER | MAKE_FILE | MOVE | TRUNCATE,
  FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
};
enum { ASK_VERSION = 1, RULE_BENEATH = 1, SCOPE_SOCKETS_AND_SIGNALS = 3 /* since ABI 6 */ };

static int landlock_abi(void) {
  long abi = syscall(CALL_LANDLOCK_CREATE, NULL, 0, ASK_VERSION);
  return abi < 0 ? 0 : abi;
}

static void add_readable(Host *host, const char *path) {
  int fd = open(path, O_PATH | O_CLOEXEC);
  if (fd >= 0) host->readable[host->readable_count++] = fd;
  else if (errno != ENOENT) fail("open", path);
}

void prepare_landlock(Host *host, char **view) {
  static const char *const SYSTEM[] = {"/dev/zero", "/dev/urandom", "/dev/random"};
  host->landlock_abi = landlock_abi();
  if (!host->landlock_abi && !host->namespaces) fail("use", "Landlock");
  host->null_device = must(open("/dev/null", O_PATH | O_CLOEXEC), "open", "/dev/null");
  size_t most = COUNT(SYSTEM);
  for (char **entry = view; *entry; entry += 2) most++;
  host->readable = allocate(most * sizeof(int));
  if (host->namespaces) {
    add_readable(host, host->folder);
    return;
  }
  for (size_t i = 0; i < COUNT(SYSTEM); i++) add_readable(host, SYSTEM[i]);
  for (; *view; view += 2)
    if (!*view[1]) add_readable(host, view[0]);
}

static void allow(int rules, int fd, uint64_t rights, const char *object) {
  struct __attribute__((packed)) {
    uint64_t rights;
    int32_t fd;
  } rule = {rights, fd};
  if (syscall(CALL_LANDLOCK_ADD_RULE, rules, RULE_BENEATH, &rule, 0) == 0) return;
  rule.rights &= FILE_RIGHTS; /* it is no folder */
  must(syscall(CALL_LANDLOCK_ADD_RULE, rules, RULE_BENEATH, &rule, 0), "allow access to", object);
}

static void allow_reading(int rules, const char *path) {
  allow(rules, must(open(path, O_PATH | O_CLOEXEC), "open", path), READING, path);
}

/* Runs in the child, whose exec closes what is opened here. */
void restrict_files(const Host *host, const Request *request, int scratch) {
  int abi = host->landlock_abi;
  if (!abi) return;
  uint64_t known = (abi >= 3 ? TRUNCATE << 1 : abi == 2 ? TRUNCATE : MOVE) - 1;
  struct {
    uint64_t files, network, scopes;
  } handled = {.files = known, .scopes = abi >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0};
  int rules = must(syscall(CALL_LANDLOCK_CREATE, &handled, sizeof handled, 0), "create", "Landlock rules");
  for (int i = 0; i < host->readable_count; i++) allow(rules, host->readable[i], READING, "a toolchain");
  allow(rules, host->null_device, READ_FILE | WRITE_FILE, "/dev/null");
  /* Without a tmpfs, a file that is deleted but kept open would fill the disk unseen. */
  uint64_t withheld = host->namespaces || request->may_start_processes ? 0 : REMOVE_FILE;
  allow(rules, scratch, (READING | WRITING) & known & ~withheld, "the scratch folder");
  if (!host->namespaces) {
    allow_reading(rules, "/proc/self");
    if (*request->program_folder) allow_reading(rules, request->program_folder);
  }
  must(syscall(CALL_LANDLOCK_RESTRICT, rules, 0), "enforce", "Landlock rules");
}
