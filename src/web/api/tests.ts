import type { Route } from "./route.js";

export const TEST_ROUTES: Route[] = [];
