// Standard input as Node offers it: fs, process.stdin and readline.
import { Buffer } from "buffer";
import { EventEmitter } from "events";

type Defer = (task: () => void) => void;

export function decoded(bytes: Uint8Array, options?: string | { encoding?: string }) {
  const text = () => new TextDecoder().decode(bytes);
  if (typeof options === "string" || options?.encoding) return text();
  // The library's own toString is slow on megabytes.
  const buffer = Buffer.from(bytes);
  const slowly = buffer.toString.bind(buffer);
  buffer.toString = (encoding, ...range) =>
    range.length === 0 && /^(utf-?8|ascii)$/.test(encoding ?? "utf8")
      ? new TextDecoder().decode(buffer)
      : slowly(encoding, ...range);
  return buffer;
}

export class Stdin extends EventEmitter {
  readonly fd = 0;
  readonly isTTY = undefined;
  #encoding?: string;
  #unread: Uint8Array;

  constructor(input: Uint8Array, defer: Defer) {
    super();
    this.#unread = input;
    this.once("newListener", () => {
      defer(() => {
        this.emit("readable");
        if (this.listenerCount("data") > 0) this.emit("data", this.read());
        this.emit("end");
        this.emit("close");
      });
    });
  }

  take(most = Infinity): Uint8Array {
    const taken = this.#unread.subarray(0, most);
    this.#unread = this.#unread.subarray(taken.length);
    return taken;
  }

  read() {
    return this.#unread.length > 0 ? decoded(this.take(), this.#encoding) : null;
  }

  setEncoding(encoding: string): this {
    this.#encoding = encoding;
    return this;
  }

  resume = () => this;
  pause = () => this;
  destroy = () => this;

  async *[Symbol.asyncIterator]() {
    yield await Promise.resolve(this.read() ?? "");
  }
}

/** As in Node, the lines that have been read still arrive after close(). */
export class Readline extends EventEmitter {
  #lines: string[];
  #answer?: (line: string) => void;
  #isClosed = false;
  #isIterated = false;

  constructor(
    stdin: Stdin,
    private readonly echo: (text: string) => void,
    defer: Defer,
  ) {
    super();
    this.#lines = new TextDecoder().decode(stdin.take()).split(/\r?\n/);
    if (this.#lines.at(-1) === "") this.#lines.pop();
    defer(() => {
      if (this.#isIterated) return;
      for (const line of this.#lines) {
        const answer = this.#answer;
        this.#answer = undefined;
        if (answer) answer(line);
        else this.emit("line", line);
      }
      defer(() => this.close());
    });
  }

  question(prompt: string, answer: (line: string) => void): void {
    this.echo(prompt);
    this.#answer = answer;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    this.#isIterated = true;
    let index = 0;
    const iterator = {
      next: () => {
        const done = index >= this.#lines.length;
        if (done) this.close();
        return Promise.resolve({ done, value: this.#lines[index++] });
      },
      [Symbol.asyncIterator]: () => iterator,
    };
    return iterator;
  }
}
