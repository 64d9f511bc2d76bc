// unstuck.tar.gz: all that ./run needs, for the visitor whose program no browser can judge.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const NEEDED = `CMakeLists.txt CMakePresets.json LICENSE README.md run
  cmake docs examples include packaging scripts src`.split(/\s+/);

export function archive(root: string): Plugin {
  return {
    name: "archive",
    generateBundle() {
      const pages = readdirSync(join(root, "web")).filter((name) => name.startsWith("page"));
      const paths = [...NEEDED, ...pages.map((name) => `web/${name}`)];
      const flags = [
        "--owner=0",
        "--group=0",
        "--exclude=__pycache__",
        "--transform=s,^,unstuck/,",
      ];
      const source = execFileSync("tar", ["-cz", ...flags, ...paths], {
        cwd: root,
        maxBuffer: 1e8,
      });
      this.emitFile({ type: "asset", fileName: "unstuck.tar.gz", source });
    },
  };
}
