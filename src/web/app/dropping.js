// Files and folders that are dropped on the page, with their paths.

/** @typedef {[path: string, file: Blob]} Given */

/**
 * @param {FileSystemFileHandle | FileSystemDirectoryHandle} handle
 * @param {string} folder
 * @returns {Promise<Given[]>}
 */
async function filesOfHandle(handle, folder = "") {
  if (handle.kind === "file") return [[folder + handle.name, await handle.getFile()]];
  const found = [];
  for await (const child of handle.values()) found.push(filesOfHandle(child, `${folder}${handle.name}/`));
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Given[]>}
 */
async function filesOfEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return (await Promise.all(found)).flat();
    found.push(...some.map(filesOfEntry));
  }
}

/**
 * Firefox has only entries, and Chromium refuses them to a page that comes from a file. An item is good only while
 * its event lasts, so nothing is awaited before it has been asked.
 * @param {DataTransferItem} item
 * @returns {Promise<Given[]>}
 */
async function filesOfItem(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return file ? [[file.name, file]] : [];
  const handle = await item.getAsFileSystemHandle?.();
  return handle ? filesOfHandle(handle) : filesOfEntry(entry);
}

/**
 * Takes what is dropped anywhere, or pasted outside a field.
 * @param {(files: Promise<Given[]>) => void} onFiles
 * @param {(text: string) => void} onText
 */
export function takeDrops(onFiles, onText) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    const items = [...(data?.items ?? [])].filter(({ kind }) => kind === "file");
    const text = data?.getData("text/plain") ?? "";
    const isForField = event.target instanceof Element && event.target.matches("input, textarea");
    if (items.length === 0 && (isForField || !text.trim())) return;
    event.preventDefault();
    if (items.length > 0) onFiles(Promise.all(items.map(filesOfItem)).then((found) => found.flat()));
    else onText(text);
  };
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  for (const end of ["dragleave", "drop"]) addEventListener(end, () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
