import type { FileSystem } from "./emscripten";

const DEVICE_MAJOR = 90;

/** The interpreter's files, which live outside its heap. */
export class Disk {
  #permanent: Set<string>;

  /** Each device becomes a file in /dev that can only be written. */
  constructor(
    private readonly fs: FileSystem,
    devices: Record<string, (bytes: Uint8Array) => void>,
  ) {
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    fs.symlink("/input", "/dev/stdin");
    Object.entries(devices).forEach(([name, write], minor) => {
      const device = fs.makedev(DEVICE_MAJOR, minor);
      fs.registerDevice(device, {
        write: (_, heap, offset, length) => {
          write(new Uint8Array(heap.buffer, offset, length));
          return length;
        },
      });
      fs.mkdev(`/dev/${name}`, device);
    });
    fs.mkdir("/program");
    this.#permanent = new Set(this.#below(""));
  }

  /** Removes what the last run left, and opens the three standard streams. */
  reset(files: Record<string, string | Uint8Array>, input: Uint8Array): void {
    const { fs } = this;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir("/program");
    for (const path of this.#below("")) {
      if (this.#permanent.has(path)) continue;
      if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
      else fs.unlink(path);
    }
    for (const [name, bytes] of Object.entries(files)) fs.writeFile(`/program/${name}`, bytes);
    fs.writeFile("/input", input);
    fs.open("/input", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  /** Children before their folder. */
  #below(folder: string): string[] {
    const names = this.fs.readdir(`${folder}/`).filter((name) => !/^(\.\.?|proc)$/.test(name));
    return names.flatMap((name) => {
      const path = `${folder}/${name}`;
      return this.fs.isDir(this.fs.lstat(path).mode) ? [...this.#below(path), path] : [path];
    });
  }
}
