import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    accuracy: 'engine/accuracy.ts',
    speed: 'engine/speed.ts',
    tune: 'engine/tune.ts',
    archive: 'archive/scale.ts',
    agreement: 'archive/agreement.ts',
    map: 'map/peer.ts',
    gpu: 'map/gpu.ts',
    meaning: 'meaning/speed.ts',
    'meaning-accuracy': 'meaning/accuracy.ts',
    'meaning-archive': 'meaning/archive.ts',
    reading: 'reading/formats.ts',
    tables: 'reading/tables.ts',
    'read-folder': 'reading/read-folder.ts',
    review: 'review/response.ts',
    deadline: 'server/deadline.ts',
    reader: 'server/reader.ts',
    'late-essay': 'server/late-essay.ts',
    'ways-in': 'server/ways-in.ts',
  },
  copy: ['../packages/som-gpu/dist/som-*', '../packages/sentence-model/dist/model-process.js'],
  deps: { neverBundle: ['dittograph', 'playwright-core', 'tsdown'] },
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
});
