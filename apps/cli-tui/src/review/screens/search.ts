import { documentsWith, type Findings, quoteOf, TextSearch } from '@dittograph/core/review';
import stringWidth from 'string-width';
import { clip, colors, counted, isolated, printable } from '../../terminal/text.ts';
import { nameCell } from '../parts.ts';
import { type Reviewing, remembering, type Screen } from '../screen.ts';
import { type MenuLine, menuScreen } from './menu.ts';

/** The documents that hold a phrase, each with its first find. */
function searchScreen(review: Reviewing, phrase: string): Screen {
  const search = new TextSearch(phrase);
  const lineOf = (findings: Findings, id: number): MenuLine => ({
    draw(width) {
      const { text } = findings.report.documents[id];
      const [before, found, after] = quoteOf(text, search.spansIn(text, 1)[0]).map(printable);
      const column = Math.min(44, Math.floor(width / 3));
      const lead = clip(before, Math.floor(width / 6), 'end');
      const rest = clip(`⟦${found}⟧${after}`, width - column - 1 - stringWidth(lead));
      return `${nameCell(findings, id, column)} ${isolated(colors.dim(lead) + rest)}`;
    },
    open: () => review.open(review.showDocument(id, { phrase })),
  });
  return menuScreen(
    review,
    remembering((findings: Findings) => {
      const ids = documentsWith(findings, search);
      const title = `${counted(ids.length, 'document')} with “${isolated(printable(phrase))}”`;
      return [{ draw: (width) => colors.bold(clip(title, width)) }, ...ids.map((id) => lineOf(findings, id))];
    }),
  );
}

export const searchAllTexts = (review: Reviewing): void =>
  review.ask({
    label: 'Search all the texts',
    text: '',
    onEnter(phrase) {
      if (phrase.trim()) review.open(searchScreen(review, phrase));
    },
  });
