import { z } from "zod";
import { readOperations } from "../../../actions/operations/overview.js";
import { tidyNow } from "../../../actions/operations/tidying/schedule.js";
import { operationsSchema } from "../../../resources/operations-json.js";
import { type Route, route } from "../route.js";

export const OPERATIONS_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path: "/operations",
      summary: "Read the state of the queue, the judges and the disk",
      who: "admin",
      response: operationsSchema,
    },
    ({ site, actor }) => readOperations(site, actor),
  ),
  route(
    {
      method: "post",
      path: "/operations/tidy",
      summary: "Start removing files that are no longer needed; GET /operations tells how it went",
      who: "admin",
      status: 202,
      response: z.object({ running: z.literal(true) }),
    },
    ({ site, actor }) => {
      void tidyNow(site, actor);
      return { running: true as const };
    },
  ),
];
