import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { type Color, rgb } from '../../text/look.ts';
import type { Engine, Handle } from './engine.ts';

/** In the page's own points, where y grows upwards. */
export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** Something other than text that colours part of a page. */
export interface Paint {
  box: Box;
  /** Its place in the order of drawing. */
  order: number;
  isPicture: boolean;
  /** Where it has a single, opaque one. */
  color?: Color;
}

/** Text objects that together show one stated text (ActualText). */
export interface Cluster {
  text: string;
  box: Box;
}

/** Nothing is drawn outside it. */
export interface Clip {
  box: Box;
  isRectangle: boolean;
}

export interface Page {
  engine: Engine;
  handle: Handle;
  box: Box;
  paints: Paint[];
  /** Each text object's place in the order of drawing. */
  textOrder: Map<Handle, number>;
  /** By text object. */
  clusters: Map<Handle, Cluster>;
  /** By text object, for those that are clipped. */
  clips: Map<Handle, Clip[]>;
}

export type Matrix = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>;

/** The matrix that the last call wrote. */
export function matrixIn(engine: Engine): Matrix {
  const at = (index: number): number => engine.float(index);
  return { a: at(0), b: at(1), c: at(2), d: at(3), e: at(4), f: at(5) };
}

const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];

export const areaOf = ({ left, bottom, right, top }: Box): number =>
  Math.max(0, right - left) * Math.max(0, top - bottom);

export const contains = (box: Box, x: number, y: number): boolean =>
  x >= box.left && x <= box.right && y >= box.bottom && y <= box.top;

/** The share of a page that its pictures cover, counting overlaps twice. */
export const pictureShare = ({ paints, box }: Page): number =>
  paints.reduce((sum, paint) => sum + (paint.isPicture ? areaOf(paint.box) : 0), 0) / areaOf(box);

export function fillOf(
  engine: Engine,
  object: Handle,
  kind: 'Fill' | 'Stroke' = 'Fill',
): { color: Color; opacity: number } {
  const { direct, out } = engine;
  if (!direct[`FPDFPageObj_Get${kind}Color`](object, out, out + 4, out + 8, out + 12))
    return { color: 0, opacity: 1 };
  return {
    color: rgb(engine.integer(0), engine.integer(1), engine.integer(2)),
    opacity: engine.integer(3) / 255,
  };
}

export function surveyPage(engine: Engine, handle: Handle): Page {
  const { direct, out } = engine;
  direct.FPDF_GetPageBoundingBox(handle, out);
  const box = {
    left: engine.float(0),
    top: engine.float(1),
    right: engine.float(2),
    bottom: engine.float(3),
  };
  const page: Page = {
    engine,
    handle,
    box,
    paints: [],
    textOrder: new Map(),
    clusters: new Map(),
    clips: new Map(),
  };
  const clustersByMark = new Map<Handle, Cluster>();

  /** `matrices` are those of the forms around the object, the innermost first, and `outer` are their clips. */
  function visit(object: Handle, matrices: Matrix[], outer: Clip[]): void {
    const type = direct.FPDFPageObj_GetType(object);
    const order = page.paints.length + page.textOrder.size;
    if (type === TEXT) {
      page.textOrder.set(object, order);
      const clips = [...outer, ...clipsOf(engine, object, matrices)];
      if (clips.length > 0) page.clips.set(object, clips);
      const mark = clusterMarkOf(engine, object);
      if (!mark) return;
      const bounds = boundsOf(engine, object, matrices);
      const cluster = clustersByMark.get(mark) ?? { text: statedTextOf(engine, mark), box: bounds };
      cluster.box = unionOf(cluster.box, bounds);
      clustersByMark.set(mark, cluster);
      page.clusters.set(object, cluster);
    } else if (type === FORM) {
      const clips = [...outer, ...clipsOf(engine, object, matrices)];
      direct.FPDFPageObj_GetMatrix(object, out);
      const inside = [matrixIn(engine), ...matrices];
      const count = direct.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++)
        visit(direct.FPDFFormObj_GetObject(object, index), inside, clips);
    } else if (
      type !== PATH ||
      (direct.FPDFPath_GetDrawMode(object, out, out + 4) && engine.integer(0) !== 0)
    ) {
      const { color, opacity } = fillOf(engine, object);
      const isPlain = type === PATH && opacity === 1;
      page.paints.push({
        box: boundsOf(engine, object, matrices),
        order,
        isPicture: type === IMAGE,
        color: isPlain ? color : undefined,
      });
    }
  }
  const count = direct.FPDFPage_CountObjects(handle);
  for (let index = 0; index < count; index++) visit(direct.FPDFPage_GetObject(handle, index), [], []);
  return page;
}

