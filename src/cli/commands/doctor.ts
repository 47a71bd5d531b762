import type { Command } from "commander";
import type { FrameworkStatus } from "../../languages/frameworks.js";
import type { LanguageStatus, RunnerStatus } from "../../languages/types.js";
import type { Say } from "../../resources/catalogue.js";
import { VERSION } from "../../resources/paths.js";
import { message, type Text } from "../../rules/message.js";
import type { SandboxStatus } from "../../sandbox/types.js";
import { userCacheFolder } from "../cache.js";
import { interruptibly, unlessAborted } from "../interrupt.js";
import { indented } from "../printable.js";
import { languagesFile, openRunner } from "../runner.js";
import { EXIT_NO, type Terminal, terminalOf } from "../terminal.js";

interface Diagnosis extends RunnerStatus {
  readonly canJudge: boolean;
  readonly frameworks: readonly FrameworkStatus[];
  readonly versions: { readonly assay: string; readonly node: string; readonly platform: string };
  readonly cacheFolder: string;
  readonly languagesFile: string;
}

export function register(command: Command): void {
  command
    .option("--json", "print JSON")
    .addHelpText("after", "\nExits with 0 if programs can be judged in at least one language, and 1 if not.")
    .action(({ json }: { json?: boolean }) =>
      interruptibly(async (signal) => {
        const terminal = terminalOf(command);
        const diagnosis = await diagnose(terminal, signal);
        if (json) terminal.printJson(asJson(diagnosis, terminal.say));
        else terminal.print(asText(diagnosis, terminal.say));
        if (!diagnosis.canJudge) process.exitCode = EXIT_NO;
      }),
    );
}

async function diagnose({ dataFolder, progress }: Terminal, signal: AbortSignal): Promise<Diagnosis> {
  progress(message("terminal.doctor.testing"));
  const runner = await openRunner(dataFolder);
  try {
    await unlessAborted(runner.prepare(), signal);
    const { sandbox, languages } = runner.status;
    return {
      canJudge: sandbox.tier !== undefined && languages.some(({ available }) => available),
      versions: {
        assay: VERSION,
        node: process.versions.node,
        platform: `${process.platform}-${process.arch}`,
      },
      sandbox,
      languages,
      frameworks: await unlessAborted(runner.frameworkStatus(), signal),
      cacheFolder: userCacheFolder(),
      languagesFile: languagesFile(dataFolder),
    };
  } finally {
    progress("");
    await runner.close();
  }
}

function asJson({ sandbox, languages, frameworks, ...rest }: Diagnosis, say: Say): object {
  const said = (text?: Text): string | undefined => text && say(text);
  return {
    ...rest,
    sandbox: {
      tier: sandbox.tier ?? null,
      obstacle: said(sandbox.obstacle),
      features: sandbox.features.map(({ name, available, advice }) => ({
        name: say(name),
        available,
        advice: said(advice),
      })),
    },
    frameworks: frameworks.map(({ obstacle, ...framework }) => ({ ...framework, obstacle: said(obstacle) })),
    languages: languages.map(({ id, name, available = false, version, commands, obstacle, libraries }) => ({
      id,
      name,
      available,
      version,
      commands,
      libraries: libraries?.map((library) => ({ ...library, obstacle: said(library.obstacle) })),
      obstacle: said(obstacle),
    })),
  };
}

function item(available: boolean | undefined, title: string, details: readonly string[]): string {
  return indented([`${available ? "✓" : "✗"} ${title}`, ...details.map(indented)].join("\n"));
}

function sandboxLines({ tier, obstacle, features }: SandboxStatus, say: Say): string[] {
  return [
    say(tier ? message("terminal.doctor.sandbox", { tier }) : message("terminal.doctor.noSandbox")),
    ...(obstacle ? [indented(say(obstacle))] : []),
    ...features.map(({ name, available, advice }) => item(available, say(name), advice ? [say(advice)] : [])),
  ];
}

function languageItem(language: LanguageStatus, sandbox: SandboxStatus, say: Say): string {
  const { id, name, available, version, commands, obstacle, libraries = [] } = language;
  const reason = obstacle === sandbox.obstacle ? message("terminal.doctor.needsSandbox") : obstacle;
  const reasons = reason ? [say(reason)] : [];
  const listed = libraries.map((library) =>
    item(
      library.available,
      `${library.name}  ${library.version ?? ""}`.trimEnd(),
      library.obstacle ? [say(library.obstacle)] : [],
    ),
  );
  return item(
    available,
    `${name} (${id})  ${version ?? ""}`.trimEnd(),
    available ? [...commands, ...listed] : reasons,
  );
}

function asText(diagnosis: Diagnosis, say: Say): string {
  const { versions, sandbox, languages, cacheFolder, canJudge } = diagnosis;
  const paragraphs: Text[][] = [
    [message("terminal.doctor.versions", versions)],
    sandboxLines(sandbox, say),
    [
      message("terminal.doctor.languages"),
      ...languages.map((language) => languageItem(language, sandbox, say)),
    ],
    [
      message("framework.doctor"),
      ...diagnosis.frameworks.map(({ name, available, version = "", obstacle }) =>
        item(available, `${name}  ${version}`.trimEnd(), obstacle ? [say(obstacle)] : []),
      ),
    ],
    [
      message("terminal.doctor.cache", { path: cacheFolder }),
      message("terminal.doctor.languagesFile", { path: diagnosis.languagesFile }),
    ],
    [message(canJudge ? "terminal.doctor.ready" : "terminal.doctor.notReady")],
  ];
  return paragraphs.map((lines) => lines.map(say).join("\n")).join("\n\n");
}
