import type { Route } from "../route.js";

export const CONTEST_ROUTES: readonly Route[] = [
];
