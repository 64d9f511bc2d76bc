// Builds and runs programs for the core: it owns the compiler and a sandbox for each runner.
import { type Remote, transfer, wrap } from "comlink";
import { made } from "../caches";
import type { BuildQuestion, Built, Language, Progress, RunQuestion } from "../core/protocol";
import { words } from "../words";
import type { Compiled, Compiler, Order } from "./c/compiler";
import CompilerWorker from "./c/compiler?worker";
import { FRAME } from "./c/layout";
import compiledRunner from "./c/worker?worker&url";
import {
  download,
  DownloadFailure,
  fetched,
  isKept,
  published,
  type RuntimeName,
  sizeOf,
} from "./downloads";
import javascriptRunner from "./javascript/worker?worker&url";
import pythonRunner from "./python/worker?worker&url";
import type { Executable, Files, Job, Run } from "./runner";
import { Sandbox } from "./sandbox";

export const RUNTIME_OF: Partial<Record<Language, RuntimeName>> = {
  python: "python",
  c: "clang",
  cpp: "clang",
};

/** Their loops look at the clock. That slows a program, so it is for the many that never end. */
const WATCHED: Executable["variant"][] = ["watched", "edited", "profiled"];

interface Program {
  question: BuildQuestion;
  sandbox: Sandbox;
  executable: Executable;
  /** A watched build, once this one has had to be stopped by force, which is dear. */
  twin?: Promise<Built>;
  wantsTwin?: boolean;
}

/** Starts the work on the first call, and again after a failure. */
function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= work().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}

export class Workshop {
  #downloads = new AbortController();
  #sandboxes: Sandbox[] = [];
  #built = new Map<number, Program>();
  #handles = 0;
  /** The same text is built again for each step of help, and for each input of the learner's. */
  #compiled = new Map<string, Compiled>();

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  /** Starts what the language needs while the visitor types, unless that means a download. */
  async warm(language: Language): Promise<void> {
    const runtime = RUNTIME_OF[language];
    if (!runtime || !(await isKept(runtime))) return;
    await (runtime === "clang" ? this.#compilerFor(language) : this.#python());
  }

  /** Ends whatever is running. The compiler is left to finish, since it is dear to start. */
  reset(): void {
    this.#downloads.abort();
    this.#downloads = new AbortController();
    this.#built.clear();
    for (const sandbox of this.#sandboxes) sandbox.reset();
  }

  async build(question: BuildQuestion): Promise<Built> {
    const { language, text, variant } = question;
    const isCompiled = RUNTIME_OF[language] === "clang";
    const compiled = isCompiled ? await this.#compile(question) : { code: text, recipe: undefined };
    if (!("code" in compiled)) return compiled;
    const script = language === "python" ? this.#python : this.#javascript;
    const sandbox = await (isCompiled ? this.#native : script)();
    const watchesClock = language === "python" || WATCHED.includes(variant);
    const executable = { id: ++this.#handles, code: compiled.code, variant, watchesClock };
    const complaints = await sandbox.load(executable);
    if (complaints) return { complaints, isSure: true };
    this.#built.set(executable.id, {
      question: { ...question, recipe: compiled.recipe ?? null },
      sandbox,
      executable,
    });
    return { handle: executable.id, recipe: compiled.recipe };
  }

  async run({ handle, fileNames, attachments, ...limits }: RunQuestion): Promise<Run> {
    const built = await this.#programFor(handle, limits);
    const [input, ...contents] = attachments;
    const files = Object.fromEntries(fileNames.map((name, index) => [name, contents[index]]));
    const run = await built.sandbox.run(built.executable, { ...limits, input, files });
    const { code, variant, watchesClock } = built.executable;
    if (run.ending === "out_of_time" && !watchesClock && /plain|copy/.test(variant))
      built.wantsTwin = true;
    if (typeof code === "string" || run.errors.search(FRAME) < 0) return run;
    return { ...run, errors: await (await this.#compiler()).symbolize(code, run.errors) };
  }

  /** Brief runs only screen, so a slower twin may stand in. */
  async #programFor(handle: number, { cpuMs, isAlone }: Pick<Job, "cpuMs" | "isAlone">) {
    const program = this.#built.get(handle);
    if (!program) throw new Error(`no program has the handle ${handle}`);
    if (!program.wantsTwin || cpuMs >= 500 || isAlone) return program;
    // Not ahead of need: loading it into a sandbox that a run has stuck would never end.
    const twin = await (program.twin ??= this.build({ ...program.question, variant: "watched" }));
    return ("handle" in twin && this.#built.get(twin.handle)) || program;
  }

  #announce(stage: Progress["stage"]): void {
    this.onProgress({ stage, done: 0, total: 0 });
  }

  async #files(runtime: RuntimeName): Promise<Files> {
    const isNew = !(await isKept(runtime));
    const progress = { stage: words.downloading[runtime], total: sizeOf(runtime), isBytes: true };
    let done = 0;
    const onBytes = (more: number) =>
      isNew && this.onProgress({ ...progress, done: (done += more) });
    const files = await download(runtime, { signal: this.#downloads.signal, onBytes });
    this.#announce(words.starting[runtime]);
    return files;
  }

  async #sandbox(runner: string, files: Files = {}): Promise<Sandbox> {
    const sandbox = new Sandbox(new TextDecoder().decode(await fetched(runner)), files);
    await sandbox.start();
    this.#sandboxes.push(sandbox);
    return sandbox;
  }

  #python = once(async () => this.#sandbox(pythonRunner, await this.#files("python")));
  #javascript = once(() => this.#sandbox(javascriptRunner));
  #native = once(() => this.#sandbox(compiledRunner));

  #compiler = once(async (): Promise<Remote<Compiler>> => {
    const files = await this.#files("clang");
    const worker = new CompilerWorker();
    const remote = wrap<Compiler>(worker);
    const lost = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new DownloadFailure());
    });
    await Promise.race([remote.start(transfer(files, Object.values(files))), lost]);
    return remote;
  });

  #precompile = once(async () => {
    const [compiler, old] = await Promise.all([this.#compiler(), made.load("headers")]);
    if (old) return compiler.usePrecompiled(transfer(old, [old.buffer]));
    this.#announce(words.starting.headers);
    await made.save("headers", await compiler.precompile());
  });

  async #compilerFor(language: Language): Promise<Remote<Compiler>> {
    if (language === "cpp") await this.#precompile();
    return this.#compiler();
  }

  /** A problem's own programs are kept for later visits, which may then need no compiler. */
  async #compile({ language, sharedTestlib, ...question }: BuildQuestion): Promise<Compiled> {
    const { text, variant, recipe, headers, usesStandIn } = question;
    if (sharedTestlib)
      headers["testlib.h"] = new TextDecoder().decode(await published(sharedTestlib));
    const order: Order = { isCpp: language === "cpp", text, variant, recipe, headers, usesStandIn };
    const key = JSON.stringify(order);
    const isHelper = variant === "helper" || variant === "reference";
    const code = isHelper ? await made.load(key) : undefined;
    let compiled: Compiled | undefined = code ? { code } : this.#compiled.get(key);
    if (compiled) return compiled;
    const compiler = await this.#compilerFor(language);
    if (variant === "plain") this.#announce(words.compiling);
    if (isHelper) this.#announce(words.compilingHelpers);
    compiled = await compiler.compile(order);
    if (isHelper && "code" in compiled) await made.save(key, compiled.code);
    if (this.#compiled.size > 16) this.#compiled.clear();
    if (variant !== "edited") this.#compiled.set(key, compiled);
    return compiled;
  }
}
