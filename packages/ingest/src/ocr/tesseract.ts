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

/** The part of Tesseract's C++ interface that is used here. */
interface Api {
  Init(folder: null, model: Model, engine: number): number;
  SetVariable(name: string, value: string): boolean;
  SetImageFile(orientation: number, radians: number): number;
  SetRectangle(left: number, top: number, width: number, height: number): void;
  FindLines(): number;
  GetGradient(): number;
  AnalyseLayout(): unknown;
  Recognize(monitor: null): number;
  GetJSONText(): string;
}

interface Core {
  FS: { writeFile(path: string, bytes: Uint8Array): void };
  TessBaseAPI: new () => Api;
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

  /** Where the lines lie, and the turn in radians that makes them level. */
  layoutOf(bitmap: Bitmap): { areas: Area[]; skew: number } {
    const api = this.#show('eng', bitmap, AS_PAGE, 0);
    api.FindLines();
    const skew = api.GetGradient();
    this.#core.destroy(api.AnalyseLayout());
    return { areas: linesIn(api).map(({ bbox }) => bbox), skew };
  }

  readPage(model: Model, bitmap: Bitmap, skew: number): FoundLine[] {
    return read(this.#show(model, bitmap, AS_PAGE, skew));
  }

  /** Reads a bitmap of one line, or the line in one area of a page that is turned by `skew`. */
  readLine(model: Model, bitmap: Bitmap, area?: Area, skew = 0): Pick<FoundLine, 'text' | 'confidence'> {
    const api = this.#show(model, bitmap, AS_LINE, skew);
    if (area) api.SetRectangle(area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0);
    const { text = '', confidence = 0 } = read(api)[0] ?? {};
    return { text, confidence };
  }

  #show(model: Model, { width, height, pixels }: Bitmap, mode: string, skew: number): Api {
    const api = this.#apis.get(model) ?? this.#load(model);
    api.SetVariable('tessedit_pageseg_mode', mode);
    // The file lies in Tesseract's own memory, as a PGM picture.
    this.#core.FS.writeFile('/input', Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]));
    api.SetImageFile(UPRIGHT, skew);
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
