/** Drops the entries that were added first, until `most` are left. */
export function keepNewest<Key>(entries: Map<Key, unknown> | Set<Key>, most: number): void {
  for (const oldest of entries.keys()) if (entries.size <= most || !entries.delete(oldest)) break;
}
