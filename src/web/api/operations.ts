import type { Route } from "./route.js";

export const OPERATIONS_ROUTES: readonly Route[] = [];
