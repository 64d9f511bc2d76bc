// Runs Main.cjs on many inputs, each in a new context. See batch.hpp. A run that touches anything
// beyond this imitation of standard input and output counts as failed, even if it catches the error,
// and so gets a process of its own.
"use strict";
const { EventEmitter } = require("events");
const fs = require("fs");
const util = require("util");
const vm = require("vm");

const parameters = "exports, require, module, process, console, Buffer, __dirname";
const script = new vm.Script(`(function (${parameters}) {${fs.readFileSync("Main.cjs")}\n})`);
const builtIn = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !builtIn.has(name));

function run(input) {
  const result = { status: 0, output: "", errors: "" };
  const exit = Symbol("exit");
  let ended = false;
  const refuse = () => {
    result.status = 1;
    throw exit;
  };
  const only = (members) =>
    new Proxy(members, {
      get: (_, name) => (Object.hasOwn(members, name) ? members[name] : refuse()),
      set: refuse,
    });
  const writer = (name) => (text, more) => {
    if (typeof text !== "string" || more !== undefined) refuse();
    if (!ended) result[name] += text;
    return true;
  };
  const printer = (name) => (...values) => void writer(name)(`${util.format(...values)}\n`);

  let isRead = false;
  const readOnce = () => (isRead || input.includes("\r") ? refuse() : (isRead = true));
  const lines = new EventEmitter();
  let closed = false;
  const close = () => void (closed || ((closed = true), lines.emit("close")));
  const on = (event, listener) => {
    if (event !== "line" && event !== "close") refuse();
    lines.on(event, listener);
    return reader;
  };
  const reader = only({ on, close });
  const modules = only({
    fs: only({
      readFileSync(path, options) {
        if (path !== 0 && path !== "/dev/stdin") refuse();
        readOnce();
        const encoding = options?.encoding ?? options;
        return typeof encoding === "string" ? input.toString(encoding) : Buffer.from(input);
      },
    }),
    readline: only({ createInterface: () => readOnce() && reader }),
  });
  const imitation = only({
    platform: "linux",
    stdin: only({ fd: 0 }),
    stdout: only({ write: writer("output") }),
    stderr: only({ write: writer("errors") }),
    exit(status) {
      ended = true;
      if (status) result.status = 1;
      throw exit;
    },
  });
  const printers = only({ log: printer("output"), error: printer("errors") });
  const context = {};
  for (const name of nodeGlobals) Object.defineProperty(context, name, { get: refuse, set: refuse });
  try {
    const load = only((name) => modules[name.replace("node:", "")]);
    script.runInNewContext(context)({}, load, {}, imitation, printers, Buffer, ".");
    for (const line of input.toString().match(/.*\n|.+/g) ?? []) {
      lines.emit("line", line.replace("\n", ""));
    }
    close();
  } catch (error) {
    if (error !== exit) result.status = 1;
  }
  return result;
}

let requests = fs.readFileSync(0);
function take(length) {
  const taken = requests.subarray(0, length);
  requests = requests.subarray(length);
  return taken;
}
const takeNumber = () => Number(take(requests.indexOf("\n") + 1));

const deadline = Date.now() + takeNumber();
do {
  const started = process.cpuUsage();
  const { status, output, errors } = run(take(takeNumber()));
  const { user, system } = process.cpuUsage(started);
  const sizes = [output, errors].map((text) => Buffer.byteLength(text)).join(" ");
  fs.writeSync(1, `${status} ${Math.round((user + system) / 1000)} ${sizes}\n${output}${errors}`);
} while (requests.length > 0 && Date.now() < deadline);
