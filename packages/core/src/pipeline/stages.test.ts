import { expect, test, vi } from 'vitest';
import { documentsOf, numbered, writer } from '../../test/prose.ts';
import { analyze } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import { scanWords } from '../analysis/scan.ts';
import { alone } from '../document/crew.ts';
import { beginAcknowledged } from '../exclusions/acknowledged.ts';
import { excludeInEach, excludeShared } from '../exclusions/exclude.ts';
import { checkDocuments, parseReport, rescorer } from '../index.ts';
import { buildCorpus } from '../matching/corpus.ts';
import { matchWording } from '../matching/wording-matcher.ts';
import { Findings, pairRows, pairView, Reading } from '../review/index.ts';

vi.mock('../analysis/scan.ts', { spy: true });

const { prose } = writer(32);

test('a check with an archive and a map reads each text once, and then the excerpts', async () => {
  const taken = prose(60);
  const submissions = documentsOf({ one: `${prose(60)} ${taken}`, two: prose(90) });
  const documents = [{ id: 1, name: 'old', text: `${prose(60)} ${taken} ${prose(60)}` }];
  const counts = { contentWords: 120, termUses: new Uint32Array(), seedUses: new Uint32Array() };
  const archive = async () => ({ ...counts, size: 1, documents, candidates: [[1], []], copies: [] });
  scanWords.mockClear();
  const report = await checkDocuments({ submissions, archive }, {}, { map: async () => ({ cells: [0, 0] }) });
  expect(report.map.cells).toEqual([null, 0, 0]);
  expect(scanWords.mock.calls.map(([text]) => text)).toEqual(
    [...submissions, ...documents, report.documents[0]].map(({ text }) => text),
  );
});

test('finding exclusions and matching leave the corpus as it was', async () => {
  const [template, reading] = [prose(60), prose(45)];
  const documents = documentsOf({ template, ...numbered(6, () => `${template} ${prose(90)} “${reading}”`) });
  const analysis = analyze(documents.map(({ text }) => text));
  const layout = { firstSource: 1, firstArchived: 1, firstSubmission: 1, amongSubmissions: true };
  const build = () => buildCorpus(analysis, { ...layout, authors: Uint32Array.from(documents.keys()) });
  const [corpus, twin] = [build(), build()];
  const acknowledged = (await beginAcknowledged(analysis, documents, 1, alone).finish()).flat();
  const [inEach, itsTwin] = [corpus, twin].map((each) => excludeInEach(each, documents, acknowledged));
  const masked = excludeShared(analysis, inEach).corpus;
  matchWording(masked, [{ text: 2 }, { text: 3 }]);
  expect(masked.masks).not.toEqual(corpus.masks);
  expect(corpus).toEqual(build());
  expect(inEach).toEqual(itsTwin);
});

test('a second matcher’s passage with no word in common is scored, masked and drawn', async () => {
  const [copied, first, second] = [
    prose(60),
    'Floods ruined every harvest.',
    'Lũ lụt phá hỏng mùa màng rồi.',
  ];
  const quoted = ['“Herons stalk minnows.”', '“Diệc rình cá nhỏ.”'];
  const texts = {
    a: `${first} ${quoted[0]} ${prose(93)} ${copied}`,
    b: `${copied} ${prose(99)} ${second} ${quoted[1]}`,
  };
  const byMeaning = (corpus) => {
    const span = (text, part) => {
      const start = Object.values(texts)[text].indexOf(part);
      return wordsWithin(corpus, text, [start, start + part.length]);
    };
    const covers = [[first, second], quoted].map(([inA, inB]) => ({ a: span(1, inB), b: span(0, inA) }));
    const whole = (side) => [covers[0][side][0], covers[1][side][1]];
    const evidence = { by: 'meaning', strength: 9 };
    return [
      {
        a: 1,
        b: 0,
        passages: [{ a: whole('a'), b: whole('b'), kind: 'reworded', evidence, runs: [], covers }],
      },
    ];
  };
  const made = await checkDocuments(
    { submissions: documentsOf(texts) },
    {},
    { matchers: [matchWording, byMeaning] },
  );
  const report = await parseReport(JSON.parse(JSON.stringify(made)));
  expect(report.pairs).toMatchObject([{ passages: [{ evidence: { by: 'wording' } }, { matches: [] }] }]);
  expect(report.documents[0].matchedWords).toBe(64);
  expect(rescorer(report)({ quotation: false }).documents.map(({ matchedWords }) => matchedWords)).toEqual([
    67, 71,
  ]);

  const findings = new Findings(new Reading(report));
  const row = pairRows(findings, pairView(findings, report.pairs[0]), 'none').at(-1);
  const matched = (side) => row.paint(side).segments.filter(({ standing }) => standing === 'matched');
  expect([matched('a')[0].text, matched('b')[0].text]).toEqual([second.slice(0, -1), first.slice(0, -1)]);
});

test('a report from another analyzer keeps its scores, and a switch moves them by the words that it frees', async () => {
  const [copied, quoted] = [prose(60), prose(30)];
  const essay = () => `${prose(45)} ${copied} ${prose(165)} “${quoted}”`;
  const today = await checkDocuments({ submissions: documentsOf({ one: essay(), two: essay() }) });
  const documents = today.documents.map((each) => ({
    ...each,
    countableWords: 310,
    matchedWords: 62,
    score: 0.2,
  }));
  const pairs = [{ ...today.pairs[0], matchedWords: { a: 62, b: 62 } }];
  const older = { ...today, made: { analyzer: 0 }, documents, pairs };
  expect(rescorer(older)({})).toEqual(older);
  expect(rescorer(older)({ quotation: false })).toMatchObject({
    documents: Array(2).fill({ countableWords: 310, matchedWords: 92 }),
    pairs: [{ matchedWords: { a: 92, b: 92 } }],
  });
});
