import { once } from 'node:events';
import { createServer } from 'node:http';
import { attachRelay } from '@drift/relay';

// #region attach
const server = createServer((request, response) => {
  response.end(request.url === '/health' ? JSON.stringify(relay.health()) : 'The game');
});
const relay = attachRelay(server, { path: '/relay', limits: { rooms: 100 } });
// #endregion attach

await once(server.listen(0, '127.0.0.1'), 'listening');
await relay.close();
server.close();
