/*
 * Who a command runs as. An ordinary user's commands stay that user, with no capabilities.
 * Root's get a user id that nothing else has, and one capability: to read past file modes,
 * so that a toolchain under /root works. What they can reach is for the root folder and
 * Landlock to decide.
 */
#include "supervisor.h"
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/fsuid.h>
#include <sys/random.h>

#define UNUSED_IDS 0x70000000
#define NOBODY 65534

static bool can_become(uid_t uid) {
  setfsuid(uid);
  return (uid_t)setfsuid(0) == uid;
}

void choose_identity(Host *host) {
  host->other_tasks = -1;
  if (geteuid() != 0) return;
  uid_t own;
  must(getrandom(&own, sizeof own, 0), "draw", "a user id");
  own = UNUSED_IDS + own % 0x1000000;
  /* A container may have only 65,536 ids, or only root's. */
  host->uid = can_become(own) ? own : can_become(NOBODY) ? NOBODY : 0;
  if (!host->uid) return;
  if (host->uid == own) host->other_tasks = 0;
  must(syscall(SYS_setgroups, 0, NULL), "leave", "root's groups");
  must(prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP, 0, 0, 0), "keep", "capabilities across a change of user");
  /* Docker grants only the wider of the two. */
  bool narrow = must(prctl(PR_CAPBSET_READ, CAP_DAC_READ_SEARCH, 0, 0, 0), "read", "capabilities");
  host->reading_capability = narrow ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE;
}

void drop_privileges(const Host *host) {
  struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
  struct __user_cap_data_struct kept[2] = {{0}};
  if (host->uid) {
    must(syscall(SYS_setresgid, host->uid, host->uid, host->uid), "change", "group");
    must(syscall(SYS_setresuid, host->uid, host->uid, host->uid), "change", "user");
    kept[0].effective = kept[0].permitted = kept[0].inheritable = 1U << host->reading_capability;
  }
  must(syscall(SYS_capset, &header, kept), "drop", "capabilities");
  if (host->uid)
    must(prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, host->reading_capability, 0, 0), "pass on", "reading rights");
}
