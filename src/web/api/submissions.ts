import type { Route } from "./route.js";

export const SUBMISSION_ROUTES: Route[] = [];
