// Runs as a child process, and makes the WebAssembly engine speak UCI on standard input and output.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { setFlagsFromString } from 'node:v8';

interface WasmEngine {
  addMessageListener(listener: (line: string) => void): void;
  postMessage(command: string): void;
}

// V8 would spend a second of CPU on optimising code that only fills the engine's tables, once.
setFlagsFromString('--wasm-tiering-budget=400000000');

const require = createRequire(import.meta.url);
const load = require('fairy-stockfish-nnue.wasm/stockfish.js') as (options: {
  wasmBinary: Buffer;
}) => Promise<WasmEngine>;
const engine = await load({
  wasmBinary: readFileSync(require.resolve('fairy-stockfish-nnue.wasm/stockfish.wasm')),
});

engine.addMessageListener((line) => process.stdout.write(`${line}\n`));
for await (const command of createInterface({ input: process.stdin })) engine.postMessage(command);
// The bot has gone, perhaps killed, and the engine's threads would otherwise live on.
process.exit(0);
