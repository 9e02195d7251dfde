import { LRUCache } from 'lru-cache';

/** Keeps the entries that were last used. With the library's own `max`, room for all of them is taken at the start. */
export function recent<Key extends {}, Value extends {}>(most: number): LRUCache<Key, Value> {
  return new LRUCache<Key, Value>({ maxSize: most, sizeCalculation: () => 1 });
}
