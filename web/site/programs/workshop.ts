// Builds and runs programs for the core: it owns the compiler and a sandbox for each language.
import { type Remote, transfer, wrap } from "comlink";
import type { BuildQuestion, Built, Language, Progress, RunQuestion } from "../core/protocol";
import { words } from "../words";
import type { Compiled, Compiler } from "./c/compiler";
import CompilerWorker from "./c/compiler?worker";
import compiledRunner from "./c/worker?worker&url";
import { download, DownloadFailure, fetched, type RuntimeName, sizeOf } from "./downloads";
import javascriptRunner from "./javascript/worker?worker&url";
import pythonRunner from "./python/worker?worker&url";
import type { Executable, Files, Run } from "./runner";
import { Sandbox } from "./sandbox";

export const RUNTIME_OF: Partial<Record<Language, RuntimeName>> = {
  python: "python",
  c: "clang",
  cpp: "clang",
};

const RUNNER_OF: Partial<Record<Language, string>> = {
  python: pythonRunner,
  javascript: javascriptRunner,
  c: compiledRunner,
  cpp: compiledRunner,
};

export class Workshop {
  #sandboxes = new Map<Language, Sandbox>();
  #compiler?: { worker: Worker; remote: Remote<Compiler> };
  #built = new Map<number, { sandbox: Sandbox; executable: Executable }>();
  #handles = 0;
  /** The same text is built again for each step of help, and for each input of the learner's. */
  #compiled = new Map<string, Compiled>();

  /** Downloads and starts what the language needs. */
  async prepare(
    language: Language,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<void> {
    this.#built.clear();
    const runner = RUNNER_OF[language];
    const runtime = RUNTIME_OF[language];
    if (!runner) return;
    const announce = (stage: Progress["stage"]) => onProgress({ stage, done: 0, total: 0 });
    const files = async (name: RuntimeName): Promise<Files> => {
      const progress = { stage: words.downloading[name], total: sizeOf(name), isBytes: true };
      const downloaded = await download(name, signal, (done) => onProgress({ ...progress, done }));
      signal.throwIfAborted();
      return downloaded;
    };
    announce(runtime ? words.starting[runtime] : words.starting.judge);
    if (runtime === "clang" && !this.#compiler) {
      const downloaded = await files(runtime);
      announce(words.starting.clang);
      await this.#startCompiler(downloaded);
    }
    if (language === "cpp") await this.#compiler?.remote.prepareCpp();
    if (!this.#sandboxes.has(language)) {
      const script = await (await fetched(runner)).text();
      const needed = runtime === "python" ? await files(runtime) : {};
      if (runtime === "python") announce(words.starting.python);
      this.#sandboxes.set(language, new Sandbox(script, needed));
    }
    await this.#sandboxes.get(language)?.start();
  }

  /** Ends whatever is running. A compiler is left to finish, since it is dear to start. */
  stop(): void {
    for (const sandbox of this.#sandboxes.values()) sandbox.stopIfBusy();
  }

  answer(question: BuildQuestion | RunQuestion): Promise<Built | Run> {
    if (question.kind === "build") return this.#build(question);
    const built = this.#built.get(question.handle);
    if (!built) throw new Error(`no program has the handle ${question.handle}`);
    return built.sandbox.run(built.executable, question);
  }

  async #startCompiler(files: Files): Promise<void> {
    const worker = new CompilerWorker();
    const remote = wrap<Compiler>(worker);
    const lost = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new DownloadFailure());
    });
    await Promise.race([remote.start(transfer(files, Object.values(files))), lost]);
    this.#compiler?.worker.terminate();
    this.#compiler = { worker, remote };
  }

  async #compile(question: BuildQuestion): Promise<Compiled> {
    const { language, text, variant } = question;
    const key = JSON.stringify([language, text, variant]);
    const compiled =
      this.#compiled.get(key) ??
      (await this.#compiler?.remote.compile(language === "cpp", text, variant));
    if (!compiled) throw new Error("the compiler has not been started");
    if (this.#compiled.size > 8) this.#compiled.clear();
    if (variant !== "edited") this.#compiled.set(key, compiled);
    return compiled;
  }

  async #build(question: BuildQuestion): Promise<Built> {
    const { language, text, variant } = question;
    const sandbox = this.#sandboxes.get(language);
    if (!sandbox) throw new Error(`${language} has not been prepared`);
    const compiled =
      RUNTIME_OF[language] === "clang" ? await this.#compile(question) : { code: text };
    if (!("code" in compiled)) return compiled;
    // Watching slows JavaScript, so only edits do it: many of them never end.
    const watchesClock =
      language === "python" || (language === "javascript" && variant === "edited");
    const executable = { code: compiled.code, variant, watchesClock };
    const complaints = await sandbox.load(executable);
    if (complaints) return { complaints };
    this.#built.set(++this.#handles, { sandbox, executable });
    return { handle: this.#handles };
  }
}
