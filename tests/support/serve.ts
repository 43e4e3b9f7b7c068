import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Every test runs under a sub-path, as the site does on GitHub Pages. */
const SUB_PATH = "/some/where/";

export const folder = (path: string): RequestListener => sirv(path, { dev: true });

export async function host(site: RequestListener) {
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUB_PATH)) {
      request.url = request.url.slice(SUB_PATH.length - 1);
      site(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  return { url, close: () => void server.close().closeAllConnections() };
}

export default async function serve() {
  const { url, close } = await host(folder("dist"));
  process.env.SITE_URL = url;
  return close;
}
