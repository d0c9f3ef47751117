/** A sentence of Dittograph's own, as a code with values, which can be shown in any of its languages. */
export interface Coded {
  code: string;
  /** Each is text, a number, true or false, or another such sentence. */
  values?: Record<string, unknown>;
}

/** The same sentence with each of its texts changed, as when names or folders are hidden. */
export function withTexts({ code, values }: Coded, change: (text: string) => string): Coded {
  const changed = Object.entries(values ?? {}).map(([name, value]) => {
    if (typeof value === 'string') return [name, change(value)];
    return [name, value && typeof value === 'object' ? withTexts(value as Coded, change) : value];
  });
  return values ? { code, values: Object.fromEntries(changed) } : { code };
}
