import type { Route } from "./route.js";

export const SUBMISSION_LIST_ROUTES: Route[] = [];
