// Deep recursion. A browser's stack holds a few thousand calls, whatever the linker is told. So each
// recursive function gets a wrapper that counts the depth, and now and then goes on in a new stack,
// by suspending the old one (JSPI).
import { Halted, MOST_CALL_DEPTH } from "../runner";
import {
  type Bytes,
  list,
  moduleOf,
  name,
  number,
  positive,
  Reader,
  Section,
  sectionsOf,
  sized,
} from "./binary";

const CALLS_PER_STACK = 1024;
const [IF, ELSE, END, CALL, CALL_INDIRECT] = [0x04, 0x05, 0x0b, 0x10, 0x11];
const [LOCAL_GET, GLOBAL_GET, GLOBAL_SET, CONST, ADD, SUB, AND] = [
  0x20, 0x23, 0x24, 0x41, 0x6a, 0x6b, 0x71,
];
const [I32, FUNCREF, NO_RESULT, FUNCTION_TYPE] = [0x7f, 0x70, 0x40, 0x60];

function outline(code: Uint8Array) {
  const sections = sectionsOf(code);
  const read = <T>(id: number, item: (reader: Reader) => T) => {
    const reader = new Reader(sections.get(id) ?? Uint8Array.of(0));
    return reader.list(() => item(reader));
  };
  // The linker imports functions, and one memory with no maximum.
  const imports = read(Section.import, (reader) => {
    reader.sized();
    reader.sized();
    const isFunction = reader.number() === 0;
    if (!isFunction) reader.number();
    return { isFunction, value: reader.number() };
  });
  const types = read(Section.type, (reader) => {
    reader.number();
    return { parameters: [...reader.sized()], results: [...reader.sized()] };
  });
  const firstDefined = imports.filter(({ isFunction }) => isFunction).length;
  const typeIndices = read(Section.function, (reader) => reader.number());
  const typeOf = (index: number) => typeIndices[index - firstDefined];
  return { sections, read, imports, types, firstDefined, typeIndices, typeOf };
}

export function leastPages(code: Uint8Array): number {
  return outline(code).imports.find(({ isFunction }) => !isFunction)?.value ?? 0;
}

/** Those that occur twice in the trace of an overflow. */
export function recursiveFunctions(error: unknown): number[] {
  const trace = error instanceof Error ? (error.stack ?? "") : "";
  const calls = Array.from(trace.matchAll(/wasm-function\[(\d+)\]/g), (match) => Number(match[1]));
  return calls.filter((index, at) => calls.indexOf(index) < at);
}

/** Each body moves to a new index, exported under its place in `functions`. */
export function deepened(code: Uint8Array, functions: number[]): Uint8Array<ArrayBuffer> {
  const { sections, read, types, firstDefined, typeIndices, typeOf } = outline(code);
  const changed = new Map<number, Bytes | Uint8Array>(sections);
  /** Returns the index of the first new item. */
  const append = (id: number, items: Bytes[]) => {
    const reader = new Reader(sections.get(id) ?? Uint8Array.of(0));
    const count = reader.number();
    const old = [...reader.bytes.subarray(reader.at)];
    changed.set(id, number(count + items.length).concat(old, items.flat()));
    return count;
  };
  const depth = number(append(Section.global, [[I32, 1, CONST, 0, END]]));
  const hops = number(append(Section.table, [[FUNCREF, 0, ...number(functions.length)]]));
  const moved = (place: number) => number(firstDefined + typeIndices.length + place);
  append(
    Section.function,
    functions.map((index) => number(typeOf(index))),
  );
  append(Section.export, [
    [...name("hops"), 1, ...hops],
    ...functions.map((_, place) => [...name(String(place)), 0, ...moved(place)]),
  ]);

  const bodies = read(Section.code, (reader) => sized([...reader.sized()]));
  functions.forEach((index, place) => {
    const { parameters, results } = types[typeOf(index)];
    const pass = parameters.flatMap((_, local) => [LOCAL_GET, ...number(local)]);
    const step = (sign: number) => [GLOBAL_GET, ...depth, CONST, 1, sign, GLOBAL_SET, ...depth];
    const wrapper = [
      [0], // no locals
      step(ADD),
      [GLOBAL_GET, ...depth, CONST, ...positive(CALLS_PER_STACK - 1), AND],
      [IF, results.at(0) ?? NO_RESULT, ...pass, CALL, ...moved(place)],
      [ELSE, ...pass, CONST, ...positive(place), CALL_INDIRECT, ...number(typeOf(index)), ...hops],
      [END, ...step(SUB), END],
    ];
    bodies.push(bodies[index - firstDefined]);
    bodies[index - firstDefined] = sized(wrapper.flat());
  });
  changed.set(Section.code, list(bodies));
  return moduleOf(changed);
}

/** Only a function of some module can go into a table. */
function asTableEntry(parameters: Bytes, results: Bytes, target: object): unknown {
  const pass = parameters.flatMap((_, local) => [LOCAL_GET, ...number(local)]);
  const module = moduleOf([
    [Section.type, list([[FUNCTION_TYPE, ...sized(parameters), ...sized(results)]])],
    [Section.import, list([[...name("host"), ...name("target"), 0, 0]])],
    [Section.function, list([[0]])],
    [Section.export, list([[...name("entry"), 0, 1]])],
    [Section.code, list([sized([0, ...pass, CALL, 0, END])])],
  ]);
  const imports = { host: { target } } as WebAssembly.Imports;
  return new WebAssembly.Instance(new WebAssembly.Module(module), imports).exports.entry;
}

/** Runs an instance of `deepened(code, functions)`. */
export async function deepStart(
  code: Uint8Array,
  functions: number[],
  { exports }: WebAssembly.Instance,
): Promise<void> {
  const { types, typeOf } = outline(code);
  let stacks = 0;
  functions.forEach((index, place) => {
    const inNewStack = WebAssembly.promising(exports[place]);
    const hop = new WebAssembly.Suspending(async (...values: unknown[]) => {
      if (++stacks > MOST_CALL_DEPTH / CALLS_PER_STACK) {
        throw new Halted({ ending: "endless_recursion" });
      }
      await Promise.resolve(); // leaves the old stack
      const result = await inNewStack(...values);
      --stacks;
      return result;
    });
    const { parameters, results } = types[typeOf(index)];
    (exports.hops as WebAssembly.Table).set(place, asTableEntry(parameters, results, hop));
  });
  await WebAssembly.promising(exports._start)();
}
