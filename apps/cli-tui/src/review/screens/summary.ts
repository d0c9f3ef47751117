import { english } from '@dittograph/core/messages';
import {
  archiveWarnings,
  countSkipped,
  FLAGS,
  headline,
  histogram,
  notesOn,
  rollCall,
  sharedPassagesOf,
  shortAnswersNote,
} from '@dittograph/core/review';
import { bulleted, wrapped } from '../../terminal/prose.ts';
import { colors, counted } from '../../terminal/text.ts';
import { asideLines } from '../../views/case-table.ts';
import { tinted } from '../../views/document-table.ts';
import { meaningLine } from '../../views/meaning.ts';
import { sharedLine } from '../../views/shared-passages.ts';
import { histogramLines } from '../charts.ts';
import type { Reviewing, Screen } from '../screen.ts';
import { textScreen } from './text.ts';

const MOST_SHARED = 50;

/** What holds for the whole class. Files that were not checked come first, every one of them. */
export const summaryScreen = (review: Reviewing): Screen =>
  textScreen(review, (findings, width) => {
    const { report, ranked, labels } = findings;
    const { checked, found } = headline(findings);
    const shared = sharedPassagesOf(report);
    const aside = asideLines(findings, width);
    const call = rollCall(findings);
    const section = (title: string, lines: string[]): string[] =>
      lines.length > 0 ? ['', colors.bold(title), ...lines] : [];
    const items = (texts: string[]): string[] => bulleted(texts, width);
    return [
      ...wrapped(
        [checked, found, shortAnswersNote(findings) ?? [], archiveWarnings(report)].flat().join(' '),
        width,
      ),
      ...wrapped(meaningLine(report), width, colors.dim),
      ...section(
        colors.red(`Not checked: ${countSkipped(report.skipped)}`),
        items(report.skipped.map(({ name, message }) => `${name}: ${message}`)),
      ),
      ...(call
        ? [
            '',
            colors.bold(call.title),
            ...items(call.names),
            ...(call.caution ? wrapped(call.caution, width) : []),
          ]
        : []),
      ...(aside.length > 0 ? ['', ...aside] : []),
      ...notesOn(findings).flatMap(({ name, meaning, lines }) =>
        section(name, [
          ...wrapped(meaning, width),
          ...items(
            lines.map(({ document, detail, other }) =>
              `${labels[document]}: ${detail} ${other === undefined ? '' : labels[other]}`.trimEnd(),
            ),
          ),
        ]),
      ),
      ...section(
        'Documents by score',
        histogramLines(
          histogram(
            ranked.map(({ score }) => score),
            'share',
          ),
          width,
          tinted,
        ),
      ),
      ...section(
        'Groups: documents that are largely the same',
        items(
          report.groups.map(
            (group) => `${counted(group.length, 'document')}: ${group.map((id) => labels[id]).join(', ')}`,
          ),
        ),
      ),
      ...section(
        'Flags',
        items(
          ranked.flatMap(({ id, flags }) =>
            flags.map((flag) => `${labels[id]} ${english(FLAGS[flag].meaning)}`),
          ),
        ),
      ),
      ...section(
        `Shared passages${shared.length > MOST_SHARED ? `: the ${MOST_SHARED} first of ${shared.length}` : ''}`,
        shared.slice(0, MOST_SHARED).map((passage) => sharedLine(passage, width)),
      ),
    ];
  });
