// The package's `exports` hide its own types.
declare module '@bramus/specificity' {
  export default class Specificity {
    static calculate(selectors: string): Specificity[];
    static compare(x: Specificity, y: Specificity): number;
    toArray(): [ids: number, classes: number, elements: number];
  }
}
