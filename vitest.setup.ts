import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });

// No test, nor any process that it starts, depends on what the developer has installed. A test that wants the real
// model sets this to DITTOGRAPH_TEST_MODEL.
process.env.DITTOGRAPH_MODEL = 'none';
