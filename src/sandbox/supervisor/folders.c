/* Walking folders that a command has written: any depth, any modes, and no link followed. */
#include "supervisor.h"
#include <sys/file.h>

#define DEEPEST 32
#define TOO_MUCH (INT64_MAX / 2)
#define FOLDER_FLAGS (O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)

DIR *list_folder(int parent, const char *name) {
  int fd = openat(parent, name, FOLDER_FLAGS);
  return fd < 0 ? NULL : fdopendir(fd);
}

const char *next_name(DIR *listing) {
  for (struct dirent *entry; (entry = readdir(listing));)
    if (strcmp(entry->d_name, ".") && strcmp(entry->d_name, "..")) return entry->d_name;
  return NULL;
}

static DIR *must_list(int parent, const char *name) {
  DIR *listing = list_folder(parent, name);
  if (!listing) fail("list", name);
  return listing;
}

/* Removes a file or an empty folder. Anything else is returned, opened. */
static DIR *remove_or_open(int parent, const char *name) {
  if (unlinkat(parent, name, 0) == 0 || errno == ENOENT || unlinkat(parent, name, AT_REMOVEDIR) == 0) return NULL;
  if (errno != ENOTEMPTY && errno != EEXIST) fail("remove", name);
  if (faccessat(parent, name, R_OK | W_OK | X_OK, 0) < 0) must(fchmodat(parent, name, 0700, 0), "unlock", name);
  return must_list(parent, name);
}

/* Holds one folder open at a time, so depth costs neither stack nor descriptors. */
void remove_tree(int parent, const char *name) {
  DIR *listing = remove_or_open(parent, name);
  if (!listing) return;
  for (long depth = 0;;) {
    const char *entry = next_name(listing);
    if (!entry && !depth) break;
    DIR *next = entry ? remove_or_open(dirfd(listing), entry) : must_list(dirfd(listing), "..");
    if (!next) continue;
    depth += entry ? 1 : -1;
    must(closedir(listing), "close", name);
    listing = next;
  }
  must(closedir(listing), "close", name);
  must(unlinkat(parent, name, AT_REMOVEDIR), "remove", name);
}

static int64_t bytes_beneath(int parent, const char *name, int depth, int *entries) {
  DIR *listing = list_folder(parent, name);
  if (!listing) return errno == ENOENT ? 0 : TOO_MUCH;
  int64_t total = depth > DEEPEST ? TOO_MUCH : 0;
  struct stat about;
  for (const char *entry; total < TOO_MUCH && (entry = next_name(listing));) {
    if (++*entries > MOST_SCRATCH_ENTRIES) total = TOO_MUCH;
    else if (fstatat(dirfd(listing), entry, &about, AT_SYMLINK_NOFOLLOW) < 0) total += errno == ENOENT ? 0 : TOO_MUCH;
    else total += S_ISDIR(about.st_mode) ? bytes_beneath(dirfd(listing), entry, depth + 1, entries) : about.st_size;
  }
  must(closedir(listing), "close", name);
  return total < TOO_MUCH ? total : TOO_MUCH;
}

/* A tree that is too deep, too wide or unreadable is larger than any limit. */
int64_t tree_bytes(int folder) {
  int entries = 0;
  return bytes_beneath(folder, ".", 0, &entries);
}

static void keep_entry(int from, int to, const char *name) {
  struct stat about;
  must(fstatat(from, name, &about, AT_SYMLINK_NOFOLLOW), "find", name);
  bool folder = S_ISDIR(about.st_mode);
  if (!folder && !S_ISREG(about.st_mode)) return;
  if (faccessat(from, name, R_OK, 0) < 0) must(fchmodat(from, name, 0700, 0), "unlock", name);
  if (folder && mkdirat(to, name, 0755) < 0 && errno != EEXIST) fail("make", name);
  int source = must(openat(from, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC), "open", name);
  if (!folder && unlinkat(to, name, 0) < 0 && errno != ENOENT) fail("replace", name);
  int copy = must(openat(to, name, folder ? FOLDER_FLAGS : O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0755), "keep", name);
  if (folder) keep_tree(source, copy);
  else copy_file(source, copy, name);
  must(close(source), "close", name);
  must(close(copy), "close", name);
}

/* For a tree that tree_bytes has found to be within bounds, and that nothing writes any more. */
void keep_tree(int from, int to) {
  DIR *listing = must_list(from, ".");
  for (const char *name; (name = next_name(listing));) keep_entry(from, to, name);
  must(closedir(listing), "close", "the scratch folder");
}

/*
 * Locks the server's open folder, which stays locked for as long as the server holds it, and
 * removes the folders beside it that nobody holds. An empty one may be about to be locked.
 */
void claim_folder(int own, const char *parent) {
  must(flock(own, LOCK_EX), "lock", "the working folder");
  DIR *siblings = must_list(AT_FDCWD, parent);
  for (const char *name; (name = next_name(siblings));) {
    DIR *sibling = list_folder(dirfd(siblings), name);
    if (!sibling) continue;
    if (next_name(sibling) && flock(dirfd(sibling), LOCK_EX | LOCK_NB) == 0) remove_tree(dirfd(siblings), name);
    must(closedir(sibling), "close", name);
  }
}
