#!/usr/bin/env node
// Serves the built site on this machine: modscope [--port 4173] [--base /] [--host localhost]
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const DEFAULT_PORT = 4173;
const { values } = parseArgs({
  options: {
    port: { type: 'string' },
    base: { type: 'string', default: '/' },
    host: { type: 'string', default: 'localhost' },
  },
});
const base = `/${values.base}/`.replace(/\/+/g, '/');
// `dev` makes it look at the disk on every request, so a rebuild needs no restart.
const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), { dev: true });

const server = createServer((request, response) => {
  if (!request.url.startsWith(base)) return response.writeHead(404).end();
  request.url = request.url.slice(base.length - 1);
  return files(request, response);
});
server.on('listening', () => {
  console.log(`Modscope is at http://${values.host}:${server.address().port}${base}`);
});
server.on('error', (error) => {
  if (error.code === 'EADDRINUSE' && !values.port) {
    server.listen(0, values.host);
  } else {
    console.error(error.message);
    process.exit(1);
  }
});
server.listen(Number(values.port ?? DEFAULT_PORT), values.host);
