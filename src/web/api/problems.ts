import type { Route } from "./route.js";

export const PROBLEM_ROUTES: Route[] = [];
