// Answers the calls of a Remote, in order.
import { Covey } from '../api/index.js';
import { Host } from './host.js';
import type { Reply, Request } from './remote.js';

const loading = Covey.load().then((covey) => new Host(covey));

onmessage = async ({ data: { method, parameters } }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    const host = await loading;
    reply = { value: Reflect.apply(host[method].bind(host), undefined, parameters) };
  } catch (error) {
    reply = { error: error instanceof Error ? error.message : 'The core ran out of memory.' };
  }
  postMessage(reply);
};
