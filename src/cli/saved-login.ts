import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { Refusal } from "../rules/refusal.js";
import { checkedToken, type Remote, serverAt } from "./remote.js";

const loginSchema = z.object({
  server: z.string(),
  token: z.string(),
  /** Known only for a token that `assay login` made itself. */
  tokenId: z.number().optional(),
});

export type Login = z.output<typeof loginSchema>;

export function loginFile(): string {
  return join(process.env.ASSAY_CONFIG || envPaths("assay", { suffix: "" }).config, "login.json");
}

/** A damaged file is as good as none: logging in again replaces it. */
export async function readLogin(): Promise<Login | undefined> {
  if (!existsSync(loginFile())) return undefined;
  const text = await readFile(loginFile(), "utf8");
  try {
    return loginSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function removeLogin(): Promise<void> {
  return rm(loginFile(), { force: true });
}

export async function saveLogin(login: Login): Promise<void> {
  await mkdir(dirname(loginFile()), { recursive: true, mode: 0o700 });
  // Only a new file takes the mode.
  await removeLogin();
  await writeFile(loginFile(), `${JSON.stringify(login, undefined, 2)}\n`, { mode: 0o600, flag: "wx" });
}

/** The environment comes first. The saved token goes only to the server that it was saved for. */
export async function currentRemote(): Promise<Remote> {
  const { ASSAY_SERVER, ASSAY_TOKEN } = process.env;
  const saved = await readLogin();
  const server = ASSAY_SERVER ? serverAt(ASSAY_SERVER) : saved?.server;
  if (!server) throw new Refusal("unauthenticated", "terminal.login.needed");
  const token = ASSAY_TOKEN || (server === saved?.server && saved.token);
  if (!token) throw new Refusal("unauthenticated", "terminal.login.neededFor", { server });
  return { server, token: checkedToken(token) };
}
