// What the tests of the record ask of a class.
import { zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { until } from './processes.ts';

export const moodle = (name, id, file = 'essay.txt') => `${name}_${id}_assignsubmission_file/${file}`;

/** Uploads a text or a zip's files, waits for the check, and gives the upload. */
export async function send(teacher, path, query, content) {
  const { id } = await teacher.upload(
    path,
    query,
    typeof content === 'string' ? content : await zipOf(content),
  );
  await teacher.checked(path);
  return teacher.get(`/v1/uploads/${id}`);
}

export const statusesOf = ({ files }) => files.map(({ status }) => status);

/** As "An 1", in order, once the report is current. */
export async function scoresAt(teacher, path): Promise<string[]> {
  await until(async () => (await teacher.get(path)).report?.isCurrent);
  const { items } = await teacher.get(`${path}/report/documents?limit=200`);
  return items.map(({ author, name, score }) => `${author ?? name} ${Number(score.toFixed(1))}`).sort();
}

/** As "An: essay.txt, (essay.txt)", where brackets mark a replaced version. */
export async function studentsAt(teacher, path, search = ''): Promise<string[]> {
  const { items } = await teacher.get(`${path}/students${search && `?search=${encodeURIComponent(search)}`}`);
  const fileOf = ({ name, replacedAt }) =>
    name.replace(/^.*\/(?=[^/]*$)/, '').replace(/.+/, replacedAt ? '($&)' : '$&');
  return items.map(({ name, files }) => `${name}: ${files.map(fileOf).join(', ')}`);
}

export const confirm = (teacher, path, a, b?, note = '') =>
  teacher.call('PUT', `${path}/verdicts`, { a, b, decision: 'confirmed', note });

/** Gives every open question one answer. */
export async function answerAll(teacher, path, isSameStudent) {
  const { items } = await teacher.get(`${path}/questions`);
  const answers = items.map(({ submission, other }) => ({
    submissionId: submission.id,
    otherId: other.id,
    isSameStudent,
  }));
  await teacher.post(`${path}/answers`, { answers });
  return answers;
}
