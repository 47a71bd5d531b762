import { textOf } from "../../files/tree.js";
import { message } from "../../rules/message.js";
import type { BareData } from "../bare-data.js";
import { badSetting, type WrittenSetting } from "../defaults.js";

/** What is shown, and the limits of the problem's own programs. */
const NOT_APPLIED =
  /^(show_(in|out|res)|check_existence_only_in_sample_test|validate_input_before_test|(checker|interactor|validator|standard|judger)_(time|memory|output)_limit(_-?\d+)?)$/;
/** Keys that UOJ reads in some problems only. */
const KNOWN =
  /^(n_(ex|sample)_tests|use_builtin_checker|\w+_unit_name|(point_score|subtask_(end|score|type|dependence)|(time|memory|output)_limit)(_-?\d+)*)$/;

/** `problem.conf`, which remembers the keys that were asked for. */
export class Conf {
  readonly #asked = new Set<string>();

  private constructor(
    private readonly data: BareData,
    private readonly values: ReadonlyMap<string, string>,
  ) {}

  /** UOJ reads words in pairs, so a line of any other length would shift all that follow it. */
  static async of(data: BareData): Promise<Conf> {
    const { file } = data;
    const values = new Map<string, string>();
    for (const line of (await textOf(data.named(file))).split(/[\r\n]/)) {
      const words = line.match(/\S+/g) ?? [];
      if (line.trim().startsWith("#")) continue;
      for (let at = 0; at < words.length; at += 2) {
        const [name = "", value = ""] = words.slice(at, at + 2);
        if (words.length % 2 === 1) throw badSetting({ file, name, value: words.slice(1).join(" ") });
        if ((values.get(name) ?? value) !== value) throw badSetting({ file, name, value });
        values.set(name, value);
      }
    }
    return new Conf(data, values);
  }

  text(name: string): string | undefined {
    this.#asked.add(name);
    return this.values.get(name);
  }

  isOn(name: string): boolean {
    return this.text(name) === "on";
  }

  /** `name_3` for test or subtask 3, or else `name`. */
  setting(name: string, number?: number): WrittenSetting | undefined {
    const key = this.values.has(`${name}_${number}`) ? `${name}_${number}` : name;
    const value = this.text(key);
    return value === undefined ? undefined : { file: this.data.file, name: key, value };
  }

  count(name: string, number?: number): number | undefined {
    const found = this.setting(name, number);
    if (found && !/^\d{1,9}$/.test(found.value)) throw badSetting(found);
    return found && Number(found.value);
  }

  find(pattern: RegExp): string | undefined {
    return [...this.values.keys()].find((name) => pattern.test(name));
  }

  noteUnasked(): void {
    const { data } = this;
    for (const name of this.values.keys()) {
      if (this.#asked.has(name)) continue;
      if (NOT_APPLIED.test(name)) data.note("notApplied", name);
      else if (KNOWN.test(name)) data.note("noEffect", name);
      else data.skipped.push(message("package.skipped.key", { file: data.file, name }));
    }
  }
}
