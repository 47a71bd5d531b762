import { csrfSync } from "csrf-sync";

/** Every form posts its session's token, through the `csrf` partial. */
export const csrf = csrfSync({ getTokenFromRequest: (request) => request.body?._csrf, size: 32 });
