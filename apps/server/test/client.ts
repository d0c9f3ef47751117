import { randomUUID } from 'node:crypto';
import { type Started, until } from './processes.ts';

export const PASSWORD = 'a long enough password';

/** Someone who calls the API. */
export class Client {
  url: string;
  headers: Record<string, string>;
  id = '';
  email = '';

  constructor(url: string, headers = {}) {
    this.url = url;
    this.headers = headers;
  }

  async send(method: string, path: string, body?, more = {}) {
    const isJson = body !== undefined && !(body instanceof Uint8Array || body instanceof ReadableStream);
    const response = await fetch(this.url + path, {
      method,
      headers: { ...(isJson && { 'Content-Type': 'application/json' }), ...this.headers, ...more },
      body: isJson ? JSON.stringify(body) : body,
      duplex: 'half',
    });
    const { status, headers } = response;
    const [cookie] = headers.getSetCookie();
    if (cookie) this.headers = { ...this.headers, Cookie: cookie.split(';')[0] };
    const text = await response.text();
    return {
      status,
      headers,
      text,
      body: /json/.test(headers.get('Content-Type') ?? '') ? JSON.parse(text) : text,
    };
  }

  /** Throws unless it works. */
  async call(method: string, path: string, body?, headers?) {
    const answer = await this.send(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.text}`);
    return answer.body;
  }

  get = (path: string) => this.call('GET', path);
  post = (path: string, body?) => this.call('POST', path, body);
  statusOf = async (method: string, path: string, body?, headers?) =>
    (await this.send(method, path, body, headers)).status;

  /** The same person at another server. */
  at = (url: string) => new Client(url, this.headers);

  async accept(link: string, setup?) {
    await this.post('/auth/accept', { token: link.replace(/.*#/, ''), password: PASSWORD, setup });
    ({ id: this.id, email: this.email } = await this.get('/v1/me'));
    return this;
  }

  async invite(name = 'Tam Teacher', role = 'teacher') {
    const { link } = await this.post('/v1/people', { name, role, email: `${randomUUID()}@example.edu` });
    return new Client(this.url).accept(link);
  }

  /** Gives its administrator. */
  async addDepartment() {
    const administrator = { name: 'Dana Head', email: `${randomUUID()}@example.edu` };
    return new Client(this.url).accept(
      (await this.post('/v1/departments', { name: 'Another', administrator })).link,
    );
  }

  async withKey(fields = {}) {
    const { key, id } = await this.post('/v1/keys', { name: 'Course system', ...fields });
    return Object.assign(new Client(this.url, { Authorization: `Bearer ${key}` }), { id });
  }

  /** Gives its path. */
  async assignment(fields = {}): Promise<string> {
    return `/v1/assignments/${(await this.post('/v1/assignments', { title: 'Rivers', ...fields })).id}`;
  }

  upload = (path: string, query, bytes, headers?) =>
    this.call('POST', `${path}/files?${new URLSearchParams(query)}`, Buffer.from(bytes), headers);

  /** Hands in each author's text, waits for the check, and gives the submissions' ids by author. */
  async handIn(path: string, texts: Record<string, string>): Promise<Record<string, string>> {
    for (const [author, text] of Object.entries(texts))
      await this.post(`${path}/texts`, { name: 'essay.txt', author, text });
    await this.checked(path);
    const { items } = await this.get(`${path}/submissions`);
    return Object.fromEntries(items.map(({ author, id }) => [author, id]));
  }

  ended = (path: string, jobIn = (answer) => answer, seconds?: number) =>
    until(async () => {
      const job = jobIn(await this.get(path));
      return !['queued', 'running'].includes(job.state) && job;
    }, seconds);

  finished = (jobId: string) => this.ended(`/v1/jobs/${jobId}`);

  async checked(path: string, seconds?: number) {
    const job = await this.ended(path, (assignment) => assignment.job, seconds);
    if (job.state !== 'done') throw new Error(`The check ended as ${JSON.stringify(job)}`);
  }
}

export const firstAdministrator = ({ url, setupToken }: Started): Promise<Client> =>
  new Client(url).accept(setupToken, { name: 'Ada Admin', email: 'ada@example.edu', department: 'History' });
