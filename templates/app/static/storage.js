// Keeps Python's progress folder in IndexedDB, where every tab of the site shares it.

const FILES = "files";
/** The key of a number that goes up with each change. The other keys are paths. */
const REVISION = 0;

export class StorageError extends Error {}

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function isSame(first, second) {
  if (first.length !== second?.length) return false;
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

export class StoredFolder {
  #database = null;
  #revision = null;
  /** The contents of the files at that revision, by path. */
  #stored = new Map();

  constructor(FS, root, name) {
    Object.assign(this, { FS, root, name });
    FS.mkdirTree(root);
  }

  /**
   * Run `work` on the latest files, and store what it changes before its result is returned.
   *
   * It all happens in one transaction, so tabs take turns, and a change is stored whole or not at
   * all. `reloaded` is called if the files had to be read again.
   */
  async change(work, reloaded) {
    const transaction = await this.#begin();
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const store = transaction.objectStore(FILES);
    let revision = (await result(store.get(REVISION))) ?? 0;
    if (revision !== this.#revision) {
      this.#load(await result(store.getAll(IDBKeyRange.lowerBound(""))));
      reloaded();
    }
    this.#revision = null; // until the change is stored
    const outcome = work();
    if (this.#save(store)) store.put(++revision, REVISION);
    await finished.catch((error) => {
      throw new StorageError(`This browser did not save that (${error?.name}). Is its disk full?`);
    });
    this.#revision = revision;
    return outcome;
  }

  async #begin() {
    try {
      if (!this.#database) {
        const request = indexedDB.open(this.name, 1);
        request.onupgradeneeded = () => request.result.createObjectStore(FILES);
        this.#database = await result(request);
      }
      return this.#database.transaction(FILES, "readwrite");
    } catch (error) {
      throw new StorageError(
        `Progress cannot be kept (${error.name}). Allow this site to store data.`,
      );
    }
  }

  #paths(folder = this.root) {
    const names = this.FS.readdir(folder).filter((name) => name !== "." && name !== "..");
    const paths = names.map((name) => `${folder}/${name}`);
    return paths.flatMap((path) =>
      this.FS.isDir(this.FS.stat(path).mode) ? this.#paths(path) : path,
    );
  }

  #load(files) {
    for (const path of this.#paths()) this.FS.unlink(path);
    for (const { path, content, modified } of files) {
      this.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.FS.writeFile(path, content);
      this.FS.utime(path, modified, modified);
    }
    this.#stored = new Map(files.map((file) => [file.path, file.content]));
  }

  /** Write the files that differ from those stored, and say whether there were any. */
  #save(store) {
    const files = new Map(this.#paths().map((path) => [path, this.FS.readFile(path)]));
    const changed = [...files].filter(
      ([path, content]) => !isSame(content, this.#stored.get(path)),
    );
    const removed = [...this.#stored.keys()].filter((path) => !files.has(path));
    for (const [path, content] of changed) {
      store.put({ path, content, modified: Number(this.FS.stat(path).mtime) }, path);
    }
    for (const path of removed) store.delete(path);
    this.#stored = files;
    return changed.length + removed.length > 0;
  }
}
