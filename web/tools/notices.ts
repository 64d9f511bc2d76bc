// licences.txt: the notice of everything that the site hands to a visitor.
import { readdir, readFile } from "node:fs/promises";
import type { Plugin } from "vite";

interface LockFile {
  packages: Record<string, { version?: string; license?: string; dev?: boolean }>;
}

const here = (path: string) => new URL(`../${path}`, import.meta.url);

async function packageNotice(folder: string, version = "", licence = ""): Promise<string> {
  const file = (await readdir(here(folder))).find((name) => /^licen[cs]e/i.test(name));
  const text = file ? await readFile(here(`${folder}/${file}`), "utf8") : "See the runtimes above.";
  return `${folder.replace(/.*node_modules\//, "")} ${version} (${licence})\n\n${text}`;
}

export function notices(): Plugin {
  return {
    name: "notices",
    async generateBundle() {
      const lock = JSON.parse(await readFile(here("package-lock.json"), "utf8")) as LockFile;
      const shipped = Object.entries(lock.packages).filter(([folder, { dev }]) => folder && !dev);
      const own = (await readdir(here("licences"))).sort().map((name) => `licences/${name}`);
      const parts = await Promise.all([
        ...["../LICENSE", ...own].map((path) => readFile(here(path), "utf8")),
        ...shipped.map(([folder, item]) => packageNotice(folder, item.version, item.license)),
      ]);
      const source = `\uFEFFunstuck\n\n${parts.join(`\n${"=".repeat(80)}\n`)}`;
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
