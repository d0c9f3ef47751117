export {
  type Installed,
  type InstallOptions,
  type InstallProgress,
  installModel,
  type ModelStatus,
  modelStatus,
  removeModel,
} from '@dittograph/sentence-model';
