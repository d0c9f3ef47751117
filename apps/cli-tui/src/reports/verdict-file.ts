import { type Ruling, rulingsIn, Verdicts } from '@dittograph/core/review';
import { InputError, type Report } from '@dittograph/runner';
import { onFile } from '../files/on-file.ts';
import { stampOf } from '../files/paths.ts';
import { save } from '../files/save.ts';
import { coalesced } from '../terminal/output.ts';
import { readReport } from './read-report.ts';
import { reportPieces } from './write-report.ts';

const NO_VERDICTS = '"verdicts": []';

const field = (name: string, rulings: Ruling[]): string =>
  `"${name}": ${JSON.stringify(rulings).replaceAll('<', '\\u003c')}`;

/** A report file that takes each verdict at once. Nothing is written before the first. */
export class VerdictFile {
  readonly path: string;
  readonly #report: Report;
  #verdicts: Verdicts;
  #stamp: string;
  /** The file's bytes before and after its verdicts. Large reports take too long to spell out each time. */
  #around?: [Buffer, Buffer];

  constructor(path: string, report: Report) {
    this.path = path;
    this.#report = report;
    this.#verdicts = Verdicts.of(report);
    this.#stamp = this.#stampNow();
  }

  /** Only those that are safely in the file, or came from it. */
  get verdicts(): Verdicts {
    return this.#verdicts;
  }

  /** `revise` sees what another review of the file has added, so a case's verdict leaves that alone too. */
  async add(revise: (verdicts: Verdicts) => Ruling[]): Promise<void> {
    const latest = this.#verdicts.with(...(await this.#addedByOthers()));
    const verdicts = latest.with(...revise(latest));
    this.#around ??= this.#spellOut();
    const { all, setAside } = verdicts;
    const list = field('verdicts', all) + (setAside.length > 0 ? `,\n${field('setAside', setAside)}` : '');
    await save(this.path, [this.#around[0], Buffer.from(list), this.#around[1]], { flush: true });
    this.#stamp = this.#stampNow();
    this.#verdicts = verdicts;
  }

  /** Another review of the same file may have saved since. */
  async #addedByOthers(): Promise<Ruling[]> {
    if ([this.#stamp, ''].includes(this.#stampNow())) return [];
    const other = await readReport(this.path);
    const contents = (report: Report): string => report.documents.map(({ identity }) => identity).join();
    if (contents(other) !== contents(this.#report))
      throw new InputError(`${this.path} now holds another report. Open it again.`);
    return rulingsIn(other);
  }

  #stampNow(): string {
    return onFile('read', this.path, () => stampOf(this.path));
  }

  #spellOut(): [Buffer, Buffer] {
    const chunks = coalesced(reportPieces(this.path, new Verdicts().inReport(this.#report)));
    // Joined as bytes, since a report can outgrow a string.
    const bytes = Buffer.concat(Array.from(chunks, (chunk) => Buffer.from(chunk)));
    const at = bytes.lastIndexOf(NO_VERDICTS);
    return [bytes.subarray(0, at), bytes.subarray(at + NO_VERDICTS.length)];
  }
}
