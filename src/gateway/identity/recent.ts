/** Puts an entry last in a map, and drops the oldest once there are more than `most`. */
export function keepRecent<Value>(map: Map<string, Value>, key: string, value: Value, most: number): Value {
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) if (map.size <= most || !map.delete(oldest)) break;
  return value;
}
