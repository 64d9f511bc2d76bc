// The parts of Pyodide's Emscripten module that we use, which its own types leave out.

type Write = (stream: unknown, heap: Int8Array, offset: number, length: number) => number;

export interface FileSystem {
  streams: (object | null)[];
  open(path: string, flags: string): object;
  close(stream: object): void;
  chdir(path: string): void;
  mkdir(path: string): void;
  rmdir(path: string): void;
  readdir(path: string): string[];
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  writeFile(path: string, data: string | Uint8Array): void;
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: { write: Write }): void;
}

export interface Emscripten {
  FS: FileSystem;
  memory: WebAssembly.Memory;
  stringToNewUTF8(text: string): number;
  stackRestore(pointer: number): void;
  _PyRun_SimpleString(text: number): number;
  _sbrk(bytes: number): number;
  _emscripten_stack_get_current(): number;
  _emscripten_stack_get_end(): number;
}
