// Undoes what a run has done to the global object and to the language's built-ins.
import { Buffer } from "buffer";

const BUILT_INS = [
  ...[Object, Function, Array, String, Number, BigInt, Boolean, Symbol, RegExp, Date, Error],
  ...[Map, Set, Promise, Math, JSON, Reflect, Int32Array, Uint8Array, Float64Array, Buffer],
];

// Taken now, since a program may replace any of them.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;

/** Returns a function that restores everything, and tells whether it could. */
export function rememberGlobals(): () => boolean {
  const prototypes = BUILT_INS.flatMap((item) =>
    "prototype" in item ? [item.prototype as object] : [],
  );
  const saved = ([globalThis, ...BUILT_INS, ...prototypes] as object[]).map((object) => {
    const keys = ownKeys(object);
    const properties = Object.create(null) as Record<PropertyKey, PropertyDescriptor | undefined>;
    for (const key of keys) properties[key] = getOwnPropertyDescriptor(object, key);
    return { object, keys, properties };
  });

  // By index, as the array iterator may be among the things replaced.
  return () => {
    let restored = true;
    for (let index = 0; index < saved.length; ++index) {
      const { object, keys, properties } = saved[index];
      const present = ownKeys(object);
      for (let at = 0; at < present.length; ++at) {
        if (!properties[present[at]] && !deleteProperty(object, present[at])) restored = false;
      }
      for (let at = 0; at < keys.length; ++at) {
        const was = properties[keys[at]] ?? {};
        const is = getOwnPropertyDescriptor(object, keys[at]);
        if (is && is.value === was.value && "get" in is === "get" in was) continue;
        if (!defineProperty(object, keys[at], was)) restored = false;
      }
      if (!isExtensible(object)) restored = false;
    }
    return restored;
  };
}