const EVERYWHERE: Box = { left: -Infinity, bottom: -Infinity, right: Infinity, top: Infinity };
/** It may be closed with a fifth. */
const MOST_CORNERS = 5;

/** PDFium has already dropped a rectangle that holds the whole object. */
function clipsOf(engine: Engine, object: Handle, matrices: Matrix[]): Clip[] {
  const { direct, out } = engine;
  const clip = direct.FPDFPageObj_GetClipPath(object);
  const length = direct.FPDFClipPath_CountPaths(clip);
  if (length < 0) return [];
  const irregular = { box: EVERYWHERE, isRectangle: false };
  // It has no path if it is made of letters.
  if (length === 0) return [irregular];
  return Array.from({ length }, (_, path) => {
    const count = direct.FPDFClipPath_CountPathSegments(clip, path);
    if (count < 1 || count > MOST_CORNERS) return irregular;
    const corners = Array.from({ length: count }, (_, index) => {
      direct.FPDFPathSegment_GetPoint(direct.FPDFClipPath_GetPathSegment(clip, path, index), out, out + 4);
      const [x, y] = [engine.float(0), engine.float(1)];
      return matrices.reduce(transform, { left: x, right: x, bottom: y, top: y });
    });
    const isRectangle = corners.every(({ left, top }, index) => {
      const next = corners[(index + 1) % count];
      return Math.min(Math.abs(left - next.left), Math.abs(top - next.top)) < 0.01;
    });
    return { box: corners.reduce(unionOf), isRectangle };
  });
}

function clusterMarkOf({ api, direct }: Engine, object: Handle): Handle | undefined {
  const mark = direct.FPDFPageObj_GetMark(object, direct.FPDFPageObj_CountMarks(object) - 1);
  return mark && api.FPDFPageObjMark_GetParamValueType(mark, 'ActualText') ? mark : undefined;
}

function statedTextOf(engine: Engine, mark: Handle): string {
  const { api, out } = engine;
  if (!api.FPDFPageObjMark_GetParamBlobValue(mark, 'ActualText', 0, 0, out)) return '';
  const length = engine.integer(0);
  return engine.withMemory(length, (address) => {
    api.FPDFPageObjMark_GetParamBlobValue(mark, 'ActualText', address, length, out);
    return legacyHookDecode(api.pdfium.HEAPU8.subarray(address, address + length), 'windows-1252');
  });
}

function boundsOf(engine: Engine, object: Handle, matrices: Matrix[]): Box {
  const { direct, out } = engine;
  direct.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
  const own = {
    left: engine.float(0),
    bottom: engine.float(1),
    right: engine.float(2),
    top: engine.float(3),
  };
  return matrices.reduce(transform, own);
}

export const unionOf = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  bottom: Math.min(a.bottom, b.bottom),
  right: Math.max(a.right, b.right),
  top: Math.max(a.top, b.top),
});

/** The smallest box around a transformed one. */
export function transform({ left, bottom, right, top }: Box, { a, b, c, d, e, f }: Matrix): Box {
  const { min, max } = Math;
  return {
    left: min(a * left, a * right) + min(c * bottom, c * top) + e,
    right: max(a * left, a * right) + max(c * bottom, c * top) + e,
    bottom: min(b * left, b * right) + min(d * bottom, d * top) + f,
    top: max(b * left, b * right) + max(d * bottom, d * top) + f,
  };
}
