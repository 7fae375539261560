// localStorage that never throws.

const KEY_PREFIX = 'unstuck:';
const DAMAGED_PREFIX = 'damaged:';

/** @typedef {'blocked' | 'full'} StorageFailure */
/** @typedef {ReturnType<typeof createSafeStorage>} SafeStorage */

/**
 * @param {() => Storage} getStorage Throws where storage is blocked.
 * @param {() => void} reportDamage Called once for each unreadable entry.
 */
export function createSafeStorage(getStorage, reportDamage) {
  /** @type {StorageFailure} */
  let lastFailure = 'blocked';
  /** @type {Map<string, string>} Unreadable entries whose copy could not be written, by key. */
  const unmovedEntries = new Map();

  /**
   * @template T
   * @param {(storage: Storage) => T} operation
   */
  function tryOperation(operation) {
    try {
      return operation(getStorage());
    } catch (error) {
      lastFailure = Object(error).name === 'QuotaExceededError' ? 'full' : 'blocked';
      return null;
    }
  }

  /** @param {string} key */
  const readEntry = (key) => tryOperation((storage) => storage.getItem(KEY_PREFIX + key));

  /**
   * Returns whether the entry was written.
   * @type {(key: string, text: string) => boolean}
   */
  const writeEntry = (key, text) =>
    tryOperation((storage) => storage.setItem(KEY_PREFIX + key, text)) !== null;

  /** @param {string} key */
  function removeEntry(key) {
    tryOperation((storage) => storage.removeItem(KEY_PREFIX + key));
  }

  /** @param {string} prefix */
  function listKeys(prefix) {
    const keys = tryOperation((storage) =>
      Array.from(storage, (_, index) => storage.key(index) ?? ''),
    );
    return (keys ?? [])
      .filter((key) => key.startsWith(KEY_PREFIX + prefix))
      .map((key) => key.slice(KEY_PREFIX.length));
  }

  return {
    readEntry,
    writeEntry,
    removeEntry,
    listKeys,
    getLastFailure: () => lastFailure,

    /**
     * Moves an unreadable entry to a key of its own. It stays if no copy can be written.
     * @param {string} key
     */
    quarantineEntry(key) {
      const text = readEntry(key) ?? '';
      if (!unmovedEntries.delete(key)) reportDamage();
      if (writeEntry(`${DAMAGED_PREFIX}${Date.now()}:${key}`, text)) removeEntry(key);
      else unmovedEntries.set(key, text);
    },

    /** The text of every entry that `quarantineEntry` was called for, by key. */
    readDamagedEntries: () =>
      Object.fromEntries([
        ...listKeys(DAMAGED_PREFIX).map((key) => [key, readEntry(key)]),
        ...unmovedEntries,
      ]),
  };
}
