import { z } from "zod";
import { iso } from "../../../resources/json.js";
import { type Route, route } from "../route.js";

export const TIME_ROUTE: Route = route(
  {
    method: "get",
    path: "/time",
    summary: "Read the server's clock, by which contests start and end",
    who: "anyone",
    response: z.object({ now: z.iso.datetime() }),
  },
  ({ site }) => ({ now: iso(site.now()) }),
);
