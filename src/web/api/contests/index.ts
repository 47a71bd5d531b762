import type { Route } from "../route.js";
import { STANDINGS_ROUTES } from "./standings.js";
import { TIME_ROUTE } from "./time.js";
import { FEED_ROUTES } from "./feed.js";

export const CONTEST_ROUTES: readonly Route[] = [...STANDINGS_ROUTES, TIME_ROUTE,
  ...FEED_ROUTES,
];
