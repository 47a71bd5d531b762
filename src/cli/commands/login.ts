import { hostname } from "node:os";
import { type Command, Option } from "commander";
import { z } from "zod";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { printable } from "../printable.js";
import { ask } from "../prompts.js";
import { call, checkedToken, serverAt } from "../remote.js";
import { type Login, loginFile, readLogin, removeLogin, saveLogin } from "../saved-login.js";
import { EXIT_FAILED, type Terminal, terminalOf } from "../terminal.js";

const EXAMPLES = `
Trades your password for an API token, which "assay submit" then uses. When stdin is
piped, it holds the username (unless --user is given) and the password, a line each.

Examples:
  assay login http://192.168.1.20:8080
  assay login https://judge.example.edu --token - < token.txt
  assay login --forget`;

const USERNAME = { key: "terminal.login.username" };
const PASSWORD = { key: "account.password", hidden: true };
const TOKEN = { key: "terminal.login.token", hidden: true };

interface Options {
  readonly user?: string;
  readonly token?: string;
  readonly forget?: boolean;
}

export function register(command: Command): void {
  command
    .argument("[url]", "the site's address")
    .option("--user <name>", "your username")
    .addOption(new Option("--token <->", "give an API token instead, on stdin").conflicts("user"))
    .addOption(new Option("--forget", "remove the saved token and revoke it").conflicts(["user", "token"]))
    .addHelpText("after", EXAMPLES)
    .action((url: string | undefined, options: Options) =>
      options.forget ? forget(terminalOf(command), url) : logIn(terminalOf(command), url, options),
    );
}

async function logIn(terminal: Terminal, url: string | undefined, { user, token }: Options): Promise<void> {
  if (url === undefined) throw new Refusal("bad_request", "terminal.login.noAddress");
  if (token !== undefined && token !== "-") throw new Refusal("bad_request", "terminal.login.tokenOnStdin");
  const server = serverAt(url);
  // No secret is asked for, let alone sent, until the address proves to be a site.
  await call({ server }, ["GET", "/problems"], z.object({ problems: z.array(z.unknown()) }));
  const login = token ? await withToken(terminal, server) : await withPassword(terminal, server, user);
  const { username } = await call(login, ["GET", "/me"], z.object({ username: z.string() }));
  const former = await readLogin();
  await saveLogin(former?.server === server && former.token === login.token ? former : login);
  terminal.tell(message("terminal.login.done", { server, username: printable(username), file: loginFile() }));
  if (former?.tokenId !== undefined && former.token !== login.token) await revoke(terminal, former);
}

async function withToken(terminal: Terminal, server: string): Promise<Login> {
  const [token = ""] = await ask(terminal, [TOKEN]);
  return { server, token: checkedToken(token) };
}

async function withPassword(terminal: Terminal, server: string, user?: string): Promise<Login> {
  const [username, password] = user
    ? [user, ...(await ask(terminal, [PASSWORD]))]
    : await ask(terminal, [USERNAME, PASSWORD]);
  if (!username || !password) throw new Refusal("bad_request", "terminal.login.incomplete");
  const body = { username: username.trim(), password, label: `assay login @ ${hostname().slice(0, 64)}` };
  const made = await call(
    { server },
    ["POST", "/sign-in", body],
    z.object({ id: z.number(), token: z.string() }),
  );
  return { server, token: checkedToken(made.token), tokenId: made.id };
}

/** Says so and gives false, if the token may still work. */
async function revoke({ tell }: Terminal, login: Login): Promise<boolean> {
  try {
    await call(login, ["DELETE", `/tokens/${login.tokenId}`], z.object({ id: z.number() }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "unauthenticated") return true;
    tell(message("terminal.login.notRevoked", { reason: error.reason }));
    return false;
  }
  return true;
}

async function forget(terminal: Terminal, url?: string): Promise<void> {
  const login = await readLogin();
  if (login && url !== undefined && serverAt(url) !== login.server)
    throw new Refusal("not_found", "terminal.login.otherServer", { server: login.server });
  // It leaves this computer, which may be shared, even if the server cannot be reached.
  await removeLogin();
  if (!login) return terminal.tell(message("terminal.login.none"));
  const { server, tokenId } = login;
  if (tokenId === undefined) terminal.tell(message("terminal.login.removed", { server }));
  else if (await revoke(terminal, login)) terminal.tell(message("terminal.login.revoked", { server }));
  else process.exitCode = EXIT_FAILED;
}
