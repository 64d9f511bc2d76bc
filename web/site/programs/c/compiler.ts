// Clang in a worker. It only reads the program, so it needs no sandbox.
import type { commands, Tree } from "@yowasp/clang";
import { expose } from "comlink";
import { importFile, serveFiles } from "../files";
import type { Executable, Files } from "../runner";
import { Section, sectionsOf } from "./binary";
import { asGccReadsIt, type Refusal, refusalFor, type Unit } from "./gcc";
import { FRAME, STACK_BYTES } from "./layout";

type Bytes = Uint8Array<ArrayBuffer>;
type Variant = Executable["variant"];
/** The way of compiling that worked for a program, and so will for its edits and variants. */
export interface Recipe {
  attempt: number;
  renamed: string[];
}

export type Compiled = { code: Bytes; recipe?: Recipe } | Refusal;

export interface Order {
  isCpp: boolean;
  text: string;
  variant: Variant;
  recipe: Recipe | null;
  /** Headers beside the source. */
  headers: Record<string, string>;
  /** It is linked with the stand-in for testlib. */
  usesStandIn: boolean;
}

const words = (text: string) => text.trim().split(/\s+/);

// scripts/sysroot makes /usr. Undefined behaviour is given the mildest of GCC's outcomes.
const COMMON = words(`
  --target=wasm64-unknown-emscripten -nostdlibinc -O2 -w -I. -I/usr/own -DONLINE_JUDGE -DBOJ
  -fno-finite-loops -fno-strict-aliasing -fno-delete-null-pointer-checks -Wno-return-mismatch
  -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=16`);
const LIBC = words("-isystem /usr/libc/compat -idirafter /usr/libc");
// GCC 12 only warns about these.
const C = words(`
  -std=gnu11 -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
  -Wno-incompatible-pointer-types`).concat(LIBC);
const CPP = words(`
  -fwasm-exceptions -Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal
  -Wno-invalid-specialization -Wno-non-pod-varargs -D_GNU_SOURCE -isystem /usr/libc/c++/v1
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`).concat(LIBC);
/** The header serves at every level, though Clang would refuse it for having been made at -O2. */
const PRECOMPILED = words("-std=gnu++17 -include-pch all.pch -Xclang -fno-validate-pch");
const CHECKS = "array-bounds,null,return,integer-divide-by-zero,signed-integer-overflow";
/** Every block calls the runner, which can then stop a program without losing its worker. */
const WATCH = words("-Xclang -fsanitize-coverage-type=3 -Xclang -fsanitize-coverage-trace-pc");
const FLAGS: Record<Variant, string[]> = {
  plain: [],
  copy: [],
  reference: [],
  helper: ["-O0"],
  // The core needs to hear of every copy in an amalgamation that does not compile.
  edited: ["-O0", "-ferror-limit=0", ...WATCH],
  watched: WATCH,
  checked: ["-O0", "-gline-tables-only", "-Xclang", `-fsanitize=${CHECKS}`].concat([
    "-Xclang",
    "-fsanitize-recover=array-bounds,null,integer-divide-by-zero,signed-integer-overflow",
  ]),
  profiled: ["-O0", "-gline-tables-only", ...WATCH],
};
const LINK = words(`
  -mwasm64 -z stack-size=${STACK_BYTES} --stack-first --import-memory --wrap=vfscanf
  -o Main Main.o
  -L/usr/lib /usr/lib/kernel.o --start-lib /usr/lib/arguments.o --end-lib
  -lprintf_long_double -lc -ldlmalloc -lcompiler_rt -lstandalonewasm -lstubs`);
const LINK_CPP = words("/usr/lib/runtime.o -lc++ -lc++abi -lunwind");

let tools: typeof commands;
let precompiled: Bytes | undefined;

class ToolFailure extends Error {}

async function use(tool: keyof typeof commands, args: string[], files: Tree) {
  let log = "";
  const decoder = new TextDecoder();
  const collect = (bytes: Uint8Array | null) => (log += bytes ? decoder.decode(bytes) : "");
  const options = { stdout: collect, stderr: collect, decodeASCII: false, fetchProgress: () => 0 };
  try {
    return { files: (await tools[tool](args, { tmp: {}, ...files }, options)) ?? {}, log };
  } catch (error) {
    if (error instanceof Error && "files" in error) throw new ToolFailure(log, { cause: error });
    throw error;
  }
}

