// Clang in a worker. It only reads the program, so it needs no sandbox.
import type { commands, Tree } from "@yowasp/clang";
import { expose } from "comlink";
import { importFile, serveFiles } from "../files";
import type { Executable, Files } from "../runner";

export type Compiled =
  { code: Uint8Array<ArrayBuffer> } | { complaints: string } | { lacking: string };

const sources = import.meta.glob<string>("./support/**", {
  query: "?raw",
  import: "default",
  eager: true,
});
const support = (name: string) => sources[`./support/${name}`];

const HEADERS: Tree = {
  bits: { "stdc++.h": support("stdc++.h") },
  "char_traits.h": support("char_traits.h"),
  "gnu.h": support("gnu.h"),
  "checks.c": support("checks.c"),
  "runtime.cc": support("runtime.cc"),
};
const COMMON = [
  "-O2",
  "-w",
  "-Iinclude",
  "-DONLINE_JUDGE",
  "-DBOJ",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
];
// What GCC 12 only warns about.
const C = ["-std=gnu99", "-Wno-implicit-function-declaration", "-Wno-implicit-int"].concat([
  "-Wno-int-conversion",
  "-Wno-incompatible-pointer-types",
  "-Wno-return-mismatch",
]);
const CPP = ["-fno-exceptions", "-Wno-c++11-narrowing", "-Wno-register", "-Wno-return-mismatch"];
const CHECKS = "-fsanitize=array-bounds,null,return,integer-divide-by-zero,signed-integer-overflow";
const LINK = [
  "-Wl,-z,stack-size=268435456,--stack-first,--strip-all,--import-memory,--export-memory",
  "-lwasi-emulated-process-clocks",
];
/**
 * The core needs to hear of every copy in an amalgamation that does not compile. The precompiled
 * header serves at -O0 too, though Clang would refuse it for having been made at -O2.
 */
const QUICK = ["-O0", "-ferror-limit=0", "-Xclang", "-fno-validate-pch"];
const PRECOMPILED = ["-include-pch", "all.pch"];

/** Complaints that GCC on Linux would not make. */
const LACKS = [
  /'((?:ext|bits|sys|tr1|linux)\/[^']+|\w*intrin\.h|pthread\.h)' file not found/,
  /error: .*(variable-sized object may not be initialized)/,
  /error: .*\b(setjmp|mmap|signal|getrusage|setrlimit|thread|_Find_first|_Find_next|__gnu_\w+)\b/,
  /error: .*\b(asm|__float128|uniform_int_distribution)\b/,
];

let tools: typeof commands;
/** Which attempt built the latest program, and so will build its edits. */
let goodAttempt = 0;
let prebuilt: Promise<Tree> | undefined;

async function clang(tool: "clang" | "clang++", words: string[], files: Tree): Promise<Tree> {
  let log = "";
  const decoder = new TextDecoder();
  const collect = (bytes: Uint8Array | null) => (log += bytes ? decoder.decode(bytes) : "");
  const options = { stdout: collect, stderr: collect, decodeASCII: false, fetchProgress: () => 0 };
  try {
    const all = [...COMMON, ...words];
    return (await tools[tool](all, { include: HEADERS, tmp: {}, ...files }, options)) ?? {};
  } catch (error) {
    if (error instanceof Error && "files" in error) throw new SyntaxError(log, { cause: error });
    throw error;
  }
}

/** The standard headers, which take four fifths of a plain build's time, and our own runtime. */
async function prebuild(): Promise<Tree> {
  const flags = [...CPP, "-std=gnu++17"];
  const header = ["-x", "c++-header", "include/bits/stdc++.h", "-Xclang", "-fno-pch-timestamp"];
  const words = [...flags, ...header, "-fpch-instantiate-templates", "-o", "all.pch"];
  const { "all.pch": pch } = await clang("clang++", words, {});
  const runtime = [...flags, ...PRECOMPILED, "-c", "include/runtime.cc", "-o", "runtime.o"];
  const { "runtime.o": object } = await clang("clang++", runtime, { "all.pch": pch });
  return { "all.pch": pch, "runtime.o": object };
}

/** The ways to build a source, in the order to try them. */
function attempts(isCpp: boolean): string[][] {
  if (!isCpp) return [[...C, "Main.c"]];
  const rest = [...CPP, "Main.cc", "runtime.o"];
  // With all the headers, a global named `map` or `left` is ambiguous.
  const alone = ["-include", "gnu.h", ...rest];
  return [
    ["-std=gnu++17", ...PRECOMPILED, ...rest],
    ["-std=gnu++17", ...alone],
    ["-std=gnu++20", ...alone],
  ];
}

const compiler = {
  async start(files: Files): Promise<void> {
    serveFiles(files);
    tools = (await importFile<{ commands: typeof commands }>(files["bundle.js"])).commands;
    await clang("clang", ["--version"], {});
  },

  async prepareCpp(): Promise<void> {
    await (prebuilt ??= prebuild());
  },

  async compile(isCpp: boolean, text: string, variant: Executable["variant"]): Promise<Compiled> {
    const files: Tree = isCpp ? { ...(await prebuilt), "Main.cc": text } : { "Main.c": text };
    const checks = variant === "checked" ? [CHECKS, "-fno-sanitize-link-runtime"] : [];
    const handlers = variant === "checked" ? ["checks.o"] : [];
    if (variant === "checked") {
      Object.assign(files, await clang("clang", ["-c", "include/checks.c"], {}));
    }
    const tries =
      variant === "edited" ? [[...attempts(isCpp)[goodAttempt], ...QUICK]] : attempts(isCpp);
    let complaints = "";
    for (const [index, attempt] of tries.entries()) {
      try {
        const words = [...checks, ...attempt, ...handlers, ...LINK, "-o", "Main"];
        const built = await clang(isCpp ? "clang++" : "clang", words, files);
        if (variant === "plain") goodAttempt = index;
        return { code: (built.Main as Uint8Array).slice() };
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        complaints ||= error.message;
        // Neither fewer headers nor a newer standard mends a slip of the pen.
        if (/error: expected ';'/.test(error.message.split("\n")[0])) break;
      }
    }
    const lacking = LACKS.map((pattern) => pattern.exec(complaints)?.[1]).find(Boolean);
    return lacking ? { lacking } : { complaints };
  },
};

export type Compiler = typeof compiler;
expose(compiler);
