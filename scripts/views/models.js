// Finds which view the source fills with which model. It starts wherever a template is fetched and called,
// and follows parameters back through the callers, so a function that wraps `render` needs no mention here.
import ts from "typescript";
import { Callable, Literal, POSTED } from "./shapes.js";

const isLocals = (node) => node.getText() === "response.locals";
const isConstant = (node) => node && ts.isVariableDeclaration(node) && node.parent.flags & ts.NodeFlags.Const;

function lazily(make) {
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

function returnedBy({ body }) {
  if (!ts.isBlock(body)) return [body];
  const found = [];
  const visit = (node) => {
    if (ts.isReturnStatement(node)) found.push(node.expression);
    else if (!ts.isFunctionLike(node)) ts.forEachChild(node, visit);
  };
  visit(body);
  return found;
}

export class Models {
  #calls = [];
  #locals = [];
  #helpers;

  constructor(files, shapes) {
    this.shapes = shapes;
    this.checker = shapes.checker;
    const visit = (node) => {
      if (ts.isCallExpression(node)) this.#calls.push(node);
      if (ts.isVariableDeclaration(node) && node.name.text === "VIEW_HELPERS")
        this.#helpers = node.initializer;
      if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
        const { left, right } = node;
        if (ts.isPropertyAccessExpression(left) && isLocals(left.expression))
          this.#locals.push([left.name.text, () => this.#shapeOf(right, new Map())]);
      }
      ts.forEachChild(node, visit);
    };
    files.forEach(visit);
  }

  helpers() {
    return this.#shapeOf(this.#helpers, new Map());
  }

  /** Each has the `node` that names a view, the `view` unless that is no literal, and the `model`. */
  uses() {
    const isTemplate = (node) =>
      this.checker.typeToString(this.checker.getTypeAtLocation(node)).includes("TemplateDelegate");
    return this.#calls
      .filter(({ expression }) => ts.isCallExpression(expression) && isTemplate(expression))
      .flatMap((call) =>
        this.#viewsOf(call.expression.arguments.at(-1), new Map()).map(({ node, view, callers }) => ({
          node,
          view,
          model: this.#shapeOf(call.arguments[0], callers),
        })),
      );
  }

  /** `callers` holds, for each function on the way here, the call that was followed. */
  #viewsOf(node, callers) {
    const types = this.shapes.of(this.checker.getTypeAtLocation(node));
    if (types.every((type) => type.isStringLiteral()))
      return types.map(({ value }) => ({ node, view: value, callers }));
    if (ts.isConditionalExpression(node))
      return [node.whenTrue, node.whenFalse].flatMap((branch) => this.#viewsOf(branch, callers));
    const isField = ts.isPropertyAccessExpression(node);
    const passed = this.#argumentsFor(this.#declarationOf(isField ? node.expression : node), callers);
    if (passed.length === 0) return [{ node, callers }];
    return passed.flatMap(([argument, chain]) => {
      const named = isField
        ? argument?.properties?.find(({ name }) => name?.text === node.name.text)?.initializer
        : argument;
      return named ? this.#viewsOf(named, chain) : [{ node, callers }];
    });
  }

  #declarationOf(node) {
    if (!ts.isIdentifier(node)) return undefined;
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? this.checker.getShorthandAssignmentValueSymbol(node.parent)
      : this.checker.getSymbolAtLocation(node);
    const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isImported ? this.checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }

  /** What each call passes for a parameter, with the callers that lead there. */
  #argumentsFor(parameter, callers) {
    if (!parameter || !ts.isParameter(parameter)) return [];
    const owner = parameter.parent;
    const named = ts.isVariableDeclaration(owner.parent) ? owner.parent : owner;
    const calls = callers.has(owner)
      ? [callers.get(owner)]
      : this.#calls.filter(
          ({ expression }) =>
            expression.text === named.name?.text && this.#declarationOf(expression) === named,
        );
    return calls.map((call) => [
      call.arguments[owner.parameters.indexOf(parameter)] ?? parameter.initializer,
      new Map(callers).set(owner, call),
    ]);
  }

  /** Whether the type, or one of its fields, says less than the expression behind it may. */
  #isVague(type) {
    const { shapes, checker } = this;
    const isOpen = (each) =>
      shapes.awaited(shapes.called(shapes.of(each))).some((entry) => shapes.isOpen(entry));
    const hasOpenField = (entry) =>
      !checker.isArrayLikeType(entry) &&
      entry.flags & ts.TypeFlags.Object &&
      entry.getProperties().some((property) => isOpen(checker.getTypeOfSymbol(property)));
    return isOpen(type) || shapes.awaited(shapes.of(type)).some(hasOpenField);
  }

  #shapeOf(node, callers) {
    if (!node) return [];
    const { shapes } = this;
    const follow = (inner) => this.#shapeOf(inner, callers);
    if (ts.isParenthesizedExpression(node)) return follow(node.expression);
    if (ts.isAwaitExpression(node)) return shapes.awaited(follow(node.expression));
    if (ts.isObjectLiteralExpression(node)) return this.#literalOf(node, callers);
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(follow);
    const operator = node.operatorToken?.getText();
    if (operator === "&&") return follow(node.right);
    if (operator === "||" || operator === "??") return [node.left, node.right].flatMap(follow);
    if (isLocals(node)) return [new Literal(this.#locals)];
    if (/\b(request|req)\.body$/.test(node.getText())) return [POSTED];

    const type = this.checker.getTypeAtLocation(node);
    const declaration = this.#declarationOf(node);
    const inferred = [node, declaration].find(
      (each) => each && ts.isFunctionLike(each) && each.body && !each.type,
    );
    if (inferred) return [new Callable(() => returnedBy(inferred).flatMap(follow))];
    const value = isConstant(declaration) && declaration.initializer;
    if (value && !declaration.type && ts.isObjectLiteralExpression(value)) return follow(value);
    if (!this.#isVague(type)) return shapes.of(type);
    if (value) return follow(value);
    const passed = this.#argumentsFor(declaration, callers);
    if (passed.length > 0) return passed.flatMap(([argument, chain]) => this.#shapeOf(argument, chain));
    if (ts.isPropertyAccessExpression(node))
      return shapes.field(follow(node.expression), node.name.text) ?? shapes.of(type);
    const callee = ts.isCallExpression(node) ? follow(node.expression) : [];
    return callee.some((entry) => entry instanceof Callable) ? shapes.called(callee) : shapes.of(type);
  }

  #literalOf({ properties }, callers) {
    let shape = [new Literal([])];
    for (const property of properties) {
      const value = property.initializer ?? (property.body ? property : property.name);
      shape = ts.isSpreadAssignment(property)
        ? shape.concat(this.#shapeOf(property.expression, callers))
        : [new Literal([[property.name.text, lazily(() => this.#shapeOf(value, callers))]], shape)];
    }
    return shape;
  }
}
