import type { RESTOptions } from 'discord.js';
import { makeRequest } from './closed-socket.js';

/** For every REST client of the bot's. */
export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), makeRequest };
}
