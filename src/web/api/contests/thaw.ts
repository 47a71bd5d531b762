import { z } from "zod";
import { unfreeze } from "../../../actions/contests/thaw.js";
import { type Route, route, slugParams } from "../route.js";

export const UNFREEZE_ROUTE: Route = route(
  {
    method: "post",
    path: "/contests/:slug/unfreeze",
    summary: "Lift the freeze of a contest that is over, which makes every result public",
    who: "instructor",
    params: slugParams,
    response: z.object({ thawedAt: z.iso.datetime() }),
  },
  ({ site, actor, params }) => ({ thawedAt: new Date(unfreeze(site, actor, params.slug)).toISOString() }),
);
