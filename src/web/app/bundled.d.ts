// What build_app.js puts into the bundles.

/** The engine's WebAssembly, through gzip and base64. */
declare const PACKED_ENGINE: string;

/** The loader that Emscripten has made for the C++ in src/web. */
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
  export interface SharedReview {
    questions(workers: number): Uint8Array;
    answer(bytes: Uint8Array): void;
    roundsDone(): number;
    figures(): string;
    searchedRows(): Uint8Array;
    delete(): void;
  }
  export interface EngineModule {
    Job: new (words: string[], source: object, listener: Listener) => Job;
    SharedReview: new (game: number) => SharedReview;
    evaluateQuestions(bytes: Uint8Array): Uint8Array;
    columnsOf(command: string): string;
    patternOf(text: string): string;
    isReadInFolder(path: string): boolean;
  }
  export default function createEngine(settings: object): Promise<EngineModule>;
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

interface Navigator {
  /** In GB, and only in Chromium. */
  deviceMemory?: number;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemFileHandle | FileSystemDirectoryHandle | null>;
}
