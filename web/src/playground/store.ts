// The visitor's own scenes, kept in this browser.
import type { LevelFiles, Work } from './work.js';

const DATABASE = 'covey-playground';
const VERSION = 1;
// Each has a record under every scene's id. They are apart so that a list or an edit does not touch a large level.
const STORES = ['titles', 'scenes', 'files'];

export interface Title {
  id: string;
  name: string;
  example?: string;
  /** Of its last edit, in milliseconds since 1970. */
  time: number;
}

function answerOf<Value>(request: IDBRequest): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as Value);
    request.onerror = () => reject(request.error ?? new Error('no answer'));
  });
}

export class Store {
  private database?: Promise<IDBDatabase>;

  async list(): Promise<Title[]> {
    const titles = await answerOf<Title[]>((await this.begin('readonly')).objectStore('titles').getAll());
    return titles.sort((a, b) => b.time - a.time);
  }

  async read(id: string): Promise<Work | undefined> {
    const transaction = await this.begin('readonly');
    const records = await Promise.all(STORES.map((name) => answerOf(transaction.objectStore(name).get(id))));
    const [title, text, files = {}] = records as [Title | undefined, string, LevelFiles?];
    return title && { name: title.name, example: title.example, text, files };
  }

  /** The files are written only if it `isNew`. */
  write(id: string, { name, example, text, files }: Work, isNew: boolean): Promise<void> {
    return this.change((store) => {
      store('titles').put({ id, name, example, time: Date.now() } satisfies Title, id);
      store('scenes').put(text, id);
      if (isNew) store('files').put(files, id);
    });
  }

  remove(id: string): Promise<void> {
    return this.change((store) => STORES.forEach((name) => store(name).delete(id)));
  }

  private async change(make: (store: (name: string) => IDBObjectStore) => void): Promise<void> {
    const transaction = await this.begin('readwrite');
    make((name) => transaction.objectStore(name));
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error ?? new Error('it was refused'));
    });
  }

  private async begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    if (!this.database) {
      const request = indexedDB.open(DATABASE, VERSION);
      request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
      this.database = answerOf(request);
    }
    return (await this.database).transaction(STORES, mode);
  }
}
