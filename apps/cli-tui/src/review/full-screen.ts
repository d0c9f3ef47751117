import { Writable } from 'node:stream';

/** The alternate screen, no cursor, marked pastes, and no wrapping: a line that is too wide spoils no other. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Takes whole frames, and sends only the lines that changed, which matters over a slow link. */
export class FullScreen extends Writable {
  readonly #terminal: NodeJS.WriteStream;
  #shown: string[] = [];
  #isOpen = true;

  constructor(terminal: NodeJS.WriteStream) {
    super({ decodeStrings: false });
    this.#terminal = terminal;
    terminal.write(ENTER);
    terminal.on('resize', this.#resized);
    process.on('exit', this.close);
  }

  get columns(): number {
    return this.#terminal.columns || 80;
  }

  get rows(): number {
    return this.#terminal.rows || 24;
  }

  override _write(frame: string, _: string, done: () => void): void {
    if (this.#isOpen && frame !== '') {
      const given = frame.split('\n');
      const lines = Array.from({ length: this.rows }, (_, row) => given[row] ?? '');
      const changed = lines.map((line, row) =>
        line === this.#shown[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`,
      );
      this.#terminal.write(changed.join(''));
      this.#shown = lines;
    }
    done();
  }

  /** Leaves the terminal as it was found. */
  readonly close = (): void => {
    if (this.#isOpen) this.#terminal.write(LEAVE);
    this.#isOpen = false;
    this.#terminal.off('resize', this.#resized);
  };

  readonly #resized = (): void => {
    this.#shown = [];
    this.emit('resized');
  };
}
