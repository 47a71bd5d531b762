import { flag } from "./route.js";

export const confirm = flag
  .optional()
  .describe(
    "Goes ahead with a change that shows something secret or upsets a running contest. Without it, such a change gets 409 and the reason.",
  );
