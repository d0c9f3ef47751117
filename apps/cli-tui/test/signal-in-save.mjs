// Loaded before the command. It sends the command a signal at an exact step of its first save.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { SIGNAL, STEP } = process.env;
const { writeFile, renameSync } = fs;

if (STEP === 'write') {
  // The write never reports back, like one to a slow disk.
  fs.writeFile = (file, chunk) =>
    writeFile(file, chunk, () => {
      setInterval(() => {}, 1000);
      process.kill(process.pid, SIGNAL);
    });
} else {
  fs.renameSync = (from, to) => {
    process.kill(process.pid, SIGNAL);
    renameSync(from, to);
  };
}
syncBuiltinESMExports();
