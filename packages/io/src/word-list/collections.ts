/** The share of the items that pass a test; 0 when there are none. */
export function shareOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** The items that pass each test in turn. A test that none of them passes is waived. */
export function narrowed<T>(items: readonly T[], tests: ((item: T) => boolean)[]): readonly T[] {
  return tests.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), items);
}

/** Each item with the one that follows it. */
export function* withNext<T>(items: Iterable<T>): Generator<[T, T | undefined], undefined> {
  let held: T | undefined;
  for (const item of items) {
    if (held) yield [held, item];
    held = item;
  }
  if (held) yield [held, undefined];
}

/** Looks up the key that a word is listed under, in a table of words between spaces. */
export function keyFinder<Key extends string>(
  table: Readonly<Record<Key, string>>,
): (word: string) => Key | undefined {
  let keys: Map<string, Key> | undefined;
  return (word) => {
    keys ??= new Map(
      (Object.keys(table) as Key[]).flatMap((key) =>
        table[key].split(" ").map((each) => [each, key]),
      ),
    );
    return keys.get(word);
  };
}
