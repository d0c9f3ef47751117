import type { StyledText } from '../../text/paragraph.ts';
import type { Handle } from './engine.ts';
import type { Page } from './page.ts';

/** Where text boxes (FreeText) and form fields (Widget) keep their text. Notes and other comments are not read. */
const KEYS = new Map([
  [3, 'Contents'],
  [20, 'V'],
]);
const STRING = 3;
const HIDDEN_OR_NOT_VIEWED = 2 | 32;

/** What was typed onto a page in a viewer, such as the answers on a worksheet. It is no part of the page's own text. */
export function typedTextOf({ engine, handle }: Page): StyledText[] {
  const { api } = engine;
  function stringOf(annotation: Handle, key: string): string {
    const bytes = api.FPDFAnnot_GetStringValue(annotation, key, 0, 0);
    return engine.withMemory(bytes, (address) => {
      api.FPDFAnnot_GetStringValue(annotation, key, address, bytes);
      return api.pdfium.UTF16ToString(address);
    });
  }
  return Array.from({ length: api.FPDFPage_GetAnnotCount(handle) }, (_, index) => {
    const annotation = api.FPDFPage_GetAnnot(handle, index);
    const key = KEYS.get(api.FPDFAnnot_GetSubtype(annotation));
    const text =
      key && api.FPDFAnnot_GetValueType(annotation, key) === STRING ? stringOf(annotation, key) : '';
    const hidden = (api.FPDFAnnot_GetFlags(annotation) & HIDDEN_OR_NOT_VIEWED) !== 0;
    api.FPDFPage_CloseAnnot(annotation);
    return { text: text.replace(/\r\n?/g, '\n'), look: { hidden } };
  }).filter(({ text }) => text.trim());
}
