// Test files share one copy of each module, so a hook at the top of a support file would serve only the first.
const chores = [];

/** Runs `chore` when the current test file ends, before any that was given earlier. */
export function afterFile(chore) {
  chores.push(chore);
}

export async function doChores() {
  while (chores.length > 0) await chores.pop()();
}
