// The reads that a page waits for. Dexie takes longer to start than they take, so they do without it.
import { DATABASE_NAME, isDexieLoaded, STORED_VERSION, withDatabase } from './database';

const PATIENCE_MS = 1000;

type Read<Result> = (transaction: IDBTransaction) => Promise<Result>;

let ownConnection: Promise<IDBDatabase> | undefined;

export function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });
}

async function connect(): Promise<IDBDatabase> {
  const opening = indexedDB.open(DATABASE_NAME, STORED_VERSION);
  // Only Dexie creates or upgrades the database.
  opening.onupgradeneeded = () => opening.transaction!.abort();
  const connection = await resultOf(opening);
  connection.onversionchange = () => connection.close();
  return connection;
}

async function readAlone<Result>(stores: string[], read: Read<Result>): Promise<Result> {
  let timeout: ReturnType<typeof setTimeout> | undefined;
  return Promise.race([
    (ownConnection ??= connect()).then((connection) => read(connection.transaction(stores))),
    new Promise<never>((_, reject) => (timeout = setTimeout(reject, PATIENCE_MS))),
  ]).finally(() => clearTimeout(timeout));
}

/** At any trouble it goes through Dexie's connection, which retries and names the cause. */
export function readStores<Result>(stores: string[], read: Read<Result>): Promise<Result> {
  const throughDexie = (): Promise<Result> =>
    withDatabase((db) => read(db.backendDB().transaction(stores)));
  return isDexieLoaded() ? throughDexie() : readAlone(stores, read).catch(throughDexie);
}
