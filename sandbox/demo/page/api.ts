import type { Actions, Snapshot } from './protocol.js';

export function ask<Name extends keyof Actions>(
  name: Name,
  request: Actions[Name]['request'],
): Promise<Actions[Name]['response']> {
  return post(`/${name}`, JSON.stringify(request));
}

export function upload(file: File): Promise<{ name: string }> {
  return post(`/file?name=${encodeURIComponent(file.name)}`, file);
}

export function watch(onSnapshot: (snapshot: Snapshot) => void, onConnection: (isUp: boolean) => void): void {
  const events = new EventSource('/events');
  events.addEventListener('message', ({ data }: MessageEvent<string>) =>
    onSnapshot(JSON.parse(data) as Snapshot),
  );
  events.addEventListener('open', () => onConnection(true));
  events.addEventListener('error', () => onConnection(false));
}

async function post<T>(path: string, body: BodyInit): Promise<T> {
  const response = await fetch(path, { method: 'POST', body }).catch(() => {
    throw new Error('The demo cannot be reached.');
  });
  if (!response.ok) throw new Error(((await response.json()) as { error: string }).error);
  return (await response.json()) as T;
}
