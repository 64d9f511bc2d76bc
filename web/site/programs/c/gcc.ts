// Where Clang and its library refuse what GCC on Linux accepts. Clang's own complaints say what to
// mend, and only those that every compiler would make are the learner's.

export interface Unit {
  text: string;
  /** Global names of the program's that clash with a header which it did not ask for. */
  renamed: string[];
}

interface Complaint {
  line: number;
  message: string;
  /** With the notes that follow it. */
  whole: string;
}

function complaintsIn(log: string): Complaint[] {
  const starts = [...log.matchAll(/^Main\.cc?:(\d+):\d+: (?:fatal )?error: (.*)/gm)];
  return starts.map(({ index, 1: line, 2: message }, nth) => ({
    line: Number(line),
    message,
    whole: log.slice(index, starts.at(nth + 1)?.index),
  }));
}

const CLASH = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/;

/** Each library's headers include others as they please, so the two declare different names. */
function unaskedName({ message, whole }: Complaint, text: string): string | undefined {
  const name = CLASH.exec(message)?.slice(1).find(Boolean);
  // "c++/v1/__algorithm/count.h" is part of <algorithm>, and <cmath> is <math.h>.
  const header = /^\/usr\/libc\/(?:c\+\+\/v1\/(?:__fwd\/|__)?)?(\w+)\S*: note/m.exec(whole)?.[1];
  if (!name || !header) return undefined;
  // The installed judge falls back on C++14, which is without these.
  if (/^(size|data|empty|byte|gcd|lcm|visit|sample|apply|any|clamp|reduce)$/.test(name))
    return name;
  const asked = new RegExp(`#\\s*include\\s*[<"](bits/stdc\\+\\+|c?${header})(\\.h)?[>"]`);
  return asked.test(text) ? undefined : name;
}

function mendedLine(line: string, { message }: Complaint): string {
  if (/^a type specifier is required/.test(message))
    return line.replace(/^(\s*)main\b/, "$1int main");
  if (!/^variable-sized object may not be initialized/.test(message)) return line;
  // Another declarator, since the declaration may go on.
  return line.replace(
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)[\s,}]*\}/g,
    "$1$2, *$1_zeroed = (__builtin_memset($1, 0, sizeof $1), nullptr)",
  );
}

/** Nothing when there is no more to mend. Every line keeps its number. */
export function asGccReadsIt({ text, renamed }: Unit, log: string): Unit | undefined {
  const complaints = complaintsIn(log);
  const lines = text.split("\n");
  for (const complaint of complaints.filter(({ line }) => line <= lines.length)) {
    lines[complaint.line - 1] = mendedLine(lines[complaint.line - 1], complaint);
  }
  const names = complaints.flatMap((complaint) => unaskedName(complaint, text) ?? []);
  const mended = { text: lines.join("\n"), renamed: [...new Set([...renamed, ...names])] };
  return mended.text !== text || mended.renamed.length > renamed.length ? mended : undefined;
}

/** Parts of GCC, of Linux or of a processor. */
const LACKS = [
  /'((?:ext|bits|sys|tr1|linux|boost|atcoder)\/[^']+|\w*intrin\.h)' file not found/,
  /error: .*\b(thread|regex|_Find_first|_Find_next|__gnu_\w+|asm|__float128|__builtin_\w+)\b/,
  /(?:undefined symbol:|undeclared identifier|no member named|type name|template named) '?(_\w+)/,
  /undefined symbol: (pthread_\w+|fork|system|setjmp|emscripten_\w+)/,
];

/** No compiler takes a program with one of these. */
const SURE = new RegExp(
  [
    "expected ",
    "use of undeclared identifier",
    "unknown type name",
    "no template named",
    "no member named",
    "redefinition of",
    "conflicting types for",
    "reference to '\\w+' is ambiguous",
    "no matching (member )?function for call",
    "too (few|many) arguments",
    "no viable (conversion|overloaded)",
    "cannot initialize",
    "invalid operands to binary",
    "(subscripted value|array subscript|expression|called object.*|array type.*) is not",
    "member reference",
    "extraneous closing brace",
    "missing terminating",
    "unexpected character",
    "character <U\\+",
    "invalid (suffix|preprocessing directive|digit)",
    "'(break|continue)' statement not in",
    "'main' must return",
    "'[^']+' file not found",
  ].join("|"),
);

export type Refusal = { complaints: string; isSure: boolean } | { lacking: string };

export function refusalFor(log: string): Refusal {
  const first = /^.*error: .*/m.exec(log)?.[0] ?? "";
  const lacking = LACKS.map((pattern) => pattern.exec(first)?.[1]).find(Boolean);
  if (lacking) return { lacking };
  const isSure =
    /undefined symbol/.test(log) || complaintsIn(log).some(({ message }) => SURE.test(message));
  return { complaints: log.replaceAll("__main_argc_argv", "main"), isSure };
}
