import { counted, number } from '@dittograph/core/review';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { call } from '../api/client.ts';
import { queries, useChange } from '../api/queries.ts';
import type { Question, Submission } from '../api/shapes.ts';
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
    <section className="card stack questions" aria-label="Questions">
      <Loaded query={query} what="the questions">
        {({ total, items }) => (
          <>
            <div className="spread">
              <h2>It is unclear whose {total === 1 ? 'this file is' : `${counted(total, 'file')} are`}</h2>
              {items.length > 1 &&
                button(`The same student, for all ${number(items.length)} shown`, items, true)}
            </div>
            <ul className="plain transfers">
              {items.map((question) => (
                <li key={question.submission.id}>
                  <p>
                    <File file={question.submission} /> matches <File file={question.other} /> by{' '}
                    {question.percent}%.{' '}
                    {question.isHeld
                      ? 'It is not scored until you say.'
                      : "They count as two students' until you say."}
                  </p>
                  <p className="row">
                    {button('The same student', [question], true)}
                    {button('Another student', [question], false)}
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
