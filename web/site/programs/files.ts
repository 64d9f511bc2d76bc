// Hands a runtime the files that the page has downloaded for it, where it would fetch them.
import type { Files } from "./runner";

/** The runtimes take their files from any folder of this name. */
export const FOLDER = "file:///runtime/";

export function serveFiles(files: Files): void {
  globalThis.fetch = (address) => {
    const name = (address instanceof Request ? address.url : String(address)).replace(FOLDER, "");
    if (!(name in files)) return Promise.reject(new TypeError("there is no network here"));
    const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "text/plain" };
    return Promise.resolve(new Response(files[name], { headers }));
  };
}

export async function importFile<Module>(file: ArrayBuffer): Promise<Module> {
  const address = `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(file))}`;
  return (await import(/* @vite-ignore */ address)) as Module;
}
