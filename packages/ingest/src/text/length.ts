const POINTS: Record<string, number> = { pt: 1, px: 0.75, in: 72, cm: 72 / 2.54, mm: 72 / 25.4, pc: 12 };

/** A length as CSS and OpenDocument write it, in points. `em` is what 1em and 100% stand for. */
export function pointsOf(length: string | undefined, em: number): number | undefined {
  const [, number, unit] = /^([+-]?(?:\d+\.?\d*|\.\d+))([a-z%]*)$/.exec(length?.trim() ?? '') ?? [];
  const scale = { ...POINTS, '': POINTS.px, em, '%': em / 100, ex: em / 2, ch: em / 2, rem: 12 }[unit];
  return scale === undefined ? undefined : Number(number) * scale;
}
