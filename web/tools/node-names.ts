// The names that Node really has, so that the site can tell what it lacks from a misspelling.
import { builtinModules, createRequire } from "node:module";
import { Interface } from "node:readline";
import { ReadStream, WriteStream } from "node:tty";
import { virtualModule } from "./virtual.ts";

const IMITATED = ["fs", "readline", "process", "console", "buffer", "events", "os", "util", "path"];

function membersOf(object: object | null): string[] {
  if (!object || object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => !name.startsWith("_"));
  return [...own, ...membersOf(Reflect.getPrototypeOf(object))];
}

export function nodeNames() {
  const require = createRequire(import.meta.url);
  return virtualModule("node-names", () =>
    Promise.resolve({
      ...Object.fromEntries(IMITATED.map((name) => [name, membersOf(require(name) as object)])),
      modules: builtinModules,
      "readline.Interface": membersOf(Interface.prototype),
      "process.stdin": membersOf(ReadStream.prototype),
      "process.stdout": membersOf(WriteStream.prototype),
      "process.stderr": membersOf(WriteStream.prototype),
    }),
  );
}
