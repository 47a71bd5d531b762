import type { Route } from "./route.js";

export const ATTEMPT_ROUTES: Route[] = [];
