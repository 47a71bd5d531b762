import type { Route } from "./route.js";

export const WORKER_ROUTES: readonly Route[] = [];
