// The runtimes' files, compressed here so that no server has to, and so that their sizes are known.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { FOLDER } from "../site/programs/files.ts";
import { virtualModule } from "./virtual.ts";

/** Clang's headers and libraries. scripts/sysroot makes ours, to take the place of these. */
const RESOURCES = "@yowasp/clang/gen/llvm-resources.tar";

const FILES = {
  python: [
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide-lock.json",
    "pyodide/python_stdlib.zip",
  ],
  clang: [
    "@yowasp/clang/gen/bundle.js",
    RESOURCES,
    ...["", "2", "3", "4"].map((part) => `@yowasp/clang/gen/llvm.core${part}.wasm`),
  ],
};

/** The original copies a whole file at each write, which makes some builds fifteen times slower. */
const SLOW_WRITE =
  /const newData = new Uint8Array\(Math\.max\(this\.file\.data\.length, offset.*?= newData;/s;
const QUICK_WRITE = `let data = this.file.data;
    const size = Math.max(data.length, offset + contents.length);
    if (data.buffer !== this.file.room?.buffer || size > this.file.room.length) {
      this.file.room = new Uint8Array(2 * size);
      this.file.room.set(data);
    }
    this.file.room.fill(0, data.length, offset);
    this.file.room.set(contents, offset);
    this.file.data = this.file.room.subarray(0, size);`;

async function contents(path: string, sysroot: string): Promise<Buffer> {
  if (path === RESOURCES) return readFile(sysroot);
  const bytes = await readFile(new URL(`../node_modules/${path}`, import.meta.url));
  if (!path.endsWith("bundle.js")) return bytes;
  const text = bytes.toString();
  if (!SLOW_WRITE.test(text)) throw new Error(`${path} has changed: look at its WriteStream`);
  const patched = text
    .replace(SLOW_WRITE, QUICK_WRITE)
    // GNU tar ends a folder's name with a slash.
    .replace('tarEntry.name.split("/")', "$&.filter(Boolean)");
  return Buffer.from(patched.replaceAll("import.meta.url", JSON.stringify(FOLDER)));
}

export function runtimes(sysroot: string, cacheFolder: string) {
  return virtualModule("runtimes", async (context) => {
    await mkdir(cacheFolder, { recursive: true });
    const pack = async (path: string) => {
      const bytes = await contents(path, sysroot);
      // Not .gz, which some servers would unpack on the way.
      const file = `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.bin`;
      const cached = join(cacheFolder, file);
      if (!existsSync(cached)) {
        await writeFile(`${cached}.part`, await promisify(gzip)(bytes));
        await rename(`${cached}.part`, cached);
      }
      const source = await readFile(cached);
      context.emitFile({ type: "asset", fileName: `runtimes/${file}`, source });
      return { name: basename(path), address: `runtimes/${file}`, bytes: source.length };
    };
    const all = (paths: string[]) => Promise.all(paths.map(pack));
    const [python, clang] = await Promise.all([all(FILES.python), all(FILES.clang)]);
    return { python, clang };
  });
}
