import type { Say } from "../resources/catalogue.js";
import type { Actor } from "../rules/accounts/access.js";
import type { Locale, Message } from "../rules/message.js";

declare module "express-serve-static-core" {
  interface Request {
    actor: Actor;
    locale: Locale;
    say: Say;
  }
}

declare module "express-session" {
  interface SessionData {
    userId: number;
    viewAsStudent: boolean;
    /** Shown once, on the next page. */
    flash: Message[];
  }
}
