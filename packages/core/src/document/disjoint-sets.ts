/** Union-find over the numbers below `size`. */
export class DisjointSets {
  readonly #parent: number[] = [];

  constructor(size: number) {
    for (let i = 0; i < size; i++) this.#parent.push(i);
  }

  /** The lowest member of the set. */
  find(member: number): number {
    const parent = this.#parent;
    let root = member;
    while (parent[root] !== root) root = parent[root] = parent[parent[root]];
    return root;
  }

  join(x: number, y: number): void {
    const rootX = this.find(x);
    const rootY = this.find(y);
    this.#parent[Math.max(rootX, rootY)] = Math.min(rootX, rootY);
  }

  /** The sets, each member replaced by its item. */
  groups<T>(items: readonly T[]): T[][] {
    const groups: T[][] = [];
    const groupOf: T[][] = [];
    for (let member = 0; member < items.length; member++) {
      const root = this.find(member);
      // Most sets have one member, and a list that is made with it has no room to spare.
      groupOf.push(root === member ? [items[member]] : groupOf[root]);
      if (root === member) groups.push(groupOf[member]);
      else groupOf[root].push(items[member]);
    }
    return groups;
  }
}
