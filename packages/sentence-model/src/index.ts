export { type FoundModel, findModel } from './find.ts';
export type { Installed, InstallOptions, InstallProgress } from './install/options.ts';
export { installModel, type ModelStatus, modelStatus, removeModel } from './manage.ts';
