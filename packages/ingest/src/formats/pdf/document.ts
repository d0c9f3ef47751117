import { coded } from '@dittograph/core/messages';
import { damaged, locked } from '../../refusal.ts';
import { type Engine, type Handle, withEngine } from './engine.ts';
import { type Page, surveyPage } from './page.ts';

/** FPDF_ERR_PASSWORD and FPDF_ERR_SECURITY. */
const LOCKED_ERRORS = [4, 5];

export function withDocument<Result>(
  bytes: Uint8Array,
  use: (engine: Engine, document: Handle) => Result,
): Promise<Result> {
  return withEngine((engine) =>
    engine.withMemory(bytes.length, (address) => {
      const { api } = engine;
      api.pdfium.HEAPU8.set(bytes, address);
      const document = api.FPDF_LoadMemDocument(address, bytes.length, '');
      if (!document)
        throw LOCKED_ERRORS.includes(api.FPDF_GetLastError()) ? locked() : damaged(coded('invalid-pdf'));
      try {
        return use(engine, document);
      } finally {
        api.FPDF_CloseDocument(document);
      }
    }),
  );
}

export function withPage<Result>(
  engine: Engine,
  document: Handle,
  index: number,
  use: (page: Page) => Result,
): Result {
  const handle = engine.api.FPDF_LoadPage(document, index);
  if (!handle) throw damaged(coded('missing-page', { number: index + 1 }));
  const result = use(surveyPage(engine, handle));
  engine.api.FPDF_ClosePage(handle);
  return result;
}
