import type { Route } from "../route.js";

export const COURSE_ROUTES: readonly Route[] = [
];
