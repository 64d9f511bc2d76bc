// Just enough of WebAssembly's binary format to add functions to a module.

export type Bytes = number[];

export const Section = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  code: 10,
} as const;

export class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** A length, and that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.number() }, item);
  }
}

export function number(value: number): Bytes {
  return value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)];
}

/** For `i32.const`, which is signed. */
export function positive(value: number): Bytes {
  return value < 64 ? [value] : [(value & 127) | 128, ...positive(value >>> 7)];
}

export function sized(bytes: Bytes): Bytes {
  return number(bytes.length).concat(bytes);
}

export function list(items: Bytes[]): Bytes {
  return number(items.length).concat(items.flat());
}

export function name(text: string): Bytes {
  return sized([...new TextEncoder().encode(text)]);
}

/** In the module's order, without custom sections. */
export function sectionsOf(module: Uint8Array): Map<number, Uint8Array> {
  const reader = new Reader(module.subarray(8));
  const sections = new Map<number, Uint8Array>();
  while (reader.at < reader.bytes.length) sections.set(reader.number(), reader.sized());
  sections.delete(0);
  return sections;
}

export function moduleOf(
  sections: Iterable<[number, Bytes | Uint8Array]>,
): Uint8Array<ArrayBuffer> {
  const parts = [...sections].flatMap(([id, body]) => [[id, ...number(body.length)], body]);
  const module = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 8));
  module.set([0, 97, 115, 109, 1, 0, 0, 0]);
  let at = 8;
  for (const part of parts) {
    module.set(part, at);
    at += part.length;
  }
  return module;
}
