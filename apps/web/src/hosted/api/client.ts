export class ApiError extends Error {
  /** 0 if no answer came. */
  readonly status: number;

  constructor(status: number, body = '') {
    super(detailIn(body) ?? (status ? `The server answered ${status}.` : 'The server cannot be reached.'));
    this.status = status;
  }
}

/** A proxy's own errors are not JSON. */
function detailIn(body: string): string | undefined {
  try {
    return JSON.parse(body).detail;
  } catch {
    return undefined;
  }
}

export async function call<T = void>(method: string, path: string, body?: object): Promise<T> {
  const request = body && { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };
  const response = await fetch(path, { method, ...request }).catch(() => {
    throw new ApiError(0);
  });
  if (!response.ok) throw new ApiError(response.status, await response.text());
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
    request.open('POST', path);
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
