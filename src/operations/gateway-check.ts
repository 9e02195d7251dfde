import { GatewayOpcodes } from 'discord.js';
import { WebSocket } from 'ws';
import { SECOND } from '../support/time.js';
import { messageOf } from '../support/user-error.js';

const PATIENCE = 5 * SECOND;
const MOST_TRIES = 3;

/** Connects as far as Discord's greeting, which spends no identify. */
export async function checkGateway(url: string): Promise<string> {
  for (let tries = 1; ; tries++) {
    try {
      await greeting(url);
      return 'It takes connections.';
    } catch (error) {
      if (tries >= MOST_TRIES)
        throw new Error(
          `It refused ${tries} connections: ${messageOf(error)}. Check that the network allows WebSockets, and see discordstatus.com.`,
        );
    }
  }
}

function greeting(url: string): Promise<void> {
  const socket = new WebSocket(`${url}?v=10&encoding=json`);
  let timer: NodeJS.Timeout;
  return new Promise<void>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('no greeting came')), PATIENCE);
    socket.on('error', reject).on('close', (code) => reject(new Error(`close code ${code}`)));
    socket.once('message', (frame: Buffer) => {
      if (new RegExp(`"op": ?${GatewayOpcodes.Hello}\\b`).test(frame.toString())) resolve();
    });
  }).finally(() => {
    clearTimeout(timer);
    socket.terminate();
  });
}
