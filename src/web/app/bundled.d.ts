// What build_app.js puts into the bundles.

/** The engine's WebAssembly, through gzip and base64. */
declare const PACKED_ENGINE: string;

/** The loader that Emscripten has made for src/web/engine.cpp. */
declare module "app-engine" {
  interface Listener {
    write(bytes: Uint8Array): void;
    report(json: string): void;
  }
  interface Job {
    advance(milliseconds: number): string;
    gamesDone(): number;
    delete(): void;
  }
  export default function createEngine(settings: object): Promise<{
    Job: new (words: string[], source: object, listener: Listener) => Job;
    columnsOf(command: string): string;
    patternOf(text: string): string;
  }>;
}

declare module "*.sgf" {
  const text: string;
  export default text;
}
declare module "*.sgfs" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}

/** Only a worker has it. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

interface Navigator {
  /** In GB, and only in Chromium. */
  deviceMemory?: number;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemFileHandle | FileSystemDirectoryHandle | null>;
}
