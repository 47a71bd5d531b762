/** What students see of a unit test. */
export const TEST_SIGHTS = ["shown", "name-only", "after-deadline"] as const;
export type TestSight = (typeof TEST_SIGHTS)[number];
