// What a page or a program gives the engine: `createEngine({ host, arguments, network })` runs one command line on it.

/** Gives the bytes of network.bin.gz, when a command first needs them. Without it, such a command reports `no-network`. */
export type Network = () => Uint8Array;

/** A call that fails gives the name of an `errno`, such as "ENOENT". No call may throw. */
type Failure = string;

/** 0, 1 and 2 are the standard streams. `open` and `create` give others. */
type Handle = number;

interface Status {
  kind: "file" | "folder" | "other";
  /** With `number`, it is the same for all the paths that lead to one file. */
  device: bigint;
  number: bigint;
  size: bigint;
}

/** The arrays of bytes are the engine's own memory, and are good only during the call. */
export interface Host {
  status(file: string | Handle): Status | Failure;
  /** The names in a folder. Those of folders, but not of links to them, end with `/`. */
  list(folder: string): string[] | Failure;
  makeFolders(path: string): undefined | Failure;

  open(path: string): Handle | Failure;
  /** Gives the number of bytes that it has read, which is 0 only at the end. */
  read(file: Handle, into: Uint8Array): number | Failure;
  /** `from` is 0 for the start, 1 for the present place and 2 for the end. Gives the new place. */
  seek(file: Handle, offset: number, from: number): number | Failure;

  /** What is written takes the place of the file at `commit`. A `close` before that leaves the file as it was. */
  create(path: string): Handle | Failure;
  write(file: Handle, bytes: Uint8Array): undefined | Failure;
  commit(file: Handle): undefined | Failure;
  close(file: Handle): undefined | Failure;

  /** In a browser, this is `new TextDecoder(label)`. It is asked only for the encodings of China, Japan and Korea. */
  decoder(label: string): { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

  isTerminal(stream: Handle): boolean;
  /** The columns of standard output's terminal, or 0. */
  terminalWidth(): number;
  /** The value of an environment variable, or "". */
  environment(name: string): string;
}
