/** A file that the build makes. This module lies one folder deep, as its bundled copy in dist/ does. */
export const builtFile = (name: string): URL => new URL(`../dist/${name}`, import.meta.url);
