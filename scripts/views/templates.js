// Walks every branch of a template, and of the partials in it, against the shape of its model.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { Literal, POSTED } from "./shapes.js";

/** The shape of text, a number or a flag: something is there, and it has no fields. */
const PLAIN = [new Literal([])];
const LOOP_DATA = ["index", "key", "first", "last"];

function readTemplate(file) {
  const text = readFileSync(file, "utf8");
  const program = Handlebars.parse(text);
  const comments = program.body.filter(({ type }) => type === "CommentStatement");
  const optional = comments.flatMap(
    ({ value }) => /\bOptional:(.*)/s.exec(value)?.[1].match(/[@\w.]*\w/g) ?? [],
  );
  return { file, text, program, optional, supplied: new Set(), used: false };
}

export class Templates {
  #templates = new Map();
  #faults = new Map();

  constructor(folder, shapes, helpers) {
    this.shapes = shapes;
    this.helpers = helpers;
    for (const file of readdirSync(folder, { recursive: true })) {
      if (file.endsWith(".hbs"))
        this.#templates.set(file.slice(0, -".hbs".length), readTemplate(join(folder, file)));
    }
  }

  has(view) {
    return this.#templates.has(view);
  }

  check(view, model) {
    this.#enter(this.#templates.get(view), model, { view, root: model });
  }

  /** To be asked once every use has been checked. */
  faults() {
    const faults = [...this.#faults].map(([fault, views]) => `${fault} (in ${[...views].join(", ")})`);
    for (const { file, used, optional, supplied } of this.#templates.values()) {
      if (!used) faults.push(`${file}:1: nothing renders this template`);
      for (const path of optional.filter((each) => used && !supplied.has(each)))
        faults.push(`${file}:1: no model has the optional ${path}`);
    }
    return faults;
  }

  #report(node, { template, view }, words) {
    const fault = `${template.file}:${node.loc.start.line}: ${words}`;
    this.#faults.set(fault, (this.#faults.get(fault) ?? new Set()).add(view));
    return [];
  }

  #enter(template, context, outer) {
    template.used = true;
    this.#walk(template.program, { ...outer, template, contexts: [context], names: {} });
  }

  #walk(program, outer) {
    const scope = { ...outer, inline: { ...outer.inline } };
    for (const node of program?.body ?? []) {
      if (node.type === "DecoratorBlock")
        scope.inline[node.params[0].value] = { ...scope.template, program: node.program };
      else if (node.type === "MustacheStatement") this.#call(node, scope);
      else if (node.type === "BlockStatement") this.#block(node, scope);
      else if (node.type === "PartialStatement") this.#partial(node, scope);
      else if (!/^(Content|Comment)/.test(node.type))
        this.#report(node, scope, `a ${node.type} cannot be checked`);
    }
  }

  #block(node, scope) {
    const kind = node.path.original;
    if (!["if", "unless", "with", "each"].includes(kind))
      return this.#report(node, scope, `#${kind} cannot be checked`);
    const [subject] = node.params;
    const value = this.shapes.called(this.#value(subject, scope));
    const [present, absent] = kind === "unless" ? [node.inverse, node.program] : [node.program, node.inverse];
    this.#walk(absent, scope);
    // What depends on an optional field is checked with the models that have it.
    if (this.#isLeftOut(subject, scope)) return undefined;
    if (kind === "if" || kind === "unless") return this.#walk(present, scope);
    const context = kind === "each" ? this.shapes.elements(value) : value;
    const [item, index] = present.blockParams ?? [];
    return this.#walk(present, {
      ...scope,
      contexts: [context, ...scope.contexts],
      names: { ...scope.names, ...(item && { [item]: context }), ...(index && { [index]: PLAIN }) },
      inLoop: scope.inLoop || kind === "each",
    });
  }

  #partial(node, scope) {
    const name = node.name.original;
    const template =
      scope.inline[name] ?? this.#templates.get(`partials/${name}`) ?? this.#templates.get(name);
    if (!template) return this.#report(node, scope, `there is no partial ${name}`);
    const context = node.params[0] ? this.#value(node.params[0], scope) : scope.contexts[0];
    const given = (node.hash?.pairs ?? []).map(({ key, value }) => {
      const shape = this.#value(value, scope);
      return [key, () => shape];
    });
    if (context.length === 0 || scope.within?.includes(template)) return undefined;
    const within = [...(scope.within ?? []), template];
    return this.#enter(template, given.length > 0 ? [new Literal(given, context)] : context, {
      ...scope,
      within,
    });
  }

  #value(node, scope) {
    if (node.type === "SubExpression") return this.#call(node, scope);
    return node.type === "PathExpression" ? this.#path(node, scope) : PLAIN;
  }

  #call(node, scope) {
    const { shapes } = this;
    const { path, params, hash } = node;
    const values = [...params, ...(hash?.pairs ?? []).map(({ value }) => value)].map((each) =>
      this.#value(each, scope),
    );
    if (path.original === "lookup") {
      if (params[1].type !== "StringLiteral") return shapes.elements(values[0]);
      return this.#field(values[0], params[1].value, params[1].value, node, scope);
    }
    const helper = shapes.field(this.helpers, path.original);
    if (helper && values.length === 0 && shapes.field(scope.contexts[0], path.original))
      return this.#report(node, scope, `the helper ${path.original} hides the field of that name`);
    return shapes.called(helper ?? this.#value(path, scope));
  }

  /** Where a path starts, the fields that it goes through from there, and how that start is written. */
  #start({ data, depth, parts, original }, { root, names, contexts, inLoop }) {
    const [first, ...rest] = parts;
    if (data && first === "root") return [root, rest, "@root."];
    if (data) return [inLoop && LOOP_DATA.includes(first) ? PLAIN : undefined, rest, ""];
    if (Object.hasOwn(names, first) && original.startsWith(first)) return [names[first], rest, `${first}.`];
    return [contexts[depth], parts, ""];
  }

  #path(node, scope) {
    const [start, parts, prefix] = this.#start(node, scope);
    if (!start) return this.#report(node, scope, `${node.original} means nothing here`);
    return parts.reduce(
      (shape, name, index) =>
        this.#field(shape, name, prefix + parts.slice(0, index + 1).join("."), node, scope),
      start,
    );
  }

  #isLeftOut(node, scope) {
    if (node.type !== "PathExpression") return false;
    let [shape, parts, path] = this.#start(node, scope);
    for (const name of parts) {
      shape = shape && this.shapes.field(shape, name);
      if (!shape) return scope.template.optional.includes(path + name);
      path += `${name}.`;
    }
    return false;
  }

  /** An empty shape has nothing to read, so a fault is reported once and not again further in. */
  #field(shape, name, path, node, scope) {
    const { text, optional, supplied } = scope.template;
    const found = this.shapes.field(shape, name);
    const isOpen = !found && shape.some((entry) => this.shapes.isOpen(entry));
    if (found || isOpen) supplied.add(path);
    if (found || shape.length === 0 || optional.includes(path)) return found ?? [];
    if (shape.every((entry) => entry === POSTED))
      return text.includes(`name="${name}"`) ? PLAIN : this.#report(node, scope, `the form sends no ${path}`);
    return this.#report(
      node,
      scope,
      isOpen ? `no type says whether there is ${path}` : `the model has no ${path}`,
    );
  }
}
