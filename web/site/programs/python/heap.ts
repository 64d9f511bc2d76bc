import type { Emscripten } from "./emscripten";

/** A copy of the interpreter's memory, without the unused part of its stack. */
export class Heap {
  #stackPointer: number;
  #parts: { start: number; bytes: Uint8Array }[] = [];
  #top = 0;
  #mostBytes = Infinity;

  constructor(private readonly python: Emscripten) {
    this.#stackPointer = python._emscripten_stack_get_current();
    const { memory } = python;
    const grow = memory.grow.bind(memory);
    // Otherwise endless allocation takes 4 GiB before its MemoryError.
    memory.grow = (pages) => {
      if (memory.buffer.byteLength + pages * 65536 > this.#mostBytes) throw new RangeError("full");
      return grow(pages);
    };
    this.save();
  }

  get grownBytes(): number {
    return (this.python._sbrk(0) >>> 0) - this.#top;
  }

  save(): void {
    const memory = new Uint8Array(this.python.memory.buffer);
    this.#top = this.python._sbrk(0);
    this.#parts = [
      { start: 0, bytes: memory.slice(0, this.python._emscripten_stack_get_end()) },
      { start: this.#stackPointer, bytes: memory.slice(this.#stackPointer, this.#top) },
    ];
  }

  restore(allowedBytes: number): void {
    const memory = new Uint8Array(this.python.memory.buffer);
    for (const { start, bytes } of this.#parts) memory.set(bytes, start);
    this.python.stackRestore(this.#stackPointer);
    this.#mostBytes = this.#top + allowedBytes;
  }
}
