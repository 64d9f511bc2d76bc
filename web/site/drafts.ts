// Programs as the visitor holds them, and how their language is told.
import type { Language, Source } from "./core/protocol";

export interface Draft {
  text: string;
  /** Empty to detect it. */
  language: Language | "";
}

export const EMPTY_DRAFT: Draft = { text: "", language: "" };

export const LANGUAGE_NAMES: Record<Language, string> = {
  python: "Python",
  javascript: "JavaScript",
  c: "C",
  cpp: "C++",
  java: "Java",
};

/** The first that matches wins, and Python has none. */
const SIGNS: [Language, RegExp][] = [
  ["java", /^\s*import javax?\.|\bstatic\s+(public\s+)?void\s+main\s*\(/m],
  ["java", /\bclass\s+Solution\s*\{[^]*\bpublic\s+[\w<]/],
  ["cpp", /\bclass\s+Solution\s*\{\s*(public|private):/],
  ["cpp", /^\s*#\s*include\s*(<(\w+|bits\/.*)>|"testlib\.h")|^\s*using\s+namespace\b/m],
  ["c", /^\s*#\s*include\s*[<"]|^\s*(int|void)\s+main\s*\(/m],
  ["javascript", /^\s*function\s+\w+\s*\(|^\s*var \w+ = /m],
  ["javascript", /^[^#\n]*(\brequire\s*\(|\bconsole\.log\b|\bprocess\.std)|^\s*(const|let) \S+ =/m],
];

export function detected(text: string): Language {
  return SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? "python";
}

export function sourceOf({ text, language }: Draft): Source {
  return { text, language: language || detected(text), isGuess: !language };
}

/** Nothing for a file that is no source text. Korean Windows saves in CP949. */
export async function draftFrom(file: File): Promise<Draft | undefined> {
  if (file.size > 1 << 20) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const decode = (encoding: string, fatal = false) =>
    new TextDecoder(encoding, { fatal }).decode(bytes);
  let text;
  try {
    text = bytes[0] === 0xff && bytes[1] === 0xfe ? decode("utf-16le") : decode("utf-8", true);
  } catch {
    text = decode("euc-kr");
  }
  if (text.includes("\0")) return undefined;
  // Only C++ that uses C's headers is hard to tell from its text.
  const isCpp = /\.(cpp|cc|cxx)$/i.test(file.name) && detected(text) !== "cpp";
  return { text: text.replace(/\r\n?/g, "\n"), language: isCpp ? "cpp" : "" };
}
