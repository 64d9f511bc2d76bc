// What Node's console.log prints, exactly for plain values and roughly for the others.

function inspect(value: unknown, depth: number): string {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const items = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = items.length > 0 ? ` ${items.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

function convert(letter: string, value: unknown): string {
  if (typeof value === "bigint" || !"dif".includes(letter)) return inspect(value, 0);
  return inspect(letter === "i" ? Math.trunc(Number(value)) : Number(value), 0);
}

export function format(...values: unknown[]): string {
  const [pattern, ...rest] = values;
  if (typeof pattern !== "string" || rest.length === 0) {
    return values.map((value) => inspect(value, 0)).join(" ");
  }
  const filled = pattern.replace(/%([sdifoO%])/g, (mark, letter: string) => {
    if (letter === "%") return "%";
    return rest.length > 0 ? convert(letter, rest.shift()) : mark;
  });
  return [filled, ...rest.map((value) => inspect(value, 0))].join(" ");
}
