/** An open review. Times are in milliseconds. */
export interface FrontEnd {
  firstScreen: number;
  /** From the key to the screen that shows its effect. */
  press(key: string): Promise<number>;
  close(): Promise<void>;
}

/** Keys to press in turn. Those of an unnamed step only lead to the next view. */
export type Step = [name: string, keys: string[]];

export const times = (count: number, ...keys: string[]): string[] => Array(count).fill(keys).flat();
