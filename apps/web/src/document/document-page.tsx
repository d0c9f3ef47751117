import { FLAGS, groupNote, listDocuments } from '@dittograph/core/review';
import { CaseNotices } from '../cases/case-notices.tsx';
import { useTranslator } from '../language/use-translator.tsx';
import { Paragraphs } from '../paragraphs/paragraphs.tsx';
import { SIBLING_KEYS, Stepper } from '../parts/controls.tsx';
import { ExcerptsNotice, explained, Facts, Name, OtherNames } from '../parts/names.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { VerdictBar } from '../parts/verdict.tsx';
import { VersionsNotice } from '../parts/versions.tsx';
import { useReview } from '../state/context.ts';
import { useSiblings } from '../state/use-query.ts';
import { OtherAnswers, QuestionText } from './answers.tsx';
import { DOCUMENT, TABS } from './document.messages.ts';
import { DocumentText } from './document-text.tsx';

export function DocumentPage({ id }: { id: number }) {
  const t = useTranslator();
  const { findings, path, paths, href } = useReview();
  const document = findings.report.documents[id];
  const siblings = useSiblings(document, listDocuments);
  const own = paths.document(id);
  const showsParagraphs = path[2] === 'paragraphs';
  const inGroup = groupNote(findings, id);
  return (
    <>
      <div className="spread">
        <div>
          <h1 title={document.name}>
            <Name id={id} />
          </h1>
          <Facts document={document} />
          <OtherNames document={document} />
          <OtherAnswers id={id} />
        </div>
        {document.role === 'submission' && (
          <Stepper
            noun="document"
            count={siblings.length}
            index={siblings.indexOf(document)}
            keys={SIBLING_KEYS}
            onStep={(to) => location.assign(href(paths.document(siblings[to].id)))}
          />
        )}
      </div>
      <Tabs
        label={t(DOCUMENT.title)}
        tabs={{
          [own]: t(TABS.text),
          [`${own}/paragraphs`]: t(TABS.paragraphs),
          [`${own}/evidence`]: t(TABS.evidence),
        }}
        current={showsParagraphs ? `${own}/paragraphs` : own}
      />
      <CaseNotices subject={{ a: id }} />
      <VersionsNotice id={id} />
      <QuestionText document={document} />
      <ExcerptsNotice ids={[id]} />
      {inGroup && <p className="notice">{inGroup}</p>}
      {document.flags.map((flag) => (
        <p key={flag} className="notice">
          <b>{t(FLAGS[flag].name)}.</b> {explained(flag, t)}
        </p>
      ))}
      {showsParagraphs ? (
        <>
          <Paragraphs id={id} />
          <VerdictBar subject={{ a: id }} />
        </>
      ) : (
        <DocumentText id={id} />
      )}
    </>
  );
}
