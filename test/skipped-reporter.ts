import type { Reporter, TestModule, Vitest } from 'vitest/node';
import { MISSING } from './needs.ts';

/** The command that provides each need. */
const PROVIDERS: Record<string, string[]> = {
  'source .ci/browser': ['chromium', 'firefox', 'pdftotext', 'ssconvert', 'tmux'],
  'source .ci/postgres': ['PostgreSQL', 'pg_ctl'],
  'source .ci/server': ['curl', 'jq', 'nginx', 'openssl', 'systemd-analyze'],
  'source .ci/map-backends': ['cuda', 'webgpu'],
  'source .ci/model "$(mktemp -d)"': ['the sentence model'],
};

const providerOf = (need: string): string =>
  Object.keys(PROVIDERS).find((command) => PROVIDERS[command].includes(need)) ?? 'install it';

/** Ends a run by saying which tests this machine skipped, and how to run them. */
export class SkippedReporter implements Reporter {
  #vitest!: Vitest;
  /** By the id of a test file. */
  readonly #missing = new Map<string | undefined, Set<string>>();

  onInit(vitest: Vitest): void {
    this.#vitest = vitest;
  }

  onUserConsoleLog({ content, taskId }: { content: string; taskId?: string }): void {
    // The id of a suite or a test begins with that of its file.
    const file = taskId?.split('_')[0];
    for (const line of content.split('\n').filter((line) => line.startsWith(MISSING)))
      this.#missing.set(file, (this.#missing.get(file) ?? new Set()).add(line.slice(MISSING.length)));
  }

  onTestRunEnd(files: readonly TestModule[]): void {
    // Whoever picks tests by name skips the others on purpose.
    if (this.#vitest.config.testNamePattern) return;
    const filesByNeed = new Map<string, number>();
    const others: string[] = [];
    let count = 0;
    for (const file of files) {
      const skipped = [...file.children.allTests('skipped')];
      const needs = skipped.length > 0 ? [...(this.#missing.get(file.id) ?? [])] : [];
      count += skipped.length;
      for (const need of needs) filesByNeed.set(need, (filesByNeed.get(need) ?? 0) + 1);
      if (needs.length === 0)
        others.push(...skipped.map(({ fullName }) => `  ${file.relativeModuleId}: ${fullName}`));
    }
    const needs = [...filesByNeed].sort().map(([need, files]) => {
      const what = `${need}, in ${files} ${files === 1 ? 'file' : 'files'}:`;
      return `  ${what.padEnd(36)}${providerOf(need)}`;
    });
    const lines = [
      count === 0
        ? 'No test was skipped.'
        : `Skipped on this machine: ${count} ${count === 1 ? 'test' : 'tests'}.`,
      ...(needs.length > 0
        ? ['Provide what is missing, and run "npm test" again in that shell. See CONTRIBUTING.md.', ...needs]
        : []),
      ...(others.length > 0 ? ['These do not apply here, or their set-up failed:', ...others] : []),
    ];
    this.#vitest.logger.log(lines.join('\n'));
  }
}
