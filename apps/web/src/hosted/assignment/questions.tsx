import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { rich, useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { queries, useChange } from '../api/queries.ts';
import type { Question, Submission } from '../api/shapes.ts';
import { STUDENTS } from '../messages/students.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Fault, Loaded } from '../parts/loaded.tsx';
import { When } from '../parts/text.tsx';
import { baseName } from './file-name.tsx';

const File = ({ file: { id, name, author, receivedAt } }: { file: Submission }) => (
  <>
    <Link href={`/essays/${id}`}>
      <bdi>{author ? `${author}: ${baseName({ name })}` : name}</bdi>
    </Link>{' '}
    <span className="quiet">
      (<When time={receivedAt} />)
    </span>
  </>
);

/** Files that match another in the class, and may be by the same student. */
export function Questions({ path, version }: { path: string; version: string }) {
  const t = useTranslator();
  const query = useQuery<{ total: number; items: Question[] }>({
    queryKey: [`${path}/questions?limit=200`, version],
    placeholderData: keepPreviousData,
  });
  const answer = useChange(([questions, isSameStudent]: [Question[], boolean]) => {
    const answers = questions.map(({ submission, other }) => ({
      submissionId: submission.id,
      otherId: other.id,
      isSameStudent,
    }));
    return call('POST', `${path}/answers`, { answers }).finally(() => queries.invalidateQueries());
  });
  const button = (label: string, questions: Question[], isSameStudent: boolean) => (
    <button
      type="button"
      disabled={answer.isPending}
      onClick={() => answer.mutate([questions, isSameStudent])}
    >
      {label}
    </button>
  );
  return (
    <section className="card stack questions" aria-label={t(STUDENTS.questions)}>
      <Loaded query={query} what={WHAT.questions}>
        {({ total, items }) => (
          <>
            <div className="spread">
              <h2>{t(STUDENTS.unclear, { count: total })}</h2>
              {items.length > 1 && button(t(STUDENTS.sameForAll, { count: items.length }), items, true)}
            </div>
            <ul className="plain transfers">
              {items.map((question) => (
                <li key={question.submission.id}>
                  <p>
                    {rich(t, STUDENTS.matches, {
                      file: <File file={question.submission} />,
                      other: <File file={question.other} />,
                      percent: t.percent(question.percent / 100),
                    })}{' '}
                    {question.isHeld ? t(STUDENTS.held) : t(STUDENTS.countedApart)}
                  </p>
                  <p className="row">
                    {button(t(STUDENTS.same), [question], true)}
                    {button(t(STUDENTS.another), [question], false)}
                  </p>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      <Fault error={answer.error} />
    </section>
  );
}