/** The ways to compile a source, in the order to try them. */
function attempts({ isCpp, variant }: Order): string[][] {
  if (!isCpp) return [C];
  const flags = variant === "checked" ? CPP : [...CPP, "-include", "unchecked.h"];
  // With all the headers, a global named `map` or `left` is ambiguous.
  return [PRECOMPILED, words("-std=gnu++23 -include gnu.h")].map((own) => [...flags, ...own]);
}

async function build(order: Order, { text, renamed }: Unit, flags: string[]): Promise<Bytes> {
  const { isCpp, variant, headers, usesStandIn } = order;
  const name = isCpp ? "Main.cc" : "Main.c";
  const renames = renamed.map((word) => `#define ${word} ${word}_\n`).join("");
  const sources: Tree = { ...headers, [name]: text, "renames.h": renames };
  if (isCpp && precompiled) sources["all.pch"] = precompiled;
  const args = [...COMMON, ...flags, ...FLAGS[variant], "-include", "renames.h", "-c", name];
  const { files } = await use(isCpp ? "clang++" : "clang", args, sources);
  const isTraced = variant === "checked" || variant === "profiled";
  const extras = ["--start-lib", "/usr/lib/checks.o", "--end-lib"];
  if (!isTraced) extras.push("--strip-all");
  if (variant === "checked") extras.push("--wrap=__cxa_throw");
  if (usesStandIn) extras.push("/usr/lib/stand_in.o");
  const objects = { "Main.o": files["Main.o"] };
  const linked = await use("wasm-ld", [...LINK, ...(isCpp ? LINK_CPP : []), ...extras], objects);
  // A call that does not match its definition would trap, where Linux lets it pass.
  const mismatch = /function signature mismatch: (\w+)/.exec(linked.log)?.[1];
  if (mismatch) throw new ToolFailure(`error: ${mismatch} is called without its declaration`);
  return (linked.files.Main as Uint8Array).slice();
}

const compiler = {
  async start(files: Files): Promise<void> {
    serveFiles(files);
    tools = (await importFile<{ commands: typeof commands }>(files["bundle.js"])).commands;
    await use("clang", ["--version"], {});
  },

  /** The standard headers take four fifths of a build's time. Returns them, for the next visit. */
  async precompile(): Promise<Bytes> {
    const args = words(`-std=gnu++17 -x c++-header /usr/own/bits/stdc++.h -o all.pch
      -Xclang -fno-pch-timestamp -fpch-instantiate-templates`);
    const { files } = await use("clang++", [...COMMON, ...CPP, ...args], {});
    return (precompiled = (files["all.pch"] as Uint8Array).slice());
  },

  usePrecompiled(headers: Bytes): void {
    precompiled = headers;
  },

  async compile(order: Order): Promise<Compiled> {
    const { text, recipe } = order;
    let complaints = "";
    for (const [attempt, flags] of attempts(order).entries()) {
      if (recipe && attempt !== recipe.attempt) continue;
      let unit: Unit | undefined = { text, renamed: recipe?.renamed ?? [] };
      while (unit) {
        try {
          const code = await build(order, unit, flags);
          return { code, recipe: { attempt, renamed: unit.renamed } };
        } catch (error) {
          if (!(error instanceof ToolFailure)) throw error;
          complaints = error.message;
          unit = asGccReadsIt(unit, complaints);
        }
      }
      // Neither fewer headers nor a newer standard mends a slip of the pen.
      if (/^.*(error: expected ';'|file not found|undefined symbol)/.test(complaints)) break;
    }
    return refusalFor(complaints);
  },

  /** Puts the source's lines in place of the frames on a run's stderr. */
  async symbolize(code: Bytes, errors: string): Promise<string> {
    const offsets = [...new Set(Array.from(errors.matchAll(FRAME), ([, offset]) => offset))];
    // A stack trace counts from the start of the module, and a table of lines from that of the code.
    const start = (sectionsOf(code).get(Section.code)?.byteOffset ?? 0) - code.byteOffset;
    const addresses = offsets.map((offset) => `0x${(Number(offset) - start + 1).toString(16)}`);
    const args = ["--output-style=LLVM", "--inlines", "--obj=Main", ...addresses];
    const { log } = await use("addr2line", args, { Main: code });
    const places = log.split("\n\n").map((frames) => /Main\.cc?:[1-9]\d*/.exec(frames)?.[0]);
    return errors.replace(FRAME, (_, offset: string) => {
      const place = places[offsets.indexOf(offset)];
      return place ? `    at ${place}\n` : "";
    });
  },
};

export type Compiler = typeof compiler;
expose(compiler);
