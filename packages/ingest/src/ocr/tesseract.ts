import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { builtFile } from '../built-files.ts';
import type { Area, Bitmap } from './bitmap.ts';

export const MODELS = ['eng', 'vie', 'ara'] as const;
export type Model = (typeof MODELS)[number];

/** A line as Tesseract gives it. Text and confidence, from 0 to 100, are there once it has been read. */
export interface FoundLine {
  bbox: Area;
  baseline: Area;
  rowAttributes: { rowHeight: number };
  text: string;
  confidence: number;
}

/** In heights. A line of a few words is longer, and a chart's label is not. */
const SHORTEST_LINE = 7;
export const isAcross = ({ x0, y0, x1, y1 }: Area): boolean => x1 - x0 >= SHORTEST_LINE * (y1 - y0);
export const isDown = ({ x0, y0, x1, y1 }: Area): boolean => y1 - y0 >= SHORTEST_LINE * (x1 - x0);

/** The part of Tesseract's C++ interface that is used here. */
interface Api {
  Init(folder: null, model: Model, engine: number): number;
  SetVariable(name: string, value: string): boolean;
  SetImageFile(orientation: number, radians: number): number;
  AnalyseLayout(): unknown;
  Recognize(monitor: null): number;
  GetJSONText(): string;
}

interface Core {
  FS: { writeFile(path: string, bytes: Uint8Array): void };
  TessBaseAPI: new () => Api;
  getPointer(object: unknown): number;
  destroy(object: unknown): void;
}

const NEURAL_ENGINE = 1;
const [AS_PAGE, AS_LINE] = ['3', '7'];
const UPRIGHT = 1;

/** Tesseract, on the calling thread. A model is loaded when it is first used. */
export class Tesseract {
  readonly #core: Core;
  readonly #apis = new Map<Model, Api>();

  private constructor(core: Core) {
    this.#core = core;
  }

  static async start(): Promise<Tesseract> {
    const load = createRequire(import.meta.url)(fileURLToPath(builtFile('ocr/tesseract.cjs')));
    const silence = (): void => {};
    return new Tesseract(await load({ print: silence, printErr: silence }));
  }

  /** Where the lines lie. */
  layoutOf(page: Bitmap): Area[] {
    const api = this.#show('eng', page, AS_PAGE);
    // This answers with nothing for a page without lines.
    const lines = api.AnalyseLayout();
    if (this.#core.getPointer(lines) === 0) return [];
    this.#core.destroy(lines);
    return linesIn(api).map(({ bbox }) => bbox);
  }

  readPage(model: Model, page: Bitmap): FoundLine[] {
    return read(this.#show(model, page, AS_PAGE));
  }

  readLine(model: Model, line: Bitmap): Pick<FoundLine, 'text' | 'confidence'> {
    const { text = '', confidence = 0 } = read(this.#show(model, line, AS_LINE))[0] ?? {};
    return { text, confidence };
  }

  #show(model: Model, { width, height, pixels }: Bitmap, mode: string): Api {
    const api = this.#apis.get(model) ?? this.#load(model);
    api.SetVariable('tessedit_pageseg_mode', mode);
    // The file lies in Tesseract's own memory, as a PGM picture.
    this.#core.FS.writeFile('/input', Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]));
    api.SetImageFile(UPRIGHT, 0);
    return api;
  }

  #load(model: Model): Api {
    const name = `${model}.traineddata`;
    this.#core.FS.writeFile(name, gunzipSync(readFileSync(builtFile(`ocr/${name}.gz`))));
    const api = new this.#core.TessBaseAPI();
    api.Init(null, model, NEURAL_ENGINE);
    // The ink is dark already, so a poor line need not be read again as a negative.
    api.SetVariable('tessedit_do_invert', '0');
    this.#apis.set(model, api);
    return api;
  }
}

function read(api: Api): FoundLine[] {
  api.Recognize(null);
  return linesIn(api);
}

function linesIn(api: Api): FoundLine[] {
  const { blocks }: { blocks: { paragraphs: { lines: FoundLine[] }[] }[] } = JSON.parse(api.GetJSONText());
  return blocks.flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines));
}
