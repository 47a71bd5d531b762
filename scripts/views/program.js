import ts from "typescript";

const ANY_OBJECT = /^(Promise<)?object(\[\])?( \| undefined)?>?$/;

/** Blanks each return type that says only `object`, so that the compiler infers it. Every position stays. */
function withInferredModels(name, text) {
  let result = text;
  const visit = (node) => {
    if (ts.isFunctionLike(node) && node.body && ANY_OBJECT.test(node.type?.getText() ?? "")) {
      const [from, to] = [node.type.pos - ":".length, node.type.end];
      result = result.slice(0, from) + " ".repeat(to - from) + result.slice(to);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
  return result;
}

/** The program of a tsconfig.json, in which the functions under `modelFolder` have the types that they really return. */
export function loadProgram(configFile, modelFolder) {
  const { fileNames, options, errors } = ts.getParsedCommandLineOfConfigFile(configFile, undefined, ts.sys);
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.readFile = (name) => {
    const text = ts.sys.readFile(name);
    return text && name.startsWith(modelFolder) ? withInferredModels(name, text) : text;
  };
  return ts.createProgram({ rootNames: fileNames, options, host, configFileParsingDiagnostics: errors });
}
