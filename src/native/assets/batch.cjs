// Runs Main.cjs on many inputs, each in a new context. See batch.hpp. A program that needs more
// than this imitation of standard input and output fails here, and gets a process of its own.
"use strict";
const { EventEmitter } = require("events");
const fs = require("fs");
const util = require("util");
const vm = require("vm");

const parameters = "require, module, process, console, Buffer, __dirname";
const script = new vm.Script(`(function (${parameters}) {${fs.readFileSync("Main.cjs")}\n})`);

function run(input) {
  const result = { status: 0, output: "", errors: "" };
  const exit = Symbol("exit");
  let ended = false;
  const stream = (name) => ({ write: (text) => void (ended || (result[name] += text)) });
  const printer = (name) => (...values) => stream(name).write(`${util.format(...values)}\n`);
  const lines = new EventEmitter();
  let closed = false;
  lines.close = () => void (closed || ((closed = true), lines.emit("close")));
  const modules = {
    fs: {
      readFileSync(path, encoding) {
        if (path !== 0 && path !== "/dev/stdin") throw new Error("not imitated");
        return encoding ? input.toString() : Buffer.from(input);
      },
    },
    readline: { createInterface: () => lines },
  };
  const imitation = {
    platform: "linux",
    stdin: { fd: 0 },
    stdout: stream("output"),
    stderr: stream("errors"),
    exit(status) {
      ended = true;
      result.status = status ? 1 : 0;
      throw exit;
    },
  };
  const printers = { log: printer("output"), error: printer("errors") };
  try {
    const main = script.runInNewContext();
    main((name) => modules[name.replace("node:", "")], {}, imitation, printers, Buffer, ".");
    for (const line of input.toString().match(/.*\n|.+/g) ?? []) {
      lines.emit("line", line.replace("\n", ""));
    }
    lines.close();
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
