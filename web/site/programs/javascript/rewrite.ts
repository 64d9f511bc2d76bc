// Turns a Node program into one function expression. Every line keeps its number.
import { type AnyNode, type Function as FunctionNode, parse, type Program } from "acorn";
import { ancestor, simple } from "acorn-walk";
import MagicString from "magic-string";

export const FILE_NAME = "Main.cjs";

export interface Changes {
  /** Loops look at the clock, through `__tick`. */
  watchLoops?: boolean;
  /** Functions that call themselves become generators, which deep.ts drives. */
  heapStack?: boolean;
}

const GLOBALS =
  "process, console, Buffer, global, setTimeout, setInterval, setImmediate, clearTimeout, " +
  "clearInterval, require, module, __tick, __drive, __call, __value";

function parsed(source: string): Program {
  const isModule = /^import[\s{*"']/m.test(source);
  const sourceType = isModule ? "module" : "script";
  return parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
}

function overwrite(code: MagicString, start: number, end: number, text: string): void {
  const lineFeeds = (part: string) => part.split("\n").length;
  const lost = lineFeeds(code.original.slice(start, end)) - lineFeeds(text);
  code.update(start, end, text + "\n".repeat(Math.max(0, lost)));
}

function importsToRequires(tree: Program, code: MagicString): void {
  for (const node of tree.body) {
    if (node.type !== "ImportDeclaration") continue;
    const bindings = node.specifiers.map((item) => {
      const member =
        item.type === "ImportSpecifier"
          ? `.${code.original.slice(item.imported.start, item.imported.end)}`
          : "";
      return `const ${item.local.name} = __require(${JSON.stringify(node.source.value)})${member};`;
    });
    overwrite(code, node.start, node.end, bindings.join(" "));
  }
}

function watchLoops(tree: Program, code: MagicString): void {
  const watch = ({ body }: { body: AnyNode }) => {
    code.appendLeft(body.start, "{__tick();").appendLeft(body.end, "}");
  };
  simple(tree, {
    WhileStatement: watch,
    DoWhileStatement: watch,
    ForStatement: watch,
    ForOfStatement: watch,
  });
}

function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type.includes("Function");
}

function nameOf(node: FunctionNode, parent: AnyNode): string | undefined {
  const id = node.id ?? (parent.type === "VariableDeclarator" ? parent.id : undefined);
  return id?.type === "Identifier" ? id.name : undefined;
}

function toGenerator(node: FunctionNode, code: MagicString): void {
  const parameters = node.params.map(({ start, end }) => code.original.slice(start, end)).join();
  const isArrow = node.type === "ArrowFunctionExpression";
  const head = isArrow ? "(...__a) =>" : `function ${node.id?.name ?? ""}(...__a)`;
  const opening = `${head} { return __drive(function* (${parameters})`;
  // Parentheses round an arrow's expression lie outside its body.
  const arrowEnd = code.original.lastIndexOf("=>", node.body.start) + 2;
  if (node.expression) overwrite(code, node.start, arrowEnd, `${opening} { return (`);
  else overwrite(code, node.start, node.body.start, opening);
  code.appendLeft(node.end, `${node.expression ? ")}" : ""}.apply(this, __a)) }`);
}

function recurseOnHeap(tree: Program, code: MagicString): void {
  const recursive = new Set<FunctionNode>();
  ancestor(tree, {
    CallExpression(call, _, ancestors) {
      const depth = ancestors.findLastIndex(isFunction);
      const owner = ancestors[depth] as FunctionNode | undefined;
      if (!owner || owner.async || owner.generator || call.start < owner.body.start) return;
      const { callee } = call;
      if (callee.type !== "Identifier" || callee.name !== nameOf(owner, ancestors[depth - 1]))
        return;
      recursive.add(owner);
      code.update(callee.start, callee.end, `__value(yield __call(${callee.name})`);
      code.appendLeft(call.end, ")");
    },
  });
  for (const node of recursive) toGenerator(node, code);
}

/** Throws acorn's SyntaxError, which has a `loc`. */
export function rewritten(source: string, changes: Changes): string {
  const text = source.replace(/^#!/, "//");
  const tree = parsed(text);
  const code = new MagicString(text);
  importsToRequires(tree, code);
  if (changes.heapStack) recurseOnHeap(tree, code);
  if (changes.watchLoops) watchLoops(tree, code);
  const inner = tree.sourceType === "module" ? "async function () {'use strict';" : "function () {";
  const names = "__require = require, exports = module.exports, __dirname = '.', __filename = ''";
  return `(({${GLOBALS}}) => { const ${names}; return (${inner}${code.toString()}\n}).call(exports) })`;
}
