#!/usr/bin/env node
import { randomUUID } from 'node:crypto';
import { cpSync, createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USAGE = `modscope [FILE]       Serve Modscope on this machine, with a graph's file open
  --port 4173         Without it, another port is taken if that one is busy
  --base /            The path to serve under
  --host localhost
modscope export DIR   Write the static site into DIR`;
const DEFAULT_PORT = 4173;
const SITE = join(import.meta.dirname, '../dist');

function fail(error) {
  console.error(error.message ?? error);
  process.exit(1);
}

function exportSite(folder) {
  const isOtherSite =
    ['index.html', 'sw.js'].some((it) => existsSync(join(folder, it))) &&
    !existsSync(join(folder, 'modscope.html'));
  if (isOtherSite)
    fail(
      `${folder} holds another site. Choose an empty folder, such as ${join(folder, 'modscope')}.`,
    );
  for (const name of readdirSync(SITE))
    cpSync(join(SITE, name), join(folder, name), { recursive: true });
  console.log(
    `Wrote the site to ${folder}. Serve it from any path, or open modscope.html from disk.`,
  );
}

function serve(file, { port, host, base: given }) {
  if (file !== undefined && !statSync(file, { throwIfNoEntry: false })?.isFile())
    fail(`There is no file ${file}.`);
  const base = `/${given}/`.replace(/\/+/g, '/');
  // No other page or user of this machine can guess where the file is.
  const filePath = file && `${randomUUID()}/${basename(file).replace(/[^\w.-]+/g, '-')}`;
  // `dev` makes it look at the disk on every request, so a rebuild needs no restart.
  const files = sirv(SITE, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    if (!file || request.url !== `/${filePath}`) return files(request, response);
    if (!existsSync(file)) return response.writeHead(404).end();
    return pipeline(
      createReadStream(file),
      response.writeHead(200, { 'cache-control': 'no-store' }),
      () => undefined,
    );
  });
  server.on('listening', () => {
    console.log(
      `Modscope is at http://${host}:${server.address().port}${base}${file ? `#url=${filePath}` : ''}`,
    );
  });
  server.on('error', (error) =>
    error.code === 'EADDRINUSE' && !port ? server.listen(0, host) : fail(error),
  );
  server.listen(Number(port ?? DEFAULT_PORT), host);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string' },
      base: { type: 'string', default: '/' },
      host: { type: 'string', default: 'localhost' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [first, second] = positionals;
  if (values.help) console.log(USAGE);
  else if (positionals.length > (first === 'export' ? 2 : 1) || (first === 'export' && !second))
    fail(USAGE);
  else if (first === 'export') exportSite(second);
  else serve(first, values);
} catch (error) {
  fail(error);
}
