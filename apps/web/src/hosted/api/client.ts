import { accountHeader, noteAnswer } from './account.ts';
import { ApiError } from './api-error.ts';

/** A query may hold a student's name, and proxies log URLs. So every query goes in a header. */
function addressed(path: string): [url: string, headers: Record<string, string>] {
  const { pathname, search } = new URL(path, location.origin);
  return [pathname, { ...accountHeader(), ...(search && { 'Dittograph-Query': search.slice(1) }) }];
}

/** The path with those of the filter's fields that are filled in. */
export function withFilter(path: string, filter: Record<string, string>): string {
  const given = Object.entries(filter).filter(([, value]) => value.trim() !== '');
  return `${path}?${new URLSearchParams(given)}`;
}

export async function fetched(method: string, path: string, body?: object): Promise<Response> {
  const [url, headers] = addressed(path);
  if (body) headers['Content-Type'] = 'application/json';
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) }).catch(() => {
    throw new ApiError(0);
  });
  if (url.startsWith('/v1/')) noteAnswer(response.status);
  if (!response.ok) throw new ApiError(response.status, await response.text());
  return response;
}

export async function call<T = void>(method: string, path: string, body?: object): Promise<T> {
  const response = await fetched(method, path, body);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** By XMLHttpRequest, since fetch does not tell how much has been sent. */
export function sendFile<T>(
  path: string,
  file: File,
  key: string,
  onSent: (share: number) => void,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const [url, headers] = addressed(path);
    request.open('POST', url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.setRequestHeader('Idempotency-Key', key);
    request.upload.onprogress = ({ loaded, total }) => onSent(loaded / total);
    request.onloadend = () =>
      request.status === 202
        ? resolve(JSON.parse(request.responseText))
        : reject(new ApiError(request.status, request.responseText));
    request.send(file);
  });
}
