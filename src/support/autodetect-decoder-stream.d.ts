// The package's own declaration is empty.
declare module 'autodetect-decoder-stream' {
  import { Transform } from 'node:stream';

  export default class AutoDetectDecoderStream extends Transform {
    constructor(options?: { consumeSize?: number });
  }
}
