// Adds what `unstuck publish` has written to the site, with the collection's licence and credit.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { virtualModule } from "./virtual.ts";

function git(folder: string, ...words: string[]): string {
  return spawnSync("git", ["-C", folder, ...words], { encoding: "utf8" }).stdout?.trim() ?? "";
}

/** Where it was cloned from, without any password. */
function originOf(folder: string): string {
  const remote = git(folder, "remote", "get-url", "origin").replace(/^git@(.+?):/, "https://$1/");
  if (!/^https?:/.test(remote) || !URL.canParse(remote)) return "";
  const { origin, pathname } = new URL(remote);
  return origin + pathname.replace(/\.git$|\/$/, "");
}

function licenceIn(folder: string): string | undefined {
  const name = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)(\.\w+)?$/i.test(entry));
  return name && join(folder, name);
}

/** So that a file at one address never changes, and a browser may keep it. */
function digestOf(folder: string): string {
  const hash = createHash("sha256");
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (statSync(join(folder, name)).isFile())
      hash.update(name).update(readFileSync(join(folder, name)));
  }
  return hash.digest("hex").slice(0, 12);
}

/** `source` is the collection's own folder, or empty for a site without one. */
export function collection(source: string, published: string): Plugin {
  if (!source) return virtualModule("collection", () => Promise.resolve(null));
  const folder = `problems/${digestOf(published)}`;
  const top = git(source, "rev-parse", "--show-toplevel");
  const licence = licenceIn(source) ?? (top ? licenceIn(top) : undefined);
  if (!licence) console.warn(`${source} has no LICENSE file. Publish it only if you may.`);
  const link = originOf(source);
  const about = {
    folder,
    count: gunzipSync(readFileSync(join(published, "index.bin")))
      .toString()
      .split("\n").length,
    credit: link ? new URL(link).pathname.slice(1) : basename(source),
    link,
    licence: licence ? `${folder}/licence.txt` : "",
  };
  return {
    ...virtualModule("collection", () => Promise.resolve(about)),
    writeBundle({ dir = "" }) {
      cpSync(published, join(dir, folder), { recursive: true });
      if (licence) copyFileSync(licence, join(dir, about.licence));
    },
  };
}
