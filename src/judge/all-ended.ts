/** Throws only once every run has ended, as the program's files may then be deleted. */
export async function allEnded(runs: readonly Promise<void>[]): Promise<void> {
  await Promise.allSettled(runs);
  await Promise.all(runs);
}
