import { z } from "zod";
import { unfreeze } from "../../../actions/contests/thaw.js";
import { iso } from "../../../resources/json.js";
import { type Route, route } from "../route.js";

export const UNFREEZE_ROUTE: Route = route(
  {
    method: "post",
    path: "/contests/:slug/unfreeze",
    summary: "Lift the freeze of a contest that is over, which makes every result public",
    who: "instructor",
    response: z.object({ thawedAt: z.iso.datetime() }),
  },
  ({ site, actor, params }) => ({ thawedAt: iso(unfreeze(site, actor, params.slug)) }),
);
