import type { Route } from "../route.js";
import { CLARIFICATION_ROUTES } from "./clarifications.js";
import { FEED_ROUTES } from "./feed.js";
import { JUDGING_ROUTES } from "./judging.js";
import { PEOPLE_ROUTES } from "./people.js";
import { CONTEST_SETUP_ROUTES } from "./setup.js";
import { STANDINGS_ROUTES } from "./standings.js";
import { UNFREEZE_ROUTE } from "./thaw.js";
import { TIME_ROUTE } from "./time.js";

export const CONTEST_ROUTES: readonly Route[] = [
  ...CONTEST_SETUP_ROUTES,
  ...STANDINGS_ROUTES,
  TIME_ROUTE,
  ...FEED_ROUTES,
  UNFREEZE_ROUTE,
  ...PEOPLE_ROUTES,
  ...CLARIFICATION_ROUTES,
  ...JUDGING_ROUTES,
];
