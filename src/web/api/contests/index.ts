import type { Route } from "../route.js";
import { TIME_ROUTE } from "./time.js";

export const CONTEST_ROUTES: readonly Route[] = [
  TIME_ROUTE,
];
