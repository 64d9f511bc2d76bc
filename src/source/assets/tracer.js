// Appended to a program that is traced: see tracing.hpp. It holds nothing but functions, which
// exist before the program's first line runs.
/* eslint no-unused-vars: ["error", { "varsIgnorePattern": "^unstuck_" }] */

function unstuck_state() {
  return (unstuck_state.now ??= { visits: new globalThis.Map(), skipped: 0, written: 0, name: "" });
}

function unstuck_write(record) {
  unstuck_state().written += record.length + 1;
  globalThis.console.error("%s", record);
}

function unstuck_shown(value, depth) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? value.slice(0, 40) + "..." : value);
  }
  if (typeof value === "function") return "?";
  if (typeof value !== "object" || value === null) return String(value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof globalThis.Set;
  const isMap = value instanceof globalThis.Map;
  const isForeign = !isList && !isMap && Object.values(value).some((it) => typeof it === "function");
  if (isForeign) return "?";
  let text = "";
  for (const item of isList || isMap ? value : Object.entries(value)) {
    if (text) text += ", ";
    if (depth > 2 || text.length > 60 >> depth) {
      text += "...";
      break;
    }
    text += isList ? unstuck_shown(item, depth + 1) : `${String(item[0])}: ${unstuck_shown(item[1], depth + 1)}`;
  }
  return isList ? `[${text}]` : `{${text}}`;
}

function unstuck_step(line) {
  const state = unstuck_state();
  const most = state.written < 16000 ? 64 : state.written < 32000 ? 8 : state.written < 47000 ? 1 : 0;
  state.visits.set(line, (state.visits.get(line) ?? 0) + 1);
  if (state.visits.get(line) > most) {
    state.skipped += 1;
    return;
  }
  unstuck_write(`\x1e${line} ${state.skipped}`);
  state.skipped = 0;
}

function unstuck_index(part, index) {
  if (unstuck_state().skipped === 0) unstuck_state().name += part + unstuck_shown(index, 2);
}

function unstuck_value(part, value) {
  const state = unstuck_state();
  const text = state.skipped === 0 ? unstuck_shown(value, 0) : "?";
  if (text !== "?") unstuck_write(`\x1f${state.name}${part}\t${text}`);
  state.name = "";
}
