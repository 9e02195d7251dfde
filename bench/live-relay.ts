// The baseline for a live move: a server that passes each message to the other socket of its pair, unread and unstored.
import { type WebSocket, WebSocketServer } from 'ws';

const waiting = new Map<string, WebSocket>();

function join(one: WebSocket, other: WebSocket): void {
  one.on('message', (data) => other.send(data, { binary: false }));
  one.send('{"type":"game","seen":0,"moves":""}');
}

new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.WEB_PORT) })
  .on('listening', () => console.log('{"msg":"Ready"}'))
  .on('connection', (socket) =>
    socket.once('message', (hello: Buffer) => {
      const other = waiting.get(hello.toString());
      if (!other) return void waiting.set(hello.toString(), socket);
      join(socket, other);
      join(other, socket);
    }),
  );
