import type { Route } from "./route.js";

export const LEADERBOARD_ROUTES: Route[] = [];
