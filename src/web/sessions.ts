import { promisify } from "node:util";
import type { Request, RequestHandler, Response } from "express";
import session, { type SessionData } from "express-session";
import {
  beginSession,
  cookieSecret,
  endSession,
  readSession,
  saveSession,
} from "../actions/accounts/sessions.js";
import { enabledAccount } from "../actions/accounts/users.js";
import type { Site } from "../actions/site.js";
import { type Account, viewingAsStudent } from "../rules/accounts/access.js";
import { csrf } from "./csrf.js";

const COOKIE = "assay.session";

type Callback<Value> = (error: unknown, value?: Value) => void;

function callBack<Value>(callback: Callback<Value> | undefined, work: () => Value): void {
  let value: Value;
  try {
    value = work();
  } catch (error) {
    callback?.(error);
    return;
  }
  callback?.(undefined, value);
}

/** Has no `touch`, so that looking at a page writes nothing. */
class DatabaseStore extends session.Store {
  constructor(private readonly site: Site) {
    super();
  }

  get(id: string, callback: Callback<SessionData | null>): void {
    callBack(callback, () => readSession(this.site, id) as SessionData | null);
  }

  set(id: string, data: SessionData, callback?: Callback<void>): void {
    callBack(callback, () => saveSession(this.site, id, data));
  }

  destroy(id: string, callback?: Callback<void>): void {
    callBack(callback, () => endSession(this.site, id));
  }
}

export function sessions(site: Site): RequestHandler[] {
  const load = session({
    name: COOKIE,
    secret: cookieSecret(site),
    store: new DatabaseStore(site),
    resave: false,
    saveUninitialized: false,
    // The cookie is for HTTPS only where a proxy says that HTTPS is in use.
    proxy: true,
    // With no expiry it goes when the browser closes, as suits a shared computer.
    cookie: { httpOnly: true, sameSite: "lax", secure: "auto" },
  });
  const identify: RequestHandler = (request, _response, next) => {
    const account = enabledAccount(site, request.session.userId);
    request.actor = account && request.session.viewAsStudent ? viewingAsStudent(account) : account;
    next();
  };
  return [load, identify];
}

/** Under a new id, so that a cookie someone saw before the sign-in is worth nothing after it. */
export async function startSession(site: Site, request: Request, account: Account): Promise<void> {
  await promisify(request.session.regenerate).call(request.session);
  request.session.userId = account.id;
  csrf.generateToken(request);
  beginSession(site, request.sessionID, request.session);
}

export async function stopSession(request: Request, response: Response): Promise<void> {
  await promisify(request.session.destroy).call(request.session);
  response.clearCookie(COOKIE);
}
