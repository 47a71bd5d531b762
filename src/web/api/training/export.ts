import { exportList } from "../../../actions/training/export.js";
import { type Route, route } from "../route.js";

export const LIST_EXPORT_ROUTE: Route = route(
  {
    method: "get",
    path: "/lists/:list/export.zip",
    summary: "Download a training list with its problems, as one file that POST /imports takes",
    who: "instructor",
    response: "application/zip",
  },
  ({ site, actor, params }) => exportList(site, actor, params.list),
);
