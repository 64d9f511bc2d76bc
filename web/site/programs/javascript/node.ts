// One run's stand-in for Node: its globals, a few modules, and an event loop that never sleeps.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import nodeNames from "virtual:node-names";
import { type Halt, Halted, isStackOverflow, type Job } from "../runner";
import type { Transcript } from "../transcript";
import { format } from "./format";
import { FILE_NAME } from "./rewrite";
import { decoded, Readline, Stdin } from "./streams";

type Callback = (...values: unknown[]) => void;

const channel = new MessageChannel();

/** Resolves once every promise that can settle has. */
function nextTask(): Promise<unknown> {
  channel.port2.postMessage(null);
  return new Promise((resolve) => (channel.port1.onmessage = resolve));
}

let onRejection: (reason: unknown) => void = () => undefined;
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onRejection(event.reason);
});

export class NodeProcess {
  #tasks: { at: number; task: () => void }[] = [];
  #time = 0;
  #ticks = 0;
  #halt?: Halt;
  /** The last thing that the program looked for and only Node has. */
  #missed?: string;
  #stdin: Stdin;
  #process;

  constructor(
    private readonly job: Job,
    private readonly transcript: Transcript,
  ) {
    this.#stdin = new Stdin(job.input, this.#defer);
    const stream = (fd: 1 | 2) => ({
      fd,
      write: (data: string | Uint8Array, done?: unknown) => {
        this.#write(fd, data);
        if (typeof done === "function") this.#defer(done as Callback);
        return true;
      },
    });
    this.#process = Object.assign(new EventEmitter(), {
      platform: "linux",
      argv: ["node", FILE_NAME, ...job.args],
      env: {},
      exitCode: 0,
      stdin: this.#partial("process.stdin", this.#stdin),
      stdout: this.#partial("process.stdout", stream(1)),
      stderr: this.#partial("process.stderr", stream(2)),
      cwd: () => ".",
      nextTick: (task: Callback, ...values: unknown[]) => this.#defer(() => task(...values), -1),
      exit: (code?: number) => this.#stop({ ending: "exited", code: this.#status(code) }),
    });
  }

  globals(): Record<string, unknown> {
    const print = (fd: 1 | 2) => {
      return (...values: unknown[]) => this.#write(fd, `${format(...values)}\n`);
    };
    const timeout = (task: Callback, delay = 0, ...values: unknown[]) =>
      this.#defer(() => task(...values), delay);
    const clear = (entry: unknown) => (this.#tasks = this.#tasks.filter((task) => task !== entry));
    const modules = this.#modules();
    const module = { exports: {} };
    const require = (name: string) => {
      const bare = name.replace(/^node:/, "");
      if (modules[bare]) return this.#partial(bare, modules[bare]);
      if (nodeNames.modules.includes(bare)) this.#stop({ ending: "lacking", feature: bare });
      throw new Error(`Cannot find module '${name}'`);
    };
    const console = { log: print(1), info: print(1), error: print(2), warn: print(2) };
    return {
      process: this.#partial("process", this.#process),
      console: this.#partial("console", console),
      require: Object.assign(require, { main: module }),
      module,
      Buffer,
      global: globalThis,
      setTimeout: timeout,
      setImmediate: (task: Callback, ...values: unknown[]) => timeout(task, 0, ...values),
      setInterval: () => this.#stop({ ending: "lacking", feature: "setInterval" }),
      clearTimeout: clear,
      clearInterval: clear,
      __tick: () => {
        if (++this.#ticks % 4096 === 0 && this.transcript.isLate) {
          this.#stop({ ending: "out_of_time" });
        }
      },
    };
  }

  async run(main: () => unknown): Promise<Halt> {
    onRejection = (reason) => this.#fail(reason);
    this.#defer(main);
    for (let entry; !this.#halt && (entry = this.#tasks.shift());) {
      this.#time = entry.at;
      this.#attempt(entry.task);
      await nextTask();
      // The browser reports a rejection one task later.
      if (this.#tasks.length === 0) await nextTask();
    }
    this.#attempt(() => this.#process.emit("exit"));
    return (this.#halt ??= { ending: "exited", code: this.#status() });
  }

  #modules(): Record<string, object | undefined> {
    const descriptor = (file: unknown) => (file === 2 || file === "/dev/stderr" ? 2 : 1);
    const writeSync = (file: unknown, data: string | Uint8Array) => {
      this.#write(descriptor(file), data);
      return data.length;
    };
    const checkInput = (file: unknown) => {
      if (file === 0 || file === "/dev/stdin") return;
      throw new Error(`ENOENT: no such file or directory, open '${String(file)}'`);
    };
    const isGiven = (file: unknown) => Object.hasOwn(this.job.files, String(file));
    const fs = {
      existsSync: (file: unknown) => file === "/dev/stdin" || isGiven(file),
      readFileSync: (file: unknown, options?: string) => {
        if (isGiven(file)) return decoded(this.job.files[String(file)], options);
        checkInput(file);
        return decoded(this.#stdin.take(), options);
      },
      readSync: (file: unknown, into: Uint8Array, offset = 0, length = into.length - offset) => {
        checkInput(file);
        const bytes = this.#stdin.take(length);
        into.set(bytes, offset);
        return bytes.length;
      },
      createReadStream: (file: unknown) => {
        checkInput(file);
        return this.#stdin;
      },
      writeSync,
      writeFileSync: writeSync,
    };
    const createInterface = (options: { output?: unknown }) => {
      const echo = (text: string) => this.#write(1, options.output ? text : "");
      return this.#partial("readline.Interface", new Readline(this.#stdin, echo, this.#defer));
    };
    const join = (...parts: string[]) => parts.join("/");
    return {
      fs,
      readline: { createInterface },
      process: this.#process,
      buffer: { Buffer },
      events: { EventEmitter },
      os: { EOL: "\n" },
      util: { format },
      path: { join, resolve: join },
    };
  }

  /** Notes each member of Node's that a program wants and we lack, so that it is not blamed. */
  #partial<T extends object>(name: string, object: T): T {
    const proxy: T = new Proxy(object, {
      get: (target, key) => {
        if (typeof key === "string" && !(key in target) && nodeNames[name].includes(key)) {
          this.#missed = `${name}.${key}`;
        }
        const member: unknown = Reflect.get(target, key);
        return typeof member === "function" && /^[a-z]|^Symbol\(/.test(String(key))
          ? (member.bind(target) as unknown)
          : member;
      },
    });
    return proxy;
  }

  #defer = (task: () => void, delay = 0) => {
    const entry = { at: this.#time + delay, task };
    this.#tasks.splice(this.#tasks.findLastIndex(({ at }) => at <= entry.at) + 1, 0, entry);
    return entry;
  };

  #status(code = this.#process.exitCode): number {
    return code & 255;
  }

  #write(fd: 1 | 2, data: string | Uint8Array): void {
    if (!this.#halt) this.transcript.write(fd, data);
  }

  /** The run is over even if the program catches this. */
  #stop(halt: Halt): never {
    throw new Halted((this.#halt ??= halt));
  }

  #attempt(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#halt ??= this.#haltFor(error);
  }

  #haltFor(error: unknown): Halt {
    if (error instanceof Halted) return error.halt;
    if (isStackOverflow(error)) return { ending: "browser_stack" };
    if (/out of memory|allocation (failed|size overflow)/.test(String(error))) {
      return { ending: "out_of_memory" };
    }
    if (this.#missed && error instanceof TypeError) {
      return { ending: "lacking", feature: this.#missed };
    }
    const places = (error instanceof Error && error.stack?.match(/Main\.cjs:\d+/g)) || [];
    const trace = places.slice(0, 4).map((place) => `    at ${place}\n`);
    this.#write(2, `${format(error)}\n${trace.join("")}`);
    return { ending: "exited", code: 1 };
  }
}
