// A shape lists what a value may be. Each entry is a compiler's type, a Literal or POSTED.
// A shape has a field when one of its entries has, since a template tells them apart by #if.
import ts from "typescript";

const { TypeFlags } = ts;
const NOTHING = TypeFlags.Nullable | TypeFlags.Void | TypeFlags.Never;
const UNTYPED = TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive | TypeFlags.TypeParameter;

/** A request's body, which holds the fields of the form that was sent. */
export const POSTED = { flags: 0 };

/** Named fields, each a function that gives its shape, laid over the shape `under`. */
export class Literal {
  flags = 0;

  constructor(fields, under = []) {
    this.fields = new Map(fields);
    this.under = under;
  }
}

/** A function whose `result` is read from its body. */
export class Callable extends Literal {
  constructor(result) {
    super([]);
    this.result = result;
  }
}

const isType = (entry) => entry.flags !== 0;

/** Handlebars reads nothing from a prototype. */
function isOwn({ name, valueDeclaration: node }) {
  if (!node?.parent) return true;
  if (ts.isClassLike(node.parent)) return !ts.isAccessor(node) && !ts.isMethodDeclaration(node);
  return name !== "size" || !/^(Readonly)?(Map|Set)$/.test(node.parent.name?.text);
}

export class Shapes {
  constructor(checker) {
    this.checker = checker;
  }

  /** Without the values that stand for "none". */
  of(type) {
    return (type.isUnion() ? type.types : [type]).filter(
      (each) => !(each.flags & NOTHING) && each.intrinsicName !== "false",
    );
  }

  /** Whether the type leaves its fields unsaid. */
  isOpen(entry) {
    if (entry instanceof Literal) return entry.under.some((each) => this.isOpen(each));
    return isType(entry) && Boolean(entry.flags & UNTYPED || entry.getStringIndexType());
  }

  /** Undefined if nothing in the shape has the field. */
  field(shape, name) {
    const found = shape.map((entry) => this.#fieldOf(entry, name)).filter(Boolean);
    return found.length > 0 ? [...new Set(found.flat())] : undefined;
  }

  #fieldOf(entry, name) {
    if (entry instanceof Literal) return entry.fields.get(name)?.() ?? this.field(entry.under, name);
    if (!isType(entry)) return undefined;
    const property = this.checker.getPropertyOfType(this.checker.getApparentType(entry), name);
    if (property) return isOwn(property) ? this.of(this.checker.getTypeOfSymbol(property)) : undefined;
    const element = /^\d+$/.test(name) && entry.getNumberIndexType();
    return element ? this.of(element) : undefined;
  }

  /** What #each goes through. */
  elements(shape) {
    return shape.flatMap((entry) => {
      if (entry instanceof Literal)
        return [...[...entry.fields.values()].flatMap((field) => field()), ...this.elements(entry.under)];
      if (!isType(entry) || entry.flags & UNTYPED) return [entry];
      const element = entry.getNumberIndexType() ?? entry.getStringIndexType();
      if (element) return this.of(element);
      if (/^(Readonly)?Set$/.test(entry.symbol?.name))
        return this.of(this.checker.getTypeArguments(entry)[0]);
      return entry.getProperties().flatMap((property) => this.of(this.checker.getTypeOfSymbol(property)));
    });
  }

  /** A function stands for its result. */
  called(shape) {
    return shape.flatMap((entry) => {
      if (entry instanceof Callable) return entry.result();
      const [signature] = isType(entry) ? entry.getCallSignatures() : [];
      return signature ? this.of(signature.getReturnType()) : [entry];
    });
  }

  awaited(shape) {
    return shape.flatMap((entry) =>
      entry.symbol?.name === "Promise" ? this.of(this.checker.getTypeArguments(entry)[0]) : [entry],
    );
  }
}
